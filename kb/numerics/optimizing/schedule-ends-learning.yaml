id: schedule-ends-learning
title: the learning rate schedule decays to almost nothing at once
match:
  - curve: curve.epochs >= 3 and curve.loss.late.spread < 0.01 and not accuracy_is_good
    program: schedule.decay_rate ** min(50 / schedule.decay_steps, 60) < 0.01 or known(scheduler) and (curve.learning_rate or curve.lr).last < 0.0000001 and not sure(program.optimizer.rate < 0.000001)
  - curve: program.is_live and curve.epochs >= 3 and curve.loss.late.spread < 0.02 and not accuracy_is_good
    program: program.optimizer.last_rate < program.optimizer.usual / 1000 and known(decay or scheduler) and not sure(decay.decay_steps > program.optimizer.steps_taken / 3) and not sure(scheduler.kind == 'ReduceLROnPlateau' and scheduler.written.factor.value >= 0.1)
  - curve: (curve.learning_rate or curve.lr).late.high == 0 and is_not_doing_well
    program: scheduler.kind == 'LearningRateScheduler'
    fix: never-multiply-by-zero
let:
  schedule: first(c for c in program.calls if c.kind == 'ExponentialDecay')
  scheduler: first(c for c in program.calls if c.kind in ['LearningRateScheduler', 'ReduceLROnPlateau'])
  decay: first(c for c in program.calls if endswith(c.kind, 'Decay'))
refines: learning-rate-too-low
confidence: 0.88
silent: true
cause: >-
  A schedule counts batches, not epochs, and a factor applied again and again compounds. The loss
  has stopped at {curve.loss.last}.
fixes:
  - id: never-multiply-by-zero
    summary: The schedule makes the learning rate 0, as when it multiplies by the epoch, which starts at 0. Return the rate times a constant factor.
    edit: {at: 'scheduler.arguments[0].result.origin or scheduler'}
  - id: decay-more-slowly
    summary: >-
      Decay the learning rate more slowly: raise decay_steps to many epochs' worth of batches, or
      use a factor near 1.
    edit:
      - {when: known(decay.written.decay_steps), at: decay, set: {decay_steps: '10000'}}
      - {when: not known(decay.written.decay_steps), at: decay or scheduler}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/optimizers/schedules/learning_rate_schedule.py
examples:
  matches:
    - |-
      rate = keras.optimizers.schedules.ExponentialDecay(0.02, decay_steps=1, decay_rate=0.5)
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile(keras.optimizers.SGD(rate), "mse")
      model.fit(x, y, epochs=4, verbose=2)

      16/16 - 1s - 73ms/step - loss: 11.9467
      16/16 - 0s - 25ms/step - loss: 11.6635
      16/16 - 0s - 16ms/step - loss: 11.6635
      16/16 - 0s - 23ms/step - loss: 11.6635
  live:
    - |-
      rate = keras.optimizers.schedules.CosineDecay(0.001, decay_steps=3)
      adam = keras.optimizers.Adam(rate)  # live: {last_rate: 0, steps_taken: 24}
      model.compile(adam, "mse")
      model.fit(x, y)

      8/8 - 0s - loss: 1.11
      8/8 - 0s - loss: 1.10
      8/8 - 0s - loss: 1.09
  not:
    - |-
      16/16 - 1s - 73ms/step - loss: 11.9467
      16/16 - 0s - 25ms/step - loss: 11.6635
      16/16 - 0s - 16ms/step - loss: 11.6635
      16/16 - 0s - 23ms/step - loss: 11.6635
