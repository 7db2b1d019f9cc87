id: softmax-over-single-scores
title: the softmax runs over an axis of size 1, so every attention weight is 1; use axis=1
match:
  - curve: curve.epochs >= 2
    program: known(weights) and weights != program.output
let:
  weights: >-
    first(s for s in program.output.ancestry if lower(s.kind) == 'softmax' and s.parent.units == 1 and s.parent.kind == 'Dense'
    and not sure(s.axis != -1) and not known(s.written.argument2) and not sure(s.parent.rank == 2))
explains: softmax-over-one-unit
confidence: 0.9
silent: true
cause: Dense(1) gives one score for each step. softmax takes the last axis unless it is told otherwise, and so never compares the steps.
fixes:
  - id: softmax-over-steps
    summary: Take the softmax over the time axis, with axis=1.
    edit: {at: weights, set: {axis: '1'}}
    reproduced: attention-softmax-on-last-axis
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/activations/softmax.py
examples:
  matches:
    - |-
      x = np.random.normal(size=(1200, 12, 2)).astype("float32")
      y = (x[np.arange(1200), x[:, :, 0].argmax(axis=1), 1] > 0).astype("float32")
      steps = keras.Input((12, 2))
      weights = layers.Softmax()(layers.Dense(1)(steps))
      pooled = layers.Flatten()(layers.Dot(axes=1)([weights, steps]))
      model = keras.Model(steps, layers.Dense(1, activation="sigmoid")(pooled))
      model.compile(keras.optimizers.Adam(0.04), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=5, verbose=2)

      38/38 - 1s - 27ms/step - accuracy: 0.5433 - loss: 0.7062
      38/38 - 0s - 7ms/step - accuracy: 0.5825 - loss: 0.6708
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
