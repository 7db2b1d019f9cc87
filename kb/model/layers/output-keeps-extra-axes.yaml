id: output-keeps-extra-axes
title: the model's output still has time or image axes that the labels lack
match:
  - message: loss-rejects-shapes
    program: program.output.rank > 2 and not known(misfit_layer) and program.y != program.x and not rebuilds_images and (program.y.rank == 1 or program.y.rank == 2 and program.y.one_hot or is_classifier) and not sure(sparse_loss and program.y.one_hot)
    # Not where the message shows labels that have those axes too.
    not_near: '(?:Shapes |target\.shape=|target shape )\((?:\w+, ){3}\w+\)'
    confidence: 0.94
  - message: labels-and-outputs-differ
    when: shapes_fit_this_cause
    confidence: 0.85
  - message: binary-labels-and-outputs-differ
    when: shapes_fit_this_cause
  - message: sparse-labels-and-outputs-differ
    when: sure(y_pred[0] > y_true[0] and y_pred[0] % y_true[0] == 0)
  - message: sparse-label-rank-differs
    when: sure(rank > label_rank + 1)
  - message: sparse-target-rank-differs
    when: sure(len(y_pred) > len(y_true) + 1 or len(y_pred) == len(y_true) + 1 and y_true[-1] == 1)
  - message: target-rank-differs
    when: sure(rank > len(y_true) and len(y_true) <= 2)
  - message: target-rank-differs
    with: '(?i)auto.?encoder'
    when: sure(rank == 4 and len(y_true) == 2)
    fix: images-as-their-own-targets
    confidence: 0.92
  - message: loss-rejects-shapes
    program: rebuilds_images
    fix: images-as-their-own-targets
    confidence: 0.95
  - message: target-rank-differs
    with: '(?i)u-?net\b|segmentation'
    when: sure(rank == 4 and len(y_true) == 2)
    fix: masks-as-targets
    confidence: 0.92
  - message: binary-labels-and-outputs-differ
    program: program.output.kind == 'Dense' and program.output.units == 1 and len(y_pred) == 2 and y_pred[1] > 1 and (len(y_true) == 1 or y_true[1] == 1)
let:
  rnn: last_rnn
  is_collapsed: any(l.kind == 'Flatten' or 'Global' in l.kind for l in program.layers)
  spread_out: first(l for l in program.layers if l.kind == 'Dense' and (l.rank > 2 or not known(l.rank) and not is_collapsed) and not sure(l.order < rnn.order))
  before: spread_out.input
  is_classifier: (spread_out.rank > 2 and not known(spread_out.wrapper) or program.output.is_pretrained) and not sure(program.y.rank > 2) and not sure(known(rnn) and program.y.width == program.output.shape[1])
  shapes_fit_this_cause: sure(len(y_pred) > len(y_true) and len(y_pred) >= 3)
  rebuilds_images: sure(program.output.rank == 4 and program.output.shape[1:3] == program.input.shape[1:3] and known(program.output.filters) and known(program.dataset) and program.y.rank <= 2)
cause: >-
  Dense acts on the last axis only, so without Flatten or pooling the model predicts once for every
  pixel or time step. The labels have one entry for each sample. The output is {outputs} and the
  labels are {labels}.
