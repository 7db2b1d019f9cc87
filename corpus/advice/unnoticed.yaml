envs: [tf222]
exits_zero: true
header: |+
  import numpy as np
  import tensorflow as tf
  from tensorflow import keras
  from tensorflow.keras import layers

  keras.utils.set_random_seed(1)

recipes:
- script: |
    x = np.random.normal(size=(400, 6)).astype("float32")
    y = (x[:, 0] * x[:, 1] > 0).astype("float32")
    inputs = keras.Input((6,))
    hidden = layers.Dense(32, activation="relu")(inputs)
    outputs = layers.Dense(1, activation="sigmoid")(hidden)
    model = keras.Model(inputs, outputs)
    model.compile(keras.optimizers.Adam(0.01), "binary_crossentropy", metrics=["accuracy"])
    model.fit(x, y, epochs=8, batch_size=16, validation_split=0.2, verbose=2)
    loss, accuracy = model.evaluate(x, y, verbose=0)
    print(f"accuracy {accuracy:.2f}")
  mistakes:
    hidden-layer-bypassed: {needs_code: true, swap: {'(hidden)': '(inputs)'}}
    nearly-all-held-out: {needs_code: true, swap: {'split=0.2': 'split=0.95'}}
    accuracy-unpacked-first: {needs_code: true, swap: {'loss, accuracy =': 'accuracy, loss ='}}
    epochs-left-out: {needs_code: true, swap: {'epochs=8, batch_size=16': 'batch_size=64'}}
    one-batch-for-each-epoch:
      needs_code: true
      swap: {'batch_size=16': 'batch_size=512', 'Adam(0.01)': 'Adam()'}
      twin: {swap: {'epochs=8, batch_size=16': 'epochs=8, batch_size=4', 'Adam(0.01)': 'Adam()'}}
    schedule-triples-the-rate:
      needs_code: true
      swap: {'0.2, verbose': '0.2, callbacks=[keras.callbacks.LearningRateScheduler(lambda epoch, rate: rate * 3)], verbose'}
      twin: {swap: {'0.2, verbose': '0.2, callbacks=[keras.callbacks.LearningRateScheduler(lambda epoch, rate: rate * 0.9)], verbose'}}

- script: |
    from sklearn.preprocessing import StandardScaler
    x = np.random.normal(size=(400, 4)) * [1, 1, 9000, 400] + [0, 0, 50000, 0]
    y = (x[:, 0] + x[:, 1] > 0).astype("float32")
    scaler = StandardScaler()
    scaled = scaler.fit_transform(x)
    model = keras.Sequential([keras.Input((4,)), layers.Dense(16, activation="relu"), layers.Dense(1, activation="sigmoid")])
    model.compile(keras.optimizers.Adam(0.01), "binary_crossentropy", metrics=["accuracy"])
    model.fit(scaled, y, epochs=5, verbose=2)
  mistakes:
    scaled-copy-unused: {needs_code: true, swap: {'fit(scaled': 'fit(x'}}

- script: |
    import pandas as pd
    def table(first):
        names = np.array([first] + list(np.random.choice(["ash", "elm", "oak"], 299)))
        return pd.DataFrame({"girth": (names == "elm") - 1.0 * (names == "oak"), "tree": names})
    train, test = table("ash"), table("oak")
    y, trees = pd.factorize(train["tree"])
    y_test = trees.get_indexer(test["tree"])
    model = keras.Sequential([keras.Input((1,)), layers.Dense(16, activation="relu"), layers.Dense(3, activation="softmax")])
    model.compile(keras.optimizers.Adam(0.05), "sparse_categorical_crossentropy", metrics=["accuracy"])
    model.fit(train[["girth"]], y, validation_data=(test[["girth"]], y_test), epochs=4, verbose=2)
  mistakes:
    labels-factorized-twice: {needs_code: true, swap: {'trees.get_indexer(test["tree"])': 'pd.factorize(test["tree"])[0]'}}

- script: |
    class Batches(keras.utils.Sequence):
        def __init__(self, x, y):
            super().__init__()
            self.x, self.y = x, y
        def __len__(self):
            return len(self.x) // 8
        def __getitem__(self, index):
            return self.x[index * 8:index * 8 + 8], self.y[index * 8:index * 8 + 8]
    x = np.random.normal(size=(600, 20)).astype("float32")
    y = (x.sum(axis=1) > 0).astype("float32")
    model = keras.Sequential([keras.Input((20,)), layers.Dense(1, activation="sigmoid")])
    model.compile(keras.optimizers.Adam(0.02), "binary_crossentropy", metrics=["accuracy"])
    model.fit(Batches(x[:400], y[:400]), validation_data=(x[400:], y[400:]), epochs=4, verbose=2)
  mistakes:
    first-batch-every-time: {needs_code: true, swap: {'self.x[index * 8:index * 8 + 8], self.y[index * 8:index * 8 + 8]': 'self.x[:8], self.y[:8]'}}

