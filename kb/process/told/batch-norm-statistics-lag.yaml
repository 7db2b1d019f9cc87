id: batch-norm-statistics-lag
kind: symptom
title: BatchNormalization behaves differently in training and in inference
match:
  - line: '(?i)\b(?:evaluate|predict|validation|inference)\b.{0,80}\b(?:same data|training (?:data|set))\b'
    with: '(?i)batch.?norm'
  - curve: curve.epochs >= 3 and curve.val_accuracy.spread < 0.001 and curve.accuracy.last > curve.accuracy.first + 0.05 and curve.accuracy.last > curve.val_accuracy.last + 0.1
    program: any(c.is_pretrained and 'MobileNet' in c.kind and c.weights == 'none' for c in program.calls)
    confidence: 0.8
  - curve: curve.accuracy.last > 0.85 and curve.steps * curve.epochs < 250 and (curve.accuracy.last - curve.val_accuracy.last > 0.3 or not known(curve.val_accuracy) and accuracy_lost > 0.3)
    program: len(lagging) > 0
    confidence: 0.7
let:
  lagging: "[l for l in program.layers if l.kind == 'BatchNormalization' and not sure(l.momentum < 0.98 or l.trainable == false) and not sure(known(l.written.momentum) and not known(l.momentum))]"
when: tensorflow_seen and not crashed and not sure(curve.val_accuracy.last > 0.9 * curve.accuracy.last)
confidence: 0.5
silent: true
cause: >-
  Training normalises by each batch, and inference by moving averages. Those lag far behind after few
  steps, with tiny batches, or in a pretrained base that was run in training mode.
fixes:
  - id: let-statistics-catch-up
    code: |-
      for layer in base.layers:
          if isinstance(layer, keras.layers.BatchNormalization):
              layer.momentum = 0.9
    summary: >-
      Give the BatchNormalization layers a lower momentum, such as 0.9, and use larger batches. Call a pretrained base with
      training=False.
    edit: {at: lagging, set: {momentum: '0.9'}}
    reproduced: statistics-behind-training
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/normalization/batch_normalization.py
examples:
  matches:
    - |-
      x = np.random.normal(0, 0.02, (400, 4)).astype("float32")
      y = (x[:, 0] > 0.008).astype("float32")
      model = keras.Sequential([
          keras.Input((4,)),
          layers.BatchNormalization(),
          layers.Dense(1, activation="sigmoid"),
      ])
      model.compile(keras.optimizers.Adam(0.04), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=8, batch_size=20, validation_split=0.2, verbose=2)

      16/16 - 1s - 53ms/step - accuracy: 0.5500 - loss: 0.7559 - val_accuracy: 0.5625 - val_loss: 0.6953
      16/16 - 0s - 12ms/step - accuracy: 0.9438 - loss: 0.1533 - val_accuracy: 0.5625 - val_loss: 0.8583
    - Keras's fit reports 90% and evaluate on the same data gives 50%. The model has BatchNormalization.
  not:
    - Keras's fit reports 90% and evaluate on the same data gives 50%.
