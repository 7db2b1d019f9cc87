id: model-input-names
title: the input's keys or nesting do not match the model's inputs
match:
  - 'Missing [Dd]ata for input (?&quote)(?<name>[\w./:-]+)'
  - 'No data provided for (?&quote)(?<name>[\w./:-]+)(?&quote)\. Need data for each key'
  - line: 'The structure of (?&quote)inputs(?&quote) doesn.?t match the expected structure'
    when: sure(exception == 'ValueError')
  - Function was called with an invalid input structure
  - line: 'The input ''?(?<absent>[\w.-]+)''? is not optional, but None was passed'
  - line: 'KeyError: .(?<name>\w+)'
    near: '_keras_history\.layer\.name\] for'
cause: >-
  A dict is matched to the model by the names of its Input layers (and targets by the names of its
  outputs), and a list by position. The data has another structure. Nothing was given for {name}.
let:
  declared: '[i.name for i in program.inputs]'
  stray: first(key for key in program.x.keys if key not in declared)
  unfed: first(each for each in declared if each not in program.x.keys)
at: [here, program.run]
fixes:
  - id: load-as-pairs
    when: sure(any(c.kind == 'load' and 'tfds' in c.text and 'as_supervised' not in c.text for c in program.calls) and endswith(name, '_input'))
    summary: tfds.load gives dicts of features. Pass as_supervised=True for (input, label) pairs.
    edit: {at: "[c for c in program.calls if c.kind == 'load' and 'tfds' in c.text]", set: {as_supervised: 'True'}}
  - id: key-by-input-name
    when: known(stray) and known(unfed)
    summary: The dict's keys must match the names of the Input layers, so write "{unfed}" for "{stray}".
    edit: {at: program.x.origin, find: '{stray}', becomes: '{unfed}'}
  - id: add-the-missing-key
    when: sure(known(name) and name not in program.x.keys and program.run != program.fit)
    summary: The dict has no "{name}". Give it a key for every input, spelt as in training.
    edit: {at: program.x.defined}
  - id: supply-or-mark-optional
    when: known(absent)
    summary: Pass data for {absent}, or create it with keras.Input(..., optional=True) if the layers can do without it.
  - id: name-inputs-like-keys
    summary: Name each Input after its key in the data, and build the model from the same dict structure.
    code: 'inputs = {{key: keras.Input(shape=(1,), name=key) for key in features}}'
    reproduced: input-key-misspelt
  - id: pass-plain-tensors
    summary: 'Pass plain arrays: map a dataset of dicts to (features, label) tuples.'
    code: 'dataset = dataset.map(lambda row: (row["image"], row["label"]))'
references:
  - https://github.com/tensorflow/datasets/issues/2115
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/input_spec.py
examples:
  matches:
    - 'ValueError: Missing data for input "b". You passed a data dictionary with keys [''a'', ''c'']. Expected the following keys: [''a'', ''b'']'
    - 'ValueError: The input ''mask'' is not optional, but None was passed. Please provide a valid tensor.'
    - 'ValueError: No data provided for "dense_input". Need data for each key in: [''dense_input'']'
    - 'ValueError: Function was called with an invalid input structure.'
    - 'ValueError: The structure of `inputs` doesn''t match the expected structure'
    - |-
      return [tensors[inp._keras_history.layer.name] for inp in ref_inputs]
      KeyError: 'input_1'
  rivals: [model-input-count]
