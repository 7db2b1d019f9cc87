area: model
recipes:
- script: |
    import numpy as np
    import pandas as pd
    import tensorflow as tf

    params = dict(rows=2000, epochs=10, batch_size=50, learning_rate=0.002, hidden=16)
    tf.keras.utils.set_random_seed(40)


    def fare_table(rows):
        g = np.random.default_rng(40)
        rides = pd.DataFrame({
            "metres": g.uniform(500, 20000, rows),
            "seconds": g.uniform(120, 3000, rows),
            "riders": g.integers(1, 5, rows),
            "zone": g.choice(["centre", "suburb", "airport"], rows),
        })
        rides["fare"] = 3 + rides.metres / 900 + rides.seconds / 300 + 6 * (rides.zone == "airport") + g.normal(0, 1, rows)
        return rides


    def prepare(rides):
        numbers = rides[["metres", "seconds", "riders"]]
        numbers = (numbers - numbers.mean()) / numbers.std()
        table = pd.concat([numbers, pd.get_dummies(rides["zone"])], axis=1)
        return table.to_numpy(dtype="float32"), rides["fare"].to_numpy(dtype="float32")


    def train(x, y):
        model = tf.keras.Sequential([
            tf.keras.layers.Dense(params["hidden"], activation="relu", input_shape=(x.shape[1],)),
            tf.keras.layers.Dense(1),
        ])
        optimizer = tf.keras.optimizers.SGD(params["learning_rate"])
        model.compile(optimizer=optimizer, loss="mean_squared_error", metrics=["mae"])
        model.fit(x, y, epochs=params["epochs"], batch_size=params["batch_size"], validation_split=0.2, verbose=2)
        return model


    if __name__ == "__main__":
        x, y = prepare(fare_table(params["rows"]))
        model = train(x[:-200], y[:-200])
        loss, mae = model.evaluate(x[-200:], y[-200:], verbose=0)
        print(f"test loss {loss:.2f}, test mae {mae:.2f}")
  healthy:
    sound-taxi-plain:
      envs: [tf215]
      output: |
        Epoch 1/10
        29/29 - 1s - loss: 295.4754 - mae: 15.3363 - val_loss: 30.4199 - val_mae: 4.8543 - 800ms/epoch - 28ms/step
        Epoch 2/10
        29/29 - 0s - loss: 6.7050 - mae: 1.9662 - val_loss: 2.2486 - val_mae: 1.2067 - 101ms/epoch - 3ms/step
        Epoch 3/10
        29/29 - 0s - loss: 1.9952 - mae: 1.1189 - val_loss: 1.7498 - val_mae: 1.0591 - 94ms/epoch - 3ms/step
        Epoch 4/10
        29/29 - 0s - loss: 1.7082 - mae: 1.0292 - val_loss: 1.5510 - val_mae: 0.9856 - 65ms/epoch - 2ms/step
        Epoch 5/10
        29/29 - 0s - loss: 1.5987 - mae: 0.9953 - val_loss: 1.5051 - val_mae: 0.9791 - 57ms/epoch - 2ms/step
        Epoch 6/10
        29/29 - 0s - loss: 1.5345 - mae: 0.9768 - val_loss: 1.4387 - val_mae: 0.9559 - 65ms/epoch - 2ms/step
        Epoch 7/10
        29/29 - 0s - loss: 1.4849 - mae: 0.9593 - val_loss: 1.3812 - val_mae: 0.9342 - 67ms/epoch - 2ms/step
        Epoch 8/10
        29/29 - 0s - loss: 1.4437 - mae: 0.9478 - val_loss: 1.3529 - val_mae: 0.9294 - 64ms/epoch - 2ms/step
        Epoch 9/10
        29/29 - 0s - loss: 1.4027 - mae: 0.9349 - val_loss: 1.3167 - val_mae: 0.9174 - 63ms/epoch - 2ms/step
        Epoch 10/10
        29/29 - 0s - loss: 1.3661 - mae: 0.9224 - val_loss: 1.3136 - val_mae: 0.9210 - 63ms/epoch - 2ms/step
        test loss 1.33, test mae 0.93
    sound-taxi-adam:
      envs: [tf215]
      swap: {optimizers.SGD: optimizers.Adam, learning_rate=0.002: learning_rate=0.02}
      output: |
        Epoch 1/10
        29/29 - 1s - loss: 363.0212 - mae: 17.6674 - val_loss: 171.7312 - val_mae: 12.0897 - 1s/epoch - 41ms/step
        Epoch 2/10
        29/29 - 0s - loss: 52.0278 - mae: 5.6487 - val_loss: 10.8206 - val_mae: 2.7080 - 215ms/epoch - 7ms/step
        Epoch 3/10
        29/29 - 0s - loss: 5.6168 - mae: 1.8394 - val_loss: 3.0319 - val_mae: 1.3991 - 251ms/epoch - 9ms/step
        Epoch 4/10
        29/29 - 0s - loss: 2.4315 - mae: 1.2202 - val_loss: 2.0619 - val_mae: 1.1305 - 215ms/epoch - 7ms/step
        Epoch 5/10
        29/29 - 0s - loss: 2.0114 - mae: 1.1072 - val_loss: 1.8089 - val_mae: 1.0597 - 118ms/epoch - 4ms/step
        Epoch 6/10
        29/29 - 0s - loss: 1.8064 - mae: 1.0480 - val_loss: 1.6544 - val_mae: 1.0229 - 221ms/epoch - 8ms/step
        Epoch 7/10
        29/29 - 0s - loss: 1.6747 - mae: 1.0089 - val_loss: 1.5133 - val_mae: 0.9706 - 225ms/epoch - 8ms/step
        Epoch 8/10
        29/29 - 0s - loss: 1.5670 - mae: 0.9782 - val_loss: 1.4282 - val_mae: 0.9534 - 165ms/epoch - 6ms/step
        Epoch 9/10
        29/29 - 0s - loss: 1.5068 - mae: 0.9629 - val_loss: 1.3584 - val_mae: 0.9297 - 60ms/epoch - 2ms/step
        Epoch 10/10
        29/29 - 0s - loss: 1.4470 - mae: 0.9393 - val_loss: 1.3381 - val_mae: 0.9362 - 177ms/epoch - 6ms/step
        test loss 1.37, test mae 0.95
    sound-taxi-noisy:
      envs: [tf215]
      swap: {'g.normal(0, 1,': 'g.normal(0, 6,'}
      output: |
        Epoch 1/10
        29/29 - 1s - loss: 331.1820 - mae: 15.6070 - val_loss: 69.6089 - val_mae: 6.9146 - 507ms/epoch - 17ms/step
        Epoch 2/10
        29/29 - 0s - loss: 45.0012 - mae: 5.3632 - val_loss: 37.3706 - val_mae: 4.9581 - 66ms/epoch - 2ms/step
        Epoch 3/10
        29/29 - 0s - loss: 39.8248 - mae: 5.0259 - val_loss: 37.5155 - val_mae: 5.0163 - 70ms/epoch - 2ms/step
        Epoch 4/10
        29/29 - 0s - loss: 39.5282 - mae: 4.9993 - val_loss: 36.5530 - val_mae: 4.8966 - 67ms/epoch - 2ms/step
        Epoch 5/10
        29/29 - 0s - loss: 39.3764 - mae: 4.9888 - val_loss: 36.7942 - val_mae: 4.9618 - 86ms/epoch - 3ms/step
        Epoch 6/10
        29/29 - 0s - loss: 39.2905 - mae: 4.9769 - val_loss: 36.6031 - val_mae: 4.9455 - 90ms/epoch - 3ms/step
        Epoch 7/10
        29/29 - 0s - loss: 39.2217 - mae: 4.9769 - val_loss: 36.3773 - val_mae: 4.9206 - 67ms/epoch - 2ms/step
        Epoch 8/10
        29/29 - 0s - loss: 39.1480 - mae: 4.9777 - val_loss: 36.2226 - val_mae: 4.9086 - 70ms/epoch - 2ms/step
        Epoch 9/10
        29/29 - 0s - loss: 39.0512 - mae: 4.9677 - val_loss: 36.0577 - val_mae: 4.8966 - 71ms/epoch - 2ms/step
        Epoch 10/10
        29/29 - 0s - loss: 38.9459 - mae: 4.9623 - val_loss: 36.4725 - val_mae: 4.9339 - 73ms/epoch - 3ms/step
        test loss 38.03, test mae 4.89
    sound-taxi-small:
      envs: [tf215]
      swap: {rows=2000: rows=600}
      output: |
        Epoch 1/10
        7/7 - 1s - loss: 484.5515 - mae: 20.7025 - val_loss: 409.1698 - val_mae: 18.8262 - 557ms/epoch - 80ms/step
        Epoch 2/10
        7/7 - 0s - loss: 395.8738 - mae: 18.6350 - val_loss: 298.2735 - val_mae: 16.0228 - 29ms/epoch - 4ms/step
        Epoch 3/10
        7/7 - 0s - loss: 256.1403 - mae: 14.9162 - val_loss: 142.2369 - val_mae: 10.9974 - 28ms/epoch - 4ms/step
        Epoch 4/10
        7/7 - 0s - loss: 98.3094 - mae: 9.0379 - val_loss: 35.7325 - val_mae: 5.2387 - 30ms/epoch - 4ms/step
        Epoch 5/10
        7/7 - 0s - loss: 21.2293 - mae: 3.8678 - val_loss: 9.1504 - val_mae: 2.3746 - 42ms/epoch - 6ms/step
        Epoch 6/10
        7/7 - 0s - loss: 6.0400 - mae: 1.9079 - val_loss: 4.5967 - val_mae: 1.6563 - 38ms/epoch - 5ms/step
        Epoch 7/10
        7/7 - 0s - loss: 3.6623 - mae: 1.5046 - val_loss: 3.1228 - val_mae: 1.3834 - 50ms/epoch - 7ms/step
        Epoch 8/10
        7/7 - 0s - loss: 2.8428 - mae: 1.3409 - val_loss: 2.5146 - val_mae: 1.2633 - 47ms/epoch - 7ms/step
        Epoch 9/10
        7/7 - 0s - loss: 2.4761 - mae: 1.2612 - val_loss: 2.0831 - val_mae: 1.1593 - 32ms/epoch - 5ms/step
        Epoch 10/10
        7/7 - 0s - loss: 2.2126 - mae: 1.2046 - val_loss: 1.8632 - val_mae: 1.1082 - 29ms/epoch - 4ms/step
        test loss 2.11, test mae 1.15
  mistakes:
    crash-taxi-object:
      envs: [tf215]
      root: Failed to convert a NumPy array to a Tensor
      swap: {table.to_numpy(dtype="float32"): table.values}
      cause: Float and boolean columns give an object array; convert the table to float32.
      first: astype|float32|dtype=
      at: [table.values, pd.get_dummies(]
      entry: array-has-object-dtype
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            model = train(x[:-200], y[:-200])
                    ^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/project/train.py", line 35, in train
            model.fit(x, y, epochs=params["epochs"], batch_size=params["batch_size"], validation_split=0.2, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/framework/constant_op.py", line 103, in convert_to_eager_tensor
            return ops.EagerTensor(value, ctx.device_name, dtype)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        ValueError: Failed to convert a NumPy array to a Tensor (Unsupported object type float).
    crash-taxi-unpack:
      envs: [tf215]
      root: cannot unpack non-iterable float
      swap: {', metrics=["mae"]': ''}
      cause: Without metrics evaluate returns only the loss; add metrics=["mae"] to compile.
      first: metrics|single|only the loss
      at: ['loss, mae = model.evaluate', model.compile(]
      entry: evaluate-result-unpacked
      names_line: true
      output: |
        Epoch 1/10
        29/29 - 1s - loss: 295.4754 - val_loss: 30.4199 - 526ms/epoch - 18ms/step
        Epoch 2/10
        29/29 - 0s - loss: 6.7050 - val_loss: 2.2486 - 64ms/epoch - 2ms/step
        Epoch 3/10
        29/29 - 0s - loss: 1.9952 - val_loss: 1.7498 - 67ms/epoch - 2ms/step
        Epoch 4/10
        29/29 - 0s - loss: 1.7082 - val_loss: 1.5510 - 72ms/epoch - 2ms/step
        Epoch 5/10
        29/29 - 0s - loss: 1.5987 - val_loss: 1.5051 - 59ms/epoch - 2ms/step
        Epoch 6/10
        29/29 - 0s - loss: 1.5345 - val_loss: 1.4387 - 66ms/epoch - 2ms/step
        Epoch 7/10
        29/29 - 0s - loss: 1.4849 - val_loss: 1.3812 - 63ms/epoch - 2ms/step
        Epoch 8/10
        29/29 - 0s - loss: 1.4437 - val_loss: 1.3529 - 64ms/epoch - 2ms/step
        Epoch 9/10
        29/29 - 0s - loss: 1.4027 - val_loss: 1.3167 - 67ms/epoch - 2ms/step
        Epoch 10/10
        29/29 - 0s - loss: 1.3661 - val_loss: 1.3136 - 65ms/epoch - 2ms/step
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 42, in <module>
            loss, mae = model.evaluate(x[-200:], y[-200:], verbose=0)
            ^^^^^^^^^
        TypeError: cannot unpack non-iterable float object
    crash-taxi-name:
      envs: [tf215]
      root: Unknown loss function
      swap: {'"mean_squared_error"': '"rmse"'}
      cause: There is no loss named rmse; use mean_squared_error.
      first: mean_squared_error|\bmse\b
      at: [loss="rmse"]
      entry: keras-name-unknown
      names_line: true
      output: |
        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            model = train(x[:-200], y[:-200])
                    ^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/project/train.py", line 35, in train
            model.fit(x, y, epochs=params["epochs"], batch_size=params["batch_size"], validation_split=0.2, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filees6mlto5.py", line 15, in tf__train_function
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
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/compile_utils.py", line 252, in __call__
                self.build(y_pred)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/compile_utils.py", line 194, in build
                self._losses = tf.nest.map_structure(
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/compile_utils.py", line 365, in _get_loss_object
                loss = losses_mod.get(loss)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 2965, in get
                return deserialize(identifier, use_legacy_format=use_legacy_format)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 2912, in deserialize
                return legacy_serialization.deserialize_keras_object(
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/legacy/serialization.py", line 537, in deserialize_keras_object
                raise ValueError(

            ValueError: Unknown loss function: 'rmse'. Please ensure you are using a `keras.utils.custom_object_scope` and that this object is included in the scope. See https://www.tensorflow.org/guide/keras/save_and_serialize#registering_the_custom_object for details.
    silent-taxi-raw:
      envs: [tf215]
      exits_zero: true
      swap: {? '    numbers = (numbers - numbers.mean()) / numbers.std()

          ' : ''}
      cause: Unscaled metres and seconds make SGD diverge; standardise the features.
      first: standardi|normali|scale (the |your )?(input|feature|data)|scaler
      at: ['numbers = rides[[', table = pd.concat, return table.to_numpy]
      entry: inputs-not-scaled
      names_line: true
      output: |
        Epoch 1/10
        29/29 - 1s - loss: 16123610700691268779900928.0000 - mae: 730131595264.0000 - val_loss: 4693209897407071911936.0000 - val_mae: 68507004928.0000 - 1s/epoch - 41ms/step
        Epoch 2/10
        29/29 - 0s - loss: 4207593786462129094656.0000 - mae: 64830001152.0000 - val_loss: 3719730660778105110528.0000 - val_mae: 60989595648.0000 - 256ms/epoch - 9ms/step
        Epoch 3/10
        29/29 - 0s - loss: 3334842903523860938752.0000 - mae: 57716080640.0000 - val_loss: 2948174817041921867776.0000 - val_mae: 54297104384.0000 - 249ms/epoch - 9ms/step
        Epoch 4/10
        29/29 - 0s - loss: 2643121244482167635968.0000 - mae: 51382788096.0000 - val_loss: 2336656215651697819648.0000 - val_mae: 48338972672.0000 - 222ms/epoch - 8ms/step
        Epoch 5/10
        29/29 - 0s - loss: 2094878358593987411968.0000 - mae: 45744463872.0000 - val_loss: 1851981216291387080704.0000 - val_mae: 43034652672.0000 - 223ms/epoch - 8ms/step
        Epoch 6/10
        29/29 - 0s - loss: 1660353333621749186560.0000 - mae: 40724840448.0000 - val_loss: 1467837960350542594048.0000 - val_mae: 38312370176.0000 - 222ms/epoch - 8ms/step
        Epoch 7/10
        29/29 - 0s - loss: 1315958003567146565632.0000 - mae: 36256022528.0000 - val_loss: 1163375274135648206848.0000 - val_mae: 34108286976.0000 - 208ms/epoch - 7ms/step
        Epoch 8/10
        29/29 - 0s - loss: 1042998278220685508608.0000 - mae: 32277571584.0000 - val_loss: 922064454433044955136.0000 - val_mae: 30365517824.0000 - 205ms/epoch - 7ms/step
        Epoch 9/10
        29/29 - 0s - loss: 826656751858363662336.0000 - mae: 28735694848.0000 - val_loss: 730807415045223350272.0000 - val_mae: 27033450496.0000 - 204ms/epoch - 7ms/step
        Epoch 10/10
        29/29 - 0s - loss: 655189303289393971200.0000 - mae: 25582473216.0000 - val_loss: 579221247768769069056.0000 - val_mae: 24067018752.0000 - 169ms/epoch - 6ms/step
        test loss 579221282953141157888.00, test mae 24067018752.00
    silent-taxi-crossentropy:
      envs: [tf215]
      exits_zero: true
      swap: {'"mean_squared_error"': '"binary_crossentropy"'}
      cause: A classification loss is used for fares; use mean_squared_error.
      first: mean_squared|\bmse\b|regression loss
      at: [loss="binary_crossentropy"]
      entry: regression-trained-as-classes
      names_line: true
      output: |
        Epoch 1/10
        29/29 - 1s - loss: -2.8162e+02 - mae: 18.9561 - val_loss: -3.0898e+02 - val_mae: 18.7587 - 1s/epoch - 39ms/step
        Epoch 2/10
        29/29 - 0s - loss: -3.0913e+02 - mae: 18.7245 - val_loss: -3.0898e+02 - val_mae: 18.7587 - 136ms/epoch - 5ms/step
        Epoch 3/10
        29/29 - 0s - loss: -3.0913e+02 - mae: 18.7245 - val_loss: -3.0898e+02 - val_mae: 18.7587 - 109ms/epoch - 4ms/step
        Epoch 4/10
        29/29 - 0s - loss: -3.0913e+02 - mae: 18.7245 - val_loss: -3.0898e+02 - val_mae: 18.7587 - 86ms/epoch - 3ms/step
        Epoch 5/10
        29/29 - 0s - loss: -3.0913e+02 - mae: 18.7245 - val_loss: -3.0898e+02 - val_mae: 18.7587 - 101ms/epoch - 3ms/step
        Epoch 6/10
        29/29 - 0s - loss: -3.0913e+02 - mae: 18.7245 - val_loss: -3.0898e+02 - val_mae: 18.7587 - 73ms/epoch - 3ms/step
        Epoch 7/10
        29/29 - 0s - loss: -3.0913e+02 - mae: 18.7245 - val_loss: -3.0898e+02 - val_mae: 18.7587 - 103ms/epoch - 4ms/step
        Epoch 8/10
        29/29 - 0s - loss: -3.0913e+02 - mae: 18.7245 - val_loss: -3.0898e+02 - val_mae: 18.7587 - 86ms/epoch - 3ms/step
        Epoch 9/10
        29/29 - 0s - loss: -3.0913e+02 - mae: 18.7245 - val_loss: -3.0898e+02 - val_mae: 18.7587 - 86ms/epoch - 3ms/step
        Epoch 10/10
        29/29 - 0s - loss: -3.0913e+02 - mae: 18.7245 - val_loss: -3.0898e+02 - val_mae: 18.7587 - 83ms/epoch - 3ms/step
        test loss -311.28, test mae 18.87
