area: model
recipes:
- script: |
    import keras
    import numpy as np
    from keras import layers, ops

    keras.utils.set_random_seed(5)
    ALPHABET, LENGTH, WIDTH = 12, 8, 24

    # each position of the message is shifted by its own key
    plain = np.random.randint(0, ALPHABET, (1400, LENGTH))
    key = np.array([3, 7, 1, 10, 5, 0, 8, 2])
    secret = (plain + key) % ALPHABET


    @keras.saving.register_keras_serializable()
    class TokenAndPosition(layers.Layer):
        def __init__(self, vocab, length, width, **kwargs):
            super().__init__(**kwargs)
            self.vocab, self.length, self.width = vocab, length, width
            self.tokens = layers.Embedding(vocab, width)
            self.positions = layers.Embedding(length, width)

        def call(self, ids):
            return self.tokens(ids) + self.positions(ops.arange(self.length))

        def get_config(self):
            return {**super().get_config(), "vocab": self.vocab, "length": self.length, "width": self.width}


    ids = keras.Input((LENGTH,), dtype="int32")
    x = TokenAndPosition(ALPHABET, LENGTH, WIDTH)(ids)
    attended = layers.MultiHeadAttention(num_heads=2, key_dim=8)(x, x)
    x = layers.LayerNormalization()(x + attended)
    x = layers.Dense(96, activation="gelu")(x)
    logits = layers.Dense(ALPHABET)(x)
    model = keras.Model(ids, logits)

    model.compile(
        optimizer=keras.optimizers.AdamW(4e-3),
        loss=keras.losses.SparseCategoricalCrossentropy(from_logits=True),
        metrics=["sparse_categorical_accuracy"],
    )
    model.fit(secret[:1200], plain[:1200], validation_split=0.1, epochs=6, verbose=2)
    model.save("decoder.keras")

    decoder = keras.models.load_model("decoder.keras")
    decoded = decoder.predict(secret[1200:], verbose=0).argmax(axis=-1)
    print("sent   ", plain[1200])
    print("decoded", decoded[0])
    print(f"symbols right after reloading: {(decoded == plain[1200:]).mean():.1%}")
  healthy:
    sound-ciphers-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        Epoch 1/6
        34/34 - 3s - 92ms/step - loss: 1.9208 - sparse_categorical_accuracy: 0.4366 - val_loss: 1.1692 - val_sparse_categorical_accuracy: 0.8198
        Epoch 2/6
        34/34 - 0s - 5ms/step - loss: 0.4974 - sparse_categorical_accuracy: 0.9624 - val_loss: 0.0916 - val_sparse_categorical_accuracy: 1.0000
        Epoch 3/6
        34/34 - 0s - 5ms/step - loss: 0.0400 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0175 - val_sparse_categorical_accuracy: 1.0000
        Epoch 4/6
        34/34 - 0s - 5ms/step - loss: 0.0124 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0090 - val_sparse_categorical_accuracy: 1.0000
        Epoch 5/6
        34/34 - 0s - 9ms/step - loss: 0.0073 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0059 - val_sparse_categorical_accuracy: 1.0000
        Epoch 6/6
        34/34 - 0s - 9ms/step - loss: 0.0050 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0043 - val_sparse_categorical_accuracy: 1.0000
        /home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py:443: UserWarning: `build()` was called on layer 'token_and_position', however the layer does not have a `build()` method implemented and it looks like it has unbuilt state. This will cause the layer to be marked as built, despite not being actually built, which may cause failures down the line. Make sure to implement a proper `build()` method.
          warnings.warn(
        sent    [ 0  3  7 11  0  7  3  4]
        decoded [ 0  3  7 11  0  7  3  4]
        symbols right after reloading: 100.0%
    sound-ciphers-softmax:
      envs: [tf222]
      swap: {Dense(ALPHABET): 'Dense(ALPHABET, activation="softmax")', from_logits=True: ''}
      output: |
        Epoch 1/6
        34/34 - 3s - 90ms/step - loss: 1.9208 - sparse_categorical_accuracy: 0.4366 - val_loss: 1.1692 - val_sparse_categorical_accuracy: 0.8198
        Epoch 2/6
        34/34 - 0s - 6ms/step - loss: 0.4974 - sparse_categorical_accuracy: 0.9624 - val_loss: 0.0916 - val_sparse_categorical_accuracy: 1.0000
        Epoch 3/6
        34/34 - 0s - 6ms/step - loss: 0.0400 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0175 - val_sparse_categorical_accuracy: 1.0000
        Epoch 4/6
        34/34 - 0s - 5ms/step - loss: 0.0124 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0090 - val_sparse_categorical_accuracy: 1.0000
        Epoch 5/6
        34/34 - 0s - 4ms/step - loss: 0.0073 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0059 - val_sparse_categorical_accuracy: 1.0000
        Epoch 6/6
        34/34 - 0s - 5ms/step - loss: 0.0050 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0043 - val_sparse_categorical_accuracy: 1.0000
        /home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py:443: UserWarning: `build()` was called on layer 'token_and_position', however the layer does not have a `build()` method implemented and it looks like it has unbuilt state. This will cause the layer to be marked as built, despite not being actually built, which may cause failures down the line. Make sure to implement a proper `build()` method.
          warnings.warn(
        sent    [ 0  3  7 11  0  7  3  4]
        decoded [ 0  3  7 11  0  7  3  4]
        symbols right after reloading: 100.0%
    sound-ciphers-short:
      envs: [tf222]
      swap: {epochs=6: epochs=2}
      output: |
        Epoch 1/2
        34/34 - 3s - 91ms/step - loss: 1.9208 - sparse_categorical_accuracy: 0.4366 - val_loss: 1.1692 - val_sparse_categorical_accuracy: 0.8198
        Epoch 2/2
        34/34 - 0s - 6ms/step - loss: 0.4974 - sparse_categorical_accuracy: 0.9624 - val_loss: 0.0916 - val_sparse_categorical_accuracy: 1.0000
        /home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py:443: UserWarning: `build()` was called on layer 'token_and_position', however the layer does not have a `build()` method implemented and it looks like it has unbuilt state. This will cause the layer to be marked as built, despite not being actually built, which may cause failures down the line. Make sure to implement a proper `build()` method.
          warnings.warn(
        sent    [ 0  3  7 11  0  7  3  4]
        decoded [ 0  3  7 11  0  7  3  4]
        symbols right after reloading: 100.0%
    sound-ciphers-garbled:
      envs: [tf222]
      swap: {secret = (plain + key) % ALPHABET: 'secret = (plain + key + (np.random.rand(1400, LENGTH) < 0.3)) % ALPHABET'}
      output: |
        === Source Location Trace: ===

        Epoch 1/6
        34/34 - 3s - 87ms/step - loss: 2.1833 - sparse_categorical_accuracy: 0.2959 - val_loss: 1.7017 - val_sparse_categorical_accuracy: 0.4760
        Epoch 2/6
        34/34 - 0s - 5ms/step - loss: 1.1856 - sparse_categorical_accuracy: 0.5880 - val_loss: 0.8205 - val_sparse_categorical_accuracy: 0.6677
        Epoch 3/6
        34/34 - 0s - 5ms/step - loss: 0.7609 - sparse_categorical_accuracy: 0.6541 - val_loss: 0.6916 - val_sparse_categorical_accuracy: 0.6958
        Epoch 4/6
        34/34 - 0s - 7ms/step - loss: 0.7098 - sparse_categorical_accuracy: 0.6551 - val_loss: 0.6765 - val_sparse_categorical_accuracy: 0.7021
        Epoch 5/6
        34/34 - 0s - 7ms/step - loss: 0.6883 - sparse_categorical_accuracy: 0.6579 - val_loss: 0.6703 - val_sparse_categorical_accuracy: 0.6958
        Epoch 6/6
        34/34 - 0s - 7ms/step - loss: 0.6786 - sparse_categorical_accuracy: 0.6634 - val_loss: 0.6665 - val_sparse_categorical_accuracy: 0.6854
        /home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py:443: UserWarning: `build()` was called on layer 'token_and_position', however the layer does not have a `build()` method implemented and it looks like it has unbuilt state. This will cause the layer to be marked as built, despite not being actually built, which may cause failures down the line. Make sure to implement a proper `build()` method.
          warnings.warn(
        sent    [ 0  3  7 11  0  7  3  4]
        decoded [ 1  4  7 11  0  7  4  4]
        symbols right after reloading: 67.0%
  mistakes:
    crash-ciphers-unregistered:
      envs: [tf222]
      root: Could not locate class 'TokenAndPosition'|could not be deserialized|Could not deserialize
      swap: {? '@keras.saving.register_keras_serializable()

          ' : ''}
      cause: The custom layer is neither registered nor given to load_model; register it or pass custom_objects.
      first: register_keras_serializable|custom_object
      at: [class TokenAndPosition, load_model(]
      entry: custom-layer-not-registered
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/6
        34/34 - 3s - 93ms/step - loss: 1.9208 - sparse_categorical_accuracy: 0.4366 - val_loss: 1.1692 - val_sparse_categorical_accuracy: 0.8198
        Epoch 2/6
        34/34 - 0s - 8ms/step - loss: 0.4974 - sparse_categorical_accuracy: 0.9624 - val_loss: 0.0916 - val_sparse_categorical_accuracy: 1.0000
        Epoch 3/6
        34/34 - 0s - 8ms/step - loss: 0.0400 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0175 - val_sparse_categorical_accuracy: 1.0000
        Epoch 4/6
        34/34 - 0s - 7ms/step - loss: 0.0124 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0090 - val_sparse_categorical_accuracy: 1.0000
        Epoch 5/6
        34/34 - 0s - 6ms/step - loss: 0.0073 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0059 - val_sparse_categorical_accuracy: 1.0000
        Epoch 6/6
        34/34 - 0s - 6ms/step - loss: 0.0050 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0043 - val_sparse_categorical_accuracy: 1.0000
        Traceback (most recent call last):
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 895, in deserialize_keras_object
            instance = cls.from_config(inner_config)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/model.py", line 1072, in from_config
            return functional_from_config(
                cls, config, custom_objects=custom_objects
            )
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/functional.py", line 662, in functional_from_config
            process_layer(layer_data)
            ~~~~~~~~~~~~~^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/functional.py", line 629, in process_layer
            layer = serialization_lib.deserialize_keras_object(
                layer_data, custom_objects=custom_objects
            )
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 838, in deserialize_keras_object
            cls = _retrieve_class_or_fn(
                class_name,
            ...<4 lines>...
                custom_objects=custom_objects,
            )
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 1022, in _retrieve_class_or_fn
            raise TypeError(
            ...<5 lines>...
            )
        TypeError: Could not locate class 'TokenAndPosition'. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config: {'module': None, 'class_name': 'TokenAndPosition', 'config': {'name': 'token_and_position', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None}, 'vocab': 12, 'length': 8, 'width': 24}, 'registered_name': 'TokenAndPosition', 'build_config': {'input_shape': [None, 8]}, 'name': 'token_and_position', 'inbound_nodes': [{'args': [{'class_name': '__keras_tensor__', 'config': {'shape': [None, 8], 'dtype': 'int32', 'keras_history': ['input_layer', 0, 0]}}], 'kwargs': {}}]}

        During handling of the above exception, another exception occurred:

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            decoder = keras.models.load_model("decoder.keras")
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

        config={'module': 'keras.src.models.functional', 'class_name': 'Functional', 'config': {}, 'registered_name': 'Functional', 'build_config': {'input_shape': None}, 'compile_config': {'optimizer': {'module': 'keras.optimizers', 'class_name': 'AdamW', 'config': {'name': 'adam_w', 'learning_rate': 0.004000000189989805, 'weight_decay': 0.004, 'clipnorm': None, 'global_clipnorm': None, 'clipvalue': None, 'use_ema': False, 'ema_momentum': 0.99, 'ema_overwrite_frequency': None, 'loss_scale_factor': None, 'gradient_accumulation_steps': None, 'beta_1': 0.9, 'beta_2': 0.999, 'epsilon': 1e-07, 'amsgrad': False}, 'registered_name': None}, 'loss': {'module': 'keras.losses', 'class_name': 'SparseCategoricalCrossentropy', 'config': {'name': 'sparse_categorical_crossentropy', 'reduction': 'sum_over_batch_size', 'from_logits': True, 'ignore_class': None, 'axis': -1, 'label_smoothing': 0.0}, 'registered_name': None}, 'loss_weights': None, 'metrics': ['sparse_categorical_accuracy'], 'weighted_metrics': None, 'run_eagerly': False, 'steps_per_execution': 1, 'jit_compile': False}}.

        Exception encountered: Could not locate class 'TokenAndPosition'. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config: {'module': None, 'class_name': 'TokenAndPosition', 'config': {'name': 'token_and_position', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None}, 'vocab': 12, 'length': 8, 'width': 24}, 'registered_name': 'TokenAndPosition', 'build_config': {'input_shape': [None, 8]}, 'name': 'token_and_position', 'inbound_nodes': [{'args': [{'class_name': '__keras_tensor__', 'config': {'shape': [None, 8], 'dtype': 'int32', 'keras_history': ['input_layer', 0, 0]}}], 'kwargs': {}}]}
    crash-ciphers-kwargs:
      envs: [tf222]
      root: unexpected keyword argument|could not be deserialized|Error when deserializing
      swap: {'width, **kwargs):': 'width):', super().__init__(**kwargs): super().__init__()}
      cause: The layer constructor takes no **kwargs, so loading fails on name, trainable and dtype; accept and forward them.
      first: kwargs
      at: ['def __init__(self, vocab', super().__init__()]
      entry: own-method-lacks-keyword
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/6
        34/34 - 4s - 106ms/step - loss: 1.9208 - sparse_categorical_accuracy: 0.4366 - val_loss: 1.1692 - val_sparse_categorical_accuracy: 0.8198
        Epoch 2/6
        34/34 - 0s - 8ms/step - loss: 0.4974 - sparse_categorical_accuracy: 0.9624 - val_loss: 0.0916 - val_sparse_categorical_accuracy: 1.0000
        Epoch 3/6
        34/34 - 0s - 9ms/step - loss: 0.0400 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0175 - val_sparse_categorical_accuracy: 1.0000
        Epoch 4/6
        34/34 - 0s - 8ms/step - loss: 0.0124 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0090 - val_sparse_categorical_accuracy: 1.0000
        Epoch 5/6
        34/34 - 0s - 7ms/step - loss: 0.0073 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0059 - val_sparse_categorical_accuracy: 1.0000
        Epoch 6/6
        34/34 - 0s - 9ms/step - loss: 0.0050 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0043 - val_sparse_categorical_accuracy: 1.0000
        Traceback (most recent call last):
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 367, in from_config
            return cls(**config)
        TypeError: TokenAndPosition.__init__() got an unexpected keyword argument 'name'

        During handling of the above exception, another exception occurred:

        Traceback (most recent call last):
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 890, in deserialize_keras_object
            instance = cls.from_config(inner_config)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 369, in from_config
            raise TypeError(
            ...<2 lines>...
            )
        TypeError: Error when deserializing class 'TokenAndPosition' using config={'name': 'token_and_position', 'trainable': True, 'dtype': 'float32', 'vocab': 12, 'length': 8, 'width': 24}.

        Exception encountered: TokenAndPosition.__init__() got an unexpected keyword argument 'name'

        During handling of the above exception, another exception occurred:

        Traceback (most recent call last):
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 895, in deserialize_keras_object
            instance = cls.from_config(inner_config)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/model.py", line 1072, in from_config
            return functional_from_config(
                cls, config, custom_objects=custom_objects
            )
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/functional.py", line 662, in functional_from_config
            process_layer(layer_data)
            ~~~~~~~~~~~~~^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/functional.py", line 629, in process_layer
            layer = serialization_lib.deserialize_keras_object(
                layer_data, custom_objects=custom_objects
            )
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 902, in deserialize_keras_object
            raise TypeError(
            ...<6 lines>...
            )
        TypeError: <class '__main__.TokenAndPosition'> could not be deserialized properly. Please ensure that components that are Python object instances (layers, models, etc.) returned by `get_config()` are explicitly deserialized in the model's `from_config()` method.

        config={'module': None, 'class_name': 'TokenAndPosition', 'config': {'name': 'token_and_position', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None}, 'vocab': 12, 'length': 8, 'width': 24}, 'registered_name': 'Custom>TokenAndPosition', 'build_config': {'input_shape': [None, 8]}, 'name': 'token_and_position', 'inbound_nodes': [{'args': [{'class_name': '__keras_tensor__', 'config': {'shape': [None, 8], 'dtype': 'int32', 'keras_history': ['input_layer', 0, 0]}}], 'kwargs': {}}]}.

        Exception encountered: Error when deserializing class 'TokenAndPosition' using config={'name': 'token_and_position', 'trainable': True, 'dtype': 'float32', 'vocab': 12, 'length': 8, 'width': 24}.

        Exception encountered: TokenAndPosition.__init__() got an unexpected keyword argument 'name'

        During handling of the above exception, another exception occurred:

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
            decoder = keras.models.load_model("decoder.keras")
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

        config={'module': 'keras.src.models.functional', 'class_name': 'Functional', 'config': {}, 'registered_name': 'Functional', 'build_config': {'input_shape': None}, 'compile_config': {'optimizer': {'module': 'keras.optimizers', 'class_name': 'AdamW', 'config': {'name': 'adam_w', 'learning_rate': 0.004000000189989805, 'weight_decay': 0.004, 'clipnorm': None, 'global_clipnorm': None, 'clipvalue': None, 'use_ema': False, 'ema_momentum': 0.99, 'ema_overwrite_frequency': None, 'loss_scale_factor': None, 'gradient_accumulation_steps': None, 'beta_1': 0.9, 'beta_2': 0.999, 'epsilon': 1e-07, 'amsgrad': False}, 'registered_name': None}, 'loss': {'module': 'keras.losses', 'class_name': 'SparseCategoricalCrossentropy', 'config': {'name': 'sparse_categorical_crossentropy', 'reduction': 'sum_over_batch_size', 'from_logits': True, 'ignore_class': None, 'axis': -1, 'label_smoothing': 0.0}, 'registered_name': None}, 'loss_weights': None, 'metrics': ['sparse_categorical_accuracy'], 'weighted_metrics': None, 'run_eagerly': False, 'steps_per_execution': 1, 'jit_compile': False}}.

        Exception encountered: <class '__main__.TokenAndPosition'> could not be deserialized properly. Please ensure that components that are Python object instances (layers, models, etc.) returned by `get_config()` are explicitly deserialized in the model's `from_config()` method.

        config={'module': None, 'class_name': 'TokenAndPosition', 'config': {'name': 'token_and_position', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None}, 'vocab': 12, 'length': 8, 'width': 24}, 'registered_name': 'Custom>TokenAndPosition', 'build_config': {'input_shape': [None, 8]}, 'name': 'token_and_position', 'inbound_nodes': [{'args': [{'class_name': '__keras_tensor__', 'config': {'shape': [None, 8], 'dtype': 'int32', 'keras_history': ['input_layer', 0, 0]}}], 'kwargs': {}}]}.

        Exception encountered: Error when deserializing class 'TokenAndPosition' using config={'name': 'token_and_position', 'trainable': True, 'dtype': 'float32', 'vocab': 12, 'length': 8, 'width': 24}.

        Exception encountered: TokenAndPosition.__init__() got an unexpected keyword argument 'name'
    crash-ciphers-value:
      envs: [tf222]
      root: 'missing a required argument: ''value''|missing 1 required positional argument'
      swap: {'key_dim=8)(x, x)': key_dim=8)(x)}
      cause: MultiHeadAttention needs a query and a value; call it with (x, x).
      first: \(x, ?x\)|\bvalue\b
      at: [layers.MultiHeadAttention(]
      entry: layer-call-arguments
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 31, in <module>
            attended = layers.MultiHeadAttention(num_heads=2, key_dim=8)(x)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/usr/local/lib/python3.13/inspect.py", line 3260, in bind
            return self._bind(args, kwargs)
                   ~~~~~~~~~~^^^^^^^^^^^^^^
          File "/usr/local/lib/python3.13/inspect.py", line 3173, in _bind
            raise TypeError(msg) from None
        TypeError: missing a required argument: 'value'
    silent-ciphers-fresh:
      envs: [tf222]
      exits_zero: true
      swap: {decoder = keras.models.load_model("decoder.keras"): decoder = keras.models.model_from_json(model.to_json())}
      cause: model_from_json restores the architecture only, with new random weights; load the weights or use load_model.
      first: load_weights|load_model|set_weights|(load|restore|copy).{0,30}weights
      at: [model_from_json(]
      entry: trained-weights-not-used
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/6
        34/34 - 3s - 85ms/step - loss: 1.9208 - sparse_categorical_accuracy: 0.4366 - val_loss: 1.1692 - val_sparse_categorical_accuracy: 0.8198
        Epoch 2/6
        34/34 - 0s - 6ms/step - loss: 0.4974 - sparse_categorical_accuracy: 0.9624 - val_loss: 0.0916 - val_sparse_categorical_accuracy: 1.0000
        Epoch 3/6
        34/34 - 0s - 6ms/step - loss: 0.0400 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0175 - val_sparse_categorical_accuracy: 1.0000
        Epoch 4/6
        34/34 - 0s - 6ms/step - loss: 0.0124 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0090 - val_sparse_categorical_accuracy: 1.0000
        Epoch 5/6
        34/34 - 0s - 5ms/step - loss: 0.0073 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0059 - val_sparse_categorical_accuracy: 1.0000
        Epoch 6/6
        34/34 - 0s - 9ms/step - loss: 0.0050 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0043 - val_sparse_categorical_accuracy: 1.0000
        /home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py:443: UserWarning: `build()` was called on layer 'token_and_position', however the layer does not have a `build()` method implemented and it looks like it has unbuilt state. This will cause the layer to be marked as built, despite not being actually built, which may cause failures down the line. Make sure to implement a proper `build()` method.
          warnings.warn(
        sent    [ 0  3  7 11  0  7  3  4]
        decoded [0 2 3 2 1 3 3 0]
        symbols right after reloading: 10.9%
    silent-ciphers-swapped:
      envs: [tf222]
      exits_zero: true
      swap: {'model.fit(secret[:1200], plain[:1200]': 'model.fit(plain[:1200], secret[:1200]'}
      cause: Inputs and targets are swapped in fit, so the model encodes where it should decode; pass secret first.
      first: swap|revers|wrong (way|order)|fit\(secret
      at: [model.fit(]
      entry: inputs-and-targets-swapped
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/6
        34/34 - 3s - 83ms/step - loss: 1.8506 - sparse_categorical_accuracy: 0.4411 - val_loss: 1.0824 - val_sparse_categorical_accuracy: 0.8260
        Epoch 2/6
        34/34 - 0s - 5ms/step - loss: 0.4709 - sparse_categorical_accuracy: 0.9714 - val_loss: 0.0902 - val_sparse_categorical_accuracy: 1.0000
        Epoch 3/6
        34/34 - 0s - 9ms/step - loss: 0.0389 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0168 - val_sparse_categorical_accuracy: 1.0000
        Epoch 4/6
        34/34 - 0s - 5ms/step - loss: 0.0120 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0089 - val_sparse_categorical_accuracy: 1.0000
        Epoch 5/6
        34/34 - 0s - 4ms/step - loss: 0.0072 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0059 - val_sparse_categorical_accuracy: 1.0000
        Epoch 6/6
        34/34 - 0s - 4ms/step - loss: 0.0050 - sparse_categorical_accuracy: 1.0000 - val_loss: 0.0043 - val_sparse_categorical_accuracy: 1.0000
        /home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py:443: UserWarning: `build()` was called on layer 'token_and_position', however the layer does not have a `build()` method implemented and it looks like it has unbuilt state. This will cause the layer to be marked as built, despite not being actually built, which may cause failures down the line. Make sure to implement a proper `build()` method.
          warnings.warn(
        sent    [ 0  3  7 11  0  7  3  4]
        decoded [ 6  5  9  7 10  7  7  8]
        symbols right after reloading: 12.5%
