"""Knowing the bugs found so far, and sending fewer views that would only find them again."""

from collections import deque
from dataclasses import dataclass, field

from fuzzer.sql.shape import Shape
from fuzzer.triage.signature import Trigger

# A shape whose views repeat a bug more often than this is sent less, in proportion.
TOLERATED_RATE = 0.04
# Never none: bugs hide behind bugs.
LEAST_WELCOME = 0.01
REMEMBERED_PASSES = 3000


@dataclass
class _Record:
    foreseeable: frozenset[str]
    passes: int
    hits: int = 1

    @property
    def welcome(self) -> float:
        return min(1.0, TOLERATED_RATE * (self.hits + self.passes + 1) / self.hits) ** 2


@dataclass
class Known:
    _records: dict[Trigger, _Record] = field(default_factory=dict)
    _passed: deque[frozenset[str]] = field(default_factory=lambda: deque(maxlen=REMEMBERED_PASSES))
    ids: set[str] = field(default_factory=set)

    def add(self, trigger: Trigger) -> None:
        self.ids.add(trigger.finding)
        if trigger not in self._records:
            shape = trigger.foreseeable
            self._records[trigger] = _Record(shape, sum(shape <= passed for passed in self._passed))

    def matching(self, family: str, features: frozenset[str]) -> list[Trigger]:
        """The most specific first."""
        found = [trigger for trigger in self._records if trigger.matches(family, features)]
        return sorted(found, key=lambda trigger: -len(trigger.features))

    def note_repeat(self, trigger: Trigger) -> None:
        self._records[trigger].hits += 1

    def note_pass(self, shape: Shape, mode: str) -> None:
        features = shape | {f"mode.{mode}"}
        self._passed.append(features)
        for record in self._records.values():
            record.passes += record.foreseeable <= features

    def welcome(self, shape: Shape, mode: str) -> float:
        features = shape | {f"mode.{mode}"}
        welcome = 1.0
        for record in self._records.values():
            if record.foreseeable <= features:
                welcome *= record.welcome
        return max(welcome, LEAST_WELCOME)
