area: model
recipes:
- script: |
    import numpy as np
    from sklearn.metrics import mean_absolute_error
    from sklearn.preprocessing import MinMaxScaler
    from tensorflow import keras

    keras.utils.set_random_seed(2)
    days = np.arange(900)
    volume = 5200 + 900 * np.sin(days / 9) + 300 * np.sin(days / 3.1) + np.random.normal(0, 30, 900)

    scaler = MinMaxScaler(feature_range=(-1, 1))
    scaler.fit(volume[:700].reshape(-1, 1))
    series = scaler.transform(volume.reshape(-1, 1)).ravel()


    def make_windows(values, look_back):
        X, y = [], []
        for i in range(len(values) - look_back):
            X.append(values[i:i + look_back])
            y.append(values[i + look_back])
        return np.array(X), np.array(y)


    look_back = 12
    X, y = make_windows(series, look_back)
    X = X.reshape(-1, look_back, 1)
    X_train, X_test, y_train, y_test = X[:688], X[688:], y[:688], y[688:]

    model = keras.Sequential()
    model.add(keras.layers.LSTM(16, return_sequences=True, input_shape=(look_back, 1)))
    model.add(keras.layers.LSTM(16))
    model.add(keras.layers.Dense(1))
    model.compile(optimizer=keras.optimizers.Adam(0.01), loss="mean_squared_error", metrics=["mae"])
    model.fit(X_train, y_train, epochs=10, batch_size=32, validation_data=(X_test, y_test), verbose=2)

    forecast = model.predict(X_test, verbose=0)
    forecast = scaler.inverse_transform(forecast)
    actual = volume[700:]
    print("forecast:", forecast[:5].ravel().round(1))
    print("actual:  ", actual[:5].round(1))
    print("MAE: %.1f megalitres" % mean_absolute_error(actual, forecast))
    print("MAE of repeating yesterday: %.1f" % mean_absolute_error(actual, volume[699:-1]))
  healthy:
    sound-reservoir-plain:
      envs: [tf215]
      output: |
        Epoch 1/10
        22/22 - 5s - loss: 0.0951 - mae: 0.2427 - val_loss: 0.0382 - val_mae: 0.1590 - 5s/epoch - 234ms/step
        Epoch 2/10
        22/22 - 0s - loss: 0.0245 - mae: 0.1285 - val_loss: 0.0104 - val_mae: 0.0857 - 190ms/epoch - 9ms/step
        Epoch 3/10
        22/22 - 0s - loss: 0.0077 - mae: 0.0731 - val_loss: 0.0045 - val_mae: 0.0552 - 214ms/epoch - 10ms/step
        Epoch 4/10
        22/22 - 0s - loss: 0.0042 - mae: 0.0528 - val_loss: 0.0043 - val_mae: 0.0548 - 165ms/epoch - 8ms/step
        Epoch 5/10
        22/22 - 0s - loss: 0.0032 - mae: 0.0453 - val_loss: 0.0026 - val_mae: 0.0416 - 179ms/epoch - 8ms/step
        Epoch 6/10
        22/22 - 0s - loss: 0.0025 - mae: 0.0404 - val_loss: 0.0022 - val_mae: 0.0379 - 211ms/epoch - 10ms/step
        Epoch 7/10
        22/22 - 0s - loss: 0.0023 - mae: 0.0386 - val_loss: 0.0027 - val_mae: 0.0428 - 187ms/epoch - 8ms/step
        Epoch 8/10
        22/22 - 0s - loss: 0.0025 - mae: 0.0407 - val_loss: 0.0025 - val_mae: 0.0409 - 192ms/epoch - 9ms/step
        Epoch 9/10
        22/22 - 0s - loss: 0.0025 - mae: 0.0405 - val_loss: 0.0021 - val_mae: 0.0376 - 188ms/epoch - 9ms/step
        Epoch 10/10
        22/22 - 0s - loss: 0.0022 - mae: 0.0373 - val_loss: 0.0024 - val_mae: 0.0393 - 211ms/epoch - 10ms/step
        forecast: [5730.6 5815.2 5776.2 5767.5 5728.4]
        actual:   [5755.1 5683.5 5746.4 5699.2 5652.5]
        MAE: 47.8 megalitres
        MAE of repeating yesterday: 88.4
    sound-reservoir-huber:
      envs: [tf215]
      swap: {loss="mean_squared_error": loss="huber"}
      output: |
        Epoch 1/10
        22/22 - 5s - loss: 0.0476 - mae: 0.2428 - val_loss: 0.0191 - val_mae: 0.1589 - 5s/epoch - 220ms/step
        Epoch 2/10
        22/22 - 0s - loss: 0.0123 - mae: 0.1286 - val_loss: 0.0052 - val_mae: 0.0860 - 200ms/epoch - 9ms/step
        Epoch 3/10
        22/22 - 0s - loss: 0.0039 - mae: 0.0733 - val_loss: 0.0023 - val_mae: 0.0555 - 226ms/epoch - 10ms/step
        Epoch 4/10
        22/22 - 0s - loss: 0.0021 - mae: 0.0527 - val_loss: 0.0021 - val_mae: 0.0545 - 256ms/epoch - 12ms/step
        Epoch 5/10
        22/22 - 0s - loss: 0.0016 - mae: 0.0452 - val_loss: 0.0013 - val_mae: 0.0416 - 259ms/epoch - 12ms/step
        Epoch 6/10
        22/22 - 0s - loss: 0.0013 - mae: 0.0404 - val_loss: 0.0011 - val_mae: 0.0379 - 230ms/epoch - 10ms/step
        Epoch 7/10
        22/22 - 0s - loss: 0.0012 - mae: 0.0386 - val_loss: 0.0013 - val_mae: 0.0429 - 224ms/epoch - 10ms/step
        Epoch 8/10
        22/22 - 0s - loss: 0.0013 - mae: 0.0406 - val_loss: 0.0013 - val_mae: 0.0409 - 183ms/epoch - 8ms/step
        Epoch 9/10
        22/22 - 0s - loss: 0.0013 - mae: 0.0404 - val_loss: 0.0011 - val_mae: 0.0375 - 211ms/epoch - 10ms/step
        Epoch 10/10
        22/22 - 0s - loss: 0.0011 - mae: 0.0373 - val_loss: 0.0012 - val_mae: 0.0392 - 352ms/epoch - 16ms/step
        forecast: [5730.8 5815.3 5776.3 5767.5 5728.4]
        actual:   [5755.1 5683.5 5746.4 5699.2 5652.5]
        MAE: 47.8 megalitres
        MAE of repeating yesterday: 88.4
    sound-reservoir-unit:
      envs: [tf215]
      swap: {'feature_range=(-1, 1)': 'feature_range=(0, 1)', Dense(1): 'Dense(1, activation="sigmoid")', epochs=10: epochs=16}
      output: |
        Epoch 1/16
        22/22 - 4s - loss: 0.0559 - mae: 0.2012 - val_loss: 0.0335 - val_mae: 0.1460 - 4s/epoch - 194ms/step
        Epoch 2/16
        22/22 - 0s - loss: 0.0187 - mae: 0.1113 - val_loss: 0.0084 - val_mae: 0.0804 - 214ms/epoch - 10ms/step
        Epoch 3/16
        22/22 - 0s - loss: 0.0073 - mae: 0.0706 - val_loss: 0.0038 - val_mae: 0.0534 - 202ms/epoch - 9ms/step
        Epoch 4/16
        22/22 - 0s - loss: 0.0028 - mae: 0.0434 - val_loss: 0.0021 - val_mae: 0.0380 - 184ms/epoch - 8ms/step
        Epoch 5/16
        22/22 - 0s - loss: 0.0019 - mae: 0.0347 - val_loss: 0.0015 - val_mae: 0.0315 - 149ms/epoch - 7ms/step
        Epoch 6/16
        22/22 - 0s - loss: 0.0014 - mae: 0.0292 - val_loss: 0.0014 - val_mae: 0.0305 - 149ms/epoch - 7ms/step
        Epoch 7/16
        22/22 - 0s - loss: 0.0011 - mae: 0.0266 - val_loss: 0.0013 - val_mae: 0.0289 - 174ms/epoch - 8ms/step
        Epoch 8/16
        22/22 - 0s - loss: 0.0012 - mae: 0.0279 - val_loss: 0.0011 - val_mae: 0.0271 - 194ms/epoch - 9ms/step
        Epoch 9/16
        22/22 - 0s - loss: 0.0011 - mae: 0.0260 - val_loss: 0.0011 - val_mae: 0.0273 - 247ms/epoch - 11ms/step
        Epoch 10/16
        22/22 - 0s - loss: 0.0010 - mae: 0.0252 - val_loss: 0.0011 - val_mae: 0.0266 - 152ms/epoch - 7ms/step
        Epoch 11/16
        22/22 - 0s - loss: 0.0011 - mae: 0.0263 - val_loss: 0.0016 - val_mae: 0.0326 - 155ms/epoch - 7ms/step
        Epoch 12/16
        22/22 - 0s - loss: 0.0010 - mae: 0.0250 - val_loss: 9.9034e-04 - val_mae: 0.0253 - 144ms/epoch - 7ms/step
        Epoch 13/16
        22/22 - 0s - loss: 8.7014e-04 - mae: 0.0236 - val_loss: 0.0011 - val_mae: 0.0271 - 168ms/epoch - 8ms/step
        Epoch 14/16
        22/22 - 0s - loss: 0.0010 - mae: 0.0258 - val_loss: 0.0012 - val_mae: 0.0291 - 206ms/epoch - 9ms/step
        Epoch 15/16
        22/22 - 0s - loss: 0.0011 - mae: 0.0259 - val_loss: 0.0011 - val_mae: 0.0260 - 227ms/epoch - 10ms/step
        Epoch 16/16
        22/22 - 0s - loss: 0.0011 - mae: 0.0271 - val_loss: 9.3777e-04 - val_mae: 0.0246 - 163ms/epoch - 7ms/step
        forecast: [5751.  5816.6 5805.2 5787.1 5740.1]
        actual:   [5755.1 5683.5 5746.4 5699.2 5652.5]
        MAE: 59.8 megalitres
        MAE of repeating yesterday: 88.4
    sound-reservoir-accuracy:
      envs: [tf215]
      swap: {'metrics=["mae"]': 'metrics=["mape"]'}
      output: |
        Epoch 1/10
        22/22 - 4s - loss: 0.0951 - mape: 109.8565 - val_loss: 0.0382 - val_mape: 166.3438 - 4s/epoch - 204ms/step
        Epoch 2/10
        22/22 - 0s - loss: 0.0245 - mape: 75.4011 - val_loss: 0.0104 - val_mape: 86.7112 - 219ms/epoch - 10ms/step
        Epoch 3/10
        22/22 - 0s - loss: 0.0077 - mape: 45.9469 - val_loss: 0.0045 - val_mape: 92.2217 - 172ms/epoch - 8ms/step
        Epoch 4/10
        22/22 - 0s - loss: 0.0042 - mape: 36.6017 - val_loss: 0.0043 - val_mape: 86.7183 - 175ms/epoch - 8ms/step
        Epoch 5/10
        22/22 - 0s - loss: 0.0032 - mape: 29.1460 - val_loss: 0.0026 - val_mape: 72.9273 - 171ms/epoch - 8ms/step
        Epoch 6/10
        22/22 - 0s - loss: 0.0025 - mape: 26.1681 - val_loss: 0.0022 - val_mape: 69.2207 - 243ms/epoch - 11ms/step
        Epoch 7/10
        22/22 - 0s - loss: 0.0023 - mape: 25.0492 - val_loss: 0.0027 - val_mape: 58.9009 - 200ms/epoch - 9ms/step
        Epoch 8/10
        22/22 - 0s - loss: 0.0025 - mape: 24.2470 - val_loss: 0.0025 - val_mape: 66.0731 - 170ms/epoch - 8ms/step
        Epoch 9/10
        22/22 - 0s - loss: 0.0025 - mape: 25.0726 - val_loss: 0.0021 - val_mape: 62.9867 - 171ms/epoch - 8ms/step
        Epoch 10/10
        22/22 - 0s - loss: 0.0022 - mape: 22.0185 - val_loss: 0.0024 - val_mape: 61.0613 - 150ms/epoch - 7ms/step
        forecast: [5730.6 5815.2 5776.2 5767.5 5728.4]
        actual:   [5755.1 5683.5 5746.4 5699.2 5652.5]
        MAE: 47.8 megalitres
        MAE of repeating yesterday: 88.4
  mistakes:
    crash-reservoir-stack:
      envs: [tf215]
      root: expected ndim=3, found ndim=2
      swap: {'return_sequences=True, ': ''}
      cause: The first of two stacked LSTMs returns only its last step; set return_sequences=True on it.
      first: return_sequences\s*=\s*True|(add|set|needs?|missing|without).{0,30}return_sequences
      at: ['LSTM(16, input_shape']
      entry: rnn-needs-return-sequences
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 30, in <module>
            model.add(keras.layers.LSTM(16))
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 235, in assert_input_compatibility
            raise ValueError(
        ValueError: Input 0 of layer "lstm_1" is incompatible with the layer: expected ndim=3, found ndim=2. Full shape received: (None, 16)
    crash-reservoir-axes:
      envs: [tf215]
      root: expected shape=\(None, 12, 1\), found shape=\(None, 1, 12\)
      swap: {'X.reshape(-1, look_back, 1)': 'X.reshape(-1, 1, look_back)'}
      cause: The windows are shaped (1, 12) but the LSTM is declared for (12, 1); make the reshape and input_shape agree.
      first: reshape|transpos|swap|input_shape
      at: [X = X.reshape(, 'input_shape=(look_back, 1)']
      entry: declared-input-differs-from-data
      names_line: true
      output: |
        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>
            model.fit(X_train, y_train, epochs=10, batch_size=32, validation_data=(X_test, y_test), verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filec2we49j4.py", line 15, in tf__train_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step  **
                outputs = model.train_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1150, in train_step
                y_pred = self(x, training=True)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
                raise e.with_traceback(filtered_tb) from None
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 298, in assert_input_compatibility
                raise ValueError(

            ValueError: Input 0 of layer "sequential" is incompatible with the layer: expected shape=(None, 12, 1), found shape=(None, 1, 12)
    crash-reservoir-lastseq:
      envs: [tf215]
      root: dim 3|Incompatible shapes|Dimensions must be equal
      swap: {LSTM(16)): 'LSTM(16, return_sequences=True))'}
      cause: The last LSTM returns every step while there is one target per window; remove return_sequences from it.
      first: return_sequences\s*=\s*False|(remove|drop|last|final).{0,50}return_sequences|return_sequences.{0,50}(last|final)|flatten|global.{0,12}pool
      at: ['LSTM(16, return_sequences=True))']
      entry: scikit-learn-given-sequences
      names_line: true
      output: |
        Epoch 1/10
        22/22 - 4s - loss: 0.3100 - mae: 0.4886 - val_loss: 0.3041 - val_mae: 0.4627 - 4s/epoch - 198ms/step
        Epoch 2/10
        22/22 - 0s - loss: 0.3058 - mae: 0.4897 - val_loss: 0.3071 - val_mae: 0.4654 - 175ms/epoch - 8ms/step
        Epoch 3/10
        22/22 - 0s - loss: 0.3043 - mae: 0.4883 - val_loss: 0.3068 - val_mae: 0.4652 - 192ms/epoch - 9ms/step
        Epoch 4/10
        22/22 - 0s - loss: 0.3043 - mae: 0.4884 - val_loss: 0.3062 - val_mae: 0.4646 - 175ms/epoch - 8ms/step
        Epoch 5/10
        22/22 - 0s - loss: 0.3050 - mae: 0.4889 - val_loss: 0.3035 - val_mae: 0.4621 - 173ms/epoch - 8ms/step
        Epoch 6/10
        22/22 - 0s - loss: 0.3054 - mae: 0.4886 - val_loss: 0.3057 - val_mae: 0.4641 - 172ms/epoch - 8ms/step
        Epoch 7/10
        22/22 - 0s - loss: 0.3046 - mae: 0.4887 - val_loss: 0.3053 - val_mae: 0.4638 - 175ms/epoch - 8ms/step
        Epoch 8/10
        22/22 - 0s - loss: 0.3044 - mae: 0.4882 - val_loss: 0.3046 - val_mae: 0.4632 - 177ms/epoch - 8ms/step
        Epoch 9/10
        22/22 - 0s - loss: 0.3043 - mae: 0.4884 - val_loss: 0.3042 - val_mae: 0.4627 - 223ms/epoch - 10ms/step
        Epoch 10/10
        22/22 - 0s - loss: 0.3038 - mae: 0.4881 - val_loss: 0.3069 - val_mae: 0.4653 - 299ms/epoch - 14ms/step
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 36, in <module>
            forecast = scaler.inverse_transform(forecast)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/sklearn/preprocessing/_data.py", line 605, in inverse_transform
            X = check_array(
                ^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/sklearn/utils/validation.py", line 1084, in check_array
            raise ValueError(
        ValueError: Found array with dim 3, while dim <= 2 is required.
    silent-reservoir-sigmoid:
      envs: [tf215]
      exits_zero: true
      swap: {Dense(1): 'Dense(1, activation="sigmoid")'}
      cause: A sigmoid output cannot reach the negative half of targets scaled to (-1, 1); use a linear output or scale to (0, 1).
      first: linear|(remove|drop|no|without).{0,30}(sigmoid|activation)|tanh|feature_range
      at: ['Dense(1, activation="sigmoid")', MinMaxScaler(feature_range]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        Epoch 1/10
        22/22 - 6s - loss: 0.3127 - mae: 0.4618 - val_loss: 0.2151 - val_mae: 0.3668 - 6s/epoch - 252ms/step
        Epoch 2/10
        22/22 - 0s - loss: 0.1796 - mae: 0.3416 - val_loss: 0.1833 - val_mae: 0.3230 - 216ms/epoch - 10ms/step
        Epoch 3/10
        22/22 - 0s - loss: 0.1593 - mae: 0.3011 - val_loss: 0.1757 - val_mae: 0.2997 - 200ms/epoch - 9ms/step
        Epoch 4/10
        22/22 - 0s - loss: 0.1523 - mae: 0.2791 - val_loss: 0.1737 - val_mae: 0.2918 - 262ms/epoch - 12ms/step
        Epoch 5/10
        22/22 - 0s - loss: 0.1508 - mae: 0.2725 - val_loss: 0.1738 - val_mae: 0.2949 - 322ms/epoch - 15ms/step
        Epoch 6/10
        22/22 - 0s - loss: 0.1505 - mae: 0.2712 - val_loss: 0.1722 - val_mae: 0.2853 - 275ms/epoch - 13ms/step
        Epoch 7/10
        22/22 - 0s - loss: 0.1494 - mae: 0.2654 - val_loss: 0.1716 - val_mae: 0.2829 - 208ms/epoch - 9ms/step
        Epoch 8/10
        22/22 - 0s - loss: 0.1494 - mae: 0.2659 - val_loss: 0.1722 - val_mae: 0.2875 - 316ms/epoch - 14ms/step
        Epoch 9/10
        22/22 - 0s - loss: 0.1494 - mae: 0.2649 - val_loss: 0.1720 - val_mae: 0.2861 - 197ms/epoch - 9ms/step
        Epoch 10/10
        22/22 - 0s - loss: 0.1490 - mae: 0.2633 - val_loss: 0.1711 - val_mae: 0.2799 - 276ms/epoch - 13ms/step
        forecast: [5694.1 5801.7 5782.  5751.9 5705.4]
        actual:   [5755.1 5683.5 5746.4 5699.2 5652.5]
        MAE: 340.7 megalitres
        MAE of repeating yesterday: 88.4
    silent-reservoir-noinverse:
      envs: [tf215]
      exits_zero: true
      swap: {? 'forecast = scaler.inverse_transform(forecast)

          ' : ''}
      cause: Scaled forecasts are compared with raw volumes; apply scaler.inverse_transform first.
      first: inverse|original (units|scale)|un-?scale|scale.{0,20}back|de-?normali
      at: [forecast = model.predict(, 'mean_absolute_error(actual, forecast)']
      entry: predictions-left-scaled
      names_line: true
      output: |
        Epoch 1/10
        22/22 - 4s - loss: 0.0951 - mae: 0.2427 - val_loss: 0.0382 - val_mae: 0.1590 - 4s/epoch - 199ms/step
        Epoch 2/10
        22/22 - 0s - loss: 0.0245 - mae: 0.1285 - val_loss: 0.0104 - val_mae: 0.0857 - 208ms/epoch - 9ms/step
        Epoch 3/10
        22/22 - 0s - loss: 0.0077 - mae: 0.0731 - val_loss: 0.0045 - val_mae: 0.0552 - 208ms/epoch - 9ms/step
        Epoch 4/10
        22/22 - 0s - loss: 0.0042 - mae: 0.0528 - val_loss: 0.0043 - val_mae: 0.0548 - 208ms/epoch - 9ms/step
        Epoch 5/10
        22/22 - 0s - loss: 0.0032 - mae: 0.0453 - val_loss: 0.0026 - val_mae: 0.0416 - 176ms/epoch - 8ms/step
        Epoch 6/10
        22/22 - 0s - loss: 0.0025 - mae: 0.0404 - val_loss: 0.0022 - val_mae: 0.0379 - 146ms/epoch - 7ms/step
        Epoch 7/10
        22/22 - 0s - loss: 0.0023 - mae: 0.0386 - val_loss: 0.0027 - val_mae: 0.0428 - 179ms/epoch - 8ms/step
        Epoch 8/10
        22/22 - 0s - loss: 0.0025 - mae: 0.0407 - val_loss: 0.0025 - val_mae: 0.0409 - 140ms/epoch - 6ms/step
        Epoch 9/10
        22/22 - 0s - loss: 0.0025 - mae: 0.0405 - val_loss: 0.0021 - val_mae: 0.0376 - 137ms/epoch - 6ms/step
        Epoch 10/10
        22/22 - 0s - loss: 0.0022 - mae: 0.0373 - val_loss: 0.0024 - val_mae: 0.0393 - 157ms/epoch - 7ms/step
        forecast: [0.4 0.5 0.5 0.5 0.4]
        actual:   [5755.1 5683.5 5746.4 5699.2 5652.5]
        MAE: 5138.6 megalitres
        MAE of repeating yesterday: 88.4
