area: model
recipes:
- script: |
    import numpy as np
    import pandas as pd
    import tensorflow as tf
    from sklearn.model_selection import train_test_split
    from sklearn.preprocessing import StandardScaler
    from tensorflow.keras.layers import Dense
    from tensorflow.keras.models import Sequential

    tf.keras.utils.set_random_seed(4)
    n = 900
    df = pd.DataFrame({
        "footfall": np.random.normal(1200, 300, n),
        "temperature": np.random.normal(14, 7, n),
        "price": np.random.uniform(2, 5, n),
        "shop": np.random.choice(["station", "market", "campus"], n),
    })
    df["trays"] = (0.01 * df.footfall - 0.2 * df.temperature - 1.5 * df.price + 12
                   + 3 * (df.shop == "station") + np.random.normal(0, 0.6, n))
    df.loc[df.sample(15).index, "temperature"] = np.nan

    df = df.fillna(df.median(numeric_only=True))
    df = pd.get_dummies(df, columns=["shop"], dtype=float)
    X = df.drop(columns="trays")
    y = df["trays"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=1)

    scaler = StandardScaler()
    X_train = scaler.fit_transform(X_train)
    X_test = scaler.transform(X_test)

    model = Sequential()
    model.add(Dense(32, activation="relu", input_dim=X_train.shape[1]))
    model.add(Dense(16, activation="relu"))
    model.add(Dense(1))
    model.compile(loss="mean_squared_error", optimizer=tf.keras.optimizers.Adam(0.01), metrics=["mae"])
    history = model.fit(X_train, y_train, epochs=15, batch_size=32, validation_split=0.2)

    print("best validation MAE", min(history.history["val_mae"]))
    pred = model.predict(X_test)
    print("first predictions", pred[:5].ravel())
    print("first true values", y_test.values[:5].round(1))
    print("test MAE", np.mean(np.abs(pred.ravel() - y_test.values)))
  healthy:
    sound-bakery-plain:
      envs: [tf215]
      output: |
        Epoch 1/15
        18/18 [==============================] - 1s 10ms/step - loss: 254.5923 - mae: 15.4619 - val_loss: 156.8302 - val_mae: 12.0973
        Epoch 2/15
        18/18 [==============================] - 0s 3ms/step - loss: 59.4119 - mae: 6.1921 - val_loss: 10.9936 - val_mae: 2.9792
        Epoch 3/15
        18/18 [==============================] - 0s 3ms/step - loss: 9.4765 - mae: 2.4968 - val_loss: 5.3032 - val_mae: 2.0465
        Epoch 4/15
        18/18 [==============================] - 0s 3ms/step - loss: 2.8002 - mae: 1.3702 - val_loss: 1.5074 - val_mae: 0.9046
        Epoch 5/15
        18/18 [==============================] - 0s 3ms/step - loss: 1.2605 - mae: 0.8519 - val_loss: 1.1087 - val_mae: 0.8730
        Epoch 6/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.8480 - mae: 0.7176 - val_loss: 0.8581 - val_mae: 0.7387
        Epoch 7/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.7504 - mae: 0.6597 - val_loss: 0.7975 - val_mae: 0.7189
        Epoch 8/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.6747 - mae: 0.6396 - val_loss: 0.7600 - val_mae: 0.6843
        Epoch 9/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.6074 - mae: 0.6073 - val_loss: 0.6533 - val_mae: 0.6399
        Epoch 10/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.5599 - mae: 0.5825 - val_loss: 0.6320 - val_mae: 0.6274
        Epoch 11/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.5274 - mae: 0.5668 - val_loss: 0.6014 - val_mae: 0.6074
        Epoch 12/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.4999 - mae: 0.5584 - val_loss: 0.5791 - val_mae: 0.6023
        Epoch 13/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.4798 - mae: 0.5369 - val_loss: 0.5641 - val_mae: 0.5977
        Epoch 14/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.4582 - mae: 0.5268 - val_loss: 0.5418 - val_mae: 0.5892
        Epoch 15/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.4590 - mae: 0.5310 - val_loss: 0.5538 - val_mae: 0.5794
        best validation MAE 0.5794177055358887
        6/6 [==============================] - 0s 3ms/step
        first predictions [16.580656  13.3010435 19.090294  20.949926  18.72137  ]
        first true values [17.2 13.6 18.8 21.4 18.1]
        test MAE 0.5434439987387145
    sound-bakery-huber:
      envs: [tf215]
      swap: {'"mean_squared_error"': '"huber"', epochs=15: 'epochs=45, verbose=2'}
      output: |
        Epoch 1/45
        18/18 - 1s - loss: 14.9472 - mae: 15.4469 - val_loss: 11.5251 - val_mae: 12.0251 - 668ms/epoch - 37ms/step
        Epoch 2/45
        18/18 - 0s - loss: 5.8991 - mae: 6.3850 - val_loss: 2.5397 - val_mae: 3.0238 - 43ms/epoch - 2ms/step
        Epoch 3/45
        18/18 - 0s - loss: 1.2185 - mae: 1.6578 - val_loss: 0.6421 - val_mae: 1.0253 - 42ms/epoch - 2ms/step
        Epoch 4/45
        18/18 - 0s - loss: 0.6099 - mae: 1.0074 - val_loss: 0.4884 - val_mae: 0.8324 - 57ms/epoch - 3ms/step
        Epoch 5/45
        18/18 - 0s - loss: 0.3771 - mae: 0.7306 - val_loss: 0.3394 - val_mae: 0.6948 - 61ms/epoch - 3ms/step
        Epoch 6/45
        18/18 - 0s - loss: 0.2756 - mae: 0.6052 - val_loss: 0.2860 - val_mae: 0.6352 - 57ms/epoch - 3ms/step
        Epoch 7/45
        18/18 - 0s - loss: 0.2480 - mae: 0.5734 - val_loss: 0.2644 - val_mae: 0.6059 - 52ms/epoch - 3ms/step
        Epoch 8/45
        18/18 - 0s - loss: 0.2336 - mae: 0.5540 - val_loss: 0.2573 - val_mae: 0.6014 - 52ms/epoch - 3ms/step
        Epoch 9/45
        18/18 - 0s - loss: 0.2394 - mae: 0.5681 - val_loss: 0.2238 - val_mae: 0.5530 - 40ms/epoch - 2ms/step
        Epoch 10/45
        18/18 - 0s - loss: 0.2301 - mae: 0.5510 - val_loss: 0.2392 - val_mae: 0.5764 - 41ms/epoch - 2ms/step
        Epoch 11/45
        18/18 - 0s - loss: 0.2085 - mae: 0.5228 - val_loss: 0.2205 - val_mae: 0.5399 - 52ms/epoch - 3ms/step
        Epoch 12/45
        18/18 - 0s - loss: 0.1900 - mae: 0.4950 - val_loss: 0.2178 - val_mae: 0.5319 - 42ms/epoch - 2ms/step
        Epoch 13/45
        18/18 - 0s - loss: 0.2048 - mae: 0.5171 - val_loss: 0.2216 - val_mae: 0.5451 - 40ms/epoch - 2ms/step
        Epoch 14/45
        18/18 - 0s - loss: 0.2085 - mae: 0.5244 - val_loss: 0.2565 - val_mae: 0.6061 - 40ms/epoch - 2ms/step
        Epoch 15/45
        18/18 - 0s - loss: 0.2016 - mae: 0.5157 - val_loss: 0.2182 - val_mae: 0.5435 - 44ms/epoch - 2ms/step
        Epoch 16/45
        18/18 - 0s - loss: 0.1835 - mae: 0.4892 - val_loss: 0.2029 - val_mae: 0.5170 - 39ms/epoch - 2ms/step
        Epoch 17/45
        18/18 - 0s - loss: 0.2045 - mae: 0.5189 - val_loss: 0.1992 - val_mae: 0.5084 - 54ms/epoch - 3ms/step
        Epoch 18/45
        18/18 - 0s - loss: 0.2032 - mae: 0.5213 - val_loss: 0.2032 - val_mae: 0.5245 - 46ms/epoch - 3ms/step
        Epoch 19/45
        18/18 - 0s - loss: 0.2254 - mae: 0.5449 - val_loss: 0.2098 - val_mae: 0.5311 - 40ms/epoch - 2ms/step
        Epoch 20/45
        18/18 - 0s - loss: 0.2130 - mae: 0.5349 - val_loss: 0.2112 - val_mae: 0.5199 - 41ms/epoch - 2ms/step
        Epoch 21/45
        18/18 - 0s - loss: 0.2004 - mae: 0.5166 - val_loss: 0.2082 - val_mae: 0.5337 - 40ms/epoch - 2ms/step
        Epoch 22/45
        18/18 - 0s - loss: 0.2015 - mae: 0.5150 - val_loss: 0.2005 - val_mae: 0.5167 - 41ms/epoch - 2ms/step
        Epoch 23/45
        18/18 - 0s - loss: 0.1898 - mae: 0.4961 - val_loss: 0.2214 - val_mae: 0.5427 - 42ms/epoch - 2ms/step
        Epoch 24/45
        18/18 - 0s - loss: 0.1934 - mae: 0.5042 - val_loss: 0.2090 - val_mae: 0.5272 - 43ms/epoch - 2ms/step
        Epoch 25/45
        18/18 - 0s - loss: 0.1929 - mae: 0.5023 - val_loss: 0.2156 - val_mae: 0.5301 - 41ms/epoch - 2ms/step
        Epoch 26/45
        18/18 - 0s - loss: 0.1950 - mae: 0.5055 - val_loss: 0.2099 - val_mae: 0.5400 - 41ms/epoch - 2ms/step
        Epoch 27/45
        18/18 - 0s - loss: 0.1888 - mae: 0.4976 - val_loss: 0.1971 - val_mae: 0.5142 - 51ms/epoch - 3ms/step
        Epoch 28/45
        18/18 - 0s - loss: 0.1957 - mae: 0.5101 - val_loss: 0.2035 - val_mae: 0.5145 - 43ms/epoch - 2ms/step
        Epoch 29/45
        18/18 - 0s - loss: 0.2136 - mae: 0.5332 - val_loss: 0.2301 - val_mae: 0.5561 - 42ms/epoch - 2ms/step
        Epoch 30/45
        18/18 - 0s - loss: 0.2209 - mae: 0.5436 - val_loss: 0.2038 - val_mae: 0.5299 - 56ms/epoch - 3ms/step
        Epoch 31/45
        18/18 - 0s - loss: 0.2035 - mae: 0.5176 - val_loss: 0.2315 - val_mae: 0.5557 - 42ms/epoch - 2ms/step
        Epoch 32/45
        18/18 - 0s - loss: 0.2063 - mae: 0.5222 - val_loss: 0.2658 - val_mae: 0.6080 - 38ms/epoch - 2ms/step
        Epoch 33/45
        18/18 - 0s - loss: 0.2251 - mae: 0.5546 - val_loss: 0.2444 - val_mae: 0.5606 - 41ms/epoch - 2ms/step
        Epoch 34/45
        18/18 - 0s - loss: 0.2061 - mae: 0.5133 - val_loss: 0.2217 - val_mae: 0.5271 - 54ms/epoch - 3ms/step
        Epoch 35/45
        18/18 - 0s - loss: 0.1987 - mae: 0.5114 - val_loss: 0.2031 - val_mae: 0.5124 - 52ms/epoch - 3ms/step
        Epoch 36/45
        18/18 - 0s - loss: 0.2077 - mae: 0.5236 - val_loss: 0.2067 - val_mae: 0.5236 - 42ms/epoch - 2ms/step
        Epoch 37/45
        18/18 - 0s - loss: 0.1872 - mae: 0.4976 - val_loss: 0.2125 - val_mae: 0.5249 - 54ms/epoch - 3ms/step
        Epoch 38/45
        18/18 - 0s - loss: 0.1910 - mae: 0.4988 - val_loss: 0.2336 - val_mae: 0.5560 - 52ms/epoch - 3ms/step
        Epoch 39/45
        18/18 - 0s - loss: 0.2115 - mae: 0.5364 - val_loss: 0.2500 - val_mae: 0.5828 - 76ms/epoch - 4ms/step
        Epoch 40/45
        18/18 - 0s - loss: 0.1937 - mae: 0.5043 - val_loss: 0.2178 - val_mae: 0.5506 - 73ms/epoch - 4ms/step
        Epoch 41/45
        18/18 - 0s - loss: 0.2027 - mae: 0.5117 - val_loss: 0.2031 - val_mae: 0.5153 - 62ms/epoch - 3ms/step
        Epoch 42/45
        18/18 - 0s - loss: 0.2060 - mae: 0.5211 - val_loss: 0.2219 - val_mae: 0.5325 - 55ms/epoch - 3ms/step
        Epoch 43/45
        18/18 - 0s - loss: 0.1931 - mae: 0.5009 - val_loss: 0.1928 - val_mae: 0.4985 - 70ms/epoch - 4ms/step
        Epoch 44/45
        18/18 - 0s - loss: 0.2178 - mae: 0.5399 - val_loss: 0.2306 - val_mae: 0.5384 - 71ms/epoch - 4ms/step
        Epoch 45/45
        18/18 - 0s - loss: 0.1928 - mae: 0.5053 - val_loss: 0.2057 - val_mae: 0.5236 - 62ms/epoch - 3ms/step
        best validation MAE 0.4984547793865204
        6/6 [==============================] - 0s 5ms/step
        first predictions [16.916945 13.426612 19.617199 21.158554 19.275333]
        first true values [17.2 13.6 18.8 21.4 18.1]
        test MAE 0.542815392563342
    sound-bakery-dropna:
      envs: [tf215]
      swap: {df.fillna(df.median(numeric_only=True)): df.dropna(), Dense(1)): 'Dense(1, activation="softplus"))'}
      output: |
        Epoch 1/15
        18/18 [==============================] - 1s 10ms/step - loss: 246.2581 - mae: 15.1783 - val_loss: 160.9031 - val_mae: 12.1590
        Epoch 2/15
        18/18 [==============================] - 0s 2ms/step - loss: 60.7746 - mae: 6.3385 - val_loss: 16.7364 - val_mae: 3.5809
        Epoch 3/15
        18/18 [==============================] - 0s 2ms/step - loss: 9.0535 - mae: 2.4352 - val_loss: 5.5008 - val_mae: 2.1253
        Epoch 4/15
        18/18 [==============================] - 0s 2ms/step - loss: 2.9633 - mae: 1.4010 - val_loss: 1.7336 - val_mae: 0.9801
        Epoch 5/15
        18/18 [==============================] - 0s 3ms/step - loss: 1.2834 - mae: 0.8603 - val_loss: 1.0291 - val_mae: 0.7991
        Epoch 6/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.8785 - mae: 0.7214 - val_loss: 0.6978 - val_mae: 0.6469
        Epoch 7/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.7324 - mae: 0.6628 - val_loss: 0.6198 - val_mae: 0.6126
        Epoch 8/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.6440 - mae: 0.6231 - val_loss: 0.5442 - val_mae: 0.5676
        Epoch 9/15
        18/18 [==============================] - 0s 4ms/step - loss: 0.5841 - mae: 0.6011 - val_loss: 0.5025 - val_mae: 0.5468
        Epoch 10/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.5649 - mae: 0.5944 - val_loss: 0.5139 - val_mae: 0.5636
        Epoch 11/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.5068 - mae: 0.5614 - val_loss: 0.4566 - val_mae: 0.5199
        Epoch 12/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.4767 - mae: 0.5413 - val_loss: 0.4315 - val_mae: 0.5055
        Epoch 13/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.4488 - mae: 0.5299 - val_loss: 0.4222 - val_mae: 0.5057
        Epoch 14/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.4385 - mae: 0.5204 - val_loss: 0.4155 - val_mae: 0.5008
        Epoch 15/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.4278 - mae: 0.5162 - val_loss: 0.4186 - val_mae: 0.4965
        best validation MAE 0.49649715423583984
        6/6 [==============================] - 0s 3ms/step
        first predictions [18.150103 17.711836 17.849955  9.582293 17.21194 ]
        first true values [18.7 18.8 18.2  9.2 17.7]
        test MAE 0.5732920221114742
    sound-bakery-short:
      envs: [tf215]
      swap: {epochs=15: epochs=4}
      output: |
        Epoch 1/4
        18/18 [==============================] - 1s 10ms/step - loss: 254.5923 - mae: 15.4619 - val_loss: 156.8302 - val_mae: 12.0973
        Epoch 2/4
        18/18 [==============================] - 0s 2ms/step - loss: 59.4119 - mae: 6.1921 - val_loss: 10.9936 - val_mae: 2.9792
        Epoch 3/4
        18/18 [==============================] - 0s 3ms/step - loss: 9.4765 - mae: 2.4968 - val_loss: 5.3032 - val_mae: 2.0465
        Epoch 4/4
        18/18 [==============================] - 0s 2ms/step - loss: 2.8002 - mae: 1.3702 - val_loss: 1.5074 - val_mae: 0.9046
        best validation MAE 0.9045527577400208
        6/6 [==============================] - 0s 3ms/step
        first predictions [16.835611 13.064366 19.875599 21.565289 18.390318]
        first true values [17.2 13.6 18.8 21.4 18.1]
        test MAE 1.0700838354171898
  mistakes:
    crash-bakery-inputdim:
      envs: [tf215]
      root: incompatible with the layer
      swap: {'input_dim=X_train.shape[1]': input_dim=4}
      cause: input_dim is 4 but get_dummies leaves 6 columns; use X_train.shape[1].
      first: input_dim|input.?shape|shape\[1\]|\b6\b.{0,20}(feature|column)|\(6,
      at: [input_dim=4]
      entry: declared-input-differs-from-data
      names_line: true
      output: |
        Epoch 1/15
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 36, in <module>
            history = model.fit(X_train, y_train, epochs=15, batch_size=32, validation_split=0.2)
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file0nrkrlgi.py", line 15, in tf__train_function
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

            ValueError: Input 0 of layer "sequential" is incompatible with the layer: expected shape=(None, 4), found shape=(32, 6)
    crash-bakery-historykey:
      envs: [tf215]
      root: 'KeyError: .val_mean_absolute_error'
      swap: {'"val_mae"': '"val_mean_absolute_error"'}
      cause: The metric was compiled as mae, so the history key is val_mae.
      first: val_mae|metrics=\[.mean_absolute_error
      at: ['history.history[', model.compile(]
      entry: history-key-missing
      names_line: true
      output: |
        Epoch 1/15
        18/18 [==============================] - 1s 10ms/step - loss: 254.5923 - mae: 15.4619 - val_loss: 156.8302 - val_mae: 12.0973
        Epoch 2/15
        18/18 [==============================] - 0s 2ms/step - loss: 59.4119 - mae: 6.1921 - val_loss: 10.9936 - val_mae: 2.9792
        Epoch 3/15
        18/18 [==============================] - 0s 2ms/step - loss: 9.4765 - mae: 2.4968 - val_loss: 5.3032 - val_mae: 2.0465
        Epoch 4/15
        18/18 [==============================] - 0s 2ms/step - loss: 2.8002 - mae: 1.3702 - val_loss: 1.5074 - val_mae: 0.9046
        Epoch 5/15
        18/18 [==============================] - 0s 3ms/step - loss: 1.2605 - mae: 0.8519 - val_loss: 1.1087 - val_mae: 0.8730
        Epoch 6/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.8480 - mae: 0.7176 - val_loss: 0.8581 - val_mae: 0.7387
        Epoch 7/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.7504 - mae: 0.6597 - val_loss: 0.7975 - val_mae: 0.7189
        Epoch 8/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.6747 - mae: 0.6396 - val_loss: 0.7600 - val_mae: 0.6843
        Epoch 9/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.6074 - mae: 0.6073 - val_loss: 0.6533 - val_mae: 0.6399
        Epoch 10/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.5599 - mae: 0.5825 - val_loss: 0.6320 - val_mae: 0.6274
        Epoch 11/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.5274 - mae: 0.5668 - val_loss: 0.6014 - val_mae: 0.6074
        Epoch 12/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.4999 - mae: 0.5584 - val_loss: 0.5791 - val_mae: 0.6023
        Epoch 13/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.4798 - mae: 0.5369 - val_loss: 0.5641 - val_mae: 0.5977
        Epoch 14/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.4582 - mae: 0.5268 - val_loss: 0.5418 - val_mae: 0.5892
        Epoch 15/15
        18/18 [==============================] - 0s 2ms/step - loss: 0.4590 - mae: 0.5310 - val_loss: 0.5538 - val_mae: 0.5794
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            print("best validation MAE", min(history.history["val_mean_absolute_error"]))
                                             ~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^
        KeyError: 'val_mean_absolute_error'
    crash-bakery-splitorder:
      envs: [tf215]
      root: Expected a 2-dimensional|Expected 2D array|cardinality|feature names
      swap: {'X_train, X_test, y_train, y_test =': 'X_train, y_train, X_test, y_test ='}
      cause: train_test_split returns X_train, X_test, y_train, y_test; the results are unpacked in another order.
      first: train_test_split|unpack|X_train, X_test, y_train
      at: [= train_test_split(]
      entry: split-unpacked-in-wrong-order
      names_line: true
      output: |
        /home/user/venv/lib/python3.11/site-packages/sklearn/utils/validation.py:2830: UserWarning: X does not have valid feature names, but StandardScaler was fitted with feature names
          warnings.warn(
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 29, in <module>
            X_test = scaler.transform(X_test)
                     ^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/sklearn/utils/_set_output.py", line 327, in wrapped
            data_to_wrap = f(self, X, *args, **kwargs)
                           ^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/sklearn/preprocessing/_data.py", line 1111, in transform
            X = validate_data(
                ^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/sklearn/utils/validation.py", line 3041, in validate_data
            out = check_array(X, input_name="X", **check_params)
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/sklearn/utils/validation.py", line 1076, in check_array
            raise ValueError(msg)
        ValueError: Expected a 2-dimensional container but got <class 'pandas.Series'> instead. Pass a DataFrame containing a single row (i.e. single sample) or a single column (i.e. single feature) instead.
    silent-bakery-gaps:
      envs: [tf215]
      exits_zero: true
      swap: {df = df.fillna(: df.fillna(}
      cause: The result of fillna is thrown away, so NaN temperatures reach the model; assign it to df.
      first: fillna|dropna|missing|impute|nan.{0,40}(data|input|feature)|(data|input|feature).{0,40}nan|isnan|isfinite
      at: [df.fillna(]
      entry: result-is-discarded
      names_line: true
      output: |
        Epoch 1/15
        18/18 [==============================] - 1s 10ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        Epoch 2/15
        18/18 [==============================] - 0s 3ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        Epoch 3/15
        18/18 [==============================] - 0s 3ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        Epoch 4/15
        18/18 [==============================] - 0s 2ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        Epoch 5/15
        18/18 [==============================] - 0s 2ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        Epoch 6/15
        18/18 [==============================] - 0s 3ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        Epoch 7/15
        18/18 [==============================] - 0s 3ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        Epoch 8/15
        18/18 [==============================] - 0s 3ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        Epoch 9/15
        18/18 [==============================] - 0s 2ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        Epoch 10/15
        18/18 [==============================] - 0s 2ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        Epoch 11/15
        18/18 [==============================] - 0s 3ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        Epoch 12/15
        18/18 [==============================] - 0s 3ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        Epoch 13/15
        18/18 [==============================] - 0s 3ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        Epoch 14/15
        18/18 [==============================] - 0s 3ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        Epoch 15/15
        18/18 [==============================] - 0s 3ms/step - loss: nan - mae: nan - val_loss: nan - val_mae: nan
        best validation MAE nan
        6/6 [==============================] - 0s 3ms/step
        first predictions [nan nan nan nan nan]
        first true values [17.2 13.6 18.8 21.4 18.1]
        test MAE nan
    silent-bakery-sigmoid:
      envs: [tf215]
      exits_zero: true
      swap: {Dense(1)): 'Dense(1, activation="sigmoid"))'}
      cause: A sigmoid output cannot reach targets near 17; use a linear output.
      first: sigmoid|linear|(remove|drop|no) .{0,20}activation
      at: ['Dense(1, activation="sigmoid")']
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        Epoch 1/15
        18/18 [==============================] - 1s 11ms/step - loss: 280.6523 - mae: 16.3360 - val_loss: 265.5597 - val_mae: 15.9328
        Epoch 2/15
        18/18 [==============================] - 0s 4ms/step - loss: 272.7420 - mae: 16.0923 - val_loss: 265.0188 - val_mae: 15.9152
        Epoch 3/15
        18/18 [==============================] - 0s 4ms/step - loss: 272.6272 - mae: 16.0885 - val_loss: 265.0135 - val_mae: 15.9150
        Epoch 4/15
        18/18 [==============================] - 0s 3ms/step - loss: 272.6253 - mae: 16.0885 - val_loss: 265.0130 - val_mae: 15.9150
        Epoch 5/15
        18/18 [==============================] - 0s 4ms/step - loss: 272.6250 - mae: 16.0885 - val_loss: 265.0128 - val_mae: 15.9150
        Epoch 6/15
        18/18 [==============================] - 0s 4ms/step - loss: 272.6248 - mae: 16.0885 - val_loss: 265.0127 - val_mae: 15.9150
        Epoch 7/15
        18/18 [==============================] - 0s 3ms/step - loss: 272.6248 - mae: 16.0885 - val_loss: 265.0126 - val_mae: 15.9150
        Epoch 8/15
        18/18 [==============================] - 0s 3ms/step - loss: 272.6247 - mae: 16.0885 - val_loss: 265.0125 - val_mae: 15.9150
        Epoch 9/15
        18/18 [==============================] - 0s 4ms/step - loss: 272.6246 - mae: 16.0884 - val_loss: 265.0124 - val_mae: 15.9150
        Epoch 10/15
        18/18 [==============================] - 0s 3ms/step - loss: 272.6245 - mae: 16.0884 - val_loss: 265.0124 - val_mae: 15.9150
        Epoch 11/15
        18/18 [==============================] - 0s 4ms/step - loss: 272.6245 - mae: 16.0884 - val_loss: 265.0123 - val_mae: 15.9150
        Epoch 12/15
        18/18 [==============================] - 0s 4ms/step - loss: 272.6244 - mae: 16.0884 - val_loss: 265.0122 - val_mae: 15.9150
        Epoch 13/15
        18/18 [==============================] - 0s 3ms/step - loss: 272.6244 - mae: 16.0884 - val_loss: 265.0121 - val_mae: 15.9150
        Epoch 14/15
        18/18 [==============================] - 0s 3ms/step - loss: 272.6243 - mae: 16.0884 - val_loss: 265.0121 - val_mae: 15.9150
        Epoch 15/15
        18/18 [==============================] - 0s 3ms/step - loss: 272.6242 - mae: 16.0884 - val_loss: 265.0121 - val_mae: 15.9150
        best validation MAE 15.914981842041016
        6/6 [==============================] - 0s 3ms/step
        first predictions [0.99998873 0.99996996 0.99999475 0.99997824 0.99997693]
        first true values [17.2 13.6 18.8 21.4 18.1]
        test MAE 16.427103217060267
    silent-bakery-rawtest:
      envs: [tf215]
      exits_zero: true
      swap: {X_test = scaler.transform(X_test): X_test = X_test.to_numpy()}
      cause: The test features are not scaled as the training features were; call scaler.transform on them.
      first: transform|same (scal|preprocess)|(scale|standardi[sz]|normali[sz]).{0,50}(test|predict)|(test|predict).{0,60}(scale|standardi[sz]|normali[sz])
      at: [X_test = X_test.to_numpy(), pred = model.predict(]
      entry: later-data-scaled-differently
      names_line: true
      output: |
        Epoch 1/15
        18/18 [==============================] - 1s 10ms/step - loss: 254.5923 - mae: 15.4619 - val_loss: 156.8302 - val_mae: 12.0973
        Epoch 2/15
        18/18 [==============================] - 0s 3ms/step - loss: 59.4119 - mae: 6.1921 - val_loss: 10.9936 - val_mae: 2.9792
        Epoch 3/15
        18/18 [==============================] - 0s 3ms/step - loss: 9.4765 - mae: 2.4968 - val_loss: 5.3032 - val_mae: 2.0465
        Epoch 4/15
        18/18 [==============================] - 0s 3ms/step - loss: 2.8002 - mae: 1.3702 - val_loss: 1.5074 - val_mae: 0.9046
        Epoch 5/15
        18/18 [==============================] - 0s 3ms/step - loss: 1.2605 - mae: 0.8519 - val_loss: 1.1087 - val_mae: 0.8730
        Epoch 6/15
        18/18 [==============================] - 0s 4ms/step - loss: 0.8480 - mae: 0.7176 - val_loss: 0.8581 - val_mae: 0.7387
        Epoch 7/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.7504 - mae: 0.6597 - val_loss: 0.7975 - val_mae: 0.7189
        Epoch 8/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.6747 - mae: 0.6396 - val_loss: 0.7600 - val_mae: 0.6843
        Epoch 9/15
        18/18 [==============================] - 0s 4ms/step - loss: 0.6074 - mae: 0.6073 - val_loss: 0.6533 - val_mae: 0.6399
        Epoch 10/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.5599 - mae: 0.5825 - val_loss: 0.6320 - val_mae: 0.6274
        Epoch 11/15
        18/18 [==============================] - 0s 4ms/step - loss: 0.5274 - mae: 0.5668 - val_loss: 0.6014 - val_mae: 0.6074
        Epoch 12/15
        18/18 [==============================] - 0s 3ms/step - loss: 0.4999 - mae: 0.5584 - val_loss: 0.5791 - val_mae: 0.6023
        Epoch 13/15
        18/18 [==============================] - 0s 4ms/step - loss: 0.4798 - mae: 0.5369 - val_loss: 0.5641 - val_mae: 0.5977
        Epoch 14/15
        18/18 [==============================] - 0s 4ms/step - loss: 0.4582 - mae: 0.5268 - val_loss: 0.5418 - val_mae: 0.5892
        Epoch 15/15
        18/18 [==============================] - 0s 4ms/step - loss: 0.4590 - mae: 0.5310 - val_loss: 0.5538 - val_mae: 0.5794
        best validation MAE 0.5794177055358887
        6/6 [==============================] - 0s 5ms/step
        first predictions [7659.262  6142.508  6175.7812 6669.343  7078.6836]
        first true values [17.2 13.6 18.8 21.4 18.1]
        test MAE 6428.1758450048355
