area: model
recipes:
- script: |
    import numpy as np
    from tensorflow import keras
    from tensorflow.keras import layers

    keras.utils.set_random_seed(40)
    N = 1200
    MAKERS = 12
    maker = np.random.randint(0, MAKERS, N)
    specs = np.column_stack([
        np.random.uniform(0, 20, N),
        np.random.uniform(700, 2000, N),
        np.random.uniform(0, 180000, N),
    ]).astype("float32")
    premium = np.random.uniform(-3, 3, MAKERS)
    price = 22 - 0.6 * specs[:, 0] + specs[:, 1] / 250 - specs[:, 2] / 40000 + premium[maker] + np.random.normal(0, 0.5, N)
    condition = np.digitize(specs[:, 0] + specs[:, 2] / 20000, [11, 18])

    norm = layers.Normalization()
    norm.adapt(specs[:1000])

    specs_in = keras.Input((3,), name="specs")
    maker_in = keras.Input((1,), name="maker", dtype="int32")
    maker_vec = layers.Flatten()(layers.Embedding(MAKERS, 4)(maker_in))
    x = layers.concatenate([norm(specs_in), maker_vec])
    x = layers.Dense(48, activation="relu")(x)
    price_out = layers.Dense(1, name="price")(x)
    condition_out = layers.Dense(3, activation="softmax", name="condition")(x)
    model = keras.Model([specs_in, maker_in], [price_out, condition_out])

    model.compile(
        optimizer=keras.optimizers.Adam(0.01),
        loss={"price": "mse", "condition": "sparse_categorical_crossentropy"},
        loss_weights={"price": 0.1, "condition": 1.0},
        metrics={"price": "mae", "condition": "accuracy"},
    )
    model.fit(
        {"specs": specs[:1000], "maker": maker[:1000]},
        {"price": price[:1000], "condition": condition[:1000]},
        epochs=12, batch_size=40, validation_split=0.1, verbose=2,
    )

    guess, grade = model.predict([specs[1000:], maker[1000:]], verbose=0)
    print("prices (thousands):", guess[:4, 0].round(1), "true:", price[1000:1004].round(1))
    print("price MAE: %.2f" % np.abs(guess[:, 0] - price[1000:]).mean())
    print("condition accuracy: %.2f" % (grade.argmax(1) == condition[1000:]).mean())
  healthy:
    sound-caravans-plain:
      envs: [tf215]
      output: |
        Epoch 1/12
        23/23 - 1s - loss: 28.4973 - price_loss: 276.8646 - condition_loss: 0.8109 - price_mae: 16.1135 - condition_accuracy: 0.6611 - val_loss: 17.9350 - val_price_loss: 173.5468 - val_condition_loss: 0.5803 - val_price_mae: 12.7980 - val_condition_accuracy: 0.7300 - 1s/epoch - 48ms/step
        Epoch 2/12
        23/23 - 0s - loss: 6.7640 - price_loss: 63.7650 - condition_loss: 0.3875 - price_mae: 6.5390 - condition_accuracy: 0.8978 - val_loss: 1.4759 - val_price_loss: 11.9802 - val_condition_loss: 0.2779 - val_price_mae: 3.1857 - val_condition_accuracy: 0.9400 - 71ms/epoch - 3ms/step
        Epoch 3/12
        23/23 - 0s - loss: 0.8178 - price_loss: 5.6935 - condition_loss: 0.2485 - price_mae: 1.9200 - condition_accuracy: 0.9367 - val_loss: 0.4593 - val_price_loss: 2.0403 - val_condition_loss: 0.2552 - val_price_mae: 1.2437 - val_condition_accuracy: 0.9000 - 57ms/epoch - 2ms/step
        Epoch 4/12
        23/23 - 0s - loss: 0.3294 - price_loss: 1.1516 - condition_loss: 0.2142 - price_mae: 0.8536 - condition_accuracy: 0.9344 - val_loss: 0.2798 - val_price_loss: 0.5415 - val_condition_loss: 0.2256 - val_price_mae: 0.5601 - val_condition_accuracy: 0.9200 - 59ms/epoch - 3ms/step
        Epoch 5/12
        23/23 - 0s - loss: 0.2537 - price_loss: 0.6773 - condition_loss: 0.1860 - price_mae: 0.6392 - condition_accuracy: 0.9433 - val_loss: 0.2500 - val_price_loss: 0.4861 - val_condition_loss: 0.2014 - val_price_mae: 0.5383 - val_condition_accuracy: 0.9200 - 62ms/epoch - 3ms/step
        Epoch 6/12
        23/23 - 0s - loss: 0.2247 - price_loss: 0.6059 - condition_loss: 0.1642 - price_mae: 0.5947 - condition_accuracy: 0.9578 - val_loss: 0.2250 - val_price_loss: 0.4368 - val_condition_loss: 0.1813 - val_price_mae: 0.5083 - val_condition_accuracy: 0.9300 - 56ms/epoch - 2ms/step
        Epoch 7/12
        23/23 - 0s - loss: 0.2083 - price_loss: 0.5639 - condition_loss: 0.1519 - price_mae: 0.5802 - condition_accuracy: 0.9522 - val_loss: 0.2218 - val_price_loss: 0.4106 - val_condition_loss: 0.1807 - val_price_mae: 0.4894 - val_condition_accuracy: 0.9000 - 75ms/epoch - 3ms/step
        Epoch 8/12
        23/23 - 0s - loss: 0.1890 - price_loss: 0.5152 - condition_loss: 0.1375 - price_mae: 0.5514 - condition_accuracy: 0.9644 - val_loss: 0.2143 - val_price_loss: 0.3902 - val_condition_loss: 0.1753 - val_price_mae: 0.4783 - val_condition_accuracy: 0.9200 - 67ms/epoch - 3ms/step
        Epoch 9/12
        23/23 - 0s - loss: 0.1781 - price_loss: 0.4835 - condition_loss: 0.1297 - price_mae: 0.5407 - condition_accuracy: 0.9600 - val_loss: 0.1946 - val_price_loss: 0.3660 - val_condition_loss: 0.1580 - val_price_mae: 0.4588 - val_condition_accuracy: 0.9500 - 72ms/epoch - 3ms/step
        Epoch 10/12
        23/23 - 0s - loss: 0.1686 - price_loss: 0.4537 - condition_loss: 0.1233 - price_mae: 0.5238 - condition_accuracy: 0.9633 - val_loss: 0.2053 - val_price_loss: 0.3437 - val_condition_loss: 0.1710 - val_price_mae: 0.4428 - val_condition_accuracy: 0.9300 - 57ms/epoch - 2ms/step
        Epoch 11/12
        23/23 - 0s - loss: 0.1575 - price_loss: 0.4422 - condition_loss: 0.1133 - price_mae: 0.5208 - condition_accuracy: 0.9667 - val_loss: 0.1801 - val_price_loss: 0.3440 - val_condition_loss: 0.1457 - val_price_mae: 0.4446 - val_condition_accuracy: 0.9500 - 78ms/epoch - 3ms/step
        Epoch 12/12
        23/23 - 0s - loss: 0.1471 - price_loss: 0.4067 - condition_loss: 0.1064 - price_mae: 0.4988 - condition_accuracy: 0.9711 - val_loss: 0.1750 - val_price_loss: 0.3449 - val_condition_loss: 0.1405 - val_price_mae: 0.4428 - val_condition_accuracy: 0.9500 - 83ms/epoch - 4ms/step
        prices (thousands): [21.6 16.  15.1 20.9] true: [22.  15.9 14.5 21.1]
        price MAE: 0.49
        condition accuracy: 0.97
    sound-caravans-mae:
      envs: [tf215]
      swap: {'"price": "mse"': '"price": "mean_absolute_error"', '"price": 0.1': '"price": 0.5'}
      output: |
        Epoch 1/12
        23/23 - 1s - loss: 8.9042 - price_loss: 16.3820 - condition_loss: 0.7132 - price_mae: 16.3820 - condition_accuracy: 0.7133 - val_loss: 7.1956 - val_price_loss: 13.4735 - val_condition_loss: 0.4588 - val_price_mae: 13.4735 - val_condition_accuracy: 0.7800 - 1s/epoch - 55ms/step
        Epoch 2/12
        23/23 - 0s - loss: 4.0551 - price_loss: 7.5150 - condition_loss: 0.2976 - price_mae: 7.5150 - condition_accuracy: 0.9256 - val_loss: 1.5759 - val_price_loss: 2.7255 - val_condition_loss: 0.2132 - val_price_mae: 2.7255 - val_condition_accuracy: 0.9400 - 53ms/epoch - 2ms/step
        Epoch 3/12
        23/23 - 0s - loss: 0.9204 - price_loss: 1.4498 - condition_loss: 0.1955 - price_mae: 1.4498 - condition_accuracy: 0.9333 - val_loss: 0.6688 - val_price_loss: 0.9334 - val_condition_loss: 0.2021 - val_price_mae: 0.9334 - val_condition_accuracy: 0.9100 - 59ms/epoch - 3ms/step
        Epoch 4/12
        23/23 - 0s - loss: 0.5470 - price_loss: 0.7565 - condition_loss: 0.1688 - price_mae: 0.7565 - condition_accuracy: 0.9533 - val_loss: 0.4841 - val_price_loss: 0.6013 - val_condition_loss: 0.1835 - val_price_mae: 0.6013 - val_condition_accuracy: 0.9200 - 71ms/epoch - 3ms/step
        Epoch 5/12
        23/23 - 0s - loss: 0.4423 - price_loss: 0.5816 - condition_loss: 0.1515 - price_mae: 0.5816 - condition_accuracy: 0.9567 - val_loss: 0.4026 - val_price_loss: 0.4647 - val_condition_loss: 0.1702 - val_price_mae: 0.4647 - val_condition_accuracy: 0.9400 - 92ms/epoch - 4ms/step
        Epoch 6/12
        23/23 - 0s - loss: 0.3961 - price_loss: 0.5179 - condition_loss: 0.1371 - price_mae: 0.5179 - condition_accuracy: 0.9656 - val_loss: 0.4042 - val_price_loss: 0.5067 - val_condition_loss: 0.1508 - val_price_mae: 0.5067 - val_condition_accuracy: 0.9600 - 80ms/epoch - 3ms/step
        Epoch 7/12
        23/23 - 0s - loss: 0.3862 - price_loss: 0.5172 - condition_loss: 0.1276 - price_mae: 0.5172 - condition_accuracy: 0.9578 - val_loss: 0.4079 - val_price_loss: 0.5189 - val_condition_loss: 0.1484 - val_price_mae: 0.5189 - val_condition_accuracy: 0.9300 - 76ms/epoch - 3ms/step
        Epoch 8/12
        23/23 - 0s - loss: 0.3680 - price_loss: 0.5124 - condition_loss: 0.1118 - price_mae: 0.5124 - condition_accuracy: 0.9744 - val_loss: 0.4053 - val_price_loss: 0.4928 - val_condition_loss: 0.1589 - val_price_mae: 0.4928 - val_condition_accuracy: 0.9300 - 78ms/epoch - 3ms/step
        Epoch 9/12
        23/23 - 0s - loss: 0.3627 - price_loss: 0.5089 - condition_loss: 0.1083 - price_mae: 0.5089 - condition_accuracy: 0.9711 - val_loss: 0.3645 - val_price_loss: 0.4709 - val_condition_loss: 0.1290 - val_price_mae: 0.4709 - val_condition_accuracy: 0.9600 - 67ms/epoch - 3ms/step
        Epoch 10/12
        23/23 - 0s - loss: 0.3469 - price_loss: 0.4978 - condition_loss: 0.0980 - price_mae: 0.4978 - condition_accuracy: 0.9722 - val_loss: 0.3650 - val_price_loss: 0.4481 - val_condition_loss: 0.1409 - val_price_mae: 0.4481 - val_condition_accuracy: 0.9500 - 58ms/epoch - 3ms/step
        Epoch 11/12
        23/23 - 0s - loss: 0.3266 - price_loss: 0.4740 - condition_loss: 0.0896 - price_mae: 0.4740 - condition_accuracy: 0.9800 - val_loss: 0.3403 - val_price_loss: 0.4551 - val_condition_loss: 0.1128 - val_price_mae: 0.4551 - val_condition_accuracy: 0.9600 - 64ms/epoch - 3ms/step
        Epoch 12/12
        23/23 - 0s - loss: 0.3166 - price_loss: 0.4647 - condition_loss: 0.0843 - price_mae: 0.4647 - condition_accuracy: 0.9856 - val_loss: 0.3457 - val_price_loss: 0.4702 - val_condition_loss: 0.1106 - val_price_mae: 0.4702 - val_condition_accuracy: 0.9600 - 70ms/epoch - 3ms/step
        prices (thousands): [21.1 16.2 15.6 20.9] true: [22.  15.9 14.5 21.1]
        price MAE: 0.51
        condition accuracy: 0.98
    sound-caravans-short:
      envs: [tf215]
      swap: {epochs=12: epochs=4}
      output: |
        Epoch 1/4
        23/23 - 1s - loss: 28.4973 - price_loss: 276.8646 - condition_loss: 0.8109 - price_mae: 16.1135 - condition_accuracy: 0.6611 - val_loss: 17.9350 - val_price_loss: 173.5468 - val_condition_loss: 0.5803 - val_price_mae: 12.7980 - val_condition_accuracy: 0.7300 - 1s/epoch - 63ms/step
        Epoch 2/4
        23/23 - 0s - loss: 6.7640 - price_loss: 63.7650 - condition_loss: 0.3875 - price_mae: 6.5390 - condition_accuracy: 0.8978 - val_loss: 1.4759 - val_price_loss: 11.9802 - val_condition_loss: 0.2779 - val_price_mae: 3.1857 - val_condition_accuracy: 0.9400 - 94ms/epoch - 4ms/step
        Epoch 3/4
        23/23 - 0s - loss: 0.8178 - price_loss: 5.6935 - condition_loss: 0.2485 - price_mae: 1.9200 - condition_accuracy: 0.9367 - val_loss: 0.4593 - val_price_loss: 2.0403 - val_condition_loss: 0.2552 - val_price_mae: 1.2437 - val_condition_accuracy: 0.9000 - 83ms/epoch - 4ms/step
        Epoch 4/4
        23/23 - 0s - loss: 0.3294 - price_loss: 1.1516 - condition_loss: 0.2142 - price_mae: 0.8536 - condition_accuracy: 0.9344 - val_loss: 0.2798 - val_price_loss: 0.5415 - val_condition_loss: 0.2256 - val_price_mae: 0.5601 - val_condition_accuracy: 0.9200 - 69ms/epoch - 3ms/step
        prices (thousands): [22.1 16.2 15.  20.9] true: [22.  15.9 14.5 21.1]
        price MAE: 0.61
        condition accuracy: 0.95
    sound-caravans-long:
      envs: [tf215]
      swap: {epochs=12: epochs=40}
      output: |
        Epoch 1/40
        23/23 - 1s - loss: 28.4973 - price_loss: 276.8646 - condition_loss: 0.8109 - price_mae: 16.1135 - condition_accuracy: 0.6611 - val_loss: 17.9350 - val_price_loss: 173.5468 - val_condition_loss: 0.5803 - val_price_mae: 12.7980 - val_condition_accuracy: 0.7300 - 1s/epoch - 61ms/step
        Epoch 2/40
        23/23 - 0s - loss: 6.7640 - price_loss: 63.7650 - condition_loss: 0.3875 - price_mae: 6.5390 - condition_accuracy: 0.8978 - val_loss: 1.4759 - val_price_loss: 11.9802 - val_condition_loss: 0.2779 - val_price_mae: 3.1857 - val_condition_accuracy: 0.9400 - 94ms/epoch - 4ms/step
        Epoch 3/40
        23/23 - 0s - loss: 0.8178 - price_loss: 5.6935 - condition_loss: 0.2485 - price_mae: 1.9200 - condition_accuracy: 0.9367 - val_loss: 0.4593 - val_price_loss: 2.0403 - val_condition_loss: 0.2552 - val_price_mae: 1.2437 - val_condition_accuracy: 0.9000 - 84ms/epoch - 4ms/step
        Epoch 4/40
        23/23 - 0s - loss: 0.3294 - price_loss: 1.1516 - condition_loss: 0.2142 - price_mae: 0.8536 - condition_accuracy: 0.9344 - val_loss: 0.2798 - val_price_loss: 0.5415 - val_condition_loss: 0.2256 - val_price_mae: 0.5601 - val_condition_accuracy: 0.9200 - 72ms/epoch - 3ms/step
        Epoch 5/40
        23/23 - 0s - loss: 0.2537 - price_loss: 0.6773 - condition_loss: 0.1860 - price_mae: 0.6392 - condition_accuracy: 0.9433 - val_loss: 0.2500 - val_price_loss: 0.4861 - val_condition_loss: 0.2014 - val_price_mae: 0.5383 - val_condition_accuracy: 0.9200 - 60ms/epoch - 3ms/step
        Epoch 6/40
        23/23 - 0s - loss: 0.2247 - price_loss: 0.6059 - condition_loss: 0.1642 - price_mae: 0.5947 - condition_accuracy: 0.9578 - val_loss: 0.2250 - val_price_loss: 0.4368 - val_condition_loss: 0.1813 - val_price_mae: 0.5083 - val_condition_accuracy: 0.9300 - 59ms/epoch - 3ms/step
        Epoch 7/40
        23/23 - 0s - loss: 0.2083 - price_loss: 0.5639 - condition_loss: 0.1519 - price_mae: 0.5802 - condition_accuracy: 0.9522 - val_loss: 0.2218 - val_price_loss: 0.4106 - val_condition_loss: 0.1807 - val_price_mae: 0.4894 - val_condition_accuracy: 0.9000 - 75ms/epoch - 3ms/step
        Epoch 8/40
        23/23 - 0s - loss: 0.1890 - price_loss: 0.5152 - condition_loss: 0.1375 - price_mae: 0.5514 - condition_accuracy: 0.9644 - val_loss: 0.2143 - val_price_loss: 0.3902 - val_condition_loss: 0.1753 - val_price_mae: 0.4783 - val_condition_accuracy: 0.9200 - 80ms/epoch - 3ms/step
        Epoch 9/40
        23/23 - 0s - loss: 0.1781 - price_loss: 0.4835 - condition_loss: 0.1297 - price_mae: 0.5407 - condition_accuracy: 0.9600 - val_loss: 0.1946 - val_price_loss: 0.3660 - val_condition_loss: 0.1580 - val_price_mae: 0.4588 - val_condition_accuracy: 0.9500 - 75ms/epoch - 3ms/step
        Epoch 10/40
        23/23 - 0s - loss: 0.1686 - price_loss: 0.4537 - condition_loss: 0.1233 - price_mae: 0.5238 - condition_accuracy: 0.9633 - val_loss: 0.2053 - val_price_loss: 0.3437 - val_condition_loss: 0.1710 - val_price_mae: 0.4428 - val_condition_accuracy: 0.9300 - 74ms/epoch - 3ms/step
        Epoch 11/40
        23/23 - 0s - loss: 0.1575 - price_loss: 0.4422 - condition_loss: 0.1133 - price_mae: 0.5208 - condition_accuracy: 0.9667 - val_loss: 0.1801 - val_price_loss: 0.3440 - val_condition_loss: 0.1457 - val_price_mae: 0.4446 - val_condition_accuracy: 0.9500 - 80ms/epoch - 3ms/step
        Epoch 12/40
        23/23 - 0s - loss: 0.1471 - price_loss: 0.4067 - condition_loss: 0.1064 - price_mae: 0.4988 - condition_accuracy: 0.9711 - val_loss: 0.1750 - val_price_loss: 0.3449 - val_condition_loss: 0.1405 - val_price_mae: 0.4428 - val_condition_accuracy: 0.9500 - 67ms/epoch - 3ms/step
        Epoch 13/40
        23/23 - 0s - loss: 0.1416 - price_loss: 0.3852 - condition_loss: 0.1030 - price_mae: 0.4871 - condition_accuracy: 0.9667 - val_loss: 0.1727 - val_price_loss: 0.3322 - val_condition_loss: 0.1395 - val_price_mae: 0.4387 - val_condition_accuracy: 0.9400 - 61ms/epoch - 3ms/step
        Epoch 14/40
        23/23 - 0s - loss: 0.1426 - price_loss: 0.3793 - condition_loss: 0.1047 - price_mae: 0.4859 - condition_accuracy: 0.9678 - val_loss: 0.1820 - val_price_loss: 0.3223 - val_condition_loss: 0.1498 - val_price_mae: 0.4320 - val_condition_accuracy: 0.9300 - 78ms/epoch - 3ms/step
        Epoch 15/40
        23/23 - 0s - loss: 0.1315 - price_loss: 0.3622 - condition_loss: 0.0953 - price_mae: 0.4743 - condition_accuracy: 0.9711 - val_loss: 0.1641 - val_price_loss: 0.3131 - val_condition_loss: 0.1328 - val_price_mae: 0.4303 - val_condition_accuracy: 0.9500 - 73ms/epoch - 3ms/step
        Epoch 16/40
        23/23 - 0s - loss: 0.1277 - price_loss: 0.3503 - condition_loss: 0.0927 - price_mae: 0.4691 - condition_accuracy: 0.9733 - val_loss: 0.1512 - val_price_loss: 0.2969 - val_condition_loss: 0.1215 - val_price_mae: 0.4087 - val_condition_accuracy: 0.9500 - 83ms/epoch - 4ms/step
        Epoch 17/40
        23/23 - 0s - loss: 0.1211 - price_loss: 0.3385 - condition_loss: 0.0872 - price_mae: 0.4621 - condition_accuracy: 0.9722 - val_loss: 0.1490 - val_price_loss: 0.3032 - val_condition_loss: 0.1187 - val_price_mae: 0.4223 - val_condition_accuracy: 0.9500 - 103ms/epoch - 4ms/step
        Epoch 18/40
        23/23 - 0s - loss: 0.1169 - price_loss: 0.3357 - condition_loss: 0.0834 - price_mae: 0.4621 - condition_accuracy: 0.9800 - val_loss: 0.1482 - val_price_loss: 0.2832 - val_condition_loss: 0.1199 - val_price_mae: 0.4063 - val_condition_accuracy: 0.9500 - 99ms/epoch - 4ms/step
        Epoch 19/40
        23/23 - 0s - loss: 0.1126 - price_loss: 0.3317 - condition_loss: 0.0794 - price_mae: 0.4565 - condition_accuracy: 0.9744 - val_loss: 0.1457 - val_price_loss: 0.3130 - val_condition_loss: 0.1144 - val_price_mae: 0.4248 - val_condition_accuracy: 0.9300 - 60ms/epoch - 3ms/step
        Epoch 20/40
        23/23 - 0s - loss: 0.1091 - price_loss: 0.3234 - condition_loss: 0.0767 - price_mae: 0.4556 - condition_accuracy: 0.9822 - val_loss: 0.1570 - val_price_loss: 0.2930 - val_condition_loss: 0.1277 - val_price_mae: 0.4118 - val_condition_accuracy: 0.9400 - 75ms/epoch - 3ms/step
        Epoch 21/40
        23/23 - 0s - loss: 0.1135 - price_loss: 0.3198 - condition_loss: 0.0815 - price_mae: 0.4503 - condition_accuracy: 0.9678 - val_loss: 0.1843 - val_price_loss: 0.2815 - val_condition_loss: 0.1562 - val_price_mae: 0.4071 - val_condition_accuracy: 0.9300 - 94ms/epoch - 4ms/step
        Epoch 22/40
        23/23 - 0s - loss: 0.1124 - price_loss: 0.3217 - condition_loss: 0.0803 - price_mae: 0.4537 - condition_accuracy: 0.9722 - val_loss: 0.1476 - val_price_loss: 0.3298 - val_condition_loss: 0.1147 - val_price_mae: 0.4479 - val_condition_accuracy: 0.9500 - 96ms/epoch - 4ms/step
        Epoch 23/40
        23/23 - 0s - loss: 0.1110 - price_loss: 0.3289 - condition_loss: 0.0781 - price_mae: 0.4538 - condition_accuracy: 0.9678 - val_loss: 0.1444 - val_price_loss: 0.3103 - val_condition_loss: 0.1134 - val_price_mae: 0.4328 - val_condition_accuracy: 0.9600 - 87ms/epoch - 4ms/step
        Epoch 24/40
        23/23 - 0s - loss: 0.1034 - price_loss: 0.3226 - condition_loss: 0.0711 - price_mae: 0.4570 - condition_accuracy: 0.9756 - val_loss: 0.1492 - val_price_loss: 0.3012 - val_condition_loss: 0.1191 - val_price_mae: 0.4249 - val_condition_accuracy: 0.9500 - 78ms/epoch - 3ms/step
        Epoch 25/40
        23/23 - 0s - loss: 0.1026 - price_loss: 0.3171 - condition_loss: 0.0708 - price_mae: 0.4454 - condition_accuracy: 0.9767 - val_loss: 0.1443 - val_price_loss: 0.3156 - val_condition_loss: 0.1127 - val_price_mae: 0.4321 - val_condition_accuracy: 0.9500 - 78ms/epoch - 3ms/step
        Epoch 26/40
        23/23 - 0s - loss: 0.1013 - price_loss: 0.3215 - condition_loss: 0.0692 - price_mae: 0.4536 - condition_accuracy: 0.9767 - val_loss: 0.1462 - val_price_loss: 0.3065 - val_condition_loss: 0.1155 - val_price_mae: 0.4281 - val_condition_accuracy: 0.9500 - 73ms/epoch - 3ms/step
        Epoch 27/40
        23/23 - 0s - loss: 0.1002 - price_loss: 0.3158 - condition_loss: 0.0686 - price_mae: 0.4490 - condition_accuracy: 0.9744 - val_loss: 0.1298 - val_price_loss: 0.3351 - val_condition_loss: 0.0962 - val_price_mae: 0.4445 - val_condition_accuracy: 0.9700 - 66ms/epoch - 3ms/step
        Epoch 28/40
        23/23 - 0s - loss: 0.0952 - price_loss: 0.3199 - condition_loss: 0.0632 - price_mae: 0.4519 - condition_accuracy: 0.9811 - val_loss: 0.1255 - val_price_loss: 0.3070 - val_condition_loss: 0.0948 - val_price_mae: 0.4317 - val_condition_accuracy: 0.9600 - 82ms/epoch - 4ms/step
        Epoch 29/40
        23/23 - 0s - loss: 0.0903 - price_loss: 0.3168 - condition_loss: 0.0586 - price_mae: 0.4477 - condition_accuracy: 0.9811 - val_loss: 0.1390 - val_price_loss: 0.2924 - val_condition_loss: 0.1097 - val_price_mae: 0.4219 - val_condition_accuracy: 0.9400 - 87ms/epoch - 4ms/step
        Epoch 30/40
        23/23 - 0s - loss: 0.0991 - price_loss: 0.3275 - condition_loss: 0.0663 - price_mae: 0.4545 - condition_accuracy: 0.9711 - val_loss: 0.1215 - val_price_loss: 0.3195 - val_condition_loss: 0.0895 - val_price_mae: 0.4416 - val_condition_accuracy: 0.9600 - 86ms/epoch - 4ms/step
        Epoch 31/40
        23/23 - 0s - loss: 0.0973 - price_loss: 0.3172 - condition_loss: 0.0656 - price_mae: 0.4525 - condition_accuracy: 0.9733 - val_loss: 0.1451 - val_price_loss: 0.3283 - val_condition_loss: 0.1123 - val_price_mae: 0.4476 - val_condition_accuracy: 0.9500 - 65ms/epoch - 3ms/step
        Epoch 32/40
        23/23 - 0s - loss: 0.1010 - price_loss: 0.3220 - condition_loss: 0.0688 - price_mae: 0.4530 - condition_accuracy: 0.9711 - val_loss: 0.1243 - val_price_loss: 0.3078 - val_condition_loss: 0.0935 - val_price_mae: 0.4183 - val_condition_accuracy: 0.9500 - 91ms/epoch - 4ms/step
        Epoch 33/40
        23/23 - 0s - loss: 0.0841 - price_loss: 0.3170 - condition_loss: 0.0524 - price_mae: 0.4488 - condition_accuracy: 0.9867 - val_loss: 0.1435 - val_price_loss: 0.3119 - val_condition_loss: 0.1123 - val_price_mae: 0.4369 - val_condition_accuracy: 0.9600 - 83ms/epoch - 4ms/step
        Epoch 34/40
        23/23 - 0s - loss: 0.0955 - price_loss: 0.3224 - condition_loss: 0.0632 - price_mae: 0.4589 - condition_accuracy: 0.9789 - val_loss: 0.1317 - val_price_loss: 0.3685 - val_condition_loss: 0.0949 - val_price_mae: 0.4649 - val_condition_accuracy: 0.9600 - 64ms/epoch - 3ms/step
        Epoch 35/40
        23/23 - 0s - loss: 0.0873 - price_loss: 0.3175 - condition_loss: 0.0556 - price_mae: 0.4539 - condition_accuracy: 0.9778 - val_loss: 0.1202 - val_price_loss: 0.3315 - val_condition_loss: 0.0870 - val_price_mae: 0.4563 - val_condition_accuracy: 0.9700 - 73ms/epoch - 3ms/step
        Epoch 36/40
        23/23 - 0s - loss: 0.0831 - price_loss: 0.3094 - condition_loss: 0.0521 - price_mae: 0.4476 - condition_accuracy: 0.9833 - val_loss: 0.1107 - val_price_loss: 0.3163 - val_condition_loss: 0.0791 - val_price_mae: 0.4356 - val_condition_accuracy: 0.9900 - 104ms/epoch - 5ms/step
        Epoch 37/40
        23/23 - 0s - loss: 0.0809 - price_loss: 0.3233 - condition_loss: 0.0486 - price_mae: 0.4567 - condition_accuracy: 0.9889 - val_loss: 0.1120 - val_price_loss: 0.2800 - val_condition_loss: 0.0840 - val_price_mae: 0.4003 - val_condition_accuracy: 0.9600 - 94ms/epoch - 4ms/step
        Epoch 38/40
        23/23 - 0s - loss: 0.0839 - price_loss: 0.3087 - condition_loss: 0.0530 - price_mae: 0.4472 - condition_accuracy: 0.9833 - val_loss: 0.1149 - val_price_loss: 0.3202 - val_condition_loss: 0.0829 - val_price_mae: 0.4482 - val_condition_accuracy: 0.9600 - 73ms/epoch - 3ms/step
        Epoch 39/40
        23/23 - 0s - loss: 0.0844 - price_loss: 0.3022 - condition_loss: 0.0541 - price_mae: 0.4408 - condition_accuracy: 0.9856 - val_loss: 0.1077 - val_price_loss: 0.3035 - val_condition_loss: 0.0774 - val_price_mae: 0.4213 - val_condition_accuracy: 0.9900 - 87ms/epoch - 4ms/step
        Epoch 40/40
        23/23 - 0s - loss: 0.0797 - price_loss: 0.3062 - condition_loss: 0.0491 - price_mae: 0.4433 - condition_accuracy: 0.9844 - val_loss: 0.1298 - val_price_loss: 0.3126 - val_condition_loss: 0.0985 - val_price_mae: 0.4365 - val_condition_accuracy: 0.9500 - 80ms/epoch - 3ms/step
        prices (thousands): [21.7 16.1 15.6 21.3] true: [22.  15.9 14.5 21.1]
        price MAE: 0.45
        condition accuracy: 0.97
  mistakes:
    crash-caravans-oneinput:
      envs: [tf215]
      root: expects 2 input\(s\)
      swap: {'model.predict([specs[1000:], maker[1000:]]': 'model.predict(specs[1000:]'}
      cause: predict gets only the specs; pass both inputs, specs and maker.
      first: (both|two|2|all|each|every).{0,30}inputs?|maker
      at: [model.predict(]
      entry: model-input-count
      names_line: true
      output: |
        Epoch 1/12
        23/23 - 1s - loss: 28.4973 - price_loss: 276.8646 - condition_loss: 0.8109 - price_mae: 16.1135 - condition_accuracy: 0.6611 - val_loss: 17.9350 - val_price_loss: 173.5468 - val_condition_loss: 0.5803 - val_price_mae: 12.7980 - val_condition_accuracy: 0.7300 - 1s/epoch - 61ms/step
        Epoch 2/12
        23/23 - 0s - loss: 6.7640 - price_loss: 63.7650 - condition_loss: 0.3875 - price_mae: 6.5390 - condition_accuracy: 0.8978 - val_loss: 1.4759 - val_price_loss: 11.9802 - val_condition_loss: 0.2779 - val_price_mae: 3.1857 - val_condition_accuracy: 0.9400 - 75ms/epoch - 3ms/step
        Epoch 3/12
        23/23 - 0s - loss: 0.8178 - price_loss: 5.6935 - condition_loss: 0.2485 - price_mae: 1.9200 - condition_accuracy: 0.9367 - val_loss: 0.4593 - val_price_loss: 2.0403 - val_condition_loss: 0.2552 - val_price_mae: 1.2437 - val_condition_accuracy: 0.9000 - 87ms/epoch - 4ms/step
        Epoch 4/12
        23/23 - 0s - loss: 0.3294 - price_loss: 1.1516 - condition_loss: 0.2142 - price_mae: 0.8536 - condition_accuracy: 0.9344 - val_loss: 0.2798 - val_price_loss: 0.5415 - val_condition_loss: 0.2256 - val_price_mae: 0.5601 - val_condition_accuracy: 0.9200 - 104ms/epoch - 5ms/step
        Epoch 5/12
        23/23 - 0s - loss: 0.2537 - price_loss: 0.6773 - condition_loss: 0.1860 - price_mae: 0.6392 - condition_accuracy: 0.9433 - val_loss: 0.2500 - val_price_loss: 0.4861 - val_condition_loss: 0.2014 - val_price_mae: 0.5383 - val_condition_accuracy: 0.9200 - 90ms/epoch - 4ms/step
        Epoch 6/12
        23/23 - 0s - loss: 0.2247 - price_loss: 0.6059 - condition_loss: 0.1642 - price_mae: 0.5947 - condition_accuracy: 0.9578 - val_loss: 0.2250 - val_price_loss: 0.4368 - val_condition_loss: 0.1813 - val_price_mae: 0.5083 - val_condition_accuracy: 0.9300 - 77ms/epoch - 3ms/step
        Epoch 7/12
        23/23 - 0s - loss: 0.2083 - price_loss: 0.5639 - condition_loss: 0.1519 - price_mae: 0.5802 - condition_accuracy: 0.9522 - val_loss: 0.2218 - val_price_loss: 0.4106 - val_condition_loss: 0.1807 - val_price_mae: 0.4894 - val_condition_accuracy: 0.9000 - 88ms/epoch - 4ms/step
        Epoch 8/12
        23/23 - 0s - loss: 0.1890 - price_loss: 0.5152 - condition_loss: 0.1375 - price_mae: 0.5514 - condition_accuracy: 0.9644 - val_loss: 0.2143 - val_price_loss: 0.3902 - val_condition_loss: 0.1753 - val_price_mae: 0.4783 - val_condition_accuracy: 0.9200 - 93ms/epoch - 4ms/step
        Epoch 9/12
        23/23 - 0s - loss: 0.1781 - price_loss: 0.4835 - condition_loss: 0.1297 - price_mae: 0.5407 - condition_accuracy: 0.9600 - val_loss: 0.1946 - val_price_loss: 0.3660 - val_condition_loss: 0.1580 - val_price_mae: 0.4588 - val_condition_accuracy: 0.9500 - 107ms/epoch - 5ms/step
        Epoch 10/12
        23/23 - 0s - loss: 0.1686 - price_loss: 0.4537 - condition_loss: 0.1233 - price_mae: 0.5238 - condition_accuracy: 0.9633 - val_loss: 0.2053 - val_price_loss: 0.3437 - val_condition_loss: 0.1710 - val_price_mae: 0.4428 - val_condition_accuracy: 0.9300 - 91ms/epoch - 4ms/step
        Epoch 11/12
        23/23 - 0s - loss: 0.1575 - price_loss: 0.4422 - condition_loss: 0.1133 - price_mae: 0.5208 - condition_accuracy: 0.9667 - val_loss: 0.1801 - val_price_loss: 0.3440 - val_condition_loss: 0.1457 - val_price_mae: 0.4446 - val_condition_accuracy: 0.9500 - 67ms/epoch - 3ms/step
        Epoch 12/12
        23/23 - 0s - loss: 0.1471 - price_loss: 0.4067 - condition_loss: 0.1064 - price_mae: 0.4988 - condition_accuracy: 0.9711 - val_loss: 0.1750 - val_price_loss: 0.3449 - val_condition_loss: 0.1405 - val_price_mae: 0.4428 - val_condition_accuracy: 0.9500 - 106ms/epoch - 5ms/step
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 42, in <module>
            guess, grade = model.predict(specs[1000:], verbose=0)
                           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filej9rir0g8.py", line 15, in tf__predict_function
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

            ValueError: Layer "model" expects 2 input(s), but it received 1 input tensors. Inputs received: [<tf.Tensor 'IteratorGetNext:0' shape=(None, 3) dtype=float32>]
    crash-caravans-disconnected:
      envs: [tf215]
      root: Graph disconnected
      swap: {'keras.Model([specs_in, maker_in],': 'keras.Model(specs_in,'}
      cause: maker_in is missing from the Model inputs; list both inputs.
      first: maker|(both|all|every|missing|each).{0,30}input
      at: [keras.Model(]
      entry: graph-disconnected
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 28, in <module>
            model = keras.Model(specs_in, [price_out, condition_out])
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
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
        ValueError: Graph disconnected: cannot obtain value for tensor KerasTensor(type_spec=TensorSpec(shape=(None, 1), dtype=tf.int32, name='maker'), name='maker', description="created by layer 'maker'") at layer "embedding". The following previous layers were accessed without issue: []
    crash-caravans-names:
      envs: [tf215]
      root: unexpected (losses or metrics|keys)
      swap: {'activation="softmax", name="condition")': 'activation="softmax", name="condition_output")'}
      cause: The output layer is named condition_output while the dicts say condition; make the names match.
      first: condition_output|(key|name)s?.{0,70}(match|output|same)|output.{0,40}names?
      at: [name="condition_output", 'loss={', '{"price": price[:1000]', 'loss_weights={', 'metrics={']
      entry: outputs-and-targets-differ
      names_line: true
      output: |
        Epoch 1/12
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 36, in <module>
            model.fit(
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/__autograph_generated_filezpuieb9d.py", line 15, in tf__train_function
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
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/compile_utils.py", line 248, in __call__
                y_true = self._conform_to_outputs(y_pred, y_true)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/compile_utils.py", line 63, in _conform_to_outputs
                struct = map_to_output_names(outputs, self._output_names, struct)
            File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/compile_utils.py", line 819, in map_to_output_names
                raise ValueError(

            ValueError: Found unexpected losses or metrics that do not correspond to any Model output: dict_keys(['condition']). Valid mode output names: ['price', 'condition_output']. Received struct is: {'condition': <tf.Tensor 'IteratorGetNext:2' shape=(None,) dtype=int64>}.
    silent-caravans-noadapt:
      envs: [tf215]
      exits_zero: true
      swap: {? 'norm.adapt(specs[:1000])

          ' : ''}
      cause: The Normalization layer is never adapted so raw mileages reach the network; call norm.adapt on the training specs.
      first: adapt|standardi[sz]|(scale|normali[sz]e).{0,30}(input|feature|spec)
      at: [norm = layers.Normalization(), norm(specs_in)]
      entry: normalization-never-adapted
      names_line: true
      output: |
        Epoch 1/12
        23/23 - 1s - loss: 13653662.0000 - price_loss: 136514752.0000 - condition_loss: 2187.2781 - price_mae: 7994.9248 - condition_accuracy: 0.3444 - val_loss: 3402878.0000 - val_price_loss: 34015384.0000 - val_condition_loss: 1339.2457 - val_price_mae: 5055.9385 - val_condition_accuracy: 0.2500 - 1s/epoch - 62ms/step
        Epoch 2/12
        23/23 - 0s - loss: 776869.7500 - price_loss: 7757154.0000 - condition_loss: 1154.4124 - price_mae: 2032.0514 - condition_accuracy: 0.3533 - val_loss: 346878.3750 - val_price_loss: 3458830.5000 - val_condition_loss: 995.3119 - val_price_mae: 1588.3615 - val_condition_accuracy: 0.3500 - 77ms/epoch - 3ms/step
        Epoch 3/12
        23/23 - 0s - loss: 86300.2969 - price_loss: 857817.9375 - condition_loss: 518.4953 - price_mae: 694.2794 - condition_accuracy: 0.3456 - val_loss: 36978.5508 - val_price_loss: 362999.2500 - val_condition_loss: 678.6269 - val_price_mae: 497.8325 - val_condition_accuracy: 0.2400 - 77ms/epoch - 3ms/step
        Epoch 4/12
        23/23 - 0s - loss: 8806.7168 - price_loss: 80665.9141 - condition_loss: 740.1260 - price_mae: 211.5890 - condition_accuracy: 0.3100 - val_loss: 3460.8203 - val_price_loss: 24390.2480 - val_condition_loss: 1021.7952 - val_price_mae: 127.2236 - val_condition_accuracy: 0.2800 - 72ms/epoch - 3ms/step
        Epoch 5/12
        23/23 - 0s - loss: 1149.6217 - price_loss: 7946.9722 - condition_loss: 354.9244 - price_mae: 72.2532 - condition_accuracy: 0.3278 - val_loss: 997.0655 - val_price_loss: 6013.0186 - val_condition_loss: 395.7636 - val_price_mae: 65.1502 - val_condition_accuracy: 0.3600 - 67ms/epoch - 3ms/step
        Epoch 6/12
        23/23 - 0s - loss: 680.5941 - price_loss: 3751.6021 - condition_loss: 305.4339 - price_mae: 51.4451 - condition_accuracy: 0.3256 - val_loss: 423.1508 - val_price_loss: 2473.2085 - val_condition_loss: 175.8299 - val_price_mae: 41.9431 - val_condition_accuracy: 0.3300 - 88ms/epoch - 4ms/step
        Epoch 7/12
        23/23 - 0s - loss: 383.6676 - price_loss: 726.3366 - condition_loss: 311.0338 - price_mae: 20.4901 - condition_accuracy: 0.3556 - val_loss: 157.1348 - val_price_loss: 140.6455 - val_condition_loss: 143.0702 - val_price_mae: 9.2268 - val_condition_accuracy: 0.3700 - 76ms/epoch - 3ms/step
        Epoch 8/12
        23/23 - 0s - loss: 386.6054 - price_loss: 408.2291 - condition_loss: 345.7825 - price_mae: 15.6210 - condition_accuracy: 0.3333 - val_loss: 174.7999 - val_price_loss: 90.8204 - val_condition_loss: 165.7178 - val_price_mae: 7.9637 - val_condition_accuracy: 0.3700 - 94ms/epoch - 4ms/step
        Epoch 9/12
        23/23 - 0s - loss: 529.0204 - price_loss: 316.6315 - condition_loss: 497.3573 - price_mae: 13.7492 - condition_accuracy: 0.3644 - val_loss: 783.6422 - val_price_loss: 45.2985 - val_condition_loss: 779.1122 - val_price_mae: 5.3172 - val_condition_accuracy: 0.3800 - 94ms/epoch - 4ms/step
        Epoch 10/12
        23/23 - 0s - loss: 483.3924 - price_loss: 1029.2518 - condition_loss: 380.4673 - price_mae: 24.2009 - condition_accuracy: 0.3856 - val_loss: 733.8554 - val_price_loss: 1271.7836 - val_condition_loss: 606.6770 - val_price_mae: 29.4663 - val_condition_accuracy: 0.3700 - 99ms/epoch - 4ms/step
        Epoch 11/12
        23/23 - 0s - loss: 693.2712 - price_loss: 467.4506 - condition_loss: 646.5262 - price_mae: 16.2486 - condition_accuracy: 0.3678 - val_loss: 948.1199 - val_price_loss: 94.9800 - val_condition_loss: 938.6218 - val_price_mae: 8.0239 - val_condition_accuracy: 0.3800 - 85ms/epoch - 4ms/step
        Epoch 12/12
        23/23 - 0s - loss: 388.8980 - price_loss: 428.0948 - condition_loss: 346.0885 - price_mae: 16.2441 - condition_accuracy: 0.3633 - val_loss: 518.1371 - val_price_loss: 315.0049 - val_condition_loss: 486.6366 - val_price_mae: 14.6348 - val_condition_accuracy: 0.2800 - 96ms/epoch - 4ms/step
        prices (thousands): [22.4 30.3 33.9 38.9] true: [22.  15.9 14.5 21.1]
        price MAE: 14.61
        condition accuracy: 0.38
    silent-caravans-sigmoid:
      envs: [tf215]
      exits_zero: true
      swap: {'Dense(1, name="price")': 'Dense(1, activation="sigmoid", name="price")'}
      cause: A sigmoid caps the price output at 1; use a linear output.
      first: linear|(remove|drop|no|without).{0,30}(sigmoid|activation)|activation=None
      at: [activation="sigmoid"]
      entry: output-cannot-reach-targets
      names_line: true
      output: |
        Epoch 1/12
        23/23 - 1s - loss: 31.8699 - price_loss: 311.2692 - condition_loss: 0.7430 - price_mae: 17.1018 - condition_accuracy: 0.7000 - val_loss: 30.7899 - val_price_loss: 303.1632 - val_condition_loss: 0.4736 - val_price_mae: 16.9089 - val_condition_accuracy: 0.8300 - 1s/epoch - 64ms/step
        Epoch 2/12
        23/23 - 0s - loss: 30.6820 - price_loss: 303.6157 - condition_loss: 0.3204 - price_mae: 16.8669 - condition_accuracy: 0.9244 - val_loss: 30.4864 - val_price_loss: 302.5061 - val_condition_loss: 0.2358 - val_price_mae: 16.8866 - val_condition_accuracy: 0.9400 - 95ms/epoch - 4ms/step
        Epoch 3/12
        23/23 - 0s - loss: 30.5387 - price_loss: 303.4635 - condition_loss: 0.1924 - price_mae: 16.8617 - condition_accuracy: 0.9444 - val_loss: 30.4291 - val_price_loss: 302.4963 - val_condition_loss: 0.1795 - val_price_mae: 16.8863 - val_condition_accuracy: 0.9500 - 104ms/epoch - 5ms/step
        Epoch 4/12
        23/23 - 0s - loss: 30.4934 - price_loss: 303.4595 - condition_loss: 0.1475 - price_mae: 16.8616 - condition_accuracy: 0.9644 - val_loss: 30.4035 - val_price_loss: 302.4951 - val_condition_loss: 0.1539 - val_price_mae: 16.8862 - val_condition_accuracy: 0.9500 - 86ms/epoch - 4ms/step
        Epoch 5/12
        23/23 - 0s - loss: 30.4665 - price_loss: 303.4587 - condition_loss: 0.1206 - price_mae: 16.8615 - condition_accuracy: 0.9656 - val_loss: 30.3941 - val_price_loss: 302.4946 - val_condition_loss: 0.1446 - val_price_mae: 16.8862 - val_condition_accuracy: 0.9200 - 86ms/epoch - 4ms/step
        Epoch 6/12
        23/23 - 0s - loss: 30.4551 - price_loss: 303.4583 - condition_loss: 0.1093 - price_mae: 16.8615 - condition_accuracy: 0.9689 - val_loss: 30.3697 - val_price_loss: 302.4944 - val_condition_loss: 0.1203 - val_price_mae: 16.8862 - val_condition_accuracy: 0.9400 - 77ms/epoch - 3ms/step
        Epoch 7/12
        23/23 - 0s - loss: 30.4453 - price_loss: 303.4581 - condition_loss: 0.0995 - price_mae: 16.8615 - condition_accuracy: 0.9711 - val_loss: 30.3821 - val_price_loss: 302.4943 - val_condition_loss: 0.1326 - val_price_mae: 16.8862 - val_condition_accuracy: 0.9500 - 69ms/epoch - 3ms/step
        Epoch 8/12
        23/23 - 0s - loss: 30.4372 - price_loss: 303.4581 - condition_loss: 0.0914 - price_mae: 16.8615 - condition_accuracy: 0.9744 - val_loss: 30.3837 - val_price_loss: 302.4943 - val_condition_loss: 0.1343 - val_price_mae: 16.8862 - val_condition_accuracy: 0.9500 - 77ms/epoch - 3ms/step
        Epoch 9/12
        23/23 - 0s - loss: 30.4313 - price_loss: 303.4579 - condition_loss: 0.0855 - price_mae: 16.8615 - condition_accuracy: 0.9756 - val_loss: 30.3520 - val_price_loss: 302.4942 - val_condition_loss: 0.1026 - val_price_mae: 16.8862 - val_condition_accuracy: 0.9500 - 71ms/epoch - 3ms/step
        Epoch 10/12
        23/23 - 0s - loss: 30.4212 - price_loss: 303.4579 - condition_loss: 0.0755 - price_mae: 16.8615 - condition_accuracy: 0.9767 - val_loss: 30.3677 - val_price_loss: 302.4941 - val_condition_loss: 0.1183 - val_price_mae: 16.8862 - val_condition_accuracy: 0.9600 - 80ms/epoch - 3ms/step
        Epoch 11/12
        23/23 - 0s - loss: 30.4156 - price_loss: 303.4579 - condition_loss: 0.0698 - price_mae: 16.8615 - condition_accuracy: 0.9844 - val_loss: 30.3463 - val_price_loss: 302.4940 - val_condition_loss: 0.0969 - val_price_mae: 16.8862 - val_condition_accuracy: 0.9700 - 112ms/epoch - 5ms/step
        Epoch 12/12
        23/23 - 0s - loss: 30.4101 - price_loss: 303.4579 - condition_loss: 0.0643 - price_mae: 16.8615 - condition_accuracy: 0.9833 - val_loss: 30.3569 - val_price_loss: 302.4940 - val_condition_loss: 0.1075 - val_price_mae: 16.8862 - val_condition_accuracy: 0.9700 - 96ms/epoch - 4ms/step
        prices (thousands): [1. 1. 1. 1.] true: [22.  15.9 14.5 21.1]
        price MAE: 17.64
        condition accuracy: 0.98
