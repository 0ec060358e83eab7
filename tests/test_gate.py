"""--baseline and the controls of --known: what is worse than before counts, and nothing else does."""

import json
import shutil
from dataclasses import replace
from itertools import count
from random import Random
from xml.etree import ElementTree

import pytest

from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.campaign.gate import Gate
from fuzzer.campaign.messages import Control, Report, SavedFailure
from fuzzer.campaign.saved import replay_saved
from fuzzer.campaign.search import Search
from fuzzer.engines.base import Path, Upkeep
from fuzzer.engines.sample.engine import Sample
from fuzzer.findings.resolver import Resolver
from fuzzer.findings.triage_queue import TriageQueue, findings_in
from fuzzer.generate.cases import Generator
from fuzzer.generate.workload import load_workload
from fuzzer.judge.baseline import Before, compared, confirmed_before
from fuzzer.judge.canary import run_canary
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Failure, Kind, Status, Subject, Verdict, ViewVerdict
from fuzzer.triage.old_bugs import OldBugs
from fuzzer.triage.steering import Known
from tests.driving import (
    SUM_BUG,
    assert_refused,
    case_of,
    deltafuzz,
    records_in,
    require_build,
    summary_of,
    verdict_of,
    with_faults,
)

OLD, NEW = "sum_never_null", "sum_never_null,count_counts_nulls"
COUNT_BUG = """\
-- setup
CREATE TABLE bins (id int PRIMARY KEY, zone int, qty int);
INSERT INTO bins VALUES (1, 1, 5), (2, 2, 5);
-- view v1
SELECT zone, sum(qty) AS total, count(qty) AS n FROM bins GROUP BY zone;
-- step
INSERT INTO bins VALUES (3, 1, NULL);
"""
ONE_WORKER = ("--workers", 1, "--seed", 1)


def against(harness, new, old):
    """Each build is a list of faults, or an engine."""
    newer, older = (
        with_faults(harness, b) if isinstance(b, str) else PgHarness(b, harness.sandbox) for b in (new, old)
    )
    newer.baseline = older
    return newer


def failed(kind, step, subject=Subject.ROWS):
    return ViewVerdict(Status.FAILED, failure=Failure(kind, "v1", step, "read", subject, ""))


@pytest.mark.parametrize(
    ("old", "new", "answer"),
    [
        (ViewVerdict(), failed(Kind.ERROR, 2), Before.PASSES),
        (failed(Kind.CRASH, 3), failed(Kind.ERROR, 2), Before.PASSES),
        (failed(Kind.REPAIRED, 2), failed(Kind.MISMATCH, 2), Before.MILDER),
        (failed(Kind.ERROR, 2), failed(Kind.CRASH, 2), Before.MILDER),
        (failed(Kind.MISMATCH, 2), failed(Kind.MISMATCH, 2), Before.AS_BAD),
        (failed(Kind.MISMATCH, 1), failed(Kind.ERROR, 2), Before.AS_BAD),
        (failed(Kind.MISMATCH, 2), failed(Kind.ROLLBACK, 2), Before.AS_BAD),
        (failed(Kind.ROLLBACK, 2), failed(Kind.MISMATCH, 2), Before.AS_BAD),
        (failed(Kind.COUNT, 2, Subject.COUNTS), failed(Kind.ROLLBACK, 2, Subject.COUNTS), Before.AS_BAD),
        (ViewVerdict(Status.REFUSED), failed(Kind.MISMATCH, 2), Before.UNTESTED),
    ],
)
def test_a_failure_is_worse_if_the_baseline_passes_or_fails_later_or_more_mildly(old, new, answer):
    assert compared(Verdict({"v1": old}), case_of(SUM_BUG), new.failure) is answer


class FailsAtTimes(Sample):
    def __init__(self, fails):
        super().__init__(frozenset())
        self._runs, self._fails = count(), fails

    def create_sql(self, case, view, mode):
        return ["SELECT nope"] if self._fails(next(self._runs)) else super().create_sql(case, view, mode)


