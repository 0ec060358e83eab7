"""The findings that are published with the project."""

import pytest

from fuzzer.case.format import load_case
from fuzzer.judge.examine import examine
from tests.driving import TESTED_VERSIONS, records_in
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
