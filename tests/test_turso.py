"""The Turso backend, on the real Turso and on SQLite as its control."""

import os
import signal
import sqlite3
import subprocess
import sys

import pytest

from fuzzer.backends.target import Target, open_harness
from fuzzer.backends.turso.dialect import for_sqlite
from fuzzer.backends.turso.process import Child
from fuzzer.case.format import load_case
from fuzzer.generate.workload import load_workload
from fuzzer.judge.canary import run_canary
from fuzzer.judge.definition import Definition
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Kind, Status
from fuzzer.report.turso_repro import turso_repros
from fuzzer.sql.connection import SqlError
from tests.driving import ROOT, assert_refused, case_of, deltafuzz, records_in, summary_of

TABLE = "-- setup\nCREATE TABLE t (a int, b int);\nINSERT INTO t VALUES (1, 1);\n"
PANIC = """-- setup
CREATE TABLE t (a int, b int);
-- view v1
SELECT a FROM t GROUP BY a, b;
-- step
BEGIN;
DELETE FROM t;
ROLLBACK;
INSERT INTO t VALUES (-1, 1);
INSERT INTO t VALUES (1, -1);
"""
RIGHT = TABLE + "-- view v1\nSELECT a, b FROM t;\n-- step\nINSERT INTO t VALUES (2, 2);\n"
COUNTS_NULL = TABLE + "-- view v1\nSELECT b, count(a) FROM t GROUP BY b;\n-- step\nINSERT INTO t VALUES (NULL, 1);\n"


@pytest.fixture(scope="module")
def turso():
    with open_harness(Target("turso")) as harness:
        run_canary(harness)
        yield harness


@pytest.fixture(scope="module")
def control():
    with open_harness(Target("sqlite")) as harness:
        run_canary(harness)
        yield harness


def verdict(harness, text, timeout=10):
    return examine(harness, harness.prepare(case_of(text), "test"), timeout).views["v1"]


def script_fails(script):
    return subprocess.run([sys.executable, "-I", "-c", script], capture_output=True).returncode != 0


def test_a_panic_is_a_finding_and_costs_one_case(turso):
    failure = verdict(turso, PANIC).failure
    assert (failure.kind, failure.message.startswith("panic in btree.rs")) == (Kind.CRASH, True)
    assert verdict(turso, RIGHT).status is Status.PASSED


def test_a_hang_costs_one_case(turso):
    with turso.subject.session(case_of(RIGHT), 0.2) as session:
        os.kill(turso.subject.child._process.pid, signal.SIGSTOP)
        with pytest.raises(SqlError, match="did not end"):
            session.set_up()
    assert verdict(turso, RIGHT).status is Status.PASSED


def test_a_process_that_was_killed_between_cases_is_no_finding(turso):
    turso.subject.child.kill()
    assert verdict(turso, RIGHT).status is Status.PASSED


def test_a_refusal_is_no_finding(turso):
    text = TABLE + "-- view v1\nSELECT x.a FROM t x LEFT JOIN t y ON x.a = y.b;\n"
    assert verdict(turso, text).status is Status.REFUSED


def test_choking_on_a_name_is_no_refusal(turso):
    text = '-- setup\nCREATE TABLE "a b" (a int);\n-- view v1\nSELECT a FROM "a b";\n'
    assert verdict(turso, text).failure.message == "no such table: a"


def test_a_view_is_judged_after_the_file_is_opened_again(turso):
    result = verdict(turso, RIGHT + "-- step\n-- reconnect\nINSERT INTO t VALUES (3, 3);\n")
    assert (result.status, len(result.checks)) == (Status.PASSED, 2)


@pytest.mark.parametrize(
    "text", [PANIC, COUNTS_NULL, RIGHT + "-- step\nSAVEPOINT p;\nDELETE FROM t;\nROLLBACK TO p;\n"]
)
def test_the_script_fails_on_turso_and_passes_with_plain_views(turso, control, text):
    case = turso.prepare(case_of(text), "test")
    failure = verdict(turso, text).failure
    script = turso_repros(turso.engine, case, failure, "title")["repro.py"]
    assert script_fails(script)
    assert not script_fails(script.replace("run('CREATE MATERIALIZED VIEW", "run('CREATE VIEW"))
    assert verdict(control, text).status is Status.PASSED
    assert not failure.query_is_wrong


def test_it_is_said_when_the_plain_query_is_wrong_too(turso):
    failure = verdict(turso, TABLE + "-- view v1\nSELECT a, printf('%!.20g', 0.1 * b) AS c FROM t;\n").failure
    assert failure.query_is_wrong


