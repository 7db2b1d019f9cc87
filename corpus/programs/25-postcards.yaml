area: model
recipes:
- script: |
    import random

    import numpy as np
    from tensorflow import keras
    from tensorflow.keras.preprocessing.sequence import pad_sequences
    from tensorflow.keras.preprocessing.text import Tokenizer

    keras.utils.set_random_seed(8)
    PLACES = [
        "sand surf waves shells sunburn pier".split(),
        "summit trail cabin snow ridge boots".split(),
        "museum metro tower gallery traffic opera".split(),
        "barn meadow tractor orchard hens hay".split(),
    ]
    FILLER = "dear all we saw the lovely and today wish you were here very much love from".split()


    def postcards(n):
        kinds = np.random.randint(0, 4, n)
        texts = []
        for kind in kinds:
            words = random.choices(FILLER, k=random.randint(3, 8)) + random.choices(PLACES[kind], k=3)
            random.shuffle(words)
            texts.append(" ".join(words))
        return texts, kinds


    train_texts, train_kinds = postcards(800)
    test_texts, test_kinds = postcards(200)
    MAXLEN = 12

    tokenizer = Tokenizer()
    tokenizer.fit_on_texts(train_texts)
    vocab_size = len(tokenizer.word_index) + 1
    x_train = pad_sequences(tokenizer.texts_to_sequences(train_texts), maxlen=MAXLEN)
    y_train = keras.utils.to_categorical(train_kinds)

    model = keras.Sequential()
    model.add(keras.layers.Embedding(vocab_size, 16, input_length=MAXLEN))
    model.add(keras.layers.LSTM(24))
    model.add(keras.layers.Dense(4, activation="softmax"))
    model.compile(loss="categorical_crossentropy", optimizer="adam", metrics=["acc"])
    model.summary()
    model.fit(x_train, y_train, epochs=8, batch_size=32, validation_split=0.1, verbose=2)

    x_test = pad_sequences(tokenizer.texts_to_sequences(test_texts), maxlen=MAXLEN)
    loss, acc = model.evaluate(x_test, keras.utils.to_categorical(test_kinds), verbose=0)
    print("test loss", round(loss, 4), "test accuracy", round(acc, 4))
  healthy:
    sound-postcards-plain:
      envs: [tf215]
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 12, 16)            656

         lstm (LSTM)                 (None, 24)                3936

         dense (Dense)               (None, 4)                 100

        =================================================================
        Total params: 4692 (18.33 KB)
        Trainable params: 4692 (18.33 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        23/23 - 3s - loss: 1.3787 - acc: 0.3681 - val_loss: 1.3652 - val_acc: 0.5500 - 3s/epoch - 109ms/step
        Epoch 2/8
        23/23 - 0s - loss: 1.3391 - acc: 0.8264 - val_loss: 1.2936 - val_acc: 0.9250 - 137ms/epoch - 6ms/step
        Epoch 3/8
        23/23 - 0s - loss: 1.1796 - acc: 0.9736 - val_loss: 0.9689 - val_acc: 0.9500 - 162ms/epoch - 7ms/step
        Epoch 4/8
        23/23 - 0s - loss: 0.6690 - acc: 0.9764 - val_loss: 0.3766 - val_acc: 1.0000 - 141ms/epoch - 6ms/step
        Epoch 5/8
        23/23 - 0s - loss: 0.2400 - acc: 1.0000 - val_loss: 0.1460 - val_acc: 1.0000 - 163ms/epoch - 7ms/step
        Epoch 6/8
        23/23 - 0s - loss: 0.1085 - acc: 1.0000 - val_loss: 0.0802 - val_acc: 1.0000 - 172ms/epoch - 7ms/step
        Epoch 7/8
        23/23 - 0s - loss: 0.0658 - acc: 1.0000 - val_loss: 0.0484 - val_acc: 1.0000 - 190ms/epoch - 8ms/step
        Epoch 8/8
        23/23 - 0s - loss: 0.0433 - acc: 1.0000 - val_loss: 0.0340 - val_acc: 1.0000 - 134ms/epoch - 6ms/step
        test loss 0.0382 test accuracy 1.0
    sound-postcards-pooled:
      envs: [tf215]
      swap: {keras.layers.LSTM(24): keras.layers.GlobalAveragePooling1D()}
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 12, 16)            656

         global_average_pooling1d (  (None, 16)                0
         GlobalAveragePooling1D)

         dense (Dense)               (None, 4)                 68

        =================================================================
        Total params: 724 (2.83 KB)
        Trainable params: 724 (2.83 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        23/23 - 1s - loss: 1.3775 - acc: 0.4583 - val_loss: 1.3690 - val_acc: 0.6250 - 669ms/epoch - 29ms/step
        Epoch 2/8
        23/23 - 0s - loss: 1.3573 - acc: 0.8375 - val_loss: 1.3481 - val_acc: 0.9750 - 66ms/epoch - 3ms/step
        Epoch 3/8
        23/23 - 0s - loss: 1.3335 - acc: 0.9736 - val_loss: 1.3221 - val_acc: 1.0000 - 53ms/epoch - 2ms/step
        Epoch 4/8
        23/23 - 0s - loss: 1.3040 - acc: 0.9958 - val_loss: 1.2904 - val_acc: 1.0000 - 48ms/epoch - 2ms/step
        Epoch 5/8
        23/23 - 0s - loss: 1.2681 - acc: 1.0000 - val_loss: 1.2528 - val_acc: 1.0000 - 46ms/epoch - 2ms/step
        Epoch 6/8
        23/23 - 0s - loss: 1.2264 - acc: 1.0000 - val_loss: 1.2091 - val_acc: 1.0000 - 45ms/epoch - 2ms/step
        Epoch 7/8
        23/23 - 0s - loss: 1.1788 - acc: 1.0000 - val_loss: 1.1593 - val_acc: 1.0000 - 47ms/epoch - 2ms/step
        Epoch 8/8
        23/23 - 0s - loss: 1.1259 - acc: 1.0000 - val_loss: 1.1051 - val_acc: 1.0000 - 57ms/epoch - 2ms/step
        test loss 1.097 test accuracy 1.0
    sound-postcards-long:
      envs: [tf215]
      swap: {MAXLEN = 12: MAXLEN = 40, epochs=8: epochs=6}
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 40, 16)            656

         lstm (LSTM)                 (None, 24)                3936

         dense (Dense)               (None, 4)                 100

        =================================================================
        Total params: 4692 (18.33 KB)
        Trainable params: 4692 (18.33 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        23/23 - 3s - loss: 1.3793 - acc: 0.3625 - val_loss: 1.3665 - val_acc: 0.5500 - 3s/epoch - 114ms/step
        Epoch 2/6
        23/23 - 0s - loss: 1.3436 - acc: 0.8194 - val_loss: 1.3045 - val_acc: 0.9250 - 254ms/epoch - 11ms/step
        Epoch 3/6
        23/23 - 0s - loss: 1.2218 - acc: 0.8250 - val_loss: 1.0712 - val_acc: 0.8375 - 211ms/epoch - 9ms/step
        Epoch 4/6
        23/23 - 0s - loss: 0.8764 - acc: 0.9319 - val_loss: 0.6122 - val_acc: 1.0000 - 216ms/epoch - 9ms/step
        Epoch 5/6
        23/23 - 0s - loss: 0.4638 - acc: 0.9931 - val_loss: 0.3705 - val_acc: 1.0000 - 259ms/epoch - 11ms/step
        Epoch 6/6
        23/23 - 0s - loss: 0.2997 - acc: 0.9903 - val_loss: 0.2908 - val_acc: 1.0000 - 248ms/epoch - 11ms/step
        test loss 0.2972 test accuracy 1.0
  mistakes:
    crash-postcards-vocab:
      envs: [tf215]
      root: is not in \[0, \d+\)
      swap: {len(tokenizer.word_index) + 1: len(tokenizer.word_index)}
      cause: Word ids start at 1, so the Embedding needs len(word_index) + 1 rows.
      first: \+ ?1|input_dim|vocab
      at: [vocab_size = len, Embedding(vocab_size]
      entry: embedding-index-out-of-range
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 12, 16)            640

         lstm (LSTM)                 (None, 24)                3936

         dense (Dense)               (None, 4)                 100

        =================================================================
        Total params: 4676 (18.27 KB)
        Trainable params: 4676 (18.27 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            model.fit(x_train, y_train, epochs=8, batch_size=32, validation_split=0.1, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node sequential/embedding/embedding_lookup defined at (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>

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

        indices[3,7] = 40 is not in [0, 40)
             [[{{node sequential/embedding/embedding_lookup}}]] [Op:__inference_train_function_3203]
    crash-postcards-sequences:
      envs: [tf215]
      root: Shapes .* are incompatible
      swap: {LSTM(24): 'LSTM(24, return_sequences=True)'}
      cause: The last LSTM returns every step while there is one label per text; drop return_sequences or pool.
      first: return_sequences|pool|flatten
      at: [return_sequences=True]
      entry: output-keeps-extra-axes
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 12, 16)            656

         lstm (LSTM)                 (None, 12, 24)            3936

         dense (Dense)               (None, 12, 4)             100

        =================================================================
        Total params: 4692 (18.33 KB)
        Trainable params: 4692 (18.33 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            model.fit(x_train, y_train, epochs=8, batch_size=32, validation_split=0.1, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filey4_odgok.py", line 15, in tf__train_function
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
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 2221, in categorical_crossentropy
                return backend.categorical_crossentropy(
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/backend.py", line 5573, in categorical_crossentropy
                target.shape.assert_is_compatible_with(output.shape)

            ValueError: Shapes (None, 4) and (None, 12, 4) are incompatible
    crash-postcards-ragged:
      envs: [tf215]
      root: Failed to find data adapter|Failed to convert|Data cardinality
      swap: {'x_test = pad_sequences(tokenizer.texts_to_sequences(test_texts), maxlen=MAXLEN)': x_test = tokenizer.texts_to_sequences(test_texts)}
      cause: The test sequences are unpadded Python lists; pass them through pad_sequences.
      first: pad
      at: [x_test = tokenizer, model.evaluate(x_test]
      entry: sequences-never-padded
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 12, 16)            656

         lstm (LSTM)                 (None, 24)                3936

         dense (Dense)               (None, 4)                 100

        =================================================================
        Total params: 4692 (18.33 KB)
        Trainable params: 4692 (18.33 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        23/23 - 2s - loss: 1.3787 - acc: 0.3681 - val_loss: 1.3652 - val_acc: 0.5500 - 2s/epoch - 96ms/step
        Epoch 2/8
        23/23 - 0s - loss: 1.3391 - acc: 0.8264 - val_loss: 1.2936 - val_acc: 0.9250 - 123ms/epoch - 5ms/step
        Epoch 3/8
        23/23 - 0s - loss: 1.1796 - acc: 0.9736 - val_loss: 0.9689 - val_acc: 0.9500 - 102ms/epoch - 4ms/step
        Epoch 4/8
        23/23 - 0s - loss: 0.6690 - acc: 0.9764 - val_loss: 0.3766 - val_acc: 1.0000 - 111ms/epoch - 5ms/step
        Epoch 5/8
        23/23 - 0s - loss: 0.2400 - acc: 1.0000 - val_loss: 0.1460 - val_acc: 1.0000 - 126ms/epoch - 5ms/step
        Epoch 6/8
        23/23 - 0s - loss: 0.1085 - acc: 1.0000 - val_loss: 0.0802 - val_acc: 1.0000 - 119ms/epoch - 5ms/step
        Epoch 7/8
        23/23 - 0s - loss: 0.0658 - acc: 1.0000 - val_loss: 0.0484 - val_acc: 1.0000 - 91ms/epoch - 4ms/step
        Epoch 8/8
        23/23 - 0s - loss: 0.0433 - acc: 1.0000 - val_loss: 0.0340 - val_acc: 1.0000 - 109ms/epoch - 5ms/step
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 47, in <module>
            loss, acc = model.evaluate(x_test, keras.utils.to_categorical(test_kinds), verbose=0)
                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/data_adapter.py", line 1105, in select_data_adapter
            raise ValueError(
        ValueError: Failed to find data adapter that can handle input: (<class 'list'> containing values of types {'(<class \'list\'> containing values of types {"<class \'int\'>"})'}), <class 'numpy.ndarray'>
    silent-postcards-refit:
      envs: [tf215]
      exits_zero: true
      swap:
        x_test = pad_sequences(: |-
          tokenizer = Tokenizer()
          tokenizer.fit_on_texts(test_texts)
          x_test = pad_sequences(
      cause: A new tokenizer is fitted on the test texts, so the ids differ; reuse the training tokenizer.
      first: tokeni[sz]er|fit_on_texts|same vocab
      at: [tokenizer.fit_on_texts(test_texts), tokenizer = Tokenizer()]
      entry: held-out-data-encoded-anew
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 12, 16)            656

         lstm (LSTM)                 (None, 24)                3936

         dense (Dense)               (None, 4)                 100

        =================================================================
        Total params: 4692 (18.33 KB)
        Trainable params: 4692 (18.33 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        23/23 - 3s - loss: 1.3787 - acc: 0.3681 - val_loss: 1.3652 - val_acc: 0.5500 - 3s/epoch - 119ms/step
        Epoch 2/8
        23/23 - 0s - loss: 1.3391 - acc: 0.8264 - val_loss: 1.2936 - val_acc: 0.9250 - 115ms/epoch - 5ms/step
        Epoch 3/8
        23/23 - 0s - loss: 1.1796 - acc: 0.9736 - val_loss: 0.9689 - val_acc: 0.9500 - 94ms/epoch - 4ms/step
        Epoch 4/8
        23/23 - 0s - loss: 0.6690 - acc: 0.9764 - val_loss: 0.3766 - val_acc: 1.0000 - 121ms/epoch - 5ms/step
        Epoch 5/8
        23/23 - 0s - loss: 0.2400 - acc: 1.0000 - val_loss: 0.1460 - val_acc: 1.0000 - 110ms/epoch - 5ms/step
        Epoch 6/8
        23/23 - 0s - loss: 0.1085 - acc: 1.0000 - val_loss: 0.0802 - val_acc: 1.0000 - 111ms/epoch - 5ms/step
        Epoch 7/8
        23/23 - 0s - loss: 0.0658 - acc: 1.0000 - val_loss: 0.0484 - val_acc: 1.0000 - 128ms/epoch - 6ms/step
        Epoch 8/8
        23/23 - 0s - loss: 0.0433 - acc: 1.0000 - val_loss: 0.0340 - val_acc: 1.0000 - 123ms/epoch - 5ms/step
        test loss 2.873 test accuracy 0.305
    silent-postcards-post:
      envs: [tf215]
      exits_zero: true
      swap: {MAXLEN = 12: MAXLEN = 100, '(train_texts), maxlen=MAXLEN)': '(train_texts), maxlen=MAXLEN, padding="post")', '(test_texts), maxlen=MAXLEN)': '(test_texts), maxlen=MAXLEN, padding="post")'}
      cause: Short texts are followed by about 90 unmasked padding steps that wash out the LSTM state; use mask_zero=True, pre-padding or a shorter MAXLEN.
      first: mask|padding|maxlen
      at: [MAXLEN = 100, padding="post", Embedding(vocab_size]
      entry: rnn-reads-trailing-padding
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 100, 16)           656

         lstm (LSTM)                 (None, 24)                3936

         dense (Dense)               (None, 4)                 100

        =================================================================
        Total params: 4692 (18.33 KB)
        Trainable params: 4692 (18.33 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/8
        23/23 - 3s - loss: 1.3894 - acc: 0.2139 - val_loss: 1.3864 - val_acc: 0.2750 - 3s/epoch - 135ms/step
        Epoch 2/8
        23/23 - 0s - loss: 1.3859 - acc: 0.2569 - val_loss: 1.3863 - val_acc: 0.2500 - 494ms/epoch - 21ms/step
        Epoch 3/8
        23/23 - 1s - loss: 1.3861 - acc: 0.2569 - val_loss: 1.3863 - val_acc: 0.2500 - 550ms/epoch - 24ms/step
        Epoch 4/8
        23/23 - 1s - loss: 1.3859 - acc: 0.2514 - val_loss: 1.3865 - val_acc: 0.2750 - 618ms/epoch - 27ms/step
        Epoch 5/8
        23/23 - 1s - loss: 1.3854 - acc: 0.2403 - val_loss: 1.3868 - val_acc: 0.2500 - 534ms/epoch - 23ms/step
        Epoch 6/8
        23/23 - 0s - loss: 1.3856 - acc: 0.2569 - val_loss: 1.3874 - val_acc: 0.2500 - 421ms/epoch - 18ms/step
        Epoch 7/8
        23/23 - 0s - loss: 1.3857 - acc: 0.2611 - val_loss: 1.3864 - val_acc: 0.2750 - 360ms/epoch - 16ms/step
        Epoch 8/8
        23/23 - 0s - loss: 1.3853 - acc: 0.2597 - val_loss: 1.3871 - val_acc: 0.2750 - 357ms/epoch - 16ms/step
        test loss 1.3833 test accuracy 0.245
