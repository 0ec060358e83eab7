"""Values as people read them."""

import textwrap
from decimal import Decimal
from typing import Any


def plain(text: object) -> str:
    """Text from a case or a server, on one line, and with nothing in it that could drive a terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in str(text))


def first_line(message: str) -> str:
    """An engine's message, cut short: some hold the query's whole plan."""
    return textwrap.shorten(message.partition("\n")[0], 300, placeholder=" ...")


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def shown(value: Any) -> str:
    if isinstance(value, Decimal):
        return f"{value:f}"
    return "NULL" if value is None else f"'{value}'" if isinstance(value, str) else str(value)


def pointed(statement: str, position: str) -> str:
    """The part of a statement around a character's position, over a caret."""
    at = int(position) - 1 if position.isdecimal() else 0
    before = statement[:at].rpartition("\n")[2]
    before = before if len(before) < 60 else "... " + before[-60:].partition(" ")[2]
    after = textwrap.shorten(statement[at:].partition("\n")[0], 60, placeholder=" ...")
    return f"{before}{after}\n{' ' * len(before)}^"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