- script: |
    a, b = np.random.normal(size=(400, 3)), np.random.normal(size=(400, 3))
    y = (b[:, 0] > 0.2 * a[:, 0]).astype("float32")
    left, right = keras.Input((3,)), keras.Input((3,))
    model = keras.Model([left, right], layers.Dense(1, activation="sigmoid")(layers.Concatenate()([left, right])))
    model.compile(keras.optimizers.Adam(0.05), "binary_crossentropy", metrics=["accuracy"])
    model.fit([a, b], y, epochs=5, verbose=2)
  mistakes:
    one-array-for-both-inputs: {needs_code: true, swap: {'fit([a, b]': 'fit([a, a]'}}

- script: |
    texts = [" ".join(np.random.choice(list("abcdefghijklmnopqrst"), 8)) for _ in range(600)]
    y = np.array(["k" in text for text in texts], dtype="float32")
    vectorize = layers.TextVectorization(output_sequence_length=8)
    vectorize.adapt(texts)
    x = vectorize(texts)
    model = keras.Sequential([
        keras.Input((8,)),
        layers.Embedding(22, 8),
        layers.Flatten(),
        layers.Dense(1, activation="sigmoid"),
    ])
    model.compile(keras.optimizers.Adam(0.02), "binary_crossentropy", metrics=["accuracy"])
    model.fit(x, y, epochs=6, verbose=2)
  mistakes:
    ids-into-dense: {needs_code: true, swap: {"    layers.Embedding(22, 8),\n": ''}}

- script: |
    signals = np.random.normal(size=(600, 5, 24)).astype("float32")
    y = (signals[:, 0].mean(axis=1) > signals[:, 1].mean(axis=1)).astype("float32")
    x = np.moveaxis(signals, 1, -1)
    model = keras.Sequential([keras.Input((24, 5)), layers.GlobalAveragePooling1D(), layers.Dense(1, activation="sigmoid")])
    model.compile(keras.optimizers.Adam(0.1), "binary_crossentropy", metrics=["accuracy"])
    model.fit(x, y, epochs=5, verbose=2)
  mistakes:
    channels-reshaped-to-the-end: {needs_code: true, swap: {'np.moveaxis(signals, 1, -1)': 'signals.reshape(-1, 24, 5)', 'Adam(0.1)': 'Adam(0.04)'}}

- script: |
    x = np.random.randint(0, 6, (1600, 5))
    y = x[:, 0]
    ids = keras.Input((5,), dtype="int32")
    h = layers.Embedding(6, 16)(ids)
    h = h + layers.Embedding(5, 16)(keras.ops.cumsum(keras.ops.ones_like(ids), axis=1) - 1)
    h = layers.MultiHeadAttention(2, 8)(h, h)
    model = keras.Model(ids, layers.Dense(6, activation="softmax")(layers.GlobalAveragePooling1D()(h)))
    model.compile(keras.optimizers.Adam(0.01), "sparse_categorical_crossentropy", metrics=["accuracy"])
    model.fit(x, y, epochs=4, verbose=2)
  mistakes:
    no-position-embedding: {needs_code: true, swap: {"h = h + layers.Embedding(5, 16)(keras.ops.cumsum(keras.ops.ones_like(ids), axis=1) - 1)\n": ''}}

- script: |
    text = (np.random.randint(0, 12, (600, 1)) + np.arange(7)) % 12
    x, y = text[:, :-1], text[:, 1:]
    ids = keras.Input((6,), dtype="int32")
    h = layers.Embedding(12, 16)(ids)
    h = h + layers.MultiHeadAttention(2, 8)(h, h, use_causal_mask=True)
    model = keras.Model(ids, layers.Dense(12, activation="softmax")(h))
    model.compile(keras.optimizers.Adam(0.01), "sparse_categorical_crossentropy", metrics=["accuracy"])
    model.fit(x, y, epochs=3, verbose=2)
  mistakes:
    no-causal-mask: {needs_code: true, swap: {', use_causal_mask=True': ''}}

