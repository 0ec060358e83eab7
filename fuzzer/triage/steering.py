"""Knowing the bugs found so far, and sending fewer views that would only find them again."""

from collections import deque
from dataclasses import dataclass, field

from fuzzer.sql.shape import Shape
from fuzzer.triage.signature import Trigger

# A shape whose views repeat known bugs more often than this is sent less, and steeply so.
TOLERATED_RATE = 0.08
# Never none: bugs hide behind bugs.
LEAST_WELCOME = 0.01
REMEMBERED_PASSES = 3000


@dataclass
class _Record:
    foreseeable: frozenset[str]
    passes: int
    hits: int = 1

    @property
    def rate(self) -> float:
        """How often a view of this shape repeats the bug."""
        return self.hits / (self.hits + self.passes + 1)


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
        rate = sum(r.rate for r in self._records.values() if r.foreseeable and r.foreseeable <= features)
        return max(TOLERATED_RATE / max(rate, TOLERATED_RATE), LEAST_WELCOME**0.5) ** 2
