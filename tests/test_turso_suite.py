"""`suite` and `matrix` on Turso, and on SQLite as its control."""

import re
from pathlib import Path

import pytest

from fuzzer.backends.target import Target, open_harness
from fuzzer.case.model import View
from fuzzer.check.assess import Answer, Assessor
from fuzzer.check.files import schema_in, views_in
from fuzzer.check.schema import open_schema
from fuzzer.findings.resolver import Resolver
from fuzzer.generate.workload import load_workload
from fuzzer.resources import GRAMMARS
from fuzzer.sql.lexer import without_final_order
from fuzzer.suite.copies import SqliteCopies
from fuzzer.suite.data_sources import AtScale
from fuzzer.suite.script import Changes
from fuzzer.suite.trial import Trial
from fuzzer.suite.warehouse import Warehouse, recipe_of
from tests.driving import assert_refused, deltafuzz
from tests.test_suite import SCALE, Quiet


@pytest.fixture(scope="module")
def warehouse(tmp_path_factory):
    workload = load_workload("tpch")
    warehouse = Warehouse(workload, recipe_of(workload), tmp_path_factory.mktemp("spill"))
    warehouse.generate(SCALE, 1, Quiet())
    return warehouse


def results(engine, warehouse, *queries):
    workload = warehouse.workload
    with open_harness(Target(engine)) as harness:
        copies = SqliteCopies(harness, warehouse, Quiet())
        source = AtScale(copies, warehouse, Changes(workload.folder / "changes.sql"))
        trial = Trial(harness, source, ["IMMEDIATE"], 1, 60, workload)
        try:
            views = ((View("v1", without_final_order(workload.queries.get(query, query))),) for query in queries)
            return [trial.results("query", view, "test")[0] for view in views]
        finally:
            copies.close()


@pytest.mark.slow
def test_sqlite_and_duckdb_agree_after_each_change(warehouse):
    """Q12 reads the dates that the changes write."""
    for result in results("sqlite", warehouse, "q01", "q12"):
        assert (result.verdict, result.dialect_gaps) == ("passed", 0)
        assert result.duckdb_checks == result.checks and result.useful_checks > 0


def test_turso_gets_comma_joins_spelt_out_and_a_failure_is_cut_down(warehouse):
    join = "SELECT n_name, r_name FROM nation, region WHERE n_regionkey = r_regionkey AND n_name = 'PERU'"
    joined, refused, wrong = results("turso", warehouse, join, "q15", "q04")
    assert joined.verdict == "unexercised" and "JOIN ... ON" in joined.detail
    assert refused.verdict == "skipped"
    assert wrong.verdict == "mismatch" and "EXISTS" in wrong.finding.record.title


def test_the_matrix_of_sqlite_is_right_or_has_no_sql(tmp_path):
    result = deltafuzz("matrix", "--engine", "sqlite", "--checks", 1, "--markdown", "--out", tmp_path)
    assert result.returncode == 0, result.stderr
    cells = dict(re.findall(r"^\| (.*) \| (correct|not in SQLite)\b", result.stdout, re.MULTILINE))
    assert len(cells) == len(views_in(GRAMMARS / "matrix" / "views.sql"))
    assert {cells[name] for name in ("SUM", "Volatile function", "bytea as primary key")} == {"correct"}
    assert {cells[name] for name in ("LATERAL function", "Unlogged source", "jsonb as group key")} == {"not in SQLite"}


def test_the_matrix_tells_turso_s_answers_apart():
    wanted = {"Filter and projection": Answer.CORRECT, "COUNT": Answer.WRONG, "LEFT JOIN": Answer.REFUSED}
    views = [given for given in views_in(GRAMMARS / "matrix" / "views.sql") if given.view.label in wanted]
    schema = schema_in([GRAMMARS / "matrix" / "schema.sql"])
    with open_harness(Target("turso")) as harness, open_schema(harness, schema, views, pytest.fail) as opened:
        assessors = {e.label: Assessor(Resolver(harness), e, 30, 0, truncates=False) for e in opened.extracts()}
        assert {label: assessor.assess("IMMEDIATE").answer for label, assessor in assessors.items()} == wanted


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [(("suite", "--keep"), "--keep"), (("check", "--schema", Path(__file__)), "matrix --engine turso")],
)
def test_what_cannot_apply_is_refused_before_any_work(tmp_path, arguments, phrase):
    result = deltafuzz(*arguments, "--engine", "turso", cwd=tmp_path)
    assert_refused(result, phrase)
    assert "Testing" not in result.stdout + result.stderr and not list(tmp_path.iterdir())
