"""Types beyond the six plain kinds, with their values and functions, as a server's catalogue has them."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, Protocol

from fuzzer.generate.grammar import Template, Weights, catalogue
from fuzzer.generate.workload import Column, Table, Workload
from fuzzer.resources import GRAMMARS
from fuzzer.sql.lexer import identifiers
from fuzzer.sql.scopes import Call

TYPED = "typed"  # the name of each workload made here
FAVOUR = 4
LEAST_KEYS = 25  # a type with fewer known values is no key


@cache
def type_grammar() -> dict[str, Any]:
    return tomllib.loads((GRAMMARS / "types.toml").read_text(encoding="utf-8"))


def definitions_for(statements: list[str]) -> list[str]:
    """The user-defined types and functions that these name."""
    named = set[str]().union(*map(identifiers, statements))
    return [sql for name, sql in type_grammar()["definitions"].items() if name in named]


@dataclass(frozen=True)
class SqlType:
    name: str  # as a column declares it
    kind: str
    values: list[str]  # as SQL, no two equal, the plainest first
    awkward: dict[str, list[str]]  # under `edges`, `twins` (equal, but not identical) and `long`


@dataclass(frozen=True)
class Functions:
    """What can be done with one type's values."""

    templates: dict[str, list[Template]]  # by role
    results: dict[Call, str]


class Vocabulary(Protocol):
    @property
    def types(self) -> list[SqlType]: ...

    @property
    def literals(self) -> Mapping[str, list[str]]:
        """By kind, each with its cast."""

    def functions(self, of: SqlType, awkward: str) -> Functions:
        """Those that raise no error on its plain values, nor on that list of awkward ones."""

    @property
    def engine_names(self) -> list[str]:
        """Of the columns and tables that the engine keeps for itself."""


def typed_workload(vocabulary: Vocabulary, weights: Weights, rng: Random) -> Workload:
    """Two tables that share columns of one type, and of a second."""
    favoured = type_grammar()["favoured"]
    main, second = rng.choices(vocabulary.types, [FAVOUR if t.name in favoured else 1 for t in vocabulary.types], k=2)
    types = {second.kind: second, main.kind: main}
    second, awkward = types[second.kind], weights.choose(rng, "typed_values")

    def table(name: str, key: Column, *others: Column) -> Table:
        typed = (Column("p", main.name, main.kind), Column("k", "int", "int"), Column("r", second.name, second.kind))
        return Table(name, (key, *typed, *others), (key.name,))

    number = Column("id", "int", "int")
    is_key = len(main.values) >= LEAST_KEYS and Column("", "", main.kind).is_sortable
    tables = [
        table("events", number, Column("q", main.name, main.kind)),
        table("slots", Column("code", main.name, main.kind) if is_key else number, Column("s", "text", "text")),
    ]
    tables = tables[:: -1 if is_key and rng.random() < 0.3 else 1]  # queries favour the first
    functions = [vocabulary.functions(each, awkward) for each in types.values()]
    templates = {
        role: [*usual, *(template for own in functions for template in own.templates.get(role, ()))]
        for role, usual in catalogue().templates.items()
    }
    return Workload(
        TYPED,
        {table.name: table for table in tables},
        {},
        GRAMMARS,
        templates,
        vocabulary.literals,
        {call: kind for own in functions for call, kind in own.results.items()},
        {kind: each.values for kind, each in types.items()},
        {kind: values for kind, each in types.items() if (values := each.awkward.get(awkward))},
    )
