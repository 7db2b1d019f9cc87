area: model
recipes:
- script: |
    import pathlib
    import tempfile

    import numpy as np
    import tensorflow as tf
    import keras
    from keras import layers

    keras.utils.set_random_seed(12)
    root = pathlib.Path(tempfile.mkdtemp()) / "moths"
    for name in ["banded", "plain"]:
        (root / name).mkdir(parents=True)
        for i in range(160):
            wing = np.random.normal(120, 25, (32, 32, 3))
            if name == "banded":
                top = np.random.randint(2, 24)
                wing[top:top + 3] += 70
                wing[top + 3:top + 6] -= 70
            png = tf.io.encode_png(wing.clip(0, 255).astype("uint8"))
            (root / name / f"{i}.png").write_bytes(png.numpy())

    train_ds, val_ds = keras.utils.image_dataset_from_directory(
        root,
        label_mode="binary",
        validation_split=0.25,
        subset="both",
        seed=1,
        image_size=(32, 32),
        batch_size=16,
    )

    model = keras.Sequential([
        keras.Input(shape=(32, 32, 3)),
        layers.Rescaling(1 / 127.5, offset=-1),
        layers.RandomFlip("horizontal"),
        layers.Conv2D(8, 3, activation="relu"),
        layers.MaxPooling2D(),
        layers.Conv2D(16, 3, activation="relu"),
        layers.MaxPooling2D(),
        layers.Flatten(),
        layers.Dense(16, activation="relu"),
        layers.Dense(1, activation="sigmoid"),
    ])
    model.compile(optimizer="adam", loss="binary_crossentropy", metrics=["accuracy"])
    keep = keras.callbacks.ModelCheckpoint(str(root.parent / "best.weights.h5"), save_weights_only=True, save_best_only=True)
    model.fit(train_ds, validation_data=val_ds, epochs=7, callbacks=[keep], verbose=2)

    table = np.zeros((2, 2), int)
    for images, labels in val_ds:
        scores = model.predict(images, verbose=0)
        guesses = (scores[:, 0] > 0.5).astype(int)
        for truth, guess in zip(labels.numpy().ravel(), guesses):
            table[int(truth), guess] += 1
    print("confusion matrix")
    print(table)
    print(f"accuracy from the matrix: {np.trace(table) / table.sum():.3f}")
  healthy:
    sound-moths-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        Found 320 files belonging to 2 classes.
        Using 240 files for training.
        Using 80 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        15/15 - 2s - 126ms/step - accuracy: 0.6625 - loss: 0.6327 - val_accuracy: 0.5500 - val_loss: 0.5460
        Epoch 2/7
        15/15 - 1s - 77ms/step - accuracy: 0.7583 - loss: 0.4816 - val_accuracy: 0.9500 - val_loss: 0.3571
        Epoch 3/7
        15/15 - 1s - 42ms/step - accuracy: 0.9958 - loss: 0.2406 - val_accuracy: 0.9875 - val_loss: 0.1426
        Epoch 4/7
        15/15 - 0s - 22ms/step - accuracy: 1.0000 - loss: 0.0741 - val_accuracy: 1.0000 - val_loss: 0.0327
        Epoch 5/7
        15/15 - 0s - 20ms/step - accuracy: 1.0000 - loss: 0.0170 - val_accuracy: 1.0000 - val_loss: 0.0103
        Epoch 6/7
        15/15 - 0s - 17ms/step - accuracy: 1.0000 - loss: 0.0060 - val_accuracy: 1.0000 - val_loss: 0.0046
        Epoch 7/7
        15/15 - 0s - 21ms/step - accuracy: 1.0000 - loss: 0.0033 - val_accuracy: 1.0000 - val_loss: 0.0031
        confusion matrix
        [[44  0]
         [ 0 36]]
        accuracy from the matrix: 1.000
    sound-moths-twounits:
      envs: [tf222]
      swap: {label_mode="binary": label_mode="int", 'Dense(1, activation="sigmoid")': 'Dense(2, activation="softmax")', '"binary_crossentropy"': '"sparse_categorical_crossentropy"', '(scores[:, 0] > 0.5).astype(int)': scores.argmax(axis=1)}
      output: |
        Found 320 files belonging to 2 classes.
        Using 240 files for training.
        Using 80 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        15/15 - 1s - 76ms/step - accuracy: 0.6042 - loss: 0.6391 - val_accuracy: 0.5625 - val_loss: 0.5672
        Epoch 2/7
        15/15 - 1s - 40ms/step - accuracy: 0.8208 - loss: 0.4895 - val_accuracy: 0.9500 - val_loss: 0.3666
        Epoch 3/7
        15/15 - 1s - 36ms/step - accuracy: 0.9792 - loss: 0.2400 - val_accuracy: 0.9875 - val_loss: 0.1305
        Epoch 4/7
        15/15 - 1s - 38ms/step - accuracy: 1.0000 - loss: 0.0674 - val_accuracy: 1.0000 - val_loss: 0.0290
        Epoch 5/7
        15/15 - 0s - 21ms/step - accuracy: 1.0000 - loss: 0.0151 - val_accuracy: 1.0000 - val_loss: 0.0092
        Epoch 6/7
        15/15 - 1s - 40ms/step - accuracy: 1.0000 - loss: 0.0055 - val_accuracy: 1.0000 - val_loss: 0.0047
        Epoch 7/7
        15/15 - 0s - 22ms/step - accuracy: 1.0000 - loss: 0.0032 - val_accuracy: 1.0000 - val_loss: 0.0031
        confusion matrix
        [[44  0]
         [ 0 36]]
        accuracy from the matrix: 1.000
    sound-moths-logits:
      envs: [tf222]
      swap: {'Dense(1, activation="sigmoid")': Dense(1), 'loss="binary_crossentropy", metrics=["accuracy"]': 'loss=keras.losses.BinaryCrossentropy(from_logits=True), metrics=[keras.metrics.BinaryAccuracy(threshold=0.0)]', '> 0.5': '> 0'}
      output: |
        === Source Location Trace: ===

        Found 320 files belonging to 2 classes.
        Using 240 files for training.
        Using 80 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        15/15 - 2s - 137ms/step - binary_accuracy: 0.6625 - loss: 0.6327 - val_binary_accuracy: 0.5500 - val_loss: 0.5460
        Epoch 2/7
        15/15 - 1s - 35ms/step - binary_accuracy: 0.7583 - loss: 0.4816 - val_binary_accuracy: 0.9500 - val_loss: 0.3571
        Epoch 3/7
        15/15 - 0s - 32ms/step - binary_accuracy: 0.9958 - loss: 0.2406 - val_binary_accuracy: 0.9875 - val_loss: 0.1426
        Epoch 4/7
        15/15 - 0s - 22ms/step - binary_accuracy: 1.0000 - loss: 0.0741 - val_binary_accuracy: 1.0000 - val_loss: 0.0327
        Epoch 5/7
        15/15 - 0s - 20ms/step - binary_accuracy: 1.0000 - loss: 0.0170 - val_binary_accuracy: 1.0000 - val_loss: 0.0103
        Epoch 6/7
        15/15 - 0s - 24ms/step - binary_accuracy: 1.0000 - loss: 0.0060 - val_binary_accuracy: 1.0000 - val_loss: 0.0046
        Epoch 7/7
        15/15 - 1s - 47ms/step - binary_accuracy: 1.0000 - loss: 0.0033 - val_binary_accuracy: 1.0000 - val_loss: 0.0031
        confusion matrix
        [[44  0]
         [ 0 36]]
        accuracy from the matrix: 1.000
    sound-moths-short:
      envs: [tf222]
      swap: {epochs=7: epochs=3, verbose=2: verbose=1}
      output: |
        === Source Location Trace: ===

        Found 320 files belonging to 2 classes.
        Using 240 files for training.
        Using 80 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/3
        15/15 ━━━━━━━━━━━━━━━━━━━━ 2s 51ms/step - accuracy: 0.6625 - loss: 0.6327 - val_accuracy: 0.5500 - val_loss: 0.5460
        Epoch 2/3
        15/15 ━━━━━━━━━━━━━━━━━━━━ 1s 24ms/step - accuracy: 0.7583 - loss: 0.4816 - val_accuracy: 0.9500 - val_loss: 0.3571
        Epoch 3/3
        15/15 ━━━━━━━━━━━━━━━━━━━━ 1s 26ms/step - accuracy: 0.9958 - loss: 0.2406 - val_accuracy: 0.9875 - val_loss: 0.1426
        confusion matrix
        [[43  1]
         [ 0 36]]
        accuracy from the matrix: 0.988
  mistakes:
    crash-moths-size:
      envs: [tf222]
      root: incompatible with the layer
      swap: {'image_size=(32, 32)': 'image_size=(48, 48)'}
      cause: The images are loaded at 48 by 48 but the model is built for 32 by 32; make the two sizes agree.
      first: image_size|resiz|48, ?48|input.{0,20}(shape|size)
      at: ['image_size=(48, 48)', keras.Input(shape=]
      entry: declared-input-differs-from-data
      names_line: true
      output: |
        === Source Location Trace: ===

        Found 320 files belonging to 2 classes.
        Using 240 files for training.
        Using 80 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            model.fit(train_ds, validation_data=val_ds, epochs=7, callbacks=[keep], verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/input_spec.py", line 272, in _check_input_spec
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: Exception encountered when calling Sequential.call().

        Input 0 with name 'None' of layer 'dense' is incompatible with the layer: expected axis -1 of input shape to have value 576, but received input with shape (16, 1600)

        Arguments received by Sequential.call():
          • inputs=tf.Tensor(shape=(16, 48, 48, 3), dtype=float32)
          • training=True
          • mask=None
    crash-moths-suffix:
      envs: [tf222]
      root: must end in .\.weights\.h5
      swap: {best.weights.h5: best.ckpt}
      cause: In Keras 3 a weights-only checkpoint must be named *.weights.h5.
      first: \.weights\.h5
      at: [ModelCheckpoint(]
      entry: weights-suffix-required
      names_line: true
      output: |
        Found 320 files belonging to 2 classes.
        Using 240 files for training.
        Using 80 files for validation.
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
            keep = keras.callbacks.ModelCheckpoint(str(root.parent / "best.ckpt"), save_weights_only=True, save_best_only=True)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/callbacks/model_checkpoint.py", line 207, in __init__
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: When using `save_weights_only=True` in `ModelCheckpoint`, the filepath provided must end in `.weights.h5` (Keras weights format). Received: filepath=/home/user/tmpxz45rukq/best.ckpt
    crash-moths-noflatten:
      envs: [tf222]
      root: must have the same rank
      swap: {? '    layers.Flatten(),

          ' : ''}
      cause: The Dense layers are applied to the 4-D feature map; add Flatten or global pooling before them.
      first: flatten|global.{0,12}pool
      at: [layers.Dense(16, 'layers.Dense(1,', layers.MaxPooling2D()]
      entry: output-keeps-extra-axes
      names_line: true
      output: |
        === Source Location Trace: ===

        Found 320 files belonging to 2 classes.
        Using 240 files for training.
        Using 80 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
            model.fit(train_ds, validation_data=val_ds, epochs=7, callbacks=[keep], verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 588, in _call_loss
            raise ValueError(
            ...<4 lines>...
            ) from e
        ValueError: Error when computing loss for output 'binary_crossentropy'. Received target shape (16, 1) and prediction shape (16, 6, 6, 1).
        Arguments `target` and `output` must have the same rank (ndim). Received: target.shape=(16, 1), output.shape=(16, 6, 6, 1)
    silent-moths-softmax:
      envs: [tf222]
      exits_zero: true
      swap: {activation="sigmoid": activation="softmax"}
      cause: Softmax over one unit is always 1; use sigmoid.
      first: sigmoid
      at: ['layers.Dense(1,']
      entry: one-unit-cannot-choose
      names_line: true
      output: |
        === Source Location Trace: ===

        Found 320 files belonging to 2 classes.
        Using 240 files for training.
        Using 80 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        /home/user/venv/lib/python3.13/site-packages/keras/src/ops/nn.py:949: UserWarning: You are using a softmax over axis -1 of a tensor of shape (16, 1). This axis has size 1. The softmax operation will always return the value 1, which is likely not what you intended. Did you mean to use a sigmoid instead?
          warnings.warn(
        15/15 - 1s - 74ms/step - accuracy: 0.5167 - loss: 0.6327 - val_accuracy: 0.4500 - val_loss: 0.5460
        Epoch 2/7
        15/15 - 0s - 18ms/step - accuracy: 0.5167 - loss: 0.4816 - val_accuracy: 0.4500 - val_loss: 0.3571
        Epoch 3/7
        15/15 - 0s - 27ms/step - accuracy: 0.5167 - loss: 0.2406 - val_accuracy: 0.4500 - val_loss: 0.1426
        Epoch 4/7
        15/15 - 0s - 26ms/step - accuracy: 0.5167 - loss: 0.0741 - val_accuracy: 0.4500 - val_loss: 0.0327
        Epoch 5/7
        15/15 - 1s - 45ms/step - accuracy: 0.5167 - loss: 0.0170 - val_accuracy: 0.4500 - val_loss: 0.0103
        Epoch 6/7
        15/15 - 1s - 47ms/step - accuracy: 0.5167 - loss: 0.0060 - val_accuracy: 0.4500 - val_loss: 0.0046
        Epoch 7/7
        15/15 - 1s - 35ms/step - accuracy: 0.5167 - loss: 0.0033 - val_accuracy: 0.4500 - val_loss: 0.0031
        confusion matrix
        [[ 0 44]
         [ 0 36]]
        accuracy from the matrix: 0.450
    silent-moths-argmax:
      envs: [tf222]
      exits_zero: true
      swap: {'(scores[:, 0] > 0.5).astype(int)': 'np.argmax(scores, axis=1)'}
      cause: argmax over a single sigmoid column is always 0; compare the score with 0.5.
      first: threshold|0\.5|round
      at: [guesses = np.argmax(]
      entry: argmax-of-one-column
      names_line: true
      output: |
        === Source Location Trace: ===

        Found 320 files belonging to 2 classes.
        Using 240 files for training.
        Using 80 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        15/15 - 1s - 87ms/step - accuracy: 0.6625 - loss: 0.6327 - val_accuracy: 0.5500 - val_loss: 0.5460
        Epoch 2/7
        15/15 - 2s - 105ms/step - accuracy: 0.7583 - loss: 0.4816 - val_accuracy: 0.9500 - val_loss: 0.3571
        Epoch 3/7
        15/15 - 0s - 23ms/step - accuracy: 0.9958 - loss: 0.2406 - val_accuracy: 0.9875 - val_loss: 0.1426
        Epoch 4/7
        15/15 - 1s - 52ms/step - accuracy: 1.0000 - loss: 0.0741 - val_accuracy: 1.0000 - val_loss: 0.0327
        Epoch 5/7
        15/15 - 0s - 21ms/step - accuracy: 1.0000 - loss: 0.0170 - val_accuracy: 1.0000 - val_loss: 0.0103
        Epoch 6/7
        15/15 - 1s - 43ms/step - accuracy: 1.0000 - loss: 0.0060 - val_accuracy: 1.0000 - val_loss: 0.0046
        Epoch 7/7
        15/15 - 1s - 53ms/step - accuracy: 1.0000 - loss: 0.0033 - val_accuracy: 1.0000 - val_loss: 0.0031
        confusion matrix
        [[44  0]
         [36  0]]
        accuracy from the matrix: 0.550
