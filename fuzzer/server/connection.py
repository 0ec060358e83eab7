"""A thin connection that sends SQL as it is, with a deadline that the SQL itself cannot lift."""

import contextlib
import json
import os
import select
import threading
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

import psycopg
from psycopg import pq
from psycopg.adapt import AdaptersMap, Transformer
from psycopg.pq.abc import PGresult
from psycopg.types.json import set_json_loads
from psycopg.types.string import TextLoader

Row = tuple[Any, ...]

QUERY_CANCELED = "57014"
CONNECTION_LOST = "08006"
_ERROR_FIELDS = (pq.DiagnosticField.SQLSTATE, pq.DiagnosticField.MESSAGE_PRIMARY, pq.DiagnosticField.TABLE_NAME)

_ADAPTERS = AdaptersMap(psycopg.adapters)
# Python's own types cannot hold infinite dates, 24:00 or years BC.
for _name in ("date", "time", "timetz", "timestamp", "timestamptz", "daterange", "tsrange", "tstzrange"):
    _ADAPTERS.register_loader(_name, TextLoader)


def _load_json(text: str | bytes) -> Any:
    return json.loads(text, parse_float=Decimal)


set_json_loads(_load_json, _ADAPTERS)


class SqlError(Exception):
    """The server rejected a statement, timed it out or went away."""

    def __init__(self, sqlstate: str, message: str, table: str = "") -> None:
        """`table` is the one whose constraint was violated."""
        super().__init__(f"{message} (SQLSTATE {sqlstate})")
        self.sqlstate, self.message, self.table = sqlstate, message, table

    @property
    def is_grave(self) -> bool:
        """A crash or a timeout, which is no way to reject a statement."""
        return self.sqlstate in (CONNECTION_LOST, QUERY_CANCELED)


@dataclass
class Result:
    rows: list[Row] = field(default_factory=list)
    affected: int | None = None
    raw: PGresult | None = None

    @property
    def columns(self) -> list[tuple[str, int]]:
        """Each column's name and type OID."""
        raw = self.raw
        return [((raw.fname(i) or b"").decode(), raw.ftype(i)) for i in range(raw.nfields)] if raw else []

    def as_text(self) -> list[tuple[str | None, ...]]:
        """The rows as the server printed them."""
        raw = self.raw
        if raw is None:
            return []
        cells = ((raw.get_value(row, column) for column in range(raw.nfields)) for row in range(raw.ntuples))
        return [tuple(None if cell is None else cell.decode() for cell in row) for row in cells]


_ENVIRONMENT_LOCK = threading.Lock()


@contextlib.contextmanager
def _without_libpq_variables() -> Iterator[None]:
    """libpq reads PG* as it connects, and no parameter can overrule some of them, such as PGSERVICE and PGTZ."""
    with _ENVIRONMENT_LOCK:
        hidden = {name: os.environ.pop(name) for name in list(os.environ) if name.startswith("PG")}
        try:
            yield
        finally:
            os.environ.update(hidden)


def accepts_connections(conninfo: str) -> bool:
    with _without_libpq_variables():
        return pq.PGconn.ping(conninfo.encode()) == pq.Ping.OK


