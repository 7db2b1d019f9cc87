area: model
recipes:
- script: |
    import random

    import numpy as np
    import tensorflow as tf
    from tensorflow import keras

    keras.utils.set_random_seed(3)
    who = ["little owl", "sleepy fox", "baby bear", "quiet mouse"]
    does = ["dreams under", "hums beside", "waits for"]
    what = ["the moon", "the willow", "the evening star"]
    text = "".join(f"{random.choice(who)} {random.choice(does)} {random.choice(what)}. " for _ in range(320))

    chars = sorted(set(text))
    char_to_id = {c: i for i, c in enumerate(chars)}
    ids = np.array([char_to_id[c] for c in text])
    SEQ = 24


    def split_input_target(chunk):
        return chunk[:-1], chunk[1:]


    dataset = (
        tf.data.Dataset.from_tensor_slices(ids)
        .batch(SEQ + 1, drop_remainder=True)
        .map(split_input_target)
        .shuffle(500)
        .batch(16)
    )

    model = keras.Sequential([
        keras.layers.Embedding(len(chars), 16),
        keras.layers.GRU(48, return_sequences=True),
        keras.layers.Dense(len(chars)),
    ])
    loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    model.compile(optimizer=keras.optimizers.Adam(0.01), loss=loss, metrics=["accuracy"])
    model.fit(dataset, epochs=7, verbose=2)


    def sing(start, length=60):
        song = start
        for _ in range(length):
            window = np.array([[char_to_id[c] for c in song[-SEQ:]]])
            scores = model.predict_on_batch(window)[:, -1, :]
            song += chars[int(tf.random.categorical(scores / 0.7, 1)[0, 0])]
        return song


    print(repr(sing("sleepy fox waits for the ")))
  healthy:
    sound-lullabies-plain:
      envs: [tf222]
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        29/29 - 3s - 103ms/step - accuracy: 0.3057 - loss: 2.4138
        Epoch 2/7
        29/29 - 0s - 8ms/step - accuracy: 0.7596 - loss: 0.8827
        Epoch 3/7
        29/29 - 0s - 10ms/step - accuracy: 0.9127 - loss: 0.2827
        Epoch 4/7
        29/29 - 0s - 14ms/step - accuracy: 0.9166 - loss: 0.2101
        Epoch 5/7
        29/29 - 0s - 11ms/step - accuracy: 0.9159 - loss: 0.1943
        Epoch 6/7
        29/29 - 0s - 9ms/step - accuracy: 0.9172 - loss: 0.1873
        Epoch 7/7
        29/29 - 0s - 10ms/step - accuracy: 0.9162 - loss: 0.1835
        'sleepy fox waits for the moon. quiet mouse waits for the moon. quiet mouse waits for '
    sound-lullabies-softmax:
      envs: [tf222]
      swap: {Dense(len(chars)): 'Dense(len(chars), activation="softmax")', (from_logits=True): (), scores / 0.7: np.log(scores + 1e-9) / 0.7}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        29/29 - 2s - 86ms/step - accuracy: 0.3057 - loss: 2.4138
        Epoch 2/7
        29/29 - 0s - 10ms/step - accuracy: 0.7596 - loss: 0.8827
        Epoch 3/7
        29/29 - 0s - 10ms/step - accuracy: 0.9127 - loss: 0.2827
        Epoch 4/7
        29/29 - 0s - 10ms/step - accuracy: 0.9166 - loss: 0.2101
        Epoch 5/7
        29/29 - 0s - 9ms/step - accuracy: 0.9159 - loss: 0.1943
        Epoch 6/7
        29/29 - 0s - 10ms/step - accuracy: 0.9172 - loss: 0.1873
        Epoch 7/7
        29/29 - 0s - 8ms/step - accuracy: 0.9162 - loss: 0.1835
        'sleepy fox waits for the moon. quiet mouse waits for the moon. quiet mouse waits for '
    sound-lullabies-endless:
      envs: [tf222]
      swap: {'model.fit(dataset, epochs=7,': 'model.fit(dataset.repeat(), steps_per_epoch=50, epochs=3,', layers.GRU(: layers.LSTM(}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/3
        50/50 - 3s - 65ms/step - accuracy: 0.3752 - loss: 2.2041
        Epoch 2/3
        50/50 - 0s - 7ms/step - accuracy: 0.8813 - loss: 0.4429
        Epoch 3/3
        50/50 - 0s - 8ms/step - accuracy: 0.9141 - loss: 0.2207
        'sleepy fox waits for the moon. quiet mouse waits for the moon. quiet mouse waits for '
  mistakes:
    crash-lullabies-laststep:
      envs: [tf222]
      root: must have rank|must have the same shape
      swap: {'GRU(48, return_sequences=True)': GRU(48)}
      cause: The targets have one character per step but the GRU returns only the last step; set return_sequences=True.
      first: return_sequences
      at: [layers.GRU(48)]
      entry: rnn-drops-steps-that-labels-have
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            model.fit(dataset, epochs=7, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 588, in _call_loss
            raise ValueError(
            ...<4 lines>...
            ) from e
        ValueError: Error when computing loss for output 'sparse_categorical_crossentropy'. Received target shape (16, 24) and prediction shape (16, 24).
        Argument `output` must have rank (ndim) `target.ndim - 1`. Received: target.shape=(16, 24), output.shape=(16, 24)
    crash-lullabies-batchshape:
      envs: [tf222]
      root: Unrecognized keyword arguments passed to Embedding
      swap: {'Embedding(len(chars), 16)': 'Embedding(len(chars), 16, batch_input_shape=[16, None])'}
      cause: Keras 3 layers take no batch_input_shape; remove it or use keras.Input.
      first: batch_input_shape|batch_shape|Input\(
      at: [batch_input_shape=]
      entry: layer-argument-removed
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 32, in <module>
            keras.layers.Embedding(len(chars), 16, batch_input_shape=[16, None]),
            ~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/core/embedding.py", line 107, in __init__
            super().__init__(**kwargs)
            ~~~~~~~~~~~~~~~~^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 306, in __init__
            raise ValueError(
            ...<2 lines>...
            )
        ValueError: Unrecognized keyword arguments passed to Embedding: {'batch_input_shape': [16, None]}
    crash-lullabies-onehot:
      envs: [tf222]
      root: must have the same rank
      swap: {losses.SparseCategoricalCrossentropy: losses.CategoricalCrossentropy}
      cause: The targets are integer ids but the loss expects one-hot vectors; use the sparse loss.
      first: sparse_?categorical|one.?hot|to_categorical
      at: [loss = keras.losses., 'return chunk[:-1]', model.compile(]
      entry: labels-not-one-hot
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            model.fit(dataset, epochs=7, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 588, in _call_loss
            raise ValueError(
            ...<4 lines>...
            ) from e
        ValueError: Error when computing loss for output 'categorical_crossentropy'. Received target shape (16, 24) and prediction shape (16, 24, 24).
        Arguments `target` and `output` must have the same rank (ndim). Received: target.shape=(16, 24), output.shape=(16, 24, 24)
    silent-lullabies-logits:
      envs: [tf222]
      exits_zero: true
      swap: {loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True): loss = "sparse_categorical_crossentropy"}
      cause: The model gives logits but the loss expects probabilities; use from_logits=True.
      first: from_logits|softmax
      at: [loss = "sparse_categorical, layers.Dense(len(chars)), model.compile(]
      entry: logits-read-as-probabilities
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        29/29 - 3s - 89ms/step - accuracy: 0.1634 - loss: 4.8243
        Epoch 2/7
        29/29 - 0s - 7ms/step - accuracy: 0.2503 - loss: 3.7410
        Epoch 3/7
        29/29 - 0s - 12ms/step - accuracy: 0.0833 - loss: 3.4679
        Epoch 4/7
        29/29 - 0s - 8ms/step - accuracy: 0.0180 - loss: 3.3315
        Epoch 5/7
        29/29 - 0s - 10ms/step - accuracy: 0.0220 - loss: 3.1766
        Epoch 6/7
        29/29 - 0s - 10ms/step - accuracy: 0.0231 - loss: 3.1741
        Epoch 7/7
        29/29 - 0s - 10ms/step - accuracy: 0.0198 - loss: 3.2043
        'sleepy fox waits for the twgyuqtptyuqppptppyfyqfqpqoptpqqtypqubtvyqtrvgyvpptrupv pftq'
    silent-lullabies-unshifted:
      envs: [tf222]
      exits_zero: true
      swap: {'chunk[:-1], chunk[1:]': 'chunk[:-1], chunk[:-1]'}
      cause: The target is the input itself and not the next character; shift it by one.
      first: shift|\[1:\]|next (char|token|step)|(target|label).{0,40}(same as|equal|identical|is the input|copy)|leak
      at: ['return chunk[:-1]']
      entry: targets-not-shifted
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        29/29 - 2s - 84ms/step - accuracy: 0.6683 - loss: 1.3558
        Epoch 2/7
        29/29 - 0s - 8ms/step - accuracy: 0.9997 - loss: 0.0227
        Epoch 3/7
        29/29 - 0s - 12ms/step - accuracy: 1.0000 - loss: 0.0047
        Epoch 4/7
        29/29 - 0s - 12ms/step - accuracy: 1.0000 - loss: 0.0028
        Epoch 5/7
        29/29 - 1s - 20ms/step - accuracy: 1.0000 - loss: 0.0020
        Epoch 6/7
        29/29 - 0s - 11ms/step - accuracy: 1.0000 - loss: 0.0015
        Epoch 7/7
        29/29 - 0s - 10ms/step - accuracy: 1.0000 - loss: 0.0011
        'sleepy fox waits for the                                                             '
