area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from tensorflow.keras import Model, layers

    tf.keras.utils.set_random_seed(5)
    SIZE = 24


    def radar_tiles(count):
        rows, cols = np.mgrid[:SIZE, :SIZE]
        masks = np.zeros((count, SIZE, SIZE, 1), "uint8")
        for mask in masks:
            r, c = np.random.randint(5, SIZE - 5, 2)
            mask[np.hypot(rows - r, cols - c) < np.random.uniform(3, 7)] = 255
        tiles = np.random.normal(70, 25, masks.shape) + 0.4 * masks
        return tiles.clip(0, 255).astype("uint8"), masks


    def prepare(tile, mask):
        tile = tf.cast(tile, tf.float32) / 255.0
        mask = tf.cast(mask, tf.float32) / 255.0
        return tile, mask


    def dice(y_true, y_pred):
        hard = tf.cast(y_pred > 0.5, tf.float32)
        return (2 * tf.reduce_sum(y_true * hard) + 1) / (tf.reduce_sum(y_true) + tf.reduce_sum(hard) + 1)


    train = tf.data.Dataset.from_tensor_slices(radar_tiles(240)).map(prepare).shuffle(240).batch(12)
    valid = tf.data.Dataset.from_tensor_slices(radar_tiles(48)).map(prepare).batch(12)

    inputs = layers.Input((SIZE, SIZE, 1))
    skip = layers.Conv2D(8, 3, padding="same", activation="relu")(inputs)
    down = layers.MaxPooling2D()(skip)
    down = layers.Conv2D(12, 3, padding="same", activation="relu")(down)
    up = layers.Conv2DTranspose(8, 2, strides=2, activation="relu")(down)
    merged = layers.Concatenate()([up, skip])
    merged = layers.Conv2D(8, 3, padding="same", activation="relu")(merged)
    outputs = layers.Conv2D(1, 1, activation="sigmoid")(merged)
    unet = Model(inputs, outputs)
    unet.compile(tf.keras.optimizers.Adam(3e-3), "binary_crossentropy", metrics=[dice])
    unet.fit(train, validation_data=valid, epochs=6, verbose=2)

    unet.save("icebergs.keras")
    restored = tf.keras.models.load_model("icebergs.keras", custom_objects={"dice": dice})
    tiles, truth = radar_tiles(30)
    probs = restored.predict(tiles / 255.0, verbose=0)
    found = probs[..., 0] > 0.5
    ice = truth[..., 0] > 0
    print(f"ice pixels found: {found.sum()}, true: {ice.sum()}, IoU: {(found & ice).sum() / (found | ice).sum():.3f}")
  healthy:
    sound-icebergs-plain:
      envs: [tf215]
      output: |
        Epoch 1/6
        20/20 - 1s - loss: 0.6138 - dice: 0.0543 - val_loss: 0.5466 - val_dice: 0.0011 - 1s/epoch - 73ms/step
        Epoch 2/6
        20/20 - 0s - loss: 0.4946 - dice: 0.0010 - val_loss: 0.4159 - val_dice: 0.0011 - 383ms/epoch - 19ms/step
        Epoch 3/6
        20/20 - 0s - loss: 0.3330 - dice: 0.0010 - val_loss: 0.2500 - val_dice: 0.0011 - 372ms/epoch - 19ms/step
        Epoch 4/6
        20/20 - 0s - loss: 0.1776 - dice: 0.2121 - val_loss: 0.1115 - val_dice: 0.8473 - 362ms/epoch - 18ms/step
        Epoch 5/6
        20/20 - 0s - loss: 0.0810 - dice: 0.9323 - val_loss: 0.0487 - val_dice: 0.9590 - 350ms/epoch - 18ms/step
        Epoch 6/6
        20/20 - 0s - loss: 0.0331 - dice: 0.9649 - val_loss: 0.0256 - val_dice: 0.9638 - 360ms/epoch - 18ms/step
        ice pixels found: 2422, true: 2412, IoU: 0.943
    sound-icebergs-focal:
      envs: [tf215]
      swap: {'"binary_crossentropy"': '"binary_focal_crossentropy"'}
      output: |
        Epoch 1/6
        20/20 - 2s - loss: 0.1501 - dice: 0.0543 - val_loss: 0.1269 - val_dice: 0.0011 - 2s/epoch - 84ms/step
        Epoch 2/6
        20/20 - 0s - loss: 0.1056 - dice: 0.0010 - val_loss: 0.0772 - val_dice: 0.0011 - 303ms/epoch - 15ms/step
        Epoch 3/6
        20/20 - 0s - loss: 0.0505 - dice: 0.0010 - val_loss: 0.0317 - val_dice: 0.0011 - 360ms/epoch - 18ms/step
        Epoch 4/6
        20/20 - 0s - loss: 0.0224 - dice: 0.8087 - val_loss: 0.0121 - val_dice: 0.9667 - 326ms/epoch - 16ms/step
        Epoch 5/6
        20/20 - 0s - loss: 0.0079 - dice: 0.9684 - val_loss: 0.0063 - val_dice: 0.9642 - 330ms/epoch - 17ms/step
        Epoch 6/6
        20/20 - 0s - loss: 0.0054 - dice: 0.9708 - val_loss: 0.0057 - val_dice: 0.9678 - 277ms/epoch - 14ms/step
        ice pixels found: 2354, true: 2412, IoU: 0.947
    sound-icebergs-short:
      envs: [tf215]
      swap: {epochs=6: epochs=3, .shuffle(240).batch(12): .shuffle(240).batch(4)}
      output: |
        Epoch 1/3
        60/60 - 2s - loss: 0.4969 - dice: 0.0218 - val_loss: 0.3026 - val_dice: 0.0011 - 2s/epoch - 31ms/step
        Epoch 2/3
        60/60 - 0s - loss: 0.1271 - dice: 0.5852 - val_loss: 0.0277 - val_dice: 0.9585 - 392ms/epoch - 7ms/step
        Epoch 3/3
        60/60 - 0s - loss: 0.0253 - dice: 0.9608 - val_loss: 0.0283 - val_dice: 0.9538 - 407ms/epoch - 7ms/step
        ice pixels found: 2614, true: 2412, IoU: 0.918
    sound-icebergs-speckled:
      envs: [tf215]
      swap: {'normal(70, 25,': 'normal(70, 70,', verbose=2: verbose=1}
      output: |
        Epoch 1/6
        20/20 [==============================] - 1s 18ms/step - loss: 0.5988 - dice: 0.0557 - val_loss: 0.5284 - val_dice: 0.0011
        Epoch 2/6
        20/20 [==============================] - 0s 9ms/step - loss: 0.4815 - dice: 0.0010 - val_loss: 0.4182 - val_dice: 0.0011
        Epoch 3/6
        20/20 [==============================] - 0s 9ms/step - loss: 0.3521 - dice: 0.0010 - val_loss: 0.2777 - val_dice: 0.0011
        Epoch 4/6
        20/20 [==============================] - 0s 10ms/step - loss: 0.2136 - dice: 0.0523 - val_loss: 0.1455 - val_dice: 0.7157
        Epoch 5/6
        20/20 [==============================] - 0s 11ms/step - loss: 0.1183 - dice: 0.8584 - val_loss: 0.0914 - val_dice: 0.8997
        Epoch 6/6
        20/20 [==============================] - 0s 14ms/step - loss: 0.0734 - dice: 0.9084 - val_loss: 0.0637 - val_dice: 0.9033
        ice pixels found: 2551, true: 2412, IoU: 0.837
  mistakes:
    crash-icebergs-concat:
      envs: [tf215]
      root: layer requires inputs with matching shapes
      swap: {'Conv2D(12, 3, padding="same", ': 'Conv2D(12, 3, '}
      cause: The bottom convolution shrinks the map so the skip no longer fits; give it padding="same".
      first: padding|crop
      at: ['Conv2D(12, 3', layers.Concatenate()]
      entry: convolution-trims-border
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            merged = layers.Concatenate()([up, skip])
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/merging/concatenate.py", line 131, in build
            raise ValueError(err_msg)
        ValueError: A `Concatenate` layer requires inputs with matching shapes except for the concatenation axis. Received: input_shape=[(None, 20, 20, 8), (None, 24, 24, 8)]
    crash-icebergs-custom:
      envs: [tf215]
      root: Unknown metric function|Could not locate function|'str' object is not callable
      swap: {', custom_objects={"dice": dice}': ''}
      cause: The model is loaded without its custom metric; pass custom_objects or compile=False.
      first: custom_objects|compile=False|register_keras
      at: [load_model(, def dice(]
      entry: custom-loss-not-registered
      names_line: true
      output: |
        Epoch 1/6
        20/20 - 2s - loss: 0.6138 - dice: 0.0543 - val_loss: 0.5466 - val_dice: 0.0011 - 2s/epoch - 77ms/step
        Epoch 2/6
        20/20 - 0s - loss: 0.4946 - dice: 0.0010 - val_loss: 0.4159 - val_dice: 0.0011 - 332ms/epoch - 17ms/step
        Epoch 3/6
        20/20 - 0s - loss: 0.3330 - dice: 0.0010 - val_loss: 0.2500 - val_dice: 0.0011 - 416ms/epoch - 21ms/step
        Epoch 4/6
        20/20 - 0s - loss: 0.1776 - dice: 0.2121 - val_loss: 0.1115 - val_dice: 0.8473 - 421ms/epoch - 21ms/step
        Epoch 5/6
        20/20 - 0s - loss: 0.0810 - dice: 0.9323 - val_loss: 0.0487 - val_dice: 0.9590 - 370ms/epoch - 18ms/step
        Epoch 6/6
        20/20 - 0s - loss: 0.0331 - dice: 0.9649 - val_loss: 0.0256 - val_dice: 0.9638 - 387ms/epoch - 19ms/step
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            restored = tf.keras.models.load_model("icebergs.keras")
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/saving_api.py", line 254, in load_model
            return saving_lib.load_model(
                   ^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/saving_lib.py", line 281, in load_model
            raise e
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/saving_lib.py", line 246, in load_model
            model = deserialize_keras_object(
                    ^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/serialization_lib.py", line 734, in deserialize_keras_object
            instance.compile_from_config(compile_config)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 3681, in compile_from_config
            config = saving_lib.deserialize_keras_object(config)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/serialization_lib.py", line 622, in deserialize_keras_object
            return {
                   ^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/serialization_lib.py", line 623, in <dictcomp>
            key: deserialize_keras_object(
                 ^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/serialization_lib.py", line 549, in deserialize_keras_object
            return [
                   ^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/serialization_lib.py", line 550, in <listcomp>
            deserialize_keras_object(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/serialization_lib.py", line 689, in deserialize_keras_object
            return _retrieve_class_or_fn(
                   ^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/serialization_lib.py", line 827, in _retrieve_class_or_fn
            raise TypeError(
        TypeError: Could not locate function 'dice'. Make sure custom classes are decorated with `@keras.saving.register_keras_serializable()`. Full object config: {'module': 'builtins', 'class_name': 'function', 'config': 'dice', 'registered_name': 'function'}
    crash-icebergs-unbatched:
      envs: [tf215]
      root: incompatible with the layer|Negative dimension
      swap: {.shuffle(240).batch(12): .shuffle(240)}
      cause: The training dataset is never batched; add .batch(12).
      first: \.batch|batch the|(not|never|un).?batched
      at: [train = tf.data, unet.fit(]
      entry: dataset-not-batched
      names_line: true
      output: |
        Epoch 1/6
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 43, in <module>
            unet.fit(train, validation_data=valid, epochs=6, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filecwqcv619.py", line 15, in tf__train_function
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

            ValueError: Exception encountered when calling layer 'max_pooling2d' (type MaxPooling2D).

            Negative dimension size caused by subtracting 2 from 1 for '{{node model/max_pooling2d/MaxPool}} = MaxPool[T=DT_FLOAT, data_format="NHWC", explicit_paddings=[], ksize=[1, 2, 2, 1], padding="VALID", strides=[1, 2, 2, 1]](model/conv2d/Relu)' with input shapes: [24,24,1,8].

            Call arguments received by layer 'max_pooling2d' (type MaxPooling2D):
              • inputs=tf.Tensor(shape=(24, 24, 1, 8), dtype=float32)
    silent-icebergs-masks:
      envs: [tf215]
      exits_zero: true
      swap: {'tf.cast(mask, tf.float32) / 255.0': 'tf.cast(mask, tf.float32)'}
      cause: The masks hold 0 and 255, so the cross-entropy goes negative; divide the masks by 255.
      first: (mask|label|target).{0,100}(255|0 (and|or|to) 1|\[0, ?1\]|0/1|0\.\.1|binari)
      at: [mask = tf.cast(mask, '] = 255']
      entry: binary-labels-out-of-range
      names_line: true
      output: |
        Epoch 1/6
        20/20 - 2s - loss: -1.7572e+02 - dice: 1.9448 - val_loss: -6.6601e+02 - val_dice: 1.9439 - 2s/epoch - 96ms/step
        Epoch 2/6
        20/20 - 0s - loss: -3.9720e+03 - dice: 1.9450 - val_loss: -1.2142e+04 - val_dice: 1.9439 - 384ms/epoch - 19ms/step
        Epoch 3/6
        20/20 - 0s - loss: -4.4198e+04 - dice: 1.9447 - val_loss: -1.0985e+05 - val_dice: 1.9439 - 410ms/epoch - 21ms/step
        Epoch 4/6
        20/20 - 0s - loss: -2.9382e+05 - dice: 1.9449 - val_loss: -6.0681e+05 - val_dice: 1.9439 - 328ms/epoch - 16ms/step
        Epoch 5/6
        20/20 - 0s - loss: -1.3092e+06 - dice: 1.9449 - val_loss: -2.4065e+06 - val_dice: 1.9439 - 320ms/epoch - 16ms/step
        Epoch 6/6
        20/20 - 0s - loss: -4.4946e+06 - dice: 1.9442 - val_loss: -7.5205e+06 - val_dice: 1.9439 - 330ms/epoch - 16ms/step
        ice pixels found: 17280, true: 2412, IoU: 0.140
    silent-icebergs-argmax:
      envs: [tf215]
      exits_zero: true
      swap: {'probs[..., 0] > 0.5': 'np.argmax(probs, axis=-1).astype(bool)'}
      cause: argmax over a single sigmoid channel is always 0; threshold at 0.5.
      first: threshold|0\.5|\bround
      at: [np.argmax(probs]
      output: |
        Epoch 1/6
        20/20 - 2s - loss: 0.6138 - dice: 0.0543 - val_loss: 0.5466 - val_dice: 0.0011 - 2s/epoch - 93ms/step
        Epoch 2/6
        20/20 - 0s - loss: 0.4946 - dice: 0.0010 - val_loss: 0.4159 - val_dice: 0.0011 - 348ms/epoch - 17ms/step
        Epoch 3/6
        20/20 - 0s - loss: 0.3330 - dice: 0.0010 - val_loss: 0.2500 - val_dice: 0.0011 - 359ms/epoch - 18ms/step
        Epoch 4/6
        20/20 - 0s - loss: 0.1776 - dice: 0.2121 - val_loss: 0.1115 - val_dice: 0.8473 - 368ms/epoch - 18ms/step
        Epoch 5/6
        20/20 - 0s - loss: 0.0810 - dice: 0.9323 - val_loss: 0.0487 - val_dice: 0.9590 - 397ms/epoch - 20ms/step
        Epoch 6/6
        20/20 - 0s - loss: 0.0331 - dice: 0.9649 - val_loss: 0.0256 - val_dice: 0.9638 - 427ms/epoch - 21ms/step
        ice pixels found: 0, true: 2412, IoU: 0.000
