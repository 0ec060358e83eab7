"""What a build refuses is learnt, and only the settings and options that it has are used."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.campaign.messages import Report
from fuzzer.campaign.search import Search
from fuzzer.case.model import Create, Statement
from fuzzer.engines.base import options_of
from fuzzer.engines.pg_trickle import PgTrickle
from fuzzer.engines.sample.engine import Sample
from fuzzer.features.cases import query_shape
from fuzzer.generate.cases import Generator
from fuzzer.generate.refusals import Refusals
from fuzzer.generate.workload import load_workload
from fuzzer.judge.examine import examine
from fuzzer.report.finding import polished
from fuzzer.report.title import title_of
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.shrinker import narrow, reduce
from fuzzer.triage.steering import Known
from tests.driving import case_of, verdict_of

REFUSE = "DO $$ BEGIN RAISE 'no' USING ERRCODE = '0A000'; END $$"
BINS = """
-- setup
CREATE TABLE bins (id int PRIMARY KEY, zone int);
INSERT INTO bins VALUES (1, 1), (2, 1);
-- view v1
SELECT id, zone FROM bins;
-- step
DELETE FROM bins WHERE id = 1;
"""


class Choosy(Sample):
    """Refuses most set operations and much LATERAL, as newer releases of pg_trickle do."""

    def create_sql(self, case, view, mode):
        shape = query_shape(case, view.name)
        refused = shape & {"union", "intersect", "intersect_all", "except", "except_all"}
        return [REFUSE] if refused or {"lateral", "outer_join"} <= shape else super().create_sql(case, view, mode)


class RefusesLater(Sample):
    def option_sql(self, case, action):
        return [REFUSE] if isinstance(action, Statement) else []

    def refuses(self, error, creating):
        return error.sqlstate == "0A000"


def search_on(harness, engine, cases):
    generator = Generator(engine, load_workload("small"))
    generator.weights.tables["mutators"] |= {"add_set_operation": 50, "add_lateral": 30}
    plan = generator.planner.plan
    generator.planner.plan = lambda rng: replace(plan(rng), origin="grown", views=5, steps=1, traits=frozenset())
    search, reports = Search(PgHarness(engine, harness.sandbox), generator, Known(), False), []
    search._keep_novel = lambda *_: ()
    for seed in range(cases):
        reports.append(Report())
        list(search.run_case(Random(seed), reports[-1]))
    return generator, [report.counters.views_refused for report in reports]


@pytest.mark.slow
def test_what_is_refused_is_soon_seldom_sent_and_the_rest_still_is(harness):
    generator, refused = search_on(harness, Choosy(frozenset()), 30)
    assert sum(refused[:10]) > 2 * sum(refused[-10:])
    shapes = [lineage.shape for n in range(25) for lineage in generator.generate(Random(-n - 50)).lineages.values()]
    sent = Counter(feature for shape in shapes for feature in shape)
    assert 0 < sum(sent[name] for name in ("union", "intersect", "except")) < 0.12 * len(shapes)
    assert min(sent["union_all"], sent["lateral"], sent["outer_join"]) > 2


def test_a_refusal_after_creation_teaches_nothing(harness):
    generator, refused = search_on(harness, RefusesLater(frozenset()), 2)
    assert sum(refused) > 5
    assert generator.views.refusals.rules == {}


def test_a_pair_or_a_mode_is_blamed_and_not_its_parts():
    rules = [{"having"}, {"outer_join", "aggregate"}, {"exists", "distinct", "mode.B"}]
    features = ["having", "outer_join", "aggregate", "exists", "distinct", "where", "cast"]
    refusals, rng = Refusals(), Random(0)
    for _ in range(300):
        shape = frozenset([rng.choice(["mode.A", "mode.B"]), *rng.sample(features, 3)])
        refusals.note(shape, any(rule <= shape for rule in rules))
    assert set(refusals.rules) == set(map(frozenset, rules))
    assert 0 < sum(not refusals.heeded(rng, 0.02) for _ in range(1000)) < 50


def test_an_option_that_a_bug_needs_is_kept_and_named(harness):
    class WithOptions(Sample):
        options = frozenset({"fast", "harmless"})

        def option_sql(self, case, action):
            if isinstance(action, Create) and "fast" in options_of(case):
                return [f"CREATE TABLE v1 AS {action.view.query} LIMIT 0"]
            return []

    own = PgHarness(WithOptions(frozenset()), harness.sandbox)
    case = own.prepare(case_of("-- options: harmless, fast" + BINS), "test")
    problem = Problem(own, case, examine(own, case).failures[0])
    narrow(problem)
    finding = polished(problem, reduce(problem), case)
    assert options_of(finding.case) == ["fast"]
    assert finding.signature == ("wrong rows", "set.fast")
    assert "fast set" in title_of(finding.case, finding.failure, finding.features)


@pytest.mark.parametrize(
    ("option", "condition"),
    [
        ("append_only", "SELECT is_append_only FROM pgtrickle.pgt_stream_tables"),
        ("partition_by=RANGE:2", "SELECT pg_get_partkeydef('v1'::regclass) = 'RANGE (zone)'"),
        ("write_and_refresh", "SELECT count(*) = 1 FROM v1"),
    ],
)
def test_pg_trickles_options_take_effect(pg_trickle, option, condition):
    case = pg_trickle.prepare(case_of(f"-- options: {option}" + BINS), "test")
    assert examine(pg_trickle, case).all_passed
    with pg_trickle.subject.session(case, 10) as session:
        session.set_up()
        session.create(case.views[0])
        session.perform(case.steps[0].actions[0])
        assert session.main.value(condition)


def test_a_bug_that_needs_only_two_refreshes_is_not_charged_to_write_and_refresh(pg_trickle):
    text = """
        -- options: write_and_refresh
        CREATE TABLE t (a int);
        CREATE TABLE u (a int);
        -- view v1
        SELECT a FROM t INTERSECT SELECT a FROM u;
        -- step
        INSERT INTO t VALUES (1);
        INSERT INTO u VALUES (1);
    """
    case = pg_trickle.prepare(case_of(text), "test")
    problem = Problem(pg_trickle, case, examine(pg_trickle, case).failures[0])
    narrow(problem)
    assert options_of(problem.case) == []


def test_an_option_that_the_build_lacks_skips_the_case(pg_trickle):
    verdict = verdict_of(pg_trickle, "-- options: reinitialize_stream_table" + BINS)
    assert verdict.outcome == "skip"
    assert verdict.reasons == ["this build of pg_trickle has no option reinitialize_stream_table"]


def test_only_live_settings_and_values_in_range_are_offered(pg_trickle):
    offers = pg_trickle.engine.offers
    assert offers("pg_trickle.part3_max_scan_count", "32")
    assert offers("pg_trickle.planner_aggressive", "off")
    assert not offers("pg_trickle.part3_max_scan_count", "33")
    assert not offers("pg_trickle.merge_planner_hints", "off")  # described as deprecated
    assert not offers("pg_trickle.pipeline_batch_size", "1")  # of a later release


def test_a_view_over_a_view_is_refreshed_by_hand():
    generator = Generator(PgTrickle(), load_workload("small"))
    plan = generator.planner.plan
    generator.planner.plan = lambda rng: replace(plan(rng), steps=2, traits=frozenset({"view_stack"}))
    cases = [generator.generate(Random(seed)).case for seed in range(5)]
    assert any(v.mode == "DIFFERENTIAL" and len(c.upstream([v.name])) > 1 for c in cases for v in c.views)
