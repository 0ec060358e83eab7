"""Judging a concurrent case. Whenever no transaction is open, each view must equal its query over the same tables."""

import time
from dataclasses import replace

from fuzzer.case.model import Create, Disturb, Reconnect, Statement, View
from fuzzer.case.tables import table_definitions
from fuzzer.engines.base import Upkeep
from fuzzer.expect.bags import Bag
from fuzzer.expect.trace import Expected
from fuzzer.judge.compare import Comparer, Fetched, Unjudged
from fuzzer.judge.large import standing_alone
from fuzzer.judge.passes import Interrupted, Pass, error_verdict, upkeep_of
from fuzzer.judge.verdict import Check, Failure, Kind, Status, ViewVerdict
from fuzzer.run.interleave import Interleaver, is_conflict
from fuzzer.run.session import Session
from fuzzer.run.walk import Call, CatchUp, Due, Quiet, StepBegins, Tick, walk_after_setup
from fuzzer.server.connection import CONNECTION_LOST, SqlError
from fuzzer.server.sandbox import Sandbox
from fuzzer.sql.lexer import identifiers
from fuzzer.sql.ties import with_ties_broken

_POLL_SECONDS = 0.02
# The share of its timeout that the scheduler gets on top, before a view that has caught up is called wrong.
GRACE_SHARE = 0.15
_INTERNAL_ERROR, _UNDEFINED_TABLE = "XX000", "42P01"


