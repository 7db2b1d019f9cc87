area: model
recipes:
- script: |
    import keras
    import numpy as np
    import tensorflow as tf

    keras.utils.set_random_seed(77)
    N_GRADES, N_PROBES = 12, 30
    signatures = np.random.normal(0, 1, (N_GRADES, N_PROBES))
    grades = np.random.randint(0, N_GRADES, 1400)
    field = (signatures[grades] + np.random.normal(0, 1.1, (1400, N_PROBES))).astype("float32")
    train_set = tf.data.Dataset.from_tensor_slices((field[:1100], grades[:1100])).shuffle(1100).batch(50)


    class Grader(keras.Model):
        def __init__(self, width):
            super().__init__()
            self.hidden = keras.layers.Dense(width, activation="gelu")
            self.drop = keras.layers.Dropout(0.2)
            self.head = keras.layers.Dense(N_GRADES)

        def call(self, x, training=False):
            x = self.drop(self.hidden(x), training=training)
            return self.head(x)


    net = Grader(32)
    optimizer = keras.optimizers.AdamW(2e-3)
    criterion = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    running_loss = keras.metrics.Mean()
    running_acc = keras.metrics.SparseCategoricalAccuracy()


    @tf.function
    def train_step(x, y):
        with tf.GradientTape() as tape:
            logits = net(x, training=True)
            loss = criterion(y, logits)
        grads = tape.gradient(loss, net.trainable_variables)
        optimizer.apply_gradients(zip(grads, net.trainable_variables))
        running_loss.update_state(loss)
        running_acc.update_state(y, logits)


    for epoch in range(1, 11):
        running_loss.reset_state()
        running_acc.reset_state()
        for x, y in train_set:
            train_step(x, y)
        print(f"epoch {epoch:2d}  loss {float(running_loss.result()):.4f}  acc {float(running_acc.result()):.3f}")

    held_out = np.argmax(net(field[1100:]), axis=1)
    print("held-out accuracy:", round(float(np.mean(held_out == grades[1100:])), 3))
  healthy:
    sound-magnets-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        epoch  1  loss 2.6593  acc 0.175
        epoch  2  loss 1.6932  acc 0.464
        epoch  3  loss 1.1282  acc 0.670
        epoch  4  loss 0.7666  acc 0.811
        epoch  5  loss 0.5692  acc 0.862
        epoch  6  loss 0.4351  acc 0.906
        epoch  7  loss 0.3541  acc 0.917
        epoch  8  loss 0.3015  acc 0.934
        epoch  9  loss 0.2491  acc 0.942
        epoch 10  loss 0.2363  acc 0.945
        held-out accuracy: 0.973
    sound-magnets-sgd:
      envs: [tf222]
      swap: {AdamW(2e-3): 'SGD(0.05, momentum=0.9)'}
      output: |
        === Source Location Trace: ===

        epoch  1  loss 1.3460  acc 0.573
        epoch  2  loss 0.2387  acc 0.926
        epoch  3  loss 0.1308  acc 0.956
        epoch  4  loss 0.1003  acc 0.966
        epoch  5  loss 0.0869  acc 0.968
        epoch  6  loss 0.0713  acc 0.974
        epoch  7  loss 0.0677  acc 0.980
        epoch  8  loss 0.0763  acc 0.976
        epoch  9  loss 0.0572  acc 0.983
        epoch 10  loss 0.0457  acc 0.985
        held-out accuracy: 0.98
    sound-magnets-probs:
      envs: [tf222]
      swap: {Dense(N_GRADES): 'Dense(N_GRADES, activation="softmax")', from_logits=True: ''}
      output: |
        epoch  1  loss 2.6593  acc 0.175
        epoch  2  loss 1.6932  acc 0.464
        epoch  3  loss 1.1282  acc 0.670
        epoch  4  loss 0.7666  acc 0.811
        epoch  5  loss 0.5692  acc 0.862
        epoch  6  loss 0.4351  acc 0.906
        epoch  7  loss 0.3541  acc 0.917
        epoch  8  loss 0.3015  acc 0.934
        epoch  9  loss 0.2491  acc 0.942
        epoch 10  loss 0.2363  acc 0.945
        held-out accuracy: 0.973
    sound-magnets-noisy:
      envs: [tf222]
      swap: {'normal(0, 1.1,': 'normal(0, 2.6,', 'range(1, 11)': 'range(1, 7)'}
      output: |
        === Source Location Trace: ===

        epoch  1  loss 4.2037  acc 0.095
        epoch  2  loss 3.1562  acc 0.166
        epoch  3  loss 2.5682  acc 0.236
        epoch  4  loss 2.2008  acc 0.298
        epoch  5  loss 1.9571  acc 0.353
        epoch  6  loss 1.8066  acc 0.416
        held-out accuracy: 0.433
  mistakes:
    crash-magnets-outside:
      envs: [tf222]
      root: No gradients provided
      swap:
        ? |2
              with tf.GradientTape() as tape:
                  logits = net(x, training=True)
        : |2
              logits = net(x, training=True)
              with tf.GradientTape() as tape:
      cause: The forward pass runs before the tape opens; move it inside the GradientTape block.
      first: (inside|within|under|into|outside).{0,50}tape
      at: [logits = net(x, with tf.GradientTape()]
      entry: no-gradients
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 47, in <module>
            train_step(x, y)
            ~~~~~~~~~~^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/util/traceback_utils.py", line 167, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filedwt53qtn.py", line 12, in tf__train_step
            ag__.converted_call(ag__.ld(optimizer).apply_gradients, (ag__.converted_call(ag__.ld(zip), (ag__.ld(grads), ag__.ld(net).trainable_variables), None, fscope),), None, fscope)
            ~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 472, in apply_gradients
            self.apply(grads, trainable_variables)
            ~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 517, in apply
            grads, trainable_variables = self._filter_empty_gradients(
                                         ~~~~~~~~~~~~~~~~~~~~~~~~~~~~^
                grads, trainable_variables
                ^^^^^^^^^^^^^^^^^^^^^^^^^^
            )
            ^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 865, in _filter_empty_gradients
            raise ValueError("No gradients provided for any variable.")
        ValueError: in user code:

            File "/home/user/project/train.py", line 38, in train_step  *
                optimizer.apply_gradients(zip(grads, net.trainable_variables))
            File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 472, in apply_gradients  **
                self.apply(grads, trainable_variables)
            File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 517, in apply
                grads, trainable_variables = self._filter_empty_gradients(
            File "/home/user/venv/lib/python3.13/site-packages/keras/src/optimizers/base_optimizer.py", line 865, in _filter_empty_gradients
                raise ValueError("No gradients provided for any variable.")

            ValueError: No gradients provided for any variable.
    crash-magnets-resetstates:
      envs: [tf222]
      root: no attribute 'reset_states'
      swap: {running_loss.reset_state(): running_loss.reset_states(), running_acc.reset_state(): running_acc.reset_states()}
      cause: Keras 3 metrics have reset_state, not reset_states.
      first: reset_state\b
      at: [running_loss.reset_states(), running_acc.reset_states()]
      entry: reset-states-renamed
      names_line: true
      output: |
        === Source Location Trace: ===

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 44, in <module>
            running_loss.reset_states()
            ^^^^^^^^^^^^^^^^^^^^^^^^^
        AttributeError: 'Mean' object has no attribute 'reset_states'. Did you mean: 'reset_state'?
    crash-magnets-numpy:
      envs: [tf222]
      root: has no attribute 'numpy'
      swap: {update_state(loss): update_state(loss.numpy())}
      cause: .numpy() is called inside a tf.function; pass the tensor itself.
      first: \.numpy|numpy\(\)|eager
      at: [loss.numpy(), '@tf.function']
      entry: symbolic-tensor-has-no-numpy
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 47, in <module>
            train_step(x, y)
            ~~~~~~~~~~^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/util/traceback_utils.py", line 167, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filef27_e3xs.py", line 13, in tf__train_step
            ag__.converted_call(ag__.ld(running_loss).update_state, (ag__.converted_call(ag__.ld(loss).numpy, (), None, fscope),), None, fscope)
                                                                                         ^^^^^^^^^^^^^^^^^^^
        AttributeError: in user code:

            File "/home/user/project/train.py", line 39, in train_step  *
                running_loss.update_state(loss.numpy())

            AttributeError: 'SymbolicTensor' object has no attribute 'numpy'
    silent-magnets-nologits:
      envs: [tf222]
      exits_zero: true
      swap: {from_logits=True: ''}
      cause: The head gives logits but the loss expects probabilities; set from_logits=True or add a softmax.
      first: from_logits|softmax
      at: [criterion = keras, self.head = keras]
      entry: logits-read-as-probabilities
      names_line: true
      output: |
        epoch  1  loss 8.7687  acc 0.132
        epoch  2  loss 6.6528  acc 0.219
        epoch  3  loss 5.6355  acc 0.283
        epoch  4  loss 4.7941  acc 0.352
        epoch  5  loss 4.3040  acc 0.366
        epoch  6  loss 3.8334  acc 0.423
        epoch  7  loss 3.2286  acc 0.466
        epoch  8  loss 3.0376  acc 0.511
        epoch  9  loss 2.7269  acc 0.509
        epoch 10  loss 2.5725  acc 0.516
        held-out accuracy: 0.63
    silent-magnets-noapply:
      envs: [tf222]
      exits_zero: true
      swap: {? '    optimizer.apply_gradients(zip(grads, net.trainable_variables))

          ' : ''}
      cause: The gradients are computed but never applied; call optimizer.apply_gradients.
      first: apply_gradients|optimizer\.apply|never applied|apply the gradients
      at: [grads = tape.gradient]
      entry: gradients-never-applied
      names_line: true
      output: |
        epoch  1  loss 3.2411  acc 0.085
        epoch  2  loss 3.2072  acc 0.078
        epoch  3  loss 3.1923  acc 0.088
        epoch  4  loss 3.2005  acc 0.089
        epoch  5  loss 3.2012  acc 0.071
        epoch  6  loss 3.2339  acc 0.082
        epoch  7  loss 3.1757  acc 0.086
        epoch  8  loss 3.1877  acc 0.078
        epoch  9  loss 3.2144  acc 0.074
        epoch 10  loss 3.2111  acc 0.082
        held-out accuracy: 0.09
