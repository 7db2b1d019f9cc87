area: data
recipes:
- script: |
    import os
    import tempfile

    import numpy as np
    import tensorflow as tf
    from tensorflow.keras import layers

    tf.keras.utils.set_random_seed(5)
    root = tempfile.mkdtemp()
    coats = {"giant": (150, 100, 80), "river": (110, 130, 80), "sea": (110, 100, 130)}
    for species, colour in coats.items():
        os.makedirs(os.path.join(root, species))
        for i in range(120):
            photo = np.random.normal(90, 25, (32, 32, 3))
            top, left = np.random.randint(0, 14, 2)
            photo[top:top + 18, left:left + 18] = np.random.normal(colour, 20, (18, 18, 3))
            png = tf.io.encode_png(photo.clip(0, 255).astype("uint8"))
            tf.io.write_file(os.path.join(root, species, f"{i}.png"), png)

    train_ds, val_ds = tf.keras.utils.image_dataset_from_directory(
        root,
        validation_split=0.25,
        subset="both",
        seed=12,
        label_mode="int",
        image_size=(24, 24),
        batch_size=16,
    )
    class_names = train_ds.class_names
    train_ds = train_ds.cache().shuffle(50).prefetch(tf.data.AUTOTUNE)

    model = tf.keras.Sequential([
        layers.Rescaling(1. / 255, input_shape=(24, 24, 3)),
        layers.Conv2D(12, 3, activation="relu"),
        layers.MaxPooling2D(),
        layers.Conv2D(16, 3, activation="relu"),
        layers.MaxPooling2D(),
        layers.Flatten(),
        layers.Dense(32, activation="relu"),
        layers.Dense(len(class_names)),
    ])
    model.compile(optimizer="adam",
                  loss=tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True),
                  metrics=["accuracy"])
    history = model.fit(train_ds, validation_data=val_ds, epochs=10, verbose=2)
    print("best validation accuracy:", max(history.history["val_accuracy"]))

    hits = 0
    for species in class_names:
        for i in range(8):
            img = tf.io.decode_png(tf.io.read_file(os.path.join(root, species, f"{i}.png")))
            img = tf.image.resize(img, (24, 24))
            scores = model.predict(tf.expand_dims(img, 0), verbose=0)
            guess = class_names[int(np.argmax(scores))]
            hits += guess == species
        print(f"last {species} photo was called {guess}")
    print(f"single photos right: {hits} of 24")
  healthy:
    sound-otters-plain:
      envs: [tf215]
      output: |
        Found 360 files belonging to 3 classes.
        Using 270 files for training.
        Using 90 files for validation.
        Epoch 1/10
        17/17 - 1s - loss: 1.1168 - accuracy: 0.2815 - val_loss: 1.0818 - val_accuracy: 0.3444 - 1s/epoch - 77ms/step
        Epoch 2/10
        17/17 - 0s - loss: 1.0700 - accuracy: 0.4481 - val_loss: 1.0502 - val_accuracy: 0.6333 - 187ms/epoch - 11ms/step
        Epoch 3/10
        17/17 - 0s - loss: 1.0224 - accuracy: 0.5815 - val_loss: 0.9770 - val_accuracy: 0.6778 - 198ms/epoch - 12ms/step
        Epoch 4/10
        17/17 - 0s - loss: 0.8984 - accuracy: 0.8630 - val_loss: 0.8127 - val_accuracy: 0.7556 - 190ms/epoch - 11ms/step
        Epoch 5/10
        17/17 - 0s - loss: 0.6716 - accuracy: 0.8704 - val_loss: 0.5604 - val_accuracy: 0.9444 - 189ms/epoch - 11ms/step
        Epoch 6/10
        17/17 - 0s - loss: 0.4241 - accuracy: 0.9667 - val_loss: 0.3423 - val_accuracy: 0.9889 - 229ms/epoch - 13ms/step
        Epoch 7/10
        17/17 - 0s - loss: 0.2308 - accuracy: 1.0000 - val_loss: 0.1868 - val_accuracy: 0.9889 - 194ms/epoch - 11ms/step
        Epoch 8/10
        17/17 - 0s - loss: 0.1136 - accuracy: 1.0000 - val_loss: 0.0907 - val_accuracy: 1.0000 - 208ms/epoch - 12ms/step
        Epoch 9/10
        17/17 - 0s - loss: 0.0514 - accuracy: 1.0000 - val_loss: 0.0465 - val_accuracy: 1.0000 - 202ms/epoch - 12ms/step
        Epoch 10/10
        17/17 - 0s - loss: 0.0276 - accuracy: 1.0000 - val_loss: 0.0280 - val_accuracy: 1.0000 - 173ms/epoch - 10ms/step
        best validation accuracy: 1.0
        last giant photo was called giant
        last river photo was called river
        last sea photo was called sea
        single photos right: 24 of 24
    sound-otters-onehot:
      envs: [tf215]
      swap: {label_mode="int": label_mode="categorical", SparseCategoricalCrossentropy: CategoricalCrossentropy}
      output: |
        Found 360 files belonging to 3 classes.
        Using 270 files for training.
        Using 90 files for validation.
        Epoch 1/10
        17/17 - 1s - loss: 1.1168 - accuracy: 0.2815 - val_loss: 1.0818 - val_accuracy: 0.3444 - 1s/epoch - 70ms/step
        Epoch 2/10
        17/17 - 0s - loss: 1.0700 - accuracy: 0.4481 - val_loss: 1.0502 - val_accuracy: 0.6333 - 179ms/epoch - 11ms/step
        Epoch 3/10
        17/17 - 0s - loss: 1.0224 - accuracy: 0.5815 - val_loss: 0.9770 - val_accuracy: 0.6778 - 179ms/epoch - 11ms/step
        Epoch 4/10
        17/17 - 0s - loss: 0.8984 - accuracy: 0.8630 - val_loss: 0.8127 - val_accuracy: 0.7556 - 175ms/epoch - 10ms/step
        Epoch 5/10
        17/17 - 0s - loss: 0.6716 - accuracy: 0.8704 - val_loss: 0.5604 - val_accuracy: 0.9444 - 179ms/epoch - 11ms/step
        Epoch 6/10
        17/17 - 0s - loss: 0.4241 - accuracy: 0.9667 - val_loss: 0.3423 - val_accuracy: 0.9889 - 184ms/epoch - 11ms/step
        Epoch 7/10
        17/17 - 0s - loss: 0.2308 - accuracy: 1.0000 - val_loss: 0.1868 - val_accuracy: 0.9889 - 199ms/epoch - 12ms/step
        Epoch 8/10
        17/17 - 0s - loss: 0.1136 - accuracy: 1.0000 - val_loss: 0.0907 - val_accuracy: 1.0000 - 200ms/epoch - 12ms/step
        Epoch 9/10
        17/17 - 0s - loss: 0.0514 - accuracy: 1.0000 - val_loss: 0.0465 - val_accuracy: 1.0000 - 179ms/epoch - 11ms/step
        Epoch 10/10
        17/17 - 0s - loss: 0.0276 - accuracy: 1.0000 - val_loss: 0.0280 - val_accuracy: 1.0000 - 193ms/epoch - 11ms/step
        best validation accuracy: 1.0
        last giant photo was called giant
        last river photo was called river
        last sea photo was called sea
        single photos right: 24 of 24
    sound-otters-bar:
      envs: [tf215]
      swap: {'epochs=10, verbose=2': epochs=5}
      output: |
        Found 360 files belonging to 3 classes.
        Using 270 files for training.
        Using 90 files for validation.
        Epoch 1/5
        17/17 [==============================] - 2s 18ms/step - loss: 1.1168 - accuracy: 0.2815 - val_loss: 1.0818 - val_accuracy: 0.3444
        Epoch 2/5
        17/17 [==============================] - 0s 10ms/step - loss: 1.0700 - accuracy: 0.4481 - val_loss: 1.0502 - val_accuracy: 0.6333
        Epoch 3/5
        17/17 [==============================] - 0s 13ms/step - loss: 1.0224 - accuracy: 0.5815 - val_loss: 0.9770 - val_accuracy: 0.6778
        Epoch 4/5
        17/17 [==============================] - 0s 11ms/step - loss: 0.8984 - accuracy: 0.8630 - val_loss: 0.8127 - val_accuracy: 0.7556
        Epoch 5/5
        17/17 [==============================] - 0s 11ms/step - loss: 0.6716 - accuracy: 0.8704 - val_loss: 0.5604 - val_accuracy: 0.9444
        best validation accuracy: 0.9444444179534912
        last giant photo was called giant
        last river photo was called river
        last sea photo was called sea
        single photos right: 21 of 24
  mistakes:
    crash-otters-single:
      envs: [tf215]
      root: is incompatible with the layer
      swap: {'tf.expand_dims(img, 0)': img}
      cause: One image goes to predict without a batch axis; add it with expand_dims.
      first: batch (axis|dim)|expand_dims|newaxis|\[None|batch of (one|1)
      at: [model.predict(img, img = tf.image.resize]
      entry: input-batch-axis-missing
      names_line: true
      output: |
        Found 360 files belonging to 3 classes.
        Using 270 files for training.
        Using 90 files for validation.
        Epoch 1/10
        17/17 - 1s - loss: 1.1168 - accuracy: 0.2815 - val_loss: 1.0818 - val_accuracy: 0.3444 - 1s/epoch - 60ms/step
        Epoch 2/10
        17/17 - 0s - loss: 1.0700 - accuracy: 0.4481 - val_loss: 1.0502 - val_accuracy: 0.6333 - 136ms/epoch - 8ms/step
        Epoch 3/10
        17/17 - 0s - loss: 1.0224 - accuracy: 0.5815 - val_loss: 0.9770 - val_accuracy: 0.6778 - 141ms/epoch - 8ms/step
        Epoch 4/10
        17/17 - 0s - loss: 0.8984 - accuracy: 0.8630 - val_loss: 0.8127 - val_accuracy: 0.7556 - 141ms/epoch - 8ms/step
        Epoch 5/10
        17/17 - 0s - loss: 0.6716 - accuracy: 0.8704 - val_loss: 0.5604 - val_accuracy: 0.9444 - 107ms/epoch - 6ms/step
        Epoch 6/10
        17/17 - 0s - loss: 0.4241 - accuracy: 0.9667 - val_loss: 0.3423 - val_accuracy: 0.9889 - 211ms/epoch - 12ms/step
        Epoch 7/10
        17/17 - 0s - loss: 0.2308 - accuracy: 1.0000 - val_loss: 0.1868 - val_accuracy: 0.9889 - 165ms/epoch - 10ms/step
        Epoch 8/10
        17/17 - 0s - loss: 0.1136 - accuracy: 1.0000 - val_loss: 0.0907 - val_accuracy: 1.0000 - 172ms/epoch - 10ms/step
        Epoch 9/10
        17/17 - 0s - loss: 0.0514 - accuracy: 1.0000 - val_loss: 0.0465 - val_accuracy: 1.0000 - 219ms/epoch - 13ms/step
        Epoch 10/10
        17/17 - 0s - loss: 0.0276 - accuracy: 1.0000 - val_loss: 0.0280 - val_accuracy: 1.0000 - 182ms/epoch - 11ms/step
        best validation accuracy: 1.0
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 53, in <module>
            scores = model.predict(img, verbose=0)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file1n6hjcej.py", line 15, in tf__predict_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2440, in predict_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2425, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2413, in run_step  **
                outputs = model.predict_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2381, in predict_step
                return self(x, training=False)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
                raise e.with_traceback(filtered_tb) from None
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 298, in assert_input_compatibility
                raise ValueError(

            ValueError: Input 0 of layer "sequential" is incompatible with the layer: expected shape=(None, 24, 24, 3), found shape=(None, 24, 3)
    crash-otters-names:
      envs: [tf215]
      root: has no attribute .class_names
      swap: {? 'class_names = train_ds.class_names

          train_ds = train_ds.cache().shuffle(50).prefetch(tf.data.AUTOTUNE)' : 'train_ds = train_ds.cache().shuffle(50).prefetch(tf.data.AUTOTUNE)

          class_names = train_ds.class_names'}
      cause: class_names is read after cache/shuffle/prefetch returned a new dataset; read it before.
      first: class_names.{0,160}(before|original|first|right after|val_ds)|before.{0,120}(prefetch|cache|map|transform)
      at: [class_names = train_ds.class_names, train_ds = train_ds.cache()]
      entry: dataset-used-as-array
      names_line: true
      output: |
        Found 360 files belonging to 3 classes.
        Using 270 files for training.
        Using 90 files for validation.
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 30, in <module>
            class_names = train_ds.class_names
                          ^^^^^^^^^^^^^^^^^^^^
        AttributeError: '_PrefetchDataset' object has no attribute 'class_names'
    crash-otters-mode:
      envs: [tf215]
      root: logits and labels must have the same first dimension|labels\.shape
      swap: {label_mode="int": label_mode="categorical"}
      cause: The labels are one-hot but the loss is sparse; use CategoricalCrossentropy or label_mode="int".
      first: (?<!sparse)(?<!sparse_)categorical_?crossentropy|label_mode|one.hot
      at: [label_mode="categorical", SparseCategoricalCrossentropy]
      entry: one-hot-labels-with-sparse-loss
      names_line: true
      output: |
        Found 360 files belonging to 3 classes.
        Using 270 files for training.
        Using 90 files for validation.
        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>
            history = model.fit(train_ds, validation_data=val_ds, epochs=10, verbose=2)
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits defined at (most recent call last):
          File "/home/user/project/train.py", line 45, in <module>

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1807, in fit

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1151, in train_step

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1209, in compute_loss

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/compile_utils.py", line 277, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 143, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 270, in call

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 2454, in sparse_categorical_crossentropy

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/backend.py", line 5775, in sparse_categorical_crossentropy

        logits and labels must have the same first dimension, got logits shape [16,3] and labels shape [48]
             [[{{node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits}}]] [Op:__inference_train_function_2361]
    silent-otters-twice:
      envs: [tf215]
      exits_zero: true
      swap: {'img = tf.image.resize(img, (24, 24))': 'img = tf.image.resize(img, (24, 24)) / 255.0'}
      cause: Single photos are divided by 255 although the model rescales them itself; drop the division.
      first: twice|double|already (re)?scal|(remove|drop).{0,50}(255|divi)|same (preprocess|scal)
      at: [/ 255.0]
      entry: later-data-scaled-differently
      names_line: true
      output: |
        Found 360 files belonging to 3 classes.
        Using 270 files for training.
        Using 90 files for validation.
        Epoch 1/10
        17/17 - 1s - loss: 1.1168 - accuracy: 0.2815 - val_loss: 1.0818 - val_accuracy: 0.3444 - 972ms/epoch - 57ms/step
        Epoch 2/10
        17/17 - 0s - loss: 1.0700 - accuracy: 0.4481 - val_loss: 1.0502 - val_accuracy: 0.6333 - 148ms/epoch - 9ms/step
        Epoch 3/10
        17/17 - 0s - loss: 1.0224 - accuracy: 0.5815 - val_loss: 0.9770 - val_accuracy: 0.6778 - 111ms/epoch - 7ms/step
        Epoch 4/10
        17/17 - 0s - loss: 0.8984 - accuracy: 0.8630 - val_loss: 0.8127 - val_accuracy: 0.7556 - 147ms/epoch - 9ms/step
        Epoch 5/10
        17/17 - 0s - loss: 0.6716 - accuracy: 0.8704 - val_loss: 0.5604 - val_accuracy: 0.9444 - 150ms/epoch - 9ms/step
        Epoch 6/10
        17/17 - 0s - loss: 0.4241 - accuracy: 0.9667 - val_loss: 0.3423 - val_accuracy: 0.9889 - 179ms/epoch - 11ms/step
        Epoch 7/10
        17/17 - 0s - loss: 0.2308 - accuracy: 1.0000 - val_loss: 0.1868 - val_accuracy: 0.9889 - 194ms/epoch - 11ms/step
        Epoch 8/10
        17/17 - 0s - loss: 0.1136 - accuracy: 1.0000 - val_loss: 0.0907 - val_accuracy: 1.0000 - 201ms/epoch - 12ms/step
        Epoch 9/10
        17/17 - 0s - loss: 0.0514 - accuracy: 1.0000 - val_loss: 0.0465 - val_accuracy: 1.0000 - 170ms/epoch - 10ms/step
        Epoch 10/10
        17/17 - 0s - loss: 0.0276 - accuracy: 1.0000 - val_loss: 0.0280 - val_accuracy: 1.0000 - 141ms/epoch - 8ms/step
        best validation accuracy: 1.0
        last giant photo was called river
        last river photo was called river
        last sea photo was called river
        single photos right: 8 of 24
    silent-otters-logits:
      envs: [tf215]
      exits_zero: true
      swap: {tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True): '"sparse_categorical_crossentropy"'}
      cause: The last layer gives logits but the loss expects probabilities; use from_logits=True or a softmax.
      first: from_logits|softmax
      at: [loss="sparse_categorical_crossentropy", layers.Dense(len(class_names))]
      entry: logits-read-as-probabilities
      names_line: true
      output: |
        Found 360 files belonging to 3 classes.
        Using 270 files for training.
        Using 90 files for validation.
        Epoch 1/10
        17/17 - 1s - loss: 2.3815 - accuracy: 0.2926 - val_loss: 1.0628 - val_accuracy: 0.3444 - 996ms/epoch - 59ms/step
        Epoch 2/10
        17/17 - 0s - loss: 1.0451 - accuracy: 0.4667 - val_loss: 1.0039 - val_accuracy: 0.4111 - 180ms/epoch - 11ms/step
        Epoch 3/10
        17/17 - 0s - loss: 0.8898 - accuracy: 0.5444 - val_loss: 0.8007 - val_accuracy: 0.6556 - 128ms/epoch - 8ms/step
        Epoch 4/10
        17/17 - 0s - loss: 1.1947 - accuracy: 0.6370 - val_loss: 1.0986 - val_accuracy: 0.3556 - 157ms/epoch - 9ms/step
        Epoch 5/10
        17/17 - 0s - loss: 1.0986 - accuracy: 0.3259 - val_loss: 1.0986 - val_accuracy: 0.3556 - 153ms/epoch - 9ms/step
        Epoch 6/10
        17/17 - 0s - loss: 1.0986 - accuracy: 0.3259 - val_loss: 1.0986 - val_accuracy: 0.3556 - 170ms/epoch - 10ms/step
        Epoch 7/10
        17/17 - 0s - loss: 1.0986 - accuracy: 0.3259 - val_loss: 1.0986 - val_accuracy: 0.3556 - 211ms/epoch - 12ms/step
        Epoch 8/10
        17/17 - 0s - loss: 1.0986 - accuracy: 0.3259 - val_loss: 1.0986 - val_accuracy: 0.3556 - 219ms/epoch - 13ms/step
        Epoch 9/10
        17/17 - 0s - loss: 1.0986 - accuracy: 0.3259 - val_loss: 1.0986 - val_accuracy: 0.3556 - 209ms/epoch - 12ms/step
        Epoch 10/10
        17/17 - 0s - loss: 1.0986 - accuracy: 0.3259 - val_loss: 1.0986 - val_accuracy: 0.3556 - 207ms/epoch - 12ms/step
        best validation accuracy: 0.6555555462837219
        last giant photo was called river
        last river photo was called river
        last sea photo was called river
        single photos right: 8 of 24
