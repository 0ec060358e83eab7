"""Detecting the features of a case: its query's shape, its tables, its rows and its changes.

One function describes both a raw case and a minimal one, so a known bug's features can be looked for in any.
"""

import re
from collections.abc import Iterator

from fuzzer.case.model import Case, Create, Drop, InjectedFault, Manage, Reconnect, Refresh, Statement
from fuzzer.case.tables import created, relations_of, rows_written, table_definitions
from fuzzer.case.transactions import Ledgers, control, undoes_anything
from fuzzer.engines.base import option_features
from fuzzer.features.registry import BY_NAME, MODE, SETTING, Shape
from fuzzer.features.registry import Feature as F
from fuzzer.features.shape import shape_of
from fuzzer.features.values import unusual_values
from fuzzer.sql.ddl import alterations, table_of
from fuzzer.sql.dialect import name_of, parse
from fuzzer.sql.lexer import identifiers, names_in_order, verb
from fuzzer.sql.references import used_among, write_target
from fuzzer.sql.syntax import without_text

MANY_ROWS = 50
_ACTIONS = {
    Refresh: F.CHANGE_REFRESH,
    Reconnect: F.CHANGE_RECONNECT,
    Create: F.CHANGE_CREATE_VIEW,
    Drop: F.CHANGE_DROP_VIEW,
}
# The verbs and the kinds of ALTER whose feature has another name.
_STATEMENTS = {
    "with": F.CHANGE_WRITABLE_CTE,
    "drop_column": F.CHANGE_ALTER_COLUMN,
    **dict.fromkeys(("vacuum", "cluster"), F.CHANGE_REWRITE_TABLE),
    **dict.fromkeys(("create", "alter", "drop", "set_schema", "other"), F.CHANGE_DDL),
}
_ON_CONFLICT = re.compile(r"\bon\s+conflict\s*(\(|do\b|on\b)", re.IGNORECASE)
_PLAIN_TYPE = re.compile(
    r"(big|small)?(int(eger|[248])?|serial)|numeric|decimal|float[48]?|double|real|text|date|bool(ean)?|(var)?char(acter)?|"
)


def query_shape(case: Case, view: str) -> Shape:
    relations, named = relations_of(case), dict[str, Shape]()
    for sql in case.setup:
        if created(sql, "view") and (tree := parse(sql)):
            named[name_of(tree.this)] = shape_of(tree.expression, relations, named) | {F.PLAIN_VIEW}
    needed, shape = case.upstream([view]), frozenset[str]()
    for other in (other for other in case.all_views if other.name in needed):
        tree = parse(other.query)
        shape = shape_of(tree, relations, named) if tree else frozenset({F.UNPARSED})
        named[other.name] = shape | {F.CHAIN}
    return shape


def features_of(case: Case, view: str, default_mode: str) -> frozenset[str]:
    modes = {case.mode_of(other) for other in case.all_views} - {None, default_mode}
    found = {*query_shape(case, view), *_tables(case), *_rows(case), *_changes(case), *option_features(case)}
    found |= {f"{MODE}{mode}" for mode in modes}
    found |= {F.DECLARATIONS} if case.compares_declarations else set()
    found |= set() if case.pinned else {F.MODE_UNPINNED}
    found |= {F.SEVERAL_VIEWS} if len({v.name for v in case.all_views}) > len(case.upstream([view])) else set()
    settings = [sql for sql in (*case.setup, *(s.sql for s in case.statements())) if verb(sql) == "set"]
    settings = [sql for sql in settings if F.TABLE_SCHEMA not in found or "search_path" not in sql]
    found |= {SETTING + names_in_order(re.split(r"=|\sTO\s", sql, flags=re.IGNORECASE)[0])[-1] for sql in settings}
    return frozenset(found)


