id: data-needs-reshaping
title: the samples have shape {actual}, and must be reshaped to the model's {actual + (1,) if lacks_last_axis else declared}
match:
  - message: model-input-rejected
    program: in_fit and has_same_values
  - message: shapes-disagree
    program: in_fit and has_same_values
  - message: [layer-rank-differs, array-rank-differs]
    program: in_fit and lacks_last_axis
let:
  declared: wanted[1:] if known(wanted) and known(program.input) else program.input.shape[1:]
  actual: given[1:] if known(given) else program.x.shape[1:]
  has_same_values: len(actual) != len(declared) and prod(actual) == prod(declared) and declared != actual + (1,) and not sure(program.phase == 'validation' or fits(program.x.shape[1:], declared) and known(prod(program.x.shape[1:])))
  lacks_last_axis: sure(program.input.width == 1 and len(given) == program.input.rank - 1 and fits(given[1:], declared[:-1]) and not known(misfit_layer) and not known(program.dataset))
  # An autoencoder's targets need it too, so it is done before the two part.
  shared: first(s for s in program.y.history if known(s.target) and s in program.x.ancestry and s in (program.val_y.history or program.y.history))
  places: '[shared.defined] if sure(known(shared) and program.output.shape[1:] == declared) else all_inputs'
confidence: 0.92
cause: >-
  Each sample has the right number of values, arranged on other axes than the model declares. Keras
  does not flatten or fold them by itself.
fixes:
  - use: add-channel-axis
    when: lacks_last_axis
    summary: Reshape the data to have a last axis of 1, the channel or the one feature of each timestep. Do so for validation and prediction too.
    edit: {at: all_inputs, becomes: 'np.expand_dims({it}, axis=-1)'}
  - id: reshape-to-declared
    when: not known(program.dataset)
    summary: Reshape the data{' (flatten each sample)' if len(declared) == 1 else ''}, for validation and prediction too.
    reproduced: table-given-to-lstm
    edit: {at: places, becomes: 'np.reshape({it}, {(-1,) + declared})'}
  - id: reshape-in-model
    summary: Declare the input shape {actual}, and make Reshape({declared}) or Flatten() the first layer.
    edit:
      - {at: written_shape, becomes: '{actual}'}
      - {at: 'program.layers[0] if not known(program.input.argument) else unknown', layer_before: 'keras.layers.Reshape({declared})'}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/reshaping/reshape.py
examples:
  matches:
    - |-
      model = Sequential([LSTM(50, input_shape=(8, 1)), Dense(1)])
      model.compile("adam", "mse")
      model.fit(x, y)

      ValueError: Input 0 of layer sequential is incompatible with the layer: expected ndim=3, found ndim=2. Full shape received: [None, 8]
    - |-
      model = keras.Sequential([keras.Input((64,)), layers.Dense(1)])
      model.compile("adam", "mse")
      model.fit(x, y)

      ValueError: Input 0 of layer "sequential" is incompatible with the layer: expected shape=(None, 64), found shape=(None, 8, 8)
    - |
      x = np.random.rand(32, 28, 28)
      y = np.random.rand(32, 1)
      model = keras.Sequential([layers.Dense(8, input_dim=784), layers.Dense(1)])
      model.compile("adam", "mse")
      model.fit(x, y)

      ValueError: Input 0 of layer "sequential" is incompatible with the layer: expected shape=(None, 784), found shape=(32, 28, 28)
  not:
    - |-
      model = keras.Sequential([keras.Input((60,)), layers.Dense(1)])
      model.compile("adam", "mse")
      model.fit(x, y)

      ValueError: Input 0 of layer "sequential" is incompatible with the layer: expected shape=(None, 60), found shape=(None, 8, 8)
