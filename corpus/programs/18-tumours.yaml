area: model
recipes:
- script: |
    import os
    import tempfile

    import numpy as np
    import tensorflow as tf
    from sklearn.datasets import load_breast_cancer
    from sklearn.metrics import accuracy_score, confusion_matrix
    from sklearn.model_selection import train_test_split
    from sklearn.preprocessing import StandardScaler
    from sklearn.utils.class_weight import compute_class_weight

    tf.keras.utils.set_random_seed(1)
    os.chdir(tempfile.mkdtemp())

    X, y = load_breast_cancer(return_X_y=True)
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, stratify=y, random_state=1)
    sc = StandardScaler()
    X_train = sc.fit_transform(X_train)
    X_test = sc.transform(X_test)
    weights = compute_class_weight("balanced", classes=np.unique(y_train), y=y_train)

    clf = tf.keras.Sequential([
        tf.keras.Input(shape=(X_train.shape[1],)),
        tf.keras.layers.Dense(24, activation='relu'),
        tf.keras.layers.Dropout(0.2),
        tf.keras.layers.Dense(1, activation='sigmoid'),
    ])
    clf.compile(optimizer='adam', loss='binary_crossentropy', metrics=['accuracy'])

    best = tf.keras.callbacks.ModelCheckpoint('best.weights.h5', save_best_only=True, save_weights_only=True)
    clf.fit(X_train, y_train, epochs=12, batch_size=16, validation_split=0.2,
            class_weight=dict(enumerate(weights)), callbacks=[best], verbose=2)
    clf.load_weights('best.weights.h5')

    prob = clf.predict(X_test, verbose=0)
    y_pred = (prob > 0.5).astype(int)
    print(confusion_matrix(y_test, y_pred))
    print('test accuracy:', accuracy_score(y_test, y_pred))
  healthy:
    sound-tumours-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        Epoch 1/12
        22/22 - 2s - 72ms/step - accuracy: 0.6294 - loss: 0.6231 - val_accuracy: 0.9186 - val_loss: 0.4551
        Epoch 2/12
        22/22 - 0s - 15ms/step - accuracy: 0.8794 - loss: 0.4100 - val_accuracy: 0.9186 - val_loss: 0.3318
        Epoch 3/12
        22/22 - 1s - 24ms/step - accuracy: 0.9353 - loss: 0.2965 - val_accuracy: 0.9419 - val_loss: 0.2638
        Epoch 4/12
        22/22 - 0s - 14ms/step - accuracy: 0.9529 - loss: 0.2424 - val_accuracy: 0.9535 - val_loss: 0.2204
        Epoch 5/12
        22/22 - 0s - 12ms/step - accuracy: 0.9559 - loss: 0.1977 - val_accuracy: 0.9535 - val_loss: 0.1898
        Epoch 6/12
        22/22 - 0s - 12ms/step - accuracy: 0.9706 - loss: 0.1681 - val_accuracy: 0.9535 - val_loss: 0.1679
        Epoch 7/12
        22/22 - 0s - 14ms/step - accuracy: 0.9735 - loss: 0.1509 - val_accuracy: 0.9535 - val_loss: 0.1529
        Epoch 8/12
        22/22 - 0s - 15ms/step - accuracy: 0.9794 - loss: 0.1344 - val_accuracy: 0.9535 - val_loss: 0.1420
        Epoch 9/12
        22/22 - 0s - 16ms/step - accuracy: 0.9794 - loss: 0.1243 - val_accuracy: 0.9535 - val_loss: 0.1336
        Epoch 10/12
        22/22 - 1s - 31ms/step - accuracy: 0.9735 - loss: 0.1236 - val_accuracy: 0.9535 - val_loss: 0.1276
        Epoch 11/12
        22/22 - 1s - 27ms/step - accuracy: 0.9853 - loss: 0.1059 - val_accuracy: 0.9535 - val_loss: 0.1227
        Epoch 12/12
        22/22 - 1s - 29ms/step - accuracy: 0.9765 - loss: 0.1083 - val_accuracy: 0.9535 - val_loss: 0.1187
        [[51  2]
         [ 2 88]]
        test accuracy: 0.972027972027972
    sound-tumours-short:
      envs: [tf222]
      swap: {epochs=12: epochs=3}
      output: |
        === Source Location Trace: ===

        Epoch 1/3
        22/22 - 3s - 116ms/step - accuracy: 0.6294 - loss: 0.6231 - val_accuracy: 0.9186 - val_loss: 0.4551
        Epoch 2/3
        22/22 - 3s - 135ms/step - accuracy: 0.8794 - loss: 0.4100 - val_accuracy: 0.9186 - val_loss: 0.3318
        Epoch 3/3
        22/22 - 0s - 10ms/step - accuracy: 0.9353 - loss: 0.2965 - val_accuracy: 0.9419 - val_loss: 0.2638
        [[51  2]
         [ 3 87]]
        test accuracy: 0.965034965034965
    sound-tumours-wide:
      envs: [tf222]
      swap: {'Dense(24,': 'Dense(256,', epochs=12: epochs=20, Dropout(0.2): Dropout(0.0)}
      output: |
        Epoch 1/20
        22/22 - 2s - 85ms/step - accuracy: 0.8824 - loss: 0.3436 - val_accuracy: 0.9419 - val_loss: 0.1990
        Epoch 2/20
        22/22 - 0s - 12ms/step - accuracy: 0.9647 - loss: 0.1428 - val_accuracy: 0.9535 - val_loss: 0.1508
        Epoch 3/20
        22/22 - 0s - 22ms/step - accuracy: 0.9794 - loss: 0.1075 - val_accuracy: 0.9419 - val_loss: 0.1347
        Epoch 4/20
        22/22 - 0s - 19ms/step - accuracy: 0.9765 - loss: 0.0910 - val_accuracy: 0.9419 - val_loss: 0.1236
        Epoch 5/20
        22/22 - 0s - 20ms/step - accuracy: 0.9824 - loss: 0.0798 - val_accuracy: 0.9419 - val_loss: 0.1141
        Epoch 6/20
        22/22 - 0s - 17ms/step - accuracy: 0.9853 - loss: 0.0715 - val_accuracy: 0.9535 - val_loss: 0.1066
        Epoch 7/20
        22/22 - 1s - 28ms/step - accuracy: 0.9853 - loss: 0.0650 - val_accuracy: 0.9535 - val_loss: 0.1003
        Epoch 8/20
        22/22 - 0s - 13ms/step - accuracy: 0.9853 - loss: 0.0597 - val_accuracy: 0.9535 - val_loss: 0.0952
        Epoch 9/20
        22/22 - 0s - 13ms/step - accuracy: 0.9853 - loss: 0.0552 - val_accuracy: 0.9651 - val_loss: 0.0913
        Epoch 10/20
        22/22 - 0s - 15ms/step - accuracy: 0.9882 - loss: 0.0512 - val_accuracy: 0.9651 - val_loss: 0.0881
        Epoch 11/20
        22/22 - 0s - 15ms/step - accuracy: 0.9882 - loss: 0.0476 - val_accuracy: 0.9651 - val_loss: 0.0850
        Epoch 12/20
        22/22 - 1s - 30ms/step - accuracy: 0.9882 - loss: 0.0444 - val_accuracy: 0.9651 - val_loss: 0.0826
        Epoch 13/20
        22/22 - 1s - 26ms/step - accuracy: 0.9882 - loss: 0.0414 - val_accuracy: 0.9651 - val_loss: 0.0803
        Epoch 14/20
        22/22 - 0s - 12ms/step - accuracy: 0.9882 - loss: 0.0387 - val_accuracy: 0.9651 - val_loss: 0.0781
        Epoch 15/20
        22/22 - 1s - 25ms/step - accuracy: 0.9882 - loss: 0.0361 - val_accuracy: 0.9651 - val_loss: 0.0759
        Epoch 16/20
        22/22 - 0s - 22ms/step - accuracy: 0.9882 - loss: 0.0337 - val_accuracy: 0.9767 - val_loss: 0.0739
        Epoch 17/20
        22/22 - 1s - 26ms/step - accuracy: 0.9882 - loss: 0.0315 - val_accuracy: 0.9767 - val_loss: 0.0720
        Epoch 18/20
        22/22 - 0s - 16ms/step - accuracy: 0.9882 - loss: 0.0295 - val_accuracy: 0.9767 - val_loss: 0.0702
        Epoch 19/20
        22/22 - 1s - 29ms/step - accuracy: 0.9882 - loss: 0.0275 - val_accuracy: 0.9767 - val_loss: 0.0684
        Epoch 20/20
        22/22 - 1s - 27ms/step - accuracy: 0.9882 - loss: 0.0258 - val_accuracy: 0.9767 - val_loss: 0.0669
        [[50  3]
         [ 3 87]]
        test accuracy: 0.958041958041958
    sound-tumours-adagrad:
      envs: [tf222]
      swap: {optimizer='adam': optimizer=tf.keras.optimizers.Adagrad(0.05)}
      output: |
        Epoch 1/12
        22/22 - 1s - 68ms/step - accuracy: 0.8971 - loss: 0.3109 - val_accuracy: 0.9535 - val_loss: 0.1872
        Epoch 2/12
        22/22 - 0s - 19ms/step - accuracy: 0.9647 - loss: 0.1626 - val_accuracy: 0.9419 - val_loss: 0.1473
        Epoch 3/12
        22/22 - 0s - 10ms/step - accuracy: 0.9676 - loss: 0.1221 - val_accuracy: 0.9535 - val_loss: 0.1337
        Epoch 4/12
        22/22 - 0s - 14ms/step - accuracy: 0.9824 - loss: 0.1014 - val_accuracy: 0.9535 - val_loss: 0.1206
        Epoch 5/12
        22/22 - 1s - 24ms/step - accuracy: 0.9735 - loss: 0.0882 - val_accuracy: 0.9535 - val_loss: 0.1112
        Epoch 6/12
        22/22 - 0s - 19ms/step - accuracy: 0.9853 - loss: 0.0764 - val_accuracy: 0.9651 - val_loss: 0.1076
        Epoch 7/12
        22/22 - 0s - 15ms/step - accuracy: 0.9794 - loss: 0.0750 - val_accuracy: 0.9651 - val_loss: 0.1007
        Epoch 8/12
        22/22 - 0s - 13ms/step - accuracy: 0.9794 - loss: 0.0704 - val_accuracy: 0.9651 - val_loss: 0.0987
        Epoch 9/12
        22/22 - 0s - 9ms/step - accuracy: 0.9912 - loss: 0.0661 - val_accuracy: 0.9651 - val_loss: 0.0978
        Epoch 10/12
        22/22 - 0s - 22ms/step - accuracy: 0.9706 - loss: 0.0741 - val_accuracy: 0.9651 - val_loss: 0.0947
        Epoch 11/12
        22/22 - 0s - 11ms/step - accuracy: 0.9853 - loss: 0.0616 - val_accuracy: 0.9651 - val_loss: 0.0937
        Epoch 12/12
        22/22 - 0s - 12ms/step - accuracy: 0.9824 - loss: 0.0628 - val_accuracy: 0.9651 - val_loss: 0.0921
        [[50  3]
         [ 3 87]]
        test accuracy: 0.958041958041958
  mistakes:
    crash-tumours-suffix:
      envs: [tf222]
      root: must end in .\.weights\.h5
      swap: {best.weights.h5: best.ckpt}
      cause: Keras 3 weight checkpoints must be named *.weights.h5.
      first: \.weights\.h5
      at: [ModelCheckpoint('best.ckpt']
      entry: weights-suffix-required
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 30, in <module>
            best = tf.keras.callbacks.ModelCheckpoint('best.ckpt', save_best_only=True, save_weights_only=True)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/callbacks/model_checkpoint.py", line 207, in __init__
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: When using `save_weights_only=True` in `ModelCheckpoint`, the filepath provided must end in `.weights.h5` (Keras weights format). Received: filepath=best.ckpt
    crash-tumours-probabilities:
      envs: [tf222]
      root: mix of binary and continuous targets
      swap: {(prob > 0.5).astype(int): prob}
      cause: Probabilities are given to a metric that wants class labels; threshold them at 0.5.
      first: threshold|> ?=? ?0\.5|round
      at: [y_pred = prob, 'confusion_matrix(y_test, y_pred)', prob = clf.predict]
      entry: probabilities-given-to-sklearn-metric
      names_line: true
      output: |
        Epoch 1/12
        22/22 - 2s - 73ms/step - accuracy: 0.6294 - loss: 0.6231 - val_accuracy: 0.9186 - val_loss: 0.4551
        Epoch 2/12
        22/22 - 0s - 13ms/step - accuracy: 0.8794 - loss: 0.4100 - val_accuracy: 0.9186 - val_loss: 0.3318
        Epoch 3/12
        22/22 - 0s - 11ms/step - accuracy: 0.9353 - loss: 0.2965 - val_accuracy: 0.9419 - val_loss: 0.2638
        Epoch 4/12
        22/22 - 0s - 15ms/step - accuracy: 0.9529 - loss: 0.2424 - val_accuracy: 0.9535 - val_loss: 0.2204
        Epoch 5/12
        22/22 - 1s - 34ms/step - accuracy: 0.9559 - loss: 0.1977 - val_accuracy: 0.9535 - val_loss: 0.1898
        Epoch 6/12
        22/22 - 0s - 20ms/step - accuracy: 0.9706 - loss: 0.1681 - val_accuracy: 0.9535 - val_loss: 0.1679
        Epoch 7/12
        22/22 - 0s - 12ms/step - accuracy: 0.9735 - loss: 0.1509 - val_accuracy: 0.9535 - val_loss: 0.1529
        Epoch 8/12
        22/22 - 1s - 23ms/step - accuracy: 0.9794 - loss: 0.1344 - val_accuracy: 0.9535 - val_loss: 0.1420
        Epoch 9/12
        22/22 - 0s - 16ms/step - accuracy: 0.9794 - loss: 0.1243 - val_accuracy: 0.9535 - val_loss: 0.1336
        Epoch 10/12
        22/22 - 0s - 17ms/step - accuracy: 0.9735 - loss: 0.1236 - val_accuracy: 0.9535 - val_loss: 0.1276
        Epoch 11/12
        22/22 - 0s - 15ms/step - accuracy: 0.9853 - loss: 0.1059 - val_accuracy: 0.9535 - val_loss: 0.1227
        Epoch 12/12
        22/22 - 0s - 14ms/step - accuracy: 0.9765 - loss: 0.1083 - val_accuracy: 0.9535 - val_loss: 0.1187
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 37, in <module>
            print(confusion_matrix(y_test, y_pred))
                  ~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^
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
    crash-tumours-classweight:
      envs: [tf222]
      root: must be a dict-like mapping
      swap: {dict(enumerate(weights)): weights}
      cause: class_weight is given the array from scikit-learn, not a dict; use dict(enumerate(weights)).
      first: dict
      at: [class_weight=weights, weights = compute_class_weight]
      entry: class-weight-not-a-dict
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 31, in <module>
            clf.fit(X_train, y_train, epochs=12, batch_size=16, validation_split=0.2,
            ~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
                    class_weight=weights, callbacks=[best], verbose=2)
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/data_adapters/data_adapter_utils.py", line 129, in class_weight_to_sample_weights
            raise ValueError(
            ...<3 lines>...
            )
        ValueError: `class_weight` must be a dict-like mapping of class indices to weights. Received: class_weight=[1.33962264 0.79775281] of type <class 'numpy.ndarray'>.
    crash-tumours-unpack:
      envs: [tf222]
      root: Expected 2D array, got 1D array
      swap: {'X_train, X_test, y_train, y_test =': 'X_train, y_train, X_test, y_test ='}
      cause: The results of train_test_split are unpacked in the wrong order; it returns X_train, X_test, y_train, y_test.
      first: train_test_split|X_train, X_test, y_train|unpack
      at: ['X_train, y_train, X_test, y_test =']
      entry: split-unpacked-in-wrong-order
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 19, in <module>
            X_test = sc.transform(X_test)
          File "/home/user/venv/lib/python3.13/site-packages/sklearn/utils/_set_output.py", line 321, in wrapped
            data_to_wrap = f(self, X, *args, **kwargs)
          File "/home/user/venv/lib/python3.13/site-packages/sklearn/preprocessing/_data.py", line 1117, in transform
            X = validate_data(
                self,
            ...<6 lines>...
                ensure_all_finite="allow-nan",
            )
          File "/home/user/venv/lib/python3.13/site-packages/sklearn/utils/validation.py", line 3041, in validate_data
            out = check_array(X, input_name="X", **check_params)
          File "/home/user/venv/lib/python3.13/site-packages/sklearn/utils/validation.py", line 1069, in check_array
            raise ValueError(msg)
        ValueError: Expected 2D array, got 1D array instead:
        array=[1. 1. 1. 1. 1. 1. 1. 0. 1. 1. 1. 0. 1. 1. 0. 1. 1. 1. 0. 0. 1. 0. 1. 1.
         1. 1. 1. 0. 0. 0. 1. 0. 0. 0. 0. 1. 0. 1. 0. 0. 1. 1. 1. 1. 1. 1. 0. 1.
         1. 1. 0. 0. 1. 0. 1. 0. 1. 0. 0. 0. 0. 1. 0. 1. 0. 0. 1. 1. 1. 1. 0. 1.
         0. 1. 1. 1. 0. 0. 0. 0. 1. 1. 0. 1. 0. 0. 1. 0. 0. 1. 1. 1. 0. 1. 1. 0.
         1. 1. 1. 0. 0. 1. 1. 0. 0. 0. 1. 1. 0. 1. 1. 1. 1. 0. 0. 0. 1. 1. 1. 1.
         0. 1. 1. 0. 1. 1. 0. 0. 1. 1. 1. 1. 0. 1. 1. 1. 0. 0. 1. 1. 0. 0. 1. 0.
         1. 0. 1. 0. 1. 1. 1. 1. 1. 1. 0. 0. 1. 1. 0. 0. 1. 1. 1. 0. 0. 1. 1. 0.
         1. 0. 1. 0. 0. 1. 0. 1. 1. 1. 0. 1. 0. 0. 1. 1. 0. 1. 1. 1. 1. 0. 1. 1.
         0. 1. 1. 1. 1. 1. 1. 1. 1. 0. 1. 0. 0. 1. 1. 1. 1. 1. 0. 0. 1. 0. 1. 1.
         1. 1. 1. 0. 0. 0. 1. 1. 1. 0. 1. 0. 0. 0. 1. 0. 1. 1. 1. 1. 1. 1. 0. 0.
         1. 1. 1. 1. 0. 0. 1. 1. 1. 1. 1. 0. 0. 1. 1. 0. 1. 1. 0. 1. 0. 1. 0. 1.
         1. 1. 1. 0. 1. 1. 1. 0. 0. 1. 0. 1. 1. 1. 1. 1. 0. 0. 1. 0. 1. 0. 1. 0.
         1. 1. 0. 1. 1. 0. 0. 1. 0. 1. 1. 0. 1. 1. 1. 1. 1. 1. 1. 1. 1. 0. 1. 0.
         1. 1. 1. 0. 0. 0. 1. 1. 1. 1. 0. 0. 1. 1. 0. 1. 1. 0. 1. 1. 1. 1. 0. 1.
         0. 1. 1. 0. 1. 1. 0. 1. 1. 1. 0. 1. 0. 1. 1. 0. 1. 1. 0. 1. 1. 1. 1. 1.
         0. 0. 1. 0. 1. 1. 0. 1. 1. 1. 0. 0. 1. 1. 0. 1. 1. 1. 0. 1. 1. 0. 1. 1.
         1. 1. 0. 0. 1. 1. 0. 1. 1. 1. 0. 1. 0. 0. 1. 1. 0. 1. 1. 0. 1. 1. 0. 1.
         0. 1. 0. 1. 1. 1. 1. 0. 1. 1. 1. 1. 1. 0. 0. 0. 1. 0.].
        Reshape your data either using array.reshape(-1, 1) if your data has a single feature or array.reshape(1, -1) if it contains a single sample.
    silent-tumours-argmax:
      envs: [tf222]
      exits_zero: true
      swap: {(prob > 0.5).astype(int): 'np.argmax(prob, axis=1)'}
      cause: argmax over a single sigmoid column is always 0; threshold at 0.5.
      first: threshold|> ?=? ?0\.5|round
      at: ['np.argmax(prob, axis=1)']
      entry: argmax-of-one-column
      names_line: true
      output: |
        Epoch 1/12
        22/22 - 2s - 91ms/step - accuracy: 0.6294 - loss: 0.6231 - val_accuracy: 0.9186 - val_loss: 0.4551
        Epoch 2/12
        22/22 - 0s - 16ms/step - accuracy: 0.8794 - loss: 0.4100 - val_accuracy: 0.9186 - val_loss: 0.3318
        Epoch 3/12
        22/22 - 0s - 17ms/step - accuracy: 0.9353 - loss: 0.2965 - val_accuracy: 0.9419 - val_loss: 0.2638
        Epoch 4/12
        22/22 - 1s - 26ms/step - accuracy: 0.9529 - loss: 0.2424 - val_accuracy: 0.9535 - val_loss: 0.2204
        Epoch 5/12
        22/22 - 0s - 13ms/step - accuracy: 0.9559 - loss: 0.1977 - val_accuracy: 0.9535 - val_loss: 0.1898
        Epoch 6/12
        22/22 - 0s - 14ms/step - accuracy: 0.9706 - loss: 0.1681 - val_accuracy: 0.9535 - val_loss: 0.1679
        Epoch 7/12
        22/22 - 0s - 13ms/step - accuracy: 0.9735 - loss: 0.1509 - val_accuracy: 0.9535 - val_loss: 0.1529
        Epoch 8/12
        22/22 - 0s - 12ms/step - accuracy: 0.9794 - loss: 0.1344 - val_accuracy: 0.9535 - val_loss: 0.1420
        Epoch 9/12
        22/22 - 0s - 12ms/step - accuracy: 0.9794 - loss: 0.1243 - val_accuracy: 0.9535 - val_loss: 0.1336
        Epoch 10/12
        22/22 - 0s - 13ms/step - accuracy: 0.9735 - loss: 0.1236 - val_accuracy: 0.9535 - val_loss: 0.1276
        Epoch 11/12
        22/22 - 0s - 13ms/step - accuracy: 0.9853 - loss: 0.1059 - val_accuracy: 0.9535 - val_loss: 0.1227
        Epoch 12/12
        22/22 - 0s - 19ms/step - accuracy: 0.9765 - loss: 0.1083 - val_accuracy: 0.9535 - val_loss: 0.1187
        [[53  0]
         [90  0]]
        test accuracy: 0.3706293706293706
    silent-tumours-testunscaled:
      envs: [tf222]
      exits_zero: true
      swap: {X_test = sc.transform(X_test): X_test_scaled = sc.transform(X_test)}
      cause: Prediction uses the raw test features although the model was trained on scaled ones; pass the scaled array.
      first: scale|scaling|standardi[sz]|same preprocess
      at: [X_test_scaled = sc.transform, clf.predict(X_test]
      entry: later-data-scaled-differently
      names_line: true
      output: |
        Epoch 1/12
        22/22 - 1s - 67ms/step - accuracy: 0.6294 - loss: 0.6231 - val_accuracy: 0.9186 - val_loss: 0.4551
        Epoch 2/12
        22/22 - 0s - 13ms/step - accuracy: 0.8794 - loss: 0.4100 - val_accuracy: 0.9186 - val_loss: 0.3318
        Epoch 3/12
        22/22 - 0s - 15ms/step - accuracy: 0.9353 - loss: 0.2965 - val_accuracy: 0.9419 - val_loss: 0.2638
        Epoch 4/12
        22/22 - 0s - 12ms/step - accuracy: 0.9529 - loss: 0.2424 - val_accuracy: 0.9535 - val_loss: 0.2204
        Epoch 5/12
        22/22 - 0s - 14ms/step - accuracy: 0.9559 - loss: 0.1977 - val_accuracy: 0.9535 - val_loss: 0.1898
        Epoch 6/12
        22/22 - 0s - 7ms/step - accuracy: 0.9706 - loss: 0.1681 - val_accuracy: 0.9535 - val_loss: 0.1679
        Epoch 7/12
        22/22 - 0s - 9ms/step - accuracy: 0.9735 - loss: 0.1509 - val_accuracy: 0.9535 - val_loss: 0.1529
        Epoch 8/12
        22/22 - 0s - 8ms/step - accuracy: 0.9794 - loss: 0.1344 - val_accuracy: 0.9535 - val_loss: 0.1420
        Epoch 9/12
        22/22 - 0s - 10ms/step - accuracy: 0.9794 - loss: 0.1243 - val_accuracy: 0.9535 - val_loss: 0.1336
        Epoch 10/12
        22/22 - 0s - 15ms/step - accuracy: 0.9735 - loss: 0.1236 - val_accuracy: 0.9535 - val_loss: 0.1276
        Epoch 11/12
        22/22 - 0s - 10ms/step - accuracy: 0.9853 - loss: 0.1059 - val_accuracy: 0.9535 - val_loss: 0.1227
        Epoch 12/12
        22/22 - 0s - 11ms/step - accuracy: 0.9765 - loss: 0.1083 - val_accuracy: 0.9535 - val_loss: 0.1187
        [[53  0]
         [90  0]]
        test accuracy: 0.3706293706293706
