area: model
recipes:
- script: |
    import csv
    import os
    import tempfile

    import numpy as np
    import tensorflow as tf

    tf.keras.utils.set_random_seed(14)
    path = os.path.join(tempfile.mkdtemp(), "shipments.csv")
    with open(path, "w", newline="") as f:
        writer = csv.writer(f)
        writer.writerow(["km", "kg", "stops", "service", "price"])
        for _ in range(1000):
            km, kg, stops = np.random.uniform(20, 900), np.random.uniform(50, 4000), np.random.randint(1, 6)
            service = np.random.choice(["economy", "express"])
            price = 60 + 0.5 * km + 0.08 * kg + 25 * stops + 140 * (service == "express") + np.random.normal(0, 15)
            writer.writerow([round(km), round(kg), stops, service, round(price, 2)])

    with open(path) as f:
        rows = list(csv.DictReader(f))
    features = np.array([[r["km"], r["kg"], r["stops"], int(r["service"] == "express")] for r in rows]).astype("float32")
    prices = np.array([float(r["price"]) for r in rows])
    train_x, test_x = features[:800], features[800:]
    train_y, test_y = prices[:800], prices[800:]

    mu, sigma = train_x.mean(axis=0), train_x.std(axis=0)
    train_x, test_x = (train_x - mu) / sigma, (test_x - mu) / sigma


    def build_model():
        model = tf.keras.Sequential([
            tf.keras.layers.Dense(32, activation="relu", input_shape=(4,)),
            tf.keras.layers.Dense(32, activation="relu"),
            tf.keras.layers.Dense(1),
        ])
        model.compile(optimizer=tf.keras.optimizers.Adam(0.02), loss="mse", metrics=["mae"])
        return model


    model = build_model()
    history = model.fit(train_x, train_y, epochs=25, validation_split=0.2, verbose=0)
    for epoch in range(0, len(history.epoch), 4):
        print(f"epoch {epoch + 1}: loss={history.history['loss'][epoch]:.2f} val_loss={history.history['val_loss'][epoch]:.2f}")

    quotes = model.predict(test_x, verbose=0).flatten()
    print("quoted: ", np.round(quotes[:5].ravel()))
    print("charged:", np.round(test_y[:5]))
    print("R2 =", round(1 - np.mean((quotes - test_y) ** 2) / np.var(test_y), 3))
  healthy:
    sound-freight-plain:
      envs: [tf215]
      output: |
        epoch 1: loss=371971.25 val_loss=292105.56
        epoch 5: loss=3343.34 val_loss=2126.64
        epoch 9: loss=1466.39 val_loss=1127.94
        epoch 13: loss=816.64 val_loss=612.78
        epoch 17: loss=557.90 val_loss=409.59
        epoch 21: loss=431.69 val_loss=332.53
        epoch 25: loss=372.23 val_loss=288.65
        quoted:  [488. 419. 534. 518. 709.]
        charged: [495. 427. 539. 525. 698.]
        R2 = 0.988
    sound-freight-percent:
      envs: [tf215]
      swap: {loss="mse": loss="mape", 'validation_split=0.2, verbose=0': 'validation_split=0.2, verbose=2'}
      output: |
        Epoch 1/25
        20/20 - 1s - loss: 96.0676 - mae: 584.3881 - val_loss: 85.5520 - val_mae: 519.5431 - 678ms/epoch - 34ms/step
        Epoch 2/25
        20/20 - 0s - loss: 60.5492 - mae: 379.4728 - val_loss: 35.9016 - val_mae: 191.6424 - 45ms/epoch - 2ms/step
        Epoch 3/25
        20/20 - 0s - loss: 19.0198 - mae: 98.5909 - val_loss: 10.0541 - val_mae: 58.8423 - 42ms/epoch - 2ms/step
        Epoch 4/25
        20/20 - 0s - loss: 9.1018 - mae: 50.1207 - val_loss: 7.1562 - val_mae: 34.1420 - 42ms/epoch - 2ms/step
        Epoch 5/25
        20/20 - 0s - loss: 6.1737 - mae: 31.6548 - val_loss: 4.5399 - val_mae: 26.0332 - 55ms/epoch - 3ms/step
        Epoch 6/25
        20/20 - 0s - loss: 4.9328 - mae: 25.5118 - val_loss: 4.3955 - val_mae: 25.0715 - 40ms/epoch - 2ms/step
        Epoch 7/25
        20/20 - 0s - loss: 4.5354 - mae: 24.1220 - val_loss: 4.8463 - val_mae: 26.1346 - 44ms/epoch - 2ms/step
        Epoch 8/25
        20/20 - 0s - loss: 4.1644 - mae: 22.2701 - val_loss: 3.5762 - val_mae: 19.2629 - 44ms/epoch - 2ms/step
        Epoch 9/25
        20/20 - 0s - loss: 4.0984 - mae: 22.8775 - val_loss: 3.2243 - val_mae: 18.0899 - 44ms/epoch - 2ms/step
        Epoch 10/25
        20/20 - 0s - loss: 3.8331 - mae: 20.6647 - val_loss: 2.8111 - val_mae: 15.7223 - 45ms/epoch - 2ms/step
        Epoch 11/25
        20/20 - 0s - loss: 3.7244 - mae: 20.6391 - val_loss: 3.4982 - val_mae: 21.0589 - 42ms/epoch - 2ms/step
        Epoch 12/25
        20/20 - 0s - loss: 3.4451 - mae: 18.9409 - val_loss: 2.8126 - val_mae: 15.0943 - 42ms/epoch - 2ms/step
        Epoch 13/25
        20/20 - 0s - loss: 3.4983 - mae: 18.9326 - val_loss: 3.0919 - val_mae: 17.0409 - 46ms/epoch - 2ms/step
        Epoch 14/25
        20/20 - 0s - loss: 3.2460 - mae: 17.5735 - val_loss: 2.5038 - val_mae: 14.1810 - 46ms/epoch - 2ms/step
        Epoch 15/25
        20/20 - 0s - loss: 3.1125 - mae: 17.0121 - val_loss: 2.7409 - val_mae: 16.0556 - 47ms/epoch - 2ms/step
        Epoch 16/25
        20/20 - 0s - loss: 3.1499 - mae: 17.3510 - val_loss: 3.0294 - val_mae: 16.8908 - 47ms/epoch - 2ms/step
        Epoch 17/25
        20/20 - 0s - loss: 2.8756 - mae: 15.5869 - val_loss: 2.4506 - val_mae: 13.5114 - 53ms/epoch - 3ms/step
        Epoch 18/25
        20/20 - 0s - loss: 3.2430 - mae: 17.2480 - val_loss: 2.6786 - val_mae: 15.3916 - 61ms/epoch - 3ms/step
        Epoch 19/25
        20/20 - 0s - loss: 2.8950 - mae: 15.6384 - val_loss: 2.7543 - val_mae: 14.9913 - 61ms/epoch - 3ms/step
        Epoch 20/25
        20/20 - 0s - loss: 2.8509 - mae: 15.4077 - val_loss: 2.4620 - val_mae: 13.7032 - 64ms/epoch - 3ms/step
        Epoch 21/25
        20/20 - 0s - loss: 2.8077 - mae: 15.4495 - val_loss: 2.6877 - val_mae: 15.1110 - 64ms/epoch - 3ms/step
        Epoch 22/25
        20/20 - 0s - loss: 2.8064 - mae: 15.2355 - val_loss: 2.3920 - val_mae: 13.5302 - 67ms/epoch - 3ms/step
        Epoch 23/25
        20/20 - 0s - loss: 2.7153 - mae: 14.6311 - val_loss: 2.6020 - val_mae: 14.2458 - 74ms/epoch - 4ms/step
        Epoch 24/25
        20/20 - 0s - loss: 2.7076 - mae: 14.6676 - val_loss: 2.5613 - val_mae: 14.2799 - 68ms/epoch - 3ms/step
        Epoch 25/25
        20/20 - 0s - loss: 2.6315 - mae: 14.2267 - val_loss: 2.3426 - val_mae: 12.9160 - 64ms/epoch - 3ms/step
        epoch 1: loss=96.07 val_loss=85.55
        epoch 5: loss=6.17 val_loss=4.54
        epoch 9: loss=4.10 val_loss=3.22
        epoch 13: loss=3.50 val_loss=3.09
        epoch 17: loss=2.88 val_loss=2.45
        epoch 21: loss=2.81 val_loss=2.69
        epoch 25: loss=2.63 val_loss=2.34
        quoted:  [491. 436. 533. 513. 716.]
        charged: [495. 427. 539. 525. 698.]
        R2 = 0.989
    sound-freight-positive:
      envs: [tf215]
      swap: {Dense(1): 'Dense(1, activation="softplus")', 'np.random.normal(0, 15)': 'np.random.normal(0, 70)'}
      output: |
        epoch 1: loss=373500.06 val_loss=296115.56
        epoch 5: loss=8126.37 val_loss=5692.31
        epoch 9: loss=6370.43 val_loss=5198.70
        epoch 13: loss=5826.40 val_loss=4685.27
        epoch 17: loss=5538.11 val_loss=4475.06
        epoch 21: loss=5376.97 val_loss=4697.29
        epoch 25: loss=5367.46 val_loss=4495.60
        quoted:  [479. 400. 535. 524. 704.]
        charged: [515. 355. 585. 561. 650.]
        R2 = 0.845
    sound-freight-clipped:
      envs: [tf215]
      swap: {Adam(0.02): 'SGD(0.05, clipnorm=2.0)'}
      output: |
        epoch 1: loss=386103.75 val_loss=349925.56
        epoch 5: loss=1166.33 val_loss=597.37
        epoch 9: loss=453.93 val_loss=399.53
        epoch 13: loss=426.25 val_loss=420.70
        epoch 17: loss=404.48 val_loss=360.77
        epoch 21: loss=394.85 val_loss=405.73
        epoch 25: loss=369.03 val_loss=390.80
        quoted:  [471. 437. 531. 509. 687.]
        charged: [495. 427. 539. 525. 698.]
        R2 = 0.985
  mistakes:
    crash-freight-strings:
      envs: [tf215]
      root: Cast string to float is not supported|Unsupported object type
      swap: {'np.array([float(r["price"]) for r in rows])': 'np.array([r["price"] for r in rows])'}
      cause: The prices read from the CSV are still strings; convert them to float.
      first: float|numeric|to numbers
      at: [prices = np.array(, 'train_y, test_y = prices', history = model.fit(]
      entry: strings-where-numbers-expected
      names_line: true
      output: |
        2026-12-31 09:33:20.539915: W tensorflow/core/framework/op_kernel.cc:1816] OP_REQUIRES failed at cast_op.cc:122 : UNIMPLEMENTED: Cast string to float is not supported
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            history = model.fit(train_x, train_y, epochs=25, validation_split=0.2, verbose=0)
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.UnimplementedError: Graph execution error:

        Detected at node mean_squared_error/Cast defined at (most recent call last):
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

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 1705, in mean_squared_error

        Cast string to float is not supported
             [[{{node mean_squared_error/Cast}}]] [Op:__inference_train_function_961]
    crash-freight-shape:
      envs: [tf215]
      root: is incompatible with the layer
      swap: {'input_shape=(4,)': input_shape=train_x.shape}
      cause: input_shape includes the number of rows; use train_x.shape[1:].
      first: input_shape|shape\[1|\(4,\)|input shape
      at: [input_shape=train_x.shape]
      entry: input-shape-includes-batch
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            history = model.fit(train_x, train_y, epochs=25, validation_split=0.2, verbose=0)
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filet_hmwoj9.py", line 15, in tf__train_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step  **
                outputs = model.train_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1150, in train_step
                y_pred = self(x, training=True)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
                raise e.with_traceback(filtered_tb) from None
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 298, in assert_input_compatibility
                raise ValueError(

            ValueError: Input 0 of layer "sequential" is incompatible with the layer: expected shape=(None, 800, 4), found shape=(32, 4)
    crash-freight-noreturn:
      envs: [tf215]
      root: NoneType. object has no attribute .fit
      swap: {'    return model': '', history = model.fit(train_x: history = model.fit(x=train_x, 'train_y, epochs': 'y=train_y, epochs'}
      cause: build_model returns nothing; return the model.
      first: return
      at: [def build_model, model.compile(, model = build_model()]
      entry: builder-returns-nothing
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            history = model.fit(x=train_x, y=train_y, epochs=25, validation_split=0.2, verbose=0)
                      ^^^^^^^^^
        AttributeError: 'NoneType' object has no attribute 'fit'
    silent-freight-sgd:
      envs: [tf215]
      exits_zero: true
      swap: {tf.keras.optimizers.Adam(0.02): '"sgd"'}
      cause: Plain SGD on squared errors of prices in the hundreds explodes; scale the target, lower the rate, clip, or use Adam.
      first: learning.?rate|adam|rmsprop|clip(norm|value|ping)|clip.{0,15}gradient|(scal|normali[sz]|standardi[sz]).{0,30}(target|price|label|train_y)
      at: [model.compile(, prices = np.array(, 'train_y, test_y = prices']
      entry: targets-not-scaled
      names_line: true
      output: |
        epoch 1: loss=nan val_loss=nan
        epoch 5: loss=nan val_loss=nan
        epoch 9: loss=nan val_loss=nan
        epoch 13: loss=nan val_loss=nan
        epoch 17: loss=nan val_loss=nan
        epoch 21: loss=nan val_loss=nan
        epoch 25: loss=nan val_loss=nan
        quoted:  [nan nan nan nan nan]
        charged: [495. 427. 539. 525. 698.]
        R2 = nan
    silent-freight-broadcast:
      envs: [tf215]
      exits_zero: true
      swap: {verbose=0).flatten(): verbose=0)}
      cause: The (200, 1) predictions minus the (200,) targets broadcast to a matrix; flatten the predictions.
      first: flatten|ravel|squeeze|broadcast|reshape|\[:, ?0\]
      at: [quotes = model.predict(, print("R2 ="]
      entry: labels-broadcast-against-outputs
      names_line: true
      output: |
        epoch 1: loss=371971.25 val_loss=292105.56
        epoch 5: loss=3343.34 val_loss=2126.64
        epoch 9: loss=1466.39 val_loss=1127.94
        epoch 13: loss=816.64 val_loss=612.78
        epoch 17: loss=557.90 val_loss=409.59
        epoch 21: loss=431.69 val_loss=332.53
        epoch 25: loss=372.23 val_loss=288.65
        quoted:  [488. 419. 534. 518. 709.]
        charged: [495. 427. 539. 525. 698.]
        R2 = -0.969
    silent-freight-classifier:
      envs: [tf215]
      exits_zero: true
      swap: {Dense(1): 'Dense(1, activation="sigmoid")', 'metrics=["mae"]': 'metrics=["accuracy"]'}
      cause: A sigmoid output cannot give prices in the hundreds; use a linear output.
      first: linear|(remove|drop|no|without|delete).{0,30}(activation|sigmoid)|activation=None|scale.{0,30}(target|price)
      at: ['Dense(1, activation', prices = np.array(]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        epoch 1: loss=395387.84 val_loss=380403.94
        epoch 5: loss=395302.12 val_loss=380403.94
        epoch 9: loss=395302.09 val_loss=380403.94
        epoch 13: loss=395302.12 val_loss=380403.94
        epoch 17: loss=395302.12 val_loss=380403.94
        epoch 21: loss=395302.16 val_loss=380403.94
        epoch 25: loss=395302.09 val_loss=380403.94
        quoted:  [1. 1. 1. 1. 1.]
        charged: [495. 427. 539. 525. 698.]
        R2 = -10.618
