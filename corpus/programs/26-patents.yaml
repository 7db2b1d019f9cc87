area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    import keras
    from keras import layers

    keras.utils.set_random_seed(27)
    rng = np.random.default_rng(27)
    FIELDS = {
        "optics": ["lens", "prism", "laser"],
        "chemistry": ["polymer", "solvent", "catalyst"],
        "mechanics": ["gear", "shaft", "bearing"],
        "radio": ["antenna", "carrier", "waveguide"],
        "medicine": ["catheter", "dosage", "implant"],
    }
    COMMON = "a method device comprising said first second wherein coupled to the of".split()

    tags = (rng.random((1200, len(FIELDS))) < 0.4).astype("float32")
    abstracts = []
    for row in tags:
        words = list(rng.choice(COMMON, 6))
        words += [rng.choice(terms) for terms, on in zip(FIELDS.values(), row) if on]
        abstracts.append(" ".join(rng.permutation(words)))

    vectorize = layers.TextVectorization(max_tokens=60, output_sequence_length=12)
    vectorize.adapt(abstracts[:1000])


    def dataset(texts, targets):
        ds = tf.data.Dataset.from_tensor_slices((texts, targets)).batch(40)
        return ds.map(lambda text, target: (vectorize(text), target))


    class EncoderBlock(layers.Layer):
        def __init__(self, width, heads, **kwargs):
            super().__init__(**kwargs)
            self.attention = layers.MultiHeadAttention(num_heads=heads, key_dim=width // heads)
            self.feed = layers.Dense(width, activation="relu")
            self.norm = layers.LayerNormalization()

        def call(self, x, training=None):
            x = self.norm(x + self.attention(x, x, training=training))
            return x + self.feed(x)


    tokens = keras.Input(shape=(12,), dtype="int64")
    h = layers.Embedding(60, 16)(tokens)
    h = EncoderBlock(16, 2)(h)
    h = layers.GlobalMaxPooling1D()(h)
    scores = layers.Dense(len(FIELDS), activation="sigmoid")(h)
    model = keras.Model(tokens, scores)
    model.compile(keras.optimizers.AdamW(5e-3), "binary_crossentropy", metrics=["binary_accuracy"])

    held_out = dataset(abstracts[1000:], tags[1000:])
    model.fit(dataset(abstracts[:1000], tags[:1000]), validation_data=held_out, epochs=8, verbose=2)

    chosen = model.predict(held_out, verbose=0) > 0.5
    for name, got, want in zip(FIELDS, chosen.T, tags[1000:].T > 0):
        print(f"{name:10s} recall {got[want].mean():.2f}  false alarms {got[~want].mean():.2f}")
    print(f"all tags right: {(chosen == tags[1000:]).all(axis=1).mean():.2f}")
  healthy:
    sound-patents-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        25/25 - 2s - 83ms/step - binary_accuracy: 0.7178 - loss: 0.5823 - val_binary_accuracy: 0.8030 - val_loss: 0.4593
        Epoch 2/8
        25/25 - 0s - 9ms/step - binary_accuracy: 0.8546 - loss: 0.3797 - val_binary_accuracy: 0.9080 - val_loss: 0.2993
        Epoch 3/8
        25/25 - 0s - 8ms/step - binary_accuracy: 0.9396 - loss: 0.2280 - val_binary_accuracy: 0.9780 - val_loss: 0.1533
        Epoch 4/8
        25/25 - 0s - 10ms/step - binary_accuracy: 0.9942 - loss: 0.1029 - val_binary_accuracy: 0.9990 - val_loss: 0.0609
        Epoch 5/8
        25/25 - 0s - 9ms/step - binary_accuracy: 1.0000 - loss: 0.0380 - val_binary_accuracy: 1.0000 - val_loss: 0.0227
        Epoch 6/8
        25/25 - 0s - 8ms/step - binary_accuracy: 1.0000 - loss: 0.0151 - val_binary_accuracy: 1.0000 - val_loss: 0.0106
        Epoch 7/8
        25/25 - 0s - 7ms/step - binary_accuracy: 1.0000 - loss: 0.0077 - val_binary_accuracy: 1.0000 - val_loss: 0.0063
        Epoch 8/8
        25/25 - 0s - 5ms/step - binary_accuracy: 1.0000 - loss: 0.0048 - val_binary_accuracy: 1.0000 - val_loss: 0.0043
        optics     recall 1.00  false alarms 0.00
        chemistry  recall 1.00  false alarms 0.00
        mechanics  recall 1.00  false alarms 0.00
        radio      recall 1.00  false alarms 0.00
        medicine   recall 1.00  false alarms 0.00
        all tags right: 1.00
    sound-patents-logits:
      envs: [tf222]
      swap: {', activation="sigmoid")': ), '"binary_crossentropy", metrics=["binary_accuracy"]': keras.losses.BinaryCrossentropy(from_logits=True), '> 0.5': '> 0'}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        25/25 - 3s - 109ms/step - loss: 0.5823 - val_loss: 0.4593
        Epoch 2/8
        25/25 - 0s - 9ms/step - loss: 0.3797 - val_loss: 0.2993
        Epoch 3/8
        25/25 - 0s - 8ms/step - loss: 0.2280 - val_loss: 0.1533
        Epoch 4/8
        25/25 - 0s - 9ms/step - loss: 0.1029 - val_loss: 0.0609
        Epoch 5/8
        25/25 - 0s - 9ms/step - loss: 0.0380 - val_loss: 0.0227
        Epoch 6/8
        25/25 - 0s - 9ms/step - loss: 0.0151 - val_loss: 0.0106
        Epoch 7/8
        25/25 - 0s - 9ms/step - loss: 0.0077 - val_loss: 0.0063
        Epoch 8/8
        25/25 - 0s - 8ms/step - loss: 0.0048 - val_loss: 0.0043
        optics     recall 1.00  false alarms 0.00
        chemistry  recall 1.00  false alarms 0.00
        mechanics  recall 1.00  false alarms 0.00
        radio      recall 1.00  false alarms 0.00
        medicine   recall 1.00  false alarms 0.00
        all tags right: 1.00
    sound-patents-auc:
      envs: [tf222]
      swap: {'["binary_accuracy"]': '[keras.metrics.AUC(multi_label=True, num_labels=5)]', epochs=8: epochs=4}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/4
        25/25 - 3s - 130ms/step - auc: 0.7371 - loss: 0.5823 - val_auc: 0.8714 - val_loss: 0.4593
        Epoch 2/4
        25/25 - 0s - 8ms/step - auc: 0.9221 - loss: 0.3797 - val_auc: 0.9654 - val_loss: 0.2993
        Epoch 3/4
        25/25 - 0s - 10ms/step - auc: 0.9838 - loss: 0.2280 - val_auc: 0.9974 - val_loss: 0.1533
        Epoch 4/4
        25/25 - 0s - 13ms/step - auc: 0.9997 - loss: 0.1029 - val_auc: 1.0000 - val_loss: 0.0609
        optics     recall 1.00  false alarms 0.00
        chemistry  recall 1.00  false alarms 0.00
        mechanics  recall 1.00  false alarms 0.00
        radio      recall 0.99  false alarms 0.00
        medicine   recall 1.00  false alarms 0.00
        all tags right: 0.99
  mistakes:
    crash-patents-adapt:
      envs: [tf222]
      root: Table not initialized|vocabulary
      swap: {? 'vectorize.adapt(abstracts[:1000])

          ' : ''}
      cause: The TextVectorization layer is never adapted; call adapt on the training texts.
      first: adapt
      at: [vectorize = layers.TextVectorization, vectorize(text)]
      entry: lookup-table-not-initialized
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        W0000 00:00:1798713986.745432    5190 op_kernel.cc:1934] OP_REQUIRES failed at lookup_table_op.cc:939 : FAILED_PRECONDITION: Table not initialized.
        tensorflow/core/kernels/initializable_lookup_table.cc:28

        W0000 00:00:1798713986.745784    5189 op_kernel.cc:1934] OP_REQUIRES failed at lookup_table_op.cc:939 : FAILED_PRECONDITION: Table not initialized.
        tensorflow/core/kernels/initializable_lookup_table.cc:28

        W0000 00:00:1798713986.745946    5174 local_rendezvous.cc:461] Local rendezvous is aborting with status: FAILED_PRECONDITION: Error in user-defined function passed to MapDataset:5 transformation with iterator: Iterator::Root::Prefetch::Map: Table not initialized.
             [[{{node text_vectorization/None_Lookup/LookupTableFindV2}}]]
        ./tensorflow/core/framework/dataset.h:1579
        tensorflow/core/data/root_dataset.cc:248
        tensorflow/core/kernels/data/iterator_ops.cc:1009
        tensorflow/core/common_runtime/single_threaded_executor.cc:449
        tensorflow/core/common_runtime/function.cc:1418

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 53, in <module>
            model.fit(dataset(abstracts[:1000], tags[:1000]), validation_data=held_out, epochs=8, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/framework/ops.py", line 6084, in raise_from_not_ok_status
            raise core._status_to_exception(e) from None  # pylint: disable=protected-access
            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.FailedPreconditionError: {{function_node __wrapped__IteratorGetNextAsOptional_device_/job:localhost/replica:0/task:0/device:CPU:0}} Error in user-defined function passed to MapDataset:5 transformation with iterator: Iterator::Root::Prefetch::Map: Table not initialized.
             [[{{node text_vectorization/None_Lookup/LookupTableFindV2}}]] [Op:IteratorGetNextAsOptional] name:
    crash-patents-training:
      envs: [tf222]
      root: missing.*argument.*training
      swap: {'x, training=None)': 'x, training)'}
      cause: call requires a training argument that Keras 3 does not supply when building; default it to None.
      first: training ?= ?(None|False)|default.{0,60}training|training.{0,60}default
      at: ['def call(self, x, training)', 'EncoderBlock(16, 2)(h)']
      entry: training-argument-required
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 47, in <module>
            h = EncoderBlock(16, 2)(h)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/usr/local/lib/python3.13/inspect.py", line 3260, in bind
            return self._bind(args, kwargs)
                   ~~~~~~~~~~^^^^^^^^^^^^^^
          File "/usr/local/lib/python3.13/inspect.py", line 3173, in _bind
            raise TypeError(msg) from None
        TypeError: missing a required argument: 'training'
    crash-patents-split:
      envs: [tf222]
      root: validation_split. is only supported
      swap: {validation_data=held_out: validation_split=0.2}
      cause: validation_split does not work on a tf.data.Dataset; pass validation_data.
      first: validation_data|validation_split
      at: [validation_split=0.2]
      entry: validation-split-needs-arrays
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 54, in <module>
            model.fit(dataset(abstracts[:1000], tags[:1000]), validation_split=0.2, epochs=8, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/data_adapters/array_slicing.py", line 525, in train_validation_split
            raise ValueError(
            ...<3 lines>...
            )
        ValueError: Argument `validation_split` is only supported for tensors or NumPy arrays.Found incompatible type in the input: [<class 'tensorflow.python.data.ops.map_op._MapDataset'>]
    silent-patents-softmax:
      envs: [tf222]
      exits_zero: true
      swap: {activation="sigmoid": activation="softmax", '"binary_crossentropy"': '"categorical_crossentropy"'}
      cause: Several tags can be true at once, but softmax with categorical cross-entropy picks one; use sigmoid and binary_crossentropy.
      first: sigmoid|binary_?cross|multi.?label
      at: [activation="softmax", '"categorical_crossentropy"']
      entry: softmax-for-several-labels
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        25/25 - 2s - 85ms/step - binary_accuracy: 0.6336 - loss: 3.1844 - val_binary_accuracy: 0.6560 - val_loss: 3.0177
        Epoch 2/8
        25/25 - 0s - 8ms/step - binary_accuracy: 0.6928 - loss: 2.8740 - val_binary_accuracy: 0.6830 - val_loss: 3.2357
        Epoch 3/8
        25/25 - 0s - 8ms/step - binary_accuracy: 0.6944 - loss: 3.3675 - val_binary_accuracy: 0.6780 - val_loss: 4.1936
        Epoch 4/8
        25/25 - 0s - 7ms/step - binary_accuracy: 0.6776 - loss: 4.0351 - val_binary_accuracy: 0.6730 - val_loss: 4.6878
        Epoch 5/8
        25/25 - 0s - 7ms/step - binary_accuracy: 0.6790 - loss: 4.6142 - val_binary_accuracy: 0.6690 - val_loss: 5.3042
        Epoch 6/8
        25/25 - 0s - 8ms/step - binary_accuracy: 0.6672 - loss: 5.2481 - val_binary_accuracy: 0.6540 - val_loss: 5.4238
        Epoch 7/8
        25/25 - 0s - 8ms/step - binary_accuracy: 0.6666 - loss: 5.0273 - val_binary_accuracy: 0.6590 - val_loss: 4.9568
        Epoch 8/8
        25/25 - 0s - 8ms/step - binary_accuracy: 0.6744 - loss: 5.1305 - val_binary_accuracy: 0.6570 - val_loss: 5.8161
        optics     recall 0.36  false alarms 0.07
        chemistry  recall 0.31  false alarms 0.04
        mechanics  recall 0.12  false alarms 0.05
        radio      recall 0.21  false alarms 0.04
        medicine   recall 0.57  false alarms 0.24
        all tags right: 0.17
    silent-patents-tokens:
      envs: [tf222]
      exits_zero: true
      swap: {max_tokens=60: max_tokens=12}
      cause: max_tokens is set to the sequence length, so only ten filler words are kept and every telling word is unknown; raise max_tokens.
      first: max_tokens|vocab
      at: [max_tokens=12]
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/8
        25/25 - 2s - 78ms/step - binary_accuracy: 0.5814 - loss: 0.7033 - val_binary_accuracy: 0.5770 - val_loss: 0.6811
        Epoch 2/8
        25/25 - 0s - 7ms/step - binary_accuracy: 0.6364 - loss: 0.6400 - val_binary_accuracy: 0.6760 - val_loss: 0.6138
        Epoch 3/8
        25/25 - 0s - 12ms/step - binary_accuracy: 0.6848 - loss: 0.5871 - val_binary_accuracy: 0.6940 - val_loss: 0.5856
        Epoch 4/8
        25/25 - 0s - 7ms/step - binary_accuracy: 0.6966 - loss: 0.5728 - val_binary_accuracy: 0.6990 - val_loss: 0.5786
        Epoch 5/8
        25/25 - 0s - 9ms/step - binary_accuracy: 0.6990 - loss: 0.5665 - val_binary_accuracy: 0.6900 - val_loss: 0.5777
        Epoch 6/8
        25/25 - 0s - 7ms/step - binary_accuracy: 0.7020 - loss: 0.5643 - val_binary_accuracy: 0.6970 - val_loss: 0.5749
        Epoch 7/8
        25/25 - 0s - 7ms/step - binary_accuracy: 0.7018 - loss: 0.5615 - val_binary_accuracy: 0.6850 - val_loss: 0.5744
        Epoch 8/8
        25/25 - 0s - 7ms/step - binary_accuracy: 0.7056 - loss: 0.5600 - val_binary_accuracy: 0.6950 - val_loss: 0.5740
        optics     recall 0.57  false alarms 0.22
        chemistry  recall 0.61  false alarms 0.27
        mechanics  recall 0.73  false alarms 0.36
        radio      recall 0.56  false alarms 0.17
        medicine   recall 0.57  false alarms 0.19
        all tags right: 0.09