class Connection:
    def __init__(self, conninfo: str, deadline_seconds: float = 3600) -> None:
        with _without_libpq_variables():
            self._owner = psycopg.connect(conninfo, autocommit=True, context=_ADAPTERS, client_encoding="UTF8")
        self._pgconn = self._owner.pgconn
        self._pgconn.nonblocking = 0
        self._transformer = Transformer(self._owner)
        self._poll = select.poll()
        self._poll.register(self._pgconn.socket, select.POLLIN)
        self._copy_rows: Iterable[str] = ()
        self.deadline_seconds = deadline_seconds
        self.backend_pid = self._pgconn.backend_pid
        self.stuck = False
        self.notices: list[str] = []
        notices = self.notices
        self._pgconn.notice_handler = lambda notice: notices.append(_field(notice, pq.DiagnosticField.MESSAGE_PRIMARY))

    def close(self) -> None:
        self._owner.close()

    @property
    def closed(self) -> bool:
        return self._owner.closed

    def alive(self) -> bool:
        """Whether an idle connection still stands. A server that goes down says so unasked."""
        return not self.closed and not self._poll.poll(0)

    @property
    def idle(self) -> bool:
        return self._pgconn.transaction_status == pq.TransactionStatus.IDLE

    @property
    def aborted(self) -> bool:
        return self._pgconn.transaction_status == pq.TransactionStatus.INERROR

    def execute(self, sql: str, copy_rows: Iterable[str] = ()) -> Result:
        """Run one or more statements, and return the last one's result. Each of `copy_rows` may be many lines."""
        self.send(sql, copy_rows)
        return self.receive()

    def rows(self, sql: str) -> list[Row]:
        return self.execute(sql).rows

    def value(self, sql: str) -> Any:
        return self.rows(sql)[0][0]

    def describe(self, query: str) -> list[tuple[str, int]]:
        """A query's columns, without running it."""
        try:
            self._pgconn.send_prepare(b"", query.encode())
            self.receive()
            self._pgconn.send_describe_prepared(b"")
        except psycopg.OperationalError as error:
            raise self._lost() from error
        return self.receive().columns

    def send(self, sql: str, copy_rows: Iterable[str] = ()) -> None:
        self._copy_rows = copy_rows
        try:
            self._pgconn.send_query(sql.encode())
        except psycopg.OperationalError as error:
            raise self._lost() from error

    def answered(self, seconds: float) -> bool:
        """Whether the answer to what was sent comes within this time."""
        deadline = time.monotonic() + seconds
        with contextlib.suppress(psycopg.OperationalError):  # `receive` will report the loss
            while self._pgconn.is_busy():
                if not self._poll.poll(max(0.0, deadline - time.monotonic()) * 1000):
                    return False
                self._pgconn.consume_input()
        return True

    def receive(self) -> Result:
        last = failure = None
        try:
            while raw := self._next_result():
                if raw.status == pq.ExecStatus.FATAL_ERROR:
                    failure = failure or raw
                elif raw.status == pq.ExecStatus.COPY_IN:
                    for lines in self._copy_rows:
                        self._pgconn.put_copy_data(f"{lines}\n".encode())
                    self._pgconn.put_copy_end()
                elif raw.status == pq.ExecStatus.COPY_OUT:
                    while self._pgconn.get_copy_data(0)[0] > 0:
                        pass
                else:
                    last = raw
        except psycopg.OperationalError as error:
            raise self._lost() from error
        if self._pgconn.status != pq.ConnStatus.OK:
            raise self._lost()
        if failure:
            raise SqlError(*(_field(failure, name) for name in _ERROR_FIELDS))
        return self._load(last) if last else Result()

    def _next_result(self) -> PGresult | None:
        if not self.answered(self.deadline_seconds):
            raise self.given_up()
        return self._pgconn.get_result()

    def given_up(self) -> SqlError:
        self.stuck = True
        self.close()
        return SqlError(QUERY_CANCELED, "the statement did not end, and ignored its timeout")

    def _load(self, raw: PGresult) -> Result:
        if raw.status != pq.ExecStatus.TUPLES_OK:
            return Result([], raw.command_tuples, raw)
        self._transformer.set_pgresult(raw)
        try:
            return Result(self._transformer.load_rows(0, raw.ntuples, tuple), raw.command_tuples, raw)
        except (psycopg.DataError, ValueError, OverflowError, NotImplementedError):
            # A value that Python cannot hold, such as an infinite interval, is compared as text.
            return Result(Result(raw=raw).as_text(), raw.command_tuples, raw)

    def _lost(self) -> SqlError:
        self.close()
        return SqlError(CONNECTION_LOST, "the server closed the connection")


def _field(result: PGresult, name: pq.DiagnosticField) -> str:
    return (result.error_field(name) or b"").decode(errors="replace")
