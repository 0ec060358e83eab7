"""A campaign that nobody watches: kills, deaths, full disks, and a folder from another release."""

import contextlib
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import time
from pathlib import Path
from random import Random

import pytest

from fuzzer.backends.postgres import embedded
from fuzzer.backends.postgres.sandbox import DATABASES_PER_VACUUM
from fuzzer.backends.target import Target
from fuzzer.campaign.coordinator import Budget, Coordinator
from fuzzer.campaign.messages import Assignment
from fuzzer.campaign.pool import ProcessPool
from fuzzer.campaign.state import Progress, RunFolder
from fuzzer.errors import ToolError
from tests.driving import (
    COMMAND,
    ROOT,
    SUM_BUG,
    assert_refused,
    case_of,
    deltafuzz,
    descendants,
    postmaster_of,
    records_in,
    servers_of,
    summary_of,
    verdict_of,
    wait_for,
)

FINDING_FILES = {"case.sql", "original.sql", "repro.sql", "issue.md", "finding.json"}


@contextlib.contextmanager
def campaign(out, *options):
    command = [*COMMAND, "run", "--workers", "1", "--seed", "1", "--out", out, *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as running:
        try:
            yield running
        finally:
            running.terminate()


def counted(out, name):
    return summary_of(out)[name] if (out / "summary.json").exists() else 0


def workers_of(coordinator):
    """Each has the fork server's command line, and a process group of its own."""
    forked = {pid for pid, command in descendants(coordinator).items() if "forkserver" in command}
    return {pid for pid in forked if is_group_leader(pid)}


def is_group_leader(pid):
    with contextlib.suppress(OSError):
        return os.getpgid(pid) == pid
    return False


def is_gone(pid):
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] == "Z"
    return True


@pytest.mark.slow
def test_twenty_kills_at_random_moments(tmp_path):
    out, rng, seen = tmp_path / "run", Random(1), set()
    for kill in range(20):
        with campaign(out, *["--resume"] * bool(kill)) as running:
            wait_for(lambda: (out / "campaign.db").exists())
            time.sleep(rng.uniform(0, 4.5))
            processes, servers = descendants(running.pid), servers_of(running.pid)
            assert running.poll() is None, running.stderr.read()
            running.kill()
        wait_for(lambda: all(map(is_gone, processes)) and not any(map(Path.exists, servers)), 20)  # noqa: B023
        folders = list((out / "findings").glob("[!.]*"))
        assert all({file.name for file in folder.glob("[!.]*")} >= FINDING_FILES for folder in folders)
        found = {json.loads((folder / "finding.json").read_text())["id"] for folder in folders}
        assert seen <= found == {folder.name for folder in folders}
        seen = found
    assert deltafuzz("run", "--resume", "--cases", 1, "--workers", 1, "--out", out).returncode == 1
    summary, records = summary_of(out), records_in(out)
    assert seen <= {record["id"] for record in records}
    assert (summary["findings"], summary["unshrunk"], list(out.rglob(".writing-*"))) == (len(records), 0, [])
    assert len({tuple(record["signature"]) for record in records}) == len(records)
    assert deltafuzz("replay", out).stdout.count("(still fails)") == len(records)


def test_a_finding_written_just_before_a_kill_is_not_lost(tmp_path):
    out, options = tmp_path / "run", ("--cases", 1, "--workers", 1, "--faults", "none")
    deltafuzz("run", "--out", out, *options)
    (tmp_path / "case.sql").write_text(SUM_BUG)
    deltafuzz("shrink", tmp_path / "case.sql", "--out", out / "findings", "--faults", "sum_never_null")
    assert deltafuzz("run", "--out", out, "--resume", *options).returncode == 1
    assert summary_of(out)["findings"] == 1


def test_a_dead_worker_or_server_costs_one_case(tmp_path):
    out = tmp_path / "run"

    def kill_and_go_on(pid, number):
        before = counted(out, "cases")
        os.kill(pid, number)
        wait_for(lambda: counted(out, "cases") > before + 6)

    with campaign(out, "--faults", "none") as running:
        wait_for(lambda: counted(out, "cases"))
        (server,) = servers_of(running.pid)
        kill_and_go_on(postmaster_of(server), signal.SIGQUIT)
        (worker,) = workers_of(running.pid)
        kill_and_go_on(worker, signal.SIGSEGV)  # as a crash in DuckDB would
        wait_for(lambda: not server.exists())
    summary = summary_of(out)
    assert (running.returncode, summary["stop_reason"], summary["findings"]) == (0, "terminated", 0)
    assert summary["cases_lost"] in (1, 2)  # the server's death costs none if the case can be run again


