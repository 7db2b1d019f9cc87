area: model
recipes:
- script: |
    import keras
    import numpy as np
    import tensorflow as tf

    keras.utils.set_random_seed(27)
    rng = np.random.default_rng(27)
    mix = rng.normal(size=(1280, 6)).astype("float32")
    hardness = 2 * mix[:, 0] - mix[:, 1] + mix[:, 2] * mix[:, 3] + rng.normal(0, 0.1, 1280)
    hardness = hardness.astype("float32").reshape(-1, 1)
    batches = tf.data.Dataset.from_tensor_slices((mix[:1024], hardness[:1024])).shuffle(1024).batch(64)


    class HardnessNet(keras.Model):
        def __init__(self, width):
            super().__init__()
            self.hidden = [keras.layers.Dense(width, activation="relu") for _ in range(2)]
            self.head = keras.layers.Dense(1)

        def call(self, x):
            for layer in self.hidden:
                x = layer(x)
            return self.head(x)


    net = HardnessNet(48)
    optimizer = keras.optimizers.Adam(learning_rate=5e-3)
    running = keras.metrics.Mean()


    @tf.function
    def train_step(x, y):
        with tf.GradientTape() as tape:
            estimate = net(x, training=True)
            loss = tf.reduce_mean(tf.square(y - estimate))
        grads = tape.gradient(loss, net.trainable_variables)
        optimizer.apply_gradients(zip(grads, net.trainable_variables))
        return loss


    for epoch in range(1, 13):
        running.reset_state()
        for x, y in batches:
            running.update_state(train_step(x, y))
        print(f"epoch {epoch:2d} | train loss {float(running.result()):.4f}")

    residual = net(mix[1024:]).numpy().ravel() - hardness[1024:].ravel()
    print(f"held-out R2: {1 - np.mean(residual ** 2) / hardness[1024:].var():.3f}")
  healthy:
    sound-alloys-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        epoch  1 | train loss 3.2257
        epoch  2 | train loss 0.8051
        epoch  3 | train loss 0.2839
        epoch  4 | train loss 0.1657
        epoch  5 | train loss 0.1325
        epoch  6 | train loss 0.1092
        epoch  7 | train loss 0.1097
        epoch  8 | train loss 0.0969
        epoch  9 | train loss 0.0931
        epoch 10 | train loss 0.0865
        epoch 11 | train loss 0.0876
        epoch 12 | train loss 0.0817
        held-out R2: 0.985
    sound-alloys-sgd:
      envs: [tf222]
      swap: {Adam(learning_rate=5e-3): 'SGD(learning_rate=0.02, momentum=0.9)'}
      output: |
        === Source Location Trace: ===

        epoch  1 | train loss 2.9539
        epoch  2 | train loss 0.4643
        epoch  3 | train loss 0.2411
        epoch  4 | train loss 0.1358
        epoch  5 | train loss 0.1210
        epoch  6 | train loss 0.1057
        epoch  7 | train loss 0.1003
        epoch  8 | train loss 0.0859
        epoch  9 | train loss 0.0761
        epoch 10 | train loss 0.0612
        epoch 11 | train loss 0.0597
        epoch 12 | train loss 0.0743
        held-out R2: 0.985
    sound-alloys-eager:
      envs: [tf222]
      swap: {? '@tf.function

          ' : '', 'range(1, 13)': 'range(1, 5)'}
      output: |
        epoch  1 | train loss 3.2257
        epoch  2 | train loss 0.8051
        epoch  3 | train loss 0.2839
        epoch  4 | train loss 0.1657
        held-out R2: 0.981
    sound-alloys-floor:
      envs: [tf222]
      swap: {'rng.normal(0, 0.1, 1280)': 'rng.normal(0, 1.2, 1280)', 'range(1, 13)': 'range(1, 25)'}
      output: |
        === Source Location Trace: ===

        epoch  1 | train loss 4.9521
        epoch  2 | train loss 2.2064
        epoch  3 | train loss 1.6521
        epoch  4 | train loss 1.5595
        epoch  5 | train loss 1.4831
        epoch  6 | train loss 1.4227
        epoch  7 | train loss 1.3855
        epoch  8 | train loss 1.3628
        epoch  9 | train loss 1.3728
        epoch 10 | train loss 1.3780
        epoch 11 | train loss 1.3759
        epoch 12 | train loss 1.3104
        epoch 13 | train loss 1.3151
        epoch 14 | train loss 1.2572
        epoch 15 | train loss 1.2631
        epoch 16 | train loss 1.2659
        epoch 17 | train loss 1.2613
        epoch 18 | train loss 1.2827
        epoch 19 | train loss 1.2334
        epoch 20 | train loss 1.1878
        epoch 21 | train loss 1.1753
        epoch 22 | train loss 1.1941
        epoch 23 | train loss 1.1659
        epoch 24 | train loss 1.1466
        held-out R2: 0.786
  mistakes:
    crash-alloys-resetstates:
      envs: [tf222]
      root: no attribute 'reset_states'
      swap: {reset_state(): reset_states()}
      cause: Keras 3 metrics have reset_state, not reset_states.
      first: reset_state\b
      at: [running.reset_states()]
      entry: reset-states-renamed
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            running.reset_states()
            ^^^^^^^^^^^^^^^^^^^^
        AttributeError: 'Mean' object has no attribute 'reset_states'. Did you mean: 'reset_state'?
    crash-alloys-outside:
      envs: [tf222]
      root: No gradients provided
      swap: {'        loss = tf.reduce_mean': '    loss = tf.reduce_mean'}
      cause: The loss is computed after the GradientTape block has ended; indent it into the block.
      first: (inside|within|into|outside|under|after).{0,40}(tape|with block)
      at: [loss = tf.reduce_mean]
      entry: no-gradients
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 43, in <module>
            running.update_state(train_step(x, y))
                                 ~~~~~~~~~~^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/util/traceback_utils.py", line 167, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filei4zlb554.py", line 14, in tf__train_step
            ag__.converted_call(ag__.ld(optimizer).apply_gradients, (ag__.converted_call(ag__.ld(zip), (ag__.ld(grads), ag__.ld(net).trainable_variables), None, fscope),), None, fscope)
            ~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 472, in apply_gradients
            self.apply(grads, trainable_variables)
            ~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 517, in apply
            grads, trainable_variables = self._filter_empty_gradients(
                                         ~~~~~~~~~~~~~~~~~~~~~~~~~~~~^
                grads, trainable_variables
                ^^^^^^^^^^^^^^^^^^^^^^^^^^
            )
            ^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 865, in _filter_empty_gradients
            raise ValueError("No gradients provided for any variable.")
        ValueError: in user code:

            File "/home/user/project/train.py", line 36, in train_step  *
                optimizer.apply_gradients(zip(grads, net.trainable_variables))
            File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 472, in apply_gradients  **
                self.apply(grads, trainable_variables)
            File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 517, in apply
                grads, trainable_variables = self._filter_empty_gradients(
            File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 865, in _filter_empty_gradients
                raise ValueError("No gradients provided for any variable.")

            ValueError: No gradients provided for any variable.
    crash-alloys-numpy:
      envs: [tf222]
      root: no attribute 'numpy'
      swap: {? '    return loss

          ' : '    return loss.numpy()

          '}
      cause: .numpy() is called on a symbolic tensor inside tf.function; return the tensor.
      first: \.numpy|eager
      at: [return loss.numpy(), '@tf.function']
      entry: symbolic-tensor-has-no-numpy
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 43, in <module>
            running.update_state(train_step(x, y))
                                 ~~~~~~~~~~^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/util/traceback_utils.py", line 167, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_fileqpto0kud.py", line 20, in tf__train_step
            raise
        AttributeError: in user code:

            File "/home/user/project/train.py", line 37, in train_step  *
                return loss.numpy()

            AttributeError: 'SymbolicTensor' object has no attribute 'numpy'
    silent-alloys-broadcast:
      envs: [tf222]
      exits_zero: true
      swap: {'.astype("float32").reshape(-1, 1)': .astype("float32")}
      cause: Targets of shape (64,) minus estimates of shape (64, 1) broadcast to (64, 64), so the net learns the mean; give both the same shape.
      first: broadcast|reshape|squeeze|expand_dims|same shape
      at: [hardness = hardness.astype, loss = tf.reduce_mean, estimate = net(x, return self.head(x)]
      entry: labels-broadcast-against-outputs
      names_line: true
      output: |
        === Source Location Trace: ===

        epoch  1 | train loss 6.7093
        epoch  2 | train loss 6.6488
        epoch  3 | train loss 6.6791
        epoch  4 | train loss 6.6626
        epoch  5 | train loss 6.6474
        epoch  6 | train loss 6.6431
        epoch  7 | train loss 6.6477
        epoch  8 | train loss 6.6692
        epoch  9 | train loss 6.6751
        epoch 10 | train loss 6.6386
        epoch 11 | train loss 6.6430
        epoch 12 | train loss 6.6448
        held-out R2: 0.018
    silent-alloys-noapply:
      envs: [tf222]
      exits_zero: true
      swap: {? '    optimizer.apply_gradients(zip(grads, net.trainable_variables))

          ' : ''}
      cause: The gradients are computed but never applied; call optimizer.apply_gradients.
      first: apply_gradients|optimizer\.apply|never applied
      at: [grads = tape.gradient, return loss]
      entry: gradients-never-applied
      names_line: true
      output: |
        epoch  1 | train loss 6.5563
        epoch  2 | train loss 6.5563
        epoch  3 | train loss 6.5563
        epoch  4 | train loss 6.5563
        epoch  5 | train loss 6.5563
        epoch  6 | train loss 6.5563
        epoch  7 | train loss 6.5563
        epoch  8 | train loss 6.5563
        epoch  9 | train loss 6.5563
        epoch 10 | train loss 6.5563
        epoch 11 | train loss 6.5563
        epoch 12 | train loss 6.5563
        held-out R2: 0.014
