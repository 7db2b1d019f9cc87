id: scaler-needs-a-column
title: the scaler takes a table, and {given} is a flat array
match:
  - line: 'Expected (?:2D array, got 1D array|a 2-dimensional container but got)'
    program: (known(program.model) or sure(tensorflow_seen)) and known(given)
let:
  given: first(c.written.x or c.arguments[-1] for c in program.running or program.calls if c.kind in ['fit', 'fit_transform', 'transform', 'inverse_transform'] and not sure(c.written.x.rank == 2 or c.role == 'run'))
confidence: 0.92
cause: scikit-learn's scalers and encoders work on rows and columns, also when there is only one column.
fixes:
  - use: reshape-to-column
    summary: Make it a column, with reshape(-1, 1).
    edit: {at: given, becomes: 'np.reshape(np.asarray({it}), (-1, 1))'}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/backend/tensorflow/trainer.py
examples:
  matches:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      y = MinMaxScaler().fit_transform(prices)

      ValueError: Expected 2D array, got 1D array instead:
      array=[ 0.34558419  0.82161814  0.33043708 -1.30315723  0.90535587  0.44637457
      -0.53695324  0.5811181 ].
      Reshape your data either using array.reshape(-1, 1) if your data has a single feature or array.reshape(1, -1) if it contains a single sample.
  not:
    - |-
      ValueError: Expected 2D array, got 1D array instead:
      array=[ 0.34558419  0.82161814  0.33043708 -1.30315723  0.90535587  0.44637457
      -0.53695324  0.5811181 ].
      Reshape your data either using array.reshape(-1, 1) if your data has a single feature or array.reshape(1, -1) if it contains a single sample.
