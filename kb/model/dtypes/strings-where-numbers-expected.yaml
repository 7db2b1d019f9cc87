id: strings-where-numbers-expected
title: text reached a loss or layer that needs numbers
match:
  - 'Cast string to (?:float|int32|int64|double|half) is not supported(?:.{0,30}?node (?<node>[\w./:-]+))?'
  - 'Invalid dtype: (?:str\d+|<U\d+)'
  - 'Value passed to parameter ''\w+'' has DataType string not in list'
  - line: Expected (?:float32|int32|int64),? (?:but )?got .{1,60}? of type '(?:str|bytes)'
    maybe: '\.fit\(.{0,80}?(?<keyed>\{).{1,40}?:'
    confidence: 0.7
  - line: Cast string to float is not supported
    near: (?i)node:? (?:Momentum|Adam|RMSProp|GradientDescent|SGD)\w*/
    fix: convert-optimizer-setting
  - line: invalid literal for int\(\) with base 10
    frame: :to_categorical$
  - line: could not convert string to float
    frame: client/session\.py:_run$
  - line: Cannot convert \[+'.{0,80}? to EagerTensor of dtype (?:int|float)
    refines: dtype-mismatch
  - line: 'could not convert string to float'
    with: '\.fit\(.{0,200}(?:epochs|batch_size) ?='
    when: not known(owner)
    confidence: 0.7
  - line: could not convert string to float
    frame: 'pandas/core/.*:astype'
    near: \.(?:fit|evaluate|predict)\(
    when: sure(through_tensorflow)
    fix: one-hot-text-columns
  - line: invalid literal for (?:int|long)\(\) with base 10
    near: '\bto_categorical\('
    when: not known(owner)
    fix: encode-before-one-hot
let:
  in_inputs: sure(program.x.dtype in ['string', 'object'] and known(program.y.magnitude))
explains:
  - operation-cancelled
cause: >-
  Keras casts labels and inputs to numbers, and strings cannot be cast, even ones such as "1".
  Usually the labels are class names; otherwise a feature column holds text.
at: ['program.x.defined if in_inputs else unknown', unsplit_labels.defined, program.y.defined]
fixes:
  - id: encode-before-one-hot
    summary: to_categorical takes class numbers, not names. Number the names first.
    code: |-
      names, ids = np.unique(y, return_inverse=True)
      y = keras.utils.to_categorical(ids)
  - id: declare-string-input
    let:
      numeric: first(l.input.origin for l in program.all_layers if l.kind in ['StringLookup', 'TextVectorization'] and l.input.role == 'input' and not known(l.input.written.dtype))
    when: known(numeric)
    summary: Give this Input dtype="string". It is float32 by default, so Keras casts the text before the layer can read it.
    edit: {at: numeric, set: {dtype: '"string"'}}
  - id: pass-string-tensor
    when: sure(any(l.kind in ['StringLookup', 'TextVectorization'] for l in program.layers) and program.x.kind in ['array', 'asarray'] and on_keras_3)
    summary: The model takes text, but Keras 3 refuses NumPy's string dtype. Pass tf.constant(texts), or an array with dtype=object.
    edit: {at: program.x.origin, set: {dtype: object}}
  - id: one-hot-text-columns
    summary: >-
      One-hot encode the text columns with pd.get_dummies, and drop those that are names or ids.
    code: x = pd.get_dummies(x, dtype="float32")
    reproduced: text-column-left-in
  - id: match-target-keys
    when: known(keyed)
    summary: If the quoted text is a key of the targets dict, make the keys exactly the names of the model's outputs; Keras 3 otherwise reads the keys as data.
  - id: convert-optimizer-setting
    summary: >-
      The cast is inside the optimizer, so its learning rate or momentum is a string. Convert it
      with float(), or declare the flag as a float.
    basis: reported
  - id: convert-targets-to-float
    when: sure(regression_loss and not in_inputs and program.output.units == 1 and not known(program.y.labels_seen))
    summary: The targets are numbers that are still text. Convert them with astype("float32").
    edit: {at: all_labels, becomes: 'np.asarray({it}, dtype="float32")'}
  - id: encode-string-labels
    when: not in_inputs
    summary: >-
      Encode all text as numbers before splitting the data: the labels with np.unique or LabelEncoder,
      and any text columns among the features with pd.get_dummies.
    code: names, y = np.unique(y, return_inverse=True)
    reproduced: string-labels
  - id: encode-string-features
    summary: >-
      Convert numeric text with astype("float32") or tf.strings.to_number. Send real text through
      TextVectorization or StringLookup, after an Input with dtype="string".
questions:
  - text: 'Is the text in the labels or in the features?'
references:
  - https://github.com/keras-team/keras/issues/1461
  - https://github.com/tensorflow/tensorflow/issues/28367
  - https://github.com/A-bone1/Attention-ocr-Chinese-Version/issues/15
examples:
  matches:
    - |-
      y_train = to_categorical(y_train)
      ValueError: invalid literal for int() with base 10: 'yellow'
    - 'UnimplementedError: Cast string to float is not supported [[{{node compile_loss/Cast}}]]'
    - 'ValueError: Invalid dtype: str160'
    - |
      Traceback (most recent call last):
        File "train.py", line 6, in <module>
          keras.utils.to_categorical(["cat", "dog"])
        File "site-packages/keras/src/utils/numerical_utils.py", line 86, in to_categorical
          x = np.array(x, dtype="int64")
      ValueError: invalid literal for int() with base 10: 'cat'
    - |
      TypeError: Exception encountered when calling IntegerLookup.call().
      Cannot convert ['a'] to EagerTensor of dtype int64
    - 'TypeError: Value passed to parameter ''x'' has DataType string not in list of allowed values: bfloat16, float16, float32, float64'
    - 'UnimplementedError: Cast string to float is not supported [[node Adam/Cast]]'
    - |
      Traceback (most recent call last):
        File "site-packages/tensorflow/python/client/session.py", line 65, in _run
          np_val = np.asarray(subfeed_val, dtype=subfeed_dtype)
      ValueError: could not convert string to float: 'oak'
    - 'TypeError: Expected float32, but got auto of type ''str''.'
    - |-
      model.fit(x, y, epochs=5)
      ValueError: could not convert string to float: 'Male'
    - |
      Traceback (most recent call last):
        File "train.py", line 11, in <module>
          model.evaluate(x, table["price"])
        File "site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
          raise e.with_traceback(filtered_tb) from None
        File "site-packages/optree/ops.py", line 798, in tree_map
          return treespec.unflatten(map(func, *flat_args))
        File "site-packages/pandas/core/generic.py", line 6781, in astype
          new_data = self._mgr.astype(dtype=dtype, errors=errors)
        File "site-packages/pandas/core/internals/managers.py", line 632, in astype
          return self.apply("astype", dtype=dtype, errors=errors)
        File "site-packages/pandas/core/internals/managers.py", line 456, in apply
          applied = getattr(b, f)(**kwargs)
        File "site-packages/pandas/core/internals/blocks.py", line 623, in astype
          new_values = astype_array_safe(values, dtype, errors=errors)
        File "site-packages/pandas/core/dtypes/astype.py", line 252, in astype_array_safe
          raise
        File "site-packages/pandas/core/dtypes/astype.py", line 187, in astype_array
          values = values.astype(dtype, copy=copy)
        File "site-packages/pandas/core/arrays/string_.py", line 953, in astype
          values = arr.astype(dtype)
      ValueError: could not convert string to float: 'a'
  not:
    - 'ValueError: could not convert string to float: ''cat'''
