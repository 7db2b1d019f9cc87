area: model
recipes:
- script: |
    import os
    import tempfile

    import numpy as np
    import keras

    keras.utils.set_random_seed(2)
    STEPS = 32
    t = np.linspace(0, 2 * np.pi, STEPS, endpoint=False)


    def sweeps(n):
        """Deviation of the lamp motor's current over one turn."""
        gain = np.random.uniform(1.5, 3.0, (n, 1))
        phase = np.random.uniform(0, 2 * np.pi, (n, 1))
        return (gain * np.sin(t + phase) + np.random.normal(0, 0.1, (n, STEPS))).astype("float32")


    def batches(size):
        while True:
            clean = sweeps(size)
            yield clean, clean


    class Squeeze(keras.layers.Layer):
        def __init__(self, units, **kwargs):
            super().__init__(**kwargs)
            self.units = units

        def build(self, input_shape):
            self.kernel = self.add_weight(shape=(input_shape[-1], self.units), initializer="glorot_uniform")

        def call(self, x):
            return keras.ops.matmul(x, self.kernel)


    autoencoder = keras.Sequential([
        keras.Input(shape=(STEPS,)),
        keras.layers.Dense(24, activation="relu"),
        Squeeze(4),
        keras.layers.Dense(24, activation="relu"),
        keras.layers.Dense(STEPS),
    ])
    autoencoder.compile(optimizer=keras.optimizers.Adam(3e-3), loss="mse")
    autoencoder.fit(batches(32), steps_per_epoch=40, epochs=8, verbose=2)

    os.chdir(tempfile.mkdtemp())
    autoencoder.save("motor.keras")
    monitor = keras.models.load_model("motor.keras", custom_objects={"Squeeze": Squeeze})
    normal, jammed = sweeps(100), sweeps(100)
    jammed[:, 10:14] += 2.0
    errors = [np.mean((monitor.predict(s, verbose=0) - s) ** 2, axis=1) for s in (normal, jammed)]
    print(f"reconstruction error: normal {errors[0].mean():.4f}, jammed {errors[1].mean():.4f}")
    print(f"jams caught: {np.mean(errors[1] > np.quantile(errors[0], 0.99)):.0%}")
  healthy:
    sound-lighthouses-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798714717.959311   13627 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        40/40 - 1s - 21ms/step - loss: 1.7217
        Epoch 2/8
        40/40 - 0s - 2ms/step - loss: 0.1599
        Epoch 3/8
        40/40 - 0s - 2ms/step - loss: 0.0320
        Epoch 4/8
        40/40 - 0s - 2ms/step - loss: 0.0214
        Epoch 5/8
        40/40 - 0s - 2ms/step - loss: 0.0177
        Epoch 6/8
        40/40 - 0s - 1ms/step - loss: 0.0159
        Epoch 7/8
        40/40 - 0s - 1ms/step - loss: 0.0154
        Epoch 8/8
        40/40 - 0s - 2ms/step - loss: 0.0145
        reconstruction error: normal 0.0136, jammed 0.4077
        jams caught: 100%
    sound-lighthouses-denoise:
      envs: [tf222]
      swap: {'yield clean, clean': 'yield clean + np.random.normal(0, 0.5, clean.shape).astype("float32"), clean', loss="mse": loss="mae"}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798714727.400579   13668 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        40/40 - 1s - 22ms/step - loss: 1.0442
        Epoch 2/8
        40/40 - 0s - 2ms/step - loss: 0.3141
        Epoch 3/8
        40/40 - 0s - 2ms/step - loss: 0.1914
        Epoch 4/8
        40/40 - 0s - 2ms/step - loss: 0.1714
        Epoch 5/8
        40/40 - 0s - 3ms/step - loss: 0.1651
        Epoch 6/8
        40/40 - 0s - 3ms/step - loss: 0.1567
        Epoch 7/8
        40/40 - 0s - 2ms/step - loss: 0.1506
        Epoch 8/8
        40/40 - 0s - 2ms/step - loss: 0.1467
        reconstruction error: normal 0.0170, jammed 0.3918
        jams caught: 100%
    sound-lighthouses-short:
      envs: [tf222]
      swap: {'steps_per_epoch=40, epochs=8': 'steps_per_epoch=150, epochs=2'}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/2
        I0000 00:00:1798714737.579629   13708 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        150/150 - 1s - 7ms/step - loss: 0.5147
        Epoch 2/2
        150/150 - 0s - 2ms/step - loss: 0.0163
        reconstruction error: normal 0.0146, jammed 0.4140
        jams caught: 100%
  mistakes:
    crash-lighthouses-custom:
      envs: [tf222]
      root: Could not locate class|could not be deserialized
      swap: {', custom_objects={"Squeeze": Squeeze}': ''}
      cause: The custom layer is unknown at load time; pass custom_objects or register it.
      first: custom_objects|register_keras_serializable|custom_object_scope
      at: [load_model(, class Squeeze]
      entry: custom-layer-not-registered
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798714747.997007   13749 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        40/40 - 1s - 28ms/step - loss: 1.7217
        Epoch 2/8
        40/40 - 0s - 4ms/step - loss: 0.1599
        Epoch 3/8
        40/40 - 0s - 3ms/step - loss: 0.0320
        Epoch 4/8
        40/40 - 0s - 3ms/step - loss: 0.0214
        Epoch 5/8
        40/40 - 0s - 3ms/step - loss: 0.0177
        Epoch 6/8
        40/40 - 0s - 2ms/step - loss: 0.0159
        Epoch 7/8
        40/40 - 0s - 2ms/step - loss: 0.0154
        Epoch 8/8
        40/40 - 0s - 2ms/step - loss: 0.0145
        Traceback (most recent call last):
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/serialization_lib.py", line 890, in deserialize_keras_object
            instance = cls.from_config(inner_config)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/sequential.py", line 390, in from_config
            layer = serialization_lib.deserialize_keras_object(
                layer_config,
                custom_objects=custom_objects,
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
        TypeError: Could not locate class 'Squeeze'. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config: {'module': None, 'class_name': 'Squeeze', 'config': {'name': 'squeeze', 'units': 4, 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None, 'shared_object_id': 139842319754512}}, 'registered_name': 'Squeeze', 'build_config': {'input_shape': [None, 24]}}

        During handling of the above exception, another exception occurred:

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 49, in <module>
            monitor = keras.models.load_model("motor.keras")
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

        config={'module': 'keras', 'class_name': 'Sequential', 'config': {'name': 'sequential', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None, 'shared_object_id': 139842319754512}, 'layers': [{'module': 'keras.layers', 'class_name': 'InputLayer', 'config': {'batch_shape': [None, 32], 'dtype': 'float32', 'sparse': False, 'ragged': False, 'name': 'input_layer', 'optional': False}, 'registered_name': None}, {'module': 'keras.layers', 'class_name': 'Dense', 'config': {'name': 'dense', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None}, 'units': 24, 'activation': 'relu', 'use_bias': True, 'kernel_initializer': {'module': 'keras.initializers', 'class_name': 'GlorotUniform', 'config': {'seed': None, 'input_axes': None, 'output_axes': None}, 'registered_name': None}, 'bias_initializer': {'module': 'keras.initializers', 'class_name': 'Zeros', 'config': {}, 'registered_name': None}, 'kernel_regularizer': None, 'bias_regularizer': None, 'kernel_constraint': None, 'bias_constraint': None, 'quantization_config': None}, 'registered_name': None, 'build_config': {'input_shape': [None, 32]}}, {'module': None, 'class_name': 'Squeeze', 'config': {'name': 'squeeze', 'units': 4, 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None, 'shared_object_id': 139842319754512}}, 'registered_name': 'Squeeze', 'build_config': {'input_shape': [None, 24]}}, {'module': 'keras.layers', 'class_name': 'Dense', 'config': {'name': 'dense_1', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None, 'shared_object_id': 139842319754512}, 'units': 24, 'activation': 'relu', 'use_bias': True, 'kernel_initializer': {'module': 'keras.initializers', 'class_name': 'GlorotUniform', 'config': {'seed': None, 'input_axes': None, 'output_axes': None}, 'registered_name': None}, 'bias_initializer': {'module': 'keras.initializers', 'class_name': 'Zeros', 'config': {}, 'registered_name': None}, 'kernel_regularizer': None, 'bias_regularizer': None, 'kernel_constraint': None, 'bias_constraint': None, 'quantization_config': None}, 'registered_name': None, 'build_config': {'input_shape': [None, 4]}}, {'module': 'keras.layers', 'class_name': 'Dense', 'config': {'name': 'dense_2', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None, 'shared_object_id': 139842319754512}, 'units': 32, 'activation': 'linear', 'use_bias': True, 'kernel_initializer': {'module': 'keras.initializers', 'class_name': 'GlorotUniform', 'config': {'seed': None, 'input_axes': None, 'output_axes': None}, 'registered_name': None}, 'bias_initializer': {'module': 'keras.initializers', 'class_name': 'Zeros', 'config': {}, 'registered_name': None}, 'kernel_regularizer': None, 'bias_regularizer': None, 'kernel_constraint': None, 'bias_constraint': None, 'quantization_config': None}, 'registered_name': None, 'build_config': {'input_shape': [None, 24]}}]}, 'registered_name': None, 'build_config': {'input_shape': [None, 32]}, 'compile_config': {'optimizer': {'module': 'keras.optimizers', 'class_name': 'Adam', 'config': {'name': 'adam', 'learning_rate': 0.003000000026077032, 'weight_decay': None, 'clipnorm': None, 'global_clipnorm': None, 'clipvalue': None, 'use_ema': False, 'ema_momentum': 0.99, 'ema_overwrite_frequency': None, 'loss_scale_factor': None, 'gradient_accumulation_steps': None, 'beta_1': 0.9, 'beta_2': 0.999, 'epsilon': 1e-07, 'amsgrad': False}, 'registered_name': None}, 'loss': 'mse', 'loss_weights': None, 'metrics': None, 'weighted_metrics': None, 'run_eagerly': False, 'steps_per_execution': 1, 'jit_compile': False}}.

        Exception encountered: Could not locate class 'Squeeze'. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config: {'module': None, 'class_name': 'Squeeze', 'config': {'name': 'squeeze', 'units': 4, 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None, 'shared_object_id': 139842319754512}}, 'registered_name': 'Squeeze', 'build_config': {'input_shape': [None, 24]}}
    crash-lighthouses-notarget:
      envs: [tf222]
      root: NoneType. object has no attribute .shape
      swap: {'yield clean, clean': 'yield (clean,)'}
      cause: The generator yields no target; an autoencoder needs (clean, clean).
      first: target|label|\((clean|x), ?(clean|x|y)\)
      at: ['yield (clean,)']
      entry: targets-missing
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798714758.559669   13773 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
            autoencoder.fit(batches(32), steps_per_epoch=40, epochs=8, verbose=2)
            ~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 590, in _call_loss
            f"Received target shape {tuple(y_t.shape)} and "
                                           ^^^^^^^^^
        AttributeError: 'NoneType' object has no attribute 'shape'
        W0000 00:00:1798714759.317209   13773 generator_dataset_op.cc:113] Error occurred when finalizing GeneratorDataset iterator: FAILED_PRECONDITION: Python interpreter state is not initialized. The process may be terminated.
             [[{{node PyFunc}}]]
        tensorflow/python/lib/core/py_func.cc:368
        tensorflow/core/common_runtime/executor.cc:1156
        tensorflow/core/common_runtime/function.cc:1436
        tensorflow/core/data/captured_function.cc:953
    crash-lighthouses-tuple:
      envs: [tf222]
      root: Cannot convert .32. to a shape
      swap: {'shape=(STEPS,))': shape=(STEPS))}
      cause: (STEPS) is an integer, not a tuple; write (STEPS,).
      first: tuple|comma|\((STEPS|32),\)
      at: [keras.Input(shape=(STEPS))]
      entry: input-shape-is-not-a-tuple
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            keras.Input(shape=(STEPS)),
            ~~~~~~~~~~~^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/core/input_layer.py", line 214, in Input
            layer = InputLayer(
                shape=shape,
            ...<7 lines>...
                optional=optional,
            )
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/core/input_layer.py", line 96, in __init__
            shape = standardize_shape(shape)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/common/standardization.py", line 27, in standardize_shape
            raise ValueError(f"Cannot convert '{shape}' to a shape.")
        ValueError: Cannot convert '32' to a shape.
    silent-lighthouses-sigmoid:
      envs: [tf222]
      exits_zero: true
      swap: {Dense(STEPS): 'Dense(STEPS, activation="sigmoid")'}
      cause: A sigmoid output cannot reach values from -3 to 3; use a linear output or scale the data to 0..1.
      first: linear|(remove|drop|no|without).{0,30}(sigmoid|activation)|activation=None|scale.{0,50}0.{1,5}1
      at: ['Dense(STEPS, activation="sigmoid")', return (gain * np.sin]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798714776.550733   13808 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        40/40 - 1s - 28ms/step - loss: 2.4354
        Epoch 2/8
        40/40 - 0s - 2ms/step - loss: 1.7387
        Epoch 3/8
        40/40 - 0s - 3ms/step - loss: 1.6405
        Epoch 4/8
        40/40 - 0s - 2ms/step - loss: 1.6684
        Epoch 5/8
        40/40 - 0s - 2ms/step - loss: 1.6746
        Epoch 6/8
        40/40 - 0s - 2ms/step - loss: 1.6829
        Epoch 7/8
        40/40 - 0s - 2ms/step - loss: 1.6732
        Epoch 8/8
        40/40 - 0s - 3ms/step - loss: 1.6511
        reconstruction error: normal 1.5541, jammed 1.9944
        jams caught: 13%
    silent-lighthouses-fresh:
      envs: [tf222]
      exits_zero: true
      swap: {autoencoder.save("motor.keras"): autoencoder.save_weights("motor.weights.h5"), 'keras.models.load_model("motor.keras", custom_objects={"Squeeze": Squeeze})': 'keras.models.model_from_json(autoencoder.to_json(), custom_objects={"Squeeze": Squeeze})'}
      cause: model_from_json rebuilds only the architecture and the saved weights are never loaded; call load_weights.
      first: load_weights|set_weights|load_model|load.{0,30}weights|weights.{0,40}(never|not) (loaded|restored|copied)
      at: [model_from_json(, monitor.predict(]
      entry: trained-weights-not-used
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798714910.339687   16791 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        40/40 - 1s - 19ms/step - loss: 1.7217
        Epoch 2/8
        40/40 - 0s - 3ms/step - loss: 0.1599
        Epoch 3/8
        40/40 - 0s - 2ms/step - loss: 0.0320
        Epoch 4/8
        40/40 - 0s - 3ms/step - loss: 0.0214
        Epoch 5/8
        40/40 - 0s - 2ms/step - loss: 0.0177
        Epoch 6/8
        40/40 - 0s - 3ms/step - loss: 0.0159
        Epoch 7/8
        40/40 - 0s - 2ms/step - loss: 0.0154
        Epoch 8/8
        40/40 - 0s - 2ms/step - loss: 0.0145
        reconstruction error: normal 2.6768, jammed 3.5875
        jams caught: 14%
