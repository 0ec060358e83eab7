"""Refusals and suspended views, on variants of the sample engine that behave as newer pg_trickle releases do."""

import pytest

from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.backends.target import Target
from fuzzer.campaign.messages import UNFAMILIAR, Assignment, Task
from fuzzer.campaign.state import RunFolder, example_file
from fuzzer.campaign.worker import Worker
from fuzzer.case.format import load_case
from fuzzer.engines.sample.engine import Sample
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Kind, Status
from fuzzer.report.repro import repro_sql
from tests.driving import case_of, psql, verdict_of
from tests.test_judge import BINS, COUNTS, Altered, on_write

DELETE = "DELETE FROM bins WHERE id = 1;"
SNAPSHOT = "current_setting('transaction_isolation') <> 'read committed'"


def raising(code, message, condition="true"):
    return f"DO $$ BEGIN IF {condition} THEN RAISE '{message}' USING ERRCODE = '{code}'; END IF; END $$"


class Checking(Sample):
    """It runs some SQL of the test's before it creates or refreshes a view."""

    def __init__(self, create="SELECT", refresh="SELECT", faults=()):
        super().__init__(frozenset(faults))
        self.create, self.refresh = create, refresh

    def create_sql(self, case, view, mode):
        return [self.create, *super().create_sql(case, view, mode)]

    def refresh_sql(self, name, mode):
        return f"{self.refresh}; {super().refresh_sql(name, mode)}"


def view_on(harness, engine, text):
    return verdict_of(PgHarness(engine, harness.sandbox), text).views["v1"]


@pytest.mark.parametrize(
    ("sql", "status", "unfamiliar"),
    [
        (raising("0A000", "no windows"), Status.REFUSED, False),
        (raising("22023", "these columns make no row identity"), Status.REFUSED, True),
        (raising("XX000", "some new rule forbids it"), Status.REFUSED, True),
        (raising("XX000", "internal error: no such node"), Status.FAILED, False),
        (raising("42601", "cannot read this query"), Status.FAILED, False),
        ("SELECT make_date(1, 13, 1)", Status.FAILED, False),
        ("SELECT missing FROM bins", Status.FAILED, False),
    ],
)
def test_who_raised_an_error_at_creation_decides(harness, sql, status, unfamiliar):
    verdict = view_on(harness, Checking(create=sql), COUNTS + DELETE)
    assert (verdict.status, bool(verdict.unfamiliar)) == (status, unfamiliar)


def test_a_refresh_may_be_refused_in_a_snapshot_but_not_for_good(harness):
    picky, block = Checking(refresh=raising("XX000", "no frontier", SNAPSHOT)), "BEGIN ISOLATION LEVEL REPEATABLE READ;"
    alone = view_on(harness, picky, f"{COUNTS}{block}{DELETE}\n-- refresh\nCOMMIT")
    assert (alone.status, alone.unfamiliar) == (Status.REFUSED, "no frontier")
    beside = view_on(harness, picky, f"{COUNTS}{DELETE}\n-- connection: 2\n{block}\n-- refresh\nCOMMIT")
    assert (beside.status, beside.unfamiliar, len(beside.checks)) == (Status.PASSED, "no frontier", 1)
    assert (
        view_on(harness, Checking(refresh=raising("XX000", "no frontier")), COUNTS + DELETE).failure.kind is Kind.ERROR
    )


def test_an_ordinary_write_may_never_be_refused(harness):
    engine = Altered(*on_write("RAISE 'this row is not supported' USING ERRCODE = '22023'"))
    assert view_on(harness, engine, COUNTS + "INSERT INTO bins VALUES (5, 1, 1)").failure.phase == "write"


def test_a_refusal_that_leaves_the_view_wrong_is_a_finding(harness):
    # The planted fault notices a write that was rolled back.
    refusing = raising("22023", "no", SNAPSHOT).replace("RAISE", "DELETE FROM bins; RAISE")
    text = f"{COUNTS}BEGIN ISOLATION LEVEL REPEATABLE READ;\n-- refresh\nCOMMIT"
    assert view_on(harness, Checking(refresh=refusing), text).status is Status.REFUSED
    assert (
        "after this refusal"
        in view_on(harness, Checking(refresh=refusing, faults=["rollback_leaks"]), text).failure.message
    )
    wrong_already = text.replace("BEGIN", "BEGIN; DELETE FROM bins; ROLLBACK; BEGIN")
    assert "before" in view_on(harness, Checking(refresh=refusing, faults=["rollback_leaks"]), wrong_already).reason


