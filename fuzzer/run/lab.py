"""A server, with one scratch database for the engine and one for plain PostgreSQL."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

from fuzzer.case.model import Case, Create, Disturb, Manage
from fuzzer.engines.base import Engine, options_of
from fuzzer.engines.plain import PlainViews
from fuzzer.errors import ToolError
from fuzzer.run.scratch import ScheduledScratch, Scratch
from fuzzer.run.session import mode_for
from fuzzer.run.target import Target
from fuzzer.server.embedded import EmbeddedServer
from fuzzer.server.sandbox import Sandbox

UNTRUSTED = "the scheduler would run this case's SQL as a superuser. Read the file, and then give --trust"
EXPOSED = "SQL from a file needs --trust, since it could gain another role's rights on this build"


@dataclass(frozen=True)
class Environment:
    """What a bug report must say of where it was found."""

    engine: str
    engine_version: str
    postgres_version: str
    platform: str
    limits: tuple[str, ...]  # checks that this build cannot have

    @property
    def exposed(self) -> bool:
        """Whether the canary found a way out of the case's role."""
        return any(limit.startswith(EXPOSED) for limit in self.limits)

    def require_sealed(self, given: str) -> None:
        if self.exposed:
            raise ToolError(f"{EXPOSED}. Read {given}, and then give --trust.")


class Lab:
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

    def adopt(self, case: Case, source: str) -> Case:
        """A case from a file, with nothing left over from the last one to meet it."""
        self.sandbox.reset_user()
        self.plain.reconnect()
        return adopted(self.engine, case, source)

    def obstacle(self, case: Case) -> str | None:
        """Why the case cannot run here."""
        if reason := lacking(self.engine, case):
            return reason
        if not self.owns_server and (case.scheduled or any(isinstance(a, Disturb) for a in case.actions())):
            return "the scheduler, a cancel, a kill or a crash needs a server that deltafuzz started. Drop --dsn"
        return UNTRUSTED if case.scheduled and not self.trusting else None

    def subject_for(self, case: Case) -> Scratch:
        """The scheduler gets a server of its own, so that no other case ever meets it."""
        if not case.scheduled:
            return self.subject
        if self._scheduled is None:
            assert isinstance(self.sandbox.server, EmbeddedServer)
            sandbox = Sandbox(self.sandbox.server.twin_with_workers())
            # Its SQL runs as one anyway, and must be able to drop the scheduler's slots and publications.
            sandbox.as_superuser(f"ALTER ROLE {sandbox.user} SUPERUSER")
            self._scheduled = ScheduledScratch(sandbox, self.engine)
        return self._scheduled

    @property
    def engine_seconds(self) -> float:
        return self.subject.server_seconds + (self._scheduled.server_seconds if self._scheduled else 0)

    def close(self) -> None:
        if self._scheduled:
            self._scheduled.sandbox.server.close()


def lacking(engine: Engine, case: Case) -> str | None:
    """What the case asks for that the engine does not have."""
    asked = {a.capability for a in case.actions() if isinstance(a, Manage)}
    asked |= {"alter" for action in case.actions() if isinstance(action, Create) and action.alters}
    if missing := sorted(asked - engine.operations):
        return f"{engine.name} cannot {missing[0]} a view"
    if missing := sorted(set(options_of(case)) - engine.options):
        return f"this build of {engine.name} has no option {missing[0]}"
    return f"{engine.name} has no scheduler" if case.scheduled and not engine.scheduler else None


def adopted(engine: Engine, case: Case, source: str) -> Case:
    """A case from a file, made ready for this engine."""
    switches = [a.mode for a in case.actions() if isinstance(a, Manage) and a.mode and "switch" in engine.operations]
    for mode in (*(mode_for(engine, case, view) for view in case.all_views), *switches):
        if mode not in engine.modes:
            raise ToolError(f"{source}: {engine.name} has no mode {mode}. Choose from: {', '.join(engine.modes)}.")
    case = case.with_header("engine", engine.name)
    if len(engine.modes) == 1:
        return case.with_header("mode", None).map_views(lambda view: replace(view, mode=None))
    return case.with_header("mode", case.get("mode") or engine.modes[0])


@contextlib.contextmanager
def open_lab(target: Target) -> Iterator[Lab]:
    engine = target.load_engine()
    with contextlib.closing(target.start_server(engine)) as server:
        sandbox = Sandbox(server)
        try:
            with contextlib.closing(Lab(engine, sandbox, target.trust)) as lab:
                yield lab
        finally:
            if target.dsn is not None:  # our own server is deleted whole
                sandbox.close()
