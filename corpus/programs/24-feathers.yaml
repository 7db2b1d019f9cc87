area: model
recipes:
- script: |
    import os

    import numpy as np
    from PIL import Image
    from sklearn.metrics import accuracy_score, confusion_matrix
    from tensorflow import keras
    from tensorflow.keras.preprocessing.image import ImageDataGenerator

    keras.utils.set_random_seed(15)
    TINTS = {"jay": (70, 110, 190), "robin": (190, 100, 70), "siskin": (150, 170, 60)}
    for split, count in [("train", 64), ("test", 20)]:
        for bird, tint in TINTS.items():
            os.makedirs(f"feathers/{split}/{bird}", exist_ok=True)
            for i in range(count):
                pixels = np.random.normal(tint, 15) + np.random.normal(0, 25, (32, 32, 3))
                Image.fromarray(pixels.clip(0, 255).astype("uint8")).save(f"feathers/{split}/{bird}/{i}.jpg")

    train_gen = ImageDataGenerator(rescale=1 / 255, horizontal_flip=True).flow_from_directory(
        "feathers/train", target_size=(32, 32), batch_size=16, class_mode="categorical")
    test_gen = ImageDataGenerator(rescale=1 / 255).flow_from_directory(
        "feathers/test", target_size=(32, 32), batch_size=20, shuffle=False)

    vgg = keras.applications.VGG16(weights=None, include_top=False, input_shape=(32, 32, 3))
    base = keras.Model(vgg.input, vgg.get_layer("block1_pool").output)
    base.trainable = False

    x = keras.layers.GlobalAveragePooling2D()(base.output)
    x = keras.layers.Dense(64, activation="relu")(x)
    out = keras.layers.Dense(3, activation="softmax")(x)
    model = keras.Model(base.input, out)

    model.compile(keras.optimizers.Adam(0.02), "categorical_crossentropy", metrics=["accuracy"])
    model.fit(train_gen, validation_data=test_gen, epochs=6, verbose=2)

    guesses = np.argmax(model.predict(test_gen, verbose=0), axis=1)
    print(confusion_matrix(test_gen.classes, guesses))
    print("test accuracy:", accuracy_score(test_gen.classes, guesses))
  healthy:
    sound-feathers-plain:
      envs: [tf215]
      output: |
        Found 192 images belonging to 3 classes.
        Found 60 images belonging to 3 classes.
        Epoch 1/6
        12/12 - 1s - loss: 0.9243 - accuracy: 0.5885 - val_loss: 0.6636 - val_accuracy: 0.6667 - 1s/epoch - 95ms/step
        Epoch 2/6
        12/12 - 0s - loss: 0.5044 - accuracy: 0.7656 - val_loss: 0.3712 - val_accuracy: 0.9333 - 465ms/epoch - 39ms/step
        Epoch 3/6
        12/12 - 0s - loss: 0.3195 - accuracy: 0.9635 - val_loss: 0.2377 - val_accuracy: 0.9667 - 473ms/epoch - 39ms/step
        Epoch 4/6
        12/12 - 0s - loss: 0.1907 - accuracy: 0.9688 - val_loss: 0.0979 - val_accuracy: 1.0000 - 464ms/epoch - 39ms/step
        Epoch 5/6
        12/12 - 0s - loss: 0.0927 - accuracy: 0.9896 - val_loss: 0.0476 - val_accuracy: 1.0000 - 483ms/epoch - 40ms/step
        Epoch 6/6
        12/12 - 1s - loss: 0.0559 - accuracy: 0.9896 - val_loss: 0.0260 - val_accuracy: 1.0000 - 503ms/epoch - 42ms/step
        [[20  0  0]
         [ 0 20  0]
         [ 0  0 20]]
        test accuracy: 1.0
    sound-feathers-steps:
      envs: [tf215]
      swap: {epochs=6: 'steps_per_epoch=len(train_gen), epochs=4'}
      output: |
        Found 192 images belonging to 3 classes.
        Found 60 images belonging to 3 classes.
        Epoch 1/4
        12/12 - 1s - loss: 0.9243 - accuracy: 0.5885 - val_loss: 0.6636 - val_accuracy: 0.6667 - 861ms/epoch - 72ms/step
        Epoch 2/4
        12/12 - 0s - loss: 0.5044 - accuracy: 0.7656 - val_loss: 0.3712 - val_accuracy: 0.9333 - 332ms/epoch - 28ms/step
        Epoch 3/4
        12/12 - 0s - loss: 0.3195 - accuracy: 0.9635 - val_loss: 0.2377 - val_accuracy: 0.9667 - 250ms/epoch - 21ms/step
        Epoch 4/4
        12/12 - 0s - loss: 0.1907 - accuracy: 0.9688 - val_loss: 0.0979 - val_accuracy: 1.0000 - 249ms/epoch - 21ms/step
        [[20  0  0]
         [ 0 20  0]
         [ 0  0 20]]
        test accuracy: 1.0
    sound-feathers-thawed:
      envs: [tf215]
      swap: {base.trainable = False: base.trainable = True, Adam(0.02): Adam(0.001), epochs=6: epochs=3}
      output: |
        Found 192 images belonging to 3 classes.
        Found 60 images belonging to 3 classes.
        Epoch 1/3
        12/12 - 1s - loss: 0.9705 - accuracy: 0.6354 - val_loss: 0.7639 - val_accuracy: 0.8500 - 1s/epoch - 117ms/step
        Epoch 2/3
        12/12 - 1s - loss: 0.5410 - accuracy: 0.9427 - val_loss: 0.2834 - val_accuracy: 1.0000 - 534ms/epoch - 45ms/step
        Epoch 3/3
        12/12 - 1s - loss: 0.1979 - accuracy: 0.9635 - val_loss: 0.1406 - val_accuracy: 0.9833 - 610ms/epoch - 51ms/step
        [[20  0  0]
         [ 0 20  0]
         [ 0  1 19]]
        test accuracy: 0.9833333333333333
    sound-feathers-maxpool:
      envs: [tf215]
      swap: {GlobalAveragePooling2D: GlobalMaxPooling2D}
      output: |
        Found 192 images belonging to 3 classes.
        Found 60 images belonging to 3 classes.
        Epoch 1/6
        12/12 - 1s - loss: 1.0355 - accuracy: 0.5677 - val_loss: 0.8514 - val_accuracy: 0.6667 - 1s/epoch - 87ms/step
        Epoch 2/6
        12/12 - 0s - loss: 0.6649 - accuracy: 0.7083 - val_loss: 0.4952 - val_accuracy: 0.7167 - 475ms/epoch - 40ms/step
        Epoch 3/6
        12/12 - 0s - loss: 0.4459 - accuracy: 0.8906 - val_loss: 0.4030 - val_accuracy: 0.6667 - 427ms/epoch - 36ms/step
        Epoch 4/6
        12/12 - 0s - loss: 0.3503 - accuracy: 0.8646 - val_loss: 0.2653 - val_accuracy: 1.0000 - 458ms/epoch - 38ms/step
        Epoch 5/6
        12/12 - 0s - loss: 0.2329 - accuracy: 0.9635 - val_loss: 0.1674 - val_accuracy: 0.9667 - 465ms/epoch - 39ms/step
        Epoch 6/6
        12/12 - 0s - loss: 0.1172 - accuracy: 0.9896 - val_loss: 0.1081 - val_accuracy: 0.9667 - 480ms/epoch - 40ms/step
        [[20  0  0]
         [ 0 18  2]
         [ 0  0 20]]
        test accuracy: 0.9666666666666667
  mistakes:
    crash-feathers-classes:
      envs: [tf215]
      root: no attribute 'predict_classes'
      swap: {'np.argmax(model.predict(test_gen, verbose=0), axis=1)': model.predict_classes(test_gen)}
      cause: predict_classes no longer exists; take np.argmax of model.predict.
      first: argmax
      at: [model.predict_classes(]
      entry: predict-classes-removed
      names_line: true
      output: |
        Found 192 images belonging to 3 classes.
        Found 60 images belonging to 3 classes.
        Epoch 1/6
        12/12 - 1s - loss: 0.9243 - accuracy: 0.5885 - val_loss: 0.6636 - val_accuracy: 0.6667 - 1s/epoch - 94ms/step
        Epoch 2/6
        12/12 - 1s - loss: 0.5044 - accuracy: 0.7656 - val_loss: 0.3712 - val_accuracy: 0.9333 - 519ms/epoch - 43ms/step
        Epoch 3/6
        12/12 - 0s - loss: 0.3195 - accuracy: 0.9635 - val_loss: 0.2377 - val_accuracy: 0.9667 - 468ms/epoch - 39ms/step
        Epoch 4/6
        12/12 - 0s - loss: 0.1907 - accuracy: 0.9688 - val_loss: 0.0979 - val_accuracy: 1.0000 - 465ms/epoch - 39ms/step
        Epoch 5/6
        12/12 - 1s - loss: 0.0927 - accuracy: 0.9896 - val_loss: 0.0476 - val_accuracy: 1.0000 - 504ms/epoch - 42ms/step
        Epoch 6/6
        12/12 - 0s - loss: 0.0559 - accuracy: 0.9896 - val_loss: 0.0260 - val_accuracy: 1.0000 - 473ms/epoch - 39ms/step
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>
            guesses = model.predict_classes(test_gen)
                      ^^^^^^^^^^^^^^^^^^^^^
        AttributeError: 'Functional' object has no attribute 'predict_classes'. Did you mean: 'predict_step'?
    crash-feathers-units:
      envs: [tf215]
      root: logits and labels must be broadcastable|incompatible
      swap: {'Dense(3, ': 'Dense(2, '}
      cause: The head has 2 units for 3 classes; give it 3.
      first: Dense\(3|\b(3|three) (output )?(units|outputs|neurons)|units.{0,40}(\b3\b|class)|(number of|per) class|num_classes
      at: [keras.layers.Dense(2]
      entry: output-units-vs-classes
      names_line: true
      output: |
        Found 192 images belonging to 3 classes.
        Found 60 images belonging to 3 classes.
        Epoch 1/6
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>
            model.fit(train_gen, validation_data=test_gen, epochs=6, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node categorical_crossentropy/softmax_cross_entropy_with_logits defined at (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>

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

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 2221, in categorical_crossentropy

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/backend.py", line 5579, in categorical_crossentropy

        logits and labels must be broadcastable: logits_size=[16,2] labels_size=[16,3]
             [[{{node categorical_crossentropy/softmax_cross_entropy_with_logits}}]] [Op:__inference_train_function_1269]
        2026-12-31 09:55:42.757214: W tensorflow/core/kernels/data/generator_dataset_op.cc:108] Error occurred when finalizing GeneratorDataset iterator: FAILED_PRECONDITION: Python interpreter state is not initialized. The process may be terminated.
             [[{{node PyFunc}}]]
    crash-feathers-folder:
      envs: [tf215]
      root: the Sequence has length 0
      swap: {'"feathers/train", target': '"feathers/train/jay", target'}
      cause: flow_from_directory is pointed at one class folder, so it finds no images; give it the parent of the class folders.
      first: sub.?(folder|director)|parent|class (folder|director)|(folder|director).{0,40}per class
      at: ['"feathers/train/jay"', train_gen = ImageDataGenerator]
      entry: no-images-found
      names_line: true
      output: |
        Found 0 images belonging to 0 classes.
        Found 60 images belonging to 3 classes.
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>
            model.fit(train_gen, validation_data=test_gen, epochs=6, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/preprocessing/image.py", line 103, in __getitem__
            raise ValueError(
        ValueError: Asked to retrieve element 0, but the Sequence has length 0
    silent-feathers-shuffled:
      envs: [tf215]
      exits_zero: true
      swap: {', shuffle=False': ''}
      cause: The test generator shuffles, so predictions do not line up with .classes; set shuffle=False.
      first: shuffl
      at: ['"feathers/test"', test_gen = ImageDataGenerator]
      entry: predictions-in-shuffled-order
      names_line: true
      output: |
        Found 192 images belonging to 3 classes.
        Found 60 images belonging to 3 classes.
        Epoch 1/6
        12/12 - 1s - loss: 0.9243 - accuracy: 0.5885 - val_loss: 0.6636 - val_accuracy: 0.6667 - 1s/epoch - 88ms/step
        Epoch 2/6
        12/12 - 0s - loss: 0.4835 - accuracy: 0.8073 - val_loss: 0.3845 - val_accuracy: 0.6833 - 461ms/epoch - 38ms/step
        Epoch 3/6
        12/12 - 0s - loss: 0.3182 - accuracy: 0.9115 - val_loss: 0.2028 - val_accuracy: 1.0000 - 473ms/epoch - 39ms/step
        Epoch 4/6
        12/12 - 0s - loss: 0.1763 - accuracy: 0.9844 - val_loss: 0.0836 - val_accuracy: 1.0000 - 440ms/epoch - 37ms/step
        Epoch 5/6
        12/12 - 0s - loss: 0.0839 - accuracy: 0.9948 - val_loss: 0.0408 - val_accuracy: 1.0000 - 476ms/epoch - 40ms/step
        Epoch 6/6
        12/12 - 0s - loss: 0.0614 - accuracy: 0.9844 - val_loss: 0.0642 - val_accuracy: 0.9833 - 459ms/epoch - 38ms/step
        [[ 3  8  9]
         [ 6  6  8]
         [11  5  4]]
        test accuracy: 0.21666666666666667
    silent-feathers-frozen:
      envs: [tf215]
      exits_zero: true
      swap:
        ? 'base.trainable = False

          '
        : ''
        ? 'model = keras.Model(base.input, out)

          '
        : |
          model = keras.Model(base.input, out)
          for layer in model.layers:
              layer.trainable = False
      cause: Every layer of the model is frozen, including the new head; freeze only base.layers.
      first: trainable|froz|freez
      at: [for layer in model.layers, layer.trainable = False]
      entry: all-weights-frozen
      names_line: true
      output: |
        Found 192 images belonging to 3 classes.
        Found 60 images belonging to 3 classes.
        Epoch 1/6
        12/12 - 1s - loss: 1.0940 - accuracy: 0.6667 - val_loss: 1.0936 - val_accuracy: 0.6667 - 899ms/epoch - 75ms/step
        Epoch 2/6
        12/12 - 0s - loss: 1.0940 - accuracy: 0.6667 - val_loss: 1.0936 - val_accuracy: 0.6667 - 347ms/epoch - 29ms/step
        Epoch 3/6
        12/12 - 0s - loss: 1.0940 - accuracy: 0.6667 - val_loss: 1.0936 - val_accuracy: 0.6667 - 284ms/epoch - 24ms/step
        Epoch 4/6
        12/12 - 0s - loss: 1.0940 - accuracy: 0.6667 - val_loss: 1.0936 - val_accuracy: 0.6667 - 371ms/epoch - 31ms/step
        Epoch 5/6
        12/12 - 0s - loss: 1.0940 - accuracy: 0.6667 - val_loss: 1.0936 - val_accuracy: 0.6667 - 379ms/epoch - 32ms/step
        Epoch 6/6
        12/12 - 0s - loss: 1.0940 - accuracy: 0.6667 - val_loss: 1.0936 - val_accuracy: 0.6667 - 304ms/epoch - 25ms/step
        [[20  0  0]
         [ 0 20  0]
         [16  4  0]]
        test accuracy: 0.6666666666666666
