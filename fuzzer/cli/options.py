"""The options that commands share. This module loads nothing heavy, so that --help is quick."""

import functools
import re
from annotationlib import Format
from collections.abc import Callable
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from fuzzer.errors import ToolError

_PANEL = "Engine and server"
_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_DURATION = re.compile(
    r"(\d+(?:\.\d+)?)\s*(?:(s)(?:ec(?:ond)?s?)?|(m)(?:in(?:ute)?s?)?|(h)(?:ours?|rs?)?|(d)(?:ays?)?)\s*"
)


def _server_option(name: str, kind: object, default: object, metavar: str | None, text: str) -> Parameter:
    option = typer.Option(f"--{name.replace('_', '-')}", metavar=metavar, help=text, rich_help_panel=_PANEL)
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[kind, option])


_SERVER_OPTIONS = [
    _server_option(
        "engine",
        str | None,
        None,
        "NAME",
        "sample, pg_trickle, pg_ivm, turso or a plugin. Default: the case's own, or else sample.",
    ),
    _server_option("faults", str | None, None, "none|all|NAME,...", "The faults to plant in sample. Default: all."),
    _server_option(
        "extension",
        str | None,
        None,
        "DIR|ARCHIVE|VERSION",
        "The engine's build. Default: the installed Turso, the newest in the cache, or pg_trickle's latest release.",
    ),
    _server_option("pg_config", Path | None, None, "PATH", "Start this PostgreSQL build, not the embedded one."),
    _server_option(
        "server_env", list[str] | None, None, "NAME=VALUE", "A variable for the server, such as LD_PRELOAD."
    ),
    _server_option("dsn", str | None, None, "DSN", "Use a running server, as a superuser."),
    _server_option("disposable", bool, False, None, "The server of --dsn may be crashed, though it holds tables."),
    _server_option("trust", bool, False, None, "Run SQL from files even where it could gain a superuser's rights."),
]


_BASELINE = _server_option(
    "baseline",
    str | None,
    None,
    "BUILD",
    "An older build, named as for --extension. Only what is worse than there counts.",
)


def against_a_baseline(command: Callable[..., int]) -> Callable[..., None]:
    return on_a_server(command, [*_SERVER_OPTIONS, _BASELINE])


def on_a_server(command: Callable[..., int], added: list[Parameter] = _SERVER_OPTIONS) -> Callable[..., None]:
    """Give a command the engine options in the place of its first parameter, and exit with what it returns."""

    @functools.wraps(command)
    def with_options(**options: Any) -> None:
        from fuzzer.backends.target import Target

        target = Target(**{option.name: options.pop(option.name) for option in added})
        raise typer.Exit(command(target, **options))

    _, *own = signature(command, annotation_format=Format.FORWARDREF).parameters.values()  # Target is not loaded yet
    parameters = [*own, *added]
    with_options.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    with_options.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return with_options


Workload = Annotated[str | None, typer.Option(metavar="NAME|DIR", help="tpch (the default), ssb, tpcds or a folder.")]
Queries = Annotated[str | None, typer.Option(metavar="DIR", help="Use these queries in place of the workload's own.")]
Modes = Annotated[str | None, typer.Option(metavar="MODE,...", help="Only these of the engine's modes.")]
Checks = Annotated[int, typer.Option(min=1, metavar="N", help="Go on until each view has changed this many times.")]
Seed = Annotated[int, typer.Option(metavar="N", help="Another seed gives other rows and changes.")]
Json = Annotated[bool, typer.Option("--json", help="One JSON object a line.")]
Markdown = Annotated[bool, typer.Option("--markdown", help="Print Markdown, with each verdict's reason.")]
Junit = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the results as JUnit XML.")]
Out = Annotated[Path | None, typer.Option(metavar="DIR", help="Where results go. Default: a new folder under runs/.")]
FailOn = Annotated[
    str,
    typer.Option(
        metavar="KINDS", help="The kinds of failure that exit 1: all, none, or a list such as mismatch,crash."
    ),
]


def parse_duration(text: str, option: str = "--time") -> float:
    """90, 90s, 10m, 1h30m or 2d, in seconds."""
    cleaned = text.strip().lower()
    cleaned += "s" if re.fullmatch(r"\d+(\.\d+)?", cleaned) else ""
    parts = [(float(match[1]), match[match.lastindex or 0]) for match in _DURATION.finditer(cleaned)]
    seconds = sum(amount * _UNITS[unit] for amount, unit in parts)
    if _DURATION.sub("", cleaned) or seconds <= 0:
        raise ToolError(f"{option} {text} is not a length of time. Write it as 90s, 10m, 1h30m or 2d.")
    return seconds


def parse_kinds(text: str) -> set[str]:
    from fuzzer.judge.verdict import Kind

    every = [kind.value for kind in Kind]
    chosen = {name.strip().lower() for name in text.split(",")}
    if unknown := sorted(chosen - {*every, "all", "none"}):
        raise ToolError(f"--fail-on: there is no kind '{unknown[0]}'. Choose all, none, or from: {', '.join(every)}.")
    return set(every) if "all" in chosen else chosen - {"none"}
