"""Knowing the bugs found so far, and sending fewer views that would only find them again."""

import zlib
from collections import Counter, deque
from dataclasses import dataclass, field

from fuzzer.features.registry import MODE, Shape
from fuzzer.triage.signature import BugPattern, constructs_of

# Neither floor is zero, since a shape that repeats a known bug may have another behind it.
LEAST_FRESH_SHARE = 0.25
LEAST_DAMPING = 0.05
FREE_REPEATS = 2
DAMPING_STEEPNESS = 1.5
STEEPNESS = 2
INFERRED_WEIGHT = 0.5  # for a generalised pattern, which also covers shapes that have never failed
REMEMBERED_PASSES = 3000
# A pattern is neutralised in each of its first few repeats, and then in ever fewer.
TESTED_HITS = 4
LEAST_TESTED_SHARE = 0.2


@dataclass
class _Record:
    foreseeable: frozenset[str]
    views: int  # with this shape: those that passed before the bug was known, and all that were sent since
    hits: int

    @property
    def rate(self) -> float:
        """How often a view of this shape repeats the bug."""
        return self.hits / (self.views + 2)


@dataclass
class Known:
    """The known bugs' patterns and how often each repeats. It is the generator's `Steering`."""

    _records: dict[BugPattern, _Record] = field(default_factory=dict)
    _passed: deque[frozenset[str]] = field(default_factory=lambda: deque(maxlen=REMEMBERED_PASSES))
    _needless: Counter[tuple[str, frozenset[str]]] = field(default_factory=Counter)
    _repeats: Counter[str] = field(default_factory=Counter)  # by feature
    _sent: Counter[str] = field(default_factory=Counter)  # views by construct
    ids: set[str] = field(default_factory=set)

    def add(self, pattern: BugPattern) -> None:
        self.ids.add(pattern.finding)
        if pattern not in self._records:
            shape = pattern.foreseeable
            self._records[pattern] = _Record(shape, sum(shape <= passed for passed in self._passed), pattern.seen)

    def matching(self, family: str, features: frozenset[str]) -> list[BugPattern]:
        """The most specific first."""
        found = [
            pattern for pattern in tuple(self._records) if pattern.matches(family, features)
        ]  # a thread may add one
        return sorted(found, key=lambda pattern: -len(pattern.features))

    def hits(self, pattern: BugPattern) -> int:
        return self._records[pattern].hits

    def trusts(self, pattern: BugPattern, query: str) -> bool:
        """Whether the pattern has explained so many failures that this one need not be put to the test."""
        tested = max(LEAST_TESTED_SHARE, TESTED_HITS / max(1, self.hits(pattern)))
        return zlib.crc32(query.encode()) / 2**32 > tested  # a hash, so that a case always gets one answer

    def is_due_for_test(self, pattern: BugPattern, rarer: frozenset[str]) -> bool:
        """Whether to test again if a failure with this pattern needs the rarer feature, and so is another bug."""
        return (self._needless[pattern.finding, rarer] + 1).bit_count() == 1  # the 1st, 2nd, 4th, 8th time and so on

    def note_needless(self, pattern: BugPattern, rarer: frozenset[str]) -> None:
        """Test this feature less often. Not for one that proved needed, or its new bug would pass for a repeat."""
        self._needless[pattern.finding, rarer] += 1

    def note_repeat(self, pattern: BugPattern) -> None:
        self._records[pattern].hits += 1
        self._repeats.update(pattern.features)

    def note_view(self, shape: Shape, mode: str, passed: bool) -> None:
        features = shape | {MODE + mode}
        self._sent.update(constructs_of(shape))
        if passed:
            self._passed.append(features)
        for record in self._records.values():
            record.views += record.foreseeable <= features

    def damping(self, feature: str) -> float:
        return _damped(self._repeats[feature])

    def damping_within(self, feature: str, shape: Shape, mode: str) -> float:
        features = shape | {MODE + mode}
        needing = (record for pattern, record in self._records.items() if feature in pattern.features)
        return _damped(sum(record.hits for record in needing if record.foreseeable and record.foreseeable <= features))

    def sampling_weight(self, shape: Shape, mode: str) -> float:
        features = shape | {MODE + mode}
        rate = sum(
            record.rate * (1 if pattern.seen else INFERRED_WEIGHT)
            for pattern, record in self._records.items()
            if record.foreseeable <= features
        )
        return float(max(1 - rate, LEAST_FRESH_SHARE) ** STEEPNESS)

    def exploration_bonus(self, shape: Shape, mode: str) -> float:
        return 1 / (1 + min((self._sent[name] for name in constructs_of(shape)), default=self._sent.total()))


def _damped(repeats: int) -> float:
    return max(LEAST_DAMPING, float((FREE_REPEATS / max(FREE_REPEATS, repeats)) ** DAMPING_STEEPNESS))
