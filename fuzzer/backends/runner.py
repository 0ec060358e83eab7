"""Running a case's acts, and reporting how each one ended."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from fuzzer.backends.session import Session
from fuzzer.case.events import Act
from fuzzer.sql.connection import SqlError

# A serialization failure, a deadlock, a lock that is not available, and whatever follows those in their transaction.
_CONFLICTS = ("40001", "40P01", "55P03", "25P02", "3B001")


def is_conflict(error: SqlError, tables: set[str]) -> bool:
    """Whether concurrency alone can explain it. Once a transaction is lost, later ones may violate constraints."""
    return error.sqlstate in _CONFLICTS or (error.sqlstate.startswith("23") and error.table in tables)


class Outcome(NamedTuple):
    error: SqlError | None = None
    notices: Sequence[str] = ()
    affected: int | None = None
    seconds: float = 0.0


Listener = Callable[[Act, Outcome], None]


class Runner(Protocol):
    def submit(self, act: Act) -> None: ...

    def drain(self) -> None:
        """Wait for the acts that have not ended."""


class InOrder:
    """Runs each act to its end, for a case with one connection."""

    def __init__(self, session: Session, ended: Listener) -> None:
        self._session, self._ended = session, ended

    def submit(self, act: Act) -> None:
        started = time.perf_counter()
        try:
            affected = self._session.perform(act.action, act.view)
        except SqlError as error:
            self._ended(act, Outcome(error))
        else:
            self._ended(act, Outcome(None, self._session.main.notices, affected, time.perf_counter() - started))

    def drain(self) -> None:
        """Nothing ever waits."""
