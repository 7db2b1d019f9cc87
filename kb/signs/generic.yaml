# Python tracebacks need no sign here: the parser finds them.
failed:
  - '(?:^|: )F [\w/.-]+\.(?:cc|h):\d+\]'
  - '^F0000 '
  - '^F\d{4} [\d:.]+ \d+ \S+\.cc:\d+\]'
  - 'Check failed: '
  - '\bOP_REQUIRES failed\b'
  - '(?i)\b(?:segmentation fault|core dumped|illegal (?:hardware )?instruction|bus error|stack smashing)\b'
  - '(?:^|\d |: )(?:Killed|Aborted|Terminated|Abort trap)(?:$|:| \(| \S*python)'
  - '^\[\d+\]\+? \d+ (?:killed|abort|terminated) |^zsh: (?:killed|abort)'
  - '\bSIG(?:SEGV|ABRT|KILL|ILL|BUS|FPE)\b'
  - '(?i)(?:received|caught|exited on|killed by|terminated by|fatal) signal\b'
  - 'Process received signal'
  - 'terminate called |terminating (?:with|due to) uncaught'
  - 'Fatal Python error|Windows fatal exception|FATAL EXCEPTION|Exception in thread '
  - '(?i)\bexit(?:ed)?(?: with)?(?: exit)? (?:code|status):? ?-?[1-9]'
  - 'non-zero (?:exit|code)'
  - '(?i)kernel (?:died|crashed|appears to have died)|session crashed'
  - '\bOOMKilled\b|oom[-_]kill|DUE TO TIME LIMIT'
  - 'error while loading shared libraries|symbol lookup error|command not found'
  - '^panic: |panicked at |^npm ERR!|^Caused by:|^fatal: |^Error in \S'
  - '(?i)\bfatal error\b'
  - 'UnhandledPromiseRejection'
  - 'is not recognized as (?:an internal or external command|the name of a cmdlet)|^Duplicate class \S+ found in modules'
  - '^[\w.]+\.exceptions\.[A-Z]\w+: '
  - '(?:\*\*\* .{0,200}|^\S+:\d+(?::\d+)?: |^[\w+.-]+: )[Ee]rror[: ]'
# Only errors about an input: a program seldom recovers from the others.
raised:
  - '(?:Local rendezvous is aborting with status|OP_REQUIRES failed at \S+ ?): (?:INVALID_ARGUMENT|NOT_FOUND|DATA_LOSS|Invalid argument|Not found|Data loss): '
suspect:
  - '(?:^|: )E [\w/.-]+\.(?:cc|h):\d+\]'
  - '^E\d{4} .{0,80}\.(?:cc|py):\d+\]'
  - '\b(?:ERROR|FATAL|CRITICAL|FAILED|FAILURE)\b'
  - '\b[A-Z]\w+(?:Error|Exception)\b(?!\()'
  - '(?i)(?<![\w-])(?<!(?:test|train|training|validation|val|squared|square|absolute|mean|standard|relative|no|reconstruction|average|max|maximum|min|total|without|0) )(?:error|exception)\b(?![-_]|(?<=(?:\[|, )[''\x22]\w{5})[''\x22][,\]]| \d\.\d+ \d| rate|[:=]? ?=? ?\d*\.\d| (?:(?:in|on|per|of|for) [\w -]{1,40}|before|after|\([\w/ %]{1,12}\))[:=] ?\d*\.\d+$)'
  - '(?i)(?<!\b0 )\b(?!(?<=(?:\[|, )[''\x22])\w+[''\x22][,\]]|fail(?:ed|ure)(?:[''\x22]: \d+[,}]|:? \d\.\d+ \d|[:=] ?0\b))(?:failed|failure|crashe[ds]|cannot|can''t|could not|couldn''t|unable to|not found|no such file|denied|not authorized|refused|out of memory|timed out|not supported|unsupported|incompatible|mismatch|invalid|undefined|no module named|has no attribute|must be|does not exist|but got|but received|is already|is not (?:defined|callable|available|a valid)|has no attr)\b'
  - '_(?:ERROR|FAILED)\b|_ERROR_'
warning:
  - '^(?:[\d-]+ [\d:.]+: )?[IW](?:\d{4} [\d:.]+ \d+)? \S+:\d+\]'
  - '^.{0,60}\b(?:WARNING|WARN|INFO|DEBUG)\b'
  - '^(?!\S*Error:).{0,300}\b\w*Warning ?: |^warning: '
progress:
  - '^(?<step>\d+)/(?<steps>\d+) (?:\[[=>.]+\]|━+|[-─]+) ?-? ?(?:ETA: |[\d:]+\w* \S+/(?:step|sample|epoch)|.{0,30}loss: )'
  - '^(?<step>\d+)/(?<steps>\d+) - \d+s - (?:.{0,400}loss: |.{0,40}/(?:step|epoch))'
  - '^(?:- )?\d+s - (?<whole_epoch>loss): '   # verbose=2 before Keras 2.4
  - '^Epoch (?<epoch>\d+)/(?<epochs>\d+)$'
  - '^\d+/Unknown .{0,30}/step'
  - '(?i)^.{0,60}\b(?:step|epoch|episode|iter|iteration|batch)\b[ :=\[]{0,3}\d+.{0,60}loss\W{1,4}\d'
  - 'loss = [\d.e+-]+, step = \d+'
  - '^ *(?:\w+ {2,}){0,20}loss {2,}(?:\w+ {2,}){0,20}val_loss\b'   # The history, as pandas prints it
exited:
  - '(?i)\bexit(?:ed)?(?: with)?(?: exit)? (?:code|status):? ?0\b'
finished:
  - 'Epoch \d+: early stopping'
  - 'Loss for final step: \d'
own_packages:
  tensorflow: tensorflow
  tensorflow_core: tensorflow
  tensorflow_estimator: tensorflow
  keras: keras
  tf_keras: keras
  keras_core: keras
  keras_preprocessing: keras
  keras_applications: keras
tool_packages:
  [IPython, ipykernel, ipykernel_launcher, traitlets, tornado, absl, six, click, typer, fire, pytest,
   _pytest, pluggy, pkg_resources, setuptools, importlib_metadata, google, debugpy, spyder_kernels,
   wrapt, decorator, numpy, optree, tree, h5py, joblib, hydra, gin, flask, werkzeug, streamlit,
   uvicorn, starlette, PIL, imageio, PyInstaller, pip]
