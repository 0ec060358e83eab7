"""Each kind of failure is caught, and nothing that is not the engine's fault is."""

import os
from dataclasses import replace
from signal import SIGKILL, SIGQUIT

import pytest

from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.engines.sample.engine import Sample
from fuzzer.errors import ToolError
from fuzzer.judge.canary import run_canary
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Kind, Status, Subject
from fuzzer.report.repro import repro_sql
from tests.driving import SUM_BUG, case_of, postmaster_of, psql, verdict_of, with_faults

BINS = """
CREATE TABLE bins (id int PRIMARY KEY, zone int, qty int);
INSERT INTO bins VALUES (1, 1, 5), (2, 1, 6), (3, 1, 7), (4, 2, 8);
"""
COUNTS = BINS + "-- view v1\nSELECT zone, count(*) AS n FROM bins GROUP BY zone\n-- step\n"


class Altered(Sample):
    """The correct sample engine, with more SQL run after each view is created."""

    def __init__(self, *extra):
        super().__init__(frozenset())
        self.extra = extra

    def create_sql(self, case, view, mode):
        return [*super().create_sql(case, view, mode), *self.extra]


def on_write(body):
    return (
        f"CREATE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {body}; END $$",
        "CREATE TRIGGER meddle BEFORE INSERT ON bins FOR EACH ROW EXECUTE FUNCTION meddle()",
    )


def only_failure(harness, text, **options):
    (failure,) = verdict_of(harness, text, **options).failures
    return failure


def test_mismatch(harness):
    failure = only_failure(with_faults(harness, "sum_never_null"), SUM_BUG)
    assert (failure.kind, failure.step, failure.missing, failure.extra) == (Kind.MISMATCH, 1, ((1, None),), ((1, 0),))
    assert verdict_of(harness, SUM_BUG).outcome == "pass"


def test_a_negative_count_behind_right_rows(harness):
    failure = only_failure(with_faults(harness, "hidden_count_drifts"), COUNTS + "DELETE FROM bins WHERE id < 3")
    assert (failure.kind, failure.actual) == (Kind.COUNT, ((1, 1, -1),))


def test_a_count_that_is_positive_but_wrong(harness):
    failure = only_failure(with_faults(harness, "hidden_count_drifts"), COUNTS + "DELETE FROM bins WHERE id = 1")
    assert (failure.kind, failure.missing, failure.extra) == (Kind.COUNT, ((1, 2, 2),), ((1, 2, 1),))


@pytest.mark.parametrize(
    "undone",
    [
        "BEGIN; DELETE FROM bins WHERE id = 1; ROLLBACK",
        "BEGIN; SAVEPOINT p; DELETE FROM bins WHERE id = 1; ROLLBACK TO p; COMMIT",
        "BEGIN; DELETE FROM bins WHERE id = 1;\n-- fails\nSELECT 1 / 0;\n-- step\nCOMMIT",
    ],
)
def test_rollback(harness, undone):
    assert only_failure(with_faults(harness, "rollback_leaks"), COUNTS + undone).kind is Kind.ROLLBACK
    assert verdict_of(harness, COUNTS + undone).outcome == "pass"


def test_a_mismatch_beside_a_rollback_is_still_a_mismatch(harness):
    text = SUM_BUG + "BEGIN; DELETE FROM bins; ROLLBACK"
    assert only_failure(with_faults(harness, "sum_never_null"), text).kind is Kind.MISMATCH


def test_an_aborted_write_is_put_down_to_its_view_and_the_others_go_on(harness):
    text = BINS + (
        "-- view v1\nSELECT id FROM bins\n-- view v2\nSELECT zone, count(*) AS n FROM bins GROUP BY zone\n"
        "-- view v3\nSELECT sum(qty) AS total FROM bins\n"
        "-- step\nINSERT INTO bins VALUES (5, NULL, 1)\n-- step\nUPDATE bins SET qty = NULL"
    )
    views = verdict_of(with_faults(harness, "null_group_errors,sum_never_null"), text).views
    assert (views["v1"].status, len(views["v1"].checks)) == (Status.PASSED, 2)
    assert (views["v2"].failure.kind, views["v2"].failure.phase, views["v2"].failure.step) == (Kind.ERROR, "write", 1)
    assert (views["v3"].failure.kind, views["v3"].failure.step) == (Kind.MISMATCH, 2)


