"""The generator's own copy of a case's rows, so that its changes hit rows that exist."""

import datetime
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from random import Random

from fuzzer.generate.grammar import catalogue
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.constraints import RowConstraints
from fuzzer.generate.streams.schema import FORBIDDEN, PARTITION_BOUND, Layout
from fuzzer.generate.values import Raw, Value, family, literal
from fuzzer.generate.workload import SORTABLE, UNSORTABLE, Column
from fuzzer.sql.lexer import quote_name

Row = dict[str, Value]
ATTEMPTS = 8
FEW = 4  # of a type's values, so that rows often share one


@dataclass
class TableModel:
    """Exact, except for the effects of triggers. Rows are never changed in place, so a snapshot is cheap."""

    rng: Random
    tables: dict[str, Layout]
    constraints: list[RowConstraints]
    null_chance: float
    traits: frozenset[str]
    in_transaction: bool = False
    typed: Mapping[str, list[str]] = field(default_factory=dict)  # the values of each kind from a server's catalogue
    awkward: Mapping[str, list[str]] = field(default_factory=dict)  # by kind
    rows: dict[str, list[Row]] = field(default_factory=dict)
    detached: frozenset[str] = frozenset()  # tables whose low partition is gone
    labels: set[str] = field(default_factory=set)  # what has happened in the current step, for coverage
    hints: dict[tuple[str, str], list[Value]] = field(default_factory=dict)
    partners: dict[tuple[str, str], list[tuple[str, str]]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.rows = {name: [] for name in self.tables}
        own = (kinds for trait, kinds in catalogue().awkward.items() if trait in self.traits)
        self.awkward = {**next(own, {}), **self.awkward}
        for constraints in self.constraints:
            for (table, name), values in constraints.hints.items():
                if column := self.tables[table].columns.get(name):
                    held = (value for raw in values for value in self.as_held(self.tables[table], column, raw))
                    self.hints.setdefault((table, name), []).extend(held)
            for left, right in constraints.links:
                ends = [self.tables[end.table].columns.get(end.column) for end in (left, right)]
                if ends[0] and ends[1] and self.are_alike(ends[0], ends[1]):
                    self.partners.setdefault(left[1:], []).append(right[1:])
                    self.partners.setdefault(right[1:], []).append(left[1:])

    def are_alike(self, one: Column, other: Column) -> bool:
        """Whether a value may be copied between them. A typed one is known only by its SQL."""
        return one.kind == other.kind or self.typed.keys().isdisjoint({one.kind, other.kind})

    def value(self, table: Layout, name: str, hinted: float = 0.4) -> Value:
        """A value for a column: NULL, one at the edge of a filter, one that joins, or a common one."""
        rng, column = self.rng, table.columns[name]
        nullable = column.nullable and name not in table.key
        if nullable and rng.random() < self.null_chance:
            return None
        for reference in table.references:
            if reference.column == name:
                parents = self.rows[reference.parent]
                return rng.choice(parents)[reference.parent_column] if parents else None
        if (awkward := self.awkward.get(column.kind)) and name not in table.key and rng.random() < 0.4:
            return Raw(rng.choice(awkward))
        if (hints := self.hints.get((table.name, name))) and rng.random() < hinted:
            return rng.choice(hints)
        if name in (*table.handle, table.unique) and rng.random() < 0.8:
            return self.spread(table, column)
        if (partners := self.partners.get((table.name, name))) and rng.random() < 0.5:
            other, other_column = rng.choice(partners)
            if self.rows[other] and (same := self.as_held(table, column, rng.choice(self.rows[other])[other_column])):
                return same[0]
        return self.common_value(table, column)

    def common_value(self, table: Layout, column: Column) -> Value:
        rng = self.rng
        if typed := self.typed.get(column.kind):
            return Raw(rng.choice(typed[:FEW]))
        common: list[Value] | None = catalogue().values.get(family(column.kind))
        return rng.choice(common) if common else Raw(rng.choice(catalogue().unread_types.get(column.type, ["NULL"])))

    def converted(self, table: Layout, name: str, value: Value) -> Value:
        """A value that came from another column, as this one can hold it."""
        column = table.columns[name]
        if isinstance(value, Raw) and (column.kind == "other" or value.sql in self.awkward.get(column.kind, ())):
            return None if name in table.key else value
        if isinstance(value, Raw) and column.kind in self.typed and value.sql not in self.typed[column.kind]:
            return None
        same = self.as_held(table, column, value)
        return same[0] if same else None

    def as_held(self, table: Layout, column: Column, value: Value) -> list[Value]:
        """The value as this column would hold it; nothing if it cannot."""
        kind = family(column.kind)
        if value is None:
            return [None] if column.nullable else []
        if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
            converted: dict[str, Value] = {
                "int": int(value),
                "numeric": round(Decimal(value), 2),
                "float": float(value),
            }
            return [converted[kind]] if kind in converted else []
        if kind.startswith((SORTABLE, UNSORTABLE)):
            return [value] if isinstance(value, Raw) else []
        natural = {"text": str, "date": datetime.date, "bool": bool}.get(kind)
        return [value] if natural and isinstance(value, natural) else []

    def spread(self, table: Layout, column: Column) -> Value:
        """A value from a range a little wider than the table, so that keys are often free but come again."""
        number = self.rng.randint(1, len(self.rows[table.name]) + 4)
        if typed := self.typed.get(column.kind):
            return Raw(typed[(number - 1) % len(typed)])
        if column.kind == "date":
            return datetime.date(1995, 3, 1) + datetime.timedelta(days=number)
        return f"k{number}" if column.kind == "text" else number

    def unused(self, table: Layout, name: str) -> Value:
        taken = {row[name] for row in self.rows[table.name]}
        for _ in range(ATTEMPTS * (len(taken) + 4)):
            if (value := self.spread(table, table.columns[name])) not in taken:
                return value
        raise Unfit

    def new_rows(self, table: Layout, count: int, fixed: Row | None = None) -> list[Row]:
        """Rows that the table would accept together; fewer if they are hard to find."""
        found: list[Row] = []
        for _ in range(count * ATTEMPTS):
            row = {name: self.value(table, name) for name in table.columns} | (fixed or {})
            if len(found) < count and self.accepts(table, [*self.rows[table.name], *found, row]):
                found.append(row)
            if len(found) == count:
                break
        return found

    def accepts(self, table: Layout, rows: list[Row]) -> bool:
        """Whether the table's constraints hold for these contents."""
        for name, column in table.columns.items():
            if (name in table.key or not column.nullable) and any(row[name] is None for row in rows):
                return False
        for columns in (table.key, (table.unique,) if table.unique else ()):
            keys = [tuple(row[name] for name in columns) for row in rows if columns and row[columns[0]] is not None]
            if len(set(keys)) < len(keys):
                return False
        for reference in table.references:
            parents = rows if reference.parent == table.name else self.rows[reference.parent]
            if not {row[reference.column] for row in rows} <= {None, *(p[reference.parent_column] for p in parents)}:
                return False
        if table.checked and any(row[table.checked] == FORBIDDEN for row in rows):
            return False
        return table.name not in self.detached or not any(is_low(table, row) for row in rows)

    def commit(self, table: Layout, rows: list[Row]) -> None:
        """Give the table these contents, unless a constraint forbids them."""
        if not self.accepts(table, rows):
            raise Unfit
        before, self.rows[table.name] = self.rows[table.name], rows
        self.labels.add(f"table:{table.name}")
        self.labels.update(self._transitions(table, before, rows))
        for child in self.tables.values():
            for reference in (r for r in child.references if r.parent == table.name):
                alive = {None, *(row[reference.parent_column] for row in rows)}
                orphans = [row for row in self.rows[child.name] if row[reference.column] not in alive]
                self.labels.update(["cascade"] * bool(orphans))
                self.rows[child.name] = [row for row in self.rows[child.name] if row not in orphans]

    def _transitions(self, table: Layout, before: list[Row], after: list[Row]) -> Iterable[str]:
        for name in table.read:
            old, new = ({row[name] for row in rows} - {None} for rows in (before, after))
            for other, column in self.partners.get((table.name, name), ()):
                theirs = {row[column] for row in self.rows[other]}
                yield from ("first_match",) if (new - old) & theirs else ()
                yield from ("last_match",) if (old - new) & theirs else ()
            ordered = [value for value in old if not isinstance(value, Raw)]
            if ordered and any((table.name, name) in constraints.extremes for constraints in self.constraints):
                yield from () if {min(ordered), max(ordered)} <= new else ("extreme_removed",)  # type: ignore[type-var]

    def update(self, table: Layout, chosen: Callable[[Row], bool], change: Callable[[Row], Row]) -> None:
        old = self.rows[table.name]
        new = [row | change(row) if chosen(row) else row for row in old]
        self.commit(table, new)
        for before, after in zip(old, new, strict=True):
            for name in () if before is after else table.columns:
                if (before[name] is None) != (after[name] is None):
                    self.labels.add("to_null" if after[name] is None else "from_null")
                if name in table.key and before[name] != after[name]:
                    self.labels.add("key_changed")

    def insert(self, table: Layout, rows: list[Row]) -> str:
        if not rows:
            raise Unfit
        self.commit(table, [*self.rows[table.name], *rows])
        return insert_sql(table, rows)

    def snapshot(self) -> Callable[[], None]:
        """A function that puts everything back as it is now."""
        rows, detached = dict(self.rows), self.detached

        def restore() -> None:
            self.rows, self.detached = dict(rows), detached

        return restore


def is_low(table: Layout, row: Row) -> bool:
    key = row[table.key[0]]
    return isinstance(key, int) and key < PARTITION_BOUND


def values_sql(rows: Iterable[Row]) -> str:
    return "VALUES " + ", ".join(f"({', '.join(map(literal, row.values()))})" for row in rows)


def insert_sql(table: Layout, rows: list[Row]) -> str:
    return f"INSERT INTO {table.sql_name}{table.listed} {values_sql(rows)}"


def equals_sql(name: str, value: Value) -> str:
    return f"{quote_name(name)} IS NULL" if value is None else f"{quote_name(name)} = {literal(value)}"
