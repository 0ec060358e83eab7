"""The generator's picture of the rows, for tables whose types and constraints are a user's."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from fuzzer.check.catalogue import StoredTable
from fuzzer.check.values import FEW, Pool
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.schema import Layout
from fuzzer.generate.streams.selectors import matching
from fuzzer.generate.streams.table_model import Row, TableModel
from fuzzer.generate.values import Value
from fuzzer.generate.workload import ForeignKey

MAX_REPAIRS = 60


@dataclass
class GivenWorld(TableModel):
    """Only a guide: the database tries each change before it goes into a case."""

    stored: dict[str, StoredTable] = field(default_factory=dict)
    pools: dict[tuple[str, str], Pool] = field(default_factory=dict)

    def value(self, table: Layout, name: str, hinted: float = 0.4) -> Value:
        pool, value = self.pools[table.name, name], super().value(table, name, hinted)
        if name in self.stored[table.name].generated:
            return pool.common[0]
        if value is None or not pool.accepted:
            return None
        if (name,) in self.stored[table.name].unique and self.rng.random() < 0.7:
            return self.unused(table, name)
        return value if value in pool.accepted else self.rng.choice(pool.common)

    def unused(self, table: Layout, name: str) -> Value:
        accepted, taken = self.pools[table.name, name].accepted, {row[name] for row in self.rows[table.name]}
        return self.rng.choice([value for value in accepted if value not in taken][: 2 * FEW] or [*accepted, None])

    def accepts(self, table: Layout, rows: list[Row]) -> bool:
        for columns in self.stored[table.name].unique:
            keys = [key for row in rows if None not in (key := tuple(row[name] for name in columns))]
            if len(set(keys)) < len(keys) and self.stored[table.name].generated.isdisjoint(columns):
                return False
        return super().accepts(table, rows)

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
