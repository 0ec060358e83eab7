"""`suite`: loading, comparing inside the database, the lists of known results, and shrinking from scale."""

import contextlib
import csv
import tomllib
from dataclasses import replace

import pytest

from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.case.format import load_case
from fuzzer.case.model import Case, Statement, Step, View
from fuzzer.case.tables import rows_written
from fuzzer.engines.plain import PlainViews
from fuzzer.generate.workload import load_workload
from fuzzer.judge.isolate import judge
from fuzzer.judge.large import Large, trace_without_rows
from fuzzer.judge.verdict import Kind
from fuzzer.oracle.reference import reference_trace
from fuzzer.sql.lexer import without_final_order
from fuzzer.suite.copies import PgCopies
from fuzzer.suite.data_sources import AtScale
from fuzzer.suite.database import Loaded
from fuzzer.suite.script import Changes
from fuzzer.suite.slices import small_case
from fuzzer.suite.trial import Trial
from fuzzer.suite.warehouse import Warehouse, definition, recipe_of
from tests.driving import SUM_BUG, assert_refused, case_of, deltafuzz, require_build, slow, with_faults

SCALE = 0.001


class Quiet:
    def task(self, name, total):
        return lambda rows: None

    def log(self, line):
        pass


@contextlib.contextmanager
def loaded(harness, name, spill, splits=1):
    workload = load_workload(name)
    warehouse, database = Warehouse(workload, recipe_of(workload), spill), Loaded(f"test_{name}", False, False)
    warehouse.generate(SCALE, splits, Quiet())
    with database.ready(harness.sandbox, warehouse, Quiet()):
        yield warehouse, database.name, Changes(workload.folder / "changes.sql")


def results_in(folder):
    with (folder / "result.csv").open() as file:
        return {(row["query"], row["mode"]): row for row in csv.DictReader(file)}


@pytest.mark.parametrize(
    ("name", "queries", "stride"),
    [("tpch", 22, 6), slow("tpch", 22, 1), slow("ssb", 26, 1), slow("tpcds", 12, 1)],
)
def test_every_query_of_a_workload_is_exercised_and_both_oracles_agree(harness, tmp_path, name, queries, stride):
    with loaded(harness, name, tmp_path, splits=1 + (name == "tpch")) as (warehouse, database, changes):
        subject = (
            harness if name == "tpch" else PgHarness(PlainViews(), harness.sandbox)
        )  # sample is slow on their larger tables
        source = AtScale(PgCopies(subject, warehouse, database), warehouse, changes)
        trial = Trial(subject, source, list(subject.engine.modes), cycles=1, timeout=60)
        subjects = {q: (View("v1", without_final_order(sql)),) for q, sql in warehouse.workload.queries.items()}
        assert len(subjects) == queries
        subjects |= {file.stem: load_case(file).views for file in warehouse.workload.folder.glob("stacks/*")}
        chosen = list(subjects.items())[::stride]
        results = [result for query, views in chosen for result in trial.results(query, views, name)]
        assert [(r.query, r.verdict, r.detail) for r in results if r.verdict != "passed"] == []
        assert [r.query for r in results if r.duckdb_checks != r.checks or r.dialect_gaps] == []
        if name == "tpch":
            assert [(r.query, r.detail) for r in results if r.detail] == []
            assert (warehouse.count("lineitem"), warehouse.count("nation")) == (6005, 25)
            check_churn_keeps_keys_apart_and_sizes_level(warehouse, changes)
            check_a_failure_that_needs_loaded_rows_is_cut_down(harness, warehouse)


