"""Changes to one table, or to several at once, written in the SQL that PostgreSQL and DuckDB share."""

from collections.abc import Callable

from fuzzer.case.model import Statement
from fuzzer.generate.grammar import KINDS, Weights, catalogue
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.schema import Layout
from fuzzer.generate.streams.selectors import Selector, any_row, by_value, matching, some_rows, this_row
from fuzzer.generate.streams.table_model import Row, TableModel, insert_sql, is_low, values_sql
from fuzzer.generate.streams.witness import insert_witness
from fuzzer.generate.values import Raw, Value, family, literal
from fuzzer.sql.lexer import quote_name

Change = Callable[[TableModel, Layout], list[str] | Statement]

MAX_ROWS = 12  # joins multiply rows, and large results only slow the checks
ATTEMPTS = 10


def _has_room(model: TableModel, table: Layout) -> None:
    if MAX_ROWS <= len(model.rows[table.name]) < 10 * MAX_ROWS:  # a large case stays large
        raise Unfit


def _target(model: TableModel, table: Layout, *kinds: str) -> str:
    """A column to update, nearly always one that a view reads."""
    free = table.free_columns(*kinds)
    read = [name for name in free if name in table.read]
    if not free:
        raise Unfit
    return model.rng.choice(read if read and model.rng.random() < 0.93 else free)


def _other_value(model: TableModel, table: Layout, name: str, selector: Selector) -> Value:
    current = next((row[name] for row in model.rows[table.name] if selector.picks(row)), None)
    return next((value for _ in range(4) if (value := model.value(table, name)) != current), current)


def _set(model: TableModel, table: Layout, selector: Selector, values: Row) -> str:
    model.update(table, selector.picks, lambda _: values)
    assignments = ", ".join(f"{quote_name(name)} = {literal(value)}" for name, value in values.items())
    return f"UPDATE {table.sql_name} SET {assignments}{selector.where}"


def _set_other(model: TableModel, table: Layout, selector: Selector, *names: str) -> str:
    return _set(model, table, selector, {name: _other_value(model, table, name, selector) for name in names})


def _delete(model: TableModel, table: Layout, selector: Selector) -> str:
    model.commit(table, [row for row in model.rows[table.name] if not selector.picks(row)])
    return f"DELETE FROM {table.sql_name}{selector.where}"


def insert_match(model: TableModel, table: Layout) -> list[str]:
    _has_room(model, table)
    return insert_witness(model, model.rng.choice(model.constraints))


def insert_row(model: TableModel, table: Layout) -> list[str]:
    _has_room(model, table)
    return [model.insert(table, model.new_rows(table, 1))]


def insert_batch(model: TableModel, table: Layout) -> list[str]:
    """Several rows, which often share a value and so arrive in one group, or as matches of one row."""
    _has_room(model, table)
    shared = _target(model, table)
    fixed = {shared: model.value(table, shared)} if model.rng.random() < 0.6 else {}
    return [model.insert(table, model.new_rows(table, model.rng.randint(2, 4), fixed))]


def insert_duplicate(model: TableModel, table: Layout) -> list[str]:
    _has_room(model, table)
    row = any_row(model, table)
    copied = {name: value for name, value in row.items() if name not in (*table.key[-1:], table.unique)}
    return [model.insert(table, model.new_rows(table, 1, copied))]