fixes:
  - id: take-the-first-token
    when: sure(any(c.kind == 'from_pretrained' and 'Model' in c.text and 'TF' in c.text for c in program.calls) and not known(rnn) and not sure(is_collapsed))
    summary: The Transformer's first output has a vector for each token. Give the Dense layers only that of the first token.
    code: x = encoder(inputs)[0][:, 0, :]
  - id: masks-as-targets
    summary: >-
      A segmentation model needs a mask for each image, and this loader yields class labels. Load images
      and masks with class_mode=None and the same seed, and pair them.
    code: batches = (pair for pair in zip(image_batches, mask_batches))
  - id: images-as-their-own-targets
    summary: >-
      An autoencoder's targets are its inputs, and this loader yields class labels. Use class_mode="input",
      or map a dataset to (x, x).
    edit: {when: "'flow' in program.dataset.source.kind", at: program.dataset.source, set: {class_mode: '"input"'}}
  - id: return-last-step
    when: sure(rnn.return_sequences)
    summary: Set return_sequences=False on the last recurrent layer, so that it gives one vector for each sample.
    reproduced: last-rnn-returns-sequences
    edit: {at: rnn, set: {return_sequences: 'False'}}
  - id: add-classifier-head
    when: sure(program.output.is_pretrained)
    summary: >-
      With include_top=False the network ends in a feature map. Add a head: global pooling, then a
      Dense layer with one unit for each class.
    code: |-
      head = keras.layers.Dense({y_true[-1] or 'num_classes'}, activation="softmax")
      model = keras.Sequential([base, keras.layers.GlobalAveragePooling2D(), head])
    edit: {at: program.output.written.include_top}
  - use: collapse-before-output
    variants:
      - when: known(spread_out)
        summary: Put Flatten (or GlobalAveragePooling) before the first Dense layer.
    edit:
      - {when: not sure(before.kind == 'Embedding') and not sure(before.is_pretrained), at: spread_out, layer_before: keras.layers.Flatten()}
      - {when: before.kind == 'Embedding', at: spread_out, layer_before: keras.layers.GlobalAveragePooling1D()}
      - {when: before.is_pretrained, at: spread_out, layer_before: keras.layers.GlobalAveragePooling2D()}
    reproduced: flatten-forgotten
  - use: batch-the-dataset
    when: sure(y_true[0] == 1)
    summary: 'A single label suggests a dataset that is not batched: batch it.'
  - id: label-every-step
    summary: >-
      If you do want a prediction for each step or pixel, give the labels the output's shape, with a
      last axis of 1 where the output has one.
references:
  - https://github.com/keras-team/keras/issues/16650
  - https://github.com/karolzak/keras-unet/issues/6
  - https://github.com/keras-team/keras/issues/16228
  - https://github.com/keras-team/keras/issues/10053
examples:
  matches:
    - |-
      x = TFDistilBertModel.from_pretrained(name)(inputs)[0]
      model = Model(inputs, Dense(1, "sigmoid")(x))
      model.compile("adam", "binary_crossentropy")
      model.fit(tokens, y)

      ValueError: `logits` and `labels` must have the same shape, received ((None, 512) vs (None, 1)).
    - |-
      model = custom_unet(input_shape=(400, 400, 3))
      ValueError: Error when checking target: expected conv2d_19 to have 4 dimensions, but got array with shape (32, 1)
    - |
      train = ImageDataGenerator(rescale=1/255.).flow_from_directory('d', target_size=(128,128))
      inp = Input((128,128,3))
      x = Conv2D(16, 3, padding='same', activation='relu')(inp)
      x = MaxPooling2D()(x)
      x = UpSampling2D()(x)
      out = Conv2D(3, 3, padding='same', activation='sigmoid')(x)
      autoencoder = Model(inp, out)
      autoencoder.compile('adam', 'mse')
      autoencoder.fit(train, epochs=5)
      ValueError: Error when checking target: expected conv2d_2 to have 4 dimensions, but got array with shape (32, 1)
    - 'ValueError: Shapes (None, 3) and (None, 20, 3) are incompatible'
    - 'InvalidArgumentError: logits and labels must have the same first dimension, got logits shape [1568,10] and labels shape [32]'
    - 'ValueError: Error when checking target: expected dense_2 to have 4 dimensions, but got array with shape (800, 10)'
    - 'ValueError: `logits` and `labels` must have the same shape, received ((None, 20, 1) vs (None,)).'
    - 'ValueError: Rank mismatch: Rank of labels (received 1) should equal rank of logits minus 1 (received 3).'
    - 'ValueError: Argument `output` must have rank (ndim) `target.ndim - 1`. Received: target.shape=(32,), output.shape=(32, 28, 28, 10)'
  rivals: [one-hot-labels-with-sparse-loss]
