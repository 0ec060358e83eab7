"""Running a case's events on the engine, and comparing each view with its expected rows."""

import time
from dataclasses import dataclass, field, replace
from functools import cached_property

from fuzzer.backends.harness import Database
from fuzzer.backends.runner import Outcome, is_conflict
from fuzzer.backends.session import Session
from fuzzer.case.events import RECOVER, Act, CatchUp, Due, Quiet, StepBegins, StepEnds, Tick, events_of
from fuzzer.case.model import Create, Drop, InjectedFault, Manage, Reconnect, Refresh, Statement, View
from fuzzer.case.tables import table_definitions
from fuzzer.case.transactions import Ledger
from fuzzer.engines.base import Path, Upkeep
from fuzzer.engines.plain import REJECTED
from fuzzer.judge.blame import DAMAGED, as_failure, error_verdict, is_intact, is_repeatable, phase_of, views_used
from fuzzer.judge.compare import Comparer, Unjudged, ViewReader, table_failure
from fuzzer.judge.definition import Definition
from fuzzer.judge.scheduler import GRACE_SHARE, wait_for_scheduler
from fuzzer.judge.verdict import Check, Failure, Kind, Status, Subject, ViewVerdict
from fuzzer.oracle.bags import Bag
from fuzzer.oracle.trace import Expected, Trace
from fuzzer.sql.connection import CONNECTION_LOST, UNDEFINED_TABLE, SqlError
from fuzzer.sql.lexer import verb
from fuzzer.sql.references import write_target

_INTERNAL_ERROR = "XX000"
_TRUNCATED = Upkeep(Path.RECOMPUTED, "TRUNCATE")
_REBUILT = Upkeep(Path.UNKNOWN, "it may have been rebuilt")
_NOTHING_RAN = Upkeep(Path.UNKNOWN)


class Interrupted(Exception):
    """The stream cannot go on. `blame` is the verdict for whichever view turns out to be the cause."""

    def __init__(self, blame: ViewVerdict | None = None) -> None:
        self.blame = blame


@dataclass
class _Watched:
    """What the checker has seen of one view, since it was given its present query."""

    altered: bool
    comparer: Comparer | None = None
    by_writes: dict[str | None, Upkeep | None] = field(default_factory=dict)  # in each mode that it has had
    since_check: list[Upkeep] = field(default_factory=list)
    refresh_seconds: float = 0.0  # since its last check, like the next two
    write_seconds: float = 0.0
    truncated: bool = False
    last_expected: Bag | None = None
    settled_at: tuple[int, int] = (-1, 0)  # the ledger's changes and undoings at its last check while idle


