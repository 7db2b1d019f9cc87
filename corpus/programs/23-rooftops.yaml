area: model
recipes:
- script: |
    import keras
    import numpy as np
    import tensorflow as tf
    from keras import layers

    keras.utils.set_random_seed(19)
    SIZE = 24
    NUM_CLASSES = 3  # ground, roof, solar panel
    PALETTE = np.array([[70, 130, 60], [170, 80, 60], [30, 40, 130]])


    def aerial(count):
        masks = np.zeros((count, SIZE, SIZE), "int32")
        for mask in masks:
            top, left = np.random.randint(0, SIZE - 16, 2)
            mask[top:top + 16, left:left + 16] = 1
            mask[top + 3:top + 12, left + 3:left + 13] = 2
        tiles = PALETTE[masks] + np.random.normal(0, 25, masks.shape + (3,))
        return tiles.clip(0, 255).astype("uint8"), masks


    def prepare(tile, mask):
        tile = tf.cast(tile, tf.float32) / 255.0
        return tile, mask


    def build_unet():
        inputs = keras.Input((SIZE, SIZE, 3))
        skip = layers.Conv2D(8, 3, padding="same", activation="relu")(inputs)
        x = layers.MaxPooling2D()(skip)
        x = layers.Conv2D(16, 3, padding="same", activation="relu")(x)
        x = layers.Conv2DTranspose(8, 2, strides=2, activation="relu")(x)
        x = layers.Concatenate()([x, skip])
        outputs = layers.Conv2D(NUM_CLASSES, 1, activation="softmax")(x)
        return keras.Model(inputs, outputs)


    train = tf.data.Dataset.from_tensor_slices(aerial(240)).map(prepare).shuffle(240).batch(12)
    test_tiles, test_masks = aerial(48)
    test = tf.data.Dataset.from_tensor_slices((test_tiles, test_masks)).map(prepare).batch(12)

    model = build_unet()
    model.compile(optimizer=keras.optimizers.Adam(4e-3), loss="sparse_categorical_crossentropy", metrics=["accuracy"])
    model.fit(train, validation_data=test, epochs=7, verbose=2)

    predicted = model.predict(test, verbose=0).argmax(-1)
    for c in range(NUM_CLASSES):
        both = np.sum((predicted == c) & (test_masks == c))
        either = np.sum((predicted == c) | (test_masks == c))
        print(f"class {c}: IoU {both / either:.3f}")
  healthy:
    sound-rooftops-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        20/20 - 1s - 55ms/step - accuracy: 0.5786 - loss: 0.8385 - val_accuracy: 0.7138 - val_loss: 0.6349
        Epoch 2/7
        20/20 - 0s - 9ms/step - accuracy: 0.8553 - loss: 0.4271 - val_accuracy: 0.9401 - val_loss: 0.2468
        Epoch 3/7
        20/20 - 0s - 16ms/step - accuracy: 0.9576 - loss: 0.1685 - val_accuracy: 0.9800 - val_loss: 0.0930
        Epoch 4/7
        20/20 - 0s - 15ms/step - accuracy: 0.9842 - loss: 0.0642 - val_accuracy: 0.9893 - val_loss: 0.0432
        Epoch 5/7
        20/20 - 0s - 9ms/step - accuracy: 0.9900 - loss: 0.0362 - val_accuracy: 0.9910 - val_loss: 0.0304
        Epoch 6/7
        20/20 - 0s - 10ms/step - accuracy: 0.9921 - loss: 0.0270 - val_accuracy: 0.9923 - val_loss: 0.0252
        Epoch 7/7
        20/20 - 0s - 10ms/step - accuracy: 0.9932 - loss: 0.0220 - val_accuracy: 0.9938 - val_loss: 0.0199
        class 0: IoU 0.992
        class 1: IoU 0.979
        class 2: IoU 0.987
    sound-rooftops-onehot:
      envs: [tf222]
      swap: {? 'return tile, mask

          ' : 'return tile, tf.one_hot(mask, NUM_CLASSES)

          ', '"sparse_categorical_crossentropy"': '"categorical_focal_crossentropy"'}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        20/20 - 2s - 92ms/step - accuracy: 0.6544 - loss: 0.0757 - val_accuracy: 0.8575 - val_loss: 0.0450
        Epoch 2/7
        20/20 - 0s - 13ms/step - accuracy: 0.9201 - loss: 0.0268 - val_accuracy: 0.9607 - val_loss: 0.0138
        Epoch 3/7
        20/20 - 0s - 19ms/step - accuracy: 0.9675 - loss: 0.0092 - val_accuracy: 0.9810 - val_loss: 0.0056
        Epoch 4/7
        20/20 - 0s - 17ms/step - accuracy: 0.9862 - loss: 0.0041 - val_accuracy: 0.9890 - val_loss: 0.0030
        Epoch 5/7
        20/20 - 0s - 19ms/step - accuracy: 0.9906 - loss: 0.0025 - val_accuracy: 0.9918 - val_loss: 0.0021
        Epoch 6/7
        20/20 - 1s - 31ms/step - accuracy: 0.9921 - loss: 0.0019 - val_accuracy: 0.9930 - val_loss: 0.0017
        Epoch 7/7
        20/20 - 1s - 31ms/step - accuracy: 0.9934 - loss: 0.0015 - val_accuracy: 0.9938 - val_loss: 0.0014
        class 0: IoU 0.991
        class 1: IoU 0.979
        class 2: IoU 0.991
    sound-rooftops-upsample:
      envs: [tf222]
      swap: {'layers.Conv2DTranspose(8, 2, strides=2, activation="relu")': layers.UpSampling2D(), epochs=7: epochs=3}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/3
        20/20 - 1s - 66ms/step - accuracy: 0.6018 - loss: 0.8190 - val_accuracy: 0.8983 - val_loss: 0.5113
        Epoch 2/3
        20/20 - 0s - 16ms/step - accuracy: 0.9083 - loss: 0.2984 - val_accuracy: 0.9245 - val_loss: 0.1777
        Epoch 3/3
        20/20 - 0s - 14ms/step - accuracy: 0.9220 - loss: 0.1661 - val_accuracy: 0.9331 - val_loss: 0.1427
        class 0: IoU 0.927
        class 1: IoU 0.792
        class 2: IoU 0.852
    sound-rooftops-grainy:
      envs: [tf222]
      swap: {'normal(0, 25,': 'normal(0, 110,'}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        20/20 - 2s - 77ms/step - accuracy: 0.5630 - loss: 0.9094 - val_accuracy: 0.6222 - val_loss: 0.7899
        Epoch 2/7
        20/20 - 0s - 10ms/step - accuracy: 0.7136 - loss: 0.6379 - val_accuracy: 0.8282 - val_loss: 0.4623
        Epoch 3/7
        20/20 - 0s - 10ms/step - accuracy: 0.8594 - loss: 0.3906 - val_accuracy: 0.8811 - val_loss: 0.3229
        Epoch 4/7
        20/20 - 0s - 9ms/step - accuracy: 0.8839 - loss: 0.3038 - val_accuracy: 0.8939 - val_loss: 0.2716
        Epoch 5/7
        20/20 - 0s - 9ms/step - accuracy: 0.8927 - loss: 0.2691 - val_accuracy: 0.8977 - val_loss: 0.2571
        Epoch 6/7
        20/20 - 0s - 10ms/step - accuracy: 0.8972 - loss: 0.2574 - val_accuracy: 0.9026 - val_loss: 0.2444
        Epoch 7/7
        20/20 - 0s - 10ms/step - accuracy: 0.9028 - loss: 0.2439 - val_accuracy: 0.9068 - val_loss: 0.2371
        class 0: IoU 0.882
        class 1: IoU 0.733
        class 2: IoU 0.834
  mistakes:
    crash-rooftops-padding:
      envs: [tf222]
      root: Concatenate. layer requires inputs with matching shapes
      swap: {'Conv2D(16, 3, padding="same", ': 'Conv2D(16, 3, '}
      cause: The bottleneck convolution has valid padding, so the upsampled map is smaller than the skip; use padding="same".
      first: padding|crop
      at: ['layers.Conv2D(16, 3']
      entry: convolution-trims-border
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 42, in <module>
            model = build_unet()
          File "/home/user/project/train.py", line 33, in build_unet
            x = layers.Concatenate()([x, skip])
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/merging/concatenate.py", line 100, in build
            raise ValueError(err_msg)
        ValueError: A `Concatenate` layer requires inputs with matching shapes except for the concatenation axis. Received: input_shape=[(None, 20, 20, 8), (None, 24, 24, 8)]
    crash-rooftops-kerastensor:
      envs: [tf222]
      root: KerasTensor cannot be used as input to a TensorFlow function
      swap: {'layers.Concatenate()([x, skip])': 'tf.concat([x, skip], axis=-1)'}
      cause: tf.concat is called on symbolic Keras tensors; use layers.Concatenate or keras.ops.concatenate.
      first: concatenate|keras\.ops|wrap.{0,40}layer|lambda
      at: [tf.concat(]
      entry: keras-tensor-in-tf-function
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 42, in <module>
            model = build_unet()
          File "/home/user/project/train.py", line 33, in build_unet
            x = tf.concat([x, skip], axis=-1)
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/util/traceback_utils.py", line 167, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/common/keras_tensor.py", line 195, in __tf_tensor__
            raise ValueError(
            ...<19 lines>...
            )
        ValueError: A KerasTensor cannot be used as input to a TensorFlow function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operation (from the namespaces `keras.layers` and `keras.ops`). You are likely doing something like:

        ```
        x = Input(...)
        ...
        tf_fn(x)  # Invalid.
        ```

        What you should do instead is wrap `tf_fn` in a layer:

        ```
        class MyLayer(Layer):
            def call(self, x):
                return tf_fn(x)

        x = MyLayer()(x)
        ```
    crash-rooftops-unbatched:
      envs: [tf222]
      root: Invalid input shape|incompatible with the layer
      swap: {.shuffle(240).batch(12): .shuffle(240)}
      cause: The training dataset is never batched; add .batch().
      first: \.batch\b|batch the|(not|never|un).?batched
      at: [train = tf.data, model.fit(train]
      entry: dataset-not-batched
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            model.fit(train, validation_data=test, epochs=7, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/input_spec.py", line 287, in _check_input_spec
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: Input 0 with name 'input_layer' of layer 'functional' is incompatible with the layer: expected shape=(None, 24, 24, 3), found shape=(24, 24, 3)
    silent-rooftops-maskscale:
      envs: [tf222]
      exits_zero: true
      swap:
        ? '    return tile, mask

          '
        : |2
              mask = tf.cast(mask, tf.float32) / 255.0
              return tile, mask
      cause: The class-index mask is divided by 255, so every pixel becomes class 0; leave the mask as integers.
      first: (mask|label|target).{0,70}(255|divid|scal|normali|integer)|(divid|scal|normali).{0,50}(mask|label|target)
      at: [mask = tf.cast(mask]
      entry: labels-scaled-like-pixels
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        20/20 - 1s - 64ms/step - accuracy: 0.5555 - loss: 0.3389 - val_accuracy: 0.5556 - val_loss: 0.0186
        Epoch 2/7
        20/20 - 0s - 17ms/step - accuracy: 0.5556 - loss: 0.0034 - val_accuracy: 0.5556 - val_loss: 1.0164e-04
        Epoch 3/7
        20/20 - 1s - 26ms/step - accuracy: 0.5556 - loss: 4.6921e-05 - val_accuracy: 0.5556 - val_loss: 2.4807e-05
        Epoch 4/7
        20/20 - 0s - 20ms/step - accuracy: 0.5556 - loss: 2.1115e-05 - val_accuracy: 0.5556 - val_loss: 1.8896e-05
        Epoch 5/7
        20/20 - 0s - 13ms/step - accuracy: 0.5556 - loss: 1.8002e-05 - val_accuracy: 0.5556 - val_loss: 1.7297e-05
        Epoch 6/7
        20/20 - 0s - 15ms/step - accuracy: 0.5556 - loss: 1.6746e-05 - val_accuracy: 0.5556 - val_loss: 1.6235e-05
        Epoch 7/7
        20/20 - 0s - 16ms/step - accuracy: 0.5556 - loss: 1.5742e-05 - val_accuracy: 0.5556 - val_loss: 1.5272e-05
        class 0: IoU 0.556
        class 1: IoU 0.000
        class 2: IoU 0.000
    silent-rooftops-shuffled:
      envs: [tf222]
      exits_zero: true
      swap: {.map(prepare).batch(12): .map(prepare).shuffle(48).batch(12)}
      cause: The test dataset is shuffled, so its predictions are not in the order of test_masks; do not shuffle it.
      first: shuffl|same order
      at: [test = tf.data, model.predict(test]
      entry: predictions-in-shuffled-order
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        20/20 - 1s - 59ms/step - accuracy: 0.5786 - loss: 0.8385 - val_accuracy: 0.7138 - val_loss: 0.6349
        Epoch 2/7
        20/20 - 0s - 10ms/step - accuracy: 0.8553 - loss: 0.4271 - val_accuracy: 0.9401 - val_loss: 0.2468
        Epoch 3/7
        20/20 - 0s - 10ms/step - accuracy: 0.9576 - loss: 0.1685 - val_accuracy: 0.9800 - val_loss: 0.0930
        Epoch 4/7
        20/20 - 0s - 16ms/step - accuracy: 0.9842 - loss: 0.0642 - val_accuracy: 0.9893 - val_loss: 0.0432
        Epoch 5/7
        20/20 - 0s - 11ms/step - accuracy: 0.9900 - loss: 0.0362 - val_accuracy: 0.9910 - val_loss: 0.0304
        Epoch 6/7
        20/20 - 0s - 12ms/step - accuracy: 0.9921 - loss: 0.0270 - val_accuracy: 0.9923 - val_loss: 0.0252
        Epoch 7/7
        20/20 - 0s - 15ms/step - accuracy: 0.9932 - loss: 0.0220 - val_accuracy: 0.9938 - val_loss: 0.0199
        class 0: IoU 0.609
        class 1: IoU 0.241
        class 2: IoU 0.345