- script: |
    x = np.random.normal(size=(1200, 12, 2)).astype("float32")
    y = (x[np.arange(1200), x[:, :, 0].argmax(axis=1), 1] > 0).astype("float32")
    steps = keras.Input((12, 2))
    weights = layers.Softmax(axis=1)(layers.Dense(1)(steps))
    pooled = layers.Flatten()(layers.Dot(axes=1)([weights, steps]))
    model = keras.Model(steps, layers.Dense(1, activation="sigmoid")(pooled))
    model.compile(keras.optimizers.Adam(0.04), "binary_crossentropy", metrics=["accuracy"])
    model.fit(x, y, epochs=5, verbose=2)
  mistakes:
    attention-softmax-on-last-axis: {needs_code: true, swap: {'Softmax(axis=1)': 'Softmax()'}}

- script: |
    images = np.random.uniform(size=(200, 8, 8, 1)).astype("float32")
    masks = (images > 0.5).astype("float32")
    model = keras.Sequential([
        keras.Input((8, 8, 1)),
        layers.Conv2D(4, 1, activation="tanh"),
        layers.Conv2D(1, 1, activation="sigmoid"),
    ])
    model.compile(keras.optimizers.Adam(0.04), "binary_crossentropy", metrics=["accuracy"])
    model.fit(images, masks, epochs=5, batch_size=8, verbose=2)
  mistakes:
    images-flipped-alone: {needs_code: true, swap: {"1)),\n": "1)),\n    layers.RandomFlip(),\n"}}

- script: |
    clean = np.sin(np.arange(16) + np.random.uniform(0, 6, (400, 1))).astype("float32")
    noisy = clean + np.random.normal(0, 0.5, clean.shape)
    model = keras.Sequential([keras.Input((16,)), layers.Dense(32), layers.Dense(16)])
    model.compile(keras.optimizers.Adam(0.01), "mse")
    model.fit(noisy, clean, epochs=5, verbose=2)
  mistakes:
    noisy-targets: {needs_code: true, swap: {'noisy, clean,': 'noisy, noisy,'}}

- script: |
    x = np.random.normal(0, 0.02, (400, 4)).astype("float32")
    y = (x[:, 0] > 0.008).astype("float32")
    model = keras.Sequential([
        keras.Input((4,)),
        layers.BatchNormalization(momentum=0.9),
        layers.Dense(1, activation="sigmoid"),
    ])
    model.compile(keras.optimizers.Adam(0.04), "binary_crossentropy", metrics=["accuracy"])
    model.fit(x, y, epochs=8, batch_size=20, validation_split=0.2, verbose=2)
  mistakes:
    few-steps-for-batch-norm: {needs_code: true, swap: {'momentum=0.9': ''}}

- script: |
    x = np.exp(-((np.arange(40) - np.random.uniform(8, 32, (800, 1))) / 4) ** 2).astype("float32")
    class VAE(keras.Model):
        def __init__(self):
            super().__init__()
            self.encoder = keras.Sequential([keras.Input((40,)), layers.Dense(32, "relu"), layers.Dense(4)])
            self.decoder = keras.Sequential([keras.Input((2,)), layers.Dense(32, "relu"), layers.Dense(40)])
        def train_step(self, data):
            with tf.GradientTape() as tape:
                mean, log_var = tf.split(self.encoder(data), 2, axis=1)
                z = mean + tf.exp(0.5 * log_var) * tf.random.normal(tf.shape(mean))
                error = 40 * tf.reduce_mean(tf.square(data - self.decoder(z)))
                kl = -0.5 * tf.reduce_mean(1 + log_var - mean ** 2 - tf.exp(log_var))
                loss = error + kl
            self.optimizer.apply_gradients(zip(tape.gradient(loss, self.trainable_weights), self.trainable_weights))
            return {"loss": loss, "kl_loss": kl}
    model = VAE()
    model.compile(keras.optimizers.Adam(0.005))
    model.fit(x, epochs=12, verbose=2)
  mistakes:
    reconstruction-averaged: {needs_code: true, swap: {'40 * tf.reduce_mean': 'tf.reduce_mean'}}

- script: |
    x = np.random.normal(size=(800, 4)).astype("float32")
    price = 3 * x[:, 0] + 5
    sold = (x[:, 1] > 0).astype("float32")
    inputs = keras.Input((4,))
    hidden = layers.Dense(16, "relu")(inputs)
    model = keras.Model(inputs, [layers.Dense(1, name="price")(hidden), layers.Dense(1, "sigmoid", name="sold")(hidden)])
    model.compile(keras.optimizers.Adam(0.02), ["mse", "binary_crossentropy"])
    model.fit(x, [price, sold], epochs=8, verbose=2)
  mistakes:
    targets-in-other-order: {needs_code: true, swap: {'[price, sold]': '[sold, price]'}}
