"""One case of a campaign: generate it, ask the oracles, run the engine and count what happened."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from fuzzer.backends.harness import Harness
from fuzzer.backends.session import mode_for
from fuzzer.campaign.corpus import seeds_in, transitions_of, with_transitions
from fuzzer.campaign.coverage import Labelled, coverage_of, executed, meetings, step_labels
from fuzzer.campaign.gate import Gate
from fuzzer.campaign.messages import UNFAMILIAR, Control, Report, Seed
from fuzzer.campaign.screen import Screened, oversized, screen
from fuzzer.case.format import parse_case, render_case
from fuzzer.case.model import Case
from fuzzer.features.cases import query_shape
from fuzzer.generate.cases import Generated, Generator, Lineage
from fuzzer.generate.corpus import Parent
from fuzzer.judge.examine import SLOW_REASON, TIMEOUT_SECONDS, dismissal, examine_as_expected
from fuzzer.judge.isolate import judge_in
from fuzzer.judge.verdict import Failure, Kind, Status, Verdict, ViewVerdict
from fuzzer.oracle.both import expect
from fuzzer.oracle.duck import DuckOracle
from fuzzer.oracle.reference import reference_trace
from fuzzer.report.text import plain
from fuzzer.shrink.problem import PROBE_TIMEOUT_SECONDS
from fuzzer.sql.dialect import parse, show
from fuzzer.triage.steering import Known
from fuzzer.triage.symptom import template

TIMEOUT = PROBE_TIMEOUT_SECONDS


@dataclass
class Search:
    harness: Harness
    generator: Generator
    known: Known
    feedback: bool
    gate: Gate | None = None
    duck: DuckOracle = field(default_factory=DuckOracle)
    coverage: set[str] = field(default_factory=set)
    _timeouts: int = 0

    def run_case(self, rng: Random, report: Report) -> Iterator[tuple[Case, Failure]]:
        """Yields each failure that is confirmed."""
        generated = self.generator.generate(rng)
        case, trace = expect(self.duck, self.harness.plain, generated.case, TIMEOUT)
        report.counters.cases += 1
        report.tallies.update(f"focus {feature}" for feature in self.generator.in_focus(case))
        if too_large := oversized(case, trace):  # not sent, so not counted
            kept = [view.name for view in case.all_views if not too_large & case.upstream([view.name])]
            if not kept:
                return
            case, trace = expect(self.duck, self.harness.plain, case.only_views(kept), TIMEOUT)
        screened = Screened(case, trace, generated.step_labels)
        if not (trace.problem or trace.surprises or case.concurrent):
            keep_quiet = self.generator.weights.tables["chances"]["keep_quiet_check"]
            screened = screen(case, trace, generated.step_labels, keep_quiet, rng)
        yield from self._run(generated, screened, TIMEOUT, report)

    def run_control(self, control: Control, trust: bool, report: Report) -> Iterator[tuple[Case, Failure]]:
        """Yields each failure that is confirmed. The queries of a control that passes become parents."""
        harness, case = self.harness, parse_case(control.text, control.name)
        if control.shipped and not self.generator.is_aimed_at(case):
            return
        if not (trust or control.shipped) and (case.scheduled or harness.environment.exposed):
            report.tallies["skip control: it is replayed only with --trust"] += 1
            return
        case, timeout = harness.prepare(case, control.name), TIMEOUT if control.shipped else TIMEOUT_SECONDS
        lineages = {name: Lineage(None, query_shape(case, name), "control") for name in case.view_names}
        generated = Generated(case, lineages, transitions_of(case), frozenset(), frozenset())
        screened = Screened(case, reference_trace(harness.plain, case, timeout), generated.step_labels)
        report.counters.controls += 1
        yield from self._run(generated, screened, timeout, report)
        for seed in seeds_in(case, self.generator.views.workloads) if control.shipped else ():
            report.shared.seeds.append(seed)
            self.learn(seed)

    def _run(
        self, generated: Generated, screened: Screened, timeout: float, report: Report
    ) -> Iterator[tuple[Case, Failure]]:
        verdict = judge_in(self.harness, screened.case, screened.trace, timeout)
        self._note_refusals(generated, screened, verdict)
        passed = {}
        for name, result in verdict.views.items():
            lineage, failure = generated.lineages[name], result.failure
            if failure and self.gate and not self.gate.is_worse(screened, failure, timeout, report):
                failure = None
            elif failure:
                result = self._confirmed(screened, result, failure, timeout)
                failure = result.failure
            labelled = list(step_labels(screened, name, lineage.shape, result.checks))
            self._count(generated, screened, name, result, labelled, report)
            if failure:
                yield screened.case.with_header("origin", lineage.origin), failure
                continue
            if self.gate:
                features = lineage.shape | self._case_features(generated, screened, result)
                self.gate.note(screened, name, result, features, timeout, report)
            if result.status is Status.PASSED and not result.failure:
                passed[name] = labelled
        if not screened.case.concurrent:  # a corpus must replay quickly, anywhere
            yield from self._keep_novel(generated, screened, passed, report)

    def _case_features(self, generated: Generated, screened: Screened, result: ViewVerdict) -> set[str]:
        """Those that the generator can use less of. A failure is charged to the changes of its own step."""
        last = result.failure.step if result.failure else None
        steps = screened.labels if last is None else screened.labels[max(0, last - 1) : last]
        brings = self.generator.weights.tables["brings"]
        return {brings[name] for name in generated.traits.union(*steps) if name in brings}

    def _note_refusals(self, generated: Generated, screened: Screened, verdict: Verdict) -> None:
        """Only a refusal to create a view tells of its shape, so one that may have come later is asked for again."""
        case, views = screened.case, verdict.views
        unsure = [v.name for v in case.views if views[v.name].status is Status.REFUSED and not views[v.name].checks]
        again = (
            judge_in(self.harness, case.until(0).only_views(unsure), screened.trace, TIMEOUT).views if unsure else {}
        )
        for view in case.views:
            result = again.get(view.name, views[view.name])
            is_refused = result.status is Status.REFUSED or f"rejects view {view.name}:" in result.reason
            if result.checks or is_refused or result.status in (Status.PASSED, Status.FAILED):
                features = self.generator.features(case, view, generated.lineages[view.name].shape)
                self.generator.views.refusals.note(features, is_refused and not result.checks)

    def _confirmed(self, screened: Screened, result: ViewVerdict, failure: Failure, timeout: float) -> ViewVerdict:
        """Confirming a hang is expensive, so only the 1st, 2nd, 4th timeout and so on can be one."""
        self._timeouts += failure.kind is Kind.HANG
        if failure.kind is Kind.HANG and timeout == TIMEOUT and self._timeouts.bit_count() > 1:
            return ViewVerdict(Status.SLOW, SLOW_REASON, checks=result.checks)
        verdict = dismissal(self.harness, screened.case, failure, timeout, screened.trace) or result
        return replace(verdict, checks=result.checks) if verdict.status is Status.SLOW else verdict

    def _count(
        self,
        generated: Generated,
        screened: Screened,
        name: str,
        result: ViewVerdict,
        labelled: Labelled,
        report: Report,
    ) -> None:
        counters, case = report.counters, screened.case
        if result.status is Status.UNREACHED and not result.checks and not result.failure:
            return
        counters.views += 1
        counters.views_invalid += result.status is Status.INVALID
        counters.views_refused += result.status is Status.REFUSED
        counters.checks += len(result.checks)
        counters.useful_checks += sum(check.useful for check in result.checks)
        counters.duckdb_checks += len(result.checks) if name in screened.trace.by_duckdb else 0
        counters.failures += result.failure is not None
        if result.status is Status.GAP or (result.oracle_differs and name in screened.trace.by_duckdb):
            counters.dialect_gaps = 1  # a report covers one case
            report.logs.append(("dialect-gaps", render_case(case.only_views([name]))))
        if result.unfamiliar:
            refused = case.only_views([name]).with_header("refusal", plain(result.unfamiliar))
            report.list_once(UNFAMILIAR, template(result.unfamiliar), refused)
        if result.reason:
            report.tallies[f"skip {result.status}: {template(re.sub(r'view v[0-9_]+', 'view', result.reason))}"] += 1
        lineage = generated.lineages[name]
        mode = mode_for(self.harness.engine, case, next(view for view in case.all_views if view.name == name))
        report.tallies[f"mode {mode}"] += 1
        report.tallies.update(f"path {check.upkeep.path}" for check in result.checks)
        report.tallies.update(meetings(lineage.shape, labelled))
        if labelled or (result.failure and result.failure.step):
            items = {*lineage.shape, *generated.traits, *executed(case, name, labelled), lineage.origin}
            report.tallies.update(f"ran {item}" for item in items)
        passed = result.status is Status.PASSED and not result.failure
        self.known.note_view(lineage.shape, mode, passed)

    def _keep_novel(
        self, generated: Generated, screened: Screened, passed: dict[str, Labelled], report: Report
    ) -> Iterator[tuple[Case, Failure]]:
        """Store the views that added coverage, in a form that has passed. Yields its failure if it does not."""
        case, novel = screened.case, dict[str, tuple[Parent, set[str]]]()
        for view in (view for view in case.all_views if view.name in passed):
            lineage, mode = generated.lineages[view.name], mode_for(self.harness.engine, case, view)
            new = coverage_of(lineage.shape, mode, passed[view.name]) - self.coverage
            if lineage.draft and (new := new.difference(*(points for _, points in novel.values()))):
                novel[view.name] = (lineage.draft, new)
        if not novel:
            return
        kept = case if passed.keys() == case.view_names else case.only_views(novel)
        stored = parse_case(text := render_case(with_transitions(kept, screened.labels)))
        ran_as_stored = replace(stored, header=case.header) == case
        verdict = None if ran_as_stored else examine_as_expected(self.harness, stored, None, TIMEOUT)
        for parent, points in novel.values() if verdict is None or verdict.all_passed else ():
            seed = Seed(parent.workload, parent.origin, show(parent.tree), text, tuple(sorted(points)))
            report.shared.seeds.append(seed)
            self.learn(seed, parent)
        for failure in verdict.failures[:1] if verdict else ():
            if failure.kind is not Kind.HANG:  # by the search's short timeout, which proves nothing
                report.counters.failures += 1
                yield stored.with_header("origin", generated.lineages[failure.view].origin), failure

    def learn(self, seed: Seed, parent: Parent | None = None) -> None:
        self.coverage.update(seed.coverage)
        is_wanted = self.feedback and self.generator.views.knows(seed.workload)
        if is_wanted and (tree := parent.tree if parent else parse(seed.query)):
            self.generator.views.corpus.add(parent or Parent(seed.workload, seed.origin, tree))
