area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf

    tf.keras.utils.set_random_seed(17)
    N_FLAVOURS, N_FEATURES = 5, 10

    centres = np.random.normal(0, 1.1, (N_FLAVOURS, N_FEATURES))
    flavour = np.random.randint(0, N_FLAVOURS, 1800)
    jets = (centres[flavour] + np.random.normal(0, 1, (1800, N_FEATURES))).astype(np.float32)
    train_ds = tf.data.Dataset.from_tensor_slices((jets[:1500], flavour[:1500])).shuffle(1500).batch(50)
    test_jets, test_flavour = jets[1500:], flavour[1500:]


    class JetTagger(tf.keras.Model):
        def __init__(self, width=32):
            super().__init__()
            self.hidden = [tf.keras.layers.Dense(width, activation="relu") for _ in range(2)]
            self.drop = tf.keras.layers.Dropout(0.1)
            self.head = tf.keras.layers.Dense(N_FLAVOURS)

        def call(self, x, training=False):
            for layer in self.hidden:
                x = self.drop(layer(x), training=training)
            return self.head(x)


    model = JetTagger()
    loss_fn = tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    optimizer = tf.keras.optimizers.Adam(learning_rate=2e-3)
    mean_loss = tf.keras.metrics.Mean()


    @tf.function
    def train_step(x, y):
        with tf.GradientTape() as tape:
            out = model(x, training=True)
            loss = loss_fn(y, out)
        grads = tape.gradient(loss, model.trainable_variables)
        optimizer.apply_gradients(zip(grads, model.trainable_variables))
        mean_loss.update_state(loss)


    for epoch in range(1, 11):
        mean_loss.reset_state()
        for x, y in train_ds:
            train_step(x, y)
        tagged = model(test_jets).numpy().argmax(axis=1)
        print(f"epoch {epoch:2d} | loss {mean_loss.result():.4f} | test acc {np.mean(tagged == test_flavour):.3f}")
  healthy:
    sound-quarks-plain:
      envs: [tf215]
      output: |
        epoch  1 | loss 1.0511 | test acc 0.887
        epoch  2 | loss 0.4383 | test acc 0.910
        epoch  3 | loss 0.2437 | test acc 0.933
        epoch  4 | loss 0.1825 | test acc 0.937
        epoch  5 | loss 0.1639 | test acc 0.940
        epoch  6 | loss 0.1395 | test acc 0.950
        epoch  7 | loss 0.1401 | test acc 0.947
        epoch  8 | loss 0.1296 | test acc 0.950
        epoch  9 | loss 0.1332 | test acc 0.947
        epoch 10 | loss 0.1269 | test acc 0.950
    sound-quarks-probabilities:
      envs: [tf215]
      swap: {Dense(N_FLAVOURS): 'Dense(N_FLAVOURS, activation="softmax")', (from_logits=True): ()}
      output: |
        epoch  1 | loss 1.0511 | test acc 0.887
        epoch  2 | loss 0.4383 | test acc 0.910
        epoch  3 | loss 0.2437 | test acc 0.933
        epoch  4 | loss 0.1825 | test acc 0.937
        epoch  5 | loss 0.1639 | test acc 0.940
        epoch  6 | loss 0.1395 | test acc 0.950
        epoch  7 | loss 0.1401 | test acc 0.947
        epoch  8 | loss 0.1296 | test acc 0.950
        epoch  9 | loss 0.1332 | test acc 0.947
        epoch 10 | loss 0.1269 | test acc 0.950
    sound-quarks-manual:
      envs: [tf215]
      swap: {'optimizer.apply_gradients(zip(grads, model.trainable_variables))': "for g, v in zip(grads, model.trainable_variables):\n        v.assign_sub(0.05 * g)", ? 'optimizer = tf.keras.optimizers.Adam(learning_rate=2e-3)

          ' : ''}
      output: |
        epoch  1 | loss 1.0077 | test acc 0.893
        epoch  2 | loss 0.4754 | test acc 0.917
        epoch  3 | loss 0.3130 | test acc 0.923
        epoch  4 | loss 0.2479 | test acc 0.933
        epoch  5 | loss 0.2104 | test acc 0.927
        epoch  6 | loss 0.1812 | test acc 0.930
        epoch  7 | loss 0.1857 | test acc 0.933
        epoch  8 | loss 0.1651 | test acc 0.940
        epoch  9 | loss 0.1616 | test acc 0.933
        epoch 10 | loss 0.1605 | test acc 0.943
    sound-quarks-overlapping:
      envs: [tf215]
      swap: {'normal(0, 1.1,': 'normal(0, 0.45,'}
      output: |
        epoch  1 | loss 1.4439 | test acc 0.547
        epoch  2 | loss 1.1946 | test acc 0.627
        epoch  3 | loss 1.0670 | test acc 0.630
        epoch  4 | loss 0.9965 | test acc 0.617
        epoch  5 | loss 0.9836 | test acc 0.640
        epoch  6 | loss 0.9470 | test acc 0.627
        epoch  7 | loss 0.9630 | test acc 0.637
        epoch  8 | loss 0.9521 | test acc 0.633
        epoch  9 | loss 0.9427 | test acc 0.647
        epoch 10 | loss 0.9385 | test acc 0.643
  mistakes:
    crash-quarks-outside:
      envs: [tf215]
      root: No gradients provided
      swap: {'        loss = loss_fn(y, out)': '    loss = loss_fn(y, out)'}
      cause: The loss is computed after the tape has closed; indent it into the with block.
      first: (inside|within|into|under|outside|in the).{0,40}(tape|with)|indent
      at: ['loss = loss_fn(y, out)']
      entry: no-gradients
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            train_step(x, y)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_fileenh38edz.py", line 12, in tf__train_step
            ag__.converted_call(ag__.ld(optimizer).apply_gradients, (ag__.converted_call(ag__.ld(zip), (ag__.ld(grads), ag__.ld(model).trainable_variables), None, fscope),), None, fscope)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1222, in apply_gradients
            grads_and_vars = self.aggregate_gradients(grads_and_vars)
                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1184, in aggregate_gradients
            return optimizer_utils.all_reduce_sum_gradients(grads_and_vars)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 33, in all_reduce_sum_gradients
            filtered_grads_and_vars = filter_empty_gradients(grads_and_vars)
                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 77, in filter_empty_gradients
            raise ValueError(
        ValueError: in user code:

            File "/home/user/project/train.py", line 39, in train_step  *
                optimizer.apply_gradients(zip(grads, model.trainable_variables))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1222, in apply_gradients  **
                grads_and_vars = self.aggregate_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1184, in aggregate_gradients
                return optimizer_utils.all_reduce_sum_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 33, in all_reduce_sum_gradients
                filtered_grads_and_vars = filter_empty_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 77, in filter_empty_gradients
                raise ValueError(

            ValueError: No gradients provided for any variable: (['jet_tagger/dense/kernel:0', 'jet_tagger/dense/bias:0', 'jet_tagger/dense_1/kernel:0', 'jet_tagger/dense_1/bias:0', 'jet_tagger/dense_2/kernel:0', 'jet_tagger/dense_2/bias:0'],). Provided `grads_and_vars` is ((None, <tf.Variable 'jet_tagger/dense/kernel:0' shape=(10, 32) dtype=float32>), (None, <tf.Variable 'jet_tagger/dense/bias:0' shape=(32,) dtype=float32>), (None, <tf.Variable 'jet_tagger/dense_1/kernel:0' shape=(32, 32) dtype=float32>), (None, <tf.Variable 'jet_tagger/dense_1/bias:0' shape=(32,) dtype=float32>), (None, <tf.Variable 'jet_tagger/dense_2/kernel:0' shape=(32, 5) dtype=float32>), (None, <tf.Variable 'jet_tagger/dense_2/bias:0' shape=(5,) dtype=float32>)).
    crash-quarks-numpy:
      envs: [tf215]
      root: no attribute .numpy
      swap: {update_state(loss): update_state(loss.numpy())}
      cause: .numpy() is called inside a tf.function; pass the tensor itself or run eagerly.
      first: \.numpy|eager|tf\.function
      at: [loss.numpy(), '@tf.function']
      entry: symbolic-tensor-has-no-numpy
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            train_step(x, y)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filehaok035q.py", line 13, in tf__train_step
            ag__.converted_call(ag__.ld(mean_loss).update_state, (ag__.converted_call(ag__.ld(loss).numpy, (), None, fscope),), None, fscope)
                                                                                      ^^^^^^^^^^^^^^^^^^^
        AttributeError: in user code:

            File "/home/user/project/train.py", line 40, in train_step  *
                mean_loss.update_state(loss.numpy())

            AttributeError: 'SymbolicTensor' object has no attribute 'numpy'
    crash-quarks-nosuper:
      envs: [tf215]
      root: forgot to call .super|no attribute
      swap: {? '        super().__init__()

          ' : ''}
      cause: The subclass does not call super().__init__() first.
      first: super\(
      at: [def __init__(, 'self.hidden = [']
      entry: subclass-missing-super-init
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 382, in __setattr__
            self._base_model_initialized
        AttributeError: 'JetTagger' object has no attribute '_base_model_initialized'

        During handling of the above exception, another exception occurred:

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 26, in <module>
            model = JetTagger()
                    ^^^^^^^^^^^
          File "/home/user/project/train.py", line 16, in __init__
            self.hidden = [tf.keras.layers.Dense(width, activation="relu") for _ in range(2)]
            ^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 384, in __setattr__
            raise RuntimeError(
        RuntimeError: It looks like you are subclassing `Model` and you forgot to call `super().__init__()`. Always start with this line.
    silent-quarks-noapply:
      envs: [tf215]
      exits_zero: true
      swap: {? '    optimizer.apply_gradients(zip(grads, model.trainable_variables))

          ' : ''}
      cause: The gradients are computed but never applied; call optimizer.apply_gradients.
      first: apply_gradients|appl(y|ied).{0,20}gradient|gradients.{0,30}applied|minimize
      at: [grads = tape.gradient(, mean_loss.update_state(]
      entry: gradients-never-applied
      names_line: true
      output: |
        epoch  1 | loss 1.5517 | test acc 0.343
        epoch  2 | loss 1.5336 | test acc 0.343
        epoch  3 | loss 1.5592 | test acc 0.343
        epoch  4 | loss 1.5501 | test acc 0.343
        epoch  5 | loss 1.5447 | test acc 0.343
        epoch  6 | loss 1.5420 | test acc 0.343
        epoch  7 | loss 1.5452 | test acc 0.343
        epoch  8 | loss 1.5477 | test acc 0.343
        epoch  9 | loss 1.5562 | test acc 0.343
        epoch 10 | loss 1.5433 | test acc 0.343
    silent-quarks-rate:
      envs: [tf215]
      exits_zero: true
      swap: {learning_rate=2e-3: learning_rate=0.9}
      cause: A learning rate of 0.9 is far too high for Adam; use about 1e-3.
      first: (lower|reduc|decreas|smaller).{0,40}(learning.?rate|\blr\b)|learning.?rate.{0,60}(high|large|big|lower|1e-0?[34]|0\.001)
      at: [learning_rate=0.9]
      entry: learning-rate-too-high
      names_line: true
      output: |
        epoch  1 | loss 35.9013 | test acc 0.213
        epoch  2 | loss 2.7432 | test acc 0.227
        epoch  3 | loss 1.6822 | test acc 0.193
        epoch  4 | loss 1.6272 | test acc 0.220
        epoch  5 | loss 1.6383 | test acc 0.193
        epoch  6 | loss 1.6565 | test acc 0.193
        epoch  7 | loss 1.6336 | test acc 0.220
        epoch  8 | loss 1.6365 | test acc 0.180
        epoch  9 | loss 1.6559 | test acc 0.180
        epoch 10 | loss 1.6533 | test acc 0.220
