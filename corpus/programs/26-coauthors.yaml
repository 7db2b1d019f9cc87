area: training
recipes:
- script: |
    """Two-layer graph convolution: guess each author's field from a few labelled ones."""
    import numpy as np
    import tensorflow as tf

    tf.keras.utils.set_random_seed(23)
    NODES, FIELDS, FEATURES = 300, 4, 16

    field = np.random.randint(0, FIELDS, NODES)
    chance = np.where(field[:, None] == field[None, :], 0.07, 0.006)
    links = np.triu(np.random.rand(NODES, NODES) < chance, 1)
    adjacency = (links | links.T).astype("float32")
    adjacency[-5:] = adjacency[:, -5:] = 0  # newcomers with no joint papers yet
    adjacency += np.eye(NODES, dtype="float32")
    scale = 1 / np.sqrt(adjacency.sum(axis=1))
    adjacency = tf.constant(scale[:, None] * adjacency * scale[None, :])

    topics = np.random.normal(0, 0.4, (FIELDS, FEATURES))
    features = (topics[field] + np.random.normal(size=(NODES, FEATURES))).astype("float32")
    known = np.arange(NODES) < 80


    class GraphConv(tf.keras.layers.Layer):
        def __init__(self, units):
            super().__init__()
            self.units = units

        def build(self, shape):
            self.kernel = self.add_weight(name="kernel", shape=(shape[-1], self.units), initializer="glorot_uniform")

        def call(self, h):
            return tf.matmul(adjacency, tf.matmul(h, self.kernel))


    gcn = tf.keras.Sequential([GraphConv(16), tf.keras.layers.ReLU(), tf.keras.layers.Dropout(0.3), GraphConv(FIELDS)])
    optimizer = tf.keras.optimizers.Adam(0.02)
    cross_entropy = tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True)


    @tf.function
    def step():
        with tf.GradientTape() as tape:
            logits = tf.boolean_mask(gcn(features, training=True), known)
            loss = cross_entropy(field[known], logits)
        grads = tape.gradient(loss, gcn.trainable_weights)
        optimizer.apply_gradients(zip(grads, gcn.trainable_weights))
        return loss


    for it in range(101):
        loss = step()
        if it % 10 == 0:
            right = gcn(features).numpy().argmax(axis=1) == field
            print("step %3d  loss=%.4f  train_acc=%.3f  test_acc=%.3f" % (it, loss, right[known].mean(), right[~known].mean()))
  healthy:
    sound-coauthors-plain:
      envs: [tf215]
      output: |
        step   0  loss=1.4272  train_acc=0.338  test_acc=0.309
        step  10  loss=0.7007  train_acc=0.875  test_acc=0.895
        step  20  loss=0.2603  train_acc=0.988  test_acc=0.955
        step  30  loss=0.1301  train_acc=1.000  test_acc=0.959
        step  40  loss=0.0586  train_acc=1.000  test_acc=0.945
        step  50  loss=0.0533  train_acc=1.000  test_acc=0.945
        step  60  loss=0.0431  train_acc=1.000  test_acc=0.945
        step  70  loss=0.0288  train_acc=1.000  test_acc=0.941
        step  80  loss=0.0268  train_acc=1.000  test_acc=0.936
        step  90  loss=0.0221  train_acc=1.000  test_acc=0.936
        step 100  loss=0.0223  train_acc=1.000  test_acc=0.936
    sound-coauthors-long:
      envs: [tf215]
      swap: {range(101): range(401), it % 10: it % 25}
      output: |
        step   0  loss=1.4272  train_acc=0.338  test_acc=0.309
        step  25  loss=0.1874  train_acc=1.000  test_acc=0.955
        step  50  loss=0.0533  train_acc=1.000  test_acc=0.945
        step  75  loss=0.0410  train_acc=1.000  test_acc=0.936
        step 100  loss=0.0223  train_acc=1.000  test_acc=0.936
        step 125  loss=0.0255  train_acc=1.000  test_acc=0.927
        step 150  loss=0.0039  train_acc=1.000  test_acc=0.923
        step 175  loss=0.0161  train_acc=1.000  test_acc=0.923
        step 200  loss=0.0058  train_acc=1.000  test_acc=0.927
        step 225  loss=0.0040  train_acc=1.000  test_acc=0.914
        step 250  loss=0.0107  train_acc=1.000  test_acc=0.914
        step 275  loss=0.0093  train_acc=1.000  test_acc=0.914
        step 300  loss=0.0077  train_acc=1.000  test_acc=0.923
        step 325  loss=0.0054  train_acc=1.000  test_acc=0.918
        step 350  loss=0.0054  train_acc=1.000  test_acc=0.918
        step 375  loss=0.0032  train_acc=1.000  test_acc=0.914
        step 400  loss=0.0047  train_acc=1.000  test_acc=0.909
    sound-coauthors-sgd:
      envs: [tf215]
      swap: {Adam(0.02): 'SGD(0.2, momentum=0.9)', ? '@tf.function

          ' : ''}
      output: |
        step   0  loss=1.4186  train_acc=0.250  test_acc=0.250
        step  10  loss=0.7219  train_acc=0.887  test_acc=0.895
        step  20  loss=0.1717  train_acc=0.988  test_acc=0.959
        step  30  loss=0.1140  train_acc=0.988  test_acc=0.941
        step  40  loss=0.0730  train_acc=1.000  test_acc=0.945
        step  50  loss=0.0479  train_acc=1.000  test_acc=0.945
        step  60  loss=0.0532  train_acc=1.000  test_acc=0.941
        step  70  loss=0.0420  train_acc=1.000  test_acc=0.941
        step  80  loss=0.0763  train_acc=1.000  test_acc=0.945
        step  90  loss=0.0455  train_acc=1.000  test_acc=0.936
        step 100  loss=0.0064  train_acc=1.000  test_acc=0.936
  mistakes:
    crash-coauthors-inside:
      envs: [tf215]
      root: only supports singleton tf.Variables|create variables on non-first call
      swap:
        ? 'optimizer = tf.keras.optimizers.Adam(0.02)

          '
        : ''
        ? 'def step():

          '
        : |
          def step():
              optimizer = tf.keras.optimizers.Adam(0.02)
      cause: The optimizer is created inside the tf.function; create it once outside.
      first: outside|once|out of
      at: [optimizer = tf.keras.optimizers.Adam]
      entry: variable-created-in-tf-function
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 50, in <module>
            loss = step()
                   ^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file89_cjhpr.py", line 10, in tf__step
            optimizer = ag__.converted_call(ag__.ld(tf).keras.optimizers.Adam, (0.02,), None, fscope)
                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/adam.py", line 110, in __init__
            super().__init__(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1084, in __init__
            super().__init__(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 105, in __init__
            self._create_iteration_variable()
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1144, in _create_iteration_variable
            super()._create_iteration_variable()
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 113, in _create_iteration_variable
            self._iterations = tf.Variable(
                               ^^^^^^^^^^^^
        ValueError: in user code:

            File "/home/user/project/train.py", line 40, in step  *
                optimizer = tf.keras.optimizers.Adam(0.02)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/adam.py", line 110, in __init__  **
                super().__init__(
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1084, in __init__
                super().__init__(
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 105, in __init__
                self._create_iteration_variable()
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1144, in _create_iteration_variable
                super()._create_iteration_variable()
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 113, in _create_iteration_variable
                self._iterations = tf.Variable(

            ValueError: tf.function only supports singleton tf.Variables created on the first call. Make sure the tf.Variable is only created once or created outside tf.function. See https://www.tensorflow.org/guide/function#creating_tfvariables for more information.
    crash-coauthors-numpy:
      envs: [tf215]
      root: has no attribute .numpy
      swap: {'    return loss': '    return loss.numpy()'}
      cause: .numpy() is called on a symbolic tensor in a tf.function; return the tensor and convert it outside.
      first: numpy|eager
      at: [return loss.numpy(), '@tf.function']
      entry: symbolic-tensor-has-no-numpy
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 50, in <module>
            loss = step()
                   ^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file4uucb7x8.py", line 17, in tf__step
            retval_ = ag__.converted_call(ag__.ld(loss).numpy, (), None, fscope)
            ^^^^^
        AttributeError: in user code:

            File "/home/user/project/train.py", line 46, in step  *
                return loss.numpy()

            AttributeError: 'SymbolicTensor' object has no attribute 'numpy'
    crash-coauthors-argmax:
      envs: [tf215]
      root: No gradients provided
      swap: {'loss = cross_entropy(field[known], logits)': 'loss = tf.reduce_mean(tf.cast(tf.argmax(logits, axis=1) != field[known], tf.float32))'}
      cause: The loss is an error rate made with argmax, which has no gradient; use cross-entropy on the logits.
      first: argmax|differentiable|cross.?entropy
      at: [loss = tf.reduce_mean(tf.cast]
      entry: no-gradients
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 50, in <module>
            loss = step()
                   ^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file93vecv33.py", line 14, in tf__step
            ag__.converted_call(ag__.ld(optimizer).apply_gradients, (ag__.converted_call(ag__.ld(zip), (ag__.ld(grads), ag__.ld(gcn).trainable_weights), None, fscope),), None, fscope)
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

            File "/home/user/project/train.py", line 45, in step  *
                optimizer.apply_gradients(zip(grads, gcn.trainable_weights))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1222, in apply_gradients  **
                grads_and_vars = self.aggregate_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1184, in aggregate_gradients
                return optimizer_utils.all_reduce_sum_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 33, in all_reduce_sum_gradients
                filtered_grads_and_vars = filter_empty_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 77, in filter_empty_gradients
                raise ValueError(

            ValueError: No gradients provided for any variable: (['graph_conv/kernel:0', 'graph_conv_1/kernel:0'],). Provided `grads_and_vars` is ((None, <tf.Variable 'graph_conv/kernel:0' shape=(16, 16) dtype=float32>), (None, <tf.Variable 'graph_conv_1/kernel:0' shape=(16, 4) dtype=float32>)).
    silent-coauthors-zeros:
      envs: [tf215]
      exits_zero: true
      swap: {'"glorot_uniform"': '"zeros"'}
      cause: Both kernels start at zero so every gradient is zero; use a random initializer.
      first: initiali[sz]|glorot
      at: [initializer="zeros"]
      entry: weights-start-at-zero
      names_line: true
      output: |
        step   0  loss=1.3863  train_acc=0.237  test_acc=0.273
        step  10  loss=1.3863  train_acc=0.237  test_acc=0.273
        step  20  loss=1.3863  train_acc=0.237  test_acc=0.273
        step  30  loss=1.3863  train_acc=0.237  test_acc=0.273
        step  40  loss=1.3863  train_acc=0.237  test_acc=0.273
        step  50  loss=1.3863  train_acc=0.237  test_acc=0.273
        step  60  loss=1.3863  train_acc=0.237  test_acc=0.273
        step  70  loss=1.3863  train_acc=0.237  test_acc=0.273
        step  80  loss=1.3863  train_acc=0.237  test_acc=0.273
        step  90  loss=1.3863  train_acc=0.237  test_acc=0.273
        step 100  loss=1.3863  train_acc=0.237  test_acc=0.273
    silent-coauthors-isolated:
      envs: [tf215]
      exits_zero: true
      swap: {? 'adjacency += np.eye(NODES, dtype="float32")

          ' : ''}
      cause: Without self-loops isolated nodes have degree zero, so normalising divides by zero and spreads NaN; add the identity or guard the division.
      first: self.loop|np\.eye|identity|divi.{0,30}zero|degree|epsilon
      at: [scale = 1 / np.sqrt, adjacency = tf.constant]
      entry: numpy-warned-of-bad-values
      output: |
        /home/user/project/train.py:13: RuntimeWarning: divide by zero encountered in divide
          scale = 1 / np.sqrt(adjacency.sum(axis=1))
        /home/user/project/train.py:14: RuntimeWarning: invalid value encountered in multiply
          adjacency = tf.constant(scale[:, None] * adjacency * scale[None, :])
        step   0  loss=nan  train_acc=0.237  test_acc=0.273
        step  10  loss=nan  train_acc=0.237  test_acc=0.273
        step  20  loss=nan  train_acc=0.237  test_acc=0.273
        step  30  loss=nan  train_acc=0.237  test_acc=0.273
        step  40  loss=nan  train_acc=0.237  test_acc=0.273
        step  50  loss=nan  train_acc=0.237  test_acc=0.273
        step  60  loss=nan  train_acc=0.237  test_acc=0.273
        step  70  loss=nan  train_acc=0.237  test_acc=0.273
        step  80  loss=nan  train_acc=0.237  test_acc=0.273
        step  90  loss=nan  train_acc=0.237  test_acc=0.273
        step 100  loss=nan  train_acc=0.237  test_acc=0.273
