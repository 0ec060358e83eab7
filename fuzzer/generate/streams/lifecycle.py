"""Steps in which a view is altered, suspended, repaired or dropped, or its source is, with changes pending."""

from collections.abc import Callable
from dataclasses import replace

from fuzzer.case.model import Action, Create, Drop, Manage, Statement, View
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.changes import some_table
from fuzzer.generate.streams.scenarios import Stage, Steps
from fuzzer.sql.lexer import identifiers, quote_name, rename


def _leaf(stage: Stage, operation: str | None = None) -> View:
    if not stage.leaves or (operation and operation not in stage.engine.operations):
        raise Unfit
    return stage.model.rng.choice(stage.leaves)


def _amid_changes(stage: Stage, action: Action) -> Steps:
    return [[*stage.changes(1, 0), action, *stage.changes(1, 0)]]


def alter_query(stage: Stage) -> Steps:
    """To another view's query, its own, or a table's columns."""
    view, table = _leaf(stage, "alter"), some_table(stage.model)
    queries = [other.query for other in stage.leaves if not identifiers(other.query) & stage.maintained]
    queries.append(f"SELECT {', '.join(map(quote_name, table.read or table.columns))} FROM {table.sql_name}")
    return _amid_changes(stage, Create(View(view.name, stage.model.rng.choice(queries)), alters=True))


def switch_mode(stage: Stage) -> Steps:
    view = _leaf(stage, "switch")
    return _amid_changes(stage, Manage("switch", view.name, stage.model.rng.choice(stage.engine.modes)))


def suspend(stage: Stage) -> Steps:
    name = _leaf(stage, "suspend").name
    return [[*stage.changes(1, 0), Manage("suspend", name), *stage.changes()], [Manage("resume", name)]]


def repair(stage: Stage) -> Steps:
    return _amid_changes(stage, Manage("repair", _leaf(stage, "repair").name))


def drop_sibling(stage: Stage) -> Steps:
    """Two views share the capture of their sources, and the older or the younger goes."""
    view = _leaf(stage)
    twin = stage.twin_of(view)
    gone = stage.model.rng.choice([view, twin])
    steps = [[Create(twin), *stage.changes(1, 0)], *_amid_changes(stage, Drop(gone.name))]
    stage.leaves = [other for other in (*stage.leaves, twin) if other != gone]
    return steps


def alter_source(stage: Stage) -> Steps:
    """Each leaves the table as later changes expect it, and the meaning of every query as it was."""
    table = some_table(stage.model)
    alter, kind = f"ALTER TABLE {table.sql_name}", stage.weights.choose(stage.model.rng, "source_ddl")
    if stage.has_stars or table.partitioned or table.trigger or any(t.references for t in stage.model.tables.values()):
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
    before, between = stage.changes(1, 0), stage.changes()
    if kind == "rename_table":
        between = [replace(a, sql=rename(a.sql, {table.name: moved})) for a in between if isinstance(a, Statement)]
    return [[*before, Statement(there), *between, Statement(back)]]


LIFE_CYCLE: dict[str, Callable[[Stage], Steps]] = {
    scenario.__name__: scenario for scenario in (alter_query, switch_mode, suspend, repair, drop_sibling, alter_source)
}
