area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf

    tf.keras.utils.set_random_seed(5)

    # tip of the shadow and season -> hours from noon
    hour = np.random.uniform(-4, 4, 768)
    season = np.random.uniform(-1, 1, 768)
    length = 1.2 - 0.4 * season + 0.05 * hour ** 2
    features = np.stack([length * np.sin(hour * 0.26), length * np.cos(hour * 0.26) - 1, season], axis=1)
    features = (features + np.random.normal(0, 0.02, features.shape)).astype("float32")
    targets = hour.reshape(-1, 1).astype("float32")
    train = tf.data.Dataset.from_tensor_slices((features[:640], targets[:640])).shuffle(640).batch(32)


    class Reader(tf.keras.Model):
        def __init__(self, width):
            super().__init__()
            self.first = tf.keras.layers.Dense(width, activation="relu")
            self.second = tf.keras.layers.Dense(width, activation="relu")
            self.head = tf.keras.layers.Dense(1)

        def call(self, x):
            return self.head(self.second(self.first(x)))


    model = Reader(32)
    optimizer = tf.keras.optimizers.Adam(0.005)
    running = tf.keras.metrics.Mean()


    @tf.function
    def step(x, y):
        with tf.GradientTape() as tape:
            guess = model(x, training=True)
            loss = tf.reduce_mean(tf.square(y - guess))
        grads = tape.gradient(loss, model.trainable_variables)
        optimizer.apply_gradients(zip(grads, model.trainable_variables))
        running.update_state(loss)


    for epoch in range(1, 13):
        running.reset_state()
        for x, y in train:
            step(x, y)
        miss = np.abs(model(features[640:]).numpy().ravel() - hour[640:]).mean()
        print(f"epoch {epoch:2d} | train loss {running.result():.4f} | held-out error {miss * 60:.1f} min")
  healthy:
    sound-sundials-plain:
      envs: [tf215]
      output: |
        epoch  1 | train loss 2.6936 | held-out error 19.4 min
        epoch  2 | train loss 0.1544 | held-out error 9.5 min
        epoch  3 | train loss 0.0431 | held-out error 7.0 min
        epoch  4 | train loss 0.0190 | held-out error 5.2 min
        epoch  5 | train loss 0.0101 | held-out error 4.4 min
        epoch  6 | train loss 0.0076 | held-out error 4.0 min
        epoch  7 | train loss 0.0063 | held-out error 3.7 min
        epoch  8 | train loss 0.0054 | held-out error 3.5 min
        epoch  9 | train loss 0.0049 | held-out error 3.4 min
        epoch 10 | train loss 0.0045 | held-out error 3.4 min
        epoch 11 | train loss 0.0042 | held-out error 3.4 min
        epoch 12 | train loss 0.0040 | held-out error 3.4 min
    sound-sundials-sgd:
      envs: [tf215]
      swap: {Adam(0.005): 'SGD(0.01, momentum=0.9)', tf.square(y - guess): tf.abs(y - guess)}
      output: |
        epoch  1 | train loss 1.7823 | held-out error 74.7 min
        epoch  2 | train loss 0.6915 | held-out error 10.7 min
        epoch  3 | train loss 0.2256 | held-out error 8.3 min
        epoch  4 | train loss 0.1056 | held-out error 7.0 min
        epoch  5 | train loss 0.0927 | held-out error 4.1 min
        epoch  6 | train loss 0.0699 | held-out error 4.6 min
        epoch  7 | train loss 0.0778 | held-out error 6.0 min
        epoch  8 | train loss 0.0708 | held-out error 4.1 min
        epoch  9 | train loss 0.0610 | held-out error 3.7 min
        epoch 10 | train loss 0.0595 | held-out error 3.6 min
        epoch 11 | train loss 0.0570 | held-out error 4.0 min
        epoch 12 | train loss 0.0600 | held-out error 4.0 min
    sound-sundials-long:
      envs: [tf215]
      swap: {'range(1, 13)': 'range(1, 51)'}
      output: |
        epoch  1 | train loss 2.6936 | held-out error 19.4 min
        epoch  2 | train loss 0.1544 | held-out error 9.5 min
        epoch  3 | train loss 0.0431 | held-out error 7.0 min
        epoch  4 | train loss 0.0190 | held-out error 5.2 min
        epoch  5 | train loss 0.0101 | held-out error 4.4 min
        epoch  6 | train loss 0.0076 | held-out error 4.0 min
        epoch  7 | train loss 0.0063 | held-out error 3.7 min
        epoch  8 | train loss 0.0054 | held-out error 3.5 min
        epoch  9 | train loss 0.0049 | held-out error 3.4 min
        epoch 10 | train loss 0.0045 | held-out error 3.4 min
        epoch 11 | train loss 0.0042 | held-out error 3.4 min
        epoch 12 | train loss 0.0040 | held-out error 3.4 min
        epoch 13 | train loss 0.0042 | held-out error 3.5 min
        epoch 14 | train loss 0.0038 | held-out error 3.3 min
        epoch 15 | train loss 0.0039 | held-out error 3.3 min
        epoch 16 | train loss 0.0041 | held-out error 3.3 min
        epoch 17 | train loss 0.0042 | held-out error 3.3 min
        epoch 18 | train loss 0.0042 | held-out error 3.3 min
        epoch 19 | train loss 0.0039 | held-out error 3.2 min
        epoch 20 | train loss 0.0037 | held-out error 3.3 min
        epoch 21 | train loss 0.0037 | held-out error 3.2 min
        epoch 22 | train loss 0.0036 | held-out error 3.2 min
        epoch 23 | train loss 0.0037 | held-out error 3.4 min
        epoch 24 | train loss 0.0041 | held-out error 3.2 min
        epoch 25 | train loss 0.0039 | held-out error 3.2 min
        epoch 26 | train loss 0.0036 | held-out error 3.3 min
        epoch 27 | train loss 0.0037 | held-out error 3.3 min
        epoch 28 | train loss 0.0036 | held-out error 3.2 min
        epoch 29 | train loss 0.0037 | held-out error 3.2 min
        epoch 30 | train loss 0.0036 | held-out error 3.3 min
        epoch 31 | train loss 0.0036 | held-out error 3.3 min
        epoch 32 | train loss 0.0038 | held-out error 3.1 min
        epoch 33 | train loss 0.0035 | held-out error 3.3 min
        epoch 34 | train loss 0.0035 | held-out error 3.2 min
        epoch 35 | train loss 0.0035 | held-out error 3.2 min
        epoch 36 | train loss 0.0038 | held-out error 3.2 min
        epoch 37 | train loss 0.0035 | held-out error 3.1 min
        epoch 38 | train loss 0.0040 | held-out error 3.3 min
        epoch 39 | train loss 0.0041 | held-out error 3.3 min
        epoch 40 | train loss 0.0036 | held-out error 3.2 min
        epoch 41 | train loss 0.0034 | held-out error 3.3 min
        epoch 42 | train loss 0.0037 | held-out error 3.4 min
        epoch 43 | train loss 0.0037 | held-out error 3.2 min
        epoch 44 | train loss 0.0035 | held-out error 3.2 min
        epoch 45 | train loss 0.0035 | held-out error 3.3 min
        epoch 46 | train loss 0.0034 | held-out error 3.2 min
        epoch 47 | train loss 0.0035 | held-out error 3.2 min
        epoch 48 | train loss 0.0038 | held-out error 3.6 min
        epoch 49 | train loss 0.0039 | held-out error 3.1 min
        epoch 50 | train loss 0.0033 | held-out error 3.4 min
  mistakes:
    crash-sundials-outside:
      envs: [tf215]
      root: No gradients provided
      swap: {'        loss = tf.reduce_mean': '    loss = tf.reduce_mean'}
      cause: The loss is computed after the tape has closed; indent it into the with block.
      first: (inside|within|into|outside|under|after).{0,50}(tape|with block)|indent
      at: [loss = tf.reduce_mean]
      entry: no-gradients
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
            step(x, y)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file7j6our1t.py", line 12, in tf__step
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

            File "/home/user/project/train.py", line 38, in step  *
                optimizer.apply_gradients(zip(grads, model.trainable_variables))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1222, in apply_gradients  **
                grads_and_vars = self.aggregate_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1184, in aggregate_gradients
                return optimizer_utils.all_reduce_sum_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 33, in all_reduce_sum_gradients
                filtered_grads_and_vars = filter_empty_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 77, in filter_empty_gradients
                raise ValueError(

            ValueError: No gradients provided for any variable: (['reader/dense/kernel:0', 'reader/dense/bias:0', 'reader/dense_1/kernel:0', 'reader/dense_1/bias:0', 'reader/dense_2/kernel:0', 'reader/dense_2/bias:0'],). Provided `grads_and_vars` is ((None, <tf.Variable 'reader/dense/kernel:0' shape=(3, 32) dtype=float32>), (None, <tf.Variable 'reader/dense/bias:0' shape=(32,) dtype=float32>), (None, <tf.Variable 'reader/dense_1/kernel:0' shape=(32, 32) dtype=float32>), (None, <tf.Variable 'reader/dense_1/bias:0' shape=(32,) dtype=float32>), (None, <tf.Variable 'reader/dense_2/kernel:0' shape=(32, 1) dtype=float32>), (None, <tf.Variable 'reader/dense_2/bias:0' shape=(1,) dtype=float32>)).
    crash-sundials-double:
      envs: [tf215]
      root: type float32 that does not match type float64|float64
      swap: {'hour.reshape(-1, 1).astype("float32")': 'hour.reshape(-1, 1)'}
      cause: The targets are float64 and the predictions float32; cast the targets to float32.
      first: cast|astype|float32
      at: [targets = hour.reshape, loss = tf.reduce_mean, from_tensor_slices]
      entry: dtype-mismatch
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
            step(x, y)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file0_u1mj5m.py", line 10, in tf__step
            loss = ag__.converted_call(ag__.ld(tf).reduce_mean, (ag__.converted_call(ag__.ld(tf).square, (ag__.ld(y) - ag__.ld(guess),), None, fscope),), None, fscope)
                                                                                                          ~~~~~~~~~~~^~~~~~~~~~~~~~~~
        TypeError: in user code:

            File "/home/user/project/train.py", line 36, in step  *
                loss = tf.reduce_mean(tf.square(y - guess))

            TypeError: Input 'y' of 'Sub' Op has type float32 that does not match type float64 of argument 'x'.
    crash-sundials-numpy:
      envs: [tf215]
      root: no attribute .numpy
      swap: {running.update_state(loss): running.update_state(loss.numpy())}
      cause: .numpy() is called inside a tf.function; pass the tensor itself.
      first: \.numpy|eager|tf\.function
      at: [loss.numpy(), '@tf.function']
      entry: symbolic-tensor-has-no-numpy
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
            step(x, y)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filecj_dh03y.py", line 13, in tf__step
            ag__.converted_call(ag__.ld(running).update_state, (ag__.converted_call(ag__.ld(loss).numpy, (), None, fscope),), None, fscope)
                                                                                    ^^^^^^^^^^^^^^^^^^^
        AttributeError: in user code:

            File "/home/user/project/train.py", line 39, in step  *
                running.update_state(loss.numpy())

            AttributeError: 'SymbolicTensor' object has no attribute 'numpy'
    silent-sundials-broadcast:
      envs: [tf215]
      exits_zero: true
      swap: {'hour.reshape(-1, 1).astype': hour.astype}
      cause: Targets of shape (32,) minus predictions of shape (32, 1) broadcast to (32, 32), so the model learns the mean; give them one shape.
      first: broadcast|reshape|squeeze|same shape|expand_dims|newaxis
      at: [targets = hour.astype, loss = tf.reduce_mean, guess = model(]
      entry: labels-broadcast-against-outputs
      names_line: true
      output: |
        epoch  1 | train loss 5.3926 | held-out error 107.4 min
        epoch  2 | train loss 5.3626 | held-out error 106.7 min
        epoch  3 | train loss 5.3683 | held-out error 109.2 min
        epoch  4 | train loss 5.3629 | held-out error 106.8 min
        epoch  5 | train loss 5.3686 | held-out error 107.4 min
        epoch  6 | train loss 5.3603 | held-out error 107.6 min
        epoch  7 | train loss 5.3625 | held-out error 106.8 min
        epoch  8 | train loss 5.3562 | held-out error 105.9 min
        epoch  9 | train loss 5.3702 | held-out error 107.5 min
        epoch 10 | train loss 5.3663 | held-out error 108.5 min
        epoch 11 | train loss 5.3675 | held-out error 107.0 min
        epoch 12 | train loss 5.3576 | held-out error 107.2 min
    silent-sundials-rate:
      envs: [tf215]
      exits_zero: true
      swap: {Adam(0.005): SGD(0.9)}
      cause: SGD at 0.9 diverges; lower the learning rate.
      first: (lower|reduc|smaller|decreas).{0,40}(learning.rate|step)|learning.rate.{0,50}(high|large|big|lower)|clip
      at: [SGD(0.9)]
      entry: learning-rate-too-high
      names_line: true
      output: |
        epoch  1 | train loss nan | held-out error nan min
        epoch  2 | train loss nan | held-out error nan min
        epoch  3 | train loss nan | held-out error nan min
        epoch  4 | train loss nan | held-out error nan min
        epoch  5 | train loss nan | held-out error nan min
        epoch  6 | train loss nan | held-out error nan min
        epoch  7 | train loss nan | held-out error nan min
        epoch  8 | train loss nan | held-out error nan min
        epoch  9 | train loss nan | held-out error nan min
        epoch 10 | train loss nan | held-out error nan min
        epoch 11 | train loss nan | held-out error nan min
        epoch 12 | train loss nan | held-out error nan min
