id: regression-trained-as-classes
title: a regression is trained with the classification loss {program.loss.name}
match:
  - curve: loss_is_negative or loss_is_frozen or curve.loss.high < 0.0001 or loss_turns_nan
    program: cross_entropy and program.output.units == 1 and program.output.activation in ['linear', 'relu'] and not program.loss.from_logits and not sure(program.y.high <= 2 and program.y.low >= 0 and not sure(program.y.scaled)) and (loss_is_negative or not binary_loss or any(m.name in ['mae', 'mse'] for m in program.metrics))
  - curve: loss_is_negative or loss_turns_nan or known(curve.mae or curve.mse) and not known(curve.accuracy)
    program: one_hot_loss and program.output.activation == 'linear' and not program.loss.from_logits and not sure(program.y.one_hot) and (loss_is_negative or any(m.name in ['mae', 'mse'] for m in program.metrics))
  - curve: curve.loss.high < 0.0001 and curve.accuracy.high < 0.1 or loss_is_negative and curve.accuracy.high < 0.1
    with: '(?i)\b(?:regression|predict\w* (?:the )?(?:ages?|prices?|temperature|angles?|values?))\b'
    program: cross_entropy and program.output.units == 1
  - curve: known(curve.mae or curve.mse or curve.rmse) and not known(curve.accuracy)
    program: binary_loss and program.output.activation == 'linear' and not program.loss.from_logits
let:
  is_squashed: sure(program.output.activation in ['sigmoid', 'softmax'])
refines: [one-unit-cannot-choose, logits-read-as-probabilities]
explains: [softmax-over-one-unit, negative-cross-entropy, zero-loss-without-learning, nan-loss]
confidence: 0.94
silent: true
cause: Cross-entropy compares probabilities with class labels. It means nothing for a quantity.
fixes:
  - id: use-regression-loss
    summary: Use a regression loss, mse or mae{', and no activation on the last layer' if is_squashed else ''}.
    reproduced: regression-under-cross-entropy
    edit:
      - {at: program.loss, becomes: '"mse"'}
      - {when: is_squashed, at: program.output, set: {activation: '"linear"'}}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/losses/losses.py
examples:
  matches:
    - |
      Predicting age from photos, the loss is 0 from the first epoch and accuracy 1%
      model.add(Dense(1, activation='softmax'))
      model.compile(loss='categorical_crossentropy', optimizer='adam', metrics=['accuracy'])
      model.fit(X, ages, epochs=3)
      Epoch 1/3
      100/100 [==============================] - 3s 20ms/step - loss: 0.0000e+00 - accuracy: 0.0110
      Epoch 2/3
      100/100 [==============================] - 3s 20ms/step - loss: 0.0000e+00 - accuracy: 0.0110
      Epoch 3/3
      100/100 [==============================] - 3s 20ms/step - loss: 0.0000e+00 - accuracy: 0.0110
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile(keras.optimizers.Adam(0.1), "binary_crossentropy", metrics=["mae"])
      model.fit(x, y, epochs=4, verbose=2)

      8/8 - 2s - 265ms/step - loss: 20.3547 - mae: 4.7477
      8/8 - 0s - 32ms/step - loss: -0.3274 - mae: 4.0474
      8/8 - 0s - 39ms/step - loss: -21.5749 - mae: 3.3727
      8/8 - 0s - 38ms/step - loss: -47.4564 - mae: 2.6776
  not:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile(keras.optimizers.Adam(0.1), "mse", metrics=["mae"])
      model.fit(x, y, epochs=4, verbose=2)

      8/8 - 1s - 161ms/step - loss: 23.6178 - mae: 4.6208
      8/8 - 0s - 61ms/step - loss: 14.8536 - mae: 3.7979
      8/8 - 1s - 86ms/step - loss: 9.4228 - mae: 3.0238
      8/8 - 1s - 69ms/step - loss: 5.8366 - mae: 2.3252
