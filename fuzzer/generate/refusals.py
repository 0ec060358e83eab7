"""Learning which features an engine refuses, from the views that it was asked to create."""

from collections import defaultdict
from itertools import combinations
from random import Random

from fuzzer.features.registry import Shape

REMEMBERED_VIEWS = 8000
# An accepted view counts against a rule as much as this many refusals count for it.
ACCEPTED_WEIGHT = 3
# Rules are derived again after each surprise at first, and then after one more for each of this many views.
VIEWS_PER_SURPRISE = 200


class Refusals:
    """A rule is one feature or two, perhaps in one mode. A set of views is an integer with a bit for each."""

    def __init__(self) -> None:
        self.rules: dict[Shape, float] = {}  # and the chance that a view with these features is accepted
        self._having = defaultdict[str, int](int)
        self._refused = self._views = self._surprises = 0

    def note(self, features: Shape, refused: bool) -> None:
        bit = 1 << self._views % REMEMBERED_VIEWS
        self._views += 1
        for feature in features | self._having.keys():
            self._having[feature] = self._having[feature] & ~bit | bit * (feature in features)
        self._refused = self._refused & ~bit | bit * refused
        self._surprises += refused or any(rule <= features for rule in self.rules)
        if self._surprises > min(self._views, REMEMBERED_VIEWS) // VIEWS_PER_SURPRISE:
            self._surprises = 0
            self._derive_rules()

    def heeded(self, rng: Random, least_chance: float) -> list[Shape]:
        """The rules for one view to keep. Each is left out as often as it may be wrong, which puts it to the test."""
        draw = rng.random()
        return [rule for rule, chance in self.rules.items() if draw > max(chance, least_chance)]

    def _derive_rules(self) -> None:
        """A greedy cover of the refusals, so that a feature is not blamed for the company that it keeps."""
        self.rules, unexplained = {}, self._refused
        candidates = [(rule, views, (views & ~unexplained).bit_count()) for rule, views in self._candidates().items()]
        while True:
            gains = [(views & unexplained).bit_count() - ACCEPTED_WEIGHT * taken for _, views, taken in candidates]
            if max(gains, default=0) < 2:
                return
            rule, views, accepted = candidates[gains.index(max(gains))]
            refused = (views & unexplained).bit_count()
            self.rules[rule] = (accepted + 1 / refused) / (accepted + refused)
            unexplained &= ~views
            candidates = [candidate for candidate, gain in zip(candidates, gains, strict=True) if gain > 1]

    def _candidates(self) -> dict[Shape, int]:
        """The shortest first. Only a rule that covers both accepted and refused views is worth making longer."""

        def is_mixed(views: int) -> bool:
            return 1 < (views & self._refused).bit_count() < views.bit_count()

        singles = {frozenset([feature]): views for feature, views in sorted(self._having.items())}
        mixed = [(rule, views) for rule, views in singles.items() if is_mixed(views)]
        pairs = {one | other: these & those for (one, these), (other, those) in combinations(mixed, 2)}
        modes = [(rule, views) for rule, views in mixed if min(rule).startswith("mode.")]
        by_mode = {
            pair | mode: these & those for pair, these in pairs.items() if is_mixed(these) for mode, those in modes
        }
        return singles | pairs | by_mode
