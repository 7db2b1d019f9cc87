# Layers: `gives` is known when one is made, and `makes` once it is applied to `input`.

- names: [Input]
  takes: shape, batch_size, dtype
  role: input
  gives:
    shape: batch_shape if known(batch_shape) else (None,) + shape if known(len(shape)) else unknown

- names: [InputLayer]
  takes: input_shape
  role: input
  gives:
    shape: (None,) + (shape or input_shape) if known(len(shape or input_shape)) else unknown

- names: [Dense]
  takes: units, activation='linear'
  role: layer
  gives:
    activation: &activation "'linear' if activation == 'none' else activation"
    has_weights: true
  makes:
    shape: input.shape[:-1] + (units,)

- names: [Conv1D, Conv2D, Conv3D, SeparableConv1D, SeparableConv2D, Convolution1D, Convolution2D]
  takes: >-
    filters, kernel_size, strides=1, padding='valid', data_format=None, dilation_rate=1, *,
    activation='linear'
  role: layer
  gives: &convolution
    axes: &axes 1 if '1D' in kind else 2 if '2D' in kind else 3
    needs_rank: axes + 2
    units: filters
    activation: *activation
    has_weights: true
    is_plain: data_format != 'channels_first' and dilation_rate == 1
  makes:
    sizes: slide(input.shape[1:axes + 1], kernel_size, strides, padding) if is_plain else unknown
    shape: &image (None,) + (sizes or (None, None, None)[:axes]) + (units,)

- names: [Conv1DTranspose, Conv2DTranspose, Conv3DTranspose]
  takes: >-
    filters, kernel_size, strides=1, padding='valid', *, data_format=None, dilation_rate=1,
    activation='linear'
  role: layer
  gives: *convolution
  makes:
    sizes: spread(input.shape[1:axes + 1], kernel_size, strides, padding) if is_plain else unknown
    shape: *image

- names: [MaxPooling1D, MaxPooling2D, MaxPooling3D, MaxPool1D, MaxPool2D, MaxPool3D,
    AveragePooling1D, AveragePooling2D, AveragePooling3D, AvgPool1D, AvgPool2D]
  takes: pool_size=2, strides=None, padding='valid', data_format=None
  role: layer
  gives: &spatial
    axes: *axes
    needs_rank: axes + 2
  makes:
    step: pool_size if strides == 'none' else strides
    sizes: slide(input.shape[1:axes + 1], pool_size, step, padding) if data_format != 'channels_first' else unknown
    units: input.width
    shape: *image

- names: [UpSampling1D, UpSampling2D, UpSampling3D]
  takes: size=2
  role: layer
  gives: *spatial
  makes:
    sizes: spread(input.shape[1:axes + 1], 1, size, 'same')
    units: input.width
    <<: &passed_on
      activation: input.activation
      activation_from: input.activation_from or input
    shape: *image

- names: [ZeroPadding1D, ZeroPadding2D, Cropping1D, Cropping2D]
  role: layer
  gives: *spatial
  makes:
    units: input.width
    <<: *passed_on
    shape: *image

- names: [GlobalAveragePooling1D, GlobalAveragePooling2D, GlobalAveragePooling3D, GlobalAvgPool1D,
    GlobalAvgPool2D, GlobalMaxPooling1D, GlobalMaxPooling2D, GlobalMaxPooling3D, GlobalMaxPool1D,
    GlobalMaxPool2D]
  takes: 'data_format, keepdims=False'
  role: layer
  gives: *spatial
  makes:
    shape: unknown if keepdims else (None, input.width)

- names: [Flatten]
  takes: data_format
  role: layer
  makes:
    shape: (None, prod(input.shape[1:]))
    <<: *passed_on

- names: [Reshape]
  takes: target_shape
  role: layer
  makes:
    shape: (None,) + reshape(target_shape, input.shape[1:] or (None,))
    <<: *passed_on

- names: [RepeatVector]
  takes: n
  role: layer
  gives: {needs_rank: 2}
  makes:
    shape: (None, n, input.width)

- names: [Embedding]
  takes: input_dim, output_dim
  role: layer
  gives: {has_weights: true}
  makes:
    shape: (input.shape or (None, None)) + (output_dim,)

- names: [LSTM, GRU, SimpleRNN, CuDNNLSTM, CuDNNGRU]
  takes: units, activation='tanh', *, return_sequences=False, return_state=False, stateful=False
  role: layer
  gives: {needs_rank: 3, is_recurrent: true, has_weights: true}
  makes:
    shape: >-
      unknown if return_state
      else (None, input.shape[1] if sure(input.rank == 3) else None, units) if return_sequences
      else (None, units)