@pytest.mark.parametrize(
    ("new", "old", "is_regression"),
    [
        (lambda n: True, lambda n: n == 7, False),
        (lambda n: n % 2 == 0, lambda n: False, True),
        (lambda n: n == 0, lambda n: False, False),
    ],
)
def test_a_bug_that_shows_at_times_is_a_regression_only_if_the_baseline_never_shows_it(
    harness, new, old, is_regression
):
    gate = against(harness, FailsAtTimes(new), FailsAtTimes(old))
    failure = Failure(Kind.ERROR, "v1", 0, "create", Subject.STATEMENT, "")
    assert confirmed_before(gate, gate.prepare(case_of(SUM_BUG), "test"), failure).is_better is is_regression


def test_shrinking_does_not_slide_into_an_old_bug_and_gives_an_id_of_its_own(harness):
    gate = against(harness, NEW, OLD)
    case = gate.prepare(case_of(COUNT_BUG), "test")
    (written,) = findings_in(gate, case, examine(gate, case).failures)
    assert verdict_of(gate.baseline, written.files["case.sql"]).all_passed
    assert verdict_of(gate, written.files["case.sql"]).failures
    plain = with_faults(harness, NEW)
    assert written.record.id not in [w.record.id for w in findings_in(plain, case, examine(plain, case).failures)]


class Refuses(Sample):
    def create_sql(self, case, view, mode):
        return ["DO $$ BEGIN RAISE 'no more groups' USING ERRCODE = '0A000'; END $$"]


class Recomputes(Sample):
    def upkeep_by_writes(self, connection, case, view):
        return Upkeep(Path.RECOMPUTED, "too hard")

    def upkeep_by_refresh(self, notices):
        return Upkeep(Path.RECOMPUTED, "too hard")


@pytest.mark.parametrize(
    ("new", "old", "listed"),
    [
        (Refuses, Sample, ["newly refused"]),
        (Recomputes, Sample, ["newly recomputed"]),
        (Refuses, Refuses, []),
        (Recomputes, Recomputes, []),
    ],
)
def test_views_that_are_newly_refused_or_recomputed_are_listed(harness, new, old, listed):
    gate, known, report = against(harness, new(frozenset()), old(frozenset())), Known(), Report()
    generator = Generator(gate.engine, load_workload("small"))
    search = Search(gate, generator, known, False, Gate(gate.baseline, OldBugs(known)))
    assert list(search.run_control(Control("mine", SUM_BUG), False, report)) == []
    assert [tally.partition(":")[0] for tally in report.examples] == listed


def test_a_build_that_refuses_the_canarys_view_is_a_regression_and_no_error(harness):
    run_canary(gate := against(harness, Refuses(frozenset()), "none"))
    assert "no more groups" in gate.environment.broken_canary


def test_the_search_moves_away_from_old_bugs_but_never_wholly():
    steering, rng = OldBugs(Known()), Random(0)
    for _ in range(60):
        features = frozenset({rng.choice(["window", "join"]), rng.choice(["change.truncate", "where"])})
        steering.note(features, 0.9 if "window" in features else 0)
    assert 0 < steering.sampling_weight(frozenset({"window"}), "M") < 0.1
    assert steering.sampling_weight(frozenset({"join"}), "M") == 1
    assert steering.damping("change.truncate") > 0.5


def test_replay_and_shrink_count_only_what_is_worse(tmp_path):
    (cases := tmp_path / "cases").mkdir()
    (cases / "old.sql").write_text(SUM_BUG)
    builds = ("--faults", NEW, "--baseline", OLD)
    assert deltafuzz("replay", cases, *builds).returncode == 0
    assert deltafuzz("shrink", cases / "old.sql", *builds, "--out", tmp_path / "none").returncode == 0
    assert not list((tmp_path / "none").iterdir())
    (cases / "regression.sql").write_text(COUNT_BUG)
    result = deltafuzz("replay", cases, *builds, "--json")
    assert (result.returncode, [json.loads(line)["verdict"] for line in result.stdout.splitlines()]) == (
        1,
        ["old", "fail"],
    )


