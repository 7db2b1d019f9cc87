id: later-data-scaled-differently
title: '{later.variable or ''the validation data''} {ranges or ''is not scaled in the same way as the training data''}'
match:
  - curve: validation_lags or curve.val_loss.last > 3 * curve.loss.last or results_are_poor
    program: differs
  - curve: evaluation_is_worse
    program: program.x.self.role == 'scaler' and known(unscaled)
  - curve: was_watched
    program: known(far_off) and not sure(first_weights.kind == 'Embedding')
  - curve: curve.evaluation.mae.last > 10 * curve.mae.last or curve.evaluation.mse.last > 100 * curve.loss.last or curve.evaluation.rmse.last > 10 * (curve.mae.last or curve.loss.last ** 0.5)
    program: program.x.scaled and later.scaled == false and not sure(program.y.scaled)
  - curve: curve.epochs >= 1
    program: program.x.high <= 1 and known(raw) and not sure(any(l.scales for l in program.layers))
  - curve: curve.epochs >= 1
    program: known(divided)
  - curve: curve.epochs >= 1
    program: known(skipping) and not sure(any(l.scales for l in program.layers if l.order <= start.order))
let:
  used_later: "[c.x for c in program.calls if c.phase in ['evaluation', 'prediction'] and known(c.x.scaled)]"
  # One or two features may be far off on purpose, to see how a line goes on.
  far_off: >-
    first(x for x in held_out_inputs if (x.shift > 0.3 or not 0.5 < x.stretch < 2) and prod(x.shape[1:]) > 2 and x.magnitude > 0
    and not 0.02 < x.magnitude / program.x.magnitude < 10)
  shown: "[c.x or c.parent for c in program.calls if c.phase == 'prediction' or c.callee.role == 'model']"
  # A picture that goes straight from its file into the model.
  raw: first(x for x in shown if x.high == 255 and x.source.kind in ['load_img', 'imread'] or x.high > 20 and program.x.factor < 0.01 and x.source.line == program.x.source.line)
  divided: >-
    first(x for x in shown if x.high <= 1 and (x.source.kind in ['load_img', 'imread'] or x.factor < 0.01) and program.x.high == 255
    or x.kind == '/' and x.operand.value >= 127 and x.parent.parent == program.x.parent and program.x.kind == 'slice' and not known(program.dataset))
  unscaled: first(x for x in shown if x.source == program.x.source and x.kind == 'slice' and x.parent == x.source)
  start: first_weights
  step: first(s for s in program.x.history if s.scaled and not sure(s.parent.scaled))
  # Made by the same line as the training data, but never put through its scaling step.
  skipping: >-
    first(x for x in shown if x.source.line == program.x.source.line and not known(x.role) and not sure(x.scaled) and step.kind not in x.steps
    and step.parent.kind == '-' and x != step.parent.parent)
  later: >-
    first(s for s in skipping.history if known(s.variable)) or skipping if known(skipping) else unscaled if sure(program.x.self.role == 'scaler') and known(unscaled) else divided if known(divided) else far_off if known(far_off) else raw if known(raw) else program.val_x if known(program.val_x) and not sure(results_are_poor or program.val_x.scaled and program.x.scaled and not known(program.x.factor) and known(curve.evaluation))
    else first(x for x in used_later if x.scaled != program.x.scaled or x.factor != program.x.factor)
    or last(c.x for c in program.calls if c.phase == 'evaluation') or program.val_x
  generator: later.augmenter or first(s.self for s in later.dataset.history if s.self.role == 'augmenter')
  ratio: later.magnitude / program.x.magnitude
  differs: >-
    ratio > 4 or ratio < 0.25 if known(ratio)
    else known(later) and sure(program.x.scaled) != sure(later.scaled) or program.x.factor != later.factor
  ranges: >-
    'runs to ' + later.high + ', ' + (program.x.variable or 'the training data') + ' to '
    + program.x.high + ': they are not scaled alike' if known(ratio) else unknown
  is_scaled_alone: sure(known(later.split) and known(program.x.factor) and program.x.variable in program.x.defined.text and program.x.defined.line > later.split.line)
