area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf

    tf.keras.utils.set_random_seed(30)
    H = W = 20

    # --- write eye crops and pupil centres to a TFRecord file
    rows, cols = np.mgrid[:H, :W]
    with tf.io.TFRecordWriter("eyes.tfrecord") as writer:
        for _ in range(500):
            cy, cx = np.random.uniform(4, 16, 2)
            eye = 200 - 170 * np.exp(-((rows - cy) ** 2 + (cols - cx) ** 2) / 10) + np.random.normal(0, 8, (H, W))
            pixels = eye.clip(0, 255).astype(np.uint8)
            example = tf.train.Example(features=tf.train.Features(feature={
                "image": tf.train.Feature(bytes_list=tf.train.BytesList(value=[pixels.tobytes()])),
                "centre": tf.train.Feature(float_list=tf.train.FloatList(value=[cy / H, cx / W])),
            }))
            writer.write(example.SerializeToString())

    # --- input pipeline
    SPEC = {"image": tf.io.FixedLenFeature([], tf.string), "centre": tf.io.FixedLenFeature([2], tf.float32)}


    def parse(raw):
        item = tf.io.parse_single_example(raw, SPEC)
        image = tf.reshape(tf.io.decode_raw(item["image"], tf.uint8), (H, W, 1))
        image = 1 - tf.cast(image, tf.float32) / 255
        return image, item["centre"]


    eyes = tf.data.TFRecordDataset("eyes.tfrecord").map(parse)
    val_ds = eyes.take(100).batch(20)
    train_ds = eyes.skip(100).shuffle(400).batch(20).repeat()

    # --- model
    locator = tf.keras.Sequential([
        tf.keras.Input((H, W, 1)),
        tf.keras.layers.Conv2D(8, 3, strides=2, activation="relu"),
        tf.keras.layers.Flatten(),
        tf.keras.layers.Dense(2),
    ])
    locator.compile(optimizer="adam", loss="mse", metrics=["mae"])
    locator.fit(train_ds, steps_per_epoch=20, epochs=8, validation_data=val_ds.repeat(), validation_steps=5, verbose=2)
    crops, centres = next(iter(val_ds))
    print("mean error in pixels: %.2f" % (H * np.abs(locator(crops) - centres).mean()))
  healthy:
    sound-pupils-plain:
      envs: [tf222]
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798698042.213367   12248 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        20/20 - 1s - 59ms/step - loss: 0.0927 - mae: 0.2502 - val_loss: 0.0430 - val_mae: 0.1618
        Epoch 2/8
        20/20 - 0s - 10ms/step - loss: 0.0286 - mae: 0.1392 - val_loss: 0.0218 - val_mae: 0.1216
        Epoch 3/8
        20/20 - 0s - 11ms/step - loss: 0.0194 - mae: 0.1137 - val_loss: 0.0153 - val_mae: 0.0951
        Epoch 4/8
        20/20 - 0s - 10ms/step - loss: 0.0131 - mae: 0.0889 - val_loss: 0.0106 - val_mae: 0.0741
        Epoch 5/8
        20/20 - 0s - 10ms/step - loss: 0.0073 - mae: 0.0640 - val_loss: 0.0060 - val_mae: 0.0512
        Epoch 6/8
        20/20 - 0s - 11ms/step - loss: 0.0041 - mae: 0.0482 - val_loss: 0.0043 - val_mae: 0.0465
        Epoch 7/8
        20/20 - 0s - 19ms/step - loss: 0.0029 - mae: 0.0412 - val_loss: 0.0032 - val_mae: 0.0397
        Epoch 8/8
        20/20 - 0s - 14ms/step - loss: 0.0023 - mae: 0.0362 - val_loss: 0.0026 - val_mae: 0.0353
        mean error in pixels: 0.55
    sound-pupils-mae:
      envs: [tf222]
      swap: {loss="mse": loss="mae"}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798698057.029551   12776 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        20/20 - 1s - 46ms/step - loss: 0.2516 - mae: 0.2516 - val_loss: 0.1632 - val_mae: 0.1632
        Epoch 2/8
        20/20 - 0s - 13ms/step - loss: 0.1335 - mae: 0.1335 - val_loss: 0.1072 - val_mae: 0.1072
        Epoch 3/8
        20/20 - 0s - 8ms/step - loss: 0.0957 - mae: 0.0957 - val_loss: 0.0744 - val_mae: 0.0744
        Epoch 4/8
        20/20 - 0s - 8ms/step - loss: 0.0626 - mae: 0.0626 - val_loss: 0.0543 - val_mae: 0.0543
        Epoch 5/8
        20/20 - 0s - 8ms/step - loss: 0.0492 - mae: 0.0492 - val_loss: 0.0486 - val_mae: 0.0486
        Epoch 6/8
        20/20 - 0s - 8ms/step - loss: 0.0405 - mae: 0.0405 - val_loss: 0.0390 - val_mae: 0.0390
        Epoch 7/8
        20/20 - 0s - 9ms/step - loss: 0.0327 - mae: 0.0327 - val_loss: 0.0334 - val_mae: 0.0334
        Epoch 8/8
        20/20 - 0s - 9ms/step - loss: 0.0276 - mae: 0.0276 - val_loss: 0.0275 - val_mae: 0.0275
        mean error in pixels: 0.38
    sound-pupils-short:
      envs: [tf222]
      swap: {epochs=8: epochs=2}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/2
        I0000 00:00:1798698067.632768   12940 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        20/20 - 1s - 50ms/step - loss: 0.0927 - mae: 0.2502 - val_loss: 0.0430 - val_mae: 0.1618
        Epoch 2/2
        20/20 - 0s - 10ms/step - loss: 0.0286 - mae: 0.1392 - val_loss: 0.0218 - val_mae: 0.1216
        mean error in pixels: 2.00
    sound-pupils-finite:
      envs: [tf222]
      swap: {.batch(20).repeat(): .batch(20), 'steps_per_epoch=20, ': '', 'val_ds.repeat(), validation_steps=5': val_ds}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798698077.145454   13080 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        20/20 - 1s - 36ms/step - loss: 0.0927 - mae: 0.2502 - val_loss: 0.0430 - val_mae: 0.1618
        Epoch 2/8
        20/20 - 1s - 29ms/step - loss: 0.0286 - mae: 0.1392 - val_loss: 0.0218 - val_mae: 0.1216
        Epoch 3/8
        20/20 - 0s - 12ms/step - loss: 0.0194 - mae: 0.1137 - val_loss: 0.0153 - val_mae: 0.0951
        Epoch 4/8
        20/20 - 0s - 12ms/step - loss: 0.0131 - mae: 0.0889 - val_loss: 0.0106 - val_mae: 0.0741
        Epoch 5/8
        20/20 - 0s - 12ms/step - loss: 0.0073 - mae: 0.0640 - val_loss: 0.0060 - val_mae: 0.0512
        Epoch 6/8
        20/20 - 0s - 9ms/step - loss: 0.0041 - mae: 0.0482 - val_loss: 0.0043 - val_mae: 0.0465
        Epoch 7/8
        20/20 - 0s - 14ms/step - loss: 0.0029 - mae: 0.0412 - val_loss: 0.0032 - val_mae: 0.0397
        Epoch 8/8
        20/20 - 0s - 11ms/step - loss: 0.0023 - mae: 0.0362 - val_loss: 0.0026 - val_mae: 0.0353
        mean error in pixels: 0.55
  mistakes:
    crash-pupils-decode:
      envs: [tf222]
      root: Input to reshape is a tensor with 100
      swap: {'item["image"], tf.uint8': 'item["image"], tf.float32'}
      cause: The bytes were written as uint8 but are decoded as float32; decode them as tf.uint8.
      first: uint8|decode_raw
      at: [decode_raw(]
      entry: raw-bytes-decoded-wrongly
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798698090.513050   13605 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        W0000 00:00:1798698090.520662   13318 local_rendezvous.cc:461] Local rendezvous is aborting with status: INVALID_ARGUMENT: Error in user-defined function passed to MapDataset:2 transformation with iterator: Iterator::Root::Prefetch::ForeverRepeat[0]::BatchV2::Shuffle::FiniteSkip::ParallelMapV2: Input to reshape is a tensor with 100 values, but the requested shape has 400
             [[{{node Reshape}}]]
        === Source Location Trace: ===
        ./tensorflow/core/framework/dataset.h:1579
        tensorflow/core/framework/dataset.cc:1250
        tensorflow/core/kernels/data/skip_dataset_op.cc:194
        tensorflow/core/kernels/data/shuffle_dataset_op.cc:476
        tensorflow/core/kernels/data/shuffle_dataset_op.cc:225
        tensorflow/core/kernels/data/batch_dataset_op.cc:224
        tensorflow/core/kernels/data/repeat_dataset_op.cc:437
        tensorflow/core/data/root_dataset.cc:248
        tensorflow/core/kernels/data/iterator_ops.cc:1009
        tensorflow/core/common_runtime/single_threaded_executor.cc:449
        tensorflow/core/common_runtime/function.cc:1418

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 43, in <module>
            locator.fit(train_ds, steps_per_epoch=20, epochs=8, validation_data=val_ds.repeat(), validation_steps=5, verbose=2)
            ~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/framework/ops.py", line 6084, in raise_from_not_ok_status
            raise core._status_to_exception(e) from None  # pylint: disable=protected-access
            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__IteratorGetNextAsOptional_device_/job:localhost/replica:0/task:0/device:CPU:0}} Error in user-defined function passed to MapDataset:2 transformation with iterator: Iterator::Root::Prefetch::ForeverRepeat[0]::BatchV2::Shuffle::FiniteSkip::ParallelMapV2: Input to reshape is a tensor with 100 values, but the requested shape has 400
             [[{{node Reshape}}]] [Op:IteratorGetNextAsOptional] name:
    crash-pupils-spec:
      envs: [tf222]
      root: Can't parse serialized Example
      swap: {'FixedLenFeature([2], ': 'FixedLenFeature([], '}
      cause: The centre holds two floats but is declared a scalar; use FixedLenFeature([2], ...).
      first: FixedLenFeature|\[2\]|feature (spec|description)
      at: ['SPEC = {']
      entry: example-feature-shape
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798698098.136477   13729 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        W0000 00:00:1798698098.139884   13728 op_kernel.cc:1934] OP_REQUIRES failed at example_parsing_ops.cc:98 : INVALID_ARGUMENT: Key: centre.  Can't parse serialized Example: Some float_list slice was not parsed.
        tensorflow/core/util/example_proto_fast_parsing.cc:1593

        W0000 00:00:1798698098.139976   13728 op_kernel.cc:1934] OP_REQUIRES failed at example_parsing_ops.cc:98 : INVALID_ARGUMENT: Key: centre.  Can't parse serialized Example: Some float_list slice was not parsed.
        tensorflow/core/util/example_proto_fast_parsing.cc:1593

        W0000 00:00:1798698098.140191   13617 local_rendezvous.cc:461] Local rendezvous is aborting with status: INVALID_ARGUMENT: Error in user-defined function passed to MapDataset:2 transformation with iterator: Iterator::Root::Prefetch::ForeverRepeat[0]::BatchV2::Shuffle::FiniteSkip::ParallelMapV2: Key: centre.  Can't parse serialized Example: Some float_list slice was not parsed.
             [[{{node ParseSingleExample/ParseExample/ParseExampleV2}}]]
        ./tensorflow/core/framework/dataset.h:1579
        tensorflow/core/framework/dataset.cc:1250
        tensorflow/core/kernels/data/skip_dataset_op.cc:194
        tensorflow/core/kernels/data/shuffle_dataset_op.cc:476
        tensorflow/core/kernels/data/shuffle_dataset_op.cc:225
        tensorflow/core/kernels/data/batch_dataset_op.cc:224
        tensorflow/core/kernels/data/repeat_dataset_op.cc:437
        tensorflow/core/data/root_dataset.cc:248
        tensorflow/core/kernels/data/iterator_ops.cc:1009
        tensorflow/core/common_runtime/single_threaded_executor.cc:449
        tensorflow/core/common_runtime/function.cc:1418

        W0000 00:00:1798698098.141375   13729 op_kernel.cc:1934] OP_REQUIRES failed at example_parsing_ops.cc:98 : INVALID_ARGUMENT: Key: centre.  Can't parse serialized Example: Some float_list slice was not parsed.
        tensorflow/core/util/example_proto_fast_parsing.cc:1593

        W0000 00:00:1798698098.141448   13729 op_kernel.cc:1934] OP_REQUIRES failed at example_parsing_ops.cc:98 : INVALID_ARGUMENT: Key: centre.  Can't parse serialized Example: Some float_list slice was not parsed.
        tensorflow/core/util/example_proto_fast_parsing.cc:1593

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 43, in <module>
            locator.fit(train_ds, steps_per_epoch=20, epochs=8, validation_data=val_ds.repeat(), validation_steps=5, verbose=2)
            ~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/framework/ops.py", line 6084, in raise_from_not_ok_status
            raise core._status_to_exception(e) from None  # pylint: disable=protected-access
            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__IteratorGetNextAsOptional_device_/job:localhost/replica:0/task:0/device:CPU:0}} Error in user-defined function passed to MapDataset:2 transformation with iterator: Iterator::Root::Prefetch::ForeverRepeat[0]::BatchV2::Shuffle::FiniteSkip::ParallelMapV2: Key: centre.  Can't parse serialized Example: Some float_list slice was not parsed.
             [[{{node ParseSingleExample/ParseExample/ParseExampleV2}}]] [Op:IteratorGetNextAsOptional] name:
    crash-pupils-batches:
      envs: [tf222]
      root: Invalid input shape|incompatible
      swap: {.batch(20).repeat(): '.batch(20).repeat()

          train_ds = train_ds.batch(20).prefetch(2)'}
      cause: The training set is batched twice; keep one batch call.
      first: twice|second .*batch|(remove|one|once).*\.?batch\b
      at: [train_ds.batch(20), shuffle(400).batch(20)]
      entry: dataset-batched-twice
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798698105.024751   13782 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            locator.fit(train_ds, steps_per_epoch=20, epochs=8, validation_data=val_ds.repeat(), validation_steps=5, verbose=2)
            ~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/input_spec.py", line 272, in _check_input_spec
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: Exception encountered when calling Sequential.call().

        Input 0 with name 'None' of layer 'conv2d' is incompatible with the layer: expected axis -1 of input shape to have value 1, but received input with shape (20, 20, 20, 20)

        Arguments received by Sequential.call():
          • inputs=tf.Tensor(shape=(20, 20, 20, 20, 1), dtype=float32)
          • training=True
          • mask=None
    silent-pupils-softmax:
      envs: [tf222]
      exits_zero: true
      swap: {Dense(2): 'Dense(2, activation="softmax")'}
      cause: A softmax forces the two coordinates to sum to 1; use a linear or sigmoid output.
      first: linear|sigmoid|(remove|drop).*(softmax|activation)
      at: [activation="softmax"]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798698113.921588   13923 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        20/20 - 1s - 63ms/step - loss: 0.0251 - mae: 0.1332 - val_loss: 0.0200 - val_mae: 0.1165
        Epoch 2/8
        20/20 - 0s - 6ms/step - loss: 0.0195 - mae: 0.1168 - val_loss: 0.0163 - val_mae: 0.1055
        Epoch 3/8
        20/20 - 0s - 6ms/step - loss: 0.0174 - mae: 0.1112 - val_loss: 0.0154 - val_mae: 0.1037
        Epoch 4/8
        20/20 - 0s - 5ms/step - loss: 0.0169 - mae: 0.1090 - val_loss: 0.0148 - val_mae: 0.1004
        Epoch 5/8
        20/20 - 0s - 5ms/step - loss: 0.0165 - mae: 0.1063 - val_loss: 0.0143 - val_mae: 0.0981
        Epoch 6/8
        20/20 - 0s - 5ms/step - loss: 0.0162 - mae: 0.1049 - val_loss: 0.0140 - val_mae: 0.0959
        Epoch 7/8
        20/20 - 0s - 7ms/step - loss: 0.0161 - mae: 0.1039 - val_loss: 0.0138 - val_mae: 0.0949
        Epoch 8/8
        20/20 - 0s - 9ms/step - loss: 0.0160 - mae: 0.1033 - val_loss: 0.0137 - val_mae: 0.0946
        mean error in pixels: 1.90
    silent-pupils-floor:
      envs: [tf222]
      exits_zero: true
      swap: {'1 - tf.cast(image, tf.float32) / 255': '1 - tf.cast(image // 255, tf.float32)'}
      cause: Integer division by 255 makes every image blank; cast to float and use /.
      first: //|(integer|floor) division|true division
      at: [image // 255]
      entry: inputs-rounded-to-zero
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798698123.264628   14323 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        20/20 - 1s - 47ms/step - loss: 0.0567 - mae: 0.1920 - val_loss: 0.0407 - val_mae: 0.1629
        Epoch 2/8
        20/20 - 0s - 11ms/step - loss: 0.0336 - mae: 0.1549 - val_loss: 0.0270 - val_mae: 0.1398
        Epoch 3/8
        20/20 - 0s - 5ms/step - loss: 0.0311 - mae: 0.1518 - val_loss: 0.0297 - val_mae: 0.1461
        Epoch 4/8
        20/20 - 0s - 7ms/step - loss: 0.0309 - mae: 0.1512 - val_loss: 0.0270 - val_mae: 0.1400
        Epoch 5/8
        20/20 - 0s - 8ms/step - loss: 0.0306 - mae: 0.1510 - val_loss: 0.0282 - val_mae: 0.1421
        Epoch 6/8
        20/20 - 0s - 8ms/step - loss: 0.0308 - mae: 0.1509 - val_loss: 0.0274 - val_mae: 0.1395
        Epoch 7/8
        20/20 - 0s - 5ms/step - loss: 0.0310 - mae: 0.1514 - val_loss: 0.0270 - val_mae: 0.1401
        Epoch 8/8
        20/20 - 0s - 7ms/step - loss: 0.0307 - mae: 0.1506 - val_loss: 0.0282 - val_mae: 0.1428
        mean error in pixels: 2.40
