area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from tensorflow import keras

    keras.utils.set_random_seed(73)
    STEPS, AXES, BATCH = 64, 3, 32
    CADENCE = {"walk": 2.0, "jog": 4.5, "sprint": 8.0}


    def recordings(count, seed):
        """Yields (accelerometer window, gait index)."""
        rng = np.random.default_rng(seed)
        t = np.linspace(0, 2 * np.pi, STEPS)[:, None]
        for _ in range(count):
            gait = rng.integers(len(CADENCE))
            hz = list(CADENCE.values())[gait] * rng.uniform(0.85, 1.15)
            window = np.sin(hz * t + rng.uniform(0, 6, AXES)) + rng.normal(0, 0.4, (STEPS, AXES))
            yield window.astype("float32"), gait


    def load(count, seed):
        signature = (tf.TensorSpec((STEPS, AXES), tf.float32), tf.TensorSpec((), tf.int32))
        ds = tf.data.Dataset.from_generator(lambda: recordings(count, seed), output_signature=signature)
        return ds.cache().batch(BATCH)


    train_ds = load(640, seed=1).repeat()
    val_ds = load(160, seed=2)

    inputs = keras.Input((STEPS, AXES))
    x = keras.layers.Conv1D(16, 7, activation="relu")(inputs)
    x = keras.layers.MaxPooling1D(2)(x)
    x = keras.layers.Conv1D(16, 5, activation="relu")(x)
    x = keras.layers.Dropout(0.1)(x)
    x = keras.layers.GlobalAveragePooling1D()(x)
    outputs = keras.layers.Dense(len(CADENCE), activation="softmax")(x)
    model = keras.Model(inputs, outputs)

    schedule = keras.optimizers.schedules.ExponentialDecay(3e-3, decay_steps=100, decay_rate=0.5)
    model.compile(keras.optimizers.Adam(schedule), "sparse_categorical_crossentropy", metrics=["accuracy"])
    model.fit(train_ds, steps_per_epoch=640 // BATCH, validation_data=val_ds, epochs=7, verbose=2)
    print(model.evaluate(load(160, seed=3), return_dict=True, verbose=0))
  healthy:
    sound-treadmill-plain:
      envs: [tf222]
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        I0000 00:00:1798711175.913557   26897 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 62ms/step - accuracy: 0.6500 - loss: 0.9795 - val_accuracy: 0.9187 - val_loss: 0.8206
        Epoch 2/7
        20/20 - 0s - 5ms/step - accuracy: 0.8844 - loss: 0.6842 - val_accuracy: 0.9625 - val_loss: 0.5037
        Epoch 3/7
        20/20 - 0s - 5ms/step - accuracy: 0.9484 - loss: 0.4136 - val_accuracy: 1.0000 - val_loss: 0.2879
        Epoch 4/7
        20/20 - 0s - 5ms/step - accuracy: 0.9828 - loss: 0.2444 - val_accuracy: 1.0000 - val_loss: 0.1690
        Epoch 5/7
        20/20 - 0s - 5ms/step - accuracy: 0.9953 - loss: 0.1524 - val_accuracy: 1.0000 - val_loss: 0.1076
        Epoch 6/7
        20/20 - 0s - 5ms/step - accuracy: 0.9969 - loss: 0.1021 - val_accuracy: 1.0000 - val_loss: 0.0745
        Epoch 7/7
        20/20 - 0s - 4ms/step - accuracy: 0.9969 - loss: 0.0750 - val_accuracy: 1.0000 - val_loss: 0.0564
        {'accuracy': 1.0, 'loss': 0.0721130222082138}
    sound-treadmill-finite:
      envs: [tf222]
      swap: {.repeat(): '', 'steps_per_epoch=640 // BATCH, ': ''}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        I0000 00:00:1798711185.039380   27083 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 69ms/step - accuracy: 0.6500 - loss: 0.9795 - val_accuracy: 0.9187 - val_loss: 0.8206
        Epoch 2/7
        20/20 - 0s - 5ms/step - accuracy: 0.8844 - loss: 0.6842 - val_accuracy: 0.9625 - val_loss: 0.5037
        Epoch 3/7
        20/20 - 0s - 4ms/step - accuracy: 0.9484 - loss: 0.4136 - val_accuracy: 1.0000 - val_loss: 0.2879
        Epoch 4/7
        20/20 - 0s - 4ms/step - accuracy: 0.9828 - loss: 0.2444 - val_accuracy: 1.0000 - val_loss: 0.1690
        Epoch 5/7
        20/20 - 0s - 5ms/step - accuracy: 0.9953 - loss: 0.1524 - val_accuracy: 1.0000 - val_loss: 0.1076
        Epoch 6/7
        20/20 - 0s - 5ms/step - accuracy: 0.9969 - loss: 0.1021 - val_accuracy: 1.0000 - val_loss: 0.0745
        Epoch 7/7
        20/20 - 0s - 4ms/step - accuracy: 0.9969 - loss: 0.0750 - val_accuracy: 1.0000 - val_loss: 0.0564
        {'accuracy': 1.0, 'loss': 0.0721130222082138}
    sound-treadmill-noisy:
      envs: [tf222]
      swap: {'rng.normal(0, 0.4,': 'rng.normal(0, 1.8,', epochs=7: epochs=12}
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/12
        I0000 00:00:1798711195.391018   27401 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 69ms/step - accuracy: 0.3719 - loss: 1.0889 - val_accuracy: 0.3688 - val_loss: 1.0761
        Epoch 2/12
        20/20 - 0s - 6ms/step - accuracy: 0.4125 - loss: 1.0590 - val_accuracy: 0.5875 - val_loss: 1.0335
        Epoch 3/12
        20/20 - 0s - 5ms/step - accuracy: 0.4547 - loss: 1.0231 - val_accuracy: 0.5938 - val_loss: 0.9973
        Epoch 4/12
        20/20 - 0s - 6ms/step - accuracy: 0.5562 - loss: 0.9842 - val_accuracy: 0.6500 - val_loss: 0.9494
        Epoch 5/12
        20/20 - 0s - 7ms/step - accuracy: 0.6109 - loss: 0.9406 - val_accuracy: 0.6687 - val_loss: 0.9096
        Epoch 6/12
        20/20 - 0s - 5ms/step - accuracy: 0.6656 - loss: 0.8954 - val_accuracy: 0.7000 - val_loss: 0.8732
        Epoch 7/12
        20/20 - 0s - 5ms/step - accuracy: 0.6969 - loss: 0.8527 - val_accuracy: 0.7188 - val_loss: 0.8348
        Epoch 8/12
        20/20 - 0s - 6ms/step - accuracy: 0.7219 - loss: 0.8158 - val_accuracy: 0.7250 - val_loss: 0.8013
        Epoch 9/12
        20/20 - 0s - 6ms/step - accuracy: 0.7563 - loss: 0.7818 - val_accuracy: 0.7375 - val_loss: 0.7733
        Epoch 10/12
        20/20 - 0s - 6ms/step - accuracy: 0.7578 - loss: 0.7537 - val_accuracy: 0.7563 - val_loss: 0.7450
        Epoch 11/12
        20/20 - 0s - 5ms/step - accuracy: 0.7688 - loss: 0.7232 - val_accuracy: 0.7750 - val_loss: 0.7220
        Epoch 12/12
        20/20 - 0s - 5ms/step - accuracy: 0.7750 - loss: 0.7034 - val_accuracy: 0.8000 - val_loss: 0.7030
        {'accuracy': 0.7437499761581421, 'loss': 0.7544077634811401}
    sound-treadmill-cosine:
      envs: [tf222]
      swap: {'ExponentialDecay(3e-3, decay_steps=100, decay_rate=0.5)': 'CosineDecay(5e-3, decay_steps=140)'}
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        I0000 00:00:1798711209.306450   27713 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 70ms/step - accuracy: 0.6891 - loss: 0.8900 - val_accuracy: 0.8938 - val_loss: 0.6081
        Epoch 2/7
        20/20 - 0s - 5ms/step - accuracy: 0.9391 - loss: 0.4062 - val_accuracy: 1.0000 - val_loss: 0.2072
        Epoch 3/7
        20/20 - 0s - 4ms/step - accuracy: 0.9969 - loss: 0.1394 - val_accuracy: 1.0000 - val_loss: 0.0709
        Epoch 4/7
        20/20 - 0s - 4ms/step - accuracy: 0.9984 - loss: 0.0634 - val_accuracy: 1.0000 - val_loss: 0.0405
        Epoch 5/7
        20/20 - 0s - 5ms/step - accuracy: 0.9984 - loss: 0.0428 - val_accuracy: 1.0000 - val_loss: 0.0293
        Epoch 6/7
        20/20 - 0s - 5ms/step - accuracy: 0.9984 - loss: 0.0330 - val_accuracy: 1.0000 - val_loss: 0.0265
        Epoch 7/7
        20/20 - 0s - 4ms/step - accuracy: 0.9984 - loss: 0.0321 - val_accuracy: 1.0000 - val_loss: 0.0263
        {'accuracy': 1.0, 'loss': 0.03530710190534592}
  mistakes:
    crash-treadmill-callable:
      envs: [tf222]
      root: must be a Python callable
      swap: {'lambda: recordings(count, seed)': 'recordings(count, seed)'}
      cause: from_generator is given a generator object; pass a callable that makes it.
      first: callable|lambda|function itself
      at: [from_generator(]
      entry: from-generator-misused
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 27, in <module>
            train_ds = load(640, seed=1).repeat()
                       ~~~~^^^^^^^^^^^^^
          File "/home/user/project/train.py", line 23, in load
            ds = tf.data.Dataset.from_generator(recordings(count, seed), output_signature=signature)
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/util/deprecation.py", line 588, in new_func
            return func(*args, **kwargs)
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/data/ops/dataset_ops.py", line 970, in from_generator
            return from_generator_op._from_generator(generator, output_types,
                   ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^
                                                     output_shapes, args,
                                                     ^^^^^^^^^^^^^^^^^^^^
                                                     output_signature, name)
                                                     ^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/data/ops/from_generator_op.py", line 113, in _from_generator
            raise TypeError("`generator` must be a Python callable.")
        TypeError: `generator` must be a Python callable.
    crash-treadmill-twice:
      envs: [tf222]
      root: Invalid input shape|incompatible with the layer
      swap: {'load(640, seed=1).repeat()': 'load(640, seed=1).batch(BATCH).repeat()'}
      cause: The training dataset is batched twice; remove the second batch call.
      first: twice|(second|extra|double|already|once|remove|drop).{0,30}batch|batch.{0,30}(once|again)
      at: [train_ds = load(, ds.cache().batch(]
      entry: dataset-batched-twice
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        I0000 00:00:1798711224.494760   28051 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            model.fit(train_ds, steps_per_epoch=640 // BATCH, validation_data=val_ds, epochs=7, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/input_spec.py", line 287, in _check_input_spec
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: Input 0 with name 'input_layer' of layer 'functional' is incompatible with the layer: expected shape=(None, 64, 3), found shape=(20, 32, 64, 3)
    crash-treadmill-split:
      envs: [tf222]
      root: validation_split. is only supported for
      swap: {validation_data=val_ds: validation_split=0.2}
      cause: validation_split does not work with a tf.data dataset; pass validation_data.
      first: validation_data
      at: [validation_split=0.2]
      entry: validation-split-needs-arrays
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            model.fit(train_ds, steps_per_epoch=640 // BATCH, validation_split=0.2, epochs=7, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/data_adapters/array_slicing.py", line 525, in train_validation_split
            raise ValueError(
            ...<3 lines>...
            )
        ValueError: Argument `validation_split` is only supported for tensors or NumPy arrays.Found incompatible type in the input: [<class 'tensorflow.python.data.ops.repeat_op._RepeatDataset'>]
    crash-treadmill-plateau:
      envs: [tf222]
      root: learning rate is not settable|LearningRateSchedule
      swap: {'epochs=7, ': "epochs=7,\n          callbacks=[keras.callbacks.LearningRateScheduler(lambda epoch, lr: lr * 0.9)], "}
      cause: A LearningRateScheduler callback sets the rate of an optimizer that has a schedule; use only one of the two.
      first: schedul|float learning
      at: [LearningRateScheduler(, keras.optimizers.Adam(schedule), schedule = keras]
      entry: learning-rate-not-settable
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            model.fit(train_ds, steps_per_epoch=640 // BATCH, validation_data=val_ds, epochs=7,
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
                      callbacks=[keras.callbacks.LearningRateScheduler(lambda epoch, lr: lr * 0.9)], verbose=2)
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 727, in learning_rate
            raise TypeError(
            ...<5 lines>...
            )
        TypeError: This optimizer was created with a `LearningRateSchedule` object as its `learning_rate` constructor argument, hence its learning rate is not settable. If you need the learning rate to be settable, you should instantiate the optimizer with a float `learning_rate` argument.
    silent-treadmill-decay:
      envs: [tf222]
      exits_zero: true
      swap: {'decay_steps=100, decay_rate=0.5': 'decay_steps=1, decay_rate=0.5'}
      cause: decay_steps counts batches, so the rate halves on every batch and is nil at once; raise decay_steps.
      first: decay|schedul
      at: [schedule = keras]
      entry: schedule-ends-learning
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        I0000 00:00:1798711243.439500   28451 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 59ms/step - accuracy: 0.4563 - loss: 1.0750 - val_accuracy: 0.4563 - val_loss: 1.1006
        Epoch 2/7
        20/20 - 0s - 5ms/step - accuracy: 0.4766 - loss: 1.0728 - val_accuracy: 0.4563 - val_loss: 1.1006
        Epoch 3/7
        20/20 - 0s - 5ms/step - accuracy: 0.4594 - loss: 1.0723 - val_accuracy: 0.4563 - val_loss: 1.1006
        Epoch 4/7
        20/20 - 0s - 5ms/step - accuracy: 0.4812 - loss: 1.0728 - val_accuracy: 0.4563 - val_loss: 1.1006
        Epoch 5/7
        20/20 - 0s - 5ms/step - accuracy: 0.4484 - loss: 1.0729 - val_accuracy: 0.4563 - val_loss: 1.1006
        Epoch 6/7
        20/20 - 0s - 5ms/step - accuracy: 0.4625 - loss: 1.0736 - val_accuracy: 0.4563 - val_loss: 1.1006
        Epoch 7/7
        20/20 - 0s - 4ms/step - accuracy: 0.4625 - loss: 1.0730 - val_accuracy: 0.4563 - val_loss: 1.1006
        {'accuracy': 0.4625000059604645, 'loss': 1.0887057781219482}
    silent-treadmill-relu:
      envs: [tf222]
      exits_zero: true
      swap: {activation="softmax": activation="relu"}
      cause: The output layer has relu where the loss expects probabilities; use softmax.
      first: softmax|from_logits
      at: [outputs = keras.layers.Dense(]
      entry: logits-read-as-probabilities
      names_line: true
      output: |
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        I0000 00:00:1798711251.969071   28578 generator_dataset_op.cc:213] Memory patch applied: M_TRIM_THRESHOLD=128 kb was set.
        20/20 - 1s - 59ms/step - accuracy: 0.5828 - loss: 0.8770 - val_accuracy: 0.4625 - val_loss: 0.9888
        Epoch 2/7
        20/20 - 0s - 5ms/step - accuracy: 0.3125 - loss: 1.0866 - val_accuracy: 0.3688 - val_loss: 1.0917
        Epoch 3/7
        20/20 - 0s - 5ms/step - accuracy: 0.3047 - loss: 1.0952 - val_accuracy: 0.3625 - val_loss: 1.0986
        Epoch 4/7
        20/20 - 0s - 4ms/step - accuracy: 0.3016 - loss: 1.0986 - val_accuracy: 0.3625 - val_loss: 1.0986
        Epoch 5/7
        20/20 - 0s - 4ms/step - accuracy: 0.3016 - loss: 1.0986 - val_accuracy: 0.3625 - val_loss: 1.0986
        Epoch 6/7
        20/20 - 0s - 4ms/step - accuracy: 0.3016 - loss: 1.0986 - val_accuracy: 0.3625 - val_loss: 1.0986
        Epoch 7/7
        20/20 - 0s - 4ms/step - accuracy: 0.3031 - loss: 1.0969 - val_accuracy: 0.3625 - val_loss: 1.0986
        {'accuracy': 0.3375000059604645, 'loss': 1.0986123085021973}
