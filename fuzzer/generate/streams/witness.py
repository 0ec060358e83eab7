"""Finding new rows that, with some of those already there, make a query return a row."""

from dataclasses import dataclass, field

from fuzzer.generate.streams.constraints import RowConstraints, Test
from fuzzer.generate.streams.schema import Layout
from fuzzer.generate.streams.table_model import Row, TableModel
from fuzzer.generate.values import Value, either_side
from fuzzer.sql.scopes import Origin

REUSE_CHANCE = 0.45  # of building on a row that exists, which adds a match or a member to what is there
INCLUDE_NEGATED_CHANCE = 0.3
DRAWS = 10
ATTEMPTS = 3


def insert_witness(model: TableModel, constraints: RowConstraints) -> list[str]:
    """The INSERTs for one more row of the query's result, as far as its conditions are understood."""
    rng = model.rng
    instances = [
        i for i in constraints.instances if i not in constraints.negated or rng.random() < INCLUDE_NEGATED_CHANCE
    ]
    rng.shuffle(instances)
    tests = [test for test in constraints.one_way(rng) if all(c.instance in instances for c in test.columns)]
    solver = _Solver(model, tests)
    tables = {instance: model.tables[constraints.instances[instance]] for instance in instances}
    # The last is never reused, or nothing might be new.
    missing = [i for i in instances[:-1] if not (rng.random() < REUSE_CHANCE and solver.reuse_row(i, tables[i]))]
    made = [(tables[i], row) for i in [*missing, *instances[-1:]] if (row := solver.make(i, tables[i]))]
    by_table: dict[str, list[Row]] = {}
    for table, row in made:
        if model.accepts(table, [*model.rows[table.name], *by_table.get(table.name, ()), row]):
            by_table.setdefault(table.name, []).append(row)
    return [model.insert(model.tables[name], rows) for name, rows in by_table.items()]


@dataclass
class _Solver:
    """Linked columns form a class that has one value."""

    model: TableModel
    tests: list[Test]
    members: dict[Origin, list[Origin]] = field(default_factory=dict)
    values: dict[Origin, Value] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for test in self.tests:
            if test.is_link:
                merged = list(dict.fromkeys(m for column in test.columns for m in self.linked(column)))
                self.members.update(dict.fromkeys(merged, merged))

    def linked(self, column: Origin) -> list[Origin]:
        return self.members.get(column, [column])

    def assign(self, values: dict[Origin, Value], column: Origin, value: Value) -> bool:
        """Set the column's class, and say whether the tests that it completes pass."""
        members = self.linked(column)
        values.update(dict.fromkeys(members, value))
        if value is None and len(members) > 1:
            return False
        due = (t for t in self.tests if not t.is_link and any(c in members for c in t.columns))
        return all(t.passes([values[c] for c in t.columns]) for t in due if all(c in values for c in t.columns))

    def reuse_row(self, instance: int, table: Layout) -> bool:
        rows = self.model.rows[table.name]
        for row in self.model.rng.sample(rows, min(len(rows), DRAWS)):
            trial = dict(self.values)
            cells = [(Origin(instance, table.name, name), value) for name, value in row.items()]
            if all(trial.get(column, value) == value and self.assign(trial, column, value) for column, value in cells):
                self.values = trial
                return True
        return False

    def make(self, instance: int, table: Layout) -> Row | None:
        for _ in range(ATTEMPTS):
            trial = dict(self.values)
            columns = [Origin(instance, table.name, name) for name in table.columns]
            satisfied = [column in trial or self._draw(trial, column) for column in sorted(columns, key=self._freedom)]
            row = {column.column: self.model.converted(table, column.column, trial[column]) for column in columns}
            if all(satisfied) and self.model.accepts(table, [*self.model.rows[table.name], row]):
                self.values = trial
                return row
        self.reuse_row(instance, table)  # its key may be taken by a row that serves as well
        return None

    def _freedom(self, column: Origin) -> tuple[bool, int]:
        """Columns that a constant pins are drawn first, then those that most tests name."""
        return column[1:] not in self.model.hints, -sum(column in test.columns for test in self.tests)

    def _neighbours(self, values: dict[Origin, Value], column: Origin) -> list[Value]:
        """Values on either side of those that the column is compared with."""
        others = [
            values.get(c) for t in self.tests if not t.is_link and column in t.columns for c in t.columns if c != column
        ]
        return [near for value in others for near in either_side(value)]

    def _draw(self, values: dict[Origin, Value], column: Origin) -> bool:
        model = self.model
        present = [m for m in self.linked(column) if m.column in model.tables[m.table].columns]
        keys = [m for m in present if model.tables[m.table].key == (m.column,)]
        for attempt in range(DRAWS):
            member = model.rng.choice(keys if keys and not attempt else present)
            table = model.tables[member.table]
            if keys and not attempt:
                value = model.unused(table, member.column)
            elif attempt > DRAWS // 2 and (near := self._neighbours(values, column)):
                value = model.converted(table, member.column, model.rng.choice(near))
            else:
                value = model.value(table, member.column, hinted=0.85 if attempt else 0.3)
            if self.assign(values, column, value):
                return True
        return False
