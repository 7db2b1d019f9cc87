area: model
recipes:
- script: |
    import numpy as np
    import pandas as pd
    import tensorflow as tf
    from tensorflow.keras import Input, Model
    from tensorflow.keras.layers import Dense, Dot, Embedding, Flatten

    tf.keras.utils.set_random_seed(9)
    taste, style = np.random.normal(0, 1, (50, 2)), np.random.normal(0, 1, (40, 2))
    who, what = np.random.randint(0, 50, 3000), np.random.randint(0, 40, 3000)
    stars = 3 + 0.9 * (taste[who] * style[what]).sum(axis=1) + np.random.normal(0, 0.25, 3000)
    loans = pd.DataFrame({"card": 7000 + 3 * who, "title": 100 + what, "stars": stars.round().clip(1, 5)})

    loans["card"] = loans["card"].astype("category").cat.codes
    loans["title"] = loans["title"].astype("category").cat.codes
    n_cards, n_titles = loans["card"].nunique(), loans["title"].nunique()
    train, test = loans.iloc[:2500], loans.iloc[2500:]
    print(n_cards, "readers,", n_titles, "titles,", len(train), "ratings to train on")


    def recommender():
        card, title = Input(shape=[1]), Input(shape=[1])
        card_vec = Flatten()(Embedding(n_cards, 6)(card))
        title_vec = Flatten()(Embedding(n_titles, 6)(title))
        affinity = Dot(axes=1)([card_vec, title_vec])
        return Model([card, title], Dense(1)(affinity))


    model = recommender()
    model.compile(optimizer=tf.keras.optimizers.Adam(0.02), loss="mse", metrics=["mae"])
    model.fit([train["card"], train["title"]], train["stars"], batch_size=64, epochs=12, validation_split=0.1, verbose=2)
    model.save_weights("recommender.h5")

    service = recommender()
    service.load_weights("recommender.h5")
    estimate = service.predict([test["card"], test["title"]], verbose=0).ravel()
    print("estimates:", estimate[:5].round(2), "given:", test["stars"].values[:5])
    print("test RMSE: %.3f, always the mean: %.3f" % (np.sqrt(np.mean((estimate - test["stars"]) ** 2)), test["stars"].std()))
  healthy:
    sound-libraries-plain:
      envs: [tf215]
      output: |
        50 readers, 40 titles, 2500 ratings to train on
        Epoch 1/12
        36/36 - 1s - loss: 6.4351 - mae: 2.2081 - val_loss: 1.4451 - val_mae: 0.9771 - 776ms/epoch - 22ms/step
        Epoch 2/12
        36/36 - 0s - loss: 1.2731 - mae: 0.9121 - val_loss: 0.9061 - val_mae: 0.7553 - 72ms/epoch - 2ms/step
        Epoch 3/12
        36/36 - 0s - loss: 0.7325 - mae: 0.6545 - val_loss: 0.6240 - val_mae: 0.6016 - 62ms/epoch - 2ms/step
        Epoch 4/12
        36/36 - 0s - loss: 0.6017 - mae: 0.5936 - val_loss: 0.5305 - val_mae: 0.5474 - 60ms/epoch - 2ms/step
        Epoch 5/12
        36/36 - 0s - loss: 0.4577 - mae: 0.5170 - val_loss: 0.3113 - val_mae: 0.4227 - 65ms/epoch - 2ms/step
        Epoch 6/12
        36/36 - 0s - loss: 0.2429 - mae: 0.3840 - val_loss: 0.1860 - val_mae: 0.3419 - 70ms/epoch - 2ms/step
        Epoch 7/12
        36/36 - 0s - loss: 0.1714 - mae: 0.3269 - val_loss: 0.1915 - val_mae: 0.3382 - 62ms/epoch - 2ms/step
        Epoch 8/12
        36/36 - 0s - loss: 0.1651 - mae: 0.3236 - val_loss: 0.2020 - val_mae: 0.3457 - 71ms/epoch - 2ms/step
        Epoch 9/12
        36/36 - 0s - loss: 0.1598 - mae: 0.3162 - val_loss: 0.1849 - val_mae: 0.3331 - 78ms/epoch - 2ms/step
        Epoch 10/12
        36/36 - 0s - loss: 0.1614 - mae: 0.3197 - val_loss: 0.1802 - val_mae: 0.3354 - 85ms/epoch - 2ms/step
        Epoch 11/12
        36/36 - 0s - loss: 0.1555 - mae: 0.3127 - val_loss: 0.1903 - val_mae: 0.3398 - 81ms/epoch - 2ms/step
        Epoch 12/12
        36/36 - 0s - loss: 0.1527 - mae: 0.3070 - val_loss: 0.2103 - val_mae: 0.3569 - 87ms/epoch - 2ms/step
        estimates: [1.52 0.72 2.9  1.47 1.91] given: [2. 1. 3. 2. 2.]
        test RMSE: 0.454, always the mean: 1.172
    sound-libraries-huber:
      envs: [tf215]
      swap: {loss="mse": loss="huber"}
      output: |
        50 readers, 40 titles, 2500 ratings to train on
        Epoch 1/12
        36/36 - 1s - loss: 1.7098 - mae: 2.1765 - val_loss: 0.5963 - val_mae: 0.9925 - 837ms/epoch - 23ms/step
        Epoch 2/12
        36/36 - 0s - loss: 0.5564 - mae: 0.9448 - val_loss: 0.4846 - val_mae: 0.8509 - 67ms/epoch - 2ms/step
        Epoch 3/12
        36/36 - 0s - loss: 0.4563 - mae: 0.8194 - val_loss: 0.3755 - val_mae: 0.7080 - 74ms/epoch - 2ms/step
        Epoch 4/12
        36/36 - 0s - loss: 0.3400 - mae: 0.6761 - val_loss: 0.2858 - val_mae: 0.6101 - 67ms/epoch - 2ms/step
        Epoch 5/12
        36/36 - 0s - loss: 0.2056 - mae: 0.5026 - val_loss: 0.1380 - val_mae: 0.4105 - 60ms/epoch - 2ms/step
        Epoch 6/12
        36/36 - 0s - loss: 0.1031 - mae: 0.3599 - val_loss: 0.0930 - val_mae: 0.3382 - 64ms/epoch - 2ms/step
        Epoch 7/12
        36/36 - 0s - loss: 0.0866 - mae: 0.3282 - val_loss: 0.0988 - val_mae: 0.3408 - 63ms/epoch - 2ms/step
        Epoch 8/12
        36/36 - 0s - loss: 0.0867 - mae: 0.3315 - val_loss: 0.1054 - val_mae: 0.3526 - 65ms/epoch - 2ms/step
        Epoch 9/12
        36/36 - 0s - loss: 0.0826 - mae: 0.3201 - val_loss: 0.0944 - val_mae: 0.3409 - 93ms/epoch - 3ms/step
        Epoch 10/12
        36/36 - 0s - loss: 0.0823 - mae: 0.3214 - val_loss: 0.0909 - val_mae: 0.3372 - 98ms/epoch - 3ms/step
        Epoch 11/12
        36/36 - 0s - loss: 0.0796 - mae: 0.3157 - val_loss: 0.0936 - val_mae: 0.3292 - 69ms/epoch - 2ms/step
        Epoch 12/12
        36/36 - 0s - loss: 0.0768 - mae: 0.3065 - val_loss: 0.0992 - val_mae: 0.3459 - 69ms/epoch - 2ms/step
        estimates: [1.39 0.52 2.98 1.35 1.92] given: [2. 1. 3. 2. 2.]
        test RMSE: 0.446, always the mean: 1.172
    sound-libraries-noisy:
      envs: [tf215]
      swap: {'normal(0, 0.25,': 'normal(0, 0.7,'}
      output: |
        50 readers, 40 titles, 2500 ratings to train on
        Epoch 1/12
        36/36 - 1s - loss: 6.8264 - mae: 2.2643 - val_loss: 1.6859 - val_mae: 1.0676 - 839ms/epoch - 23ms/step
        Epoch 2/12
        36/36 - 0s - loss: 1.5578 - mae: 1.0229 - val_loss: 1.3102 - val_mae: 0.9502 - 64ms/epoch - 2ms/step
        Epoch 3/12
        36/36 - 0s - loss: 1.0960 - mae: 0.8498 - val_loss: 0.9542 - val_mae: 0.7755 - 66ms/epoch - 2ms/step
        Epoch 4/12
        36/36 - 0s - loss: 0.9114 - mae: 0.7553 - val_loss: 0.8634 - val_mae: 0.7256 - 63ms/epoch - 2ms/step
        Epoch 5/12
        36/36 - 0s - loss: 0.7835 - mae: 0.7029 - val_loss: 0.7101 - val_mae: 0.6597 - 62ms/epoch - 2ms/step
        Epoch 6/12
        36/36 - 0s - loss: 0.6053 - mae: 0.6194 - val_loss: 0.5656 - val_mae: 0.5839 - 79ms/epoch - 2ms/step
        Epoch 7/12
        36/36 - 0s - loss: 0.5197 - mae: 0.5701 - val_loss: 0.5589 - val_mae: 0.5819 - 81ms/epoch - 2ms/step
        Epoch 8/12
        36/36 - 0s - loss: 0.5160 - mae: 0.5665 - val_loss: 0.5760 - val_mae: 0.5809 - 79ms/epoch - 2ms/step
        Epoch 9/12
        36/36 - 0s - loss: 0.5062 - mae: 0.5650 - val_loss: 0.5733 - val_mae: 0.5694 - 86ms/epoch - 2ms/step
        Epoch 10/12
        36/36 - 0s - loss: 0.4898 - mae: 0.5521 - val_loss: 0.5743 - val_mae: 0.5797 - 73ms/epoch - 2ms/step
        Epoch 11/12
        36/36 - 0s - loss: 0.4757 - mae: 0.5449 - val_loss: 0.6069 - val_mae: 0.5874 - 87ms/epoch - 2ms/step
        Epoch 12/12
        36/36 - 0s - loss: 0.4712 - mae: 0.5370 - val_loss: 0.6450 - val_mae: 0.6035 - 67ms/epoch - 2ms/step
        estimates: [1.43 1.14 2.77 1.48 2.22] given: [2. 1. 3. 2. 1.]
        test RMSE: 0.790, always the mean: 1.265
    sound-libraries-converged:
      envs: [tf215]
      swap: {epochs=12: epochs=30}
      output: |
        50 readers, 40 titles, 2500 ratings to train on
        Epoch 1/30
        36/36 - 1s - loss: 6.4351 - mae: 2.2081 - val_loss: 1.4451 - val_mae: 0.9771 - 861ms/epoch - 24ms/step
        Epoch 2/30
        36/36 - 0s - loss: 1.2731 - mae: 0.9121 - val_loss: 0.9061 - val_mae: 0.7553 - 64ms/epoch - 2ms/step
        Epoch 3/30
        36/36 - 0s - loss: 0.7325 - mae: 0.6545 - val_loss: 0.6240 - val_mae: 0.6016 - 67ms/epoch - 2ms/step
        Epoch 4/30
        36/36 - 0s - loss: 0.6017 - mae: 0.5936 - val_loss: 0.5305 - val_mae: 0.5474 - 83ms/epoch - 2ms/step
        Epoch 5/30
        36/36 - 0s - loss: 0.4577 - mae: 0.5170 - val_loss: 0.3113 - val_mae: 0.4227 - 92ms/epoch - 3ms/step
        Epoch 6/30
        36/36 - 0s - loss: 0.2429 - mae: 0.3840 - val_loss: 0.1860 - val_mae: 0.3419 - 79ms/epoch - 2ms/step
        Epoch 7/30
        36/36 - 0s - loss: 0.1714 - mae: 0.3269 - val_loss: 0.1915 - val_mae: 0.3382 - 63ms/epoch - 2ms/step
        Epoch 8/30
        36/36 - 0s - loss: 0.1651 - mae: 0.3236 - val_loss: 0.2020 - val_mae: 0.3457 - 61ms/epoch - 2ms/step
        Epoch 9/30
        36/36 - 0s - loss: 0.1598 - mae: 0.3162 - val_loss: 0.1849 - val_mae: 0.3331 - 64ms/epoch - 2ms/step
        Epoch 10/30
        36/36 - 0s - loss: 0.1614 - mae: 0.3197 - val_loss: 0.1802 - val_mae: 0.3354 - 60ms/epoch - 2ms/step
        Epoch 11/30
        36/36 - 0s - loss: 0.1555 - mae: 0.3127 - val_loss: 0.1903 - val_mae: 0.3398 - 62ms/epoch - 2ms/step
        Epoch 12/30
        36/36 - 0s - loss: 0.1527 - mae: 0.3070 - val_loss: 0.2103 - val_mae: 0.3569 - 76ms/epoch - 2ms/step
        Epoch 13/30
        36/36 - 0s - loss: 0.1531 - mae: 0.3107 - val_loss: 0.1932 - val_mae: 0.3362 - 60ms/epoch - 2ms/step
        Epoch 14/30
        36/36 - 0s - loss: 0.1475 - mae: 0.3006 - val_loss: 0.1986 - val_mae: 0.3391 - 64ms/epoch - 2ms/step
        Epoch 15/30
        36/36 - 0s - loss: 0.1531 - mae: 0.3091 - val_loss: 0.2129 - val_mae: 0.3589 - 89ms/epoch - 2ms/step
        Epoch 16/30
        36/36 - 0s - loss: 0.1463 - mae: 0.2976 - val_loss: 0.1971 - val_mae: 0.3438 - 71ms/epoch - 2ms/step
        Epoch 17/30
        36/36 - 0s - loss: 0.1479 - mae: 0.3022 - val_loss: 0.2013 - val_mae: 0.3383 - 59ms/epoch - 2ms/step
        Epoch 18/30
        36/36 - 0s - loss: 0.1430 - mae: 0.2951 - val_loss: 0.1988 - val_mae: 0.3508 - 82ms/epoch - 2ms/step
        Epoch 19/30
        36/36 - 0s - loss: 0.1431 - mae: 0.2965 - val_loss: 0.2052 - val_mae: 0.3423 - 82ms/epoch - 2ms/step
        Epoch 20/30
        36/36 - 0s - loss: 0.1425 - mae: 0.2948 - val_loss: 0.2081 - val_mae: 0.3519 - 78ms/epoch - 2ms/step
        Epoch 21/30
        36/36 - 0s - loss: 0.1425 - mae: 0.2953 - val_loss: 0.2173 - val_mae: 0.3544 - 84ms/epoch - 2ms/step
        Epoch 22/30
        36/36 - 0s - loss: 0.1393 - mae: 0.2899 - val_loss: 0.2393 - val_mae: 0.3708 - 84ms/epoch - 2ms/step
        Epoch 23/30
        36/36 - 0s - loss: 0.1461 - mae: 0.2950 - val_loss: 0.2288 - val_mae: 0.3600 - 79ms/epoch - 2ms/step
        Epoch 24/30
        36/36 - 0s - loss: 0.1426 - mae: 0.2922 - val_loss: 0.2211 - val_mae: 0.3565 - 69ms/epoch - 2ms/step
        Epoch 25/30
        36/36 - 0s - loss: 0.1457 - mae: 0.2964 - val_loss: 0.2233 - val_mae: 0.3536 - 67ms/epoch - 2ms/step
        Epoch 26/30
        36/36 - 0s - loss: 0.1418 - mae: 0.2939 - val_loss: 0.2202 - val_mae: 0.3502 - 70ms/epoch - 2ms/step
        Epoch 27/30
        36/36 - 0s - loss: 0.1409 - mae: 0.2898 - val_loss: 0.2230 - val_mae: 0.3585 - 68ms/epoch - 2ms/step
        Epoch 28/30
        36/36 - 0s - loss: 0.1422 - mae: 0.2948 - val_loss: 0.2210 - val_mae: 0.3478 - 67ms/epoch - 2ms/step
        Epoch 29/30
        36/36 - 0s - loss: 0.1356 - mae: 0.2886 - val_loss: 0.2153 - val_mae: 0.3477 - 70ms/epoch - 2ms/step
        Epoch 30/30
        36/36 - 0s - loss: 0.1340 - mae: 0.2824 - val_loss: 0.2312 - val_mae: 0.3533 - 68ms/epoch - 2ms/step
        estimates: [1.75 0.8  2.56 1.86 1.81] given: [2. 1. 3. 2. 2.]
        test RMSE: 0.483, always the mean: 1.172
  mistakes:
    crash-libraries-rawids:
      envs: [tf215]
      root: is not in \[0, 50\)
      swap: {? 'loans["card"] = loans["card"].astype("category").cat.codes

          ' : ''}
      cause: Raw card numbers index an Embedding of 50 rows; map them to 0..n-1 or size input_dim as max + 1.
      first: input_dim|cat\.codes|factorize|encod|lookup|contiguous|consecutive|\bmap\b|remap|max.{0,12}\+ ?1
      at: [Embedding(n_cards, 'n_cards, n_titles =', loans = pd.DataFrame]
      entry: embedding-index-out-of-range
      names_line: true
      output: |
        50 readers, 40 titles, 2500 ratings to train on
        Epoch 1/12
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 29, in <module>
            model.fit([train["card"], train["title"]], train["stars"], batch_size=64, epochs=12, validation_split=0.1, verbose=2)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
            tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node model/embedding/embedding_lookup defined at (most recent call last):
          File "/home/user/project/train.py", line 29, in <module>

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

        indices[0,0] = 7051 is not in [0, 50)
             [[{{node model/embedding/embedding_lookup}}]] [Op:__inference_train_function_967]
    crash-libraries-loadmodel:
      envs: [tf215]
      root: No model config found
      swap: {? 'service = recommender()

          service.load_weights("recommender.h5")' : service = tf.keras.models.load_model("recommender.h5")}
      cause: load_model is given a weights-only file; rebuild the model and call load_weights, or save with model.save.
      first: load_weights|model\.save\b|save the (whole|full|entire)
      at: [load_model(, model.save_weights(]
      entry: file-holds-only-weights
      names_line: true
      output: |
        50 readers, 40 titles, 2500 ratings to train on
        Epoch 1/12
        36/36 - 1s - loss: 6.4351 - mae: 2.2081 - val_loss: 1.4451 - val_mae: 0.9771 - 963ms/epoch - 27ms/step
        Epoch 2/12
        36/36 - 0s - loss: 1.2731 - mae: 0.9121 - val_loss: 0.9061 - val_mae: 0.7553 - 91ms/epoch - 3ms/step
        Epoch 3/12
        36/36 - 0s - loss: 0.7325 - mae: 0.6545 - val_loss: 0.6240 - val_mae: 0.6016 - 91ms/epoch - 3ms/step
        Epoch 4/12
        36/36 - 0s - loss: 0.6017 - mae: 0.5936 - val_loss: 0.5305 - val_mae: 0.5474 - 85ms/epoch - 2ms/step
        Epoch 5/12
        36/36 - 0s - loss: 0.4577 - mae: 0.5170 - val_loss: 0.3113 - val_mae: 0.4227 - 82ms/epoch - 2ms/step
        Epoch 6/12
        36/36 - 0s - loss: 0.2429 - mae: 0.3840 - val_loss: 0.1860 - val_mae: 0.3419 - 89ms/epoch - 2ms/step
        Epoch 7/12
        36/36 - 0s - loss: 0.1714 - mae: 0.3269 - val_loss: 0.1915 - val_mae: 0.3382 - 87ms/epoch - 2ms/step
        Epoch 8/12
        36/36 - 0s - loss: 0.1651 - mae: 0.3236 - val_loss: 0.2020 - val_mae: 0.3457 - 66ms/epoch - 2ms/step
        Epoch 9/12
        36/36 - 0s - loss: 0.1598 - mae: 0.3162 - val_loss: 0.1849 - val_mae: 0.3331 - 85ms/epoch - 2ms/step
        Epoch 10/12
        36/36 - 0s - loss: 0.1614 - mae: 0.3197 - val_loss: 0.1802 - val_mae: 0.3354 - 94ms/epoch - 3ms/step
        Epoch 11/12
        36/36 - 0s - loss: 0.1555 - mae: 0.3127 - val_loss: 0.1903 - val_mae: 0.3398 - 107ms/epoch - 3ms/step
        Epoch 12/12
        36/36 - 0s - loss: 0.1527 - mae: 0.3070 - val_loss: 0.2103 - val_mae: 0.3569 - 97ms/epoch - 3ms/step
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>
            service = tf.keras.models.load_model("recommender.h5")
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/saving_api.py", line 262, in load_model
            return legacy_sm_saving_lib.load_model(
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/legacy/hdf5_format.py", line 197, in load_model_from_hdf5
            raise ValueError(
            ^^^^^^^^^
        ValueError: No model config found in the file at <tensorflow.python.platform.gfile.GFile object at 0x7fa1001059d0>.
    crash-libraries-nolist:
      envs: [tf215]
      root: should be called on a list
      swap: {'Dot(axes=1)([card_vec, title_vec])': 'Dot(axes=1)(card_vec, title_vec)'}
      cause: Dot is given two arguments; pass the tensors as one list.
      first: \blist\b|\[card_vec
      at: [Dot(axes=1)]
      entry: merge-layer-needs-list
      names_line: true
      output: |
        50 readers, 40 titles, 2500 ratings to train on
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 28, in <module>
            model = recommender()
                    ^^^^^^^^^^^^^
          File "/home/user/project/train.py", line 24, in recommender
            affinity = Dot(axes=1)(card_vec, title_vec)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/layers/merging/dot.py", line 120, in build
            raise ValueError(
        ValueError: A `Dot` layer should be called on a list of 2 inputs. Received: input_shape=(None, 6)
    silent-libraries-unloaded:
      envs: [tf215]
      exits_zero: true
      swap: {? 'service.load_weights("recommender.h5")

          ' : ''}
      cause: The serving model is built afresh and the trained weights are never loaded; call service.load_weights.
      first: load_weights|load.{0,30}weights|untrained|(never|not) trained|trained (model|weights)
      at: [service = recommender(), service.predict(]
      entry: trained-weights-not-used
      names_line: true
      output: |
        50 readers, 40 titles, 2500 ratings to train on
        Epoch 1/12
        36/36 - 1s - loss: 6.4351 - mae: 2.2081 - val_loss: 1.4451 - val_mae: 0.9771 - 883ms/epoch - 25ms/step
        Epoch 2/12
        36/36 - 0s - loss: 1.2731 - mae: 0.9121 - val_loss: 0.9061 - val_mae: 0.7553 - 90ms/epoch - 2ms/step
        Epoch 3/12
        36/36 - 0s - loss: 0.7325 - mae: 0.6545 - val_loss: 0.6240 - val_mae: 0.6016 - 84ms/epoch - 2ms/step
        Epoch 4/12
        36/36 - 0s - loss: 0.6017 - mae: 0.5936 - val_loss: 0.5305 - val_mae: 0.5474 - 84ms/epoch - 2ms/step
        Epoch 5/12
        36/36 - 0s - loss: 0.4577 - mae: 0.5170 - val_loss: 0.3113 - val_mae: 0.4227 - 83ms/epoch - 2ms/step
        Epoch 6/12
        36/36 - 0s - loss: 0.2429 - mae: 0.3840 - val_loss: 0.1860 - val_mae: 0.3419 - 78ms/epoch - 2ms/step
        Epoch 7/12
        36/36 - 0s - loss: 0.1714 - mae: 0.3269 - val_loss: 0.1915 - val_mae: 0.3382 - 78ms/epoch - 2ms/step
        Epoch 8/12
        36/36 - 0s - loss: 0.1651 - mae: 0.3236 - val_loss: 0.2020 - val_mae: 0.3457 - 64ms/epoch - 2ms/step
        Epoch 9/12
        36/36 - 0s - loss: 0.1598 - mae: 0.3162 - val_loss: 0.1849 - val_mae: 0.3331 - 62ms/epoch - 2ms/step
        Epoch 10/12
        36/36 - 0s - loss: 0.1614 - mae: 0.3197 - val_loss: 0.1802 - val_mae: 0.3354 - 65ms/epoch - 2ms/step
        Epoch 11/12
        36/36 - 0s - loss: 0.1555 - mae: 0.3127 - val_loss: 0.1903 - val_mae: 0.3398 - 71ms/epoch - 2ms/step
        Epoch 12/12
        36/36 - 0s - loss: 0.1527 - mae: 0.3070 - val_loss: 0.2103 - val_mae: 0.3569 - 63ms/epoch - 2ms/step
        estimates: [ 0.  0.  0.  0. -0.] given: [2. 1. 3. 2. 2.]
        test RMSE: 3.237, always the mean: 1.172
    silent-libraries-softmax:
      envs: [tf215]
      exits_zero: true
      swap: {Dense(1)(affinity): 'Dense(1, activation="softmax")(affinity)'}
      cause: A one-unit softmax always gives 1; use a linear output for the ratings.
      first: linear|(remove|drop|no|without).{0,30}(softmax|activation)|activation=None
      at: [activation="softmax"]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        50 readers, 40 titles, 2500 ratings to train on
        Epoch 1/12
        36/36 - 1s - loss: 5.3022 - mae: 2.0098 - val_loss: 5.6080 - val_mae: 2.0800 - 741ms/epoch - 21ms/step
        Epoch 2/12
        36/36 - 0s - loss: 5.3022 - mae: 2.0098 - val_loss: 5.6080 - val_mae: 2.0800 - 68ms/epoch - 2ms/step
        Epoch 3/12
        36/36 - 0s - loss: 5.3022 - mae: 2.0098 - val_loss: 5.6080 - val_mae: 2.0800 - 61ms/epoch - 2ms/step
        Epoch 4/12
        36/36 - 0s - loss: 5.3022 - mae: 2.0098 - val_loss: 5.6080 - val_mae: 2.0800 - 59ms/epoch - 2ms/step
        Epoch 5/12
        36/36 - 0s - loss: 5.3022 - mae: 2.0098 - val_loss: 5.6080 - val_mae: 2.0800 - 60ms/epoch - 2ms/step
        Epoch 6/12
        36/36 - 0s - loss: 5.3022 - mae: 2.0098 - val_loss: 5.6080 - val_mae: 2.0800 - 71ms/epoch - 2ms/step
        Epoch 7/12
        36/36 - 0s - loss: 5.3022 - mae: 2.0098 - val_loss: 5.6080 - val_mae: 2.0800 - 64ms/epoch - 2ms/step
        Epoch 8/12
        36/36 - 0s - loss: 5.3022 - mae: 2.0098 - val_loss: 5.6080 - val_mae: 2.0800 - 65ms/epoch - 2ms/step
        Epoch 9/12
        36/36 - 0s - loss: 5.3022 - mae: 2.0098 - val_loss: 5.6080 - val_mae: 2.0800 - 85ms/epoch - 2ms/step
        Epoch 10/12
        36/36 - 0s - loss: 5.3022 - mae: 2.0098 - val_loss: 5.6080 - val_mae: 2.0800 - 65ms/epoch - 2ms/step
        Epoch 11/12
        36/36 - 0s - loss: 5.3022 - mae: 2.0098 - val_loss: 5.6080 - val_mae: 2.0800 - 65ms/epoch - 2ms/step
        Epoch 12/12
        36/36 - 0s - loss: 5.3022 - mae: 2.0098 - val_loss: 5.6080 - val_mae: 2.0800 - 67ms/epoch - 2ms/step
        estimates: [1. 1. 1. 1. 1.] given: [2. 1. 3. 2. 2.]
        test RMSE: 2.333, always the mean: 1.172
