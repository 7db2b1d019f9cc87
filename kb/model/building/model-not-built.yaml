id: model-not-built
title: the model has no weights yet because it has never seen an input shape
match:
  - line: This model has (?:not yet been built|never been called, thus its weights)
    maybe: '(?i)\b(?<subclass>subclass\w*|variational|c?vae)\b'
  - 'You tried to call (?&quote)count_params(?&quote) on'
  - Weights for model .{1,80}? have not yet been created
  - 'first layer in a Sequential model must get an (?&quote)input_shape'
  - 'model \S+ has no defined (?:input|output) shape yet'
  - line: Undefined shapes are not supported
    frame: summary
  - 'Undefined shapes are not supported'
  - line: 'You must build the layer before accessing'
    fix: build-the-layer
  - line: '''(?:Dense|Conv[123]D)'' object has no attribute ''kernel'''
    confidence: 0.65
    when: tensorflow_seen or not known(framework)
    fix: build-the-layer
  - 'To use the BackupAndRestore callback, your? model must be built'
  - 'To call stateless_(?:call|apply), \w+ must be built'
  - 'Cannot (?:enable lora on|quantize) a layer that isn''t yet built'
  - 'model must be built first before calling `?quantize'
  - line: "'tuple' object has no attribute 'rank'"
    near: '(?i)generator|Sequence|\.fit\('
    when: tensorflow_seen
    confidence: 0.6
  - line: "'tuple' object has no attribute 'rank'"
    program: program.model.kind == 'Sequential' and known(program.fit) and not known(program.input) and not on_keras_3 and all(l.kind != 'KerasLayer' for l in program.layers)
cause: >-
  Keras creates weights when a model first learns its input shape. A subclassed model, or a
  Sequential without an Input, has none until it is called.
let:
  # Keras does not look for it in the layer that a wrapper holds.
  is_declared_inside: sure(known(program.layers[0].wrapper) and known(program.layers[0].written.input_shape))
at: [here, "first(c for c in program.calls if c.kind == 'summary')", program.model]
fixes:
  - id: build-the-layer
    summary: Call the layer on a batch, or call layer.build(input_shape), before reading its weights.
  - id: start-with-input
    when: not sure(known(subclass) or subclasses_model or known(program.input.shape) and not is_declared_inside or any('Model' in c.bases for c in program.classes))
    summary: Start the Sequential model with an Input layer.
    code: model = keras.Sequential([keras.Input(shape=x.shape[1:]), *layers])
    reproduced: count-params-before-build
    variants:
      - when: is_declared_inside
        summary: input_shape counts only on the {program.layers[0].wrapper} wrapper, not on the layer inside it. Start the model with an Input layer.
        basis: reasoned
    edit: {when: is_declared_inside, at: 'program.layers[0]', layer_before: 'keras.Input({written_shape})'}
  - use: call-model-once
questions:
  - text: 'Is it a Sequential model, or a subclass of Model?'
    when: not known(program.model)
references:
  - https://github.com/tensorflow/tensorflow/issues/44285
  - https://github.com/keras-team/keras/blob/v2.10.0/keras/engine/training.py
examples:
  matches:
    - |-
      model = Sequential([Dense(3)])
      model.fit(batches())

      AttributeError: 'tuple' object has no attribute 'rank'
    - 'ValueError: This model has not yet been built. Build the model first by calling `build()` or by calling the model on a batch of data.'
    - 'ValueError: Undefined shapes are not supported.'
    - 'ValueError: Cannot quantize a layer that isn''t yet built.'
    - 'ValueError: You tried to call `count_params` on layer ''sequential'', but the layer isn''t built. You can build it manually via: `layer.build(input_shape)`.'
    - 'ValueError: Weights for model sequential have not yet been created. Weights are created when the Model is first called on inputs or `build()` is called with an `input_shape`.'
    - 'ValueError: The first layer in a Sequential model must get an `input_shape` or `batch_input_shape` argument.'
    - |
      Traceback (most recent call last):
        File "site-packages/keras/src/utils/summary_utils.py", line 190, in print_summary
          rows.extend(print_layer(layer))
      ValueError: Undefined shapes are not supported.
    - 'AttributeError: You must build the layer before accessing `kernel`.'
    - 'AttributeError: ''Dense'' object has no attribute ''kernel'''
    - 'ValueError: To use the BackupAndRestore callback, you model must be built before you call `fit()`.'
    - 'ValueError: To call stateless_call, Dense must be built (i.e. its variables must have been already created). You can build it by calling it on some data.'
    - 'ValueError: The model must be built first before calling `quantize()`.'
    - 'AttributeError: Sequential model ''sequential_5'' has no defined output shape yet.'
    - |-
      TF 2.3, training a Sequential model from a Python generator:
      AttributeError: 'tuple' object has no attribute 'rank'
  rivals: [model-not-compiled]
