id: split-unpacked-in-wrong-order
title: the split is unpacked in the wrong order, so {program.y} holds inputs, not labels
match:
  - line: '(?&shapes_disagree)|ardinality is ambiguous|same number of samples|are not compatible|inconsistent numbers of samples|should have the same length|Expected (?:2D array, got 1D array|a 2-dimensional container but got)'
    refines: [scaler-needs-a-column]
    program: (past_building or sure(program.line.line > split.line)) and program.y != program.x and (is_split or is_sliced)
let:
  # The part itself, before any scaling.
  x_part: first(s for s in program.x.history if known(s.split))
  y_part: first(s for s in program.y.history if known(s.split))
  split: y_part.split
  is_split: split == x_part.split and y_part.position == x_part.position
  is_sliced: program.y.kind == 'slice' and program.y.parent == program.x.parent and program.y.rank == program.x.rank and program.y.rows != program.x.rows
  other: first(t for t in split.parts if t.position != x_part.position and t.part == x_part.part) or program.val_x
confidence: 0.96
cause: >-
  train_test_split returns the two parts of the first array, then those of the second: x_train,
  x_test, y_train, y_test. Here {program.x} and {program.y} are both parts of the inputs.
fixes:
  - id: unpack-split-in-order
    summary: Unpack in the order x_train, x_test, y_train, y_test.
    reproduced: split-unpacked-wrongly
    edit:
      - {at: (y_part or program.y).target, becomes: '{other.variable}'}
      - {at: other.target, becomes: '{(y_part or program.y).variable}'}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/trainers/data_adapters/data_adapter_utils.py
examples:
  matches:
    - |-
      x_train, y_train, x_test, y_test = train_test_split(x, y)
      model.fit(x_train, y_train)

      ValueError: Data cardinality is ambiguous. Make sure all arrays contain the same number of samples.'x' sizes: 30
      'y' sizes: 10
  not:
    - |-
      x_train, x_test, y_train, y_test = train_test_split(x, y)
      model.fit(x_train, y_train)

      ValueError: Data cardinality is ambiguous. Make sure all arrays contain the same number of samples.'x' sizes: 30
      'y' sizes: 10
