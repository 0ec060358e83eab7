"""Preferring the smallest shapes that have been tried least."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations

from fuzzer.sql.shape import Shape
from fuzzer.triage.signature import constructs_in

# Each construct past the second makes a view this much less attractive: a small view that fails is quickly
# explained, and a large one mostly fails for a reason that a small one has too.
SIZE_DISCOUNT = 0.6
SMALL = 2


def _combinations(shape: Shape, mode: str) -> list[tuple[str, ...]]:
    constructs = constructs_in(shape)
    return [(mode, *chosen) for size in (1, 2, 3) for chosen in combinations(constructs[:6], size)] or [
        (mode,)
    ]


@dataclass
class Novelty:
    _tried: Counter[tuple[str, ...]] = field(default_factory=Counter)

    def note_view(self, shape: Shape, mode: str) -> None:
        self._tried.update(_combinations(shape, mode))

    def appeal(self, shape: Shape, mode: str) -> float:
        tried = [self._tried[combination] for combination in _combinations(shape, mode)]
        size = len(constructs_in(shape))
        return float(
            sum(1 / (2 + count) for count in tried) / len(tried) * SIZE_DISCOUNT ** max(0, size - SMALL)
        )
