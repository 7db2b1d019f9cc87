area: model
recipes:
- script: |
    import numpy as np
    import pandas as pd
    import tensorflow as tf
    from tensorflow.keras import Model, layers, regularizers

    PARAMS = dict(factors=6, l2=1e-6, lr=0.02, epochs=10, batch=128)
    tf.keras.utils.set_random_seed(17)
    rng = np.random.default_rng(17)

    # listening log with 1-5 stars
    taste, sound = rng.normal(size=(60, 2)), rng.normal(size=(80, 2))
    u, s = rng.integers(0, 60, 4000), rng.integers(0, 80, 4000)
    log = pd.DataFrame({"listener": u + 1000, "song": s * 7 + 50000})
    log["stars"] = np.clip(3 + 0.8 * (taste[u] * sound[s]).sum(1) + rng.normal(0, 0.2, 4000), 1, 5)
    log["u"] = log.listener.astype("category").cat.codes
    log["s"] = log.song.astype("category").cat.codes
    train, test = log.iloc[:3400], log.iloc[3400:]


    def tower(count, name):
        ids = layers.Input((1,), name=name)
        vec = layers.Embedding(count, PARAMS["factors"], name=name + "_vectors",
                               embeddings_regularizer=regularizers.l2(PARAMS["l2"]))(ids)
        return ids, layers.Flatten()(vec)


    listener_in, listener_vec = tower(log.listener.nunique(), "listener")
    song_in, song_vec = tower(log.song.nunique(), "song")
    match = layers.Dot(axes=1)([listener_vec, song_vec])
    stars = layers.Dense(1, bias_initializer=tf.keras.initializers.Constant(3.0))(match)
    model = Model([listener_in, song_in], stars)
    model.compile(optimizer=tf.keras.optimizers.Adam(PARAMS["lr"]), loss="mse",
                  metrics=[tf.keras.metrics.RootMeanSquaredError(name="rmse")])
    model.fit([train.u, train.s], train.stars, batch_size=PARAMS["batch"], epochs=PARAMS["epochs"],
              validation_data=([test.u, test.s], test.stars), verbose=2)

    guess = model.predict([test.u, test.s], verbose=0).flatten()
    print("test RMSE", np.sqrt(np.mean((guess - test.stars.values) ** 2)))
    print("RMSE of always guessing the mean", test.stars.std())
  healthy:
    sound-playlists-plain:
      envs: [tf215]
      output: |
        Epoch 1/10
        27/27 - 1s - loss: 0.9516 - rmse: 0.9755 - val_loss: 0.7933 - val_rmse: 0.8906 - 1s/epoch - 47ms/step
        Epoch 2/10
        27/27 - 0s - loss: 0.4675 - rmse: 0.6837 - val_loss: 0.1467 - val_rmse: 0.3828 - 190ms/epoch - 7ms/step
        Epoch 3/10
        27/27 - 0s - loss: 0.0901 - rmse: 0.3000 - val_loss: 0.0716 - val_rmse: 0.2673 - 122ms/epoch - 5ms/step
        Epoch 4/10
        27/27 - 0s - loss: 0.0618 - rmse: 0.2482 - val_loss: 0.0633 - val_rmse: 0.2513 - 124ms/epoch - 5ms/step
        Epoch 5/10
        27/27 - 0s - loss: 0.0566 - rmse: 0.2377 - val_loss: 0.0632 - val_rmse: 0.2510 - 110ms/epoch - 4ms/step
        Epoch 6/10
        27/27 - 0s - loss: 0.0534 - rmse: 0.2308 - val_loss: 0.0609 - val_rmse: 0.2466 - 153ms/epoch - 6ms/step
        Epoch 7/10
        27/27 - 0s - loss: 0.0497 - rmse: 0.2225 - val_loss: 0.0606 - val_rmse: 0.2458 - 118ms/epoch - 4ms/step
        Epoch 8/10
        27/27 - 0s - loss: 0.0479 - rmse: 0.2185 - val_loss: 0.0603 - val_rmse: 0.2452 - 95ms/epoch - 4ms/step
        Epoch 9/10
        27/27 - 0s - loss: 0.0456 - rmse: 0.2131 - val_loss: 0.0603 - val_rmse: 0.2452 - 169ms/epoch - 6ms/step
        Epoch 10/10
        27/27 - 0s - loss: 0.0444 - rmse: 0.2103 - val_loss: 0.0609 - val_rmse: 0.2465 - 129ms/epoch - 5ms/step
        test RMSE 0.2464706423766914
        RMSE of always guessing the mean 0.9479864357543704
    sound-playlists-overfit:
      envs: [tf215]
      swap: {factors=6: factors=16, 'rng.normal(0, 0.2, 4000)': 'rng.normal(0, 0.4, 4000)'}
      output: |
        Epoch 1/10
        27/27 - 2s - loss: 0.9684 - rmse: 0.9841 - val_loss: 0.5579 - val_rmse: 0.7469 - 2s/epoch - 64ms/step
        Epoch 2/10
        27/27 - 0s - loss: 0.2848 - rmse: 0.5335 - val_loss: 0.1830 - val_rmse: 0.4276 - 151ms/epoch - 6ms/step
        Epoch 3/10
        27/27 - 0s - loss: 0.1624 - rmse: 0.4027 - val_loss: 0.1716 - val_rmse: 0.4140 - 251ms/epoch - 9ms/step
        Epoch 4/10
        27/27 - 0s - loss: 0.1376 - rmse: 0.3707 - val_loss: 0.1695 - val_rmse: 0.4114 - 152ms/epoch - 6ms/step
        Epoch 5/10
        27/27 - 0s - loss: 0.1237 - rmse: 0.3513 - val_loss: 0.1848 - val_rmse: 0.4296 - 151ms/epoch - 6ms/step
        Epoch 6/10
        27/27 - 0s - loss: 0.1139 - rmse: 0.3370 - val_loss: 0.1871 - val_rmse: 0.4323 - 167ms/epoch - 6ms/step
        Epoch 7/10
        27/27 - 0s - loss: 0.1028 - rmse: 0.3201 - val_loss: 0.2030 - val_rmse: 0.4502 - 237ms/epoch - 9ms/step
        Epoch 8/10
        27/27 - 0s - loss: 0.0958 - rmse: 0.3091 - val_loss: 0.2104 - val_rmse: 0.4584 - 152ms/epoch - 6ms/step
        Epoch 9/10
        27/27 - 0s - loss: 0.0898 - rmse: 0.2991 - val_loss: 0.2157 - val_rmse: 0.4641 - 115ms/epoch - 4ms/step
        Epoch 10/10
        27/27 - 0s - loss: 0.0854 - rmse: 0.2917 - val_loss: 0.2316 - val_rmse: 0.4809 - 106ms/epoch - 4ms/step
        test RMSE 0.48089832146932515
        RMSE of always guessing the mean 0.9855196436851259
    sound-playlists-mae:
      envs: [tf215]
      swap: {loss="mse": loss="mae", Adam(: Nadam(}
      output: |
        Epoch 1/10
        27/27 - 2s - loss: 0.7392 - rmse: 0.9708 - val_loss: 0.6166 - val_rmse: 0.8466 - 2s/epoch - 65ms/step
        Epoch 2/10
        27/27 - 0s - loss: 0.3990 - rmse: 0.5674 - val_loss: 0.2455 - val_rmse: 0.3127 - 141ms/epoch - 5ms/step
        Epoch 3/10
        27/27 - 0s - loss: 0.2145 - rmse: 0.2782 - val_loss: 0.2036 - val_rmse: 0.2653 - 122ms/epoch - 5ms/step
        Epoch 4/10
        27/27 - 0s - loss: 0.1969 - rmse: 0.2573 - val_loss: 0.2044 - val_rmse: 0.2599 - 107ms/epoch - 4ms/step
        Epoch 5/10
        27/27 - 0s - loss: 0.1912 - rmse: 0.2516 - val_loss: 0.2022 - val_rmse: 0.2546 - 116ms/epoch - 4ms/step
        Epoch 6/10
        27/27 - 0s - loss: 0.1870 - rmse: 0.2445 - val_loss: 0.2025 - val_rmse: 0.2547 - 164ms/epoch - 6ms/step
        Epoch 7/10
        27/27 - 0s - loss: 0.1810 - rmse: 0.2367 - val_loss: 0.2000 - val_rmse: 0.2536 - 193ms/epoch - 7ms/step
        Epoch 8/10
        27/27 - 0s - loss: 0.1751 - rmse: 0.2326 - val_loss: 0.2018 - val_rmse: 0.2565 - 248ms/epoch - 9ms/step
        Epoch 9/10
        27/27 - 0s - loss: 0.1752 - rmse: 0.2334 - val_loss: 0.1919 - val_rmse: 0.2467 - 158ms/epoch - 6ms/step
        Epoch 10/10
        27/27 - 0s - loss: 0.1708 - rmse: 0.2254 - val_loss: 0.1977 - val_rmse: 0.2556 - 192ms/epoch - 7ms/step
        test RMSE 0.2556368064893321
        RMSE of always guessing the mean 0.9479864357543704
    sound-playlists-short:
      envs: [tf215]
      swap: {epochs=10: epochs=3}
      output: |
        Epoch 1/3
        27/27 - 1s - loss: 0.9516 - rmse: 0.9755 - val_loss: 0.7933 - val_rmse: 0.8906 - 1s/epoch - 51ms/step
        Epoch 2/3
        27/27 - 0s - loss: 0.4675 - rmse: 0.6837 - val_loss: 0.1467 - val_rmse: 0.3828 - 127ms/epoch - 5ms/step
        Epoch 3/3
        27/27 - 0s - loss: 0.0901 - rmse: 0.3000 - val_loss: 0.0716 - val_rmse: 0.2673 - 144ms/epoch - 5ms/step
        test RMSE 0.26730884731198323
        RMSE of always guessing the mean 0.9479864357543704
  mistakes:
    crash-playlists-rawids:
      envs: [tf215]
      root: is not in \[0, 80\)
      swap: {log.song.astype("category").cat.codes: log.song}
      cause: Raw song ids are used as embedding indices; map them to 0..n-1 (or size the table by the largest id).
      first: input_dim|remap|contiguous|consecutive|IntegerLookup|cat\.codes|factorize|LabelEncoder|map.{0,40}(ids|indices)
      at: ['log["s"] = log.song', tower(log.song.nunique(), layers.Embedding(count]
      entry: embedding-index-out-of-range
      names_line: true
      output: |
        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            model.fit([train.u, train.s], train.stars, batch_size=PARAMS["batch"], epochs=PARAMS["epochs"],
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node model/song_vectors/embedding_lookup defined at (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1807, in fit

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1150, in train_step

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 590, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/base_layer.py", line 1149, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 96, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 515, in call

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 672, in _run_internal_graph

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/base_layer.py", line 1149, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 96, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/core/embedding.py", line 272, in call

        indices[0,0] = 50406 is not in [0, 80)
             [[{{node model/song_vectors/embedding_lookup}}]] [Op:__inference_train_function_999]
    crash-playlists-oneinput:
      envs: [tf215]
      root: expects 2 input\(s\), but it received 1
      swap: {'model.fit([train.u, train.s]': 'model.fit(train[["u", "s"]].values'}
      cause: One two-column array is given to a model with two inputs; pass a list of two arrays.
      first: list|(two|2) (arrays|inputs)|(per|each) input
      at: ['model.fit(train[["u", "s"]].values']
      entry: model-input-count
      names_line: true
      output: |
        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            model.fit(train[["u", "s"]].values, train.stars, batch_size=PARAMS["batch"], epochs=PARAMS["epochs"],
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_fileief59n2b.py", line 15, in tf__train_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step  **
                outputs = model.train_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1150, in train_step
                y_pred = self(x, training=True)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
                raise e.with_traceback(filtered_tb) from None
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 219, in assert_input_compatibility
                raise ValueError(

            ValueError: Layer "model" expects 2 input(s), but it received 1 input tensors. Inputs received: [<tf.Tensor 'IteratorGetNext:0' shape=(None, 2) dtype=int8>]
    crash-playlists-disconnected:
      envs: [tf215]
      root: Graph disconnected
      swap: {'Model([listener_in, song_in], stars)': 'Model(listener_in, stars)'}
      cause: The song input is left out of the model's inputs; list both.
      first: song_in|(all|every|both|missing|each).{0,30}input|input.{0,40}(missing|left out|not (listed|among|in))
      at: ['Model(listener_in, stars)']
      entry: graph-disconnected
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 31, in <module>
            model = Model(listener_in, stars)
                    ^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 166, in __init__
            self._init_graph_network(inputs, outputs)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 265, in _init_graph_network
            nodes, nodes_by_depth, layers, _ = _map_graph_network(
                                               ^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 1145, in _map_graph_network
            raise ValueError(
        ValueError: Graph disconnected: cannot obtain value for tensor KerasTensor(type_spec=TensorSpec(shape=(None, 1), dtype=tf.float32, name='song'), name='song', description="created by layer 'song'") at layer "song_vectors". The following previous layers were accessed without issue: []
    silent-playlists-l2:
      envs: [tf215]
      exits_zero: true
      swap: {l2=1e-6: l2=0.1}
      cause: The L2 penalty of 0.1 pins the embeddings at zero, so only the mean is predicted; lower it.
      first: regulari[sz]|\bl2\b|penalty
      at: [l2=0.1, embeddings_regularizer=]
      entry: regularized-to-nothing
      names_line: true
      output: |
        Epoch 1/10
        27/27 - 1s - loss: 0.9810 - rmse: 0.9858 - val_loss: 0.9025 - val_rmse: 0.9495 - 901ms/epoch - 33ms/step
        Epoch 2/10
        27/27 - 0s - loss: 0.9723 - rmse: 0.9858 - val_loss: 0.9005 - val_rmse: 0.9489 - 79ms/epoch - 3ms/step
        Epoch 3/10
        27/27 - 0s - loss: 0.9717 - rmse: 0.9857 - val_loss: 0.9010 - val_rmse: 0.9492 - 98ms/epoch - 4ms/step
        Epoch 4/10
        27/27 - 0s - loss: 0.9720 - rmse: 0.9859 - val_loss: 0.8981 - val_rmse: 0.9477 - 104ms/epoch - 4ms/step
        Epoch 5/10
        27/27 - 0s - loss: 0.9713 - rmse: 0.9855 - val_loss: 0.9020 - val_rmse: 0.9498 - 72ms/epoch - 3ms/step
        Epoch 6/10
        27/27 - 0s - loss: 0.9725 - rmse: 0.9861 - val_loss: 0.8974 - val_rmse: 0.9473 - 104ms/epoch - 4ms/step
        Epoch 7/10
        27/27 - 0s - loss: 0.9718 - rmse: 0.9858 - val_loss: 0.9008 - val_rmse: 0.9491 - 103ms/epoch - 4ms/step
        Epoch 8/10
        27/27 - 0s - loss: 0.9718 - rmse: 0.9858 - val_loss: 0.9010 - val_rmse: 0.9492 - 135ms/epoch - 5ms/step
        Epoch 9/10
        27/27 - 0s - loss: 0.9718 - rmse: 0.9858 - val_loss: 0.8972 - val_rmse: 0.9472 - 73ms/epoch - 3ms/step
        Epoch 10/10
        27/27 - 0s - loss: 0.9723 - rmse: 0.9860 - val_loss: 0.9038 - val_rmse: 0.9507 - 87ms/epoch - 3ms/step
        test RMSE 0.9506742451863062
        RMSE of always guessing the mean 0.9479864357543704
    silent-playlists-sigmoid:
      envs: [tf215]
      exits_zero: true
      swap: {'layers.Dense(1, bias': 'layers.Dense(1, activation="sigmoid", bias'}
      cause: A sigmoid output cannot reach ratings from 1 to 5; remove it or scale the targets.
      first: linear|(remove|drop|no|without).{0,30}(sigmoid|activation)|scale.{0,30}target|sigmoid.{0,60}(range|reach|target)
      at: [activation="sigmoid", 'log["stars"] =']
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        Epoch 1/10
        27/27 - 1s - loss: 5.2022 - rmse: 2.2808 - val_loss: 4.8785 - val_rmse: 2.2087 - 1s/epoch - 48ms/step
        Epoch 2/10
        27/27 - 0s - loss: 5.0855 - rmse: 2.2551 - val_loss: 4.7936 - val_rmse: 2.1893 - 109ms/epoch - 4ms/step
        Epoch 3/10
        27/27 - 0s - loss: 5.0550 - rmse: 2.2482 - val_loss: 4.7919 - val_rmse: 2.1889 - 122ms/epoch - 5ms/step
        Epoch 4/10
        27/27 - 0s - loss: 5.0545 - rmse: 2.2481 - val_loss: 4.7918 - val_rmse: 2.1889 - 127ms/epoch - 5ms/step
        Epoch 5/10
        27/27 - 0s - loss: 5.0545 - rmse: 2.2481 - val_loss: 4.7917 - val_rmse: 2.1889 - 127ms/epoch - 5ms/step
        Epoch 6/10
        27/27 - 0s - loss: 5.0545 - rmse: 2.2481 - val_loss: 4.7917 - val_rmse: 2.1889 - 135ms/epoch - 5ms/step
        Epoch 7/10
        27/27 - 0s - loss: 5.0545 - rmse: 2.2481 - val_loss: 4.7917 - val_rmse: 2.1889 - 142ms/epoch - 5ms/step
        Epoch 8/10
        27/27 - 0s - loss: 5.0544 - rmse: 2.2481 - val_loss: 4.7917 - val_rmse: 2.1889 - 168ms/epoch - 6ms/step
        Epoch 9/10
        27/27 - 0s - loss: 5.0544 - rmse: 2.2481 - val_loss: 4.7917 - val_rmse: 2.1889 - 109ms/epoch - 4ms/step
        Epoch 10/10
        27/27 - 0s - loss: 5.0544 - rmse: 2.2481 - val_loss: 4.7917 - val_rmse: 2.1889 - 95ms/epoch - 4ms/step
        test RMSE 2.188864609654005
        RMSE of always guessing the mean 0.9479864357543704
    silent-playlists-broadcast:
      envs: [tf215]
      exits_zero: true
      swap: {verbose=0).flatten(): verbose=0)}
      cause: Predictions of shape (n, 1) broadcast against targets of shape (n,), so the printed RMSE is wrong; flatten them.
      first: broadcast|flatten|ravel|squeeze|reshape
      at: [guess = model.predict(, guess - test.stars.values]
      entry: labels-broadcast-against-outputs
      names_line: true
      output: |
        Epoch 1/10
        27/27 - 1s - loss: 0.9516 - rmse: 0.9755 - val_loss: 0.7933 - val_rmse: 0.8906 - 895ms/epoch - 33ms/step
        Epoch 2/10
        27/27 - 0s - loss: 0.4675 - rmse: 0.6837 - val_loss: 0.1467 - val_rmse: 0.3828 - 94ms/epoch - 3ms/step
        Epoch 3/10
        27/27 - 0s - loss: 0.0901 - rmse: 0.3000 - val_loss: 0.0716 - val_rmse: 0.2673 - 101ms/epoch - 4ms/step
        Epoch 4/10
        27/27 - 0s - loss: 0.0618 - rmse: 0.2482 - val_loss: 0.0633 - val_rmse: 0.2513 - 95ms/epoch - 4ms/step
        Epoch 5/10
        27/27 - 0s - loss: 0.0566 - rmse: 0.2377 - val_loss: 0.0632 - val_rmse: 0.2510 - 90ms/epoch - 3ms/step
        Epoch 6/10
        27/27 - 0s - loss: 0.0534 - rmse: 0.2308 - val_loss: 0.0609 - val_rmse: 0.2466 - 88ms/epoch - 3ms/step
        Epoch 7/10
        27/27 - 0s - loss: 0.0497 - rmse: 0.2225 - val_loss: 0.0606 - val_rmse: 0.2458 - 72ms/epoch - 3ms/step
        Epoch 8/10
        27/27 - 0s - loss: 0.0479 - rmse: 0.2185 - val_loss: 0.0603 - val_rmse: 0.2452 - 82ms/epoch - 3ms/step
        Epoch 9/10
        27/27 - 0s - loss: 0.0456 - rmse: 0.2131 - val_loss: 0.0603 - val_rmse: 0.2452 - 108ms/epoch - 4ms/step
        Epoch 10/10
        27/27 - 0s - loss: 0.0444 - rmse: 0.2103 - val_loss: 0.0609 - val_rmse: 0.2465 - 161ms/epoch - 6ms/step
        test RMSE 1.3211281865016666
        RMSE of always guessing the mean 0.9479864357543704
