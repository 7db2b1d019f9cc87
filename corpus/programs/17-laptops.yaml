area: model
recipes:
- script: |
    import keras
    import numpy as np
    import pandas as pd
    from keras import layers

    SPECS = ["ram_gb", "disk_gb", "age_years"]


    def listings(n=1000, seed=6):
        rng = np.random.default_rng(seed)
        df = pd.DataFrame({
            "brand": rng.integers(0, 8, n),
            "ram_gb": rng.choice([4, 8, 16, 32], n),
            "disk_gb": rng.choice([128, 256, 512, 1024], n),
            "age_years": rng.uniform(0, 7, n),
        })
        df["price_k"] = (0.7 + 0.08 * df.brand + 0.03 * df.ram_gb + df.disk_gb / 2500
                         - 0.1 * df.age_years + rng.normal(0, 0.05, n))
        df["sold"] = (df.age_years + rng.normal(0, 0.7, n) < 3.5).astype(int)
        return df


    def make_model(df):
        norm = layers.Normalization()
        norm.adapt(df[SPECS].to_numpy("float32"))
        specs = keras.Input((3,), name="specs")
        brand = keras.Input((1,), dtype="int32", name="brand")
        emb = layers.Flatten()(layers.Embedding(8, 4)(brand))
        x = layers.Concatenate()([norm(specs), emb])
        x = layers.Dense(32, activation="relu")(x)
        price = layers.Dense(1, name="price")(x)
        sold = layers.Dense(1, activation="sigmoid", name="sold")(x)
        return keras.Model({"specs": specs, "brand": brand}, {"price": price, "sold": sold})


    def main():
        keras.utils.set_random_seed(6)
        df = listings()
        model = make_model(df)
        model.compile(
            optimizer=keras.optimizers.Adam(0.005),
            loss={"price": "mse", "sold": "binary_crossentropy"},
            metrics={"price": ["mae"], "sold": ["accuracy"]},
        )
        features = {"specs": df[SPECS].to_numpy("float32"), "brand": df[["brand"]].to_numpy()}
        targets = {"price": df["price_k"].to_numpy(), "sold": df["sold"].to_numpy()}
        stop = keras.callbacks.EarlyStopping(monitor="val_loss", patience=3)
        model.fit(features, targets, validation_split=0.2, epochs=10, callbacks=[stop], verbose=2)


    main()
  healthy:
    sound-laptops-plain:
      envs: [tf222]
      output: |
        Epoch 1/10
        25/25 - 3s - 100ms/step - loss: 1.1673 - price_loss: 0.5098 - price_mae: 0.5463 - sold_accuracy: 0.6087 - sold_loss: 0.6574 - val_loss: 0.6351 - val_price_loss: 0.1131 - val_price_mae: 0.2686 - val_sold_accuracy: 0.8800 - val_sold_loss: 0.5175
        Epoch 2/10
        25/25 - 0s - 15ms/step - loss: 0.4893 - price_loss: 0.0682 - price_mae: 0.2068 - sold_accuracy: 0.9062 - sold_loss: 0.4211 - val_loss: 0.3742 - val_price_loss: 0.0345 - val_price_mae: 0.1511 - val_sold_accuracy: 0.9350 - val_sold_loss: 0.3350
        Epoch 3/10
        25/25 - 0s - 15ms/step - loss: 0.3032 - price_loss: 0.0279 - price_mae: 0.1297 - sold_accuracy: 0.9337 - sold_loss: 0.2754 - val_loss: 0.2619 - val_price_loss: 0.0213 - val_price_mae: 0.1145 - val_sold_accuracy: 0.9250 - val_sold_loss: 0.2346
        Epoch 4/10
        25/25 - 0s - 17ms/step - loss: 0.2204 - price_loss: 0.0161 - price_mae: 0.0981 - sold_accuracy: 0.9375 - sold_loss: 0.2042 - val_loss: 0.2128 - val_price_loss: 0.0143 - val_price_mae: 0.0926 - val_sold_accuracy: 0.9250 - val_sold_loss: 0.1900
        Epoch 5/10
        25/25 - 0s - 17ms/step - loss: 0.1835 - price_loss: 0.0103 - price_mae: 0.0780 - sold_accuracy: 0.9375 - sold_loss: 0.1732 - val_loss: 0.1927 - val_price_loss: 0.0105 - val_price_mae: 0.0793 - val_sold_accuracy: 0.9250 - val_sold_loss: 0.1713
        Epoch 6/10
        25/25 - 0s - 10ms/step - loss: 0.1668 - price_loss: 0.0077 - price_mae: 0.0682 - sold_accuracy: 0.9337 - sold_loss: 0.1591 - val_loss: 0.1857 - val_price_loss: 0.0084 - val_price_mae: 0.0728 - val_sold_accuracy: 0.9250 - val_sold_loss: 0.1640
        Epoch 7/10
        25/25 - 0s - 16ms/step - loss: 0.1584 - price_loss: 0.0066 - price_mae: 0.0635 - sold_accuracy: 0.9362 - sold_loss: 0.1518 - val_loss: 0.1842 - val_price_loss: 0.0075 - val_price_mae: 0.0696 - val_sold_accuracy: 0.9250 - val_sold_loss: 0.1614
        Epoch 8/10
        25/25 - 0s - 13ms/step - loss: 0.1536 - price_loss: 0.0060 - price_mae: 0.0605 - sold_accuracy: 0.9375 - sold_loss: 0.1476 - val_loss: 0.1843 - val_price_loss: 0.0069 - val_price_mae: 0.0674 - val_sold_accuracy: 0.9250 - val_sold_loss: 0.1606
        Epoch 9/10
        25/25 - 0s - 16ms/step - loss: 0.1505 - price_loss: 0.0055 - price_mae: 0.0583 - sold_accuracy: 0.9375 - sold_loss: 0.1450 - val_loss: 0.1855 - val_price_loss: 0.0065 - val_price_mae: 0.0660 - val_sold_accuracy: 0.9300 - val_sold_loss: 0.1608
        Epoch 10/10
        25/25 - 0s - 19ms/step - loss: 0.1484 - price_loss: 0.0052 - price_mae: 0.0567 - sold_accuracy: 0.9362 - sold_loss: 0.1432 - val_loss: 0.1866 - val_price_loss: 0.0063 - val_price_mae: 0.0648 - val_sold_accuracy: 0.9300 - val_sold_loss: 0.1613
    sound-laptops-weighted:
      envs: [tf222]
      swap: {'optimizer=keras.optimizers.Adam(0.005),': "optimizer=keras.optimizers.AdamW(0.005),\n        loss_weights={\"price\": 5.0, \"sold\": 0.5},"}
      output: |
        Epoch 1/10
        25/25 - 2s - 72ms/step - loss: 2.8533 - price_loss: 0.5012 - price_mae: 0.5403 - sold_accuracy: 0.5238 - sold_loss: 0.6945 - val_loss: 0.8410 - val_price_loss: 0.1052 - val_price_mae: 0.2560 - val_sold_accuracy: 0.7400 - val_sold_loss: 0.5936
        Epoch 2/10
        25/25 - 0s - 13ms/step - loss: 0.6287 - price_loss: 0.0722 - price_mae: 0.2134 - sold_accuracy: 0.8288 - sold_loss: 0.5353 - val_loss: 0.4155 - val_price_loss: 0.0347 - val_price_mae: 0.1523 - val_sold_accuracy: 0.8750 - val_sold_loss: 0.4748
        Epoch 3/10
        25/25 - 0s - 12ms/step - loss: 0.3620 - price_loss: 0.0296 - price_mae: 0.1340 - sold_accuracy: 0.8813 - sold_loss: 0.4281 - val_loss: 0.3003 - val_price_loss: 0.0216 - val_price_mae: 0.1165 - val_sold_accuracy: 0.9050 - val_sold_loss: 0.3828
        Epoch 4/10
        25/25 - 0s - 9ms/step - loss: 0.2645 - price_loss: 0.0186 - price_mae: 0.1054 - sold_accuracy: 0.9150 - sold_loss: 0.3435 - val_loss: 0.2306 - val_price_loss: 0.0150 - val_price_mae: 0.0965 - val_sold_accuracy: 0.9350 - val_sold_loss: 0.3079
        Epoch 5/10
        25/25 - 1s - 25ms/step - loss: 0.2003 - price_loss: 0.0122 - price_mae: 0.0856 - sold_accuracy: 0.9262 - sold_loss: 0.2784 - val_loss: 0.1813 - val_price_loss: 0.0104 - val_price_mae: 0.0806 - val_sold_accuracy: 0.9350 - val_sold_loss: 0.2532
        Epoch 6/10
        25/25 - 0s - 12ms/step - loss: 0.1575 - price_loss: 0.0082 - price_mae: 0.0693 - sold_accuracy: 0.9375 - sold_loss: 0.2327 - val_loss: 0.1514 - val_price_loss: 0.0078 - val_price_mae: 0.0692 - val_sold_accuracy: 0.9350 - val_sold_loss: 0.2172
        Epoch 7/10
        25/25 - 0s - 13ms/step - loss: 0.1312 - price_loss: 0.0060 - price_mae: 0.0589 - sold_accuracy: 0.9337 - sold_loss: 0.2025 - val_loss: 0.1344 - val_price_loss: 0.0063 - val_price_mae: 0.0632 - val_sold_accuracy: 0.9300 - val_sold_loss: 0.1954
        Epoch 8/10
        25/25 - 1s - 26ms/step - loss: 0.1165 - price_loss: 0.0050 - price_mae: 0.0542 - sold_accuracy: 0.9375 - sold_loss: 0.1831 - val_loss: 0.1246 - val_price_loss: 0.0055 - val_price_mae: 0.0591 - val_sold_accuracy: 0.9300 - val_sold_loss: 0.1828
        Epoch 9/10
        25/25 - 1s - 29ms/step - loss: 0.1081 - price_loss: 0.0045 - price_mae: 0.0523 - sold_accuracy: 0.9388 - sold_loss: 0.1709 - val_loss: 0.1197 - val_price_loss: 0.0051 - val_price_mae: 0.0571 - val_sold_accuracy: 0.9250 - val_sold_loss: 0.1756
        Epoch 10/10
        25/25 - 0s - 18ms/step - loss: 0.1030 - price_loss: 0.0043 - price_mae: 0.0516 - sold_accuracy: 0.9400 - sold_loss: 0.1630 - val_loss: 0.1170 - val_price_loss: 0.0048 - val_price_mae: 0.0555 - val_sold_accuracy: 0.9250 - val_sold_loss: 0.1715
    sound-laptops-earlystop:
      envs: [tf222]
      swap: {epochs=10: epochs=30, n=1000: n=400, Adam(0.005): Adam(0.02)}
      output: |
        === Source Location Trace: ===

        Epoch 1/30
        10/10 - 2s - 212ms/step - loss: 1.0905 - price_loss: 0.4904 - price_mae: 0.5339 - sold_accuracy: 0.7063 - sold_loss: 0.6000 - val_loss: 0.5914 - val_price_loss: 0.1501 - val_price_mae: 0.2995 - val_sold_accuracy: 0.8500 - val_sold_loss: 0.4473
        Epoch 2/30
        10/10 - 1s - 64ms/step - loss: 0.4871 - price_loss: 0.1199 - price_mae: 0.2842 - sold_accuracy: 0.8875 - sold_loss: 0.3672 - val_loss: 0.3333 - val_price_loss: 0.0413 - val_price_mae: 0.1723 - val_sold_accuracy: 0.8875 - val_sold_loss: 0.3009
        Epoch 3/30
        10/10 - 0s - 22ms/step - loss: 0.3089 - price_loss: 0.0493 - price_mae: 0.1748 - sold_accuracy: 0.9156 - sold_loss: 0.2596 - val_loss: 0.2674 - val_price_loss: 0.0252 - val_price_mae: 0.1215 - val_sold_accuracy: 0.8625 - val_sold_loss: 0.2570
        Epoch 4/30
        10/10 - 0s - 32ms/step - loss: 0.2438 - price_loss: 0.0246 - price_mae: 0.1240 - sold_accuracy: 0.9219 - sold_loss: 0.2192 - val_loss: 0.2601 - val_price_loss: 0.0142 - val_price_mae: 0.0986 - val_sold_accuracy: 0.8500 - val_sold_loss: 0.2613
        Epoch 5/30
        10/10 - 0s - 46ms/step - loss: 0.2196 - price_loss: 0.0146 - price_mae: 0.0969 - sold_accuracy: 0.9250 - sold_loss: 0.2050 - val_loss: 0.2675 - val_price_loss: 0.0098 - val_price_mae: 0.0760 - val_sold_accuracy: 0.8500 - val_sold_loss: 0.2689
        Epoch 6/30
        10/10 - 0s - 33ms/step - loss: 0.2067 - price_loss: 0.0093 - price_mae: 0.0773 - sold_accuracy: 0.9312 - sold_loss: 0.1974 - val_loss: 0.2706 - val_price_loss: 0.0095 - val_price_mae: 0.0724 - val_sold_accuracy: 0.8500 - val_sold_loss: 0.2738
        Epoch 7/30
        10/10 - 1s - 68ms/step - loss: 0.1990 - price_loss: 0.0067 - price_mae: 0.0650 - sold_accuracy: 0.9344 - sold_loss: 0.1924 - val_loss: 0.2719 - val_price_loss: 0.0067 - val_price_mae: 0.0600 - val_sold_accuracy: 0.8375 - val_sold_loss: 0.2786
  mistakes:
    crash-laptops-inputkey:
      envs: [tf222]
      root: Missing data for input
      swap: {'features = {"specs":': 'features = {"spec":'}
      cause: The feature dict says spec while the input is named specs; make the keys match.
      first: \bkeys?\b|input names?|rename|named
      at: ['features = {"spec":', 'keras.Model({"specs": specs']
      entry: model-input-names
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 51, in <module>
            main()
            ~~~~^^
          File "/home/user/project/train.py", line 48, in main
            model.fit(features, targets, validation_split=0.2, epochs=10, callbacks=[stop], verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/input_spec.py", line 157, in assert_input_compatibility
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: Missing data for input "specs". You passed a data dictionary with keys ['spec', 'brand']. Expected the following keys: ['brand', 'specs']
    crash-laptops-concat:
      envs: [tf222]
      root: Concatenate. layer requires inputs with matching shapes
      swap: {'layers.Flatten()(layers.Embedding(8, 4)(brand))': 'layers.Embedding(8, 4)(brand)'}
      cause: The embedding keeps a length-1 sequence axis; flatten it before concatenating.
      first: flatten|reshape|squeeze|Global\w*Pool
      at: ['emb = layers.Embedding(8, 4)(brand)', layers.Concatenate(), 'brand = keras.Input((1,)']
      entry: concatenate-shapes-differ
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 51, in <module>
            main()
            ~~~~^^
          File "/home/user/project/train.py", line 39, in main
            model = make_model(df)
          File "/home/user/project/train.py", line 29, in make_model
            x = layers.Concatenate()([norm(specs), emb])
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/merging/concatenate.py", line 88, in build
            raise ValueError(err_msg)
        ValueError: A `Concatenate` layer requires inputs with matching shapes except for the concatenation axis. Received: input_shape=[(None, 3), (None, 1, 4)]
    crash-laptops-tfop:
      envs: [tf222]
      root: A KerasTensor cannot be used as input to a TensorFlow function
      swap: {import pandas as pd: 'import pandas as pd

          import tensorflow as tf', 'layers.Concatenate()([norm(specs), emb])': 'tf.concat([norm(specs), emb], axis=-1)'}
      cause: A raw TensorFlow op is applied to symbolic Keras 3 tensors; use layers.Concatenate or keras.ops.
      first: keras\.ops|Concatenate|wrap.{0,40}layer|Lambda
      at: [tf.concat(]
      entry: keras-tensor-in-tf-function
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 52, in <module>
            main()
            ~~~~^^
          File "/home/user/project/train.py", line 40, in main
            model = make_model(df)
          File "/home/user/project/train.py", line 30, in make_model
            x = tf.concat([norm(specs), emb], axis=-1)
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
    silent-laptops-lossswap:
      envs: [tf222]
      exits_zero: true
      swap: {'"sold": "binary_crossentropy"': '"sold": "categorical_crossentropy"'}
      cause: Categorical cross-entropy on a single sigmoid unit is always zero, so that head never learns; use binary_crossentropy.
      first: binary_?crossentropy
      at: ['"sold": "categorical_crossentropy"']
      entry: one-unit-cannot-choose
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        /home/user/venv/lib/python3.13/site-packages/keras/src/losses/losses.py:63: SyntaxWarning: In loss categorical_crossentropy, expected y_pred.shape to be (batch_size, num_classes) with num_classes > 1. Received: y_pred.shape=(32, 1). Consider using 'binary_crossentropy' if you only have 2 classes.
          return self.fn(y_true, y_pred, **self._fn_kwargs)
        /home/user/venv/lib/python3.13/site-packages/keras/src/losses/losses.py:63: SyntaxWarning: In loss categorical_crossentropy, expected y_pred.shape to be (batch_size, num_classes) with num_classes > 1. Received: y_pred.shape=(None, 1). Consider using 'binary_crossentropy' if you only have 2 classes.
          return self.fn(y_true, y_pred, **self._fn_kwargs)
        25/25 - 3s - 105ms/step - loss: 0.5006 - price_loss: 0.5006 - price_mae: 0.5389 - sold_accuracy: 0.4300 - sold_loss: 0.0000e+00 - val_loss: 0.1138 - val_price_loss: 0.1112 - val_price_mae: 0.2669 - val_sold_accuracy: 0.5300 - val_sold_loss: 0.0000e+00
        Epoch 2/10
        25/25 - 3s - 113ms/step - loss: 0.0610 - price_loss: 0.0610 - price_mae: 0.1912 - sold_accuracy: 0.4938 - sold_loss: 0.0000e+00 - val_loss: 0.0461 - val_price_loss: 0.0439 - val_price_mae: 0.1569 - val_sold_accuracy: 0.5300 - val_sold_loss: 0.0000e+00
        Epoch 3/10
        25/25 - 1s - 22ms/step - loss: 0.0242 - price_loss: 0.0242 - price_mae: 0.1209 - sold_accuracy: 0.4938 - sold_loss: 0.0000e+00 - val_loss: 0.0164 - val_price_loss: 0.0165 - val_price_mae: 0.1002 - val_sold_accuracy: 0.5300 - val_sold_loss: 0.0000e+00
        Epoch 4/10
        25/25 - 0s - 20ms/step - loss: 0.0150 - price_loss: 0.0150 - price_mae: 0.0982 - sold_accuracy: 0.4938 - sold_loss: 0.0000e+00 - val_loss: 0.0162 - val_price_loss: 0.0161 - val_price_mae: 0.1050 - val_sold_accuracy: 0.5300 - val_sold_loss: 0.0000e+00
        Epoch 5/10
        25/25 - 0s - 11ms/step - loss: 0.0184 - price_loss: 0.0184 - price_mae: 0.1106 - sold_accuracy: 0.4938 - sold_loss: 0.0000e+00 - val_loss: 0.0408 - val_price_loss: 0.0405 - val_price_mae: 0.1757 - val_sold_accuracy: 0.5300 - val_sold_loss: 0.0000e+00
        Epoch 6/10
        25/25 - 0s - 13ms/step - loss: 0.0261 - price_loss: 0.0261 - price_mae: 0.1329 - sold_accuracy: 0.4938 - sold_loss: 0.0000e+00 - val_loss: 0.0389 - val_price_loss: 0.0383 - val_price_mae: 0.1695 - val_sold_accuracy: 0.5300 - val_sold_loss: 0.0000e+00
        Epoch 7/10
        25/25 - 1s - 27ms/step - loss: 0.0216 - price_loss: 0.0216 - price_mae: 0.1191 - sold_accuracy: 0.4938 - sold_loss: 0.0000e+00 - val_loss: 0.0591 - val_price_loss: 0.0582 - val_price_mae: 0.2160 - val_sold_accuracy: 0.5300 - val_sold_loss: 0.0000e+00
    silent-laptops-logzero:
      envs: [tf222]
      exits_zero: true
      swap: {'    df = listings()': "    df = listings()\n    df[\"age_years\"] = np.log(df[\"age_years\"].round())"}
      cause: The log of an age of zero puts -inf in the features and the loss is NaN; use np.log1p.
      first: log1p|\binf\b|infinit|non-?finite|NaN.{0,40}(input|data|feature)|(input|data|feature).{0,40}NaN
      at: ['np.log(df["age_years"]']
      entry: data-holds-nan
      names_line: true
      output: |
        /home/user/venv/lib/python3.13/site-packages/pandas/core/arraylike.py:438: RuntimeWarning: divide by zero encountered in log
          result = getattr(ufunc, method)(*inputs, **kwargs)
        === Source Location Trace: ===

        /home/user/venv/lib/python3.13/site-packages/numpy/_core/_methods.py:188: RuntimeWarning: invalid value encountered in subtract
          x = um.subtract(arr, arrmean, out=...)
        Epoch 1/10
        25/25 - 2s - 96ms/step - loss: nan - price_loss: nan - price_mae: nan - sold_accuracy: 0.4938 - sold_loss: nan - val_loss: nan - val_price_loss: nan - val_price_mae: nan - val_sold_accuracy: 0.5300 - val_sold_loss: nan
        Epoch 2/10
        25/25 - 0s - 14ms/step - loss: nan - price_loss: nan - price_mae: nan - sold_accuracy: 0.4938 - sold_loss: nan - val_loss: nan - val_price_loss: nan - val_price_mae: nan - val_sold_accuracy: 0.5300 - val_sold_loss: nan
        Epoch 3/10
        25/25 - 0s - 14ms/step - loss: nan - price_loss: nan - price_mae: nan - sold_accuracy: 0.4938 - sold_loss: nan - val_loss: nan - val_price_loss: nan - val_price_mae: nan - val_sold_accuracy: 0.5300 - val_sold_loss: nan
        Epoch 4/10
        25/25 - 0s - 18ms/step - loss: nan - price_loss: nan - price_mae: nan - sold_accuracy: 0.4938 - sold_loss: nan - val_loss: nan - val_price_loss: nan - val_price_mae: nan - val_sold_accuracy: 0.5300 - val_sold_loss: nan
