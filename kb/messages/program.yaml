# What entries most often ask of the user's program. docs/program.md lists all that they can.

conditions:
  past_building: not sure(program.phase == 'building')
  in_fit: program.run == program.fit and not sure(program.phase in ['building', 'prediction'])

  binary_loss: program.loss.labels == 'binary'
  one_hot_loss: program.loss.labels == 'one-hot'
  sparse_loss: program.loss.labels == 'numbers'
  regression_loss: program.loss.labels == 'values'
  cross_entropy: program.loss.labels in ['binary', 'one-hot', 'numbers']

  # One row for each sample. A Dense layer is taken to give that where its input's shape is not shown.
  output_is_flat: program.output.rank == 2 if known(program.output.rank) else program.head.kind == 'Dense'

  # The first layer whose input has more or fewer axes than it takes.
  misfit_layer: first(l for l in program.all_layers if l.needs_rank != l.input.rank)
  predicts_next_token: "':-1]' in program.x.origin.text + program.x.parent.origin.text and '1:]' in program.y.origin.text + program.y.parent.origin.text"
  last_rnn: last(l for l in program.layers if l.is_recurrent)
  predictions: "[c for c in program.calls if c.kind == 'predict']"
  scorers: "[c for c in program.calls if c.kind in ['mean', 'accuracy_score', 'confusion_matrix', 'classification_report', 'f1_score']]"
  # The one whose result is scored, though a single sample may be tried afterwards.
  last_prediction: >-
    first(s for s in scorers[-1].ancestry if s.kind == 'predict' and not known(program.line)) or last(predictions)
  # Each step that made the data on which the model is validated, evaluated or used.
  held_out_steps: >-
    (program.val_x.history or ()) + (program.val_dataset.history or ()) + (last_prediction.x.history or ())
    + (last(c for c in program.calls if c.phase == 'evaluation').x.history or ())
  # The validation data of a fit, or else what is evaluated or predicted.
  later_inputs: (program.val_x or (last_prediction.x if not known(program.line) else unknown)) if sure(program.run == program.fit) else program.x
  # The call that read the images, and the one that gave them their size.
  image_reader: first(s for s in program.x.history if s.kind in ['imread', 'load_img', 'decode_jpeg', 'decode_png', 'decode_image'] or 'from_d' in s.kind)
  image_sizer: first(s for s in program.x.history if s.kind == 'resize')
  last_gradient: last(c for c in program.calls if c.kind == 'gradient')
  # The loss as the user's own code computes it, in a function or under a tape.
  own_loss: program.loss.result or last_gradient.loss or first(o.loss.result for o in program.outputs if known(o.loss.result))
  first_weights: first(l for l in program.layers if l.has_weights)
  # The shape that the model declares, as the user wrote it.
  written_shape: program.input.written.shape or program.input.written.input_shape
  # The input shape is taken from the training data, which therefore fits it.
  shape_is_from_data: sure(program.fit.x.variable + '.shape[1' in written_shape.text and program.input.rank == 2)

  class_total: program.y.high + 1 if known(program.y.high) and not sure(program.y.source.label_mode == 'binary') else classes_found
  # Only the probe counts distinct labels, so this is known only when it is exact.
  labels_held: >-
    (program.y.variable or 'the label array') + ' holds ' + program.y.low
    + (' and ' if program.y.distinct == 2 else ' to ') + program.y.high
    if program.y.distinct > 1 and not program.y.one_hot else unknown

  # The lines at which to change all of the inputs, or all of the labels: before the split if
  # the code shows one array that both parts come from.
  unsplit_inputs: >-
    first(s for s in program.x.history if known(s.target) and not known(s.part)
    and s in (program.val_x.history or program.x.history) and s in (program.test_x.history or program.x.history)
    and s.kind not in ['load', 'read_csv', 'unpacked', 'default_rng', 'RandomState'])
  unsplit_labels: >-
    first(s for s in program.y.history if known(s.target) and not known(s.part) and not known(s.columns)
    and ('compared' in s.steps or 'compared' not in program.y.steps)
    and not sure(s.kind == 'slice' and ',' not in s.origin.text and known(s.parent.target))
    and s in (program.val_y.history or program.y.history) and s in (program.test_y.history or program.y.history)
    and s.kind not in ['load', 'unpacked', 'default_rng', 'RandomState'])
  parts_are_assigned: sure(program.x.defined.line != program.x.line and program.val_x.defined.line != program.val_x.line)
  ones_added: "[s.origin for s in program.y.history + (program.val_y.history or ()) + (program.y.values or ()) if s.kind == '+' and s.operand.value == 1]"
  labels_have_one_added: sure(len(ones_added) > 0)
  labels_are_a_list: sure((unsplit_labels or program.y).role in ['list', 'growing'])
  # Pixels are best scaled where they are made floats, if all parts of the data come from there.
  cast_targets: >-
    first(s for s in program.y.history if s.kind in ['astype', 'cast'] and 'float' in s.dtype and known(s.target)
    and (known(s.dataset or s.parent.dataset) or s in (program.val_y.history or program.y.history)))
  all_inputs: >-
    [unsplit_inputs.defined] if known(unsplit_inputs) and not parts_are_assigned
    else [program.x.defined] + [part.defined for part in [program.val_x, program.test_x] if known(part) and part not in program.x.history and program.x not in part.history]
  all_labels: >-
    unknown if sure(program.y.role == 'dict') else [unsplit_labels.defined] if known(unsplit_labels)
    else [program.y.defined] + [part.defined for part in [program.val_y, program.test_y] if known(part) and part not in program.y.history and program.y not in part.history]

