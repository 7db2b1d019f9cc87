id: rnn-drops-steps-that-labels-have
title: the labels have one entry per timestep, but the last {rnn.kind} lacks return_sequences=True
match:
  - message: loss-rejects-shapes
    program: returns_one and (program.y.rank == 3 or program.y == program.x or predicts_next_token or sparse_loss and program.y.width > 1 and not sure(program.y.one_hot))
  - message: [labels-and-outputs-differ, binary-labels-and-outputs-differ, sparse-target-rank-differs, target-rank-differs]
    program: returns_one and len(y_true) >= 2 and y_true[1] == program.input.shape[1] != (y_pred[-1] or program.output.units)
  - message: sparse-labels-and-outputs-differ
    program: returns_one and y_true[0] == y_pred[0] * program.input.shape[1] and program.input.shape[1] != y_pred[-1]
  - message: sparse-target-rank-differs
    program: returns_one and program.layers[0].kind == 'Embedding' and len(y_true) == 2 and 1 < y_true[1] != y_pred[-1] and not sure(program.y.one_hot)
let:
  rnn: last_rnn
  returns_one: not rnn.return_sequences and program.output.rank == 2 and not sure(program.y.rank == 3 and program.y.shape[1] != program.input.shape[1])
confidence: 0.88
cause: The model predicts once for each sequence, and the loss compares that with a label for every step.
fixes:
  - id: predict-every-step
    summary: Set return_sequences=True on the last recurrent layer.
    reproduced: labels-for-every-step
    edit: {at: rnn, set: {return_sequences: 'True'}}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/rnn/rnn.py
examples:
  matches:
    - |-
      model = Sequential()
      model.add(LSTM(100, input_shape=(10, 1)))
      model.add(Dense(1))
      model.compile('adam', 'mse')
      model.fit(X, y)

      ValueError: Error when checking target: expected dense_1 to have 2 dimensions, but got array with shape (500, 10, 1)
    - |-
      model = keras.Sequential([keras.Input((10, 2)), layers.GRU(4), layers.Dense(3, activation="softmax")])
      model.compile("adam", "sparse_categorical_crossentropy")
      model.fit(x, tags)

      ValueError: Error when computing loss for output 'sparse_categorical_crossentropy'. Received target shape (8, 10) and prediction shape (8, 3).
      Argument `output` must have rank (ndim) `target.ndim - 1`. Received: target.shape=(8, 10), output.shape=(8, 3)
    - |
      data = np.load("data.npz")
      model = keras.Sequential([keras.Input((6,)), layers.Embedding(9, 4), layers.LSTM(4), layers.Dense(9, activation="softmax")])
      model.compile("adam", "sparse_categorical_crossentropy")
      model.fit(data["tokens"], data["tags"])

      ValueError: `labels.shape` must equal `logits.shape` except for the last dimension. Received: labels.shape=(192,) and logits.shape=(32, 9)
  not:
    - |-
      model = keras.Sequential([keras.Input((10, 2)), layers.GRU(4, return_sequences=True), layers.Dense(3, activation="softmax")])
      model.compile("adam", "sparse_categorical_crossentropy")
      model.fit(x, tags)

      ValueError: Error when computing loss for output 'sparse_categorical_crossentropy'. Received target shape (8, 10) and prediction shape (8, 3).
      Argument `output` must have rank (ndim) `target.ndim - 1`. Received: target.shape=(8, 10), output.shape=(8, 3)
