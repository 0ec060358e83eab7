"""Bags of rows. They can show that two results are the same; only the database can say that they differ."""

import datetime
import json
import re
from collections import Counter
from collections.abc import Container, Hashable
from decimal import Context, Decimal
from functools import cached_property
from typing import Any

from fuzzer.sql.connection import ANY_TYPE, JSON_TYPES, Row

# Numbers that agree to this many digits are within any tolerance.
_DIGITS = Context(prec=12)
_NEEDS_QUOTES = re.compile(r'[\s{},"\\]|^(null)?$', re.IGNORECASE)


class Bag:
    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows

    @cached_property
    def _as_fetched(self) -> Counter[Row] | None:
        try:
            return Counter(self.rows)
        except TypeError:  # DuckDB's lists
            return None

    @cached_property
    def _hashable(self) -> Counter[Row]:
        return Counter(tuple(map(_hashable, row)) for row in self.rows)

    def same(self, other: Bag) -> bool:
        if self is other or len(self.rows) != len(other.rows):
            return self is other
        if self._as_fetched is not None and dict.__eq__(self._as_fetched, other._as_fetched) is True:
            return True
        return dict.__eq__(self._hashable, other._hashable)

    def as_printed(self, types: list[int]) -> Bag:
        """DuckDB's rows as a database gives these types: lists as text and, in SQLite, decimals as floats."""
        if self._as_fetched is not None and ANY_TYPE not in types:
            return self
        return Bag([tuple(map(_printed, row, types, strict=False)) for row in self.rows])

    def rounded(self, positions: Container[int]) -> Bag:
        return Bag(
            [
                tuple(
                    _DIGITS.create_decimal(v) if i in positions and isinstance(v, int | float | Decimal) else v
                    for i, v in enumerate(row)
                )
                for row in self.rows
            ]
        )


def _hashable(value: Any) -> Hashable:
    if isinstance(value, list):
        return tuple(map(_hashable, value))
    if isinstance(value, datetime.date):
        return str(value)
    return "NaN" if value != value else value


def _printed(value: Any, type_oid: int) -> Any:
    if not isinstance(value, list):
        return float(value) if type_oid == ANY_TYPE and isinstance(value, Decimal) else value
    if type_oid in JSON_TYPES:
        items = (str(v) if isinstance(v, Decimal) else json.dumps(v, ensure_ascii=False, default=str) for v in value)
        return f"[{', '.join(items)}]"
    return "{" + ",".join(map(_element, value)) + "}"


def _element(value: Any) -> str:
    if value is None or isinstance(value, bool):
        return {None: "NULL", True: "t", False: "f"}[value]
    text = str(value)
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"' if _NEEDS_QUOTES.search(text) else text
