area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf

    tf.random.set_seed(2)
    rng = np.random.default_rng(2)

    angle = rng.uniform(15, 75, 1000)
    speed = rng.uniform(10, 40, 1000)
    mass = rng.uniform(500, 9000, 1000)
    throw = speed ** 2 * np.sin(np.radians(2 * angle)) / 9.81 * (1 - 100 / mass) + rng.normal(0, 1, 1000)

    features = np.stack([angle, speed, mass], axis=1).astype(np.float32)
    features = (features - features.mean(axis=0)) / features.std(axis=0)
    target = ((throw - throw.mean()) / throw.std()).astype(np.float32).reshape(-1, 1)
    batches = tf.data.Dataset.from_tensor_slices((features[:800], target[:800])).shuffle(800).batch(40)

    W1 = tf.Variable(tf.random.normal([3, 24], stddev=0.4))
    b1 = tf.Variable(tf.zeros([24]))
    W2 = tf.Variable(tf.random.normal([24, 1], stddev=0.2))
    b2 = tf.Variable(tf.zeros([1]))
    params = [W1, b1, W2, b2]


    def forward(x):
        hidden = tf.nn.relu(tf.matmul(x, W1) + b1)
        return tf.matmul(hidden, W2) + b2


    def mse(y, y_hat):
        return tf.reduce_mean(tf.square(y - y_hat))


    opt = tf.keras.optimizers.SGD(learning_rate=0.05)
    for epoch in range(15):
        losses = []
        for xb, yb in batches:
            with tf.GradientTape() as tape:
                loss = mse(yb, forward(xb))
            opt.apply_gradients(zip(tape.gradient(loss, params), params))
            losses.append(float(loss))
        print("Epoch {}: loss = {:.5f}".format(epoch + 1, np.mean(losses)))

    residual = forward(features[800:]).numpy().ravel() - target[800:].ravel()
    print("R^2 on the last 200 throws: {:.3f}".format(1 - np.mean(residual ** 2) / target[800:].var()))
  healthy:
    sound-catapults-plain:
      envs: [tf215]
      output: |
        Epoch 1: loss = 0.47126
        Epoch 2: loss = 0.13382
        Epoch 3: loss = 0.07771
        Epoch 4: loss = 0.05370
        Epoch 5: loss = 0.04000
        Epoch 6: loss = 0.03310
        Epoch 7: loss = 0.02950
        Epoch 8: loss = 0.02664
        Epoch 9: loss = 0.02490
        Epoch 10: loss = 0.02399
        Epoch 11: loss = 0.02295
        Epoch 12: loss = 0.02207
        Epoch 13: loss = 0.02164
        Epoch 14: loss = 0.02079
        Epoch 15: loss = 0.02029
        R^2 on the last 200 throws: 0.973
    sound-catapults-adam:
      envs: [tf215]
      swap: {SGD(learning_rate=0.05): Adam(learning_rate=0.01), tf.nn.relu: tf.nn.tanh}
      output: |
        Epoch 1: loss = 0.70008
        Epoch 2: loss = 0.14169
        Epoch 3: loss = 0.08635
        Epoch 4: loss = 0.06552
        Epoch 5: loss = 0.05087
        Epoch 6: loss = 0.03666
        Epoch 7: loss = 0.02528
        Epoch 8: loss = 0.01803
        Epoch 9: loss = 0.01359
        Epoch 10: loss = 0.01199
        Epoch 11: loss = 0.01071
        Epoch 12: loss = 0.01027
        Epoch 13: loss = 0.00912
        Epoch 14: loss = 0.00835
        Epoch 15: loss = 0.00786
        R^2 on the last 200 throws: 0.991
    sound-catapults-short:
      envs: [tf215]
      swap: {range(15): range(3)}
      output: |
        Epoch 1: loss = 0.47126
        Epoch 2: loss = 0.13382
        Epoch 3: loss = 0.07771
        R^2 on the last 200 throws: 0.936
    sound-catapults-noisy:
      envs: [tf215]
      swap: {'rng.normal(0, 1, 1000)': 'rng.normal(0, 16, 1000)'}
      output: |
        Epoch 1: loss = 0.56865
        Epoch 2: loss = 0.27413
        Epoch 3: loss = 0.22254
        Epoch 4: loss = 0.19941
        Epoch 5: loss = 0.18795
        Epoch 6: loss = 0.18074
        Epoch 7: loss = 0.17684
        Epoch 8: loss = 0.17448
        Epoch 9: loss = 0.17133
        Epoch 10: loss = 0.17003
        Epoch 11: loss = 0.16681
        Epoch 12: loss = 0.16677
        Epoch 13: loss = 0.16822
        Epoch 14: loss = 0.16537
        Epoch 15: loss = 0.16606
        R^2 on the last 200 throws: 0.822
  mistakes:
    crash-catapults-double:
      envs: [tf215]
      root: expected to be a (double|float) tensor
      swap: {axis=1).astype(np.float32): axis=1)}
      cause: The features are float64 and the weights float32; cast the features to float32.
      first: float32|cast|astype
      at: [features = np.stack, features = (features, 'tf.matmul(x, W1)', batches = tf.data]
      entry: dtype-mismatch
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            loss = mse(yb, forward(xb))
                           ^^^^^^^^^^^
          File "/home/user/project/train.py", line 25, in forward
            hidden = tf.nn.relu(tf.matmul(x, W1) + b1)
                                ^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/ops/weak_tensor_ops.py", line 142, in wrapper
            return op(*args, **kwargs)
                   ^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/framework/ops.py", line 5883, in raise_from_not_ok_status
            raise core._status_to_exception(e) from None  # pylint: disable=protected-access
            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: cannot compute MatMul as input #1(zero-based) was expected to be a double tensor but is a float tensor [Op:MatMul] name:
    crash-catapults-numpyloss:
      envs: [tf215]
      root: No gradients provided
      swap: {tf.reduce_mean(tf.square(y - y_hat)): tf.constant(np.mean(np.square(y - y_hat)))}
      cause: The loss is computed with NumPy, which cuts the tape; use tf.reduce_mean and tf.square.
      first: numpy|np\.|(tensorflow|tf) op|reduce_mean
      at: [np.mean(np.square]
      entry: no-gradients
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 39, in <module>
            opt.apply_gradients(zip(tape.gradient(loss, params), params))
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
        ValueError: No gradients provided for any variable: (['Variable:0', 'Variable:0', 'Variable:0', 'Variable:0'],). Provided `grads_and_vars` is ((None, <tf.Variable 'Variable:0' shape=(3, 24) dtype=float32, numpy=
        array([[-0.01448878,  0.3864252 , -0.4426162 ,  0.11976234,  0.3081439 ,
                 0.32903862,  1.1377271 ,  0.47224972, -0.18783435, -0.5713932 ,
                 0.19454178, -0.05527494,  0.42141   ,  0.45806295,  0.19687   ,
                -0.10533329,  0.0228427 ,  0.2859355 , -0.09598928,  0.723025  ,
                -0.01413399,  0.3863857 ,  0.4176453 , -0.1070416 ],
               [-0.8473701 , -0.3259601 , -0.10184743, -0.20521997, -0.24142472,
                 0.7793218 ,  0.33492994,  0.27324525, -0.53328353, -0.14298089,
                 0.56920576, -0.658616  , -0.00534433, -0.8802342 , -0.6617953 ,
                -0.08129397,  0.34779695, -0.52294064, -0.54397076, -0.17334257,
                -0.20328572,  0.10192504, -0.6173746 ,  0.50870425],
               [-0.2656351 ,  0.08221782, -0.10533585,  0.2951731 , -0.5588352 ,
                -0.43449518,  0.12830308, -0.38307926, -0.25386485, -0.653544  ,
                 0.0060882 , -0.6935187 , -0.49585816,  0.34715524,  0.17558949,
                 0.13889685, -0.07387283,  0.54285663, -0.3782168 ,  0.20861521,
                 0.6602954 ,  0.00744555, -0.13238397,  0.10447764]],
              dtype=float32)>), (None, <tf.Variable 'Variable:0' shape=(24,) dtype=float32, numpy=
        array([0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0.,
               0., 0., 0., 0., 0., 0., 0.], dtype=float32)>), (None, <tf.Variable 'Variable:0' shape=(24, 1) dtype=float32, numpy=
        array([[ 0.20828064],
               [ 0.12422509],
               [ 0.30549538],
               [-0.47293016],
               [-0.3218999 ],
               [-0.03566379],
               [ 0.24047783],
               [ 0.02347586],
               [-0.39155915],
               [-0.07114973],
               [-0.1828865 ],
               [-0.25711086],
               [-0.19820589],
               [-0.07603052],
               [ 0.6394212 ],
               [-0.0356784 ],
               [-0.3245801 ],
               [ 0.05751633],
               [ 0.49715748],
               [-0.19536327],
               [ 0.22518475],
               [-0.10684109],
               [-0.06053976],
               [-0.15575439]], dtype=float32)>), (None, <tf.Variable 'Variable:0' shape=(1,) dtype=float32, numpy=array([0.], dtype=float32)>)).
    crash-catapults-v1:
      envs: [tf215]
      root: no attribute 'GradientDescentOptimizer'
      swap: {tf.keras.optimizers.SGD(learning_rate=0.05): tf.train.GradientDescentOptimizer(learning_rate=0.05)}
      cause: tf.train.GradientDescentOptimizer is TensorFlow 1; use tf.keras.optimizers.SGD.
      first: SGD|keras\.optimizers|compat\.v1
      at: [GradientDescentOptimizer]
      entry: tf1-optimizer-names
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>
            opt = tf.train.GradientDescentOptimizer(learning_rate=0.05)
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        AttributeError: module 'tensorflow._api.v2.train' has no attribute 'GradientDescentOptimizer'
    silent-catapults-broadcast:
      envs: [tf215]
      exits_zero: true
      swap: {'.astype(np.float32).reshape(-1, 1)': .astype(np.float32)}
      cause: Targets of shape (40,) broadcast against predictions (40, 1), so the model learns the mean; reshape the target to a column.
      first: broadcast|reshape|squeeze|expand_dims|same shape
      at: [target = ((throw, tf.square(y - y_hat), return tf.matmul(hidden, loss = mse(]
      output: |
        Epoch 1: loss = 1.05063
        Epoch 2: loss = 1.02596
        Epoch 3: loss = 1.01881
        Epoch 4: loss = 1.02333
        Epoch 5: loss = 1.01939
        Epoch 6: loss = 1.01838
        Epoch 7: loss = 1.02405
        Epoch 8: loss = 1.02080
        Epoch 9: loss = 1.01699
        Epoch 10: loss = 1.01515
        Epoch 11: loss = 1.01898
        Epoch 12: loss = 1.01706
        Epoch 13: loss = 1.02339
        Epoch 14: loss = 1.01584
        Epoch 15: loss = 1.01495
        R^2 on the last 200 throws: 0.024
    silent-catapults-raw:
      envs: [tf215]
      exits_zero: true
      swap: {? 'features = (features - features.mean(axis=0)) / features.std(axis=0)

          ' : ''}
      cause: Unscaled features in the thousands make SGD diverge; standardise the features.
      first: standardi[sz]|normali[sz]|scal(e|ing)
      at: [features = np.stack]
      output: |
        Epoch 1: loss = 1051258087199242861852753920.00000
        Epoch 2: loss = 939855872744396349767680.00000
        Epoch 3: loss = 13891904382698052911104.00000
        Epoch 4: loss = 205334587145979527168.00000
        Epoch 5: loss = 3035027557843782656.00000
        Epoch 6: loss = 44860386845288040.00000
        Epoch 7: loss = 663075973339545.62500
        Epoch 8: loss = 9800847661465.59961
        Epoch 9: loss = 144865158144.00000
        Epoch 10: loss = 2141234785.60000
        Epoch 11: loss = 31649267.28750
        Epoch 12: loss = 467811.90469
        Epoch 13: loss = 6916.15142
        Epoch 14: loss = 103.24290
        Epoch 15: loss = 2.50977
        R^2 on the last 200 throws: -0.144
    silent-catapults-zeros:
      envs: [tf215]
      exits_zero: true
      swap: {'tf.random.normal([3, 24], stddev=0.4)': 'tf.zeros([3, 24])', 'tf.random.normal([24, 1], stddev=0.2)': 'tf.zeros([24, 1])'}
      cause: The weights start at zero so no gradient reaches them; initialise them randomly.
      first: initiali[sz]|random|glorot|symmetry
      at: [W1 = tf.Variable, W2 = tf.Variable]
      entry: weights-start-at-zero
      names_line: true
      output: |
        Epoch 1: loss = 1.01105
        Epoch 2: loss = 1.01267
        Epoch 3: loss = 1.01133
        Epoch 4: loss = 1.01232
        Epoch 5: loss = 1.01124
        Epoch 6: loss = 1.01111
        Epoch 7: loss = 1.01274
        Epoch 8: loss = 1.01233
        Epoch 9: loss = 1.01092
        Epoch 10: loss = 1.01090
        Epoch 11: loss = 1.01203
        Epoch 12: loss = 1.01158
        Epoch 13: loss = 1.01312
        Epoch 14: loss = 1.01113
        Epoch 15: loss = 1.01070
        R^2 on the last 200 throws: -0.006
