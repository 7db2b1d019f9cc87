area: model
recipes:
- script: |
    import numpy as np
    from tensorflow import keras
    from tensorflow.keras.layers import Dense, Dropout

    keras.utils.set_random_seed(4)

    # weight (g), length (mm), shell thickness (mm), moisture (%), kernel share (%)
    centres = np.array([[9, 31, 1.9, 11, 38], [12, 35, 1.5, 8, 45], [15, 39, 1.2, 6, 52], [11, 40, 2.1, 6, 42]])
    spread = np.array([1.3, 1.8, 0.2, 1.1, 3.0])
    grade = np.repeat(np.arange(4), 250)
    X = centres[grade] + np.random.randn(1000, 5) * spread

    order = np.random.permutation(len(X))
    X, grade = X[order], grade[order]
    X_train, X_test = X[:750], X[750:]
    y_train, y_test = grade[:750], grade[750:]

    mean, std = X_train.mean(axis=0), X_train.std(axis=0)
    X_train = (X_train - mean) / std
    X_test = (X_test - mean) / std

    model = keras.Sequential()
    model.add(Dense(24, activation='relu', input_dim=5))
    model.add(Dropout(0.1))
    model.add(Dense(12, activation='relu'))
    model.add(Dense(4, activation='softmax'))
    model.compile(loss='sparse_categorical_crossentropy', optimizer='adam', metrics=['accuracy'])
    history = model.fit(X_train, y_train, epochs=15, batch_size=25, validation_split=0.2)

    print('best validation accuracy', max(history.history['val_accuracy']))
    predicted = np.argmax(model.predict(X_test), axis=1)
    print('test accuracy', np.mean(predicted == y_test))
    table = np.zeros((4, 4), int)
    np.add.at(table, (y_test, predicted), 1)
    print(table)
  healthy:
    sound-walnuts-plain:
      envs: [tf215]
      output: |
        Epoch 1/15
        24/24 [==============================] - 1s 14ms/step - loss: 1.3163 - accuracy: 0.3000 - val_loss: 1.2241 - val_accuracy: 0.3467
        Epoch 2/15
        24/24 [==============================] - 0s 3ms/step - loss: 1.1623 - accuracy: 0.4267 - val_loss: 1.0610 - val_accuracy: 0.5333
        Epoch 3/15
        24/24 [==============================] - 0s 3ms/step - loss: 1.0011 - accuracy: 0.6800 - val_loss: 0.8739 - val_accuracy: 0.8267
        Epoch 4/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.8113 - accuracy: 0.8683 - val_loss: 0.6798 - val_accuracy: 0.9267
        Epoch 5/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.6231 - accuracy: 0.9383 - val_loss: 0.5081 - val_accuracy: 0.9533
        Epoch 6/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.4720 - accuracy: 0.9467 - val_loss: 0.3802 - val_accuracy: 0.9600
        Epoch 7/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.3528 - accuracy: 0.9633 - val_loss: 0.2914 - val_accuracy: 0.9733
        Epoch 8/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.2627 - accuracy: 0.9667 - val_loss: 0.2310 - val_accuracy: 0.9667
        Epoch 9/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.2201 - accuracy: 0.9650 - val_loss: 0.1939 - val_accuracy: 0.9667
        Epoch 10/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1767 - accuracy: 0.9733 - val_loss: 0.1668 - val_accuracy: 0.9733
        Epoch 11/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1602 - accuracy: 0.9733 - val_loss: 0.1463 - val_accuracy: 0.9733
        Epoch 12/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1385 - accuracy: 0.9733 - val_loss: 0.1311 - val_accuracy: 0.9800
        Epoch 13/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1291 - accuracy: 0.9683 - val_loss: 0.1220 - val_accuracy: 0.9867
        Epoch 14/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1230 - accuracy: 0.9650 - val_loss: 0.1113 - val_accuracy: 0.9867
        Epoch 15/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1092 - accuracy: 0.9733 - val_loss: 0.1069 - val_accuracy: 0.9867
        best validation accuracy 0.9866666793823242
        8/8 [==============================] - 0s 3ms/step
        test accuracy 0.972
        [[63  0  0  0]
         [ 2 57  2  2]
         [ 0  1 58  0]
         [ 0  0  0 65]]
    sound-walnuts-short:
      envs: [tf215]
      swap: {epochs=15: epochs=5}
      output: |
        Epoch 1/5
        24/24 [==============================] - 1s 12ms/step - loss: 1.3163 - accuracy: 0.3000 - val_loss: 1.2241 - val_accuracy: 0.3467
        Epoch 2/5
        24/24 [==============================] - 0s 4ms/step - loss: 1.1623 - accuracy: 0.4267 - val_loss: 1.0610 - val_accuracy: 0.5333
        Epoch 3/5
        24/24 [==============================] - 0s 3ms/step - loss: 1.0011 - accuracy: 0.6800 - val_loss: 0.8739 - val_accuracy: 0.8267
        Epoch 4/5
        24/24 [==============================] - 0s 2ms/step - loss: 0.8113 - accuracy: 0.8683 - val_loss: 0.6798 - val_accuracy: 0.9267
        Epoch 5/5
        24/24 [==============================] - 0s 4ms/step - loss: 0.6231 - accuracy: 0.9383 - val_loss: 0.5081 - val_accuracy: 0.9533
        best validation accuracy 0.95333331823349
        8/8 [==============================] - 0s 3ms/step
        test accuracy 0.928
        [[63  0  0  0]
         [ 4 46  6  7]
         [ 0  0 59  0]
         [ 0  0  1 64]]
    sound-walnuts-noisy:
      envs: [tf215]
      swap: {'* spread': '* spread * 2', Dropout(0.1): Dropout(0.4), epochs=15: epochs=25}
      output: |
        Epoch 1/25
        24/24 [==============================] - 1s 13ms/step - loss: 1.3885 - accuracy: 0.2633 - val_loss: 1.3099 - val_accuracy: 0.3733
        Epoch 2/25
        24/24 [==============================] - 0s 3ms/step - loss: 1.2880 - accuracy: 0.4033 - val_loss: 1.2261 - val_accuracy: 0.4333
        Epoch 3/25
        24/24 [==============================] - 0s 3ms/step - loss: 1.2205 - accuracy: 0.4650 - val_loss: 1.1449 - val_accuracy: 0.5333
        Epoch 4/25
        24/24 [==============================] - 0s 4ms/step - loss: 1.1375 - accuracy: 0.5517 - val_loss: 1.0549 - val_accuracy: 0.7067
        Epoch 5/25
        24/24 [==============================] - 0s 4ms/step - loss: 1.0651 - accuracy: 0.6067 - val_loss: 0.9585 - val_accuracy: 0.7333
        Epoch 6/25
        24/24 [==============================] - 0s 4ms/step - loss: 0.9736 - accuracy: 0.6433 - val_loss: 0.8677 - val_accuracy: 0.7800
        Epoch 7/25
        24/24 [==============================] - 0s 5ms/step - loss: 0.8827 - accuracy: 0.6883 - val_loss: 0.7876 - val_accuracy: 0.8000
        Epoch 8/25
        24/24 [==============================] - 0s 5ms/step - loss: 0.8326 - accuracy: 0.6917 - val_loss: 0.7225 - val_accuracy: 0.8067
        Epoch 9/25
        24/24 [==============================] - 0s 4ms/step - loss: 0.7627 - accuracy: 0.7300 - val_loss: 0.6649 - val_accuracy: 0.8133
        Epoch 10/25
        24/24 [==============================] - 0s 4ms/step - loss: 0.7304 - accuracy: 0.7267 - val_loss: 0.6187 - val_accuracy: 0.8133
        Epoch 11/25
        24/24 [==============================] - 0s 4ms/step - loss: 0.7136 - accuracy: 0.7433 - val_loss: 0.5864 - val_accuracy: 0.8133
        Epoch 12/25
        24/24 [==============================] - 0s 4ms/step - loss: 0.6717 - accuracy: 0.7333 - val_loss: 0.5609 - val_accuracy: 0.8133
        Epoch 13/25
        24/24 [==============================] - 0s 4ms/step - loss: 0.6285 - accuracy: 0.7717 - val_loss: 0.5407 - val_accuracy: 0.8133
        Epoch 14/25
        24/24 [==============================] - 0s 4ms/step - loss: 0.6135 - accuracy: 0.7833 - val_loss: 0.5216 - val_accuracy: 0.8200
        Epoch 15/25
        24/24 [==============================] - 0s 5ms/step - loss: 0.6073 - accuracy: 0.7733 - val_loss: 0.5135 - val_accuracy: 0.8200
        Epoch 16/25
        24/24 [==============================] - 0s 4ms/step - loss: 0.6084 - accuracy: 0.7700 - val_loss: 0.5030 - val_accuracy: 0.8133
        Epoch 17/25
        24/24 [==============================] - 0s 5ms/step - loss: 0.5946 - accuracy: 0.7667 - val_loss: 0.4970 - val_accuracy: 0.8067
        Epoch 18/25
        24/24 [==============================] - 0s 5ms/step - loss: 0.5722 - accuracy: 0.7950 - val_loss: 0.4948 - val_accuracy: 0.8267
        Epoch 19/25
        24/24 [==============================] - 0s 6ms/step - loss: 0.5499 - accuracy: 0.7967 - val_loss: 0.4929 - val_accuracy: 0.8067
        Epoch 20/25
        24/24 [==============================] - 0s 6ms/step - loss: 0.5699 - accuracy: 0.7783 - val_loss: 0.4830 - val_accuracy: 0.8200
        Epoch 21/25
        24/24 [==============================] - 0s 5ms/step - loss: 0.5385 - accuracy: 0.8000 - val_loss: 0.4814 - val_accuracy: 0.8200
        Epoch 22/25
        24/24 [==============================] - 0s 5ms/step - loss: 0.5405 - accuracy: 0.7933 - val_loss: 0.4769 - val_accuracy: 0.8200
        Epoch 23/25
        24/24 [==============================] - 0s 4ms/step - loss: 0.5315 - accuracy: 0.8117 - val_loss: 0.4735 - val_accuracy: 0.8267
        Epoch 24/25
        24/24 [==============================] - 0s 3ms/step - loss: 0.5368 - accuracy: 0.7950 - val_loss: 0.4761 - val_accuracy: 0.8200
        Epoch 25/25
        24/24 [==============================] - 0s 4ms/step - loss: 0.5383 - accuracy: 0.8067 - val_loss: 0.4698 - val_accuracy: 0.8333
        best validation accuracy 0.8333333134651184
        8/8 [==============================] - 0s 4ms/step
        test accuracy 0.788
        [[58  3  0  2]
         [ 8 38 10  7]
         [ 0  3 53  3]
         [ 4  8  5 48]]
  mistakes:
    crash-walnuts-onehot:
      envs: [tf215]
      root: Shapes .* are incompatible
      swap: {loss='sparse_categorical_crossentropy': loss='categorical_crossentropy'}
      cause: Integer labels are given to categorical_crossentropy; use the sparse loss or one-hot encode them.
      first: sparse|one.?hot|to_categorical
      at: [model.compile(, model.fit(, 'y_train, y_test = ']
      entry: labels-not-one-hot
      names_line: true
      output: |
        Epoch 1/15
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 28, in <module>
            history = model.fit(X_train, y_train, epochs=15, batch_size=25, validation_split=0.2)
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_fileuab003rz.py", line 15, in tf__train_function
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

            ValueError: Shapes (25, 1) and (25, 4) are incompatible
    crash-walnuts-classes:
      envs: [tf215]
      root: no attribute .predict_classes
      swap: {'np.argmax(model.predict(X_test), axis=1)': model.predict_classes(X_test)}
      cause: predict_classes was removed; take the argmax of predict.
      first: argmax
      at: [model.predict_classes]
      entry: predict-classes-removed
      names_line: true
      output: |
        Epoch 1/15
        24/24 [==============================] - 1s 10ms/step - loss: 1.3163 - accuracy: 0.3000 - val_loss: 1.2241 - val_accuracy: 0.3467
        Epoch 2/15
        24/24 [==============================] - 0s 4ms/step - loss: 1.1623 - accuracy: 0.4267 - val_loss: 1.0610 - val_accuracy: 0.5333
        Epoch 3/15
        24/24 [==============================] - 0s 4ms/step - loss: 1.0011 - accuracy: 0.6800 - val_loss: 0.8739 - val_accuracy: 0.8267
        Epoch 4/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.8113 - accuracy: 0.8683 - val_loss: 0.6798 - val_accuracy: 0.9267
        Epoch 5/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.6231 - accuracy: 0.9383 - val_loss: 0.5081 - val_accuracy: 0.9533
        Epoch 6/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.4720 - accuracy: 0.9467 - val_loss: 0.3802 - val_accuracy: 0.9600
        Epoch 7/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.3528 - accuracy: 0.9633 - val_loss: 0.2914 - val_accuracy: 0.9733
        Epoch 8/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.2627 - accuracy: 0.9667 - val_loss: 0.2310 - val_accuracy: 0.9667
        Epoch 9/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.2201 - accuracy: 0.9650 - val_loss: 0.1939 - val_accuracy: 0.9667
        Epoch 10/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1767 - accuracy: 0.9733 - val_loss: 0.1668 - val_accuracy: 0.9733
        Epoch 11/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1602 - accuracy: 0.9733 - val_loss: 0.1463 - val_accuracy: 0.9733
        Epoch 12/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1385 - accuracy: 0.9733 - val_loss: 0.1311 - val_accuracy: 0.9800
        Epoch 13/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1291 - accuracy: 0.9683 - val_loss: 0.1220 - val_accuracy: 0.9867
        Epoch 14/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1230 - accuracy: 0.9650 - val_loss: 0.1113 - val_accuracy: 0.9867
        Epoch 15/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1092 - accuracy: 0.9733 - val_loss: 0.1069 - val_accuracy: 0.9867
        best validation accuracy 0.9866666793823242
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 31, in <module>
            predicted = model.predict_classes(X_test)
                        ^^^^^^^^^^^^^^^^^^^^^
        AttributeError: 'Sequential' object has no attribute 'predict_classes'. Did you mean: 'predict_step'?
    crash-walnuts-key:
      envs: [tf215]
      root: KeyError
      swap: {'''val_accuracy''': '''val_acc'''}
      cause: The history key is val_accuracy, as the metric was named in compile, not val_acc.
      first: val_accuracy|metrics=\[.acc.\]
      at: ['history.history[''val_acc'']', model.compile(]
      entry: history-key-missing
      names_line: true
      output: |
        Epoch 1/15
        24/24 [==============================] - 1s 11ms/step - loss: 1.3163 - accuracy: 0.3000 - val_loss: 1.2241 - val_accuracy: 0.3467
        Epoch 2/15
        24/24 [==============================] - 0s 3ms/step - loss: 1.1623 - accuracy: 0.4267 - val_loss: 1.0610 - val_accuracy: 0.5333
        Epoch 3/15
        24/24 [==============================] - 0s 3ms/step - loss: 1.0011 - accuracy: 0.6800 - val_loss: 0.8739 - val_accuracy: 0.8267
        Epoch 4/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.8113 - accuracy: 0.8683 - val_loss: 0.6798 - val_accuracy: 0.9267
        Epoch 5/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.6231 - accuracy: 0.9383 - val_loss: 0.5081 - val_accuracy: 0.9533
        Epoch 6/15
        24/24 [==============================] - 0s 2ms/step - loss: 0.4720 - accuracy: 0.9467 - val_loss: 0.3802 - val_accuracy: 0.9600
        Epoch 7/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.3528 - accuracy: 0.9633 - val_loss: 0.2914 - val_accuracy: 0.9733
        Epoch 8/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.2627 - accuracy: 0.9667 - val_loss: 0.2310 - val_accuracy: 0.9667
        Epoch 9/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.2201 - accuracy: 0.9650 - val_loss: 0.1939 - val_accuracy: 0.9667
        Epoch 10/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1767 - accuracy: 0.9733 - val_loss: 0.1668 - val_accuracy: 0.9733
        Epoch 11/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1602 - accuracy: 0.9733 - val_loss: 0.1463 - val_accuracy: 0.9733
        Epoch 12/15
        24/24 [==============================] - 0s 2ms/step - loss: 0.1385 - accuracy: 0.9733 - val_loss: 0.1311 - val_accuracy: 0.9800
        Epoch 13/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1291 - accuracy: 0.9683 - val_loss: 0.1220 - val_accuracy: 0.9867
        Epoch 14/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1230 - accuracy: 0.9650 - val_loss: 0.1113 - val_accuracy: 0.9867
        Epoch 15/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1092 - accuracy: 0.9733 - val_loss: 0.1069 - val_accuracy: 0.9867
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 30, in <module>
            print('best validation accuracy', max(history.history['val_acc']))
                                                  ~~~~~~~~~~~~~~~^^^^^^^^^^^
        KeyError: 'val_acc'
    silent-walnuts-sorted:
      envs: [tf215]
      exits_zero: true
      swap: {np.random.permutation(len(X)): np.arange(len(X))}
      cause: The rows are sorted by grade and split unshuffled, so the test set holds only a grade never trained on; shuffle before splitting.
      first: shuffl|permut|stratif
      at: [order = np.arange, 'X, grade = X[order]', 'X_train, X_test = X[:750]', 'y_train, y_test = ']
      entry: validation-split-of-sorted-data
      names_line: true
      output: |
        Epoch 1/15
        24/24 [==============================] - 1s 14ms/step - loss: 1.2397 - accuracy: 0.4900 - val_loss: 1.0706 - val_accuracy: 0.5667
        Epoch 2/15
        24/24 [==============================] - 0s 4ms/step - loss: 1.0470 - accuracy: 0.6500 - val_loss: 1.0154 - val_accuracy: 0.7933
        Epoch 3/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.8514 - accuracy: 0.7933 - val_loss: 0.9006 - val_accuracy: 0.9667
        Epoch 4/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.6688 - accuracy: 0.8967 - val_loss: 0.7737 - val_accuracy: 0.9400
        Epoch 5/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.5277 - accuracy: 0.9200 - val_loss: 0.6415 - val_accuracy: 0.9467
        Epoch 6/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.4089 - accuracy: 0.9633 - val_loss: 0.4699 - val_accuracy: 0.9600
        Epoch 7/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.3175 - accuracy: 0.9600 - val_loss: 0.3241 - val_accuracy: 0.9733
        Epoch 8/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.2470 - accuracy: 0.9700 - val_loss: 0.2554 - val_accuracy: 0.9667
        Epoch 9/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1904 - accuracy: 0.9733 - val_loss: 0.2021 - val_accuracy: 0.9733
        Epoch 10/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1656 - accuracy: 0.9750 - val_loss: 0.1478 - val_accuracy: 0.9800
        Epoch 11/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1428 - accuracy: 0.9800 - val_loss: 0.1287 - val_accuracy: 0.9800
        Epoch 12/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.1245 - accuracy: 0.9733 - val_loss: 0.1154 - val_accuracy: 0.9733
        Epoch 13/15
        24/24 [==============================] - 0s 2ms/step - loss: 0.1090 - accuracy: 0.9767 - val_loss: 0.0992 - val_accuracy: 0.9800
        Epoch 14/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.0981 - accuracy: 0.9817 - val_loss: 0.0925 - val_accuracy: 0.9733
        Epoch 15/15
        24/24 [==============================] - 0s 3ms/step - loss: 0.0939 - accuracy: 0.9767 - val_loss: 0.0702 - val_accuracy: 0.9800
        best validation accuracy 0.9800000190734863
        8/8 [==============================] - 0s 3ms/step
        test accuracy 0.0
        [[  0   0   0   0]
         [  0   0   0   0]
         [  0   0   0   0]
         [  2 247   1   0]]
    silent-walnuts-rawtest:
      envs: [tf215]
      exits_zero: true
      swap: {? 'X_test = (X_test - mean) / std

          ' : ''}
      cause: Only the training rows are standardised; apply the same mean and std to X_test.
      first: scal(e|ing)|standardi[sz]|normali[sz]|same preprocess|mean.{0,20}std
      at: [X_train = (X_train - mean) / std, model.predict(X_test)]
      entry: later-data-scaled-differently
      output: |
        Epoch 1/15
        24/24 [==============================] - 1s 15ms/step - loss: 1.3163 - accuracy: 0.3000 - val_loss: 1.2241 - val_accuracy: 0.3467
        Epoch 2/15
        24/24 [==============================] - 0s 3ms/step - loss: 1.1623 - accuracy: 0.4267 - val_loss: 1.0610 - val_accuracy: 0.5333
        Epoch 3/15
        24/24 [==============================] - 0s 4ms/step - loss: 1.0011 - accuracy: 0.6800 - val_loss: 0.8739 - val_accuracy: 0.8267
        Epoch 4/15
        24/24 [==============================] - 0s 5ms/step - loss: 0.8113 - accuracy: 0.8683 - val_loss: 0.6798 - val_accuracy: 0.9267
        Epoch 5/15
        24/24 [==============================] - 0s 5ms/step - loss: 0.6231 - accuracy: 0.9383 - val_loss: 0.5081 - val_accuracy: 0.9533
        Epoch 6/15
        24/24 [==============================] - 0s 5ms/step - loss: 0.4720 - accuracy: 0.9467 - val_loss: 0.3802 - val_accuracy: 0.9600
        Epoch 7/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.3528 - accuracy: 0.9633 - val_loss: 0.2914 - val_accuracy: 0.9733
        Epoch 8/15
        24/24 [==============================] - 0s 5ms/step - loss: 0.2627 - accuracy: 0.9667 - val_loss: 0.2310 - val_accuracy: 0.9667
        Epoch 9/15
        24/24 [==============================] - 0s 5ms/step - loss: 0.2201 - accuracy: 0.9650 - val_loss: 0.1939 - val_accuracy: 0.9667
        Epoch 10/15
        24/24 [==============================] - 0s 5ms/step - loss: 0.1767 - accuracy: 0.9733 - val_loss: 0.1668 - val_accuracy: 0.9733
        Epoch 11/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1602 - accuracy: 0.9733 - val_loss: 0.1463 - val_accuracy: 0.9733
        Epoch 12/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1385 - accuracy: 0.9733 - val_loss: 0.1311 - val_accuracy: 0.9800
        Epoch 13/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1291 - accuracy: 0.9683 - val_loss: 0.1220 - val_accuracy: 0.9867
        Epoch 14/15
        24/24 [==============================] - 0s 4ms/step - loss: 0.1230 - accuracy: 0.9650 - val_loss: 0.1113 - val_accuracy: 0.9867
        Epoch 15/15
        24/24 [==============================] - 0s 2ms/step - loss: 0.1092 - accuracy: 0.9733 - val_loss: 0.1069 - val_accuracy: 0.9867
        best validation accuracy 0.9866666793823242
        8/8 [==============================] - 0s 2ms/step
        test accuracy 0.236
        [[ 0  0 63  0]
         [ 0  0 63  0]
         [ 0  0 59  0]
         [ 0  0 65  0]]
