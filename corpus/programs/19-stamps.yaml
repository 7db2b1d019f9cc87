area: model
recipes:
- script: |
    import numpy as np
    from tensorflow import keras
    from tensorflow.keras import layers

    keras.utils.set_random_seed(23)

    # every stamp is a blend of a few printing plates
    grid = np.linspace(0, np.pi, 16)
    plates = np.array([np.outer(np.sin(a * grid), np.sin(b * grid)) for a in (1, 2) for b in (1, 2, 3)])
    blend = np.random.normal(0, 1.2, (1100, len(plates)))
    scans = (255 / (1 + np.exp(-np.tensordot(blend, plates, 1)))).astype("uint8")

    data = scans.astype("float32") / 255.0
    x_train, x_test = data[:1000], data[1000:]

    encoder = keras.Sequential([
        keras.Input(shape=(16, 16)),
        layers.Flatten(),
        layers.Dense(64, activation="relu"),
        layers.Dense(10),
    ], name="encoder")
    decoder = keras.Sequential([
        keras.Input(shape=(10,)),
        layers.Dense(64, activation="relu"),
        layers.Dense(256, activation="sigmoid"),
        layers.Reshape((16, 16)),
    ], name="decoder")

    autoencoder = keras.Sequential([encoder, decoder])
    autoencoder.compile(optimizer="adam", loss="mse")
    keep = keras.callbacks.ModelCheckpoint("stamps.weights.h5", save_weights_only=True, save_best_only=True)
    autoencoder.fit(x_train, x_train, epochs=12, batch_size=32, validation_data=(x_test, x_test), callbacks=[keep])

    rebuilt = decoder.predict(encoder.predict(x_test, verbose=0), verbose=0)
    print("mean absolute error of the rebuilt stamps: %.4f" % np.abs(rebuilt - x_test).mean())
    print("same error for the average stamp: %.4f" % np.abs(x_train.mean(axis=0) - x_test).mean())
  healthy:
    sound-stamps-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        Epoch 1/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 1s 27ms/step - loss: 0.0522 - val_loss: 0.0433
        Epoch 2/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 1s 6ms/step - loss: 0.0335 - val_loss: 0.0191
        Epoch 3/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - loss: 0.0129 - val_loss: 0.0087
        Epoch 4/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - loss: 0.0059 - val_loss: 0.0031
        Epoch 5/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - loss: 0.0017 - val_loss: 9.0459e-04
        Epoch 6/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 8.4501e-04 - val_loss: 6.8365e-04
        Epoch 7/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - loss: 7.3641e-04 - val_loss: 6.4602e-04
        Epoch 8/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - loss: 6.9163e-04 - val_loss: 6.1292e-04
        Epoch 9/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 6.6598e-04 - val_loss: 5.9629e-04
        Epoch 10/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - loss: 6.4727e-04 - val_loss: 5.8240e-04
        Epoch 11/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - loss: 6.3255e-04 - val_loss: 5.7238e-04
        Epoch 12/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - loss: 6.1970e-04 - val_loss: 5.6276e-04
        mean absolute error of the rebuilt stamps: 0.0165
        same error for the average stamp: 0.1677
    sound-stamps-bce:
      envs: [tf222]
      swap: {loss="mse": loss="binary_crossentropy", epochs=12: 'epochs=20, verbose=2'}
      output: |
        Epoch 1/20
        32/32 - 2s - 65ms/step - loss: 0.6881 - val_loss: 0.6744
        Epoch 2/20
        32/32 - 1s - 21ms/step - loss: 0.6475 - val_loss: 0.6209
        Epoch 3/20
        32/32 - 0s - 6ms/step - loss: 0.6008 - val_loss: 0.5960
        Epoch 4/20
        32/32 - 0s - 7ms/step - loss: 0.5834 - val_loss: 0.5823
        Epoch 5/20
        32/32 - 0s - 7ms/step - loss: 0.5730 - val_loss: 0.5773
        Epoch 6/20
        32/32 - 0s - 7ms/step - loss: 0.5711 - val_loss: 0.5767
        Epoch 7/20
        32/32 - 0s - 6ms/step - loss: 0.5708 - val_loss: 0.5766
        Epoch 8/20
        32/32 - 0s - 6ms/step - loss: 0.5706 - val_loss: 0.5765
        Epoch 9/20
        32/32 - 0s - 5ms/step - loss: 0.5706 - val_loss: 0.5764
        Epoch 10/20
        32/32 - 0s - 9ms/step - loss: 0.5705 - val_loss: 0.5764
        Epoch 11/20
        32/32 - 0s - 13ms/step - loss: 0.5704 - val_loss: 0.5763
        Epoch 12/20
        32/32 - 0s - 10ms/step - loss: 0.5704 - val_loss: 0.5763
        Epoch 13/20
        32/32 - 0s - 10ms/step - loss: 0.5704 - val_loss: 0.5763
        Epoch 14/20
        32/32 - 1s - 17ms/step - loss: 0.5703 - val_loss: 0.5762
        Epoch 15/20
        32/32 - 0s - 7ms/step - loss: 0.5703 - val_loss: 0.5762
        Epoch 16/20
        32/32 - 0s - 13ms/step - loss: 0.5703 - val_loss: 0.5762
        Epoch 17/20
        32/32 - 0s - 8ms/step - loss: 0.5702 - val_loss: 0.5761
        Epoch 18/20
        32/32 - 0s - 6ms/step - loss: 0.5702 - val_loss: 0.5761
        Epoch 19/20
        32/32 - 0s - 6ms/step - loss: 0.5702 - val_loss: 0.5761
        Epoch 20/20
        32/32 - 0s - 8ms/step - loss: 0.5701 - val_loss: 0.5761
        mean absolute error of the rebuilt stamps: 0.0158
        same error for the average stamp: 0.1677
    sound-stamps-centred:
      envs: [tf222]
      swap: {/ 255.0: / 127.5 - 1, '"sigmoid"': '"tanh"', epochs=12: 'epochs=6, verbose=2'}
      output: |
        === Source Location Trace: ===

        Epoch 1/6
        32/32 - 1s - 43ms/step - loss: 0.1931 - val_loss: 0.1356
        Epoch 2/6
        32/32 - 0s - 6ms/step - loss: 0.0870 - val_loss: 0.0376
        Epoch 3/6
        32/32 - 0s - 7ms/step - loss: 0.0242 - val_loss: 0.0136
        Epoch 4/6
        32/32 - 0s - 7ms/step - loss: 0.0114 - val_loss: 0.0084
        Epoch 5/6
        32/32 - 0s - 7ms/step - loss: 0.0078 - val_loss: 0.0064
        Epoch 6/6
        32/32 - 0s - 7ms/step - loss: 0.0061 - val_loss: 0.0052
        mean absolute error of the rebuilt stamps: 0.0546
        same error for the average stamp: 0.3354
    sound-stamps-linear:
      envs: [tf222]
      swap: {'Dense(256, activation="sigmoid")': Dense(256), loss="mse": 'loss="mae", metrics=["mse"]', epochs=12: 'epochs=10, verbose=2'}
      output: |
        Epoch 1/10
        32/32 - 2s - 47ms/step - loss: 0.3301 - mse: 0.1721 - val_loss: 0.1858 - val_mse: 0.0563
        Epoch 2/10
        32/32 - 1s - 37ms/step - loss: 0.1717 - mse: 0.0481 - val_loss: 0.1537 - val_mse: 0.0392
        Epoch 3/10
        32/32 - 0s - 5ms/step - loss: 0.1429 - mse: 0.0351 - val_loss: 0.1183 - val_mse: 0.0251
        Epoch 4/10
        32/32 - 0s - 4ms/step - loss: 0.1043 - mse: 0.0207 - val_loss: 0.0821 - val_mse: 0.0132
        Epoch 5/10
        32/32 - 0s - 5ms/step - loss: 0.0684 - mse: 0.0096 - val_loss: 0.0477 - val_mse: 0.0047
        Epoch 6/10
        32/32 - 0s - 6ms/step - loss: 0.0393 - mse: 0.0033 - val_loss: 0.0287 - val_mse: 0.0018
        Epoch 7/10
        32/32 - 0s - 5ms/step - loss: 0.0288 - mse: 0.0018 - val_loss: 0.0254 - val_mse: 0.0015
        Epoch 8/10
        32/32 - 0s - 4ms/step - loss: 0.0270 - mse: 0.0016 - val_loss: 0.0272 - val_mse: 0.0016
        Epoch 9/10
        32/32 - 0s - 5ms/step - loss: 0.0260 - mse: 0.0015 - val_loss: 0.0245 - val_mse: 0.0014
        Epoch 10/10
        32/32 - 0s - 6ms/step - loss: 0.0252 - mse: 0.0015 - val_loss: 0.0240 - val_mse: 0.0014
        mean absolute error of the rebuilt stamps: 0.0240
        same error for the average stamp: 0.1677
  mistakes:
    crash-stamps-notarget:
      envs: [tf222]
      root: NoneType. object has no attribute .shape
      swap: {'fit(x_train, x_train,': 'fit(x_train,'}
      cause: fit gets no targets; an autoencoder needs its input as y too.
      first: target|x_train, x_train|\(x, x\)|\by\b|label
      at: [autoencoder.fit(]
      entry: targets-missing
      names_line: true
      output: |
        Epoch 1/12
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 32, in <module>
            autoencoder.fit(x_train, epochs=12, batch_size=32, validation_data=(x_test, x_test), callbacks=[keep])
            ~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 590, in _call_loss
            f"Received target shape {tuple(y_t.shape)} and "
                                           ^^^^^^^^^
        AttributeError: 'NoneType' object has no attribute 'shape'
    crash-stamps-suffix:
      envs: [tf222]
      root: must end in `?\.weights\.h5
      swap: {stamps.weights.h5: stamps_best.h5}
      cause: With save_weights_only Keras 3 needs a name that ends in .weights.h5.
      first: \.weights\.h5
      at: [ModelCheckpoint(]
      entry: weights-suffix-required
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 31, in <module>
            keep = keras.callbacks.ModelCheckpoint("stamps_best.h5", save_weights_only=True, save_best_only=True)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/callbacks/model_checkpoint.py", line 207, in __init__
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: When using `save_weights_only=True` in `ModelCheckpoint`, the filepath provided must end in `.weights.h5` (Keras weights format). Received: filepath=stamps_best.h5
    crash-stamps-flat:
      envs: [tf222]
      root: Dimensions must be equal|Incompatible shapes
      swap: {? '    layers.Reshape((16, 16)),

          ' : ''}
      cause: The decoder gives 256 flat values while the targets are 16 by 16; end it with Reshape((16, 16)).
      first: reshape|flatten.{0,30}target
      at: [Dense(256, name="decoder", autoencoder.fit(]
      entry: labels-have-extra-axis
      output: |
        === Source Location Trace: ===

        Epoch 1/12
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 31, in <module>
            autoencoder.fit(x_train, x_train, epochs=12, batch_size=32, validation_data=(x_test, x_test), callbacks=[keep])
            ~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 588, in _call_loss
            raise ValueError(
            ...<4 lines>...
            ) from e
        ValueError: Error when computing loss for output 'mse'. Received target shape (32, 16, 16) and prediction shape (32, 256).
        Dimensions must be equal, but are 16 and 32 for '{{node compile_loss/mse/sub}} = Sub[T=DT_FLOAT](data_1, sequential/decoder/dense_3/Sigmoid)' with input shapes: [32,16,16], [32,256].
    silent-stamps-bytes:
      envs: [tf222]
      exits_zero: true
      swap: {' / 255.0': ''}
      cause: The targets run to 255 but the sigmoid output stops at 1; divide the scans by 255.
      first: 255|scale|scaling|normali[sz]|linear
      at: [data = scans.astype, Dense(256]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        Epoch 1/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 1s 26ms/step - loss: 19140.8887 - val_loss: 18715.2891
        Epoch 2/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 19111.3145 - val_loss: 18703.5938
        Epoch 3/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 19102.7188 - val_loss: 18702.5645
        Epoch 4/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - loss: 19102.4648 - val_loss: 18702.5645
        Epoch 5/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - loss: 19102.4648 - val_loss: 18702.5645
        Epoch 6/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - loss: 19102.4648 - val_loss: 18702.5645
        Epoch 7/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - loss: 19102.4648 - val_loss: 18702.5645
        Epoch 8/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - loss: 19102.4648 - val_loss: 18702.5645
        Epoch 9/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 19102.4648 - val_loss: 18702.5645
        Epoch 10/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - loss: 19102.4648 - val_loss: 18702.5645
        Epoch 11/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - loss: 19102.4648 - val_loss: 18702.5645
        Epoch 12/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 3ms/step - loss: 19102.4648 - val_loss: 18702.5645
        mean absolute error of the rebuilt stamps: 123.7824
        same error for the average stamp: 42.7619
    silent-stamps-softmax:
      envs: [tf222]
      exits_zero: true
      swap: {'"sigmoid"': '"softmax"'}
      cause: Softmax makes the 256 pixels sum to 1; use sigmoid.
      first: sigmoid|linear|(remove|drop|replace).{0,30}softmax
      at: [Dense(256]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        Epoch 1/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 1s 19ms/step - loss: 0.2933 - val_loss: 0.2870
        Epoch 2/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 0.2927 - val_loss: 0.2861
        Epoch 3/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 0.2918 - val_loss: 0.2854
        Epoch 4/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 0.2913 - val_loss: 0.2851
        Epoch 5/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 0.2910 - val_loss: 0.2849
        Epoch 6/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 0.2909 - val_loss: 0.2848
        Epoch 7/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 0.2908 - val_loss: 0.2847
        Epoch 8/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 0.2907 - val_loss: 0.2847
        Epoch 9/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 0.2907 - val_loss: 0.2847
        Epoch 10/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 0.2907 - val_loss: 0.2847
        Epoch 11/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 0.2907 - val_loss: 0.2847
        Epoch 12/12
        32/32 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 0.2907 - val_loss: 0.2847
        mean absolute error of the rebuilt stamps: 0.4849
        same error for the average stamp: 0.1677
