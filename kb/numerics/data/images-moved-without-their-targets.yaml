id: images-moved-without-their-targets
title: '{move.kind} moves the images but not their masks, so the two no longer line up'
match:
  - curve: curve.epochs >= 2 or is_asked
    program: known(move) and program.output.rank == 4 and known(program.head.filters)
let:
  steps: program.layers + (program.x.history or ())
  move: >-
    first(s for s in steps if s.kind in ['RandomFlip', 'RandomRotation', 'RandomZoom', 'RandomTranslation', 'random_flip_left_right', 'random_flip_up_down']
    and s.kind not in (program.y.steps or ()) and not sure(s.parent.kind in ['concat', 'concatenate']))
confidence: 0.9
silent: true
cause: The augmentation is drawn for the image alone. Each pixel is then trained on the label of another.
fixes:
  - id: augment-both-alike
    summary: Remove this augmentation, or apply the same flip or rotation to the image and its mask together.
    edit: {when: move.role == 'layer', at: move, delete: true}
    reproduced: images-flipped-alone
at: move
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/layers/preprocessing/image_preprocessing/random_flip.py
examples:
  matches:
    - |-
      images = np.random.uniform(size=(200, 8, 8, 1)).astype("float32")
      masks = (images > 0.5).astype("float32")
      model = keras.Sequential([
          keras.Input((8, 8, 1)),
          layers.RandomFlip(),
          layers.Conv2D(4, 1, activation="tanh"),
          layers.Conv2D(1, 1, activation="sigmoid"),
      ])
      model.compile(keras.optimizers.Adam(0.04), "binary_crossentropy", metrics=["accuracy"])
      model.fit(images, masks, epochs=5, batch_size=8, verbose=2)

      25/25 - 1s - 30ms/step - accuracy: 0.5837 - loss: 0.6752
      25/25 - 0s - 6ms/step - accuracy: 0.7830 - loss: 0.5556
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