confidence: 0.93
silent: true
cause: >-
  The model learnt on inputs of one range and is tested on another. The loss is {curve.loss.last} in
  training. It is {curve.evaluation.loss.last or curve.val_loss.last} on the held-out data.
fixes:
  - id: give-raw-pixels
    when: known(divided)
    summary: Remove the division by 255. The model was trained on inputs that were not divided again, and does any rescaling itself.
    edit: {at: "first(s for s in divided.history if s.kind == '/')", becomes: '{it.parent}'}
  - id: scale-held-out-data-alike
    summary: Apply the training data's scaling (the same division or fitted scaler) to it too.
    edit:
      - {when: is_scaled_alone, at: program.x.defined, line_after: '{later.variable} = {replace(program.x.defined.text, program.x.variable, later.variable)}'}
      - {when: known(generator) and known(program.x.augmenter), at: generator, set: {rescale: '{program.x.augmenter.written.rescale}'}}
      - {when: not is_scaled_alone and step.self.role == 'scaler', at: later.defined, becomes: '{step.self}.transform({it})'}
      - {when: not is_scaled_alone and known(program.x.factor) and known(later.dataset) and not known(generator), at: later.dataset.defined, append: '.map(lambda x, y: (x / {round((later.factor or 1) / program.x.factor)}, y))'}
      - {when: not is_scaled_alone and known(program.x.factor) and not known(later.dataset), at: 'first(s for s in later.history if known(s.variable)).defined if sure(raw.source.kind in [''load_img'', ''imread'']) else later if known(raw) else later.defined', append: '/ {(later.factor or 1) / program.x.factor}'}
      - {when: not is_scaled_alone and step.parent.kind == '-' and not known(program.x.factor), at: later.defined, becomes: '({it} - {step.parent.operand}) / {step.operand}'}
at: [later.dataset.defined, "first(s for s in later.history if known(s.variable)).defined", later.defined]
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/preprocessing/rescaling.py
examples:
  matches:
    - |-
      X, y = load_iris(return_X_y=True)
      scaler = StandardScaler().fit(X[train])
      model.fit(scaler.transform(X[train]), y[train])
      held_out = X[test]
      found = model.predict(held_out)
      Epoch 1/1
      10/10 - 0s - accuracy: 0.9700 - loss: 0.0931
      test accuracy 0.26
    - |-
      train = keras.utils.image_dataset_from_directory("flowers")
      model = keras.Sequential([keras.layers.Rescaling(1 / 255), keras.layers.Flatten(), keras.layers.Dense(3)])
      model.fit(train, epochs=1)
      picture = keras.utils.img_to_array(keras.utils.load_img("rose.png")) / 255
      model.predict(np.expand_dims(picture, 0))
      Epoch 1/1
      14/14 - 0s - 21ms/step - accuracy: 0.9762 - loss: 0.0649
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile(keras.optimizers.SGD(0.1), "mse")
      model.fit(images / 255, y, validation_data=(test_images, y_test), epochs=2, verbose=2)

      16/16 - 1s - 77ms/step - loss: 0.2673 - val_loss: 21194.0586
      16/16 - 1s - 41ms/step - loss: 0.1548 - val_loss: 17936.0742
  live:
    - |-
      x = images / 255  # live: {high: 1, magnitude: 0.4}
      model = keras.Sequential([layers.Dense(3, activation="softmax")])
      model.compile("adam", "sparse_categorical_crossentropy")
      model.fit(x, y)
      photo = load()  # live: {shape: [1, 784], high: 255, magnitude: 90, shift: 200}
      model.predict(photo)

      8/8 - 0s - loss: 0.5
      8/8 - 0s - loss: 0.1
  not:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile(keras.optimizers.SGD(0.1), "mse")
      model.fit(images / 255, y, validation_data=(test_images / 255, y_test), epochs=2, verbose=2)

      16/16 - 2s - 135ms/step - loss: 0.2673 - val_loss: 0.2000
      16/16 - 1s - 76ms/step - loss: 0.1548 - val_loss: 0.1167
