"""A stream that goes through every small bag of a few rows, and through every change of one row or two between them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, count, product

from fuzzer.case.model import Statement, Step
from fuzzer.generate.streams.schema import Layout
from fuzzer.generate.streams.stream import LabelledStep
from fuzzer.generate.streams.table_model import Row, TableModel, insert_sql
from fuzzer.generate.values import literal
from fuzzer.sql.lexer import quote_name

# By the number of tables: how many different rows each may hold, and how many rows at once.
SIZES = {1: (3, 3), 2: (2, 2)}
MOST_CHANGED = 2
_FIRST_KEY = 100

Bag = tuple[int, ...]  # sorted positions in a table's list of rows
State = tuple[Bag, ...]  # one for each table


def changed_rows(before: State, after: State) -> int:
    """A row that leaves a table and one that enters it are one UPDATE."""
    pairs = [(Counter(old), Counter(new)) for old, new in zip(before, after, strict=True)]
    return sum(max((old - new).total(), (new - old).total()) for old, new in pairs)


def tour(kinds: Sequence[int], most: int) -> list[State]:
    """From empty tables back to them, taking each change once. `kinds` is the number of different rows in each."""
    bags = ([b for size in range(most + 1) for b in combinations_with_replacement(range(n), size)] for n in kinds)
    states = list(product(*bags))
    untaken = {one: [other for other in states if 0 < changed_rows(one, other) <= MOST_CHANGED] for one in states}
    path, visited = [states[0]], []
    while path:  # Hierholzer's algorithm: each change can be undone, so there is an Euler circuit
        if untaken[path[-1]]:
            path.append(untaken[path[-1]].pop())
        else:
            visited.append(path.pop())
    return visited


def every_change(model: TableModel) -> list[LabelledStep]:
    """Nothing, unless there are few tables and a row can be found in each by a number that no join reads."""
    tables = list(model.tables.values())
    if len(tables) not in SIZES or not all(_is_simple(model, table) for table in tables):
        return []
    different, most = SIZES[len(tables)]
    rows = [_different_rows(model, table)[:different] for table in tables]
    keys, held = count(_FIRST_KEY), [dict[int, int]() for _ in tables]
    steps = [[f"DELETE FROM {table.sql_name}" for table in tables]]
    for state in tour(list(map(len, rows)), most)[1:]:
        steps.append([sql for own in zip(tables, rows, held, state, strict=True) for sql in _reach(*own, keys)])
    return [LabelledStep(Step(tuple(map(Statement, step))), frozenset({"exhaustive"})) for step in steps]


def _is_simple(model: TableModel, table: Layout) -> bool:
    is_numbered = len(table.handle) == 1 and table.columns[table.handle[0]].kind == "int"
    is_free = not (table.unique or table.references or table.trigger)
    return is_numbered and is_free and (table.name, table.handle[0]) not in model.partners


def _different_rows(model: TableModel, table: Layout) -> list[Row]:
    """One that the views return, if there is one, and its near neighbours: those share its groups and matches."""
    first = next(iter(model.rows[table.name] or model.new_rows(table, 1)), None)
    names = [name for name in table.read if name in table.free_columns() and name not in table.handle]
    if first is None:
        return []
    others = [first | {name: model.value(table, name)} for name in model.rng.sample(names, len(names)) * 4]
    return list({tuple(row.values()): row for row in (first, *others)}.values())


def _reach(table: Layout, rows: list[Row], held: dict[int, int], wanted: Bag, keys: Iterator[int]) -> Iterator[str]:
    """The statements that leave the table with this bag. `held` has the position of the row under each key."""
    handle, coming, leaving = table.handle[0], list(wanted), []
    for key, position in held.items():
        if position in coming:
            coming.remove(position)
        else:
            leaving.append(key)
    while leaving and coming:
        key, position = leaving.pop(), coming.pop()
        new = {name: value for name, value in rows[position].items() if value != rows[held[key]][name]}
        held[key], assigned = position, ", ".join(f"{quote_name(name)} = {literal(v)}" for name, v in new.items())
        yield f"UPDATE {table.sql_name} SET {assigned} WHERE {quote_name(handle)} = {key}"
    if leaving:
        yield f"DELETE FROM {table.sql_name} WHERE {quote_name(handle)} IN ({', '.join(map(str, leaving))})"
    for key in leaving:
        del held[key]
    if added := {next(keys): position for position in coming}:
        held |= added
        yield insert_sql(table, [rows[position] | {handle: key} for key, position in added.items()])
