"""Several connections, statements that are cut short, crashes, and the scheduler."""

from itertools import islice
from random import Random

import pytest

from fuzzer.backends.postgres.interleave import Interleaver
from fuzzer.backends.target import Target, open_harness
from fuzzer.campaign.messages import Report, SavedFailure
from fuzzer.campaign.saved import replay_saved
from fuzzer.case.events import Act
from fuzzer.case.format import parse_case, render_case
from fuzzer.case.model import InjectedFault, Statement
from fuzzer.case.transactions import misplaced, serialised
from fuzzer.engines.registry import load_engine
from fuzzer.findings.resolver import Resolver
from fuzzer.findings.triage_queue import TriageQueue, findings_in
from fuzzer.generate.cases import Generator
from fuzzer.generate.plan import Planner
from fuzzer.generate.workload import load_workload
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Failure, Kind, Subject
from fuzzer.report.repro import repro_sql
from fuzzer.shrink.problem import cost_of
from fuzzer.sql.difference import Column, Comparison
from tests.driving import assert_refused, case_of, deltafuzz, psql, require_build, verdict_of, with_faults

TABLE = "CREATE TABLE t (id int PRIMARY KEY, g int, x int); INSERT INTO t VALUES (1, 1, 5), (2, 1, 7);\n"
VIEW = "-- view v1\nSELECT g, count(*) AS n, sum(x) AS s FROM t GROUP BY g;\n"
CHAIN = "-- view v2\nSELECT g, n FROM v1;\n"
SCHEDULED = "-- engine: pg_trickle\n-- upkeep: scheduler\n"


def step(*turns):
    """Each turn is a connection's number, a space, and what it does."""
    return "-- step\n" + "".join(f"-- connection: {turn[0]}\n{turn[2:]}\n" for turn in turns)


def cut_short(how):
    victim = "1 BEGIN; INSERT INTO t VALUES (9, 9, 9);\n-- refresh\n-- " + how
    return step("1 DELETE FROM t WHERE id = 1;", "2 BEGIN; LOCK v1 IN SHARE MODE;", victim, "2 COMMIT;", "1 ROLLBACK;")


OPEN_WRITER = step("2 BEGIN; INSERT INTO t VALUES (3, 1, 1);", "1 -- refresh", "2 COMMIT;")
TWO_WRITERS = step("1 BEGIN; INSERT INTO t VALUES (3, 2, 1);", "2 INSERT INTO t VALUES (4, 2, 1);", "1 COMMIT;")
DEADLOCK = step(
    "1 BEGIN; UPDATE t SET x = 1 WHERE id = 1;",
    "2 BEGIN; UPDATE t SET x = 2 WHERE id = 2; UPDATE t SET x = 3 WHERE id = 1; COMMIT;",
    "1 UPDATE t SET x = 4 WHERE id = 2; COMMIT;",
)
STALE_SNAPSHOT = step(
    "1 BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1;", "2 UPDATE t SET x = 1;", "1 UPDATE t SET x = 2; COMMIT;"
)
HARMLESS = {
    "two writers": TWO_WRITERS,
    "deadlock": DEADLOCK,
    "serialization failure": STALE_SNAPSHOT,
    "open across steps": step("2 BEGIN; DELETE FROM t;") + step("2 ROLLBACK; DELETE FROM t WHERE id = 1;"),
    "cancel": cut_short("cancel"),
    "kill": cut_short("kill backend"),
}


def outcomes(harness, text):
    """Each statement in the order in which it ended, with its SQLSTATE; and the table's rows at the end."""
    case, ended = case_of(TABLE + VIEW + text), []
    with harness.plain.session(case, 10) as session:
        session.set_up()
        runner = Interleaver(
            session,
            harness.sandbox,
            lambda act, outcome: ended.append((act.action.sql, outcome.error and outcome.error.sqlstate)),
        )
        for action in case.actions():
            runner.submit(Act(action, None))
        return ended, sorted(session.main.rows("SELECT id, x FROM t"))


