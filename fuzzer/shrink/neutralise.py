"""Telling a repeat from news: take a known trigger out of a failing case, and see whether it still fails."""

from collections.abc import Iterator
from itertools import islice

from fuzzer.case.format import render_case
from fuzzer.case.model import Case
from fuzzer.shrink import row_passes, stream_passes
from fuzzer.shrink.problem import Pass, Problem
from fuzzer.shrink.shrinker import QUERY, SURROUNDINGS, SWAPS
from fuzzer.triage.signature import Trigger
from fuzzer.triage.steering import Known

PROBES_PER_TRIGGER = 4
MAX_TRIGGERS = 5  # neutralised in one case
CANDIDATES_PER_PASS = 12

# The narrowest change first: the rows, then the statements and tables, and only then the query.
_BY_SUBJECT: dict[str, tuple[Pass, ...]] = {
    "data.": (row_passes.fill_nulls, row_passes.integer_columns),
    "change.": (
        stream_passes.one_statement_a_step,
        stream_passes.plain_statements,
        stream_passes.drop_transactions,
    ),
    "table.": SURROUNDINGS,
    "set.": (stream_passes.default_settings,),
    "mode.": (stream_passes.default_settings,),
    "": (SURROUNDINGS[-1], *SWAPS[:8], *QUERY),
}


def explain(problem: Problem, known: Known) -> Trigger | None:
    """The known trigger that the failure comes down to. If there is none, the problem is left free of them all."""
    first = None
    for _ in range(MAX_TRIGGERS):
        matches = known.matching(problem.symptom.family, problem.features)
        if not matches:
            return None
        first = first or matches[0]
        if not neutralise(problem, matches[0]):
            break
    return first


def neutralise(problem: Problem, trigger: Trigger) -> bool:
    """Move the problem to a case that lacks the trigger and still fails, in any way. False if none does."""
    budget = problem.probes + PROBES_PER_TRIGGER
    for candidate in _without(problem, trigger):
        if failure := problem.failure_in(candidate, lambda _: True):
            problem.adopt(candidate, failure)
            return True
        if problem.probes >= budget:
            break
    return False


def _without(problem: Problem, trigger: Trigger) -> Iterator[Case]:
    """For each feature of the trigger, the mildest edit that removes it."""
    tried: set[frozenset[str]] = set()
    for prefix, passes in _BY_SUBJECT.items():
        if not any(feature.startswith(prefix) for feature in trigger.features):
            continue
        candidates = [
            c for reduction in passes for c in islice(reduction(problem), CANDIDATES_PER_PASS) if c.all_views
        ]
        for candidate in sorted(dict.fromkeys(candidates), key=lambda case: -len(render_case(case))):
            lost = trigger.features - {"contrary"} - problem.features_of(candidate)
            if lost and not any(earlier <= lost for earlier in tried):
                yield candidate
                if problem.verdicts.get(candidate):
                    tried.add(lost)
