"""Known findings, a maintainer's decisions, and steering."""

import json

import pytest

from fuzzer.errors import ToolError
from fuzzer.features.shape import shape_of
from fuzzer.generate.workload import load_workload
from fuzzer.judge.examine import examine
from fuzzer.shrink.neutralise import explain
from fuzzer.shrink.problem import Problem
from fuzzer.sql.dialect import parse
from fuzzer.triage.decisions import load_decisions
from fuzzer.triage.signature import BugPattern, patterns_of, signature
from fuzzer.triage.steering import Known
from fuzzer.triage.symptom import WRONG, template
from tests.driving import SUM_BUG, case_of, deltafuzz, records_in, summary_of

RUN = ("run", "--cases", 3, "--workers", 1, "--seed", 4, "--focus", "change.truncate")


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    """A campaign that found one planted fault."""
    out = tmp_path_factory.mktemp("earlier") / "run"
    assert deltafuzz(*RUN, "--faults", "truncate_ignored", "--out", out).returncode == 1
    return out


@pytest.mark.slow
def test_known_findings_are_no_news_even_under_old_ids(earlier, tmp_path):
    for number, folder in enumerate(sorted((earlier / "findings").iterdir())):
        old = tmp_path / "known" / f"old{number}"
        old.mkdir(parents=True)
        (old / "case.sql").write_text((folder / "case.sql").read_text())
        (old / "finding.json").write_text(json.dumps({"id": old.name}))
    result = deltafuzz(*RUN, "--faults", "truncate_ignored", "--known", tmp_path / "known", "--out", tmp_path / "run")
    summary = summary_of(tmp_path / "run")
    assert (result.returncode, summary["findings"], summary["fixed"]) == (0, 0, [])
    assert summary["repeats"] == summary["failures"] > 0


def test_a_fixed_finding_is_named_and_a_new_one_exits_1(earlier, tmp_path):
    other = ("--faults", "direct_write_allowed", "--focus", "change.write_to_view")
    result = deltafuzz(*RUN, *other, "--known", earlier, "--out", tmp_path / "run")
    known = sorted(record["id"] for record in records_in(earlier))
    assert result.returncode == 1
    assert sorted(summary_of(tmp_path / "run")["fixed"]) == known
    assert f"known finding {known[0]} now passes" in result.stdout


@pytest.mark.slow
def test_settled_findings_and_other_kinds_do_not_exit_1(earlier):
    resume = ("run", "--resume", "--out", earlier, "--cases", 1, "--workers", 1, "--faults", "none")
    ids = [record["id"] for record in records_in(earlier)]
    assert deltafuzz(*resume, "--fail-on", "crash").returncode == 0
    (earlier / "triage.toml").write_text("".join(f'[{i}]\nissue = "https://example.org/7"\n' for i in ids))
    filed = deltafuzz(*resume)
    assert (filed.returncode, "https://example.org/7" in filed.stdout) == (1, True)
    (earlier / "triage.toml").write_text("\ufeff" + "".join(f"[{i}]\r\nwont_fix = true\r\n" for i in ids))
    assert deltafuzz(*resume).returncode == 0
    assert [record["id"] for record in records_in(earlier)] == ids


def test_a_plain_case_file_can_be_known(tmp_path):
    (tmp_path / "sum_bug.sql").write_text(SUM_BUG)
    deltafuzz("run", "--cases", 1, "--faults", "none", "--known", tmp_path / "sum_bug.sql", "--out", tmp_path / "run")
    assert summary_of(tmp_path / "run")["fixed"] == ["sum_bug"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[a]\nwontfix = true", "'wontfix' is not understood"),
        ("[a]\nwont_fix = 'no'", "'wont_fix'"),
        ("a = 1", "'a'"),
        ("[a", "must be TOML"),
    ],
)
def test_a_mistake_in_triage_toml_is_named(tmp_path, text, message):
    (tmp_path / "triage.toml").write_text(text)
    with pytest.raises(ToolError, match=message):
        load_decisions([tmp_path])


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ('column "qty" does not exist', "column r1.zone does not exist", True),
        ('column "qty" does not exist', 'column "("a" * 2)" does not exist', True),
        ('column "qty" does not exist', 'column "__pgt_count" does not exist', False),
        ('syntax error at or near "AS"', 'syntax error at or near "WHERE"', False),
        ("permission info at index 1 (with relid=5)", "permission info at index 2 (with relid=77)", True),
        ("function f(integer) does not exist", "function f(text) does not exist", True),
        ("function f(integer) does not exist", "function g(integer) does not exist", False),
    ],
)
def test_message_templates(one, other, same):
    assert (template(one) == template(other)) is same


