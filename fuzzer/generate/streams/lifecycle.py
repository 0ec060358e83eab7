"""Steps in which a view is altered, suspended, repaired or dropped, or its source is, with changes pending."""

from collections.abc import Callable
from dataclasses import replace

from fuzzer.case.model import Action, Create, Drop, Manage, Statement, View
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.changes import some_table
from fuzzer.generate.streams.scenarios import Context, Steps
from fuzzer.sql.lexer import identifiers, quote_name, rename


def _amid_changes(context: Context, action: Action) -> Steps:
    return [[*context.changes(1, 0), action, *context.changes(1, 0)]]


def alter_query(context: Context) -> Steps:
    """To another view's query, its own, or a table's columns."""
    view, table = context.some_leaf("alter"), some_table(context.model)
    queries = [other.query for other in context.leaves if not identifiers(other.query) & context.maintained]
    queries.append(f"SELECT {', '.join(map(quote_name, table.read or table.columns))} FROM {table.sql_name}")
    return _amid_changes(context, Create(View(view.name, context.model.rng.choice(queries)), alters=True))


def switch_mode(context: Context) -> Steps:
    view = context.some_leaf("switch")
    return _amid_changes(context, Manage("switch", view.name, context.model.rng.choice(context.engine.modes)))


def suspend(context: Context) -> Steps:
    name = context.some_leaf("suspend").name
    return [[*context.changes(1, 0), Manage("suspend", name), *context.changes()], [Manage("resume", name)]]


def repair(context: Context) -> Steps:
    return _amid_changes(context, Manage("repair", context.some_leaf("repair").name))


def drop_sibling(context: Context) -> Steps:
    """Two views share their sources' change capture, and one of them is dropped."""
    view = context.some_leaf()
    twin = context.twin_of(view)
    gone = context.model.rng.choice([view, twin])
    steps = [[Create(twin), *context.changes(1, 0)], *_amid_changes(context, Drop(gone.name))]
    context.leaves = [other for other in (*context.leaves, twin) if other != gone]
    return steps


def alter_source(context: Context) -> Steps:
    """Each leaves the table as later changes expect it, and the meaning of every query as it was."""
    table = some_table(context.model)
    alter, kind = f"ALTER TABLE {table.sql_name}", context.weights.choose(context.model.rng, "source_ddl")
    has_foreign_keys = any(other.references for other in context.model.tables.values())
    if context.has_stars or table.partitioned or table.trigger or has_foreign_keys:
        raise Unfit
    key, moved = ", ".join(map(quote_name, table.key)), f"{table.name}_moved"
    there, back = {
        "add_column": (f"{alter} ADD COLUMN spare int DEFAULT 1", f"{alter} DROP COLUMN spare"),
        "rename_table": (f"{alter} RENAME TO {moved}", f"ALTER TABLE {moved} RENAME TO {table.sql_name}"),
        "unlogged": (f"{alter} SET UNLOGGED", f"{alter} SET LOGGED"),
        "vacuum_full": (f"VACUUM FULL {table.sql_name}", f"ANALYZE {table.sql_name}"),
        "drop_key": (f"{alter} DROP CONSTRAINT {table.name}_pkey", f"{alter} ADD PRIMARY KEY ({key})"),
    }[kind]
    if kind == "drop_key" and (not key or table.deferrable):
        raise Unfit
    before, between = context.changes(1, 0), context.changes()
    if kind == "rename_table":
        between = [replace(a, sql=rename(a.sql, {table.name: moved})) for a in between if isinstance(a, Statement)]
    return [[*before, Statement(there), *between, Statement(back)]]


LIFE_CYCLE: dict[str, Callable[[Context], Steps]] = {
    scenario.__name__: scenario for scenario in (alter_query, switch_mode, suspend, repair, drop_sibling, alter_source)
}
