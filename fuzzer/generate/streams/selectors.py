"""WHERE clauses that pick rows out of a table, each with the same test in Python."""

from collections.abc import Callable
from typing import NamedTuple

from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.schema import Layout
from fuzzer.generate.streams.table_model import Row, TableModel, equals_sql
from fuzzer.sql.lexer import quote_name

_FORMS = {"one": 10, "first": 1, "last": 1, "middle": 1, "consecutive": 1.5, "value": 3, "share": 1.5}
_SHARES = (0, 1, 50, 50, 90, 100, 100)


class Selector(NamedTuple):
    where: str  # with its leading space; empty for every row
    picks: Callable[[Row], bool]


def any_row(model: TableModel, table: Layout) -> Row:
    if not model.rows[table.name]:
        raise Unfit
    return model.rng.choice(model.rows[table.name])


def comparable(table: Layout) -> list[str]:
    return [name for name, column in table.columns.items() if column.is_sortable]


def matching(row: Row, names: list[str]) -> Selector:
    if not names:
        raise Unfit
    where = " WHERE " + " AND ".join(equals_sql(name, row[name]) for name in names)
    return Selector(where, lambda other: all(other[name] == row[name] for name in names))


def this_row(table: Layout, row: Row) -> Selector:
    """The row, and in a table without a key any that look like it."""
    return matching(row, list(table.handle) or comparable(table))


def by_value(model: TableModel, table: Layout, name: str | None = None) -> Selector:
    if not comparable(table):
        raise Unfit
    special = [column for column in (table.indexed, table.unique) if column]
    name = name or model.rng.choice(
        special * 2 + ([n for n in table.read if n in comparable(table)] or comparable(table))
    )
    model.labels.add("by_unique" if name == table.unique else "by_indexed" if name == table.indexed else "by_plain")
    return matching(any_row(model, table), [name])


def some_rows(model: TableModel, table: Layout) -> Selector:
    rng, rows = model.rng, model.rows[table.name]
    form = rng.choices(list(_FORMS), list(_FORMS.values()))[0]
    name = table.handle[0] if table.handle else ""
    numbers = sorted(value for row in rows if isinstance(value := row.get(name), int))
    if form == "one" or not rows:
        return this_row(table, any_row(model, table))
    if form == "value" or (not numbers and rng.random() < 0.8):
        return by_value(model, table)
    if form == "share" or not numbers:
        percent = rng.choice(_SHARES) if numbers else 100
        model.labels.add(f"share_{percent}")
        if percent == 100:
            return Selector("", lambda _: True)
        count = -(-len(numbers) * percent // 100)
        unused = numbers[-1] + 1
        return _between(name, numbers[0], numbers[count - 1]) if count else _between(name, unused, unused)
    model.labels.add(f"{form}_row")
    start = {"first": 0, "last": len(numbers) - 1, "middle": len(numbers) // 2}.get(form, rng.randrange(len(numbers)))
    end = min(start + (rng.randint(1, 2) if form == "consecutive" else 0), len(numbers) - 1)
    return _between(name, numbers[start], numbers[end])


def _between(name: str, low: int, high: int) -> Selector:
    test = f"= {low}" if low == high else f"BETWEEN {low} AND {high}"
    return Selector(
        f" WHERE {quote_name(name)} {test}", lambda row: isinstance(v := row[name], int) and low <= v <= high
    )
