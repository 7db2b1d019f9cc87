area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from sklearn.datasets import load_digits
    from sklearn.model_selection import train_test_split
    from tensorflow.keras import layers, models
    from tensorflow.keras.preprocessing.image import ImageDataGenerator

    BATCH = 32
    EPOCHS = 7
    tf.keras.utils.set_random_seed(6)

    scans = load_digits()
    images = (scans.images * 255 / 16).astype(np.uint8)
    images = images.reshape(-1, 8, 8, 1)
    x_train, x_val, y_train, y_val = train_test_split(images, scans.target, test_size=0.25, random_state=6)

    train_datagen = ImageDataGenerator(rescale=1. / 255, channel_shift_range=5)
    val_datagen = ImageDataGenerator(rescale=1. / 255)
    train_flow = train_datagen.flow(x_train, y_train, batch_size=BATCH)
    val_flow = val_datagen.flow(x_val, y_val, batch_size=BATCH, shuffle=False)

    cnn = models.Sequential([
        layers.Conv2D(16, (3, 3), activation="relu", input_shape=(8, 8, 1)),
        layers.MaxPooling2D((2, 2)),
        layers.Conv2D(32, (2, 2), activation="relu"),
        layers.Flatten(),
        layers.Dense(10, activation="softmax"),
    ])
    cnn.compile(optimizer=tf.keras.optimizers.Adam(0.004),
                loss="sparse_categorical_crossentropy",
                metrics=["accuracy"])
    cnn.fit(train_flow, steps_per_epoch=len(x_train) // BATCH, epochs=EPOCHS,
            validation_data=val_flow, verbose=2)

    read = cnn.predict(val_flow, verbose=0).argmax(axis=1)
    print("share of digits read correctly: %.3f" % np.mean(read == y_val))
  healthy:
    sound-postcodes-plain:
      envs: [tf215]
      output: |
        Epoch 1/7
        42/42 - 2s - loss: 1.9193 - accuracy: 0.4471 - val_loss: 1.1483 - val_accuracy: 0.7778 - 2s/epoch - 56ms/step
        Epoch 2/7
        42/42 - 1s - loss: 0.5918 - accuracy: 0.8677 - val_loss: 0.3357 - val_accuracy: 0.9044 - 508ms/epoch - 12ms/step
        Epoch 3/7
        42/42 - 0s - loss: 0.2833 - accuracy: 0.9049 - val_loss: 0.2452 - val_accuracy: 0.9267 - 338ms/epoch - 8ms/step
        Epoch 4/7
        42/42 - 0s - loss: 0.2203 - accuracy: 0.9323 - val_loss: 0.1963 - val_accuracy: 0.9511 - 485ms/epoch - 12ms/step
        Epoch 5/7
        42/42 - 0s - loss: 0.1456 - accuracy: 0.9513 - val_loss: 0.1790 - val_accuracy: 0.9511 - 262ms/epoch - 6ms/step
        Epoch 6/7
        42/42 - 0s - loss: 0.1251 - accuracy: 0.9635 - val_loss: 0.1466 - val_accuracy: 0.9556 - 266ms/epoch - 6ms/step
        Epoch 7/7
        42/42 - 0s - loss: 0.1003 - accuracy: 0.9673 - val_loss: 0.1667 - val_accuracy: 0.9511 - 301ms/epoch - 7ms/step
        share of digits read correctly: 0.951
    sound-postcodes-short:
      envs: [tf215]
      swap: {EPOCHS = 7: EPOCHS = 2}
      output: |
        Epoch 1/2
        42/42 - 1s - loss: 1.9193 - accuracy: 0.4471 - val_loss: 1.1483 - val_accuracy: 0.7778 - 1s/epoch - 32ms/step
        Epoch 2/2
        42/42 - 0s - loss: 0.5918 - accuracy: 0.8677 - val_loss: 0.3357 - val_accuracy: 0.9044 - 312ms/epoch - 7ms/step
        share of digits read correctly: 0.904
    sound-postcodes-big:
      envs: [tf215]
      swap: {BATCH = 32: BATCH = 128}
      output: |
        Epoch 1/7
        10/10 - 1s - loss: 2.2207 - accuracy: 0.2518 - val_loss: 2.0990 - val_accuracy: 0.4444 - 1s/epoch - 134ms/step
        Epoch 2/7
        10/10 - 0s - loss: 1.9664 - accuracy: 0.6489 - val_loss: 1.7415 - val_accuracy: 0.6867 - 253ms/epoch - 25ms/step
        Epoch 3/7
        10/10 - 0s - loss: 1.5042 - accuracy: 0.7836 - val_loss: 1.1400 - val_accuracy: 0.8511 - 291ms/epoch - 29ms/step
        Epoch 4/7
        10/10 - 0s - loss: 0.9350 - accuracy: 0.8491 - val_loss: 0.6250 - val_accuracy: 0.8667 - 259ms/epoch - 26ms/step
        Epoch 5/7
        10/10 - 0s - loss: 0.5504 - accuracy: 0.8728 - val_loss: 0.3821 - val_accuracy: 0.9111 - 296ms/epoch - 30ms/step
        Epoch 6/7
        10/10 - 0s - loss: 0.3668 - accuracy: 0.8966 - val_loss: 0.2971 - val_accuracy: 0.9311 - 319ms/epoch - 32ms/step
        Epoch 7/7
        10/10 - 0s - loss: 0.2764 - accuracy: 0.9204 - val_loss: 0.2674 - val_accuracy: 0.9311 - 264ms/epoch - 26ms/step
        share of digits read correctly: 0.931
    sound-postcodes-sgd:
      envs: [tf215]
      swap: {Adam(0.004): 'SGD(0.05, momentum=0.9)'}
      output: |
        Epoch 1/7
        42/42 - 1s - loss: 1.8632 - accuracy: 0.3574 - val_loss: 0.6870 - val_accuracy: 0.8000 - 1s/epoch - 25ms/step
        Epoch 2/7
        42/42 - 0s - loss: 0.4614 - accuracy: 0.8479 - val_loss: 0.3319 - val_accuracy: 0.9067 - 386ms/epoch - 9ms/step
        Epoch 3/7
        42/42 - 0s - loss: 0.3382 - accuracy: 0.8814 - val_loss: 0.1769 - val_accuracy: 0.9511 - 499ms/epoch - 12ms/step
        Epoch 4/7
        42/42 - 1s - loss: 0.1937 - accuracy: 0.9399 - val_loss: 0.1525 - val_accuracy: 0.9511 - 685ms/epoch - 16ms/step
        Epoch 5/7
        42/42 - 1s - loss: 0.1035 - accuracy: 0.9643 - val_loss: 0.1403 - val_accuracy: 0.9489 - 951ms/epoch - 23ms/step
        Epoch 6/7
        42/42 - 1s - loss: 0.1301 - accuracy: 0.9605 - val_loss: 0.1791 - val_accuracy: 0.9489 - 642ms/epoch - 15ms/step
        Epoch 7/7
        42/42 - 1s - loss: 0.0959 - accuracy: 0.9665 - val_loss: 0.1870 - val_accuracy: 0.9422 - 979ms/epoch - 23ms/step
        share of digits read correctly: 0.942
  mistakes:
    crash-postcodes-channel:
      envs: [tf215]
      root: should have rank 4
      swap: {? 'images = images.reshape(-1, 8, 8, 1)

          ' : ''}
      cause: The grey images have no channel axis; reshape them to (n, 8, 8, 1).
      first: channel|reshape|expand_dims|newaxis
      at: [images = (scans.images, train_datagen.flow(]
      entry: image-generator-needs-rank-4
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 18, in <module>
            train_flow = train_datagen.flow(x_train, y_train, batch_size=BATCH)
                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/preprocessing/image.py", line 1545, in flow
            return NumpyArrayIterator(
                   ^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/preprocessing/image.py", line 758, in __init__
            raise ValueError(
        ValueError: ('Input data in `NumpyArrayIterator` should have rank 4. You passed an array with shape', (1347, 8, 8))
    crash-postcodes-shrunk:
      envs: [tf215]
      root: Negative dimension size|dimensions in the output is <= 0
      swap:
        '    layers.Flatten(),': |2-
              layers.MaxPooling2D((2, 2)),
              layers.Conv2D(64, (3, 3), activation="relu"),
              layers.Flatten(),
      cause: The 8x8 image has shrunk to 1x1 before the last convolution; remove the block or use padding="same".
      first: padding|(remove|fewer|drop).*(pool|conv|layer)
      at: [layers.Conv2D(64, layers.MaxPooling2D]
      entry: feature-map-too-small
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 22, in <module>
            cnn = models.Sequential([
                  ^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/convolutional/base_conv.py", line 354, in compute_output_shape
            raise ValueError(
        ValueError: One of the dimensions in the output is <= 0 due to downsampling in conv2d_2. Consider increasing the input size. Received input shape [None, 1, 1, 32] which would produce output shape with a zero or negative value in a dimension.
    crash-postcodes-order:
      envs: [tf215]
      root: should have the same length
      swap: {'x_train, x_val, y_train, y_val =': 'x_train, y_train, x_val, y_val ='}
      cause: train_test_split is unpacked in the wrong order; it returns x_train, x_val, y_train, y_val.
      first: train_test_split|unpack|order
      at: ['x_train, y_train, x_val, y_val =']
      entry: split-unpacked-in-wrong-order
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 19, in <module>
            train_flow = train_datagen.flow(x_train, y_train, batch_size=BATCH)
                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/preprocessing/image.py", line 1545, in flow
            return NumpyArrayIterator(
                   ^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/preprocessing/image.py", line 707, in __init__
            raise ValueError(
        ValueError: `x` (images tensor) and `y` (labels) should have the same length. Found: x.shape = (1347, 8, 8, 1), y.shape = (450, 8, 8, 1)
    silent-postcodes-shuffled:
      envs: [tf215]
      exits_zero: true
      swap: {', shuffle=False': ''}
      cause: The validation iterator shuffles, so predictions do not line up with y_val; pass shuffle=False.
      first: shuffle
      at: [val_datagen.flow(, cnn.predict(val_flow]
      entry: predictions-in-shuffled-order
      names_line: true
      output: |
        Epoch 1/7
        42/42 - 2s - loss: 1.9193 - accuracy: 0.4471 - val_loss: 1.1483 - val_accuracy: 0.7778 - 2s/epoch - 52ms/step
        Epoch 2/7
        42/42 - 1s - loss: 0.6178 - accuracy: 0.8639 - val_loss: 0.3079 - val_accuracy: 0.9178 - 628ms/epoch - 15ms/step
        Epoch 3/7
        42/42 - 1s - loss: 0.2900 - accuracy: 0.9163 - val_loss: 0.2372 - val_accuracy: 0.9378 - 733ms/epoch - 17ms/step
        Epoch 4/7
        42/42 - 1s - loss: 0.1917 - accuracy: 0.9452 - val_loss: 0.2065 - val_accuracy: 0.9556 - 671ms/epoch - 16ms/step
        Epoch 5/7
        42/42 - 1s - loss: 0.1636 - accuracy: 0.9521 - val_loss: 0.1918 - val_accuracy: 0.9467 - 963ms/epoch - 23ms/step
        Epoch 6/7
        42/42 - 1s - loss: 0.1512 - accuracy: 0.9498 - val_loss: 0.1658 - val_accuracy: 0.9578 - 767ms/epoch - 18ms/step
        Epoch 7/7
        42/42 - 1s - loss: 0.0948 - accuracy: 0.9772 - val_loss: 0.1389 - val_accuracy: 0.9600 - 837ms/epoch - 20ms/step
        share of digits read correctly: 0.098
    silent-postcodes-steps:
      envs: [tf215]
      exits_zero: true
      swap: {steps_per_epoch=len(x_train) // BATCH: steps_per_epoch=len(x_train)}
      cause: steps_per_epoch counts samples instead of batches, so training stops in the first epoch; divide by the batch size.
      first: steps_per_epoch
      at: [steps_per_epoch=len(x_train)]
      entry: input-ran-out-of-data
      names_line: true
      output: |
        Epoch 1/7
        WARNING:tensorflow:Your input ran out of data; interrupting training. Make sure that your dataset or generator can generate at least `steps_per_epoch * epochs` batches (in this case, 9429 batches). You may need to use the repeat() function when building your dataset.
        1347/1347 - 2s - loss: 1.9021 - accuracy: 0.4536 - val_loss: 1.0977 - val_accuracy: 0.7867 - 2s/epoch - 1ms/step
        share of digits read correctly: 0.787
