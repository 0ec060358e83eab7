"""The smallest failing case so far, and the test that a smaller one must pass to replace it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from fuzzer.case.model import Case, View, is_crash
from fuzzer.case.tables import rows_written
from fuzzer.expect.postgres import postgres_trace
from fuzzer.judge.doubts import doubt
from fuzzer.judge.isolate import judge_in
from fuzzer.judge.verdict import Failure, Kind, Subject, Verdict
from fuzzer.run.lab import Lab
from fuzzer.shrink.effects import History, record_history
from fuzzer.triage.features import features_of, is_contrary
from fuzzer.triage.signature import CONTRARY, REWRITES_ROW
from fuzzer.triage.symptom import WRONG, Symptom, symptom_of

PROBE_TIMEOUT_SECONDS = 2.0
# Short, since an edit can make a recursive query endless. It grows with the case's rows.
PLAIN_TIMEOUT_SECONDS = 0.1
# Budgets count runs of the engine, not seconds, so that a case shrinks the same way on any machine.
MAX_PROBES = 1500
HANG_COST = 250  # a probe that times out is charged as this many
ROWS_PER_PROBE = 1000  # and a large one, as one more for each of these
SLOW_COST = 5  # of one that waits for a scheduler, or for a server to recover

Pass = Callable[["Problem"], Iterator[Case]]


@dataclass
class Problem:
    lab: Lab
    case: Case
    failure: Failure
    attempts: int = 1  # runs that a candidate gets, since an unstable failure may need several
    failures_needed: int = 1  # runs in a row that a candidate must fail, lest it be less steady than the original
    timeout: float = PROBE_TIMEOUT_SECONDS
    clean: bool = False  # whether each run gets a new database and backend
    probes: int = 0
    verdicts: dict[Case, Verdict | None] = field(default_factory=dict)  # None: plain PostgreSQL rejects it
    hasty: bool = False  # a query, or a stream, that was once of no use is not tried again with a smaller rest
    _refuted: set[object] = field(default_factory=set)
    _accepted: set[Case] = field(default_factory=set)
    _history: tuple[Case, History] | None = None

    def __post_init__(self) -> None:
        self.symptom: Symptom = symptom_of(self.failure)

    @property
    def features(self) -> frozenset[str]:
        features = self.features_of(self.case)
        features |= {CONTRARY} if is_contrary(self.failure, features) else set()
        if self.symptom.family == WRONG and any(map(self.history.rewrites_a_row, range(len(self.history.states)))):
            features |= {REWRITES_ROW}
        return features

    def features_of(self, case: Case) -> frozenset[str]:
        names = [view.name for view in case.all_views]
        view = self.failure.view if self.failure.view in names else names[-1]
        return features_of(case, view, self.lab.engine.modes[0])

    @property
    def history(self) -> History:
        """What the tables hold before and after each action of the current case."""
        if self._history is None or self._history[0] is not self.case:
            self._history = (self.case, record_history(self.lab.plain, self.case, self.timeout))
        return self._history[1]

    def verdict(self, case: Case) -> Verdict | None:
        if case not in self.verdicts:
            self.verdicts[case] = self._run(case)
        return self.verdicts[case]

    def _run(self, case: Case) -> Verdict | None:
        rows = rows_written(case)
        plain_timeout = min(self.timeout, PLAIN_TIMEOUT_SECONDS * (1 + rows / 1000))
        trace = postgres_trace(self.lab.plain, case, plain_timeout, self.failure.subject is Subject.TABLE)
        if trace.problem or trace.surprises or trace.invalid or not case.all_views:
            return None
        for run in range(1, max(self.attempts, self.failures_needed) + 1):
            verdict = judge_in(self.lab, case, trace, self.timeout, self.clean)
            self.probes += (
                HANG_COST
                if any(f.kind is Kind.HANG for f in verdict.failures)
                else cost_of(case) + rows // ROWS_PER_PROBE
            )
            if run >= (self.failures_needed if verdict.failures else self.attempts):
                break
        return verdict

    def failure_in(self, case: Case, fits: Callable[[Symptom], bool]) -> Failure | None:
        verdict = self.verdict(case) if self.probes < MAX_PROBES else None
        failures = [failure for failure in verdict.failures if fits(symptom_of(failure))] if verdict else []
        return failures[0] if failures and not doubt(self.lab, case, failures[0], self.timeout) else None

    def attempt(self, candidate: Case) -> bool:
        """Adopt the candidate if it fails in the same way. No case is adopted twice, so passes cannot cycle."""
        if candidate == self.case or candidate in self._accepted or any(map(_selects_nothing, candidate.all_views)):
            return False
        edited = candidate.views if candidate.views != self.case.views else (candidate.setup, candidate.steps)
        if self.hasty and (candidate.header, edited) in self._refuted:
            return False
        failure = self.failure_in(candidate, self.symptom.matches)
        if failure:
            self.adopt(candidate, failure)
        else:
            self._refuted.add((candidate.header, edited))
        return failure is not None

    def adopt(self, case: Case, failure: Failure) -> None:
        self._accepted |= {self.case, case}
        self.case, self.failure = case.until(failure.step), failure
        if failure.kind is not self.symptom.kind or not self.symptom.matches(symptom_of(failure)):
            self.symptom = symptom_of(failure)

    def allow_earlier_cases(self) -> None:
        """For passes that undo earlier ones on purpose, and so may lead to a case that was adopted before."""
        self._accepted.clear()

    def apply(self, reduction: Pass) -> bool:
        """Run a pass to its end. After a success it goes on from the same place, rather than starting over."""
        position, improved = 0, False
        while self.probes < MAX_PROBES:
            for candidate in islice(reduction(self), position, None):
                if self.attempt(candidate):
                    improved = True
                    break
                position += 1
            else:
                break
        return improved

    def apply_all(self, reductions: Iterable[Pass]) -> bool:
        return any([self.apply(reduction) for reduction in reductions])  # noqa: C419 (every pass must run)

    def exhaust(self, reductions: tuple[Pass, ...]) -> None:
        while self.apply_all(reductions):
            pass


def cost_of(case: Case) -> int:
    return SLOW_COST if case.scheduled or any(map(is_crash, case.actions())) else 1


def _selects_nothing(view: View) -> bool:
    """PostgreSQL allows it, but nobody would report it."""
    return "SELECT FROM" in view.query
