area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from tensorflow.keras.layers import Conv2D, Dense, Flatten, MaxPooling2D
    from tensorflow.keras.models import Sequential
    from tensorflow.keras.utils import to_categorical

    tf.keras.utils.set_random_seed(0)

    # draw domino halves with 0 to 5 pips
    PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8]]
    images = np.random.randint(0, 120, (900, 18, 18))
    labels = np.random.randint(0, 6, 900)
    for i in range(900):
        for p in PIPS[labels[i]]:
            r = 1 + 5 * (p // 3) + np.random.randint(3)
            c = 1 + 5 * (p % 3) + np.random.randint(3)
            images[i, r:r + 3, c:c + 3] = 255

    images = images.reshape(-1, 18, 18, 1)
    images = images / 255
    x_train, x_test = images[:750], images[750:]
    y_train = to_categorical(labels[:750], 6)
    y_test = to_categorical(labels[750:], 6)

    model = Sequential()
    model.add(Conv2D(8, (3, 3), activation='relu', input_shape=(18, 18, 1)))
    model.add(MaxPooling2D((2, 2)))
    model.add(Conv2D(16, (3, 3), activation='relu'))
    model.add(MaxPooling2D((2, 2)))
    model.add(Flatten())
    model.add(Dense(32, activation='relu'))
    model.add(Dense(6, activation='softmax'))

    model.compile(optimizer=tf.keras.optimizers.SGD(learning_rate=0.03, momentum=0.9), loss='categorical_crossentropy', metrics=['accuracy'])
    model.fit(x_train, y_train, epochs=8, batch_size=32)

    score = model.evaluate(x_test, y_test, verbose=0)
    print('Test loss:', score[0])
    print('Test accuracy:', score[1])
  healthy:
    sound-dominoes-plain:
      envs: [tf215]
      output: |
        Epoch 1/8
        24/24 [==============================] - 1s 4ms/step - loss: 1.5679 - accuracy: 0.3480
        Epoch 2/8
        24/24 [==============================] - 0s 3ms/step - loss: 0.1759 - accuracy: 0.9760
        Epoch 3/8
        24/24 [==============================] - 0s 3ms/step - loss: 0.1616 - accuracy: 0.9733
        Epoch 4/8
        24/24 [==============================] - 0s 3ms/step - loss: 0.0261 - accuracy: 0.9973
        Epoch 5/8
        24/24 [==============================] - 0s 3ms/step - loss: 2.6849e-04 - accuracy: 1.0000
        Epoch 6/8
        24/24 [==============================] - 0s 3ms/step - loss: 1.4109e-04 - accuracy: 1.0000
        Epoch 7/8
        24/24 [==============================] - 0s 3ms/step - loss: 1.1931e-04 - accuracy: 1.0000
        Epoch 8/8
        24/24 [==============================] - 0s 3ms/step - loss: 1.0464e-04 - accuracy: 1.0000
        Test loss: 9.38836601562798e-05
        Test accuracy: 1.0
    sound-dominoes-adam:
      envs: [tf215]
      swap: {'tf.keras.optimizers.SGD(learning_rate=0.03, momentum=0.9)': '''adam''', batch_size=32: 'batch_size=32, validation_split=0.1, verbose=2'}
      output: |
        Epoch 1/8
        22/22 - 1s - loss: 1.7297 - accuracy: 0.1674 - val_loss: 1.6682 - val_accuracy: 0.2133 - 872ms/epoch - 40ms/step
        Epoch 2/8
        22/22 - 0s - loss: 1.5672 - accuracy: 0.4044 - val_loss: 1.4661 - val_accuracy: 0.4667 - 80ms/epoch - 4ms/step
        Epoch 3/8
        22/22 - 0s - loss: 1.2923 - accuracy: 0.5141 - val_loss: 1.0964 - val_accuracy: 0.7867 - 77ms/epoch - 4ms/step
        Epoch 4/8
        22/22 - 0s - loss: 0.8520 - accuracy: 0.9141 - val_loss: 0.6143 - val_accuracy: 1.0000 - 78ms/epoch - 4ms/step
        Epoch 5/8
        22/22 - 0s - loss: 0.3976 - accuracy: 0.9985 - val_loss: 0.2240 - val_accuracy: 1.0000 - 82ms/epoch - 4ms/step
        Epoch 6/8
        22/22 - 0s - loss: 0.1358 - accuracy: 1.0000 - val_loss: 0.0744 - val_accuracy: 1.0000 - 84ms/epoch - 4ms/step
        Epoch 7/8
        22/22 - 0s - loss: 0.0493 - accuracy: 1.0000 - val_loss: 0.0287 - val_accuracy: 1.0000 - 85ms/epoch - 4ms/step
        Epoch 8/8
        22/22 - 0s - loss: 0.0230 - accuracy: 1.0000 - val_loss: 0.0172 - val_accuracy: 1.0000 - 79ms/epoch - 4ms/step
        Test loss: 0.017109377309679985
        Test accuracy: 1.0
    sound-dominoes-standard:
      envs: [tf215]
      swap: {images / 255: (images - images.mean()) / images.std(), epochs=8: 'epochs=20, verbose=2'}
      output: |
        Epoch 1/20
        24/24 - 0s - loss: 0.7711 - accuracy: 0.6907 - 464ms/epoch - 19ms/step
        Epoch 2/20
        24/24 - 0s - loss: 1.2958 - accuracy: 0.8373 - 68ms/epoch - 3ms/step
        Epoch 3/20
        24/24 - 0s - loss: 0.1975 - accuracy: 0.9880 - 59ms/epoch - 2ms/step
        Epoch 4/20
        24/24 - 0s - loss: 0.0710 - accuracy: 0.9947 - 60ms/epoch - 3ms/step
        Epoch 5/20
        24/24 - 0s - loss: 0.1019 - accuracy: 0.9907 - 61ms/epoch - 3ms/step
        Epoch 6/20
        24/24 - 0s - loss: 0.0085 - accuracy: 1.0000 - 59ms/epoch - 2ms/step
        Epoch 7/20
        24/24 - 0s - loss: 0.0034 - accuracy: 0.9987 - 58ms/epoch - 2ms/step
        Epoch 8/20
        24/24 - 0s - loss: 6.6326e-04 - accuracy: 1.0000 - 56ms/epoch - 2ms/step
        Epoch 9/20
        24/24 - 0s - loss: 4.2273e-04 - accuracy: 1.0000 - 56ms/epoch - 2ms/step
        Epoch 10/20
        24/24 - 0s - loss: 3.1566e-04 - accuracy: 1.0000 - 60ms/epoch - 2ms/step
        Epoch 11/20
        24/24 - 0s - loss: 2.5018e-04 - accuracy: 1.0000 - 60ms/epoch - 2ms/step
        Epoch 12/20
        24/24 - 0s - loss: 2.0554e-04 - accuracy: 1.0000 - 57ms/epoch - 2ms/step
        Epoch 13/20
        24/24 - 0s - loss: 1.7371e-04 - accuracy: 1.0000 - 60ms/epoch - 2ms/step
        Epoch 14/20
        24/24 - 0s - loss: 1.5029e-04 - accuracy: 1.0000 - 61ms/epoch - 3ms/step
        Epoch 15/20
        24/24 - 0s - loss: 1.3196e-04 - accuracy: 1.0000 - 59ms/epoch - 2ms/step
        Epoch 16/20
        24/24 - 0s - loss: 1.1757e-04 - accuracy: 1.0000 - 59ms/epoch - 2ms/step
        Epoch 17/20
        24/24 - 0s - loss: 1.0534e-04 - accuracy: 1.0000 - 61ms/epoch - 3ms/step
        Epoch 18/20
        24/24 - 0s - loss: 9.5742e-05 - accuracy: 1.0000 - 61ms/epoch - 3ms/step
        Epoch 19/20
        24/24 - 0s - loss: 8.7209e-05 - accuracy: 1.0000 - 59ms/epoch - 2ms/step
        Epoch 20/20
        24/24 - 0s - loss: 8.0064e-05 - accuracy: 1.0000 - 61ms/epoch - 3ms/step
        Test loss: 9.69786851783283e-05
        Test accuracy: 1.0
  mistakes:
    crash-dominoes-testlabels:
      envs: [tf215]
      root: are incompatible
      swap: {'to_categorical(labels[750:], 6)': 'labels[750:]'}
      cause: The test labels are not one-hot encoded as the training labels are; apply to_categorical.
      first: to_categorical|one.?hot
      at: [y_test = labels, model.evaluate(]
      entry: validation-labels-encoded-differently
      names_line: true
      output: |
        Epoch 1/8
        24/24 [==============================] - 0s 4ms/step - loss: 1.5679 - accuracy: 0.3480
        Epoch 2/8
        24/24 [==============================] - 0s 4ms/step - loss: 0.1759 - accuracy: 0.9760
        Epoch 3/8
        24/24 [==============================] - 0s 4ms/step - loss: 0.1616 - accuracy: 0.9733
        Epoch 4/8
        24/24 [==============================] - 0s 4ms/step - loss: 0.0261 - accuracy: 0.9973
        Epoch 5/8
        24/24 [==============================] - 0s 4ms/step - loss: 2.6849e-04 - accuracy: 1.0000
        Epoch 6/8
        24/24 [==============================] - 0s 4ms/step - loss: 1.4109e-04 - accuracy: 1.0000
        Epoch 7/8
        24/24 [==============================] - 0s 3ms/step - loss: 1.1931e-04 - accuracy: 1.0000
        Epoch 8/8
        24/24 [==============================] - 0s 2ms/step - loss: 1.0464e-04 - accuracy: 1.0000
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 37, in <module>
            score = model.evaluate(x_test, y_test, verbose=0)
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filezfbpi0l7.py", line 15, in tf__test_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2066, in test_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2049, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2037, in run_step  **
                outputs = model.test_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1919, in test_step
                self.compute_loss(x, y, y_pred, sample_weight)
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

            ValueError: Shapes (None, 1) and (None, 6) are incompatible
    crash-dominoes-deep:
      envs: [tf215]
      root: Negative dimension|<= 0 due to downsampling
      swap:
        model.add(Flatten()): |-
          model.add(Conv2D(32, (3, 3), activation='relu'))
          model.add(MaxPooling2D(pool_size=(2, 2)))
          model.add(Flatten())
      cause: A third convolution and pooling shrink the 18 pixel image below the pool size; remove a pooling or use padding='same'.
      first: padding|(remove|drop|fewer).{0,40}(pool|conv|layer|block)|larger (image|input)
      at: ['Conv2D(32,', MaxPooling2D(pool_size, 'Conv2D(16,', 'Conv2D(8,']
      entry: feature-map-too-small
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 31, in <module>
            model.add(MaxPooling2D(pool_size=(2, 2)))
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/framework/ops.py", line 1020, in _create_c_op
            raise ValueError(e.message)
        ValueError: Exception encountered when calling layer "max_pooling2d_2" (type MaxPooling2D).

        Negative dimension size caused by subtracting 2 from 1 for '{{node max_pooling2d_2/MaxPool}} = MaxPool[T=DT_FLOAT, data_format="NHWC", explicit_paddings=[], ksize=[1, 2, 2, 1], padding="VALID", strides=[1, 2, 2, 1]](Placeholder)' with input shapes: [?,1,1,32].

        Call arguments received by layer "max_pooling2d_2" (type MaxPooling2D):
          • inputs=tf.Tensor(shape=(None, 1, 1, 32), dtype=float32)
    crash-dominoes-decay:
      envs: [tf215]
      root: decay is deprecated
      swap: {momentum=0.9): 'decay=1e-6, momentum=0.9)'}
      cause: The new optimizers take no decay argument; remove it, use a schedule or the legacy optimizer.
      first: decay|legacy|schedule
      at: [decay=1e-6]
      entry: optimizer-decay-removed
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            model.compile(optimizer=tf.keras.optimizers.SGD(learning_rate=0.03, decay=1e-6, momentum=0.9), loss='categorical_crossentropy', metrics=['accuracy'])
                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/sgd.py", line 114, in __init__
            super().__init__(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1084, in __init__
            super().__init__(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 106, in __init__
            self._process_kwargs(kwargs)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 135, in _process_kwargs
            raise ValueError(
        ValueError: decay is deprecated in the new Keras optimizer, please check the docstring for valid arguments, or use the legacy optimizer, e.g., tf.keras.optimizers.legacy.SGD.
    silent-dominoes-raw:
      envs: [tf215]
      exits_zero: true
      swap: {? 'images = images / 255

          ' : ''}
      cause: Pixels up to 255 go in unscaled and SGD kills the network; divide them by 255.
      first: 255|rescal|normali[sz]|scale.{0,30}(input|pixel|image)|standardi[sz]
      at: [images = images.reshape, 'x_train, x_test =', 'Conv2D(8,']
      entry: inputs-not-scaled
      names_line: true
      output: |
        Epoch 1/8
        24/24 [==============================] - 0s 3ms/step - loss: 1884.3982 - accuracy: 0.1613
        Epoch 2/8
        24/24 [==============================] - 0s 3ms/step - loss: 1.7930 - accuracy: 0.1667
        Epoch 3/8
        24/24 [==============================] - 0s 3ms/step - loss: 1.7920 - accuracy: 0.1853
        Epoch 4/8
        24/24 [==============================] - 0s 3ms/step - loss: 1.7906 - accuracy: 0.1853
        Epoch 5/8
        24/24 [==============================] - 0s 5ms/step - loss: 1.7916 - accuracy: 0.1853
        Epoch 6/8
        24/24 [==============================] - 0s 5ms/step - loss: 1.7917 - accuracy: 0.1853
        Epoch 7/8
        24/24 [==============================] - 0s 4ms/step - loss: 1.7917 - accuracy: 0.1707
        Epoch 8/8
        24/24 [==============================] - 0s 5ms/step - loss: 1.7912 - accuracy: 0.1853
        Test loss: 1.7928466796875
        Test accuracy: 0.1666666716337204
    silent-dominoes-zeros:
      envs: [tf215]
      exits_zero: true
      swap: {'Dense(32, activation=''relu'')': 'Dense(32, activation=''relu'', kernel_initializer=''zeros'')'}
      cause: A relu layer initialised to zeros passes no gradient; use the default initializer.
      first: initiali[sz]
      at: [kernel_initializer='zeros']
      entry: weights-start-at-zero
      names_line: true
      output: |
        Epoch 1/8
        24/24 [==============================] - 1s 4ms/step - loss: 1.7929 - accuracy: 0.1653
        Epoch 2/8
        24/24 [==============================] - 0s 4ms/step - loss: 1.7923 - accuracy: 0.1853
        Epoch 3/8
        24/24 [==============================] - 0s 4ms/step - loss: 1.7917 - accuracy: 0.1853
        Epoch 4/8
        24/24 [==============================] - 0s 4ms/step - loss: 1.7906 - accuracy: 0.1853
        Epoch 5/8
        24/24 [==============================] - 0s 4ms/step - loss: 1.7916 - accuracy: 0.1853
        Epoch 6/8
        24/24 [==============================] - 0s 4ms/step - loss: 1.7917 - accuracy: 0.1853
        Epoch 7/8
        24/24 [==============================] - 0s 4ms/step - loss: 1.7917 - accuracy: 0.1707
        Epoch 8/8
        24/24 [==============================] - 0s 4ms/step - loss: 1.7912 - accuracy: 0.1853
        Test loss: 1.7928463220596313
        Test accuracy: 0.1666666716337204
