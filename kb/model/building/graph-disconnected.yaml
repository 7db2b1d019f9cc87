id: graph-disconnected
title: >-
  {'the model was called without one of the inputs that an output needs' if known(called) else
  "the model's outputs do not come from the inputs that it was given"}
match:
  - 'Graph disconnected: cannot (?:obtain value|find parent)'
  - 'Output with path .{0,60}? is not connected to (?&quote)inputs'
  - '(?&quote)inputs(?&quote) not connected to (?&quote)outputs'
  - 'KeyError: .{0,4}Exception encountered when calling Functional\.call'
  - line: Could not compute output (?:Keras)?Tensor
    set: {called: 'yes'}
  - 'Found (?:input tensor cannot be reached given provided output|unvisited input tensors that are disconnected)'
  - 'Could not compute output DeferredTensor'
  - line: 'Graph disconnected\W{0,2}$'
    confidence: 0.8
  - line: 'Graph disconnected'
    with: '(?<tapping>(?i:grad-?cam))'
  - line: 'Graph disconnected'
    with: ['decoder_model ?= ?[\w.]*Model\(', '(?i)att\w* ?(?:, ?\w+ ?)?= ?.{1,60}?\(\[[^\]]{0,40}?encoder_out']
    without: 'decoder_model ?= ?[\w.]*Model\(.{0,120}?(?:hidden|encoder)'
    fix: new-inputs-for-the-decoder
    confidence: 0.92
let:
  left_out: first(c for c in program.calls if c.role == 'input' and c not in program.inputs and known(c.variable))
cause:
  - when: known(called)
    text: >-
      A model with several inputs got fewer arrays than it has inputs, so an output could not be
      computed. Often the training data is complete and validation_data is not.
  - when: not known(called)
    text: >-
      Model(inputs, outputs) traces back from the outputs and must end at exactly those inputs. It
      reached another Input: one left out of the list, one whose variable was overwritten, or the
      inner input of a nested model such as a pretrained base.
at: [here, program.model]
fixes:
  - id: new-inputs-for-the-decoder
    summary: The inference decoder attends to the training model's encoder outputs. Make a new Input for them, attend to that, and list it among the decoder's inputs.
    code: encoded = keras.Input(shape=(None, units))
  - id: feed-every-input
    when: known(called)
    summary: Give one array for each input, in validation_data and in a generator's batches too.
    code: model.fit([x1, x2], y, validation_data=([val_x1, val_x2], val_y))
  - id: start-at-the-base
    let:
      base: first(l for l in program.layers if l.is_pretrained and not known(l.input.role) and not known(l.written.input_tensor))
    when: sure(known(base) and program.input not in program.output.ancestry)
    summary: The outputs come from the pretrained network's own input, so pass that as inputs, or build it with input_tensor.
    edit: {at: program.model.written.inputs, becomes: '{base.variable}.input'}
  - id: start-at-the-real-input
    when: sure(len(program.inputs) == 1 and program.input.role == 'input' and program.input.origin.line == program.model.origin.line)
    summary: The outputs do not depend on this new Input. Pass the one that they come from, which for a base model is base.input.
  - id: list-every-input
    when: not known(tapping) and not sure(any(c.kind == 'get_layer' for c in program.calls) and any(l.is_pretrained and known(l.input.role) for l in program.all_layers))
    edit:
      at: program.model.written.inputs
      when: known(left_out)
      becomes: '[{[c.target for c in program.calls if c.role == "input"]}]'
    summary: >-
      Pass every Input that the outputs use, and keep each in a variable that is never reassigned.
      At fit() or predict(), supply data for all of them.
    code: model = keras.Model(inputs=[image_in, text_in], outputs=outputs)
    reproduced: graph-disconnected
  - id: tap-nested-model
    summary: >-
      To reach a layer inside a nested model (as for Grad-CAM), start from that model's own input,
      or build it with input_tensor=inputs.
    code: features = keras.Model(base.input, base.get_layer(name).output)
references:
  - https://github.com/keras-team/keras/issues/14960
  - https://github.com/keras-team/keras/blob/2.2.4/keras/engine/network.py
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/ops/function.py
examples:
  matches:
    - |-
      attended = attention([decoder_outputs, encoder_outputs])
      decoder_model = Model([decoder_inputs, state_h, state_c], [attended])
      ValueError: Graph disconnected: cannot obtain value for tensor KerasTensor
    - 'ValueError: Graph disconnected: cannot obtain value for tensor Tensor("input_2:0", shape=(None, 4), dtype=float32) at layer "dense_3".'
    - 'ValueError: Output with path `0` is not connected to `inputs`'
    - 'ValueError: Found input tensor cannot be reached given provided output tensors.'
    - 'ValueError: `inputs` not connected to `outputs`'
    - 'KeyError: ''Exception encountered when calling Functional.call().'
    - 'AssertionError: Could not compute output Tensor("dense/BiasAdd:0", shape=(None, 1), dtype=float32)'
    - 'AssertionError: Could not compute output DeferredTensor(''None'', shape=(?, 1), dtype=float32)'
    - 'ValueError: Graph disconnected'
    - |-
      grad_cam = gradcam(model, "block5_conv3")
      ValueError: Graph disconnected: cannot obtain value for tensor
  rivals: [layer-given-where-tensor-expected]
