"""The last word on a case: PostgreSQL as the oracle, a clean database, and every doubt cleared."""

from dataclasses import replace

from fuzzer.backends.harness import Harness
from fuzzer.case.model import Case
from fuzzer.case.transactions import undoes_anything, without_undone
from fuzzer.judge.false_positives import false_positive, forget_unrepeatable
from fuzzer.judge.isolate import judge_in
from fuzzer.judge.verdict import Failure, Kind, Status, Subject, Verdict, ViewVerdict
from fuzzer.oracle.reference import reference_trace

TIMEOUT_SECONDS = 10.0


def examine(harness: Harness, case: Case, timeout: float = TIMEOUT_SECONDS) -> Verdict:
    trace = reference_trace(harness.plain, case, timeout)
    verdict = judge_in(harness, case, trace, timeout, clean=True)
    if any(failure.subject in (Subject.TABLE, Subject.AFFECTED) for failure in verdict.failures):
        harness.plain.renew()  # so that its OIDs differ too
        if forget_unrepeatable(trace, reference_trace(harness.plain, case, timeout)):
            verdict = judge_in(harness, case, trace, timeout, clean=True)
    for failure in verdict.failures:
        if reason := false_positive(harness, case, failure, timeout):
            verdict.views[failure.view] = ViewVerdict(Status.INVALID, reason)
        elif _leaks_through_rollback(harness, case, failure, timeout):
            verdict.views[failure.view].failure = replace(failure, kind=Kind.ROLLBACK)
    return verdict


def _leaks_through_rollback(harness: Harness, case: Case, failure: Failure, timeout: float) -> bool:
    """Whether the view is right once the statements that were undone are never run."""
    if failure.kind not in (Kind.MISMATCH, Kind.COUNT) or failure.subject is Subject.COLUMNS:
        return False
    case = case.until(failure.step)
    if case.concurrent or not undoes_anything(case):
        return False
    without = without_undone(case)
    verdict = judge_in(harness, without, reference_trace(harness.plain, without, timeout), timeout)
    return failure.view in verdict.views and verdict.views[failure.view].status is Status.PASSED
