"""A case's connections to PostgreSQL."""

from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.backends.session import SessionOn

# How long after its timeout a statement is taken to be stuck for good.
GRACE_SECONDS = 5


class PgSession(SessionOn[PgConnection]):
    def configure(self, number: int, settings: list[str]) -> None:
        connection = self.connections[number]
        connection.deadline_seconds = self.timeout + GRACE_SECONDS
        pins = self.engine.pin_sql() if self.case.pinned else []
        connection.execute(";".join([f"SET statement_timeout = {self.timeout * 1000:.0f}", *pins, *settings]))