# A wrapper `passes` an input to the layer inside it, whose result is `inner`.
- names: [Bidirectional]
  takes: layer, merge_mode='concat'
  role: layer
  passes:
    shape: input.shape
  makes:
    shape: inner.shape[:-1] + (2 * inner.width,) if merge_mode == 'concat' else inner.shape

- names: [TimeDistributed]
  takes: layer
  role: layer
  passes:
    shape: (None,) + input.shape[2:]
  makes:
    shape: (None, input.shape[1]) + inner.shape[1:]
    needs_rank: 3 if sure(input.rank == 2) else (inner.needs_rank + 1)

- names: [Activation]
  takes: activation
  role: layer
  makes: &same
    shape: input.shape
    units: input.units

- names: [Softmax, ReLU, LeakyReLU, PReLU, ELU]
  role: layer
  gives:
    activation: "'relu' if kind == 'ReLU' else lower(kind)"
  makes: *same

- names: [Dropout, SpatialDropout1D, SpatialDropout2D, GaussianDropout, AlphaDropout]
  takes: rate
  role: layer
  makes: &unchanged
    shape: input.shape
    units: input.units
    <<: *passed_on

- names: [Masking, GaussianNoise, RandomFlip, RandomRotation, RandomZoom, RandomContrast,
    RandomTranslation, RandomBrightness]
  role: layer
  makes: *unchanged

- names: [BatchNormalization, LayerNormalization, GroupNormalization]
  role: layer
  gives: {scales: true}
  makes: *same

# `prepares` is what a layer does to data outside a model.
- names: [Normalization]
  role: layer
  gives: {scales: true}
  makes: *same
  prepares: {scaled: true, low: -3, high: 3, factor: null}

- names: [Rescaling]
  takes: scale, offset=0
  role: layer
  gives: {scales: true}
  makes: *same
  prepares:
    scaled: scale < 0.1
    factor: (input.factor or 1) * scale
    low: input.low * scale + offset
    high: input.high * scale + offset

- names: [Resizing, CenterCrop, RandomCrop]
  takes: height, width
  role: layer
  gives:
    sizes: (height, width)
  makes:
    shape: (None,) + sizes + (input.width,)

- names: [TextVectorization]
  takes: max_tokens, *, output_mode='int', output_sequence_length
  role: layer
  makes:
    shape: (None, output_sequence_length if output_mode == 'int' else None)
    low: 0
    high: max_tokens - 1

- names: [MultiHeadAttention]
  role: layer
  gives: {has_weights: true}
  makes:
    shape: unknown if known(output_shape) else input.shape

- names: [Concatenate]
  takes: axis=-1
  role: layer
  gives: {merges: "'join'"}
  makes: &concatenated
    shape: joined([part.shape for part in input.items], axis)

- names: [layers.concatenate, concatenate]
  takes: inputs, axis=-1
  role: layer
  does: apply
  gives: {merges: "'join'"}
  makes: *concatenated

- names: [Add, Multiply, Average, Subtract, Maximum]
  role: layer
  gives: {merges: "'sum'"}
  makes: &summed
    shape: input.items[0].shape

- names: [layers.add, layers.multiply, layers.average]
  takes: inputs
  role: layer
  does: apply
  gives: {merges: "'sum'"}
  makes: *summed

# Any other layer. Lambda and KerasLayer may do anything, scaling included.
- names: [layers.*]
  role: layer

- names: [Lambda, KerasLayer]
  role: layer
  gives: {scales: true}

- names: [applications.*, VGG16, VGG19, ResNet50, ResNet50V2, ResNet101, ResNet152, InceptionV3,
    InceptionResNetV2, Xception, MobileNet, MobileNetV2, MobileNetV3Small, MobileNetV3Large,
    DenseNet121, DenseNet169, DenseNet201, EfficientNetB0, EfficientNetB3, EfficientNetV2B0]
  takes: "*, include_top=True, weights='imagenet', pooling=None, classes=1000"
  role: layer
  gives:
    is_pretrained: true
    has_weights: true
    needs_rank: 4
    scales: "'EfficientNet' in kind or 'MobileNetV3' in kind or 'ConvNeXt' in kind"
    subtracts_means: kind in ['VGG16', 'VGG19', 'ResNet50', 'ResNet101', 'ResNet152']
    units: classes if include_top else unknown
    activation: classifier_activation or 'softmax' if include_top else unknown
  makes:
    shape: >-
      (None, classes) if include_top
      else (None, None) if pooling != 'none'
      else (None, None, None, None)
