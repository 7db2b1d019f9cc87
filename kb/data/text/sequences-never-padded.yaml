id: sequences-never-padded
title: the token sequences differ in length, and are never padded
match:
  - line: 'Failed to find data adapter|Unrecognized data type|inhomogeneous shape|Failed to convert a NumPy array|non-rectangular Python sequence|Invalid dtype: object|ardinality is ambiguous|setting an array element with a sequence|Expected all elements of|expects 1 input'
    program: known(ragged) and len(ragged) > 0 and not sure(program.phase == 'building')
let:
  fed: '[program.x, program.val_x] + [c for c in program.running or () if c.kind in [''array'', ''asarray'', ''constant'']]'
  unpadded: "[d for d in fed if 'pad_sequences' not in d.steps and ('texts_to_sequences' in d.steps or 'imdb' in d.source.parent.path or 'imdb' in d.source.origin.text)]"
  ragged: "[d for d in unpadded if known(d.defined)]"
  length: first(c.written.maxlen for c in program.calls if known(c.written.maxlen)) or program.input.shape[1] or 200
confidence: 0.93
cause: Each text becomes a list with one id for each word. Lists of different lengths make no array, and a batch must be one.
at: first(s for s in program.x.history if s.kind in ['array', 'asarray'])
fixes:
  - use: pad-to-one-length
    summary: Pad the sequences to one length with pad_sequences, for validation and prediction too.
    edit:
      at: "[d.written.x or d.defined for d in ragged if d.kind != 'texts_to_sequences'] + [d.defined for d in ragged if d.kind == 'texts_to_sequences']"
      becomes: keras.utils.pad_sequences({it}, maxlen={length})
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/utils/sequence_utils.py
examples:
  matches:
    - |-
      x = tokenizer.texts_to_sequences(texts)
      model = keras.Sequential([layers.Embedding(9, 4), layers.GlobalMaxPooling1D(), layers.Dense(1)])
      model.compile("adam", "mse")
      model.fit(x, y, verbose=2)

      ValueError: Failed to find data adapter that can handle input: (<class 'list'> containing values of types {'(<class \'list\'> containing values of types {"<class \'int\'>"})'}), <class 'numpy.ndarray'>
  not:
    - |-
      ValueError: Failed to find data adapter that can handle input: (<class 'list'> containing values of types {'(<class \'list\'> containing values of types {"<class \'int\'>"})'}), <class 'numpy.ndarray'>
