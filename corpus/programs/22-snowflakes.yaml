area: model
recipes:
- script: |
    import numpy as np
    from tensorflow.keras import Input, Sequential, utils
    from tensorflow.keras.layers import Conv2D, Dense, Flatten, MaxPooling2D
    from tensorflow.keras.optimizers import RMSprop
    from tensorflow.keras.preprocessing.image import ImageDataGenerator

    utils.set_random_seed(27)
    names = ["needle", "star", "plate"]


    def draw(kind):
        img = np.random.uniform(0, 90, (20, 20))
        r, c = np.random.randint(7, 13, 2)
        if kind == 2:
            img[r - 3:r + 3, c - 3:c + 3] = 230
        else:
            img[r - 5:r + 6, c] = 230
        if kind == 1:
            img[r, c - 5:c + 6] = 230
        return img


    kinds = np.random.randint(0, 3, 600)
    images = np.array([draw(k) for k in kinds]).reshape(-1, 20, 20, 1)
    onehot = utils.to_categorical(kinds, 3)

    train_datagen = ImageDataGenerator(rescale=1. / 255, horizontal_flip=True, vertical_flip=True)
    test_datagen = ImageDataGenerator(rescale=1. / 255)
    train_generator = train_datagen.flow(images[:480], onehot[:480], batch_size=24)
    test_generator = test_datagen.flow(images[480:], onehot[480:], batch_size=24, shuffle=False)

    classifier = Sequential()
    classifier.add(Input((20, 20, 1)))
    classifier.add(Conv2D(8, (3, 3), activation='relu'))
    classifier.add(MaxPooling2D((2, 2)))
    classifier.add(Conv2D(16, (3, 3), activation='relu'))
    classifier.add(MaxPooling2D((2, 2)))
    classifier.add(Flatten())
    classifier.add(Dense(3, activation='softmax'))
    classifier.compile(optimizer=RMSprop(learning_rate=0.003), loss='categorical_crossentropy', metrics=['accuracy'])
    classifier.fit(train_generator, epochs=6, validation_data=test_generator, verbose=2)

    Y_pred = classifier.predict(test_generator, verbose=0)
    y_pred = np.argmax(Y_pred, axis=1)
    y_true = kinds[480:]
    for number, name in enumerate(names):
        print(name, "recall: %.2f" % np.mean(y_pred[y_true == number] == number))
    print("overall: %.2f" % np.mean(y_pred == y_true))
  healthy:
    sound-snowflakes-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        Epoch 1/6
        I0000 00:00:1798711635.228741    8559 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 47ms/step - accuracy: 0.5104 - loss: 0.9781 - val_accuracy: 0.6667 - val_loss: 0.8052
        Epoch 2/6
        20/20 - 1s - 34ms/step - accuracy: 0.7979 - loss: 0.6762 - val_accuracy: 0.8750 - val_loss: 0.5114
        Epoch 3/6
        20/20 - 1s - 34ms/step - accuracy: 0.9062 - loss: 0.4588 - val_accuracy: 1.0000 - val_loss: 0.3016
        Epoch 4/6
        20/20 - 0s - 22ms/step - accuracy: 0.9771 - loss: 0.2778 - val_accuracy: 1.0000 - val_loss: 0.1752
        Epoch 5/6
        20/20 - 0s - 12ms/step - accuracy: 0.9979 - loss: 0.1666 - val_accuracy: 1.0000 - val_loss: 0.1105
        Epoch 6/6
        20/20 - 0s - 15ms/step - accuracy: 0.9937 - loss: 0.1145 - val_accuracy: 1.0000 - val_loss: 0.0542
        needle recall: 1.00
        star recall: 1.00
        plate recall: 1.00
        overall: 1.00
    sound-snowflakes-smoothed:
      envs: [tf222]
      swap: {'utils.to_categorical(kinds, 3)': 'utils.to_categorical(kinds, 3) * 0.85 + 0.05'}
      output: |
        === Source Location Trace: ===

        Epoch 1/6
        I0000 00:00:1798711645.475442    8748 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 48ms/step - accuracy: 0.5312 - loss: 1.0047 - val_accuracy: 0.6667 - val_loss: 0.8774
        Epoch 2/6
        20/20 - 0s - 13ms/step - accuracy: 0.8271 - loss: 0.7874 - val_accuracy: 0.9083 - val_loss: 0.6820
        Epoch 3/6
        20/20 - 0s - 15ms/step - accuracy: 0.9187 - loss: 0.6549 - val_accuracy: 1.0000 - val_loss: 0.5726
        Epoch 4/6
        20/20 - 0s - 16ms/step - accuracy: 0.9833 - loss: 0.5607 - val_accuracy: 1.0000 - val_loss: 0.5070
        Epoch 5/6
        20/20 - 0s - 14ms/step - accuracy: 0.9979 - loss: 0.5028 - val_accuracy: 1.0000 - val_loss: 0.4902
        Epoch 6/6
        20/20 - 0s - 14ms/step - accuracy: 0.9958 - loss: 0.4743 - val_accuracy: 1.0000 - val_loss: 0.4342
        needle recall: 1.00
        star recall: 1.00
        plate recall: 1.00
        overall: 1.00
    sound-snowflakes-onevsrest:
      envs: [tf222]
      swap: {activation='softmax': activation='sigmoid', '''categorical_crossentropy''': '''binary_crossentropy'''}
      output: |
        Epoch 1/6
        I0000 00:00:1798711654.823600    9019 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 41ms/step - accuracy: 0.4229 - loss: 0.6020 - val_accuracy: 0.5917 - val_loss: 0.5261
        Epoch 2/6
        20/20 - 0s - 12ms/step - accuracy: 0.7458 - loss: 0.4745 - val_accuracy: 0.7500 - val_loss: 0.3795
        Epoch 3/6
        20/20 - 0s - 19ms/step - accuracy: 0.8646 - loss: 0.3574 - val_accuracy: 0.9750 - val_loss: 0.2751
        Epoch 4/6
        20/20 - 0s - 14ms/step - accuracy: 0.9500 - loss: 0.2678 - val_accuracy: 0.9833 - val_loss: 0.2140
        Epoch 5/6
        20/20 - 0s - 13ms/step - accuracy: 0.9812 - loss: 0.2063 - val_accuracy: 1.0000 - val_loss: 0.1638
        Epoch 6/6
        20/20 - 0s - 14ms/step - accuracy: 0.9958 - loss: 0.1537 - val_accuracy: 1.0000 - val_loss: 0.1115
        needle recall: 1.00
        star recall: 1.00
        plate recall: 1.00
        overall: 1.00
    sound-snowflakes-short:
      envs: [tf222]
      swap: {epochs=6: epochs=2, verbose=2: verbose=1}
      output: |
        === Source Location Trace: ===

        Epoch 1/2
        I0000 00:00:1798711664.100881    9422 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 ━━━━━━━━━━━━━━━━━━━━ 1s 26ms/step - accuracy: 0.5104 - loss: 0.9781 - val_accuracy: 0.6667 - val_loss: 0.8052
        Epoch 2/2
        20/20 ━━━━━━━━━━━━━━━━━━━━ 1s 15ms/step - accuracy: 0.7979 - loss: 0.6762 - val_accuracy: 0.8750 - val_loss: 0.5114
        needle recall: 1.00
        star recall: 0.62
        plate recall: 1.00
        overall: 0.88
  mistakes:
    crash-snowflakes-fitgenerator:
      envs: [tf222]
      root: no attribute .fit_generator
      swap: {classifier.fit(: classifier.fit_generator(}
      cause: fit_generator is gone in Keras 3; use fit.
      first: \bfit\b
      at: [classifier.fit_generator(]
      entry: generator-methods-removed
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            classifier.fit_generator(train_generator, epochs=6, validation_data=test_generator, verbose=2)
            ^^^^^^^^^^^^^^^^^^^^^^^^
        AttributeError: 'Sequential' object has no attribute 'fit_generator'
    crash-snowflakes-channel:
      envs: [tf222]
      root: should have rank 4
      swap: {'.reshape(-1, 20, 20, 1)': ''}
      cause: The grey images have no channel axis; reshape them to (n, 20, 20, 1).
      first: channel|expand_dims|newaxis|20, ?20, ?1|\.\.\., ?None
      at: [images = np.array(, train_generator = train_datagen.flow(]
      entry: image-generator-needs-rank-4
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 29, in <module>
            train_generator = train_datagen.flow(images[:480], onehot[:480], batch_size=24)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/legacy/preprocessing/image.py", line 1102, in flow
            return NumpyArrayIterator(
                x,
            ...<12 lines>...
                dtype=self.dtype,
            )
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/legacy/preprocessing/image.py", line 616, in __init__
            raise ValueError(
            ...<3 lines>...
            )
        ValueError: Input data in `NumpyArrayIterator` should have rank 4. You passed an array with shape (480, 20, 20)
    crash-snowflakes-deep:
      envs: [tf222]
      root: would be (zero or )?negative|[Nn]egative dimension|non-positive
      swap: {classifier.add(Flatten()): 'classifier.add(Conv2D(32, (5, 5), activation=''relu''))

          classifier.add(Flatten())'}
      cause: The feature map is 3 by 3 when it meets a 5 by 5 kernel; pad, shrink the kernel or drop a layer.
      first: padding|(remove|drop|fewer).{0,40}(conv|pool|layer)|smaller kernel|kernel.{0,30}(small|size)|larger (input|image)
      at: ['Conv2D(32, (5, 5)', classifier.add(MaxPooling2D(]
      entry: feature-map-too-small
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            classifier.add(Conv2D(32, (5, 5), activation='relu'))
            ~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/sequential.py", line 122, in add
            self._maybe_rebuild()
            ~~~~~~~~~~~~~~~~~~~^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/sequential.py", line 151, in _maybe_rebuild
            self.build(input_shape)
            ~~~~~~~~~~^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 256, in build_wrapper
            original_build_method(*args, **kwargs)
            ~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/sequential.py", line 197, in build
            x = layer(x)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation_utils.py", line 224, in compute_conv_output_shape
            raise ValueError(
            ...<6 lines>...
            )
        ValueError: Computed output size would be zero or negative. Received `inputs shape=(None, 3, 3, 16)`, `kernel shape=(5, 5, 16, 32)`, `dilation_rate=[1 1]`, `strides=(1, 1)`, `padding=valid`.
    silent-snowflakes-shuffled:
      envs: [tf222]
      exits_zero: true
      swap: {', shuffle=False': ''}
      cause: The test generator shuffles, so predictions do not line up with y_true; set shuffle=False.
      first: shuffl|same order
      at: [test_generator = test_datagen.flow(, Y_pred = classifier.predict(]
      entry: predictions-in-shuffled-order
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/6
        I0000 00:00:1798711693.274706    9853 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 50ms/step - accuracy: 0.5104 - loss: 0.9781 - val_accuracy: 0.6667 - val_loss: 0.8052
        Epoch 2/6
        20/20 - 0s - 12ms/step - accuracy: 0.8146 - loss: 0.6866 - val_accuracy: 0.8417 - val_loss: 0.5168
        Epoch 3/6
        20/20 - 0s - 17ms/step - accuracy: 0.9000 - loss: 0.4529 - val_accuracy: 0.9833 - val_loss: 0.3119
        Epoch 4/6
        20/20 - 0s - 15ms/step - accuracy: 0.9646 - loss: 0.2868 - val_accuracy: 1.0000 - val_loss: 0.1890
        Epoch 5/6
        20/20 - 0s - 16ms/step - accuracy: 0.9875 - loss: 0.1655 - val_accuracy: 1.0000 - val_loss: 0.1008
        Epoch 6/6
        20/20 - 0s - 14ms/step - accuracy: 1.0000 - loss: 0.0981 - val_accuracy: 1.0000 - val_loss: 0.0541
        needle recall: 0.23
        star recall: 0.33
        plate recall: 0.35
        overall: 0.31
    silent-snowflakes-twice:
      envs: [tf222]
      exits_zero: true
      swap: {'.reshape(-1, 20, 20, 1)': '.reshape(-1, 20, 20, 1) / 255.0'}
      cause: The images are divided by 255 and then rescaled again by the generators; scale once.
      first: twice|double|once|rescale|255
      at: [images = np.array(, train_datagen = ImageDataGenerator(, test_datagen = ImageDataGenerator(]
      entry: inputs-scaled-twice
      names_line: true
      output: |
        Epoch 1/6
        I0000 00:00:1798711702.288809   10103 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 49ms/step - accuracy: 0.3271 - loss: 1.0997 - val_accuracy: 0.4083 - val_loss: 1.0967
        Epoch 2/6
        20/20 - 0s - 16ms/step - accuracy: 0.3271 - loss: 1.0992 - val_accuracy: 0.4083 - val_loss: 1.0972
        Epoch 3/6
        20/20 - 0s - 13ms/step - accuracy: 0.3042 - loss: 1.0991 - val_accuracy: 0.3333 - val_loss: 1.0972
        Epoch 4/6
        20/20 - 0s - 14ms/step - accuracy: 0.3104 - loss: 1.0991 - val_accuracy: 0.6083 - val_loss: 1.0970
        Epoch 5/6
        20/20 - 0s - 16ms/step - accuracy: 0.3396 - loss: 1.0989 - val_accuracy: 0.3333 - val_loss: 1.0972
        Epoch 6/6
        20/20 - 0s - 16ms/step - accuracy: 0.3521 - loss: 1.0989 - val_accuracy: 0.3333 - val_loss: 1.0970
        needle recall: 0.00
        star recall: 1.00
        plate recall: 0.00
        overall: 0.33
