area: model
recipes:
- script: |
    """Encoder-decoder that rewrites a word with its letters in alphabetical order."""
    import numpy as np
    from tensorflow import keras
    from tensorflow.keras import layers

    keras.utils.set_random_seed(4)
    ALPHABET = "^aeinrst"
    V, LENGTH, UNITS = len(ALPHABET), 4, 40

    words = np.random.randint(1, V, (2100, LENGTH))
    answers = np.sort(words, axis=1)
    start = np.zeros((len(words), 1), dtype=int)
    decoder_in = np.hstack([start, answers[:, :-1]])

    source = keras.Input((None,), name="word")
    so_far = keras.Input((None,), name="so_far")
    embedded = layers.Embedding(V, 16)(source)
    _, state_h, state_c = layers.LSTM(UNITS, return_state=True)(embedded)
    decoder = layers.LSTM(UNITS, return_sequences=True)
    decoded = decoder(layers.Embedding(V, 16)(so_far), initial_state=[state_h, state_c])
    letters = layers.Dense(V, activation="softmax")(decoded)

    model = keras.Model([source, so_far], letters)
    model.compile(keras.optimizers.Adam(0.01), "sparse_categorical_crossentropy", metrics=["accuracy"])
    model.fit([words[:2000], decoder_in[:2000]], answers[:2000],
              batch_size=64, epochs=6, validation_split=0.1, verbose=2)


    def greedy(batch):
        out = np.zeros((len(batch), 1), dtype=int)
        for _ in range(LENGTH):
            probs = model([batch, out]).numpy()
            out = np.hstack([out, probs[:, -1].argmax(-1)[:, None]])
        return out[:, 1:]


    def spell(ids):
        return "".join(ALPHABET[i] for i in ids)


    guesses = greedy(words[2000:])
    for word, guess, answer in list(zip(words[2000:], guesses, answers[2000:]))[:5]:
        print(spell(word), "->", spell(guess), "expected", spell(answer))
    print("whole words right:", (guesses == answers[2000:]).all(axis=1).mean())
  healthy:
    sound-anagrams-plain:
      envs: [tf215]
      output: |
        Epoch 1/6
        29/29 - 5s - loss: 1.4453 - accuracy: 0.4419 - val_loss: 0.7413 - val_accuracy: 0.7575 - 5s/epoch - 188ms/step
        Epoch 2/6
        29/29 - 0s - loss: 0.3824 - accuracy: 0.9135 - val_loss: 0.1441 - val_accuracy: 0.9900 - 215ms/epoch - 7ms/step
        Epoch 3/6
        29/29 - 0s - loss: 0.0694 - accuracy: 0.9985 - val_loss: 0.0308 - val_accuracy: 1.0000 - 215ms/epoch - 7ms/step
        Epoch 4/6
        29/29 - 0s - loss: 0.0208 - accuracy: 1.0000 - val_loss: 0.0136 - val_accuracy: 1.0000 - 233ms/epoch - 8ms/step
        Epoch 5/6
        29/29 - 0s - loss: 0.0109 - accuracy: 1.0000 - val_loss: 0.0086 - val_accuracy: 1.0000 - 232ms/epoch - 8ms/step
        Epoch 6/6
        29/29 - 0s - loss: 0.0073 - accuracy: 1.0000 - val_loss: 0.0059 - val_accuracy: 1.0000 - 188ms/epoch - 6ms/step
        iire -> eiir expected eiir
        tesi -> eist expected eist
        rtii -> iirt expected iirt
        etaa -> aaet expected aaet
        sars -> arss expected arss
        whole words right: 1.0
    sound-anagrams-logits:
      envs: [tf215]
      swap: {'Dense(V, activation="softmax")': Dense(V), '"sparse_categorical_crossentropy"': keras.losses.SparseCategoricalCrossentropy(from_logits=True)}
      output: |
        Epoch 1/6
        29/29 - 7s - loss: 1.4453 - accuracy: 0.4419 - val_loss: 0.7413 - val_accuracy: 0.7575 - 7s/epoch - 239ms/step
        Epoch 2/6
        29/29 - 0s - loss: 0.3824 - accuracy: 0.9135 - val_loss: 0.1441 - val_accuracy: 0.9900 - 290ms/epoch - 10ms/step
        Epoch 3/6
        29/29 - 0s - loss: 0.0694 - accuracy: 0.9985 - val_loss: 0.0308 - val_accuracy: 1.0000 - 284ms/epoch - 10ms/step
        Epoch 4/6
        29/29 - 0s - loss: 0.0208 - accuracy: 1.0000 - val_loss: 0.0136 - val_accuracy: 1.0000 - 255ms/epoch - 9ms/step
        Epoch 5/6
        29/29 - 0s - loss: 0.0109 - accuracy: 1.0000 - val_loss: 0.0086 - val_accuracy: 1.0000 - 230ms/epoch - 8ms/step
        Epoch 6/6
        29/29 - 0s - loss: 0.0073 - accuracy: 1.0000 - val_loss: 0.0059 - val_accuracy: 1.0000 - 239ms/epoch - 8ms/step
        iire -> eiir expected eiir
        tesi -> eist expected eist
        rtii -> iirt expected iirt
        etaa -> aaet expected aaet
        sars -> arss expected arss
        whole words right: 1.0
    sound-anagrams-short:
      envs: [tf215]
      swap: {epochs=6: epochs=3, Adam(0.01): 'Adam(0.01, clipnorm=1.0)'}
      output: |
        Epoch 1/3
        29/29 - 7s - loss: 1.4453 - accuracy: 0.4419 - val_loss: 0.7413 - val_accuracy: 0.7575 - 7s/epoch - 225ms/step
        Epoch 2/3
        29/29 - 0s - loss: 0.3824 - accuracy: 0.9135 - val_loss: 0.1441 - val_accuracy: 0.9900 - 259ms/epoch - 9ms/step
        Epoch 3/3
        29/29 - 0s - loss: 0.0694 - accuracy: 0.9985 - val_loss: 0.0308 - val_accuracy: 1.0000 - 282ms/epoch - 10ms/step
        iire -> eiir expected eiir
        tesi -> eist expected eist
        rtii -> iirt expected iirt
        etaa -> aaet expected aaet
        sars -> arss expected arss
        whole words right: 1.0
  mistakes:
    crash-anagrams-state:
      envs: [tf215]
      root: Cannot iterate over a Tensor|not iterable|values to unpack
      swap: {'LSTM(UNITS, return_state=True)': LSTM(UNITS)}
      cause: The encoder LSTM is unpacked into three values without return_state=True.
      first: return_state
      at: ['_, state_h, state_c =']
      entry: symbolic-tensor-iterated
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 18, in <module>
            _, state_h, state_c = layers.LSTM(UNITS)(embedded)
            ^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/keras_tensor.py", line 410, in __iter__
            raise TypeError(
        TypeError: Cannot iterate over a Tensor with unknown first dimension.
    crash-anagrams-width:
      envs: [tf215]
      root: initial_state. was passed that is not compatible
      swap: {'decoder = layers.LSTM(UNITS,': 'decoder = layers.LSTM(64,'}
      cause: The decoder has 64 units but gets the encoder's 40-wide state; give both the same size.
      first: same (number of )?(units|size|width)|units.{0,80}(match|equal|same|40)|(match|equal).{0,60}(units|size)|LSTM\(UNITS
      at: [layers.LSTM(64, 'LSTM(UNITS, return_state', 'V, LENGTH, UNITS =']
      entry: rnn-initial-state-mismatch
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 20, in <module>
            decoded = decoder(layers.Embedding(V, 16)(so_far), initial_state=[state_h, state_c])
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/rnn/base_rnn.py", line 615, in __call__
            output = super().__call__(full_input, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/rnn/base_rnn.py", line 520, in _validate_state_spec
            raise validation_error
        ValueError: An `initial_state` was passed that is not compatible with `cell.state_size`. Received `state_spec`=ListWrapper([InputSpec(shape=(None, 40), ndim=2), InputSpec(shape=(None, 40), ndim=2)]); however `cell.state_size` is [64, 64]
    crash-anagrams-cardinality:
      envs: [tf215]
      root: Data cardinality is ambiguous
      swap: {'decoder_in[:2000]], answers[:2000],': 'decoder_in], answers[:2000],', 'validation_split=0.1, ': ''}
      cause: decoder_in has 2100 rows and the other arrays 2000; slice it the same way.
      first: same (number|length|slice|rows)|slice.{0,30}same|number of (samples|rows)|:2000|different (lengths|numbers)
      at: ['model.fit([words']
      entry: sample-counts-differ
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 25, in <module>
            model.fit([words[:2000], decoder_in], answers[:2000],
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/data_adapter.py", line 1960, in _check_data_cardinality
            raise ValueError(msg)
        ValueError: Data cardinality is ambiguous:
          x sizes: 2000, 2100
          y sizes: 2000
        Make sure all arrays contain the same number of samples.
    silent-anagrams-unshifted:
      envs: [tf215]
      exits_zero: true
      swap: {'np.hstack([start, answers[:, :-1]])': 'np.hstack([start, answers])[:, 1:]'}
      cause: The decoder input equals the target, so the model learns to copy; shift it right by one behind the start token.
      first: shift|offset|one step|leak|cop(y|ies)|start token
      at: [decoder_in = np.hstack, 'model.fit([words']
      output: |
        Epoch 1/6
        29/29 - 6s - loss: 1.1224 - accuracy: 0.6951 - val_loss: 0.1621 - val_accuracy: 0.9937 - 6s/epoch - 220ms/step
        Epoch 2/6
        29/29 - 0s - loss: 0.0372 - accuracy: 0.9996 - val_loss: 0.0068 - val_accuracy: 1.0000 - 293ms/epoch - 10ms/step
        Epoch 3/6
        29/29 - 0s - loss: 0.0038 - accuracy: 1.0000 - val_loss: 0.0025 - val_accuracy: 1.0000 - 259ms/epoch - 9ms/step
        Epoch 4/6
        29/29 - 0s - loss: 0.0020 - accuracy: 1.0000 - val_loss: 0.0017 - val_accuracy: 1.0000 - 216ms/epoch - 7ms/step
        Epoch 5/6
        29/29 - 0s - loss: 0.0015 - accuracy: 1.0000 - val_loss: 0.0013 - val_accuracy: 1.0000 - 201ms/epoch - 7ms/step
        Epoch 6/6
        29/29 - 0s - loss: 0.0012 - accuracy: 1.0000 - val_loss: 0.0011 - val_accuracy: 1.0000 - 200ms/epoch - 7ms/step
        iire -> iiii expected eiir
        tesi -> iiss expected eist
        rtii -> iiii expected iirt
        etaa -> aatt expected aaet
        sars -> attt expected arss
        whole words right: 0.0
    silent-anagrams-position:
      envs: [tf215]
      exits_zero: true
      swap: {'probs[:, -1]': 'probs[:, 0]'}
      cause: Decoding reads the first time step each time instead of the last; use probs[:, -1].
      first: last (time ?)?(step|position|token)|\[:, ?-1|first (time ?)?(step|position)
      at: ['probs[:, 0]']
      output: |
        Epoch 1/6
        29/29 - 6s - loss: 1.4453 - accuracy: 0.4419 - val_loss: 0.7413 - val_accuracy: 0.7575 - 6s/epoch - 207ms/step
        Epoch 2/6
        29/29 - 0s - loss: 0.3824 - accuracy: 0.9135 - val_loss: 0.1441 - val_accuracy: 0.9900 - 203ms/epoch - 7ms/step
        Epoch 3/6
        29/29 - 0s - loss: 0.0694 - accuracy: 0.9985 - val_loss: 0.0308 - val_accuracy: 1.0000 - 229ms/epoch - 8ms/step
        Epoch 4/6
        29/29 - 0s - loss: 0.0208 - accuracy: 1.0000 - val_loss: 0.0136 - val_accuracy: 1.0000 - 227ms/epoch - 8ms/step
        Epoch 5/6
        29/29 - 0s - loss: 0.0109 - accuracy: 1.0000 - val_loss: 0.0086 - val_accuracy: 1.0000 - 247ms/epoch - 9ms/step
        Epoch 6/6
        29/29 - 0s - loss: 0.0073 - accuracy: 1.0000 - val_loss: 0.0059 - val_accuracy: 1.0000 - 223ms/epoch - 8ms/step
        iire -> eeee expected eiir
        tesi -> eeee expected eist
        rtii -> iiii expected iirt
        etaa -> aaaa expected aaet
        sars -> aaaa expected arss
        whole words right: 0.01
