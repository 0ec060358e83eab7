"""Trying edits that keep a case's meaning, to learn which of them cure it."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import unified_diff
from itertools import count, islice

from fuzzer.case.format import parse_case, render_case
from fuzzer.case.model import Case, View
from fuzzer.diagnose import equivalents
from fuzzer.diagnose.model import Effect, Trial
from fuzzer.generate.queries.finish import lift_one
from fuzzer.judge.verdict import Kind
from fuzzer.shrink import name_passes, stream_passes, structure_edits, swap_edits, table_passes
from fuzzer.shrink.edits import over_queries
from fuzzer.shrink.problem import Pass, Problem
from fuzzer.shrink.shrinker import CLAUSES, QUERY, STREAM, for_each_table
from fuzzer.sql.dialect import parse, show
from fuzzer.triage.symptom import symptom_of

DEFAULTS = "leave the engine's fallbacks on"
SPLIT = "refresh after each statement"
NEAREST_PROBES = 6


def in_mode(mode: str) -> str:
    return f"use {mode} mode"


def _with_keys(problem: Problem) -> Iterator[Case]:
    keyed = for_each_table(problem, problem.case, table_passes.ordinary_keys)
    if keyed != problem.case:
        yield next(_select_keys(Problem(problem.harness, keyed, problem.failure)), keyed)


def _select_keys(problem: Problem) -> Iterator[Case]:
    return (case for case in over_queries(swap_edits.with_keys)(problem) if case != problem.case)


def _subqueries_as_views(problem: Problem) -> Iterator[Case]:
    case = problem.case
    if case.views and (shared := parse(case.views[-1].query)):
        tree, numbers, below = shared.copy(), count(1), []
        while lifted := lift_one(tree, lambda _: f"part{next(numbers)}", maintained=True):
            below.append(View(lifted.name, show(lifted.tree), case.views[-1].mode))
        last = replace(case.views[-1], query=show(tree))
        yield from [replace(case, views=(*case.views[:-1], *below, last))] if below else []


def _split_steps(problem: Problem) -> Iterator[Case]:
    if any(len(step.actions) > 1 for step in problem.case.steps):
        yield from stream_passes.one_statement_a_step(problem)


EDITS: dict[str, Pass] = {
    "qualify every name, and write * out": over_queries(name_passes.explicit_names, may_drop_keys=True),
    "write the join's condition with ON": over_queries(equivalents.joins_with_on, may_drop_keys=True),
    "write IN as EXISTS": over_queries(equivalents.exists_for_in, may_drop_keys=True),
    "write FILTER as CASE": over_queries(equivalents.case_for_filter, may_drop_keys=True),
    "write DISTINCT as GROUP BY": over_queries(equivalents.group_by_for_distinct, may_drop_keys=True),
    "put nested operands in coalesce()": over_queries(equivalents.operands_in_calls, may_drop_keys=True),
    "swap the sides of the join": over_queries(equivalents.sides_swapped, may_drop_keys=True),
    "inline the CTE": over_queries(structure_edits.inline_ctes, may_drop_keys=True),
    "inline the view that it reads": structure_edits.inline_views,
    "extract the subquery as a CTE": over_queries(equivalents.subqueries_as_ctes, may_drop_keys=True),
    "aggregate in a subquery": over_queries(equivalents.aggregates_below, may_drop_keys=True),
    "give every column a name of its own": over_queries(equivalents.tables_through_subqueries, may_drop_keys=True),
    "put the query in a subquery": over_queries(equivalents.in_subquery, may_drop_keys=True),
    "select the key": _select_keys,
    "give each table an integer key, and select it": _with_keys,
    "maintain the subquery as a view of its own": _subqueries_as_views,
    SPLIT: _split_steps,
}


def candidate_cures(problem: Problem) -> Iterator[tuple[str, Case]]:
    case, engine = problem.case, problem.harness.engine
    # A hang costs a timeout each time, and the scheduler or a crash of the server takes seconds.
    normal = _normal(case)
    for name, edit in () if problem.failure.kind is Kind.HANG or case.concurrent else EDITS.items():
        yield from islice(((name, other) for other in edit(problem) if _normal(other) != normal), 1)
    uniform, used = case.map_views(lambda view: replace(view, mode=None)), {"AUTO", *map(case.mode_of, case.all_views)}
    yield from (
        (in_mode(m), uniform.with_header("mode", m)) for m in engine.modes if case.get("mode") and m not in used
    )
    if engine.pin_sql() and case.pinned:
        yield DEFAULTS, case.with_header("settings", "default")


def _normal(case: Case) -> Case:
    """An edit that only prints a query anew is none."""
    return case.map_views(lambda view: replace(view, query=show(tree)) if (tree := parse(view.query)) else view)


def diff(failing: Case, passing: Case) -> str:
    lines = unified_diff(render_case(failing).splitlines(), render_case(passing).splitlines(), lineterm="", n=1)
    return "\n".join(line for line in list(lines)[2:] if not line.startswith("@@"))


def try_cures(problem: Problem) -> Iterator[tuple[Trial, Case]]:
    for name, case in candidate_cures(problem):
        if (verdict := problem.verdict(case)) is None:
            continue
        if verdict.all_passed:
            is_for_users = name not in (SPLIT, DEFAULTS) and not problem.needs_reruns
            yield Trial(name, Effect.CURES, diff(problem.case, case), is_for_users), case
        elif verdict.failures:
            is_same = symptom_of(verdict.failures[0]).family == problem.symptom.family
            yield Trial(name, Effect.NONE if is_same else Effect.OTHER_FAILURE), case
        else:
            yield Trial(name, Effect.REFUSED), case


def nearest_pass(problem: Problem, trials: list[tuple[Trial, Case]]) -> Case | None:
    """One edit away: a cure if there is one, and else a reduction that keeps the query whole where any does.

    It becomes a control, so it must pass in the very form that is stored.
    """
    cured = [case for trial, case in trials if trial.effect == Effect.CURES and trial.edit in EDITS]
    reductions = (*CLAUSES, stream_passes.plain_statements, *STREAM, *(edit for edit in QUERY if edit not in CLAUSES))
    smaller = (case for reduction in reductions for case in reduction(problem) if case.all_views)
    budget = problem.probes + NEAREST_PROBES
    for cases in (cured, () if problem.failure.kind is Kind.HANG else smaller):
        for case in cases:
            if (
                case != problem.case
                and (verdict := problem.verdict(parse_case(render_case(case))))
                and verdict.all_passed
            ):
                return case
            if problem.probes >= budget:
                return None
    return None
