id: predictions-left-scaled
title: the targets were scaled for training, and the predictions are never scaled back
match:
  - curve: (curve.evaluation.rmse or curve.evaluation.mae).last > 30 * curve.loss.last ** 0.5 and curve.loss.last < curve.loss.first
    program: regression_loss and known(scaling) and known(last_prediction) and not is_undone
  - curve: is_asked
    with: '(?i)\b(?:predictions?|predicted|outputs?|forecasts?)\b.{0,50}?(?:between -?[01] and 1|too small|still scaled|normali[sz]ed|original (?:scale|units|values))'
    program: regression_loss and known(last_prediction) and any(c.role == 'scaler' for c in program.calls) and not any(c.kind == 'inverse_transform' for c in program.calls) and program.output.activation == 'linear'
let:
  scaling: first(s for s in program.y.history if s.scaled and not sure(s.parent.scaled))
  predicted: last_prediction
  is_undone: >-
    sure(any(c.kind in ['inverse_transform', 'exp', 'expm1'] and predicted in c.history for c in program.calls)
    or any(o.kind == '*' and predicted in o.ancestry for o in program.operations))
confidence: 0.88
silent: true
cause: >-
  The model predicts in the scaled units that it was trained on. They are compared with targets in
  the original units, so the error looks huge though the loss is only {curve.loss.last}.
fixes:
  - id: undo-target-scaling
    summary: Undo the targets' scaling on the predictions, with the scaler's inverse_transform or the same mean and deviation.
    edit:
      - {when: scaling.self.role == 'scaler', at: last_prediction, becomes: '{scaling.self}.inverse_transform({it})'}
at: last_prediction
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/backend/tensorflow/trainer.py
examples:
  matches:
    - |
      My LSTM predictions are between 0 and 1 while the prices are around 150. How do I fix it?
      scaler = MinMaxScaler()
      data = scaler.fit_transform(df[['Close']])
      model = Sequential([LSTM(50, input_shape=(60,1)), Dense(1)])
      model.compile('adam', 'mse')
      model.fit(X_train, y_train, epochs=5)
      pred = model.predict(X_test)
      plt.plot(pred)
    - |-
      scaler = StandardScaler()
      y = scaler.fit_transform(prices)
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile(keras.optimizers.Adam(0.1), "mse")
      model.fit(x, y, epochs=3, verbose=2)
      print("MAE:", np.abs(model.predict(x, verbose=0) - prices).mean())

      8/8 - 2s - 229ms/step - loss: 2.3128
      8/8 - 1s - 151ms/step - loss: 0.3340
      8/8 - 1s - 80ms/step - loss: 0.1236
      MAE: 8946.443036300585
  not:
    - |-
      scaler = StandardScaler()
      y = scaler.fit_transform(prices)
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
      model.compile(keras.optimizers.Adam(0.1), "mse")
      model.fit(x, y, epochs=3, verbose=2)
      print("MAE:", np.abs(scaler.inverse_transform(model.predict(x, verbose=0)) - prices).mean())

      8/8 - 2s - 236ms/step - loss: 2.3128
      8/8 - 1s - 151ms/step - loss: 0.3340
      8/8 - 0s - 60ms/step - loss: 0.1236
      MAE: 216.38802529529045
