id: model-sees-the-next-token
title: "{'attention has no causal mask' if known(attention) else 'the Bidirectional layer reads ahead'}, so each step sees the token that it should predict"
match:
  - curve: curve.epochs >= 2 and curve.loss.last < 0.5 * curve.loss.first or is_asked
    program: predicts_next_token and sparse_loss and program.output.rank == 3 and known(attention or both_ways)
let:
  attention: >-
    first(c for c in program.calls if c.callee.kind == 'MultiHeadAttention' and not sure(c.use_causal_mask) and not known(c.written.attention_mask) and not c.is_open)
  both_ways: first(l for l in program.layers if l.wrapper == 'Bidirectional')
confidence: 0.92
silent: true
cause: The model learns to copy from the right. It scores nearly perfectly, and generates nonsense when nothing stands there yet.
fixes:
  - id: mask-the-future
    when: known(attention)
    summary: Call the attention layer with use_causal_mask=True.
    edit: {at: attention, set: {use_causal_mask: 'True'}}
    reproduced: no-causal-mask
  - id: read-one-way
    summary: Remove the Bidirectional wrapper, so that the layer reads only from left to right.
at: both_ways
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/attention/multi_head_attention.py
examples:
  matches:
    - |-
      text = (np.random.randint(0, 12, (600, 1)) + np.arange(7)) % 12
      x, y = text[:, :-1], text[:, 1:]
      ids = keras.Input((6,), dtype="int32")
      h = layers.Embedding(12, 16)(ids)
      h = h + layers.MultiHeadAttention(2, 8)(h, h)
      model = keras.Model(ids, layers.Dense(12, activation="softmax")(h))
      model.compile(keras.optimizers.Adam(0.01), "sparse_categorical_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=3, verbose=2)

      19/19 - 2s - 119ms/step - accuracy: 0.9342 - loss: 1.2039
      19/19 - 0s - 6ms/step - accuracy: 1.0000 - loss: 1.4726e-04
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
