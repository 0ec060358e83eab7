"""DuckDB's answers for one script. They stay in DuckDB until a check needs them."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

import duckdb

from fuzzer.case.model import Case, View
from fuzzer.judge.large import standing_alone
from fuzzer.oracle.translate import Untranslatable, query_for_duckdb
from fuzzer.sql.dialect import parse
from fuzzer.sql.multiplicity import counted_query
from fuzzer.sql.scopes import OTHER, Relations, Scopes
from fuzzer.suite.script import Script
from fuzzer.suite.warehouse import Warehouse

Truth = Callable[[str, int], Iterator[Any] | None]  # a view's rows, once this many phases are in effect


def no_truth(view: str, state: int) -> None:
    """The plain query is then the only oracle."""


@contextlib.contextmanager
def truth_of(warehouse: Warehouse, script: Script, answer: Callable[[str], Iterator[Any]]) -> Iterator[Truth]:
    """DuckDB runs the changes on its own rows, and takes them back afterwards."""
    warehouse.duck.execute("BEGIN")
    try:
        try:
            _answer(warehouse, script)
        except Untranslatable, duckdb.Error:
            yield no_truth
        else:
            yield lambda view, state: answer(f"SELECT * EXCLUDE (state) FROM truth_{view} WHERE state = {state}")
    finally:
        warehouse.duck.execute("ROLLBACK")


def _answer(warehouse: Warehouse, script: Script) -> None:
    case = Case((), script.views)
    queries = {view.name: _translated(case, view, warehouse.workload.relations) for view in script.views}
    for name, query in queries.items():
        warehouse.duck.execute(f"CREATE TABLE truth_{name} AS SELECT 0 AS state, * FROM ({query})")
    for state, phase in enumerate(script.phases, 1):
        for sql in phase.statements:
            warehouse.duck.execute(sql)
        for name, query in queries.items():
            warehouse.duck.execute(f"INSERT INTO truth_{name} SELECT {state}, * FROM ({query})")


def _translated(case: Case, view: View, relations: Relations) -> str:
    counted = counted_query(view.query)
    tree = parse(standing_alone(case, view, counted))
    if tree is None or any(field.kind == OTHER for field in Scopes(relations).outputs(tree)):
        raise Untranslatable("a result that PostgreSQL may not read back from DuckDB's text")
    query = query_for_duckdb(tree.copy(), relations, ascii_only=False)
    return query if counted else f"SELECT *, 0 FROM ({query})"
