area: data
recipes:
- script: |
    import numpy as np
    import pandas as pd
    import keras
    from keras.models import Sequential
    from keras.layers import Dense, Dropout, Input

    keras.utils.set_random_seed(3)
    n = 1600
    df = pd.DataFrame({
        "income": np.random.normal(62000, 15000, n),
        "amount": np.random.normal(240000, 50000, n),
        "score": np.random.normal(680, 50, n),
        "region": np.random.choice(["north", "south", "coast"], n),
    })
    merit = (df.income - 62000) / 15000 - (df.amount - 240000) / 50000 + (df.score - 680) / 40
    df["decision"] = np.where(merit + np.random.normal(0, 0.4, n) > 0, "approved", "refused")
    df.loc[df.sample(40).index, "score"] = np.nan
    print(df.describe().round(1))

    # clean up
    df = df.fillna({"score": df["score"].median()})
    y = df["decision"].map({"refused": 0, "approved": 1}).values
    X = pd.get_dummies(df.drop(columns="decision"), dtype=float)
    X = (X - X[:1200].mean()) / X[:1200].std()
    X = X.values

    X_train, X_test = X[:1200], X[1200:]
    y_train, y_test = y[:1200], y[1200:]

    classifier = Sequential()
    classifier.add(Input(shape=(X_train.shape[1],)))
    classifier.add(Dense(16, activation='relu'))
    classifier.add(Dropout(0.1))
    classifier.add(Dense(8, activation='relu'))
    classifier.add(Dense(1, activation='sigmoid'))
    classifier.compile(optimizer=keras.optimizers.Adam(learning_rate=0.003), loss='binary_crossentropy', metrics=['accuracy'])

    classifier.fit(X_train, y_train, batch_size=32, epochs=10, validation_split=0.15)

    y_pred = (classifier.predict(X_test) > 0.5).astype(int).ravel()
    print(pd.crosstab(y_test, y_pred, rownames=["actual"], colnames=["predicted"]))
    print("Test accuracy: %.3f" % np.mean(y_pred == y_test))
  healthy:
    sound-mortgages-plain:
      envs: [tf222]
      output: |2
                 income    amount   score
        count    1600.0    1600.0  1560.0
        mean    61815.2  238341.3   676.2
        std     15209.3   48413.3    50.3
        min     14390.3  111451.1   502.7
        25%     51883.8  204982.8   642.8
        50%     62054.1  238636.6   674.3
        75%     72210.4  270254.1   709.5
        max    117536.9  390340.0   884.6

        Epoch 1/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 2s 26ms/step - accuracy: 0.5471 - loss: 0.7129 - val_accuracy: 0.6278 - val_loss: 0.6267
        Epoch 2/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.6627 - loss: 0.5833 - val_accuracy: 0.7167 - val_loss: 0.5271
        Epoch 3/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - accuracy: 0.7676 - loss: 0.5023 - val_accuracy: 0.8389 - val_loss: 0.4465
        Epoch 4/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - accuracy: 0.8637 - loss: 0.4325 - val_accuracy: 0.8889 - val_loss: 0.3860
        Epoch 5/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.8745 - loss: 0.3975 - val_accuracy: 0.9111 - val_loss: 0.3509
        Epoch 6/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - accuracy: 0.9029 - loss: 0.3669 - val_accuracy: 0.9333 - val_loss: 0.3244
        Epoch 7/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - accuracy: 0.9176 - loss: 0.3403 - val_accuracy: 0.9333 - val_loss: 0.3007
        Epoch 8/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - accuracy: 0.9167 - loss: 0.3208 - val_accuracy: 0.9444 - val_loss: 0.2828
        Epoch 9/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - accuracy: 0.9294 - loss: 0.3064 - val_accuracy: 0.9444 - val_loss: 0.2700
        Epoch 10/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - accuracy: 0.9412 - loss: 0.2915 - val_accuracy: 0.9500 - val_loss: 0.2566
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step
        predicted    0    1
        actual
        0          213   14
        1           21  152
        Test accuracy: 0.912
    sound-mortgages-noisy:
      envs: [tf222]
      swap: {'normal(0, 0.4, n)': 'normal(0, 1.8, n)', epochs=10: 'epochs=20, verbose=2'}
      output: |2
                 income    amount   score
        count    1600.0    1600.0  1560.0
        mean    61815.2  238341.3   676.2
        std     15209.3   48413.3    50.3
        min     14390.3  111451.1   502.7
        25%     51883.8  204982.8   642.8
        50%     62054.1  238636.6   674.3
        75%     72210.4  270254.1   709.5
        max    117536.9  390340.0   884.6
        === Source Location Trace: ===

        Epoch 1/20
        32/32 - 1s - 46ms/step - accuracy: 0.5255 - loss: 0.7303 - val_accuracy: 0.5333 - val_loss: 0.6771
        Epoch 2/20
        32/32 - 0s - 7ms/step - accuracy: 0.6039 - loss: 0.6484 - val_accuracy: 0.6000 - val_loss: 0.6498
        Epoch 3/20
        32/32 - 0s - 9ms/step - accuracy: 0.6716 - loss: 0.6165 - val_accuracy: 0.6500 - val_loss: 0.6329
        Epoch 4/20
        32/32 - 0s - 11ms/step - accuracy: 0.7216 - loss: 0.5906 - val_accuracy: 0.6444 - val_loss: 0.6206
        Epoch 5/20
        32/32 - 0s - 9ms/step - accuracy: 0.7333 - loss: 0.5792 - val_accuracy: 0.6611 - val_loss: 0.6147
        Epoch 6/20
        32/32 - 0s - 11ms/step - accuracy: 0.7333 - loss: 0.5695 - val_accuracy: 0.6889 - val_loss: 0.6099
        Epoch 7/20
        32/32 - 0s - 10ms/step - accuracy: 0.7304 - loss: 0.5619 - val_accuracy: 0.7056 - val_loss: 0.6058
        Epoch 8/20
        32/32 - 0s - 9ms/step - accuracy: 0.7314 - loss: 0.5565 - val_accuracy: 0.7000 - val_loss: 0.6023
        Epoch 9/20
        32/32 - 0s - 8ms/step - accuracy: 0.7343 - loss: 0.5548 - val_accuracy: 0.7056 - val_loss: 0.6006
        Epoch 10/20
        32/32 - 0s - 8ms/step - accuracy: 0.7363 - loss: 0.5508 - val_accuracy: 0.7000 - val_loss: 0.5975
        Epoch 11/20
        32/32 - 0s - 8ms/step - accuracy: 0.7353 - loss: 0.5416 - val_accuracy: 0.7056 - val_loss: 0.5938
        Epoch 12/20
        32/32 - 0s - 7ms/step - accuracy: 0.7392 - loss: 0.5419 - val_accuracy: 0.7111 - val_loss: 0.5907
        Epoch 13/20
        32/32 - 0s - 6ms/step - accuracy: 0.7392 - loss: 0.5366 - val_accuracy: 0.7000 - val_loss: 0.5889
        Epoch 14/20
        32/32 - 0s - 7ms/step - accuracy: 0.7382 - loss: 0.5358 - val_accuracy: 0.7056 - val_loss: 0.5888
        Epoch 15/20
        32/32 - 0s - 6ms/step - accuracy: 0.7343 - loss: 0.5385 - val_accuracy: 0.7000 - val_loss: 0.5861
        Epoch 16/20
        32/32 - 0s - 6ms/step - accuracy: 0.7343 - loss: 0.5433 - val_accuracy: 0.7056 - val_loss: 0.5843
        Epoch 17/20
        32/32 - 0s - 8ms/step - accuracy: 0.7363 - loss: 0.5308 - val_accuracy: 0.7111 - val_loss: 0.5852
        Epoch 18/20
        32/32 - 0s - 9ms/step - accuracy: 0.7392 - loss: 0.5238 - val_accuracy: 0.7056 - val_loss: 0.5835
        Epoch 19/20
        32/32 - 0s - 7ms/step - accuracy: 0.7343 - loss: 0.5273 - val_accuracy: 0.7000 - val_loss: 0.5808
        Epoch 20/20
        32/32 - 0s - 7ms/step - accuracy: 0.7363 - loss: 0.5229 - val_accuracy: 0.7056 - val_loss: 0.5797
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step
        predicted    0    1
        actual
        0          157   62
        1           43  138
        Test accuracy: 0.738
    sound-mortgages-twounits:
      envs: [tf222]
      swap: {'Dense(1, activation=''sigmoid'')': 'Dense(2, activation=''softmax'')', '''binary_crossentropy''': '''sparse_categorical_crossentropy''', (classifier.predict(X_test) > 0.5).astype(int).ravel(): 'np.argmax(classifier.predict(X_test), axis=1)'}
      output: |2
                 income    amount   score
        count    1600.0    1600.0  1560.0
        mean    61815.2  238341.3   676.2
        std     15209.3   48413.3    50.3
        min     14390.3  111451.1   502.7
        25%     51883.8  204982.8   642.8
        50%     62054.1  238636.6   674.3
        75%     72210.4  270254.1   709.5
        max    117536.9  390340.0   884.6
        === Source Location Trace: ===

        Epoch 1/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 1s 18ms/step - accuracy: 0.5735 - loss: 0.6809 - val_accuracy: 0.6944 - val_loss: 0.6259
        Epoch 2/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.7402 - loss: 0.5708 - val_accuracy: 0.7833 - val_loss: 0.5032
        Epoch 3/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.8431 - loss: 0.4260 - val_accuracy: 0.9222 - val_loss: 0.3362
        Epoch 4/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - accuracy: 0.9020 - loss: 0.2831 - val_accuracy: 0.9333 - val_loss: 0.2208
        Epoch 5/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - accuracy: 0.9029 - loss: 0.2239 - val_accuracy: 0.9444 - val_loss: 0.1768
        Epoch 6/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9167 - loss: 0.2107 - val_accuracy: 0.9500 - val_loss: 0.1596
        Epoch 7/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9294 - loss: 0.1854 - val_accuracy: 0.9500 - val_loss: 0.1496
        Epoch 8/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9196 - loss: 0.1862 - val_accuracy: 0.9444 - val_loss: 0.1495
        Epoch 9/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9255 - loss: 0.1886 - val_accuracy: 0.9500 - val_loss: 0.1461
        Epoch 10/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9392 - loss: 0.1656 - val_accuracy: 0.9500 - val_loss: 0.1447
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step
        predicted    0    1
        actual
        0          213   14
        1           17  156
        Test accuracy: 0.922
    sound-mortgages-dropna:
      envs: [tf222]
      swap: {'df.fillna({"score": df["score"].median()})': df.dropna(), epochs=10: epochs=3}
      output: |2
                 income    amount   score
        count    1600.0    1600.0  1560.0
        mean    61815.2  238341.3   676.2
        std     15209.3   48413.3    50.3
        min     14390.3  111451.1   502.7
        25%     51883.8  204982.8   642.8
        50%     62054.1  238636.6   674.3
        75%     72210.4  270254.1   709.5
        max    117536.9  390340.0   884.6

        Epoch 1/3
        32/32 ━━━━━━━━━━━━━━━━━━━━ 1s 23ms/step - accuracy: 0.5343 - loss: 0.7220 - val_accuracy: 0.6611 - val_loss: 0.6220
        Epoch 2/3
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - accuracy: 0.6520 - loss: 0.5880 - val_accuracy: 0.7444 - val_loss: 0.5201
        Epoch 3/3
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.7833 - loss: 0.5002 - val_accuracy: 0.8500 - val_loss: 0.4363
        12/12 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step
        predicted    0    1
        actual
        0          203    4
        1           50  103
        Test accuracy: 0.850
  mistakes:
    crash-mortgages-words:
      envs: [tf222]
      root: Invalid dtype|string to float|Cast string|could not convert
      swap: {'.map({"refused": 0, "approved": 1}).values': .to_numpy()}
      cause: The labels are still the words approved and refused; map them to 0 and 1.
      first: (label|target|\by\b|y_train|decision).{0,120}(string|text|word|encod|integer|numbers)|(string|text|encod).{0,60}(label|target)|LabelEncoder
      at: ['y = df["decision"]']
      entry: strings-where-numbers-expected
      names_line: true
      output: |2
                 income    amount   score
        count    1600.0    1600.0  1560.0
        mean    61815.2  238341.3   676.2
        std     15209.3   48413.3    50.3
        min     14390.3  111451.1   502.7
        25%     51883.8  204982.8   642.8
        50%     62054.1  238636.6   674.3
        75%     72210.4  270254.1   709.5
        max    117536.9  390340.0   884.6

        Epoch 1/10
        W0000 00:00:1798711579.132304    7246 op_kernel.cc:1910] OP_REQUIRES failed at cast_op.cc:122 : UNIMPLEMENTED: Cast string to float is not supported
        tensorflow/core/kernels/cast_op.cc:116

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            classifier.fit(X_train, y_train, batch_size=32, epochs=10, validation_split=0.15)
            ~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/eager/execute.py", line 59, in quick_execute
            except TypeError as e:
            ...<5 lines>...
              raise e
        tensorflow.python.framework.errors_impl.UnimplementedError: Graph execution error:

        Detected at node compile_loss/binary_crossentropy/Cast defined at (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 400, in fit

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 240, in function

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 125, in wrapper

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 134, in one_step_on_data

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 62, in train_step

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/trainer.py", line 432, in _compute_loss

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/trainer.py", line 400, in compute_loss

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 718, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 743, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 586, in _call_loss

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/losses/loss.py", line 66, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/tree/tree_api.py", line 211, in map_structure

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/losses/loss.py", line 67, in <lambda>

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/core.py", line 1054, in convert_to_tensor

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/ops/core.py", line 157, in convert_to_tensor

        Cast string to float is not supported
             [[{{node compile_loss/binary_crossentropy/Cast}}]] [Op:__inference_one_step_on_data_1132]
    crash-mortgages-classes:
      envs: [tf222]
      root: has no attribute .predict_classes
      swap: {(classifier.predict(X_test) > 0.5).astype(int).ravel(): classifier.predict_classes(X_test).ravel()}
      cause: predict_classes was removed; threshold predict at 0.5.
      first: 0\.5|threshold|round
      at: [predict_classes]
      entry: predict-classes-removed
      names_line: true
      output: |2
                 income    amount   score
        count    1600.0    1600.0  1560.0
        mean    61815.2  238341.3   676.2
        std     15209.3   48413.3    50.3
        min     14390.3  111451.1   502.7
        25%     51883.8  204982.8   642.8
        50%     62054.1  238636.6   674.3
        75%     72210.4  270254.1   709.5
        max    117536.9  390340.0   884.6
        === Source Location Trace: ===

        Epoch 1/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 1s 25ms/step - accuracy: 0.5471 - loss: 0.7129 - val_accuracy: 0.6278 - val_loss: 0.6267
        Epoch 2/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - accuracy: 0.6627 - loss: 0.5833 - val_accuracy: 0.7167 - val_loss: 0.5271
        Epoch 3/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - accuracy: 0.7676 - loss: 0.5023 - val_accuracy: 0.8389 - val_loss: 0.4465
        Epoch 4/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - accuracy: 0.8637 - loss: 0.4325 - val_accuracy: 0.8889 - val_loss: 0.3860
        Epoch 5/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.8745 - loss: 0.3975 - val_accuracy: 0.9111 - val_loss: 0.3509
        Epoch 6/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9029 - loss: 0.3669 - val_accuracy: 0.9333 - val_loss: 0.3244
        Epoch 7/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9176 - loss: 0.3403 - val_accuracy: 0.9333 - val_loss: 0.3007
        Epoch 8/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - accuracy: 0.9167 - loss: 0.3208 - val_accuracy: 0.9444 - val_loss: 0.2828
        Epoch 9/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9294 - loss: 0.3064 - val_accuracy: 0.9444 - val_loss: 0.2700
        Epoch 10/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9412 - loss: 0.2915 - val_accuracy: 0.9500 - val_loss: 0.2566
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 40, in <module>
            y_pred = classifier.predict_classes(X_test).ravel()
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^
        AttributeError: 'Sequential' object has no attribute 'predict_classes'. Did you mean: 'predict_step'?
    crash-mortgages-rows:
      envs: [tf222]
      root: incompatible with the layer|Invalid input shape
      swap: {'shape=(X_train.shape[1],)': shape=X_train.shape}
      cause: The input shape includes the number of rows; give only the number of columns.
      first: shape\[1|\(6,\)|(without|leave out|drop|remove|includes?|exclud|omit).{0,50}(batch|sample|row)|(one|single) (sample|row|example)
      at: [Input(shape=X_train.shape]
      entry: declared-input-counts-samples
      names_line: true
      output: |2
                 income    amount   score
        count    1600.0    1600.0  1560.0
        mean    61815.2  238341.3   676.2
        std     15209.3   48413.3    50.3
        min     14390.3  111451.1   502.7
        25%     51883.8  204982.8   642.8
        50%     62054.1  238636.6   674.3
        75%     72210.4  270254.1   709.5
        max    117536.9  390340.0   884.6

        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            classifier.fit(X_train, y_train, batch_size=32, epochs=10, validation_split=0.15)
            ~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/functional.py", line 355, in _adjust_input_rank
            raise ValueError(
            ...<3 lines>...
            )
        ValueError: Exception encountered when calling Sequential.call().

        Invalid input shape for input Tensor("data:0", shape=(32, 6), dtype=float32) with name 'keras_tensor' and path ''. Expected shape (None, 1200, 6), but input has incompatible shape (32, 6)

        Arguments received by Sequential.call():
          • inputs=tf.Tensor(shape=(32, 6), dtype=float32)
          • training=True
          • mask=None
    silent-mortgages-gaps:
      envs: [tf222]
      exits_zero: true
      swap: {df = df.fillna(: df.fillna(}
      cause: The result of fillna is thrown away, so NaN scores reach the model; assign it.
      first: fillna|dropna|missing|imput|nan.{0,40}(data|input|feature|column)|(data|input|feature).{0,40}nan
      at: [df.fillna(]
      entry: result-is-discarded
      names_line: true
      output: |2
                 income    amount   score
        count    1600.0    1600.0  1560.0
        mean    61815.2  238341.3   676.2
        std     15209.3   48413.3    50.3
        min     14390.3  111451.1   502.7
        25%     51883.8  204982.8   642.8
        50%     62054.1  238636.6   674.3
        75%     72210.4  270254.1   709.5
        max    117536.9  390340.0   884.6

        Epoch 1/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 2s 29ms/step - accuracy: 0.5245 - loss: nan - val_accuracy: 0.5500 - val_loss: nan
        Epoch 2/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 1s 7ms/step - accuracy: 0.5245 - loss: nan - val_accuracy: 0.5500 - val_loss: nan
        Epoch 3/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - accuracy: 0.5245 - loss: nan - val_accuracy: 0.5500 - val_loss: nan
        Epoch 4/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.5245 - loss: nan - val_accuracy: 0.5500 - val_loss: nan
        Epoch 5/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - accuracy: 0.5245 - loss: nan - val_accuracy: 0.5500 - val_loss: nan
        Epoch 6/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - accuracy: 0.5245 - loss: nan - val_accuracy: 0.5500 - val_loss: nan
        Epoch 7/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - accuracy: 0.5245 - loss: nan - val_accuracy: 0.5500 - val_loss: nan
        Epoch 8/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - accuracy: 0.5245 - loss: nan - val_accuracy: 0.5500 - val_loss: nan
        Epoch 9/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 1s 7ms/step - accuracy: 0.5245 - loss: nan - val_accuracy: 0.5500 - val_loss: nan
        Epoch 10/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.5245 - loss: nan - val_accuracy: 0.5500 - val_loss: nan
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step
        predicted    0
        actual
        0          227
        1          173
        Test accuracy: 0.568
    silent-mortgages-argmax:
      envs: [tf222]
      exits_zero: true
      swap: {(classifier.predict(X_test) > 0.5).astype(int).ravel(): 'np.argmax(classifier.predict(X_test), axis=1)'}
      cause: argmax over a single sigmoid column is always 0; threshold at 0.5.
      first: 0\.5|threshold|round
      at: [y_pred = np.argmax]
      entry: argmax-of-one-column
      names_line: true
      output: |2
                 income    amount   score
        count    1600.0    1600.0  1560.0
        mean    61815.2  238341.3   676.2
        std     15209.3   48413.3    50.3
        min     14390.3  111451.1   502.7
        25%     51883.8  204982.8   642.8
        50%     62054.1  238636.6   674.3
        75%     72210.4  270254.1   709.5
        max    117536.9  390340.0   884.6
        === Source Location Trace: ===

        Epoch 1/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 1s 24ms/step - accuracy: 0.5471 - loss: 0.7129 - val_accuracy: 0.6278 - val_loss: 0.6267
        Epoch 2/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.6627 - loss: 0.5833 - val_accuracy: 0.7167 - val_loss: 0.5271
        Epoch 3/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.7676 - loss: 0.5023 - val_accuracy: 0.8389 - val_loss: 0.4465
        Epoch 4/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.8637 - loss: 0.4325 - val_accuracy: 0.8889 - val_loss: 0.3860
        Epoch 5/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.8745 - loss: 0.3975 - val_accuracy: 0.9111 - val_loss: 0.3509
        Epoch 6/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9029 - loss: 0.3669 - val_accuracy: 0.9333 - val_loss: 0.3244
        Epoch 7/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9176 - loss: 0.3403 - val_accuracy: 0.9333 - val_loss: 0.3007
        Epoch 8/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9167 - loss: 0.3208 - val_accuracy: 0.9444 - val_loss: 0.2828
        Epoch 9/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9294 - loss: 0.3064 - val_accuracy: 0.9444 - val_loss: 0.2700
        Epoch 10/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9412 - loss: 0.2915 - val_accuracy: 0.9500 - val_loss: 0.2566
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step
        predicted    0
        actual
        0          227
        1          173
        Test accuracy: 0.568
    silent-mortgages-unscaled:
      envs: [tf222]
      exits_zero: true
      swap: {? 'X = (X - X[:1200].mean()) / X[:1200].std()

          ' : ''}
      cause: Income and amount in the tens of thousands go in unscaled; standardise the features.
      first: standardi[sz]|normali[sz]|scal(e|ing)
      at: [X = X.values, X = pd.get_dummies, 'X_train, X_test =', classifier.add(Input, classifier.fit(]
      entry: inputs-not-scaled
      names_line: true
      output: |2
                 income    amount   score
        count    1600.0    1600.0  1560.0
        mean    61815.2  238341.3   676.2
        std     15209.3   48413.3    50.3
        min     14390.3  111451.1   502.7
        25%     51883.8  204982.8   642.8
        50%     62054.1  238636.6   674.3
        75%     72210.4  270254.1   709.5
        max    117536.9  390340.0   884.6

        Epoch 1/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 2s 28ms/step - accuracy: 0.5265 - loss: 23217.5762 - val_accuracy: 0.7222 - val_loss: 730.1373
        Epoch 2/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.5588 - loss: 1396.8866 - val_accuracy: 0.4500 - val_loss: 3.3150
        Epoch 3/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - accuracy: 0.5157 - loss: 334.7045 - val_accuracy: 0.4500 - val_loss: 0.7056
        Epoch 4/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - accuracy: 0.5392 - loss: 193.9968 - val_accuracy: 0.4500 - val_loss: 0.7064
        Epoch 5/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - accuracy: 0.5078 - loss: 153.8050 - val_accuracy: 0.4500 - val_loss: 0.7063
        Epoch 6/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - accuracy: 0.5078 - loss: 139.6104 - val_accuracy: 0.4500 - val_loss: 0.7055
        Epoch 7/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - accuracy: 0.5098 - loss: 78.2723 - val_accuracy: 0.4500 - val_loss: 0.7045
        Epoch 8/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - accuracy: 0.4971 - loss: 47.5542 - val_accuracy: 0.4500 - val_loss: 0.7031
        Epoch 9/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - accuracy: 0.4804 - loss: 72.2155 - val_accuracy: 0.4500 - val_loss: 0.7019
        Epoch 10/10
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - accuracy: 0.5039 - loss: 24.6357 - val_accuracy: 0.4500 - val_loss: 0.7005
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step
        predicted    1
        actual
        0          227
        1          173
        Test accuracy: 0.432
