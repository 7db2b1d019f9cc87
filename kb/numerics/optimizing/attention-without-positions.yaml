id: attention-without-positions
title: attention cannot tell the order of the tokens, as no position embedding is added
match:
  - curve: does_poorly and curve.epochs >= 3
    program: len(embeddings) == 1 and known(attention) and not knows_order
let:
  embeddings: "[c for c in program.calls if c.kind == 'Embedding']"
  attention: first(c for c in program.calls if c.kind == 'MultiHeadAttention')
  knows_order: >-
    sure(any(c.is_recurrent or 'Conv' in c.kind or 'Position' in c.kind or c.kind in ['sin', 'add_weight'] for c in program.calls)
    or any(c.use_causal_mask for c in program.calls))
confidence: 0.7
silent: true
cause: Attention and Dense treat each position alike, so every order of the same tokens looks the same.
fixes:
  - id: add-position-embedding
    summary: Add a positional embedding to the token embedding.
    code: x = tokens(ids) + keras.layers.Embedding(length, width)(keras.ops.arange(length))
    reproduced: no-position-embedding
at: ["first(c for c in program.calls if c.callee == embeddings[0])", 'embeddings[0]']
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/attention/multi_head_attention.py
examples:
  matches:
    - |-
      x = np.random.randint(0, 6, (1600, 5))
      y = x[:, 0]
      ids = keras.Input((5,), dtype="int32")
      h = layers.Embedding(6, 16)(ids)
      h = layers.MultiHeadAttention(2, 8)(h, h)
      model = keras.Model(ids, layers.Dense(6, activation="softmax")(layers.GlobalAveragePooling1D()(h)))
      model.compile(keras.optimizers.Adam(0.01), "sparse_categorical_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=4, verbose=2)

      50/50 - 1s - 29ms/step - accuracy: 0.3706 - loss: 1.5303
      50/50 - 1s - 26ms/step - accuracy: 0.4194 - loss: 1.3664
      50/50 - 0s - 4ms/step - accuracy: 0.3994 - loss: 1.3185
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
