area: model
recipes:
- script: |
    import os
    import numpy as np
    from PIL import Image
    from tensorflow import keras
    from sklearn.model_selection import train_test_split

    keras.utils.set_random_seed(10)
    data, labels = [], []
    for class_id in range(4):
        folder = os.path.join("signs", str(class_id))
        for name in sorted(os.listdir(folder)):
            image = Image.open(os.path.join(folder, name)).convert("RGB").resize((10, 10))
            data.append(np.array(image))
            labels.append(class_id)
    data = np.array(data) / 255.0
    labels = np.array(labels)
    X_train, X_test, y_train, y_test = train_test_split(data, labels, test_size=0.25, random_state=1)


    def create_model():
        m = keras.Sequential([
            keras.layers.Input((10, 10, 3)),
            keras.layers.Conv2D(8, 3),
            keras.layers.LeakyReLU(0.1),
            keras.layers.Flatten(),
            keras.layers.Dense(4, activation="softmax"),
        ])
        m.compile("adam", "sparse_categorical_crossentropy", metrics=["accuracy"])
        return m


    model = create_model()
    model.fit(X_train, y_train, batch_size=16, epochs=8, validation_data=(X_test, y_test), verbose=2)
    model.save_weights("signs.weights.h5")

    # later, in the app
    app_model = create_model()
    app_model.load_weights("signs.weights.h5")
    print("accuracy in the app:", app_model.evaluate(X_test, y_test, verbose=0)[1])
  before:
    script: |
      import os, numpy as np
      from PIL import Image
      r = np.random.default_rng(0)
      for c in range(4):
          os.makedirs(f"signs/{c}", exist_ok=True); t = np.kron(r.random((4, 4, 3)), np.ones((4, 4, 1))) * 130
          for i in range(55):
              im = Image.fromarray((t + r.normal(60, 60, t.shape)).clip(0, 255).astype("uint8"))
              (im.convert("RGBA") if i % 9 == 4 else im).save(f"signs/{c}/{i}.png")
  healthy:
    sound-signs-plain:
      envs: [tf222]
      output: |
        Epoch 1/8
        11/11 - 3s - 239ms/step - accuracy: 0.3333 - loss: 1.3352 - val_accuracy: 0.2364 - val_loss: 1.3307
        Epoch 2/8
        11/11 - 3s - 272ms/step - accuracy: 0.5212 - loss: 1.2008 - val_accuracy: 0.6545 - val_loss: 1.2067
        Epoch 3/8
        11/11 - 1s - 57ms/step - accuracy: 0.7939 - loss: 1.0809 - val_accuracy: 0.7818 - val_loss: 1.1051
        Epoch 4/8
        11/11 - 1s - 48ms/step - accuracy: 0.8909 - loss: 0.9500 - val_accuracy: 1.0000 - val_loss: 0.9577
        Epoch 5/8
        11/11 - 0s - 37ms/step - accuracy: 0.9939 - loss: 0.8103 - val_accuracy: 1.0000 - val_loss: 0.8030
        Epoch 6/8
        11/11 - 0s - 42ms/step - accuracy: 1.0000 - loss: 0.6796 - val_accuracy: 1.0000 - val_loss: 0.6741
        Epoch 7/8
        11/11 - 0s - 44ms/step - accuracy: 1.0000 - loss: 0.5568 - val_accuracy: 1.0000 - val_loss: 0.5482
        Epoch 8/8
        11/11 - 1s - 50ms/step - accuracy: 1.0000 - loss: 0.4449 - val_accuracy: 1.0000 - val_loss: 0.4346
        /home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_lib.py:841: UserWarning: Skipping variable loading for optimizer 'adam_1', because it has 2 variables whereas the saved optimizer has 10 variables.
          saveable.load_own_variables(store)
        accuracy in the app: 1.0
    sound-signs-whole:
      envs: [tf222]
      swap: {model.save_weights("signs.weights.h5"): model.save("signs.keras"), ? 'app_model = create_model()

          app_model.load_weights("signs.weights.h5")' : app_model = keras.models.load_model("signs.keras")}
      output: |
        Epoch 1/8
        11/11 - 3s - 240ms/step - accuracy: 0.3333 - loss: 1.3352 - val_accuracy: 0.2364 - val_loss: 1.3307
        Epoch 2/8
        11/11 - 0s - 35ms/step - accuracy: 0.5212 - loss: 1.2008 - val_accuracy: 0.6545 - val_loss: 1.2067
        Epoch 3/8
        11/11 - 0s - 29ms/step - accuracy: 0.7939 - loss: 1.0809 - val_accuracy: 0.7818 - val_loss: 1.1051
        Epoch 4/8
        11/11 - 1s - 63ms/step - accuracy: 0.8909 - loss: 0.9500 - val_accuracy: 1.0000 - val_loss: 0.9577
        Epoch 5/8
        11/11 - 0s - 42ms/step - accuracy: 0.9939 - loss: 0.8103 - val_accuracy: 1.0000 - val_loss: 0.8030
        Epoch 6/8
        11/11 - 0s - 40ms/step - accuracy: 1.0000 - loss: 0.6796 - val_accuracy: 1.0000 - val_loss: 0.6741
        Epoch 7/8
        11/11 - 1s - 59ms/step - accuracy: 1.0000 - loss: 0.5568 - val_accuracy: 1.0000 - val_loss: 0.5482
        Epoch 8/8
        11/11 - 1s - 59ms/step - accuracy: 1.0000 - loss: 0.4449 - val_accuracy: 1.0000 - val_loss: 0.4346
        accuracy in the app: 1.0
    sound-signs-legacyfile:
      envs: [tf222]
      swap: {model.save_weights("signs.weights.h5"): model.save("signs.h5"), ? 'app_model = create_model()

          app_model.load_weights("signs.weights.h5")' : app_model = keras.models.load_model("signs.h5")}
      output: |
        Epoch 1/8
        11/11 - 3s - 240ms/step - accuracy: 0.3333 - loss: 1.3352 - val_accuracy: 0.2364 - val_loss: 1.3307
        Epoch 2/8
        11/11 - 3s - 260ms/step - accuracy: 0.5212 - loss: 1.2008 - val_accuracy: 0.6545 - val_loss: 1.2067
        Epoch 3/8
        11/11 - 1s - 69ms/step - accuracy: 0.7939 - loss: 1.0809 - val_accuracy: 0.7818 - val_loss: 1.1051
        Epoch 4/8
        11/11 - 1s - 48ms/step - accuracy: 0.8909 - loss: 0.9500 - val_accuracy: 1.0000 - val_loss: 0.9577
        Epoch 5/8
        11/11 - 0s - 44ms/step - accuracy: 0.9939 - loss: 0.8103 - val_accuracy: 1.0000 - val_loss: 0.8030
        Epoch 6/8
        11/11 - 0s - 35ms/step - accuracy: 1.0000 - loss: 0.6796 - val_accuracy: 1.0000 - val_loss: 0.6741
        Epoch 7/8
        11/11 - 0s - 36ms/step - accuracy: 1.0000 - loss: 0.5568 - val_accuracy: 1.0000 - val_loss: 0.5482
        Epoch 8/8
        11/11 - 0s - 32ms/step - accuracy: 1.0000 - loss: 0.4449 - val_accuracy: 1.0000 - val_loss: 0.4346
        WARNING:absl:You are saving your model as an HDF5 file via `model.save()` or `keras.saving.save_model(model)`. This file format is considered legacy. We recommend using instead the native Keras format, e.g. `model.save('my_model.keras')` or `keras.saving.save_model(model, 'my_model.keras')`.
        WARNING:absl:Compiled the loaded model, but the compiled metrics have yet to be built. `model.compile_metrics` will be empty until you train or evaluate the model.
        accuracy in the app: 1.0
    sound-signs-batchone:
      envs: [tf222]
      swap: {'batch_size=16, epochs=8': 'batch_size=4, epochs=5'}
      output: |
        Epoch 1/5
        42/42 - 3s - 67ms/step - accuracy: 0.4606 - loss: 1.2501 - val_accuracy: 1.0000 - val_loss: 1.0540
        Epoch 2/5
        42/42 - 1s - 18ms/step - accuracy: 0.7879 - loss: 0.8919 - val_accuracy: 1.0000 - val_loss: 0.6728
        Epoch 3/5
        42/42 - 1s - 26ms/step - accuracy: 0.9879 - loss: 0.4910 - val_accuracy: 1.0000 - val_loss: 0.3692
        Epoch 4/5
        42/42 - 1s - 14ms/step - accuracy: 0.9939 - loss: 0.2187 - val_accuracy: 1.0000 - val_loss: 0.1314
        Epoch 5/5
        42/42 - 1s - 14ms/step - accuracy: 1.0000 - loss: 0.0864 - val_accuracy: 1.0000 - val_loss: 0.0610
        /home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_lib.py:841: UserWarning: Skipping variable loading for optimizer 'adam_1', because it has 2 variables whereas the saved optimizer has 10 variables.
          saveable.load_own_variables(store)
        accuracy in the app: 1.0
  mistakes:
    crash-signs-rgba:
      envs: [tf222]
      root: inhomogeneous
      swap: {.convert("RGB"): ''}
      cause: Some PNGs have an alpha channel, so the arrays differ in shape; convert all to RGB.
      first: convert|rgb|channel|same shape
      at: [Image.open]
      entry: samples-differ-in-length
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 15, in <module>
            data = np.array(data) / 255.0
                   ~~~~~~~~^^^^^^
        ValueError: setting an array element with a sequence. The requested array has an inhomogeneous shape after 3 dimensions. The detected shape was (220, 10, 10) + inhomogeneous part.
    crash-signs-loadmodel:
      envs: [tf222]
      root: No model config
      swap: {? 'app_model = create_model()

          app_model.load_weights("signs.weights.h5")' : app_model = keras.models.load_model("signs.weights.h5")}
      cause: load_model is given a weights-only file; build the model and load_weights, or save the whole model.
      first: load_weights|model\.save\b|whole model
      at: [load_model, save_weights]
      entry: file-holds-only-weights
      names_line: true
      output: |
        Epoch 1/8
        11/11 - 3s - 305ms/step - accuracy: 0.3333 - loss: 1.3352 - val_accuracy: 0.2364 - val_loss: 1.3307
        Epoch 2/8
        11/11 - 2s - 192ms/step - accuracy: 0.5212 - loss: 1.2008 - val_accuracy: 0.6545 - val_loss: 1.2067
        Epoch 3/8
        11/11 - 1s - 57ms/step - accuracy: 0.7939 - loss: 1.0809 - val_accuracy: 0.7818 - val_loss: 1.1051
        Epoch 4/8
        11/11 - 1s - 52ms/step - accuracy: 0.8909 - loss: 0.9500 - val_accuracy: 1.0000 - val_loss: 0.9577
        Epoch 5/8
        11/11 - 0s - 33ms/step - accuracy: 0.9939 - loss: 0.8103 - val_accuracy: 1.0000 - val_loss: 0.8030
        Epoch 6/8
        11/11 - 0s - 42ms/step - accuracy: 1.0000 - loss: 0.6796 - val_accuracy: 1.0000 - val_loss: 0.6741
        Epoch 7/8
        11/11 - 0s - 35ms/step - accuracy: 1.0000 - loss: 0.5568 - val_accuracy: 1.0000 - val_loss: 0.5482
        Epoch 8/8
        11/11 - 1s - 58ms/step - accuracy: 1.0000 - loss: 0.4449 - val_accuracy: 1.0000 - val_loss: 0.4346
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 37, in <module>
            app_model = keras.models.load_model("signs.weights.h5")
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_api.py", line 206, in load_model
            return legacy_h5_format.load_model_from_hdf5(
                   ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^
                filepath,
                ^^^^^^^^^
            ...<2 lines>...
                safe_mode=safe_mode,
                ^^^^^^^^^^^^^^^^^^^^
            )
            ^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/legacy/saving/legacy_h5_format.py", line 130, in load_model_from_hdf5
            raise ValueError(
                f"No model config found in the file at {filepath}."
            )
        ValueError: No model config found in the file at signs.weights.h5.
    crash-signs-listlabels:
      envs: [tf222]
      root: Unrecognized data type|ValueError
      swap: {? 'labels = np.array(labels)

          ' : ''}
      cause: The labels are a Python list; convert them to a NumPy array.
      first: np\.(as)?array|numpy array
      at: [labels.append, train_test_split(data, model.fit(, data = np.array(data)]
      entry: input-type-not-recognised
      names_line: true
      output: |
        Traceback (most recent call last):
          File "/home/user/project/train.py", line 32, in <module>
            model.fit(X_train, y_train, batch_size=16, epochs=8, validation_data=(X_test, y_test), verbose=2)
            ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/utils/traceback_utils.py", line 124, in error_handler
            raise e.with_traceback(filtered_tb) from None
          File "/home/user/venv/lib/python3.13/site-packages/keras/src/trainers/data_adapters/__init__.py", line 174, in get_data_adapter
            raise ValueError(f"Unrecognized data type: x={x} (of type {type(x)})")
        ValueError: Unrecognized data type: x=[[[[0.36862745 0.36078431 0.34901961]
           [0.27843137 0.31764706 0.52156863]
           [0.37254902 0.23921569 0.19607843]
           ...
           [0.74901961 0.27058824 0.71764706]
           [0.74117647 0.2627451  0.43137255]
           [0.61960784 0.31764706 0.43529412]]

          [[0.42352941 0.34901961 0.45490196]
           [0.41176471 0.31764706 0.48235294]
           [0.23529412 0.16470588 0.1372549 ]
           ...
           [0.78431373 0.26666667 0.72941176]
           [0.70588235 0.24705882 0.6745098 ]
           [0.65882353 0.47843137 0.61568627]]

          [[0.25490196 0.35686275 0.67058824]
           [0.45882353 0.29019608 0.57254902]
           [0.54901961 0.49803922 0.44705882]
           ...
           [0.82745098 0.46666667 0.74509804]
           [0.55294118 0.51764706 0.57647059]
           [0.52941176 0.79215686 0.72941176]]

          ...

          [[0.36862745 0.3372549  0.61176471]
           [0.35294118 0.41568627 0.57647059]
           [0.4        0.36862745 0.43529412]
           ...
           [0.48627451 0.52941176 0.3372549 ]
           [0.43137255 0.45098039 0.31372549]
           [0.49019608 0.3372549  0.4627451 ]]

          [[0.40784314 0.42352941 0.4627451 ]
           [0.14117647 0.38823529 0.42352941]
           [0.23137255 0.34901961 0.21568627]
           ...
           [0.46666667 0.61960784 0.37647059]
           [0.52156863 0.48235294 0.41960784]
           [0.63921569 0.40784314 0.41960784]]

          [[0.35294118 0.38039216 0.30196078]
           [0.35686275 0.35294118 0.35686275]
           [0.42745098 0.38431373 0.19215686]
           ...
           [0.65098039 0.3372549  0.5372549 ]
           [0.52941176 0.4627451  0.44705882]
           [0.56470588 0.67843137 0.22352941]]]


         [[[0.10980392 0.41176471 0.23529412]
           [0.20392157 0.31372549 0.36862745]
           [0.67058824 0.37254902 0.51764706]
           ...
           [0.90588235 0.70196078 0.56470588]
           [0.62352941 0.32941176 0.72156863]
           [0.60392157 0.36078431 0.91372549]]

          [[0.30588235 0.30588235 0.52941176]
           [0.25098039 0.21568627 0.47843137]
           [0.54117647 0.2627451  0.36862745]
           ...
           [0.96078431 0.34901961 0.76078431]
           [0.86666667 0.36862745 0.75686275]
           [0.65882353 0.52156863 0.44313725]]

          [[0.56470588 0.30196078 0.43921569]
           [0.37254902 0.34901961 0.39215686]
           [0.41568627 0.48627451 0.51764706]
           ...
           [0.43529412 0.69411765 0.61568627]
           [0.74901961 0.59215686 0.72156863]
           [0.81176471 0.34117647 0.59607843]]

          ...

          [[0.47058824 0.61176471 0.29019608]
           [0.15294118 0.35294118 0.38039216]
           [0.25490196 0.39607843 0.49411765]
           ...
           [0.58431373 0.59215686 0.2627451 ]
           [0.38039216 0.54901961 0.43137255]
           [0.31764706 0.60784314 0.40784314]]

          [[0.54117647 0.44313725 0.47058824]
           [0.34509804 0.16078431 0.40392157]
           [0.35294118 0.24313725 0.29019608]
           ...
           [0.73333333 0.58823529 0.54509804]
           [0.58823529 0.65882353 0.51764706]
           [0.64313725 0.5254902  0.51372549]]

          [[0.4745098  0.30980392 0.44313725]
           [0.49803922 0.09803922 0.38823529]
           [0.31372549 0.39607843 0.54901961]
           ...
           [0.50980392 0.70196078 0.50196078]
           [0.54509804 0.47058824 0.61568627]
           [0.6627451  0.34117647 0.56470588]]]


         [[[0.51372549 0.32941176 0.51764706]
           [0.38431373 0.50196078 0.33333333]
           [0.39215686 0.4        0.27058824]
           ...
           [0.52156863 0.4627451  0.73333333]
           [0.55686275 0.54901961 0.55294118]
           [0.71372549 0.52156863 0.83137255]]

          [[0.40392157 0.41176471 0.26666667]
           [0.23529412 0.36470588 0.30588235]
           [0.25490196 0.25882353 0.28627451]
           ...
           [0.66666667 0.24313725 0.50196078]
           [0.69803922 0.23921569 0.50196078]
           [0.83921569 0.16470588 0.60392157]]

          [[0.41176471 0.43137255 0.30196078]
           [0.27058824 0.2627451  0.45882353]
           [0.32156863 0.2745098  0.45882353]
           ...
           [0.7372549  0.48627451 0.6745098 ]
           [0.5254902  0.47843137 0.5254902 ]
           [0.54117647 0.2627451  0.51372549]]

          ...

          [[0.21960784 0.25490196 0.23921569]
           [0.50588235 0.21960784 0.31764706]
           [0.46666667 0.58039216 0.30588235]
           ...
           [0.63529412 0.64313725 0.47843137]
           [0.18039216 0.30588235 0.41176471]
           [0.38039216 0.40392157 0.4       ]]

          [[0.39215686 0.28627451 0.3372549 ]
           [0.39215686 0.22352941 0.58431373]
           [0.24313725 0.25098039 0.5254902 ]
           ...
           [0.6745098  0.61960784 0.42352941]
           [0.47843137 0.54901961 0.47843137]
           [0.69803922 0.5254902  0.43137255]]

          [[0.37254902 0.13333333 0.38431373]
           [0.30196078 0.36862745 0.36470588]
           [0.16470588 0.23921569 0.27058824]
           ...
           [0.80784314 0.32941176 0.5372549 ]
           [0.7372549  0.41568627 0.37647059]
           [0.50196078 0.45098039 0.39607843]]]


         ...


         [[[0.72156863 0.23921569 0.50980392]
           [0.64313725 0.17647059 0.40784314]
           [0.78431373 0.36862745 0.59215686]
           ...
           [0.32941176 0.47058824 0.31372549]
           [0.5372549  0.55686275 0.66666667]
           [0.68627451 0.20784314 0.87843137]]

          [[0.58431373 0.28235294 0.31764706]
           [0.76078431 0.0627451  0.56862745]
           [0.74901961 0.28235294 0.39215686]
           ...
           [0.43529412 0.34901961 0.72156863]
           [0.48235294 0.3372549  0.71764706]
           [0.50588235 0.43529412 0.54117647]]

          [[0.76862745 0.51372549 0.5254902 ]
           [0.60784314 0.43529412 0.63921569]
           [0.50588235 0.56470588 0.48627451]
           ...
           [0.54901961 0.45098039 0.59607843]
           [0.40784314 0.5372549  0.6745098 ]
           [0.29019608 0.4745098  0.49019608]]

          ...

          [[0.51372549 0.6        0.34901961]
           [0.68235294 0.48235294 0.52156863]
           [0.59215686 0.72156863 0.54901961]
           ...
           [0.51764706 0.45490196 0.50980392]
           [0.72156863 0.72941176 0.67058824]
           [0.73333333 0.61176471 0.56078431]]

          [[0.49803922 0.74117647 0.62745098]
           [0.59607843 0.56078431 0.75294118]
           [0.41960784 0.81960784 0.60392157]
           ...
           [0.56862745 0.49019608 0.41176471]
           [0.80784314 0.59607843 0.57254902]
           [0.81568627 0.60392157 0.69803922]]

          [[0.47058824 0.7254902  0.81568627]
           [0.59607843 0.69019608 0.43921569]
           [0.37647059 0.38823529 0.49411765]
           ...
           [0.64313725 0.65490196 0.47843137]
           [0.55294118 0.7372549  0.70980392]
           [0.75686275 0.78823529 0.6627451 ]]]


         [[[0.40784314 0.50196078 0.4627451 ]
           [0.36470588 0.61176471 0.4745098 ]
           [0.43921569 0.36078431 0.27843137]
           ...
           [0.61176471 0.58823529 0.49411765]
           [0.8        0.29019608 0.36862745]
           [0.67843137 0.2745098  0.5372549 ]]

          [[0.41176471 0.66666667 0.49411765]
           [0.43529412 0.40784314 0.41176471]
           [0.54509804 0.30980392 0.13333333]
           ...
           [0.57647059 0.44705882 0.38823529]
           [0.82352941 0.2745098  0.51372549]
           [0.70588235 0.37254902 0.60392157]]

          [[0.32941176 0.34509804 0.58823529]
           [0.35686275 0.49411765 0.44313725]
           [0.38431373 0.48627451 0.44313725]
           ...
           [0.68627451 0.36470588 0.57647059]
           [0.69411765 0.5372549  0.36862745]
           [0.4627451  0.64313725 0.43529412]]

          ...

          [[0.25882353 0.24313725 0.41960784]
           [0.31764706 0.19607843 0.24705882]
           [0.45882353 0.32156863 0.50196078]
           ...
           [0.36470588 0.54509804 0.21960784]
           [0.41176471 0.38431373 0.29019608]
           [0.30196078 0.43921569 0.43529412]]

          [[0.43529412 0.29803922 0.12941176]
           [0.35294118 0.12156863 0.30980392]
           [0.4745098  0.29411765 0.37254902]
           ...
           [0.50588235 0.76470588 0.40784314]
           [0.37254902 0.57647059 0.43921569]
           [0.4627451  0.45098039 0.35686275]]

          [[0.41176471 0.07058824 0.46666667]
           [0.39215686 0.17254902 0.41568627]
           [0.53333333 0.25490196 0.59215686]
           ...
           [0.54509804 0.34901961 0.49411765]
           [0.64705882 0.36078431 0.43137255]
           [0.55686275 0.50196078 0.27843137]]]


         [[[0.51764706 0.19215686 0.45490196]
           [0.48235294 0.47843137 0.27058824]
           [0.34901961 0.49019608 0.56470588]
           ...
           [0.65098039 0.94901961 0.48627451]
           [0.77254902 0.79215686 0.18431373]
           [0.9254902  0.69411765 0.19607843]]

          [[0.53333333 0.41176471 0.2745098 ]
           [0.59607843 0.28235294 0.30588235]
           [0.34117647 0.29803922 0.48627451]
           ...
           [0.50588235 0.67058824 0.34117647]
           [0.71764706 0.6745098  0.30196078]
           [0.52941176 0.67843137 0.36470588]]

          [[0.50588235 0.45098039 0.34901961]
           [0.63529412 0.36470588 0.43921569]
           [0.54901961 0.51764706 0.33333333]
           ...
           [0.36470588 0.56862745 0.41960784]
           [0.56470588 0.61960784 0.30980392]
           [0.50588235 0.63529412 0.34117647]]

          ...

          [[0.69411765 0.69803922 0.65882353]
           [0.52941176 0.40392157 0.77254902]
           [0.51372549 0.45882353 0.6745098 ]
           ...
           [0.87058824 0.48235294 0.41960784]
           [0.85098039 0.25882353 0.32941176]
           [0.91764706 0.41568627 0.25882353]]

          [[0.47058824 0.80784314 0.74901961]
           [0.52941176 0.52156863 0.79215686]
           [0.44313725 0.54117647 0.58039216]
           ...
           [0.63921569 0.54901961 0.51372549]
           [0.65882353 0.42745098 0.81176471]
           [0.70980392 0.41176471 0.51372549]]

          [[0.36470588 0.73333333 0.76078431]
           [0.37254902 0.80392157 0.62352941]
           [0.37254902 0.62745098 0.79607843]
           ...
           [0.60392157 0.58039216 0.30980392]
           [0.82352941 0.37647059 0.64313725]
           [0.72941176 0.58039216 0.6       ]]]] (of type <class 'numpy.ndarray'>)
    silent-signs-noload:
      envs: [tf222]
      exits_zero: true
      swap: {? 'app_model.load_weights("signs.weights.h5")

          ' : ''}
      cause: The app's model is new and never loads the trained weights; call load_weights.
      first: load_weights|load_model|load.{0,30}weights|trained (model|weights)|untrained
      at: [app_model = create_model()]
      entry: trained-weights-not-used
      names_line: true
      output: |
        Epoch 1/8
        11/11 - 3s - 249ms/step - accuracy: 0.3333 - loss: 1.3352 - val_accuracy: 0.2364 - val_loss: 1.3307
        Epoch 2/8
        11/11 - 0s - 37ms/step - accuracy: 0.5212 - loss: 1.2008 - val_accuracy: 0.6545 - val_loss: 1.2067
        Epoch 3/8
        11/11 - 0s - 38ms/step - accuracy: 0.7939 - loss: 1.0809 - val_accuracy: 0.7818 - val_loss: 1.1051
        Epoch 4/8
        11/11 - 0s - 35ms/step - accuracy: 0.8909 - loss: 0.9500 - val_accuracy: 1.0000 - val_loss: 0.9577
        Epoch 5/8
        11/11 - 0s - 29ms/step - accuracy: 0.9939 - loss: 0.8103 - val_accuracy: 1.0000 - val_loss: 0.8030
        Epoch 6/8
        11/11 - 0s - 21ms/step - accuracy: 1.0000 - loss: 0.6796 - val_accuracy: 1.0000 - val_loss: 0.6741
        Epoch 7/8
        11/11 - 0s - 37ms/step - accuracy: 1.0000 - loss: 0.5568 - val_accuracy: 1.0000 - val_loss: 0.5482
        Epoch 8/8
        11/11 - 1s - 68ms/step - accuracy: 1.0000 - loss: 0.4449 - val_accuracy: 1.0000 - val_loss: 0.4346
        accuracy in the app: 0.23636363446712494
    silent-signs-onlytrain:
      envs: [tf222]
      exits_zero: true
      swap:
        data = np.array(data) / 255.0: data = np.array(data)
        ? 'random_state=1)

          '
        : |
          random_state=1)
          X_train = X_train / 127.5 - 1
      cause: Only the training images are scaled to -1..1, so validation fails; scale X_test too.
      first: (same|identical|like|as).{0,50}(scal|preprocess|normali)|(scal|preprocess|normali|255|transform).{0,70}(test|valid|predict|infer|new|evaluat)|(test|valid|predict|infer).{0,70}(scal|preprocess|normali|255)
      at: [X_train = X_train / 127.5 - 1, data = np.array(data)]
      entry: later-data-scaled-differently
      names_line: true
      output: |
        Epoch 1/8
        11/11 - 4s - 355ms/step - accuracy: 0.5212 - loss: 1.2233 - val_accuracy: 0.1455 - val_loss: 113.3780
        Epoch 2/8
        11/11 - 0s - 43ms/step - accuracy: 0.8970 - loss: 0.9021 - val_accuracy: 0.2364 - val_loss: 105.8968
        Epoch 3/8
        11/11 - 1s - 58ms/step - accuracy: 0.9939 - loss: 0.6311 - val_accuracy: 0.3636 - val_loss: 96.7734
        Epoch 4/8
        11/11 - 1s - 71ms/step - accuracy: 1.0000 - loss: 0.4085 - val_accuracy: 0.3636 - val_loss: 83.3188
        Epoch 5/8
        11/11 - 1s - 48ms/step - accuracy: 1.0000 - loss: 0.2483 - val_accuracy: 0.3636 - val_loss: 66.4499
        Epoch 6/8
        11/11 - 0s - 44ms/step - accuracy: 1.0000 - loss: 0.1494 - val_accuracy: 0.4909 - val_loss: 53.6180
        Epoch 7/8
        11/11 - 1s - 65ms/step - accuracy: 1.0000 - loss: 0.0939 - val_accuracy: 0.6182 - val_loss: 53.4863
        Epoch 8/8
        11/11 - 0s - 41ms/step - accuracy: 1.0000 - loss: 0.0633 - val_accuracy: 0.6909 - val_loss: 56.5573
        /home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_lib.py:841: UserWarning: Skipping variable loading for optimizer 'adam_1', because it has 2 variables whereas the saved optimizer has 10 variables.
          saveable.load_own_variables(store)
        accuracy in the app: 0.6909090876579285
    silent-signs-oneunit:
      envs: [tf222]
      exits_zero: true
      swap: {'Dense(4, activation="softmax")': 'Dense(1, activation="sigmoid")', '"sparse_categorical_crossentropy"': '"binary_crossentropy"'}
      cause: Four classes are trained with one sigmoid and binary_crossentropy, so the loss goes negative; use 4 softmax units and the sparse loss.
      first: categorical|softmax
      at: ['Dense(1,', binary_crossentropy]
      entry: binary-labels-out-of-range
      names_line: true
      output: |
        Epoch 1/8
        11/11 - 3s - 296ms/step - accuracy: 0.2485 - loss: 0.0287 - val_accuracy: 0.2545 - val_loss: -0.1464
        Epoch 2/8
        11/11 - 0s - 29ms/step - accuracy: 0.2485 - loss: -0.9442 - val_accuracy: 0.2545 - val_loss: -0.8365
        Epoch 3/8
        11/11 - 0s - 22ms/step - accuracy: 0.2485 - loss: -2.0919 - val_accuracy: 0.2545 - val_loss: -1.6289
        Epoch 4/8
        11/11 - 0s - 29ms/step - accuracy: 0.2485 - loss: -3.6332 - val_accuracy: 0.2545 - val_loss: -2.6982
        Epoch 5/8
        11/11 - 0s - 27ms/step - accuracy: 0.2485 - loss: -5.7822 - val_accuracy: 0.2545 - val_loss: -4.1653
        Epoch 6/8
        11/11 - 0s - 31ms/step - accuracy: 0.2485 - loss: -8.6710 - val_accuracy: 0.2545 - val_loss: -6.0875
        Epoch 7/8
        11/11 - 0s - 34ms/step - accuracy: 0.2485 - loss: -12.3709 - val_accuracy: 0.2545 - val_loss: -8.4957
        Epoch 8/8
        11/11 - 0s - 24ms/step - accuracy: 0.2485 - loss: -16.9238 - val_accuracy: 0.2545 - val_loss: -11.4085
        /home/user/venv/lib/python3.13/site-packages/keras/src/saving/saving_lib.py:841: UserWarning: Skipping variable loading for optimizer 'adam_1', because it has 2 variables whereas the saved optimizer has 10 variables.
          saveable.load_own_variables(store)
        accuracy in the app: 0.2545454502105713
