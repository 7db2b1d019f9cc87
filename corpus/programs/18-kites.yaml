area: model
recipes:
- script: |
    import math

    import numpy as np
    import tensorflow as tf
    from tensorflow import keras

    SIDE = 20
    keras.utils.set_random_seed(31)


    def sky(n):
        """Frames with one bright kite, and its (row, column) as a share of the side."""
        frames = np.random.randint(0, 70, (n, SIDE, SIDE, 3)).astype("uint8")
        spots = np.random.randint(2, SIDE - 2, (n, 2))
        for frame, (r, c) in zip(frames, spots):
            frame[r - 2:r + 2, c - 2:c + 2] = (250, 200, 40)
        return frames, (spots / SIDE).astype("float32")


    class KiteBatches(keras.utils.Sequence):
        def __init__(self, frames, spots, batch_size=25, **kwargs):
            super().__init__(**kwargs)
            self.frames, self.spots, self.batch_size = frames, spots, batch_size

        def __len__(self):
            return math.ceil(len(self.frames) / self.batch_size)

        def __getitem__(self, index):
            part = slice(index * self.batch_size, (index + 1) * self.batch_size)
            return self.frames[part] / 255.0, self.spots[part]

        def on_epoch_end(self):
            order = np.random.permutation(len(self.frames))
            self.frames, self.spots = self.frames[order], self.spots[order]


    model = keras.Sequential([
        keras.Input((SIDE, SIDE, 3)),
        keras.layers.Conv2D(8, 3, strides=2, activation="relu"),
        keras.layers.Flatten(),
        keras.layers.Dense(32, activation="relu"),
        keras.layers.Dense(2),
    ])
    model.compile(optimizer=keras.optimizers.Adam(0.002), loss="mse", metrics=["mae"])
    model.fit(KiteBatches(*sky(500)), validation_data=KiteBatches(*sky(100)), epochs=8, verbose=2)

    frames, spots = sky(50)
    found = model.predict(frames / 255.0, verbose=0)
    print(f"mean miss: {np.abs(found - spots).mean() * SIDE:.2f} pixels")
  healthy:
    sound-kites-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        Epoch 1/8
        I0000 00:00:1798701802.181188   27897 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 45ms/step - loss: 0.0780 - mae: 0.2228 - val_loss: 0.0394 - val_mae: 0.1636
        Epoch 2/8
        20/20 - 1s - 28ms/step - loss: 0.0178 - mae: 0.1016 - val_loss: 0.0100 - val_mae: 0.0767
        Epoch 3/8
        20/20 - 0s - 8ms/step - loss: 0.0064 - mae: 0.0624 - val_loss: 0.0063 - val_mae: 0.0628
        Epoch 4/8
        20/20 - 0s - 17ms/step - loss: 0.0036 - mae: 0.0473 - val_loss: 0.0045 - val_mae: 0.0517
        Epoch 5/8
        20/20 - 0s - 13ms/step - loss: 0.0024 - mae: 0.0387 - val_loss: 0.0034 - val_mae: 0.0452
        Epoch 6/8
        20/20 - 0s - 8ms/step - loss: 0.0017 - mae: 0.0325 - val_loss: 0.0029 - val_mae: 0.0444
        Epoch 7/8
        20/20 - 0s - 10ms/step - loss: 0.0012 - mae: 0.0277 - val_loss: 0.0027 - val_mae: 0.0421
        Epoch 8/8
        20/20 - 0s - 14ms/step - loss: 0.0010 - mae: 0.0257 - val_loss: 0.0025 - val_mae: 0.0401
        mean miss: 0.86 pixels
    sound-kites-short:
      envs: [tf222]
      swap: {epochs=8: epochs=3}
      output: |
        === Source Location Trace: ===

        Epoch 1/3
        I0000 00:00:1798701812.701137   28237 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 47ms/step - loss: 0.0780 - mae: 0.2228 - val_loss: 0.0394 - val_mae: 0.1636
        Epoch 2/3
        20/20 - 1s - 29ms/step - loss: 0.0178 - mae: 0.1016 - val_loss: 0.0100 - val_mae: 0.0767
        Epoch 3/3
        20/20 - 0s - 13ms/step - loss: 0.0064 - mae: 0.0624 - val_loss: 0.0063 - val_mae: 0.0628
        mean miss: 1.18 pixels
    sound-kites-sigmoid:
      envs: [tf222]
      swap: {Dense(2): 'Dense(2, activation="sigmoid")', loss="mse": loss="log_cosh"}
      output: |
        Epoch 1/8
        I0000 00:00:1798701821.588659   28475 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 54ms/step - loss: 0.0214 - mae: 0.1765 - val_loss: 0.0120 - val_mae: 0.1240
        Epoch 2/8
        20/20 - 0s - 24ms/step - loss: 0.0044 - mae: 0.0730 - val_loss: 0.0018 - val_mae: 0.0505
        Epoch 3/8
        20/20 - 0s - 13ms/step - loss: 0.0013 - mae: 0.0403 - val_loss: 0.0011 - val_mae: 0.0377
        Epoch 4/8
        20/20 - 0s - 15ms/step - loss: 7.4004e-04 - mae: 0.0308 - val_loss: 7.6764e-04 - val_mae: 0.0309
        Epoch 5/8
        20/20 - 0s - 16ms/step - loss: 5.2398e-04 - mae: 0.0259 - val_loss: 6.0879e-04 - val_mae: 0.0280
        Epoch 6/8
        20/20 - 0s - 15ms/step - loss: 3.6486e-04 - mae: 0.0218 - val_loss: 4.9961e-04 - val_mae: 0.0252
        Epoch 7/8
        20/20 - 1s - 29ms/step - loss: 2.5944e-04 - mae: 0.0181 - val_loss: 4.4917e-04 - val_mae: 0.0241
        Epoch 8/8
        20/20 - 0s - 18ms/step - loss: 2.0019e-04 - mae: 0.0160 - val_loss: 3.9273e-04 - val_mae: 0.0227
        mean miss: 0.47 pixels
    sound-kites-few:
      envs: [tf222]
      swap: {sky(500): sky(130), epochs=8: epochs=16}
      output: |
        Epoch 1/16
        I0000 00:00:1798701832.765852   28763 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        6/6 - 1s - 197ms/step - loss: 0.1319 - mae: 0.2914 - val_loss: 0.0842 - val_mae: 0.2392
        Epoch 2/16
        6/6 - 0s - 42ms/step - loss: 0.0581 - mae: 0.1950 - val_loss: 0.0569 - val_mae: 0.2006
        Epoch 3/16
        6/6 - 0s - 25ms/step - loss: 0.0499 - mae: 0.1897 - val_loss: 0.0379 - val_mae: 0.1606
        Epoch 4/16
        6/6 - 0s - 48ms/step - loss: 0.0304 - mae: 0.1420 - val_loss: 0.0340 - val_mae: 0.1465
        Epoch 5/16
        6/6 - 0s - 25ms/step - loss: 0.0213 - mae: 0.1151 - val_loss: 0.0240 - val_mae: 0.1218
        Epoch 6/16
        6/6 - 0s - 52ms/step - loss: 0.0138 - mae: 0.0887 - val_loss: 0.0141 - val_mae: 0.0877
        Epoch 7/16
        6/6 - 0s - 50ms/step - loss: 0.0091 - mae: 0.0724 - val_loss: 0.0110 - val_mae: 0.0779
        Epoch 8/16
        6/6 - 0s - 61ms/step - loss: 0.0074 - mae: 0.0680 - val_loss: 0.0106 - val_mae: 0.0771
        Epoch 9/16
        6/6 - 0s - 20ms/step - loss: 0.0053 - mae: 0.0566 - val_loss: 0.0086 - val_mae: 0.0693
        Epoch 10/16
        6/6 - 0s - 21ms/step - loss: 0.0035 - mae: 0.0461 - val_loss: 0.0096 - val_mae: 0.0725
        Epoch 11/16
        6/6 - 0s - 42ms/step - loss: 0.0031 - mae: 0.0423 - val_loss: 0.0084 - val_mae: 0.0678
        Epoch 12/16
        6/6 - 0s - 25ms/step - loss: 0.0024 - mae: 0.0371 - val_loss: 0.0078 - val_mae: 0.0655
        Epoch 13/16
        6/6 - 0s - 48ms/step - loss: 0.0019 - mae: 0.0338 - val_loss: 0.0072 - val_mae: 0.0632
        Epoch 14/16
        6/6 - 0s - 24ms/step - loss: 0.0015 - mae: 0.0305 - val_loss: 0.0068 - val_mae: 0.0614
        Epoch 15/16
        6/6 - 0s - 53ms/step - loss: 0.0013 - mae: 0.0281 - val_loss: 0.0066 - val_mae: 0.0611
        Epoch 16/16
        6/6 - 0s - 28ms/step - loss: 0.0011 - mae: 0.0258 - val_loss: 0.0065 - val_mae: 0.0609
        mean miss: 1.15 pixels
  mistakes:
    crash-kites-floatlen:
      envs: [tf222]
      root: cannot be interpreted as an integer
      swap: {math.ceil(len(self.frames) / self.batch_size): np.ceil(len(self.frames) / self.batch_size)}
      cause: __len__ returns the float from np.ceil; wrap it in int().
      first: __len__|int\(|math\.ceil
      at: [return np.ceil(]
      entry: step-count-is-a-float
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
            model.fit(KiteBatches(*sky(500)), validation_data=KiteBatches(*sky(100)), epochs=8, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/data_adapters/py_dataset_adapter.py", line 186, in num_batches
            return len(self)
        TypeError: 'numpy.float64' object cannot be interpreted as an integer
    crash-kites-workers:
      envs: [tf222]
      root: unexpected keyword argument .workers
      swap: {'epochs=8,': 'epochs=8, workers=2,'}
      cause: Keras 3 fit has no workers argument; remove it or give it to the Sequence's constructor.
      first: workers
      at: [workers=2]
      entry: fit-workers-removed
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
            model.fit(KiteBatches(*sky(500)), validation_data=KiteBatches(*sky(100)), epochs=8, workers=2, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 121, in error_handler
            filtered_tb = _process_traceback_frames(e.__traceback__)
        TypeError: Trainer.fit() got an unexpected keyword argument 'workers'
    crash-kites-legacy:
      envs: [tf222]
      root: legacy. is not supported in Keras 3
      swap: {keras.optimizers.Adam(0.002): keras.optimizers.legacy.Adam(0.002)}
      cause: Keras 3 has no legacy optimizers; use keras.optimizers.Adam.
      first: legacy|optimizers\.Adam
      at: [optimizers.legacy.Adam]
      entry: legacy-optimizers-removed
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            model.compile(optimizer=keras.optimizers.legacy.Adam(0.002), loss="mse", metrics=["mae"])
                                    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/__init__.py", line 129, in __init__
            raise ImportError(
            ...<5 lines>...
            )
        ImportError: `keras.optimizers.legacy` is not supported in Keras 3. When using `tf.keras`, to continue using a `tf.keras.optimizers.legacy` optimizer, you can install the `tf_keras` package (Keras 2) and set the environment variable `TF_USE_LEGACY_KERAS=True` to configure TensorFlow to use `tf_keras` when accessing `tf.keras`.
    silent-kites-rawpredict:
      envs: [tf222]
      exits_zero: true
      swap: {model.predict(frames / 255.0: model.predict(frames}
      cause: The frames given to predict are not divided by 255 as they were in training.
      first: 255|scale|scaling|same preprocess|normali[sz]
      at: [model.predict(frames]
      entry: later-data-scaled-differently
      names_line: true
      output: |
        Epoch 1/8
        I0000 00:00:1798701867.173127   29792 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 60ms/step - loss: 0.0780 - mae: 0.2228 - val_loss: 0.0394 - val_mae: 0.1636
        Epoch 2/8
        20/20 - 0s - 10ms/step - loss: 0.0178 - mae: 0.1016 - val_loss: 0.0100 - val_mae: 0.0767
        Epoch 3/8
        20/20 - 0s - 17ms/step - loss: 0.0064 - mae: 0.0624 - val_loss: 0.0063 - val_mae: 0.0628
        Epoch 4/8
        20/20 - 0s - 13ms/step - loss: 0.0036 - mae: 0.0473 - val_loss: 0.0045 - val_mae: 0.0517
        Epoch 5/8
        20/20 - 0s - 11ms/step - loss: 0.0024 - mae: 0.0387 - val_loss: 0.0034 - val_mae: 0.0452
        Epoch 6/8
        20/20 - 0s - 15ms/step - loss: 0.0017 - mae: 0.0325 - val_loss: 0.0029 - val_mae: 0.0444
        Epoch 7/8
        20/20 - 1s - 34ms/step - loss: 0.0012 - mae: 0.0277 - val_loss: 0.0027 - val_mae: 0.0421
        Epoch 8/8
        20/20 - 0s - 13ms/step - loss: 0.0010 - mae: 0.0257 - val_loss: 0.0025 - val_mae: 0.0401
        mean miss: 2410.71 pixels
    silent-kites-halfshuffle:
      envs: [tf222]
      exits_zero: true
      swap: {'self.frames, self.spots = self.frames[order], self.spots[order]': 'self.frames = self.frames[order]'}
      cause: on_epoch_end reorders the frames but not their targets; apply the same order to both.
      first: shuffl|permut|same order|(align|match|pair).{0,40}(label|target)|(label|target).{0,60}(align|match|pair)
      at: ['self.frames = self.frames[order]']
      entry: inputs-and-labels-shuffled-apart
      names_line: true
      output: |
        Epoch 1/8
        I0000 00:00:1798701878.505563   31659 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 52ms/step - loss: 0.0867 - mae: 0.2420 - val_loss: 0.0638 - val_mae: 0.2202
        Epoch 2/8
        20/20 - 0s - 9ms/step - loss: 0.0548 - mae: 0.2004 - val_loss: 0.0605 - val_mae: 0.2139
        Epoch 3/8
        20/20 - 0s - 6ms/step - loss: 0.0543 - mae: 0.1996 - val_loss: 0.0599 - val_mae: 0.2131
        Epoch 4/8
        20/20 - 0s - 9ms/step - loss: 0.0560 - mae: 0.2043 - val_loss: 0.0587 - val_mae: 0.2080
        Epoch 5/8
        20/20 - 0s - 9ms/step - loss: 0.0560 - mae: 0.2046 - val_loss: 0.0594 - val_mae: 0.2116
        Epoch 6/8
        20/20 - 0s - 7ms/step - loss: 0.0545 - mae: 0.2002 - val_loss: 0.0595 - val_mae: 0.2108
        Epoch 7/8
        20/20 - 0s - 17ms/step - loss: 0.0542 - mae: 0.1991 - val_loss: 0.0614 - val_mae: 0.2165
        Epoch 8/8
        20/20 - 0s - 9ms/step - loss: 0.0551 - mae: 0.2018 - val_loss: 0.0560 - val_mae: 0.2050
        mean miss: 4.32 pixels
