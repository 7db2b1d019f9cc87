id: held-out-data-encoded-anew
title: '{again.kind}() is called again on the held-out data, which gives it other ids than training had'
match:
  - curve: validation_lags or evaluation_is_worse or is_asked
    program: known(again) and again.other not in program.x.history and again.other in held_out_steps
let:
  fittings: "[c for c in program.calls if c.kind in ['fit_on_texts', 'adapt'] and c.self.kind != 'Normalization']"
  again: fittings[-1] if len(fittings) > 1 else unknown
confidence: 0.92
silent: true
cause: Ids are given out by how often each word occurs, so a second fit numbers the words differently, and the model reads them as other words.
fixes:
  - id: reuse-the-fitted-encoder
    summary: Remove the second fit, and encode all data with the tokenizer or vectorizer that was fitted on the training data.
    edit: {when: 'again.self == fittings[0].self', at: again, delete: true}
at: again
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/legacy/preprocessing/text.py
examples:
  matches:
    - |-
      tokenizer = Tokenizer()
      tokenizer.fit_on_texts(texts)
      x = np.array(tokenizer.texts_to_sequences(texts))
      tokenizer = Tokenizer()
      tokenizer.fit_on_texts(val_texts)
      x_val = np.array(tokenizer.texts_to_sequences(val_texts))
      model = keras.Sequential([layers.Embedding(3, 4), layers.Flatten(), layers.Dense(1, "sigmoid")])
      model.compile(keras.optimizers.Adam(0.05), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, validation_data=(x_val, y_val), epochs=2, verbose=2)

      8/8 - 6s - 692ms/step - accuracy: 0.8750 - loss: 0.3345 - val_accuracy: 0.0000e+00 - val_loss: 3.6747
      8/8 - 1s - 89ms/step - accuracy: 1.0000 - loss: 0.0081 - val_accuracy: 0.0000e+00 - val_loss: 8.2776
  not:
    - |-
      8/8 - 6s - 692ms/step - accuracy: 0.8750 - loss: 0.3345 - val_accuracy: 0.0000e+00 - val_loss: 3.6747
      8/8 - 1s - 89ms/step - accuracy: 1.0000 - loss: 0.0081 - val_accuracy: 0.0000e+00 - val_loss: 8.2776
