"""Steering away from the bugs that the baseline has too. They are never shrunk, so only their rates are known."""

from collections import Counter
from dataclasses import dataclass, field

from fuzzer.features.registry import MODE, Shape
from fuzzer.generate.steering import Steering
from fuzzer.triage.steering import Known

PRIOR_VIEWS = 3  # each feature starts as if this many views with it had passed
STEEPNESS = 2
LEAST_WEIGHT = 0.1  # a regression may lie beside an old bug


@dataclass
class OldBugs(Steering):
    regressions: Known  # those that this run has found, which steer as any known bug does
    _views: Counter[str] = field(default_factory=Counter)
    _wasted: dict[str, float] = field(default_factory=dict)
    _total: tuple[int, float] = (0, 0.0)

    def note(self, features: Shape, wasted: float) -> None:
        """`wasted` is the share of the view's stream that an old bug cut off."""
        self._views.update(features)
        self._wasted |= {feature: self._wasted.get(feature, 0) + wasted for feature in features if wasted}
        self._total = (self._total[0] + 1, self._total[1] + wasted)

    def _kept(self, feature: str) -> float:
        return 1 - self._wasted.get(feature, 0) / (self._views[feature] + PRIOR_VIEWS)

    def sampling_weight(self, shape: Shape, mode: str) -> float:
        kept = min(map(self._kept, shape | {MODE + mode}))
        return float(max(kept, LEAST_WEIGHT) ** STEEPNESS) * self.regressions.sampling_weight(shape, mode)

    def exploration_bonus(self, shape: Shape, mode: str) -> float:
        return self.regressions.exploration_bonus(shape, mode)

    def damping(self, feature: str) -> float:
        usual = 1 - self._total[1] / (self._total[0] + PRIOR_VIEWS)
        kept = min(1, self._kept(feature) / usual)
        return float(max(kept, LEAST_WEIGHT) ** STEEPNESS) * self.regressions.damping(feature)
