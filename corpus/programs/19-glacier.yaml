area: model
recipes:
- script: |
    import keras
    import numpy as np
    from sklearn.preprocessing import MinMaxScaler

    keras.utils.set_random_seed(2)
    days = np.arange(900)
    warmth = 6 * np.sin(days / 8) + np.random.normal(0, 0.5, len(days))
    melt = 420 + 25 * np.roll(warmth, 3) + np.random.normal(0, 6, len(days))
    table = np.column_stack([melt, warmth])

    LOOKBACK, CUT = 14, 700
    x_scaler = MinMaxScaler().fit(table[:CUT])
    y_scaler = MinMaxScaler().fit(table[:CUT, :1])
    features = x_scaler.transform(table)
    target = y_scaler.transform(table[:, :1])


    def windows(start, stop):
        xs, ys = [], []
        for t in range(start + LOOKBACK, stop):
            xs.append(features[t - LOOKBACK:t])
            ys.append(target[t])
        return np.array(xs), np.array(ys)


    x_train, y_train = windows(0, CUT)
    x_test, y_test = windows(CUT, len(table))

    model = keras.Sequential([
        keras.Input(shape=(LOOKBACK, 2)),
        keras.layers.GRU(16),
        keras.layers.Dense(1),
    ])
    model.compile(optimizer=keras.optimizers.Adam(learning_rate=0.01), loss="mse")
    stop = keras.callbacks.EarlyStopping(patience=4, restore_best_weights=True)
    model.fit(x_train, y_train, validation_split=0.15, epochs=10, callbacks=[stop], verbose=2)

    forecast = y_scaler.inverse_transform(model.predict(x_test, verbose=0))
    actual = table[CUT + LOOKBACK:, :1]
    print("forecast:", forecast[:4, 0].round(1), "actual:", actual[:4, 0].round(1))
    print(f"RMSE {np.sqrt(np.mean((forecast - actual) ** 2)):.1f} l/s, spread of the series {actual.std():.1f} l/s")
  healthy:
    sound-glacier-plain:
      envs: [tf222]
      output: |
        Epoch 1/10
        19/19 - 2s - 120ms/step - loss: 0.1096 - val_loss: 0.0280
        Epoch 2/10
        19/19 - 0s - 8ms/step - loss: 0.0120 - val_loss: 0.0029
        Epoch 3/10
        19/19 - 0s - 17ms/step - loss: 0.0027 - val_loss: 0.0017
        Epoch 4/10
        19/19 - 0s - 10ms/step - loss: 0.0020 - val_loss: 0.0014
        Epoch 5/10
        19/19 - 0s - 8ms/step - loss: 0.0018 - val_loss: 0.0014
        Epoch 6/10
        19/19 - 0s - 9ms/step - loss: 0.0017 - val_loss: 0.0014
        Epoch 7/10
        19/19 - 0s - 8ms/step - loss: 0.0017 - val_loss: 0.0013
        Epoch 8/10
        19/19 - 0s - 7ms/step - loss: 0.0017 - val_loss: 0.0013
        Epoch 9/10
        19/19 - 0s - 8ms/step - loss: 0.0016 - val_loss: 0.0013
        Epoch 10/10
        19/19 - 0s - 8ms/step - loss: 0.0016 - val_loss: 0.0013
        forecast: [523.7 536.2 549.9 557.9] actual: [531.7 553.8 535.5 562.6]
        RMSE 12.7 l/s, spread of the series 108.7 l/s
    sound-glacier-mae:
      envs: [tf222]
      swap: {loss="mse": loss="mae", epochs=10: epochs=25}
      output: |
        === Source Location Trace: ===

        Epoch 1/25
        19/19 - 2s - 113ms/step - loss: 0.2295 - val_loss: 0.0927
        Epoch 2/25
        19/19 - 0s - 7ms/step - loss: 0.0546 - val_loss: 0.0507
        Epoch 3/25
        19/19 - 0s - 9ms/step - loss: 0.0418 - val_loss: 0.0321
        Epoch 4/25
        19/19 - 0s - 8ms/step - loss: 0.0337 - val_loss: 0.0346
        Epoch 5/25
        19/19 - 0s - 8ms/step - loss: 0.0340 - val_loss: 0.0364
        Epoch 6/25
        19/19 - 0s - 9ms/step - loss: 0.0337 - val_loss: 0.0295
        Epoch 7/25
        19/19 - 0s - 11ms/step - loss: 0.0324 - val_loss: 0.0287
        Epoch 8/25
        19/19 - 0s - 8ms/step - loss: 0.0318 - val_loss: 0.0288
        Epoch 9/25
        19/19 - 0s - 8ms/step - loss: 0.0327 - val_loss: 0.0280
        Epoch 10/25
        19/19 - 0s - 9ms/step - loss: 0.0317 - val_loss: 0.0282
        Epoch 11/25
        19/19 - 0s - 18ms/step - loss: 0.0339 - val_loss: 0.0285
        Epoch 12/25
        19/19 - 0s - 9ms/step - loss: 0.0322 - val_loss: 0.0298
        Epoch 13/25
        19/19 - 0s - 8ms/step - loss: 0.0323 - val_loss: 0.0277
        Epoch 14/25
        19/19 - 0s - 8ms/step - loss: 0.0317 - val_loss: 0.0313
        Epoch 15/25
        19/19 - 0s - 9ms/step - loss: 0.0314 - val_loss: 0.0289
        Epoch 16/25
        19/19 - 0s - 7ms/step - loss: 0.0317 - val_loss: 0.0280
        Epoch 17/25
        19/19 - 0s - 7ms/step - loss: 0.0315 - val_loss: 0.0339
        forecast: [523.  533.4 546.5 557.3] actual: [531.7 553.8 535.5 562.6]
        RMSE 12.7 l/s, spread of the series 108.7 l/s
    sound-glacier-bounded:
      envs: [tf222]
      swap: {Dense(1): 'Dense(1, activation="sigmoid")', loss="mse": loss="binary_crossentropy"}
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        19/19 - 2s - 131ms/step - loss: 0.6346 - val_loss: 0.5244
        Epoch 2/10
        19/19 - 0s - 10ms/step - loss: 0.5205 - val_loss: 0.5026
        Epoch 3/10
        19/19 - 0s - 11ms/step - loss: 0.5106 - val_loss: 0.5012
        Epoch 4/10
        19/19 - 0s - 9ms/step - loss: 0.5088 - val_loss: 0.5005
        Epoch 5/10
        19/19 - 0s - 11ms/step - loss: 0.5086 - val_loss: 0.5002
        Epoch 6/10
        19/19 - 0s - 15ms/step - loss: 0.5086 - val_loss: 0.5001
        Epoch 7/10
        19/19 - 0s - 17ms/step - loss: 0.5087 - val_loss: 0.5000
        Epoch 8/10
        19/19 - 0s - 11ms/step - loss: 0.5087 - val_loss: 0.4999
        Epoch 9/10
        19/19 - 0s - 10ms/step - loss: 0.5087 - val_loss: 0.4999
        Epoch 10/10
        19/19 - 0s - 14ms/step - loss: 0.5087 - val_loss: 0.4998
        forecast: [534.5 541.5 549.4 555.8] actual: [531.7 553.8 535.5 562.6]
        RMSE 14.3 l/s, spread of the series 108.7 l/s
    sound-glacier-quiet:
      envs: [tf222]
      swap: {verbose=2: verbose=0}
      output: |
        forecast: [523.7 536.2 549.9 557.9] actual: [531.7 553.8 535.5 562.6]
        RMSE 12.7 l/s, spread of the series 108.7 l/s
  mistakes:
    crash-glacier-lr:
      envs: [tf222]
      root: not recognized.*lr
      swap: {learning_rate=0.01: lr=0.01}
      cause: Keras 3 optimizers take learning_rate, not lr.
      first: learning_rate
      at: [lr=0.01]
      entry: optimizer-lr-renamed
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            model.compile(optimizer=keras.optimizers.Adam(lr=0.01), loss="mse")
                                    ~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^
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
        ValueError: Argument(s) not recognized: {'lr': 0.01}
    crash-glacier-inverse:
      envs: [tf222]
      root: non-broadcastable output operand
      swap: {y_scaler.inverse_transform: x_scaler.inverse_transform}
      cause: The one-column forecast is unscaled with the scaler fitted on two columns; use y_scaler.
      first: y_scaler|scaler.{0,80}(target|column)|(target|column).{0,80}scaler
      at: [x_scaler.inverse_transform]
      entry: scaler-fitted-to-other-columns
      names_line: true
      output: |
        Epoch 1/10
        19/19 - 3s - 132ms/step - loss: 0.1096 - val_loss: 0.0280
        Epoch 2/10
        19/19 - 0s - 7ms/step - loss: 0.0120 - val_loss: 0.0029
        Epoch 3/10
        19/19 - 0s - 7ms/step - loss: 0.0027 - val_loss: 0.0017
        Epoch 4/10
        19/19 - 0s - 8ms/step - loss: 0.0020 - val_loss: 0.0014
        Epoch 5/10
        19/19 - 0s - 10ms/step - loss: 0.0018 - val_loss: 0.0014
        Epoch 6/10
        19/19 - 0s - 8ms/step - loss: 0.0017 - val_loss: 0.0014
        Epoch 7/10
        19/19 - 0s - 9ms/step - loss: 0.0017 - val_loss: 0.0013
        Epoch 8/10
        19/19 - 0s - 7ms/step - loss: 0.0017 - val_loss: 0.0013
        Epoch 9/10
        19/19 - 0s - 8ms/step - loss: 0.0016 - val_loss: 0.0013
        Epoch 10/10
        19/19 - 0s - 7ms/step - loss: 0.0016 - val_loss: 0.0013
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            forecast = x_scaler.inverse_transform(model.predict(x_test, verbose=0))
          File "/home/user/venv/lib/python3.13/site-packages/sklearn/preprocessing/_data.py", line 605, in inverse_transform
            X -= self.min_
        ValueError: non-broadcastable output operand with shape (186,1) doesn't match the broadcast shape (186,2)
    crash-glacier-samples:
      envs: [tf222]
      root: expected ndim=3, found ndim=4
      swap: {'shape=(LOOKBACK, 2)': shape=x_train.shape}
      cause: The Input shape includes the number of samples; use x_train.shape[1:].
      first: shape\[1:\]|(without|leave|omit|drop|remove|exclud|includ).{0,50}(batch|sample)|\(14, ?2\)|LOOKBACK, 2|\((time)?_?steps, features\)
      at: [keras.Input(]
      entry: declared-input-counts-samples
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 29, in <module>
            model = keras.Sequential([
                keras.Input(shape=x_train.shape),
                keras.layers.GRU(16),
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
        ValueError: Input 0 with name 'None' of layer 'gru' is incompatible with the layer: expected ndim=3, found ndim=4. Full shape received: (None, 686, 14, 2)
    silent-glacier-unscaled:
      envs: [tf222]
      exits_zero: true
      swap: {'y_scaler.inverse_transform(model.predict(x_test, verbose=0))': 'model.predict(x_test, verbose=0)'}
      cause: Scaled predictions are compared with values in the original units; apply y_scaler.inverse_transform.
      first: inverse|original (unit|scale)|same (unit|scale)|un-?scale|scale.{0,20}back
      at: [forecast = model.predict, 'actual = table[']
      entry: predictions-left-scaled
      names_line: true
      output: |
        Epoch 1/10
        19/19 - 2s - 96ms/step - loss: 0.1096 - val_loss: 0.0280
        Epoch 2/10
        19/19 - 0s - 7ms/step - loss: 0.0120 - val_loss: 0.0029
        Epoch 3/10
        19/19 - 0s - 6ms/step - loss: 0.0027 - val_loss: 0.0017
        Epoch 4/10
        19/19 - 0s - 6ms/step - loss: 0.0020 - val_loss: 0.0014
        Epoch 5/10
        19/19 - 0s - 7ms/step - loss: 0.0018 - val_loss: 0.0014
        Epoch 6/10
        19/19 - 0s - 7ms/step - loss: 0.0017 - val_loss: 0.0014
        Epoch 7/10
        19/19 - 0s - 7ms/step - loss: 0.0017 - val_loss: 0.0013
        Epoch 8/10
        19/19 - 0s - 6ms/step - loss: 0.0017 - val_loss: 0.0013
        Epoch 9/10
        19/19 - 0s - 7ms/step - loss: 0.0016 - val_loss: 0.0013
        Epoch 10/10
        19/19 - 0s - 7ms/step - loss: 0.0016 - val_loss: 0.0013
        forecast: [0.8 0.8 0.9 0.9] actual: [531.7 553.8 535.5 562.6]
        RMSE 434.6 l/s, spread of the series 108.7 l/s
    silent-glacier-softmax:
      envs: [tf222]
      exits_zero: true
      swap: {Dense(1): 'Dense(1, activation="softmax")'}
      cause: A softmax over one unit always gives 1; a forecast needs a linear output.
      first: linear|(remove|drop|no) .{0,30}(activation|softmax)|sigmoid|activation=None
      at: ['Dense(1, activation="softmax")']
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        /home/user/venv/lib/python3.13/site-packages/keras/src/ops/nn.py:949: UserWarning: You are using a softmax over axis -1 of a tensor of shape (32, 1). This axis has size 1. The softmax operation will always return the value 1, which is likely not what you intended. Did you mean to use a sigmoid instead?
          warnings.warn(
        /home/user/venv/lib/python3.13/site-packages/keras/src/ops/nn.py:949: UserWarning: You are using a softmax over axis -1 of a tensor of shape (None, 1). This axis has size 1. The softmax operation will always return the value 1, which is likely not what you intended. Did you mean to use a sigmoid instead?
          warnings.warn(
        19/19 - 2s - 98ms/step - loss: 0.3202 - val_loss: 0.3360
        Epoch 2/10
        19/19 - 0s - 6ms/step - loss: 0.3202 - val_loss: 0.3360
        Epoch 3/10
        19/19 - 0s - 7ms/step - loss: 0.3202 - val_loss: 0.3360
        Epoch 4/10
        19/19 - 0s - 6ms/step - loss: 0.3202 - val_loss: 0.3360
        Epoch 5/10
        19/19 - 0s - 6ms/step - loss: 0.3202 - val_loss: 0.3360
        forecast: [596.5 596.5 596.5 596.5] actual: [531.7 553.8 535.5 562.6]
        RMSE 206.1 l/s, spread of the series 108.7 l/s
