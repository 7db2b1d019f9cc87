area: model
recipes:
- script: |
    import keras
    import numpy as np
    import tensorflow as tf
    from keras import layers

    keras.utils.set_random_seed(5)
    PANTRY = {
        "thai": "lemongrass galangal coconut lime basil",
        "italian": "parmesan oregano pancetta risotto basil",
        "mexican": "tortilla jalapeno cumin avocado lime",
    }
    COMMON = "salt water onion oil garlic stir chop heat serve add pepper slowly".split()
    lines, cuisines = [], []
    for index, words in enumerate(PANTRY.values()):
        for _ in range(240):
            picked = [*np.random.choice(words.split(), 2), *np.random.choice(COMMON, np.random.randint(3, 9))]
            lines.append(" ".join(np.random.permutation(picked)))
            cuisines.append(index)

    order = np.random.permutation(len(lines))
    lines, cuisines = [lines[i] for i in order], np.array(cuisines)[order]

    vectorize = layers.TextVectorization(max_tokens=60, output_sequence_length=10)
    vectorize.adapt(lines)
    tokens = vectorize(tf.constant(lines)).numpy()


    class AttentionBlock(layers.Layer):
        def __init__(self, width, **kwargs):
            super().__init__(**kwargs)
            self.attend = layers.MultiHeadAttention(num_heads=2, key_dim=width // 2)
            self.dropout = layers.Dropout(0.1)
            self.norm = layers.LayerNormalization()

        def call(self, x, training=None):
            mixed = self.attend(x, x)
            return self.norm(x + self.dropout(mixed, training=training))


    inputs = keras.Input((10,), dtype="int32")
    h = layers.Embedding(60, 16)(inputs)
    h = AttentionBlock(16)(h)
    h = layers.GlobalAveragePooling1D()(h)
    outputs = layers.Dense(3, activation="softmax")(h)
    model = keras.Model(inputs, outputs)
    model.compile(keras.optimizers.AdamW(3e-3), "sparse_categorical_crossentropy", metrics=["accuracy"])
    model.fit(tokens, cuisines, validation_split=0.33, epochs=6, verbose=2)

    sample = vectorize(tf.constant(["chop galangal add coconut and salt"]))
    print(dict(zip(PANTRY, model.predict(sample, verbose=0)[0].round(2).tolist())))
  healthy:
    sound-recipes-plain:
      envs: [tf222]
      output: |
        Epoch 1/6
        16/16 - 3s - 195ms/step - accuracy: 0.6577 - loss: 0.8532 - val_accuracy: 0.7983 - val_loss: 0.5664
        Epoch 2/6
        16/16 - 0s - 18ms/step - accuracy: 0.9295 - loss: 0.3117 - val_accuracy: 0.8739 - val_loss: 0.3087
        Epoch 3/6
        16/16 - 0s - 11ms/step - accuracy: 0.9502 - loss: 0.1616 - val_accuracy: 0.9580 - val_loss: 0.1204
        Epoch 4/6
        16/16 - 0s - 17ms/step - accuracy: 0.9668 - loss: 0.0996 - val_accuracy: 0.9790 - val_loss: 0.0537
        Epoch 5/6
        16/16 - 0s - 18ms/step - accuracy: 0.9855 - loss: 0.0479 - val_accuracy: 0.9748 - val_loss: 0.0572
        Epoch 6/6
        16/16 - 0s - 15ms/step - accuracy: 0.9834 - loss: 0.0420 - val_accuracy: 0.9664 - val_loss: 0.0665
        {'thai': 1.0, 'italian': 0.0, 'mexican': 0.0}
    sound-recipes-max:
      envs: [tf222]
      swap: {GlobalAveragePooling1D: GlobalMaxPooling1D, 'epochs=6, verbose=2': epochs=3}
      output: |
        Epoch 1/3
        16/16 ━━━━━━━━━━━━━━━━━━━━ 3s 101ms/step - accuracy: 0.6535 - loss: 0.8508 - val_accuracy: 0.8067 - val_loss: 0.4783
        Epoch 2/3
        16/16 ━━━━━━━━━━━━━━━━━━━━ 0s 14ms/step - accuracy: 0.9461 - loss: 0.2886 - val_accuracy: 0.9580 - val_loss: 0.1895
        Epoch 3/3
        16/16 ━━━━━━━━━━━━━━━━━━━━ 0s 11ms/step - accuracy: 0.9730 - loss: 0.1420 - val_accuracy: 0.9706 - val_loss: 0.1040
        {'thai': 0.9399999976158142, 'italian': 0.05000000074505806, 'mexican': 0.019999999552965164}
    sound-recipes-long:
      envs: [tf222]
      swap: {epochs=6: epochs=18, validation_split=0.33: validation_split=0.1}
      output: |
        Epoch 1/18
        21/21 - 3s - 166ms/step - accuracy: 0.7269 - loss: 0.7425 - val_accuracy: 0.9861 - val_loss: 0.2575
        Epoch 2/18
        21/21 - 2s - 90ms/step - accuracy: 0.9784 - loss: 0.1528 - val_accuracy: 0.9861 - val_loss: 0.0688
        Epoch 3/18
        21/21 - 0s - 15ms/step - accuracy: 0.9815 - loss: 0.0623 - val_accuracy: 0.9861 - val_loss: 0.0357
        Epoch 4/18
        21/21 - 0s - 15ms/step - accuracy: 0.9846 - loss: 0.0496 - val_accuracy: 0.9861 - val_loss: 0.0317
        Epoch 5/18
        21/21 - 1s - 30ms/step - accuracy: 0.9846 - loss: 0.0463 - val_accuracy: 0.9861 - val_loss: 0.0308
        Epoch 6/18
        21/21 - 0s - 20ms/step - accuracy: 0.9846 - loss: 0.0547 - val_accuracy: 0.9861 - val_loss: 0.0384
        Epoch 7/18
        21/21 - 0s - 22ms/step - accuracy: 0.9799 - loss: 0.0558 - val_accuracy: 0.9722 - val_loss: 0.0606
        Epoch 8/18
        21/21 - 0s - 17ms/step - accuracy: 0.9738 - loss: 0.0663 - val_accuracy: 0.9722 - val_loss: 0.0475
        Epoch 9/18
        21/21 - 1s - 29ms/step - accuracy: 0.9707 - loss: 0.0628 - val_accuracy: 1.0000 - val_loss: 0.0201
        Epoch 10/18
        21/21 - 0s - 13ms/step - accuracy: 0.9815 - loss: 0.0433 - val_accuracy: 0.9861 - val_loss: 0.0214
        Epoch 11/18
        21/21 - 0s - 16ms/step - accuracy: 0.9877 - loss: 0.0315 - val_accuracy: 0.9861 - val_loss: 0.0189
        Epoch 12/18
        21/21 - 0s - 13ms/step - accuracy: 0.9846 - loss: 0.0294 - val_accuracy: 1.0000 - val_loss: 0.0161
        Epoch 13/18
        21/21 - 0s - 13ms/step - accuracy: 0.9877 - loss: 0.0315 - val_accuracy: 1.0000 - val_loss: 0.0155
        Epoch 14/18
        21/21 - 0s - 12ms/step - accuracy: 0.9892 - loss: 0.0336 - val_accuracy: 0.9861 - val_loss: 0.0183
        Epoch 15/18
        21/21 - 0s - 16ms/step - accuracy: 0.9861 - loss: 0.0345 - val_accuracy: 0.9861 - val_loss: 0.0189
        Epoch 16/18
        21/21 - 0s - 12ms/step - accuracy: 0.9861 - loss: 0.0357 - val_accuracy: 0.9861 - val_loss: 0.0210
        Epoch 17/18
        21/21 - 0s - 18ms/step - accuracy: 0.9861 - loss: 0.0302 - val_accuracy: 0.9861 - val_loss: 0.0264
        Epoch 18/18
        21/21 - 0s - 15ms/step - accuracy: 0.9892 - loss: 0.0259 - val_accuracy: 0.9861 - val_loss: 0.0270
        {'thai': 1.0, 'italian': 0.0, 'mexican': 0.0}
  mistakes:
    crash-recipes-adapt:
      envs: [tf222]
      root: Table not initialized|vocabulary
      swap: {? 'vectorize.adapt(lines)

          ' : ''}
      cause: TextVectorization is used with no vocabulary; call adapt first.
      first: adapt|set_vocabulary
      at: [vectorize = layers.TextVectorization, tokens = vectorize(]
      entry: lookup-table-not-initialized
      names_line: true
      output: |
        === Source Location Trace: ===

        W0000 00:00:1798708282.755736    3813 op_kernel.cc:1934] OP_REQUIRES failed at lookup_table_op.cc:939 : FAILED_PRECONDITION: Table not initialized.
        === Source Location Trace: ===
        tensorflow/core/kernels/initializable_lookup_table.cc:28

        W0000 00:00:1798708282.755823    3813 local_rendezvous.cc:461] Local rendezvous is aborting with status: FAILED_PRECONDITION: Table not initialized.
        === Source Location Trace: ===
        tensorflow/core/kernels/initializable_lookup_table.cc:28
        tensorflow/core/common_runtime/single_threaded_executor.cc:449
        tensorflow/core/common_runtime/function.cc:1418

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 24, in <module>
            tokens = vectorize(tf.constant(lines)).numpy()
                     ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/preprocessing/index_lookup.py", line 879, in _lookup_dense
            lookups = self.lookup_table.lookup(inputs)
        tensorflow.python.framework.errors_impl.FailedPreconditionError: Exception encountered when calling TextVectorization.call().

        {{function_node __wrapped__LookupTableFindV2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Table not initialized. [Op:LookupTableFindV2] name:

        Arguments received by TextVectorization.call():
          • inputs=tf.Tensor(shape=(720,), dtype=string)
    crash-recipes-value:
      envs: [tf222]
      root: missing.{0,30}argument.{0,5}value
      swap: {'self.attend(x, x)': self.attend(x)}
      cause: MultiHeadAttention needs a query and a value; call it with (x, x).
      first: \(x, ?x\)|query.{0,40}value|value.{0,30}argument|(pass|give|argument).{0,30}value
      at: [mixed = self.attend(]
      entry: layer-call-arguments
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py:1939: UserWarning: Layer 'attention_block' looks like it has unbuilt state, but Keras is not able to trace the layer `call()` in order to build it automatically. Possible causes:
        1. The `call()` method of your layer may be crashing. Try to `__call__()` the layer eagerly on some test input first to see if it works. E.g. `x = np.random.random((3, 4)); y = layer(x)`
        2. If the `call()` method is correct, then you may need to implement the `def build(self, input_shape)` method on your layer. It should create all variables used by the layer (e.g. by calling `layer.build()` on all its children layers).
        Exception encountered: ''missing a required argument: 'value'''
          warnings.warn(
        /home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py:443: UserWarning: `build()` was called on layer 'attention_block', however the layer does not have a `build()` method implemented and it looks like it has unbuilt state. This will cause the layer to be marked as built, despite not being actually built, which may cause failures down the line. Make sure to implement a proper `build()` method.
          warnings.warn(
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 42, in <module>
            h = AttentionBlock(16)(h)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/project/train.py", line 36, in call
            mixed = self.attend(x)
          File "/usr/local/lib/python3.13/inspect.py", line 3260, in bind
            return self._bind(args, kwargs)
                   ~~~~~~~~~~^^^^^^^^^^^^^^
          File "/usr/local/lib/python3.13/inspect.py", line 3173, in _bind
            raise TypeError(msg) from None
        TypeError: Exception encountered when calling AttentionBlock.call().

        Could not automatically infer the output shape / dtype of 'attention_block' (of type AttentionBlock). Either the `AttentionBlock.call()` method is incorrect, or you need to implement the `AttentionBlock.compute_output_spec() / compute_output_shape()` method. Error encountered:

        missing a required argument: 'value'

        Arguments received by AttentionBlock.call():
          • x=<KerasTensor shape=(None, 10, 16), dtype=float32, sparse=False, ragged=False, name=keras_tensor_1>
          • training=None
    crash-recipes-labels:
      envs: [tf222]
      root: only supported for tensors or NumPy
      swap: {'np.array(cuisines)[order]': '[cuisines[i] for i in order]'}
      cause: The labels are a Python list, which fit with validation_split cannot take; convert them with np.array.
      first: np\.(as)?array|numpy array|convert.{0,40}(array|tensor)
      at: ['lines, cuisines = [lines[i]', model.fit(]
      entry: validation-split-needs-arrays
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 47, in <module>
            model.fit(tokens, cuisines, validation_split=0.33, epochs=6, verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/data_adapters/array_slicing.py", line 525, in train_validation_split
            raise ValueError(
            ...<3 lines>...
            )
        ValueError: Argument `validation_split` is only supported for tensors or NumPy arrays.Found incompatible type in the input: [<class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>, <class 'int'>]
    silent-recipes-sorted:
      envs: [tf222]
      exits_zero: true
      swap: {? 'order = np.random.permutation(len(lines))

          lines, cuisines = [lines[i] for i in order], np.array(cuisines)[order]' : cuisines = np.array(cuisines)}
      cause: The rows are sorted by class and validation_split takes the last third, a class never trained on; shuffle first.
      first: shuffl|permut|stratif|train_test_split
      at: [model.fit(, cuisines = np.array(cuisines), tokens = vectorize(]
      entry: validation-split-of-sorted-data
      names_line: true
      output: |
        Epoch 1/6
        16/16 - 3s - 179ms/step - accuracy: 0.7925 - loss: 0.5119 - val_accuracy: 0.0000e+00 - val_loss: 6.2340
        Epoch 2/6
        16/16 - 0s - 16ms/step - accuracy: 0.9564 - loss: 0.1660 - val_accuracy: 0.0000e+00 - val_loss: 5.9526
        Epoch 3/6
        16/16 - 0s - 14ms/step - accuracy: 0.9855 - loss: 0.0670 - val_accuracy: 0.0000e+00 - val_loss: 5.6445
        Epoch 4/6
        16/16 - 0s - 11ms/step - accuracy: 0.9896 - loss: 0.0434 - val_accuracy: 0.0000e+00 - val_loss: 5.1753
        Epoch 5/6
        16/16 - 0s - 12ms/step - accuracy: 0.9834 - loss: 0.0398 - val_accuracy: 0.0000e+00 - val_loss: 4.8146
        Epoch 6/6
        16/16 - 0s - 10ms/step - accuracy: 0.9855 - loss: 0.0352 - val_accuracy: 0.0000e+00 - val_loss: 4.6646
        {'thai': 1.0, 'italian': 0.0, 'mexican': 0.0}
    silent-recipes-twotokens:
      envs: [tf222]
      exits_zero: true
      swap: {max_tokens=60: max_tokens=len(PANTRY)}
      cause: max_tokens is the number of classes, so nearly every word becomes unknown; raise it to the vocabulary size.
      first: max_tokens|vocab
      at: [max_tokens=len(PANTRY)]
      entry: vocabulary-unusable
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/6
        16/16 - 4s - 222ms/step - accuracy: 0.3050 - loss: 1.3209 - val_accuracy: 0.3361 - val_loss: 1.1060
        Epoch 2/6
        16/16 - 0s - 15ms/step - accuracy: 0.3589 - loss: 1.1230 - val_accuracy: 0.3109 - val_loss: 1.1249
        Epoch 3/6
        16/16 - 0s - 15ms/step - accuracy: 0.3361 - loss: 1.1175 - val_accuracy: 0.3067 - val_loss: 1.1114
        Epoch 4/6
        16/16 - 0s - 20ms/step - accuracy: 0.3485 - loss: 1.1132 - val_accuracy: 0.2899 - val_loss: 1.1145
        Epoch 5/6
        16/16 - 0s - 18ms/step - accuracy: 0.3382 - loss: 1.1114 - val_accuracy: 0.3109 - val_loss: 1.1160
        Epoch 6/6
        16/16 - 0s - 22ms/step - accuracy: 0.3237 - loss: 1.1105 - val_accuracy: 0.3109 - val_loss: 1.1154
        {'thai': 0.3700000047683716, 'italian': 0.2800000011920929, 'mexican': 0.3499999940395355}
