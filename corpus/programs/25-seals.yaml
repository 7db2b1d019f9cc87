area: model
recipes:
- script: |
    """Remove scanner speckle from pictures of wax seals."""
    import numpy as np
    from tensorflow.keras import Model, optimizers, utils
    from tensorflow.keras.layers import Dense, Input

    utils.set_random_seed(17)
    yy, xx = np.mgrid[:16, :16]


    def scans(n):
        radius = np.random.uniform(3, 6, (n, 1, 1))
        cy, cx = np.random.uniform(6.5, 8.5, (2, n, 1, 1))
        ring = np.exp(-(np.hypot(yy - cy, xx - cx) - radius) ** 2 / 2)
        return (255 * ring).astype("uint8")


    clean = scans(1500)
    clean = clean.astype("float32") / 255
    clean = clean.reshape(len(clean), 256)
    noisy = np.clip(clean + np.random.normal(0, 0.2, clean.shape), 0, 1)
    clean_train, clean_test = clean[:1300], clean[1300:]
    noisy_train, noisy_test = noisy[:1300], noisy[1300:]

    picture = Input(shape=(256,))
    h = Dense(64, activation="relu")(picture)
    code = Dense(12)(h)
    h = Dense(64, activation="relu")(code)
    decoded = Dense(256, activation="sigmoid")(h)

    autoencoder = Model(picture, decoded)
    encoder = Model(picture, code)
    autoencoder.compile(optimizer=optimizers.Adam(0.002), loss="binary_crossentropy")
    autoencoder.fit(noisy_train, clean_train,
                    epochs=15,
                    batch_size=64,
                    validation_data=(noisy_test, clean_test),
                    verbose=2)

    restored = autoencoder.predict(noisy_test, verbose=0)
    print("codes:", encoder.predict(noisy_test, verbose=0).shape)
    print("MSE of the noisy scans:    %.4f" % np.mean((noisy_test - clean_test) ** 2))
    print("MSE of the restored scans: %.4f" % np.mean((restored - clean_test) ** 2))
    print("restored range: %.3f to %.3f" % (restored.min(), restored.max()))
  healthy:
    sound-seals-plain:
      envs: [tf215]
      output: |
        Epoch 1/15
        21/21 - 1s - loss: 0.5398 - val_loss: 0.3915 - 985ms/epoch - 47ms/step
        Epoch 2/15
        21/21 - 0s - loss: 0.3622 - val_loss: 0.3367 - 57ms/epoch - 3ms/step
        Epoch 3/15
        21/21 - 0s - loss: 0.3295 - val_loss: 0.3195 - 70ms/epoch - 3ms/step
        Epoch 4/15
        21/21 - 0s - loss: 0.3107 - val_loss: 0.2996 - 61ms/epoch - 3ms/step
        Epoch 5/15
        21/21 - 0s - loss: 0.2917 - val_loss: 0.2840 - 70ms/epoch - 3ms/step
        Epoch 6/15
        21/21 - 0s - loss: 0.2774 - val_loss: 0.2714 - 64ms/epoch - 3ms/step
        Epoch 7/15
        21/21 - 0s - loss: 0.2686 - val_loss: 0.2666 - 77ms/epoch - 4ms/step
        Epoch 8/15
        21/21 - 0s - loss: 0.2655 - val_loss: 0.2651 - 59ms/epoch - 3ms/step
        Epoch 9/15
        21/21 - 0s - loss: 0.2643 - val_loss: 0.2642 - 70ms/epoch - 3ms/step
        Epoch 10/15
        21/21 - 0s - loss: 0.2635 - val_loss: 0.2637 - 70ms/epoch - 3ms/step
        Epoch 11/15
        21/21 - 0s - loss: 0.2630 - val_loss: 0.2634 - 86ms/epoch - 4ms/step
        Epoch 12/15
        21/21 - 0s - loss: 0.2626 - val_loss: 0.2627 - 80ms/epoch - 4ms/step
        Epoch 13/15
        21/21 - 0s - loss: 0.2623 - val_loss: 0.2627 - 69ms/epoch - 3ms/step
        Epoch 14/15
        21/21 - 0s - loss: 0.2620 - val_loss: 0.2625 - 73ms/epoch - 3ms/step
        Epoch 15/15
        21/21 - 0s - loss: 0.2619 - val_loss: 0.2622 - 87ms/epoch - 4ms/step
        codes: (200, 12)
        MSE of the noisy scans:    0.0251
        MSE of the restored scans: 0.0027
        restored range: 0.000 to 0.983
    sound-seals-linear:
      envs: [tf215]
      swap: {'Dense(256, activation="sigmoid")': Dense(256), '"binary_crossentropy"': '"mse"'}
      output: |
        Epoch 1/15
        21/21 - 1s - loss: 0.1218 - val_loss: 0.0531 - 827ms/epoch - 39ms/step
        Epoch 2/15
        21/21 - 0s - loss: 0.0414 - val_loss: 0.0299 - 66ms/epoch - 3ms/step
        Epoch 3/15
        21/21 - 0s - loss: 0.0265 - val_loss: 0.0220 - 83ms/epoch - 4ms/step
        Epoch 4/15
        21/21 - 0s - loss: 0.0188 - val_loss: 0.0145 - 62ms/epoch - 3ms/step
        Epoch 5/15
        21/21 - 0s - loss: 0.0123 - val_loss: 0.0098 - 58ms/epoch - 3ms/step
        Epoch 6/15
        21/21 - 0s - loss: 0.0083 - val_loss: 0.0072 - 73ms/epoch - 3ms/step
        Epoch 7/15
        21/21 - 0s - loss: 0.0063 - val_loss: 0.0060 - 71ms/epoch - 3ms/step
        Epoch 8/15
        21/21 - 0s - loss: 0.0053 - val_loss: 0.0054 - 73ms/epoch - 3ms/step
        Epoch 9/15
        21/21 - 0s - loss: 0.0048 - val_loss: 0.0050 - 56ms/epoch - 3ms/step
        Epoch 10/15
        21/21 - 0s - loss: 0.0043 - val_loss: 0.0046 - 53ms/epoch - 3ms/step
        Epoch 11/15
        21/21 - 0s - loss: 0.0039 - val_loss: 0.0043 - 55ms/epoch - 3ms/step
        Epoch 12/15
        21/21 - 0s - loss: 0.0036 - val_loss: 0.0040 - 62ms/epoch - 3ms/step
        Epoch 13/15
        21/21 - 0s - loss: 0.0033 - val_loss: 0.0037 - 60ms/epoch - 3ms/step
        Epoch 14/15
        21/21 - 0s - loss: 0.0031 - val_loss: 0.0037 - 59ms/epoch - 3ms/step
        Epoch 15/15
        21/21 - 0s - loss: 0.0029 - val_loss: 0.0034 - 55ms/epoch - 3ms/step
        codes: (200, 12)
        MSE of the noisy scans:    0.0251
        MSE of the restored scans: 0.0034
        restored range: -0.175 to 1.275
    sound-seals-converged:
      envs: [tf215]
      swap: {epochs=15: epochs=50}
      output: |
        Epoch 1/50
        21/21 - 1s - loss: 0.5398 - val_loss: 0.3915 - 1s/epoch - 49ms/step
        Epoch 2/50
        21/21 - 0s - loss: 0.3622 - val_loss: 0.3367 - 65ms/epoch - 3ms/step
        Epoch 3/50
        21/21 - 0s - loss: 0.3295 - val_loss: 0.3195 - 65ms/epoch - 3ms/step
        Epoch 4/50
        21/21 - 0s - loss: 0.3107 - val_loss: 0.2996 - 60ms/epoch - 3ms/step
        Epoch 5/50
        21/21 - 0s - loss: 0.2917 - val_loss: 0.2840 - 61ms/epoch - 3ms/step
        Epoch 6/50
        21/21 - 0s - loss: 0.2774 - val_loss: 0.2714 - 54ms/epoch - 3ms/step
        Epoch 7/50
        21/21 - 0s - loss: 0.2686 - val_loss: 0.2666 - 51ms/epoch - 2ms/step
        Epoch 8/50
        21/21 - 0s - loss: 0.2655 - val_loss: 0.2651 - 50ms/epoch - 2ms/step
        Epoch 9/50
        21/21 - 0s - loss: 0.2643 - val_loss: 0.2642 - 55ms/epoch - 3ms/step
        Epoch 10/50
        21/21 - 0s - loss: 0.2635 - val_loss: 0.2637 - 60ms/epoch - 3ms/step
        Epoch 11/50
        21/21 - 0s - loss: 0.2630 - val_loss: 0.2634 - 55ms/epoch - 3ms/step
        Epoch 12/50
        21/21 - 0s - loss: 0.2626 - val_loss: 0.2627 - 56ms/epoch - 3ms/step
        Epoch 13/50
        21/21 - 0s - loss: 0.2623 - val_loss: 0.2627 - 52ms/epoch - 2ms/step
        Epoch 14/50
        21/21 - 0s - loss: 0.2620 - val_loss: 0.2625 - 52ms/epoch - 2ms/step
        Epoch 15/50
        21/21 - 0s - loss: 0.2619 - val_loss: 0.2622 - 52ms/epoch - 2ms/step
        Epoch 16/50
        21/21 - 0s - loss: 0.2614 - val_loss: 0.2619 - 54ms/epoch - 3ms/step
        Epoch 17/50
        21/21 - 0s - loss: 0.2611 - val_loss: 0.2617 - 67ms/epoch - 3ms/step
        Epoch 18/50
        21/21 - 0s - loss: 0.2608 - val_loss: 0.2615 - 90ms/epoch - 4ms/step
        Epoch 19/50
        21/21 - 0s - loss: 0.2607 - val_loss: 0.2613 - 75ms/epoch - 4ms/step
        Epoch 20/50
        21/21 - 0s - loss: 0.2604 - val_loss: 0.2611 - 62ms/epoch - 3ms/step
        Epoch 21/50
        21/21 - 0s - loss: 0.2602 - val_loss: 0.2610 - 73ms/epoch - 3ms/step
        Epoch 22/50
        21/21 - 0s - loss: 0.2601 - val_loss: 0.2606 - 68ms/epoch - 3ms/step
        Epoch 23/50
        21/21 - 0s - loss: 0.2600 - val_loss: 0.2604 - 55ms/epoch - 3ms/step
        Epoch 24/50
        21/21 - 0s - loss: 0.2597 - val_loss: 0.2604 - 56ms/epoch - 3ms/step
        Epoch 25/50
        21/21 - 0s - loss: 0.2596 - val_loss: 0.2601 - 52ms/epoch - 2ms/step
        Epoch 26/50
        21/21 - 0s - loss: 0.2593 - val_loss: 0.2601 - 75ms/epoch - 4ms/step
        Epoch 27/50
        21/21 - 0s - loss: 0.2592 - val_loss: 0.2599 - 80ms/epoch - 4ms/step
        Epoch 28/50
        21/21 - 0s - loss: 0.2590 - val_loss: 0.2599 - 74ms/epoch - 4ms/step
        Epoch 29/50
        21/21 - 0s - loss: 0.2590 - val_loss: 0.2600 - 73ms/epoch - 3ms/step
        Epoch 30/50
        21/21 - 0s - loss: 0.2588 - val_loss: 0.2596 - 79ms/epoch - 4ms/step
        Epoch 31/50
        21/21 - 0s - loss: 0.2586 - val_loss: 0.2595 - 74ms/epoch - 4ms/step
        Epoch 32/50
        21/21 - 0s - loss: 0.2585 - val_loss: 0.2592 - 71ms/epoch - 3ms/step
        Epoch 33/50
        21/21 - 0s - loss: 0.2584 - val_loss: 0.2594 - 78ms/epoch - 4ms/step
        Epoch 34/50
        21/21 - 0s - loss: 0.2584 - val_loss: 0.2595 - 74ms/epoch - 4ms/step
        Epoch 35/50
        21/21 - 0s - loss: 0.2583 - val_loss: 0.2594 - 76ms/epoch - 4ms/step
        Epoch 36/50
        21/21 - 0s - loss: 0.2582 - val_loss: 0.2591 - 65ms/epoch - 3ms/step
        Epoch 37/50
        21/21 - 0s - loss: 0.2580 - val_loss: 0.2589 - 67ms/epoch - 3ms/step
        Epoch 38/50
        21/21 - 0s - loss: 0.2579 - val_loss: 0.2592 - 78ms/epoch - 4ms/step
        Epoch 39/50
        21/21 - 0s - loss: 0.2578 - val_loss: 0.2590 - 67ms/epoch - 3ms/step
        Epoch 40/50
        21/21 - 0s - loss: 0.2577 - val_loss: 0.2590 - 55ms/epoch - 3ms/step
        Epoch 41/50
        21/21 - 0s - loss: 0.2578 - val_loss: 0.2588 - 63ms/epoch - 3ms/step
        Epoch 42/50
        21/21 - 0s - loss: 0.2576 - val_loss: 0.2585 - 60ms/epoch - 3ms/step
        Epoch 43/50
        21/21 - 0s - loss: 0.2575 - val_loss: 0.2588 - 58ms/epoch - 3ms/step
        Epoch 44/50
        21/21 - 0s - loss: 0.2575 - val_loss: 0.2586 - 60ms/epoch - 3ms/step
        Epoch 45/50
        21/21 - 0s - loss: 0.2573 - val_loss: 0.2585 - 61ms/epoch - 3ms/step
        Epoch 46/50
        21/21 - 0s - loss: 0.2573 - val_loss: 0.2584 - 58ms/epoch - 3ms/step
        Epoch 47/50
        21/21 - 0s - loss: 0.2573 - val_loss: 0.2582 - 74ms/epoch - 4ms/step
        Epoch 48/50
        21/21 - 0s - loss: 0.2572 - val_loss: 0.2584 - 77ms/epoch - 4ms/step
        Epoch 49/50
        21/21 - 0s - loss: 0.2571 - val_loss: 0.2582 - 63ms/epoch - 3ms/step
        Epoch 50/50
        21/21 - 0s - loss: 0.2570 - val_loss: 0.2582 - 95ms/epoch - 5ms/step
        codes: (200, 12)
        MSE of the noisy scans:    0.0251
        MSE of the restored scans: 0.0017
        restored range: 0.000 to 0.993
    sound-seals-accuracy:
      envs: [tf215]
      swap: {loss="binary_crossentropy": 'loss="binary_crossentropy", metrics=["accuracy"]'}
      output: |
        Epoch 1/15
        21/21 - 1s - loss: 0.5398 - accuracy: 0.0369 - val_loss: 0.3915 - val_accuracy: 0.0350 - 965ms/epoch - 46ms/step
        Epoch 2/15
        21/21 - 0s - loss: 0.3622 - accuracy: 0.0215 - val_loss: 0.3367 - val_accuracy: 0.0350 - 76ms/epoch - 4ms/step
        Epoch 3/15
        21/21 - 0s - loss: 0.3295 - accuracy: 0.0231 - val_loss: 0.3195 - val_accuracy: 0.0550 - 70ms/epoch - 3ms/step
        Epoch 4/15
        21/21 - 0s - loss: 0.3107 - accuracy: 0.0138 - val_loss: 0.2996 - val_accuracy: 0.0150 - 75ms/epoch - 4ms/step
        Epoch 5/15
        21/21 - 0s - loss: 0.2917 - accuracy: 0.0354 - val_loss: 0.2840 - val_accuracy: 0.0450 - 75ms/epoch - 4ms/step
        Epoch 6/15
        21/21 - 0s - loss: 0.2774 - accuracy: 0.0377 - val_loss: 0.2714 - val_accuracy: 0.0600 - 62ms/epoch - 3ms/step
        Epoch 7/15
        21/21 - 0s - loss: 0.2686 - accuracy: 0.0500 - val_loss: 0.2666 - val_accuracy: 0.0700 - 69ms/epoch - 3ms/step
        Epoch 8/15
        21/21 - 0s - loss: 0.2655 - accuracy: 0.0562 - val_loss: 0.2651 - val_accuracy: 0.0700 - 71ms/epoch - 3ms/step
        Epoch 9/15
        21/21 - 0s - loss: 0.2643 - accuracy: 0.0569 - val_loss: 0.2642 - val_accuracy: 0.0500 - 62ms/epoch - 3ms/step
        Epoch 10/15
        21/21 - 0s - loss: 0.2635 - accuracy: 0.0515 - val_loss: 0.2637 - val_accuracy: 0.0550 - 66ms/epoch - 3ms/step
        Epoch 11/15
        21/21 - 0s - loss: 0.2630 - accuracy: 0.0508 - val_loss: 0.2634 - val_accuracy: 0.0750 - 61ms/epoch - 3ms/step
        Epoch 12/15
        21/21 - 0s - loss: 0.2626 - accuracy: 0.0585 - val_loss: 0.2627 - val_accuracy: 0.0450 - 63ms/epoch - 3ms/step
        Epoch 13/15
        21/21 - 0s - loss: 0.2623 - accuracy: 0.0569 - val_loss: 0.2627 - val_accuracy: 0.0500 - 70ms/epoch - 3ms/step
        Epoch 14/15
        21/21 - 0s - loss: 0.2620 - accuracy: 0.0462 - val_loss: 0.2625 - val_accuracy: 0.0650 - 61ms/epoch - 3ms/step
        Epoch 15/15
        21/21 - 0s - loss: 0.2619 - accuracy: 0.0538 - val_loss: 0.2622 - val_accuracy: 0.0450 - 58ms/epoch - 3ms/step
        codes: (200, 12)
        MSE of the noisy scans:    0.0251
        MSE of the restored scans: 0.0027
        restored range: 0.000 to 0.983
  mistakes:
    crash-seals-notarget:
      envs: [tf215]
      root: Target data is missing|No gradients provided
      swap: {'fit(noisy_train, clean_train,': 'fit(noisy_train,'}
      cause: fit gets no targets; pass the clean scans as y.
      first: target|label|\by\b|clean_train
      at: ['autoencoder.fit(noisy_train,']
      entry: targets-missing
      names_line: true
      output: |
        Epoch 1/15
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>
            autoencoder.fit(noisy_train,
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filejwd4y8xw.py", line 15, in tf__train_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step  **
                outputs = model.train_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1152, in train_step
                self._validate_target_and_loss(y, loss)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1106, in _validate_target_and_loss
                raise ValueError(

            ValueError: Target data is missing. Your model was compiled with loss=binary_crossentropy, and therefore expects target data to be provided in `fit()`.
    crash-seals-unflattened:
      envs: [tf215]
      root: is incompatible with the layer
      swap: {? 'clean = clean.reshape(len(clean), 256)

          ' : ''}
      cause: 16x16 pictures go to a model that takes 256 values; flatten them.
      first: reshape|flatten
      at: [clean = clean.astype, picture = Input, autoencoder.fit(]
      entry: data-needs-reshaping
      names_line: true
      output: |
        Epoch 1/15
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 32, in <module>
            autoencoder.fit(noisy_train, clean_train,
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filevyirmzh3.py", line 15, in tf__train_function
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
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 298, in assert_input_compatibility
                raise ValueError(

            ValueError: Input 0 of layer "model" is incompatible with the layer: expected shape=(None, 256), found shape=(None, 16, 16)
    crash-seals-decoder:
      envs: [tf215]
      root: Graph disconnected
      swap:
        encoder = Model(picture, code): |-
          encoder = Model(picture, code)
          latent = Input(shape=(12,))
          decoder = Model(latent, decoded)
      cause: The decoder's output does not come from its new Input; call the decoder layers on that Input, or build Model(code, decoded).
      first: connect|(call|apply|pass).{0,80}(input|latent)|(depend|come|derive|computed).{0,40}input
      at: [decoder = Model(latent, latent = Input]
      entry: graph-disconnected
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>
            decoder = Model(latent, decoded)
                      ^^^^^^^^^^^^^^^^^^^^^^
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
        ValueError: Graph disconnected: cannot obtain value for tensor KerasTensor(type_spec=TensorSpec(shape=(None, 256), dtype=tf.float32, name='input_1'), name='input_1', description="created by layer 'input_1'") at layer "dense". The following previous layers were accessed without issue: []
    silent-seals-softmax:
      envs: [tf215]
      exits_zero: true
      swap: {activation="sigmoid": activation="softmax", '"binary_crossentropy"': '"mse"'}
      cause: Softmax makes the 256 pixels sum to one; use sigmoid or a linear output.
      first: sigmoid|linear|(remove|drop).{0,30}softmax
      at: [activation="softmax"]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        Epoch 1/15
        21/21 - 1s - loss: 0.1913 - val_loss: 0.1894 - 800ms/epoch - 38ms/step
        Epoch 2/15
        21/21 - 0s - loss: 0.1896 - val_loss: 0.1886 - 52ms/epoch - 2ms/step
        Epoch 3/15
        21/21 - 0s - loss: 0.1889 - val_loss: 0.1881 - 55ms/epoch - 3ms/step
        Epoch 4/15
        21/21 - 0s - loss: 0.1884 - val_loss: 0.1878 - 64ms/epoch - 3ms/step
        Epoch 5/15
        21/21 - 0s - loss: 0.1882 - val_loss: 0.1877 - 57ms/epoch - 3ms/step
        Epoch 6/15
        21/21 - 0s - loss: 0.1881 - val_loss: 0.1876 - 59ms/epoch - 3ms/step
        Epoch 7/15
        21/21 - 0s - loss: 0.1880 - val_loss: 0.1875 - 54ms/epoch - 3ms/step
        Epoch 8/15
        21/21 - 0s - loss: 0.1879 - val_loss: 0.1875 - 69ms/epoch - 3ms/step
        Epoch 9/15
        21/21 - 0s - loss: 0.1879 - val_loss: 0.1874 - 62ms/epoch - 3ms/step
        Epoch 10/15
        21/21 - 0s - loss: 0.1879 - val_loss: 0.1874 - 54ms/epoch - 3ms/step
        Epoch 11/15
        21/21 - 0s - loss: 0.1879 - val_loss: 0.1874 - 55ms/epoch - 3ms/step
        Epoch 12/15
        21/21 - 0s - loss: 0.1879 - val_loss: 0.1874 - 55ms/epoch - 3ms/step
        Epoch 13/15
        21/21 - 0s - loss: 0.1878 - val_loss: 0.1874 - 67ms/epoch - 3ms/step
        Epoch 14/15
        21/21 - 0s - loss: 0.1878 - val_loss: 0.1874 - 53ms/epoch - 3ms/step
        Epoch 15/15
        21/21 - 0s - loss: 0.1878 - val_loss: 0.1874 - 71ms/epoch - 3ms/step
        codes: (200, 12)
        MSE of the noisy scans:    0.0251
        MSE of the restored scans: 0.1874
        restored range: 0.000 to 0.408
    silent-seals-adadelta:
      envs: [tf215]
      exits_zero: true
      swap: {optimizers.Adam(0.002): '"adadelta"'}
      cause: Adadelta's default learning rate of 0.001 barely moves the weights; use Adam or a learning rate of 1.0.
      first: adadelta|\badam\b|(raise|increase|higher|larger).{0,30}learning.rate|learning.rate.{0,40}(low|small)
      at: [optimizer="adadelta"]
      entry: learning-rate-too-low
      names_line: true
      output: |
        Epoch 1/15
        21/21 - 1s - loss: 0.6927 - val_loss: 0.6927 - 783ms/epoch - 37ms/step
        Epoch 2/15
        21/21 - 0s - loss: 0.6926 - val_loss: 0.6927 - 74ms/epoch - 4ms/step
        Epoch 3/15
        21/21 - 0s - loss: 0.6926 - val_loss: 0.6926 - 67ms/epoch - 3ms/step
        Epoch 4/15
        21/21 - 0s - loss: 0.6926 - val_loss: 0.6926 - 64ms/epoch - 3ms/step
        Epoch 5/15
        21/21 - 0s - loss: 0.6925 - val_loss: 0.6925 - 61ms/epoch - 3ms/step
        Epoch 6/15
        21/21 - 0s - loss: 0.6925 - val_loss: 0.6925 - 78ms/epoch - 4ms/step
        Epoch 7/15
        21/21 - 0s - loss: 0.6924 - val_loss: 0.6924 - 78ms/epoch - 4ms/step
        Epoch 8/15
        21/21 - 0s - loss: 0.6924 - val_loss: 0.6924 - 79ms/epoch - 4ms/step
        Epoch 9/15
        21/21 - 0s - loss: 0.6924 - val_loss: 0.6924 - 86ms/epoch - 4ms/step
        Epoch 10/15
        21/21 - 0s - loss: 0.6923 - val_loss: 0.6923 - 94ms/epoch - 4ms/step
        Epoch 11/15
        21/21 - 0s - loss: 0.6923 - val_loss: 0.6923 - 100ms/epoch - 5ms/step
        Epoch 12/15
        21/21 - 0s - loss: 0.6922 - val_loss: 0.6922 - 80ms/epoch - 4ms/step
        Epoch 13/15
        21/21 - 0s - loss: 0.6922 - val_loss: 0.6922 - 76ms/epoch - 4ms/step
        Epoch 14/15
        21/21 - 0s - loss: 0.6922 - val_loss: 0.6922 - 60ms/epoch - 3ms/step
        Epoch 15/15
        21/21 - 0s - loss: 0.6921 - val_loss: 0.6921 - 72ms/epoch - 3ms/step
        codes: (200, 12)
        MSE of the noisy scans:    0.0251
        MSE of the restored scans: 0.1697
        restored range: 0.360 to 0.619
