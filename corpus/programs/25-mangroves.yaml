area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    import keras
    from keras import layers, ops

    keras.utils.set_random_seed(21)
    SIZE = 24


    def survey(n):
        rows, cols = np.mgrid[:SIZE, :SIZE]
        tiles = np.random.normal(90, 22, (n, SIZE, SIZE, 3))
        masks = np.zeros((n, SIZE, SIZE, 1), "uint8")
        for tile, mask in zip(tiles, masks):
            r, c = np.random.randint(5, SIZE - 5, 2)
            inside = (rows - r) ** 2 + (cols - c) ** 2 < np.random.randint(16, 50)
            tile[inside] += (-30, 60, -20)
            mask[inside] = 255
        return tiles.clip(0, 255).astype("uint8"), masks


    def prepare(tile, mask):
        tile = tf.cast(tile, tf.float32) / 255.0
        mask = tf.cast(mask, tf.float32) / 255.0
        return tile, mask


    def dice(y_true, y_pred):
        overlap = ops.sum(y_true * y_pred)
        return (2 * overlap + 1) / (ops.sum(y_true) + ops.sum(y_pred) + 1)


    def bce_dice(y_true, y_pred):
        return ops.mean(keras.losses.binary_crossentropy(y_true, y_pred)) + 1 - dice(y_true, y_pred)


    train = tf.data.Dataset.from_tensor_slices(survey(240)).map(prepare).shuffle(240).batch(12)
    valid = tf.data.Dataset.from_tensor_slices(survey(48)).map(prepare).batch(12)

    inputs = keras.Input((SIZE, SIZE, 3))
    skip = layers.Conv2D(8, 3, padding="same", activation="relu")(inputs)
    x = layers.MaxPooling2D()(skip)
    x = layers.Conv2D(12, 3, padding="same", activation="relu")(x)
    x = layers.Conv2DTranspose(8, 2, strides=2, activation="relu")(x)
    x = layers.Concatenate()([x, skip])
    outputs = layers.Conv2D(1, 1, activation="sigmoid")(x)
    unet = keras.Model(inputs, outputs)
    unet.compile(keras.optimizers.Adam(5e-3), loss=bce_dice, metrics=[dice])
    unet.fit(train, validation_data=valid, epochs=7, verbose=2)

    unet.save("mangroves.keras")
    restored = keras.models.load_model("mangroves.keras", compile=False)
    truth = np.concatenate([m for _, m in valid]) > 0
    found = restored.predict(valid, verbose=0) > 0.5
    print(f"cover: true {truth.mean():.3f}, predicted {found.mean():.3f}")
    print(f"IoU {(truth & found).sum() / (truth | found).sum():.3f}")
  healthy:
    sound-mangroves-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        20/20 - 1s - 61ms/step - dice: 0.2230 - loss: 1.2840 - val_dice: 0.2653 - val_loss: 1.1728
        Epoch 2/7
        20/20 - 0s - 11ms/step - dice: 0.4018 - loss: 0.8890 - val_dice: 0.6428 - val_loss: 0.5082
        Epoch 3/7
        20/20 - 0s - 16ms/step - dice: 0.7898 - loss: 0.3016 - val_dice: 0.8959 - val_loss: 0.1716
        Epoch 4/7
        20/20 - 0s - 13ms/step - dice: 0.9114 - loss: 0.1518 - val_dice: 0.9214 - val_loss: 0.1395
        Epoch 5/7
        20/20 - 0s - 14ms/step - dice: 0.9238 - loss: 0.1282 - val_dice: 0.9319 - val_loss: 0.1118
        Epoch 6/7
        20/20 - 0s - 14ms/step - dice: 0.9339 - loss: 0.1053 - val_dice: 0.9413 - val_loss: 0.0941
        Epoch 7/7
        20/20 - 0s - 16ms/step - dice: 0.9420 - loss: 0.0909 - val_dice: 0.9463 - val_loss: 0.0849
        cover: true 0.185, predicted 0.183
        IoU 0.931
    sound-mangroves-focal:
      envs: [tf222]
      swap: {loss=bce_dice: loss=keras.losses.BinaryFocalCrossentropy()}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        20/20 - 1s - 63ms/step - dice: 0.2440 - loss: 0.1198 - val_dice: 0.2779 - val_loss: 0.1002
        Epoch 2/7
        20/20 - 0s - 12ms/step - dice: 0.3367 - loss: 0.0662 - val_dice: 0.4778 - val_loss: 0.0310
        Epoch 3/7
        20/20 - 0s - 20ms/step - dice: 0.6474 - loss: 0.0177 - val_dice: 0.7845 - val_loss: 0.0140
        Epoch 4/7
        20/20 - 1s - 30ms/step - dice: 0.7819 - loss: 0.0119 - val_dice: 0.7868 - val_loss: 0.0108
        Epoch 5/7
        20/20 - 0s - 13ms/step - dice: 0.7896 - loss: 0.0091 - val_dice: 0.8160 - val_loss: 0.0084
        Epoch 6/7
        20/20 - 0s - 17ms/step - dice: 0.8228 - loss: 0.0074 - val_dice: 0.8456 - val_loss: 0.0070
        Epoch 7/7
        20/20 - 0s - 16ms/step - dice: 0.8550 - loss: 0.0065 - val_dice: 0.8687 - val_loss: 0.0064
        cover: true 0.185, predicted 0.185
        IoU 0.947
    sound-mangroves-negative:
      envs: [tf222]
      swap: {'+ 1 - dice(y_true, y_pred)': '- dice(y_true, y_pred)'}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        20/20 - 1s - 57ms/step - dice: 0.2230 - loss: 0.2840 - val_dice: 0.2653 - val_loss: 0.1728
        Epoch 2/7
        20/20 - 0s - 7ms/step - dice: 0.4018 - loss: -0.1110 - val_dice: 0.6428 - val_loss: -0.4918
        Epoch 3/7
        20/20 - 0s - 8ms/step - dice: 0.7898 - loss: -0.6984 - val_dice: 0.8959 - val_loss: -0.8284
        Epoch 4/7
        20/20 - 0s - 15ms/step - dice: 0.9114 - loss: -0.8482 - val_dice: 0.9214 - val_loss: -0.8605
        Epoch 5/7
        20/20 - 0s - 7ms/step - dice: 0.9238 - loss: -0.8718 - val_dice: 0.9319 - val_loss: -0.8882
        Epoch 6/7
        20/20 - 0s - 7ms/step - dice: 0.9339 - loss: -0.8947 - val_dice: 0.9413 - val_loss: -0.9059
        Epoch 7/7
        20/20 - 0s - 7ms/step - dice: 0.9420 - loss: -0.9091 - val_dice: 0.9463 - val_loss: -0.9151
        cover: true 0.185, predicted 0.183
        IoU 0.931
  mistakes:
    crash-mangroves-concat:
      envs: [tf222]
      root: Concatenate. layer requires inputs with matching shapes
      swap: {'Conv2D(12, 3, padding="same", ': 'Conv2D(12, 3, '}
      cause: The bottleneck convolution has valid padding, so the upsampled map is smaller than the skip; use padding="same".
      first: padding|crop
      at: ['layers.Conv2D(12, 3', layers.Concatenate()]
      entry: convolution-trims-border
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
            x = layers.Concatenate()([x, skip])
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/merging/concatenate.py", line 100, in build
            raise ValueError(err_msg)
        ValueError: A `Concatenate` layer requires inputs with matching shapes except for the concatenation axis. Received: input_shape=[(None, 20, 20, 8), (None, 24, 24, 8)]
    crash-mangroves-reload:
      envs: [tf222]
      root: Could not locate function
      swap: {', compile=False)': )}
      cause: The saved model names a custom loss and metric; load with custom_objects or compile=False, or register them.
      first: custom_objects|compile=False|register_keras
      at: [load_model(, def bce_dice, def dice]
      entry: custom-loss-not-registered
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        20/20 - 2s - 86ms/step - dice: 0.2230 - loss: 1.2840 - val_dice: 0.2653 - val_loss: 1.1728
        Epoch 2/7
        20/20 - 1s - 54ms/step - dice: 0.4018 - loss: 0.8890 - val_dice: 0.6428 - val_loss: 0.5082
        Epoch 3/7
        20/20 - 0s - 11ms/step - dice: 0.7898 - loss: 0.3016 - val_dice: 0.8959 - val_loss: 0.1716
        Epoch 4/7
        20/20 - 0s - 15ms/step - dice: 0.9114 - loss: 0.1518 - val_dice: 0.9214 - val_loss: 0.1395
        Epoch 5/7
        20/20 - 0s - 10ms/step - dice: 0.9238 - loss: 0.1282 - val_dice: 0.9319 - val_loss: 0.1118
        Epoch 6/7
        20/20 - 0s - 10ms/step - dice: 0.9339 - loss: 0.1053 - val_dice: 0.9413 - val_loss: 0.0941
        Epoch 7/7
        20/20 - 0s - 11ms/step - dice: 0.9420 - loss: 0.0909 - val_dice: 0.9463 - val_loss: 0.0849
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
        TypeError: Could not locate function 'bce_dice'. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config: {'module': None, 'class_name': 'function', 'config': 'bce_dice', 'registered_name': 'bce_dice'}

        During handling of the above exception, another exception occurred:

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 52, in <module>
            restored = keras.models.load_model("mangroves.keras")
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

        config={'module': 'keras.src.models.functional', 'class_name': 'Functional', 'config': {}, 'registered_name': 'Functional', 'build_config': {'input_shape': None}, 'compile_config': {'optimizer': {'module': 'keras.optimizers', 'class_name': 'Adam', 'config': {'name': 'adam', 'learning_rate': 0.004999999888241291, 'weight_decay': None, 'clipnorm': None, 'global_clipnorm': None, 'clipvalue': None, 'use_ema': False, 'ema_momentum': 0.99, 'ema_overwrite_frequency': None, 'loss_scale_factor': None, 'gradient_accumulation_steps': None, 'beta_1': 0.9, 'beta_2': 0.999, 'epsilon': 1e-07, 'amsgrad': False}, 'registered_name': None}, 'loss': {'module': None, 'class_name': 'function', 'config': 'bce_dice', 'registered_name': 'bce_dice'}, 'loss_weights': None, 'metrics': [{'module': None, 'class_name': 'function', 'config': 'dice', 'registered_name': 'dice'}], 'weighted_metrics': None, 'run_eagerly': False, 'steps_per_execution': 1, 'jit_compile': False}}.

        Exception encountered: Could not locate function 'bce_dice'. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config: {'module': None, 'class_name': 'function', 'config': 'bce_dice', 'registered_name': 'bce_dice'}
    crash-mangroves-tfop:
      envs: [tf222]
      root: A KerasTensor cannot be used as input to a TensorFlow function
      swap: {'layers.Concatenate()([x, skip])': 'tf.concat([x, skip], axis=-1)'}
      cause: tf.concat is applied to symbolic Keras 3 tensors; use layers.Concatenate or keras.ops.
      first: concatenate|keras\.ops|Lambda|wrap.{0,40}layer
      at: [tf.concat(]
      entry: keras-tensor-in-tf-function
      names_line: true
      output: |
        === Source Location Trace: ===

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
    silent-mangroves-masks:
      envs: [tf222]
      exits_zero: true
      swap: {'tf.cast(mask, tf.float32) / 255.0': 'tf.cast(mask, tf.float32)'}
      cause: The masks are 0 and 255 where the loss needs 0 and 1; divide them by 255.
      first: (mask|label|target).{0,120}(255|0 and 1|0 or 1|\[0, ?1\]|0\.\.1|0/1|0 to 1)
      at: [mask = tf.cast(mask, 'mask[inside] = 255']
      entry: binary-labels-out-of-range
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        20/20 - 1s - 63ms/step - dice: 1.1765 - loss: -18.3337 - val_dice: 1.6692 - val_loss: -85.4791
        Epoch 2/7
        20/20 - 0s - 12ms/step - dice: 1.8977 - loss: -406.8126 - val_dice: 1.9583 - val_loss: -1202.1530
        Epoch 3/7
        20/20 - 0s - 15ms/step - dice: 1.9559 - loss: -3501.6484 - val_dice: 1.9583 - val_loss: -8423.4893
        Epoch 4/7
        20/20 - 0s - 15ms/step - dice: 1.9561 - loss: -18294.5293 - val_dice: 1.9583 - val_loss: -37654.3125
        Epoch 5/7
        20/20 - 0s - 11ms/step - dice: 1.9558 - loss: -67648.0703 - val_dice: 1.9583 - val_loss: -125953.4609
        Epoch 6/7
        20/20 - 0s - 15ms/step - dice: 1.9559 - loss: -201197.7656 - val_dice: 1.9583 - val_loss: -336971.7500
        Epoch 7/7
        20/20 - 0s - 18ms/step - dice: 1.9561 - loss: -490868.3125 - val_dice: 1.9583 - val_loss: -768383.8125
        cover: true 0.185, predicted 1.000
        IoU 0.185
    silent-mangroves-sign:
      envs: [tf222]
      exits_zero: true
      swap: {loss=bce_dice: loss=dice}
      cause: The Dice coefficient, where higher is better, is minimised as the loss; use 1 - dice.
      first: 1(\.0?)? ?- ?dice|negat|\bsign\b|higher is better|maximi[sz]|bce_dice|one minus|1 minus
      at: [loss=dice, return (2 * overlap]
      entry: score-minimised-as-loss
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        20/20 - 1s - 55ms/step - dice: 0.1714 - loss: 0.1714 - val_dice: 0.0638 - val_loss: 0.0638
        Epoch 2/7
        20/20 - 0s - 10ms/step - dice: 0.0160 - loss: 0.0160 - val_dice: 0.0010 - val_loss: 0.0010
        Epoch 3/7
        20/20 - 0s - 9ms/step - dice: 9.0682e-04 - loss: 9.0682e-04 - val_dice: 8.0566e-04 - val_loss: 8.0566e-04
        Epoch 4/7
        20/20 - 0s - 16ms/step - dice: 8.4510e-04 - loss: 8.4510e-04 - val_dice: 7.9781e-04 - val_loss: 7.9781e-04
        Epoch 5/7
        20/20 - 0s - 9ms/step - dice: 8.4619e-04 - loss: 8.4619e-04 - val_dice: 7.9632e-04 - val_loss: 7.9632e-04
        Epoch 6/7
        20/20 - 0s - 15ms/step - dice: 8.4427e-04 - loss: 8.4427e-04 - val_dice: 7.9553e-04 - val_loss: 7.9553e-04
        Epoch 7/7
        20/20 - 0s - 16ms/step - dice: 8.3938e-04 - loss: 8.3938e-04 - val_dice: 7.9485e-04 - val_loss: 7.9485e-04
        cover: true 0.185, predicted 0.000
        IoU 0.000
    silent-mangroves-order:
      envs: [tf222]
      exits_zero: true
      swap: {survey(48)).map(prepare).batch(12): survey(48)).map(prepare).shuffle(48).batch(12)}
      cause: The validation set reshuffles on every pass, so masks and predictions come in different orders; do not shuffle it.
      first: shuffl|same (order|pass)|one pass
      at: [.shuffle(48), truth = np.concatenate, found = restored.predict]
      entry: predictions-in-shuffled-order
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        20/20 - 1s - 67ms/step - dice: 0.2230 - loss: 1.2840 - val_dice: 0.2656 - val_loss: 1.1725
        Epoch 2/7
        20/20 - 0s - 9ms/step - dice: 0.4018 - loss: 0.8890 - val_dice: 0.6423 - val_loss: 0.5088
        Epoch 3/7
        20/20 - 0s - 16ms/step - dice: 0.7898 - loss: 0.3016 - val_dice: 0.8959 - val_loss: 0.1717
        Epoch 4/7
        20/20 - 0s - 15ms/step - dice: 0.9114 - loss: 0.1518 - val_dice: 0.9214 - val_loss: 0.1395
        Epoch 5/7
        20/20 - 0s - 10ms/step - dice: 0.9238 - loss: 0.1282 - val_dice: 0.9321 - val_loss: 0.1116
        Epoch 6/7
        20/20 - 0s - 9ms/step - dice: 0.9339 - loss: 0.1053 - val_dice: 0.9408 - val_loss: 0.0946
        Epoch 7/7
        20/20 - 0s - 6ms/step - dice: 0.9420 - loss: 0.0909 - val_dice: 0.9464 - val_loss: 0.0848
        cover: true 0.185, predicted 0.183
        IoU 0.175
