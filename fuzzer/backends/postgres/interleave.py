"""Running acts on several connections in their written order, unless one waits for a lock."""

import time
from graphlib import CycleError, TopologicalSorter

from fuzzer.backends.postgres.sandbox import Sandbox
from fuzzer.backends.postgres.session import PgSession
from fuzzer.backends.runner import Listener, Outcome
from fuzzer.backends.session import sql_of
from fuzzer.case.events import Act
from fuzzer.case.model import InjectedFault, Reconnect
from fuzzer.sql.connection import QUERY_CANCELED, SqlError

_POLL_SECONDS = 0.004  # how long to wait for an answer before asking the server whether the statement is blocked


class Interleaver:
    """While a connection waits, its later statements queue behind it, and the others go on."""

    def __init__(self, session: PgSession, sandbox: Sandbox, ended: Listener) -> None:
        """`ended` is called for each act that was not cancelled or killed."""
        self._session, self._sandbox, self._ended = session, sandbox, ended
        self._queue: list[Act] = []
        self._waiting: dict[int, Act] = {}

    def submit(self, act: Act) -> None:
        if isinstance(act.action, InjectedFault):
            self._inject(act.action)
        else:
            self._queue.append(act)
        self._advance()

    def drain(self) -> None:
        """With no transaction open, only a session's own lock can keep a statement waiting, until it times out."""
        while self._waiting:
            self._collect(next(iter(self._waiting)))
            self._advance()

    def _advance(self) -> None:
        """Go on until each connection has nothing to do, or waits for a lock."""
        while True:
            self._settle()
            place = next((i for i, act in enumerate(self._queue) if act.action.connection not in self._waiting), None)
            if place is None:
                return
            act, session = self._queue.pop(place), self._session
            number = act.action.connection
            connection = session.connection(number)
            if isinstance(act.action, Reconnect):
                self._disconnect(number)
            for sql in sql_of(session.engine, session.case, act):  # there is one at most
                connection.notices.clear()
                self._waiting[number] = act
                try:
                    connection.send(sql)
                except SqlError as error:
                    self._ended(self._waiting.pop(number), Outcome(error))

    def _settle(self) -> None:
        deadline = time.monotonic() + self._session.main.deadline_seconds
        while self._waiting:
            connections = {number: self._session.connections[number] for number in self._waiting}
            if done := next((n for n, c in connections.items() if c.answered(_POLL_SECONDS)), None):
                self._collect(done)
                continue
            blockers = self._blockers([connection.backend_pid for connection in connections.values()])
            ours = {connection.backend_pid for connection in self._session.connections.values()}
            running = [n for n, c in connections.items() if ours.isdisjoint(blockers[c.backend_pid])]
            if running and time.monotonic() > deadline:
                self._ended(self._waiting.pop(running[0]), Outcome(connections[running[0]].given_up()))
            elif not running:
                try:
                    TopologicalSorter(blockers).prepare()
                except CycleError as deadlock:  # PostgreSQL would take a second, and its victim depends on timing
                    self._cancel(max(n for n, c in connections.items() if c.backend_pid in deadlock.args[1]))
                else:
                    return

    def _blockers(self, pids: list[int]) -> dict[int, list[int]]:
        asked = f"SELECT p, pg_blocking_pids(p) || pg_safe_snapshot_blocking_pids(p) FROM unnest(ARRAY{pids}) AS p"
        return dict(self._sandbox.as_superuser(asked).rows)

    def _collect(self, number: int, cancelled: bool = False) -> None:
        act, connection = self._waiting.pop(number), self._session.connections[number]
        try:
            connection.receive()
        except SqlError as error:
            if not (cancelled and error.sqlstate == QUERY_CANCELED and not connection.stuck):
                self._ended(act, Outcome(error))
        else:
            self._ended(act, Outcome(None, connection.notices))

    def _cancel(self, number: int) -> None:
        self._sandbox.as_superuser(f"SELECT pg_cancel_backend({self._session.connections[number].backend_pid})")
        self._collect(number, cancelled=True)

    def _disconnect(self, number: int) -> None:
        """Its locks last until its backend has gone."""
        pid = self._session.connection(number).backend_pid
        self._session.disconnect(number)
        if not self._sandbox.end_backends(f"pid = {pid}"):
            self._sandbox.server.kill_backend(pid)

    def _inject(self, action: InjectedFault) -> None:
        if action.how == "cancel":
            if action.connection in self._waiting:
                self._cancel(action.connection)
            return
        if action.how == "crash":
            self._sandbox.crash()
        for number in list(self._session.connections) if action.how == "crash" else [action.connection]:
            self._waiting.pop(number, None)
            self._queue = [queued for queued in self._queue if queued.action.connection != number]
            self._disconnect(number)
