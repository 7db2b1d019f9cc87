area: model
recipes:
- script: |
    import random

    import numpy as np
    from tensorflow import keras
    from tensorflow.keras.layers import LSTM, Dense, Embedding
    from tensorflow.keras.preprocessing.sequence import pad_sequences
    from tensorflow.keras.preprocessing.text import Tokenizer

    keras.utils.set_random_seed(12)
    GOOD = "spotless friendly quiet comfy lovely bright helpful".split()
    BAD = "dirty rude noisy cramped damp smelly broken".split()
    FILLER = "the room was staff bed lobby and our stay breakfast view very night pool a desk".split()


    def guest_notes(n):
        texts, labels = [], []
        for _ in range(n):
            happy = random.randint(0, 1)
            words = random.choices(FILLER, k=random.randint(4, 10)) + random.choices(GOOD if happy else BAD, k=2)
            random.shuffle(words)
            texts.append(" ".join(words))
            labels.append(happy if random.random() > 0.04 else 1 - happy)
        return texts, labels


    train_texts, train_labels = guest_notes(700)
    test_texts, test_labels = guest_notes(200)
    MAXLEN = 12

    tok = Tokenizer()
    tok.fit_on_texts(train_texts)
    x_train = pad_sequences(tok.texts_to_sequences(train_texts), maxlen=MAXLEN)
    x_test = pad_sequences(tok.texts_to_sequences(test_texts), maxlen=MAXLEN)
    y_train = np.array(train_labels)
    y_test = np.array(test_labels)

    model = keras.Sequential()
    model.add(Embedding(len(tok.word_index) + 1, 16, input_length=MAXLEN))
    model.add(LSTM(16))
    model.add(Dense(1, activation="sigmoid"))
    model.compile(optimizer=keras.optimizers.Adam(0.005), loss="binary_crossentropy", metrics=["accuracy"])
    model.fit(x_train, y_train, epochs=6, batch_size=32, verbose=2)

    verdicts = (model.predict(x_test, verbose=0) > 0.5).astype(int).ravel()
    print("predicted happy:", verdicts.sum(), "of", len(verdicts))
    print("test accuracy:", (verdicts == y_test).mean())
  healthy:
    sound-hotels-plain:
      envs: [tf215]
      output: |
        Epoch 1/6
        22/22 - 2s - loss: 0.6510 - accuracy: 0.5600 - 2s/epoch - 73ms/step
        Epoch 2/6
        22/22 - 0s - loss: 0.2829 - accuracy: 0.9386 - 66ms/epoch - 3ms/step
        Epoch 3/6
        22/22 - 0s - loss: 0.1782 - accuracy: 0.9586 - 69ms/epoch - 3ms/step
        Epoch 4/6
        22/22 - 0s - loss: 0.1565 - accuracy: 0.9614 - 66ms/epoch - 3ms/step
        Epoch 5/6
        22/22 - 0s - loss: 0.1532 - accuracy: 0.9614 - 68ms/epoch - 3ms/step
        Epoch 6/6
        22/22 - 0s - loss: 0.1475 - accuracy: 0.9614 - 64ms/epoch - 3ms/step
        predicted happy: 101 of 200
        test accuracy: 0.97
    sound-hotels-softmax:
      envs: [tf215]
      swap: {'Dense(1, activation="sigmoid")': 'Dense(2, activation="softmax")', binary_crossentropy: sparse_categorical_crossentropy, '(model.predict(x_test, verbose=0) > 0.5).astype(int).ravel()': 'model.predict(x_test, verbose=0).argmax(axis=1)'}
      output: |
        Epoch 1/6
        22/22 - 2s - loss: 0.6526 - accuracy: 0.5443 - 2s/epoch - 73ms/step
        Epoch 2/6
        22/22 - 0s - loss: 0.2719 - accuracy: 0.9471 - 66ms/epoch - 3ms/step
        Epoch 3/6
        22/22 - 0s - loss: 0.1713 - accuracy: 0.9600 - 63ms/epoch - 3ms/step
        Epoch 4/6
        22/22 - 0s - loss: 0.1596 - accuracy: 0.9614 - 64ms/epoch - 3ms/step
        Epoch 5/6
        22/22 - 0s - loss: 0.1533 - accuracy: 0.9614 - 64ms/epoch - 3ms/step
        Epoch 6/6
        22/22 - 0s - loss: 0.1481 - accuracy: 0.9614 - 72ms/epoch - 3ms/step
        predicted happy: 101 of 200
        test accuracy: 0.97
    sound-hotels-noisy:
      envs: [tf215]
      swap: {'> 0.04': '> 0.2', 'epochs=6,': 'epochs=4, validation_split=0.15,'}
      output: |
        Epoch 1/4
        19/19 - 2s - loss: 0.6780 - accuracy: 0.5714 - val_loss: 0.6390 - val_accuracy: 0.7429 - 2s/epoch - 107ms/step
        Epoch 2/4
        19/19 - 0s - loss: 0.5476 - accuracy: 0.8101 - val_loss: 0.5688 - val_accuracy: 0.7619 - 96ms/epoch - 5ms/step
        Epoch 3/4
        19/19 - 0s - loss: 0.4638 - accuracy: 0.8168 - val_loss: 0.5455 - val_accuracy: 0.7524 - 97ms/epoch - 5ms/step
        Epoch 4/4
        19/19 - 0s - loss: 0.4551 - accuracy: 0.8168 - val_loss: 0.5590 - val_accuracy: 0.7619 - 101ms/epoch - 5ms/step
        predicted happy: 99 of 200
        test accuracy: 0.775
    sound-hotels-two:
      envs: [tf215]
      swap: {'epochs=6, batch_size=32, verbose=2': 'epochs=2, batch_size=16'}
      output: |
        Epoch 1/2
        44/44 [==============================] - 2s 3ms/step - loss: 0.5063 - accuracy: 0.7543
        Epoch 2/2
        44/44 [==============================] - 0s 3ms/step - loss: 0.1781 - accuracy: 0.9600
        predicted happy: 101 of 200
        test accuracy: 0.97
  mistakes:
    crash-hotels-vocab:
      envs: [tf215]
      root: 'is not in \[0, '
      swap: {len(tok.word_index) + 1: len(tok.word_index)}
      cause: Word indices start at 1, so the Embedding needs len(word_index) + 1 rows.
      first: input_dim|\+ ?1|vocab
      at: [model.add(Embedding(]
      entry: embedding-index-out-of-range
      names_line: true
      output: |
        Epoch 1/6
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 42, in <module>
            model.fit(x_train, y_train, epochs=6, batch_size=32, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node sequential/embedding/embedding_lookup defined at (most recent call last):
          File "/home/user/project/train.py", line 42, in <module>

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

        indices[27,11] = 30 is not in [0, 30)
             [[{{node sequential/embedding/embedding_lookup}}]] [Op:__inference_train_function_3277]
    crash-hotels-list:
      envs: [tf215]
      root: Failed to find data adapter
      swap: {np.array(train_labels): train_labels}
      cause: The labels are a Python list while x is an array; convert them with np.array.
      first: np\.(as)?array|numpy array|convert.{0,40}array
      at: [y_train = train_labels, model.fit(]
      entry: input-type-not-recognised
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 42, in <module>
            model.fit(x_train, y_train, epochs=6, batch_size=32, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/data_adapter.py", line 1105, in select_data_adapter
            raise ValueError(
        ValueError: Failed to find data adapter that can handle input: <class 'numpy.ndarray'>, (<class 'list'> containing values of types {"<class 'int'>"})
    crash-hotels-stacked:
      envs: [tf215]
      root: expected ndim=3, found ndim=2
      swap: {model.add(LSTM(16)): 'model.add(LSTM(32))

          model.add(LSTM(16))'}
      cause: The first of two stacked LSTMs needs return_sequences=True.
      first: return_sequences
      at: [LSTM(32)]
      entry: rnn-needs-return-sequences
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 40, in <module>
            model.add(LSTM(16))
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 235, in assert_input_compatibility
            raise ValueError(
        ValueError: Input 0 of layer "lstm_1" is incompatible with the layer: expected ndim=3, found ndim=2. Full shape received: (None, 32)
    silent-hotels-argmax:
      envs: [tf215]
      exits_zero: true
      swap: {'(model.predict(x_test, verbose=0) > 0.5).astype(int).ravel()': 'np.argmax(model.predict(x_test, verbose=0), axis=1)'}
      cause: argmax over one sigmoid column is always 0; threshold at 0.5.
      first: threshold|0\.5|argmax|round
      at: [verdicts = np.argmax]
      entry: argmax-of-one-column
      names_line: true
      output: |
        Epoch 1/6
        22/22 - 2s - loss: 0.6510 - accuracy: 0.5600 - 2s/epoch - 71ms/step
        Epoch 2/6
        22/22 - 0s - loss: 0.2829 - accuracy: 0.9386 - 55ms/epoch - 2ms/step
        Epoch 3/6
        22/22 - 0s - loss: 0.1782 - accuracy: 0.9586 - 55ms/epoch - 2ms/step
        Epoch 4/6
        22/22 - 0s - loss: 0.1565 - accuracy: 0.9614 - 56ms/epoch - 3ms/step
        Epoch 5/6
        22/22 - 0s - loss: 0.1532 - accuracy: 0.9614 - 55ms/epoch - 3ms/step
        Epoch 6/6
        22/22 - 0s - loss: 0.1475 - accuracy: 0.9614 - 56ms/epoch - 3ms/step
        predicted happy: 0 of 200
        test accuracy: 0.495
    silent-hotels-refit:
      envs: [tf215]
      exits_zero: true
      swap:
        x_test = pad_sequences(tok.texts: |-
          test_tok = Tokenizer()
          test_tok.fit_on_texts(test_texts)
          x_test = pad_sequences(test_tok.texts
      cause: A second Tokenizer is fitted on the test texts and numbers the words differently; reuse the training one.
      first: tokeni[sz]er|fit_on_texts|same (vocab|word)
      at: [test_tok = Tokenizer(), test_tok.fit_on_texts, x_test = pad_sequences(]
      entry: held-out-data-encoded-anew
      names_line: true
      output: |
        Epoch 1/6
        22/22 - 2s - loss: 0.6510 - accuracy: 0.5600 - 2s/epoch - 74ms/step
        Epoch 2/6
        22/22 - 0s - loss: 0.2829 - accuracy: 0.9386 - 57ms/epoch - 3ms/step
        Epoch 3/6
        22/22 - 0s - loss: 0.1782 - accuracy: 0.9586 - 56ms/epoch - 3ms/step
        Epoch 4/6
        22/22 - 0s - loss: 0.1565 - accuracy: 0.9614 - 59ms/epoch - 3ms/step
        Epoch 5/6
        22/22 - 0s - loss: 0.1532 - accuracy: 0.9614 - 57ms/epoch - 3ms/step
        Epoch 6/6
        22/22 - 0s - loss: 0.1475 - accuracy: 0.9614 - 56ms/epoch - 3ms/step
        predicted happy: 97 of 200
        test accuracy: 0.65
    silent-hotels-softmaxone:
      envs: [tf215]
      exits_zero: true
      swap: {activation="sigmoid": activation="softmax"}
      cause: Softmax over one unit is always 1; use sigmoid.
      first: sigmoid
      at: ['Dense(1, activation="softmax")']
      entry: one-unit-cannot-choose
      names_line: true
      output: |
        Epoch 1/6
        22/22 - 2s - loss: 0.6510 - accuracy: 0.5371 - 2s/epoch - 76ms/step
        Epoch 2/6
        22/22 - 0s - loss: 0.2829 - accuracy: 0.5371 - 71ms/epoch - 3ms/step
        Epoch 3/6
        22/22 - 0s - loss: 0.1782 - accuracy: 0.5371 - 58ms/epoch - 3ms/step
        Epoch 4/6
        22/22 - 0s - loss: 0.1565 - accuracy: 0.5371 - 55ms/epoch - 2ms/step
        Epoch 5/6
        22/22 - 0s - loss: 0.1532 - accuracy: 0.5371 - 54ms/epoch - 2ms/step
        Epoch 6/6
        22/22 - 0s - loss: 0.1475 - accuracy: 0.5371 - 54ms/epoch - 2ms/step
        predicted happy: 200 of 200
        test accuracy: 0.505
