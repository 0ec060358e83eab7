"""Preferring the smallest shapes that have been tried least, for the bugs that they have yielded."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations
from math import prod

from fuzzer.sql.shape import Shape
from fuzzer.triage.signature import constructs_in

# A pair of constructs is tried once for every so many tries of each alone, and a triple likewise.
WORTH = {1: 1.0, 2: 0.1, 3: 0.015}
# For each further construct. A small view that fails is soon explained, and a large one mostly fails for a
# reason that a small one has too.
SIZE_DISCOUNT = 0.5
YIELD_EXPONENT = 0.6  # below 1, since many of a construct's findings share a cause


def _combinations(shape: Shape, mode: str) -> list[tuple[str, ...]]:
    constructs = constructs_in(shape)
    return [(mode, *chosen) for size in (1, 2, 3) for chosen in combinations(constructs[:6], size)] or [(mode, "plain")]


@dataclass
class Novelty:
    yields: Counter[str] = field(default_factory=Counter)  # findings by construct: bugs come in clusters
    _tried: Counter[tuple[str, ...]] = field(default_factory=Counter)

    def note_view(self, shape: Shape, mode: str) -> None:
        self._tried.update(_combinations(shape, mode))

    def appeal(self, shape: Shape, mode: str) -> float:
        size = max(1, len(constructs_in(shape)))
        return max(
            self._worth(chosen[1:]) / (3 + self._tried[chosen]) * SIZE_DISCOUNT ** (size - len(chosen) + 1)
            for chosen in _combinations(shape, mode)
        )

    def _worth(self, constructs: tuple[str, ...]) -> float:
        found = prod(1 + self.yields[construct] for construct in constructs)
        return float(WORTH[len(constructs)] * found ** (YIELD_EXPONENT / len(constructs)))
