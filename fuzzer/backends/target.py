"""What to test: an engine, and the server that it runs in."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from fuzzer.backends.harness import Harness
from fuzzer.backends.postgres.binaries import embedded_binaries, user_binaries
from fuzzer.backends.postgres.embedded import EmbeddedServer
from fuzzer.backends.postgres.extension import resolve_build
from fuzzer.backends.postgres.external import ExternalServer
from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.backends.postgres.sandbox import Sandbox, Server
from fuzzer.backends.turso.harness import TursoHarness
from fuzzer.backends.turso.install import release_folder
from fuzzer.case.model import Case
from fuzzer.engines.base import Engine
from fuzzer.engines.registry import load_engine
from fuzzer.engines.turso import SqliteViews, Turso
from fuzzer.errors import ToolError


@dataclass(frozen=True, repr=False)  # no repr: the DSN may hold a password
class Target:
    engine: str | None = None
    faults: str | None = None
    extension: str | None = None
    pg_config: Path | None = None
    dsn: str | None = None
    disposable: bool = False
    trust: bool = False
    saved_cluster: Path | None = None
    baseline: str | None = None
    server_env: Sequence[str] | None = None  # each is NAME=VALUE

    def engine_for(self, case: Case | None) -> str:
        return (self.engine or (case and case.get("engine")) or "sample").lower()

    def with_engine(self, engine: str) -> Target:
        return replace(self, engine=engine)

    def of_baseline(self) -> Target:
        """The old build, always on a server of our own. A build of sample is its list of faults."""
        old = replace(self, dsn=None, baseline=None)
        if self.engine_for(None) == "sample":
            return replace(old, faults=self.baseline)
        if (engine := self.load_engine()).extension is None and not isinstance(engine, Turso):
            raise ToolError(f"The {engine.name} engine has only one build.")
        return replace(old, extension=self.baseline)

    def replay_arguments(self) -> list[str]:
        """The options that name this target again. A finding knows its engine, and no secret is printed."""
        given = {
            "--faults": self.faults,
            "--extension": self.extension,
            "--baseline": self.baseline,
            "--pg-config": self.pg_config,
            "--dsn": self.dsn and "DSN",
        }
        named = [*given.items(), *(("--server-env", f"{name}=VALUE") for name in self._server_environment())]
        return [part for option, value in named if value for part in (option, str(value))]

    def load_engine(self) -> Engine:
        engine = load_engine(self.engine_for(None), self.faults)
        if self.dsn is not None and (self.extension or self.pg_config):
            raise ToolError("--dsn uses a server as it is. Drop --extension and --pg-config, or drop --dsn.")
        if engine.backend != "postgres" and (self.dsn is not None or self.pg_config):
            raise ToolError(f"{engine.name} does not run in PostgreSQL. Drop --dsn and --pg-config.")
        if self._server_environment() and (engine.backend != "postgres" or self.dsn is not None):
            raise ToolError("--server-env is for a PostgreSQL server that deltafuzz starts. Drop it.")
        if self.extension and engine.extension is None and not isinstance(engine, Turso):
            raise ToolError(f"The {engine.name} engine needs no --extension. Name the real one with --engine.")
        return engine

    def _server_environment(self) -> dict[str, str]:
        entries = [entry.partition("=") for entry in self.server_env or ()]
        if not all(name.isidentifier() and sign for name, sign, _ in entries):
            raise ToolError("--server-env takes NAME=VALUE, such as LD_PRELOAD=/usr/lib/libasan.so.")
        return {name: value for name, _, value in entries}

    def start_server(self, engine: Engine) -> Server:
        if self.dsn is not None:
            server = ExternalServer(self.dsn)
            server.require_usable(self.disposable)
            return server
        # The user's own PostgreSQL is taken to have the extension installed, unless they name a build.
        wants_build = self.extension or not self.pg_config
        build = resolve_build(engine.extension, self.extension) if engine.extension and wants_build else None
        binaries = user_binaries(self.pg_config) if self.pg_config else embedded_binaries()
        return EmbeddedServer(binaries, build, engine.extension, self.saved_cluster, self._server_environment())


@contextlib.contextmanager
def blaming_baseline() -> Iterator[None]:
    """Says which of the two builds a message is about."""
    try:
        yield
    except ToolError as error:
        raise ToolError(
            f"The baseline cannot be used. {re.sub('--extension|--faults', '--baseline', str(error))}"
        ) from None


@contextlib.contextmanager
def open_harness(target: Target) -> Iterator[Harness]:
    with _open_one(target) as harness, contextlib.ExitStack() as stack:
        if target.baseline is not None:
            with blaming_baseline():
                harness.baseline = old = stack.enter_context(_open_one(target.of_baseline()))
            name = f"{old.engine.name} {old.environment.engine_version or target.baseline}"
            harness.environment = replace(harness.environment, baseline=name)
        yield harness


@contextlib.contextmanager
def _open_one(target: Target) -> Iterator[Harness]:
    engine = target.load_engine()
    if isinstance(engine, SqliteViews):
        release = release_folder(target.extension) if isinstance(engine, Turso) else None
        with contextlib.closing(TursoHarness(engine, release)) as embedded:
            yield embedded
        return
    with contextlib.closing(target.start_server(engine)) as server:
        sandbox = Sandbox(server)
        try:
            with contextlib.closing(PgHarness(engine, sandbox, target.trust)) as harness:
                yield harness
        finally:
            if target.dsn is not None:  # our own server is deleted whole
                sandbox.close()
