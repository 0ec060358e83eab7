"""What a finding says of its cause, and the live server that `shell` leaves."""

import re
import shutil
import signal
import subprocess

import pytest

from fuzzer.backends.target import Target, open_harness
from fuzzer.case.format import load_case, parse_case
from fuzzer.diagnose.cures import EDITS
from fuzzer.diagnose.model import Stage
from fuzzer.diagnose.observe import changes_between
from fuzzer.findings.triage_queue import findings_in
from fuzzer.judge.examine import examine
from fuzzer.judge.false_positives import same_rows
from fuzzer.judge.verdict import Failure, Kind, Subject
from fuzzer.oracle.reference import reference_trace
from fuzzer.shrink.problem import Problem
from tests.driving import COMMAND, KNOWN_BUGS, SUM_BUG, assert_refused, case_of, deltafuzz

TABLES = """
CREATE TABLE t (a int, b int);
CREATE TABLE u (a int, c int);
INSERT INTO t VALUES (1, 1), (1, 1), (1, 2), (2, NULL), (NULL, 3), (4, 2);
INSERT INTO u VALUES (1, 5), (1, NULL), (NULL, 2), (3, 1);
CREATE VIEW w AS SELECT a, c FROM u WHERE c > 1;
"""
QUERIES = [
    "SELECT DISTINCT t.a, (b + 1) * 2 AS d FROM t LEFT JOIN u ON t.a = u.a WHERE (t.a, b) IN (SELECT a, 1 FROM u)",
    "SELECT a, count(*) FILTER (WHERE b > 1) + 1 AS n FROM t GROUP BY a, b HAVING sum(b) > 1",
    "WITH x AS (SELECT a, b FROM t) SELECT b, c FROM x FULL JOIN (SELECT a, c FROM w) AS y USING (a)",
    "SELECT * FROM t WHERE EXISTS (SELECT 1 FROM u WHERE a = b) UNION ALL SELECT a, c FROM u",
]


def finding_of(harness, case):
    case = harness.prepare(case, "test")
    return next(findings_in(harness, case, examine(harness, case).failures))


def test_each_edit_keeps_the_rows_of_the_query(harness):
    used = set()
    for query in QUERIES:
        case = parse_case(
            f"{TABLES}-- view v1\n{query};\n-- step\nDELETE FROM t WHERE b = 3;\nDELETE FROM u WHERE c = 1;"
        )
        problem = Problem(harness, case, Failure(Kind.MISMATCH, "v1", 1, "read", Subject.ROWS, ""))
        expected = reference_trace(harness.plain, case.until(0), 5)
        for name, edit in ((name, edit) for name, edit in EDITS.items() if "key" not in name):
            for other in edit(problem):
                trace = reference_trace(harness.plain, other.until(0), 5)
                assert not trace.rejection and not trace.invalid, (name, other.views)
                assert same_rows(expected, trace, "v1"), (name, other.views)
                used.add(name)
    assert used == {name for name in EDITS if "key" not in name}


def test_wrong_rows_come_with_the_engines_sql_and_its_hidden_columns(faulty_harness):
    written = finding_of(faulty_harness, case_of(SUM_BUG))
    diagnosis = written.record.diagnosis
    assert diagnosis.stage == Stage.DELTA
    assert any("v1" in sql for sql in diagnosis.ran)
    assert any(name.startswith(faulty_harness.engine.hidden_prefix) for name in diagnosis.columns)
    assert diagnosis.before != diagnosis.after
    assert diagnosis.ran[-1][:60] in written.files["issue.md"]


def test_an_error_is_located_in_the_statement_that_the_engine_wrote(pg_trickle):
    text = """
        CREATE TABLE t (id int PRIMARY KEY, a int);
        -- view v1
        SELECT a, count(*) AS n FROM t GROUP BY a HAVING CASE WHEN count(*) > 1 THEN true END;
        -- step
        INSERT INTO t VALUES (1, 1);
    """
    error = finding_of(pg_trickle, case_of(text)).record.diagnosis.error
    assert error["statement"][int(error["position"]) - 1 :].lower().startswith("count(")
    assert "parse_agg.c" in error["location"]


