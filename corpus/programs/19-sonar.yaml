area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf

    tf.keras.utils.set_random_seed(19)
    BANDS, KINDS = 24, 4
    profiles = np.random.normal(0, 0.7, (KINDS, BANDS))


    def echoes(n):
        kind = np.random.randint(KINDS, size=n)
        return (profiles[kind] + np.random.normal(size=(n, BANDS))).astype("float32"), kind


    train = tf.data.Dataset.from_tensor_slices(echoes(1000)).shuffle(1000).batch(50)
    test_x, test_y = echoes(300)


    class EchoNet(tf.keras.Model):
        def __init__(self):
            super().__init__()
            self.hidden = tf.keras.layers.Dense(32, activation="relu")
            self.drop = tf.keras.layers.Dropout(0.2)
            self.head = tf.keras.layers.Dense(KINDS)

        def call(self, x, training=False):
            return self.head(self.drop(self.hidden(x), training=training))


    net = EchoNet()
    loss_fn = tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    optimizer = tf.keras.optimizers.SGD(0.05, momentum=0.9)
    running = tf.keras.metrics.Mean()


    @tf.function
    def train_step(x, y):
        with tf.GradientTape() as tape:
            logits = net(x, training=True)
            loss = loss_fn(y, logits)
        grads = tape.gradient(loss, net.trainable_variables)
        optimizer.apply_gradients(zip(grads, net.trainable_variables))
        running.update_state(loss)


    for epoch in range(1, 9):
        running.reset_state()
        for x, y in train:
            train_step(x, y)
        hits = np.mean(net(test_x).numpy().argmax(axis=1) == test_y)
        print(f"epoch {epoch}: loss {running.result():.4f}, test accuracy {hits:.3f}")
  healthy:
    sound-sonar-plain:
      envs: [tf215]
      output: |
        epoch 1: loss 0.7920, test accuracy 0.937
        epoch 2: loss 0.1892, test accuracy 0.963
        epoch 3: loss 0.1428, test accuracy 0.957
        epoch 4: loss 0.1235, test accuracy 0.947
        epoch 5: loss 0.1285, test accuracy 0.940
        epoch 6: loss 0.1017, test accuracy 0.953
        epoch 7: loss 0.1034, test accuracy 0.953
        epoch 8: loss 0.0836, test accuracy 0.943
    sound-sonar-hard:
      envs: [tf215]
      swap: {'normal(0, 0.7,': 'normal(0, 0.3,'}
      output: |
        epoch 1: loss 1.3606, test accuracy 0.570
        epoch 2: loss 0.9705, test accuracy 0.593
        epoch 3: loss 0.8958, test accuracy 0.600
        epoch 4: loss 0.8569, test accuracy 0.590
        epoch 5: loss 0.8316, test accuracy 0.600
        epoch 6: loss 0.8134, test accuracy 0.600
        epoch 7: loss 0.8041, test accuracy 0.627
        epoch 8: loss 0.8042, test accuracy 0.607
    sound-sonar-eager:
      envs: [tf215]
      swap: {? '@tf.function

          ' : '', 'range(1, 9)': 'range(1, 5)', 'SGD(0.05, momentum=0.9)': Adam(0.003)}
      output: |
        epoch 1: loss 1.3727, test accuracy 0.627
        epoch 2: loss 0.7492, test accuracy 0.850
        epoch 3: loss 0.4576, test accuracy 0.913
        epoch 4: loss 0.3126, test accuracy 0.937
    sound-sonar-probabilities:
      envs: [tf215]
      swap: {Dense(KINDS): 'Dense(KINDS, activation="softmax")', from_logits=True: '', 'range(1, 9)': 'range(1, 31)'}
      output: |
        epoch 1: loss 0.7920, test accuracy 0.937
        epoch 2: loss 0.1892, test accuracy 0.963
        epoch 3: loss 0.1428, test accuracy 0.957
        epoch 4: loss 0.1235, test accuracy 0.947
        epoch 5: loss 0.1285, test accuracy 0.940
        epoch 6: loss 0.1017, test accuracy 0.953
        epoch 7: loss 0.1034, test accuracy 0.953
        epoch 8: loss 0.0836, test accuracy 0.943
        epoch 9: loss 0.0872, test accuracy 0.953
        epoch 10: loss 0.0757, test accuracy 0.950
        epoch 11: loss 0.0782, test accuracy 0.953
        epoch 12: loss 0.0772, test accuracy 0.957
        epoch 13: loss 0.0745, test accuracy 0.957
        epoch 14: loss 0.0644, test accuracy 0.953
        epoch 15: loss 0.0539, test accuracy 0.957
        epoch 16: loss 0.0592, test accuracy 0.957
        epoch 17: loss 0.0547, test accuracy 0.953
        epoch 18: loss 0.0598, test accuracy 0.947
        epoch 19: loss 0.0505, test accuracy 0.957
        epoch 20: loss 0.0582, test accuracy 0.950
        epoch 21: loss 0.0494, test accuracy 0.950
        epoch 22: loss 0.0417, test accuracy 0.953
        epoch 23: loss 0.0456, test accuracy 0.957
        epoch 24: loss 0.0515, test accuracy 0.947
        epoch 25: loss 0.0428, test accuracy 0.950
        epoch 26: loss 0.0494, test accuracy 0.953
        epoch 27: loss 0.0442, test accuracy 0.950
        epoch 28: loss 0.0379, test accuracy 0.953
        epoch 29: loss 0.0526, test accuracy 0.953
        epoch 30: loss 0.0343, test accuracy 0.950
  mistakes:
    crash-sonar-outside:
      envs: [tf215]
      root: No gradients provided
      swap: {'        loss = loss_fn(y, logits)': '    loss = loss_fn(y, logits)'}
      cause: The loss is computed after the GradientTape block has closed; move it inside.
      first: (inside|within|outside|under|into).{0,50}(tape|with)|tape.{0,80}(inside|within|outside)
      at: ['loss = loss_fn(y, logits)']
      entry: no-gradients
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 48, in <module>
            train_step(x, y)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filenchin9ce.py", line 12, in tf__train_step
            ag__.converted_call(ag__.ld(optimizer).apply_gradients, (ag__.converted_call(ag__.ld(zip), (ag__.ld(grads), ag__.ld(net).trainable_variables), None, fscope),), None, fscope)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1222, in apply_gradients
            grads_and_vars = self.aggregate_gradients(grads_and_vars)
                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1184, in aggregate_gradients
            return optimizer_utils.all_reduce_sum_gradients(grads_and_vars)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 33, in all_reduce_sum_gradients
            filtered_grads_and_vars = filter_empty_gradients(grads_and_vars)
                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 77, in filter_empty_gradients
            raise ValueError(
        ValueError: in user code:

            File "/home/user/project/train.py", line 41, in train_step  *
                optimizer.apply_gradients(zip(grads, net.trainable_variables))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1222, in apply_gradients  **
                grads_and_vars = self.aggregate_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1184, in aggregate_gradients
                return optimizer_utils.all_reduce_sum_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 33, in all_reduce_sum_gradients
                filtered_grads_and_vars = filter_empty_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 77, in filter_empty_gradients
                raise ValueError(

            ValueError: No gradients provided for any variable: (['echo_net/dense/kernel:0', 'echo_net/dense/bias:0', 'echo_net/dense_1/kernel:0', 'echo_net/dense_1/bias:0'],). Provided `grads_and_vars` is ((None, <tf.Variable 'echo_net/dense/kernel:0' shape=(24, 32) dtype=float32>), (None, <tf.Variable 'echo_net/dense/bias:0' shape=(32,) dtype=float32>), (None, <tf.Variable 'echo_net/dense_1/kernel:0' shape=(32, 4) dtype=float32>), (None, <tf.Variable 'echo_net/dense_1/bias:0' shape=(4,) dtype=float32>)).
    crash-sonar-numpy:
      envs: [tf215]
      root: has no attribute .numpy
      swap: {update_state(loss): update_state(loss.numpy())}
      cause: .numpy() is called on a graph tensor inside tf.function; pass the tensor itself.
      first: \.numpy|eager
      at: [loss.numpy(), '@tf.function']
      entry: symbolic-tensor-has-no-numpy
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 48, in <module>
            train_step(x, y)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_file4wiby_v2.py", line 13, in tf__train_step
            ag__.converted_call(ag__.ld(running).update_state, (ag__.converted_call(ag__.ld(loss).numpy, (), None, fscope),), None, fscope)
                                                                                    ^^^^^^^^^^^^^^^^^^^
        AttributeError: in user code:

            File "/home/user/project/train.py", line 42, in train_step  *
                running.update_state(loss.numpy())

            AttributeError: 'SymbolicTensor' object has no attribute 'numpy'
    crash-sonar-unbatched:
      envs: [tf215]
      root: expected min_ndim=2, found ndim=1
      swap: {.shuffle(1000).batch(50): .shuffle(1000)}
      cause: The dataset is never batched; add .batch(50).
      first: \.batch|batch the|not batched|unbatched|never batched
      at: [train = tf.data, 'for x, y in train']
      entry: dataset-not-batched
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 48, in <module>
            train_step(x, y)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_fileum9na2bx.py", line 9, in tf__train_step
            logits = ag__.converted_call(ag__.ld(net), (ag__.ld(x),), dict(training=True), fscope)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
            ^^^^^^^^^^^^^^^
          File "/home/user/__autograph_generated_filerhqo_6wa.py", line 12, in tf__call
            retval_ = ag__.converted_call(ag__.ld(self).head, (ag__.converted_call(ag__.ld(self).drop, (ag__.converted_call(ag__.ld(self).hidden, (ag__.ld(x),), None, fscope),), dict(training=ag__.ld(training)), fscope),), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/project/train.py", line 38, in train_step  *
                logits = net(x, training=True)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler  **
                raise e.with_traceback(filtered_tb) from None
            File "/home/user/__autograph_generated_filerhqo_6wa.py", line 15, in tf__call
                raise

            ValueError: Exception encountered when calling layer 'echo_net' (type EchoNet).

            in user code:

                File "/home/user/project/train.py", line 26, in call  *
                    return self.head(self.drop(self.hidden(x), training=training))
                File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler  **
                    raise e.with_traceback(filtered_tb) from None
                File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 253, in assert_input_compatibility
                    raise ValueError(

                ValueError: Input 0 of layer "dense" is incompatible with the layer: expected min_ndim=2, found ndim=1. Full shape received: (24,)


            Call arguments received by layer 'echo_net' (type EchoNet):
              • x=tf.Tensor(shape=(24,), dtype=float32)
              • training=True
    silent-sonar-logits:
      envs: [tf215]
      exits_zero: true
      swap: {from_logits=True: ''}
      cause: The head gives logits but the loss takes them for probabilities; set from_logits=True or add a softmax.
      first: from_logits|softmax
      at: [loss_fn = tf.keras, Dense(KINDS)]
      entry: logits-read-as-probabilities
      names_line: true
      output: |
        epoch 1: loss 2.8893, test accuracy 0.230
        epoch 2: loss 1.6524, test accuracy 0.163
        epoch 3: loss 1.5376, test accuracy 0.193
        epoch 4: loss 1.7463, test accuracy 0.193
        epoch 5: loss 1.7847, test accuracy 0.197
        epoch 6: loss 1.6739, test accuracy 0.197
        epoch 7: loss 1.5191, test accuracy 0.197
        epoch 8: loss 1.7444, test accuracy 0.193
    silent-sonar-noapply:
      envs: [tf215]
      exits_zero: true
      swap: {? '    optimizer.apply_gradients(zip(grads, net.trainable_variables))

          ' : ''}
      cause: The gradients are computed and never applied; call optimizer.apply_gradients.
      first: apply_gradients|never applied|apply the gradients|minimize
      at: [grads = tape.gradient, running.update_state]
      entry: gradients-never-applied
      names_line: true
      output: |
        epoch 1: loss 1.8887, test accuracy 0.253
        epoch 2: loss 1.8734, test accuracy 0.253
        epoch 3: loss 1.8967, test accuracy 0.253
        epoch 4: loss 1.8602, test accuracy 0.253
        epoch 5: loss 1.8549, test accuracy 0.253
        epoch 6: loss 1.8828, test accuracy 0.253
        epoch 7: loss 1.8918, test accuracy 0.253
        epoch 8: loss 1.8631, test accuracy 0.253
    silent-sonar-rate:
      envs: [tf215]
      exits_zero: true
      swap: {'SGD(0.05,': 'SGD(5.0,'}
      cause: A learning rate of 5 with momentum makes training diverge; lower it.
      first: learning.?rate|\blr\b
      at: [SGD(5.0]
      entry: learning-rate-too-high
      names_line: true
      output: |
        epoch 1: loss 9157110.0000, test accuracy 0.703
        epoch 2: loss 1416320495124480.0000, test accuracy 0.657
        epoch 3: loss 656780325958552165285888.0000, test accuracy 0.610
        epoch 4: loss 391577378730253499593105673814016.0000, test accuracy 0.500
        epoch 5: loss nan, test accuracy 0.253
        epoch 6: loss nan, test accuracy 0.253
        epoch 7: loss nan, test accuracy 0.253
        epoch 8: loss nan, test accuracy 0.253
