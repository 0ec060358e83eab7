"""The generator's picture of the rows, for tables whose types and constraints are a user's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random

from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.check.extract import Condition, Extract, StoredTable
from fuzzer.check.values import FEW, pool_for, read_as
from fuzzer.check.wants import Pools, wants_of
from fuzzer.generate.grammar import Weights
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.schema import Layout
from fuzzer.generate.streams.selectors import matching
from fuzzer.generate.streams.table_model import Row, TableModel
from fuzzer.generate.values import Raw, Value, literal
from fuzzer.generate.workload import Column, ForeignKey
from fuzzer.judge.compare import Unjudged
from fuzzer.sql.connection import Connection, SqlError
from fuzzer.sql.lexer import quote_name
from fuzzer.sql.scopes import OTHER

MAX_REPAIRS = 150
MAX_REDRAWS = 120


class NotInSqlite(Unjudged):
    """SQLite itself has no SQL for the view or its tables."""


@dataclass
class _GivenLayout(Layout):
    qualified: str = ""

    @property
    def sql_name(self) -> str:
        return self.qualified

    def free_columns(self, *kinds: str) -> list[str]:
        """Those of a type with no equality too, since there are values for them."""
        return super().free_columns(*kinds) if kinds else [name for name in self.columns if name not in self.key]


@cache
def _null_chance() -> float:
    return float(Weights(None).tables["chances"]["null"])


class Worlds:
    """What all the cases for one view share: its tables, the values that they take, and what it wants of them."""

    def __init__(self, connection: Connection, extract: Extract) -> None:
        if not extract.read:
            raise Unjudged("it reads no table")
        self._stored, self._pools = extract.tables, Pools()
        self._layouts: dict[str, Layout] = {
            name: _GivenLayout(name, t.columns, t.read, t.key, t.key, listed=t.listed, qualified=t.sql_name)
            for name, t in extract.tables.items()
        }
        for name, table in extract.tables.items():
            for column in table.columns.values():
                is_foreign = column.kind == OTHER and column.type.lower() not in ("bytea", "blob")
                if is_foreign and column.name in table.read and not isinstance(connection, PgConnection):
                    raise NotInSqlite(f"no such type: {column.type.lower()}")
                self._pools[name, column.name] = pool = pool_for(connection, extract, table, column)
                if not pool.accepted and not column.nullable:
                    raise Unjudged(f"no value was found for {name}.{column.name}. Add an INSERT of one to the schema")
        self._wants = wants_of(connection, extract, self._pools)
        self._allowed: dict[str, bool] = {}

    def new(self, connection: Connection, rng: Random) -> GivenWorld:
        world = GivenWorld(
            rng,
            self._layouts,
            self._wants,
            _null_chance(),
            frozenset(),
            stored=self._stored,
            pools=self._pools,
            allowed=self._allowed,
        )
        world.connection = connection
        return world


@dataclass
class GivenWorld(TableModel):
    """Only a guide: the database tries each change before it goes into a case."""

    stored: dict[str, StoredTable] = field(default_factory=dict)
    pools: Pools = field(default_factory=dict)
    allowed: dict[str, bool] = field(default_factory=dict)  # the answers to the questions about CHECK constraints
    connection: Connection = field(init=False)

    def value(self, table: Layout, name: str, hinted: float = 0.4) -> Value:
        stored, rng = self.stored[table.name], self.rng
        is_held = any(name in columns and len(columns) > 1 for _, columns in stored.conditions)
        key = next((key for key in stored.foreign_keys if name in key.columns), None)
        # A NULL needs no parent, and is often all that a CHECK allows.
        is_idle = is_held or (key and name not in table.read)
        if is_idle and table.columns[name].nullable and rng.random() < 0.5:
            return None
        value = super().value(table, name, hinted)
        if value is None or (table.name, name) in self.hints:
            return value
        if (name,) in stored.unique and rng.random() < 0.7:
            return self.unused(table, name)
        if key and (parents := self.rows.get(key.parent)) and rng.random() < 0.6:
            return rng.choice(parents)[key.parent_columns[key.columns.index(name)]]
        return value

    def new_rows(self, table: Layout, count: int, fixed: Row | None = None) -> list[Row]:
        found: list[Row] = []
        for _ in range(count):
            row = {name: self.value(table, name) for name in table.columns} | (fixed or {})
            found += filter(None, [self._mended(table, row, found, fixed or {})])
        return found

    def _mended(self, table: Layout, row: Row, others: list[Row], fixed: Row) -> Row | None:
        """Only the columns of a broken constraint are drawn again, since a wide row seldom meets them all by chance."""
        for attempt in range(MAX_REDRAWS):
            broken = next(self._broken(table, row, [*self.rows[table.name], *others]), None)
            if broken is None:
                return row
            if not (free := [name for name in broken if name not in fixed]):
                return None
            name = self.rng.choice(free)
            row = row | {name: self.unused(table, name) if attempt % 4 == 3 else self.value(table, name)}
        return None

    def _broken(self, table: Layout, row: Row, others: list[Row]) -> Iterator[Sequence[str]]:
        """The columns of each constraint that the row breaks. Its values meet those on one column."""
        stored = self.stored[table.name]
        yield from ([name] for name, column in table.columns.items() if row[name] is None and not column.nullable)
        for columns in (columns for columns in stored.unique if all(row[name] is not None for name in columns)):
            yield from [columns] * any(all(other[name] == row[name] for name in columns) for other in others)
        yield from (c.columns for c in stored.conditions if len(c.columns) > 1 and not self._meets(table, row, c))

    def common_value(self, table: Layout, column: Column) -> Value:
        return self.rng.choice(self.pools[table.name, column.name].common or [None])

    def spread(self, table: Layout, column: Column) -> Value:
        accepted = list(self.pools[table.name, column.name].accepted)
        return self.rng.choice(accepted[: len(self.rows[table.name]) + FEW] or [None])

    def as_held(self, table: Layout, column: Column, value: Value) -> list[Value]:
        accepted = self.pools[table.name, column.name].accepted
        same = super().as_held(table, column, value) if column.kind != "date" or value is None else []
        same += read_as(column, [str(value)] * (value is not None)) if not isinstance(value, Raw) else [value]
        return [held for held in same if held is None or held in accepted][:1]

    def unused(self, table: Layout, name: str) -> Value:
        accepted, taken = self.pools[table.name, name].accepted, {row[name] for row in self.rows[table.name]}
        return self.rng.choice([value for value in accepted if value not in taken][: 2 * FEW] or [*accepted, None])

    def accepts(self, table: Layout, rows: list[Row]) -> bool:
        old = set(map(id, self.rows[table.name]))
        new = ((row, [other for other in rows if other is not row]) for row in rows if id(row) not in old)
        return not any(any(self._broken(table, row, others)) for row, others in new)

    def _meets(self, table: Layout, row: Row, condition: Condition) -> bool:
        """Asked of each row, since a statement of several would seldom meet the constraints of all by chance."""
        cells = (f"CAST({literal(row[n])} AS {table.columns[n].type}) AS {quote_name(n)}" for n in condition.columns)
        question = f"SELECT ({condition.sql}) IS NOT FALSE FROM (SELECT {', '.join(cells)}) AS candidate"
        if question not in self.allowed:
            try:
                with self.connection.attempt():
                    self.allowed[question] = self.connection.value(question)
            except SqlError:
                self.allowed[question] = False
        return self.allowed[question]

    def repair_references(self, before: dict[str, list[Row]]) -> list[str]:
        """What must precede a change: deletes of the rows that it orphans, and inserts of the parents that it lacks."""
        statements: list[str] = []
        for _ in range(MAX_REPAIRS):
            orphan = next(self._orphans(), None)
            if orphan is None:
                return statements[::-1]
            table, key, row = orphan
            wanted = dict(zip(key.parent_columns, (row[name] for name in key.columns), strict=True))
            if any(wanted.items() <= parent.items() for parent in before[key.parent]):
                children = matching(row, list(key.columns))
                self.commit(table, [other for other in self.rows[table.name] if not children.picks(other)])
                statements += [] if key.cascades else [f"DELETE FROM {table.sql_name}{children.where}"]
            else:
                parent = self.tables[key.parent]
                statements.append(self.insert(parent, self.new_rows(parent, 1, wanted)))
        raise Unfit

    def _orphans(self) -> Iterator[tuple[Layout, ForeignKey, Row]]:
        for name, stored in self.stored.items():
            for key in (key for key in stored.foreign_keys if key.parent in self.rows):
                parents = {tuple(row[column] for column in key.parent_columns) for row in self.rows[key.parent]}
                for row in self.rows[name]:
                    if None not in (own := tuple(row[column] for column in key.columns)) and own not in parents:
                        yield self.tables[name], key, row
