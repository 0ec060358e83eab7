"""Reductions of all that surrounds a case's tables: schemas, policies, children, defaults and computed columns."""

from collections.abc import Iterator
from dataclasses import replace

from sqlglot import exp

from fuzzer.case.inserts import parse_insert
from fuzzer.case.model import Action, Case, Statement
from fuzzer.case.tables import created, table_definitions
from fuzzer.case.transactions import control
from fuzzer.shrink.effects import insert_rows
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.stream_passes import restated, with_actions
from fuzzer.sql.ddl import table_of
from fuzzer.sql.dialect import parse, show
from fuzzer.sql.lexer import identifiers, verb, without_qualifiers
from fuzzer.sql.references import write_target

_OBJECTS = ("table", "view", "type", "domain", "function", "aggregate", "sequence")
_SERIALS = {exp.DType.SERIAL: "int", exp.DType.BIGSERIAL: "bigint", exp.DType.SMALLSERIAL: "smallint"}
_COMPUTED = (exp.ComputedColumnConstraint, exp.GeneratedAsIdentityColumnConstraint, exp.DefaultColumnConstraint)


def one_schema(problem: Problem) -> Iterator[Case]:
    case = problem.case
    schemas = {name for sql in case.setup if (name := created(sql, "schema"))} | {"public"}
    objects = {name for sql in case.setup for kind in _OBJECTS if (name := created(sql, kind))}
    setup = tuple(sql for sql in case.setup if not created(sql, "schema") and "search_path" not in identifiers(sql))
    yield replace(case, setup=setup).map_sql(lambda sql: without_qualifiers(sql, schemas, objects))


def _computes_nothing(definition: str) -> str:
    if not (shared := parse(definition)):
        return definition
    tree = shared.copy()
    serials = [node for node in tree.find_all(exp.DataType) if node.this in _SERIALS]
    computed = [node for node in tree.find_all(exp.ColumnConstraint) if node.find(*_COMPUTED)]
    for node in serials:
        node.replace(exp.DataType.build(_SERIALS[node.this]))
    for constraint in computed:
        constraint.pop()
    return show(tree, copy=False) if serials or computed else definition


def tables_as_read(problem: Problem) -> Iterator[Case]:
    """Plain tables that hold what a SELECT finds in the case's, and plain statements that change them as its own do."""
    case, tables = problem.case, table_definitions(problem.case)
    written = {write_target(statement.sql) for statement in case.statements()}

    def plain(sql: str) -> str | None:
        if created(sql):
            return None if table_of(sql).inherits else _computes_nothing(sql)
        is_policy = created(sql, "policy") or (verb(sql) == "alter" and "security" in identifiers(sql))
        is_front = created(sql, "view") in written - {None}
        is_computed = verb(sql) in ("insert", "update", "delete", "with") and not parse_insert(sql)
        return None if is_policy or is_front or is_computed else sql

    if tuple(map(plain, case.setup)) == case.setup or not (history := problem.history).states:
        return
    setup = [sql for sql in map(plain, case.setup) if sql and not parse_insert(sql)]
    place = max((number for number, sql in enumerate(setup, 1) if created(sql)), default=0)
    setup[place:place] = [insert_rows(name, rows) for name, rows in history.states[0].items() if rows]
    history = replace(history, generated={name: set() for name in tables})
    for position, action in reversed(list(enumerate(case.actions()))):
        if _is_write(action):
            case = with_actions(case, position, restated(history, position, action))
    yield replace(case, setup=tuple(setup))


def _is_write(action: Action) -> bool:
    return isinstance(action, Statement) and not control(action) and not action.fails and bool(write_target(action.sql))
