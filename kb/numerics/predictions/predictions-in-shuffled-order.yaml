id: predictions-in-shuffled-order
title: '{data.variable or ''the dataset''} is shuffled, so the predictions are not in the order of the labels'
match:
  - curve: results_are_poor
    program: is_out_of_order and not sure(shuffle.reshuffle_each_iteration == false)
  - curve: is_asked
    program: is_out_of_order and not sure(shuffle.reshuffle_each_iteration == false) and any(c.kind in ['confusion_matrix', 'classification_report', 'accuracy_score', 'f1_score', 'roc_auc_score'] for c in program.calls) and not sure('for' in last_prediction.within)
  # The labels that it is scored by cannot be in its order.
  - curve: curve.epochs >= 1
    program: is_reshuffled and known(data.labels) and data.labels != data.features and 'for' not in predicted.within and is_scored
let:
  data: first(p.dataset for p in predictions if p.dataset.shuffled) or last_prediction.dataset
  loader: last(s for s in data.history if s.role == 'dataset')
  predicted: last(p for p in predictions if p.dataset == data)
  shuffle: first(s for s in data.history if s.kind == 'shuffle' and s.role == 'dataset')
  # A buffer too small to mix the data still swaps neighbours.
  is_out_of_order: sure(data.shuffled) or sure(shuffle.buffer_size > 1)
  is_reshuffled: is_out_of_order and not sure(shuffle.reshuffle_each_iteration == false or first(k for k in data.steps if k in ['cache', 'shuffle']) == 'cache')
  is_scored: >-
    any(o.line >= predicted.line and '==' in o.text for o in program.operations if o.kind == 'compared')
    or any(c.line >= predicted.line and c.kind != 'mean' for c in scorers)
confidence: 0.92
silent: true
cause: >-
  The model is fine. A shuffled dataset or generator gives another order on every pass, so
  predict() and the labels that it is compared with no longer line up.
fixes:
  - id: predict-unshuffled
    summary: Do not shuffle the data that you predict on (shuffle=False in a loader).
    when: not sure(data == program.fit.dataset)
    edit:
      - {when: known(shuffle), at: shuffle, becomes: '{shuffle.written.x}'}
      - {when: not known(shuffle), at: 'loader if not known(loader.written.subset) or ''flow'' in loader.kind else unknown', set: {shuffle: 'False'}}
  - id: collect-in-one-pass
    summary: Collect the labels and the predictions together, in one pass over the batches.
    code: pairs = [(y, model.predict_on_batch(x)) for x, y in dataset]
at: [loader, last_prediction]
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/utils/image_dataset_utils.py
examples:
  matches:
    - |-
      valid = ImageDataGenerator().flow_from_directory("valid")
      model.fit(train)
      found = model.predict(valid).argmax(axis=1)
      print(np.mean(found == valid.classes))
      Epoch 1/1
      14/14 - 0s - loss: 0.0141 - accuracy: 1.0000
    - |-
      flow = ImageDataGenerator().flow(x_val, y_val)
      model.fit(x, y)
      found = model.predict(flow).argmax(axis=1)
      print(np.mean(found == y_val))
      Epoch 1/1
      42/42 - 1s - loss: 0.0948 - accuracy: 0.9772
    - |
      My CNN gets 97% val accuracy in training, but the confusion matrix says 50%.
      test_gen = ImageDataGenerator(rescale=1./255).flow_from_directory('data/val', target_size=(150,150), batch_size=32, class_mode='binary')
      model.fit(train_gen, validation_data=test_gen, epochs=10)
      pred = model.predict(test_gen)
      print(confusion_matrix(test_gen.classes, (pred > 0.5).astype(int)))
    - |-
      test = tf.data.Dataset.from_tensor_slices(x).shuffle(256).batch(32)
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1, "sigmoid")])
      model.compile(keras.optimizers.Adam(0.1), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=3, verbose=2)
      print("accuracy:", np.mean((model.predict(test, verbose=0)[:, 0] > 0.5) == y))

      8/8 - 3s - 432ms/step - accuracy: 0.5469 - loss: 0.8186
      8/8 - 2s - 273ms/step - accuracy: 0.8711 - loss: 0.5146
      8/8 - 0s - 48ms/step - accuracy: 0.9609 - loss: 0.3806
      accuracy: 0.48046875
  not:
    - |-
      test = tf.data.Dataset.from_tensor_slices(x).batch(32)
      model = keras.Sequential([keras.Input((4,)), layers.Dense(1, "sigmoid")])
      model.compile(keras.optimizers.Adam(0.1), "binary_crossentropy", metrics=["accuracy"])
      model.fit(x, y, epochs=3, verbose=2)
      print("accuracy:", np.mean((model.predict(test, verbose=0)[:, 0] > 0.5) == y))

      8/8 - 2s - 246ms/step - accuracy: 0.5469 - loss: 0.8186
      8/8 - 0s - 45ms/step - accuracy: 0.8711 - loss: 0.5146
      8/8 - 0s - 46ms/step - accuracy: 0.9609 - loss: 0.3806
      accuracy: 0.97265625
