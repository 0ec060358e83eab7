"""A server, with one scratch database for the engine and one for plain PostgreSQL."""

import contextlib
from functools import cached_property
from pathlib import Path

from fuzzer.backends.harness import UNTRUSTED, Environment, Harness
from fuzzer.backends.postgres.embedded import EmbeddedServer
from fuzzer.backends.postgres.exposure import openings
from fuzzer.backends.postgres.post_mortem import post_mortem
from fuzzer.backends.postgres.sandbox import Sandbox
from fuzzer.backends.postgres.scratch import ScheduledScratch, Scratch
from fuzzer.backends.postgres.session import PgSession
from fuzzer.backends.session import Session
from fuzzer.case.model import Case, InjectedFault
from fuzzer.engines.base import Engine
from fuzzer.engines.plain import PlainViews
from fuzzer.errors import ToolError

_TRACING = {
    "session_preload_libraries": "auto_explain",
    "auto_explain.log_min_duration": "0",
    "auto_explain.log_nested_statements": "on",
    "auto_explain.log_level": "notice",
    "auto_explain.log_format": "json",
}


class PgHarness(Harness):
    subject: Scratch
    plain: Scratch
    # Rewriting a column changes the rows without firing the triggers that guard them.
    corruption = ("ALTER TABLE v1 ALTER COLUMN qty TYPE int USING qty + 1",)
    unsupported_query = "SELECT id FROM canary TABLESAMPLE BERNOULLI (100)"

    def __init__(self, engine: Engine, sandbox: Sandbox, trusting: bool = False) -> None:
        """`trusting` lets cases use the engine's scheduler, which runs their SQL as a superuser."""
        self.engine, self.sandbox, self.trusting = engine, sandbox, trusting
        self.owns_server = isinstance(sandbox.server, EmbeddedServer)
        self._scheduled: Scratch | None = None
        self.subject = Scratch(sandbox, engine)
        self.plain = Scratch(sandbox, PlainViews())
        with contextlib.closing(self.subject.connect()) as connection:
            limits = engine.probe(connection)
            version = connection.rows(f"SELECT extversion FROM pg_extension WHERE extname = '{engine.extension}'")
            server, platform = connection.rows(
                "SELECT current_setting('server_version'), substring(version() FROM ' on ([^,]*)')"
            )[0]
        self.environment = Environment(engine.name, version[0][0] if version else "", server, platform, tuple(limits))

    def prepare(self, case: Case, source: str) -> Case:
        """A case from a file, ready to run. Whatever the last case did to the role or the connection is undone."""
        self.sandbox.reset_user()
        self.plain.reconnect()
        if isinstance(self.baseline, PgHarness):
            self.baseline.sandbox.reset_user()
        return super().prepare(case, source)

    def obstacle(self, case: Case) -> str | None:
        if reason := super().obstacle(case):
            return reason
        if not self.owns_server and (case.scheduled or any(isinstance(a, InjectedFault) for a in case.actions())):
            return "the scheduler, a cancel, a kill or a crash needs a server that deltafuzz started. Drop --dsn"
        return UNTRUSTED if case.scheduled and not self.trusting else None

    def subject_for(self, case: Case) -> Scratch:
        """The scheduler gets a server of its own, so that no other case ever meets it."""
        if not case.scheduled:
            return self.subject
        if self._scheduled is None:
            assert isinstance(self.sandbox.server, EmbeddedServer)
            sandbox = Sandbox(self.sandbox.server.twin_with_workers())
            # The scheduler runs a case's SQL as a superuser anyway, and the case must drop its slots and publications.
            sandbox.as_superuser(f"ALTER ROLE {sandbox.user} SUPERUSER")
            self._scheduled = ScheduledScratch(sandbox, self.engine)
        return self._scheduled

    @property
    def engine_seconds(self) -> float:
        return self.subject.server_seconds + (self._scheduled.server_seconds if self._scheduled else 0)

    @cached_property
    def traced(self) -> Scratch:
        try:
            self.sandbox.as_superuser("LOAD 'auto_explain'")
        except ToolError:  # a user's server may lack the contrib modules
            return self.subject
        return Scratch(self.sandbox, self.engine, more_settings={**_TRACING, **self.engine.tracing_settings})

    def post_mortem(self, session: Session, connection: int) -> contextlib.AbstractContextManager[dict[str, str]]:
        assert isinstance(session, PgSession)
        server = self.subject_for(session.case).sandbox.server
        if not isinstance(server, EmbeddedServer):
            return super().post_mortem(session, connection)
        return post_mortem(server, session.connection(connection))

    def server_folders(self) -> list[Path]:
        servers = (scratch.sandbox.server for scratch in (self.subject, self._scheduled) if scratch)
        return [server.folder for server in servers if isinstance(server, EmbeddedServer)]

    def openings(self, session: Session) -> list[str]:
        assert isinstance(session, PgSession)
        return openings(session.main)

    def close(self) -> None:
        if self._scheduled:
            self._scheduled.sandbox.server.close()
