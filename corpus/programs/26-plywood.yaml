area: training
recipes:
- script: |
    import numpy as np
    import pandas as pd
    import tensorflow as tf
    from tensorflow.keras import layers

    tf.keras.utils.set_random_seed(19)

    rows = 900
    boards = pd.DataFrame({
        "plies": np.random.choice([3, 5, 7, 9], rows),
        "density": np.random.normal(560, 60, rows),
        "moisture": np.random.uniform(6, 16, rows),
        "press_seconds": np.random.uniform(200, 600, rows),
    })
    boards["strength"] = (2.5 * boards.plies + 0.06 * boards.density - 1.2 * boards.moisture
                          + 0.01 * boards.press_seconds + np.random.normal(0, 1.5, rows))

    train_features = boards.sample(frac=0.8, random_state=0)
    test_features = boards.drop(train_features.index)
    train_labels = train_features.pop("strength")
    test_labels = test_features.pop("strength")
    print(train_labels.describe().round(1).to_dict())

    normalizer = layers.Normalization(axis=-1)
    normalizer.adapt(np.array(train_features))

    model = tf.keras.Sequential([
        normalizer,
        layers.Dense(32, activation="relu"),
        layers.Dense(32, activation="relu"),
        layers.Dense(1),
    ])
    model.compile(loss="mean_squared_error",
                  optimizer=tf.keras.optimizers.Adam(0.01),
                  metrics=[tf.keras.metrics.RootMeanSquaredError()])


    def schedule(epoch, lr):
        return lr if epoch < 12 else lr * 0.9


    history = model.fit(train_features, train_labels, validation_split=0.2, epochs=20, verbose=0,
                        callbacks=[tf.keras.callbacks.LearningRateScheduler(schedule)])
    print(pd.DataFrame(history.history).iloc[::3].to_string())

    test_predictions = model.predict(test_features, verbose=0).flatten()
    print("predicted:", test_predictions[:6].round(1))
    print("measured: ", test_labels.values[:6].round(1))
    print("mean absolute error [MPa]:", np.abs(test_predictions - test_labels.values).mean().round(2))
  healthy:
    sound-plywood-plain:
      envs: [tf222]
      output: |
        {'count': 720.0, 'mean': 39.3, 'std': 7.9, 'min': 17.3, '25%': 33.4, '50%': 39.4, '75%': 45.3, 'max': 59.6}

                   loss  root_mean_squared_error    val_loss  val_root_mean_squared_error  learning_rate
        0   1335.353760                36.542492  895.184509                    29.919634       0.010000
        3     42.454266                 6.515694   37.447578                     6.119442       0.010000
        6     19.809319                 4.450766   21.011848                     4.583869       0.010000
        9     11.366610                 3.371440   11.364980                     3.371199       0.010000
        12     6.362955                 2.522490    6.308261                     2.511625       0.009000
        15     4.428113                 2.104308    4.578553                     2.139755       0.006561
        18     3.640965                 1.908131    3.793739                     1.947752       0.004783
        predicted: [38.5 48.1 40.6 49.6 27.9 32.9]
        measured:  [38.  49.7 38.8 48.7 29.4 30.6]
        mean absolute error [MPa]: 1.56
    sound-plywood-mae:
      envs: [tf222]
      swap: {'"mean_squared_error"': '"mean_absolute_error"', 'epochs=20, verbose=0': 'epochs=20, verbose=2'}
      output: |
        {'count': 720.0, 'mean': 39.3, 'std': 7.9, 'min': 17.3, '25%': 33.4, '50%': 39.4, '75%': 45.3, 'max': 59.6}
        === Source Location Trace: ===

        Epoch 1/20
        18/18 - 2s - 94ms/step - loss: 35.6360 - root_mean_squared_error: 36.5592 - val_loss: 29.0753 - val_root_mean_squared_error: 30.0650 - learning_rate: 0.0100
        Epoch 2/20
        18/18 - 0s - 7ms/step - loss: 14.9484 - root_mean_squared_error: 17.9270 - val_loss: 9.0032 - val_root_mean_squared_error: 11.3955 - learning_rate: 0.0100
        Epoch 3/20
        18/18 - 0s - 7ms/step - loss: 6.1032 - root_mean_squared_error: 7.7158 - val_loss: 5.1494 - val_root_mean_squared_error: 6.3772 - learning_rate: 0.0100
        Epoch 4/20
        18/18 - 0s - 7ms/step - loss: 4.6357 - root_mean_squared_error: 5.8072 - val_loss: 4.4290 - val_root_mean_squared_error: 5.6490 - learning_rate: 0.0100
        Epoch 5/20
        18/18 - 0s - 6ms/step - loss: 3.8298 - root_mean_squared_error: 4.8626 - val_loss: 3.5167 - val_root_mean_squared_error: 4.5563 - learning_rate: 0.0100
        Epoch 6/20
        18/18 - 0s - 7ms/step - loss: 3.2048 - root_mean_squared_error: 4.0548 - val_loss: 3.1406 - val_root_mean_squared_error: 4.0776 - learning_rate: 0.0100
        Epoch 7/20
        18/18 - 0s - 7ms/step - loss: 2.7409 - root_mean_squared_error: 3.4447 - val_loss: 2.6562 - val_root_mean_squared_error: 3.3401 - learning_rate: 0.0100
        Epoch 8/20
        18/18 - 0s - 8ms/step - loss: 2.3372 - root_mean_squared_error: 2.9136 - val_loss: 2.1985 - val_root_mean_squared_error: 2.7723 - learning_rate: 0.0100
        Epoch 9/20
        18/18 - 0s - 7ms/step - loss: 1.9606 - root_mean_squared_error: 2.4533 - val_loss: 1.8624 - val_root_mean_squared_error: 2.3339 - learning_rate: 0.0100
        Epoch 10/20
        18/18 - 0s - 8ms/step - loss: 1.7395 - root_mean_squared_error: 2.1997 - val_loss: 1.5994 - val_root_mean_squared_error: 2.0172 - learning_rate: 0.0100
        Epoch 11/20
        18/18 - 0s - 9ms/step - loss: 1.5844 - root_mean_squared_error: 2.0139 - val_loss: 1.7875 - val_root_mean_squared_error: 2.2118 - learning_rate: 0.0100
        Epoch 12/20
        18/18 - 0s - 10ms/step - loss: 1.5963 - root_mean_squared_error: 1.9806 - val_loss: 1.5553 - val_root_mean_squared_error: 1.9440 - learning_rate: 0.0100
        Epoch 13/20
        18/18 - 0s - 16ms/step - loss: 1.5040 - root_mean_squared_error: 1.8619 - val_loss: 1.2867 - val_root_mean_squared_error: 1.6326 - learning_rate: 0.0090
        Epoch 14/20
        18/18 - 0s - 10ms/step - loss: 1.3759 - root_mean_squared_error: 1.7144 - val_loss: 1.2502 - val_root_mean_squared_error: 1.5916 - learning_rate: 0.0081
        Epoch 15/20
        18/18 - 0s - 7ms/step - loss: 1.3246 - root_mean_squared_error: 1.6536 - val_loss: 1.2374 - val_root_mean_squared_error: 1.5697 - learning_rate: 0.0073
        Epoch 16/20
        18/18 - 0s - 6ms/step - loss: 1.2793 - root_mean_squared_error: 1.6041 - val_loss: 1.2343 - val_root_mean_squared_error: 1.5611 - learning_rate: 0.0066
        Epoch 17/20
        18/18 - 0s - 7ms/step - loss: 1.2343 - root_mean_squared_error: 1.5630 - val_loss: 1.2038 - val_root_mean_squared_error: 1.5324 - learning_rate: 0.0059
        Epoch 18/20
        18/18 - 0s - 8ms/step - loss: 1.2159 - root_mean_squared_error: 1.5435 - val_loss: 1.1999 - val_root_mean_squared_error: 1.5122 - learning_rate: 0.0053
        Epoch 19/20
        18/18 - 0s - 7ms/step - loss: 1.1884 - root_mean_squared_error: 1.5233 - val_loss: 1.1750 - val_root_mean_squared_error: 1.4847 - learning_rate: 0.0048
        Epoch 20/20
        18/18 - 0s - 7ms/step - loss: 1.1506 - root_mean_squared_error: 1.4807 - val_loss: 1.1812 - val_root_mean_squared_error: 1.4909 - learning_rate: 0.0043
                 loss  root_mean_squared_error   val_loss  val_root_mean_squared_error  learning_rate
        0   35.636002                36.559193  29.075296                    30.064968       0.010000
        3    4.635718                 5.807151   4.429048                     5.649026       0.010000
        6    2.740900                 3.444705   2.656231                     3.340128       0.010000
        9    1.739535                 2.199723   1.599426                     2.017247       0.010000
        12   1.503998                 1.861920   1.286720                     1.632637       0.009000
        15   1.279301                 1.604140   1.234273                     1.561098       0.006561
        18   1.188423                 1.523302   1.175040                     1.484701       0.004783
        predicted: [38.9 48.2 40.1 49.6 26.8 33. ]
        measured:  [38.  49.7 38.8 48.7 29.4 30.6]
        mean absolute error [MPa]: 1.26
    sound-plywood-scatter:
      envs: [tf222]
      swap: {'normal(0, 1.5, rows)': 'normal(0, 5, rows)', epochs=20: epochs=32}
      output: |
        {'count': 720.0, 'mean': 39.3, 'std': 9.2, 'min': 8.9, '25%': 32.9, '50%': 39.3, '75%': 45.7, 'max': 67.2}
        === Source Location Trace: ===

                   loss  root_mean_squared_error    val_loss  val_root_mean_squared_error  learning_rate
        0   1354.604370                36.804951  922.375000                    30.370626       0.010000
        3     62.547745                 7.908713   59.726177                     7.728271       0.010000
        6     40.551712                 6.368022   42.879192                     6.548221       0.010000
        9     32.617622                 5.711184   33.310829                     5.771554       0.010000
        12    27.899666                 5.282013   28.203655                     5.310711       0.009000
        15    25.519548                 5.051688   26.204000                     5.118984       0.006561
        18    24.435863                 4.943264   25.350578                     5.034936       0.004783
        21    23.829733                 4.881571   24.835396                     4.983512       0.003487
        24    23.473270                 4.844922   24.544119                     4.954202       0.002542
        27    23.265345                 4.823416   24.381882                     4.937801       0.001853
        30    23.126457                 4.808998   24.287397                     4.928225       0.001351
        predicted: [38.7 48.7 40.2 50.2 27.5 32.4]
        measured:  [34.5 54.  34.9 47.7 37.3 23.7]
        mean absolute error [MPa]: 4.18
  mistakes:
    crash-plywood-tensorrate:
      envs: [tf222]
      root: schedule. function should be a float
      swap: {lr * 0.9: lr * tf.math.exp(-0.1)}
      cause: The schedule returns a tensor and Keras 3 wants a Python float; wrap it in float().
      first: float
      at: [return lr if epoch]
      entry: schedule-returns-no-float
      names_line: true
      output: |
        {'count': 720.0, 'mean': 39.3, 'std': 7.9, 'min': 17.3, '25%': 33.4, '50%': 39.4, '75%': 45.3, 'max': 59.6}
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 42, in <module>
            history = model.fit(train_features, train_labels, validation_split=0.2, epochs=20, verbose=0,
                                callbacks=[tf.keras.callbacks.LearningRateScheduler(schedule)])
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/callbacks/learning_rate_scheduler.py", line 65, in _update_optimizer_lr
            raise ValueError(
            ...<2 lines>...
            )
        ValueError: The output of the `schedule` function should be a float. Got: 0.009048374369740486
    crash-plywood-column:
      envs: [tf222]
      root: Dimensions must be equal|incompatible|Incompatible shapes
      swap: {test_features.pop("strength"): 'test_features["strength"]'}
      cause: The target column stays in the test features, which have five columns against four; drop it.
      first: (drop|pop|remove).{0,60}(column|target|label|strength)|same (columns|features)|(5|five) (columns|features)|extra column
      at: ['test_labels = test_features["strength"]', model.predict(test_features, test_features = boards.drop]
      output: |
        {'count': 720.0, 'mean': 39.3, 'std': 7.9, 'min': 17.3, '25%': 33.4, '50%': 39.4, '75%': 45.3, 'max': 59.6}

                   loss  root_mean_squared_error    val_loss  val_root_mean_squared_error  learning_rate
        0   1335.353760                36.542492  895.184509                    29.919634       0.010000
        3     42.454266                 6.515694   37.447578                     6.119442       0.010000
        6     19.809319                 4.450766   21.011848                     4.583869       0.010000
        9     11.366610                 3.371440   11.364980                     3.371199       0.010000
        12     6.362955                 2.522490    6.308261                     2.511625       0.009000
        15     4.428113                 2.104308    4.578553                     2.139755       0.006561
        18     3.640965                 1.908131    3.793739                     1.947752       0.004783
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            test_predictions = model.predict(test_features, verbose=0).flatten()
                               ~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 126, in error_handler
            del filtered_tb
                ^^^^^^^^^^^
        ValueError: Exception encountered when calling Normalization.call().

        Dimensions must be equal, but are 5 and 4 for '{{node sequential/normalization/Sub}} = Sub[T=DT_FLOAT](data, sequential/normalization/Sub/y)' with input shapes: [32,5], [1,4].

        Arguments received by Normalization.call():
          • inputs=tf.Tensor(shape=(32, 5), dtype=float32)
    crash-plywood-class:
      envs: [tf222]
      root: Could not interpret|missing \d required|must be|Expected
      swap: {loss="mean_squared_error": loss="rmse"}
      cause: There is no loss called rmse; use mean_squared_error.
      first: mean_?squared_?error|\bmse\b|custom (loss|function)
      at: [loss="rmse"]
      entry: keras-name-unknown
      names_line: true
      output: |
        {'count': 720.0, 'mean': 39.3, 'std': 7.9, 'min': 17.3, '25%': 33.4, '50%': 39.4, '75%': 45.3, 'max': 59.6}
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 42, in <module>
            history = model.fit(train_features, train_labels, validation_split=0.2, epochs=20, verbose=0,
                                callbacks=[tf.keras.callbacks.LearningRateScheduler(schedule)])
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/losses/__init__.py", line 215, in get
            raise ValueError(f"Could not interpret loss identifier: {identifier}")
        ValueError: Could not interpret loss identifier: rmse
    silent-plywood-crossentropy:
      envs: [tf222]
      exits_zero: true
      swap: {'"mean_squared_error"': '"binary_crossentropy"'}
      cause: A classification loss is used for a continuous target; use mean squared error.
      first: mean.?(squared|absolute)|\bmse\b|\bmae\b|regression loss
      at: [loss="binary_crossentropy"]
      entry: regression-trained-as-classes
      names_line: true
      output: |
        {'count': 720.0, 'mean': 39.3, 'std': 7.9, 'min': 17.3, '25%': 33.4, '50%': 39.4, '75%': 45.3, 'max': 59.6}

                  loss  root_mean_squared_error    val_loss  val_root_mean_squared_error  learning_rate
        0  -400.959381                38.168232 -621.933228                    37.426647       0.010000
        3  -608.256348                35.313622 -621.933228                    36.128918       0.010000
        6  -608.256348                35.291348 -621.933228                    36.121029       0.010000
        9  -608.256348                35.291248 -621.933228                    36.121002       0.010000
        12 -608.256348                35.291248 -621.933228                    36.121002       0.009000
        15 -608.256348                35.291248 -621.933228                    36.121002       0.006561
        18 -608.256348                35.291248 -621.933228                    36.121002       0.004783
        predicted: [4.4 7.8 4.2 5.6 5.1 3. ]
        measured:  [38.  49.7 38.8 48.7 29.4 30.6]
        mean absolute error [MPa]: 34.51
    silent-plywood-decay:
      envs: [tf222]
      exits_zero: true
      swap: {return lr if epoch < 12 else lr * 0.9: return lr * 0.1 ** (epoch + 1)}
      cause: The schedule multiplies the already reduced rate again each epoch, so it vanishes at once; decay gently or from the initial rate.
      first: schedul|decay|learning.rate.{0,60}(low|small|zero|vanish|collaps|shr[iu]nk|fell|fall|drop)
      at: [return lr * 0.1, LearningRateScheduler(]
      output: |
        {'count': 720.0, 'mean': 39.3, 'std': 7.9, 'min': 17.3, '25%': 33.4, '50%': 39.4, '75%': 45.3, 'max': 59.6}
        === Source Location Trace: ===

                   loss  root_mean_squared_error     val_loss  val_root_mean_squared_error  learning_rate
        0   1581.350342                39.766197  1628.953369                    40.360294   9.999999e-04
        3   1559.453003                39.489910  1628.536621                    40.355133   1.000000e-12
        6   1559.453003                39.489910  1628.536621                    40.355133   1.000000e-30
        9   1559.453003                39.489910  1628.536621                    40.355133   0.000000e+00
        12  1559.453003                39.489910  1628.536621                    40.355133   0.000000e+00
        15  1559.453003                39.489910  1628.536621                    40.355133   0.000000e+00
        18  1559.453003                39.489910  1628.536621                    40.355133   0.000000e+00
        predicted: [0.5 0.7 0.2 0.5 0.5 0.1]
        measured:  [38.  49.7 38.8 48.7 29.4 30.6]
        mean absolute error [MPa]: 38.62
    silent-plywood-column:
      envs: [tf222]
      exits_zero: true
      swap: {verbose=0).flatten(): verbose=0)}
      cause: (n, 1) predictions minus (n,) labels broadcast to a square, inflating the error; flatten the predictions.
      first: broadcast|flatten|ravel|squeeze|reshape
      at: [test_predictions = model.predict, np.abs(test_predictions]
      entry: labels-broadcast-against-outputs
      names_line: true
      output: |
        {'count': 720.0, 'mean': 39.3, 'std': 7.9, 'min': 17.3, '25%': 33.4, '50%': 39.4, '75%': 45.3, 'max': 59.6}

                   loss  root_mean_squared_error    val_loss  val_root_mean_squared_error  learning_rate
        0   1335.353760                36.542492  895.184509                    29.919634       0.010000
        3     42.454266                 6.515694   37.447578                     6.119442       0.010000
        6     19.809319                 4.450766   21.011848                     4.583869       0.010000
        9     11.366610                 3.371440   11.364980                     3.371199       0.010000
        12     6.362955                 2.522490    6.308261                     2.511625       0.009000
        15     4.428113                 2.104308    4.578553                     2.139755       0.006561
        18     3.640965                 1.908131    3.793739                     1.947752       0.004783
        predicted: [[38.5]
         [48.1]
         [40.6]
         [49.6]
         [27.9]
         [32.9]]
        measured:  [38.  49.7 38.8 48.7 29.4 30.6]
        mean absolute error [MPa]: 8.5