class Checker:
    """One pass over the stream. A view that fails is closed, and the others go on.

    In a concurrent case the engine's locks decide which transactions commit, so the trace has no expected rows.
    """

    def __init__(self, session: Session, database: Database, trace: Trace, wanted: set[str], read: ViewReader) -> None:
        case = self._case = session.case
        self.verdicts = {view.name: ViewVerdict() for view in case.all_views if view.name in wanted}
        self._session, self._trace, self._read = session, trace, read
        self._runner = database.runner(session, self._ended)
        self._step, self._ledger = 0, Ledger()
        self._watched: dict[tuple[str, str], _Watched] = {}
        self._defined: dict[str, View] = {}  # the views that have been created, and not dropped by us
        self._uncertain: set[str] = set()  # views whose creation a conflict may yet undo
        self._late: set[str] = set()  # views that the scheduler left behind; a failure only if their rows are wrong

    def run(self) -> None:
        try:
            self._session.set_up()
        except SqlError as error:
            if error.sqlstate == CONNECTION_LOST:
                raise Interrupted(self._verdict_for(error, None)) from None
            raise Interrupted(ViewVerdict(Status.INVALID, f"the setup fails beside the engine: {error}")) from None
        for event in events_of(self._case):
            match event:
                case Act():
                    self._submit(event)
                case Due(view):
                    self._runner.drain()
                    if self._is_open(view.name):
                        self._check(view)
                case StepBegins(step):
                    if not self.open_views():
                        break
                    self._step = step
                case StepEnds() if not self._case.concurrent:
                    self._check_tables()
                    if self._session.main.idle and self.open_views():
                        self._drop([name for name in self._defined if not self._is_open(name)])
                case Quiet():
                    self._runner.drain()
                    self._forget_lost_views()
                case Tick(seconds):
                    time.sleep(seconds)
                case CatchUp(views):
                    self._catch_up(views)
        for (name, _), watched in self._watched.items():
            if watched.comparer and self._is_open(name) and not self.verdicts[name].failure:
                self.verdicts[name].failure = watched.comparer.misdeclared
        if self._session.end_transactions():
            self._drop(list(self._defined))

    def open_views(self) -> list[str]:
        """The views whose verdict may still change."""
        return [name for name, verdict in self.verdicts.items() if verdict.status is Status.PASSED]

    def _is_open(self, name: str) -> bool:
        return name in self.verdicts and self.verdicts[name].status is Status.PASSED

    def _close(self, name: str, verdict: ViewVerdict) -> None:
        self.verdicts[name] = self.verdicts[name].ended_by(verdict)
        for other in self.open_views():
            if name in self._case.upstream([other]):
                self._close(other, ViewVerdict(Status.UNREACHED, f"view {other} reads view {name}"))

    def _abandon(self, name: str, verdict: ViewVerdict, connection: int = 1) -> None:
        """Close a view after an error. Stop the stream too if the error aborted a transaction or ended the server."""
        self._close(name, verdict)
        is_grave = verdict.failure and verdict.failure.kind in (Kind.CRASH, Kind.HANG)
        if is_grave if self._case.concurrent else not self._session.connections[connection].idle:
            raise Interrupted

    def _verdict_for(self, error: SqlError, act: Act | None, view: str = "", phase: str = "read") -> ViewVerdict:
        absent = not all(map(self._is_open, self._case.view_names))
        return error_verdict(self._session, error, self._step, act, view, phase, absent)

    def _submit(self, act: Act) -> None:
        action, view = act.action, act.view
        if not isinstance(action, Refresh) and act.place is not None:
            self._ledger.record(action)
        if isinstance(action, Statement) and not all(map(self._is_open, views_used(self._case, action.sql))):
            if action.fails:  # it aborts a transaction just as the original would
                self._runner.submit(act._replace(action=replace(action, sql=REJECTED, copy_rows=())))
            return
        if view and isinstance(action, Create) and self._is_open(view.name):
            watched = self._watched[view.name, view.query] = _Watched(action.alters)
            if self._case.concurrent:
                self._uncertain.add(view.name)
            else:
                self._describe(view, watched, action.connection)
        if view is None or self._is_open(view.name):
            self._runner.submit(act)

    def _describe(self, view: View, watched: _Watched, connection: int = 1) -> None:
        try:
            definition = Definition(self._session, view, self._session.connection(connection).describe(view.query))
        except SqlError as error:
            reason = f"{self._session.reference.product} rejects view {view.name}: {error}"
            lost, rejected = error.sqlstate == CONNECTION_LOST, ViewVerdict(Status.INVALID, reason)
            self._abandon(view.name, self._verdict_for(error, None, view.name) if lost else rejected, connection)
        else:
            watched.comparer = Comparer(definition, watched.altered, False if watched.altered else None)

    def _ended(self, act: Act, outcome: Outcome) -> None:
        if isinstance(act.action, Statement):
            self._wrote(act, act.action, outcome)
        elif isinstance(act.action, Reconnect | InjectedFault) or act.view is None:
            if outcome.error:
                raise Interrupted(self._verdict_for(outcome.error, act))
        elif self._is_open(act.view.name):
            watched = self._watched.get((act.view.name, act.view.query)) or _Watched(False)
            if outcome.error:
                self._call_failed(act, act.view, watched, outcome.error)
            else:
                self._defined[act.view.name] = act.view
                self._called(act, act.view.name, watched, outcome)

    def _lost_conflict(self, act: Act, error: SqlError) -> bool:
        if not self._case.concurrent:
            return False
        reads = self._case.upstream([act.view.name]) - {act.view.name} if act.view else self._uncertain
        if error.sqlstate == UNDEFINED_TABLE and reads & self._uncertain:
            return True
        return is_conflict(error, set(table_definitions(self._case)))

    def _call_failed(self, act: Act, view: View, watched: _Watched, error: SqlError) -> None:
        if self._lost_conflict(act, error):
            if not isinstance(act.action, Refresh):  # the rest of the case assumes that this call succeeded
                self._close(view.name, ViewVerdict(Status.UNREACHED))
            return
        verdict = self._verdict_for(error, act, view.name)
        was_in_transaction = self._session.connections[act.action.connection].aborted
        definition = watched.comparer.definition if watched.comparer else None
        if verdict.failure and not error.is_grave and definition and definition.takes_hidden_columns:
            verdict = ViewVerdict(Status.INVALID, f"view {view.name} selects another view's hidden columns, through *")
        elif phase_of(act) == RECOVER and not error.is_grave and self._lacks_its_source(definition):
            verdict = ViewVerdict(Status.REFUSED, f"view {view.name} is suspended until its source is restored")
        elif verdict.status is Status.REFUSED and not self._case.concurrent:
            verdict = self._verify_refusal(verdict, act, error)
        elif verdict.status is Status.REFUSED and isinstance(act.action, Refresh) and was_in_transaction:
            self.verdicts[view.name].unfamiliar = verdict.unfamiliar  # the next check shows whether it is intact
            return
        self._abandon(view.name, verdict, act.action.connection)
        if was_in_transaction and not self._case.concurrent:
            raise Interrupted

    def _lacks_its_source(self, definition: Definition | None) -> bool:
        """This is assumed in an aborted transaction, where the catalogue cannot be asked."""
        return self._session.main.aborted or bool(definition and not definition.still_applies())

    def _verify_refusal(self, refusal: ViewVerdict, act: Act, error: SqlError) -> ViewVerdict:
        """A refusal must leave the views in working order. If not, it is an error like any other."""
        names = self._case.upstream([act.view.name]) if act.view else self.verdicts.keys()
        views = [view for name, view in self._defined.items() if name in names and self._is_open(name)]
        cannot_tell = any(isinstance(a, Create | Drop) for a in self._ledger.uncommitted) or any(
            isinstance(a, Manage) and a.operation == "suspend" for a in self._ledger.surviving
        )
        if not views or cannot_tell or not self._session.end_transactions():
            return refusal
        for view in views:
            if (comparer := self._watched[view.name, view.query].comparer) and not is_intact(comparer.definition, view):
                error = replace(error, message=f"{error.message} {DAMAGED}")
                return as_failure(self._session, error, self._step, act, view.name, phase_of(act))
        return refusal

    def _called(self, act: Act, name: str, watched: _Watched, outcome: Outcome) -> None:
        match action := act.action:
            case Create():
                self.verdicts[name].notices = list(outcome.notices)
            case Manage() if outcome.affected != 0:  # it may rebuild the view, with other hidden columns
                watched.since_check.append(_REBUILT)
                if watched.comparer:
                    watched.comparer.settled_state = None
                    # A mode that recomputes may leave the hidden counts behind, unused.
                    watched.comparer.counts_apply = False if action.mode else watched.comparer.counts_apply
            case Refresh():
                self._refreshed(act, name, watched, outcome)

    def _refreshed(self, act: Act, name: str, watched: _Watched, outcome: Outcome) -> None:
        watched.refresh_seconds += outcome.seconds
        upkeep = self._session.engine.upkeep_by_refresh(outcome.notices)
        watched.since_check += [upkeep] if upkeep else []
        # The view is right again, so the stream goes on: a later, visible failure replaces this one.
        if upkeep and upkeep.repaired and not self.verdicts[name].failure and not self._case.concurrent:
            message = "the delta was wrong, and the engine recomputed the query to mend the view"
            self.verdicts[name].failure = Failure(
                Kind.REPAIRED, name, self._step, "refresh", Subject.ROWS, message, action=act.place
            )

    def _wrote(self, act: Act, statement: Statement, outcome: Outcome) -> None:
        if error := outcome.error:
            if (statement.fails and not error.is_grave) or self._lost_conflict(act, error):
                return
            verdict = self._verdict_for(error, act)
            if verdict.status is Status.REFUSED and not self._case.concurrent:
                verdict = self._verify_refusal(verdict, act, error)
            raise Interrupted(verdict)
        if self._session.engine.option_sql(self._case, statement):  # the write may have refreshed the views too
            for name, view in self._defined.items():
                self._refreshed(act, name, self._watched[name, view.query], outcome)
        for watched in self._watched.values():
            watched.write_seconds += outcome.seconds
            watched.truncated = watched.truncated or verb(statement.sql) == "truncate"
        if self._case.concurrent or act.place is None:
            return
        if statement.fails:
            self._guard_failed(statement, act.place, outcome.affected)
        expected, affected = self._trace.checkpoints[self._step].affected[act.place], outcome.affected
        if None not in (expected, affected) and affected != expected and self._is_repeatable:
            message = f"a statement reports {affected} affected rows, not {expected}"
            failure = Failure(
                Kind.MISMATCH, "", self._step, "write", Subject.AFFECTED, message, action=act.place,
                expected=((expected,),), actual=((affected,),),
            )  # fmt: skip
            raise Interrupted(ViewVerdict(Status.FAILED, failure=failure))

    @cached_property
    def _is_repeatable(self) -> bool:
        return is_repeatable(self._session.main, self._case)

    def _guard_failed(self, statement: Statement, place: int, affected: int | None) -> None:
        message, target = "a statement that must be refused went through", write_target(statement.sql) or ""
        failure = Failure(Kind.GUARD, target, self._step, "write", Subject.STATEMENT, message, action=place)
        verdict = ViewVerdict(Status.FAILED, failure=failure)
        if target not in self.verdicts:
            raise Interrupted(verdict)
        if affected == 0:
            verdict = ViewVerdict(Status.INVALID, "a write that must be refused touches no row")
        self._abandon(target, verdict, statement.connection)

    def _forget_lost_views(self) -> None:
        """A view is gone if the transaction that created it lost a conflict."""
        for name in filter(self._is_open, sorted(self._uncertain)):
            try:
                if not self._session.main.exists(name):
                    self._close(name, ViewVerdict(Status.UNREACHED))
            except SqlError as error:
                self._abandon(name, self._verdict_for(error, None, name))
        self._uncertain.clear()

    def _catch_up(self, views: list[View]) -> None:
        names = [view.name for view in views if self._is_open(view.name)]
        try:
            behind = wait_for_scheduler(self._session, names)
        except SqlError as error:
            unwatched = ViewVerdict(Status.INVALID, f"the scheduler cannot be watched: {error}")
            raise Interrupted(self._verdict_for(error, None, "", "refresh") if error.is_grave else unwatched) from None
        self._late = self._late - set(names) | behind.keys()
        for name in names:
            if self._is_open(name) and (message := behind.get(name)):
                self._close(name, self._verdict_for(SqlError(_INTERNAL_ERROR, message), None, name, "refresh"))

    def _check(self, view: View) -> None:
        name, watched, session = view.name, self._watched[view.name, view.query], self._session
        if watched.comparer is None:
            self._describe(view, watched)
        if watched.comparer is None:
            return
        try:
            expected, failure = self._compare(watched, watched.comparer)
            if failure and name in self._late:
                failure = replace(
                    failure, kind=Kind.HANG, message=f"the scheduler does not catch up: {failure.message}"
                )
            elif failure and self._case.scheduled:
                time.sleep(session.timeout * GRACE_SHARE)
                self._catch_up([view])
                if not self._is_open(name):
                    return
                expected, failure = self._compare(watched, watched.comparer)
            if self._step:
                self.verdicts[name].checks.append(self._record(view, watched, expected))
        except SqlError as error:
            self._abandon(name, self._verdict_for(error, None, name))
            return
        except Unjudged as reason:
            self._abandon(name, ViewVerdict(Status.INVALID, str(reason)))
            return
        watched.last_expected, watched.since_check, watched.truncated = expected, [], False
        watched.refresh_seconds = watched.write_seconds = 0.0
        verdict = self.verdicts[name]
        verdict.excuse = verdict.excuse or watched.comparer.excuse
        verdict.oracle_differs = verdict.oracle_differs or watched.comparer.oracle_differs
        if failure:
            self._close(name, ViewVerdict(Status.FAILED, failure=failure))

    def _compare(self, watched: _Watched, comparer: Comparer) -> tuple[Bag, Failure | None]:
        definition, ledger = comparer.definition, self._ledger
        idle = self._session.main.idle and not self._case.concurrent
        undone = ledger.changes == watched.settled_at[0] and ledger.undoings > watched.settled_at[1]
        watched.settled_at = (ledger.changes, ledger.undoings) if idle else watched.settled_at
        contents = self._read(definition, self._step, self._expected(definition))
        return contents.summary, comparer.compare(self._step, contents, undone, idle)

    def _expected(self, definition: Definition) -> Expected:
        if not self._case.concurrent:
            return self._trace.checkpoints[self._step].views[definition.view.name]
        try:
            return Expected(Bag(self._session.reference.cells(definition.visible(definition.view.query))))
        except SqlError as error:
            if error.sqlstate == CONNECTION_LOST:
                raise
            raise Unjudged(f"plain {self._session.reference.product} rejects the query: {error}") from None

    def _record(self, view: View, watched: _Watched, expected: Bag) -> Check:
        session, upkeeps = self._session, watched.since_check
        if view.mode not in watched.by_writes:
            watched.by_writes[view.mode] = session.engine.upkeep_by_writes(session.main, self._case, view)
        if by_writes := watched.by_writes[view.mode]:
            upkeeps += [_TRUNCATED] * watched.truncated
        elif self._case.scheduled and session.engine.scheduler:
            upkeeps += filter(None, [session.engine.scheduler.upkeep(session.main, view.name)])
        # One recomputation since the last check hides whatever the deltas did.
        upkeep = ([u for u in upkeeps if not u.applied_delta] or upkeeps or [by_writes or _NOTHING_RAN])[-1]
        changed = watched.last_expected is not None and not watched.last_expected.same(expected)
        return Check(self._step, changed, upkeep, watched.refresh_seconds + watched.write_seconds * bool(by_writes))

    def _check_tables(self) -> None:
        for table, expected in self._trace.checkpoints[self._step].tables.items() if self.open_views() else ():
            try:
                failure = table_failure(self._session, table, self._step, expected)
                if failure and self._is_repeatable:
                    raise Interrupted(ViewVerdict(Status.FAILED, failure=failure))
            except SqlError as error:
                raise Interrupted(self._verdict_for(error, None)) from None

    def _drop(self, names: list[str]) -> None:
        """Only a crash counts here: the case may have made something that depends on the view."""
        for name in reversed(names):
            del self._defined[name]
            try:
                if self._session.main.exists(name):
                    self._session.perform(Drop(name))
                self._session.dropped.add(name)
            except SqlError as error:
                if error.sqlstate == CONNECTION_LOST:
                    self._close(name, self._verdict_for(error, None, name, "drop"))
                    if self._step < len(self._case.steps):
                        raise Interrupted from None
                    return
