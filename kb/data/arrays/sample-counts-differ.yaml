id: sample-counts-differ
title: inputs and labels have different numbers of samples
match:
  - line: 'Data cardinality is ambiguous(?:.{0,120}?x.? sizes: (?<x>\d+))?'
    maybe: ['x.? sizes: (?<x>\d+)(?:, (?<x2>\d+))?', 'y.? sizes: (?<y>\d+)', '(?<listed>[xy]).? sizes: (?:\d+, ){6}']
  - Input arrays should have the same number of samples as target arrays(?:\. Found (?<x>\d+) input samples and (?<y>\d+))?
  - All (?:input|target) arrays \([xy]\) should have the same number of samples
  - \(images tensor\) and .?(?:y|sample_weight).? .{0,12}?should have the same length
  - line: Dimensions (?<x>\d+) and (?<y>\d+) are not compatible
    frame: :from_tensor_slices
  - Data and targets have to be of same length
  - 'All sample_weight arrays should have the same number of samples'
  - line: Dimensions \d+ and \d+ are not compatible
    near: from_tensor_slices
  - ^Make sure all arrays contain the same number of samples
  - line: 'Found input variables with inconsistent numbers of samples: \[(?<x>\d+), (?<y>\d+)\]'
    program: x in [3 * y, 4 * y] and any(c.kind == 'reshape' and c.written.shape.value[0] == -1 and c.width == 1 for c in program.calls) and any(c.kind == 'train_test_split' for c in program.running or program.calls) and not known(last_prediction)
    when: tensorflow_seen
let:
  is_held_out: sure(program.val_y == program.y or program.val_x == program.x or program.val_x.rows != program.val_y.rows)
  reshaping: first(s for s in program.x.history if s.kind == 'reshape' and s.written.shape.value[0] == -1 and not is_held_out and (x % y == 0 or y % x == 0))
cause: >-
  Keras pairs inputs with labels along the first axis, so all arrays need the same length. The
  inputs have {x} rows. The labels have {y}. Usual causes: train_test_split unpacked in the wrong
  order, a reshape that changed the first axis, or a Python list of arrays, which Keras reads
  as separate inputs.
at:
  - program.val_y if is_held_out else unknown
  - reshaping
  # One of them is cut in the call itself.
  - program.y if sure(program.x.kind == 'slice' and program.x.origin.line == program.x.line) else unknown
  - program.y.defined
fixes:
  - id: reshape-keeps-samples
    when: sure(x > y and x % y == 0 and x / y in [3, 4] and not is_held_out and not sure(known(program.x.kind) and not known(reshaping)))
    summary: >-
      x has {int(x / y)} times as many rows as y, so a reshape took the channels for samples. Keep the
      number of samples and give the last axis {int(x / y)} channels, or load the images as greyscale.
    code: x = x.reshape(len(y), height, width, -1)
    edit:
      - {when: 'x == 3 * y and reshaping.width == 1', at: 'reshaping.written.shape.items[-1]', becomes: '3'}
      - {at: reshaping}
  - id: stack-samples
    when: sure(program.x.role == 'growing')
    summary: Keras takes a list of arrays for several inputs. Stack the samples into one NumPy array, with np.array.
    edit: {at: program.x, becomes: 'np.array({it})'}
  - id: labels-for-each-batch
    when: sure(x < y and program.y.source.kind in ['ones', 'zeros'] and program.run.kind == 'train_on_batch')
    summary: The labels are made for a full batch, and this one is smaller. Make them for each batch, with its own len().
    code: labels = np.ones((len(images), 1))
  - id: one-row-for-each-sample
    when: sure(x == 1 and y > 1 and any(s.kind in ['reshape', 'expand_dims'] for s in program.x.history))
    summary: The whole of x has become one sample. Keep its {y} rows as the first axis, and add the new axis behind it.
    code: x = x.reshape({y}, 1, -1)
    edit: {at: "first(s for s in program.x.history if s.kind in ['reshape', 'expand_dims'])"}
  - id: one-label-for-each-window
    when: sure(0 < y - x <= 365 and x > y / 2 and any(c.kind == 'append' and 'for' in c.within and ':' in c.text for c in program.calls) and any(c.kind == 'range' and (c.arguments[0].value == y - x or len(c.arguments) == 1) for c in program.calls))
    summary: Windows of {y - x} steps give {y - x} samples fewer than the series has rows. Drop the first {y - x} targets.
    code: y = y[{y - x}:]
  - id: pair-the-validation-arrays
    when: sure(program.val_y.variable == program.y.variable and program.val_x.variable != program.x.variable or known(program.val_y.text) and program.val_y == program.y and program.val_x != program.x)
    summary: validation_data pairs the held-out inputs with the training labels. Pass the held-out labels.
  - use: match-sample-counts
    summary: >-
      Give x and y the same number of rows: unpack the split as x_train, x_test, y_train, y_test, keep
      the first axis in every reshape, and turn a list of samples into one np.array.
    reproduced: sample-counts-differ
    variants:
      - when: known(listed)
        summary: '{listed} is a Python list of samples, which Keras reads as so many separate arrays. Stack it into one with np.array.'
        code: '{listed} = np.array({listed})'
        basis: reasoned
      - when: x2 != x and y in [x, x2]
        summary: The model's inputs have {x} and {x2} rows. Row i of each belongs to one sample, so cut or repeat them to the same number.
        code: null
        basis: reasoned
      - when: x == 0 or y == 0
        summary: One array is empty, so the step that should fill it did not run or found nothing. Run it again, on data that is not used up.
        code: null
        basis: reasoned
      - when: min(x, y) == 10000 and max(x, y) in [50000, 60000]
        summary: These are the sizes of the training set and the test set. One test array was made from a training array, or the reverse; correct that name.
        code: null
        basis: reasoned
  - id: stack-samples
    aliases: [stack-list-of-samples]
    summary: If x or y is a list of samples, convert it to one NumPy array.
    code: x, y = np.array(x), np.array(y)
questions:
  - text: 'What are the shapes of x and y, and is either a Python list?'
references:
  - https://github.com/drawbridge/keras-mmoe/issues/23
  - https://github.com/keras-team/keras/blob/v2.15.0/keras/engine/data_adapter.py
examples:
  matches:
    - |-
      ValueError: Data cardinality is ambiguous:
        x sizes: 10000
        y sizes: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1
    - |-
      from tensorflow import keras
      x = x.reshape(-1, 64, 64, 1)
      parts = train_test_split(x, y)

      ValueError: Found input variables with inconsistent numbers of samples: [3000, 1000]
    - |-
      ValueError: Data cardinality is ambiguous:
        x sizes: 640
        y sizes: 160
      Make sure all arrays contain the same number of samples.
    - 'ValueError: Input arrays should have the same number of samples as target arrays. Found 90 input samples and 30 target samples.'
    - 'ValueError: `x` (images tensor) and `y` (labels) should have the same length. Found: x.shape = (9, 8, 8, 3), y.shape = (7,)'
    - 'ValueError: All input arrays (x) should have the same number of samples.'
    - 'ValueError: Data and targets have to be of same length.'
    - 'ValueError: All sample_weight arrays should have the same number of samples.'
    - 'Make sure all arrays contain the same number of samples.'
  not:
    - 'ValueError: Found input variables with inconsistent numbers of samples: [90, 30]'
