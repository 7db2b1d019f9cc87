id: batch-index-ignored
title: __getitem__ never uses {getter.parameters[1]}, so every step trains on the same batch
match:
  - curve: does_poorly or validation_lags or evaluation_is_worse
    program: known(getter) and not sure(any(c.kind in ['choice', 'randint', 'integers', 'sample', 'next'] and '__getitem__' in c.within for c in program.calls))
let:
  getter: first(f for f in program.functions if f.name == '__getitem__' and f.parameters[1] in f.unused)
confidence: 0.9
silent: true
cause: Keras asks for each batch by its index. The model sees only the first few samples, and learns those by heart.
fixes:
  - id: slice-by-the-index
    summary: Slice the data by the index, from index * batch_size to (index + 1) * batch_size.
    code: part = slice({getter.parameters[1]} * self.batch_size, ({getter.parameters[1]} + 1) * self.batch_size)
    reproduced: first-batch-every-time
at: ["first(s for s in program.x.history if s.kind == 'slice')", getter]
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/trainers/data_adapters/py_dataset_adapter.py
examples:
  matches:
    - |-
      class Batches(keras.utils.Sequence):
          def __init__(self, x, y):
              super().__init__()
              self.x, self.y = x, y
          def __len__(self):
              return len(self.x) // 8
          def __getitem__(self, index):
              return self.x[:8], self.y[:8]
      x = np.random.normal(size=(600, 20)).astype("float32")
      y = (x.sum(axis=1) > 0).astype("float32")
      model = keras.Sequential([keras.Input((20,)), layers.Dense(1, activation="sigmoid")])
      model.compile(keras.optimizers.Adam(0.02), "binary_crossentropy", metrics=["accuracy"])
      model.fit(Batches(x[:400], y[:400]), validation_data=(x[400:], y[400:]), epochs=4, verbose=2)

      50/50 - 2s - 33ms/step - accuracy: 0.8225 - loss: 0.4371 - val_accuracy: 0.4450 - val_loss: 1.3552
      50/50 - 0s - 5ms/step - accuracy: 1.0000 - loss: 0.0144 - val_accuracy: 0.4800 - val_loss: 1.7096
  not:
    - "16/16 - 0s - 21ms/step - accuracy: 0.2773 - loss: 1.1837"