def test_guard(harness):
    text = COUNTS + "-- fails\nDELETE FROM v1"
    assert only_failure(with_faults(harness, "direct_write_allowed"), text).kind is Kind.GUARD
    assert verdict_of(harness, text).outcome == "pass"


@pytest.mark.parametrize(
    ("extra", "kind", "subject"),
    [
        (on_write("PERFORM pg_sleep(30)"), Kind.HANG, Subject.STATEMENT),
        (on_write("PERFORM pg_terminate_backend(pg_backend_pid())"), Kind.CRASH, Subject.STATEMENT),
        (on_write("RETURN NULL"), Kind.MISMATCH, Subject.AFFECTED),
        (on_write("NEW.qty := 0; RETURN NEW"), Kind.MISMATCH, Subject.TABLE),
        (("ALTER TABLE v1 ALTER n TYPE numeric",), Kind.MISMATCH, Subject.COLUMNS),
        (("ALTER TABLE v1 RENAME n TO m",), Kind.MISMATCH, Subject.COLUMNS),
    ],
)
def test_other_ways_for_an_engine_to_go_wrong(harness, extra, kind, subject):
    text = COUNTS + "INSERT INTO bins VALUES (5, 1, 1)"
    failure = only_failure(PgHarness(Altered(*extra), harness.sandbox), text, timeout=2)
    assert (failure.kind, failure.subject) == (kind, subject)
    assert verdict_of(harness, text).outcome == "pass"


class Backwards(Sample):
    """Right, but with every tie broken the other way: it reads the table from its end."""

    def create_sql(self, case, view, mode):
        query = view.query.replace("FROM bins", "FROM (SELECT * FROM bins ORDER BY id DESC) bins")
        return super().create_sql(case, replace(view, query=query), mode)


@pytest.mark.parametrize(
    "query",
    [
        "SELECT id FROM bins ORDER BY zone LIMIT 1",
        "SELECT DISTINCT ON (zone) zone, qty FROM bins",
        "SELECT id, row_number() OVER (ORDER BY zone) AS place FROM bins",
        "SELECT id, sum(qty) OVER (ROWS 1 PRECEDING) AS pair FROM bins",
        "SELECT zone, array_agg(qty) AS amounts FROM bins GROUP BY zone",
        "SELECT string_agg(CAST(qty AS text), ',' ORDER BY zone) AS amounts FROM bins",
    ],
)
def test_ties_are_no_finding(harness, query):
    verdict = verdict_of(PgHarness(Backwards(frozenset()), harness.sandbox), f"{BINS}-- view v1\n{query}")
    assert verdict.outcome == "skip"
    assert "ties" in verdict.reasons[0]


@pytest.mark.parametrize(
    ("text", "outcome", "reason"),
    [
        (BINS + "-- view v1\nSELECT id, random() AS r FROM bins", "skip", "other rows each time"),
        (BINS + "-- view v1\nSELECT nope FROM bins", "skip", 'column "nope" does not exist'),
        (BINS + "-- view v1\nSELECT id FROM bins TABLESAMPLE SYSTEM (100)", "skip", "not supported"),
        (
            BINS + "-- view v1\nSELECT id FROM bins\n-- view v2\nSELECT zone FROM bins GROUP BY zone\n"
            "-- view v3\nSELECT id, zone FROM v1 NATURAL JOIN v2",
            "pass",
            "",
        ),
        (COUNTS + "INSERT INTO bins VALUES (1, 1, 1)", "skip", "is not marked '-- fails'"),
        (COUNTS + "-- fails\nDELETE FROM bins", "skip", "plain PostgreSQL accepts it"),
        (
            BINS + "-- view v1\nSELECT 6 / qty AS q FROM bins\n-- step\nUPDATE bins SET qty = 0; DELETE FROM bins",
            "skip",
            "between two",
        ),
        (
            "CREATE TABLE t (a int, at timestamptz DEFAULT now());\n"
            "-- view v1\nSELECT a FROM t\n-- step\nINSERT INTO t VALUES (1)",
            "pass",
            "",
        ),
        (COUNTS + "COMMENT ON VIEW v1 IS 'x'", "skip", "for a plain one"),
        (COUNTS + "-- fails\nDROP TABLE bins", "pass", ""),
        (BINS + "-- view v1\nSELECT max(id) AS m FROM bins\n-- step\nBEGIN READ ONLY", "skip", "no room"),
        (COUNTS + "INSERT INTO bins SELECT 100 + i, floor(2 * random()), 1 FROM generate_series(1, 30) i", "pass", ""),
        (COUNTS + "INSERT INTO bins VALUES (5, pg_backend_pid(), CAST(CAST('bins' AS regclass) AS int))", "pass", ""),
        (COUNTS + "INSERT INTO bins VALUES (5, 1, CAST(CAST('bins' AS regclass) AS int))", "pass", ""),
        (
            BINS + "-- view v1\nSELECT max(id) AS m FROM bins\n-- view v2\nSELECT m FROM v1\n"
            "-- step\n-- skip: v1\nDELETE FROM bins\n-- step\nINSERT INTO bins SELECT 7, count(*), 1 FROM v1",
            "pass",
            "",
        ),
        (
            BINS + "-- view qty\nSELECT id FROM bins TABLESAMPLE SYSTEM (100)\n-- view v2\nSELECT id FROM bins\n"
            "-- step\nINSERT INTO bins (id, qty) VALUES (5, 1)",
            "pass",
            "not supported",
        ),
        (
            BINS + "-- view v1\nSELECT id FROM bins\n-- view v2\nSELECT id FROM v1 TABLESAMPLE SYSTEM (100)",
            "skip",
            "view v2",
        ),
        (COUNTS + "BEGIN; DELETE FROM bins; DROP TABLE v1; ROLLBACK\n-- step\nDELETE FROM bins", "pass", ""),
    ],
)
def test_what_is_not_the_engines_fault(harness, text, outcome, reason):
    verdict = verdict_of(harness, text)
    assert verdict.outcome == outcome
    assert reason in " ".join(verdict.reasons)


