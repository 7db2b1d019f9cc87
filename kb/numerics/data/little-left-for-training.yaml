id: little-left-for-training
title: '{round(100 * share.value)}% of the samples are held out, which leaves too few to train on'
match:
  - curve: does_poorly or validation_lags or evaluation_is_worse
    program: known(share)
let:
  share: first(c.written.test_size or c.written.validation_split for c in program.calls if 0.85 <= (c.written.test_size or c.written.validation_split).value < 1)
confidence: 0.88
silent: true
cause: test_size and validation_split give the share that is held out, not the share for training.
fixes:
  - id: hold-out-a-fifth
    summary: Hold out a smaller share, such as 0.2.
    edit: {at: share.origin, becomes: '0.2'}
    reproduced: nearly-all-held-out
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/trainers/data_adapters/array_slicing.py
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
      model.fit(x, y, epochs=8, batch_size=16, validation_split=0.95, verbose=2)
      loss, accuracy = model.evaluate(x, y, verbose=0)
      print(f"accuracy {accuracy:.2f}")

      2/2 - 1s - 600ms/step - accuracy: 0.4500 - loss: 0.7155 - val_accuracy: 0.4711 - val_loss: 0.7045
      accuracy 0.57
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
