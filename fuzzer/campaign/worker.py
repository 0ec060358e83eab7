"""A worker: one server, and one unit of work for each task. It never prints, and never writes to the run folder."""

import contextlib
import resource
import sys
import time
from dataclasses import replace
from random import Random

from fuzzer.backends.target import open_harness
from fuzzer.campaign.gate import Gate
from fuzzer.campaign.line_coverage import CounterReader
from fuzzer.campaign.messages import FROM_CONTROL, Assignment, Report, Task
from fuzzer.campaign.saved import replay_saved
from fuzzer.campaign.search import Search
from fuzzer.campaign.vocabulary import ServerVocabulary
from fuzzer.case.format import parse_case
from fuzzer.findings.outcome import Learnt
from fuzzer.findings.resolver import Resolver
from fuzzer.findings.triage_queue import TriageQueue
from fuzzer.generate.cases import Generator
from fuzzer.generate.steering import UNSTEERED
from fuzzer.generate.workload import load_workload
from fuzzer.judge.canary import run_canary
from fuzzer.report.text import plain
from fuzzer.triage.old_bugs import OldBugs
from fuzzer.triage.steering import Known

# Shrinking may take this many runs of the engine for each that the search takes. Work is counted, not timed,
# so that a seed gives the same campaign on any machine.
SHRINK_RATIO = 3.0
CHECKS_PER_RUN = 4


class Worker:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        with contextlib.ExitStack() as stack:
            workload = load_workload(assignment.workload, assignment.queries)
            harness = stack.enter_context(open_harness(replace(assignment.target, trust=True)))
            run_canary(harness)
            self._reader = CounterReader(harness) if assignment.coverage else None
            self._unsent_map = self._reader.line_map() if self._reader else None
            self.close = stack.pop_all().close
        self.environment, known = harness.environment, Known()
        gate = Gate(harness.baseline, OldBugs(known)) if harness.baseline else None
        steering = UNSTEERED if "steering" in assignment.without else gate.old_bugs if gate else known
        vocabulary = ServerVocabulary(harness) if harness.engine.backend == "postgres" else None
        generator = Generator(
            harness.engine, workload, harness.owns_server, steering, harness.lacks, assignment.aim, vocabulary
        )
        self._search = Search(harness, generator, known, "feedback" not in assignment.without, gate)
        self._queue = TriageQueue(Resolver(harness, known), Random(assignment.seed))
        # Failures of cases that passed before. With a baseline, there are no others.
        apart = TriageQueue(Resolver(harness, ordinary=self._queue.resolver), Random(assignment.seed))
        self._regressions = self._queue if gate else apart
        self._queues = [self._queue] if gate else [self._queue, apart]
        self._credit = 0.0  # probes that shrinking may still take

    @property
    def _probes(self) -> int:
        return sum(queue.resolver.probes for queue in self._queues)

    @property
    def _engine_seconds(self) -> float:
        harness = self._search.harness
        return harness.engine_seconds + (harness.baseline.engine_seconds if harness.baseline else 0)

    def _learn(self, learnt: Learnt) -> None:
        for queue in self._queues:
            queue.resolver.learn(learnt)

    def work(self, task: Task) -> Report:
        report, queue, trust = Report(), self._queue, self._assignment.target.trust
        counters = report.counters
        self._learn(task.shared.learnt)
        for seed in task.shared.seeds:
            self._search.learn(seed)
        started, waited, probes = time.monotonic(), self._engine_seconds, self._probes
        for saved in task.replay:
            is_control = not saved.known_as and parse_case(saved.text).get(FROM_CONTROL)
            replay_saved(saved, self._regressions if is_control else queue, trust, report)
        if task.control:
            failures = list(self._search.run_control(task.control, trust, report))
            counters.search_seconds = time.monotonic() - started
            for case, failure in failures:
                report.add(self._regressions.triage(case.with_header(FROM_CONTROL, plain(task.control.name)), failure))
        elif self._regressions.backlog:
            report.add(self._regressions.resolve_next())
        elif queue.backlog and ((self._credit > 0 and queue.due()) or task.prefer_shrinking or not task.may_search):
            report.add(queue.resolve_next())
            self._credit -= self._probes - probes
        elif task.may_search and not task.replay:
            queue.cases += 1
            failures = list(self._search.run_case(Random(f"{self._assignment.seed}/{queue.cases}"), report))
            counters.search_seconds = time.monotonic() - started
            for case, failure in failures:
                report.add(queue.triage(case, failure))
            earned = counters.views + counters.checks / CHECKS_PER_RUN + (self._probes - probes)
            self._credit = min(self._credit + SHRINK_RATIO * earned, 1000)
        self._learn(report.shared.learnt)
        counters.shrink_seconds = time.monotonic() - started - counters.search_seconds
        counters.engine_seconds, counters.probes = self._engine_seconds - waited, self._probes - probes
        report.backlog = sum(len(each.backlog) for each in self._queues)
        report.has_regression = bool(self._regressions.backlog)
        if self._reader:
            report.engine_counters, report.line_map, self._unsent_map = self._reader.read(), self._unsent_map, None
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10)
        report.worn_out = peak > self._assignment.max_resident_mb
        return report
