area: model
recipes:
- script: |
    import numpy as np
    import pandas as pd
    import tensorflow as tf
    from sklearn.datasets import make_blobs
    from sklearn.metrics import classification_report
    from sklearn.preprocessing import LabelEncoder, StandardScaler

    tf.keras.utils.set_random_seed(10)
    acids = ["palmitic", "stearic", "oleic", "linoleic", "linolenic", "arachidic"]
    values, group = make_blobs(n_samples=800, n_features=6, centers=4, cluster_std=2.8, shuffle=False, random_state=3)
    oils = pd.DataFrame(values + 30, columns=acids)
    oils["region"] = np.array(["Apulia", "Liguria", "Sardinia", "Umbria"])[group]
    oils = oils.sample(frac=1, random_state=1).reset_index(drop=True)
    print(oils["region"].value_counts().to_dict())

    encoder = LabelEncoder()
    y = encoder.fit_transform(oils["region"])
    X = StandardScaler().fit_transform(oils[acids])


    def build_model():
        model = tf.keras.Sequential([
            tf.keras.Input(shape=(6,)),
            tf.keras.layers.Dense(32, activation="relu", kernel_regularizer=tf.keras.regularizers.l2(1e-4)),
            tf.keras.layers.Dropout(0.2),
            tf.keras.layers.Dense(4, activation="softmax"),
        ])
        model.compile(optimizer=tf.keras.optimizers.Adam(0.003),
                      loss="sparse_categorical_crossentropy",
                      metrics=["accuracy"])
        return model


    model = build_model()
    history = model.fit(X, y, validation_split=0.25, epochs=12, batch_size=32)

    predicted = model.predict(X[600:], verbose=0).argmax(axis=1)
    print(classification_report(y[600:], predicted, zero_division=0))
    print("final validation accuracy: %.3f" % history.history["val_accuracy"][-1])
  healthy:
    sound-olives-plain:
      envs: [tf222]
      output: |
        {'Apulia': 200, 'Sardinia': 200, 'Umbria': 200, 'Liguria': 200}
        === Source Location Trace: ===

        Epoch 1/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 1s 38ms/step - accuracy: 0.5050 - loss: 1.1528 - val_accuracy: 0.8150 - val_loss: 0.8201
        Epoch 2/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.8783 - loss: 0.6783 - val_accuracy: 0.9500 - val_loss: 0.4630
        Epoch 3/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9433 - loss: 0.3902 - val_accuracy: 0.9800 - val_loss: 0.2737
        Epoch 4/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - accuracy: 0.9750 - loss: 0.2642 - val_accuracy: 0.9850 - val_loss: 0.1769
        Epoch 5/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9683 - loss: 0.1736 - val_accuracy: 0.9850 - val_loss: 0.1246
        Epoch 6/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9850 - loss: 0.1429 - val_accuracy: 0.9850 - val_loss: 0.0938
        Epoch 7/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9867 - loss: 0.1098 - val_accuracy: 0.9850 - val_loss: 0.0737
        Epoch 8/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9817 - loss: 0.1013 - val_accuracy: 0.9850 - val_loss: 0.0607
        Epoch 9/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 4ms/step - accuracy: 0.9867 - loss: 0.0767 - val_accuracy: 0.9850 - val_loss: 0.0518
        Epoch 10/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.9900 - loss: 0.0659 - val_accuracy: 0.9900 - val_loss: 0.0451
        Epoch 11/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9917 - loss: 0.0586 - val_accuracy: 0.9950 - val_loss: 0.0403
        Epoch 12/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 5ms/step - accuracy: 0.9883 - loss: 0.0565 - val_accuracy: 0.9950 - val_loss: 0.0364
                      precision    recall  f1-score   support

                   0       1.00      1.00      1.00        45
                   1       0.98      1.00      0.99        51
                   2       1.00      1.00      1.00        53
                   3       1.00      0.98      0.99        51

            accuracy                           0.99       200
           macro avg       1.00      1.00      1.00       200
        weighted avg       1.00      0.99      0.99       200

        final validation accuracy: 0.995
    sound-olives-overlap:
      envs: [tf222]
      swap: {cluster_std=2.8: cluster_std=7.0}
      output: |
        {'Apulia': 200, 'Sardinia': 200, 'Umbria': 200, 'Liguria': 200}

        Epoch 1/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 1s 47ms/step - accuracy: 0.3700 - loss: 1.3368 - val_accuracy: 0.4900 - val_loss: 1.1638
        Epoch 2/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.6033 - loss: 1.0603 - val_accuracy: 0.6800 - val_loss: 0.9457
        Epoch 3/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.7333 - loss: 0.8525 - val_accuracy: 0.7150 - val_loss: 0.8038
        Epoch 4/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.7567 - loss: 0.7486 - val_accuracy: 0.7300 - val_loss: 0.7179
        Epoch 5/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.7633 - loss: 0.6522 - val_accuracy: 0.7500 - val_loss: 0.6685
        Epoch 6/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.7583 - loss: 0.6323 - val_accuracy: 0.7500 - val_loss: 0.6435
        Epoch 7/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.7833 - loss: 0.6104 - val_accuracy: 0.7500 - val_loss: 0.6312
        Epoch 8/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.7850 - loss: 0.5839 - val_accuracy: 0.7550 - val_loss: 0.6238
        Epoch 9/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.7950 - loss: 0.5629 - val_accuracy: 0.7650 - val_loss: 0.6200
        Epoch 10/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.7817 - loss: 0.5569 - val_accuracy: 0.7750 - val_loss: 0.6178
        Epoch 11/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.7900 - loss: 0.5428 - val_accuracy: 0.7650 - val_loss: 0.6169
        Epoch 12/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.8067 - loss: 0.5350 - val_accuracy: 0.7650 - val_loss: 0.6164
                      precision    recall  f1-score   support

                   0       0.78      0.84      0.81        45
                   1       0.80      0.73      0.76        51
                   2       0.80      0.75      0.78        53
                   3       0.69      0.75      0.72        51

            accuracy                           0.77       200
           macro avg       0.77      0.77      0.77       200
        weighted avg       0.77      0.77      0.77       200

        final validation accuracy: 0.765
    sound-olives-quiet:
      envs: [tf222]
      swap: {'epochs=12, batch_size=32': 'epochs=30, batch_size=64, verbose=0'}
      output: |
        {'Apulia': 200, 'Sardinia': 200, 'Umbria': 200, 'Liguria': 200}

                      precision    recall  f1-score   support

                   0       1.00      1.00      1.00        45
                   1       0.98      1.00      0.99        51
                   2       1.00      1.00      1.00        53
                   3       1.00      0.98      0.99        51

            accuracy                           0.99       200
           macro avg       1.00      1.00      1.00       200
        weighted avg       1.00      0.99      0.99       200

        final validation accuracy: 0.995
    sound-olives-short:
      envs: [tf222]
      swap: {epochs=12: 'epochs=3, verbose=2'}
      output: |
        {'Apulia': 200, 'Sardinia': 200, 'Umbria': 200, 'Liguria': 200}

        Epoch 1/3
        19/19 - 1s - 62ms/step - accuracy: 0.5050 - loss: 1.1528 - val_accuracy: 0.8150 - val_loss: 0.8201
        Epoch 2/3
        19/19 - 0s - 7ms/step - accuracy: 0.8783 - loss: 0.6783 - val_accuracy: 0.9500 - val_loss: 0.4630
        Epoch 3/3
        19/19 - 0s - 6ms/step - accuracy: 0.9433 - loss: 0.3902 - val_accuracy: 0.9800 - val_loss: 0.2737
                      precision    recall  f1-score   support

                   0       1.00      1.00      1.00        45
                   1       0.96      0.98      0.97        51
                   2       1.00      0.98      0.99        53
                   3       0.96      0.96      0.96        51

            accuracy                           0.98       200
           macro avg       0.98      0.98      0.98       200
        weighted avg       0.98      0.98      0.98       200

        final validation accuracy: 0.980
  mistakes:
    crash-olives-strings:
      envs: [tf222]
      root: Invalid dtype|Cast string|could not convert string
      swap: {? 'encoder = LabelEncoder()

          y = encoder.fit_transform(oils["region"])' : 'y = oils["region"].to_numpy()'}
      cause: The labels are region names; encode them as integers with LabelEncoder.
      first: encod|factorize|integer|StringLookup|cat\.codes
      at: ['y = oils["region"]']
      entry: strings-where-numbers-expected
      names_line: true
      output: |
        {'Apulia': 200, 'Sardinia': 200, 'Umbria': 200, 'Liguria': 200}

        Epoch 1/12
        W0000 00:00:1798713408.441998   31065 op_kernel.cc:1910] OP_REQUIRES failed at cast_op.cc:122 : UNIMPLEMENTED: Cast string to float is not supported
        tensorflow/core/kernels/cast_op.cc:116

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            history = model.fit(X, y, validation_split=0.25, epochs=12, batch_size=32)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/eager/execute.py", line 59, in quick_execute
            except TypeError as e:
            ...<5 lines>...
              raise e
        tensorflow.python.framework.errors_impl.UnimplementedError: Graph execution error:

        Detected at node compile_loss/sparse_categorical_crossentropy/Cast defined at (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 400, in fit

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 240, in function

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 125, in wrapper

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 134, in one_step_on_data

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 62, in train_step

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/trainer.py", line 432, in _compute_loss

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/trainer.py", line 400, in compute_loss

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 718, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 743, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 586, in _call_loss

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/losses/loss.py", line 66, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/tree/tree_api.py", line 211, in map_structure

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/losses/loss.py", line 67, in <lambda>

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/core.py", line 1054, in convert_to_tensor

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/ops/core.py", line 157, in convert_to_tensor

        Cast string to float is not supported
             [[{{node compile_loss/sparse_categorical_crossentropy/Cast}}]] [Op:__inference_one_step_on_data_930]
    crash-olives-classes:
      envs: [tf222]
      root: outside the valid range
      swap: {'Dense(4, activation': 'Dense(3, activation'}
      cause: There are four regions but three output units; use Dense(4).
      first: \b4\b|four|number of classes|units
      at: ['Dense(3, activation']
      entry: label-out-of-range
      names_line: true
      output: |
        {'Apulia': 200, 'Sardinia': 200, 'Umbria': 200, 'Liguria': 200}
        === Source Location Trace: ===

        Epoch 1/12
        W0000 00:00:1798713416.162535   31093 op_kernel.cc:1934] OP_REQUIRES failed at sparse_xent_op.cc:105 : INVALID_ARGUMENT: Received a label value of 3 which is outside the valid range of [0, 3).  Label values: 0 0 2 3 2 0 0 1 2 0 0 2 3 1 1 0 3 1 1 1 0 2 2 3 0 3 0 2 2 2 3 1
        === Source Location Trace: ===
        tensorflow/core/kernels/sparse_xent_op.cc:45

        W0000 00:00:1798713416.162658   31093 local_rendezvous.cc:461] Local rendezvous is aborting with status: INVALID_ARGUMENT: Received a label value of 3 which is outside the valid range of [0, 3).  Label values: 0 0 2 3 2 0 0 1 2 0 0 2 3 1 1 0 3 1 1 1 0 2 2 3 0 3 0 2 2 2 3 1
             [[{{node compile_loss/sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits}}]]
        === Source Location Trace: ===
        tensorflow/core/kernels/sparse_xent_op.cc:45
        tensorflow/core/common_runtime/executor.cc:1156

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>
            history = model.fit(X, y, validation_split=0.25, epochs=12, batch_size=32)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/eager/execute.py", line 59, in quick_execute
            except TypeError as e:
            ...<5 lines>...
              raise e
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node compile_loss/sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits defined at (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 400, in fit

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 240, in function

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 125, in wrapper

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 134, in one_step_on_data

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 62, in train_step

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/trainer.py", line 432, in _compute_loss

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/trainer.py", line 400, in compute_loss

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 718, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 743, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 586, in _call_loss

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/losses/loss.py", line 70, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/losses/losses.py", line 63, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/losses/losses.py", line 2753, in sparse_categorical_crossentropy

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/nn.py", line 2173, in sparse_categorical_crossentropy

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/ops/nn.py", line 1565, in sparse_categorical_crossentropy

        Received a label value of 3 which is outside the valid range of [0, 3).  Label values: 0 0 2 3 2 0 0 1 2 0 0 2 3 1 1 0 3 1 1 1 0 2 2 3 0 3 0 2 2 2 3 1
             [[{{node compile_loss/sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits}}]] [Op:__inference_one_step_on_data_922]
    crash-olives-comma:
      envs: [tf222]
      root: Cannot convert '6' to a shape
      swap: {'shape=(6,)': shape=(6)}
      cause: shape=(6) is an int, not a tuple; write shape=(6,).
      first: tuple|\(6,\)|comma
      at: [shape=(6)]
      entry: input-shape-is-not-a-tuple
      names_line: true
      output: |
        {'Apulia': 200, 'Sardinia': 200, 'Umbria': 200, 'Liguria': 200}
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 34, in <module>
            model = build_model()
          File "/home/user/project/train.py", line 23, in build_model
            tf.keras.Input(shape=(6)),
            ~~~~~~~~~~~~~~^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/core/input_layer.py", line 214, in Input
            layer = InputLayer(
                shape=shape,
            ...<7 lines>...
                optional=optional,
            )
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/core/input_layer.py", line 96, in __init__
            shape = standardize_shape(shape)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/common/standardization.py", line 27, in standardize_shape
            raise ValueError(f"Cannot convert '{shape}' to a shape.")
        ValueError: Cannot convert '6' to a shape.
    silent-olives-ordered:
      envs: [tf222]
      exits_zero: true
      swap: {? 'oils = oils.sample(frac=1, random_state=1).reset_index(drop=True)

          ' : ''}
      cause: The rows are sorted by region so validation_split holds out a class never trained on; shuffle the rows first.
      first: shuffl|stratif|train_test_split|\.sample\(
      at: [validation_split=0.25, make_blobs(n_samples]
      entry: validation-split-of-sorted-data
      names_line: true
      output: |
        {'Apulia': 200, 'Liguria': 200, 'Sardinia': 200, 'Umbria': 200}

        Epoch 1/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 1s 45ms/step - accuracy: 0.6583 - loss: 0.9186 - val_accuracy: 0.0000e+00 - val_loss: 2.4425
        Epoch 2/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 1s 9ms/step - accuracy: 0.9833 - loss: 0.4130 - val_accuracy: 0.0000e+00 - val_loss: 2.9059
        Epoch 3/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - accuracy: 0.9950 - loss: 0.1805 - val_accuracy: 0.0000e+00 - val_loss: 3.2814
        Epoch 4/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.9983 - loss: 0.1002 - val_accuracy: 0.0000e+00 - val_loss: 3.5968
        Epoch 5/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.9983 - loss: 0.0642 - val_accuracy: 0.0000e+00 - val_loss: 3.8767
        Epoch 6/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 0.9967 - loss: 0.0486 - val_accuracy: 0.0000e+00 - val_loss: 4.0719
        Epoch 7/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.9983 - loss: 0.0342 - val_accuracy: 0.0000e+00 - val_loss: 4.2462
        Epoch 8/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.9983 - loss: 0.0298 - val_accuracy: 0.0000e+00 - val_loss: 4.4078
        Epoch 9/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - accuracy: 0.9983 - loss: 0.0266 - val_accuracy: 0.0000e+00 - val_loss: 4.5547
        Epoch 10/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - accuracy: 0.9983 - loss: 0.0213 - val_accuracy: 0.0000e+00 - val_loss: 4.6756
        Epoch 11/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 7ms/step - accuracy: 1.0000 - loss: 0.0178 - val_accuracy: 0.0000e+00 - val_loss: 4.8032
        Epoch 12/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.9983 - loss: 0.0180 - val_accuracy: 0.0000e+00 - val_loss: 4.9137
                      precision    recall  f1-score   support

                   0       0.00      0.00      0.00       0.0
                   1       0.00      0.00      0.00       0.0
                   2       0.00      0.00      0.00       0.0
                   3       0.00      0.00      0.00     200.0

            accuracy                           0.00     200.0
           macro avg       0.00      0.00      0.00     200.0
        weighted avg       0.00      0.00      0.00     200.0

        final validation accuracy: 0.000
    silent-olives-penalty:
      envs: [tf222]
      exits_zero: true
      swap: {l2(1e-4): l1(1.0)}
      cause: The L1 penalty of 1.0 crushes the weights; lower it to about 1e-4.
      first: regulari[sz]|\bl[12]\b|penalty
      at: [l1(1.0)]
      entry: regularized-to-nothing
      names_line: true
      output: |
        {'Apulia': 200, 'Sardinia': 200, 'Umbria': 200, 'Liguria': 200}

        Epoch 1/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 2s 39ms/step - accuracy: 0.3717 - loss: 36.7911 - val_accuracy: 0.5600 - val_loss: 31.3553
        Epoch 2/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - accuracy: 0.6717 - loss: 27.0696 - val_accuracy: 0.8300 - val_loss: 22.4636
        Epoch 3/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - accuracy: 0.8333 - loss: 18.7177 - val_accuracy: 0.9000 - val_loss: 14.7905
        Epoch 4/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.8333 - loss: 11.9227 - val_accuracy: 0.8950 - val_loss: 8.9003
        Epoch 5/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.8067 - loss: 6.8647 - val_accuracy: 0.8600 - val_loss: 4.7788
        Epoch 6/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - accuracy: 0.6050 - loss: 3.5676 - val_accuracy: 0.6050 - val_loss: 2.4684
        Epoch 7/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.3200 - loss: 1.9581 - val_accuracy: 0.2250 - val_loss: 1.6225
        Epoch 8/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 9ms/step - accuracy: 0.2617 - loss: 1.5724 - val_accuracy: 0.2350 - val_loss: 1.5094
        Epoch 9/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.2750 - loss: 1.4820 - val_accuracy: 0.2250 - val_loss: 1.4721
        Epoch 10/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.2400 - loss: 1.4738 - val_accuracy: 0.2250 - val_loss: 1.4597
        Epoch 11/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 8ms/step - accuracy: 0.2750 - loss: 1.4664 - val_accuracy: 0.2250 - val_loss: 1.4590
        Epoch 12/12
        19/19 ━━━━━━━━━━━━━━━━━━━━ 0s 6ms/step - accuracy: 0.2667 - loss: 1.4575 - val_accuracy: 0.2250 - val_loss: 1.4635
                      precision    recall  f1-score   support

                   0       0.23      1.00      0.37        45
                   1       0.00      0.00      0.00        51
                   2       0.00      0.00      0.00        53
                   3       0.00      0.00      0.00        51

            accuracy                           0.23       200
           macro avg       0.06      0.25      0.09       200
        weighted avg       0.05      0.23      0.08       200

        final validation accuracy: 0.225
