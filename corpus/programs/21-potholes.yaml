area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    import keras
    from keras import layers, ops

    keras.utils.set_random_seed(5)
    SIZE = 24


    def survey(count):
        rows, cols = np.mgrid[:SIZE, :SIZE]
        photos = np.random.normal(150, 22, (count, SIZE, SIZE, 1))
        masks = np.zeros((count, SIZE, SIZE, 1), "uint8")
        for photo, mask in zip(photos, masks):
            r, c = np.random.randint(5, SIZE - 5, 2)
            hole = (rows - r) ** 2 + (cols - c) ** 2 < np.random.randint(12, 40)
            photo[hole] -= 85
            mask[hole] = 255
        return photos.clip(0, 255).astype("uint8"), masks


    def prepare(photo, mask):
        photo = tf.cast(photo, tf.float32) / 127.5 - 1
        mask = tf.cast(mask, tf.float32) / 255.0
        return photo, mask


    def dice(y_true, y_pred):
        overlap = ops.sum(y_true * y_pred)
        return (2 * overlap + 1) / (ops.sum(y_true) + ops.sum(y_pred) + 1)


    def dice_loss(y_true, y_pred):
        return 1 - dice(y_true, y_pred)


    train = tf.data.Dataset.from_tensor_slices(survey(240)).map(prepare).shuffle(240).batch(16)
    held_out = tf.data.Dataset.from_tensor_slices(survey(48)).map(prepare).batch(48)

    inputs = keras.Input((SIZE, SIZE, 1))
    skip = layers.Conv2D(8, 3, padding="same", activation="relu")(inputs)
    x = layers.MaxPooling2D()(skip)
    x = layers.Conv2D(12, 3, padding="same", activation="relu")(x)
    x = layers.Conv2DTranspose(8, 2, strides=2, activation="relu")(x)
    x = layers.Concatenate()([x, skip])
    outputs = layers.Conv2D(1, 1, activation="sigmoid")(x)
    model = keras.Model(inputs, outputs)
    model.compile(optimizer=keras.optimizers.Adam(5e-3), loss="binary_crossentropy", metrics=[dice])
    model.fit(train, validation_data=held_out, epochs=8, verbose=2)

    photos, masks = next(iter(held_out))
    found = model.predict(photos, verbose=0) > 0.5
    truth = masks.numpy() > 0
    print(f"IoU: {(found & truth).sum() / (found | truth).sum():.3f}")
    print(f"pixels marked: {found.mean():.1%}, really damaged: {truth.mean():.1%}")
  healthy:
    sound-potholes-plain:
      envs: [tf222]
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        15/15 - 1s - 85ms/step - dice: 0.2280 - loss: 0.5750 - val_dice: 0.2880 - val_loss: 0.3796
        Epoch 2/8
        15/15 - 0s - 17ms/step - dice: 0.4228 - loss: 0.2246 - val_dice: 0.5949 - val_loss: 0.1423
        Epoch 3/8
        15/15 - 0s - 20ms/step - dice: 0.6947 - loss: 0.0999 - val_dice: 0.7909 - val_loss: 0.0760
        Epoch 4/8
        15/15 - 0s - 15ms/step - dice: 0.8322 - loss: 0.0613 - val_dice: 0.8733 - val_loss: 0.0537
        Epoch 5/8
        15/15 - 0s - 16ms/step - dice: 0.8884 - loss: 0.0447 - val_dice: 0.9073 - val_loss: 0.0400
        Epoch 6/8
        15/15 - 0s - 22ms/step - dice: 0.9148 - loss: 0.0331 - val_dice: 0.9245 - val_loss: 0.0317
        Epoch 7/8
        15/15 - 0s - 11ms/step - dice: 0.9282 - loss: 0.0277 - val_dice: 0.9345 - val_loss: 0.0286
        Epoch 8/8
        15/15 - 0s - 13ms/step - dice: 0.9381 - loss: 0.0248 - val_dice: 0.9416 - val_loss: 0.0267
        IoU: 0.926
        pixels marked: 14.6%, really damaged: 14.2%
    sound-potholes-dice:
      envs: [tf222]
      swap: {loss="binary_crossentropy": loss=dice_loss}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        15/15 - 1s - 83ms/step - dice: 0.2357 - loss: 0.7643 - val_dice: 0.3067 - val_loss: 0.6933
        Epoch 2/8
        15/15 - 0s - 32ms/step - dice: 0.4841 - loss: 0.5159 - val_dice: 0.7886 - val_loss: 0.2114
        Epoch 3/8
        15/15 - 0s - 31ms/step - dice: 0.8742 - loss: 0.1258 - val_dice: 0.9132 - val_loss: 0.0868
        Epoch 4/8
        15/15 - 1s - 36ms/step - dice: 0.9197 - loss: 0.0803 - val_dice: 0.9317 - val_loss: 0.0683
        Epoch 5/8
        15/15 - 0s - 25ms/step - dice: 0.9405 - loss: 0.0595 - val_dice: 0.9483 - val_loss: 0.0517
        Epoch 6/8
        15/15 - 1s - 44ms/step - dice: 0.9526 - loss: 0.0474 - val_dice: 0.9538 - val_loss: 0.0462
        Epoch 7/8
        15/15 - 1s - 42ms/step - dice: 0.9570 - loss: 0.0430 - val_dice: 0.9564 - val_loss: 0.0436
        Epoch 8/8
        15/15 - 0s - 26ms/step - dice: 0.9615 - loss: 0.0385 - val_dice: 0.9599 - val_loss: 0.0401
        IoU: 0.930
        pixels marked: 14.5%, really damaged: 14.2%
    sound-potholes-negative:
      envs: [tf222]
      swap: {loss="binary_crossentropy": loss=dice_loss, return 1 - dice(: return -dice(}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        15/15 - 1s - 85ms/step - dice: 0.2357 - loss: -0.2357 - val_dice: 0.3067 - val_loss: -0.3067
        Epoch 2/8
        15/15 - 2s - 106ms/step - dice: 0.4841 - loss: -0.4841 - val_dice: 0.7886 - val_loss: -0.7886
        Epoch 3/8
        15/15 - 0s - 32ms/step - dice: 0.8742 - loss: -0.8742 - val_dice: 0.9132 - val_loss: -0.9132
        Epoch 4/8
        15/15 - 0s - 29ms/step - dice: 0.9197 - loss: -0.9197 - val_dice: 0.9317 - val_loss: -0.9317
        Epoch 5/8
        15/15 - 1s - 45ms/step - dice: 0.9405 - loss: -0.9405 - val_dice: 0.9483 - val_loss: -0.9483
        Epoch 6/8
        15/15 - 0s - 27ms/step - dice: 0.9526 - loss: -0.9526 - val_dice: 0.9538 - val_loss: -0.9538
        Epoch 7/8
        15/15 - 1s - 38ms/step - dice: 0.9570 - loss: -0.9570 - val_dice: 0.9564 - val_loss: -0.9564
        Epoch 8/8
        15/15 - 0s - 21ms/step - dice: 0.9615 - loss: -0.9615 - val_dice: 0.9599 - val_loss: -0.9599
        IoU: 0.930
        pixels marked: 14.5%, really damaged: 14.2%
    sound-potholes-focal:
      envs: [tf222]
      swap: {loss="binary_crossentropy": loss="binary_focal_crossentropy", epochs=8: epochs=5}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/5
        15/15 - 2s - 134ms/step - dice: 0.2288 - loss: 0.1198 - val_dice: 0.2898 - val_loss: 0.0587
        Epoch 2/5
        15/15 - 1s - 57ms/step - dice: 0.3819 - loss: 0.0377 - val_dice: 0.4880 - val_loss: 0.0226
        Epoch 3/5
        15/15 - 0s - 21ms/step - dice: 0.5720 - loss: 0.0164 - val_dice: 0.6892 - val_loss: 0.0128
        Epoch 4/5
        15/15 - 0s - 22ms/step - dice: 0.7285 - loss: 0.0103 - val_dice: 0.7758 - val_loss: 0.0090
        Epoch 5/5
        15/15 - 0s - 15ms/step - dice: 0.7884 - loss: 0.0076 - val_dice: 0.8141 - val_loss: 0.0074
        IoU: 0.922
        pixels marked: 14.5%, really damaged: 14.2%
  mistakes:
    crash-potholes-valid:
      envs: [tf222]
      root: Concatenate. layer requires inputs with matching shapes
      swap: {'Conv2D(12, 3, padding="same",': 'Conv2D(12, 3,'}
      cause: The middle convolution has no padding, so the upsampled map is smaller than the skip; use padding="same".
      first: padding|ZeroPad
      at: ['layers.Conv2D(12, 3,']
      entry: convolution-trims-border
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
            x = layers.Concatenate()([x, skip])
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/merging/concatenate.py", line 100, in build
            raise ValueError(err_msg)
        ValueError: A `Concatenate` layer requires inputs with matching shapes except for the concatenation axis. Received: input_shape=[(None, 20, 20, 8), (None, 24, 24, 8)]
    crash-potholes-unbatched:
      envs: [tf222]
      root: Invalid input shape|incompatible with the layer|[Nn]egative dimension|must have the same
      swap: {.shuffle(240).batch(16): .shuffle(240)}
      cause: The training dataset is never batched; add .batch().
      first: \.batch|batch (the|your|it)|not batched|unbatched
      at: [train = tf.data, model.fit(]
      entry: dataset-not-batched
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 49, in <module>
            model.fit(train, validation_data=held_out, epochs=8, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/input_spec.py", line 287, in _check_input_spec
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: Input 0 with name 'input_layer' of layer 'functional' is incompatible with the layer: expected shape=(None, 24, 24, 1), found shape=(24, 24, 1)
    crash-potholes-rawop:
      envs: [tf222]
      root: KerasTensor cannot be used as input to a TensorFlow function
      swap: {'layers.Concatenate()([x, skip])': 'tf.concat([x, skip], axis=-1)'}
      cause: tf.concat is applied to symbolic Keras tensors; use layers.Concatenate or keras.ops.
      first: concatenate|keras\.ops|Lambda|(in|inside) a (custom )?layer
      at: [tf.concat(]
      entry: keras-tensor-in-tf-function
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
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
    silent-potholes-maskrange:
      envs: [tf222]
      exits_zero: true
      swap: {'tf.cast(mask, tf.float32) / 255.0': 'tf.cast(mask, tf.float32)'}
      cause: The masks hold 0 and 255, so binary cross-entropy goes negative; divide them by 255.
      first: (mask|label|target).{0,120}(255|0 (and|or|to) 1|\[0, ?1\]|0/1|0\.\.1)|(scale|normali[sz]e|binari[sz]e|divide).{0,30}(mask|label|target)
      at: [mask = tf.cast(mask, 'mask[hole] = 255']
      entry: binary-labels-out-of-range
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        15/15 - 1s - 90ms/step - dice: 1.1274 - loss: -9.2305 - val_dice: 1.4408 - val_loss: -35.8244
        Epoch 2/8
        15/15 - 0s - 15ms/step - dice: 1.7865 - loss: -121.8486 - val_dice: 1.9465 - val_loss: -316.4871
        Epoch 3/8
        15/15 - 0s - 30ms/step - dice: 1.9433 - loss: -777.5507 - val_dice: 1.9463 - val_loss: -1760.4318
        Epoch 4/8
        15/15 - 0s - 25ms/step - dice: 1.9431 - loss: -3487.7163 - val_dice: 1.9463 - val_loss: -7019.9263
        Epoch 5/8
        15/15 - 0s - 14ms/step - dice: 1.9429 - loss: -12216.4014 - val_dice: 1.9463 - val_loss: -22131.6621
        Epoch 6/8
        15/15 - 0s - 28ms/step - dice: 1.9432 - loss: -34886.4219 - val_dice: 1.9463 - val_loss: -58841.2695
        Epoch 7/8
        15/15 - 1s - 48ms/step - dice: 1.9430 - loss: -85825.8438 - val_dice: 1.9463 - val_loss: -135312.5625
        Epoch 8/8
        15/15 - 0s - 20ms/step - dice: 1.9432 - loss: -184351.8906 - val_dice: 1.9463 - val_loss: -278051.3438
        IoU: 0.142
        pixels marked: 100.0%, really damaged: 14.2%
    silent-potholes-backwards:
      envs: [tf222]
      exits_zero: true
      swap: {loss="binary_crossentropy": loss=dice}
      cause: The Dice score itself is minimised, which drives the overlap to zero; use dice_loss (1 - dice).
      first: dice_loss|1(\.0)? ?(-|minus) ?(the )?(dice|score)|negat(e|ive of)|maximi[sz]|higher is better
      at: [model.compile(]
      entry: score-minimised-as-loss
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        15/15 - 1s - 95ms/step - dice: 0.1796 - loss: 0.1796 - val_dice: 0.1341 - val_loss: 0.1341
        Epoch 2/8
        15/15 - 0s - 21ms/step - dice: 0.0582 - loss: 0.0582 - val_dice: 0.0085 - val_loss: 0.0085
        Epoch 3/8
        15/15 - 1s - 35ms/step - dice: 0.0026 - loss: 0.0026 - val_dice: 3.4241e-04 - val_loss: 3.4241e-04
        Epoch 4/8
        15/15 - 0s - 23ms/step - dice: 2.9019e-04 - loss: 2.9019e-04 - val_dice: 1.0406e-04 - val_loss: 1.0406e-04
        Epoch 5/8
        15/15 - 0s - 33ms/step - dice: 1.9364e-04 - loss: 1.9364e-04 - val_dice: 7.8827e-05 - val_loss: 7.8827e-05
        Epoch 6/8
        15/15 - 0s - 23ms/step - dice: 1.7686e-04 - loss: 1.7686e-04 - val_dice: 7.2639e-05 - val_loss: 7.2639e-05
        Epoch 7/8
        15/15 - 0s - 21ms/step - dice: 1.7043e-04 - loss: 1.7043e-04 - val_dice: 6.9881e-05 - val_loss: 6.9881e-05
        Epoch 8/8
        15/15 - 0s - 19ms/step - dice: 1.6667e-04 - loss: 1.6667e-04 - val_dice: 6.7706e-05 - val_loss: 6.7706e-05
        IoU: 0.000
        pixels marked: 64.9%, really damaged: 14.2%