def test_a_connection_that_waits_holds_back_its_own_later_statements(harness):
    turns = ("1 BEGIN; UPDATE t SET x = 1;", "2 UPDATE t SET x = x * 10; SELECT 2;", "3 SELECT 3;", "1 COMMIT;")
    ended, rows = outcomes(harness, step(*turns))
    order = [sql for sql, _ in ended]
    assert order.index("SELECT 3") < order.index("UPDATE t SET x = x * 10") < order.index("SELECT 2")
    assert rows == [(1, 10), (2, 10)]


def test_a_deadlock_always_costs_the_higher_connection(harness):
    assert outcomes(harness, DEADLOCK)[1] == [(1, 1), (2, 4)]


def test_a_stale_snapshot_fails_as_postgres_says(harness):
    ended, rows = outcomes(harness, STALE_SNAPSHOT)
    assert ("UPDATE t SET x = 2", "40001") in ended
    assert rows == [(1, 1), (2, 1)]


@pytest.mark.parametrize("how", ["kill backend", "crash server"])
def test_what_was_not_committed_is_lost(how):
    text = step("1 DELETE FROM t WHERE id = 1;", f"2 BEGIN; UPDATE t SET x = 0;\n-- {how}\nCOMMIT;")
    with open_harness(Target("sample", "none")) as harness:
        assert outcomes(harness, text)[1] == [(2, 7)]
        assert ("automatic recovery" in harness.sandbox.server.log_tail(1000)) == (how == "crash server")


@pytest.mark.parametrize("engine", ["harness", "pg_ivm", "pg_trickle"])
@pytest.mark.parametrize("scenario", HARMLESS)
def test_conflicts_raise_no_alarm_in_the_judge_or_the_script(request, engine, scenario):
    harness = request.getfixturevalue(engine)
    case = harness.prepare(case_of(TABLE + VIEW + HARMLESS[scenario]), "test")
    verdict = examine(harness, case)
    assert (verdict.outcome, verdict.views["v1"].checks[-1].changed) == ("pass", True)
    assert psql(harness, script_for(harness, case)).returncode == 0


def script_for(harness, case):
    comparison = Comparison(case.views[0].query, "SELECT g, n, s FROM v1", tuple(map(Column, "gns")))
    failure = Failure(Kind.MISMATCH, "v1", len(case.steps), "read", Subject.ROWS, "", comparison=comparison)
    return repro_sql(harness.engine, case, failure, "title", pins=True)


def test_a_crash_in_the_judge_and_in_the_script():
    with open_harness(Target("sample", "sum_never_null")) as harness:
        case = case_of(TABLE + VIEW + step("1 -- crash server\nUPDATE t SET x = NULL;"))
        (failure,) = examine(harness, harness.prepare(case, "test")).failures
        result = psql(harness, repro_sql(harness.engine, case, failure, "title", pins=True))
        assert "v1 has wrong rows" in result.stderr
        assert "terminated by signal 9" in harness.sandbox.server.log_tail(1000)


def test_the_planted_fault_needs_two_connections(harness):
    faulty = with_faults(harness, "writers_overlap")
    join = "CREATE TABLE u (g int);\n-- view v1\nSELECT t.id FROM t JOIN u ON u.g = t.g;\n"
    writers = step("1 BEGIN; INSERT INTO t VALUES (3, 2, 1);", "2 INSERT INTO u VALUES (2);", "1 COMMIT;")
    case = faulty.prepare(case_of(TABLE + join + writers), "test")
    assert examine(faulty, serialised(case)).outcome == "pass"
    (failure,) = examine(faulty, case).failures
    assert psql(harness, repro_sql(faulty.engine, case, failure, "title", True)).returncode == 3
    assert psql(harness, repro_sql(harness.engine, case, failure, "title", True)).returncode == 0


def test_a_bug_that_needs_no_concurrency_loses_it(harness):
    faulty = with_faults(harness, "sum_never_null")
    case = faulty.prepare(case_of(TABLE + VIEW + OPEN_WRITER + step("2 UPDATE t SET x = NULL;")), "test")
    finding = next(findings_in(faulty, case, examine(faulty, case).failures))
    assert not parse_case(finding.files["case.sql"]).concurrent


