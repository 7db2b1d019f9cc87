area: model
recipes:
- script: |
    import numpy as np
    from tensorflow import keras
    from tensorflow.keras import layers

    keras.utils.set_random_seed(8)
    rng = np.random.default_rng(8)
    N, CUSTOMERS = 1200, 30

    customer = rng.integers(1, CUSTOMERS + 1, N)
    habit = rng.normal(0, 1, CUSTOMERS + 1)
    amount = rng.lognormal(6, 1, N)
    reminders = rng.poisson(1.0, N)
    delay = habit[customer] + 0.6 * (np.log(amount) - 6) + 0.5 * (reminders - 1) + rng.normal(0, 0.3, N)
    late = (delay > 0).astype("float32")

    figures = np.column_stack([np.log(amount), np.log1p(reminders)])
    figures = (figures - figures.mean(axis=0)) / figures.std(axis=0)

    who = keras.Input((1,), dtype="int32", name="customer")
    numbers = keras.Input((2,), name="figures")
    profile = layers.Flatten()(layers.Embedding(CUSTOMERS + 1, 4)(who))
    joined = layers.Dense(24, activation="relu")(layers.concatenate([profile, numbers]))
    weeks_out = layers.Dense(1, name="weeks")(joined)
    late_out = layers.Dense(1, activation="sigmoid", name="late")(joined)
    model = keras.Model([who, numbers], [weeks_out, late_out])

    model.compile(
        optimizer=keras.optimizers.Adam(0.005),
        loss={"weeks": "mse", "late": "binary_crossentropy"},
        metrics={"weeks": ["mae"], "late": ["accuracy"]},
    )
    model.fit(
        {"customer": customer[:1000], "figures": figures[:1000]},
        {"weeks": delay[:1000], "late": late[:1000]},
        validation_split=0.2, epochs=10, verbose=2,
    )

    weeks, chance = model.predict([customer[1000:], figures[1000:]], verbose=0)
    print("mean error in weeks:", np.abs(weeks[:, 0] - delay[1000:]).mean())
    print("late or not, share right:", ((chance[:, 0] > 0.5) == late[1000:]).mean())
  healthy:
    sound-invoices-plain:
      envs: [tf215]
      output: |
        Epoch 1/10
        25/25 - 2s - loss: 2.1089 - weeks_loss: 1.3667 - late_loss: 0.7422 - weeks_mae: 0.9478 - late_accuracy: 0.4500 - val_loss: 1.6843 - val_weeks_loss: 1.0101 - val_late_loss: 0.6742 - val_weeks_mae: 0.7839 - val_late_accuracy: 0.6150 - 2s/epoch - 75ms/step
        Epoch 2/10
        25/25 - 0s - loss: 1.3851 - weeks_loss: 0.7900 - late_loss: 0.5951 - weeks_mae: 0.6867 - late_accuracy: 0.6900 - val_loss: 0.9559 - val_weeks_loss: 0.3968 - val_late_loss: 0.5591 - val_weeks_mae: 0.4630 - val_late_accuracy: 0.7350 - 94ms/epoch - 4ms/step
        Epoch 3/10
        25/25 - 0s - loss: 0.6656 - weeks_loss: 0.2348 - late_loss: 0.4308 - weeks_mae: 0.3730 - late_accuracy: 0.8438 - val_loss: 0.5694 - val_weeks_loss: 0.1574 - val_late_loss: 0.4119 - val_weeks_mae: 0.3142 - val_late_accuracy: 0.8250 - 95ms/epoch - 4ms/step
        Epoch 4/10
        25/25 - 0s - loss: 0.4195 - weeks_loss: 0.1149 - late_loss: 0.3046 - weeks_mae: 0.2706 - late_accuracy: 0.9038 - val_loss: 0.4524 - val_weeks_loss: 0.1131 - val_late_loss: 0.3393 - val_weeks_mae: 0.2602 - val_late_accuracy: 0.8550 - 83ms/epoch - 3ms/step
        Epoch 5/10
        25/25 - 0s - loss: 0.3423 - weeks_loss: 0.1005 - late_loss: 0.2418 - weeks_mae: 0.2558 - late_accuracy: 0.9300 - val_loss: 0.3912 - val_weeks_loss: 0.1065 - val_late_loss: 0.2847 - val_weeks_mae: 0.2604 - val_late_accuracy: 0.8800 - 87ms/epoch - 3ms/step
        Epoch 6/10
        25/25 - 0s - loss: 0.3007 - weeks_loss: 0.1018 - late_loss: 0.1989 - weeks_mae: 0.2576 - late_accuracy: 0.9337 - val_loss: 0.3646 - val_weeks_loss: 0.1052 - val_late_loss: 0.2594 - val_weeks_mae: 0.2607 - val_late_accuracy: 0.8850 - 90ms/epoch - 4ms/step
        Epoch 7/10
        25/25 - 0s - loss: 0.2750 - weeks_loss: 0.0978 - late_loss: 0.1772 - weeks_mae: 0.2512 - late_accuracy: 0.9350 - val_loss: 0.3364 - val_weeks_loss: 0.0999 - val_late_loss: 0.2365 - val_weeks_mae: 0.2537 - val_late_accuracy: 0.8900 - 99ms/epoch - 4ms/step
        Epoch 8/10
        25/25 - 0s - loss: 0.2582 - weeks_loss: 0.0962 - late_loss: 0.1620 - weeks_mae: 0.2485 - late_accuracy: 0.9400 - val_loss: 0.3281 - val_weeks_loss: 0.1039 - val_late_loss: 0.2242 - val_weeks_mae: 0.2642 - val_late_accuracy: 0.8950 - 92ms/epoch - 4ms/step
        Epoch 9/10
        25/25 - 0s - loss: 0.2477 - weeks_loss: 0.0949 - late_loss: 0.1528 - weeks_mae: 0.2482 - late_accuracy: 0.9325 - val_loss: 0.3292 - val_weeks_loss: 0.1060 - val_late_loss: 0.2231 - val_weeks_mae: 0.2643 - val_late_accuracy: 0.8900 - 91ms/epoch - 4ms/step
        Epoch 10/10
        25/25 - 0s - loss: 0.2417 - weeks_loss: 0.0955 - late_loss: 0.1462 - weeks_mae: 0.2473 - late_accuracy: 0.9400 - val_loss: 0.3137 - val_weeks_loss: 0.0991 - val_late_loss: 0.2146 - val_weeks_mae: 0.2515 - val_late_accuracy: 0.8950 - 96ms/epoch - 4ms/step
        mean error in weeks: 0.269631643146803
        late or not, share right: 0.895
    sound-invoices-weighted:
      envs: [tf215]
      swap: {'"weeks": "mse", "late": "binary_crossentropy"},': '"weeks": "mae", "late": "binary_crossentropy"}, loss_weights={"weeks": 0.2, "late": 20.0},'}
      output: |
        Epoch 1/10
        25/25 - 1s - loss: 13.6278 - weeks_loss: 1.0490 - late_loss: 0.6709 - weeks_mae: 1.0490 - late_accuracy: 0.5863 - val_loss: 11.9201 - val_weeks_loss: 0.8848 - val_late_loss: 0.5872 - val_weeks_mae: 0.8848 - val_late_accuracy: 0.7000 - 1s/epoch - 46ms/step
        Epoch 2/10
        25/25 - 0s - loss: 9.6418 - weeks_loss: 0.8531 - late_loss: 0.4736 - weeks_mae: 0.8531 - late_accuracy: 0.8163 - val_loss: 9.1755 - val_weeks_loss: 0.7272 - val_late_loss: 0.4515 - val_weeks_mae: 0.7272 - val_late_accuracy: 0.7950 - 68ms/epoch - 3ms/step
        Epoch 3/10
        25/25 - 0s - loss: 6.1157 - weeks_loss: 0.5847 - late_loss: 0.2999 - weeks_mae: 0.5847 - late_accuracy: 0.8988 - val_loss: 6.1786 - val_weeks_loss: 0.4603 - val_late_loss: 0.3043 - val_weeks_mae: 0.4603 - val_late_accuracy: 0.8650 - 70ms/epoch - 3ms/step
        Epoch 4/10
        25/25 - 0s - loss: 3.9443 - weeks_loss: 0.4206 - late_loss: 0.1930 - weeks_mae: 0.4206 - late_accuracy: 0.9262 - val_loss: 5.1865 - val_weeks_loss: 0.3757 - val_late_loss: 0.2556 - val_weeks_mae: 0.3757 - val_late_accuracy: 0.8750 - 68ms/epoch - 3ms/step
        Epoch 5/10
        25/25 - 0s - loss: 3.2620 - weeks_loss: 0.3559 - late_loss: 0.1595 - weeks_mae: 0.3559 - late_accuracy: 0.9337 - val_loss: 4.5903 - val_weeks_loss: 0.3337 - val_late_loss: 0.2262 - val_weeks_mae: 0.3337 - val_late_accuracy: 0.8800 - 68ms/epoch - 3ms/step
        Epoch 6/10
        25/25 - 0s - loss: 2.9841 - weeks_loss: 0.3302 - late_loss: 0.1459 - weeks_mae: 0.3302 - late_accuracy: 0.9425 - val_loss: 4.6116 - val_weeks_loss: 0.3338 - val_late_loss: 0.2272 - val_weeks_mae: 0.3338 - val_late_accuracy: 0.8800 - 68ms/epoch - 3ms/step
        Epoch 7/10
        25/25 - 0s - loss: 2.8614 - weeks_loss: 0.3173 - late_loss: 0.1399 - weeks_mae: 0.3173 - late_accuracy: 0.9400 - val_loss: 4.5753 - val_weeks_loss: 0.3115 - val_late_loss: 0.2257 - val_weeks_mae: 0.3115 - val_late_accuracy: 0.8850 - 67ms/epoch - 3ms/step
        Epoch 8/10
        25/25 - 0s - loss: 2.8321 - weeks_loss: 0.3098 - late_loss: 0.1385 - weeks_mae: 0.3098 - late_accuracy: 0.9362 - val_loss: 4.3499 - val_weeks_loss: 0.3166 - val_late_loss: 0.2143 - val_weeks_mae: 0.3166 - val_late_accuracy: 0.8850 - 65ms/epoch - 3ms/step
        Epoch 9/10
        25/25 - 0s - loss: 2.7906 - weeks_loss: 0.3015 - late_loss: 0.1365 - weeks_mae: 0.3015 - late_accuracy: 0.9400 - val_loss: 4.6674 - val_weeks_loss: 0.3133 - val_late_loss: 0.2302 - val_weeks_mae: 0.3133 - val_late_accuracy: 0.8850 - 66ms/epoch - 3ms/step
        Epoch 10/10
        25/25 - 0s - loss: 2.6890 - weeks_loss: 0.2986 - late_loss: 0.1315 - weeks_mae: 0.2986 - late_accuracy: 0.9400 - val_loss: 4.5225 - val_weeks_loss: 0.3093 - val_late_loss: 0.2230 - val_weeks_mae: 0.3093 - val_late_accuracy: 0.8900 - 67ms/epoch - 3ms/step
        mean error in weeks: 0.3331848732284894
        late or not, share right: 0.89
    sound-invoices-noisy:
      envs: [tf215]
      swap: {'normal(0, 0.3, N)': 'normal(0, 0.9, N)', epochs=10: epochs=18}
      output: |
        Epoch 1/18
        25/25 - 1s - loss: 2.8250 - weeks_loss: 2.0831 - late_loss: 0.7419 - weeks_mae: 1.1605 - late_accuracy: 0.4425 - val_loss: 2.3567 - val_weeks_loss: 1.6707 - val_late_loss: 0.6859 - val_weeks_mae: 1.0230 - val_late_accuracy: 0.5150 - 1s/epoch - 46ms/step
        Epoch 2/18
        25/25 - 0s - loss: 2.1384 - weeks_loss: 1.5175 - late_loss: 0.6209 - weeks_mae: 0.9905 - late_accuracy: 0.6662 - val_loss: 1.7263 - val_weeks_loss: 1.1182 - val_late_loss: 0.6080 - val_weeks_mae: 0.8537 - val_late_accuracy: 0.7100 - 97ms/epoch - 4ms/step
        Epoch 3/18
        25/25 - 0s - loss: 1.4234 - weeks_loss: 0.9235 - late_loss: 0.4999 - weeks_mae: 0.7687 - late_accuracy: 0.8112 - val_loss: 1.3652 - val_weeks_loss: 0.8464 - val_late_loss: 0.5188 - val_weeks_mae: 0.7328 - val_late_accuracy: 0.7550 - 95ms/epoch - 4ms/step
        Epoch 4/18
        25/25 - 0s - loss: 1.2040 - weeks_loss: 0.7927 - late_loss: 0.4113 - weeks_mae: 0.7128 - late_accuracy: 0.8288 - val_loss: 1.3093 - val_weeks_loss: 0.8309 - val_late_loss: 0.4784 - val_weeks_mae: 0.7126 - val_late_accuracy: 0.7700 - 110ms/epoch - 4ms/step
        Epoch 5/18
        25/25 - 0s - loss: 1.1629 - weeks_loss: 0.7850 - late_loss: 0.3779 - weeks_mae: 0.7082 - late_accuracy: 0.8450 - val_loss: 1.2445 - val_weeks_loss: 0.7832 - val_late_loss: 0.4613 - val_weeks_mae: 0.7000 - val_late_accuracy: 0.7750 - 107ms/epoch - 4ms/step
        Epoch 6/18
        25/25 - 0s - loss: 1.1311 - weeks_loss: 0.7752 - late_loss: 0.3559 - weeks_mae: 0.7071 - late_accuracy: 0.8400 - val_loss: 1.2475 - val_weeks_loss: 0.7956 - val_late_loss: 0.4519 - val_weeks_mae: 0.7123 - val_late_accuracy: 0.7900 - 106ms/epoch - 4ms/step
        Epoch 7/18
        25/25 - 0s - loss: 1.1159 - weeks_loss: 0.7650 - late_loss: 0.3510 - weeks_mae: 0.7016 - late_accuracy: 0.8425 - val_loss: 1.2312 - val_weeks_loss: 0.7824 - val_late_loss: 0.4488 - val_weeks_mae: 0.6984 - val_late_accuracy: 0.7750 - 98ms/epoch - 4ms/step
        Epoch 8/18
        25/25 - 0s - loss: 1.1069 - weeks_loss: 0.7620 - late_loss: 0.3449 - weeks_mae: 0.6968 - late_accuracy: 0.8413 - val_loss: 1.2216 - val_weeks_loss: 0.7789 - val_late_loss: 0.4427 - val_weeks_mae: 0.7086 - val_late_accuracy: 0.8000 - 91ms/epoch - 4ms/step
        Epoch 9/18
        25/25 - 0s - loss: 1.1017 - weeks_loss: 0.7598 - late_loss: 0.3419 - weeks_mae: 0.7012 - late_accuracy: 0.8413 - val_loss: 1.2494 - val_weeks_loss: 0.8028 - val_late_loss: 0.4467 - val_weeks_mae: 0.7071 - val_late_accuracy: 0.8050 - 98ms/epoch - 4ms/step
        Epoch 10/18
        25/25 - 0s - loss: 1.0906 - weeks_loss: 0.7510 - late_loss: 0.3397 - weeks_mae: 0.6940 - late_accuracy: 0.8438 - val_loss: 1.2194 - val_weeks_loss: 0.7769 - val_late_loss: 0.4425 - val_weeks_mae: 0.7066 - val_late_accuracy: 0.8000 - 72ms/epoch - 3ms/step
        Epoch 11/18
        25/25 - 0s - loss: 1.0935 - weeks_loss: 0.7554 - late_loss: 0.3381 - weeks_mae: 0.6965 - late_accuracy: 0.8400 - val_loss: 1.2462 - val_weeks_loss: 0.7990 - val_late_loss: 0.4473 - val_weeks_mae: 0.7087 - val_late_accuracy: 0.8000 - 81ms/epoch - 3ms/step
        Epoch 12/18
        25/25 - 0s - loss: 1.0870 - weeks_loss: 0.7495 - late_loss: 0.3376 - weeks_mae: 0.6918 - late_accuracy: 0.8425 - val_loss: 1.2262 - val_weeks_loss: 0.7799 - val_late_loss: 0.4463 - val_weeks_mae: 0.7006 - val_late_accuracy: 0.7950 - 107ms/epoch - 4ms/step
        Epoch 13/18
        25/25 - 0s - loss: 1.0922 - weeks_loss: 0.7524 - late_loss: 0.3397 - weeks_mae: 0.6917 - late_accuracy: 0.8413 - val_loss: 1.2498 - val_weeks_loss: 0.8060 - val_late_loss: 0.4438 - val_weeks_mae: 0.7100 - val_late_accuracy: 0.8000 - 102ms/epoch - 4ms/step
        Epoch 14/18
        25/25 - 0s - loss: 1.0863 - weeks_loss: 0.7489 - late_loss: 0.3374 - weeks_mae: 0.6918 - late_accuracy: 0.8425 - val_loss: 1.2606 - val_weeks_loss: 0.8133 - val_late_loss: 0.4473 - val_weeks_mae: 0.7106 - val_late_accuracy: 0.7950 - 109ms/epoch - 4ms/step
        Epoch 15/18
        25/25 - 0s - loss: 1.0868 - weeks_loss: 0.7495 - late_loss: 0.3373 - weeks_mae: 0.6912 - late_accuracy: 0.8462 - val_loss: 1.2444 - val_weeks_loss: 0.7932 - val_late_loss: 0.4513 - val_weeks_mae: 0.7098 - val_late_accuracy: 0.7900 - 125ms/epoch - 5ms/step
        Epoch 16/18
        25/25 - 0s - loss: 1.0839 - weeks_loss: 0.7484 - late_loss: 0.3355 - weeks_mae: 0.6893 - late_accuracy: 0.8475 - val_loss: 1.2469 - val_weeks_loss: 0.7987 - val_late_loss: 0.4482 - val_weeks_mae: 0.7121 - val_late_accuracy: 0.7950 - 104ms/epoch - 4ms/step
        Epoch 17/18
        25/25 - 0s - loss: 1.0798 - weeks_loss: 0.7457 - late_loss: 0.3341 - weeks_mae: 0.6925 - late_accuracy: 0.8438 - val_loss: 1.2659 - val_weeks_loss: 0.8150 - val_late_loss: 0.4509 - val_weeks_mae: 0.7071 - val_late_accuracy: 0.8000 - 111ms/epoch - 4ms/step
        Epoch 18/18
        25/25 - 0s - loss: 1.0719 - weeks_loss: 0.7370 - late_loss: 0.3349 - weeks_mae: 0.6872 - late_accuracy: 0.8525 - val_loss: 1.2329 - val_weeks_loss: 0.7847 - val_late_loss: 0.4482 - val_weeks_mae: 0.7089 - val_late_accuracy: 0.7950 - 102ms/epoch - 4ms/step
        mean error in weeks: 0.7697891183420521
        late or not, share right: 0.775
  mistakes:
    crash-invoices-ids:
      envs: [tf215]
      root: is not in \[0, 30\)
      swap: {'Embedding(CUSTOMERS + 1,': 'Embedding(CUSTOMERS,'}
      cause: Customer ids run from 1 to 30 but the Embedding has 30 rows; use CUSTOMERS + 1.
      first: input_dim|\+ ?1|\b31\b|(larger|bigger|enlarge|increase).{0,40}Embedding|- ?1\b
      at: ['Embedding(CUSTOMERS,', customer = rng.integers]
      entry: embedding-index-out-of-range
      names_line: true
      output: |
        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 32, in <module>
            model.fit(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node model/embedding/embedding_lookup defined at (most recent call last):
          File "/home/user/project/train.py", line 32, in <module>

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1807, in fit

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1401, in train_function

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1384, in step_function

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1373, in run_step

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 1150, in train_step

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 590, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/base_layer.py", line 1149, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 96, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 515, in call

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 672, in _run_internal_graph

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 65, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/base_layer.py", line 1149, in __call__

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 96, in error_handler

          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/core/embedding.py", line 272, in call

        indices[17,0] = 30 is not in [0, 30)
             [[{{node model/embedding/embedding_lookup}}]] [Op:__inference_train_function_1413]
    crash-invoices-oneinput:
      envs: [tf215]
      root: expects 2 input
      swap: {'model.predict([customer[1000:], figures[1000:]],': 'model.predict(figures[1000:],'}
      cause: predict gets only one of the model's two inputs; pass both.
      first: both|(two|2|every|each|all) (of the )?(input|array)|customer|one array (per|for)
      at: [model.predict(]
      entry: model-input-count
      names_line: true
      output: |
        Epoch 1/10
        25/25 - 2s - loss: 2.1089 - weeks_loss: 1.3667 - late_loss: 0.7422 - weeks_mae: 0.9478 - late_accuracy: 0.4500 - val_loss: 1.6843 - val_weeks_loss: 1.0101 - val_late_loss: 0.6742 - val_weeks_mae: 0.7839 - val_late_accuracy: 0.6150 - 2s/epoch - 71ms/step
        Epoch 2/10
        25/25 - 0s - loss: 1.3851 - weeks_loss: 0.7900 - late_loss: 0.5951 - weeks_mae: 0.6867 - late_accuracy: 0.6900 - val_loss: 0.9559 - val_weeks_loss: 0.3968 - val_late_loss: 0.5591 - val_weeks_mae: 0.4630 - val_late_accuracy: 0.7350 - 97ms/epoch - 4ms/step
        Epoch 3/10
        25/25 - 0s - loss: 0.6656 - weeks_loss: 0.2348 - late_loss: 0.4308 - weeks_mae: 0.3730 - late_accuracy: 0.8438 - val_loss: 0.5694 - val_weeks_loss: 0.1574 - val_late_loss: 0.4119 - val_weeks_mae: 0.3142 - val_late_accuracy: 0.8250 - 90ms/epoch - 4ms/step
        Epoch 4/10
        25/25 - 0s - loss: 0.4195 - weeks_loss: 0.1149 - late_loss: 0.3046 - weeks_mae: 0.2706 - late_accuracy: 0.9038 - val_loss: 0.4524 - val_weeks_loss: 0.1131 - val_late_loss: 0.3393 - val_weeks_mae: 0.2602 - val_late_accuracy: 0.8550 - 97ms/epoch - 4ms/step
        Epoch 5/10
        25/25 - 0s - loss: 0.3423 - weeks_loss: 0.1005 - late_loss: 0.2418 - weeks_mae: 0.2558 - late_accuracy: 0.9300 - val_loss: 0.3912 - val_weeks_loss: 0.1065 - val_late_loss: 0.2847 - val_weeks_mae: 0.2604 - val_late_accuracy: 0.8800 - 101ms/epoch - 4ms/step
        Epoch 6/10
        25/25 - 0s - loss: 0.3007 - weeks_loss: 0.1018 - late_loss: 0.1989 - weeks_mae: 0.2576 - late_accuracy: 0.9337 - val_loss: 0.3646 - val_weeks_loss: 0.1052 - val_late_loss: 0.2594 - val_weeks_mae: 0.2607 - val_late_accuracy: 0.8850 - 111ms/epoch - 4ms/step
        Epoch 7/10
        25/25 - 0s - loss: 0.2750 - weeks_loss: 0.0978 - late_loss: 0.1772 - weeks_mae: 0.2512 - late_accuracy: 0.9350 - val_loss: 0.3364 - val_weeks_loss: 0.0999 - val_late_loss: 0.2365 - val_weeks_mae: 0.2537 - val_late_accuracy: 0.8900 - 106ms/epoch - 4ms/step
        Epoch 8/10
        25/25 - 0s - loss: 0.2582 - weeks_loss: 0.0962 - late_loss: 0.1620 - weeks_mae: 0.2485 - late_accuracy: 0.9400 - val_loss: 0.3281 - val_weeks_loss: 0.1039 - val_late_loss: 0.2242 - val_weeks_mae: 0.2642 - val_late_accuracy: 0.8950 - 110ms/epoch - 4ms/step
        Epoch 9/10
        25/25 - 0s - loss: 0.2477 - weeks_loss: 0.0949 - late_loss: 0.1528 - weeks_mae: 0.2482 - late_accuracy: 0.9325 - val_loss: 0.3292 - val_weeks_loss: 0.1060 - val_late_loss: 0.2231 - val_weeks_mae: 0.2643 - val_late_accuracy: 0.8900 - 120ms/epoch - 5ms/step
        Epoch 10/10
        25/25 - 0s - loss: 0.2417 - weeks_loss: 0.0955 - late_loss: 0.1462 - weeks_mae: 0.2473 - late_accuracy: 0.9400 - val_loss: 0.3137 - val_weeks_loss: 0.0991 - val_late_loss: 0.2146 - val_weeks_mae: 0.2515 - val_late_accuracy: 0.8950 - 97ms/epoch - 4ms/step
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            weeks, chance = model.predict(figures[1000:], verbose=0)
                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filehkfmn6fk.py", line 15, in tf__predict_function
            retval_ = ag__.converted_call(ag__.ld(step_function), (ag__.ld(self), ag__.ld(iterator)), None, fscope)
            ^^^^^
        ValueError: in user code:

            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2440, in predict_function  *
                return step_function(self, iterator)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2425, in step_function  **
                outputs = model.distribute_strategy.run(run_step, args=(data,))
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2413, in run_step  **
                outputs = model.predict_step(data)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 2381, in predict_step
                return self(x, training=False)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
                raise e.with_traceback(filtered_tb) from None
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/input_spec.py", line 219, in assert_input_compatibility
                raise ValueError(

            ValueError: Layer "model" expects 2 input(s), but it received 1 input tensors. Inputs received: [<tf.Tensor 'IteratorGetNext:0' shape=(None, 2) dtype=float32>]
    crash-invoices-graph:
      envs: [tf215]
      root: Graph disconnected
      swap: {'keras.Model([who, numbers],': 'keras.Model(numbers,'}
      cause: The customer Input is left out of the Model's inputs; list both.
      first: \bwho\b|customer|(all|every|both|missing|each).{0,30}input|input.{0,40}(missing|left out|not listed)
      at: [keras.Model(numbers]
      entry: graph-disconnected
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 25, in <module>
            model = keras.Model(numbers, [weeks_out, late_out])
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 166, in __init__
            self._init_graph_network(inputs, outputs)
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/trackable/base.py", line 204, in _method_wrapper
            result = method(self, *args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 265, in _init_graph_network
            nodes, nodes_by_depth, layers, _ = _map_graph_network(
                                               ^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/functional.py", line 1145, in _map_graph_network
            raise ValueError(
        ValueError: Graph disconnected: cannot obtain value for tensor KerasTensor(type_spec=TensorSpec(shape=(None, 1), dtype=tf.int32, name='customer'), name='customer', description="created by layer 'customer'") at layer "embedding". The following previous layers were accessed without issue: []
    silent-invoices-logzero:
      envs: [tf215]
      exits_zero: true
      swap: {np.log1p(reminders): np.log(reminders)}
      cause: The log of zero reminders is -inf, which makes the column NaN; use log1p.
      first: log1p|\blog\b.{0,30}(zero|0)|(nan|inf|non-finite).{0,50}(input|data|feature|figures|column)|(input|data|feature|figures|column).{0,50}(nan|\binf|finite)
      at: [figures = np.column_stack]
      entry: numpy-warned-of-bad-values
      output: |
        /home/user/project/train.py:16: RuntimeWarning: divide by zero encountered in log
          figures = np.column_stack([np.log(amount), np.log(reminders)])
        /home/user/project/train.py:17: RuntimeWarning: invalid value encountered in subtract
          figures = (figures - figures.mean(axis=0)) / figures.std(axis=0)
        /home/user/venv/lib/python3.11/site-packages/numpy/core/_methods.py:173: RuntimeWarning: invalid value encountered in subtract
          x = asanyarray(arr - arrmean)
        Epoch 1/10
        25/25 - 2s - loss: nan - weeks_loss: nan - late_loss: nan - weeks_mae: nan - late_accuracy: 0.6513 - val_loss: nan - val_weeks_loss: nan - val_late_loss: nan - val_weeks_mae: nan - val_late_accuracy: 0.5750 - 2s/epoch - 67ms/step
        Epoch 2/10
        25/25 - 0s - loss: nan - weeks_loss: nan - late_loss: nan - weeks_mae: nan - late_accuracy: 0.6513 - val_loss: nan - val_weeks_loss: nan - val_late_loss: nan - val_weeks_mae: nan - val_late_accuracy: 0.5750 - 93ms/epoch - 4ms/step
        Epoch 3/10
        25/25 - 0s - loss: nan - weeks_loss: nan - late_loss: nan - weeks_mae: nan - late_accuracy: 0.6513 - val_loss: nan - val_weeks_loss: nan - val_late_loss: nan - val_weeks_mae: nan - val_late_accuracy: 0.5750 - 82ms/epoch - 3ms/step
        Epoch 4/10
        25/25 - 0s - loss: nan - weeks_loss: nan - late_loss: nan - weeks_mae: nan - late_accuracy: 0.6513 - val_loss: nan - val_weeks_loss: nan - val_late_loss: nan - val_weeks_mae: nan - val_late_accuracy: 0.5750 - 106ms/epoch - 4ms/step
        Epoch 5/10
        25/25 - 0s - loss: nan - weeks_loss: nan - late_loss: nan - weeks_mae: nan - late_accuracy: 0.6513 - val_loss: nan - val_weeks_loss: nan - val_late_loss: nan - val_weeks_mae: nan - val_late_accuracy: 0.5750 - 102ms/epoch - 4ms/step
        Epoch 6/10
        25/25 - 0s - loss: nan - weeks_loss: nan - late_loss: nan - weeks_mae: nan - late_accuracy: 0.6513 - val_loss: nan - val_weeks_loss: nan - val_late_loss: nan - val_weeks_mae: nan - val_late_accuracy: 0.5750 - 103ms/epoch - 4ms/step
        Epoch 7/10
        25/25 - 0s - loss: nan - weeks_loss: nan - late_loss: nan - weeks_mae: nan - late_accuracy: 0.6513 - val_loss: nan - val_weeks_loss: nan - val_late_loss: nan - val_weeks_mae: nan - val_late_accuracy: 0.5750 - 100ms/epoch - 4ms/step
        Epoch 8/10
        25/25 - 0s - loss: nan - weeks_loss: nan - late_loss: nan - weeks_mae: nan - late_accuracy: 0.6513 - val_loss: nan - val_weeks_loss: nan - val_late_loss: nan - val_weeks_mae: nan - val_late_accuracy: 0.5750 - 98ms/epoch - 4ms/step
        Epoch 9/10
        25/25 - 0s - loss: nan - weeks_loss: nan - late_loss: nan - weeks_mae: nan - late_accuracy: 0.6513 - val_loss: nan - val_weeks_loss: nan - val_late_loss: nan - val_weeks_mae: nan - val_late_accuracy: 0.5750 - 105ms/epoch - 4ms/step
        Epoch 10/10
        25/25 - 0s - loss: nan - weeks_loss: nan - late_loss: nan - weeks_mae: nan - late_accuracy: 0.6513 - val_loss: nan - val_weeks_loss: nan - val_late_loss: nan - val_weeks_mae: nan - val_late_accuracy: 0.5750 - 105ms/epoch - 4ms/step
        mean error in weeks: nan
        late or not, share right: 0.615
    silent-invoices-swapped:
      envs: [tf215]
      exits_zero: true
      swap: {'{"weeks": delay[:1000], "late": late[:1000]}': '[late[:1000], delay[:1000]]'}
      cause: The targets are listed in the opposite order to the outputs, so each head trains on the other's target; swap them or name them.
      first: order|swap|by name|dict
      at: ['[late[:1000], delay[:1000]]', model.fit(, 'keras.Model([who']
      entry: targets-listed-in-other-order
      names_line: true
      output: |
        Epoch 1/10
        25/25 - 1s - loss: 0.6941 - weeks_loss: 0.2317 - late_loss: 0.4624 - weeks_mae: 0.3906 - late_accuracy: 0.0000e+00 - val_loss: 0.1187 - val_weeks_loss: 0.2096 - val_late_loss: -9.0866e-02 - val_weeks_mae: 0.3989 - val_late_accuracy: 0.0000e+00 - 1s/epoch - 49ms/step
        Epoch 2/10
        25/25 - 0s - loss: -8.3154e-01 - weeks_loss: 0.1624 - late_loss: -9.9390e-01 - weeks_mae: 0.3276 - late_accuracy: 0.0000e+00 - val_loss: -1.5564e+00 - val_weeks_loss: 0.1513 - val_late_loss: -1.7076e+00 - val_weeks_mae: 0.3162 - val_late_accuracy: 0.0000e+00 - 60ms/epoch - 2ms/step
        Epoch 3/10
        25/25 - 0s - loss: -3.8378e+00 - weeks_loss: 0.1004 - late_loss: -3.9382e+00 - weeks_mae: 0.2489 - late_accuracy: 0.0000e+00 - val_loss: -5.2721e+00 - val_weeks_loss: 0.1174 - val_late_loss: -5.3895e+00 - val_weeks_mae: 0.2553 - val_late_accuracy: 0.0000e+00 - 95ms/epoch - 4ms/step
        Epoch 4/10
        25/25 - 0s - loss: -1.0414e+01 - weeks_loss: 0.0824 - late_loss: -1.0497e+01 - weeks_mae: 0.2096 - late_accuracy: 0.0000e+00 - val_loss: -1.3215e+01 - val_weeks_loss: 0.0996 - val_late_loss: -1.3315e+01 - val_weeks_mae: 0.2354 - val_late_accuracy: 0.0000e+00 - 93ms/epoch - 4ms/step
        Epoch 5/10
        25/25 - 0s - loss: -2.3633e+01 - weeks_loss: 0.0711 - late_loss: -2.3704e+01 - weeks_mae: 0.1933 - late_accuracy: 0.0000e+00 - val_loss: -2.7553e+01 - val_weeks_loss: 0.1028 - val_late_loss: -2.7656e+01 - val_weeks_mae: 0.2320 - val_late_accuracy: 0.0000e+00 - 92ms/epoch - 4ms/step
        Epoch 6/10
        25/25 - 0s - loss: -4.5179e+01 - weeks_loss: 0.0686 - late_loss: -4.5248e+01 - weeks_mae: 0.1870 - late_accuracy: 0.0000e+00 - val_loss: -5.0682e+01 - val_weeks_loss: 0.1046 - val_late_loss: -5.0786e+01 - val_weeks_mae: 0.2266 - val_late_accuracy: 0.0000e+00 - 89ms/epoch - 4ms/step
        Epoch 7/10
        25/25 - 0s - loss: -7.8925e+01 - weeks_loss: 0.0734 - late_loss: -7.8999e+01 - weeks_mae: 0.2017 - late_accuracy: 0.0000e+00 - val_loss: -8.4090e+01 - val_weeks_loss: 0.0961 - val_late_loss: -8.4186e+01 - val_weeks_mae: 0.2236 - val_late_accuracy: 0.0000e+00 - 90ms/epoch - 4ms/step
        Epoch 8/10
        25/25 - 0s - loss: -1.2700e+02 - weeks_loss: 0.0753 - late_loss: -1.2707e+02 - weeks_mae: 0.2045 - late_accuracy: 0.0000e+00 - val_loss: -1.3070e+02 - val_weeks_loss: 0.1025 - val_late_loss: -1.3080e+02 - val_weeks_mae: 0.2562 - val_late_accuracy: 0.0000e+00 - 92ms/epoch - 4ms/step
        Epoch 9/10
        25/25 - 0s - loss: -1.9279e+02 - weeks_loss: 0.0764 - late_loss: -1.9287e+02 - weeks_mae: 0.1918 - late_accuracy: 0.0000e+00 - val_loss: -1.9172e+02 - val_weeks_loss: 0.1370 - val_late_loss: -1.9186e+02 - val_weeks_mae: 0.3193 - val_late_accuracy: 0.0000e+00 - 71ms/epoch - 3ms/step
        Epoch 10/10
        25/25 - 0s - loss: -2.7632e+02 - weeks_loss: 0.0899 - late_loss: -2.7641e+02 - weeks_mae: 0.2246 - late_accuracy: 0.0000e+00 - val_loss: -2.7061e+02 - val_weeks_loss: 0.1200 - val_late_loss: -2.7073e+02 - val_weeks_mae: 0.2435 - val_late_accuracy: 0.0000e+00 - 77ms/epoch - 3ms/step
        mean error in weeks: 0.9209651456351038
        late or not, share right: 0.785
