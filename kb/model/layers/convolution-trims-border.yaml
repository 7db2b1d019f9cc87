id: convolution-trims-border
title: a convolution without padding="same" shrinks the {'skip connection' if known(merge) else 'output'}
match:
  - message: shapes-disagree
    not_near: 'Error when checking (?:model )?input|incompatible with the layer|Invalid input shape'
    program: len(unpadded) > 0 and not known(misfit_layer) and (known(merge) or past_building and (is_nearly_restored or is_short_of_targets))
let:
  unpadded: "[l for l in program.all_layers if l.padding == 'valid' and l.kernel_size != 1 and l.kernel_size != (1, 1) and not sure(l.kernel_size == l.strides)]"
  merge: first(l for l in program.all_layers if l.merges and not fits(l.input.items[0].shape[:-1], l.input.items[1].shape[:-1]))
  ratio: program.output.shape[1] / program.input.shape[1]
  pools: "[l for l in program.layers if 'Pool' in l.kind and 'Global' not in l.kind]"
  is_odd: sure(not known(merge) and program.input.shape[1] % 2 ** len(pools) > 0 and program.head.axes == 2)
  is_nearly_restored: program.output.rank == program.input.rank > 2 and 0.5 < ratio < 1.5 and ratio != 1 and (program.y == program.x or program.y.rank > 2 or known(program.head.filters))
  is_short_of_targets: program.output.rank == program.y.rank == 4 and 0.5 < program.output.shape[1] / program.y.shape[1] < 1
confidence: 0.92
cause: >-
  The default padding, "valid", cuts the border off at each convolution, so sizes no longer agree.
  The model turns {program.input.shape} into {program.output.shape}. The merged tensors are
  {merge.input.items[0].shape} and {merge.input.items[1].shape}.
fixes:
  - id: resize-to-the-input
    when: is_odd
    summary: The poolings do not divide the size {program.input.shape[1]}, so padding alone cannot restore it. Resize before the last layer.
    edit:
      - {at: program.head, layer_before: 'keras.layers.Resizing{program.input.shape[1:-1]}'}
      - {when: program.head in unpadded, at: program.head, set: {padding: '"same"'}}
  - use: pad-same
    summary: Set padding="same" on every convolution.
    reproduced: add-of-trimmed-maps
    edit: {at: unpadded, set: {padding: '"same"'}}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/convolutional/base_conv.py
examples:
  matches:
    - |-
      model = keras.Sequential([keras.Input((8, 8, 1)), layers.Conv2D(4, 3), layers.Conv2D(1, 1)])
      model.compile("adam", "mse")
      model.fit(x, x)

      ValueError: Error when computing loss for output 'mse'. Received target shape (4, 8, 8, 1) and prediction shape (4, 6, 6, 1).
      Dimensions must be equal, but are 8 and 6 for '{{node compile_loss/mse/sub}} = Sub[T=DT_FLOAT](data_1, sequential/conv2d_1/BiasAdd)' with input shapes: [4,8,8,1], [4,6,6,1].
  not:
    - |-
      model = keras.Sequential([keras.Input((8, 8, 1)), layers.Conv2D(4, 3, padding="same"), layers.Conv2D(1, 1)])
      model.compile("adam", "mse")
      model.fit(x, x)

      ValueError: Error when computing loss for output 'mse'. Received target shape (4, 8, 8, 1) and prediction shape (4, 6, 6, 1).
      Dimensions must be equal, but are 8 and 6 for '{{node compile_loss/mse/sub}} = Sub[T=DT_FLOAT](data_1, sequential/conv2d_1/BiasAdd)' with input shapes: [4,8,8,1], [4,6,6,1].
