id: layer-given-where-tensor-expected
title: a layer or other object was passed where a tensor is needed
match:
  - Inputs to a layer should be tensors
  - was called with an input that isn.?t a symbolic tensor
  - line: 'should be passed as a keyword argument: <(?!class|Sequential)\w+ name='
    refines: positional-non-tensor
  - 'All (?&quote)(?:inputs|outputs)(?&quote) values must be KerasTensors'
  - '(?:Output|Input) tensors (?:to|of) a \w+ (?:model )?must (?:be the output of|come from)'
  - Found unexpected instance while processing input tensors
  - 'Input layers to a (?&quote)Model(?&quote) must be (?&quote)InputLayer(?&quote) objects'
  - line: '''(?:Dense|Conv\dD|Flatten|Dropout|Activation|BatchNormalization|MaxPooling\dD|GlobalAveragePooling\dD|Concatenate|LSTM|Embedding)'' object has no attribute ''(?:shape|op|get_shape)'''
    when: tensorflow_seen or not known(framework)
  - 'Attempt to convert a value \(<[\w.]*keras[\w.]*layers\.'
  - 'The first argument to (?&quote)Layer\.call(?&quote) must always be passed'
  - Unexpectedly found an instance of type .{1,100}?Expected a symbolic tensor
  - line: '''(?:Dense|Conv[123]D|LSTM|GRU|Embedding|InputLayer|Dropout|Flatten|Concatenate|Activation|BatchNormalization)'' object is not (?:subscriptable|iterable)'
    when: 'not sure(framework in [''pytorch'', ''jax'']) and (tensorflow_seen or not known(owner))'
    confidence: 0.7
  - 'unsupported operand type\(s\) for .{1,12}: .{0,40}''(?:Dense|Conv[123]D|InputLayer)'''
  - line: 'You should not pass an EagerTensor to `?Input'
    fix: give-input-a-shape
  - 'Output tensors to a Model must be Keras tensors'
  # BatchNormalization(x) for BatchNormalization()(x).
  - line: 'Expected an int or a list/tuple of ints for the argument .axis., but received: <?(?:tf\.|Keras)?Tensor'
    fix: call-after-creating
  - 'When providing `?(?:in|out)puts`? as a (?:dict|list/tuple), all values in the \S+ must be KerasTensors'
  - 'Unrecognized type for `(?:in|out)puts`: '
  - line: 'Argument `?input_tensors?`? must be a KerasTensor'
    fix: pass-keras-input
  - line: 'input_tensor`? (?:is not a Keras tensor|must be a valid Keras tensor type)'
    fix: pass-keras-input
  - line: '(?:Type|Value|Attribute)Error: '
    program: known(merged_model) and not sure(program.phase != 'building')
    fix: merge-the-outputs
    confidence: 0.93
let:
  merged_model: first(c for c in program.calls if c.kind == 'concatenate' and c.arguments[0].items[0].kind == 'Sequential')
  passed: first(c.arguments[0] for c in program.running if known(c.callee) and (c.arguments[0].kind == 'get_layer' or c.arguments[0].role == 'layer' and not known(c.arguments[0].order) or c.arguments[0].parent.kind == 'layers'))
cause: >-
  In the Functional API each layer is created and then called on a tensor, and Model takes the
  tensors at both ends. Here a call is missing, so a layer, a model or a plain value stands in a
  tensor's place, or the tensor went to the layer's constructor.
