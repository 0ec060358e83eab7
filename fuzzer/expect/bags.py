"""Bags of rows, and the difference between two of them."""

import datetime
import math
from collections import Counter
from collections.abc import Hashable
from decimal import Decimal
from functools import cached_property
from typing import Any

from fuzzer.server.connection import Row

# Floats and quotients differ in their last digits with the order of operations; other numbers must be equal.
# repro.sql rounds to EXACT_PLACES, so it notices whatever is noticed here.
EXACT_PLACES = 6
RELATIVE_TOLERANCE = 1e-9
ABSOLUTE_TOLERANCE = 10.0**-EXACT_PLACES
MAX_PAIRWISE_ROWS = 2000

# Type OIDs, for comparisons in SQL. Types beyond these may have no equality, and are compared as JSON.
FLOATS, NUMERIC = (700, 701), 1700
COMPARABLE = (16, 20, 21, 23, 25, 1005, 1007, 1009, 1016, 1042, 1043, 1082, 1114, 1184, 1186, 1700, 2950, 3802)


class Bag:
    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows

    @cached_property
    def _as_fetched(self) -> Counter[Row] | None:
        try:
            return Counter(self.rows)
        except TypeError:  # arrays and JSON
            return None

    @cached_property
    def _canonical(self) -> Counter[Row]:
        return Counter(tuple(map(_canonical, row)) for row in self.rows)

    def difference(self, actual: "Bag") -> tuple[list[Row], list[Row]]:
        """The rows that `actual` lacks, and those that it has too many of."""
        if self is actual or (
            self._as_fetched is not None and dict.__eq__(self._as_fetched, actual._as_fetched) is True
        ):
            return [], []
        missing = list((self._canonical - actual._canonical).elements())
        extra = list((actual._canonical - self._canonical).elements())
        if missing and extra and any(map(is_inexact, missing + extra)):
            return _without_near_pairs(missing, extra)
        return missing, extra

    def same(self, other: "Bag") -> bool:
        return len(self.rows) == len(other.rows) and self.difference(other) == ([], [])


def _canonical(value: Any) -> Hashable:
    """A hashable value that is equal where SQL's IS NOT DISTINCT FROM holds, from either database."""
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, float | Decimal):
        return "NaN" if value != value else value
    if isinstance(value, list | tuple):
        return tuple(map(_canonical, value))
    if isinstance(value, dict):
        return tuple(sorted((key, _canonical(item)) for key, item in value.items()))
    if isinstance(value, datetime.date):
        return str(value)
    return value if isinstance(value, Hashable) else str(value)


def is_inexact(value: Any) -> bool:
    if isinstance(value, tuple | list):
        return any(map(is_inexact, value))
    if isinstance(value, Decimal):
        exponent = value.as_tuple().exponent
        return isinstance(exponent, int) and exponent < -EXACT_PLACES
    return isinstance(value, float)


def near(left: Any, right: Any) -> bool:
    if left == right:
        return True
    if isinstance(left, tuple) and isinstance(right, tuple):
        return len(left) == len(right) and all(map(near, left, right))
    numbers = isinstance(left, int | float | Decimal) and isinstance(right, int | float | Decimal)
    return (
        numbers
        and (is_inexact(left) or is_inexact(right))
        and math.isclose(left, right, rel_tol=RELATIVE_TOLERANCE, abs_tol=ABSOLUTE_TOLERANCE)
    )


def _rounded(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_rounded, value))
    return f"{float(value) + 0.0:.7g}" if isinstance(value, int | float | Decimal) else value


def _without_near_pairs(missing: list[Row], extra: list[Row]) -> tuple[list[Row], list[Row]]:
    # Rounding pairs off nearly all rows at once. What falls on either side of a boundary is paired one by one.
    buckets: dict[Row, list[Row]] = {}
    for row in extra:
        buckets.setdefault(_rounded(row), []).append(row)
    missing = [row for row in missing if not _take_near(row, buckets.get(_rounded(row), []))]
    extra = [row for bucket in buckets.values() for row in bucket]
    if len(missing) <= MAX_PAIRWISE_ROWS:
        missing = [row for row in missing if not _take_near(row, extra)]
    return missing, extra


def _take_near(row: Row, candidates: list[Row]) -> bool:
    for index, candidate in enumerate(candidates):
        if near(row, candidate):
            del candidates[index]
            return True
    return False


def comparable_sql(column: str, oid: int) -> str:
    """Inexact numbers keep one place more than exact ones have, so that a Bag still knows them as inexact."""
    rounded = f"round(CAST({column} AS numeric), {EXACT_PLACES + 1})"
    if oid == NUMERIC:
        return f"CASE WHEN min_scale({column}) > {EXACT_PLACES} THEN {rounded} ELSE trim_scale({column}) END"
    return rounded if oid in FLOATS else column if oid in COMPARABLE else f"to_jsonb({column})"