def test_a_query_that_works_is_offered_as_a_workaround(pg_trickle):
    written = finding_of(pg_trickle, load_case(KNOWN_BUGS / "pg_trickle" / "join_using_is_cross_join.sql"))
    assert written.record.diagnosis.stored_query_is_right
    assert re.search(
        r"Workaround:\*\* write the join's condition with ON[^+]*\+SELECT .* ON ", written.files["issue.md"]
    )


def test_a_crash_comes_with_its_signal_and_backtrace(pg_ivm):
    crash = finding_of(pg_ivm, load_case(KNOWN_BUGS / "pg_ivm" / "drop_after_maintenance.sql")).record.diagnosis.crash
    assert crash["signal"].startswith("signal 11")
    assert "Failed process was running" in crash["log"]
    assert not shutil.which("gdb") or re.search("(?i)ivm|immv", crash["backtrace"])


def test_a_real_bug_is_not_shrunk_into_a_documented_limit(pg_trickle):
    text = """
        -- mode: IMMEDIATE
        CREATE TABLE t (a boolean, b int);
        INSERT INTO t VALUES (TRUE, 1);
        -- view v1
        SELECT a FROM t GROUP BY a;
        -- step
        INSERT INTO t VALUES (TRUE, 1);
    """
    written = finding_of(pg_trickle, case_of(text))
    first, second = re.findall(r"VALUES (.*);", written.files["case.sql"])
    assert first != second and not written.record.diagnosis.limit


def test_a_change_from_the_baseline_is_shown_without_its_numbers():
    template = "UPDATE v SET n = n {} d.n FROM delta_{} AS d WHERE d.k = v.k AND d.lsn > '0/{}' AND d.action = 'I'"
    assert changes_between([template.format("+", 123, "1A")], [template.format("+", 456, "2B")]) == []
    assert changes_between([template.format("+", 123, "1A")], [template.format("-", 456, "2B")]) == [
        "SET n = n [-+-]{+-+} d . n FROM"
    ]


def test_the_server_gets_the_variables_that_it_is_given():
    with open_harness(Target("sample", server_env=["COLOUR=a=b", "ASAN_OPTIONS=verbosity=1"])) as harness:
        harness.sandbox.as_superuser("CREATE TABLE seen (line text); COPY seen FROM PROGRAM 'env'")
        environment = [line for (line,) in harness.sandbox.as_superuser("TABLE seen").rows]
    assert {"COLOUR=a=b", "ASAN_OPTIONS=abort_on_error=1:detect_leaks=0:verbosity=1"} <= set(environment)


@pytest.mark.parametrize("options", [("--server-env", "COLOUR"), ("--server-env", "A=b", "--engine", "turso")])
def test_a_variable_that_cannot_be_set_is_refused(tmp_path, options):
    (tmp_path / "bug.sql").write_text(SUM_BUG)
    assert_refused(deltafuzz("replay", tmp_path / "bug.sql", *options), "--server-env")


def test_shell_stops_before_the_failing_statement_and_runs_it_on_enter(tmp_path):
    (tmp_path / "bug.sql").write_text(SUM_BUG)
    command = [*COMMAND, "shell", tmp_path / "bug.sql"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as shell:
        try:
            said = "".join(shell.stdout.readline() for _ in range(6))
            psql = re.search("Connect: +(.*)", said)[1] + " -At -c 'SELECT total FROM v1'"
            assert "DELETE FROM bins WHERE id = 1;" in said and "gdb -p" in said
            assert subprocess.run(psql, shell=True, capture_output=True, text=True).stdout == "5\n"
            print(file=shell.stdin, flush=True)
            assert shell.stdout.readline().startswith("It ran")
            assert subprocess.run(psql, shell=True, capture_output=True, text=True).stdout == "0\n"
        finally:
            shell.send_signal(signal.SIGTERM)
            shell.wait()
    assert shell.returncode == 0
    assert subprocess.run(psql, shell=True, capture_output=True).returncode == 2
