"""What a seed finds; stopping a campaign, and carrying it on."""

import signal
import subprocess
import sys

import pytest

from tests.driving import COMMAND, assert_refused, deltafuzz, records_in, slow, summary_of, wait_for


@pytest.mark.slow
def test_a_seed_always_gives_the_same_findings(tmp_path):
    """These change only when the generator, the steering or the shrinker is meant to."""
    deltafuzz("run", "--cases", 12, "--workers", 1, "--seed", 1, "--out", tmp_path / "run")
    assert {record["id"]: (record["kind"], record["hits"]) for record in records_in(tmp_path)} == {
        "284115a4de": ("mismatch", 1),
        "5d3a725245": ("rollback", 2),
        "a5fa2d9818": ("error", 1),
        "c837ec77ba": ("count", 1),
        "d3b1635472": ("mismatch", 1),
    }
    assert [summary_of(tmp_path / "run")[name] for name in ("views", "checks", "failures")] == [38, 347, 4]


@pytest.mark.parametrize(("stop", "reason"), [slow(signal.SIGINT, "interrupted"), (signal.SIGKILL, None)])
def test_a_stopped_run_resumes_with_its_findings(tmp_path, stop, reason):
    out = tmp_path / "run"
    command = [*COMMAND, "run", "--workers", "1", "--seed", "1", "--out", out]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as running:
        try:
            wait_for(lambda: (out / "summary.json").exists() and summary_of(out)["findings"])
            assert_refused(deltafuzz("run", "--resume", "--out", out), "Another deltafuzz is running")
        finally:
            running.send_signal(stop)
        assert "Traceback" not in running.stderr.read()
    before, found = summary_of(out), {record["id"] for record in records_in(out / "findings")}
    assert before["stop_reason"] == reason
    assert deltafuzz("run", "--resume", "--cases", 1, "--workers", 1, "--out", out).returncode == 1
    after = summary_of(out)
    assert found <= {record["id"] for record in records_in(out)}
    assert (after["findings"], after["unshrunk"]) == (len(records_in(out)), 0)
    assert after["cases"] > before["cases"]


@pytest.mark.slow
def test_a_workload_of_ones_own(tmp_path):
    (tmp_path / "shop" / "queries").mkdir(parents=True)
    (tmp_path / "shop" / "schema.sql").write_text(
        'CREATE TABLE "Sale" (id serial PRIMARY KEY, "order" varchar(9) NOT NULL, price numeric, seen timestamp);'
        "CREATE TABLE blobs (body jsonb)"
    )
    (tmp_path / "shop" / "queries" / "totals.sql").write_text(
        'select "order", sum(price) from "Sale" group by 1 order by 2'
    )
    options = ("--faults", "none", "--cases", 60, "--workers", 1, "--seed", 1, "--out", "run")
    result = deltafuzz("run", "--workload", "shop", *options, cwd=tmp_path)
    summary = summary_of(tmp_path / "run")
    assert (result.returncode, summary["cases_lost"], summary["views_invalid"]) == (0, 0, 0), summary["tallies"]
    assert summary["tallies"]["ran shop/totals"] > 0


def test_a_worker_ends_quietly_on_a_signal_that_comes_during_a_collection():
    script = """
import gc, signal, time
from fuzzer.campaign.pool import exit_on_sigterm
exit_on_sigterm()
gc.callbacks.append(lambda *_: (gc.callbacks.clear(), signal.raise_signal(signal.SIGTERM)))
gc.collect()
time.sleep(20)
print("still running")
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
