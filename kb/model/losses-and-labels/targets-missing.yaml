id: targets-missing
title: '{''fit() has no targets, or no usable loss'' if known(old) else ''fit() got inputs but no targets''}'
match:
  - line: 'No gradients provided for any variable|None values not supported|Target data is missing'
    program: has_no_labels and known(program.loss.labels) and not sure(program.fit.callee)
    confidence: 0.93
  - Target data is missing
  - line: None values not supported
    frame: 'keras/.*(?:losses/loss|compile_utils|trainer)\.py'
  - line: None values not supported
    frame: 'optree/ops\.py:tree_map'
  - line: None values not supported
    near: '\.(?:fit|evaluate)\('
    not_near: gradient|optimizer|clip_by
    confidence: 0.7
  - line: '''NoneType'' object has no attribute ''(?:shape|dtype)'''
    frame: 'keras/.*(?:compile_utils|losses/loss|losses)\.py'
  - line: 'No gradients provided for any variable: \['
    frame: 'keras/engine/training\.py:(?:train_step|fit|_minimize)'
    set:
      old: 'yes'
    refines: no-gradients
  - line: None values not supported
    near: Received target shape \(
    fix: return-the-loss
    confidence: 0.95
  - line: None values not supported
    program: any(f.name == program.compile.written.loss.text and not f.returns for f in program.functions)
    fix: return-the-loss
let:
  loader: last(s for s in program.dataset.history if s.role == 'dataset')
  has_no_labels: >-
    'map' not in program.dataset.steps and (loader.kind == 'from_tensor_slices' and not known(loader.labels)
    or loader.class_mode == 'none' or loader.label_mode == 'none' or loader.written.labels.text == 'None')
cause:
  - >-
    The loss has nothing to compare the predictions with: y is None. Either fit() was called without
    y, or the dataset or generator yields only inputs. An autoencoder needs targets too: its inputs.
  - when: known(old)
    text: This release gives the same message when the loss is missing or has no gradient.
at: [program.x.each, "first(s.map_func.result for s in program.dataset.history if known(s.map_func.result) and (known(s.parent.labels) or s.source.kind == 'TFRecordDataset'))", loader, here, program.run]
fixes:
  - id: images-as-their-own-targets
    when: sure(has_no_labels and 'from_directory' in loader.kind and ('autoenc' in lower(program.fit.text) or fits(program.output.shape, program.input.shape) and program.output.rank == 4))
    summary: The loader yields only images, and an autoencoder needs them as its targets too.
    code: 'dataset = dataset.map(lambda x: (x, x))'
    variants:
      - when: "'flow' in loader.kind"
        code: batches = datagen.flow_from_directory(folder, class_mode="input")
  - id: return-the-loss
    summary: >-
      The targets arrived, and your loss function gave None. End it with a return of the loss.
    reproduced: own-loss-returns-nothing
  - use: pass-targets
    edit:
      when: fits(program.output.shape, program.input.shape) and not known(program.dataset) and not known(program.y) and not sure(program.val_x != program.val_y)
      at: program.x
      becomes: '{it}, {it}'
    reproduced: fit-without-labels
  - id: check-loss-returns
    when: not known(old)
    summary: >-
      If you do pass targets, check that validation_data is (x, y) too, and that a custom loss
      returns its value.
  - id: drop-compiled-loss
    when: not known(old)
    summary: >-
      If the model computes its own loss (add_loss, or a Transformers model given "labels"), compile
      it without a loss.
  - use: keep-loss-differentiable
    when: known(old)
references:
  - https://github.com/keras-team/keras/blob/v2.10.0/keras/engine/training.py
examples:
  matches:
    - |-
      def distance(y_true, y_pred):
          error = K.mean(K.abs(y_true - y_pred))
      model.compile(loss=distance, optimizer="adam")

      ValueError: None values not supported.
    - |-
      ds = tf.data.Dataset.from_tensor_slices(X).batch(32)
      model.compile('adam','mse')
      model.fit(ds)

      ValueError: No gradients provided for any variable: ['dense/kernel:0', 'dense/bias:0'].
    - 'ValueError: Target data is missing. Your model was compiled with loss=mse, and therefore expects target data to be provided in `fit()`.'
    - |
      Traceback (most recent call last):
        File "site-packages/keras/src/trainers/compile_utils.py", line 840, in _call_loss
          target_shape = y_true.shape
      AttributeError: 'NoneType' object has no attribute 'shape'
    - |
      Traceback (most recent call last):
        File "site-packages/keras/src/losses/loss.py", line 253, in __call__
          y_true = tree.map_structure(
      ValueError: None values not supported.
    - |
      Traceback (most recent call last):
        File "site-packages/optree/ops.py", line 156, in tree_map
          return treespec.unflatten(map(func, *flat_args))
      ValueError: None values not supported.
    - |
      Traceback (most recent call last):
        File "train.py", line 41, in <module>
          model.fit(x, epochs=2)
      ValueError: None values not supported.
    - |
      ValueError: Error when computing loss for output 'lambda'. Received target shape (4,) and prediction shape (4, 3).
      None values not supported.
  not:
    - 'AttributeError: ''NoneType'' object has no attribute ''shape'''
