area: training
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    import keras

    keras.utils.set_random_seed(40)
    BATCH, EPOCHS = 50, 12

    orbit = np.random.normal(size=(1200, 5)).astype("float32")
    brightness = 2 * orbit[:, 0] - orbit[:, 1] + np.tanh(orbit[:, 2] * orbit[:, 3])
    brightness = (brightness + np.random.normal(0, 0.1, 1200)).astype("float32")
    train_ds = tf.data.Dataset.from_tensor_slices((orbit[:1000], brightness[:1000]))
    train_ds = train_ds.shuffle(1000).batch(BATCH)
    x_val, y_val = orbit[1000:], brightness[1000:]


    class Magnitude(keras.Model):
        def __init__(self, width):
            super().__init__()
            self.hidden = [keras.layers.Dense(width, activation="gelu") for _ in range(2)]
            self.head = keras.layers.Dense(1)

        def call(self, x):
            for layer in self.hidden:
                x = layer(x)
            return self.head(x)


    model = Magnitude(32)
    optimizer = keras.optimizers.SGD(learning_rate=0.02, momentum=0.9)
    running = keras.metrics.Mean()


    @tf.function
    def train_step(x, y):
        with tf.GradientTape() as tape:
            pred = tf.squeeze(model(x, training=True), axis=-1)
            loss = tf.reduce_mean(tf.square(pred - y))
        grads = tape.gradient(loss, model.trainable_variables)
        optimizer.apply_gradients(zip(grads, model.trainable_variables))
        running.update_state(loss)


    for epoch in range(1, EPOCHS + 1):
        running.reset_state()
        for x, y in train_ds:
            train_step(x, y)
        residual = model(x_val).numpy()[:, 0] - y_val
        r2 = 1 - np.mean(residual ** 2) / y_val.var()
        print(f"epoch {epoch:2d} | train loss {float(running.result()):.4f} | val R2 {r2:.3f}")
  healthy:
    sound-comets-plain:
      envs: [tf222]
      output: |
        epoch  1 | train loss 1.9248 | val R2 0.881
        epoch  2 | train loss 0.2693 | val R2 0.976
        epoch  3 | train loss 0.1017 | val R2 0.984
        epoch  4 | train loss 0.0680 | val R2 0.987
        epoch  5 | train loss 0.0577 | val R2 0.989
        epoch  6 | train loss 0.0557 | val R2 0.988
        epoch  7 | train loss 0.0567 | val R2 0.988
        epoch  8 | train loss 0.0491 | val R2 0.990
        epoch  9 | train loss 0.0480 | val R2 0.989
        epoch 10 | train loss 0.0436 | val R2 0.992
        epoch 11 | train loss 0.0386 | val R2 0.992
        epoch 12 | train loss 0.0375 | val R2 0.993
    sound-comets-eager:
      envs: [tf222]
      swap: {? '@tf.function

          ' : '', '50, 12': '50, 4'}
      output: |
        epoch  1 | train loss 1.9248 | val R2 0.881
        epoch  2 | train loss 0.2693 | val R2 0.976
        epoch  3 | train loss 0.1017 | val R2 0.984
        epoch  4 | train loss 0.0680 | val R2 0.987
    sound-comets-absolute:
      envs: [tf222]
      swap: {tf.square(pred - y): tf.abs(pred - y), '50, 12': '50, 40'}
      output: |
        epoch  1 | train loss 1.4977 | val R2 0.730
        epoch  2 | train loss 0.6035 | val R2 0.957
        epoch  3 | train loss 0.2668 | val R2 0.985
        epoch  4 | train loss 0.1882 | val R2 0.989
        epoch  5 | train loss 0.1883 | val R2 0.985
        epoch  6 | train loss 0.1756 | val R2 0.990
        epoch  7 | train loss 0.1758 | val R2 0.989
        epoch  8 | train loss 0.1821 | val R2 0.990
        epoch  9 | train loss 0.1748 | val R2 0.985
        epoch 10 | train loss 0.1834 | val R2 0.987
        epoch 11 | train loss 0.1467 | val R2 0.993
        epoch 12 | train loss 0.1424 | val R2 0.991
        epoch 13 | train loss 0.1440 | val R2 0.992
        epoch 14 | train loss 0.1474 | val R2 0.992
        epoch 15 | train loss 0.1482 | val R2 0.990
        epoch 16 | train loss 0.1456 | val R2 0.991
        epoch 17 | train loss 0.1328 | val R2 0.994
        epoch 18 | train loss 0.1411 | val R2 0.991
        epoch 19 | train loss 0.1427 | val R2 0.993
        epoch 20 | train loss 0.1250 | val R2 0.993
        epoch 21 | train loss 0.1253 | val R2 0.994
        epoch 22 | train loss 0.1220 | val R2 0.994
        epoch 23 | train loss 0.1352 | val R2 0.994
        epoch 24 | train loss 0.1269 | val R2 0.993
        epoch 25 | train loss 0.1439 | val R2 0.993
        epoch 26 | train loss 0.1285 | val R2 0.992
        epoch 27 | train loss 0.1467 | val R2 0.995
        epoch 28 | train loss 0.1209 | val R2 0.994
        epoch 29 | train loss 0.1171 | val R2 0.994
        epoch 30 | train loss 0.1257 | val R2 0.993
        epoch 31 | train loss 0.1168 | val R2 0.993
        epoch 32 | train loss 0.1199 | val R2 0.995
        epoch 33 | train loss 0.1167 | val R2 0.994
        epoch 34 | train loss 0.1365 | val R2 0.993
        epoch 35 | train loss 0.1312 | val R2 0.993
        epoch 36 | train loss 0.1425 | val R2 0.993
        epoch 37 | train loss 0.1134 | val R2 0.995
        epoch 38 | train loss 0.1187 | val R2 0.995
        epoch 39 | train loss 0.1231 | val R2 0.994
        epoch 40 | train loss 0.1247 | val R2 0.993
    sound-comets-noisy:
      envs: [tf222]
      swap: {'normal(0, 0.1, 1200)': 'normal(0, 1.3, 1200)'}
      output: |
        === Source Location Trace: ===

        epoch  1 | train loss 3.5766 | val R2 0.669
        epoch  2 | train loss 1.9082 | val R2 0.732
        epoch  3 | train loss 1.8506 | val R2 0.706
        epoch  4 | train loss 1.9072 | val R2 0.627
        epoch  5 | train loss 1.9324 | val R2 0.737
        epoch  6 | train loss 1.8325 | val R2 0.723
        epoch  7 | train loss 1.7653 | val R2 0.725
        epoch  8 | train loss 1.6868 | val R2 0.733
        epoch  9 | train loss 1.7004 | val R2 0.719
        epoch 10 | train loss 1.6912 | val R2 0.733
        epoch 11 | train loss 1.6933 | val R2 0.722
        epoch 12 | train loss 1.6821 | val R2 0.722
  mistakes:
    crash-comets-tape:
      envs: [tf222]
      root: No gradients provided
      swap: {'        loss = tf.reduce_mean': '    loss = tf.reduce_mean'}
      cause: The loss is computed after the GradientTape block ends; indent it into the block.
      first: (inside|within|into|outside|under).{0,50}(tape|with)|indent
      at: [loss = tf.reduce_mean]
      entry: no-gradients
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            train_step(x, y)
            ~~~~~~~~~~^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/util/traceback_utils.py", line 167, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file9zzra6y4.py", line 12, in tf__train_step
            ag__.converted_call(ag__.ld(optimizer).apply_gradients, (ag__.converted_call(ag__.ld(zip), (ag__.ld(grads), ag__.ld(model).trainable_variables), None, fscope),), None, fscope)
            ~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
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

            File "/home/user/project/train.py", line 39, in train_step  *
                optimizer.apply_gradients(zip(grads, model.trainable_variables))
            File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 472, in apply_gradients  **
                self.apply(grads, trainable_variables)
            File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 517, in apply
                grads, trainable_variables = self._filter_empty_gradients(
            File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 865, in _filter_empty_gradients
                raise ValueError("No gradients provided for any variable.")

            ValueError: No gradients provided for any variable.
    crash-comets-states:
      envs: [tf222]
      root: has no attribute .reset_states
      swap: {reset_state(): reset_states()}
      cause: Keras 3 metrics have reset_state, not reset_states.
      first: reset_state\b
      at: [running.reset_states()]
      entry: reset-states-renamed
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            running.reset_states()
            ^^^^^^^^^^^^^^^^^^^^
        AttributeError: 'Mean' object has no attribute 'reset_states'. Did you mean: 'reset_state'?
    crash-comets-double:
      envs: [tf222]
      root: float64|double
      swap: {'(brightness + np.random.normal(0, 0.1, 1200)).astype("float32")': 'brightness + np.random.normal(0, 0.1, 1200)'}
      cause: The targets are float64 and the predictions float32; cast the targets.
      first: cast|astype|float32
      at: [brightness = brightness + np, loss = tf.reduce_mean, from_tensor_slices]
      entry: dtype-mismatch
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            train_step(x, y)
            ~~~~~~~~~~^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/util/traceback_utils.py", line 167, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filej55vw1k2.py", line 10, in tf__train_step
            loss = ag__.converted_call(ag__.ld(tf).reduce_mean, (ag__.converted_call(ag__.ld(tf).square, (ag__.ld(pred) - ag__.ld(y),), None, fscope),), None, fscope)
                                                                                                          ~~~~~~~~~~~~~~^~~~~~~~~~~~
        TypeError: in user code:

            File "/home/user/project/train.py", line 37, in train_step  *
                loss = tf.reduce_mean(tf.square(pred - y))

            TypeError: Input 'y' of 'Sub' Op has type float64 that does not match type float32 of argument 'x'.
    silent-comets-broadcast:
      envs: [tf222]
      exits_zero: true
      swap: {'tf.squeeze(model(x, training=True), axis=-1)': 'model(x, training=True)'}
      cause: (batch, 1) predictions minus (batch,) targets broadcast to a square, so the model learns the mean; squeeze the predictions.
      first: broadcast|squeeze|reshape|same shape|expand_dims
      at: [pred = model(x, loss = tf.reduce_mean, from_tensor_slices, brightness = (brightness]
      entry: labels-broadcast-against-outputs
      names_line: true
      output: |
        === Source Location Trace: ===

        epoch  1 | train loss 4.9338 | val R2 -0.015
        epoch  2 | train loss 4.9568 | val R2 0.038
        epoch  3 | train loss 4.9442 | val R2 0.044
        epoch  4 | train loss 4.9241 | val R2 0.034
        epoch  5 | train loss 4.9070 | val R2 0.018
        epoch  6 | train loss 4.9095 | val R2 0.021
        epoch  7 | train loss 4.9211 | val R2 0.023
        epoch  8 | train loss 4.9562 | val R2 0.027
        epoch  9 | train loss 4.9608 | val R2 0.049
        epoch 10 | train loss 4.9226 | val R2 0.047
        epoch 11 | train loss 4.9088 | val R2 0.034
        epoch 12 | train loss 4.9083 | val R2 0.026
    silent-comets-rate:
      envs: [tf222]
      exits_zero: true
      swap: {learning_rate=0.02: learning_rate=0.5}
      cause: SGD with a rate of 0.5 and momentum diverges; lower the learning rate.
      first: (lower|reduc|smaller|decreas).{0,40}(learning.rate|\blr\b)|learning.rate.{0,50}(high|large|big)|clip
      at: [learning_rate=0.5]
      entry: learning-rate-too-high
      names_line: true
      output: |
        === Source Location Trace: ===

        epoch  1 | train loss nan | val R2 nan
        epoch  2 | train loss nan | val R2 nan
        epoch  3 | train loss nan | val R2 nan
        epoch  4 | train loss nan | val R2 nan
        epoch  5 | train loss nan | val R2 nan
        epoch  6 | train loss nan | val R2 nan
        epoch  7 | train loss nan | val R2 nan
        epoch  8 | train loss nan | val R2 nan
        epoch  9 | train loss nan | val R2 nan
        epoch 10 | train loss nan | val R2 nan
        epoch 11 | train loss nan | val R2 nan
        epoch 12 | train loss nan | val R2 nan
