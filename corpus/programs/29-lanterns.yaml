area: model
recipes:
- script: |
    import os
    import tempfile

    import numpy as np
    import tensorflow as tf
    from tensorflow import keras

    keras.utils.set_random_seed(17)
    os.chdir(tempfile.mkdtemp())
    PAPERS = {"amber": (220, 150, 40), "jade": (60, 190, 120), "scarlet": (220, 50, 60)}
    for name, colour in PAPERS.items():
        os.makedirs(f"photos/{name}")
        for i in range(70):
            picture = np.random.normal(60, 25, (20, 20, 3))
            top, left = np.random.randint(0, 10, 2)
            picture[top:top + 10, left:left + 8] = np.random.normal(colour, 20)
            tf.io.write_file(f"photos/{name}/{i}.png", tf.io.encode_png(picture.clip(0, 255).astype("uint8")))

    train_ds, val_ds = keras.utils.image_dataset_from_directory(
        "photos", validation_split=0.25, subset="both", seed=1, image_size=(20, 20), batch_size=16)

    model = keras.Sequential([
        keras.Input((20, 20, 3)),
        keras.layers.Rescaling(1 / 255),
        keras.layers.Conv2D(8, 3, activation="relu"),
        keras.layers.MaxPooling2D(),
        keras.layers.Conv2D(16, 3, activation="relu"),
        keras.layers.GlobalMaxPooling2D(),
        keras.layers.Dense(3, activation="softmax"),
    ])
    model.compile(optimizer=keras.optimizers.Adam(0.005), loss="sparse_categorical_crossentropy", metrics=["accuracy"])
    keep = keras.callbacks.ModelCheckpoint("best.keras", monitor="val_loss", save_best_only=True)
    model.fit(train_ds, validation_data=val_ds, epochs=7, callbacks=[keep])

    best = keras.models.load_model("best.keras")
    check_ds = keras.utils.image_dataset_from_directory("photos", image_size=(20, 20), shuffle=False)
    truth = np.concatenate([y for _, y in check_ds])
    guess = best.predict(check_ds, verbose=0).argmax(axis=1)
    print(tf.math.confusion_matrix(truth, guess).numpy())
    print("share of the catalogue sorted correctly:", round(float((truth == guess).mean()), 3))
  healthy:
    sound-lanterns-plain:
      envs: [tf222]
      output: |
        Found 210 files belonging to 3 classes.
        Using 158 files for training.
        Using 52 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 2s 159ms/step - accuracy: 0.4620 - loss: 1.0459 - val_accuracy: 0.5385 - val_loss: 0.9553
        Epoch 2/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 22ms/step - accuracy: 0.6013 - loss: 0.8632 - val_accuracy: 0.8654 - val_loss: 0.7315
        Epoch 3/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 20ms/step - accuracy: 0.9937 - loss: 0.5446 - val_accuracy: 0.9808 - val_loss: 0.3696
        Epoch 4/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 22ms/step - accuracy: 0.9937 - loss: 0.2406 - val_accuracy: 1.0000 - val_loss: 0.1331
        Epoch 5/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 24ms/step - accuracy: 1.0000 - loss: 0.0697 - val_accuracy: 1.0000 - val_loss: 0.0537
        Epoch 6/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 22ms/step - accuracy: 0.9937 - loss: 0.0253 - val_accuracy: 1.0000 - val_loss: 0.0218
        Epoch 7/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 25ms/step - accuracy: 1.0000 - loss: 0.0115 - val_accuracy: 1.0000 - val_loss: 0.0129
        Found 210 files belonging to 3 classes.
        [[70  0  0]
         [ 0 70  0]
         [ 0  0 70]]
        share of the catalogue sorted correctly: 1.0
    sound-lanterns-logits:
      envs: [tf222]
      swap: {'Dense(3, activation="softmax")': Dense(3), loss="sparse_categorical_crossentropy": loss=keras.losses.SparseCategoricalCrossentropy(from_logits=True), epochs=7: epochs=4}
      output: |
        Found 210 files belonging to 3 classes.
        Using 158 files for training.
        Using 52 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/4
        10/10 ━━━━━━━━━━━━━━━━━━━━ 2s 95ms/step - accuracy: 0.4620 - loss: 1.0459 - val_accuracy: 0.5385 - val_loss: 0.9553
        Epoch 2/4
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 22ms/step - accuracy: 0.6013 - loss: 0.8632 - val_accuracy: 0.8654 - val_loss: 0.7315
        Epoch 3/4
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 16ms/step - accuracy: 0.9937 - loss: 0.5446 - val_accuracy: 0.9808 - val_loss: 0.3696
        Epoch 4/4
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 18ms/step - accuracy: 0.9937 - loss: 0.2406 - val_accuracy: 1.0000 - val_loss: 0.1331
        Found 210 files belonging to 3 classes.
        [[70  0  0]
         [ 0 70  0]
         [ 0  0 70]]
        share of the catalogue sorted correctly: 1.0
    sound-lanterns-onehot:
      envs: [tf222]
      swap: {batch_size=16): 'batch_size=16, label_mode="categorical")', loss="sparse_categorical_crossentropy": loss=keras.losses.CategoricalCrossentropy(label_smoothing=0.2)}
      output: |
        Found 210 files belonging to 3 classes.
        Using 158 files for training.
        Using 52 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 2s 135ms/step - accuracy: 0.4873 - loss: 1.0553 - val_accuracy: 0.8846 - val_loss: 0.9711
        Epoch 2/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 20ms/step - accuracy: 0.7785 - loss: 0.9080 - val_accuracy: 0.8462 - val_loss: 0.8119
        Epoch 3/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 19ms/step - accuracy: 1.0000 - loss: 0.6673 - val_accuracy: 1.0000 - val_loss: 0.5693
        Epoch 4/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 20ms/step - accuracy: 1.0000 - loss: 0.5337 - val_accuracy: 1.0000 - val_loss: 0.5267
        Epoch 5/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 21ms/step - accuracy: 1.0000 - loss: 0.5181 - val_accuracy: 1.0000 - val_loss: 0.5202
        Epoch 6/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 20ms/step - accuracy: 1.0000 - loss: 0.5090 - val_accuracy: 1.0000 - val_loss: 0.5125
        Epoch 7/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 21ms/step - accuracy: 1.0000 - loss: 0.5020 - val_accuracy: 1.0000 - val_loss: 0.5064
        Found 210 files belonging to 3 classes.
        [[70  0  0]
         [ 0 70  0]
         [ 0  0 70]]
        share of the catalogue sorted correctly: 1.0
  mistakes:
    crash-lanterns-units:
      envs: [tf222]
      root: label value of 2 which is outside the valid range
      swap: {'Dense(3,': 'Dense(2,'}
      cause: There are three folders but two output units; use Dense(3).
      first: Dense\(3|(3|three) (output )?units|units.{0,40}(class|3)|number of classes|unit (per|for each) class
      at: ['Dense(2,']
      entry: label-out-of-range
      names_line: true
      output: |
        === Source Location Trace: ===

        Found 210 files belonging to 3 classes.
        Using 158 files for training.
        Using 52 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        W0000 00:00:1798714608.633370   12610 op_kernel.cc:1934] OP_REQUIRES failed at sparse_xent_op.cc:105 : INVALID_ARGUMENT: Received a label value of 2 which is outside the valid range of [0, 2).  Label values: 1 2 1 2 1 1 0 1 1 1 0 0 1 2 0 2
        === Source Location Trace: ===
        tensorflow/core/kernels/sparse_xent_op.cc:45

        W0000 00:00:1798714608.633461   12610 local_rendezvous.cc:461] Local rendezvous is aborting with status: INVALID_ARGUMENT: Received a label value of 2 which is outside the valid range of [0, 2).  Label values: 1 2 1 2 1 1 0 1 1 1 0 0 1 2 0 2
             [[{{node compile_loss/sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits}}]]
        === Source Location Trace: ===
        tensorflow/core/kernels/sparse_xent_op.cc:45
        tensorflow/core/common_runtime/executor.cc:1156

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>
            model.fit(train_ds, validation_data=val_ds, epochs=7, callbacks=[keep])
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/eager/execute.py", line 59, in quick_execute
            except TypeError as e:
            ...<5 lines>...
              raise e
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node compile_loss/sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits defined at (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>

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

        Received a label value of 2 which is outside the valid range of [0, 2).  Label values: 1 2 1 2 1 1 0 1 1 1 0 0 1 2 0 2
             [[{{node compile_loss/sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits}}]] [Op:__inference_one_step_on_data_1711]
    crash-lanterns-weights:
      envs: [tf222]
      root: must end in .\.weights\.h5
      swap: {save_best_only=True: 'save_best_only=True, save_weights_only=True'}
      cause: With save_weights_only the path must end in .weights.h5; drop the flag, or rename the file and use load_weights.
      first: weights\.h5|save_weights_only
      at: [ModelCheckpoint(]
      entry: weights-suffix-required
      names_line: true
      output: |
        === Source Location Trace: ===

        Found 210 files belonging to 3 classes.
        Using 158 files for training.
        Using 52 files for validation.
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 32, in <module>
            keep = keras.callbacks.ModelCheckpoint("best.keras", monitor="val_loss", save_best_only=True, save_weights_only=True)
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/callbacks/model_checkpoint.py", line 207, in __init__
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: When using `save_weights_only=True` in `ModelCheckpoint`, the filepath provided must end in `.weights.h5` (Keras weights format). Received: filepath=best.keras
    crash-lanterns-size:
      envs: [tf222]
      root: incompatible|Invalid input shape
      swap: {'seed=1, image_size=(20, 20), ': 'seed=1, ', GlobalMaxPooling2D(): Flatten()}
      cause: The training loader resizes to its default 256x256 while the model takes 20x20; pass image_size=(20, 20).
      first: image_size|resiz|20, ?20|20 ?x ?20
      at: ['train_ds, val_ds = ', validation_split=0.25, 'keras.Input((20, 20, 3))']
      entry: declared-input-differs-from-data
      names_line: true
      output: |
        === Source Location Trace: ===

        Found 210 files belonging to 3 classes.
        Using 158 files for training.
        Using 52 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>
            model.fit(train_ds, validation_data=val_ds, epochs=7, callbacks=[keep])
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/input_spec.py", line 272, in _check_input_spec
            raise ValueError(
            ...<4 lines>...
            )
        ValueError: Exception encountered when calling Sequential.call().

        Input 0 with name 'None' of layer 'dense' is incompatible with the layer: expected axis -1 of input shape to have value 784, but received input with shape (16, 250000)

        Arguments received by Sequential.call():
          • inputs=tf.Tensor(shape=(16, 256, 256, 3), dtype=float32)
          • training=True
          • mask=None
    silent-lanterns-reshuffled:
      envs: [tf222]
      exits_zero: true
      swap: {', shuffle=False)': )}
      cause: check_ds reshuffles on each pass, so labels and predictions come in different orders; pass shuffle=False.
      first: shuffl|same (pass|loop|order)|(one|single) (pass|loop)
      at: [check_ds = keras.utils, truth = np.concatenate, guess = best.predict]
      entry: predictions-in-shuffled-order
      names_line: true
      output: |
        Found 210 files belonging to 3 classes.
        Using 158 files for training.
        Using 52 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 2s 125ms/step - accuracy: 0.4620 - loss: 1.0459 - val_accuracy: 0.5385 - val_loss: 0.9553
        Epoch 2/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 22ms/step - accuracy: 0.6013 - loss: 0.8632 - val_accuracy: 0.8654 - val_loss: 0.7315
        Epoch 3/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 19ms/step - accuracy: 0.9937 - loss: 0.5446 - val_accuracy: 0.9808 - val_loss: 0.3696
        Epoch 4/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 18ms/step - accuracy: 0.9937 - loss: 0.2406 - val_accuracy: 1.0000 - val_loss: 0.1331
        Epoch 5/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 19ms/step - accuracy: 1.0000 - loss: 0.0697 - val_accuracy: 1.0000 - val_loss: 0.0537
        Epoch 6/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 19ms/step - accuracy: 0.9937 - loss: 0.0253 - val_accuracy: 1.0000 - val_loss: 0.0218
        Epoch 7/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 19ms/step - accuracy: 1.0000 - loss: 0.0115 - val_accuracy: 1.0000 - val_loss: 0.0129
        Found 210 files belonging to 3 classes.
        [[24 21 25]
         [28 21 21]
         [18 28 24]]
        share of the catalogue sorted correctly: 0.329
    silent-lanterns-twice:
      envs: [tf222]
      exits_zero: true
      swap:
        ? 'batch_size=16)

          '
        : |
          batch_size=16)
          train_ds = train_ds.map(lambda x, y: (x / 255.0, y))
          val_ds = val_ds.map(lambda x, y: (x / 255.0, y))
      cause: The pictures are divided by 255 in the pipeline and again by the Rescaling layer; scale once.
      first: twice|double|once|(remove|drop|delete).{0,50}(Rescaling|255|map)
      at: [train_ds = train_ds.map, val_ds = val_ds.map, Rescaling(1 / 255)]
      entry: inputs-scaled-twice
      names_line: true
      output: |
        Found 210 files belonging to 3 classes.
        Using 158 files for training.
        Using 52 files for validation.
        /home/user/venv/lib/python3.13/site-packages/keras/src/trainers/epoch_iterator.py:74: UserWarning: `shuffle=True` was passed, but will be ignored since the data `x` was provided as a tf.data.Dataset. The Dataset is expected to already be shuffled (via `.shuffle(buffer_size)`).
          self.data_adapter = data_adapters.get_data_adapter(
        Epoch 1/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 2s 110ms/step - accuracy: 0.3228 - loss: 1.1002 - val_accuracy: 0.2885 - val_loss: 1.1036
        Epoch 2/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 20ms/step - accuracy: 0.3481 - loss: 1.0989 - val_accuracy: 0.2885 - val_loss: 1.1025
        Epoch 3/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 16ms/step - accuracy: 0.3481 - loss: 1.0985 - val_accuracy: 0.2885 - val_loss: 1.1032
        Epoch 4/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 19ms/step - accuracy: 0.3481 - loss: 1.0974 - val_accuracy: 0.2885 - val_loss: 1.1023
        Epoch 5/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 20ms/step - accuracy: 0.3481 - loss: 1.0972 - val_accuracy: 0.2885 - val_loss: 1.1009
        Epoch 6/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 19ms/step - accuracy: 0.3481 - loss: 1.0964 - val_accuracy: 0.2885 - val_loss: 1.1005
        Epoch 7/7
        10/10 ━━━━━━━━━━━━━━━━━━━━ 0s 18ms/step - accuracy: 0.3608 - loss: 1.0950 - val_accuracy: 0.5962 - val_loss: 1.0993
        Found 210 files belonging to 3 classes.
        [[ 0 70  0]
         [ 0 70  0]
         [ 0 70  0]]
        share of the catalogue sorted correctly: 0.333
