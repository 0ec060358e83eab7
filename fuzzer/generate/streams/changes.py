"""Changes to one table, or to several at once, written in the SQL that PostgreSQL and DuckDB share."""

from collections.abc import Callable

from fuzzer.case.model import Statement
from fuzzer.generate.grammar import Weights, catalogue
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.schema import Layout
from fuzzer.generate.streams.selectors import Selector, any_row, by_value, matching, some_rows, this_row
from fuzzer.generate.streams.witness import insert_witness
from fuzzer.generate.streams.world import Row, World, insert_sql, is_low, values_sql
from fuzzer.generate.values import Raw, Value, literal
from fuzzer.sql.lexer import quote_name

Change = Callable[[World, Layout], list[str] | Statement]

MAX_ROWS = 12  # joins multiply rows, and large results only slow the checks
ATTEMPTS = 10


def _has_room(world: World, table: Layout) -> None:
    if MAX_ROWS <= len(world.rows[table.name]) < 10 * MAX_ROWS:  # a large case stays large
        raise Unfit


def _target(world: World, table: Layout, *kinds: str) -> str:
    """A column to update, nearly always one that a view reads."""
    free = table.free_columns(*kinds)
    read = [name for name in free if name in table.read]
    if not free:
        raise Unfit
    return world.rng.choice(read if read and world.rng.random() < 0.93 else free)


def _other_value(world: World, table: Layout, name: str, selector: Selector) -> Value:
    current = next((row[name] for row in world.rows[table.name] if selector.picks(row)), None)
    return next((value for _ in range(4) if (value := world.value(table, name)) != current), current)


def _set(world: World, table: Layout, selector: Selector, values: Row) -> str:
    world.update(table, selector.picks, lambda _: values)
    assignments = ", ".join(f"{quote_name(name)} = {literal(value)}" for name, value in values.items())
    return f"UPDATE {table.sql_name} SET {assignments}{selector.where}"


def _delete(world: World, table: Layout, selector: Selector) -> str:
    world.commit(table, [row for row in world.rows[table.name] if not selector.picks(row)])
    return f"DELETE FROM {table.sql_name}{selector.where}"


def insert_match(world: World, table: Layout) -> list[str]:
    _has_room(world, table)
    return insert_witness(world, world.rng.choice(world.wants))


def insert_row(world: World, table: Layout) -> list[str]:
    _has_room(world, table)
    return [world.insert(table, world.new_rows(table, 1))]


def insert_batch(world: World, table: Layout) -> list[str]:
    """Several rows, which often share a value and so arrive in one group, or as matches of one row."""
    _has_room(world, table)
    shared = _target(world, table)
    fixed = {shared: world.value(table, shared)} if world.rng.random() < 0.6 else {}
    return [world.insert(table, world.new_rows(table, world.rng.randint(2, 4), fixed))]


def insert_duplicate(world: World, table: Layout) -> list[str]:
    _has_room(world, table)
    row = any_row(world, table)
    copied = {name: value for name, value in row.items() if name not in (*table.key[-1:], table.unique)}
    return [world.insert(table, world.new_rows(table, 1, copied))]


