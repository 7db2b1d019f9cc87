id: input-batch-axis-missing
title: one sample was passed where the model expects a batch
match:
  - line: '(?&shapes_disagree)|index out of range|with unknown rank'
    program: program.phase == 'prediction' and not known(program.dataset) and (fits(program.x.shape, program.input.shape[1:]) or is_one_sample)
    confidence: 0.95
  - message: input-shape-differs
    when: sure(len(given) == len(wanted) - 1 and len(wanted) >= 4 and given[-1] == wanted[-1] and not sure(wanted[1] > 4 * wanted[2] or len(wanted) == 5 and wanted[1] in [8, 16, 32, 64] and not known(given[0])))
  - message: input-shape-differs
    when: sure(len(wanted) == 2 and len(given) == 1 and not sure(wanted[1] == 1))
  - message: input-shape-differs
    when: sure(len(wanted) == 4 and len(given) == 3 and given[-1] in [1, 3] and not known(wanted[2]))
  - message: input-shape-differs
    when: sure(len(wanted) == 3 and len(given) == 2 and given[1] == wanted[2] and (given[0] == wanted[1] or wanted[1] == wanted[2]))
  - message: array-rank-differs
    when: sure(rank == 3 and len(given) == 2 and given[0] == given[1])
  - message: layer-axis-differs
    when: sure(len(given) == 2 and given[1] * given[1] == size)
  - message: sample-shape-differs
    when: sure(len(wanted) == 2 and len(given) == 2 and not known(wanted[0]) and given[0] == wanted[1] and given[1] == 1)
  - message: array-rank-differs
    when: sure(rank == 4 and len(given) == 3 and given[-1] in [1, 3, 4])
  - message: sample-shape-differs
    when: sure(len(wanted) == 1 and given[0] == 1 and wanted[0] > 1)
  - message: layer-rank-differs
    when: sure(rank == 4 and found == 3 and (given[-1] == 3 or given[-1] == 1 and given[1] > 1 and not startswith(layer, 'conv')))
  - message: layer-rank-differs
    when: sure(rank == 2 and found == 1)
  - message: layer-axis-differs
    when: sure(len(given) == 2 and given[-1] == 1 and size > 1)
  - line: 'Negative dimension size caused by subtracting \d+ from 1 for .{0,300}?= Conv2D.{0,300}?\(\w+/(?:ExpandDims|Cast).{0,120}?input shapes: \[[\d?]+,\d+,1,1\]'
    not_near: conv1d
  - '(?:input must be 4-dimensional|convolution input must be 4-dimensional):? ?(?<got>\[\d+,\d+,\d+\])'
  # With no traceback, the program does not show that the prediction is the call that failed.
  - message: input-shape-differs
    program: not known(program.phase) and last_prediction.x.kind == 'index' and not known(program.x.shape) and len(given) == len(wanted) - 1 and given[1:] == wanted[2:]
    fix: predict-on-a-slice
    confidence: 0.95
    refines: declared-input-counts-samples
  - line: '''<='' not supported between instances of ''NoneType'' and ''int'''
    near: 'inputs=tf\.Tensor\(shape=<unknown>'
    program: program.phase == 'prediction' and not sure(program.x.rank > 1)
let:
  is_one_sample: program.x.kind == 'index' and not sure(program.x.rank == program.input.rank) or program.x.rank == program.input.rank - 1 and program.x.source.kind in ['load_img', 'imread']
cause: >-
  The first axis of a model's input counts samples, even when there is only one. Here {got} arrived
  where {want} is expected. Without the batch axis, the sample's own first axis is taken for it, and
  predict() even cuts that axis into batches of 32.
fixes:
  - id: predict-on-a-slice
    summary: Indexing drops the batch axis. Put it back in front of the single sample.
    edit: {at: last_prediction.x, append: '[None]'}
  - id: resize-and-add-batch-axis
    let:
      takes: wanted or program.input.shape
    when: sure(len(takes) == 4 and len(given) == 3 and given[1] != takes[2] and given[2] == takes[3])
    summary: Resize the image to the model's {takes[1]} by {takes[2]}, and add a batch axis in front.
    code: x = tf.image.resize(x, {takes[1:3]})[None]
    reproduced: predict-one-larger-image
  - use: add-batch-axis
    reproduced: predict-without-batch-axis
  - use: batch-the-dataset
    reproduced: dataset-not-batched
  - use: reshape-to-column
    when: sure(len(given) == 1 or given[-1] == 1 and len(given) == 2)
questions:
  - text: 'Is the input one sample, or a dataset?'
    when: not known(program.model)
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/models/functional.py
  - https://github.com/keras-team/keras/blob/v2.10.0/keras/engine/input_spec.py
examples:
  matches:
    - |-
      model = keras.Sequential([keras.Input((28, 28)), keras.layers.Flatten(), keras.layers.Dense(10)])
      model.fit(x, y)
      model.predict(x[0])
      ValueError: Input 0 of layer "sequential" is incompatible with the layer: expected shape=(None, 28, 28), found shape=(None, 28)
    - 'ValueError: Input 0 of layer "net" is incompatible with the layer: expected shape=(None, 96, 96, 3), found shape=(None, 96, 3)'
    - 'ValueError: Invalid input shape for input Tensor("data:0", shape=(4,), dtype=float32). Expected shape (None, 4), but input has incompatible shape (4,)'
    - 'ValueError: Error when checking input: expected conv2d_input to have 4 dimensions, but got array with shape (150, 150, 3)'
    - 'ValueError: Error when checking input: expected dense_1_input to have shape (13,) but got array with shape (1,)'
    - 'ValueError: Cannot feed value of shape (784,) for Tensor ''x:0'', which has shape ''(?, 784)'''
    - 'ValueError: Input 0 of layer "dense" is incompatible with the layer: expected min_ndim=2, found ndim=1. Full shape received: (None,)'
    - 'ValueError: Input 0 of layer "net" is incompatible with the layer: expected shape=(None, None, None, 3), found shape=(None, 224, 3)'
    - 'ValueError: Input 0 of layer "net" is incompatible with the layer: expected shape=(None, 30, 5), found shape=(30, 5)'
    - 'ValueError: Error when checking input: expected flatten_input to have 3 dimensions, but got array with shape (28, 28)'
    - 'ValueError: Input 0 of layer "dense" is incompatible with the layer: expected axis -1 of input shape to have value 784, but received input with shape (28, 28)'
    - 'ValueError: Error when checking input: expected input_1 to have shape (None, 8) but got array with shape (8, 1)'
    - 'ValueError: Input 0 of layer "conv2d" is incompatible with the layer: expected min_ndim=4, found ndim=3. Full shape received: (64, 64, 3)'
    - 'ValueError: Input 0 of layer "dense" is incompatible with the layer: expected axis -1 of input shape to have value 8, but received input with shape (None, 1)'
    - 'InvalidArgumentError: input must be 4-dimensional[64,64,3]'
    - 'Negative dimension size caused by subtracting 3 from 1 for ''{{node sequential/conv2d/Conv2D}} = Conv2D[T=DT_FLOAT, data_format="NHWC", dilations=[1, 1, 1, 1], explicit_paddings=[], padding="VALID", strides=[1, 1, 1, 1], use_cudnn_on_gpu=true](sequential/ExpandDims, sequential/conv2d/Conv2D/ReadVariableOp)'' with input shapes: [?,28,1,1], [3,3,1,2].'
  rivals: [input-channel-axis-missing]
