area: model
recipes:
- script: |
    """Tell three kinds of blade noise apart from streamed microphone snippets."""
    import numpy as np
    import tensorflow as tf

    tf.keras.utils.set_random_seed(3)
    LENGTH, BATCH = 96, 32
    PITCH = np.array([0.25, 0.7, 1.5])


    def record(n):
        labels = np.random.randint(0, 3, n)
        phase = np.random.uniform(0, 6.28, (n, 1))
        waves = np.sin(PITCH[labels, None] * np.arange(LENGTH) + phase) + np.random.normal(0, 0.8, (n, LENGTH))
        return waves.astype("float32"), labels


    def batches(waves, labels):
        while True:
            pick = np.random.choice(len(waves), BATCH, replace=False)
            x = waves[pick]
            x = x / x.std(axis=1, keepdims=True)
            yield x[..., np.newaxis], labels[pick]


    def make_model():
        net = tf.keras.Sequential([
            tf.keras.layers.Conv1D(12, 9, activation="relu", input_shape=(LENGTH, 1)),
            tf.keras.layers.MaxPooling1D(3),
            tf.keras.layers.Conv1D(12, 5, activation="relu"),
            tf.keras.layers.GlobalAveragePooling1D(),
            tf.keras.layers.Dense(3, activation="softmax"),
        ])
        net.compile("adam", "sparse_categorical_crossentropy", metrics=["accuracy"])
        return net


    def main():
        train, held_out = record(640), record(160)
        model = make_model()
        model.fit(batches(*train), steps_per_epoch=640 // BATCH, epochs=10, verbose=2)
        model.save_weights("blades.h5")

        deployed = make_model()
        deployed.load_weights("blades.h5")
        loss, accuracy = deployed.evaluate(batches(*held_out), steps=5, verbose=0)
        print(f"held-out loss {loss:.3f} accuracy {accuracy:.3f}")


    if __name__ == "__main__":
        main()
  healthy:
    sound-turbines-plain:
      envs: [tf215]
      output: |
        Epoch 1/10
        20/20 - 1s - loss: 1.1008 - accuracy: 0.3969 - 736ms/epoch - 37ms/step
        Epoch 2/10
        20/20 - 0s - loss: 1.0243 - accuracy: 0.6844 - 66ms/epoch - 3ms/step
        Epoch 3/10
        20/20 - 0s - loss: 0.9278 - accuracy: 0.8469 - 62ms/epoch - 3ms/step
        Epoch 4/10
        20/20 - 0s - loss: 0.7966 - accuracy: 0.9859 - 72ms/epoch - 4ms/step
        Epoch 5/10
        20/20 - 0s - loss: 0.6628 - accuracy: 0.9969 - 77ms/epoch - 4ms/step
        Epoch 6/10
        20/20 - 0s - loss: 0.5386 - accuracy: 1.0000 - 57ms/epoch - 3ms/step
        Epoch 7/10
        20/20 - 0s - loss: 0.4331 - accuracy: 1.0000 - 52ms/epoch - 3ms/step
        Epoch 8/10
        20/20 - 0s - loss: 0.3306 - accuracy: 0.9953 - 54ms/epoch - 3ms/step
        Epoch 9/10
        20/20 - 0s - loss: 0.2468 - accuracy: 0.9969 - 47ms/epoch - 2ms/step
        Epoch 10/10
        20/20 - 0s - loss: 0.1858 - accuracy: 1.0000 - 49ms/epoch - 2ms/step
        held-out loss 0.160 accuracy 1.000
    sound-turbines-valid:
      envs: [tf215]
      swap: {'epochs=10, verbose=2': 'epochs=6, validation_data=batches(*held_out), validation_steps=2'}
      output: |
        Epoch 1/6
        20/20 [==============================] - 1s 22ms/step - loss: 1.1008 - accuracy: 0.3969 - val_loss: 1.0516 - val_accuracy: 0.5938
        Epoch 2/6
        20/20 [==============================] - 0s 9ms/step - loss: 1.0250 - accuracy: 0.6781 - val_loss: 0.9985 - val_accuracy: 0.6562
        Epoch 3/6
        20/20 [==============================] - 0s 8ms/step - loss: 0.9306 - accuracy: 0.7922 - val_loss: 0.8251 - val_accuracy: 1.0000
        Epoch 4/6
        20/20 [==============================] - 0s 9ms/step - loss: 0.8084 - accuracy: 0.9859 - val_loss: 0.6932 - val_accuracy: 1.0000
        Epoch 5/6
        20/20 [==============================] - 0s 5ms/step - loss: 0.6685 - accuracy: 0.9797 - val_loss: 0.5880 - val_accuracy: 0.9844
        Epoch 6/6
        20/20 [==============================] - 0s 5ms/step - loss: 0.5366 - accuracy: 0.9969 - val_loss: 0.4204 - val_accuracy: 1.0000
        held-out loss 0.469 accuracy 1.000
    sound-turbines-windy:
      envs: [tf215]
      swap: {'normal(0, 0.8,': 'normal(0, 2.0,', epochs=10: epochs=25}
      output: |
        Epoch 1/25
        20/20 - 1s - loss: 1.1190 - accuracy: 0.3063 - 771ms/epoch - 39ms/step
        Epoch 2/25
        20/20 - 0s - loss: 1.0986 - accuracy: 0.3688 - 75ms/epoch - 4ms/step
        Epoch 3/25
        20/20 - 0s - loss: 1.0918 - accuracy: 0.3828 - 69ms/epoch - 3ms/step
        Epoch 4/25
        20/20 - 0s - loss: 1.0839 - accuracy: 0.3781 - 65ms/epoch - 3ms/step
        Epoch 5/25
        20/20 - 0s - loss: 1.0750 - accuracy: 0.4234 - 62ms/epoch - 3ms/step
        Epoch 6/25
        20/20 - 0s - loss: 1.0650 - accuracy: 0.3984 - 85ms/epoch - 4ms/step
        Epoch 7/25
        20/20 - 0s - loss: 1.0524 - accuracy: 0.4578 - 85ms/epoch - 4ms/step
        Epoch 8/25
        20/20 - 0s - loss: 1.0259 - accuracy: 0.5000 - 73ms/epoch - 4ms/step
        Epoch 9/25
        20/20 - 0s - loss: 1.0151 - accuracy: 0.5188 - 65ms/epoch - 3ms/step
        Epoch 10/25
        20/20 - 0s - loss: 1.0053 - accuracy: 0.4781 - 66ms/epoch - 3ms/step
        Epoch 11/25
        20/20 - 0s - loss: 0.9624 - accuracy: 0.6141 - 74ms/epoch - 4ms/step
        Epoch 12/25
        20/20 - 0s - loss: 0.9465 - accuracy: 0.6062 - 126ms/epoch - 6ms/step
        Epoch 13/25
        20/20 - 0s - loss: 0.9337 - accuracy: 0.6187 - 109ms/epoch - 5ms/step
        Epoch 14/25
        20/20 - 0s - loss: 0.8909 - accuracy: 0.6609 - 102ms/epoch - 5ms/step
        Epoch 15/25
        20/20 - 0s - loss: 0.8644 - accuracy: 0.6547 - 125ms/epoch - 6ms/step
        Epoch 16/25
        20/20 - 0s - loss: 0.8286 - accuracy: 0.6844 - 126ms/epoch - 6ms/step
        Epoch 17/25
        20/20 - 0s - loss: 0.8006 - accuracy: 0.7297 - 129ms/epoch - 6ms/step
        Epoch 18/25
        20/20 - 0s - loss: 0.7974 - accuracy: 0.6641 - 88ms/epoch - 4ms/step
        Epoch 19/25
        20/20 - 0s - loss: 0.7679 - accuracy: 0.7188 - 86ms/epoch - 4ms/step
        Epoch 20/25
        20/20 - 0s - loss: 0.7640 - accuracy: 0.7188 - 98ms/epoch - 5ms/step
        Epoch 21/25
        20/20 - 0s - loss: 0.7553 - accuracy: 0.7031 - 117ms/epoch - 6ms/step
        Epoch 22/25
        20/20 - 0s - loss: 0.7213 - accuracy: 0.7469 - 135ms/epoch - 7ms/step
        Epoch 23/25
        20/20 - 0s - loss: 0.6991 - accuracy: 0.7375 - 83ms/epoch - 4ms/step
        Epoch 24/25
        20/20 - 0s - loss: 0.6716 - accuracy: 0.7672 - 119ms/epoch - 6ms/step
        Epoch 25/25
        20/20 - 0s - loss: 0.6659 - accuracy: 0.7781 - 77ms/epoch - 4ms/step
        held-out loss 0.608 accuracy 0.831
  mistakes:
    crash-turbines-split:
      envs: [tf215]
      root: validation_split. is only supported
      swap: {'epochs=10,': 'epochs=10, validation_split=0.2,'}
      cause: validation_split does not work with a generator; pass validation_data.
      first: validation_data|(remove|drop).{0,20}validation_split
      at: [validation_split=0.2]
      entry: validation-split-needs-arrays
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 50, in <module>
            main()
          File "/home/user/project/train.py", line 40, in main
            model.fit(batches(*train), steps_per_epoch=640 // BATCH, epochs=10, validation_split=0.2, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/data_adapter.py", line 1776, in train_validation_split
            raise ValueError(
        ValueError: `validation_split` is only supported for Tensors or NumPy arrays, found following types in the input: [<class 'generator'>]
    crash-turbines-shrunk:
      envs: [tf215]
      root: Negative dimension|<= 0 due to downsampling
      swap: {'Conv1D(12, 9, activation="relu", input_shape=(LENGTH, 1))': 'Conv1D(12, 9, activation="relu", input_shape=(1, LENGTH))'}
      cause: input_shape has steps and channels the wrong way round; use (LENGTH, 1).
      first: \((LENGTH|96), ?1\)|steps, ?(channels|features)|swap|transpos|wrong (way|order)|channels.last
      at: ['input_shape=(1, LENGTH)']
      entry: feature-map-too-small
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 50, in <module>
            main()
          File "/home/user/project/train.py", line 39, in main
            model = make_model()
                    ^^^^^^^^^^^^
          File "/home/user/project/train.py", line 26, in make_model
            net = tf.keras.Sequential([
                  ^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/convolutional/base_conv.py", line 354, in compute_output_shape
            raise ValueError(
        ValueError: One of the dimensions in the output is <= 0 due to downsampling in conv1d. Consider increasing the input size. Received input shape [None, 1, 96] which would produce output shape with a zero or negative value in a dimension.
    crash-turbines-uncalled:
      envs: [tf215]
      root: Failed to find data adapter
      swap: {'model.fit(batches(*train),': 'model.fit(batches,'}
      cause: The generator function is passed to fit without being called; pass batches(*train).
      first: batches\(|call.{0,40}(generator|function|batches)|(generator|function).{0,60}call
      at: ['model.fit(batches,']
      entry: input-type-not-recognised
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 50, in <module>
            main()
          File "/home/user/project/train.py", line 40, in main
            model.fit(batches, steps_per_epoch=640 // BATCH, epochs=10, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/data_adapter.py", line 1105, in select_data_adapter
            raise ValueError(
        ValueError: Failed to find data adapter that can handle input: <class 'function'>, <class 'NoneType'>
    silent-turbines-unloaded:
      envs: [tf215]
      exits_zero: true
      swap: {? '    deployed.load_weights("blades.h5")

          ' : ''}
      cause: A freshly built model is evaluated without the saved weights; call load_weights.
      first: load_weights|load.{0,30}weights|untrained|never (trained|fitted)|(evaluate|use) the trained
      at: [deployed = make_model(), deployed.evaluate(]
      entry: trained-weights-not-used
      names_line: true
      output: |
        Epoch 1/10
        20/20 - 1s - loss: 1.1008 - accuracy: 0.3969 - 1s/epoch - 52ms/step
        Epoch 2/10
        20/20 - 0s - loss: 1.0243 - accuracy: 0.6844 - 100ms/epoch - 5ms/step
        Epoch 3/10
        20/20 - 0s - loss: 0.9278 - accuracy: 0.8469 - 76ms/epoch - 4ms/step
        Epoch 4/10
        20/20 - 0s - loss: 0.7966 - accuracy: 0.9859 - 64ms/epoch - 3ms/step
        Epoch 5/10
        20/20 - 0s - loss: 0.6628 - accuracy: 0.9969 - 101ms/epoch - 5ms/step
        Epoch 6/10
        20/20 - 0s - loss: 0.5386 - accuracy: 1.0000 - 104ms/epoch - 5ms/step
        Epoch 7/10
        20/20 - 0s - loss: 0.4331 - accuracy: 1.0000 - 130ms/epoch - 6ms/step
        Epoch 8/10
        20/20 - 0s - loss: 0.3306 - accuracy: 0.9953 - 75ms/epoch - 4ms/step
        Epoch 9/10
        20/20 - 0s - loss: 0.2468 - accuracy: 0.9969 - 71ms/epoch - 4ms/step
        Epoch 10/10
        20/20 - 0s - loss: 0.1858 - accuracy: 1.0000 - 97ms/epoch - 5ms/step
        held-out loss 1.116 accuracy 0.156
    silent-turbines-misaligned:
      envs: [tf215]
      exits_zero: true
      swap: {'labels[pick]': 'labels[:BATCH]'}
      cause: The generator picks random waves but always yields the first labels; yield labels[pick].
      first: labels\[pick\]|same (ind|order|rows|pick)|(align|match|pair).{0,40}(label|target)|(label|target).{0,60}(align|match|pair|belong)
      at: ['yield x[']
      entry: inputs-and-labels-shuffled-apart
      names_line: true
      output: |
        Epoch 1/10
        20/20 - 1s - loss: 1.1005 - accuracy: 0.3578 - 735ms/epoch - 37ms/step
        Epoch 2/10
        20/20 - 0s - loss: 1.0957 - accuracy: 0.3750 - 57ms/epoch - 3ms/step
        Epoch 3/10
        20/20 - 0s - loss: 1.0945 - accuracy: 0.3812 - 57ms/epoch - 3ms/step
        Epoch 4/10
        20/20 - 0s - loss: 1.0942 - accuracy: 0.3750 - 69ms/epoch - 3ms/step
        Epoch 5/10
        20/20 - 0s - loss: 1.0941 - accuracy: 0.3797 - 63ms/epoch - 3ms/step
        Epoch 6/10
        20/20 - 0s - loss: 1.0974 - accuracy: 0.3766 - 70ms/epoch - 3ms/step
        Epoch 7/10
        20/20 - 0s - loss: 1.0947 - accuracy: 0.3750 - 72ms/epoch - 4ms/step
        Epoch 8/10
        20/20 - 0s - loss: 1.0968 - accuracy: 0.3750 - 78ms/epoch - 4ms/step
        Epoch 9/10
        20/20 - 0s - loss: 1.0950 - accuracy: 0.3750 - 64ms/epoch - 3ms/step
        Epoch 10/10
        20/20 - 0s - loss: 1.0966 - accuracy: 0.3734 - 62ms/epoch - 3ms/step
        held-out loss 1.124 accuracy 0.219
