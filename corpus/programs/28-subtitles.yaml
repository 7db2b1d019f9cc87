area: model
recipes:
- script: |
    import keras
    import numpy as np
    import tensorflow as tf
    from keras import layers, ops

    keras.utils.set_random_seed(14)
    CUES = {"music": ["guitar", "humming", "piano"], "action": ["gunshot", "crash", "sirens"],
            "weather": ["thunder", "rain", "wind"], "crowd": ["applause", "cheering", "laughter"]}
    SMALL_TALK = "well i think we should go now did you hear that over there come on".split()
    tags = (np.random.rand(900, len(CUES)) < 0.35).astype("float32")
    lines = []
    for row in tags:
        words = list(np.random.choice(SMALL_TALK, np.random.randint(2, 6)))
        words += [np.random.choice(cue) for cue, on in zip(CUES.values(), row) if on]
        lines.append(" ".join(np.random.permutation(words)))

    vectorize = layers.TextVectorization(max_tokens=60, output_sequence_length=10)
    vectorize.adapt(lines[:700])
    data = tf.data.Dataset.from_tensor_slices((lines, tags)).batch(25).map(lambda s, y: (vectorize(s), y))
    train, test = data.take(28).cache(), data.skip(28).cache()


    class Block(layers.Layer):
        def __init__(self, dim, **kwargs):
            super().__init__(**kwargs)
            self.attention = layers.MultiHeadAttention(num_heads=2, key_dim=dim // 2)
            self.dropout = layers.Dropout(0.1)
            self.norm = layers.LayerNormalization()

        def call(self, x, training=None):
            return self.norm(x + self.dropout(self.attention(x, x), training=training))


    tokens = keras.Input((10,), dtype="int64")
    h = layers.Embedding(60, 16)(tokens)
    h = Block(16)(h)
    h = ops.max(h, axis=1)
    scores = layers.Dense(len(CUES), activation="sigmoid")(h)
    tagger = keras.Model(tokens, scores)
    tagger.compile(keras.optimizers.Adam(5e-3), loss="binary_crossentropy", metrics=["binary_accuracy"])
    tagger.fit(train, validation_data=test, epochs=6, verbose=2)

    chosen = tagger.predict(test, verbose=0) > 0.5
    print("tags per line: predicted %.2f, true %.2f" % (chosen.sum(1).mean(), tags[700:].sum(1).mean()))
    print("lines with every tag right: %.3f" % (chosen == tags[700:]).all(axis=1).mean())
  healthy:
    sound-subtitles-plain:
      envs: [tf222]
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        28/28 - 2s - 62ms/step - binary_accuracy: 0.7100 - loss: 0.5797 - val_binary_accuracy: 0.8963 - val_loss: 0.4320
        Epoch 2/6
        28/28 - 0s - 7ms/step - binary_accuracy: 0.9514 - loss: 0.2923 - val_binary_accuracy: 1.0000 - val_loss: 0.1770
        Epoch 3/6
        28/28 - 0s - 13ms/step - binary_accuracy: 0.9989 - loss: 0.1101 - val_binary_accuracy: 1.0000 - val_loss: 0.0574
        Epoch 4/6
        28/28 - 0s - 9ms/step - binary_accuracy: 1.0000 - loss: 0.0371 - val_binary_accuracy: 1.0000 - val_loss: 0.0219
        Epoch 5/6
        28/28 - 0s - 12ms/step - binary_accuracy: 1.0000 - loss: 0.0175 - val_binary_accuracy: 1.0000 - val_loss: 0.0121
        Epoch 6/6
        28/28 - 0s - 11ms/step - binary_accuracy: 1.0000 - loss: 0.0111 - val_binary_accuracy: 1.0000 - val_loss: 0.0080
        tags per line: predicted 1.42, true 1.41
        lines with every tag right: 1.000
    sound-subtitles-mean:
      envs: [tf222]
      swap: {'ops.max(h, axis=1)': layers.GlobalAveragePooling1D()(h)}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        28/28 - 2s - 63ms/step - binary_accuracy: 0.6979 - loss: 0.5779 - val_binary_accuracy: 0.8338 - val_loss: 0.4680
        Epoch 2/6
        28/28 - 1s - 34ms/step - binary_accuracy: 0.9211 - loss: 0.3063 - val_binary_accuracy: 0.9925 - val_loss: 0.1476
        Epoch 3/6
        28/28 - 0s - 5ms/step - binary_accuracy: 0.9961 - loss: 0.0944 - val_binary_accuracy: 1.0000 - val_loss: 0.0390
        Epoch 4/6
        28/28 - 0s - 6ms/step - binary_accuracy: 1.0000 - loss: 0.0295 - val_binary_accuracy: 1.0000 - val_loss: 0.0157
        Epoch 5/6
        28/28 - 0s - 12ms/step - binary_accuracy: 1.0000 - loss: 0.0148 - val_binary_accuracy: 1.0000 - val_loss: 0.0092
        Epoch 6/6
        28/28 - 0s - 11ms/step - binary_accuracy: 1.0000 - loss: 0.0096 - val_binary_accuracy: 1.0000 - val_loss: 0.0062
        tags per line: predicted 1.42, true 1.41
        lines with every tag right: 1.000
    sound-subtitles-focal:
      envs: [tf222]
      swap: {'"binary_crossentropy"': '"binary_focal_crossentropy"', '["binary_accuracy"]': '[keras.metrics.AUC(multi_label=True)]'}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        28/28 - 2s - 88ms/step - auc: 0.6682 - loss: 0.1694 - val_auc: 0.9238 - val_loss: 0.1156
        Epoch 2/6
        28/28 - 0s - 4ms/step - auc: 0.9694 - loss: 0.0720 - val_auc: 0.9916 - val_loss: 0.0446
        Epoch 3/6
        28/28 - 0s - 4ms/step - auc: 0.9988 - loss: 0.0275 - val_auc: 1.0000 - val_loss: 0.0140
        Epoch 4/6
        28/28 - 0s - 4ms/step - auc: 1.0000 - loss: 0.0083 - val_auc: 1.0000 - val_loss: 0.0047
        Epoch 5/6
        28/28 - 0s - 4ms/step - auc: 1.0000 - loss: 0.0034 - val_auc: 1.0000 - val_loss: 0.0023
        Epoch 6/6
        28/28 - 0s - 5ms/step - auc: 1.0000 - loss: 0.0019 - val_auc: 1.0000 - val_loss: 0.0013
        tags per line: predicted 1.42, true 1.41
        lines with every tag right: 1.000
    sound-subtitles-short:
      envs: [tf222]
      swap: {epochs=6: epochs=3}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/3
        28/28 - 2s - 73ms/step - binary_accuracy: 0.7100 - loss: 0.5797 - val_binary_accuracy: 0.8963 - val_loss: 0.4320
        Epoch 2/3
        28/28 - 0s - 4ms/step - binary_accuracy: 0.9514 - loss: 0.2923 - val_binary_accuracy: 1.0000 - val_loss: 0.1770
        Epoch 3/3
        28/28 - 0s - 5ms/step - binary_accuracy: 0.9989 - loss: 0.1101 - val_binary_accuracy: 1.0000 - val_loss: 0.0574
        tags per line: predicted 1.42, true 1.41
        lines with every tag right: 1.000
  mistakes:
    crash-subtitles-tfop:
      envs: [tf222]
      root: A KerasTensor cannot be used
      swap: {'ops.max(h, axis=1)': 'tf.reduce_max(h, axis=1)'}
      cause: A tf function is applied to a KerasTensor; use keras.ops.max or a pooling layer.
      first: keras\.ops|ops\.max|Lambda|GlobalMax|in(side|to)? a (custom )?layer
      at: [tf.reduce_max]
      entry: keras-tensor-in-tf-function
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 37, in <module>
            h = tf.reduce_max(h, axis=1)
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/ops/weak_tensor_ops.py", line 88, in wrapper
            return op(*args, **kwargs)
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/util/traceback_utils.py", line 167, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/common/keras_tensor.py", line 195, in __tf_tensor__
            raise ValueError(
            ...<19 lines>...
            )
        ValueError: A KerasTensor cannot be used as input to a TensorFlow function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operation (from the namespaces `keras.layers` and `keras.ops`). You are likely doing something like:

        ```
        x = Input(...)
        ...
        tf_fn(x)  # Invalid.
        ```

        What you should do instead is wrap `tf_fn` in a layer:

        ```
        class MyLayer(Layer):
            def call(self, x):
                return tf_fn(x)

        x = MyLayer()(x)
        ```
    crash-subtitles-noadapt:
      envs: [tf222]
      root: Table not initialized
      swap: {? 'vectorize.adapt(lines[:700])

          ' : ''}
      cause: The TextVectorization layer has no vocabulary; call adapt on the training lines.
      first: adapt
      at: [vectorize = layers, vectorize(s)]
      entry: lookup-table-not-initialized
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        W0000 00:00:1798713571.978463   32760 op_kernel.cc:1934] OP_REQUIRES failed at lookup_table_op.cc:939 : FAILED_PRECONDITION: Table not initialized.
        tensorflow/core/kernels/initializable_lookup_table.cc:28

        W0000 00:00:1798713571.978812   32745 local_rendezvous.cc:461] Local rendezvous is aborting with status: FAILED_PRECONDITION: Error in user-defined function passed to MapDataset:2 transformation with iterator: Iterator::Root::Prefetch::MemoryCacheImpl::FiniteTake::Map: Table not initialized.
             [[{{node text_vectorization_1/None_Lookup/LookupTableFindV2}}]]
        ./tensorflow/core/framework/dataset.h:1579
        tensorflow/core/kernels/data/take_dataset_op.cc:160
        tensorflow/core/kernels/data/cache_dataset_ops.cc:971
        tensorflow/core/data/root_dataset.cc:248
        tensorflow/core/kernels/data/iterator_ops.cc:1009
        tensorflow/core/common_runtime/single_threaded_executor.cc:449
        tensorflow/core/common_runtime/function.cc:1418

        W0000 00:00:1798713571.978961   32761 op_kernel.cc:1934] OP_REQUIRES failed at lookup_table_op.cc:939 : FAILED_PRECONDITION: Table not initialized.
        tensorflow/core/kernels/initializable_lookup_table.cc:28

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 40, in <module>
            tagger.fit(train, validation_data=test, epochs=6, verbose=2)
            ~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/framework/ops.py", line 6084, in raise_from_not_ok_status
            raise core._status_to_exception(e) from None  # pylint: disable=protected-access
            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.FailedPreconditionError: {{function_node __wrapped__IteratorGetNextAsOptional_device_/job:localhost/replica:0/task:0/device:CPU:0}} Error in user-defined function passed to MapDataset:2 transformation with iterator: Iterator::Root::Prefetch::MemoryCacheImpl::FiniteTake::Map: Table not initialized.
             [[{{node text_vectorization_1/None_Lookup/LookupTableFindV2}}]] [Op:IteratorGetNextAsOptional] name:
    crash-subtitles-training:
      envs: [tf222]
      root: 'missing (a|1) required (positional )?argument: ''training'''
      swap: {'def call(self, x, training=None)': 'def call(self, x, training)'}
      cause: Block.call requires training but Keras 3 does not pass it when building; give it a default, training=None.
      first: training
      at: [def call(, Block(16)(h)]
      entry: training-argument-required
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 36, in <module>
            h = Block(16)(h)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/usr/local/lib/python3.13/inspect.py", line 3260, in bind
            return self._bind(args, kwargs)
                   ~~~~~~~~~~^^^^^^^^^^^^^^
          File "/usr/local/lib/python3.13/inspect.py", line 3173, in _bind
            raise TypeError(msg) from None
        TypeError: missing a required argument: 'training'
    silent-subtitles-softmax:
      envs: [tf222]
      exits_zero: true
      swap: {activation="sigmoid": activation="softmax"}
      cause: Softmax makes independent tags compete; use sigmoid for multi-label output.
      first: sigmoid
      at: [activation="softmax"]
      entry: softmax-for-several-labels
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        28/28 - 2s - 67ms/step - binary_accuracy: 0.6757 - loss: 0.5797 - val_binary_accuracy: 0.7475 - val_loss: 0.4320
        Epoch 2/6
        28/28 - 1s - 33ms/step - binary_accuracy: 0.8279 - loss: 0.2923 - val_binary_accuracy: 0.8275 - val_loss: 0.1770
        Epoch 3/6
        28/28 - 0s - 11ms/step - binary_accuracy: 0.8529 - loss: 0.1101 - val_binary_accuracy: 0.8363 - val_loss: 0.0574
        Epoch 4/6
        28/28 - 0s - 10ms/step - binary_accuracy: 0.8446 - loss: 0.0371 - val_binary_accuracy: 0.8400 - val_loss: 0.0219
        Epoch 5/6
        28/28 - 0s - 11ms/step - binary_accuracy: 0.8429 - loss: 0.0175 - val_binary_accuracy: 0.8363 - val_loss: 0.0121
        Epoch 6/6
        28/28 - 0s - 11ms/step - binary_accuracy: 0.8407 - loss: 0.0111 - val_binary_accuracy: 0.8400 - val_loss: 0.0080
        tags per line: predicted 0.78, true 1.41
        lines with every tag right: 0.510
    silent-subtitles-reshuffle:
      envs: [tf222]
      exits_zero: true
      swap: {data.skip(28).cache(): data.skip(28).shuffle(8)}
      cause: The test set is shuffled, so predictions do not line up with tags[700:]; do not shuffle it.
      first: shuffl
      at: [data.skip(28)]
      entry: predictions-in-shuffled-order
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        28/28 - 2s - 63ms/step - binary_accuracy: 0.7100 - loss: 0.5797 - val_binary_accuracy: 0.8963 - val_loss: 0.4320
        Epoch 2/6
        28/28 - 1s - 35ms/step - binary_accuracy: 0.9514 - loss: 0.2923 - val_binary_accuracy: 1.0000 - val_loss: 0.1770
        Epoch 3/6
        28/28 - 0s - 8ms/step - binary_accuracy: 0.9989 - loss: 0.1101 - val_binary_accuracy: 1.0000 - val_loss: 0.0574
        Epoch 4/6
        28/28 - 0s - 10ms/step - binary_accuracy: 1.0000 - loss: 0.0371 - val_binary_accuracy: 1.0000 - val_loss: 0.0219
        Epoch 5/6
        28/28 - 0s - 11ms/step - binary_accuracy: 1.0000 - loss: 0.0175 - val_binary_accuracy: 1.0000 - val_loss: 0.0121
        Epoch 6/6
        28/28 - 0s - 11ms/step - binary_accuracy: 1.0000 - loss: 0.0111 - val_binary_accuracy: 1.0000 - val_loss: 0.0080
        tags per line: predicted 1.42, true 1.41
        lines with every tag right: 0.330
