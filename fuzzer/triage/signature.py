"""From a minimal case's features to a finding's identity, and to the trigger by which repeats are known."""

import hashlib
from dataclasses import dataclass

from fuzzer.triage.symptom import WRONG

# A minimal case has these for reasons of spelling, or as one of several equally good ways to show its bug.
_INCIDENTAL = frozenset(
    {"table_alias", "order", "ordinal", "constant", "join.inner", "join.cross", "branch_names", "correlated"}
)
# One cause shows under several kinds of plain change, and through several forms of one operator.
_NOT_IDENTIFYING = frozenset(
    {"change.insert", "change.update", "change.delete", "change.several_tables", "change.transaction"}
    | {"grouped", "ungrouped", "outer_join", "set_operation", "table_reused", "self_join", "window_partition"}
)


@dataclass(frozen=True)
class Trigger:
    """A failure of this family, in a case with all these features, is probably this finding again."""

    finding: str
    family: str
    features: frozenset[str]

    def matches(self, family: str, features: frozenset[str]) -> bool:
        return family == self.family and self.features <= features

    @property
    def foreseeable(self) -> frozenset[str]:
        """The part that is known before a view has tables and changes."""
        return frozenset(f for f in self.features if not f.startswith(("table.", "data.", "change.", "set.")))


def trigger_features(features: frozenset[str]) -> frozenset[str]:
    return features - _INCIDENTAL


def signature(family: str, features: frozenset[str]) -> tuple[str, ...]:
    kept = features - _INCIDENTAL - _NOT_IDENTIFYING
    if family != WRONG:
        kept = frozenset(feature for feature in kept if not feature.startswith("data."))
    return (family, *sorted(kept))


def finding_id(engine: str, signature: tuple[str, ...]) -> str:
    return hashlib.sha256("\n".join((engine, *signature)).encode()).hexdigest()[:10]
