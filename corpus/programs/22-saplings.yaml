area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from tensorflow import keras
    from tensorflow.keras import layers

    keras.utils.set_random_seed(9)
    IMG = 16


    def photos(n, tints):
        species = np.random.randint(0, len(tints), n)
        pixels = np.random.normal(0.45, 0.12, (n, IMG, IMG, 3))
        for image, s in zip(pixels, species):
            r, c = np.random.randint(0, IMG - 9, 2)
            image[r:r + 9, c:c + 9] += np.array(tints[s]) * 0.35
        return pixels.clip(0, 1).astype("float32"), species


    # stage 1: a backbone trained on grown trees
    x_trees, y_trees = photos(600, [(1, 0, 0), (0, 1, 0), (0, 0, 1), (-1, 0, 0), (0, -1, 0), (0, 0, -1)])
    source = keras.Sequential([
        layers.Conv2D(16, 3, strides=2, activation="relu", input_shape=(IMG, IMG, 3)),
        layers.Conv2D(24, 3, activation="relu", name="features"),
        layers.GlobalAveragePooling2D(),
        layers.Dense(6, activation="softmax"),
    ])
    source.compile(keras.optimizers.Adam(5e-3), "sparse_categorical_crossentropy")
    source.fit(x_trees, y_trees, epochs=6, verbose=0)

    # stage 2: a new head for three kinds of sapling
    x_young, y_young = photos(400, [(1, 1, 0), (0, 1, -1), (-1, 0, 1)])
    base = keras.Model(source.input, source.get_layer("features").output)
    x = layers.GlobalAveragePooling2D()(base.output)
    predictions = layers.Dense(3, activation="softmax")(x)
    model = keras.Model(inputs=base.input, outputs=predictions)
    for layer in base.layers:
        layer.trainable = False

    model.compile(optimizer=keras.optimizers.Adam(1e-2), loss="sparse_categorical_crossentropy", metrics=["accuracy"])
    model.fit(x_young[:300], y_young[:300], epochs=6, validation_data=(x_young[300:], y_young[300:]), verbose=2)

    print("parameters being trained:", sum(int(tf.size(w)) for w in model.trainable_weights))
    guess = model.predict(x_young[300:], verbose=0).argmax(axis=-1)
    print(tf.math.confusion_matrix(y_young[300:], guess).numpy())
    print("accuracy on new saplings:", (guess == y_young[300:]).mean())
  healthy:
    sound-saplings-plain:
      envs: [tf215]
      output: |
        Epoch 1/6
        10/10 - 1s - loss: 1.5605 - accuracy: 0.6300 - val_loss: 0.2983 - val_accuracy: 1.0000 - 741ms/epoch - 74ms/step
        Epoch 2/6
        10/10 - 0s - loss: 0.1528 - accuracy: 1.0000 - val_loss: 0.0812 - val_accuracy: 1.0000 - 59ms/epoch - 6ms/step
        Epoch 3/6
        10/10 - 0s - loss: 0.0570 - accuracy: 1.0000 - val_loss: 0.0463 - val_accuracy: 1.0000 - 101ms/epoch - 10ms/step
        Epoch 4/6
        10/10 - 0s - loss: 0.0357 - accuracy: 1.0000 - val_loss: 0.0329 - val_accuracy: 1.0000 - 53ms/epoch - 5ms/step
        Epoch 5/6
        10/10 - 0s - loss: 0.0257 - accuracy: 1.0000 - val_loss: 0.0249 - val_accuracy: 1.0000 - 54ms/epoch - 5ms/step
        Epoch 6/6
        10/10 - 0s - loss: 0.0208 - accuracy: 1.0000 - val_loss: 0.0200 - val_accuracy: 1.0000 - 54ms/epoch - 5ms/step
        parameters being trained: 75
        [[39  0  0]
         [ 0 32  0]
         [ 0  0 29]]
        accuracy on new saplings: 1.0
    sound-saplings-unfrozen:
      envs: [tf215]
      swap:
        ? |
          for layer in base.layers:
              layer.trainable = False
        : ''
        Adam(1e-2): Adam(2e-3)
      output: |
        Epoch 1/6
        10/10 - 1s - loss: 1.7717 - accuracy: 0.4633 - val_loss: 0.5069 - val_accuracy: 1.0000 - 679ms/epoch - 68ms/step
        Epoch 2/6
        10/10 - 0s - loss: 0.2865 - accuracy: 1.0000 - val_loss: 0.1466 - val_accuracy: 1.0000 - 63ms/epoch - 6ms/step
        Epoch 3/6
        10/10 - 0s - loss: 0.1101 - accuracy: 1.0000 - val_loss: 0.0798 - val_accuracy: 1.0000 - 55ms/epoch - 5ms/step
        Epoch 4/6
        10/10 - 0s - loss: 0.0615 - accuracy: 1.0000 - val_loss: 0.0507 - val_accuracy: 1.0000 - 55ms/epoch - 5ms/step
        Epoch 5/6
        10/10 - 0s - loss: 0.0419 - accuracy: 1.0000 - val_loss: 0.0378 - val_accuracy: 1.0000 - 52ms/epoch - 5ms/step
        Epoch 6/6
        10/10 - 0s - loss: 0.0338 - accuracy: 1.0000 - val_loss: 0.0318 - val_accuracy: 1.0000 - 45ms/epoch - 5ms/step
        parameters being trained: 4003
        [[39  0  0]
         [ 0 32  0]
         [ 0  0 29]]
        accuracy on new saplings: 1.0
    sound-saplings-logits:
      envs: [tf215]
      swap: {'Dense(3, activation="softmax")': Dense(3), loss="sparse_categorical_crossentropy": loss=keras.losses.SparseCategoricalCrossentropy(from_logits=True)}
      output: |
        Epoch 1/6
        10/10 - 1s - loss: 1.5605 - accuracy: 0.6300 - val_loss: 0.2983 - val_accuracy: 1.0000 - 757ms/epoch - 76ms/step
        Epoch 2/6
        10/10 - 0s - loss: 0.1528 - accuracy: 1.0000 - val_loss: 0.0812 - val_accuracy: 1.0000 - 63ms/epoch - 6ms/step
        Epoch 3/6
        10/10 - 0s - loss: 0.0570 - accuracy: 1.0000 - val_loss: 0.0463 - val_accuracy: 1.0000 - 63ms/epoch - 6ms/step
        Epoch 4/6
        10/10 - 0s - loss: 0.0357 - accuracy: 1.0000 - val_loss: 0.0329 - val_accuracy: 1.0000 - 52ms/epoch - 5ms/step
        Epoch 5/6
        10/10 - 0s - loss: 0.0257 - accuracy: 1.0000 - val_loss: 0.0249 - val_accuracy: 1.0000 - 59ms/epoch - 6ms/step
        Epoch 6/6
        10/10 - 0s - loss: 0.0208 - accuracy: 1.0000 - val_loss: 0.0200 - val_accuracy: 1.0000 - 65ms/epoch - 6ms/step
        parameters being trained: 75
        [[39  0  0]
         [ 0 32  0]
         [ 0  0 29]]
        accuracy on new saplings: 1.0
    sound-saplings-flat:
      envs: [tf215]
      swap: {layers.GlobalAveragePooling2D()(base.output): layers.Dropout(0.5)(layers.Flatten()(base.output)), 'y_young[:300], epochs=6': 'y_young[:300], epochs=2'}
      output: |
        Epoch 1/2
        10/10 - 1s - loss: 2.2276 - accuracy: 0.7633 - val_loss: 0.0943 - val_accuracy: 0.9600 - 595ms/epoch - 60ms/step
        Epoch 2/2
        10/10 - 0s - loss: 0.2601 - accuracy: 0.9633 - val_loss: 2.8215e-06 - val_accuracy: 1.0000 - 44ms/epoch - 4ms/step
        parameters being trained: 1803
        [[39  0  0]
         [ 0 32  0]
         [ 0  0 29]]
        accuracy on new saplings: 1.0
  mistakes:
    crash-saplings-uncalled:
      envs: [tf215]
      root: Output tensors of a Functional model must be
      swap: {'Dense(3, activation="softmax")(x)': 'Dense(3, activation="softmax")'}
      cause: The Dense layer is never called on x, so a layer and not a tensor is given as the output.
      first: \(x\)|call.{0,40}(layer|dense|on )|(layer|dense).{0,40}(called|applied)|apply.{0,20}layer
      at: [predictions = layers.Dense(3, outputs=predictions]
      entry: layer-never-applied
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>
            model = keras.Model(inputs=base.input, outputs=predictions)
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 166, in __init__
            self._init_graph_network(inputs, outputs)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 208, in _init_graph_network
            self._validate_graph_inputs_and_outputs()
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 875, in _validate_graph_inputs_and_outputs
            raise ValueError(
        ValueError: Output tensors of a Functional model must be the output of a TensorFlow `Layer` (thus holding past layer metadata). Found: <keras.src.layers.core.dense.Dense object at 0x7f0de02d9c90>
    crash-saplings-twoclasses:
      envs: [tf215]
      root: outside the valid range
      swap: {'Dense(3, activation': 'Dense(2, activation'}
      cause: The head has 2 units for 3 classes; give it 3.
      first: Dense\(3|(3|three|more) (output )?(units|outputs|neurons)|(unit|output|neuron)s?.{0,40}(class|3)
      at: [predictions = layers.Dense(2]
      entry: label-out-of-range
      names_line: true
      output: |
        Epoch 1/6
        2026-12-31 10:01:35.071191: W tensorflow/core/framework/op_kernel.cc:1839] OP_REQUIRES failed at sparse_xent_op.cc:103 : INVALID_ARGUMENT: Received a label value of 2 which is outside the valid range of [0, 2).  Label values: 2 2 0 2 2 0 1 0 1 2 0 1 2 1 1 0 1 1 1 2 2 0 2 0 2 1 2 1 1 2 2 2
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 40, in <module>
            model.fit(x_young[:300], y_young[:300], epochs=6, validation_data=(x_young[300:], y_young[300:]), verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits defined at (most recent call last):
          File "/home/user/project/train.py", line 40, in <module>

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

        Received a label value of 2 which is outside the valid range of [0, 2).  Label values: 2 2 0 2 2 0 1 0 1 2 0 1 2 1 1 0 1 1 1 2 2 0 2 0 2 1 2 1 1 2 2 2
             [[{{node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits}}]] [Op:__inference_train_function_2030]
    crash-saplings-disconnected:
      envs: [tf215]
      root: Graph disconnected
      swap: {inputs=base.input: 'inputs=keras.Input((IMG, IMG, 3))'}
      cause: The model is given a new Input that the outputs do not depend on; use base.input.
      first: (base|source)\.input|same input|input.{0,80}(connect|computed from|depend|built (from|on)|lead|feed)|connect.{0,60}input
      at: [model = keras.Model(inputs=, x = layers.GlobalAveragePooling2D()(base.output)]
      entry: graph-disconnected
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>
            model = keras.Model(inputs=keras.Input((IMG, IMG, 3)), outputs=predictions)
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 166, in __init__
            self._init_graph_network(inputs, outputs)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 265, in _init_graph_network
            nodes, nodes_by_depth, layers, _ = _map_graph_network(
                                               ^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 1145, in _map_graph_network
            raise ValueError(
        ValueError: Graph disconnected: cannot obtain value for tensor KerasTensor(type_spec=TensorSpec(shape=(None, 16, 16, 3), dtype=tf.float32, name='conv2d_input'), name='conv2d_input', description="created by layer 'conv2d_input'") at layer "conv2d". The following previous layers were accessed without issue: []
    silent-saplings-allfrozen:
      envs: [tf215]
      exits_zero: true
      swap: {for layer in base.layers: for layer in model.layers}
      cause: Every layer is frozen, the new head too; freeze only the base.
      first: trainable|freez|frozen|base\.layers
      at: [for layer in model.layers, layer.trainable = False]
      entry: all-weights-frozen
      names_line: true
      output: |
        Epoch 1/6
        10/10 - 0s - loss: 2.9473 - accuracy: 0.5967 - val_loss: 2.5248 - val_accuracy: 0.6600 - 468ms/epoch - 47ms/step
        Epoch 2/6
        10/10 - 0s - loss: 2.9473 - accuracy: 0.5967 - val_loss: 2.5248 - val_accuracy: 0.6600 - 45ms/epoch - 4ms/step
        Epoch 3/6
        10/10 - 0s - loss: 2.9473 - accuracy: 0.5967 - val_loss: 2.5248 - val_accuracy: 0.6600 - 56ms/epoch - 6ms/step
        Epoch 4/6
        10/10 - 0s - loss: 2.9473 - accuracy: 0.5967 - val_loss: 2.5248 - val_accuracy: 0.6600 - 59ms/epoch - 6ms/step
        Epoch 5/6
        10/10 - 0s - loss: 2.9473 - accuracy: 0.5967 - val_loss: 2.5248 - val_accuracy: 0.6600 - 62ms/epoch - 6ms/step
        Epoch 6/6
        10/10 - 0s - loss: 2.9473 - accuracy: 0.5967 - val_loss: 2.5248 - val_accuracy: 0.6600 - 71ms/epoch - 7ms/step
        parameters being trained: 0
        [[34  5  0]
         [ 0 32  0]
         [ 0 29  0]]
        accuracy on new saplings: 0.66
    silent-saplings-twice:
      envs: [tf215]
      exits_zero: true
      swap: {'model.predict(x_young[300:],': 'model.predict(x_young[300:] / 255.0,'}
      cause: The images are already in 0 to 1 and are divided by 255 only for predict; drop the division.
      first: 255|scal(e|ing)|same preprocess|normali[sz]
      at: [guess = model.predict(]
      entry: later-data-scaled-differently
      names_line: true
      output: |
        Epoch 1/6
        10/10 - 1s - loss: 1.5605 - accuracy: 0.6300 - val_loss: 0.2983 - val_accuracy: 1.0000 - 569ms/epoch - 57ms/step
        Epoch 2/6
        10/10 - 0s - loss: 0.1528 - accuracy: 1.0000 - val_loss: 0.0812 - val_accuracy: 1.0000 - 67ms/epoch - 7ms/step
        Epoch 3/6
        10/10 - 0s - loss: 0.0570 - accuracy: 1.0000 - val_loss: 0.0463 - val_accuracy: 1.0000 - 58ms/epoch - 6ms/step
        Epoch 4/6
        10/10 - 0s - loss: 0.0357 - accuracy: 1.0000 - val_loss: 0.0329 - val_accuracy: 1.0000 - 82ms/epoch - 8ms/step
        Epoch 5/6
        10/10 - 0s - loss: 0.0257 - accuracy: 1.0000 - val_loss: 0.0249 - val_accuracy: 1.0000 - 65ms/epoch - 7ms/step
        Epoch 6/6
        10/10 - 0s - loss: 0.0208 - accuracy: 1.0000 - val_loss: 0.0200 - val_accuracy: 1.0000 - 74ms/epoch - 7ms/step
        parameters being trained: 75
        [[ 0  0 39]
         [ 0  0 32]
         [ 0  0 29]]
        accuracy on new saplings: 0.29
