area: model
recipes:
- script: |
    import tensorflow as tf
    from sklearn.datasets import load_breast_cancer
    from sklearn.model_selection import train_test_split
    from sklearn.preprocessing import StandardScaler

    tf.keras.utils.set_random_seed(13)
    EPOCHS = 8

    X, y = load_breast_cancer(return_X_y=True)
    X = StandardScaler().fit_transform(X).astype("float32")
    y = y.astype("float32").reshape(-1, 1)
    X_tr, X_te, y_tr, y_te = train_test_split(X, y, test_size=0.25, random_state=3, stratify=y)
    batches = tf.data.Dataset.from_tensor_slices((X_tr, y_tr)).shuffle(500).batch(32)


    class Net(tf.keras.Model):
        def __init__(self):
            super().__init__()
            self.hidden = tf.keras.layers.Dense(16, activation="tanh")
            self.drop = tf.keras.layers.Dropout(0.2)
            self.score = tf.keras.layers.Dense(1)

        def call(self, x, training=False):
            x = self.hidden(x)
            return self.score(self.drop(x, training=training))


    net = Net()
    opt = tf.keras.optimizers.SGD(0.05)
    running = tf.keras.metrics.Mean()


    @tf.function
    def step(xb, yb):
        with tf.GradientTape() as tape:
            logits = net(xb, training=True)
            loss = tf.reduce_mean(tf.nn.sigmoid_cross_entropy_with_logits(labels=yb, logits=logits))
        grads = tape.gradient(loss, net.trainable_variables)
        opt.apply_gradients(zip(grads, net.trainable_variables))
        running.update_state(loss)


    for epoch in range(EPOCHS):
        running.reset_state()
        for xb, yb in batches:
            step(xb, yb)
        acc = ((net(X_te).numpy() > 0) == y_te).mean()
        print(f"epoch {epoch + 1}: loss {running.result():.4f}  test accuracy {acc:.3f}")
  healthy:
    sound-biopsy-plain:
      envs: [tf215]
      output: |
        epoch 1: loss 0.4754  test accuracy 0.909
        epoch 2: loss 0.2583  test accuracy 0.937
        epoch 3: loss 0.1987  test accuracy 0.951
        epoch 4: loss 0.1706  test accuracy 0.958
        epoch 5: loss 0.1495  test accuracy 0.958
        epoch 6: loss 0.1286  test accuracy 0.958
        epoch 7: loss 0.1314  test accuracy 0.965
        epoch 8: loss 0.1141  test accuracy 0.965
    sound-biopsy-eager:
      envs: [tf215]
      swap: {? '@tf.function

          ' : '', EPOCHS = 8: EPOCHS = 3}
      output: |
        epoch 1: loss 0.4818  test accuracy 0.916
        epoch 2: loss 0.2573  test accuracy 0.937
        epoch 3: loss 0.1939  test accuracy 0.951
    sound-biopsy-long:
      envs: [tf215]
      swap: {SGD(0.05): Adam(0.005), EPOCHS = 8: EPOCHS = 30}
      output: |
        epoch 1: loss 0.4076  test accuracy 0.930
        epoch 2: loss 0.1560  test accuracy 0.958
        epoch 3: loss 0.1114  test accuracy 0.972
        epoch 4: loss 0.0972  test accuracy 0.979
        epoch 5: loss 0.0806  test accuracy 0.972
        epoch 6: loss 0.0743  test accuracy 0.972
        epoch 7: loss 0.0838  test accuracy 0.972
        epoch 8: loss 0.0623  test accuracy 0.979
        epoch 9: loss 0.0747  test accuracy 0.979
        epoch 10: loss 0.0619  test accuracy 0.986
        epoch 11: loss 0.0606  test accuracy 0.986
        epoch 12: loss 0.0620  test accuracy 0.979
        epoch 13: loss 0.0615  test accuracy 0.979
        epoch 14: loss 0.0560  test accuracy 0.986
        epoch 15: loss 0.0549  test accuracy 0.986
        epoch 16: loss 0.0524  test accuracy 0.986
        epoch 17: loss 0.0510  test accuracy 0.979
        epoch 18: loss 0.0558  test accuracy 0.979
        epoch 19: loss 0.0546  test accuracy 0.986
        epoch 20: loss 0.0514  test accuracy 0.986
        epoch 21: loss 0.0508  test accuracy 0.986
        epoch 22: loss 0.0484  test accuracy 0.986
        epoch 23: loss 0.0440  test accuracy 0.986
        epoch 24: loss 0.0692  test accuracy 0.979
        epoch 25: loss 0.0449  test accuracy 0.979
        epoch 26: loss 0.0391  test accuracy 0.993
        epoch 27: loss 0.0422  test accuracy 0.986
        epoch 28: loss 0.0418  test accuracy 0.979
        epoch 29: loss 0.0467  test accuracy 0.979
        epoch 30: loss 0.0475  test accuracy 0.986
    sound-biopsy-clipped:
      envs: [tf215]
      swap: {SGD(0.05): 'SGD(0.1, momentum=0.5, clipnorm=1.0)'}
      output: |
        epoch 1: loss 0.3170  test accuracy 0.951
        epoch 2: loss 0.1313  test accuracy 0.965
        epoch 3: loss 0.1052  test accuracy 0.972
        epoch 4: loss 0.0965  test accuracy 0.972
        epoch 5: loss 0.0838  test accuracy 0.972
        epoch 6: loss 0.0770  test accuracy 0.972
        epoch 7: loss 0.0879  test accuracy 0.979
        epoch 8: loss 0.0669  test accuracy 0.979
  mistakes:
    crash-biopsy-outsidetape:
      envs: [tf215]
      root: No gradients provided
      swap: {'        loss = tf.reduce_mean': '    loss = tf.reduce_mean'}
      cause: The loss is computed after the GradientTape block has closed; indent it into the block.
      first: (inside|into|within|outside|under).{0,40}(tape|with)
      at: [loss = tf.reduce_mean]
      entry: no-gradients
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            step(xb, yb)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filetniz76sj.py", line 12, in tf__step
            ag__.converted_call(ag__.ld(opt).apply_gradients, (ag__.converted_call(ag__.ld(zip), (ag__.ld(grads), ag__.ld(net).trainable_variables), None, fscope),), None, fscope)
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

            File "/home/user/project/train.py", line 39, in step  *
                opt.apply_gradients(zip(grads, net.trainable_variables))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1222, in apply_gradients  **
                grads_and_vars = self.aggregate_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1184, in aggregate_gradients
                return optimizer_utils.all_reduce_sum_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 33, in all_reduce_sum_gradients
                filtered_grads_and_vars = filter_empty_gradients(grads_and_vars)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/utils.py", line 77, in filter_empty_gradients
                raise ValueError(

            ValueError: No gradients provided for any variable: (['net/dense/kernel:0', 'net/dense/bias:0', 'net/dense_1/kernel:0', 'net/dense_1/bias:0'],). Provided `grads_and_vars` is ((None, <tf.Variable 'net/dense/kernel:0' shape=(30, 16) dtype=float32>), (None, <tf.Variable 'net/dense/bias:0' shape=(16,) dtype=float32>), (None, <tf.Variable 'net/dense_1/kernel:0' shape=(16, 1) dtype=float32>), (None, <tf.Variable 'net/dense_1/bias:0' shape=(1,) dtype=float32>)).
    crash-biopsy-layerincall:
      envs: [tf215]
      root: only supports singleton tf.Variables
      swap: {x = self.hidden(x): 'x = tf.keras.layers.Dense(32, activation="relu")(self.hidden(x))'}
      cause: A Dense layer is created inside call, making new variables on every trace; create it in __init__.
      first: __init__|constructor|outside|once
      at: [x = tf.keras.layers.Dense(32]
      entry: variable-created-in-tf-function
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            step(xb, yb)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filemyd0elhw.py", line 9, in tf__step
            logits = ag__.converted_call(ag__.ld(net), (ag__.ld(xb),), dict(training=True), fscope)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
            ^^^^^^^^^^^^^^^
          File "/home/user/__autograph_generated_file6pg_nmn5.py", line 10, in tf__call
            x = ag__.converted_call(ag__.converted_call(ag__.ld(tf).keras.layers.Dense, (32,), dict(activation='relu'), fscope), (ag__.converted_call(ag__.ld(self).hidden, (ag__.ld(x),), None, fscope),), None, fscope)
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        ValueError: in user code:

            File "/home/user/project/train.py", line 36, in step  *
                logits = net(xb, training=True)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler  **
                raise e.with_traceback(filtered_tb) from None
            File "/home/user/__autograph_generated_file6pg_nmn5.py", line 10, in tf__call
                x = ag__.converted_call(ag__.converted_call(ag__.ld(tf).keras.layers.Dense, (32,), dict(activation='relu'), fscope), (ag__.converted_call(ag__.ld(self).hidden, (ag__.ld(x),), None, fscope),), None, fscope)

            ValueError: Exception encountered when calling layer 'net' (type Net).

            in user code:

                File "/home/user/project/train.py", line 24, in call  *
                    x = tf.keras.layers.Dense(32, activation="relu")(self.hidden(x))
                File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler  **
                    raise e.with_traceback(filtered_tb) from None

                ValueError: tf.function only supports singleton tf.Variables created on the first call. Make sure the tf.Variable is only created once or created outside tf.function. See https://www.tensorflow.org/guide/function#creating_tfvariables for more information.


            Call arguments received by layer 'net' (type Net):
              • x=tf.Tensor(shape=(32, 30), dtype=float32)
              • training=True
    crash-biopsy-optimizerclass:
      envs: [tf215]
      root: missing 1 required positional argument
      swap: {SGD(0.05): SGD}
      cause: The optimizer class is used in place of an instance; write SGD(0.05).
      first: instan|parenthes|SGD\(
      at: [opt = tf.keras.optimizers.SGD]
      entry: class-used-as-instance
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            step(xb, yb)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filenfjfv4s2.py", line 12, in tf__step
            ag__.converted_call(ag__.ld(opt).apply_gradients, (ag__.converted_call(ag__.ld(zip), (ag__.ld(grads), ag__.ld(net).trainable_variables), None, fscope),), None, fscope)
        TypeError: in user code:

            File "/home/user/project/train.py", line 39, in step  *
                opt.apply_gradients(zip(grads, net.trainable_variables))

            TypeError: Optimizer.apply_gradients() missing 1 required positional argument: 'grads_and_vars'
    silent-biopsy-noapply:
      envs: [tf215]
      exits_zero: true
      swap: {? '    opt.apply_gradients(zip(grads, net.trainable_variables))

          ' : ''}
      cause: Gradients are computed but never applied; call opt.apply_gradients.
      first: apply_gradients|apply the gradients|never applied
      at: [grads = tape.gradient]
      entry: gradients-never-applied
      names_line: true
      output: |
        epoch 1: loss 0.7763  test accuracy 0.510
        epoch 2: loss 0.7816  test accuracy 0.510
        epoch 3: loss 0.7796  test accuracy 0.510
        epoch 4: loss 0.7804  test accuracy 0.510
        epoch 5: loss 0.7742  test accuracy 0.510
        epoch 6: loss 0.7907  test accuracy 0.510
        epoch 7: loss 0.7766  test accuracy 0.510
        epoch 8: loss 0.7915  test accuracy 0.510
    silent-biopsy-sigmoidlogits:
      envs: [tf215]
      exits_zero: true
      swap: {Dense(1): 'Dense(1, activation="sigmoid")'}
      cause: The output has a sigmoid while the loss and the threshold at 0 expect logits; remove the sigmoid.
      first: sigmoid|logits
      at: ['Dense(1, activation="sigmoid")']
      entry: output-squashed-twice
      names_line: true
      output: |
        epoch 1: loss 0.6422  test accuracy 0.629
        epoch 2: loss 0.5947  test accuracy 0.629
        epoch 3: loss 0.5723  test accuracy 0.629
        epoch 4: loss 0.5543  test accuracy 0.629
        epoch 5: loss 0.5440  test accuracy 0.629
        epoch 6: loss 0.5363  test accuracy 0.629
        epoch 7: loss 0.5261  test accuracy 0.629
        epoch 8: loss 0.5217  test accuracy 0.629
    silent-biopsy-softmaxloss:
      envs: [tf215]
      exits_zero: true
      swap: {tf.nn.sigmoid_cross: tf.nn.softmax_cross}
      cause: Softmax cross-entropy over one logit is always zero; use the sigmoid cross-entropy.
      first: sigmoid|binary
      at: [tf.nn.softmax_cross_entropy_with_logits]
      entry: one-unit-cannot-choose
      names_line: true
      output: |
        epoch 1: loss 0.0000  test accuracy 0.867
        epoch 2: loss 0.0000  test accuracy 0.888
        epoch 3: loss 0.0000  test accuracy 0.888
        epoch 4: loss 0.0000  test accuracy 0.888
        epoch 5: loss 0.0000  test accuracy 0.895
        epoch 6: loss 0.0000  test accuracy 0.888
        epoch 7: loss 0.0000  test accuracy 0.895
        epoch 8: loss 0.0000  test accuracy 0.881
