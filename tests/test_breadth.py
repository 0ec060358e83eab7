"""Types and functions from the server's catalogue, unusual tables, and exhaustive streams."""

from itertools import pairwise, product
from random import Random

import pytest

from fuzzer.campaign.vocabulary import ServerVocabulary
from fuzzer.features.cases import features_of
from fuzzer.generate.aim import Aim
from fuzzer.generate.cases import Generator
from fuzzer.generate.grammar import Weights
from fuzzer.generate.rewrites import REWRITES
from fuzzer.generate.streams.exhaustive import changed_rows, tour
from fuzzer.generate.workload import load_workload
from fuzzer.judge.examine import examine_as_expected
from fuzzer.judge.verdict import Status, Subject
from fuzzer.oracle.both import expect
from fuzzer.oracle.duck import DuckOracle
from tests.driving import verdict_of


@pytest.fixture(scope="module")
def vocabulary(harness):
    return ServerVocabulary(harness)


def generated(harness, vocabulary, count, trait="", origin="grown"):
    usual = Weights(None).tables
    weights = {
        "traits": dict.fromkeys(usual["traits"], 0) | ({trait: 1} if trait else {}),
        "origin": dict.fromkeys(usual["origin"], 0) | {origin: 1},
        "views": {"2": 0, "3": 0, "5": 0, "1": 1},
    }
    generator = Generator(harness.engine, load_workload("tpch"), aim=Aim(weights=weights), vocabulary=vocabulary)
    return (generator.generate(Random(seed)) for seed in range(count))


def calls(vocabulary, name, role, awkward="plain"):
    types = (each for each in vocabulary.types if each.name == name)
    return " ".join(t.sql for each in types for t in vocabulary.functions(each, awkward).templates[role])


def test_the_catalogue_gives_each_type_its_own_functions(vocabulary):
    assert "avg({sortable_interval})" in calls(vocabulary, "interval", "aggregate")
    assert "date_trunc('day', {sortable_timestamp})" in calls(vocabulary, "timestamp", "expression")
    assert "jsonb_array_elements({sortable_jsonb})" in calls(vocabulary, "jsonb", "source")
    assert "sum(" not in calls(vocabulary, "uuid", "aggregate")


def test_a_function_that_fails_on_an_edge_is_only_used_with_a_guard(vocabulary):
    assert "abs({sortable_int2})" in calls(vocabulary, "int2", "expression")
    assert "abs({sortable_int2})" not in calls(vocabulary, "int2", "expression", "edges")
    assert "(abs({sortable_int2.column#1}), " in calls(vocabulary, "int2", "partial", "edges")


def test_the_server_says_which_values_are_equal_but_not_identical(vocabulary):
    twins = {each.name: each.awkward.get("twins") for each in vocabulary.types}
    assert {"'1 day'", "'24:00:00'"} <= set(twins["interval"])
    assert {"'1'", "'1.0'"} <= set(twins["numeric"])
    assert twins["int4"] is None


def test_the_engines_own_names_are_read_from_its_tables(pg_trickle):
    assert {"lsn", "action"} <= set(ServerVocabulary(pg_trickle).engine_names)


def test_typed_cases_are_valid_and_raise_no_alarm(harness, vocabulary):
    duck, statuses = DuckOracle(), []
    for made in generated(harness, vocabulary, 15, origin="typed"):
        case, _ = expect(duck, harness.plain, made.case, 5)
        statuses += [view.status for view in examine_as_expected(harness, case, None).views.values()]
    assert Status.FAILED not in statuses
    assert statuses.count(Status.PASSED) >= 14


@pytest.mark.parametrize("trait", [rewrite.__name__ for rewrite in REWRITES if rewrite.__name__ != "engine_names"])
def test_a_rewritten_case_is_valid_and_has_its_feature(harness, vocabulary, trait):
    made = next(made for made in generated(harness, vocabulary, 30, trait) if trait in made.traits)
    case, trace = expect(DuckOracle(), harness.plain, made.case, 5)
    assert not trace.rejection and not trace.invalid
    feature = Weights(None).tables["brings"].get(trait)
    assert feature is None or any(feature in features_of(case, name, "") for name in case.view_names)


@pytest.mark.parametrize(("kinds", "most", "bags"), [([3], 3, 20), ([2, 2], 2, 36)])
def test_a_tour_takes_each_small_change_once(kinds, most, bags):
    states = tour(kinds, most)
    changes = [pair for pair in product(set(states), repeat=2) if changed_rows(*pair) in (1, 2)]
    assert len(set(states)) == bags
    assert sorted(pairwise(states)) == sorted(changes)


def test_an_exhaustive_stream_runs_as_it_was_written(harness, vocabulary):
    made = next(made for made in generated(harness, vocabulary, 30, "exhaustive") if "exhaustive" in made.traits)
    case, trace = expect(DuckOracle(), harness.plain, made.case, 5)
    assert case == made.case and not trace.rejection
    assert len(case.steps) > 20
    assert all(0 < rows <= 2 for point in trace.checkpoints[2:] for rows in point.affected)


def test_a_query_that_tells_equal_values_apart_after_merging_them_has_no_one_answer(harness):
    text = """
        CREATE TABLE t (id int PRIMARY KEY, k int, n numeric);
        INSERT INTO t VALUES (1, 1, 1.0), (2, 1, 1.00);
        -- view v1
        SELECT CAST(n AS text) AS shown, count(*) AS rows FROM t GROUP BY n;
        -- step
        UPDATE t SET k = 2 WHERE id = 1;
    """
    assert verdict_of(harness, text).failures == []


def test_type_modifiers_are_compared_on_request(pg_trickle, harness):
    text = 'CREATE TABLE t (id int, n numeric(9, 2), s text COLLATE "POSIX");\n-- view v1\nSELECT id, n, s FROM t;'
    assert verdict_of(pg_trickle, text).all_passed
    assert verdict_of(harness, f"-- compare: declarations\n{text}").all_passed
    (failure,) = verdict_of(pg_trickle, f"-- compare: declarations\n{text}").failures
    assert failure.subject is Subject.DECLARATIONS
    assert failure.expected[1:] == (("n", "numeric(9,2)"), ("s", 'text COLLATE "POSIX"'))


def test_the_sound_engine_declares_a_set_operation_as_the_query_does(harness):
    text = """
        -- compare: declarations
        CREATE TABLE t1 (a numeric(9, 2));
        CREATE TABLE t2 (b int);
        -- view v1
        SELECT a FROM t1 INTERSECT SELECT b FROM t2;
    """
    assert verdict_of(harness, text).all_passed
