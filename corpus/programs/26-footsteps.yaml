area: data
recipes:
- script: |
    import numpy as np
    from tensorflow import keras
    from tensorflow.keras.layers import Conv1D, Dense, Dropout, GlobalAveragePooling1D, MaxPooling1D

    keras.utils.set_random_seed(33)
    STEPS, AXES, BATCH = 64, 3, 32


    def recordings(n):
        """Floor sensor traces of someone walking (0) or running (1)."""
        running = np.random.randint(0, 2, n)
        pace = np.where(running, 9, 4) + np.random.normal(0, 1, n)
        t = np.linspace(0, 2 * np.pi, STEPS)[None, :, None]
        traces = np.sin(pace[:, None, None] * t + np.random.uniform(0, 6.28, (n, 1, AXES)))
        return traces + np.random.normal(0, 0.3, traces.shape), running


    def batches(traces, labels):
        while True:
            order = np.random.permutation(len(traces))
            for start in range(0, len(order), BATCH):
                pick = order[start:start + BATCH]
                gain = np.random.uniform(0.8, 1.2, (len(pick), 1, 1))
                yield traces[pick] * gain, labels[pick]


    x_train, y_train = recordings(640)
    x_val, y_val = recordings(160)

    model = keras.Sequential()
    model.add(Conv1D(12, 7, activation="relu", input_shape=(STEPS, AXES)))
    model.add(MaxPooling1D(2))
    model.add(Conv1D(16, 5, activation="relu"))
    model.add(GlobalAveragePooling1D())
    model.add(Dropout(0.2))
    model.add(Dense(1, activation="sigmoid"))
    model.compile(loss="binary_crossentropy", optimizer=keras.optimizers.Adam(0.003), metrics=["accuracy"])

    model.fit(batches(x_train, y_train),
              steps_per_epoch=len(x_train) // BATCH,
              epochs=10,
              validation_data=(x_val, y_val),
              verbose=2)
    print("validation loss and accuracy:", model.evaluate(x_val, y_val, verbose=0))
  healthy:
    sound-footsteps-plain:
      envs: [tf215]
      output: |
        Epoch 1/10
        20/20 - 1s - loss: 0.6010 - accuracy: 0.8078 - val_loss: 0.4822 - val_accuracy: 0.9875 - 1s/epoch - 57ms/step
        Epoch 2/10
        20/20 - 0s - loss: 0.3789 - accuracy: 0.9688 - val_loss: 0.2076 - val_accuracy: 0.9875 - 99ms/epoch - 5ms/step
        Epoch 3/10
        20/20 - 0s - loss: 0.1396 - accuracy: 0.9922 - val_loss: 0.0455 - val_accuracy: 1.0000 - 101ms/epoch - 5ms/step
        Epoch 4/10
        20/20 - 0s - loss: 0.0474 - accuracy: 0.9922 - val_loss: 0.0182 - val_accuracy: 1.0000 - 107ms/epoch - 5ms/step
        Epoch 5/10
        20/20 - 0s - loss: 0.0214 - accuracy: 0.9969 - val_loss: 0.0083 - val_accuracy: 1.0000 - 112ms/epoch - 6ms/step
        Epoch 6/10
        20/20 - 0s - loss: 0.0177 - accuracy: 0.9953 - val_loss: 0.0084 - val_accuracy: 1.0000 - 117ms/epoch - 6ms/step
        Epoch 7/10
        20/20 - 0s - loss: 0.0130 - accuracy: 1.0000 - val_loss: 0.0050 - val_accuracy: 1.0000 - 108ms/epoch - 5ms/step
        Epoch 8/10
        20/20 - 0s - loss: 0.0142 - accuracy: 0.9969 - val_loss: 0.0045 - val_accuracy: 1.0000 - 101ms/epoch - 5ms/step
        Epoch 9/10
        20/20 - 0s - loss: 0.0114 - accuracy: 0.9984 - val_loss: 0.0040 - val_accuracy: 1.0000 - 99ms/epoch - 5ms/step
        Epoch 10/10
        20/20 - 0s - loss: 0.0101 - accuracy: 0.9969 - val_loss: 0.0028 - val_accuracy: 1.0000 - 103ms/epoch - 5ms/step
        validation loss and accuracy: [0.0028334311209619045, 1.0]
    sound-footsteps-hinge:
      envs: [tf215]
      swap: {'Dense(1, activation="sigmoid")': Dense(1), '"binary_crossentropy"': '"hinge"', '["accuracy"]': '[keras.metrics.BinaryAccuracy(threshold=0.0)]'}
      output: |
        Epoch 1/10
        20/20 - 1s - loss: 0.7865 - binary_accuracy: 0.8125 - val_loss: 0.4721 - val_binary_accuracy: 0.9937 - 1s/epoch - 57ms/step
        Epoch 2/10
        20/20 - 0s - loss: 0.2859 - binary_accuracy: 0.9703 - val_loss: 0.0696 - val_binary_accuracy: 1.0000 - 118ms/epoch - 6ms/step
        Epoch 3/10
        20/20 - 0s - loss: 0.0564 - binary_accuracy: 0.9937 - val_loss: 0.0036 - val_binary_accuracy: 1.0000 - 116ms/epoch - 6ms/step
        Epoch 4/10
        20/20 - 0s - loss: 0.0271 - binary_accuracy: 0.9906 - val_loss: 0.0034 - val_binary_accuracy: 1.0000 - 129ms/epoch - 6ms/step
        Epoch 5/10
        20/20 - 0s - loss: 0.0160 - binary_accuracy: 0.9984 - val_loss: 0.0030 - val_binary_accuracy: 1.0000 - 120ms/epoch - 6ms/step
        Epoch 6/10
        20/20 - 0s - loss: 0.0135 - binary_accuracy: 0.9937 - val_loss: 0.0068 - val_binary_accuracy: 1.0000 - 111ms/epoch - 6ms/step
        Epoch 7/10
        20/20 - 0s - loss: 0.0147 - binary_accuracy: 0.9984 - val_loss: 0.0033 - val_binary_accuracy: 1.0000 - 93ms/epoch - 5ms/step
        Epoch 8/10
        20/20 - 0s - loss: 0.0129 - binary_accuracy: 0.9953 - val_loss: 0.0025 - val_binary_accuracy: 1.0000 - 80ms/epoch - 4ms/step
        Epoch 9/10
        20/20 - 0s - loss: 0.0124 - binary_accuracy: 0.9953 - val_loss: 0.0027 - val_binary_accuracy: 1.0000 - 105ms/epoch - 5ms/step
        Epoch 10/10
        20/20 - 0s - loss: 0.0084 - binary_accuracy: 0.9969 - val_loss: 0.0032 - val_binary_accuracy: 1.0000 - 92ms/epoch - 5ms/step
        validation loss and accuracy: [0.0031549346167594194, 1.0]
    sound-footsteps-blurred:
      envs: [tf215]
      swap: {'normal(0, 1, n)': 'normal(0, 3, n)', epochs=10: epochs=20}
      output: |
        Epoch 1/20
        20/20 - 1s - loss: 0.6517 - accuracy: 0.6344 - val_loss: 0.5999 - val_accuracy: 0.7437 - 1s/epoch - 61ms/step
        Epoch 2/20
        20/20 - 0s - loss: 0.5524 - accuracy: 0.7656 - val_loss: 0.4890 - val_accuracy: 0.7812 - 109ms/epoch - 5ms/step
        Epoch 3/20
        20/20 - 0s - loss: 0.4707 - accuracy: 0.7781 - val_loss: 0.4457 - val_accuracy: 0.8000 - 110ms/epoch - 6ms/step
        Epoch 4/20
        20/20 - 0s - loss: 0.4437 - accuracy: 0.8031 - val_loss: 0.4398 - val_accuracy: 0.7937 - 119ms/epoch - 6ms/step
        Epoch 5/20
        20/20 - 0s - loss: 0.4364 - accuracy: 0.8062 - val_loss: 0.4360 - val_accuracy: 0.7750 - 117ms/epoch - 6ms/step
        Epoch 6/20
        20/20 - 0s - loss: 0.4330 - accuracy: 0.7953 - val_loss: 0.4326 - val_accuracy: 0.7750 - 117ms/epoch - 6ms/step
        Epoch 7/20
        20/20 - 0s - loss: 0.4203 - accuracy: 0.8000 - val_loss: 0.4322 - val_accuracy: 0.7688 - 97ms/epoch - 5ms/step
        Epoch 8/20
        20/20 - 0s - loss: 0.4141 - accuracy: 0.8141 - val_loss: 0.4411 - val_accuracy: 0.7875 - 123ms/epoch - 6ms/step
        Epoch 9/20
        20/20 - 0s - loss: 0.4213 - accuracy: 0.8047 - val_loss: 0.4374 - val_accuracy: 0.7937 - 98ms/epoch - 5ms/step
        Epoch 10/20
        20/20 - 0s - loss: 0.4306 - accuracy: 0.8078 - val_loss: 0.4310 - val_accuracy: 0.8000 - 87ms/epoch - 4ms/step
        Epoch 11/20
        20/20 - 0s - loss: 0.4146 - accuracy: 0.8078 - val_loss: 0.4318 - val_accuracy: 0.7750 - 88ms/epoch - 4ms/step
        Epoch 12/20
        20/20 - 0s - loss: 0.4023 - accuracy: 0.8078 - val_loss: 0.4305 - val_accuracy: 0.7812 - 92ms/epoch - 5ms/step
        Epoch 13/20
        20/20 - 0s - loss: 0.4190 - accuracy: 0.8109 - val_loss: 0.4298 - val_accuracy: 0.7875 - 88ms/epoch - 4ms/step
        Epoch 14/20
        20/20 - 0s - loss: 0.4043 - accuracy: 0.8109 - val_loss: 0.4247 - val_accuracy: 0.7750 - 85ms/epoch - 4ms/step
        Epoch 15/20
        20/20 - 0s - loss: 0.4007 - accuracy: 0.8172 - val_loss: 0.4349 - val_accuracy: 0.7875 - 77ms/epoch - 4ms/step
        Epoch 16/20
        20/20 - 0s - loss: 0.3935 - accuracy: 0.8094 - val_loss: 0.4294 - val_accuracy: 0.7688 - 88ms/epoch - 4ms/step
        Epoch 17/20
        20/20 - 0s - loss: 0.4060 - accuracy: 0.8109 - val_loss: 0.4181 - val_accuracy: 0.7812 - 105ms/epoch - 5ms/step
        Epoch 18/20
        20/20 - 0s - loss: 0.4099 - accuracy: 0.8156 - val_loss: 0.4255 - val_accuracy: 0.7750 - 114ms/epoch - 6ms/step
        Epoch 19/20
        20/20 - 0s - loss: 0.4004 - accuracy: 0.8109 - val_loss: 0.4219 - val_accuracy: 0.7750 - 125ms/epoch - 6ms/step
        Epoch 20/20
        20/20 - 0s - loss: 0.3948 - accuracy: 0.8203 - val_loss: 0.4341 - val_accuracy: 0.7937 - 128ms/epoch - 6ms/step
        validation loss and accuracy: [0.4341398775577545, 0.793749988079071]
    sound-footsteps-brief:
      envs: [tf215]
      swap: {epochs=10: epochs=3}
      output: |
        Epoch 1/3
        20/20 - 2s - loss: 0.6010 - accuracy: 0.8078 - val_loss: 0.4822 - val_accuracy: 0.9875 - 2s/epoch - 90ms/step
        Epoch 2/3
        20/20 - 0s - loss: 0.3789 - accuracy: 0.9688 - val_loss: 0.2076 - val_accuracy: 0.9875 - 133ms/epoch - 7ms/step
        Epoch 3/3
        20/20 - 0s - loss: 0.1396 - accuracy: 0.9922 - val_loss: 0.0455 - val_accuracy: 1.0000 - 127ms/epoch - 6ms/step
        validation loss and accuracy: [0.045536793768405914, 1.0]
  mistakes:
    crash-footsteps-uncalled:
      envs: [tf215]
      root: Failed to find data adapter
      swap: {'fit(batches(x_train, y_train),': 'fit(batches,'}
      cause: fit gets the generator function instead of a generator; call it with the data.
      first: call(ed|ing)? (it|the|batches)|batches\(|not called|uncalled|function itself|parenthes
      at: ['model.fit(batches,']
      entry: input-type-not-recognised
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            model.fit(batches,
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/data_adapter.py", line 1105, in select_data_adapter
            raise ValueError(
        ValueError: Failed to find data adapter that can handle input: <class 'function'>, <class 'NoneType'>
    crash-footsteps-axes:
      envs: [tf215]
      root: Negative dimension|dimensions in the output is <= 0
      swap: {'input_shape=(STEPS, AXES)': 'input_shape=(AXES, STEPS)'}
      cause: input_shape has channels before steps; Conv1D takes (steps, channels).
      first: input_shape|input shape|swap|\(steps, ?(axes|channels|features)\)|channels.last
      at: ['input_shape=(AXES, STEPS)']
      entry: feature-map-too-small
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 31, in <module>
            model.add(Conv1D(12, 7, activation="relu", input_shape=(AXES, STEPS)))
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/convolutional/base_conv.py", line 354, in compute_output_shape
            raise ValueError(
        ValueError: One of the dimensions in the output is <= 0 due to downsampling in conv1d. Consider increasing the input size. Received input shape [None, 3, 64] which would produce output shape with a zero or negative value in a dimension.
    crash-footsteps-two:
      envs: [tf215]
      root: must have the same shape|Incompatible shapes|broadcastable
      swap: {'Dense(1, activation="sigmoid")': 'Dense(2, activation="softmax")'}
      cause: Two softmax units meet 0/1 labels and binary_crossentropy; use one sigmoid unit or the sparse categorical loss.
      first: Dense\(1|(one|1|single) (sigmoid |output )?unit|sparse_?categorical|to_categorical|one.hot
      at: [Dense(2, loss="binary_crossentropy"]
      entry: binary-loss-with-several-units
      names_line: true
      output: |
        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            model.fit(batches(x_train, y_train),
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filez_pmzdx5.py", line 15, in tf__train_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step  **
                outputs = model.train_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1151, in train_step
                loss = self.compute_loss(x, y, y_pred, sample_weight)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1209, in compute_loss
                return self.compiled_loss(
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/compile_utils.py", line 277, in __call__
                loss_value = loss_obj(y_t, y_p, sample_weight=sw)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 143, in __call__
                losses = call_fn(y_true, y_pred)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 270, in call  **
                return ag_fn(y_true, y_pred, **self._fn_kwargs)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 2532, in binary_crossentropy
                backend.binary_crossentropy(y_true, y_pred, from_logits=from_logits),
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/backend.py", line 5822, in binary_crossentropy
                return tf.nn.sigmoid_cross_entropy_with_logits(

            ValueError: `logits` and `labels` must have the same shape, received ((None, 2) vs (None, 1)).
    silent-footsteps-labels:
      envs: [tf215]
      exits_zero: true
      swap: {'labels[pick]': 'labels[start:start + BATCH]'}
      cause: The traces are taken in shuffled order and the labels in the original order; index both with pick.
      first: shuffl|permut|same (order|ind)|\[pick\]|(align|match|pair).{0,40}(label|target)|(label|target).{0,60}(align|match|pair)
      at: ['yield traces[pick]']
      entry: inputs-and-labels-shuffled-apart
      names_line: true
      output: |
        Epoch 1/10
        20/20 - 1s - loss: 0.6950 - accuracy: 0.4859 - val_loss: 0.7041 - val_accuracy: 0.3625 - 1s/epoch - 56ms/step
        Epoch 2/10
        20/20 - 0s - loss: 0.6978 - accuracy: 0.4703 - val_loss: 0.7042 - val_accuracy: 0.3875 - 122ms/epoch - 6ms/step
        Epoch 3/10
        20/20 - 0s - loss: 0.6940 - accuracy: 0.5125 - val_loss: 0.7029 - val_accuracy: 0.3562 - 153ms/epoch - 8ms/step
        Epoch 4/10
        20/20 - 0s - loss: 0.6940 - accuracy: 0.5203 - val_loss: 0.6976 - val_accuracy: 0.4500 - 116ms/epoch - 6ms/step
        Epoch 5/10
        20/20 - 0s - loss: 0.6966 - accuracy: 0.4734 - val_loss: 0.7000 - val_accuracy: 0.3875 - 92ms/epoch - 5ms/step
        Epoch 6/10
        20/20 - 0s - loss: 0.6937 - accuracy: 0.4875 - val_loss: 0.7034 - val_accuracy: 0.3313 - 87ms/epoch - 4ms/step
        Epoch 7/10
        20/20 - 0s - loss: 0.6944 - accuracy: 0.5109 - val_loss: 0.7005 - val_accuracy: 0.4313 - 88ms/epoch - 4ms/step
        Epoch 8/10
        20/20 - 0s - loss: 0.6934 - accuracy: 0.4984 - val_loss: 0.7008 - val_accuracy: 0.4187 - 105ms/epoch - 5ms/step
        Epoch 9/10
        20/20 - 0s - loss: 0.6932 - accuracy: 0.5031 - val_loss: 0.6974 - val_accuracy: 0.4563 - 112ms/epoch - 6ms/step
        Epoch 10/10
        20/20 - 0s - loss: 0.6944 - accuracy: 0.4828 - val_loss: 0.6999 - val_accuracy: 0.4500 - 107ms/epoch - 5ms/step
        validation loss and accuracy: [0.6998633146286011, 0.44999998807907104]
    silent-footsteps-categorical:
      envs: [tf215]
      exits_zero: true
      swap: {'"binary_crossentropy"': '"categorical_crossentropy"'}
      cause: categorical_crossentropy on one output unit is always zero; use binary_crossentropy.
      first: binary_?cross
      at: [loss="categorical_crossentropy", Dense(1]
      entry: one-unit-cannot-choose
      names_line: true
      output: |
        Epoch 1/10
        /home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/dispatch.py:1260: SyntaxWarning: In loss categorical_crossentropy, expected y_pred.shape to be (batch_size, num_classes) with num_classes > 1. Received: y_pred.shape=(None, 1). Consider using 'binary_crossentropy' if you only have 2 classes.
          return dispatch_target(*args, **kwargs)
        /home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/dispatch.py:1260: SyntaxWarning: In loss categorical_crossentropy, expected y_pred.shape to be (batch_size, num_classes) with num_classes > 1. Received: y_pred.shape=(32, 1). Consider using 'binary_crossentropy' if you only have 2 classes.
          return dispatch_target(*args, **kwargs)
        20/20 - 2s - loss: 0.0000e+00 - accuracy: 0.5141 - val_loss: 0.0000e+00 - val_accuracy: 0.4563 - 2s/epoch - 76ms/step
        Epoch 2/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5125 - val_loss: 0.0000e+00 - val_accuracy: 0.4563 - 120ms/epoch - 6ms/step
        Epoch 3/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5125 - val_loss: 0.0000e+00 - val_accuracy: 0.4563 - 106ms/epoch - 5ms/step
        Epoch 4/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5125 - val_loss: 0.0000e+00 - val_accuracy: 0.4563 - 150ms/epoch - 8ms/step
        Epoch 5/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5125 - val_loss: 0.0000e+00 - val_accuracy: 0.4563 - 141ms/epoch - 7ms/step
        Epoch 6/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5125 - val_loss: 0.0000e+00 - val_accuracy: 0.4563 - 147ms/epoch - 7ms/step
        Epoch 7/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5125 - val_loss: 0.0000e+00 - val_accuracy: 0.4563 - 138ms/epoch - 7ms/step
        Epoch 8/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5125 - val_loss: 0.0000e+00 - val_accuracy: 0.4563 - 143ms/epoch - 7ms/step
        Epoch 9/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5125 - val_loss: 0.0000e+00 - val_accuracy: 0.4563 - 137ms/epoch - 7ms/step
        Epoch 10/10
        20/20 - 0s - loss: 0.0000e+00 - accuracy: 0.5125 - val_loss: 0.0000e+00 - val_accuracy: 0.4563 - 134ms/epoch - 7ms/step
        validation loss and accuracy: [0.0, 0.45625001192092896]
