area: model
recipes:
- script: |
    import numpy as np
    import pandas as pd
    import tensorflow as tf

    tf.keras.utils.set_random_seed(0)

    # how long does it take to get to work?
    rows = 900
    data = pd.DataFrame()
    data["metres"] = np.random.uniform(1000, 30000, rows)
    data["lights"] = np.random.randint(0, 15, rows)
    data["rain"] = np.random.rand(rows) < 0.3
    data["route"] = np.random.choice(["ring", "centre"], rows)
    data["minutes"] = (5 + data["metres"] / 800 + data["lights"] * 0.9 + data["rain"] * 6
                       + (data["route"] == "centre") * 7 + np.random.normal(0, 1.5, rows))

    data = pd.get_dummies(data)
    data = data.astype("float32")
    train = data.sample(frac=0.8, random_state=0)
    test = data.drop(train.index)
    train_labels = train.pop("minutes")
    test_labels = test.pop("minutes")

    normalizer = tf.keras.layers.Normalization()
    normalizer.adapt(np.array(train))

    model = tf.keras.Sequential([
        tf.keras.Input(shape=(train.shape[1],)),
        normalizer,
        tf.keras.layers.Dense(16, activation="relu"),
        tf.keras.layers.Dense(1),
    ])
    model.compile(optimizer=tf.keras.optimizers.SGD(learning_rate=0.002), loss="mse", metrics=["mae"])
    stop = tf.keras.callbacks.EarlyStopping(monitor="val_loss", patience=3)
    model.fit(train.values, train_labels.values, epochs=15, validation_split=0.2, callbacks=[stop])

    loss, mae = model.evaluate(test.values, test_labels.values, verbose=0)
    print("On average the model is off by", round(mae, 2), "minutes")
    print("predicted", model.predict(test.values[:4], verbose=0).flatten())
    print("real     ", test_labels.values[:4])
  healthy:
    sound-commute-plain:
      envs: [tf222]
      output: |
        Epoch 1/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 1s 24ms/step - loss: 1045.1046 - mae: 30.0450 - val_loss: 411.6257 - val_mae: 18.8077
        Epoch 2/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - loss: 98.2841 - mae: 7.4779 - val_loss: 10.0449 - val_mae: 2.6990
        Epoch 3/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 5.3775 - mae: 1.8666 - val_loss: 5.0910 - val_mae: 1.8028
        Epoch 4/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - loss: 4.2494 - mae: 1.6192 - val_loss: 4.5627 - val_mae: 1.7021
        Epoch 5/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - loss: 4.0037 - mae: 1.5610 - val_loss: 4.2935 - val_mae: 1.6534
        Epoch 6/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - loss: 3.8067 - mae: 1.5223 - val_loss: 4.0848 - val_mae: 1.6126
        Epoch 7/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - loss: 3.6348 - mae: 1.4897 - val_loss: 3.9073 - val_mae: 1.5779
        Epoch 8/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - loss: 3.4858 - mae: 1.4616 - val_loss: 3.7611 - val_mae: 1.5516
        Epoch 9/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - loss: 3.3640 - mae: 1.4394 - val_loss: 3.6469 - val_mae: 1.5307
        Epoch 10/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - loss: 3.2634 - mae: 1.4205 - val_loss: 3.5487 - val_mae: 1.5130
        Epoch 11/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 3.1768 - mae: 1.4036 - val_loss: 3.4511 - val_mae: 1.4936
        Epoch 12/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - loss: 3.0960 - mae: 1.3883 - val_loss: 3.3688 - val_mae: 1.4753
        Epoch 13/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 3.0209 - mae: 1.3737 - val_loss: 3.2946 - val_mae: 1.4580
        Epoch 14/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - loss: 2.9476 - mae: 1.3584 - val_loss: 3.2293 - val_mae: 1.4437
        Epoch 15/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 2.8845 - mae: 1.3437 - val_loss: 3.1776 - val_mae: 1.4313
        On average the model is off by 1.39 minutes
        predicted [30.60655  40.38708  41.752293 47.87931 ]
        real      [31.957281 39.667324 42.1133   51.264755]
    sound-commute-adam:
      envs: [tf222]
      swap: {'SGD(learning_rate=0.002), loss="mse"': 'Adam(learning_rate=0.05), loss="mae"'}
      output: |
        Epoch 1/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 1s 24ms/step - loss: 31.1398 - mae: 31.1398 - val_loss: 24.2668 - val_mae: 24.2668
        Epoch 2/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 1s 10ms/step - loss: 12.4302 - mae: 12.4302 - val_loss: 6.3159 - val_mae: 6.3159
        Epoch 3/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 10ms/step - loss: 3.4997 - mae: 3.4997 - val_loss: 2.5132 - val_mae: 2.5132
        Epoch 4/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 11ms/step - loss: 2.2527 - mae: 2.2527 - val_loss: 1.9487 - val_mae: 1.9487
        Epoch 5/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 11ms/step - loss: 1.7255 - mae: 1.7255 - val_loss: 1.6829 - val_mae: 1.6829
        Epoch 6/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 1.5176 - mae: 1.5176 - val_loss: 1.7316 - val_mae: 1.7316
        Epoch 7/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 1.5144 - mae: 1.5144 - val_loss: 1.4952 - val_mae: 1.4952
        Epoch 8/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - loss: 1.4301 - mae: 1.4301 - val_loss: 1.5140 - val_mae: 1.5140
        Epoch 9/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 1.4265 - mae: 1.4265 - val_loss: 1.3515 - val_mae: 1.3515
        Epoch 10/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 1.3978 - mae: 1.3978 - val_loss: 1.4856 - val_mae: 1.4856
        Epoch 11/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 1.3594 - mae: 1.3594 - val_loss: 1.3371 - val_mae: 1.3371
        Epoch 12/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - loss: 1.3366 - mae: 1.3366 - val_loss: 1.6194 - val_mae: 1.6194
        Epoch 13/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 1.3391 - mae: 1.3391 - val_loss: 1.3782 - val_mae: 1.3782
        Epoch 14/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 1.3277 - mae: 1.3277 - val_loss: 1.6114 - val_mae: 1.6114
        On average the model is off by 1.59 minutes
        predicted [29.786486 36.9174   40.476246 44.769867]
        real      [31.957281 39.667324 42.1133   51.264755]
    sound-commute-converged:
      envs: [tf222]
      swap: {epochs=15: 'epochs=45, verbose=2', ? '    tf.keras.layers.Dense(16, activation="relu"),

          ' : '', learning_rate=0.002: learning_rate=0.05}
      output: |
        === Source Location Trace: ===

        Epoch 1/45
        18/18 - 1s - 34ms/step - loss: 402.1036 - mae: 16.7052 - val_loss: 36.7932 - val_mae: 5.6296
        Epoch 2/45
        18/18 - 0s - 8ms/step - loss: 11.1821 - mae: 2.6813 - val_loss: 3.0341 - val_mae: 1.3986
        Epoch 3/45
        18/18 - 0s - 8ms/step - loss: 2.3038 - mae: 1.1876 - val_loss: 2.1303 - val_mae: 1.1575
        Epoch 4/45
        18/18 - 0s - 8ms/step - loss: 2.0960 - mae: 1.1497 - val_loss: 2.0892 - val_mae: 1.1497
        Epoch 5/45
        18/18 - 0s - 8ms/step - loss: 2.0902 - mae: 1.1502 - val_loss: 2.0850 - val_mae: 1.1489
        Epoch 6/45
        18/18 - 0s - 8ms/step - loss: 2.0899 - mae: 1.1505 - val_loss: 2.0844 - val_mae: 1.1488
        Epoch 7/45
        18/18 - 0s - 8ms/step - loss: 2.0899 - mae: 1.1506 - val_loss: 2.0843 - val_mae: 1.1488
        Epoch 8/45
        18/18 - 0s - 8ms/step - loss: 2.0899 - mae: 1.1506 - val_loss: 2.0843 - val_mae: 1.1488
        Epoch 9/45
        18/18 - 0s - 8ms/step - loss: 2.0899 - mae: 1.1506 - val_loss: 2.0843 - val_mae: 1.1488
        Epoch 10/45
        18/18 - 0s - 8ms/step - loss: 2.0899 - mae: 1.1506 - val_loss: 2.0843 - val_mae: 1.1488
        Epoch 11/45
        18/18 - 0s - 7ms/step - loss: 2.0899 - mae: 1.1506 - val_loss: 2.0843 - val_mae: 1.1488
        Epoch 12/45
        18/18 - 0s - 8ms/step - loss: 2.0899 - mae: 1.1506 - val_loss: 2.0843 - val_mae: 1.1488
        On average the model is off by 1.17 minutes
        predicted [31.535627 40.24956  42.122276 47.55959 ]
        real      [31.957281 39.667324 42.1133   51.264755]
    sound-commute-softplus:
      envs: [tf222]
      swap: {Dense(1): 'Dense(1, activation="softplus")', epochs=15: epochs=5}
      output: |
        === Source Location Trace: ===

        Epoch 1/5
        18/18 ━━━━━━━━━━━━━━━━━━━━ 1s 23ms/step - loss: 1177.9292 - mae: 32.2272 - val_loss: 711.5548 - val_mae: 25.1648
        Epoch 2/5
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - loss: 206.0953 - mae: 11.2917 - val_loss: 16.6314 - val_mae: 3.5248
        Epoch 3/5
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 6.7126 - mae: 2.1036 - val_loss: 5.3069 - val_mae: 1.8382
        Epoch 4/5
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 4.2432 - mae: 1.6194 - val_loss: 4.5859 - val_mae: 1.7015
        Epoch 5/5
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 3.9635 - mae: 1.5514 - val_loss: 4.2992 - val_mae: 1.6465
        On average the model is off by 1.59 minutes
        predicted [29.673473 40.362698 41.065536 48.17156 ]
        real      [31.957281 39.667324 42.1133   51.264755]
  mistakes:
    crash-commute-object:
      envs: [tf222]
      root: 'Invalid dtype: object|Failed to convert a NumPy array|Unsupported object type|dtype'
      swap: {? 'data = data.astype("float32")

          ' : ''}
      cause: Boolean and float columns together make an object array; cast the frame to float32.
      first: astype|float32|(cast|convert).{0,50}(float|numeric|number)|dtype=float
      at: [data = pd.get_dummies, normalizer.adapt(, model.fit(]
      entry: array-has-object-dtype
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            model.fit(train.values, train_labels.values, epochs=15, validation_split=0.2, callbacks=[stop])
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/optree/ops.py", line 798, in tree_map
            return treespec.unflatten(map(func, *flat_args))
                   ~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^
        ValueError: Invalid dtype: object
    crash-commute-lr:
      envs: [tf222]
      root: Argument\(s\) not recognized
      swap: {learning_rate=0.002: lr=0.002}
      cause: The lr argument is gone; call it learning_rate.
      first: learning_rate
      at: [SGD(lr=]
      entry: optimizer-lr-renamed
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>
            model.compile(optimizer=tf.keras.optimizers.SGD(lr=0.002), loss="mse", metrics=["mae"])
                                    ~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/sgd.py", line 60, in __init__
            super().__init__(
            ~~~~~~~~~~~~~~~~^
                learning_rate=learning_rate,
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
            ...<10 lines>...
                **kwargs,
                ^^^^^^^^^
            )
            ^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/optimizer.py", line 21, in __init__
            super().__init__(*args, **kwargs)
            ~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 91, in __init__
            raise ValueError(f"Argument(s) not recognized: {kwargs}")
        ValueError: Argument(s) not recognized: {'lr': 0.002}
    crash-commute-unpack:
      envs: [tf222]
      root: cannot unpack non-iterable float
      swap: {', metrics=["mae"]': ''}
      cause: Without metrics, evaluate returns only the loss; compile with metrics=["mae"] or take one value.
      first: metrics|(single|one|only).{0,25}(value|loss|number|scalar)
      at: [model.compile(, 'loss, mae = model.evaluate']
      entry: evaluate-result-unpacked
      names_line: true
      output: |
        Epoch 1/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 14ms/step - loss: 1045.1046 - val_loss: 411.6257
        Epoch 2/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 98.2841 - val_loss: 10.0449
        Epoch 3/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 5.3775 - val_loss: 5.0910
        Epoch 4/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - loss: 4.2494 - val_loss: 4.5627
        Epoch 5/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - loss: 4.0037 - val_loss: 4.2935
        Epoch 6/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - loss: 3.8067 - val_loss: 4.0848
        Epoch 7/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - loss: 3.6348 - val_loss: 3.9073
        Epoch 8/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - loss: 3.4858 - val_loss: 3.7611
        Epoch 9/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 3.3640 - val_loss: 3.6469
        Epoch 10/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - loss: 3.2634 - val_loss: 3.5487
        Epoch 11/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - loss: 3.1768 - val_loss: 3.4511
        Epoch 12/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 3.0960 - val_loss: 3.3688
        Epoch 13/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - loss: 3.0209 - val_loss: 3.2946
        Epoch 14/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - loss: 2.9476 - val_loss: 3.2293
        Epoch 15/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 11ms/step - loss: 2.8845 - val_loss: 3.1776
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 37, in <module>
            loss, mae = model.evaluate(test.values, test_labels.values, verbose=0)
            ^^^^^^^^^
        TypeError: cannot unpack non-iterable float object
    silent-commute-noadapt:
      envs: [tf222]
      exits_zero: true
      swap: {? 'normalizer.adapt(np.array(train))

          ' : ''}
      cause: The Normalization layer is never adapted, so raw metres reach SGD and the loss blows up; call adapt.
      first: adapt|(scale|standardi[sz]e|normali[sz]e).{0,30}(input|feature)|(input|feature).{0,40}(unscaled|not (scaled|normali))
      at: [normalizer = tf.keras, '    normalizer,']
      entry: normalization-never-adapted
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 1s 21ms/step - loss: 261433742196075179016192.0000 - mae: 107230527488.0000 - val_loss: 46479070100788871168.0000 - val_mae: 6817555968.0000
        Epoch 2/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - loss: 43455188824032804864.0000 - mae: 6590629888.0000 - val_loss: 40234033171021168640.0000 - val_mae: 6343030272.0000
        Epoch 3/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 10ms/step - loss: 37616452227053912064.0000 - mae: 6131899904.0000 - val_loss: 34828090739013976064.0000 - val_mae: 5901533184.0000
        Epoch 4/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 11ms/step - loss: 32562212778446684160.0000 - mae: 5705097728.0000 - val_loss: 30148509877571420160.0000 - val_mae: 5490765824.0000
        Epoch 5/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 10ms/step - loss: 28187080089665536000.0000 - mae: 5308002816.0000 - val_loss: 26097686939495825408.0000 - val_mae: 5108589568.0000
        Epoch 6/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 10ms/step - loss: 24399799093651570688.0000 - mae: 4938548224.0000 - val_loss: 22591139849355395072.0000 - val_mae: 4753013760.0000
        Epoch 7/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - loss: 21121389671158382592.0000 - mae: 4594808320.0000 - val_loss: 19555751083903025152.0000 - val_mae: 4422188544.0000
        Epoch 8/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - loss: 18283480890635976704.0000 - mae: 4274994176.0000 - val_loss: 16928196469960212480.0000 - val_mae: 4114389248.0000
        Epoch 9/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - loss: 15826865150440243200.0000 - mae: 3977439488.0000 - val_loss: 14653684044579995648.0000 - val_mae: 3828013312.0000
        Epoch 10/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - loss: 13700332696507514880.0000 - mae: 3700595968.0000 - val_loss: 12684783075163373568.0000 - val_mae: 3561570304.0000
        Epoch 11/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - loss: 11859527030750052352.0000 - mae: 3443021824.0000 - val_loss: 10980430100947795968.0000 - val_mae: 3313673216.0000
        Epoch 12/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 10ms/step - loss: 10266055406149173248.0000 - mae: 3203376128.0000 - val_loss: 9505074612472381440.0000 - val_mae: 3083030016.0000
        Epoch 13/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 8886682884732092416.0000 - mae: 2980409856.0000 - val_loss: 8227946776833818624.0000 - val_mae: 2868439808.0000
        Epoch 14/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 12ms/step - loss: 7692645692560375808.0000 - mae: 2772962560.0000 - val_loss: 7122422469721325568.0000 - val_mae: 2668786688.0000
        Epoch 15/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - loss: 6659044839067222016.0000 - mae: 2579955200.0000 - val_loss: 6165436685963231232.0000 - val_mae: 2483029760.0000
        On average the model is off by 2483029760.0 minutes
        predicted [2.4830298e+09 2.4830298e+09 2.4830298e+09 2.4830298e+09]
        real      [31.957281 39.667324 42.1133   51.264755]
    silent-commute-softmax:
      envs: [tf222]
      exits_zero: true
      swap: {Dense(1): 'Dense(1, activation="softmax")'}
      cause: A softmax on the single regression output always gives 1; use no activation.
      first: linear|(remove|drop|no|without).{0,30}(softmax|activation)
      at: ['Dense(1, activation="softmax")']
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        Epoch 1/15
        /home/user/venv/lib/python3.13/site-packages/keras/src/ops/nn.py:949: UserWarning: You are using a softmax over axis -1 of a tensor of shape (32, 1). This axis has size 1. The softmax operation will always return the value 1, which is likely not what you intended. Did you mean to use a sigmoid instead?
          warnings.warn(
         1/18 ━━━━━━━━━━━━━━━━━━━━ 5s 345ms/step - loss: 1307.6227 - mae: 34.3706/home/user/venv/lib/python3.13/site-packages/keras/src/ops/nn.py:949: UserWarning: You are using a softmax over axis -1 of a tensor of shape (None, 1). This axis has size 1. The softmax operation will always return the value 1, which is likely not what you intended. Did you mean to use a sigmoid instead?
          warnings.warn(
        18/18 ━━━━━━━━━━━━━━━━━━━━ 1s 24ms/step - loss: 1324.9763 - mae: 34.2886 - val_loss: 1372.1030 - val_mae: 34.9422
        Epoch 2/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - loss: 1324.9763 - mae: 34.2886 - val_loss: 1372.1030 - val_mae: 34.9422
        Epoch 3/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 10ms/step - loss: 1324.9763 - mae: 34.2886 - val_loss: 1372.1030 - val_mae: 34.9422
        Epoch 4/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 10ms/step - loss: 1324.9763 - mae: 34.2886 - val_loss: 1372.1030 - val_mae: 34.9422
        On average the model is off by 35.85 minutes
        /home/user/venv/lib/python3.13/site-packages/keras/src/ops/nn.py:949: UserWarning: You are using a softmax over axis -1 of a tensor of shape (4, 1). This axis has size 1. The softmax operation will always return the value 1, which is likely not what you intended. Did you mean to use a sigmoid instead?
          warnings.warn(
        predicted [1. 1. 1. 1.]
        real      [31.957281 39.667324 42.1133   51.264755]
    silent-commute-crossent:
      envs: [tf222]
      exits_zero: true
      swap: {loss="mse": loss="categorical_crossentropy"}
      cause: A classification loss is used for a regression; use mse or mae.
      first: \bmse\b|\bmae\b|mean.?(squared|absolute)|regression loss|huber
      at: [model.compile(]
      entry: regression-trained-as-classes
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/15
        /home/user/venv/lib/python3.13/site-packages/keras/src/losses/losses.py:63: SyntaxWarning: In loss categorical_crossentropy, expected y_pred.shape to be (batch_size, num_classes) with num_classes > 1. Received: y_pred.shape=(32, 1). Consider using 'binary_crossentropy' if you only have 2 classes.
          return self.fn(y_true, y_pred, **self._fn_kwargs)
         1/18 ━━━━━━━━━━━━━━━━━━━━ 4s 273ms/step - loss: 4.2165e-06 - mae: 35.7881/home/user/venv/lib/python3.13/site-packages/keras/src/losses/losses.py:63: SyntaxWarning: In loss categorical_crossentropy, expected y_pred.shape to be (batch_size, num_classes) with num_classes > 1. Received: y_pred.shape=(None, 1). Consider using 'binary_crossentropy' if you only have 2 classes.
          return self.fn(y_true, y_pred, **self._fn_kwargs)
        18/18 ━━━━━━━━━━━━━━━━━━━━ 1s 23ms/step - loss: 4.2067e-06 - mae: 35.7433 - val_loss: 4.2846e-06 - val_mae: 36.3879
        Epoch 2/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 4.2067e-06 - mae: 35.7433 - val_loss: 4.2846e-06 - val_mae: 36.3879
        Epoch 3/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - loss: 4.2067e-06 - mae: 35.7433 - val_loss: 4.2846e-06 - val_mae: 36.3879
        Epoch 4/15
        18/18 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - loss: 4.2067e-06 - mae: 35.7433 - val_loss: 4.2846e-06 - val_mae: 36.3879
        On average the model is off by 37.31 minutes
        predicted [ 0.07501593 -0.2467122  -0.08000646  0.3645268 ]
        real      [31.957281 39.667324 42.1133   51.264755]
