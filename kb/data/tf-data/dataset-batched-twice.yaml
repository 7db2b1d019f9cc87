id: dataset-batched-twice
title: '{data.variable or ''the dataset''} is batched twice'
match:
  - message: shapes-disagree
    program: past_building and known(data) and not cuts_sequences
  # The last batch is shorter than the others.
  - line: Cannot batch tensors with different shapes
    program: program.dataset.batches == 2
    refines: batch-elements-differ-in-shape
let:
  # A generator's own elements are unknown, but two calls of batch() are one too many.
  batchings: "[s for s in program.dataset.history if s.kind in ['batch', 'unbatch', 'window', 'flat_map', 'map']]"
  data: >-
    first(d for d in (program.dataset, program.val_dataset) if d.batches > 1)
    or (program.dataset if batchings[0].kind == batchings[1].kind == 'batch' else unknown)
  again: '[s for s in data.history if s.kind == ''batch''][0]'
  # The first batch() may cut one long series into sequences.
  cuts_sequences: sure(batchings[1].kind == 'map' and batchings[2].drop_remainder and not known(batchings[2].labels))
  also: '[s for s in program.val_dataset.history if s.kind == ''batch''][0]'
confidence: 0.96
cause:
  - Each batching adds an axis, so the model gets batches of batches.
  - when: data.source.kind != 'from_tensor_slices'
    text: '{data.source.kind} returns batches already.'
fixes:
  - id: batch-once
    summary: Remove the second .batch() call.
    reproduced: dataset-batched-again
    edit:
      - {at: again, becomes: '{again.written.x}'}
      - {when: program.val_dataset.batches > 1, at: also, becomes: '{also.written.x}'}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/trainers/data_adapters/tf_dataset_adapter.py
examples:
  matches:
    - |-
      train = keras.utils.image_dataset_from_directory("pills").batch(16)
      model.fit(train)
      InvalidArgumentError: Cannot batch tensors with different shapes in component 0. First element had shape [32,24,24,3] and element 7 had shape [4,24,24,3].
    - |-
      train = tf.data.Dataset.from_tensor_slices((x, y)).batch(8)
      model.fit(train.shuffle(8).batch(4))

      ValueError: Input 0 of layer "sequential" is incompatible with the layer: expected shape=(None, 6, 2), found shape=(None, None, 6, 2)
  not:
    - |-
      train = tf.data.Dataset.from_tensor_slices((x, y)).batch(8)
      model.fit(train.shuffle(8))

      ValueError: Input 0 of layer "sequential" is incompatible with the layer: expected shape=(None, 6, 2), found shape=(None, None, 6, 2)
