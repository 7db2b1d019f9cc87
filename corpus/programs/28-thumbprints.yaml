area: model
recipes:
- script: |
    import keras
    import numpy as np
    import tensorflow as tf
    from keras import layers

    keras.utils.set_random_seed(44)
    LATENT = 4
    r, c = np.mgrid[:12, :12]
    centres = np.random.uniform(3, 8, (960, 2))
    whorls = np.stack([np.cos(np.hypot(r - a, c - b)) for a, b in centres])
    scans = (127.5 * (whorls + 1)).astype("uint8").reshape(-1, 144)
    scans = scans.astype("float32") / 255

    pixels = keras.Input((144,))
    h = layers.Dense(64, activation="relu")(pixels)
    encoder = keras.Model(pixels, [layers.Dense(LATENT)(h), layers.Dense(LATENT)(h)])
    decoder = keras.Sequential([keras.Input((LATENT,)), layers.Dense(64, activation="relu"),
                                layers.Dense(144, activation="sigmoid")])


    class VAE(keras.Model):
        def __init__(self, encoder, decoder, beta):
            super().__init__()
            self.encoder, self.decoder, self.beta = encoder, decoder, beta
            self.total = keras.metrics.Mean(name="loss")
            self.divergence = keras.metrics.Mean(name="kl")

        def train_step(self, batch):
            with tf.GradientTape() as tape:
                mu, log_var = self.encoder(batch)
                z = mu + tf.exp(0.5 * log_var) * tf.random.normal(tf.shape(mu))
                rebuilt = self.decoder(z)
                fit_term = 144 * tf.reduce_mean(keras.losses.binary_crossentropy(batch, rebuilt))
                kl = -0.5 * tf.reduce_mean(tf.reduce_sum(1 + log_var - mu ** 2 - tf.exp(log_var), axis=1))
                loss = fit_term + self.beta * kl
            self.optimizer.apply_gradients(zip(tape.gradient(loss, self.trainable_weights), self.trainable_weights))
            self.total.update_state(loss)
            self.divergence.update_state(kl)
            return {"loss": self.total.result(), "kl": self.divergence.result()}


    vae = VAE(encoder, decoder, beta=1.0)
    vae.compile(optimizer=keras.optimizers.Adam(3e-3))
    vae.fit(scans[:800], epochs=14, batch_size=32, verbose=2)

    unseen = scans[800:]
    codes, _ = encoder.predict(unseen, verbose=0)
    error = np.mean((decoder.predict(codes, verbose=0) - unseen) ** 2)
    print(f"reconstruction MSE {error:.4f}; the average print alone gives {unseen.var(axis=0).mean():.4f}")
  healthy:
    sound-thumbprints-plain:
      envs: [tf222]
      output: |
        Epoch 1/14
        25/25 - 1s - 40ms/step - kl: 0.6192 - loss: 96.9994
        Epoch 2/14
        25/25 - 0s - 3ms/step - kl: 3.2981 - loss: 87.5193
        Epoch 3/14
        25/25 - 0s - 3ms/step - kl: 5.2251 - loss: 78.0528
        Epoch 4/14
        25/25 - 0s - 3ms/step - kl: 5.5696 - loss: 72.5956
        Epoch 5/14
        25/25 - 0s - 3ms/step - kl: 5.5222 - loss: 69.9783
        Epoch 6/14
        25/25 - 0s - 3ms/step - kl: 5.7554 - loss: 68.8632
        Epoch 7/14
        25/25 - 0s - 3ms/step - kl: 5.7225 - loss: 68.2175
        Epoch 8/14
        25/25 - 0s - 6ms/step - kl: 5.6154 - loss: 67.7216
        Epoch 9/14
        25/25 - 0s - 3ms/step - kl: 5.5448 - loss: 67.3521
        Epoch 10/14
        25/25 - 0s - 3ms/step - kl: 5.6966 - loss: 67.2868
        Epoch 11/14
        25/25 - 0s - 3ms/step - kl: 5.5388 - loss: 67.0051
        Epoch 12/14
        25/25 - 0s - 2ms/step - kl: 5.7679 - loss: 67.1114
        Epoch 13/14
        25/25 - 0s - 3ms/step - kl: 5.7456 - loss: 66.9425
        Epoch 14/14
        25/25 - 0s - 2ms/step - kl: 5.7496 - loss: 66.8977
        reconstruction MSE 0.0041; the average print alone gives 0.1071
    sound-thumbprints-squared:
      envs: [tf222]
      swap: {'keras.losses.binary_crossentropy(batch, rebuilt)': tf.square(batch - rebuilt), beta=1.0: beta=0.2}
      output: |
        Epoch 1/14
        25/25 - 1s - 37ms/step - kl: 1.7552 - loss: 15.6468
        Epoch 2/14
        25/25 - 0s - 6ms/step - kl: 7.4973 - loss: 9.0458
        Epoch 3/14
        25/25 - 0s - 4ms/step - kl: 8.4164 - loss: 5.3476
        Epoch 4/14
        25/25 - 0s - 3ms/step - kl: 7.8000 - loss: 3.9220
        Epoch 5/14
        25/25 - 0s - 6ms/step - kl: 7.4490 - loss: 3.2424
        Epoch 6/14
        25/25 - 0s - 3ms/step - kl: 7.3776 - loss: 2.8708
        Epoch 7/14
        25/25 - 0s - 4ms/step - kl: 7.1978 - loss: 2.6715
        Epoch 8/14
        25/25 - 0s - 4ms/step - kl: 7.0442 - loss: 2.5124
        Epoch 9/14
        25/25 - 0s - 3ms/step - kl: 6.7468 - loss: 2.4255
        Epoch 10/14
        25/25 - 0s - 4ms/step - kl: 7.0058 - loss: 2.3871
        Epoch 11/14
        25/25 - 0s - 3ms/step - kl: 6.8759 - loss: 2.4275
        Epoch 12/14
        25/25 - 0s - 6ms/step - kl: 6.9119 - loss: 2.3478
        Epoch 13/14
        25/25 - 0s - 4ms/step - kl: 6.8918 - loss: 2.2632
        Epoch 14/14
        25/25 - 0s - 5ms/step - kl: 6.8316 - loss: 2.2649
        reconstruction MSE 0.0035; the average print alone gives 0.1071
    sound-thumbprints-short:
      envs: [tf222]
      swap: {epochs=14: epochs=5}
      output: |
        === Source Location Trace: ===

        Epoch 1/5
        25/25 - 2s - 65ms/step - kl: 0.6192 - loss: 96.9994
        Epoch 2/5
        25/25 - 0s - 6ms/step - kl: 3.2981 - loss: 87.5193
        Epoch 3/5
        25/25 - 0s - 12ms/step - kl: 5.2251 - loss: 78.0528
        Epoch 4/5
        25/25 - 0s - 6ms/step - kl: 5.5696 - loss: 72.5956
        Epoch 5/5
        25/25 - 0s - 6ms/step - kl: 5.5222 - loss: 69.9783
        reconstruction MSE 0.0104; the average print alone gives 0.1071
    sound-thumbprints-converged:
      envs: [tf222]
      swap: {epochs=14: epochs=40}
      output: |
        === Source Location Trace: ===

        Epoch 1/40
        25/25 - 2s - 64ms/step - kl: 0.6192 - loss: 96.9994
        Epoch 2/40
        25/25 - 0s - 7ms/step - kl: 3.2981 - loss: 87.5193
        Epoch 3/40
        25/25 - 0s - 11ms/step - kl: 5.2251 - loss: 78.0528
        Epoch 4/40
        25/25 - 0s - 12ms/step - kl: 5.5696 - loss: 72.5956
        Epoch 5/40
        25/25 - 0s - 12ms/step - kl: 5.5222 - loss: 69.9783
        Epoch 6/40
        25/25 - 0s - 12ms/step - kl: 5.7554 - loss: 68.8632
        Epoch 7/40
        25/25 - 0s - 12ms/step - kl: 5.7225 - loss: 68.2175
        Epoch 8/40
        25/25 - 0s - 12ms/step - kl: 5.6154 - loss: 67.7216
        Epoch 9/40
        25/25 - 0s - 11ms/step - kl: 5.5448 - loss: 67.3521
        Epoch 10/40
        25/25 - 0s - 7ms/step - kl: 5.6966 - loss: 67.2868
        Epoch 11/40
        25/25 - 0s - 13ms/step - kl: 5.5388 - loss: 67.0051
        Epoch 12/40
        25/25 - 0s - 12ms/step - kl: 5.7679 - loss: 67.1114
        Epoch 13/40
        25/25 - 0s - 12ms/step - kl: 5.7456 - loss: 66.9425
        Epoch 14/40
        25/25 - 0s - 6ms/step - kl: 5.7496 - loss: 66.8977
        Epoch 15/40
        25/25 - 0s - 6ms/step - kl: 5.7004 - loss: 66.6607
        Epoch 16/40
        25/25 - 0s - 12ms/step - kl: 5.5266 - loss: 66.5977
        Epoch 17/40
        25/25 - 0s - 6ms/step - kl: 5.7439 - loss: 66.7001
        Epoch 18/40
        25/25 - 0s - 6ms/step - kl: 5.6331 - loss: 66.2971
        Epoch 19/40
        25/25 - 0s - 12ms/step - kl: 5.6043 - loss: 66.3562
        Epoch 20/40
        25/25 - 0s - 6ms/step - kl: 5.7226 - loss: 66.4230
        Epoch 21/40
        25/25 - 0s - 6ms/step - kl: 5.6723 - loss: 66.2713
        Epoch 22/40
        25/25 - 0s - 12ms/step - kl: 5.6805 - loss: 66.3229
        Epoch 23/40
        25/25 - 0s - 5ms/step - kl: 5.6972 - loss: 66.2798
        Epoch 24/40
        25/25 - 0s - 7ms/step - kl: 5.8241 - loss: 66.2740
        Epoch 25/40
        25/25 - 0s - 12ms/step - kl: 5.7739 - loss: 66.3695
        Epoch 26/40
        25/25 - 0s - 12ms/step - kl: 5.6755 - loss: 66.2080
        Epoch 27/40
        25/25 - 0s - 12ms/step - kl: 5.5923 - loss: 66.0256
        Epoch 28/40
        25/25 - 0s - 7ms/step - kl: 5.6147 - loss: 66.0271
        Epoch 29/40
        25/25 - 0s - 12ms/step - kl: 5.6319 - loss: 66.1302
        Epoch 30/40
        25/25 - 0s - 12ms/step - kl: 5.5123 - loss: 66.0352
        Epoch 31/40
        25/25 - 0s - 6ms/step - kl: 5.8157 - loss: 66.3389
        Epoch 32/40
        25/25 - 0s - 12ms/step - kl: 5.6120 - loss: 65.8478
        Epoch 33/40
        25/25 - 0s - 5ms/step - kl: 5.6242 - loss: 65.9225
        Epoch 34/40
        25/25 - 0s - 5ms/step - kl: 5.6301 - loss: 65.8679
        Epoch 35/40
        25/25 - 0s - 7ms/step - kl: 5.7366 - loss: 66.0667
        Epoch 36/40
        25/25 - 0s - 4ms/step - kl: 5.6676 - loss: 66.0745
        Epoch 37/40
        25/25 - 0s - 5ms/step - kl: 5.6697 - loss: 65.9001
        Epoch 38/40
        25/25 - 0s - 7ms/step - kl: 5.6548 - loss: 65.9179
        Epoch 39/40
        25/25 - 0s - 12ms/step - kl: 5.5935 - loss: 65.9899
        Epoch 40/40
        25/25 - 0s - 6ms/step - kl: 5.6033 - loss: 66.0065
        reconstruction MSE 0.0038; the average print alone gives 0.1071
  mistakes:
    crash-thumbprints-staticshape:
      envs: [tf222]
      root: partially known TensorShape
      swap: {tf.random.normal(tf.shape(mu)): tf.random.normal(mu.shape), batch_size=32: batch_size=64}
      cause: mu.shape has None as batch size in the graph; use tf.shape(mu).
      first: tf\.shape|ops\.shape|dynamic
      at: [mu.shape]
      entry: none-used-as-size
      names_line: true
      output: |
        Epoch 1/14
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            vae.fit(scans[:800], epochs=14, batch_size=64, verbose=2)
            ~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/project/train.py", line 31, in train_step
            z = mu + tf.exp(0.5 * log_var) * tf.random.normal(mu.shape)
                                             ~~~~~~~~~~~~~~~~^^^^^^^^^^
        ValueError: Cannot convert a partially known TensorShape (None, 4) to a Tensor.
    crash-thumbprints-targets:
      envs: [tf222]
      root: expects 1 (named )?input\(s\)
      swap: {'vae.fit(scans[:800],': 'vae.fit(scans[:800], scans[:800],'}
      cause: fit is given x and y but train_step treats the batch as one tensor; pass only the scans or unpack the tuple.
      first: unpack|tuple|only (the )?(x|scans|input)|(remove|drop|without|no).{0,30}(target|\by\b|second)|batch\[0\]
      at: [vae.fit(, def train_step, self.encoder(batch)]
      entry: model-input-count
      names_line: true
      output: |
        Epoch 1/14
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            vae.fit(scans[:800], scans[:800], epochs=14, batch_size=32, verbose=2)
            ~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/project/train.py", line 30, in train_step
            mu, log_var = self.encoder(batch)
                          ~~~~~~~~~~~~^^^^^^^
        ValueError: Layer "functional" expects 1 named input(s) with keys ['input_layer'], but it received 2 input tensors. Pass inputs as a dict, e.g. `layer({'input_layer': ...})`.
    crash-thumbprints-nosuper:
      envs: [tf222]
      root: '''VAE'' object has no attribute'
      swap: {? '        super().__init__()

          ' : ''}
      cause: The subclass never calls super().__init__(); call it first in __init__.
      first: super\(
      at: [def __init__, 'self.encoder, self.decoder, self.beta =']
      entry: subclass-missing-super-init
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 42, in <module>
            vae.compile(optimizer=keras.optimizers.Adam(3e-3))
            ~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 817, in dtype_policy
            return self._dtype_policy
                   ^^^^^^^^^^^^^^^^^^
        AttributeError: 'VAE' object has no attribute '_dtype_policy'. Did you mean: 'dtype_policy'?
    silent-thumbprints-bytes:
      envs: [tf222]
      exits_zero: true
      swap: {scans.astype("float32") / 255: scans.astype("float32")}
      cause: The scans stay in 0..255 against a sigmoid output and cross-entropy; divide them by 255.
      first: 255|scal(e|ing)|normali[sz]|\[0, ?1\]
      at: [scans = scans.astype]
      entry: nan-loss
      output: |
        Epoch 1/14
        25/25 - 2s - 62ms/step - kl: nan - loss: nan
        Epoch 2/14
        25/25 - 1s - 45ms/step - kl: nan - loss: nan
        Epoch 3/14
        25/25 - 0s - 12ms/step - kl: nan - loss: nan
        Epoch 4/14
        25/25 - 0s - 5ms/step - kl: nan - loss: nan
        Epoch 5/14
        25/25 - 0s - 5ms/step - kl: nan - loss: nan
        Epoch 6/14
        25/25 - 0s - 6ms/step - kl: nan - loss: nan
        Epoch 7/14
        25/25 - 0s - 11ms/step - kl: nan - loss: nan
        Epoch 8/14
        25/25 - 0s - 6ms/step - kl: nan - loss: nan
        Epoch 9/14
        25/25 - 0s - 6ms/step - kl: nan - loss: nan
        Epoch 10/14
        25/25 - 0s - 5ms/step - kl: nan - loss: nan
        Epoch 11/14
        25/25 - 0s - 6ms/step - kl: nan - loss: nan
        Epoch 12/14
        25/25 - 0s - 6ms/step - kl: nan - loss: nan
        Epoch 13/14
        25/25 - 0s - 6ms/step - kl: nan - loss: nan
        Epoch 14/14
        25/25 - 0s - 4ms/step - kl: nan - loss: nan
        reconstruction MSE nan; the average print alone gives 6962.2524
    silent-thumbprints-collapse:
      envs: [tf222]
      exits_zero: true
      swap: {fit_term = 144 * tf.reduce_mean(: fit_term = tf.reduce_mean(}
      cause: The reconstruction term is averaged over pixels while the KL term is summed, so the posterior collapses; sum it over pixels or lower beta.
      first: \bkl\b|beta|collapse|\b144\b|sum.{0,40}pixel|reconstruction.{0,40}(weight|scale|sum)
      at: [fit_term = tf, loss = fit_term, beta=1.0]
      entry: latent-code-ignored
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/14
        25/25 - 1s - 52ms/step - kl: 0.1077 - loss: 0.7869
        Epoch 2/14
        25/25 - 0s - 3ms/step - kl: 0.0095 - loss: 0.6747
        Epoch 3/14
        25/25 - 0s - 7ms/step - kl: 0.0041 - loss: 0.6687
        Epoch 4/14
        25/25 - 0s - 5ms/step - kl: 0.0024 - loss: 0.6660
        Epoch 5/14
        25/25 - 0s - 5ms/step - kl: 0.0018 - loss: 0.6655
        Epoch 6/14
        25/25 - 0s - 5ms/step - kl: 0.0014 - loss: 0.6648
        Epoch 7/14
        25/25 - 0s - 5ms/step - kl: 0.0012 - loss: 0.6642
        Epoch 8/14
        25/25 - 0s - 5ms/step - kl: 9.8906e-04 - loss: 0.6632
        Epoch 9/14
        25/25 - 0s - 5ms/step - kl: 9.0449e-04 - loss: 0.6633
        Epoch 10/14
        25/25 - 0s - 5ms/step - kl: 8.0749e-04 - loss: 0.6633
        Epoch 11/14
        25/25 - 0s - 6ms/step - kl: 7.0207e-04 - loss: 0.6635
        Epoch 12/14
        25/25 - 0s - 5ms/step - kl: 5.8613e-04 - loss: 0.6630
        Epoch 13/14
        25/25 - 0s - 5ms/step - kl: 5.4077e-04 - loss: 0.6625
        Epoch 14/14
        25/25 - 0s - 5ms/step - kl: 5.2113e-04 - loss: 0.6627
        reconstruction MSE 0.1074; the average print alone gives 0.1071
