id: predictions-not-made-into-classes
title: the predictions are not turned into one class for each sample before they are used
match:
  - curve: scores_poorly or is_asked
    program: known(slip)
  - curve: curve.epochs >= 1
    program: sure((0 <= choice.axis < predicted.rank - 1 and choice.parent.width > 1 and choice.parent == predicted or known(wrong_axis) and known(comparison)) and not known(program.line))
  - line: 'inconsistent numbers of samples|could not be broadcast together|parameter of \w+ must be an array-like|Singleton array'
    program: known(slip) and not sure(program.line.line < predicted.line or known(program.phase))
let:
  predicted: last_prediction or last(c.output for c in program.calls if c.callee.role == 'model')
  uses: '[c for c in program.calls if c != predicted and predicted in c.ancestry]'
  mean: last(c for c in uses if c.kind == 'mean')
  comparison: first(s for s in mean.ancestry if s.kind == 'compared' and '==' in s.text and not known(s.operand.value) and predicted in s.ancestry)
  scorer: first(c for c in program.calls if c.kind in ['accuracy_score', 'confusion_matrix', 'classification_report', 'f1_score'])
  choice: first(c for c in uses if c.kind in ['argmax', 'max'] and (known(comparison or scorer) or 0 <= c.axis < predicted.rank - 1))
  is_rounded: any(c.kind in ['argmax', 'round', 'rint', 'where'] for c in uses) or sure(any(s.kind == 'compared' and known(s.operand.value) and predicted in s.ancestry for s in mean.ancestry))
  sides: (comparison.parent, comparison.operand)
  wrong_axis: choice if sure(choice.kind == 'argmax' and (choice.parent == predicted or choice.parent.kind in ['unpacked', 'numpy']) and (choice.axis == 0 or 0 < choice.axis < predicted.rank - 1 or not known(choice.written.axis) and not sure(predicted.x.rows == 1 or 'for' in predicted.within))) else unknown
  largest: choice if sure(choice.kind == 'max' and choice in comparison.ancestry) else unknown
  unrounded: predicted if sure(known(comparison) and not is_rounded and not sure(any(s.kind == 'compared' and s != comparison and predicted in s.ancestry for s in mean.ancestry)) and program.output.activation in ['sigmoid', 'softmax']) else unknown
  one_hot: first(s for s in sides if s.one_hot and choice.kind == 'argmax')
  column: first(s for s in sides if s.rank == 2 and s.width == 1 and 1 in (sides[0].rank, sides[1].rank))
  slip: wrong_axis or largest or unrounded or one_hot or column
confidence: 0.92
silent: true
cause: predict() gives a row of probabilities for each sample. A score needs one class number for each, in the same shape as the labels.
fixes:
  - id: argmax-of-each-row
    when: known(wrong_axis)
    summary: Take the argmax along the last axis, axis=-1, which holds the classes.
    reproduced: argmax-without-axis
    edit: {at: choice, set: {axis: '-1'}}
  - id: argmax-probabilities
    when: known(largest) or sure(known(unrounded) and predicted.width > 1)
    summary: Take the position of each row's largest value, with argmax(axis=1).
    edit:
      - {when: known(largest), at: largest, find: max, becomes: argmax}
      - {when: not known(largest), at: predicted, append: .argmax(axis=1)}
  - id: threshold-the-output
    when: sure(known(unrounded) and predicted.width == 1)
    summary: Take class 1 where the output is above the threshold, 0.5.
    edit: {at: predicted, becomes: '({it} > 0.5).ravel()'}
  - id: argmax-the-labels
    when: known(one_hot)
    summary: These labels are one-hot, so take their argmax too.
    edit: {at: one_hot, append: .argmax(axis=1)}
  - id: flatten-the-predictions
    when: known(column)
    summary: A column compared with a flat array broadcasts to a square. Flatten it with ravel().
    edit: {at: column, append: .ravel()}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/trainers/trainer.py
