"""A thin connection that sends SQL as it is, with a deadline that the SQL itself cannot lift."""

import contextlib
import os
import re
import select
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import psycopg
from psycopg import pq
from psycopg.adapt import AdaptersMap, Transformer
from psycopg.pq.abc import PGresult
from psycopg.types.string import TextLoader

from fuzzer.sql.connection import CONNECTION_LOST, QUERY_CANCELED, Connection, Result, Row, SqlError
from fuzzer.sql.lexer import quote_name, quote_text

_BOOL, _NUMBER_TYPES, _FIRST_USER_OID = 16, (20, 21, 23, 700, 701, 1700), 16384
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\\]")
# Functions in C that are volatile, as random() is, or that take their result from the session, as now() does.
_VARYING = """SELECT proname FROM pg_catalog.pg_proc WHERE proname IN ({}) AND prolang IN (12, 13)
    AND (provolatile = 'v' OR provolatile = 's' AND pronargs = 0)"""
_FIELD = pq.DiagnosticField
_ERROR_FIELDS = (
    _FIELD.SQLSTATE, _FIELD.MESSAGE_PRIMARY, _FIELD.TABLE_NAME, _FIELD.CONTEXT, _FIELD.MESSAGE_HINT, _FIELD.SOURCE_FILE,
)  # fmt: skip
_MORE_FIELDS = (_FIELD.SOURCE_LINE, _FIELD.MESSAGE_DETAIL, _FIELD.INTERNAL_QUERY, _FIELD.INTERNAL_POSITION)
_sortable: dict[int, bool] = {}  # of the built-in types, which are the same in every database

# Python's equality is PostgreSQL's for these types alone. Others stay the text that the server printed.
_CELLS = AdaptersMap(types=psycopg.adapters.types)
_CELLS.register_loader(0, TextLoader)
for _name in ("bool", "int2", "int4", "int8", "float4", "float8", "numeric"):
    _oid = psycopg.adapters.types[_name].oid
    _CELLS.register_loader(_oid, psycopg.adapters.get_loader(_oid, pq.Format.TEXT) or TextLoader)


@dataclass
class PgResult:
    raw: PGresult | None = None

    @property
    def affected(self) -> int | None:
        return self.raw.command_tuples if self.raw else None

    @property
    def rows(self) -> list[Row]:
        return self._loaded(psycopg.adapters)

    @cached_property
    def cells(self) -> list[Row]:
        return self._loaded(_CELLS)

    def _loaded(self, adapters: AdaptersMap) -> list[Row]:
        if self.raw is None or self.raw.status != pq.ExecStatus.TUPLES_OK:
            return []
        transformer = Transformer(adapters)
        transformer.set_pgresult(self.raw)
        return transformer.load_rows(0, self.raw.ntuples, tuple)

    @property
    def columns(self) -> list[tuple[str, int]]:
        """Each column's name and type OID."""
        raw = self.raw
        return [((raw.fname(i) or b"").decode(), raw.ftype(i)) for i in range(raw.nfields)] if raw else []

    @property
    def literals(self) -> list[tuple[str, ...]]:
        raw = self.raw
        if raw is None:
            return []
        columns = range(raw.nfields)
        return [tuple(_literal(raw.get_value(row, i), raw.ftype(i)) for i in columns) for row in range(raw.ntuples)]


def _literal(printed: bytes | None, oid: int) -> str:
    if printed is None:
        return "NULL"
    text = printed.decode()
    if oid == _BOOL:
        return "TRUE" if text == "t" else "FALSE"
    if oid in _NUMBER_TYPES and text[-1].isdigit():
        return text
    quoted = "'" + text.replace("'", "''") + "'"
    return _UNPRINTABLE.sub(lambda char: f"' || chr({ord(char[0])}) || '", quoted)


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


