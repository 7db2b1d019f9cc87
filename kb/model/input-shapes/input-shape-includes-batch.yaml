id: input-shape-includes-batch
title: the declared input shape has one axis more than the data
match:
  - message: input-shape-differs
    when: sure(len(given) == len(wanted) - 1 and len(wanted) >= 3 and given[-1] == wanted[-1])
    confidence: 0.85
  - message: input-shape-differs
    when: sure(len(given) == len(wanted) - 1 and len(wanted) >= 4 and given[-1] == wanted[-1] and not known(wanted[1]) and known(wanted[2]))
    refines: input-batch-axis-missing
  - message: layer-rank-differs
    when: sure(found == rank + 1 and rank >= 3 and not startswith(layer, 'sequential'))
    confidence: 0.8
  - message: kernel-rank-differs
    when: sure(len(given) > len(shape(kernel)))
cause: >-
  Input(shape=...) and input_shape describe one sample, and Keras adds the batch axis itself.
  Passing x.shape, or a leading None, gives one axis too many. The model expects {want} and the data
  is {got}. The layer {layer} takes {rank} axes and got {found}.
at: ['written_shape or program.layers[0].written.input_shape if past_building else unknown', here, program.input, program.run]
fixes:
  - use: drop-batch-from-input-shape
    reproduced: input-with-batch-axis
  - use: add-time-axis
    when: len(wanted) == 3
  - use: add-batch-axis
    when: known(want)
    summary: If you passed a single sample or an unbatched dataset, add the batch axis.
  - id: match-layer-to-rank
    when: not known(want)
    summary: >-
      If the shape is right, use the layer made for that rank (1D for sequences, 2D for images), or
      Reshape to merge two axes first.
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/models/functional.py
examples:
  matches:
    - 'ValueError: Input 0 of layer "net" is incompatible with the layer: expected shape=(None, 1200, 9), found shape=(None, 9)'
    - 'ValueError: Input 0 of layer "net" is incompatible with the layer: expected shape=(None, 60000, 28, 28), found shape=(32, 28, 28)'
    - 'ValueError: Input 0 of layer "max_pooling2d" is incompatible with the layer: expected ndim=4, found ndim=5. Full shape received: (None, 500, 26, 26, 32)'
    - 'ValueError: Kernel shape must have the same length as input, but received kernel of shape (3, 3, 1, 32) and input of shape (None, 60000, 28, 28, 1).'
    - 'ValueError: Input 0 of layer "sequential" is incompatible with the layer: expected shape=(None, None, 28, 28, 1), found shape=(32, 28, 28, 1)'
  rivals: [input-batch-axis-missing]
