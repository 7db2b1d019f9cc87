id: inputs-scaled-twice
title: the pixels are rescaled twice, so the inputs are all nearly 0
match:
  - curve: does_poorly or validation_lags and curve.epochs == 0
    program: program.x.factor < 0.01 and (known(rescaling) or known(base)) or program.x.factor < 0.0001 or known(program.x.factor) and 0 < program.x.high < 0.004 or known(rescaling) and (known(base) or len(rescalings) > 1 or program.x.high <= 1 and program.input.rank == 4)
  - curve: does_poorly
    program: are_pixels and (program.x.high <= 1 and (known(rescaling) or known(base)) or program.x.high < 0.004) or 0 < program.x.magnitude < 0.004 and (len(divisions) > 1 or division.operand.value == 255)
let:
  are_pixels: program.x.magnitude > 0 and program.x.low >= 0 and program.x.rank > 2
  rescalings: "[l for l in program.layers if l.kind == 'Rescaling' and l.scale < 0.01]"
  rescaling: rescalings[-1]
  base: first(l for l in program.layers if l.is_pretrained and l.scales)
  divisions: "[s for s in program.x.history if s.kind in ['/', '*']]"
  division: divisions[0]
confidence: 0.92
silent: true
cause:
  - Divided by 255 twice, no input is above 0.004, and the model cannot tell them apart.
  - '{base.kind} divides by 255 itself.'
fixes:
  - id: scale-once
    summary: Scale once, by removing {'either the Rescaling layer or ' if known(rescaling) or not known(division) else ''}the division by 255.
    reproduced: pixels-scaled-twice
    edit:
      - {when: known(rescaling), at: rescaling, delete: true}
      - {when: not known(rescaling) and known(program.x.augmenter), at: "[c for c in program.calls if c.role == 'augmenter']", drop: rescale}
      - {when: not known(rescaling) and not known(program.x.augmenter), at: division.operand, becomes: '1'}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/preprocessing/rescaling.py
examples:
  matches:
    - |-
      x = images / 255
      model = keras.Sequential([keras.Input((4,)), layers.Rescaling(1 / 255), layers.Dense(1, activation="sigmoid")])
      model.compile(keras.optimizers.Adam(0.03), "binary_crossentropy")
      model.fit(x, y, epochs=5, verbose=2)

      16/16 - 1s - 71ms/step - loss: 0.6940
      16/16 - 0s - 29ms/step - loss: 0.6933
      16/16 - 0s - 17ms/step - loss: 0.6931
      16/16 - 0s - 15ms/step - loss: 0.6929
      16/16 - 0s - 24ms/step - loss: 0.6927
  live:
    - |-
      x = load()  # live: {shape: [600, 8, 8], low: 0, high: 0.0039, magnitude: 0.001}
      model = keras.Sequential([layers.Dense(3, activation="softmax")])
      model.compile("adam", "sparse_categorical_crossentropy")
      model.fit(x, y)

      8/8 - 0s - loss: 1.11
      8/8 - 0s - loss: 1.10
      8/8 - 0s - loss: 1.09
  not:
    - |-
      x = images / 255
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1, activation="sigmoid")])
      model.compile(keras.optimizers.Adam(0.03), "binary_crossentropy")
      model.fit(x, y, epochs=5, verbose=2)

      16/16 - 2s - 118ms/step - loss: 0.7575
      16/16 - 0s - 25ms/step - loss: 0.6914
      16/16 - 1s - 43ms/step - loss: 0.6383
      16/16 - 1s - 32ms/step - loss: 0.5927
      16/16 - 1s - 32ms/step - loss: 0.5532