class PgConnection(Connection):
    product, row_version = "PostgreSQL", "ctid"

    def __init__(self, conninfo: str, deadline_seconds: float = 3600) -> None:
        with _without_libpq_variables():
            self._owner = psycopg.connect(conninfo, autocommit=True, client_encoding="UTF8")
        self._pgconn = self._owner.pgconn
        self._pgconn.nonblocking = 0
        self._poll = select.poll()
        self._poll.register(self._pgconn.socket, select.POLLIN)
        self._copy_rows: Iterable[str] = ()
        self.deadline_seconds = deadline_seconds
        self.backend_pid = self._pgconn.backend_pid
        self.stuck = False
        self.notices: list[str] = []
        notices = self.notices
        self._pgconn.notice_handler = lambda notice: notices.append(_field(notice, _FIELD.MESSAGE_PRIMARY))

    def close(self) -> None:
        self._owner.close()

    @property
    def closed(self) -> bool:
        return self._owner.closed

    def alive(self) -> bool:
        """Whether an idle connection is still usable. A server that shuts down makes its socket readable."""
        return not self.closed and not self._poll.poll(0)

    @property
    def idle(self) -> bool:
        return self._pgconn.transaction_status == pq.TransactionStatus.IDLE

    @property
    def aborted(self) -> bool:
        return self._pgconn.transaction_status == pq.TransactionStatus.INERROR

    def execute(self, sql: str, copy_rows: Iterable[str] = ()) -> Result:
        self.send(sql, copy_rows)
        return self.receive()

    @contextlib.contextmanager
    def attempt(self) -> Iterator[None]:
        if self.idle:
            yield
            return
        self.execute("SAVEPOINT deltafuzz")
        try:
            yield
        finally:
            if not self.closed:
                self.execute("ROLLBACK TO deltafuzz; " * self.aborted + "RELEASE deltafuzz")

    def type_name(self, oid: int) -> str:
        if oid < _FIRST_USER_OID and (known := psycopg.adapters.types.get(oid)):
            return f'pg_catalog."{known.name}"' + "[]" * (oid == known.array_oid)
        return str(self.value(f"SELECT pg_catalog.format_type({oid}, -1)"))

    def can_sort(self, type_id: int) -> bool:
        """The server is asked, since for an array or a composite it depends on the element types."""
        oid = type_id
        if oid >= _FIRST_USER_OID or oid not in _sortable:
            try:
                with self.attempt():
                    self.describe(f"SELECT CAST(NULL AS {self.type_name(oid)}) ORDER BY 1")
                _sortable[oid] = True
            except SqlError as error:
                if error.is_grave:
                    raise
                _sortable[oid] = False
        return _sortable[oid] if oid < _FIRST_USER_OID else _sortable.pop(oid)

    def is_array(self, type_id: int) -> bool:
        return self.type_name(type_id).endswith("[]")

    def column_types(self, result: Result) -> list[str]:
        names = self.rows(f"SELECT {', '.join(f'format_type({oid}, NULL)' for _, oid in result.columns)}")[0]
        return ["int" if name == "integer" else name for name in names]

    def exists(self, relation: str) -> bool:
        return bool(self.value(f"SELECT to_regclass({quote_text(quote_name(relation))}) IS NOT NULL"))

    def query_of(self, rows: Sequence[Row], types: Sequence[int]) -> str:
        listed = rows or [(None,) * len(types)]
        cells = (", ".join(["0", *("NULL" if v is None else quote_text(str(v)) for v in row)]) for row in listed)
        casts = (f"CAST(column{place} AS {self.type_name(oid)})" for place, oid in enumerate(types, 2))
        return f"SELECT {', '.join(casts)} FROM (VALUES ({'), ('.join(cells)})) AS v" + " WHERE false" * (not rows)

    def varying(self, functions: set[str]) -> set[str]:
        return {name for (name,) in self.rows(_VARYING.format(", ".join(["NULL", *map(quote_text, functions)])))}

    def describe(self, query: str) -> list[tuple[str, int]]:
        return self._description(query).columns

    def declarations(self, query: str, with_collations: bool) -> list[str]:
        raw = self._description(query).raw
        assert raw
        types = ", ".join(f"pg_catalog.format_type({raw.ftype(i)}, {raw.fmod(i)})" for i in range(raw.nfields))
        declared = list(self.rows(f"SELECT {types}")[0]) if raw.nfields else []
        names = ", ".join(f"c{place}" for place in range(raw.nfields))
        for place in range(raw.nfields * with_collations):
            with contextlib.suppress(SqlError), self.attempt():  # most types have none
                one_row = f"(SELECT) AS one LEFT JOIN (SELECT * FROM ({query}) AS q LIMIT 0) AS q({names}) ON true"
                declared[place] += f" COLLATE {self.value(f'SELECT pg_collation_for(c{place}) FROM {one_row}')}"
        return declared

    def _description(self, query: str) -> PgResult:
        try:
            self._pgconn.send_prepare(b"", query.encode())
            self.receive()
            self._pgconn.send_describe_prepared(b"")
        except psycopg.OperationalError as error:
            raise self._lost() from error
        return self.receive()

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

    def receive(self) -> PgResult:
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
            routine = failure.error_field(_FIELD.SOURCE_FUNCTION)
            state, message, table, context, hint, file = (_field(failure, name) for name in _ERROR_FIELDS)
            more = [_field(failure, name) for name in _MORE_FIELDS]
            more[-1] = more[-1] or ("" if more[-2] else _field(failure, _FIELD.STATEMENT_POSITION))
            raise SqlError(
                state, message, table, context, hint, file, None if routine is None else routine.decode(), *more
            )
        return PgResult(last)

    def _next_result(self) -> PGresult | None:
        if not self.answered(self.deadline_seconds):
            raise self.given_up()
        return self._pgconn.get_result()

    def given_up(self) -> SqlError:
        self.stuck = True
        self.close()
        return SqlError(QUERY_CANCELED, "the statement did not end, and ignored its timeout")

    def _lost(self) -> SqlError:
        self.close()
        return SqlError(CONNECTION_LOST, "the server closed the connection")


def _field(result: PGresult, name: pq.DiagnosticField) -> str:
    return (result.error_field(name) or b"").decode(errors="replace")
