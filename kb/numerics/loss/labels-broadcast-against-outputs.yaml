id: labels-broadcast-against-outputs
title: a column of outputs minus a flat array of labels broadcasts to a square; reshape or squeeze one
match:
  - curve: curve.epochs >= 2 or is_asked
    program: known(output) and labels.rank == 1
  - curve: curve.evaluation.rmse.last > 2 * (curve.val_loss or curve.loss).last ** 0.5 or curve.evaluation.mse.last > 4 * (curve.val_loss or curve.loss).last or curve.evaluation.mae.last > 2 * (curve.val_mae or curve.mae).last
    program: known(scored) and not sure(program.y.scaled)
let:
  predicted: last_prediction
  in_loss: first(s for s in own_loss.ancestry if s.kind in ['-', '*'] and ((s.parent.width or s.parent.units) == 1 and s.operand.rank == 1 or (s.operand.width or s.operand.units) == 1 and s.parent.rank == 1) and not sure(s.rank != 2) and not sure(s.parent.rows == 1 or s.operand.rows == 1))
  # A score far worse than the loss shows that labels of unknown shape are flat.
  scored: >-
    first(s for s in last(c for c in scorers if predicted in c.ancestry).ancestry if s.kind == '-' and predicted in s.ancestry
    and ((s.parent.width or s.parent.units) == 1 and not sure(s.operand.rank != 1) or (s.operand.width or s.operand.units) == 1 and not sure(s.parent.rank != 1)))
  difference: in_loss or scored
  output: first(t for t in (difference.parent, difference.operand) if (t.width or t.units) == 1)
  labels: first(t for t in (difference.parent, difference.operand) if t != output)
explains: predictions-not-made-into-classes
confidence: 0.92
silent: true
cause: >-
  Shapes (n, 1) and (n,) broadcast to (n, n), so each output is compared with every label. In a
  loss, the model can then only learn their mean.
fixes:
  - id: squeeze-the-output
    summary: Give both the same shape, by dropping the output's last axis.
    edit: {at: 'output if known(in_loss) else output.defined', append: '[:, 0]'}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/losses/loss.py
examples:
  matches:
    - |-
      y = x[:, 0].reshape(-1)
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      for epoch in range(8):
          with tf.GradientTape() as tape:
              loss = tf.reduce_mean((model(x) - y) ** 2)
          optimizer.apply_gradients(zip(tape.gradient(loss, model.weights), model.weights))
          print(f"epoch {epoch} loss {loss:.4f}")

      epoch 0 loss 2.7769
      epoch 1 loss 1.5625
      epoch 2 loss 1.1557
      epoch 3 loss 1.0060
      epoch 4 loss 0.9452
      epoch 5 loss 0.9185
      epoch 6 loss 0.9059
      epoch 7 loss 0.8997
  not:
    - |-
      epoch 0 loss 2.7769
      epoch 1 loss 1.5625
      epoch 2 loss 1.1557
      epoch 3 loss 1.0060
      epoch 4 loss 0.9452
      epoch 5 loss 0.9185
      epoch 6 loss 0.9059
      epoch 7 loss 0.8997