def check_churn_keeps_keys_apart_and_sizes_level(warehouse, changes):
    """One class of orders is moved, and moved back a lap later."""
    phases = [phase for phase in changes.phases("", {"orders"}, 700) if phase.cycle in (1, 332, 663)]
    warehouse.duck.execute("BEGIN")
    for phase in phases:
        warehouse.duck.execute(";".join(phase.statements))
        assert warehouse.count("orders") == warehouse.count("(SELECT DISTINCT o_orderkey FROM orders)")
    assert warehouse.count("orders WHERE o_orderkey < 0") == warehouse.count(
        "orders WHERE abs(o_orderkey) % 331 = 1 AND o_orderkey < 2e9"
    )
    assert warehouse.count("orders") == 1500 + 5
    warehouse.duck.execute("ROLLBACK")


def check_a_failure_that_needs_loaded_rows_is_cut_down(harness, warehouse):
    faulty = with_faults(harness, "empty_group_stays")
    query = "SELECT o_orderkey, count(*) AS n FROM orders, lineitem WHERE o_orderkey = l_orderkey GROUP BY o_orderkey"
    setup = tuple(definition(warehouse.workload.tables[name]) for name in ("orders", "lineitem"))
    case = Case(setup, (View("v1", query),), (Step((Statement("DELETE FROM lineitem WHERE l_orderkey = 4001"),)),))
    example = case_of(SUM_BUG.replace("WHERE id = 1", ""))
    failure = judge(faulty.subject, example, reference_trace(harness.plain, example, 5), 5).failures[0]
    small = small_case(PgCopies(faulty, warehouse, "unused"), warehouse, case, replace(failure, step=1), 10)
    assert rows_written(small) <= 80
    assert judge(faulty.subject, small, reference_trace(harness.plain, small, 5), 5).failures[0].extra == ((4001, 0),)


@pytest.mark.parametrize(
    ("fault", "change", "kind"),
    [
        ("none", "DELETE FROM bins WHERE id = 1", None),
        ("sum_never_null", "DELETE FROM bins WHERE id = 1", Kind.MISMATCH),
        ("hidden_count_drifts", "DELETE FROM bins WHERE id = 2", Kind.COUNT),
        ("rollback_leaks", "BEGIN; DELETE FROM bins; ROLLBACK", Kind.MISMATCH),
    ],
)
def test_comparing_in_the_database_sees_what_python_sees(harness, fault, change, kind):
    faulty, case = with_faults(harness, fault), case_of(SUM_BUG.replace("DELETE FROM bins WHERE id = 1", change))
    inside = judge(faulty.subject, case, trace_without_rows(case), 5, reader=Large())
    fetched = judge(faulty.subject, case, reference_trace(harness.plain, case, 5), 5)
    assert [f.kind for f in inside.failures] == ([kind] if kind else [])
    assert [(f.kind, f.missing, f.extra) for f in inside.failures] == [
        (f.kind, f.missing, f.extra) for f in fetched.failures
    ]


def test_postgresql_overrules_duckdb(harness):
    case, look = case_of(SUM_BUG), Large(lambda view, step: ["1,999,2"])
    verdict = judge(harness.subject, case, trace_without_rows(case), 5, reader=look)
    assert (verdict.outcome, verdict.views["v1"].oracle_differs) == ("pass", True)


@pytest.mark.slow
def test_kept_data_findings_and_timings(tmp_path, private_cache):
    options = ("suite", "--scale", SCALE, "--only", "q06,q14")
    assert_refused(deltafuzz(*options, "--queries-only", cwd=tmp_path), "no kept data")
    first = deltafuzz(*options, "--keep", "--faults", "none", "--out", tmp_path / "a")
    assert first.returncode == 0, first.stdout + first.stderr
    assert "not TPC results" in first.stdout + (tmp_path / "a" / "environment.txt").read_text()
    assert "lineitem: 6005 rows in DuckDB, 6005 in PostgreSQL" in (tmp_path / "a" / "prepare.log").read_text()
    timings = ("first_refresh_ms", "second_refresh_ms", "third_refresh_ms", "recompute_ms")
    assert all(float(results_in(tmp_path / "a")["q06", "IMMEDIATE"][column]) > 0 for column in timings)
    assert_refused(deltafuzz(*options, "--keep", cwd=tmp_path), "already holds this data")
    assert_refused(deltafuzz(*options, "--out", tmp_path / "a"), "is not empty")
    again = deltafuzz(*options, "--queries-only", "--faults", "filter_skips_inserts", "--out", tmp_path / "b")
    assert (again.returncode, "New: q06 in IMMEDIATE: mismatch" in again.stdout) == (1, True), again.stderr
    failed = results_in(tmp_path / "b")["q06", "IMMEDIATE"]
    assert [failed[column] for column in timings] == [""] * 4
    assert rows_written(load_case(tmp_path / "b" / failed["finding"] / "case.sql")) == 1