def test_pg_trickles_errors_are_told_apart_by_who_raised_them(pg_trickle):
    def verdict(query, step=DELETE):
        return verdict_of(pg_trickle, f"{BINS}-- view v1\n{query}\n-- step\n{step}").views["v1"]

    blocked = verdict("SELECT id FROM bins", f"{DELETE} ALTER TABLE bins ADD COLUMN spare int")
    assert (blocked.status, blocked.unfamiliar) == (Status.REFUSED, "")
    assert verdict("SELECT 1 AS one").status is Status.REFUSED
    assert verdict("SELECT 1 AS one FROM bins HAVING true").status is Status.FAILED


class Suspending(Sample):
    """After DDL on the source it leaves the view alone, until that is recovered from the query's text."""

    def __init__(self, recovers):
        super().__init__(frozenset())
        self.recovers = recovers

    def create_sql(self, case, view, mode):
        self.query = view.query
        return [
            *super().create_sql(case, view, mode),
            "CREATE TABLE seen AS SELECT pg_relation_filenode('bins') AS node",
        ]

    def refresh_sql(self, name, mode):
        return f"SELECT {name}__refresh() FROM seen JOIN pg_class ON relfilenode = node AND relname = 'bins'"

    def recover_sql(self, name):
        recovery = f"SELECT FROM ({self.query}) q; UPDATE seen SET node = pg_relation_filenode('bins')"
        return recovery if self.recovers else "SELECT WHERE false"


def test_a_suspended_view_is_recovered_and_then_judged(harness):
    case = case_of(f"{COUNTS}ALTER TABLE bins SET UNLOGGED; {DELETE}")
    assert examine(PgHarness(Suspending(True), harness.sandbox), case).outcome == "pass"
    (failure,) = examine(PgHarness(Suspending(False), harness.sandbox), case).failures
    scripts = (repro_sql(Suspending(recovers), case, failure, "title", True) for recovers in (False, True))
    assert [psql(harness, script).returncode for script in scripts] == [3, 0]
    renamed = view_on(harness, Suspending(True), COUNTS + "ALTER TABLE bins RENAME TO crates")
    assert (renamed.status, "until its source is restored" in renamed.reason) == (Status.REFUSED, True)


def test_pg_trickle_is_asked_to_resume_a_view_that_is_suspended_after_ddl(pg_trickle):
    suspend = "DO $$ BEGIN PERFORM pgtrickle.alter_stream_table('v1', status => 'SUSPENDED'); END $$"
    case = pg_trickle.prepare(case_of(COUNTS + DELETE), "test")
    with pg_trickle.subject.session(case, 10) as session:
        session.set_up()
        session.create(case.views[0])
        recover = pg_trickle.engine.recover_sql("v1")
        assert [session.main.execute(sql).affected for sql in (recover, suspend, recover, recover)] == [0, None, 1, 0]


def test_a_campaign_lists_an_unfamiliar_refusal_once(tmp_path, monkeypatch):
    picky = Checking(create=raising("22023", "no row identity for v7", "to_regclass('v1') IS NOT NULL"))
    monkeypatch.setattr(Target, "load_engine", lambda self: picky)
    worker, folder = Worker(Assignment(Target(), "tpch", None, "1")), RunFolder(tmp_path, resume=False)
    try:
        reports = [worker.work(Task()) for _ in range(5)]
    finally:
        worker.close()
    for report in reports:
        folder.record(report, 0)
    assert sum(report.counters.views_refused for report in reports) > 1
    assert not any(report.counters.failures for report in reports)
    assert list((tmp_path / "refusals").iterdir()) == [
        file := example_file(tmp_path, f"{UNFAMILIAR}: no row identity for v_")
    ]
    assert load_case(file).get("refusal") == "no row identity for v7"