examples:
  matches:
    - |
      y = np.random.randint(0, 4, 500)
      x_test, y_test = x[400:], y[400:]
      model = keras.Sequential([keras.Input((8,)), keras.layers.Dense(16, activation="relu"), keras.layers.Dense(4, activation="softmax")])
      model.compile("adam", "sparse_categorical_crossentropy", metrics=["accuracy"])
      model.fit(x[:400], y[:400], epochs=3, verbose=2)
      pred = np.argmax(model.predict(x_test), axis=0)
      print(accuracy_score(y_test, pred))

      13/13 - 1s - 50ms/step - accuracy: 0.6100 - loss: 0.6512
      13/13 - 0s - 5ms/step - accuracy: 0.8800 - loss: 0.3512
      13/13 - 0s - 5ms/step - accuracy: 0.9600 - loss: 0.1512
      Traceback (most recent call last):
        File "train.py", line 10, in <module>
          print(accuracy_score(y_test, pred))
      ValueError: Found input variables with inconsistent numbers of samples: [100, 4]
    - |-
      x = np.random.rand(500, 8)
      y = (x[:, 0] > 0.5).astype(int)
      x_test, y_test = x[400:], y[400:]
      model = keras.Sequential([keras.Input((8,)), keras.layers.Dense(16, activation="relu"), keras.layers.Dense(1, activation="sigmoid")])
      model.compile("adam", "binary_crossentropy", metrics=["accuracy"])
      model.fit(x[:400], y[:400], epochs=3, verbose=2)
      pred = (model.predict(x_test) > 0.5).astype(int)
      print("test accuracy", (pred == y_test).mean())

      13/13 - 1s - 50ms/step - accuracy: 0.6100 - loss: 0.6512
      13/13 - 0s - 5ms/step - accuracy: 0.8800 - loss: 0.3512
      13/13 - 0s - 5ms/step - accuracy: 0.9600 - loss: 0.1512
      test accuracy 0.5012
    - |-
      y = np.random.randint(0, 4, 500)
      x_test, y_test = x[400:], y[400:]
      model = keras.Sequential([keras.Input((8,)), keras.layers.Dense(16, activation="relu"), keras.layers.Dense(4, activation="softmax")])
      model.compile("adam", "sparse_categorical_crossentropy", metrics=["accuracy"])
      model.fit(x[:400], y[:400], epochs=3, verbose=2)
      pred = np.argmax(model.predict(x_test), axis=0)
      print(pred)

      13/13 - 1s - 50ms/step - accuracy: 0.6100 - loss: 0.6512
      13/13 - 0s - 5ms/step - accuracy: 0.8800 - loss: 0.3512
      13/13 - 0s - 5ms/step - accuracy: 0.9600 - loss: 0.1512
      [12 55  3 71]
    - |-
      My per-sample predictions come out as a single number, what did I do wrong?
      model = Sequential([Dense(10, activation='softmax', input_shape=(784,))])
      model.compile('adam', 'categorical_crossentropy')
      model.fit(x, y)
      pred = np.argmax(model.predict(x_test))
      print(accuracy_score(y_test, pred))
  not:
    - |-
      y = (x[:, 0] > 0.5).astype(int)
      x_test, y_test = x[400:], y[400:]
      model = keras.Sequential([keras.Input((8,)), keras.layers.Dense(16, activation="relu"), keras.layers.Dense(1, activation="sigmoid")])
      model.compile("adam", "binary_crossentropy", metrics=["accuracy"])
      model.fit(x[:400], y[:400], epochs=3, verbose=2)
      pred = (model.predict(x_test).ravel() > 0.5).astype(int)
      print("test accuracy", (pred == y_test).mean())

      13/13 - 1s - 50ms/step - accuracy: 0.6100 - loss: 0.6512
      13/13 - 0s - 5ms/step - accuracy: 0.8800 - loss: 0.3512
      13/13 - 0s - 5ms/step - accuracy: 0.9600 - loss: 0.1512
      test accuracy 0.95
