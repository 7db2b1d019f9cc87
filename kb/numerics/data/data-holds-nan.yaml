id: data-holds-nan
title: "{finding or 'the data probably holds NaN (missing values)'}, which spoils {spoilt or 'every weight'}"
match:
  - curve: loss_is_nan_at_once
    program: known(holder)
    confidence: 0.94
  - curve: loss_is_nan_at_once
    program: is_unchecked and known(program.loss.name) and (program.x.scaled or lower(program.optimizer.kind) != 'sgd')
    confidence: 0.8
  # On a CPU, relu turns NaN into 0, so the model falls silent instead.
  - curve: curve.epochs >= 4 and loss_is_at_chance and curve.loss.after_first.spread < 0.02
    program: known(holder) or is_unchecked and program.x.scaled and start.activation == 'relu'
    confidence: 0.7
  - curve: loss_turns_nan or learns_little or loss_is_frozen
    program: known(holder.nan_at) and not is_held_out
    confidence: 0.96
  - curve: curve.val_loss.nan_from == 1
    program: known(holder.nan_at) and is_held_out
    confidence: 0.96
  - curve: loss_is_nan_at_once or curve.epochs >= 3 and loss_is_at_chance and curve.loss.after_first.spread < 0.02
    program: known(on_column)
    confidence: 0.85
  - curve: loss_is_nan_at_once or loss_is_frozen
    program: known(unkept)
    confidence: 0.94
let:
  start: first_weights
  unkept: first(c for c in program.calls if c.kind in ['fillna', 'dropna', 'interpolate', 'ffill', 'bfill'] and c.is_discarded and 'inplace' not in c.text)
  is_unchecked: program.x.source.kind in ['read_csv', 'read_excel', 'read_parquet', 'genfromtxt', 'load'] and not sure(program.x.has_nan == false)
  holder: first(d for d in (program.x, program.y) if d.has_nan) or first(d for d in (program.val_x, program.val_y) if known(d.nan_at))
  is_held_out: known(holder) and not sure(program.x.has_nan or program.y.has_nan)
  finding: >-
    (holder.variable or 'the array') + holder.nan_at + ' is ' + holder.nan_is if known(holder.nan_at)
    else 'the data holds NaN (missing values)' if known(holder) else unknown
  spoilt: "'the validation loss' if is_held_out else unknown"
  table: holder.source or program.x.source
  # The probe sees NaN in variables and in what is fed, and not in the steps between.
  shown: >-
    first(s for s in holder.ancestry if s.changed_by.has_nan)
    or last(s for s in holder.history if s.has_nan and not known(s.nan_at) and not sure(s.parent.has_nan))
  earliest: last(s for s in holder.history if known(s.nan_at))
  suspect: first(s for s in holder.history if s.kind in ['log', 'log10', 'log2', 'sqrt', 'map', 'shift', 'diff', 'pct_change', 'rolling'] and not sure(s.parent.has_nan))
  on_column: first(c for c in program.calls if c.kind in ['log', 'log10', 'log2', 'sqrt'] and c.source in program.x.ancestry and (known(c.source.columns) or c in program.x.ancestry) and not sure(c.parent.kind in ['+', 'maximum', 'clip'] or c.parent.low > 0))
  is_from_table: >-
    known(table.columns) and not known(shown or suspect or on_column) and not sure(holder.nan_is == 'infinite')
    and not sure(any(s.has_nan == false for s in holder.history))
  cause: shown or suspect or on_column or (table if is_from_table else (earliest or holder).defined)
explains: [nan-loss, nan-validation-loss]
silent: true
cause: >-
  One NaN among the inputs or labels spreads to every weight in the first step. Empty cells give
  them, and so do shift, diff, rolling, and a log of 0 or less. The first is in the column
  "{holder.nan_column}".
