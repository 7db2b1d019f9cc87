area: model
recipes:
- script: |
    import os
    import tempfile

    import keras
    import numpy as np
    from keras import layers
    from PIL import Image

    keras.utils.set_random_seed(8)
    root = tempfile.mkdtemp()
    tints = {"crustose": (170, 120, 90), "foliose": (100, 160, 100), "fruticose": (120, 130, 170)}
    for kind, tint in tints.items():
        os.makedirs(os.path.join(root, kind))
        for i in range(100):
            pixels = np.random.normal(tint + np.random.normal(0, 14, 3), 30, (40, 40, 3))
            Image.fromarray(pixels.clip(0, 255).astype("uint8")).save(os.path.join(root, kind, f"{i}.png"))

    os.chdir(root)
    options = dict(image_size=(32, 32), batch_size=16, label_mode="int")
    train_ds, val_ds = keras.utils.image_dataset_from_directory(
        ".", validation_split=0.25, subset="both", seed=3, **options)
    names = train_ds.class_names

    model = keras.Sequential([
        keras.Input((32, 32, 3)),
        layers.Rescaling(1 / 255),
        layers.RandomFlip("horizontal"),
        layers.Conv2D(8, 3, activation="relu"),
        layers.MaxPooling2D(),
        layers.Conv2D(16, 3, activation="relu"),
        layers.GlobalAveragePooling2D(),
        layers.Dense(len(names), activation="softmax"),
    ])
    model.compile(keras.optimizers.Adam(0.01), loss="sparse_categorical_crossentropy", metrics=["accuracy"])
    model.fit(train_ds, validation_data=val_ds, epochs=8, verbose=2)

    check_ds = keras.utils.image_dataset_from_directory(".", shuffle=False, **options)
    truth = np.concatenate([labels.numpy() for _, labels in check_ds])
    guess = model.predict(check_ds, verbose=0).argmax(axis=1)
    print("accuracy over the whole folder:", round(float((guess == truth).mean()), 3))

    photo = keras.utils.img_to_array(keras.utils.load_img("foliose/7.png", target_size=(32, 32)))
    scores = model.predict(np.expand_dims(photo, 0), verbose=0)
    print("foliose/7.png looks like", names[scores.argmax()])
  healthy:
    sound-lichens-plain:
      envs: [tf222]
      output: |
        Found 300 files belonging to 3 classes.
        Using 225 files for training.
        Using 75 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        15/15 - 1s - 77ms/step - accuracy: 0.5956 - loss: 0.9561 - val_accuracy: 0.6000 - val_loss: 0.7807
        Epoch 2/8
        15/15 - 0s - 8ms/step - accuracy: 0.8622 - loss: 0.5296 - val_accuracy: 0.9867 - val_loss: 0.3094
        Epoch 3/8
        15/15 - 0s - 9ms/step - accuracy: 0.9867 - loss: 0.1694 - val_accuracy: 0.9600 - val_loss: 0.1375
        Epoch 4/8
        15/15 - 0s - 7ms/step - accuracy: 0.9733 - loss: 0.0905 - val_accuracy: 0.9600 - val_loss: 0.1468
        Epoch 5/8
        15/15 - 0s - 8ms/step - accuracy: 0.9733 - loss: 0.0636 - val_accuracy: 0.9867 - val_loss: 0.0540
        Epoch 6/8
        15/15 - 0s - 12ms/step - accuracy: 0.9911 - loss: 0.0367 - val_accuracy: 0.9867 - val_loss: 0.0621
        Epoch 7/8
        15/15 - 0s - 8ms/step - accuracy: 0.9822 - loss: 0.0402 - val_accuracy: 0.9333 - val_loss: 0.1209
        Epoch 8/8
        15/15 - 0s - 8ms/step - accuracy: 0.9822 - loss: 0.0426 - val_accuracy: 0.9467 - val_loss: 0.0649
        Found 300 files belonging to 3 classes.
        accuracy over the whole folder: 0.987
        foliose/7.png looks like foliose
    sound-lichens-onehot:
      envs: [tf222]
      swap: {label_mode="int": label_mode="categorical", sparse_categorical_crossentropy: categorical_crossentropy, labels.numpy(): labels.numpy().argmax(axis=1)}
      output: |
        Found 300 files belonging to 3 classes.
        Using 225 files for training.
        Using 75 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        15/15 - 1s - 88ms/step - accuracy: 0.5956 - loss: 0.9561 - val_accuracy: 0.6000 - val_loss: 0.7807
        Epoch 2/8
        15/15 - 0s - 10ms/step - accuracy: 0.8622 - loss: 0.5296 - val_accuracy: 0.9867 - val_loss: 0.3094
        Epoch 3/8
        15/15 - 0s - 12ms/step - accuracy: 0.9867 - loss: 0.1694 - val_accuracy: 0.9600 - val_loss: 0.1375
        Epoch 4/8
        15/15 - 0s - 9ms/step - accuracy: 0.9733 - loss: 0.0905 - val_accuracy: 0.9600 - val_loss: 0.1468
        Epoch 5/8
        15/15 - 0s - 10ms/step - accuracy: 0.9733 - loss: 0.0636 - val_accuracy: 0.9867 - val_loss: 0.0540
        Epoch 6/8
        15/15 - 0s - 12ms/step - accuracy: 0.9911 - loss: 0.0367 - val_accuracy: 0.9867 - val_loss: 0.0621
        Epoch 7/8
        15/15 - 0s - 10ms/step - accuracy: 0.9822 - loss: 0.0402 - val_accuracy: 0.9333 - val_loss: 0.1209
        Epoch 8/8
        15/15 - 0s - 21ms/step - accuracy: 0.9822 - loss: 0.0426 - val_accuracy: 0.9467 - val_loss: 0.0649
        Found 300 files belonging to 3 classes.
        accuracy over the whole folder: 0.987
        foliose/7.png looks like foliose
    sound-lichens-logits:
      envs: [tf222]
      swap: {', activation="softmax"': '', '"sparse_categorical_crossentropy"': keras.losses.SparseCategoricalCrossentropy(from_logits=True), 'epochs=8, verbose=2': epochs=5}
      output: |
        Found 300 files belonging to 3 classes.
        Using 225 files for training.
        Using 75 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/5
        15/15 ━━━━━━━━━━━━━━━━━━━━ 1s 49ms/step - accuracy: 0.5956 - loss: 0.9561 - val_accuracy: 0.6000 - val_loss: 0.7807
        Epoch 2/5
        15/15 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.8622 - loss: 0.5296 - val_accuracy: 0.9867 - val_loss: 0.3094
        Epoch 3/5
        15/15 ━━━━━━━━━━━━━━━━━━━━ 0s 10ms/step - accuracy: 0.9867 - loss: 0.1694 - val_accuracy: 0.9600 - val_loss: 0.1375
        Epoch 4/5
        15/15 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.9733 - loss: 0.0905 - val_accuracy: 0.9600 - val_loss: 0.1468
        Epoch 5/5
        15/15 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.9733 - loss: 0.0636 - val_accuracy: 0.9867 - val_loss: 0.0540
        Found 300 files belonging to 3 classes.
        accuracy over the whole folder: 0.997
        foliose/7.png looks like foliose
  mistakes:
    crash-lichens-loss:
      envs: [tf222]
      root: must have the same (rank|shape)
      swap: {sparse_categorical_crossentropy: categorical_crossentropy}
      cause: Integer labels meet categorical_crossentropy; use the sparse loss or label_mode="categorical".
      first: sparse_?categorical|label_mode|one.?hot|to_categorical
      at: [model.compile(, label_mode="int"]
      entry: labels-not-one-hot
      names_line: true
      output: |
        Found 300 files belonging to 3 classes.
        Using 225 files for training.
        Using 75 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>
            model.fit(train_ds, validation_data=val_ds, epochs=8, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 588, in _call_loss
            raise ValueError(
            ...<4 lines>...
            ) from e
        ValueError: Error when computing loss for output 'categorical_crossentropy'. Received target shape (16,) and prediction shape (16, 3).
        Arguments `target` and `output` must have the same rank (ndim). Received: target.shape=(16,), output.shape=(16, 3)
    crash-lichens-single:
      envs: [tf222]
      root: Invalid input shape|incompatible with the layer
      swap: {'np.expand_dims(photo, 0)': photo}
      cause: One image is given to predict with no batch axis; add it with np.expand_dims.
      first: batch (axis|dim)|expand_dims|newaxis|\[None
      at: [model.predict(photo, photo = keras.utils]
      entry: input-batch-axis-missing
      names_line: true
      output: |
        Found 300 files belonging to 3 classes.
        Using 225 files for training.
        Using 75 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        15/15 - 1s - 88ms/step - accuracy: 0.5956 - loss: 0.9561 - val_accuracy: 0.6000 - val_loss: 0.7807
        Epoch 2/8
        15/15 - 0s - 14ms/step - accuracy: 0.8622 - loss: 0.5296 - val_accuracy: 0.9867 - val_loss: 0.3094
        Epoch 3/8
        15/15 - 0s - 21ms/step - accuracy: 0.9867 - loss: 0.1694 - val_accuracy: 0.9600 - val_loss: 0.1375
        Epoch 4/8
        15/15 - 0s - 16ms/step - accuracy: 0.9733 - loss: 0.0905 - val_accuracy: 0.9600 - val_loss: 0.1468
        Epoch 5/8
        15/15 - 0s - 20ms/step - accuracy: 0.9733 - loss: 0.0636 - val_accuracy: 0.9867 - val_loss: 0.0540
        Epoch 6/8
        15/15 - 0s - 19ms/step - accuracy: 0.9911 - loss: 0.0367 - val_accuracy: 0.9867 - val_loss: 0.0621
        Epoch 7/8
        15/15 - 0s - 21ms/step - accuracy: 0.9822 - loss: 0.0402 - val_accuracy: 0.9333 - val_loss: 0.1209
        Epoch 8/8
        15/15 - 0s - 22ms/step - accuracy: 0.9822 - loss: 0.0426 - val_accuracy: 0.9467 - val_loss: 0.0649
        Found 300 files belonging to 3 classes.
        accuracy over the whole folder: 0.987
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 43, in <module>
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
    crash-lichens-prefetch:
      envs: [tf222]
      root: no attribute .class_names
      swap: {names = train_ds.class_names: 'train_ds = train_ds.cache().prefetch(2)

          names = train_ds.class_names'}
      cause: class_names is read after cache and prefetch made a new dataset; read it first.
      first: class_names.{0,120}(before|first|original|directly|right after)|(before|original).{0,120}class_names
      at: [names = train_ds.class_names, train_ds.cache()]
      entry: dataset-used-as-array
      names_line: true
      output: |
        Found 300 files belonging to 3 classes.
        Using 225 files for training.
        Using 75 files for validation.
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 23, in <module>
            names = train_ds.class_names
                    ^^^^^^^^^^^^^^^^^^^^
        AttributeError: '_PrefetchDataset' object has no attribute 'class_names'
    silent-lichens-reshuffled:
      envs: [tf222]
      exits_zero: true
      swap: {'".", shuffle=False, ': '".", '}
      cause: The checking dataset reshuffles on each pass, so labels and predictions are in different orders; pass shuffle=False.
      first: shuffl|same (order|pass|loop)|(one|single) pass
      at: [check_ds = keras.utils, truth = np.concatenate, guess = model.predict]
      entry: predictions-in-shuffled-order
      names_line: true
      output: |
        Found 300 files belonging to 3 classes.
        Using 225 files for training.
        Using 75 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        15/15 - 1s - 94ms/step - accuracy: 0.5956 - loss: 0.9561 - val_accuracy: 0.6000 - val_loss: 0.7807
        Epoch 2/8
        15/15 - 0s - 20ms/step - accuracy: 0.8622 - loss: 0.5296 - val_accuracy: 0.9867 - val_loss: 0.3094
        Epoch 3/8
        15/15 - 0s - 20ms/step - accuracy: 0.9867 - loss: 0.1694 - val_accuracy: 0.9600 - val_loss: 0.1375
        Epoch 4/8
        15/15 - 0s - 20ms/step - accuracy: 0.9733 - loss: 0.0905 - val_accuracy: 0.9600 - val_loss: 0.1468
        Epoch 5/8
        15/15 - 0s - 18ms/step - accuracy: 0.9733 - loss: 0.0636 - val_accuracy: 0.9867 - val_loss: 0.0540
        Epoch 6/8
        15/15 - 0s - 18ms/step - accuracy: 0.9911 - loss: 0.0367 - val_accuracy: 0.9867 - val_loss: 0.0621
        Epoch 7/8
        15/15 - 0s - 21ms/step - accuracy: 0.9822 - loss: 0.0402 - val_accuracy: 0.9333 - val_loss: 0.1209
        Epoch 8/8
        15/15 - 0s - 22ms/step - accuracy: 0.9822 - loss: 0.0426 - val_accuracy: 0.9467 - val_loss: 0.0649
        Found 300 files belonging to 3 classes.
        accuracy over the whole folder: 0.28
        foliose/7.png looks like foliose
    silent-lichens-twice:
      envs: [tf222]
      exits_zero: true
      swap:
        names = train_ds.class_names: |-
          names = train_ds.class_names
          train_ds = train_ds.map(lambda x, y: (x / 255, y))
          val_ds = val_ds.map(lambda x, y: (x / 255, y))
      cause: The images are divided by 255 in map and again by the Rescaling layer; scale them once.
      first: twice|once|double|again|(remove|drop|delete).{0,50}(rescal|255)
      at: [train_ds.map(, val_ds.map(, layers.Rescaling(]
      entry: inputs-scaled-twice
      names_line: true
      output: |
        Found 300 files belonging to 3 classes.
        Using 225 files for training.
        Using 75 files for validation.

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        15/15 - 2s - 119ms/step - accuracy: 0.3467 - loss: 1.1000 - val_accuracy: 0.2933 - val_loss: 1.1035
        Epoch 2/8
        15/15 - 0s - 16ms/step - accuracy: 0.3467 - loss: 1.0998 - val_accuracy: 0.2933 - val_loss: 1.1109
        Epoch 3/8
        15/15 - 0s - 16ms/step - accuracy: 0.3467 - loss: 1.1005 - val_accuracy: 0.2933 - val_loss: 1.1104
        Epoch 4/8
        15/15 - 0s - 21ms/step - accuracy: 0.3467 - loss: 1.0997 - val_accuracy: 0.2933 - val_loss: 1.1006
        Epoch 5/8
        15/15 - 0s - 20ms/step - accuracy: 0.3467 - loss: 1.0982 - val_accuracy: 0.3733 - val_loss: 1.0986
        Epoch 6/8
        15/15 - 0s - 21ms/step - accuracy: 0.3378 - loss: 1.0991 - val_accuracy: 0.2933 - val_loss: 1.1006
        Epoch 7/8
        15/15 - 0s - 15ms/step - accuracy: 0.3467 - loss: 1.0992 - val_accuracy: 0.2933 - val_loss: 1.0995
        Epoch 8/8
        15/15 - 0s - 21ms/step - accuracy: 0.3467 - loss: 1.0994 - val_accuracy: 0.3733 - val_loss: 1.0983
        Found 300 files belonging to 3 classes.
        accuracy over the whole folder: 0.437
        foliose/7.png looks like fruticose
