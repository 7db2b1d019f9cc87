area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from tensorflow import keras

    keras.utils.set_random_seed(19)
    CONTAINS = {
        "gluten": ["flour", "barley", "semolina"],
        "milk": ["butter", "cream", "whey"],
        "nuts": ["almond", "cashew", "pecan"],
        "fish": ["anchovy", "cod", "tuna"],
    }
    HARMLESS = "water salt sugar rice tomato onion garlic oil pepper lemon basil carrot vinegar potato".split()


    def product():
        flags = np.random.rand(len(CONTAINS)) < 0.45
        words = [np.random.choice(v) for v, flag in zip(CONTAINS.values(), flags) if flag]
        words += list(np.random.choice(HARMLESS, np.random.randint(2, 6)))
        return ", ".join(np.random.permutation(words)), flags.astype("float32")


    texts, flags = map(list, zip(*[product() for _ in range(1000)]))
    flags = np.array(flags)
    train = tf.data.Dataset.from_tensor_slices((texts[:800], flags[:800])).shuffle(800).batch(32)
    test = tf.data.Dataset.from_tensor_slices((texts[800:], flags[800:])).batch(32)

    vectorize = keras.layers.TextVectorization(max_tokens=100, output_sequence_length=10)
    vectorize.adapt(texts[:800])


    def encode(text, target):
        return vectorize(text), target


    train, test = train.map(encode).prefetch(2), test.map(encode)

    tokens = keras.Input((10,), dtype="int64")
    x = keras.layers.Embedding(100, 16)(tokens)
    x = keras.layers.LayerNormalization()(x + keras.layers.MultiHeadAttention(2, 8)(x, x))
    x = keras.layers.GlobalMaxPooling1D()(x)
    present = keras.layers.Dense(len(CONTAINS), activation="sigmoid")(x)
    model = keras.Model(tokens, present)
    model.compile(keras.optimizers.Adam(5e-3), loss="binary_crossentropy", metrics=["binary_accuracy"])
    model.fit(train, validation_data=test, epochs=6, verbose=2)

    warned = model.predict(test, verbose=0) > 0.5
    truth = flags[800:] == 1
    for i, name in enumerate(CONTAINS):
        print(f"{name:7s} recall {warned[truth[:, i], i].mean():.2f}  false warnings {warned[~truth[:, i], i].mean():.2f}")
    print(f"labels entirely right: {(warned == truth).all(axis=1).mean():.2f}")
  healthy:
    sound-allergens-plain:
      envs: [tf215]
      output: |
        Epoch 1/6
        25/25 - 2s - loss: 0.5496 - binary_accuracy: 0.7184 - val_loss: 0.4095 - val_binary_accuracy: 0.8550 - 2s/epoch - 72ms/step
        Epoch 2/6
        25/25 - 0s - loss: 0.3090 - binary_accuracy: 0.9203 - val_loss: 0.2178 - val_binary_accuracy: 0.9588 - 143ms/epoch - 6ms/step
        Epoch 3/6
        25/25 - 0s - loss: 0.1370 - binary_accuracy: 0.9875 - val_loss: 0.0807 - val_binary_accuracy: 0.9987 - 128ms/epoch - 5ms/step
        Epoch 4/6
        25/25 - 0s - loss: 0.0492 - binary_accuracy: 1.0000 - val_loss: 0.0290 - val_binary_accuracy: 1.0000 - 132ms/epoch - 5ms/step
        Epoch 5/6
        25/25 - 0s - loss: 0.0191 - binary_accuracy: 1.0000 - val_loss: 0.0137 - val_binary_accuracy: 1.0000 - 147ms/epoch - 6ms/step
        Epoch 6/6
        25/25 - 0s - loss: 0.0104 - binary_accuracy: 1.0000 - val_loss: 0.0086 - val_binary_accuracy: 1.0000 - 140ms/epoch - 6ms/step
        gluten  recall 1.00  false warnings 0.00
        milk    recall 1.00  false warnings 0.00
        nuts    recall 1.00  false warnings 0.00
        fish    recall 1.00  false warnings 0.00
        labels entirely right: 1.00
    sound-allergens-auc:
      envs: [tf215]
      swap: {'metrics=["binary_accuracy"]': 'metrics=[keras.metrics.AUC(multi_label=True, name="auc"), keras.metrics.Recall()]', epochs=6: epochs=4}
      output: |
        Epoch 1/4
        25/25 - 2s - loss: 0.5496 - auc: 0.7924 - recall: 0.6471 - val_loss: 0.4095 - val_auc: 0.9154 - val_recall: 0.8757 - 2s/epoch - 77ms/step
        Epoch 2/4
        25/25 - 0s - loss: 0.3090 - auc: 0.9708 - recall: 0.9031 - val_loss: 0.2178 - val_auc: 0.9937 - val_recall: 0.9201 - 144ms/epoch - 6ms/step
        Epoch 3/4
        25/25 - 0s - loss: 0.1370 - auc: 0.9989 - recall: 0.9799 - val_loss: 0.0807 - val_auc: 1.0000 - val_recall: 1.0000 - 156ms/epoch - 6ms/step
        Epoch 4/4
        25/25 - 0s - loss: 0.0492 - auc: 1.0000 - recall: 1.0000 - val_loss: 0.0290 - val_auc: 1.0000 - val_recall: 1.0000 - 128ms/epoch - 5ms/step
        gluten  recall 1.00  false warnings 0.00
        milk    recall 1.00  false warnings 0.00
        nuts    recall 1.00  false warnings 0.00
        fish    recall 1.00  false warnings 0.00
        labels entirely right: 1.00
    sound-allergens-logits:
      envs: [tf215]
      swap: {', activation="sigmoid"': '', 'loss="binary_crossentropy", metrics=["binary_accuracy"]': loss=keras.losses.BinaryCrossentropy(from_logits=True), verbose=0) > 0.5: verbose=0) > 0}
      output: |
        Epoch 1/6
        25/25 - 1s - loss: 0.5496 - val_loss: 0.4095 - 1s/epoch - 51ms/step
        Epoch 2/6
        25/25 - 0s - loss: 0.3090 - val_loss: 0.2178 - 102ms/epoch - 4ms/step
        Epoch 3/6
        25/25 - 0s - loss: 0.1370 - val_loss: 0.0807 - 107ms/epoch - 4ms/step
        Epoch 4/6
        25/25 - 0s - loss: 0.0492 - val_loss: 0.0290 - 117ms/epoch - 5ms/step
        Epoch 5/6
        25/25 - 0s - loss: 0.0191 - val_loss: 0.0137 - 126ms/epoch - 5ms/step
        Epoch 6/6
        25/25 - 0s - loss: 0.0104 - val_loss: 0.0086 - 128ms/epoch - 5ms/step
        gluten  recall 1.00  false warnings 0.00
        milk    recall 1.00  false warnings 0.00
        nuts    recall 1.00  false warnings 0.00
        fish    recall 1.00  false warnings 0.00
        labels entirely right: 1.00
  mistakes:
    crash-allergens-unadapted:
      envs: [tf215]
      root: Table not initialized|vocabulary
      swap: {? 'vectorize.adapt(texts[:800])

          ' : ''}
      cause: The TextVectorization layer has no vocabulary; call adapt on the training texts.
      first: adapt|set_vocabulary
      at: [vectorize = keras.layers.TextVectorization(]
      entry: lookup-table-not-initialized
      names_line: true
      output: |
        Epoch 1/6
        2026-12-31 09:32:17.290278: W tensorflow/core/framework/op_kernel.cc:1839] OP_REQUIRES failed at lookup_table_op.cc:929 : FAILED_PRECONDITION: Table not initialized.
        2026-12-31 09:32:17.290654: W tensorflow/core/framework/op_kernel.cc:1839] OP_REQUIRES failed at lookup_table_op.cc:929 : FAILED_PRECONDITION: Table not initialized.
        2026-12-31 09:32:17.290971: W tensorflow/core/framework/op_kernel.cc:1839] OP_REQUIRES failed at lookup_table_op.cc:929 : FAILED_PRECONDITION: Table not initialized.
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 43, in <module>
            model.fit(train, validation_data=test, epochs=6, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.FailedPreconditionError: Graph execution error:

        Detected at node text_vectorization/string_lookup/None_Lookup/LookupTableFindV2 defined at (most recent call last):
        <stack traces unavailable>
        Table not initialized.
             [[{{node text_vectorization/string_lookup/None_Lookup/LookupTableFindV2}}]]
             [[IteratorGetNext]] [Op:__inference_train_function_2182]
    crash-allergens-split:
      envs: [tf215]
      root: validation_split. is only supported
      swap: {validation_data=test: validation_split=0.2}
      cause: validation_split does not work on a tf.data dataset; pass validation_data.
      first: validation_data|(remove|drop).{0,20}validation_split
      at: [validation_split=0.2]
      entry: validation-split-needs-arrays
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            model.fit(train, validation_split=0.2, epochs=6, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/data_adapter.py", line 1776, in train_validation_split
            raise ValueError(
        ValueError: `validation_split` is only supported for Tensors or NumPy arrays, found following types in the input: [<class 'tensorflow.python.data.ops.prefetch_op._PrefetchDataset'>]
    crash-allergens-nopool:
      envs: [tf215]
      root: must have the same shape|Incompatible shapes|Dimensions must be equal
      swap: {? 'x = keras.layers.GlobalMaxPooling1D()(x)

          ' : ''}
      cause: The head is applied to each token and gives (batch, 10, 4); pool or flatten the sequence first.
      first: pool|flatten
      at: [present = keras.layers.Dense(, x = keras.layers.LayerNormalization()]
      entry: output-keeps-extra-axes
      names_line: true
      output: |
        Epoch 1/6
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 43, in <module>
            model.fit(train, validation_data=test, epochs=6, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_fileoz85u0j3.py", line 15, in tf__train_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step  **
                outputs = model.train_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1151, in train_step
                loss = self.compute_loss(x, y, y_pred, sample_weight)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1209, in compute_loss
                return self.compiled_loss(
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/compile_utils.py", line 277, in __call__
                loss_value = loss_obj(y_t, y_p, sample_weight=sw)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 143, in __call__
                losses = call_fn(y_true, y_pred)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 270, in call  **
                return ag_fn(y_true, y_pred, **self._fn_kwargs)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 2532, in binary_crossentropy
                backend.binary_crossentropy(y_true, y_pred, from_logits=from_logits),
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/backend.py", line 5822, in binary_crossentropy
                return tf.nn.sigmoid_cross_entropy_with_logits(

            ValueError: `logits` and `labels` must have the same shape, received ((None, 10, 4) vs (None, 4)).
    silent-allergens-softmax:
      envs: [tf215]
      exits_zero: true
      swap: {activation="sigmoid": activation="softmax"}
      cause: Softmax lets at most one of several true labels pass 0.5; use sigmoid for multi-label output.
      first: sigmoid
      at: [present = keras.layers.Dense(]
      entry: softmax-for-several-labels
      names_line: true
      output: |
        Epoch 1/6
        25/25 - 2s - loss: 0.5496 - binary_accuracy: 0.6241 - val_loss: 0.4095 - val_binary_accuracy: 0.6988 - 2s/epoch - 62ms/step
        Epoch 2/6
        25/25 - 0s - loss: 0.3090 - binary_accuracy: 0.7278 - val_loss: 0.2178 - val_binary_accuracy: 0.7625 - 106ms/epoch - 4ms/step
        Epoch 3/6
        25/25 - 0s - loss: 0.1370 - binary_accuracy: 0.7556 - val_loss: 0.0807 - val_binary_accuracy: 0.7825 - 123ms/epoch - 5ms/step
        Epoch 4/6
        25/25 - 0s - loss: 0.0492 - binary_accuracy: 0.7628 - val_loss: 0.0290 - val_binary_accuracy: 0.7837 - 110ms/epoch - 4ms/step
        Epoch 5/6
        25/25 - 0s - loss: 0.0191 - binary_accuracy: 0.7606 - val_loss: 0.0137 - val_binary_accuracy: 0.7825 - 126ms/epoch - 5ms/step
        Epoch 6/6
        25/25 - 0s - loss: 0.0104 - binary_accuracy: 0.7591 - val_loss: 0.0086 - val_binary_accuracy: 0.7800 - 115ms/epoch - 5ms/step
        gluten  recall 0.35  false warnings 0.00
        milk    recall 0.41  false warnings 0.00
        nuts    recall 0.67  false warnings 0.00
        fish    recall 0.50  false warnings 0.00
        labels entirely right: 0.47
    silent-allergens-reshuffled:
      envs: [tf215]
      exits_zero: true
      swap: {'flags[800:])).batch(32)': 'flags[800:])).shuffle(200).batch(32)'}
      cause: The test dataset is shuffled, so predictions do not line up with flags[800:]; do not shuffle it.
      first: shuffl|same order
      at: [test = tf.data.Dataset, warned = model.predict(, 'truth = flags[800:]']
      entry: predictions-in-shuffled-order
      names_line: true
      output: |
        Epoch 1/6
        25/25 - 2s - loss: 0.5496 - binary_accuracy: 0.7184 - val_loss: 0.4095 - val_binary_accuracy: 0.8550 - 2s/epoch - 88ms/step
        Epoch 2/6
        25/25 - 0s - loss: 0.3090 - binary_accuracy: 0.9203 - val_loss: 0.2178 - val_binary_accuracy: 0.9588 - 155ms/epoch - 6ms/step
        Epoch 3/6
        25/25 - 0s - loss: 0.1370 - binary_accuracy: 0.9875 - val_loss: 0.0807 - val_binary_accuracy: 0.9987 - 136ms/epoch - 5ms/step
        Epoch 4/6
        25/25 - 0s - loss: 0.0492 - binary_accuracy: 1.0000 - val_loss: 0.0290 - val_binary_accuracy: 1.0000 - 118ms/epoch - 5ms/step
        Epoch 5/6
        25/25 - 0s - loss: 0.0191 - binary_accuracy: 1.0000 - val_loss: 0.0137 - val_binary_accuracy: 1.0000 - 135ms/epoch - 5ms/step
        Epoch 6/6
        25/25 - 0s - loss: 0.0104 - binary_accuracy: 1.0000 - val_loss: 0.0086 - val_binary_accuracy: 1.0000 - 138ms/epoch - 6ms/step
        gluten  recall 0.39  false warnings 0.37
        milk    recall 0.49  false warnings 0.46
        nuts    recall 0.41  false warnings 0.36
        fish    recall 0.51  false warnings 0.42
        labels entirely right: 0.10
