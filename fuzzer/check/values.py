"""The values that a column accepts. There is no solver: PostgreSQL sifts a list of likely ones."""

import contextlib
import datetime
import re
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.check.documents import documents_for
from fuzzer.check.extract import Extract, StoredTable
from fuzzer.generate.grammar import catalogue
from fuzzer.generate.values import Raw, Value, either_side, family
from fuzzer.generate.workload import Column
from fuzzer.sql.connection import Connection, SqlError
from fuzzer.sql.lexer import quote_name, quote_text, tokens
from fuzzer.sql.scopes import OTHER

FEW = 4  # so that rows often share a value
KEYS = 40
_MOVING = re.compile(r"now|today|tomorrow|yesterday", re.IGNORECASE)
_PLAIN_TEXT = re.compile(r"(\w+\.)?(text|character|citext|name)\b")
_DAY = datetime.datetime(1995, 3, 1)


def _moment(text: str) -> Value:
    """A year, a time of day, a day or both."""
    if re.fullmatch(r"(19|20)\d\d", text):
        return datetime.datetime(int(text), 6, 15)
    if re.fullmatch(r"\d\d:\d\d(:\d\d)?", text):
        return datetime.datetime.combine(_DAY, datetime.time.fromisoformat(text))
    return datetime.datetime.fromisoformat(text).replace(tzinfo=None)


_READERS: dict[str, Callable[[str], Value]] = {
    "int": int,
    "numeric": lambda text: Decimal(text) if float(text) - float(text) == 0 else None,
    "float": lambda text: float(text) if float(text) - float(text) == 0 else None,
    "date": _moment,
    "bool": lambda text: {"true": True, "false": False}.get(text.lower()),
}


class Pool(NamedTuple):
    common: list[Value]
    accepted: dict[Value, None]  # the plainest first


def constants_in(statements: Iterable[str]) -> list[str]:
    """The text of each literal, and of each element of an array's."""
    found = (token for sql in statements for token in tokens(sql) if token.kind in ("string", "number"))
    texts = [t.text if t.kind == "number" else t.text.lstrip("eE")[1:-1].replace("''", "'") for t in found]
    texts += [item.strip('"') for text in texts if re.fullmatch(r"{[^:{}]+}", text) for item in text[1:-1].split(",")]
    return [text for text in dict.fromkeys(texts) if not _MOVING.fullmatch(text)]


def values_near(column: Column, constants: Iterable[str]) -> list[Value]:
    return [near for value in read_as(column, constants) for near in (value, *either_side(value))]


def pool_for(connection: Connection, extract: Extract, table: StoredTable, column: Column) -> Pool:
    if column.kind == OTHER and not isinstance(connection, PgConnection):  # SQLite's only other values are blobs
        blobs: list[Value] = [Raw(f"x'{'00' * (n % 3)}{n:02x}'") for n in range(KEYS)]
        return Pool(blobs[:FEW], dict.fromkeys(blobs))
    kind, texts = family(column.kind), extract.texts * (column.name in table.read)
    is_ordinary = kind in _READERS or bool(_PLAIN_TEXT.match(column.type) and "[" not in column.type)
    constants = constants_in([*texts, *extract.triggers * (column.name in table.read)])
    listed = constants_in(sql for sql, columns in table.conditions if column.name in columns)
    # Any text suits a text column, and a wider choice would leave its rows no value in common.
    plain = read_as(column, [*table.samples.get(column.name, []), *listed * (kind == "text")])
    plain += read_as(column, map(str, catalogue().values.get(kind, []))) if is_ordinary else []
    others = values_near(column, listed + constants)
    if kind == "date":
        moments = _moments(bool(texts and extract.clocks))
        plain, others = plain + read_as(column, moments[:FEW]), others + read_as(column, moments)
    elif column.type.endswith("[]"):
        others += ['{"' + text + '"' + rest for text in constants for rest in ("}", ",1}")]
    elif column.type in ("json", "jsonb"):
        plain += documents_for(" ".join(texts), column.name)
    keys = read_as(column, (f"k{n}" if kind == "text" else str(n) for n in range(1, KEYS))) if is_ordinary else []
    literals = read_as(column, (text.replace("{n}", str(n)) for text in catalogue().literals for n in range(10, 40)))
    candidates = [*plain, *keys, *others, *literals] if is_ordinary else [*plain, *literals, *others]
    accepted = dict.fromkeys(_sifted(connection, table, column, list(dict.fromkeys(candidates))))
    common = [value for value in plain if value in accepted]
    return Pool(common if len(set(common)) > 1 else list(accepted)[:FEW], accepted)


def _moments(near_now: bool) -> list[str]:
    """The likeliest first. They cover the hours, the weekdays and the months, and ever wider windows around now."""
    moments = [_DAY.replace(hour=9, minute=30), _DAY.replace(hour=23, minute=59, second=59)]
    now = datetime.datetime.now(datetime.UTC).replace(second=0, microsecond=0)
    around = [now + datetime.timedelta(minutes=sign * 5 * 2**power) for power in range(20) for sign in (-1, 1)]
    moments += [around[4], around[16], *around] * near_now
    return [
        str(moment) for moment in moments + [_DAY + datetime.timedelta(days=30 * n, hours=2 * n) for n in range(12)]
    ]


def read_as(column: Column, texts: Iterable[str]) -> list[Value]:
    values = []
    for text in dict.fromkeys(texts):
        with contextlib.suppress(ValueError, ArithmeticError):
            values.append(_READERS.get(family(column.kind), str)(text))
    if column.type.lower() == "date":
        values = [value.date() if isinstance(value, datetime.datetime) else value for value in values]
    return [value for value in values if value is not None]


def passing(connection: Connection, column: Column, values: Sequence[Value], condition: str) -> list[Value] | None:
    """The values that the column's type takes, and for which a condition on it holds. None if that raises an error."""
    texts = ", ".join("NULL" if value is None else quote_text(str(value)) for value in values)
    candidates = f"unnest(CAST(ARRAY[{texts}] AS text[])) WITH ORDINALITY AS candidates(text__, place__)"
    cast = f"SELECT CAST(text__ AS {column.type}) AS {quote_name(column.name)}"
    with contextlib.suppress(SqlError), connection.attempt():
        kept = connection.rows(
            f"SELECT place__ FROM {candidates} WHERE CASE WHEN pg_input_is_valid(text__, {quote_text(column.type)}) "
            f"IS NOT FALSE THEN (SELECT {condition} FROM ({cast}) AS candidate) END ORDER BY 1"
        )
        return [values[place - 1] for (place,) in kept]
    return None


def _sifted(connection: Connection, table: StoredTable, column: Column, values: list[Value]) -> list[Value]:
    if not isinstance(connection, PgConnection):  # a column in SQLite takes any value
        return values
    own = " AND ".join(f"({sql}) IS NOT FALSE" for sql, columns in table.conditions if columns == [column.name])
    kept = passing(connection, column, values, own) if own else None
    return passing(connection, column, values, "true") or [] if kept is None else kept
