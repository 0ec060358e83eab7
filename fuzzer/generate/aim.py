"""Aiming the generator at some modes or features."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from fuzzer.features.registry import MODE, SETTING
from fuzzer.generate.corpus import Corpus
from fuzzer.generate.grammar import Weights

# The tables whose choices make a case's tables and changes, and the least share or chance that a needed choice gets.
_SHARES = ("changes", "scenarios", "concurrent_scenarios", "scheduled_scenarios", "source_ddl", "isolation", "modes")
_CHANCES = ("traits", "scheduler_traits")
LEAST_SHARE, LEAST_CHANCE = 0.2, 0.9
BOOST_CHANCE = 0.7  # below 1, so that a choice which is not needed is soon missing from a case that has the feature


@dataclass(frozen=True)
class Aim:
    modes: tuple[str, ...] = ()
    focus: tuple[str, ...] = ()
    weights: Mapping[str, Any] = field(default_factory=dict)  # as `read_weights` gives them


def keep_to_modes(weights: Weights, modes: tuple[str, ...], default_mode: str) -> None:
    """The trait `production` runs a case in AUTO mode, and the scheduler runs it in the default one."""
    tables, traits = weights.tables, weights.tables["traits"]
    chosen = [mode for mode in modes if mode != "AUTO" or not traits["production"]]
    traits["production"] = 0 if "AUTO" not in modes else traits["production"] if chosen else 1
    traits["scheduler"] *= default_mode in modes
    tables["modes"] = {mode: tables["modes"].get(mode) or 1 for mode in chosen or modes}
    tables["scenarios"]["switch_mode"] = tables["scheduled_scenarios"]["switch_mode"] = 0


class Focus:
    """Each case is aimed at one of the features. Nothing lists how to get one: that is learnt from the cases that do.

    A query's feature comes from mutating queries that have it. Any other comes from favouring the choices that were
    made in every case that had it.
    """

    def __init__(self, features: tuple[str, ...], weights: Weights) -> None:
        self.features, self.target, self._weights = features, "", weights
        self._parents = {feature: Corpus() for feature in features}
        self._needed: dict[str, set[tuple[str, str]]] = {}
        self._usual = {table: dict(weights.tables[table]) for table in (*_SHARES, *_CHANCES)}

    @property
    def parents(self) -> Corpus | None:
        """Queries that have the target. None unless that is a feature of queries."""
        return (
            None
            if self.target.startswith(("table.", "data.", "change.", MODE, SETTING))
            else self._parents.get(self.target)
        )

    def begin_attempt(self, rng: Random) -> None:
        tables = self._weights.tables
        self._weights.made.clear()
        for table, usual in self._usual.items():
            tables[table] |= usual
        for table, name in sorted(self._needed.get(self.target, ())):
            if self._usual[table].get(name) and rng.random() < BOOST_CHANCE:
                least = LEAST_CHANCE if table in _CHANCES else LEAST_SHARE * sum(self._usual[table].values())
                tables[table][name] = max(tables[table][name], least)

    def note_hit(self, traits: frozenset[str]) -> None:
        made = {choice for choice in self._weights.made if choice[0] in _SHARES}
        made |= {(table, trait) for table in _CHANCES for trait in traits}
        if self.parents is None:
            self._needed[self.target] = self._needed.get(self.target, made) & made
