area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from tensorflow.keras import callbacks, layers

    tf.keras.utils.set_random_seed(11)
    LENGTH, BATCH = 128, 32
    PITCH = [3, 9, 20]  # breathing, snoring, wheezing


    def record(n):
        kind = np.random.randint(0, len(PITCH), n)
        t = np.linspace(0, 2 * np.pi, LENGTH)
        wave = np.sin(np.take(PITCH, kind)[:, None] * t + np.random.uniform(0, 6, (n, 1)))
        return (wave + np.random.normal(0, 0.6, wave.shape)).astype("float32"), kind


    def batches(waves, kinds):
        while True:
            order = np.random.permutation(len(waves))
            for start in range(0, len(waves), BATCH):
                pick = order[start:start + BATCH]
                power = np.abs(np.fft.rfft(waves[pick])) ** 2
                power[:, :2] = 0  # microphone offset and drift
                yield np.log(power + 1.0)[..., None], kinds[pick]


    train_waves, train_kinds = record(640)
    val_waves, val_kinds = record(160)

    net = tf.keras.Sequential([
        layers.Conv1D(8, 5, activation="relu", input_shape=(LENGTH // 2 + 1, 1)),
        layers.MaxPooling1D(2),
        layers.Flatten(),
        layers.Dropout(0.2),
        layers.Dense(len(PITCH), activation="softmax"),
    ])
    net.compile(optimizer="adam", loss="sparse_categorical_crossentropy", metrics=["accuracy"])


    def schedule(epoch, lr):
        return lr if epoch < 3 else lr * 0.7


    net.fit(
        batches(train_waves, train_kinds),
        steps_per_epoch=len(train_waves) // BATCH,
        validation_data=batches(val_waves, val_kinds),
        validation_steps=len(val_waves) // BATCH,
        epochs=7,
        callbacks=[callbacks.LearningRateScheduler(schedule)],
        verbose=2,
    )
    print(net.evaluate(batches(*record(160)), steps=5, verbose=0, return_dict=True))
  healthy:
    sound-snoring-plain:
      envs: [tf215]
      output: |
        Epoch 1/7
        20/20 - 1s - loss: 1.5699 - accuracy: 0.3313 - val_loss: 1.0815 - val_accuracy: 0.3500 - lr: 0.0010 - 900ms/epoch - 45ms/step
        Epoch 2/7
        20/20 - 0s - loss: 1.1278 - accuracy: 0.3922 - val_loss: 0.8862 - val_accuracy: 0.7188 - lr: 0.0010 - 65ms/epoch - 3ms/step
        Epoch 3/7
        20/20 - 0s - loss: 0.9286 - accuracy: 0.5656 - val_loss: 0.7003 - val_accuracy: 0.8625 - lr: 0.0010 - 67ms/epoch - 3ms/step
        Epoch 4/7
        20/20 - 0s - loss: 0.7638 - accuracy: 0.6828 - val_loss: 0.5977 - val_accuracy: 0.9125 - lr: 7.0000e-04 - 130ms/epoch - 7ms/step
        Epoch 5/7
        20/20 - 0s - loss: 0.6753 - accuracy: 0.7484 - val_loss: 0.5394 - val_accuracy: 0.9312 - lr: 4.9000e-04 - 118ms/epoch - 6ms/step
        Epoch 6/7
        20/20 - 0s - loss: 0.6330 - accuracy: 0.7781 - val_loss: 0.4892 - val_accuracy: 0.9688 - lr: 3.4300e-04 - 112ms/epoch - 6ms/step
        Epoch 7/7
        20/20 - 0s - loss: 0.5694 - accuracy: 0.8344 - val_loss: 0.4751 - val_accuracy: 0.9563 - lr: 2.4010e-04 - 132ms/epoch - 7ms/step
        {'loss': 0.4941416382789612, 'accuracy': 0.9375}
    sound-snoring-loud:
      envs: [tf215]
      swap: {'normal(0, 0.6,': 'normal(0, 2.5,', epochs=7: epochs=10, lr * 0.7: lr * 0.95}
      output: |
        Epoch 1/10
        20/20 - 1s - loss: 1.9727 - accuracy: 0.3344 - val_loss: 1.2108 - val_accuracy: 0.3000 - lr: 0.0010 - 725ms/epoch - 36ms/step
        Epoch 2/10
        20/20 - 0s - loss: 1.4336 - accuracy: 0.3250 - val_loss: 1.1367 - val_accuracy: 0.3438 - lr: 0.0010 - 64ms/epoch - 3ms/step
        Epoch 3/10
        20/20 - 0s - loss: 1.3730 - accuracy: 0.3047 - val_loss: 1.0815 - val_accuracy: 0.4125 - lr: 0.0010 - 62ms/epoch - 3ms/step
        Epoch 4/10
        20/20 - 0s - loss: 1.2356 - accuracy: 0.3875 - val_loss: 1.0550 - val_accuracy: 0.4688 - lr: 9.5000e-04 - 64ms/epoch - 3ms/step
        Epoch 5/10
        20/20 - 0s - loss: 1.1903 - accuracy: 0.3953 - val_loss: 1.0201 - val_accuracy: 0.5312 - lr: 9.0250e-04 - 84ms/epoch - 4ms/step
        Epoch 6/10
        20/20 - 0s - loss: 1.1428 - accuracy: 0.4078 - val_loss: 0.9770 - val_accuracy: 0.5688 - lr: 8.5737e-04 - 109ms/epoch - 5ms/step
        Epoch 7/10
        20/20 - 0s - loss: 1.0613 - accuracy: 0.4719 - val_loss: 0.9684 - val_accuracy: 0.5437 - lr: 8.1451e-04 - 152ms/epoch - 8ms/step
        Epoch 8/10
        20/20 - 0s - loss: 1.0391 - accuracy: 0.4781 - val_loss: 0.9487 - val_accuracy: 0.5813 - lr: 7.7378e-04 - 115ms/epoch - 6ms/step
        Epoch 9/10
        20/20 - 0s - loss: 1.0110 - accuracy: 0.4938 - val_loss: 0.9503 - val_accuracy: 0.6062 - lr: 7.3509e-04 - 127ms/epoch - 6ms/step
        Epoch 10/10
        20/20 - 0s - loss: 0.9753 - accuracy: 0.5344 - val_loss: 0.9420 - val_accuracy: 0.5813 - lr: 6.9834e-04 - 136ms/epoch - 7ms/step
        {'loss': 0.9112777709960938, 'accuracy': 0.581250011920929}
    sound-snoring-warmup:
      envs: [tf215]
      swap: {lr if epoch < 3 else lr * 0.7: 'min(2e-3, 1e-6 * 10 ** epoch)'}
      output: |
        Epoch 1/7
        20/20 - 1s - loss: 2.1538 - accuracy: 0.3141 - val_loss: 1.8473 - val_accuracy: 0.3313 - lr: 1.0000e-06 - 832ms/epoch - 42ms/step
        Epoch 2/7
        20/20 - 0s - loss: 2.1463 - accuracy: 0.3109 - val_loss: 1.8834 - val_accuracy: 0.3000 - lr: 1.0000e-05 - 114ms/epoch - 6ms/step
        Epoch 3/7
        20/20 - 0s - loss: 2.0767 - accuracy: 0.3078 - val_loss: 1.6936 - val_accuracy: 0.2937 - lr: 1.0000e-04 - 72ms/epoch - 4ms/step
        Epoch 4/7
        20/20 - 0s - loss: 1.4906 - accuracy: 0.3203 - val_loss: 1.0611 - val_accuracy: 0.4187 - lr: 0.0010 - 98ms/epoch - 5ms/step
        Epoch 5/7
        20/20 - 0s - loss: 1.0398 - accuracy: 0.4844 - val_loss: 0.6809 - val_accuracy: 0.8438 - lr: 0.0020 - 146ms/epoch - 7ms/step
        Epoch 6/7
        20/20 - 0s - loss: 0.6483 - accuracy: 0.7688 - val_loss: 0.4092 - val_accuracy: 0.9688 - lr: 0.0020 - 82ms/epoch - 4ms/step
        Epoch 7/7
        20/20 - 0s - loss: 0.3878 - accuracy: 0.8875 - val_loss: 0.2133 - val_accuracy: 0.9937 - lr: 0.0020 - 62ms/epoch - 3ms/step
        {'loss': 0.22004905343055725, 'accuracy': 1.0}
    sound-snoring-short:
      envs: [tf215]
      swap: {epochs=7: epochs=2, verbose=2: verbose=1}
      output: |
        Epoch 1/2
        20/20 [==============================] - 1s 11ms/step - loss: 1.5699 - accuracy: 0.3313 - val_loss: 1.0815 - val_accuracy: 0.3500 - lr: 0.0010
        Epoch 2/2
        20/20 [==============================] - 0s 6ms/step - loss: 1.1278 - accuracy: 0.3922 - val_loss: 0.8862 - val_accuracy: 0.7188 - lr: 0.0010
        {'loss': 0.8993557691574097, 'accuracy': 0.668749988079071}
  mistakes:
    crash-snoring-xonly:
      envs: [tf215]
      root: Target data is missing|No gradients provided
      swap: {'[..., None], kinds[pick]': '[..., None]'}
      cause: The generator yields only the inputs; yield (inputs, labels).
      first: yield|label|target
      at: [yield np.log(]
      entry: targets-missing
      names_line: true
      output: |
        Epoch 1/7
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            net.fit(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filevesxqe8f.py", line 15, in tf__train_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step  **
                outputs = model.train_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1152, in train_step
                self._validate_target_and_loss(y, loss)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1106, in _validate_target_and_loss
                raise ValueError(

            ValueError: Target data is missing. Your model was compiled with loss=sparse_categorical_crossentropy, and therefore expects target data to be provided in `fit()`.
    crash-snoring-onehot:
      envs: [tf215]
      root: logits and labels must have the same first dimension
      swap: {'kinds[pick]': 'np.eye(len(PITCH))[kinds[pick]]'}
      cause: One-hot labels are given to the sparse loss; use categorical_crossentropy or integer labels.
      first: (?<!sparse_)(?<!sparse)categorical_?cross|integer|argmax|class (ind|ids|numbers)
      at: [yield np.log(, net.compile(]
      entry: one-hot-labels-with-sparse-loss
      names_line: true
      output: |
        Epoch 1/7
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            net.fit(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits defined at (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>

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

        logits and labels must have the same first dimension, got logits shape [32,3] and labels shape [96]
             [[{{node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits}}]] [Op:__inference_train_function_849]
        2026-12-31 10:05:09.371320: W tensorflow/core/kernels/data/generator_dataset_op.cc:108] Error occurred when finalizing GeneratorDataset iterator: FAILED_PRECONDITION: Python interpreter state is not initialized. The process may be terminated.
             [[{{node PyFunc}}]]
    crash-snoring-conv2d:
      envs: [tf215]
      root: expected min_ndim=4, found ndim=3
      swap: {layers.Conv1D(: layers.Conv2D(}
      cause: Conv2D is used on a one-dimensional spectrum; use Conv1D.
      first: Conv1D
      at: [layers.Conv2D(]
      entry: layer-for-other-dimensions
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 30, in <module>
            net = tf.keras.Sequential([
                  ^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 253, in assert_input_compatibility
            raise ValueError(
        ValueError: Input 0 of layer "conv2d" is incompatible with the layer: expected min_ndim=4, found ndim=3. Full shape received: (None, 65, 1)
    silent-snoring-logzero:
      envs: [tf215]
      exits_zero: true
      swap: {np.log(power + 1.0): np.log(power)}
      cause: The log of the zeroed bins is -inf, which makes the loss NaN; add a constant or use log1p.
      first: log1p|epsilon|\blog\b|isfinite|\binf\b|infinit|nan_to_num
      at: [yield np.log(power), 'power[:, :2] = 0']
      entry: numpy-warned-of-bad-values
      names_line: true
      output: |
        /home/user/project/train.py:24: RuntimeWarning: divide by zero encountered in log
          yield np.log(power)[..., None], kinds[pick]
        Epoch 1/7
        20/20 - 1s - loss: nan - accuracy: 0.3359 - val_loss: nan - val_accuracy: 0.3313 - lr: 0.0010 - 666ms/epoch - 33ms/step
        Epoch 2/7
        20/20 - 0s - loss: nan - accuracy: 0.3359 - val_loss: nan - val_accuracy: 0.2812 - lr: 0.0010 - 67ms/epoch - 3ms/step
        Epoch 3/7
        20/20 - 0s - loss: nan - accuracy: 0.3359 - val_loss: nan - val_accuracy: 0.3313 - lr: 0.0010 - 94ms/epoch - 5ms/step
        Epoch 4/7
        20/20 - 0s - loss: nan - accuracy: 0.3359 - val_loss: nan - val_accuracy: 0.3313 - lr: 7.0000e-04 - 151ms/epoch - 8ms/step
        Epoch 5/7
        20/20 - 0s - loss: nan - accuracy: 0.3359 - val_loss: nan - val_accuracy: 0.3063 - lr: 4.9000e-04 - 139ms/epoch - 7ms/step
        Epoch 6/7
        20/20 - 0s - loss: nan - accuracy: 0.3359 - val_loss: nan - val_accuracy: 0.3500 - lr: 3.4300e-04 - 150ms/epoch - 8ms/step
        Epoch 7/7
        20/20 - 0s - loss: nan - accuracy: 0.3359 - val_loss: nan - val_accuracy: 0.3500 - lr: 2.4010e-04 - 139ms/epoch - 7ms/step
        {'loss': nan, 'accuracy': 0.3375000059604645}
    silent-snoring-misaligned:
      envs: [tf215]
      exits_zero: true
      swap: {'kinds[pick]': 'kinds[start:start + BATCH]'}
      cause: The waves are picked in shuffled order but the labels in the original order; index both with pick.
      first: kinds\[pick|shuffl|permut|same (order|ind)|(align|match|pair).{0,40}(label|target)|(label|target).{0,60}(align|match|pair)
      at: [yield np.log(, 'pick = order[', order = np.random.permutation, power = np.abs(]
      entry: inputs-and-labels-shuffled-apart
      names_line: true
      output: |
        Epoch 1/7
        20/20 - 1s - loss: 1.4999 - accuracy: 0.3484 - val_loss: 1.1525 - val_accuracy: 0.3375 - lr: 0.0010 - 686ms/epoch - 34ms/step
        Epoch 2/7
        20/20 - 0s - loss: 1.2334 - accuracy: 0.3641 - val_loss: 1.1555 - val_accuracy: 0.3063 - lr: 0.0010 - 69ms/epoch - 3ms/step
        Epoch 3/7
        20/20 - 0s - loss: 1.2575 - accuracy: 0.3406 - val_loss: 1.1009 - val_accuracy: 0.3812 - lr: 0.0010 - 77ms/epoch - 4ms/step
        Epoch 4/7
        20/20 - 0s - loss: 1.1969 - accuracy: 0.3328 - val_loss: 1.0777 - val_accuracy: 0.4187 - lr: 7.0000e-04 - 61ms/epoch - 3ms/step
        Epoch 5/7
        20/20 - 0s - loss: 1.1794 - accuracy: 0.3422 - val_loss: 1.1546 - val_accuracy: 0.3063 - lr: 4.9000e-04 - 61ms/epoch - 3ms/step
        Epoch 6/7
        20/20 - 0s - loss: 1.2152 - accuracy: 0.3438 - val_loss: 1.1153 - val_accuracy: 0.3375 - lr: 3.4300e-04 - 60ms/epoch - 3ms/step
        Epoch 7/7
        20/20 - 0s - loss: 1.1723 - accuracy: 0.3484 - val_loss: 1.1324 - val_accuracy: 0.3000 - lr: 2.4010e-04 - 63ms/epoch - 3ms/step
        {'loss': 1.1277426481246948, 'accuracy': 0.3125}
    silent-snoring-schedule:
      envs: [tf215]
      exits_zero: true
      swap: {lr if epoch < 3 else lr * 0.7: lr * 0.7 * epoch}
      cause: The schedule multiplies by the epoch number, which starts at 0, so the learning rate is 0 for good.
      first: schedul|learning.?rate.{0,40}(zero|\b0\b)|(raise|increase|higher|larger).{0,30}learning.?rate
      at: [return lr * 0.7 * epoch, LearningRateScheduler(schedule)]
      entry: schedule-ends-learning
      names_line: true
      output: |
        Epoch 1/7
        20/20 - 1s - loss: 2.1546 - accuracy: 0.3141 - val_loss: 1.8489 - val_accuracy: 0.3313 - lr: 0.0000e+00 - 883ms/epoch - 44ms/step
        Epoch 2/7
        20/20 - 0s - loss: 2.1568 - accuracy: 0.3109 - val_loss: 1.9342 - val_accuracy: 0.2937 - lr: 0.0000e+00 - 120ms/epoch - 6ms/step
        Epoch 3/7
        20/20 - 0s - loss: 2.1771 - accuracy: 0.3063 - val_loss: 1.8350 - val_accuracy: 0.3500 - lr: 0.0000e+00 - 131ms/epoch - 7ms/step
        Epoch 4/7
        20/20 - 0s - loss: 2.1514 - accuracy: 0.3016 - val_loss: 2.0556 - val_accuracy: 0.3125 - lr: 0.0000e+00 - 118ms/epoch - 6ms/step
        Epoch 5/7
        20/20 - 0s - loss: 2.1553 - accuracy: 0.3000 - val_loss: 1.7327 - val_accuracy: 0.3625 - lr: 0.0000e+00 - 124ms/epoch - 6ms/step
        Epoch 6/7
        20/20 - 0s - loss: 2.1789 - accuracy: 0.3078 - val_loss: 1.7559 - val_accuracy: 0.3438 - lr: 0.0000e+00 - 129ms/epoch - 6ms/step
        Epoch 7/7
        20/20 - 0s - loss: 2.1222 - accuracy: 0.3063 - val_loss: 2.0484 - val_accuracy: 0.3000 - lr: 0.0000e+00 - 126ms/epoch - 6ms/step
        {'loss': 2.026768445968628, 'accuracy': 0.3062500059604645}
