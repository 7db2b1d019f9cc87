area: model
recipes:
- script: |
    import numpy as np
    import pandas as pd
    from sklearn.metrics import confusion_matrix
    from tensorflow import keras

    keras.utils.set_random_seed(40)
    n = 2000
    people = pd.DataFrame({
        "income": np.random.normal(52000, 15000, n),
        "age": np.random.randint(18, 85, n),
        "past_gifts": np.random.poisson(2, n),
        "region": np.random.choice(["north", "south", "coast"], n),
    })
    odds = (people.income - 52000) / 7000 + (people.age - 50) / 12 + 1.1 * (people.past_gifts - 2) - 2
    people["gave"] = np.where(odds + np.random.logistic(size=n) > 0, "yes", "no")

    people = pd.get_dummies(people, columns=["region"])
    y = people.pop("gave").map({"no": 0, "yes": 1}).to_numpy()
    X = people.to_numpy().astype("float32")
    X_train, X_test, y_train, y_test = X[:1600], X[1600:], y[:1600], y[1600:]

    normalizer = keras.layers.Normalization()
    normalizer.adapt(X_train)

    model = keras.Sequential([
        keras.Input(shape=(X.shape[1],)),
        normalizer,
        keras.layers.Dense(24, activation="relu"),
        keras.layers.Dropout(0.2),
        keras.layers.Dense(1, activation="sigmoid"),
    ])
    model.compile(optimizer=keras.optimizers.RMSprop(0.004), loss="binary_crossentropy",
                  metrics=["accuracy", keras.metrics.AUC(name="auc")])
    model.fit(X_train, y_train, epochs=8, batch_size=64, validation_data=(X_test, y_test), verbose=2)

    predicted = (model.predict(X_test, verbose=0) > 0.5).astype("int32")
    print(confusion_matrix(y_test, predicted))
  healthy:
    sound-donors-plain:
      envs: [tf222]
      output: |
        Epoch 1/8
        25/25 - 1s - 42ms/step - accuracy: 0.6956 - auc: 0.6853 - loss: 0.5660 - val_accuracy: 0.7675 - val_auc: 0.8982 - val_loss: 0.4716
        Epoch 2/8
        25/25 - 0s - 15ms/step - accuracy: 0.7912 - auc: 0.8639 - loss: 0.4498 - val_accuracy: 0.8500 - val_auc: 0.9161 - val_loss: 0.3971
        Epoch 3/8
        25/25 - 0s - 12ms/step - accuracy: 0.8156 - auc: 0.8764 - loss: 0.4053 - val_accuracy: 0.8675 - val_auc: 0.9200 - val_loss: 0.3567
        Epoch 4/8
        25/25 - 0s - 12ms/step - accuracy: 0.8188 - auc: 0.8935 - loss: 0.3725 - val_accuracy: 0.8750 - val_auc: 0.9230 - val_loss: 0.3344
        Epoch 5/8
        25/25 - 0s - 12ms/step - accuracy: 0.8381 - auc: 0.8955 - loss: 0.3639 - val_accuracy: 0.8725 - val_auc: 0.9242 - val_loss: 0.3245
        Epoch 6/8
        25/25 - 0s - 13ms/step - accuracy: 0.8263 - auc: 0.8974 - loss: 0.3595 - val_accuracy: 0.8675 - val_auc: 0.9244 - val_loss: 0.3207
        Epoch 7/8
        25/25 - 0s - 6ms/step - accuracy: 0.8356 - auc: 0.8996 - loss: 0.3556 - val_accuracy: 0.8725 - val_auc: 0.9246 - val_loss: 0.3207
        Epoch 8/8
        25/25 - 0s - 12ms/step - accuracy: 0.8388 - auc: 0.9016 - loss: 0.3511 - val_accuracy: 0.8700 - val_auc: 0.9255 - val_loss: 0.3169
        [[260  16]
         [ 36  88]]
    sound-donors-rare:
      envs: [tf222]
      swap: {'- 2) - 2': '- 2) - 6', 'epochs=8,': 'epochs=12, class_weight={0: 1.0, 1: 8.0},'}
      output: |
        Epoch 1/12
        25/25 - 1s - 51ms/step - accuracy: 0.8587 - auc: 0.6413 - loss: 0.8277 - val_accuracy: 0.9475 - val_auc: 0.9171 - val_loss: 0.3637
        Epoch 2/12
        25/25 - 1s - 57ms/step - accuracy: 0.9225 - auc: 0.9019 - loss: 0.6100 - val_accuracy: 0.9375 - val_auc: 0.9626 - val_loss: 0.2909
        Epoch 3/12
        25/25 - 0s - 12ms/step - accuracy: 0.9144 - auc: 0.9377 - loss: 0.4996 - val_accuracy: 0.9275 - val_auc: 0.9720 - val_loss: 0.2425
        Epoch 4/12
        25/25 - 0s - 12ms/step - accuracy: 0.9031 - auc: 0.9255 - loss: 0.4726 - val_accuracy: 0.9225 - val_auc: 0.9754 - val_loss: 0.2283
        Epoch 5/12
        25/25 - 0s - 13ms/step - accuracy: 0.9137 - auc: 0.9490 - loss: 0.4023 - val_accuracy: 0.9225 - val_auc: 0.9752 - val_loss: 0.2036
        Epoch 6/12
        25/25 - 0s - 7ms/step - accuracy: 0.9169 - auc: 0.9528 - loss: 0.3736 - val_accuracy: 0.9250 - val_auc: 0.9756 - val_loss: 0.1877
        Epoch 7/12
        25/25 - 0s - 7ms/step - accuracy: 0.9106 - auc: 0.9519 - loss: 0.3692 - val_accuracy: 0.9300 - val_auc: 0.9750 - val_loss: 0.1753
        Epoch 8/12
        25/25 - 0s - 6ms/step - accuracy: 0.9175 - auc: 0.9610 - loss: 0.3356 - val_accuracy: 0.9250 - val_auc: 0.9752 - val_loss: 0.1690
        Epoch 9/12
        25/25 - 0s - 12ms/step - accuracy: 0.9150 - auc: 0.9577 - loss: 0.3428 - val_accuracy: 0.9275 - val_auc: 0.9744 - val_loss: 0.1677
        Epoch 10/12
        25/25 - 0s - 12ms/step - accuracy: 0.9162 - auc: 0.9579 - loss: 0.3387 - val_accuracy: 0.9250 - val_auc: 0.9737 - val_loss: 0.1678
        Epoch 11/12
        25/25 - 0s - 12ms/step - accuracy: 0.9144 - auc: 0.9585 - loss: 0.3359 - val_accuracy: 0.9200 - val_auc: 0.9727 - val_loss: 0.1711
        Epoch 12/12
        25/25 - 0s - 12ms/step - accuracy: 0.9144 - auc: 0.9545 - loss: 0.3483 - val_accuracy: 0.9250 - val_auc: 0.9723 - val_loss: 0.1670
        [[353  26]
         [  4  17]]
    sound-donors-focal:
      envs: [tf222]
      swap: {'"binary_crossentropy"': '"binary_focal_crossentropy"', epochs=8: epochs=30}
      output: |
        Epoch 1/30
        25/25 - 1s - 52ms/step - accuracy: 0.6806 - auc: 0.6759 - loss: 0.1503 - val_accuracy: 0.8250 - val_auc: 0.8961 - val_loss: 0.1069
        Epoch 2/30
        25/25 - 0s - 6ms/step - accuracy: 0.7831 - auc: 0.8527 - loss: 0.1096 - val_accuracy: 0.8675 - val_auc: 0.9146 - val_loss: 0.0934
        Epoch 3/30
        25/25 - 0s - 12ms/step - accuracy: 0.8037 - auc: 0.8634 - loss: 0.1058 - val_accuracy: 0.8650 - val_auc: 0.9169 - val_loss: 0.0901
        Epoch 4/30
        25/25 - 0s - 12ms/step - accuracy: 0.8194 - auc: 0.8846 - loss: 0.0984 - val_accuracy: 0.8725 - val_auc: 0.9199 - val_loss: 0.0876
        Epoch 5/30
        25/25 - 0s - 12ms/step - accuracy: 0.8250 - auc: 0.8875 - loss: 0.0977 - val_accuracy: 0.8725 - val_auc: 0.9205 - val_loss: 0.0868
        Epoch 6/30
        25/25 - 0s - 12ms/step - accuracy: 0.8238 - auc: 0.8921 - loss: 0.0958 - val_accuracy: 0.8750 - val_auc: 0.9225 - val_loss: 0.0862
        Epoch 7/30
        25/25 - 0s - 12ms/step - accuracy: 0.8281 - auc: 0.8948 - loss: 0.0942 - val_accuracy: 0.8725 - val_auc: 0.9214 - val_loss: 0.0864
        Epoch 8/30
        25/25 - 0s - 6ms/step - accuracy: 0.8375 - auc: 0.8983 - loss: 0.0928 - val_accuracy: 0.8750 - val_auc: 0.9223 - val_loss: 0.0854
        Epoch 9/30
        25/25 - 0s - 5ms/step - accuracy: 0.8238 - auc: 0.8932 - loss: 0.0951 - val_accuracy: 0.8775 - val_auc: 0.9231 - val_loss: 0.0853
        Epoch 10/30
        25/25 - 0s - 7ms/step - accuracy: 0.8388 - auc: 0.8972 - loss: 0.0934 - val_accuracy: 0.8775 - val_auc: 0.9227 - val_loss: 0.0851
        Epoch 11/30
        25/25 - 0s - 10ms/step - accuracy: 0.8363 - auc: 0.9005 - loss: 0.0919 - val_accuracy: 0.8725 - val_auc: 0.9222 - val_loss: 0.0849
        Epoch 12/30
        25/25 - 0s - 4ms/step - accuracy: 0.8338 - auc: 0.8991 - loss: 0.0924 - val_accuracy: 0.8775 - val_auc: 0.9238 - val_loss: 0.0841
        Epoch 13/30
        25/25 - 0s - 4ms/step - accuracy: 0.8394 - auc: 0.9008 - loss: 0.0918 - val_accuracy: 0.8725 - val_auc: 0.9237 - val_loss: 0.0843
        Epoch 14/30
        25/25 - 0s - 4ms/step - accuracy: 0.8438 - auc: 0.9021 - loss: 0.0910 - val_accuracy: 0.8775 - val_auc: 0.9236 - val_loss: 0.0842
        Epoch 15/30
        25/25 - 0s - 6ms/step - accuracy: 0.8319 - auc: 0.9038 - loss: 0.0901 - val_accuracy: 0.8700 - val_auc: 0.9233 - val_loss: 0.0840
        Epoch 16/30
        25/25 - 0s - 7ms/step - accuracy: 0.8406 - auc: 0.9053 - loss: 0.0895 - val_accuracy: 0.8700 - val_auc: 0.9241 - val_loss: 0.0840
        Epoch 17/30
        25/25 - 0s - 6ms/step - accuracy: 0.8438 - auc: 0.9004 - loss: 0.0916 - val_accuracy: 0.8725 - val_auc: 0.9241 - val_loss: 0.0841
        Epoch 18/30
        25/25 - 0s - 12ms/step - accuracy: 0.8406 - auc: 0.9025 - loss: 0.0907 - val_accuracy: 0.8775 - val_auc: 0.9240 - val_loss: 0.0837
        Epoch 19/30
        25/25 - 0s - 12ms/step - accuracy: 0.8331 - auc: 0.9030 - loss: 0.0905 - val_accuracy: 0.8775 - val_auc: 0.9241 - val_loss: 0.0839
        Epoch 20/30
        25/25 - 0s - 6ms/step - accuracy: 0.8356 - auc: 0.9037 - loss: 0.0905 - val_accuracy: 0.8750 - val_auc: 0.9247 - val_loss: 0.0835
        Epoch 21/30
        25/25 - 0s - 10ms/step - accuracy: 0.8356 - auc: 0.9042 - loss: 0.0901 - val_accuracy: 0.8775 - val_auc: 0.9243 - val_loss: 0.0835
        Epoch 22/30
        25/25 - 0s - 5ms/step - accuracy: 0.8381 - auc: 0.9035 - loss: 0.0910 - val_accuracy: 0.8775 - val_auc: 0.9237 - val_loss: 0.0837
        Epoch 23/30
        25/25 - 0s - 4ms/step - accuracy: 0.8344 - auc: 0.9039 - loss: 0.0901 - val_accuracy: 0.8700 - val_auc: 0.9256 - val_loss: 0.0834
        Epoch 24/30
        25/25 - 0s - 6ms/step - accuracy: 0.8425 - auc: 0.9051 - loss: 0.0902 - val_accuracy: 0.8725 - val_auc: 0.9252 - val_loss: 0.0832
        Epoch 25/30
        25/25 - 0s - 4ms/step - accuracy: 0.8375 - auc: 0.9031 - loss: 0.0905 - val_accuracy: 0.8725 - val_auc: 0.9248 - val_loss: 0.0837
        Epoch 26/30
        25/25 - 0s - 4ms/step - accuracy: 0.8350 - auc: 0.9060 - loss: 0.0892 - val_accuracy: 0.8750 - val_auc: 0.9267 - val_loss: 0.0832
        Epoch 27/30
        25/25 - 0s - 4ms/step - accuracy: 0.8388 - auc: 0.9033 - loss: 0.0901 - val_accuracy: 0.8725 - val_auc: 0.9263 - val_loss: 0.0827
        Epoch 28/30
        25/25 - 0s - 6ms/step - accuracy: 0.8444 - auc: 0.9073 - loss: 0.0891 - val_accuracy: 0.8750 - val_auc: 0.9249 - val_loss: 0.0835
        Epoch 29/30
        25/25 - 0s - 6ms/step - accuracy: 0.8456 - auc: 0.9063 - loss: 0.0894 - val_accuracy: 0.8750 - val_auc: 0.9247 - val_loss: 0.0830
        Epoch 30/30
        25/25 - 0s - 12ms/step - accuracy: 0.8394 - auc: 0.9075 - loss: 0.0885 - val_accuracy: 0.8750 - val_auc: 0.9245 - val_loss: 0.0835
        [[261  15]
         [ 35  89]]
    sound-donors-weak:
      envs: [tf222]
      swap: {logistic(size=n): 'logistic(scale=3, size=n)'}
      output: |
        Epoch 1/8
        25/25 - 1s - 50ms/step - accuracy: 0.6131 - auc: 0.5991 - loss: 0.6452 - val_accuracy: 0.6925 - val_auc: 0.7351 - val_loss: 0.5876
        Epoch 2/8
        25/25 - 0s - 6ms/step - accuracy: 0.6681 - auc: 0.7018 - loss: 0.6030 - val_accuracy: 0.7500 - val_auc: 0.7575 - val_loss: 0.5673
        Epoch 3/8
        25/25 - 0s - 12ms/step - accuracy: 0.6812 - auc: 0.7074 - loss: 0.5974 - val_accuracy: 0.7350 - val_auc: 0.7631 - val_loss: 0.5585
        Epoch 4/8
        25/25 - 0s - 11ms/step - accuracy: 0.6794 - auc: 0.7186 - loss: 0.5902 - val_accuracy: 0.7275 - val_auc: 0.7688 - val_loss: 0.5523
        Epoch 5/8
        25/25 - 0s - 6ms/step - accuracy: 0.6844 - auc: 0.7247 - loss: 0.5853 - val_accuracy: 0.7225 - val_auc: 0.7693 - val_loss: 0.5496
        Epoch 6/8
        25/25 - 0s - 13ms/step - accuracy: 0.6819 - auc: 0.7258 - loss: 0.5826 - val_accuracy: 0.7300 - val_auc: 0.7697 - val_loss: 0.5477
        Epoch 7/8
        25/25 - 0s - 9ms/step - accuracy: 0.6875 - auc: 0.7217 - loss: 0.5885 - val_accuracy: 0.7250 - val_auc: 0.7694 - val_loss: 0.5480
        Epoch 8/8
        25/25 - 0s - 12ms/step - accuracy: 0.6956 - auc: 0.7254 - loss: 0.5834 - val_accuracy: 0.7200 - val_auc: 0.7693 - val_loss: 0.5465
        [[216  38]
         [ 74  72]]
  mistakes:
    crash-donors-object:
      envs: [tf222]
      root: Unsupported object type|Invalid dtype|dtype.{0,20}object
      swap: {.to_numpy().astype("float32"): .to_numpy()}
      cause: Numeric and boolean columns together give an object array; cast it with astype("float32").
      first: astype|float32|dtype=(float|int)|(cast|convert).{0,40}(float|numeric)
      at: [X = people.to_numpy(), pd.get_dummies(]
      entry: array-has-object-dtype
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            model.fit(X_train, y_train, epochs=8, batch_size=64, validation_data=(X_test, y_test), verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/optree/ops.py", line 798, in tree_map
            return treespec.unflatten(map(func, *flat_args))
                   ~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^
        ValueError: Invalid dtype: object
    crash-donors-classes:
      envs: [tf222]
      root: no attribute .predict_classes
      swap: {'(model.predict(X_test, verbose=0) > 0.5).astype("int32")': model.predict_classes(X_test)}
      cause: predict_classes was removed; threshold model.predict at 0.5.
      first: 0\.5|threshold|round
      at: [predict_classes]
      entry: predict-classes-removed
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/8
        25/25 - 1s - 34ms/step - accuracy: 0.6956 - auc: 0.6853 - loss: 0.5660 - val_accuracy: 0.7675 - val_auc: 0.8982 - val_loss: 0.4716
        Epoch 2/8
        25/25 - 0s - 4ms/step - accuracy: 0.7912 - auc: 0.8639 - loss: 0.4498 - val_accuracy: 0.8500 - val_auc: 0.9161 - val_loss: 0.3971
        Epoch 3/8
        25/25 - 0s - 4ms/step - accuracy: 0.8156 - auc: 0.8764 - loss: 0.4053 - val_accuracy: 0.8675 - val_auc: 0.9200 - val_loss: 0.3567
        Epoch 4/8
        25/25 - 0s - 4ms/step - accuracy: 0.8188 - auc: 0.8935 - loss: 0.3725 - val_accuracy: 0.8750 - val_auc: 0.9230 - val_loss: 0.3344
        Epoch 5/8
        25/25 - 0s - 4ms/step - accuracy: 0.8381 - auc: 0.8955 - loss: 0.3639 - val_accuracy: 0.8725 - val_auc: 0.9242 - val_loss: 0.3245
        Epoch 6/8
        25/25 - 0s - 4ms/step - accuracy: 0.8263 - auc: 0.8974 - loss: 0.3595 - val_accuracy: 0.8675 - val_auc: 0.9244 - val_loss: 0.3207
        Epoch 7/8
        25/25 - 0s - 4ms/step - accuracy: 0.8356 - auc: 0.8996 - loss: 0.3556 - val_accuracy: 0.8725 - val_auc: 0.9246 - val_loss: 0.3207
        Epoch 8/8
        25/25 - 0s - 6ms/step - accuracy: 0.8388 - auc: 0.9016 - loss: 0.3511 - val_accuracy: 0.8700 - val_auc: 0.9255 - val_loss: 0.3169
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 36, in <module>
            predicted = model.predict_classes(X_test)
                        ^^^^^^^^^^^^^^^^^^^^^
        AttributeError: 'Sequential' object has no attribute 'predict_classes'. Did you mean: 'predict_step'?
    crash-donors-continuous:
      envs: [tf222]
      root: mix of binary and continuous
      swap: {'(model.predict(X_test, verbose=0) > 0.5).astype("int32")': 'model.predict(X_test, verbose=0)'}
      cause: Probabilities are given to confusion_matrix; threshold them at 0.5.
      first: 0\.5|threshold|round
      at: [predicted = model.predict, print(confusion_matrix]
      entry: probabilities-given-to-sklearn-metric
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/8
        25/25 - 1s - 49ms/step - accuracy: 0.6956 - auc: 0.6853 - loss: 0.5660 - val_accuracy: 0.7675 - val_auc: 0.8982 - val_loss: 0.4716
        Epoch 2/8
        25/25 - 0s - 6ms/step - accuracy: 0.7912 - auc: 0.8639 - loss: 0.4498 - val_accuracy: 0.8500 - val_auc: 0.9161 - val_loss: 0.3971
        Epoch 3/8
        25/25 - 0s - 12ms/step - accuracy: 0.8156 - auc: 0.8764 - loss: 0.4053 - val_accuracy: 0.8675 - val_auc: 0.9200 - val_loss: 0.3567
        Epoch 4/8
        25/25 - 0s - 6ms/step - accuracy: 0.8188 - auc: 0.8935 - loss: 0.3725 - val_accuracy: 0.8750 - val_auc: 0.9230 - val_loss: 0.3344
        Epoch 5/8
        25/25 - 0s - 12ms/step - accuracy: 0.8381 - auc: 0.8955 - loss: 0.3639 - val_accuracy: 0.8725 - val_auc: 0.9242 - val_loss: 0.3245
        Epoch 6/8
        25/25 - 0s - 12ms/step - accuracy: 0.8263 - auc: 0.8974 - loss: 0.3595 - val_accuracy: 0.8675 - val_auc: 0.9244 - val_loss: 0.3207
        Epoch 7/8
        25/25 - 0s - 12ms/step - accuracy: 0.8356 - auc: 0.8996 - loss: 0.3556 - val_accuracy: 0.8725 - val_auc: 0.9246 - val_loss: 0.3207
        Epoch 8/8
        25/25 - 0s - 12ms/step - accuracy: 0.8388 - auc: 0.9016 - loss: 0.3511 - val_accuracy: 0.8700 - val_auc: 0.9255 - val_loss: 0.3169
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 37, in <module>
            print(confusion_matrix(y_test, predicted))
                  ~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/sklearn/utils/_param_validation.py", line 218, in wrapper
            return func(*args, **kwargs)
          File "/home/user/venv/lib/python3.13/site-packages/sklearn/metrics/_classification.py", line 549, in confusion_matrix
            y_type, unique_labels, y_true, y_pred, sample_weight = _check_targets(
                                                                   ~~~~~~~~~~~~~~^
                y_true, y_pred, sample_weight, xp=np, device="cpu"
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
            )
            ^
          File "/home/user/venv/lib/python3.13/site-packages/sklearn/metrics/_classification.py", line 152, in _check_targets
            raise ValueError(
            ...<3 lines>...
            )
        ValueError: Classification metrics can't handle a mix of binary and continuous targets
    silent-donors-unadapted:
      envs: [tf222]
      exits_zero: true
      swap: {? 'normalizer.adapt(X_train)

          ' : ''}
      cause: The Normalization layer is never adapted, so raw incomes reach the network; call adapt on the training data.
      first: adapt|standardi[sz]|(scale|normali[sz]e).{0,40}(input|feature)|StandardScaler
      at: [normalizer = keras.layers.Normalization, X = people.to_numpy()]
      entry: normalization-never-adapted
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/8
        25/25 - 1s - 48ms/step - accuracy: 0.6331 - auc: 0.5250 - loss: 2842.2749 - val_accuracy: 0.6900 - val_auc: 0.5000 - val_loss: 481.7638
        Epoch 2/8
        25/25 - 0s - 6ms/step - accuracy: 0.5606 - auc: 0.5032 - loss: 1659.6173 - val_accuracy: 0.6900 - val_auc: 0.5000 - val_loss: 254.0593
        Epoch 3/8
        25/25 - 0s - 5ms/step - accuracy: 0.5512 - auc: 0.4971 - loss: 1095.6128 - val_accuracy: 0.6900 - val_auc: 0.5000 - val_loss: 266.3654
        Epoch 4/8
        25/25 - 0s - 4ms/step - accuracy: 0.5494 - auc: 0.4916 - loss: 677.1997 - val_accuracy: 0.6900 - val_auc: 0.5000 - val_loss: 206.5512
        Epoch 5/8
        25/25 - 0s - 5ms/step - accuracy: 0.5587 - auc: 0.5050 - loss: 341.7429 - val_accuracy: 0.6900 - val_auc: 0.5000 - val_loss: 168.7250
        Epoch 6/8
        25/25 - 0s - 4ms/step - accuracy: 0.5556 - auc: 0.4943 - loss: 165.5922 - val_accuracy: 0.3150 - val_auc: 0.5326 - val_loss: 10.1824
        Epoch 7/8
        25/25 - 0s - 4ms/step - accuracy: 0.5713 - auc: 0.5146 - loss: 68.7735 - val_accuracy: 0.6900 - val_auc: 0.5000 - val_loss: 37.6900
        Epoch 8/8
        25/25 - 0s - 4ms/step - accuracy: 0.5619 - auc: 0.4957 - loss: 24.1172 - val_accuracy: 0.3100 - val_auc: 0.5000 - val_loss: 26.9691
        [[  0 276]
         [  0 124]]
    silent-donors-categorical:
      envs: [tf222]
      exits_zero: true
      swap: {'"binary_crossentropy"': '"categorical_crossentropy"'}
      cause: categorical_crossentropy over one unit is always zero; use binary_crossentropy.
      first: binary_?crossentropy
      at: [loss="categorical_crossentropy"]
      entry: one-unit-cannot-choose
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/8
        /home/user/venv/lib/python3.13/site-packages/keras/src/losses/losses.py:63: SyntaxWarning: In loss categorical_crossentropy, expected y_pred.shape to be (batch_size, num_classes) with num_classes > 1. Received: y_pred.shape=(64, 1). Consider using 'binary_crossentropy' if you only have 2 classes.
          return self.fn(y_true, y_pred, **self._fn_kwargs)
        /home/user/venv/lib/python3.13/site-packages/keras/src/losses/losses.py:63: SyntaxWarning: In loss categorical_crossentropy, expected y_pred.shape to be (batch_size, num_classes) with num_classes > 1. Received: y_pred.shape=(None, 1). Consider using 'binary_crossentropy' if you only have 2 classes.
          return self.fn(y_true, y_pred, **self._fn_kwargs)
        25/25 - 1s - 39ms/step - accuracy: 0.6931 - auc: 0.5610 - loss: 0.0000e+00 - val_accuracy: 0.6900 - val_auc: 0.7433 - val_loss: 0.0000e+00
        Epoch 2/8
        25/25 - 0s - 4ms/step - accuracy: 0.7025 - auc: 0.7011 - loss: 0.0000e+00 - val_accuracy: 0.6900 - val_auc: 0.7982 - val_loss: 0.0000e+00
        Epoch 3/8
        25/25 - 0s - 6ms/step - accuracy: 0.7025 - auc: 0.7355 - loss: 0.0000e+00 - val_accuracy: 0.6900 - val_auc: 0.7875 - val_loss: 0.0000e+00
        Epoch 4/8
        25/25 - 0s - 5ms/step - accuracy: 0.7025 - auc: 0.6890 - loss: 0.0000e+00 - val_accuracy: 0.6900 - val_auc: 0.6606 - val_loss: 0.0000e+00
        Epoch 5/8
        25/25 - 0s - 5ms/step - accuracy: 0.7025 - auc: 0.6326 - loss: 0.0000e+00 - val_accuracy: 0.6900 - val_auc: 0.6073 - val_loss: 0.0000e+00
        Epoch 6/8
        25/25 - 0s - 5ms/step - accuracy: 0.7025 - auc: 0.5973 - loss: 0.0000e+00 - val_accuracy: 0.6900 - val_auc: 0.5645 - val_loss: 0.0000e+00
        Epoch 7/8
        25/25 - 0s - 4ms/step - accuracy: 0.7025 - auc: 0.5728 - loss: 0.0000e+00 - val_accuracy: 0.6900 - val_auc: 0.5444 - val_loss: 0.0000e+00
        Epoch 8/8
        25/25 - 0s - 4ms/step - accuracy: 0.7025 - auc: 0.5472 - loss: 0.0000e+00 - val_accuracy: 0.6900 - val_auc: 0.5403 - val_loss: 0.0000e+00
        [[276   0]
         [124   0]]
    silent-donors-onetwo:
      envs: [tf222]
      exits_zero: true
      swap: {'{"no": 0, "yes": 1}': '{"no": 1, "yes": 2}'}
      cause: The labels are 1 and 2 while binary cross-entropy needs 0 and 1; map them to 0 and 1.
      first: '(label|target).{0,80}(0 and 1|0 or 1|0/1|\[0, ?1\]|0\.\.1|0 to 1|\{0, ?1\})|subtract 1|"no": 0'
      at: [y = people.pop(]
      entry: binary-labels-out-of-range
      names_line: true
      output: |
        Epoch 1/8
        25/25 - 1s - 36ms/step - accuracy: 0.5969 - auc: 0.0000e+00 - loss: 0.2278 - val_accuracy: 0.6900 - val_auc: 0.0000e+00 - val_loss: -0.3092
        Epoch 2/8
        25/25 - 0s - 4ms/step - accuracy: 0.7019 - auc: 0.0000e+00 - loss: -0.5997 - val_accuracy: 0.6900 - val_auc: 0.0000e+00 - val_loss: -1.0152
        Epoch 3/8
        25/25 - 0s - 4ms/step - accuracy: 0.7025 - auc: 0.0000e+00 - loss: -1.2962 - val_accuracy: 0.6900 - val_auc: 0.0000e+00 - val_loss: -1.8123
        Epoch 4/8
        25/25 - 0s - 4ms/step - accuracy: 0.7025 - auc: 0.0000e+00 - loss: -2.1392 - val_accuracy: 0.6900 - val_auc: 0.0000e+00 - val_loss: -2.8332
        Epoch 5/8
        25/25 - 0s - 6ms/step - accuracy: 0.7025 - auc: 0.0000e+00 - loss: -3.2230 - val_accuracy: 0.6900 - val_auc: 0.0000e+00 - val_loss: -4.1103
        Epoch 6/8
        25/25 - 0s - 4ms/step - accuracy: 0.7025 - auc: 0.0000e+00 - loss: -4.5992 - val_accuracy: 0.6900 - val_auc: 0.0000e+00 - val_loss: -5.6437
        Epoch 7/8
        25/25 - 0s - 4ms/step - accuracy: 0.7025 - auc: 0.0000e+00 - loss: -6.1147 - val_accuracy: 0.6900 - val_auc: 0.0000e+00 - val_loss: -7.4325
        Epoch 8/8
        25/25 - 0s - 4ms/step - accuracy: 0.7025 - auc: 0.0000e+00 - loss: -8.0665 - val_accuracy: 0.6900 - val_auc: 0.0000e+00 - val_loss: -9.4993
        [[276   0]
         [124   0]]
