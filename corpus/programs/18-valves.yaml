area: model
recipes:
- script: |
    import os
    import tempfile
    from dataclasses import dataclass

    import keras
    import numpy as np
    from keras import layers


    @dataclass
    class Settings:
        length: int = 32
        epochs: int = 8
        noise: float = 0.05
        rate: float = 0.005


    class LeakDetector:
        """Autoencoder trained on pressure traces of sound valves."""

        def __init__(self, cfg):
            self.cfg = cfg
            self.net = keras.Sequential([
                keras.Input((cfg.length, 1)),
                layers.Conv1D(12, 5, strides=2, padding="same", activation="relu"),
                layers.Conv1D(4, 5, strides=2, padding="same", activation="relu"),
                layers.Conv1DTranspose(12, 5, strides=4, padding="same", activation="relu"),
                layers.Conv1D(1, 5, padding="same"),
            ])
            self.net.compile(optimizer=keras.optimizers.Adam(cfg.rate), loss=keras.losses.MeanSquaredError())

        def fit(self, traces):
            self.net.fit(traces, traces, epochs=self.cfg.epochs, validation_split=0.1, verbose=2)
            self.limit = np.quantile(self.score(traces), 0.99)
            self.net.save("valves.keras")
            self.net = keras.models.load_model("valves.keras")

        def score(self, traces):
            return np.abs(self.net.predict(traces, verbose=0) - traces).mean(axis=(1, 2))


    def record(n, cfg, leak=0.0):
        t = np.arange(cfg.length)
        wave = np.sin(t * 0.35 + np.random.uniform(0, 6.28, (n, 1)))
        wave += np.random.normal(0, cfg.noise + leak, wave.shape)
        return wave[..., None].astype("float32")


    keras.utils.set_random_seed(23)
    os.chdir(tempfile.mkdtemp())
    cfg = Settings()
    detector = LeakDetector(cfg)
    detector.fit(record(600, cfg))
    print("false alarms:", (detector.score(record(100, cfg)) > detector.limit).mean())
    print("leaks caught:", (detector.score(record(100, cfg, leak=0.2)) > detector.limit).mean())
  healthy:
    sound-valves-plain:
      envs: [tf222]
      output: |
        Epoch 1/8
        17/17 - 3s - 189ms/step - loss: 0.3495 - val_loss: 0.0846
        Epoch 2/8
        17/17 - 0s - 16ms/step - loss: 0.0564 - val_loss: 0.0349
        Epoch 3/8
        17/17 - 0s - 14ms/step - loss: 0.0250 - val_loss: 0.0195
        Epoch 4/8
        17/17 - 0s - 14ms/step - loss: 0.0161 - val_loss: 0.0141
        Epoch 5/8
        17/17 - 0s - 21ms/step - loss: 0.0122 - val_loss: 0.0112
        Epoch 6/8
        17/17 - 0s - 18ms/step - loss: 0.0099 - val_loss: 0.0093
        Epoch 7/8
        17/17 - 1s - 48ms/step - loss: 0.0083 - val_loss: 0.0080
        Epoch 8/8
        17/17 - 0s - 27ms/step - loss: 0.0072 - val_loss: 0.0070
        false alarms: 0.01
        leaks caught: 1.0
    sound-valves-noisy:
      envs: [tf222]
      swap: {'noise: float = 0.05': 'noise: float = 0.25'}
      output: |
        Epoch 1/8
        17/17 - 2s - 138ms/step - loss: 0.4064 - val_loss: 0.1316
        Epoch 2/8
        17/17 - 0s - 24ms/step - loss: 0.1064 - val_loss: 0.0809
        Epoch 3/8
        17/17 - 0s - 13ms/step - loss: 0.0726 - val_loss: 0.0638
        Epoch 4/8
        17/17 - 0s - 20ms/step - loss: 0.0617 - val_loss: 0.0567
        Epoch 5/8
        17/17 - 0s - 17ms/step - loss: 0.0552 - val_loss: 0.0517
        Epoch 6/8
        17/17 - 0s - 15ms/step - loss: 0.0502 - val_loss: 0.0470
        Epoch 7/8
        17/17 - 0s - 14ms/step - loss: 0.0455 - val_loss: 0.0422
        Epoch 8/8
        17/17 - 0s - 13ms/step - loss: 0.0406 - val_loss: 0.0377
        false alarms: 0.0
        leaks caught: 0.85
    sound-valves-rmsprop:
      envs: [tf222]
      swap: {Adam(: RMSprop(, 'epochs: int = 8': 'epochs: int = 4'}
      output: |
        === Source Location Trace: ===

        Epoch 1/4
        17/17 - 2s - 140ms/step - loss: 0.1789 - val_loss: 0.0310
        Epoch 2/4
        17/17 - 0s - 13ms/step - loss: 0.0301 - val_loss: 0.0216
        Epoch 3/4
        17/17 - 0s - 20ms/step - loss: 0.0245 - val_loss: 0.0278
        Epoch 4/4
        17/17 - 0s - 10ms/step - loss: 0.0201 - val_loss: 0.0177
        false alarms: 0.0
        leaks caught: 1.0
  mistakes:
    crash-valves-length:
      envs: [tf222]
      root: Dimensions must be equal
      swap: {'length: int = 32': 'length: int = 30'}
      cause: A length of 30 is not divisible by the total stride of 4, so the decoder returns 32 steps; use a multiple of 4 or crop.
      first: divisible|multiple of|crop|stride
      at: ['length: int = 30', layers.Conv1DTranspose(, 'layers.Conv1D(1, 5']
      entry: decoder-does-not-restore-size
      names_line: true
      output: |
        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 53, in <module>
            detector.fit(record(600, cfg))
            ~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^
          File "/home/user/project/train.py", line 33, in fit
            self.net.fit(traces, traces, epochs=self.cfg.epochs, validation_split=0.1, verbose=2)
            ~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 588, in _call_loss
            raise ValueError(
            ...<4 lines>...
            ) from e
        ValueError: Error when computing loss for output 'mean_squared_error'. Received target shape (32, 30, 1) and prediction shape (32, 32, 1).
        Dimensions must be equal, but are 30 and 32 for '{{node compile_loss/mean_squared_error/sub}} = Sub[T=DT_FLOAT](data_1, sequential/conv1d_2/BiasAdd)' with input shapes: [32,30,1], [32,32,1].
    crash-valves-notarget:
      envs: [tf222]
      root: None values not supported|NoneType. object has no attribute .shape
      swap: {'fit(traces, traces,': 'fit(traces,'}
      cause: The autoencoder is fitted without targets; pass the traces as y too.
      first: target|\by\b|traces, traces|x, x
      at: ['self.net.fit(traces, epochs']
      entry: targets-missing
      names_line: true
      output: |
        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 53, in <module>
            detector.fit(record(600, cfg))
            ~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^
          File "/home/user/project/train.py", line 33, in fit
            self.net.fit(traces, epochs=self.cfg.epochs, validation_split=0.1, verbose=2)
            ~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 590, in _call_loss
            f"Received target shape {tuple(y_t.shape)} and "
                                           ^^^^^^^^^
        AttributeError: 'NoneType' object has no attribute 'shape'
    crash-valves-customloss:
      envs: [tf222]
      root: Could not locate function
      swap:
        loss=keras.losses.MeanSquaredError(): loss=trace_error
        '@dataclass': |-
          def trace_error(y_true, y_pred):
              return keras.ops.mean(keras.ops.square(y_true - y_pred))


          @dataclass
      cause: The saved model uses a custom loss that load_model does not know; pass custom_objects, register it or load with compile=False.
      first: custom_objects|register_keras|compile=False
      at: [keras.models.load_model(, def trace_error]
      entry: custom-loss-not-registered
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/8
        17/17 - 2s - 95ms/step - loss: 0.3495 - val_loss: 0.0846
        Epoch 2/8
        17/17 - 0s - 10ms/step - loss: 0.0564 - val_loss: 0.0349
        Epoch 3/8
        17/17 - 0s - 15ms/step - loss: 0.0250 - val_loss: 0.0195
        Epoch 4/8
        17/17 - 0s - 13ms/step - loss: 0.0161 - val_loss: 0.0141
        Epoch 5/8
        17/17 - 0s - 10ms/step - loss: 0.0122 - val_loss: 0.0112
        Epoch 6/8
        17/17 - 0s - 20ms/step - loss: 0.0099 - val_loss: 0.0093
        Epoch 7/8
        17/17 - 0s - 18ms/step - loss: 0.0083 - val_loss: 0.0080
        Epoch 8/8
        17/17 - 0s - 12ms/step - loss: 0.0072 - val_loss: 0.0070
        Traceback (most recent call last):
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 889, in deserialize_keras_object
            with DeferredBuildScope() as deferred_build_scope:
                 ~~~~~~~~~~~~~~~~~~^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 181, in __exit__
            self.recursive_build(self)
            ~~~~~~~~~~~~~~~~~~~~^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 162, in recursive_build
            scope.instance.compile_from_config(scope.compile_config)
            ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^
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
        TypeError: Could not locate function 'trace_error'. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config: {'module': None, 'class_name': 'function', 'config': 'trace_error', 'registered_name': 'trace_error'}

        During handling of the above exception, another exception occurred:

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 57, in <module>
            detector.fit(record(600, cfg))
            ~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^
          File "/home/user/project/train.py", line 40, in fit
            self.net = keras.models.load_model("valves.keras")
                       ~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^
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
        TypeError: <class 'keras.src.models.sequential.Sequential'> could not be deserialized properly. Please ensure that components that are Python object instances (layers, models, etc.) returned by `get_config()` are explicitly deserialized in the model's `from_config()` method.

        config={'module': 'keras', 'class_name': 'Sequential', 'config': {'name': 'sequential', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None, 'shared_object_id': 140354941315328}, 'layers': [{'module': 'keras.layers', 'class_name': 'InputLayer', 'config': {'batch_shape': [None, 32, 1], 'dtype': 'float32', 'sparse': False, 'ragged': False, 'name': 'input_layer', 'optional': False}, 'registered_name': None}, {'module': 'keras.layers', 'class_name': 'Conv1D', 'config': {'name': 'conv1d', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None}, 'filters': 12, 'kernel_size': [5], 'strides': [2], 'padding': 'same', 'data_format': 'channels_last', 'dilation_rate': [1], 'groups': 1, 'activation': 'relu', 'use_bias': True, 'kernel_initializer': {'module': 'keras.initializers', 'class_name': 'GlorotUniform', 'config': {'seed': None, 'input_axes': None, 'output_axes': None}, 'registered_name': None}, 'bias_initializer': {'module': 'keras.initializers', 'class_name': 'Zeros', 'config': {}, 'registered_name': None}, 'kernel_regularizer': None, 'bias_regularizer': None, 'activity_regularizer': None, 'kernel_constraint': None, 'bias_constraint': None}, 'registered_name': None, 'build_config': {'input_shape': [None, 32, 1]}}, {'module': 'keras.layers', 'class_name': 'Conv1D', 'config': {'name': 'conv1d_1', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None, 'shared_object_id': 140354941315328}, 'filters': 4, 'kernel_size': [5], 'strides': [2], 'padding': 'same', 'data_format': 'channels_last', 'dilation_rate': [1], 'groups': 1, 'activation': 'relu', 'use_bias': True, 'kernel_initializer': {'module': 'keras.initializers', 'class_name': 'GlorotUniform', 'config': {'seed': None, 'input_axes': None, 'output_axes': None}, 'registered_name': None}, 'bias_initializer': {'module': 'keras.initializers', 'class_name': 'Zeros', 'config': {}, 'registered_name': None}, 'kernel_regularizer': None, 'bias_regularizer': None, 'activity_regularizer': None, 'kernel_constraint': None, 'bias_constraint': None}, 'registered_name': None, 'build_config': {'input_shape': [None, 16, 12]}}, {'module': 'keras.layers', 'class_name': 'Conv1DTranspose', 'config': {'name': 'conv1d_transpose', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None, 'shared_object_id': 140354941315328}, 'filters': 12, 'kernel_size': [5], 'strides': [4], 'padding': 'same', 'output_padding': None, 'data_format': 'channels_last', 'dilation_rate': [1], 'activation': 'relu', 'use_bias': True, 'kernel_initializer': {'module': 'keras.initializers', 'class_name': 'GlorotUniform', 'config': {'seed': None, 'input_axes': None, 'output_axes': None}, 'registered_name': None}, 'bias_initializer': {'module': 'keras.initializers', 'class_name': 'Zeros', 'config': {}, 'registered_name': None}, 'kernel_regularizer': None, 'bias_regularizer': None, 'activity_regularizer': None, 'kernel_constraint': None, 'bias_constraint': None}, 'registered_name': None, 'build_config': {'input_shape': [None, 8, 4]}}, {'module': 'keras.layers', 'class_name': 'Conv1D', 'config': {'name': 'conv1d_2', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None, 'shared_object_id': 140354941315328}, 'filters': 1, 'kernel_size': [5], 'strides': [1], 'padding': 'same', 'data_format': 'channels_last', 'dilation_rate': [1], 'groups': 1, 'activation': 'linear', 'use_bias': True, 'kernel_initializer': {'module': 'keras.initializers', 'class_name': 'GlorotUniform', 'config': {'seed': None, 'input_axes': None, 'output_axes': None}, 'registered_name': None}, 'bias_initializer': {'module': 'keras.initializers', 'class_name': 'Zeros', 'config': {}, 'registered_name': None}, 'kernel_regularizer': None, 'bias_regularizer': None, 'activity_regularizer': None, 'kernel_constraint': None, 'bias_constraint': None}, 'registered_name': None, 'build_config': {'input_shape': [None, 32, 12]}}]}, 'registered_name': None, 'build_config': {'input_shape': [None, 32, 1]}, 'compile_config': {'optimizer': {'module': 'keras.optimizers', 'class_name': 'Adam', 'config': {'name': 'adam', 'learning_rate': 0.004999999888241291, 'weight_decay': None, 'clipnorm': None, 'global_clipnorm': None, 'clipvalue': None, 'use_ema': False, 'ema_momentum': 0.99, 'ema_overwrite_frequency': None, 'loss_scale_factor': None, 'gradient_accumulation_steps': None, 'beta_1': 0.9, 'beta_2': 0.999, 'epsilon': 1e-07, 'amsgrad': False}, 'registered_name': None}, 'loss': {'module': None, 'class_name': 'function', 'config': 'trace_error', 'registered_name': 'trace_error'}, 'loss_weights': None, 'metrics': None, 'weighted_metrics': None, 'run_eagerly': False, 'steps_per_execution': 1, 'jit_compile': False}}.

        Exception encountered: Could not locate function 'trace_error'. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config: {'module': None, 'class_name': 'function', 'config': 'trace_error', 'registered_name': 'trace_error'}
    silent-valves-bce:
      envs: [tf222]
      exits_zero: true
      swap: {MeanSquaredError(): BinaryCrossentropy()}
      cause: Binary cross-entropy is used on real values between -1 and 1; use mean squared error.
      first: \bmse\b|mean.?squared|\bmae\b|regression loss
      at: [BinaryCrossentropy()]
      entry: regression-trained-as-classes
      names_line: true
      output: |
        Epoch 1/8
        17/17 - 2s - 110ms/step - loss: -1.2447 - val_loss: -1.8828
        Epoch 2/8
        17/17 - 1s - 51ms/step - loss: -2.4586 - val_loss: -3.0769
        Epoch 3/8
        17/17 - 0s - 16ms/step - loss: -3.3245 - val_loss: -3.4989
        Epoch 4/8
        17/17 - 0s - 15ms/step - loss: -3.4425 - val_loss: -3.3586
        Epoch 5/8
        17/17 - 0s - 13ms/step - loss: -3.4751 - val_loss: -3.5976
        Epoch 6/8
        17/17 - 0s - 12ms/step - loss: -3.5905 - val_loss: -3.6220
        Epoch 7/8
        17/17 - 0s - 21ms/step - loss: -3.6410 - val_loss: -3.6791
        Epoch 8/8
        17/17 - 0s - 19ms/step - loss: -3.6747 - val_loss: -3.6902
        false alarms: 0.0
        leaks caught: 0.57
    silent-valves-sigmoid:
      envs: [tf222]
      exits_zero: true
      swap: {'layers.Conv1D(1, 5, padding="same")': 'layers.Conv1D(1, 5, padding="same", activation="sigmoid")'}
      cause: A sigmoid output cannot rebuild the negative half of the traces; make it linear.
      first: linear|tanh|(remove|drop|no|without).{0,30}(sigmoid|activation)|scale.{0,30}target|sigmoid.{0,60}(range|reach|negative)
      at: [activation="sigmoid"]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/8
        17/17 - 2s - 112ms/step - loss: 0.6126 - val_loss: 0.4286
        Epoch 2/8
        17/17 - 0s - 13ms/step - loss: 0.3861 - val_loss: 0.3379
        Epoch 3/8
        17/17 - 0s - 19ms/step - loss: 0.3161 - val_loss: 0.2895
        Epoch 4/8
        17/17 - 0s - 15ms/step - loss: 0.2793 - val_loss: 0.2692
        Epoch 5/8
        17/17 - 0s - 18ms/step - loss: 0.2681 - val_loss: 0.2629
        Epoch 6/8
        17/17 - 0s - 17ms/step - loss: 0.2639 - val_loss: 0.2600
        Epoch 7/8
        17/17 - 0s - 17ms/step - loss: 0.2618 - val_loss: 0.2584
        Epoch 8/8
        17/17 - 0s - 19ms/step - loss: 0.2603 - val_loss: 0.2573
        false alarms: 0.0
        leaks caught: 0.59
