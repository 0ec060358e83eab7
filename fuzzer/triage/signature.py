"""From a minimal case's features to a finding's identity, and to the patterns by which repeats are known.

One cause has many minimal cases, which differ in what is ordinary about them: the aggregate that happens to
show a join's wrong delta, or the kind of change. What they share is their most unusual features. So the
features are ranked, from rare to common, and a signature keeps only the first few.
"""

import hashlib
from dataclasses import dataclass

from fuzzer.features.registry import SETTING, with_role
from fuzzer.features.registry import Feature as F
from fuzzer.features.spec import Role
from fuzzer.judge.verdict import Failure
from fuzzer.triage.symptom import WRONG, Symptom

REGRESSION = "regression"  # ends the signature of a failure in a case that passed before
OBSERVED = with_role(Role.OBSERVED)
_GENERIC, _THRESHOLDS = with_role(Role.GENERIC), with_role(Role.THRESHOLD)
_DIRECTED = with_role(Role.THRESHOLD | Role.COUNTED)
_PLANNED = {feature for feature in F if feature.spec.trait}
# Each tier's features from the rarest down, each followed by those that count as the same.
_TIERS = {
    role: [
        (first, *(other for other in F if other.spec.same_as == first))
        for first in sorted(with_role(role), key=lambda feature: feature.spec.rank)
    ]
    for role in Role
}
# Errors that any slip in an engine's SQL can cause: an unknown or ambiguous name, or a duplicate key.
_DUPLICATE_KEY = "23505"
_COMMON_ERRORS = ("42703", "42P01", "42702", _DUPLICATE_KEY)


@dataclass(frozen=True)
class BugPattern:
    """A failure of this family, in a case with all these features, is probably this finding again."""

    finding: str
    family: str
    features: frozenset[str]
    seen: bool = True  # these are the features of a case that failed, not a generalisation of them

    def matches(self, family: str, features: frozenset[str]) -> bool:
        other_way = F.CONTRARY in features - self.features and not _DIRECTED.isdisjoint(self.features)
        return family == self.family and self.features <= features and not other_way

    @property
    def foreseeable(self) -> frozenset[str]:
        """The part that is known before a view has rows and changes."""
        later = ("table.", "data.", "change.", SETTING, F.CONTRARY)
        return frozenset(f for f in self.features if f in _PLANNED or not f.startswith(later))


def is_contrary(failure: Failure, features: frozenset[str]) -> bool:
    """Whether a row fails to come when its input goes, or fails to go when its input comes.

    A lost change shows as a missing row after an INSERT and as an extra one after a DELETE, and is one cause
    either way. The opposite pair has another.
    """
    if bool(failure.missing) == bool(failure.extra):
        return False
    if not failure.step:  # creation brings all the input at once
        return bool(failure.extra)
    removes = not features.isdisjoint({F.CHANGE_DELETE, F.CHANGE_UPDATE, F.CHANGE_TRUNCATE})
    return removes if failure.missing else F.CHANGE_INSERT in features and not removes


def _ranked(tier: Role, features: frozenset[str]) -> list[str]:
    """The tier's features that are present and not implied, rarest first. Those that count as one are "a|b"."""
    present = [group for group in _TIERS[tier] if not features.isdisjoint(group)]
    implied = {other for group in present for other in group[0].spec.implies.split()}
    return ["|".join(group) for group in present if group[0] not in implied]


def rarer_features(features: frozenset[str], pattern: BugPattern) -> list[frozenset[str]]:
    """The features of a case that would give it another signature than the pattern's, if they were needed."""
    if F.CHANGE_REWRITES_ROW in pattern.features:
        return []
    own = signature(pattern.family, pattern.features)
    others = [group for group in signature(pattern.family, features - OBSERVED)[1:] if group not in own]
    return [frozenset(group.split("|")) & features for group in others]


def constructs_of(features: frozenset[str]) -> list[str]:
    return _ranked(Role.CONSTRUCT, features)


def depends_on_constructs(family: str) -> bool:
    """False for an error whose message is distinctive enough by itself."""
    return not _is_error(family) or family.startswith(_COMMON_ERRORS)


def _is_error(family: str) -> bool:
    return family[:1].isdigit() or family[:1].isupper()  # it starts with a SQLSTATE


def signature(family: str, features: frozenset[str]) -> tuple[str, ...]:
    """The family and a few rare features. An error needs fewer than wrong rows do, since its message says much."""
    if not depends_on_constructs(family):
        return (family,)
    settings = sorted(feature for feature in features if feature.startswith(SETTING))
    if events := _ranked(Role.EVENT, features):
        return (family, *events[:2], *(settings + _ranked(Role.WITH_EVENT, features))[:2])
    if decisive := (settings + _ranked(Role.DECISIVE, features))[:1]:
        cause = family.split()[0] if _is_error(family) else family
        return (cause, *decisive, *({F.CHANGE_TRUNCATE} & features))
    constructs = constructs_of(features)
    circumstances, details = _ranked(Role.CIRCUMSTANCE, features), _ranked(Role.DETAIL, features)
    if family.startswith(_DUPLICATE_KEY) and F.KEY_MISPLACED in features:  # the view has rows that no key tells apart
        return (family, F.KEY_MISPLACED)
    if family != WRONG:
        return (family, *(circumstances[:1] or constructs[:1] or details[:1]))
    constructs = [name for name in constructs if name not in _GENERIC] or constructs[:1]
    direction = {F.CONTRARY} & features if _THRESHOLDS & features else set()
    return (family, *constructs[:2], *((circumstances + details)[:2] or direction))


def of_regression(plain: tuple[str, ...], features: frozenset[str], symptom: Symptom) -> tuple[str, ...]:
    """A case that once passed does not fail for an old bug, however like one it looks, so it gets another ID.

    All that the case needs goes in: one fault under two IDs does less harm here than two faults under one.
    """
    needed = sorted(features - with_role(Role.SYNTAX | Role.OBSERVED) - {*plain})
    sides = ["missing"] * symptom.missing + ["extra"] * symptom.extra + ["at creation"] * symptom.at_creation
    return (*plain, *needed, *sides, REGRESSION)


def patterns_of(finding: str, family: str, forms: list[frozenset[str]]) -> list[BugPattern]:
    """What to look for in later failures, given the features of a finding's minimal forms."""
    incidental = with_role(Role.INCIDENTAL | Role.SYNTAX if family == WRONG else Role.INCIDENTAL)
    patterns = {_with_direction(form - incidental, form): True for form in forms}
    last = list(patterns)[-1] - with_role(Role.COMMONPLACE)
    loose = frozenset(f for f in last if not f.startswith("outer.") and not f.endswith(f".{F.WHERE}"))
    if loose or not family.startswith(_COMMON_ERRORS):
        patterns.setdefault(loose, False)
    for form in forms:  # a failure that needs only the signature's features would get this ID too
        named = form & {feature for group in signature(family, form)[1:] for feature in group.split("|")}
        if named or not depends_on_constructs(family):  # an empty pattern would match every common failure
            for features in (named | form & with_role(Role.SYNTAX) - incidental, named):
                patterns.setdefault(_with_direction(features, form), False)
    return [BugPattern(finding, family, features, seen) for features, seen in patterns.items()]


def _with_direction(features: frozenset[str], form: frozenset[str]) -> frozenset[str]:
    return features | {F.CONTRARY} & form if _DIRECTED & features else features


def finding_id(engine: str, signature: tuple[str, ...]) -> str:
    return hashlib.sha256("\n".join((engine, *signature)).encode()).hexdigest()[:10]
