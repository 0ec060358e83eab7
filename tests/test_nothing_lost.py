"""A campaign accounts for every failure, and says so when its files or its surroundings are not as it left them."""

import contextlib
import json
import os
import shutil
import sqlite3
import subprocess
from random import Random
from xml.etree import ElementTree

import pytest
from psycopg.conninfo import conninfo_to_dict

from fuzzer.backends.target import Target, open_harness
from fuzzer.campaign import search
from fuzzer.campaign.messages import Assignment, Report, SavedFailure, SharedState, Task
from fuzzer.campaign.saved import replay_saved
from fuzzer.campaign.state import RunFolder
from fuzzer.campaign.worker import Worker
from fuzzer.case.format import parse_case
from fuzzer.cli.inputs import stored_record
from fuzzer.errors import ToolError
from fuzzer.findings import triage_queue
from fuzzer.findings.resolver import Resolver
from fuzzer.findings.triage_queue import TriageQueue
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Kind
from tests.driving import COMMAND, ROOT, SUM_BUG, assert_refused, deltafuzz, records_in, summary_of, with_faults

ONE_CASE = ("--cases", 1, "--workers", 1, "--seed", 1)


@pytest.fixture
def run(tmp_path):
    """A run folder of the first release, with one mismatch."""
    out = shutil.copytree(ROOT / "tests" / "data" / "run_format_1", tmp_path / "run")
    change(out, (out / "campaign.dump").read_text())
    return out


def change(run, script):
    with contextlib.closing(sqlite3.connect(run / "campaign.db")) as database:
        database.executescript(script)


def resume(run, *options):
    return deltafuzz("run", "--resume", "--out", run, "--faults", "none", *ONE_CASE, *options)


@pytest.fixture
def work(harness):
    return TriageQueue(Resolver(with_faults(harness, "sum_never_null")), Random(0))


def meet(work, text):
    case, report = work.resolver.harness.prepare(parse_case(text), "test"), Report()
    report.add(work.triage(case, examine(work.resolver.harness, case).failures[0]))
    return report


def drain(work):
    report = Report()
    while work.backlog:
        report.add(work.resolve_next())
    return report


@pytest.mark.parametrize("milder", [Kind.ROLLBACK, Kind.COUNT, Kind.REPAIRED])
def test_a_repeat_that_is_worse_than_its_finding_replaces_it(work, milder):
    meet(work, SUM_BUG)
    (first,) = drain(work).findings
    assert meet(work, first.files["case.sql"]).hits == [first.record.id]
    work.backlog.clear()
    work.resolver.learnt.severities[first.record.id] = milder.severity
    assert meet(work, first.files["case.sql"]).hits == []
    assert [(w.record.id, w.record.kind) for w in drain(work).findings] == [(first.record.id, "mismatch")]


@pytest.mark.parametrize(("stored", "written"), [(Kind.CRASH, []), (Kind.MISMATCH, []), (Kind.ERROR, ["old"])])
def test_a_known_finding_is_written_again_only_if_it_is_worse(work, stored, written):
    replay_saved(SavedFailure("key", SUM_BUG, "old", kind=stored), work, False, Report())
    assert [w.record.id for w in drain(work).findings] == written


def test_a_worse_finding_exits_1_though_it_was_settled(tmp_path):
    (known := tmp_path / "known" / "old").mkdir(parents=True)
    (known / "case.sql").write_text(SUM_BUG)
    (known / "finding.json").write_text('{"id": "old", "kind": "count", "title": ""}')
    (known.parent / "triage.toml").write_text("[old]\nwont_fix = true")
    options = ("--faults", "sum_never_null", "--fail-on", "mismatch", "--junit", "run.xml", "--known", "known")
    for again in ([], ["--resume"]):
        result = deltafuzz("run", "--out", "run", *ONE_CASE, *options, *again, cwd=tmp_path)
        assert (result.returncode, "worse than the known count" in result.stdout) == (1, True)
        assert ElementTree.parse(tmp_path / "run.xml").find(".//testcase[@name='old']/failure") is not None


def test_a_known_finding_with_an_unchecked_view_is_not_fixed(work):
    text, report = (
        SUM_BUG.replace("NULL", "2").replace("-- step", "-- view v2\nSELECT nope FROM bins;\n-- step"),
        Report(),
    )
    replay_saved(SavedFailure("key", text, "old"), work, False, report)
    assert (report.fixed, [name for name, _ in report.skipped], work.resolver.known.ids) == ([], ["old"], {"old"})


def test_a_full_backlog_counts_what_it_drops(work, monkeypatch):
    monkeypatch.setattr(triage_queue, "MAX_BACKLOG", 0)
    report = meet(work, SUM_BUG)
    assert (report.counters.dropped, report.dropped, report.opened) == (1, [Kind.MISMATCH], [])


def test_a_dropped_kind_counts_for_fail_on_after_a_resume(run):
    change(run, """UPDATE progress SET value = json_set(value, '$.dropped', json('["crash"]'))""")
    assert resume(run, "--fail-on", "crash", "--junit", run / "run.xml").returncode == 1
    assert 'failures="1"' in (run / "run.xml").read_text()
    assert resume(run, "--fail-on", "error").returncode == 0


