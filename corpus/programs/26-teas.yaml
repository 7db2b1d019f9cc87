area: model
recipes:
- script: |
    import numpy as np
    import keras
    from keras import layers
    from keras.applications.mobilenet import MobileNet, preprocess_input

    keras.utils.set_random_seed(6)
    GRADES = ["green", "oolong", "black"]
    TINTS = np.array([[80, 150, 70], [140, 120, 60], [90, 60, 60]])

    labels = np.repeat(np.arange(3), 140)
    photos = TINTS[labels][:, None, None, :] + np.random.normal(0, 14, (420, 1, 1, 3))
    photos = np.clip(photos + np.random.normal(0, 25, (420, 32, 32, 3)), 0, 255).astype("float32")
    order = np.random.permutation(len(labels))
    photos, labels = photos[order], labels[order]

    x = preprocess_input(photos)
    y = keras.utils.to_categorical(labels, len(GRADES))

    base = MobileNet(input_shape=(32, 32, 3), alpha=0.25, include_top=False, weights=None)
    for layer in base.layers:
        if isinstance(layer, layers.BatchNormalization):
            layer.momentum = 0.7

    features = base.get_layer("conv_pw_2_relu").output
    head = layers.GlobalAveragePooling2D()(features)
    head = layers.Dropout(0.1)(head)
    head = layers.Dense(len(GRADES), activation="softmax")(head)
    model = keras.Model(inputs=base.input, outputs=head)

    model.compile(optimizer=keras.optimizers.Adam(learning_rate=0.003),
                  loss="categorical_crossentropy",
                  metrics=["accuracy"])
    history = model.fit(x, y, validation_split=0.33, epochs=8, batch_size=20, verbose=2)

    print("final training accuracy  ", round(history.history["accuracy"][-1], 3))
    print("final validation accuracy", round(history.history["val_accuracy"][-1], 3))
  healthy:
    sound-teas-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        Epoch 1/8
        15/15 - 4s - 288ms/step - accuracy: 0.7117 - loss: 0.7238 - val_accuracy: 1.0000 - val_loss: 0.2955
        Epoch 2/8
        15/15 - 1s - 78ms/step - accuracy: 0.9609 - loss: 0.3106 - val_accuracy: 0.9856 - val_loss: 0.1197
        Epoch 3/8
        15/15 - 0s - 29ms/step - accuracy: 0.9609 - loss: 0.1813 - val_accuracy: 1.0000 - val_loss: 0.0525
        Epoch 4/8
        15/15 - 0s - 21ms/step - accuracy: 0.9644 - loss: 0.1313 - val_accuracy: 1.0000 - val_loss: 0.0335
        Epoch 5/8
        15/15 - 0s - 17ms/step - accuracy: 0.9715 - loss: 0.1023 - val_accuracy: 1.0000 - val_loss: 0.0287
        Epoch 6/8
        15/15 - 0s - 25ms/step - accuracy: 0.9786 - loss: 0.0870 - val_accuracy: 0.9928 - val_loss: 0.0272
        Epoch 7/8
        15/15 - 0s - 27ms/step - accuracy: 0.9929 - loss: 0.0718 - val_accuracy: 0.9928 - val_loss: 0.0289
        Epoch 8/8
        15/15 - 0s - 28ms/step - accuracy: 0.9893 - loss: 0.0639 - val_accuracy: 0.9856 - val_loss: 0.0298
        final training accuracy   0.989
        final validation accuracy 0.986
    sound-teas-smoothed:
      envs: [tf222]
      swap: {loss="categorical_crossentropy": loss=keras.losses.CategoricalCrossentropy(label_smoothing=0.2)}
      output: |
        Epoch 1/8
        15/15 - 5s - 321ms/step - accuracy: 0.7153 - loss: 0.8459 - val_accuracy: 1.0000 - val_loss: 0.6281
        Epoch 2/8
        15/15 - 0s - 23ms/step - accuracy: 0.9609 - loss: 0.6122 - val_accuracy: 0.9928 - val_loss: 0.5612
        Epoch 3/8
        15/15 - 0s - 30ms/step - accuracy: 0.9573 - loss: 0.5717 - val_accuracy: 1.0000 - val_loss: 0.5191
        Epoch 4/8
        15/15 - 1s - 37ms/step - accuracy: 0.9715 - loss: 0.5521 - val_accuracy: 1.0000 - val_loss: 0.5097
        Epoch 5/8
        15/15 - 0s - 23ms/step - accuracy: 0.9751 - loss: 0.5485 - val_accuracy: 1.0000 - val_loss: 0.5114
        Epoch 6/8
        15/15 - 1s - 40ms/step - accuracy: 0.9822 - loss: 0.5427 - val_accuracy: 1.0000 - val_loss: 0.5065
        Epoch 7/8
        15/15 - 0s - 20ms/step - accuracy: 0.9858 - loss: 0.5366 - val_accuracy: 1.0000 - val_loss: 0.5071
        Epoch 8/8
        15/15 - 0s - 19ms/step - accuracy: 0.9858 - loss: 0.5363 - val_accuracy: 0.9928 - val_loss: 0.5113
        final training accuracy   0.986
        final validation accuracy 0.993
    sound-teas-short:
      envs: [tf222]
      swap: {epochs=8: epochs=4, GlobalAveragePooling2D: Flatten}
      output: |
        === Source Location Trace: ===

        Epoch 1/4
        15/15 - 5s - 327ms/step - accuracy: 0.7331 - loss: 0.6265 - val_accuracy: 1.0000 - val_loss: 0.0542
        Epoch 2/4
        15/15 - 0s - 23ms/step - accuracy: 0.9858 - loss: 0.0419 - val_accuracy: 0.9928 - val_loss: 0.0203
        Epoch 3/4
        15/15 - 0s - 23ms/step - accuracy: 0.9964 - loss: 0.0189 - val_accuracy: 0.9928 - val_loss: 0.0143
        Epoch 4/4
        15/15 - 0s - 23ms/step - accuracy: 1.0000 - loss: 0.0045 - val_accuracy: 0.9928 - val_loss: 0.0125
        final training accuracy   1.0
        final validation accuracy 0.993
  mistakes:
    crash-teas-nopool:
      envs: [tf222]
      root: must have the same rank
      swap: {? 'head = layers.GlobalAveragePooling2D()(features)

          head = layers.Dropout(0.1)(head)' : head = layers.Dropout(0.1)(features)}
      cause: The Dense head sits on a 4-D feature map; pool or flatten first.
      first: pool|flatten
      at: [layers.Dropout(0.1)(features), head = layers.Dense, features = base.get_layer]
      entry: output-keeps-extra-axes
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 32, in <module>
            history = model.fit(x, y, validation_split=0.33, epochs=8, batch_size=20, verbose=2)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 588, in _call_loss
            raise ValueError(
            ...<4 lines>...
            ) from e
        ValueError: Error when computing loss for output 'dense'. Received target shape (20, 3) and prediction shape (20, 8, 8, 3).
        Arguments `target` and `output` must have the same rank (ndim). Received: target.shape=(20, 3), output.shape=(20, 8, 8, 3)
    crash-teas-lr:
      envs: [tf222]
      root: not recognized.*lr
      swap: {learning_rate=0.003: lr=0.003}
      cause: Keras 3 optimizers take learning_rate, not lr.
      first: learning_rate
      at: [lr=0.003]
      entry: optimizer-lr-renamed
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 30, in <module>
            model.compile(optimizer=keras.optimizers.Adam(lr=0.003),
                                    ~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/adam.py", line 62, in __init__
            super().__init__(
            ~~~~~~~~~~~~~~~~^
                learning_rate=learning_rate,
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
            ...<10 lines>...
                **kwargs,
                ^^^^^^^^^
            )
            ^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/optimizer.py", line 21, in __init__
            super().__init__(*args, **kwargs)
            ~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 91, in __init__
            raise ValueError(f"Argument(s) not recognized: {kwargs}")
        ValueError: Argument(s) not recognized: {'lr': 0.003}
    crash-teas-key:
      envs: [tf222]
      root: 'KeyError: .val_acc'
      swap: {'history["val_accuracy"]': 'history["val_acc"]'}
      cause: The history key is val_accuracy, not val_acc.
      first: val_accuracy
      at: ['history["val_acc"]']
      entry: history-key-missing
      names_line: true
      output: |
        Epoch 1/8
        15/15 - 4s - 285ms/step - accuracy: 0.7117 - loss: 0.7238 - val_accuracy: 1.0000 - val_loss: 0.2955
        Epoch 2/8
        15/15 - 0s - 16ms/step - accuracy: 0.9609 - loss: 0.3106 - val_accuracy: 0.9856 - val_loss: 0.1197
        Epoch 3/8
        15/15 - 0s - 19ms/step - accuracy: 0.9609 - loss: 0.1813 - val_accuracy: 1.0000 - val_loss: 0.0525
        Epoch 4/8
        15/15 - 0s - 20ms/step - accuracy: 0.9644 - loss: 0.1313 - val_accuracy: 1.0000 - val_loss: 0.0335
        Epoch 5/8
        15/15 - 0s - 16ms/step - accuracy: 0.9715 - loss: 0.1023 - val_accuracy: 1.0000 - val_loss: 0.0287
        Epoch 6/8
        15/15 - 0s - 22ms/step - accuracy: 0.9786 - loss: 0.0870 - val_accuracy: 0.9928 - val_loss: 0.0272
        Epoch 7/8
        15/15 - 0s - 18ms/step - accuracy: 0.9929 - loss: 0.0718 - val_accuracy: 0.9928 - val_loss: 0.0289
        Epoch 8/8
        15/15 - 0s - 17ms/step - accuracy: 0.9893 - loss: 0.0639 - val_accuracy: 0.9856 - val_loss: 0.0298
        final training accuracy   0.989
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 36, in <module>
            print("final validation accuracy", round(history.history["val_acc"][-1], 3))
                                                     ~~~~~~~~~~~~~~~^^^^^^^^^^^
        KeyError: 'val_acc'
    silent-teas-frozen:
      envs: [tf222]
      exits_zero: true
      swap:
        ? |-
          for layer in base.layers:
              if isinstance(layer, layers.BatchNormalization):
                  layer.momentum = 0.7
        : "for layer in base.layers:\n    layer.trainable = False"
      cause: A base with random weights is frozen, so the head gets no useful features; train the base or load pretrained weights.
      first: unfreez|frozen|freez|trainable|imagenet|pre-?trained
      at: [layer.trainable = False, weights=None]
      output: |
        Epoch 1/8
        15/15 - 2s - 131ms/step - accuracy: 0.3345 - loss: 1.0972 - val_accuracy: 0.3237 - val_loss: 1.0967
        Epoch 2/8
        15/15 - 0s - 10ms/step - accuracy: 0.3381 - loss: 1.0961 - val_accuracy: 0.3237 - val_loss: 1.0961
        Epoch 3/8
        15/15 - 0s - 11ms/step - accuracy: 0.3381 - loss: 1.0950 - val_accuracy: 0.3237 - val_loss: 1.0955
        Epoch 4/8
        15/15 - 0s - 11ms/step - accuracy: 0.3381 - loss: 1.0944 - val_accuracy: 0.3237 - val_loss: 1.0950
        Epoch 5/8
        15/15 - 0s - 14ms/step - accuracy: 0.3381 - loss: 1.0936 - val_accuracy: 0.3237 - val_loss: 1.0946
        Epoch 6/8
        15/15 - 0s - 13ms/step - accuracy: 0.3381 - loss: 1.0929 - val_accuracy: 0.3237 - val_loss: 1.0941
        Epoch 7/8
        15/15 - 0s - 12ms/step - accuracy: 0.3381 - loss: 1.0920 - val_accuracy: 0.3237 - val_loss: 1.0937
        Epoch 8/8
        15/15 - 0s - 14ms/step - accuracy: 0.3381 - loss: 1.0917 - val_accuracy: 0.3237 - val_loss: 1.0932
        final training accuracy   0.338
        final validation accuracy 0.324
    silent-teas-sorted:
      envs: [tf222]
      exits_zero: true
      swap:
        ? |
          order = np.random.permutation(len(labels))
          photos, labels = photos[order], labels[order]
        : ''
      cause: The data is sorted by class and validation_split takes the last third, a class hardly seen in training; shuffle before splitting.
      first: shuffl|stratif|permut|sorted
      at: [validation_split=0.33, labels = np.repeat, x = preprocess_input]
      entry: validation-split-of-sorted-data
      names_line: true
      output: |
        Epoch 1/8
        15/15 - 4s - 286ms/step - accuracy: 0.6157 - loss: 0.7907 - val_accuracy: 0.0000e+00 - val_loss: 2.2880
        Epoch 2/8
        15/15 - 0s - 16ms/step - accuracy: 0.9609 - loss: 0.2884 - val_accuracy: 0.0000e+00 - val_loss: 2.3932
        Epoch 3/8
        15/15 - 0s - 14ms/step - accuracy: 0.9680 - loss: 0.1637 - val_accuracy: 0.0000e+00 - val_loss: 2.9189
        Epoch 4/8
        15/15 - 0s - 15ms/step - accuracy: 0.9644 - loss: 0.1159 - val_accuracy: 0.0000e+00 - val_loss: 3.6792
        Epoch 5/8
        15/15 - 0s - 14ms/step - accuracy: 0.9715 - loss: 0.1079 - val_accuracy: 0.0000e+00 - val_loss: 3.5720
        Epoch 6/8
        15/15 - 0s - 15ms/step - accuracy: 0.9715 - loss: 0.0930 - val_accuracy: 0.0000e+00 - val_loss: 3.8510
        Epoch 7/8
        15/15 - 0s - 14ms/step - accuracy: 0.9680 - loss: 0.0949 - val_accuracy: 0.0000e+00 - val_loss: 3.7182
        Epoch 8/8
        15/15 - 0s - 18ms/step - accuracy: 0.9751 - loss: 0.0811 - val_accuracy: 0.0000e+00 - val_loss: 3.8053
        final training accuracy   0.975
        final validation accuracy 0.0
