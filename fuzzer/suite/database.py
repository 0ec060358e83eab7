"""The loaded database in PostgreSQL. Nothing changes it: each query runs in a copy."""

import contextlib
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fuzzer.backends.cache import cache_dir, locked_cache
from fuzzer.backends.postgres.embedded import EmbeddedServer
from fuzzer.backends.postgres.external import SCRATCH_PREFIX
from fuzzer.backends.postgres.sandbox import EMPTY, Sandbox
from fuzzer.errors import ToolError
from fuzzer.sql.connection import SqlError
from fuzzer.sql.lexer import quote_name
from fuzzer.suite.warehouse import Progress, Warehouse


@dataclass(frozen=True)
class Loaded:
    name: str
    keep: bool
    reuse: bool

    @classmethod
    def of(cls, workload: str, scale: float, keep: bool, reuse: bool) -> Loaded:
        label = "".join(c if c.isascii() and c.isalnum() else "_" for c in f"{workload[:30]} {scale:g}".lower())
        return cls(SCRATCH_PREFIX + label, keep, reuse)

    @property
    def cluster(self) -> Path:
        """Where the embedded server's data is kept."""
        return cache_dir() / "data" / self.name

    def saved_cluster(self) -> Path | None:
        """What the embedded server is to start from."""
        if self.reuse and not self.cluster.exists():
            raise ToolError(f"There is no kept data in {self.cluster}. Run the same suite with --keep first.")
        if self.keep and not self.reuse and self.cluster.exists():
            raise ToolError(f"{self.cluster} already holds this data. Use it with --queries-only, or delete it.")
        return self.cluster if self.reuse else None

    def require_fit(self, sandbox: Sandbox) -> None:
        exists = sandbox.as_superuser(f"SELECT FROM pg_database WHERE datname = '{self.name}'").affected
        if exists and not self.reuse:
            raise ToolError(
                f"Database {self.name} exists, and loading needs a new one. Use it with --queries-only, or drop it: "
                f"ALTER DATABASE {self.name} IS_TEMPLATE false; DROP DATABASE {self.name}"
            )
        if self.reuse and not exists:
            raise ToolError(f"There is no database {self.name}. Run the same suite with --keep first.")

    @contextlib.contextmanager
    def ready(self, sandbox: Sandbox, warehouse: Warehouse, progress: Progress) -> Iterator[None]:
        stays = self.reuse
        try:
            if not self.reuse:  # a template, or pg_trickle's launcher would connect and so forbid copies
                sandbox.as_superuser(f"CREATE DATABASE {self.name} {EMPTY} IS_TEMPLATE true")
            self._load_and_verify(sandbox, warehouse, progress)
            if self.keep and not self.reuse and isinstance(sandbox.server, EmbeddedServer):
                self._save(sandbox.server)
            stays = stays or self.keep
            yield
        finally:
            if not stays and not isinstance(sandbox.server, EmbeddedServer):
                with contextlib.suppress(ToolError):  # it may never have been made
                    sandbox.as_superuser(f"ALTER DATABASE {self.name} IS_TEMPLATE false")
                sandbox.as_superuser(f"DROP DATABASE IF EXISTS {self.name} WITH (FORCE)")

    def _load_and_verify(self, sandbox: Sandbox, warehouse: Warehouse, progress: Progress) -> None:
        with sandbox.superuser_in(self.name) as connection:
            for table in warehouse.workload.tables.values():
                name = quote_name(table.name)
                expected = warehouse.count(name)
                try:
                    if not self.reuse:
                        warehouse.send(connection, table, name, progress.task(f"Loading {table.name}", expected))
                        connection.execute(f"VACUUM FREEZE {name}")  # or each copy would do that work again
                    stored = connection.value(f"SELECT count(*) FROM {name}")
                except SqlError as error:
                    raise ToolError(f"PostgreSQL cannot load {table.name}: {error}") from None
                progress.log(f"{table.name}: {expected} rows in DuckDB, {stored} in PostgreSQL")
                if stored != expected:
                    raise ToolError(f"{table.name} has {stored} rows in database {self.name}, not {expected}.")

    def _save(self, server: EmbeddedServer) -> None:
        with locked_cache():
            staged = self.cluster.with_suffix(".partial")
            shutil.rmtree(staged, ignore_errors=True)
            try:
                staged.mkdir(mode=0o700, parents=True)
                server.save(staged)
                staged.rename(self.cluster)
            except OSError as error:
                shutil.rmtree(staged, ignore_errors=True)
                raise ToolError(f"Cannot keep the data in {self.cluster}: {error}. Free some space there.") from error
