"""Asking an older build whether a failure, a refusal or a recomputation is new."""

from enum import Enum, StrEnum

from fuzzer.backends.harness import Harness
from fuzzer.case.model import Case
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.judge.isolate import judge_in
from fuzzer.judge.verdict import Failure, Kind, Status, Subject, Verdict, ViewVerdict
from fuzzer.oracle.reference import reference_trace
from fuzzer.oracle.trace import Trace

# A bug that both builds have may show only at times. With the builds taking turns, the chance that this many
# failures all fall to the new one is then about 1 in 2 to that power.
PROOF, HINT = 10, 2
RUNS_PER_FAILURE = 4  # a regression that shows less often than this is not told from chance
# A timeout is new only if the old build ends this many times as soon.
HANG_MARGIN = 3


class Before(Enum):
    """What the baseline does with a case, up to the step at which the new build fails."""

    PASSES = "the baseline passes it"
    MILDER = "the baseline fails more mildly"
    AS_BAD = "the baseline fails too"
    UNTESTED = "the baseline cannot run it"

    @property
    def is_better(self) -> bool:
        return self in (Before.PASSES, Before.MILDER)


class Change(StrEnum):
    """Worth a maintainer's look, but no failure."""

    REFUSED = "newly refused"
    RECOMPUTED = "newly recomputed"
    ACCEPTED = "fails, but the baseline cannot run it"


def _severity(failure: Failure) -> int:
    """A rollback is only a closer description of wrong rows or counts."""
    if failure.kind is Kind.ROLLBACK and failure.subject is not Subject.HIDDEN:
        return (Kind.COUNT if failure.subject is Subject.COUNTS else Kind.MISMATCH).severity
    return failure.kind.severity


def compared(old: Verdict, case: Case, failure: Failure) -> Before:
    """`old` is the baseline's verdict on the case in which the new build has this failure."""
    views = [old.views[name] for name in case.upstream([failure.view]) if name in old.views]
    earlier = [_severity(view.failure) for view in views if view.failure and view.failure.step <= failure.step]
    if earlier:
        return Before.MILDER if min(earlier) > _severity(failure) else Before.AS_BAD
    ran = all(view.status is Status.PASSED or view.failure for view in views)
    return Before.PASSES if views and ran else Before.UNTESTED


def before(
    baseline: Harness, case: Case, failure: Failure, trace: Trace, timeout: float, clean: bool = False
) -> Before:
    """One look at the baseline. The view runs alone first, which is quicker, and settles most old bugs."""
    case, limit = case.until(failure.step), timeout / HANG_MARGIN if failure.kind is Kind.HANG else timeout
    if not case.concurrent and case.upstream([failure.view]) != case.view_names:
        alone = compared(judge_in(baseline, case, trace, limit, clean, only=failure.view), case, failure)
        if not alone.is_better:
            return alone
    return compared(judge_in(baseline, case, trace, limit, clean), case, failure)


def confirmed_before(harness: Harness, case: Case, failure: Failure, needed: int = PROOF) -> Before:
    """The builds take turns, until the new one has failed `needed` times and the baseline never as badly."""
    assert harness.baseline
    case, worst, failed = case.until(failure.step), Before.PASSES, 0
    clean, needed = needed > HINT, 1 if failure.kind is Kind.HANG else needed  # each costs a whole timeout
    trace = reference_trace(harness.plain, case, TIMEOUT_SECONDS)
    for run in range(needed * RUNS_PER_FAILURE):
        answer = before(harness.baseline, case, failure, trace, TIMEOUT_SECONDS, clean)
        if not answer.is_better:
            return answer
        worst = answer if answer is Before.MILDER else worst
        again = judge_in(harness, case, trace, TIMEOUT_SECONDS, clean).views[failure.view].failure
        shows = again is not None and _severity(again) <= _severity(failure)
        failed += shows
        # A failure may need a new database, or a used one, which is quicker. So a run that misses it tries the other.
        clean = clean and run > 0 if shows else not clean
        if failed == needed:
            return worst
    return Before.AS_BAD


def mostly_recomputed(result: ViewVerdict) -> str | None:
    """The engine's reason, if it applied no delta at most of the checks that changed the view."""
    changed = [check for check in result.checks if check.changed]
    recomputed = [check.upkeep for check in changed if not check.useful]
    return (recomputed[0].detail or recomputed[0].path) if 2 * len(recomputed) > len(changed) else None


def may_have_changed(result: ViewVerdict) -> bool:
    return result.status is Status.REFUSED or (result.status is Status.PASSED and bool(mostly_recomputed(result)))


def change_between(old: ViewVerdict, new: ViewVerdict) -> Change | None:
    """Whether the baseline maintains a view that the new build refuses, or recomputes."""
    if old.status is not Status.PASSED or old.failure:
        return None
    if new.status is Status.REFUSED:
        return Change.REFUSED
    useful_then, useful_now = (sum(check.useful for check in view.checks) for view in (old, new))
    return Change.RECOMPUTED if not mostly_recomputed(old) and useful_then > 2 * useful_now else None


def change_in(
    baseline: Harness, case: Case, name: str, result: ViewVerdict, trace: Trace, timeout: float
) -> Change | None:
    """A concurrent case tells nothing, since timing decides what its views meet."""
    if case.concurrent or not may_have_changed(result):
        return None
    return change_between(judge_in(baseline, case, trace, timeout, only=name).views[name], result)
