"""A worker: one server, and one unit of work for each task. It never prints, and never writes to the run folder."""

import contextlib
import resource
import sys
import time
from dataclasses import replace
from random import Random

from fuzzer.backends.target import open_harness
from fuzzer.campaign.messages import Assignment, Report, Task
from fuzzer.campaign.saved import replay_saved
from fuzzer.campaign.search import Search
from fuzzer.findings.resolver import Resolver
from fuzzer.findings.triage_queue import TriageQueue
from fuzzer.generate.cases import Generator
from fuzzer.generate.steering import UNSTEERED
from fuzzer.generate.workload import load_workload
from fuzzer.judge.canary import run_canary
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
            self.close = stack.pop_all().close
        self.environment, known = harness.environment, Known()
        steering = UNSTEERED if "steering" in assignment.without else known
        generator = Generator(harness.engine, workload, harness.owns_server, steering, harness.lacks)
        self._search = Search(harness, generator, known, "feedback" not in assignment.without)
        self._queue = TriageQueue(Resolver(harness, known), Random(assignment.seed))
        self._credit = 0.0  # probes that shrinking may still take

    def work(self, task: Task) -> Report:
        report, queue, resolver = Report(), self._queue, self._queue.resolver
        counters, harness = report.counters, resolver.harness
        resolver.learn(task.shared.learnt)
        for seed in task.shared.seeds:
            self._search.learn(seed)
        started, waited, probes = time.monotonic(), harness.engine_seconds, resolver.probes
        for saved in task.replay:
            replay_saved(saved, queue, self._assignment.target.trust, report)
        if queue.backlog and ((self._credit > 0 and queue.due()) or task.prefer_shrinking or not task.may_search):
            report.add(queue.resolve_next())
            self._credit -= resolver.probes - probes
        elif task.may_search and not task.replay:
            queue.cases += 1
            failures = list(self._search.run_case(Random(f"{self._assignment.seed}/{queue.cases}"), report))
            counters.search_seconds = time.monotonic() - started
            for case, failure in failures:
                report.add(queue.triage(case, failure))
            earned = counters.views + counters.checks / CHECKS_PER_RUN + (resolver.probes - probes)
            self._credit = min(self._credit + SHRINK_RATIO * earned, 1000)
        counters.shrink_seconds = time.monotonic() - started - counters.search_seconds
        counters.engine_seconds, counters.probes = harness.engine_seconds - waited, resolver.probes - probes
        report.backlog = len(queue.backlog)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10)
        report.worn_out = peak > self._assignment.max_resident_mb
        return report
