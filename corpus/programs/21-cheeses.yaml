area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from tensorflow.keras.layers import Dense, Dropout
    from tensorflow.keras.models import Sequential
    from tensorflow.keras.utils import to_categorical

    tf.keras.utils.set_random_seed(4)

    # columns: fat %, moisture %, pH, days of ripening, wheel weight in grams
    kinds = {
        "brie": [28, 49, 6.6, 35, 21000],
        "cheddar": [33, 37, 5.2, 300, 25000],
        "feta": [21, 55, 4.5, 70, 19000],
        "gouda": [27, 41, 5.5, 160, 23000],
    }
    spread = [2.0, 2.5, 0.25, 20, 6000]
    X, y = [], []
    for number, centre in enumerate(kinds.values()):
        for i in range(200):
            X.append(np.random.normal(centre, spread))
            y.append(number)
    X = np.array(X)
    y = np.array(y)

    order = np.random.permutation(len(X))
    X, y = X[order], y[order]
    X_train, X_test = X[:640], X[640:]
    y_train, y_test = y[:640], y[640:]

    mean, std = X_train.mean(axis=0), X_train.std(axis=0)
    X_train = (X_train - mean) / std
    X_test = (X_test - mean) / std

    model = Sequential()
    model.add(Dense(24, input_dim=5, activation='relu'))
    model.add(Dropout(0.1))
    model.add(Dense(12, activation='relu'))
    model.add(Dense(4, activation='softmax'))
    model.compile(loss='categorical_crossentropy', optimizer='adam', metrics=['accuracy'])
    history = model.fit(X_train, to_categorical(y_train), epochs=12, batch_size=32, validation_split=0.2)

    print("best validation accuracy", max(history.history['val_accuracy']))
    predicted = np.argmax(model.predict(X_test), axis=1)
    print("test accuracy", np.mean(predicted == y_test))

    sample = (np.array([22, 54, 4.6, 65, 20000]) - mean) / std
    print("the sample is", list(kinds)[model.predict(sample.reshape(1, -1)).argmax()])
  healthy:
    sound-cheeses-plain:
      envs: [tf215]
      output: |
        Epoch 1/12
        16/16 [==============================] - 1s 17ms/step - loss: 1.5217 - accuracy: 0.3066 - val_loss: 1.4687 - val_accuracy: 0.3516
        Epoch 2/12
        16/16 [==============================] - 0s 3ms/step - loss: 1.3493 - accuracy: 0.4160 - val_loss: 1.2967 - val_accuracy: 0.5078
        Epoch 3/12
        16/16 [==============================] - 0s 3ms/step - loss: 1.1970 - accuracy: 0.6211 - val_loss: 1.1525 - val_accuracy: 0.7344
        Epoch 4/12
        16/16 [==============================] - 0s 4ms/step - loss: 1.0656 - accuracy: 0.7129 - val_loss: 1.0111 - val_accuracy: 0.7500
        Epoch 5/12
        16/16 [==============================] - 0s 4ms/step - loss: 0.9364 - accuracy: 0.7363 - val_loss: 0.8842 - val_accuracy: 0.7578
        Epoch 6/12
        16/16 [==============================] - 0s 6ms/step - loss: 0.8285 - accuracy: 0.7930 - val_loss: 0.7717 - val_accuracy: 0.7891
        Epoch 7/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.7349 - accuracy: 0.8145 - val_loss: 0.6706 - val_accuracy: 0.8594
        Epoch 8/12
        16/16 [==============================] - 0s 6ms/step - loss: 0.6501 - accuracy: 0.8652 - val_loss: 0.5768 - val_accuracy: 0.8906
        Epoch 9/12
        16/16 [==============================] - 0s 6ms/step - loss: 0.5437 - accuracy: 0.9023 - val_loss: 0.4904 - val_accuracy: 0.9141
        Epoch 10/12
        16/16 [==============================] - 0s 6ms/step - loss: 0.4627 - accuracy: 0.9199 - val_loss: 0.4128 - val_accuracy: 0.9297
        Epoch 11/12
        16/16 [==============================] - 0s 8ms/step - loss: 0.3920 - accuracy: 0.9414 - val_loss: 0.3485 - val_accuracy: 0.9453
        Epoch 12/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.3447 - accuracy: 0.9570 - val_loss: 0.2953 - val_accuracy: 0.9609
        best validation accuracy 0.9609375
        5/5 [==============================] - 0s 6ms/step
        test accuracy 0.98125
        1/1 [==============================] - 0s 98ms/step
        the sample is feta
    sound-cheeses-sparse:
      envs: [tf215]
      swap: {'''categorical_crossentropy''': '''sparse_categorical_crossentropy''', to_categorical(y_train): y_train}
      output: |
        Epoch 1/12
        16/16 [==============================] - 1s 14ms/step - loss: 1.5217 - accuracy: 0.3066 - val_loss: 1.4687 - val_accuracy: 0.3516
        Epoch 2/12
        16/16 [==============================] - 0s 3ms/step - loss: 1.3493 - accuracy: 0.4160 - val_loss: 1.2967 - val_accuracy: 0.5078
        Epoch 3/12
        16/16 [==============================] - 0s 4ms/step - loss: 1.1970 - accuracy: 0.6211 - val_loss: 1.1525 - val_accuracy: 0.7344
        Epoch 4/12
        16/16 [==============================] - 0s 4ms/step - loss: 1.0656 - accuracy: 0.7129 - val_loss: 1.0111 - val_accuracy: 0.7500
        Epoch 5/12
        16/16 [==============================] - 0s 4ms/step - loss: 0.9364 - accuracy: 0.7363 - val_loss: 0.8842 - val_accuracy: 0.7578
        Epoch 6/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.8285 - accuracy: 0.7930 - val_loss: 0.7717 - val_accuracy: 0.7891
        Epoch 7/12
        16/16 [==============================] - 0s 4ms/step - loss: 0.7349 - accuracy: 0.8145 - val_loss: 0.6706 - val_accuracy: 0.8594
        Epoch 8/12
        16/16 [==============================] - 0s 4ms/step - loss: 0.6501 - accuracy: 0.8652 - val_loss: 0.5768 - val_accuracy: 0.8906
        Epoch 9/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.5437 - accuracy: 0.9023 - val_loss: 0.4904 - val_accuracy: 0.9141
        Epoch 10/12
        16/16 [==============================] - 0s 4ms/step - loss: 0.4627 - accuracy: 0.9199 - val_loss: 0.4128 - val_accuracy: 0.9297
        Epoch 11/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.3920 - accuracy: 0.9414 - val_loss: 0.3485 - val_accuracy: 0.9453
        Epoch 12/12
        16/16 [==============================] - 0s 3ms/step - loss: 0.3447 - accuracy: 0.9570 - val_loss: 0.2953 - val_accuracy: 0.9609
        best validation accuracy 0.9609375
        5/5 [==============================] - 0s 6ms/step
        test accuracy 0.98125
        1/1 [==============================] - 0s 84ms/step
        the sample is feta
    sound-cheeses-converged:
      envs: [tf215]
      swap: {optimizer='adam': optimizer=tf.keras.optimizers.Adam(0.03), epochs=12: 'epochs=25, verbose=2'}
      output: |
        Epoch 1/25
        16/16 - 1s - loss: 0.5550 - accuracy: 0.8262 - val_loss: 0.0418 - val_accuracy: 1.0000 - 976ms/epoch - 61ms/step
        Epoch 2/25
        16/16 - 0s - loss: 0.0459 - accuracy: 0.9863 - val_loss: 0.0083 - val_accuracy: 1.0000 - 73ms/epoch - 5ms/step
        Epoch 3/25
        16/16 - 0s - loss: 0.0114 - accuracy: 1.0000 - val_loss: 0.0026 - val_accuracy: 1.0000 - 54ms/epoch - 3ms/step
        Epoch 4/25
        16/16 - 0s - loss: 0.0093 - accuracy: 0.9961 - val_loss: 0.0014 - val_accuracy: 1.0000 - 52ms/epoch - 3ms/step
        Epoch 5/25
        16/16 - 0s - loss: 0.0022 - accuracy: 1.0000 - val_loss: 0.0022 - val_accuracy: 1.0000 - 47ms/epoch - 3ms/step
        Epoch 6/25
        16/16 - 0s - loss: 0.0022 - accuracy: 1.0000 - val_loss: 0.0013 - val_accuracy: 1.0000 - 60ms/epoch - 4ms/step
        Epoch 7/25
        16/16 - 0s - loss: 0.0020 - accuracy: 1.0000 - val_loss: 3.4249e-04 - val_accuracy: 1.0000 - 70ms/epoch - 4ms/step
        Epoch 8/25
        16/16 - 0s - loss: 0.0026 - accuracy: 1.0000 - val_loss: 0.0038 - val_accuracy: 1.0000 - 49ms/epoch - 3ms/step
        Epoch 9/25
        16/16 - 0s - loss: 0.0017 - accuracy: 1.0000 - val_loss: 8.0873e-04 - val_accuracy: 1.0000 - 77ms/epoch - 5ms/step
        Epoch 10/25
        16/16 - 0s - loss: 0.0043 - accuracy: 0.9980 - val_loss: 1.4414e-04 - val_accuracy: 1.0000 - 79ms/epoch - 5ms/step
        Epoch 11/25
        16/16 - 0s - loss: 0.0061 - accuracy: 0.9961 - val_loss: 1.7516e-04 - val_accuracy: 1.0000 - 69ms/epoch - 4ms/step
        Epoch 12/25
        16/16 - 0s - loss: 0.0212 - accuracy: 0.9922 - val_loss: 0.0020 - val_accuracy: 1.0000 - 64ms/epoch - 4ms/step
        Epoch 13/25
        16/16 - 0s - loss: 0.0137 - accuracy: 0.9980 - val_loss: 2.7705e-04 - val_accuracy: 1.0000 - 57ms/epoch - 4ms/step
        Epoch 14/25
        16/16 - 0s - loss: 0.0024 - accuracy: 1.0000 - val_loss: 0.0011 - val_accuracy: 1.0000 - 65ms/epoch - 4ms/step
        Epoch 15/25
        16/16 - 0s - loss: 0.0024 - accuracy: 0.9980 - val_loss: 9.0993e-04 - val_accuracy: 1.0000 - 68ms/epoch - 4ms/step
        Epoch 16/25
        16/16 - 0s - loss: 0.0051 - accuracy: 0.9980 - val_loss: 5.6725e-04 - val_accuracy: 1.0000 - 65ms/epoch - 4ms/step
        Epoch 17/25
        16/16 - 0s - loss: 0.0026 - accuracy: 0.9980 - val_loss: 9.8710e-05 - val_accuracy: 1.0000 - 59ms/epoch - 4ms/step
        Epoch 18/25
        16/16 - 0s - loss: 0.0052 - accuracy: 0.9961 - val_loss: 0.0092 - val_accuracy: 0.9922 - 62ms/epoch - 4ms/step
        Epoch 19/25
        16/16 - 0s - loss: 0.0072 - accuracy: 0.9961 - val_loss: 6.9058e-05 - val_accuracy: 1.0000 - 57ms/epoch - 4ms/step
        Epoch 20/25
        16/16 - 0s - loss: 0.0017 - accuracy: 1.0000 - val_loss: 4.5245e-04 - val_accuracy: 1.0000 - 61ms/epoch - 4ms/step
        Epoch 21/25
        16/16 - 0s - loss: 0.0106 - accuracy: 0.9941 - val_loss: 0.0317 - val_accuracy: 0.9844 - 67ms/epoch - 4ms/step
        Epoch 22/25
        16/16 - 0s - loss: 0.0220 - accuracy: 0.9961 - val_loss: 0.0157 - val_accuracy: 0.9922 - 108ms/epoch - 7ms/step
        Epoch 23/25
        16/16 - 0s - loss: 0.0124 - accuracy: 0.9980 - val_loss: 0.0112 - val_accuracy: 0.9922 - 87ms/epoch - 5ms/step
        Epoch 24/25
        16/16 - 0s - loss: 0.0048 - accuracy: 0.9980 - val_loss: 3.8173e-05 - val_accuracy: 1.0000 - 55ms/epoch - 3ms/step
        Epoch 25/25
        16/16 - 0s - loss: 6.9287e-04 - accuracy: 1.0000 - val_loss: 2.6094e-05 - val_accuracy: 1.0000 - 124ms/epoch - 8ms/step
        best validation accuracy 1.0
        5/5 [==============================] - 0s 4ms/step
        test accuracy 0.99375
        1/1 [==============================] - 0s 91ms/step
        the sample is feta
    sound-cheeses-divergence:
      envs: [tf215]
      swap: {'''categorical_crossentropy''': '''kl_divergence''', 'epochs=12, batch_size=32': 'epochs=3, batch_size=8'}
      output: |
        Epoch 1/3
        64/64 [==============================] - 1s 4ms/step - loss: 1.3482 - accuracy: 0.4707 - val_loss: 1.1438 - val_accuracy: 0.7266
        Epoch 2/3
        64/64 [==============================] - 0s 2ms/step - loss: 0.9176 - accuracy: 0.7656 - val_loss: 0.7462 - val_accuracy: 0.8125
        Epoch 3/3
        64/64 [==============================] - 0s 2ms/step - loss: 0.6269 - accuracy: 0.8652 - val_loss: 0.4907 - val_accuracy: 0.8984
        best validation accuracy 0.8984375
        5/5 [==============================] - 0s 5ms/step
        test accuracy 0.89375
        1/1 [==============================] - 0s 119ms/step
        the sample is feta
  mistakes:
    crash-cheeses-integers:
      envs: [tf215]
      root: Shapes .* are incompatible
      swap: {to_categorical(y_train): y_train}
      cause: Integer labels are given to categorical_crossentropy; one-hot encode them or use the sparse loss.
      first: sparse_?categorical|to_categorical|one.?hot
      at: [model.compile(, history = model.fit(]
      entry: labels-not-one-hot
      names_line: true
      output: |
        Epoch 1/12
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 40, in <module>
            history = model.fit(X_train, y_train, epochs=12, batch_size=32, validation_split=0.2)
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_files_h_kdmr.py", line 15, in tf__train_function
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

            ValueError: Shapes (32, 1) and (32, 4) are incompatible
    crash-cheeses-valacc:
      envs: [tf215]
      root: 'KeyError: .val_acc'
      swap: {'[''val_accuracy'']': '[''val_acc'']'}
      cause: The history key is val_accuracy, not val_acc.
      first: val_accuracy|metrics=\[.acc.\]
      at: ['history.history[''val_acc'']', model.compile(]
      entry: history-key-missing
      names_line: true
      output: |
        Epoch 1/12
        16/16 [==============================] - 1s 14ms/step - loss: 1.5217 - accuracy: 0.3066 - val_loss: 1.4687 - val_accuracy: 0.3516
        Epoch 2/12
        16/16 [==============================] - 0s 5ms/step - loss: 1.3493 - accuracy: 0.4160 - val_loss: 1.2967 - val_accuracy: 0.5078
        Epoch 3/12
        16/16 [==============================] - 0s 5ms/step - loss: 1.1970 - accuracy: 0.6211 - val_loss: 1.1525 - val_accuracy: 0.7344
        Epoch 4/12
        16/16 [==============================] - 0s 4ms/step - loss: 1.0656 - accuracy: 0.7129 - val_loss: 1.0111 - val_accuracy: 0.7500
        Epoch 5/12
        16/16 [==============================] - 0s 3ms/step - loss: 0.9364 - accuracy: 0.7363 - val_loss: 0.8842 - val_accuracy: 0.7578
        Epoch 6/12
        16/16 [==============================] - 0s 4ms/step - loss: 0.8285 - accuracy: 0.7930 - val_loss: 0.7717 - val_accuracy: 0.7891
        Epoch 7/12
        16/16 [==============================] - 0s 4ms/step - loss: 0.7349 - accuracy: 0.8145 - val_loss: 0.6706 - val_accuracy: 0.8594
        Epoch 8/12
        16/16 [==============================] - 0s 4ms/step - loss: 0.6501 - accuracy: 0.8652 - val_loss: 0.5768 - val_accuracy: 0.8906
        Epoch 9/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.5437 - accuracy: 0.9023 - val_loss: 0.4904 - val_accuracy: 0.9141
        Epoch 10/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.4627 - accuracy: 0.9199 - val_loss: 0.4128 - val_accuracy: 0.9297
        Epoch 11/12
        16/16 [==============================] - 0s 4ms/step - loss: 0.3920 - accuracy: 0.9414 - val_loss: 0.3485 - val_accuracy: 0.9453
        Epoch 12/12
        16/16 [==============================] - 0s 4ms/step - loss: 0.3447 - accuracy: 0.9570 - val_loss: 0.2953 - val_accuracy: 0.9609
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 42, in <module>
            print("best validation accuracy", max(history.history['val_acc']))
                                                  ~~~~~~~~~~~~~~~^^^^^^^^^^^
        KeyError: 'val_acc'
    crash-cheeses-onerow:
      envs: [tf215]
      root: not supported between instances of .NoneType. and .int
      swap: {'sample.reshape(1, -1)': sample}
      cause: One sample is given to predict without a batch axis; reshape it to (1, 5).
      first: batch (axis|dim)|expand_dims|reshape\(\(?(1|-1),|newaxis|\[None|batch of (one|1)
      at: [model.predict(sample), sample = (np.array(]
      entry: input-batch-axis-missing
      names_line: true
      output: |
        Epoch 1/12
        16/16 [==============================] - 1s 16ms/step - loss: 1.5217 - accuracy: 0.3066 - val_loss: 1.4687 - val_accuracy: 0.3516
        Epoch 2/12
        16/16 [==============================] - 0s 5ms/step - loss: 1.3493 - accuracy: 0.4160 - val_loss: 1.2967 - val_accuracy: 0.5078
        Epoch 3/12
        16/16 [==============================] - 0s 5ms/step - loss: 1.1970 - accuracy: 0.6211 - val_loss: 1.1525 - val_accuracy: 0.7344
        Epoch 4/12
        16/16 [==============================] - 0s 4ms/step - loss: 1.0656 - accuracy: 0.7129 - val_loss: 1.0111 - val_accuracy: 0.7500
        Epoch 5/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.9364 - accuracy: 0.7363 - val_loss: 0.8842 - val_accuracy: 0.7578
        Epoch 6/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.8285 - accuracy: 0.7930 - val_loss: 0.7717 - val_accuracy: 0.7891
        Epoch 7/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.7349 - accuracy: 0.8145 - val_loss: 0.6706 - val_accuracy: 0.8594
        Epoch 8/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.6501 - accuracy: 0.8652 - val_loss: 0.5768 - val_accuracy: 0.8906
        Epoch 9/12
        16/16 [==============================] - 0s 6ms/step - loss: 0.5437 - accuracy: 0.9023 - val_loss: 0.4904 - val_accuracy: 0.9141
        Epoch 10/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.4627 - accuracy: 0.9199 - val_loss: 0.4128 - val_accuracy: 0.9297
        Epoch 11/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.3920 - accuracy: 0.9414 - val_loss: 0.3485 - val_accuracy: 0.9453
        Epoch 12/12
        16/16 [==============================] - 0s 6ms/step - loss: 0.3447 - accuracy: 0.9570 - val_loss: 0.2953 - val_accuracy: 0.9609
        best validation accuracy 0.9609375
        5/5 [==============================] - 0s 5ms/step
        test accuracy 0.98125
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 47, in <module>
            print("the sample is", list(kinds)[model.predict(sample).argmax()])
                                               ^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file63ofunu6.py", line 15, in tf__predict_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        TypeError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2440, in predict_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2425, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2413, in run_step  **
                outputs = model.predict_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2381, in predict_step
                return self(x, training=False)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
                raise e.with_traceback(filtered_tb) from None
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/backend.py", line 5442, in softmax
                if x.shape.rank <= 1:

            TypeError: Exception encountered when calling layer 'dense_2' (type Dense).

            '<=' not supported between instances of 'NoneType' and 'int'

            Call arguments received by layer 'dense_2' (type Dense):
              • inputs=tf.Tensor(shape=<unknown>, dtype=float32)
    silent-cheeses-raw:
      envs: [tf215]
      exits_zero: true
      swap:
        ? |+
          mean, std = X_train.mean(axis=0), X_train.std(axis=0)
          X_train = (X_train - mean) / std
          X_test = (X_test - mean) / std

        : ''
        (np.array([22, 54, 4.6, 65, 20000]) - mean) / std: np.array([22, 54, 4.6, 65, 20000])
      cause: The features, one of them in the tens of thousands, go in unscaled; standardise them.
      first: normali[sz]|standardi[sz]|scal(e|ing)
      at: [X = np.array(X), 'X_train, X_test = X[:640]', model.add(Dense(24, model = Sequential(), history = model.fit(]
      entry: inputs-not-scaled
      output: |
        Epoch 1/12
        16/16 [==============================] - 1s 14ms/step - loss: 4908.4741 - accuracy: 0.2441 - val_loss: 3869.5410 - val_accuracy: 0.2500
        Epoch 2/12
        16/16 [==============================] - 0s 3ms/step - loss: 3447.4812 - accuracy: 0.2461 - val_loss: 2785.6995 - val_accuracy: 0.2266
        Epoch 3/12
        16/16 [==============================] - 0s 4ms/step - loss: 2266.1619 - accuracy: 0.2461 - val_loss: 1484.8398 - val_accuracy: 0.2266
        Epoch 4/12
        16/16 [==============================] - 0s 5ms/step - loss: 1402.6532 - accuracy: 0.2754 - val_loss: 500.7177 - val_accuracy: 0.2734
        Epoch 5/12
        16/16 [==============================] - 0s 5ms/step - loss: 895.4402 - accuracy: 0.2695 - val_loss: 227.0077 - val_accuracy: 0.2500
        Epoch 6/12
        16/16 [==============================] - 0s 6ms/step - loss: 782.0402 - accuracy: 0.2227 - val_loss: 46.8191 - val_accuracy: 0.2578
        Epoch 7/12
        16/16 [==============================] - 0s 6ms/step - loss: 674.0603 - accuracy: 0.2480 - val_loss: 18.4335 - val_accuracy: 0.4453
        Epoch 8/12
        16/16 [==============================] - 0s 7ms/step - loss: 703.5609 - accuracy: 0.2344 - val_loss: 25.4677 - val_accuracy: 0.4453
        Epoch 9/12
        16/16 [==============================] - 0s 10ms/step - loss: 652.0480 - accuracy: 0.2637 - val_loss: 54.5071 - val_accuracy: 0.3203
        Epoch 10/12
        16/16 [==============================] - 0s 5ms/step - loss: 610.6161 - accuracy: 0.2754 - val_loss: 78.2701 - val_accuracy: 0.2734
        Epoch 11/12
        16/16 [==============================] - 0s 4ms/step - loss: 469.4313 - accuracy: 0.3008 - val_loss: 50.3090 - val_accuracy: 0.2891
        Epoch 12/12
        16/16 [==============================] - 0s 4ms/step - loss: 471.0337 - accuracy: 0.2363 - val_loss: 53.5494 - val_accuracy: 0.2266
        best validation accuracy 0.4453125
        5/5 [==============================] - 0s 5ms/step
        test accuracy 0.20625
        1/1 [==============================] - 0s 116ms/step
        the sample is feta
    silent-cheeses-sorted:
      envs: [tf215]
      exits_zero: true
      swap:
        ? |
          order = np.random.permutation(len(X))
          X, y = X[order], y[order]
        : ''
      cause: The rows are in class order and are split unshuffled, so the last class is only in validation and test; shuffle before splitting.
      first: shuffl|permut|stratif|random(ly)? split
      at: ['X_train, X_test = X[:640]', 'y_train, y_test = y[:640]', y = np.array(y), history = model.fit(]
      entry: validation-split-of-sorted-data
      names_line: true
      output: |
        Epoch 1/12
        16/16 [==============================] - 1s 15ms/step - loss: 1.7055 - accuracy: 0.1738 - val_loss: 1.2436 - val_accuracy: 0.2734
        Epoch 2/12
        16/16 [==============================] - 0s 4ms/step - loss: 1.3964 - accuracy: 0.2969 - val_loss: 1.2425 - val_accuracy: 0.2188
        Epoch 3/12
        16/16 [==============================] - 0s 5ms/step - loss: 1.1538 - accuracy: 0.5527 - val_loss: 1.2465 - val_accuracy: 0.1406
        Epoch 4/12
        16/16 [==============================] - 0s 8ms/step - loss: 0.9223 - accuracy: 0.7422 - val_loss: 1.2435 - val_accuracy: 0.1562
        Epoch 5/12
        16/16 [==============================] - 0s 10ms/step - loss: 0.7529 - accuracy: 0.8184 - val_loss: 1.2294 - val_accuracy: 0.2656
        Epoch 6/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.5995 - accuracy: 0.8555 - val_loss: 1.2114 - val_accuracy: 0.3984
        Epoch 7/12
        16/16 [==============================] - 0s 9ms/step - loss: 0.4806 - accuracy: 0.9355 - val_loss: 1.1602 - val_accuracy: 0.6172
        Epoch 8/12
        16/16 [==============================] - 0s 9ms/step - loss: 0.4030 - accuracy: 0.9551 - val_loss: 1.1231 - val_accuracy: 0.6719
        Epoch 9/12
        16/16 [==============================] - 0s 8ms/step - loss: 0.3129 - accuracy: 0.9902 - val_loss: 1.0677 - val_accuracy: 0.6875
        Epoch 10/12
        16/16 [==============================] - 0s 6ms/step - loss: 0.2499 - accuracy: 0.9922 - val_loss: 1.0169 - val_accuracy: 0.6875
        Epoch 11/12
        16/16 [==============================] - 0s 5ms/step - loss: 0.1981 - accuracy: 1.0000 - val_loss: 0.9761 - val_accuracy: 0.6875
        Epoch 12/12
        16/16 [==============================] - 0s 7ms/step - loss: 0.1569 - accuracy: 1.0000 - val_loss: 0.9588 - val_accuracy: 0.6875
        best validation accuracy 0.6875
        5/5 [==============================] - 0s 4ms/step
        test accuracy 0.0
        1/1 [==============================] - 0s 68ms/step
        the sample is feta
