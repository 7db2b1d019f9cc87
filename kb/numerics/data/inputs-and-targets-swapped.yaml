id: inputs-and-targets-swapped
title: fit() gets the targets first and the inputs second, so the model learns the reverse mapping
match:
  - curve: curve.epochs >= 1
    program: wanted != given and wanted not in given.history and tested == wanted and program.x.rank == program.y.rank
let:
  # The arrays that each is cut from.
  given: program.x.parent if program.x.kind == 'slice' else program.x
  wanted: program.y.parent if program.y.kind == 'slice' else program.y
  tested: last_prediction.x.parent if last_prediction.x.kind == 'slice' else last_prediction.x
confidence: 0.88
silent: true
cause: The model is trained to turn {given.variable} into {wanted.variable}, and is then given {wanted.variable} to predict from.
fixes:
  - id: inputs-first
    summary: Swap the two arguments of fit(), so that the inputs come first.
    edit:
      - {at: program.x, becomes: '{program.y}'}
      - {at: program.y, becomes: '{program.x}'}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/trainers/trainer.py
examples:
  matches:
    - |-
      ALPHABET, LENGTH, WIDTH = 12, 8, 24
      plain = np.random.randint(0, ALPHABET, (1400, LENGTH))
      key = np.array([3, 7, 1, 10, 5, 0, 8, 2])
      secret = (plain + key) % ALPHABET
      model.compile(
          optimizer=keras.optimizers.AdamW(4e-3),
          loss=keras.losses.SparseCategoricalCrossentropy(from_logits=True),
          metrics=["sparse_categorical_accuracy"],
      )
      model.fit(plain[:1200], secret[:1200], validation_split=0.1, epochs=6, verbose=2)
      decoded = decoder.predict(secret[1200:], verbose=0).argmax(axis=-1)

      34/34 - 3s - 83ms/step - loss: 1.8506 - sparse_categorical_accuracy: 0.4411 - val_loss: 1.0824 - val_sparse_categorical_accuracy: 0.8260
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
