area: model
recipes:
- script: |
    import numpy as np
    from tensorflow import keras
    from tensorflow.keras import layers

    keras.utils.set_random_seed(77)
    N, HOUSES = 1200, 12
    house = np.random.randint(0, HOUSES, N)
    facts = np.random.normal(size=(N, 5)).astype("float32")
    prestige = np.random.normal(0, 0.5, HOUSES)
    log_price = 9 + 0.6 * facts[:, 0] - 0.3 * facts[:, 1] + prestige[house] + np.random.normal(0, 0.1, N)
    hammer = np.exp(log_price)
    grade = np.digitize(facts[:, 2] + 0.5 * facts[:, 3], [-0.5, 0.5]) + 1

    price_target = np.log(hammer) - 9
    grade_target = grade - 1


    def build():
        house_in = keras.Input((1,), name="house", dtype="int32")
        facts_in = keras.Input((5,), name="facts")
        house_vec = layers.Flatten()(layers.Embedding(HOUSES, 4)(house_in))
        h = layers.concatenate([house_vec, facts_in])
        h = layers.Dense(48, activation="relu")(h)
        price_out = layers.Dense(1, name="price")(h)
        grade_out = layers.Dense(3, activation="softmax", name="grade")(h)
        return keras.Model([house_in, facts_in], [price_out, grade_out])


    model = build()
    model.compile(
        optimizer=keras.optimizers.Adam(5e-3),
        loss={"price": "mse", "grade": "sparse_categorical_crossentropy"},
        metrics={"price": "mae", "grade": "accuracy"},
    )
    model.fit(
        {"house": house[:1000], "facts": facts[:1000]},
        {"price": price_target[:1000], "grade": grade_target[:1000]},
        epochs=10, batch_size=40, validation_split=0.1, verbose=2,
    )
    scores = model.evaluate([house[1000:], facts[1000:]], [price_target[1000:], grade_target[1000:]], verbose=0)
    print({name: round(value, 3) for name, value in zip(model.metrics_names, scores)})
  healthy:
    sound-auctions-plain:
      envs: [tf215]
      output: |
        Epoch 1/10
        23/23 - 1s - loss: 1.3225 - price_loss: 0.4712 - grade_loss: 0.8513 - price_mae: 0.5001 - grade_accuracy: 0.6489 - val_loss: 0.8875 - val_price_loss: 0.1869 - val_grade_loss: 0.7006 - val_price_mae: 0.3043 - val_grade_accuracy: 0.8100 - 1s/epoch - 45ms/step
        Epoch 2/10
        23/23 - 0s - loss: 0.7093 - price_loss: 0.1311 - grade_loss: 0.5782 - price_mae: 0.2694 - grade_accuracy: 0.8500 - val_loss: 0.5462 - val_price_loss: 0.0525 - val_grade_loss: 0.4938 - val_price_mae: 0.1778 - val_grade_accuracy: 0.8800 - 69ms/epoch - 3ms/step
        Epoch 3/10
        23/23 - 0s - loss: 0.4412 - price_loss: 0.0325 - grade_loss: 0.4087 - price_mae: 0.1398 - grade_accuracy: 0.9144 - val_loss: 0.3967 - val_price_loss: 0.0248 - val_grade_loss: 0.3719 - val_price_mae: 0.1205 - val_grade_accuracy: 0.9300 - 66ms/epoch - 3ms/step
        Epoch 4/10
        23/23 - 0s - loss: 0.3263 - price_loss: 0.0188 - grade_loss: 0.3075 - price_mae: 0.1080 - grade_accuracy: 0.9344 - val_loss: 0.3192 - val_price_loss: 0.0209 - val_grade_loss: 0.2983 - val_price_mae: 0.1154 - val_grade_accuracy: 0.9500 - 50ms/epoch - 2ms/step
        Epoch 5/10
        23/23 - 0s - loss: 0.2617 - price_loss: 0.0163 - grade_loss: 0.2454 - price_mae: 0.1004 - grade_accuracy: 0.9444 - val_loss: 0.2546 - val_price_loss: 0.0191 - val_grade_loss: 0.2355 - val_price_mae: 0.1065 - val_grade_accuracy: 0.9400 - 51ms/epoch - 2ms/step
        Epoch 6/10
        23/23 - 0s - loss: 0.2181 - price_loss: 0.0159 - grade_loss: 0.2022 - price_mae: 0.0999 - grade_accuracy: 0.9589 - val_loss: 0.2227 - val_price_loss: 0.0192 - val_grade_loss: 0.2036 - val_price_mae: 0.1045 - val_grade_accuracy: 0.9600 - 56ms/epoch - 2ms/step
        Epoch 7/10
        23/23 - 0s - loss: 0.1891 - price_loss: 0.0154 - grade_loss: 0.1737 - price_mae: 0.0984 - grade_accuracy: 0.9667 - val_loss: 0.2004 - val_price_loss: 0.0182 - val_grade_loss: 0.1822 - val_price_mae: 0.1053 - val_grade_accuracy: 0.9500 - 70ms/epoch - 3ms/step
        Epoch 8/10
        23/23 - 0s - loss: 0.1659 - price_loss: 0.0161 - grade_loss: 0.1498 - price_mae: 0.1005 - grade_accuracy: 0.9689 - val_loss: 0.1847 - val_price_loss: 0.0235 - val_grade_loss: 0.1612 - val_price_mae: 0.1186 - val_grade_accuracy: 0.9600 - 74ms/epoch - 3ms/step
        Epoch 9/10
        23/23 - 0s - loss: 0.1517 - price_loss: 0.0170 - grade_loss: 0.1347 - price_mae: 0.1047 - grade_accuracy: 0.9756 - val_loss: 0.1614 - val_price_loss: 0.0189 - val_grade_loss: 0.1424 - val_price_mae: 0.1081 - val_grade_accuracy: 0.9800 - 72ms/epoch - 3ms/step
        Epoch 10/10
        23/23 - 0s - loss: 0.1337 - price_loss: 0.0148 - grade_loss: 0.1189 - price_mae: 0.0970 - grade_accuracy: 0.9789 - val_loss: 0.1471 - val_price_loss: 0.0167 - val_grade_loss: 0.1304 - val_price_mae: 0.0991 - val_grade_accuracy: 0.9700 - 75ms/epoch - 3ms/step
        {'loss': 0.141, 'price_loss': 0.017, 'grade_loss': 0.124, 'price_mae': 0.108, 'grade_accuracy': 0.985}
    sound-auctions-weighted:
      envs: [tf215]
      swap: {'    metrics={': "    loss_weights={\"price\": 20.0, \"grade\": 5.0},\n    metrics={"}
      output: |
        Epoch 1/10
        23/23 - 1s - loss: 13.6882 - price_loss: 0.4628 - grade_loss: 0.8865 - price_mae: 0.4940 - grade_accuracy: 0.6256 - val_loss: 7.5485 - val_price_loss: 0.1842 - val_grade_loss: 0.7728 - val_price_mae: 0.3008 - val_grade_accuracy: 0.6700 - 1s/epoch - 44ms/step
        Epoch 2/10
        23/23 - 0s - loss: 5.8026 - price_loss: 0.1230 - grade_loss: 0.6684 - price_mae: 0.2624 - grade_accuracy: 0.7822 - val_loss: 3.8660 - val_price_loss: 0.0439 - val_grade_loss: 0.5976 - val_price_mae: 0.1639 - val_grade_accuracy: 0.8300 - 68ms/epoch - 3ms/step
        Epoch 3/10
        23/23 - 0s - loss: 3.1762 - price_loss: 0.0303 - grade_loss: 0.5142 - price_mae: 0.1352 - grade_accuracy: 0.8756 - val_loss: 2.8399 - val_price_loss: 0.0236 - val_grade_loss: 0.4734 - val_price_mae: 0.1171 - val_grade_accuracy: 0.8900 - 56ms/epoch - 2ms/step
        Epoch 4/10
        23/23 - 0s - loss: 2.3871 - price_loss: 0.0168 - grade_loss: 0.4103 - price_mae: 0.1035 - grade_accuracy: 0.9056 - val_loss: 2.3439 - val_price_loss: 0.0192 - val_grade_loss: 0.3920 - val_price_mae: 0.1066 - val_grade_accuracy: 0.9300 - 51ms/epoch - 2ms/step
        Epoch 5/10
        23/23 - 0s - loss: 1.9879 - price_loss: 0.0147 - grade_loss: 0.3386 - price_mae: 0.0963 - grade_accuracy: 0.9267 - val_loss: 2.0183 - val_price_loss: 0.0183 - val_grade_loss: 0.3305 - val_price_mae: 0.1028 - val_grade_accuracy: 0.9300 - 65ms/epoch - 3ms/step
        Epoch 6/10
        23/23 - 0s - loss: 1.7040 - price_loss: 0.0139 - grade_loss: 0.2854 - price_mae: 0.0926 - grade_accuracy: 0.9367 - val_loss: 1.8225 - val_price_loss: 0.0193 - val_grade_loss: 0.2874 - val_price_mae: 0.1060 - val_grade_accuracy: 0.9400 - 66ms/epoch - 3ms/step
        Epoch 7/10
        23/23 - 0s - loss: 1.5115 - price_loss: 0.0136 - grade_loss: 0.2478 - price_mae: 0.0926 - grade_accuracy: 0.9500 - val_loss: 1.6238 - val_price_loss: 0.0177 - val_grade_loss: 0.2541 - val_price_mae: 0.1010 - val_grade_accuracy: 0.9500 - 68ms/epoch - 3ms/step
        Epoch 8/10
        23/23 - 0s - loss: 1.3563 - price_loss: 0.0138 - grade_loss: 0.2161 - price_mae: 0.0925 - grade_accuracy: 0.9522 - val_loss: 1.5026 - val_price_loss: 0.0175 - val_grade_loss: 0.2307 - val_price_mae: 0.0998 - val_grade_accuracy: 0.9600 - 55ms/epoch - 2ms/step
        Epoch 9/10
        23/23 - 0s - loss: 1.2411 - price_loss: 0.0136 - grade_loss: 0.1937 - price_mae: 0.0925 - grade_accuracy: 0.9611 - val_loss: 1.3475 - val_price_loss: 0.0168 - val_grade_loss: 0.2022 - val_price_mae: 0.0966 - val_grade_accuracy: 0.9700 - 54ms/epoch - 2ms/step
        Epoch 10/10
        23/23 - 0s - loss: 1.1112 - price_loss: 0.0125 - grade_loss: 0.1721 - price_mae: 0.0884 - grade_accuracy: 0.9700 - val_loss: 1.2913 - val_price_loss: 0.0176 - val_grade_loss: 0.1879 - val_price_mae: 0.0992 - val_grade_accuracy: 0.9600 - 57ms/epoch - 2ms/step
        {'loss': 1.197, 'price_loss': 0.016, 'grade_loss': 0.176, 'price_mae': 0.102, 'grade_accuracy': 0.96}
    sound-auctions-slow:
      envs: [tf215]
      swap: {Adam(5e-3): SGD(0.02), epochs=10: epochs=14}
      output: |
        Epoch 1/14
        23/23 - 1s - loss: 1.5736 - price_loss: 0.5980 - grade_loss: 0.9757 - price_mae: 0.5908 - grade_accuracy: 0.5278 - val_loss: 1.2704 - val_price_loss: 0.3274 - val_grade_loss: 0.9430 - val_price_mae: 0.4441 - val_grade_accuracy: 0.5700 - 817ms/epoch - 36ms/step
        Epoch 2/14
        23/23 - 0s - loss: 1.2293 - price_loss: 0.3320 - grade_loss: 0.8973 - price_mae: 0.4303 - grade_accuracy: 0.6211 - val_loss: 1.1092 - val_price_loss: 0.2389 - val_grade_loss: 0.8702 - val_price_mae: 0.3520 - val_grade_accuracy: 0.6400 - 47ms/epoch - 2ms/step
        Epoch 3/14
        23/23 - 0s - loss: 1.1064 - price_loss: 0.2755 - grade_loss: 0.8309 - price_mae: 0.3842 - grade_accuracy: 0.6922 - val_loss: 1.0362 - val_price_loss: 0.2272 - val_grade_loss: 0.8090 - val_price_mae: 0.3371 - val_grade_accuracy: 0.6900 - 46ms/epoch - 2ms/step
        Epoch 4/14
        23/23 - 0s - loss: 1.0324 - price_loss: 0.2593 - grade_loss: 0.7732 - price_mae: 0.3713 - grade_accuracy: 0.7178 - val_loss: 0.9797 - val_price_loss: 0.2237 - val_grade_loss: 0.7559 - val_price_mae: 0.3331 - val_grade_accuracy: 0.7300 - 54ms/epoch - 2ms/step
        Epoch 5/14
        23/23 - 0s - loss: 0.9703 - price_loss: 0.2486 - grade_loss: 0.7217 - price_mae: 0.3642 - grade_accuracy: 0.7689 - val_loss: 0.9336 - val_price_loss: 0.2244 - val_grade_loss: 0.7092 - val_price_mae: 0.3381 - val_grade_accuracy: 0.7700 - 49ms/epoch - 2ms/step
        Epoch 6/14
        23/23 - 0s - loss: 0.9178 - price_loss: 0.2411 - grade_loss: 0.6768 - price_mae: 0.3573 - grade_accuracy: 0.7922 - val_loss: 0.8837 - val_price_loss: 0.2155 - val_grade_loss: 0.6681 - val_price_mae: 0.3299 - val_grade_accuracy: 0.8100 - 48ms/epoch - 2ms/step
        Epoch 7/14
        23/23 - 0s - loss: 0.8693 - price_loss: 0.2326 - grade_loss: 0.6367 - price_mae: 0.3511 - grade_accuracy: 0.8156 - val_loss: 0.8417 - val_price_loss: 0.2104 - val_grade_loss: 0.6313 - val_price_mae: 0.3276 - val_grade_accuracy: 0.8400 - 68ms/epoch - 3ms/step
        Epoch 8/14
        23/23 - 0s - loss: 0.8260 - price_loss: 0.2248 - grade_loss: 0.6012 - price_mae: 0.3449 - grade_accuracy: 0.8478 - val_loss: 0.8021 - val_price_loss: 0.2029 - val_grade_loss: 0.5991 - val_price_mae: 0.3223 - val_grade_accuracy: 0.8600 - 51ms/epoch - 2ms/step
        Epoch 9/14
        23/23 - 0s - loss: 0.7834 - price_loss: 0.2143 - grade_loss: 0.5691 - price_mae: 0.3382 - grade_accuracy: 0.8644 - val_loss: 0.7616 - val_price_loss: 0.1918 - val_grade_loss: 0.5699 - val_price_mae: 0.3128 - val_grade_accuracy: 0.8700 - 46ms/epoch - 2ms/step
        Epoch 10/14
        23/23 - 0s - loss: 0.7440 - price_loss: 0.2034 - grade_loss: 0.5406 - price_mae: 0.3303 - grade_accuracy: 0.8867 - val_loss: 0.7262 - val_price_loss: 0.1828 - val_grade_loss: 0.5434 - val_price_mae: 0.3067 - val_grade_accuracy: 0.8800 - 44ms/epoch - 2ms/step
        Epoch 11/14
        23/23 - 0s - loss: 0.7042 - price_loss: 0.1893 - grade_loss: 0.5148 - price_mae: 0.3195 - grade_accuracy: 0.9089 - val_loss: 0.6883 - val_price_loss: 0.1688 - val_grade_loss: 0.5195 - val_price_mae: 0.2967 - val_grade_accuracy: 0.9000 - 45ms/epoch - 2ms/step
        Epoch 12/14
        23/23 - 0s - loss: 0.6660 - price_loss: 0.1744 - grade_loss: 0.4916 - price_mae: 0.3069 - grade_accuracy: 0.9156 - val_loss: 0.6528 - val_price_loss: 0.1551 - val_grade_loss: 0.4977 - val_price_mae: 0.2852 - val_grade_accuracy: 0.9000 - 44ms/epoch - 2ms/step
        Epoch 13/14
        23/23 - 0s - loss: 0.6269 - price_loss: 0.1564 - grade_loss: 0.4705 - price_mae: 0.2923 - grade_accuracy: 0.9244 - val_loss: 0.6150 - val_price_loss: 0.1372 - val_grade_loss: 0.4778 - val_price_mae: 0.2703 - val_grade_accuracy: 0.9000 - 52ms/epoch - 2ms/step
        Epoch 14/14
        23/23 - 0s - loss: 0.5885 - price_loss: 0.1373 - grade_loss: 0.4512 - price_mae: 0.2741 - grade_accuracy: 0.9256 - val_loss: 0.5800 - val_price_loss: 0.1202 - val_grade_loss: 0.4598 - val_price_mae: 0.2539 - val_grade_accuracy: 0.9000 - 49ms/epoch - 2ms/step
        {'loss': 0.573, 'price_loss': 0.131, 'grade_loss': 0.442, 'price_mae': 0.27, 'grade_accuracy': 0.93}
  mistakes:
    crash-auctions-labels:
      envs: [tf215]
      root: label value of 3 which is outside the valid range
      swap: {grade_target = grade - 1: grade_target = grade}
      cause: Grades run from 1 to 3 while three units take 0 to 2; subtract 1.
      first: subtract|- ?1\b|start.{0,15}(0|zero)|from (0|zero)|0 to 2|0\.\.2|zero.based|Dense\(4|4 (units|classes|outputs)
      at: [grade_target = grade, 'Dense(3,', grade = np.digitize]
      entry: label-out-of-range
      names_line: true
      output: |
        Epoch 1/10
        2026-12-31 08:55:02.774858: W tensorflow/core/framework/op_kernel.cc:1839] OP_REQUIRES failed at sparse_xent_op.cc:103 : INVALID_ARGUMENT: Received a label value of 3 which is outside the valid range of [0, 3).  Label values: 1 1 2 2 2 3 1 3 3 2 3 2 3 2 1 3 1 1 3 2 3 3 3 3 3 1 1 1 1 2 1 1 1 1 2 3 3 2 2 2
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>
            model.fit(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits defined at (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1807, in fit

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1151, in train_step

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1209, in compute_loss

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/compile_utils.py", line 277, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 143, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 270, in call

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 2454, in sparse_categorical_crossentropy

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/backend.py", line 5775, in sparse_categorical_crossentropy

        Received a label value of 3 which is outside the valid range of [0, 3).  Label values: 1 1 2 2 2 3 1 3 3 2 3 2 3 2 1 3 1 1 3 2 3 3 3 3 3 1 1 1 1 2 1 1 1 1 2 3 3 2 2 2
             [[{{node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits}}]] [Op:__inference_train_function_1432]
    crash-auctions-key:
      envs: [tf215]
      root: Missing data for input
      swap: {'{"house": house[:1000]': '{"house_id": house[:1000]'}
      cause: The input dictionary has the key house_id while the Input is named house; make them match.
      first: (key|name).{0,100}(input|house)|(input|house).{0,100}(key|name)
      at: ['"house_id"', name="house"]
      entry: model-input-names
      names_line: true
      output: |
        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>
            model.fit(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file2nv_wyru.py", line 15, in tf__train_function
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
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 197, in assert_input_compatibility
                raise ValueError(

            ValueError: Missing data for input "house". You passed a data dictionary with keys ['house_id', 'facts']. Expected the following keys: ['house', 'facts']
    crash-auctions-unpack:
      envs: [tf215]
      root: too many values to unpack
      swap: {scores = model.evaluate(: 'loss, accuracy = model.evaluate(', 'print({name: round(value, 3) for name, value in zip(model.metrics_names, scores)})': 'print("loss", loss, "accuracy", accuracy)'}
      cause: evaluate returns five values for this model; keep the list or use return_dict=True.
      first: return_dict|evaluate.{0,80}(return|values|list)|unpack
      at: ['loss, accuracy = model.evaluate(']
      entry: evaluate-result-unpacked
      names_line: true
      output: |
        Epoch 1/10
        23/23 - 2s - loss: 1.3225 - price_loss: 0.4712 - grade_loss: 0.8513 - price_mae: 0.5001 - grade_accuracy: 0.6489 - val_loss: 0.8875 - val_price_loss: 0.1869 - val_grade_loss: 0.7006 - val_price_mae: 0.3043 - val_grade_accuracy: 0.8100 - 2s/epoch - 69ms/step
        Epoch 2/10
        23/23 - 0s - loss: 0.7093 - price_loss: 0.1311 - grade_loss: 0.5782 - price_mae: 0.2694 - grade_accuracy: 0.8500 - val_loss: 0.5462 - val_price_loss: 0.0525 - val_grade_loss: 0.4938 - val_price_mae: 0.1778 - val_grade_accuracy: 0.8800 - 118ms/epoch - 5ms/step
        Epoch 3/10
        23/23 - 0s - loss: 0.4412 - price_loss: 0.0325 - grade_loss: 0.4087 - price_mae: 0.1398 - grade_accuracy: 0.9144 - val_loss: 0.3967 - val_price_loss: 0.0248 - val_grade_loss: 0.3719 - val_price_mae: 0.1205 - val_grade_accuracy: 0.9300 - 114ms/epoch - 5ms/step
        Epoch 4/10
        23/23 - 0s - loss: 0.3263 - price_loss: 0.0188 - grade_loss: 0.3075 - price_mae: 0.1080 - grade_accuracy: 0.9344 - val_loss: 0.3192 - val_price_loss: 0.0209 - val_grade_loss: 0.2983 - val_price_mae: 0.1154 - val_grade_accuracy: 0.9500 - 87ms/epoch - 4ms/step
        Epoch 5/10
        23/23 - 0s - loss: 0.2617 - price_loss: 0.0163 - grade_loss: 0.2454 - price_mae: 0.1004 - grade_accuracy: 0.9444 - val_loss: 0.2546 - val_price_loss: 0.0191 - val_grade_loss: 0.2355 - val_price_mae: 0.1065 - val_grade_accuracy: 0.9400 - 107ms/epoch - 5ms/step
        Epoch 6/10
        23/23 - 0s - loss: 0.2181 - price_loss: 0.0159 - grade_loss: 0.2022 - price_mae: 0.0999 - grade_accuracy: 0.9589 - val_loss: 0.2227 - val_price_loss: 0.0192 - val_grade_loss: 0.2036 - val_price_mae: 0.1045 - val_grade_accuracy: 0.9600 - 96ms/epoch - 4ms/step
        Epoch 7/10
        23/23 - 0s - loss: 0.1891 - price_loss: 0.0154 - grade_loss: 0.1737 - price_mae: 0.0984 - grade_accuracy: 0.9667 - val_loss: 0.2004 - val_price_loss: 0.0182 - val_grade_loss: 0.1822 - val_price_mae: 0.1053 - val_grade_accuracy: 0.9500 - 91ms/epoch - 4ms/step
        Epoch 8/10
        23/23 - 0s - loss: 0.1659 - price_loss: 0.0161 - grade_loss: 0.1498 - price_mae: 0.1005 - grade_accuracy: 0.9689 - val_loss: 0.1847 - val_price_loss: 0.0235 - val_grade_loss: 0.1612 - val_price_mae: 0.1186 - val_grade_accuracy: 0.9600 - 68ms/epoch - 3ms/step
        Epoch 9/10
        23/23 - 0s - loss: 0.1517 - price_loss: 0.0170 - grade_loss: 0.1347 - price_mae: 0.1047 - grade_accuracy: 0.9756 - val_loss: 0.1614 - val_price_loss: 0.0189 - val_grade_loss: 0.1424 - val_price_mae: 0.1081 - val_grade_accuracy: 0.9800 - 58ms/epoch - 3ms/step
        Epoch 10/10
        23/23 - 0s - loss: 0.1337 - price_loss: 0.0148 - grade_loss: 0.1189 - price_mae: 0.0970 - grade_accuracy: 0.9789 - val_loss: 0.1471 - val_price_loss: 0.0167 - val_grade_loss: 0.1304 - val_price_mae: 0.0991 - val_grade_accuracy: 0.9700 - 56ms/epoch - 2ms/step
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 40, in <module>
            loss, accuracy = model.evaluate([house[1000:], facts[1000:]], [price_target[1000:], grade_target[1000:]], verbose=0)
            ^^^^^^^^^^^^^^
        ValueError: too many values to unpack (expected 2)
    silent-auctions-rawprice:
      envs: [tf215]
      exits_zero: true
      swap: {np.log(hammer) - 9: hammer}
      cause: Raw prices in the thousands give a huge MSE that swamps the grade loss and is not fitted; scale or log the target.
      first: (scal|standardi[sz]|normali[sz]|\blog).{0,50}(target|price|label|\by\b)|(target|price).{0,70}(scal|standardi[sz]|normali[sz]|\blog)
      at: [price_target = hammer, '"price": price_target']
      entry: targets-not-scaled
      names_line: true
      output: |
        Epoch 1/10
        23/23 - 1s - loss: 273760640.0000 - price_loss: 273760640.0000 - grade_loss: 0.9177 - price_mae: 10993.5303 - grade_accuracy: 0.5844 - val_loss: 244700576.0000 - val_price_loss: 244700576.0000 - val_grade_loss: 0.8259 - val_price_mae: 10553.4814 - val_grade_accuracy: 0.6500 - 999ms/epoch - 43ms/step
        Epoch 2/10
        23/23 - 0s - loss: 273673408.0000 - price_loss: 273673408.0000 - grade_loss: 0.7106 - price_mae: 10990.4248 - grade_accuracy: 0.7311 - val_loss: 244573136.0000 - val_price_loss: 244573136.0000 - val_grade_loss: 0.5995 - val_price_mae: 10548.7529 - val_grade_accuracy: 0.8500 - 70ms/epoch - 3ms/step
        Epoch 3/10
        23/23 - 0s - loss: 273460288.0000 - price_loss: 273460288.0000 - grade_loss: 0.4991 - price_mae: 10982.8555 - grade_accuracy: 0.8644 - val_loss: 244253056.0000 - val_price_loss: 244253056.0000 - val_grade_loss: 0.4264 - val_price_mae: 10536.6523 - val_grade_accuracy: 0.8700 - 74ms/epoch - 3ms/step
        Epoch 4/10
        23/23 - 0s - loss: 272967296.0000 - price_loss: 272967296.0000 - grade_loss: 0.3639 - price_mae: 10964.3887 - grade_accuracy: 0.8967 - val_loss: 243565216.0000 - val_price_loss: 243565216.0000 - val_grade_loss: 0.3439 - val_price_mae: 10509.3975 - val_grade_accuracy: 0.9000 - 72ms/epoch - 3ms/step
        Epoch 5/10
        23/23 - 0s - loss: 271993856.0000 - price_loss: 271993856.0000 - grade_loss: 0.3020 - price_mae: 10926.1211 - grade_accuracy: 0.9356 - val_loss: 242307728.0000 - val_price_loss: 242307728.0000 - val_grade_loss: 0.3303 - val_price_mae: 10457.0322 - val_grade_accuracy: 0.8800 - 81ms/epoch - 4ms/step
        Epoch 6/10
        23/23 - 0s - loss: 270348256.0000 - price_loss: 270348256.0000 - grade_loss: 0.3008 - price_mae: 10858.1611 - grade_accuracy: 0.9056 - val_loss: 240283152.0000 - val_price_loss: 240283152.0000 - val_grade_loss: 0.3502 - val_price_mae: 10369.7344 - val_grade_accuracy: 0.8300 - 75ms/epoch - 3ms/step
        Epoch 7/10
        23/23 - 0s - loss: 267813952.0000 - price_loss: 267813952.0000 - grade_loss: 0.2857 - price_mae: 10751.4609 - grade_accuracy: 0.9200 - val_loss: 237334656.0000 - val_price_loss: 237334656.0000 - val_grade_loss: 0.2851 - val_price_mae: 10238.9326 - val_grade_accuracy: 0.9400 - 80ms/epoch - 3ms/step
        Epoch 8/10
        23/23 - 0s - loss: 264167728.0000 - price_loss: 264167728.0000 - grade_loss: 0.3017 - price_mae: 10597.8613 - grade_accuracy: 0.8889 - val_loss: 233364176.0000 - val_price_loss: 233364176.0000 - val_grade_loss: 0.2910 - val_price_mae: 10057.7080 - val_grade_accuracy: 0.9100 - 56ms/epoch - 2ms/step
        Epoch 9/10
        23/23 - 0s - loss: 259586752.0000 - price_loss: 259586752.0000 - grade_loss: 0.3155 - price_mae: 10386.0635 - grade_accuracy: 0.8811 - val_loss: 228160000.0000 - val_price_loss: 228160000.0000 - val_grade_loss: 0.3720 - val_price_mae: 9812.6992 - val_grade_accuracy: 0.7900 - 72ms/epoch - 3ms/step
        Epoch 10/10
        23/23 - 0s - loss: 253463872.0000 - price_loss: 253463872.0000 - grade_loss: 0.3849 - price_mae: 10115.4277 - grade_accuracy: 0.8278 - val_loss: 221848064.0000 - val_price_loss: 221848064.0000 - val_grade_loss: 0.5814 - val_price_mae: 9503.6445 - val_grade_accuracy: 0.6600 - 75ms/epoch - 3ms/step
        {'loss': 154934912.0, 'price_loss': 154934912.0, 'grade_loss': 0.591, 'price_mae': 9050.986, 'grade_accuracy': 0.67}
    silent-auctions-tiny:
      envs: [tf215]
      exits_zero: true
      swap: {Adam(5e-3): Adam(5e-7)}
      cause: The learning rate of 5e-7 is too small to move the weights; raise it to about 1e-3.
      first: learning.?rate|\blr\b
      at: [Adam(5e-7)]
      entry: learning-rate-too-low
      names_line: true
      output: |
        Epoch 1/10
        23/23 - 1s - loss: 1.9319 - price_loss: 0.9132 - grade_loss: 1.0187 - price_mae: 0.7522 - grade_accuracy: 0.4789 - val_loss: 1.9172 - val_price_loss: 0.8776 - val_grade_loss: 1.0396 - val_price_mae: 0.7700 - val_grade_accuracy: 0.4400 - 1s/epoch - 44ms/step
        Epoch 2/10
        23/23 - 0s - loss: 1.9317 - price_loss: 0.9130 - grade_loss: 1.0187 - price_mae: 0.7521 - grade_accuracy: 0.4789 - val_loss: 1.9170 - val_price_loss: 0.8774 - val_grade_loss: 1.0396 - val_price_mae: 0.7699 - val_grade_accuracy: 0.4400 - 68ms/epoch - 3ms/step
        Epoch 3/10
        23/23 - 0s - loss: 1.9315 - price_loss: 0.9129 - grade_loss: 1.0186 - price_mae: 0.7520 - grade_accuracy: 0.4789 - val_loss: 1.9168 - val_price_loss: 0.8772 - val_grade_loss: 1.0395 - val_price_mae: 0.7698 - val_grade_accuracy: 0.4400 - 68ms/epoch - 3ms/step
        Epoch 4/10
        23/23 - 0s - loss: 1.9313 - price_loss: 0.9127 - grade_loss: 1.0186 - price_mae: 0.7520 - grade_accuracy: 0.4789 - val_loss: 1.9165 - val_price_loss: 0.8770 - val_grade_loss: 1.0395 - val_price_mae: 0.7697 - val_grade_accuracy: 0.4400 - 69ms/epoch - 3ms/step
        Epoch 5/10
        23/23 - 0s - loss: 1.9311 - price_loss: 0.9125 - grade_loss: 1.0185 - price_mae: 0.7519 - grade_accuracy: 0.4789 - val_loss: 1.9163 - val_price_loss: 0.8769 - val_grade_loss: 1.0394 - val_price_mae: 0.7697 - val_grade_accuracy: 0.4400 - 70ms/epoch - 3ms/step
        Epoch 6/10
        23/23 - 0s - loss: 1.9308 - price_loss: 0.9124 - grade_loss: 1.0185 - price_mae: 0.7518 - grade_accuracy: 0.4789 - val_loss: 1.9161 - val_price_loss: 0.8767 - val_grade_loss: 1.0394 - val_price_mae: 0.7696 - val_grade_accuracy: 0.4400 - 70ms/epoch - 3ms/step
        Epoch 7/10
        23/23 - 0s - loss: 1.9306 - price_loss: 0.9122 - grade_loss: 1.0184 - price_mae: 0.7517 - grade_accuracy: 0.4789 - val_loss: 1.9158 - val_price_loss: 0.8765 - val_grade_loss: 1.0393 - val_price_mae: 0.7695 - val_grade_accuracy: 0.4400 - 70ms/epoch - 3ms/step
        Epoch 8/10
        23/23 - 0s - loss: 1.9304 - price_loss: 0.9120 - grade_loss: 1.0184 - price_mae: 0.7517 - grade_accuracy: 0.4789 - val_loss: 1.9156 - val_price_loss: 0.8763 - val_grade_loss: 1.0393 - val_price_mae: 0.7694 - val_grade_accuracy: 0.4400 - 70ms/epoch - 3ms/step
        Epoch 9/10
        23/23 - 0s - loss: 1.9302 - price_loss: 0.9119 - grade_loss: 1.0183 - price_mae: 0.7516 - grade_accuracy: 0.4789 - val_loss: 1.9154 - val_price_loss: 0.8762 - val_grade_loss: 1.0392 - val_price_mae: 0.7694 - val_grade_accuracy: 0.4400 - 69ms/epoch - 3ms/step
        Epoch 10/10
        23/23 - 0s - loss: 1.9300 - price_loss: 0.9117 - grade_loss: 1.0183 - price_mae: 0.7515 - grade_accuracy: 0.4789 - val_loss: 1.9152 - val_price_loss: 0.8760 - val_grade_loss: 1.0392 - val_price_mae: 0.7693 - val_grade_accuracy: 0.4400 - 54ms/epoch - 2ms/step
        {'loss': 1.987, 'price_loss': 0.971, 'grade_loss': 1.016, 'price_mae': 0.768, 'grade_accuracy': 0.45}
