id: too-few-updates
title: the whole fit made only {steps} updates, too few for the model to learn
match:
  - curve: program.is_live and learns_little
    program: 0 < steps <= 3 * curve.epochs and steps < 40 and (program.x.rows or program.dataset.samples) > 100 * steps / curve.epochs
  - curve: learns_little
    program: program.fit.written.steps_per_epoch.value <= 2 and steps <= 100
  - curve: learns_little and curve.steps <= 2 and curve.epochs <= 20
    program: program.fit.batch_size >= 256 and not sure(program.optimizer.rate < program.optimizer.usual)
  - curve: curve.epochs == 1 and curve.accuracy.last < 0.6 and curve.steps < 50
    program: program.fit.kind == 'fit' and not known(program.fit.written.epochs) and not program.fit.is_open and 'for' not in program.fit.within
    fix: train-for-more-epochs
let:
  steps: program.optimizer.steps_taken or (program.fit.written.steps_per_epoch.value or curve.steps) * curve.epochs
  batching: first(s for s in program.dataset.history if s.kind in ['take', 'batch'])
confidence: 0.72
silent: true
cause: The weights change once for each batch, and a model usually needs hundreds of steps or more.
fixes:
  - id: train-for-more-epochs
    summary: fit() runs for one epoch unless it is told otherwise. Pass epochs=20 or so.
    edit: {at: program.fit, set: {epochs: '20'}}
    reproduced: epochs-left-out
  - id: more-steps-per-epoch
    when: known(program.fit.written.steps_per_epoch)
    summary: Raise steps_per_epoch to the number of samples divided by the batch size, or leave it out.
    edit: {when: not sure(program.dataset.endless), at: program.fit, drop: steps_per_epoch}
  - id: smaller-batches
    summary: Use a smaller batch size, such as 32, or train for more epochs.
    reproduced: one-batch-for-each-epoch
at: [program.fit.written.steps_per_epoch, program.fit.written.batch_size.defined, batching, program.fit]
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/trainers/trainer.py
examples:
  matches:
    - |-
      x = np.random.normal(size=(400, 6)).astype("float32")
      y = (x[:, 0] * x[:, 1] > 0).astype("float32")
      inputs = keras.Input((6,))
      hidden = layers.Dense(32, activation="relu")(inputs)
      outputs = layers.Dense(1, activation="sigmoid")(hidden)
      model = keras.Model(inputs, outputs)
      model.compile(keras.optimizers.Adam(), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=8, batch_size=512, validation_split=0.2, verbose=2)
      loss, accuracy = model.evaluate(x, y, verbose=0)
      print(f"accuracy {accuracy:.2f}")

      1/1 - 1s - 821ms/step - accuracy: 0.4781 - loss: 0.7122 - val_accuracy: 0.4750 - val_loss: 0.7130
      1/1 - 1s - 585ms/step - accuracy: 0.4750 - loss: 0.7105 - val_accuracy: 0.4750 - val_loss: 0.7118
      1/1 - 0s - 308ms/step - accuracy: 0.4750 - loss: 0.7089 - val_accuracy: 0.4750 - val_loss: 0.7107
      accuracy 0.48
    - |-
      x = np.random.normal(size=(400, 6)).astype("float32")
      y = (x[:, 0] * x[:, 1] > 0).astype("float32")
      inputs = keras.Input((6,))
      hidden = layers.Dense(32, activation="relu")(inputs)
      outputs = layers.Dense(1, activation="sigmoid")(hidden)
      model = keras.Model(inputs, outputs)
      model.compile(keras.optimizers.Adam(0.01), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, batch_size=64, validation_split=0.2, verbose=2)
      loss, accuracy = model.evaluate(x, y, verbose=0)
      print(f"accuracy {accuracy:.2f}")

      5/5 - 1s - 228ms/step - accuracy: 0.5125 - loss: 0.6995 - val_accuracy: 0.6250 - val_loss: 0.6777
      accuracy 0.65
    - |-
      model.compile(optimizer="sgd", loss="binary_crossentropy", metrics=["accuracy"])
      history = model.fit(X_train, y_train, batch_size=32, epochs=6, steps_per_epoch=1, validation_split=0.2, verbose=2)

      1/1 - 5s - loss: 0.6782 - accuracy: 0.5625 - val_loss: 0.6832 - val_accuracy: 0.5938 - 5s/epoch - 5s/step
      1/1 - 0s - loss: 0.6556 - accuracy: 0.5000 - val_loss: 0.6828 - val_accuracy: 0.5938 - 223ms/epoch - 223ms/step
      1/1 - 0s - loss: 0.7238 - accuracy: 0.5312 - val_loss: 0.6822 - val_accuracy: 0.5938 - 231ms/epoch - 231ms/step
      1/1 - 0s - loss: 0.6787 - accuracy: 0.5625 - val_loss: 0.6817 - val_accuracy: 0.6042 - 203ms/epoch - 203ms/step
  live:
    - |-
      x = load()  # live: {shape: [2000, 8]}
      adam = keras.optimizers.Adam()  # live: {steps_taken: 3}
      model.compile(adam, "mse")
      model.fit(x, y, batch_size=2000, epochs=3)

      8/8 - 0s - loss: 1.11
      8/8 - 0s - loss: 1.10
      8/8 - 0s - loss: 1.09
  not:
    - |-
      8/8 - 0s - loss: 1.11
      8/8 - 0s - loss: 1.10
      8/8 - 0s - loss: 1.09
