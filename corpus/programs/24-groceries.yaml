area: model
recipes:
- script: |
    import numpy as np
    import tensorflow as tf

    tf.keras.utils.set_random_seed(61)
    SHOPPERS, PRODUCTS, VISITS = 60, 40, 6000
    taste = np.random.normal(size=(SHOPPERS, 3))
    traits = np.random.normal(size=(PRODUCTS, 3))
    shopper = np.random.randint(SHOPPERS, size=VISITS)
    product = np.random.randint(PRODUCTS, size=VISITS)
    liking = (taste[shopper] * traits[product]).sum(axis=1) + np.random.normal(0, 0.3, VISITS)
    bought = np.where(liking > 0, 1, 0).astype("float32")

    ds = tf.data.Dataset.from_tensor_slices(({"shopper": shopper, "product": product}, bought))
    train = ds.take(5000).shuffle(5000).batch(128)
    held_out = ds.skip(5000).batch(128)


    class Basket(tf.keras.Model):
        def __init__(self, factors=8, penalty=1e-5):
            super().__init__()
            options = dict(
                embeddings_initializer="random_normal",
                embeddings_regularizer=tf.keras.regularizers.l2(penalty),
            )
            self.shoppers = tf.keras.layers.Embedding(SHOPPERS, factors, **options)
            self.products = tf.keras.layers.Embedding(PRODUCTS, factors, **options)

        def call(self, inputs):
            s = self.shoppers(inputs["shopper"])
            p = self.products(inputs["product"])
            return tf.sigmoid(tf.reduce_sum(s * p, axis=1, keepdims=True))


    model = Basket()
    model.compile(
        optimizer=tf.keras.optimizers.Adam(0.02),
        loss="binary_crossentropy",
        metrics=["accuracy", tf.keras.metrics.AUC(name="auc")],
    )
    model.fit(train, validation_data=held_out, epochs=8, verbose=2)
    model.summary()
    model.save_weights("basket.h5")
    print(model.evaluate(held_out, verbose=0, return_dict=True))
  healthy:
    sound-groceries-plain:
      envs: [tf215]
      output: |
        Epoch 1/8
        40/40 - 1s - loss: 0.6313 - accuracy: 0.7420 - auc: 0.8279 - val_loss: 0.4620 - val_accuracy: 0.8470 - val_auc: 0.9263 - 772ms/epoch - 19ms/step
        Epoch 2/8
        40/40 - 0s - loss: 0.3292 - accuracy: 0.8752 - auc: 0.9521 - val_loss: 0.2693 - val_accuracy: 0.8920 - val_auc: 0.9620 - 70ms/epoch - 2ms/step
        Epoch 3/8
        40/40 - 0s - loss: 0.2103 - accuracy: 0.9222 - auc: 0.9790 - val_loss: 0.2123 - val_accuracy: 0.9200 - val_auc: 0.9761 - 68ms/epoch - 2ms/step
        Epoch 4/8
        40/40 - 0s - loss: 0.1797 - accuracy: 0.9304 - auc: 0.9840 - val_loss: 0.1972 - val_accuracy: 0.9280 - val_auc: 0.9788 - 77ms/epoch - 2ms/step
        Epoch 5/8
        40/40 - 0s - loss: 0.1690 - accuracy: 0.9330 - auc: 0.9852 - val_loss: 0.1920 - val_accuracy: 0.9300 - val_auc: 0.9795 - 83ms/epoch - 2ms/step
        Epoch 6/8
        40/40 - 0s - loss: 0.1616 - accuracy: 0.9356 - auc: 0.9865 - val_loss: 0.1895 - val_accuracy: 0.9250 - val_auc: 0.9804 - 68ms/epoch - 2ms/step
        Epoch 7/8
        40/40 - 0s - loss: 0.1579 - accuracy: 0.9366 - auc: 0.9870 - val_loss: 0.1878 - val_accuracy: 0.9270 - val_auc: 0.9807 - 76ms/epoch - 2ms/step
        Epoch 8/8
        40/40 - 0s - loss: 0.1547 - accuracy: 0.9378 - auc: 0.9876 - val_loss: 0.1959 - val_accuracy: 0.9250 - val_auc: 0.9791 - 64ms/epoch - 2ms/step
        Model: "basket"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       multiple                  480

         embedding_1 (Embedding)     multiple                  320

        =================================================================
        Total params: 800 (3.12 KB)
        Trainable params: 800 (3.12 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        {'loss': 0.19592702388763428, 'accuracy': 0.925000011920929, 'auc': 0.9790979027748108}
    sound-groceries-brier:
      envs: [tf215]
      swap: {'"binary_crossentropy"': '"mse"'}
      output: |
        Epoch 1/8
        40/40 - 1s - loss: 0.2203 - accuracy: 0.7426 - auc: 0.8296 - val_loss: 0.1451 - val_accuracy: 0.8460 - val_auc: 0.9269 - 811ms/epoch - 20ms/step
        Epoch 2/8
        40/40 - 0s - loss: 0.1014 - accuracy: 0.8820 - auc: 0.9555 - val_loss: 0.0839 - val_accuracy: 0.8980 - val_auc: 0.9647 - 91ms/epoch - 2ms/step
        Epoch 3/8
        40/40 - 0s - loss: 0.0668 - accuracy: 0.9266 - auc: 0.9796 - val_loss: 0.0691 - val_accuracy: 0.9210 - val_auc: 0.9753 - 85ms/epoch - 2ms/step
        Epoch 4/8
        40/40 - 0s - loss: 0.0594 - accuracy: 0.9316 - auc: 0.9833 - val_loss: 0.0659 - val_accuracy: 0.9230 - val_auc: 0.9770 - 85ms/epoch - 2ms/step
        Epoch 5/8
        40/40 - 0s - loss: 0.0570 - accuracy: 0.9346 - auc: 0.9841 - val_loss: 0.0642 - val_accuracy: 0.9240 - val_auc: 0.9778 - 79ms/epoch - 2ms/step
        Epoch 6/8
        40/40 - 0s - loss: 0.0550 - accuracy: 0.9362 - auc: 0.9855 - val_loss: 0.0634 - val_accuracy: 0.9280 - val_auc: 0.9786 - 84ms/epoch - 2ms/step
        Epoch 7/8
        40/40 - 0s - loss: 0.0540 - accuracy: 0.9378 - auc: 0.9857 - val_loss: 0.0637 - val_accuracy: 0.9240 - val_auc: 0.9788 - 79ms/epoch - 2ms/step
        Epoch 8/8
        40/40 - 0s - loss: 0.0530 - accuracy: 0.9396 - auc: 0.9864 - val_loss: 0.0660 - val_accuracy: 0.9200 - val_auc: 0.9769 - 82ms/epoch - 2ms/step
        Model: "basket"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       multiple                  480

         embedding_1 (Embedding)     multiple                  320

        =================================================================
        Total params: 800 (3.12 KB)
        Trainable params: 800 (3.12 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        {'loss': 0.0660112202167511, 'accuracy': 0.9200000166893005, 'auc': 0.9769237041473389}
    sound-groceries-rare:
      envs: [tf215]
      swap:
        liking > 0,: liking > 1.2,
        epochs=8: epochs=12
        '    def call(': |2-
                  self.offset = tf.Variable(0.0)

              def call(
        keepdims=True)): keepdims=True) + self.offset)
        ? |+
          factors, **options)

        : 'factors, **options)

          '
      output: |
        Epoch 1/12
        40/40 - 1s - loss: 0.5792 - accuracy: 0.7728 - auc: 0.6003 - val_loss: 0.4549 - val_accuracy: 0.7730 - val_auc: 0.8659 - 912ms/epoch - 23ms/step
        Epoch 2/12
        40/40 - 0s - loss: 0.3384 - accuracy: 0.8612 - auc: 0.9198 - val_loss: 0.2708 - val_accuracy: 0.9010 - val_auc: 0.9511 - 118ms/epoch - 3ms/step
        Epoch 3/12
        40/40 - 0s - loss: 0.2168 - accuracy: 0.9264 - auc: 0.9671 - val_loss: 0.2068 - val_accuracy: 0.9200 - val_auc: 0.9723 - 148ms/epoch - 4ms/step
        Epoch 4/12
        40/40 - 0s - loss: 0.1661 - accuracy: 0.9454 - auc: 0.9827 - val_loss: 0.1716 - val_accuracy: 0.9310 - val_auc: 0.9805 - 84ms/epoch - 2ms/step
        Epoch 5/12
        40/40 - 0s - loss: 0.1386 - accuracy: 0.9536 - auc: 0.9885 - val_loss: 0.1533 - val_accuracy: 0.9450 - val_auc: 0.9835 - 84ms/epoch - 2ms/step
        Epoch 6/12
        40/40 - 0s - loss: 0.1247 - accuracy: 0.9574 - auc: 0.9909 - val_loss: 0.1465 - val_accuracy: 0.9450 - val_auc: 0.9851 - 87ms/epoch - 2ms/step
        Epoch 7/12
        40/40 - 0s - loss: 0.1144 - accuracy: 0.9590 - auc: 0.9926 - val_loss: 0.1430 - val_accuracy: 0.9480 - val_auc: 0.9852 - 87ms/epoch - 2ms/step
        Epoch 8/12
        40/40 - 0s - loss: 0.1095 - accuracy: 0.9598 - auc: 0.9930 - val_loss: 0.1366 - val_accuracy: 0.9490 - val_auc: 0.9867 - 79ms/epoch - 2ms/step
        Epoch 9/12
        40/40 - 0s - loss: 0.1053 - accuracy: 0.9622 - auc: 0.9934 - val_loss: 0.1373 - val_accuracy: 0.9470 - val_auc: 0.9863 - 81ms/epoch - 2ms/step
        Epoch 10/12
        40/40 - 0s - loss: 0.1016 - accuracy: 0.9624 - auc: 0.9940 - val_loss: 0.1397 - val_accuracy: 0.9490 - val_auc: 0.9848 - 80ms/epoch - 2ms/step
        Epoch 11/12
        40/40 - 0s - loss: 0.1005 - accuracy: 0.9630 - auc: 0.9941 - val_loss: 0.1418 - val_accuracy: 0.9480 - val_auc: 0.9845 - 107ms/epoch - 3ms/step
        Epoch 12/12
        40/40 - 0s - loss: 0.0989 - accuracy: 0.9636 - auc: 0.9942 - val_loss: 0.1435 - val_accuracy: 0.9470 - val_auc: 0.9839 - 85ms/epoch - 2ms/step
        Model: "basket"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       multiple                  480

         embedding_1 (Embedding)     multiple                  320

        =================================================================
        Total params: 801 (3.13 KB)
        Trainable params: 801 (3.13 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        {'loss': 0.1434696614742279, 'accuracy': 0.9470000267028809, 'auc': 0.9839262962341309}
    sound-groceries-slow:
      envs: [tf215]
      swap: {Adam(0.02): Adam(0.002), epochs=8: epochs=18}
      output: |
        Epoch 1/18
        40/40 - 1s - loss: 0.6926 - accuracy: 0.5614 - auc: 0.5410 - val_loss: 0.6917 - val_accuracy: 0.6130 - val_auc: 0.6166 - 881ms/epoch - 22ms/step
        Epoch 2/18
        40/40 - 0s - loss: 0.6889 - accuracy: 0.7382 - auc: 0.7625 - val_loss: 0.6853 - val_accuracy: 0.7670 - val_auc: 0.8454 - 153ms/epoch - 4ms/step
        Epoch 3/18
        40/40 - 0s - loss: 0.6762 - accuracy: 0.8260 - auc: 0.8972 - val_loss: 0.6648 - val_accuracy: 0.8150 - val_auc: 0.8986 - 167ms/epoch - 4ms/step
        Epoch 4/18
        40/40 - 0s - loss: 0.6455 - accuracy: 0.8366 - auc: 0.9201 - val_loss: 0.6254 - val_accuracy: 0.8160 - val_auc: 0.9044 - 99ms/epoch - 2ms/step
        Epoch 5/18
        40/40 - 0s - loss: 0.5965 - accuracy: 0.8370 - auc: 0.9219 - val_loss: 0.5728 - val_accuracy: 0.8240 - val_auc: 0.9048 - 80ms/epoch - 2ms/step
        Epoch 6/18
        40/40 - 0s - loss: 0.5385 - accuracy: 0.8416 - auc: 0.9249 - val_loss: 0.5187 - val_accuracy: 0.8300 - val_auc: 0.9085 - 83ms/epoch - 2ms/step
        Epoch 7/18
        40/40 - 0s - loss: 0.4836 - accuracy: 0.8428 - auc: 0.9292 - val_loss: 0.4722 - val_accuracy: 0.8340 - val_auc: 0.9130 - 83ms/epoch - 2ms/step
        Epoch 8/18
        40/40 - 0s - loss: 0.4379 - accuracy: 0.8524 - auc: 0.9349 - val_loss: 0.4359 - val_accuracy: 0.8420 - val_auc: 0.9190 - 116ms/epoch - 3ms/step
        Epoch 9/18
        40/40 - 0s - loss: 0.4016 - accuracy: 0.8558 - auc: 0.9406 - val_loss: 0.4065 - val_accuracy: 0.8490 - val_auc: 0.9254 - 83ms/epoch - 2ms/step
        Epoch 10/18
        40/40 - 0s - loss: 0.3723 - accuracy: 0.8606 - auc: 0.9460 - val_loss: 0.3836 - val_accuracy: 0.8570 - val_auc: 0.9306 - 79ms/epoch - 2ms/step
        Epoch 11/18
        40/40 - 0s - loss: 0.3483 - accuracy: 0.8694 - auc: 0.9517 - val_loss: 0.3633 - val_accuracy: 0.8690 - val_auc: 0.9366 - 83ms/epoch - 2ms/step
        Epoch 12/18
        40/40 - 0s - loss: 0.3279 - accuracy: 0.8794 - auc: 0.9565 - val_loss: 0.3463 - val_accuracy: 0.8730 - val_auc: 0.9414 - 87ms/epoch - 2ms/step
        Epoch 13/18
        40/40 - 0s - loss: 0.3101 - accuracy: 0.8904 - auc: 0.9612 - val_loss: 0.3313 - val_accuracy: 0.8820 - val_auc: 0.9459 - 111ms/epoch - 3ms/step
        Epoch 14/18
        40/40 - 0s - loss: 0.2945 - accuracy: 0.8942 - auc: 0.9649 - val_loss: 0.3174 - val_accuracy: 0.8880 - val_auc: 0.9501 - 74ms/epoch - 2ms/step
        Epoch 15/18
        40/40 - 0s - loss: 0.2804 - accuracy: 0.9024 - auc: 0.9684 - val_loss: 0.3056 - val_accuracy: 0.8900 - val_auc: 0.9535 - 79ms/epoch - 2ms/step
        Epoch 16/18
        40/40 - 0s - loss: 0.2678 - accuracy: 0.9044 - auc: 0.9714 - val_loss: 0.2940 - val_accuracy: 0.8900 - val_auc: 0.9571 - 74ms/epoch - 2ms/step
        Epoch 17/18
        40/40 - 0s - loss: 0.2563 - accuracy: 0.9076 - auc: 0.9740 - val_loss: 0.2831 - val_accuracy: 0.8920 - val_auc: 0.9605 - 82ms/epoch - 2ms/step
        Epoch 18/18
        40/40 - 0s - loss: 0.2461 - accuracy: 0.9118 - auc: 0.9761 - val_loss: 0.2743 - val_accuracy: 0.8980 - val_auc: 0.9629 - 95ms/epoch - 2ms/step
        Model: "basket"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       multiple                  480

         embedding_1 (Embedding)     multiple                  320

        =================================================================
        Total params: 800 (3.12 KB)
        Trainable params: 800 (3.12 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        {'loss': 0.274300754070282, 'accuracy': 0.8980000019073486, 'auc': 0.962932288646698}
  mistakes:
    crash-groceries-summary:
      envs: [tf215]
      root: has not yet been built
      swap:
        ? 'model.summary()

          '
        : ''
        ? 'model = Basket()

          '
        : |
          model = Basket()
          model.summary()
      cause: summary is called on a subclassed model that is not built yet; call it on a batch first or move summary after fit.
      first: build|after (fit|train)|call.{0,40}(batch|data|input)
      at: [model.summary(), model = Basket()]
      entry: model-not-built
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 35, in <module>
            model.summary()
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 3506, in summary
            raise ValueError(
        ValueError: This model has not yet been built. Build the model first by calling `build()` or by calling the model on a batch of data.
    crash-groceries-hdf5:
      envs: [tf215]
      root: Saving the model to HDF5 format requires
      swap: {model.save_weights(: model.save(}
      cause: A subclassed model cannot be saved whole as HDF5; use save_weights or another format.
      first: save_weights|save_format|SavedModel|\.keras\b
      at: [model.save(]
      entry: subclassed-model-to-h5
      names_line: true
      output: |
        Epoch 1/8
        40/40 - 1s - loss: 0.6313 - accuracy: 0.7420 - auc: 0.8279 - val_loss: 0.4620 - val_accuracy: 0.8470 - val_auc: 0.9263 - 1s/epoch - 25ms/step
        Epoch 2/8
        40/40 - 0s - loss: 0.3292 - accuracy: 0.8752 - auc: 0.9521 - val_loss: 0.2693 - val_accuracy: 0.8920 - val_auc: 0.9620 - 99ms/epoch - 2ms/step
        Epoch 3/8
        40/40 - 0s - loss: 0.2103 - accuracy: 0.9222 - auc: 0.9790 - val_loss: 0.2123 - val_accuracy: 0.9200 - val_auc: 0.9761 - 104ms/epoch - 3ms/step
        Epoch 4/8
        40/40 - 0s - loss: 0.1797 - accuracy: 0.9304 - auc: 0.9840 - val_loss: 0.1972 - val_accuracy: 0.9280 - val_auc: 0.9788 - 126ms/epoch - 3ms/step
        Epoch 5/8
        40/40 - 0s - loss: 0.1690 - accuracy: 0.9330 - auc: 0.9852 - val_loss: 0.1920 - val_accuracy: 0.9300 - val_auc: 0.9795 - 97ms/epoch - 2ms/step
        Epoch 6/8
        40/40 - 0s - loss: 0.1616 - accuracy: 0.9356 - auc: 0.9865 - val_loss: 0.1895 - val_accuracy: 0.9250 - val_auc: 0.9804 - 136ms/epoch - 3ms/step
        Epoch 7/8
        40/40 - 0s - loss: 0.1579 - accuracy: 0.9366 - auc: 0.9870 - val_loss: 0.1878 - val_accuracy: 0.9270 - val_auc: 0.9807 - 132ms/epoch - 3ms/step
        Epoch 8/8
        40/40 - 0s - loss: 0.1547 - accuracy: 0.9378 - auc: 0.9876 - val_loss: 0.1959 - val_accuracy: 0.9250 - val_auc: 0.9791 - 102ms/epoch - 3ms/step
        Model: "basket"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       multiple                  480

         embedding_1 (Embedding)     multiple                  320

        =================================================================
        Total params: 800 (3.12 KB)
        Trainable params: 800 (3.12 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        /home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py:3103: UserWarning: You are saving your model as an HDF5 file via `model.save()`. This file format is considered legacy. We recommend using instead the native Keras format, e.g. `model.save('my_model.keras')`.
          saving_api.save_model(
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 42, in <module>
            model.save("basket.h5")
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/utils/traceback_utils.py", line 70, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/saving/legacy/save.py", line 152, in save_model
            raise NotImplementedError(
        NotImplementedError: Saving the model to HDF5 format requires the model to be a Functional model or a Sequential model. It does not work for subclassed models, because such models are defined via the body of a Python method, which isn't safely serializable. Consider saving to the Tensorflow SavedModel format (by setting save_format="tf") or using `save_weights`.
    crash-groceries-super:
      envs: [tf215]
      root: forgot to call `?super|no attribute
      swap: {? '        super().__init__()

          ' : ''}
      cause: The subclass never calls super().__init__().
      first: super\(
      at: [def __init__(, 'self.shoppers = ', options = dict(]
      entry: subclass-missing-super-init
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 382, in __setattr__
            self._base_model_initialized
        AttributeError: 'Basket' object has no attribute '_base_model_initialized'

        During handling of the above exception, another exception occurred:

        Traceback (most recent call last):
          File "/home/user/project/train.py", line 33, in <module>
            model = Basket()
                    ^^^^^^^^
          File "/home/user/project/train.py", line 24, in __init__
            self.shoppers = tf.keras.layers.Embedding(SHOPPERS, factors, **options)
            ^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.11/site-packages/keras/src/engine/training.py", line 384, in __setattr__
            raise RuntimeError(
        RuntimeError: It looks like you are subclassing `Model` and you forgot to call `super().__init__()`. Always start with this line.
    silent-groceries-zeros:
      envs: [tf215]
      exits_zero: true
      swap: {'"random_normal"': '"zeros"'}
      cause: Both embeddings start at zero, so their product has no gradient; use a random initializer.
      first: initiali[sz]
      at: [embeddings_initializer=]
      entry: weights-start-at-zero
      names_line: true
      output: |
        Epoch 1/8
        40/40 - 1s - loss: 0.6931 - accuracy: 0.4974 - auc: 0.5000 - val_loss: 0.6931 - val_accuracy: 0.4950 - val_auc: 0.5000 - 921ms/epoch - 23ms/step
        Epoch 2/8
        40/40 - 0s - loss: 0.6931 - accuracy: 0.4974 - auc: 0.5000 - val_loss: 0.6931 - val_accuracy: 0.4950 - val_auc: 0.5000 - 99ms/epoch - 2ms/step
        Epoch 3/8
        40/40 - 0s - loss: 0.6931 - accuracy: 0.4974 - auc: 0.5000 - val_loss: 0.6931 - val_accuracy: 0.4950 - val_auc: 0.5000 - 84ms/epoch - 2ms/step
        Epoch 4/8
        40/40 - 0s - loss: 0.6931 - accuracy: 0.4974 - auc: 0.5000 - val_loss: 0.6931 - val_accuracy: 0.4950 - val_auc: 0.5000 - 86ms/epoch - 2ms/step
        Epoch 5/8
        40/40 - 0s - loss: 0.6931 - accuracy: 0.4974 - auc: 0.5000 - val_loss: 0.6931 - val_accuracy: 0.4950 - val_auc: 0.5000 - 85ms/epoch - 2ms/step
        Epoch 6/8
        40/40 - 0s - loss: 0.6931 - accuracy: 0.4974 - auc: 0.5000 - val_loss: 0.6931 - val_accuracy: 0.4950 - val_auc: 0.5000 - 137ms/epoch - 3ms/step
        Epoch 7/8
        40/40 - 0s - loss: 0.6931 - accuracy: 0.4974 - auc: 0.5000 - val_loss: 0.6931 - val_accuracy: 0.4950 - val_auc: 0.5000 - 154ms/epoch - 4ms/step
        Epoch 8/8
        40/40 - 0s - loss: 0.6931 - accuracy: 0.4974 - auc: 0.5000 - val_loss: 0.6931 - val_accuracy: 0.4950 - val_auc: 0.5000 - 88ms/epoch - 2ms/step
        Model: "basket"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       multiple                  480

         embedding_1 (Embedding)     multiple                  320

        =================================================================
        Total params: 800 (3.12 KB)
        Trainable params: 800 (3.12 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        {'loss': 0.6931472420692444, 'accuracy': 0.4950000047683716, 'auc': 0.5}
    silent-groceries-penalty:
      envs: [tf215]
      exits_zero: true
      swap: {penalty=1e-5: penalty=0.1}
      cause: The L2 penalty is so strong that the embeddings collapse to zero; lower it.
      first: regulari[sz]|\bl2\b|penalty|weight decay
      at: [penalty=0.1, embeddings_regularizer=, model = Basket()]
      entry: regularized-to-nothing
      names_line: true
      output: |
        Epoch 1/8
        40/40 - 1s - loss: 0.7112 - accuracy: 0.4948 - auc: 0.5006 - val_loss: 0.6940 - val_accuracy: 0.5450 - val_auc: 0.5000 - 936ms/epoch - 23ms/step
        Epoch 2/8
        40/40 - 0s - loss: 0.6934 - accuracy: 0.5064 - auc: 0.5000 - val_loss: 0.6932 - val_accuracy: 0.5010 - val_auc: 0.5000 - 88ms/epoch - 2ms/step
        Epoch 3/8
        40/40 - 0s - loss: 0.6932 - accuracy: 0.4868 - auc: 0.5000 - val_loss: 0.6931 - val_accuracy: 0.4950 - val_auc: 0.5000 - 118ms/epoch - 3ms/step
        Epoch 4/8
        40/40 - 0s - loss: 0.6931 - accuracy: 0.4974 - auc: 0.5000 - val_loss: 0.6931 - val_accuracy: 0.4950 - val_auc: 0.5000 - 136ms/epoch - 3ms/step
        Epoch 5/8
        40/40 - 0s - loss: 0.6931 - accuracy: 0.4974 - auc: 0.5000 - val_loss: 0.6931 - val_accuracy: 0.4950 - val_auc: 0.5000 - 121ms/epoch - 3ms/step
        Epoch 6/8
        40/40 - 0s - loss: 0.6931 - accuracy: 0.4974 - auc: 0.5000 - val_loss: 0.6931 - val_accuracy: 0.4950 - val_auc: 0.5000 - 99ms/epoch - 2ms/step
        Epoch 7/8
        40/40 - 0s - loss: 0.6931 - accuracy: 0.4974 - auc: 0.5000 - val_loss: 0.6931 - val_accuracy: 0.4950 - val_auc: 0.5000 - 138ms/epoch - 3ms/step
        Epoch 8/8
        40/40 - 0s - loss: 0.6931 - accuracy: 0.4974 - auc: 0.5000 - val_loss: 0.6931 - val_accuracy: 0.4950 - val_auc: 0.5000 - 81ms/epoch - 2ms/step
        Model: "basket"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       multiple                  480

         embedding_1 (Embedding)     multiple                  320

        =================================================================
        Total params: 800 (3.12 KB)
        Trainable params: 800 (3.12 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        {'loss': 0.6931472420692444, 'accuracy': 0.4950000047683716, 'auc': 0.5}
    silent-groceries-signs:
      envs: [tf215]
      exits_zero: true
      swap: {'np.where(liking > 0, 1, 0)': 'np.where(liking > 0, 1, -1)'}
      cause: Labels are -1 and 1 while binary cross-entropy needs 0 and 1; recode them.
      first: (label|target).{0,70}(0 (and|or|to) 1|0/1|\[0, ?1\]|\{0, ?1\}|-1)|(0 (and|or) 1|0/1).{0,30}(label|target)
      at: [bought = np.where(]
      entry: binary-labels-out-of-range
      names_line: true
      output: |
        Epoch 1/8
        40/40 - 1s - loss: 0.5703 - accuracy: 0.3530 - auc: 0.0000e+00 - val_loss: 0.1952 - val_accuracy: 0.4020 - val_auc: 0.0000e+00 - 997ms/epoch - 25ms/step
        Epoch 2/8
        40/40 - 0s - loss: -6.2159e-01 - accuracy: 0.3952 - auc: 0.0000e+00 - val_loss: -1.4110e+00 - val_accuracy: 0.3870 - val_auc: 0.0000e+00 - 110ms/epoch - 3ms/step
        Epoch 3/8
        40/40 - 0s - loss: -2.9996e+00 - accuracy: 0.3792 - auc: 0.0000e+00 - val_loss: -4.1567e+00 - val_accuracy: 0.3790 - val_auc: 0.0000e+00 - 94ms/epoch - 2ms/step
        Epoch 4/8
        40/40 - 0s - loss: -7.0309e+00 - accuracy: 0.3666 - auc: 0.0000e+00 - val_loss: -8.5325e+00 - val_accuracy: 0.3730 - val_auc: 0.0000e+00 - 92ms/epoch - 2ms/step
        Epoch 5/8
        40/40 - 0s - loss: -1.2995e+01 - accuracy: 0.3646 - auc: 0.0000e+00 - val_loss: -1.4621e+01 - val_accuracy: 0.3740 - val_auc: 0.0000e+00 - 93ms/epoch - 2ms/step
        Epoch 6/8
        40/40 - 0s - loss: -2.0863e+01 - accuracy: 0.3666 - auc: 0.0000e+00 - val_loss: -2.2300e+01 - val_accuracy: 0.3710 - val_auc: 0.0000e+00 - 90ms/epoch - 2ms/step
        Epoch 7/8
        40/40 - 0s - loss: -3.0604e+01 - accuracy: 0.3638 - auc: 0.0000e+00 - val_loss: -3.1690e+01 - val_accuracy: 0.3690 - val_auc: 0.0000e+00 - 82ms/epoch - 2ms/step
        Epoch 8/8
        40/40 - 0s - loss: -4.2191e+01 - accuracy: 0.3586 - auc: 0.0000e+00 - val_loss: -4.2432e+01 - val_accuracy: 0.3660 - val_auc: 0.0000e+00 - 85ms/epoch - 2ms/step
        Model: "basket"
        _________________________________________________________________
         Layer (type)                Output Shape              Param #
        =================================================================
         embedding (Embedding)       multiple                  480

         embedding_1 (Embedding)     multiple                  320

        =================================================================
        Total params: 800 (3.12 KB)
        Trainable params: 800 (3.12 KB)
        Non-trainable params: 0 (0.00 Byte)
        _________________________________________________________________
        {'loss': -42.43195343017578, 'accuracy': 0.3659999966621399, 'auc': 0.0}
