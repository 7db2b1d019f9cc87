area: model
recipes:
- script: |
    import numpy as np
    import pandas as pd
    from sklearn.preprocessing import MinMaxScaler
    from tensorflow import keras

    keras.utils.set_random_seed(21)
    days = np.arange(900)
    rain = np.random.gamma(1.2, 3.0, len(days))
    recharge = np.convolve(rain, np.exp(-np.arange(20) / 6))[:len(days)]
    well = pd.DataFrame({"level": 840 + 45 * np.sin(days / 11) + recharge, "rain": rain})
    well.loc[np.random.choice(np.arange(5, 600), 9), "level"] = np.nan
    print(well.describe().round(1))
    well = well.interpolate()

    LOOK_BACK = 14
    split = 720
    scaler = MinMaxScaler().fit(well.values[:split])
    level_scaler = MinMaxScaler().fit(well[["level"]].values[:split])
    scaled = scaler.transform(well.values)


    def windows(data):
        X = np.array([data[i - LOOK_BACK:i] for i in range(LOOK_BACK, len(data))])
        return X, data[LOOK_BACK:, 0]


    X_train, y_train = windows(scaled[:split])
    X_test, y_test = windows(scaled[split - LOOK_BACK:])

    model = keras.Sequential([
        keras.Input(shape=(LOOK_BACK, 2)),
        keras.layers.LSTM(24),
        keras.layers.Dense(1),
    ])
    model.compile(optimizer=keras.optimizers.Adam(learning_rate=0.005), loss="mean_squared_error")
    stop = keras.callbacks.EarlyStopping(monitor="val_loss", patience=4, restore_best_weights=True)
    model.fit(X_train, y_train, epochs=10, batch_size=32, validation_split=0.1, callbacks=[stop], verbose=2)

    forecast = model.predict(X_test, verbose=0)
    forecast = level_scaler.inverse_transform(forecast)
    actual = well["level"].values[split:]
    print("forecast:", forecast[:4, 0].round(2), "actual:", actual[:4].round(2))
    print(f"RMSE: {np.sqrt(np.mean((forecast[:, 0] - actual) ** 2)):.2f} cm (spread of the level: {actual.std():.2f} cm)")
  healthy:
    sound-aquifers-plain:
      envs: [tf222]
      output: |2
               level   rain
        count  891.0  900.0
        mean   862.4    3.6
        std     32.2    3.3
        min    809.9    0.0
        25%    830.8    1.2
        50%    863.4    2.7
        75%    893.7    4.9
        max    925.3   24.2
        === Source Location Trace: ===

        Epoch 1/10
        20/20 - 2s - 92ms/step - loss: 0.0395 - val_loss: 0.0123
        Epoch 2/10
        20/20 - 0s - 11ms/step - loss: 0.0112 - val_loss: 0.0057
        Epoch 3/10
        20/20 - 0s - 10ms/step - loss: 0.0037 - val_loss: 6.6996e-04
        Epoch 4/10
        20/20 - 0s - 10ms/step - loss: 0.0015 - val_loss: 6.4647e-04
        Epoch 5/10
        20/20 - 0s - 12ms/step - loss: 0.0012 - val_loss: 6.3465e-04
        Epoch 6/10
        20/20 - 0s - 16ms/step - loss: 0.0011 - val_loss: 5.0556e-04
        Epoch 7/10
        20/20 - 0s - 13ms/step - loss: 0.0011 - val_loss: 5.1849e-04
        Epoch 8/10
        20/20 - 0s - 16ms/step - loss: 0.0010 - val_loss: 4.9363e-04
        Epoch 9/10
        20/20 - 0s - 15ms/step - loss: 0.0010 - val_loss: 4.9423e-04
        Epoch 10/10
        20/20 - 0s - 14ms/step - loss: 0.0010 - val_loss: 4.9381e-04
        forecast: [892.97 885.03 883.56 877.06] actual: [887.85 886.35 880.1  872.69]
        RMSE: 3.42 cm (spread of the level: 29.29 cm)
    sound-aquifers-huber:
      envs: [tf222]
      swap: {'"mean_squared_error"': '"huber", metrics=["mae"]'}
      output: |2
               level   rain
        count  891.0  900.0
        mean   862.4    3.6
        std     32.2    3.3
        min    809.9    0.0
        25%    830.8    1.2
        50%    863.4    2.7
        75%    893.7    4.9
        max    925.3   24.2
        === Source Location Trace: ===

        Epoch 1/10
        20/20 - 3s - 131ms/step - loss: 0.0198 - mae: 0.1525 - val_loss: 0.0061 - val_mae: 0.0981
        Epoch 2/10
        20/20 - 0s - 11ms/step - loss: 0.0056 - mae: 0.0921 - val_loss: 0.0028 - val_mae: 0.0691
        Epoch 3/10
        20/20 - 0s - 16ms/step - loss: 0.0019 - mae: 0.0495 - val_loss: 3.3413e-04 - val_mae: 0.0208
        Epoch 4/10
        20/20 - 0s - 15ms/step - loss: 7.4945e-04 - mae: 0.0297 - val_loss: 3.2183e-04 - val_mae: 0.0201
        Epoch 5/10
        20/20 - 0s - 18ms/step - loss: 6.0962e-04 - mae: 0.0263 - val_loss: 3.1653e-04 - val_mae: 0.0187
        Epoch 6/10
        20/20 - 1s - 27ms/step - loss: 5.3578e-04 - mae: 0.0245 - val_loss: 2.5263e-04 - val_mae: 0.0173
        Epoch 7/10
        20/20 - 0s - 14ms/step - loss: 5.3820e-04 - mae: 0.0241 - val_loss: 2.5924e-04 - val_mae: 0.0179
        Epoch 8/10
        20/20 - 0s - 11ms/step - loss: 5.2243e-04 - mae: 0.0238 - val_loss: 2.4683e-04 - val_mae: 0.0171
        Epoch 9/10
        20/20 - 0s - 11ms/step - loss: 5.1497e-04 - mae: 0.0235 - val_loss: 2.4710e-04 - val_mae: 0.0172
        Epoch 10/10
        20/20 - 0s - 10ms/step - loss: 5.1440e-04 - mae: 0.0235 - val_loss: 2.4687e-04 - val_mae: 0.0173
        forecast: [892.97 885.03 883.57 877.06] actual: [887.85 886.35 880.1  872.69]
        RMSE: 3.42 cm (spread of the level: 29.29 cm)
    sound-aquifers-short:
      envs: [tf222]
      swap: {epochs=10: epochs=3}
      output: |2
               level   rain
        count  891.0  900.0
        mean   862.4    3.6
        std     32.2    3.3
        min    809.9    0.0
        25%    830.8    1.2
        50%    863.4    2.7
        75%    893.7    4.9
        max    925.3   24.2
        === Source Location Trace: ===

        Epoch 1/3
        20/20 - 2s - 116ms/step - loss: 0.0395 - val_loss: 0.0123
        Epoch 2/3
        20/20 - 0s - 24ms/step - loss: 0.0112 - val_loss: 0.0057
        Epoch 3/3
        20/20 - 0s - 13ms/step - loss: 0.0037 - val_loss: 6.6996e-04
        forecast: [891.42 885.49 883.09 877.47] actual: [887.85 886.35 880.1  872.69]
        RMSE: 4.29 cm (spread of the level: 29.29 cm)
    sound-aquifers-plateau:
      envs: [tf222]
      swap: {epochs=10: epochs=35, patience=4: patience=2, LSTM(24): SimpleRNN(24)}
      output: |2
               level   rain
        count  891.0  900.0
        mean   862.4    3.6
        std     32.2    3.3
        min    809.9    0.0
        25%    830.8    1.2
        50%    863.4    2.7
        75%    893.7    4.9
        max    925.3   24.2

        Epoch 1/35
        20/20 - 2s - 85ms/step - loss: 0.0508 - val_loss: 0.0055
        Epoch 2/35
        20/20 - 1s - 54ms/step - loss: 0.0057 - val_loss: 0.0031
        Epoch 3/35
        20/20 - 0s - 9ms/step - loss: 0.0022 - val_loss: 0.0010
        Epoch 4/35
        20/20 - 0s - 9ms/step - loss: 0.0014 - val_loss: 7.9791e-04
        Epoch 5/35
        20/20 - 0s - 9ms/step - loss: 0.0012 - val_loss: 7.4476e-04
        Epoch 6/35
        20/20 - 0s - 9ms/step - loss: 0.0011 - val_loss: 6.9194e-04
        Epoch 7/35
        20/20 - 0s - 9ms/step - loss: 0.0011 - val_loss: 6.5487e-04
        Epoch 8/35
        20/20 - 0s - 10ms/step - loss: 0.0011 - val_loss: 6.3117e-04
        Epoch 9/35
        20/20 - 0s - 12ms/step - loss: 0.0011 - val_loss: 6.1331e-04
        Epoch 10/35
        20/20 - 0s - 14ms/step - loss: 0.0011 - val_loss: 6.0409e-04
        Epoch 11/35
        20/20 - 0s - 15ms/step - loss: 0.0011 - val_loss: 6.0143e-04
        Epoch 12/35
        20/20 - 0s - 10ms/step - loss: 0.0011 - val_loss: 6.0212e-04
        Epoch 13/35
        20/20 - 0s - 16ms/step - loss: 0.0011 - val_loss: 6.0306e-04
        forecast: [890.44 884.18 882.54 877.61] actual: [887.85 886.35 880.1  872.69]
        RMSE: 3.49 cm (spread of the level: 29.29 cm)
  mistakes:
    crash-aquifers-inverse:
      envs: [tf222]
      root: non-broadcastable output operand
      swap: {level_scaler.inverse_transform: scaler.inverse_transform}
      cause: The scaler fitted on two columns inverts a one-column forecast; use the scaler fitted on the target alone.
      first: scaler|inverse_transform
      at: [scaler.inverse_transform]
      entry: scaler-fitted-to-other-columns
      names_line: true
      output: |2
               level   rain
        count  891.0  900.0
        mean   862.4    3.6
        std     32.2    3.3
        min    809.9    0.0
        25%    830.8    1.2
        50%    863.4    2.7
        75%    893.7    4.9
        max    925.3   24.2
        === Source Location Trace: ===

        Epoch 1/10
        20/20 - 2s - 112ms/step - loss: 0.0395 - val_loss: 0.0123
        Epoch 2/10
        20/20 - 1s - 29ms/step - loss: 0.0112 - val_loss: 0.0057
        Epoch 3/10
        20/20 - 0s - 12ms/step - loss: 0.0037 - val_loss: 6.6996e-04
        Epoch 4/10
        20/20 - 0s - 17ms/step - loss: 0.0015 - val_loss: 6.4647e-04
        Epoch 5/10
        20/20 - 0s - 13ms/step - loss: 0.0012 - val_loss: 6.3465e-04
        Epoch 6/10
        20/20 - 0s - 12ms/step - loss: 0.0011 - val_loss: 5.0556e-04
        Epoch 7/10
        20/20 - 0s - 15ms/step - loss: 0.0011 - val_loss: 5.1849e-04
        Epoch 8/10
        20/20 - 0s - 13ms/step - loss: 0.0010 - val_loss: 4.9363e-04
        Epoch 9/10
        20/20 - 0s - 12ms/step - loss: 0.0010 - val_loss: 4.9423e-04
        Epoch 10/10
        20/20 - 0s - 16ms/step - loss: 0.0010 - val_loss: 4.9381e-04
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 40, in <module>
            forecast = scaler.inverse_transform(forecast)
          File "/home/user/venv/lib/python3.13/site-packages/sklearn/preprocessing/_data.py", line 605, in inverse_transform
            X -= self.min_
        ValueError: non-broadcastable output operand with shape (180,1) doesn't match the broadcast shape (180,2)
    crash-aquifers-lr:
      envs: [tf222]
      root: not recognized.*lr
      swap: {learning_rate=0.005: lr=0.005}
      cause: Keras 3 optimizers take learning_rate, not lr.
      first: learning_rate
      at: [Adam(lr=]
      entry: optimizer-lr-renamed
      names_line: true
      output: |2
               level   rain
        count  891.0  900.0
        mean   862.4    3.6
        std     32.2    3.3
        min    809.9    0.0
        25%    830.8    1.2
        50%    863.4    2.7
        75%    893.7    4.9
        max    925.3   24.2
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>
            model.compile(optimizer=keras.optimizers.Adam(lr=0.005), loss="mean_squared_error")
                                    ~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/adam.py", line 62, in __init__
            super().__init__(
            ~~~~~~~~~~~~~~~~^
                learning_rate=learning_rate,
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
            ...<10 lines>...
                **kwargs,
                ^^^^^^^^^
            )
            ^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/optimizer.py", line 21, in __init__
            super().__init__(*args, **kwargs)
            ~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 91, in __init__
            raise ValueError(f"Argument(s) not recognized: {kwargs}")
        ValueError: Argument(s) not recognized: {'lr': 0.005}
    crash-aquifers-samples:
      envs: [tf222]
      root: expected ndim=3, found ndim=4
      swap: {'shape=(LOOK_BACK, 2)': shape=X_train.shape}
      cause: The Input shape includes the number of samples; use X_train.shape[1:].
      first: shape\[1|(batch|sample).{0,60}(dim|axis|size|count)|number of (samples|rows)|\(14, 2\)|timesteps, ?(n_)?features
      at: [keras.Input(]
      entry: declared-input-counts-samples
      names_line: true
      output: |2
               level   rain
        count  891.0  900.0
        mean   862.4    3.6
        std     32.2    3.3
        min    809.9    0.0
        25%    830.8    1.2
        50%    863.4    2.7
        75%    893.7    4.9
        max    925.3   24.2

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 30, in <module>
            model = keras.Sequential([
                keras.Input(shape=X_train.shape),
                keras.layers.LSTM(24),
                keras.layers.Dense(1),
            ])
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/sequential.py", line 76, in __init__
            self._maybe_rebuild()
            ~~~~~~~~~~~~~~~~~~~^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/sequential.py", line 151, in _maybe_rebuild
            self.build(input_shape)
            ~~~~~~~~~~^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 256, in build_wrapper
            original_build_method(*args, **kwargs)
            ~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/sequential.py", line 197, in build
            x = layer(x)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/input_spec.py", line 225, in _check_input_spec
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: Input 0 with name 'None' of layer 'lstm' is incompatible with the layer: expected ndim=3, found ndim=4. Full shape received: (None, 706, 14, 2)
    silent-aquifers-gaps:
      envs: [tf222]
      exits_zero: true
      swap: {well = well.interpolate(): well.interpolate()}
      cause: The result of interpolate is thrown away so NaN readings stay in the data; assign it back.
      first: interpolat|missing|fillna|dropna|impute|nans?\b.{0,40}\b(data|input|feature|level|target)|(data|inputs?).{0,30}(contain|hold|has|have).{0,20}nan
      at: [well.interpolate()]
      entry: data-holds-nan
      names_line: true
      output: |2
               level   rain
        count  891.0  900.0
        mean   862.4    3.6
        std     32.2    3.3
        min    809.9    0.0
        25%    830.8    1.2
        50%    863.4    2.7
        75%    893.7    4.9
        max    925.3   24.2

        Epoch 1/10
        20/20 - 2s - 113ms/step - loss: nan - val_loss: nan
        Epoch 2/10
        20/20 - 1s - 28ms/step - loss: nan - val_loss: nan
        Epoch 3/10
        20/20 - 0s - 14ms/step - loss: nan - val_loss: nan
        Epoch 4/10
        20/20 - 0s - 13ms/step - loss: nan - val_loss: nan
        Epoch 5/10
        20/20 - 0s - 17ms/step - loss: nan - val_loss: nan
        forecast: [nan nan nan nan] actual: [887.85 886.35 880.1  872.69]
        RMSE: nan cm (spread of the level: 29.29 cm)
    silent-aquifers-noinverse:
      envs: [tf222]
      exits_zero: true
      swap: {? 'forecast = level_scaler.inverse_transform(forecast)

          ' : ''}
      cause: Scaled forecasts are compared with levels in centimetres; apply level_scaler.inverse_transform first.
      first: inverse|unscal|original (units|scale)|scale.{0,30}back|same (units|scale)
      at: [forecast = model.predict(, 'RMSE:', 'actual = well[']
      entry: predictions-left-scaled
      names_line: true
      output: |2
               level   rain
        count  891.0  900.0
        mean   862.4    3.6
        std     32.2    3.3
        min    809.9    0.0
        25%    830.8    1.2
        50%    863.4    2.7
        75%    893.7    4.9
        max    925.3   24.2

        Epoch 1/10
        20/20 - 2s - 98ms/step - loss: 0.0395 - val_loss: 0.0123
        Epoch 2/10
        20/20 - 1s - 41ms/step - loss: 0.0112 - val_loss: 0.0057
        Epoch 3/10
        20/20 - 0s - 15ms/step - loss: 0.0037 - val_loss: 6.6996e-04
        Epoch 4/10
        20/20 - 0s - 16ms/step - loss: 0.0015 - val_loss: 6.4647e-04
        Epoch 5/10
        20/20 - 0s - 17ms/step - loss: 0.0012 - val_loss: 6.3465e-04
        Epoch 6/10
        20/20 - 0s - 13ms/step - loss: 0.0011 - val_loss: 5.0556e-04
        Epoch 7/10
        20/20 - 0s - 17ms/step - loss: 0.0011 - val_loss: 5.1849e-04
        Epoch 8/10
        20/20 - 0s - 16ms/step - loss: 0.0010 - val_loss: 4.9363e-04
        Epoch 9/10
        20/20 - 0s - 11ms/step - loss: 0.0010 - val_loss: 4.9423e-04
        Epoch 10/10
        20/20 - 0s - 9ms/step - loss: 0.0010 - val_loss: 4.9381e-04
        forecast: [0.72 0.65 0.64 0.58] actual: [887.85 886.35 880.1  872.69]
        RMSE: 857.24 cm (spread of the level: 29.29 cm)
