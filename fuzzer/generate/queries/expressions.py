"""Well-typed expressions, written from the catalogue's templates."""

import re
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import NamedTuple

from fuzzer.generate.grammar import KINDS, SLOT, Template, Weights, catalogue
from fuzzer.generate.values import typed_literal
from fuzzer.generate.workload import Workload, is_sortable

MAX_DEPTH = 2
_SELF_CONTAINED = re.compile(r"""[\w."']+|\w+\([^()]*\)|DATE '.*'""")


class Term(NamedTuple):
    sql: str
    kind: str


class Unfit(Exception):
    """This mutation does not apply to this query."""


@cache
def plain_literals() -> dict[str, list[str]]:
    return {kind: list(map(typed_literal, values)) for kind, values in catalogue().values.items()}


def appeal(kind: str) -> int:
    """Integers collide most. A type from the catalogue is what its workload was made for."""
    return 3 if kind == "int" else 1 if kind in KINDS else 6


@dataclass
class Writer:
    """Writes expressions over the columns that one place in a query can see."""

    rng: Random
    weights: Weights
    workload: Workload
    columns: list[Term]

    def column(self, kind: str | None = None, unlike: str = "") -> Term:
        """A column of that kind, or of any that expressions can use."""
        fitting = [c for c in self.columns if c.kind == kind or (kind is None and is_sortable(c.kind))]
        fitting = [c for c in fitting if c.sql != unlike] or fitting
        if not fitting:
            raise Unfit
        return self.rng.choices(fitting, [appeal(c.kind) for c in fitting])[0]

    def literal(self, kind: str) -> str:
        if not (literals := plain_literals().get(kind) or self.workload.literals.get(kind)):
            raise Unfit
        return self.rng.choice(literals)

    def write(self, role: str, kind: str | None = None, depth: int = 0) -> Term:
        """An expression, aggregate, window function or frame."""
        present = {column.kind for column in self.columns}
        fitting = [t for t in self.workload.templates[role] if t.needs <= present and kind in (None, t.gives)]
        if depth >= MAX_DEPTH:
            fitting = [t for t in fitting if "{bool}" not in t.sql]
        if not fitting:
            raise Unfit
        template = self.rng.choices(fitting, [t.weight for t in fitting])[0]
        return Term(self._fill(template, depth), template.gives)

    def predicate(self) -> str:
        return self.write("expression", "bool").sql

    def _fill(self, template: Template, depth: int) -> str:
        recurring: dict[str, str] = {}
        used: dict[str, str] = {}

        def fill(slot: re.Match[str]) -> str:
            kind, form, number = slot.groups()
            if number and slot[0] in recurring:
                return recurring[slot[0]]
            sql = self._operand(kind, form, used.get(kind), depth)
            used[kind] = recurring[slot[0]] = sql
            return sql if _SELF_CONTAINED.fullmatch(sql) else f"({sql})"

        return SLOT.sub(fill, template.sql)

    def _operand(self, kind: str, form: str | None, earlier: str | None, depth: int) -> str:
        if form == "literal" or (form is None and earlier and kind != "bool" and self.rng.random() < 0.3):
            return self.literal(kind)
        has_column = any(column.kind == kind for column in self.columns)
        if not has_column and kind != "bool":
            return self.literal(kind)
        compound = depth < MAX_DEPTH and self.weights.chance(self.rng, "compound_operand")
        if form is None and (compound or not has_column or (kind == "bool" and self.rng.random() < 0.7)):
            return self.write("expression", kind, depth + 1).sql
        column = self.column(kind, unlike=earlier or "").sql
        return self.literal(kind) if column == earlier else column
