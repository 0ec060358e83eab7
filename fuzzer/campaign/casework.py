"""From a failure to a finding or a repeat: triage at once, shrinking when its turn comes."""

import hashlib
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from fuzzer.campaign.messages import News, Original, Report
from fuzzer.case.format import parse_case, render_case
from fuzzer.case.model import Case
from fuzzer.case.tables import rows_written
from fuzzer.judge.doubts import doubt
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Failure, Kind, Status
from fuzzer.report.files import Written, write_up
from fuzzer.report.finding import confirm
from fuzzer.run.lab import UNTRUSTED, Lab
from fuzzer.shrink.neutralise import explain, neutralise
from fuzzer.shrink.problem import Problem, cost_of
from fuzzer.shrink.shrinker import narrow, reduce
from fuzzer.triage.signature import Trigger, finding_id, triggers_of
from fuzzer.triage.steering import Known
from fuzzer.triage.symptom import WRONG, symptom_of

FAILING_VIEW = "failing"  # a header of a saved original, whose other views may fail too
MAX_BACKLOG = 400
AUDIT_CHANCE = 0.03  # of shrinking a supposed repeat anyway, to learn how often triage is wrong
UNSTABLE_ATTEMPTS = 4
FAMILIAR_HITS = 2
LEARNING_HITS = (2, 4, 8, 16, 32, 64)
# Small cases shrink soonest and explain most, but every so often a workload query goes first.
WORKLOAD_TURN = 8
# Wrong rows are worse than errors, since nobody is told. An error counts as this many features larger.
ERROR_HANDICAP = 4


@dataclass
class Suspect:
    key: str
    original: Case
    case: Case
    failure: Failure
    features: frozenset[str]
    counted: bool = True  # among the campaign's failures; one met while shrinking is not
    audit_of: str | None = None
    known_as: str | None = None
    matched: Trigger | None = None  # the best match when it was queued, which it got past

    @property
    def urgency(self) -> tuple[bool, bool, int]:
        size = len(self.features) + 3 * len(self.case.steps) + ERROR_HANDICAP * (self.failure.kind is Kind.ERROR)
        size += rows_written(self.case) // 20 + 2 * (cost_of(self.case) - 1)
        return self.known_as is None, self.failure.kind is not Kind.CRASH, size


