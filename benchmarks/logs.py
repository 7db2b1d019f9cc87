"""Builds large logs from the recorded Keras runs in samples/."""

import gzip
import random
import re
from collections.abc import Iterator
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"
MB = 10**6

FAILURE = b"""\
2025-03-04 09:12:44.102233: W tensorflow/core/framework/op_kernel.cc:1780] OP_REQUIRES failed at \
matmul_op_impl.h:728 : RESOURCE_EXHAUSTED: OOM when allocating tensor with shape[65536,32768] and \
type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc
Traceback (most recent call last):
  File "train.py", line 31, in <module>
    model.fit(features, labels, batch_size=65536)
  File "/venv/lib/python3.10/site-packages/tensorflow/python/eager/execute.py", line 54, in execute
    tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
tensorflow.python.framework.errors_impl.ResourceExhaustedError: Graph execution error:

OOM when allocating tensor with shape[65536,32768] and type float on \
/job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc
\t [[{{node sequential/dense/MatMul}}]] [Op:__inference_train_function_811]
"""

# Worded so that no rule matches it.
UNFORESEEN = b"""\
Traceback (most recent call last):
  File "train.py", line 31, in <module>
    model.fit(features, labels, batch_size=65536)
  File "/venv/lib/python3.10/site-packages/keras/engine/training.py", line 1564, in fit
    logs = self.train_function(iterator)
RuntimeError: the GPU allocator has too little memory left for a tensor of shape [65536,32768]
"""


def _recorded(name: str) -> tuple[bytes, list[bytes]]:
    """The start-up lines, and the progress bar of each epoch."""
    start, *epochs = re.split(rb"Epoch \d+/\d+\n", gzip.decompress((SAMPLES / name).read_bytes()))
    return start, epochs


def _run(name: str, size: int) -> Iterator[bytes]:
    start, recorded = _recorded(name)
    rng = random.Random(name)
    epochs = [
        re.sub(rb"(?<=\.)\d{4}", lambda _: b"%04d" % rng.randrange(10**4), epoch)
        for epoch in recorded * 10
    ]
    count = size * len(epochs) // sum(map(len, epochs))
    yield start
    for first in range(0, count, len(epochs)):
        numbers = range(first + 1, count + 1)
        yield b"".join(
            b"Epoch %d/%d\n%s" % (number, count, epoch)
            for number, epoch in zip(numbers, epochs, strict=False)
        )


def training(size: int) -> Iterator[bytes]:
    """A Keras 2 run that fails, then a Keras 3 run that does not: the cause is in the middle."""
    yield from _run("keras2.log.gz", size // 2)
    yield FAILURE
    yield from _run("keras3.log.gz", size // 2)


def printed(size: int) -> Iterator[bytes]:
    """A loop that prints every step on a line of its own, and then fails. No bar can be skipped."""
    rng = random.Random(0)
    steps = [
        b" step %d loss=%.4f accuracy=%.4f\n" % (n, rng.random(), rng.random()) for n in range(5000)
    ]
    written = epoch = 0
    while written < size:
        epoch += 1
        block = b"".join(b"epoch %d%s" % (epoch, step) for step in steps)
        written += len(block)
        yield block
    yield FAILURE


def one_line(size: int) -> Iterator[bytes]:
    """A failure in the middle of a single line."""
    half = [b"0.25, 0.5, " * (MB // 11)] * (size // MB // 2)
    yield from (*half, FAILURE.replace(b"\n", b" "), *half)


def tracebacks(count: int) -> Iterator[bytes]:
    """A failure, then a flood of other errors."""
    yield FAILURE
    error = b'Traceback (most recent call last):\n  File "work.py", line 7\nValueError: row %d\n'
    for first in range(0, count, 1000):
        yield b"".join(error % number for number in range(first, first + 1000))


def warnings(size: int) -> Iterator[bytes]:
    """The known warnings of the Keras 2 run's start-up, over and over, each with a new time."""
    start, _ = _recorded("keras2.log.gz")
    messages = re.findall(rb"(?m)^\S+ \S+(: W .*\n)", start)
    written = tick = 0
    while written < size:
        lines = []
        for message in messages * 500:
            tick += 137
            seconds, micros = divmod(tick, 10**6)
            clock = (seconds // 3600 % 24, seconds // 60 % 60, seconds % 60, micros)
            lines.append(b"2025-03-04 %02d:%02d:%02d.%06d" % clock + message)
        block = b"".join(lines)
        written += len(block)
        yield block
