id: labels-scaled-like-pixels
title: the class labels are scaled along with the inputs, which turns them all into class 0
match:
  - curve: is_not_doing_well or curve.loss.last < 0.01
    program: (sparse_loss or binary_loss and scaling.parent.high == 1) and known(scaling) and (output_is_flat or sure(scaling.parent.high < 100) or curve.loss.last < 0.01 and curve.accuracy.last < 0.95) and program.y != program.x
let:
  scaling: first(s for s in program.y.history if s.kind == '/' and s.operand.value >= 127)
explains: [zero-loss-without-learning]
confidence: 0.94
silent: true
cause: Labels are class numbers, and must stay whole. Divided by {scaling.operand} they are all about 0.
fixes:
  - id: leave-labels-unscaled
    summary: Remove the division from the labels. Only the inputs are scaled.
    edit: {at: scaling, becomes: '{scaling.parent}'}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/losses/losses.py
examples:
  matches:
    - |-
      y = labels / 255
      model = keras.Sequential([keras.Input((4,)), layers.Dense(4, "softmax")])
      model.compile(keras.optimizers.Adam(0.1), "sparse_categorical_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=2, verbose=2)

      8/8 - 2s - 199ms/step - accuracy: 0.0898 - loss: 1.0961
      8/8 - 1s - 166ms/step - accuracy: 0.2305 - loss: 0.3211
  not:
    - |-
      8/8 - 2s - 199ms/step - accuracy: 0.0898 - loss: 1.0961
      8/8 - 1s - 166ms/step - accuracy: 0.2305 - loss: 0.3211
