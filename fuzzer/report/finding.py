"""A finding: a minimal case, confirmed in a clean database, with what the shrinker learnt about it."""

from dataclasses import dataclass, replace

from fuzzer.case.format import parse_case, render_case
from fuzzer.case.model import Case
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Failure, Kind
from fuzzer.shrink.name_passes import with_canonical_names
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
class Lessons:
    other_modes: dict[str, str]  # each mode's outcome: pass, fail or skip
    under_defaults: bool | None  # whether it fails with no setting pinned; None where nothing is pinned
    nearest_pass: Case | None
    shrunk: bool = True


@dataclass(frozen=True)
class Finding:
    id: str
    case: Case
    original: Case
    failure: Failure
    signature: tuple[str, ...]
    features: frozenset[str]
    stable: bool
    lessons: Lessons
    forms: tuple[frozenset[str], ...] = ()  # the features of its minimal forms, from which its bug patterns come


def polished(problem: Problem, reduced: Reduced, original: Case) -> Finding | None:
    """Polish a reduced problem into a finding. None if it does not fail in a clean database."""
    nearest = _nearest_pass(problem)
    nearest = nearest and _passing(problem, with_kept_headers(with_canonical_names(nearest)))
    polish(problem)
    for case in dict.fromkeys([problem.case, reduced.case]):
        case = with_kept_headers(case)
        for run in range(CLEAN_RUNS):
            failures = examine(problem.harness, case).failures
            if failure := next((f for f in failures if symptom_of(f).family == problem.symptom.family), None):
                identity = finding_id(problem.harness.engine.name, reduced.signature)
                stable = run == 0 and not problem.needs_reruns and _fails_again(problem, case)
                lessons = Lessons(_other_modes(problem), _under_defaults(problem), nearest)
                forms = tuple(reduced.forms)
                return Finding(identity, case, original, failure, reduced.signature, forms[-1], stable, lessons, forms)
    return None


def with_kept_headers(case: Case) -> Case:
    return replace(case, header=tuple(entry for entry in case.header if entry[0] in KEPT_HEADERS))


def _passing(problem: Problem, case: Case) -> Case | None:
    """It becomes a control, so it must pass in the very form that is stored, and not by chance."""
    if problem.needs_reruns or case.concurrent:
        return case
    verdict = problem.verdict(parse_case(render_case(case)), again=True)
    return case if verdict and verdict.all_passed else None


def as_it_is(problem: Problem) -> Finding:
    """The write-up of a case that is not to be shrunk."""
    case, features = problem.case.until(problem.failure.step), problem.features
    own = signature(problem.symptom.family, features)
    lessons = Lessons(_other_modes(problem), _under_defaults(problem), None, shrunk=False)
    identity, stable = finding_id(problem.harness.engine.name, own), _fails_again(problem, case)
    return Finding(identity, case, problem.case, problem.failure, own, features, stable, lessons)


def _fails_again(problem: Problem, case: Case) -> bool:
    runs = 0 if problem.failure.kind is Kind.HANG else STABILITY_RUNS
    return all(_outcome(problem, case, again=True) == "fail" for _ in range(runs))


def _outcome(problem: Problem, case: Case, again: bool = False) -> str:
    verdict = problem.verdict(case, again)
    return verdict.outcome if verdict else "skip"


def _other_modes(problem: Problem) -> dict[str, str]:
    case = problem.case
    uniform = case.map_views(lambda view: replace(view, mode=None))
    modes = [mode for mode in problem.harness.engine.modes if mode not in ("AUTO", *map(case.mode_of, case.all_views))]
    return {mode: _outcome(problem, uniform.with_header("mode", mode)) for mode in modes if case.get("mode")}


def _under_defaults(problem: Problem) -> bool | None:
    if not problem.harness.engine.pin_sql():
        return None
    return _outcome(problem, problem.case.with_header("settings", "default")) == "fail"


def _nearest_pass(problem: Problem) -> Case | None:
    """Of the candidates that the engine got right, the largest that differs in one part: its query, if any does."""
    case = problem.case

    def differences(other: Case) -> tuple[bool, bool, bool]:
        return other.views != case.views, other.steps != case.steps, other.setup != case.setup

    passed = [other for other, verdict in problem.verdicts.items() if verdict and verdict.all_passed]
    near = [other for other in passed if sum(differences(other)) == 1]
    return max(near, key=lambda other: (differences(other), sum(len(v.query) for v in other.views)), default=None)
