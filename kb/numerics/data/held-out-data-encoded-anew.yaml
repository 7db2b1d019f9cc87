id: held-out-data-encoded-anew
title: '{again.kind}() is called again on the held-out data, which gives it other ids than training had'
match:
  - curve: validation_lags or scores_poorly or is_asked
    program: known(again) and again.other not in program.x.history and (again.other in later or again.other.text in later_texts)
  - curve: validation_lags or evaluation_is_worse
    program: len(numberings) > 1 and again.line != numberings[0].line
    fix: number-once
let:
  later: held_out_steps + (last(c for c in program.calls if c.phase == 'evaluation').y.history or ())
  later_texts: '[s.origin.text for s in later if known(s.origin.text)]'
  fittings: "[c for c in program.calls if c.kind in ['fit_on_texts', 'adapt'] and c.self.kind != 'Normalization']"
  numberings: "[c for c in program.calls if c.kind == 'factorize']"
  again: fittings[-1] if len(fittings) > 1 else last(c for c in numberings if c in later + (program.val_y.history or ()))
confidence: 0.92
silent: true
cause: Ids are given out by how often each word occurs, so a second fit numbers the words differently, and the model reads them as other words.
fixes:
  - id: number-once
    summary: factorize numbers the values in the order that it meets them. Encode once, before the split, and use the same mapping for all data.
    reproduced: labels-factorized-twice
  - id: reuse-the-fitted-encoder
    summary: Remove the second fit, and encode all data with the tokenizer or vectorizer that was fitted on the training data.
    edit: {when: 'again.self == fittings[0].self', at: again, delete: true}
at: again
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/legacy/preprocessing/text.py
examples:
  matches:
    - |-
      def table(first):
          names = np.array([first] + list(np.random.choice(["ash", "elm", "oak"], 299)))
          return pd.DataFrame({"girth": (names == "elm") - 1.0 * (names == "oak"), "tree": names})
      train, test = table("ash"), table("oak")
      y, trees = pd.factorize(train["tree"])
      y_test = pd.factorize(test["tree"])[0]
      model = keras.Sequential([keras.Input((1,)), layers.Dense(16, activation="relu"), layers.Dense(3, activation="softmax")])
      model.compile(keras.optimizers.Adam(0.05), "sparse_categorical_crossentropy", metrics=["accuracy"])
      model.fit(train[["girth"]], y, validation_data=(test[["girth"]], y_test), epochs=4, verbose=2)

      10/10 - 2s - 184ms/step - accuracy: 0.8900 - loss: 0.6215 - val_accuracy: 0.0000e+00 - val_loss: 3.1114
      10/10 - 0s - 38ms/step - accuracy: 1.0000 - loss: 0.0030 - val_accuracy: 0.0000e+00 - val_loss: 8.9202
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
