"""Reasons why a failure may not be the engine's fault, most of which need another run to check."""

from dataclasses import replace

from fuzzer.backends.harness import Harness
from fuzzer.case.model import Case, Statement, Step
from fuzzer.judge.blame import DAMAGED, is_repeatable, views_used
from fuzzer.judge.isolate import judge_in
from fuzzer.judge.verdict import Failure, Kind
from fuzzer.oracle.reference import reference_trace
from fuzzer.oracle.trace import Trace
from fuzzer.sql.lexer import identifiers, verb

# A timeout is a hang only if the plain query is at least this many times as quick.
HANG_RATIO = 20
_DEPENDS_ON_DATA = ("21", "22")  # SQLSTATE classes
_ENGINE_ERROR = "22000"  # what a Rust extension's own errors carry
_OUT_OF_RESOURCES = ("53", "58")
_TIMEOUTS = {"statement_timeout", "transaction_timeout", "idle_in_transaction_session_timeout", "idle_session_timeout"}


def false_positive(harness: Harness, case: Case, failure: Failure, timeout: float) -> str | None:
    """Why this failure proves nothing, if there is a reason."""
    name = failure.view
    statement = _failing_statement(case, failure)
    if failure.message.endswith(DAMAGED) and _fails_before(harness, case, failure, timeout):
        return f"view {name} is wrong before the engine's refusal too"
    case = case.only_views([name]).until(failure.step)
    if failure.kind in (Kind.HANG, Kind.CRASH) and not failure.comparison and _limits_its_own_time(case):
        return "the case sets a timeout of its own, which leaves the engine too little time"
    if failure.kind is Kind.HANG and not _runs(reference_trace(harness.plain, case, timeout / HANG_RATIO), name):
        return f"view {name} is slow as a plain view too"
    if statement and _may_follow_from_rows(case, failure, statement) and not _is_repeatable(harness, case, timeout):
        return "whether one of its statements fails depends on rows that differ from run to run"
    if failure.kind is Kind.GUARD and statement and not views_used(case, statement.sql):
        if reference_trace(harness.plain, case.only_views([]), timeout, with_tables=False).surprises:
            return "a statement that is marked '-- fails' fails only because a plain view depends on its table"
    elif failure.kind is Kind.ERROR:
        if failure.sqlstate[:2] in _OUT_OF_RESOURCES:
            return f"the server ran out of resources: {failure.message}"
        if failure.sqlstate[:2] in _DEPENDS_ON_DATA and failure.sqlstate != _ENGINE_ERROR:
            if case.concurrent or not _is_repeatable(harness, case, timeout):
                return f"view {name} meets a data error, in rows that depend on timing or chance"
            one_by_one = tuple(Step((action,)) for action in case.actions())
            if not _runs(reference_trace(harness.plain, replace(case, steps=one_by_one), timeout, False), name):
                return f"view {name} fails as a plain view too, between two statements"
    return None


def _fails_before(harness: Harness, case: Case, failure: Failure, timeout: float) -> bool:
    """Whether the case fails without the refused action, and with its transaction rolled back."""
    if failure.step:
        actions = case.steps[failure.step - 1].actions[: failure.action]
        before = replace(case, steps=(*case.steps[: failure.step - 1], Step((*actions, Statement("ROLLBACK")))))
    else:  # what was refused is a view that reads this one
        before = case.until(0).only_views([failure.view])
    return bool(judge_in(harness, before, reference_trace(harness.plain, before, timeout), timeout).failures)


def _failing_statement(case: Case, failure: Failure) -> Statement | None:
    action = None if failure.action is None else case.steps[failure.step - 1].actions[failure.action]
    return action if isinstance(action, Statement) else None


def _limits_its_own_time(case: Case) -> bool:
    """Whether the case sets a timeout. pg_dump's scripts set them all to 0, which means none."""
    settings = (sql for sql in case.all_sql() if verb(sql) == "set")
    return any(
        _TIMEOUTS & identifiers(sql) and sql.split()[-1].strip("'=").lower() not in ("0", "default") for sql in settings
    )


def _may_follow_from_rows(case: Case, failure: Failure, statement: Statement) -> bool:
    """Whether the case's own constraint or trigger could be why a statement failed, or went through, unexpectedly."""
    if failure.kind is Kind.GUARD:
        return not views_used(case, statement.sql)
    return failure.sqlstate[:2] in ("23", "P0") and failure.table not in case.view_names


def _is_repeatable(harness: Harness, case: Case, timeout: float) -> bool:
    with harness.plain.session(case, timeout) as session:
        return is_repeatable(session.main, case)


def _runs(trace: Trace, name: str) -> bool:
    return not (trace.rejection or name in trace.invalid)


def same_rows(left: Trace, right: Trace, name: str) -> bool:
    """Whether two traces agree on a view, as far as both go."""
    return all(
        name not in one.views or name not in other.views or one.views[name].rows.same(other.views[name].rows)
        for one, other in zip(left.checkpoints, right.checkpoints, strict=False)
    )


def forget_unrepeatable(trace: Trace, again: Trace) -> bool:
    """Drop from `trace` the tables and row counts that came out differently a second time. True if any did."""
    forgot = False
    for point, other in zip(trace.checkpoints, again.checkpoints, strict=False):
        tables = {name: rows for name, rows in point.tables.items() if rows.same(other.tables.get(name, rows))}
        if len(tables) < len(point.tables) or point.affected != other.affected:
            point.tables, point.affected, forgot = tables, [None] * len(point.affected), True
    return forgot
