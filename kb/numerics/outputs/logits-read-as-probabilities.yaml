id: logits-read-as-probabilities
title: the loss expects probabilities, but the last layer has no {needs}
match:
  - curve: not accuracy_is_good or loss_hardly_falls or curve.loss.last > 1
    program: cross_entropy and not program.loss.from_logits and activation in ['linear', 'relu', 'tanh'] and not loss_is_negative
  - line: '^code call: keras\.Model\.compile\(.*''\w+_crossentropy'''
    when: not has_softmax and not has_sigmoid
    program: has_one_model and cross_entropy and program.loss.by_name and activation in ['linear', 'relu'] and known(program.output.units)
  # An earlier fit, of another model.
  - curve: curve.before.accuracy.last < 0.7
    program: known(earlier)
let:
  earlier: first(c.model for c in program.calls if c.phase == 'training' and c.model.output.activation == 'linear' and known(c.model.loss.needs) and not c.model.loss.from_logits and not known(program.loss.needs))
  output: earlier.output or program.output
  loss: earlier.loss or program.loss
  activation: output.activation
  needs: loss.needs
confidence: 0.92
silent: true
cause: >-
  {loss.name} clips its input to between 0 and 1 and takes it for probabilities. The last
  layer's output is {activation}, so most of it is cut off and gives no gradient.
fixes:
  - id: end-in-probabilities
    summary: Give the last layer activation="{needs}", or make it linear and pass from_logits=True to the loss.
    reproduced: softmax-left-out
    variants:
      - when: not sure(loss.by_name or activation != 'linear')
        summary: Pass from_logits=True to the loss, or give the last layer activation="{needs}".
        basis: reasoned
    edit:
      - {when: sure(loss.by_name or activation != 'linear'), at: output, set: {activation: '"{needs}"'}}
      - {when: not sure(loss.by_name or activation != 'linear'), at: loss, set: {from_logits: 'True'}}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/losses/losses.py
examples:
  matches:
    - |-
      teacher = keras.Sequential([keras.layers.Dense(10)])
      teacher.compile("adam", keras.losses.SparseCategoricalCrossentropy())
      teacher.fit(x, y, epochs=2)
      student = keras.Sequential([keras.layers.Dense(10)])
      student.compile("adam", "mse")
      student.fit(x, y, epochs=2)
      Epoch 1/2
      23/23 - 0s - 7ms/step - accuracy: 0.3767 - loss: 3.1
      Epoch 2/2
      23/23 - 0s - 7ms/step - accuracy: 0.4656 - loss: 2.4
      Epoch 1/2
      23/23 - 0s - 7ms/step - accuracy: 0.4767 - loss: 6.5730e-04
      Epoch 2/2
      23/23 - 0s - 6ms/step - accuracy: 0.4843 - loss: 5.1453e-04
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(3)])
      model.compile(keras.optimizers.Adam(0.05), "sparse_categorical_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=4, verbose=2)

      16/16 - 2s - 102ms/step - accuracy: 0.3379 - loss: 4.2936
      16/16 - 1s - 86ms/step - accuracy: 0.5488 - loss: 1.2825
      16/16 - 1s - 36ms/step - accuracy: 0.6465 - loss: 1.1392
      16/16 - 0s - 25ms/step - accuracy: 0.7305 - loss: 0.9259
    - |
      model = keras.Sequential([keras.Input((4,)), layers.Dense(3)])
      model.compile("adam", "sparse_categorical_crossentropy")

      code call: keras.Model.compile('adam', 'sparse_categorical_crossentropy')
  not:
    - |-
      model = keras.Sequential([keras.Input((4,)), layers.Dense(3, activation="softmax")])
      model.compile(keras.optimizers.Adam(0.05), "sparse_categorical_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=4, verbose=2)

      16/16 - 2s - 114ms/step - accuracy: 0.5371 - loss: 1.0456
      16/16 - 1s - 85ms/step - accuracy: 0.8789 - loss: 0.4673
      16/16 - 1s - 43ms/step - accuracy: 0.9492 - loss: 0.3158
      16/16 - 0s - 24ms/step - accuracy: 0.9707 - loss: 0.2597
