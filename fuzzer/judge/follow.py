"""Running a case on the engine while holding it against the expected trace."""

import contextlib
import time
from dataclasses import dataclass, field, replace

from fuzzer.case.model import Action, Create, Drop, Manage, Refresh, Statement, Step, View
from fuzzer.case.transactions import Ledger, suspended
from fuzzer.engines.base import Path, Upkeep
from fuzzer.engines.plain import REJECTED
from fuzzer.expect.bags import Bag
from fuzzer.expect.trace import Checkpoint, Trace
from fuzzer.judge.compare import Comparer, Look, Unjudged, bag_failure
from fuzzer.judge.passes import Interrupted, Pass, error_verdict, upkeep_of
from fuzzer.judge.verdict import Check, Failure, Kind, Status, Subject, ViewVerdict
from fuzzer.run.session import Session
from fuzzer.server.connection import SqlError
from fuzzer.sql.lexer import identifiers, verb
from fuzzer.sql.references import write_target

_TRUNCATED = Upkeep(Path.RECOMPUTED, "TRUNCATE")
_REBUILT = Upkeep(Path.UNKNOWN, "it may have been rebuilt")


@dataclass
class _Watched:
    view: View
    comparer: Comparer
    by_writes: Upkeep | None
    since_check: list[Upkeep] = field(default_factory=list)
    seconds: float = 0.0  # spent on its upkeep since its last check
    last_expected: Bag | None = None
    settled_at: tuple[int, int] = (-1, 0)  # the ledger's counts at its last check outside a transaction


