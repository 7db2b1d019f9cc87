id: validation-split-needs-arrays
title: validation_split works only on arrays and tensors
match:
  - 'validation_split`? is only supported for Tensors or NumPy arrays, found following types in the input: \[<class ''(?<sparse>scipy\.sparse)'
  - 'validation_split.? is only supported for [Tt]ensors or NumPy arrays(?:.{0,200}?(?<text>StringArray))?'
  - validation_split.? argument is not supported when
  - you cannot use .?validation_split
  - line: 'validation_split`? is only supported for [Tt]ensors or NumPy arrays(?:, found following types|\. ?Found incompatible type) in the input: \[<class ''(?<listed>int|float|list|str|numpy\.\w+\d)'''
cause: >-
  validation_split slices off the last rows, which needs data that can be indexed. A tf.data.Dataset,
  a generator or a Python list cannot be split that way.
at: [here, program.run]
fixes:
  - id: encode-string-labels
    when: known(text)
    summary: The labels are a column of text. Encode them as integers, with np.unique or LabelEncoder.
    code: names, y = np.unique(y, return_inverse=True)
    edit: {at: unsplit_labels.defined, becomes: 'np.unique(np.asarray({it}), return_inverse=True)[1]'}
  - id: make-dense
    aliases: [densify-sparse-matrix]
    when: known(sparse)
    summary: The input is a SciPy sparse matrix. Make it a dense array with .toarray().
    reproduced: sparse-matrix-with-split
    edit: {at: program.x.defined, append: .toarray()}
  - id: pass-validation-data
    when: not known(listed)
    summary: >-
      Remove validation_split, split the data yourself and pass validation_data. Split before
      any shuffle that is redone each epoch.
    code: model.fit(dataset.skip(n), validation_data=dataset.take(n))
    reproduced: validation-split-on-dataset
  - id: lists-to-arrays-for-split
    summary: If the data is in lists, convert x and y with np.array first.
    code: x, y = np.array(x), np.array(y)
    edit: {at: "[d for d in [program.x, program.y] if d.role in ['list', 'growing']]", becomes: 'np.array({it})'}
references:
  - https://github.com/keras-team/keras/blob/v3.4.1/keras/src/trainers/data_adapters/array_slicing.py
examples:
  matches:
    - |-
      ValueError: `validation_split` is only supported for Tensors or NumPy arrays, found following types in the input: [<class 'int'>, <class 'int'>]
    - 'ValueError: `validation_split` is only supported for Tensors or NumPy arrays, found following types in the input: [<class ''scipy.sparse._csr.csr_matrix''>]'
    - 'ValueError: Argument `validation_split` is only supported for tensors or NumPy arrays.Found incompatible type in the input: [<class ''float''>]'
    - 'ValueError: `validation_split` is only supported for Tensors or NumPy arrays, found following types in the input: [<class ''int''>]'
    - 'ValueError: `validation_split` argument is not supported when input `x` is a dataset or a dataset iterator.'
    - 'ValueError: If your data is in the form of a Python generator, you cannot use `validation_split`.'
  rivals: [too-few-samples-to-split]
