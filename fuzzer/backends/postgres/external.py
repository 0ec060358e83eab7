"""A server that the user runs, reached through `--dsn`."""

import contextlib
import time

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from fuzzer.backends.postgres.connection import PgConnection, accepts_connections
from fuzzer.errors import ToolError
from fuzzer.sql.connection import SqlError

RECOVERY_SECONDS = 30
SCRATCH_PREFIX = "deltafuzz_"
# These say how a session behaves, not how to reach the server, so only the DSN itself may give them.
_SESSION_PARAMETERS = ("options", "client_encoding", "application_name")

_USER_TABLE = """
    SELECT c.oid::pg_catalog.regclass::text FROM pg_catalog.pg_class c
    JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind IN ('r', 'p', 'm') AND n.nspname !~ '^(pg_|information_schema$)'
      AND NOT EXISTS (SELECT FROM pg_catalog.pg_depend d WHERE d.objid = c.oid AND d.deptype = 'e')
    LIMIT 1"""


class ExternalServer:
    vacuums_itself = True

    def __init__(self, dsn: str) -> None:
        try:
            given = conninfo_to_dict(dsn)
        except psycopg.ProgrammingError:
            # libpq's message quotes the text, which may hold a password.
            raise ToolError(
                "--dsn is not a connection string. Write postgresql://user@host/database or host=... user=..."
            ) from None
        self._password = str(given.get("password") or "")
        # libpq completes the DSN from PG* and service files this once. Later connections see neither.
        attempt = psycopg.pq.PGconn.connect_start(dsn.encode())
        try:
            if attempt.status == psycopg.pq.ConnStatus.BAD:
                raise self._unreachable(attempt.get_error_message())
            found = {o.keyword.decode(): o.val.decode() for o in attempt.info if o.val and o.val != o.compiled}
        finally:
            attempt.finish()
        found = {key: value for key, value in found.items() if key in given or key not in _SESSION_PARAMETERS}
        found.pop("service", None)
        self._password = found.get("password", "")
        self.conninfo = make_conninfo("", **{"connect_timeout": "10"} | found)

    def _unreachable(self, message: str) -> ToolError:
        cause = " ".join(message.split("\n")[0].split())
        cause = cause.replace(self._password, "***") if self._password else cause
        return ToolError(f"Cannot connect to the server of --dsn: {cause}. Check that it runs and lets this user in.")

    def _connect(self, database: str | None = None) -> PgConnection:
        try:
            return PgConnection(make_conninfo(self.conninfo, dbname=database))
        except psycopg.OperationalError as error:
            raise self._unreachable(str(error)) from None

    def require_usable(self, disposable: bool) -> None:
        with contextlib.closing(self._connect()) as admin:
            if admin.value("SHOW is_superuser") != "on":
                raise ToolError(
                    "The user of --dsn is not a superuser. deltafuzz needs one to make its own "
                    "databases and an unprivileged role."
                )
            databases = admin.rows("SELECT datname FROM pg_database WHERE datallowconn")
        for (database,) in () if disposable else databases:
            if database.startswith(SCRATCH_PREFIX):
                continue
            with contextlib.closing(self._connect(database)) as connection:
                if table := connection.rows(_USER_TABLE):
                    raise ToolError(
                        f"The server of --dsn holds tables ({table[0][0]} in database {database}), and "
                        "fuzzing can crash it. Use a scratch server, or give --disposable."
                    )

    def wait_until_up(self) -> None:
        deadline = time.monotonic() + RECOVERY_SECONDS
        while not accepts_connections(self.conninfo):
            if time.monotonic() > deadline:
                raise ToolError(
                    f"The server of --dsn went away, and was not back within {RECOVERY_SECONDS} s. Restart it, "
                    f"and drop the databases and roles named {SCRATCH_PREFIX}*."
                )
            time.sleep(0.05)

    def faults(self) -> int:
        return 0  # its log is out of reach

    def tend(self) -> None:
        """Nothing to do: the user looks after its disk and its log."""

    def kill_backend(self, pid: int) -> None:
        with contextlib.closing(self._connect()) as admin, contextlib.suppress(SqlError):
            admin.execute(f"SELECT pg_terminate_backend({pid})")

    def close(self) -> None:
        """The server is the user's, and keeps running."""
