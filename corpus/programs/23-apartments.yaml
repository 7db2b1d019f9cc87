area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from tensorflow import keras
    from tensorflow.keras import layers

    keras.utils.set_random_seed(44)
    N, DISTRICTS = 1600, 12
    district = np.random.randint(1, DISTRICTS + 1, N)
    facts = np.random.normal(size=(N, 5)).astype("float32")
    appeal = np.random.normal(0, 0.6, DISTRICTS + 1)[district]
    rent = 3 + 0.8 * facts[:, 0] + 0.4 * facts[:, 1] + appeal + np.random.normal(0, 0.1, N)
    speed = np.digitize(facts[:, 2] - facts[:, 3] + appeal, [-0.7, 0.7])

    facts_in = keras.Input(shape=(5,), name="facts")
    district_in = keras.Input(shape=(1,), name="district")
    place = layers.Flatten()(layers.Embedding(DISTRICTS + 1, 4)(district_in))
    x = layers.concatenate([facts_in, place])
    x = layers.Dense(48, activation="relu")(x)
    rent_out = layers.Dense(1, name="rent")(x)
    speed_out = layers.Dense(3, activation="softmax", name="speed")(x)
    model = keras.Model(inputs=[facts_in, district_in], outputs=[rent_out, speed_out])

    model.compile(
        optimizer=keras.optimizers.Adam(0.005),
        loss={"rent": "mse", "speed": "sparse_categorical_crossentropy"},
        metrics={"rent": "mae", "speed": "accuracy"},
    )
    model.fit(
        [facts[:1300], district[:1300]],
        [rent[:1300], speed[:1300]],
        validation_split=0.15,
        epochs=12,
        verbose=2,
    )

    rent_hat, speed_hat = model.predict([facts[1300:], district[1300:]], verbose=0)
    print("rent MAE:", round(float(np.abs(rent_hat.ravel() - rent[1300:]).mean()), 3))
    print("letting speed accuracy:", round(float((speed_hat.argmax(axis=1) == speed[1300:]).mean()), 3))
  healthy:
    sound-apartments-plain:
      envs: [tf215]
      output: |
        Epoch 1/12
        35/35 - 1s - loss: 4.1164 - rent_loss: 3.1894 - speed_loss: 0.9269 - rent_mae: 1.4522 - speed_accuracy: 0.5665 - val_loss: 1.3290 - val_rent_loss: 0.6031 - val_speed_loss: 0.7259 - val_rent_mae: 0.5967 - val_speed_accuracy: 0.7179 - 1s/epoch - 37ms/step
        Epoch 2/12
        35/35 - 0s - loss: 1.0413 - rent_loss: 0.4017 - speed_loss: 0.6396 - rent_mae: 0.4944 - speed_accuracy: 0.7421 - val_loss: 0.7745 - val_rent_loss: 0.2468 - val_speed_loss: 0.5277 - val_rent_mae: 0.4079 - val_speed_accuracy: 0.8000 - 81ms/epoch - 2ms/step
        Epoch 3/12
        35/35 - 0s - loss: 0.6592 - rent_loss: 0.1792 - speed_loss: 0.4800 - rent_mae: 0.3328 - speed_accuracy: 0.8362 - val_loss: 0.5599 - val_rent_loss: 0.1431 - val_speed_loss: 0.4168 - val_rent_mae: 0.3078 - val_speed_accuracy: 0.8615 - 101ms/epoch - 3ms/step
        Epoch 4/12
        35/35 - 0s - loss: 0.4767 - rent_loss: 0.0957 - speed_loss: 0.3810 - rent_mae: 0.2426 - speed_accuracy: 0.8706 - val_loss: 0.4152 - val_rent_loss: 0.0825 - val_speed_loss: 0.3327 - val_rent_mae: 0.2307 - val_speed_accuracy: 0.8718 - 141ms/epoch - 4ms/step
        Epoch 5/12
        35/35 - 0s - loss: 0.3663 - rent_loss: 0.0589 - speed_loss: 0.3074 - rent_mae: 0.1909 - speed_accuracy: 0.9014 - val_loss: 0.3283 - val_rent_loss: 0.0552 - val_speed_loss: 0.2731 - val_rent_mae: 0.1921 - val_speed_accuracy: 0.8923 - 138ms/epoch - 4ms/step
        Epoch 6/12
        35/35 - 0s - loss: 0.2867 - rent_loss: 0.0416 - speed_loss: 0.2451 - rent_mae: 0.1599 - speed_accuracy: 0.9303 - val_loss: 0.2515 - val_rent_loss: 0.0434 - val_speed_loss: 0.2081 - val_rent_mae: 0.1646 - val_speed_accuracy: 0.9333 - 155ms/epoch - 4ms/step
        Epoch 7/12
        35/35 - 0s - loss: 0.2312 - rent_loss: 0.0323 - speed_loss: 0.1989 - rent_mae: 0.1416 - speed_accuracy: 0.9466 - val_loss: 0.1974 - val_rent_loss: 0.0336 - val_speed_loss: 0.1638 - val_rent_mae: 0.1518 - val_speed_accuracy: 0.9846 - 188ms/epoch - 5ms/step
        Epoch 8/12
        35/35 - 0s - loss: 0.1908 - rent_loss: 0.0271 - speed_loss: 0.1637 - rent_mae: 0.1304 - speed_accuracy: 0.9629 - val_loss: 0.1592 - val_rent_loss: 0.0289 - val_speed_loss: 0.1304 - val_rent_mae: 0.1367 - val_speed_accuracy: 0.9846 - 202ms/epoch - 6ms/step
        Epoch 9/12
        35/35 - 0s - loss: 0.1671 - rent_loss: 0.0237 - speed_loss: 0.1435 - rent_mae: 0.1223 - speed_accuracy: 0.9701 - val_loss: 0.1454 - val_rent_loss: 0.0260 - val_speed_loss: 0.1194 - val_rent_mae: 0.1281 - val_speed_accuracy: 0.9692 - 196ms/epoch - 6ms/step
        Epoch 10/12
        35/35 - 0s - loss: 0.1505 - rent_loss: 0.0228 - speed_loss: 0.1276 - rent_mae: 0.1205 - speed_accuracy: 0.9747 - val_loss: 0.1235 - val_rent_loss: 0.0236 - val_speed_loss: 0.0999 - val_rent_mae: 0.1195 - val_speed_accuracy: 0.9846 - 221ms/epoch - 6ms/step
        Epoch 11/12
        35/35 - 0s - loss: 0.1381 - rent_loss: 0.0204 - speed_loss: 0.1177 - rent_mae: 0.1131 - speed_accuracy: 0.9765 - val_loss: 0.1158 - val_rent_loss: 0.0218 - val_speed_loss: 0.0940 - val_rent_mae: 0.1193 - val_speed_accuracy: 0.9897 - 164ms/epoch - 5ms/step
        Epoch 12/12
        35/35 - 0s - loss: 0.1288 - rent_loss: 0.0199 - speed_loss: 0.1089 - rent_mae: 0.1118 - speed_accuracy: 0.9738 - val_loss: 0.1095 - val_rent_loss: 0.0221 - val_speed_loss: 0.0874 - val_rent_mae: 0.1188 - val_speed_accuracy: 0.9846 - 224ms/epoch - 6ms/step
        rent MAE: 0.121
        letting speed accuracy: 0.977
    sound-apartments-weighted:
      envs: [tf215]
      swap: {'    metrics={': "    loss_weights={\"rent\": 0.2, \"speed\": 5.0},\n    metrics={"}
      output: |
        Epoch 1/12
        35/35 - 2s - loss: 4.9113 - rent_loss: 4.0255 - speed_loss: 0.8212 - rent_mae: 1.7183 - speed_accuracy: 0.6462 - val_loss: 2.9000 - val_rent_loss: 0.8186 - val_speed_loss: 0.5473 - val_rent_mae: 0.7532 - val_speed_accuracy: 0.7949 - 2s/epoch - 67ms/step
        Epoch 2/12
        35/35 - 0s - loss: 2.3194 - rent_loss: 0.6599 - speed_loss: 0.4375 - rent_mae: 0.6365 - speed_accuracy: 0.8579 - val_loss: 1.5607 - val_rent_loss: 0.3756 - val_speed_loss: 0.2971 - val_rent_mae: 0.4773 - val_speed_accuracy: 0.9590 - 212ms/epoch - 6ms/step
        Epoch 3/12
        35/35 - 0s - loss: 1.3571 - rent_loss: 0.2925 - speed_loss: 0.2597 - rent_mae: 0.4288 - speed_accuracy: 0.9430 - val_loss: 0.9862 - val_rent_loss: 0.2091 - val_speed_loss: 0.1889 - val_rent_mae: 0.3532 - val_speed_accuracy: 0.9744 - 229ms/epoch - 7ms/step
        Epoch 4/12
        35/35 - 0s - loss: 0.9505 - rent_loss: 0.1569 - speed_loss: 0.1838 - rent_mae: 0.3048 - speed_accuracy: 0.9629 - val_loss: 0.7148 - val_rent_loss: 0.1031 - val_speed_loss: 0.1388 - val_rent_mae: 0.2507 - val_speed_accuracy: 0.9795 - 163ms/epoch - 5ms/step
        Epoch 5/12
        35/35 - 0s - loss: 0.7705 - rent_loss: 0.0904 - speed_loss: 0.1505 - rent_mae: 0.2340 - speed_accuracy: 0.9638 - val_loss: 0.6103 - val_rent_loss: 0.0689 - val_speed_loss: 0.1193 - val_rent_mae: 0.2061 - val_speed_accuracy: 0.9692 - 256ms/epoch - 7ms/step
        Epoch 6/12
        35/35 - 0s - loss: 0.6509 - rent_loss: 0.0732 - speed_loss: 0.1273 - rent_mae: 0.2130 - speed_accuracy: 0.9665 - val_loss: 0.5297 - val_rent_loss: 0.0661 - val_speed_loss: 0.1033 - val_rent_mae: 0.2069 - val_speed_accuracy: 0.9692 - 202ms/epoch - 6ms/step
        Epoch 7/12
        35/35 - 0s - loss: 0.5858 - rent_loss: 0.0702 - speed_loss: 0.1143 - rent_mae: 0.2087 - speed_accuracy: 0.9719 - val_loss: 0.4301 - val_rent_loss: 0.0555 - val_speed_loss: 0.0838 - val_rent_mae: 0.1857 - val_speed_accuracy: 0.9846 - 136ms/epoch - 4ms/step
        Epoch 8/12
        35/35 - 0s - loss: 0.5014 - rent_loss: 0.0585 - speed_loss: 0.0979 - rent_mae: 0.1893 - speed_accuracy: 0.9810 - val_loss: 0.3524 - val_rent_loss: 0.0495 - val_speed_loss: 0.0685 - val_rent_mae: 0.1735 - val_speed_accuracy: 0.9846 - 149ms/epoch - 4ms/step
        Epoch 9/12
        35/35 - 0s - loss: 0.4621 - rent_loss: 0.0597 - speed_loss: 0.0900 - rent_mae: 0.1912 - speed_accuracy: 0.9747 - val_loss: 0.3172 - val_rent_loss: 0.0513 - val_speed_loss: 0.0614 - val_rent_mae: 0.1788 - val_speed_accuracy: 0.9897 - 156ms/epoch - 4ms/step
        Epoch 10/12
        35/35 - 0s - loss: 0.4289 - rent_loss: 0.0558 - speed_loss: 0.0836 - rent_mae: 0.1846 - speed_accuracy: 0.9801 - val_loss: 0.3001 - val_rent_loss: 0.0454 - val_speed_loss: 0.0582 - val_rent_mae: 0.1668 - val_speed_accuracy: 0.9846 - 181ms/epoch - 5ms/step
        Epoch 11/12
        35/35 - 0s - loss: 0.4101 - rent_loss: 0.0506 - speed_loss: 0.0800 - rent_mae: 0.1768 - speed_accuracy: 0.9801 - val_loss: 0.3110 - val_rent_loss: 0.0477 - val_speed_loss: 0.0603 - val_rent_mae: 0.1758 - val_speed_accuracy: 0.9795 - 175ms/epoch - 5ms/step
        Epoch 12/12
        35/35 - 0s - loss: 0.3890 - rent_loss: 0.0541 - speed_loss: 0.0756 - rent_mae: 0.1827 - speed_accuracy: 0.9765 - val_loss: 0.3288 - val_rent_loss: 0.0485 - val_speed_loss: 0.0638 - val_rent_mae: 0.1781 - val_speed_accuracy: 0.9846 - 139ms/epoch - 4ms/step
        rent MAE: 0.189
        letting speed accuracy: 0.98
    sound-apartments-named:
      envs: [tf215]
      swap: {'[rent[:1300], speed[:1300]]': '{"speed": speed[:1300], "rent": rent[:1300]}', epochs=12: epochs=3}
      output: |
        Epoch 1/3
        35/35 - 2s - loss: 4.1164 - rent_loss: 3.1894 - speed_loss: 0.9269 - rent_mae: 1.4522 - speed_accuracy: 0.5665 - val_loss: 1.3290 - val_rent_loss: 0.6031 - val_speed_loss: 0.7259 - val_rent_mae: 0.5967 - val_speed_accuracy: 0.7179 - 2s/epoch - 47ms/step
        Epoch 2/3
        35/35 - 0s - loss: 1.0413 - rent_loss: 0.4017 - speed_loss: 0.6396 - rent_mae: 0.4944 - speed_accuracy: 0.7421 - val_loss: 0.7745 - val_rent_loss: 0.2468 - val_speed_loss: 0.5277 - val_rent_mae: 0.4079 - val_speed_accuracy: 0.8000 - 126ms/epoch - 4ms/step
        Epoch 3/3
        35/35 - 0s - loss: 0.6592 - rent_loss: 0.1792 - speed_loss: 0.4800 - rent_mae: 0.3328 - speed_accuracy: 0.8362 - val_loss: 0.5599 - val_rent_loss: 0.1431 - val_speed_loss: 0.4168 - val_rent_mae: 0.3078 - val_speed_accuracy: 0.8615 - 119ms/epoch - 3ms/step
        rent MAE: 0.272
        letting speed accuracy: 0.837
    sound-apartments-quiet:
      envs: [tf215]
      swap: {verbose=2: verbose=0, epochs=12: epochs=25}
      output: |
        rent MAE: 0.111
        letting speed accuracy: 0.99
  mistakes:
    crash-apartments-offbyone:
      envs: [tf215]
      root: is not in \[0, 12\)
      swap: {'Embedding(DISTRICTS + 1, 4)': 'Embedding(DISTRICTS, 4)'}
      cause: District ids run from 1 to 12, so the Embedding needs 13 rows; add 1 to input_dim or make the ids start at 0.
      first: input_dim|\+ ?1|\b13\b|start.{0,10}(0|zero)|zero.based
      at: [layers.Embedding(, district = np.random.randint]
      entry: embedding-index-out-of-range
      names_line: true
      output: |
        Epoch 1/12
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 28, in <module>
            model.fit(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node model/embedding/embedding_lookup defined at (most recent call last):
          File "/home/user/project/train.py", line 28, in <module>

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

        indices[0,0] = 12 is not in [0, 12)
             [[{{node model/embedding/embedding_lookup}}]] [Op:__inference_train_function_1435]
    crash-apartments-oneinput:
      envs: [tf215]
      root: expects 2 input\(s\), but it received 1
      swap: {'model.predict([facts[1300:], district[1300:]], ': 'model.predict(facts[1300:], '}
      cause: predict gets only one of the two inputs; pass both arrays in a list.
      first: (both|two|2|all|each|every).{0,30}input|district|one array (per|for)
      at: [model.predict(]
      entry: model-input-count
      names_line: true
      output: |
        Epoch 1/12
        35/35 - 1s - loss: 4.1164 - rent_loss: 3.1894 - speed_loss: 0.9269 - rent_mae: 1.4522 - speed_accuracy: 0.5665 - val_loss: 1.3290 - val_rent_loss: 0.6031 - val_speed_loss: 0.7259 - val_rent_mae: 0.5967 - val_speed_accuracy: 0.7179 - 1s/epoch - 35ms/step
        Epoch 2/12
        35/35 - 0s - loss: 1.0413 - rent_loss: 0.4017 - speed_loss: 0.6396 - rent_mae: 0.4944 - speed_accuracy: 0.7421 - val_loss: 0.7745 - val_rent_loss: 0.2468 - val_speed_loss: 0.5277 - val_rent_mae: 0.4079 - val_speed_accuracy: 0.8000 - 98ms/epoch - 3ms/step
        Epoch 3/12
        35/35 - 0s - loss: 0.6592 - rent_loss: 0.1792 - speed_loss: 0.4800 - rent_mae: 0.3328 - speed_accuracy: 0.8362 - val_loss: 0.5599 - val_rent_loss: 0.1431 - val_speed_loss: 0.4168 - val_rent_mae: 0.3078 - val_speed_accuracy: 0.8615 - 104ms/epoch - 3ms/step
        Epoch 4/12
        35/35 - 0s - loss: 0.4767 - rent_loss: 0.0957 - speed_loss: 0.3810 - rent_mae: 0.2426 - speed_accuracy: 0.8706 - val_loss: 0.4152 - val_rent_loss: 0.0825 - val_speed_loss: 0.3327 - val_rent_mae: 0.2307 - val_speed_accuracy: 0.8718 - 105ms/epoch - 3ms/step
        Epoch 5/12
        35/35 - 0s - loss: 0.3663 - rent_loss: 0.0589 - speed_loss: 0.3074 - rent_mae: 0.1909 - speed_accuracy: 0.9014 - val_loss: 0.3283 - val_rent_loss: 0.0552 - val_speed_loss: 0.2731 - val_rent_mae: 0.1921 - val_speed_accuracy: 0.8923 - 91ms/epoch - 3ms/step
        Epoch 6/12
        35/35 - 0s - loss: 0.2867 - rent_loss: 0.0416 - speed_loss: 0.2451 - rent_mae: 0.1599 - speed_accuracy: 0.9303 - val_loss: 0.2515 - val_rent_loss: 0.0434 - val_speed_loss: 0.2081 - val_rent_mae: 0.1646 - val_speed_accuracy: 0.9333 - 96ms/epoch - 3ms/step
        Epoch 7/12
        35/35 - 0s - loss: 0.2312 - rent_loss: 0.0323 - speed_loss: 0.1989 - rent_mae: 0.1416 - speed_accuracy: 0.9466 - val_loss: 0.1974 - val_rent_loss: 0.0336 - val_speed_loss: 0.1638 - val_rent_mae: 0.1518 - val_speed_accuracy: 0.9846 - 100ms/epoch - 3ms/step
        Epoch 8/12
        35/35 - 0s - loss: 0.1908 - rent_loss: 0.0271 - speed_loss: 0.1637 - rent_mae: 0.1304 - speed_accuracy: 0.9629 - val_loss: 0.1592 - val_rent_loss: 0.0289 - val_speed_loss: 0.1304 - val_rent_mae: 0.1367 - val_speed_accuracy: 0.9846 - 118ms/epoch - 3ms/step
        Epoch 9/12
        35/35 - 0s - loss: 0.1671 - rent_loss: 0.0237 - speed_loss: 0.1435 - rent_mae: 0.1223 - speed_accuracy: 0.9701 - val_loss: 0.1454 - val_rent_loss: 0.0260 - val_speed_loss: 0.1194 - val_rent_mae: 0.1281 - val_speed_accuracy: 0.9692 - 137ms/epoch - 4ms/step
        Epoch 10/12
        35/35 - 0s - loss: 0.1505 - rent_loss: 0.0228 - speed_loss: 0.1276 - rent_mae: 0.1205 - speed_accuracy: 0.9747 - val_loss: 0.1235 - val_rent_loss: 0.0236 - val_speed_loss: 0.0999 - val_rent_mae: 0.1195 - val_speed_accuracy: 0.9846 - 130ms/epoch - 4ms/step
        Epoch 11/12
        35/35 - 0s - loss: 0.1381 - rent_loss: 0.0204 - speed_loss: 0.1177 - rent_mae: 0.1131 - speed_accuracy: 0.9765 - val_loss: 0.1158 - val_rent_loss: 0.0218 - val_speed_loss: 0.0940 - val_rent_mae: 0.1193 - val_speed_accuracy: 0.9897 - 137ms/epoch - 4ms/step
        Epoch 12/12
        35/35 - 0s - loss: 0.1288 - rent_loss: 0.0199 - speed_loss: 0.1089 - rent_mae: 0.1118 - speed_accuracy: 0.9738 - val_loss: 0.1095 - val_rent_loss: 0.0221 - val_speed_loss: 0.0874 - val_rent_mae: 0.1188 - val_speed_accuracy: 0.9846 - 87ms/epoch - 2ms/step
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 36, in <module>
            rent_hat, speed_hat = model.predict(facts[1300:], verbose=0)
                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filez25ulqjt.py", line 15, in tf__predict_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2440, in predict_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2425, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2413, in run_step  **
                outputs = model.predict_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2381, in predict_step
                return self(x, training=False)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
                raise e.with_traceback(filtered_tb) from None
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 219, in assert_input_compatibility
                raise ValueError(

            ValueError: Layer "model" expects 2 input(s), but it received 1 input tensors. Inputs received: [<tf.Tensor 'IteratorGetNext:0' shape=(None, 5) dtype=float32>]
    crash-apartments-disconnected:
      envs: [tf215]
      root: Graph disconnected
      swap: {'inputs=[facts_in, district_in]': inputs=facts_in}
      cause: The district Input is missing from the inputs of Model; list both.
      first: district|inputs ?=|(all|every|both|missing).{0,30}input
      at: [model = keras.Model(]
      entry: graph-disconnected
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 21, in <module>
            model = keras.Model(inputs=facts_in, outputs=[rent_out, speed_out])
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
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
        ValueError: Graph disconnected: cannot obtain value for tensor KerasTensor(type_spec=TensorSpec(shape=(None, 1), dtype=tf.float32, name='district'), name='district', description="created by layer 'district'") at layer "embedding". The following previous layers were accessed without issue: []
    silent-apartments-rentsoftmax:
      envs: [tf215]
      exits_zero: true
      swap: {'Dense(1, name="rent")': 'Dense(1, activation="sigmoid", name="rent")'}
      cause: The rent head has a sigmoid, which cannot pass 1 while rents are about 3; make it linear.
      first: linear|(remove|drop|no|without).{0,30}(sigmoid|activation)|scale.{0,30}target
      at: [rent_out = layers.Dense(]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        Epoch 1/12
        35/35 - 2s - loss: 6.7752 - rent_loss: 5.9046 - speed_loss: 0.8705 - rent_mae: 2.2193 - speed_accuracy: 0.6027 - val_loss: 5.8114 - val_rent_loss: 5.1907 - val_speed_loss: 0.6206 - val_rent_mae: 2.0448 - val_speed_accuracy: 0.7487 - 2s/epoch - 52ms/step
        Epoch 2/12
        35/35 - 0s - loss: 5.7078 - rent_loss: 5.1703 - speed_loss: 0.5375 - rent_mae: 2.0472 - speed_accuracy: 0.7819 - val_loss: 5.5343 - val_rent_loss: 5.0890 - val_speed_loss: 0.4452 - val_rent_mae: 2.0164 - val_speed_accuracy: 0.8154 - 170ms/epoch - 5ms/step
        Epoch 3/12
        35/35 - 0s - loss: 5.5164 - rent_loss: 5.1360 - speed_loss: 0.3804 - rent_mae: 2.0377 - speed_accuracy: 0.8543 - val_loss: 5.3725 - val_rent_loss: 5.0827 - val_speed_loss: 0.2898 - val_rent_mae: 2.0146 - val_speed_accuracy: 0.9026 - 139ms/epoch - 4ms/step
        Epoch 4/12
        35/35 - 0s - loss: 5.3687 - rent_loss: 5.1321 - speed_loss: 0.2366 - rent_mae: 2.0366 - speed_accuracy: 0.9457 - val_loss: 5.2599 - val_rent_loss: 5.0803 - val_speed_loss: 0.1795 - val_rent_mae: 2.0138 - val_speed_accuracy: 0.9744 - 126ms/epoch - 4ms/step
        Epoch 5/12
        35/35 - 0s - loss: 5.3108 - rent_loss: 5.1304 - speed_loss: 0.1804 - rent_mae: 2.0360 - speed_accuracy: 0.9538 - val_loss: 5.2427 - val_rent_loss: 5.0793 - val_speed_loss: 0.1634 - val_rent_mae: 2.0135 - val_speed_accuracy: 0.9590 - 142ms/epoch - 4ms/step
        Epoch 6/12
        35/35 - 0s - loss: 5.2807 - rent_loss: 5.1298 - speed_loss: 0.1509 - rent_mae: 2.0358 - speed_accuracy: 0.9593 - val_loss: 5.2073 - val_rent_loss: 5.0790 - val_speed_loss: 0.1283 - val_rent_mae: 2.0134 - val_speed_accuracy: 0.9692 - 94ms/epoch - 3ms/step
        Epoch 7/12
        35/35 - 0s - loss: 5.2610 - rent_loss: 5.1296 - speed_loss: 0.1314 - rent_mae: 2.0357 - speed_accuracy: 0.9665 - val_loss: 5.1800 - val_rent_loss: 5.0788 - val_speed_loss: 0.1012 - val_rent_mae: 2.0133 - val_speed_accuracy: 0.9846 - 101ms/epoch - 3ms/step
        Epoch 8/12
        35/35 - 0s - loss: 5.2410 - rent_loss: 5.1294 - speed_loss: 0.1116 - rent_mae: 2.0357 - speed_accuracy: 0.9738 - val_loss: 5.1622 - val_rent_loss: 5.0787 - val_speed_loss: 0.0835 - val_rent_mae: 2.0133 - val_speed_accuracy: 0.9846 - 167ms/epoch - 5ms/step
        Epoch 9/12
        35/35 - 0s - loss: 5.2311 - rent_loss: 5.1293 - speed_loss: 0.1018 - rent_mae: 2.0356 - speed_accuracy: 0.9719 - val_loss: 5.1508 - val_rent_loss: 5.0787 - val_speed_loss: 0.0722 - val_rent_mae: 2.0132 - val_speed_accuracy: 0.9795 - 120ms/epoch - 3ms/step
        Epoch 10/12
        35/35 - 0s - loss: 5.2238 - rent_loss: 5.1293 - speed_loss: 0.0945 - rent_mae: 2.0356 - speed_accuracy: 0.9774 - val_loss: 5.1458 - val_rent_loss: 5.0786 - val_speed_loss: 0.0672 - val_rent_mae: 2.0132 - val_speed_accuracy: 0.9795 - 137ms/epoch - 4ms/step
        Epoch 11/12
        35/35 - 0s - loss: 5.2192 - rent_loss: 5.1292 - speed_loss: 0.0900 - rent_mae: 2.0356 - speed_accuracy: 0.9792 - val_loss: 5.1490 - val_rent_loss: 5.0786 - val_speed_loss: 0.0704 - val_rent_mae: 2.0132 - val_speed_accuracy: 0.9744 - 114ms/epoch - 3ms/step
        Epoch 12/12
        35/35 - 0s - loss: 5.2132 - rent_loss: 5.1292 - speed_loss: 0.0840 - rent_mae: 2.0356 - speed_accuracy: 0.9783 - val_loss: 5.1452 - val_rent_loss: 5.0785 - val_speed_loss: 0.0667 - val_rent_mae: 2.0132 - val_speed_accuracy: 0.9846 - 103ms/epoch - 3ms/step
        rent MAE: 2.003
        letting speed accuracy: 0.983
    silent-apartments-mseclass:
      envs: [tf215]
      exits_zero: true
      swap: {'"speed": "sparse_categorical_crossentropy"': '"speed": "mse"'}
      cause: The softmax head is trained with mse against class indices; use sparse_categorical_crossentropy.
      first: cross.?entropy
      at: ['loss={"rent"']
      entry: classes-trained-as-regression
      names_line: true
      output: |
        Epoch 1/12
        35/35 - 1s - loss: 4.3666 - rent_loss: 3.1915 - speed_loss: 1.1751 - rent_mae: 1.4523 - speed_accuracy: 0.3611 - val_loss: 1.7457 - val_rent_loss: 0.6076 - val_speed_loss: 1.1382 - val_rent_mae: 0.5993 - val_speed_accuracy: 0.3282 - 1s/epoch - 41ms/step
        Epoch 2/12
        35/35 - 0s - loss: 1.5780 - rent_loss: 0.4050 - speed_loss: 1.1730 - rent_mae: 0.4972 - speed_accuracy: 0.3774 - val_loss: 1.3842 - val_rent_loss: 0.2469 - val_speed_loss: 1.1373 - val_rent_mae: 0.4075 - val_speed_accuracy: 0.4103 - 125ms/epoch - 4ms/step
        Epoch 3/12
        35/35 - 0s - loss: 1.3535 - rent_loss: 0.1810 - speed_loss: 1.1725 - rent_mae: 0.3356 - speed_accuracy: 0.4109 - val_loss: 1.2846 - val_rent_loss: 0.1476 - val_speed_loss: 1.1370 - val_rent_mae: 0.3095 - val_speed_accuracy: 0.3846 - 92ms/epoch - 3ms/step
        Epoch 4/12
        35/35 - 0s - loss: 1.2685 - rent_loss: 0.0962 - speed_loss: 1.1722 - rent_mae: 0.2414 - speed_accuracy: 0.4000 - val_loss: 1.2180 - val_rent_loss: 0.0811 - val_speed_loss: 1.1369 - val_rent_mae: 0.2211 - val_speed_accuracy: 0.3692 - 93ms/epoch - 3ms/step
        Epoch 5/12
        35/35 - 0s - loss: 1.2250 - rent_loss: 0.0528 - speed_loss: 1.1722 - rent_mae: 0.1765 - speed_accuracy: 0.3792 - val_loss: 1.1821 - val_rent_loss: 0.0453 - val_speed_loss: 1.1368 - val_rent_mae: 0.1707 - val_speed_accuracy: 0.3949 - 71ms/epoch - 2ms/step
        Epoch 6/12
        35/35 - 0s - loss: 1.2060 - rent_loss: 0.0339 - speed_loss: 1.1721 - rent_mae: 0.1414 - speed_accuracy: 0.3873 - val_loss: 1.1735 - val_rent_loss: 0.0367 - val_speed_loss: 1.1368 - val_rent_mae: 0.1423 - val_speed_accuracy: 0.3692 - 80ms/epoch - 2ms/step
        Epoch 7/12
        35/35 - 0s - loss: 1.1967 - rent_loss: 0.0246 - speed_loss: 1.1721 - rent_mae: 0.1201 - speed_accuracy: 0.3765 - val_loss: 1.1611 - val_rent_loss: 0.0243 - val_speed_loss: 1.1368 - val_rent_mae: 0.1225 - val_speed_accuracy: 0.3795 - 94ms/epoch - 3ms/step
        Epoch 8/12
        35/35 - 0s - loss: 1.1920 - rent_loss: 0.0199 - speed_loss: 1.1721 - rent_mae: 0.1099 - speed_accuracy: 0.3520 - val_loss: 1.1580 - val_rent_loss: 0.0212 - val_speed_loss: 1.1368 - val_rent_mae: 0.1141 - val_speed_accuracy: 0.3590 - 90ms/epoch - 3ms/step
        Epoch 9/12
        35/35 - 0s - loss: 1.1891 - rent_loss: 0.0170 - speed_loss: 1.1721 - rent_mae: 0.1008 - speed_accuracy: 0.3484 - val_loss: 1.1554 - val_rent_loss: 0.0185 - val_speed_loss: 1.1368 - val_rent_mae: 0.1036 - val_speed_accuracy: 0.3179 - 105ms/epoch - 3ms/step
        Epoch 10/12
        35/35 - 0s - loss: 1.1888 - rent_loss: 0.0167 - speed_loss: 1.1721 - rent_mae: 0.1020 - speed_accuracy: 0.3502 - val_loss: 1.1533 - val_rent_loss: 0.0165 - val_speed_loss: 1.1368 - val_rent_mae: 0.0997 - val_speed_accuracy: 0.3128 - 97ms/epoch - 3ms/step
        Epoch 11/12
        35/35 - 0s - loss: 1.1872 - rent_loss: 0.0151 - speed_loss: 1.1721 - rent_mae: 0.0971 - speed_accuracy: 0.3557 - val_loss: 1.1528 - val_rent_loss: 0.0160 - val_speed_loss: 1.1368 - val_rent_mae: 0.0979 - val_speed_accuracy: 0.3385 - 93ms/epoch - 3ms/step
        Epoch 12/12
        35/35 - 0s - loss: 1.1866 - rent_loss: 0.0145 - speed_loss: 1.1721 - rent_mae: 0.0950 - speed_accuracy: 0.3385 - val_loss: 1.1524 - val_rent_loss: 0.0156 - val_speed_loss: 1.1368 - val_rent_mae: 0.0968 - val_speed_accuracy: 0.3128 - 88ms/epoch - 3ms/step
        rent MAE: 0.103
        letting speed accuracy: 0.38
