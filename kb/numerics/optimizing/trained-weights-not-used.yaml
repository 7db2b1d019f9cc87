id: trained-weights-not-used
title: the model that is evaluated does not have the trained weights; they were never loaded or restored
match:
  - curve: scores_poorly and not learns_little
    program: tested.kind != 'load_model' and (tested.variable != program.fit.self.variable or tested != program.fit.self)
  - curve: is_asked or curve.accuracy.last < 0.55
    program: tested.kind in ['model_from_json', 'clone_model'] and not known(restore) and not known(program.fit)
  - curve: curve.epochs >= 1
    program: is_rebuilt and not known(restore) and tested.defined.line > program.fit.line and tested != program.fit.self
let:
  evaluated: last(c for c in program.calls if c.phase == 'evaluation') or last_prediction or last(c for c in program.calls if c.callee.role == 'model' and c.line > program.fit.line)
  tested: evaluated.self or evaluated.callee
  is_rebuilt: tested.kind in ['model_from_json', 'clone_model'] or tested.origin.line == program.fit.self.origin.line and tested.defined.line > program.fit.line
  restore: last(c for c in program.calls if c.kind in ['load_weights', 'restore', 'set_weights'])
  saved: last(c for c in program.calls if c.kind in ['save_weights', 'ModelCheckpoint'])
confidence: 0.88
silent: true
cause:
  - >-
    A model that is built again, or from JSON, starts from random weights. Training ended at a loss of
    {curve.loss.last}, and this model scores {curve.evaluation.loss.last}.
  - when: restore.kind == 'restore'
    text: Checkpoint.restore() passes over names that the file lacks without an error.
fixes:
  - id: restore-under-same-names
    when: sure(restore.kind == 'restore')
    summary: Restore with a Checkpoint that has the same keywords as the one that saved, and add .assert_existing_objects_matched().
  - id: load-trained-weights
    summary: Load the trained weights into the new model with load_weights before evaluating it.
    edit: {when: not known(restore), at: tested.defined, line_after: '{tested.variable}.load_weights({saved.written.filepath})'}
at: [restore, tested.defined]
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/trainers/trainer.py
examples:
  matches:
    - |
      After loading my model it predicts randomly, as if untrained.
      with open('model.json') as f:
          model = model_from_json(f.read())
      model.compile(loss='categorical_crossentropy', optimizer='adam', metrics=['accuracy'])
      print(model.evaluate(X_test, y_test))
      313/313 [==============================] - 1s 2ms/step - loss: 2.3041 - accuracy: 0.0980
    - |-
      def build():
          model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
          model.compile(keras.optimizers.SGD(0.05), "mse")
          return model

      trained = build()
      trained.fit(x, y, epochs=2, verbose=2)
      trained.save_weights("best.weights.h5")
      served = build()
      served.evaluate(x[:64], y[:64], verbose=2)

      16/16 - 0s - 28ms/step - loss: 4.5172
      16/16 - 0s - 30ms/step - loss: 0.1648
      2/2 - 0s - 170ms/step - loss: 8.0654
  not:
    - |-
      def build():
          model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
          model.compile(keras.optimizers.SGD(0.05), "mse")
          return model

      trained = build()
      trained.fit(x, y, epochs=2, verbose=2)
      trained.save_weights("best.weights.h5")
      served = build()
      served.load_weights("best.weights.h5")
      served.evaluate(x[:64], y[:64], verbose=2)

      16/16 - 1s - 61ms/step - loss: 4.5172
      16/16 - 1s - 45ms/step - loss: 0.1648
      2/2 - 1s - 284ms/step - loss: 0.0183
