"""SQL, other connections, crashes and the scheduler, as lines for psql."""

import re
from collections.abc import Iterator
from importlib.resources import files

from fuzzer.backends.session import sql_of
from fuzzer.case.events import Act, CatchUp, Event, Tick
from fuzzer.case.model import Case, InjectedFault, Reconnect, Statement
from fuzzer.case.tables import table_definitions
from fuzzer.engines.base import Engine
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.judge.scheduler import GRACE_SHARE
from fuzzer.sql.lexer import do_block, quote_text

# What psql would act on by itself: a backslash command, or a variable such as :LAST_ERROR_MESSAGE.
_PSQL_SYNTAX = re.compile(r"""\\|(?<!:):[A-Za-z_'"{]""")
_POLL_SECONDS = 0.05
ROLE = "deltafuzz_case"
AS_ROLE = f"SET SESSION AUTHORIZATION {ROLE}"
_CRASH = [
    "-- This crashes the whole server, by killing this backend.",
    "SELECT format('COPY (SELECT) TO PROGRAM $$cat; (sleep 0.5; kill -9 %s) >/dev/null 2>&1 &$$', pg_backend_pid())"
    " \\gexec",
    "\\! sleep 4",
    "\\connect",
]


def for_psql(sql: str) -> str:
    """One statement, in a form that psql passes to the server untouched."""
    return f"SELECT {quote_text(sql)} \\gexec" if _PSQL_SYNTAX.search(sql) else f"{sql};"


def fail_if(condition: str, message: str) -> str:
    return do_block(f"IF {condition} THEN RAISE {quote_text(message)}; END IF")


def installation(engine: Engine, case: Case) -> list[str]:
    """For a superuser: the engine, and a role with the rights that deltafuzz gives a case."""
    extension = [f"CREATE EXTENSION IF NOT EXISTS {engine.extension}"] if engine.extension else []
    role = (
        f"DO $$ BEGIN IF to_regrole('{ROLE}') IS NULL THEN CREATE ROLE {ROLE}; END IF;\n"
        f"    EXECUTE format('GRANT ALL ON DATABASE %I TO {ROLE}', current_database()); END $$"
    )
    grants = [role, f"GRANT ALL ON SCHEMA public TO {ROLE}", *map(str.strip, engine.install_sql(ROLE))]
    return extension + grants * (not case.scheduled)


def session_settings(engine: Engine, case: Case, pins: bool, hangs: bool) -> list[str]:
    """What each connection starts with. Under the scheduler a case has a superuser's rights."""
    return [
        *(engine.pin_sql() if pins and case.pinned else []),
        *[f"SET statement_timeout = '{TIMEOUT_SECONDS:.0f}s'"] * (hangs and not case.scheduled),
        *[AS_ROLE] * (not case.scheduled),
    ]


class ConcurrentScript:
    """The lines of a repro that only a concurrent case needs."""

    def __init__(self, engine: Engine, case: Case, settings: list[str]) -> None:
        self._engine, self._case, self._settings = engine, case, settings

    def before_extension(self) -> Iterator[str]:
        if self._case.scheduled and (scheduler := self._engine.scheduler):
            if self._case.get("capture") == "wal":
                yield "-- The server needs wal_level = logical."
            yield from (
                f"ALTER DATABASE :\"DBNAME\" SET {name} = '{value}';"
                for name, value in scheduler.settings(self._case).items()
            )
            yield "\\connect"

    def after_extension(self) -> Iterator[str]:
        if self._case.scheduled and (scheduler := self._engine.scheduler):
            yield f"{scheduler.wake_sql};"
            yield "-- The views that the scheduler has yet to bring up to date."
            yield f"CREATE VIEW backlog AS {scheduler.backlog_sql};"
        if self._case.interleaved:
            yield ""
            yield files("fuzzer.report").joinpath("templates/connections.sql").read_text(encoding="utf-8").rstrip()
            yield from self._configuration()

    def _configuration(self) -> Iterator[str]:
        tables = '"(' + "|".join(map(re.escape, table_definitions(self._case))) + ")"
        settings = "; ".join(["RESET ALL", *self._settings, *self._case.settings])
        yield for_psql(f"SET script.tables = {quote_text(tables)}")
        yield for_psql(f"SET script.settings = {quote_text(settings)}")

    def lines_for(self, event: Event) -> Iterator[str]:
        match event:
            case Act(InjectedFault("crash")):
                yield from [*_CRASH, "TRUNCATE script.queue, script.backends;", *self._configuration()]
                yield from map(for_psql, self._case.settings)
            case Act(InjectedFault() | Reconnect() as action):
                kills = isinstance(action, Reconnect) or action.how == "kill"
                yield f"CALL script.stop({action.connection}, kill => {str(kills).lower()});"
                yield "CALL run(1, '');"
            case Act(action):
                may_fail = ", true" * (isinstance(action, Statement) and action.fails)
                for sql in sql_of(self._engine, self._case, event):
                    yield for_psql(f"CALL run({action.connection}, {quote_text(sql)}{may_fail})")
            case Tick(seconds):
                yield f"\\! sleep {seconds}"
            case CatchUp(views) if views and self._engine.scheduler:
                behind = f"FROM backlog WHERE name IN ({', '.join(quote_text(view.name) for view in views)})"
                polls = round(TIMEOUT_SECONDS / _POLL_SECONDS)
                yield from [f"{self._engine.scheduler.mark_sql} \\g /dev/null", "\\o /dev/null"]
                yield f"SELECT {behind} AND failure IS NULL \\watch interval={_POLL_SECONDS} count={polls} min_rows=1"
                yield from ["\\o", f"SELECT * {behind};"]
                yield for_psql(fail_if(f"EXISTS (SELECT {behind} AND failure IS NOT NULL)", "the scheduler has failed"))

    def before_comparing(self) -> Iterator[str]:
        yield from [f"\\! sleep {TIMEOUT_SECONDS * GRACE_SHARE:g}"] * self._case.scheduled
