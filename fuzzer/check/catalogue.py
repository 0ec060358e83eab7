"""What a loaded database holds, by OID: which objects each one needs, and what its tables demand of a row."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.check.extract import Condition, StoredTable
from fuzzer.check.values import constants_in
from fuzzer.generate.workload import Column, ForeignKey
from fuzzer.sql.lexer import dollar_parts, identifiers, quote_name, tokens
from fuzzer.sql.references import relation_tokens

MAX_SAMPLES = 6
# By the OID of a column's base type. Any other type that has an equality is handled as text, by its literals.
_KINDS = {
    16: "bool", 20: "bigint", 21: "int", 23: "int", 700: "float", 701: "float", 1700: "numeric",
    **dict.fromkeys((1082, 1114, 1184), "date"), **dict.fromkeys((114, 142, 199, 600, 604), "other"),
}  # fmt: skip
# Where a body can name a relation apart from a statement: in a string, in its declarations, or in a cast.
_BESIDE_STATEMENTS = re.compile(r"'[^']*'|\bdeclare\b.*?\bbegin\b|::[\w.\"]+", re.IGNORECASE | re.DOTALL)


class Relation(NamedTuple):
    schema: str
    name: str
    kind: str
    root: int  # the partitioned table that it is a part of, or else itself

    @property
    def qualified(self) -> str:
        return f"{quote_name(self.schema)}.{quote_name(self.name)}"


class StoredView(NamedTuple):
    schema: str
    name: str
    is_maintained: bool
    query: str  # with every name qualified
    uses: list[int]


class _Constraint(NamedTuple):
    oid: int
    kind: str
    columns: list[str]
    condition: str | None
    parent: int
    parent_columns: list[str]
    cascades: bool


class _Attribute(NamedTuple):
    name: str
    type: str
    nullable: bool
    has_default: bool
    is_identity: bool
    generated: str | None
    labels: list[str]
    domain_checks: list[str]


@cache
def _queries() -> dict[str, str]:
    return dict(re.findall(r"^-- (\w+):.*\n((?:.+\n)+)", Path(__file__).with_suffix(".sql").read_text(), re.MULTILINE))


def reached[T](starts: Iterable[T], following: Callable[[T], Iterable[T]]) -> list[T]:
    found = dict.fromkeys(waiting := list(starts))
    while waiting:
        new = [node for node in following(waiting.pop()) if node not in found]
        found |= dict.fromkeys(new)
        waiting += new
    return list(found)


class Catalogue:
    """The connection's search path must be empty, so that every name comes qualified."""

    def __init__(self, connection: PgConnection) -> None:
        self._connection, ask = connection, self._ask
        self.relations = {oid: Relation(*facts) for oid, *facts in ask("relations")}
        self.surroundings: set[int] = {oid for (oid,) in ask("surroundings")}
        self.bodies: dict[int, str] = dict(ask("bodies"))
        self._edges, self._named = defaultdict[int, list[int]](list), defaultdict[tuple[str, str], list[int]](list)
        self._constraints = defaultdict[int, list[_Constraint]](list)
        self._hooks = defaultdict[int, list[tuple[str, int]]](list)
        for oid, needed in sorted(ask("edges")):
            self._edges[oid].append(needed)
        for oid, name, kind in ask("names"):
            self._named[kind, name].append(oid)
        for table, *facts in ask("constraints"):
            self._constraints[table].append(_Constraint(*facts))
        for table, sql, function in ask("hooks"):
            self._hooks[table].append((sql, function))
        self._referenced = {c.parent for listed in self._constraints.values() for c in listed}
        self._in_bodies = set[str]().union(*map(identifiers, self.bodies.values()))
        self._used_by_body, self._attributes = cache(self._read_body), cache(self._read_attributes)

    def _ask(self, query: str, oid: int = 0) -> list[tuple]:  # type: ignore[type-arg]
        return self._connection.rows(_queries()[query].format(oid=oid))

    def view(self, oid: int) -> StoredView | None:
        return next((StoredView(*facts) for facts in self._ask("view", oid)), None)

    def needs(self, oid: int) -> list[int]:
        return self._edges[oid] + self._used_by_body(oid)

    def closure(self, roots: list[int], left_out: set[int]) -> set[int]:
        return set(reached(roots, lambda oid: [other for other in self.needs(oid) if other not in left_out]))

    def _read_body(self, oid: int) -> list[int]:
        """By name, in whichever schema."""
        definition = self.bodies.get(oid, "")
        body = "".join(dollar_parts(token)[1] for token in tokens(definition) if token.kind == "dollar")
        beside = {w for part in _BESIDE_STATEMENTS.findall(body) for w in re.findall(r"\w+", f"{part} {part.lower()}")}
        relations = {token.name or "" for token in relation_tokens(definition)} | beside
        names = [("relation", name) for name in relations] + [("other", name) for name in identifiers(body) | beside]
        return sorted(used for name in names for used in self._named.get(name, ()))

    def triggers_of(self, table: int) -> list[str]:
        """Its triggers and rules, and the functions that they call."""
        hooks = self._hooks[table]
        called = reached((function for _, function in hooks), lambda oid: self.needs(oid) * (oid in self.bodies))
        return [sql for sql, _ in hooks] + [self.bodies[oid] for oid in called if oid in self.bodies]

    def _read_attributes(self, table: int) -> dict[str, _Attribute]:
        return {facts[0]: _Attribute(*facts) for facts in self._ask("columns", table)}

    def _filled(self, table: int, named: set[str]) -> list[str]:
        """The columns that get values. The fewer they are, the fewer rows a constraint rejects."""
        attributes, constraints = self._attributes(table), self._constraints[table]
        names = named.union(*(identifiers(a.generated) for a in attributes.values() if a.generated))
        held = {name for constraint in constraints for name in constraint.columns}
        names |= {name for constraint in constraints if constraint.kind == "c" for name in constraint.columns}
        names |= {a.name for a in attributes.values() if not a.nullable and not a.has_default}
        names |= {a.name for a in attributes.values() if a.name in held and (a.has_default or not a.nullable)}
        unread = [name for name in attributes if name not in names | held]  # a change to one must leave the view alone
        return [name for name, a in attributes.items() if not a.generated and name in (*names, *unread[:1])]

    def idle_keys(self, table: int, named: set[str]) -> set[int]:
        """The foreign keys that stay NULL, and so need no parent."""
        written = {*self._filled(table, named), *self._in_bodies}
        idle = {a.name for a in self._attributes(table).values() if a.name not in written and not a.generated}
        return {c.oid for c in self._constraints[table] if c.kind == "f" and idle.issuperset(c.columns)}

    def parents(self, table: int, named: set[str]) -> dict[int, set[str]]:
        """The tables that its rows must refer to, each with the columns that they refer to."""
        filled, found = set(self._filled(table, named)), defaultdict[int, set[str]](set)
        for constraint in self._constraints[table]:
            if constraint.kind == "f" and filled.issuperset(constraint.columns):
                found[constraint.parent].update(constraint.parent_columns)
        return found

    def table(self, oid: int, named: set[str]) -> StoredTable:
        """`named` are the names that must get values, if they are its columns'."""
        name, attributes, filled = self.relations[oid].qualified, self._attributes(oid), self._filled(oid, named)
        table = StoredTable(name, read=[column for column in filled if column in named])
        table.is_referenced, types = oid in self._referenced, dict(self._connection.describe(f"TABLE {name}"))
        texts = ", ".join(f"CAST({quote_name(column)} AS text)" for column in filled)
        rows = self._connection.rows(f"SELECT {texts} FROM {name} LIMIT {MAX_SAMPLES}")
        for place, own in enumerate(map(attributes.__getitem__, filled)):
            table.columns[own.name] = Column(own.name, own.type, _KINDS.get(types[own.name], "text"), own.nullable)
            given = [row[place] for row in rows if row[place] is not None]
            table.samples[own.name] = own.labels + constants_in(own.domain_checks) + given
        if len(filled) < len(attributes):
            table.listed = f" ({', '.join(map(quote_name, filled))})"
        table.listed += " OVERRIDING SYSTEM VALUE" * any(attributes[column].is_identity for column in filled)
        for _, kind, columns, condition, parent, parent_columns, cascades in self._constraints[oid]:
            if not columns or not table.columns.keys() >= set(columns):
                continue
            if kind == "f":
                key = ForeignKey(tuple(columns), self.relations[parent].qualified, tuple(parent_columns), cascades)
                table.foreign_keys += [key] * (key not in table.foreign_keys)
            elif kind == "c" and condition:
                table.conditions.append(Condition(condition, columns))
            elif kind in "pu" and tuple(columns) not in table.unique:
                table.unique.append(tuple(columns))
                table.key = tuple(columns) if kind == "p" else table.key
        return table
