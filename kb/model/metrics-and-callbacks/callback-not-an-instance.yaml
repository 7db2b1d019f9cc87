id: callback-not-an-instance
title: "{'a callback was passed as a metric' if sure(misplaced == 'callback') else 'the callbacks list holds something that is not a Callback object'}"
match:
  - line: set_model\(\) missing 1 required positional argument
    when: may_be_tensorflow
  - line: '''(?:function|list|tuple|str|NoneType|dict|numpy\.ndarray)'' object has no attribute ''(?:set_model|_implements_train_batch_hooks)'''
    when: may_be_tensorflow
  - line: Could not interpret metric identifier:.{0,3}<[\w.]*keras[\w.]*\.callbacks\.
    set:
      misplaced: callback
  - line: '''\w+(?:Decay|DecayRestarts|Schedule)'' object has no attribute ''(?:set_model|set_params|_implements_train_batch_hooks)'''
    set:
      misplaced: schedule
  - line: set_params\(\) missing 1 required positional argument
    when: sure(through_tensorflow)
  - line: '''(?:function|list|tuple|str|NoneType|dict)'' object has no attribute ''set_params'''
    when: sure(through_tensorflow)
  - line: '''(?<own>[A-Z]\w*)'' object has no attribute ''set_model'''
    when: sure(through_tensorflow)
    fix: subclass-callback
    confidence: 0.8
cause:
  - fit() takes a flat list of callback instances.
  - when: not known(misplaced)
    text: It got a class without parentheses, a plain function or a nested list.
let:
  bare: first(c.origin for c in program.fit.written.callbacks.items if c.is_module)
at: [bare, program.fit.written.callbacks.origin]
fixes:
  - id: call-the-class
    when: known(bare) and not known(misplaced)
    summary: '{bare} is the class. Create an instance of it, with parentheses.'
    edit: {at: bare, append: ()}
  - id: subclass-callback
    summary: Make {own} a subclass of keras.callbacks.Callback.
    code: 'class {own}(keras.callbacks.Callback): ...'
    reproduced: callback-without-base-class
  - id: callback-goes-to-fit
    when: sure(misplaced == 'callback')
    summary: Move the callback out of compile()'s metrics and into fit(callbacks=[...]).
  - id: schedule-goes-to-optimizer
    when: sure(misplaced == 'schedule')
    summary: 'A LearningRateSchedule is not a callback: give it to the optimizer.'
    code: optimizer = keras.optimizers.Adam(learning_rate=schedule)
  - id: instantiate-callbacks
    summary: >-
      Create each callback and pass them in one flat list. Wrap a schedule function in
      LearningRateScheduler.
    code: model.fit(x, y, callbacks=[keras.callbacks.EarlyStopping()])
    reproduced: callback-class-passed
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/callbacks/callback_list.py
examples:
  matches:
    - 'TypeError: Callback.set_model() missing 1 required positional argument: ''model'''
    - 'ValueError: Could not interpret metric identifier: <keras.src.callbacks.early_stopping.EarlyStopping object at 0x7f27f4309730>'
    - |
      Traceback (most recent call last):
        File "train.py", line 12, in <module>
          net().fit(X, Y, callbacks=[keras.optimizers.schedules.CosineDecay(0.1, 5)])
      AttributeError: 'CosineDecay' object has no attribute 'set_model'
    - 'AttributeError: ''function'' object has no attribute ''set_model'''
    - |
      Traceback (most recent call last):
        File "site-packages/keras/callbacks.py", line 70, in set_params
          callback.set_params(params)
      TypeError: set_params() missing 1 required positional argument: 'params'
    - |
      Traceback (most recent call last):
        File "site-packages/keras/callbacks.py", line 70, in set_params
          callback.set_params(params)
      AttributeError: 'list' object has no attribute 'set_params'
    - |
      Traceback (most recent call last):
        File "train.py", line 19, in <module>
          model.fit(np.ones((2, 3)), np.ones(2), callbacks=[Note()])
        File "site-packages/keras/src/callbacks/callback_list.py", line 112, in set_model
          callback.set_model(model)
      AttributeError: 'Note' object has no attribute 'set_model'
  not:
    - 'TypeError: train() missing 1 required positional argument: ''model'''
    - 'AttributeError: ''str'' object has no attribute ''set_params'''
