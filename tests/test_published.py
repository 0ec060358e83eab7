"""The findings that are published with the project."""

import json
import re

import pytest

from fuzzer.case.format import load_case
from fuzzer.judge.examine import examine
from tests.driving import ROOT, TESTED_VERSIONS, deltafuzz, records_in, require_build
from tests.publish import FILES, FINDINGS, index

SAMPLE = 12


def test_the_index_is_current():
    assert (FINDINGS / "README.md").read_text() == index()


def test_each_finding_is_whole():
    records = records_in(FINDINGS)
    assert records
    for record in records:
        folder = FINDINGS / f"{record['engine']}-{record['engine_version']}" / record["id"]
        assert {path.name for path in folder.iterdir()} == set(FILES) - (
            {"repro.py"} if record["engine"] != "turso" else set()
        )
        assert load_case(folder / "case.sql").get("engine") == record["engine"]


@pytest.mark.parametrize("engine", TESTED_VERSIONS)
def test_some_of_them_still_fail_as_they_did(request, engine):
    harness, folder = request.getfixturevalue(engine), FINDINGS / f"{engine}-{TESTED_VERSIONS[engine]}"
    quick = [r for r in records_in(folder) if r["stable"] and r["kind"] in ("mismatch", "error")]
    for record in [r for r in quick if "change.scheduler" not in r["features"]][:SAMPLE]:
        case = harness.prepare(load_case(folder / record["id"] / "case.sql"), record["id"])
        assert examine(harness, case).failures[0].kind == record["kind"], record["id"]


def test_findings_that_an_earlier_release_published_still_replay_and_are_known(tmp_path):
    require_build("pg_ivm")
    old = ROOT / "tests" / "data" / "findings_format_1"
    replayed = deltafuzz("replay", old, "--json")
    assert [json.loads(line)["verdict"] for line in replayed.stdout.splitlines()] == ["fail", "fail"]
    options = ("--engine", "pg_ivm", "--cases", 1, "--workers", 1, "--seed", 1, "--out", tmp_path / "run")
    known = deltafuzz("run", "--known", old, *options)
    assert known.returncode in (0, 1) and "nown finding" not in re.sub(r"Known finding \w+ took", "", known.stdout)
    assert not {record["id"] for record in records_in(old)} & {record["id"] for record in records_in(tmp_path)}
