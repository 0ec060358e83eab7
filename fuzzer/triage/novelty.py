"""Preferring the smallest shapes that have been tried least."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations

from fuzzer.sql.shape import Shape
from fuzzer.triage.signature import constructs_in

# A pair of constructs is tried once for every so many tries of each alone, and a triple likewise.
WORTH = {1: 1.0, 2: 0.1, 3: 0.015}
# For each further construct. A small view that fails is soon explained, and a large one mostly fails for a
# reason that a small one has too.
SIZE_DISCOUNT = 0.5


def _combinations(shape: Shape, mode: str) -> list[tuple[str, ...]]:
    constructs = constructs_in(shape)
    return [(mode, *chosen) for size in (1, 2, 3) for chosen in combinations(constructs[:6], size)] or [(mode, "plain")]


@dataclass
class Novelty:
    _tried: Counter[tuple[str, ...]] = field(default_factory=Counter)

    def note_view(self, shape: Shape, mode: str) -> None:
        self._tried.update(_combinations(shape, mode))

    def appeal(self, shape: Shape, mode: str) -> float:
        size = max(1, len(constructs_in(shape)))
        return max(
            WORTH[len(chosen) - 1] / (3 + self._tried[chosen]) * SIZE_DISCOUNT ** (size - len(chosen) + 1)
            for chosen in _combinations(shape, mode)
        )
