id: inputs-and-labels-shuffled-apart
title: the inputs and labels are not shuffled together, so they no longer match
match:
  - curve: does_poorly or validation_lags
    program: known(in_place) and program.x != program.y
  - curve: does_poorly or validation_lags or loss_levels_off and not known(curve.accuracy)
    program: program.x != program.y and (known(x_order) != known(y_order) or are_picked_apart or are_split_apart or known(lone_shuffle))
let:
  in_place: first(s.changed_by for s in program.x.history + program.y.history if s.changed_by.kind == 'shuffle')
  x_order: last(s for s in program.x.history if s.picked_by.kind in ['permutation', 'argsort'] or s.picked_by.kind in ['choice', 'randint', 'integers'] and 'len(' in s.picked_by.origin.text or s.picked_by.parent.ordered == false or s.kind == 'permutation' or s.reorders and s not in program.y.ancestry and (s.parent in program.y.ancestry or s.kind == 'shuffle'))
  y_order: last(s for s in program.y.history if s.picked_by.kind in ['permutation', 'argsort'] or s.picked_by.kind in ['choice', 'randint', 'integers'] and 'len(' in s.picked_by.origin.text or s.picked_by.parent.ordered == false or s.kind == 'permutation' or s.reorders and s not in program.x.ancestry and (s.parent.kind in ['key', 'pop'] or s.kind == 'shuffle'))
  are_picked_apart: >-
    x_order.picked_by != y_order.picked_by and x_order.picked_by.origin.line != y_order.picked_by.origin.line
    or x_order.kind == y_order.kind == 'shuffle' and not sure(x_order.random_state == y_order.random_state)
  x_split: first(s.split for s in program.x.history if known(s.split))
  y_split: first(s.split for s in program.y.history if known(s.split))
  are_split_apart: x_split != y_split and y_split.shuffle and not sure(x_split.random_state == y_split.random_state)
  zipped: first(s.written.arrays for s in program.dataset.history if s.kind == 'zip')
  lone_shuffle: first(d for d in zipped.items if d.shuffled and not sure(zipped.items[0].seed == zipped.items[1].seed))
when: not sure(in_place.written.x in program.x.history and in_place.written.x in program.y.history)
confidence: 0.9
silent: true
cause: Each sample now has another sample's label, so there is nothing to learn.
fixes:
  - id: split-together
    when: sure(are_split_apart)
    summary: Split the inputs and labels in one call of train_test_split, so that both are shuffled in the same order.
    code: x_train, x_test, y_train, y_test = train_test_split(x, y)
  - id: shuffle-after-zip
    when: known(lone_shuffle)
    summary: Zip the inputs and labels first, and shuffle them together afterwards.
    code: dataset = tf.data.Dataset.zip((inputs, labels)).shuffle(1000)
  - id: shuffle-together
    summary: Shuffle both with the same permutation, or leave the shuffling to fit().
    code: |-
      order = np.random.permutation(len(x))
      x, y = x[order], y[order]
    edit: {when: known(in_place), at: "[c for c in program.calls if c.kind == 'shuffle' and c.is_discarded and c.written.x in program.x.history + program.y.history or c == in_place]", delete: true}
at: [in_place, y_order, "program.y.defined if x_order.picked_by.kind in ['slice', 'choice', 'randint', 'integers'] else unknown", x_order, lone_shuffle.origin, y_split]
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/trainers/data_adapters/array_data_adapter.py
examples:
  matches:
    - |-
      np.random.shuffle(x)
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1, activation="sigmoid")])
      model.compile(keras.optimizers.Adam(0.03), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=4, verbose=2)

      16/16 - 1s - 50ms/step - accuracy: 0.4727 - loss: 0.8909
      16/16 - 1s - 42ms/step - accuracy: 0.4629 - loss: 0.7455
      16/16 - 0s - 30ms/step - accuracy: 0.5098 - loss: 0.6952
      16/16 - 0s - 16ms/step - accuracy: 0.5566 - loss: 0.6866
  not:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1, activation="sigmoid")])
      model.compile(keras.optimizers.Adam(0.03), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=4, verbose=2)

      16/16 - 2s - 134ms/step - accuracy: 0.4238 - loss: 0.9284
      16/16 - 1s - 51ms/step - accuracy: 0.6230 - loss: 0.6568
      16/16 - 0s - 24ms/step - accuracy: 0.9180 - loss: 0.5104
      16/16 - 1s - 42ms/step - accuracy: 0.9746 - loss: 0.4291
