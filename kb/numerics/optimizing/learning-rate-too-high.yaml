id: learning-rate-too-high
title: the learning rate, {rate}, is too high for {program.optimizer.kind}
match:
  - curve: loss_turns_nan or loss_explodes or learns_little
    program: rate >= program.optimizer.high and can_overflow
  - curve: is_not_doing_well and curve.epochs >= 2
    program: rate >= 10 * program.optimizer.high and (curve.loss.first > 20 * curve.loss.last and (loss_levels_off or regression_loss and first_weights != program.head and curve.loss.first < 500 * curve.loss.last) or cross_entropy and curve.loss.last > 0.5 and not loss_is_nan_at_once)
  - curve: loss_turns_nan or loss_explodes
    program: rate >= 5 * program.optimizer.usual and can_overflow
    confidence: 0.8
  - curve: loss_levels_off and curve.loss.first > 10000 * curve.loss.last and curve.loss.last > 1
    program: lower(program.optimizer.kind) == 'sgd' and rate >= 5 * program.optimizer.usual
    confidence: 0.8
  # One large step has killed the relu units, and the model gives every class the same chance.
  - curve: curve.epochs >= 3 and accuracy_is_at_chance and curve.loss.after_first.spread < 0.03
    program: rate >= 10 * program.optimizer.usual and loss_is_at_chance and any(l.activation == 'relu' or l.is_pretrained for l in program.layers if known(l.has_weights))
    confidence: 0.78
let:
  rate: program.optimizer.rate
  # Adam's steps are no larger than its rate, so it cannot overflow in one epoch.
  can_overflow: not loss_is_nan_at_once or lower(program.optimizer.kind) == 'sgd'
explains: [nan-loss, infinite-loss, nan-validation-loss]
confidence: 0.88
silent: true
cause: >-
  Each step overshoots, so the loss grows, or the units die and the model gives one answer for
  everything. The usual rate for this optimizer is {program.optimizer.usual}.
fixes:
  - use: lower-learning-rate
    summary: Lower the learning rate to {program.optimizer.usual}, and train from fresh weights.
    reproduced: rate-far-too-high
    edit:
      - {when: not known(program.optimizer.written.lr), at: program.optimizer, set: {learning_rate: '{program.optimizer.usual}'}}
      - {when: known(program.optimizer.written.lr), at: program.optimizer, set: {lr: '{program.optimizer.usual}'}}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/optimizers/adam.py
examples:
  matches:
    - |-
      model = keras.Sequential([keras.Input((300,)), layers.Dense(8, "relu"), layers.Dense(4, "softmax")])
      model.compile(keras.optimizers.Adam(0.04), "sparse_categorical_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=3, verbose=2)

      16/16 - 6s - 387ms/step - accuracy: 0.2637 - loss: 1.4459
      16/16 - 5s - 309ms/step - accuracy: 0.2715 - loss: 1.3870
      16/16 - 1s - 84ms/step - accuracy: 0.2695 - loss: 1.3863
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile(keras.optimizers.SGD(learning_rate=5.0), "mse")
      model.fit(x, y, epochs=5, verbose=2)

      8/8 - 1s - 100ms/step - loss: 137696232079360.0000
      8/8 - 0s - 24ms/step - loss: 927477310707421874829299548160.0000
      8/8 - 0s - 39ms/step - loss: inf
      8/8 - 0s - 26ms/step - loss: inf
      8/8 - 0s - 28ms/step - loss: nan
  not:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile(keras.optimizers.SGD(learning_rate=0.01), "mse")
      model.fit(x, y, epochs=5, verbose=2)

      8/8 - 0s - 61ms/step - loss: 25.2633
      8/8 - 0s - 48ms/step - loss: 18.1578
      8/8 - 0s - 38ms/step - loss: 13.0872
      8/8 - 0s - 28ms/step - loss: 9.4595
      8/8 - 0s - 42ms/step - loss: 6.8573
