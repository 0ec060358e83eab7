"""Views that are altered, suspended or repaired along the way."""

import pytest

from fuzzer.case.format import parse_case, render_case
from fuzzer.errors import ToolError
from fuzzer.findings.triage_queue import findings_in
from fuzzer.judge.examine import examine
from fuzzer.report.repro import repro_sql
from tests.driving import case_of, psql, verdict_of, with_faults
from tests.test_concurrency import TABLE, VIEW

START = TABLE + VIEW + "-- step\nDELETE FROM t WHERE id = 1;\n"
THEN = "-- step\nINSERT INTO t VALUES (3, 3, 3);\n"
OPERATIONS = {
    "alter": "-- alter: v1\nSELECT id, x FROM t;\n",
    "switch": "-- switch: v1 IMMEDIATE\n",
    "suspend": "-- suspend: v1\n-- step\nUPDATE t SET x = 0;\n-- refresh\n-- step\n-- resume: v1\n",
    "repair": "-- repair: v1\n",
}


@pytest.mark.parametrize("engine", ["harness", "pg_ivm", "pg_trickle"])
@pytest.mark.parametrize("operation", OPERATIONS)
def test_the_view_stays_right_or_the_engine_lacks_the_operation(request, engine, operation):
    harness, text = request.getfixturevalue(engine), START + OPERATIONS[operation] + THEN
    verdict = verdict_of(harness, text)
    assert parse_case(render_case(case_of(text))) == case_of(text)
    if operation in harness.engine.operations:
        assert (verdict.outcome, verdict.views["v1"].checks[-1].useful) == ("pass", True)
    else:
        assert verdict.reasons == [f"{harness.engine.name} cannot {operation} a view"]


def test_an_altered_view_is_held_to_its_new_query(harness):
    faulty = with_faults(harness, "filter_skips_inserts")
    case = faulty.prepare(case_of(START + "-- alter: v1\nSELECT id FROM t WHERE x > 5;\n" + THEN), "test")
    (failure,) = examine(faulty, case).failures
    assert failure.extra == ((3,),)
    assert psql(harness, repro_sql(faulty.engine, case, failure, "title", True)).returncode == 3
    assert psql(harness, repro_sql(harness.engine, case, failure, "title", True)).returncode == 0
    assert "alter" not in next(findings_in(faulty, case, [failure])).files["case.sql"]


def test_a_bug_of_creation_has_one_id_whenever_the_view_is_created(pg_trickle):
    def identity(text):
        case = pg_trickle.prepare(case_of(TABLE + text), "test")
        return next(findings_in(pg_trickle, case, examine(pg_trickle, case).failures)).record.id

    query = "v1\nSELECT g FROM t EXCEPT SELECT id FROM t;\n"
    assert identity(f"-- step\n-- create: {query}") == identity(f"-- view {query}")


def test_an_operation_inside_a_transaction_is_not_judged(harness):
    assert "transaction is open" in verdict_of(harness, START + "BEGIN;\n-- suspend: v1\nROLLBACK").reasons[0]


def test_a_sentence_is_still_a_comment():
    assert case_of(START + "-- alter: nothing, as it happens\n-- repair: see the ticket") == case_of(START)


@pytest.mark.parametrize(("line", "message"), [("-- suspend: v9", "no view named 'v9'"), ("-- switch: v1", "new mode")])
def test_a_slip_is_named(line, message):
    with pytest.raises(ToolError, match=message):
        case_of(START + line)


@pytest.mark.parametrize("lines", ["-- resume: v1", "-- suspend: v1\n-- suspend: v1", "-- suspend: v1\n-- repair: v1"])
def test_an_operation_out_of_turn_is_the_cases_fault(pg_trickle, lines):
    assert "only a suspended view" in verdict_of(pg_trickle, START + lines).reasons[0]


@pytest.mark.parametrize(
    "lines", ["DELETE FROM t;\n-- alter: v1\nSELECT x, g FROM t;\n", "-- switch: v1 FULL\n" + THEN]
)
def test_the_order_of_columns_and_counts_left_unused_are_no_fault(pg_trickle, lines):
    assert verdict_of(pg_trickle, START + lines).outcome == "pass"
