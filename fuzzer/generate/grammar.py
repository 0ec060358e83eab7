"""The catalogue and the weights, read from grammars/."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from fuzzer.errors import ToolError, did_you_mean
from fuzzer.features.registry import require_registered
from fuzzer.generate.steering import UNSTEERED, Steering
from fuzzer.resources import GRAMMARS

KINDS = ("int", "numeric", "float", "text", "date", "bool")
_COUNTS = ("views", "steps", "mutations")  # the tables of weights whose keys are numbers
_ENGINES_OWN = ("modes", "options")  # those whose keys only the engine knows
_CHANCES = ("chances", "traits", "scheduler_traits", "options")
_NOT_NUMBERS = {"invites": dict, "brings": str, "needs": dict, "settings": list}
SLOT = re.compile(r"\{(\w+)(?:\.(\w+))?(?:#(\d))?\}")


class Template(NamedTuple):
    gives: str  # for a source, a kind for each column
    sql: str
    weight: float
    needs: frozenset[str]  # the kinds of column that it cannot do without


@dataclass(frozen=True)
class Catalogue:
    values: dict[str, list[Any]]
    awkward: dict[str, dict[str, list[str]]]
    separators: list[int]
    unread_types: dict[str, list[str]]
    literals: list[str]
    writer_settings: list[str]
    templates: dict[str, list[Template]]


@cache
def _catalogue_file() -> dict[str, Any]:
    return tomllib.loads((GRAMMARS / "catalogue.toml").read_text(encoding="utf-8"))


def generic_templates(more: Mapping[str, list[dict[str, Any]]]) -> Iterator[tuple[str, str]]:
    """The role and the SQL of each that names no kinds for its {T}, and so may suit any type."""
    for role, entries in (*_catalogue_file()["templates"].items(), *more.items()):
        yield from ((role, entry["sql"]) for entry in entries if "{T" in entry["sql"] and "over" not in entry)


@cache
def catalogue() -> Catalogue:
    data = _catalogue_file()
    values = {**data["values"], "numeric": [Decimal(text) for text in data["values"]["numeric"]]}
    templates = {role: [t for entry in entries for t in _expand(entry)] for role, entries in data["templates"].items()}
    separators, literals = data["separators"]["codes"], data["any_type"]["literals"]
    return Catalogue(
        values, data["awkward"], separators, data["unread_types"], literals, data["writers"]["settings"], templates
    )


def _expand(entry: dict[str, Any]) -> list[Template]:
    """One template for each kind that {T} may stand for. Integers get most of the weight: they collide most."""
    kinds = entry.get("over", KINDS) if "{T" in entry["sql"] else ["int"]
    templates = []
    for kind in kinds:
        sql = entry["sql"].replace("{T", "{" + kind)
        needs = frozenset(slot[0] for slot in SLOT.findall(sql) if slot[1] != "literal") - {"bool"}
        needs |= {"bool"} if "{bool.column" in sql else set()
        weight = entry.get("weight", 1) * (1 if kind == "int" else 0.3)
        templates.append(Template(entry["gives"].replace("T", kind), sql, weight, needs))
    return templates


def read_weights(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise ToolError(f"Cannot read the weights in {file}: {error}.") from None


def _overridden(tables: dict[str, Any], own: Mapping[str, Any], source: str) -> dict[str, Any]:
    for name, table in own.items():
        if name not in tables or isinstance(table, dict) != isinstance(tables[name], dict):
            raise ToolError(f"{source}: '{name}' is not one of the weights' tables: {', '.join(tables)}.")
        if name == "candidates" and (type(table) is not int or table < 1):
            raise ToolError(f"{source}: candidates must be a whole number, 1 or more.")
        for key, value in table.items() if isinstance(table, dict) else ():
            _require_entry(tables, name, key, value, source)
        tables[name] = tables[name] | table if isinstance(table, dict) else table
        if isinstance(table, dict) and name not in (*_CHANCES, *_NOT_NUMBERS) and not any(tables[name].values()):
            raise ToolError(f"{source}: [{name}] leaves nothing to choose. Give some entry a weight above 0.")
    inviting = tables["invites"].keys() - tables["traits"].keys()
    require_registered([*map(str, tables["brings"].values()), *sorted(inviting)], source)
    return tables


def _require_entry(tables: dict[str, Any], name: str, key: str, value: Any, source: str) -> None:
    if name == "invites" and isinstance(value, dict):
        for trait, chance in value.items():
            _require_entry(tables, "traits", trait, chance, source)
        return
    if name in _COUNTS and not (key.isdecimal() and int(key)):
        raise ToolError(f"{source}: '{key}' in [{name}] must be a whole number, 1 or more.")
    if name not in (*_COUNTS, *_NOT_NUMBERS, *_ENGINES_OWN) and key not in tables[name]:
        raise ToolError(f"{source}: [{name}] has no '{key}'.{did_you_mean(key, tables[name])}")
    most = 1 if name in _CHANCES else 10**9
    if name in _NOT_NUMBERS and not isinstance(value, _NOT_NUMBERS[name]):
        raise ToolError(f"{source}: '{key}' in [{name}] has a value of the wrong kind.")
    if name not in _NOT_NUMBERS and not (type(value) in (int, float) and 0 <= value <= most):
        raise ToolError(f"{source}: '{key}' in [{name}] must be a number from 0 to {most}.")


class Weights:
    def __init__(
        self,
        file: Path | None,
        steering: Steering = UNSTEERED,
        lacks: frozenset[str] = frozenset(),
        users: Mapping[str, Any] | None = None,
    ) -> None:
        """`file` overrides the defaults, and `users` both. The choices in `lacks` are never made."""
        tables = _overridden(
            read_weights(GRAMMARS / "weights" / "default.toml"), read_weights(file) if file else {}, str(file)
        )
        self.tables, self.lacks = _overridden(tables, users or {}, "--weights"), lacks
        self.made: set[tuple[str, str]] = set()  # each choice, with its table
        for table in self.tables.values():
            if isinstance(table, dict):
                table |= {name: 0 for name in lacks & table.keys() if isinstance(table[name], int | float)}
        self._steering = steering

    def choose(self, rng: Random, table: str) -> str:
        weights: dict[str, float] = self.tables[table]
        while not self.allows(rng, name := rng.choices(list(weights), list(weights.values()))[0]):
            pass
        self.made.add((table, name))
        return name

    def allows(self, rng: Random, choice: str, exponent: float = 1) -> bool:
        """False, at times, for a choice that brings a feature which keeps leading to known bugs."""
        feature = self.tables["brings"].get(choice) or (choice.startswith("set.") and choice)
        return not feature or rng.random() < self._steering.damping(feature) ** exponent

    def chance(self, rng: Random, name: str) -> bool:
        return bool(rng.random() < self.tables["chances"][name])
