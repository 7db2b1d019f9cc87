area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    import keras
    from keras import layers

    keras.utils.set_random_seed(9)
    rng = np.random.default_rng(9)
    FILLER = "the my parrot cage today again very this morning seems bird perch and is".split()
    CUES = ["sings playful bright chatty eating".split(), "plucking sneezing limp fluffed wheezing".split()]


    def note(ill):
        words = list(rng.choice(FILLER, rng.integers(3, 8))) + list(rng.choice(CUES[ill], 2))
        rng.shuffle(words)
        return " ".join(words)


    labels = rng.integers(0, 2, 800)
    notes = [note(ill) for ill in labels]
    data = tf.data.Dataset.from_tensor_slices((notes, labels.astype("float32")))
    train_ds = data.take(640).shuffle(640).batch(32)
    val_ds = data.skip(640).batch(32)

    vectorize = layers.TextVectorization(max_tokens=60, output_sequence_length=10)
    vectorize.adapt(notes[:640])

    inputs = keras.Input(shape=(1,), dtype="string")
    x = vectorize(inputs)
    x = layers.Embedding(vectorize.vocabulary_size(), 16)(x)
    x = layers.Conv1D(16, 3, padding="same", activation="relu")(x)
    x = layers.GlobalMaxPooling1D()(x)
    outputs = layers.Dense(1, activation="sigmoid")(x)
    model = keras.Model(inputs, outputs)
    model.compile(optimizer=keras.optimizers.Adam(learning_rate=3e-3), loss="binary_crossentropy", metrics=["accuracy"])
    model.fit(train_ds, validation_data=val_ds, epochs=6, verbose=2)

    scores = model.predict(val_ds, verbose=0)
    flagged = (scores[:, 0] > 0.5).astype(int)
    print("flagged for the vet:", flagged.sum(), "of", len(flagged))
    print("held-out accuracy: %.3f" % (flagged == labels[640:]).mean())
  healthy:
    sound-parrots-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        20/20 - 2s - 80ms/step - accuracy: 0.6906 - loss: 0.6384 - val_accuracy: 1.0000 - val_loss: 0.5482
        Epoch 2/6
        20/20 - 0s - 4ms/step - accuracy: 1.0000 - loss: 0.3806 - val_accuracy: 1.0000 - val_loss: 0.2329
        Epoch 3/6
        20/20 - 0s - 3ms/step - accuracy: 1.0000 - loss: 0.1133 - val_accuracy: 1.0000 - val_loss: 0.0453
        Epoch 4/6
        20/20 - 0s - 4ms/step - accuracy: 1.0000 - loss: 0.0213 - val_accuracy: 1.0000 - val_loss: 0.0112
        Epoch 5/6
        20/20 - 0s - 5ms/step - accuracy: 1.0000 - loss: 0.0070 - val_accuracy: 1.0000 - val_loss: 0.0055
        Epoch 6/6
        20/20 - 0s - 6ms/step - accuracy: 1.0000 - loss: 0.0039 - val_accuracy: 1.0000 - val_loss: 0.0036
        flagged for the vet: 73 of 160
        held-out accuracy: 1.000
    sound-parrots-logits:
      envs: [tf222]
      swap: {'Dense(1, activation="sigmoid")': Dense(1), 'loss="binary_crossentropy", metrics=["accuracy"]': 'loss=keras.losses.BinaryCrossentropy(from_logits=True), metrics=[keras.metrics.BinaryAccuracy(threshold=0.0)]', '> 0.5': '> 0'}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        20/20 - 1s - 66ms/step - binary_accuracy: 0.6906 - loss: 0.6384 - val_binary_accuracy: 1.0000 - val_loss: 0.5482
        Epoch 2/6
        20/20 - 0s - 5ms/step - binary_accuracy: 1.0000 - loss: 0.3806 - val_binary_accuracy: 1.0000 - val_loss: 0.2329
        Epoch 3/6
        20/20 - 0s - 7ms/step - binary_accuracy: 1.0000 - loss: 0.1133 - val_binary_accuracy: 1.0000 - val_loss: 0.0453
        Epoch 4/6
        20/20 - 0s - 7ms/step - binary_accuracy: 1.0000 - loss: 0.0213 - val_binary_accuracy: 1.0000 - val_loss: 0.0112
        Epoch 5/6
        20/20 - 0s - 8ms/step - binary_accuracy: 1.0000 - loss: 0.0070 - val_binary_accuracy: 1.0000 - val_loss: 0.0055
        Epoch 6/6
        20/20 - 0s - 9ms/step - binary_accuracy: 1.0000 - loss: 0.0039 - val_binary_accuracy: 1.0000 - val_loss: 0.0036
        flagged for the vet: 73 of 160
        held-out accuracy: 1.000
    sound-parrots-converged:
      envs: [tf222]
      swap: {epochs=6: epochs=16, 3e-3: 2e-2}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/16
        20/20 - 1s - 70ms/step - accuracy: 0.9062 - loss: 0.2565 - val_accuracy: 1.0000 - val_loss: 6.2773e-04
        Epoch 2/16
        20/20 - 1s - 63ms/step - accuracy: 1.0000 - loss: 2.4148e-04 - val_accuracy: 1.0000 - val_loss: 1.0129e-06
        Epoch 3/16
        20/20 - 0s - 6ms/step - accuracy: 1.0000 - loss: 5.9937e-07 - val_accuracy: 1.0000 - val_loss: 3.0583e-07
        Epoch 4/16
        20/20 - 0s - 10ms/step - accuracy: 1.0000 - loss: 3.1232e-07 - val_accuracy: 1.0000 - val_loss: 2.5578e-07
        Epoch 5/16
        20/20 - 0s - 5ms/step - accuracy: 1.0000 - loss: 2.8921e-07 - val_accuracy: 1.0000 - val_loss: 2.4912e-07
        Epoch 6/16
        20/20 - 0s - 6ms/step - accuracy: 1.0000 - loss: 2.8578e-07 - val_accuracy: 1.0000 - val_loss: 2.4776e-07
        Epoch 7/16
        20/20 - 0s - 4ms/step - accuracy: 1.0000 - loss: 2.8456e-07 - val_accuracy: 1.0000 - val_loss: 2.4702e-07
        Epoch 8/16
        20/20 - 0s - 7ms/step - accuracy: 1.0000 - loss: 2.8340e-07 - val_accuracy: 1.0000 - val_loss: 2.4643e-07
        Epoch 9/16
        20/20 - 0s - 7ms/step - accuracy: 1.0000 - loss: 2.8225e-07 - val_accuracy: 1.0000 - val_loss: 2.4588e-07
        Epoch 10/16
        20/20 - 0s - 7ms/step - accuracy: 1.0000 - loss: 2.8117e-07 - val_accuracy: 1.0000 - val_loss: 2.4525e-07
        Epoch 11/16
        20/20 - 0s - 7ms/step - accuracy: 1.0000 - loss: 2.7993e-07 - val_accuracy: 1.0000 - val_loss: 2.4469e-07
        Epoch 12/16
        20/20 - 0s - 3ms/step - accuracy: 1.0000 - loss: 2.7888e-07 - val_accuracy: 1.0000 - val_loss: 2.4391e-07
        Epoch 13/16
        20/20 - 0s - 3ms/step - accuracy: 1.0000 - loss: 2.7761e-07 - val_accuracy: 1.0000 - val_loss: 2.4312e-07
        Epoch 14/16
        20/20 - 0s - 3ms/step - accuracy: 1.0000 - loss: 2.7613e-07 - val_accuracy: 1.0000 - val_loss: 2.4254e-07
        Epoch 15/16
        20/20 - 0s - 3ms/step - accuracy: 1.0000 - loss: 2.7482e-07 - val_accuracy: 1.0000 - val_loss: 2.4184e-07
        Epoch 16/16
        20/20 - 0s - 3ms/step - accuracy: 1.0000 - loss: 2.7357e-07 - val_accuracy: 1.0000 - val_loss: 2.4094e-07
        flagged for the vet: 73 of 160
        held-out accuracy: 1.000
  mistakes:
    crash-parrots-noadapt:
      envs: [tf222]
      root: Table not initialized
      swap: {? 'vectorize.adapt(notes[:640])

          ' : '', vectorize.vocabulary_size(): '60'}
      cause: The TextVectorization layer was never adapted; call adapt on the training notes.
      first: adapt|set_vocabulary
      at: [vectorize = layers.TextVectorization, x = vectorize(inputs)]
      entry: lookup-table-not-initialized
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        W0000 00:00:1798714309.461104    9744 op_kernel.cc:1934] OP_REQUIRES failed at lookup_table_op.cc:939 : FAILED_PRECONDITION: Table not initialized.
        === Source Location Trace: ===
        tensorflow/core/kernels/initializable_lookup_table.cc:28

        W0000 00:00:1798714309.461184    9744 local_rendezvous.cc:461] Local rendezvous is aborting with status: FAILED_PRECONDITION: Table not initialized.
             [[{{node functional/text_vectorization/None_Lookup/LookupTableFindV2}}]]
        === Source Location Trace: ===
        tensorflow/core/kernels/initializable_lookup_table.cc:28
        tensorflow/core/common_runtime/executor.cc:1156

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            model.fit(train_ds, validation_data=val_ds, epochs=6, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/eager/execute.py", line 59, in quick_execute
            except TypeError as e:
            ...<5 lines>...
              raise e
        tensorflow.python.framework.errors_impl.FailedPreconditionError: Graph execution error:

        Detected at node functional/text_vectorization/None_Lookup/LookupTableFindV2 defined at (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 400, in fit

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 240, in function

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 125, in wrapper

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 134, in one_step_on_data

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 59, in train_step

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 1064, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 50, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 91, in _dispatch_call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/functional.py", line 223, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/function.py", line 210, in _run_through_graph

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 1064, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 50, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 91, in _dispatch_call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/preprocessing/text_vectorization.py", line 651, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/preprocessing/string_lookup.py", line 415, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/preprocessing/index_lookup.py", line 827, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/preprocessing/index_lookup.py", line 879, in _lookup_dense

        Table not initialized.
             [[{{node functional/text_vectorization/None_Lookup/LookupTableFindV2}}]] [Op:__inference_one_step_on_data_1178]
    crash-parrots-lr:
      envs: [tf222]
      root: not recognized
      swap: {learning_rate=3e-3: lr=3e-3}
      cause: The optimizer's argument is learning_rate, not lr.
      first: learning_rate
      at: [lr=3e-3]
      entry: optimizer-lr-renamed
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            model.compile(optimizer=keras.optimizers.Adam(lr=3e-3), loss="binary_crossentropy", metrics=["accuracy"])
                                    ~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^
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
    crash-parrots-tfop:
      envs: [tf222]
      root: KerasTensor cannot be used as input to a TensorFlow function
      swap: {layers.GlobalMaxPooling1D()(x): 'tf.reduce_max(x, axis=1)'}
      cause: A TensorFlow function is applied to a Keras 3 symbolic tensor; use keras.ops.max or a layer.
      first: keras\.ops|ops\.max|Lambda|GlobalMaxPool|(wrap|inside|in) .{0,30}layer
      at: [tf.reduce_max(]
      entry: keras-tensor-in-tf-function
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 31, in <module>
            x = tf.reduce_max(x, axis=1)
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
    silent-parrots-softmax:
      envs: [tf222]
      exits_zero: true
      swap: {activation="sigmoid": activation="softmax"}
      cause: Softmax over one unit is always 1; use sigmoid.
      first: sigmoid|(two|2) units|Dense\(2
      at: [activation="softmax"]
      entry: one-unit-cannot-choose
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        /home/user/venv/lib/python3.13/site-packages/keras/src/ops/nn.py:949: UserWarning: You are using a softmax over axis -1 of a tensor of shape (None, 1). This axis has size 1. The softmax operation will always return the value 1, which is likely not what you intended. Did you mean to use a sigmoid instead?
          warnings.warn(
        20/20 - 1s - 69ms/step - accuracy: 0.5312 - loss: 0.6384 - val_accuracy: 0.4563 - val_loss: 0.5482
        Epoch 2/6
        20/20 - 1s - 63ms/step - accuracy: 0.5312 - loss: 0.3806 - val_accuracy: 0.4563 - val_loss: 0.2329
        Epoch 3/6
        20/20 - 0s - 8ms/step - accuracy: 0.5312 - loss: 0.1133 - val_accuracy: 0.4563 - val_loss: 0.0453
        Epoch 4/6
        20/20 - 0s - 6ms/step - accuracy: 0.5312 - loss: 0.0213 - val_accuracy: 0.4563 - val_loss: 0.0112
        Epoch 5/6
        20/20 - 0s - 7ms/step - accuracy: 0.5312 - loss: 0.0070 - val_accuracy: 0.4563 - val_loss: 0.0055
        Epoch 6/6
        20/20 - 0s - 7ms/step - accuracy: 0.5312 - loss: 0.0039 - val_accuracy: 0.4563 - val_loss: 0.0036
        flagged for the vet: 160 of 160
        held-out accuracy: 0.456
    silent-parrots-argmax:
      envs: [tf222]
      exits_zero: true
      swap: {'(scores[:, 0] > 0.5).astype(int)': 'np.argmax(scores, axis=1)'}
      cause: argmax over a single sigmoid column is always 0; threshold at 0.5.
      first: threshold|> ?=? ?0?\.5|round
      at: [np.argmax(scores]
      entry: argmax-of-one-column
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        20/20 - 1s - 66ms/step - accuracy: 0.6906 - loss: 0.6384 - val_accuracy: 1.0000 - val_loss: 0.5482
        Epoch 2/6
        20/20 - 0s - 4ms/step - accuracy: 1.0000 - loss: 0.3806 - val_accuracy: 1.0000 - val_loss: 0.2329
        Epoch 3/6
        20/20 - 0s - 7ms/step - accuracy: 1.0000 - loss: 0.1133 - val_accuracy: 1.0000 - val_loss: 0.0453
        Epoch 4/6
        20/20 - 0s - 7ms/step - accuracy: 1.0000 - loss: 0.0213 - val_accuracy: 1.0000 - val_loss: 0.0112
        Epoch 5/6
        20/20 - 0s - 7ms/step - accuracy: 1.0000 - loss: 0.0070 - val_accuracy: 1.0000 - val_loss: 0.0055
        Epoch 6/6
        20/20 - 0s - 7ms/step - accuracy: 1.0000 - loss: 0.0039 - val_accuracy: 1.0000 - val_loss: 0.0036
        flagged for the vet: 0 of 160
        held-out accuracy: 0.544
