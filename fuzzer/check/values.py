"""The values that a column accepts. There is no solver: PostgreSQL sifts a list of likely ones."""

import datetime
import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import NamedTuple

from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.check.catalogue import StoredTable
from fuzzer.generate.grammar import catalogue
from fuzzer.generate.values import Raw, Value, either_side, family
from fuzzer.generate.workload import Column
from fuzzer.sql.connection import Connection, SqlError
from fuzzer.sql.lexer import quote_name, quote_text, tokens
from fuzzer.sql.scopes import OTHER

FEW = 4  # so that rows often share a value
KEYS = 40
_MOVING = re.compile(r"now|today|tomorrow|yesterday", re.IGNORECASE)
_PLAIN_TEXT = re.compile(r"text|character|citext")
_READERS: dict[str, Callable[[str], Value]] = {
    "int": int,
    "numeric": lambda text: Decimal(text) if float(text) - float(text) == 0 else None,
    "float": lambda text: float(text) if float(text) - float(text) == 0 else None,
    "date": lambda text: datetime.date.fromisoformat(text[:10]),
    "bool": lambda text: {"true": True, "false": False}.get(text.lower()),
}


class Pool(NamedTuple):
    common: list[Value]
    accepted: dict[Value, None]  # the plainest first


def constants_in(statements: Iterable[str]) -> list[str]:
    """The text of each literal."""
    found = (token for sql in statements for token in tokens(sql) if token.kind in ("string", "number"))
    texts = (t.text if t.kind == "number" else t.text.lstrip("eE")[1:-1].replace("''", "'") for t in found)
    return [text for text in dict.fromkeys(texts) if not _MOVING.fullmatch(text)]


def pool_for(
    connection: Connection, table: StoredTable, column: Column, hints: list[Value], constants: list[str]
) -> Pool:
    """`hints` are at the edges of the query's filters on this column, and `constants` are all in sight."""
    if column.name in table.generated:
        return Pool([Raw("DEFAULT")], {Raw("DEFAULT"): None})
    if column.kind == OTHER and not isinstance(connection, PgConnection):  # SQLite's only other values are blobs
        blobs: list[Value] = [Raw(f"x'{'00' * (n % 3)}{n:02x}'") for n in range(KEYS)]
        return Pool(blobs[:FEW], dict.fromkeys(blobs))
    kind = family(column.kind)
    is_ordinary = kind in _READERS or bool(_PLAIN_TEXT.match(column.type) and "[" not in column.type)
    plain = [
        *_read(kind, table.samples.get(column.name, [])),
        *(catalogue().values.get(kind, []) if is_ordinary else []),
    ]
    plain += [datetime.date(2099, 1, 1)] if kind == "date" else []  # for filters that count from today
    keys = _read(kind, (f"k{n}" if kind == "text" else str(n) for n in range(1, KEYS))) if is_ordinary else []
    given = [near for value in _read(kind, constants) for near in (value, *either_side(value))]
    literals = [text.replace("{n}", str(n)) for text in catalogue().literals for n in range(10, 40)]
    others = [*given, *_read(kind, literals)] if is_ordinary else [*_read(kind, literals), *given]
    wanted = [hint for hint in hints if hint is not None]
    accepted = dict.fromkeys(_sifted(connection, table, column, [*dict.fromkeys([*plain, *keys, *wanted, *others])]))
    common = [value for value in plain if value in accepted]
    return Pool(common if len(set(common)) > 1 else list(accepted)[:FEW], accepted)


def _read(kind: str, texts: Iterable[str]) -> list[Value]:
    values = []
    for text in texts:
        try:
            values.append(_READERS.get(kind, str)(text))
        except ValueError:
            continue
    return [value for value in values if value is not None]


def _sifted(connection: Connection, table: StoredTable, column: Column, values: list[Value]) -> list[Value]:
    if not isinstance(connection, PgConnection):  # a column in SQLite takes any value
        return values
    own = " AND ".join(f"({sql}) IS NOT FALSE" for sql, columns in table.conditions if columns == [column.name])
    texts = f"unnest(CAST(ARRAY[{', '.join(quote_text(str(value)) for value in values)}] AS text[]))"
    for condition in (own or "true", "true"):  # a constraint may raise an error on some value
        try:
            kept = connection.rows(
                f"SELECT place__ FROM {texts} WITH ORDINALITY AS candidates(text__, place__) "
                f"WHERE CASE WHEN pg_input_is_valid(text__, {quote_text(column.type)}) THEN (SELECT {condition} "
                f"FROM (SELECT CAST(text__ AS {column.type}) AS {quote_name(column.name)}) AS candidate) END ORDER BY 1"
            )
        except SqlError:
            continue
        return [values[place - 1] for (place,) in kept]
    return []
