id: layer-left-out-of-the-model
title: nothing uses the output of {orphan.kind}, so it is not part of the model
match:
  - curve: does_poorly or loss_levels_off and curve.loss.last > 0.5 * curve.loss.first
    program: len(models) == 1 and known(orphan) and known(bypass)
let:
  models: "[c for c in program.calls if c.kind in ['Model', 'Sequential', 'load_model']]"
  orphan: last(l for l in program.all_layers if l.has_weights and l.joined == 'call' and l not in program.layers and l.order < program.output.order)
  bypass: first(l for l in program.layers if l.order > orphan.order and l.input in orphan.history)
confidence: 0.85
silent: true
cause: A functional model holds only the layers on the way from its inputs to its outputs. The next layer is called on an earlier tensor.
fixes:
  - id: call-on-the-previous-layer
    summary: Call {bypass.kind} on the previous layer's output, {orphan.variable}, so that the model does not skip it.
    edit: {at: bypass.input, becomes: '{orphan.variable}'}
    reproduced: hidden-layer-bypassed
at: bypass
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/models/functional.py
examples:
  matches:
    - |-
      x = np.random.normal(size=(400, 6)).astype("float32")
      y = (x[:, 0] * x[:, 1] > 0).astype("float32")
      inputs = keras.Input((6,))
      hidden = layers.Dense(32, activation="relu")(inputs)
      outputs = layers.Dense(1, activation="sigmoid")(inputs)
      model = keras.Model(inputs, outputs)
      model.compile(keras.optimizers.Adam(0.01), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=8, batch_size=16, validation_split=0.2, verbose=2)
      loss, accuracy = model.evaluate(x, y, verbose=0)
      print(f"accuracy {accuracy:.2f}")

      20/20 - 1s - 30ms/step - accuracy: 0.5094 - loss: 0.7345 - val_accuracy: 0.4875 - val_loss: 0.7421
      accuracy 0.52
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
