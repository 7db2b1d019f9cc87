area: model
recipes:
- script: |
    import numpy as np
    import keras
    from keras import layers

    keras.utils.set_random_seed(40)
    rng = np.random.default_rng(40)
    N, GRAPES = 1200, 6

    grape = rng.integers(0, GRAPES, (N, 1))
    rain = rng.normal(600, 120, N)
    heat = rng.normal(1400, 200, N)
    slope = rng.uniform(0, 25, N)
    tonnes = 8 + 0.6 * grape[:, 0] + (heat - 1400) / 130 - slope / 10 + rng.normal(0, 0.3, N)
    mildew = (rain - 0.2 * (heat - 1400) + rng.normal(0, 25, N) > 620).astype("float32")

    # the older plots were never surveyed
    slope[rng.random(N) < 0.04] = np.nan
    site = np.column_stack([rain, heat, slope])
    site = np.where(np.isnan(site), np.nanmedian(site, axis=0), site)

    scale = layers.Normalization()
    scale.adapt(site[:1000])

    site_in = keras.Input((3,), name="site")
    grape_in = keras.Input((1,), dtype="int32", name="grape")
    grape_vec = layers.Flatten()(layers.Embedding(GRAPES, 3)(grape_in))
    x = layers.concatenate([scale(site_in), grape_vec])
    x = layers.Dense(32, activation="relu")(x)
    tonnes_out = layers.Dense(1, name="tonnes")(x)
    mildew_out = layers.Dense(1, activation="sigmoid", name="mildew")(x)

    model = keras.Model([site_in, grape_in], [tonnes_out, mildew_out])
    model.compile(
        optimizer=keras.optimizers.Adam(0.01),
        loss={"tonnes": "mse", "mildew": "binary_crossentropy"},
        metrics={"tonnes": ["mae"], "mildew": ["accuracy"]},
    )
    model.fit(
        [site[:1000], grape[:1000]],
        [tonnes[:1000], mildew[:1000]],
        validation_split=0.15,
        epochs=14,
        verbose=2,
    )

    crop, risk = model.predict([site[1000:], grape[1000:]], verbose=0)
    print("yield error (t/ha):", round(float(np.abs(crop[:, 0] - tonnes[1000:]).mean()), 2))
    print("mildew accuracy:", np.mean((risk[:, 0] > 0.5) == mildew[1000:]))
  healthy:
    sound-vineyards-plain:
      envs: [tf222]
      output: |
        === Source Location Trace: ===

        Epoch 1/14
        27/27 - 2s - 79ms/step - loss: 50.1598 - mildew_accuracy: 0.5635 - mildew_loss: 0.6486 - tonnes_loss: 50.0919 - tonnes_mae: 6.6786 - val_loss: 18.8260 - val_mildew_accuracy: 0.6400 - val_mildew_loss: 0.5378 - val_tonnes_loss: 18.4237 - val_tonnes_mae: 3.9560
        Epoch 2/14
        27/27 - 0s - 7ms/step - loss: 4.5995 - mildew_accuracy: 0.8176 - mildew_loss: 0.4197 - tonnes_loss: 4.2481 - tonnes_mae: 1.5261 - val_loss: 0.9670 - val_mildew_accuracy: 0.8667 - val_mildew_loss: 0.3740 - val_tonnes_loss: 0.5987 - val_tonnes_mae: 0.6161
        Epoch 3/14
        27/27 - 0s - 6ms/step - loss: 0.9303 - mildew_accuracy: 0.9059 - mildew_loss: 0.3147 - tonnes_loss: 0.6179 - tonnes_mae: 0.6198 - val_loss: 0.7447 - val_mildew_accuracy: 0.8933 - val_mildew_loss: 0.2976 - val_tonnes_loss: 0.4501 - val_tonnes_mae: 0.4883
        Epoch 4/14
        27/27 - 0s - 9ms/step - loss: 0.6522 - mildew_accuracy: 0.9224 - mildew_loss: 0.2672 - tonnes_loss: 0.3848 - tonnes_mae: 0.4691 - val_loss: 0.5883 - val_mildew_accuracy: 0.8933 - val_mildew_loss: 0.2646 - val_tonnes_loss: 0.3200 - val_tonnes_mae: 0.4236
        Epoch 5/14
        27/27 - 0s - 11ms/step - loss: 0.5374 - mildew_accuracy: 0.9294 - mildew_loss: 0.2424 - tonnes_loss: 0.2952 - tonnes_mae: 0.4109 - val_loss: 0.5118 - val_mildew_accuracy: 0.9000 - val_mildew_loss: 0.2455 - val_tonnes_loss: 0.2601 - val_tonnes_mae: 0.3886
        Epoch 6/14
        27/27 - 0s - 9ms/step - loss: 0.4708 - mildew_accuracy: 0.9294 - mildew_loss: 0.2256 - tonnes_loss: 0.2456 - tonnes_mae: 0.3764 - val_loss: 0.4563 - val_mildew_accuracy: 0.9067 - val_mildew_loss: 0.2302 - val_tonnes_loss: 0.2179 - val_tonnes_mae: 0.3571
        Epoch 7/14
        27/27 - 0s - 6ms/step - loss: 0.4258 - mildew_accuracy: 0.9306 - mildew_loss: 0.2130 - tonnes_loss: 0.2134 - tonnes_mae: 0.3515 - val_loss: 0.4162 - val_mildew_accuracy: 0.9000 - val_mildew_loss: 0.2176 - val_tonnes_loss: 0.1887 - val_tonnes_mae: 0.3333
        Epoch 8/14
        27/27 - 0s - 9ms/step - loss: 0.3931 - mildew_accuracy: 0.9282 - mildew_loss: 0.2029 - tonnes_loss: 0.1910 - tonnes_mae: 0.3332 - val_loss: 0.3854 - val_mildew_accuracy: 0.9000 - val_mildew_loss: 0.2067 - val_tonnes_loss: 0.1675 - val_tonnes_mae: 0.3165
        Epoch 9/14
        27/27 - 0s - 7ms/step - loss: 0.3679 - mildew_accuracy: 0.9306 - mildew_loss: 0.1945 - tonnes_loss: 0.1742 - tonnes_mae: 0.3187 - val_loss: 0.3619 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1968 - val_tonnes_loss: 0.1529 - val_tonnes_mae: 0.3043
        Epoch 10/14
        27/27 - 0s - 8ms/step - loss: 0.3483 - mildew_accuracy: 0.9294 - mildew_loss: 0.1870 - tonnes_loss: 0.1623 - tonnes_mae: 0.3076 - val_loss: 0.3436 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1881 - val_tonnes_loss: 0.1426 - val_tonnes_mae: 0.2951
        Epoch 11/14
        27/27 - 0s - 11ms/step - loss: 0.3329 - mildew_accuracy: 0.9282 - mildew_loss: 0.1808 - tonnes_loss: 0.1532 - tonnes_mae: 0.2989 - val_loss: 0.3295 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1811 - val_tonnes_loss: 0.1350 - val_tonnes_mae: 0.2880
        Epoch 12/14
        27/27 - 0s - 11ms/step - loss: 0.3208 - mildew_accuracy: 0.9294 - mildew_loss: 0.1758 - tonnes_loss: 0.1462 - tonnes_mae: 0.2924 - val_loss: 0.3190 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1751 - val_tonnes_loss: 0.1297 - val_tonnes_mae: 0.2826
        Epoch 13/14
        27/27 - 0s - 12ms/step - loss: 0.3117 - mildew_accuracy: 0.9306 - mildew_loss: 0.1718 - tonnes_loss: 0.1411 - tonnes_mae: 0.2877 - val_loss: 0.3104 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1703 - val_tonnes_loss: 0.1257 - val_tonnes_mae: 0.2786
        Epoch 14/14
        27/27 - 0s - 8ms/step - loss: 0.3044 - mildew_accuracy: 0.9306 - mildew_loss: 0.1685 - tonnes_loss: 0.1371 - tonnes_mae: 0.2840 - val_loss: 0.3037 - val_mildew_accuracy: 0.9267 - val_mildew_loss: 0.1660 - val_tonnes_loss: 0.1229 - val_tonnes_mae: 0.2755
        yield error (t/ha): 0.27
        mildew accuracy: 0.955
    sound-vineyards-weighted:
      envs: [tf222]
      swap: {'"tonnes": "mse", "mildew": "binary_crossentropy"},': '"tonnes": "mae", "mildew": "binary_crossentropy"}, loss_weights={"tonnes": 1.0, "mildew": 20.0},'}
      output: |
        === Source Location Trace: ===

        Epoch 1/14
        27/27 - 3s - 109ms/step - loss: 18.3471 - mildew_accuracy: 0.6835 - mildew_loss: 0.5505 - tonnes_loss: 7.4374 - tonnes_mae: 7.4114 - val_loss: 13.4372 - val_mildew_accuracy: 0.8733 - val_mildew_loss: 0.3587 - val_tonnes_loss: 6.0236 - val_tonnes_mae: 6.0332
        Epoch 2/14
        27/27 - 0s - 7ms/step - loss: 8.4071 - mildew_accuracy: 0.9094 - mildew_loss: 0.2390 - tonnes_loss: 3.7039 - tonnes_mae: 3.6700 - val_loss: 5.6829 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1768 - val_tonnes_loss: 1.9274 - val_tonnes_mae: 1.8938
        Epoch 3/14
        27/27 - 0s - 7ms/step - loss: 4.5887 - mildew_accuracy: 0.9294 - mildew_loss: 0.1699 - tonnes_loss: 1.2156 - tonnes_mae: 1.2115 - val_loss: 4.2879 - val_mildew_accuracy: 0.9267 - val_mildew_loss: 0.1619 - val_tonnes_loss: 0.7347 - val_tonnes_mae: 0.7034
        Epoch 4/14
        27/27 - 0s - 6ms/step - loss: 3.9796 - mildew_accuracy: 0.9271 - mildew_loss: 0.1665 - tonnes_loss: 0.6666 - tonnes_mae: 0.6691 - val_loss: 4.0849 - val_mildew_accuracy: 0.9267 - val_mildew_loss: 0.1586 - val_tonnes_loss: 0.5718 - val_tonnes_mae: 0.5707
        Epoch 5/14
        27/27 - 0s - 8ms/step - loss: 3.7823 - mildew_accuracy: 0.9271 - mildew_loss: 0.1645 - tonnes_loss: 0.5103 - tonnes_mae: 0.5121 - val_loss: 3.8720 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1562 - val_tonnes_loss: 0.4092 - val_tonnes_mae: 0.4091
        Epoch 6/14
        27/27 - 0s - 11ms/step - loss: 3.6519 - mildew_accuracy: 0.9282 - mildew_loss: 0.1630 - tonnes_loss: 0.4105 - tonnes_mae: 0.4127 - val_loss: 3.8111 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1553 - val_tonnes_loss: 0.3635 - val_tonnes_mae: 0.3634
        Epoch 7/14
        27/27 - 0s - 11ms/step - loss: 3.5744 - mildew_accuracy: 0.9271 - mildew_loss: 0.1615 - tonnes_loss: 0.3632 - tonnes_mae: 0.3655 - val_loss: 3.7506 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1540 - val_tonnes_loss: 0.3407 - val_tonnes_mae: 0.3349
        Epoch 8/14
        27/27 - 0s - 10ms/step - loss: 3.5396 - mildew_accuracy: 0.9271 - mildew_loss: 0.1601 - tonnes_loss: 0.3574 - tonnes_mae: 0.3594 - val_loss: 3.7261 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1538 - val_tonnes_loss: 0.3353 - val_tonnes_mae: 0.3304
        Epoch 9/14
        27/27 - 0s - 12ms/step - loss: 3.5068 - mildew_accuracy: 0.9282 - mildew_loss: 0.1589 - tonnes_loss: 0.3503 - tonnes_mae: 0.3522 - val_loss: 3.7146 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1544 - val_tonnes_loss: 0.3294 - val_tonnes_mae: 0.3236
        Epoch 10/14
        27/27 - 0s - 12ms/step - loss: 3.4807 - mildew_accuracy: 0.9282 - mildew_loss: 0.1580 - tonnes_loss: 0.3429 - tonnes_mae: 0.3444 - val_loss: 3.7001 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1547 - val_tonnes_loss: 0.3210 - val_tonnes_mae: 0.3133
        Epoch 11/14
        27/27 - 0s - 9ms/step - loss: 3.4573 - mildew_accuracy: 0.9282 - mildew_loss: 0.1572 - tonnes_loss: 0.3368 - tonnes_mae: 0.3381 - val_loss: 3.6925 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1547 - val_tonnes_loss: 0.3153 - val_tonnes_mae: 0.3097
        Epoch 12/14
        27/27 - 0s - 5ms/step - loss: 3.4331 - mildew_accuracy: 0.9271 - mildew_loss: 0.1564 - tonnes_loss: 0.3271 - tonnes_mae: 0.3284 - val_loss: 3.6839 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1547 - val_tonnes_loss: 0.3088 - val_tonnes_mae: 0.3072
        Epoch 13/14
        27/27 - 0s - 6ms/step - loss: 3.4151 - mildew_accuracy: 0.9259 - mildew_loss: 0.1559 - tonnes_loss: 0.3198 - tonnes_mae: 0.3212 - val_loss: 3.6873 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1550 - val_tonnes_loss: 0.3073 - val_tonnes_mae: 0.3105
        Epoch 14/14
        27/27 - 0s - 11ms/step - loss: 3.4039 - mildew_accuracy: 0.9259 - mildew_loss: 0.1556 - tonnes_loss: 0.3139 - tonnes_mae: 0.3147 - val_loss: 3.6848 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1550 - val_tonnes_loss: 0.3134 - val_tonnes_mae: 0.3131
        yield error (t/ha): 0.31
        mildew accuracy: 0.94
    sound-vineyards-stopped:
      envs: [tf222]
      swap: {'epochs=14,': 'epochs=40, callbacks=[keras.callbacks.EarlyStopping(patience=2, restore_best_weights=True)],'}
      output: |
        Epoch 1/40
        27/27 - 2s - 77ms/step - loss: 50.1598 - mildew_accuracy: 0.5635 - mildew_loss: 0.6486 - tonnes_loss: 50.0919 - tonnes_mae: 6.6786 - val_loss: 18.8260 - val_mildew_accuracy: 0.6400 - val_mildew_loss: 0.5378 - val_tonnes_loss: 18.4237 - val_tonnes_mae: 3.9560
        Epoch 2/40
        27/27 - 1s - 26ms/step - loss: 4.5995 - mildew_accuracy: 0.8176 - mildew_loss: 0.4197 - tonnes_loss: 4.2481 - tonnes_mae: 1.5261 - val_loss: 0.9670 - val_mildew_accuracy: 0.8667 - val_mildew_loss: 0.3740 - val_tonnes_loss: 0.5987 - val_tonnes_mae: 0.6161
        Epoch 3/40
        27/27 - 0s - 9ms/step - loss: 0.9303 - mildew_accuracy: 0.9059 - mildew_loss: 0.3147 - tonnes_loss: 0.6179 - tonnes_mae: 0.6198 - val_loss: 0.7447 - val_mildew_accuracy: 0.8933 - val_mildew_loss: 0.2976 - val_tonnes_loss: 0.4501 - val_tonnes_mae: 0.4883
        Epoch 4/40
        27/27 - 0s - 9ms/step - loss: 0.6522 - mildew_accuracy: 0.9224 - mildew_loss: 0.2672 - tonnes_loss: 0.3848 - tonnes_mae: 0.4691 - val_loss: 0.5883 - val_mildew_accuracy: 0.8933 - val_mildew_loss: 0.2646 - val_tonnes_loss: 0.3200 - val_tonnes_mae: 0.4236
        Epoch 5/40
        27/27 - 0s - 9ms/step - loss: 0.5374 - mildew_accuracy: 0.9294 - mildew_loss: 0.2424 - tonnes_loss: 0.2952 - tonnes_mae: 0.4109 - val_loss: 0.5118 - val_mildew_accuracy: 0.9000 - val_mildew_loss: 0.2455 - val_tonnes_loss: 0.2601 - val_tonnes_mae: 0.3886
        Epoch 6/40
        27/27 - 0s - 9ms/step - loss: 0.4708 - mildew_accuracy: 0.9294 - mildew_loss: 0.2256 - tonnes_loss: 0.2456 - tonnes_mae: 0.3764 - val_loss: 0.4563 - val_mildew_accuracy: 0.9067 - val_mildew_loss: 0.2302 - val_tonnes_loss: 0.2179 - val_tonnes_mae: 0.3571
        Epoch 7/40
        27/27 - 0s - 9ms/step - loss: 0.4258 - mildew_accuracy: 0.9306 - mildew_loss: 0.2130 - tonnes_loss: 0.2134 - tonnes_mae: 0.3515 - val_loss: 0.4162 - val_mildew_accuracy: 0.9000 - val_mildew_loss: 0.2176 - val_tonnes_loss: 0.1887 - val_tonnes_mae: 0.3333
        Epoch 8/40
        27/27 - 0s - 9ms/step - loss: 0.3931 - mildew_accuracy: 0.9282 - mildew_loss: 0.2029 - tonnes_loss: 0.1910 - tonnes_mae: 0.3332 - val_loss: 0.3854 - val_mildew_accuracy: 0.9000 - val_mildew_loss: 0.2067 - val_tonnes_loss: 0.1675 - val_tonnes_mae: 0.3165
        Epoch 9/40
        27/27 - 0s - 6ms/step - loss: 0.3679 - mildew_accuracy: 0.9306 - mildew_loss: 0.1945 - tonnes_loss: 0.1742 - tonnes_mae: 0.3187 - val_loss: 0.3619 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1968 - val_tonnes_loss: 0.1529 - val_tonnes_mae: 0.3043
        Epoch 10/40
        27/27 - 0s - 9ms/step - loss: 0.3483 - mildew_accuracy: 0.9294 - mildew_loss: 0.1870 - tonnes_loss: 0.1623 - tonnes_mae: 0.3076 - val_loss: 0.3436 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1881 - val_tonnes_loss: 0.1426 - val_tonnes_mae: 0.2951
        Epoch 11/40
        27/27 - 0s - 8ms/step - loss: 0.3329 - mildew_accuracy: 0.9282 - mildew_loss: 0.1808 - tonnes_loss: 0.1532 - tonnes_mae: 0.2989 - val_loss: 0.3295 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1811 - val_tonnes_loss: 0.1350 - val_tonnes_mae: 0.2880
        Epoch 12/40
        27/27 - 0s - 9ms/step - loss: 0.3208 - mildew_accuracy: 0.9294 - mildew_loss: 0.1758 - tonnes_loss: 0.1462 - tonnes_mae: 0.2924 - val_loss: 0.3190 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1751 - val_tonnes_loss: 0.1297 - val_tonnes_mae: 0.2826
        Epoch 13/40
        27/27 - 0s - 10ms/step - loss: 0.3117 - mildew_accuracy: 0.9306 - mildew_loss: 0.1718 - tonnes_loss: 0.1411 - tonnes_mae: 0.2877 - val_loss: 0.3104 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1703 - val_tonnes_loss: 0.1257 - val_tonnes_mae: 0.2786
        Epoch 14/40
        27/27 - 0s - 11ms/step - loss: 0.3044 - mildew_accuracy: 0.9306 - mildew_loss: 0.1685 - tonnes_loss: 0.1371 - tonnes_mae: 0.2840 - val_loss: 0.3037 - val_mildew_accuracy: 0.9267 - val_mildew_loss: 0.1660 - val_tonnes_loss: 0.1229 - val_tonnes_mae: 0.2755
        Epoch 15/40
        27/27 - 0s - 10ms/step - loss: 0.2983 - mildew_accuracy: 0.9318 - mildew_loss: 0.1657 - tonnes_loss: 0.1339 - tonnes_mae: 0.2811 - val_loss: 0.2987 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1629 - val_tonnes_loss: 0.1207 - val_tonnes_mae: 0.2728
        Epoch 16/40
        27/27 - 0s - 11ms/step - loss: 0.2933 - mildew_accuracy: 0.9306 - mildew_loss: 0.1635 - tonnes_loss: 0.1311 - tonnes_mae: 0.2789 - val_loss: 0.2946 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1599 - val_tonnes_loss: 0.1192 - val_tonnes_mae: 0.2714
        Epoch 17/40
        27/27 - 0s - 11ms/step - loss: 0.2895 - mildew_accuracy: 0.9294 - mildew_loss: 0.1617 - tonnes_loss: 0.1291 - tonnes_mae: 0.2771 - val_loss: 0.2918 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1579 - val_tonnes_loss: 0.1182 - val_tonnes_mae: 0.2704
        Epoch 18/40
        27/27 - 0s - 11ms/step - loss: 0.2866 - mildew_accuracy: 0.9294 - mildew_loss: 0.1603 - tonnes_loss: 0.1277 - tonnes_mae: 0.2756 - val_loss: 0.2895 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1563 - val_tonnes_loss: 0.1174 - val_tonnes_mae: 0.2693
        Epoch 19/40
        27/27 - 0s - 8ms/step - loss: 0.2845 - mildew_accuracy: 0.9294 - mildew_loss: 0.1591 - tonnes_loss: 0.1266 - tonnes_mae: 0.2746 - val_loss: 0.2878 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1550 - val_tonnes_loss: 0.1169 - val_tonnes_mae: 0.2684
        Epoch 20/40
        27/27 - 0s - 7ms/step - loss: 0.2827 - mildew_accuracy: 0.9306 - mildew_loss: 0.1582 - tonnes_loss: 0.1258 - tonnes_mae: 0.2739 - val_loss: 0.2867 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1539 - val_tonnes_loss: 0.1169 - val_tonnes_mae: 0.2680
        Epoch 21/40
        27/27 - 0s - 10ms/step - loss: 0.2814 - mildew_accuracy: 0.9294 - mildew_loss: 0.1574 - tonnes_loss: 0.1252 - tonnes_mae: 0.2732 - val_loss: 0.2860 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1532 - val_tonnes_loss: 0.1170 - val_tonnes_mae: 0.2675
        Epoch 22/40
        27/27 - 0s - 7ms/step - loss: 0.2802 - mildew_accuracy: 0.9294 - mildew_loss: 0.1567 - tonnes_loss: 0.1248 - tonnes_mae: 0.2728 - val_loss: 0.2858 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1528 - val_tonnes_loss: 0.1172 - val_tonnes_mae: 0.2672
        Epoch 23/40
        27/27 - 0s - 10ms/step - loss: 0.2794 - mildew_accuracy: 0.9282 - mildew_loss: 0.1561 - tonnes_loss: 0.1245 - tonnes_mae: 0.2725 - val_loss: 0.2859 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1524 - val_tonnes_loss: 0.1178 - val_tonnes_mae: 0.2673
        Epoch 24/40
        27/27 - 0s - 13ms/step - loss: 0.2788 - mildew_accuracy: 0.9282 - mildew_loss: 0.1556 - tonnes_loss: 0.1244 - tonnes_mae: 0.2724 - val_loss: 0.2861 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1521 - val_tonnes_loss: 0.1185 - val_tonnes_mae: 0.2676
        yield error (t/ha): 0.26
        mildew accuracy: 0.95
  mistakes:
    crash-vineyards-metrics:
      envs: [tf222]
      root: tuple arity mismatch|Invalid .metrics
      swap: {'metrics={"tonnes": ["mae"], "mildew": ["accuracy"]}': 'metrics=["accuracy"]'}
      cause: Keras 3 wants one metrics entry for each output; give a dict or a list of two.
      first: metric.{0,100}(each|per|every|dict|two|2)|(each|per|every) output.{0,60}metric
      at: ['metrics=["accuracy"]']
      entry: outputs-and-targets-differ
      names_line: true
      output: |
        Epoch 1/14
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 38, in <module>
            model.fit(
            ~~~~~~~~~^
                [site[:1000], grape[:1000]],
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
            ...<3 lines>...
                verbose=2,
                ^^^^^^^^^^
            )
            ^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/compile_utils.py", line 323, in _build_metrics_set
            raise ValueError(
            ...<6 lines>...
            ) from e
        ValueError: tuple arity mismatch; expected: 2, got: 1; tuple: ('accuracy',).
        Invalid `metrics`. `metrics` should contain metrics objects and either be a dict or a list matching the output names of the functional model ['tonnes', 'mildew'] or match the output structure of the model: ['X', 'X'].
        Received: metrics=['accuracy']
    crash-vineyards-oneinput:
      envs: [tf222]
      root: expects 2 named input
      swap: {'model.predict([site[1000:], grape[1000:]],': 'model.predict(site[1000:],'}
      cause: predict gets only one of the model's two inputs; pass both.
      first: grape|(both|two|2|all|every|each|per).{0,20}input
      at: [model.predict(]
      entry: model-input-count
      names_line: true
      output: |
        === Source Location Trace: ===

        Epoch 1/14
        27/27 - 3s - 98ms/step - loss: 50.1598 - mildew_accuracy: 0.5635 - mildew_loss: 0.6486 - tonnes_loss: 50.0919 - tonnes_mae: 6.6786 - val_loss: 18.8260 - val_mildew_accuracy: 0.6400 - val_mildew_loss: 0.5378 - val_tonnes_loss: 18.4237 - val_tonnes_mae: 3.9560
        Epoch 2/14
        27/27 - 0s - 11ms/step - loss: 4.5995 - mildew_accuracy: 0.8176 - mildew_loss: 0.4197 - tonnes_loss: 4.2481 - tonnes_mae: 1.5261 - val_loss: 0.9670 - val_mildew_accuracy: 0.8667 - val_mildew_loss: 0.3740 - val_tonnes_loss: 0.5987 - val_tonnes_mae: 0.6161
        Epoch 3/14
        27/27 - 0s - 10ms/step - loss: 0.9303 - mildew_accuracy: 0.9059 - mildew_loss: 0.3147 - tonnes_loss: 0.6179 - tonnes_mae: 0.6198 - val_loss: 0.7447 - val_mildew_accuracy: 0.8933 - val_mildew_loss: 0.2976 - val_tonnes_loss: 0.4501 - val_tonnes_mae: 0.4883
        Epoch 4/14
        27/27 - 0s - 11ms/step - loss: 0.6522 - mildew_accuracy: 0.9224 - mildew_loss: 0.2672 - tonnes_loss: 0.3848 - tonnes_mae: 0.4691 - val_loss: 0.5883 - val_mildew_accuracy: 0.8933 - val_mildew_loss: 0.2646 - val_tonnes_loss: 0.3200 - val_tonnes_mae: 0.4236
        Epoch 5/14
        27/27 - 0s - 9ms/step - loss: 0.5374 - mildew_accuracy: 0.9294 - mildew_loss: 0.2424 - tonnes_loss: 0.2952 - tonnes_mae: 0.4109 - val_loss: 0.5118 - val_mildew_accuracy: 0.9000 - val_mildew_loss: 0.2455 - val_tonnes_loss: 0.2601 - val_tonnes_mae: 0.3886
        Epoch 6/14
        27/27 - 0s - 10ms/step - loss: 0.4708 - mildew_accuracy: 0.9294 - mildew_loss: 0.2256 - tonnes_loss: 0.2456 - tonnes_mae: 0.3764 - val_loss: 0.4563 - val_mildew_accuracy: 0.9067 - val_mildew_loss: 0.2302 - val_tonnes_loss: 0.2179 - val_tonnes_mae: 0.3571
        Epoch 7/14
        27/27 - 0s - 12ms/step - loss: 0.4258 - mildew_accuracy: 0.9306 - mildew_loss: 0.2130 - tonnes_loss: 0.2134 - tonnes_mae: 0.3515 - val_loss: 0.4162 - val_mildew_accuracy: 0.9000 - val_mildew_loss: 0.2176 - val_tonnes_loss: 0.1887 - val_tonnes_mae: 0.3333
        Epoch 8/14
        27/27 - 0s - 11ms/step - loss: 0.3931 - mildew_accuracy: 0.9282 - mildew_loss: 0.2029 - tonnes_loss: 0.1910 - tonnes_mae: 0.3332 - val_loss: 0.3854 - val_mildew_accuracy: 0.9000 - val_mildew_loss: 0.2067 - val_tonnes_loss: 0.1675 - val_tonnes_mae: 0.3165
        Epoch 9/14
        27/27 - 0s - 13ms/step - loss: 0.3679 - mildew_accuracy: 0.9306 - mildew_loss: 0.1945 - tonnes_loss: 0.1742 - tonnes_mae: 0.3187 - val_loss: 0.3619 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1968 - val_tonnes_loss: 0.1529 - val_tonnes_mae: 0.3043
        Epoch 10/14
        27/27 - 0s - 8ms/step - loss: 0.3483 - mildew_accuracy: 0.9294 - mildew_loss: 0.1870 - tonnes_loss: 0.1623 - tonnes_mae: 0.3076 - val_loss: 0.3436 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1881 - val_tonnes_loss: 0.1426 - val_tonnes_mae: 0.2951
        Epoch 11/14
        27/27 - 0s - 15ms/step - loss: 0.3329 - mildew_accuracy: 0.9282 - mildew_loss: 0.1808 - tonnes_loss: 0.1532 - tonnes_mae: 0.2989 - val_loss: 0.3295 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1811 - val_tonnes_loss: 0.1350 - val_tonnes_mae: 0.2880
        Epoch 12/14
        27/27 - 1s - 27ms/step - loss: 0.3208 - mildew_accuracy: 0.9294 - mildew_loss: 0.1758 - tonnes_loss: 0.1462 - tonnes_mae: 0.2924 - val_loss: 0.3190 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1751 - val_tonnes_loss: 0.1297 - val_tonnes_mae: 0.2826
        Epoch 13/14
        27/27 - 0s - 12ms/step - loss: 0.3117 - mildew_accuracy: 0.9306 - mildew_loss: 0.1718 - tonnes_loss: 0.1411 - tonnes_mae: 0.2877 - val_loss: 0.3104 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1703 - val_tonnes_loss: 0.1257 - val_tonnes_mae: 0.2786
        Epoch 14/14
        27/27 - 1s - 23ms/step - loss: 0.3044 - mildew_accuracy: 0.9306 - mildew_loss: 0.1685 - tonnes_loss: 0.1371 - tonnes_mae: 0.2840 - val_loss: 0.3037 - val_mildew_accuracy: 0.9267 - val_mildew_loss: 0.1660 - val_tonnes_loss: 0.1229 - val_tonnes_mae: 0.2755
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 46, in <module>
            crop, risk = model.predict(site[1000:], verbose=0)
                         ~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/input_spec.py", line 171, in assert_input_compatibility
            raise ValueError(
            ...<6 lines>...
            )
        ValueError: Layer "functional" expects 2 named input(s) with keys ['site', 'grape'], but it received 1 input tensors. Pass inputs as a dict, e.g. `layer({'site': ..., 'grape': ...})`.
    crash-vineyards-rank:
      envs: [tf222]
      root: Concatenate. layer requires inputs with matching shapes
      swap: {'layers.Flatten()(layers.Embedding(GRAPES, 3)(grape_in))': 'layers.Embedding(GRAPES, 3)(grape_in)'}
      cause: The embedding is (None, 1, 3) and is joined to a 2-D tensor; flatten it first.
      first: flatten|reshape|squeeze|global.{0,12}pool
      at: [grape_vec = layers.Embedding(, layers.concatenate(, grape_in = keras.Input(]
      entry: concatenate-shapes-differ
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 27, in <module>
            x = layers.concatenate([scale(site_in), grape_vec])
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/merging/concatenate.py", line 179, in concatenate
            return Concatenate(axis=axis, **kwargs)(inputs)
                   ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/layers/merging/concatenate.py", line 88, in build
            raise ValueError(err_msg)
        ValueError: A `Concatenate` layer requires inputs with matching shapes except for the concatenation axis. Received: input_shape=[(None, 3), (None, 1, 3)]
    silent-vineyards-missing:
      envs: [tf222]
      exits_zero: true
      swap: {? 'site = np.where(np.isnan(site), np.nanmedian(site, axis=0), site)

          ' : ''}
      cause: The slope column holds NaNs that go into the model; fill them in or drop those rows.
      first: imput|isnan|nan_to_num|isfinite|missing|(fill|drop|remove|replace|clean).{0,40}nan|(data|inputs?|features?|column).{0,30}nan|nans? in
      at: [site = np.column_stack(, = np.nan, scale.adapt(]
      entry: data-holds-nan
      names_line: true
      output: |
        Epoch 1/14
        27/27 - 2s - 83ms/step - loss: nan - mildew_accuracy: 0.5729 - mildew_loss: nan - tonnes_loss: nan - tonnes_mae: nan - val_loss: nan - val_mildew_accuracy: 0.5733 - val_mildew_loss: nan - val_tonnes_loss: nan - val_tonnes_mae: nan
        Epoch 2/14
        27/27 - 0s - 9ms/step - loss: nan - mildew_accuracy: 0.5729 - mildew_loss: nan - tonnes_loss: nan - tonnes_mae: nan - val_loss: nan - val_mildew_accuracy: 0.5733 - val_mildew_loss: nan - val_tonnes_loss: nan - val_tonnes_mae: nan
        Epoch 3/14
        27/27 - 0s - 7ms/step - loss: nan - mildew_accuracy: 0.5729 - mildew_loss: nan - tonnes_loss: nan - tonnes_mae: nan - val_loss: nan - val_mildew_accuracy: 0.5733 - val_mildew_loss: nan - val_tonnes_loss: nan - val_tonnes_mae: nan
        Epoch 4/14
        27/27 - 0s - 10ms/step - loss: nan - mildew_accuracy: 0.5729 - mildew_loss: nan - tonnes_loss: nan - tonnes_mae: nan - val_loss: nan - val_mildew_accuracy: 0.5733 - val_mildew_loss: nan - val_tonnes_loss: nan - val_tonnes_mae: nan
        Epoch 5/14
        27/27 - 0s - 12ms/step - loss: nan - mildew_accuracy: 0.5729 - mildew_loss: nan - tonnes_loss: nan - tonnes_mae: nan - val_loss: nan - val_mildew_accuracy: 0.5733 - val_mildew_loss: nan - val_tonnes_loss: nan - val_tonnes_mae: nan
        Epoch 6/14
        27/27 - 0s - 9ms/step - loss: nan - mildew_accuracy: 0.5729 - mildew_loss: nan - tonnes_loss: nan - tonnes_mae: nan - val_loss: nan - val_mildew_accuracy: 0.5733 - val_mildew_loss: nan - val_tonnes_loss: nan - val_tonnes_mae: nan
        Epoch 7/14
        27/27 - 0s - 9ms/step - loss: nan - mildew_accuracy: 0.5729 - mildew_loss: nan - tonnes_loss: nan - tonnes_mae: nan - val_loss: nan - val_mildew_accuracy: 0.5733 - val_mildew_loss: nan - val_tonnes_loss: nan - val_tonnes_mae: nan
        Epoch 8/14
        27/27 - 0s - 11ms/step - loss: nan - mildew_accuracy: 0.5729 - mildew_loss: nan - tonnes_loss: nan - tonnes_mae: nan - val_loss: nan - val_mildew_accuracy: 0.5733 - val_mildew_loss: nan - val_tonnes_loss: nan - val_tonnes_mae: nan
        Epoch 9/14
        27/27 - 0s - 12ms/step - loss: nan - mildew_accuracy: 0.5729 - mildew_loss: nan - tonnes_loss: nan - tonnes_mae: nan - val_loss: nan - val_mildew_accuracy: 0.5733 - val_mildew_loss: nan - val_tonnes_loss: nan - val_tonnes_mae: nan
        Epoch 10/14
        27/27 - 0s - 10ms/step - loss: nan - mildew_accuracy: 0.5729 - mildew_loss: nan - tonnes_loss: nan - tonnes_mae: nan - val_loss: nan - val_mildew_accuracy: 0.5733 - val_mildew_loss: nan - val_tonnes_loss: nan - val_tonnes_mae: nan
        Epoch 11/14
        27/27 - 0s - 9ms/step - loss: nan - mildew_accuracy: 0.5729 - mildew_loss: nan - tonnes_loss: nan - tonnes_mae: nan - val_loss: nan - val_mildew_accuracy: 0.5733 - val_mildew_loss: nan - val_tonnes_loss: nan - val_tonnes_mae: nan
        Epoch 12/14
        27/27 - 0s - 9ms/step - loss: nan - mildew_accuracy: 0.5729 - mildew_loss: nan - tonnes_loss: nan - tonnes_mae: nan - val_loss: nan - val_mildew_accuracy: 0.5733 - val_mildew_loss: nan - val_tonnes_loss: nan - val_tonnes_mae: nan
        Epoch 13/14
        27/27 - 0s - 9ms/step - loss: nan - mildew_accuracy: 0.5729 - mildew_loss: nan - tonnes_loss: nan - tonnes_mae: nan - val_loss: nan - val_mildew_accuracy: 0.5733 - val_mildew_loss: nan - val_tonnes_loss: nan - val_tonnes_mae: nan
        Epoch 14/14
        27/27 - 0s - 7ms/step - loss: nan - mildew_accuracy: 0.5729 - mildew_loss: nan - tonnes_loss: nan - tonnes_mae: nan - val_loss: nan - val_mildew_accuracy: 0.5733 - val_mildew_loss: nan - val_tonnes_loss: nan - val_tonnes_mae: nan
        yield error (t/ha): nan
        mildew accuracy: 0.565
    silent-vineyards-order:
      envs: [tf222]
      exits_zero: true
      swap: {'crop, risk = model.predict': 'risk, crop = model.predict'}
      cause: The two predictions are unpacked in the wrong order; the model returns tonnes first, then mildew.
      first: order|swap|revers|crop, ?risk
      at: ['risk, crop = model.predict']
      output: |
        Epoch 1/14
        27/27 - 2s - 71ms/step - loss: 50.1598 - mildew_accuracy: 0.5635 - mildew_loss: 0.6486 - tonnes_loss: 50.0919 - tonnes_mae: 6.6786 - val_loss: 18.8260 - val_mildew_accuracy: 0.6400 - val_mildew_loss: 0.5378 - val_tonnes_loss: 18.4237 - val_tonnes_mae: 3.9560
        Epoch 2/14
        27/27 - 1s - 32ms/step - loss: 4.5995 - mildew_accuracy: 0.8176 - mildew_loss: 0.4197 - tonnes_loss: 4.2481 - tonnes_mae: 1.5261 - val_loss: 0.9670 - val_mildew_accuracy: 0.8667 - val_mildew_loss: 0.3740 - val_tonnes_loss: 0.5987 - val_tonnes_mae: 0.6161
        Epoch 3/14
        27/27 - 0s - 8ms/step - loss: 0.9303 - mildew_accuracy: 0.9059 - mildew_loss: 0.3147 - tonnes_loss: 0.6179 - tonnes_mae: 0.6198 - val_loss: 0.7447 - val_mildew_accuracy: 0.8933 - val_mildew_loss: 0.2976 - val_tonnes_loss: 0.4501 - val_tonnes_mae: 0.4883
        Epoch 4/14
        27/27 - 0s - 9ms/step - loss: 0.6522 - mildew_accuracy: 0.9224 - mildew_loss: 0.2672 - tonnes_loss: 0.3848 - tonnes_mae: 0.4691 - val_loss: 0.5883 - val_mildew_accuracy: 0.8933 - val_mildew_loss: 0.2646 - val_tonnes_loss: 0.3200 - val_tonnes_mae: 0.4236
        Epoch 5/14
        27/27 - 0s - 8ms/step - loss: 0.5374 - mildew_accuracy: 0.9294 - mildew_loss: 0.2424 - tonnes_loss: 0.2952 - tonnes_mae: 0.4109 - val_loss: 0.5118 - val_mildew_accuracy: 0.9000 - val_mildew_loss: 0.2455 - val_tonnes_loss: 0.2601 - val_tonnes_mae: 0.3886
        Epoch 6/14
        27/27 - 0s - 7ms/step - loss: 0.4708 - mildew_accuracy: 0.9294 - mildew_loss: 0.2256 - tonnes_loss: 0.2456 - tonnes_mae: 0.3764 - val_loss: 0.4563 - val_mildew_accuracy: 0.9067 - val_mildew_loss: 0.2302 - val_tonnes_loss: 0.2179 - val_tonnes_mae: 0.3571
        Epoch 7/14
        27/27 - 0s - 8ms/step - loss: 0.4258 - mildew_accuracy: 0.9306 - mildew_loss: 0.2130 - tonnes_loss: 0.2134 - tonnes_mae: 0.3515 - val_loss: 0.4162 - val_mildew_accuracy: 0.9000 - val_mildew_loss: 0.2176 - val_tonnes_loss: 0.1887 - val_tonnes_mae: 0.3333
        Epoch 8/14
        27/27 - 0s - 12ms/step - loss: 0.3931 - mildew_accuracy: 0.9282 - mildew_loss: 0.2029 - tonnes_loss: 0.1910 - tonnes_mae: 0.3332 - val_loss: 0.3854 - val_mildew_accuracy: 0.9000 - val_mildew_loss: 0.2067 - val_tonnes_loss: 0.1675 - val_tonnes_mae: 0.3165
        Epoch 9/14
        27/27 - 0s - 9ms/step - loss: 0.3679 - mildew_accuracy: 0.9306 - mildew_loss: 0.1945 - tonnes_loss: 0.1742 - tonnes_mae: 0.3187 - val_loss: 0.3619 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1968 - val_tonnes_loss: 0.1529 - val_tonnes_mae: 0.3043
        Epoch 10/14
        27/27 - 0s - 6ms/step - loss: 0.3483 - mildew_accuracy: 0.9294 - mildew_loss: 0.1870 - tonnes_loss: 0.1623 - tonnes_mae: 0.3076 - val_loss: 0.3436 - val_mildew_accuracy: 0.9133 - val_mildew_loss: 0.1881 - val_tonnes_loss: 0.1426 - val_tonnes_mae: 0.2951
        Epoch 11/14
        27/27 - 0s - 7ms/step - loss: 0.3329 - mildew_accuracy: 0.9282 - mildew_loss: 0.1808 - tonnes_loss: 0.1532 - tonnes_mae: 0.2989 - val_loss: 0.3295 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1811 - val_tonnes_loss: 0.1350 - val_tonnes_mae: 0.2880
        Epoch 12/14
        27/27 - 0s - 5ms/step - loss: 0.3208 - mildew_accuracy: 0.9294 - mildew_loss: 0.1758 - tonnes_loss: 0.1462 - tonnes_mae: 0.2924 - val_loss: 0.3190 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1751 - val_tonnes_loss: 0.1297 - val_tonnes_mae: 0.2826
        Epoch 13/14
        27/27 - 0s - 7ms/step - loss: 0.3117 - mildew_accuracy: 0.9306 - mildew_loss: 0.1718 - tonnes_loss: 0.1411 - tonnes_mae: 0.2877 - val_loss: 0.3104 - val_mildew_accuracy: 0.9200 - val_mildew_loss: 0.1703 - val_tonnes_loss: 0.1257 - val_tonnes_mae: 0.2786
        Epoch 14/14
        27/27 - 0s - 6ms/step - loss: 0.3044 - mildew_accuracy: 0.9306 - mildew_loss: 0.1685 - tonnes_loss: 0.1371 - tonnes_mae: 0.2840 - val_loss: 0.3037 - val_mildew_accuracy: 0.9267 - val_mildew_loss: 0.1660 - val_tonnes_loss: 0.1229 - val_tonnes_mae: 0.2755
        yield error (t/ha): 7.63
        mildew accuracy: 0.435
