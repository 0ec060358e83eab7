"""The one way in which a failure becomes a finding: `Resolver.resolve`."""

import time
from dataclasses import dataclass, field, replace

from fuzzer.backends.harness import Harness
from fuzzer.case.model import Case
from fuzzer.case.transactions import undoes_anything
from fuzzer.triage.symptom import symptom_of
from fuzzer.findings.derived import Forms, cache_forms
from fuzzer.findings.outcome import Fate, Learnt, Outcome, PendingFailure
from fuzzer.judge.baseline import confirmed_before
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Failure, Kind
from fuzzer.report.files import Written, write_up
from fuzzer.report.finding import Finding, as_it_is, polished, with_kept_headers
from fuzzer.shrink.neutralise import explain
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.shrinker import narrow, reduce
from fuzzer.triage.signature import BugPattern, finding_id, of_regression, patterns_of, rarer_features, signature
from fuzzer.triage.steering import Known

STEADY_RUNS = 3


@dataclass
class Resolver:
    harness: Harness
    known: Known = field(default_factory=Known)
    learnt: Learnt = field(default_factory=Learnt)
    probes: int = 0
    # For failing controls, which no old finding may explain: the resolver that knows those findings.
    ordinary: "Resolver | None" = None
    _written: dict[str, Written] = field(default_factory=dict)
    _errors: dict[tuple[object, str], Written | None] = field(default_factory=dict)

    def beside(self, harness: Harness) -> Resolver:
        """One for another thread, which shares all that this one knows and learns."""
        return replace(self, harness=harness)

    def resolve(self, pending: PendingFailure, problem: Problem | None = None) -> Outcome:
        """Recognise the failure as a repeat, or else shrink it and write it up. `problem` has any work done so far."""
        problem, pattern = problem or Problem(self.harness, pending.case, pending.failure), None
        if not pending.must_shrink and self.best_match(problem) != pending.ruled_out:
            pattern, problem = self.recognise(problem)
        outcome = self.repeat(pending, pattern) if pattern else self._shrink(pending, problem, Learnt())
        self.probes += problem.probes
        return outcome

    def finding_for(self, case: Case, failure: Failure) -> Written | None:
        """The finding that a fixed query's failure is or repeats. None if it does not fail again."""
        key = (case.views, failure.message)
        if failure.kind is Kind.ERROR and key in self._errors:  # the same error in another mode
            return self._errors[key]
        problem = narrow(Problem(self.harness, case, failure))
        pattern = explain(Problem(self.harness, problem.case, problem.failure), self.known)
        if pattern is None:
            outcome = self.resolve(PendingFailure(case, case, failure, counted=False, must_shrink=True), problem)
            self._written |= {outcome.written.record.id: outcome.written} if outcome.written else {}
            pattern = outcome.pattern
        written = self._written.get(pattern.finding) if pattern else None
        if failure.kind is Kind.ERROR:
            self._errors[key] = written
        return written

    @property
    def finds_regressions(self) -> bool:
        return bool(self.harness.baseline or self.ordinary)

    def learn(self, learnt: Learnt) -> None:
        self.learnt.regressions |= learnt.regressions
        for pattern in learnt.patterns:
            if pattern.finding in self.learnt.regressions or not self.finds_regressions:
                self.known.add(pattern)
        self.known.ids |= learnt.ids
        self.learnt.extend(Learnt(severities=learnt.severities, aliases=learnt.aliases))

    def recall(self, finding: str, failure: Failure, forms: Forms) -> Learnt:
        """Learn a known finding that still fails, from the forms that it shrank to before."""
        family = symptom_of(failure).family
        identity = finding_id(self.harness.engine.name, signature(family, forms[-1]))
        learnt = Learnt(patterns_of(finding, family, forms))
        if finding not in self.learnt.regressions:
            learnt.aliases[identity] = self.learnt.aliases.get(identity, finding)
        if finding not in self.learnt.severities:  # a case file has no kind on record
            learnt.severities[finding] = failure.kind.severity
        self.learn(learnt)
        return learnt

    def knows(self, identity: str) -> bool:
        return self.learnt.aliases.get(identity, identity) in self.known.ids - self.learnt.regressions

    def is_worse(self, kind: Kind, finding: str) -> bool:
        return kind.severity < self.learnt.severities.get(finding, 0)

    def best_match(self, problem: Problem, kind: Kind | None = None) -> BugPattern | None:
        """Among the findings that are at least as severe as this kind, or as the problem may prove to be."""
        if kind is None:
            may_leak = problem.failure.kind is Kind.MISMATCH and undoes_anything(problem.case)
            kind = Kind.ROLLBACK if may_leak else problem.failure.kind
        matches = self.known.matching(problem.symptom.family, problem.features)
        return next((pattern for pattern in matches if not self.is_worse(kind, pattern.finding)), None)

    def recognise(self, problem: Problem) -> tuple[BugPattern | None, Problem]:
        """The known pattern that explains the failure, and a copy of the problem with known patterns taken out.

        A milder finding explains nothing: the failure must be shrunk, to replace that finding or become a new one.
        """
        kind, best, rest = problem.failure.kind, self.best_match(problem), problem.fork()
        if best and self.is_worse(kind, best.finding):  # only `examine` tells a rollback from a mismatch
            kind = next((failure.kind for failure in examine(self.harness, problem.case).failures), kind)
            best = self.best_match(problem, kind)
        pattern = explain(rest, self.known) if best else None
        return best if pattern and self.is_worse(kind, pattern.finding) else pattern, rest

    def repeat(self, pending: PendingFailure, pattern: BugPattern) -> Outcome:
        if pending.counted:
            self.known.note_repeat(pattern)
        return Outcome(Fate.REPEAT, pending, pattern)

    def _shrink(self, pending: PendingFailure, problem: Problem, learnt: Learnt) -> Outcome:
        started, written, aliases = time.monotonic(), None, self.learnt.aliases
        if not problem.reproduces():
            return Outcome(Fate.GONE, pending, learnt=learnt)
        engine = self.harness.engine.name

        def is_known(own: tuple[str, ...]) -> bool:
            identity = aliases.get(finding_id(engine, own), finding_id(engine, own))
            may_stop = not (pending.must_shrink or pending.known_as or self.finds_regressions)
            return may_stop and identity in self.known.ids and not self.is_worse(problem.failure.kind, identity)

        reduced = reduce(narrow(problem), is_known)
        looks_old = self.ordinary and self.ordinary.knows(finding_id(engine, reduced.signature))
        if self.finds_regressions:
            reduced = replace(reduced, signature=of_regression(reduced.signature, reduced.forms[-1], problem.symptom))
        identity = finding_id(engine, reduced.signature)
        if pending.known_as:
            learnt.aliases[identity] = aliases.get(identity, pending.known_as)
            cache_forms(pending.original, problem.symptom.family, reduced.forms)
        identity = pending.known_as or aliases.get(identity, identity)
        is_new = identity not in self.known.ids and not pending.known_as
        if is_new or (pending.worsened if pending.known_as else self.is_worse(problem.failure.kind, identity)):
            finding = polished(problem, reduced, pending.original)
            if not (finding and finding.stable) and (steady := _steady_start(pending.original, problem)):
                return self._shrink(pending, steady, learnt)
            if finding is None and not problem.clean:  # it has come to depend on what earlier probes left behind
                return self._shrink(pending, Problem(self.harness, pending.case, pending.failure, clean=True), learnt)
            if finding is None:
                return Outcome(Fate.GONE, pending, learnt=learnt)
            if self.harness.baseline and not confirmed_before(self.harness, finding.case, finding.failure).is_better:
                return Outcome(Fate.OLD, pending, learnt=learnt)
            finding = _unshrunk(self.harness, finding, pending.failure.view) if looks_old else finding
            if is_new or self.is_worse(finding.failure.kind, identity):  # a mismatch may have proved to be a rollback
                written = write_up(self.harness, replace(finding, id=identity))
                written.record.probes = problem.probes
                written.record.shrink_seconds = round(time.monotonic() - started, 2)
                learnt.severities[identity] = finding.failure.kind.severity
        elif identity not in self.learnt.severities:  # a known case file has no kind on record
            learnt.severities[identity] = problem.failure.kind.severity
        learnt.patterns = patterns_of(identity, problem.symptom.family, reduced.forms)
        learnt.regressions |= {identity} if self.finds_regressions else set()
        self.learn(learnt)
        if not is_new:
            self.repeat(pending, learnt.patterns[0])
            if pending.ruled_out:  # it was a repeat after all, so its rarer features were not needed
                for rarer in rarer_features(pending.features, pending.ruled_out):
                    self.known.note_needless(pending.ruled_out, rarer)
        return Outcome(Fate.NEW if is_new else Fate.REPEAT, pending, learnt.patterns[0], written, problem, learnt)


def _unshrunk(harness: Harness, finding: Finding, view: str) -> Finding:
    """A control that shrinks to a known finding may have slid into that bug. Only the control is sure to be news."""
    failures = examine(harness, finding.original).failures
    if not (failure := next((f for f in failures if f.view == view), failures[0] if failures else None)):
        return finding
    control = as_it_is(Problem(harness, with_kept_headers(finding.original), failure))
    return replace(control, signature=finding.signature, features=finding.features, forms=finding.forms)


def _steady_start(original: Case, shrunk: Problem) -> Problem | None:
    """The original, if it fails every time although what it shrank to does not.

    A stray read of memory is like that: it crashes a large case for sure, and a small one by chance.
    """
    if shrunk.failures_needed > 1:
        return None
    steady = Problem(shrunk.harness, original, shrunk.failure, failures_needed=STEADY_RUNS, clean=True)
    return steady if steady.move_to(original, lambda symptom: symptom.family == shrunk.symptom.family) else None
