id: schedule-raises-the-rate
title: the schedule raises the learning rate to {rate.last}, where it should lower it
match:
  - curve: (curve.learning_rate or curve.lr).last > max(0.1, 20 * (curve.learning_rate or curve.lr).first) and (loss_turns_nan or curve.loss.last > 1.5 * curve.loss.low)
    program: known(scheduler)
let:
  rate: curve.learning_rate or curve.lr
  scheduler: first(c for c in program.calls if c.kind == 'LearningRateScheduler')
  function: scheduler.arguments[0]
refines: learning-rate-too-high
explains: [nan-loss, infinite-loss]
confidence: 0.85
silent: true
cause: The function gets the current rate at every epoch, so its factor compounds. The loss was {curve.loss.low} before the steps grew too large.
fixes:
  - id: make-the-schedule-fall
    summary: Make the schedule's factor less than 1, so that the learning rate decays.
    reproduced: schedule-triples-the-rate
at: [function.result.origin, function.origin, scheduler]
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/callbacks/learning_rate_scheduler.py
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
      model.fit(x, y, epochs=8, batch_size=16, validation_split=0.2, callbacks=[keras.callbacks.LearningRateScheduler(lambda epoch, rate: rate * 3)], verbose=2)
      loss, accuracy = model.evaluate(x, y, verbose=0)
      print(f"accuracy {accuracy:.2f}")

      20/20 - 1s - 58ms/step - accuracy: 0.6500 - loss: 0.6371 - val_accuracy: 0.8750 - val_loss: 0.4482 - learning_rate: 0.0300
      20/20 - 0s - 16ms/step - accuracy: 0.5813 - loss: 3.0626 - val_accuracy: 0.5375 - val_loss: 3.7435 - learning_rate: 0.8100
      accuracy 0.63
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
