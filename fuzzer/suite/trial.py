"""One query, in each mode, through its whole script."""

import contextlib
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from random import Random

from fuzzer.backends.harness import Database, Harness
from fuzzer.case.model import Case, View
from fuzzer.findings.resolver import Resolver
from fuzzer.generate.grammar import Weights
from fuzzer.generate.queries.draft import Draft
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.queries.joins import spell_out_joins
from fuzzer.generate.workload import Workload
from fuzzer.judge.baseline import HANG_MARGIN, Before, Change, change_between, compared, may_have_changed
from fuzzer.judge.compare import Unjudged
from fuzzer.judge.examine import examine
from fuzzer.judge.false_positives import HANG_RATIO
from fuzzer.judge.isolate import judge
from fuzzer.judge.large import Large, trace_without_rows
from fuzzer.judge.verdict import Check, Failure, Kind, Status, Verdict
from fuzzer.report.files import Written
from fuzzer.sql.connection import Row, SqlError
from fuzzer.sql.dialect import parse, show
from fuzzer.sql.spelling import spell_out
from fuzzer.suite.data_sources import DataSource
from fuzzer.suite.script import INSIDE, RF1, SINGLE, UNDONE, Script, Stop
from fuzzer.suite.truth import Truth

PASSED, UNEXERCISED, SKIPPED, INVALID = "passed", "unexercised", "skipped", "invalid"  # or else a kind of failure
TIMED_CYCLES = 3
_COMMA_JOIN = re.compile(r"join.*condition", re.IGNORECASE)  # the refusal of a join that has no ON


@dataclass
class Result:
    query: str
    mode: str
    verdict: str
    detail: str = ""
    paths: list[str] = field(default_factory=list)
    refresh_seconds: list[float] = field(default_factory=list)  # for RF1 of the first cycles
    recompute_seconds: float | None = None
    checks: int = 0
    useful_checks: int = 0
    duckdb_checks: int = 0
    dialect_gaps: int = 0
    agrees_with: list[str] = field(default_factory=list)  # other modes
    differs_from: list[str] = field(default_factory=list)
    finding: Written | None = None
    is_regression: bool = False
    change: Change | None = None  # against the baseline

    @property
    def failed(self) -> bool:
        return self.verdict in list(Kind)


@dataclass
class _Run:
    case: Case
    stops: list[Stop]
    verdict: Verdict
    look: Large
    before: Before | None = None
    change: Change | None = None

    @cached_property
    def digests(self) -> dict[tuple[str, int], Row]:
        """Of each view in each state, the last that was seen."""
        return {(view, self.stops[step].state): digest for (view, step), digest in self.look.digests.items()}