fragments:
  shapes_disagree: '(?:are|is) incompatible|[Ii]ncompatible shape|must have (?:the same|rank)|must be (?:equal|rank|broadcastable|same size|\d-dimensional|unchanged)|Invalid input shape|Error when checking|[Aa] target array (?:with|of) shape|Cannot feed value of shape|ize-incompatible|Input to reshape is|Negative dimension size|matching shapes|could not be broadcast|broadcastable shapes|Kernel shape must|output size would be|due to downsampling|squeeze dim|(?:must|should) equal|nput depth must|Depth of input|ndim=\d|Shape mismatch|Rank mismatch|input shape of rank|only accepts sequences|should be passed an .input_shape'

messages:
  # Any complaint about shapes, for the entries that let the program say what is wrong.
  - id: shapes-disagree
    match:
      - '(?&shapes_disagree)'
      # Pasted without the line that says what failed.
      - line: 'InvalidArgumentError: Graph execution error'
        without: 'Detected at node|Node: |\[\[\{*node '
      - line: 'ValueError: Exception encountered when calling \w+\.call\(\)\.$'
        without: 'Arguments received by'
    examples:
      - 'ValueError: Exception encountered when calling Sequential.call().'
      - 'ValueError: Shapes (None, 1) and (None, 10) are incompatible'
      - 'InvalidArgumentError: Graph execution error:'

  # The same, when the loss or a metric makes it.
  - id: loss-rejects-shapes
    match:
      - line: '(?&shapes_disagree)'
        near: '(?i)loss|crossentropy|squared_?(?:diff|err)|absolute_error|logits|target|Shapes .* are incompatible|squeeze|node \S*(?:sub|Equal)'
        not_near: 'incompatible with the layer|Invalid input shape|Error when checking (?:model )?input'
      - line: 'Error when computing loss for output .{1,80}?Received target shape'
        without: '(?&shapes_disagree)|Arguments? `(?:target|output)`|None values not supported|Cast string to'
      - line: 'InvalidArgumentError: Graph execution error'
        without: 'Detected at node|Node: |\[\[\{*node '
    examples:
      - "ValueError: Error when computing loss for output 'sparse_categorical_crossentropy'. Received target shape (32, 3) and prediction shape (32, 3)."
      - 'ValueError: Shapes (None, 1) and (None, 10) are incompatible'
      - 'InvalidArgumentError: Graph execution error:'

  # The model as a whole refuses its input. `given` has the batch axis.
  - id: model-input-rejected
    match:
      - 'xpected shape[= ](?<want>(?&shape)), (?:found shape=|but input has incompatible shape )(?<got>(?&shape))'
      - line: '(?&shapes_disagree)'
        near: 'eceived by (?:Sequential|Functional)\.call|eceived by layer \S+ \(type (?:Sequential|Functional)\)'
        with: 'inputs=(?:tf\.Tensor|<KerasTensor |jnp\.ndarray|torch\.Tensor)\(?shape=(?<got>(?&shape))'
    let:
      given: shape(got)
      wanted: shape(want)
    examples:
      - 'ValueError: Input 0 of layer "net" is incompatible with the layer: expected shape=(None, 12), found shape=(None, 11)'
      - |
        Input 0 of layer 'dense' is incompatible with the layer: expected axis -1 of input shape to have value 11, but received input with shape (16, 13)
        Arguments received by Sequential.call():
          • inputs=tf.Tensor(shape=(16, 13), dtype=float32)
