"""One verdict for a given view in each mode."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from itertools import count
from random import Random

from fuzzer.backends.harness import Harness
from fuzzer.case.model import Case
from fuzzer.check.dry_run import DryRuns, random_case
from fuzzer.check.extract import Extract
from fuzzer.check.world import NotInSqlite
from fuzzer.check.wrong import Explanation, explained
from fuzzer.engines.base import Path
from fuzzer.findings.resolver import Resolver
from fuzzer.generate.grammar import Weights
from fuzzer.judge.compare import Unjudged
from fuzzer.judge.examine import TIMEOUT_SECONDS, examine
from fuzzer.judge.isolate import judge_in
from fuzzer.judge.verdict import Check, Failure, Kind, Status, Verdict, ViewVerdict
from fuzzer.oracle.reference import reference_trace
from fuzzer.oracle.trace import Trace

# The search for checks ends with the case that brings this many steps for each check that is wanted.
STEPS_PER_CHECK = 5
SPOILT_CASES = 3  # that may prove nothing, as when a trigger's random value breaks a constraint in one run only
WORKAROUND_SECONDS = 0.5  # for a statement. On a few rows, anything slower is no workaround
_FALLBACK = re.compile(r"fall(ing|s)? ?back", re.IGNORECASE)
_FULL = "FULL"

Cases = Callable[[int], tuple[Case, Trace]]
Edit = Callable[[Case], Case]


class Answer(StrEnum):
    CORRECT = "correct"
    RECOMPUTED = "recomputed"
    REFUSED = "refused"
    WRONG = "wrong"
    UNTESTED = "untested"
    NOT_IN_SQLITE = "not in SQLite"


@dataclass(frozen=True)
class Assessment:
    view: str
    mode: str
    answer: Answer
    detail: str
    useful_checks: int = 0
    explanation: Explanation | None = None
    notes: tuple[str, ...] = ()

    def noting(self, note: str) -> Assessment:
        return replace(self, notes=(*self.notes, note))


@dataclass(frozen=True)
class _Ending:
    """How a run of cases ended: with enough checks, or with a view that did not pass."""

    case: Case
    name: str
    verdict: ViewVerdict
    changed: list[Check]


class Assessor:
    def __init__(self, resolver: Resolver, extract: Extract, checks: int, seed: int, truncates: bool = True) -> None:
        self._resolver, self._extract, self._checks, self._seed = resolver, extract, checks, seed
        self._harness: Harness = resolver.harness
        self._weights = Weights(self._harness.engine.weights, lacks=self._harness.lacks)
        self._weights.tables["given_view_changes"]["truncate"] *= truncates
        self._dry_runs, self._made = DryRuns(self._harness.plain, extract), cache(self._make)

    def _make(self, number: int) -> tuple[Case, Trace]:
        with self._dry_runs.start(Random(f"{self._seed}/{number}")) as dry_run:
            case = random_case(dry_run, self._weights)
        return case, reference_trace(self._harness.plain, case, TIMEOUT_SECONDS, with_tables=False)

    def assess(self, mode: str) -> Assessment:
        """Every mode gets the same cases, until the view has changed at enough steps."""
        extract = self._extract
        try:
            assessment = self._in_mode(mode)
        except Unjudged as reason:
            answer = Answer.NOT_IN_SQLITE if isinstance(reason, NotInSqlite) else Answer.UNTESTED
            assessment = Assessment(extract.label, mode, answer, str(reason))
        if extract.doubt and assessment.answer in (Answer.CORRECT, Answer.RECOMPUTED):
            assessment = Assessment(extract.label, mode, Answer.UNTESTED, f"it passed, but {extract.doubt}")
        if extract.clocks and assessment.answer is not Answer.REFUSED:
            note = f"it depends on the clock ({', '.join(extract.clocks)})"
            if assessment.answer is Answer.CORRECT:  # no delta sees a row grow old
                return Assessment(extract.label, mode, Answer.UNTESTED, f"its deltas were right, but {note}")
            return assessment.noting(note)
        return assessment

    def _in_mode(self, mode: str) -> Assessment:
        extract, engine = self._extract, self._harness.engine
        if extract.problem:
            raise Unjudged(extract.problem)
        ending = self._run(edit := self._with_modes(mode, None))
        *below, own = (view.name for view in extract.views)
        lower = extract.labels.get(ending.name, ending.name)
        if ending.name != own and ending.verdict.status is not Status.REFUSED:
            if _FULL in engine.modes and (again := self._run(edit := self._with_modes(mode, _FULL))).name == own:
                return self._judged(mode, again, edit).noting(
                    f"it reads {lower}, which fails, and ran here in FULL mode"
                )
            raise Unjudged(f"it reads {lower}, which fails")
        assessment = self._judged(mode, ending, edit)
        if ending.name != own:
            return replace(assessment, detail=f"it reads {lower}, which is refused: {assessment.detail}")
        if below and engine.scheduler and assessment.answer is Answer.RECOMPUTED and mode != _FULL:
            return self._under_scheduler(assessment, edit)
        return assessment

    def _under_scheduler(self, by_hand: Assessment, edit: Edit) -> Assessment:
        """A refresh by hand may recompute a view over a maintained one, where the scheduler would apply a delta."""

        def scheduled(case: Case) -> Case:
            return edit(case).with_header("upkeep", "scheduler")

        if self._harness.obstacle(scheduled(self._extract.case)):
            return by_hand.noting("that was a refresh by hand, and --trust would let the scheduler maintain it")
        ending = self._run(scheduled)
        if ending.name != self._extract.views[-1].name:
            return by_hand.noting(f"under the scheduler it reads {self._extract.labels[ending.name]}, which fails")
        return self._judged(by_hand.mode, ending, scheduled).noting("under the scheduler")

    def _with_modes(self, mode: str, below: str | None) -> Edit:
        """The views that it reads keep the modes that their owner gave them, unless `below` names one."""
        harness, extract = self._harness, self._extract
        views = [replace(v, mode=below or (v.mode if v.mode in harness.engine.modes else None)) for v in extract.views]
        views[-1] = replace(views[-1], mode=None)
        prepared = harness.prepare(Case((), tuple(views), header=(("mode", mode),)), extract.label)
        return lambda case: replace(case, views=prepared.views, header=prepared.header)

    def _verdicts(self, edit: Edit, is_workaround: bool) -> Iterator[tuple[Case, Verdict]]:
        """With no rows at first: a refusal needs none, and they may be hard to make."""
        harness, empty = self._harness, self._extract.case
        for number in count(-1):
            if number >= 0:
                case, trace = self._made(number)
            elif (trace := reference_trace(harness.plain, case := empty, TIMEOUT_SECONDS)).rejection or trace.invalid:
                continue  # the dry run will say why
            case = edit(case)
            if case.scheduled:
                trace = reference_trace(harness.plain, case, TIMEOUT_SECONDS)
            verdict = judge_in(harness, case, trace, WORKAROUND_SECONDS if is_workaround else TIMEOUT_SECONDS)
            must_confirm = not is_workaround and any(map(_visible_failure, verdict.views.values()))
            yield case, examine(harness, case) if must_confirm else verdict

    def _run(self, edit: Edit, is_workaround: bool = False) -> _Ending:
        changed: list[Check] = []
        steps = spoilt = 0
        for case, verdict in self._verdicts(edit, is_workaround):
            ended = (n for n, v in verdict.views.items() if v.status is Status.REFUSED or _visible_failure(v))
            name = [case.views[-1].name, *ended][-1]
            result, steps = verdict.views[name], steps + len(case.steps)
            if result.status is Status.REFUSED or _visible_failure(result):
                break
            if result.status is not Status.PASSED and (spoilt := spoilt + 1) >= SPOILT_CASES:
                raise Unjudged("; ".join(verdict.reasons))
            if result.status is Status.PASSED and case.steps:
                changed += [check for check in result.checks if check.changed]
                if len(changed) >= self._checks or steps > self._checks * STEPS_PER_CHECK:
                    break
        return _Ending(case, name, result, changed)

    def _judged(self, mode: str, ending: _Ending, edit: Edit) -> Assessment:
        label, result = self._extract.label, ending.verdict
        if failure := _visible_failure(result):

            def passes(cure: Edit) -> bool:
                try:
                    cured = self._run(lambda case: cure(edit(case)), is_workaround=True).verdict
                except Unjudged:
                    return False
                return cured.status is Status.PASSED

            explanation = explained(self._resolver, self._extract, ending.case, failure, passes)
            return Assessment(label, mode, Answer.WRONG, explanation.symptom, explanation=explanation)
        if result.status is Status.REFUSED:
            return Assessment(label, mode, Answer.REFUSED, result.reason)
        return _passed(label, mode, ending.changed, list(filter(_FALLBACK.search, result.notices)))


def _visible_failure(verdict: ViewVerdict) -> Failure | None:
    """A wrong delta that the engine mends by itself leaves the view right."""
    return verdict.failure if verdict.failure and verdict.failure.kind is not Kind.REPAIRED else None


def _passed(label: str, mode: str, changed: list[Check], warnings: list[str]) -> Assessment:
    if not changed:
        raise Unjudged("no change that was tried altered its rows")
    useful = [check for check in changed if check.useful]
    reasons = Counter(check.upkeep.detail for check in changed if check.upkeep.path is Path.RECOMPUTED)
    if not useful and not reasons:
        raise Unjudged("its rows were right, but the engine did not say how it kept them so")
    if not useful:
        return Assessment(label, mode, Answer.RECOMPUTED, (warnings or [reasons.most_common(1)[0][0]])[0])
    notes = [f"over {len(useful)} useful checks"]
    if mended := sum(check.upkeep.repaired for check in useful):
        notes.append(f"in {mended} the delta was wrong, and the engine mended it by running the whole query")
    elif all(check.upkeep.path is Path.RECONCILED for check in useful):
        notes.append("the engine runs the whole query after each delta, to mend it")
    notes += [f"{number} more recomputed: {reason}" for reason, number in reasons.items()]
    return Assessment(label, mode, Answer.CORRECT, "; ".join(notes), len(useful))