def test_resume_counts_what_passes_and_keeps_what_needs_trust(run):
    change(run, f"INSERT INTO originals VALUES ('a', '{SUM_BUG}'), ('b', '-- upkeep: scheduler\n{SUM_BUG}')")
    output = resume(run).stdout
    assert "1 saved failures passed" in output
    assert "add --trust" in output
    assert (summary_of(run)["passed_on_resume"], summary_of(run)["unshrunk"]) == (1, 1)
    resume(run, "--trust")
    assert (summary_of(run)["unconfirmed"], summary_of(run)["unshrunk"]) == (1, 0)  # sample has no scheduler


def test_a_corpus_case_is_stored_only_if_its_stored_form_passes(monkeypatch):
    def first_report_with(wanted):
        return next(report for _ in range(200) if wanted(report := worker.work(Task(SharedState()))))

    with contextlib.closing(Worker(Assignment(Target("sample", "sum_never_null"), "tpch", None, "1"))) as worker:
        assert first_report_with(lambda report: report.shared.seeds)
        failing = parse_case(SUM_BUG).with_header("marked", "yes")
        monkeypatch.setattr(search, "with_transitions", lambda *_: failing)
        report = first_report_with(lambda r: r.shared.seeds or any("marked" in saved.text for saved in r.opened))
    assert (report.shared.seeds, report.counters.failures > 0) == ([], True)


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"garbage" * 999,
        5000,
        "DROP TABLE seeds",
        "DELETE FROM progress",
        "UPDATE progress SET value = '[]'",
        "UPDATE progress SET value = json_set(value, '$.counters.cases', 'many')",
        "UPDATE progress SET value = json_remove(value, '$.engine')",
        "UPDATE findings SET record = json_set(record, '$.kind', 'odd')",
        "UPDATE findings SET record = substr(record, 1, 50)",
        "UPDATE triggers SET features = NULL",
        "INSERT INTO originals VALUES ('a', 'garbage')",
    ],
    ids=lambda damage: str(damage)[:60],
)
def test_a_damaged_database_is_named(run, damage):
    file = run / "campaign.db"
    if isinstance(damage, str):
        change(run, damage)
    else:
        file.write_bytes(file.read_bytes()[:damage] if isinstance(damage, int) else damage)
    with pytest.raises(ToolError, match=r"campaign\.db"):
        RunFolder(run, resume=True)


@pytest.mark.parametrize(
    "damage",
    ["", "[]", "{}", "[" * 9999, {"kind": "odd"}, {"kind": []}, {"hits": "2"}, {"signature": 1}, {"actual": [1]}],
    ids=lambda damage: str(damage)[:20],
)
def test_a_damaged_finding_is_named(run, damage):
    (file,) = run.rglob("finding.json")
    file.write_text(damage if isinstance(damage, str) else json.dumps(records_in(run)[0] | damage))
    for read in (lambda: stored_record(file.with_name("case.sql")), lambda: RunFolder(run, resume=True)):
        with pytest.raises(ToolError, match=r"finding\.json"):
            read()


def test_a_damaged_summary_is_named(run):
    (run / "summary.json").write_text(json.dumps(summary_of(run) | {"newest": 1}))
    assert_refused(deltafuzz("status", run), "summary.json")


def into_closed_pipe(*arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer) as pipe:
        return subprocess.run([*COMMAND, *arguments], stdout=pipe, stderr=pipe, timeout=300).returncode


def test_a_closed_pipe_is_no_finding(run):
    for arguments in (["--help"], ["status", run], ["status", run / "none"], ["--no-such-option"]):
        assert into_closed_pipe(*arguments) == 141
    assert into_closed_pipe("run", "--resume", "--out", run, "--workers", "1") == 141
    assert summary_of(run)["stop_reason"] == "closed pipe"


def test_libpq_variables_complete_a_dsn_and_reach_nothing_else(monkeypatch, tmp_path):
    def session_settings(harness):
        with contextlib.closing(harness.plain.connect()) as connection:
            return connection.rows("SELECT current_setting('TimeZone'), current_setting('geqo')")

    of_sessions = {"PGTZ": "Asia/Tokyo", "PGGEQO": "off", "PGOPTIONS": "-c default_transaction_read_only=on"}
    of_logins = {"PGSERVICE": "mine", "PGREQUIREAUTH": "md5", "PGTARGETSESSIONATTRS": "standby", "PGSSLMODE": "odd"}
    for name, value in (of_sessions | of_logins | {"PGSERVICEFILE": str(tmp_path / "services")}).items():
        monkeypatch.setenv(name, value)
    with open_harness(Target("sample", "none")) as ours:
        assert session_settings(ours) == [("UTC", "on")]
        given = conninfo_to_dict(ours.sandbox.server.conninfo)
        for name in of_logins.keys() - {"PGSERVICE"}:
            monkeypatch.delenv(name)
        monkeypatch.setenv("PGPASSWORD", given["password"])
        (tmp_path / "services").write_text(f"[mine]\nhost={given['host']}\nport=5432\n")
        with open_harness(Target("sample", "none", dsn="user=postgres", disposable=True)) as theirs:
            assert session_settings(theirs) == [("UTC", "on")]