class ConcurrentFollower(Pass):
    def __init__(self, session: Session, sandbox: Sandbox, wanted: set[str]) -> None:
        super().__init__(session, wanted)
        self._interleaver = Interleaver(session, sandbox, self._ended)
        self._tables = set(table_definitions(self._case))
        self._upkeeps: dict[str, list[Upkeep]] = {name: [] for name in wanted}
        self._views = {view.name for view in self._case.all_views}
        self._uncertain: set[str] = set()  # views whose creation may yet be undone
        self._late: set[str] = set()  # not shown to have caught up, which is a fault only if their rows are wrong
        self._last: dict[str, Bag] = {}

    def run(self) -> None:
        self._set_up()
        for event in walk_after_setup(self._session.engine, self._case):
            if not self.open_views():
                return
            match event:
                case Statement():
                    self._submit(event)
                case Reconnect() | Disturb():
                    self._interleaver.submit(event)
                case Quiet():
                    self._interleaver.drain()
                    self._forget_lost_views()
                case StepBegins(step):
                    self._step = step
                case Tick(seconds):
                    time.sleep(seconds)
                case CatchUp(views):
                    self._catch_up(views)
                case Due(views):
                    self._interleaver.drain()
                    for view in (view for view in views if self._is_open(view.name)):
                        self._check(view)

    def _submit(self, statement: Statement) -> None:
        named = {statement.view} if isinstance(statement, Call) else identifiers(statement.sql) & self._views
        if all(map(self._is_open, named)):
            self._uncertain |= named if isinstance(statement, Call) and statement.phase == "create" else set()
            self._interleaver.submit(statement)

    def _forget_lost_views(self) -> None:
        """A view is gone if the transaction that created it lost a conflict."""
        for name in filter(self._is_open, sorted(self._uncertain)):
            try:
                if self._session.main.value(f"SELECT to_regclass('{name}') IS NULL"):
                    self._close(name, ViewVerdict(Status.UNREACHED))
            except SqlError as error:
                self._blame(name, error, "read")
        self._uncertain.clear()

    def _is_excused(self, statement: Statement, error: SqlError, own: str) -> bool:
        if error.sqlstate == _UNDEFINED_TABLE and any(name in statement.sql for name in self._uncertain - {own}):
            return True
        return is_conflict(error, self._tables) or (statement.fails and not error.is_grave)

    def _ended(self, statement: Statement, error: SqlError | None, notices: list[str]) -> None:
        name, phase = (statement.view, statement.phase) if isinstance(statement, Call) else ("", "write")
        if name and not self._is_open(name):
            return
        if error is None:
            if phase == "refresh" and (upkeep := self._session.engine.upkeep_by_refresh(notices)):
                self._upkeeps[name].append(upkeep)
        elif self._is_excused(statement, error, name):
            if phase not in ("write", "refresh"):  # the view is not as the rest of the case takes it to be
                self._close(name, ViewVerdict(Status.UNREACHED))
        elif not name:
            raise Interrupted(error_verdict(self._session, error, "", self._step, phase, None))
        else:
            self._close(name, error_verdict(self._session, error, name, self._step, phase, None))
            if error.is_grave:
                raise Interrupted

    def _catch_up(self, views: list[View]) -> None:
        session, scheduler = self._session, self._session.engine.scheduler
        assert scheduler
        deadline = time.monotonic() + session.timeout
        self._late -= {view.name for view in views}
        try:
            session.main.execute(scheduler.mark_sql)
            while True:
                backlog: dict[str, str | None] = dict(session.main.rows(scheduler.backlog_sql))
                behind = [view.name for view in views if view.name in backlog and self._is_open(view.name)]
                if not behind:
                    return
                if failed := [name for name in behind if backlog[name]]:
                    self._blame(failed[0], SqlError(_INTERNAL_ERROR, backlog[failed[0]] or ""), "refresh")
                elif time.monotonic() > deadline:
                    self._late.update(behind)
                    return
                time.sleep(_POLL_SECONDS)  # not in the server, where an open snapshot holds the scheduler back
        except SqlError as error:
            if not error.is_grave:
                raise Interrupted(ViewVerdict(Status.INVALID, f"the scheduler cannot be watched: {error}")) from None
            raise Interrupted(error_verdict(session, error, "", self._step, "refresh", None)) from None

    def _check(self, view: View) -> None:
        session, name = self._session, view.name
        try:
            truth, failure = self._compare(view)
            if failure and name in self._late:
                failure = replace(
                    failure, kind=Kind.HANG, message=f"the scheduler does not catch up: {failure.message}"
                )
            elif failure and self._case.scheduled:
                time.sleep(session.timeout * GRACE_SHARE)
                self._catch_up([view])
                if not self._is_open(name):
                    return
                truth, failure = self._compare(view)
            if failure and self._has_ties(view):
                raise Unjudged(f"the rows of view {name} depend on how ties are broken; give it a total order")
            by_writes = session.engine.upkeep_by_writes(session.main, self._case, view)
            if self._case.scheduled and session.engine.scheduler and not by_writes:
                self._upkeeps[name] += filter(None, [session.engine.scheduler.upkeep(session.main, name)])
        except SqlError as error:
            self._blame(name, error, "read")
            return
        except Unjudged as reason:
            self._close(name, ViewVerdict(Status.INVALID, str(reason)))
            return
        if self._step:
            changed = name in self._last and not self._last[name].same(truth)
            self.verdicts[name].checks.append(Check(self._step, changed, upkeep_of(self._upkeeps[name], by_writes), 0))
        self._last[name], self._upkeeps[name] = truth, []
        if failure:
            self._close(name, ViewVerdict(Status.FAILED, failure=failure))

    def _compare(self, view: View) -> tuple[Bag, Failure | None]:
        session, query = self._session, standing_alone(self._case, view)
        truth = self._rows(query)
        altered = any(isinstance(a, Create) and a.alters and a.view.name == view.name for a in self._case.actions())
        comparer = Comparer(session.engine, view.name, session.main.describe(query), altered)
        return truth, comparer.compare(self._step, Fetched(session, view, self._step, Expected(truth)), False, False)

    def _rows(self, query: str) -> Bag:
        try:
            return Bag(self._session.main.rows(query))
        except SqlError as error:
            if error.sqlstate == CONNECTION_LOST:
                raise
            raise Unjudged(f"plain PostgreSQL rejects the query: {error}") from None

    def _has_ties(self, view: View) -> bool:
        up, down = (with_ties_broken(standing_alone(self._case, view), descending) for descending in (False, True))
        return bool(up and down and not self._rows(up).same(self._rows(down)))

    def _blame(self, name: str, error: SqlError, phase: str) -> None:
        self._close(name, error_verdict(self._session, error, name, self._step, phase, None))
        if error.sqlstate == CONNECTION_LOST:
            raise Interrupted