class Follower(Pass):
    """One pass over the stream. A view that fails is dropped, and the others go on."""

    def __init__(self, session: Session, trace: Trace, wanted: set[str], look: Look) -> None:
        super().__init__(session, wanted)
        self._trace, self._look = trace, look
        self._watched: dict[str, _Watched] = {}
        self._ledger = Ledger()
        self._action: int | None = None
        self._dropped: set[str] = set()

    def run(self) -> None:
        self._set_up()
        for view in self._case.views:
            self._create(Create(view))
        for number, step in enumerate((Step(()), *self._case.steps)):
            self._step = number
            if not self.open_views():
                return
            point = self._trace.checkpoints[self._step]
            for index, action in enumerate(step.actions):
                self._action = index
                self._perform(action, point.affected[index])
            self._action = None
            self._check_views(point)
            self._check_tables(point)
            self._drop_failed()

    def _blame(self, name: str, error: SqlError, phase: str, connection: int = 1) -> None:
        self._abandon(name, error_verdict(self._session, error, name, self._step, phase, self._action), connection)

    def _abandon(self, name: str, verdict: ViewVerdict, connection: int = 1) -> None:
        """Close a view after something that the rest of an open transaction cannot be judged beyond."""
        self._close(name, verdict)
        if not self._session.connections[connection].idle:
            raise Interrupted

    def _create(self, action: Create) -> None:
        view, number = action.view, action.connection
        if not self._is_open(view.name):
            return
        if action.alters:
            view = replace(view, mode=self._watched[view.name].view.mode)
        session, connection = self._session, self._session.connection(number)
        try:
            columns = connection.describe(view.query)
        except SqlError as error:
            reason = f"PostgreSQL rejects view {view.name}: {error}"
            self._abandon(view.name, ViewVerdict(Status.INVALID, reason), number)
            return
        try:
            connection.notices.clear()
            session.perform(action)
            self.verdicts[view.name].notices = list(connection.notices)
            by_writes = session.engine.upkeep_by_writes(connection, self._case, view)
        except SqlError as error:
            self._blame(view.name, error, "create", number)
        else:
            comparer = Comparer(session.engine, view.name, columns, action.alters, False if action.alters else None)
            self._watched[view.name] = _Watched(view, comparer, by_writes)

    def _manage(self, action: Manage) -> None:
        """It may rebuild the view, with other hidden columns."""
        watched, session = self._watched[action.name], self._session
        watched.view = replace(watched.view, mode=action.mode or watched.view.mode)
        watched.comparer.settled_state = None
        if action.mode:  # one that recomputes may leave the hidden counts behind, unused
            watched.comparer.counts_apply = False
        watched.since_check.append(_REBUILT)
        try:
            session.perform(action)
            watched.by_writes = session.engine.upkeep_by_writes(session.main, self._case, watched.view)
        except SqlError as error:
            self._blame(action.name, error, action.operation)

    def _perform(self, action: Action, affected: int | None) -> None:
        self._ledger.record(action)
        match action:
            case Create():
                self._create(action)
            case Manage(name=name):
                if self._is_open(name):
                    self._manage(action)
            case Refresh():
                resting = suspended(self._case, self._ledger.surviving)
                for name, watched in self._watched.items():
                    if self._is_open(name) and name not in resting and self._exists(name, action.connection):
                        self._refresh(watched, action.connection)
            case Drop(name):
                if self._is_open(name):
                    try:
                        self._session.perform(action)
                    except SqlError as error:
                        self._blame(name, error, "drop", action.connection)
            case Statement():
                self._write(action, affected)
            case _:
                self._session.perform(action)

    def _exists(self, name: str, number: int) -> bool:
        connection = self._session.connection(number)
        return not connection.aborted and connection.value(
            f"SELECT EXISTS (SELECT FROM pg_class WHERE oid = to_regclass('{name}') AND relkind <> 'v')"
        )

    def _write(self, statement: Statement, expected: int | None) -> None:
        absent = [view.name for view in self._case.all_views if not self._is_open(view.name)]
        if any(name in statement.sql.lower() and name in identifiers(statement.sql) for name in absent):
            if not statement.fails:
                return
            statement = replace(statement, sql=REJECTED)  # aborts a transaction just as the original would
        started = time.perf_counter()
        try:
            affected = self._session.perform(statement)
        except SqlError as error:
            if statement.fails and not error.is_grave:
                return
            raise Interrupted(error_verdict(self._session, error, "", self._step, "write", self._action)) from None
        seconds, truncates = time.perf_counter() - started, verb(statement.sql) == "truncate"
        for watched in self._watched.values():
            if watched.by_writes:
                watched.seconds += seconds
                watched.since_check += [_TRUNCATED] * truncates
        if statement.fails:
            self._went_through(statement, affected)
        if expected is not None and affected is not None and affected != expected:
            message = f"a statement reports {affected} affected rows, not {expected}"
            failure = Failure(
                Kind.MISMATCH,
                "",
                self._step,
                "write",
                Subject.AFFECTED,
                message,
                action=self._action,
                expected=((expected,),),
                actual=((affected,),),
            )
            raise Interrupted(ViewVerdict(Status.FAILED, failure=failure))

    def _went_through(self, statement: Statement, affected: int | None) -> None:
        message = "a statement that must be refused went through"
        target = write_target(statement.sql)
        failure = Failure(
            Kind.GUARD, target or "", self._step, "write", Subject.STATEMENT, message, action=self._action
        )
        if target not in self.verdicts:
            raise Interrupted(ViewVerdict(Status.FAILED, failure=failure))
        verdict = ViewVerdict(Status.FAILED, failure=failure)
        if affected == 0:
            verdict = ViewVerdict(Status.INVALID, "a write that must be refused touches no row")
        self._abandon(failure.view, verdict, statement.connection)

    def _refresh(self, watched: _Watched, connection: int = 1) -> None:
        name, started = watched.view.name, time.perf_counter()
        try:
            upkeep = self._session.refresh(watched.view, connection)
        except SqlError as error:
            self._blame(name, error, "refresh", connection)
            return
        watched.seconds += time.perf_counter() - started
        if upkeep:
            watched.since_check.append(upkeep)
            # The view is right again, so the stream goes on: a failure that users can see would replace this.
            if upkeep.repaired and self.verdicts[name].failure is None:
                message = "the delta was wrong, and the engine recomputed the query to mend the view"
                self.verdicts[name].failure = Failure(
                    Kind.REPAIRED, name, self._step, "refresh", Subject.ROWS, message, action=self._action
                )

    def _check_views(self, point: Checkpoint) -> None:
        due = [self._watched[name] for name in point.views if name in self._watched]
        for watched in due:
            if self._step and self._is_open(watched.view.name):
                self._refresh(watched)
            if self._is_open(watched.view.name):
                self._check(watched, point)

    def _check(self, watched: _Watched, point: Checkpoint) -> None:
        name = watched.view.name
        idle, changes, undoings = self._session.main.idle, self._ledger.changes, self._ledger.undoings
        undone = changes == watched.settled_at[0] and undoings > watched.settled_at[1]
        try:
            contents = self._look(self._session, watched.view, self._step, point.views[name])
            failure = watched.comparer.compare(self._step, contents, undone, idle)
        except SqlError as error:
            self._blame(name, error, "read")
            return
        except Unjudged as reason:
            self._abandon(name, ViewVerdict(Status.INVALID, str(reason)))
            return
        if idle:
            watched.settled_at = (changes, undoings)
        if self._step:
            changed = watched.last_expected is not None and not watched.last_expected.same(contents.truth)
            upkeep = upkeep_of(watched.since_check, watched.by_writes)
            self.verdicts[name].checks.append(Check(self._step, changed, upkeep, watched.seconds))
        watched.last_expected, watched.seconds = contents.truth, 0.0
        watched.since_check.clear()
        if failure:
            self._close(name, ViewVerdict(Status.FAILED, failure=failure))

    def _check_tables(self, point: Checkpoint) -> None:
        for table, expected in point.tables.items():
            try:
                stored = self._session.read(table)
            except SqlError as error:
                raise Interrupted(error_verdict(self._session, error, "", self._step, "read", None)) from None
            names = [name for name, _ in stored.columns]
            if failure := bag_failure(Kind.MISMATCH, "", self._step, Subject.TABLE, names, expected, Bag(stored.rows)):
                raise Interrupted(ViewVerdict(Status.FAILED, failure=replace(failure, table=table)))

    def _drop_failed(self) -> None:
        closed = [name for name in self._watched if not self._is_open(name) and name not in self._dropped]
        if closed and self._session.main.idle and self.open_views():
            for name in reversed(closed):
                with contextlib.suppress(SqlError):  # if it stays and gets in the way, isolation will tell
                    self._session.perform(Drop(name))
            self._dropped.update(closed)
