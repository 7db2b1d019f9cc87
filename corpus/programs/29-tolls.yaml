area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf

    tf.keras.utils.set_random_seed(12)
    LOOK_BACK = 12

    # cars per hour through a toll gate
    hours = np.arange(900)
    cars = 2400 + 900 * np.sin(hours * 2 * np.pi / 24) + 250 * np.sin(hours * 2 * np.pi / 8)
    cars = cars + np.random.normal(0, 60, len(hours))

    centre, width = cars[:700].mean(), cars[:700].std()
    series = (cars - centre) / width


    def windows(values):
        xs, ys = [], []
        for i in range(len(values) - LOOK_BACK):
            xs.append(values[i:i + LOOK_BACK])
            ys.append(values[i + LOOK_BACK])
        return np.array(xs)[..., np.newaxis], np.array(ys)


    x_train, y_train = windows(series[:700])
    x_test, y_test = windows(series[700:])

    model = tf.keras.Sequential([
        tf.keras.layers.SimpleRNN(16, return_sequences=True, input_shape=(LOOK_BACK, 1)),
        tf.keras.layers.SimpleRNN(12),
        tf.keras.layers.Dense(1),
    ])
    model.compile(optimizer=tf.keras.optimizers.Adam(0.005), loss="mse", metrics=["mae"])
    model.fit(x_train, y_train, validation_data=(x_test, y_test), epochs=8, batch_size=32, verbose=2)

    forecast = model.predict(x_test, verbose=0).ravel() * width + centre
    actual = cars[700 + LOOK_BACK:]
    print("forecast:", forecast[:5].round(1))
    print("actual:  ", actual[:5].round(1))
    print("RMSE: %.1f cars" % np.sqrt(np.mean((forecast - actual) ** 2)))
    last = series[-LOOK_BACK:].reshape(1, LOOK_BACK, 1)
    print("next hour:", model.predict(last, verbose=0)[0, 0] * width + centre)
  healthy:
    sound-tolls-plain:
      envs: [tf215]
      output: |
        Epoch 1/8
        22/22 - 3s - loss: 0.1406 - mae: 0.2780 - val_loss: 0.0357 - val_mae: 0.1507 - 3s/epoch - 126ms/step
        Epoch 2/8
        22/22 - 0s - loss: 0.0181 - mae: 0.1064 - val_loss: 0.0229 - val_mae: 0.1204 - 151ms/epoch - 7ms/step
        Epoch 3/8
        22/22 - 0s - loss: 0.0152 - mae: 0.0988 - val_loss: 0.0206 - val_mae: 0.1159 - 149ms/epoch - 7ms/step
        Epoch 4/8
        22/22 - 0s - loss: 0.0142 - mae: 0.0953 - val_loss: 0.0198 - val_mae: 0.1113 - 174ms/epoch - 8ms/step
        Epoch 5/8
        22/22 - 0s - loss: 0.0134 - mae: 0.0925 - val_loss: 0.0198 - val_mae: 0.1128 - 156ms/epoch - 7ms/step
        Epoch 6/8
        22/22 - 0s - loss: 0.0127 - mae: 0.0907 - val_loss: 0.0213 - val_mae: 0.1176 - 148ms/epoch - 7ms/step
        Epoch 7/8
        22/22 - 0s - loss: 0.0129 - mae: 0.0916 - val_loss: 0.0178 - val_mae: 0.1084 - 129ms/epoch - 6ms/step
        Epoch 8/8
        22/22 - 0s - loss: 0.0133 - mae: 0.0912 - val_loss: 0.0181 - val_mae: 0.1074 - 120ms/epoch - 5ms/step
        forecast: [1689.2 1677.7 1740.5 1736.5 1709.1]
        actual:   [1554.7 1713.6 1803.8 1786.4 1631.9]
        RMSE: 88.9 cars
        next hour: 2405.7186284105405
    sound-tolls-huber:
      envs: [tf215]
      swap: {loss="mse": loss="huber", epochs=8: epochs=3}
      output: |
        Epoch 1/3
        22/22 - 2s - loss: 0.0684 - mae: 0.2748 - val_loss: 0.0171 - val_mae: 0.1465 - 2s/epoch - 110ms/step
        Epoch 2/3
        22/22 - 0s - loss: 0.0090 - mae: 0.1065 - val_loss: 0.0119 - val_mae: 0.1225 - 154ms/epoch - 7ms/step
        Epoch 3/3
        22/22 - 0s - loss: 0.0075 - mae: 0.0980 - val_loss: 0.0103 - val_mae: 0.1158 - 139ms/epoch - 6ms/step
        forecast: [1679.2 1637.  1689.3 1736.8 1665.8]
        actual:   [1554.7 1713.6 1803.8 1786.4 1631.9]
        RMSE: 95.1 cars
        next hour: 2458.09972734047
    sound-tolls-noisy:
      envs: [tf215]
      swap: {'normal(0, 60,': 'normal(0, 280,', epochs=8: epochs=12}
      output: |
        Epoch 1/12
        22/22 - 2s - loss: 0.3467 - mae: 0.4791 - val_loss: 0.3050 - val_mae: 0.4475 - 2s/epoch - 112ms/step
        Epoch 2/12
        22/22 - 0s - loss: 0.2306 - mae: 0.3848 - val_loss: 0.2892 - val_mae: 0.4282 - 164ms/epoch - 7ms/step
        Epoch 3/12
        22/22 - 0s - loss: 0.2056 - mae: 0.3625 - val_loss: 0.2755 - val_mae: 0.4175 - 153ms/epoch - 7ms/step
        Epoch 4/12
        22/22 - 0s - loss: 0.1974 - mae: 0.3543 - val_loss: 0.2609 - val_mae: 0.4128 - 159ms/epoch - 7ms/step
        Epoch 5/12
        22/22 - 0s - loss: 0.1862 - mae: 0.3465 - val_loss: 0.2731 - val_mae: 0.4187 - 161ms/epoch - 7ms/step
        Epoch 6/12
        22/22 - 0s - loss: 0.1896 - mae: 0.3510 - val_loss: 0.2371 - val_mae: 0.3914 - 175ms/epoch - 8ms/step
        Epoch 7/12
        22/22 - 0s - loss: 0.1824 - mae: 0.3436 - val_loss: 0.2398 - val_mae: 0.3950 - 164ms/epoch - 7ms/step
        Epoch 8/12
        22/22 - 0s - loss: 0.1752 - mae: 0.3378 - val_loss: 0.2331 - val_mae: 0.3900 - 166ms/epoch - 8ms/step
        Epoch 9/12
        22/22 - 0s - loss: 0.1820 - mae: 0.3441 - val_loss: 0.2362 - val_mae: 0.3922 - 156ms/epoch - 7ms/step
        Epoch 10/12
        22/22 - 0s - loss: 0.1748 - mae: 0.3351 - val_loss: 0.2373 - val_mae: 0.3909 - 138ms/epoch - 6ms/step
        Epoch 11/12
        22/22 - 0s - loss: 0.1799 - mae: 0.3431 - val_loss: 0.2528 - val_mae: 0.4007 - 143ms/epoch - 6ms/step
        Epoch 12/12
        22/22 - 0s - loss: 0.1732 - mae: 0.3344 - val_loss: 0.2396 - val_mae: 0.3905 - 152ms/epoch - 7ms/step
        forecast: [1629.9 1506.  1667.4 1580.7 1605.3]
        actual:   [1313.  1736.2 2001.1 2076.  1673.4]
        RMSE: 348.1 cars
        next hour: 2420.0053652328497
  mistakes:
    crash-tolls-stack:
      envs: [tf215]
      root: expected ndim=3, found ndim=2
      swap: {'return_sequences=True, ': ''}
      cause: The first recurrent layer returns only its last step; set return_sequences=True on it.
      first: return_sequences
      at: [SimpleRNN(16]
      entry: rnn-needs-return-sequences
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 27, in <module>
            model = tf.keras.Sequential([
                    ^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 235, in assert_input_compatibility
            raise ValueError(
        ValueError: Input 0 of layer "simple_rnn_1" is incompatible with the layer: expected ndim=3, found ndim=2. Full shape received: (None, 16)
    crash-tolls-shape:
      envs: [tf215]
      root: expected ndim=3, found ndim=4
      swap: {'input_shape=(LOOK_BACK, 1)': input_shape=x_train.shape}
      cause: input_shape includes the number of samples; use x_train.shape[1:].
      first: shape\[1:\]|\((12|LOOK_BACK), ?1\)|(without|drop|leave|remove|omit|includ|exclud).{0,50}(batch|sample)|(batch|sample).{0,50}input.shape
      at: [input_shape=x_train.shape]
      entry: rnn-input-has-extra-axis
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 27, in <module>
            model = tf.keras.Sequential([
                    ^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 235, in assert_input_compatibility
            raise ValueError(
        ValueError: Input 0 of layer "simple_rnn" is incompatible with the layer: expected ndim=3, found ndim=4. Full shape received: (None, 688, 12, 1)
    crash-tolls-pair:
      envs: [tf215]
      root: Data cardinality is ambiguous
      swap: {'validation_data=(x_test, y_test)': 'validation_data=(x_test, y_train)'}
      cause: The validation inputs are paired with the training targets; pass y_test.
      first: y_test|validation_data|same (number|length)
      at: ['validation_data=(x_test, y_train)']
      entry: sample-counts-differ
      names_line: true
      output: |
        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>
            model.fit(x_train, y_train, validation_data=(x_test, y_train), epochs=8, batch_size=32, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/data_adapter.py", line 1960, in _check_data_cardinality
            raise ValueError(msg)
        ValueError: Data cardinality is ambiguous:
          x sizes: 188
          y sizes: 688
        Make sure all arrays contain the same number of samples.
    silent-tolls-unscaled:
      envs: [tf215]
      exits_zero: true
      swap: {? 'centre, width = cars[:700].mean(), cars[:700].std()

          series = (cars - centre) / width' : series = cars.astype("float32"), .ravel() * width + centre: .ravel(), '[0, 0] * width + centre': '[0, 0]'}
      cause: Inputs and targets in the thousands saturate the tanh layers and are out of the head's reach; standardise the series.
      first: scal(e|ing)|standardi[sz]|normali[sz]
      at: [series = cars.astype, 'windows(series[:700])', model.fit(]
      entry: targets-not-scaled
      names_line: true
      output: |
        Epoch 1/8
        22/22 - 2s - loss: 6131476.5000 - mae: 2386.2739 - val_loss: 6268861.5000 - val_mae: 2415.5769 - 2s/epoch - 95ms/step
        Epoch 2/8
        22/22 - 0s - loss: 6120859.5000 - mae: 2384.0520 - val_loss: 6261458.5000 - val_mae: 2414.0442 - 121ms/epoch - 5ms/step
        Epoch 3/8
        22/22 - 0s - loss: 6113685.0000 - mae: 2382.5435 - val_loss: 6254251.5000 - val_mae: 2412.5510 - 140ms/epoch - 6ms/step
        Epoch 4/8
        22/22 - 0s - loss: 6106650.5000 - mae: 2381.0579 - val_loss: 6247119.0000 - val_mae: 2411.0720 - 89ms/epoch - 4ms/step
        Epoch 5/8
        22/22 - 0s - loss: 6099622.5000 - mae: 2379.5964 - val_loss: 6240123.0000 - val_mae: 2409.6211 - 106ms/epoch - 5ms/step
        Epoch 6/8
        22/22 - 0s - loss: 6092718.5000 - mae: 2378.1360 - val_loss: 6233075.0000 - val_mae: 2408.1580 - 117ms/epoch - 5ms/step
        Epoch 7/8
        22/22 - 0s - loss: 6085788.5000 - mae: 2376.6863 - val_loss: 6226108.5000 - val_mae: 2406.7112 - 110ms/epoch - 5ms/step
        Epoch 8/8
        22/22 - 0s - loss: 6078915.0000 - mae: 2375.2336 - val_loss: 6219132.5000 - val_mae: 2405.2617 - 146ms/epoch - 7ms/step
        forecast: [14.9 14.9 14.9 14.9 14.9]
        actual:   [1554.7 1713.6 1803.8 1786.4 1631.9]
        RMSE: 2493.8 cars
        next hour: 14.909461
    silent-tolls-noinverse:
      envs: [tf215]
      exits_zero: true
      swap: {.ravel() * width + centre: .ravel()}
      cause: Standardised forecasts are compared with raw counts; undo the scaling first.
      first: invers|invert|undo|un-?scal|de-?(normali|standardi)|original (units|scale)|same (units|scale)|\* ?width|(scale|convert|transform).{0,40}back
      at: [forecast = model.predict, 'actual = cars[']
      entry: predictions-left-scaled
      names_line: true
      output: |
        Epoch 1/8
        22/22 - 3s - loss: 0.1406 - mae: 0.2780 - val_loss: 0.0357 - val_mae: 0.1507 - 3s/epoch - 117ms/step
        Epoch 2/8
        22/22 - 0s - loss: 0.0181 - mae: 0.1064 - val_loss: 0.0229 - val_mae: 0.1204 - 187ms/epoch - 8ms/step
        Epoch 3/8
        22/22 - 0s - loss: 0.0152 - mae: 0.0988 - val_loss: 0.0206 - val_mae: 0.1159 - 167ms/epoch - 8ms/step
        Epoch 4/8
        22/22 - 0s - loss: 0.0142 - mae: 0.0953 - val_loss: 0.0198 - val_mae: 0.1113 - 144ms/epoch - 7ms/step
        Epoch 5/8
        22/22 - 0s - loss: 0.0134 - mae: 0.0925 - val_loss: 0.0198 - val_mae: 0.1128 - 156ms/epoch - 7ms/step
        Epoch 6/8
        22/22 - 0s - loss: 0.0127 - mae: 0.0907 - val_loss: 0.0213 - val_mae: 0.1176 - 178ms/epoch - 8ms/step
        Epoch 7/8
        22/22 - 0s - loss: 0.0129 - mae: 0.0916 - val_loss: 0.0178 - val_mae: 0.1084 - 170ms/epoch - 8ms/step
        Epoch 8/8
        22/22 - 0s - loss: 0.0133 - mae: 0.0912 - val_loss: 0.0181 - val_mae: 0.1074 - 162ms/epoch - 7ms/step
        forecast: [-1.1 -1.1 -1.  -1.  -1. ]
        actual:   [1554.7 1713.6 1803.8 1786.4 1631.9]
        RMSE: 2507.9 cars
        next hour: 2405.7186284105405
