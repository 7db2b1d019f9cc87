id: latent-code-ignored
title: the KL term outweighs the reconstruction, so the autoencoder ignores its input (posterior collapse)
match:
  - curve: curve.epochs >= 2 and (curve.kl or curve.kl_loss or curve.vae_kl_loss).last < 0.002 * curve.loss.last and (curve.kl or curve.kl_loss or curve.vae_kl_loss).last < 0.001
    when: may_be_tensorflow
let:
  averaged: first(s for s in own_loss.ancestry if s.kind in ['reduce_mean', 'mean'] and 'log_var' not in s.text and 'sum' not in s.text)
confidence: 0.85
silent: true
cause: >-
  A reconstruction error that is averaged over the pixels or features is small beside the KL term. The
  encoder then gives every sample the same code, and the decoder draws the average.
fixes:
  - id: sum-the-reconstruction
    summary: Sum the reconstruction error over each sample's features, or lower the KL term's weight (beta) by their number.
    code: reconstruction = keras.ops.mean(keras.ops.sum(squared_errors, axis=1))
    reproduced: reconstruction-averaged
at: averaged
references:
  - https://github.com/keras-team/keras/pull/3383
  - https://github.com/AppliedDataSciencePartners/WorldModels/issues/12
examples:
  matches:
    - |-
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
                  error = tf.reduce_mean(tf.square(data - self.decoder(z)))
                  kl = -0.5 * tf.reduce_mean(1 + log_var - mean ** 2 - tf.exp(log_var))
                  loss = error + kl
              self.optimizer.apply_gradients(zip(tape.gradient(loss, self.trainable_weights), self.trainable_weights))
              return {"loss": loss, "kl_loss": kl}
      model = VAE()
      model.compile(keras.optimizers.Adam(0.005))
      model.fit(x, epochs=12, verbose=2)

      25/25 - 1s - 30ms/step - kl_loss: 7.5873e-04 - loss: 0.0812
      25/25 - 0s - 5ms/step - kl_loss: 3.7006e-05 - loss: 0.0754
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
