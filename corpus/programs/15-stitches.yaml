area: model
recipes:
- script: |
    # Pre-train on plenty of swatches in 4 directions, then reuse the base for 3 knitting stitches.
    import os
    import tempfile

    import numpy as np
    from tensorflow import keras
    from tensorflow.keras import layers

    keras.utils.set_random_seed(6)
    rng = np.random.default_rng(6)
    yy, xx = np.mgrid[:16, :16]


    def swatches(n, angles):
        label = rng.integers(len(angles), size=n)
        a = np.radians(angles)[label][:, None, None]
        wave = np.sin(1.3 * (xx * np.cos(a) + yy * np.sin(a)) + rng.uniform(0, 6, (n, 1, 1)))
        return (wave + rng.normal(0, 0.6, wave.shape))[..., None].astype("float32"), label


    def make_base(filters=12):
        return keras.Sequential([
            keras.Input((16, 16, 1)),
            layers.Conv2D(filters, 3, activation="relu"),
            layers.Conv2D(16, 3, strides=2, activation="relu"),
        ], name="base")


    x_big, y_big = swatches(600, [0, 45, 90, 135])
    source = make_base()
    pre = keras.Sequential([source, layers.GlobalAveragePooling2D(), layers.Dense(4, activation="softmax")])
    pre.compile(keras.optimizers.Adam(0.01), "sparse_categorical_crossentropy", metrics=["accuracy"])
    pre.fit(x_big, y_big, epochs=3, verbose=2)
    path = os.path.join(tempfile.mkdtemp(), "base.weights.h5")
    source.save_weights(path)

    x_small, y_small = swatches(300, [10, 80, 130])
    base = make_base()
    base.load_weights(path)
    base.trainable = False

    inputs = keras.Input((16, 16, 1))
    x = base(inputs, training=False)
    x = layers.GlobalAveragePooling2D()(x)
    outputs = layers.Dense(3, activation="softmax")(x)
    model = keras.Model(inputs, outputs)
    model.compile(keras.optimizers.Adam(0.02), "sparse_categorical_crossentropy", metrics=["accuracy"])
    model.fit(x_small, y_small, validation_split=0.25, epochs=8, verbose=2)
  healthy:
    sound-stitches-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        Epoch 1/3
        19/19 - 1s - 73ms/step - accuracy: 0.7500 - loss: 0.9002
        Epoch 2/3
        19/19 - 1s - 68ms/step - accuracy: 1.0000 - loss: 0.0609
        Epoch 3/3
        19/19 - 0s - 8ms/step - accuracy: 1.0000 - loss: 0.0015
        Epoch 1/8
        8/8 - 1s - 142ms/step - accuracy: 0.6489 - loss: 1.1971 - val_accuracy: 0.8933 - val_loss: 0.3800
        Epoch 2/8
        8/8 - 0s - 27ms/step - accuracy: 0.9689 - loss: 0.2034 - val_accuracy: 1.0000 - val_loss: 0.0745
        Epoch 3/8
        8/8 - 0s - 26ms/step - accuracy: 1.0000 - loss: 0.0472 - val_accuracy: 1.0000 - val_loss: 0.0356
        Epoch 4/8
        8/8 - 0s - 26ms/step - accuracy: 1.0000 - loss: 0.0208 - val_accuracy: 1.0000 - val_loss: 0.0166
        Epoch 5/8
        8/8 - 0s - 25ms/step - accuracy: 1.0000 - loss: 0.0107 - val_accuracy: 1.0000 - val_loss: 0.0098
        Epoch 6/8
        8/8 - 0s - 23ms/step - accuracy: 1.0000 - loss: 0.0072 - val_accuracy: 1.0000 - val_loss: 0.0072
        Epoch 7/8
        8/8 - 0s - 37ms/step - accuracy: 1.0000 - loss: 0.0059 - val_accuracy: 1.0000 - val_loss: 0.0061
        Epoch 8/8
        8/8 - 0s - 26ms/step - accuracy: 1.0000 - loss: 0.0052 - val_accuracy: 1.0000 - val_loss: 0.0055
    sound-stitches-unfrozen:
      envs: [tf222]
      swap: {base.trainable = False: base.trainable = True, Adam(0.02): Adam(0.005)}
      output: |
        Epoch 1/3
        19/19 - 1s - 57ms/step - accuracy: 0.7500 - loss: 0.9002
        Epoch 2/3
        19/19 - 0s - 18ms/step - accuracy: 1.0000 - loss: 0.0609
        Epoch 3/3
        19/19 - 0s - 6ms/step - accuracy: 1.0000 - loss: 0.0015
        Epoch 1/8
        8/8 - 1s - 149ms/step - accuracy: 0.6178 - loss: 1.2537 - val_accuracy: 0.7733 - val_loss: 0.5968
        Epoch 2/8
        8/8 - 0s - 14ms/step - accuracy: 0.9556 - loss: 0.3782 - val_accuracy: 0.9867 - val_loss: 0.2802
        Epoch 3/8
        8/8 - 0s - 18ms/step - accuracy: 1.0000 - loss: 0.1887 - val_accuracy: 1.0000 - val_loss: 0.1047
        Epoch 4/8
        8/8 - 0s - 39ms/step - accuracy: 1.0000 - loss: 0.0694 - val_accuracy: 1.0000 - val_loss: 0.0435
        Epoch 5/8
        8/8 - 0s - 38ms/step - accuracy: 1.0000 - loss: 0.0377 - val_accuracy: 1.0000 - val_loss: 0.0280
        Epoch 6/8
        8/8 - 0s - 36ms/step - accuracy: 1.0000 - loss: 0.0240 - val_accuracy: 1.0000 - val_loss: 0.0207
        Epoch 7/8
        8/8 - 0s - 35ms/step - accuracy: 1.0000 - loss: 0.0170 - val_accuracy: 1.0000 - val_loss: 0.0160
        Epoch 8/8
        8/8 - 0s - 14ms/step - accuracy: 1.0000 - loss: 0.0131 - val_accuracy: 1.0000 - val_loss: 0.0127
    sound-stitches-few:
      envs: [tf222]
      swap: {'swatches(300,': 'swatches(80,', epochs=8: epochs=14}
      output: |
        Epoch 1/3
        19/19 - 1s - 60ms/step - accuracy: 0.7500 - loss: 0.9002
        Epoch 2/3
        19/19 - 0s - 6ms/step - accuracy: 1.0000 - loss: 0.0609
        Epoch 3/3
        19/19 - 0s - 7ms/step - accuracy: 1.0000 - loss: 0.0015
        Epoch 1/14
        2/2 - 1s - 426ms/step - accuracy: 0.6833 - loss: 1.8471 - val_accuracy: 0.7000 - val_loss: 1.1532
        Epoch 2/14
        2/2 - 0s - 46ms/step - accuracy: 0.6833 - loss: 1.1224 - val_accuracy: 0.6500 - val_loss: 0.7337
        Epoch 3/14
        2/2 - 0s - 54ms/step - accuracy: 0.7500 - loss: 0.7173 - val_accuracy: 0.7500 - val_loss: 0.5525
        Epoch 4/14
        2/2 - 0s - 84ms/step - accuracy: 0.8000 - loss: 0.5187 - val_accuracy: 0.9500 - val_loss: 0.3797
        Epoch 5/14
        2/2 - 0s - 42ms/step - accuracy: 0.9667 - loss: 0.3243 - val_accuracy: 1.0000 - val_loss: 0.2055
        Epoch 6/14
        2/2 - 0s - 47ms/step - accuracy: 1.0000 - loss: 0.1624 - val_accuracy: 1.0000 - val_loss: 0.1066
        Epoch 7/14
        2/2 - 0s - 66ms/step - accuracy: 1.0000 - loss: 0.0821 - val_accuracy: 1.0000 - val_loss: 0.0640
        Epoch 8/14
        2/2 - 0s - 66ms/step - accuracy: 1.0000 - loss: 0.0499 - val_accuracy: 1.0000 - val_loss: 0.0449
        Epoch 9/14
        2/2 - 0s - 65ms/step - accuracy: 1.0000 - loss: 0.0355 - val_accuracy: 1.0000 - val_loss: 0.0345
        Epoch 10/14
        2/2 - 0s - 82ms/step - accuracy: 1.0000 - loss: 0.0274 - val_accuracy: 1.0000 - val_loss: 0.0277
        Epoch 11/14
        2/2 - 0s - 62ms/step - accuracy: 1.0000 - loss: 0.0219 - val_accuracy: 1.0000 - val_loss: 0.0227
        Epoch 12/14
        2/2 - 0s - 59ms/step - accuracy: 1.0000 - loss: 0.0178 - val_accuracy: 1.0000 - val_loss: 0.0188
        Epoch 13/14
        2/2 - 0s - 63ms/step - accuracy: 1.0000 - loss: 0.0146 - val_accuracy: 1.0000 - val_loss: 0.0157
        Epoch 14/14
        2/2 - 0s - 78ms/step - accuracy: 1.0000 - loss: 0.0121 - val_accuracy: 1.0000 - val_loss: 0.0134
  mistakes:
    crash-stitches-suffix:
      envs: [tf222]
      root: must end in
      swap: {base.weights.h5: base_weights.h5}
      cause: Keras 3 save_weights needs a file name ending in .weights.h5.
      first: \.weights\.h5
      at: [base_weights.h5, source.save_weights(path)]
      entry: weights-suffix-required
      names_line: true
      output: |
        Epoch 1/3
        19/19 - 1s - 79ms/step - accuracy: 0.7500 - loss: 0.9002
        Epoch 2/3
        19/19 - 1s - 67ms/step - accuracy: 1.0000 - loss: 0.0609
        Epoch 3/3
        19/19 - 0s - 13ms/step - accuracy: 1.0000 - loss: 0.0015
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>
            source.save_weights(path)
            ~~~~~~~~~~~~~~~~~~~^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_api.py", line 253, in save_weights
            raise ValueError(
            ...<2 lines>...
            )
        ValueError: The filename must end in `.weights.h5`. Received: filepath=/home/user/tmpd8j1yjql/base_weights.h5
    crash-stitches-otherwidth:
      envs: [tf222]
      root: could not be loaded
      swap: {base = make_base(): base = make_base(filters=16)}
      cause: Weights saved from a base with 12 filters are loaded into one with 16; build the same architecture.
      first: same (architecture|layers|model|shape|size)|architecture|filters|as .{0,30}saved
      at: [base = make_base(filters=16), source = make_base()]
      entry: weights-shape-differs
      names_line: true
      output: |
        Epoch 1/3
        19/19 - 1s - 60ms/step - accuracy: 0.7500 - loss: 0.9002
        Epoch 2/3
        19/19 - 0s - 7ms/step - accuracy: 1.0000 - loss: 0.0609
        Epoch 3/3
        19/19 - 0s - 7ms/step - accuracy: 1.0000 - loss: 0.0015
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            base.load_weights(path)
            ~~~~~~~~~~~~~~~~~^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_lib.py", line 688, in _raise_loading_failure
            raise ValueError(msg)
        ValueError: A total of 2 objects could not be loaded. Example error message for object <Conv2D name=conv2d_2, built=True>:

        The shape of the target variable and the shape of the target value in `variable.assign(value)` must match. variable.shape=(3, 3, 1, 16), Received: value.shape=(3, 3, 1, 12). Target variable: <Variable path=base/conv2d_2/kernel, shape=(3, 3, 1, 16), dtype=float32, value=[[[[ 0.15828104 -0.13350187  0.01400435  0.03313684  0.08195065
            -0.09725485 -0.17817539  0.12401174 -0.06513764  0.15256591
             0.19016801 -0.16315764 -0.09206477  0.05192535 -0.1787498
            -0.07315078]]

          [[ 0.05650057 -0.13542455  0.18515871  0.01997158  0.10704564
            -0.16345546 -0.01161325  0.05521204 -0.10236543 -0.13694084
             0.05278592 -0.13851151  0.10609259 -0.06470449  0.16203956
            -0.11688437]]

          [[-0.10507702 -0.02376087  0.0928032  -0.09715783 -0.14834285
             0.19058661 -0.16265985  0.13330735 -0.05902588 -0.19273148
            -0.01803029  0.07752644  0.1567042   0.16563357 -0.17178537
            -0.07043009]]]


         [[[-0.00612223  0.14064027 -0.07622649  0.04696335  0.1492457
             0.06692727 -0.03380218 -0.05788507 -0.14638995 -0.03050156
             0.00050434  0.09645279  0.02607474 -0.03024164 -0.04392268
            -0.08347557]]

          [[-0.00109093  0.02844483  0.02820341 -0.06548522  0.05078612
            -0.12243068 -0.16935612 -0.08935965  0.18131362 -0.02795659
            -0.05657242  0.05972882 -0.0736716  -0.03229116 -0.04074296
            -0.15314706]]

          [[-0.11251817 -0.15771997  0.14665507  0.18546952 -0.02428792
             0.1482767   0.09357716 -0.18497208  0.09234492  0.01625858
            -0.09749857  0.09421434 -0.17679264 -0.15896259 -0.08132115
             0.11813302]]]


         [[[ 0.12566711  0.08879752 -0.15268248 -0.05014646 -0.07828987
            -0.09829002 -0.01676896  0.14524274  0.10691856  0.07527734
            -0.08146185  0.10402982 -0.08224248  0.12100042  0.05604042
             0.19357507]]

          [[ 0.01637898  0.00890875 -0.10415049 -0.13321406  0.00094083
             0.14561357  0.18131687 -0.14115341 -0.04065448 -0.10584741
             0.06311415  0.00151642  0.17005323 -0.04548876  0.16283612
             0.08563538]]

          [[-0.19442128 -0.03058989  0.12735496  0.12382247 -0.1249705
             0.13426541  0.09720515 -0.1406434   0.13559107 -0.02713586
            -0.10850517  0.06966405  0.16240336 -0.05685055 -0.03609513
             0.10028093]]]]>

        List of objects that could not be loaded:
        [<Conv2D name=conv2d_2, built=True>, <Conv2D name=conv2d_3, built=True>]
    crash-stitches-uncalled:
      envs: [tf222]
      root: Only input tensors may be passed|Inputs to a layer should be tensors
      swap: {x = layers.GlobalAveragePooling2D()(x): x = layers.GlobalAveragePooling2D()}
      cause: The pooling layer is created but not called on x; add (x).
      first: \(x\)|call (the|it)|not called|never called
      at: [x = layers.GlobalAveragePooling2D()]
      entry: layer-never-applied
      names_line: true
      output: |
        Epoch 1/3
        19/19 - 1s - 77ms/step - accuracy: 0.7500 - loss: 0.9002
        Epoch 2/3
        19/19 - 0s - 9ms/step - accuracy: 1.0000 - loss: 0.0609
        Epoch 3/3
        19/19 - 0s - 17ms/step - accuracy: 1.0000 - loss: 0.0015
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
            outputs = layers.Dense(3, activation="softmax")(x)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 970, in __call__
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: Only input tensors may be passed as positional arguments. The following argument value should be passed as a keyword argument: <GlobalAveragePooling2D name=global_average_pooling2d_1, built=True> (of type <class 'keras.src.layers.pooling.global_average_pooling2d.GlobalAveragePooling2D'>)
    silent-stitches-frozenall:
      envs: [tf222]
      exits_zero: true
      swap:
        ? 'model = keras.Model(inputs, outputs)

          '
        : |
          model = keras.Model(inputs, outputs)
          for layer in model.layers:
              layer.trainable = False
      cause: The freezing loop runs over the whole model, head included; freeze only the base.
      first: trainable|fr(ee|o)z
      at: [for layer in model.layers, layer.trainable = False]
      entry: all-weights-frozen
      names_line: true
      output: |
        Epoch 1/3
        19/19 - 1s - 65ms/step - accuracy: 0.7500 - loss: 0.9002
        Epoch 2/3
        19/19 - 0s - 11ms/step - accuracy: 1.0000 - loss: 0.0609
        Epoch 3/3
        19/19 - 0s - 9ms/step - accuracy: 1.0000 - loss: 0.0015
        Epoch 1/8
        /home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py:86: UserWarning: The model does not have any trainable weights.
          warnings.warn("The model does not have any trainable weights.")
        8/8 - 1s - 94ms/step - accuracy: 0.6533 - loss: 2.1765 - val_accuracy: 0.5733 - val_loss: 2.6336
        Epoch 2/8
        8/8 - 1s - 87ms/step - accuracy: 0.6533 - loss: 2.1765 - val_accuracy: 0.5733 - val_loss: 2.6336
        Epoch 3/8
        8/8 - 0s - 21ms/step - accuracy: 0.6533 - loss: 2.1765 - val_accuracy: 0.5733 - val_loss: 2.6336
        Epoch 4/8
        8/8 - 0s - 18ms/step - accuracy: 0.6533 - loss: 2.1765 - val_accuracy: 0.5733 - val_loss: 2.6336
        Epoch 5/8
        8/8 - 0s - 18ms/step - accuracy: 0.6533 - loss: 2.1765 - val_accuracy: 0.5733 - val_loss: 2.6336
        Epoch 6/8
        8/8 - 0s - 37ms/step - accuracy: 0.6533 - loss: 2.1765 - val_accuracy: 0.5733 - val_loss: 2.6336
        Epoch 7/8
        8/8 - 0s - 34ms/step - accuracy: 0.6533 - loss: 2.1765 - val_accuracy: 0.5733 - val_loss: 2.6336
        Epoch 8/8
        8/8 - 0s - 20ms/step - accuracy: 0.6533 - loss: 2.1765 - val_accuracy: 0.5733 - val_loss: 2.6336
    silent-stitches-tinyrate:
      envs: [tf222]
      exits_zero: true
      swap: {Adam(0.02): Adam(1e-6)}
      cause: A fine-tuning rate of 1e-6 is used to train the new head, which barely moves; raise it.
      first: (rais|increas|higher|larger).{0,40}rate|rate.{0,40}(low|small|tiny)
      at: [Adam(1e-6)]
      entry: learning-rate-too-low
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/3
        19/19 - 2s - 80ms/step - accuracy: 0.7500 - loss: 0.9002
        Epoch 2/3
        19/19 - 1s - 67ms/step - accuracy: 1.0000 - loss: 0.0609
        Epoch 3/3
        19/19 - 0s - 15ms/step - accuracy: 1.0000 - loss: 0.0015
        Epoch 1/8
        8/8 - 1s - 133ms/step - accuracy: 0.6533 - loss: 2.1764 - val_accuracy: 0.5733 - val_loss: 2.6333
        Epoch 2/8
        8/8 - 0s - 26ms/step - accuracy: 0.6533 - loss: 2.1761 - val_accuracy: 0.5733 - val_loss: 2.6331
        Epoch 3/8
        8/8 - 0s - 52ms/step - accuracy: 0.6533 - loss: 2.1759 - val_accuracy: 0.5733 - val_loss: 2.6329
        Epoch 4/8
        8/8 - 0s - 34ms/step - accuracy: 0.6533 - loss: 2.1757 - val_accuracy: 0.5733 - val_loss: 2.6326
        Epoch 5/8
        8/8 - 0s - 38ms/step - accuracy: 0.6533 - loss: 2.1755 - val_accuracy: 0.5733 - val_loss: 2.6324
        Epoch 6/8
        8/8 - 0s - 33ms/step - accuracy: 0.6533 - loss: 2.1753 - val_accuracy: 0.5733 - val_loss: 2.6321
        Epoch 7/8
        8/8 - 0s - 38ms/step - accuracy: 0.6533 - loss: 2.1751 - val_accuracy: 0.5733 - val_loss: 2.6319
        Epoch 8/8
        8/8 - 0s - 36ms/step - accuracy: 0.6533 - loss: 2.1749 - val_accuracy: 0.5733 - val_loss: 2.6316
