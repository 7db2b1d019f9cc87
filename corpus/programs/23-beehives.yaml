area: model
recipes:
- script: |
    import numpy as np
    import pandas as pd
    import tensorflow as tf
    from sklearn.model_selection import train_test_split
    from sklearn.preprocessing import LabelEncoder, StandardScaler
    from tensorflow.keras.layers import Dense, Dropout
    from tensorflow.keras.models import Sequential

    tf.keras.utils.set_random_seed(4)
    n = 1200
    state = np.random.randint(0, 4, n)
    df = pd.DataFrame({
        "weight_g": np.random.normal(np.array([42000, 30000, 41000, 29000])[state], 2500),
        "hum_hz": np.random.normal(np.array([240, 250, 410, 400])[state], 35),
        "brood_temp": np.random.normal(35 - 0.7 * state, 0.8),
        "mites": np.random.poisson(3 + state).astype(float),
        "site": np.random.choice(["orchard", "heath", "town"], n),
        "state": np.array(["thriving", "starving", "swarming", "queenless"])[state],
    })
    df.loc[df.sample(frac=0.04).index, "mites"] = np.nan
    print(df.count().to_dict())

    df["mites"] = df["mites"].fillna(df["mites"].median())
    df = pd.get_dummies(df, columns=["site"], dtype=float)
    X = df.drop(columns="state").values
    y = LabelEncoder().fit_transform(df["state"])
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=1)

    scaler = StandardScaler()
    X_train = scaler.fit_transform(X_train)
    X_test = scaler.transform(X_test)

    model = Sequential()
    model.add(Dense(32, activation="relu", input_dim=7))
    model.add(Dropout(0.2))
    model.add(Dense(16, activation="relu"))
    model.add(Dense(4, activation="softmax"))
    model.compile(loss="sparse_categorical_crossentropy", optimizer="adam", metrics=["accuracy"])
    history = model.fit(X_train, y_train, epochs=15, batch_size=32, validation_split=0.15)

    print("best validation accuracy:", max(history.history["val_accuracy"]))
    loss, accuracy = model.evaluate(X_test, y_test, verbose=0)
    print("Test accuracy: %.1f%%" % (accuracy * 100))
  healthy:
    sound-beehives-plain:
      envs: [tf215]
      output: |
        {'weight_g': 1200, 'hum_hz': 1200, 'brood_temp': 1200, 'mites': 1152, 'site': 1200, 'state': 1200}
        Epoch 1/15
        24/24 [==============================] - 1s 13ms/step - loss: 1.4235 - accuracy: 0.2719 - val_loss: 1.3326 - val_accuracy: 0.3630
        Epoch 2/15
        24/24 [==============================] - 0s 4ms/step - loss: 1.2513 - accuracy: 0.4471 - val_loss: 1.1865 - val_accuracy: 0.5407
        Epoch 3/15
        24/24 [==============================] - 0s 3ms/step - loss: 1.0905 - accuracy: 0.6222 - val_loss: 1.0120 - val_accuracy: 0.7556
        Epoch 4/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.9006 - accuracy: 0.7804 - val_loss: 0.7989 - val_accuracy: 0.8815
        Epoch 5/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.7093 - accuracy: 0.8745 - val_loss: 0.5962 - val_accuracy: 0.9407
        Epoch 6/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.5580 - accuracy: 0.8889 - val_loss: 0.4338 - val_accuracy: 0.9630
        Epoch 7/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.4268 - accuracy: 0.9346 - val_loss: 0.3146 - val_accuracy: 0.9778
        Epoch 8/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.3481 - accuracy: 0.9346 - val_loss: 0.2295 - val_accuracy: 0.9926
        Epoch 9/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.2841 - accuracy: 0.9451 - val_loss: 0.1717 - val_accuracy: 0.9926
        Epoch 10/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.2317 - accuracy: 0.9477 - val_loss: 0.1332 - val_accuracy: 0.9926
        Epoch 11/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1968 - accuracy: 0.9477 - val_loss: 0.1070 - val_accuracy: 0.9926
        Epoch 12/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1554 - accuracy: 0.9634 - val_loss: 0.0885 - val_accuracy: 0.9926
        Epoch 13/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1433 - accuracy: 0.9542 - val_loss: 0.0773 - val_accuracy: 0.9926
        Epoch 14/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1240 - accuracy: 0.9699 - val_loss: 0.0663 - val_accuracy: 0.9926
        Epoch 15/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1170 - accuracy: 0.9712 - val_loss: 0.0597 - val_accuracy: 0.9926
        best validation accuracy: 0.9925925731658936
        Test accuracy: 98.0%
    sound-beehives-logits:
      envs: [tf215]
      swap: {'Dense(4, activation="softmax")': Dense(4), loss="sparse_categorical_crossentropy": loss=tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True)}
      output: |
        {'weight_g': 1200, 'hum_hz': 1200, 'brood_temp': 1200, 'mites': 1152, 'site': 1200, 'state': 1200}
        Epoch 1/15
        24/24 [==============================] - 1s 10ms/step - loss: 1.4235 - accuracy: 0.2719 - val_loss: 1.3326 - val_accuracy: 0.3630
        Epoch 2/15
        24/24 [==============================] - 0s 3ms/step - loss: 1.2513 - accuracy: 0.4471 - val_loss: 1.1865 - val_accuracy: 0.5407
        Epoch 3/15
        24/24 [==============================] - 0s 3ms/step - loss: 1.0905 - accuracy: 0.6222 - val_loss: 1.0120 - val_accuracy: 0.7556
        Epoch 4/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.9006 - accuracy: 0.7804 - val_loss: 0.7989 - val_accuracy: 0.8815
        Epoch 5/15
        24/24 [==============================] - 0s 2ms/step - loss: 0.7093 - accuracy: 0.8745 - val_loss: 0.5962 - val_accuracy: 0.9407
        Epoch 6/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.5580 - accuracy: 0.8889 - val_loss: 0.4338 - val_accuracy: 0.9630
        Epoch 7/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.4268 - accuracy: 0.9346 - val_loss: 0.3146 - val_accuracy: 0.9778
        Epoch 8/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.3481 - accuracy: 0.9346 - val_loss: 0.2295 - val_accuracy: 0.9926
        Epoch 9/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.2841 - accuracy: 0.9451 - val_loss: 0.1717 - val_accuracy: 0.9926
        Epoch 10/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.2317 - accuracy: 0.9477 - val_loss: 0.1332 - val_accuracy: 0.9926
        Epoch 11/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1968 - accuracy: 0.9477 - val_loss: 0.1070 - val_accuracy: 0.9926
        Epoch 12/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1554 - accuracy: 0.9634 - val_loss: 0.0885 - val_accuracy: 0.9926
        Epoch 13/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1433 - accuracy: 0.9542 - val_loss: 0.0773 - val_accuracy: 0.9926
        Epoch 14/15
        24/24 [==============================] - 0s 2ms/step - loss: 0.1240 - accuracy: 0.9699 - val_loss: 0.0663 - val_accuracy: 0.9926
        Epoch 15/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1170 - accuracy: 0.9712 - val_loss: 0.0597 - val_accuracy: 0.9926
        best validation accuracy: 0.9925925731658936
        Test accuracy: 98.0%
    sound-beehives-dropna:
      envs: [tf215]
      swap: {'df["mites"] = df["mites"].fillna(df["mites"].median())': df = df.dropna(), epochs=15: epochs=4}
      output: |
        {'weight_g': 1200, 'hum_hz': 1200, 'brood_temp': 1200, 'mites': 1152, 'site': 1200, 'state': 1200}
        Epoch 1/4
        23/23 [==============================] - 1s 16ms/step - loss: 1.4346 - accuracy: 0.2493 - val_loss: 1.3188 - val_accuracy: 0.3692
        Epoch 2/4
        23/23 [==============================] - 0s 5ms/step - loss: 1.2716 - accuracy: 0.4101 - val_loss: 1.1759 - val_accuracy: 0.5846
        Epoch 3/4
        23/23 [==============================] - 0s 4ms/step - loss: 1.1261 - accuracy: 0.6008 - val_loss: 1.0224 - val_accuracy: 0.7462
        Epoch 4/4
        23/23 [==============================] - 0s 3ms/step - loss: 0.9671 - accuracy: 0.7466 - val_loss: 0.8356 - val_accuracy: 0.8538
        best validation accuracy: 0.8538461327552795
        Test accuracy: 89.6%
    sound-beehives-heavy:
      envs: [tf215]
      swap: {Dropout(0.2): Dropout(0.6), 'epochs=15, batch_size=32': 'epochs=35, batch_size=32, verbose=2'}
      output: |
        {'weight_g': 1200, 'hum_hz': 1200, 'brood_temp': 1200, 'mites': 1152, 'site': 1200, 'state': 1200}
        Epoch 1/35
        24/24 - 1s - loss: 1.4888 - accuracy: 0.2667 - val_loss: 1.3738 - val_accuracy: 0.3259 - 928ms/epoch - 39ms/step
        Epoch 2/35
        24/24 - 0s - loss: 1.3505 - accuracy: 0.3320 - val_loss: 1.2641 - val_accuracy: 0.4222 - 82ms/epoch - 3ms/step
        Epoch 3/35
        24/24 - 0s - loss: 1.2390 - accuracy: 0.4157 - val_loss: 1.1614 - val_accuracy: 0.6222 - 64ms/epoch - 3ms/step
        Epoch 4/35
        24/24 - 0s - loss: 1.1271 - accuracy: 0.5190 - val_loss: 1.0405 - val_accuracy: 0.7778 - 73ms/epoch - 3ms/step
        Epoch 5/35
        24/24 - 0s - loss: 1.0288 - accuracy: 0.5908 - val_loss: 0.9099 - val_accuracy: 0.8593 - 73ms/epoch - 3ms/step
        Epoch 6/35
        24/24 - 0s - loss: 0.9285 - accuracy: 0.6745 - val_loss: 0.7670 - val_accuracy: 0.9111 - 84ms/epoch - 4ms/step
        Epoch 7/35
        24/24 - 0s - loss: 0.7965 - accuracy: 0.7399 - val_loss: 0.6320 - val_accuracy: 0.9407 - 62ms/epoch - 3ms/step
        Epoch 8/35
        24/24 - 0s - loss: 0.7308 - accuracy: 0.7621 - val_loss: 0.5090 - val_accuracy: 0.9778 - 74ms/epoch - 3ms/step
        Epoch 9/35
        24/24 - 0s - loss: 0.6259 - accuracy: 0.7922 - val_loss: 0.4046 - val_accuracy: 0.9778 - 75ms/epoch - 3ms/step
        Epoch 10/35
        24/24 - 0s - loss: 0.5775 - accuracy: 0.8157 - val_loss: 0.3216 - val_accuracy: 0.9778 - 62ms/epoch - 3ms/step
        Epoch 11/35
        24/24 - 0s - loss: 0.4944 - accuracy: 0.8484 - val_loss: 0.2549 - val_accuracy: 0.9926 - 73ms/epoch - 3ms/step
        Epoch 12/35
        24/24 - 0s - loss: 0.4639 - accuracy: 0.8549 - val_loss: 0.2034 - val_accuracy: 0.9926 - 92ms/epoch - 4ms/step
        Epoch 13/35
        24/24 - 0s - loss: 0.3959 - accuracy: 0.8575 - val_loss: 0.1673 - val_accuracy: 0.9926 - 76ms/epoch - 3ms/step
        Epoch 14/35
        24/24 - 0s - loss: 0.4041 - accuracy: 0.8484 - val_loss: 0.1415 - val_accuracy: 0.9926 - 78ms/epoch - 3ms/step
        Epoch 15/35
        24/24 - 0s - loss: 0.3174 - accuracy: 0.9098 - val_loss: 0.1177 - val_accuracy: 0.9926 - 106ms/epoch - 4ms/step
        Epoch 16/35
        24/24 - 0s - loss: 0.3305 - accuracy: 0.8876 - val_loss: 0.1004 - val_accuracy: 0.9926 - 109ms/epoch - 5ms/step
        Epoch 17/35
        24/24 - 0s - loss: 0.3154 - accuracy: 0.8954 - val_loss: 0.0883 - val_accuracy: 0.9926 - 95ms/epoch - 4ms/step
        Epoch 18/35
        24/24 - 0s - loss: 0.2685 - accuracy: 0.9203 - val_loss: 0.0765 - val_accuracy: 0.9926 - 80ms/epoch - 3ms/step
        Epoch 19/35
        24/24 - 0s - loss: 0.2591 - accuracy: 0.9072 - val_loss: 0.0676 - val_accuracy: 0.9926 - 76ms/epoch - 3ms/step
        Epoch 20/35
        24/24 - 0s - loss: 0.2562 - accuracy: 0.9163 - val_loss: 0.0609 - val_accuracy: 0.9926 - 76ms/epoch - 3ms/step
        Epoch 21/35
        24/24 - 0s - loss: 0.2333 - accuracy: 0.9176 - val_loss: 0.0560 - val_accuracy: 0.9926 - 63ms/epoch - 3ms/step
        Epoch 22/35
        24/24 - 0s - loss: 0.2330 - accuracy: 0.9229 - val_loss: 0.0511 - val_accuracy: 0.9926 - 62ms/epoch - 3ms/step
        Epoch 23/35
        24/24 - 0s - loss: 0.2089 - accuracy: 0.9294 - val_loss: 0.0480 - val_accuracy: 0.9926 - 70ms/epoch - 3ms/step
        Epoch 24/35
        24/24 - 0s - loss: 0.2087 - accuracy: 0.9320 - val_loss: 0.0462 - val_accuracy: 0.9926 - 73ms/epoch - 3ms/step
        Epoch 25/35
        24/24 - 0s - loss: 0.1869 - accuracy: 0.9307 - val_loss: 0.0418 - val_accuracy: 0.9926 - 71ms/epoch - 3ms/step
        Epoch 26/35
        24/24 - 0s - loss: 0.2010 - accuracy: 0.9190 - val_loss: 0.0396 - val_accuracy: 0.9926 - 88ms/epoch - 4ms/step
        Epoch 27/35
        24/24 - 0s - loss: 0.1774 - accuracy: 0.9373 - val_loss: 0.0386 - val_accuracy: 0.9926 - 84ms/epoch - 3ms/step
        Epoch 28/35
        24/24 - 0s - loss: 0.1666 - accuracy: 0.9542 - val_loss: 0.0363 - val_accuracy: 0.9926 - 80ms/epoch - 3ms/step
        Epoch 29/35
        24/24 - 0s - loss: 0.1643 - accuracy: 0.9359 - val_loss: 0.0335 - val_accuracy: 0.9926 - 66ms/epoch - 3ms/step
        Epoch 30/35
        24/24 - 0s - loss: 0.1402 - accuracy: 0.9542 - val_loss: 0.0326 - val_accuracy: 0.9926 - 71ms/epoch - 3ms/step
        Epoch 31/35
        24/24 - 0s - loss: 0.1498 - accuracy: 0.9399 - val_loss: 0.0307 - val_accuracy: 0.9926 - 72ms/epoch - 3ms/step
        Epoch 32/35
        24/24 - 0s - loss: 0.1596 - accuracy: 0.9438 - val_loss: 0.0295 - val_accuracy: 0.9926 - 64ms/epoch - 3ms/step
        Epoch 33/35
        24/24 - 0s - loss: 0.1440 - accuracy: 0.9542 - val_loss: 0.0277 - val_accuracy: 0.9926 - 79ms/epoch - 3ms/step
        Epoch 34/35
        24/24 - 0s - loss: 0.1340 - accuracy: 0.9595 - val_loss: 0.0271 - val_accuracy: 0.9926 - 59ms/epoch - 2ms/step
        Epoch 35/35
        24/24 - 0s - loss: 0.1221 - accuracy: 0.9634 - val_loss: 0.0256 - val_accuracy: 0.9926 - 75ms/epoch - 3ms/step
        best validation accuracy: 0.9925925731658936
        Test accuracy: 99.0%
  mistakes:
    crash-beehives-onehot:
      envs: [tf215]
      root: Shapes \(None, 1\) and \(None, 4\) are incompatible
      swap: {'"sparse_categorical_crossentropy"': '"categorical_crossentropy"'}
      cause: Integer labels are given to categorical_crossentropy; use the sparse loss or one-hot encode them.
      first: sparse_?categorical|one.?hot|to_categorical
      at: [model.compile(, y = LabelEncoder()]
      entry: labels-not-one-hot
      names_line: true
      output: |
        {'weight_g': 1200, 'hum_hz': 1200, 'brood_temp': 1200, 'mites': 1152, 'site': 1200, 'state': 1200}
        Epoch 1/15
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            history = model.fit(X_train, y_train, epochs=15, batch_size=32, validation_split=0.15)
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filesgw9ln4j.py", line 15, in tf__train_function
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
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 2221, in categorical_crossentropy
                return backend.categorical_crossentropy(
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/backend.py", line 5573, in categorical_crossentropy
                target.shape.assert_is_compatible_with(output.shape)

            ValueError: Shapes (None, 1) and (None, 4) are incompatible
    crash-beehives-inputdim:
      envs: [tf215]
      root: expected shape=\(None, 5\), found shape=\(None, 7\)
      swap: {input_dim=7: input_dim=5}
      cause: input_dim counts the columns before get_dummies; the data has 7 features, so use X_train.shape[1].
      first: input_dim|input.?shape|shape\[1\]|7 (features|columns)|\(7,\)
      at: [input_dim=5]
      entry: declared-input-differs-from-data
      names_line: true
      output: |
        {'weight_g': 1200, 'hum_hz': 1200, 'brood_temp': 1200, 'mites': 1152, 'site': 1200, 'state': 1200}
        Epoch 1/15
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            history = model.fit(X_train, y_train, epochs=15, batch_size=32, validation_split=0.15)
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file6h4mg6hi.py", line 15, in tf__train_function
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

            ValueError: Input 0 of layer "sequential" is incompatible with the layer: expected shape=(None, 5), found shape=(None, 7)
    crash-beehives-valacc:
      envs: [tf215]
      root: 'KeyError: ''val_acc'''
      swap: {'["val_accuracy"]': '["val_acc"]'}
      cause: The history key is val_accuracy, not val_acc.
      first: val_accuracy
      at: ['history.history["val_acc"]', model.compile(]
      entry: history-key-missing
      names_line: true
      output: |
        {'weight_g': 1200, 'hum_hz': 1200, 'brood_temp': 1200, 'mites': 1152, 'site': 1200, 'state': 1200}
        Epoch 1/15
        24/24 [==============================] - 1s 10ms/step - loss: 1.4235 - accuracy: 0.2719 - val_loss: 1.3326 - val_accuracy: 0.3630
        Epoch 2/15
        24/24 [==============================] - 0s 3ms/step - loss: 1.2513 - accuracy: 0.4471 - val_loss: 1.1865 - val_accuracy: 0.5407
        Epoch 3/15
        24/24 [==============================] - 0s 3ms/step - loss: 1.0905 - accuracy: 0.6222 - val_loss: 1.0120 - val_accuracy: 0.7556
        Epoch 4/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.9006 - accuracy: 0.7804 - val_loss: 0.7989 - val_accuracy: 0.8815
        Epoch 5/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.7093 - accuracy: 0.8745 - val_loss: 0.5962 - val_accuracy: 0.9407
        Epoch 6/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.5580 - accuracy: 0.8889 - val_loss: 0.4338 - val_accuracy: 0.9630
        Epoch 7/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.4268 - accuracy: 0.9346 - val_loss: 0.3146 - val_accuracy: 0.9778
        Epoch 8/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.3481 - accuracy: 0.9346 - val_loss: 0.2295 - val_accuracy: 0.9926
        Epoch 9/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.2841 - accuracy: 0.9451 - val_loss: 0.1717 - val_accuracy: 0.9926
        Epoch 10/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.2317 - accuracy: 0.9477 - val_loss: 0.1332 - val_accuracy: 0.9926
        Epoch 11/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1968 - accuracy: 0.9477 - val_loss: 0.1070 - val_accuracy: 0.9926
        Epoch 12/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1554 - accuracy: 0.9634 - val_loss: 0.0885 - val_accuracy: 0.9926
        Epoch 13/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1433 - accuracy: 0.9542 - val_loss: 0.0773 - val_accuracy: 0.9926
        Epoch 14/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1240 - accuracy: 0.9699 - val_loss: 0.0663 - val_accuracy: 0.9926
        Epoch 15/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1170 - accuracy: 0.9712 - val_loss: 0.0597 - val_accuracy: 0.9926
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            print("best validation accuracy:", max(history.history["val_acc"]))
                                                   ~~~~~~~~~~~~~~~^^^^^^^^^^^
        KeyError: 'val_acc'
    silent-beehives-fillna:
      envs: [tf215]
      exits_zero: true
      swap: {'df["mites"] = df["mites"].fillna(': 'df["mites"].fillna('}
      cause: The result of fillna is thrown away, so NaN stays in the features; assign it back.
      first: fillna|dropna|imput|missing value|nans?\b.{0,50}(data|input|feature|column)|(data|input|feature|column).{0,50}\bnan
      at: ['df["mites"].fillna(', X = df.drop(]
      entry: data-holds-nan
      names_line: true
      output: |
        {'weight_g': 1200, 'hum_hz': 1200, 'brood_temp': 1200, 'mites': 1152, 'site': 1200, 'state': 1200}
        Epoch 1/15
        24/24 [==============================] - 1s 10ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        Epoch 2/15
        24/24 [==============================] - 0s 3ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        Epoch 3/15
        24/24 [==============================] - 0s 3ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        Epoch 4/15
        24/24 [==============================] - 0s 2ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        Epoch 5/15
        24/24 [==============================] - 0s 2ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        Epoch 6/15
        24/24 [==============================] - 0s 3ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        Epoch 7/15
        24/24 [==============================] - 0s 3ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        Epoch 8/15
        24/24 [==============================] - 0s 3ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        Epoch 9/15
        24/24 [==============================] - 0s 3ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        Epoch 10/15
        24/24 [==============================] - 0s 3ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        Epoch 11/15
        24/24 [==============================] - 0s 2ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        Epoch 12/15
        24/24 [==============================] - 0s 3ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        Epoch 13/15
        24/24 [==============================] - 0s 3ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        Epoch 14/15
        24/24 [==============================] - 0s 2ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        Epoch 15/15
        24/24 [==============================] - 0s 3ms/step - loss: nan - accuracy: 0.2484 - val_loss: nan - val_accuracy: 0.2815
        best validation accuracy: 0.28148147463798523
        Test accuracy: 25.0%
    silent-beehives-rawtest:
      envs: [tf215]
      exits_zero: true
      swap: {? 'X_test = scaler.transform(X_test)

          ' : ''}
      cause: The test features are not scaled as the training ones were; apply scaler.transform to X_test.
      first: scaler\.transform|(test|evaluat).{0,70}(scal|standardi|normali|preprocess)|(scal|standardi|normali|preprocess).{0,70}(test|evaluat)
      at: [X_train = scaler.fit_transform, model.evaluate(X_test]
      entry: later-data-scaled-differently
      names_line: true
      output: |
        {'weight_g': 1200, 'hum_hz': 1200, 'brood_temp': 1200, 'mites': 1152, 'site': 1200, 'state': 1200}
        Epoch 1/15
        24/24 [==============================] - 1s 10ms/step - loss: 1.4235 - accuracy: 0.2719 - val_loss: 1.3326 - val_accuracy: 0.3630
        Epoch 2/15
        24/24 [==============================] - 0s 3ms/step - loss: 1.2513 - accuracy: 0.4471 - val_loss: 1.1865 - val_accuracy: 0.5407
        Epoch 3/15
        24/24 [==============================] - 0s 3ms/step - loss: 1.0905 - accuracy: 0.6222 - val_loss: 1.0120 - val_accuracy: 0.7556
        Epoch 4/15
        24/24 [==============================] - 0s 2ms/step - loss: 0.9006 - accuracy: 0.7804 - val_loss: 0.7989 - val_accuracy: 0.8815
        Epoch 5/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.7093 - accuracy: 0.8745 - val_loss: 0.5962 - val_accuracy: 0.9407
        Epoch 6/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.5580 - accuracy: 0.8889 - val_loss: 0.4338 - val_accuracy: 0.9630
        Epoch 7/15
        24/24 [==============================] - 0s 2ms/step - loss: 0.4268 - accuracy: 0.9346 - val_loss: 0.3146 - val_accuracy: 0.9778
        Epoch 8/15
        24/24 [==============================] - 0s 2ms/step - loss: 0.3481 - accuracy: 0.9346 - val_loss: 0.2295 - val_accuracy: 0.9926
        Epoch 9/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.2841 - accuracy: 0.9451 - val_loss: 0.1717 - val_accuracy: 0.9926
        Epoch 10/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.2317 - accuracy: 0.9477 - val_loss: 0.1332 - val_accuracy: 0.9926
        Epoch 11/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1968 - accuracy: 0.9477 - val_loss: 0.1070 - val_accuracy: 0.9926
        Epoch 12/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1554 - accuracy: 0.9634 - val_loss: 0.0885 - val_accuracy: 0.9926
        Epoch 13/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1433 - accuracy: 0.9542 - val_loss: 0.0773 - val_accuracy: 0.9926
        Epoch 14/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1240 - accuracy: 0.9699 - val_loss: 0.0663 - val_accuracy: 0.9926
        Epoch 15/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1170 - accuracy: 0.9712 - val_loss: 0.0597 - val_accuracy: 0.9926
        best validation accuracy: 0.9925925731658936
        Test accuracy: 20.7%
