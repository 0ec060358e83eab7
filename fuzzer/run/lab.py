"""A server, with one scratch database for the engine and one for plain PostgreSQL."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

from fuzzer.case.model import Case
from fuzzer.engines.base import Engine
from fuzzer.engines.plain import PlainViews
from fuzzer.errors import ToolError
from fuzzer.run.scratch import Scratch
from fuzzer.run.session import mode_for
from fuzzer.run.target import Target
from fuzzer.server.sandbox import Sandbox


@dataclass(frozen=True)
class Environment:
    """What a bug report must say of where it was found."""

    engine: str
    engine_version: str
    postgres_version: str
    platform: str
    limits: tuple[str, ...]  # checks that this build cannot have


class Lab:
    def __init__(self, engine: Engine, sandbox: Sandbox) -> None:
        self.engine, self.sandbox = engine, sandbox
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


def adopted(engine: Engine, case: Case, source: str) -> Case:
    """A case from a file, made ready for this engine."""
    for view in case.all_views:
        if (mode := mode_for(engine, case, view)) not in engine.modes:
            raise ToolError(f"{source}: {engine.name} has no mode {mode}. Choose from: {', '.join(engine.modes)}.")
    if any(action.connection != 1 for action in case.actions()):
        raise ToolError(f"{source}: this release cannot judge a second connection. Use one connection.")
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
            yield Lab(engine, sandbox)
        finally:
            if target.dsn is not None:  # our own server is deleted whole
                sandbox.close()
