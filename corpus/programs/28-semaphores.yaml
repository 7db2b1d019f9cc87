area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from tensorflow import keras

    keras.utils.set_random_seed(27)
    FRAMES, JOINTS, SIGNS = 20, 4, 5
    TEMPLATES = np.random.normal(0, 1, (SIGNS, FRAMES, JOINTS)).cumsum(axis=1) / 3


    def record(n):
        signs = np.random.randint(0, SIGNS, n)
        poses = TEMPLATES[signs] + np.random.normal(0, 1.0, (n, FRAMES, JOINTS))
        return poses.astype("float32"), signs


    def batch_generator(poses, signs, batch_size):
        while True:
            order = np.random.permutation(len(poses))
            for start in range(0, len(order), batch_size):
                idx = order[start:start + batch_size]
                yield poses[idx], keras.utils.to_categorical(signs[idx], num_classes=SIGNS)


    train_x, train_y = record(640)
    val_x, val_y = record(160)
    BATCH = 32

    model = keras.Sequential([
        keras.layers.Conv1D(12, 3, activation="relu", input_shape=(FRAMES, JOINTS)),
        keras.layers.MaxPooling1D(2),
        keras.layers.SimpleRNN(20),
        keras.layers.Dense(SIGNS, activation="softmax"),
    ])
    model.compile(optimizer=keras.optimizers.RMSprop(2e-3), loss="categorical_crossentropy", metrics=["accuracy"])


    def schedule(epoch, lr):
        return lr if epoch < 4 else lr * 0.7


    model.fit(
        batch_generator(train_x, train_y, BATCH),
        steps_per_epoch=len(train_x) // BATCH,
        validation_data=(val_x, keras.utils.to_categorical(val_y)),
        callbacks=[keras.callbacks.LearningRateScheduler(schedule)],
        epochs=8,
        verbose=2,
    )
    new_x, new_y = record(200)
    print("signs read correctly: %.1f%%" % (100 * np.mean(model.predict(new_x, verbose=0).argmax(-1) == new_y)))
  healthy:
    sound-semaphores-plain:
      envs: [tf215]
      output: |
        Epoch 1/8
        20/20 - 2s - loss: 1.1127 - accuracy: 0.5969 - val_loss: 0.6262 - val_accuracy: 0.9688 - lr: 0.0020 - 2s/epoch - 81ms/step
        Epoch 2/8
        20/20 - 0s - loss: 0.4558 - accuracy: 0.9688 - val_loss: 0.2850 - val_accuracy: 1.0000 - lr: 0.0020 - 128ms/epoch - 6ms/step
        Epoch 3/8
        20/20 - 0s - loss: 0.2073 - accuracy: 0.9984 - val_loss: 0.1382 - val_accuracy: 1.0000 - lr: 0.0020 - 142ms/epoch - 7ms/step
        Epoch 4/8
        20/20 - 0s - loss: 0.0979 - accuracy: 1.0000 - val_loss: 0.0686 - val_accuracy: 1.0000 - lr: 0.0020 - 114ms/epoch - 6ms/step
        Epoch 5/8
        20/20 - 0s - loss: 0.0507 - accuracy: 1.0000 - val_loss: 0.0395 - val_accuracy: 1.0000 - lr: 0.0014 - 108ms/epoch - 5ms/step
        Epoch 6/8
        20/20 - 0s - loss: 0.0307 - accuracy: 1.0000 - val_loss: 0.0265 - val_accuracy: 1.0000 - lr: 9.8000e-04 - 104ms/epoch - 5ms/step
        Epoch 7/8
        20/20 - 0s - loss: 0.0209 - accuracy: 1.0000 - val_loss: 0.0199 - val_accuracy: 1.0000 - lr: 6.8600e-04 - 84ms/epoch - 4ms/step
        Epoch 8/8
        20/20 - 0s - loss: 0.0158 - accuracy: 1.0000 - val_loss: 0.0157 - val_accuracy: 1.0000 - lr: 4.8020e-04 - 71ms/epoch - 4ms/step
        signs read correctly: 100.0%
    sound-semaphores-kl:
      envs: [tf215]
      swap: {'"categorical_crossentropy"': '"kl_divergence"'}
      output: |
        Epoch 1/8
        20/20 - 2s - loss: 1.1127 - accuracy: 0.5969 - val_loss: 0.6262 - val_accuracy: 0.9688 - lr: 0.0020 - 2s/epoch - 87ms/step
        Epoch 2/8
        20/20 - 0s - loss: 0.4558 - accuracy: 0.9688 - val_loss: 0.2850 - val_accuracy: 1.0000 - lr: 0.0020 - 126ms/epoch - 6ms/step
        Epoch 3/8
        20/20 - 0s - loss: 0.2073 - accuracy: 0.9984 - val_loss: 0.1382 - val_accuracy: 1.0000 - lr: 0.0020 - 139ms/epoch - 7ms/step
        Epoch 4/8
        20/20 - 0s - loss: 0.0979 - accuracy: 1.0000 - val_loss: 0.0686 - val_accuracy: 1.0000 - lr: 0.0020 - 170ms/epoch - 8ms/step
        Epoch 5/8
        20/20 - 0s - loss: 0.0507 - accuracy: 1.0000 - val_loss: 0.0395 - val_accuracy: 1.0000 - lr: 0.0014 - 158ms/epoch - 8ms/step
        Epoch 6/8
        20/20 - 0s - loss: 0.0307 - accuracy: 1.0000 - val_loss: 0.0265 - val_accuracy: 1.0000 - lr: 9.8000e-04 - 121ms/epoch - 6ms/step
        Epoch 7/8
        20/20 - 0s - loss: 0.0209 - accuracy: 1.0000 - val_loss: 0.0199 - val_accuracy: 1.0000 - lr: 6.8600e-04 - 106ms/epoch - 5ms/step
        Epoch 8/8
        20/20 - 0s - loss: 0.0158 - accuracy: 1.0000 - val_loss: 0.0157 - val_accuracy: 1.0000 - lr: 4.8020e-04 - 86ms/epoch - 4ms/step
        signs read correctly: 100.0%
    sound-semaphores-noisy:
      envs: [tf215]
      swap: {'normal(0, 1.0,': 'normal(0, 3.0,'}
      output: |
        Epoch 1/8
        20/20 - 1s - loss: 1.6645 - accuracy: 0.2969 - val_loss: 1.3835 - val_accuracy: 0.4500 - lr: 0.0020 - 1s/epoch - 72ms/step
        Epoch 2/8
        20/20 - 0s - loss: 1.2829 - accuracy: 0.4719 - val_loss: 1.1465 - val_accuracy: 0.5750 - lr: 0.0020 - 82ms/epoch - 4ms/step
        Epoch 3/8
        20/20 - 0s - loss: 1.0423 - accuracy: 0.6000 - val_loss: 0.9980 - val_accuracy: 0.6187 - lr: 0.0020 - 92ms/epoch - 5ms/step
        Epoch 4/8
        20/20 - 0s - loss: 0.8559 - accuracy: 0.6844 - val_loss: 0.8375 - val_accuracy: 0.6812 - lr: 0.0020 - 97ms/epoch - 5ms/step
        Epoch 5/8
        20/20 - 0s - loss: 0.7113 - accuracy: 0.7453 - val_loss: 0.7533 - val_accuracy: 0.7188 - lr: 0.0014 - 103ms/epoch - 5ms/step
        Epoch 6/8
        20/20 - 0s - loss: 0.6290 - accuracy: 0.7875 - val_loss: 0.7076 - val_accuracy: 0.7188 - lr: 9.8000e-04 - 109ms/epoch - 5ms/step
        Epoch 7/8
        20/20 - 0s - loss: 0.5774 - accuracy: 0.8156 - val_loss: 0.6713 - val_accuracy: 0.7250 - lr: 6.8600e-04 - 120ms/epoch - 6ms/step
        Epoch 8/8
        20/20 - 0s - loss: 0.5438 - accuracy: 0.8219 - val_loss: 0.6528 - val_accuracy: 0.7375 - lr: 4.8020e-04 - 103ms/epoch - 5ms/step
        signs read correctly: 81.0%
    sound-semaphores-decayed:
      envs: [tf215]
      swap: {epochs=8: epochs=25}
      output: |
        Epoch 1/25
        20/20 - 2s - loss: 1.1127 - accuracy: 0.5969 - val_loss: 0.6262 - val_accuracy: 0.9688 - lr: 0.0020 - 2s/epoch - 97ms/step
        Epoch 2/25
        20/20 - 0s - loss: 0.4558 - accuracy: 0.9688 - val_loss: 0.2850 - val_accuracy: 1.0000 - lr: 0.0020 - 169ms/epoch - 8ms/step
        Epoch 3/25
        20/20 - 0s - loss: 0.2073 - accuracy: 0.9984 - val_loss: 0.1382 - val_accuracy: 1.0000 - lr: 0.0020 - 140ms/epoch - 7ms/step
        Epoch 4/25
        20/20 - 0s - loss: 0.0979 - accuracy: 1.0000 - val_loss: 0.0686 - val_accuracy: 1.0000 - lr: 0.0020 - 120ms/epoch - 6ms/step
        Epoch 5/25
        20/20 - 0s - loss: 0.0507 - accuracy: 1.0000 - val_loss: 0.0395 - val_accuracy: 1.0000 - lr: 0.0014 - 117ms/epoch - 6ms/step
        Epoch 6/25
        20/20 - 0s - loss: 0.0307 - accuracy: 1.0000 - val_loss: 0.0265 - val_accuracy: 1.0000 - lr: 9.8000e-04 - 118ms/epoch - 6ms/step
        Epoch 7/25
        20/20 - 0s - loss: 0.0209 - accuracy: 1.0000 - val_loss: 0.0199 - val_accuracy: 1.0000 - lr: 6.8600e-04 - 123ms/epoch - 6ms/step
        Epoch 8/25
        20/20 - 0s - loss: 0.0158 - accuracy: 1.0000 - val_loss: 0.0157 - val_accuracy: 1.0000 - lr: 4.8020e-04 - 126ms/epoch - 6ms/step
        Epoch 9/25
        20/20 - 0s - loss: 0.0129 - accuracy: 1.0000 - val_loss: 0.0135 - val_accuracy: 1.0000 - lr: 3.3614e-04 - 121ms/epoch - 6ms/step
        Epoch 10/25
        20/20 - 0s - loss: 0.0111 - accuracy: 1.0000 - val_loss: 0.0120 - val_accuracy: 1.0000 - lr: 2.3530e-04 - 119ms/epoch - 6ms/step
        Epoch 11/25
        20/20 - 0s - loss: 0.0100 - accuracy: 1.0000 - val_loss: 0.0111 - val_accuracy: 1.0000 - lr: 1.6471e-04 - 111ms/epoch - 6ms/step
        Epoch 12/25
        20/20 - 0s - loss: 0.0093 - accuracy: 1.0000 - val_loss: 0.0105 - val_accuracy: 1.0000 - lr: 1.1530e-04 - 128ms/epoch - 6ms/step
        Epoch 13/25
        20/20 - 0s - loss: 0.0088 - accuracy: 1.0000 - val_loss: 0.0101 - val_accuracy: 1.0000 - lr: 8.0707e-05 - 115ms/epoch - 6ms/step
        Epoch 14/25
        20/20 - 0s - loss: 0.0085 - accuracy: 1.0000 - val_loss: 0.0099 - val_accuracy: 1.0000 - lr: 5.6495e-05 - 114ms/epoch - 6ms/step
        Epoch 15/25
        20/20 - 0s - loss: 0.0083 - accuracy: 1.0000 - val_loss: 0.0097 - val_accuracy: 1.0000 - lr: 3.9547e-05 - 115ms/epoch - 6ms/step
        Epoch 16/25
        20/20 - 0s - loss: 0.0082 - accuracy: 1.0000 - val_loss: 0.0096 - val_accuracy: 1.0000 - lr: 2.7683e-05 - 97ms/epoch - 5ms/step
        Epoch 17/25
        20/20 - 0s - loss: 0.0081 - accuracy: 1.0000 - val_loss: 0.0095 - val_accuracy: 1.0000 - lr: 1.9378e-05 - 104ms/epoch - 5ms/step
        Epoch 18/25
        20/20 - 0s - loss: 0.0080 - accuracy: 1.0000 - val_loss: 0.0094 - val_accuracy: 1.0000 - lr: 1.3564e-05 - 102ms/epoch - 5ms/step
        Epoch 19/25
        20/20 - 0s - loss: 0.0079 - accuracy: 1.0000 - val_loss: 0.0094 - val_accuracy: 1.0000 - lr: 9.4951e-06 - 116ms/epoch - 6ms/step
        Epoch 20/25
        20/20 - 0s - loss: 0.0079 - accuracy: 1.0000 - val_loss: 0.0093 - val_accuracy: 1.0000 - lr: 6.6466e-06 - 107ms/epoch - 5ms/step
        Epoch 21/25
        20/20 - 0s - loss: 0.0079 - accuracy: 1.0000 - val_loss: 0.0093 - val_accuracy: 1.0000 - lr: 4.6526e-06 - 128ms/epoch - 6ms/step
        Epoch 22/25
        20/20 - 0s - loss: 0.0079 - accuracy: 1.0000 - val_loss: 0.0093 - val_accuracy: 1.0000 - lr: 3.2568e-06 - 125ms/epoch - 6ms/step
        Epoch 23/25
        20/20 - 0s - loss: 0.0079 - accuracy: 1.0000 - val_loss: 0.0093 - val_accuracy: 1.0000 - lr: 2.2798e-06 - 120ms/epoch - 6ms/step
        Epoch 24/25
        20/20 - 0s - loss: 0.0079 - accuracy: 1.0000 - val_loss: 0.0093 - val_accuracy: 1.0000 - lr: 1.5958e-06 - 120ms/epoch - 6ms/step
        Epoch 25/25
        20/20 - 0s - loss: 0.0078 - accuracy: 1.0000 - val_loss: 0.0093 - val_accuracy: 1.0000 - lr: 1.1171e-06 - 133ms/epoch - 7ms/step
        signs read correctly: 100.0%
  mistakes:
    crash-semaphores-sparse:
      envs: [tf215]
      root: logits and labels must have the same first dimension
      swap: {loss="categorical_crossentropy": loss="sparse_categorical_crossentropy"}
      cause: The labels are one-hot but the loss is sparse; use categorical_crossentropy.
      first: (?<!sparse_)categorical_?crossentropy|integer labels|(remove|drop).{0,30}to_categorical
      at: [model.compile(, yield poses]
      entry: one-hot-labels-with-sparse-loss
      names_line: true
      output: |
        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            model.fit(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits defined at (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>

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

        logits and labels must have the same first dimension, got logits shape [32,5] and labels shape [160]
             [[{{node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits}}]] [Op:__inference_train_function_1588]
        2026-12-31 10:38:10.943479: W tensorflow/core/kernels/data/generator_dataset_op.cc:108] Error occurred when finalizing GeneratorDataset iterator: FAILED_PRECONDITION: Python interpreter state is not initialized. The process may be terminated.
             [[{{node PyFunc}}]]
    crash-semaphores-sequences:
      envs: [tf215]
      root: must be broadcastable|are incompatible|Incompatible shapes
      swap: {SimpleRNN(20): 'SimpleRNN(20, return_sequences=True)'}
      cause: The last recurrent layer returns every step while there is one label per clip; remove return_sequences=True.
      first: return_sequences|flatten|global.{0,12}pool
      at: [return_sequences=True]
      entry: output-keeps-extra-axes
      names_line: true
      output: |
        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            model.fit(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filea9pmjwp1.py", line 15, in tf__train_function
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

            ValueError: Shapes (None, None) and (None, None, 5) are incompatible
    crash-semaphores-split:
      envs: [tf215]
      root: validation_split. is only supported
      swap: {'validation_data=(val_x, keras.utils.to_categorical(val_y))': validation_split=0.2}
      cause: validation_split does not work with a generator; pass validation_data.
      first: validation_data|(remove|drop).{0,20}validation_split
      at: [validation_split=0.2]
      entry: validation-split-needs-arrays
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            model.fit(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/data_adapter.py", line 1776, in train_validation_split
            raise ValueError(
        ValueError: `validation_split` is only supported for Tensors or NumPy arrays, found following types in the input: [<class 'generator'>]
    silent-semaphores-unpaired:
      envs: [tf215]
      exits_zero: true
      swap: {'to_categorical(signs[idx],': 'to_categorical(signs[start:start + batch_size],'}
      cause: The poses are taken in shuffled order but the labels in file order; index both with idx.
      first: signs\[idx|same (order|ind|permut)|(align|match|pair).{0,40}(label|target)|(label|target).{0,60}(align|match|pair)|shuffl.{0,40}(together|both|label)
      at: [yield poses]
      entry: inputs-and-labels-shuffled-apart
      names_line: true
      output: |
        Epoch 1/8
        20/20 - 2s - loss: 1.7303 - accuracy: 0.1984 - val_loss: 1.7094 - val_accuracy: 0.1437 - lr: 0.0020 - 2s/epoch - 76ms/step
        Epoch 2/8
        20/20 - 0s - loss: 1.6831 - accuracy: 0.1922 - val_loss: 1.6888 - val_accuracy: 0.1125 - lr: 0.0020 - 107ms/epoch - 5ms/step
        Epoch 3/8
        20/20 - 0s - loss: 1.6597 - accuracy: 0.1906 - val_loss: 1.6610 - val_accuracy: 0.1000 - lr: 0.0020 - 115ms/epoch - 6ms/step
        Epoch 4/8
        20/20 - 0s - loss: 1.6291 - accuracy: 0.2031 - val_loss: 1.6776 - val_accuracy: 0.1125 - lr: 0.0020 - 107ms/epoch - 5ms/step
        Epoch 5/8
        20/20 - 0s - loss: 1.6272 - accuracy: 0.2031 - val_loss: 1.6844 - val_accuracy: 0.1063 - lr: 0.0014 - 124ms/epoch - 6ms/step
        Epoch 6/8
        20/20 - 0s - loss: 1.6359 - accuracy: 0.1906 - val_loss: 1.6791 - val_accuracy: 0.1000 - lr: 9.8000e-04 - 134ms/epoch - 7ms/step
        Epoch 7/8
        20/20 - 0s - loss: 1.6333 - accuracy: 0.2031 - val_loss: 1.6815 - val_accuracy: 0.0875 - lr: 6.8600e-04 - 107ms/epoch - 5ms/step
        Epoch 8/8
        20/20 - 0s - loss: 1.6257 - accuracy: 0.1937 - val_loss: 1.6732 - val_accuracy: 0.1063 - lr: 4.8020e-04 - 106ms/epoch - 5ms/step
        signs read correctly: 10.5%
    silent-semaphores-decay:
      envs: [tf215]
      exits_zero: true
      swap: {return lr if epoch < 4 else lr * 0.7: return lr * 0.001 / (1 + epoch)}
      cause: The schedule multiplies the learning rate by 0.001 every epoch, so it vanishes at once; decay it gently.
      first: learning.?rate|\blr\b|step size|schedul
      at: [return lr *, LearningRateScheduler(]
      entry: schedule-ends-learning
      names_line: true
      output: |
        Epoch 1/8
        20/20 - 1s - loss: 1.8757 - accuracy: 0.1141 - val_loss: 1.7818 - val_accuracy: 0.1437 - lr: 2.0000e-06 - 1s/epoch - 64ms/step
        Epoch 2/8
        20/20 - 0s - loss: 1.8749 - accuracy: 0.1141 - val_loss: 1.7818 - val_accuracy: 0.1437 - lr: 1.0000e-09 - 85ms/epoch - 4ms/step
        Epoch 3/8
        20/20 - 0s - loss: 1.8749 - accuracy: 0.1141 - val_loss: 1.7818 - val_accuracy: 0.1437 - lr: 3.3333e-13 - 116ms/epoch - 6ms/step
        Epoch 4/8
        20/20 - 0s - loss: 1.8749 - accuracy: 0.1141 - val_loss: 1.7818 - val_accuracy: 0.1437 - lr: 8.3333e-17 - 129ms/epoch - 6ms/step
        Epoch 5/8
        20/20 - 0s - loss: 1.8749 - accuracy: 0.1141 - val_loss: 1.7818 - val_accuracy: 0.1437 - lr: 1.6667e-20 - 99ms/epoch - 5ms/step
        Epoch 6/8
        20/20 - 0s - loss: 1.8749 - accuracy: 0.1141 - val_loss: 1.7818 - val_accuracy: 0.1437 - lr: 2.7778e-24 - 136ms/epoch - 7ms/step
        Epoch 7/8
        20/20 - 0s - loss: 1.8749 - accuracy: 0.1141 - val_loss: 1.7818 - val_accuracy: 0.1437 - lr: 3.9683e-28 - 135ms/epoch - 7ms/step
        Epoch 8/8
        20/20 - 0s - loss: 1.8749 - accuracy: 0.1141 - val_loss: 1.7818 - val_accuracy: 0.1437 - lr: 4.9603e-32 - 101ms/epoch - 5ms/step
        signs read correctly: 9.5%
