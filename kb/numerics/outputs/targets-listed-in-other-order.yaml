id: targets-listed-in-other-order
title: the targets are listed in another order than the outputs, so each output learns the other's
match:
  - curve: loss_is_negative or does_poorly or results_are_poor
    program: len(names) == 2 and len(given) == 2 and names[0] not in given[0] and names[1] not in given[1] and (names[0] in given[1] or names[1] in given[0])
let:
  names: '[lower(o.name) for o in program.outputs]'
  targets: program.fit.y.items
  given: '[lower(t.variable or t.parent.variable) for t in targets]'
refines: [binary-labels-out-of-range, negative-cross-entropy]
confidence: 0.93
silent: true
cause: >-
  Keras pairs a list of targets with the outputs by position, even when the losses are given by name. The
  outputs are {names[0]} and {names[1]}, and the targets are {given[0]} and {given[1]}.
at: program.fit.y
fixes:
  - id: list-targets-as-outputs
    summary: Swap the two targets, in validation_data too, so that they are in the order of the model's outputs.
    reproduced: targets-in-other-order
    edit: {when: not known(program.fit.written.validation_data), at: program.fit.y, becomes: '[{targets[1]}, {targets[0]}]'}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/trainers/compile_utils.py
examples:
  matches:
    - |-
      x, price, sold = load_listings()
      inputs = keras.Input((4,))
      model = keras.Model(inputs, [layers.Dense(1, name="price")(inputs), layers.Dense(1, "sigmoid", name="sold")(inputs)])
      model.compile("adam", ["mse", "binary_crossentropy"])
      model.fit(x, [sold, price], epochs=3, verbose=2)

      25/25 - 1s - 40ms/step - loss: -2.1 - price_loss: 0.4 - sold_loss: -2.5
      25/25 - 0s - 3ms/step - loss: -8.7 - price_loss: 0.2 - sold_loss: -8.9
      25/25 - 0s - 3ms/step - loss: -15.0 - price_loss: 0.1 - sold_loss: -15.1
  not:
    - |-
      x, price, sold = load_listings()
      inputs = keras.Input((4,))
      model = keras.Model(inputs, [layers.Dense(1, name="price")(inputs), layers.Dense(1, "sigmoid", name="sold")(inputs)])
      model.compile("adam", ["mse", "binary_crossentropy"])
      model.fit(x, [price, sold], epochs=3, verbose=2)

      25/25 - 1s - 40ms/step - loss: -2.1 - price_loss: 0.4 - sold_loss: -2.5
      25/25 - 0s - 3ms/step - loss: -8.7 - price_loss: 0.2 - sold_loss: -8.9
      25/25 - 0s - 3ms/step - loss: -15.0 - price_loss: 0.1 - sold_loss: -15.1
