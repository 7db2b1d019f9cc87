id: reshaped-in-place-of-transposed
title: reshape scrambles the values of each sample; use transpose to move an axis
match:
  - curve: does_poorly or validation_lags or loss_levels_off and not known(curve.accuracy)
    program: known(moved)
let:
  moved: >-
    first(s for s in program.x.history if s.kind == 'reshape' and s.rank == s.parent.rank > 2 and 1 not in s.shape[1:]
    and s.shape[1:] != s.parent.shape[1:] and s.shape[1:] == s.parent.shape[2:] + s.parent.shape[1:2])
confidence: 0.88
silent: true
cause: >-
  From {moved.parent.shape} to {moved.shape}, reshape keeps the values in their order and cuts them anew,
  so neighbours in time or space no longer lie together.
fixes:
  - id: move-the-axis
    summary: Move the axis with np.moveaxis or transpose, in place of reshape.
    edit: {at: moved, becomes: 'np.moveaxis({moved.written.x}, 1, -1)'}
    reproduced: channels-reshaped-to-the-end
references:
  - https://numpy.org/doc/stable/reference/generated/numpy.reshape.html
examples:
  matches:
    - |-
      signals = np.random.normal(size=(600, 5, 24)).astype("float32")
      y = (signals[:, 0].mean(axis=1) > signals[:, 1].mean(axis=1)).astype("float32")
      x = signals.reshape(-1, 24, 5)
      model = keras.Sequential([keras.Input((24, 5)), layers.GlobalAveragePooling1D(), layers.Dense(1, activation="sigmoid")])
      model.compile(keras.optimizers.Adam(0.04), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=5, verbose=2)

      19/19 - 1s - 32ms/step - accuracy: 0.4867 - loss: 0.7036
      19/19 - 0s - 8ms/step - accuracy: 0.5117 - loss: 0.6936
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
