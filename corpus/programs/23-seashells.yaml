area: model
recipes:
- script: |
    import pathlib

    import keras
    import numpy as np
    from keras import layers
    from PIL import Image, ImageDraw

    keras.utils.set_random_seed(12)
    root = pathlib.Path("shells")
    for kind in ["cockle", "razor", "whelk"]:
        (root / kind).mkdir(parents=True, exist_ok=True)
        for i in range(130):
            picture = Image.fromarray(np.random.randint(90, 170, (40, 40, 3), dtype="uint8"))
            pen = ImageDraw.Draw(picture)
            x, y = (int(v) for v in np.random.randint(13, 27, 2))
            if kind == "cockle":
                pen.ellipse([x - 9, y - 9, x + 9, y + 9], fill="ivory")
            elif kind == "razor":
                pen.rectangle([x - 12, y - 2, x + 12, y + 2], fill="ivory")
            else:
                pen.polygon([(x, y - 11), (x - 7, y + 9), (x + 7, y + 9)], fill="ivory")
            picture.save(root / kind / f"{i}.png")

    train_ds, val_ds = keras.utils.image_dataset_from_directory(
        root, validation_split=0.25, subset="both", seed=3,
        image_size=(32, 32), batch_size=16,
    )
    names = train_ds.class_names

    model = keras.Sequential([
        keras.Input(shape=(32, 32, 3)),
        layers.Rescaling(1.0 / 255),
        layers.Conv2D(12, 3, activation="relu"),
        layers.MaxPooling2D(),
        layers.Conv2D(24, 3, activation="relu"),
        layers.MaxPooling2D(),
        layers.Flatten(),
        layers.Dense(32, activation="relu"),
        layers.Dense(len(names)),
    ])
    model.compile(
        optimizer=keras.optimizers.Adam(learning_rate=0.002),
        loss=keras.losses.SparseCategoricalCrossentropy(from_logits=True),
        metrics=["accuracy"],
    )
    keep = keras.callbacks.ModelCheckpoint("shells.weights.h5", save_weights_only=True, save_best_only=True)
    model.fit(train_ds, validation_data=val_ds, epochs=8, callbacks=[keep], verbose=2)

    photo = keras.utils.img_to_array(keras.utils.load_img(root / "whelk" / "7.png", target_size=(32, 32)))
    scores = model.predict(np.expand_dims(photo, 0), verbose=0)
    print("whelk/7.png looks like a", names[int(scores.argmax())])
  healthy:
    sound-seashells-plain:
      envs: [tf222]
      output: |
        Found 390 files belonging to 3 classes.
        Using 293 files for training.
        Using 97 files for validation.

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        19/19 - 2s - 117ms/step - accuracy: 0.4744 - loss: 1.0279 - val_accuracy: 0.7113 - val_loss: 0.9391
        Epoch 2/8
        19/19 - 1s - 46ms/step - accuracy: 0.5631 - loss: 0.8795 - val_accuracy: 0.7010 - val_loss: 0.8441
        Epoch 3/8
        19/19 - 1s - 34ms/step - accuracy: 0.8055 - loss: 0.6237 - val_accuracy: 0.6598 - val_loss: 0.7881
        Epoch 4/8
        19/19 - 1s - 34ms/step - accuracy: 0.8362 - loss: 0.4615 - val_accuracy: 0.8454 - val_loss: 0.5107
        Epoch 5/8
        19/19 - 1s - 32ms/step - accuracy: 0.9010 - loss: 0.3380 - val_accuracy: 0.8351 - val_loss: 0.3453
        Epoch 6/8
        19/19 - 0s - 23ms/step - accuracy: 0.9420 - loss: 0.1927 - val_accuracy: 0.8557 - val_loss: 0.2892
        Epoch 7/8
        19/19 - 1s - 42ms/step - accuracy: 0.9488 - loss: 0.1571 - val_accuracy: 0.9588 - val_loss: 0.1730
        Epoch 8/8
        19/19 - 0s - 21ms/step - accuracy: 0.9761 - loss: 0.0968 - val_accuracy: 0.9691 - val_loss: 0.1185
        whelk/7.png looks like a whelk
    sound-seashells-onehot:
      envs: [tf222]
      swap: {'batch_size=16,': 'batch_size=16, label_mode="categorical",', SparseCategoricalCrossentropy(from_logits=True): 'CategoricalCrossentropy(from_logits=True, label_smoothing=0.2)'}
      output: |
        Found 390 files belonging to 3 classes.
        Using 293 files for training.
        Using 97 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        19/19 - 3s - 142ms/step - accuracy: 0.4539 - loss: 1.0590 - val_accuracy: 0.7216 - val_loss: 1.0008
        Epoch 2/8
        19/19 - 0s - 18ms/step - accuracy: 0.5836 - loss: 0.9501 - val_accuracy: 0.6186 - val_loss: 0.9514
        Epoch 3/8
        19/19 - 0s - 17ms/step - accuracy: 0.8123 - loss: 0.7844 - val_accuracy: 0.7320 - val_loss: 0.8547
        Epoch 4/8
        19/19 - 0s - 16ms/step - accuracy: 0.8498 - loss: 0.7141 - val_accuracy: 0.7835 - val_loss: 0.7599
        Epoch 5/8
        19/19 - 0s - 19ms/step - accuracy: 0.8942 - loss: 0.6727 - val_accuracy: 0.8144 - val_loss: 0.6966
        Epoch 6/8
        19/19 - 0s - 18ms/step - accuracy: 0.9215 - loss: 0.6131 - val_accuracy: 0.8866 - val_loss: 0.6385
        Epoch 7/8
        19/19 - 0s - 17ms/step - accuracy: 0.9625 - loss: 0.5775 - val_accuracy: 0.9485 - val_loss: 0.5908
        Epoch 8/8
        19/19 - 0s - 17ms/step - accuracy: 0.9727 - loss: 0.5534 - val_accuracy: 0.9794 - val_loss: 0.5621
        whelk/7.png looks like a whelk
    sound-seashells-short:
      envs: [tf222]
      swap: {epochs=8: epochs=6, ', callbacks=[keep], verbose=2': ', callbacks=[keep]'}
      output: |
        Found 390 files belonging to 3 classes.
        Using 293 files for training.
        Using 97 files for validation.

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        19/19 ━━━━━━━━━━━━━━━━━━━━ 2s 46ms/step - accuracy: 0.4744 - loss: 1.0279 - val_accuracy: 0.7113 - val_loss: 0.9391
        Epoch 2/6
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 15ms/step - accuracy: 0.5631 - loss: 0.8795 - val_accuracy: 0.7010 - val_loss: 0.8441
        Epoch 3/6
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 16ms/step - accuracy: 0.8055 - loss: 0.6237 - val_accuracy: 0.6598 - val_loss: 0.7881
        Epoch 4/6
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 14ms/step - accuracy: 0.8362 - loss: 0.4615 - val_accuracy: 0.8454 - val_loss: 0.5107
        Epoch 5/6
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 15ms/step - accuracy: 0.9010 - loss: 0.3380 - val_accuracy: 0.8351 - val_loss: 0.3453
        Epoch 6/6
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 14ms/step - accuracy: 0.9420 - loss: 0.1927 - val_accuracy: 0.8557 - val_loss: 0.2892
        whelk/7.png looks like a whelk
    sound-seashells-flip:
      envs: [tf222]
      swap: {'layers.Rescaling(1.0 / 255),': "layers.Rescaling(1.0 / 127.5, offset=-1),\n    layers.RandomFlip(\"horizontal\"),"}
      output: |
        Found 390 files belonging to 3 classes.
        Using 293 files for training.
        Using 97 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        19/19 - 3s - 164ms/step - accuracy: 0.7509 - loss: 0.7604 - val_accuracy: 0.7938 - val_loss: 0.4513
        Epoch 2/8
        19/19 - 3s - 135ms/step - accuracy: 0.9147 - loss: 0.2524 - val_accuracy: 0.9381 - val_loss: 0.1529
        Epoch 3/8
        19/19 - 1s - 33ms/step - accuracy: 0.9590 - loss: 0.1232 - val_accuracy: 1.0000 - val_loss: 0.0612
        Epoch 4/8
        19/19 - 1s - 34ms/step - accuracy: 0.9966 - loss: 0.0254 - val_accuracy: 1.0000 - val_loss: 0.0178
        Epoch 5/8
        19/19 - 1s - 64ms/step - accuracy: 1.0000 - loss: 0.0095 - val_accuracy: 1.0000 - val_loss: 0.0070
        Epoch 6/8
        19/19 - 1s - 32ms/step - accuracy: 1.0000 - loss: 0.0049 - val_accuracy: 1.0000 - val_loss: 0.0051
        Epoch 7/8
        19/19 - 1s - 33ms/step - accuracy: 1.0000 - loss: 0.0030 - val_accuracy: 1.0000 - val_loss: 0.0041
        Epoch 8/8
        19/19 - 1s - 34ms/step - accuracy: 1.0000 - loss: 0.0022 - val_accuracy: 1.0000 - val_loss: 0.0027
        whelk/7.png looks like a whelk
  mistakes:
    crash-seashells-nobatch:
      envs: [tf222]
      root: Invalid input shape|incompatible with the layer
      swap: {'np.expand_dims(photo, 0)': photo}
      cause: One image is given to predict without a batch axis; add it with np.expand_dims(photo, 0).
      first: expand_dims|batch (axis|dim)|newaxis|\[None|batch of (one|1)
      at: [model.predict(photo, photo = keras.utils]
      entry: input-batch-axis-missing
      names_line: true
      output: |
        Found 390 files belonging to 3 classes.
        Using 293 files for training.
        Using 97 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        19/19 - 2s - 114ms/step - accuracy: 0.4744 - loss: 1.0279 - val_accuracy: 0.7113 - val_loss: 0.9391
        Epoch 2/8
        19/19 - 1s - 39ms/step - accuracy: 0.5631 - loss: 0.8795 - val_accuracy: 0.7010 - val_loss: 0.8441
        Epoch 3/8
        19/19 - 1s - 33ms/step - accuracy: 0.8055 - loss: 0.6237 - val_accuracy: 0.6598 - val_loss: 0.7881
        Epoch 4/8
        19/19 - 0s - 18ms/step - accuracy: 0.8362 - loss: 0.4615 - val_accuracy: 0.8454 - val_loss: 0.5107
        Epoch 5/8
        19/19 - 0s - 18ms/step - accuracy: 0.9010 - loss: 0.3380 - val_accuracy: 0.8351 - val_loss: 0.3453
        Epoch 6/8
        19/19 - 0s - 16ms/step - accuracy: 0.9420 - loss: 0.1927 - val_accuracy: 0.8557 - val_loss: 0.2892
        Epoch 7/8
        19/19 - 0s - 17ms/step - accuracy: 0.9488 - loss: 0.1571 - val_accuracy: 0.9588 - val_loss: 0.1730
        Epoch 8/8
        19/19 - 0s - 17ms/step - accuracy: 0.9761 - loss: 0.0968 - val_accuracy: 0.9691 - val_loss: 0.1185
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 50, in <module>
            scores = model.predict(photo, verbose=0)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/functional.py", line 355, in _adjust_input_rank
            raise ValueError(
            ...<3 lines>...
            )
        ValueError: Exception encountered when calling Sequential.call().

        Invalid input shape for input Tensor("data:0", shape=(32, 32, 3), dtype=float32) with name 'keras_tensor' and path ''. Expected shape (None, 32, 32, 3), but input has incompatible shape (32, 32, 3)

        Arguments received by Sequential.call():
          • inputs=tf.Tensor(shape=(32, 32, 3), dtype=float32)
          • training=False
          • mask=None
    crash-seashells-ckpt:
      envs: [tf222]
      root: must end in `?\.weights\.h5
      swap: {'"shells.weights.h5"': '"shells.ckpt"'}
      cause: Keras 3 wants a weights-only checkpoint path that ends in .weights.h5.
      first: \.weights\.h5
      at: [ModelCheckpoint(]
      entry: weights-suffix-required
      names_line: true
      output: |
        Found 390 files belonging to 3 classes.
        Using 293 files for training.
        Using 97 files for validation.

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            keep = keras.callbacks.ModelCheckpoint("shells.ckpt", save_weights_only=True, save_best_only=True)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/callbacks/model_checkpoint.py", line 207, in __init__
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: When using `save_weights_only=True` in `ModelCheckpoint`, the filepath provided must end in `.weights.h5` (Keras weights format). Received: filepath=shells.ckpt
    crash-seashells-noflatten:
      envs: [tf222]
      root: must have rank|same shape|rank \(ndim\)
      swap: {? '    layers.Flatten(),

          ' : ''}
      cause: The feature maps go into Dense unflattened, so the output is 4-D; add Flatten or global pooling.
      first: flatten|global.{0,12}pool
      at: [layers.Dense(32, layers.MaxPooling2D(), layers.Dense(len(names))]
      entry: output-keeps-extra-axes
      names_line: true
      output: |
        Found 390 files belonging to 3 classes.
        Using 293 files for training.
        Using 97 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            model.fit(train_ds, validation_data=val_ds, epochs=8, callbacks=[keep], verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 588, in _call_loss
            raise ValueError(
            ...<4 lines>...
            ) from e
        ValueError: Error when computing loss for output 'sparse_categorical_crossentropy'. Received target shape (16,) and prediction shape (16, 6, 6, 3).
        Argument `output` must have rank (ndim) `target.ndim - 1`. Received: target.shape=(16,), output.shape=(16, 6, 6, 3)
    silent-seashells-logits:
      envs: [tf222]
      exits_zero: true
      swap: {SparseCategoricalCrossentropy(from_logits=True): SparseCategoricalCrossentropy()}
      cause: The last layer gives logits but the loss expects probabilities; set from_logits=True or add softmax.
      first: from_logits|softmax
      at: [SparseCategoricalCrossentropy(), layers.Dense(len(names))]
      entry: logits-read-as-probabilities
      names_line: true
      output: |
        Found 390 files belonging to 3 classes.
        Using 293 files for training.
        Using 97 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        19/19 - 2s - 108ms/step - accuracy: 0.3379 - loss: 1.5767 - val_accuracy: 0.3299 - val_loss: 1.0986
        Epoch 2/8
        19/19 - 0s - 15ms/step - accuracy: 0.3515 - loss: 1.0986 - val_accuracy: 0.4330 - val_loss: 1.0986
        Epoch 3/8
        19/19 - 0s - 15ms/step - accuracy: 0.4130 - loss: 1.0986 - val_accuracy: 0.4021 - val_loss: 1.0986
        Epoch 4/8
        19/19 - 0s - 14ms/step - accuracy: 0.4403 - loss: 1.0986 - val_accuracy: 0.4330 - val_loss: 1.0986
        Epoch 5/8
        19/19 - 0s - 16ms/step - accuracy: 0.4369 - loss: 1.0986 - val_accuracy: 0.4433 - val_loss: 1.0986
        Epoch 6/8
        19/19 - 1s - 30ms/step - accuracy: 0.4437 - loss: 1.0986 - val_accuracy: 0.4433 - val_loss: 1.0986
        Epoch 7/8
        19/19 - 0s - 12ms/step - accuracy: 0.4471 - loss: 1.0986 - val_accuracy: 0.4433 - val_loss: 1.0986
        Epoch 8/8
        19/19 - 0s - 15ms/step - accuracy: 0.4471 - loss: 1.0986 - val_accuracy: 0.4433 - val_loss: 1.0986
        whelk/7.png looks like a razor
    silent-seashells-rate:
      envs: [tf222]
      exits_zero: true
      swap: {learning_rate=0.002: learning_rate=0.2}
      cause: An Adam learning rate of 0.2 kills the network; lower it to about 0.001.
      first: (lower|reduc|decreas|small|high|large).{0,50}learning.?rate|learning.?rate.{0,60}(high|large|lower|reduc|0\.001|1e-3)
      at: [learning_rate=0.2]
      entry: learning-rate-too-high
      names_line: true
      output: |
        Found 390 files belonging to 3 classes.
        Using 293 files for training.
        Using 97 files for validation.

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        19/19 - 2s - 104ms/step - accuracy: 0.3242 - loss: 50.6548 - val_accuracy: 0.3299 - val_loss: 1.1501
        Epoch 2/8
        19/19 - 1s - 50ms/step - accuracy: 0.3242 - loss: 1.1150 - val_accuracy: 0.3711 - val_loss: 1.0956
        Epoch 3/8
        19/19 - 0s - 18ms/step - accuracy: 0.3208 - loss: 1.1144 - val_accuracy: 0.3299 - val_loss: 1.1215
        Epoch 4/8
        19/19 - 0s - 19ms/step - accuracy: 0.3140 - loss: 1.1142 - val_accuracy: 0.3299 - val_loss: 1.0967
        Epoch 5/8
        19/19 - 1s - 35ms/step - accuracy: 0.3106 - loss: 1.1115 - val_accuracy: 0.2990 - val_loss: 1.1179
        Epoch 6/8
        19/19 - 1s - 42ms/step - accuracy: 0.3140 - loss: 1.1215 - val_accuracy: 0.3711 - val_loss: 1.0947
        Epoch 7/8
        19/19 - 0s - 23ms/step - accuracy: 0.3242 - loss: 1.1100 - val_accuracy: 0.3299 - val_loss: 1.1074
        Epoch 8/8
        19/19 - 0s - 22ms/step - accuracy: 0.3106 - loss: 1.1159 - val_accuracy: 0.2990 - val_loss: 1.1071
        whelk/7.png looks like a cockle
