"""A seeded campaign finds and shrinks each planted fault, and nothing where there is none."""

import contextlib

import pytest

from fuzzer.backends.target import Target
from fuzzer.campaign.messages import Assignment, Task
from fuzzer.campaign.worker import Worker
from fuzzer.case.format import parse_case
from fuzzer.case.inserts import parse_insert
from fuzzer.case.tables import table_definitions
from fuzzer.engines.sample.faults import FAULTS
from fuzzer.judge.examine import examine
from tests.driving import deltafuzz, psql, slow, summary_of

MAX_TASKS = 600
SOON_FOUND = ("empty_group_stays", "duplicates_collapse", "hidden_count_drifts", "rollback_leaks")
KINDS = {
    "hidden_count_drifts": "count",
    "rollback_leaks": "rollback",
    "null_group_errors": "error",
    "direct_write_allowed": "guard",
}


def first_finding(fault):
    with contextlib.closing(Worker(Assignment(Target("sample", faults=fault), "tpch", None, "1"))) as worker:
        for _ in range(MAX_TASKS):
            if findings := worker.work(Task()).findings:
                return findings[0]
    pytest.fail(f"{fault} was not found")


@pytest.mark.parametrize("fault", [f if f in SOON_FOUND else slow(f) for f in FAULTS])
def test_each_fault_is_found_and_shrunk(harness, fault):
    finding = first_finding(fault)
    case = parse_case(finding.files["case.sql"])
    rows = sum(len(insert.rows) for sql in case.setup if (insert := parse_insert(sql)))
    assert finding.record.kind == KINDS.get(fault, "mismatch")
    assert len(table_definitions(case)) <= 2
    assert rows <= 3
    assert len(case.steps) <= 2
    assert len(finding.files["case.sql"]) < 450
    assert case.concurrent == (fault == "writers_overlap")
    assert examine(harness, case).outcome == "pass"
    assert psql(harness, finding.files["repro.sql"]).returncode == 3


@pytest.mark.slow
def test_no_fault_no_finding(tmp_path):
    result = deltafuzz(
        "run", "--faults", "none", "--cases", 150, "--workers", 1, "--seed", 1, "--out", tmp_path / "run"
    )
    summary = summary_of(tmp_path / "run")
    assert result.returncode == 0, result.stdout
    assert (summary["failures"], summary["findings"], summary["cases_lost"]) == (0, 0, 0)
    assert summary["checks"] > 2000
