"""Generated cases are valid, agreed on by both oracles, made for their queries and repeatable."""

import os
import re
import subprocess
import sys
from random import Random

import pytest

from fuzzer.case.format import parse_case, render_case
from fuzzer.case.model import Case, View
from fuzzer.engines.registry import load_engine
from fuzzer.engines.sample.engine import Sample
from fuzzer.features.shape import shape_of
from fuzzer.generate.cases import Generator
from fuzzer.generate.grammar import Weights
from fuzzer.generate.plan import Plan
from fuzzer.generate.queries.finish import guard_divisions
from fuzzer.generate.queries.mutate import MUTATORS, grown_seed, mutate
from fuzzer.generate.queries.seeds import as_draft
from fuzzer.generate.streams import stream
from fuzzer.generate.streams.changes import CHANGES
from fuzzer.generate.streams.concurrency import CONCURRENT
from fuzzer.generate.streams.constraints import constraints_of
from fuzzer.generate.streams.lifecycle import LIFE_CYCLE
from fuzzer.generate.streams.scenarios import SCENARIOS, Context
from fuzzer.generate.streams.schema import lay_out
from fuzzer.generate.streams.table_model import TableModel
from fuzzer.generate.workload import load_workload
from fuzzer.judge.isolate import judge
from fuzzer.judge.verdict import Kind
from fuzzer.oracle.both import expect
from fuzzer.oracle.duck import DuckOracle
from fuzzer.oracle.reference import reference_trace
from fuzzer.sql.dialect import parse, show
from fuzzer.sql.lexer import identifiers
from fuzzer.sql.scopes import Scopes
from tests.driving import slow

TPCH = load_workload("tpch")


def test_there_are_22_queries():
    assert list(TPCH.queries) == [f"q{number:02}" for number in range(1, 23)]


@pytest.mark.parametrize("engine", ["sample", "pg_trickle", "pg_ivm"])
def test_the_weights_name_exactly_what_exists(engine):
    tables = Weights(load_engine(engine).weights).tables
    assert (set(tables["mutators"]), set(tables["changes"]), set(tables["scenarios"])) == (
        set(MUTATORS),
        set(CHANGES),
        {*SCENARIOS, *LIFE_CYCLE},
    )
    assert {*tables["concurrent_scenarios"], *tables["scheduled_scenarios"]} - set(tables["scenarios"]) == {*CONCURRENT}


@pytest.mark.parametrize(
    ("engine", "cases", "share"), [("pg_trickle", 20, 0.7), slow("pg_trickle", 120, 0.8), ("pg_ivm", 8, 0.8)]
)
def test_cases_are_valid_and_the_oracles_agree(harness, engine, cases, share):
    """DuckDB's share varies from case to case, so only the larger sample is held to the goal on pg_trickle."""
    generator, duck = Generator(load_engine(engine), TPCH), DuckOracle()
    views = invalid = checks = by_duckdb = 0
    for seed in range(cases):
        case = generator.generate(Random(seed)).case
        assert parse_case(render_case(case)) == case
        case, first = expect(duck, harness.plain, case, 10)
        second = reference_trace(harness.plain, case, 10)
        assert not (second.problem or second.surprises), render_case(case)
        views, invalid = views + len(case.all_views), invalid + len(second.invalid)
        checks += len(case.all_views) * len(case.steps)
        by_duckdb += len(first.by_duckdb) * len(case.steps)
        for name, verdict in judge(harness.plain, case, first, 10).views.items() if first.by_duckdb else ():
            is_wrong = verdict.failure and verdict.failure.kind is not Kind.GUARD  # a plain view can be written
            assert not (is_wrong or verdict.oracle_differs), render_case(case.only_views([name]))
        assert [point.affected for point in first.checkpoints] == [point.affected for point in second.checkpoints]
    assert invalid <= 0.02 * views
    assert by_duckdb >= share * checks


