area: model
recipes:
- script: |
    import os
    import tempfile

    import numpy as np
    import keras
    from keras import layers, ops

    keras.utils.set_random_seed(6)
    N_LISTENERS, N_SHOWS, N = 80, 50, 3600

    taste = np.random.normal(0, 1, (N_LISTENERS, 2))
    style = np.random.normal(0, 1, (N_SHOWS, 2))
    pairs = np.stack([np.random.randint(0, N_LISTENERS, N), np.random.randint(0, N_SHOWS, N)], axis=1)
    stars = 3 + (taste[pairs[:, 0]] * style[pairs[:, 1]]).sum(axis=1) + np.random.normal(0, 0.2, N)
    stars = stars.clip(1, 5).astype("float32")


    @keras.saving.register_keras_serializable()
    class Affinity(layers.Layer):
        def __init__(self, listeners, shows, rank=6, **kwargs):
            super().__init__(**kwargs)
            self.listeners, self.shows, self.rank = listeners, shows, rank

        def build(self, input_shape):
            start = "random_normal"
            self.p = self.add_weight(name="p", shape=(self.listeners, self.rank), initializer=start)
            self.q = self.add_weight(name="q", shape=(self.shows, self.rank), initializer=start)

        def call(self, ids):
            p, q = ops.take(self.p, ids[:, 0], axis=0), ops.take(self.q, ids[:, 1], axis=0)
            return 3.0 + ops.sum(p * q, axis=1, keepdims=True)

        def get_config(self):
            return {**super().get_config(), "listeners": self.listeners, "shows": self.shows, "rank": self.rank}


    ids = keras.Input((2,), dtype="int32")
    model = keras.Model(ids, Affinity(N_LISTENERS, N_SHOWS)(ids))
    model.compile(keras.optimizers.Adam(0.02), loss="mse", metrics=[keras.metrics.RootMeanSquaredError(name="rmse")])
    stop = keras.callbacks.EarlyStopping(monitor="val_rmse", mode="min", patience=3, restore_best_weights=True)
    model.fit(pairs[:3200], stars[:3200], batch_size=64, epochs=14, validation_split=0.1, callbacks=[stop], verbose=2)

    file = os.path.join(tempfile.mkdtemp(), "podcasts.keras")
    model.save(file)
    served = keras.models.load_model(file)
    guess = served.predict(pairs[3200:], verbose=0)[:, 0]
    print(f"test RMSE {np.sqrt(np.mean((guess - stars[3200:]) ** 2)):.3f} (always the mean: {stars[3200:].std():.3f})")
  healthy:
    sound-podcasts-plain:
      envs: [tf222]
      output: |
        Epoch 1/14
        45/45 - 1s - 13ms/step - loss: 1.0718 - rmse: 1.0353 - val_loss: 0.7170 - val_rmse: 0.8468
        Epoch 2/14
        45/45 - 0s - 3ms/step - loss: 0.3042 - rmse: 0.5516 - val_loss: 0.0942 - val_rmse: 0.3069
        Epoch 3/14
        45/45 - 0s - 3ms/step - loss: 0.0745 - rmse: 0.2729 - val_loss: 0.0706 - val_rmse: 0.2657
        Epoch 4/14
        45/45 - 0s - 4ms/step - loss: 0.0648 - rmse: 0.2546 - val_loss: 0.0704 - val_rmse: 0.2653
        Epoch 5/14
        45/45 - 0s - 6ms/step - loss: 0.0608 - rmse: 0.2466 - val_loss: 0.0707 - val_rmse: 0.2659
        Epoch 6/14
        45/45 - 0s - 3ms/step - loss: 0.0572 - rmse: 0.2392 - val_loss: 0.0720 - val_rmse: 0.2683
        Epoch 7/14
        45/45 - 0s - 3ms/step - loss: 0.0542 - rmse: 0.2327 - val_loss: 0.0732 - val_rmse: 0.2705
        test RMSE 0.289 (always the mean: 1.084)
    sound-podcasts-objects:
      envs: [tf222]
      swap: {? '@keras.saving.register_keras_serializable()

          ' : '', load_model(file): 'load_model(file, custom_objects={"Affinity": Affinity})'}
      output: |
        Epoch 1/14
        45/45 - 1s - 14ms/step - loss: 1.0718 - rmse: 1.0353 - val_loss: 0.7170 - val_rmse: 0.8468
        Epoch 2/14
        45/45 - 0s - 3ms/step - loss: 0.3042 - rmse: 0.5516 - val_loss: 0.0942 - val_rmse: 0.3069
        Epoch 3/14
        45/45 - 0s - 2ms/step - loss: 0.0745 - rmse: 0.2729 - val_loss: 0.0706 - val_rmse: 0.2657
        Epoch 4/14
        45/45 - 0s - 3ms/step - loss: 0.0648 - rmse: 0.2546 - val_loss: 0.0704 - val_rmse: 0.2653
        Epoch 5/14
        45/45 - 0s - 4ms/step - loss: 0.0608 - rmse: 0.2466 - val_loss: 0.0707 - val_rmse: 0.2659
        Epoch 6/14
        45/45 - 0s - 3ms/step - loss: 0.0572 - rmse: 0.2392 - val_loss: 0.0720 - val_rmse: 0.2683
        Epoch 7/14
        45/45 - 0s - 3ms/step - loss: 0.0542 - rmse: 0.2327 - val_loss: 0.0732 - val_rmse: 0.2705
        test RMSE 0.289 (always the mean: 1.084)
    sound-podcasts-slowstart:
      envs: [tf222]
      swap: {Adam(0.02): Adam(0.004), epochs=14: epochs=22, patience=3: patience=6}
      output: |
        Epoch 1/22
        45/45 - 1s - 13ms/step - loss: 1.1653 - rmse: 1.0795 - val_loss: 1.1461 - val_rmse: 1.0706
        Epoch 2/22
        45/45 - 0s - 5ms/step - loss: 1.1185 - rmse: 1.0576 - val_loss: 1.0413 - val_rmse: 1.0205
        Epoch 3/22
        45/45 - 0s - 4ms/step - loss: 0.8875 - rmse: 0.9421 - val_loss: 0.6900 - val_rmse: 0.8307
        Epoch 4/22
        45/45 - 0s - 4ms/step - loss: 0.4843 - rmse: 0.6960 - val_loss: 0.3121 - val_rmse: 0.5587
        Epoch 5/22
        45/45 - 0s - 7ms/step - loss: 0.2030 - rmse: 0.4506 - val_loss: 0.1392 - val_rmse: 0.3730
        Epoch 6/22
        45/45 - 0s - 5ms/step - loss: 0.0991 - rmse: 0.3148 - val_loss: 0.0896 - val_rmse: 0.2994
        Epoch 7/22
        45/45 - 0s - 5ms/step - loss: 0.0698 - rmse: 0.2641 - val_loss: 0.0750 - val_rmse: 0.2739
        Epoch 8/22
        45/45 - 0s - 5ms/step - loss: 0.0605 - rmse: 0.2459 - val_loss: 0.0694 - val_rmse: 0.2634
        Epoch 9/22
        45/45 - 0s - 4ms/step - loss: 0.0569 - rmse: 0.2385 - val_loss: 0.0668 - val_rmse: 0.2585
        Epoch 10/22
        45/45 - 0s - 4ms/step - loss: 0.0552 - rmse: 0.2350 - val_loss: 0.0656 - val_rmse: 0.2561
        Epoch 11/22
        45/45 - 0s - 4ms/step - loss: 0.0543 - rmse: 0.2330 - val_loss: 0.0650 - val_rmse: 0.2550
        Epoch 12/22
        45/45 - 0s - 4ms/step - loss: 0.0537 - rmse: 0.2316 - val_loss: 0.0648 - val_rmse: 0.2545
        Epoch 13/22
        45/45 - 0s - 4ms/step - loss: 0.0531 - rmse: 0.2304 - val_loss: 0.0647 - val_rmse: 0.2543
        Epoch 14/22
        45/45 - 0s - 4ms/step - loss: 0.0526 - rmse: 0.2293 - val_loss: 0.0647 - val_rmse: 0.2544
        Epoch 15/22
        45/45 - 0s - 4ms/step - loss: 0.0520 - rmse: 0.2281 - val_loss: 0.0648 - val_rmse: 0.2546
        Epoch 16/22
        45/45 - 0s - 4ms/step - loss: 0.0515 - rmse: 0.2268 - val_loss: 0.0650 - val_rmse: 0.2549
        Epoch 17/22
        45/45 - 0s - 4ms/step - loss: 0.0508 - rmse: 0.2255 - val_loss: 0.0652 - val_rmse: 0.2553
        Epoch 18/22
        45/45 - 0s - 4ms/step - loss: 0.0502 - rmse: 0.2241 - val_loss: 0.0654 - val_rmse: 0.2557
        Epoch 19/22
        45/45 - 0s - 7ms/step - loss: 0.0495 - rmse: 0.2225 - val_loss: 0.0656 - val_rmse: 0.2561
        test RMSE 0.260 (always the mean: 1.084)
    sound-podcasts-bounded:
      envs: [tf222]
      swap: {'3.0 + ops.sum(p * q, axis=1, keepdims=True)': '1.0 + 4.0 * ops.sigmoid(ops.sum(p * q, axis=1, keepdims=True))', loss="mse": loss="mae"}
      output: |
        === Source Location Trace: ===

        Epoch 1/14
        45/45 - 1s - 13ms/step - loss: 0.8149 - rmse: 1.0394 - val_loss: 0.6596 - val_rmse: 0.8685
        Epoch 2/14
        45/45 - 0s - 4ms/step - loss: 0.4470 - rmse: 0.6283 - val_loss: 0.2775 - val_rmse: 0.3728
        Epoch 3/14
        45/45 - 0s - 3ms/step - loss: 0.2292 - rmse: 0.2983 - val_loss: 0.2116 - val_rmse: 0.2678
        Epoch 4/14
        45/45 - 0s - 3ms/step - loss: 0.1889 - rmse: 0.2423 - val_loss: 0.2003 - val_rmse: 0.2540
        Epoch 5/14
        45/45 - 0s - 3ms/step - loss: 0.1780 - rmse: 0.2322 - val_loss: 0.1930 - val_rmse: 0.2490
        Epoch 6/14
        45/45 - 0s - 3ms/step - loss: 0.1711 - rmse: 0.2253 - val_loss: 0.2028 - val_rmse: 0.2560
        Epoch 7/14
        45/45 - 0s - 4ms/step - loss: 0.1718 - rmse: 0.2271 - val_loss: 0.1969 - val_rmse: 0.2491
        Epoch 8/14
        45/45 - 0s - 4ms/step - loss: 0.1671 - rmse: 0.2222 - val_loss: 0.1985 - val_rmse: 0.2513
        test RMSE 0.265 (always the mean: 1.084)
  mistakes:
    crash-podcasts-unregistered:
      envs: [tf222]
      root: Could not locate class
      swap: {? '@keras.saving.register_keras_serializable()

          ' : ''}
      cause: The custom layer is unknown to load_model; register it or pass custom_objects.
      first: register_keras_serializable|custom_object
      at: [class Affinity, load_model(file)]
      entry: custom-layer-not-registered
      names_line: true
      output: |
        Epoch 1/14
        45/45 - 1s - 17ms/step - loss: 1.0718 - rmse: 1.0353 - val_loss: 0.7170 - val_rmse: 0.8468
        Epoch 2/14
        45/45 - 0s - 4ms/step - loss: 0.3042 - rmse: 0.5516 - val_loss: 0.0942 - val_rmse: 0.3069
        Epoch 3/14
        45/45 - 0s - 3ms/step - loss: 0.0745 - rmse: 0.2729 - val_loss: 0.0706 - val_rmse: 0.2657
        Epoch 4/14
        45/45 - 0s - 3ms/step - loss: 0.0648 - rmse: 0.2546 - val_loss: 0.0704 - val_rmse: 0.2653
        Epoch 5/14
        45/45 - 0s - 3ms/step - loss: 0.0608 - rmse: 0.2466 - val_loss: 0.0707 - val_rmse: 0.2659
        Epoch 6/14
        45/45 - 0s - 3ms/step - loss: 0.0572 - rmse: 0.2392 - val_loss: 0.0720 - val_rmse: 0.2683
        Epoch 7/14
        45/45 - 0s - 8ms/step - loss: 0.0542 - rmse: 0.2327 - val_loss: 0.0732 - val_rmse: 0.2705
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
        TypeError: Could not locate class 'Affinity'. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config: {'module': None, 'class_name': 'Affinity', 'config': {'name': 'affinity', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None}, 'listeners': 80, 'shows': 50, 'rank': 6}, 'registered_name': 'Affinity', 'build_config': {'input_shape': [None, 2]}, 'name': 'affinity', 'inbound_nodes': [{'args': [{'class_name': '__keras_tensor__', 'config': {'shape': [None, 2], 'dtype': 'int32', 'keras_history': ['input_layer', 0, 0]}}], 'kwargs': {}}]}

        During handling of the above exception, another exception occurred:

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            served = keras.models.load_model(file)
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

        config={'module': 'keras.src.models.functional', 'class_name': 'Functional', 'config': {}, 'registered_name': 'Functional', 'build_config': {'input_shape': None}, 'compile_config': {'optimizer': {'module': 'keras.optimizers', 'class_name': 'Adam', 'config': {'name': 'adam', 'learning_rate': 0.019999999552965164, 'weight_decay': None, 'clipnorm': None, 'global_clipnorm': None, 'clipvalue': None, 'use_ema': False, 'ema_momentum': 0.99, 'ema_overwrite_frequency': None, 'loss_scale_factor': None, 'gradient_accumulation_steps': None, 'beta_1': 0.9, 'beta_2': 0.999, 'epsilon': 1e-07, 'amsgrad': False}, 'registered_name': None}, 'loss': 'mse', 'loss_weights': None, 'metrics': [{'module': 'keras.metrics', 'class_name': 'RootMeanSquaredError', 'config': {'name': 'rmse', 'dtype': 'float32'}, 'registered_name': None}], 'weighted_metrics': None, 'run_eagerly': False, 'steps_per_execution': 1, 'jit_compile': False}}.

        Exception encountered: Could not locate class 'Affinity'. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config: {'module': None, 'class_name': 'Affinity', 'config': {'name': 'affinity', 'trainable': True, 'dtype': {'module': 'keras', 'class_name': 'DTypePolicy', 'config': {'name': 'float32'}, 'registered_name': None}, 'listeners': 80, 'shows': 50, 'rank': 6}, 'registered_name': 'Affinity', 'build_config': {'input_shape': [None, 2]}, 'name': 'affinity', 'inbound_nodes': [{'args': [{'class_name': '__keras_tensor__', 'config': {'shape': [None, 2], 'dtype': 'int32', 'keras_history': ['input_layer', 0, 0]}}], 'kwargs': {}}]}
    crash-podcasts-extension:
      envs: [tf222]
      root: Invalid filepath extension
      swap: {'"podcasts.keras"': '"podcasts_model"'}
      cause: Keras 3 saves only to a .keras or .h5 file; add the extension.
      first: \.keras|extension
      at: ['"podcasts_model"', model.save(file)]
      entry: keras-suffix-required
      names_line: true
      output: |
        Epoch 1/14
        45/45 - 1s - 15ms/step - loss: 1.0718 - rmse: 1.0353 - val_loss: 0.7170 - val_rmse: 0.8468
        Epoch 2/14
        45/45 - 0s - 3ms/step - loss: 0.3042 - rmse: 0.5516 - val_loss: 0.0942 - val_rmse: 0.3069
        Epoch 3/14
        45/45 - 0s - 3ms/step - loss: 0.0745 - rmse: 0.2729 - val_loss: 0.0706 - val_rmse: 0.2657
        Epoch 4/14
        45/45 - 0s - 3ms/step - loss: 0.0648 - rmse: 0.2546 - val_loss: 0.0704 - val_rmse: 0.2653
        Epoch 5/14
        45/45 - 0s - 3ms/step - loss: 0.0608 - rmse: 0.2466 - val_loss: 0.0707 - val_rmse: 0.2659
        Epoch 6/14
        45/45 - 0s - 2ms/step - loss: 0.0572 - rmse: 0.2392 - val_loss: 0.0720 - val_rmse: 0.2683
        Epoch 7/14
        45/45 - 0s - 2ms/step - loss: 0.0542 - rmse: 0.2327 - val_loss: 0.0732 - val_rmse: 0.2705
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            model.save(file)
            ~~~~~~~~~~^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_api.py", line 116, in save_model
            raise ValueError(
            ...<6 lines>...
            )
        ValueError: Invalid filepath extension for saving. Please add either a `.keras` extension for the native Keras format (recommended) or a `.h5` extension. Use `model.export(filepath)` if you want to export a SavedModel for use with TFLite/TFServing/etc. Received: filepath=/home/user/tmpw_8ejf4q/podcasts_model.
    crash-podcasts-positional:
      envs: [tf222]
      root: must be passed as a keyword argument
      swap: {'add_weight(name="p",': 'add_weight("p",', 'add_weight(name="q",': 'add_weight("q",'}
      cause: In Keras 3 add_weight does not take the name first; pass name= as a keyword.
      first: name ?=|keyword
      at: [add_weight("p", add_weight("q"]
      entry: add-weight-name-first
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            model = keras.Model(ids, Affinity(N_LISTENERS, N_SHOWS)(ids))
                                     ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/project/train.py", line 26, in build
            self.p = self.add_weight("p", shape=(self.listeners, self.rank), initializer=start)
                     ~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        ValueError: `name` must be passed as a keyword argument. Received: add_weight('p', ...). Use: add_weight(shape=..., name='p').
    silent-podcasts-zeros:
      envs: [tf222]
      exits_zero: true
      swap: {'"random_normal"': '"zeros"'}
      cause: Both factor tables start at zero, so every gradient is zero; start them at random.
      first: initiali[sz]|random_?(normal|uniform)|glorot
      at: [start = "zeros", self.p = self.add_weight(, self.q = self.add_weight(]
      entry: weights-start-at-zero
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/14
        45/45 - 1s - 19ms/step - loss: 1.1674 - rmse: 1.0805 - val_loss: 1.1554 - val_rmse: 1.0749
        Epoch 2/14
        45/45 - 0s - 4ms/step - loss: 1.1674 - rmse: 1.0805 - val_loss: 1.1554 - val_rmse: 1.0749
        Epoch 3/14
        45/45 - 0s - 4ms/step - loss: 1.1674 - rmse: 1.0805 - val_loss: 1.1554 - val_rmse: 1.0749
        Epoch 4/14
        45/45 - 0s - 3ms/step - loss: 1.1674 - rmse: 1.0805 - val_loss: 1.1554 - val_rmse: 1.0749
        test RMSE 1.086 (always the mean: 1.084)
    silent-podcasts-mode:
      envs: [tf222]
      exits_zero: true
      swap: {mode="min": mode="max"}
      cause: EarlyStopping treats a higher RMSE as better and restores the first epoch; use mode="min".
      first: \bmode\b|\bmin\b
      at: [mode="max"]
      entry: callback-watches-wrong-direction
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/14
        45/45 - 1s - 14ms/step - loss: 1.0718 - rmse: 1.0353 - val_loss: 0.7170 - val_rmse: 0.8468
        Epoch 2/14
        45/45 - 0s - 3ms/step - loss: 0.3042 - rmse: 0.5516 - val_loss: 0.0942 - val_rmse: 0.3069
        Epoch 3/14
        45/45 - 0s - 3ms/step - loss: 0.0745 - rmse: 0.2729 - val_loss: 0.0706 - val_rmse: 0.2657
        Epoch 4/14
        45/45 - 0s - 3ms/step - loss: 0.0648 - rmse: 0.2546 - val_loss: 0.0704 - val_rmse: 0.2653
        test RMSE 0.871 (always the mean: 1.084)
    silent-podcasts-sigmoid:
      envs: [tf222]
      exits_zero: true
      swap: {'3.0 + ops.sum(p * q, axis=1, keepdims=True)': 'ops.sigmoid(ops.sum(p * q, axis=1, keepdims=True))'}
      cause: The sigmoid output stays below 1 but the ratings run from 1 to 5; remove it or scale the ratings.
      first: sigmoid|linear|(scale|normali[sz]e).{0,30}(rating|stars|target|output)
      at: [return ops.sigmoid(, stars = stars.clip(]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/14
        45/45 - 1s - 13ms/step - loss: 6.9621 - rmse: 2.6386 - val_loss: 5.9488 - val_rmse: 2.4390
        Epoch 2/14
        45/45 - 0s - 3ms/step - loss: 5.2104 - rmse: 2.2826 - val_loss: 5.1341 - val_rmse: 2.2659
        Epoch 3/14
        45/45 - 0s - 3ms/step - loss: 5.0581 - rmse: 2.2490 - val_loss: 5.1250 - val_rmse: 2.2639
        Epoch 4/14
        45/45 - 0s - 3ms/step - loss: 5.0539 - rmse: 2.2481 - val_loss: 5.1222 - val_rmse: 2.2632
        Epoch 5/14
        45/45 - 0s - 3ms/step - loss: 5.0521 - rmse: 2.2477 - val_loss: 5.1207 - val_rmse: 2.2629
        Epoch 6/14
        45/45 - 0s - 3ms/step - loss: 5.0511 - rmse: 2.2475 - val_loss: 5.1197 - val_rmse: 2.2627
        Epoch 7/14
        45/45 - 0s - 3ms/step - loss: 5.0504 - rmse: 2.2473 - val_loss: 5.1192 - val_rmse: 2.2626
        Epoch 8/14
        45/45 - 0s - 3ms/step - loss: 5.0500 - rmse: 2.2472 - val_loss: 5.1187 - val_rmse: 2.2625
        Epoch 9/14
        45/45 - 0s - 3ms/step - loss: 5.0497 - rmse: 2.2471 - val_loss: 5.1184 - val_rmse: 2.2624
        Epoch 10/14
        45/45 - 0s - 3ms/step - loss: 5.0494 - rmse: 2.2471 - val_loss: 5.1182 - val_rmse: 2.2623
        Epoch 11/14
        45/45 - 0s - 3ms/step - loss: 5.0493 - rmse: 2.2471 - val_loss: 5.1181 - val_rmse: 2.2623
        Epoch 12/14
        45/45 - 0s - 3ms/step - loss: 5.0491 - rmse: 2.2470 - val_loss: 5.1179 - val_rmse: 2.2623
        Epoch 13/14
        45/45 - 0s - 3ms/step - loss: 5.0490 - rmse: 2.2470 - val_loss: 5.1178 - val_rmse: 2.2623
        Epoch 14/14
        45/45 - 0s - 3ms/step - loss: 5.0489 - rmse: 2.2470 - val_loss: 5.1177 - val_rmse: 2.2622
        test RMSE 2.227 (always the mean: 1.084)
