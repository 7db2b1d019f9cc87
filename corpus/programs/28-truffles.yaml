area: model
recipes:
- script: |
    import keras
    import numpy as np
    from keras import layers

    keras.utils.set_random_seed(6)


    def cross_sections(n, vein_widths):
        labels = np.arange(n) % len(vein_widths)
        rows, cols = np.mgrid[:24, :24]
        images = []
        for label in labels:
            angle = np.random.uniform(0, np.pi)
            veins = np.sin((rows * np.cos(angle) + cols * np.sin(angle)) / vein_widths[label])
            images.append(110 + 60 * veins[..., None] + np.random.normal(0, 15, (24, 24, 3)))
        return np.array(images, "float32").clip(0, 255), labels


    backbone = keras.Sequential([
        keras.Input((24, 24, 3)),
        layers.Rescaling(1 / 127.5, offset=-1),
        layers.Conv2D(12, 3, strides=2, activation="relu"),
        layers.Conv2D(24, 3, strides=2, activation="relu"),
    ], name="backbone")
    pretrain = keras.Sequential([backbone, layers.GlobalAveragePooling2D(), layers.Dense(3, activation="softmax")])
    pretrain.compile(keras.optimizers.Adam(5e-3), "sparse_categorical_crossentropy", metrics=["accuracy"])
    pretrain.fit(*cross_sections(450, [0.6, 1.2, 3.0]), epochs=5, verbose=0)
    backbone.save("backbone.keras")

    base = keras.models.load_model("backbone.keras")
    base.trainable = False
    inputs = keras.Input((24, 24, 3))
    x = base(inputs, training=False)
    x = layers.GlobalAveragePooling2D()(x)
    outputs = layers.Dense(1, activation="sigmoid")(x)
    model = keras.Model(inputs, outputs)

    x_train, y_train = cross_sections(320, [0.7, 2.0])
    x_val, y_val = cross_sections(100, [0.7, 2.0])
    model.compile(keras.optimizers.Adam(1e-2), loss="binary_crossentropy", metrics=["accuracy"])
    model.fit(x_train, y_train, validation_data=(x_val, y_val), epochs=4, verbose=2)

    print("fine-tuning")
    base.trainable = True
    model.compile(keras.optimizers.Adam(1e-4), loss="binary_crossentropy", metrics=["binary_accuracy"])
    model.fit(x_train, y_train, validation_data=(x_val, y_val), epochs=7, initial_epoch=4, verbose=2)

    species = (model.predict(x_val, verbose=0)[:, 0] > 0.5).astype(int)
    print("species found:", np.bincount(species, minlength=2), "accuracy:", (species == y_val).mean())
  healthy:
    sound-truffles-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        Epoch 1/4
        10/10 - 1s - 129ms/step - accuracy: 0.6531 - loss: 0.5625 - val_accuracy: 1.0000 - val_loss: 0.3341
        Epoch 2/4
        10/10 - 0s - 16ms/step - accuracy: 1.0000 - loss: 0.2308 - val_accuracy: 1.0000 - val_loss: 0.1402
        Epoch 3/4
        10/10 - 0s - 19ms/step - accuracy: 1.0000 - loss: 0.1006 - val_accuracy: 1.0000 - val_loss: 0.0690
        Epoch 4/4
        10/10 - 0s - 17ms/step - accuracy: 1.0000 - loss: 0.0542 - val_accuracy: 1.0000 - val_loss: 0.0430
        fine-tuning
        Epoch 5/7
        10/10 - 2s - 168ms/step - binary_accuracy: 1.0000 - loss: 0.0401 - val_binary_accuracy: 1.0000 - val_loss: 0.0389
        Epoch 6/7
        10/10 - 0s - 17ms/step - binary_accuracy: 1.0000 - loss: 0.0363 - val_binary_accuracy: 1.0000 - val_loss: 0.0356
        Epoch 7/7
        10/10 - 0s - 13ms/step - binary_accuracy: 1.0000 - loss: 0.0333 - val_binary_accuracy: 1.0000 - val_loss: 0.0328
        species found: [50 50] accuracy: 1.0
    sound-truffles-maxpool:
      envs: [tf222]
      swap: {x = layers.GlobalAveragePooling2D()(x): x = layers.Dropout(0.2)(layers.GlobalMaxPooling2D()(x))}
      output: |
        === Source Location Trace: ===

        Epoch 1/4
        10/10 - 1s - 127ms/step - accuracy: 0.5000 - loss: 1.4225 - val_accuracy: 0.7100 - val_loss: 0.4063
        Epoch 2/4
        10/10 - 0s - 19ms/step - accuracy: 0.9594 - loss: 0.1613 - val_accuracy: 1.0000 - val_loss: 0.1355
        Epoch 3/4
        10/10 - 0s - 21ms/step - accuracy: 1.0000 - loss: 0.1157 - val_accuracy: 1.0000 - val_loss: 0.0572
        Epoch 4/4
        10/10 - 0s - 13ms/step - accuracy: 1.0000 - loss: 0.0398 - val_accuracy: 1.0000 - val_loss: 0.0237
        fine-tuning
        Epoch 5/7
        10/10 - 1s - 149ms/step - binary_accuracy: 1.0000 - loss: 0.0232 - val_binary_accuracy: 1.0000 - val_loss: 0.0208
        Epoch 6/7
        10/10 - 0s - 19ms/step - binary_accuracy: 1.0000 - loss: 0.0204 - val_binary_accuracy: 1.0000 - val_loss: 0.0184
        Epoch 7/7
        10/10 - 0s - 18ms/step - binary_accuracy: 1.0000 - loss: 0.0181 - val_binary_accuracy: 1.0000 - val_loss: 0.0164
        species found: [50 50] accuracy: 1.0
    sound-truffles-gentle:
      envs: [tf222]
      swap: {Adam(1e-4): RMSprop(1e-5)}
      output: |
        === Source Location Trace: ===

        Epoch 1/4
        10/10 - 1s - 124ms/step - accuracy: 0.6531 - loss: 0.5625 - val_accuracy: 1.0000 - val_loss: 0.3341
        Epoch 2/4
        10/10 - 0s - 15ms/step - accuracy: 1.0000 - loss: 0.2308 - val_accuracy: 1.0000 - val_loss: 0.1402
        Epoch 3/4
        10/10 - 0s - 17ms/step - accuracy: 1.0000 - loss: 0.1006 - val_accuracy: 1.0000 - val_loss: 0.0690
        Epoch 4/4
        10/10 - 0s - 17ms/step - accuracy: 1.0000 - loss: 0.0542 - val_accuracy: 1.0000 - val_loss: 0.0430
        fine-tuning
        Epoch 5/7
        10/10 - 1s - 109ms/step - binary_accuracy: 1.0000 - loss: 0.0415 - val_binary_accuracy: 1.0000 - val_loss: 0.0422
        Epoch 6/7
        10/10 - 0s - 17ms/step - binary_accuracy: 1.0000 - loss: 0.0410 - val_binary_accuracy: 1.0000 - val_loss: 0.0417
        Epoch 7/7
        10/10 - 0s - 17ms/step - binary_accuracy: 1.0000 - loss: 0.0405 - val_binary_accuracy: 1.0000 - val_loss: 0.0413
        species found: [50 50] accuracy: 1.0
    sound-truffles-few:
      envs: [tf222]
      swap: {'cross_sections(320,': 'cross_sections(96,'}
      output: |
        Epoch 1/4
        3/3 - 1s - 423ms/step - accuracy: 0.5000 - loss: 0.8325 - val_accuracy: 0.5000 - val_loss: 0.6680
        Epoch 2/4
        3/3 - 0s - 45ms/step - accuracy: 0.5000 - loss: 0.5892 - val_accuracy: 0.5000 - val_loss: 0.4743
        Epoch 3/4
        3/3 - 0s - 41ms/step - accuracy: 0.8021 - loss: 0.4266 - val_accuracy: 1.0000 - val_loss: 0.3613
        Epoch 4/4
        3/3 - 0s - 31ms/step - accuracy: 1.0000 - loss: 0.3324 - val_accuracy: 1.0000 - val_loss: 0.2867
        fine-tuning
        Epoch 5/7
        3/3 - 1s - 420ms/step - binary_accuracy: 1.0000 - loss: 0.2836 - val_binary_accuracy: 1.0000 - val_loss: 0.2813
        Epoch 6/7
        3/3 - 0s - 54ms/step - binary_accuracy: 1.0000 - loss: 0.2781 - val_binary_accuracy: 1.0000 - val_loss: 0.2760
        Epoch 7/7
        3/3 - 0s - 50ms/step - binary_accuracy: 1.0000 - loss: 0.2728 - val_binary_accuracy: 1.0000 - val_loss: 0.2707
        species found: [50 50] accuracy: 1.0
  mistakes:
    crash-truffles-uncalled:
      envs: [tf222]
      root: Only input tensors may be passed
      swap: {x = layers.GlobalAveragePooling2D()(x): x = layers.GlobalAveragePooling2D()}
      cause: The pooling layer is created but never called on x; write GlobalAveragePooling2D()(x).
      first: \(\)\(x\)|call(ed)? (it|the|on)|(never|not) (called|applied)|apply
      at: [x = layers.GlobalAveragePooling2D()]
      entry: layer-never-applied
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>
            outputs = layers.Dense(1, activation="sigmoid")(x)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 970, in __call__
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: Only input tensors may be passed as positional arguments. The following argument value should be passed as a keyword argument: <GlobalAveragePooling2D name=global_average_pooling2d_1, built=True> (of type <class 'keras.src.layers.pooling.global_average_pooling2d.GlobalAveragePooling2D'>)
    crash-truffles-savedir:
      envs: [tf222]
      root: Invalid filepath extension
      swap: {backbone.save("backbone.keras"): backbone.save("saved_backbone"), load_model("backbone.keras"): load_model("saved_backbone")}
      cause: Keras 3 saves only to a path ending in .keras or .h5; add the extension.
      first: \.keras|\.h5|extension
      at: [backbone.save(]
      entry: keras-suffix-required
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 28, in <module>
            backbone.save("saved_backbone")
            ~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_api.py", line 116, in save_model
            raise ValueError(
            ...<6 lines>...
            )
        ValueError: Invalid filepath extension for saving. Please add either a `.keras` extension for the native Keras format (recommended) or a `.h5` extension. Use `model.export(filepath)` if you want to export a SavedModel for use with TFLite/TFServing/etc. Received: filepath=saved_backbone.
    crash-truffles-twounits:
      envs: [tf222]
      root: must have the same (rank|shape)
      swap: {'Dense(1, activation="sigmoid")': 'Dense(2, activation="softmax")'}
      cause: Two softmax units meet 0/1 labels and binary_crossentropy; use Dense(1, sigmoid) or sparse_categorical_crossentropy.
      first: Dense\(1|(one|1|single).{0,20}(unit|output)|sparse|one.?hot
      at: ['Dense(2, activation', Adam(1e-2)]
      entry: binary-loss-with-several-units
      names_line: true
      output: |
        Epoch 1/4
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            model.fit(x_train, y_train, validation_data=(x_val, y_val), epochs=4, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 588, in _call_loss
            raise ValueError(
            ...<4 lines>...
            ) from e
        ValueError: Error when computing loss for output 'dense_1'. Received target shape (32,) and prediction shape (32, 2).
        Arguments `target` and `output` must have the same rank (ndim). Received: target.shape=(32,), output.shape=(32, 2)
    silent-truffles-prescaled:
      envs: [tf222]
      exits_zero: true
      swap: {'x = base(inputs, training=False)': 'x = layers.Rescaling(1 / 255)(inputs)

          x = base(x, training=False)'}
      cause: The images are rescaled before a backbone that already rescales them; remove the extra Rescaling layer.
      first: twice|double|only once|already.{0,30}(scal|divid)|(remove|drop|one).{0,40}(255|rescal)
      at: [layers.Rescaling(1 / 255), x = base(x]
      output: |
        === Source Location Trace: ===

        Epoch 1/4
        10/10 - 1s - 118ms/step - accuracy: 0.5188 - loss: 0.7919 - val_accuracy: 0.5000 - val_loss: 0.8198
        Epoch 2/4
        10/10 - 0s - 14ms/step - accuracy: 0.4750 - loss: 0.7596 - val_accuracy: 0.5000 - val_loss: 0.7044
        Epoch 3/4
        10/10 - 0s - 15ms/step - accuracy: 0.5000 - loss: 0.7125 - val_accuracy: 0.5000 - val_loss: 0.6942
        Epoch 4/4
        10/10 - 0s - 15ms/step - accuracy: 0.5000 - loss: 0.6959 - val_accuracy: 0.5000 - val_loss: 0.6973
        fine-tuning
        Epoch 5/7
        10/10 - 2s - 165ms/step - binary_accuracy: 0.5000 - loss: 0.6972 - val_binary_accuracy: 0.5000 - val_loss: 0.6942
        Epoch 6/7
        10/10 - 0s - 17ms/step - binary_accuracy: 0.5000 - loss: 0.6947 - val_binary_accuracy: 0.5000 - val_loss: 0.6935
        Epoch 7/7
        10/10 - 0s - 16ms/step - binary_accuracy: 0.5000 - loss: 0.6940 - val_binary_accuracy: 0.5000 - val_loss: 0.6932
        species found: [  0 100] accuracy: 0.5
    silent-truffles-argmax:
      envs: [tf222]
      exits_zero: true
      swap: {'(model.predict(x_val, verbose=0)[:, 0] > 0.5).astype(int)': 'model.predict(x_val, verbose=0).argmax(axis=-1)'}
      cause: argmax of a single sigmoid output is always 0; threshold at 0.5.
      first: threshold|0\.5|\bround
      at: [species = model.predict]
      entry: argmax-of-one-column
      names_line: true
      output: |
        Epoch 1/4
        10/10 - 1s - 102ms/step - accuracy: 0.6531 - loss: 0.5625 - val_accuracy: 1.0000 - val_loss: 0.3341
        Epoch 2/4
        10/10 - 0s - 11ms/step - accuracy: 1.0000 - loss: 0.2308 - val_accuracy: 1.0000 - val_loss: 0.1402
        Epoch 3/4
        10/10 - 0s - 12ms/step - accuracy: 1.0000 - loss: 0.1006 - val_accuracy: 1.0000 - val_loss: 0.0690
        Epoch 4/4
        10/10 - 0s - 11ms/step - accuracy: 1.0000 - loss: 0.0542 - val_accuracy: 1.0000 - val_loss: 0.0430
        fine-tuning
        Epoch 5/7
        10/10 - 1s - 111ms/step - binary_accuracy: 1.0000 - loss: 0.0401 - val_binary_accuracy: 1.0000 - val_loss: 0.0389
        Epoch 6/7
        10/10 - 0s - 12ms/step - binary_accuracy: 1.0000 - loss: 0.0363 - val_binary_accuracy: 1.0000 - val_loss: 0.0356
        Epoch 7/7
        10/10 - 0s - 13ms/step - binary_accuracy: 1.0000 - loss: 0.0333 - val_binary_accuracy: 1.0000 - val_loss: 0.0328
        species found: [100   0] accuracy: 0.5
