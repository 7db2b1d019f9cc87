area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from tensorflow.keras import Sequential
    from tensorflow.keras.layers import Embedding, SimpleRNN, Dense

    tf.keras.utils.set_random_seed(0)
    text = open("rhymes.txt").read()
    chars = sorted(set(text))
    char2id = {c: i for i, c in enumerate(chars)}
    ids = np.array([char2id[c] for c in text])
    print(len(text), "characters,", len(chars), "unique")

    SEQ = 12
    chunks = np.array([ids[i:i + SEQ + 1] for i in range(0, len(ids) - SEQ - 1, 4)])
    inputs, targets = chunks[:, :-1], chunks[:, 1:]

    model = Sequential([
        Embedding(len(chars), 12),
        SimpleRNN(32, return_sequences=True),
        Dense(len(chars)),
    ])
    loss = tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    model.compile(optimizer=tf.keras.optimizers.Adam(0.02), loss=loss, metrics=["accuracy"])
    model.fit(inputs, targets, batch_size=64, epochs=8, verbose=2)

    out = "the little "
    for _ in range(16):
        seed = np.array([[char2id[c] for c in out[-SEQ:]]])
        logits = model(seed)[0, -1]
        out += chars[int(np.argmax(logits))]
    print(repr(out))
  before:
    script: |
      import numpy as np
      r = np.random.default_rng(0)
      open("rhymes.txt", "w").write("".join(f"the little {r.choice(['mouse', 'duck', 'frog'])} {r.choice(['jumps over', 'sleeps by', 'walks to'])} the {r.choice(['window', 'garden', 'bridge'])}. " for _ in range(55)))
  healthy:
    sound-rhymes-plain:
      envs: [tf222]
      output: |
        2100 characters, 25 unique

        Epoch 1/8
        9/9 - 5s - 599ms/step - accuracy: 0.3793 - loss: 2.3687
        Epoch 2/8
        9/9 - 5s - 575ms/step - accuracy: 0.6911 - loss: 1.1145
        Epoch 3/8
        9/9 - 0s - 23ms/step - accuracy: 0.8317 - loss: 0.6073
        Epoch 4/8
        9/9 - 0s - 45ms/step - accuracy: 0.8803 - loss: 0.3856
        Epoch 5/8
        9/9 - 0s - 31ms/step - accuracy: 0.8954 - loss: 0.2990
        Epoch 6/8
        9/9 - 0s - 32ms/step - accuracy: 0.8977 - loss: 0.2591
        Epoch 7/8
        9/9 - 0s - 34ms/step - accuracy: 0.9026 - loss: 0.2406
        Epoch 8/8
        9/9 - 0s - 42ms/step - accuracy: 0.9034 - loss: 0.2270
        'the little duck sleeps by t'
    sound-rhymes-softmax:
      envs: [tf222]
      swap: {Dense(len(chars)): 'Dense(len(chars), activation="softmax")', (from_logits=True): ()}
      output: |
        2100 characters, 25 unique

        Epoch 1/8
        9/9 - 5s - 525ms/step - accuracy: 0.3793 - loss: 2.3687
        Epoch 2/8
        9/9 - 0s - 19ms/step - accuracy: 0.6911 - loss: 1.1145
        Epoch 3/8
        9/9 - 0s - 44ms/step - accuracy: 0.8317 - loss: 0.6073
        Epoch 4/8
        9/9 - 0s - 33ms/step - accuracy: 0.8803 - loss: 0.3856
        Epoch 5/8
        9/9 - 0s - 36ms/step - accuracy: 0.8954 - loss: 0.2990
        Epoch 6/8
        9/9 - 0s - 30ms/step - accuracy: 0.8977 - loss: 0.2591
        Epoch 7/8
        9/9 - 0s - 23ms/step - accuracy: 0.9026 - loss: 0.2406
        Epoch 8/8
        9/9 - 0s - 41ms/step - accuracy: 0.9034 - loss: 0.2270
        'the little duck sleeps by t'
    sound-rhymes-validated:
      envs: [tf222]
      swap: {epochs=8: 'epochs=10, validation_split=0.15'}
      output: |
        2100 characters, 25 unique

        Epoch 1/10
        7/7 - 6s - 857ms/step - accuracy: 0.3474 - loss: 2.5081 - val_accuracy: 0.5063 - val_loss: 1.7072
        Epoch 2/10
        7/7 - 5s - 667ms/step - accuracy: 0.6243 - loss: 1.3530 - val_accuracy: 0.7120 - val_loss: 0.9728
        Epoch 3/10
        7/7 - 1s - 78ms/step - accuracy: 0.7809 - loss: 0.7893 - val_accuracy: 0.8544 - val_loss: 0.5840
        Epoch 4/10
        7/7 - 0s - 55ms/step - accuracy: 0.8747 - loss: 0.4907 - val_accuracy: 0.8724 - val_loss: 0.4172
        Epoch 5/10
        7/7 - 1s - 102ms/step - accuracy: 0.8911 - loss: 0.3528 - val_accuracy: 0.8903 - val_loss: 0.3344
        Epoch 6/10
        7/7 - 1s - 78ms/step - accuracy: 0.9003 - loss: 0.2901 - val_accuracy: 0.8987 - val_loss: 0.2919
        Epoch 7/10
        7/7 - 0s - 56ms/step - accuracy: 0.9016 - loss: 0.2572 - val_accuracy: 0.8945 - val_loss: 0.2675
        Epoch 8/10
        7/7 - 0s - 58ms/step - accuracy: 0.9058 - loss: 0.2385 - val_accuracy: 0.9135 - val_loss: 0.2466
        Epoch 9/10
        7/7 - 0s - 61ms/step - accuracy: 0.9078 - loss: 0.2277 - val_accuracy: 0.9135 - val_loss: 0.2331
        Epoch 10/10
        7/7 - 1s - 103ms/step - accuracy: 0.9093 - loss: 0.2203 - val_accuracy: 0.9008 - val_loss: 0.2286
        'the little frog sleeps by t'
  mistakes:
    crash-rhymes-lastonly:
      envs: [tf222]
      root: ValueError
      swap: {', return_sequences=True': ''}
      cause: Targets are whole sequences but the RNN returns only its last step; set return_sequences=True.
      first: return_sequences
      at: [SimpleRNN(32]
      entry: rnn-drops-steps-that-labels-have
      names_line: true
      output: |
        2100 characters, 25 unique

        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 24, in <module>
            model.fit(inputs, targets, batch_size=64, epochs=8, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 588, in _call_loss
            raise ValueError(
            ...<4 lines>...
            ) from e
        ValueError: Error when computing loss for output 'sparse_categorical_crossentropy'. Received target shape (64, 12) and prediction shape (64, 25).
        Argument `output` must have rank (ndim) `target.ndim - 1`. Received: target.shape=(64, 12), output.shape=(64, 25)
    crash-rhymes-batchinput:
      envs: [tf222]
      root: batch_input_shape
      swap: {'Embedding(len(chars), 12)': 'Embedding(len(chars), 12, batch_input_shape=[64, None])'}
      cause: Keras 3 layers take no batch_input_shape; remove it or use an Input.
      first: Input\b|batch_shape|remov
      at: [batch_input_shape]
      entry: layer-argument-removed
      names_line: true
      output: |
        2100 characters, 25 unique
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 18, in <module>
            Embedding(len(chars), 12, batch_input_shape=[64, None]),
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/core/embedding.py", line 107, in __init__
            super().__init__(**kwargs)
            ~~~~~~~~~~~~~~~~^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 306, in __init__
            raise ValueError(
            ...<2 lines>...
            )
        ValueError: Unrecognized keyword arguments passed to Embedding: {'batch_input_shape': [64, None]}
    crash-rhymes-ids:
      envs: [tf222]
      root: is not in \[0|outside the valid range
      swap: {enumerate(chars): 'enumerate(chars, 1)'}
      cause: Ids start at 1 but the Embedding and output have len(chars) entries; number from 0 or add 1.
      first: input_dim|vocab|num_words|max_tokens|from (0|zero)|start.{0,10}(0|zero)
      at: ['enumerate(chars, 1)', Embedding(len(chars), Dense(len(chars))]
      entry: embedding-index-out-of-range
      names_line: true
      output: |
        2100 characters, 25 unique

        Epoch 1/8
        W0000 00:00:1798694307.776406   19823 local_rendezvous.cc:461] Local rendezvous is aborting with status: INVALID_ARGUMENT: indices[26,10] = 25 is not in [0, 25)
             [[{{node sequential/embedding/GatherV2}}]]
        tensorflow/core/kernels/gather_op.cc:198
        tensorflow/core/common_runtime/executor.cc:1156

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 24, in <module>
            model.fit(inputs, targets, batch_size=64, epochs=8, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/eager/execute.py", line 59, in quick_execute
            except TypeError as e:
            ...<5 lines>...
              raise e
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node sequential/embedding/GatherV2 defined at (most recent call last):
          File "/home/user/project/train.py", line 24, in <module>

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 400, in fit

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 240, in function

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 125, in wrapper

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 134, in one_step_on_data

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 59, in train_step

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 1064, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 50, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 91, in _dispatch_call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/sequential.py", line 241, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/functional.py", line 223, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/function.py", line 210, in _run_through_graph

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 1064, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 50, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 91, in _dispatch_call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/core/embedding.py", line 180, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/numpy.py", line 8261, in take

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/ops/numpy.py", line 3013, in take

        indices[26,10] = 25 is not in [0, 25)
             [[{{node sequential/embedding/GatherV2}}]] [Op:__inference_one_step_on_data_1886]
    silent-rhymes-unshifted:
      envs: [tf222]
      exits_zero: true
      swap: {'chunks[:, 1:]': 'chunks[:, :-1]'}
      cause: The targets equal the inputs, so the model learns to copy; shift the targets by one.
      first: shift|next (char|token)|same as.{0,20}input|equal.{0,20}input|leak
      at: ['inputs, targets =']
      entry: targets-not-shifted
      names_line: true
      output: |
        2100 characters, 25 unique

        Epoch 1/8
        9/9 - 5s - 561ms/step - accuracy: 0.4927 - loss: 2.1002
        Epoch 2/8
        9/9 - 0s - 27ms/step - accuracy: 0.9294 - loss: 0.4411
        Epoch 3/8
        9/9 - 0s - 37ms/step - accuracy: 0.9958 - loss: 0.0674
        Epoch 4/8
        9/9 - 0s - 38ms/step - accuracy: 0.9989 - loss: 0.0148
        Epoch 5/8
        9/9 - 0s - 30ms/step - accuracy: 0.9997 - loss: 0.0060
        Epoch 6/8
        9/9 - 0s - 25ms/step - accuracy: 1.0000 - loss: 0.0035
        Epoch 7/8
        9/9 - 0s - 39ms/step - accuracy: 1.0000 - loss: 0.0024
        Epoch 8/8
        9/9 - 0s - 26ms/step - accuracy: 1.0000 - loss: 0.0019
        'the little                 '
    silent-rhymes-logits:
      envs: [tf222]
      exits_zero: true
      swap: {(from_logits=True): ()}
      cause: The Dense layer gives logits but the loss expects probabilities; set from_logits=True.
      first: from_logits|softmax
      at: [SparseCategoricalCrossentropy, Dense(len(chars))]
      entry: logits-read-as-probabilities
      names_line: true
      output: |
        2100 characters, 25 unique

        Epoch 1/8
        9/9 - 5s - 571ms/step - accuracy: 0.2221 - loss: 4.0905
        Epoch 2/8
        9/9 - 5s - 606ms/step - accuracy: 0.3054 - loss: 2.5496
        Epoch 3/8
        9/9 - 0s - 41ms/step - accuracy: 0.3483 - loss: 2.3261
        Epoch 4/8
        9/9 - 0s - 30ms/step - accuracy: 0.3539 - loss: 1.9599
        Epoch 5/8
        9/9 - 0s - 43ms/step - accuracy: 0.4665 - loss: 1.5311
        Epoch 6/8
        9/9 - 0s - 36ms/step - accuracy: 0.5725 - loss: 1.5334
        Epoch 7/8
        9/9 - 1s - 66ms/step - accuracy: 0.4189 - loss: 2.2841
        Epoch 8/8
        9/9 - 1s - 71ms/step - accuracy: 0.3127 - loss: 2.3315
        'the little w w we w wale w '
