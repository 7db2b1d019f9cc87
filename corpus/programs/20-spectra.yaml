area: model
recipes:
- script: |
    import keras
    import numpy as np
    import tensorflow as tf

    keras.utils.set_random_seed(27)
    BINS, LATENT = 40, 2
    centre = np.random.uniform(8, 32, (1024, 1))
    spectra = np.exp(-((np.arange(BINS) - centre) / 4) ** 2).astype("float32")


    class VAE(keras.Model):
        def __init__(self, beta=0.05):
            super().__init__()
            self.beta = beta
            self.encoder = keras.Sequential([
                keras.Input((BINS,)), keras.layers.Dense(48, "relu"), keras.layers.Dense(2 * LATENT)])
            self.decoder = keras.Sequential([
                keras.Input((LATENT,)), keras.layers.Dense(48, "relu"), keras.layers.Dense(BINS, "sigmoid")])
            self.trackers = {name: keras.metrics.Mean(name=name) for name in ("loss", "reconstruction", "kl")}

        @property
        def metrics(self):
            return list(self.trackers.values())

        def train_step(self, data):
            with tf.GradientTape() as tape:
                mean, log_var = tf.split(self.encoder(data), 2, axis=1)
                z = mean + tf.exp(0.5 * log_var) * tf.random.normal(tf.shape(mean))
                reconstruction = tf.reduce_mean(tf.reduce_sum(tf.square(data - self.decoder(z)), axis=1))
                kl = -0.5 * tf.reduce_mean(tf.reduce_sum(1 + log_var - mean ** 2 - tf.exp(log_var), axis=1))
                loss = reconstruction + self.beta * kl
            grads = tape.gradient(loss, self.trainable_weights)
            self.optimizer.apply_gradients(zip(grads, self.trainable_weights))
            for tracker, value in zip(self.trackers.values(), (loss, reconstruction, kl)):
                tracker.update_state(value)
            return {name: tracker.result() for name, tracker in self.trackers.items()}


    vae = VAE()
    vae.compile(optimizer=keras.optimizers.Adam(5e-3))
    vae.fit(spectra[:900], epochs=12, batch_size=50, verbose=2)

    codes = vae.encoder.predict(spectra[900:], verbose=0)[:, :LATENT]
    error = np.square(vae.decoder.predict(codes, verbose=0) - spectra[900:]).mean()
    print(f"unexplained share of the variance: {error / spectra.var(axis=0).mean():.3f}")
  healthy:
    sound-spectra-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        Epoch 1/12
        18/18 - 1s - 64ms/step - kl: 2.9507 - loss: 5.8138 - reconstruction: 5.6663
        Epoch 2/12
        18/18 - 0s - 10ms/step - kl: 6.3537 - loss: 3.0772 - reconstruction: 2.7595
        Epoch 3/12
        18/18 - 0s - 16ms/step - kl: 6.8227 - loss: 1.8019 - reconstruction: 1.4607
        Epoch 4/12
        18/18 - 0s - 9ms/step - kl: 7.2732 - loss: 1.0169 - reconstruction: 0.6532
        Epoch 5/12
        18/18 - 0s - 9ms/step - kl: 6.6418 - loss: 0.6492 - reconstruction: 0.3171
        Epoch 6/12
        18/18 - 0s - 16ms/step - kl: 5.8493 - loss: 0.4886 - reconstruction: 0.1961
        Epoch 7/12
        18/18 - 0s - 8ms/step - kl: 5.3638 - loss: 0.4172 - reconstruction: 0.1490
        Epoch 8/12
        18/18 - 0s - 6ms/step - kl: 5.0813 - loss: 0.3784 - reconstruction: 0.1243
        Epoch 9/12
        18/18 - 0s - 8ms/step - kl: 4.7468 - loss: 0.3520 - reconstruction: 0.1147
        Epoch 10/12
        18/18 - 0s - 9ms/step - kl: 4.6252 - loss: 0.3314 - reconstruction: 0.1001
        Epoch 11/12
        18/18 - 0s - 16ms/step - kl: 4.2774 - loss: 0.3233 - reconstruction: 0.1094
        Epoch 12/12
        18/18 - 0s - 8ms/step - kl: 4.3933 - loss: 0.3198 - reconstruction: 0.1001
        unexplained share of the variance: 0.016
    sound-spectra-beta:
      envs: [tf222]
      swap: {vae = VAE(): vae = VAE(beta=0.3), epochs=12: epochs=25}
      output: |
        === Source Location Trace: ===

        Epoch 1/25
        18/18 - 1s - 47ms/step - kl: 1.1410 - loss: 6.2785 - reconstruction: 5.9362
        Epoch 2/25
        18/18 - 1s - 30ms/step - kl: 1.7337 - loss: 3.5859 - reconstruction: 3.0657
        Epoch 3/25
        18/18 - 0s - 7ms/step - kl: 2.2132 - loss: 2.1898 - reconstruction: 1.5258
        Epoch 4/25
        18/18 - 0s - 6ms/step - kl: 2.2966 - loss: 1.4889 - reconstruction: 0.7999
        Epoch 5/25
        18/18 - 0s - 8ms/step - kl: 2.2679 - loss: 1.2415 - reconstruction: 0.5611
        Epoch 6/25
        18/18 - 0s - 8ms/step - kl: 2.3381 - loss: 1.1581 - reconstruction: 0.4566
        Epoch 7/25
        18/18 - 0s - 7ms/step - kl: 2.3790 - loss: 1.1334 - reconstruction: 0.4197
        Epoch 8/25
        18/18 - 0s - 7ms/step - kl: 2.4216 - loss: 1.1091 - reconstruction: 0.3826
        Epoch 9/25
        18/18 - 0s - 8ms/step - kl: 2.3476 - loss: 1.0766 - reconstruction: 0.3723
        Epoch 10/25
        18/18 - 0s - 9ms/step - kl: 2.3978 - loss: 1.0479 - reconstruction: 0.3285
        Epoch 11/25
        18/18 - 0s - 15ms/step - kl: 2.2802 - loss: 1.0334 - reconstruction: 0.3493
        Epoch 12/25
        18/18 - 0s - 8ms/step - kl: 2.4001 - loss: 1.0551 - reconstruction: 0.3350
        Epoch 13/25
        18/18 - 0s - 6ms/step - kl: 2.3506 - loss: 1.0510 - reconstruction: 0.3458
        Epoch 14/25
        18/18 - 0s - 8ms/step - kl: 2.4776 - loss: 1.0578 - reconstruction: 0.3146
        Epoch 15/25
        18/18 - 0s - 9ms/step - kl: 2.4156 - loss: 1.0502 - reconstruction: 0.3255
        Epoch 16/25
        18/18 - 0s - 15ms/step - kl: 2.3447 - loss: 1.0279 - reconstruction: 0.3244
        Epoch 17/25
        18/18 - 0s - 7ms/step - kl: 2.3603 - loss: 1.0470 - reconstruction: 0.3389
        Epoch 18/25
        18/18 - 0s - 7ms/step - kl: 2.3833 - loss: 1.0461 - reconstruction: 0.3311
        Epoch 19/25
        18/18 - 0s - 3ms/step - kl: 2.3642 - loss: 1.0332 - reconstruction: 0.3239
        Epoch 20/25
        18/18 - 0s - 7ms/step - kl: 2.4139 - loss: 1.0192 - reconstruction: 0.2951
        Epoch 21/25
        18/18 - 0s - 7ms/step - kl: 2.3198 - loss: 1.0110 - reconstruction: 0.3151
        Epoch 22/25
        18/18 - 0s - 8ms/step - kl: 2.3977 - loss: 1.0089 - reconstruction: 0.2896
        Epoch 23/25
        18/18 - 0s - 8ms/step - kl: 2.3469 - loss: 1.0262 - reconstruction: 0.3221
        Epoch 24/25
        18/18 - 0s - 6ms/step - kl: 2.3887 - loss: 1.0158 - reconstruction: 0.2992
        Epoch 25/25
        18/18 - 0s - 8ms/step - kl: 2.3124 - loss: 0.9957 - reconstruction: 0.3020
        unexplained share of the variance: 0.025
    sound-spectra-dataset:
      envs: [tf222]
      swap: {'vae.fit(spectra[:900], epochs=12, batch_size=50,': 'vae.fit(tf.data.Dataset.from_tensor_slices(spectra[:900]).shuffle(900).batch(32), epochs=6,'}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        29/29 - 2s - 52ms/step - kl: 4.2762 - loss: 4.9918 - reconstruction: 4.7780
        Epoch 2/6
        29/29 - 0s - 4ms/step - kl: 6.0659 - loss: 2.1521 - reconstruction: 1.8488
        Epoch 3/6
        29/29 - 0s - 5ms/step - kl: 6.8105 - loss: 0.9172 - reconstruction: 0.5766
        Epoch 4/6
        29/29 - 0s - 5ms/step - kl: 6.1022 - loss: 0.5174 - reconstruction: 0.2123
        Epoch 5/6
        29/29 - 0s - 3ms/step - kl: 5.1845 - loss: 0.4006 - reconstruction: 0.1414
        Epoch 6/6
        29/29 - 0s - 5ms/step - kl: 4.7247 - loss: 0.3577 - reconstruction: 0.1214
        unexplained share of the variance: 0.026
  mistakes:
    crash-spectra-validation:
      envs: [tf222]
      root: does not have a .?call|NotImplementedError
      swap: {'epochs=12,': 'epochs=12, validation_split=0.1,'}
      cause: Validation runs the default test_step, which needs a call method and a loss the VAE lacks; write a test_step or drop validation_split.
      first: test_step|(remove|drop|without).{0,30}validation|(define|implement|add|write).{0,30}\bcall\b
      at: [validation_split=0.1, class VAE(, def train_step]
      entry: subclass-missing-call
      names_line: true
      output: |
        Epoch 1/12
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            vae.fit(spectra[:900], epochs=12, validation_split=0.1, batch_size=50, verbose=2)
            ~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/model.py", line 164, in call
            raise NotImplementedError(
            ...<2 lines>...
            )
        NotImplementedError: Exception encountered when calling VAE.call().

        Model VAE does not have a `call()` method implemented.

        Arguments received by VAE.call():
          • args=('tf.Tensor(shape=(50, 40), dtype=float32)',)
          • kwargs=<class 'inspect._empty'>
    crash-spectra-staticshape:
      envs: [tf222]
      root: partially known TensorShape|None values|Cannot convert
      swap: {tf.shape(mean): mean.shape, batch_size=50: batch_size=64}
      cause: The static shape has None for the batch size; use tf.shape(mean).
      first: tf\.shape|ops\.shape|dynamic shape|drop_remainder
      at: [tf.random.normal(mean.shape)]
      entry: none-used-as-size
      names_line: true
      output: |
        Epoch 1/12
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            vae.fit(spectra[:900], epochs=12, batch_size=64, verbose=2)
            ~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/project/train.py", line 28, in train_step
            z = mean + tf.exp(0.5 * log_var) * tf.random.normal(mean.shape)
                                               ~~~~~~~~~~~~~~~~^^^^^^^^^^^^
        ValueError: Cannot convert a partially known TensorShape (None, 2) to a Tensor.
    crash-spectra-nosuper:
      envs: [tf222]
      root: super\(\).__init__|has no attribute
      swap: {? '        super().__init__()

          ' : ''}
      cause: The subclass never calls super().__init__(); call it first.
      first: super\(
      at: [def __init__, self.beta = beta]
      entry: subclass-missing-super-init
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            vae.compile(optimizer=keras.optimizers.Adam(5e-3))
            ~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 817, in dtype_policy
            return self._dtype_policy
                   ^^^^^^^^^^^^^^^^^^
        AttributeError: 'VAE' object has no attribute '_dtype_policy'. Did you mean: 'dtype_policy'?
    silent-spectra-klsign:
      envs: [tf222]
      exits_zero: true
      swap: {kl = -0.5 *: kl = 0.5 *}
      cause: The KL term has the wrong sign, so training drives it to minus infinity; use -0.5.
      first: \bsign\b|-0\.5|negat.{0,30}kl|kl.{0,40}negat
      at: [kl = 0.5 *, loss = reconstruction +]
      entry: loss-term-has-wrong-sign
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/12
        18/18 - 1s - 46ms/step - kl: -3.6372 - loss: 5.4576 - reconstruction: 5.6395
        Epoch 2/12
        18/18 - 1s - 32ms/step - kl: -39.4504 - loss: 1.0105 - reconstruction: 2.9830
        Epoch 3/12
        18/18 - 0s - 7ms/step - kl: -325.7654 - loss: -14.3263 - reconstruction: 1.9619
        Epoch 4/12
        18/18 - 0s - 9ms/step - kl: -1909.4618 - loss: -93.6903 - reconstruction: 1.7828
        Epoch 5/12
        18/18 - 0s - 15ms/step - kl: -7609.2676 - loss: -378.4783 - reconstruction: 1.9851
        Epoch 6/12
        18/18 - 0s - 8ms/step - kl: -23059.7715 - loss: -1150.9159 - reconstruction: 2.0727
        Epoch 7/12
        18/18 - 0s - 8ms/step - kl: -57472.6367 - loss: -2870.9922 - reconstruction: 2.6397
        Epoch 8/12
        18/18 - 0s - 8ms/step - kl: -124131.0703 - loss: -6202.7817 - reconstruction: 3.7711
        Epoch 9/12
        18/18 - 0s - 8ms/step - kl: -240629.1406 - loss: -12026.8438 - reconstruction: 4.6126
        Epoch 10/12
        18/18 - 0s - 7ms/step - kl: -428937.4375 - loss: -21441.9590 - reconstruction: 4.9194
        Epoch 11/12
        18/18 - 0s - 6ms/step - kl: -715364.2500 - loss: -35763.2070 - reconstruction: 5.0132
        Epoch 12/12
        18/18 - 0s - 10ms/step - kl: -1130453.7500 - loss: -56517.6719 - reconstruction: 5.0132
        unexplained share of the variance: 1.563
    silent-spectra-collapse:
      envs: [tf222]
      exits_zero: true
      swap: {'tf.reduce_mean(tf.reduce_sum(tf.square(data - self.decoder(z)), axis=1))': tf.reduce_mean(tf.square(data - self.decoder(z))), beta=0.05: beta=1.0}
      cause: The reconstruction is averaged over bins against a full-weight KL, so the posterior collapses; sum over the bins or lower beta.
      first: beta|reduce_sum|collapse|(weight|scale).{0,40}(kl|reconstruction)|(kl|reconstruction).{0,40}(weight|sum)
      at: [reconstruction = tf.reduce_mean, beta=1.0, loss = reconstruction +, vae = VAE()]
      entry: latent-code-ignored
      names_line: true
      output: |
        Epoch 1/12
        18/18 - 1s - 37ms/step - kl: 0.0171 - loss: 0.1813 - reconstruction: 0.1642
        Epoch 2/12
        18/18 - 1s - 39ms/step - kl: 0.0018 - loss: 0.1056 - reconstruction: 0.1038
        Epoch 3/12
        18/18 - 0s - 11ms/step - kl: 4.0568e-04 - loss: 0.0873 - reconstruction: 0.0869
        Epoch 4/12
        18/18 - 0s - 16ms/step - kl: 1.2455e-04 - loss: 0.0829 - reconstruction: 0.0828
        Epoch 5/12
        18/18 - 0s - 14ms/step - kl: 6.4808e-05 - loss: 0.0820 - reconstruction: 0.0820
        Epoch 6/12
        18/18 - 0s - 8ms/step - kl: 4.8734e-05 - loss: 0.0817 - reconstruction: 0.0816
        Epoch 7/12
        18/18 - 0s - 8ms/step - kl: 3.3262e-05 - loss: 0.0812 - reconstruction: 0.0812
        Epoch 8/12
        18/18 - 0s - 7ms/step - kl: 2.8660e-05 - loss: 0.0811 - reconstruction: 0.0811
        Epoch 9/12
        18/18 - 0s - 3ms/step - kl: 2.6785e-05 - loss: 0.0809 - reconstruction: 0.0809
        Epoch 10/12
        18/18 - 0s - 4ms/step - kl: 2.3837e-05 - loss: 0.0807 - reconstruction: 0.0807
        Epoch 11/12
        18/18 - 0s - 9ms/step - kl: 2.4481e-05 - loss: 0.0807 - reconstruction: 0.0807
        Epoch 12/12
        18/18 - 0s - 7ms/step - kl: 2.1693e-05 - loss: 0.0808 - reconstruction: 0.0808
        unexplained share of the variance: 1.003
