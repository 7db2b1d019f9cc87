id: inputs-rounded-to-zero
title: the scaled {'targets' if sure(cut in program.y.history and cut not in program.x.history) else 'inputs'} are cut to whole numbers, which makes nearly all of them 0
match:
  - curve: does_poorly or curve.epochs >= 2 and not known(curve.accuracy)
    program: known(cut or zero) and not sure(cut.zero_share < 0.5) and (does_poorly or cut.kind == '//' and cut in program.x.history)
let:
  cut: first(s for s in (program.x.history or ()) + (program.y.history or ()) if s.kind in ['astype', 'cast'] and 'int' in s.dtype and s.parent.scaled and not sure(s.parent.factor >= 1 or s.parent.high > 10) or s.kind == '//' and s.operand.value >= 255)
  zero: first(c.written.scale or c.written.rescale for c in program.calls if c.scale == 0 and c.kind == 'Rescaling' or c.rescale == 0)
confidence: 0.93
silent: true
cause: Values between 0 and 1 become 0 as integers, so every sample looks the same.
fixes:
  - id: keep-floats
    summary: >-
      Keep the inputs as floats: cast to float32, and divide with /, not //.
    reproduced: pixels-floor-divided
    edit:
      - {when: cut.kind != '//', at: cut, set: {dtype: '"float32"'}}
      - {when: known(zero), at: zero, find: //, becomes: /}
      - {when: cut.kind == '//', at: cut, find: //, becomes: /}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/preprocessing/rescaling.py
examples:
  matches:
    - |-
      x = (images / 255).astype("uint8")
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1, activation="sigmoid")])
      model.compile(keras.optimizers.Adam(0.03), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=4, verbose=2)

      16/16 - 1s - 86ms/step - accuracy: 0.4961 - loss: 0.6939
      16/16 - 0s - 21ms/step - accuracy: 0.5078 - loss: 0.6934
      16/16 - 1s - 38ms/step - accuracy: 0.5078 - loss: 0.6933
      16/16 - 0s - 13ms/step - accuracy: 0.5078 - loss: 0.6933
  not:
    - |-
      16/16 - 1s - 86ms/step - accuracy: 0.4961 - loss: 0.6939
      16/16 - 0s - 21ms/step - accuracy: 0.5078 - loss: 0.6934
      16/16 - 1s - 38ms/step - accuracy: 0.5078 - loss: 0.6933
      16/16 - 0s - 13ms/step - accuracy: 0.5078 - loss: 0.6933
