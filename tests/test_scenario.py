"""The pg_trickle export holds only what that project's runner can pass."""

import json

import pytest

from fuzzer.backends.harness import fitted_to
from fuzzer.engines.pg_trickle import PgTrickle
from fuzzer.report.regression import Inexpressible, Subject, comparisons_of
from fuzzer.report.scenario import scenario_json
from tests.driving import case_of

SETUP = "CREATE TABLE t (a int, b int); CREATE TABLE u (a int); INSERT INTO t VALUES (1, 1), (2, 1);"
INSERT, NO_ROW, UNREAD = "INSERT INTO t VALUES (3, 3)", "DELETE FROM t WHERE a = 9", "INSERT INTO u VALUES (1)"


def scenario(harness, query="SELECT a FROM t", steps=(INSERT,), header="", kind=None):
    text = f"{header}\n-- setup\n{SETUP}\n-- view v1\n{query};\n" + "".join(f"-- step\n{sql};\n" for sql in steps)
    case = fitted_to(PgTrickle(), case_of(text), "test")
    subject = Subject(PgTrickle(), case, "bug", "bug", kind, comparisons_of(harness.plain, case, ""))
    return json.loads(*scenario_json(subject, harness.plain).values())


@pytest.mark.parametrize(
    ("given", "pinned", "counts"),
    [
        ({"steps": (NO_ROW, UNREAD, INSERT, "UPDATE t SET a = 0", NO_ROW)}, True, [[0, 1, 1], [3]]),
        ({"steps": (f"{INSERT}; DELETE FROM t WHERE a = 3", INSERT), "kind": "mismatch"}, True, [[1, 1], [1]]),
        ({"steps": ()}, False, [[0]]),
        ({"query": "SELECT a FROM t ORDER BY a LIMIT 1"}, False, [[1]]),
        ({"query": "SELECT b, avg(a) AS m FROM t GROUP BY b"}, True, [[1]]),
        ({"header": "-- mode: FULL", "steps": ("TRUNCATE t",)}, False, [[0]]),
    ],
)
def test_pins_and_cycles(harness, given, pinned, counts):
    made = scenario(harness, **given)
    assert made["execution"]["require_differential_history"] is pinned
    assert [[m["expected_affected_rows"] for m in cycle["mutations"]] for cycle in made["cycles"]] == counts


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"steps": (INSERT, NO_ROW), "kind": "mismatch"}, "no change"),
        ({"steps": (), "header": "-- mode: FULL"}, "no change"),
        ({"steps": ("TRUNCATE t",)}, "TRUNCATE"),
        ({"steps": ("ALTER TABLE t ADD c int",)}, "DDL"),
        ({"header": "-- settings: default"}, "default settings"),
        ({"query": "SELECT sum(CASE WHEN a IN (1, 2) THEN b END) AS s FROM t"}, "CASE"),
        ({"query": "SELECT a FROM t EXCEPT SELECT a FROM u"}, "EXCEPT"),
        ({"query": 'SELECT a AS "A" FROM t'}, "quote"),
        ({"query": "SELECT point(a, b) AS p FROM t"}, "no equality"),
        ({"query": "SELECT sum(CAST(a AS float8)) AS s FROM t"}, "rounding"),
        ({"query": "SELECT a, b FROM t ORDER BY b LIMIT 1"}, "one right answer"),
    ],
)
def test_what_the_runner_always_fails_is_refused(harness, given, reason):
    with pytest.raises(Inexpressible, match=reason):
        scenario(harness, **given)
