"""A case that is slow but steady shrinks like any other."""

import pytest

from fuzzer.findings.triage_queue import findings_in
from fuzzer.judge.examine import examine
from tests.driving import case_of, slow

TEMPLATE = """
-- setup
CREATE TABLE t (id int PRIMARY KEY, a int);
{setup}
-- view v1
SELECT sum(a) AS s FROM t WHERE id < 0;
-- step
{step}
-- fails
INSERT INTO v1 VALUES (1);
"""


@pytest.mark.parametrize(
    ("setup", "step"),
    [
        ("", "SELECT pg_sleep(0.2);"),
        slow("", "SELECT pg_sleep(2.1) FROM pg_tables WHERE tablename = 'v1';"),  # slow only on the engine
        slow("INSERT INTO t SELECT i, i FROM generate_series(1, 2 * 100000) i;", ""),
    ],
)
def test_a_slow_case_is_shrunk(faulty_harness, setup, step):
    def finding(**parts):
        case = faulty_harness.prepare(case_of(TEMPLATE.format(**parts)), "test")
        return next(findings_in(faulty_harness, case, examine(faulty_harness, case).failures))

    assert finding(setup=setup, step=step).files["case.sql"] == finding(setup="", step="").files["case.sql"]