def insert_lookalikes(model: TableModel, table: Layout) -> list[str]:
    """Pairs of rows whose text is the same once two columns are glued together."""
    texts = [name for name in table.key or table.columns if table.columns[name].kind == "text"]
    base = model.new_rows(table, 1)
    if len(texts) < 2 or not base or "separators" not in model.traits:
        raise Unfit
    pairs: list[Row] = []
    for code in model.rng.sample(catalogue().separators, len(catalogue().separators) // 2):
        glued = Raw(f"('a' || chr({code}) || 'a')")
        pairs += [base[0] | {texts[0]: glued, texts[1]: "a"}, base[0] | {texts[0]: "a", texts[1]: glued}]
    return [model.insert(table, pairs)]


def delete_rows(model: TableModel, table: Layout) -> list[str]:
    return [_delete(model, table, some_rows(model, table))]


def delete_row(model: TableModel, table: Layout) -> list[str]:
    return [_delete(model, table, this_row(table, any_row(model, table)))]


def delete_value(model: TableModel, table: Layout) -> list[str]:
    """Every row with one value: a whole group, or all of a row's matches."""
    return [_delete(model, table, by_value(model, table))]


def update_row(model: TableModel, table: Layout) -> list[str]:
    return update_value(model, table, this_row(table, any_row(model, table)))


def update_value(model: TableModel, table: Layout, selector: Selector | None = None) -> list[str]:
    selector = selector or some_rows(model, table)
    names = [_target(model, table) for _ in range(1 if model.rng.random() < 0.8 else 2)]
    return [_set_other(model, table, selector, *names)]


def update_null(model: TableModel, table: Layout) -> list[str]:
    """To NULL, or back from it."""
    name, row = _target(model, table), any_row(model, table)
    selector = this_row(table, row) if model.rng.random() < 0.7 else by_value(model, table)
    if not model.null_chance:
        raise Unfit
    if row[name] is None:
        return [_set_other(model, table, selector, name)]
    return [_set(model, table, selector, {name: None})]


def update_arithmetic(model: TableModel, table: Layout) -> list[str]:
    name, selector, amount = (_target(model, table, "int"), some_rows(model, table), model.rng.choice([1, 1, -1, 2]))
    if "limits" in model.traits:
        raise Unfit
    model.update(table, selector.picks, lambda row: {name: v + amount if isinstance(v := row[name], int) else v})
    return [f"UPDATE {table.sql_name} SET {quote_name(name)} = {quote_name(name)} + {amount}{selector.where}"]


def update_nothing(model: TableModel, table: Layout) -> list[str]:
    """To the same value. A numeric with no declared scale may get more decimals."""
    rescale = "scales" in model.traits and bool(table.free_columns("numeric"))
    name = quote_name(_target(model, table, *["numeric"] * rescale))
    return [f"UPDATE {table.sql_name} SET {name} = {name}{' * 1.0' * rescale}{some_rows(model, table).where}"]


def update_own_predicate(model: TableModel, table: Layout) -> list[str]:
    if not table.columns[name := _target(model, table)].is_sortable:
        raise Unfit
    return [_set_other(model, table, by_value(model, table, name), name)]


def update_key(model: TableModel, table: Layout) -> list[str]:
    """One row at a time: whether a batch of keys collides on its way depends on the order of rows."""
    if not table.key:
        raise Unfit
    name = model.rng.choice([*table.key, *filter(None, [table.unique])])
    return [_set(model, table, this_row(table, any_row(model, table)), {name: model.unused(table, name)})]


def update_then_delete(model: TableModel, table: Layout) -> list[str]:
    row, name = any_row(model, table), _target(model, table)
    values = {name: _other_value(model, table, name, this_row(table, row))}
    return [_set(model, table, this_row(table, row), values), _delete(model, table, this_row(table, row | values))]


def delete_then_insert(model: TableModel, table: Layout) -> list[str]:
    row, name = any_row(model, table), _target(model, table)
    again = row | ({name: model.value(table, name)} if model.rng.random() < 0.7 else {})
    return [_delete(model, table, this_row(table, row)), model.insert(table, [again])]


def leave_and_return(model: TableModel, table: Layout) -> list[str]:
    """A DELETE of a whole group, or of all of a row's matches, and an INSERT of the same rows."""
    selector = by_value(model, table)
    gone = [row for row in model.rows[table.name] if selector.picks(row)]
    if not 0 < len(gone) <= MAX_ROWS:
        raise Unfit
    return [_delete(model, table, selector), model.insert(table, gone)]


def update_chain(model: TableModel, table: Layout) -> list[str]:
    """One row, changed again and again, and sometimes back to what it was."""
    row, name, statements = any_row(model, table), _target(model, table), []
    values = [model.value(table, name) for _ in range(model.rng.choice([2, 3, 8]))]
    for value in values + ([row[name]] if model.rng.random() < 0.3 else []):
        statements.append(_set(model, table, this_row(table, row), {name: value}))
        row = row | {name: value}
    return statements


def swap_partners(model: TableModel, table: Layout) -> list[str]:
    """Both sides of a join change in one step, at one value of its columns."""
    if not model.partners:
        raise Unfit
    ends = [model.rng.choice(list(model.partners))]
    ends.append(model.rng.choice(model.partners[ends[0]]))
    value = any_row(model, model.tables[ends[0][0]])[ends[0][1]]
    statements = []
    for name, column in ends:
        side = model.tables[name]
        holders = [row for row in model.rows[name] if row[column] == value]
        action = model.rng.random()
        if holders and action < 0.4:
            statements.append(_delete(model, side, this_row(side, model.rng.choice(holders))))
        elif holders and (action < 0.6 or side.key == (column,)):
            statements.append(_set_other(model, side, this_row(side, model.rng.choice(holders)), _target(model, side)))
        else:
            rows = model.new_rows(side, 1, {column: model.converted(side, column, value)})
            statements.append(model.insert(side, rows))
    return statements


def _old_and_new(model: TableModel, table: Layout) -> tuple[Row, list[Row], str]:
    """An existing row with one value changed, new rows, and the column that differs."""
    if not table.key or table.deferrable or table.unique:
        raise Unfit
    name = _target(model, table)
    return any_row(model, table) | {name: model.value(table, name)}, model.new_rows(table, 1), name


def upsert(model: TableModel, table: Layout) -> list[str]:
    changed, new, name = _old_and_new(model, table)
    if not model.accepts(table, [changed]):
        raise Unfit
    action = "NOTHING"
    if model.rng.random() < 0.8:
        action = f"UPDATE SET {quote_name(name)} = excluded.{quote_name(name)}"
        _set(model, table, this_row(table, changed), {name: changed[name]})
    model.insert(table, new)
    return [f"{insert_sql(table, [changed, *new])} ON CONFLICT ({', '.join(map(quote_name, table.key))}) DO {action}"]


def merge(model: TableModel, table: Layout) -> list[str]:
    changed, new, name = _old_and_new(model, table)
    if not all(family(column.kind) in KINDS for column in table.columns.values()):
        raise Unfit
    names = list(map(quote_name, table.columns))
    if model.rng.random() < 0.3:
        action = "DELETE"
        _delete(model, table, this_row(table, changed))
    else:
        action = f"UPDATE SET {quote_name(name)} = new_rows.{quote_name(name)}"
        _set(model, table, this_row(table, changed), {name: changed[name]})
    model.insert(table, new)
    typed: Row = {n: Raw(f"CAST({literal(changed[n])} AS {column.type})") for n, column in table.columns.items()}
    same_key = " AND ".join(f"{table.sql_name}.{key} = new_rows.{key}" for key in map(quote_name, table.key))
    return [
        f"MERGE INTO {table.sql_name} USING ({values_sql([typed, *new])}) AS new_rows({', '.join(names)}) "
        f"ON {same_key} "
        f"WHEN MATCHED THEN {action} WHEN NOT MATCHED THEN INSERT{table.listed} "
        f"VALUES ({', '.join(f'new_rows.{n}' for n in names)})"
    ]


def writable_cte(model: TableModel, table: Layout) -> list[str]:
    """One statement of several writes, perhaps to one table. All see the rows as they were, so no two may meet."""
    if any(layout.references or layout.trigger for layout in model.tables.values()):
        raise Unfit  # their order within one statement is not defined
    rng, start, writes = model.rng, dict(model.rows), []
    for target in [table, *rng.choices(list(model.tables.values()), k=rng.choice([1, 3, 5]))]:
        before, now = start[target.name], model.rows[target.name]
        if not now or (rng.random() < 0.35 and len(now) < MAX_ROWS):
            rows = model.new_rows(target, rng.randint(1, 2))
            if rows and model.accepts(target, [*before, *rows]):  # no key that a DELETE frees
                writes.append(model.insert(target, rows))
            continue
        selector = some_rows(model, target)
        if [id(row) for row in before if selector.picks(row)] == [id(row) for row in now if selector.picks(row)]:
            writes += (
                [_delete(model, target, selector)] if rng.random() < 0.5 else update_value(model, target, selector)
            )
    if len(writes) < 2:
        raise Unfit
    named = (f"written{number} AS ({sql} RETURNING 1)" for number, sql in enumerate(writes[:-1], 1))
    return [f"WITH {', '.join(named)} {writes[-1]}"]


def copy_rows(model: TableModel, table: Layout) -> Statement:
    if model.traits & {"concurrent", "scheduler"}:
        raise Unfit
    _has_room(model, table)
    rows = model.new_rows(table, model.rng.randint(1, 3))
    if any(isinstance(value, Raw) or value == "" for row in rows for value in row.values()):
        raise Unfit
    lines = tuple(",".join(map(_csv_cell, row.values())) for row in rows)
    if not all(lines):
        raise Unfit
    model.insert(table, rows)
    return Statement(f"COPY {table.sql_name} FROM STDIN (FORMAT csv)", copy_rows=lines)


def _csv_cell(value: Value) -> str:
    if isinstance(value, str):
        return '"' + value.replace('"', '""') + '"'
    return "" if value is None else str(value)


def truncate(model: TableModel, table: Layout) -> list[str]:
    tables = {table.name: table}
    if model.rng.random() < 0.25:
        other = model.rng.choice(list(model.tables.values()))
        tables[other.name] = other
    tables |= {t.name: t for t in model.tables.values() if any(r.parent in tables for r in t.references)}
    for emptied in tables.values():
        model.commit(emptied, [])
    return [f"TRUNCATE {', '.join(emptied.sql_name for emptied in tables.values())}"]


def overlap_keys(model: TableModel, table: Layout) -> list[str]:
    """Two rows share a deferrable key for a while."""
    if not table.deferrable or table.unique or model.in_transaction:
        raise Unfit
    old, name = any_row(model, table), _target(model, table)
    new = old | {name: _other_value(model, table, name, this_row(table, old))}
    if new == old or not table.columns[name].is_sortable:
        raise Unfit
    model.commit(table, [new if row is old else row for row in model.rows[table.name]])
    old_row = matching(old, [*table.key, name])
    return ["BEGIN", insert_sql(table, [new]), f"DELETE FROM {table.sql_name}{old_row.where}", "COMMIT"]


def change_partitions(model: TableModel, table: Layout) -> list[str]:
    """Drop, detach or attach the low partition, or write to a partition directly."""
    if not table.partitioned:
        raise Unfit
    name, bounds = table.partition(low=True)
    if table.name in model.detached:
        model.detached -= {table.name}
        rows = model.new_rows(table, 1, {table.key[0]: 1})
        model.insert(table, rows)
        model.labels.add("partition_attached")
        create = f"CREATE TABLE {name} (LIKE {table.sql_name} INCLUDING CONSTRAINTS)"
        return [
            create,
            f"INSERT INTO {name} {values_sql(rows)}",
            f"ALTER TABLE {table.sql_name} ATTACH PARTITION {name} {bounds}",
        ]
    model.commit(table, [row for row in model.rows[table.name] if not is_low(table, row)])
    if model.rng.random() < 0.3:
        return [f"{model.rng.choice(['DELETE FROM', 'TRUNCATE'])} {name}"]
    model.detached |= {table.name}
    model.labels.add("partition_dropped")
    detach = [f"ALTER TABLE {table.sql_name} DETACH PARTITION {name}"] if model.rng.random() < 0.4 else []
    return [*detach, f"DROP TABLE {name}"]


CHANGES: dict[str, Change] = {
    change.__name__: change
    for change in (
        insert_match, insert_row, insert_batch, insert_duplicate, insert_lookalikes, delete_rows, delete_value,
        update_value, update_null, update_arithmetic, update_nothing, update_own_predicate, update_key,
        update_then_delete, delete_then_insert, update_chain, swap_partners, upsert, merge, writable_cte,
        copy_rows, truncate, overlap_keys, change_partitions,
    )
}  # fmt: skip


def some_table(model: TableModel) -> Layout:
    """One that some view reads."""
    return model.tables[model.rng.choice(list(model.rng.choice(model.constraints).instances.values()))]


def some_change(model: TableModel, weights: Weights) -> list[Statement]:
    """Nothing, if no change would apply."""
    for _ in range(ATTEMPTS):
        name, table = weights.choose(model.rng, "changes"), some_table(model)
        restore, labels = model.snapshot(), set(model.labels)
        try:
            made = CHANGES[name](model, table)
        except Unfit:
            made = []
        if made:
            model.labels.add(name)
            return [made] if isinstance(made, Statement) else [Statement(sql) for sql in made]
        restore()
        model.labels = labels
    return []
