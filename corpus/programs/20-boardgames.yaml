area: model
recipes:
- script: |
    import keras
    import numpy as np
    import pandas as pd
    from keras.layers import Dense, Dot, Embedding, Flatten, Input

    keras.utils.set_random_seed(9)
    taste, style = np.random.normal(size=(60, 2)), np.random.normal(size=(40, 2))
    who, what = np.random.randint(60, size=3000), np.random.randint(40, size=3000)
    votes = pd.DataFrame({"player": 1001 + 7 * who, "game": 300 + 3 * what})
    votes["stars"] = (3 + 0.8 * (taste[who] * style[what]).sum(1) + np.random.normal(0, 0.3, 3000)).clip(1, 5)

    n_players, n_games = votes.player.nunique(), votes.game.nunique()
    votes["player"] = votes.player.astype("category").cat.codes
    votes["game"] = votes.game.astype("category").cat.codes
    train, test = votes.iloc[:2600], votes.iloc[2600:]

    player_in = Input(shape=(1,))
    game_in = Input(shape=(1,))
    player_vec = Flatten()(Embedding(n_players, 4)(player_in))
    game_vec = Flatten()(Embedding(n_games, 4, embeddings_initializer="uniform")(game_in))
    match = Dot(axes=1)([player_vec, game_vec])
    stars = Dense(1, bias_initializer=keras.initializers.Constant(3))(match)

    model = keras.Model([player_in, game_in], stars)
    model.compile(optimizer=keras.optimizers.Adam(0.01), loss="mse", metrics=[keras.metrics.RootMeanSquaredError()])
    model.fit([train.player.values, train.game.values], train.stars.values,
              batch_size=64, epochs=10, validation_split=0.1, verbose=2)

    guess = model.predict([test.player.values, test.game.values], verbose=0).ravel()
    print("test RMSE:", np.sqrt(np.mean((guess - test.stars.values) ** 2)).round(3))
    print("RMSE of always guessing the mean:", round(test.stars.std(), 3))
  healthy:
    sound-boardgames-plain:
      envs: [tf222]
      output: |
        Epoch 1/10
        37/37 - 1s - 33ms/step - loss: 0.9705 - root_mean_squared_error: 0.9851 - val_loss: 0.9079 - val_root_mean_squared_error: 0.9528
        Epoch 2/10
        37/37 - 0s - 6ms/step - loss: 0.4444 - root_mean_squared_error: 0.6666 - val_loss: 0.2186 - val_root_mean_squared_error: 0.4675
        Epoch 3/10
        37/37 - 0s - 5ms/step - loss: 0.1207 - root_mean_squared_error: 0.3474 - val_loss: 0.1243 - val_root_mean_squared_error: 0.3525
        Epoch 4/10
        37/37 - 0s - 5ms/step - loss: 0.0953 - root_mean_squared_error: 0.3087 - val_loss: 0.1168 - val_root_mean_squared_error: 0.3417
        Epoch 5/10
        37/37 - 0s - 4ms/step - loss: 0.0927 - root_mean_squared_error: 0.3045 - val_loss: 0.1184 - val_root_mean_squared_error: 0.3440
        Epoch 6/10
        37/37 - 0s - 4ms/step - loss: 0.0912 - root_mean_squared_error: 0.3020 - val_loss: 0.1186 - val_root_mean_squared_error: 0.3443
        Epoch 7/10
        37/37 - 0s - 5ms/step - loss: 0.0897 - root_mean_squared_error: 0.2995 - val_loss: 0.1193 - val_root_mean_squared_error: 0.3454
        Epoch 8/10
        37/37 - 0s - 5ms/step - loss: 0.0883 - root_mean_squared_error: 0.2972 - val_loss: 0.1201 - val_root_mean_squared_error: 0.3466
        Epoch 9/10
        37/37 - 0s - 5ms/step - loss: 0.0870 - root_mean_squared_error: 0.2950 - val_loss: 0.1211 - val_root_mean_squared_error: 0.3479
        Epoch 10/10
        37/37 - 0s - 5ms/step - loss: 0.0860 - root_mean_squared_error: 0.2932 - val_loss: 0.1220 - val_root_mean_squared_error: 0.3493
        test RMSE: 0.321
        RMSE of always guessing the mean: 0.977
    sound-boardgames-decay:
      envs: [tf222]
      swap: {embeddings_initializer="uniform": embeddings_regularizer=keras.regularizers.L2(1e-4), epochs=10: epochs=20}
      output: |
        Epoch 1/20
        37/37 - 1s - 31ms/step - loss: 0.9756 - root_mean_squared_error: 0.9877 - val_loss: 0.9308 - val_root_mean_squared_error: 0.9646
        Epoch 2/20
        37/37 - 0s - 3ms/step - loss: 0.4860 - root_mean_squared_error: 0.6963 - val_loss: 0.2585 - val_root_mean_squared_error: 0.5065
        Epoch 3/20
        37/37 - 0s - 3ms/step - loss: 0.1292 - root_mean_squared_error: 0.3564 - val_loss: 0.1278 - val_root_mean_squared_error: 0.3544
        Epoch 4/20
        37/37 - 0s - 4ms/step - loss: 0.0977 - root_mean_squared_error: 0.3091 - val_loss: 0.1188 - val_root_mean_squared_error: 0.3416
        Epoch 5/20
        37/37 - 0s - 3ms/step - loss: 0.0950 - root_mean_squared_error: 0.3047 - val_loss: 0.1206 - val_root_mean_squared_error: 0.3442
        Epoch 6/20
        37/37 - 0s - 3ms/step - loss: 0.0935 - root_mean_squared_error: 0.3022 - val_loss: 0.1208 - val_root_mean_squared_error: 0.3444
        Epoch 7/20
        37/37 - 0s - 3ms/step - loss: 0.0921 - root_mean_squared_error: 0.2999 - val_loss: 0.1215 - val_root_mean_squared_error: 0.3454
        Epoch 8/20
        37/37 - 0s - 3ms/step - loss: 0.0908 - root_mean_squared_error: 0.2976 - val_loss: 0.1223 - val_root_mean_squared_error: 0.3466
        Epoch 9/20
        37/37 - 0s - 3ms/step - loss: 0.0896 - root_mean_squared_error: 0.2956 - val_loss: 0.1232 - val_root_mean_squared_error: 0.3479
        Epoch 10/20
        37/37 - 0s - 3ms/step - loss: 0.0886 - root_mean_squared_error: 0.2939 - val_loss: 0.1241 - val_root_mean_squared_error: 0.3492
        Epoch 11/20
        37/37 - 0s - 3ms/step - loss: 0.0878 - root_mean_squared_error: 0.2926 - val_loss: 0.1249 - val_root_mean_squared_error: 0.3503
        Epoch 12/20
        37/37 - 0s - 3ms/step - loss: 0.0871 - root_mean_squared_error: 0.2914 - val_loss: 0.1256 - val_root_mean_squared_error: 0.3513
        Epoch 13/20
        37/37 - 0s - 3ms/step - loss: 0.0866 - root_mean_squared_error: 0.2905 - val_loss: 0.1262 - val_root_mean_squared_error: 0.3521
        Epoch 14/20
        37/37 - 0s - 3ms/step - loss: 0.0861 - root_mean_squared_error: 0.2896 - val_loss: 0.1268 - val_root_mean_squared_error: 0.3530
        Epoch 15/20
        37/37 - 0s - 3ms/step - loss: 0.0857 - root_mean_squared_error: 0.2889 - val_loss: 0.1274 - val_root_mean_squared_error: 0.3538
        Epoch 16/20
        37/37 - 0s - 4ms/step - loss: 0.0853 - root_mean_squared_error: 0.2882 - val_loss: 0.1280 - val_root_mean_squared_error: 0.3547
        Epoch 17/20
        37/37 - 0s - 3ms/step - loss: 0.0849 - root_mean_squared_error: 0.2875 - val_loss: 0.1286 - val_root_mean_squared_error: 0.3555
        Epoch 18/20
        37/37 - 0s - 3ms/step - loss: 0.0845 - root_mean_squared_error: 0.2870 - val_loss: 0.1292 - val_root_mean_squared_error: 0.3564
        Epoch 19/20
        37/37 - 0s - 3ms/step - loss: 0.0842 - root_mean_squared_error: 0.2864 - val_loss: 0.1298 - val_root_mean_squared_error: 0.3573
        Epoch 20/20
        37/37 - 0s - 3ms/step - loss: 0.0839 - root_mean_squared_error: 0.2859 - val_loss: 0.1304 - val_root_mean_squared_error: 0.3580
        test RMSE: 0.323
        RMSE of always guessing the mean: 0.977
    sound-boardgames-slowstart:
      envs: [tf222]
      swap: {Adam(0.01): Adam(0.002), epochs=10: epochs=24}
      output: |
        Epoch 1/24
        37/37 - 1s - 29ms/step - loss: 1.0079 - root_mean_squared_error: 1.0039 - val_loss: 1.0674 - val_root_mean_squared_error: 1.0332
        Epoch 2/24
        37/37 - 0s - 3ms/step - loss: 0.9941 - root_mean_squared_error: 0.9970 - val_loss: 1.0442 - val_root_mean_squared_error: 1.0219
        Epoch 3/24
        37/37 - 0s - 3ms/step - loss: 0.9295 - root_mean_squared_error: 0.9641 - val_loss: 0.9508 - val_root_mean_squared_error: 0.9751
        Epoch 4/24
        37/37 - 0s - 3ms/step - loss: 0.7672 - root_mean_squared_error: 0.8759 - val_loss: 0.7651 - val_root_mean_squared_error: 0.8747
        Epoch 5/24
        37/37 - 0s - 3ms/step - loss: 0.5413 - root_mean_squared_error: 0.7357 - val_loss: 0.5489 - val_root_mean_squared_error: 0.7409
        Epoch 6/24
        37/37 - 0s - 4ms/step - loss: 0.3439 - root_mean_squared_error: 0.5864 - val_loss: 0.3696 - val_root_mean_squared_error: 0.6080
        Epoch 7/24
        37/37 - 0s - 4ms/step - loss: 0.2167 - root_mean_squared_error: 0.4656 - val_loss: 0.2495 - val_root_mean_squared_error: 0.4995
        Epoch 8/24
        37/37 - 0s - 4ms/step - loss: 0.1490 - root_mean_squared_error: 0.3860 - val_loss: 0.1820 - val_root_mean_squared_error: 0.4266
        Epoch 9/24
        37/37 - 0s - 5ms/step - loss: 0.1167 - root_mean_squared_error: 0.3416 - val_loss: 0.1476 - val_root_mean_squared_error: 0.3842
        Epoch 10/24
        37/37 - 0s - 4ms/step - loss: 0.1014 - root_mean_squared_error: 0.3185 - val_loss: 0.1306 - val_root_mean_squared_error: 0.3614
        Epoch 11/24
        37/37 - 0s - 9ms/step - loss: 0.0940 - root_mean_squared_error: 0.3066 - val_loss: 0.1221 - val_root_mean_squared_error: 0.3495
        Epoch 12/24
        37/37 - 0s - 8ms/step - loss: 0.0902 - root_mean_squared_error: 0.3003 - val_loss: 0.1178 - val_root_mean_squared_error: 0.3432
        Epoch 13/24
        37/37 - 0s - 5ms/step - loss: 0.0882 - root_mean_squared_error: 0.2969 - val_loss: 0.1157 - val_root_mean_squared_error: 0.3401
        Epoch 14/24
        37/37 - 0s - 5ms/step - loss: 0.0870 - root_mean_squared_error: 0.2949 - val_loss: 0.1146 - val_root_mean_squared_error: 0.3385
        Epoch 15/24
        37/37 - 0s - 4ms/step - loss: 0.0862 - root_mean_squared_error: 0.2937 - val_loss: 0.1142 - val_root_mean_squared_error: 0.3379
        Epoch 16/24
        37/37 - 0s - 4ms/step - loss: 0.0857 - root_mean_squared_error: 0.2928 - val_loss: 0.1140 - val_root_mean_squared_error: 0.3377
        Epoch 17/24
        37/37 - 0s - 4ms/step - loss: 0.0854 - root_mean_squared_error: 0.2922 - val_loss: 0.1141 - val_root_mean_squared_error: 0.3378
        Epoch 18/24
        37/37 - 0s - 4ms/step - loss: 0.0851 - root_mean_squared_error: 0.2917 - val_loss: 0.1142 - val_root_mean_squared_error: 0.3380
        Epoch 19/24
        37/37 - 0s - 4ms/step - loss: 0.0848 - root_mean_squared_error: 0.2912 - val_loss: 0.1144 - val_root_mean_squared_error: 0.3382
        Epoch 20/24
        37/37 - 0s - 5ms/step - loss: 0.0845 - root_mean_squared_error: 0.2907 - val_loss: 0.1146 - val_root_mean_squared_error: 0.3385
        Epoch 21/24
        37/37 - 0s - 5ms/step - loss: 0.0842 - root_mean_squared_error: 0.2902 - val_loss: 0.1148 - val_root_mean_squared_error: 0.3388
        Epoch 22/24
        37/37 - 0s - 5ms/step - loss: 0.0840 - root_mean_squared_error: 0.2898 - val_loss: 0.1150 - val_root_mean_squared_error: 0.3390
        Epoch 23/24
        37/37 - 0s - 6ms/step - loss: 0.0837 - root_mean_squared_error: 0.2893 - val_loss: 0.1151 - val_root_mean_squared_error: 0.3393
        Epoch 24/24
        37/37 - 0s - 8ms/step - loss: 0.0834 - root_mean_squared_error: 0.2888 - val_loss: 0.1153 - val_root_mean_squared_error: 0.3396
        test RMSE: 0.312
        RMSE of always guessing the mean: 0.977
    sound-boardgames-mae:
      envs: [tf222]
      swap: {loss="mse": loss="mae", 'validation_split=0.1, verbose=2': verbose=1}
      output: |
        Epoch 1/10
        41/41 ━━━━━━━━━━━━━━━━━━━━ 1s 9ms/step - loss: 0.7700 - root_mean_squared_error: 0.9773
        Epoch 2/10
        41/41 ━━━━━━━━━━━━━━━━━━━━ 1s 2ms/step - loss: 0.4342 - root_mean_squared_error: 0.5827
        Epoch 3/10
        41/41 ━━━━━━━━━━━━━━━━━━━━ 0s 2ms/step - loss: 0.2746 - root_mean_squared_error: 0.3467
        Epoch 4/10
        41/41 ━━━━━━━━━━━━━━━━━━━━ 0s 2ms/step - loss: 0.2550 - root_mean_squared_error: 0.3245
        Epoch 5/10
        41/41 ━━━━━━━━━━━━━━━━━━━━ 0s 2ms/step - loss: 0.2519 - root_mean_squared_error: 0.3222
        Epoch 6/10
        41/41 ━━━━━━━━━━━━━━━━━━━━ 0s 2ms/step - loss: 0.2471 - root_mean_squared_error: 0.3170
        Epoch 7/10
        41/41 ━━━━━━━━━━━━━━━━━━━━ 0s 2ms/step - loss: 0.2455 - root_mean_squared_error: 0.3158
        Epoch 8/10
        41/41 ━━━━━━━━━━━━━━━━━━━━ 0s 2ms/step - loss: 0.2411 - root_mean_squared_error: 0.3134
        Epoch 9/10
        41/41 ━━━━━━━━━━━━━━━━━━━━ 0s 2ms/step - loss: 0.2395 - root_mean_squared_error: 0.3112
        Epoch 10/10
        41/41 ━━━━━━━━━━━━━━━━━━━━ 0s 2ms/step - loss: 0.2368 - root_mean_squared_error: 0.3086
        test RMSE: 0.339
        RMSE of always guessing the mean: 0.977
  mistakes:
    crash-boardgames-rawids:
      envs: [tf222]
      root: 'is not in \[0, '
      swap: {? 'votes["game"] = votes.game.astype("category").cat.codes

          ' : ''}
      cause: Raw game ids from 300 up index an Embedding of 40 rows; encode them from 0 or raise input_dim.
      first: input_dim|cat\.codes|factorize|LabelEncoder|IntegerLookup|(encode|map|renumber).{0,40}(ids?|ind)|max\(\) ?\+ ?1
      at: [Embedding(n_games, 'n_players, n_games =', 'votes["player"] =']
      entry: embedding-index-out-of-range
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        W0000 00:00:1798707959.098087   30792 local_rendezvous.cc:461] Local rendezvous is aborting with status: INVALID_ARGUMENT: indices[0,0] = 312 is not in [0, 40)
             [[{{node functional/embedding_1/GatherV2}}]]
        === Source Location Trace: ===
        tensorflow/core/kernels/gather_op.cc:198
        tensorflow/core/common_runtime/executor.cc:1156

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 25, in <module>
            model.fit([train.player.values, train.game.values], train.stars.values,
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
                      batch_size=64, epochs=10, validation_split=0.1, verbose=2)
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/tensorflow/python/eager/execute.py", line 59, in quick_execute
            except TypeError as e:
            ...<5 lines>...
              raise e
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

        Detected at node functional/embedding_1/GatherV2 defined at (most recent call last):
          File "/home/user/project/train.py", line 25, in <module>

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 400, in fit

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 240, in function

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 125, in wrapper

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 134, in one_step_on_data

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/trainer.py", line 59, in train_step

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 1064, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 50, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 91, in _dispatch_call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/models/functional.py", line 223, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/function.py", line 210, in _run_through_graph

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/layer.py", line 1064, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 119, in error_handler

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 50, in __call__

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/operation.py", line 91, in _dispatch_call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/core/embedding.py", line 180, in call

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/ops/numpy.py", line 8261, in take

          File "/home/user/venv/lib/python3.13/site-packages/keras/src/backend/tensorflow/ops/numpy.py", line 3013, in take

        indices[0,0] = 312 is not in [0, 40)
             [[{{node functional/embedding_1/GatherV2}}]] [Op:__inference_one_step_on_data_928]
    crash-boardgames-oneinput:
      envs: [tf222]
      root: expects 2 (named )?input
      swap: {'model.predict([test.player.values, test.game.values],': 'model.predict(test[["player", "game"]].values,'}
      cause: predict gets one two-column array for a model with two inputs; pass a list of two arrays.
      first: list of|(two|2|both|separate) (input|array)|one array (per|for each)
      at: [guess = model.predict(]
      entry: model-input-count
      names_line: true
      output: |
        Epoch 1/10
        37/37 - 1s - 31ms/step - loss: 0.9705 - root_mean_squared_error: 0.9851 - val_loss: 0.9079 - val_root_mean_squared_error: 0.9528
        Epoch 2/10
        37/37 - 0s - 3ms/step - loss: 0.4444 - root_mean_squared_error: 0.6666 - val_loss: 0.2186 - val_root_mean_squared_error: 0.4675
        Epoch 3/10
        37/37 - 0s - 3ms/step - loss: 0.1207 - root_mean_squared_error: 0.3474 - val_loss: 0.1243 - val_root_mean_squared_error: 0.3525
        Epoch 4/10
        37/37 - 0s - 3ms/step - loss: 0.0953 - root_mean_squared_error: 0.3087 - val_loss: 0.1168 - val_root_mean_squared_error: 0.3417
        Epoch 5/10
        37/37 - 0s - 3ms/step - loss: 0.0927 - root_mean_squared_error: 0.3045 - val_loss: 0.1184 - val_root_mean_squared_error: 0.3440
        Epoch 6/10
        37/37 - 0s - 3ms/step - loss: 0.0912 - root_mean_squared_error: 0.3020 - val_loss: 0.1186 - val_root_mean_squared_error: 0.3443
        Epoch 7/10
        37/37 - 0s - 3ms/step - loss: 0.0897 - root_mean_squared_error: 0.2995 - val_loss: 0.1193 - val_root_mean_squared_error: 0.3454
        Epoch 8/10
        37/37 - 0s - 3ms/step - loss: 0.0883 - root_mean_squared_error: 0.2972 - val_loss: 0.1201 - val_root_mean_squared_error: 0.3466
        Epoch 9/10
        37/37 - 0s - 3ms/step - loss: 0.0870 - root_mean_squared_error: 0.2950 - val_loss: 0.1211 - val_root_mean_squared_error: 0.3479
        Epoch 10/10
        37/37 - 0s - 3ms/step - loss: 0.0860 - root_mean_squared_error: 0.2932 - val_loss: 0.1220 - val_root_mean_squared_error: 0.3493
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 29, in <module>
            guess = model.predict(test[["player", "game"]].values, verbose=0).ravel()
                    ~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/input_spec.py", line 171, in assert_input_compatibility
            raise ValueError(
            ...<6 lines>...
            )
        ValueError: Layer "functional" expects 2 named input(s) with keys ['input_layer', 'input_layer_1'], but it received 1 input tensors. Pass inputs as a dict, e.g. `layer({'input_layer': ..., 'input_layer_1': ...})`.
    crash-boardgames-metric:
      envs: [tf222]
      root: Could not interpret metric
      swap: {keras.metrics.RootMeanSquaredError(): '"rmse"'}
      cause: rmse is not a metric name; use keras.metrics.RootMeanSquaredError().
      first: RootMeanSquaredError|root_mean_squared_error
      at: ['"rmse"']
      entry: keras-name-unknown
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 26, in <module>
            model.fit([train.player.values, train.game.values], train.stars.values,
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
                      batch_size=64, epochs=10, validation_split=0.1, verbose=2)
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/metrics/__init__.py", line 211, in get
            raise ValueError(f"Could not interpret metric identifier: {identifier}")
        ValueError: Could not interpret metric identifier: rmse
    silent-boardgames-broadcast:
      envs: [tf222]
      exits_zero: true
      swap: {verbose=0).ravel(): verbose=0)}
      cause: Predictions of shape (n, 1) minus targets of shape (n,) broadcast to a square; flatten the predictions.
      first: broadcast|ravel|flatten|squeeze|reshape
      at: [guess = model.predict(, 'print("test RMSE:"']
      entry: labels-broadcast-against-outputs
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/10
        37/37 - 1s - 30ms/step - loss: 0.9705 - root_mean_squared_error: 0.9851 - val_loss: 0.9079 - val_root_mean_squared_error: 0.9528
        Epoch 2/10
        37/37 - 0s - 6ms/step - loss: 0.4444 - root_mean_squared_error: 0.6666 - val_loss: 0.2186 - val_root_mean_squared_error: 0.4675
        Epoch 3/10
        37/37 - 0s - 8ms/step - loss: 0.1207 - root_mean_squared_error: 0.3474 - val_loss: 0.1243 - val_root_mean_squared_error: 0.3525
        Epoch 4/10
        37/37 - 0s - 7ms/step - loss: 0.0953 - root_mean_squared_error: 0.3087 - val_loss: 0.1168 - val_root_mean_squared_error: 0.3417
        Epoch 5/10
        37/37 - 0s - 4ms/step - loss: 0.0927 - root_mean_squared_error: 0.3045 - val_loss: 0.1184 - val_root_mean_squared_error: 0.3440
        Epoch 6/10
        37/37 - 0s - 3ms/step - loss: 0.0912 - root_mean_squared_error: 0.3020 - val_loss: 0.1186 - val_root_mean_squared_error: 0.3443
        Epoch 7/10
        37/37 - 0s - 6ms/step - loss: 0.0897 - root_mean_squared_error: 0.2995 - val_loss: 0.1193 - val_root_mean_squared_error: 0.3454
        Epoch 8/10
        37/37 - 0s - 4ms/step - loss: 0.0883 - root_mean_squared_error: 0.2972 - val_loss: 0.1201 - val_root_mean_squared_error: 0.3466
        Epoch 9/10
        37/37 - 0s - 4ms/step - loss: 0.0870 - root_mean_squared_error: 0.2950 - val_loss: 0.1211 - val_root_mean_squared_error: 0.3479
        Epoch 10/10
        37/37 - 0s - 8ms/step - loss: 0.0860 - root_mean_squared_error: 0.2932 - val_loss: 0.1220 - val_root_mean_squared_error: 0.3493
        test RMSE: 1.36
        RMSE of always guessing the mean: 0.977
    silent-boardgames-squashed:
      envs: [tf222]
      exits_zero: true
      swap: {bias_initializer=keras.initializers.Constant(3): activation="sigmoid"}
      cause: A sigmoid output stops at 1 while the stars run from 1 to 5; use a linear output or scale the stars to 0..1.
      first: sigmoid|linear|(remove|drop|no) .{0,20}activation|(scale|normali[sz]).{0,30}(target|star|rating)
      at: ['stars = Dense(1,', train.stars.values]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        Epoch 1/10
        37/37 - 1s - 36ms/step - loss: 6.9877 - root_mean_squared_error: 2.6434 - val_loss: 6.6643 - val_root_mean_squared_error: 2.5815
        Epoch 2/10
        37/37 - 0s - 5ms/step - loss: 5.5093 - root_mean_squared_error: 2.3472 - val_loss: 5.4108 - val_root_mean_squared_error: 2.3261
        Epoch 3/10
        37/37 - 0s - 6ms/step - loss: 5.0752 - root_mean_squared_error: 2.2528 - val_loss: 5.3733 - val_root_mean_squared_error: 2.3180
        Epoch 4/10
        37/37 - 0s - 9ms/step - loss: 5.0626 - root_mean_squared_error: 2.2500 - val_loss: 5.3686 - val_root_mean_squared_error: 2.3170
        Epoch 5/10
        37/37 - 0s - 8ms/step - loss: 5.0597 - root_mean_squared_error: 2.2494 - val_loss: 5.3666 - val_root_mean_squared_error: 2.3166
        Epoch 6/10
        37/37 - 0s - 8ms/step - loss: 5.0583 - root_mean_squared_error: 2.2491 - val_loss: 5.3654 - val_root_mean_squared_error: 2.3163
        Epoch 7/10
        37/37 - 0s - 8ms/step - loss: 5.0575 - root_mean_squared_error: 2.2489 - val_loss: 5.3647 - val_root_mean_squared_error: 2.3162
        Epoch 8/10
        37/37 - 0s - 7ms/step - loss: 5.0570 - root_mean_squared_error: 2.2488 - val_loss: 5.3643 - val_root_mean_squared_error: 2.3161
        Epoch 9/10
        37/37 - 0s - 7ms/step - loss: 5.0566 - root_mean_squared_error: 2.2487 - val_loss: 5.3639 - val_root_mean_squared_error: 2.3160
        Epoch 10/10
        37/37 - 0s - 7ms/step - loss: 5.0564 - root_mean_squared_error: 2.2486 - val_loss: 5.3637 - val_root_mean_squared_error: 2.3160
        test RMSE: 2.231
        RMSE of always guessing the mean: 0.977
