area: model
recipes:
- script: |
    import numpy as np
    from tensorflow.keras import Sequential, layers, optimizers, utils

    utils.set_random_seed(1)

    # for each tick of a key press: 0 = silence, 1 = part of a dot, 2 = part of a dash
    TICKS = 20
    signals, tags = [], []
    for _ in range(500):
        row = []
        while len(row) < TICKS:
            row += [1] if np.random.rand() < 0.6 else [2, 2, 2]
            row += [0] * np.random.randint(1, 3)
        row = np.array(row[:TICKS])
        tags.append(row)
        signals.append((row > 0) + np.random.normal(0, 0.15, TICKS))

    X = np.array(signals).reshape(-1, TICKS, 1)
    Y = utils.to_categorical(np.array(tags), 3)
    print(X.shape, Y.shape)

    model = Sequential()
    model.add(layers.Bidirectional(layers.SimpleRNN(16, return_sequences=True), input_shape=(TICKS, 1)))
    model.add(layers.Dropout(0.1))
    model.add(layers.TimeDistributed(layers.Dense(3, activation="softmax")))
    model.compile(loss="categorical_crossentropy", optimizer=optimizers.Adam(0.01), metrics=["acc"])
    model.summary()
    model.fit(X[:400], Y[:400], batch_size=20, epochs=8, validation_data=(X[400:], Y[400:]), verbose=2)

    decoded = model.predict(X[400:], verbose=0).argmax(axis=-1)
    print("wanted ", tags[400])
    print("decoded", decoded[0])
    print("ticks right:", np.mean(decoded == np.array(tags[400:])))
  healthy:
    sound-morse-plain:
      envs: [tf215]
      output: |
        (500, 20, 1) (500, 20, 3)
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         bidirectional (Bidirection  (None, 20, 32)            576
         al)

         dropout (Dropout)           (None, 20, 32)            0

         time_distributed (TimeDist  (None, 20, 3)             99
         ributed)

        =================================================================
        Total params: 675 (2.64 KB)
        Trainable params: 675 (2.64 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        20/20 - 2s - loss: 0.7280 - acc: 0.7139 - val_loss: 0.3338 - val_acc: 0.9455 - 2s/epoch - 87ms/step
        Epoch 2/8
        20/20 - 0s - loss: 0.2163 - acc: 0.9681 - val_loss: 0.1170 - val_acc: 0.9890 - 122ms/epoch - 6ms/step
        Epoch 3/8
        20/20 - 0s - loss: 0.0966 - acc: 0.9870 - val_loss: 0.0626 - val_acc: 0.9925 - 93ms/epoch - 5ms/step
        Epoch 4/8
        20/20 - 0s - loss: 0.0633 - acc: 0.9884 - val_loss: 0.0420 - val_acc: 0.9935 - 101ms/epoch - 5ms/step
        Epoch 5/8
        20/20 - 0s - loss: 0.0468 - acc: 0.9915 - val_loss: 0.0314 - val_acc: 0.9950 - 90ms/epoch - 5ms/step
        Epoch 6/8
        20/20 - 0s - loss: 0.0392 - acc: 0.9915 - val_loss: 0.0263 - val_acc: 0.9945 - 89ms/epoch - 4ms/step
        Epoch 7/8
        20/20 - 0s - loss: 0.0323 - acc: 0.9924 - val_loss: 0.0215 - val_acc: 0.9945 - 92ms/epoch - 5ms/step
        Epoch 8/8
        20/20 - 0s - loss: 0.0272 - acc: 0.9931 - val_loss: 0.0194 - val_acc: 0.9945 - 94ms/epoch - 5ms/step
        wanted  [1 0 0 2 2 2 0 0 1 0 0 1 0 2 2 2 0 0 2 2]
        decoded [1 0 0 2 2 2 0 0 1 0 0 1 0 2 2 2 0 0 2 2]
        ticks right: 0.9945
    sound-morse-sparse:
      envs: [tf215]
      swap: {'utils.to_categorical(np.array(tags), 3)': np.array(tags), '"categorical_crossentropy"': '"sparse_categorical_crossentropy"'}
      output: |
        (500, 20, 1) (500, 20)
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         bidirectional (Bidirection  (None, 20, 32)            576
         al)

         dropout (Dropout)           (None, 20, 32)            0

         time_distributed (TimeDist  (None, 20, 3)             99
         ributed)

        =================================================================
        Total params: 675 (2.64 KB)
        Trainable params: 675 (2.64 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        20/20 - 2s - loss: 0.7280 - acc: 0.7139 - val_loss: 0.3338 - val_acc: 0.9455 - 2s/epoch - 86ms/step
        Epoch 2/8
        20/20 - 0s - loss: 0.2163 - acc: 0.9681 - val_loss: 0.1170 - val_acc: 0.9890 - 106ms/epoch - 5ms/step
        Epoch 3/8
        20/20 - 0s - loss: 0.0966 - acc: 0.9870 - val_loss: 0.0626 - val_acc: 0.9925 - 96ms/epoch - 5ms/step
        Epoch 4/8
        20/20 - 0s - loss: 0.0633 - acc: 0.9884 - val_loss: 0.0420 - val_acc: 0.9935 - 73ms/epoch - 4ms/step
        Epoch 5/8
        20/20 - 0s - loss: 0.0468 - acc: 0.9915 - val_loss: 0.0314 - val_acc: 0.9950 - 85ms/epoch - 4ms/step
        Epoch 6/8
        20/20 - 0s - loss: 0.0392 - acc: 0.9915 - val_loss: 0.0263 - val_acc: 0.9945 - 76ms/epoch - 4ms/step
        Epoch 7/8
        20/20 - 0s - loss: 0.0323 - acc: 0.9924 - val_loss: 0.0215 - val_acc: 0.9945 - 88ms/epoch - 4ms/step
        Epoch 8/8
        20/20 - 0s - loss: 0.0272 - acc: 0.9931 - val_loss: 0.0194 - val_acc: 0.9945 - 88ms/epoch - 4ms/step
        wanted  [1 0 0 2 2 2 0 0 1 0 0 1 0 2 2 2 0 0 2 2]
        decoded [1 0 0 2 2 2 0 0 1 0 0 1 0 2 2 2 0 0 2 2]
        ticks right: 0.9945
    sound-morse-static:
      envs: [tf215]
      swap: {'normal(0, 0.15,': 'normal(0, 0.45,', epochs=8: epochs=14}
      output: |
        (500, 20, 1) (500, 20, 3)
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         bidirectional (Bidirection  (None, 20, 32)            576
         al)

         dropout (Dropout)           (None, 20, 32)            0

         time_distributed (TimeDist  (None, 20, 3)             99
         ributed)

        =================================================================
        Total params: 675 (2.64 KB)
        Trainable params: 675 (2.64 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/14
        20/20 - 2s - loss: 0.8028 - acc: 0.6319 - val_loss: 0.5328 - val_acc: 0.7895 - 2s/epoch - 80ms/step
        Epoch 2/14
        20/20 - 0s - loss: 0.4962 - acc: 0.7954 - val_loss: 0.4531 - val_acc: 0.8175 - 74ms/epoch - 4ms/step
        Epoch 3/14
        20/20 - 0s - loss: 0.4572 - acc: 0.8104 - val_loss: 0.4369 - val_acc: 0.8195 - 76ms/epoch - 4ms/step
        Epoch 4/14
        20/20 - 0s - loss: 0.4491 - acc: 0.8109 - val_loss: 0.4112 - val_acc: 0.8430 - 76ms/epoch - 4ms/step
        Epoch 5/14
        20/20 - 0s - loss: 0.4311 - acc: 0.8196 - val_loss: 0.3953 - val_acc: 0.8395 - 74ms/epoch - 4ms/step
        Epoch 6/14
        20/20 - 0s - loss: 0.4238 - acc: 0.8281 - val_loss: 0.3994 - val_acc: 0.8345 - 78ms/epoch - 4ms/step
        Epoch 7/14
        20/20 - 0s - loss: 0.4217 - acc: 0.8274 - val_loss: 0.3817 - val_acc: 0.8385 - 80ms/epoch - 4ms/step
        Epoch 8/14
        20/20 - 0s - loss: 0.4114 - acc: 0.8280 - val_loss: 0.3762 - val_acc: 0.8430 - 91ms/epoch - 5ms/step
        Epoch 9/14
        20/20 - 0s - loss: 0.4074 - acc: 0.8349 - val_loss: 0.3767 - val_acc: 0.8520 - 94ms/epoch - 5ms/step
        Epoch 10/14
        20/20 - 0s - loss: 0.4057 - acc: 0.8360 - val_loss: 0.3818 - val_acc: 0.8440 - 74ms/epoch - 4ms/step
        Epoch 11/14
        20/20 - 0s - loss: 0.3994 - acc: 0.8395 - val_loss: 0.3646 - val_acc: 0.8510 - 78ms/epoch - 4ms/step
        Epoch 12/14
        20/20 - 0s - loss: 0.3989 - acc: 0.8369 - val_loss: 0.3545 - val_acc: 0.8540 - 102ms/epoch - 5ms/step
        Epoch 13/14
        20/20 - 0s - loss: 0.3896 - acc: 0.8424 - val_loss: 0.3521 - val_acc: 0.8490 - 79ms/epoch - 4ms/step
        Epoch 14/14
        20/20 - 0s - loss: 0.3847 - acc: 0.8455 - val_loss: 0.3456 - val_acc: 0.8580 - 78ms/epoch - 4ms/step
        wanted  [1 0 0 2 2 2 0 0 1 0 0 1 0 2 2 2 0 0 2 2]
        decoded [2 2 0 0 2 2 2 0 1 0 0 1 0 2 2 2 0 0 2 2]
        ticks right: 0.858
    sound-morse-kl:
      envs: [tf215]
      swap: {'"categorical_crossentropy"': '"kl_divergence"', epochs=8: epochs=3}
      output: |
        (500, 20, 1) (500, 20, 3)
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         bidirectional (Bidirection  (None, 20, 32)            576
         al)

         dropout (Dropout)           (None, 20, 32)            0

         time_distributed (TimeDist  (None, 20, 3)             99
         ributed)

        =================================================================
        Total params: 675 (2.64 KB)
        Trainable params: 675 (2.64 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/3
        20/20 - 2s - loss: 0.7280 - acc: 0.7139 - val_loss: 0.3338 - val_acc: 0.9455 - 2s/epoch - 83ms/step
        Epoch 2/3
        20/20 - 0s - loss: 0.2163 - acc: 0.9681 - val_loss: 0.1170 - val_acc: 0.9890 - 102ms/epoch - 5ms/step
        Epoch 3/3
        20/20 - 0s - loss: 0.0966 - acc: 0.9870 - val_loss: 0.0626 - val_acc: 0.9925 - 102ms/epoch - 5ms/step
        wanted  [1 0 0 2 2 2 0 0 1 0 0 1 0 2 2 2 0 0 2 2]
        decoded [1 0 0 2 2 2 0 0 1 0 0 1 0 2 2 2 0 0 2 2]
        ticks right: 0.9925
  mistakes:
    crash-morse-sparse:
      envs: [tf215]
      root: same first dimension|labels.shape|Can not squeeze|Shape mismatch|Incompatible shapes
      swap: {'"categorical_crossentropy"': '"sparse_categorical_crossentropy"'}
      cause: One-hot targets meet the sparse loss; use categorical_crossentropy or keep integer tags.
      first: (?<!sparse_)categorical_crossentropy|(?<!sparse)CategoricalCrossentropy|integer (label|tag|target)|(remove|drop).{0,30}to_categorical
      at: [model.compile(, Y = utils.to_categorical]
      entry: one-hot-labels-with-sparse-loss
      names_line: true
      output: |
        (500, 20, 1) (500, 20, 3)
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         bidirectional (Bidirection  (None, 20, 32)            576
         al)

         dropout (Dropout)           (None, 20, 32)            0

         time_distributed (TimeDist  (None, 20, 3)             99
         ributed)

        =================================================================
        Total params: 675 (2.64 KB)
        Trainable params: 675 (2.64 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 28, in <module>
            model.fit(X[:400], Y[:400], batch_size=20, epochs=8, validation_data=(X[400:], Y[400:]), verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_fileqscjfw0f.py", line 15, in tf__train_function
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
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 2454, in sparse_categorical_crossentropy
                return backend.sparse_categorical_crossentropy(
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/backend.py", line 5775, in sparse_categorical_crossentropy
                res = tf.nn.sparse_softmax_cross_entropy_with_logits(

            ValueError: `labels.shape` must equal `logits.shape` except for the last dimension. Received: labels.shape=(1200,) and logits.shape=(400, 3)
    crash-morse-unbuilt:
      envs: [tf215]
      root: has not yet been built
      swap: {'return_sequences=True), input_shape=(TICKS, 1)))': 'return_sequences=True, input_shape=(TICKS, 1))))'}
      cause: input_shape is given to the inner RNN, not to Bidirectional, so the model is unbuilt at summary; move it or add an Input.
      first: input_shape|Input\(|\.build|summary.{0,40}after
      at: [layers.Bidirectional(, model.summary(), model = Sequential()]
      entry: model-not-built
      names_line: true
      output: |
        (500, 20, 1) (500, 20, 3)
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 27, in <module>
            model.summary()
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 3506, in summary
            raise ValueError(
        ValueError: This model has not yet been built. Build the model first by calling `build()` or by calling the model on a batch of data.
    crash-morse-cardinality:
      envs: [tf215]
      root: Data cardinality is ambiguous
      swap: {'model.fit(X[:400], Y[:400],': 'model.fit(X[:400], Y,'}
      cause: 400 inputs are paired with all 500 targets; slice both to the same length, Y[:400].
      first: Y\[:400\]|same (number|length|count|rows)|as many|slice
      at: [model.fit(]
      entry: sample-counts-differ
      names_line: true
      output: |
        (500, 20, 1) (500, 20, 3)
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         bidirectional (Bidirection  (None, 20, 32)            576
         al)

         dropout (Dropout)           (None, 20, 32)            0

         time_distributed (TimeDist  (None, 20, 3)             99
         ributed)

        =================================================================
        Total params: 675 (2.64 KB)
        Trainable params: 675 (2.64 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 28, in <module>
            model.fit(X[:400], Y, batch_size=20, epochs=8, validation_data=(X[400:], Y[400:]), verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/data_adapter.py", line 1960, in _check_data_cardinality
            raise ValueError(msg)
        ValueError: Data cardinality is ambiguous:
          x sizes: 400
          y sizes: 500
        Make sure all arrays contain the same number of samples.
    silent-morse-relu:
      envs: [tf215]
      exits_zero: true
      swap: {activation="softmax": activation="relu"}
      cause: A relu output gives no probabilities for cross-entropy; use softmax.
      first: softmax|from_logits
      at: ['layers.Dense(3,']
      entry: logits-read-as-probabilities
      names_line: true
      output: |
        (500, 20, 1) (500, 20, 3)
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         bidirectional (Bidirection  (None, 20, 32)            576
         al)

         dropout (Dropout)           (None, 20, 32)            0

         time_distributed (TimeDist  (None, 20, 3)             99
         ributed)

        =================================================================
        Total params: 675 (2.64 KB)
        Trainable params: 675 (2.64 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        20/20 - 2s - loss: nan - acc: 0.4220 - val_loss: nan - val_acc: 0.4265 - 2s/epoch - 79ms/step
        Epoch 2/8
        20/20 - 0s - loss: nan - acc: 0.4341 - val_loss: nan - val_acc: 0.4265 - 78ms/epoch - 4ms/step
        Epoch 3/8
        20/20 - 0s - loss: nan - acc: 0.4341 - val_loss: nan - val_acc: 0.4265 - 77ms/epoch - 4ms/step
        Epoch 4/8
        20/20 - 0s - loss: nan - acc: 0.4341 - val_loss: nan - val_acc: 0.4265 - 73ms/epoch - 4ms/step
        Epoch 5/8
        20/20 - 0s - loss: nan - acc: 0.4341 - val_loss: nan - val_acc: 0.4265 - 73ms/epoch - 4ms/step
        Epoch 6/8
        20/20 - 0s - loss: nan - acc: 0.4341 - val_loss: nan - val_acc: 0.4265 - 74ms/epoch - 4ms/step
        Epoch 7/8
        20/20 - 0s - loss: nan - acc: 0.4341 - val_loss: nan - val_acc: 0.4265 - 75ms/epoch - 4ms/step
        Epoch 8/8
        20/20 - 0s - loss: nan - acc: 0.4341 - val_loss: nan - val_acc: 0.4265 - 87ms/epoch - 4ms/step
        wanted  [1 0 0 2 2 2 0 0 1 0 0 1 0 2 2 2 0 0 2 2]
        decoded [0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0]
        ticks right: 0.4265
    silent-morse-apart:
      envs: [tf215]
      exits_zero: true
      swap:
        X = np.array(signals): |-
          np.random.shuffle(signals)
          np.random.shuffle(tags)
          X = np.array(signals)
      cause: Signals and tags are shuffled separately, so they no longer match; shuffle both with one permutation or not at all.
      first: shuffl|permut|same order|(align|match|pair).{0,40}(label|target|tag)|(label|target|tag).{0,60}(align|match|pair)
      at: [np.random.shuffle(signals), np.random.shuffle(tags)]
      entry: inputs-and-labels-shuffled-apart
      names_line: true
      output: |
        (500, 20, 1) (500, 20, 3)
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         bidirectional (Bidirection  (None, 20, 32)            576
         al)

         dropout (Dropout)           (None, 20, 32)            0

         time_distributed (TimeDist  (None, 20, 3)             99
         ributed)

        =================================================================
        Total params: 675 (2.64 KB)
        Trainable params: 675 (2.64 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        20/20 - 2s - loss: 1.0789 - acc: 0.4182 - val_loss: 1.0489 - val_acc: 0.4140 - 2s/epoch - 91ms/step
        Epoch 2/8
        20/20 - 0s - loss: 1.0418 - acc: 0.4505 - val_loss: 1.0377 - val_acc: 0.4555 - 97ms/epoch - 5ms/step
        Epoch 3/8
        20/20 - 0s - loss: 1.0352 - acc: 0.4532 - val_loss: 1.0357 - val_acc: 0.4535 - 94ms/epoch - 5ms/step
        Epoch 4/8
        20/20 - 0s - loss: 1.0312 - acc: 0.4520 - val_loss: 1.0333 - val_acc: 0.4505 - 94ms/epoch - 5ms/step
        Epoch 5/8
        20/20 - 0s - loss: 1.0284 - acc: 0.4631 - val_loss: 1.0286 - val_acc: 0.4540 - 105ms/epoch - 5ms/step
        Epoch 6/8
        20/20 - 0s - loss: 1.0239 - acc: 0.4600 - val_loss: 1.0187 - val_acc: 0.4385 - 118ms/epoch - 6ms/step
        Epoch 7/8
        20/20 - 0s - loss: 1.0134 - acc: 0.4642 - val_loss: 1.0158 - val_acc: 0.4555 - 109ms/epoch - 5ms/step
        Epoch 8/8
        20/20 - 0s - loss: 1.0115 - acc: 0.4641 - val_loss: 1.0164 - val_acc: 0.4610 - 109ms/epoch - 5ms/step
        wanted  [1 0 0 2 2 2 0 0 1 0 2 2 2 0 0 2 2 2 0 0]
        decoded [1 0 2 0 0 2 0 2 0 0 0 0 0 0 0 0 0 0 0 0]
        ticks right: 0.461
