area: model
recipes:
- script: |
    import keras
    import numpy as np

    keras.utils.set_random_seed(13)
    rng = np.random.default_rng(13)
    N = 1200

    measures = rng.normal(size=(N, 4)).astype("float32")
    colour = rng.integers(0, 6, size=(N, 1))
    log_price = 0.8 * measures[:, 0] + 0.3 * measures[:, 1] - 0.2 * colour[:, 0] + rng.normal(0, 0.1, N)
    grade = np.digitize(measures[:, 2] - measures[:, 3], [-0.6, 0.6])

    m_in = keras.Input((4,), name="measures")
    c_in = keras.Input((1,), dtype="int32", name="colour")
    c_vec = keras.layers.Flatten()(keras.layers.Embedding(6, 3)(c_in))
    joined = keras.layers.Concatenate()([m_in, c_vec])
    hidden = keras.layers.Dense(32, activation="relu")(joined)
    price_out = keras.layers.Dense(1, name="price")(hidden)
    grade_out = keras.layers.Dense(3, activation="softmax", name="grade")(hidden)
    appraiser = keras.Model([m_in, c_in], {"price": price_out, "grade": grade_out})

    appraiser.compile(
        optimizer=keras.optimizers.Adam(4e-3),
        loss={"price": "mse", "grade": "sparse_categorical_crossentropy"},
        loss_weights={"price": 1.0, "grade": 1.0},
        metrics={"price": ["mae"], "grade": ["accuracy"]},
    )
    keep_best = keras.callbacks.ModelCheckpoint("best.weights.h5", save_best_only=True, save_weights_only=True)
    appraiser.fit(
        [measures, colour],
        {"price": log_price, "grade": grade},
        validation_split=0.2,
        epochs=10,
        callbacks=[keep_best],
        verbose=2,
    )
    appraiser.load_weights("best.weights.h5")
    guess = appraiser.predict([measures[:3], colour[:3]], verbose=0)
    print("log price", guess["price"].ravel().round(2), "true", log_price[:3].round(2))
  healthy:
    sound-diamonds-plain:
      envs: [tf222]
      output: |
        Epoch 1/10
        30/30 - 2s - 70ms/step - grade_accuracy: 0.4781 - grade_loss: 1.0500 - loss: 1.6304 - price_loss: 0.5804 - price_mae: 0.5786 - val_grade_accuracy: 0.6458 - val_grade_loss: 0.8866 - val_loss: 1.0781 - val_price_loss: 0.1879 - val_price_mae: 0.3276
        Epoch 2/10
        30/30 - 0s - 14ms/step - grade_accuracy: 0.7146 - grade_loss: 0.7702 - loss: 0.8494 - price_loss: 0.0792 - price_mae: 0.2211 - val_grade_accuracy: 0.7958 - val_grade_loss: 0.6597 - val_loss: 0.7097 - val_price_loss: 0.0416 - val_price_mae: 0.1562
        Epoch 3/10
        30/30 - 0s - 13ms/step - grade_accuracy: 0.8240 - grade_loss: 0.5646 - loss: 0.5963 - price_loss: 0.0318 - price_mae: 0.1404 - val_grade_accuracy: 0.8667 - val_grade_loss: 0.4867 - val_loss: 0.5255 - val_price_loss: 0.0308 - val_price_mae: 0.1332
        Epoch 4/10
        30/30 - 1s - 17ms/step - grade_accuracy: 0.8865 - grade_loss: 0.4306 - loss: 0.4530 - price_loss: 0.0225 - price_mae: 0.1190 - val_grade_accuracy: 0.9250 - val_grade_loss: 0.3855 - val_loss: 0.4160 - val_price_loss: 0.0241 - val_price_mae: 0.1193
        Epoch 5/10
        30/30 - 0s - 11ms/step - grade_accuracy: 0.9146 - grade_loss: 0.3466 - loss: 0.3652 - price_loss: 0.0186 - price_mae: 0.1089 - val_grade_accuracy: 0.9375 - val_grade_loss: 0.3203 - val_loss: 0.3472 - val_price_loss: 0.0226 - val_price_mae: 0.1138
        Epoch 6/10
        30/30 - 0s - 11ms/step - grade_accuracy: 0.9344 - grade_loss: 0.2876 - loss: 0.3050 - price_loss: 0.0174 - price_mae: 0.1059 - val_grade_accuracy: 0.9500 - val_grade_loss: 0.2733 - val_loss: 0.2987 - val_price_loss: 0.0233 - val_price_mae: 0.1143
        Epoch 7/10
        30/30 - 1s - 23ms/step - grade_accuracy: 0.9531 - grade_loss: 0.2426 - loss: 0.2599 - price_loss: 0.0173 - price_mae: 0.1053 - val_grade_accuracy: 0.9458 - val_grade_loss: 0.2366 - val_loss: 0.2612 - val_price_loss: 0.0241 - val_price_mae: 0.1156
        Epoch 8/10
        30/30 - 1s - 17ms/step - grade_accuracy: 0.9656 - grade_loss: 0.2083 - loss: 0.2256 - price_loss: 0.0173 - price_mae: 0.1050 - val_grade_accuracy: 0.9458 - val_grade_loss: 0.2077 - val_loss: 0.2315 - val_price_loss: 0.0242 - val_price_mae: 0.1154
        Epoch 9/10
        30/30 - 0s - 15ms/step - grade_accuracy: 0.9729 - grade_loss: 0.1821 - loss: 0.1994 - price_loss: 0.0173 - price_mae: 0.1042 - val_grade_accuracy: 0.9583 - val_grade_loss: 0.1856 - val_loss: 0.2082 - val_price_loss: 0.0236 - val_price_mae: 0.1142
        Epoch 10/10
        30/30 - 0s - 12ms/step - grade_accuracy: 0.9781 - grade_loss: 0.1619 - loss: 0.1790 - price_loss: 0.0172 - price_mae: 0.1032 - val_grade_accuracy: 0.9583 - val_grade_loss: 0.1685 - val_loss: 0.1899 - val_price_loss: 0.0227 - val_price_mae: 0.1124
        log price [-0.35  0.82 -0.85] true [-0.01  1.02 -0.86]
    sound-diamonds-weighted:
      envs: [tf222]
      swap: {'"grade": 1.0': '"grade": 5.0'}
      output: |
        Epoch 1/10
        30/30 - 2s - 64ms/step - grade_accuracy: 0.5344 - grade_loss: 1.0022 - loss: 5.6920 - price_loss: 0.6808 - price_mae: 0.6392 - val_grade_accuracy: 0.7750 - val_grade_loss: 0.7893 - val_loss: 4.3504 - val_price_loss: 0.3726 - val_price_mae: 0.4723
        Epoch 2/10
        30/30 - 0s - 11ms/step - grade_accuracy: 0.7844 - grade_loss: 0.6641 - loss: 3.5264 - price_loss: 0.2061 - price_mae: 0.3565 - val_grade_accuracy: 0.8708 - val_grade_loss: 0.5322 - val_loss: 2.8373 - val_price_loss: 0.1261 - val_price_mae: 0.2764
        Epoch 3/10
        30/30 - 1s - 20ms/step - grade_accuracy: 0.8708 - grade_loss: 0.4511 - loss: 2.3351 - price_loss: 0.0798 - price_mae: 0.2213 - val_grade_accuracy: 0.9333 - val_grade_loss: 0.3785 - val_loss: 1.9872 - val_price_loss: 0.0613 - val_price_mae: 0.1858
        Epoch 4/10
        30/30 - 1s - 19ms/step - grade_accuracy: 0.9333 - grade_loss: 0.3248 - loss: 1.6717 - price_loss: 0.0476 - price_mae: 0.1691 - val_grade_accuracy: 0.9542 - val_grade_loss: 0.2903 - val_loss: 1.5180 - val_price_loss: 0.0528 - val_price_mae: 0.1716
        Epoch 5/10
        30/30 - 0s - 8ms/step - grade_accuracy: 0.9625 - grade_loss: 0.2496 - loss: 1.2870 - price_loss: 0.0389 - price_mae: 0.1508 - val_grade_accuracy: 0.9542 - val_grade_loss: 0.2358 - val_loss: 1.2304 - val_price_loss: 0.0491 - val_price_mae: 0.1593
        Epoch 6/10
        30/30 - 0s - 13ms/step - grade_accuracy: 0.9729 - grade_loss: 0.2041 - loss: 1.0549 - price_loss: 0.0346 - price_mae: 0.1421 - val_grade_accuracy: 0.9500 - val_grade_loss: 0.1995 - val_loss: 1.0449 - val_price_loss: 0.0502 - val_price_mae: 0.1549
        Epoch 7/10
        30/30 - 0s - 10ms/step - grade_accuracy: 0.9812 - grade_loss: 0.1739 - loss: 0.9021 - price_loss: 0.0324 - price_mae: 0.1376 - val_grade_accuracy: 0.9500 - val_grade_loss: 0.1744 - val_loss: 0.9161 - val_price_loss: 0.0492 - val_price_mae: 0.1493
        Epoch 8/10
        30/30 - 0s - 13ms/step - grade_accuracy: 0.9823 - grade_loss: 0.1530 - loss: 0.7958 - price_loss: 0.0305 - price_mae: 0.1326 - val_grade_accuracy: 0.9542 - val_grade_loss: 0.1569 - val_loss: 0.8249 - val_price_loss: 0.0469 - val_price_mae: 0.1440
        Epoch 9/10
        30/30 - 0s - 14ms/step - grade_accuracy: 0.9812 - grade_loss: 0.1376 - loss: 0.7172 - price_loss: 0.0290 - price_mae: 0.1283 - val_grade_accuracy: 0.9542 - val_grade_loss: 0.1440 - val_loss: 0.7578 - val_price_loss: 0.0447 - val_price_mae: 0.1394
        Epoch 10/10
        30/30 - 0s - 12ms/step - grade_accuracy: 0.9823 - grade_loss: 0.1258 - loss: 0.6569 - price_loss: 0.0278 - price_mae: 0.1251 - val_grade_accuracy: 0.9542 - val_grade_loss: 0.1339 - val_loss: 0.7041 - val_price_loss: 0.0426 - val_price_mae: 0.1352
        log price [-0.36  0.86 -0.78] true [-0.01  1.02 -0.86]
    sound-diamonds-adamw:
      envs: [tf222]
      swap: {Adam(4e-3): 'AdamW(1e-3, weight_decay=0.01)', epochs=10: epochs=5}
      output: |
        === Source Location Trace: ===

        Epoch 1/5
        30/30 - 3s - 88ms/step - grade_accuracy: 0.2896 - grade_loss: 1.1772 - loss: 2.1679 - price_loss: 0.9907 - price_mae: 0.7794 - val_grade_accuracy: 0.3875 - val_grade_loss: 1.0989 - val_loss: 1.9395 - val_price_loss: 0.8333 - val_price_mae: 0.7015
        Epoch 2/5
        30/30 - 0s - 11ms/step - grade_accuracy: 0.4115 - grade_loss: 1.0792 - loss: 1.7343 - price_loss: 0.6550 - price_mae: 0.6293 - val_grade_accuracy: 0.5458 - val_grade_loss: 1.0183 - val_loss: 1.5797 - val_price_loss: 0.5579 - val_price_mae: 0.5715
        Epoch 3/5
        30/30 - 0s - 13ms/step - grade_accuracy: 0.5594 - grade_loss: 0.9974 - loss: 1.4154 - price_loss: 0.4180 - price_mae: 0.5016 - val_grade_accuracy: 0.6292 - val_grade_loss: 0.9471 - val_loss: 1.3027 - val_price_loss: 0.3530 - val_price_mae: 0.4481
        Epoch 4/5
        30/30 - 0s - 13ms/step - grade_accuracy: 0.6260 - grade_loss: 0.9219 - loss: 1.1686 - price_loss: 0.2468 - price_mae: 0.3842 - val_grade_accuracy: 0.6667 - val_grade_loss: 0.8794 - val_loss: 1.0876 - val_price_loss: 0.2050 - val_price_mae: 0.3330
        Epoch 5/5
        30/30 - 0s - 12ms/step - grade_accuracy: 0.6802 - grade_loss: 0.8506 - loss: 0.9845 - price_loss: 0.1339 - price_mae: 0.2811 - val_grade_accuracy: 0.7375 - val_grade_loss: 0.8141 - val_loss: 0.9325 - val_price_loss: 0.1135 - val_price_mae: 0.2399
        log price [-0.41  0.78 -0.8 ] true [-0.01  1.02 -0.86]
  mistakes:
    crash-diamonds-suffix:
      envs: [tf222]
      root: must end in `.weights.h5`
      swap: {best.weights.h5: best.h5}
      cause: With save_weights_only=True Keras 3 wants a name ending in .weights.h5.
      first: \.weights\.h5
      at: [ModelCheckpoint("best.h5"]
      entry: weights-suffix-required
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 28, in <module>
            keep_best = keras.callbacks.ModelCheckpoint("best.h5", save_best_only=True, save_weights_only=True)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/callbacks/model_checkpoint.py", line 207, in __init__
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: When using `save_weights_only=True` in `ModelCheckpoint`, the filepath provided must end in `.weights.h5` (Keras weights format). Received: filepath=best.h5
    crash-diamonds-tfop:
      envs: [tf222]
      root: KerasTensor cannot be used as input to a TensorFlow function
      swap: {import numpy as np: 'import numpy as np

          import tensorflow as tf', 'keras.layers.Concatenate()([m_in, c_vec])': 'tf.concat([m_in, c_vec], axis=-1)'}
      cause: tf.concat is applied to symbolic Keras tensors; use layers.Concatenate or keras.ops.
      first: keras\.ops|Concatenate|Lambda|in a (custom )?layer
      at: [tf.concat(]
      entry: keras-tensor-in-tf-function
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 17, in <module>
            joined = tf.concat([m_in, c_vec], axis=-1)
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
    crash-diamonds-oneinput:
      envs: [tf222]
      root: expects 2 named input
      swap: {'predict([measures[:3], colour[:3]]': 'predict(measures[:3]'}
      cause: predict gets only one of the two inputs; pass measures and colour.
      first: (both|two|2|all|every|each) .*input|one array (per|for each)|colour
      at: [appraiser.predict(]
      entry: model-input-count
      names_line: true
      output: |
        Epoch 1/10
        30/30 - 2s - 78ms/step - grade_accuracy: 0.4781 - grade_loss: 1.0500 - loss: 1.6304 - price_loss: 0.5804 - price_mae: 0.5786 - val_grade_accuracy: 0.6458 - val_grade_loss: 0.8866 - val_loss: 1.0781 - val_price_loss: 0.1879 - val_price_mae: 0.3276
        Epoch 2/10
        30/30 - 1s - 27ms/step - grade_accuracy: 0.7146 - grade_loss: 0.7702 - loss: 0.8494 - price_loss: 0.0792 - price_mae: 0.2211 - val_grade_accuracy: 0.7958 - val_grade_loss: 0.6597 - val_loss: 0.7097 - val_price_loss: 0.0416 - val_price_mae: 0.1562
        Epoch 3/10
        30/30 - 1s - 47ms/step - grade_accuracy: 0.8240 - grade_loss: 0.5646 - loss: 0.5963 - price_loss: 0.0318 - price_mae: 0.1404 - val_grade_accuracy: 0.8667 - val_grade_loss: 0.4867 - val_loss: 0.5255 - val_price_loss: 0.0308 - val_price_mae: 0.1332
        Epoch 4/10
        30/30 - 1s - 19ms/step - grade_accuracy: 0.8865 - grade_loss: 0.4306 - loss: 0.4530 - price_loss: 0.0225 - price_mae: 0.1190 - val_grade_accuracy: 0.9250 - val_grade_loss: 0.3855 - val_loss: 0.4160 - val_price_loss: 0.0241 - val_price_mae: 0.1193
        Epoch 5/10
        30/30 - 0s - 16ms/step - grade_accuracy: 0.9146 - grade_loss: 0.3466 - loss: 0.3652 - price_loss: 0.0186 - price_mae: 0.1089 - val_grade_accuracy: 0.9375 - val_grade_loss: 0.3203 - val_loss: 0.3472 - val_price_loss: 0.0226 - val_price_mae: 0.1138
        Epoch 6/10
        30/30 - 0s - 14ms/step - grade_accuracy: 0.9344 - grade_loss: 0.2876 - loss: 0.3050 - price_loss: 0.0174 - price_mae: 0.1059 - val_grade_accuracy: 0.9500 - val_grade_loss: 0.2733 - val_loss: 0.2987 - val_price_loss: 0.0233 - val_price_mae: 0.1143
        Epoch 7/10
        30/30 - 1s - 17ms/step - grade_accuracy: 0.9531 - grade_loss: 0.2426 - loss: 0.2599 - price_loss: 0.0173 - price_mae: 0.1053 - val_grade_accuracy: 0.9458 - val_grade_loss: 0.2366 - val_loss: 0.2612 - val_price_loss: 0.0241 - val_price_mae: 0.1156
        Epoch 8/10
        30/30 - 1s - 23ms/step - grade_accuracy: 0.9656 - grade_loss: 0.2083 - loss: 0.2256 - price_loss: 0.0173 - price_mae: 0.1050 - val_grade_accuracy: 0.9458 - val_grade_loss: 0.2077 - val_loss: 0.2315 - val_price_loss: 0.0242 - val_price_mae: 0.1154
        Epoch 9/10
        30/30 - 1s - 18ms/step - grade_accuracy: 0.9729 - grade_loss: 0.1821 - loss: 0.1994 - price_loss: 0.0173 - price_mae: 0.1042 - val_grade_accuracy: 0.9583 - val_grade_loss: 0.1856 - val_loss: 0.2082 - val_price_loss: 0.0236 - val_price_mae: 0.1142
        Epoch 10/10
        30/30 - 1s - 23ms/step - grade_accuracy: 0.9781 - grade_loss: 0.1619 - loss: 0.1790 - price_loss: 0.0172 - price_mae: 0.1032 - val_grade_accuracy: 0.9583 - val_grade_loss: 0.1685 - val_loss: 0.1899 - val_price_loss: 0.0227 - val_price_mae: 0.1124
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            guess = appraiser.predict(measures[:3], verbose=0)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/input_spec.py", line 171, in assert_input_compatibility
            raise ValueError(
            ...<6 lines>...
            )
        ValueError: Layer "functional" expects 2 named input(s) with keys ['measures', 'colour'], but it received 1 input tensors. Pass inputs as a dict, e.g. `layer({'measures': ..., 'colour': ...})`.
    crash-diamonds-labels:
      envs: [tf222]
      root: label value of 3
      swap: {'[-0.6, 0.6])': '[-0.6, 0.6]) + 1'}
      cause: Grades run 1 to 3 but the head has classes 0 to 2; subtract 1.
      first: subtract|- ?1|start (at|from) 0|zero-based|0-based|Dense\(4|4 units
      at: [grade = np.digitize, 'Dense(3, activation']
      entry: label-out-of-range
      names_line: true
      output: |
        Epoch 1/10
        W0000 00:00:1798696913.740298   12988 op_kernel.cc:1934] OP_REQUIRES failed at sparse_xent_op.cc:105 : INVALID_ARGUMENT: Received a label value of 3 which is outside the valid range of [0, 3).  Label values: 3 1 3 1 2 1 3 3 3 3 2 2 1 1 3 3 1 2 3 2 3 2 3 2 1 3 1 1 3 1 1 1
        tensorflow/core/kernels/sparse_xent_op.cc:45

        W0000 00:00:1798696913.740369   12988 local_rendezvous.cc:461] Local rendezvous is aborting with status: INVALID_ARGUMENT: Received a label value of 3 which is outside the valid range of [0, 3).  Label values: 3 1 3 1 2 1 3 3 3 3 2 2 1 1 3 3 1 2 3 2 3 2 3 2 1 3 1 1 3 1 1 1
             [[{{node compile_loss/sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits}}]]
        tensorflow/core/kernels/sparse_xent_op.cc:45
        tensorflow/core/common_runtime/executor.cc:1156

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 29, in <module>
            appraiser.fit(
            ~~~~~~~~~~~~~^
                [measures, colour],
                ^^^^^^^^^^^^^^^^^^^
            ...<4 lines>...
                verbose=2,
                ^^^^^^^^^^
            )
            ^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/eager/execute.py", line 59, in quick_execute
            except TypeError as e:
            ...<5 lines>...
              raise e
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node compile_loss/sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits defined at (most recent call last):
          File "/home/user/project/train.py", line 29, in <module>

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 400, in fit

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 240, in function

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 125, in wrapper

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 134, in one_step_on_data

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 62, in train_step

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/trainer.py", line 432, in _compute_loss

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/trainer.py", line 400, in compute_loss

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 718, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 846, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 586, in _call_loss

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/losses/loss.py", line 70, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/losses/losses.py", line 63, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/losses/losses.py", line 2753, in sparse_categorical_crossentropy

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/nn.py", line 2173, in sparse_categorical_crossentropy

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/ops/nn.py", line 1565, in sparse_categorical_crossentropy

        Received a label value of 3 which is outside the valid range of [0, 3).  Label values: 3 1 3 1 2 1 3 3 3 3 2 2 1 1 3 3 1 2 3 2 3 2 3 2 1 3 1 1 3 1 1 1
             [[{{node compile_loss/sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits}}]] [Op:__inference_one_step_on_data_1546]
    silent-diamonds-relu:
      envs: [tf222]
      exits_zero: true
      swap: {'Dense(1, name="price")': 'Dense(1, activation="relu", name="price")'}
      cause: A ReLU output cannot give the mostly negative log prices; make the price head linear.
      first: linear|(remove|drop).*(relu|activation)
      at: ['activation="relu", name="price"']
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        30/30 - 3s - 107ms/step - grade_accuracy: 0.5063 - grade_loss: 1.0282 - loss: 2.0875 - price_loss: 1.0593 - price_mae: 0.8081 - val_grade_accuracy: 0.7167 - val_grade_loss: 0.8373 - val_loss: 1.8373 - val_price_loss: 0.9731 - val_price_mae: 0.7729
        Epoch 2/10
        30/30 - 0s - 13ms/step - grade_accuracy: 0.7615 - grade_loss: 0.7200 - loss: 1.6947 - price_loss: 0.9746 - price_mae: 0.7526 - val_grade_accuracy: 0.8292 - val_grade_loss: 0.5996 - val_loss: 1.5507 - val_price_loss: 0.9183 - val_price_mae: 0.7136
        Epoch 3/10
        30/30 - 0s - 16ms/step - grade_accuracy: 0.8448 - grade_loss: 0.5116 - loss: 1.4549 - price_loss: 0.9433 - price_mae: 0.7173 - val_grade_accuracy: 0.9000 - val_grade_loss: 0.4397 - val_loss: 1.3670 - val_price_loss: 0.8950 - val_price_mae: 0.6863
        Epoch 4/10
        30/30 - 0s - 11ms/step - grade_accuracy: 0.9073 - grade_loss: 0.3819 - loss: 1.3167 - price_loss: 0.9348 - price_mae: 0.7035 - val_grade_accuracy: 0.9375 - val_grade_loss: 0.3418 - val_loss: 1.2608 - val_price_loss: 0.8894 - val_price_mae: 0.6803
        Epoch 5/10
        30/30 - 1s - 23ms/step - grade_accuracy: 0.9385 - grade_loss: 0.2990 - loss: 1.2306 - price_loss: 0.9316 - price_mae: 0.6965 - val_grade_accuracy: 0.9500 - val_grade_loss: 0.2782 - val_loss: 1.1911 - val_price_loss: 0.8859 - val_price_mae: 0.6728
        Epoch 6/10
        30/30 - 1s - 24ms/step - grade_accuracy: 0.9552 - grade_loss: 0.2414 - loss: 1.1705 - price_loss: 0.9291 - price_mae: 0.6911 - val_grade_accuracy: 0.9417 - val_grade_loss: 0.2330 - val_loss: 1.1418 - val_price_loss: 0.8838 - val_price_mae: 0.6669
        Epoch 7/10
        30/30 - 1s - 18ms/step - grade_accuracy: 0.9729 - grade_loss: 0.2009 - loss: 1.1284 - price_loss: 0.9276 - price_mae: 0.6870 - val_grade_accuracy: 0.9458 - val_grade_loss: 0.2008 - val_loss: 1.1075 - val_price_loss: 0.8829 - val_price_mae: 0.6650
        Epoch 8/10
        30/30 - 1s - 18ms/step - grade_accuracy: 0.9771 - grade_loss: 0.1730 - loss: 1.0999 - price_loss: 0.9270 - price_mae: 0.6854 - val_grade_accuracy: 0.9458 - val_grade_loss: 0.1778 - val_loss: 1.0834 - val_price_loss: 0.8825 - val_price_mae: 0.6631
        Epoch 9/10
        30/30 - 1s - 31ms/step - grade_accuracy: 0.9823 - grade_loss: 0.1526 - loss: 1.0792 - price_loss: 0.9266 - price_mae: 0.6843 - val_grade_accuracy: 0.9500 - val_grade_loss: 0.1604 - val_loss: 1.0657 - val_price_loss: 0.8825 - val_price_mae: 0.6633
        Epoch 10/10
        30/30 - 0s - 16ms/step - grade_accuracy: 0.9854 - grade_loss: 0.1372 - loss: 1.0638 - price_loss: 0.9266 - price_mae: 0.6845 - val_grade_accuracy: 0.9542 - val_grade_loss: 0.1468 - val_loss: 1.0525 - val_price_loss: 0.8831 - val_price_mae: 0.6657
        log price [0.   0.97 0.  ] true [-0.01  1.02 -0.86]
    silent-diamonds-zero:
      envs: [tf222]
      exits_zero: true
      swap: {'Dense(32, activation="relu")': 'Dense(32, activation="relu", kernel_initializer="zeros")'}
      cause: The hidden ReLU layer starts at zero and never gets a gradient; use the default initializer.
      first: initiali[sz]
      at: [kernel_initializer="zeros"]
      entry: weights-start-at-zero
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        30/30 - 2s - 80ms/step - grade_accuracy: 0.3625 - grade_loss: 1.0980 - loss: 2.1317 - price_loss: 1.0337 - price_mae: 0.8092 - val_grade_accuracy: 0.3250 - val_grade_loss: 1.0985 - val_loss: 2.0991 - val_price_loss: 0.9807 - val_price_mae: 0.7790
        Epoch 2/10
        30/30 - 0s - 16ms/step - grade_accuracy: 0.3729 - grade_loss: 1.0960 - loss: 2.0516 - price_loss: 0.9556 - price_mae: 0.7788 - val_grade_accuracy: 0.3250 - val_grade_loss: 1.0997 - val_loss: 2.0467 - val_price_loss: 0.9294 - val_price_mae: 0.7558
        Epoch 3/10
        30/30 - 0s - 11ms/step - grade_accuracy: 0.3729 - grade_loss: 1.0953 - loss: 2.0019 - price_loss: 0.9065 - price_mae: 0.7602 - val_grade_accuracy: 0.3250 - val_grade_loss: 1.1006 - val_loss: 2.0172 - val_price_loss: 0.9011 - val_price_mae: 0.7414
        Epoch 4/10
        30/30 - 1s - 26ms/step - grade_accuracy: 0.3729 - grade_loss: 1.0951 - loss: 1.9732 - price_loss: 0.8781 - price_mae: 0.7492 - val_grade_accuracy: 0.3250 - val_grade_loss: 1.1013 - val_loss: 2.0027 - val_price_loss: 0.8875 - val_price_mae: 0.7364
        Epoch 5/10
        30/30 - 1s - 20ms/step - grade_accuracy: 0.3729 - grade_loss: 1.0951 - loss: 1.9580 - price_loss: 0.8630 - price_mae: 0.7433 - val_grade_accuracy: 0.3250 - val_grade_loss: 1.1017 - val_loss: 1.9966 - val_price_loss: 0.8824 - val_price_mae: 0.7344
        Epoch 6/10
        30/30 - 0s - 15ms/step - grade_accuracy: 0.3729 - grade_loss: 1.0950 - loss: 1.9506 - price_loss: 0.8555 - price_mae: 0.7405 - val_grade_accuracy: 0.3250 - val_grade_loss: 1.1019 - val_loss: 1.9948 - val_price_loss: 0.8812 - val_price_mae: 0.7338
        Epoch 7/10
        30/30 - 0s - 16ms/step - grade_accuracy: 0.3729 - grade_loss: 1.0950 - loss: 1.9472 - price_loss: 0.8521 - price_mae: 0.7394 - val_grade_accuracy: 0.3250 - val_grade_loss: 1.1021 - val_loss: 1.9946 - val_price_loss: 0.8816 - val_price_mae: 0.7339
        Epoch 8/10
        30/30 - 0s - 9ms/step - grade_accuracy: 0.3729 - grade_loss: 1.0950 - loss: 1.9457 - price_loss: 0.8507 - price_mae: 0.7389 - val_grade_accuracy: 0.3250 - val_grade_loss: 1.1022 - val_loss: 1.9950 - val_price_loss: 0.8823 - val_price_mae: 0.7343
        Epoch 9/10
        30/30 - 0s - 10ms/step - grade_accuracy: 0.3729 - grade_loss: 1.0950 - loss: 1.9451 - price_loss: 0.8501 - price_mae: 0.7386 - val_grade_accuracy: 0.3250 - val_grade_loss: 1.1022 - val_loss: 1.9955 - val_price_loss: 0.8830 - val_price_mae: 0.7347
        Epoch 10/10
        30/30 - 0s - 8ms/step - grade_accuracy: 0.3729 - grade_loss: 1.0950 - loss: 1.9448 - price_loss: 0.8498 - price_mae: 0.7385 - val_grade_accuracy: 0.3250 - val_grade_loss: 1.1023 - val_loss: 1.9958 - val_price_loss: 0.8834 - val_price_mae: 0.7349
        log price [-0.45 -0.45 -0.45] true [-0.01  1.02 -0.86]
