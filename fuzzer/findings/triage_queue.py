"""Failures that wait to be shrunk: which are repeats and need not, and which goes next."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from fuzzer.backends.harness import Harness
from fuzzer.case.format import render_case
from fuzzer.case.model import Case
from fuzzer.case.tables import rows_written
from fuzzer.findings.outcome import Fate, Outcome, PendingFailure
from fuzzer.findings.resolver import Resolver
from fuzzer.judge.baseline import HINT, confirmed_before
from fuzzer.judge.examine import dismissal
from fuzzer.judge.verdict import Failure, Kind
from fuzzer.report.files import Written
from fuzzer.shrink.neutralise import explain, neutralise
from fuzzer.shrink.problem import Problem, cost_of
from fuzzer.shrink.shrinker import narrow
from fuzzer.triage.signature import BugPattern
from fuzzer.triage.symptom import WRONG, symptom_of

MAX_BACKLOG = 400
AUDIT_CHANCE = 0.03  # of shrinking a supposed repeat anyway, to learn how often triage is wrong
FAMILIAR_HITS = 2
LEARNING_HITS = (2, 4, 8, 16, 32, 64)
# Small cases shrink soonest and explain most. So a larger one waits this many cases for each feature more, in which
# time some small finding may explain it. Now and then, ever more seldom, a workload query goes first anyway.
SMALL_SIZE = 18
CASES_PER_FEATURE = 25
WORKLOAD_TURNS = (1, 9, 81)
# Wrong rows are worse than errors, since nobody is told. An error counts as this many features larger.
ERROR_HANDICAP = 4
SLOW_HANDICAP = 28  # a failure that needs the scheduler or a crash takes as long to shrink as dozens of others


@dataclass(frozen=True)
class _Entry:
    pending: PendingFailure
    rank: tuple[bool, bool, int]  # the lowest goes first: known findings, then crashes, then by size
    due_at: int  # the number of cases generated


@dataclass
class TriageQueue:
    resolver: Resolver
    rng: Random
    backlog: list[_Entry] = field(default_factory=list)
    cases: int = 0  # generated so far; none outside a campaign
    _turns: int = 0
    _met_on_the_way: set[str] = field(default_factory=set)  # each is queued once, as two may lead to each other

    def triage(self, case: Case, failure: Failure) -> list[Outcome]:
        """Take in a failure of the search. It is queued, unless a few probes show it to be a repeat."""
        resolver = self.resolver
        problem = Problem(resolver.harness, case.only_views([failure.view]).until(failure.step), failure)
        if not self._is_familiar(problem):
            problem = narrow(Problem(resolver.harness, case, failure))
        pattern, rest = resolver.recognise(problem)
        resolver.probes += rest.probes
        if pattern is None:
            harness = resolver.harness
            if harness.baseline and not confirmed_before(harness, rest.case, rest.failure, HINT).is_better:
                return [Outcome(Fate.OLD, PendingFailure(case, case, failure))]
            return self.add(case, rest)
        outcomes = [resolver.repeat(PendingFailure(case, case, failure), pattern)]
        # A message alone cannot steer, so now and then one of its repeats is shrunk for the shape behind it.
        if not pattern.features and pattern.family != WRONG and resolver.known.hits(pattern) in LEARNING_HITS:
            outcomes += self.add(case, rest, counted=False)
        elif self.rng.random() < AUDIT_CHANCE and failure.kind is not Kind.HANG:
            outcomes += self.add(case, problem, counted=False, is_audit=True)
        return outcomes

    def _is_familiar(self, problem: Problem) -> bool:
        """Whether it is not worth narrowing. Wrong rows always are: a raw case has most kinds of change."""
        kind = problem.failure.kind
        best = self.resolver.best_match(problem) if kind in (Kind.ERROR, Kind.HANG) else None
        return best is not None and (kind is Kind.HANG or self.resolver.known.hits(best) > FAMILIAR_HITS)

    def add(self, original: Case, problem: Problem, counted: bool = True, is_audit: bool = False) -> list[Outcome]:
        """Queue it, unless it is there already. A full queue then drops its last."""
        key = hashlib.sha256(render_case(problem.case).encode()).hexdigest()[:16]
        if (not counted and key in self._met_on_the_way) or any(entry.pending.key == key for entry in self.backlog):
            return []
        self._met_on_the_way.update(() if counted else [key])
        pending = PendingFailure(original, problem.case, problem.failure, problem.features, key, counted)
        pending = replace(pending, must_shrink=is_audit, is_audit=is_audit, ruled_out=self.resolver.best_match(problem))
        self.push(pending, self.cases)
        outcomes = [Outcome(Fate.QUEUED, pending)]
        if len(self.backlog) > MAX_BACKLOG:
            self.backlog.remove(last := max(self.backlog, key=lambda entry: entry.rank))
            outcomes.append(Outcome(Fate.DROPPED, last.pending))
        return outcomes

    def push(self, pending: PendingFailure, waits_from: int = 0) -> None:
        """`waits_from` is a number of cases generated. With none, its size does not make it wait."""
        case, kind = pending.case, pending.failure.kind
        size = len(pending.features) + 3 * len(case.steps) + ERROR_HANDICAP * (kind is Kind.ERROR)
        size += rows_written(case) // 20 + SLOW_HANDICAP * (cost_of(case) > 1)
        due_at = waits_from + CASES_PER_FEATURE * (size - SMALL_SIZE) if waits_from and kind is not Kind.CRASH else 0
        self.backlog.append(_Entry(pending, (pending.known_as is None, kind is not Kind.CRASH, size), due_at))

    def due(self) -> list[_Entry]:
        from_workload = [entry for entry in self.backlog if "/" in (entry.pending.original.get("origin") or "")]
        if self._turns + 1 in WORKLOAD_TURNS and from_workload:
            return from_workload
        return [entry for entry in self.backlog if entry.due_at <= self.cases]

    def resolve_next(self) -> list[Outcome]:
        self.backlog.remove(first := min(self.due() or self.backlog, key=lambda entry: entry.rank))
        self._turns += 1
        outcome = self.resolver.resolve(first.pending)
        return [outcome, *self.add_other_bugs(outcome)]

    def add_other_bugs(self, outcome: Outcome) -> list[Outcome]:
        """Queue what else went wrong: in the candidates that were tried, and in the original without this bug."""
        pending, shrunk, pattern, harness = outcome.pending, outcome.shrunk, outcome.pattern, self.resolver.harness
        if not (shrunk and pattern) or pending.known_as or shrunk.failure.kind is Kind.HANG:
            return []
        others, outcomes = {}, []
        for case, verdict in () if self.resolver.finds_regressions else shrunk.verdicts.items():
            for failure in verdict.failures[:1] if verdict else ():
                if (family := symptom_of(failure).family) != pattern.family and failure.kind is not Kind.HANG:
                    others[family] = Problem(harness, case, failure)  # the last is the smallest
        for other in others.values():
            if not (self.resolver.best_match(other) or dismissal(harness, other.case, other.failure, other.timeout)):
                outcomes += self.add(other.case, other, counted=False)
        # In a campaign, the case is narrowed: a long stream's other bugs will come again.
        if pending.counted and not self.resolver.ordinary and (second := self._second_bug(pending.case, pending.failure, pattern)):
            outcomes += self.add(pending.original, second, counted=False)
        return outcomes

    def _second_bug(self, case: Case, failure: Failure, first: BugPattern) -> Problem | None:
        """What still fails once the first bug's pattern is out of the case, unless that is known too."""
        if all(view.name != failure.view for view in case.all_views):
            return None
        rest = Problem(self.resolver.harness, case.only_views([failure.view]), failure)
        return rest if neutralise(rest, first) and not explain(narrow(rest), self.resolver.known) else None


def findings_in(harness: Harness, case: Case, failures: list[Failure]) -> Iterator[Written]:
    """The bugs of one case: one for each failing view, the most severe first, and then any met on the way."""
    queue = TriageQueue(Resolver(harness), Random(0))
    for failure in failures:
        outcome = queue.resolver.resolve(PendingFailure(case, case, failure, must_shrink=True))
        yield from filter(None, [outcome.written])
        queue.add_other_bugs(outcome)
    while queue.backlog:
        yield from (outcome.written for outcome in queue.resolve_next() if outcome.written)
