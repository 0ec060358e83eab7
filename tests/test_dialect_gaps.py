"""Every known way in which DuckDB and PostgreSQL disagree is cured, or kept from DuckDB."""

import json
from pathlib import Path

import pytest

from fuzzer.case.model import Case, Statement, Step, View
from fuzzer.judge.isolate import judge
from fuzzer.judge.verdict import Status
from fuzzer.oracle.duck import DuckOracle
from fuzzer.sql.lexer import verb

PROBES = [json.loads(line) for line in (Path(__file__).parent / "data" / "dialect_gaps.jsonl").read_text().splitlines()]
# Those that TPC-H or the catalogue depends on: declining them would leave DuckDB little to judge.
MUST_BE_CURED = {
    "int_division", "int_division_of_aggregates", "numeric_division_digits", "numeric_division_in_predicate",
    "avg_numeric_digits", "avg_in_predicate", "avg_times_count", "stddev_variance_digits", "corr_constant_input",
    "coalesce_sum_scale", "union_sum_scale", "any_subquery_scale", "in_subquery_rounds_operand",
    "percentile_cont_numeric", "q22_above_average", "q17_fraction_of_average", "savepoint", "truncate_several_tables",
}  # fmt: skip


def as_case(probe):
    first_change = next(
        (i for i, sql in enumerate(probe["setup"]) if verb(sql) in ("begin", "truncate")), len(probe["setup"])
    )
    steps = (Step(tuple(map(Statement, probe["setup"][first_change:]))),)
    return Case(tuple(probe["setup"][:first_change]), (View("v1", probe["query"]),), steps)


@pytest.fixture(scope="module")
def duck():
    return DuckOracle()


@pytest.mark.parametrize("probe", PROBES, ids=lambda probe: probe["name"])
def test_gap(harness, duck, probe):
    case = as_case(probe)
    answer = duck.trace(case)
    if "v1" not in answer.by_duckdb:
        assert answer.problem or answer.invalid["v1"]
        assert probe["name"] not in MUST_BE_CURED
        return
    # A view's columns need names of their own.
    width = len(next(iter(answer.checkpoints[-1].views["v1"].rows.rows), [0]))
    named = View("v1", f"SELECT * FROM ({probe['query']}) q({', '.join(f'c{i}' for i in range(width))})")
    verdict = judge(harness.plain, Case(case.setup, (named,), case.steps), answer, 10).views["v1"]
    assert (verdict.status, verdict.oracle_differs) == (Status.PASSED, False)


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [("COMMIT", "ROLLBACK", [1]), ("ROLLBACK", "COMMIT", [2]), ("COMMIT", "COMMIT", [1, 2])],
)
def test_duckdb_follows_chained_transactions(harness, duck, first, second, kept):
    changes = ("BEGIN", "INSERT INTO t VALUES (1)", f"{first} AND CHAIN", "INSERT INTO t VALUES (2)", second)
    steps = tuple(Step((Statement(sql),)) for sql in changes)
    case = Case(("CREATE TABLE t (a int)",), (View("v1", "SELECT a FROM t"),), steps)
    answer = duck.trace(case)
    assert sorted(a for (a,) in answer.checkpoints[-1].views["v1"].rows.rows) == kept
    verdict = judge(harness.plain, case, answer, 10).views["v1"]
    assert (verdict.status, verdict.oracle_differs) == (Status.PASSED, False)