fixes:
  - id: keep-the-filled-data
    when: known(unkept)
    summary: '{unkept.kind}() returns a new table, which is thrown away here. Assign it back.'
    edit: {at: unkept, becomes: '{unkept.parent} = {it}'}
  - id: map-every-value
    let:
      remap: first(c for c in program.calls if c.kind == 'map' and c.arguments[-1].role == 'dict')
    when: sure(known(remap) and not known(shown) and (any(c.kind in ['fillna', 'dropna'] for c in program.calls if known(c.kind)) or remap in program.y.history and start.kind == 'Embedding'))
    summary: map() gives NaN for each value that is not a key. Spell the keys as the column does, and fill any missing values after it.
    edit: {at: remap}
  - id: no-log-of-negatives
    when: sure(cause.kind in ['log', 'log10', 'log2', 'sqrt'] and cause.parent.low < 0)
    summary: The {cause.kind} of a negative number is NaN. Remove it, or apply it only to positive values.
    edit: {at: cause, becomes: '{cause.written.x}'}
  - id: keep-logs-defined
    when: sure(cause == on_column and not known(cause.parent.low))
    summary: The {cause.kind} gives NaN or infinity where the data is not positive. Clip the values at a small epsilon first, or drop the transform.
    edit: {at: cause.written.x, becomes: 'np.maximum({it}, 1e-6)'}
  - id: use-log1p
    when: sure(startswith(cause.kind, 'log') and (cause.parent.low == 0 or holder.nan_is == 'infinite'))
    summary: The log of 0 is infinite. Use log1p.
    edit: {at: cause, find: '{cause.kind}', becomes: log1p}
  - id: drop-missing-values
    summary: Drop the rows with missing values (dropna), or fill them (fillna, nan_to_num), before scaling.
    code: frame = frame.dropna()
    reproduced: nan-among-features
    edit:
      - {when: is_from_table, at: table, append: .dropna()}
      - {when: "not is_from_table and not sure(holder != program.x or holder.role in ['list', 'tuple', 'dict'])", at: program.fit.written.x, becomes: 'np.nan_to_num({it})'}
at: [cause.changed_by, cause, table]
references:
  - https://github.com/keras-team/keras/blob/v3.15.1/keras/src/trainers/trainer.py
examples:
  matches:
    - |-
      df = pd.read_csv("data.csv")
      df["age"].fillna(0)
      model = keras.Sequential([keras.layers.Dense(1)])
      model.compile("adam", "mse")
      model.fit(df, y, epochs=2)
      Epoch 1/2
      4/4 - 0s - loss: nan
      Epoch 2/2
      4/4 - 0s - loss: nan
    - |-
      rows = pd.read_csv("rows.csv")
      model = keras.Sequential([keras.Input((2,)), layers.Dense(1)])
      model.compile(keras.optimizers.Adam(0.02), "mse")
      model.fit(rows[["a", "b"]], rows["y"], epochs=3, verbose=2)

      8/8 - 1s - 87ms/step - loss: nan
      8/8 - 0s - 15ms/step - loss: nan
      8/8 - 0s - 14ms/step - loss: nan
  live:
    - |-
      x_val = load()  # live: {has_nan: true, nan_at: "[17, 5]", nan_is: NaN}
      model = keras.Sequential([layers.Dense(1)])
      model.compile("adam", "mse")
      model.fit(x, y, validation_data=(x_val, y_val))

      8/8 - 0s - loss: 0.9 - val_loss: nan
      8/8 - 0s - loss: 0.4 - val_loss: nan
    - |-
      x = load()  # live: {has_nan: true, nan_at: "[17, 5]", nan_is: NaN}
      model = keras.Sequential([layers.Dense(1)])
      model.compile("adam", "mse")
      model.fit(x, y)

      8/8 - 0s - loss: 1.11
      8/8 - 0s - loss: 1.10
      8/8 - 0s - loss: 1.09
  not:
    - |-
      8/8 - 1s - 87ms/step - loss: nan
      8/8 - 0s - 15ms/step - loss: nan
      8/8 - 0s - 14ms/step - loss: nan
