id: class-used-as-instance
title: a class was used where an object of it is needed
match:
  - line: 'get_config\(\) missing 1 required positional argument: ''self'''
    when: 'tensorflow_seen or not known(owner) and not known(framework)'
  - line: '(?:Model|Trainer|Sequential)\.(?:predict|summary|save|evaluate)\(\) missing 1 required positional argument: ''(?:x|self)'''
    when: 'tensorflow_seen or not known(owner) and not known(framework)'
    confidence: 0.75
  - line: '(?:predict|summary)\(\) missing 1 required positional argument: ''(?:x|self)'''
    when: 'tensorflow_seen'
    confidence: 0.7
  - 'object has no attribute ''_assert_compile_called'''
  - '\badd\(\) missing 1 required positional argument: ''layer'''
  - line: '__call__\(\) missing 1 required positional argument: ''step'''
    when: 'tensorflow_seen'
    confidence: 0.75
  - line: '\b(?:Model|Sequential|\w*Trainer)\.(?:compile|fit|summary|predict|evaluate|add|save)\(\) missing \d required positional arguments?: ''(?:self|layer)'''
    when: tensorflow_seen
  - line: 'object does not support the context manager protocol|AttributeError: __enter__'
    near: '\bwith .{0,80}(?:GradientTape|\.scope|\.as_default|\.Session)(?: as \w+)?:'
  - line: 'minimize\(\) missing 1 required positional argument: ''loss'''
    near: Optimizer\.minimize\(
  - '''str'' object has no attribute ''_compile_config'''
  - 'Optimizer\.apply_gradients\(\) missing 1 required positional argument: ''grads_and_vars'''
  - line: "flow(?:_from_directory|_from_dataframe)?\\(\\) missing 1 required positional argument"
    with: 'ImageDataGenerator(?:\.flow|$)'
    without: 'ImageDataGenerator\('
    fix: create-the-generator
cause: >-
  Without parentheses, a name such as Sequential, tf.GradientTape or strategy.scope is the class or
  method itself, not the object that calling it gives. A method called on a class takes its first
  argument for self, and so comes up one short.
at: first(c for c in program.calls if c.kind == 'class' and c.parent.variable in here.text)
fixes:
  - id: create-the-generator
    summary: Create the generator first, with parentheses.
    code: batches = ImageDataGenerator(rescale=1 / 255).flow_from_directory(folder)
  - id: instantiate-class
    summary: >-
      Add the parentheses that create the object, and use that. A model from disk is the result of
      load_model.
    code: |-
      model = keras.Sequential()
      with tf.GradientTape() as tape:
          ...
    reproduced: tape-without-brackets
references:
  - https://github.com/tensorflow/tensorflow/issues/38416
  - https://github.com/tensorflow/tensorflow/blob/v2.15.1/tensorflow/python/eager/backprop.py
examples:
  matches:
    - |-
      batches = ImageDataGenerator.flow_from_directory(folder)
      TypeError: flow_from_directory() missing 1 required positional argument: 'directory'
    - 'TypeError: Model.predict() missing 1 required positional argument: ''x'''
    - 'AttributeError: ''numpy.ndarray'' object has no attribute ''_assert_compile_called'''
    - |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
          Net.compile(optimizer="sgd", loss="mse")
        File "site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler
          return fn(*args, **kwargs)
      TypeError: Model.compile() missing 1 required positional argument: 'self'
    - |
      Traceback (most recent call last):
        File "train.py", line 6, in <module>
          with tf.GradientTape as t:
      TypeError: 'type' object does not support the context manager protocol
    - |
      Traceback (most recent call last):
        File "train.py", line 6, in <module>
          with tf.distribute.MirroredStrategy(["CPU:0"]).scope:
      TypeError: 'method' object does not support the context manager protocol
    - |
      I tensorflow/core/util/port.cc:113] oneDNN custom operations are on.
      Traceback (most recent call last):
        File "train.py", line 7, in <module>
          w = tf.Variable(1.0); v1.train.AdamOptimizer.minimize(w * w)
      TypeError: minimize() missing 1 required positional argument: 'loss'
    - 'TypeError: get_config() missing 1 required positional argument: ''self'''
    - |
      import tensorflow as tf
      TypeError: Model.predict() missing 1 required positional argument: 'x'
    - 'TypeError: Sequential.add() missing 1 required positional argument: ''layer'''
    - |
      import tensorflow as tf
      TypeError: ExponentialDecay.__call__() missing 1 required positional argument: 'step'
    - 'AttributeError: ''str'' object has no attribute ''_compile_config'''
    - 'TypeError: BaseOptimizer.apply_gradients() missing 1 required positional argument: ''grads_and_vars'''
  not:
    - 'TypeError: LinearModel.predict() missing 1 required positional argument: ''X'''