at: passed.defined
fixes:
  - id: merge-the-outputs
    summary: Merge the models' output tensors, not the models, and build one Model from both inputs.
    code: |-
      merged = keras.layers.concatenate([first.outputs[0], second.outputs[0]])
      model = keras.Model(first.inputs + second.inputs, keras.layers.Dense(1)(merged))
    edit: {at: merged_model}
  - id: pass-keras-input
    summary: Pass a keras.Input as input_tensor, or leave it out and give input_shape.
  - id: call-after-creating
    summary: Create the layer with its options, and call it on the tensor in a second pair of brackets.
    code: x = keras.layers.BatchNormalization()(x)
  - id: give-input-a-shape
    summary: Give Input the shape of one sample, and pass the data to fit() or predict().
    code: inputs = keras.Input(shape=x.shape[1:])
  - id: take-the-layer-output
    when: sure(passed.kind == 'get_layer' or passed.is_pretrained)
    summary: Pass on the layer's .output tensor, not the layer itself.
    edit: {at: passed.defined, append: .output}
  - id: call-layer-on-tensor
    summary: >-
      Call every layer on the previous tensor, starting from keras.Input. For an existing model, use
      its .input and .output.
    code: |-
      inputs = keras.Input(shape=(32,))
      outputs = keras.layers.Dense(1)(inputs)
      model = keras.Model(inputs, outputs)
    reproduced: layer-not-called
  - use: wrap-op-in-layer
  - use: one-keras-import
questions:
  - text: 'Is the value a layer or a model, or the result of a plain TensorFlow or NumPy call?'
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/models/functional.py
examples:
  matches:
    - |-
      first = Sequential([Dense(3, input_dim=2)])
      second = Sequential([Dense(3, input_dim=2)])
      merged = concatenate([first, second])

      ValueError: Layer concatenate_1 was called with an input that isn't a symbolic tensor. Received type: <class 'keras.engine.sequential.Sequential'>.
    - |-
      TypeError: Expected an int or a list/tuple of ints for the argument 'axis', but received: <tf.Tensor 'h:0' shape=(?, 8) dtype=float32>
    - 'ValueError: All `outputs` values must be KerasTensors. Received: outputs=<Dense name=dense, built=False>'
    - 'TypeError: Inputs to a layer should be tensors. Got: <keras.layers.core.dense.Dense object at 0x7f10>'
    - 'TypeError: ''Dense'' object is not subscriptable'
    - 'TypeError: Output tensors to a Model must be Keras tensors. Found: Tensor("add:0", shape=(?, 8), dtype=float32)'
    - 'ValueError: When providing `outputs` as a list/tuple, all values in the list/tuple must be KerasTensors.'
    - 'ValueError: Layer dense_1 was called with an input that isn''t a symbolic tensor. Received type: <class ''numpy.ndarray''>. Full input: [array([1., 2.])]. All inputs to the layer should be tensors.'
    - 'ValueError: Input tensors to a Model must come from `tf.keras.Input`. Received: [1. 2.] (missing previous layer metadata).'
    - 'Found unexpected instance while processing input tensors for keras functional model. Expecting KerasTensor which is from tf.keras.Input() or output from keras layer call().'
    - 'TypeError: Input layers to a `Model` must be `InputLayer` objects.'
    - 'AttributeError: ''Dense'' object has no attribute ''shape'''
    - 'ValueError: Attempt to convert a value (<keras.layers.core.dense.Dense object at 0x7f3c2c1b8ca0>) with an unsupported type (<class ''keras.layers.core.dense.Dense''>) to a Tensor.'
    - 'ValueError: The first argument to `Layer.call` must always be passed.'
    - 'ValueError: Unexpectedly found an instance of type `<class ''keras.layers.core.Dense''>`. Expected a symbolic tensor instance.'
    - 'TypeError: unsupported operand type(s) for +: ''Dense'' and ''Dense'''
    - 'ValueError: You should not pass an EagerTensor to `Input`. For example, instead of creating an InputLayer, you should instantiate your model and directly call it on your input.'
    - 'ValueError: Unrecognized type for `inputs`: <Dense name=dense, built=False> (of type <class ''keras.src.layers.core.dense.Dense''>)'
    - 'ValueError: Argument `input_tensor` must be a KerasTensor.'
    - 'ValueError: input_tensor is not a Keras tensor'
  not:
    - |-
      Traceback (most recent call last):
        File "fit.py", line 9, in <module>
          run(net)
        File "site-packages/torch/nn/modules/module.py", line 1614, in __getattr__
          raise AttributeError(
      AttributeError: 'Embedding' object has no attribute 'shape'
  rivals: [graph-disconnected]