@pytest.mark.parametrize("sql", ["ATTACH '{}' AS other", "VACUUM INTO '{}'", "SELECT load_extension('{}')"])
def test_a_case_cannot_reach_a_file(turso, tmp_path, sql):
    assert verdict(turso, RIGHT + sql.format(tmp_path / "other.db") + ";\n").status is Status.INVALID
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "sql", ["SELECT LOAD_EXTENSION('x') FROM t WHERE a = 9", "VACUUM \"constraint failed\" INTO 'x'"]
)
def test_the_engine_gets_no_statement_that_sqlite_has_not_allowed(turso, monkeypatch, sql):
    with turso.subject.session(case_of(RIGHT), 5) as session:
        session.set_up()
        with monkeypatch.context() as patch, pytest.raises(SqlError):
            patch.setattr(Child, "ask", lambda *_: pytest.fail("it was sent"))
            session.main.execute(sql)


def test_the_kernel_keeps_the_engine_in_its_folder(tmp_path):
    child = Child("sqlite3", None)
    try:
        if not child.confined:
            pytest.skip("this kernel has no Landlock")
        with pytest.raises(SqlError):
            child.ask("open", str(tmp_path / "other.db"), 5)
    finally:
        child.close()
    assert list(tmp_path.iterdir()) == []


def test_sqlite_can_run_every_tpch_query():
    workload, database = load_workload("tpch"), sqlite3.connect(":memory:")
    database.executescript((workload.folder / "schema.sql").read_text())
    assert [len(database.execute(for_sqlite(sql)).description) > 0 for sql in workload.queries.values()] == [True] * 22


@pytest.mark.slow
def test_a_campaign_finds_real_bugs_that_fail_without_deltafuzz(tmp_path):
    result = deltafuzz("run", "--engine", "turso", "--cases", 12, "--workers", 1, "--seed", 1, "--out", tmp_path)
    records = [record for record in records_in(tmp_path) if record["stable"]]
    assert (result.returncode, len(records) >= 2) == (1, True), result.stdout + result.stderr
    for record in records:
        assert script_fails((tmp_path / "findings" / record["id"] / "repro.py").read_text()), record["title"]


@pytest.mark.slow
def test_the_control_raises_no_alarm(tmp_path):
    result = deltafuzz("run", "--engine", "sqlite", "--cases", 20, "--workers", 1, "--seed", 2, "--out", tmp_path)
    summary = summary_of(tmp_path)
    assert (result.returncode, summary["failures"], summary["useful_checks"] > 150) == (0, 0, True)


def test_the_published_findings_still_fail(turso):
    files = sorted(ROOT.glob("findings/turso-0.8.4/*/case.sql"))
    assert files
    assert [file.parent.name for file in files if not examine(turso, load_case(file)).failures] == []


def test_a_folder_that_turso_leaves_behind_is_cleared(turso):
    with turso.subject.session(case_of(RIGHT), 10):
        (left := turso.subject._child.folder / ".tmp" / "sorted").mkdir(parents=True)
    assert not left.parent.exists()


def test_options_that_do_not_apply_are_refused(tmp_path):
    (tmp_path / "case.sql").write_text("-- engine: turso\n" + COUNTS_NULL)
    assert_refused(deltafuzz("replay", tmp_path / "case.sql", "--dsn", "dbname=x"), "does not run in PostgreSQL")
    assert_refused(deltafuzz("replay", tmp_path / "case.sql", "--extension", tmp_path), "not a version, a wheel")
    assert_refused(deltafuzz("export", tmp_path / "case.sql", "--format", "regress"), "a test for PostgreSQL")


def test_a_column_that_sqlite_numbers_is_no_other_column(control):
    query = "SELECT y.b FROM t AS z CROSS JOIN (t AS x FULL JOIN t AS y ON x.a = y.a)"
    assert examine(control, control.prepare(case_of(f"{TABLE}-- view v1\n{query};"), "test")).outcome == "pass"


def test_a_float_sum_keeps_its_tolerance_through_a_view_above_it(control):
    case = case_of(
        f"{TABLE}-- view v1\nSELECT sum(a * 0.1) AS s, max(b) AS m FROM t;\n-- view v2\nSELECT s, m FROM v1;"
    )
    with control.subject.session(case, 10) as session:
        session.set_up()
        session.create(case.views[0])
        above = Definition(session, case.views[1], session.main.describe(case.views[1].query))
        assert [bool(tolerance) for tolerance in above.tolerances] == [True, False]
