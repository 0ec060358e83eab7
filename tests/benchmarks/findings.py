"""Holding a campaign's findings against psql, an independent referee, and single deletions."""

import re
import subprocess
import sys
from dataclasses import replace

from fuzzer.case.format import load_case, render_case
from fuzzer.case.inserts import parse_insert
from fuzzer.case.tables import table_definitions
from fuzzer.judge.examine import examine
from fuzzer.shrink import clause_edits, row_passes, stream_passes, structure_edits, table_passes
from fuzzer.shrink.edits import over_queries
from fuzzer.shrink.problem import Problem
from tests.driving import psql


def size_of(case):
    """Tables, rows, steps and lines of SQL."""
    statements = [*case.setup, *(statement.sql for statement in case.statements())]
    rows = sum(len(insert.rows) for sql in statements if (insert := parse_insert(sql)))
    lines = [line for line in render_case(case).splitlines() if not line.startswith("--")]
    return len(table_definitions(case)), rows, len(case.steps), len(lines)


def drop_one_statement(problem):
    case = problem.case
    yield from (replace(case, setup=case.setup[:i] + case.setup[i + 1 :]) for i in range(len(case.setup)))
    yield from (stream_passes.with_actions(case, i, []) for i, _ in enumerate(case.actions()))


DELETIONS = (
    drop_one_statement,
    row_passes.drop_rows,
    table_passes.drop_columns,
    table_passes.drop_keys,
    stream_passes.drop_writes,
    stream_passes.trim_statements,
    *(
        over_queries(editor, may_drop_keys=True)
        for editor in (
            structure_edits.drop_sources,
            clause_edits.drop_conditions,
            clause_edits.drop_clauses,
            clause_edits.drop_outputs,
        )
    ),
)


def is_minimal(harness, folder):
    """Whether no single table, column, row, clause, statement or setting can go with the symptom kept."""
    case = harness.prepare(load_case(folder / "case.sql"), folder.name)
    failures = examine(harness, case).failures
    return bool(failures) and not Problem(harness, case, failures[0]).apply_all(DELETIONS)


def psql_confirms(harness, folder, record):
    """A syntax error in the script's own checks would fail too, so the message must be the finding's."""
    case = load_case(folder / "case.sql")
    result = psql(harness.subject_for(case), (folder / "repro.sql").read_text())
    phrases = {"error": re.sub(r"\d+", "", record["message"])[:25], "crash": "connection", "hang": "timeout"}
    phrase = phrases.get(record["kind"]) or ("was not refused" if record["kind"] == "guard" else "wrong")
    scheduled = {"error": "the scheduler has failed", "hang": "has wrong rows"}.get(record["kind"])
    gave_up = case.scheduled and scheduled and scheduled in result.stderr
    return result.returncode in (2, 3) and (gave_up or phrase in re.sub(r"\d+", "", result.stderr))


def refereed(harness, baseline, folders):
    """The referee's verdict on each case. It knows no directive but `step`, and no hidden count."""
    database = harness.sandbox.create_database({})
    conninfo = f"{harness.sandbox.server.conninfo} dbname={database}"
    command = [
        sys.executable,
        baseline / "referee.py",
        conninfo,
        harness.engine.name,
        *(f / "case.sql" for f in folders),
    ]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return [line.split("\t")[1] for line in lines if line.startswith("case.sql\t")]
