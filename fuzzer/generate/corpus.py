"""Queries that passed and added coverage, kept as parents for later ones."""

from dataclasses import dataclass, field
from random import Random

from sqlglot import exp

from fuzzer.features.registry import Shape
from fuzzer.features.shape import shape_of
from fuzzer.generate.workload import Workload

MAX_PARENTS = 3000
# Of this many parents drawn, the smallest is taken: the search goes from small to large.
TOURNAMENT = 3


@dataclass
class Parent:
    workload: str
    origin: str  # the workload query that it descends from, or "grown"
    tree: exp.Expr  # in draft form; shared, so never changed
    _shape: Shape | None = None

    def shape(self, workload: Workload) -> Shape:
        if self._shape is None:
            self._shape = shape_of(self.tree, workload.relations)
        return self._shape


@dataclass
class Corpus:
    _parents: list[tuple[int, Parent]] = field(default_factory=list)
    _added: int = 0

    def __len__(self) -> int:
        return len(self._parents)

    def add(self, parent: Parent) -> None:
        entry = (sum(1 for _ in parent.tree.walk()), parent)
        if len(self._parents) < MAX_PARENTS:
            self._parents.append(entry)
        else:
            self._parents[self._added % MAX_PARENTS] = entry
        self._added += 1

    def pick(self, rng: Random, workload: str | None = None) -> Parent | None:
        drawn = rng.choices(self._parents, k=TOURNAMENT) if self._parents else []
        fitting = [entry for entry in drawn if workload in (None, entry[1].workload)]
        return min(fitting, key=lambda entry: entry[0])[1] if fitting else None
