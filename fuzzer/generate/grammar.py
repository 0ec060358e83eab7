"""The catalogue and the weights, read from grammars/."""

import re
import tomllib
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from fuzzer.errors import ToolError
from fuzzer.features.registry import require_registered
from fuzzer.generate.steering import UNSTEERED, Steering
from fuzzer.resources import GRAMMARS

KINDS = ("int", "numeric", "float", "text", "date", "bool")
SLOT = re.compile(r"\{(\w+)(?:\.(\w+))?(?:#(\d))?\}")


@dataclass(frozen=True)
class Template:
    gives: str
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
    templates: dict[str, list[Template]]


@cache
def catalogue() -> Catalogue:
    data = tomllib.loads((GRAMMARS / "catalogue.toml").read_text(encoding="utf-8"))
    values = {**data["values"], "numeric": [Decimal(text) for text in data["values"]["numeric"]]}
    templates = {role: [t for entry in entries for t in _expand(entry)] for role, entries in data["templates"].items()}
    separators, literals = data["separators"]["codes"], data["any_type"]["literals"]
    return Catalogue(values, data["awkward"], separators, data["unread_types"], literals, templates)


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


def _overridden(file: Path | None) -> dict[str, Any]:
    tables: dict[str, Any] = tomllib.loads((GRAMMARS / "weights" / "default.toml").read_text())
    try:
        own = tomllib.loads(file.read_text(encoding="utf-8-sig")) if file else {}
    except (OSError, ValueError) as error:
        raise ToolError(f"Cannot read the weights in {file}: {error}.") from None
    for name, table in own.items():
        if name not in tables or isinstance(table, dict) != isinstance(tables[name], dict):
            raise ToolError(f"{file}: '{name}' is not one of the weights' tables: {', '.join(tables)}.")
        tables[name] = tables[name] | table if isinstance(table, dict) else table
    inviting = tables["invites"].keys() - tables["traits"].keys()
    require_registered([*map(str, tables["brings"].values()), *sorted(inviting)], str(file))
    return tables


class Weights:
    def __init__(self, file: Path | None, steering: Steering = UNSTEERED, lacks: frozenset[str] = frozenset()) -> None:
        """`file` overrides the defaults, and `lacks` names the choices that are never made."""
        self.tables, self.lacks = _overridden(file), lacks
        for table in self.tables.values():
            if isinstance(table, dict):
                table |= {name: 0 for name in lacks & table.keys() if isinstance(table[name], int | float)}
        self._steering = steering

    def choose(self, rng: Random, table: str) -> str:
        weights: dict[str, float] = self.tables[table]
        while not self.allows(rng, name := rng.choices(list(weights), list(weights.values()))[0]):
            pass
        return name

    def allows(self, rng: Random, choice: str, exponent: float = 1) -> bool:
        """False, at times, for a choice that brings a feature which keeps leading to known bugs."""
        feature = self.tables["brings"].get(choice) or (choice.startswith("set.") and choice)
        return not feature or rng.random() < self._steering.damping(feature) ** exponent

    def chance(self, rng: Random, name: str) -> bool:
        return bool(rng.random() < self.tables["chances"][name])
