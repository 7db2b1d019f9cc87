area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from sklearn.metrics import confusion_matrix
    from tensorflow.keras import layers, models
    from tensorflow.keras.preprocessing.image import ImageDataGenerator
    from tensorflow.keras.utils import to_categorical

    tf.keras.utils.set_random_seed(19)


    def swatches(n):
        kinds = np.random.randint(0, 3, n)
        r, c = np.mgrid[:20, :20]
        weaves = [r, c, r + c]
        images = np.stack([np.sin(1.3 * weaves[k] + np.random.uniform(0, 6)) for k in kinds])
        images = 128 + 50 * images + np.random.normal(0, 30, images.shape)
        return images.clip(0, 255).astype("uint8"), kinds


    x_train, y_train = swatches(480)
    x_test, y_test = swatches(150)
    x_train = x_train.reshape(-1, 20, 20, 1)
    x_test = x_test.reshape(-1, 20, 20, 1)

    train_gen = ImageDataGenerator(rescale=1. / 255, width_shift_range=2, height_shift_range=2)
    test_gen = ImageDataGenerator(rescale=1. / 255)
    train_flow = train_gen.flow(x_train, to_categorical(y_train), batch_size=24)
    test_flow = test_gen.flow(x_test, to_categorical(y_test), batch_size=24, shuffle=False)

    model = models.Sequential()
    model.add(layers.Conv2D(8, (3, 3), activation='relu', input_shape=(20, 20, 1)))
    model.add(layers.MaxPooling2D((2, 2)))
    model.add(layers.Conv2D(12, (3, 3), activation='relu'))
    model.add(layers.MaxPooling2D((2, 2)))
    model.add(layers.Flatten())
    model.add(layers.Dense(24, activation='relu'))
    model.add(layers.Dense(3, activation='softmax'))
    model.compile(optimizer='adam', loss='categorical_crossentropy', metrics=['acc'])
    model.fit(train_flow, steps_per_epoch=len(train_flow), epochs=6, validation_data=test_flow)

    predicted = np.argmax(model.predict(test_flow, verbose=0), axis=1)
    print(confusion_matrix(y_test, predicted))
    print('Accuracy on the test swatches:', np.mean(predicted == y_test))
  healthy:
    sound-tapestries-plain:
      envs: [tf215]
      output: |
        Epoch 1/6
        20/20 [==============================] - 2s 25ms/step - loss: 1.0936 - acc: 0.4313 - val_loss: 1.0880 - val_acc: 0.5533
        Epoch 2/6
        20/20 [==============================] - 0s 19ms/step - loss: 1.0608 - acc: 0.6292 - val_loss: 1.0555 - val_acc: 0.4933
        Epoch 3/6
        20/20 [==============================] - 0s 15ms/step - loss: 0.9959 - acc: 0.6604 - val_loss: 0.9563 - val_acc: 0.8800
        Epoch 4/6
        20/20 [==============================] - 0s 15ms/step - loss: 0.8598 - acc: 0.8646 - val_loss: 0.7735 - val_acc: 1.0000
        Epoch 5/6
        20/20 [==============================] - 0s 16ms/step - loss: 0.6393 - acc: 0.9958 - val_loss: 0.5057 - val_acc: 1.0000
        Epoch 6/6
        20/20 [==============================] - 0s 15ms/step - loss: 0.3776 - acc: 1.0000 - val_loss: 0.2587 - val_acc: 1.0000
        [[54  0  0]
         [ 0 39  0]
         [ 0  0 57]]
        Accuracy on the test swatches: 1.0
    sound-tapestries-smooth:
      envs: [tf215]
      swap: {loss='categorical_crossentropy': loss=tf.keras.losses.CategoricalCrossentropy(label_smoothing=0.15)}
      output: |
        Epoch 1/6
        20/20 [==============================] - 1s 21ms/step - loss: 1.0949 - acc: 0.4396 - val_loss: 1.0890 - val_acc: 0.5400
        Epoch 2/6
        20/20 [==============================] - 0s 12ms/step - loss: 1.0679 - acc: 0.6313 - val_loss: 1.0615 - val_acc: 0.5667
        Epoch 3/6
        20/20 [==============================] - 0s 10ms/step - loss: 1.0152 - acc: 0.6938 - val_loss: 0.9817 - val_acc: 0.9067
        Epoch 4/6
        20/20 [==============================] - 0s 14ms/step - loss: 0.9036 - acc: 0.8854 - val_loss: 0.8305 - val_acc: 1.0000
        Epoch 5/6
        20/20 [==============================] - 0s 15ms/step - loss: 0.7353 - acc: 0.9958 - val_loss: 0.6427 - val_acc: 1.0000
        Epoch 6/6
        20/20 [==============================] - 0s 13ms/step - loss: 0.5536 - acc: 1.0000 - val_loss: 0.4757 - val_acc: 1.0000
        [[54  0  0]
         [ 0 39  0]
         [ 0  0 57]]
        Accuracy on the test swatches: 1.0
    sound-tapestries-short:
      envs: [tf215]
      swap: {epochs=6: 'epochs=4, verbose=2'}
      output: |
        Epoch 1/4
        20/20 - 2s - loss: 1.0936 - acc: 0.4313 - val_loss: 1.0880 - val_acc: 0.5533 - 2s/epoch - 107ms/step
        Epoch 2/4
        20/20 - 0s - loss: 1.0608 - acc: 0.6292 - val_loss: 1.0555 - val_acc: 0.4933 - 338ms/epoch - 17ms/step
        Epoch 3/4
        20/20 - 0s - loss: 0.9959 - acc: 0.6604 - val_loss: 0.9563 - val_acc: 0.8800 - 329ms/epoch - 16ms/step
        Epoch 4/4
        20/20 - 0s - loss: 0.8598 - acc: 0.8646 - val_loss: 0.7735 - val_acc: 1.0000 - 294ms/epoch - 15ms/step
        [[54  0  0]
         [ 0 39  0]
         [ 0  0 57]]
        Accuracy on the test swatches: 1.0
    sound-tapestries-partial:
      envs: [tf215]
      swap: {'steps_per_epoch=len(train_flow), epochs=6': 'steps_per_epoch=8, epochs=14, verbose=2'}
      output: |
        Epoch 1/14
        8/8 - 1s - loss: 1.1006 - acc: 0.3594 - val_loss: 1.1110 - val_acc: 0.2600 - 1s/epoch - 171ms/step
        Epoch 2/14
        8/8 - 0s - loss: 1.0944 - acc: 0.4479 - val_loss: 1.0906 - val_acc: 0.5200 - 268ms/epoch - 33ms/step
        Epoch 3/14
        8/8 - 0s - loss: 1.0855 - acc: 0.4844 - val_loss: 1.0793 - val_acc: 0.5467 - 261ms/epoch - 33ms/step
        Epoch 4/14
        8/8 - 0s - loss: 1.0743 - acc: 0.5521 - val_loss: 1.0713 - val_acc: 0.5067 - 267ms/epoch - 33ms/step
        Epoch 5/14
        8/8 - 0s - loss: 1.0502 - acc: 0.6302 - val_loss: 1.0554 - val_acc: 0.6067 - 255ms/epoch - 32ms/step
        Epoch 6/14
        8/8 - 0s - loss: 1.0269 - acc: 0.6979 - val_loss: 1.0263 - val_acc: 0.6667 - 254ms/epoch - 32ms/step
        Epoch 7/14
        8/8 - 0s - loss: 0.9906 - acc: 0.8229 - val_loss: 0.9931 - val_acc: 0.6200 - 246ms/epoch - 31ms/step
        Epoch 8/14
        8/8 - 0s - loss: 0.9678 - acc: 0.6823 - val_loss: 0.9490 - val_acc: 0.7000 - 176ms/epoch - 22ms/step
        Epoch 9/14
        8/8 - 0s - loss: 0.9141 - acc: 0.9479 - val_loss: 0.8850 - val_acc: 0.9600 - 222ms/epoch - 28ms/step
        Epoch 10/14
        8/8 - 0s - loss: 0.8492 - acc: 0.8177 - val_loss: 0.7981 - val_acc: 1.0000 - 243ms/epoch - 30ms/step
        Epoch 11/14
        8/8 - 0s - loss: 0.7405 - acc: 1.0000 - val_loss: 0.7190 - val_acc: 0.9800 - 192ms/epoch - 24ms/step
        Epoch 12/14
        8/8 - 0s - loss: 0.6140 - acc: 0.9948 - val_loss: 0.6124 - val_acc: 0.9933 - 284ms/epoch - 36ms/step
        Epoch 13/14
        8/8 - 0s - loss: 0.5222 - acc: 1.0000 - val_loss: 0.4788 - val_acc: 1.0000 - 281ms/epoch - 35ms/step
        Epoch 14/14
        8/8 - 0s - loss: 0.4075 - acc: 1.0000 - val_loss: 0.3742 - val_acc: 1.0000 - 269ms/epoch - 34ms/step
        [[54  0  0]
         [ 0 39  0]
         [ 0  0 57]]
        Accuracy on the test swatches: 1.0
  mistakes:
    crash-tapestries-flatten:
      envs: [tf215]
      root: Shapes .* are incompatible
      swap: {? 'model.add(layers.Flatten())

          ' : ''}
      cause: Nothing flattens the feature maps before the Dense layers; add Flatten.
      first: flatten|global.{0,12}pool
      at: [layers.Dense(24, 'layers.Dense(3,']
      entry: output-keeps-extra-axes
      names_line: true
      output: |
        Epoch 1/6
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            model.fit(train_flow, steps_per_epoch=len(train_flow), epochs=6, validation_data=test_flow)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filepvkw5isz.py", line 15, in tf__train_function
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

            ValueError: Shapes (None, None) and (None, None, None, 3) are incompatible
    crash-tapestries-predictclasses:
      envs: [tf215]
      root: no attribute 'predict_classes'
      swap: {'np.argmax(model.predict(test_flow, verbose=0), axis=1)': model.predict_classes(test_flow)}
      cause: predict_classes was removed; use np.argmax(model.predict(...), axis=1).
      first: argmax
      at: [predict_classes]
      entry: predict-classes-removed
      names_line: true
      output: |
        Epoch 1/6
        20/20 [==============================] - 2s 35ms/step - loss: 1.0936 - acc: 0.4313 - val_loss: 1.0880 - val_acc: 0.5533
        Epoch 2/6
        20/20 [==============================] - 0s 15ms/step - loss: 1.0608 - acc: 0.6292 - val_loss: 1.0555 - val_acc: 0.4933
        Epoch 3/6
        20/20 [==============================] - 0s 16ms/step - loss: 0.9959 - acc: 0.6604 - val_loss: 0.9563 - val_acc: 0.8800
        Epoch 4/6
        20/20 [==============================] - 0s 14ms/step - loss: 0.8598 - acc: 0.8646 - val_loss: 0.7735 - val_acc: 1.0000
        Epoch 5/6
        20/20 [==============================] - 0s 15ms/step - loss: 0.6393 - acc: 0.9958 - val_loss: 0.5057 - val_acc: 1.0000
        Epoch 6/6
        20/20 [==============================] - 0s 15ms/step - loss: 0.3776 - acc: 1.0000 - val_loss: 0.2587 - val_acc: 1.0000
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            predicted = model.predict_classes(test_flow)
                        ^^^^^^^^^^^^^^^^^^^^^
        AttributeError: 'Sequential' object has no attribute 'predict_classes'. Did you mean: 'predict_step'?
    crash-tapestries-deep:
      envs: [tf215]
      root: Negative dimension|<= 0 due to downsampling
      swap: {model.add(layers.Flatten()): 'model.add(layers.Conv2D(16, (5, 5), activation=''relu''))

          model.add(layers.Flatten())'}
      cause: The 5x5 kernel is larger than the 3x3 map that is left; use padding="same", a smaller kernel or less pooling.
      first: padding|kernel|(fewer|less|remove|drop).{0,40}(pool|conv|layer)|larger (input|image)
      at: ['Conv2D(16, (5, 5)']
      entry: feature-map-too-small
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>
            model.add(layers.Conv2D(16, (5, 5), activation='relu'))
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/convolutional/base_conv.py", line 354, in compute_output_shape
            raise ValueError(
        ValueError: One of the dimensions in the output is <= 0 due to downsampling in conv2d_2. Consider increasing the input size. Received input shape [None, 3, 3, 12] which would produce output shape with a zero or negative value in a dimension.
    silent-tapestries-shuffled:
      envs: [tf215]
      exits_zero: true
      swap: {', shuffle=False': ''}
      cause: The test flow shuffles so predictions do not line up with y_test; pass shuffle=False.
      first: shuffl
      at: [test_flow = test_gen.flow]
      entry: predictions-in-shuffled-order
      names_line: true
      output: |
        Epoch 1/6
        20/20 [==============================] - 2s 25ms/step - loss: 1.0936 - acc: 0.4313 - val_loss: 1.0880 - val_acc: 0.5533
        Epoch 2/6
        20/20 [==============================] - 0s 15ms/step - loss: 1.0612 - acc: 0.5208 - val_loss: 1.0501 - val_acc: 0.6133
        Epoch 3/6
        20/20 [==============================] - 0s 14ms/step - loss: 0.9934 - acc: 0.7604 - val_loss: 0.9453 - val_acc: 0.6800
        Epoch 4/6
        20/20 [==============================] - 0s 10ms/step - loss: 0.8501 - acc: 0.8500 - val_loss: 0.7493 - val_acc: 1.0000
        Epoch 5/6
        20/20 [==============================] - 0s 11ms/step - loss: 0.5896 - acc: 0.9979 - val_loss: 0.4571 - val_acc: 1.0000
        Epoch 6/6
        20/20 [==============================] - 0s 12ms/step - loss: 0.3190 - acc: 1.0000 - val_loss: 0.2306 - val_acc: 1.0000
        [[19 13 22]
         [12  8 19]
         [23 18 16]]
        Accuracy on the test swatches: 0.2866666666666667
    silent-tapestries-twice:
      envs: [tf215]
      exits_zero: true
      swap: {'x_train = x_train.reshape(-1, 20, 20, 1)': 'x_train = x_train.reshape(-1, 20, 20, 1) / 255.0', 'x_test = x_test.reshape(-1, 20, 20, 1)': 'x_test = x_test.reshape(-1, 20, 20, 1) / 255.0'}
      cause: The images are divided by 255 twice, by hand and by rescale; keep only one.
      first: twice|double|only once|already.{0,30}(scal|divid)|(remove|drop|one).{0,40}(255|rescal)
      at: [x_train = x_train.reshape, x_test = x_test.reshape, train_gen = Image, test_gen = Image]
      entry: inputs-scaled-twice
      names_line: true
      output: |
        Epoch 1/6
        20/20 [==============================] - 2s 30ms/step - loss: 1.0978 - acc: 0.3646 - val_loss: 1.1037 - val_acc: 0.2600
        Epoch 2/6
        20/20 [==============================] - 0s 17ms/step - loss: 1.0965 - acc: 0.3646 - val_loss: 1.1077 - val_acc: 0.2600
        Epoch 3/6
        20/20 [==============================] - 0s 14ms/step - loss: 1.0962 - acc: 0.3646 - val_loss: 1.1132 - val_acc: 0.2600
        Epoch 4/6
        20/20 [==============================] - 0s 11ms/step - loss: 1.0962 - acc: 0.3646 - val_loss: 1.1137 - val_acc: 0.2600
        Epoch 5/6
        20/20 [==============================] - 0s 11ms/step - loss: 1.0966 - acc: 0.3646 - val_loss: 1.1120 - val_acc: 0.2600
        Epoch 6/6
        20/20 [==============================] - 0s 14ms/step - loss: 1.0964 - acc: 0.3646 - val_loss: 1.1094 - val_acc: 0.2600
        [[ 0 54  0]
         [ 0 39  0]
         [ 0 57  0]]
        Accuracy on the test swatches: 0.26
