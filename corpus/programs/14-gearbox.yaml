area: model
recipes:
- script: |
    import math

    import numpy as np
    from tensorflow import keras

    keras.utils.set_random_seed(12)
    LENGTH = 64


    def record(count):
        """Two-axis vibration snippets; a worn gear adds a high harmonic."""
        t = np.arange(LENGTH)[None, :, None]
        worn = np.random.randint(0, 2, count)
        phase = np.random.uniform(0, 6.3, (count, 1, 2))
        signal = np.sin(0.3 * t + phase) + 0.6 * worn[:, None, None] * np.sin(1.7 * t + phase)
        return signal + np.random.normal(0, 0.3, signal.shape), worn


    class Snippets(keras.utils.Sequence):
        def __init__(self, signals, labels, batch_size=32):
            self.signals, self.labels, self.batch_size = signals, labels, batch_size
            self.on_epoch_end()

        def __len__(self):
            return math.ceil(len(self.signals) / self.batch_size)

        def __getitem__(self, i):
            part = slice(i * self.batch_size, (i + 1) * self.batch_size)
            return self.signals[part], self.labels[part]

        def on_epoch_end(self):
            order = np.random.permutation(len(self.signals))
            self.signals = self.signals[order]
            self.labels = self.labels[order]


    def main():
        model = keras.Sequential([
            keras.layers.Conv1D(12, 7, activation="relu", input_shape=(LENGTH, 2)),
            keras.layers.GlobalAveragePooling1D(),
            keras.layers.Dense(1, activation="sigmoid"),
        ])
        model.compile(keras.optimizers.Adam(0.01), loss="binary_crossentropy", metrics=["accuracy"])
        plateau = keras.callbacks.ReduceLROnPlateau(patience=2)
        model.fit(Snippets(*record(640)), validation_data=record(200), epochs=10, callbacks=[plateau], verbose=2)


    main()
  healthy:
    sound-gearbox-plain:
      envs: [tf215]
      output: |
        Epoch 1/10
        20/20 - 1s - loss: 0.6680 - accuracy: 0.6859 - val_loss: 0.6228 - val_accuracy: 0.9700 - lr: 0.0100 - 1s/epoch - 61ms/step
        Epoch 2/10
        20/20 - 0s - loss: 0.5745 - accuracy: 0.9828 - val_loss: 0.5039 - val_accuracy: 1.0000 - lr: 0.0100 - 250ms/epoch - 12ms/step
        Epoch 3/10
        20/20 - 0s - loss: 0.4327 - accuracy: 1.0000 - val_loss: 0.3461 - val_accuracy: 1.0000 - lr: 0.0100 - 183ms/epoch - 9ms/step
        Epoch 4/10
        20/20 - 0s - loss: 0.2772 - accuracy: 1.0000 - val_loss: 0.2109 - val_accuracy: 1.0000 - lr: 0.0100 - 200ms/epoch - 10ms/step
        Epoch 5/10
        20/20 - 0s - loss: 0.1595 - accuracy: 1.0000 - val_loss: 0.1162 - val_accuracy: 1.0000 - lr: 0.0100 - 108ms/epoch - 5ms/step
        Epoch 6/10
        20/20 - 0s - loss: 0.0907 - accuracy: 1.0000 - val_loss: 0.0704 - val_accuracy: 1.0000 - lr: 0.0100 - 101ms/epoch - 5ms/step
        Epoch 7/10
        20/20 - 0s - loss: 0.0562 - accuracy: 1.0000 - val_loss: 0.0461 - val_accuracy: 1.0000 - lr: 0.0100 - 112ms/epoch - 6ms/step
        Epoch 8/10
        20/20 - 0s - loss: 0.0381 - accuracy: 1.0000 - val_loss: 0.0327 - val_accuracy: 1.0000 - lr: 0.0100 - 104ms/epoch - 5ms/step
        Epoch 9/10
        20/20 - 0s - loss: 0.0277 - accuracy: 1.0000 - val_loss: 0.0245 - val_accuracy: 1.0000 - lr: 0.0100 - 110ms/epoch - 6ms/step
        Epoch 10/10
        20/20 - 0s - loss: 0.0211 - accuracy: 1.0000 - val_loss: 0.0192 - val_accuracy: 1.0000 - lr: 0.0100 - 123ms/epoch - 6ms/step
    sound-gearbox-noisy:
      envs: [tf215]
      swap: {'normal(0, 0.3': 'normal(0, 1.0'}
      output: |
        Epoch 1/10
        20/20 - 2s - loss: 0.6862 - accuracy: 0.5500 - val_loss: 0.6734 - val_accuracy: 0.5450 - lr: 0.0100 - 2s/epoch - 76ms/step
        Epoch 2/10
        20/20 - 0s - loss: 0.6668 - accuracy: 0.6281 - val_loss: 0.6554 - val_accuracy: 0.7450 - lr: 0.0100 - 200ms/epoch - 10ms/step
        Epoch 3/10
        20/20 - 0s - loss: 0.6405 - accuracy: 0.7859 - val_loss: 0.6319 - val_accuracy: 0.7250 - lr: 0.0100 - 221ms/epoch - 11ms/step
        Epoch 4/10
        20/20 - 0s - loss: 0.6185 - accuracy: 0.7000 - val_loss: 0.6190 - val_accuracy: 0.7000 - lr: 0.0100 - 282ms/epoch - 14ms/step
        Epoch 5/10
        20/20 - 0s - loss: 0.5938 - accuracy: 0.7750 - val_loss: 0.5819 - val_accuracy: 0.7750 - lr: 0.0100 - 275ms/epoch - 14ms/step
        Epoch 6/10
        20/20 - 0s - loss: 0.5601 - accuracy: 0.8609 - val_loss: 0.5531 - val_accuracy: 0.8300 - lr: 0.0100 - 309ms/epoch - 15ms/step
        Epoch 7/10
        20/20 - 0s - loss: 0.5283 - accuracy: 0.8672 - val_loss: 0.5300 - val_accuracy: 0.8050 - lr: 0.0100 - 176ms/epoch - 9ms/step
        Epoch 8/10
        20/20 - 0s - loss: 0.4941 - accuracy: 0.8797 - val_loss: 0.4986 - val_accuracy: 0.8300 - lr: 0.0100 - 329ms/epoch - 16ms/step
        Epoch 9/10
        20/20 - 0s - loss: 0.4691 - accuracy: 0.8625 - val_loss: 0.4675 - val_accuracy: 0.8150 - lr: 0.0100 - 296ms/epoch - 15ms/step
        Epoch 10/10
        20/20 - 0s - loss: 0.4444 - accuracy: 0.8703 - val_loss: 0.4464 - val_accuracy: 0.8400 - lr: 0.0100 - 131ms/epoch - 7ms/step
    sound-gearbox-short:
      envs: [tf215]
      swap: {epochs=10: epochs=4}
      output: |
        Epoch 1/4
        20/20 - 1s - loss: 0.6680 - accuracy: 0.6859 - val_loss: 0.6228 - val_accuracy: 0.9700 - lr: 0.0100 - 1s/epoch - 64ms/step
        Epoch 2/4
        20/20 - 0s - loss: 0.5745 - accuracy: 0.9828 - val_loss: 0.5039 - val_accuracy: 1.0000 - lr: 0.0100 - 168ms/epoch - 8ms/step
        Epoch 3/4
        20/20 - 0s - loss: 0.4327 - accuracy: 1.0000 - val_loss: 0.3461 - val_accuracy: 1.0000 - lr: 0.0100 - 115ms/epoch - 6ms/step
        Epoch 4/4
        20/20 - 0s - loss: 0.2772 - accuracy: 1.0000 - val_loss: 0.2109 - val_accuracy: 1.0000 - lr: 0.0100 - 139ms/epoch - 7ms/step
    sound-gearbox-maxpool:
      envs: [tf215]
      swap: {GlobalAveragePooling1D: GlobalMaxPooling1D}
      output: |
        Epoch 1/10
        20/20 - 1s - loss: 0.5829 - accuracy: 0.7844 - val_loss: 0.4762 - val_accuracy: 1.0000 - lr: 0.0100 - 889ms/epoch - 44ms/step
        Epoch 2/10
        20/20 - 0s - loss: 0.3914 - accuracy: 1.0000 - val_loss: 0.3048 - val_accuracy: 1.0000 - lr: 0.0100 - 142ms/epoch - 7ms/step
        Epoch 3/10
        20/20 - 0s - loss: 0.2274 - accuracy: 1.0000 - val_loss: 0.1662 - val_accuracy: 1.0000 - lr: 0.0100 - 90ms/epoch - 4ms/step
        Epoch 4/10
        20/20 - 0s - loss: 0.1167 - accuracy: 1.0000 - val_loss: 0.0890 - val_accuracy: 1.0000 - lr: 0.0100 - 167ms/epoch - 8ms/step
        Epoch 5/10
        20/20 - 0s - loss: 0.0653 - accuracy: 1.0000 - val_loss: 0.0553 - val_accuracy: 1.0000 - lr: 0.0100 - 153ms/epoch - 8ms/step
        Epoch 6/10
        20/20 - 0s - loss: 0.0413 - accuracy: 1.0000 - val_loss: 0.0400 - val_accuracy: 1.0000 - lr: 0.0100 - 188ms/epoch - 9ms/step
        Epoch 7/10
        20/20 - 0s - loss: 0.0288 - accuracy: 1.0000 - val_loss: 0.0293 - val_accuracy: 1.0000 - lr: 0.0100 - 110ms/epoch - 5ms/step
        Epoch 8/10
        20/20 - 0s - loss: 0.0215 - accuracy: 1.0000 - val_loss: 0.0225 - val_accuracy: 1.0000 - lr: 0.0100 - 170ms/epoch - 9ms/step
        Epoch 9/10
        20/20 - 0s - loss: 0.0167 - accuracy: 1.0000 - val_loss: 0.0190 - val_accuracy: 1.0000 - lr: 0.0100 - 169ms/epoch - 8ms/step
        Epoch 10/10
        20/20 - 0s - loss: 0.0134 - accuracy: 1.0000 - val_loss: 0.0155 - val_accuracy: 1.0000 - lr: 0.0100 - 195ms/epoch - 10ms/step
  mistakes:
    crash-gearbox-length:
      envs: [tf215]
      root: cannot be interpreted as an integer
      swap: {math.ceil(len(self.signals) / self.batch_size): np.ceil(len(self.signals) / self.batch_size)}
      cause: __len__ returns a float; wrap it in int or use math.ceil.
      first: \bint\(|math\.ceil|//|integer
      at: [return np.ceil]
      entry: step-count-is-a-float
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 48, in <module>
            main()
          File "/home/user/project/train.py", line 45, in main
            model.fit(Snippets(*record(640)), validation_data=record(200), epochs=10, callbacks=[plateau], verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/data_adapter.py", line 1069, in get_size
            return len(self._keras_sequence)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^
        TypeError: 'numpy.float64' object cannot be interpreted as an integer
    crash-gearbox-axes:
      envs: [tf215]
      root: expected ndim=3, found ndim=4
      swap: {'input_shape=(LENGTH, 2)': 'input_shape=(640, LENGTH, 2)'}
      cause: input_shape includes the number of samples; use (LENGTH, 2).
      first: input_shape|(batch|sample).*(dim|axis|size|count)
      at: [input_shape=(640]
      entry: declared-input-counts-samples
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 48, in <module>
            main()
          File "/home/user/project/train.py", line 38, in main
            model = keras.Sequential([
                    ^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 235, in assert_input_compatibility
            raise ValueError(
        ValueError: Input 0 of layer "global_average_pooling1d" is incompatible with the layer: expected ndim=3, found ndim=4. Full shape received: (None, 640, 58, 12)
    crash-gearbox-callback:
      envs: [tf215]
      root: missing 1 required positional argument
      swap: {ReduceLROnPlateau(patience=2): ReduceLROnPlateau}
      cause: The callback class is passed instead of an instance; call ReduceLROnPlateau().
      first: instan|parenthes|ReduceLROnPlateau\(
      at: [plateau = keras.callbacks, 'callbacks=[plateau]']
      entry: callback-not-an-instance
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 48, in <module>
            main()
          File "/home/user/project/train.py", line 45, in main
            model.fit(Snippets(*record(640)), validation_data=record(200), epochs=10, callbacks=[plateau], verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/callbacks.py", line 312, in set_model
            callback.set_model(model)
        TypeError: Callback.set_model() missing 1 required positional argument: 'model'
    silent-gearbox-shuffle:
      envs: [tf215]
      exits_zero: true
      swap: {? '        self.labels = self.labels[order]

          ' : ''}
      cause: Only the signals are shuffled, so they lose their labels; apply the same order to both.
      first: shuffl|same (order|permutation)|permut
      at: ['self.signals = self.signals[order]']
      entry: inputs-and-labels-shuffled-apart
      names_line: true
      output: |
        Epoch 1/10
        20/20 - 1s - loss: 0.6941 - accuracy: 0.5188 - val_loss: 0.6988 - val_accuracy: 0.4900 - lr: 0.0100 - 986ms/epoch - 49ms/step
        Epoch 2/10
        20/20 - 0s - loss: 0.6967 - accuracy: 0.4922 - val_loss: 0.6904 - val_accuracy: 0.5300 - lr: 0.0100 - 96ms/epoch - 5ms/step
        Epoch 3/10
        20/20 - 0s - loss: 0.6982 - accuracy: 0.5063 - val_loss: 0.6932 - val_accuracy: 0.4600 - lr: 0.0100 - 92ms/epoch - 5ms/step
        Epoch 4/10
        20/20 - 0s - loss: 0.6948 - accuracy: 0.5078 - val_loss: 0.6935 - val_accuracy: 0.4600 - lr: 0.0100 - 125ms/epoch - 6ms/step
        Epoch 5/10
        20/20 - 0s - loss: 0.6922 - accuracy: 0.5234 - val_loss: 0.6941 - val_accuracy: 0.4600 - lr: 1.0000e-03 - 101ms/epoch - 5ms/step
        Epoch 6/10
        20/20 - 0s - loss: 0.6947 - accuracy: 0.5000 - val_loss: 0.6934 - val_accuracy: 0.4400 - lr: 1.0000e-03 - 82ms/epoch - 4ms/step
        Epoch 7/10
        20/20 - 0s - loss: 0.6919 - accuracy: 0.5312 - val_loss: 0.6934 - val_accuracy: 0.4400 - lr: 1.0000e-04 - 92ms/epoch - 5ms/step
        Epoch 8/10
        20/20 - 0s - loss: 0.6926 - accuracy: 0.5453 - val_loss: 0.6934 - val_accuracy: 0.4400 - lr: 1.0000e-04 - 122ms/epoch - 6ms/step
        Epoch 9/10
        20/20 - 0s - loss: 0.6925 - accuracy: 0.5188 - val_loss: 0.6934 - val_accuracy: 0.4400 - lr: 1.0000e-05 - 244ms/epoch - 12ms/step
        Epoch 10/10
        20/20 - 0s - loss: 0.6929 - accuracy: 0.5125 - val_loss: 0.6934 - val_accuracy: 0.4400 - lr: 1.0000e-05 - 152ms/epoch - 8ms/step
    silent-gearbox-loss:
      envs: [tf215]
      exits_zero: true
      swap: {'"binary_crossentropy"': '"categorical_crossentropy"'}
      cause: categorical_crossentropy on one sigmoid unit is constant; use binary_crossentropy.
      first: binary_?crossentropy
      at: [loss="categorical_crossentropy"]
      entry: one-unit-cannot-choose
      names_line: true
      output: |
        Epoch 1/10
        /home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/dispatch.py:1260: SyntaxWarning: In loss categorical_crossentropy, expected y_pred.shape to be (batch_size, num_classes) with num_classes > 1. Received: y_pred.shape=(None, 1). Consider using 'binary_crossentropy' if you only have 2 classes.
          return dispatch_target(*args, **kwargs)
        20/20 - 1s - loss: 0.0000e+00 - accuracy: 0.5109 - val_loss: 0.0000e+00 - val_accuracy: 0.4900 - lr: 0.0100 - 943ms/epoch - 47ms/step
        Epoch 2/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5172 - val_loss: 0.0000e+00 - val_accuracy: 0.4900 - lr: 0.0100 - 180ms/epoch - 9ms/step
        Epoch 3/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5172 - val_loss: 0.0000e+00 - val_accuracy: 0.4900 - lr: 0.0100 - 149ms/epoch - 7ms/step
        Epoch 4/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5172 - val_loss: 0.0000e+00 - val_accuracy: 0.4900 - lr: 1.0000e-03 - 281ms/epoch - 14ms/step
        Epoch 5/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5172 - val_loss: 0.0000e+00 - val_accuracy: 0.4900 - lr: 1.0000e-03 - 274ms/epoch - 14ms/step
        Epoch 6/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5172 - val_loss: 0.0000e+00 - val_accuracy: 0.4900 - lr: 1.0000e-04 - 237ms/epoch - 12ms/step
        Epoch 7/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5172 - val_loss: 0.0000e+00 - val_accuracy: 0.4900 - lr: 1.0000e-04 - 236ms/epoch - 12ms/step
        Epoch 8/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5172 - val_loss: 0.0000e+00 - val_accuracy: 0.4900 - lr: 1.0000e-05 - 247ms/epoch - 12ms/step
        Epoch 9/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5172 - val_loss: 0.0000e+00 - val_accuracy: 0.4900 - lr: 1.0000e-05 - 254ms/epoch - 13ms/step
        Epoch 10/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5172 - val_loss: 0.0000e+00 - val_accuracy: 0.4900 - lr: 1.0000e-06 - 259ms/epoch - 13ms/step