@pytest.mark.slow
def test_suite_counts_only_what_is_worse(tmp_path):
    suite = ("suite", "--only", "q06", "--scale", 0.001, "--cycles", 1, "--faults", "filter_skips_inserts")
    for baseline, status in (("filter_skips_inserts", 0), ("none", 1)):
        result = deltafuzz(*suite, "--baseline", baseline, "--out", tmp_path / f"suite-{status}")
        assert (result.returncode, "mismatch" in result.stdout) == (status, True), result.stdout + result.stderr
        assert len(records_in(tmp_path / f"suite-{status}")) == status


def test_an_unchanged_build_is_green_and_nothing_is_shrunk(tmp_path):
    result = deltafuzz("run", "--baseline", "all", "--cases", 3, "--workers", 1, "--seed", 5, "--out", tmp_path)
    summary = summary_of(tmp_path)
    assert (result.returncode, summary["probes"], summary["findings"]) == (0, 0, 0), result.stdout + result.stderr
    assert summary["old_failures"] == summary["failures"] > 0
    assert "no regression" in (tmp_path / "summary.md").read_text()
    assert_refused(deltafuzz("run", "--resume", "--cases", 1, "--out", tmp_path), "same --baseline")


def test_a_gate_starts_with_the_users_corpus_and_stops_at_max_findings(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "case.sql").write_text(COUNT_BUG)
    options = ("--faults", NEW, "--baseline", OLD, "--corpus", "mine", "--max-findings", 1, "--time", "5m")
    result = deltafuzz("run", *options, *ONE_WORKER, "--out", "run", cwd=tmp_path)
    summary, (record,) = summary_of(tmp_path / "run"), records_in(tmp_path / "run")
    assert (result.returncode, summary["stop_reason"], summary["cases"]) == (1, "findings", 0)
    assert (record["baseline"], "--baseline" in result.stdout) == (f"sample {OLD}", True)
    comment = (tmp_path / "run" / "summary.md").read_text()
    assert "1 regression" in comment
    assert (tmp_path / "run" / "findings" / record["id"] / "case.sql").read_text() in comment


def test_a_regression_that_breaks_the_canary_is_a_finding(tmp_path):
    options = ("--engine", "pg_ivm", "--baseline", require_build("pg_ivm"), "--max-findings", 1, *ONE_WORKER)
    broken = shutil.copytree(require_build("pg_ivm"), tmp_path / "broken")
    (library,) = broken.rglob("*.so")
    library.write_bytes(library.read_bytes().replace(b"INSERT INTO %s", b"INSERT ONTO %s"))
    result = deltafuzz("run", *options, "--extension", broken, "--out", tmp_path / "run")
    assert (result.returncode, [r["kind"] for r in records_in(tmp_path / "run")]) == (1, ["error"]), result.stderr


@pytest.mark.parametrize(
    ("options", "phrase"),
    [
        (("--baseline", "nope"), "no fault 'nope'"),
        (("--engine", "turso", "--baseline", "missing/"), "--baseline missing/ is not"),
        (("--engine", "sqlite", "--baseline", "1.0"), "only one build"),
    ],
)
def test_a_bad_baseline_is_named_as_such(tmp_path, options, phrase):
    assert_refused(deltafuzz("run", *options, "--cases", 1, *ONE_WORKER, cwd=tmp_path), "baseline", phrase)


@pytest.mark.slow
def test_turso_is_worse_at_an_older_release_and_no_worse_than_itself(tmp_path):
    gate = ("run", "--engine", "turso", "--baseline", "0.8.4", *ONE_WORKER)
    result = deltafuzz(*gate, "--extension", "0.4.0", "--max-findings", 1, "--time", "5m", "--out", tmp_path / "back")
    assert result.returncode == 1, result.stdout + result.stderr
    assert deltafuzz("replay", tmp_path / "back", "--extension", "0.4.0").returncode == 1
    assert deltafuzz(*gate, "--cases", 5, "--out", tmp_path / "same").returncode == 0


