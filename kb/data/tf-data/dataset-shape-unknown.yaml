id: dataset-shape-unknown
title: the input pipeline lost the tensors' shapes
match:
  - as_list\(\) is not defined on an unknown TensorShape
  - Cannot take the length of [Ss]hape with unknown rank
  - Cannot iterate over a shape with unknown rank
  - Tensors with unknown rank are not supported
  - 'All shapes must be fully defined: \['
  - 'Cannot infer Tensor''s rank'
  - line: 'ValueError: All shapes must be fully defined'
    confidence: 0.8
  - 'The inequality of unknown TensorShapes is undefined'
cause: >-
  Keras needs at least the rank of each input and label when it traces the model. tf.py_function,
  tf.numpy_function, parse_tensor, decode_image and from_generator without shapes return tensors
  of unknown shape.
at:
  - own_line
  - last(c for c in program.calls if c.kind == 'from_generator')
  - last(c for c in program.calls if c.kind in ['py_function', 'numpy_function'])
fixes:
  - id: set-shape-after-map
    summary: >-
      Restore the shapes of inputs and labels with tf.ensure_shape or set_shape, right after the
      step that loses them. dataset.element_spec should no longer show <unknown>.
    code: 'dataset = dataset.map(lambda x, y: (tf.ensure_shape(x, [224, 224, 3]), tf.ensure_shape(y, [])))'
    reproduced: py-function-loses-shape
  - id: declare-generator-shapes
    summary: With from_generator, give an output_signature with shapes.
references:
  - https://github.com/tensorflow/tensorflow/issues/49238
  - https://github.com/keras-team/keras/issues/20573
examples:
  matches:
    - |-
      ValueError: Tensors with unknown rank are not supported. Received a tensor with shape: <unknown>.
    - 'ValueError: as_list() is not defined on an unknown TensorShape.'
    - 'ValueError: Cannot take the length of shape with unknown rank.'
    - 'ValueError: All shapes must be fully defined: [TensorShape([Dimension(None), Dimension(None), Dimension(3)])]'
    - 'ValueError: Cannot iterate over a shape with unknown rank.'
    - 'ValueError: Cannot infer Tensor''s rank'
    - 'ValueError: The inequality of unknown TensorShapes is undefined.'
  rivals: [decoded-image-has-no-shape]
