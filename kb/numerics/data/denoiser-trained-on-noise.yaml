id: denoiser-trained-on-noise
title: the targets are the noisy data, so the model learns to keep the noise; fit on (noisy, clean)
match:
  - curve: curve.epochs >= 2 or is_asked
    program: "'nois' in lower(program.y.text) and known(clean) and (program.x.text == program.y.text or program.x in program.y.ancestry)"
let:
  clean: first(s.parent for s in program.y.history if s.kind == '+' and known(s.parent.variable))
confidence: 0.88
silent: true
cause: A denoiser learns only from clean targets.
fixes:
  - id: noisy-in-clean-out
    summary: Pass the noisy data as the inputs and the clean data, {clean.variable}, as the targets.
    edit:
      - {when: program.y.kind != 'slice', at: program.y, becomes: '{clean.variable}'}
      - {when: program.y.kind != 'slice', at: program.x, becomes: '{program.y}'}
    reproduced: noisy-targets
at: program.y
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/trainers/trainer.py
examples:
  matches:
    - |-
      clean = np.sin(np.arange(16) + np.random.uniform(0, 6, (400, 1))).astype("float32")
      noisy = clean + np.random.normal(0, 0.5, clean.shape)
      model = keras.Sequential([keras.Input((16,)), layers.Dense(32), layers.Dense(16)])
      model.compile(keras.optimizers.Adam(0.01), "mse")
      model.fit(noisy, noisy, epochs=5, verbose=2)

      13/13 - 1s - 79ms/step - loss: 0.6857
      13/13 - 0s - 12ms/step - loss: 0.0239
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
