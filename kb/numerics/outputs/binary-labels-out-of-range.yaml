id: binary-labels-out-of-range
title: "the {'masks or targets' if are_pixels else 'labels'} are not between 0 and 1{': ' + labels_held or ', so the loss is negative'}"
match:
  - curve: loss_is_negative
    program: binary_loss
  - curve: loss_is_negative and curve.accuracy.late.high < 0.1 or curve.loss.last < -100
    program: program.loss.role == 'function' and program.output.activation == 'sigmoid' and not sure(program.y.high <= 1)
    confidence: 0.85
  - curve: is_not_doing_well
    program: binary_loss and (known(labels_held) and (y.low < 0 or y.high > 1) or classes_found > 2 and program.output.units == 1 and 'from_directory' in y.source.kind)
  - curve: curve.loss.last < -100
    program: program.output.activation == 'sigmoid' and not known(program.loss) and not sure(any(c.kind in ['gradient', 'add_loss'] for c in program.calls))
    confidence: 0.75
let:
  y: program.y
  are_pixels: sure(y.high > 100 or known(program.head.filters) or program.output.rank > 2 and not known(last_rnn) or y == program.x)
  are_classes: not are_pixels and not sure(y.distinct == 2) and sure(y.high - y.low > 1 and y.low >= 0 or not known(y.high) and (curve.accuracy.high < 0.36 or 'from_directory' in y.source.kind) or classes_found > 2 or program.output.rank == 3)
explains: [negative-cross-entropy, infinite-loss]
confidence: 0.93
silent: true
cause: >-
  binary_crossentropy cannot be negative while the labels lie between 0 and 1. With others it falls
  without limit and the model learns nothing useful. These run from {y.low} to {y.high}.
at: [unsplit_labels.defined, y.defined]
fixes:
  - id: scale-target-pixels
    when: are_pixels
    summary: Divide the masks or target images by 255, so that they run from 0 to 1.
    edit: {at: 'cast_targets.defined or all_labels', append: / 255}
  - use: use-sparse-loss
    when: are_classes
    summary: There are more than two classes. Give the last layer one softmax unit for each, and use sparse_categorical_crossentropy.
    edit:
      - {at: program.head, set: {units: '{class_total}'}}
      - {at: program.output, set: {activation: '"softmax"'}}
      - {at: program.loss, becomes: '"sparse_categorical_crossentropy"'}
  - id: labels-zero-and-one
    summary: >-
      Map the two labels to 0 and 1: subtract 1 from labels 1 and 2, or compare labels -1 and 1 with 0.
      More than two classes need one softmax unit each and sparse_categorical_crossentropy.
    code: y = (y == y.max()).astype("float32")
    reproduced: binary-labels-one-and-two
    edit:
      - {when: labels_have_one_added, at: ones_added, becomes: '{it.parent}'}
      - {when: y.self.role == 'scaler', at: y.origin, becomes: '{y.written.x}'}
      - {when: y.low == 1 and not labels_have_one_added, at: all_labels, append: '- 1'}
      - {when: y.low == -1 and y.high == 1, at: all_labels, becomes: '({it} > 0).astype("float32")'}
questions:
  - text: Which values do the labels take? np.unique(y) shows them.
    when: not known(y.high) and not are_pixels
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/losses/losses.py
examples:
  matches:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1, activation="sigmoid")])
      model.compile(keras.optimizers.Adam(0.1), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=3, verbose=2)

      16/16 - 3s - 176ms/step - accuracy: 0.3887 - loss: 0.0423
      16/16 - 3s - 179ms/step - accuracy: 0.4355 - loss: -1.5855
      16/16 - 0s - 18ms/step - accuracy: 0.4199 - loss: -2.8354
    - |-
      net.add(Dense(1, activation='sigmoid'))

      66528/511502 [==>...........................] - ETA: 63s - loss: -204433556137039776.0000
  live:
    - |-
      y = np.random.randint(1, 3, 64)  # live: {shape: [64], low: 1, high: 2, distinct: 2, one_hot: false}
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1, activation="sigmoid")])
      model.compile("adam", "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=2, verbose=2)

      2/2 - 8s - 4s/step - accuracy: 0.1719 - loss: 0.7446
      2/2 - 1s - 254ms/step - accuracy: 0.1719 - loss: 0.7393
  not:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1, activation="sigmoid")])
      model.compile(keras.optimizers.Adam(0.1), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, (y == np.max(y)).astype("float32"), epochs=3, verbose=2)

      16/16 - 3s - 165ms/step - accuracy: 0.6738 - loss: 0.6836
      16/16 - 0s - 27ms/step - accuracy: 0.9355 - loss: 0.3487
      16/16 - 0s - 11ms/step - accuracy: 0.9609 - loss: 0.2437
