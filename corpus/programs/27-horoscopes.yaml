area: model
recipes:
- script: |
    import random

    import numpy as np
    import tensorflow as tf
    from tensorflow.keras import layers
    from tensorflow.keras.preprocessing.sequence import pad_sequences
    from tensorflow.keras.preprocessing.text import Tokenizer

    tf.keras.utils.set_random_seed(12)
    THEMES = [
        "romance partner heart kiss date affection".split(),
        "salary boss promotion office deadline contract".split(),
        "sleep diet exercise energy doctor rest".split(),
        "journey flight abroad luggage ticket coast".split(),
    ]
    FILLER = "today the stars suggest that your week will bring a new sudden change so watch for moon".split()


    def write(n):
        labels = np.random.randint(0, 4, n)
        texts = []
        for k in labels:
            words = random.choices(FILLER, k=random.randint(4, 9)) + random.choices(THEMES[k], k=3)
            random.shuffle(words)
            texts.append(" ".join(words))
        return texts, labels


    train_texts, train_labels = write(640)
    test_texts, test_labels = write(200)

    MAXLEN = 12
    tokenizer = Tokenizer(oov_token="<unk>")
    tokenizer.fit_on_texts(train_texts)
    vocab_size = len(tokenizer.word_index) + 1
    x_train = pad_sequences(tokenizer.texts_to_sequences(train_texts), maxlen=MAXLEN, padding="post")
    x_test = pad_sequences(tokenizer.texts_to_sequences(test_texts), maxlen=MAXLEN, padding="post")

    model = tf.keras.Sequential([
        layers.Embedding(vocab_size, 16, input_length=MAXLEN),
        layers.GRU(20),
        layers.Dense(4, activation="softmax"),
    ])
    model.compile(loss="sparse_categorical_crossentropy", optimizer=tf.keras.optimizers.Adam(0.004), metrics=["accuracy"])
    model.summary()
    model.fit(x_train, train_labels, epochs=6, batch_size=32, validation_data=(x_test, test_labels), verbose=2)
    loss, acc = model.evaluate(x_test, test_labels, verbose=0)
    print("Test accuracy: %.3f" % acc)
  healthy:
    sound-horoscopes-plain:
      envs: [tf215]
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 12, 16)            688

         gru (GRU)                   (None, 20)                2280

         dense (Dense)               (None, 4)                 84

        =================================================================
        Total params: 3052 (11.92 KB)
        Trainable params: 3052 (11.92 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        20/20 - 2s - loss: 1.3632 - accuracy: 0.3500 - val_loss: 1.2636 - val_accuracy: 0.4750 - 2s/epoch - 94ms/step
        Epoch 2/6
        20/20 - 0s - loss: 0.8864 - accuracy: 0.5500 - val_loss: 0.7308 - val_accuracy: 0.4300 - 95ms/epoch - 5ms/step
        Epoch 3/6
        20/20 - 0s - loss: 0.6944 - accuracy: 0.5453 - val_loss: 0.7009 - val_accuracy: 0.4100 - 99ms/epoch - 5ms/step
        Epoch 4/6
        20/20 - 0s - loss: 0.6698 - accuracy: 0.5719 - val_loss: 0.6108 - val_accuracy: 0.7800 - 94ms/epoch - 5ms/step
        Epoch 5/6
        20/20 - 0s - loss: 0.5368 - accuracy: 0.7594 - val_loss: 0.4683 - val_accuracy: 0.6650 - 101ms/epoch - 5ms/step
        Epoch 6/6
        20/20 - 0s - loss: 0.3467 - accuracy: 0.8797 - val_loss: 0.3053 - val_accuracy: 0.9800 - 106ms/epoch - 5ms/step
        Test accuracy: 0.980
    sound-horoscopes-pooled:
      envs: [tf215]
      swap: {layers.GRU(20): layers.GlobalAveragePooling1D(), MAXLEN = 12: MAXLEN = 20}
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 20, 16)            688

         global_average_pooling1d (  (None, 16)                0
         GlobalAveragePooling1D)

         dense (Dense)               (None, 4)                 68

        =================================================================
        Total params: 756 (2.95 KB)
        Trainable params: 756 (2.95 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        20/20 - 1s - loss: 1.3670 - accuracy: 0.6531 - val_loss: 1.3461 - val_accuracy: 0.7700 - 646ms/epoch - 32ms/step
        Epoch 2/6
        20/20 - 0s - loss: 1.3062 - accuracy: 0.8875 - val_loss: 1.2785 - val_accuracy: 0.9500 - 57ms/epoch - 3ms/step
        Epoch 3/6
        20/20 - 0s - loss: 1.2136 - accuracy: 0.9828 - val_loss: 1.1673 - val_accuracy: 1.0000 - 68ms/epoch - 3ms/step
        Epoch 4/6
        20/20 - 0s - loss: 1.0831 - accuracy: 1.0000 - val_loss: 1.0225 - val_accuracy: 1.0000 - 63ms/epoch - 3ms/step
        Epoch 5/6
        20/20 - 0s - loss: 0.9205 - accuracy: 1.0000 - val_loss: 0.8508 - val_accuracy: 1.0000 - 85ms/epoch - 4ms/step
        Epoch 6/6
        20/20 - 0s - loss: 0.7476 - accuracy: 1.0000 - val_loss: 0.6806 - val_accuracy: 1.0000 - 77ms/epoch - 4ms/step
        Test accuracy: 1.000
    sound-horoscopes-short:
      envs: [tf215]
      swap: {epochs=6: epochs=3, ', 16, input_length=MAXLEN)': ', 16, input_length=MAXLEN, mask_zero=True)', batch_size=32: batch_size=16}
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 12, 16)            688

         gru (GRU)                   (None, 20)                2280

         dense (Dense)               (None, 4)                 84

        =================================================================
        Total params: 3052 (11.92 KB)
        Trainable params: 3052 (11.92 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/3
        40/40 - 5s - loss: 1.0923 - accuracy: 0.5156 - val_loss: 0.6790 - val_accuracy: 0.5300 - 5s/epoch - 118ms/step
        Epoch 2/3
        40/40 - 0s - loss: 0.5479 - accuracy: 0.7750 - val_loss: 0.3411 - val_accuracy: 0.9900 - 255ms/epoch - 6ms/step
        Epoch 3/3
        40/40 - 0s - loss: 0.1184 - accuracy: 0.9969 - val_loss: 0.0188 - val_accuracy: 1.0000 - 319ms/epoch - 8ms/step
        Test accuracy: 1.000
    sound-horoscopes-logits:
      envs: [tf215]
      swap: {'Dense(4, activation="softmax")': Dense(4), loss="sparse_categorical_crossentropy": loss=tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True)}
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 12, 16)            688

         gru (GRU)                   (None, 20)                2280

         dense (Dense)               (None, 4)                 84

        =================================================================
        Total params: 3052 (11.92 KB)
        Trainable params: 3052 (11.92 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        20/20 - 2s - loss: 1.3632 - accuracy: 0.3500 - val_loss: 1.2636 - val_accuracy: 0.4750 - 2s/epoch - 111ms/step
        Epoch 2/6
        20/20 - 0s - loss: 0.8864 - accuracy: 0.5500 - val_loss: 0.7308 - val_accuracy: 0.4300 - 120ms/epoch - 6ms/step
        Epoch 3/6
        20/20 - 0s - loss: 0.6944 - accuracy: 0.5453 - val_loss: 0.7009 - val_accuracy: 0.4100 - 107ms/epoch - 5ms/step
        Epoch 4/6
        20/20 - 0s - loss: 0.6698 - accuracy: 0.5719 - val_loss: 0.6108 - val_accuracy: 0.7800 - 115ms/epoch - 6ms/step
        Epoch 5/6
        20/20 - 0s - loss: 0.5368 - accuracy: 0.7594 - val_loss: 0.4683 - val_accuracy: 0.6650 - 114ms/epoch - 6ms/step
        Epoch 6/6
        20/20 - 0s - loss: 0.3467 - accuracy: 0.8797 - val_loss: 0.3053 - val_accuracy: 0.9800 - 130ms/epoch - 7ms/step
        Test accuracy: 0.980
  mistakes:
    crash-horoscopes-vocab:
      envs: [tf215]
      root: 'is not in \[0, '
      swap: {len(tokenizer.word_index) + 1: len(tokenizer.word_index)}
      cause: Word indices start at 1, so the Embedding input_dim must be len(word_index) + 1.
      first: input_dim|vocab|\+ ?1
      at: [vocab_size = len(, layers.Embedding(]
      entry: embedding-index-out-of-range
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 12, 16)            672

         gru (GRU)                   (None, 20)                2280

         dense (Dense)               (None, 4)                 84

        =================================================================
        Total params: 3036 (11.86 KB)
        Trainable params: 3036 (11.86 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            model.fit(x_train, train_labels, epochs=6, batch_size=32, validation_data=(x_test, test_labels), verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node sequential/embedding/embedding_lookup defined at (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1807, in fit

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1150, in train_step

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 590, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/base_layer.py", line 1149, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 96, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/sequential.py", line 398, in call

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 515, in call

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 672, in _run_internal_graph

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/base_layer.py", line 1149, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 96, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/core/embedding.py", line 272, in call

        indices[6,2] = 42 is not in [0, 42)
             [[{{node sequential/embedding/embedding_lookup}}]] [Op:__inference_train_function_2745]
    crash-horoscopes-stacked:
      envs: [tf215]
      root: expected ndim=3, found ndim=2
      swap:
        ? '    layers.GRU(20),

          '
        : |2
              layers.GRU(20),
              layers.GRU(10),
      cause: The first of two stacked GRUs needs return_sequences=True.
      first: return_sequences
      at: [layers.GRU(20)]
      entry: rnn-needs-return-sequences
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            model = tf.keras.Sequential([
                    ^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 235, in assert_input_compatibility
            raise ValueError(
        ValueError: Input 0 of layer "gru_1" is incompatible with the layer: expected ndim=3, found ndim=2. Full shape received: (None, 20)
    crash-horoscopes-listlabels:
      envs: [tf215]
      root: Failed to find data adapter
      swap: {'    return texts, labels': '    return texts, labels.tolist()'}
      cause: The labels are a Python list while x is an array; convert them with np.array.
      first: np\.(as)?array|numpy array|tolist|to (an )?arrays?
      at: [labels.tolist(), model.fit(]
      entry: input-type-not-recognised
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 12, 16)            688

         gru (GRU)                   (None, 20)                2280

         dense (Dense)               (None, 4)                 84

        =================================================================
        Total params: 3052 (11.92 KB)
        Trainable params: 3052 (11.92 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            model.fit(x_train, train_labels, epochs=6, batch_size=32, validation_data=(x_test, test_labels), verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/data_adapter.py", line 1105, in select_data_adapter
            raise ValueError(
        ValueError: Failed to find data adapter that can handle input: <class 'numpy.ndarray'>, (<class 'list'> containing values of types {"<class 'int'>"})
    silent-horoscopes-refit:
      envs: [tf215]
      exits_zero: true
      swap:
        x_test = pad_sequences(: |-
          tokenizer = Tokenizer(oov_token="<unk>")
          tokenizer.fit_on_texts(test_texts)
          x_test = pad_sequences(
      cause: A second tokenizer is fitted on the test texts so the words get other ids; reuse the training tokenizer.
      first: tokeni[sz]er|fit_on_texts|same (vocab|word)
      at: [tokenizer.fit_on_texts(test_texts), x_test = pad_sequences(]
      entry: held-out-data-encoded-anew
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 12, 16)            688

         gru (GRU)                   (None, 20)                2280

         dense (Dense)               (None, 4)                 84

        =================================================================
        Total params: 3052 (11.92 KB)
        Trainable params: 3052 (11.92 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        20/20 - 3s - loss: 1.3632 - accuracy: 0.3500 - val_loss: 1.4099 - val_accuracy: 0.1800 - 3s/epoch - 126ms/step
        Epoch 2/6
        20/20 - 0s - loss: 0.8864 - accuracy: 0.5500 - val_loss: 3.7790 - val_accuracy: 0.1850 - 124ms/epoch - 6ms/step
        Epoch 3/6
        20/20 - 0s - loss: 0.6944 - accuracy: 0.5453 - val_loss: 4.1791 - val_accuracy: 0.1650 - 171ms/epoch - 9ms/step
        Epoch 4/6
        20/20 - 0s - loss: 0.6698 - accuracy: 0.5719 - val_loss: 4.0933 - val_accuracy: 0.1600 - 177ms/epoch - 9ms/step
        Epoch 5/6
        20/20 - 0s - loss: 0.5368 - accuracy: 0.7594 - val_loss: 3.5892 - val_accuracy: 0.1900 - 211ms/epoch - 11ms/step
        Epoch 6/6
        20/20 - 0s - loss: 0.3467 - accuracy: 0.8797 - val_loss: 3.9199 - val_accuracy: 0.1650 - 219ms/epoch - 11ms/step
        Test accuracy: 0.165
    silent-horoscopes-padding:
      envs: [tf215]
      exits_zero: true
      swap: {MAXLEN = 12: MAXLEN = 100}
      cause: Short texts are post-padded to 100 steps with no mask, so the GRU forgets them; use mask_zero=True, pre-padding or a smaller MAXLEN.
      first: mask|padd|max_?len
      at: [MAXLEN = 100, layers.Embedding(, x_train = pad_sequences(, x_test = pad_sequences(]
      entry: rnn-reads-trailing-padding
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 100, 16)           688

         gru (GRU)                   (None, 20)                2280

         dense (Dense)               (None, 4)                 84

        =================================================================
        Total params: 3052 (11.92 KB)
        Trainable params: 3052 (11.92 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        20/20 - 3s - loss: 1.3897 - accuracy: 0.2094 - val_loss: 1.3904 - val_accuracy: 0.2150 - 3s/epoch - 144ms/step
        Epoch 2/6
        20/20 - 1s - loss: 1.3862 - accuracy: 0.2641 - val_loss: 1.3952 - val_accuracy: 0.2150 - 836ms/epoch - 42ms/step
        Epoch 3/6
        20/20 - 1s - loss: 1.3869 - accuracy: 0.2641 - val_loss: 1.3945 - val_accuracy: 0.2150 - 575ms/epoch - 29ms/step
        Epoch 4/6
        20/20 - 0s - loss: 1.3875 - accuracy: 0.2641 - val_loss: 1.3946 - val_accuracy: 0.2150 - 427ms/epoch - 21ms/step
        Epoch 5/6
        20/20 - 0s - loss: 1.3861 - accuracy: 0.2297 - val_loss: 1.3947 - val_accuracy: 0.2150 - 439ms/epoch - 22ms/step
        Epoch 6/6
        20/20 - 0s - loss: 1.3868 - accuracy: 0.2641 - val_loss: 1.3955 - val_accuracy: 0.2150 - 442ms/epoch - 22ms/step
        Test accuracy: 0.215
