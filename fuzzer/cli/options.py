"""The options that commands share. This module loads nothing heavy, so that --help is quick."""

import re
from pathlib import Path
from typing import Annotated

import typer

from fuzzer.errors import ToolError

_PANEL = "Engine and server"
_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_DURATION = re.compile(
    r"(\d+(?:\.\d+)?)\s*(?:(s)(?:ec(?:ond)?s?)?|(m)(?:in(?:ute)?s?)?|(h)(?:ours?|rs?)?|(d)(?:ays?)?)\s*"
)

Engine = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="sample, pg_trickle or pg_ivm. Default: the case's own, or else sample.",
        rich_help_panel=_PANEL,
    ),
]
Faults = Annotated[
    str | None,
    typer.Option(
        metavar="none|all|NAME,...", help="The faults to plant in sample. Default: all.", rich_help_panel=_PANEL
    ),
]
Extension = Annotated[
    str | None,
    typer.Option(
        metavar="DIR|ARCHIVE|VERSION",
        help="The engine's build. Default: the newest in the cache, or else pg_trickle's latest release.",
        rich_help_panel=_PANEL,
    ),
]
PgConfig = Annotated[
    Path | None,
    typer.Option(metavar="PATH", help="Start this PostgreSQL build, not the embedded one.", rich_help_panel=_PANEL),
]
Dsn = Annotated[
    str | None,
    typer.Option("--dsn", metavar="DSN", help="Use a running server, as a superuser.", rich_help_panel=_PANEL),
]
Disposable = Annotated[
    bool,
    typer.Option(
        "--disposable", help="The server of --dsn may be crashed, though it holds tables.", rich_help_panel=_PANEL
    ),
]
FailOn = Annotated[
    str,
    typer.Option(
        metavar="KINDS", help="The kinds of failure that exit 1: all, none, or a list such as mismatch,crash."
    ),
]


def parse_duration(text: str) -> float:
    """90, 90s, 10m, 1h30m or 2d, in seconds."""
    cleaned = text.strip().lower()
    cleaned += "s" if re.fullmatch(r"\d+(\.\d+)?", cleaned) else ""
    parts = [(float(match[1]), match[match.lastindex or 0]) for match in _DURATION.finditer(cleaned)]
    seconds = sum(amount * _UNITS[unit] for amount, unit in parts)
    if _DURATION.sub("", cleaned) or seconds <= 0:
        raise ToolError(f"--time {text} is not a length of time. Write it as 90s, 10m, 1h30m or 2d.")
    return seconds


def parse_kinds(text: str) -> set[str]:
    from fuzzer.judge.verdict import Kind

    every = [kind.value for kind in Kind]
    chosen = {name.strip().lower() for name in text.split(",")}
    if unknown := sorted(chosen - {*every, "all", "none"}):
        raise ToolError(f"--fail-on: there is no kind '{unknown[0]}'. Choose all, none, or from: {', '.join(every)}.")
    return set(every) if "all" in chosen else chosen - {"none"}