def test_a_signature_ignores_how_a_bug_happens_to_show():
    raw = frozenset({"join", "join.left", "outer_join", "change.insert"})
    shown = raw - {"change.insert"} | {"aggregate", "agg.count", "grouped", "change.delete", "join.right"} - {
        "join.left"
    }
    assert signature(WRONG, raw) == signature(WRONG, shown)
    assert signature(WRONG, raw) != signature(WRONG, raw | {"data.null"})


def test_a_pattern_takes_in_other_syntax_variants_but_not_the_other_way_across_a_threshold():
    def explains(form, features):
        return any(t.matches(WRONG, frozenset(features)) for t in patterns_of("a", WRONG, [frozenset(form)]))

    assert explains({"exists", "aggregate", "constant", "change.insert"}, {"exists", "change.delete", "contrary"})
    assert explains({"having", "aggregate", "change.delete"}, {"having", "change.update"})
    assert not explains({"having", "aggregate", "change.delete"}, {"having", "aggregate", "change.delete", "contrary"})
    assert not explains({"intersect", "contrary"}, {"intersect"})


@pytest.mark.parametrize(
    ("feature", "plain", "other"),
    [
        (
            "window_hidden",
            "SELECT k, rank() OVER (ORDER BY k) FROM items",
            "SELECT k, rank() OVER (ORDER BY x) FROM items",
        ),
        (
            "join_names",
            "SELECT 1 FROM items i JOIN stock s ON i.k = s.k",
            "SELECT 1 FROM items i JOIN stock s ON i.k = s.x",
        ),
        ("compound_having", "SELECT 1 FROM items HAVING sum(x) > (-1)", "SELECT 1 FROM items HAVING sum(x) IS NULL"),
        (
            "branch_names",
            "SELECT k FROM items UNION SELECT k FROM stock",
            "SELECT k FROM items UNION SELECT x FROM stock",
        ),
    ],
)
def test_an_error_is_steered_around_in_the_syntax_variant_that_brings_it(feature, plain, other):
    plain, other = (shape_of(parse(query), load_workload("small").relations) for query in (plain, other))
    assert feature in other - plain
    known, family = Known(), "42703 column _ does not exist"
    for trigger in patterns_of("a", family, [other]):
        known.add(trigger)
    for _ in range(20):
        known.note_view(other, "M", passed=False)
        known.note_repeat(known.matching(family, other)[0])
    assert known.sampling_weight(other, "M") < 0.1
    assert known.sampling_weight(plain, "M") == 1
    assert not any(feature in trigger.features for trigger in patterns_of("a", WRONG, [other]))


def test_steering_follows_the_measured_rate_and_never_reaches_zero():
    known, joins, sums = Known(), frozenset({"join"}), frozenset({"agg.sum"})
    often, seldom = BugPattern("a", WRONG, joins), BugPattern("b", WRONG, sums)
    for trigger in (often, seldom):
        known.add(trigger)
    for _ in range(100):
        known.note_view(joins, "M", passed=False)
        known.note_repeat(often)
        known.note_view(sums, "M", passed=True)
    assert 0 < known.sampling_weight(joins, "M") < 0.1
    assert 0.9 < known.sampling_weight(sums, "M") < known.sampling_weight(frozenset({"window"}), "M") == 1


def test_a_construct_that_steering_avoids_has_the_largest_exploration_bonus():
    known, tried, avoided = Known(), frozenset({"distinct"}), frozenset({"distinct", "intersect"})
    for _ in range(20):
        known.note_view(tried, "M", passed=True)
    known.note_view(avoided, "M", passed=False)
    assert known.exploration_bonus(avoided, "M") > 10 * max(
        known.exploration_bonus(tried, "M"), known.exploration_bonus(frozenset(), "M")
    )


def test_a_bug_that_needs_a_rarer_feature_is_no_repeat_however_often_it_comes(faulty_harness):
    case = faulty_harness.prepare(case_of(SUM_BUG), "test")
    failure, known = examine(faulty_harness, case).failures[0], Known()
    known.add(BugPattern("another", WRONG, frozenset({"aggregate"})))
    assert [explain(Problem(faulty_harness, case, failure), known) for _ in range(8)] == [None] * 8