def insert_lookalikes(world: World, table: Layout) -> list[str]:
    """Pairs of rows whose text is the same once two columns are glued together."""
    texts = [name for name in table.key or table.columns if table.columns[name].kind == "text"]
    base = world.new_rows(table, 1)
    if len(texts) < 2 or not base or "separators" not in world.traits:
        raise Unfit
    pairs: list[Row] = []
    for code in world.rng.sample(catalogue().separators, len(catalogue().separators) // 2):
        glued = Raw(f"('a' || chr({code}) || 'a')")
        pairs += [base[0] | {texts[0]: glued, texts[1]: "a"}, base[0] | {texts[0]: "a", texts[1]: glued}]
    return [world.insert(table, pairs)]


def delete_rows(world: World, table: Layout) -> list[str]:
    return [_delete(world, table, some_rows(world, table))]


def delete_row(world: World, table: Layout) -> list[str]:
    return [_delete(world, table, this_row(table, any_row(world, table)))]


def delete_value(world: World, table: Layout) -> list[str]:
    """Every row with one value: a whole group, or all of a row's matches."""
    return [_delete(world, table, by_value(world, table))]


def update_row(world: World, table: Layout) -> list[str]:
    return update_value(world, table, this_row(table, any_row(world, table)))


def update_value(world: World, table: Layout, selector: Selector | None = None) -> list[str]:
    selector = selector or some_rows(world, table)
    names = [_target(world, table) for _ in range(1 if world.rng.random() < 0.8 else 2)]
    return [_set(world, table, selector, {name: _other_value(world, table, name, selector) for name in names})]


def update_null(world: World, table: Layout) -> list[str]:
    """To NULL, or back from it."""
    name, row = _target(world, table), any_row(world, table)
    selector = this_row(table, row) if world.rng.random() < 0.7 else by_value(world, table)
    if not world.null_chance:
        raise Unfit
    return [
        _set(world, table, selector, {name: _other_value(world, table, name, selector) if row[name] is None else None})
    ]


def update_arithmetic(world: World, table: Layout) -> list[str]:
    name, selector, amount = (_target(world, table, "int"), some_rows(world, table), world.rng.choice([1, 1, -1, 2]))
    if "limits" in world.traits:
        raise Unfit
    world.update(table, selector.picks, lambda row: {name: v + amount if isinstance(v := row[name], int) else v})
    return [f"UPDATE {table.sql_name} SET {quote_name(name)} = {quote_name(name)} + {amount}{selector.where}"]


def update_nothing(world: World, table: Layout) -> list[str]:
    """To the same value. A numeric with no declared scale may get more decimals."""
    rescale = "scales" in world.traits and bool(table.free_columns("numeric"))
    name = quote_name(_target(world, table, *["numeric"] * rescale))
    return [f"UPDATE {table.sql_name} SET {name} = {name}{' * 1.0' * rescale}{some_rows(world, table).where}"]


def update_own_predicate(world: World, table: Layout) -> list[str]:
    name = _target(world, table)
    selector = by_value(world, table, name)
    return [_set(world, table, selector, {name: _other_value(world, table, name, selector)})]


def update_key(world: World, table: Layout) -> list[str]:
    """One row at a time: whether a batch of keys collides on its way depends on the order of rows."""
    if not table.key:
        raise Unfit
    name = world.rng.choice([*table.key, *filter(None, [table.unique])])
    return [_set(world, table, this_row(table, any_row(world, table)), {name: world.unused(table, name)})]


def update_then_delete(world: World, table: Layout) -> list[str]:
    row, name = any_row(world, table), _target(world, table)
    values = {name: _other_value(world, table, name, this_row(table, row))}
    return [_set(world, table, this_row(table, row), values), _delete(world, table, this_row(table, row | values))]


def delete_then_insert(world: World, table: Layout) -> list[str]:
    row, name = any_row(world, table), _target(world, table)
    again = row | ({name: world.value(table, name)} if world.rng.random() < 0.7 else {})
    return [_delete(world, table, this_row(table, row)), world.insert(table, [again])]


def leave_and_return(world: World, table: Layout) -> list[str]:
    """A DELETE of a whole group, or of all of a row's matches, and an INSERT of the same rows."""
    selector = by_value(world, table)
    gone = [row for row in world.rows[table.name] if selector.picks(row)]
    if not 0 < len(gone) <= MAX_ROWS:
        raise Unfit
    return [_delete(world, table, selector), world.insert(table, gone)]


def update_chain(world: World, table: Layout) -> list[str]:
    """One row, changed again and again, and sometimes back to what it was."""
    row, name, statements = any_row(world, table), _target(world, table), []
    values = [world.value(table, name) for _ in range(world.rng.choice([2, 3, 8]))]
    for value in values + ([row[name]] if world.rng.random() < 0.3 else []):
        statements.append(_set(world, table, this_row(table, row), {name: value}))
        row = row | {name: value}
    return statements


def swap_partners(world: World, table: Layout) -> list[str]:
    """Both sides of a join change in one step, at one value of its columns."""
    if not world.partners:
        raise Unfit
    ends = [world.rng.choice(list(world.partners))]
    ends.append(world.rng.choice(world.partners[ends[0]]))
    value = any_row(world, world.tables[ends[0][0]])[ends[0][1]]
    statements = []
    for name, column in ends:
        side = world.tables[name]
        holders = [row for row in world.rows[name] if row[column] == value]
        action = world.rng.random()
        if holders and action < 0.4:
            statements.append(_delete(world, side, this_row(side, world.rng.choice(holders))))
        elif holders and (action < 0.6 or side.key == (column,)):
            selector, target = this_row(side, world.rng.choice(holders)), _target(world, side)
            statements.append(_set(world, side, selector, {target: _other_value(world, side, target, selector)}))
        else:
            statements.append(
                world.insert(side, world.new_rows(side, 1, {column: world.converted(side, column, value)}))
            )
    return statements


def _old_and_new(world: World, table: Layout) -> tuple[Row, list[Row], str]:
    """An existing row with one value changed, new rows, and the column that differs."""
    if not table.key or table.deferrable or table.unique:
        raise Unfit
    name = _target(world, table)
    return any_row(world, table) | {name: world.value(table, name)}, world.new_rows(table, 1), name


def upsert(world: World, table: Layout) -> list[str]:
    changed, new, name = _old_and_new(world, table)
    if not world.accepts(table, [changed]):
        raise Unfit
    action = "NOTHING"
    if world.rng.random() < 0.8:
        action = f"UPDATE SET {quote_name(name)} = excluded.{quote_name(name)}"
        _set(world, table, this_row(table, changed), {name: changed[name]})
    world.insert(table, new)
    return [f"{insert_sql(table, [changed, *new])} ON CONFLICT ({', '.join(map(quote_name, table.key))}) DO {action}"]


def merge(world: World, table: Layout) -> list[str]:
    changed, new, name = _old_and_new(world, table)
    if any(column.kind == "other" for column in table.columns.values()):
        raise Unfit
    names = list(map(quote_name, table.columns))
    if world.rng.random() < 0.3:
        action = "DELETE"
        _delete(world, table, this_row(table, changed))
    else:
        action = f"UPDATE SET {quote_name(name)} = new_rows.{quote_name(name)}"
        _set(world, table, this_row(table, changed), {name: changed[name]})
    world.insert(table, new)
    typed: Row = {n: Raw(f"CAST({literal(changed[n])} AS {column.type})") for n, column in table.columns.items()}
    same_key = " AND ".join(f"{table.sql_name}.{key} = new_rows.{key}" for key in map(quote_name, table.key))
    return [
        f"MERGE INTO {table.sql_name} USING ({values_sql([typed, *new])}) AS new_rows({', '.join(names)}) "
        f"ON {same_key} "
        f"WHEN MATCHED THEN {action} WHEN NOT MATCHED THEN INSERT VALUES ({', '.join(f'new_rows.{n}' for n in names)})"
    ]


def writable_cte(world: World, table: Layout) -> list[str]:
    """One statement that changes two tables, or deletes from a table and inserts into it."""
    other = world.rng.choice(list(world.tables.values()))
    if any(layout.references or layout.trigger for layout in world.tables.values()):
        raise Unfit  # their order within one statement is not defined
    if other is table:
        rows = world.new_rows(table, 1)  # drawn first, so that no key that the DELETE frees is among them
        first, second = delete_rows(world, table)[0], world.insert(table, rows)
    else:
        first, second = (world.rng.choice([insert_row, delete_rows, update_value])(world, t)[0] for t in (table, other))
    return [f"WITH written AS ({first} RETURNING 1) {second}"]


def copy_rows(world: World, table: Layout) -> Statement:
    if world.traits & {"concurrent", "scheduler"}:
        raise Unfit
    _has_room(world, table)
    rows = world.new_rows(table, world.rng.randint(1, 3))
    if any(isinstance(value, Raw) or value == "" for row in rows for value in row.values()):
        raise Unfit
    lines = tuple(",".join(map(_csv_cell, row.values())) for row in rows)
    if not all(lines):
        raise Unfit
    world.insert(table, rows)
    return Statement(f"COPY {table.sql_name} FROM STDIN (FORMAT csv)", copy_rows=lines)


def _csv_cell(value: Value) -> str:
    if isinstance(value, str):
        return '"' + value.replace('"', '""') + '"'
    return "" if value is None else str(value)


def truncate(world: World, table: Layout) -> list[str]:
    tables = {table.name: table}
    if world.rng.random() < 0.25:
        other = world.rng.choice(list(world.tables.values()))
        tables[other.name] = other
    tables |= {t.name: t for t in world.tables.values() if any(r.parent in tables for r in t.references)}
    for emptied in tables.values():
        world.commit(emptied, [])
    return [f"TRUNCATE {', '.join(emptied.sql_name for emptied in tables.values())}"]


def overlap_keys(world: World, table: Layout) -> list[str]:
    """Two rows share a deferrable key for a while."""
    if not table.deferrable or table.unique or world.in_transaction:
        raise Unfit
    old, name = any_row(world, table), _target(world, table)
    new = old | {name: _other_value(world, table, name, this_row(table, old))}
    if new == old:
        raise Unfit
    world.commit(table, [new if row is old else row for row in world.rows[table.name]])
    doomed = matching(old, [*table.key, name])
    return ["BEGIN", insert_sql(table, [new]), f"DELETE FROM {table.sql_name}{doomed.where}", "COMMIT"]


def change_partitions(world: World, table: Layout) -> list[str]:
    """Drop, detach or attach the low partition, or write to a partition directly."""
    if not table.partitioned:
        raise Unfit
    name, bounds = table.partition(low=True)
    if table.name in world.detached:
        world.detached -= {table.name}
        rows = world.new_rows(table, 1, {table.key[0]: 1})
        world.insert(table, rows)
        world.labels.add("partition_attached")
        create = f"CREATE TABLE {name} (LIKE {table.sql_name} INCLUDING CONSTRAINTS)"
        return [
            create,
            f"INSERT INTO {name} {values_sql(rows)}",
            f"ALTER TABLE {table.sql_name} ATTACH PARTITION {name} {bounds}",
        ]
    world.commit(table, [row for row in world.rows[table.name] if not is_low(table, row)])
    if world.rng.random() < 0.3:
        return [f"{world.rng.choice(['DELETE FROM', 'TRUNCATE'])} {name}"]
    world.detached |= {table.name}
    world.labels.add("partition_dropped")
    return [f"ALTER TABLE {table.sql_name} DETACH PARTITION {name}"] * (world.rng.random() < 0.4) + [
        f"DROP TABLE {name}"
    ]


CHANGES: dict[str, Change] = {
    change.__name__: change
    for change in (
        insert_match, insert_row, insert_batch, insert_duplicate, insert_lookalikes, delete_rows, delete_value,
        update_value, update_null, update_arithmetic, update_nothing, update_own_predicate, update_key,
        update_then_delete, delete_then_insert, update_chain, swap_partners, upsert, merge, writable_cte,
        copy_rows, truncate, overlap_keys, change_partitions,
    )
}  # fmt: skip


def some_table(world: World) -> Layout:
    """One that some view reads."""
    return world.tables[world.rng.choice(list(world.rng.choice(world.wants).instances.values()))]


def some_change(world: World, weights: Weights) -> list[Statement]:
    """Nothing, if no change would apply."""
    for _ in range(ATTEMPTS):
        name, table = weights.choose(world.rng, "changes"), some_table(world)
        restore, labels = world.snapshot(), set(world.labels)
        try:
            made = CHANGES[name](world, table)
        except Unfit:
            made = []
        if made:
            world.labels.add(name)
            return [made] if isinstance(made, Statement) else [Statement(sql) for sql in made]
        restore()
        world.labels = labels
    return []
