"""Whose fault an error is: the engine's, the case's own, or nobody's."""

import re
from dataclasses import replace

from fuzzer.backends.session import Session
from fuzzer.case.events import RECOVER, Act
from fuzzer.case.model import Case, Create, Drop, Manage, Refresh, Statement, View
from fuzzer.judge.compare import differing_rows
from fuzzer.judge.definition import Definition
from fuzzer.judge.nondeterminism import relax, varying_calls
from fuzzer.judge.verdict import Failure, Kind, Status, Subject, ViewVerdict
from fuzzer.sql.connection import CONNECTION_LOST, QUERY_CANCELED, UNDEFINED_TABLE, Connection, SqlError
from fuzzer.sql.lexer import quote_text, tokens, verb
from fuzzer.sql.references import relations_in, used_among, write_target

DAMAGED = "(and after this refusal the view is wrong, or cannot be refreshed)"
_READ_ONLY, _INSIDE_TRANSACTION = "25006", "25001"
_NO_PRIVILEGE = "42501"
# Words that any engine might use, rather than the messages of a particular one.
_ADMITS_A_FAULT = re.compile(r"\b(internal|bug|panic(ked)?|unexpected|assertion|SPI error)\b", re.IGNORECASE)
_STATES_A_LIMIT = re.compile(
    r"not (yet )?(supported|allowed|implemented|safe)|unsupported|cannot be used|must have|exceed"
    r"|no (\w+ )?(columns|tables)"
)


def views_used(case: Case, sql: str) -> set[str]:
    """The maintained views that a statement reads or writes, or names in a call to the engine."""
    names = case.view_names
    if verb(sql) == "select" and not relations_in(sql):
        strings = {token.text for token in tokens(sql) if token.kind == "string"}
        return {name for name in names if strings & {quote_text(name), quote_text(f"public.{name}")}}
    return used_among(sql, names)


def is_repeatable(connection: Connection, case: Case) -> bool:
    """Whether the case's tables must come out as they do in the reference.

    They need not if it uses random() or the clock, or reads a view, which may be stale at that moment.
    """
    texts, names = case.all_sql(), case.view_names
    reads_view = any(used_among(sql, names) - {write_target(sql)} for sql in texts if verb(sql) not in ("drop", "lock"))
    return not reads_view and not varying_calls(connection, case, texts)


def is_intact(definition: Definition, view: View) -> bool:
    """Whether a view can be brought up to date, and is then right. Also true if DDL removed or broke it."""
    session = definition.session
    try:
        if not session.main.exists(view.name) or not definition.still_applies():
            return True
        session.perform(Manage(RECOVER, view.name), view)
        session.perform(Refresh(), view)
        comparison = relax(definition, definition.comparison())[0]
        return not (comparison and differing_rows(session, comparison))
    except SqlError as error:
        return session.engine.raised(error) and bool(_STATES_A_LIMIT.search(error.message))


def phase_of(act: Act) -> str:
    if isinstance(act.action, Manage):
        return act.action.operation
    return {Create: "create", Drop: "drop", Refresh: "refresh"}.get(type(act.action), "write")


def error_verdict(
    session: Session, error: SqlError, step: int, act: Act | None, view: str, phase: str, views_absent: bool
) -> ViewVerdict:
    """`phase` is for an error outside any act. `views_absent` says that some view of the case was left out."""
    phase = phase_of(act) if act else phase
    if session.engine.refuses(error, creating=phase in ("create", "switch")):
        return ViewVerdict(Status.REFUSED, error.message)
    if reason := _fault_of_the_case(session.case, error, act, views_absent):
        return ViewVerdict(Status.INVALID, f"{reason}: {error.message}")
    if act and _is_deliberate(session, error, act, phase):
        return ViewVerdict(Status.REFUSED, error.message, unfamiliar=error.message)
    return as_failure(session, error, step, act, view, phase)


def _is_deliberate(session: Session, error: SqlError, act: Act, phase: str) -> bool:
    """Whether an error that the adapter does not know reads as the engine declining, in a place where it may."""
    if error.is_grave or not session.engine.raised(error) or _ADMITS_A_FAULT.search(f"{error.message} {error.hint}"):
        return False
    if isinstance(act.action, Statement):  # an ordinary write must go through
        return verb(act.action.sql) in ("alter", "create", "drop") or bool(views_used(session.case, act.action.sql))
    if _STATES_A_LIMIT.search(error.message):
        return phase not in ("resume", "drop")
    if error.sqlstate.startswith("42") and error.sqlstate != _NO_PRIVILEGE:
        return False  # a syntax or name error, in SQL that the reference accepts
    if phase == "refresh":  # a view that was accepted must have some way to be brought up to date
        return session.connections[act.action.connection].aborted
    return phase not in ("resume", "drop", RECOVER)


def as_failure(session: Session, error: SqlError, step: int, act: Act | None, view: str, phase: str) -> ViewVerdict:
    kind = {CONNECTION_LOST: Kind.CRASH, QUERY_CANCELED: Kind.HANG}.get(error.sqlstate, Kind.ERROR)
    place = act.place if act and not session.case.concurrent else None  # a blocked act may end in a later step
    failure = Failure(kind, view, step, phase, Subject.STATEMENT, error.message, error.sqlstate, place, error.table)
    return ViewVerdict(Status.FAILED, failure=replace(failure, error=error.with_traceback(None)))


def _fault_of_the_case(case: Case, error: SqlError, act: Act | None, views_absent: bool) -> str | None:
    if act is None or not isinstance(act.action, Statement):
        is_forbidden = error.sqlstate in (_READ_ONLY, _INSIDE_TRANSACTION)
        return "the case's transaction leaves no room for the engine's call" if is_forbidden else None
    # An error with no context is about the statement itself, not about anything that the engine ran.
    if error.sqlstate.startswith("42") and not error.context and views_used(case, act.action.sql):
        return "a statement takes a maintained view, which is a table, for a plain one"
    if error.sqlstate == UNDEFINED_TABLE and views_absent and any(f'"{v}"' in error.message for v in case.view_names):
        return "a statement needs a view that was left out"
    return None
