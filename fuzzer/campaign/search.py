"""One case of a campaign: generate it, ask the oracles, run the engine and count what happened."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from fuzzer.backends.harness import Harness
from fuzzer.backends.session import mode_for
from fuzzer.campaign.corpus import with_transitions
from fuzzer.campaign.coverage import coverage_of, executed, meetings, step_labels
from fuzzer.campaign.messages import UNFAMILIAR, Report, Seed
from fuzzer.campaign.screen import Screened, oversized, screen
from fuzzer.case.format import parse_case, render_case
from fuzzer.case.model import Case
from fuzzer.generate.cases import Generated, Generator
from fuzzer.generate.corpus import Parent
from fuzzer.judge.examine import SLOW_REASON, dismissal, examine
from fuzzer.judge.isolate import judge_in
from fuzzer.judge.verdict import Failure, Kind, Status, Verdict, ViewVerdict
from fuzzer.oracle.both import expect
from fuzzer.oracle.duck import DuckOracle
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
    duck: DuckOracle = field(default_factory=DuckOracle)
    coverage: set[str] = field(default_factory=set)
    _timeouts: int = 0

    def run_case(self, rng: Random, report: Report) -> Iterator[tuple[Case, Failure]]:
        """Yields each failure that is confirmed."""
        generated = self.generator.generate(rng)
        case, trace = expect(self.duck, self.harness.plain, generated.case, TIMEOUT)
        report.counters.cases += 1
        if too_large := oversized(case, trace):  # not sent, so not counted
            kept = [view.name for view in case.all_views if not too_large & case.upstream([view.name])]
            if not kept:
                return
            case, trace = expect(self.duck, self.harness.plain, case.only_views(kept), TIMEOUT)
        screened = Screened(case, trace, generated.step_labels)
        if not (trace.problem or trace.surprises or case.concurrent):
            keep_quiet = self.generator.weights.tables["chances"]["keep_quiet_check"]
            screened = screen(case, trace, generated.step_labels, keep_quiet, rng)
        verdict = judge_in(self.harness, screened.case, screened.trace, TIMEOUT)
        self._note_refusals(generated, screened, verdict)
        for name, result in verdict.views.items():
            if result.failure:
                result = self._confirmed(screened, result, result.failure)
            self._count(generated, screened, name, result, report)
            if result.failure:
                yield screened.case.with_header("origin", generated.lineages[name].origin), result.failure
            elif result.status is Status.PASSED and not case.concurrent:  # a corpus must replay quickly, anywhere
                yield from self._keep_if_novel(generated, screened, name, result, report)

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

    def _confirmed(self, screened: Screened, result: ViewVerdict, failure: Failure) -> ViewVerdict:
        """Confirming a hang is expensive, so only the 1st, 2nd, 4th timeout and so on can be one."""
        self._timeouts += failure.kind is Kind.HANG
        if failure.kind is Kind.HANG and self._timeouts.bit_count() > 1:
            return ViewVerdict(Status.SLOW, SLOW_REASON, checks=result.checks)
        verdict = dismissal(self.harness, screened.case, failure, TIMEOUT, screened.trace) or result
        return replace(verdict, checks=result.checks) if verdict.status is Status.SLOW else verdict

    def _count(self, generated: Generated, screened: Screened, name: str, result: ViewVerdict, report: Report) -> None:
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
            report.tallies[UNFAMILIAR + (message := template(result.unfamiliar))] += 1
            refused = case.only_views([name]).with_header("refusal", plain(result.unfamiliar))
            report.refusals[message] = render_case(refused)
        if result.reason:
            report.tallies[f"skip {result.status}: {template(re.sub(r'view v[0-9_]+', 'view', result.reason))}"] += 1
        lineage = generated.lineages[name]
        mode = mode_for(self.harness.engine, case, next(view for view in case.all_views if view.name == name))
        labelled = list(step_labels(screened, name, lineage.shape, result.checks))
        report.tallies[f"mode {mode}"] += 1
        report.tallies.update(f"path {check.upkeep.path}" for check in result.checks)
        report.tallies.update(meetings(lineage.shape, labelled))
        if labelled or (result.failure and result.failure.step):
            items = {*lineage.shape, *generated.traits, *executed(case, name, labelled), lineage.origin}
            report.tallies.update(f"ran {item}" for item in items)
        passed = result.status is Status.PASSED and not result.failure
        self.known.note_view(lineage.shape, mode, passed)

    def _keep_if_novel(
        self, generated: Generated, screened: Screened, name: str, result: ViewVerdict, report: Report
    ) -> Iterator[tuple[Case, Failure]]:
        """Store a view that added coverage, if it also passes without the others. Yields its failure if not."""
        lineage, case = generated.lineages[name], screened.case
        mode = mode_for(self.harness.engine, case, next(view for view in case.all_views if view.name == name))
        labelled = list(step_labels(screened, name, lineage.shape, result.checks))
        if not (parent := lineage.draft) or not (new := coverage_of(lineage.shape, mode, labelled) - self.coverage):
            return
        text = render_case(with_transitions(case.only_views([name]), screened.labels))
        stored = parse_case(text)
        ran_as_stored = replace(stored, header=case.header) == case
        verdict = Verdict({name: result}) if ran_as_stored else examine(self.harness, stored, TIMEOUT)
        if verdict.all_passed:
            report.shared.seeds.append(
                Seed(parent.workload, parent.origin, show(parent.tree), text, tuple(sorted(new)))
            )
            self.learn(report.shared.seeds[-1], parent)
        for failure in verdict.failures[:1]:
            if failure.kind is not Kind.HANG:  # by the search's short timeout, which proves nothing
                report.counters.failures += 1
                yield stored.with_header("origin", lineage.origin), failure

    def learn(self, seed: Seed, parent: Parent | None = None) -> None:
        self.coverage.update(seed.coverage)
        is_wanted = self.feedback and self.generator.views.knows(seed.workload)
        if is_wanted and (tree := parent.tree if parent else parse(seed.query)):
            self.generator.views.corpus.add(parent or Parent(seed.workload, seed.origin, tree))
