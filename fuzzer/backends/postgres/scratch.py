"""A database that cases take turns in, cleared between them and renewed as it ages."""

import contextlib
import time
from collections.abc import Iterator, Mapping

from fuzzer.backends.harness import Database
from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.backends.postgres.interleave import Interleaver
from fuzzer.backends.postgres.sandbox import Sandbox
from fuzzer.backends.postgres.session import PgSession
from fuzzer.backends.runner import InOrder, Listener, Runner
from fuzzer.backends.session import Session
from fuzzer.case.model import Case
from fuzzer.engines.base import Engine
from fuzzer.errors import ToolError
from fuzzer.sql.connection import SqlError

# A pg_trickle backend gets slower with each view that it has seen, and nothing vacuums the catalogues.
CASES_PER_CONNECTION = 12
CASES_PER_DATABASE = 150
# To the group rather than the user, so that clearing the database leaves them.
_HAND_OVER_TABLES = """
DO $$ DECLARE t text; BEGIN
    FOR t IN SELECT tablename FROM pg_tables WHERE schemaname = 'public'
    LOOP EXECUTE format('ALTER TABLE %I OWNER TO {role}', t); END LOOP;
END $$"""


class Scratch(Database):
    def __init__(
        self,
        sandbox: Sandbox,
        engine: Engine,
        template: str | None = None,
        more_settings: Mapping[str, str] | None = None,
    ) -> None:
        """`template` is a database of loaded tables, which each new one starts as a copy of."""
        self.engine = engine
        self._template = template
        self.sandbox = sandbox
        self._settings: Mapping[str, str] = {**engine.database_settings, **(more_settings or {})}
        self._database: str | None = None
        self._connection: PgConnection | None = None
        self._cases = 0
        self.server_seconds = 0.0  # spent waiting for this database

    def connect(self) -> PgConnection:
        if self._database is None:
            self._database = self.sandbox.create_database(self._settings, self._template)
            self._cases, role = 0, self.sandbox.group
            statements = [_HAND_OVER_TABLES.format(role=role)] if self._template else []
            statements += [f"CREATE EXTENSION {self.engine.extension}"] if self.engine.extension else []
            try:
                self.sandbox.prepare_database(self._database, [*statements, *self.engine.install_sql(role)])
            except SqlError as error:
                raise ToolError(
                    f"Cannot set up {self.engine.name} on this server: {error}. Install it there and add it "
                    "to shared_preload_libraries, or let deltafuzz start a server with --extension."
                ) from None
        return self.sandbox.connect(self._database)

    def conninfo(self) -> str:
        assert self._database
        return self.sandbox.conninfo(self._database)

    def reconnect(self) -> None:
        """Give the next case a new connection."""
        if self._connection:
            self._connection.close()

    def renew(self) -> None:
        self.reconnect()
        if self._database:
            self.sandbox.retire_database(self._database)
        self._connection = self._database = None

    @contextlib.contextmanager
    def session(self, case: Case, timeout: float, clean: bool = False) -> Iterator[PgSession]:
        own_before, before = time.process_time(), time.monotonic()
        self.sandbox.server.tend()
        if self._cases >= (1 if clean else CASES_PER_DATABASE):
            self.renew()
        if self._connection and (self._cases % CASES_PER_CONNECTION == 0 or not self._connection.alive()):
            self.reconnect()
        if self._connection is None or self._connection.closed:
            self._connection = self.connect()
        self._cases += 1
        session = PgSession(self.engine, case, self._connection, self.connect, timeout)
        try:
            yield session
        except BaseException:
            self._release(session)
            self._cases = CASES_PER_DATABASE
            raise
        lost = [connection for connection in session.connections.values() if connection.closed]
        self._release(session)
        if not self._clear(session):
            self._cases = CASES_PER_DATABASE
        for connection in {*lost, self._connection}:
            if connection and connection.closed:
                self.sandbox.wait_for_exit(connection)
        self.server_seconds += (time.monotonic() - before) - (time.process_time() - own_before)

    def runner(self, session: Session, ended: Listener) -> Runner:
        assert isinstance(session, PgSession)
        return Interleaver(session, self.sandbox, ended) if session.case.concurrent else InOrder(session, ended)

    def faults(self) -> int:
        return self.sandbox.server.faults()

    def _release(self, session: PgSession) -> None:
        self._connection = session.connections.pop(1, None)
        for connection in (self._connection, *session.connections.values()):
            if connection and connection.stuck:
                self.sandbox.server.kill_backend(connection.backend_pid)
        for connection in session.connections.values():
            connection.close()

    def _clear(self, session: PgSession) -> bool:
        connection = self._connection
        if connection is None or connection.closed:
            return False
        try:
            if not connection.idle:
                connection.execute("ROLLBACK")
            if self.engine.extension:  # its catalogue must forget the views too
                for name in reversed(dict.fromkeys(view.name for view in session.case.all_views)):
                    if name not in session.dropped and connection.exists(name):
                        connection.execute(self.engine.drop_sql(name))
            connection.execute("RESET ALL; DROP OWNED BY CURRENT_USER")
            connection.execute("DISCARD ALL")
        except SqlError:
            return False
        connection.notices.clear()
        return True


class ScheduledScratch(Scratch):
    """A new database for each case, with the engine's scheduler running in it. Two schedulers would share state."""

    @contextlib.contextmanager
    def session(self, case: Case, timeout: float, clean: bool = False) -> Iterator[PgSession]:
        assert self.engine.scheduler
        self._settings = self.engine.scheduler.settings(case)
        try:
            with super().session(case, timeout, clean=True) as session:
                yield session
        finally:
            self.renew()

    def connect(self) -> PgConnection:
        assert self.engine.scheduler
        is_new, connection = self._database is None, super().connect()
        if is_new and self._database:
            self.sandbox.prepare_database(self._database, [self.engine.scheduler.wake_sql])
        return connection

    def renew(self) -> None:
        self.reconnect()
        if self._database:
            self.sandbox.drop_occupied_database(self._database)
        self._connection = self._database = None

    def _clear(self, session: PgSession) -> bool:
        return False
