"""Confirming failures: the reference as the oracle, a clean database, and the false-positive filters."""

from dataclasses import replace

from fuzzer.backends.harness import Harness
from fuzzer.case.model import Case
from fuzzer.case.transactions import undoes_anything, without_undone
from fuzzer.judge.false_positives import false_positive, forget_unrepeatable
from fuzzer.judge.isolate import judge_in
from fuzzer.judge.verdict import Failure, Kind, Status, Subject, Verdict, ViewVerdict
from fuzzer.oracle.reference import reference_trace
from fuzzer.oracle.trace import Trace

TIMEOUT_SECONDS = 10.0
SLOW_REASON = "it outlasted the search's short timeout"


def examine(harness: Harness, case: Case, timeout: float = TIMEOUT_SECONDS) -> Verdict:
    """The final verdict on a case."""
    trace = reference_trace(harness.plain, case, timeout)
    verdict = judge_in(harness, case, trace, timeout, clean=True)
    if any(failure.subject in (Subject.TABLE, Subject.AFFECTED) for failure in verdict.failures):
        harness.plain.renew()  # so that its OIDs differ too
        if forget_unrepeatable(trace, reference_trace(harness.plain, case, timeout)):
            verdict = judge_in(harness, case, trace, timeout, clean=True)
    for failure in verdict.failures:
        if dismissed := dismissal(harness, case, failure, timeout):
            verdict.views[failure.view] = dismissed
        elif _leaks_through_rollback(harness, case, failure, timeout):
            verdict.views[failure.view].failure = replace(failure, kind=Kind.ROLLBACK)
    return verdict


def examine_as_expected(
    harness: Harness, case: Case, expected: Kind | None, timeout: float = TIMEOUT_SECONDS
) -> Verdict:
    """A new database costs more than most cases do, so only a surprise gets one. None expects a pass."""
    verdict = judge_in(harness, case, reference_trace(harness.plain, case, timeout), timeout)
    as_expected = verdict.all_passed if expected is None else [f.kind for f in verdict.failures[:1]] == [expected]
    return verdict if as_expected else examine(harness, case, timeout)


def dismissal(
    harness: Harness, case: Case, failure: Failure, timeout: float, searched: Trace | None = None
) -> ViewVerdict | None:
    """The verdict that replaces a failure which proves nothing. None if the failure is confirmed.

    `searched` is the trace of a failure from the search, whose shortcuts, DuckDB and a short timeout, are checked too.
    """
    alone = case.only_views([failure.view]).until(failure.step) if searched else case
    if (
        searched
        and failure.kind is Kind.HANG
        and all(f.kind is not Kind.HANG for f in examine(harness, alone).failures)
    ):
        return ViewVerdict(Status.SLOW, SLOW_REASON)
    if searched and failure.view in searched.by_duckdb and not (failure.comparison and failure.subject is Subject.ROWS):
        whole = failure.subject in (Subject.TABLE, Subject.AFFECTED)
        second = reference_trace(harness.plain, case if whole else alone, timeout, with_tables=whole)
        if reason := second.problem or second.invalid.get(failure.view):
            return ViewVerdict(Status.INVALID, reason)
        if second.surprises or not _agree(searched, second, failure):
            return ViewVerdict(Status.GAP, "the oracles disagree")
    reason = false_positive(harness, case, failure, timeout)
    return ViewVerdict(Status.INVALID, reason) if reason else None


def _agree(first: Trace, second: Trace, failure: Failure) -> bool:
    point, other = first.checkpoints[failure.step], second.checkpoints[failure.step]
    if failure.subject is Subject.AFFECTED:
        return point.affected[failure.action or 0] == other.affected[failure.action or 0]
    if failure.subject is Subject.TABLE:
        return point.tables[failure.table].same(other.tables[failure.table])
    is_counted = failure.view in other.views and other.views[failure.view].counted is not None
    return is_counted or not (failure.subject is Subject.COUNTS and failure.comparison)


def _leaks_through_rollback(harness: Harness, case: Case, failure: Failure, timeout: float) -> bool:
    """Whether the view is right once the statements that were undone are never run."""
    if failure.kind not in (Kind.MISMATCH, Kind.COUNT) or not failure.step or failure.subject is Subject.COLUMNS:
        return False
    case = case.until(failure.step)
    if case.concurrent or not undoes_anything(case):
        return False
    without = without_undone(case)
    verdict = judge_in(harness, without, reference_trace(harness.plain, without, timeout), timeout)
    return failure.view in verdict.views and verdict.views[failure.view].status is Status.PASSED
