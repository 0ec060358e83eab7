"""Comparing two bags of rows in SQL, so that each type's own equality decides and repro scripts can do the same."""

from dataclasses import dataclass, replace

from fuzzer.sql.lexer import quote_name


@dataclass(frozen=True)
class Column:
    name: str
    form: str = "{}"  # the expression that is compared, around the column
    tolerance: float = 0  # relative, for a number that inexact arithmetic produced


@dataclass(frozen=True)
class Comparison:
    """Two queries with the same columns."""

    expected: str
    actual: str
    columns: tuple[Column, ...]

    def between(self, expected: str, actual: str) -> Comparison:
        return replace(self, expected=expected, actual=actual)

    def difference(self) -> str:
        """A query for the rows that differ, each after a number: how many are missing or, if negative, extra."""
        names = [f"c{number}" for number in range(1, len(self.columns) + 1)]
        forms = (column.form.replace("{}", name) for column, name in zip(self.columns, names, strict=True))
        values = "".join(f", {form}" + f" AS {name}" * (form != name) for form, name in zip(forms, names, strict=True))
        rows = f"(SELECT 1 AS weight{values} FROM expected__ UNION ALL SELECT -1{values} FROM actual__) AS sides"
        if any(column.tolerance for column in self.columns):
            rows = self._snapped(rows, names)
        grouped = f" GROUP BY {', '.join(names)}" if names else ""
        listed = f"({', '.join(names)})" if names else ""
        return (
            f"WITH expected__{listed} AS ({self.expected}),\n    actual__{listed} AS ({self.actual})\n"
            f"SELECT {', '.join(['sum(weight) AS surplus', *names])} FROM {rows}\n   {grouped} HAVING sum(weight) <> 0"
        )

    def _snapped(self, rows: str, names: list[str]) -> str:
        """In sorted order, a number that is near the one before it takes that one's value, so they group together."""
        tolerances = {name: column.tolerance for name, column in zip(names, self.columns, strict=True)}
        exact = [name for name in names if not tolerances[name]]
        among = f"PARTITION BY {', '.join(exact)} " if exact else ""
        flags, values = [], []
        for name, tolerance in tolerances.items():
            order = f"OVER ({among}ORDER BY {name} NULLS FIRST)"
            # As numerics, which cannot overflow. The strict tests keep infinities and NaN apart.
            this, last = (f"CAST({value} AS numeric)" for value in (name, f"lag({name}) {order}"))
            near = f"abs({this} - {last}) < {tolerance:g} * abs({this}) AND abs({this}) < 2 * abs({last})"
            flags += [f"{near} AS near_{name}"] if tolerance else []
            values.append(
                f"max({name}) FILTER (WHERE near_{name} IS NOT TRUE) {order} AS {name}" if tolerance else name
            )
        return (
            f"(SELECT weight, {', '.join(values)}\n    FROM (SELECT *, {', '.join(flags)}\n    FROM {rows}) AS flagged)"
            " AS snapped"
        )


def select_columns(names: list[str], relation: str) -> str:
    return f"SELECT {', '.join(map(quote_name, names))} FROM {quote_name(relation)}"
