# What a training curve can show. Each is a symptom, which an entry joins to a cause in the program.

conditions:
  loss_turns_nan: curve.loss.nan_from > 0 or curve.complaint == 'nan'
  loss_is_nan_at_once: curve.loss.nan_from == 1 if known(curve.loss) else curve.complaint == 'nan'
  loss_is_negative: sure(curve.loss.last < -0.001) or curve.complaint == 'negative'
  loss_explodes: curve.loss.high > 5 * curve.loss.first and (curve.loss.last > curve.loss.first and curve.loss.high > 2 or curve.loss.high > 1000 * max(curve.loss.first, 1))
  # No digit that matters changes after the first epoch.
  loss_is_frozen: curve.epochs >= 3 and curve.loss.after_first.spread < 0.002 and curve.loss.last > 0.01
  # Where little or nothing of the curve is shown, its owner's word for it counts.
  said_to_be_flat: curve.complaint in ['flat', 'zero'] and not sure(curve.loss.last < 0.5 * curve.loss.first) or curve.complaint == 'other' and curve.epochs == 0
  loss_hardly_falls: curve.epochs >= 3 and curve.loss.last > 0.9 * curve.loss.first and curve.loss.last > 0.01 or said_to_be_flat
  loss_levels_off: curve.epochs >= 4 and curve.loss.late.spread < 0.05

  # Someone asks about the run, or complains of it. Enough for a mistake that the code shows for certain.
  is_asked: curve.complaint != 'none'

  # What guessing scores, if the classes are of one size.
  guessing_accuracy: 1 / max(program.output.units or round(exp(min(curve.loss.last, 7))), 2)
  accuracy_is_good: sure(curve.accuracy.last >= 0.85 or curve.val_accuracy.last >= 0.9)
  accuracy_is_at_chance: >-
    curve.epochs >= 3 and curve.accuracy.late.mean < guessing_accuracy + 0.12
    and curve.loss.last > -0.7 * ln(guessing_accuracy) and (known(program.output.units) or loss_levels_off)
  # Cross-entropy on grey pixels levels off near chance however good the model is.
  loss_is_at_chance: >-
    curve.epochs >= 3 and known(program.loss.needs) and not sure(program.y.whole_numbers == false)
    and curve.loss.late.mean > 0.88 * ln(max(program.output.units, 2))

  # The loss of giving every sample the same, best answer: the class shares, or the targets' mean.
  # Only the probe knows them.
  guessing_loss: >-
    program.y.entropy if known(program.loss.needs)
    else program.y.deviation ** 2 if program.loss.name == 'mse'
    else 0.8 * program.y.deviation if program.loss.name == 'mae' else unknown
  hardly_beats_guessing: sure(program.is_live and curve.epochs >= 3 and curve.loss.last / guessing_loss > 0.85)

  # Too weak to mean anything alone: a hard task looks the same.
  learns_little: not accuracy_is_good and (loss_hardly_falls or accuracy_is_at_chance or loss_is_at_chance or hardly_beats_guessing or curve.complaint == 'flat')
  # Enough beside a cause that would stop any model from learning.
  does_poorly: learns_little or (curve.val_accuracy or curve.accuracy).last < 0.65
  # Enough for a mistake that is plain in the code.
  is_not_doing_well: not accuracy_is_good or loss_hardly_falls
  validation_lags: >-
    curve.epochs >= 2 and (curve.accuracy.last - curve.val_accuracy.last > 0.2
    or curve.val_loss.last > 5 * curve.loss.last and curve.val_loss.last > 0.5 * curve.loss.first)
    or curve.complaint == 'held-out'
  # What was printed after the fit, against the fit's own end.
  accuracy_lost: (curve.val_accuracy.last or curve.accuracy.last) - curve.evaluation.accuracy.last
  evaluation_is_worse: >-
    curve.evaluation.loss.last > 3 * (curve.val_loss.last or curve.loss.last) and not sure(accuracy_lost < 0.15)
    or accuracy_lost > 0.15
  scores_poorly: evaluation_is_worse or curve.evaluation.share.mean < 0.55 and (accuracy_is_good or curve.loss.last < 0.3 * curve.loss.first)
  results_are_poor: scores_poorly or curve.complaint in ['flat', 'held-out', 'other']
