"""The commands, their files and their exit statuses."""

import json

import pytest

from fuzzer.backends.postgres.binaries import embedded_binaries
from tests.driving import SUM_BUG, assert_refused, deltafuzz, records_in, summary_of
from tests.test_extension import make_build

COUNTERS = {
    "views",
    "views_invalid",
    "views_refused",
    "checks",
    "useful_checks",
    "duckdb_checks",
    "dialect_gaps",
    "failures",
    "repeats",
}
FINDING_FILES = {"case.sql", "original.sql", "repro.sql", "issue.md", "finding.json", "passing.sql"}


@pytest.fixture
def case(tmp_path):
    (tmp_path / "case.sql").write_text(SUM_BUG)
    return tmp_path / "case.sql"


def test_run_writes_findings_that_replay(tmp_path):
    result = deltafuzz("run", "--cases", 6, "--workers", 2, "--seed", 5, cwd=tmp_path)
    assert result.returncode == 1, result.stderr
    assert "planted" in result.stdout
    (out,) = (tmp_path / "runs").iterdir()
    summary, records = summary_of(out), records_in(out)
    assert summary.keys() >= {"seconds", *COUNTERS}
    assert (summary["workers"], summary["stop_reason"], summary["cases"]) == (2, "cases", 6)
    assert summary["findings"] == len(records) > 0
    for record in records:
        assert record.keys() >= {"id", "kind", "title", "hits", "first_seen_seconds", "stable"}
        assert {path.name for path in (out / "findings" / record["id"]).iterdir()} | {"passing.sql"} == FINDING_FILES
        assert result.stdout.count(f"findings/{record['id']}") == 1
    lines = [json.loads(line) for line in deltafuzz("replay", out, "--json").stdout.splitlines()]
    assert [(line["verdict"], line["kind"]) for line in lines] == [("fail", record["kind"]) for record in records]
    fixed = deltafuzz("replay", out / "findings", "--faults", "none")
    assert (fixed.returncode, fixed.stdout.count("(fixed)")) == (0, len(records))
    before = summary_of(out)
    assert_refused(deltafuzz("run", "--cases", 1, "--out", out), "already holds a run", "--resume")
    assert summary_of(out) == before


def test_shrink_writes_one_finding_and_never_overwrites_it(case, tmp_path):
    result = deltafuzz("shrink", case, "--out", tmp_path / "out", "--faults", "sum_never_null")
    assert result.returncode == 1, result.stderr
    (folder,) = (tmp_path / "out").iterdir()
    assert {path.name for path in folder.iterdir()} == FINDING_FILES
    assert "SUM gives 0, not NULL" in records_in(folder)[0]["title"]
    (folder / "issue.md").write_text("my notes")
    assert "already there" in deltafuzz("shrink", case, "--out", tmp_path / "out", "--faults", "sum_never_null").stdout
    assert (folder / "issue.md").read_text() == "my notes"


def test_shrinking_a_case_that_passes(case, tmp_path):
    result = deltafuzz("shrink", case, "--out", tmp_path / "out", "--faults", "none")
    assert (result.returncode, list((tmp_path / "out").iterdir())) == (0, [])


def test_engine_option_overrides_the_header(case):
    case.write_text("-- engine: pg_ivm\n-- mode: DIFFERENTIAL\n" + SUM_BUG)
    assert deltafuzz("replay", case, "--engine", "sample", "--faults", "none").returncode == 0


def test_fail_on_chooses_what_exits_1(case):
    assert deltafuzz("replay", case, "--fail-on", "crash,error").returncode == 0
    assert deltafuzz("replay", case, "--fail-on", "crash, Mismatch").returncode == 1


def test_pg_config_starts_that_build(case):
    assert deltafuzz("replay", case, "--pg-config", embedded_binaries().bindir / "pg_config").returncode == 1


def test_a_replay_that_checks_nothing_is_no_pass(case):
    case.write_text(SUM_BUG.replace("sum(qty)", "sum(nothing)"))
    result = deltafuzz("replay", case, "--json")
    assert json.loads(result.stdout)["verdict"] == "skip"
    assert_refused(result, "Nothing was checked")


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        ("replay missing.sql", "missing.sql: cannot be read"),
        ("replay bad.sql", "bad.sql:2: ' opens here"),
        ("replay empty", "no case file in empty"),
        ("replay case.sql --engine mysql", "no engine 'mysql'"),
        ("replay case.sql --faults typo", "no fault 'typo'"),
        ("replay case.sql --fail-on typo", "no kind 'typo'"),
        ("replay case.sql --pg-config case.sql", "does not answer like pg_config"),
        ("replay case.sql --engine pg_ivm --extension nowhere", "nowhere does not exist"),
        ("replay case.sql --engine pg_trickle --extension build", "It holds pg_ivm"),
        ("run --engine pg_ivm --extension build --out out", "Build it on this machine"),
        ("run --extension build --out out", "needs no --extension"),
        ("run --time soon", "not a length of time"),
        ("run --workload nowhere", "neither one of"),
        ("run --resume --out out", "holds no run"),
        ("run --out case.sql/out", "Cannot write to case.sql/out"),
        ("shrink case.sql --out case.sql/out", "Cannot write to case.sql/out"),
    ],
)
def test_bad_input_gets_one_message_and_leaves_nothing(case, tmp_path, arguments, phrase):
    (tmp_path / "bad.sql").write_text("-- view v1\nSELECT 'a")
    (tmp_path / "empty").mkdir()
    make_build(tmp_path / "build", "pg_ivm")
    before = sorted(tmp_path.rglob("*"))
    assert_refused(deltafuzz(*arguments.split(), cwd=tmp_path), phrase)
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.slow
def test_an_unstable_finding_that_passes_is_neither_fixed_nor_news(tmp_path):
    (tmp_path / "bug.sql").write_text(SUM_BUG)
    deltafuzz("shrink", tmp_path / "bug.sql", "--faults", "sum_never_null", "--out", tmp_path / "known")
    (file,) = (tmp_path / "known").rglob("finding.json")
    file.write_text(json.dumps(json.loads(file.read_text()) | {"stable": False}))
    assert (
        "(unstable, so perhaps not fixed; give --repeat 20)"
        in deltafuzz("replay", file.parent, "--faults", "none").stdout
    )
    assert deltafuzz("replay", file.parent, "--faults", "none", "--bisect").returncode == 125
    options = ("--faults", "none", "--cases", 1, "--workers", 1, "--out", tmp_path / "run")
    assert deltafuzz("run", "--known", file.parent, *options).returncode == 0
    assert summary_of(tmp_path / "run")["fixed"] == []
