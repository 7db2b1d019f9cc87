id: same-input-given-twice
title: both sides get {twice.items[0]}, so the model never sees the other
match:
  - curve: does_poorly or loss_hardly_falls
    program: known(twice)
let:
  twice: >-
    first(pair for pair in [program.x] + [l.input for l in program.layers if known(l.merges) or l.kind in ['Dot', 'Lambda']]
    if len(pair.items) == 2 and pair.items[0].text == pair.items[1].text)
confidence: 0.9
silent: true
cause: A pair of equal values says nothing of how two samples relate.
fixes:
  - id: pass-the-other-input
    summary: Pass the second input in the second place, not the same one twice.
    reproduced: one-array-for-both-inputs
at: twice.items[1]
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/models/functional.py
examples:
  matches:
    - |-
      a, b = np.random.normal(size=(400, 3)), np.random.normal(size=(400, 3))
      y = (b[:, 0] > 0.2 * a[:, 0]).astype("float32")
      left, right = keras.Input((3,)), keras.Input((3,))
      model = keras.Model([left, right], layers.Dense(1, activation="sigmoid")(layers.Concatenate()([left, right])))
      model.compile(keras.optimizers.Adam(0.05), "binary_crossentropy", metrics=["accuracy"])
      model.fit([a, a], y, epochs=5, verbose=2)

      13/13 - 1s - 56ms/step - accuracy: 0.5175 - loss: 0.7128
      13/13 - 0s - 5ms/step - accuracy: 0.5325 - loss: 0.6909
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
