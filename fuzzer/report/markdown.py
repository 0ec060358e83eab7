"""Putting a case's text into Markdown so that it stays text."""

import re
from collections.abc import Iterable, Sequence

from fuzzer.report.text import plain, shown
from fuzzer.sql.connection import Row

_SPECIAL = re.compile(r"[\\`*\[\]<>|&#~@!]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])")


def text(value: object) -> str:
    return _SPECIAL.sub(r"\\\g<0>", plain(value))


def fenced(body: str, language: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", body)), default=0))
    return f"{fence}{language}\n{body.rstrip()}\n{fence}"


def table(columns: Sequence[str], rows: Sequence[Row]) -> str:
    return text_table(columns, [list(map(shown, row)) for row in rows])


def text_table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    if not rows:
        return "No rows."
    names = list(columns) or ["value"]
    lines = [map(text, names), ["---"] * len(names), *(map(text, row) for row in rows)]
    return grid(lines)


def grid(lines: Iterable[Iterable[str]]) -> str:
    """A table of cells that are Markdown already."""
    return "\n".join("| " + " | ".join(cells) + " |" for cells in lines)
