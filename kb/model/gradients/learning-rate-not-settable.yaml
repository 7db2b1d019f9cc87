id: learning-rate-not-settable
title: a callback tries to set a learning rate that a schedule controls
match:
  - 'optimizer was created with a (?&quote)LearningRateSchedule(?&quote) object'
  - line: (?:float\(\) argument must be|unsupported operand type).{0,80}?'(?:ExponentialDecay|CosineDecay\w*|PolynomialDecay|PiecewiseConstantDecay|InverseTimeDecay|CustomSchedule|WarmUp)'
    when: tensorflow_seen or not known(framework)
cause: >-
  An optimizer's learning rate is either a number, which ReduceLROnPlateau and LearningRateScheduler
  may change, or a LearningRateSchedule, which they may not.
at: first(c for c in program.calls if c.kind in ['LearningRateScheduler', 'ReduceLROnPlateau'])
fixes:
  - id: one-learning-rate-control
    summary: >-
      Use one mechanism: give the optimizer a plain number and keep the callback, or keep the
      schedule and remove the callback.
    reproduced: rate-set-under-schedule
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/optimizers/base_optimizer.py
examples:
  matches:
    - 'TypeError: This optimizer was created with a `LearningRateSchedule` object as its `learning_rate` constructor argument, hence its learning rate is not settable.'
    - 'TypeError: float() argument must be a string or a real number, not ''ExponentialDecay'''
  rivals: [nothing-to-optimize]