@pytest.mark.slow
def test_a_folder_is_a_workload_and_only_news_fails(tmp_path):
    queries = tmp_path / "shop" / "queries"
    queries.mkdir(parents=True)
    (tmp_path / "shop" / "schema.sql").write_text("CREATE TABLE bins (id int PRIMARY KEY, zone int, qty int)")
    (queries / "totals.sql").write_text("SELECT zone, count(*) AS n FROM bins GROUP BY zone ORDER BY zone LIMIT 1")
    (queries / "=never.sql").write_text("SELECT id FROM bins WHERE id IS NULL")
    (queries / "sampled.sql").write_text("SELECT id FROM bins TABLESAMPLE BERNOULLI (100)")

    def suite(out, faults, *options):
        return deltafuzz(
            "suite", "--workload", "shop", "--lists", "lists", "--faults", faults, "--out", out, *options, cwd=tmp_path
        )

    first = suite("a", "none")
    assert (first.returncode, "New: sampled in IMMEDIATE: skipped" in first.stdout) == (1, True), first.stderr
    assert "no list for this release (sample-shop.toml)" in first.stdout
    verdicts = {query: row["verdict"] for (query, _), row in results_in(tmp_path / "a").items()}
    assert verdicts == {"'=never": "unexercised", "sampled": "skipped", "totals": "passed"}
    assert suite("b", "rollback_leaks", "--record").returncode == 0
    recorded = tomllib.loads((tmp_path / "lists" / "sample-shop.toml").read_text())
    assert recorded == {"IMMEDIATE": {"sampled": "skipped", "totals": "rollback"}}
    assert suite("c", "rollback_leaks").returncode == 0
    mended = suite("d", "none")
    assert (mended.returncode, "Stale entry in sample-shop.toml: totals in IMMEDIATE" in mended.stdout) == (0, True)


def test_a_failed_load_stops_and_leaves_its_log(tmp_path):
    (tmp_path / "own").mkdir()
    for name, text in {
        "schema.sql": "CREATE TABLE t (a int)",
        "data.toml": 'rows_from = "tpch"',
        "changes.sql": "SELECT 1",
    }.items():
        (tmp_path / "own" / name).write_text(text)
    (tmp_path / "q.sql").write_text("SELECT a FROM t")
    result = deltafuzz("suite", "--workload", "own", "--queries", ".", "--out", "out", cwd=tmp_path)
    assert_refused(result, "changes.sql:1", "prepare.log")
    assert "failed: " in (tmp_path / "out" / "prepare.log").read_text()
    assert not (tmp_path / "out" / "result.csv").exists()


@pytest.mark.parametrize(("engine", "only"), [("pg_trickle", "q03,q13,fan_in"), ("pg_ivm", "q03,q04")])
def test_a_real_engine_does_what_its_built_in_list_says(tmp_path, engine, only):
    options = ("--engine", engine, "--extension", require_build(engine), "--only", only, "--out", tmp_path)
    result = deltafuzz("suite", *options)
    assert (result.returncode, "(known)" in result.stdout, "Stale" in result.stdout) == (0, True, False), result.stdout
    assert results_in(tmp_path)["q03", "IMMEDIATE"]["verdict"] == "passed"
