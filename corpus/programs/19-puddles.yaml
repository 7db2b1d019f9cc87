area: model
recipes:
- script: |
    import keras
    import numpy as np
    import tensorflow as tf
    from keras import layers, ops

    keras.utils.set_random_seed(6)
    SIZE = 24


    def pavement(n):
        rows, cols = np.mgrid[:SIZE, :SIZE]
        masks = np.zeros((n, SIZE, SIZE, 1), "uint8")
        for mask in masks:
            r, c = np.random.randint(5, SIZE - 5, 2)
            mask[(rows - r) ** 2 + (cols - c) ** 2 < np.random.randint(12, 45)] = 255
        photos = np.random.normal(150, 25, (n, SIZE, SIZE, 1)) - 0.3 * masks
        return photos.clip(0, 255).astype("uint8"), masks


    def prepare(photo, mask):
        photo = tf.cast(photo, tf.float32) / 127.5 - 1
        mask = tf.cast(mask, tf.float32) / 255
        return photo, mask


    def dice(y_true, y_pred):
        overlap = ops.sum(y_true * y_pred)
        return (2 * overlap + 1) / (ops.sum(y_true) + ops.sum(y_pred) + 1)


    def dice_loss(y_true, y_pred):
        return 1 - dice(y_true, y_pred)


    train = tf.data.Dataset.from_tensor_slices(pavement(192)).map(prepare).shuffle(192).batch(16)
    valid = tf.data.Dataset.from_tensor_slices(pavement(48)).map(prepare).batch(16)

    inputs = keras.Input((SIZE, SIZE, 1))
    skip = layers.Conv2D(8, 3, padding="same", activation="relu")(inputs)
    x = layers.MaxPooling2D()(skip)
    x = layers.Conv2D(12, 3, padding="same", activation="relu")(x)
    x = layers.UpSampling2D()(x)
    x = layers.Concatenate()([x, skip])
    outputs = layers.Conv2D(1, 1, activation="sigmoid")(x)
    unet = keras.Model(inputs, outputs)
    unet.compile(optimizer=keras.optimizers.Adam(0.01), loss="binary_crossentropy", metrics=[dice])
    unet.fit(train, validation_data=valid, epochs=7, verbose=2)

    unet.save("puddles.keras")
    restored = keras.models.load_model("puddles.keras", compile=False)
    wet = restored.predict(valid, verbose=0) > 0.5
    truth = np.concatenate([m for _, m in valid]) > 0
    print(f"IoU {(wet & truth).sum() / (wet | truth).sum():.3f}, share of pixels marked wet {wet.mean():.3f}")
  healthy:
    sound-puddles-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        12/12 - 1s - 81ms/step - dice: 0.4477 - loss: 0.3868 - val_dice: 0.7399 - val_loss: 0.1193
        Epoch 2/7
        12/12 - 0s - 40ms/step - dice: 0.8366 - loss: 0.0775 - val_dice: 0.9018 - val_loss: 0.0635
        Epoch 3/7
        12/12 - 0s - 15ms/step - dice: 0.9005 - loss: 0.0613 - val_dice: 0.9127 - val_loss: 0.0570
        Epoch 4/7
        12/12 - 0s - 14ms/step - dice: 0.9069 - loss: 0.0516 - val_dice: 0.9143 - val_loss: 0.0464
        Epoch 5/7
        12/12 - 0s - 11ms/step - dice: 0.9085 - loss: 0.0434 - val_dice: 0.9149 - val_loss: 0.0409
        Epoch 6/7
        12/12 - 0s - 15ms/step - dice: 0.9126 - loss: 0.0381 - val_dice: 0.9230 - val_loss: 0.0361
        Epoch 7/7
        12/12 - 0s - 14ms/step - dice: 0.9235 - loss: 0.0335 - val_dice: 0.9343 - val_loss: 0.0314
        IoU 0.927, share of pixels marked wet 0.162
    sound-puddles-dice:
      envs: [tf222]
      swap: {loss="binary_crossentropy": loss=dice_loss}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        12/12 - 1s - 96ms/step - dice: 0.4463 - loss: 0.5537 - val_dice: 0.6946 - val_loss: 0.3054
        Epoch 2/7
        12/12 - 0s - 24ms/step - dice: 0.8201 - loss: 0.1799 - val_dice: 0.9063 - val_loss: 0.0937
        Epoch 3/7
        12/12 - 0s - 12ms/step - dice: 0.9071 - loss: 0.0929 - val_dice: 0.9163 - val_loss: 0.0837
        Epoch 4/7
        12/12 - 0s - 23ms/step - dice: 0.9142 - loss: 0.0858 - val_dice: 0.9202 - val_loss: 0.0798
        Epoch 5/7
        12/12 - 0s - 15ms/step - dice: 0.9184 - loss: 0.0816 - val_dice: 0.9240 - val_loss: 0.0760
        Epoch 6/7
        12/12 - 0s - 10ms/step - dice: 0.9221 - loss: 0.0779 - val_dice: 0.9284 - val_loss: 0.0716
        Epoch 7/7
        12/12 - 0s - 15ms/step - dice: 0.9270 - loss: 0.0730 - val_dice: 0.9335 - val_loss: 0.0665
        IoU 0.882, share of pixels marked wet 0.162
    sound-puddles-negative:
      envs: [tf222]
      swap: {loss="binary_crossentropy": loss=dice_loss, return 1 - dice(: return -dice(}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        12/12 - 1s - 109ms/step - dice: 0.4463 - loss: -0.4463 - val_dice: 0.6946 - val_loss: -0.6946
        Epoch 2/7
        12/12 - 0s - 15ms/step - dice: 0.8201 - loss: -0.8201 - val_dice: 0.9063 - val_loss: -0.9063
        Epoch 3/7
        12/12 - 0s - 11ms/step - dice: 0.9071 - loss: -0.9071 - val_dice: 0.9163 - val_loss: -0.9163
        Epoch 4/7
        12/12 - 0s - 12ms/step - dice: 0.9142 - loss: -0.9142 - val_dice: 0.9202 - val_loss: -0.9202
        Epoch 5/7
        12/12 - 0s - 12ms/step - dice: 0.9184 - loss: -0.9184 - val_dice: 0.9240 - val_loss: -0.9240
        Epoch 6/7
        12/12 - 0s - 16ms/step - dice: 0.9221 - loss: -0.9221 - val_dice: 0.9284 - val_loss: -0.9284
        Epoch 7/7
        12/12 - 0s - 10ms/step - dice: 0.9270 - loss: -0.9270 - val_dice: 0.9335 - val_loss: -0.9335
        IoU 0.882, share of pixels marked wet 0.162
  mistakes:
    crash-puddles-padding:
      envs: [tf222]
      root: Concatenate. layer requires inputs with matching shapes
      swap: {'Conv2D(12, 3, padding="same", ': 'Conv2D(12, 3, '}
      cause: The inner convolution has no padding, so the upsampled map is smaller than the skip; use padding="same".
      first: padding|crop
      at: ['Conv2D(12, 3', layers.Concatenate()]
      entry: convolution-trims-border
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 43, in <module>
            x = layers.Concatenate()([x, skip])
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/merging/concatenate.py", line 100, in build
            raise ValueError(err_msg)
        ValueError: A `Concatenate` layer requires inputs with matching shapes except for the concatenation axis. Received: input_shape=[(None, 20, 20, 12), (None, 24, 24, 8)]
    crash-puddles-custom:
      envs: [tf222]
      root: Could not locate function .dice
      swap: {', compile=False': ''}
      cause: The saved model names the custom metric dice; pass custom_objects, register it or load with compile=False.
      first: custom_objects|register_keras_serializable|compile=False
      at: [load_model(, def dice(]
      entry: custom-loss-not-registered
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        12/12 - 1s - 105ms/step - dice: 0.4477 - loss: 0.3868 - val_dice: 0.7399 - val_loss: 0.1193
        Epoch 2/7
        12/12 - 0s - 14ms/step - dice: 0.8366 - loss: 0.0775 - val_dice: 0.9018 - val_loss: 0.0635
        Epoch 3/7
        12/12 - 0s - 15ms/step - dice: 0.9005 - loss: 0.0613 - val_dice: 0.9127 - val_loss: 0.0570
        Epoch 4/7
        12/12 - 0s - 15ms/step - dice: 0.9069 - loss: 0.0516 - val_dice: 0.9143 - val_loss: 0.0464
        Epoch 5/7
        12/12 - 0s - 17ms/step - dice: 0.9085 - loss: 0.0434 - val_dice: 0.9149 - val_loss: 0.0409
        Epoch 6/7
        12/12 - 0s - 22ms/step - dice: 0.9126 - loss: 0.0381 - val_dice: 0.9230 - val_loss: 0.0361
        Epoch 7/7
        12/12 - 0s - 12ms/step - dice: 0.9235 - loss: 0.0335 - val_dice: 0.9343 - val_loss: 0.0314
        Traceback (most recent call last):
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 900, in deserialize_keras_object
            instance.compile_from_config(compile_config)
            ~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/trainer.py", line 1029, in compile_from_config
            config = serialization_lib.deserialize_keras_object(config)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 707, in deserialize_keras_object
            key: deserialize_keras_object(
                 ~~~~~~~~~~~~~~~~~~~~~~~~^
                value, custom_objects=custom_objects, safe_mode=safe_mode
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
            )
            ^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 620, in deserialize_keras_object
            deserialize_keras_object(
            ~~~~~~~~~~~~~~~~~~~~~~~~^
                x, custom_objects=custom_objects, safe_mode=safe_mode
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
            )
            ^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 802, in deserialize_keras_object
            fn = _retrieve_class_or_fn(
                fn_name,
            ...<4 lines>...
                custom_objects=custom_objects,
            )
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 1022, in _retrieve_class_or_fn
            raise TypeError(
            ...<5 lines>...
            )
        TypeError: Could not locate function 'dice'. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config: {'module': None, 'class_name': 'function', 'config': 'dice', 'registered_name': 'dice'}

        During handling of the above exception, another exception occurred:

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 50, in <module>
            restored = keras.models.load_model("puddles.keras")
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_api.py", line 199, in load_model
            return saving_lib.load_model(
                   ~~~~~~~~~~~~~~~~~~~~~^
                filepath,
                ^^^^^^^^^
            ...<2 lines>...
                safe_mode=safe_mode,
                ^^^^^^^^^^^^^^^^^^^^
            )
            ^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_lib.py", line 342, in load_model
            return _load_model_from_fileobj(
                f, custom_objects, compile, safe_mode
            )
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_lib.py", line 481, in _load_model_from_fileobj
            model = _model_from_config(
                config_json, custom_objects, compile, safe_mode
            )
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_lib.py", line 406, in _model_from_config
            model = deserialize_keras_object(
                config_dict, custom_objects, safe_mode=safe_mode
            )
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 902, in deserialize_keras_object
            raise TypeError(
            ...<6 lines>...
            )
        TypeError: <class 'keras.src.models.functional.Functional'> could not be deserialized properly. Please ensure that components that are Python object instances (layers, models, etc.) returned by `get_config()` are explicitly deserialized in the model's `from_config()` method.

        config={'module': 'keras.src.models.functional', 'class_name': 'Functional', 'config': {}, 'registered_name': 'Functional', 'build_config': {'input_shape': None}, 'compile_config': {'optimizer': {'module': 'keras.optimizers', 'class_name': 'Adam', 'config': {'name': 'adam', 'learning_rate': 0.009999999776482582, 'weight_decay': None, 'clipnorm': None, 'global_clipnorm': None, 'clipvalue': None, 'use_ema': False, 'ema_momentum': 0.99, 'ema_overwrite_frequency': None, 'loss_scale_factor': None, 'gradient_accumulation_steps': None, 'beta_1': 0.9, 'beta_2': 0.999, 'epsilon': 1e-07, 'amsgrad': False}, 'registered_name': None}, 'loss': 'binary_crossentropy', 'loss_weights': None, 'metrics': [{'module': None, 'class_name': 'function', 'config': 'dice', 'registered_name': 'dice'}], 'weighted_metrics': None, 'run_eagerly': False, 'steps_per_execution': 1, 'jit_compile': False}}.

        Exception encountered: Could not locate function 'dice'. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config: {'module': None, 'class_name': 'function', 'config': 'dice', 'registered_name': 'dice'}
    crash-puddles-tfop:
      envs: [tf222]
      root: KerasTensor cannot be used as input to a TensorFlow function
      swap: {'layers.Concatenate()([x, skip])': 'tf.concat([x, skip], axis=-1)'}
      cause: tf.concat cannot take Keras 3 symbolic tensors; use layers.Concatenate or keras.ops.
      first: concatenate|keras\.ops|Lambda|wrap.{0,40}layer
      at: [tf.concat(]
      entry: keras-tensor-in-tf-function
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 43, in <module>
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
    silent-puddles-mask:
      envs: [tf222]
      exits_zero: true
      swap: {'tf.cast(mask, tf.float32) / 255': 'tf.cast(mask, tf.float32)'}
      cause: The masks hold 0 and 255, outside the range of binary cross-entropy; divide them by 255.
      first: (mask|label|target).{0,80}(255|0 and 1|0 or 1|\[0, ?1\]|0\.\.1|0/1|0 to 1)|255.{0,50}(mask|label|target)
      at: [mask = tf.cast(, '] = 255', 'return photo, mask']
      entry: binary-labels-out-of-range
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        12/12 - 1s - 80ms/step - dice: 1.7503 - loss: -199.6881 - val_dice: 1.9539 - val_loss: -674.4786
        Epoch 2/7
        12/12 - 0s - 36ms/step - dice: 1.9492 - loss: -1607.2710 - val_dice: 1.9530 - val_loss: -3547.7444
        Epoch 3/7
        12/12 - 0s - 11ms/step - dice: 1.9489 - loss: -6153.7070 - val_dice: 1.9530 - val_loss: -11481.3721
        Epoch 4/7
        12/12 - 0s - 10ms/step - dice: 1.9490 - loss: -17283.8535 - val_dice: 1.9530 - val_loss: -28870.5684
        Epoch 5/7
        12/12 - 0s - 13ms/step - dice: 1.9492 - loss: -39312.3750 - val_dice: 1.9530 - val_loss: -61739.6758
        Epoch 6/7
        12/12 - 0s - 10ms/step - dice: 1.9488 - loss: -78862.8047 - val_dice: 1.9530 - val_loss: -116958.7812
        Epoch 7/7
        12/12 - 0s - 12ms/step - dice: 1.9492 - loss: -142608.5625 - val_dice: 1.9530 - val_loss: -202386.8750
        IoU 0.163, share of pixels marked wet 1.000
    silent-puddles-sign:
      envs: [tf222]
      exits_zero: true
      swap: {loss="binary_crossentropy": loss=dice}
      cause: The Dice score itself is minimised, which drives the overlap to zero; use dice_loss.
      first: dice_loss|1 ?- ?dice|negat|\bsign\b|minimi[sz].{0,60}(score|dice|overlap)|(score|dice).{0,60}minimi[sz]
      at: [loss=dice]
      entry: score-minimised-as-loss
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        12/12 - 1s - 75ms/step - dice: 0.1530 - loss: 0.1530 - val_dice: 0.0396 - val_loss: 0.0396
        Epoch 2/7
        12/12 - 0s - 10ms/step - dice: 0.0088 - loss: 0.0088 - val_dice: 4.0860e-04 - val_loss: 4.0860e-04
        Epoch 3/7
        12/12 - 0s - 11ms/step - dice: 2.2216e-04 - loss: 2.2216e-04 - val_dice: 1.5438e-04 - val_loss: 1.5438e-04
        Epoch 4/7
        12/12 - 0s - 13ms/step - dice: 1.4820e-04 - loss: 1.4820e-04 - val_dice: 1.4359e-04 - val_loss: 1.4359e-04
        Epoch 5/7
        12/12 - 0s - 10ms/step - dice: 1.4324e-04 - loss: 1.4324e-04 - val_dice: 1.4172e-04 - val_loss: 1.4172e-04
        Epoch 6/7
        12/12 - 0s - 12ms/step - dice: 1.4209e-04 - loss: 1.4209e-04 - val_dice: 1.4098e-04 - val_loss: 1.4098e-04
        Epoch 7/7
        12/12 - 0s - 12ms/step - dice: 1.4147e-04 - loss: 1.4147e-04 - val_dice: 1.4049e-04 - val_loss: 1.4049e-04
        IoU 0.000, share of pixels marked wet 0.669
