id: regularized-to-nothing
title: "{'Dropout drops ' + dropout.rate * 100 + '% of its input' if known(dropout) else 'the weight penalty (regularizer) is too strong'}, which leaves nothing to learn from"
match:
  - curve: does_poorly and curve.epochs != 1
    program: known(dropout) or known(penalised)
  - curve: curve.epochs >= 3 and curve.accuracy.last < 0.6
    program: penalty >= 1
  - curve: loss_levels_off and not known(curve.accuracy)
    program: any(l.embeddings_regularizer >= 0.05 for l in program.layers)
    confidence: 0.75
let:
  dropout: first(l for l in program.layers if 'Dropout' in l.kind and l.rate >= 0.8)
  # An embedding's rows are each seen seldom and penalised at every step, so it bears less.
  penalties: >-
    [l.written.kernel_regularizer or l.written.activity_regularizer or l.written.embeddings_regularizer for l in program.layers
    if l.kernel_regularizer >= 0.1 or l.activity_regularizer >= 0.1 or l.embeddings_regularizer >= 0.05]
  penalised: first(penalties)
  penalty: penalised.value
confidence: 0.85
silent: true
cause: >-
  Dropout's rate is the share that is dropped, not kept, and a large penalty drives every weight to
  zero.
fixes:
  - id: regularize-less
    summary: Lower the dropout rate to between 0.1 and 0.5, or the regularizer's strength to about 1e-4.
    reproduced: penalty-too-strong
    edit:
      - {when: known(dropout), at: dropout, set: {rate: '0.2'}}
      - when: known(penalised)
        at: penalties
        set: {strength: '1e-4'}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/regularization/dropout.py
examples:
  matches:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dropout(0.95), layers.Dense(1, activation="sigmoid")])
      model.compile(keras.optimizers.Adam(0.04), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=4, verbose=2)

      32/32 - 2s - 70ms/step - accuracy: 0.5303 - loss: 0.7389
      32/32 - 1s - 26ms/step - accuracy: 0.5225 - loss: 0.6735
      32/32 - 1s - 38ms/step - accuracy: 0.5225 - loss: 0.6747
      32/32 - 1s - 30ms/step - accuracy: 0.5215 - loss: 0.6743
  not:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dropout(0.2), layers.Dense(1, activation="sigmoid")])
      model.compile(keras.optimizers.Adam(0.04), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=4, verbose=2)

      32/32 - 2s - 68ms/step - accuracy: 0.7881 - loss: 0.5023
      32/32 - 1s - 23ms/step - accuracy: 0.8916 - loss: 0.3438
      32/32 - 1s - 17ms/step - accuracy: 0.8779 - loss: 0.3003
      32/32 - 0s - 11ms/step - accuracy: 0.8965 - loss: 0.2672
