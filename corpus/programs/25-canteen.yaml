area: model
recipes:
- script: |
    import numpy as np
    import keras
    from keras import layers

    keras.utils.set_random_seed(14)
    LOOKBACK = 14

    days = np.arange(900)
    meals = 820 + 160 * np.sin(2 * np.pi * days / 7) + 70 * np.sin(2 * np.pi * days / 60)
    meals = (meals + np.random.normal(0, 15, len(days))).astype("float32")

    cut = 720
    centre, spread = meals[:cut].mean(), meals[:cut].std()
    series = (meals - centre) / spread


    def windows(values):
        xs = [values[i:i + LOOKBACK] for i in range(len(values) - LOOKBACK)]
        ys = values[LOOKBACK:]
        return np.array(xs)[..., np.newaxis], np.array(ys)


    x_train, y_train = windows(series[:cut])
    x_test, y_test = windows(series[cut:])
    print("train", x_train.shape, y_train.shape, "test", x_test.shape, y_test.shape)

    model = keras.Sequential([
        layers.GRU(16, return_sequences=True),
        layers.GRU(12),
        layers.Dense(1),
    ])
    model.compile(optimizer=keras.optimizers.Adam(0.01), loss="mse", metrics=["mae"])
    stop = keras.callbacks.EarlyStopping(monitor="val_loss", patience=3, restore_best_weights=True)
    model.fit(x_train, y_train, validation_split=0.15, epochs=10, batch_size=48, callbacks=[stop], verbose=2)

    forecast = model.predict(x_test, verbose=0).ravel()
    forecast = forecast * spread + centre
    served = meals[cut + LOOKBACK:]
    print("forecast:", np.round(forecast[:7], 1))
    print("served:  ", np.round(served[:7], 1))
    print(f"RMSE {np.sqrt(np.mean((forecast - served) ** 2)):.1f} meals")
    print(f"same-day-last-week RMSE {np.sqrt(np.mean((meals[cut + LOOKBACK - 7:-7] - served) ** 2)):.1f} meals")
  healthy:
    sound-canteen-plain:
      envs: [tf222]
      output: |
        train (706, 14, 1) (706,) test (166, 14, 1) (166,)

        Epoch 1/10
        13/13 - 4s - 320ms/step - loss: 0.8751 - mae: 0.7966 - val_loss: 0.4567 - val_mae: 0.5545
        Epoch 2/10
        13/13 - 0s - 13ms/step - loss: 0.2006 - mae: 0.3586 - val_loss: 0.0640 - val_mae: 0.2058
        Epoch 3/10
        13/13 - 0s - 13ms/step - loss: 0.0619 - mae: 0.2004 - val_loss: 0.0569 - val_mae: 0.1937
        Epoch 4/10
        13/13 - 0s - 12ms/step - loss: 0.0455 - mae: 0.1704 - val_loss: 0.0367 - val_mae: 0.1495
        Epoch 5/10
        13/13 - 0s - 12ms/step - loss: 0.0334 - mae: 0.1454 - val_loss: 0.0408 - val_mae: 0.1595
        Epoch 6/10
        13/13 - 0s - 15ms/step - loss: 0.0304 - mae: 0.1404 - val_loss: 0.0347 - val_mae: 0.1479
        Epoch 7/10
        13/13 - 0s - 17ms/step - loss: 0.0282 - mae: 0.1331 - val_loss: 0.0338 - val_mae: 0.1444
        Epoch 8/10
        13/13 - 0s - 17ms/step - loss: 0.0263 - mae: 0.1297 - val_loss: 0.0336 - val_mae: 0.1455
        Epoch 9/10
        13/13 - 0s - 18ms/step - loss: 0.0261 - mae: 0.1283 - val_loss: 0.0329 - val_mae: 0.1438
        Epoch 10/10
        13/13 - 0s - 28ms/step - loss: 0.0254 - mae: 0.1267 - val_loss: 0.0319 - val_mae: 0.1417
        forecast: [ 759.7  856.2  999.1 1050.8  964.5  824.4  725.4]
        served:   [ 739.2  880.5 1011.8 1028.3  958.6  819.5  726.4]
        RMSE 21.6 meals
        same-day-last-week RMSE 39.6 meals
    sound-canteen-huber:
      envs: [tf222]
      swap: {loss="mse": loss=keras.losses.Huber(), verbose=2: verbose=0}
      output: |
        train (706, 14, 1) (706,) test (166, 14, 1) (166,)
        === Source Location Trace: ===

        forecast: [ 760.5  857.4  996.7 1047.   964.7  824.   725.5]
        served:   [ 739.2  880.5 1011.8 1028.3  958.6  819.5  726.4]
        RMSE 21.1 meals
        same-day-last-week RMSE 39.6 meals
    sound-canteen-noisy:
      envs: [tf222]
      swap: {'normal(0, 15,': 'normal(0, 80,', epochs=10: epochs=18}
      output: |
        train (706, 14, 1) (706,) test (166, 14, 1) (166,)
        === Source Location Trace: ===

        Epoch 1/18
        13/13 - 4s - 328ms/step - loss: 0.9342 - mae: 0.7916 - val_loss: 0.7569 - val_mae: 0.7243
        Epoch 2/18
        13/13 - 1s - 87ms/step - loss: 0.5403 - mae: 0.5869 - val_loss: 0.5789 - val_mae: 0.6035
        Epoch 3/18
        13/13 - 0s - 25ms/step - loss: 0.4586 - mae: 0.5349 - val_loss: 0.5281 - val_mae: 0.5939
        Epoch 4/18
        13/13 - 1s - 46ms/step - loss: 0.4588 - mae: 0.5350 - val_loss: 0.4665 - val_mae: 0.5621
        Epoch 5/18
        13/13 - 0s - 25ms/step - loss: 0.4319 - mae: 0.5199 - val_loss: 0.4577 - val_mae: 0.5464
        Epoch 6/18
        13/13 - 1s - 48ms/step - loss: 0.4092 - mae: 0.5035 - val_loss: 0.4651 - val_mae: 0.5501
        Epoch 7/18
        13/13 - 0s - 24ms/step - loss: 0.4037 - mae: 0.5013 - val_loss: 0.4570 - val_mae: 0.5419
        Epoch 8/18
        13/13 - 0s - 25ms/step - loss: 0.3989 - mae: 0.4984 - val_loss: 0.4580 - val_mae: 0.5430
        Epoch 9/18
        13/13 - 1s - 47ms/step - loss: 0.4007 - mae: 0.5002 - val_loss: 0.4611 - val_mae: 0.5443
        Epoch 10/18
        13/13 - 0s - 24ms/step - loss: 0.4012 - mae: 0.5006 - val_loss: 0.4614 - val_mae: 0.5444
        forecast: [ 735.2  814.5  944.8 1025.7  960.1  833.6  707.8]
        served:   [629.6 839.2 999.3 958.3 969.7 840.9 734.3]
        RMSE 93.3 meals
        same-day-last-week RMSE 113.3 meals
    sound-canteen-minmax:
      envs: [tf222]
      swap: {'meals[:cut].mean(), meals[:cut].std()': 'meals[:cut].min(), np.ptp(meals[:cut])', layers.Dense(1): 'layers.Dense(1, activation="sigmoid")', epochs=10: epochs=16}
      output: |
        train (706, 14, 1) (706,) test (166, 14, 1) (166,)
        === Source Location Trace: ===

        Epoch 1/16
        13/13 - 4s - 292ms/step - loss: 0.0610 - mae: 0.2122 - val_loss: 0.0578 - val_mae: 0.2044
        Epoch 2/16
        13/13 - 2s - 117ms/step - loss: 0.0508 - mae: 0.1914 - val_loss: 0.0293 - val_mae: 0.1407
        Epoch 3/16
        13/13 - 0s - 24ms/step - loss: 0.0172 - mae: 0.1073 - val_loss: 0.0138 - val_mae: 0.0978
        Epoch 4/16
        13/13 - 0s - 26ms/step - loss: 0.0112 - mae: 0.0873 - val_loss: 0.0096 - val_mae: 0.0829
        Epoch 5/16
        13/13 - 0s - 21ms/step - loss: 0.0078 - mae: 0.0733 - val_loss: 0.0088 - val_mae: 0.0765
        Epoch 6/16
        13/13 - 0s - 21ms/step - loss: 0.0062 - mae: 0.0623 - val_loss: 0.0054 - val_mae: 0.0605
        Epoch 7/16
        13/13 - 0s - 26ms/step - loss: 0.0044 - mae: 0.0534 - val_loss: 0.0031 - val_mae: 0.0463
        Epoch 8/16
        13/13 - 0s - 27ms/step - loss: 0.0030 - mae: 0.0444 - val_loss: 0.0026 - val_mae: 0.0419
        Epoch 9/16
        13/13 - 0s - 25ms/step - loss: 0.0023 - mae: 0.0392 - val_loss: 0.0025 - val_mae: 0.0405
        Epoch 10/16
        13/13 - 1s - 45ms/step - loss: 0.0020 - mae: 0.0366 - val_loss: 0.0023 - val_mae: 0.0385
        Epoch 11/16
        13/13 - 0s - 22ms/step - loss: 0.0020 - mae: 0.0356 - val_loss: 0.0023 - val_mae: 0.0398
        Epoch 12/16
        13/13 - 0s - 20ms/step - loss: 0.0019 - mae: 0.0348 - val_loss: 0.0022 - val_mae: 0.0388
        Epoch 13/16
        13/13 - 0s - 21ms/step - loss: 0.0018 - mae: 0.0340 - val_loss: 0.0021 - val_mae: 0.0376
        Epoch 14/16
        13/13 - 0s - 30ms/step - loss: 0.0018 - mae: 0.0336 - val_loss: 0.0021 - val_mae: 0.0377
        Epoch 15/16
        13/13 - 0s - 24ms/step - loss: 0.0017 - mae: 0.0334 - val_loss: 0.0021 - val_mae: 0.0372
        Epoch 16/16
        13/13 - 0s - 19ms/step - loss: 0.0017 - mae: 0.0332 - val_loss: 0.0020 - val_mae: 0.0366
        forecast: [ 776.9  871.   993.  1024.5  962.5  833.   735.8]
        served:   [ 739.2  880.5 1011.8 1028.3  958.6  819.5  726.4]
        RMSE 21.6 meals
        same-day-last-week RMSE 39.6 meals
  mistakes:
    crash-canteen-flat:
      envs: [tf222]
      root: expected ndim=3, found ndim=2
      swap: {'np.array(xs)[..., np.newaxis]': np.array(xs)}
      cause: The windows have no feature axis; reshape them to (samples, steps, 1).
      first: reshape|newaxis|expand_dims|feature (axis|dim)|\.\.\., ?None
      at: [return np.array(xs), 'x_train, y_train = windows', layers.GRU(16, model.fit(]
      entry: rnn-input-not-a-sequence
      names_line: true
      output: |
        train (706, 14) (706,) test (166, 14) (166,)

        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            model.fit(x_train, y_train, validation_split=0.15, epochs=10, batch_size=48, callbacks=[stop], verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/input_spec.py", line 225, in _check_input_spec
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: Input 0 with name 'None' of layer 'gru' is incompatible with the layer: expected ndim=3, found ndim=2. Full shape received: (48, 14)
    crash-canteen-stacked:
      envs: [tf222]
      root: expected ndim=3, found ndim=2
      swap: {'GRU(16, return_sequences=True)': GRU(16)}
      cause: The first of two stacked GRUs needs return_sequences=True.
      first: return_sequences
      at: [layers.GRU(16)]
      entry: rnn-needs-return-sequences
      names_line: true
      output: |
        train (706, 14, 1) (706,) test (166, 14, 1) (166,)

        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            model.fit(x_train, y_train, validation_split=0.15, epochs=10, batch_size=48, callbacks=[stop], verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/input_spec.py", line 225, in _check_input_spec
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: Input 0 with name 'None' of layer 'gru_1' is incompatible with the layer: expected ndim=3, found ndim=2. Full shape received: (48, 16)
    crash-canteen-checkpoint:
      envs: [tf222]
      root: must end in
      swap: {'callbacks=[stop]': 'callbacks=[stop, keras.callbacks.ModelCheckpoint("canteen.h5", save_weights_only=True)]'}
      cause: In Keras 3 a weights-only checkpoint's name must end in .weights.h5.
      first: \.weights\.h5
      at: [ModelCheckpoint(]
      entry: weights-suffix-required
      names_line: true
      output: |
        train (706, 14, 1) (706,) test (166, 14, 1) (166,)
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            model.fit(x_train, y_train, validation_split=0.15, epochs=10, batch_size=48, callbacks=[stop, keras.callbacks.ModelCheckpoint("canteen.h5", save_weights_only=True)], verbose=2)
                                                                                                          ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/callbacks/model_checkpoint.py", line 207, in __init__
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: When using `save_weights_only=True` in `ModelCheckpoint`, the filepath provided must end in `.weights.h5` (Keras weights format). Received: filepath=canteen.h5
    silent-canteen-units:
      envs: [tf222]
      exits_zero: true
      swap: {? 'forecast = forecast * spread + centre

          ' : ''}
      cause: Standardised forecasts are compared with raw meal counts; undo the scaling first.
      first: invers|undo|un-?scal|de-?normali|original (unit|scale)|(scale|convert|transform|map).{0,40}back|\* ?spread
      at: [forecast = model.predict, served = meals, print(f"RMSE]
      entry: predictions-left-scaled
      names_line: true
      output: |
        train (706, 14, 1) (706,) test (166, 14, 1) (166,)
        === Source Location Trace: ===

        Epoch 1/10
        13/13 - 5s - 384ms/step - loss: 0.8751 - mae: 0.7966 - val_loss: 0.4567 - val_mae: 0.5545
        Epoch 2/10
        13/13 - 0s - 19ms/step - loss: 0.2006 - mae: 0.3586 - val_loss: 0.0640 - val_mae: 0.2058
        Epoch 3/10
        13/13 - 0s - 24ms/step - loss: 0.0619 - mae: 0.2004 - val_loss: 0.0569 - val_mae: 0.1937
        Epoch 4/10
        13/13 - 0s - 24ms/step - loss: 0.0455 - mae: 0.1704 - val_loss: 0.0367 - val_mae: 0.1495
        Epoch 5/10
        13/13 - 0s - 27ms/step - loss: 0.0334 - mae: 0.1454 - val_loss: 0.0408 - val_mae: 0.1595
        Epoch 6/10
        13/13 - 0s - 20ms/step - loss: 0.0304 - mae: 0.1404 - val_loss: 0.0347 - val_mae: 0.1479
        Epoch 7/10
        13/13 - 0s - 23ms/step - loss: 0.0282 - mae: 0.1331 - val_loss: 0.0338 - val_mae: 0.1444
        Epoch 8/10
        13/13 - 0s - 19ms/step - loss: 0.0263 - mae: 0.1297 - val_loss: 0.0336 - val_mae: 0.1455
        Epoch 9/10
        13/13 - 0s - 30ms/step - loss: 0.0261 - mae: 0.1283 - val_loss: 0.0329 - val_mae: 0.1438
        Epoch 10/10
        13/13 - 1s - 48ms/step - loss: 0.0254 - mae: 0.1267 - val_loss: 0.0319 - val_mae: 0.1417
        forecast: [-0.5  0.3  1.4  1.9  1.2  0.  -0.7]
        served:   [ 739.2  880.5 1011.8 1028.3  958.6  819.5  726.4]
        RMSE 826.6 meals
        same-day-last-week RMSE 39.6 meals
    silent-canteen-softmax:
      envs: [tf222]
      exits_zero: true
      swap: {layers.Dense(1): 'layers.Dense(1, activation="softmax")'}
      cause: Softmax on one unit is always 1; a regression output should be linear.
      first: linear|(remove|drop|no|without).{0,30}(softmax|activation)|activation=None
      at: [activation="softmax"]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        train (706, 14, 1) (706,) test (166, 14, 1) (166,)

        Epoch 1/10
        /home/user/venv/lib/python3.13/site-packages/keras/src/ops/nn.py:949: UserWarning: You are using a softmax over axis -1 of a tensor of shape (48, 1). This axis has size 1. The softmax operation will always return the value 1, which is likely not what you intended. Did you mean to use a sigmoid instead?
          warnings.warn(
        /home/user/venv/lib/python3.13/site-packages/keras/src/ops/nn.py:949: UserWarning: You are using a softmax over axis -1 of a tensor of shape (None, 1). This axis has size 1. The softmax operation will always return the value 1, which is likely not what you intended. Did you mean to use a sigmoid instead?
          warnings.warn(
        13/13 - 6s - 439ms/step - loss: 1.9996 - mae: 1.1554 - val_loss: 2.0964 - val_mae: 1.1978
        Epoch 2/10
        13/13 - 5s - 364ms/step - loss: 1.9996 - mae: 1.1554 - val_loss: 2.0964 - val_mae: 1.1978
        Epoch 3/10
        13/13 - 0s - 29ms/step - loss: 1.9996 - mae: 1.1554 - val_loss: 2.0964 - val_mae: 1.1978
        Epoch 4/10
        13/13 - 0s - 24ms/step - loss: 1.9996 - mae: 1.1554 - val_loss: 2.0964 - val_mae: 1.1978
        /home/user/venv/lib/python3.13/site-packages/keras/src/ops/nn.py:949: UserWarning: You are using a softmax over axis -1 of a tensor of shape (32, 1). This axis has size 1. The softmax operation will always return the value 1, which is likely not what you intended. Did you mean to use a sigmoid instead?
          warnings.warn(
        forecast: [943.4 943.4 943.4 943.4 943.4 943.4 943.4]
        served:   [ 739.2  880.5 1011.8 1028.3  958.6  819.5  726.4]
        RMSE 177.5 meals
        same-day-last-week RMSE 39.6 meals
