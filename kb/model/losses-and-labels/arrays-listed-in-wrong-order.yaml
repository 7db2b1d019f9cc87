id: arrays-listed-in-wrong-order
title: the {'targets' if are_targets else 'inputs'} are listed in another order than the model's {'outputs' if are_targets else 'inputs'}
match:
  - message: shapes-disagree
    program: past_building and known(listed)
  - line: 'Expected \w+ passed to parameter .{1,40} of op|Received a label value of|Value passed to parameter .{1,40} has DataType'
    program: past_building and known(listed)
let:
  # A sparse loss takes one number for each sample, as does an output of one unit.
  wanted: "[1 if sure(o.loss.labels == 'numbers') else o.width for o in program.outputs]"
  given: '[1 if y.rank == 1 else y.width for y in program.run.y.items]'
  are_named_across: len(given) == 2 and program.outputs[0].name in program.run.y.items[1].text and program.outputs[1].name in program.run.y.items[0].text
  are_targets: sure(len(given) == 2 and given[0] != given[1] and given[0] == wanted[1] and given[1] == wanted[0] or are_named_across)
  declared: '[i.shape[1:] for i in program.inputs]'
  fed: '[x.shape[1:] if x.rank > 1 else (1,) for x in program.x.items]'
  are_inputs: sure(len(fed) == 2 and fits(fed[0], declared[1]) and fits(fed[1], declared[0]) and not (fits(fed[0], declared[0]) and fits(fed[1], declared[1])))
  listed: program.run.y if are_targets else program.x if are_inputs else unknown
confidence: 0.94
cause: Keras pairs them by position, and each of the two has the shape that the other's place needs.
fixes:
  - id: swap-listed-arrays
    summary: Swap the two arrays, so that they are in the order that the model was given.
    reproduced: inputs-in-wrong-order
    edit:
      - {at: 'listed.items[0]', becomes: '{listed.items[1]}'}
      - {at: 'listed.items[1]', becomes: '{listed.items[0]}'}
at: listed.defined
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/trainers/trainer.py
examples:
  matches:
    - |-
      numbers, words = np.zeros((8, 3)), np.zeros((8, 5))
      a, b = keras.Input((3,)), keras.Input((5,))
      model = keras.Model([a, b], layers.Dense(1)(layers.Concatenate()([a, b])))
      model.compile("adam", "mse")
      model.fit([words, numbers], y, verbose=2)

      ValueError: Input 0 with name 'input_layer' of layer 'functional' is incompatible with the layer: expected shape=(None, 3), found shape=(8, 5)
    - |-
      image, age = keras.Input((64,)), keras.Input((3,))
      model = keras.Model([image, age], layers.Dense(1)(layers.concatenate([image, age])))
      model.fit([np.zeros((90, 3)), np.zeros((90, 64))], y)

      ValueError: Input 0 of layer "functional" is incompatible with the layer: expected shape=(None, 64), found shape=(None, 3)
  live:
    - |-
      x = keras.Input((14,))
      model = keras.Model(x, [layers.Dense(8)(x), layers.Dense(4, activation="softmax")(x)])
      model.compile("adam", ["cosine_similarity", "sparse_categorical_crossentropy"])
      kinds = load("kinds")  # live: {shape: [900]}
      vectors = load("vectors")  # live: {shape: [900, 8]}
      model.fit(rows, [kinds, vectors])

      TypeError: Expected int64 passed to parameter 'y' of op 'Maximum', got 1e-12 of type 'float' instead.
  rivals: [declared-input-differs-from-data]
