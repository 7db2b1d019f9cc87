id: labels-not-one-hot
title: the labels are class numbers, but the loss expects one-hot rows
match:
  - message: loss-rejects-shapes
    program: (one_hot_loss or regression_loss and program.output.activation == 'softmax') and not sure(program.output.units == 1) and output_is_flat and (program.y.rank == 1 or program.y.width == 1 or program.y.one_hot == false)
  - message: labels-and-outputs-differ
    not_near: '(?&binary_loss)'
    when: sure(y_pred[-1] > 1 and (len(y_true) == len(y_pred) and y_true[-1] == 1 or len(y_true) == len(y_pred) - 1 and (len(y_true) == 1 or y_true[-1] == y_pred[-2])))
  - message: target-shape-differs
    when: sure(len(y_true) == len(y_pred) and y_true[-1] == 1 and y_pred[-1] > 1)
  - line: 'logits and labels must be (?:broadcastable|same size): logits_size=(?<outputs>(?&shape)) labels_size=(?<labels>(?&shape))'
    when: sure(y_true[0] == 1 and y_true[1] == y_pred[0] and y_pred[0] > 1)
  - 'You are passing a target array of shape (?<labels>(?&shape)) while using as loss (?&quote)categorical_crossentropy'
  - line: 'You are passing a target array of shape \(\d+, 1\) while using as loss'
    confidence: 0.8
  - message: labels-and-outputs-differ
    program: one_hot_loss and last_rnn.return_sequences and len(y_true) == 2 and len(y_pred) == 3 and y_true[1] == y_pred[1] > 1 and y_true[1] != y_pred[2] and y_pred[2] > 1
    refines: output-keeps-extra-axes
  - message: loss-rejects-shapes
    program: one_hot_loss and predicts_next_token and last_rnn.return_sequences and not sure(program.y.one_hot)
    refines: output-keeps-extra-axes
when: not sure(regression_loss and program.output.activation != 'softmax')
cause: >-
  categorical_crossentropy compares the output with a one-hot row of the same width. The labels have
  shape {labels}, one number each, and the output is {outputs}.
fixes:
  - id: loss-for-one-unit
    when: sure(program.output.units == 1 and output_is_flat)
    summary: One output unit cannot choose between classes. Use binary_crossentropy with a sigmoid for two classes, or mse for real numbers.
  - use: use-sparse-loss
    reproduced: integer-labels-categorical-loss
  - use: one-hot-labels
  - use: one-sigmoid-unit
    when: not sure(y_pred[-1] > 2)
references:
  - https://github.com/keras-team/keras/blob/2.2.4/keras/engine/training_utils.py
examples:
  matches:
    - |-
      model = Sequential([Embedding(5000, 50), LSTM(50, return_sequences=True), Dense(17, activation="softmax")])
      model.compile("adam", "categorical_crossentropy")
      model.fit(x, y)

      ValueError: Shapes (None, 75) and (None, 75, 17) are incompatible
    - 'ValueError: Shapes (None, 1) and (None, 10) are incompatible'
    - 'ValueError: Arguments `target` and `output` must have the same rank (ndim). Received: target.shape=(None,), output.shape=(None, 5)'
    - 'ValueError: Error when checking target: expected dense_2 to have shape (10,) but got array with shape (1,)'
    - 'InvalidArgumentError: logits and labels must be same size: logits_size=[32,10] labels_size=[1,32]'
  rivals: [output-units-vs-classes]
