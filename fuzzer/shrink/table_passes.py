"""Reductions of a case's tables, columns and constraints."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count

from sqlglot import exp

from fuzzer.case.inserts import parse_insert
from fuzzer.case.model import Case, Statement, View
from fuzzer.case.tables import created, is_partition, relations_of, table_definitions
from fuzzer.shrink.edits import edited
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.stream_passes import with_actions, without_runs, without_setup
from fuzzer.shrink.swap_edits import with_keys
from fuzzer.sql.ddl import table_of
from fuzzer.sql.dialect import name_of, parse, parse_fresh, show
from fuzzer.sql.keys import misplaces_keys
from fuzzer.sql.lexer import names_in_order, quote_name, verb
from fuzzer.sql.names import columns_in
from fuzzer.sql.references import relations_in, used_among, write_target
from fuzzer.sql.scopes import OTHER, Scopes, kind_of_type, primary_key, table_fields

_KEYS = (exp.PrimaryKeyColumnConstraint, exp.PrimaryKey)


def _tables(case: Case) -> Iterator[tuple[str, exp.Expr]]:
    """Each table that sqlglot can read, with a definition that the caller may change."""
    for name, sql in table_definitions(case).items():
        tree = parse(sql)
        if tree and isinstance(tree.this, exp.Schema) and _columns(tree) and not is_partition(sql):
            yield name, tree.copy()


def _redefined(case: Case, table: str, tree: exp.Expr) -> Case:
    return replace(case, setup=tuple(show(tree) if created(sql) == table else sql for sql in case.setup))


def _columns(tree: exp.Expr) -> list[exp.Expr]:
    return [part for part in tree.this.expressions if isinstance(part, exp.ColumnDef)]


def queries_of(case: Case) -> list[str]:
    return [view.query for view in case.all_views] + [sql for sql in case.setup if created(sql, "view")]


def _without(case: Case, gone: set[str]) -> Case:
    """The case without these tables or plain views, and without every statement that names them."""
    kept = case.map_actions(lambda a: None if isinstance(a, Statement) and used_among(a.sql, gone) else a)
    return replace(kept, setup=tuple(sql for sql in case.setup if not used_among(sql, gone)))


def drop_unread_relations(problem: Problem) -> Iterator[Case]:
    case = problem.case
    read = {name for view in case.all_views for name in relations_in(view.query)}
    for sql in reversed(case.setup):
        if created(sql, "view") in read:
            read |= relations_in(sql)
    defined = [name for sql in case.setup if not is_partition(sql) and (name := created(sql) or created(sql, "view"))]
    unread = [name for name in defined if name not in read]
    yield from (_without(case, set(unread) - set(kept)) for kept in without_runs(unread))


def drop_setup(problem: Problem) -> Iterator[Case]:
    """Indexes, triggers, functions and whatever else is neither a table nor rows."""
    setup = [sql for sql in problem.case.setup if not (parse_insert(sql) or created(sql, "view") or verb(sql) == "set")]
    return without_setup(problem.case, [sql for sql in setup if not created(sql) or is_partition(sql)])


def _constraints(tree: exp.Expr) -> list[exp.Expr]:
    own = [part for part in tree.this.expressions if not isinstance(part, exp.ColumnDef)]
    return own + list(tree.find_all(exp.ColumnConstraint))


def plain_tables(problem: Problem) -> Iterator[Case]:
    """No partitions, and no constraint but the primary key."""
    case = problem.case
    for name, tree in _tables(case):
        if tree.args.get("properties"):
            tree.set("properties", None)
            children = {child for child, sql in table_definitions(case).items() if table_of(sql).parent == name}
            yield _redefined(_without(case, children), name, tree)
    for name, tree in _tables(case):
        positions = [index for index, constraint in enumerate(_constraints(tree)) if not constraint.find(*_KEYS)]
        for kept in without_runs(positions):
            trimmed = tree.copy()
            for index, constraint in enumerate(_constraints(trimmed)):
                if index in positions and index not in kept:
                    constraint.pop()
            yield _redefined(case, name, trimmed)


def text_columns(problem: Problem) -> Iterator[Case]:
    """A table's columns of unusual types become text, which takes the same literals."""
    for name, tree in _tables(problem.case):
        unusual = [column for column in _columns(tree) if kind_of_type(column.args.get("kind")) == OTHER]
        if types := {show(column.args["kind"]) for column in unusual if column.args.get("kind")}:
            yield _as_text(problem.case, types)
        for column in unusual:
            column.set("kind", exp.DataType.build("text"))
        if unusual:
            yield _redefined(problem.case, name, tree)


def _as_text(case: Case, types: set[str]) -> Case:
    """In every table and cast."""

    def converted(sql: str) -> str:
        tree = (shared := parse(sql)) and shared.copy()
        found = [node for node in tree.find_all(exp.DataType) if show(node) in types] if tree else []
        for node in found:
            if isinstance(cast := node.parent, exp.Cast) and cast.this.is_string:
                cast.replace(cast.this)
            else:
                node.replace(exp.DataType.build("text"))
        return show(tree, copy=False) if tree and found else sql

    return case.map_sql(converted)


def _without_key(tree: exp.Expr) -> exp.Expr:
    for constraint in _constraints(tree):
        if constraint.find(*_KEYS):
            constraint.pop()
    return tree


def distinct_rows(problem: Problem) -> Iterator[Case]:
    """Where an engine disclaims duplicates, a case that fails without them is a real bug. No key is declared."""
    case = problem.case
    if not (problem.limit_met(case) and problem.history.has_duplicates):
        return
    for name, tree in _tables(case):
        if not tree.find(*_KEYS):
            column = quote_name(f"{name}_number".lower().replace(" ", "_"))
            tree.this.set(
                "expressions", [*parse_fresh(f"CREATE TABLE t ({column} int)").this.expressions, *tree.this.expressions]
            )
            case = _redefined(case.map_sql(partial(_with_key, table=name, column=column, numbers=count(1))), name, tree)
    yield case


