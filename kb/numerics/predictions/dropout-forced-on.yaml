id: dropout-forced-on
title: '{forced.callee.kind} is called with training=True, so it stays random in predict()'
match:
  - curve: is_asked or scores_poorly
    with: '(?i)\bdifferent (?:predictions?|results?|outputs?)\b|\bpredictions? (?:change|differ|vary)|not deterministic'
    program: known(forced)
let:
  forced: first(c for c in program.calls if c.callee.kind == 'Dropout' and c.written.training.value == true)
confidence: 0.9
silent: true
cause: training=True in the model's own graph overrides what fit() and predict() pass.
fixes:
  - id: let-keras-pass-training
    summary: Remove training=True from the call.
    reproduced: dropout-called-in-training-mode
    edit: {at: forced, drop: training}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/regularization/dropout.py
examples:
  matches:
    - |-
      My model gives different predictions for the same input each time. Why?
      inp = Input((10,))
      x = Dense(32, activation='relu')(inp)
      x = Dropout(0.5)(x, training=True)
      model = Model(inp, Dense(1)(x))
      print(model.predict(sample))
  not:
    - |-
      My model gives different predictions for the same input each time. Why?
      inp = Input((10,))
      x = Dense(32, activation='relu')(inp)
      x = Dropout(0.5)(x)
      model = Model(inp, Dense(1)(x))
      print(model.predict(sample))
