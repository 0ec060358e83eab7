"""Telling a repeat from a new bug: take a known bug pattern out of a failing case, and see whether it still fails."""

from collections.abc import Callable, Iterator
from itertools import islice

from fuzzer.case.format import render_case
from fuzzer.case.model import Case
from fuzzer.features.registry import MODE, SETTING
from fuzzer.judge.verdict import Kind
from fuzzer.shrink import concurrency_passes, name_passes, row_passes, stream_passes, swap_edits
from fuzzer.shrink.edits import over_queries
from fuzzer.shrink.problem import Pass, Problem
from fuzzer.shrink.shrinker import QUERY, QUERY_SWAPS, SURROUNDINGS
from fuzzer.triage.signature import OBSERVED, BugPattern, rarer_features
from fuzzer.triage.steering import Known
from fuzzer.triage.symptom import Symptom

PROBES_PER_PATTERN = 4
MAX_PATTERNS = 5  # neutralised in one case
CANDIDATES_PER_PASS = 12

# The narrowest change first: the rows, then the statements and tables, and only then the query.
_BY_SUBJECT: dict[str, tuple[Pass, ...]] = {
    "data.": (row_passes.fill_nulls, row_passes.integer_columns),
    "change.": (
        stream_passes.one_statement_a_step,
        stream_passes.drop_steps,
        stream_passes.plain_statements,
        stream_passes.drop_transactions,
        stream_passes.drop_ddl,
        concurrency_passes.calmer,
        concurrency_passes.plain_transactions,
        concurrency_passes.without_refreshes,
    ),
    "table.": SURROUNDINGS,
    SETTING: (stream_passes.default_settings,),
    MODE: (stream_passes.default_settings,),
    "": (over_queries(name_passes.plain_intervals), over_queries(swap_edits.with_keys), *QUERY_SWAPS, *QUERY),
}


def explain(problem: Problem, known: Known) -> BugPattern | None:
    """The known pattern that the failure comes down to. If there is none, the problem is left ready to shrink."""
    first = None
    for _ in range(MAX_PATTERNS):
        matches = known.matching(problem.symptom.family, problem.features)
        if not matches:
            return None
        pattern = matches[0]
        first = first or pattern
        if problem.failure.kind is Kind.HANG:  # each probe would cost a timeout
            break
        if known.trusts(pattern, problem.case.all_views[-1].query) or not neutralise(problem, pattern):
            return first if _needs_nothing_rarer(problem, pattern, known) else None
    return first


def neutralise(problem: Problem, pattern: BugPattern) -> bool:
    """Move the problem to a case that lacks the pattern and still fails, in any way. False if none does."""
    return _remove(problem, pattern.features & problem.features - OBSERVED, lambda _: True)


def _needs_nothing_rarer(problem: Problem, pattern: BugPattern, known: Known) -> bool:
    """Other bugs can need the same common pattern. One that also needs a rarer feature is taken to be new."""
    asked: set[frozenset[str]] = set()
    while rarer := [group for group in rarer_features(problem.features, pattern) if group not in asked]:
        asked.add(rarer[0])
        if known.is_due_for_test(pattern, rarer[0]) and not _remove(problem, rarer[0], problem.symptom.matches):
            return False
        known.note_needless(pattern, rarer[0])
    return True


def _remove(problem: Problem, features: frozenset[str], fits: Callable[[Symptom], bool]) -> bool:
    """Move the problem to a case that lacks one of these features and still fails. False if none is found."""
    budget = problem.probes + PROBES_PER_PATTERN
    for candidate in _without(problem, features):
        if failure := problem.failure_in(candidate, fits):
            problem.adopt(candidate, failure)
            return True
        if problem.probes >= budget:
            break
    return False


def _without(problem: Problem, features: frozenset[str]) -> Iterator[Case]:
    """For each of the features, the mildest edits that remove it."""
    tried: list[frozenset[str]] = []
    for prefix, passes in _BY_SUBJECT.items():
        if not any(feature.startswith(prefix) for feature in features):
            continue
        candidates = [c for reduction in passes for c in islice(reduction(problem), CANDIDATES_PER_PASS) if c.all_views]
        for candidate in sorted(dict.fromkeys(candidates), key=lambda case: -len(render_case(case))):
            lost = features - problem.features_of(candidate)
            if lost and (len(features) == 1 or not any(earlier <= lost for earlier in tried)):
                yield candidate
                if problem.verdicts.get(candidate):
                    tried.append(lost)
