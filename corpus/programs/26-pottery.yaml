area: data
recipes:
- script: |
    # Which workshop made a sherd, from its trace elements (ppm)
    import numpy as np
    import tensorflow as tf

    tf.keras.utils.set_random_seed(2)
    typical = np.array([900., 420., 150., 60., 2400., 35., 310., 75.])
    clays = typical * np.random.uniform(0.8, 1.2, (5, 8))
    workshop = np.random.randint(0, 5, 1000)
    ppm = clays[workshop] * np.random.normal(1, 0.07, (1000, 8))

    train_x, test_x = ppm[:800], ppm[800:]
    train_y, test_y = workshop[:800], workshop[800:]

    mu = train_x.mean(axis=0)
    sigma = train_x.std(axis=0)
    train_x = (train_x - mu) / sigma
    test_x = (test_x - mu) / sigma


    def create_model():
        net = tf.keras.models.Sequential([
            tf.keras.layers.Dense(32, activation=tf.nn.relu, input_dim=8, kernel_regularizer=tf.keras.regularizers.l2(0.001)),
            tf.keras.layers.Dense(16, activation=tf.nn.relu),
            tf.keras.layers.Dense(5, activation='softmax'),
        ])
        net.compile(optimizer='rmsprop', loss='sparse_categorical_crossentropy', metrics=['accuracy'])
        return net


    model = create_model()
    model.fit(train_x, train_y, epochs=12, validation_split=0.1)
    model.save_weights('sherds.h5')

    print('--- checking the saved model ---')
    saved = create_model()
    saved.load_weights('sherds.h5')
    test_loss, test_acc = saved.evaluate(test_x, test_y)
    print('Test accuracy:', test_acc)
    print('First ten predicted:', saved.predict(test_x[:10]).argmax(axis=-1))
    print('First ten actual:   ', test_y[:10])
  healthy:
    sound-pottery-plain:
      envs: [tf215]
      output: |
        Epoch 1/12
        23/23 [==============================] - 1s 17ms/step - loss: 1.4556 - accuracy: 0.4153 - val_loss: 1.2441 - val_accuracy: 0.7250
        Epoch 2/12
        23/23 [==============================] - 0s 3ms/step - loss: 1.1687 - accuracy: 0.7264 - val_loss: 1.0133 - val_accuracy: 0.8000
        Epoch 3/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.9403 - accuracy: 0.7972 - val_loss: 0.8042 - val_accuracy: 0.8375
        Epoch 4/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.7382 - accuracy: 0.8458 - val_loss: 0.6345 - val_accuracy: 0.8750
        Epoch 5/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.5779 - accuracy: 0.8764 - val_loss: 0.5041 - val_accuracy: 0.9000
        Epoch 6/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.4577 - accuracy: 0.8986 - val_loss: 0.4127 - val_accuracy: 0.9125
        Epoch 7/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.3704 - accuracy: 0.9125 - val_loss: 0.3450 - val_accuracy: 0.9250
        Epoch 8/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.3068 - accuracy: 0.9278 - val_loss: 0.3010 - val_accuracy: 0.9375
        Epoch 9/12
        23/23 [==============================] - 0s 5ms/step - loss: 0.2631 - accuracy: 0.9333 - val_loss: 0.2727 - val_accuracy: 0.9375
        Epoch 10/12
        23/23 [==============================] - 0s 5ms/step - loss: 0.2334 - accuracy: 0.9403 - val_loss: 0.2400 - val_accuracy: 0.9500
        Epoch 11/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.2119 - accuracy: 0.9444 - val_loss: 0.2338 - val_accuracy: 0.9375
        Epoch 12/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.1970 - accuracy: 0.9431 - val_loss: 0.2156 - val_accuracy: 0.9500
        --- checking the saved model ---
        7/7 [==============================] - 0s 5ms/step - loss: 0.1550 - accuracy: 0.9750
        Test accuracy: 0.9750000238418579
        1/1 [==============================] - 0s 126ms/step
        First ten predicted: [1 3 0 0 3 4 0 4 3 2]
        First ten actual:    [1 3 0 0 3 4 0 4 3 2]
    sound-pottery-overlap:
      envs: [tf215]
      swap: {'normal(1, 0.07,': 'normal(1, 0.2,', epochs=12: 'epochs=25, verbose=2'}
      output: |
        Epoch 1/25
        23/23 - 1s - loss: 1.6107 - accuracy: 0.2431 - val_loss: 1.5001 - val_accuracy: 0.3250 - 913ms/epoch - 40ms/step
        Epoch 2/25
        23/23 - 0s - loss: 1.5030 - accuracy: 0.3944 - val_loss: 1.4294 - val_accuracy: 0.4125 - 72ms/epoch - 3ms/step
        Epoch 3/25
        23/23 - 0s - loss: 1.4319 - accuracy: 0.4458 - val_loss: 1.3798 - val_accuracy: 0.4500 - 91ms/epoch - 4ms/step
        Epoch 4/25
        23/23 - 0s - loss: 1.3739 - accuracy: 0.4653 - val_loss: 1.3299 - val_accuracy: 0.4625 - 76ms/epoch - 3ms/step
        Epoch 5/25
        23/23 - 0s - loss: 1.3219 - accuracy: 0.4972 - val_loss: 1.2882 - val_accuracy: 0.4875 - 75ms/epoch - 3ms/step
        Epoch 6/25
        23/23 - 0s - loss: 1.2712 - accuracy: 0.5264 - val_loss: 1.2474 - val_accuracy: 0.5125 - 79ms/epoch - 3ms/step
        Epoch 7/25
        23/23 - 0s - loss: 1.2232 - accuracy: 0.5431 - val_loss: 1.2082 - val_accuracy: 0.5000 - 80ms/epoch - 3ms/step
        Epoch 8/25
        23/23 - 0s - loss: 1.1795 - accuracy: 0.5514 - val_loss: 1.1785 - val_accuracy: 0.5250 - 77ms/epoch - 3ms/step
        Epoch 9/25
        23/23 - 0s - loss: 1.1436 - accuracy: 0.5542 - val_loss: 1.1613 - val_accuracy: 0.5250 - 76ms/epoch - 3ms/step
        Epoch 10/25
        23/23 - 0s - loss: 1.1145 - accuracy: 0.5722 - val_loss: 1.1416 - val_accuracy: 0.5500 - 70ms/epoch - 3ms/step
        Epoch 11/25
        23/23 - 0s - loss: 1.0919 - accuracy: 0.5750 - val_loss: 1.1296 - val_accuracy: 0.5500 - 74ms/epoch - 3ms/step
        Epoch 12/25
        23/23 - 0s - loss: 1.0742 - accuracy: 0.5875 - val_loss: 1.1184 - val_accuracy: 0.5500 - 70ms/epoch - 3ms/step
        Epoch 13/25
        23/23 - 0s - loss: 1.0598 - accuracy: 0.5917 - val_loss: 1.1115 - val_accuracy: 0.5625 - 74ms/epoch - 3ms/step
        Epoch 14/25
        23/23 - 0s - loss: 1.0463 - accuracy: 0.5972 - val_loss: 1.1004 - val_accuracy: 0.5625 - 72ms/epoch - 3ms/step
        Epoch 15/25
        23/23 - 0s - loss: 1.0363 - accuracy: 0.5986 - val_loss: 1.0988 - val_accuracy: 0.5750 - 72ms/epoch - 3ms/step
        Epoch 16/25
        23/23 - 0s - loss: 1.0262 - accuracy: 0.6014 - val_loss: 1.1040 - val_accuracy: 0.5750 - 78ms/epoch - 3ms/step
        Epoch 17/25
        23/23 - 0s - loss: 1.0198 - accuracy: 0.6014 - val_loss: 1.0936 - val_accuracy: 0.5625 - 78ms/epoch - 3ms/step
        Epoch 18/25
        23/23 - 0s - loss: 1.0122 - accuracy: 0.6028 - val_loss: 1.0933 - val_accuracy: 0.5750 - 82ms/epoch - 4ms/step
        Epoch 19/25
        23/23 - 0s - loss: 1.0066 - accuracy: 0.6042 - val_loss: 1.0839 - val_accuracy: 0.5750 - 59ms/epoch - 3ms/step
        Epoch 20/25
        23/23 - 0s - loss: 1.0008 - accuracy: 0.6097 - val_loss: 1.0816 - val_accuracy: 0.5750 - 53ms/epoch - 2ms/step
        Epoch 21/25
        23/23 - 0s - loss: 0.9954 - accuracy: 0.6083 - val_loss: 1.0841 - val_accuracy: 0.5875 - 56ms/epoch - 2ms/step
        Epoch 22/25
        23/23 - 0s - loss: 0.9906 - accuracy: 0.6042 - val_loss: 1.0837 - val_accuracy: 0.5875 - 56ms/epoch - 2ms/step
        Epoch 23/25
        23/23 - 0s - loss: 0.9847 - accuracy: 0.6153 - val_loss: 1.0802 - val_accuracy: 0.5750 - 59ms/epoch - 3ms/step
        Epoch 24/25
        23/23 - 0s - loss: 0.9811 - accuracy: 0.6069 - val_loss: 1.0835 - val_accuracy: 0.5750 - 65ms/epoch - 3ms/step
        Epoch 25/25
        23/23 - 0s - loss: 0.9778 - accuracy: 0.6167 - val_loss: 1.0859 - val_accuracy: 0.5750 - 76ms/epoch - 3ms/step
        --- checking the saved model ---
        7/7 [==============================] - 0s 4ms/step - loss: 1.0865 - accuracy: 0.5700
        Test accuracy: 0.5699999928474426
        1/1 [==============================] - 0s 123ms/step
        First ten predicted: [0 1 4 0 0 1 0 3 2 2]
        First ten actual:    [1 3 0 0 3 4 0 4 3 2]
    sound-pottery-whole:
      envs: [tf215]
      swap: {model.save_weights('sherds.h5'): model.save('sherds.h5'), ? 'saved = create_model()

          saved.load_weights(''sherds.h5'')' : saved = tf.keras.models.load_model('sherds.h5'), epochs=12: epochs=5}
      output: |
        Epoch 1/5
        23/23 [==============================] - 1s 13ms/step - loss: 1.4556 - accuracy: 0.4153 - val_loss: 1.2441 - val_accuracy: 0.7250
        Epoch 2/5
        23/23 [==============================] - 0s 4ms/step - loss: 1.1687 - accuracy: 0.7264 - val_loss: 1.0133 - val_accuracy: 0.8000
        Epoch 3/5
        23/23 [==============================] - 0s 2ms/step - loss: 0.9403 - accuracy: 0.7972 - val_loss: 0.8042 - val_accuracy: 0.8375
        Epoch 4/5
        23/23 [==============================] - 0s 2ms/step - loss: 0.7382 - accuracy: 0.8458 - val_loss: 0.6345 - val_accuracy: 0.8750
        Epoch 5/5
        23/23 [==============================] - 0s 3ms/step - loss: 0.5779 - accuracy: 0.8764 - val_loss: 0.5041 - val_accuracy: 0.9000
        /home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py:3103: UserWarning: You are saving your model as an HDF5 file via `model.save()`. This file format is considered legacy. We recommend using instead the native Keras format, e.g. `model.save('my_model.keras')`.
          saving_api.save_model(
        --- checking the saved model ---
        7/7 [==============================] - 0s 4ms/step - loss: 0.4956 - accuracy: 0.9250
        Test accuracy: 0.925000011920929
        1/1 [==============================] - 0s 100ms/step
        First ten predicted: [1 3 4 0 3 4 0 4 3 2]
        First ten actual:    [1 3 0 0 3 4 0 4 3 2]
  mistakes:
    crash-pottery-loadmodel:
      envs: [tf215]
      root: No model config found
      swap: {? 'saved = create_model()

          saved.load_weights(''sherds.h5'')' : saved = tf.keras.models.load_model('sherds.h5')}
      cause: The file holds only weights but is opened with load_model; use load_weights on a rebuilt model, or model.save.
      first: load_weights|model\.save\b|only (the )?weights|weights.only
      at: [load_model(, model.save_weights]
      entry: file-holds-only-weights
      names_line: true
      output: |
        Epoch 1/12
        23/23 [==============================] - 1s 12ms/step - loss: 1.4556 - accuracy: 0.4153 - val_loss: 1.2441 - val_accuracy: 0.7250
        Epoch 2/12
        23/23 [==============================] - 0s 4ms/step - loss: 1.1687 - accuracy: 0.7264 - val_loss: 1.0133 - val_accuracy: 0.8000
        Epoch 3/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.9403 - accuracy: 0.7972 - val_loss: 0.8042 - val_accuracy: 0.8375
        Epoch 4/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.7382 - accuracy: 0.8458 - val_loss: 0.6345 - val_accuracy: 0.8750
        Epoch 5/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.5779 - accuracy: 0.8764 - val_loss: 0.5041 - val_accuracy: 0.9000
        Epoch 6/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.4577 - accuracy: 0.8986 - val_loss: 0.4127 - val_accuracy: 0.9125
        Epoch 7/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.3704 - accuracy: 0.9125 - val_loss: 0.3450 - val_accuracy: 0.9250
        Epoch 8/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.3068 - accuracy: 0.9278 - val_loss: 0.3010 - val_accuracy: 0.9375
        Epoch 9/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.2631 - accuracy: 0.9333 - val_loss: 0.2727 - val_accuracy: 0.9375
        Epoch 10/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.2334 - accuracy: 0.9403 - val_loss: 0.2400 - val_accuracy: 0.9500
        Epoch 11/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.2119 - accuracy: 0.9444 - val_loss: 0.2338 - val_accuracy: 0.9375
        Epoch 12/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.1970 - accuracy: 0.9431 - val_loss: 0.2156 - val_accuracy: 0.9500
        --- checking the saved model ---
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>
            saved = tf.keras.models.load_model('sherds.h5')
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/saving_api.py", line 262, in load_model
            return legacy_sm_saving_lib.load_model(
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/legacy/hdf5_format.py", line 197, in load_model_from_hdf5
            raise ValueError(
            ^^^^^^^^^
        ValueError: No model config found in the file at <tensorflow.python.platform.gfile.GFile object at 0x7fc394352890>.
    crash-pottery-onehot:
      envs: [tf215]
      root: Shapes .* are incompatible
      swap: {'''sparse_categorical_crossentropy''': '''categorical_crossentropy'''}
      cause: Integer labels go to categorical_crossentropy; use the sparse loss or one-hot labels.
      first: sparse|to_categorical|one.hot
      at: [loss='categorical_crossentropy', 'train_y, test_y =']
      entry: labels-not-one-hot
      names_line: true
      output: |
        Epoch 1/12
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 31, in <module>
            model.fit(train_x, train_y, epochs=12, validation_split=0.1)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_fileo6inx5iz.py", line 15, in tf__train_function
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

            ValueError: Shapes (None, 1) and (None, 5) are incompatible
    crash-pottery-unpack:
      envs: [tf215]
      root: cannot unpack non-iterable float
      swap: {', metrics=[''accuracy''])': )}
      cause: Without metrics evaluate returns just the loss; compile with metrics=['accuracy'].
      first: metric|only the loss|single (value|number|float)
      at: [net.compile(, 'test_loss, test_acc =']
      entry: evaluate-result-unpacked
      names_line: true
      output: |
        Epoch 1/12
        23/23 [==============================] - 1s 11ms/step - loss: 1.4556 - val_loss: 1.2441
        Epoch 2/12
        23/23 [==============================] - 0s 2ms/step - loss: 1.1687 - val_loss: 1.0133
        Epoch 3/12
        23/23 [==============================] - 0s 3ms/step - loss: 0.9403 - val_loss: 0.8042
        Epoch 4/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.7382 - val_loss: 0.6345
        Epoch 5/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.5779 - val_loss: 0.5041
        Epoch 6/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.4577 - val_loss: 0.4127
        Epoch 7/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.3704 - val_loss: 0.3450
        Epoch 8/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.3068 - val_loss: 0.3010
        Epoch 9/12
        23/23 [==============================] - 0s 3ms/step - loss: 0.2631 - val_loss: 0.2727
        Epoch 10/12
        23/23 [==============================] - 0s 3ms/step - loss: 0.2334 - val_loss: 0.2400
        Epoch 11/12
        23/23 [==============================] - 0s 3ms/step - loss: 0.2119 - val_loss: 0.2338
        Epoch 12/12
        23/23 [==============================] - 0s 3ms/step - loss: 0.1970 - val_loss: 0.2156
        --- checking the saved model ---
        7/7 [==============================] - 0s 4ms/step - loss: 0.1550
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 37, in <module>
            test_loss, test_acc = saved.evaluate(test_x, test_y)
            ^^^^^^^^^^^^^^^^^^^
        TypeError: cannot unpack non-iterable float object
    silent-pottery-rawtest:
      envs: [tf215]
      exits_zero: true
      swap: {? 'test_x = (test_x - mu) / sigma

          ' : ''}
      cause: Only the training features are standardised; apply the same mean and deviation to the test features.
      first: (test|evaluat|same).{0,100}(scal|standardi|normali|preprocess)|(scal|standardi|normali|preprocess).{0,100}(test|evaluat|same)
      at: [train_x = (train_x - mu), saved.evaluate(test_x]
      entry: later-data-scaled-differently
      output: |
        Epoch 1/12
        23/23 [==============================] - 1s 16ms/step - loss: 1.4556 - accuracy: 0.4153 - val_loss: 1.2441 - val_accuracy: 0.7250
        Epoch 2/12
        23/23 [==============================] - 0s 3ms/step - loss: 1.1687 - accuracy: 0.7264 - val_loss: 1.0133 - val_accuracy: 0.8000
        Epoch 3/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.9403 - accuracy: 0.7972 - val_loss: 0.8042 - val_accuracy: 0.8375
        Epoch 4/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.7382 - accuracy: 0.8458 - val_loss: 0.6345 - val_accuracy: 0.8750
        Epoch 5/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.5779 - accuracy: 0.8764 - val_loss: 0.5041 - val_accuracy: 0.9000
        Epoch 6/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.4577 - accuracy: 0.8986 - val_loss: 0.4127 - val_accuracy: 0.9125
        Epoch 7/12
        23/23 [==============================] - 0s 5ms/step - loss: 0.3704 - accuracy: 0.9125 - val_loss: 0.3450 - val_accuracy: 0.9250
        Epoch 8/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.3068 - accuracy: 0.9278 - val_loss: 0.3010 - val_accuracy: 0.9375
        Epoch 9/12
        23/23 [==============================] - 0s 5ms/step - loss: 0.2631 - accuracy: 0.9333 - val_loss: 0.2727 - val_accuracy: 0.9375
        Epoch 10/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.2334 - accuracy: 0.9403 - val_loss: 0.2400 - val_accuracy: 0.9500
        Epoch 11/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.2119 - accuracy: 0.9444 - val_loss: 0.2338 - val_accuracy: 0.9375
        Epoch 12/12
        23/23 [==============================] - 0s 3ms/step - loss: 0.1970 - accuracy: 0.9431 - val_loss: 0.2156 - val_accuracy: 0.9500
        --- checking the saved model ---
        7/7 [==============================] - 0s 5ms/step - loss: 3408.2834 - accuracy: 0.2100
        Test accuracy: 0.20999999344348907
        1/1 [==============================] - 0s 129ms/step
        First ten predicted: [4 4 4 4 4 4 4 4 4 4]
        First ten actual:    [1 3 0 0 3 4 0 4 3 2]
    silent-pottery-unloaded:
      envs: [tf215]
      exits_zero: true
      swap: {? 'saved.load_weights(''sherds.h5'')

          ' : ''}
      cause: A fresh model is evaluated without loading the saved weights; call load_weights.
      first: load_weights|load.{0,30}weights|untrained|never (been )?(trained|fit)|fresh
      at: [saved = create_model(), saved.evaluate(]
      entry: trained-weights-not-used
      names_line: true
      output: |
        Epoch 1/12
        23/23 [==============================] - 1s 17ms/step - loss: 1.4556 - accuracy: 0.4153 - val_loss: 1.2441 - val_accuracy: 0.7250
        Epoch 2/12
        23/23 [==============================] - 0s 4ms/step - loss: 1.1687 - accuracy: 0.7264 - val_loss: 1.0133 - val_accuracy: 0.8000
        Epoch 3/12
        23/23 [==============================] - 0s 3ms/step - loss: 0.9403 - accuracy: 0.7972 - val_loss: 0.8042 - val_accuracy: 0.8375
        Epoch 4/12
        23/23 [==============================] - 0s 3ms/step - loss: 0.7382 - accuracy: 0.8458 - val_loss: 0.6345 - val_accuracy: 0.8750
        Epoch 5/12
        23/23 [==============================] - 0s 3ms/step - loss: 0.5779 - accuracy: 0.8764 - val_loss: 0.5041 - val_accuracy: 0.9000
        Epoch 6/12
        23/23 [==============================] - 0s 3ms/step - loss: 0.4577 - accuracy: 0.8986 - val_loss: 0.4127 - val_accuracy: 0.9125
        Epoch 7/12
        23/23 [==============================] - 0s 3ms/step - loss: 0.3704 - accuracy: 0.9125 - val_loss: 0.3450 - val_accuracy: 0.9250
        Epoch 8/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.3068 - accuracy: 0.9278 - val_loss: 0.3010 - val_accuracy: 0.9375
        Epoch 9/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.2631 - accuracy: 0.9333 - val_loss: 0.2727 - val_accuracy: 0.9375
        Epoch 10/12
        23/23 [==============================] - 0s 4ms/step - loss: 0.2334 - accuracy: 0.9403 - val_loss: 0.2400 - val_accuracy: 0.9500
        Epoch 11/12
        23/23 [==============================] - 0s 3ms/step - loss: 0.2119 - accuracy: 0.9444 - val_loss: 0.2338 - val_accuracy: 0.9375
        Epoch 12/12
        23/23 [==============================] - 0s 3ms/step - loss: 0.1970 - accuracy: 0.9431 - val_loss: 0.2156 - val_accuracy: 0.9500
        --- checking the saved model ---
        7/7 [==============================] - 0s 4ms/step - loss: 1.9232 - accuracy: 0.1650
        Test accuracy: 0.16500000655651093
        1/1 [==============================] - 0s 125ms/step
        First ten predicted: [0 0 4 0 0 0 0 0 0 0]
        First ten actual:    [1 3 0 0 3 4 0 4 3 2]
