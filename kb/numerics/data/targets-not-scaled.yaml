id: targets-not-scaled
title: the regression targets are huge and never scaled; normalize them
match:
  - curve: loss_turns_nan or loss_explodes
    program: known(large) and lower(program.optimizer.kind) == 'sgd'
  - curve: loss_hardly_falls and curve.loss.last > 10000 or curve.epochs >= 5 and curve.loss.last > max(1e6, 0.5 * curve.loss.first)
    program: regression_loss and program.output.activation == 'linear' and not sure(program.y.scaled) and not sure(program.optimizer.rate < program.optimizer.usual / 50)
    confidence: 0.82
  - curve: loss_turns_nan
    program: regression_loss and lower(program.optimizer.kind) == 'sgd' and program.x.scaled and not sure(program.y.scaled or program.y.high < 30 or program.x.has_nan or program.optimizer.rate < 0.005 or program.optimizer.rate >= 0.05)
    confidence: 0.84
let:
  shared: first(s for s in program.y.history if known(s.target) and s in program.x.history and not known(s.columns) and not sure(s.high < 100) and 'key' not in program.y.steps and s.kind not in ['load', 'loadtxt', 'default_rng', 'RandomState'])
  large: program.y if sure(program.y.high > 1000 or program.y.factor >= 1000) else unknown
explains: [nan-loss, infinite-loss]
confidence: 0.86
silent: true
cause: >-
  A new model's outputs are near 0. Targets in the thousands give gradients so large that SGD
  overflows, while Adam's small steps take thousands of epochs to get there.
fixes:
  - id: scale-targets
    summary: Standardize the targets (and the inputs), or divide them by a constant, and undo that on the predictions.
    code: |-
      mean, deviation = y.mean(), y.std()
      y = (y - mean) / deviation
    edit:
      at: (shared or large or unsplit_labels).defined
      line_after: '{name} = ({name} - np.mean({name})) / np.std({name})'
    let:
      name: (shared or large or unsplit_labels).variable
at: [large.defined, unsplit_labels.defined, program.y.defined]
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/losses/losses.py
examples:
  matches:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile("adam", "mse")
      model.fit(x, prices, epochs=3, verbose=2)

      8/8 - 2s - 253ms/step - loss: 90289356800.0000
      8/8 - 0s - 36ms/step - loss: 90289356800.0000
      8/8 - 0s - 32ms/step - loss: 90289348608.0000
  not:
    - |-
      8/8 - 2s - 253ms/step - loss: 90289356800.0000
      8/8 - 0s - 36ms/step - loss: 90289356800.0000
      8/8 - 0s - 32ms/step - loss: 90289348608.0000
