id: output-cannot-reach-targets
title: the last layer's {activation} activation cannot output these regression targets
match:
  - curve: loss_levels_off or loss_hardly_falls
    program: activation in ['sigmoid', 'tanh'] and (curve.loss.low > 1.5 or program.y.high > 1.5 and curve.loss.low > 0.2)
  - curve: loss_levels_off or loss_hardly_falls
    program: activation == 'softmax' and (output.units == 1 or not known(curve.accuracy) and curve.loss.low > 0.2 and not sure(program.y.dtype == 'int' or program.y.rank == 1 or first_weights.kind == 'Embedding'))
  - curve: loss_levels_off or loss_hardly_falls
    program: activation in ['sigmoid', 'relu'] and (program.y.low < -0.1 or loss_is_frozen) and not sure(curve.loss.last <= 0.1) or activation in ['sigmoid', 'tanh'] and not known(curve.loss) and not sure(program.y.high <= 1 or program.y.scaled or known(output.filters))
    confidence: 0.8
  - curve: is_asked and curve.epochs == 0
    with: '(?i)\b(?:never|not|n.t|no) .{0,25}?negative (?:values|numbers|predictions|outputs)'
    program: activation in ['relu', 'sigmoid']
    confidence: 0.88
  - curve: was_watched
    program: >-
      known(program.y.magnitude) and (activation in ['sigmoid', 'tanh'] and program.y.magnitude > 1.1
      or activation in ['sigmoid', 'relu'] and program.y.low < 0 and program.y.mean < 0.6 * program.y.deviation and program.y.low < -program.y.deviation / 2)
  - curve: is_asked and curve.epochs == 0
    with: '(?i)\b(?:only|always|all|never|are)\b.{0,40}?(?:between -?[01] and 1|up to 1|above 1|close to 1)\b'
    program: activation in ['sigmoid', 'tanh'] and not sure(program.y.high <= 1 or program.y.scaled)
    confidence: 0.85
  # A softmax that is meant, as for shares of a whole, gets close to its targets.
  - curve: loss_levels_off and curve.loss.last > 0.4 * curve.loss.first and not known(curve.accuracy)
    program: activation == 'softmax' and not sure(program.y.one_hot or program.y.dtype == 'int' or first_weights.kind == 'Embedding')
    confidence: 0.8
  - curve: loss_levels_off and curve.loss.last > 0.05 or curve.epochs >= 4 and curve.loss.low > max(0.1, 0.3 * curve.loss.first)
    program: activation in ['sigmoid', 'relu'] and has_negatives
    confidence: 0.8
let:
  output: program.output if regression_loss and program.output.activation != 'linear' else unknown
  activation: output.activation
  has_negatives: >-
    any(sure(s.low < 0) for s in program.y.ancestry) and not sure(program.y.low >= 0 or program.y.factor < 0.01)
    and not any(sure(s.kind in ['clip', 'abs', 'exp', 'square', '**', 'compared', 'sigmoid'] or s.operand.statistic in ['max', 'ptp'] or s.self.source.feature_range[0] == 0 or 'int' in s.dtype) for s in program.y.ancestry)
explains: softmax-over-one-unit
confidence: 0.93
silent: true
cause: >-
  sigmoid stays within 0 to 1, tanh within -1 to 1, relu above 0, and softmax always sums to
  1. The model cannot get near targets outside that range, so the loss stays at {curve.loss.last}.
at: [unsplit_labels.defined, program.y.defined]
fixes:
  - id: scale-target-pixels
    when: sure(activation == 'sigmoid' and (known(output.filters) and not sure(curve.loss.low < 1.5) or 'uint8' in [s.dtype for s in program.y.history]) and not sure(program.y.high <= 1 or program.y.low < 0))
    summary: Divide the target images by 255, so that they run from 0 to 1 as the sigmoid does.
    edit: {when: program.y.high > 1.5 or not known(program.y.high), at: 'cast_targets.defined or all_labels', append: / 255}
  - id: linear-output
    summary: Remove the activation from the last layer, so that its output is linear.
    reproduced: regression-through-sigmoid
    edit: {at: output, set: {activation: '"linear"'}}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/activations/activations.py
examples:
  matches:
    - |-
      inputs = keras.Input((4,))
      price = keras.layers.Dense(1, activation="relu", name="price")(inputs)
      grade = keras.layers.Dense(3, activation="softmax", name="grade")(inputs)
      model = keras.Model(inputs, [price, grade])
      model.compile("adam", loss={"price": "mse", "grade": "sparse_categorical_crossentropy"})
      model.fit(x, [prices, grades], epochs=4)
      Epoch 1/4
      30/30 - 1s - grade_loss: 1.0026 - loss: 2.0 - price_loss: 0.9974
      Epoch 2/4
      30/30 - 1s - grade_loss: 0.6034 - loss: 1.53 - price_loss: 0.9266
      Epoch 3/4
      30/30 - 1s - grade_loss: 0.3034 - loss: 1.23 - price_loss: 0.9266
      Epoch 4/4
      30/30 - 1s - grade_loss: 0.1534 - loss: 1.08 - price_loss: 0.9266
    - |
      My network never predicts negative values although half the targets are negative. Why?
      model = Sequential([Dense(64, activation='relu', input_shape=(5,)), Dense(1, activation='relu')])
      model.compile('adam', 'mse')
      model.fit(X, y, epochs=50)
    - |
      I'm trying to fit y = x^2 but the network outputs only values up to 1
      x = np.linspace(-50, 50, 1000)
      y = x**2
      model = Sequential([Dense(20, activation='relu', input_shape=(1,)), Dense(1, activation='sigmoid')])
      model.compile(loss='mse', optimizer='adam')
      model.fit(x, y, epochs=100)
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1, activation="sigmoid")])
      model.compile(keras.optimizers.SGD(0.01), "mse")
      model.fit(x, y, epochs=4, verbose=2)

      8/8 - 1s - 96ms/step - loss: 2467.5427
      8/8 - 1s - 112ms/step - loss: 2443.8667
      8/8 - 0s - 45ms/step - loss: 2434.4863
      8/8 - 0s - 29ms/step - loss: 2431.7947
  live:
    - |-
      y = load()  # live: {low: -3, mean: 0, deviation: 1, magnitude: 1}
      model = keras.Sequential([layers.Dense(1, activation="relu")])
      model.compile("adam", "mse")
      model.fit(x, y)

      8/8 - 0s - loss: 0.9
      8/8 - 0s - loss: 0.6
  not:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1, activation="linear")])
      model.compile(keras.optimizers.SGD(0.01), "mse")
      model.fit(x, y, epochs=4, verbose=2)

      8/8 - 1s - 103ms/step - loss: 2222.3003
      8/8 - 1s - 104ms/step - loss: 1611.7601
      8/8 - 0s - 40ms/step - loss: 1172.1008
      8/8 - 0s - 40ms/step - loss: 854.6840
