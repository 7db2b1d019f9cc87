id: argmax-of-one-column
title: argmax over the model's single output is always 0; compare it with a threshold
match:
  - curve: (curve.epochs >= 1 or is_asked) and not loss_is_negative and not sure(curve.accuracy.high < 0.6)
    program: known(choice) and not sure(program.output.activation == 'softmax')
let:
  choice: first(c for c in program.calls if c.kind == 'argmax' and (c.parent.width or c.parent.units) == 1 and (c.axis == -1 or c.axis == 1 and not sure(c.parent.rank > 2)) and ('predict' in c.steps or c.parent.role == 'layer'))
confidence: 0.96
silent: true
cause: >-
  The last layer has one unit, so each prediction is one number, the chance of class 1. argmax gives
  the position of the largest number in a row, and there is only position 0.
fixes:
  - id: threshold-the-output
    summary: Take class 1 where the output is above the threshold, 0.5 after a sigmoid.
    edit: {at: choice, becomes: '(np.squeeze({choice.written.x}, -1) > {0 if sure(program.loss.from_logits) else 0.5}).astype(int)'}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/backend/tensorflow/trainer.py
examples:
  matches:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1, "sigmoid")])
      model.compile(keras.optimizers.Adam(0.1), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=2, verbose=2)
      classes = np.argmax(model.predict(x, verbose=0), axis=1)
      print("accuracy:", np.mean(classes == y))

      8/8 - 5s - 569ms/step - accuracy: 0.5469 - loss: 0.8186
      8/8 - 0s - 41ms/step - accuracy: 0.8711 - loss: 0.5146
      accuracy: 0.51953125
  not:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1, "sigmoid")])
      model.compile(keras.optimizers.Adam(0.1), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=2, verbose=2)
      classes = np.ravel(model.predict(x, verbose=0) > 0.5).astype(int)
      print("accuracy:", np.mean(classes == y))

      8/8 - 2s - 200ms/step - accuracy: 0.5469 - loss: 0.8186
      8/8 - 0s - 20ms/step - accuracy: 0.8711 - loss: 0.5146
      accuracy: 0.9609375
