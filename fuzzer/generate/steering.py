"""What the generator asks of whoever knows the bugs found so far."""

from typing import Protocol

from fuzzer.features.registry import Shape


class Steering(Protocol):
    """Each answer is a factor from 1 down towards 0. The defaults steer nowhere."""

    def sampling_weight(self, shape: Shape, mode: str) -> float:
        """Lower where views of this shape keep repeating known bugs."""
        return 1.0

    def exploration_bonus(self, shape: Shape, mode: str) -> float:
        """Higher where the shape has a construct that has seldom been sent."""
        return 1.0

    def damping(self, feature: str) -> float:
        """Lower for a rare feature, such as TRUNCATE or a setting, that keeps bringing repeats."""
        return 1.0

    def damping_within(self, feature: str, shape: Shape, mode: str) -> float:
        """The same for a common feature, such as NULL, which brings repeats only in some shapes."""
        return 1.0


class Unsteered(Steering):
    pass


UNSTEERED = Unsteered()
