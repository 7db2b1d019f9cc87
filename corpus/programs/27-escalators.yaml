area: model
recipes:
- script: |
    import os

    os.environ["TF_CPP_MIN_LOG_LEVEL"] = "2"
    import numpy as np
    from sklearn.metrics import roc_auc_score
    from tensorflow import keras
    from tensorflow.keras import layers

    keras.utils.set_random_seed(3)
    STEPS = 48


    def motor_current(n, faulty=False):
        t = np.arange(STEPS)
        wave = np.sin(t / 3 + np.random.uniform(0, 6.3, (n, 1))) * np.random.uniform(0.8, 1.2, (n, 1))
        wave += np.random.normal(0, 0.05, wave.shape)
        if faulty:
            wave += (np.random.rand(n, STEPS) < 0.12) * np.random.normal(0, 0.6, wave.shape)
        return (60 + 8 * wave)[..., None].astype("float32")


    normal = motor_current(600)
    mean, std = normal.mean(), normal.std()
    x_train = (normal - mean) / std

    autoencoder = keras.Sequential([
        keras.Input((STEPS, 1)),
        layers.Conv1D(12, 5, strides=2, padding="same", activation="relu"),
        layers.Conv1D(4, 5, strides=2, padding="same"),
        layers.LeakyReLU(),
        layers.Conv1DTranspose(12, 5, strides=2, padding="same", activation="relu"),
        layers.Conv1DTranspose(1, 5, strides=2, padding="same"),
    ])
    autoencoder.compile(optimizer=keras.optimizers.Adam(4e-3), loss="mse")
    keep = keras.callbacks.ModelCheckpoint("best.weights.h5", save_best_only=True, save_weights_only=True)
    autoencoder.fit(x_train, x_train, epochs=10, batch_size=30, validation_split=0.15, callbacks=[keep], verbose=2)
    autoencoder.load_weights(keep.filepath)

    x_test = (np.concatenate([motor_current(100), motor_current(100, faulty=True)]) - mean) / std
    is_fault = np.repeat([0, 1], 100)
    error = np.square(autoencoder.predict(x_test, verbose=0) - x_test).mean(axis=(1, 2))
    print(f"reconstruction error: healthy {error[:100].mean():.4f}, faulty {error[100:].mean():.4f}")
    print(f"fault AUC: {roc_auc_score(is_fault, error):.3f}")
  healthy:
    sound-escalators-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        17/17 - 1s - 79ms/step - loss: 0.8152 - val_loss: 0.4652
        Epoch 2/10
        17/17 - 1s - 85ms/step - loss: 0.1826 - val_loss: 0.0795
        Epoch 3/10
        17/17 - 0s - 17ms/step - loss: 0.0556 - val_loss: 0.0457
        Epoch 4/10
        17/17 - 0s - 14ms/step - loss: 0.0365 - val_loss: 0.0343
        Epoch 5/10
        17/17 - 0s - 16ms/step - loss: 0.0296 - val_loss: 0.0291
        Epoch 6/10
        17/17 - 0s - 16ms/step - loss: 0.0252 - val_loss: 0.0247
        Epoch 7/10
        17/17 - 0s - 16ms/step - loss: 0.0216 - val_loss: 0.0209
        Epoch 8/10
        17/17 - 0s - 15ms/step - loss: 0.0184 - val_loss: 0.0176
        Epoch 9/10
        17/17 - 0s - 18ms/step - loss: 0.0156 - val_loss: 0.0148
        Epoch 10/10
        17/17 - 0s - 18ms/step - loss: 0.0133 - val_loss: 0.0126
        reconstruction error: healthy 0.0125, faulty 0.0748
        fault AUC: 0.968
    sound-escalators-mae:
      envs: [tf222]
      swap: {loss="mse": loss="mae"}
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        17/17 - 1s - 83ms/step - loss: 0.7910 - val_loss: 0.5630
        Epoch 2/10
        17/17 - 1s - 79ms/step - loss: 0.3134 - val_loss: 0.1936
        Epoch 3/10
        17/17 - 0s - 20ms/step - loss: 0.1442 - val_loss: 0.1213
        Epoch 4/10
        17/17 - 0s - 17ms/step - loss: 0.1096 - val_loss: 0.1059
        Epoch 5/10
        17/17 - 0s - 11ms/step - loss: 0.0977 - val_loss: 0.0964
        Epoch 6/10
        17/17 - 0s - 19ms/step - loss: 0.0903 - val_loss: 0.0896
        Epoch 7/10
        17/17 - 0s - 19ms/step - loss: 0.0843 - val_loss: 0.0835
        Epoch 8/10
        17/17 - 0s - 11ms/step - loss: 0.0793 - val_loss: 0.0783
        Epoch 9/10
        17/17 - 0s - 13ms/step - loss: 0.0750 - val_loss: 0.0741
        Epoch 10/10
        17/17 - 0s - 12ms/step - loss: 0.0715 - val_loss: 0.0706
        reconstruction error: healthy 0.0148, faulty 0.0727
        fault AUC: 0.947
    sound-escalators-converged:
      envs: [tf222]
      swap: {epochs=10: epochs=22}
      output: |
        Epoch 1/22
        17/17 - 1s - 63ms/step - loss: 0.8152 - val_loss: 0.4652
        Epoch 2/22
        17/17 - 0s - 20ms/step - loss: 0.1826 - val_loss: 0.0795
        Epoch 3/22
        17/17 - 0s - 7ms/step - loss: 0.0556 - val_loss: 0.0457
        Epoch 4/22
        17/17 - 0s - 12ms/step - loss: 0.0365 - val_loss: 0.0343
        Epoch 5/22
        17/17 - 0s - 14ms/step - loss: 0.0296 - val_loss: 0.0291
        Epoch 6/22
        17/17 - 0s - 9ms/step - loss: 0.0252 - val_loss: 0.0247
        Epoch 7/22
        17/17 - 0s - 7ms/step - loss: 0.0216 - val_loss: 0.0209
        Epoch 8/22
        17/17 - 0s - 12ms/step - loss: 0.0184 - val_loss: 0.0176
        Epoch 9/22
        17/17 - 0s - 11ms/step - loss: 0.0156 - val_loss: 0.0148
        Epoch 10/22
        17/17 - 0s - 17ms/step - loss: 0.0133 - val_loss: 0.0126
        Epoch 11/22
        17/17 - 0s - 8ms/step - loss: 0.0114 - val_loss: 0.0109
        Epoch 12/22
        17/17 - 0s - 7ms/step - loss: 0.0101 - val_loss: 0.0097
        Epoch 13/22
        17/17 - 0s - 9ms/step - loss: 0.0091 - val_loss: 0.0089
        Epoch 14/22
        17/17 - 0s - 8ms/step - loss: 0.0084 - val_loss: 0.0082
        Epoch 15/22
        17/17 - 0s - 12ms/step - loss: 0.0079 - val_loss: 0.0077
        Epoch 16/22
        17/17 - 0s - 11ms/step - loss: 0.0074 - val_loss: 0.0073
        Epoch 17/22
        17/17 - 0s - 8ms/step - loss: 0.0071 - val_loss: 0.0069
        Epoch 18/22
        17/17 - 0s - 11ms/step - loss: 0.0067 - val_loss: 0.0066
        Epoch 19/22
        17/17 - 0s - 7ms/step - loss: 0.0065 - val_loss: 0.0063
        Epoch 20/22
        17/17 - 0s - 9ms/step - loss: 0.0062 - val_loss: 0.0060
        Epoch 21/22
        17/17 - 0s - 11ms/step - loss: 0.0059 - val_loss: 0.0058
        Epoch 22/22
        17/17 - 0s - 19ms/step - loss: 0.0057 - val_loss: 0.0056
        reconstruction error: healthy 0.0056, faulty 0.0649
        fault AUC: 0.976
    sound-escalators-denoising:
      envs: [tf222]
      swap: {'fit(x_train, x_train,': 'fit(x_train + np.random.normal(0, 0.2, x_train.shape), x_train,'}
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        17/17 - 1s - 74ms/step - loss: 0.8160 - val_loss: 0.4593
        Epoch 2/10
        17/17 - 0s - 12ms/step - loss: 0.1848 - val_loss: 0.0888
        Epoch 3/10
        17/17 - 0s - 12ms/step - loss: 0.0621 - val_loss: 0.0537
        Epoch 4/10
        17/17 - 0s - 18ms/step - loss: 0.0435 - val_loss: 0.0420
        Epoch 5/10
        17/17 - 0s - 11ms/step - loss: 0.0368 - val_loss: 0.0367
        Epoch 6/10
        17/17 - 0s - 19ms/step - loss: 0.0328 - val_loss: 0.0327
        Epoch 7/10
        17/17 - 0s - 10ms/step - loss: 0.0295 - val_loss: 0.0295
        Epoch 8/10
        17/17 - 0s - 24ms/step - loss: 0.0268 - val_loss: 0.0267
        Epoch 9/10
        17/17 - 0s - 15ms/step - loss: 0.0244 - val_loss: 0.0243
        Epoch 10/10
        17/17 - 0s - 14ms/step - loss: 0.0223 - val_loss: 0.0222
        reconstruction error: healthy 0.0139, faulty 0.0726
        fault AUC: 0.988
  mistakes:
    crash-escalators-suffix:
      envs: [tf222]
      root: must end in `\.weights\.h5`
      swap: {'"best.weights.h5"': '"best_weights.h5"'}
      cause: Keras 3 weight checkpoints must end in .weights.h5; rename the file.
      first: \.weights\.h5
      at: [ModelCheckpoint(]
      entry: weights-suffix-required
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>
            keep = keras.callbacks.ModelCheckpoint("best_weights.h5", save_best_only=True, save_weights_only=True)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/callbacks/model_checkpoint.py", line 207, in __init__
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: When using `save_weights_only=True` in `ModelCheckpoint`, the filepath provided must end in `.weights.h5` (Keras weights format). Received: filepath=best_weights.h5
    crash-escalators-notarget:
      envs: [tf222]
      root: '''NoneType'' object has no attribute ''shape'''
      swap: {'fit(x_train, x_train,': 'fit(x_train,'}
      cause: fit gets no target; pass x_train as y too.
      first: target|x_train, ?(y=)?x_train|\bx, ?x\b|\by=|as y\b
      at: [autoencoder.fit(]
      entry: targets-missing
      names_line: true
      output: |
        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 36, in <module>
            autoencoder.fit(x_train, epochs=10, batch_size=30, validation_split=0.15, callbacks=[keep], verbose=2)
            ~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 590, in _call_loss
            f"Received target shape {tuple(y_t.shape)} and "
                                           ^^^^^^^^^
        AttributeError: 'NoneType' object has no attribute 'shape'
    crash-escalators-length:
      envs: [tf222]
      root: Dimensions must be equal
      swap: {STEPS = 48: STEPS = 50}
      cause: A length of 50 is not divisible by 4, so the decoder gives 52 steps; crop the output or use a multiple of 4.
      first: divisible|multiple of|crop|\b48\b|pad the
      at: [STEPS = 50, 'Conv1DTranspose(1, 5', 'Conv1DTranspose(12, 5']
      entry: decoder-does-not-restore-size
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 36, in <module>
            autoencoder.fit(x_train, x_train, epochs=10, batch_size=30, validation_split=0.15, callbacks=[keep], verbose=2)
            ~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 588, in _call_loss
            raise ValueError(
            ...<4 lines>...
            ) from e
        ValueError: Error when computing loss for output 'mse'. Received target shape (30, 50, 1) and prediction shape (30, 52, 1).
        Dimensions must be equal, but are 50 and 52 for '{{node compile_loss/mse/sub}} = Sub[T=DT_FLOAT](data_1, sequential/conv1d_transpose_1/BiasAdd)' with input shapes: [30,50,1], [30,52,1].
    silent-escalators-sigmoid:
      envs: [tf222]
      exits_zero: true
      swap: {'Conv1DTranspose(1, 5, strides=2, padding="same")': 'Conv1DTranspose(1, 5, strides=2, padding="same", activation="sigmoid")'}
      cause: A sigmoid output cannot reach standardised targets below 0 or above 1; use a linear output or scale to [0, 1].
      first: linear|(remove|drop|no|without).{0,30}(sigmoid|activation)|min.?max|activation=None|\[0, ?1\]
      at: [activation="sigmoid", x_train = (normal]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        17/17 - 1s - 63ms/step - loss: 1.1635 - val_loss: 0.9925
        Epoch 2/10
        17/17 - 0s - 24ms/step - loss: 0.7659 - val_loss: 0.5724
        Epoch 3/10
        17/17 - 0s - 21ms/step - loss: 0.5467 - val_loss: 0.5363
        Epoch 4/10
        17/17 - 0s - 17ms/step - loss: 0.5366 - val_loss: 0.5343
        Epoch 5/10
        17/17 - 0s - 12ms/step - loss: 0.5352 - val_loss: 0.5333
        Epoch 6/10
        17/17 - 0s - 11ms/step - loss: 0.5344 - val_loss: 0.5325
        Epoch 7/10
        17/17 - 0s - 20ms/step - loss: 0.5337 - val_loss: 0.5318
        Epoch 8/10
        17/17 - 0s - 12ms/step - loss: 0.5332 - val_loss: 0.5314
        Epoch 9/10
        17/17 - 0s - 20ms/step - loss: 0.5328 - val_loss: 0.5310
        Epoch 10/10
        17/17 - 0s - 18ms/step - loss: 0.5325 - val_loss: 0.5306
        reconstruction error: healthy 0.5225, faulty 0.5908
        fault AUC: 0.616
    silent-escalators-tiny:
      envs: [tf222]
      exits_zero: true
      swap: {Adam(4e-3): Adam(4e-7)}
      cause: The learning rate is far too small for the weights to move; raise it to about 1e-3.
      first: learning.?rate|\blr\b|step size
      at: [Adam(4e-7)]
      entry: learning-rate-too-low
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        17/17 - 1s - 55ms/step - loss: 1.0137 - val_loss: 1.0237
        Epoch 2/10
        17/17 - 0s - 8ms/step - loss: 1.0137 - val_loss: 1.0236
        Epoch 3/10
        17/17 - 0s - 7ms/step - loss: 1.0136 - val_loss: 1.0236
        Epoch 4/10
        17/17 - 0s - 7ms/step - loss: 1.0136 - val_loss: 1.0235
        Epoch 5/10
        17/17 - 0s - 7ms/step - loss: 1.0135 - val_loss: 1.0235
        Epoch 6/10
        17/17 - 0s - 9ms/step - loss: 1.0135 - val_loss: 1.0235
        Epoch 7/10
        17/17 - 0s - 11ms/step - loss: 1.0135 - val_loss: 1.0234
        Epoch 8/10
        17/17 - 0s - 11ms/step - loss: 1.0134 - val_loss: 1.0234
        Epoch 9/10
        17/17 - 0s - 11ms/step - loss: 1.0134 - val_loss: 1.0234
        Epoch 10/10
        17/17 - 0s - 10ms/step - loss: 1.0134 - val_loss: 1.0233
        reconstruction error: healthy 0.9990, faulty 1.0651
        fault AUC: 0.579
