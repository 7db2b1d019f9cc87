id: callback-watches-wrong-direction
title: '{callback.kind} has mode="{callback.mode}" for {callback.monitor}, so it takes progress for getting worse'
match:
  - curve: curve.epochs >= 2 and curve.loss.last < curve.loss.first
    program: known(callback)
let:
  callback: first(c for c in program.calls if c.mode == 'max' and ('loss' in c.monitor or 'error' in c.monitor or c.monitor[-3:] in ['mse', 'mae']) or c.mode == 'min' and ('acc' in c.monitor or 'auc' in c.monitor))
confidence: 0.93
silent: true
cause: >-
  A loss is better when it is lower, and an accuracy when it is higher. With the mode reversed,
  the first epoch counts as the best.
fixes:
  - id: set-monitor-mode
    summary: Use mode="min" for a loss or an error, and mode="max" for an accuracy.
    edit: {at: callback, set: {mode: '"{''min'' if callback.mode == ''max'' else ''max''}"'}}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/callbacks/monitor_callback.py
examples:
  matches:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile("sgd", "mse")
      model.fit(x, y, epochs=5, verbose=2, callbacks=[keras.callbacks.EarlyStopping("loss", mode="max", patience=1)])

      16/16 - 1s - 66ms/step - loss: 10.2311
      16/16 - 0s - 27ms/step - loss: 5.1135
  not:
    - |-
      16/16 - 1s - 66ms/step - loss: 10.2311
      16/16 - 0s - 27ms/step - loss: 5.1135
