area: model
recipes:
- script: |
    import random

    import numpy as np
    import tensorflow as tf
    from tensorflow.keras import layers, models
    from tensorflow.keras.preprocessing.sequence import pad_sequences
    from tensorflow.keras.preprocessing.text import Tokenizer

    tf.keras.utils.set_random_seed(21)
    filler = ("the my phone kettle laptop it was after week month and then screen lid cable bought in store "
              "online please help again today box unit model we have since morning").split()
    covered = "faulty defect dead flickers overheats rattles leaking stalls".split()
    refused = "dropped spilled crushed stolen chewed soaked smashed lost".split()


    def claim(label):
        words = random.choices(filler, k=random.randint(4, 12)) + random.choices(covered if label else refused, k=2)
        random.shuffle(words)
        return " ".join(words)


    labels = [random.randint(0, 1) for _ in range(900)]
    texts = [claim(label) for label in labels]
    train_texts, test_texts = texts[:700], texts[700:]
    y_train, y_test = np.array(labels[:700]), np.array(labels[700:])

    max_len = 14
    tokenizer = Tokenizer(oov_token="<unk>")
    tokenizer.fit_on_texts(train_texts)
    vocab_size = len(tokenizer.word_index) + 1
    x_train = pad_sequences(tokenizer.texts_to_sequences(train_texts), maxlen=max_len, padding="post")
    x_test = pad_sequences(tokenizer.texts_to_sequences(test_texts), maxlen=max_len, padding="post")

    model = models.Sequential([
        layers.Embedding(vocab_size, 16, input_length=max_len),
        layers.GRU(16),
        layers.Dense(1, activation="sigmoid"),
    ])
    model.compile(loss="binary_crossentropy", optimizer=tf.keras.optimizers.Adam(0.004), metrics=["accuracy"])
    model.summary()
    model.fit(x_train, y_train, epochs=6, validation_split=0.15, verbose=2)

    loss, accuracy = model.evaluate(x_test, y_test, verbose=0)
    print("Test loss: {:.3f}  Test accuracy: {:.3f}".format(loss, accuracy))
  healthy:
    sound-warranty-plain:
      envs: [tf215]
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 14, 16)            768

         gru (GRU)                   (None, 16)                1632

         dense (Dense)               (None, 1)                 17

        =================================================================
        Total params: 2417 (9.44 KB)
        Trainable params: 2417 (9.44 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        19/19 - 3s - loss: 0.6942 - accuracy: 0.4790 - val_loss: 0.6883 - val_accuracy: 0.6190 - 3s/epoch - 133ms/step
        Epoch 2/6
        19/19 - 0s - loss: 0.6724 - accuracy: 0.5647 - val_loss: 0.5886 - val_accuracy: 0.8190 - 230ms/epoch - 12ms/step
        Epoch 3/6
        19/19 - 0s - loss: 0.2469 - accuracy: 0.9496 - val_loss: 0.0685 - val_accuracy: 0.9905 - 221ms/epoch - 12ms/step
        Epoch 4/6
        19/19 - 0s - loss: 0.0442 - accuracy: 0.9882 - val_loss: 0.0101 - val_accuracy: 1.0000 - 204ms/epoch - 11ms/step
        Epoch 5/6
        19/19 - 0s - loss: 0.0137 - accuracy: 0.9983 - val_loss: 0.0089 - val_accuracy: 1.0000 - 130ms/epoch - 7ms/step
        Epoch 6/6
        19/19 - 0s - loss: 0.0078 - accuracy: 1.0000 - val_loss: 0.0066 - val_accuracy: 1.0000 - 134ms/epoch - 7ms/step
        Test loss: 0.008  Test accuracy: 1.000
    sound-warranty-pooled:
      envs: [tf215]
      swap: {layers.GRU(16): layers.GlobalAveragePooling1D(), max_len = 14: max_len = 30, input_length=max_len: mask_zero=True}
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, None, 16)          768

         global_average_pooling1d (  (None, 16)                0
         GlobalAveragePooling1D)

         dense (Dense)               (None, 1)                 17

        =================================================================
        Total params: 785 (3.07 KB)
        Trainable params: 785 (3.07 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        19/19 - 1s - loss: 0.6758 - accuracy: 0.7395 - val_loss: 0.6526 - val_accuracy: 0.9810 - 771ms/epoch - 41ms/step
        Epoch 2/6
        19/19 - 0s - loss: 0.6218 - accuracy: 0.9983 - val_loss: 0.5900 - val_accuracy: 1.0000 - 53ms/epoch - 3ms/step
        Epoch 3/6
        19/19 - 0s - loss: 0.5477 - accuracy: 1.0000 - val_loss: 0.5108 - val_accuracy: 1.0000 - 51ms/epoch - 3ms/step
        Epoch 4/6
        19/19 - 0s - loss: 0.4586 - accuracy: 1.0000 - val_loss: 0.4223 - val_accuracy: 1.0000 - 68ms/epoch - 4ms/step
        Epoch 5/6
        19/19 - 0s - loss: 0.3671 - accuracy: 1.0000 - val_loss: 0.3350 - val_accuracy: 1.0000 - 86ms/epoch - 5ms/step
        Epoch 6/6
        19/19 - 0s - loss: 0.2846 - accuracy: 1.0000 - val_loss: 0.2617 - val_accuracy: 1.0000 - 130ms/epoch - 7ms/step
        Test loss: 0.270  Test accuracy: 0.995
    sound-warranty-brier:
      envs: [tf215]
      swap: {loss="binary_crossentropy": loss="mse", epochs=6: epochs=4}
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 14, 16)            768

         gru (GRU)                   (None, 16)                1632

         dense (Dense)               (None, 1)                 17

        =================================================================
        Total params: 2417 (9.44 KB)
        Trainable params: 2417 (9.44 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/4
        19/19 - 2s - loss: 0.2506 - accuracy: 0.4756 - val_loss: 0.2477 - val_accuracy: 0.6190 - 2s/epoch - 129ms/step
        Epoch 2/4
        19/19 - 0s - loss: 0.2403 - accuracy: 0.5647 - val_loss: 0.2019 - val_accuracy: 0.8190 - 213ms/epoch - 11ms/step
        Epoch 3/4
        19/19 - 0s - loss: 0.0701 - accuracy: 0.9597 - val_loss: 0.0107 - val_accuracy: 0.9905 - 180ms/epoch - 9ms/step
        Epoch 4/4
        19/19 - 0s - loss: 0.0069 - accuracy: 0.9933 - val_loss: 3.5261e-04 - val_accuracy: 1.0000 - 123ms/epoch - 6ms/step
        Test loss: 0.001  Test accuracy: 1.000
    sound-warranty-capped:
      envs: [tf215]
      swap: {Tokenizer(oov_token: 'Tokenizer(num_words=500, oov_token', len(tokenizer.word_index) + 1: '500'}
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 14, 16)            8000

         gru (GRU)                   (None, 16)                1632

         dense (Dense)               (None, 1)                 17

        =================================================================
        Total params: 9649 (37.69 KB)
        Trainable params: 9649 (37.69 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        19/19 - 3s - loss: 0.6942 - accuracy: 0.4790 - val_loss: 0.6883 - val_accuracy: 0.6190 - 3s/epoch - 165ms/step
        Epoch 2/6
        19/19 - 0s - loss: 0.6724 - accuracy: 0.5647 - val_loss: 0.5886 - val_accuracy: 0.8190 - 310ms/epoch - 16ms/step
        Epoch 3/6
        19/19 - 0s - loss: 0.2469 - accuracy: 0.9496 - val_loss: 0.0685 - val_accuracy: 0.9905 - 180ms/epoch - 9ms/step
        Epoch 4/6
        19/19 - 0s - loss: 0.0442 - accuracy: 0.9882 - val_loss: 0.0101 - val_accuracy: 1.0000 - 167ms/epoch - 9ms/step
        Epoch 5/6
        19/19 - 0s - loss: 0.0137 - accuracy: 0.9983 - val_loss: 0.0089 - val_accuracy: 1.0000 - 266ms/epoch - 14ms/step
        Epoch 6/6
        19/19 - 0s - loss: 0.0078 - accuracy: 1.0000 - val_loss: 0.0066 - val_accuracy: 1.0000 - 263ms/epoch - 14ms/step
        Test loss: 0.008  Test accuracy: 1.000
  mistakes:
    crash-warranty-vocab:
      envs: [tf215]
      root: 'is not in \[0, '
      swap: {len(tokenizer.word_index) + 1: len(tokenizer.word_index)}
      cause: Word indices start at 1, so the Embedding needs len(word_index) + 1 rows.
      first: \+ ?1|input_dim|vocab
      at: [vocab_size = len(, layers.Embedding(]
      entry: embedding-index-out-of-range
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 14, 16)            752

         gru (GRU)                   (None, 16)                1632

         dense (Dense)               (None, 1)                 17

        =================================================================
        Total params: 2401 (9.38 KB)
        Trainable params: 2401 (9.38 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            model.fit(x_train, y_train, epochs=6, validation_split=0.15, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node sequential/embedding/embedding_lookup defined at (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>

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

        indices[21,4] = 47 is not in [0, 47)
             [[{{node sequential/embedding/embedding_lookup}}]] [Op:__inference_train_function_3254]
    crash-warranty-lists:
      envs: [tf215]
      root: validation_split. is only supported for Tensors or NumPy|Failed to find data adapter
      swap: {'np.array(labels[:700]), np.array(labels[700:])': 'labels[:700], labels[700:]'}
      cause: The labels are Python lists; convert them with np.array.
      first: np\.(as)?array|numpy array|convert_to_tensor|to (an? )?arrays?
      at: ['y_train, y_test = labels', model.fit(, 'labels = [random']
      entry: validation-split-needs-arrays
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 14, 16)            768

         gru (GRU)                   (None, 16)                1632

         dense (Dense)               (None, 1)                 17

        =================================================================
        Total params: 2417 (9.44 KB)
        Trainable params: 2417 (9.44 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            model.fit(x_train, y_train, epochs=6, validation_split=0.15, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/data_adapter.py", line 1776, in train_validation_split
            raise ValueError(
        ValueError: `validation_split` is only supported for Tensors or NumPy arrays, found following types in the input: [<class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>]
    silent-warranty-padding:
      envs: [tf215]
      exits_zero: true
      swap: {max_len = 14: max_len = 100}
      cause: Short texts are post-padded to 100 steps with no mask, so the GRU forgets them; mask the zeros, pad in front or shorten max_len.
      first: mask|padding=.pre|pre-?pad|pad.{0,30}(front|start)|max_?len
      at: [max_len = 100, layers.Embedding(, x_train = pad_sequences(, layers.GRU(16)]
      entry: rnn-reads-trailing-padding
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 100, 16)           768

         gru (GRU)                   (None, 16)                1632

         dense (Dense)               (None, 1)                 17

        =================================================================
        Total params: 2417 (9.44 KB)
        Trainable params: 2417 (9.44 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        19/19 - 3s - loss: 0.6951 - accuracy: 0.4639 - val_loss: 0.6922 - val_accuracy: 0.5524 - 3s/epoch - 152ms/step
        Epoch 2/6
        19/19 - 1s - loss: 0.6934 - accuracy: 0.5126 - val_loss: 0.6894 - val_accuracy: 0.5524 - 759ms/epoch - 40ms/step
        Epoch 3/6
        19/19 - 1s - loss: 0.6933 - accuracy: 0.5126 - val_loss: 0.6903 - val_accuracy: 0.5524 - 799ms/epoch - 42ms/step
        Epoch 4/6
        19/19 - 1s - loss: 0.6929 - accuracy: 0.5126 - val_loss: 0.6913 - val_accuracy: 0.5524 - 765ms/epoch - 40ms/step
        Epoch 5/6
        19/19 - 1s - loss: 0.6934 - accuracy: 0.5126 - val_loss: 0.6907 - val_accuracy: 0.5524 - 810ms/epoch - 43ms/step
        Epoch 6/6
        19/19 - 1s - loss: 0.6934 - accuracy: 0.5126 - val_loss: 0.6921 - val_accuracy: 0.5524 - 812ms/epoch - 43ms/step
        Test loss: 0.694  Test accuracy: 0.445
    silent-warranty-refit:
      envs: [tf215]
      exits_zero: true
      swap:
        x_test = pad_sequences(: |-
          tokenizer = Tokenizer(oov_token="<unk>")
          tokenizer.fit_on_texts(test_texts)
          x_test = pad_sequences(
      cause: A second tokenizer is fitted on the test texts, so the word numbers differ from training; reuse the first.
      first: tokeni[sz]er|fit_on_texts|same vocab
      at: [tokenizer.fit_on_texts(test_texts), tokenizer = Tokenizer(]
      entry: held-out-data-encoded-anew
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 14, 16)            768

         gru (GRU)                   (None, 16)                1632

         dense (Dense)               (None, 1)                 17

        =================================================================
        Total params: 2417 (9.44 KB)
        Trainable params: 2417 (9.44 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        19/19 - 3s - loss: 0.6942 - accuracy: 0.4790 - val_loss: 0.6883 - val_accuracy: 0.6190 - 3s/epoch - 134ms/step
        Epoch 2/6
        19/19 - 0s - loss: 0.6724 - accuracy: 0.5647 - val_loss: 0.5886 - val_accuracy: 0.8190 - 122ms/epoch - 6ms/step
        Epoch 3/6
        19/19 - 0s - loss: 0.2469 - accuracy: 0.9496 - val_loss: 0.0685 - val_accuracy: 0.9905 - 112ms/epoch - 6ms/step
        Epoch 4/6
        19/19 - 0s - loss: 0.0442 - accuracy: 0.9882 - val_loss: 0.0101 - val_accuracy: 1.0000 - 117ms/epoch - 6ms/step
        Epoch 5/6
        19/19 - 0s - loss: 0.0137 - accuracy: 0.9983 - val_loss: 0.0089 - val_accuracy: 1.0000 - 119ms/epoch - 6ms/step
        Epoch 6/6
        19/19 - 0s - loss: 0.0078 - accuracy: 1.0000 - val_loss: 0.0066 - val_accuracy: 1.0000 - 118ms/epoch - 6ms/step
        Test loss: 2.251  Test accuracy: 0.465
    silent-warranty-categorical:
      envs: [tf215]
      exits_zero: true
      swap: {loss="binary_crossentropy": loss="categorical_crossentropy"}
      cause: categorical_crossentropy on one sigmoid unit is always zero; use binary_crossentropy.
      first: binary_?cross
      at: [model.compile(, 'layers.Dense(1,']
      entry: one-unit-cannot-choose
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 14, 16)            768

         gru (GRU)                   (None, 16)                1632

         dense (Dense)               (None, 1)                 17

        =================================================================
        Total params: 2417 (9.44 KB)
        Trainable params: 2417 (9.44 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        /home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/dispatch.py:1260: SyntaxWarning: In loss categorical_crossentropy, expected y_pred.shape to be (batch_size, num_classes) with num_classes > 1. Received: y_pred.shape=(None, 1). Consider using 'binary_crossentropy' if you only have 2 classes.
          return dispatch_target(*args, **kwargs)
        19/19 - 3s - loss: 0.0000e+00 - accuracy: 0.5160 - val_loss: 0.0000e+00 - val_accuracy: 0.5524 - 3s/epoch - 169ms/step
        Epoch 2/6
        19/19 - 0s - loss: 0.0000e+00 - accuracy: 0.5126 - val_loss: 0.0000e+00 - val_accuracy: 0.5524 - 135ms/epoch - 7ms/step
        Epoch 3/6
        19/19 - 0s - loss: 0.0000e+00 - accuracy: 0.5126 - val_loss: 0.0000e+00 - val_accuracy: 0.5524 - 112ms/epoch - 6ms/step
        Epoch 4/6
        19/19 - 0s - loss: 0.0000e+00 - accuracy: 0.5126 - val_loss: 0.0000e+00 - val_accuracy: 0.5524 - 109ms/epoch - 6ms/step
        Epoch 5/6
        19/19 - 0s - loss: 0.0000e+00 - accuracy: 0.5126 - val_loss: 0.0000e+00 - val_accuracy: 0.5524 - 127ms/epoch - 7ms/step
        Epoch 6/6
        19/19 - 0s - loss: 0.0000e+00 - accuracy: 0.5126 - val_loss: 0.0000e+00 - val_accuracy: 0.5524 - 123ms/epoch - 6ms/step
        Test loss: 0.000  Test accuracy: 0.445
    crash-warranty-classes:
      envs: [tf215]
      root: no attribute .predict_classes
      swap: {'loss, accuracy = model.evaluate(': 'print(model.predict_classes(x_test[:10]).ravel())

          loss, accuracy = model.evaluate('}
      cause: predict_classes was removed; compare model.predict with 0.5.
      first: 0\.5|threshold|round
      at: [model.predict_classes(]
      entry: predict-classes-removed
      names_line: true
      output: |
        Model: "sequential"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       (None, 14, 16)            768

         gru (GRU)                   (None, 16)                1632

         dense (Dense)               (None, 1)                 17

        =================================================================
        Total params: 2417 (9.44 KB)
        Trainable params: 2417 (9.44 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        Epoch 1/6
        19/19 - 3s - loss: 0.6942 - accuracy: 0.4790 - val_loss: 0.6883 - val_accuracy: 0.6190 - 3s/epoch - 136ms/step
        Epoch 2/6
        19/19 - 0s - loss: 0.6724 - accuracy: 0.5647 - val_loss: 0.5886 - val_accuracy: 0.8190 - 154ms/epoch - 8ms/step
        Epoch 3/6
        19/19 - 0s - loss: 0.2469 - accuracy: 0.9496 - val_loss: 0.0685 - val_accuracy: 0.9905 - 141ms/epoch - 7ms/step
        Epoch 4/6
        19/19 - 0s - loss: 0.0442 - accuracy: 0.9882 - val_loss: 0.0101 - val_accuracy: 1.0000 - 117ms/epoch - 6ms/step
        Epoch 5/6
        19/19 - 0s - loss: 0.0137 - accuracy: 0.9983 - val_loss: 0.0089 - val_accuracy: 1.0000 - 113ms/epoch - 6ms/step
        Epoch 6/6
        19/19 - 0s - loss: 0.0078 - accuracy: 1.0000 - val_loss: 0.0066 - val_accuracy: 1.0000 - 117ms/epoch - 6ms/step
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 43, in <module>
            print(model.predict_classes(x_test[:10]).ravel())
                  ^^^^^^^^^^^^^^^^^^^^^
        AttributeError: 'Sequential' object has no attribute 'predict_classes'. Did you mean: 'predict_step'?
