"""Scans the blocks of a long log ahead on a second core, to tell which few literals each holds."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from tfdiag._ingest.select.blocks import REACH, Block
from tfdiag._ingest.select.database import Database
from tfdiag._ingest.select.shapes import fewest, unlike

# After this much, compiling the literals anew for this log starts to pay.
TUNE_AFTER = 64 * 1024**2
_BLOCKS_AHEAD = 4


class Glance(NamedTuple):
    """All that a block may hold. Something that is named here may yet be absent."""

    literals: frozenset[int]
    cues: frozenset[bytes]


class _Tuned:
    """Short prefixes of the literals that are still wanted, chosen to be rare in this log."""

    def __init__(self, wanted: Mapping[int, bytes], cues: Sequence[bytes], sample: bytes) -> None:
        prefixes, self._stand_for = fewest(unlike(wanted, sample))
        self._cues = dict(enumerate(cues, max(wanted, default=0) + 1))
        self._database = Database(prefixes | self._cues)

    def glance(self, data: bytes) -> Glance:
        found = self._database.ends(data)
        return Glance(
            frozenset(index for each in found for index in self._stand_for.get(each, ())),
            frozenset(self._cues[each] for each in found if each in self._cues),
        )


class Lookahead:
    """Hyperscan lets go of the GIL but for the first match of each literal."""

    def __init__(self, literals: Sequence[bytes], cues: Sequence[bytes]) -> None:
        """`cues` are further texts to look for, on which other passes over a block depend."""
        self.is_paused = False
        self._literals = literals
        self._cues = cues
        self._tuned: _Tuned | None = None
        self._tune_at = TUNE_AFTER

    def over(
        self, blocks: Iterable[Block], worn_out: Collection[int]
    ) -> Iterator[tuple[Block, Glance | None]]:
        """`worn_out` may grow meanwhile. Waits for each scan, so no result depends on timing."""
        with ThreadPoolExecutor(1) as executor:
            ahead: deque[tuple[Block, Future[Glance] | None]] = deque()
            for block in blocks:
                tuned = None if self.is_paused else self._tuned_for(block, worn_out)
                ahead.append((block, executor.submit(tuned.glance, block.data) if tuned else None))
                while len(ahead) > (_BLOCKS_AHEAD if tuned and not block.is_last else 0):
                    first, scan = ahead.popleft()
                    yield first, scan.result() if scan else None

    def _tuned_for(self, block: Block, worn_out: Collection[int]) -> _Tuned | None:
        if block.offset >= self._tune_at:
            self._tune_at *= 4
            if not self._tuned or not self._tuned.glance(block.data).literals.isdisjoint(worn_out):
                wanted = {n: text for n, text in enumerate(self._literals) if n not in worn_out}
                self._tuned = _Tuned(wanted, self._cues, block.data[: REACH // 2])
        return self._tuned
