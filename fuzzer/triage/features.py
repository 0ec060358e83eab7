"""The features of a failing case: its query's shape, its tables, its rows and its changes.

One function describes both a raw case and a minimal one, so a known bug's features can be looked for in any.
"""

import re
from collections.abc import Iterator

from fuzzer.case.model import Case, Create, Drop, InjectedFault, Manage, Reconnect, Refresh, Statement
from fuzzer.case.tables import created, relations_of, rows_written, table_definitions
from fuzzer.case.transactions import Ledgers, control, undoes_anything
from fuzzer.engines.base import option_features
from fuzzer.judge.verdict import Failure
from fuzzer.sql.ddl import alterations, table_of
from fuzzer.sql.dialect import name_of, parse
from fuzzer.sql.lexer import identifiers, names_in_order, verb
from fuzzer.sql.references import used_among, write_target
from fuzzer.sql.shape import Shape, shape_of
from fuzzer.sql.syntax import without_text
from fuzzer.triage.values import unusual_values

MANY_ROWS = 50
_CONSTRAINTS = {"references": "foreign_key"}
_ALTERATIONS = {"drop_column": "alter_column", "set_schema": "ddl", "other": "ddl"}
_ON_CONFLICT = re.compile(r"\bon\s+conflict\s*(\(|do\b|on\b)", re.IGNORECASE)
_OTHER_TYPES = {"json", "jsonb", "point", "xml", "bytea", "uuid", "interval", "timestamptz"}


def query_shape(case: Case, view: str) -> Shape:
    relations, named = relations_of(case), dict[str, Shape]()
    for sql in case.setup:
        if created(sql, "view") and (tree := parse(sql)):
            named[name_of(tree.this)] = shape_of(tree.expression, relations, named) | {"plain_view"}
    needed, shape = case.upstream([view]), frozenset[str]()
    for other in (other for other in case.all_views if other.name in needed):
        tree = parse(other.query)
        shape = shape_of(tree, relations, named) if tree else frozenset({"unparsed"})
        named[other.name] = shape | {"chain"}
    return shape


def features_of(case: Case, view: str, default_mode: str) -> frozenset[str]:
    modes = {case.mode_of(other) for other in case.all_views} - {None, default_mode}
    found = {*query_shape(case, view), *_tables(case), *_rows(case), *_changes(case), *option_features(case)}
    found |= {f"mode.{mode}" for mode in modes}
    found |= set() if case.pinned else {"mode.unpinned"}
    found |= {"several_views"} if len({v.name for v in case.all_views}) > len(case.upstream([view])) else set()
    settings = [sql for sql in (*case.setup, *(s.sql for s in case.statements())) if verb(sql) == "set"]
    found |= {"set." + names_in_order(re.split(r"=|\sTO\s", sql, flags=re.IGNORECASE)[0])[-1] for sql in settings}
    return frozenset(found)


def _tables(case: Case) -> Iterator[str]:
    for table in map(table_of, table_definitions(case).values()):
        yield from (f"table.{_CONSTRAINTS.get(word, word)}" for word in table.constraints)
        if table.partitioned or table.parent:
            yield "table.partitions"
        if not table.key_length and not table.parent:
            yield "table.keyless"
        if table.key_length > 1:
            yield "table.composite_key"
        if any(column.type in _OTHER_TYPES or column.array for column in table.columns):
            yield "table.other_type"
        if any(column.type in ("numeric", "decimal") and not column.sized for column in table.columns):
            yield "table.bare_numeric"
    yield from (f"table.{kind}" for kind in ("trigger", "index") for sql in case.setup if created(sql, kind))


def _rows(case: Case) -> Iterator[str]:
    tables = {name: table_of(sql).columns for name, sql in table_definitions(case).items()}
    for write in (*(Statement(sql) for sql in case.setup if verb(sql) != "create"), *case.statements()):
        yield from (f"data.{name}" for name in unusual_values(write.sql, write.copy_rows, tables))
    if rows_written(case) > MANY_ROWS:
        yield "data.many_rows"


def _changes(case: Case) -> Iterator[str]:
    views = {view.name for view in case.all_views}
    yield from ("change.several_steps",) if len(case.steps) > 1 else ()
    yield from ("change.undone",) if undoes_anything(case) else ()
    for step in case.steps:
        writes = [a for a in step.actions if isinstance(a, Statement) and not control(a) and not a.fails]
        yield from ("change.several_statements",) if len(writes) > 1 else ()
        yield from ("change.several_tables",) if len({write_target(w.sql) for w in writes}) > 1 else ()
        yield from ("change.skip",) if step.skip else ()
    yield from _concurrency(case)
    for action in case.actions():
        if isinstance(action, InjectedFault):
            yield f"change.{action.how}"
        elif isinstance(action, Manage):
            yield f"change.{action.capability}"
        elif isinstance(action, Create) and action.alters:
            yield "change.alter_view"
        elif not isinstance(action, Statement):
            yield {
                Refresh: "change.refresh",
                Reconnect: "change.reconnect",
                Create: "change.create_view",
                Drop: "change.drop_view",
            }[type(action)]
        elif kind := control(action):
            yield "change.savepoint" if kind == "savepoint" else "change.transaction"
        elif write_target(action.sql) in views:
            yield "change.write_to_view"
        elif verb(action.sql) == "drop" and used_among(action.sql, views):
            yield "change.drop_view"
        else:
            yield f"change.{_statement_kind(action.sql)}"


def _concurrency(case: Case) -> Iterator[str]:
    ledgers = Ledgers()
    for step in case.steps if case.concurrent else ():
        for action in (*step.actions, Refresh()):
            ledgers.record(action)
            if isinstance(action, Refresh) and not ledgers.idle:
                yield "change.refresh_amid"
            elif isinstance(action, Statement) and control(action) == "begin":
                yield from ("change.snapshot",) if identifiers(action.sql) & {"repeatable", "serializable"} else ()
    yield from ("change.connections",) if any(action.connection != 1 for action in case.actions()) else ()
    yield from ("change.scheduler",) if case.scheduled else ()
    yield from ("change.wal",) if case.get("capture") == "wal" else ()


def _statement_kind(sql: str) -> str:
    kind = verb(sql)
    if kind == "insert" and _ON_CONFLICT.search(without_text(sql)):
        return "upsert"
    if kind in ("vacuum", "cluster"):
        return "rewrite_table"
    if actions := alterations(sql):
        return _ALTERATIONS.get(actions[0], actions[0])
    return {"with": "writable_cte", "create": "ddl", "alter": "ddl", "drop": "ddl"}.get(kind, kind)


def is_contrary(failure: Failure, features: frozenset[str]) -> bool:
    """Whether a row fails to come when its input goes, or fails to go when its input comes.

    A lost change shows as a missing row after an INSERT and as an extra one after a DELETE, and is one cause
    either way. The opposite pair has another.
    """
    if bool(failure.missing) == bool(failure.extra):
        return False
    if not failure.step:  # creation brings all the input at once
        return bool(failure.extra)
    removes = not features.isdisjoint({"change.delete", "change.update", "change.truncate"})
    return removes if failure.missing else "change.insert" in features and not removes
