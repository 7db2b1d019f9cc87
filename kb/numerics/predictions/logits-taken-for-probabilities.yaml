id: logits-taken-for-probabilities
title: the model outputs logits, which are not probabilities
match:
  - curve: is_asked or scores_poorly
    with: '(?i)\b(?:probabilit\w+|predictions?|outputs?|scores?)\b.{0,50}?(?:negative|(?:bigger|greater|larger|more) than (?:1|one)|above 1|not between 0|(?:not|n.t) (?:sum|add up))'
    program: program.loss.from_logits and program.output.activation == 'linear' and known(last_prediction)
confidence: 0.92
silent: true
cause: With from_logits=True the loss applies the {program.loss.needs} itself, so the model leaves it out. Training is correct.
fixes:
  - id: squash-the-logits
    summary: Apply {program.loss.needs} to the predictions.
    reproduced: logits-read-as-chances
    edit: {at: last_prediction, becomes: 'tf.nn.{program.loss.needs}({it})'}
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/losses/losses.py
examples:
  matches:
    - |-
      Why are my probabilities negative and bigger than 1?
      model = tf.keras.Sequential([layers.Dense(16, activation='relu'), layers.Dense(1)])
      model.compile(optimizer='adam', loss=tf.keras.losses.BinaryCrossentropy(from_logits=True), metrics=['accuracy'])
      model.fit(train_ds, epochs=10)
      print(model.predict(test_ds))
      [[-3.2211], [ 5.1123], [-0.4411]]
  not:
    - |-
      Why are my probabilities negative and bigger than 1?
      model = tf.keras.Sequential([layers.Dense(16, activation='relu'), layers.Dense(1, activation='sigmoid')])
      model.compile(optimizer='adam', loss=tf.keras.losses.BinaryCrossentropy(), metrics=['accuracy'])
      model.fit(train_ds, epochs=10)
      print(model.predict(test_ds))
      [[-3.2211], [ 5.1123], [-0.4411]]
