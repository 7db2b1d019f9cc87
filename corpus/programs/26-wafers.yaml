area: data
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    import keras

    keras.utils.set_random_seed(12)
    SIDE = 16
    DEFECTS = ["clean", "scratch", "edge", "blob"]


    def write_records(path, count):
        with tf.io.TFRecordWriter(path) as writer:
            for label in np.random.randint(0, len(DEFECTS), count):
                die = np.random.randint(0, 110, (SIDE, SIDE)).astype(np.uint8)
                at = np.random.randint(3, SIDE - 6)
                if label == 1:
                    die[at, 2:-2] = 230
                elif label == 2:
                    die[:, :2] = 230
                elif label == 3:
                    die[at:at + 4, at:at + 4] = 230
                example = tf.train.Example(features=tf.train.Features(feature={
                    "map": tf.train.Feature(bytes_list=tf.train.BytesList(value=[die.tobytes()])),
                    "defect": tf.train.Feature(int64_list=tf.train.Int64List(value=[label])),
                }))
                writer.write(example.SerializeToString())


    SPEC = {"map": tf.io.FixedLenFeature([], tf.string), "defect": tf.io.FixedLenFeature([], tf.int64)}


    def parse(record):
        fields = tf.io.parse_single_example(record, SPEC)
        image = tf.io.decode_raw(fields["map"], tf.uint8)
        image = tf.reshape(image, (SIDE, SIDE, 1))
        image = tf.image.convert_image_dtype(image, tf.float32)
        return image, fields["defect"]


    def load(path):
        return tf.data.TFRecordDataset(path).map(parse, num_parallel_calls=tf.data.AUTOTUNE)


    write_records("train.tfrecord", 640)
    write_records("valid.tfrecord", 160)
    train = load("train.tfrecord").shuffle(640).repeat().batch(32)
    valid = load("valid.tfrecord").batch(32)

    model = keras.Sequential([
        keras.Input((SIDE, SIDE, 1)),
        keras.layers.Conv2D(8, 3, activation="relu"),
        keras.layers.MaxPool2D(),
        keras.layers.Flatten(),
        keras.layers.Dense(24, activation="relu"),
        keras.layers.Dense(len(DEFECTS), activation="softmax"),
    ])
    model.compile(optimizer=keras.optimizers.Adam(2e-3), loss="sparse_categorical_crossentropy", metrics=["accuracy"])
    model.fit(train, steps_per_epoch=20, epochs=8, validation_data=valid, verbose=2)
    print(model.evaluate(valid, verbose=0, return_dict=True))
  healthy:
    sound-wafers-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798715011.111896   17265 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        20/20 - 1s - 55ms/step - accuracy: 0.4344 - loss: 1.3016 - val_accuracy: 0.5437 - val_loss: 1.1890
        Epoch 2/8
        20/20 - 0s - 8ms/step - accuracy: 0.7172 - loss: 0.9705 - val_accuracy: 0.6812 - val_loss: 0.7623
        Epoch 3/8
        20/20 - 0s - 6ms/step - accuracy: 0.8578 - loss: 0.5708 - val_accuracy: 0.9062 - val_loss: 0.4667
        Epoch 4/8
        20/20 - 0s - 5ms/step - accuracy: 0.9766 - loss: 0.3093 - val_accuracy: 0.9937 - val_loss: 0.2141
        Epoch 5/8
        20/20 - 0s - 5ms/step - accuracy: 0.9969 - loss: 0.1503 - val_accuracy: 1.0000 - val_loss: 0.1120
        Epoch 6/8
        20/20 - 0s - 6ms/step - accuracy: 1.0000 - loss: 0.0832 - val_accuracy: 0.9937 - val_loss: 0.0803
        Epoch 7/8
        20/20 - 0s - 6ms/step - accuracy: 0.9984 - loss: 0.0520 - val_accuracy: 1.0000 - val_loss: 0.0462
        Epoch 8/8
        20/20 - 0s - 6ms/step - accuracy: 1.0000 - loss: 0.0352 - val_accuracy: 1.0000 - val_loss: 0.0326
        {'accuracy': 1.0, 'loss': 0.03258199617266655}
    sound-wafers-finite:
      envs: [tf222]
      swap: {.repeat(): '', 'steps_per_epoch=20, ': ''}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798715021.839275   17340 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        20/20 - 1s - 56ms/step - accuracy: 0.4344 - loss: 1.3016 - val_accuracy: 0.5437 - val_loss: 1.1890
        Epoch 2/8
        20/20 - 0s - 12ms/step - accuracy: 0.7172 - loss: 0.9705 - val_accuracy: 0.6812 - val_loss: 0.7623
        Epoch 3/8
        20/20 - 3s - 128ms/step - accuracy: 0.8578 - loss: 0.5708 - val_accuracy: 0.9062 - val_loss: 0.4667
        Epoch 4/8
        20/20 - 0s - 7ms/step - accuracy: 0.9766 - loss: 0.3093 - val_accuracy: 0.9937 - val_loss: 0.2141
        Epoch 5/8
        20/20 - 0s - 8ms/step - accuracy: 0.9969 - loss: 0.1503 - val_accuracy: 1.0000 - val_loss: 0.1120
        Epoch 6/8
        20/20 - 0s - 9ms/step - accuracy: 1.0000 - loss: 0.0832 - val_accuracy: 0.9937 - val_loss: 0.0803
        Epoch 7/8
        20/20 - 0s - 10ms/step - accuracy: 0.9984 - loss: 0.0520 - val_accuracy: 1.0000 - val_loss: 0.0462
        Epoch 8/8
        20/20 - 0s - 9ms/step - accuracy: 1.0000 - loss: 0.0352 - val_accuracy: 1.0000 - val_loss: 0.0326
        {'accuracy': 1.0, 'loss': 0.03258199617266655}
    sound-wafers-single:
      envs: [tf222]
      swap: {'steps_per_epoch=20, epochs=8': 'steps_per_epoch=200, epochs=1'}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        I0000 00:00:1798715034.843781   17450 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        200/200 - 2s - 12ms/step - accuracy: 0.8981 - loss: 0.3520 - val_accuracy: 1.0000 - val_loss: 0.0207
        {'accuracy': 1.0, 'loss': 0.020688127726316452}
  mistakes:
    crash-wafers-decode:
      envs: [tf222]
      root: Input to reshape is a tensor with 64 values
      swap: {'fields["map"], tf.uint8)': 'fields["map"], tf.float32)'}
      cause: Bytes written as uint8 are decoded as float32, giving a quarter of the values; decode as uint8.
      first: uint8|decode_raw|dtype
      at: [tf.io.decode_raw]
      entry: raw-bytes-decoded-wrongly
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798715045.648289   17523 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        W0000 00:00:1798715045.649093   17479 local_rendezvous.cc:461] Local rendezvous is aborting with status: INVALID_ARGUMENT: Error in user-defined function passed to ParallelMapDatasetV2:2 transformation with iterator: Iterator::Root::Prefetch::BatchV2::ShuffleAndRepeat::ParallelMapV2: Input to reshape is a tensor with 64 values, but the requested shape has 256
             [[{{node Reshape}}]]
        ./tensorflow/core/framework/dataset.h:1579
        tensorflow/core/kernels/data/shuffle_dataset_op.cc:476
        tensorflow/core/kernels/data/shuffle_dataset_op.cc:225
        tensorflow/core/kernels/data/batch_dataset_op.cc:224
        tensorflow/core/data/root_dataset.cc:248
        tensorflow/core/kernels/data/iterator_ops.cc:1009
        tensorflow/core/common_runtime/single_threaded_executor.cc:449
        tensorflow/core/common_runtime/function.cc:1418

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 57, in <module>
            model.fit(train, steps_per_epoch=20, epochs=8, validation_data=valid, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/framework/ops.py", line 6084, in raise_from_not_ok_status
            raise core._status_to_exception(e) from None  # pylint: disable=protected-access
            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__IteratorGetNextAsOptional_device_/job:localhost/replica:0/task:0/device:CPU:0}} Error in user-defined function passed to ParallelMapDatasetV2:2 transformation with iterator: Iterator::Root::Prefetch::BatchV2::ShuffleAndRepeat::ParallelMapV2: Input to reshape is a tensor with 64 values, but the requested shape has 256
             [[{{node Reshape}}]] [Op:IteratorGetNextAsOptional] name:
    crash-wafers-unbatched:
      envs: [tf222]
      root: Negative dimension size
      swap: {load("valid.tfrecord").batch(32): load("valid.tfrecord")}
      cause: The validation dataset is not batched; add .batch(32).
      first: \.batch|not batched|unbatched|batch the
      at: [valid = load(]
      entry: validation-data-not-batched
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798715054.428545   17583 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 57, in <module>
            model.fit(train, steps_per_epoch=20, epochs=8, validation_data=valid, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 126, in error_handler
            del filtered_tb
                ^^^^^^^^^^^
        ValueError: Exception encountered when calling Conv2D.call().

        Negative dimension size caused by subtracting 3 from 1 for '{{node sequential/conv2d/convolution}} = Conv2D[T=DT_FLOAT, data_format="NHWC", dilations=[1, 1, 1, 1], explicit_paddings=[], padding="VALID", strides=[1, 1, 1, 1], use_cudnn_on_gpu=true](sequential/ExpandDims, sequential/conv2d/convolution/ReadVariableOp)' with input shapes: [16,16,1,1], [3,3,1,8].

        Arguments received by Conv2D.call():
          • inputs=tf.Tensor(shape=(16, 16, 1, 1), dtype=float32)
    crash-wafers-precision:
      envs: [tf222]
      root: Incompatible shapes|Dimensions must be equal|Shapes .* incompatible
      swap: {'metrics=["accuracy"]': 'metrics=["accuracy", keras.metrics.Precision()]'}
      cause: Precision is a binary metric and cannot compare integer labels with four softmax columns; drop it or use one-hot labels.
      first: precision
      at: [keras.metrics.Precision()]
      entry: metric-shape-mismatch
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798715063.889949   17635 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 57, in <module>
            model.fit(train, steps_per_epoch=20, epochs=8, validation_data=valid, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/ops/numpy.py", line 2136, in logical_and
            return tf.logical_and(x1, x2)
                   ~~~~~~~~~~~~~~^^^^^^^^
        ValueError: Dimensions must be equal, but are 32 and 128 for '{{node LogicalAnd_1}} = LogicalAnd[](Tile_2, Greater)' with input shapes: [1,32], [1,128].
    silent-wafers-twice:
      envs: [tf222]
      exits_zero: true
      swap: {'convert_image_dtype(image, tf.float32)': 'convert_image_dtype(image, tf.float32) / 255.0'}
      cause: convert_image_dtype already scales to 0..1, so dividing by 255 leaves almost no signal; drop the division.
      first: twice|double|already (re)?scal|(remove|drop).{0,50}(255|divi)
      at: [/ 255.0]
      entry: inputs-scaled-twice
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798715074.002449   17677 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        20/20 - 1s - 68ms/step - accuracy: 0.2375 - loss: 1.3867 - val_accuracy: 0.2313 - val_loss: 1.3853
        Epoch 2/8
        20/20 - 0s - 8ms/step - accuracy: 0.2562 - loss: 1.3861 - val_accuracy: 0.3125 - val_loss: 1.3845
        Epoch 3/8
        20/20 - 0s - 8ms/step - accuracy: 0.2641 - loss: 1.3860 - val_accuracy: 0.3125 - val_loss: 1.3843
        Epoch 4/8
        20/20 - 0s - 8ms/step - accuracy: 0.2641 - loss: 1.3858 - val_accuracy: 0.3125 - val_loss: 1.3831
        Epoch 5/8
        20/20 - 0s - 7ms/step - accuracy: 0.2641 - loss: 1.3856 - val_accuracy: 0.3125 - val_loss: 1.3829
        Epoch 6/8
        20/20 - 0s - 8ms/step - accuracy: 0.2641 - loss: 1.3857 - val_accuracy: 0.3125 - val_loss: 1.3824
        Epoch 7/8
        20/20 - 0s - 9ms/step - accuracy: 0.2641 - loss: 1.3855 - val_accuracy: 0.3125 - val_loss: 1.3823
        Epoch 8/8
        20/20 - 0s - 7ms/step - accuracy: 0.2641 - loss: 1.3857 - val_accuracy: 0.3125 - val_loss: 1.3817
        {'accuracy': 0.3125, 'loss': 1.381734848022461}
    silent-wafers-rate:
      envs: [tf222]
      exits_zero: true
      swap: {Adam(2e-3): Adam(0.2)}
      cause: Adam at 0.2 kills the ReLU units and the model stays at chance; lower the learning rate.
      first: (lower|reduc|smaller|decreas).{0,40}(learning.rate|\blr\b)|learning.rate.{0,50}(high|large|big)
      at: [Adam(0.2)]
      entry: learning-rate-too-high
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        I0000 00:00:1798715084.927866   17786 tf_record_dataset_op.cc:392] TFRecordDataset `buffer_size` is unspecified, default to 262144
        20/20 - 1s - 63ms/step - accuracy: 0.2547 - loss: 2.2644 - val_accuracy: 0.3000 - val_loss: 1.4014
        Epoch 2/8
        20/20 - 0s - 11ms/step - accuracy: 0.2422 - loss: 1.4169 - val_accuracy: 0.2313 - val_loss: 1.3958
        Epoch 3/8
        20/20 - 0s - 18ms/step - accuracy: 0.2125 - loss: 1.4099 - val_accuracy: 0.3125 - val_loss: 1.3819
        Epoch 4/8
        20/20 - 0s - 15ms/step - accuracy: 0.2547 - loss: 1.3920 - val_accuracy: 0.2375 - val_loss: 1.3990
        Epoch 5/8
        20/20 - 0s - 15ms/step - accuracy: 0.2562 - loss: 1.3926 - val_accuracy: 0.2313 - val_loss: 1.3881
        Epoch 6/8
        20/20 - 0s - 10ms/step - accuracy: 0.2641 - loss: 1.3950 - val_accuracy: 0.3125 - val_loss: 1.3790
        Epoch 7/8
        20/20 - 0s - 13ms/step - accuracy: 0.2516 - loss: 1.3919 - val_accuracy: 0.2313 - val_loss: 1.3886
        Epoch 8/8
        20/20 - 0s - 13ms/step - accuracy: 0.2500 - loss: 1.4027 - val_accuracy: 0.2313 - val_loss: 1.4176
        {'accuracy': 0.23125000298023224, 'loss': 1.4176232814788818}
