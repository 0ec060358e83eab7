"""These run when the engine's build is in the cache; docs/engines.md says where."""

import json

import pytest

from fuzzer.case.format import load_case
from fuzzer.engines.base import Path as Upkept
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Kind
from fuzzer.report.repro import repro_sql
from fuzzer.resources import CORPUS
from tests.driving import KNOWN_BUGS, case_of, deltafuzz, psql, records_in, require_build, verdict_of
from tests.test_judge import BINS


def cases_in(folder):
    return [pytest.param(path, id=f"{path.parent.name}/{path.stem}") for path in sorted(folder.glob("pg_*/*.sql"))]


@pytest.mark.parametrize("path", cases_in(KNOWN_BUGS))
def test_a_known_bug_fails_and_so_does_its_repro(request, path):
    harness = request.getfixturevalue(path.parent.name)
    case = harness.prepare(load_case(path), str(path))
    failure = examine(harness, case).failures[0]
    assert psql(harness, repro_sql(harness.engine, case, failure, "title", pins=True)).returncode == (
        2 if failure.kind is Kind.CRASH else 3
    )


@pytest.mark.parametrize("engine", ["pg_trickle", "pg_ivm", "turso"])
def test_the_corpus_passes(engine):
    release = "0.8.4" if engine == "turso" else require_build(engine).name.partition("-")[2]
    assert (CORPUS / engine / "passes-on.txt").read_text().strip() == release
    result = deltafuzz("replay", CORPUS / engine, "--json")
    assert {json.loads(line)["verdict"] for line in result.stdout.splitlines()} == {"pass"}, result.stderr


@pytest.mark.parametrize(
    ("header", "query", "change", "path"),
    [
        ("mode: DIFFERENTIAL", "SELECT id, qty FROM bins", "UPDATE bins SET qty = 1", Upkept.INCREMENTAL),
        ("mode: IMMEDIATE", "SELECT id, qty FROM bins", "UPDATE bins SET qty = 1", Upkept.INCREMENTAL),
        (
            "mode: IMMEDIATE",
            "SELECT count(*) AS n FROM bins a JOIN bins b ON a.id = b.zone",
            "UPDATE bins SET zone = 9",
            Upkept.RECONCILED,
        ),
        ("mode: FULL", "SELECT id, qty FROM bins", "UPDATE bins SET qty = 1", Upkept.RECOMPUTED),
        ("mode: DIFFERENTIAL", "SELECT id FROM bins ORDER BY id LIMIT 1", "DELETE FROM bins", Upkept.RECOMPUTED),
        ("mode: DIFFERENTIAL", "SELECT id FROM bins", "TRUNCATE bins", Upkept.RECOMPUTED),
        (
            "settings: pinned",
            "SELECT id FROM bins",
            "INSERT INTO bins SELECT generate_series(10, 300)",
            Upkept.INCREMENTAL,
        ),
        (
            "settings: default",
            "SELECT id FROM bins",
            "INSERT INTO bins SELECT generate_series(10, 300)",
            Upkept.RECOMPUTED,
        ),
    ],
)
def test_pg_trickle_says_which_path_ran(pg_trickle, header, query, change, path):
    (check,) = verdict_of(pg_trickle, f"-- {header}\n{BINS}-- view v1\n{query}\n-- step\n{change}").views["v1"].checks
    assert check.upkeep.path is path


def test_a_repaired_delta_is_a_finding_that_psql_can_see(pg_trickle):
    text = (
        "CREATE TABLE a (k int PRIMARY KEY, x int); CREATE TABLE b (j int PRIMARY KEY, k int);"
        "INSERT INTO a VALUES (1, 0);\n-- view v1\nSELECT a.k, a.x FROM a WHERE a.k NOT IN (SELECT b.k FROM b)\n"
        "-- step\nINSERT INTO b VALUES "
    )
    case = pg_trickle.prepare(case_of(text + "(1, NULL)"), "test")
    (failure,) = examine(pg_trickle, case).failures
    assert failure.kind is Kind.REPAIRED
    assert "the delta was wrong" in psql(pg_trickle, repro_sql(pg_trickle.engine, case, failure, "title", True)).stderr
    harmless = pg_trickle.prepare(case_of(text + "(1, 1)"), "test")
    assert psql(pg_trickle, repro_sql(pg_trickle.engine, harmless, failure, "title", True)).returncode == 0


@pytest.mark.parametrize("engine", ["pg_trickle", "pg_ivm"])
def test_a_campaign_finds_real_bugs_whose_repros_fail(request, tmp_path, engine):
    options = ("--engine", engine, "--extension", require_build(engine), "--workers", 1, "--seed", 1)
    result = deltafuzz("run", *options, "--cases", 6 if engine == "pg_trickle" else 20, "--out", tmp_path / "run")
    assert result.returncode == 1, result.stderr
    for record in records_in(tmp_path):
        script = (tmp_path / "run" / "findings" / record["id"] / "repro.sql").read_text()
        assert psql(request.getfixturevalue(engine), script).returncode in (2, 3), script
