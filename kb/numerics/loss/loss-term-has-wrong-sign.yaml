id: loss-term-has-wrong-sign
title: "the {'reward falls' if known(curve.reward) else 'loss falls while the model gets worse'}, so a term of the loss has the wrong sign"
match:
  - curve: curve.epochs >= 4 and curve.loss.first > 0 and curve.loss.last < -1000 * curve.loss.first
    program: any(c.kind == 'gradient' or c.kind == 'add_loss' for c in program.calls) and not sure(cross_entropy)
  - curve: curve.epochs >= 2 and loss_is_negative and curve.loss.last < curve.loss.first
    program: known(negated)
    confidence: 0.92
  # The loss falls while the error that it should stand for grows.
  - curve: curve.epochs >= 3 and curve.loss.last < curve.loss.first and (curve.mse or curve.mae).last > 3 * (curve.mse or curve.mae).first
    program: known(own_loss)
    fix: negate-the-loss
    confidence: 0.88
  # A policy gradient that makes its reward worse.
  - curve: curve.epochs >= 4 and curve.reward.late.mean < curve.reward.first - 0.5 * (curve.reward.high - curve.reward.low)
    program: known(own_loss) and not any(s.kind == 'negated' for s in own_loss.ancestry if known(s.kind))
    fix: negate-the-loss
  # A log-likelihood is to be maximized.
  - curve: curve.epochs >= 2 and loss_is_negative and curve.loss.last < curve.loss.first and not accuracy_is_good and known(curve.accuracy)
    program: any(s.kind == 'log' for s in own_loss.ancestry if known(s.kind)) and not any(s.kind == 'negated' for s in own_loss.ancestry if known(s.kind))
    fix: negate-the-loss
    confidence: 0.9
let:
  negated: first(s for s in own_loss.history if s.kind == 'negated' and 'loss' in [(s.parent.callee or s.parent).role, s.parent.parent.role])
  half: first(s for s in own_loss.ancestry if s.kind == '*' and s.operand.value == 0.5 and 'sum' in s.parent.kind)
confidence: 0.7
silent: true
cause: >-
  A sum of errors and penalties has a floor. With a minus sign lost or added, the model is rewarded
  for making that term huge. In a VAE, the KL term is -0.5 * sum(1 + log_var - mean ** 2 - exp(log_var)).
fixes:
  - id: drop-the-minus
    when: known(negated)
    summary: Remove the minus sign. The optimizer minimizes, and this loss is already lower for better predictions.
    edit: {at: negated, becomes: '{negated.negates}'}
  - id: negate-the-loss
    summary: Negate the loss, with a minus sign. The optimizer minimizes it, and this is a score to be maximized.
    edit: {at: own_loss.origin, becomes: '-({it})'}
  - id: negate-the-term
    summary: Negate the term that grows, which printing each term by itself will show.
at: [half, own_loss.origin]
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/losses/loss.py
examples:
  matches:
    - |-
      kl = 0.5 * tf.reduce_sum(1 + log_var - tf.square(mean) - tf.exp(log_var))
      gradients = tape.gradient(error + kl, weights)

      Epoch: 1, Loss: 2.65612
      Epoch: 2, Loss: -8.51447
      Epoch: 11, Loss: -539153.81250
      Epoch: 12, Loss: -877020.62500
    - |
      policy = keras.Sequential([keras.Input((1,)), layers.Dense(2, activation="softmax")])
      optimizer = keras.optimizers.Adam(0.2)
      for episode in range(8):
          with tf.GradientTape() as tape:
              chances = policy(tf.ones((64, 1)))
              actions = tf.random.categorical(tf.math.log(chances), 1)
              rewards = tf.cast(actions, tf.float32)
              loss = tf.reduce_mean(tf.math.log(tf.gather(chances, actions, batch_dims=1)) * rewards)
          optimizer.apply_gradients(zip(tape.gradient(loss, policy.weights), policy.weights))
          print(f"episode {episode} loss {loss:.3f} reward {tf.reduce_mean(rewards):.3f}")

      episode 0 loss -0.332 reward 0.234
      episode 1 loss -0.324 reward 0.156
      episode 2 loss -0.305 reward 0.109
      episode 3 loss -0.055 reward 0.016
      episode 4 loss -0.065 reward 0.016
      episode 5 loss 0.000 reward 0.000
      episode 6 loss 0.000 reward 0.000
      episode 7 loss 0.000 reward 0.000
    - |
      def loss(y_true, y_pred):
          return -keras.losses.mean_squared_error(y_true, y_pred)
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile("sgd", loss)
      model.fit(np.random.rand(64, 4), np.random.rand(64, 1), epochs=3, verbose=2)

      2/2 - 3s - loss: -6.8026e-01 - 3s/epoch - 1s/step
      2/2 - 0s - loss: -7.5346e-01 - 13ms/epoch - 7ms/step
      2/2 - 0s - loss: -8.3877e-01 - 23ms/epoch - 12ms/step
  not:
    - |-
      kl = 0.5 * tf.reduce_sum(1 + log_var - tf.square(mean) - tf.exp(log_var))
      critic.fit(x, y)

      Epoch: 1, Loss: 2.65612
      Epoch: 2, Loss: -8.51447
      Epoch: 11, Loss: -539153.81250
      Epoch: 12, Loss: -877020.62500
