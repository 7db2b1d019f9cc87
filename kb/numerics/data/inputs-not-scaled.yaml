id: inputs-not-scaled
title: the inputs are never scaled, so training is unstable; normalize them
match:
  - curve: loss_turns_nan and not loss_is_nan_at_once or loss_explodes
    program: is_raw
    confidence: 0.82
  - curve: loss_is_nan_at_once or curve.loss.first > 1e12
    program: is_raw and regression_loss and lower(program.optimizer.kind) == 'sgd'
    confidence: 0.82
  - curve: not accuracy_is_good and curve.epochs >= 3 and curve.loss.first > 4
    program: is_raw and cross_entropy and curve.loss.first > 4 * ln(max(program.output.units, 2))
    confidence: 0.86
  - curve: learns_little
    program: is_raw and (program.x.high > 50 or program.x.low < -50)
    confidence: 0.8
  - curve: learns_little and (curve.epochs >= 4 or said_to_be_flat)
    program: is_raw and (program.layers[0].activation in ['tanh', 'sigmoid'] and loss_levels_off or is_from_table and cross_entropy)
    confidence: 0.6
  - curve: curve.epochs >= 3 and curve.loss.last > 0.2 * curve.loss.first and not accuracy_is_good
    program: is_raw and program.x.high > 1000 and (start.activation in ['tanh', 'sigmoid'] or curve.loss.last > 100)
    confidence: 0.8
  - curve: does_poorly or loss_turns_nan or loss_explodes or loss_hardly_falls
    program: known(unused) and not sure(program.x.scaled)
    fix: pass-the-scaled-data
    confidence: 0.9
  # At a usual rate, nothing but huge inputs gives such a loss at the start.
  - curve: not accuracy_is_good and curve.loss.first > 20
    program: cross_entropy and is_untouched and program.optimizer.rate <= 10 * program.optimizer.usual and program.output.activation == program.loss.needs
    confidence: 0.84
let:
  start: first_weights
  is_raw: >-
    (program.x.scaled == false or program.x.high > 50 or program.x.low < -50) and not sure(program.x.high <= 10 or program.x.scaled)
    and not sure(any(l.scales for l in program.layers[:3] if l.order <= start.order))
    and not sure(start.kind == 'Embedding' or program.input.dtype in ['int32', 'int64'])
  is_untouched: >-
    not sure(program.x.scaled or '/' in program.x.steps or start.kind == 'Embedding' or known(start.written.kernel_initializer))
    and not sure(any(l.scales or known(l.written.kernel_regularizer) for l in program.layers)) and not sure(program.y.high > 1 and binary_loss)
  unused: first(c for c in program.calls if c.self.source.role == 'scaler' and c.written.x == program.x and known(c.variable))
  is_from_table: program.x.source.kind in ['read_csv', 'read_excel', 'loadtxt', 'genfromtxt']
  are_pixels: sure(program.x.rank == 4 or program.input.rank == 4 or program.x.high == 255)
explains: [nan-loss, infinite-loss]
silent: true
cause: >-
  Layers start out suited to inputs of about -1 to 1. Larger ones saturate the units or make each
  step overshoot. These inputs reach {program.x.high}. The first loss is {curve.loss.first}.
fixes:
  - id: pass-the-scaled-data
    summary: The scaled copy, {unused.variable}, is never used. Pass it to fit() in place of {program.x}, and scale the held-out data alike.
    edit: {at: program.x, becomes: '{unused.variable}'}
    reproduced: scaled-copy-unused
  - id: rescale-pixels
    when: are_pixels
    summary: Scale the pixels to between 0 and 1, by dividing by 255 or with a Rescaling layer.
    edit:
      - {when: known(program.x.augmenter), at: "[c for c in program.calls if c.role == 'augmenter']", set: {rescale: 1 / 255}}
      - {when: known(program.dataset) and not known(program.x.augmenter), at: 'program.layers[0]', layer_before: keras.layers.Rescaling(1 / 255)}
      - {when: not known(program.dataset), at: all_inputs, append: / 255}
  - use: scale-data
    summary: Standardize each feature to mean 0 and deviation 1, with the same statistics for validation and prediction.
    reproduced: features-left-raw
    edit:
      when: known(unsplit_inputs)
      at: unsplit_inputs.defined
      line_after: '{unsplit_inputs.variable} = ({unsplit_inputs.variable} - {unsplit_inputs.variable}.mean(axis=0)) / {unsplit_inputs.variable}.std(axis=0)'
  - use: lower-learning-rate
at: program.x.defined
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/preprocessing/rescaling.py
examples:
  matches:
    - |-
      x = np.random.normal(size=(400, 4)) * [1, 1, 9000, 400] + [0, 0, 50000, 0]
      y = (x[:, 0] + x[:, 1] > 0).astype("float32")
      scaler = StandardScaler()
      scaled = scaler.fit_transform(x)
      model = keras.Sequential([keras.Input((4,)), layers.Dense(16, activation="relu"), layers.Dense(1, activation="sigmoid")])
      model.compile(keras.optimizers.Adam(0.01), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=5, verbose=2)

      13/13 - 1s - 70ms/step - accuracy: 0.5200 - loss: 1554.4500
      13/13 - 0s - 5ms/step - accuracy: 0.5375 - loss: 226.6021
      13/13 - 0s - 5ms/step - accuracy: 0.5025 - loss: 186.9035
    - |-
      data = np.load("houses.npz")
      x, y = data["x"], data["y"]
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile("sgd", "mse")
      model.fit(x, y, epochs=3, verbose=2)

      8/8 - 1s - 77ms/step - loss: inf
      8/8 - 0s - 23ms/step - loss: nan
      8/8 - 0s - 18ms/step - loss: nan
    - |
      x = np.random.uniform(0, 100, (32, 4))
      y = np.random.rand(32)
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile("sgd", "mse")
      model.fit(x, y, epochs=3, verbose=2)

      1/1 - 1s - loss: 604.2231 - 745ms/epoch - 745ms/step
      1/1 - 0s - loss: 100525.2422 - 5ms/epoch - 5ms/step
      1/1 - 0s - loss: 2884370432.0000 - 7ms/epoch - 7ms/step
    - |
      x = np.random.uniform(0, 1000, (256, 4))
      y = (x[:, 0] % 200 > 100) * 1
      model = keras.Sequential([keras.Input((4,)), layers.Dense(8, activation="sigmoid"), layers.Dense(1, activation="sigmoid")])
      model.compile("adam", "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=4, verbose=2)

      8/8 - 2s - loss: 0.7584 - accuracy: 0.5000 - 2s/epoch - 267ms/step
      8/8 - 0s - loss: 0.7545 - accuracy: 0.5039 - 46ms/epoch - 6ms/step
      8/8 - 0s - loss: 0.7511 - accuracy: 0.5039 - 49ms/epoch - 6ms/step
      8/8 - 0s - loss: 0.7493 - accuracy: 0.5039 - 48ms/epoch - 6ms/step
  not:
    - |-
      data = np.load("houses.npz")
      x, y = data["x"], data["y"]
      x = (x - x.mean(axis=0)) / x.std(axis=0)
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile("sgd", "mse")
      model.fit(x, y, epochs=3, verbose=2)

      8/8 - 1s - 83ms/step - loss: 3.5048
      8/8 - 0s - 29ms/step - loss: 2.5014
      8/8 - 0s - 55ms/step - loss: 1.7860