def test_a_view_whose_creation_loses_a_conflict_is_not_judged(harness):
    create = "2 BEGIN ISOLATION LEVEL SERIALIZABLE;\n-- create: v2\nSELECT DISTINCT g FROM t;"
    verdict = verdict_of(harness, TABLE + VIEW + step(create, "1 DELETE FROM t;", "2 DELETE FROM t; COMMIT;"))
    assert [view.status for view in verdict.views.values()] == ["passed", "unreached"]


def test_the_open_writer_bug_shrinks_and_always_fails(pg_trickle):
    case = pg_trickle.prepare(case_of(TABLE + VIEW + DEADLOCK + OPEN_WRITER), "test")
    finding = next(findings_in(pg_trickle, case, examine(pg_trickle, case).failures))
    small = parse_case(finding.files["case.sql"])
    assert len({action.connection for action in small.actions()}) == 2
    assert len([*small.setup, *small.views, *small.actions()]) <= 8
    assert [examine(pg_trickle, small).outcome for _ in range(20)] == ["fail"] * 20
    assert "v1 has wrong rows" in psql(pg_trickle, finding.files["repro.sql"]).stderr


@pytest.fixture(scope="module")
def trusting():
    require_build("pg_trickle")
    with open_harness(Target("pg_trickle", trust=True)) as opened:
        yield opened


@pytest.mark.parametrize("capture", ["trigger", "wal"])
def test_the_scheduler_keeps_a_chain_up_by_deltas(trusting, capture):
    setup = f"{SCHEDULED}-- capture: {capture}\n{TABLE}ALTER TABLE t REPLICA IDENTITY FULL;\n"
    case = trusting.prepare(case_of(setup + VIEW + CHAIN + step("1 INSERT INTO t VALUES (5, 5, 5);")), "test")
    verdict = examine(trusting, case)
    assert verdict.outcome == "pass"
    assert [(c.useful, c.upkeep.detail.lower()) for c in verdict.views["v1"].checks] == [
        (True, f"scheduler, {capture}")
    ]
    assert verdict.views["v2"].checks[0].changed
    assert psql(trusting.subject_for(case), script_for(trusting, case)).returncode == 0


@pytest.mark.parametrize(("sabotage", "kind"), [("tier => 'frozen'", Kind.HANG), ("status => 'SUSPENDED'", Kind.ERROR)])
def test_a_view_that_the_scheduler_leaves_behind_is_a_failure(trusting, sabotage, kind):
    text = step(f"1 SELECT pgtrickle.alter_stream_table('v1', {sabotage}); DELETE FROM t;")
    assert [f.kind for f in verdict_of(trusting, SCHEDULED + TABLE + VIEW + text, timeout=2).failures] == [kind]


def test_waiting_again_for_one_view_does_not_excuse_another_that_is_late(trusting):
    tables = f"{TABLE}CREATE TABLE u (id int PRIMARY KEY); INSERT INTO u VALUES (1);\n"
    views = f"{VIEW}-- view v2\nSELECT id FROM u;\n"
    lose_changes = (
        "DO $$ DECLARE b text; BEGIN FOR b IN SELECT tablename FROM pg_tables WHERE schemaname = 'pgtrickle_changes' "
        "LOOP EXECUTE format('DELETE FROM pgtrickle_changes.%I', b); END LOOP; END $$;"
    )
    freeze = "SELECT pgtrickle.alter_stream_table('v2', tier => 'frozen');"
    text = step(f"1 {freeze} BEGIN; DELETE FROM t; {lose_changes} COMMIT; DELETE FROM u;")
    failures = verdict_of(trusting, SCHEDULED + tables + views + text, timeout=1).failures
    assert {f.view: f.kind for f in failures} == {"v1": Kind.MISMATCH, "v2": Kind.HANG}


def test_the_scheduler_is_not_blamed_once_the_shrunk_case_fails_without_it(trusting):
    chain = "-- view v1\nSELECT id, g FROM t;\n-- view v2\n"
    chain += "SELECT t.id, count(*) OVER (PARTITION BY t.x) AS n FROM t LEFT JOIN v1 ON t.g = v1.g;\n"
    steps = step("1 INSERT INTO t VALUES (3, 1, 1);") + step("1 DELETE FROM t WHERE id = 1;")
    case = trusting.prepare(case_of(SCHEDULED + TABLE + chain + steps), "test")
    assert examine(trusting, serialised(case)).outcome == "pass"
    found = list(islice(findings_in(trusting, case, examine(trusting, case).failures), 5))
    assert found[0].record.signature[0].startswith("42703")
    assert "scheduler" not in found[0].files["case.sql"]


