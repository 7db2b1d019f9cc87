id: class-names-in-other-order
title: the classes are numbered in the alphabetical order of their folders, which need not be that of your list
match:
  - curve: is_asked or scores_poorly
    with: '(?i)\b(?:labels?|class(?:es)?|names|predictions?)\b.{0,30}?\b(?:swapped|reversed|inverted|mixed up|flipped|opposite|shifted)\b'
    program: "known(loader) and not known(loader.written.classes or loader.written.class_names)"
let:
  loader: first(s for s in program.fit.dataset.history if 'from_dir' in s.kind)
confidence: 0.75
silent: true
cause: A directory loader sorts the folders' names as text, so "10" comes before "2", and numbers them from 0.
fixes:
  - id: take-names-from-loader
    summary: Name the predictions by the loader's own order, its class_names or class_indices.
    reproduced: class-names-typed-out
at: last_prediction
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/utils/dataset_utils.py
examples:
  matches:
    - |-
      My model predicts cat for dogs and dog for cats, the labels seem swapped.
      train = datagen.flow_from_directory('data', class_mode='categorical')
      model.fit(train, epochs=5)
      names = ['dog', 'cat', 'horse']
      print(names[np.argmax(model.predict(img))])
  not:
    - |-
      My model predicts cat for dogs and dog for cats.
      train = datagen.flow_from_directory('data', class_mode='categorical')
      model.fit(train, epochs=5)
      names = ['dog', 'cat', 'horse']
      print(names[np.argmax(model.predict(img))])
