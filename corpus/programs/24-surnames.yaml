area: model
recipes:
- script: |
    import random

    import numpy as np
    from keras.layers import Conv1D, Dense, Embedding, GlobalMaxPooling1D
    from keras.models import Sequential
    from keras.preprocessing.text import Tokenizer
    from keras.utils import pad_sequences, set_random_seed, to_categorical

    set_random_seed(9)
    SYLLABLES = ["ka", "mor", "li", "ber", "to", "an", "del", "ru", "vi", "gon"]
    ENDINGS = {0: ["ski", "wicz"], 1: ["ini", "etti"], 2: ["sson", "berg"], 3: ["ez", "ado"]}
    records = []
    for origin, endings in ENDINGS.items():
        for _ in range(300):
            stem = "".join(random.choices(SYLLABLES, k=random.randint(1, 4)))
            records.append((stem + random.choice(endings), origin))
    random.shuffle(records)
    names = [name for name, _ in records]
    origins = np.array([origin for _, origin in records])

    tokenizer = Tokenizer(char_level=True)
    tokenizer.fit_on_texts(names[:900])
    x_train = tokenizer.texts_to_sequences(names[:900])
    x_train = pad_sequences(x_train, maxlen=16)
    y_train = to_categorical(origins[:900], num_classes=4)

    model = Sequential()
    model.add(Embedding(len(tokenizer.word_index) + 1, 12, input_length=16))
    model.add(Conv1D(32, 3, activation="relu"))
    model.add(GlobalMaxPooling1D())
    model.add(Dense(4, activation="softmax"))
    model.compile(loss="categorical_crossentropy", optimizer="rmsprop", metrics=["acc"])
    model.summary()
    model.fit(x_train, y_train, batch_size=16, epochs=8, validation_split=0.25, verbose=2)

    x_test = pad_sequences(tokenizer.texts_to_sequences(names[900:]), maxlen=16)
    y_test = to_categorical(origins[900:], num_classes=4)
    score = model.evaluate(x_test, y_test, verbose=0)
    print("Test loss:", score[0])
    print("Test accuracy:", score[1])
  healthy:
    sound-surnames-plain:
      envs: [tf215]
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 16, 12)            240

         conv1d (Conv1D)             (None, 14, 32)            1184

         global_max_pooling1d (Glob  (None, 32)                0
         alMaxPooling1D)

         dense (Dense)               (None, 4)                 132

        =================================================================
        Total params: 1556 (6.08 KB)
        Trainable params: 1556 (6.08 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        43/43 - 1s - loss: 1.3549 - acc: 0.4963 - val_loss: 1.3105 - val_acc: 0.7333 - 679ms/epoch - 16ms/step
        Epoch 2/8
        43/43 - 0s - loss: 1.2569 - acc: 0.8267 - val_loss: 1.1826 - val_acc: 0.9022 - 87ms/epoch - 2ms/step
        Epoch 3/8
        43/43 - 0s - loss: 1.0947 - acc: 0.9393 - val_loss: 0.9865 - val_acc: 0.9200 - 88ms/epoch - 2ms/step
        Epoch 4/8
        43/43 - 0s - loss: 0.8740 - acc: 0.9570 - val_loss: 0.7498 - val_acc: 0.9556 - 87ms/epoch - 2ms/step
        Epoch 5/8
        43/43 - 0s - loss: 0.6367 - acc: 0.9644 - val_loss: 0.5268 - val_acc: 0.9733 - 88ms/epoch - 2ms/step
        Epoch 6/8
        43/43 - 0s - loss: 0.4215 - acc: 0.9867 - val_loss: 0.3346 - val_acc: 0.9822 - 89ms/epoch - 2ms/step
        Epoch 7/8
        43/43 - 0s - loss: 0.2548 - acc: 0.9926 - val_loss: 0.2017 - val_acc: 0.9822 - 90ms/epoch - 2ms/step
        Epoch 8/8
        43/43 - 0s - loss: 0.1480 - acc: 0.9956 - val_loss: 0.1224 - val_acc: 1.0000 - 91ms/epoch - 2ms/step
        Test loss: 0.11965193599462509
        Test accuracy: 1.0
    sound-surnames-kld:
      envs: [tf215]
      swap: {'"categorical_crossentropy"': '"kl_divergence"'}
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 16, 12)            240

         conv1d (Conv1D)             (None, 14, 32)            1184

         global_max_pooling1d (Glob  (None, 32)                0
         alMaxPooling1D)

         dense (Dense)               (None, 4)                 132

        =================================================================
        Total params: 1556 (6.08 KB)
        Trainable params: 1556 (6.08 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        43/43 - 1s - loss: 1.3549 - acc: 0.4963 - val_loss: 1.3105 - val_acc: 0.7333 - 755ms/epoch - 18ms/step
        Epoch 2/8
        43/43 - 0s - loss: 1.2569 - acc: 0.8267 - val_loss: 1.1826 - val_acc: 0.9022 - 92ms/epoch - 2ms/step
        Epoch 3/8
        43/43 - 0s - loss: 1.0947 - acc: 0.9393 - val_loss: 0.9865 - val_acc: 0.9200 - 91ms/epoch - 2ms/step
        Epoch 4/8
        43/43 - 0s - loss: 0.8740 - acc: 0.9570 - val_loss: 0.7498 - val_acc: 0.9556 - 90ms/epoch - 2ms/step
        Epoch 5/8
        43/43 - 0s - loss: 0.6367 - acc: 0.9644 - val_loss: 0.5268 - val_acc: 0.9733 - 87ms/epoch - 2ms/step
        Epoch 6/8
        43/43 - 0s - loss: 0.4215 - acc: 0.9867 - val_loss: 0.3347 - val_acc: 0.9822 - 90ms/epoch - 2ms/step
        Epoch 7/8
        43/43 - 0s - loss: 0.2548 - acc: 0.9926 - val_loss: 0.2017 - val_acc: 0.9822 - 95ms/epoch - 2ms/step
        Epoch 8/8
        43/43 - 0s - loss: 0.1480 - acc: 0.9956 - val_loss: 0.1223 - val_acc: 1.0000 - 139ms/epoch - 3ms/step
        Test loss: 0.11961064487695694
        Test accuracy: 1.0
    sound-surnames-short:
      envs: [tf215]
      swap: {epochs=8: epochs=3}
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 16, 12)            240

         conv1d (Conv1D)             (None, 14, 32)            1184

         global_max_pooling1d (Glob  (None, 32)                0
         alMaxPooling1D)

         dense (Dense)               (None, 4)                 132

        =================================================================
        Total params: 1556 (6.08 KB)
        Trainable params: 1556 (6.08 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/3
        43/43 - 1s - loss: 1.3549 - acc: 0.4963 - val_loss: 1.3105 - val_acc: 0.7333 - 812ms/epoch - 19ms/step
        Epoch 2/3
        43/43 - 0s - loss: 1.2569 - acc: 0.8267 - val_loss: 1.1826 - val_acc: 0.9022 - 89ms/epoch - 2ms/step
        Epoch 3/3
        43/43 - 0s - loss: 1.0947 - acc: 0.9393 - val_loss: 0.9865 - val_acc: 0.9200 - 90ms/epoch - 2ms/step
        Test loss: 1.0087413787841797
        Test accuracy: 0.949999988079071
    sound-surnames-post:
      envs: [tf215]
      swap: {'pad_sequences(x_train, maxlen=16)': 'pad_sequences(x_train, maxlen=16, padding="post")', '[900:]), maxlen=16)': '[900:]), maxlen=16, padding="post")', epochs=8: epochs=20}
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 16, 12)            240

         conv1d (Conv1D)             (None, 14, 32)            1184

         global_max_pooling1d (Glob  (None, 32)                0
         alMaxPooling1D)

         dense (Dense)               (None, 4)                 132

        =================================================================
        Total params: 1556 (6.08 KB)
        Trainable params: 1556 (6.08 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/20
        43/43 - 1s - loss: 1.3459 - acc: 0.5304 - val_loss: 1.2957 - val_acc: 0.7333 - 790ms/epoch - 18ms/step
        Epoch 2/20
        43/43 - 0s - loss: 1.2296 - acc: 0.8133 - val_loss: 1.1505 - val_acc: 0.9200 - 110ms/epoch - 3ms/step
        Epoch 3/20
        43/43 - 0s - loss: 1.0404 - acc: 0.9644 - val_loss: 0.9286 - val_acc: 0.9289 - 149ms/epoch - 3ms/step
        Epoch 4/20
        43/43 - 0s - loss: 0.7959 - acc: 0.9689 - val_loss: 0.6770 - val_acc: 0.9511 - 148ms/epoch - 3ms/step
        Epoch 5/20
        43/43 - 0s - loss: 0.5456 - acc: 0.9852 - val_loss: 0.4429 - val_acc: 0.9911 - 157ms/epoch - 4ms/step
        Epoch 6/20
        43/43 - 0s - loss: 0.3300 - acc: 0.9985 - val_loss: 0.2543 - val_acc: 0.9956 - 163ms/epoch - 4ms/step
        Epoch 7/20
        43/43 - 0s - loss: 0.1748 - acc: 1.0000 - val_loss: 0.1285 - val_acc: 0.9956 - 162ms/epoch - 4ms/step
        Epoch 8/20
        43/43 - 0s - loss: 0.0850 - acc: 1.0000 - val_loss: 0.0646 - val_acc: 1.0000 - 161ms/epoch - 4ms/step
        Epoch 9/20
        43/43 - 0s - loss: 0.0382 - acc: 1.0000 - val_loss: 0.0304 - val_acc: 1.0000 - 92ms/epoch - 2ms/step
        Epoch 10/20
        43/43 - 0s - loss: 0.0165 - acc: 1.0000 - val_loss: 0.0148 - val_acc: 1.0000 - 99ms/epoch - 2ms/step
        Epoch 11/20
        43/43 - 0s - loss: 0.0069 - acc: 1.0000 - val_loss: 0.0077 - val_acc: 1.0000 - 91ms/epoch - 2ms/step
        Epoch 12/20
        43/43 - 0s - loss: 0.0032 - acc: 1.0000 - val_loss: 0.0046 - val_acc: 1.0000 - 90ms/epoch - 2ms/step
        Epoch 13/20
        43/43 - 0s - loss: 0.0017 - acc: 1.0000 - val_loss: 0.0031 - val_acc: 1.0000 - 93ms/epoch - 2ms/step
        Epoch 14/20
        43/43 - 0s - loss: 9.5128e-04 - acc: 1.0000 - val_loss: 0.0024 - val_acc: 1.0000 - 94ms/epoch - 2ms/step
        Epoch 15/20
        43/43 - 0s - loss: 5.8139e-04 - acc: 1.0000 - val_loss: 0.0016 - val_acc: 1.0000 - 91ms/epoch - 2ms/step
        Epoch 16/20
        43/43 - 0s - loss: 3.8677e-04 - acc: 1.0000 - val_loss: 0.0016 - val_acc: 1.0000 - 91ms/epoch - 2ms/step
        Epoch 17/20
        43/43 - 0s - loss: 2.8177e-04 - acc: 1.0000 - val_loss: 0.0012 - val_acc: 1.0000 - 83ms/epoch - 2ms/step
        Epoch 18/20
        43/43 - 0s - loss: 2.1313e-04 - acc: 1.0000 - val_loss: 9.9770e-04 - val_acc: 1.0000 - 104ms/epoch - 2ms/step
        Epoch 19/20
        43/43 - 0s - loss: 1.6942e-04 - acc: 1.0000 - val_loss: 9.1765e-04 - val_acc: 1.0000 - 104ms/epoch - 2ms/step
        Epoch 20/20
        43/43 - 0s - loss: 1.4100e-04 - acc: 1.0000 - val_loss: 8.3660e-04 - val_acc: 1.0000 - 155ms/epoch - 4ms/step
        Test loss: 0.0002173015964217484
        Test accuracy: 1.0
  mistakes:
    crash-surnames-ragged:
      envs: [tf215]
      root: inhomogeneous shape
      swap: {'pad_sequences(x_train, maxlen=16)': np.array(x_train)}
      cause: Sequences of different lengths are put in an array without padding; use pad_sequences.
      first: \bpad
      at: [x_train = np.array(x_train)]
      entry: sequences-never-padded
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 24, in <module>
            x_train = np.array(x_train)
                      ^^^^^^^^^^^^^^^^^
        ValueError: setting an array element with a sequence. The requested array has an inhomogeneous shape after 1 dimensions. The detected shape was (900,) + inhomogeneous part.
    crash-surnames-sparse:
      envs: [tf215]
      root: logits and labels must have the same first dimension|labels.shape
      swap: {'"categorical_crossentropy"': '"sparse_categorical_crossentropy"'}
      cause: One-hot labels are given to the sparse loss; use categorical_crossentropy or integer labels.
      first: (?<!sparse_)(?<!sparse)categorical_?crossentropy|integer (class )?(labels|ids|indices)|argmax|(remove|drop).{0,20}to_categorical
      at: [model.compile(, y_train = to_categorical]
      entry: one-hot-labels-with-sparse-loss
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 16, 12)            240

         conv1d (Conv1D)             (None, 14, 32)            1184

         global_max_pooling1d (Glob  (None, 32)                0
         alMaxPooling1D)

         dense (Dense)               (None, 4)                 132

        =================================================================
        Total params: 1556 (6.08 KB)
        Trainable params: 1556 (6.08 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            model.fit(x_train, y_train, batch_size=16, epochs=8, validation_split=0.25, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits defined at (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1807, in fit

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1151, in train_step

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1209, in compute_loss

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/compile_utils.py", line 277, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 143, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 270, in call

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 2454, in sparse_categorical_crossentropy

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/backend.py", line 5775, in sparse_categorical_crossentropy

        logits and labels must have the same first dimension, got logits shape [16,4] and labels shape [64]
             [[{{node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits}}]] [Op:__inference_train_function_746]
    crash-surnames-import:
      envs: [tf215]
      root: cannot import name 'pad_sequences'|No module named
      swap: {'from keras.layers import Conv1D, Dense, Embedding, GlobalMaxPooling1D': 'from keras.layers import Conv1D, Dense, GlobalMaxPooling1D

          from keras.layers.embeddings import Embedding'}
      cause: keras.layers.embeddings no longer exists; import Embedding from keras.layers.
      first: from (tensorflow\.)?keras\.layers(?!\.emb)|keras\.layers\.Embedding\b
      at: [from keras.layers.embeddings]
      entry: private-keras-modules
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 5, in <module>
            from keras.layers.embeddings import Embedding
        ModuleNotFoundError: No module named 'keras.layers.embeddings'
    silent-surnames-refit:
      envs: [tf215]
      exits_zero: true
      swap:
        x_test = pad_sequences(: |-
          tokenizer = Tokenizer(char_level=True)
          tokenizer.fit_on_texts(names[900:])
          x_test = pad_sequences(
      cause: A new tokenizer is fitted on the test names, so characters get other ids; reuse the training tokenizer.
      first: tokeni[sz]er|fit_on_texts|same vocab
      at: ['tokenizer.fit_on_texts(names[900:])', tokenizer = Tokenizer(]
      entry: held-out-data-encoded-anew
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 16, 12)            240

         conv1d (Conv1D)             (None, 14, 32)            1184

         global_max_pooling1d (Glob  (None, 32)                0
         alMaxPooling1D)

         dense (Dense)               (None, 4)                 132

        =================================================================
        Total params: 1556 (6.08 KB)
        Trainable params: 1556 (6.08 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        43/43 - 1s - loss: 1.3549 - acc: 0.4963 - val_loss: 1.3105 - val_acc: 0.7333 - 1s/epoch - 27ms/step
        Epoch 2/8
        43/43 - 0s - loss: 1.2569 - acc: 0.8267 - val_loss: 1.1826 - val_acc: 0.9022 - 169ms/epoch - 4ms/step
        Epoch 3/8
        43/43 - 0s - loss: 1.0947 - acc: 0.9393 - val_loss: 0.9865 - val_acc: 0.9200 - 95ms/epoch - 2ms/step
        Epoch 4/8
        43/43 - 0s - loss: 0.8740 - acc: 0.9570 - val_loss: 0.7498 - val_acc: 0.9556 - 87ms/epoch - 2ms/step
        Epoch 5/8
        43/43 - 0s - loss: 0.6367 - acc: 0.9644 - val_loss: 0.5268 - val_acc: 0.9733 - 86ms/epoch - 2ms/step
        Epoch 6/8
        43/43 - 0s - loss: 0.4215 - acc: 0.9867 - val_loss: 0.3346 - val_acc: 0.9822 - 91ms/epoch - 2ms/step
        Epoch 7/8
        43/43 - 0s - loss: 0.2548 - acc: 0.9926 - val_loss: 0.2017 - val_acc: 0.9822 - 95ms/epoch - 2ms/step
        Epoch 8/8
        43/43 - 0s - loss: 0.1480 - acc: 0.9956 - val_loss: 0.1224 - val_acc: 1.0000 - 148ms/epoch - 3ms/step
        Test loss: 0.8977653980255127
        Test accuracy: 0.6000000238418579
    silent-surnames-sorted:
      envs: [tf215]
      exits_zero: true
      swap: {? 'random.shuffle(records)

          ' : ''}
      cause: The records are sorted by class, so the validation and test slices hold classes unseen in training; shuffle before splitting.
      first: shuffl|stratif|train_test_split
      at: ['names = [name for', records.append(, model.fit(, x_train = tokenizer.texts_to_sequences]
      entry: validation-split-of-sorted-data
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 16, 12)            240

         conv1d (Conv1D)             (None, 14, 32)            1184

         global_max_pooling1d (Glob  (None, 32)                0
         alMaxPooling1D)

         dense (Dense)               (None, 4)                 132

        =================================================================
        Total params: 1556 (6.08 KB)
        Trainable params: 1556 (6.08 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        43/43 - 1s - loss: 1.2361 - acc: 0.7037 - val_loss: 1.6167 - val_acc: 0.0000e+00 - 822ms/epoch - 19ms/step
        Epoch 2/8
        43/43 - 0s - loss: 0.9577 - acc: 0.8874 - val_loss: 1.9679 - val_acc: 0.0000e+00 - 87ms/epoch - 2ms/step
        Epoch 3/8
        43/43 - 0s - loss: 0.7003 - acc: 0.8874 - val_loss: 2.1744 - val_acc: 0.0000e+00 - 138ms/epoch - 3ms/step
        Epoch 4/8
        43/43 - 0s - loss: 0.4876 - acc: 0.8874 - val_loss: 1.9716 - val_acc: 0.0000e+00 - 106ms/epoch - 2ms/step
        Epoch 5/8
        43/43 - 0s - loss: 0.3267 - acc: 0.8889 - val_loss: 1.5207 - val_acc: 0.0000e+00 - 115ms/epoch - 3ms/step
        Epoch 6/8
        43/43 - 0s - loss: 0.2120 - acc: 0.9067 - val_loss: 1.0742 - val_acc: 0.2667 - 107ms/epoch - 2ms/step
        Epoch 7/8
        43/43 - 0s - loss: 0.1322 - acc: 0.9674 - val_loss: 0.6086 - val_acc: 0.9111 - 148ms/epoch - 3ms/step
        Epoch 8/8
        43/43 - 0s - loss: 0.0753 - acc: 0.9926 - val_loss: 0.3431 - val_acc: 0.9333 - 180ms/epoch - 4ms/step
        Test loss: 5.390108108520508
        Test accuracy: 0.0
    silent-surnames-words:
      envs: [tf215]
      exits_zero: true
      swap: {Tokenizer(char_level=True): Tokenizer()}
      cause: Each whole surname becomes one token, so unseen names are empty; set char_level=True.
      first: char_level|character
      at: [tokenizer = Tokenizer(]
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 16, 12)            8592

         conv1d (Conv1D)             (None, 14, 32)            1184

         global_max_pooling1d (Glob  (None, 32)                0
         alMaxPooling1D)

         dense (Dense)               (None, 4)                 132

        =================================================================
        Total params: 9908 (38.70 KB)
        Trainable params: 9908 (38.70 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        43/43 - 1s - loss: 1.3856 - acc: 0.2474 - val_loss: 1.3841 - val_acc: 0.3022 - 816ms/epoch - 19ms/step
        Epoch 2/8
        43/43 - 0s - loss: 1.3798 - acc: 0.3111 - val_loss: 1.3830 - val_acc: 0.2622 - 104ms/epoch - 2ms/step
        Epoch 3/8
        43/43 - 0s - loss: 1.3714 - acc: 0.4030 - val_loss: 1.3809 - val_acc: 0.2800 - 96ms/epoch - 2ms/step
        Epoch 4/8
        43/43 - 0s - loss: 1.3573 - acc: 0.4356 - val_loss: 1.3749 - val_acc: 0.3067 - 97ms/epoch - 2ms/step
        Epoch 5/8
        43/43 - 0s - loss: 1.3350 - acc: 0.4622 - val_loss: 1.3664 - val_acc: 0.3333 - 104ms/epoch - 2ms/step
        Epoch 6/8
        43/43 - 0s - loss: 1.3008 - acc: 0.5511 - val_loss: 1.3555 - val_acc: 0.3022 - 135ms/epoch - 3ms/step
        Epoch 7/8
        43/43 - 0s - loss: 1.2525 - acc: 0.5467 - val_loss: 1.3411 - val_acc: 0.3644 - 89ms/epoch - 2ms/step
        Epoch 8/8
        43/43 - 0s - loss: 1.1890 - acc: 0.6504 - val_loss: 1.3226 - val_acc: 0.3333 - 90ms/epoch - 2ms/step
        Test loss: 1.3090474605560303
        Test accuracy: 0.3400000035762787
