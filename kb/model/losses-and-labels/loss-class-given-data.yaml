id: loss-class-given-data
title: labels and predictions were passed to a loss or metric class
match:
  - line: truth value of an array with more than one element is ambiguous
    frame: keras/.*(?:losses/loss\.py:__init__|losses_utils\.py:validate)
  - line: truth value of an array with more than one element is ambiguous
    frame: keras/.*metrics.*\.py:__init__
  - line: '(?:Type|Value)Error: '
    program: known(misbuilt)
    confidence: 0.94
let:
  misbuilt: first(c for c in program.running if c.role == 'loss' and c.kind != lower(c.kind) and len(c.kind) > 3 and len(c.arguments) == 2 and not known(c.arguments[0].value or c.arguments[1].value))
cause: >-
  MeanSquaredError and its kin are classes. The first brackets take settings such as reduction and
  name; the object that they make is then called on the data.
at: ["first(c for c in program.calls if c.kind == 'class' and c.parent.path == misbuilt.path)", program.compile.written.loss]
fixes:
  - id: create-then-call
    summary: Create an instance first, with empty parentheses, and call that, or use the lower-case function.
    code: loss = keras.losses.MeanSquaredError()(y_true, y_pred)
    reproduced: loss-class-given-data
references:
  - https://github.com/keras-team/keras/blob/v3.4.1/keras/src/losses/loss.py
examples:
  matches:
    - |
      Traceback (most recent call last):
        File "train.py", line 7, in <module>
          print(keras.losses.MeanSquaredError(Y, Y))
        File "site-packages/keras/src/losses/loss.py", line 28, in __init__
          self.name = name or auto_name(self.__class__.__name__)
      ValueError: The truth value of an array with more than one element is ambiguous. Use a.any() or a.all()
    - |
      Traceback (most recent call last):
        File "site-packages/keras/src/metrics/confusion_metrics.py", line 107, in __init__
          super().__init__(name=name, dtype=dtype)
      ValueError: The truth value of an array with more than one element is ambiguous. Use a.any() or a.all().
  not:
    - 'ValueError: The truth value of an array with more than one element is ambiguous'