@pytest.mark.slow
def test_a_newer_turso_is_blamed_only_for_what_the_older_one_passes(tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "null_comparison.sql").write_text(
        "-- setup\nCREATE TABLE t (a int, b int, c int);\n"
        "-- view v1\nSELECT a FROM t WHERE c IS NOT NULL AND (b <> 1) <> TRUE;\n"
        "-- step\nINSERT INTO t VALUES (5, NULL, 2);\n"
    )
    gate = ("run", "--engine", "turso", "--baseline", "0.6.0", "--corpus", tmp_path / "own", *ONE_WORKER)
    result = deltafuzz(*gate, "--cases", 20, "--out", tmp_path / "run")
    assert result.returncode == 1, result.stdout + result.stderr
    assert deltafuzz("replay", tmp_path / "run", "--extension", "0.6.0").returncode == 0
    assert deltafuzz("replay", tmp_path / "run").returncode == 1


@pytest.fixture(scope="module")
def sum_finding(harness):
    old = with_faults(harness, OLD)
    case = old.prepare(case_of(SUM_BUG), "test")
    return next(findings_in(old, case, examine(old, case).failures))


@pytest.mark.parametrize("kept", ["forms", "features", "cache"])
def test_a_known_finding_is_not_shrunk_again(harness, sum_finding, kept, private_cache):
    record = {"forms": sum_finding.record, "features": replace(sum_finding.record, forms=[]), "cache": None}[kept]
    saved = SavedFailure("key", sum_finding.files["case.sql"], "old", kind=Kind.MISMATCH, record=record)
    probes = []
    for _ in range(2):
        queue = TriageQueue(Resolver(with_faults(harness, OLD)), Random(0))
        replay_saved(saved, queue, False, Report())
        while queue.backlog:
            queue.resolve_next()
        probes.append(queue.resolver.probes)
        case = queue.resolver.harness.prepare(case_of(SUM_BUG), "test")
        outcomes = queue.triage(case, examine(queue.resolver.harness, case).failures[0])
        assert (queue.resolve_next() if queue.backlog else outcomes)[0].pattern.finding == "old"
    assert [bool(spent) for spent in probes] == [kept == "cache", False]


def test_a_control_that_fails_is_news_though_a_known_finding_looks_like_it(tmp_path, sum_finding):
    sum_finding.write_to(folder := tmp_path / "known" / sum_finding.record.id)
    options = ("run", "--faults", OLD, "--cases", 1, *ONE_WORKER, "--known", "known")
    assert deltafuzz(*options, "--out", "green", cwd=tmp_path).returncode == 0
    assert summary_of(tmp_path / "green")["controls"] == 1
    (folder / "passing.sql").write_text(SUM_BUG)
    assert deltafuzz(*options, "--out", "red", cwd=tmp_path).returncode == 1
    (record,) = records_in(tmp_path / "red")
    assert record["id"] != sum_finding.record.id
    assert deltafuzz(*options, "--known", "red", "--out", "filed", cwd=tmp_path).returncode == 0


@pytest.mark.slow
def test_a_known_runs_corpus_is_replayed_and_hits_on_known_findings_are_shown(tmp_path):
    options = ("run", "--cases", 8, *ONE_WORKER, "--faults", "truncate_ignored", "--focus", "change.truncate")
    deltafuzz(*options, "--out", "first", cwd=tmp_path)
    result = deltafuzz(*options, "--known", "first", "--junit", "run.xml", "--out", "second", cwd=tmp_path)
    summary = summary_of(tmp_path / "second")
    assert summary["controls"] >= len(list((tmp_path / "first" / "corpus").iterdir())) > 0
    assert (result.returncode, bool(summary["known_hits"])) == (0, True), result.stdout
    for identity in summary["known_hits"]:
        assert f"Known finding {identity} took" in result.stdout
        assert ElementTree.parse(tmp_path / "run.xml").find(f".//testcase[@name='{identity}']/skipped") is not None


@pytest.mark.slow
def test_a_known_bug_that_the_baseline_had_fixed_is_a_regression(tmp_path, sum_finding):
    sum_finding.write_to(tmp_path / "known" / sum_finding.record.id)
    options = ("run", "--faults", OLD, "--cases", 1, *ONE_WORKER, "--known", "known", "--max-findings", 1)
    assert deltafuzz(*options, "--baseline", "none", cwd=tmp_path).returncode == 1
    assert deltafuzz(*options, "--baseline", OLD, cwd=tmp_path).returncode == 0
