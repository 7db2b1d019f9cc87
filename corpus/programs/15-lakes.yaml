area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from tensorflow.keras import Model, layers as L

    tf.keras.utils.set_random_seed(8)
    SIDE = 24


    def aerial_patches(count):
        rng = np.random.default_rng(8)
        yy, xx = np.mgrid[:SIDE, :SIDE]
        images = np.empty((count, SIDE, SIDE, 3), np.uint8)
        masks = np.empty((count, SIDE, SIDE, 1), np.uint8)
        for k in range(count):
            cy, cx, r = rng.integers(5, SIDE - 5), rng.integers(5, SIDE - 5), rng.integers(4, 9)
            water = ((yy - cy) ** 2 + (xx - cx) ** 2 < r * r)[..., None]
            colour = np.where(water, [60, 100, 150], [110, 130, 80])
            images[k] = np.clip(colour + rng.normal(0, 25, (SIDE, SIDE, 3)), 0, 255)
            masks[k] = water * 255
        return images, masks


    def prepare(image, mask):
        image = tf.cast(image, tf.float32) / 255.0
        mask = tf.cast(mask, tf.float32) / 255.0
        return image, mask


    def dice(y_true, y_pred):
        overlap = tf.reduce_sum(y_true * y_pred)
        return (2 * overlap + 1) / (tf.reduce_sum(y_true) + tf.reduce_sum(y_pred) + 1)


    def dice_loss(y_true, y_pred):
        return 1 - dice(y_true, y_pred)


    def small_unet():
        inputs = L.Input((SIDE, SIDE, 3))
        skip = L.Conv2D(8, 3, padding="same", activation="relu")(inputs)
        x = L.MaxPool2D()(skip)
        x = L.Conv2D(12, 3, padding="same", activation="relu")(x)
        x = L.Conv2DTranspose(8, 2, strides=2, activation="relu")(x)
        x = L.Concatenate()([x, skip])
        return Model(inputs, L.Conv2D(1, 1, activation="sigmoid")(x))


    images, masks = aerial_patches(200)
    data = tf.data.Dataset.from_tensor_slices((images, masks)).map(prepare)
    train = data.skip(40).shuffle(160).batch(8)
    val = data.take(40).batch(8)

    net = small_unet()
    net.compile(optimizer=tf.keras.optimizers.Adam(4e-3), loss=dice_loss, metrics=[dice])
    net.fit(train, validation_data=val, epochs=7, verbose=2)
    found, truth = net.predict(val, verbose=0) > 0.5, masks[:40] > 0
    print("IoU", round((found & truth).sum() / (found | truth).sum(), 3))
  healthy:
    sound-lakes-plain:
      envs: [tf215]
      output: |
        Epoch 1/7
        20/20 - 2s - loss: 0.6865 - dice: 0.3135 - val_loss: 0.6501 - val_dice: 0.3499 - 2s/epoch - 86ms/step
        Epoch 2/7
        20/20 - 0s - loss: 0.4181 - dice: 0.5819 - val_loss: 0.1755 - val_dice: 0.8245 - 281ms/epoch - 14ms/step
        Epoch 3/7
        20/20 - 0s - loss: 0.0982 - dice: 0.9018 - val_loss: 0.0793 - val_dice: 0.9207 - 357ms/epoch - 18ms/step
        Epoch 4/7
        20/20 - 0s - loss: 0.0723 - dice: 0.9277 - val_loss: 0.0707 - val_dice: 0.9293 - 371ms/epoch - 19ms/step
        Epoch 5/7
        20/20 - 0s - loss: 0.0659 - dice: 0.9341 - val_loss: 0.0655 - val_dice: 0.9345 - 417ms/epoch - 21ms/step
        Epoch 6/7
        20/20 - 0s - loss: 0.0587 - dice: 0.9413 - val_loss: 0.0579 - val_dice: 0.9421 - 236ms/epoch - 12ms/step
        Epoch 7/7
        20/20 - 0s - loss: 0.0502 - dice: 0.9498 - val_loss: 0.0471 - val_dice: 0.9529 - 346ms/epoch - 17ms/step
        IoU 0.932
    sound-lakes-bce:
      envs: [tf215]
      swap: {loss=dice_loss: loss="binary_crossentropy"}
      output: |
        Epoch 1/7
        20/20 - 1s - loss: 0.5389 - dice: 0.2322 - val_loss: 0.4401 - val_dice: 0.1692 - 1s/epoch - 71ms/step
        Epoch 2/7
        20/20 - 0s - loss: 0.4363 - dice: 0.2301 - val_loss: 0.3667 - val_dice: 0.2526 - 180ms/epoch - 9ms/step
        Epoch 3/7
        20/20 - 0s - loss: 0.3417 - dice: 0.3232 - val_loss: 0.2643 - val_dice: 0.3822 - 356ms/epoch - 18ms/step
        Epoch 4/7
        20/20 - 0s - loss: 0.2475 - dice: 0.4599 - val_loss: 0.2009 - val_dice: 0.4997 - 382ms/epoch - 19ms/step
        Epoch 5/7
        20/20 - 0s - loss: 0.1968 - dice: 0.5524 - val_loss: 0.1601 - val_dice: 0.5870 - 248ms/epoch - 12ms/step
        Epoch 6/7
        20/20 - 0s - loss: 0.1489 - dice: 0.6556 - val_loss: 0.1009 - val_dice: 0.7463 - 281ms/epoch - 14ms/step
        Epoch 7/7
        20/20 - 0s - loss: 0.0658 - dice: 0.8621 - val_loss: 0.0352 - val_dice: 0.9318 - 235ms/epoch - 12ms/step
        IoU 0.92
    sound-lakes-negative:
      envs: [tf215]
      swap: {'return 1 - dice(y_true, y_pred)': 'return -dice(y_true, y_pred)'}
      output: |
        Epoch 1/7
        20/20 - 2s - loss: -3.1349e-01 - dice: 0.3135 - val_loss: -3.4993e-01 - val_dice: 0.3499 - 2s/epoch - 80ms/step
        Epoch 2/7
        20/20 - 0s - loss: -5.8194e-01 - dice: 0.5819 - val_loss: -8.2449e-01 - val_dice: 0.8245 - 222ms/epoch - 11ms/step
        Epoch 3/7
        20/20 - 0s - loss: -9.0182e-01 - dice: 0.9018 - val_loss: -9.2068e-01 - val_dice: 0.9207 - 209ms/epoch - 10ms/step
        Epoch 4/7
        20/20 - 0s - loss: -9.2771e-01 - dice: 0.9277 - val_loss: -9.2931e-01 - val_dice: 0.9293 - 245ms/epoch - 12ms/step
        Epoch 5/7
        20/20 - 0s - loss: -9.3406e-01 - dice: 0.9341 - val_loss: -9.3450e-01 - val_dice: 0.9345 - 232ms/epoch - 12ms/step
        Epoch 6/7
        20/20 - 0s - loss: -9.4128e-01 - dice: 0.9413 - val_loss: -9.4207e-01 - val_dice: 0.9421 - 271ms/epoch - 14ms/step
        Epoch 7/7
        20/20 - 0s - loss: -9.4980e-01 - dice: 0.9498 - val_loss: -9.5295e-01 - val_dice: 0.9529 - 262ms/epoch - 13ms/step
        IoU 0.932
    sound-lakes-repeat:
      envs: [tf215]
      swap: {.shuffle(160).batch(8): .shuffle(160).repeat().batch(8), 'epochs=7,': 'epochs=5, steps_per_epoch=25,'}
      output: |
        Epoch 1/5
        25/25 - 2s - loss: 0.6631 - dice: 0.3369 - val_loss: 0.5724 - val_dice: 0.4276 - 2s/epoch - 99ms/step
        Epoch 2/5
        25/25 - 1s - loss: 0.2462 - dice: 0.7538 - val_loss: 0.0885 - val_dice: 0.9115 - 612ms/epoch - 24ms/step
        Epoch 3/5
        25/25 - 0s - loss: 0.0741 - dice: 0.9259 - val_loss: 0.0721 - val_dice: 0.9279 - 440ms/epoch - 18ms/step
        Epoch 4/5
        25/25 - 1s - loss: 0.0657 - dice: 0.9343 - val_loss: 0.0641 - val_dice: 0.9359 - 615ms/epoch - 25ms/step
        Epoch 5/5
        25/25 - 1s - loss: 0.0553 - dice: 0.9447 - val_loss: 0.0542 - val_dice: 0.9458 - 578ms/epoch - 23ms/step
        IoU 0.916
  mistakes:
    crash-lakes-oddside:
      envs: [tf215]
      root: requires inputs with matching shapes
      swap: {SIDE = 24: SIDE = 25}
      cause: An odd side is pooled to 12 and upsampled to 24, which does not match the skip of 25; use an even size, or pad or crop.
      first: divisible|multiple of|even|crop|ZeroPadding|resiz
      at: [SIDE = 25, L.Concatenate(), L.Conv2DTranspose(]
      entry: concatenate-shapes-differ
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 53, in <module>
            net = small_unet()
                  ^^^^^^^^^^^^
          File "/home/user/project/train.py", line 44, in small_unet
            x = L.Concatenate()([x, skip])
                ^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/merging/concatenate.py", line 131, in build
            raise ValueError(err_msg)
        ValueError: A `Concatenate` layer requires inputs with matching shapes except for the concatenation axis. Received: input_shape=[(None, 24, 24, 8), (None, 25, 25, 8)]
    crash-lakes-unbatched:
      envs: [tf215]
      root: is incompatible with the layer
      swap: {.shuffle(160).batch(8): .shuffle(160)}
      cause: The training dataset is never batched; add .batch(8).
      first: \.batch|batch the|not batched|unbatched
      at: [train = data.skip(40)]
      entry: dataset-not-batched
      names_line: true
      output: |
        Epoch 1/7
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 55, in <module>
            net.fit(train, validation_data=val, epochs=7, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file67awk_b1.py", line 15, in tf__train_function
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

            ValueError: Input 0 of layer "model" is incompatible with the layer: expected shape=(None, 24, 24, 3), found shape=(24, 24, 3)
    crash-lakes-uintmask:
      envs: [tf215]
      root: type float32 that does not match type uint8|uint8
      swap: {'mask = tf.cast(mask, tf.float32) / 255.0': mask = mask // 255}
      cause: The masks stay uint8 and the dice function multiplies them with float predictions; cast them to float32.
      first: cast|astype
      at: [mask = mask // 255, overlap = tf.reduce_sum(y_true * y_pred)]
      entry: dtype-mismatch
      names_line: true
      output: |
        Epoch 1/7
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 55, in <module>
            net.fit(train, validation_data=val, epochs=7, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filel2lm4tw2.py", line 15, in tf__train_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
          File "/home/user/__autograph_generated_file30j0v5bc.py", line 12, in tf__dice_loss
            retval_ = 1 - ag__.converted_call(ag__.ld(dice), (ag__.ld(y_true), ag__.ld(y_pred)), None, fscope)
            ^^^^^
          File "/home/user/__autograph_generated_fileso1lz8v4.py", line 10, in tf__dice
            overlap = ag__.converted_call(ag__.ld(tf).reduce_sum, (ag__.ld(y_true) * ag__.ld(y_pred),), None, fscope)
                                                                   ~~~~~~~~~~~~~~~~^~~~~~~~~~~~~~~~~
        TypeError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function  *
                return step_function(self, iterator)
            File "/home/user/project/train.py", line 35, in dice_loss  *
                return 1 - dice(y_true, y_pred)
            File "/home/user/project/train.py", line 30, in dice  *
                overlap = tf.reduce_sum(y_true * y_pred)

            TypeError: Input 'y' of 'Mul' Op has type float32 that does not match type uint8 of argument 'x'.
    crash-lakes-roundloss:
      envs: [tf215]
      root: No gradients provided
      swap: {'return 1 - dice(y_true, y_pred)': 'return 1 - dice(y_true, tf.cast(y_pred > 0.5, tf.float32))'}
      cause: The loss thresholds the predictions, which has no gradient; compute dice on the probabilities.
      first: threshold|differentiable|> ?0\.5|comparison
      at: ['tf.cast(y_pred > 0.5, tf.float32)']
      entry: no-gradients
      names_line: true
      output: |
        Epoch 1/7
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 55, in <module>
            net.fit(train, validation_data=val, epochs=7, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filesilm_fxc.py", line 15, in tf__train_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step  **
                outputs = model.train_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1154, in train_step
                self.optimizer.minimize(loss, self.trainable_variables, tape=tape)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 544, in minimize
                self.apply_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1222, in apply_gradients
                grads_and_vars = self.aggregate_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1184, in aggregate_gradients
                return optimizer_utils.all_reduce_sum_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 33, in all_reduce_sum_gradients
                filtered_grads_and_vars = filter_empty_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 77, in filter_empty_gradients
                raise ValueError(

            ValueError: No gradients provided for any variable: (['conv2d/kernel:0', 'conv2d/bias:0', 'conv2d_1/kernel:0', 'conv2d_1/bias:0', 'conv2d_transpose/kernel:0', 'conv2d_transpose/bias:0', 'conv2d_2/kernel:0', 'conv2d_2/bias:0'],). Provided `grads_and_vars` is ((None, <tf.Variable 'conv2d/kernel:0' shape=(3, 3, 3, 8) dtype=float32>), (None, <tf.Variable 'conv2d/bias:0' shape=(8,) dtype=float32>), (None, <tf.Variable 'conv2d_1/kernel:0' shape=(3, 3, 8, 12) dtype=float32>), (None, <tf.Variable 'conv2d_1/bias:0' shape=(12,) dtype=float32>), (None, <tf.Variable 'conv2d_transpose/kernel:0' shape=(2, 2, 8, 12) dtype=float32>), (None, <tf.Variable 'conv2d_transpose/bias:0' shape=(8,) dtype=float32>), (None, <tf.Variable 'conv2d_2/kernel:0' shape=(1, 1, 16, 1) dtype=float32>), (None, <tf.Variable 'conv2d_2/bias:0' shape=(1,) dtype=float32>)).
    silent-lakes-dicesign:
      envs: [tf215]
      exits_zero: true
      swap: {loss=dice_loss: loss=dice}
      cause: The dice score itself is minimised; use 1 - dice (dice_loss).
      first: 1 ?- ?dice|dice_loss|minimi[sz]|negat|one minus
      at: ['loss=dice,']
      entry: score-minimised-as-loss
      names_line: true
      output: |
        Epoch 1/7
        20/20 - 2s - loss: 0.1929 - dice: 0.1929 - val_loss: 0.0551 - val_dice: 0.0551 - 2s/epoch - 88ms/step
        Epoch 2/7
        20/20 - 0s - loss: 0.0120 - dice: 0.0120 - val_loss: 0.0014 - val_dice: 0.0014 - 337ms/epoch - 17ms/step
        Epoch 3/7
        20/20 - 1s - loss: 0.0012 - dice: 0.0012 - val_loss: 0.0013 - val_dice: 0.0013 - 556ms/epoch - 28ms/step
        Epoch 4/7
        20/20 - 0s - loss: 0.0012 - dice: 0.0012 - val_loss: 0.0013 - val_dice: 0.0013 - 393ms/epoch - 20ms/step
        Epoch 5/7
        20/20 - 1s - loss: 0.0012 - dice: 0.0012 - val_loss: 0.0013 - val_dice: 0.0013 - 561ms/epoch - 28ms/step
        Epoch 6/7
        20/20 - 0s - loss: 0.0012 - dice: 0.0012 - val_loss: 0.0013 - val_dice: 0.0013 - 419ms/epoch - 21ms/step
        Epoch 7/7
        20/20 - 0s - loss: 0.0012 - dice: 0.0012 - val_loss: 0.0013 - val_dice: 0.0013 - 246ms/epoch - 12ms/step
        IoU 0.0
    silent-lakes-mask255:
      envs: [tf215]
      exits_zero: true
      swap: {'mask = tf.cast(mask, tf.float32) / 255.0': 'mask = tf.cast(mask, tf.float32)', loss=dice_loss: loss="binary_crossentropy"}
      cause: Masks hold 0 and 255 under binary cross-entropy; divide them by 255.
      first: (mask|label|target).{0,80}(255|0 (and|or|to) 1|\[0, ?1\])
      at: ['mask = tf.cast(mask, tf.float32)', 'masks[k] = water * 255']
      entry: binary-labels-out-of-range
      names_line: true
      output: |
        Epoch 1/7
        20/20 - 3s - loss: -4.9326e+01 - dice: 1.4023 - val_loss: -1.3939e+02 - val_dice: 1.8783 - 3s/epoch - 134ms/step
        Epoch 2/7
        20/20 - 0s - loss: -5.5815e+02 - dice: 1.9477 - val_loss: -1.2649e+03 - val_dice: 1.9540 - 352ms/epoch - 18ms/step
        Epoch 3/7
        20/20 - 0s - loss: -3.8434e+03 - dice: 1.9589 - val_loss: -7.4703e+03 - val_dice: 1.9540 - 401ms/epoch - 20ms/step
        Epoch 4/7
        20/20 - 0s - loss: -1.8995e+04 - dice: 1.9591 - val_loss: -3.1774e+04 - val_dice: 1.9540 - 400ms/epoch - 20ms/step
        Epoch 5/7
        20/20 - 0s - loss: -6.6603e+04 - dice: 1.9591 - val_loss: -1.0229e+05 - val_dice: 1.9540 - 369ms/epoch - 18ms/step
        Epoch 6/7
        20/20 - 0s - loss: -1.9129e+05 - dice: 1.9592 - val_loss: -2.7015e+05 - val_dice: 1.9540 - 397ms/epoch - 20ms/step
        Epoch 7/7
        20/20 - 0s - loss: -4.6899e+05 - dice: 1.9589 - val_loss: -6.2079e+05 - val_dice: 1.9540 - 413ms/epoch - 21ms/step
        IoU 0.17