@dataclass
class Trial:
    harness: Harness
    source: DataSource
    modes: list[str]
    cycles: int
    timeout: float
    workload: Workload | None = None  # if its tables are known, so that a query can be respelt
    baseline: Database | None = None  # the old build, with the same rows

    def __post_init__(self) -> None:
        self._resolver = Resolver(self.harness)

    def results(self, name: str, views: tuple[View, ...], origin: str) -> list[Result]:
        """An engine that refuses a comma between tables gets the same query again, with JOIN ... ON."""
        results = self._results(name, views, origin)
        if self.workload and all(result.verdict == SKIPPED and _COMMA_JOIN.search(result.detail) for result in results):
            respelt = tuple(replace(view, query=_with_joins_spelt_out(view.query, self.workload)) for view in views)
            if respelt != views:
                results = self._results(name, respelt, origin)
                for result in results:
                    result.detail = "; ".join(filter(None, ["its commas spelt as JOIN ... ON", result.detail]))
        return results

    def _results(self, name: str, views: tuple[View, ...], origin: str) -> list[Result]:
        try:
            script = self.source.script(name, views, self.cycles)
            recompute = self._plain_seconds(Case(script.setup, script.views))
        except Unjudged as reason:
            return [Result(name, mode, INVALID, str(reason)) for mode in self.modes]
        with self.source.truth(script) as truth:
            runs = {mode: self._run(script, mode, truth, origin) for mode in self.modes}
            for mode, run in runs.items() if self.baseline else ():
                self._ask_baseline(run, partial(self._run, script, mode, truth, origin))
        results = [self._result(name, mode, run, recompute) for mode, run in runs.items()]
        for result in results:
            _compare_modes(result, runs)
        return results

    def _plain_seconds(self, case: Case) -> float:
        """Run the case with plain views, and time the last of them."""
        try:
            with self.source.plain.session(case, self.timeout) as session:
                session.set_up()
                for view in case.views:
                    session.create(view)
                for action in case.actions():
                    session.perform(action)
                started = time.perf_counter()
                session.main.execute(f"CREATE TEMP TABLE recomputed AS SELECT * FROM {case.views[-1].name}")
                return time.perf_counter() - started
        except SqlError as error:
            raise Unjudged(f"it fails as a plain view too: {error.message}") from None
        finally:
            if case.steps:
                self.source.plain.renew()

    def _ask_baseline(self, run: _Run, rerun: Callable[..., _Run]) -> None:
        """A regression must show twice, since a run at scale is too slow to repeat more often."""
        if failure := next(iter(run.verdict.failures), None):
            limit = self.timeout / HANG_MARGIN if failure.kind is Kind.HANG else self.timeout
            run.before = compared(rerun(self.baseline, limit).verdict, run.case, failure)
            if run.before.is_better:
                again = compared(rerun(self.baseline, limit).verdict, run.case, failure)
                run.before = again if rerun().verdict.failures else Before.AS_BAD
            return
        for name, view in run.verdict.views.items():
            if not run.change and may_have_changed(view):
                run.change = change_between(rerun(self.baseline).verdict.views[name], view)

    def _run(
        self, script: Script, mode: str, truth: Truth, origin: str, subject: Database | None = None, timeout: float = 0
    ) -> _Run:
        case, stops = script.case(with_rollbacks=mode == "IMMEDIATE")
        case = self.harness.prepare(replace(case, header=(("engine", ""), ("mode", mode), ("origin", origin))), origin)
        look = Large(lambda view, step: truth(view, stops[step].state))
        verdict = judge(
            subject or self.source.subject,
            case,
            trace_without_rows(case),
            timeout or self.timeout,
            clean=True,
            reader=look,
        )
        return _Run(case, stops, verdict, look)

    def _result(self, name: str, mode: str, run: _Run, recompute: float) -> Result:
        views = list(run.verdict.views.values())
        checks = views[-1].checks
        result = Result(
            name, mode, PASSED, paths=sorted({str(check.upkeep.path) for check in checks if check.changed}),
            checks=len(checks), useful_checks=sum(check.useful for check in checks),
            duckdb_checks=min(len(checks), run.look.by_duckdb), dialect_gaps=sum(view.oracle_differs for view in views),
            is_regression=bool(run.before and run.before.is_better), change=run.change,
        )  # fmt: skip
        if run.verdict.failures:
            try:
                self._explain(result, run, run.verdict.failures[0], recompute)
            except Unjudged as reason:
                result.verdict, result.detail = INVALID, str(reason)
        elif stopped := next((view for view in views if view.status is not Status.PASSED), None):
            result.verdict, result.detail = SKIPPED if stopped.status is Status.REFUSED else INVALID, stopped.reason
        elif not any(check.changed for check in checks):
            result.verdict, result.detail = UNEXERCISED, "no change altered its rows"
        else:
            result.detail = _gaps(checks, run.stops)
            result.refresh_seconds, result.recompute_seconds = _timings(run), recompute
        return result

    def _explain(self, result: Result, run: _Run, failure: Failure, recompute: float) -> None:
        stop = run.stops[failure.step]
        undone = stop.transaction == UNDONE and failure.kind in (Kind.MISMATCH, Kind.COUNT)
        result.verdict, result.detail = Kind.ROLLBACK if undone else failure.kind, f"{stop}: {failure.message}"
        if failure.kind is Kind.HANG:  # it goes with the rows, so there is no small case of it
            if recompute * HANG_RATIO > self.timeout:
                raise Unjudged(f"it outlasts {self.timeout:g} s, and is slow as a plain view too. Raise --timeout")
            result.detail = f"{stop}: no end within {self.timeout:g} s, where the plain query takes {recompute:.2f} s"
        elif run.before and not run.before.is_better:
            result.detail += f"; {run.before.value}"
        elif small := self.source.small_case(run.case, failure, self.timeout):
            verdict = examine(self.harness, small)
            if not verdict.failures and verdict.reasons:
                raise Unjudged(verdict.reasons[0])
            result.finding = self._resolver.finding_for(small, verdict.failures[0]) if verdict.failures else None
        if result.finding is None and failure.phase != "read":
            self._plain_seconds(run.case.until(failure.step))


def _with_joins_spelt_out(query: str, workload: Workload) -> str:
    if (shared := parse(query)) is None:
        return query
    draft, spelt = Draft(shared.copy(), workload, Random(0), Weights(None)), query
    with contextlib.suppress(Unfit):
        spell_out(draft.tree, workload.relations)
        while True:
            spell_out_joins(draft)
            spelt = show(draft.tree)
    return spelt


def _gaps(checks: list[Check], stops: list[Stop]) -> str:
    """The parts of the script that proved little, since the view's rows stayed as they were."""
    changed: dict[str, bool] = {}
    for check in checks:
        phase, _, transaction = stops[check.step]
        if phase and transaction != UNDONE:
            label = "a single row" if phase.name == SINGLE else phase.name.upper()
            label = f"{label} before its rollback" if transaction == INSIDE else label
            changed[label] = changed.get(label, False) or check.changed
    quiet = [label for label, did in changed.items() if not did]
    return f"unchanged by {', '.join(quiet)}" if quiet else ""


def _timings(run: _Run) -> list[float]:
    """The views' upkeep for RF1 of each of the first cycles, the first time that it was made."""
    by_cycle: dict[int, float] = {}
    for checks in zip(*(view.checks for view in run.verdict.views.values()), strict=True):
        phase = run.stops[checks[0].step].phase
        if phase and phase.name == RF1 and phase.cycle < TIMED_CYCLES:
            by_cycle.setdefault(phase.cycle, sum(check.seconds for check in checks))
    return list(by_cycle.values())


def _compare_modes(result: Result, runs: dict[str, _Run]) -> None:
    """Two modes that both match the truth can differ only in the last digits of a float, which is allowed."""
    own = runs[result.mode]
    for mode, other in runs.items():
        ours, theirs = own.digests, other.digests
        if not (own.verdict.failures or other.verdict.failures):
            result.agrees_with += [mode] * (mode != result.mode and ours.keys() == theirs.keys() != set())
        elif any(ours[key] != theirs[key] for key in ours.keys() & theirs.keys()):
            result.differs_from.append(mode)