@dataclass
class Casework:
    lab: Lab
    known: Known
    rng: Random
    trusts_files: bool = False  # to run under the scheduler
    backlog: list[Suspect] = field(default_factory=list)
    severities: dict[str, int] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)
    _turns: int = 0

    def learn(self, news: News) -> None:
        for trigger in news.triggers:
            self.known.add(trigger)
        self.severities |= news.severities
        self.aliases |= news.aliases

    def triage(self, case: Case, failure: Failure, report: Report) -> None:
        problem = Problem(self.lab, case.only_views([failure.view]).until(failure.step), failure)
        if not self._is_familiar(problem):
            problem = Problem(self.lab, case, failure)
            narrow(problem)
        narrowed, narrowed_failure = problem.case, problem.failure
        if trigger := explain(problem, self.known):
            self._repeat(trigger, True, report)
            # A message alone cannot steer, so now and then one of its repeats is shrunk for the shape behind it.
            if not trigger.features and trigger.family != WRONG and self.known.hits(trigger) in LEARNING_HITS:
                self.open(case, problem, report, counted=False)
            elif self.rng.random() < AUDIT_CHANCE and failure.kind is not Kind.HANG:
                self.open(
                    case, Problem(self.lab, narrowed, narrowed_failure), report, counted=False, audit_of=trigger.finding
                )
        else:
            self.open(case, problem, report)
        report.counters.probes += problem.probes

    def _best_match(self, problem: Problem) -> Trigger | None:
        return next(iter(self.known.matching(problem.symptom.family, problem.features)), None)

    def _is_familiar(self, problem: Problem) -> bool:
        """Whether it is not worth narrowing. Wrong rows always are: a raw case has most kinds of change."""
        if problem.failure.kind not in (Kind.ERROR, Kind.HANG):
            return False
        best = self._best_match(problem)
        return best is not None and (problem.failure.kind is Kind.HANG or self.known.hits(best) > FAMILIAR_HITS)

    def adopt(self, original: Original, report: Report) -> None:
        """Take over a saved failure. Its verdict is not stored, so it runs again."""
        case = self.lab.adopt(parse_case(original.text), original.known_as or original.key)
        if case.scheduled and original.known_as and not self.trusts_files:
            report.closed.append(original.key)
            report.tallies[f"skip {Status.INVALID}: {UNTRUSTED}"] += 1
            return
        verdict = examine(self.lab, case)
        if not verdict.failures:
            report.closed.append(original.key)
            report.fixed += [original.known_as] if original.known_as and verdict.outcome == "pass" else []
            return
        failure = next((f for f in verdict.failures if f.view == case.get(FAILING_VIEW)), verdict.failures[0])
        problem = Problem(self.lab, case, failure)
        narrow(problem)
        self.backlog.append(
            Suspect(
                original.key, case, problem.case, problem.failure, problem.features, False, known_as=original.known_as
            )
        )

    def open(
        self, original: Case, problem: Problem, report: Report, counted: bool = True, audit_of: str | None = None
    ) -> None:
        key = hashlib.sha256(render_case(problem.case).encode()).hexdigest()[:16]
        if any(suspect.key == key for suspect in self.backlog):
            return
        matched = self._best_match(problem)
        self.backlog.append(
            Suspect(key, original, problem.case, problem.failure, problem.features, counted, audit_of, matched=matched)
        )
        report.opened.append(Original(key, render_case(original.with_header(FAILING_VIEW, problem.failure.view))))
        if len(self.backlog) > MAX_BACKLOG:
            largest = max(self.backlog, key=lambda suspect: suspect.urgency)
            self.backlog.remove(largest)
            report.closed.append(largest.key)

    def _repeat(self, trigger: Trigger, counted: bool, report: Report) -> None:
        if counted:
            self.known.note_repeat(trigger)
            report.counters.repeats += 1
            report.hits.append(trigger.finding)

    def shrink_next(self, report: Report) -> None:
        self._turns += 1
        from_workload = [s for s in self.backlog if "/" in (s.original.get("origin") or "")]
        suspect = min((self._turns % WORKLOAD_TURN == 1 and from_workload) or self.backlog, key=lambda s: s.urgency)
        self.backlog.remove(suspect)
        report.closed.append(suspect.key)
        problem = Problem(self.lab, suspect.case, suspect.failure)
        # Findings made since it was queued may explain it.
        is_settled = suspect.audit_of or suspect.known_as or self._best_match(problem) == suspect.matched
        trigger = None if is_settled else explain(problem, self.known)
        if trigger:
            self._repeat(trigger, suspect.counted, report)
        else:
            self.shrink(suspect, problem, report)
        report.counters.probes += problem.probes

    def shrink(self, suspect: Suspect, problem: Problem, report: Report) -> None:
        started = time.monotonic()
        if not reproduces(problem):
            self._give_up(suspect, report)
            return
        narrow(problem)
        reduced = reduce(problem)
        identity = finding_id(self.lab.engine.name, reduced.signature)
        if suspect.known_as:
            report.news.aliases[identity] = self.aliases.get(identity, suspect.known_as)
        identity = suspect.known_as or self.aliases.get(identity, identity)
        severity = problem.failure.kind.severity
        is_new = identity not in self.known.ids and not suspect.known_as
        if is_new or severity < self.severities.get(identity, 0):  # a worse symptom makes a better report
            finding = confirm(problem, reduced, suspect.original)
            if finding is None and not problem.clean:  # it has come to rest on what earlier probes left behind
                self.shrink(suspect, Problem(self.lab, suspect.case, suspect.failure, clean=True), report)
                return
            if finding is None:
                self._give_up(suspect, report)
                return
            written = write_up(self.lab, replace(finding, id=identity))
            written.record.probes = problem.probes
            written.record.shrink_seconds = round(time.monotonic() - started, 2)
            report.findings.append(written)
            report.news.severities[identity] = severity
        triggers = triggers_of(identity, problem.symptom.family, reduced.forms)
        report.news.triggers += triggers
        self.learn(report.news)
        if not is_new:
            self._repeat(triggers[0], suspect.counted, report)
        report.counters.audits += suspect.audit_of is not None
        report.counters.audits_new += suspect.audit_of is not None and is_new
        if not suspect.known_as and problem.failure.kind is not Kind.HANG:
            self._look_further(suspect, problem, triggers[0], report)

    def _give_up(self, suspect: Suspect, report: Report) -> None:
        report.counters.unconfirmed += 1
        report.logs.append(("unconfirmed", render_case(suspect.original)))

    def _look_further(self, suspect: Suspect, problem: Problem, trigger: Trigger, report: Report) -> None:
        """Queue what else went wrong: in the candidates that were tried, and in the original without this bug."""
        others = {}
        for case, verdict in problem.verdicts.items():
            for failure in verdict.failures[:1] if verdict else ():
                if (family := symptom_of(failure).family) != trigger.family and failure.kind is not Kind.HANG:
                    others[family] = Problem(self.lab, case, failure)  # the last is the smallest
        for other in others.values():
            if self._best_match(other) is None and not doubt(self.lab, other.case, other.failure, other.timeout):
                self.open(other.case, other, report, counted=False)
        if suspect.counted:
            second = second_bug(Problem(self.lab, suspect.original, suspect.failure), trigger, self.known)
            if second:
                self.open(suspect.original, second, report, counted=False)


def reproduces(problem: Problem) -> bool:
    """Whether the case fails again. If it does only at times, every candidate gets several runs."""
    for attempts in (1, UNSTABLE_ATTEMPTS):
        problem.attempts = attempts
        problem.verdicts.pop(problem.case, None)
        if problem.failure_in(problem.case, problem.symptom.matches):
            return True
    return False


def second_bug(original: Problem, trigger: Trigger, known: Known) -> Problem | None:
    """What still fails in the original once the first bug's trigger is out of it, unless that is known too."""
    names = [view.name for view in original.case.all_views]
    if original.failure.view not in names:
        return None
    original.case = original.case.only_views([original.failure.view])
    if not neutralise(original, trigger):
        return None
    narrow(original)
    return None if explain(original, known) else original


def findings_in(lab: Lab, case: Case, failures: list[Failure]) -> Iterator[Written]:
    """The bugs of one case: one for each failing view, the most severe first, and then any met on the way."""
    casework = Casework(lab, Known(), Random(0))
    for failure in failures:
        problem, report = Problem(lab, case, failure), Report()
        casework.shrink(Suspect("", case, case, failure, frozenset()), problem, report)
        yield from report.findings
    while casework.backlog:
        report = Report()
        casework.shrink_next(report)
        yield from report.findings
