"""The roles and databases that a case's SQL is confined to."""

import contextlib
import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Protocol

import psycopg
from psycopg.conninfo import make_conninfo

from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.backends.postgres.embedded import EmbeddedServer
from fuzzer.backends.postgres.external import SCRATCH_PREFIX
from fuzzer.errors import ToolError
from fuzzer.sql.connection import CONNECTION_LOST, Result, SqlError
from fuzzer.sql.lexer import quote_text

# After a backend dies, the server takes a moment to notice, and accepts connections that it then kills.
ATTEMPTS = 5
ENDING_SECONDS = 2
# The catalogues that all databases share outlive each one. Left alone, pg_shdepend grows by 100 MB an hour.
DATABASES_PER_VACUUM = 10
# The same in every session, whatever the user's environment says, so that values print and compare alike.
SESSION_DEFAULTS = {"TimeZone": "UTC", "DateStyle": "ISO,MDY", "IntervalStyle": "postgres", "jit": "off"}
EMPTY = "TEMPLATE template0 ENCODING 'UTF8' LOCALE 'C'"  # text sorts by bytes, as it does in DuckDB
_ROLES = "SELECT oid FROM pg_catalog.pg_roles"


class Server(Protocol):
    conninfo: str  # of a superuser
    vacuums_itself: bool

    def wait_until_up(self) -> None: ...
    def faults(self) -> int: ...
    def tend(self) -> None: ...
    def kill_backend(self, pid: int) -> None: ...
    def close(self) -> None: ...


class Sandbox:
    """Cases log in as `user`, who holds every right through `group`: DROP OWNED then leaves the rights."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.user = SCRATCH_PREFIX + secrets.token_hex(4)
        self.group = f"{self.user}_rights"
        self._password = secrets.token_hex(16)
        self._databases: list[str] = []
        self._installed_roles: set[int] = set()
        self._retired: str | None = None
        self._made = 0
        self._admin: PgConnection | None = None
        self.as_superuser(f"CREATE ROLE {self.group}; CREATE ROLE {self.user} LOGIN IN ROLE {self.group}")
        self.reset_user()

    def reset_user(self) -> None:
        """Undo what a case did to its own role."""
        self.as_superuser(f"ALTER ROLE {self.user} RESET ALL; ALTER ROLE {self.user} PASSWORD '{self._password}'")

    def as_superuser(self, sql: str) -> Result:
        """Run our own SQL in the server's default database, where no case ever runs."""
        for _ in range(ATTEMPTS):
            if self._admin is None or self._admin.closed:
                self._admin = self._connect(self.server.conninfo)
            try:
                return self._admin.execute(sql)
            except SqlError as error:
                if error.sqlstate != CONNECTION_LOST:
                    raise ToolError(f"The server refused to prepare a scratch database: {error}") from None
        raise ToolError("The server keeps closing its connections. Look at its log.")

    def _connect(self, conninfo: str) -> PgConnection:
        for attempt in range(ATTEMPTS):
            try:
                return PgConnection(conninfo)
            except psycopg.OperationalError as error:
                cause = str(error).splitlines()[0]
                time.sleep(0.02 * attempt)
                self.server.wait_until_up()
        raise ToolError(f"Cannot log in to the server: {cause}. Check its pg_hba.conf and max_connections.")

    def create_database(self, settings: Mapping[str, str], template: str | None = None) -> str:
        self._made += 1
        name = f"{self.user}_{self._made}"
        self._databases.append(name)
        self.as_superuser(f"CREATE DATABASE {name} {f'TEMPLATE {template} STRATEGY FILE_COPY' if template else EMPTY}")
        self.as_superuser(
            f"REVOKE ALL ON DATABASE {name} FROM PUBLIC; GRANT ALL ON DATABASE {name} TO {self.group};"
            + "".join(f"ALTER DATABASE {name} SET {key} = {quote_text(value)};" for key, value in settings.items())
        )
        return name

    def superuser_in(self, name: str) -> contextlib.closing[PgConnection]:
        """For our own SQL, in a database that no case has touched."""
        return contextlib.closing(self._connect(make_conninfo(self.server.conninfo, dbname=name)))

    def prepare_database(self, name: str, statements: Sequence[str]) -> None:
        """The roles that this makes outlive the database, so they are noted before they are committed."""
        with self.superuser_in(name) as admin:
            before = admin.rows(f"BEGIN ISOLATION LEVEL REPEATABLE READ; {_ROLES}")  # which hides anyone else's
            after = admin.rows(";".join([f"GRANT ALL ON SCHEMA public TO {self.group}", *statements, _ROLES]))
            self._installed_roles |= {oid for (oid,) in set(after) - set(before)}
            admin.execute("COMMIT")

    def retire_database(self, name: str) -> None:
        """It is dropped when the next one retires. Until its last backend has gone, a DROP would sleep 100 ms."""
        earlier, self._retired = self._retired, name
        if earlier:
            self.drop_database(earlier)
        if self._made % DATABASES_PER_VACUUM == 0 and not self.server.vacuums_itself:
            self.as_superuser("VACUUM pg_shdepend, pg_database, pg_db_role_setting, pg_authid")

    def drop_database(self, name: str) -> None:
        self.as_superuser(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        self._databases.remove(name)

    def drop_occupied_database(self, name: str) -> None:
        """A scheduler would come back, may hold a replication slot, and ignores a request to stop while it works."""
        self.as_superuser(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        if not self.end_backends(f"datname = '{name}'"):
            self.crash()
        self.drop_database(name)

    def end_backends(self, condition: str) -> bool:
        """End those that pg_stat_activity lists under this condition. False if some will not go."""
        ending = f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {condition}"
        deadline = time.monotonic() + ENDING_SECONDS
        while self.as_superuser(ending).rows:  # polled here, since its own timeout sleeps 100 ms at a time
            if time.monotonic() > deadline:
                return False
            time.sleep(0.002)
        return True

    def wait_for_exit(self, lost: PgConnection) -> None:
        """A crashed backend stays listed until the server has reset, which would cut off whatever ran next."""
        self.end_backends(f"pid = {lost.backend_pid} AND usename = '{self.user}'")

    def crash(self) -> None:
        assert isinstance(self.server, EmbeddedServer)
        self.server.crash()

    def conninfo(self, database: str) -> str:
        options = " ".join(f"-c {key}={value}" for key, value in SESSION_DEFAULTS.items())
        return make_conninfo(
            self.server.conninfo, dbname=database, user=self.user, password=self._password, options=options
        )

    def connect(self, database: str) -> PgConnection:
        try:
            return PgConnection(self.conninfo(database))
        except psycopg.OperationalError:  # the server is recovering, or a case has changed its own password
            self.reset_user()
            return self._connect(self.conninfo(database))

    def close(self) -> None:
        if self._admin and not self._admin.closed:
            with contextlib.suppress(SqlError):
                self._admin.receive()  # an interrupted CREATE DATABASE goes on, and must end before its DROP
        for name in list(self._databases):
            self.drop_database(name)
        unused = self.as_superuser(  # one that another database has come to use stays
            f"SELECT quote_ident(rolname) FROM pg_roles WHERE oid = ANY (ARRAY{list(self._installed_roles)}::oid[]) "
            "AND oid NOT IN (SELECT refobjid FROM pg_shdepend WHERE dbid <> 0)"
        )
        roles = ", ".join([self.user, self.group, *(role for (role,) in unused.rows)])
        self.as_superuser(f"DROP OWNED BY {roles}; DROP ROLE {roles}")
        if self._admin:
            self._admin.close()
