area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from tensorflow import keras
    from tensorflow.keras import layers

    keras.utils.set_random_seed(9)
    N, DOCKS = 2000, 30

    dock = np.random.randint(0, DOCKS, N)
    trip = np.random.normal(size=(N, 4)).astype("float32")
    slope = np.random.normal(size=DOCKS)
    drain = 8 + 2 * trip[:, 0] + 1.5 * slope[dock] + np.random.normal(0, 0.3, N)
    wear = np.digitize(trip[:, 1] - trip[:, 2] + np.random.normal(0, 0.2, N), [-0.6, 0.6])

    dock_in = keras.Input(shape=(1,), dtype="int32", name="dock")
    trip_in = keras.Input(shape=(4,), name="trip")
    place = layers.Flatten()(layers.Embedding(DOCKS, 4)(dock_in))
    shared = layers.concatenate([place, trip_in])
    shared = layers.Dense(48, activation="relu")(shared)
    drain_out = layers.Dense(1, name="drain")(shared)
    wear_out = layers.Dense(3, activation="softmax", name="wear")(shared)
    model = keras.Model([dock_in, trip_in], [drain_out, wear_out])

    model.compile(
        optimizer=keras.optimizers.Adam(0.005),
        loss={"drain": "mse", "wear": "sparse_categorical_crossentropy"},
        metrics={"drain": "mae", "wear": "accuracy"},
    )
    model.fit(
        {"dock": dock[:1600], "trip": trip[:1600]},
        {"drain": drain[:1600], "wear": wear[:1600]},
        validation_split=0.1,
        batch_size=40,
        epochs=12,
        verbose=2,
    )

    drain_hat, wear_hat = model.predict([dock[1600:], trip[1600:]], verbose=0)
    print("battery drain MAE: {:.2f} points".format(np.abs(drain_hat[:, 0] - drain[1600:]).mean()))
    print("brake wear accuracy: {:.1%}".format((wear_hat.argmax(axis=1) == wear[1600:]).mean()))
  healthy:
    sound-scooters-plain:
      envs: [tf215]
      output: |
        Epoch 1/12
        36/36 - 2s - loss: 55.4338 - drain_loss: 54.6053 - wear_loss: 0.8285 - drain_mae: 6.8556 - wear_accuracy: 0.6139 - val_loss: 31.4618 - val_drain_loss: 30.8253 - val_wear_loss: 0.6366 - val_drain_mae: 5.0203 - val_wear_accuracy: 0.7312 - 2s/epoch - 51ms/step
        Epoch 2/12
        36/36 - 0s - loss: 10.8354 - drain_loss: 10.3575 - wear_loss: 0.4779 - drain_mae: 2.4901 - wear_accuracy: 0.8514 - val_loss: 2.4817 - val_drain_loss: 2.0912 - val_wear_loss: 0.3906 - val_drain_mae: 1.1065 - val_wear_accuracy: 0.9125 - 126ms/epoch - 4ms/step
        Epoch 3/12
        36/36 - 0s - loss: 1.6765 - drain_loss: 1.2952 - wear_loss: 0.3814 - drain_mae: 0.8584 - wear_accuracy: 0.8924 - val_loss: 1.1599 - val_drain_loss: 0.8039 - val_wear_loss: 0.3560 - val_drain_mae: 0.6836 - val_wear_accuracy: 0.9062 - 130ms/epoch - 4ms/step
        Epoch 4/12
        36/36 - 0s - loss: 1.1053 - drain_loss: 0.7524 - wear_loss: 0.3528 - drain_mae: 0.6581 - wear_accuracy: 0.8882 - val_loss: 0.8975 - val_drain_loss: 0.5682 - val_wear_loss: 0.3293 - val_drain_mae: 0.5700 - val_wear_accuracy: 0.9187 - 139ms/epoch - 4ms/step
        Epoch 5/12
        36/36 - 0s - loss: 0.8817 - drain_loss: 0.5557 - wear_loss: 0.3260 - drain_mae: 0.5569 - wear_accuracy: 0.8965 - val_loss: 0.7499 - val_drain_loss: 0.4361 - val_wear_loss: 0.3138 - val_drain_mae: 0.4962 - val_wear_accuracy: 0.9187 - 137ms/epoch - 4ms/step
        Epoch 6/12
        36/36 - 0s - loss: 0.7260 - drain_loss: 0.4221 - wear_loss: 0.3039 - drain_mae: 0.4802 - wear_accuracy: 0.9021 - val_loss: 0.6535 - val_drain_loss: 0.3401 - val_wear_loss: 0.3133 - val_drain_mae: 0.4394 - val_wear_accuracy: 0.8938 - 134ms/epoch - 4ms/step
        Epoch 7/12
        36/36 - 0s - loss: 0.6224 - drain_loss: 0.3314 - wear_loss: 0.2910 - drain_mae: 0.4236 - wear_accuracy: 0.9069 - val_loss: 0.5360 - val_drain_loss: 0.2569 - val_wear_loss: 0.2791 - val_drain_mae: 0.3877 - val_wear_accuracy: 0.9250 - 131ms/epoch - 4ms/step
        Epoch 8/12
        36/36 - 0s - loss: 0.5366 - drain_loss: 0.2649 - wear_loss: 0.2717 - drain_mae: 0.3857 - wear_accuracy: 0.9160 - val_loss: 0.5067 - val_drain_loss: 0.2255 - val_wear_loss: 0.2812 - val_drain_mae: 0.3679 - val_wear_accuracy: 0.9250 - 139ms/epoch - 4ms/step
        Epoch 9/12
        36/36 - 0s - loss: 0.4802 - drain_loss: 0.2213 - wear_loss: 0.2589 - drain_mae: 0.3465 - wear_accuracy: 0.9125 - val_loss: 0.4680 - val_drain_loss: 0.1934 - val_wear_loss: 0.2746 - val_drain_mae: 0.3399 - val_wear_accuracy: 0.9062 - 150ms/epoch - 4ms/step
        Epoch 10/12
        36/36 - 0s - loss: 0.4361 - drain_loss: 0.1861 - wear_loss: 0.2500 - drain_mae: 0.3241 - wear_accuracy: 0.9056 - val_loss: 0.4075 - val_drain_loss: 0.1612 - val_wear_loss: 0.2463 - val_drain_mae: 0.3141 - val_wear_accuracy: 0.9250 - 137ms/epoch - 4ms/step
        Epoch 11/12
        36/36 - 0s - loss: 0.4008 - drain_loss: 0.1647 - wear_loss: 0.2361 - drain_mae: 0.3076 - wear_accuracy: 0.9146 - val_loss: 0.3822 - val_drain_loss: 0.1529 - val_wear_loss: 0.2293 - val_drain_mae: 0.3108 - val_wear_accuracy: 0.9375 - 142ms/epoch - 4ms/step
        Epoch 12/12
        36/36 - 0s - loss: 0.3757 - drain_loss: 0.1453 - wear_loss: 0.2304 - drain_mae: 0.2910 - wear_accuracy: 0.9139 - val_loss: 0.3556 - val_drain_loss: 0.1318 - val_wear_loss: 0.2237 - val_drain_mae: 0.2884 - val_wear_accuracy: 0.9375 - 148ms/epoch - 4ms/step
        battery drain MAE: 0.28 points
        brake wear accuracy: 90.8%
    sound-scooters-weighted:
      envs: [tf215]
      swap: {'    metrics={': "    loss_weights={\"drain\": 0.2, \"wear\": 1.0},\n    metrics={", epochs=12: epochs=5}
      output: |
        Epoch 1/5
        36/36 - 1s - loss: 11.7183 - drain_loss: 54.6686 - wear_loss: 0.7845 - drain_mae: 6.8611 - wear_accuracy: 0.6486 - val_loss: 6.7730 - val_drain_loss: 31.0049 - val_wear_loss: 0.5720 - val_drain_mae: 5.0359 - val_wear_accuracy: 0.7875 - 1s/epoch - 35ms/step
        Epoch 2/5
        36/36 - 0s - loss: 2.5071 - drain_loss: 10.4076 - wear_loss: 0.4255 - drain_mae: 2.5011 - wear_accuracy: 0.8674 - val_loss: 0.7818 - val_drain_loss: 2.2044 - val_wear_loss: 0.3409 - val_drain_mae: 1.1264 - val_wear_accuracy: 0.9250 - 92ms/epoch - 3ms/step
        Epoch 3/5
        36/36 - 0s - loss: 0.6094 - drain_loss: 1.3875 - wear_loss: 0.3319 - drain_mae: 0.8872 - wear_accuracy: 0.8931 - val_loss: 0.4730 - val_drain_loss: 0.8413 - val_wear_loss: 0.3048 - val_drain_mae: 0.6923 - val_wear_accuracy: 0.9125 - 95ms/epoch - 3ms/step
        Epoch 4/5
        36/36 - 0s - loss: 0.4671 - drain_loss: 0.8250 - wear_loss: 0.3021 - drain_mae: 0.6880 - wear_accuracy: 0.8958 - val_loss: 0.3988 - val_drain_loss: 0.6072 - val_wear_loss: 0.2774 - val_drain_mae: 0.5780 - val_wear_accuracy: 0.9312 - 98ms/epoch - 3ms/step
        Epoch 5/5
        36/36 - 0s - loss: 0.3969 - drain_loss: 0.6102 - wear_loss: 0.2749 - drain_mae: 0.5830 - wear_accuracy: 0.9035 - val_loss: 0.3531 - val_drain_loss: 0.4729 - val_wear_loss: 0.2585 - val_drain_mae: 0.5069 - val_wear_accuracy: 0.9187 - 83ms/epoch - 2ms/step
        battery drain MAE: 0.52 points
        brake wear accuracy: 90.5%
    sound-scooters-logits:
      envs: [tf215]
      swap: {'Dense(3, activation="softmax", ': 'Dense(3, ', '"sparse_categorical_crossentropy"': keras.losses.SparseCategoricalCrossentropy(from_logits=True), 'Dense(1, name': 'Dense(1, activation="softplus", name'}
      output: |
        Epoch 1/12
        36/36 - 1s - loss: 50.5573 - drain_loss: 49.7449 - wear_loss: 0.8124 - drain_mae: 6.5185 - wear_accuracy: 0.6208 - val_loss: 28.7102 - val_drain_loss: 28.1011 - val_wear_loss: 0.6091 - val_drain_mae: 4.7651 - val_wear_accuracy: 0.7437 - 1s/epoch - 39ms/step
        Epoch 2/12
        36/36 - 0s - loss: 9.4366 - drain_loss: 8.9791 - wear_loss: 0.4575 - drain_mae: 2.3023 - wear_accuracy: 0.8569 - val_loss: 2.2834 - val_drain_loss: 1.9032 - val_wear_loss: 0.3802 - val_drain_mae: 1.0385 - val_wear_accuracy: 0.9187 - 96ms/epoch - 3ms/step
        Epoch 3/12
        36/36 - 0s - loss: 1.6681 - drain_loss: 1.2925 - wear_loss: 0.3757 - drain_mae: 0.8716 - wear_accuracy: 0.8965 - val_loss: 1.1761 - val_drain_loss: 0.8272 - val_wear_loss: 0.3489 - val_drain_mae: 0.6918 - val_wear_accuracy: 0.9062 - 91ms/epoch - 3ms/step
        Epoch 4/12
        36/36 - 0s - loss: 1.1073 - drain_loss: 0.7586 - wear_loss: 0.3487 - drain_mae: 0.6622 - wear_accuracy: 0.8868 - val_loss: 0.8801 - val_drain_loss: 0.5547 - val_wear_loss: 0.3254 - val_drain_mae: 0.5622 - val_wear_accuracy: 0.9125 - 129ms/epoch - 4ms/step
        Epoch 5/12
        36/36 - 0s - loss: 0.8608 - drain_loss: 0.5377 - wear_loss: 0.3231 - drain_mae: 0.5485 - wear_accuracy: 0.8979 - val_loss: 0.7226 - val_drain_loss: 0.4112 - val_wear_loss: 0.3114 - val_drain_mae: 0.4824 - val_wear_accuracy: 0.9187 - 113ms/epoch - 3ms/step
        Epoch 6/12
        36/36 - 0s - loss: 0.6940 - drain_loss: 0.3928 - wear_loss: 0.3012 - drain_mae: 0.4642 - wear_accuracy: 0.9007 - val_loss: 0.6248 - val_drain_loss: 0.3129 - val_wear_loss: 0.3119 - val_drain_mae: 0.4219 - val_wear_accuracy: 0.8938 - 106ms/epoch - 3ms/step
        Epoch 7/12
        36/36 - 0s - loss: 0.5834 - drain_loss: 0.2965 - wear_loss: 0.2869 - drain_mae: 0.4017 - wear_accuracy: 0.9090 - val_loss: 0.4994 - val_drain_loss: 0.2250 - val_wear_loss: 0.2744 - val_drain_mae: 0.3665 - val_wear_accuracy: 0.9250 - 105ms/epoch - 3ms/step
        Epoch 8/12
        36/36 - 0s - loss: 0.4931 - drain_loss: 0.2285 - wear_loss: 0.2646 - drain_mae: 0.3614 - wear_accuracy: 0.9139 - val_loss: 0.4676 - val_drain_loss: 0.1950 - val_wear_loss: 0.2726 - val_drain_mae: 0.3437 - val_wear_accuracy: 0.9250 - 154ms/epoch - 4ms/step
        Epoch 9/12
        36/36 - 0s - loss: 0.4361 - drain_loss: 0.1889 - wear_loss: 0.2472 - drain_mae: 0.3224 - wear_accuracy: 0.9111 - val_loss: 0.4268 - val_drain_loss: 0.1665 - val_wear_loss: 0.2602 - val_drain_mae: 0.3207 - val_wear_accuracy: 0.9125 - 178ms/epoch - 5ms/step
        Epoch 10/12
        36/36 - 0s - loss: 0.3961 - drain_loss: 0.1609 - wear_loss: 0.2353 - drain_mae: 0.3065 - wear_accuracy: 0.9062 - val_loss: 0.3737 - val_drain_loss: 0.1441 - val_wear_loss: 0.2296 - val_drain_mae: 0.3049 - val_wear_accuracy: 0.9187 - 159ms/epoch - 4ms/step
        Epoch 11/12
        36/36 - 0s - loss: 0.3708 - drain_loss: 0.1502 - wear_loss: 0.2206 - drain_mae: 0.2976 - wear_accuracy: 0.9160 - val_loss: 0.3532 - val_drain_loss: 0.1408 - val_wear_loss: 0.2123 - val_drain_mae: 0.3045 - val_wear_accuracy: 0.9375 - 112ms/epoch - 3ms/step
        Epoch 12/12
        36/36 - 0s - loss: 0.3513 - drain_loss: 0.1346 - wear_loss: 0.2168 - drain_mae: 0.2840 - wear_accuracy: 0.9153 - val_loss: 0.3311 - val_drain_loss: 0.1243 - val_wear_loss: 0.2067 - val_drain_mae: 0.2873 - val_wear_accuracy: 0.9438 - 140ms/epoch - 4ms/step
        battery drain MAE: 0.28 points
        brake wear accuracy: 90.8%
  mistakes:
    crash-scooters-oneinput:
      envs: [tf215]
      root: expects 2 input
      swap: {'model.predict([dock[1600:], trip[1600:]]': 'model.predict(trip[1600:]'}
      cause: predict gets one array for a model with two inputs; pass both.
      first: both|two inputs|2 inputs|(each|every|per) input|all .{0,20}inputs|dock
      at: [model.predict(trip]
      entry: model-input-count
      names_line: true
      output: |
        Epoch 1/12
        36/36 - 1s - loss: 55.4338 - drain_loss: 54.6053 - wear_loss: 0.8285 - drain_mae: 6.8556 - wear_accuracy: 0.6139 - val_loss: 31.4618 - val_drain_loss: 30.8253 - val_wear_loss: 0.6366 - val_drain_mae: 5.0203 - val_wear_accuracy: 0.7312 - 1s/epoch - 38ms/step
        Epoch 2/12
        36/36 - 0s - loss: 10.8354 - drain_loss: 10.3575 - wear_loss: 0.4779 - drain_mae: 2.4901 - wear_accuracy: 0.8514 - val_loss: 2.4817 - val_drain_loss: 2.0912 - val_wear_loss: 0.3906 - val_drain_mae: 1.1065 - val_wear_accuracy: 0.9125 - 91ms/epoch - 3ms/step
        Epoch 3/12
        36/36 - 0s - loss: 1.6765 - drain_loss: 1.2952 - wear_loss: 0.3814 - drain_mae: 0.8584 - wear_accuracy: 0.8924 - val_loss: 1.1599 - val_drain_loss: 0.8039 - val_wear_loss: 0.3560 - val_drain_mae: 0.6836 - val_wear_accuracy: 0.9062 - 86ms/epoch - 2ms/step
        Epoch 4/12
        36/36 - 0s - loss: 1.1053 - drain_loss: 0.7524 - wear_loss: 0.3528 - drain_mae: 0.6581 - wear_accuracy: 0.8882 - val_loss: 0.8975 - val_drain_loss: 0.5682 - val_wear_loss: 0.3293 - val_drain_mae: 0.5700 - val_wear_accuracy: 0.9187 - 80ms/epoch - 2ms/step
        Epoch 5/12
        36/36 - 0s - loss: 0.8817 - drain_loss: 0.5557 - wear_loss: 0.3260 - drain_mae: 0.5569 - wear_accuracy: 0.8965 - val_loss: 0.7499 - val_drain_loss: 0.4361 - val_wear_loss: 0.3138 - val_drain_mae: 0.4962 - val_wear_accuracy: 0.9187 - 95ms/epoch - 3ms/step
        Epoch 6/12
        36/36 - 0s - loss: 0.7260 - drain_loss: 0.4221 - wear_loss: 0.3039 - drain_mae: 0.4802 - wear_accuracy: 0.9021 - val_loss: 0.6535 - val_drain_loss: 0.3401 - val_wear_loss: 0.3133 - val_drain_mae: 0.4394 - val_wear_accuracy: 0.8938 - 93ms/epoch - 3ms/step
        Epoch 7/12
        36/36 - 0s - loss: 0.6224 - drain_loss: 0.3314 - wear_loss: 0.2910 - drain_mae: 0.4236 - wear_accuracy: 0.9069 - val_loss: 0.5360 - val_drain_loss: 0.2569 - val_wear_loss: 0.2791 - val_drain_mae: 0.3877 - val_wear_accuracy: 0.9250 - 94ms/epoch - 3ms/step
        Epoch 8/12
        36/36 - 0s - loss: 0.5366 - drain_loss: 0.2649 - wear_loss: 0.2717 - drain_mae: 0.3857 - wear_accuracy: 0.9160 - val_loss: 0.5067 - val_drain_loss: 0.2255 - val_wear_loss: 0.2812 - val_drain_mae: 0.3679 - val_wear_accuracy: 0.9250 - 84ms/epoch - 2ms/step
        Epoch 9/12
        36/36 - 0s - loss: 0.4802 - drain_loss: 0.2213 - wear_loss: 0.2589 - drain_mae: 0.3465 - wear_accuracy: 0.9125 - val_loss: 0.4680 - val_drain_loss: 0.1934 - val_wear_loss: 0.2746 - val_drain_mae: 0.3399 - val_wear_accuracy: 0.9062 - 100ms/epoch - 3ms/step
        Epoch 10/12
        36/36 - 0s - loss: 0.4361 - drain_loss: 0.1861 - wear_loss: 0.2500 - drain_mae: 0.3241 - wear_accuracy: 0.9056 - val_loss: 0.4075 - val_drain_loss: 0.1612 - val_wear_loss: 0.2463 - val_drain_mae: 0.3141 - val_wear_accuracy: 0.9250 - 173ms/epoch - 5ms/step
        Epoch 11/12
        36/36 - 0s - loss: 0.4008 - drain_loss: 0.1647 - wear_loss: 0.2361 - drain_mae: 0.3076 - wear_accuracy: 0.9146 - val_loss: 0.3822 - val_drain_loss: 0.1529 - val_wear_loss: 0.2293 - val_drain_mae: 0.3108 - val_wear_accuracy: 0.9375 - 140ms/epoch - 4ms/step
        Epoch 12/12
        36/36 - 0s - loss: 0.3757 - drain_loss: 0.1453 - wear_loss: 0.2304 - drain_mae: 0.2910 - wear_accuracy: 0.9139 - val_loss: 0.3556 - val_drain_loss: 0.1318 - val_wear_loss: 0.2237 - val_drain_mae: 0.2884 - val_wear_accuracy: 0.9375 - 112ms/epoch - 3ms/step
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            drain_hat, wear_hat = model.predict(trip[1600:], verbose=0)
                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_fileqda2l9np.py", line 15, in tf__predict_function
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

            ValueError: Layer "model" expects 2 input(s), but it received 1 input tensors. Inputs received: [<tf.Tensor 'IteratorGetNext:0' shape=(None, 4) dtype=float32>]
    crash-scooters-fromone:
      envs: [tf215]
      root: label value of 3 which is outside
      swap: {'[-0.6, 0.6])': '[-0.6, 0.6]) + 1'}
      cause: Wear grades run from 1 to 3 but three units take 0 to 2; subtract one.
      first: subtract|- ?1|(start|from).{0,10}(0|zero)|0 ?(to|\.\.|-) ?2|4 units|Dense\(4|zero.based
      at: [wear = np.digitize, layers.Dense(3, '"wear": wear[:1600]']
      entry: label-out-of-range
      names_line: true
      output: |
        Epoch 1/12
        2026-12-31 10:27:23.217507: W tensorflow/core/framework/op_kernel.cc:1839] OP_REQUIRES failed at sparse_xent_op.cc:103 : INVALID_ARGUMENT: Received a label value of 3 which is outside the valid range of [0, 3).  Label values: 2 2 1 3 1 2 3 3 1 2 1 1 3 1 1 3 3 2 2 1 1 1 2 3 3 2 1 2 3 3 2 3 1 2 2 1 1 3 1 3
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 29, in <module>
            model.fit(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits defined at (most recent call last):
          File "/home/user/project/train.py", line 29, in <module>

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

        Received a label value of 3 which is outside the valid range of [0, 3).  Label values: 2 2 1 3 1 2 3 3 1 2 1 1 3 1 1 3 3 2 2 1 1 1 2 3 3 2 1 2 3 3 2 3 1 2 2 1 1 3 1 3
             [[{{node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits}}]] [Op:__inference_train_function_1385]
    crash-scooters-rank:
      envs: [tf215]
      root: Concatenate. layer requires inputs with matching shapes
      swap: {'layers.Flatten()(layers.Embedding(DOCKS, 4)(dock_in))': 'layers.Embedding(DOCKS, 4)(dock_in)'}
      cause: The embedding is (batch, 1, 4) and the trip features (batch, 4); flatten the embedding.
      first: flatten|reshape|squeeze|pool|shape=\(\)
      at: [place = layers.Embedding, layers.concatenate, dock_in = keras.Input]
      entry: concatenate-shapes-differ
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 18, in <module>
            shared = layers.concatenate([place, trip_in])
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/merging/concatenate.py", line 231, in concatenate
            return Concatenate(axis=axis, **kwargs)(inputs)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/merging/concatenate.py", line 119, in build
            raise ValueError(err_msg)
        ValueError: A `Concatenate` layer requires inputs with matching shapes except for the concatenation axis. Received: input_shape=[(None, 1, 4), (None, 4)]
    silent-scooters-sigmoid:
      envs: [tf215]
      exits_zero: true
      swap: {'Dense(1, name': 'Dense(1, activation="sigmoid", name'}
      cause: The drain head is a sigmoid but its targets are around 8; make it linear.
      first: linear|(remove|drop|no|without).{0,30}(sigmoid|activation)|activation=None|scale.{0,30}target
      at: [activation="sigmoid"]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        Epoch 1/12
        36/36 - 1s - loss: 65.0171 - drain_loss: 64.2268 - wear_loss: 0.7903 - drain_mae: 7.5763 - wear_accuracy: 0.6472 - val_loss: 65.7191 - val_drain_loss: 65.1333 - val_wear_loss: 0.5858 - val_drain_mae: 7.6246 - val_wear_accuracy: 0.7875 - 1s/epoch - 41ms/step
        Epoch 2/12
        36/36 - 0s - loss: 61.3514 - drain_loss: 60.9113 - wear_loss: 0.4402 - drain_mae: 7.3569 - wear_accuracy: 0.8701 - val_loss: 64.8148 - val_drain_loss: 64.4632 - val_wear_loss: 0.3516 - val_drain_mae: 7.5796 - val_wear_accuracy: 0.9312 - 134ms/epoch - 4ms/step
        Epoch 3/12
        36/36 - 0s - loss: 61.0288 - drain_loss: 60.7222 - wear_loss: 0.3066 - drain_mae: 7.3438 - wear_accuracy: 0.9062 - val_loss: 64.7076 - val_drain_loss: 64.4353 - val_wear_loss: 0.2723 - val_drain_mae: 7.5776 - val_wear_accuracy: 0.9500 - 137ms/epoch - 4ms/step
        Epoch 4/12
        36/36 - 0s - loss: 60.9653 - drain_loss: 60.7094 - wear_loss: 0.2559 - drain_mae: 7.3429 - wear_accuracy: 0.9118 - val_loss: 64.6625 - val_drain_loss: 64.4300 - val_wear_loss: 0.2325 - val_drain_mae: 7.5773 - val_wear_accuracy: 0.9312 - 142ms/epoch - 4ms/step
        Epoch 5/12
        36/36 - 0s - loss: 60.9326 - drain_loss: 60.7060 - wear_loss: 0.2266 - drain_mae: 7.3427 - wear_accuracy: 0.9146 - val_loss: 64.6330 - val_drain_loss: 64.4280 - val_wear_loss: 0.2050 - val_drain_mae: 7.5771 - val_wear_accuracy: 0.9438 - 144ms/epoch - 4ms/step
        Epoch 6/12
        36/36 - 0s - loss: 60.9096 - drain_loss: 60.7046 - wear_loss: 0.2050 - drain_mae: 7.3426 - wear_accuracy: 0.9208 - val_loss: 64.6365 - val_drain_loss: 64.4274 - val_wear_loss: 0.2091 - val_drain_mae: 7.5771 - val_wear_accuracy: 0.9250 - 139ms/epoch - 4ms/step
        Epoch 7/12
        36/36 - 0s - loss: 60.8970 - drain_loss: 60.7040 - wear_loss: 0.1930 - drain_mae: 7.3425 - wear_accuracy: 0.9243 - val_loss: 64.6065 - val_drain_loss: 64.4267 - val_wear_loss: 0.1798 - val_drain_mae: 7.5770 - val_wear_accuracy: 0.9500 - 145ms/epoch - 4ms/step
        Epoch 8/12
        36/36 - 0s - loss: 60.8861 - drain_loss: 60.7035 - wear_loss: 0.1826 - drain_mae: 7.3425 - wear_accuracy: 0.9236 - val_loss: 64.6172 - val_drain_loss: 64.4263 - val_wear_loss: 0.1909 - val_drain_mae: 7.5770 - val_wear_accuracy: 0.9312 - 169ms/epoch - 5ms/step
        Epoch 9/12
        36/36 - 0s - loss: 60.8778 - drain_loss: 60.7032 - wear_loss: 0.1746 - drain_mae: 7.3425 - wear_accuracy: 0.9299 - val_loss: 64.6301 - val_drain_loss: 64.4261 - val_wear_loss: 0.2040 - val_drain_mae: 7.5770 - val_wear_accuracy: 0.9312 - 170ms/epoch - 5ms/step
        Epoch 10/12
        36/36 - 0s - loss: 60.8735 - drain_loss: 60.7030 - wear_loss: 0.1705 - drain_mae: 7.3424 - wear_accuracy: 0.9319 - val_loss: 64.6065 - val_drain_loss: 64.4259 - val_wear_loss: 0.1805 - val_drain_mae: 7.5770 - val_wear_accuracy: 0.9375 - 177ms/epoch - 5ms/step
        Epoch 11/12
        36/36 - 0s - loss: 60.8696 - drain_loss: 60.7028 - wear_loss: 0.1668 - drain_mae: 7.3424 - wear_accuracy: 0.9361 - val_loss: 64.6032 - val_drain_loss: 64.4257 - val_wear_loss: 0.1776 - val_drain_mae: 7.5770 - val_wear_accuracy: 0.9438 - 163ms/epoch - 5ms/step
        Epoch 12/12
        36/36 - 0s - loss: 60.8711 - drain_loss: 60.7027 - wear_loss: 0.1684 - drain_mae: 7.3424 - wear_accuracy: 0.9285 - val_loss: 64.5976 - val_drain_loss: 64.4256 - val_wear_loss: 0.1721 - val_drain_mae: 7.5770 - val_wear_accuracy: 0.9312 - 170ms/epoch - 5ms/step
        battery drain MAE: 7.45 points
        brake wear accuracy: 89.8%
    silent-scooters-oneloss:
      envs: [tf215]
      exits_zero: true
      swap: {'loss={"drain": "mse", "wear": "sparse_categorical_crossentropy"}': loss="mse"}
      cause: One mse loss is applied to the softmax head too; give that head sparse_categorical_crossentropy.
      first: cross.?entropy|loss (per|for each)|(each|every) (output|head).{0,30}loss
      at: [loss="mse"]
      entry: classes-trained-as-regression
      names_line: true
      output: |
        Epoch 1/12
        36/36 - 2s - loss: 55.7856 - drain_loss: 54.6623 - wear_loss: 1.1233 - drain_mae: 6.8604 - wear_accuracy: 0.3715 - val_loss: 32.0485 - val_drain_loss: 30.9485 - val_wear_loss: 1.1000 - val_drain_mae: 5.0337 - val_wear_accuracy: 0.4125 - 2s/epoch - 50ms/step
        Epoch 2/12
        36/36 - 0s - loss: 11.5591 - drain_loss: 10.4376 - wear_loss: 1.1215 - drain_mae: 2.4994 - wear_accuracy: 0.3604 - val_loss: 3.1661 - val_drain_loss: 2.0670 - val_wear_loss: 1.0992 - val_drain_mae: 1.1014 - val_wear_accuracy: 0.3688 - 148ms/epoch - 4ms/step
        Epoch 3/12
        36/36 - 0s - loss: 2.3951 - drain_loss: 1.2741 - wear_loss: 1.1210 - drain_mae: 0.8500 - wear_accuracy: 0.3507 - val_loss: 1.8911 - val_drain_loss: 0.7921 - val_wear_loss: 1.0990 - val_drain_mae: 0.6817 - val_wear_accuracy: 0.4187 - 143ms/epoch - 4ms/step
        Epoch 4/12
        36/36 - 0s - loss: 1.8536 - drain_loss: 0.7327 - wear_loss: 1.1208 - drain_mae: 0.6487 - wear_accuracy: 0.3507 - val_loss: 1.6521 - val_drain_loss: 0.5533 - val_wear_loss: 1.0988 - val_drain_mae: 0.5679 - val_wear_accuracy: 0.3938 - 137ms/epoch - 4ms/step
        Epoch 5/12
        36/36 - 0s - loss: 1.6601 - drain_loss: 0.5394 - wear_loss: 1.1208 - drain_mae: 0.5487 - wear_accuracy: 0.3667 - val_loss: 1.5174 - val_drain_loss: 0.4187 - val_wear_loss: 1.0988 - val_drain_mae: 0.4899 - val_wear_accuracy: 0.3125 - 153ms/epoch - 4ms/step
        Epoch 6/12
        36/36 - 0s - loss: 1.5297 - drain_loss: 0.4090 - wear_loss: 1.1207 - drain_mae: 0.4727 - wear_accuracy: 0.3681 - val_loss: 1.4218 - val_drain_loss: 0.3231 - val_wear_loss: 1.0988 - val_drain_mae: 0.4343 - val_wear_accuracy: 0.2937 - 161ms/epoch - 4ms/step
        Epoch 7/12
        36/36 - 0s - loss: 1.4416 - drain_loss: 0.3209 - wear_loss: 1.1207 - drain_mae: 0.4163 - wear_accuracy: 0.3569 - val_loss: 1.3403 - val_drain_loss: 0.2416 - val_wear_loss: 1.0987 - val_drain_mae: 0.3826 - val_wear_accuracy: 0.3688 - 138ms/epoch - 4ms/step
        Epoch 8/12
        36/36 - 0s - loss: 1.3771 - drain_loss: 0.2564 - wear_loss: 1.1207 - drain_mae: 0.3804 - wear_accuracy: 0.3639 - val_loss: 1.3096 - val_drain_loss: 0.2108 - val_wear_loss: 1.0987 - val_drain_mae: 0.3612 - val_wear_accuracy: 0.3562 - 196ms/epoch - 5ms/step
        Epoch 9/12
        36/36 - 0s - loss: 1.3346 - drain_loss: 0.2139 - wear_loss: 1.1207 - drain_mae: 0.3420 - wear_accuracy: 0.3576 - val_loss: 1.2794 - val_drain_loss: 0.1807 - val_wear_loss: 1.0987 - val_drain_mae: 0.3332 - val_wear_accuracy: 0.3500 - 162ms/epoch - 4ms/step
        Epoch 10/12
        36/36 - 0s - loss: 1.3016 - drain_loss: 0.1810 - wear_loss: 1.1207 - drain_mae: 0.3206 - wear_accuracy: 0.3375 - val_loss: 1.2494 - val_drain_loss: 0.1507 - val_wear_loss: 1.0987 - val_drain_mae: 0.3082 - val_wear_accuracy: 0.3500 - 149ms/epoch - 4ms/step
        Epoch 11/12
        36/36 - 0s - loss: 1.2801 - drain_loss: 0.1594 - wear_loss: 1.1207 - drain_mae: 0.3040 - wear_accuracy: 0.3354 - val_loss: 1.2427 - val_drain_loss: 0.1440 - val_wear_loss: 1.0987 - val_drain_mae: 0.3056 - val_wear_accuracy: 0.3000 - 133ms/epoch - 4ms/step
        Epoch 12/12
        36/36 - 0s - loss: 1.2618 - drain_loss: 0.1412 - wear_loss: 1.1206 - drain_mae: 0.2884 - wear_accuracy: 0.3201 - val_loss: 1.2233 - val_drain_loss: 0.1246 - val_wear_loss: 1.0987 - val_drain_mae: 0.2830 - val_wear_accuracy: 0.2875 - 151ms/epoch - 4ms/step
        battery drain MAE: 0.28 points
        brake wear accuracy: 32.8%
