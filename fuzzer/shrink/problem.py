"""The smallest failing case so far, and the test that a smaller one must pass to replace it."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from itertools import islice
from typing import Final

from fuzzer.backends.harness import Harness
from fuzzer.case.model import Case, View, is_crash
from fuzzer.case.tables import rows_written
from fuzzer.features.cases import features_of
from fuzzer.features.registry import Feature as F
from fuzzer.judge.baseline import Before, before
from fuzzer.judge.examine import TIMEOUT_SECONDS, dismissal
from fuzzer.judge.isolate import judge_in
from fuzzer.judge.verdict import Failure, Kind, Subject, Verdict
from fuzzer.oracle.reference import reference_trace
from fuzzer.oracle.trace import Trace
from fuzzer.shrink.effects import History, record_history
from fuzzer.sql.syntax import without_text
from fuzzer.triage.signature import is_contrary
from fuzzer.triage.symptom import WRONG, Symptom, symptom_of

PROBE_TIMEOUT_SECONDS = 2.0
PLAIN_TIMEOUT_SECONDS = 0.1  # short, since an edit can make a recursive query endless
# When a probe times out, the failing case is timed. A statement may then take this many times as long as all of it.
HEADROOM = 3
# Budgets count runs of the engine, not seconds, so that a case shrinks the same way on any machine.
MAX_PROBES = 1500
HANG_COST = 250  # a probe that times out is charged as this many
ROWS_PER_PROBE = 1000  # a probe is charged as one more for each this many rows
MAX_ROWS_COST = 20  # without a cap, the budget would be spent before the rows could be halved away
SLOW_COST = 5  # of a probe that waits for a scheduler, or for a server to recover
UNSTABLE_ATTEMPTS = 4

Pass = Callable[["Problem"], Iterator[Case]]


class Problem:
    """Holds the smallest failing case so far. Passes read it and offer candidates, and only it changes its state.

    `clean` gives each run a new database and backend. `failures_needed` is the runs in a row that a candidate must
    fail, so that the result is as steady as the original.
    """

    def __init__(
        self, harness: Harness, case: Case, failure: Failure, clean: bool = False, failures_needed: int = 1
    ) -> None:
        self.harness: Final = harness
        self.clean: Final = clean
        self.failures_needed: Final = failures_needed
        self._case, self._failure, self._symptom = case, failure, symptom_of(failure)
        self._probes, self._attempts = 0, 1
        self._timeout, self._plain_timeout = PROBE_TIMEOUT_SECONDS, PLAIN_TIMEOUT_SECONDS
        self._verdicts: dict[Case, Verdict | None] = {}
        self._traces: dict[Case, Trace] = {}  # of the cases that failed
        self._before: dict[tuple[Case, str], Before] = {}
        self._timed: set[tuple[str, Case]] = set()
        self._limits: dict[Case, str] = {}
        self._refuted: set[object] = set()
        self._accepted: set[Case] = set()
        self._history: tuple[Case, History] | None = None

    def fork(self) -> Problem:
        """A copy that can go its own way, with all that was learnt and spent so far."""
        other = copy(self)
        vars(other).update({name: copy(value) for name, value in vars(self).items() if isinstance(value, dict | set)})
        return other

    @property
    def case(self) -> Case:
        return self._case

    @property
    def failure(self) -> Failure:
        return self._failure

    @property
    def symptom(self) -> Symptom:
        return self._symptom

    @property
    def probes(self) -> int:
        return self._probes

    @property
    def timeout(self) -> float:
        return self._timeout

    @property
    def verdicts(self) -> Mapping[Case, Verdict | None]:
        """Of each candidate that was run. None if the reference rejects it."""
        return self._verdicts

    @property
    def needs_reruns(self) -> bool:
        return self._attempts > 1 or self.failures_needed > 1

    @property
    def features(self) -> frozenset[str]:
        features = self.features_of(self.case)
        features |= {F.CONTRARY} if is_contrary(self.failure, features) else set()
        if self.symptom.family == WRONG and any(map(self.history.rewrites_a_row, range(len(self.history.states)))):
            features |= {F.CHANGE_REWRITES_ROW}
        return features

    def features_of(self, case: Case) -> frozenset[str]:
        names = [view.name for view in case.all_views]
        view = self.failure.view if self.failure.view in names else names[-1]
        return features_of(case, view, self.harness.engine.modes[0])

    @property
    def history(self) -> History:
        """What the tables hold before and after each action of the current case."""
        if self._history is None or self._history[0] is not self.case:
            self._history = (self.case, record_history(self.harness.plain, self.case, self.timeout))
        return self._history[1]

    def limit_met(self, case: Case) -> str:
        """What the engine's documentation says, if it disclaims something that the case has."""
        limits = self.harness.engine.documented_limits
        if case not in self._limits:
            features = self.features_of(case) if limits else frozenset()
            if F.DATA_DUPLICATES in limits and F.TABLE_KEYLESS in features:
                history = self.history if case is self.case else record_history(self.harness.plain, case, self.timeout)
                features |= {F.DATA_DUPLICATES} if history.has_duplicates else set()
            self._limits[case] = next((text for feature, text in limits.items() if feature in features), "")
        return self._limits[case]

    def verdict(self, case: Case, again: bool = False) -> Verdict | None:
        if again:
            self._verdicts.pop(case, None)
        if case not in self._verdicts:
            self._verdicts[case] = self._run(case)
        return self._verdicts[case]

    def reproduces(self) -> bool:
        """Whether the case fails again. If it does only at times, every candidate gets several runs from now on."""
        for attempts in (1, UNSTABLE_ATTEMPTS) if self.failures_needed == 1 else (1,):
            self._attempts = attempts
            self._verdicts.pop(self.case, None)
            if self.failure_in(self.case, self.symptom.matches):
                return True
        return False

    def _trace(self, case: Case, timeout: float) -> Trace | None:
        trace = reference_trace(self.harness.plain, case, timeout, self.failure.subject is Subject.TABLE)
        return None if trace.problem or trace.surprises or trace.invalid else trace

    def _needed(self, side: str, run: Callable[[], object]) -> float:
        """The timeout that the failing case calls for on one side. Zero if it has been timed there already."""
        if (side, self.case) in self._timed:
            return 0
        self._timed.add((side, self.case))
        started = time.monotonic()
        run()
        return min(TIMEOUT_SECONDS, HEADROOM * (time.monotonic() - started))

    def _patient_trace(self, case: Case) -> Trace | None:
        """If it times out and the failing case is slow too, the timeout grows and it runs again."""
        started = time.monotonic()
        trace = self._trace(case, self._plain_timeout)
        if trace or time.monotonic() - started < self._plain_timeout:
            return trace
        needed = self._needed("plain", lambda: self._trace(self.case, TIMEOUT_SECONDS))
        if needed <= self._plain_timeout:
            return None
        self._plain_timeout, self._timeout = needed, max(self.timeout, needed)
        return self._trace(case, needed)

    def _patient_verdict(self, case: Case, trace: Trace) -> Verdict:
        verdict = judge_in(self.harness, case, trace, self.timeout, self.clean)
        if not _hangs(verdict) or self.failure.kind is Kind.HANG or not (own := self._patient_trace(self.case)):
            return verdict
        needed = self._needed("engine", lambda: judge_in(self.harness, self.case, own, TIMEOUT_SECONDS))
        if needed <= self.timeout:
            return verdict
        self._timeout = needed
        return judge_in(self.harness, case, trace, needed, self.clean)

    def _run(self, case: Case) -> Verdict | None:
        trace = self._patient_trace(case) if case.all_views else None
        if trace is None:
            return None
        cost = cost_of(case) + min(MAX_ROWS_COST, rows_written(case) // ROWS_PER_PROBE)
        for run in range(1, max(self._attempts, self.failures_needed) + 1):
            verdict = self._patient_verdict(case, trace)
            self._probes += HANG_COST if _hangs(verdict) else cost
            if run >= (self.failures_needed if verdict.failures else self._attempts):
                break
        if verdict.failures and self.harness.baseline:
            self._traces[case] = trace
        return verdict

    def failure_in(self, case: Case, fits: Callable[[Symptom], bool]) -> Failure | None:
        verdict = self.verdict(case) if self.probes < MAX_PROBES else None
        failures = [failure for failure in verdict.failures if fits(symptom_of(failure))] if verdict else []
        if not failures or not self._is_still_a_regression(case, failures[0]):
            return None
        if self.limit_met(case.until(failures[0].step)) and not self.limit_met(self.case):
            return None  # a real bug is never shrunk into a documented limit
        return None if dismissal(self.harness, case, failures[0], self.timeout) else failures[0]

    def _is_still_a_regression(self, case: Case, failure: Failure) -> bool:
        """Once the baseline passes the case, it must pass every smaller one, or shrinking would slide into old bugs."""
        answer = self._ask_baseline(case, failure)
        return answer is Before.PASSES or answer is self._ask_baseline(self.case, self.failure) is Before.MILDER

    def _ask_baseline(self, case: Case, failure: Failure) -> Before:
        if self.harness.baseline is None:
            return Before.PASSES
        if (key := (case.until(failure.step), failure.view)) not in self._before:
            trace = self._traces.get(case) or self._patient_trace(case) or Trace(problem="the reference rejects it")
            self._before[key] = before(self.harness.baseline, case, failure, trace, self.timeout, self.clean)
            self._probes += cost_of(case)
        return self._before[key]

    def move_to(self, case: Case, fits: Callable[[Symptom], bool]) -> bool:
        """Adopt the case, smaller or not, if it fails with a symptom that fits."""
        if failure := self.failure_in(case, fits):
            self.adopt(case, failure)
        return failure is not None

    def _attempt(self, candidate: Case, hasty: bool) -> bool:
        """Adopt the candidate if it fails in the same way. No case is adopted twice, so passes cannot cycle."""
        if candidate == self.case or candidate in self._accepted or any(map(_selects_nothing, candidate.all_views)):
            return False
        edited = candidate.views if candidate.views != self.case.views else (candidate.setup, candidate.steps)
        if not (hasty and (candidate.header, edited) in self._refuted) and self.move_to(
            candidate, self.symptom.matches
        ):
            return True
        self._refuted.add((candidate.header, edited))
        return False

    def adopt(self, case: Case, failure: Failure) -> None:
        """Make this the current case."""
        self._accepted |= {self.case, case}
        self._case, self._failure = case.until(failure.step), failure
        if failure.kind is not self.symptom.kind or not self.symptom.matches(symptom_of(failure)):
            self._symptom = symptom_of(failure)

    def allow_earlier_cases(self) -> None:
        """For passes that undo earlier ones on purpose, and so may lead to a case that was adopted before."""
        self._accepted.clear()

    def apply(self, reduction: Pass, hasty: bool = False) -> bool:
        """Run a pass to its end. After a success it goes on from the same place, rather than starting over.

        `hasty` skips a query, or a stream, that was of no use before, though the rest of the case has shrunk since.
        """
        position, improved = 0, False
        while self.probes < MAX_PROBES:
            for candidate in islice(reduction(self), position, None):
                if self._attempt(candidate, hasty):
                    improved = True
                    break
                position += 1
            else:
                break
        return improved

    def at_once(self, reductions: Iterable[Pass]) -> Iterator[Case]:
        """One candidate that has the first edit of each pass. For passes that seldom fail, it saves a probe each."""
        trial = self.fork()
        for reduction in reductions:
            candidate = next((case for case in reduction(trial) if case != trial.case), None)
            if candidate and candidate.all_views and self._patient_trace(candidate):
                trial._case = candidate
        yield trial.case

    def apply_all(self, reductions: Iterable[Pass], hasty: bool = False) -> bool:
        return any([self.apply(reduction, hasty) for reduction in reductions])  # noqa: C419 (every pass must run)

    def exhaust(self, reductions: tuple[Pass, ...], hasty: bool = False) -> None:
        while self.apply_all(reductions, hasty):
            pass


def cost_of(case: Case) -> int:
    return SLOW_COST if case.scheduled or any(map(is_crash, case.actions())) else 1


def _hangs(verdict: Verdict) -> bool:
    return any(failure.kind is Kind.HANG for failure in verdict.failures)


def _selects_nothing(view: View) -> bool:
    """PostgreSQL allows it, but nobody would report it."""
    return "SELECT FROM" in without_text(view.query)
