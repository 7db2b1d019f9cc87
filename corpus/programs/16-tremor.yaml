area: model
recipes:
- script: |
    import math

    import numpy as np
    import tensorflow as tf

    config = dict(samples=64, axes=3, classes=4, batch=32, epochs=8, seed=3)
    tf.keras.utils.set_random_seed(config["seed"])


    def record_wrists(n):
        """Accelerometer clips; the class sets the frequency of the tremor."""
        grade = np.random.randint(config["classes"], size=n)
        t = np.arange(config["samples"])[None, :, None]
        phase = np.random.uniform(0, 6.28, (n, 1, config["axes"]))
        clips = np.sin((0.25 + 0.3 * grade)[:, None, None] * t + phase)
        return (clips + np.random.normal(0, 0.7, clips.shape)).astype("float32"), grade


    class ClipFeeder(tf.keras.utils.Sequence):
        def __init__(self, clips, grades):
            self.clips, self.grades = clips, grades
            self.order = np.arange(len(clips))

        def __len__(self):
            return math.ceil(len(self.clips) / config["batch"])

        def __getitem__(self, i):
            rows = self.order[i * config["batch"]:(i + 1) * config["batch"]]
            x = self.clips[rows]
            x = x / np.abs(x).max()
            return x, tf.keras.utils.to_categorical(self.grades[rows], config["classes"])

        def on_epoch_end(self):
            np.random.shuffle(self.order)


    model = tf.keras.Sequential([
        tf.keras.layers.Conv1D(12, 7, activation="relu", input_shape=(config["samples"], config["axes"])),
        tf.keras.layers.MaxPooling1D(2),
        tf.keras.layers.Conv1D(16, 5, activation="relu"),
        tf.keras.layers.GlobalAveragePooling1D(),
        tf.keras.layers.Dense(config["classes"], activation="softmax"),
    ])
    model.compile(optimizer=tf.keras.optimizers.Adam(0.005), loss="categorical_crossentropy", metrics=["accuracy"])
    train, val = ClipFeeder(*record_wrists(600)), ClipFeeder(*record_wrists(150))
    model.fit(train, validation_data=val, epochs=config["epochs"], verbose=2)
    print("validation:", model.evaluate(val, verbose=0, return_dict=True))
  healthy:
    sound-tremor-plain:
      envs: [tf215]
      output: |
        Epoch 1/8
        19/19 - 1s - loss: 1.3526 - accuracy: 0.3900 - val_loss: 1.3014 - val_accuracy: 0.6467 - 1s/epoch - 68ms/step
        Epoch 2/8
        19/19 - 0s - loss: 1.2172 - accuracy: 0.5217 - val_loss: 1.0636 - val_accuracy: 0.8667 - 183ms/epoch - 10ms/step
        Epoch 3/8
        19/19 - 0s - loss: 0.8934 - accuracy: 0.8117 - val_loss: 0.6404 - val_accuracy: 0.9200 - 173ms/epoch - 9ms/step
        Epoch 4/8
        19/19 - 0s - loss: 0.5311 - accuracy: 0.9217 - val_loss: 0.3594 - val_accuracy: 0.9933 - 176ms/epoch - 9ms/step
        Epoch 5/8
        19/19 - 0s - loss: 0.2994 - accuracy: 0.9633 - val_loss: 0.2088 - val_accuracy: 0.9933 - 166ms/epoch - 9ms/step
        Epoch 6/8
        19/19 - 0s - loss: 0.1805 - accuracy: 0.9883 - val_loss: 0.1445 - val_accuracy: 0.9867 - 135ms/epoch - 7ms/step
        Epoch 7/8
        19/19 - 0s - loss: 0.1100 - accuracy: 0.9967 - val_loss: 0.0756 - val_accuracy: 1.0000 - 131ms/epoch - 7ms/step
        Epoch 8/8
        19/19 - 0s - loss: 0.0638 - accuracy: 1.0000 - val_loss: 0.0486 - val_accuracy: 1.0000 - 167ms/epoch - 9ms/step
        validation: {'loss': 0.05065251514315605, 'accuracy': 1.0}
    sound-tremor-noisy:
      envs: [tf215]
      swap: {'normal(0, 0.7,': 'normal(0, 2.0,', epochs=8: epochs=14}
      output: |
        Epoch 1/14
        19/19 - 2s - loss: 1.3917 - accuracy: 0.2933 - val_loss: 1.3836 - val_accuracy: 0.2533 - 2s/epoch - 90ms/step
        Epoch 2/14
        19/19 - 0s - loss: 1.3808 - accuracy: 0.3233 - val_loss: 1.3743 - val_accuracy: 0.2933 - 178ms/epoch - 9ms/step
        Epoch 3/14
        19/19 - 0s - loss: 1.3698 - accuracy: 0.2950 - val_loss: 1.3633 - val_accuracy: 0.2933 - 211ms/epoch - 11ms/step
        Epoch 4/14
        19/19 - 0s - loss: 1.3562 - accuracy: 0.2967 - val_loss: 1.3401 - val_accuracy: 0.2933 - 208ms/epoch - 11ms/step
        Epoch 5/14
        19/19 - 0s - loss: 1.3295 - accuracy: 0.3800 - val_loss: 1.3009 - val_accuracy: 0.4200 - 260ms/epoch - 14ms/step
        Epoch 6/14
        19/19 - 0s - loss: 1.2849 - accuracy: 0.4200 - val_loss: 1.2567 - val_accuracy: 0.4533 - 212ms/epoch - 11ms/step
        Epoch 7/14
        19/19 - 0s - loss: 1.2067 - accuracy: 0.4867 - val_loss: 1.1175 - val_accuracy: 0.5400 - 218ms/epoch - 11ms/step
        Epoch 8/14
        19/19 - 0s - loss: 1.1085 - accuracy: 0.5083 - val_loss: 1.0140 - val_accuracy: 0.5667 - 198ms/epoch - 10ms/step
        Epoch 9/14
        19/19 - 0s - loss: 1.0270 - accuracy: 0.5750 - val_loss: 0.9564 - val_accuracy: 0.5733 - 208ms/epoch - 11ms/step
        Epoch 10/14
        19/19 - 0s - loss: 0.9785 - accuracy: 0.5817 - val_loss: 1.0405 - val_accuracy: 0.4933 - 209ms/epoch - 11ms/step
        Epoch 11/14
        19/19 - 0s - loss: 0.9605 - accuracy: 0.5750 - val_loss: 0.8552 - val_accuracy: 0.6800 - 187ms/epoch - 10ms/step
        Epoch 12/14
        19/19 - 0s - loss: 0.8632 - accuracy: 0.6450 - val_loss: 0.8282 - val_accuracy: 0.7133 - 183ms/epoch - 10ms/step
        Epoch 13/14
        19/19 - 0s - loss: 0.8216 - accuracy: 0.6683 - val_loss: 0.7922 - val_accuracy: 0.7333 - 191ms/epoch - 10ms/step
        Epoch 14/14
        19/19 - 0s - loss: 0.7730 - accuracy: 0.7067 - val_loss: 0.7765 - val_accuracy: 0.7000 - 207ms/epoch - 11ms/step
        validation: {'loss': 0.7738566994667053, 'accuracy': 0.7066666483879089}
    sound-tremor-smoothing:
      envs: [tf215]
      swap: {'"categorical_crossentropy"': tf.keras.losses.CategoricalCrossentropy(label_smoothing=0.2)}
      output: |
        Epoch 1/8
        19/19 - 2s - loss: 1.3591 - accuracy: 0.3767 - val_loss: 1.3185 - val_accuracy: 0.6000 - 2s/epoch - 89ms/step
        Epoch 2/8
        19/19 - 0s - loss: 1.2527 - accuracy: 0.5500 - val_loss: 1.1399 - val_accuracy: 0.9067 - 202ms/epoch - 11ms/step
        Epoch 3/8
        19/19 - 0s - loss: 1.0325 - accuracy: 0.8400 - val_loss: 0.8991 - val_accuracy: 0.9333 - 206ms/epoch - 11ms/step
        Epoch 4/8
        19/19 - 0s - loss: 0.8630 - accuracy: 0.9467 - val_loss: 0.7946 - val_accuracy: 1.0000 - 203ms/epoch - 11ms/step
        Epoch 5/8
        19/19 - 0s - loss: 0.7641 - accuracy: 0.9900 - val_loss: 0.7349 - val_accuracy: 1.0000 - 143ms/epoch - 8ms/step
        Epoch 6/8
        19/19 - 0s - loss: 0.7053 - accuracy: 0.9983 - val_loss: 0.6890 - val_accuracy: 1.0000 - 181ms/epoch - 10ms/step
        Epoch 7/8
        19/19 - 0s - loss: 0.6727 - accuracy: 1.0000 - val_loss: 0.6560 - val_accuracy: 1.0000 - 200ms/epoch - 11ms/step
        Epoch 8/8
        19/19 - 0s - loss: 0.6477 - accuracy: 1.0000 - val_loss: 0.6441 - val_accuracy: 1.0000 - 146ms/epoch - 8ms/step
        validation: {'loss': 0.6460858583450317, 'accuracy': 1.0}
    sound-tremor-oneaxis:
      envs: [tf215]
      swap: {axes=3: axes=1, batch=32: batch=8, epochs=8: epochs=4}
      output: |
        Epoch 1/4
        75/75 - 1s - loss: 1.0930 - accuracy: 0.6000 - val_loss: 0.5892 - val_accuracy: 0.7467 - 1s/epoch - 19ms/step
        Epoch 2/4
        75/75 - 0s - loss: 0.2883 - accuracy: 0.9750 - val_loss: 0.1131 - val_accuracy: 0.9933 - 346ms/epoch - 5ms/step
        Epoch 3/4
        75/75 - 1s - loss: 0.0740 - accuracy: 0.9967 - val_loss: 0.0467 - val_accuracy: 0.9933 - 547ms/epoch - 7ms/step
        Epoch 4/4
        75/75 - 0s - loss: 0.0413 - accuracy: 0.9967 - val_loss: 0.0217 - val_accuracy: 1.0000 - 432ms/epoch - 6ms/step
        validation: {'loss': 0.02347911335527897, 'accuracy': 1.0}
  mistakes:
    crash-tremor-floatlen:
      envs: [tf215]
      root: cannot be interpreted as an integer
      swap: {'math.ceil(len(self.clips) / config["batch"])': 'np.ceil(len(self.clips) / config["batch"])'}
      cause: __len__ returns the float from np.ceil; wrap it in int().
      first: int\(|math\.ceil|__len__|//
      at: [return np.ceil(]
      entry: step-count-is-a-float
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            model.fit(train, validation_data=val, epochs=config["epochs"], verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1727, in fit
            if validation_data:
        TypeError: 'numpy.float64' object cannot be interpreted as an integer
    crash-tremor-axesfirst:
      envs: [tf215]
      root: Negative dimension size|dimensions in the output is <= 0
      swap: {'input_shape=(config["samples"], config["axes"])': 'input_shape=(config["axes"], config["samples"])'}
      cause: input_shape has channels and time swapped, so the kernel is longer than the sequence; use (samples, axes).
      first: swap|input_shape|transpos|channels.last|\(.{0,12}steps, ?(features|channels)
      at: ['input_shape=(config["axes"]']
      entry: feature-map-too-small
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 37, in <module>
            model = tf.keras.Sequential([
                    ^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/convolutional/base_conv.py", line 354, in compute_output_shape
            raise ValueError(
        ValueError: One of the dimensions in the output is <= 0 due to downsampling in conv1d. Consider increasing the input size. Received input shape [None, 3, 64] which would produce output shape with a zero or negative value in a dimension.
    crash-tremor-sparse:
      envs: [tf215]
      root: must have the same first dimension
      swap: {'"categorical_crossentropy"': '"sparse_categorical_crossentropy"'}
      cause: One-hot labels are given to the sparse loss; use categorical_crossentropy.
      first: (?<!sparse_)(?<!sparse)categorical_?crossentropy|to_categorical
      at: ['"sparse_categorical_crossentropy"', to_categorical(self.grades]
      entry: one-hot-labels-with-sparse-loss
      names_line: true
      output: |
        Epoch 1/8
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            model.fit(train, validation_data=val, epochs=config["epochs"], verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits defined at (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>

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

        logits and labels must have the same first dimension, got logits shape [32,4] and labels shape [128]
             [[{{node sparse_categorical_crossentropy/SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits}}]] [Op:__inference_train_function_1082]
        2026-12-31 06:49:30.048592: W tensorflow/core/kernels/data/generator_dataset_op.cc:108] Error occurred when finalizing GeneratorDataset iterator: FAILED_PRECONDITION: Python interpreter state is not initialized. The process may be terminated.
             [[{{node PyFunc}}]]
    silent-tremor-rows:
      envs: [tf215]
      exits_zero: true
      swap: {'self.grades[rows]': 'self.grades[i * config["batch"]:(i + 1) * config["batch"]]'}
      cause: Clips are taken in shuffled order but labels in the original order; index both with rows.
      first: shuffl|align|same (ind|order|rows)|labels? .{0,30}(match|belong)
      at: ['to_categorical(self.grades[i', np.random.shuffle(self.order)]
      entry: inputs-and-labels-shuffled-apart
      names_line: true
      output: |
        Epoch 1/8
        19/19 - 1s - loss: 1.3526 - accuracy: 0.3900 - val_loss: 1.3014 - val_accuracy: 0.6467 - 1s/epoch - 71ms/step
        Epoch 2/8
        19/19 - 0s - loss: 1.3944 - accuracy: 0.2850 - val_loss: 1.3905 - val_accuracy: 0.3000 - 196ms/epoch - 10ms/step
        Epoch 3/8
        19/19 - 0s - loss: 1.3848 - accuracy: 0.2717 - val_loss: 1.3896 - val_accuracy: 0.2400 - 196ms/epoch - 10ms/step
        Epoch 4/8
        19/19 - 0s - loss: 1.3872 - accuracy: 0.2617 - val_loss: 1.3808 - val_accuracy: 0.2933 - 168ms/epoch - 9ms/step
        Epoch 5/8
        19/19 - 0s - loss: 1.3862 - accuracy: 0.2883 - val_loss: 1.3852 - val_accuracy: 0.2667 - 161ms/epoch - 8ms/step
        Epoch 6/8
        19/19 - 0s - loss: 1.3852 - accuracy: 0.2983 - val_loss: 1.3849 - val_accuracy: 0.2933 - 192ms/epoch - 10ms/step
        Epoch 7/8
        19/19 - 0s - loss: 1.3851 - accuracy: 0.2950 - val_loss: 1.3827 - val_accuracy: 0.2933 - 187ms/epoch - 10ms/step
        Epoch 8/8
        19/19 - 0s - loss: 1.3839 - accuracy: 0.2950 - val_loss: 1.3816 - val_accuracy: 0.2933 - 193ms/epoch - 10ms/step
        validation: {'loss': 1.3810274600982666, 'accuracy': 0.2933333218097687}
    silent-tremor-penalty:
      envs: [tf215]
      exits_zero: true
      swap: {'Conv1D(16, 5, activation="relu")': 'Conv1D(16, 5, activation="relu", kernel_regularizer=tf.keras.regularizers.l1(0.5))'}
      cause: An L1 penalty of 0.5 drives the convolution to zero; make it much weaker.
      first: regulari|penalty|\bl1\b
      at: [regularizers.l1(0.5)]
      entry: regularized-to-nothing
      names_line: true
      output: |
        Epoch 1/8
        19/19 - 2s - loss: 32.4885 - accuracy: 0.2950 - val_loss: 16.4095 - val_accuracy: 0.2933 - 2s/epoch - 86ms/step
        Epoch 2/8
        19/19 - 0s - loss: 8.9131 - accuracy: 0.2950 - val_loss: 3.8485 - val_accuracy: 0.2933 - 378ms/epoch - 20ms/step
        Epoch 3/8
        19/19 - 0s - loss: 3.0823 - accuracy: 0.2950 - val_loss: 2.2567 - val_accuracy: 0.2933 - 288ms/epoch - 15ms/step
        Epoch 4/8
        19/19 - 0s - loss: 1.9818 - accuracy: 0.2950 - val_loss: 1.7892 - val_accuracy: 0.2933 - 282ms/epoch - 15ms/step
        Epoch 5/8
        19/19 - 0s - loss: 1.7397 - accuracy: 0.2950 - val_loss: 1.6884 - val_accuracy: 0.2933 - 325ms/epoch - 17ms/step
        Epoch 6/8
        19/19 - 0s - loss: 1.6926 - accuracy: 0.2950 - val_loss: 1.6799 - val_accuracy: 0.2933 - 320ms/epoch - 17ms/step
        Epoch 7/8
        19/19 - 0s - loss: 1.6804 - accuracy: 0.2950 - val_loss: 1.6810 - val_accuracy: 0.2933 - 278ms/epoch - 15ms/step
        Epoch 8/8
        19/19 - 0s - loss: 1.6816 - accuracy: 0.2950 - val_loss: 1.6774 - val_accuracy: 0.2933 - 247ms/epoch - 13ms/step
        validation: {'loss': 1.6774479150772095, 'accuracy': 0.2933333218097687}