def test_a_crash_while_a_view_is_dropped_is_a_finding(harness):
    class Fragile(Sample):
        def drop_sql(self, name):
            return "SELECT pg_terminate_backend(pg_backend_pid())"

    fragile, case = PgHarness(Fragile(frozenset()), harness.sandbox), case_of(COUNTS + "BEGIN; DELETE FROM bins")
    (failure,) = examine(fragile, case).failures
    assert (failure.kind, failure.phase) == (Kind.CRASH, "drop")
    statuses = [
        psql(harness, repro_sql(e, case, failure, "title", True)).returncode for e in (fragile.engine, harness.engine)
    ]
    assert statuses[0] != statuses[1] == 0


@pytest.mark.parametrize("victim", ["backend", "postmaster"])
def test_a_server_that_is_killed_from_outside_is_no_finding(harness, victim):
    class Killed(Sample):
        done = False

        def upkeep_by_writes(self, connection, case, view):
            if not self.done:
                self.done, postmaster = True, postmaster_of(harness.sandbox.server.folder)
                os.kill(*(connection.backend_pid, SIGKILL) if victim == "backend" else (postmaster, SIGQUIT))
                connection.execute("SELECT pg_sleep(5)")

    engine = Killed(frozenset())
    assert verdict_of(PgHarness(engine, harness.sandbox), SUM_BUG).outcome == "pass"
    assert engine.done


def test_a_check_is_useful_only_if_the_rows_changed_and_a_delta_ran(harness):
    steps = "\n-- step\nUPDATE bins SET qty = 9\n-- step\nDELETE FROM bins WHERE id = 4"
    text = BINS + "-- view v1\nSELECT zone FROM bins\n-- view v2\nSELECT DISTINCT zone FROM bins" + steps
    views = verdict_of(harness, text).views
    assert [check.useful for check in views["v1"].checks] == [False, True]
    assert [(check.changed, check.useful) for check in views["v2"].checks] == [(False, False), (True, False)]


def test_the_canary_notices_an_engine_that_it_cannot_trust(harness):
    class Recomputing(Sample):
        def upkeep_by_writes(self, connection, case, view):
            return None

    class NeverRefusing(Sample):
        def raised(self, error):
            return False

        def refuses(self, error, creating):
            return False

    class SelfHealing(Sample):
        def refresh_sql(self, name, mode):
            return "SET sample.maintaining = 'on'; UPDATE v1 SET qty = 10 WHERE id = 1"

    run_canary(harness)
    for engine, problem in [(Recomputing, "incrementally"), (NeverRefusing, "refusal"), (SelfHealing, "corrupted")]:
        with pytest.raises(ToolError, match=problem):
            run_canary(PgHarness(engine(frozenset()), harness.sandbox))
