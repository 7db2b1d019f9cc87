area: model
recipes:
- script: |
    import random

    import numpy as np
    import tensorflow as tf
    from tensorflow.keras import layers

    tf.keras.utils.set_random_seed(8)
    FILLER = "hi this is me calling about the meeting your order our house please call back thanks bye today".split()
    FILLER += [f"ext{i}" for i in range(150)]
    CUES = [["whenever", "relax", "someday", "chat"], ["urgent", "immediately", "emergency", "asap"]]


    def transcript(urgent):
        words = random.choices(FILLER, k=random.randint(5, 12)) + random.choices(CUES[urgent], k=2)
        random.shuffle(words)
        return " ".join(words)


    labels = np.random.randint(0, 2, 1000)
    texts = [transcript(label) for label in labels]
    train = tf.data.Dataset.from_tensor_slices((texts[:800], labels[:800])).shuffle(800).batch(32)
    val = tf.data.Dataset.from_tensor_slices((texts[800:], labels[800:])).batch(32)

    vectorize = layers.TextVectorization(max_tokens=500, output_sequence_length=14)
    vectorize.adapt(texts[:800])

    model = tf.keras.Sequential([
        vectorize,
        layers.Embedding(500, 16),
        layers.Bidirectional(layers.GRU(12)),
        layers.Dense(1, activation="sigmoid"),
    ])
    model.compile(optimizer="adam", loss="binary_crossentropy", metrics=["accuracy"])
    model.fit(train, validation_data=val, epochs=6)

    loss, accuracy = model.evaluate(val, verbose=0)
    print(f"validation loss {loss:.3f}, accuracy {accuracy:.3f}")
    fresh = ["please call back immediately this is urgent", "hi call whenever about our chat thanks"]
    print(model.predict(tf.constant(fresh), verbose=0).round(2))
  healthy:
    sound-voicemail-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 5s 49ms/step - accuracy: 0.6513 - loss: 0.6837 - val_accuracy: 0.8500 - val_loss: 0.6672
        Epoch 2/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 15ms/step - accuracy: 0.9350 - loss: 0.6360 - val_accuracy: 0.9900 - val_loss: 0.5905
        Epoch 3/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 13ms/step - accuracy: 1.0000 - loss: 0.4922 - val_accuracy: 1.0000 - val_loss: 0.3614
        Epoch 4/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 14ms/step - accuracy: 1.0000 - loss: 0.1958 - val_accuracy: 1.0000 - val_loss: 0.0704
        Epoch 5/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 1s 18ms/step - accuracy: 1.0000 - loss: 0.0296 - val_accuracy: 1.0000 - val_loss: 0.0109
        Epoch 6/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 18ms/step - accuracy: 1.0000 - loss: 0.0060 - val_accuracy: 1.0000 - val_loss: 0.0040
        validation loss 0.004, accuracy 1.000
        [[1.  ]
         [0.01]]
    sound-voicemail-two:
      envs: [tf222]
      swap: {'Dense(1, activation="sigmoid")': 'Dense(2, activation="softmax")', '"binary_crossentropy"': '"sparse_categorical_crossentropy"'}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 6s 73ms/step - accuracy: 0.6625 - loss: 0.6798 - val_accuracy: 0.8000 - val_loss: 0.6612
        Epoch 2/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 20ms/step - accuracy: 0.9675 - loss: 0.6088 - val_accuracy: 1.0000 - val_loss: 0.5402
        Epoch 3/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 20ms/step - accuracy: 1.0000 - loss: 0.3690 - val_accuracy: 1.0000 - val_loss: 0.1779
        Epoch 4/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 1s 18ms/step - accuracy: 1.0000 - loss: 0.0553 - val_accuracy: 1.0000 - val_loss: 0.0102
        Epoch 5/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 1s 21ms/step - accuracy: 1.0000 - loss: 0.0041 - val_accuracy: 1.0000 - val_loss: 0.0030
        Epoch 6/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 15ms/step - accuracy: 1.0000 - loss: 0.0018 - val_accuracy: 1.0000 - val_loss: 0.0019
        validation loss 0.002, accuracy 1.000
        [[0. 1.]
         [1. 0.]]
    sound-voicemail-pooled:
      envs: [tf222]
      swap: {layers.Bidirectional(layers.GRU(12)): layers.GlobalAveragePooling1D(), epochs=6: 'epochs=10, verbose=2'}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/10
        25/25 - 1s - 44ms/step - accuracy: 0.7775 - loss: 0.6804 - val_accuracy: 0.9950 - val_loss: 0.6661
        Epoch 2/10
        25/25 - 0s - 11ms/step - accuracy: 1.0000 - loss: 0.6497 - val_accuracy: 1.0000 - val_loss: 0.6343
        Epoch 3/10
        25/25 - 0s - 5ms/step - accuracy: 1.0000 - loss: 0.6138 - val_accuracy: 1.0000 - val_loss: 0.5965
        Epoch 4/10
        25/25 - 0s - 3ms/step - accuracy: 1.0000 - loss: 0.5724 - val_accuracy: 1.0000 - val_loss: 0.5544
        Epoch 5/10
        25/25 - 0s - 3ms/step - accuracy: 1.0000 - loss: 0.5265 - val_accuracy: 1.0000 - val_loss: 0.5082
        Epoch 6/10
        25/25 - 0s - 6ms/step - accuracy: 1.0000 - loss: 0.4780 - val_accuracy: 1.0000 - val_loss: 0.4605
        Epoch 7/10
        25/25 - 0s - 5ms/step - accuracy: 1.0000 - loss: 0.4287 - val_accuracy: 1.0000 - val_loss: 0.4126
        Epoch 8/10
        25/25 - 0s - 3ms/step - accuracy: 1.0000 - loss: 0.3805 - val_accuracy: 1.0000 - val_loss: 0.3662
        Epoch 9/10
        25/25 - 0s - 3ms/step - accuracy: 1.0000 - loss: 0.3347 - val_accuracy: 1.0000 - val_loss: 0.3231
        Epoch 10/10
        25/25 - 0s - 3ms/step - accuracy: 1.0000 - loss: 0.2925 - val_accuracy: 1.0000 - val_loss: 0.2833
        validation loss 0.283, accuracy 1.000
        [[0.76]
         [0.28]]
    sound-voicemail-noisy:
      envs: [tf222]
      swap: {'texts = [transcript(label) for label in labels]': 'texts = [transcript(label if random.random() < 0.85 else 1 - label) for label in labels]'}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 5s 60ms/step - accuracy: 0.6225 - loss: 0.6893 - val_accuracy: 0.6300 - val_loss: 0.6855
        Epoch 2/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 17ms/step - accuracy: 0.8075 - loss: 0.6701 - val_accuracy: 0.8050 - val_loss: 0.6620
        Epoch 3/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 17ms/step - accuracy: 0.8637 - loss: 0.5997 - val_accuracy: 0.8600 - val_loss: 0.5581
        Epoch 4/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 18ms/step - accuracy: 0.8675 - loss: 0.4195 - val_accuracy: 0.8600 - val_loss: 0.4133
        Epoch 5/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 1s 16ms/step - accuracy: 0.8675 - loss: 0.3645 - val_accuracy: 0.8600 - val_loss: 0.4171
        Epoch 6/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 1s 15ms/step - accuracy: 0.8687 - loss: 0.3366 - val_accuracy: 0.8550 - val_loss: 0.4281
        validation loss 0.428, accuracy 0.855
        [[0.9 ]
         [0.26]]
  mistakes:
    crash-voicemail-noadapt:
      envs: [tf222]
      root: Table not initialized|vocabulary
      swap: {? 'vectorize.adapt(texts[:800])

          ' : ''}
      cause: The TextVectorization layer was never adapted; call adapt on the training texts.
      first: adapt|set_vocabulary
      at: [vectorize = layers.TextVectorization]
      entry: lookup-table-not-initialized
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        W0000 00:00:1798710416.513704   14576 op_kernel.cc:1934] OP_REQUIRES failed at lookup_table_op.cc:939 : FAILED_PRECONDITION: Table not initialized.
        tensorflow/core/kernels/initializable_lookup_table.cc:28

        W0000 00:00:1798710416.513805   14576 local_rendezvous.cc:461] Local rendezvous is aborting with status: FAILED_PRECONDITION: Table not initialized.
             [[{{node sequential/text_vectorization/None_Lookup/LookupTableFindV2}}]]
        tensorflow/core/kernels/initializable_lookup_table.cc:28
        tensorflow/core/common_runtime/executor.cc:1156

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>
            model.fit(train, validation_data=val, epochs=6)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/eager/execute.py", line 59, in quick_execute
            except TypeError as e:
            ...<5 lines>...
              raise e
        tensorflow.python.framework.errors_impl.FailedPreconditionError: Graph execution error:

        Detected at node sequential/text_vectorization/None_Lookup/LookupTableFindV2 defined at (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>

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

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/sequential.py", line 241, in call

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
             [[{{node sequential/text_vectorization/None_Lookup/LookupTableFindV2}}]] [Op:__inference_one_step_on_data_4597]
    crash-voicemail-vocab:
      envs: [tf222]
      root: is not in \[0, 100\)
      swap: {'Embedding(500, 16)': 'Embedding(100, 16)'}
      cause: The Embedding has fewer rows than the vocabulary; set input_dim to the vocabulary size.
      first: input_dim|vocab\w*.size|max_tokens|embedding.{0,60}(small|larger|rows)
      at: [layers.Embedding(100, max_tokens=500]
      entry: embedding-index-out-of-range
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        W0000 00:00:1798710429.657233   14612 local_rendezvous.cc:461] Local rendezvous is aborting with status: INVALID_ARGUMENT: indices[0,0] = 117 is not in [0, 100)
             [[{{node sequential/embedding/GatherV2}}]]
        === Source Location Trace: ===
        tensorflow/core/kernels/gather_op.cc:198
        tensorflow/core/common_runtime/executor.cc:1156

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            model.fit(train, validation_data=val, epochs=6)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/eager/execute.py", line 59, in quick_execute
            except TypeError as e:
            ...<5 lines>...
              raise e
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node sequential/embedding/GatherV2 defined at (most recent call last):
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

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/sequential.py", line 241, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/functional.py", line 223, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/function.py", line 210, in _run_through_graph

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 1064, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 50, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 91, in _dispatch_call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/core/embedding.py", line 180, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/numpy.py", line 8261, in take

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/ops/numpy.py", line 3013, in take

        indices[0,0] = 117 is not in [0, 100)
             [[{{node sequential/embedding/GatherV2}}]] [Op:__inference_one_step_on_data_4668]
    crash-voicemail-strings:
      envs: [tf222]
      root: 'Invalid dtype: str|Unrecognized data type'
      swap: {tf.constant(fresh): np.array(fresh)}
      cause: Keras 3 does not take NumPy unicode arrays; pass tf.constant(fresh) or an object array.
      first: tf\.constant|convert_to_tensor|dtype=.?object|astype\(.?object|tf\.string|string tensor|tf\.data
      at: [np.array(fresh)]
      entry: strings-where-numbers-expected
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 5s 52ms/step - accuracy: 0.6513 - loss: 0.6837 - val_accuracy: 0.8500 - val_loss: 0.6672
        Epoch 2/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - accuracy: 0.9350 - loss: 0.6360 - val_accuracy: 0.9900 - val_loss: 0.5905
        Epoch 3/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 10ms/step - accuracy: 1.0000 - loss: 0.4922 - val_accuracy: 1.0000 - val_loss: 0.3614
        Epoch 4/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 11ms/step - accuracy: 1.0000 - loss: 0.1958 - val_accuracy: 1.0000 - val_loss: 0.0704
        Epoch 5/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 11ms/step - accuracy: 1.0000 - loss: 0.0296 - val_accuracy: 1.0000 - val_loss: 0.0109
        Epoch 6/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - accuracy: 1.0000 - loss: 0.0060 - val_accuracy: 1.0000 - val_loss: 0.0040
        validation loss 0.004, accuracy 1.000
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            print(model.predict(np.array(fresh), verbose=0).round(2))
                  ~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/common/dtypes.py", line 85, in standardize_dtype
            raise ValueError(f"Invalid dtype: {dtype}")
        ValueError: Invalid dtype: str1376
    silent-voicemail-softmax:
      envs: [tf222]
      exits_zero: true
      swap: {activation="sigmoid": activation="softmax"}
      cause: Softmax over one unit is always 1; use sigmoid.
      first: sigmoid
      at: [layers.Dense(1]
      entry: one-unit-cannot-choose
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        /home/user/venv/lib/python3.13/site-packages/keras/src/ops/nn.py:949: UserWarning: You are using a softmax over axis -1 of a tensor of shape (None, 1). This axis has size 1. The softmax operation will always return the value 1, which is likely not what you intended. Did you mean to use a sigmoid instead?
          warnings.warn(
        25/25 ━━━━━━━━━━━━━━━━━━━━ 4s 53ms/step - accuracy: 0.5075 - loss: 0.6837 - val_accuracy: 0.5450 - val_loss: 0.6672
        Epoch 2/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - accuracy: 0.5075 - loss: 0.6360 - val_accuracy: 0.5450 - val_loss: 0.5905
        Epoch 3/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.5075 - loss: 0.4922 - val_accuracy: 0.5450 - val_loss: 0.3614
        Epoch 4/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.5075 - loss: 0.1958 - val_accuracy: 0.5450 - val_loss: 0.0704
        Epoch 5/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - accuracy: 0.5075 - loss: 0.0296 - val_accuracy: 0.5450 - val_loss: 0.0109
        Epoch 6/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - accuracy: 0.5075 - loss: 0.0060 - val_accuracy: 0.5450 - val_loss: 0.0040
        validation loss 0.004, accuracy 0.545
        [[1.]
         [1.]]
    silent-voicemail-catloss:
      envs: [tf222]
      exits_zero: true
      swap: {'"binary_crossentropy"': '"categorical_crossentropy"'}
      cause: categorical_crossentropy on one output unit gives no training signal; use binary_crossentropy.
      first: binary_?cross
      at: [model.compile(]
      entry: one-unit-cannot-choose
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/6
        /home/user/venv/lib/python3.13/site-packages/keras/src/losses/losses.py:63: SyntaxWarning: In loss categorical_crossentropy, expected y_pred.shape to be (batch_size, num_classes) with num_classes > 1. Received: y_pred.shape=(None, 1). Consider using 'binary_crossentropy' if you only have 2 classes.
          return self.fn(y_true, y_pred, **self._fn_kwargs)
        25/25 ━━━━━━━━━━━━━━━━━━━━ 5s 46ms/step - accuracy: 0.4963 - loss: 0.0000e+00 - val_accuracy: 0.4550 - val_loss: 0.0000e+00
        Epoch 2/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 11ms/step - accuracy: 0.4925 - loss: 0.0000e+00 - val_accuracy: 0.4550 - val_loss: 0.0000e+00
        Epoch 3/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.4925 - loss: 0.0000e+00 - val_accuracy: 0.4550 - val_loss: 0.0000e+00
        Epoch 4/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - accuracy: 0.4925 - loss: 0.0000e+00 - val_accuracy: 0.4550 - val_loss: 0.0000e+00
        Epoch 5/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.4925 - loss: 0.0000e+00 - val_accuracy: 0.4550 - val_loss: 0.0000e+00
        Epoch 6/6
        25/25 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.4925 - loss: 0.0000e+00 - val_accuracy: 0.4550 - val_loss: 0.0000e+00
        validation loss 0.000, accuracy 0.455
        [[0.]
         [0.]]
