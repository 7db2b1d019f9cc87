area: model
recipes:
- script: |
    import pathlib
    import tempfile

    import keras
    import numpy as np
    from keras import layers
    from PIL import Image

    keras.utils.set_random_seed(8)
    root = pathlib.Path(tempfile.mkdtemp()) / "covers"
    yy, xx = np.mgrid[:32, :32]
    for name in ["grid", "ribbed", "rings"]:
        (root / name).mkdir(parents=True)
        for i in range(90):
            phase = np.random.uniform(0, 6.3)
            pattern = {"grid": np.sin(xx + phase) * np.sin(yy), "ribbed": np.sin(xx + phase),
                       "rings": np.sin(np.hypot(xx - 16, yy - 16) + phase)}[name]
            pixels = 120 + 60 * pattern[..., None] + np.random.normal(0, 25, (32, 32, 3))
            Image.fromarray(pixels.clip(0, 255).astype("uint8")).save(root / name / f"{i}.png")

    train_ds, val_ds = keras.utils.image_dataset_from_directory(
        root, validation_split=0.25, subset="both", seed=1,
        image_size=(32, 32), batch_size=16, label_mode="int")
    class_names = train_ds.class_names
    train_ds = train_ds.prefetch(2)

    model = keras.Sequential([
        keras.Input((32, 32, 3)),
        layers.Rescaling(1 / 255),
        layers.RandomFlip("horizontal"),
        layers.Conv2D(8, 3, activation="relu"),
        layers.MaxPooling2D(),
        layers.Conv2D(16, 3, activation="relu"),
        layers.MaxPooling2D(),
        layers.Flatten(),
        layers.Dense(24, activation="relu"),
        layers.Dense(len(class_names), activation="softmax"),
    ])
    model.compile(optimizer=keras.optimizers.Adam(0.001), loss="sparse_categorical_crossentropy", metrics=["accuracy"])
    model.fit(train_ds, validation_data=val_ds, epochs=7)

    right = 0
    files = [root / name / f"{i}.png" for name in class_names for i in range(6)]
    for path in files:
        img = keras.utils.img_to_array(keras.utils.load_img(path, target_size=(32, 32)))
        scores = model.predict(np.expand_dims(img, 0), verbose=0)
        right += class_names[int(np.argmax(scores))] == path.parent.name
    print(f"spot check: {right} of {len(files)} photos named correctly")
  healthy:
    sound-manholes-plain:
      envs: [tf222]
      output: |
        Found 270 files belonging to 3 classes.
        Using 203 files for training.
        Using 67 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 2s 75ms/step - accuracy: 0.4877 - loss: 1.0581 - val_accuracy: 0.5224 - val_loss: 1.0067
        Epoch 2/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 17ms/step - accuracy: 0.7340 - loss: 0.9080 - val_accuracy: 0.7463 - val_loss: 0.8160
        Epoch 3/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 18ms/step - accuracy: 0.9557 - loss: 0.6660 - val_accuracy: 1.0000 - val_loss: 0.5456
        Epoch 4/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 23ms/step - accuracy: 1.0000 - loss: 0.4009 - val_accuracy: 1.0000 - val_loss: 0.3169
        Epoch 5/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 1s 24ms/step - accuracy: 1.0000 - loss: 0.2033 - val_accuracy: 1.0000 - val_loss: 0.1369
        Epoch 6/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 1s 20ms/step - accuracy: 1.0000 - loss: 0.0935 - val_accuracy: 1.0000 - val_loss: 0.0627
        Epoch 7/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 19ms/step - accuracy: 1.0000 - loss: 0.0428 - val_accuracy: 1.0000 - val_loss: 0.0351
        spot check: 18 of 18 photos named correctly
    sound-manholes-onehot:
      envs: [tf222]
      swap: {label_mode="int": label_mode="categorical", '"sparse_categorical_crossentropy"': '"categorical_crossentropy"'}
      output: |
        Found 270 files belonging to 3 classes.
        Using 203 files for training.
        Using 67 files for validation.

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 2s 98ms/step - accuracy: 0.4877 - loss: 1.0581 - val_accuracy: 0.5224 - val_loss: 1.0067
        Epoch 2/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 15ms/step - accuracy: 0.7340 - loss: 0.9080 - val_accuracy: 0.7463 - val_loss: 0.8160
        Epoch 3/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 15ms/step - accuracy: 0.9557 - loss: 0.6660 - val_accuracy: 1.0000 - val_loss: 0.5456
        Epoch 4/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - accuracy: 1.0000 - loss: 0.4009 - val_accuracy: 1.0000 - val_loss: 0.3169
        Epoch 5/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 16ms/step - accuracy: 1.0000 - loss: 0.2033 - val_accuracy: 1.0000 - val_loss: 0.1369
        Epoch 6/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 18ms/step - accuracy: 1.0000 - loss: 0.0935 - val_accuracy: 1.0000 - val_loss: 0.0627
        Epoch 7/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 18ms/step - accuracy: 1.0000 - loss: 0.0428 - val_accuracy: 1.0000 - val_loss: 0.0351
        spot check: 18 of 18 photos named correctly
    sound-manholes-short:
      envs: [tf222]
      swap: {epochs=7: 'epochs=4, verbose=2'}
      output: |
        Found 270 files belonging to 3 classes.
        Using 203 files for training.
        Using 67 files for validation.

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/4
        13/13 - 2s - 142ms/step - accuracy: 0.4877 - loss: 1.0581 - val_accuracy: 0.5224 - val_loss: 1.0067
        Epoch 2/4
        13/13 - 0s - 15ms/step - accuracy: 0.7340 - loss: 0.9080 - val_accuracy: 0.7463 - val_loss: 0.8160
        Epoch 3/4
        13/13 - 0s - 15ms/step - accuracy: 0.9557 - loss: 0.6660 - val_accuracy: 1.0000 - val_loss: 0.5456
        Epoch 4/4
        13/13 - 0s - 14ms/step - accuracy: 1.0000 - loss: 0.4009 - val_accuracy: 1.0000 - val_loss: 0.3169
        spot check: 18 of 18 photos named correctly
    sound-manholes-converged:
      envs: [tf222]
      swap: {epochs=7: 'epochs=14, verbose=2', Adam(0.001): RMSprop(0.002)}
      output: |
        Found 270 files belonging to 3 classes.
        Using 203 files for training.
        Using 67 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/14
        13/13 - 2s - 121ms/step - accuracy: 0.5813 - loss: 0.9917 - val_accuracy: 0.9851 - val_loss: 0.7131
        Epoch 2/14
        13/13 - 0s - 15ms/step - accuracy: 0.8621 - loss: 0.6353 - val_accuracy: 1.0000 - val_loss: 0.3840
        Epoch 3/14
        13/13 - 0s - 15ms/step - accuracy: 0.9261 - loss: 0.3786 - val_accuracy: 1.0000 - val_loss: 0.1796
        Epoch 4/14
        13/13 - 0s - 17ms/step - accuracy: 1.0000 - loss: 0.1194 - val_accuracy: 1.0000 - val_loss: 0.1149
        Epoch 5/14
        13/13 - 0s - 38ms/step - accuracy: 1.0000 - loss: 0.0615 - val_accuracy: 1.0000 - val_loss: 0.0323
        Epoch 6/14
        13/13 - 1s - 41ms/step - accuracy: 1.0000 - loss: 0.0201 - val_accuracy: 1.0000 - val_loss: 0.0173
        Epoch 7/14
        13/13 - 0s - 24ms/step - accuracy: 1.0000 - loss: 0.0107 - val_accuracy: 0.5075 - val_loss: 0.6297
        Epoch 8/14
        13/13 - 1s - 43ms/step - accuracy: 0.9507 - loss: 0.1367 - val_accuracy: 1.0000 - val_loss: 0.0058
        Epoch 9/14
        13/13 - 0s - 17ms/step - accuracy: 1.0000 - loss: 0.0042 - val_accuracy: 1.0000 - val_loss: 0.0038
        Epoch 10/14
        13/13 - 0s - 29ms/step - accuracy: 1.0000 - loss: 0.0028 - val_accuracy: 1.0000 - val_loss: 0.0026
        Epoch 11/14
        13/13 - 0s - 23ms/step - accuracy: 1.0000 - loss: 0.0018 - val_accuracy: 1.0000 - val_loss: 0.0017
        Epoch 12/14
        13/13 - 0s - 23ms/step - accuracy: 1.0000 - loss: 0.0012 - val_accuracy: 1.0000 - val_loss: 0.0010
        Epoch 13/14
        13/13 - 0s - 23ms/step - accuracy: 1.0000 - loss: 6.6006e-04 - val_accuracy: 1.0000 - val_loss: 6.0797e-04
        Epoch 14/14
        13/13 - 0s - 23ms/step - accuracy: 1.0000 - loss: 4.0804e-04 - val_accuracy: 1.0000 - val_loss: 3.4690e-04
        spot check: 18 of 18 photos named correctly
  mistakes:
    crash-manholes-nobatch:
      envs: [tf222]
      root: Invalid input shape|incompatible
      swap: {'np.expand_dims(img, 0)': img}
      cause: predict gets one image without a batch axis; add it with np.expand_dims(img, 0).
      first: batch (axis|dim)|expand_dims|newaxis|\[None
      at: [model.predict(img, img = keras.utils.img_to_array]
      entry: input-batch-axis-missing
      names_line: true
      output: |
        Found 270 files belonging to 3 classes.
        Using 203 files for training.
        Using 67 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 2s 76ms/step - accuracy: 0.4877 - loss: 1.0581 - val_accuracy: 0.5224 - val_loss: 1.0067
        Epoch 2/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 19ms/step - accuracy: 0.7340 - loss: 0.9080 - val_accuracy: 0.7463 - val_loss: 0.8160
        Epoch 3/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 24ms/step - accuracy: 0.9557 - loss: 0.6660 - val_accuracy: 1.0000 - val_loss: 0.5456
        Epoch 4/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 22ms/step - accuracy: 1.0000 - loss: 0.4009 - val_accuracy: 1.0000 - val_loss: 0.3169
        Epoch 5/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 1s 22ms/step - accuracy: 1.0000 - loss: 0.2033 - val_accuracy: 1.0000 - val_loss: 0.1369
        Epoch 6/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 1s 17ms/step - accuracy: 1.0000 - loss: 0.0935 - val_accuracy: 1.0000 - val_loss: 0.0627
        Epoch 7/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 18ms/step - accuracy: 1.0000 - loss: 0.0428 - val_accuracy: 1.0000 - val_loss: 0.0351
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            scores = model.predict(img, verbose=0)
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
    crash-manholes-classnames:
      envs: [tf222]
      root: has no attribute 'class_names'
      swap: {? 'class_names = train_ds.class_names

          train_ds = train_ds.prefetch(2)' : 'train_ds = train_ds.cache().prefetch(2)

          class_names = train_ds.class_names'}
      cause: class_names is read after cache/prefetch made a new dataset; read it before.
      first: class_names.{0,120}(before|first|original|right after|straight)|(before|original).{0,100}class_names
      at: [class_names = train_ds.class_names, train_ds.cache()]
      entry: dataset-used-as-array
      names_line: true
      output: |
        Found 270 files belonging to 3 classes.
        Using 203 files for training.
        Using 67 files for validation.
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 25, in <module>
            class_names = train_ds.class_names
                          ^^^^^^^^^^^^^^^^^^^^
        AttributeError: '_PrefetchDataset' object has no attribute 'class_names'
    crash-manholes-intlabels:
      envs: [tf222]
      root: must have the same (rank|shape)
      swap: {'"sparse_categorical_crossentropy"': '"categorical_crossentropy"'}
      cause: Integer labels with categorical_crossentropy; use sparse_categorical_crossentropy or label_mode="categorical".
      first: sparse|label_mode|one.?hot
      at: [model.compile(, label_mode="int"]
      entry: labels-not-one-hot
      names_line: true
      output: |
        Found 270 files belonging to 3 classes.
        Using 203 files for training.
        Using 67 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 40, in <module>
            model.fit(train_ds, validation_data=val_ds, epochs=7)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 588, in _call_loss
            raise ValueError(
            ...<4 lines>...
            ) from e
        ValueError: Error when computing loss for output 'categorical_crossentropy'. Received target shape (16,) and prediction shape (16, 3).
        Arguments `target` and `output` must have the same rank (ndim). Received: target.shape=(16,), output.shape=(16, 3)
    silent-manholes-twice:
      envs: [tf222]
      exits_zero: true
      swap: {'target_size=(32, 32)))': 'target_size=(32, 32))) / 255.0'}
      cause: The photos are divided by 255 before predict although the model rescales them itself; drop the division.
      first: 255|twice|double|rescal|same (scal|preprocess)
      at: [img = keras.utils.img_to_array]
      entry: later-data-scaled-differently
      names_line: true
      output: |
        Found 270 files belonging to 3 classes.
        Using 203 files for training.
        Using 67 files for validation.

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 2s 74ms/step - accuracy: 0.4877 - loss: 1.0581 - val_accuracy: 0.5224 - val_loss: 1.0067
        Epoch 2/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 1s 18ms/step - accuracy: 0.7340 - loss: 0.9080 - val_accuracy: 0.7463 - val_loss: 0.8160
        Epoch 3/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 16ms/step - accuracy: 0.9557 - loss: 0.6660 - val_accuracy: 1.0000 - val_loss: 0.5456
        Epoch 4/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 19ms/step - accuracy: 1.0000 - loss: 0.4009 - val_accuracy: 1.0000 - val_loss: 0.3169
        Epoch 5/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 17ms/step - accuracy: 1.0000 - loss: 0.2033 - val_accuracy: 1.0000 - val_loss: 0.1369
        Epoch 6/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 20ms/step - accuracy: 1.0000 - loss: 0.0935 - val_accuracy: 1.0000 - val_loss: 0.0627
        Epoch 7/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 20ms/step - accuracy: 1.0000 - loss: 0.0428 - val_accuracy: 1.0000 - val_loss: 0.0351
        spot check: 6 of 18 photos named correctly
    silent-manholes-rate:
      envs: [tf222]
      exits_zero: true
      swap: {Adam(0.001): Adam(0.1)}
      cause: The learning rate of 0.1 kills the ReLUs; lower it to about 0.001.
      first: learning.?rate|\blr\b|step size
      at: [Adam(0.1)]
      entry: learning-rate-too-high
      names_line: true
      output: |
        Found 270 files belonging to 3 classes.
        Using 203 files for training.
        Using 67 files for validation.
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 2s 77ms/step - accuracy: 0.3350 - loss: 2.5184 - val_accuracy: 0.4030 - val_loss: 1.0879
        Epoch 2/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 1s 17ms/step - accuracy: 0.3251 - loss: 1.1025 - val_accuracy: 0.2537 - val_loss: 1.1264
        Epoch 3/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 17ms/step - accuracy: 0.3596 - loss: 1.1020 - val_accuracy: 0.2537 - val_loss: 1.1125
        Epoch 4/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 16ms/step - accuracy: 0.3251 - loss: 1.1035 - val_accuracy: 0.2537 - val_loss: 1.1050
        Epoch 5/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 15ms/step - accuracy: 0.3596 - loss: 1.1076 - val_accuracy: 0.2537 - val_loss: 1.1424
        Epoch 6/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 16ms/step - accuracy: 0.3596 - loss: 1.1024 - val_accuracy: 0.2537 - val_loss: 1.1053
        Epoch 7/7
        13/13 ━━━━━━━━━━━━━━━━━━━━ 0s 16ms/step - accuracy: 0.3103 - loss: 1.0992 - val_accuracy: 0.3433 - val_loss: 1.1070
        spot check: 6 of 18 photos named correctly
