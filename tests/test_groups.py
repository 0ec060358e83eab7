"""Grouping findings by cause, and exporting a group."""

import json
import shutil

import pytest

from fuzzer.diagnose.model import Diagnosis
from fuzzer.report.files import Record
from fuzzer.report.groups import groups_of
from tests.benchmarks.causes import b_cubed
from tests.driving import SUM_BUG, deltafuzz

JOIN_BUG = """\
CREATE TABLE t (id int PRIMARY KEY, k int);
-- view v1
SELECT l.id, r.id AS other FROM t AS l JOIN t AS r ON l.k = r.k;
-- step
INSERT INTO t VALUES (1, 1);
"""


def record(name, kind, hits=1, **diagnosis):
    return Record(
        name,
        kind,
        name,
        hits,
        features=[f"{name} {n}" for n in range(9)],
        message=name,
        diagnosis=Diagnosis("", **diagnosis),
    )


def test_groups_are_ordered_by_harm_and_then_by_hits():
    ordered = [
        record("often", "mismatch", hits=9),
        record("seldom", "count"),
        record("crash", "crash", hits=99),
        record("blocked", "error", blocks_writes=True),
        record("error", "error", hits=99),
        record("mended", "repaired"),
        record("documented", "mismatch", hits=99, limit="Its FAQ says so."),
    ]
    assert [group.first for group in groups_of(ordered[::-1])] == ordered


def test_one_change_in_the_engine_outweighs_different_symptoms():
    one, other = "WHERE n [->-]{+<+} 0 AND k", "ON a [-=-]{+<>+} b"
    records = [
        record("a", "mismatch", changed=[one]),
        record("b", "error", changed=[one]),
        record("c", "error", changed=[other]),
    ]
    assert [[each.id for each in group.records] for group in groups_of(records)] == [["a", "b"], ["c"]]


@pytest.mark.parametrize(
    "changed",
    [["WHEN action = ' [-I-]{+D+} ' THEN 1 ELSE"], ["action = ' [-I-]{+D+} ' AND EXISTS (", "x [-AND-]{+OR+} NOT y"]],
    ids=["the same edit elsewhere", "a second change"],
)
def test_another_change_in_the_engine_is_another_group(changed):
    records = [
        record("a", "mismatch", changed=["action = ' [-I-]{+D+} ' AND EXISTS ("]),
        record("b", "error", changed=changed),
    ]
    assert len(groups_of(records)) == 2


def test_aborts_are_told_apart_by_the_frames_below_the_runtimes():
    def abort(name, *frames):
        frames = ("__pthread_kill_implementation", "__pthread_kill_internal", "__GI_raise", "__GI_abort", *frames)
        crash = {"backtrace": "\n".join(f"#{n}  {frame} ()" for n, frame in enumerate(frames))}
        return Record(name, "crash", name, diagnosis=Diagnosis("", crash=crash))

    records = [abort("a", "w", "x", "y", "z"), abort("b", "w", "x", "y", "z"), abort("c", "p", "q", "r", "s")]
    assert [[each.id for each in group.records] for group in groups_of(records)] == [["a", "b"], ["c"]]


def test_b_cubed():
    assert b_cubed({1: "x", 2: "x"}, {1: "a", 2: "b"}) == pytest.approx((1, 1 / 2, 2 / 3))


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    """Two findings of one fault, and one of another."""
    folder = tmp_path_factory.mktemp("groups")
    for name, text in {"sum": SUM_BUG, "join": JOIN_BUG}.items():
        (folder / f"{name}.sql").write_text(text)
        assert deltafuzz("shrink", folder / f"{name}.sql", "--out", folder / name).returncode == 1
        (made,) = (folder / name).iterdir()
        for copy in ("", "2") if name == "sum" else ("",):
            place = shutil.copytree(made, folder / "findings" / (name + copy))
            stored = json.loads((place / "finding.json").read_text())
            (place / "finding.json").write_text(json.dumps(stored | {"id": name + copy}))
    return folder / "findings"


def grouping(findings, *options):
    lines = map(json.loads, deltafuzz("group", findings, "--json", *options).stdout.splitlines())
    return {line["path"].split("/")[-2]: (line["group"], line["fixed"]) for line in lines}


def test_group_gives_one_entry_for_each_cause(findings):
    assert grouping(findings) == {"sum": ("sum", False), "sum2": ("sum", False), "join": ("join", False)}


def test_what_a_build_fixes_is_offered_as_one_group(findings):
    assert len(set(grouping(findings, "--faults", "none").values())) == 1
    assert [name for name, (_, fixed) in grouping(findings, "--faults", "sum_never_null").items() if fixed] == ["join"]


def test_a_group_is_exported_as_one_issue_with_all_its_tests(findings, tmp_path):
    assert deltafuzz("export", findings / "sum2", "--group", "--out", tmp_path).returncode == 0
    assert sorted(file.name for file in tmp_path.iterdir()) == ["issue.md", "sum.sql", "sum2.sql"]
    assert "(`sum2`)" in (tmp_path / "issue.md").read_text().partition("## Variants")[2]


def test_repeat_settles_an_unstable_finding(findings, tmp_path):
    place = shutil.copytree(findings / "sum", tmp_path / "sum")
    (place / "finding.json").write_text(json.dumps({"id": "sum", "stable": False}))
    assert "failed in 2 of 2 runs" in deltafuzz("replay", place, "--repeat", 2).stdout
    assert "(fixed) failed in 0 of 20 runs" in deltafuzz("replay", place, "--repeat", 20, "--faults", "none").stdout