def test_a_worker_that_dies_while_starting_costs_no_case(tmp_path):
    out = tmp_path / "run"

    def workers():
        return workers_of(running.pid)

    with campaign(out, "--faults", "none") as running:
        before = wait_for(lambda: counted(out, "cases"))
        (first,) = workers()
        os.kill(first, signal.SIGKILL)
        (replacement,) = wait_for(lambda: workers() - {first})
        os.kill(replacement, signal.SIGKILL)
        wait_for(lambda: workers() - {first, replacement} and counted(out, "cases") > before + 6)
    assert summary_of(out)["cases_lost"] == 1


@pytest.mark.slow
def test_a_full_disk_stops_the_run_and_it_resumes(tmp_path):
    out = tmp_path / "run"

    def fill():
        with contextlib.suppress(FileExistsError):
            (out / ".writing-summary.json").symlink_to("/dev/full")
            return True

    with campaign(out) as running:
        wait_for(lambda: counted(out, "findings"))
        wait_for(fill)
        assert running.wait(60) == 2
        assert "No space left on device" in (message := running.stderr.read())
        assert "--resume" in message
    found = len(records_in(out))
    assert deltafuzz("run", "--resume", "--cases", 1, "--workers", 1, "--out", out).returncode == 1
    assert summary_of(out)["findings"] == len(records_in(out)) >= found


def test_a_full_disk_under_the_server_is_no_finding(harness, monkeypatch):
    monkeypatch.setattr(embedded, "MIN_FREE_BYTES", 1 << 60)
    with pytest.raises(ToolError, match="where the server runs, is full"):
        verdict_of(harness, SUM_BUG)


def test_a_run_folder_of_the_first_release_opens_whole_and_a_newer_one_is_refused(tmp_path):
    out = Path(shutil.copytree(ROOT / "tests" / "data" / "run_format_1", tmp_path / "run"))
    with contextlib.closing(sqlite3.connect(out / "campaign.db")) as database:
        database.executescript((out / "campaign.dump").read_text())
    before = {record["id"]: record["title"] for record in records_in(out)}
    assert f"{len(before)} findings" in deltafuzz("status", out).stdout
    assert deltafuzz("report", out).returncode == 0
    assert deltafuzz("run", "--resume", "--cases", 1, "--workers", 1, "--out", out, "--faults", "none").returncode == 1
    assert {record["id"]: record["title"] for record in records_in(out)} == before
    with contextlib.closing(sqlite3.connect(out / "campaign.db")) as database:
        database.execute("PRAGMA user_version = 2")
    (out / "summary.json").write_text(json.dumps(summary_of(out) | {"format": 2}))
    for arguments in (("run", "--resume", "--out"), ("status",), ("report",)):
        assert_refused(deltafuzz(*arguments, out), "run format 2", "Upgrade")


def test_a_worker_that_has_grown_too_large_is_replaced_at_no_cost(tmp_path):
    assignment = Assignment(Target("sample", "sum_never_null,empty_group_stays"), "tpch", None, max_resident_mb=1)
    progress = Progress("sample", 1, "tpch")
    with contextlib.closing(RunFolder(tmp_path / "run", resume=False)) as folder:
        coordinator = Coordinator(folder, progress, ProcessPool(False), assignment, 1, Budget(cases=2), [], [])
        list(coordinator.run())
    assert (progress.counters.cases, progress.counters.cases_lost, coordinator.summary["unshrunk"]) == (2, 0, 0)
    assert progress.starts >= 3


@pytest.mark.slow
def test_the_catalogues_that_databases_share_do_not_grow(harness):
    def size_after_a_round():
        for _ in range(DATABASES_PER_VACUUM):
            with harness.plain.session(case_of(SUM_BUG), 10, clean=True) as session:
                session.main.execute("".join(f"CREATE VIEW t{number} AS SELECT 1;" for number in range(300)))
        return harness.sandbox.as_superuser("SELECT pg_relation_size('pg_shdepend')").rows[0][0]

    sizes = [size_after_a_round() for _ in range(4)]
    assert sizes[-1] <= 1.5 * max(sizes[:2])
