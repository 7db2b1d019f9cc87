id: weights-shape-differs
title: saved weights have another shape than the model's
match:
  - Weight expects shape (?<model>\([\d, ]*\))\. Received saved weight with shape (?<saved>\([\d, ]*\))
  - The variable shape (?<model>\([\d, ]*\)), and the assigned value shape (?<saved>\([\d, ]*\))
  - has shape (?<model>\([\d, ]*\)), but the saved weight has shape (?<saved>\([\d, ]*\))
  - line: 'variable\.shape=(?<model>\([\d, ]*\)), Received: value\.shape=(?<saved>\([\d, ]*\))'
    with: load_weights|load_model|could not be loaded
  - line: Shapes (?<model>\([\d, ]*\)) and (?<saved>\([\d, ]*\)) are incompatible
    frame: :(?:load_weights\w*|restore)
  - line: Shapes (?<model>\([\d, ]*\)) and (?<saved>\([\d, ]*\)) are incompatible
    program: last_load.kind == 'load_weights' and not known(program.run)
  - line: in both shapes must be equal.{0,200}?for .{0,12}?Assign
    with: load_weights|load_model
  - line: axes don.t match array
    with: load_weights|load_model|preprocess_weights_for_loading
  - 'Shape mismatch in (?:layer #\d+|model for top-level)'
  - line: axes don.t match array
    when: tensorflow_seen and not known(owner)
    confidence: 0.7
  - Cannot assign to variable \S+ due to variable shape (?<model>\([\d, ]*\)) and value shape (?<saved>\([\d, ]*\))
  - line: 'in both shapes must be equal.{0,200}?for .Assign(?:_\d+)?. \(op: .Assign.\) with input shapes: (?<model>\[[\d,]*\]), (?<saved>\[[\d,]*\])'
    confidence: 0.85
  - 'Shape mismatch in .{1,120}?for weight \S+ Weight expects shape'
explains:
  - weights-not-loaded
cause: >-
  A weight in the file does not fit the layer that it is loaded into. The file has {saved} and
  the model {model}. A different last number usually means another number of classes or units;
  an earlier one, another input size, channel count or vocabulary.
# The model that takes the weights is the one to build otherwise.
at: ["last_load.self.defined if sure(last_load.self.kind != 'load_model' and '(' in last_load.self.defined.text) else unknown", here, last_load]
fixes:
  - id: replace-the-imagenet-head
    when: sure(shape(saved)[-1] == 1000 and shape(model)[-1] != 1000 and shape(saved)[:-1] == shape(model)[:-1])
    summary: The file has ImageNet's 1000 classes. Build the network with that many, load the weights, and only then replace the last layer.
  - id: exclude-mask-rcnn-heads
    when: sure(len(shape(saved)) == 2 and shape(saved)[0] == 1024 and shape(saved)[1] == 324)
    summary: >-
      324 is 4 box values for COCO's 81 classes. To train Mask R-CNN on other classes, load by name
      and exclude the heads. For inference, set NUM_CLASSES to that of the weights.
    code: model.load_weights(path, by_name=True, exclude=["mrcnn_class_logits", "mrcnn_bbox_fc", "mrcnn_bbox", "mrcnn_mask"])
  - use: build-same-architecture
    reproduced: weights-of-wider-network
  - use: load-matching-layers
references:
  - https://github.com/matterport/Mask_RCNN/issues/2397
  - https://github.com/keras-team/keras/blob/v3.4.1/keras/src/legacy/saving/legacy_h5_format.py
examples:
  matches:
    - |-
      model = build(num_classes=5)
      model.load_weights('w.h5')

      ValueError: Shapes (512, 5) and (512, 1000) are incompatible
    - 'ValueError: Shape mismatch in layer #3 (named head) for weight head/kernel. Weight expects shape (64, 5). Received saved weight with shape (64, 10)'
    - 'ValueError: Cannot assign value to variable '' dense/kernel:0'': Shape mismatch.The variable shape (5, 1), and the assigned value shape (4, 1) are incompatible.'
    - 'ValueError: Shape mismatch in layer #3 (named head)for weight head/kernel. Weight expects shape (64, 5). Received saved weight with shape (64, 10)'
    - |
      Traceback (most recent call last):
        File "train.py", line 38, in <module>
          model.load_weights("net.h5")
        File "site-packages/keras/engine/training.py", line 63, in load_weights
          hdf5_format.load_weights_from_hdf5_group(f, self)
      ValueError: Shapes (4, 2) and (4, 3) are incompatible
    - |
      Traceback (most recent call last):
        File "train.py", line 38, in <module>
          model.load_weights("net.h5")
      ValueError: axes don't match array
    - |
      import tensorflow as tf
      axes don't match array
    - 'ValueError: Cannot assign to variable dense/kernel:0 due to variable shape (4, 2) and value shape (4, 3) are incompatible'
    - 'ValueError: Layer #2 (named "dense"), weight <tf.Variable ''dense/kernel:0'' shape=(4, 2) dtype=float32> has shape (4, 2), but the saved weight has shape (4, 3).'
    - |
      Traceback (most recent call last):
        File "train.py", line 38, in <module>
          model.load_weights("net.h5")
      ValueError: Dimension 1 in both shapes must be equal, but are 2 and 3. Shapes are [4,2] and [4,3]. for 'Assign_4' (op: 'Assign') with input shapes: [4,2], [4,3].
    - 'ValueError: Dimension 1 in both shapes must be equal, but are 2 and 3. Shapes are [4,2] and [4,3]. for ''Assign_4'' (op: ''Assign'') with input shapes: [4,2], [4,3].'
  not:
    - 'ValueError: Shapes (32, 5) and (32, 10) are incompatible'
