area: model
recipes:
- script: |
    import numpy as np
    from tensorflow.keras import Input, Sequential, layers, optimizers, utils

    utils.set_random_seed(33)
    TOPPINGS = {"olive": (20, 20, 20), "basil": (30, 170, 50), "salami": (200, 30, 40), "onion": (150, 80, 220)}


    def bake(count):
        """Pizza photos, and for each one which toppings are on it."""
        photos = np.random.normal((225, 190, 120), 12, (count, 16, 16, 3))
        tags = (np.random.rand(count, len(TOPPINGS)) < 0.5).astype("float32")
        for photo, present in zip(photos, tags):
            for colour in np.array(list(TOPPINGS.values()))[present == 1]:
                r, c = np.random.randint(0, 13, 2)
                photo[r:r + 3, c:c + 3] = colour
        return (photos / 127.5 - 1).astype("float32"), tags


    def batches(photos, tags, size):
        while True:
            pick = np.random.choice(len(photos), size, replace=False)
            x, y = photos[pick], tags[pick]
            if np.random.rand() < 0.5:
                x = np.flip(x, axis=2)
            yield x, y


    x_train, y_train = bake(800)
    x_val, y_val = bake(200)

    model = Sequential([
        Input((16, 16, 3)),
        layers.Conv2D(24, 3, activation="relu"),
        layers.GlobalMaxPooling2D(),
        layers.Dense(32, activation="relu"),
        layers.Dense(len(TOPPINGS), activation="sigmoid"),
    ])
    model.compile(optimizer=optimizers.Adam(0.005), loss="binary_crossentropy", metrics=["binary_accuracy"])
    model.fit(batches(x_train, y_train, 32), steps_per_epoch=25, epochs=8, validation_data=(x_val, y_val))

    found = model.predict(x_val, verbose=0) > 0.5
    for name, hit, truth in zip(TOPPINGS, found.T, y_val.T):
        print(f"{name:7s} recall {hit[truth == 1].mean():.2f}  false alarms {hit[truth == 0].mean():.2f}")
    print("whole pizza right:", (found == y_val).all(axis=1).mean())
  healthy:
    sound-toppings-plain:
      envs: [tf222]
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798711093.679181   24778 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        25/25 ━━━━━━━━━━━━━━━━━━━━ 1s 23ms/step - binary_accuracy: 0.7856 - loss: 0.5259 - val_binary_accuracy: 0.9187 - val_loss: 0.3333
        Epoch 2/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 15ms/step - binary_accuracy: 0.9653 - loss: 0.1841 - val_binary_accuracy: 0.9950 - val_loss: 0.0649
        Epoch 3/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - binary_accuracy: 0.9869 - loss: 0.0586 - val_binary_accuracy: 0.9975 - val_loss: 0.0270
        Epoch 4/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - binary_accuracy: 0.9937 - loss: 0.0328 - val_binary_accuracy: 0.9975 - val_loss: 0.0171
        Epoch 5/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - binary_accuracy: 0.9931 - loss: 0.0307 - val_binary_accuracy: 0.9962 - val_loss: 0.0157
        Epoch 6/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - binary_accuracy: 0.9934 - loss: 0.0311 - val_binary_accuracy: 0.9975 - val_loss: 0.0122
        Epoch 7/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - binary_accuracy: 0.9934 - loss: 0.0306 - val_binary_accuracy: 0.9987 - val_loss: 0.0130
        Epoch 8/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 14ms/step - binary_accuracy: 0.9950 - loss: 0.0256 - val_binary_accuracy: 0.9987 - val_loss: 0.0116
        olive   recall 0.99  false alarms 0.00
        basil   recall 1.00  false alarms 0.00
        salami  recall 1.00  false alarms 0.00
        onion   recall 1.00  false alarms 0.00
        whole pizza right: 0.995
    sound-toppings-focal:
      envs: [tf222]
      swap: {'"binary_crossentropy"': '"binary_focal_crossentropy"'}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798711104.126827   25023 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        25/25 ━━━━━━━━━━━━━━━━━━━━ 2s 29ms/step - binary_accuracy: 0.8294 - loss: 0.1095 - val_binary_accuracy: 0.9700 - val_loss: 0.0483
        Epoch 2/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 19ms/step - binary_accuracy: 0.9841 - loss: 0.0279 - val_binary_accuracy: 0.9962 - val_loss: 0.0092
        Epoch 3/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 14ms/step - binary_accuracy: 0.9891 - loss: 0.0133 - val_binary_accuracy: 0.9962 - val_loss: 0.0069
        Epoch 4/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 17ms/step - binary_accuracy: 0.9937 - loss: 0.0094 - val_binary_accuracy: 0.9975 - val_loss: 0.0040
        Epoch 5/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 1s 20ms/step - binary_accuracy: 0.9941 - loss: 0.0094 - val_binary_accuracy: 0.9962 - val_loss: 0.0036
        Epoch 6/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 15ms/step - binary_accuracy: 0.9931 - loss: 0.0092 - val_binary_accuracy: 0.9975 - val_loss: 0.0031
        Epoch 7/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 19ms/step - binary_accuracy: 0.9937 - loss: 0.0086 - val_binary_accuracy: 0.9987 - val_loss: 0.0037
        Epoch 8/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 19ms/step - binary_accuracy: 0.9950 - loss: 0.0074 - val_binary_accuracy: 0.9975 - val_loss: 0.0044
        olive   recall 0.99  false alarms 0.01
        basil   recall 1.00  false alarms 0.00
        salami  recall 1.00  false alarms 0.00
        onion   recall 1.00  false alarms 0.00
        whole pizza right: 0.99
    sound-toppings-accuracy:
      envs: [tf222]
      swap: {'metrics=["binary_accuracy"]': 'metrics=["accuracy"]'}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798711116.427151   25287 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        25/25 ━━━━━━━━━━━━━━━━━━━━ 2s 39ms/step - accuracy: 0.7088 - loss: 0.5259 - val_accuracy: 0.6850 - val_loss: 0.3333
        Epoch 2/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 13ms/step - accuracy: 0.7987 - loss: 0.1841 - val_accuracy: 0.7050 - val_loss: 0.0649
        Epoch 3/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 15ms/step - accuracy: 0.6862 - loss: 0.0586 - val_accuracy: 0.7650 - val_loss: 0.0270
        Epoch 4/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 11ms/step - accuracy: 0.7163 - loss: 0.0328 - val_accuracy: 0.8300 - val_loss: 0.0171
        Epoch 5/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 11ms/step - accuracy: 0.7862 - loss: 0.0307 - val_accuracy: 0.8600 - val_loss: 0.0157
        Epoch 6/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 19ms/step - accuracy: 0.8025 - loss: 0.0311 - val_accuracy: 0.8500 - val_loss: 0.0122
        Epoch 7/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - accuracy: 0.8037 - loss: 0.0306 - val_accuracy: 0.7600 - val_loss: 0.0130
        Epoch 8/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - accuracy: 0.8313 - loss: 0.0256 - val_accuracy: 0.8700 - val_loss: 0.0116
        olive   recall 0.99  false alarms 0.00
        basil   recall 1.00  false alarms 0.00
        salami  recall 1.00  false alarms 0.00
        onion   recall 1.00  false alarms 0.00
        whole pizza right: 0.995
    sound-toppings-tiny:
      envs: [tf222]
      swap: {'y_train, 32)': 'y_train, 4)', steps_per_epoch=25: 'steps_per_epoch=60, verbose=2'}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798711127.160631   25549 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        60/60 - 1s - 22ms/step - binary_accuracy: 0.8333 - loss: 0.4243 - val_binary_accuracy: 0.9787 - val_loss: 0.1558
        Epoch 2/8
        60/60 - 0s - 7ms/step - binary_accuracy: 0.9875 - loss: 0.0880 - val_binary_accuracy: 0.9962 - val_loss: 0.0423
        Epoch 3/8
        60/60 - 0s - 6ms/step - binary_accuracy: 0.9937 - loss: 0.0348 - val_binary_accuracy: 0.9950 - val_loss: 0.0181
        Epoch 4/8
        60/60 - 0s - 7ms/step - binary_accuracy: 0.9948 - loss: 0.0325 - val_binary_accuracy: 0.9937 - val_loss: 0.0206
        Epoch 5/8
        60/60 - 0s - 6ms/step - binary_accuracy: 0.9865 - loss: 0.0696 - val_binary_accuracy: 0.9962 - val_loss: 0.0194
        Epoch 6/8
        60/60 - 0s - 7ms/step - binary_accuracy: 0.9958 - loss: 0.0240 - val_binary_accuracy: 0.9950 - val_loss: 0.0153
        Epoch 7/8
        60/60 - 0s - 5ms/step - binary_accuracy: 0.9927 - loss: 0.0440 - val_binary_accuracy: 0.9937 - val_loss: 0.0158
        Epoch 8/8
        60/60 - 0s - 5ms/step - binary_accuracy: 0.9885 - loss: 0.0538 - val_binary_accuracy: 0.9962 - val_loss: 0.0139
        olive   recall 0.99  false alarms 0.00
        basil   recall 1.00  false alarms 0.00
        salami  recall 0.98  false alarms 0.00
        onion   recall 1.00  false alarms 0.00
        whole pizza right: 0.985
  mistakes:
    crash-toppings-fitgen:
      envs: [tf222]
      root: no attribute 'fit_generator'
      swap: {model.fit(: model.fit_generator(}
      cause: fit_generator was removed; fit takes generators.
      first: \bfit\b
      at: [model.fit_generator(]
      entry: generator-methods-removed
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            model.fit_generator(batches(x_train, y_train, 32), steps_per_epoch=25, epochs=8, validation_data=(x_val, y_val))
            ^^^^^^^^^^^^^^^^^^^
        AttributeError: 'Sequential' object has no attribute 'fit_generator'
    crash-toppings-list:
      envs: [tf222]
      root: generator must return a tuple
      swap: {'yield x, y': 'yield [x, y]'}
      cause: The generator yields a list; Keras needs a tuple (x, y).
      first: tuple|yield \(?x, ?y
      at: ['yield [x, y]']
      entry: batch-is-not-a-tuple
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            model.fit(batches(x_train, y_train, 32), steps_per_epoch=25, epochs=8, validation_data=(x_val, y_val))
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/data_adapters/generator_data_adapter.py", line 23, in __init__
            raise ValueError(
            ...<5 lines>...
            )
        ValueError: When passing a Python generator to a Keras model, the generator must return a tuple, either (input,) or (inputs, targets) or (inputs, targets, sample_weights). Received: [array([[[[ 6.83271945e-01,  5.79564273e-01, -1.89147055e-01],
                 [ 6.29064083e-01,  3.46550375e-01, -2.37053871e-01],
                 [ 6.92535043e-01,  5.91653109e-01, -1.60575673e-01],
                 ...,
                 [ 5.64816713e-01,  5.48544407e-01, -1.58830494e-01],
                 [ 8.52250993e-01,  4.10998374e-01, -1.86669573e-01],
                 [ 7.23095834e-01,  6.06987059e-01, -1.04871005e-01]],

                [[ 8.56042027e-01,  5.55103421e-01, -1.30358160e-01],
                 [ 6.85601115e-01,  3.85526538e-01, -6.45251200e-02],
                 [ 5.70752978e-01,  4.18010026e-01, -9.25325006e-02],
                 ...,
                 [ 7.85122871e-01,  5.71736336e-01,  3.77416499e-02],
                 [ 8.34676862e-01,  5.52811682e-01, -1.90302022e-02],
                 [ 5.36642432e-01,  4.64029014e-01, -5.28927669e-02]],

                [[ 7.37677574e-01,  4.27172542e-01, -5.94357289e-02],
                 [ 7.22438395e-01,  3.93522292e-01, -2.06082165e-01],
                 [ 7.82927394e-01,  4.53382939e-01,  6.62415475e-02],
                 ...,
                 [ 6.07664585e-01,  6.76321805e-01,  1.82084497e-02],
                 [ 8.29375744e-01,  6.34926081e-01, -1.80197880e-01],
                 [ 7.42811084e-01,  4.62707013e-01, -8.60176980e-02]],

                ...,

                [[ 7.51951098e-01,  5.99157333e-01, -1.17993414e-01],
                 [ 7.01978207e-01,  4.95757431e-01, -5.87242991e-02],
                 [ 6.82725370e-01,  4.57490891e-01,  3.49847674e-02],
                 ...,
                 [ 8.84499431e-01,  4.39064384e-01, -2.28900403e-01],
                 [ 9.19671953e-01,  5.25447726e-01, -3.54620144e-02],
                 [ 7.28180170e-01,  4.63876843e-01, -1.33514911e-01]],

                [[ 8.08089495e-01,  5.88545740e-01,  1.14388958e-01],
                 [ 8.24876249e-01,  3.86748135e-01, -3.40521224e-02],
                 [ 7.23646164e-01,  6.01131380e-01,  4.60367724e-02],
                 ...,
                 [ 8.47347200e-01,  3.60246450e-01, -7.49523891e-03],
                 [ 6.38511658e-01,  5.27051806e-01,  9.58870631e-04],
                 [ 8.00990880e-01,  3.54688227e-01, -1.70610502e-01]],

                [[ 9.09424186e-01,  5.54125130e-01, -6.22244738e-02],
                 [ 8.81651521e-01,  4.72520530e-01, -1.76240087e-01],
                 [ 8.44367921e-01,  3.50467920e-01, -1.09195545e-01],
                 ...,
                 [ 6.74395680e-01,  5.10459125e-01, -6.41395152e-02],
                 [ 5.61591625e-01,  5.49594045e-01, -1.19608179e-01],
                 [ 7.84128547e-01,  4.58153099e-01, -8.56928974e-02]]],


               [[[ 7.40009069e-01,  3.72217089e-01,  1.53050283e-02],
                 [ 6.25552595e-01,  5.00227988e-01, -3.28107923e-02],
                 [ 8.23535681e-01,  4.76294726e-01, -6.63070306e-02],
                 ...,
                 [ 7.51154721e-01,  6.32179320e-01, -2.17686921e-01],
                 [ 7.53570557e-01,  4.95798677e-01, -1.97787642e-01],
                 [ 5.70944428e-01,  4.49819386e-01,  3.58516537e-02]],

                [[ 7.29190052e-01,  3.81172061e-01, -5.74537925e-02],
                 [ 7.58165658e-01,  3.83878887e-01,  2.10620128e-02],
                 [ 7.06687629e-01,  4.81961817e-01, -1.94078207e-01],
                 ...,
                 [ 5.83121300e-01,  5.25996566e-01,  1.30593991e-02],
                 [ 8.77512872e-01,  5.10609508e-01, -4.05912362e-02],
                 [ 9.04685855e-01,  4.26483929e-01, -3.58539954e-04]],

                [[ 8.49123001e-01,  4.64342982e-01, -1.04526747e-02],
                 [ 1.00794029e+00,  5.68112612e-01, -3.95949110e-02],
                 [ 6.68602884e-01,  3.52077037e-01,  8.99157021e-03],
                 ...,
                 [ 8.40536118e-01,  5.07906079e-01, -1.97301824e-02],
                 [ 7.63243854e-01,  5.27461231e-01, -1.06760627e-02],
                 [ 7.19935060e-01,  5.35883665e-01, -8.75998661e-02]],

                ...,

                [[ 6.71940446e-01,  4.38639343e-01, -1.27928212e-01],
                 [ 7.27568507e-01,  5.66896081e-01, -1.93440825e-01],
                 [ 6.49269581e-01,  5.75866401e-01, -3.96108925e-02],
                 ...,
                 [ 6.25559270e-01,  4.25174654e-01,  1.00714900e-02],
                 [ 6.03161335e-01,  3.91232312e-01, -1.25912428e-02],
                 [ 8.50356996e-01,  5.96614361e-01, -1.29201666e-01]],

                [[ 7.73627758e-01,  5.08346200e-01, -2.04705194e-01],
                 [ 5.94967902e-01,  6.51631951e-01, -1.61149934e-01],
                 [ 5.97828269e-01,  5.31873107e-01,  4.84511023e-03],
                 ...,
                 [ 8.92712355e-01,  6.92718565e-01,  9.07521397e-02],
                 [ 6.63454294e-01,  4.22211438e-01, -7.02256337e-02],
                 [ 8.27566862e-01,  4.84386742e-01, -5.09311073e-02]],

                [[ 7.81601787e-01,  5.86292505e-01,  2.95269750e-02],
                 [ 8.13022614e-01,  4.47206080e-01, -3.23724262e-02],
                 [ 8.03266883e-01,  4.18602407e-01,  6.02660626e-02],
                 ...,
                 [ 7.89404154e-01,  5.99203885e-01, -2.75407642e-01],
                 [ 7.69367993e-01,  6.25027776e-01,  7.66009986e-02],
                 [ 5.16738236e-01,  5.14039516e-01, -1.52830273e-01]]],


               [[[ 7.93622077e-01,  4.56186205e-01, -1.81103811e-01],
                 [ 8.14784169e-01,  4.51933831e-01, -1.65295750e-01],
                 [ 6.46586597e-01,  5.40240586e-01, -1.84311435e-01],
                 ...,
                 [ 7.11122096e-01,  5.42202473e-01, -9.87367332e-03],
                 [ 7.21030235e-01,  4.64259624e-01,  2.77007874e-02],
                 [ 6.89526916e-01,  6.17790103e-01,  3.76379192e-02]],

                [[ 7.59515107e-01,  4.92668301e-01, -8.78374130e-02],
                 [ 8.66550505e-01,  4.77139831e-01, -2.95820702e-02],
                 [ 7.55167425e-01,  6.39922023e-01, -1.16078928e-01],
                 ...,
                 [ 9.47053969e-01,  4.36382651e-01, -2.15309579e-02],
                 [ 8.44797134e-01,  4.30446655e-01, -1.34417107e-02],
                 [ 7.67242730e-01,  4.23255056e-01,  9.01458934e-02]],

                [[ 8.41521680e-01,  3.20181757e-01, -1.13367969e-02],
                 [ 6.70423090e-01,  4.99356806e-01, -7.35151349e-03],
                 [ 8.67371500e-01,  3.42074364e-01,  4.11784612e-02],
                 ...,
                 [ 6.58328116e-01,  4.59093004e-01,  7.73413628e-02],
                 [ 6.92971647e-01,  4.85658377e-01, -3.03401370e-02],
                 [ 6.51200652e-01,  6.45302713e-01,  1.38468612e-02]],

                ...,

                [[ 7.91565955e-01,  4.62514073e-01, -1.53445944e-01],
                 [ 7.75360882e-01,  3.62379700e-01, -8.43198672e-02],
                 [ 7.15983033e-01,  5.77001274e-01, -1.73792224e-02],
                 ...,
                 [ 8.38230312e-01,  4.70535815e-01, -1.38689607e-01],
                 [ 7.15359926e-01,  3.54643583e-01, -8.19705427e-02],
                 [ 7.73692906e-01,  4.64723527e-01, -1.45192333e-02]],

                [[ 9.46598768e-01,  5.96689761e-01, -1.89905718e-01],
                 [ 7.21022785e-01,  6.53022885e-01, -2.94894040e-01],
                 [ 9.68228459e-01,  5.77156186e-01, -1.90387722e-02],
                 ...,
                 [ 6.06867135e-01,  3.12608838e-01, -3.13521624e-02],
                 [ 6.67347252e-01,  5.00640273e-01, -8.45282674e-02],
                 [ 7.25122392e-01,  4.26235616e-01,  9.52932239e-02]],

                [[ 7.17514634e-01,  3.80229950e-01, -5.93639947e-02],
                 [ 7.75261462e-01,  6.18582070e-01, -9.58779529e-02],
                 [ 7.68186271e-01,  4.38673943e-01, -1.16073757e-01],
                 ...,
                 [ 6.45646870e-01,  3.70474517e-01,  1.09673776e-01],
                 [ 6.17998719e-01,  4.00244772e-01, -4.15527672e-02],
                 [ 6.96599424e-01,  4.32961702e-01, -1.83931831e-02]]],


               ...,


               [[[ 7.10309446e-01,  5.28218031e-01, -4.19120751e-02],
                 [ 6.01353884e-01,  5.26933074e-01, -2.31920797e-02],
                 [ 5.58834374e-01,  6.31755292e-01, -1.41506851e-01],
                 ...,
                 [ 7.40007639e-01,  5.17162740e-01, -7.55397677e-02],
                 [ 5.16991854e-01,  4.79420811e-01, -1.59648791e-01],
                 [ 7.09550560e-01,  3.77274871e-01, -2.41544738e-01]],

                [[ 7.99461961e-01,  4.90747124e-01, -2.19348297e-01],
                 [ 8.77590120e-01,  6.94873989e-01, -9.56386551e-02],
                 [ 8.67196381e-01,  4.75629270e-01,  2.60996707e-02],
                 ...,
                 [ 8.57721269e-01,  5.42570829e-01, -2.06909887e-02],
                 [ 7.16595352e-01,  4.20698285e-01, -5.97162507e-02],
                 [ 5.96948683e-01,  4.30523783e-01, -1.23130821e-01]],

                [[ 8.69340003e-01,  6.28559947e-01,  1.16330206e-01],
                 [ 6.93376899e-01,  4.58346754e-01, -1.86207369e-01],
                 [ 5.81991792e-01,  4.83022779e-01,  4.85266093e-03],
                 ...,
                 [ 7.07527220e-01,  4.70275521e-01,  8.35283548e-02],
                 [ 8.75780880e-01,  4.06048536e-01, -2.41165712e-01],
                 [ 5.59853733e-01,  3.21231395e-01, -7.21628219e-02]],

                ...,

                [[ 8.91805410e-01,  3.44873756e-01, -1.67624444e-01],
                 [ 7.24151075e-01,  5.94409168e-01, -1.47367388e-01],
                 [ 7.86505401e-01,  6.61711752e-01, -1.89169973e-01],
                 ...,
                 [ 5.76375246e-01,  5.02615631e-01,  2.88087260e-02],
                 [ 8.09892833e-01,  4.00647879e-01, -7.36754835e-02],
                 [ 7.38814235e-01,  3.61647636e-01, -6.37984127e-02]],

                [[ 7.39301860e-01,  6.56461537e-01, -1.72860548e-01],
                 [ 8.27072084e-01,  4.24581230e-01, -3.05387843e-02],
                 [ 9.24251556e-01,  3.70294154e-01, -3.91890369e-02],
                 ...,
                 [ 7.66871750e-01,  5.33334315e-01,  2.06403416e-02],
                 [ 8.05487692e-01,  5.90370119e-01,  1.00921072e-01],
                 [ 5.78687906e-01,  4.57444161e-01,  1.72066409e-02]],

                [[ 7.73077548e-01,  5.75897038e-01, -9.55371261e-02],
                 [ 9.46951270e-01,  4.61769938e-01, -6.44426793e-02],
                 [ 7.82867730e-01,  5.55152953e-01, -2.02015594e-01],
                 ...,
                 [ 6.09015167e-01,  4.28180486e-01, -6.84745759e-02],
                 [ 6.45545781e-01,  4.43432570e-01,  2.75134891e-02],
                 [ 7.14393973e-01,  4.06490415e-01, -1.57723483e-02]]],


               [[[ 7.04749405e-01,  3.66346776e-01,  4.66916636e-02],
                 [ 9.19371188e-01,  4.82351214e-01, -6.35687262e-02],
                 [ 7.44508445e-01,  6.42557263e-01, -7.96253756e-02],
                 ...,
                 [ 6.79979265e-01,  3.56339693e-01, -1.35101620e-02],
                 [ 6.02463424e-01,  4.71838504e-01, -1.11755662e-01],
                 [ 6.49280906e-01,  4.67664361e-01, -2.66408741e-01]],

                [[ 8.84427786e-01,  4.33538109e-01, -8.35729763e-02],
                 [ 8.02315891e-01,  5.15475154e-01, -1.91958454e-02],
                 [ 7.30704308e-01,  4.53761697e-01, -6.67693242e-02],
                 ...,
                 [ 7.26514459e-01,  4.43920106e-01, -6.11653440e-02],
                 [ 8.27324450e-01,  6.01499140e-01, -1.53231651e-01],
                 [ 7.44414032e-01,  4.94624704e-01, -1.24548776e-02]],

                [[ 7.97564209e-01,  5.32793939e-01, -8.99421424e-02],
                 [ 7.63432682e-01,  7.70625651e-01, -2.50076894e-02],
                 [ 9.07967269e-01,  3.87804866e-01,  1.41632622e-02],
                 ...,
                 [ 6.97929502e-01,  3.22440416e-01, -1.19182646e-01],
                 [ 6.98089004e-01,  4.28359836e-01, -1.54971266e-02],
                 [ 7.83458531e-01,  5.84526062e-01,  6.60403669e-02]],

                ...,

                [[ 7.87118375e-01,  4.79119390e-01,  5.82538452e-03],
                 [ 5.45604467e-01,  5.31368315e-01, -8.78575891e-02],
                 [ 6.53405070e-01,  5.09283006e-01, -1.30673885e-01],
                 ...,
                 [ 9.34100568e-01,  5.96186101e-01, -6.62760735e-02],
                 [ 8.48958194e-01,  4.40507919e-01, -1.32353947e-01],
                 [ 6.40409946e-01,  5.41281104e-01, -8.20715204e-02]],

                [[ 8.09542835e-01,  3.08416307e-01, -1.88803017e-01],
                 [ 6.32771134e-01,  4.84302819e-01, -1.54036388e-01],
                 [ 8.38411391e-01,  4.07855600e-01, -2.00724602e-01],
                 ...,
                 [ 6.91449761e-01,  3.81269634e-01,  7.49577358e-02],
                 [ 8.84497762e-01,  5.43811917e-01, -7.32739940e-02],
                 [ 8.09486091e-01,  6.05355501e-01, -1.52193919e-01]],

                [[ 7.39645243e-01,  6.79148078e-01,  5.54365478e-02],
                 [ 8.01061153e-01,  5.96984684e-01,  4.56074672e-03],
                 [ 6.91348732e-01,  4.60383892e-01, -8.66824538e-02],
                 ...,
                 [ 7.69142628e-01,  4.81283545e-01,  1.11906365e-01],
                 [ 6.29364371e-01,  3.77441674e-01, -1.45125598e-01],
                 [ 7.21597314e-01,  4.87783223e-01, -9.37624425e-02]]],


               [[[ 5.87621570e-01,  3.38108033e-01, -2.02770859e-01],
                 [ 7.62199998e-01,  4.13021505e-01, -4.86750938e-02],
                 [ 8.03595364e-01,  4.22408581e-01, -3.47720296e-03],
                 ...,
                 [ 8.80819738e-01,  5.61012447e-01, -1.64126590e-01],
                 [ 8.27597201e-01,  5.28944612e-01, -1.27049210e-02],
                 [ 7.25728512e-01,  6.62081718e-01, -8.99012387e-03]],

                [[ 7.94555783e-01,  4.87284482e-01, -1.17873654e-01],
                 [ 7.61239171e-01,  4.25288171e-01, -1.77648693e-01],
                 [ 8.27421486e-01,  4.04676586e-01,  2.69387010e-02],
                 ...,
                 [ 7.35684752e-01,  5.11704862e-01, -1.47179127e-01],
                 [ 8.24681103e-01,  4.37326401e-01, -1.08773775e-01],
                 [ 7.87701607e-01,  3.85153800e-01, -5.88289425e-02]],

                [[ 8.12742054e-01,  3.48571479e-01,  1.03254341e-01],
                 [ 7.64017463e-01,  4.80284423e-01, -1.35699958e-01],
                 [ 9.69286382e-01,  5.44401765e-01, -1.60630137e-01],
                 ...,
                 [ 7.29022563e-01,  5.29425979e-01, -2.38455795e-02],
                 [ 9.74213421e-01,  4.71133739e-01, -1.61069229e-01],
                 [ 7.88822591e-01,  5.97059488e-01, -7.27230757e-02]],

                ...,

                [[ 7.33070970e-01,  5.59174180e-01, -6.47619143e-02],
                 [ 7.43656397e-01,  6.48532808e-01, -7.26974979e-02],
                 [ 6.94938481e-01,  3.82631749e-01, -2.41837889e-01],
                 ...,
                 [ 7.34773159e-01,  2.49839261e-01, -7.07875863e-02],
                 [ 7.76395202e-01,  5.23027837e-01,  3.41185890e-02],
                 [ 6.02560163e-01,  5.23052573e-01, -1.14908442e-01]],

                [[ 8.03597808e-01,  5.38248718e-01, -1.93527713e-01],
                 [ 8.33483219e-01,  5.21026313e-01, -9.29324627e-02],
                 [ 8.26125920e-01,  4.63926286e-01, -1.05230793e-01],
                 ...,
                 [ 8.08056355e-01,  7.00621605e-01,  1.33109391e-01],
                 [ 9.10811484e-01,  4.74948794e-01, -5.50661646e-02],
                 [ 8.37071419e-01,  5.13131857e-01,  7.82557006e-04]],

                [[ 6.19104087e-01,  5.62325776e-01, -2.18645304e-01],
                 [ 7.27210760e-01,  4.37105834e-01, -7.09712878e-02],
                 [ 8.01927984e-01,  4.79630291e-01, -1.95826173e-01],
                 ...,
                 [ 7.65254617e-01,  3.15421224e-01, -1.94322571e-01],
                 [ 7.57109642e-01,  3.94542515e-01, -4.20025475e-02],
                 [ 7.45601118e-01,  3.47031504e-01, -8.19907710e-02]]]],
              shape=(32, 16, 16, 3), dtype=float32), array([[0., 1., 0., 1.],
               [0., 1., 0., 1.],
               [1., 0., 1., 0.],
               [0., 1., 1., 0.],
               [1., 0., 1., 1.],
               [1., 1., 1., 1.],
               [1., 0., 1., 0.],
               [0., 0., 0., 1.],
               [1., 0., 1., 1.],
               [0., 1., 1., 0.],
               [1., 0., 1., 1.],
               [0., 0., 0., 0.],
               [1., 1., 1., 0.],
               [0., 1., 0., 1.],
               [0., 1., 1., 0.],
               [0., 0., 0., 0.],
               [0., 0., 0., 1.],
               [0., 1., 0., 0.],
               [0., 0., 0., 0.],
               [0., 1., 1., 1.],
               [1., 0., 0., 1.],
               [0., 0., 1., 0.],
               [1., 1., 1., 0.],
               [1., 1., 1., 1.],
               [1., 0., 1., 0.],
               [1., 1., 0., 1.],
               [1., 1., 0., 1.],
               [1., 1., 1., 1.],
               [1., 1., 1., 1.],
               [0., 1., 0., 0.],
               [0., 0., 1., 0.],
               [0., 1., 0., 1.]], dtype=float32)]
    crash-toppings-channels:
      envs: [tf222]
      root: incompatible with the layer|Invalid input shape
      swap: {'Input((16, 16, 3))': 'Input((16, 16, 1))'}
      cause: The Input declares one channel for RGB photos; make it (16, 16, 3).
      first: 16, ?16, ?3|channel|gr[ae]yscale
      at: ['Input((16, 16, 1))']
      entry: declared-input-differs-from-data
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798711148.964908   26084 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            model.fit(batches(x_train, y_train, 32), steps_per_epoch=25, epochs=8, validation_data=(x_val, y_val))
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/input_spec.py", line 272, in _check_input_spec
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: Exception encountered when calling Sequential.call().

        Input 0 with name 'None' of layer 'conv2d' is incompatible with the layer: expected axis -1 of input shape to have value 1, but received input with shape (32, 16, 16, 3)

        Arguments received by Sequential.call():
          • inputs=tf.Tensor(shape=(32, 16, 16, 3), dtype=float32)
          • training=True
          • mask=None
        W0000 00:00:1798711149.459820   26084 generator_dataset_op.cc:113] Error occurred when finalizing GeneratorDataset iterator: FAILED_PRECONDITION: Python interpreter state is not initialized. The process may be terminated.
             [[{{node PyFunc}}]]
        tensorflow/python/lib/core/py_func.cc:368
        tensorflow/core/common_runtime/executor.cc:1156
        tensorflow/core/common_runtime/function.cc:1436
        tensorflow/core/data/captured_function.cc:953
    silent-toppings-softmax:
      envs: [tf222]
      exits_zero: true
      swap: {activation="sigmoid": activation="softmax", '"binary_crossentropy"': '"categorical_crossentropy"'}
      cause: A multi-label task is given softmax with categorical cross-entropy; use sigmoid with binary cross-entropy.
      first: sigmoid|binary_?cross
      at: [activation="softmax", model.compile(]
      entry: softmax-for-several-labels
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798711155.194503   26322 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        25/25 ━━━━━━━━━━━━━━━━━━━━ 1s 24ms/step - binary_accuracy: 0.5109 - loss: 2.7752 - val_binary_accuracy: 0.6237 - val_loss: 2.6336
        Epoch 2/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - binary_accuracy: 0.6141 - loss: 3.8371 - val_binary_accuracy: 0.6787 - val_loss: 3.0326
        Epoch 3/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 11ms/step - binary_accuracy: 0.6463 - loss: 4.2183 - val_binary_accuracy: 0.6650 - val_loss: 4.1560
        Epoch 4/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 10ms/step - binary_accuracy: 0.6556 - loss: 4.2298 - val_binary_accuracy: 0.7013 - val_loss: 3.0279
        Epoch 5/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - binary_accuracy: 0.6463 - loss: 5.8511 - val_binary_accuracy: 0.7387 - val_loss: 5.9728
        Epoch 6/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 14ms/step - binary_accuracy: 0.6338 - loss: 10.8208 - val_binary_accuracy: 0.6612 - val_loss: 12.2658
        Epoch 7/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 14ms/step - binary_accuracy: 0.6100 - loss: 15.2639 - val_binary_accuracy: 0.6513 - val_loss: 29.1204
        Epoch 8/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 15ms/step - binary_accuracy: 0.5959 - loss: 34.0758 - val_binary_accuracy: 0.6538 - val_loss: 40.5012
        olive   recall 0.93  false alarms 0.04
        basil   recall 0.18  false alarms 0.00
        salami  recall 0.00  false alarms 0.00
        onion   recall 0.52  false alarms 0.42
        whole pizza right: 0.13
    silent-toppings-unpaired:
      envs: [tf222]
      exits_zero: true
      swap: {'x, y = photos[pick], tags[pick]': 'x, y = photos[pick], tags[:size]'}
      cause: The generator pairs random photos with the first labels; index the tags with the same pick.
      first: tags\[pick\]|same (ind|order|pick)|(align|match|pair).{0,40}(label|target)|(label|target).{0,60}(align|match|pair)
      at: ['x, y = photos[pick]']
      entry: inputs-and-labels-shuffled-apart
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a generator. The generator is expected to yield already-shuffled data.
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798711166.205014   26640 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        25/25 ━━━━━━━━━━━━━━━━━━━━ 1s 24ms/step - binary_accuracy: 0.5544 - loss: 0.6836 - val_binary_accuracy: 0.5387 - val_loss: 0.7058
        Epoch 2/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - binary_accuracy: 0.5591 - loss: 0.6824 - val_binary_accuracy: 0.5163 - val_loss: 0.7003
        Epoch 3/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 14ms/step - binary_accuracy: 0.5616 - loss: 0.6818 - val_binary_accuracy: 0.5225 - val_loss: 0.6957
        Epoch 4/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - binary_accuracy: 0.5616 - loss: 0.6807 - val_binary_accuracy: 0.5125 - val_loss: 0.7055
        Epoch 5/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - binary_accuracy: 0.5566 - loss: 0.6827 - val_binary_accuracy: 0.5688 - val_loss: 0.7016
        Epoch 6/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 11ms/step - binary_accuracy: 0.5625 - loss: 0.6813 - val_binary_accuracy: 0.5300 - val_loss: 0.7004
        Epoch 7/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 14ms/step - binary_accuracy: 0.5606 - loss: 0.6817 - val_binary_accuracy: 0.5838 - val_loss: 0.6974
        Epoch 8/8
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - binary_accuracy: 0.5631 - loss: 0.6803 - val_binary_accuracy: 0.5100 - val_loss: 0.6939
        olive   recall 0.00  false alarms 0.00
        basil   recall 1.00  false alarms 1.00
        salami  recall 1.00  false alarms 1.00
        onion   recall 0.48  false alarms 0.46
        whole pizza right: 0.055