def ordinary_keys(problem: Problem) -> Iterator[Case]:
    """Give each table a plain integer key. If a table stays keyless, or keeps an odd key, the bug needs that."""
    case = problem.case
    for name, tree in _tables(case):
        first = table_fields(tree)[0]
        key = tree.find(*_KEYS)
        if key and primary_key(tree) == (first.name,) and first.kind == "int" and not key.args.get("options"):
            continue
        column = quote_name(f"{name}_key".lower().replace(" ", "_"))
        definition = parse_fresh(f"CREATE TABLE t ({column} int PRIMARY KEY)").this.expressions[0]
        tree.this.set("expressions", [definition, *_without_key(tree).this.expressions])
        keyed = _redefined(case.map_sql(partial(_with_key, table=name, column=column, numbers=count(1))), name, tree)
        yield _selecting_new_keys(case, keyed)


def _selecting_new_keys(before: Case, keyed: Case) -> Case:
    """The views select the new keys at once, or the case could slide into the bugs of keys that are not selected."""

    def selecting(view: View) -> View:
        tree = parse(view.query)
        if tree is None or misplaces_keys(tree, Scopes(relations_of(before))):
            return view
        return replace(view, query=next(edited(tree, with_keys, relations_of(keyed), keep_keys=False), view.query))

    return keyed.map_views(selecting)


def _with_key(sql: str, table: str, column: str, numbers: Iterator[int]) -> str:
    insert = parse_insert(sql)
    if not insert or insert.table != table:
        return sql
    listed = (column, *insert.columns) if insert.columns else ()
    return replace(insert, columns=listed).with_rows([(str(next(numbers)), *row) for row in insert.rows])


def drop_keys(problem: Problem) -> Iterator[Case]:
    for name, tree in _tables(problem.case):
        if tree.find(*_KEYS):
            yield _redefined(problem.case, name, _without_key(tree))


def _free_columns(case: Case) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """Those outside keys that no query names, less one for a table that would have none left; and the others."""
    named = {name for query in queries_of(case) for name in columns_in(query)}
    unread, others = [], []
    for table, tree in _tables(case):
        keys = {name_of(part) for key in tree.find_all(exp.PrimaryKey) for part in key.expressions}
        free = [name_of(column) for column in _columns(tree) if not column.find(*_KEYS) and name_of(column) not in keys]
        spare = [(table, name) for name in free if name not in named]
        unread += spare if len(spare) < len(_columns(tree)) else spare[1:]
        others += [(table, name) for name in free if name in named]
    return unread, others


def drop_unread_columns(problem: Problem) -> Iterator[Case]:
    unread = _free_columns(problem.case)[0]
    for kept in without_runs(unread):
        yield _without_columns(problem, [column for column in unread if column not in kept])


def drop_columns(problem: Problem) -> Iterator[Case]:
    yield from drop_unread_columns(problem)
    # A name in a query may be another table's. If it is not, the reference rejects the candidate, which is cheap.
    everywhere = [name_of(column) for _, tree in _tables(problem.case) for column in _columns(tree)]
    others = _free_columns(problem.case)[1]
    yield from (_without_columns(problem, [(table, name)]) for table, name in others if everywhere.count(name) > 1)


def _without_columns(problem: Problem, doomed: list[tuple[str, str]]) -> Case:
    case = problem.case
    for position, action in reversed(list(enumerate(case.actions()))):
        if isinstance(action, Statement) and verb(action.sql) in ("update", "delete"):
            gone = {column for table, column in doomed if table == write_target(action.sql)}
            if gone & columns_in(action.sql):
                sql = _avoiding(problem, position, action.sql, gone)
                case = with_actions(case, position, [replace(action, sql=sql)] if sql else [])
    for table, tree in _tables(case):
        gone = {column for owner, column in doomed if owner == table}
        names = [name_of(column) for column in _columns(tree)]
        if gone and set(names) - gone:
            for column in (column for column in _columns(tree) if name_of(column) in gone):
                column.pop()
            case = _redefined(case.map_sql(partial(_without_cells, table=table, names=names, gone=gone)), table, tree)
    return case


def _without_cells(sql: str, table: str, names: list[str], gone: set[str]) -> str:
    insert = parse_insert(sql)
    if not insert or insert.table != table:
        return sql
    listed = [names_in_order(column)[0] for column in insert.columns] or names
    kept = [index for index, name in enumerate(listed) if name not in gone]
    rows = [tuple(row[index] for index in kept if index < len(row)) for row in insert.rows]
    return replace(insert, columns=tuple(insert.columns[i] for i in kept) if insert.columns else ()).with_rows(rows)


def _avoiding(problem: Problem, position: int, sql: str, gone: set[str]) -> str | None:
    """The UPDATE or DELETE without these columns; None if nothing is left of it."""
    shared = parse(sql)
    if shared is None:
        return sql
    tree, table = shared.copy(), write_target(sql) or ""
    if isinstance(tree, exp.Update):
        tree.set("expressions", [a for a in tree.expressions if name_of(a.this) not in gone])
        if not tree.expressions:
            return None
    where = tree.args.get("where")
    if not where or not gone & {name_of(column) for column in where.find_all(exp.Column)}:
        return show(tree)
    tree.set("where", None)
    touched = problem.history.effect(position).get(table, ([], []))[0]
    return show(tree) + ((problem.history.where(position, table, touched, gone) if touched else None) or "")
