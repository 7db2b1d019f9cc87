area: model
recipes:
- script: |
    import numpy as np
    import pandas as pd
    import tensorflow as tf
    from sklearn.metrics import accuracy_score
    from sklearn.model_selection import train_test_split
    from sklearn.preprocessing import StandardScaler
    from tensorflow.keras.layers import Dense, Dropout
    from tensorflow.keras.models import Sequential

    tf.keras.utils.set_random_seed(4)
    n = 1500
    df = pd.DataFrame({
        "age": np.random.randint(18, 85, n),
        "days_ahead": np.random.randint(0, 90, n),
        "income": np.random.normal(52000, 14000, n).round(),
        "missed_before": np.random.poisson(1.0, n),
        "reminder": np.random.choice(["none", "sms", "call"], n),
    })
    risk = (df.days_ahead - 45) / 20 + (df.missed_before - 1) - (df.age - 50) / 25 + 1.5 * (df.reminder == "none") - 0.5
    df["no_show"] = (risk + np.random.normal(0, 0.4, n) > 0).astype(int)
    print(df.head(3))

    X = df.drop(columns="no_show")
    X = pd.get_dummies(X, columns=["reminder"], dtype=float)
    y = df["no_show"].values
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=0)

    sc = StandardScaler()
    X_train = sc.fit_transform(X_train)
    X_test = sc.transform(X_test)

    classifier = Sequential()
    classifier.add(Dense(16, activation="relu", input_dim=7))
    classifier.add(Dropout(0.1))
    classifier.add(Dense(8, activation="relu"))
    classifier.add(Dense(1, activation="sigmoid"))
    classifier.compile(optimizer="adam", loss="binary_crossentropy", metrics=["accuracy"])
    history = classifier.fit(X_train, y_train, batch_size=32, epochs=15, validation_split=0.15, verbose=2)
    print("best validation accuracy:", max(history.history["val_accuracy"]))

    y_pred = (classifier.predict(X_test, verbose=0) > 0.5).astype(int)
    print("predicted no-shows:", y_pred.sum(), "of", len(y_pred), "- actual:", y_test.sum())
    print("test accuracy:", accuracy_score(y_test, y_pred))
  healthy:
    sound-dentists-plain:
      envs: [tf215]
      output: |2
           age  days_ahead   income  missed_before reminder  no_show
        0   64          63   7146.0              1     call        0
        1   73          42  48249.0              0     call        0
        2   19          49  51125.0              0     call        0
        Epoch 1/15
        32/32 - 1s - loss: 0.6971 - accuracy: 0.5500 - val_loss: 0.6898 - val_accuracy: 0.5222 - 962ms/epoch - 30ms/step
        Epoch 2/15
        32/32 - 0s - loss: 0.6037 - accuracy: 0.6490 - val_loss: 0.6073 - val_accuracy: 0.6611 - 84ms/epoch - 3ms/step
        Epoch 3/15
        32/32 - 0s - loss: 0.5458 - accuracy: 0.7598 - val_loss: 0.5417 - val_accuracy: 0.7778 - 73ms/epoch - 2ms/step
        Epoch 4/15
        32/32 - 0s - loss: 0.4868 - accuracy: 0.8294 - val_loss: 0.4832 - val_accuracy: 0.8556 - 84ms/epoch - 3ms/step
        Epoch 5/15
        32/32 - 0s - loss: 0.4336 - accuracy: 0.8814 - val_loss: 0.4264 - val_accuracy: 0.9000 - 113ms/epoch - 4ms/step
        Epoch 6/15
        32/32 - 0s - loss: 0.3868 - accuracy: 0.8873 - val_loss: 0.3744 - val_accuracy: 0.9222 - 128ms/epoch - 4ms/step
        Epoch 7/15
        32/32 - 0s - loss: 0.3393 - accuracy: 0.9039 - val_loss: 0.3251 - val_accuracy: 0.9222 - 135ms/epoch - 4ms/step
        Epoch 8/15
        32/32 - 0s - loss: 0.3016 - accuracy: 0.9196 - val_loss: 0.2851 - val_accuracy: 0.9222 - 129ms/epoch - 4ms/step
        Epoch 9/15
        32/32 - 0s - loss: 0.2661 - accuracy: 0.9235 - val_loss: 0.2518 - val_accuracy: 0.9333 - 117ms/epoch - 4ms/step
        Epoch 10/15
        32/32 - 0s - loss: 0.2355 - accuracy: 0.9275 - val_loss: 0.2261 - val_accuracy: 0.9389 - 108ms/epoch - 3ms/step
        Epoch 11/15
        32/32 - 0s - loss: 0.2151 - accuracy: 0.9333 - val_loss: 0.2034 - val_accuracy: 0.9556 - 106ms/epoch - 3ms/step
        Epoch 12/15
        32/32 - 0s - loss: 0.1987 - accuracy: 0.9412 - val_loss: 0.1896 - val_accuracy: 0.9611 - 112ms/epoch - 4ms/step
        Epoch 13/15
        32/32 - 0s - loss: 0.1864 - accuracy: 0.9382 - val_loss: 0.1772 - val_accuracy: 0.9611 - 102ms/epoch - 3ms/step
        Epoch 14/15
        32/32 - 0s - loss: 0.1797 - accuracy: 0.9402 - val_loss: 0.1669 - val_accuracy: 0.9611 - 82ms/epoch - 3ms/step
        Epoch 15/15
        32/32 - 0s - loss: 0.1741 - accuracy: 0.9324 - val_loss: 0.1575 - val_accuracy: 0.9611 - 72ms/epoch - 2ms/step
        best validation accuracy: 0.9611111283302307
        predicted no-shows: 152 of 300 - actual: 149
        test accuracy: 0.9633333333333334
    sound-dentists-short:
      envs: [tf215]
      swap: {epochs=15: epochs=5}
      output: |2
           age  days_ahead   income  missed_before reminder  no_show
        0   64          63   7146.0              1     call        0
        1   73          42  48249.0              0     call        0
        2   19          49  51125.0              0     call        0
        Epoch 1/5
        32/32 - 2s - loss: 0.6971 - accuracy: 0.5500 - val_loss: 0.6898 - val_accuracy: 0.5222 - 2s/epoch - 48ms/step
        Epoch 2/5
        32/32 - 0s - loss: 0.6037 - accuracy: 0.6490 - val_loss: 0.6073 - val_accuracy: 0.6611 - 106ms/epoch - 3ms/step
        Epoch 3/5
        32/32 - 0s - loss: 0.5458 - accuracy: 0.7598 - val_loss: 0.5417 - val_accuracy: 0.7778 - 118ms/epoch - 4ms/step
        Epoch 4/5
        32/32 - 0s - loss: 0.4868 - accuracy: 0.8294 - val_loss: 0.4832 - val_accuracy: 0.8556 - 112ms/epoch - 4ms/step
        Epoch 5/5
        32/32 - 0s - loss: 0.4336 - accuracy: 0.8814 - val_loss: 0.4264 - val_accuracy: 0.9000 - 93ms/epoch - 3ms/step
        best validation accuracy: 0.8999999761581421
        predicted no-shows: 133 of 300 - actual: 149
        test accuracy: 0.92
    sound-dentists-hinge:
      envs: [tf215]
      swap: {'Dense(1, activation="sigmoid")': Dense(1), loss="binary_crossentropy": loss=tf.keras.losses.BinaryCrossentropy(from_logits=True), '> 0.5)': '> 0)', 'metrics=["accuracy"]': 'metrics=[tf.keras.metrics.BinaryAccuracy("accuracy", threshold=0.0)]'}
      output: |2
           age  days_ahead   income  missed_before reminder  no_show
        0   64          63   7146.0              1     call        0
        1   73          42  48249.0              0     call        0
        2   19          49  51125.0              0     call        0
        Epoch 1/15
        32/32 - 1s - loss: 0.6971 - accuracy: 0.5500 - val_loss: 0.6898 - val_accuracy: 0.5222 - 1s/epoch - 40ms/step
        Epoch 2/15
        32/32 - 0s - loss: 0.6037 - accuracy: 0.6490 - val_loss: 0.6073 - val_accuracy: 0.6611 - 87ms/epoch - 3ms/step
        Epoch 3/15
        32/32 - 0s - loss: 0.5458 - accuracy: 0.7598 - val_loss: 0.5417 - val_accuracy: 0.7778 - 89ms/epoch - 3ms/step
        Epoch 4/15
        32/32 - 0s - loss: 0.4868 - accuracy: 0.8294 - val_loss: 0.4832 - val_accuracy: 0.8556 - 91ms/epoch - 3ms/step
        Epoch 5/15
        32/32 - 0s - loss: 0.4336 - accuracy: 0.8814 - val_loss: 0.4264 - val_accuracy: 0.9000 - 94ms/epoch - 3ms/step
        Epoch 6/15
        32/32 - 0s - loss: 0.3868 - accuracy: 0.8873 - val_loss: 0.3744 - val_accuracy: 0.9222 - 99ms/epoch - 3ms/step
        Epoch 7/15
        32/32 - 0s - loss: 0.3393 - accuracy: 0.9039 - val_loss: 0.3251 - val_accuracy: 0.9222 - 92ms/epoch - 3ms/step
        Epoch 8/15
        32/32 - 0s - loss: 0.3016 - accuracy: 0.9196 - val_loss: 0.2851 - val_accuracy: 0.9222 - 77ms/epoch - 2ms/step
        Epoch 9/15
        32/32 - 0s - loss: 0.2661 - accuracy: 0.9235 - val_loss: 0.2518 - val_accuracy: 0.9333 - 77ms/epoch - 2ms/step
        Epoch 10/15
        32/32 - 0s - loss: 0.2355 - accuracy: 0.9275 - val_loss: 0.2261 - val_accuracy: 0.9389 - 64ms/epoch - 2ms/step
        Epoch 11/15
        32/32 - 0s - loss: 0.2151 - accuracy: 0.9333 - val_loss: 0.2034 - val_accuracy: 0.9556 - 72ms/epoch - 2ms/step
        Epoch 12/15
        32/32 - 0s - loss: 0.1987 - accuracy: 0.9412 - val_loss: 0.1896 - val_accuracy: 0.9611 - 65ms/epoch - 2ms/step
        Epoch 13/15
        32/32 - 0s - loss: 0.1864 - accuracy: 0.9382 - val_loss: 0.1772 - val_accuracy: 0.9611 - 61ms/epoch - 2ms/step
        Epoch 14/15
        32/32 - 0s - loss: 0.1797 - accuracy: 0.9402 - val_loss: 0.1669 - val_accuracy: 0.9611 - 78ms/epoch - 2ms/step
        Epoch 15/15
        32/32 - 0s - loss: 0.1741 - accuracy: 0.9324 - val_loss: 0.1575 - val_accuracy: 0.9611 - 76ms/epoch - 2ms/step
        best validation accuracy: 0.9611111283302307
        predicted no-shows: 152 of 300 - actual: 149
        test accuracy: 0.9633333333333334
    sound-dentists-noisy:
      envs: [tf215]
      swap: {'normal(0, 0.4, n)': 'normal(0, 1.6, n)', batch_size=32: batch_size=16}
      output: |2
           age  days_ahead   income  missed_before reminder  no_show
        0   64          63   7146.0              1     call        0
        1   73          42  48249.0              0     call        0
        2   19          49  51125.0              0     call        0
        Epoch 1/15
        64/64 - 1s - loss: 0.6818 - accuracy: 0.5755 - val_loss: 0.6607 - val_accuracy: 0.6167 - 1s/epoch - 20ms/step
        Epoch 2/15
        64/64 - 0s - loss: 0.6073 - accuracy: 0.6971 - val_loss: 0.5893 - val_accuracy: 0.7167 - 150ms/epoch - 2ms/step
        Epoch 3/15
        64/64 - 0s - loss: 0.5599 - accuracy: 0.7569 - val_loss: 0.5333 - val_accuracy: 0.7722 - 136ms/epoch - 2ms/step
        Epoch 4/15
        64/64 - 0s - loss: 0.5170 - accuracy: 0.7725 - val_loss: 0.4908 - val_accuracy: 0.7944 - 132ms/epoch - 2ms/step
        Epoch 5/15
        64/64 - 0s - loss: 0.4869 - accuracy: 0.7775 - val_loss: 0.4574 - val_accuracy: 0.8111 - 140ms/epoch - 2ms/step
        Epoch 6/15
        64/64 - 0s - loss: 0.4741 - accuracy: 0.7892 - val_loss: 0.4401 - val_accuracy: 0.8056 - 173ms/epoch - 3ms/step
        Epoch 7/15
        64/64 - 0s - loss: 0.4596 - accuracy: 0.7873 - val_loss: 0.4251 - val_accuracy: 0.8111 - 135ms/epoch - 2ms/step
        Epoch 8/15
        64/64 - 0s - loss: 0.4554 - accuracy: 0.7902 - val_loss: 0.4165 - val_accuracy: 0.8111 - 157ms/epoch - 2ms/step
        Epoch 9/15
        64/64 - 0s - loss: 0.4413 - accuracy: 0.8000 - val_loss: 0.4099 - val_accuracy: 0.8167 - 168ms/epoch - 3ms/step
        Epoch 10/15
        64/64 - 0s - loss: 0.4440 - accuracy: 0.7912 - val_loss: 0.4063 - val_accuracy: 0.8222 - 219ms/epoch - 3ms/step
        Epoch 11/15
        64/64 - 0s - loss: 0.4452 - accuracy: 0.7912 - val_loss: 0.4037 - val_accuracy: 0.8222 - 203ms/epoch - 3ms/step
        Epoch 12/15
        64/64 - 0s - loss: 0.4421 - accuracy: 0.7941 - val_loss: 0.4036 - val_accuracy: 0.8333 - 218ms/epoch - 3ms/step
        Epoch 13/15
        64/64 - 0s - loss: 0.4481 - accuracy: 0.7873 - val_loss: 0.4025 - val_accuracy: 0.8278 - 164ms/epoch - 3ms/step
        Epoch 14/15
        64/64 - 0s - loss: 0.4522 - accuracy: 0.7873 - val_loss: 0.4023 - val_accuracy: 0.8278 - 153ms/epoch - 2ms/step
        Epoch 15/15
        64/64 - 0s - loss: 0.4321 - accuracy: 0.7931 - val_loss: 0.4004 - val_accuracy: 0.8389 - 132ms/epoch - 2ms/step
        best validation accuracy: 0.8388888835906982
        predicted no-shows: 153 of 300 - actual: 144
        test accuracy: 0.8033333333333333
  mistakes:
    crash-dentists-inputdim:
      envs: [tf215]
      root: expected shape=\(None, 5\)
      swap: {input_dim=7: input_dim=5}
      cause: input_dim counts the columns before one-hot encoding; set input_dim to X_train.shape[1] (7).
      first: input_dim|input.?shape|shape\[1\]|\b7\b
      at: [input_dim=5]
      entry: declared-input-differs-from-data
      names_line: true
      output: |2
           age  days_ahead   income  missed_before reminder  no_show
        0   64          63   7146.0              1     call        0
        1   73          42  48249.0              0     call        0
        2   19          49  51125.0              0     call        0
        Epoch 1/15
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            history = classifier.fit(X_train, y_train, batch_size=32, epochs=15, validation_split=0.15, verbose=2)
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file8nfxs6va.py", line 15, in tf__train_function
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
    crash-dentists-valacc:
      envs: [tf215]
      root: 'KeyError: ''val_acc'''
      swap: {'["val_accuracy"]': '["val_acc"]'}
      cause: The history key follows the metric name; read val_accuracy.
      first: val_accuracy|metrics=\[.acc.\]
      at: ['history.history["val_acc"]', classifier.compile(]
      entry: history-key-missing
      names_line: true
      output: |2
           age  days_ahead   income  missed_before reminder  no_show
        0   64          63   7146.0              1     call        0
        1   73          42  48249.0              0     call        0
        2   19          49  51125.0              0     call        0
        Epoch 1/15
        32/32 - 2s - loss: 0.6971 - accuracy: 0.5500 - val_loss: 0.6898 - val_accuracy: 0.5222 - 2s/epoch - 51ms/step
        Epoch 2/15
        32/32 - 0s - loss: 0.6037 - accuracy: 0.6490 - val_loss: 0.6073 - val_accuracy: 0.6611 - 122ms/epoch - 4ms/step
        Epoch 3/15
        32/32 - 0s - loss: 0.5458 - accuracy: 0.7598 - val_loss: 0.5417 - val_accuracy: 0.7778 - 131ms/epoch - 4ms/step
        Epoch 4/15
        32/32 - 0s - loss: 0.4868 - accuracy: 0.8294 - val_loss: 0.4832 - val_accuracy: 0.8556 - 127ms/epoch - 4ms/step
        Epoch 5/15
        32/32 - 0s - loss: 0.4336 - accuracy: 0.8814 - val_loss: 0.4264 - val_accuracy: 0.9000 - 123ms/epoch - 4ms/step
        Epoch 6/15
        32/32 - 0s - loss: 0.3868 - accuracy: 0.8873 - val_loss: 0.3744 - val_accuracy: 0.9222 - 113ms/epoch - 4ms/step
        Epoch 7/15
        32/32 - 0s - loss: 0.3393 - accuracy: 0.9039 - val_loss: 0.3251 - val_accuracy: 0.9222 - 110ms/epoch - 3ms/step
        Epoch 8/15
        32/32 - 0s - loss: 0.3016 - accuracy: 0.9196 - val_loss: 0.2851 - val_accuracy: 0.9222 - 120ms/epoch - 4ms/step
        Epoch 9/15
        32/32 - 0s - loss: 0.2661 - accuracy: 0.9235 - val_loss: 0.2518 - val_accuracy: 0.9333 - 115ms/epoch - 4ms/step
        Epoch 10/15
        32/32 - 0s - loss: 0.2355 - accuracy: 0.9275 - val_loss: 0.2261 - val_accuracy: 0.9389 - 139ms/epoch - 4ms/step
        Epoch 11/15
        32/32 - 0s - loss: 0.2151 - accuracy: 0.9333 - val_loss: 0.2034 - val_accuracy: 0.9556 - 120ms/epoch - 4ms/step
        Epoch 12/15
        32/32 - 0s - loss: 0.1987 - accuracy: 0.9412 - val_loss: 0.1896 - val_accuracy: 0.9611 - 110ms/epoch - 3ms/step
        Epoch 13/15
        32/32 - 0s - loss: 0.1864 - accuracy: 0.9382 - val_loss: 0.1772 - val_accuracy: 0.9611 - 89ms/epoch - 3ms/step
        Epoch 14/15
        32/32 - 0s - loss: 0.1797 - accuracy: 0.9402 - val_loss: 0.1669 - val_accuracy: 0.9611 - 83ms/epoch - 3ms/step
        Epoch 15/15
        32/32 - 0s - loss: 0.1741 - accuracy: 0.9324 - val_loss: 0.1575 - val_accuracy: 0.9611 - 82ms/epoch - 3ms/step
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            print("best validation accuracy:", max(history.history["val_acc"]))
                                                   ~~~~~~~~~~~~~~~^^^^^^^^^^^
        KeyError: 'val_acc'
    crash-dentists-probabilities:
      envs: [tf215]
      root: mix of binary and continuous
      swap: {'(classifier.predict(X_test, verbose=0) > 0.5).astype(int)': 'classifier.predict(X_test, verbose=0)'}
      cause: accuracy_score is given probabilities; threshold them at 0.5 first.
      first: threshold|0\.5|\bround
      at: [y_pred = classifier.predict, accuracy_score(y_test]
      entry: probabilities-given-to-sklearn-metric
      names_line: true
      output: |2
           age  days_ahead   income  missed_before reminder  no_show
        0   64          63   7146.0              1     call        0
        1   73          42  48249.0              0     call        0
        2   19          49  51125.0              0     call        0
        Epoch 1/15
        32/32 - 1s - loss: 0.6971 - accuracy: 0.5500 - val_loss: 0.6898 - val_accuracy: 0.5222 - 1s/epoch - 44ms/step
        Epoch 2/15
        32/32 - 0s - loss: 0.6037 - accuracy: 0.6490 - val_loss: 0.6073 - val_accuracy: 0.6611 - 113ms/epoch - 4ms/step
        Epoch 3/15
        32/32 - 0s - loss: 0.5458 - accuracy: 0.7598 - val_loss: 0.5417 - val_accuracy: 0.7778 - 106ms/epoch - 3ms/step
        Epoch 4/15
        32/32 - 0s - loss: 0.4868 - accuracy: 0.8294 - val_loss: 0.4832 - val_accuracy: 0.8556 - 111ms/epoch - 3ms/step
        Epoch 5/15
        32/32 - 0s - loss: 0.4336 - accuracy: 0.8814 - val_loss: 0.4264 - val_accuracy: 0.9000 - 118ms/epoch - 4ms/step
        Epoch 6/15
        32/32 - 0s - loss: 0.3868 - accuracy: 0.8873 - val_loss: 0.3744 - val_accuracy: 0.9222 - 118ms/epoch - 4ms/step
        Epoch 7/15
        32/32 - 0s - loss: 0.3393 - accuracy: 0.9039 - val_loss: 0.3251 - val_accuracy: 0.9222 - 119ms/epoch - 4ms/step
        Epoch 8/15
        32/32 - 0s - loss: 0.3016 - accuracy: 0.9196 - val_loss: 0.2851 - val_accuracy: 0.9222 - 119ms/epoch - 4ms/step
        Epoch 9/15
        32/32 - 0s - loss: 0.2661 - accuracy: 0.9235 - val_loss: 0.2518 - val_accuracy: 0.9333 - 115ms/epoch - 4ms/step
        Epoch 10/15
        32/32 - 0s - loss: 0.2355 - accuracy: 0.9275 - val_loss: 0.2261 - val_accuracy: 0.9389 - 104ms/epoch - 3ms/step
        Epoch 11/15
        32/32 - 0s - loss: 0.2151 - accuracy: 0.9333 - val_loss: 0.2034 - val_accuracy: 0.9556 - 95ms/epoch - 3ms/step
        Epoch 12/15
        32/32 - 0s - loss: 0.1987 - accuracy: 0.9412 - val_loss: 0.1896 - val_accuracy: 0.9611 - 84ms/epoch - 3ms/step
        Epoch 13/15
        32/32 - 0s - loss: 0.1864 - accuracy: 0.9382 - val_loss: 0.1772 - val_accuracy: 0.9611 - 79ms/epoch - 2ms/step
        Epoch 14/15
        32/32 - 0s - loss: 0.1797 - accuracy: 0.9402 - val_loss: 0.1669 - val_accuracy: 0.9611 - 79ms/epoch - 2ms/step
        Epoch 15/15
        32/32 - 0s - loss: 0.1741 - accuracy: 0.9324 - val_loss: 0.1575 - val_accuracy: 0.9611 - 79ms/epoch - 2ms/step
        best validation accuracy: 0.9611111283302307
        predicted no-shows: 148.09358 of 300 - actual: 149
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 43, in <module>
            print("test accuracy:", accuracy_score(y_test, y_pred))
                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/sklearn/utils/_param_validation.py", line 218, in wrapper
            return func(*args, **kwargs)
                   ^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/sklearn/metrics/_classification.py", line 405, in accuracy_score
            y_type, _, y_true, y_pred, sample_weight = _check_targets(
                                                       ^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/sklearn/metrics/_classification.py", line 134, in _check_targets
            raise ValueError(
        ValueError: Classification metrics can't handle a mix of binary and continuous targets
    silent-dentists-softmax:
      envs: [tf215]
      exits_zero: true
      swap: {activation="sigmoid": activation="softmax"}
      cause: Softmax over one unit is always 1; use sigmoid.
      first: sigmoid
      at: ['Dense(1, activation="softmax")']
      entry: one-unit-cannot-choose
      names_line: true
      output: |2
           age  days_ahead   income  missed_before reminder  no_show
        0   64          63   7146.0              1     call        0
        1   73          42  48249.0              0     call        0
        2   19          49  51125.0              0     call        0
        Epoch 1/15
        32/32 - 1s - loss: 0.6971 - accuracy: 0.4794 - val_loss: 0.6898 - val_accuracy: 0.5667 - 1s/epoch - 31ms/step
        Epoch 2/15
        32/32 - 0s - loss: 0.6037 - accuracy: 0.4794 - val_loss: 0.6073 - val_accuracy: 0.5667 - 79ms/epoch - 2ms/step
        Epoch 3/15
        32/32 - 0s - loss: 0.5458 - accuracy: 0.4794 - val_loss: 0.5417 - val_accuracy: 0.5667 - 80ms/epoch - 3ms/step
        Epoch 4/15
        32/32 - 0s - loss: 0.4868 - accuracy: 0.4794 - val_loss: 0.4832 - val_accuracy: 0.5667 - 79ms/epoch - 2ms/step
        Epoch 5/15
        32/32 - 0s - loss: 0.4336 - accuracy: 0.4794 - val_loss: 0.4264 - val_accuracy: 0.5667 - 70ms/epoch - 2ms/step
        Epoch 6/15
        32/32 - 0s - loss: 0.3868 - accuracy: 0.4794 - val_loss: 0.3744 - val_accuracy: 0.5667 - 83ms/epoch - 3ms/step
        Epoch 7/15
        32/32 - 0s - loss: 0.3393 - accuracy: 0.4794 - val_loss: 0.3251 - val_accuracy: 0.5667 - 70ms/epoch - 2ms/step
        Epoch 8/15
        32/32 - 0s - loss: 0.3016 - accuracy: 0.4794 - val_loss: 0.2851 - val_accuracy: 0.5667 - 81ms/epoch - 3ms/step
        Epoch 9/15
        32/32 - 0s - loss: 0.2661 - accuracy: 0.4794 - val_loss: 0.2518 - val_accuracy: 0.5667 - 78ms/epoch - 2ms/step
        Epoch 10/15
        32/32 - 0s - loss: 0.2355 - accuracy: 0.4794 - val_loss: 0.2261 - val_accuracy: 0.5667 - 79ms/epoch - 2ms/step
        Epoch 11/15
        32/32 - 0s - loss: 0.2151 - accuracy: 0.4794 - val_loss: 0.2034 - val_accuracy: 0.5667 - 78ms/epoch - 2ms/step
        Epoch 12/15
        32/32 - 0s - loss: 0.1987 - accuracy: 0.4794 - val_loss: 0.1896 - val_accuracy: 0.5667 - 79ms/epoch - 2ms/step
        Epoch 13/15
        32/32 - 0s - loss: 0.1864 - accuracy: 0.4794 - val_loss: 0.1772 - val_accuracy: 0.5667 - 80ms/epoch - 2ms/step
        Epoch 14/15
        32/32 - 0s - loss: 0.1797 - accuracy: 0.4794 - val_loss: 0.1669 - val_accuracy: 0.5667 - 80ms/epoch - 2ms/step
        Epoch 15/15
        32/32 - 0s - loss: 0.1741 - accuracy: 0.4794 - val_loss: 0.1575 - val_accuracy: 0.5667 - 72ms/epoch - 2ms/step
        best validation accuracy: 0.5666666626930237
        predicted no-shows: 300 of 300 - actual: 149
        test accuracy: 0.49666666666666665
    silent-dentists-testscale:
      envs: [tf215]
      exits_zero: true
      swap: {? 'X_test = sc.transform(X_test)

          ' : ''}
      cause: The test rows are not scaled as the training rows were; apply sc.transform to X_test.
      first: transform|scal(e|ing)|standardi[sz]|same preprocess|normali[sz]
      at: [classifier.predict(X_test, sc.fit_transform(X_train)]
      entry: later-data-scaled-differently
      names_line: true
      output: |2
           age  days_ahead   income  missed_before reminder  no_show
        0   64          63   7146.0              1     call        0
        1   73          42  48249.0              0     call        0
        2   19          49  51125.0              0     call        0
        Epoch 1/15
        32/32 - 1s - loss: 0.6971 - accuracy: 0.5500 - val_loss: 0.6898 - val_accuracy: 0.5222 - 1s/epoch - 45ms/step
        Epoch 2/15
        32/32 - 0s - loss: 0.6037 - accuracy: 0.6490 - val_loss: 0.6073 - val_accuracy: 0.6611 - 113ms/epoch - 4ms/step
        Epoch 3/15
        32/32 - 0s - loss: 0.5458 - accuracy: 0.7598 - val_loss: 0.5417 - val_accuracy: 0.7778 - 116ms/epoch - 4ms/step
        Epoch 4/15
        32/32 - 0s - loss: 0.4868 - accuracy: 0.8294 - val_loss: 0.4832 - val_accuracy: 0.8556 - 116ms/epoch - 4ms/step
        Epoch 5/15
        32/32 - 0s - loss: 0.4336 - accuracy: 0.8814 - val_loss: 0.4264 - val_accuracy: 0.9000 - 105ms/epoch - 3ms/step
        Epoch 6/15
        32/32 - 0s - loss: 0.3868 - accuracy: 0.8873 - val_loss: 0.3744 - val_accuracy: 0.9222 - 77ms/epoch - 2ms/step
        Epoch 7/15
        32/32 - 0s - loss: 0.3393 - accuracy: 0.9039 - val_loss: 0.3251 - val_accuracy: 0.9222 - 68ms/epoch - 2ms/step
        Epoch 8/15
        32/32 - 0s - loss: 0.3016 - accuracy: 0.9196 - val_loss: 0.2851 - val_accuracy: 0.9222 - 76ms/epoch - 2ms/step
        Epoch 9/15
        32/32 - 0s - loss: 0.2661 - accuracy: 0.9235 - val_loss: 0.2518 - val_accuracy: 0.9333 - 68ms/epoch - 2ms/step
        Epoch 10/15
        32/32 - 0s - loss: 0.2355 - accuracy: 0.9275 - val_loss: 0.2261 - val_accuracy: 0.9389 - 81ms/epoch - 3ms/step
        Epoch 11/15
        32/32 - 0s - loss: 0.2151 - accuracy: 0.9333 - val_loss: 0.2034 - val_accuracy: 0.9556 - 87ms/epoch - 3ms/step
        Epoch 12/15
        32/32 - 0s - loss: 0.1987 - accuracy: 0.9412 - val_loss: 0.1896 - val_accuracy: 0.9611 - 69ms/epoch - 2ms/step
        Epoch 13/15
        32/32 - 0s - loss: 0.1864 - accuracy: 0.9382 - val_loss: 0.1772 - val_accuracy: 0.9611 - 83ms/epoch - 3ms/step
        Epoch 14/15
        32/32 - 0s - loss: 0.1797 - accuracy: 0.9402 - val_loss: 0.1669 - val_accuracy: 0.9611 - 78ms/epoch - 2ms/step
        Epoch 15/15
        32/32 - 0s - loss: 0.1741 - accuracy: 0.9324 - val_loss: 0.1575 - val_accuracy: 0.9611 - 76ms/epoch - 2ms/step
        best validation accuracy: 0.9611111283302307
        predicted no-shows: 300 of 300 - actual: 149
        test accuracy: 0.49666666666666665
