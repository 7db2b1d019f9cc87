id: weights-start-at-zero
title: the weights are initialized to one constant, so the units cannot learn different things
match:
  - curve: learns_little or loss_levels_off and not accuracy_is_good
    program: len(alike) > 0 and not sure(alike[0] == program.head) and alike[0] not in program.outputs
  - curve: learns_little or loss_is_frozen or curve.epochs >= 3 and curve.loss.late.mean > 0.6 * curve.loss.first
    program: len(zeroed) > 1
  - curve: learns_little or loss_is_frozen
    program: len(blank) > 1
    fix: random-embeddings
let:
  zeroed: "[c.parent for c in program.calls if c.kind == 'Variable' and c.parent.kind == 'zeros' and c.parent.rank > 1]"
  blank: >-
    [c.written.embeddings_initializer or c.written.initializer for c in program.calls
    if c.kind == 'Embedding' and lower(c.embeddings_initializer) in ['zeros', 'zero'] or c.kind == 'add_weight' and c.rank > 1 and c.initializer == 'zeros']
  alike: "[l for l in program.layers if lower(l.kernel_initializer or l.written.kernel_initializer.kind) in ['zeros', 'zero', 'ones', 'constant'] or l.units_are_alike]"
confidence: 0.93
silent: true
cause: Units that start equal get equal gradients, and behind zero weights no gradient at all.
fixes:
  - id: random-embeddings
    summary: Give these weights a random initializer, such as "random_uniform". A product of zeros has no gradient.
    edit: {at: '[each.origin for each in blank]', becomes: '"random_uniform"'}
  - id: use-random-initializer
    summary: Remove kernel_initializer, or use a random one such as glorot_uniform.
    reproduced: zero-initializer
    variants:
      - when: len(zeroed) > 1
        summary: Start the weight matrices at small random values. Only biases may start at zero.
        basis: reasoned
    edit:
      - {at: 'alike or []', set: {kernel_initializer: '"glorot_uniform"'}}
      - {at: zeroed, becomes: 'tf.random.normal({it.written.shape}, stddev=0.1)'}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/initializers/constant_initializers.py
examples:
  matches:
    - |-
      hidden = layers.Dense(8, activation="relu", kernel_initializer="zeros")
      model = keras.Sequential([keras.Input((4,)), hidden, layers.Dense(1)])
      model.compile("sgd", "mse")
      model.fit(x, y, epochs=3, verbose=2)

      16/16 - 1s - 68ms/step - loss: 0.9593
      16/16 - 1s - 37ms/step - loss: 0.9586
      16/16 - 0s - 20ms/step - loss: 0.9583
  not:
    - |-
      hidden = layers.Dense(8, activation="relu", kernel_initializer="glorot_uniform")
      model = keras.Sequential([keras.Input((4,)), hidden, layers.Dense(1)])
      model.compile("sgd", "mse")
      model.fit(x, y, epochs=3, verbose=2)

      16/16 - 1s - 52ms/step - loss: 1.2792
      16/16 - 1s - 56ms/step - loss: 0.8830
      16/16 - 0s - 20ms/step - loss: 0.6603
