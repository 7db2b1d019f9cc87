"""What the scan keeps of a large log."""

import random
import string
from concurrent.futures import ThreadPoolExecutor

import pytest
from log_forms import bar

from tfdiag._ingest.read import open_sources
from tfdiag._ingest.read.chunks import CHUNK
from tfdiag._ingest.select import Scanner, lookahead, sieve

LITERALS = [
    "numa node",
    "loss:",
    "epoch",
    "the real cause",
    "could not load dynamic library",
    "libcudnn.so.8",
    "modèle",
]
SCANNER = Scanner(LITERALS, {0, 1, 2}, None)
CAUSE = "Here is The Real Cause of it"
TRACEBACK = (
    'Traceback (most recent call last):\n  File "a.py", line {0}, in f\n    g()\nKeyError: {0}\n'
)


def words(rng):
    return "".join(rng.choices(string.ascii_lowercase, k=12))


FLOODS = {
    "bars": lambda n, rng: bar(n % 5000),
    "notices": lambda n, rng: f"2024-05-01 10:00:00.{n:06}: I a.cc:1] read from NUMA node 0\n",
    "tracebacks": lambda n, rng: TRACEBACK.format(n),
    "different errors": lambda n, rng: f"error reading {words(rng)}.jpg\n",
    "plain": lambda n, rng: f"{words(rng)} {words(rng)}\n",
    "one line": lambda n, rng: f"error {words(rng)} loss: 1 ",
    "blank lines": lambda n, rng: "\n" * 30,
}


def flood(kind, size=3 * CHUNK):
    rng = random.Random(kind)
    count = size // len(FLOODS[kind](100, rng))
    return "".join(FLOODS[kind](n, rng) for n in range(count))


def select(log):
    return SCANNER.select(open_sources(log))


def numbers_of(needle, excerpt):
    return [line.number for line in excerpt.lines if needle in line.text]


@pytest.mark.parametrize("kind", FLOODS)
def test_a_cause_survives_floods_on_both_sides(kind):
    noise = flood(kind)
    log = noise + CAUSE + noise
    excerpt = select(log)
    assert numbers_of(CAUSE, excerpt) == [noise.count("\n") + 1]
    assert sum(len(line.text) + 1 for line in excerpt.lines) < len(log) / 3
    rows = log.split("\n")
    assert all(line.text in rows[line.number - 1] for line in excerpt.lines)


@pytest.mark.parametrize("kind", ["plain", "one line", "bars"])
def test_a_cause_is_found_at_every_offset_from_a_chunk_boundary(kind):
    noise = flood(kind)
    for offset in range(2 * CHUNK - len(CAUSE) - 2, 2 * CHUNK + 2, 3):
        log = noise[:offset] + CAUSE + noise
        assert numbers_of(CAUSE, select(log)) == [log.count("\n", 0, offset) + 1]


@pytest.mark.parametrize("kind", ["bars", "different errors", "plain"])
def test_literals_tuned_to_a_log_keep_the_same_lines(kind, monkeypatch):
    log = flood(kind) + "the real cow\n" + flood("plain") + CAUSE + flood("notices")
    before = select(log)
    monkeypatch.setattr(lookahead, "TUNE_AFTER", CHUNK)
    assert select(log) == before


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_printed_among_redrawn_bars_is_kept(seed):
    rng = random.Random(seed)
    pieces = [f"\n{bar(1)}" if rng.random() < 0.002 else bar(n % 5000) for n in range(9000)]
    # Some are exactly as long as a bar, and none ends its line.
    width = len(bar(1000))
    messages = [f"the real cause is {words(rng)}".ljust(rng.choice((0, width))) for _ in range(9)]
    for message in messages:
        pieces.insert(rng.randrange(len(pieces)), message)
    log = "".join(pieces)
    excerpt = select(log)
    for message in messages:
        assert numbers_of(message, excerpt) == [log.count("\n", 0, log.index(message)) + 1]


@pytest.mark.parametrize("period", [1, 3, 7])
def test_a_flood_that_goes_round_is_counted_exactly(period):
    turn = "".join(f"{'a' * n} from NUMA node 0\n" for n in range(period))
    log = turn * 30_000 + "from NUMA node 1, once\n" + turn * 30_000
    excerpt = select(log)
    assert sum(line.repeats for line in excerpt.lines) == log.count("\n")
    assert numbers_of("once", excerpt) == [30_000 * period + 1]


def test_scanning_ahead_keeps_the_same_code_and_curves(monkeypatch):
    def epochs(numbers, loss):
        return "".join(f"Epoch {n}/9999\n{bar(1) * 30}9/9 - 1s - loss: {loss}\n" for n in numbers)

    code = "```python\nimport keras\nmodel = keras.Sequential()\n```\n"
    log = epochs(range(1, 900), 0.5) + code + epochs(range(900, 1500), 0.4)
    log += epochs(range(1500, 2000), "-Inf")
    before = select(log)
    assert numbers_of("keras.Sequential", before) and numbers_of("Epoch 1500/", before)
    monkeypatch.setattr(lookahead, "TUNE_AFTER", CHUNK)
    assert select(log) == before