def _tables(case: Case) -> Iterator[F]:
    for table in map(table_of, table_definitions(case).values()):
        yield from (BY_NAME[f"table.{word}".replace("references", "foreign_key")] for word in table.constraints)
        if table.partitioned or table.parent:
            yield F.TABLE_PARTITIONS
        if table.inherits:
            yield F.TABLE_INHERITED
        if any(column.generated for column in table.columns):
            yield F.TABLE_GENERATED
        if not table.key_length and not table.parent and not table.inherits:
            yield F.TABLE_KEYLESS
        if table.key_length > 1:
            yield F.TABLE_COMPOSITE_KEY
        if any(not _PLAIN_TYPE.fullmatch(column.type) or column.array for column in table.columns):
            yield F.TABLE_OTHER_TYPE
        if any(column.type in ("numeric", "decimal") and not column.sized for column in table.columns):
            yield F.TABLE_BARE_NUMERIC
    for sql in case.setup:
        yield from (BY_NAME[f"table.{kind}"] for kind in ("trigger", "index", "schema") if created(sql, kind))
        is_called = created(sql, "aggregate") or (created(sql, "function") and "trigger" not in identifiers(sql))
        yield from (F.TABLE_FUNCTION,) if is_called else ()
        yield from (F.TABLE_ROW_SECURITY,) if verb(sql) == "alter" and "security" in identifiers(sql) else ()


def _rows(case: Case) -> Iterator[F]:
    tables = {name: table_of(sql).columns for name, sql in table_definitions(case).items()}
    for write in (*(Statement(sql) for sql in case.setup if verb(sql) != "create"), *case.statements()):
        yield from unusual_values(write.sql, write.copy_rows, tables)
    if rows_written(case) > MANY_ROWS:
        yield F.DATA_MANY_ROWS


def _changes(case: Case) -> Iterator[str]:
    views = {view.name for view in case.all_views}
    yield from (F.CHANGE_SEVERAL_STEPS,) if len(case.steps) > 1 else ()
    yield from (F.CHANGE_UNDONE,) if undoes_anything(case) else ()
    for step in case.steps:
        writes = [a for a in step.actions if isinstance(a, Statement) and not control(a) and not a.fails]
        yield from (F.CHANGE_SEVERAL_STATEMENTS,) if len(writes) > 1 else ()
        yield from (F.CHANGE_SEVERAL_TABLES,) if len({write_target(w.sql) for w in writes}) > 1 else ()
        yield from (F.CHANGE_SKIP,) if step.skip else ()
    yield from _concurrency(case)
    for action in case.actions():
        if isinstance(action, InjectedFault):
            yield BY_NAME[f"change.{action.how}"]
        elif isinstance(action, Manage):
            yield BY_NAME[f"change.{action.capability}"]
        elif isinstance(action, Create) and action.alters:
            yield F.CHANGE_ALTER_VIEW
        elif not isinstance(action, Statement):
            yield _ACTIONS[type(action)]
        elif kind := control(action):
            yield F.CHANGE_SAVEPOINT if kind == "savepoint" else F.CHANGE_TRANSACTION
        elif write_target(action.sql) in views:
            yield F.CHANGE_WRITE_TO_VIEW
        elif verb(action.sql) == "drop" and used_among(action.sql, views):
            yield F.CHANGE_DROP_VIEW
        else:
            yield _statement(action.sql)


def _concurrency(case: Case) -> Iterator[F]:
    ledgers = Ledgers()
    for step in case.steps if case.concurrent else ():
        for action in (*step.actions, Refresh()):
            ledgers.record(action)
            if isinstance(action, Refresh) and not ledgers.idle:
                yield F.CHANGE_REFRESH_AMID
            elif isinstance(action, Statement) and control(action) == "begin":
                yield from (F.CHANGE_SNAPSHOT,) if identifiers(action.sql) & {"repeatable", "serializable"} else ()
    yield from (F.CHANGE_CONNECTIONS,) if any(action.connection != 1 for action in case.actions()) else ()
    yield from (F.CHANGE_SCHEDULER,) if case.scheduled else ()
    yield from (F.CHANGE_WAL,) if case.get("capture") == "wal" else ()


def _statement(sql: str) -> str:
    kind = (alterations(sql) or [verb(sql)])[0]
    if kind == "insert" and _ON_CONFLICT.search(without_text(sql)):
        return F.CHANGE_UPSERT
    return _STATEMENTS.get(kind, f"change.{kind}")
