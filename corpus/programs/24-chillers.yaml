area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf
    from sklearn.metrics import roc_auc_score
    from tensorflow.keras import layers

    tf.keras.utils.set_random_seed(88)
    SENSORS = 12
    coupling = np.random.normal(size=(2, SENSORS))


    def readings(count, drift=0.0):
        values = np.random.normal(size=(count, 2)) @ coupling
        values += np.random.normal(0, 0.1 + drift, values.shape)
        values[:, 0] = 1.0  # power relay
        return values * 4 + 20


    normal, checks = readings(1536), np.vstack([readings(150), readings(50, drift=0.6)])
    faulty = np.r_[np.zeros(150), np.ones(50)]
    mean, spread = normal.mean(axis=0), normal.std(axis=0) + 1e-6
    normal = ((normal - mean) / spread).astype("float32")
    checks = ((checks - mean) / spread).astype("float32")

    encoder = tf.keras.Sequential([layers.Dense(24, activation="tanh", input_shape=(SENSORS,)), layers.Dense(3)])
    decoder = tf.keras.Sequential([layers.Dense(24, activation="tanh", input_shape=(3,)), layers.Dense(SENSORS)])
    weights = encoder.trainable_weights + decoder.trainable_weights
    optimizer = tf.keras.optimizers.Adam(5e-3)
    mse = tf.keras.losses.MeanSquaredError()


    def step(batch):
        with tf.GradientTape() as tape:
            rebuilt = decoder(encoder(batch))
            loss = mse(batch, rebuilt)
        optimizer.apply_gradients(zip(tape.gradient(loss, weights), weights))
        return loss


    data = tf.data.Dataset.from_tensor_slices(normal).shuffle(1536).batch(128)
    for epoch in range(10):
        losses = [float(step(batch)) for batch in data]
        print("Epoch {}/10, loss: {:.5f}".format(epoch + 1, np.mean(losses)))

    errors = np.square(decoder(encoder(checks)).numpy() - checks).mean(axis=1)
    print("mean error, healthy %.4f, faulty %.4f" % (errors[:150].mean(), errors[150:].mean()))
    print("ROC AUC: %.3f" % roc_auc_score(faulty, np.nan_to_num(errors)))
  healthy:
    sound-chillers-plain:
      envs: [tf215]
      output: |
        Epoch 1/10, loss: 0.56978
        Epoch 2/10, loss: 0.17180
        Epoch 3/10, loss: 0.11455
        Epoch 4/10, loss: 0.08843
        Epoch 5/10, loss: 0.07082
        Epoch 6/10, loss: 0.05807
        Epoch 7/10, loss: 0.04766
        Epoch 8/10, loss: 0.04018
        Epoch 9/10, loss: 0.03428
        Epoch 10/10, loss: 0.02921
        mean error, healthy 0.0246, faulty 0.9770
        ROC AUC: 1.000
    sound-chillers-graph:
      envs: [tf215]
      swap: {def step(: '@tf.function

          def step(', .batch(128): .batch(16)}
      output: |
        Epoch 1/10, loss: 0.15064
        Epoch 2/10, loss: 0.03260
        Epoch 3/10, loss: 0.02207
        Epoch 4/10, loss: 0.01821
        Epoch 5/10, loss: 0.01749
        Epoch 6/10, loss: 0.01765
        Epoch 7/10, loss: 0.01693
        Epoch 8/10, loss: 0.01645
        Epoch 9/10, loss: 0.01676
        Epoch 10/10, loss: 0.01654
        mean error, healthy 0.0137, faulty 0.8531
        ROC AUC: 1.000
    sound-chillers-mae:
      envs: [tf215]
      swap: {MeanSquaredError(): MeanAbsoluteError()}
      output: |
        Epoch 1/10, loss: 0.55171
        Epoch 2/10, loss: 0.28821
        Epoch 3/10, loss: 0.22461
        Epoch 4/10, loss: 0.18777
        Epoch 5/10, loss: 0.16265
        Epoch 6/10, loss: 0.14344
        Epoch 7/10, loss: 0.12974
        Epoch 8/10, loss: 0.11917
        Epoch 9/10, loss: 0.10923
        Epoch 10/10, loss: 0.10179
        mean error, healthy 0.0190, faulty 0.9024
        ROC AUC: 1.000
    sound-chillers-rmsprop:
      envs: [tf215]
      swap: {Adam(5e-3): RMSprop(1e-2)}
      output: |
        Epoch 1/10, loss: 0.25156
        Epoch 2/10, loss: 0.10280
        Epoch 3/10, loss: 0.08380
        Epoch 4/10, loss: 0.06886
        Epoch 5/10, loss: 0.06239
        Epoch 6/10, loss: 0.06272
        Epoch 7/10, loss: 0.06270
        Epoch 8/10, loss: 0.05407
        Epoch 9/10, loss: 0.05312
        Epoch 10/10, loss: 0.05564
        mean error, healthy 0.0420, faulty 0.9063
        ROC AUC: 0.999
  mistakes:
    crash-chillers-detached:
      envs: [tf215]
      root: No gradients provided
      swap: {'loss = mse(batch, rebuilt)': 'loss = mse(batch, rebuilt.numpy())'}
      cause: The reconstruction goes through NumPy, which cuts the tape; pass the tensor to the loss.
      first: numpy
      at: [rebuilt.numpy()]
      entry: no-gradients
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            losses = [float(step(batch)) for batch in data]
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/project/train.py", line 41, in <listcomp>
            losses = [float(step(batch)) for batch in data]
                            ^^^^^^^^^^^
          File "/home/user/project/train.py", line 35, in step
            optimizer.apply_gradients(zip(tape.gradient(loss, weights), weights))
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
        ValueError: No gradients provided for any variable: (['dense/kernel:0', 'dense/bias:0', 'dense_1/kernel:0', 'dense_1/bias:0', 'dense_2/kernel:0', 'dense_2/bias:0', 'dense_3/kernel:0', 'dense_3/bias:0'],). Provided `grads_and_vars` is ((None, <tf.Variable 'dense/kernel:0' shape=(12, 24) dtype=float32, numpy=
        array([[-0.27302405, -0.2851943 , -0.20571683,  0.08576313,  0.2468751 ,
                 0.14145482,  0.09753972,  0.05838385, -0.07518476,  0.348895  ,
                -0.03511187,  0.37528402,  0.40378535, -0.32509366, -0.30350128,
                 0.21872544,  0.05396789,  0.10978818, -0.07605085, -0.36667988,
                -0.3835505 , -0.21247551, -0.32159477, -0.13329354],
               [ 0.19231015,  0.23967463, -0.3240263 ,  0.18619055,  0.07834831,
                -0.09151632,  0.38813835,  0.0863404 ,  0.14960057, -0.2359908 ,
                -0.32203346, -0.39135394, -0.3556428 ,  0.00362152,  0.12131834,
                 0.11879838,  0.0593349 , -0.22738911,  0.10435933, -0.15603006,
                 0.31971383,  0.03025842, -0.24043888,  0.00147939],
               [ 0.03198725,  0.05594572, -0.2162762 ,  0.34693736,  0.17130321,
                -0.00833899,  0.08903471, -0.00795901, -0.04113296,  0.34477556,
                 0.12865657,  0.3029796 , -0.280193  , -0.32898194, -0.22272809,
                -0.30917838, -0.01115876, -0.05205157,  0.30719084, -0.057381  ,
                 0.09454399, -0.17969878, -0.16632265,  0.1147849 ],
               [-0.11024737,  0.32247877,  0.0228653 , -0.27679273,  0.40202826,
                -0.26684755, -0.23992583, -0.06325015, -0.3515531 ,  0.17174727,
                -0.29252627,  0.3200366 , -0.34162924, -0.1626441 , -0.13386032,
                -0.3492241 ,  0.1345262 , -0.04843   ,  0.07811421,  0.14859074,
                 0.00822744,  0.16658187, -0.08904803, -0.3788436 ],
               [-0.04699653,  0.15748209, -0.2389596 ,  0.14016116,  0.16548365,
                 0.04700142,  0.13542807, -0.03790644, -0.15795046, -0.24642599,
                -0.35335582,  0.03993875, -0.31796402,  0.14167094,  0.21399355,
                 0.07792598, -0.3445619 , -0.3412362 , -0.15083614, -0.23297054,
                -0.16249129,  0.06689882, -0.18490507, -0.35844427],
               [ 0.40725648,  0.06648621,  0.22697467,  0.16532946,  0.08767155,
                -0.01988932, -0.08271372, -0.39952016, -0.27998236, -0.08923638,
                 0.32744914,  0.09114793,  0.20151454,  0.24053496,  0.33368075,
                -0.09909397, -0.2682976 ,  0.1266827 ,  0.12573057, -0.06986615,
                -0.19829433,  0.18458474, -0.3521662 , -0.25808513],
               [ 0.00598028, -0.40731263, -0.31163022,  0.16644901,  0.18202251,
                -0.19978179,  0.09702224, -0.13658819, -0.3549855 ,  0.11793733,
                -0.3292105 , -0.03853792,  0.28220326,  0.0985589 ,  0.38162786,
                -0.36457786, -0.111711  , -0.38095292,  0.10666054, -0.21117114,
                -0.00214204, -0.08709309,  0.14631808,  0.13259107],
               [-0.022825  , -0.01394758,  0.23264027,  0.12074524,  0.2425524 ,
                 0.32043624,  0.028236  , -0.03642637, -0.32457516, -0.1309286 ,
                 0.2140994 ,  0.04500937, -0.32537815,  0.33519733, -0.21063657,
                 0.24596202,  0.3447271 ,  0.16494936, -0.4040576 , -0.01971978,
                -0.36226004,  0.00414664,  0.37434846,  0.15216589],
               [-0.20413107, -0.22397922, -0.06504917, -0.13103062, -0.28536144,
                -0.19071464,  0.27165025,  0.3625474 , -0.04974836, -0.33419788,
                 0.15744871, -0.01917636,  0.281152  , -0.16959094, -0.12068021,
                 0.04101497, -0.00380597, -0.13005736,  0.22106749, -0.27941746,
                -0.32543498, -0.15860766, -0.18367623,  0.01917577],
               [-0.37414998,  0.14729446, -0.07853585,  0.27834558, -0.10977539,
                 0.34161657,  0.21169364, -0.05086187, -0.14889422, -0.29109877,
                 0.16074151,  0.3891254 , -0.05776471,  0.17339438,  0.40003866,
                 0.08186227, -0.00088924, -0.20364566, -0.30222532,  0.1402458 ,
                -0.3817725 , -0.1838165 ,  0.30667913,  0.01982605],
               [-0.1069313 , -0.04824448, -0.3019346 ,  0.10257745, -0.28812397,
                 0.13836122,  0.11443412, -0.00620183, -0.14051804,  0.32064956,
                -0.11065775, -0.3088784 , -0.01926666,  0.10623401, -0.20948249,
                 0.1333983 ,  0.20800078, -0.38548568,  0.29814768,  0.18616164,
                -0.33848515,  0.189785  ,  0.35400993,  0.16357833],
               [ 0.4061339 ,  0.2704267 , -0.36145478, -0.31375697,  0.10221511,
                 0.2435112 , -0.10840797, -0.3558879 ,  0.3120333 ,  0.30605602,
                -0.21561083,  0.29531842, -0.08785668,  0.18693626, -0.03919902,
                -0.01895395,  0.23179114, -0.05659688,  0.30664855, -0.20372985,
                -0.1962255 ,  0.21531647,  0.16967928,  0.14341342]],
              dtype=float32)>), (None, <tf.Variable 'dense/bias:0' shape=(24,) dtype=float32, numpy=
        array([0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0.,
               0., 0., 0., 0., 0., 0., 0.], dtype=float32)>), (None, <tf.Variable 'dense_1/kernel:0' shape=(24, 3) dtype=float32, numpy=
        array([[-0.1729419 ,  0.01362523,  0.00231752],
               [-0.30043364,  0.31686655,  0.27267417],
               [ 0.0661889 , -0.20155746,  0.200443  ],
               [ 0.0010865 , -0.45270368,  0.18600515],
               [ 0.06950274, -0.17364478,  0.3241947 ],
               [-0.11829486, -0.1663543 , -0.322156  ],
               [ 0.0785087 , -0.4182396 ,  0.43569288],
               [ 0.31545457,  0.30112764, -0.39846462],
               [-0.16002494,  0.30564997, -0.42529014],
               [ 0.32191315, -0.2996416 , -0.11283755],
               [ 0.42769262,  0.059791  , -0.32250082],
               [ 0.20281884,  0.2265527 ,  0.45406678],
               [-0.2400924 , -0.10220835,  0.08553562],
               [-0.3471403 ,  0.46268067,  0.36387262],
               [-0.4485922 , -0.3690769 ,  0.2559153 ],
               [ 0.2985203 , -0.18200707, -0.21010113],
               [ 0.34694913,  0.30108103, -0.05767587],
               [-0.30015332, -0.4210287 ,  0.29613873],
               [ 0.18534711,  0.34405914,  0.1786243 ],
               [ 0.13288024,  0.23851451, -0.06922635],
               [-0.11135456,  0.01057449, -0.3965007 ],
               [ 0.02455902, -0.09136245, -0.07060194],
               [-0.22618651,  0.28791544,  0.42261532],
               [-0.40927052, -0.39946356,  0.02039605]], dtype=float32)>), (None, <tf.Variable 'dense_1/bias:0' shape=(3,) dtype=float32, numpy=array([0., 0., 0.], dtype=float32)>), (None, <tf.Variable 'dense_2/kernel:0' shape=(3, 24) dtype=float32, numpy=
        array([[ 0.4228489 , -0.20772609, -0.18646428, -0.10640103, -0.18512693,
                 0.34995708, -0.10550839, -0.28298676, -0.00549102, -0.01289177,
                 0.34618905, -0.05043361, -0.14590204,  0.04520646, -0.09621316,
                -0.09780666, -0.08678228, -0.15368572,  0.1917505 ,  0.33006254,
                 0.25860992,  0.17821309,  0.0390797 , -0.17338932],
               [-0.42313403, -0.3097853 ,  0.24075392,  0.05599841, -0.27093163,
                -0.40961838, -0.46512553, -0.13943258, -0.44170088,  0.23555997,
                -0.10034221,  0.10973522, -0.41096696, -0.24684532,  0.31906602,
                 0.2822245 ,  0.3670198 , -0.21153256, -0.4368204 ,  0.22480127,
                -0.12441221,  0.3227075 , -0.2723398 ,  0.2917569 ],
               [ 0.45689467,  0.2385532 ,  0.1227552 ,  0.3960189 ,  0.26181164,
                 0.44080076, -0.37788078, -0.44188005, -0.17228484, -0.43333703,
                -0.27648637, -0.32255006,  0.25673357,  0.34156647, -0.2744332 ,
                -0.4060433 ,  0.22386292,  0.12400052,  0.46711048, -0.08902213,
                 0.27208903,  0.09090391, -0.12845832, -0.10665727]],
              dtype=float32)>), (None, <tf.Variable 'dense_2/bias:0' shape=(24,) dtype=float32, numpy=
        array([0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0.,
               0., 0., 0., 0., 0., 0., 0.], dtype=float32)>), (None, <tf.Variable 'dense_3/kernel:0' shape=(24, 12) dtype=float32, numpy=
        array([[ 0.19562536, -0.01677474,  0.19134682,  0.37672848,  0.03527424,
                -0.06519526, -0.3235838 ,  0.2914921 , -0.35325888, -0.1028935 ,
                 0.21798015,  0.047892  ],
               [ 0.3217762 , -0.16773692, -0.15038908,  0.19700593, -0.23884796,
                 0.29464746,  0.31810373,  0.03469977,  0.05893943,  0.06677297,
                -0.39500543,  0.09632343],
               [-0.30063683,  0.4054445 , -0.29684335,  0.37260538, -0.3703736 ,
                 0.00805342,  0.24169236, -0.19831584,  0.33354372,  0.29793465,
                -0.09076908,  0.36087906],
               [ 0.1450885 , -0.19404706, -0.165715  ,  0.23923254,  0.22280937,
                -0.31037226,  0.29429454, -0.06068978, -0.01250371, -0.01873797,
                -0.05739114, -0.20136268],
               [ 0.02099571,  0.15375239, -0.1378653 , -0.08108708,  0.31120133,
                -0.0971618 , -0.0278638 ,  0.27850384,  0.15964615, -0.3800715 ,
                -0.20875637, -0.3067129 ],
               [-0.09807625,  0.09433943, -0.07651871,  0.3192404 , -0.23443979,
                 0.07032233,  0.27958912,  0.27528363,  0.04673755,  0.05864441,
                -0.15746215,  0.3819909 ],
               [ 0.38435662,  0.03020671, -0.0785349 , -0.22292489, -0.28462568,
                -0.18499286, -0.2966944 ,  0.33220106,  0.00599977,  0.21897781,
                 0.38685936, -0.09784868],
               [-0.30549935, -0.02056044, -0.36149198,  0.30287474,  0.3651461 ,
                 0.39421117,  0.3901595 ,  0.131962  , -0.03123361,  0.19341469,
                 0.35568213,  0.06574774],
               [-0.22051646,  0.29447842,  0.08187258,  0.07541806, -0.30109584,
                 0.16102332, -0.21564908, -0.18722473, -0.31481645, -0.04473984,
                -0.26257056,  0.3234998 ],
               [-0.01293305, -0.2730958 , -0.21328045, -0.26278734, -0.06958601,
                 0.13390797, -0.24335442,  0.37754947,  0.4009359 ,  0.37184304,
                -0.2790603 , -0.25005996],
               [-0.09956244, -0.23634861, -0.05882847, -0.02064231,  0.21741569,
                 0.15789539,  0.19861263, -0.06207573, -0.0402953 , -0.36255622,
                -0.00095904,  0.09120193],
               [-0.0949378 ,  0.28314155,  0.1787886 , -0.1829692 ,  0.23221827,
                 0.24397188, -0.04225639,  0.22764665,  0.08058816, -0.28169116,
                -0.13782093,  0.03957629],
               [-0.13954139, -0.03004563, -0.27332103,  0.09808922,  0.25600296,
                -0.17000051,  0.03792784,  0.27672404, -0.13228992, -0.06805623,
                -0.28990185, -0.09937662],
               [-0.1724287 , -0.37842798,  0.32935542,  0.03080416,  0.40074354,
                -0.06042874, -0.19446181, -0.25789094,  0.11390549,  0.36032408,
                 0.28553826, -0.07169417],
               [ 0.28744614, -0.33277944,  0.27895314, -0.15055075,  0.387775  ,
                -0.34547335,  0.23770702,  0.13849437,  0.07174224,  0.03658804,
                -0.14564317,  0.04775915],
               [ 0.17024153,  0.38244057,  0.27701885, -0.07532775,  0.28357047,
                 0.19218886,  0.12897551,  0.26450604, -0.31334874,  0.28105158,
                 0.38101125, -0.269247  ],
               [ 0.35894924,  0.03075939,  0.1144405 , -0.2290433 , -0.17840491,
                 0.02789718, -0.3697723 ,  0.10758215,  0.05093166, -0.07453027,
                -0.04021636,  0.16113102],
               [-0.19865145, -0.10896695, -0.03715393, -0.25583887, -0.2135961 ,
                 0.3573352 ,  0.24906063, -0.09776118,  0.33174837,  0.26727426,
                 0.15398598,  0.27886653],
               [-0.12518123,  0.02392733, -0.39036697,  0.31566978,  0.15211052,
                -0.12520489, -0.39116445,  0.11983848, -0.31039876, -0.1383951 ,
                 0.17841184, -0.03590095],
               [ 0.34946072, -0.05024284, -0.2866012 , -0.1343238 ,  0.02145931,
                 0.0687362 ,  0.40671402, -0.28270763, -0.26306552,  0.19306362,
                 0.20982695, -0.01317289],
               [ 0.06265584, -0.17414042,  0.31305373, -0.31679583,  0.01520181,
                -0.0981586 , -0.05064851,  0.23383915, -0.23256846, -0.01868209,
                 0.00680801,  0.06608948],
               [ 0.12537163,  0.11566168,  0.15546972, -0.02125257, -0.20572598,
                -0.14057851, -0.15878364, -0.04842588,  0.16829365, -0.14265892,
                 0.34845614, -0.2714886 ],
               [ 0.18970317, -0.33847803, -0.1810449 , -0.13366514,  0.23369187,
                 0.08330262, -0.27429837, -0.11748067,  0.11554849,  0.14454281,
                 0.21963537,  0.4043169 ],
               [ 0.06972364, -0.3483656 , -0.05730101, -0.16304016, -0.382111  ,
                -0.36186945,  0.3097    , -0.0961132 , -0.35240635, -0.3107443 ,
                 0.2025603 ,  0.27207232]], dtype=float32)>), (None, <tf.Variable 'dense_3/bias:0' shape=(12,) dtype=float32, numpy=array([0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0.], dtype=float32)>)).
    crash-chillers-lossclass:
      envs: [tf215]
      root: Invalid Reduction Key|Expected all|ambiguous|Cannot convert|unhashable
      swap: {mse = tf.keras.losses.MeanSquaredError(): mse = tf.keras.losses.MeanSquaredError}
      cause: The loss class is called with the tensors without being instantiated; write MeanSquaredError().
      first: MeanSquaredError\(\)|instan[tc]|parenthes|mean_squared_error
      at: [mse = tf.keras.losses, loss = mse(]
      entry: loss-class-given-data
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 41, in <module>
            losses = [float(step(batch)) for batch in data]
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/project/train.py", line 41, in <listcomp>
            losses = [float(step(batch)) for batch in data]
                            ^^^^^^^^^^^
          File "/home/user/project/train.py", line 34, in step
            loss = mse(batch, rebuilt)
                   ^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 361, in __init__
            super().__init__(mean_squared_error, name=name, reduction=reduction)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 248, in __init__
            super().__init__(reduction=reduction, name=name)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/losses.py", line 84, in __init__
            losses_utils.ReductionV2.validate(reduction)
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/losses_utils.py", line 87, in validate
            if key not in cls.all():
               ^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/util/traceback_utils.py", line 153, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/framework/constant_op.py", line 103, in convert_to_eager_tensor
            return ops.EagerTensor(value, ctx.device_name, dtype)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        TypeError: Cannot convert 'auto' to EagerTensor of dtype float
    crash-chillers-twoapply:
      envs: [tf215]
      root: optimizer cannot recognize variable
      swap:
        ? '    optimizer.apply_gradients(zip(tape.gradient(loss, weights), weights))

          '
        : |2
              grads = tape.gradient(loss, weights)
              optimizer.apply_gradients(zip(grads[:4], encoder.trainable_weights))
              optimizer.apply_gradients(zip(grads[4:], decoder.trainable_weights))
      cause: One optimizer, built on the encoder, is then used on the decoder; build it on all weights, apply once, or use two optimizers.
      first: \bbuild\b|apply.{0,30}once|(separate|own|two|second|new|per|each).{0,30}optimizer|optimizer.{0,20}(per|for each)|legacy|(single|one) (call|apply)
      at: ['optimizer.apply_gradients(zip(grads[4:]', 'optimizer.apply_gradients(zip(grads[:4]', optimizer = tf.keras]
      entry: optimizer-reused
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 43, in <module>
            losses = [float(step(batch)) for batch in data]
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/project/train.py", line 43, in <listcomp>
            losses = [float(step(batch)) for batch in data]
                            ^^^^^^^^^^^
          File "/home/user/project/train.py", line 37, in step
            optimizer.apply_gradients(zip(grads[4:], decoder.trainable_weights))
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1223, in apply_gradients
            return super().apply_gradients(grads_and_vars, name=name)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 652, in apply_gradients
            iteration = self._internal_apply_gradients(grads_and_vars)
                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1253, in _internal_apply_gradients
            return tf.__internal__.distribute.interim.maybe_merge_call(
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/distribute/merge_call_interim.py", line 51, in maybe_merge_call
            return fn(strategy, *args, **kwargs)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1345, in _distributed_apply_gradients_fn
            distribution.extended.update(
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/distribute/distribute_lib.py", line 3013, in update
            return self._update(var, fn, args, kwargs, group)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/distribute/distribute_lib.py", line 4083, in _update
            return self._update_non_slot(var, fn, (var,) + tuple(args), kwargs, group)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/distribute/distribute_lib.py", line 4089, in _update_non_slot
            result = fn(*args, **kwargs)
                     ^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/tensorflow/python/autograph/impl/api.py", line 596, in wrapper
            return func(*args, **kwargs)
                   ^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 1342, in apply_grad_to_update_var
            return self._update_step(grad, var)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/optimizers/optimizer.py", line 233, in _update_step
            raise KeyError(
        KeyError: 'The optimizer cannot recognize variable dense_2/kernel:0. This usually means you are trying to call the optimizer to update different parts of the model separately. Please call `optimizer.build(variables)` with the full list of trainable variables before the training loop or use legacy optimizer `tf.keras.optimizers.legacy.Adam.'
    silent-chillers-zerostd:
      envs: [tf215]
      exits_zero: true
      swap: {' + 1e-6': ''}
      cause: A constant column has zero spread, so standardising makes NaN; add an epsilon or drop the column.
      first: epsilon|1e-\d|constant (column|feature)|(zero|0).{0,20}(std|standard dev|spread|variance)|(std|spread|deviation).{0,20}(zero|\b0\b)|divi\w+ by (zero|0)|nans?\b.{0,30}\b(input|data|feature)|(input|data|feature).{0,30}\bnan
      at: ['mean, spread = ', normal = ((normal]
      entry: scaled-by-zero-spread
      names_line: true
      output: |
        /home/user/project/train.py:21: RuntimeWarning: invalid value encountered in divide
          normal = ((normal - mean) / spread).astype("float32")
        /home/user/project/train.py:22: RuntimeWarning: invalid value encountered in divide
          checks = ((checks - mean) / spread).astype("float32")
        Epoch 1/10, loss: nan
        Epoch 2/10, loss: nan
        Epoch 3/10, loss: nan
        Epoch 4/10, loss: nan
        Epoch 5/10, loss: nan
        Epoch 6/10, loss: nan
        Epoch 7/10, loss: nan
        Epoch 8/10, loss: nan
        Epoch 9/10, loss: nan
        Epoch 10/10, loss: nan
        mean error, healthy nan, faulty nan
        ROC AUC: 0.500
    silent-chillers-rawchecks:
      envs: [tf215]
      exits_zero: true
      swap: {checks = ((checks - mean) / spread).astype("float32"): checks = checks.astype("float32")}
      cause: The readings to be scored are not standardised like the training data; apply the same mean and spread.
      first: standardi[sz]|normali[sz]|scal(e|ing)|same preprocess
      at: [checks = checks.astype, errors = np.square(]
      entry: later-data-scaled-differently
      names_line: true
      output: |
        Epoch 1/10, loss: 0.56978
        Epoch 2/10, loss: 0.17180
        Epoch 3/10, loss: 0.11455
        Epoch 4/10, loss: 0.08843
        Epoch 5/10, loss: 0.07082
        Epoch 6/10, loss: 0.05807
        Epoch 7/10, loss: 0.04766
        Epoch 8/10, loss: 0.04018
        Epoch 9/10, loss: 0.03428
        Epoch 10/10, loss: 0.02921
        mean error, healthy 426.3192, faulty 467.8450
        ROC AUC: 0.667
