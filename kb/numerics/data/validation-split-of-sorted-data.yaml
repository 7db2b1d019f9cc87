id: validation-split-of-sorted-data
title: validation takes the last rows, which hold other classes; shuffle the data first
match:
  - curve: validation_lags
    program: program.y.ordered and (program.fit.validation_split > 0 or is_cut)
  - curve: curve.epochs >= 2 and curve.accuracy.last > 0.8 and (curve.val_accuracy.high < 0.7 * guessing_accuracy or curve.val_accuracy.spread < 0.05 and curve.val_loss.low > 2.5 and curve.val_loss.last > curve.val_loss.first)
    program: (program.fit.validation_split > 0 or is_cut) and not sure(program.y.ordered == false)
    confidence: 0.85
  - curve: program.is_live and curve.val_loss.last > 1.5 * curve.loss.last + 0.1 and not sure(curve.val_accuracy.last >= 0.9)
    program: (program.fit.validation_split > 0 or is_cut) and (holds_other_classes or program.y.ordered)
  - curve: curve.complaint == 'held-out' and curve.epochs == 0
    with: '(?i)\b(?:sorted|ordered|stored|grouped) (?:by (?:class|label)|one class after)'
    confidence: 0.75
  - curve: accuracy_lost > 0.4
    program: known(unshuffled) and not sure(program.y.source.ordered == false)
  - curve: accuracy_lost > 0.4
    program: program.y.ordered and 'slice' in program.y.steps and 'slice' in (program.test_y or program.test_x).steps
let:
  skipping: first(s for s in program.dataset.history + program.val_dataset.history if s.kind == 'skip')
  unshuffled: first(s.split for s in program.y.history if s.split.shuffle == false)
  whole: first(s.parent for s in program.val_y.history if s.kind == 'slice' and s.parent in program.y.history)
  loaders: '[c for c in program.calls if c.role == ''dataset'' and c.validation_split > 0 and not c.shuffle and ''dataset_from'' in c.kind]'
  # The test rows were sliced off first, so a shuffle just before fit() comes too late.
  sliced: first(s for s in program.y.history if s.kind == 'slice' and accuracy_lost > 0.4 and not sure(validation_lags) and 'slice' in (program.test_y or program.test_x).steps)
  is_cut: sure(len(loaders) > 0) or known(unshuffled) or known(whole) or known(sliced) or sure(known(skipping) and not sure(skipping.shuffled))
  held_y: program.fit.split_y or program.val_y
  holds_other_classes: >-
    cross_entropy and held_y.rows > 10 * program.y.distinct and not sure(program.y.top_share > 0.8)
    and held_y.distinct <= 0.7 * program.y.distinct
    or cross_entropy and held_y.top_share > program.y.top_share + 0.35
confidence: 0.93
silent: true
cause: >-
  validation_split, like a slice, holds back the end of the arrays before any shuffling. In data sorted by class,
  the model never trains on the classes that it is tested on.
fixes:
  - id: shuffle-before-split
    summary: Shuffle inputs and labels together before {'any rows are sliced off' if known(sliced) else 'fit()'}, or use a stratified train_test_split.
    edit:
      - {when: known(unshuffled), at: unshuffled, set: {shuffle: 'True'}}
      - {when: len(loaders) > 0, at: loaders, set: {shuffle: 'True', seed: '1'}}
      - {when: not is_cut, at: program.fit, line_before: 'order = np.random.permutation(len({program.y}))'}
      - {when: not is_cut, at: '[program.x, program.y]', becomes: 'np.asarray({it})[order]'}
at:
  - first(c for c in program.calls if c.kind in ['take', 'skip'])
  - program.val_y.defined
  - sliced.defined if known(sliced.variable) else unknown
  - program.fit
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/trainers/data_adapters/array_slicing.py
examples:
  matches:
    - |-
      x_train, x_test, y_train, y_test = train_test_split(x, y, shuffle=False)
      model.fit(x_train, y_train)
      Epoch 1/1
      4/4 - 0s - loss: 0.0049 - accuracy: 1.0000
      test accuracy 0.000
    - |-
      My images are stored one class after another, and with validation_split in Keras the validation accuracy is zero.
    - |-
      model = keras.Sequential([keras.Input((3,)), layers.Dense(3, activation="softmax")])
      model.compile(keras.optimizers.Adam(0.04), "sparse_categorical_crossentropy", metrics=["accuracy"])
      model.fit(x, y, validation_split=0.33, epochs=5, verbose=2)

      9/9 - 3s - 367ms/step - accuracy: 0.0078 - loss: 1.9331 - val_accuracy: 0.0000e+00 - val_loss: 1.5603
      9/9 - 1s - 56ms/step - accuracy: 0.1829 - loss: 1.1465 - val_accuracy: 0.0000e+00 - val_loss: 3.0278
      9/9 - 1s - 157ms/step - accuracy: 0.4319 - loss: 0.8158 - val_accuracy: 0.0000e+00 - val_loss: 3.9157
      9/9 - 1s - 73ms/step - accuracy: 0.7938 - loss: 0.5834 - val_accuracy: 0.0000e+00 - val_loss: 4.3305
      9/9 - 1s - 101ms/step - accuracy: 0.9339 - loss: 0.4350 - val_accuracy: 0.0000e+00 - val_loss: 4.4904
  live:
    - |-
      y = load()  # live: {ordered: true}
      model = keras.Sequential([layers.Dense(3, activation="softmax")])
      model.compile("adam", "sparse_categorical_crossentropy")
      model.fit(x, y, validation_split=0.3)

      8/8 - 0s - loss: 0.9 - val_loss: 1.4
      8/8 - 0s - loss: 0.4 - val_loss: 2.1
      8/8 - 0s - loss: 0.2 - val_loss: 2.9
    - |-
      model = keras.Sequential([layers.Dense(3, activation="softmax")])
      model.compile("adam", "sparse_categorical_crossentropy")
      model.fit(x, y, validation_split=0.3)  # live: {y: {distinct: 3}, split_y: {distinct: 1, shape: [200]}}

      8/8 - 0s - loss: 0.9 - val_loss: 1.4
      8/8 - 0s - loss: 0.4 - val_loss: 2.1
      8/8 - 0s - loss: 0.2 - val_loss: 2.9
  not:
    - |-
      model = keras.Sequential([keras.Input((3,)), layers.Dense(3, activation="softmax")])
      model.compile(keras.optimizers.Adam(0.04), "sparse_categorical_crossentropy", metrics=["accuracy"])
      order = np.random.permutation(len(y))
      model.fit(np.asarray(x)[order], np.asarray(y)[order], validation_split=0.33, epochs=5, verbose=2)

      9/9 - 5s - 520ms/step - accuracy: 0.3268 - loss: 1.4818 - val_accuracy: 0.1417 - val_loss: 1.2219
      9/9 - 1s - 104ms/step - accuracy: 0.0895 - loss: 1.1785 - val_accuracy: 0.1654 - val_loss: 1.0434
      9/9 - 1s - 83ms/step - accuracy: 0.3658 - loss: 0.9664 - val_accuracy: 0.5906 - val_loss: 0.8406
      9/9 - 1s - 142ms/step - accuracy: 0.6693 - loss: 0.7788 - val_accuracy: 0.8740 - val_loss: 0.6852
      9/9 - 1s - 139ms/step - accuracy: 0.8560 - loss: 0.6365 - val_accuracy: 0.9685 - val_loss: 0.5622
