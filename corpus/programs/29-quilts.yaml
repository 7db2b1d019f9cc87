area: model
recipes:
- script: |
    """Marks the stained pixels in photographs of quilts."""
    import numpy as np
    import keras
    from keras import layers

    keras.utils.set_random_seed(21)
    SIZE = 16


    def photograph():
        image = np.random.uniform(0.5, 1.0, (SIZE, SIZE, 3))
        rows, cols = np.ogrid[:SIZE, :SIZE]
        r, c = np.random.randint(3, SIZE - 3, 2)
        stain = (rows - r) ** 2 + (cols - c) ** 2 < np.random.randint(8, 26)
        image[stain] *= (0.6, 0.4, 0.2)
        return (image * 255).astype("uint8"), stain[..., None].astype("uint8") * 255


    pairs = [photograph() for _ in range(240)]
    images = np.array([p[0] for p in pairs], "float32") / 255
    masks = np.array([p[1] for p in pairs], "float32") / 255


    def build():
        inputs = keras.Input((SIZE, SIZE, 3))
        skip = layers.Conv2D(8, 3, padding="same", activation="relu")(inputs)
        x = layers.MaxPooling2D()(skip)
        x = layers.Conv2D(12, 3, padding="same", activation="relu")(x)
        x = layers.UpSampling2D()(x)
        x = layers.Concatenate()([x, skip])
        return keras.Model(inputs, layers.Conv2D(1, 1, activation="sigmoid")(x))


    def dice_loss(y_true, y_pred):
        overlap = keras.ops.sum(y_true * y_pred)
        return 1 - (2 * overlap + 1) / (keras.ops.sum(y_true) + keras.ops.sum(y_pred) + 1)


    model = build()
    model.compile(keras.optimizers.Adam(0.01), loss="binary_crossentropy", metrics=["accuracy"])
    model.fit(images[:200], masks[:200], batch_size=10, epochs=7, validation_data=(images[200:], masks[200:]), verbose=2)

    found = model.predict(images[200:], verbose=0) > 0.5
    truth = masks[200:] > 0.5
    print(f"IoU {(found & truth).sum() / (found | truth).sum():.3f}")
    single = model.predict(images[-1:], verbose=0)
    print("stained pixels in the last quilt:", int((single > 0.5).sum()))
  healthy:
    sound-quilts-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        Epoch 1/7
        20/20 - 2s - 92ms/step - accuracy: 0.8197 - loss: 0.3758 - val_accuracy: 0.9222 - val_loss: 0.2378
        Epoch 2/7
        20/20 - 0s - 11ms/step - accuracy: 0.9509 - loss: 0.1394 - val_accuracy: 0.9724 - val_loss: 0.0787
        Epoch 3/7
        20/20 - 0s - 11ms/step - accuracy: 0.9702 - loss: 0.0706 - val_accuracy: 0.9721 - val_loss: 0.0635
        Epoch 4/7
        20/20 - 0s - 11ms/step - accuracy: 0.9716 - loss: 0.0625 - val_accuracy: 0.9740 - val_loss: 0.0598
        Epoch 5/7
        20/20 - 0s - 15ms/step - accuracy: 0.9740 - loss: 0.0578 - val_accuracy: 0.9777 - val_loss: 0.0547
        Epoch 6/7
        20/20 - 0s - 10ms/step - accuracy: 0.9772 - loss: 0.0522 - val_accuracy: 0.9813 - val_loss: 0.0480
        Epoch 7/7
        20/20 - 0s - 12ms/step - accuracy: 0.9811 - loss: 0.0458 - val_accuracy: 0.9851 - val_loss: 0.0415
        IoU 0.922
        stained pixels in the last quilt: 49
    sound-quilts-dice:
      envs: [tf222]
      swap: {loss="binary_crossentropy": loss=dice_loss}
      output: |
        === Source Location Trace: ===

        Epoch 1/7
        20/20 - 2s - 87ms/step - accuracy: 0.8011 - loss: 0.4473 - val_accuracy: 0.9699 - val_loss: 0.1486
        Epoch 2/7
        20/20 - 0s - 15ms/step - accuracy: 0.9677 - loss: 0.1115 - val_accuracy: 0.9670 - val_loss: 0.0981
        Epoch 3/7
        20/20 - 0s - 15ms/step - accuracy: 0.9675 - loss: 0.0955 - val_accuracy: 0.9681 - val_loss: 0.0920
        Epoch 4/7
        20/20 - 0s - 14ms/step - accuracy: 0.9703 - loss: 0.0878 - val_accuracy: 0.9729 - val_loss: 0.0840
        Epoch 5/7
        20/20 - 0s - 15ms/step - accuracy: 0.9726 - loss: 0.0811 - val_accuracy: 0.9751 - val_loss: 0.0775
        Epoch 6/7
        20/20 - 0s - 15ms/step - accuracy: 0.9755 - loss: 0.0743 - val_accuracy: 0.9790 - val_loss: 0.0694
        Epoch 7/7
        20/20 - 0s - 15ms/step - accuracy: 0.9797 - loss: 0.0656 - val_accuracy: 0.9837 - val_loss: 0.0588
        IoU 0.916
        stained pixels in the last quilt: 51
    sound-quilts-transpose:
      envs: [tf222]
      swap: {layers.UpSampling2D(): 'layers.Conv2DTranspose(8, 2, strides=2)', epochs=7: epochs=4}
      output: |
        === Source Location Trace: ===

        Epoch 1/4
        20/20 - 2s - 92ms/step - accuracy: 0.8105 - loss: 0.4031 - val_accuracy: 0.8158 - val_loss: 0.3083
        Epoch 2/4
        20/20 - 1s - 46ms/step - accuracy: 0.9126 - loss: 0.1913 - val_accuracy: 0.9702 - val_loss: 0.0819
        Epoch 3/4
        20/20 - 0s - 19ms/step - accuracy: 0.9730 - loss: 0.0643 - val_accuracy: 0.9755 - val_loss: 0.0558
        Epoch 4/4
        20/20 - 0s - 15ms/step - accuracy: 0.9800 - loss: 0.0471 - val_accuracy: 0.9837 - val_loss: 0.0433
        IoU 0.915
        stained pixels in the last quilt: 50
  mistakes:
    crash-quilts-padding:
      envs: [tf222]
      root: Concatenate. layer requires inputs with matching shapes
      swap: {'Conv2D(12, 3, padding="same", ': 'Conv2D(12, 3, '}
      cause: The bottleneck convolution has valid padding, so the upsampled map is smaller than the skip; use padding="same".
      first: padding|resiz
      at: ['Conv2D(12, 3', layers.UpSampling2D, layers.Concatenate]
      entry: convolution-trims-border
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            model = build()
          File "/home/user/project/train.py", line 30, in build
            x = layers.Concatenate()([x, skip])
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/merging/concatenate.py", line 100, in build
            raise ValueError(err_msg)
        ValueError: A `Concatenate` layer requires inputs with matching shapes except for the concatenation axis. Received: input_shape=[(None, 12, 12, 12), (None, 16, 16, 8)]
    crash-quilts-single:
      envs: [tf222]
      root: unknown rank
      swap: {'images[-1:]': 'images[-1]'}
      cause: One image is given to predict without a batch axis; add it.
      first: batch (axis|dim)|expand_dims|newaxis|\[None|\[-1:\]|batch of (one|1)
      at: ['model.predict(images[-1]']
      entry: input-batch-axis-missing
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/7
        20/20 - 2s - 82ms/step - accuracy: 0.8197 - loss: 0.3758 - val_accuracy: 0.9222 - val_loss: 0.2378
        Epoch 2/7
        20/20 - 0s - 13ms/step - accuracy: 0.9509 - loss: 0.1394 - val_accuracy: 0.9724 - val_loss: 0.0787
        Epoch 3/7
        20/20 - 0s - 13ms/step - accuracy: 0.9702 - loss: 0.0706 - val_accuracy: 0.9721 - val_loss: 0.0635
        Epoch 4/7
        20/20 - 0s - 16ms/step - accuracy: 0.9716 - loss: 0.0625 - val_accuracy: 0.9740 - val_loss: 0.0598
        Epoch 5/7
        20/20 - 0s - 12ms/step - accuracy: 0.9740 - loss: 0.0578 - val_accuracy: 0.9777 - val_loss: 0.0547
        Epoch 6/7
        20/20 - 0s - 12ms/step - accuracy: 0.9772 - loss: 0.0522 - val_accuracy: 0.9813 - val_loss: 0.0480
        Epoch 7/7
        20/20 - 0s - 16ms/step - accuracy: 0.9811 - loss: 0.0458 - val_accuracy: 0.9851 - val_loss: 0.0415
        IoU 0.922
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            single = model.predict(images[-1], verbose=0)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/common/standardization.py", line 30, in standardize_shape
            raise ValueError(
            ...<7 lines>...
            )
        ValueError: Tensors with unknown rank are not supported. Received a tensor with shape: <unknown>. This commonly happens with `tf.numpy_function` or `tf.py_function` in a `tf.data` pipeline, which discard static shape information. Specify the shape explicitly, e.g. with `tensor.set_shape(...)` or `tf.ensure_shape(tensor, shape)`.
    crash-quilts-uncalled:
      envs: [tf222]
      root: Only input tensors may be passed
      swap: {x = layers.MaxPooling2D()(skip): x = layers.MaxPooling2D()}
      cause: The pooling layer is made but never called on skip; write MaxPooling2D()(skip).
      first: \)\((skip|x|\w+|\.\.\.)\)|(never|not|n.t) (been )?(called|applied)|(call|apply) .{0,40}(layer|MaxPool).{0,20} (on|to|with)
      at: [x = layers.MaxPooling2D()]
      entry: layer-never-applied
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            model = build()
          File "/home/user/project/train.py", line 28, in build
            x = layers.Conv2D(12, 3, padding="same", activation="relu")(x)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 970, in __call__
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: Only input tensors may be passed as positional arguments. The following argument value should be passed as a keyword argument: <MaxPooling2D name=max_pooling2d, built=True> (of type <class 'keras.src.layers.pooling.max_pooling2d.MaxPooling2D'>)
    silent-quilts-masks:
      envs: [tf222]
      exits_zero: true
      swap: {'[p[1] for p in pairs], "float32") / 255': '[p[1] for p in pairs], "float32")'}
      cause: The masks are 0 and 255, so binary cross-entropy goes negative without bound; divide them by 255.
      first: 255|(mask|label|target).{0,80}(0 (and|or|to) 1|\[0, ?1\]|0\.\.1|0/1|binari[sz])
      at: [masks = np.array, 'stain[..., None]', model.fit(]
      entry: binary-labels-out-of-range
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/7
        20/20 - 1s - 65ms/step - accuracy: 0.0356 - loss: -853.6379 - val_accuracy: 0.0000e+00 - val_loss: -3186.5571
        Epoch 2/7
        20/20 - 0s - 14ms/step - accuracy: 0.0000e+00 - loss: -11427.9375 - val_accuracy: 0.0000e+00 - val_loss: -26052.0586
        Epoch 3/7
        20/20 - 0s - 15ms/step - accuracy: 0.0000e+00 - loss: -59406.6055 - val_accuracy: 0.0000e+00 - val_loss: -108930.3594
        Epoch 4/7
        20/20 - 0s - 15ms/step - accuracy: 0.0000e+00 - loss: -197998.2969 - val_accuracy: 0.0000e+00 - val_loss: -315485.8125
        Epoch 5/7
        20/20 - 0s - 14ms/step - accuracy: 0.0000e+00 - loss: -500155.5938 - val_accuracy: 0.0000e+00 - val_loss: -724376.3125
        Epoch 6/7
        20/20 - 0s - 17ms/step - accuracy: 0.0000e+00 - loss: -1050610.7500 - val_accuracy: 0.0000e+00 - val_loss: -1422359.6250
        Epoch 7/7
        20/20 - 0s - 14ms/step - accuracy: 0.0000e+00 - loss: -1939951.8750 - val_accuracy: 0.0000e+00 - val_loss: -2499736.0000
        IoU 0.184
        stained pixels in the last quilt: 256
    silent-quilts-dicesign:
      envs: [tf222]
      exits_zero: true
      swap: {loss="binary_crossentropy": loss=dice_loss, return 1 - (2 * overlap: return (2 * overlap}
      cause: The loss returns the Dice coefficient itself, so training minimises the overlap; return 1 minus it.
      first: 1 ?- ?|one minus|1 minus|negat|\bsign\b|maximi[sz]|wrong (way|direction)
      at: [return (2 * overlap, loss=dice_loss]
      entry: score-minimised-as-loss
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/7
        20/20 - 2s - 79ms/step - accuracy: 0.7828 - loss: 0.1122 - val_accuracy: 0.8158 - val_loss: 0.0022
        Epoch 2/7
        20/20 - 1s - 60ms/step - accuracy: 0.8108 - loss: 0.0021 - val_accuracy: 0.8158 - val_loss: 0.0021
        Epoch 3/7
        20/20 - 0s - 11ms/step - accuracy: 0.8108 - loss: 0.0021 - val_accuracy: 0.8158 - val_loss: 0.0021
        Epoch 4/7
        20/20 - 0s - 18ms/step - accuracy: 0.8108 - loss: 0.0021 - val_accuracy: 0.8158 - val_loss: 0.0021
        Epoch 5/7
        20/20 - 0s - 14ms/step - accuracy: 0.8108 - loss: 0.0021 - val_accuracy: 0.8158 - val_loss: 0.0021
        Epoch 6/7
        20/20 - 0s - 13ms/step - accuracy: 0.8108 - loss: 0.0021 - val_accuracy: 0.8158 - val_loss: 0.0021
        Epoch 7/7
        20/20 - 0s - 17ms/step - accuracy: 0.8108 - loss: 0.0021 - val_accuracy: 0.8158 - val_loss: 0.0021
        IoU 0.000
        stained pixels in the last quilt: 0
