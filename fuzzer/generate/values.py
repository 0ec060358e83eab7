"""Values for literals and rows."""

import datetime
from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True)
class Raw:
    """A value that is known only by its SQL, such as NaN. It equals itself and has no order."""

    sql: str


Value = int | float | Decimal | str | datetime.date | Raw | None


def family(kind: str) -> str:
    """The kind that the catalogue knows a value by."""
    return "int" if kind == "bigint" else kind


def literal(value: Value) -> str:
    """SQL for the value that both databases read alike when they store it or compare a column with it."""
    if value is None:
        return "NULL"
    if isinstance(value, Raw):
        return value.sql
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, str | datetime.date):
        return "'" + str(value).replace("'", "''") + "'"
    return str(value)


def typed_literal(value: Value) -> str:
    """SQL that has the value's own type wherever it stands."""
    if isinstance(value, datetime.date):
        return f"DATE {literal(value)}"
    return f"CAST({value} AS float8)" if isinstance(value, float) else literal(value)


def either_side(value: Value) -> list[Value]:
    """The values just below and just above, for a kind that has them."""
    if isinstance(value, datetime.date):
        return [value + datetime.timedelta(days=days) for days in (-1, 1)]
    return [value - 1, value + 1] if isinstance(value, int | float | Decimal) and not isinstance(value, bool) else []
