area: model
recipes:
- script: |
    """Flag faulty compressors by the reconstruction error of their pressure cycle."""
    import os
    import tempfile

    import numpy as np
    import tensorflow as tf
    from tensorflow import keras

    keras.utils.set_random_seed(2)
    rng = np.random.default_rng(2)
    STEPS = 48


    def cycles(n, faulty=False):
        t = np.linspace(0, 4 * np.pi, STEPS)
        bar = 60 + rng.uniform(10, 20, (n, 1)) * np.sin(t + rng.uniform(0, 6.28, (n, 1)))
        bar += rng.normal(0, 0.8, bar.shape)
        if faulty:
            bar += 7 * np.sin(5 * t)
        return bar.astype("float32")[..., None]


    def scaled(bar):
        return (bar - low) / (high - low)


    history = cycles(640)
    low, high = history.min(), history.max()
    x_train = scaled(history)

    signal = keras.Input((STEPS, 1))
    h = keras.layers.Conv1D(8, 5, strides=2, padding="same", activation="relu")(signal)
    h = keras.layers.Flatten()(h)
    code = keras.layers.Dense(4, name="code")(h)
    h = keras.layers.Dense(STEPS // 2 * 4, activation="tanh")(code)
    h = keras.layers.Reshape((STEPS // 2, 4))(h)
    h = keras.layers.UpSampling1D(2)(h)
    rebuilt = keras.layers.Conv1D(1, 5, padding="same", activation="sigmoid")(h)
    autoencoder = keras.Model(signal, rebuilt)
    autoencoder.compile(optimizer=keras.optimizers.Adam(3e-3), loss="mse")
    autoencoder.fit(x_train, x_train, epochs=12, batch_size=32, validation_split=0.1, verbose=2)

    path = os.path.join(tempfile.mkdtemp(), "compressor.h5")
    autoencoder.save(path)
    detector = keras.models.load_model(path)


    def error(x):
        return np.abs(detector.predict(x, verbose=0) - x).mean(axis=(1, 2))


    limit = np.percentile(error(x_train), 99)
    good, bad = scaled(cycles(100)), scaled(cycles(100, faulty=True))
    print(f"limit {limit:.4f}, mean error: good {error(good).mean():.4f}, faulty {error(bad).mean():.4f}")
    print(f"false alarms {np.mean(error(good) > limit):.0%}, faults caught {np.mean(error(bad) > limit):.0%}")
  healthy:
    sound-compressors-plain:
      envs: [tf215]
      output: |
        Epoch 1/12
        18/18 - 1s - loss: 0.0571 - val_loss: 0.0525 - 1s/epoch - 65ms/step
        Epoch 2/12
        18/18 - 0s - loss: 0.0271 - val_loss: 0.0072 - 119ms/epoch - 7ms/step
        Epoch 3/12
        18/18 - 0s - loss: 0.0045 - val_loss: 0.0027 - 115ms/epoch - 6ms/step
        Epoch 4/12
        18/18 - 0s - loss: 0.0021 - val_loss: 0.0019 - 122ms/epoch - 7ms/step
        Epoch 5/12
        18/18 - 0s - loss: 0.0015 - val_loss: 0.0014 - 84ms/epoch - 5ms/step
        Epoch 6/12
        18/18 - 0s - loss: 0.0013 - val_loss: 0.0014 - 123ms/epoch - 7ms/step
        Epoch 7/12
        18/18 - 0s - loss: 0.0012 - val_loss: 0.0012 - 136ms/epoch - 8ms/step
        Epoch 8/12
        18/18 - 0s - loss: 0.0011 - val_loss: 0.0011 - 138ms/epoch - 8ms/step
        Epoch 9/12
        18/18 - 0s - loss: 0.0010 - val_loss: 0.0010 - 93ms/epoch - 5ms/step
        Epoch 10/12
        18/18 - 0s - loss: 9.4967e-04 - val_loss: 9.7634e-04 - 87ms/epoch - 5ms/step
        Epoch 11/12
        18/18 - 0s - loss: 8.7749e-04 - val_loss: 8.9882e-04 - 134ms/epoch - 7ms/step
        Epoch 12/12
        18/18 - 0s - loss: 8.0951e-04 - val_loss: 8.5314e-04 - 111ms/epoch - 6ms/step
        /home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py:3103: UserWarning: You are saving your model as an HDF5 file via `model.save()`. This file format is considered legacy. We recommend using instead the native Keras format, e.g. `model.save('my_model.keras')`.
          saving_api.save_model(
        limit 0.0349, mean error: good 0.0223, faulty 0.1026
        false alarms 2%, faults caught 100%
    sound-compressors-entropy:
      envs: [tf215]
      swap: {loss="mse": loss="binary_crossentropy"}
      output: |
        Epoch 1/12
        18/18 - 1s - loss: 0.6854 - val_loss: 0.6630 - 976ms/epoch - 54ms/step
        Epoch 2/12
        18/18 - 0s - loss: 0.6225 - val_loss: 0.5634 - 70ms/epoch - 4ms/step
        Epoch 3/12
        18/18 - 0s - loss: 0.5717 - val_loss: 0.5516 - 83ms/epoch - 5ms/step
        Epoch 4/12
        18/18 - 0s - loss: 0.5659 - val_loss: 0.5501 - 95ms/epoch - 5ms/step
        Epoch 5/12
        18/18 - 0s - loss: 0.5646 - val_loss: 0.5495 - 82ms/epoch - 5ms/step
        Epoch 6/12
        18/18 - 0s - loss: 0.5641 - val_loss: 0.5492 - 69ms/epoch - 4ms/step
        Epoch 7/12
        18/18 - 0s - loss: 0.5638 - val_loss: 0.5490 - 68ms/epoch - 4ms/step
        Epoch 8/12
        18/18 - 0s - loss: 0.5635 - val_loss: 0.5486 - 58ms/epoch - 3ms/step
        Epoch 9/12
        18/18 - 0s - loss: 0.5633 - val_loss: 0.5484 - 68ms/epoch - 4ms/step
        Epoch 10/12
        18/18 - 0s - loss: 0.5631 - val_loss: 0.5482 - 98ms/epoch - 5ms/step
        Epoch 11/12
        18/18 - 0s - loss: 0.5628 - val_loss: 0.5479 - 76ms/epoch - 4ms/step
        Epoch 12/12
        18/18 - 0s - loss: 0.5626 - val_loss: 0.5477 - 75ms/epoch - 4ms/step
        /home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py:3103: UserWarning: You are saving your model as an HDF5 file via `model.save()`. This file format is considered legacy. We recommend using instead the native Keras format, e.g. `model.save('my_model.keras')`.
          saving_api.save_model(
        limit 0.0340, mean error: good 0.0225, faulty 0.1025
        false alarms 2%, faults caught 100%
    sound-compressors-linear:
      envs: [tf215]
      swap: {', activation="sigmoid"': '', loss="mse": loss="mae", verbose=2: verbose=0}
      output: |
        /home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py:3103: UserWarning: You are saving your model as an HDF5 file via `model.save()`. This file format is considered legacy. We recommend using instead the native Keras format, e.g. `model.save('my_model.keras')`.
          saving_api.save_model(
        limit 0.0254, mean error: good 0.0192, faulty 0.1031
        false alarms 1%, faults caught 100%
    sound-compressors-denoising:
      envs: [tf215]
      swap: {'fit(x_train, x_train, epochs=12': 'fit(x_train + rng.normal(0, 0.05, x_train.shape), x_train, epochs=25'}
      output: |
        Epoch 1/25
        18/18 - 1s - loss: 0.0570 - val_loss: 0.0522 - 1s/epoch - 60ms/step
        Epoch 2/25
        18/18 - 0s - loss: 0.0266 - val_loss: 0.0071 - 80ms/epoch - 4ms/step
        Epoch 3/25
        18/18 - 0s - loss: 0.0045 - val_loss: 0.0027 - 119ms/epoch - 7ms/step
        Epoch 4/25
        18/18 - 0s - loss: 0.0021 - val_loss: 0.0019 - 99ms/epoch - 5ms/step
        Epoch 5/25
        18/18 - 0s - loss: 0.0016 - val_loss: 0.0015 - 88ms/epoch - 5ms/step
        Epoch 6/25
        18/18 - 0s - loss: 0.0014 - val_loss: 0.0015 - 92ms/epoch - 5ms/step
        Epoch 7/25
        18/18 - 0s - loss: 0.0013 - val_loss: 0.0014 - 125ms/epoch - 7ms/step
        Epoch 8/25
        18/18 - 0s - loss: 0.0013 - val_loss: 0.0013 - 77ms/epoch - 4ms/step
        Epoch 9/25
        18/18 - 0s - loss: 0.0012 - val_loss: 0.0012 - 156ms/epoch - 9ms/step
        Epoch 10/25
        18/18 - 0s - loss: 0.0011 - val_loss: 0.0012 - 114ms/epoch - 6ms/step
        Epoch 11/25
        18/18 - 0s - loss: 0.0011 - val_loss: 0.0011 - 64ms/epoch - 4ms/step
        Epoch 12/25
        18/18 - 0s - loss: 0.0010 - val_loss: 0.0011 - 52ms/epoch - 3ms/step
        Epoch 13/25
        18/18 - 0s - loss: 9.7802e-04 - val_loss: 0.0010 - 56ms/epoch - 3ms/step
        Epoch 14/25
        18/18 - 0s - loss: 9.4091e-04 - val_loss: 0.0010 - 59ms/epoch - 3ms/step
        Epoch 15/25
        18/18 - 0s - loss: 9.0870e-04 - val_loss: 9.6873e-04 - 55ms/epoch - 3ms/step
        Epoch 16/25
        18/18 - 0s - loss: 8.7805e-04 - val_loss: 9.1935e-04 - 73ms/epoch - 4ms/step
        Epoch 17/25
        18/18 - 0s - loss: 8.4562e-04 - val_loss: 9.3532e-04 - 107ms/epoch - 6ms/step
        Epoch 18/25
        18/18 - 0s - loss: 8.2670e-04 - val_loss: 9.0164e-04 - 67ms/epoch - 4ms/step
        Epoch 19/25
        18/18 - 0s - loss: 7.9903e-04 - val_loss: 8.7911e-04 - 94ms/epoch - 5ms/step
        Epoch 20/25
        18/18 - 0s - loss: 7.8622e-04 - val_loss: 8.7167e-04 - 64ms/epoch - 4ms/step
        Epoch 21/25
        18/18 - 0s - loss: 7.8544e-04 - val_loss: 8.4054e-04 - 59ms/epoch - 3ms/step
        Epoch 22/25
        18/18 - 0s - loss: 7.8168e-04 - val_loss: 8.1592e-04 - 74ms/epoch - 4ms/step
        Epoch 23/25
        18/18 - 0s - loss: 7.6765e-04 - val_loss: 8.3018e-04 - 109ms/epoch - 6ms/step
        Epoch 24/25
        18/18 - 0s - loss: 7.5503e-04 - val_loss: 8.3788e-04 - 105ms/epoch - 6ms/step
        Epoch 25/25
        18/18 - 0s - loss: 7.5434e-04 - val_loss: 8.2123e-04 - 78ms/epoch - 4ms/step
        /home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py:3103: UserWarning: You are saving your model as an HDF5 file via `model.save()`. This file format is considered legacy. We recommend using instead the native Keras format, e.g. `model.save('my_model.keras')`.
          saving_api.save_model(
        limit 0.0301, mean error: good 0.0198, faulty 0.1015
        false alarms 3%, faults caught 100%
  mistakes:
    crash-compressors-notarget:
      envs: [tf215]
      root: Target data is missing|No gradients provided
      swap: {'fit(x_train, x_train,': 'fit(x_train,'}
      cause: fit gets no target; an autoencoder needs its input as the target too.
      first: target|x_train, ?x_train|\(x, ?x\)|\by=
      at: [autoencoder.fit(]
      entry: targets-missing
      names_line: true
      output: |
        Epoch 1/12
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            autoencoder.fit(x_train, epochs=12, batch_size=32, validation_split=0.1, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file0o81_2zg.py", line 15, in tf__train_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step  **
                outputs = model.train_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1152, in train_step
                self._validate_target_and_loss(y, loss)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1106, in _validate_target_and_loss
                raise ValueError(

            ValueError: Target data is missing. Your model was compiled with loss=mse, and therefore expects target data to be provided in `fit()`.
    crash-compressors-length:
      envs: [tf215]
      root: Dimensions must be equal|Incompatible shapes
      swap: {'Conv1D(1, 5, padding="same",': 'Conv1D(1, 5,'}
      cause: The last convolution has no padding and returns 44 steps for 48; use padding="same".
      first: padding|ZeroPad
      at: [rebuilt = keras.layers.Conv1D(]
      entry: convolution-trims-border
      names_line: true
      output: |
        Epoch 1/12
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            autoencoder.fit(x_train, x_train, epochs=12, batch_size=32, validation_split=0.1, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filey1bmbmd5.py", line 15, in tf__train_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step  **
                outputs = model.train_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1151, in train_step
                loss = self.compute_loss(x, y, y_pred, sample_weight)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1209, in compute_loss
                return self.compiled_loss(
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/compile_utils.py", line 277, in __call__
                loss_value = loss_obj(y_t, y_p, sample_weight=sw)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 143, in __call__
                losses = call_fn(y_true, y_pred)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 270, in call  **
                return ag_fn(y_true, y_pred, **self._fn_kwargs)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 1706, in mean_squared_error
                return backend.mean(tf.math.squared_difference(y_pred, y_true), axis=-1)

            ValueError: Dimensions must be equal, but are 44 and 48 for '{{node mean_squared_error/SquaredDifference}} = SquaredDifference[T=DT_FLOAT](model/conv1d_1/Sigmoid, IteratorGetNext:1)' with input shapes: [32,44,1], [32,48,1].
    crash-compressors-weightsonly:
      envs: [tf215]
      root: No model config found
      swap: {autoencoder.save(path): autoencoder.save_weights(path)}
      cause: Only the weights are saved but load_model is used; save the whole model or use load_weights.
      first: load_weights|\.save\(|(whole|full|entire) model
      at: [autoencoder.save_weights(, keras.models.load_model(]
      entry: file-holds-only-weights
      names_line: true
      output: |
        Epoch 1/12
        18/18 - 1s - loss: 0.0571 - val_loss: 0.0525 - 1s/epoch - 81ms/step
        Epoch 2/12
        18/18 - 0s - loss: 0.0271 - val_loss: 0.0072 - 105ms/epoch - 6ms/step
        Epoch 3/12
        18/18 - 0s - loss: 0.0045 - val_loss: 0.0027 - 99ms/epoch - 6ms/step
        Epoch 4/12
        18/18 - 0s - loss: 0.0021 - val_loss: 0.0019 - 90ms/epoch - 5ms/step
        Epoch 5/12
        18/18 - 0s - loss: 0.0015 - val_loss: 0.0014 - 90ms/epoch - 5ms/step
        Epoch 6/12
        18/18 - 0s - loss: 0.0013 - val_loss: 0.0014 - 46ms/epoch - 3ms/step
        Epoch 7/12
        18/18 - 0s - loss: 0.0012 - val_loss: 0.0012 - 45ms/epoch - 3ms/step
        Epoch 8/12
        18/18 - 0s - loss: 0.0011 - val_loss: 0.0011 - 59ms/epoch - 3ms/step
        Epoch 9/12
        18/18 - 0s - loss: 0.0010 - val_loss: 0.0010 - 48ms/epoch - 3ms/step
        Epoch 10/12
        18/18 - 0s - loss: 9.4967e-04 - val_loss: 9.7634e-04 - 51ms/epoch - 3ms/step
        Epoch 11/12
        18/18 - 0s - loss: 8.7749e-04 - val_loss: 8.9882e-04 - 68ms/epoch - 4ms/step
        Epoch 12/12
        18/18 - 0s - loss: 8.0951e-04 - val_loss: 8.5314e-04 - 55ms/epoch - 3ms/step
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
            detector = keras.models.load_model(path)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/saving_api.py", line 262, in load_model
            return legacy_sm_saving_lib.load_model(
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/legacy/hdf5_format.py", line 197, in load_model_from_hdf5
            raise ValueError(
            ^^^^^^^^^
        ValueError: No model config found in the file at <tensorflow.python.platform.gfile.GFile object at 0x7f9ffc4500d0>.
    silent-compressors-softmax:
      envs: [tf215]
      exits_zero: true
      swap: {activation="sigmoid": activation="softmax"}
      cause: Softmax over one channel always gives 1; use a sigmoid or linear output.
      first: sigmoid|linear|(remove|drop).{0,20}softmax
      at: [rebuilt = keras.layers.Conv1D(]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        Epoch 1/12
        18/18 - 1s - loss: 0.3141 - val_loss: 0.3212 - 1s/epoch - 56ms/step
        Epoch 2/12
        18/18 - 0s - loss: 0.3141 - val_loss: 0.3212 - 55ms/epoch - 3ms/step
        Epoch 3/12
        18/18 - 0s - loss: 0.3141 - val_loss: 0.3212 - 55ms/epoch - 3ms/step
        Epoch 4/12
        18/18 - 0s - loss: 0.3141 - val_loss: 0.3212 - 54ms/epoch - 3ms/step
        Epoch 5/12
        18/18 - 0s - loss: 0.3141 - val_loss: 0.3212 - 64ms/epoch - 4ms/step
        Epoch 6/12
        18/18 - 0s - loss: 0.3141 - val_loss: 0.3212 - 67ms/epoch - 4ms/step
        Epoch 7/12
        18/18 - 0s - loss: 0.3141 - val_loss: 0.3212 - 87ms/epoch - 5ms/step
        Epoch 8/12
        18/18 - 0s - loss: 0.3141 - val_loss: 0.3212 - 80ms/epoch - 4ms/step
        Epoch 9/12
        18/18 - 0s - loss: 0.3141 - val_loss: 0.3212 - 62ms/epoch - 3ms/step
        Epoch 10/12
        18/18 - 0s - loss: 0.3141 - val_loss: 0.3212 - 52ms/epoch - 3ms/step
        Epoch 11/12
        18/18 - 0s - loss: 0.3141 - val_loss: 0.3212 - 52ms/epoch - 3ms/step
        Epoch 12/12
        18/18 - 0s - loss: 0.3141 - val_loss: 0.3212 - 51ms/epoch - 3ms/step
        /home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py:3103: UserWarning: You are saving your model as an HDF5 file via `model.save()`. This file format is considered legacy. We recommend using instead the native Keras format, e.g. `model.save('my_model.keras')`.
          saving_api.save_model(
        limit 0.5154, mean error: good 0.5030, faulty 0.5047
        false alarms 0%, faults caught 5%
    silent-compressors-rawtest:
      envs: [tf215]
      exits_zero: true
      swap: {'scaled(cycles(100)), scaled(cycles(100, faulty=True))': 'cycles(100), cycles(100, faulty=True)'}
      cause: The test cycles are not scaled as the training cycles were; pass them through scaled().
      first: scal(e|ing)|normali[sz]|same preprocess
      at: ['good, bad = cycles(']
      entry: later-data-scaled-differently
      names_line: true
      output: |
        Epoch 1/12
        18/18 - 1s - loss: 0.0571 - val_loss: 0.0525 - 1s/epoch - 61ms/step
        Epoch 2/12
        18/18 - 0s - loss: 0.0271 - val_loss: 0.0072 - 86ms/epoch - 5ms/step
        Epoch 3/12
        18/18 - 0s - loss: 0.0045 - val_loss: 0.0027 - 60ms/epoch - 3ms/step
        Epoch 4/12
        18/18 - 0s - loss: 0.0021 - val_loss: 0.0019 - 72ms/epoch - 4ms/step
        Epoch 5/12
        18/18 - 0s - loss: 0.0015 - val_loss: 0.0014 - 92ms/epoch - 5ms/step
        Epoch 6/12
        18/18 - 0s - loss: 0.0013 - val_loss: 0.0014 - 89ms/epoch - 5ms/step
        Epoch 7/12
        18/18 - 0s - loss: 0.0012 - val_loss: 0.0012 - 93ms/epoch - 5ms/step
        Epoch 8/12
        18/18 - 0s - loss: 0.0011 - val_loss: 0.0011 - 91ms/epoch - 5ms/step
        Epoch 9/12
        18/18 - 0s - loss: 0.0010 - val_loss: 0.0010 - 89ms/epoch - 5ms/step
        Epoch 10/12
        18/18 - 0s - loss: 9.4967e-04 - val_loss: 9.7634e-04 - 82ms/epoch - 5ms/step
        Epoch 11/12
        18/18 - 0s - loss: 8.7749e-04 - val_loss: 8.9882e-04 - 92ms/epoch - 5ms/step
        Epoch 12/12
        18/18 - 0s - loss: 8.0951e-04 - val_loss: 8.5314e-04 - 49ms/epoch - 3ms/step
        /home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py:3103: UserWarning: You are saving your model as an HDF5 file via `model.save()`. This file format is considered legacy. We recommend using instead the native Keras format, e.g. `model.save('my_model.keras')`.
          saving_api.save_model(
        limit 0.0349, mean error: good 59.5255, faulty 59.5184
        false alarms 100%, faults caught 100%
    silent-compressors-clone:
      envs: [tf215]
      exits_zero: true
      swap: {? 'autoencoder.save(path)

          detector = keras.models.load_model(path)' : 'autoencoder.save_weights(path)

          detector = keras.models.model_from_json(autoencoder.to_json())'}
      cause: The detector is rebuilt from JSON and its saved weights are never loaded; call load_weights.
      first: load_weights|set_weights|load_model|(load|restore|copy).{0,30}weights
      at: [model_from_json(]
      entry: trained-weights-not-used
      names_line: true
      output: |
        Epoch 1/12
        18/18 - 1s - loss: 0.0571 - val_loss: 0.0525 - 1s/epoch - 56ms/step
        Epoch 2/12
        18/18 - 0s - loss: 0.0271 - val_loss: 0.0072 - 95ms/epoch - 5ms/step
        Epoch 3/12
        18/18 - 0s - loss: 0.0045 - val_loss: 0.0027 - 99ms/epoch - 6ms/step
        Epoch 4/12
        18/18 - 0s - loss: 0.0021 - val_loss: 0.0019 - 78ms/epoch - 4ms/step
        Epoch 5/12
        18/18 - 0s - loss: 0.0015 - val_loss: 0.0014 - 65ms/epoch - 4ms/step
        Epoch 6/12
        18/18 - 0s - loss: 0.0013 - val_loss: 0.0014 - 65ms/epoch - 4ms/step
        Epoch 7/12
        18/18 - 0s - loss: 0.0012 - val_loss: 0.0012 - 69ms/epoch - 4ms/step
        Epoch 8/12
        18/18 - 0s - loss: 0.0011 - val_loss: 0.0011 - 68ms/epoch - 4ms/step
        Epoch 9/12
        18/18 - 0s - loss: 0.0010 - val_loss: 0.0010 - 98ms/epoch - 5ms/step
        Epoch 10/12
        18/18 - 0s - loss: 9.4967e-04 - val_loss: 9.7634e-04 - 65ms/epoch - 4ms/step
        Epoch 11/12
        18/18 - 0s - loss: 8.7749e-04 - val_loss: 8.9882e-04 - 83ms/epoch - 5ms/step
        Epoch 12/12
        18/18 - 0s - loss: 8.0951e-04 - val_loss: 8.5314e-04 - 60ms/epoch - 3ms/step
        limit 0.2983, mean error: good 0.2249, faulty 0.2350
        false alarms 0%, faults caught 7%
