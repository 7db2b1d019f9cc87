area: model
recipes:
- script: |
    """Sort firings into intact and cracked from the kiln's temperature log."""
    import numpy as np
    import tensorflow as tf
    import keras

    keras.utils.set_random_seed(23)
    rng = np.random.default_rng(23)


    def firings(n):
        cracked = (rng.random(n) < 0.5).astype("float32")
        logs = rng.normal(0, 0.5, (n, 16, 2))
        for log, bad in zip(logs, cracked):
            if bad:
                log[rng.integers(4, 12):, 0] -= 1.0
        return logs.astype("float32"), cracked[:, None]


    def make_net():
        return keras.Sequential([
            keras.Input((16, 2)),
            keras.layers.Conv1D(12, 3, activation="relu"),
            keras.layers.GlobalAveragePooling1D(),
            keras.layers.Dense(1, activation="sigmoid"),
        ])


    def log_loss(y, p):
        p = tf.clip_by_value(p, 1e-6, 1 - 1e-6)
        return -tf.reduce_mean(y * tf.math.log(p) + (1 - y) * tf.math.log(1 - p))


    def train(net, data, epochs):
        optimizer = keras.optimizers.Adam(0.01)
        accuracy = keras.metrics.BinaryAccuracy()

        @tf.function
        def step(x, y):
            with tf.GradientTape() as tape:
                p = net(x, training=True)
                loss = log_loss(y, p)
            optimizer.apply_gradients(zip(tape.gradient(loss, net.trainable_weights), net.trainable_weights))
            accuracy.update_state(y, p)
            return loss

        for epoch in range(epochs):
            losses = [float(step(x, y)) for x, y in data]
            print(f"Epoch {epoch + 1}: loss = {np.mean(losses):.4f}, accuracy = {float(accuracy.result()):.3f}")
            accuracy.reset_state()


    net = make_net()
    train(net, tf.data.Dataset.from_tensor_slices(firings(640)).shuffle(640).batch(32), epochs=8)

    logs, cracked = firings(200)
    verdict = net(logs).numpy() > 0.5
    print(f"Held-out accuracy = {np.mean(verdict == cracked):.3f}")
  healthy:
    sound-kilns-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        Epoch 1: loss = 0.6535, accuracy = 0.598
        Epoch 2: loss = 0.4408, accuracy = 0.895
        Epoch 3: loss = 0.2657, accuracy = 0.956
        Epoch 4: loss = 0.1744, accuracy = 0.955
        Epoch 5: loss = 0.1330, accuracy = 0.956
        Epoch 6: loss = 0.1136, accuracy = 0.966
        Epoch 7: loss = 0.0995, accuracy = 0.967
        Epoch 8: loss = 0.0901, accuracy = 0.977
        Held-out accuracy = 0.990
    sound-kilns-summed:
      envs: [tf222]
      swap: {-tf.reduce_mean(: -tf.reduce_sum(, epochs=8: epochs=4}
      output: |
        Epoch 1: loss = 20.9132, accuracy = 0.598
        Epoch 2: loss = 14.1042, accuracy = 0.895
        Epoch 3: loss = 8.5031, accuracy = 0.956
        Epoch 4: loss = 5.5808, accuracy = 0.955
        Held-out accuracy = 0.960
    sound-kilns-builtin:
      envs: [tf222]
      swap: {'loss = log_loss(y, p)': 'loss = keras.losses.BinaryCrossentropy(label_smoothing=0.2)(y, p)', Adam(0.01): 'SGD(0.2, momentum=0.9)'}
      output: |
        Epoch 1: loss = 0.6002, accuracy = 0.720
        Epoch 2: loss = 0.4101, accuracy = 0.945
        Epoch 3: loss = 0.3991, accuracy = 0.953
        Epoch 4: loss = 0.3928, accuracy = 0.959
        Epoch 5: loss = 0.3907, accuracy = 0.961
        Epoch 6: loss = 0.3904, accuracy = 0.966
        Epoch 7: loss = 0.3891, accuracy = 0.964
        Epoch 8: loss = 0.3881, accuracy = 0.961
        Held-out accuracy = 0.965
    sound-kilns-noisy:
      envs: [tf222]
      swap: {'rng.normal(0, 0.5,': 'rng.normal(0, 1.4,', epochs=8: epochs=14}
      output: |
        === Source Location Trace: ===

        Epoch 1: loss = 0.6727, accuracy = 0.583
        Epoch 2: loss = 0.5521, accuracy = 0.744
        Epoch 3: loss = 0.5018, accuracy = 0.761
        Epoch 4: loss = 0.4877, accuracy = 0.773
        Epoch 5: loss = 0.4796, accuracy = 0.777
        Epoch 6: loss = 0.4775, accuracy = 0.780
        Epoch 7: loss = 0.4726, accuracy = 0.772
        Epoch 8: loss = 0.4668, accuracy = 0.784
        Epoch 9: loss = 0.4643, accuracy = 0.786
        Epoch 10: loss = 0.4647, accuracy = 0.784
        Epoch 11: loss = 0.4609, accuracy = 0.789
        Epoch 12: loss = 0.4598, accuracy = 0.795
        Epoch 13: loss = 0.4578, accuracy = 0.783
        Epoch 14: loss = 0.4589, accuracy = 0.783
        Held-out accuracy = 0.800
  mistakes:
    crash-kilns-states:
      envs: [tf222]
      root: no attribute .reset_states
      swap: {accuracy.reset_state(): accuracy.reset_states()}
      cause: The method is reset_state in Keras 3.
      first: reset_state\b
      at: [accuracy.reset_states()]
      entry: reset-states-renamed
      names_line: true
      output: |
        Epoch 1: loss = 0.6535, accuracy = 0.598
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 53, in <module>
            train(net, tf.data.Dataset.from_tensor_slices(firings(640)).shuffle(640).batch(32), epochs=8)
            ~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/project/train.py", line 49, in train
            accuracy.reset_states()
            ^^^^^^^^^^^^^^^^^^^^^
        AttributeError: 'BinaryAccuracy' object has no attribute 'reset_states'. Did you mean: 'reset_state'?
    crash-kilns-dtype:
      envs: [tf222]
      root: does not match type|expected to be a
      swap: {(rng.random(n) < 0.5).astype("float32"): 'rng.integers(0, 2, n)'}
      cause: The integer labels are multiplied with float32 logs in the custom loss; cast them to float32.
      first: cast|astype|float32
      at: [cracked = rng.integers(, return -tf.reduce_mean(, return logs.astype(, 'loss = log_loss(y, p)', p = tf.clip_by_value(]
      entry: dtype-mismatch
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 53, in <module>
            train(net, tf.data.Dataset.from_tensor_slices(firings(640)).shuffle(640).batch(32), epochs=8)
            ~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/project/train.py", line 47, in train
            losses = [float(step(x, y)) for x, y in data]
                            ~~~~^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/util/traceback_utils.py", line 167, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filerw9_1hb4.py", line 15, in tf__step
            loss = ag__.converted_call(ag__.ld(log_loss), (ag__.ld(y), ag__.ld(p)), None, fscope)
          File "/home/user/__autograph_generated_filewx_kjsov.py", line 16, in tf__log_loss
            raise
        TypeError: in user code:

            File "/home/user/project/train.py", line 41, in step  *
                loss = log_loss(y, p)
            File "/home/user/project/train.py", line 30, in log_loss  *
                return -tf.reduce_mean(y * tf.math.log(p) + (1 - y) * tf.math.log(1 - p))

            TypeError: Input 'y' of 'Mul' Op has type float32 that does not match type int64 of argument 'x'.
    crash-kilns-rounded:
      envs: [tf222]
      root: No gradients provided
      swap: {'loss = log_loss(y, p)': 'loss = log_loss(y, tf.cast(p > 0.5, tf.float32))'}
      cause: Thresholding the prediction inside the loss cuts the gradient; give the loss the probabilities.
      first: differentiable|threshold|cast|comparison|probabilit|> ?0\.5
      at: ['loss = log_loss(y, tf.cast(']
      entry: no-gradients
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 53, in <module>
            train(net, tf.data.Dataset.from_tensor_slices(firings(640)).shuffle(640).batch(32), epochs=8)
            ~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/project/train.py", line 47, in train
            losses = [float(step(x, y)) for x, y in data]
                            ~~~~^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/util/traceback_utils.py", line 167, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_fileejccb0q3.py", line 16, in tf__step
            ag__.converted_call(ag__.ld(optimizer).apply_gradients, (ag__.converted_call(ag__.ld(zip), (ag__.converted_call(ag__.ld(tape).gradient, (ag__.ld(loss), ag__.ld(net).trainable_weights), None, fscope), ag__.ld(net).trainable_weights), None, fscope),), None, fscope)
            ~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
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

            File "/home/user/project/train.py", line 42, in step  *
                optimizer.apply_gradients(zip(tape.gradient(loss, net.trainable_weights), net.trainable_weights))
            File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 472, in apply_gradients  **
                self.apply(grads, trainable_variables)
            File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 517, in apply
                grads, trainable_variables = self._filter_empty_gradients(
            File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 865, in _filter_empty_gradients
                raise ValueError("No gradients provided for any variable.")

            ValueError: No gradients provided for any variable.
    silent-kilns-sign:
      envs: [tf222]
      exits_zero: true
      swap: {-tf.reduce_mean(: tf.reduce_mean(}
      cause: The log-likelihood is minimised because the minus sign is missing; negate it.
      first: \bsign\b|minus|negat(e|ion)|-tf\.reduce|maximi[sz]|negative log
      at: [return tf.reduce_mean(, 'loss = log_loss(y, p)']
      entry: loss-term-has-wrong-sign
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1: loss = -0.8895, accuracy = 0.213
        Epoch 2: loss = -1.5246, accuracy = 0.300
        Epoch 3: loss = -3.1529, accuracy = 0.411
        Epoch 4: loss = -5.6955, accuracy = 0.503
        Epoch 5: loss = -6.5684, accuracy = 0.514
        Epoch 6: loss = -6.6682, accuracy = 0.514
        Epoch 7: loss = -6.6949, accuracy = 0.514
        Epoch 8: loss = -6.7001, accuracy = 0.514
        Held-out accuracy = 0.470
    silent-kilns-broadcast:
      envs: [tf222]
      exits_zero: true
      swap: {'cracked[:, None]': cracked}
      cause: Labels of shape (batch,) broadcast against (batch, 1) predictions in the loss; give them the same shape.
      first: broadcast|reshape|squeeze|expand_dims|same shape|\[:, ?None\]|newaxis
      at: [return logs.astype(, return -tf.reduce_mean(, 'loss = log_loss(y, p)', 'p = net(x, training=True)', p = tf.clip_by_value(]
      entry: labels-broadcast-against-outputs
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1: loss = 0.6955, accuracy = 0.287
        Epoch 2: loss = 0.6932, accuracy = 0.591
        Epoch 3: loss = 0.6946, accuracy = 0.602
        Epoch 4: loss = 0.6933, accuracy = 0.534
        Epoch 5: loss = 0.6932, accuracy = 0.648
        Epoch 6: loss = 0.6933, accuracy = 0.883
        Epoch 7: loss = 0.6934, accuracy = 0.659
        Epoch 8: loss = 0.6931, accuracy = 0.691
        Held-out accuracy = 0.486
