"""A finding: a minimal case, confirmed in a clean database, with what the shrinker learnt about it."""

from dataclasses import dataclass, replace

from fuzzer.case.model import Case
from fuzzer.diagnose.diagnosis import diagnose
from fuzzer.diagnose.model import Diagnosis
from fuzzer.features.registry import Feature as F
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Failure, Kind
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.shrinker import Reduced, polish
from fuzzer.triage.signature import finding_id, signature
from fuzzer.triage.symptom import symptom_of

# A finding is given up if it fails in none of this many clean databases. It is stable if it fails in the first,
# and in each of a few more runs.
CLEAN_RUNS = 5
STABILITY_RUNS = 2
KEPT_HEADERS = ("engine", "mode", "settings", "options", "upkeep", "capture", "compare", "origin")


@dataclass(frozen=True)
class Finding:
    id: str
    case: Case
    original: Case
    failure: Failure
    signature: tuple[str, ...]
    features: frozenset[str]
    stable: bool
    diagnosis: Diagnosis
    nearest_pass: Case | None
    forms: tuple[frozenset[str], ...] = ()  # the features of its minimal forms, from which its bug patterns come
    shrunk: bool = True


def polished(problem: Problem, reduced: Reduced, original: Case) -> Finding | None:
    """Polish a reduced problem into a finding. None if it does not fail in a clean database."""
    polish(problem)
    for case in dict.fromkeys([problem.case, reduced.case]):
        case = with_kept_headers(case)
        for run in range(CLEAN_RUNS):
            failures = examine(problem.harness, case).failures
            if failure := next((f for f in failures if symptom_of(f).family == problem.symptom.family), None):
                identity = finding_id(problem.harness.engine.name, reduced.signature)
                stable = run == 0 and not problem.needs_reruns and _fails_again(problem, case)
                problem.adopt(case, failure)
                forms = tuple(reduced.forms)
                held = forms[-1] & (problem.features | {F.OWN_NAMES})  # polishing may have taken a key away
                return Finding(
                    identity, case, original, failure, reduced.signature, held, stable, *diagnose(problem), forms
                )
    return None


def with_kept_headers(case: Case) -> Case:
    return replace(case, header=tuple(entry for entry in case.header if entry[0] in KEPT_HEADERS))


def as_it_is(problem: Problem) -> Finding:
    """The write-up of a case that is not to be shrunk."""
    case, features = problem.case.until(problem.failure.step), problem.features
    own = signature(problem.symptom.family, features)
    identity, stable = finding_id(problem.harness.engine.name, own), _fails_again(problem, case)
    return Finding(
        identity, case, problem.case, problem.failure, own, features, stable, diagnose(problem)[0], None, shrunk=False
    )


def _fails_again(problem: Problem, case: Case) -> bool:
    runs = 0 if problem.failure.kind is Kind.HANG else STABILITY_RUNS
    return all((verdict := problem.verdict(case, again=True)) and verdict.failures for _ in range(runs))