def test_a_worn_out_literal_does_not_hide_a_longer_one_after_tuning(monkeypatch):
    monkeypatch.setattr(lookahead, "TUNE_AFTER", CHUNK)
    scanner = Scanner(["error reading the index"], (), None)
    noise = flood("different errors", CHUNK // 50) + flood("plain", CHUNK)
    log = flood("plain", 2 * CHUNK) + noise + "error reading the index\n" + noise
    assert numbers_of("the index", scanner.select(open_sources(log)))


def test_a_long_traceback_is_kept_whole_across_a_boundary():
    frames = "".join(f'  File "f{n}.py", line 1, in f\n    call_{n}()\n' for n in range(300))
    traceback = f"Traceback (most recent call last):\n{frames}ValueError: the real cause\n"
    noise = flood("plain")
    log = noise[: noise.rindex("\n", 0, 2 * CHUNK - 5000) + 1] + traceback + noise
    assert traceback in "".join(line.text + "\n" for line in select(log).lines)


def test_a_flood_does_not_hide_a_message_with_the_same_literal():
    known = "W a.cc:1] Could not load dynamic library 'libnvinfer.so.7'\n" * 10_000
    log = known + "W a.cc:1] Could not load dynamic library 'libcublas.so.7'\n" + known
    assert numbers_of("libcublas", select(log)) == [10_001]


def test_a_flood_does_not_hide_a_literal_that_differs_by_a_digit():
    known = "opened libcudnn.so.7 with an error\n" * 20_000
    assert numbers_of(".so.8", select(known + "opened libcudnn.so.8 with an error\n" + known)) == [
        20_001
    ]


def test_folded_notices_are_counted_and_need_no_warning():
    log = flood("notices")
    excerpt = select(log)
    assert sum(line.repeats for line in excerpt.lines) == log.count("\n")
    assert excerpt.warnings == ()


@pytest.mark.parametrize(
    ("kind", "said"),
    [("tracebacks", "but for their numbers"), ("different errors", "hold 'error'")],
)
def test_skipped_errors_are_reported(kind, said):
    assert any(said in warning for warning in select(flood(kind)).warnings)


def test_new_messages_are_still_found_past_the_overall_limit(monkeypatch):
    monkeypatch.setattr(sieve, "MAX_LINES", 160)
    excerpt = select(flood("different errors") + CAUSE + "\n" + flood("plain"))
    assert numbers_of(CAUSE, excerpt)
    assert "limit of 160 lines" in excerpt.warnings[-1]


def test_progress_is_kept_on_both_sides_of_a_warning():
    quiet = flood("plain", 5000)
    log = f"{flood('bars')}\n{quiet}{CAUSE}\n{quiet}{flood('bars')}\n{flood('plain')}"
    excerpt = select(log)
    (cause,) = numbers_of(CAUSE, excerpt)
    assert min(numbers_of("ETA", excerpt)) < cause < max(numbers_of("ETA", excerpt))


def test_a_loss_that_turns_nan_in_the_middle_is_kept():
    bars = flood("bars")
    assert numbers_of("loss: nan", select(f"{bars}\r7/9 [=====>...] - ETA: 1s - loss: nan{bars}"))


def test_many_small_sources_stay_bounded():
    excerpt = select([flood("plain", 100_000)] * 100 + [CAUSE])
    assert len(excerpt.lines) < 50_000
    assert numbers_of(CAUSE, excerpt) == [1]


def test_find_gives_each_text_once_in_order():
    texts = ["Epoch 1 epoch 2", "error", "LOSS: 1, EPOCH", "le modèle"]
    assert SCANNER.find(texts) == {2: [0, 2], 1: [2], 6: [3]}


def test_threads_share_a_scanner():
    logs = [flood(kind) + CAUSE for kind in ("bars", "notices")] * 4
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(select, logs)) == [select(log) for log in logs]


def test_cache_is_used_and_a_damaged_one_replaced(tmp_path):
    Scanner(LITERALS, (), tmp_path)
    (path,) = tmp_path.iterdir()
    good, inode = path.read_bytes(), path.stat().st_ino
    assert Scanner(LITERALS, (), tmp_path).find(["epoch"]) == {2: [0]}
    assert path.stat().st_ino == inode
    path.write_bytes(good[:-4000] + bytes(40) + b"?" * 40 + good[-3920:])
    assert Scanner(LITERALS, (), tmp_path).find(["epoch"]) == {2: [0]}
    assert path.stat().st_ino != inode


def test_a_cache_that_cannot_be_written_is_no_error(tmp_path):
    (tmp_path / "file").touch()
    assert Scanner(LITERALS, (), tmp_path / "file" / "cache").find(["epoch"]) == {2: [0]}