@pytest.mark.parametrize("name", [slow(name) if place % 5 else name for place, name in enumerate(TPCH.queries)])
def test_each_tpch_query_returns_rows_and_changes_on_a_few_dozen_rows(name):
    tree, duck, lively = as_draft(TPCH.queries[name], TPCH), DuckOracle(), 0
    guard_divisions(tree)
    constraints = constraints_of(tree, Scopes(TPCH.relations))
    for seed in range(6):
        rng = Random(seed)
        tables = [table for table in TPCH.tables.values() if table.name in constraints.instances.values()]
        model = TableModel(
            rng, lay_out(tables, identifiers(show(tree)), frozenset(), rng), [constraints], 0.1, frozenset()
        )
        setup = [sql for table in model.tables.values() for sql in table.create_sql()] + stream.first_rows(model)
        steps = [
            step
            for step, _ in stream.steps(
                Context(
                    model, Weights(load_engine("sample").weights), [], Sample(frozenset()), set(), True, True, True
                ),
                20,
                "scenarios",
            )
        ]
        trace = duck.trace(Case(tuple(setup), (View("v1", show(tree)),), tuple(steps)))
        assert max(map(len, model.rows.values())) <= 36
        results = {frozenset(point.views["v1"].rows.rows) for point in trace.checkpoints if point.views}
        lively += len(results) > 1 and any(value is not None for rows in results for row in rows for value in row)
    assert lively >= 3


@pytest.mark.parametrize("name", TPCH.queries)
def test_each_tpch_query_has_many_valid_mutants(harness, name):
    tree, weights = as_draft(TPCH.queries[name], TPCH), Weights(load_engine("pg_trickle").weights)
    mutants = {show(mutate(tree, TPCH, Random(seed), weights)) for seed in range(20)} - {show(tree)}
    layouts = lay_out(
        list(TPCH.tables.values()), {c for t in TPCH.tables.values() for c in t.by_name}, frozenset(), Random(0)
    )
    setup = tuple(sql for table in layouts.values() for sql in table.create_sql())
    trace = reference_trace(
        harness.plain, Case(setup, tuple(View(f"v{i}", query) for i, query in enumerate(mutants))), 10
    )
    assert len(mutants) - len(trace.invalid) >= 15, trace.invalid


@pytest.mark.parametrize(("mutator", "feature"), [("add_having", "having"), ("use_grouping_sets", "grouping_sets")])
def test_a_construct_that_needs_groups_is_one_mutation_away(mutator, feature):
    small, weights = load_workload("small"), Weights(load_engine("pg_trickle").weights)
    weights.tables["mutators"] = {mutator: 1}
    mutant = mutate(grown_seed(small, Random(0), weights), small, Random(0), weights)
    assert feature in shape_of(mutant, small.relations)


@pytest.mark.slow
def test_a_seed_gives_the_same_campaign_whatever_the_hash_seed(tmp_path):
    runs = []
    for hash_seed in ("1", "2"):
        out = tmp_path / hash_seed
        command = [
            sys.executable,
            "-m",
            "fuzzer",
            "run",
            "--cases",
            "14",
            "--workers",
            "1",
            "--seed",
            "7",
            "--out",
            out,
        ]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": hash_seed}, capture_output=True, check=False)
        runs.append({str(path.relative_to(out)): path.read_text() for path in out.rglob("*.sql")})
    assert len(runs[0]) > 10
    assert runs[0] == runs[1]


def test_a_rare_kind_of_table_meets_the_plainest_view_ever_more_seldom():
    generator = Generator(load_engine("pg_trickle"), TPCH)
    generator.planner.plan = lambda rng: Plan("grown", 1, 2, frozenset({"partitions"}))
    queries = [generator.generate(Random(seed)).case.views[0].query for seed in range(9)]
    plain = [n for n, query in enumerate(queries, 1) if re.fullmatch(r"SELECT \* FROM \w+ AS r1", query)]
    assert plain == [1, 2, 4, 8]


@pytest.mark.parametrize("test", ["NOT IN ('a')", "IS NOT NULL", "NOT BETWEEN 'a' AND 'b'"])
def test_a_negated_test_of_an_ordered_aggregate_is_printed_whole(test):
    sql = f"SELECT string_agg(a, ',' ORDER BY a) {test} FROM t"
    assert show(parse(sql)) == sql
