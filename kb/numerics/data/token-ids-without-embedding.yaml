id: token-ids-without-embedding
title: the token ids go straight into {start.kind}, which takes them for quantities; add an Embedding
match:
  - curve: does_poorly or validation_lags
    program: are_ids and known(start) and not any(l.kind in ['Embedding', 'CategoryEncoding', 'Lambda'] for l in program.layers)
let:
  start: first_weights
  are_ids: >-
    any(s.kind == 'texts_to_sequences' or s.kind == 'TextVectorization' and s.output_mode == 'int' for s in program.x.history + program.layers)
    and not sure(program.x.one_hot)
confidence: 0.88
silent: true
cause: An id says nothing by its size. Word 40 is not twice word 20, and a layer of weights can only multiply it.
fixes:
  - id: embed-the-ids
    summary: Put an Embedding layer first, with one row for each id, and give it the ids without a last axis.
    code: x = keras.layers.Embedding(vocabulary_size, 32)(ids)
    reproduced: ids-into-dense
at: start
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/core/embedding.py
examples:
  matches:
    - |-
      texts = [" ".join(np.random.choice(list("abcdefghijklmnopqrst"), 8)) for _ in range(600)]
      y = np.array(["k" in text for text in texts], dtype="float32")
      vectorize = layers.TextVectorization(output_sequence_length=8)
      vectorize.adapt(texts)
      x = vectorize(texts)
      model = keras.Sequential([
          keras.Input((8,)),
          layers.Flatten(),
          layers.Dense(1, activation="sigmoid"),
      ])
      model.compile(keras.optimizers.Adam(0.02), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=6, verbose=2)

      19/19 - 1s - 39ms/step - accuracy: 0.5567 - loss: 3.5685
      19/19 - 0s - 5ms/step - accuracy: 0.5650 - loss: 2.6507
      19/19 - 0s - 3ms/step - accuracy: 0.6650 - loss: 0.6371
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