def test_a_crash_is_slow_whichever_connection_asks_for_it():
    calm, *crashes = (
        case_of(TABLE + VIEW + step(turn)) for turn in ("2 SELECT 1;", "1 -- crash server", "2 -- crash server")
    )
    assert [cost_of(case) > cost_of(calm) for case in crashes] == [True, True]


@pytest.mark.parametrize(
    "text",
    [
        TABLE + "-- view v1\nSELECT id FROM t ORDER BY id LIMIT 1;\n" + step("1 DELETE FROM t WHERE id = 1;"),
        f"-- capture: wal\n{TABLE}ALTER TABLE t REPLICA IDENTITY FULL;\n{VIEW}-- step\n-- switch: v1 IMMEDIATE",
    ],
)
def test_the_scheduler_raises_no_alarm_for_top_n_or_a_dropped_slot(trusting, text):
    verdict = verdict_of(trusting, SCHEDULED + text)
    # The engine has a race of its own: a switch fails if the scheduler is reading the slot that it drops.
    assert verdict.outcome == "pass" or [(f.phase, f.sqlstate) for f in verdict.failures] == [("switch", "55006")]


def test_a_file_gets_the_scheduler_only_when_trusted(tmp_path):
    require_build("pg_trickle")
    (tmp_path / "case.sql").write_text(SCHEDULED + TABLE + VIEW + step("1 DELETE FROM t;"))
    refused = deltafuzz("replay", tmp_path)
    assert (refused.returncode, "--trust" in refused.stdout) == (2, True)
    assert deltafuzz("replay", tmp_path, "--trust").returncode == 0


def test_an_untrusted_known_finding_is_not_run_and_is_no_news(trusting):
    queue, report = TriageQueue(Resolver(trusting), Random(0)), Report()
    before = trusting.engine_seconds
    replay_saved(SavedFailure("key", SCHEDULED + TABLE + VIEW, known_as="abc"), queue, False, report)
    assert (trusting.engine_seconds, queue.resolver.known.ids, report.fixed) == (before, {"abc"}, [])


def test_no_users_server_is_disturbed(harness):
    with open_harness(Target("sample", "none", dsn=harness.sandbox.server.conninfo, disposable=True)) as theirs:
        assert "--dsn" in verdict_of(theirs, TABLE + VIEW + cut_short("crash server")).reasons[0]
        assert verdict_of(theirs, TABLE + VIEW + TWO_WRITERS).outcome == "pass"


def generated(owns_server):
    generator = Generator(load_engine("pg_trickle"), load_workload("tpch"), owns_server)
    generator.weights.tables["traits"] |= {"concurrent": 0.6, "scheduler": 0.3}
    generator.planner = Planner(generator.weights)
    return [generator.generate(Random(seed)).case for seed in range(40)]


def test_generated_scenarios_can_be_judged_and_saved():
    cases = generated(owns_server=True)
    assert [case for case in cases if misplaced(case) or parse_case(render_case(case)) != case] == []
    assert {case.get("origin") for case in cases if case.scheduled} == {"grown"}
    assert any(isinstance(action, InjectedFault) for case in cases for action in case.actions())
    assert any(action == Statement("COMMIT", connection=3) for case in cases for action in case.actions())


def test_none_is_generated_that_needs_a_server_of_ours():
    for case in generated(owns_server=False):
        assert not case.scheduled
        assert not any(isinstance(action, InjectedFault) for action in case.actions())


@pytest.mark.parametrize("form", ["regress", "slt", "pg_trickle"])
def test_a_format_with_one_connection_refuses(tmp_path, form):
    (tmp_path / "case.sql").write_text(TABLE + VIEW + OPEN_WRITER)
    assert_refused(deltafuzz("export", tmp_path / "case.sql", "--format", form), "one connection", "--format sql")
