"""A worker: one server, and one unit of work for each order. It never prints, and never writes to the run folder."""

import contextlib
import resource
import sys
import time
from dataclasses import replace
from random import Random

from fuzzer.backends.harness import Environment
from fuzzer.backends.target import open_harness
from fuzzer.campaign.casework import Casework
from fuzzer.campaign.messages import Assignment, Order, Report
from fuzzer.campaign.search import Search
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
        self._seed, self._max_resident_mb = assignment.seed, assignment.max_resident_mb
        with contextlib.ExitStack() as stack:
            workload = load_workload(assignment.workload, assignment.queries)
            harness = stack.enter_context(open_harness(replace(assignment.target, trust=True)))
            run_canary(harness)
            self.close = stack.pop_all().close
        self._environment = harness.environment
        known = Known()
        steering = UNSTEERED if "steering" in assignment.without else known
        generator = Generator(harness.engine, workload, harness.owns_server, steering, harness.lacks)
        self._search = Search(harness, generator, known, "feedback" not in assignment.without)
        self._casework = Casework(harness, known, Random(assignment.seed), assignment.target.trust)
        self._credit = 0.0

    def environment(self) -> Environment:
        return self._environment

    def work(self, order: Order) -> Report:
        report, casework = Report(), self._casework
        casework.learn(order.news)
        for seed in order.news.seeds:
            self._search.learn(seed)
        started, waited = time.monotonic(), casework.harness.engine_seconds
        for original in order.adopt:
            casework.adopt(original, report)
        if casework.backlog and (
            (self._credit > 0 and casework.ripe()) or order.prefer_shrinking or not order.may_search
        ):
            casework.shrink_next(report)
            self._credit -= report.counters.probes
        elif order.may_search and not order.adopt:
            casework.cases += 1
            failures = list(self._search.run_case(Random(f"{self._seed}/{casework.cases}"), report))
            report.counters.search_seconds = time.monotonic() - started
            for case, failure in failures:
                casework.triage(case, failure, report)
            earned = report.counters.views + report.counters.checks / CHECKS_PER_RUN + report.counters.probes
            self._credit = min(self._credit + SHRINK_RATIO * earned, 1000)
        report.counters.shrink_seconds = time.monotonic() - started - report.counters.search_seconds
        report.counters.engine_seconds = casework.harness.engine_seconds - waited
        report.backlog = len(casework.backlog)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10)
        report.worn_out = peak > self._max_resident_mb
        return report
