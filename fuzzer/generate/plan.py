"""The outline of a case, drawn by Hypothesis from seeded bytes.

Only the outline: filling it in takes thousands of draws, which `random.Random` makes far more cheaply.
"""

from bisect import bisect
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from fuzzer.generate.grammar import Weights

_RESOLUTION = 2**16
_BYTES = 256


@dataclass(frozen=True)
class Plan:
    origin: str
    views: int
    steps: int
    traits: frozenset[str]
    plain: bool = False  # its first view is SELECT * from one table


def _weighted(weights: dict[str, float]) -> st.SearchStrategy[str]:
    names, bounds = list(weights), list(accumulate(weights.values()))
    return st.integers(0, _RESOLUTION - 1).map(lambda n: names[bisect(bounds, n / _RESOLUTION * bounds[-1])])


def _traits(chances: dict[str, float]) -> st.SearchStrategy[frozenset[str]]:
    def present(draws: bytes) -> frozenset[str]:
        numbers = memoryview(draws).cast("H")
        return frozenset(name for name, n in zip(chances, numbers, strict=True) if n < chances[name] * _RESOLUTION)

    return st.binary(min_size=2 * len(chances), max_size=2 * len(chances)).map(present)


class Planner:
    def __init__(self, weights: Weights) -> None:
        tables = weights.tables
        self._drawn: list[Plan] = []
        origins, views, steps = (_weighted(tables[name]) for name in ("origin", "views", "steps"))
        plans = st.builds(Plan, origins, views.map(int), steps.map(int), _traits(tables["traits"]))

        @settings(database=None, deadline=None)
        @given(plans)
        def keep(plan: Plan) -> None:
            self._drawn.append(plan)

        self._draw = keep.hypothesis.fuzz_one_input  # type: ignore[attr-defined]

    def plan(self, rng: Random) -> Plan:
        while not self._drawn:  # Hypothesis may reject the bytes
            self._draw(rng.randbytes(_BYTES))
        return self._drawn.pop()
