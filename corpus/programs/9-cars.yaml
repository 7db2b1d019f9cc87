area: model
recipes:
- script: |
    import numpy as np
    import pandas as pd
    import keras
    from keras import layers

    keras.utils.set_random_seed(0)
    rng = np.random.default_rng(0)
    n = 500
    cars = pd.DataFrame({
        "weight": rng.normal(3000, 600, n),
        "horsepower": rng.normal(110, 30, n),
        "year": rng.integers(70, 83, n),
        "origin": rng.choice(["usa", "europe", "japan"], n),
    })
    cars["mpg"] = 24 - (cars.weight - 3000) / 150 - (cars.horsepower - 110) / 15 + (cars.year - 76) * 0.6 + rng.normal(0, 1, n)
    cars = pd.get_dummies(cars, columns=["origin"], dtype="float32")

    train = cars.sample(frac=0.8, random_state=0)
    test = cars.drop(train.index)
    y_train, y_test = train.pop("mpg"), test.pop("mpg")
    mean, std = train.mean(), train.std()
    x_train = ((train - mean) / std).to_numpy()
    x_test = ((test - mean) / std).to_numpy()


    def build_model():
        model = keras.Sequential([
            keras.Input((x_train.shape[1],)),
            layers.Dense(32, activation="relu"),
            layers.Dense(32, activation="relu"),
            layers.Dense(1),
        ])
        model.compile(optimizer=keras.optimizers.Adam(0.01), loss="mse", metrics=["mae"])
        return model


    model = build_model()
    stop = keras.callbacks.EarlyStopping(monitor="val_loss", patience=4)
    model.fit(x_train, y_train, epochs=14, validation_split=0.2, callbacks=[stop], verbose=2)
    loss, mae = model.evaluate(x_test, y_test, verbose=0)
    print(f"Test MAE: {mae:.2f} mpg")
    print(model.predict(x_test[:4], verbose=0).ravel(), y_test.values[:4].round(1))
    model.save("mpg.keras")
  healthy:
    sound-cars-plain:
      envs: [tf222]
      output: |
        Epoch 1/14
        10/10 - 3s - 251ms/step - loss: 519.8710 - mae: 22.0807 - val_loss: 352.3760 - val_mae: 17.6107
        Epoch 2/14
        10/10 - 0s - 41ms/step - loss: 191.8377 - mae: 12.0166 - val_loss: 54.1005 - val_mae: 6.1003
        Epoch 3/14
        10/10 - 0s - 31ms/step - loss: 58.0761 - mae: 5.8221 - val_loss: 17.8376 - val_mae: 3.2262
        Epoch 4/14
        10/10 - 0s - 24ms/step - loss: 16.3036 - mae: 3.3189 - val_loss: 18.0228 - val_mae: 3.8605
        Epoch 5/14
        10/10 - 0s - 28ms/step - loss: 11.7452 - mae: 2.8672 - val_loss: 6.9724 - val_mae: 2.1186
        Epoch 6/14
        10/10 - 1s - 61ms/step - loss: 7.8377 - mae: 2.0379 - val_loss: 3.4828 - val_mae: 1.4694
        Epoch 7/14
        10/10 - 1s - 51ms/step - loss: 4.7820 - mae: 1.7560 - val_loss: 3.5047 - val_mae: 1.4602
        Epoch 8/14
        10/10 - 0s - 29ms/step - loss: 3.8540 - mae: 1.5487 - val_loss: 2.7506 - val_mae: 1.1794
        Epoch 9/14
        10/10 - 0s - 42ms/step - loss: 3.4370 - mae: 1.4598 - val_loss: 2.4354 - val_mae: 1.1863
        Epoch 10/14
        10/10 - 0s - 26ms/step - loss: 2.8560 - mae: 1.3430 - val_loss: 2.0821 - val_mae: 1.1096
        Epoch 11/14
        10/10 - 0s - 41ms/step - loss: 2.6996 - mae: 1.2985 - val_loss: 1.9477 - val_mae: 1.0791
        Epoch 12/14
        10/10 - 1s - 62ms/step - loss: 2.4095 - mae: 1.2355 - val_loss: 1.7851 - val_mae: 1.0086
        Epoch 13/14
        10/10 - 1s - 55ms/step - loss: 2.2333 - mae: 1.1901 - val_loss: 1.6710 - val_mae: 0.9775
        Epoch 14/14
        10/10 - 0s - 34ms/step - loss: 2.0689 - mae: 1.1508 - val_loss: 1.5614 - val_mae: 0.9505
        Test MAE: 1.21 mpg
        [28.156763 22.066914 25.015705 25.709736] [27.2 22.  26.2 26.6]
    sound-cars-huber:
      envs: [tf222]
      swap: {loss="mse": loss="huber"}
      output: |
        Epoch 1/14
        10/10 - 3s - 319ms/step - loss: 21.5911 - mae: 22.0911 - val_loss: 17.1289 - val_mae: 17.6289
        Epoch 2/14
        10/10 - 1s - 61ms/step - loss: 11.8294 - mae: 12.3229 - val_loss: 6.5772 - val_mae: 7.0642
        Epoch 3/14
        10/10 - 0s - 36ms/step - loss: 5.6662 - mae: 6.1431 - val_loss: 2.3120 - val_mae: 2.7619
        Epoch 4/14
        10/10 - 1s - 59ms/step - loss: 2.5253 - mae: 2.9933 - val_loss: 1.9273 - val_mae: 2.3801
        Epoch 5/14
        10/10 - 1s - 109ms/step - loss: 2.0953 - mae: 2.5544 - val_loss: 1.5157 - val_mae: 1.9602
        Epoch 6/14
        10/10 - 0s - 24ms/step - loss: 1.2833 - mae: 1.7358 - val_loss: 1.1433 - val_mae: 1.5953
        Epoch 7/14
        10/10 - 0s - 50ms/step - loss: 1.2019 - mae: 1.6382 - val_loss: 0.7295 - val_mae: 1.1301
        Epoch 8/14
        10/10 - 1s - 56ms/step - loss: 0.9581 - mae: 1.3854 - val_loss: 0.6320 - val_mae: 1.0450
        Epoch 9/14
        10/10 - 1s - 53ms/step - loss: 0.7771 - mae: 1.1852 - val_loss: 0.5377 - val_mae: 0.9285
        Epoch 10/14
        10/10 - 1s - 54ms/step - loss: 0.6695 - mae: 1.0680 - val_loss: 0.5840 - val_mae: 0.9640
        Epoch 11/14
        10/10 - 1s - 56ms/step - loss: 0.6684 - mae: 1.0632 - val_loss: 0.6459 - val_mae: 1.0420
        Epoch 12/14
        10/10 - 1s - 68ms/step - loss: 0.6740 - mae: 1.0748 - val_loss: 0.6883 - val_mae: 1.0920
        Epoch 13/14
        10/10 - 1s - 50ms/step - loss: 0.6789 - mae: 1.0819 - val_loss: 0.7414 - val_mae: 1.1541
        Test MAE: 1.34 mpg
        [28.622572 23.345333 26.763609 27.280294] [27.2 22.  26.2 26.6]
    sound-cars-rmsprop:
      envs: [tf222]
      swap: {Adam(0.01): RMSprop(0.01)}
      output: |
        Epoch 1/14
        10/10 - 3s - 260ms/step - loss: 299.7321 - mae: 15.1495 - val_loss: 29.1349 - val_mae: 4.4365
        Epoch 2/14
        10/10 - 3s - 297ms/step - loss: 14.3509 - mae: 2.9642 - val_loss: 5.3993 - val_mae: 1.7091
        Epoch 3/14
        10/10 - 1s - 50ms/step - loss: 6.1511 - mae: 1.9705 - val_loss: 3.5811 - val_mae: 1.4373
        Epoch 4/14
        10/10 - 1s - 58ms/step - loss: 5.5558 - mae: 1.9080 - val_loss: 3.3132 - val_mae: 1.4019
        Epoch 5/14
        10/10 - 0s - 47ms/step - loss: 5.3215 - mae: 1.8808 - val_loss: 2.8603 - val_mae: 1.3190
        Epoch 6/14
        10/10 - 1s - 62ms/step - loss: 4.6777 - mae: 1.7765 - val_loss: 2.8001 - val_mae: 1.3136
        Epoch 7/14
        10/10 - 1s - 90ms/step - loss: 4.2716 - mae: 1.7044 - val_loss: 2.6596 - val_mae: 1.2812
        Epoch 8/14
        10/10 - 1s - 119ms/step - loss: 4.0009 - mae: 1.6508 - val_loss: 2.7394 - val_mae: 1.3114
        Epoch 9/14
        10/10 - 0s - 43ms/step - loss: 3.8525 - mae: 1.6229 - val_loss: 2.6652 - val_mae: 1.2998
        Epoch 10/14
        10/10 - 0s - 49ms/step - loss: 3.7256 - mae: 1.5984 - val_loss: 2.7365 - val_mae: 1.3185
        Epoch 11/14
        10/10 - 0s - 46ms/step - loss: 3.6000 - mae: 1.5767 - val_loss: 2.8526 - val_mae: 1.3493
        Test MAE: 1.59 mpg
        [28.556623 23.195707 27.511707 27.215385] [27.2 22.  26.2 26.6]
    sound-cars-early:
      envs: [tf222]
      swap: {patience=4: 'patience=3, restore_best_weights=True', epochs=14: epochs=15}
      output: |
        Epoch 1/15
        10/10 - 2s - 229ms/step - loss: 519.8710 - mae: 22.0807 - val_loss: 352.3760 - val_mae: 17.6107
        Epoch 2/15
        10/10 - 1s - 52ms/step - loss: 191.8377 - mae: 12.0166 - val_loss: 54.1005 - val_mae: 6.1003
        Epoch 3/15
        10/10 - 0s - 48ms/step - loss: 58.0761 - mae: 5.8221 - val_loss: 17.8376 - val_mae: 3.2262
        Epoch 4/15
        10/10 - 1s - 54ms/step - loss: 16.3036 - mae: 3.3189 - val_loss: 18.0228 - val_mae: 3.8605
        Epoch 5/15
        10/10 - 0s - 43ms/step - loss: 11.7452 - mae: 2.8672 - val_loss: 6.9724 - val_mae: 2.1186
        Epoch 6/15
        10/10 - 0s - 49ms/step - loss: 7.8377 - mae: 2.0379 - val_loss: 3.4828 - val_mae: 1.4694
        Epoch 7/15
        10/10 - 1s - 64ms/step - loss: 4.7820 - mae: 1.7560 - val_loss: 3.5047 - val_mae: 1.4602
        Epoch 8/15
        10/10 - 1s - 51ms/step - loss: 3.8540 - mae: 1.5487 - val_loss: 2.7506 - val_mae: 1.1794
        Epoch 9/15
        10/10 - 1s - 59ms/step - loss: 3.4370 - mae: 1.4598 - val_loss: 2.4354 - val_mae: 1.1863
        Epoch 10/15
        10/10 - 0s - 40ms/step - loss: 2.8560 - mae: 1.3430 - val_loss: 2.0821 - val_mae: 1.1096
        Epoch 11/15
        10/10 - 0s - 46ms/step - loss: 2.6996 - mae: 1.2985 - val_loss: 1.9477 - val_mae: 1.0791
        Epoch 12/15
        10/10 - 1s - 56ms/step - loss: 2.4095 - mae: 1.2355 - val_loss: 1.7851 - val_mae: 1.0086
        Epoch 13/15
        10/10 - 1s - 56ms/step - loss: 2.2333 - mae: 1.1901 - val_loss: 1.6710 - val_mae: 0.9775
        Epoch 14/15
        10/10 - 1s - 57ms/step - loss: 2.0689 - mae: 1.1508 - val_loss: 1.5614 - val_mae: 0.9505
        Epoch 15/15
        10/10 - 0s - 40ms/step - loss: 1.9424 - mae: 1.1179 - val_loss: 1.4826 - val_mae: 0.9296
        Test MAE: 1.18 mpg
        [28.127079 22.115469 25.157288 25.768723] [27.2 22.  26.2 26.6]
  mistakes:
    crash-cars-save:
      envs: [tf222]
      root: Invalid filepath extension
      swap: {'"mpg.keras"': '"saved_model/mpg"'}
      cause: Keras 3 needs a .keras extension in model.save, or model.export for a SavedModel.
      first: \.keras|export
      at: [model.save]
      entry: keras-suffix-required
      names_line: true
      output: |
        Epoch 1/14
        10/10 - 2s - 239ms/step - loss: 519.8710 - mae: 22.0807 - val_loss: 352.3760 - val_mae: 17.6107
        Epoch 2/14
        10/10 - 1s - 66ms/step - loss: 191.8377 - mae: 12.0166 - val_loss: 54.1005 - val_mae: 6.1003
        Epoch 3/14
        10/10 - 0s - 32ms/step - loss: 58.0761 - mae: 5.8221 - val_loss: 17.8376 - val_mae: 3.2262
        Epoch 4/14
        10/10 - 1s - 79ms/step - loss: 16.3036 - mae: 3.3189 - val_loss: 18.0228 - val_mae: 3.8605
        Epoch 5/14
        10/10 - 0s - 40ms/step - loss: 11.7452 - mae: 2.8672 - val_loss: 6.9724 - val_mae: 2.1186
        Epoch 6/14
        10/10 - 1s - 59ms/step - loss: 7.8377 - mae: 2.0379 - val_loss: 3.4828 - val_mae: 1.4694
        Epoch 7/14
        10/10 - 1s - 74ms/step - loss: 4.7820 - mae: 1.7560 - val_loss: 3.5047 - val_mae: 1.4602
        Epoch 8/14
        10/10 - 0s - 29ms/step - loss: 3.8540 - mae: 1.5487 - val_loss: 2.7506 - val_mae: 1.1794
        Epoch 9/14
        10/10 - 0s - 31ms/step - loss: 3.4370 - mae: 1.4598 - val_loss: 2.4354 - val_mae: 1.1863
        Epoch 10/14
        10/10 - 1s - 76ms/step - loss: 2.8560 - mae: 1.3430 - val_loss: 2.0821 - val_mae: 1.1096
        Epoch 11/14
        10/10 - 0s - 47ms/step - loss: 2.6996 - mae: 1.2985 - val_loss: 1.9477 - val_mae: 1.0791
        Epoch 12/14
        10/10 - 1s - 75ms/step - loss: 2.4095 - mae: 1.2355 - val_loss: 1.7851 - val_mae: 1.0086
        Epoch 13/14
        10/10 - 1s - 64ms/step - loss: 2.2333 - mae: 1.1901 - val_loss: 1.6710 - val_mae: 0.9775
        Epoch 14/14
        10/10 - 1s - 80ms/step - loss: 2.0689 - mae: 1.1508 - val_loss: 1.5614 - val_mae: 0.9505
        Test MAE: 1.21 mpg
        [28.156763 22.066914 25.015705 25.709736] [27.2 22.  26.2 26.6]
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 43, in <module>
            model.save("saved_model/mpg")
            ~~~~~~~~~~^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_api.py", line 116, in save_model
            raise ValueError(
            ...<6 lines>...
            )
        ValueError: Invalid filepath extension for saving. Please add either a `.keras` extension for the native Keras format (recommended) or a `.h5` extension. Use `model.export(filepath)` if you want to export a SavedModel for use with TFLite/TFServing/etc. Received: filepath=saved_model/mpg.
    crash-cars-unpack:
      envs: [tf222]
      root: cannot unpack
      swap: {', metrics=["mae"]': ''}
      cause: No metric is compiled, so evaluate returns one number; compile with metrics=['mae'].
      first: metric|single (value|number|float)|only the loss
      at: [model.compile, 'loss, mae =']
      entry: evaluate-result-unpacked
      names_line: true
      output: |
        Epoch 1/14
        10/10 - 2s - 244ms/step - loss: 519.8710 - val_loss: 352.3760
        Epoch 2/14
        10/10 - 1s - 55ms/step - loss: 191.8377 - val_loss: 54.1005
        Epoch 3/14
        10/10 - 1s - 72ms/step - loss: 58.0761 - val_loss: 17.8376
        Epoch 4/14
        10/10 - 1s - 64ms/step - loss: 16.3036 - val_loss: 18.0228
        Epoch 5/14
        10/10 - 0s - 49ms/step - loss: 11.7452 - val_loss: 6.9724
        Epoch 6/14
        10/10 - 0s - 47ms/step - loss: 7.8377 - val_loss: 3.4828
        Epoch 7/14
        10/10 - 1s - 62ms/step - loss: 4.7820 - val_loss: 3.5047
        Epoch 8/14
        10/10 - 0s - 48ms/step - loss: 3.8540 - val_loss: 2.7506
        Epoch 9/14
        10/10 - 1s - 55ms/step - loss: 3.4370 - val_loss: 2.4354
        Epoch 10/14
        10/10 - 0s - 35ms/step - loss: 2.8560 - val_loss: 2.0821
        Epoch 11/14
        10/10 - 1s - 63ms/step - loss: 2.6996 - val_loss: 1.9477
        Epoch 12/14
        10/10 - 1s - 71ms/step - loss: 2.4095 - val_loss: 1.7851
        Epoch 13/14
        10/10 - 0s - 48ms/step - loss: 2.2333 - val_loss: 1.6710
        Epoch 14/14
        10/10 - 1s - 112ms/step - loss: 2.0689 - val_loss: 1.5614
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 40, in <module>
            loss, mae = model.evaluate(x_test, y_test, verbose=0)
            ^^^^^^^^^
        TypeError: cannot unpack non-iterable float object
    crash-cars-noreturn:
      envs: [tf222]
      root: NoneType
      swap: {? '    return model

          ' : ''}
      cause: build_model does not return the model; add the return.
      first: return
      at: [model = build_model(), def build_model, model.compile]
      entry: builder-returns-nothing
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            model.fit(x_train, y_train, epochs=14, validation_split=0.2, callbacks=[stop], verbose=2)
            ^^^^^^^^^
        AttributeError: 'NoneType' object has no attribute 'fit'
    silent-cars-sigmoid:
      envs: [tf222]
      exits_zero: true
      swap: {layers.Dense(1): 'layers.Dense(1, activation="sigmoid")'}
      cause: A sigmoid output cannot reach targets near 24; make the output linear.
      first: linear|(remov|drop|without|\bno\b|delet).{0,40}(activation|sigmoid|softmax|relu|tanh)|activation=None
      at: ['layers.Dense(1,']
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        Epoch 1/14
        10/10 - 4s - 448ms/step - loss: 580.6451 - mae: 23.5539 - val_loss: 553.3149 - val_mae: 22.9214
        Epoch 2/14
        10/10 - 1s - 52ms/step - loss: 572.4127 - mae: 23.3831 - val_loss: 552.9526 - val_mae: 22.9144
        Epoch 3/14
        10/10 - 1s - 68ms/step - loss: 572.3331 - mae: 23.3816 - val_loss: 552.9513 - val_mae: 22.9143
        Epoch 4/14
        10/10 - 1s - 67ms/step - loss: 572.3327 - mae: 23.3816 - val_loss: 552.9513 - val_mae: 22.9143
        Epoch 5/14
        10/10 - 1s - 53ms/step - loss: 572.3327 - mae: 23.3816 - val_loss: 552.9513 - val_mae: 22.9143
        Epoch 6/14
        10/10 - 1s - 76ms/step - loss: 572.3327 - mae: 23.3816 - val_loss: 552.9513 - val_mae: 22.9143
        Epoch 7/14
        10/10 - 0s - 49ms/step - loss: 572.3327 - mae: 23.3816 - val_loss: 552.9513 - val_mae: 22.9143
        Test MAE: 23.18 mpg
        [1.         0.99999976 0.9999982  1.        ] [27.2 22.  26.2 26.6]
    silent-cars-rawtest:
      envs: [tf222]
      exits_zero: true
      swap: {((test - mean) / std).to_numpy(): test.to_numpy()}
      cause: The test features are not standardized like the training features; apply the same mean and std.
      first: (same|identical|like|as).{0,50}(scal|preprocess|normali)|(scal|preprocess|normali|255|transform).{0,70}(test|valid|predict|infer|new|evaluat)|(test|valid|predict|infer).{0,70}(scal|preprocess|normali|255)
      at: ['x_test = ']
      entry: later-data-scaled-differently
      names_line: true
      output: |
        Epoch 1/14
        10/10 - 3s - 278ms/step - loss: 519.8710 - mae: 22.0807 - val_loss: 352.3760 - val_mae: 17.6107
        Epoch 2/14
        10/10 - 3s - 289ms/step - loss: 191.8377 - mae: 12.0166 - val_loss: 54.1005 - val_mae: 6.1003
        Epoch 3/14
        10/10 - 1s - 50ms/step - loss: 58.0761 - mae: 5.8221 - val_loss: 17.8376 - val_mae: 3.2262
        Epoch 4/14
        10/10 - 0s - 45ms/step - loss: 16.3036 - mae: 3.3189 - val_loss: 18.0228 - val_mae: 3.8605
        Epoch 5/14
        10/10 - 1s - 51ms/step - loss: 11.7452 - mae: 2.8672 - val_loss: 6.9724 - val_mae: 2.1186
        Epoch 6/14
        10/10 - 1s - 60ms/step - loss: 7.8377 - mae: 2.0379 - val_loss: 3.4828 - val_mae: 1.4694
        Epoch 7/14
        10/10 - 0s - 50ms/step - loss: 4.7820 - mae: 1.7560 - val_loss: 3.5047 - val_mae: 1.4602
        Epoch 8/14
        10/10 - 0s - 24ms/step - loss: 3.8540 - mae: 1.5487 - val_loss: 2.7506 - val_mae: 1.1794
        Epoch 9/14
        10/10 - 0s - 40ms/step - loss: 3.4370 - mae: 1.4598 - val_loss: 2.4354 - val_mae: 1.1863
        Epoch 10/14
        10/10 - 1s - 72ms/step - loss: 2.8560 - mae: 1.3430 - val_loss: 2.0821 - val_mae: 1.1096
        Epoch 11/14
        10/10 - 0s - 24ms/step - loss: 2.6996 - mae: 1.2985 - val_loss: 1.9477 - val_mae: 1.0791
        Epoch 12/14
        10/10 - 0s - 40ms/step - loss: 2.4095 - mae: 1.2355 - val_loss: 1.7851 - val_mae: 1.0086
        Epoch 13/14
        10/10 - 0s - 40ms/step - loss: 2.2333 - mae: 1.1901 - val_loss: 1.6710 - val_mae: 0.9775
        Epoch 14/14
        10/10 - 0s - 36ms/step - loss: 2.0689 - mae: 1.1508 - val_loss: 1.5614 - val_mae: 0.9505
        Test MAE: 2886.86 mpg
        [2175.7349 2953.24   2628.1318 2762.2034] [27.2 22.  26.2 26.6]
    silent-cars-accuracy:
      envs: [tf222]
      exits_zero: true
      swap: {'metrics=["mae"]': 'metrics=["accuracy"]', 'loss, mae =': 'loss, acc =', 'f"Test MAE: {mae:.2f} mpg"': '"Test accuracy:", acc'}
      cause: Accuracy means nothing for regression and stays 0; use MAE.
      first: \bmae\b|mean.?absolute|rmse|regression
      at: ['metrics=["accuracy"]']
      entry: accuracy-for-regression
      names_line: true
      output: |
        Epoch 1/14
        10/10 - 3s - 262ms/step - accuracy: 0.0000e+00 - loss: 519.8710 - val_accuracy: 0.0000e+00 - val_loss: 352.3760
        Epoch 2/14
        10/10 - 3s - 298ms/step - accuracy: 0.0000e+00 - loss: 191.8377 - val_accuracy: 0.0000e+00 - val_loss: 54.1005
        Epoch 3/14
        10/10 - 0s - 42ms/step - accuracy: 0.0000e+00 - loss: 58.0761 - val_accuracy: 0.0000e+00 - val_loss: 17.8376
        Epoch 4/14
        10/10 - 0s - 38ms/step - accuracy: 0.0000e+00 - loss: 16.3036 - val_accuracy: 0.0000e+00 - val_loss: 18.0228
        Epoch 5/14
        10/10 - 0s - 38ms/step - accuracy: 0.0000e+00 - loss: 11.7452 - val_accuracy: 0.0000e+00 - val_loss: 6.9724
        Epoch 6/14
        10/10 - 0s - 40ms/step - accuracy: 0.0000e+00 - loss: 7.8377 - val_accuracy: 0.0000e+00 - val_loss: 3.4828
        Epoch 7/14
        10/10 - 0s - 28ms/step - accuracy: 0.0000e+00 - loss: 4.7820 - val_accuracy: 0.0000e+00 - val_loss: 3.5047
        Epoch 8/14
        10/10 - 0s - 23ms/step - accuracy: 0.0000e+00 - loss: 3.8540 - val_accuracy: 0.0000e+00 - val_loss: 2.7506
        Epoch 9/14
        10/10 - 0s - 27ms/step - accuracy: 0.0000e+00 - loss: 3.4370 - val_accuracy: 0.0000e+00 - val_loss: 2.4354
        Epoch 10/14
        10/10 - 0s - 22ms/step - accuracy: 0.0000e+00 - loss: 2.8560 - val_accuracy: 0.0000e+00 - val_loss: 2.0821
        Epoch 11/14
        10/10 - 0s - 48ms/step - accuracy: 0.0000e+00 - loss: 2.6996 - val_accuracy: 0.0000e+00 - val_loss: 1.9477
        Epoch 12/14
        10/10 - 1s - 51ms/step - accuracy: 0.0000e+00 - loss: 2.4095 - val_accuracy: 0.0000e+00 - val_loss: 1.7851
        Epoch 13/14
        10/10 - 0s - 32ms/step - accuracy: 0.0000e+00 - loss: 2.2333 - val_accuracy: 0.0000e+00 - val_loss: 1.6710
        Epoch 14/14
        10/10 - 0s - 27ms/step - accuracy: 0.0000e+00 - loss: 2.0689 - val_accuracy: 0.0000e+00 - val_loss: 1.5614
        Test accuracy: 0.0
        [28.156763 22.066914 25.015705 25.709736] [27.2 22.  26.2 26.6]
