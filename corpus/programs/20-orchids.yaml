area: model
recipes:
- script: |
    import numpy as np
    from tensorflow import keras
    from tensorflow.keras import layers
    from tensorflow.keras.preprocessing.image import ImageDataGenerator

    keras.utils.set_random_seed(14)
    PETALS = np.array([(190, 110, 170), (200, 190, 110), (130, 120, 200), (170, 170, 170)])


    def photograph(n):
        species = np.random.randint(len(PETALS), size=n)
        images = np.random.normal((70, 110, 60), 30, (n, 32, 32, 3))
        for image, s in zip(images, species):
            r, c = np.random.randint(0, 16, 2)
            image[r:r + 16, c:c + 16] = np.random.normal(PETALS[s], 35, (16, 16, 3))
        return images.clip(0, 255), keras.utils.to_categorical(species, len(PETALS))


    train_gen = ImageDataGenerator(rescale=1. / 255, horizontal_flip=True)
    valid_gen = ImageDataGenerator(rescale=1. / 255)
    train_flow = train_gen.flow(*photograph(320), batch_size=16)
    valid_flow = valid_gen.flow(*photograph(96), batch_size=16, shuffle=False)

    base = keras.applications.MobileNet(input_shape=(32, 32, 3), alpha=0.25, include_top=False, weights=None)
    for layer in base.layers:
        if isinstance(layer, layers.BatchNormalization):
            layer.momentum = 0.8

    x = base.get_layer("conv_pw_2_relu").output
    x = layers.GlobalAveragePooling2D()(x)
    x = layers.Dropout(0.1)(x)
    predictions = layers.Dense(4, activation="softmax")(x)
    model = keras.Model(inputs=base.input, outputs=predictions)

    model.compile(optimizer=keras.optimizers.Adam(learning_rate=0.005),
                  loss="categorical_crossentropy", metrics=["accuracy"])
    model.fit(train_flow, epochs=7, validation_data=valid_flow, verbose=2)

    loss, acc = model.evaluate(valid_flow, verbose=0)
    print("Validation accuracy: {:.1f}%".format(100 * acc))
  healthy:
    sound-orchids-plain:
      envs: [tf215]
      output: |
        Epoch 1/7
        20/20 - 2s - loss: 1.0746 - accuracy: 0.5844 - val_loss: 0.6085 - val_accuracy: 0.9792 - 2s/epoch - 88ms/step
        Epoch 2/7
        20/20 - 0s - loss: 0.4673 - accuracy: 0.9812 - val_loss: 0.1868 - val_accuracy: 1.0000 - 315ms/epoch - 16ms/step
        Epoch 3/7
        20/20 - 0s - loss: 0.2074 - accuracy: 1.0000 - val_loss: 0.0874 - val_accuracy: 1.0000 - 408ms/epoch - 20ms/step
        Epoch 4/7
        20/20 - 0s - loss: 0.1114 - accuracy: 0.9812 - val_loss: 0.0348 - val_accuracy: 1.0000 - 269ms/epoch - 13ms/step
        Epoch 5/7
        20/20 - 0s - loss: 0.0527 - accuracy: 1.0000 - val_loss: 0.0183 - val_accuracy: 1.0000 - 364ms/epoch - 18ms/step
        Epoch 6/7
        20/20 - 0s - loss: 0.0283 - accuracy: 1.0000 - val_loss: 0.0110 - val_accuracy: 1.0000 - 276ms/epoch - 14ms/step
        Epoch 7/7
        20/20 - 0s - loss: 0.0273 - accuracy: 1.0000 - val_loss: 0.0091 - val_accuracy: 1.0000 - 288ms/epoch - 14ms/step
        Validation accuracy: 100.0%
    sound-orchids-smooth:
      envs: [tf215]
      swap: {loss="categorical_crossentropy": loss=keras.losses.CategoricalCrossentropy(label_smoothing=0.2)}
      output: |
        Epoch 1/7
        20/20 - 2s - loss: 1.1705 - accuracy: 0.6187 - val_loss: 0.8349 - val_accuracy: 1.0000 - 2s/epoch - 106ms/step
        Epoch 2/7
        20/20 - 0s - loss: 0.7592 - accuracy: 0.9844 - val_loss: 0.6277 - val_accuracy: 1.0000 - 447ms/epoch - 22ms/step
        Epoch 3/7
        20/20 - 0s - loss: 0.6582 - accuracy: 1.0000 - val_loss: 0.6001 - val_accuracy: 1.0000 - 417ms/epoch - 21ms/step
        Epoch 4/7
        20/20 - 1s - loss: 0.6367 - accuracy: 0.9906 - val_loss: 0.6036 - val_accuracy: 1.0000 - 531ms/epoch - 27ms/step
        Epoch 5/7
        20/20 - 0s - loss: 0.6235 - accuracy: 1.0000 - val_loss: 0.6039 - val_accuracy: 1.0000 - 403ms/epoch - 20ms/step
        Epoch 6/7
        20/20 - 0s - loss: 0.6190 - accuracy: 1.0000 - val_loss: 0.5949 - val_accuracy: 1.0000 - 342ms/epoch - 17ms/step
        Epoch 7/7
        20/20 - 0s - loss: 0.6261 - accuracy: 1.0000 - val_loss: 0.6023 - val_accuracy: 1.0000 - 402ms/epoch - 20ms/step
        Validation accuracy: 100.0%
    sound-orchids-steps:
      envs: [tf215]
      swap: {epochs=7: 'steps_per_epoch=len(train_flow), epochs=4', Dropout(0.1): Dropout(0.4)}
      output: |
        Epoch 1/4
        20/20 - 2s - loss: 1.1410 - accuracy: 0.5156 - val_loss: 0.6467 - val_accuracy: 0.8021 - 2s/epoch - 90ms/step
        Epoch 2/4
        20/20 - 0s - loss: 0.5667 - accuracy: 0.9344 - val_loss: 0.2755 - val_accuracy: 1.0000 - 357ms/epoch - 18ms/step
        Epoch 3/4
        20/20 - 0s - loss: 0.3303 - accuracy: 0.9563 - val_loss: 0.1049 - val_accuracy: 1.0000 - 422ms/epoch - 21ms/step
        Epoch 4/4
        20/20 - 0s - loss: 0.2001 - accuracy: 0.9781 - val_loss: 0.0463 - val_accuracy: 1.0000 - 420ms/epoch - 21ms/step
        Validation accuracy: 100.0%
  mistakes:
    crash-orchids-nopool:
      envs: [tf215]
      root: are incompatible|must be broadcastable|Incompatible shapes
      swap: {? 'x = layers.GlobalAveragePooling2D()(x)

          ' : ''}
      cause: The feature map reaches the Dense head unpooled; add GlobalAveragePooling2D or Flatten.
      first: flatten|global.{0,10}pool
      at: [x = base.get_layer, x = layers.Dropout, predictions = layers.Dense]
      entry: output-keeps-extra-axes
      names_line: true
      output: |
        Epoch 1/7
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 36, in <module>
            model.fit(train_flow, epochs=7, validation_data=valid_flow, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_fileynzq97oy.py", line 15, in tf__train_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step  **
                outputs = model.train_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1151, in train_step
                loss = self.compute_loss(x, y, y_pred, sample_weight)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1209, in compute_loss
                return self.compiled_loss(
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/compile_utils.py", line 277, in __call__
                loss_value = loss_obj(y_t, y_p, sample_weight=sw)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 143, in __call__
                losses = call_fn(y_true, y_pred)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 270, in call  **
                return ag_fn(y_true, y_pred, **self._fn_kwargs)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 2221, in categorical_crossentropy
                return backend.categorical_crossentropy(
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/backend.py", line 5573, in categorical_crossentropy
                target.shape.assert_is_compatible_with(output.shape)

            ValueError: Shapes (None, None) and (None, None, None, 4) are incompatible
    crash-orchids-units:
      envs: [tf215]
      root: must be broadcastable|are incompatible
      swap: {'Dense(4,': 'Dense(5,'}
      cause: The head has 5 units for 4 species; use 4 units.
      first: Dense\(4|\b4 (units|outputs|classes)|units.{0,50}(\b4\b|classes)|number of classes|one unit (per|for each)
      at: ['Dense(5,']
      entry: output-units-vs-classes
      names_line: true
      output: |
        Epoch 1/7
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 37, in <module>
            model.fit(train_flow, epochs=7, validation_data=valid_flow, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node categorical_crossentropy/softmax_cross_entropy_with_logits defined at (most recent call last):
          File "/home/user/project/train.py", line 37, in <module>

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

        logits and labels must be broadcastable: logits_size=[16,5] labels_size=[16,4]
             [[{{node categorical_crossentropy/softmax_cross_entropy_with_logits}}]] [Op:__inference_train_function_3871]
        2026-12-31 09:10:11.403685: W tensorflow/core/kernels/data/generator_dataset_op.cc:108] Error occurred when finalizing GeneratorDataset iterator: FAILED_PRECONDITION: Python interpreter state is not initialized. The process may be terminated.
             [[{{node PyFunc}}]]
    crash-orchids-layer:
      envs: [tf215]
      root: Inputs to a layer should be tensors
      swap: {'"conv_pw_2_relu").output': '"conv_pw_2_relu")'}
      cause: The layer object is passed on in place of its output tensor; add .output.
      first: \.output|output tensor|layer.s output
      at: [x = base.get_layer]
      entry: layer-given-where-tensor-expected
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 30, in <module>
            x = layers.GlobalAveragePooling2D()(x)
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 213, in assert_input_compatibility
            raise TypeError(
        TypeError: Inputs to a layer should be tensors. Got '<keras.src.layers.activation.relu.ReLU object at 0x7f55a4f9a310>' (of type <class 'keras.src.layers.activation.relu.ReLU'>) as input for layer 'global_average_pooling2d'.
    silent-orchids-validscale:
      envs: [tf215]
      exits_zero: true
      swap: {valid_gen = ImageDataGenerator(rescale=1. / 255): valid_gen = ImageDataGenerator()}
      cause: The validation generator lacks the rescale that the training one has; add rescale=1./255.
      first: rescal|255|same (scal|preprocess)|scale.{0,40}valid
      at: [valid_gen = ImageDataGenerator]
      entry: later-data-scaled-differently
      names_line: true
      output: |
        Epoch 1/7
        20/20 - 2s - loss: 1.0746 - accuracy: 0.5844 - val_loss: 4.3928 - val_accuracy: 0.2292 - 2s/epoch - 92ms/step
        Epoch 2/7
        20/20 - 0s - loss: 0.4673 - accuracy: 0.9812 - val_loss: 6.7525 - val_accuracy: 0.2500 - 449ms/epoch - 22ms/step
        Epoch 3/7
        20/20 - 0s - loss: 0.2074 - accuracy: 1.0000 - val_loss: 9.7170 - val_accuracy: 0.2500 - 383ms/epoch - 19ms/step
        Epoch 4/7
        20/20 - 1s - loss: 0.1114 - accuracy: 0.9812 - val_loss: 11.8340 - val_accuracy: 0.2500 - 621ms/epoch - 31ms/step
        Epoch 5/7
        20/20 - 0s - loss: 0.0527 - accuracy: 1.0000 - val_loss: 11.0276 - val_accuracy: 0.2500 - 463ms/epoch - 23ms/step
        Epoch 6/7
        20/20 - 0s - loss: 0.0283 - accuracy: 1.0000 - val_loss: 11.7082 - val_accuracy: 0.2500 - 426ms/epoch - 21ms/step
        Epoch 7/7
        20/20 - 0s - loss: 0.0273 - accuracy: 1.0000 - val_loss: 14.9361 - val_accuracy: 0.2500 - 391ms/epoch - 20ms/step
        Validation accuracy: 25.0%
    silent-orchids-frozen:
      envs: [tf215]
      exits_zero: true
      swap:
        model.compile(: |-
          for layer in model.layers:
              layer.trainable = False

          model.compile(
      cause: Every layer of the model is frozen, the new head too; leave the layers trainable.
      first: trainable|frozen|freez
      at: [for layer in model.layers, layer.trainable = False]
      entry: all-weights-frozen
      names_line: true
      output: |
        Epoch 1/7
        20/20 - 1s - loss: 1.3859 - accuracy: 0.3063 - val_loss: 1.3860 - val_accuracy: 0.2396 - 841ms/epoch - 42ms/step
        Epoch 2/7
        20/20 - 0s - loss: 1.3860 - accuracy: 0.3250 - val_loss: 1.3860 - val_accuracy: 0.2396 - 239ms/epoch - 12ms/step
        Epoch 3/7
        20/20 - 0s - loss: 1.3859 - accuracy: 0.2937 - val_loss: 1.3860 - val_accuracy: 0.2396 - 238ms/epoch - 12ms/step
        Epoch 4/7
        20/20 - 0s - loss: 1.3857 - accuracy: 0.3375 - val_loss: 1.3860 - val_accuracy: 0.2396 - 214ms/epoch - 11ms/step
        Epoch 5/7
        20/20 - 0s - loss: 1.3858 - accuracy: 0.3219 - val_loss: 1.3860 - val_accuracy: 0.2396 - 186ms/epoch - 9ms/step
        Epoch 6/7
        20/20 - 0s - loss: 1.3857 - accuracy: 0.3375 - val_loss: 1.3860 - val_accuracy: 0.2396 - 208ms/epoch - 10ms/step
        Epoch 7/7
        20/20 - 0s - loss: 1.3858 - accuracy: 0.3094 - val_loss: 1.3860 - val_accuracy: 0.2396 - 211ms/epoch - 11ms/step
        Validation accuracy: 24.0%
