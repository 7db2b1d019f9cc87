area: model
recipes:
- script: |
    """A one-block transformer that learns to reverse a sequence of tokens."""
    from dataclasses import dataclass

    import keras
    import numpy as np
    from keras import layers, ops


    @dataclass
    class Settings:
        vocab: int = 12
        length: int = 6
        width: int = 24
        epochs: int = 6
        rate: float = 0.01


    @keras.saving.register_keras_serializable()
    class TokenAndPosition(layers.Layer):
        def __init__(self, vocab, length, width, **kwargs):
            super().__init__(**kwargs)
            self.vocab, self.length, self.width = vocab, length, width
            self.tokens = layers.Embedding(vocab, width)
            self.places = layers.Embedding(length, width)

        def call(self, ids):
            return self.tokens(ids) + self.places(ops.arange(self.length))

        def get_config(self):
            return {**super().get_config(), "vocab": self.vocab, "length": self.length, "width": self.width}


    s = Settings()
    keras.utils.set_random_seed(3)
    source = np.random.randint(0, s.vocab, (1200, s.length))
    target = source[:, ::-1].copy()

    ids = keras.Input((s.length,), dtype="int32")
    x = TokenAndPosition(s.vocab, s.length, s.width)(ids)
    attended = layers.MultiHeadAttention(num_heads=2, key_dim=12)(x, x)
    x = layers.LayerNormalization()(x + attended)
    logits = layers.Dense(s.vocab)(x)
    model = keras.Model(ids, logits)
    model.compile(keras.optimizers.Adam(s.rate),
                  keras.losses.SparseCategoricalCrossentropy(from_logits=True), metrics=["accuracy"])
    model.fit(source, target, validation_split=0.1, epochs=s.epochs, verbose=2)

    model.save("mirror.keras")
    again = keras.models.load_model("mirror.keras")
    print(source[-1], "->", ops.convert_to_numpy(again(source[-1:]))[0].argmax(-1))
  healthy:
    sound-mirror-plain:
      envs: [tf222]
      output: |
        Epoch 1/6
        34/34 - 4s - 104ms/step - accuracy: 0.2327 - loss: 2.2357 - val_accuracy: 0.3208 - val_loss: 1.8491
        Epoch 2/6
        34/34 - 2s - 55ms/step - accuracy: 0.4539 - loss: 1.4641 - val_accuracy: 0.9222 - val_loss: 0.3789
        Epoch 3/6
        34/34 - 0s - 7ms/step - accuracy: 0.9941 - loss: 0.0563 - val_accuracy: 1.0000 - val_loss: 0.0037
        Epoch 4/6
        34/34 - 0s - 9ms/step - accuracy: 1.0000 - loss: 0.0025 - val_accuracy: 1.0000 - val_loss: 0.0018
        Epoch 5/6
        34/34 - 0s - 8ms/step - accuracy: 1.0000 - loss: 0.0015 - val_accuracy: 1.0000 - val_loss: 0.0013
        Epoch 6/6
        34/34 - 0s - 8ms/step - accuracy: 1.0000 - loss: 0.0012 - val_accuracy: 1.0000 - val_loss: 0.0010
        /home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py:443: UserWarning: `build()` was called on layer 'token_and_position', however the layer does not have a `build()` method implemented and it looks like it has unbuilt state. This will cause the layer to be marked as built, despite not being actually built, which may cause failures down the line. Make sure to implement a proper `build()` method.
          warnings.warn(
        [ 8  3  1  3 11  0] -> [ 0 11  3  1  3  8]
    sound-mirror-gentle:
      envs: [tf222]
      swap: {'rate: float = 0.01': 'rate: float = 0.003'}
      output: |
        Epoch 1/6
        34/34 - 4s - 107ms/step - accuracy: 0.2029 - loss: 2.3176 - val_accuracy: 0.2889 - val_loss: 2.0281
        Epoch 2/6
        34/34 - 1s - 20ms/step - accuracy: 0.3199 - loss: 1.9102 - val_accuracy: 0.3097 - val_loss: 1.8060
        Epoch 3/6
        34/34 - 1s - 28ms/step - accuracy: 0.3355 - loss: 1.7621 - val_accuracy: 0.3361 - val_loss: 1.7046
        Epoch 4/6
        34/34 - 0s - 12ms/step - accuracy: 0.3884 - loss: 1.5783 - val_accuracy: 0.4556 - val_loss: 1.3877
        Epoch 5/6
        34/34 - 1s - 32ms/step - accuracy: 0.4931 - loss: 1.2170 - val_accuracy: 0.5097 - val_loss: 1.1052
        Epoch 6/6
        34/34 - 1s - 26ms/step - accuracy: 0.5764 - loss: 0.9579 - val_accuracy: 0.7722 - val_loss: 0.6741
        /home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py:443: UserWarning: `build()` was called on layer 'token_and_position', however the layer does not have a `build()` method implemented and it looks like it has unbuilt state. This will cause the layer to be marked as built, despite not being actually built, which may cause failures down the line. Make sure to implement a proper `build()` method.
          warnings.warn(
        [ 8  3  1  3 11  0] -> [ 3 11  3  1  3  3]
    sound-mirror-dropout:
      envs: [tf222]
      swap: {key_dim=12: 'key_dim=12, dropout=0.3'}
      output: |
        Epoch 1/6
        34/34 - 3s - 102ms/step - accuracy: 0.1798 - loss: 2.3794 - val_accuracy: 0.2986 - val_loss: 1.9887
        Epoch 2/6
        34/34 - 0s - 14ms/step - accuracy: 0.3617 - loss: 1.8884 - val_accuracy: 0.6806 - val_loss: 1.0728
        Epoch 3/6
        34/34 - 1s - 25ms/step - accuracy: 0.8353 - loss: 0.5982 - val_accuracy: 1.0000 - val_loss: 0.0122
        Epoch 4/6
        34/34 - 1s - 21ms/step - accuracy: 0.9221 - loss: 0.2508 - val_accuracy: 1.0000 - val_loss: 0.0053
        Epoch 5/6
        34/34 - 1s - 32ms/step - accuracy: 0.9196 - loss: 0.2397 - val_accuracy: 1.0000 - val_loss: 0.0046
        Epoch 6/6
        34/34 - 1s - 15ms/step - accuracy: 0.9162 - loss: 0.2449 - val_accuracy: 1.0000 - val_loss: 0.0036
        /home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py:443: UserWarning: `build()` was called on layer 'token_and_position', however the layer does not have a `build()` method implemented and it looks like it has unbuilt state. This will cause the layer to be marked as built, despite not being actually built, which may cause failures down the line. Make sure to implement a proper `build()` method.
          warnings.warn(
        [ 8  3  1  3 11  0] -> [ 0 11  3  1  3  8]
  mistakes:
    crash-mirror-register:
      envs: [tf222]
      root: Could not locate class
      swap: {? '@keras.saving.register_keras_serializable()

          ' : ''}
      cause: The custom layer is not registered; register it or pass custom_objects to load_model.
      first: register_keras_serializable|custom_objects
      at: [class TokenAndPosition, load_model(]
      entry: custom-layer-not-registered
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/6
        34/34 - 4s - 127ms/step - accuracy: 0.2327 - loss: 2.2357 - val_accuracy: 0.3208 - val_loss: 1.8491
        Epoch 2/6
        34/34 - 0s - 12ms/step - accuracy: 0.4539 - loss: 1.4641 - val_accuracy: 0.9222 - val_loss: 0.3789
        Epoch 3/6
        34/34 - 1s - 18ms/step - accuracy: 0.9941 - loss: 0.0563 - val_accuracy: 1.0000 - val_loss: 0.0037
        Epoch 4/6
        34/34 - 0s - 12ms/step - accuracy: 1.0000 - loss: 0.0025 - val_accuracy: 1.0000 - val_loss: 0.0018
        Epoch 5/6
        34/34 - 1s - 21ms/step - accuracy: 1.0000 - loss: 0.0015 - val_accuracy: 1.0000 - val_loss: 0.0013
        Epoch 6/6
        34/34 - 1s - 18ms/step - accuracy: 1.0000 - loss: 0.0012 - val_accuracy: 1.0000 - val_loss: 0.0010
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
        TypeError: Could not locate class 'TokenAndPosition'. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config: {'module': None, 'class_name': 'TokenAndPosition', 'config': {'name': 'token_and_position', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None}, 'vocab': 12, 'length': 6, 'width': 24}, 'registered_name': 'TokenAndPosition', 'build_config': {'input_shape': [None, 6]}, 'name': 'token_and_position', 'inbound_nodes': [{'args': [{'class_name': '__keras_tensor__', 'config': {'shape': [None, 6], 'dtype': 'int32', 'keras_history': ['input_layer', 0, 0]}}], 'kwargs': {}}]}

        During handling of the above exception, another exception occurred:

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 48, in <module>
            again = keras.models.load_model("mirror.keras")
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

        config={'module': 'keras.src.models.functional', 'class_name': 'Functional', 'config': {}, 'registered_name': 'Functional', 'build_config': {'input_shape': None}, 'compile_config': {'optimizer': {'module': 'keras.optimizers', 'class_name': 'Adam', 'config': {'name': 'adam', 'learning_rate': 0.009999999776482582, 'weight_decay': None, 'clipnorm': None, 'global_clipnorm': None, 'clipvalue': None, 'use_ema': False, 'ema_momentum': 0.99, 'ema_overwrite_frequency': None, 'loss_scale_factor': None, 'gradient_accumulation_steps': None, 'beta_1': 0.9, 'beta_2': 0.999, 'epsilon': 1e-07, 'amsgrad': False}, 'registered_name': None}, 'loss': {'module': 'keras.losses', 'class_name': 'SparseCategoricalCrossentropy', 'config': {'name': 'sparse_categorical_crossentropy', 'reduction': 'sum_over_batch_size', 'from_logits': True, 'ignore_class': None, 'axis': -1, 'label_smoothing': 0.0}, 'registered_name': None}, 'loss_weights': None, 'metrics': ['accuracy'], 'weighted_metrics': None, 'run_eagerly': False, 'steps_per_execution': 1, 'jit_compile': False}}.

        Exception encountered: Could not locate class 'TokenAndPosition'. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config: {'module': None, 'class_name': 'TokenAndPosition', 'config': {'name': 'token_and_position', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None}, 'vocab': 12, 'length': 6, 'width': 24}, 'registered_name': 'TokenAndPosition', 'build_config': {'input_shape': [None, 6]}, 'name': 'token_and_position', 'inbound_nodes': [{'args': [{'class_name': '__keras_tensor__', 'config': {'shape': [None, 6], 'dtype': 'int32', 'keras_history': ['input_layer', 0, 0]}}], 'kwargs': {}}]}
    crash-mirror-value:
      envs: [tf222]
      root: 'missing a required argument: ''value'''
      swap: {'key_dim=12)(x, x)': key_dim=12)(x)}
      cause: MultiHeadAttention needs query and value; call it with (x, x).
      first: \(x, x\)|value
      at: [key_dim=12)(x)]
      entry: layer-call-arguments
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 40, in <module>
            attended = layers.MultiHeadAttention(num_heads=2, key_dim=12)(x)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/usr/local/lib/python3.13/inspect.py", line 3260, in bind
            return self._bind(args, kwargs)
                   ~~~~~~~~~~^^^^^^^^^^^^^^
          File "/usr/local/lib/python3.13/inspect.py", line 3173, in _bind
            raise TypeError(msg) from None
        TypeError: missing a required argument: 'value'
    crash-mirror-extension:
      envs: [tf222]
      root: Invalid filepath extension
      swap: {'"mirror.keras"': '"mirror_model"'}
      cause: Keras 3 needs a .keras or .h5 extension in model.save.
      first: \.keras|extension
      at: [model.save(]
      entry: keras-suffix-required
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/6
        34/34 - 6s - 175ms/step - accuracy: 0.2327 - loss: 2.2357 - val_accuracy: 0.3208 - val_loss: 1.8491
        Epoch 2/6
        34/34 - 1s - 17ms/step - accuracy: 0.4539 - loss: 1.4641 - val_accuracy: 0.9222 - val_loss: 0.3789
        Epoch 3/6
        34/34 - 1s - 17ms/step - accuracy: 0.9941 - loss: 0.0563 - val_accuracy: 1.0000 - val_loss: 0.0037
        Epoch 4/6
        34/34 - 1s - 18ms/step - accuracy: 1.0000 - loss: 0.0025 - val_accuracy: 1.0000 - val_loss: 0.0018
        Epoch 5/6
        34/34 - 1s - 21ms/step - accuracy: 1.0000 - loss: 0.0015 - val_accuracy: 1.0000 - val_loss: 0.0013
        Epoch 6/6
        34/34 - 1s - 22ms/step - accuracy: 1.0000 - loss: 0.0012 - val_accuracy: 1.0000 - val_loss: 0.0010
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 48, in <module>
            model.save("mirror_model")
            ~~~~~~~~~~^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_api.py", line 116, in save_model
            raise ValueError(
            ...<6 lines>...
            )
        ValueError: Invalid filepath extension for saving. Please add either a `.keras` extension for the native Keras format (recommended) or a `.h5` extension. Use `model.export(filepath)` if you want to export a SavedModel for use with TFLite/TFServing/etc. Received: filepath=mirror_model.
    silent-mirror-logits:
      envs: [tf222]
      exits_zero: true
      swap: {from_logits=True: ''}
      cause: The model outputs logits but the loss expects probabilities; set from_logits=True.
      first: from_logits|softmax
      at: [SparseCategoricalCrossentropy(), logits = layers.Dense]
      entry: logits-read-as-probabilities
      names_line: true
      output: |
        Epoch 1/6
        34/34 - 3s - 95ms/step - accuracy: 0.0938 - loss: 4.4218 - val_accuracy: 0.0722 - val_loss: 3.7514
        Epoch 2/6
        34/34 - 0s - 11ms/step - accuracy: 0.0887 - loss: 3.6591 - val_accuracy: 0.0806 - val_loss: 3.7354
        Epoch 3/6
        34/34 - 1s - 17ms/step - accuracy: 0.0914 - loss: 3.6597 - val_accuracy: 0.0833 - val_loss: 3.7474
        Epoch 4/6
        34/34 - 0s - 8ms/step - accuracy: 0.0773 - loss: 3.6375 - val_accuracy: 0.0833 - val_loss: 3.6975
        Epoch 5/6
        34/34 - 0s - 11ms/step - accuracy: 0.0773 - loss: 3.5984 - val_accuracy: 0.0833 - val_loss: 3.6929
        Epoch 6/6
        34/34 - 1s - 17ms/step - accuracy: 0.0773 - loss: 3.5727 - val_accuracy: 0.0833 - val_loss: 3.6834
        /home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py:443: UserWarning: `build()` was called on layer 'token_and_position', however the layer does not have a `build()` method implemented and it looks like it has unbuilt state. This will cause the layer to be marked as built, despite not being actually built, which may cause failures down the line. Make sure to implement a proper `build()` method.
          warnings.warn(
        [ 8  3  1  3 11  0] -> [4 4 4 4 4 4]
    silent-mirror-position:
      envs: [tf222]
      exits_zero: true
      swap: {' + self.places(ops.arange(self.length))': '', ? '        self.places = layers.Embedding(length, width)

          ' : ''}
      cause: The transformer has no positional information, so it cannot learn order; add a position embedding.
      first: position
      at: [return self.tokens(ids)]
      entry: attention-without-positions
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/6
        34/34 - 4s - 118ms/step - accuracy: 0.2500 - loss: 2.1406 - val_accuracy: 0.3319 - val_loss: 1.8168
        Epoch 2/6
        34/34 - 0s - 10ms/step - accuracy: 0.3281 - loss: 1.7527 - val_accuracy: 0.3556 - val_loss: 1.6850
        Epoch 3/6
        34/34 - 1s - 18ms/step - accuracy: 0.3335 - loss: 1.6913 - val_accuracy: 0.3403 - val_loss: 1.6713
        Epoch 4/6
        34/34 - 1s - 18ms/step - accuracy: 0.3366 - loss: 1.6775 - val_accuracy: 0.3431 - val_loss: 1.6526
        Epoch 5/6
        34/34 - 0s - 8ms/step - accuracy: 0.3361 - loss: 1.6508 - val_accuracy: 0.3500 - val_loss: 1.6185
        Epoch 6/6
        34/34 - 0s - 9ms/step - accuracy: 0.3346 - loss: 1.6354 - val_accuracy: 0.3472 - val_loss: 1.6103
        /home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py:443: UserWarning: `build()` was called on layer 'token_and_position', however the layer does not have a `build()` method implemented and it looks like it has unbuilt state. This will cause the layer to be marked as built, despite not being actually built, which may cause failures down the line. Make sure to implement a proper `build()` method.
          warnings.warn(
        [ 8  3  1  3 11  0] -> [3 3 3 3 3 3]
