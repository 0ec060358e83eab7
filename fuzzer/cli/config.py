"""Options from a deltafuzz.toml. They become the commands' defaults, so flags win."""

import difflib
import tomllib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from fuzzer.errors import ToolError

DEFAULT_FILE = Path("deltafuzz.toml")
# These mean the same to every command that has them, so they may stand before any table.
SHARED = (
    "engine",
    "faults",
    "extension",
    "baseline",
    "pg_config",
    "server_env",
    "dsn",
    "disposable",
    "fail_on",
    "workload",
    "queries",
    "modes",
)


def load_defaults(path: Path, commands: Mapping[str, Any]) -> dict[str, dict[str, object]]:
    """For each command, its parameters' values. A key is an option's name, with hyphens or underscores."""
    try:
        given = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise ToolError(f"{path}: cannot be read: {error.strerror}. Check the path.") from error
    except ValueError as error:
        raise ToolError(f"{path}: {error}. It must be TOML in UTF-8, with text in quotes.") from error
    tables = {name: given.pop(name) for name in commands if isinstance(given.get(name), dict)}
    shared = _checked(given, SHARED, path, "outside a command's table, such as [run]")
    defaults = {}
    for name, command in commands.items():
        options = {o[2:].replace("-", "_"): p for p in command.params for o in p.opts if o.startswith("--")}
        own = shared | _checked(tables.get(name, {}), options, path, f"in [{name}]")
        defaults[name] = {
            options[key].name: _as_typed(value, options[key]) for key, value in own.items() if key in options
        }
    return defaults


def _checked(table: dict[str, object], known: Collection[str], path: Path, place: str) -> dict[str, object]:
    for key, value in table.items():
        if key.replace("-", "_") not in known or isinstance(value, dict):
            close = difflib.get_close_matches(key, known, 1)
            advice = f"Did you mean '{close[0]}'?" if close else f"Known there: {', '.join(known)}."
            raise ToolError(f"{path}: '{key}' is not known {place}. {advice}")
    return {key.replace("-", "_"): value for key, value in table.items()}


def _as_typed(value: object, option: Any) -> object:
    """As it would be on the command line, where the option's own checks then apply."""
    items = [str(item) for item in (value if isinstance(value, list) else [value])]
    return items if option.multiple else ",".join(items)
