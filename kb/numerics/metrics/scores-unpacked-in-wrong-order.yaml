id: scores-unpacked-in-wrong-order
title: evaluate() returns the loss first, so {names[0]} holds the loss and {names[1]} the metric
match:
  - curve: curve.epochs >= 1 or is_asked
    program: "'loss' in lower(names[1].text) and 'loss' not in lower(names[0].text) and len(names) == 2"
let:
  names: last(c.unpacked_to for c in program.calls if c.kind == 'evaluate' and c.is_unpacked)
confidence: 0.95
silent: true
cause: The model may be fine. The list holds the loss, then the metrics in the order given to compile().
fixes:
  - id: unpack-loss-first
    summary: Swap the two names, so that the loss is unpacked first.
    edit:
      - {at: 'names[0]', becomes: '{names[1]}'}
      - {at: 'names[1]', becomes: '{names[0]}'}
    reproduced: accuracy-unpacked-first
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/backend/tensorflow/trainer.py
examples:
  matches:
    - |-
      x = np.random.normal(size=(400, 6)).astype("float32")
      y = (x[:, 0] * x[:, 1] > 0).astype("float32")
      inputs = keras.Input((6,))
      hidden = layers.Dense(32, activation="relu")(inputs)
      outputs = layers.Dense(1, activation="sigmoid")(hidden)
      model = keras.Model(inputs, outputs)
      model.compile(keras.optimizers.Adam(0.01), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=8, batch_size=16, validation_split=0.2, verbose=2)
      accuracy, loss = model.evaluate(x, y, verbose=0)
      print(f"accuracy {accuracy:.2f}")

      20/20 - 1s - 41ms/step - accuracy: 0.5969 - loss: 0.6801 - val_accuracy: 0.7625 - val_loss: 0.6087
      accuracy 0.17
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
