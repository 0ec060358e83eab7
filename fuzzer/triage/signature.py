"""From a minimal case's features to a finding's identity, and to the patterns by which repeats are known.

One cause has many minimal cases, which differ in what is ordinary about them: the aggregate that happens to
show a join's wrong delta, or the kind of change. What they share is their most unusual features. So the
features are ranked, from rare to common, and a signature keeps only the first few.
"""

import hashlib
import re
from dataclasses import dataclass

from fuzzer.triage.symptom import WRONG

# These two come from running a case, not from reading it, so no edit can be known to remove them.
CONTRARY = "contrary"  # see `is_contrary`
REWRITES_ROW = "change.rewrites_row"  # a write leaves some row as it was
OBSERVED = frozenset({CONTRARY, REWRITES_ROW})

# A group "a|b" is one construct in several spellings, which engines handle with the same code.
_CONSTRUCTS = """quoted using|natural recursive grouping_sets function_source|values branch_names_crossed lateral
    distinct_on limit window_filter frame window_expression inner.window window chain
    intersect_all|except_all intersect except union union_all
    sublink_under_or row_subquery sublink_in_output sublink_in_having all any not_in in not_exists scalar exists
    having_hidden having inner.aggregate inner.distinct agg_distinct agg_filter agg_expression key_expression
    key_output_expression agg.json agg.string agg.array agg.ordered agg.stat agg.bit agg.bool hidden_key
    join.full join.left|join.right bushy three_tables cte derived|plain_view self_join join
    distinct agg.avg agg.minmax agg.sum aggregate star column_list cast expression"""
_CIRCUMSTANCES = """change.create_view change.reconnect table.foreign_key table.other_type data.huge
    data.many_rows table.bare_numeric mode.unpinned change.truncate change.undone change.copy several_views"""
# These tell apart two causes of wrong rows, but seldom two causes of one error.
_FINE_CIRCUMSTANCES = """table.keyless key_misplaced data.null change.several_steps change.several_statements
    mode.IMMEDIATE mode.FULL"""
# What a construct brings with it says nothing more.
_IMPLIES = {
    "window": "aggregate", "inner.window": "window derived|plain_view cte", "window_filter": "window",
    "frame": "window", "window_expression": "window", "branch_names_crossed": "union_all",
    "recursive": "cte union union_all join", "using|natural": "join self_join join.full join.left|join.right",
    "lateral": "join self_join", "join.full": "join self_join", "join.left|join.right": "join self_join",
    "three_tables": "join self_join", "bushy": "three_tables join self_join", "self_join": "join",
    "function_source|values": "join column_list", "cast": "expression", "having_hidden": "having",
    "having": "agg.avg agg.minmax agg.sum", "inner.aggregate": "derived|plain_view hidden_key",
    "inner.distinct": "derived|plain_view distinct", "sublink_in_output": "scalar",
    "sublink_in_having": "scalar having", "change.wal": "change.scheduler", "change.cancel": "change.connections",
}  # fmt: skip
# Beside another construct, these only show its wrong rows: an aggregate stops the engine from mending a join.
_ONLOOKERS = ("aggregate", "expression", "cast", "star")
# So unusual that, where one is needed, nothing else about the case matters.
_DECISIVE = """interval_field unnamed_output quoted using|natural grouping_sets function_source|values
    branch_names_crossed window_filter sublink_under_or key_output_expression change.write_to_view change.drop_view
    table.deferrable table.partitions table.trigger data.control data.nan change.rewrites_row
    change.merge|change.upsert|change.writable_cte"""
# Where one of these is needed, the bug is in how the engine handles that event, and seldom in an operator's delta.
_EVENTS = """change.wal change.scheduler change.crash change.kill change.cancel change.connections change.alter_view
    change.switch change.suspend change.repair change.rename_table change.rename_column change.alter_column
    change.alter_key change.rewrite_table"""
_BESIDE_EVENTS = "change.create_view change.snapshot change.truncate chain mode.IMMEDIATE"
# A threshold is crossed one way by one piece of an engine's code, and the other way by another.
_THRESHOLDS = {"having", "limit", "distinct_on", "inner.window"}
# These cross one too, in their counts, but there one cause can show either way.
_TWO_WAYS = _THRESHOLDS | {"intersect", "intersect_all", "except", "except_all"}
# Errors that any slip in an engine's SQL can cause: an unknown or ambiguous name, or a duplicate key.
_DUPLICATE_KEY = "23505"
_COMMON_ERRORS = ("42703", "42P01", "42702", _DUPLICATE_KEY)
# A minimal case has these for reasons of spelling, or as one of several equally good ways to show its bug.
_INCIDENTAL = {
    "table_alias", CONTRARY, "order", "ordinal", "reordered", "join.inner", "join.cross",
    "correlated", "table_reused", "no_aggregate", "agg.count", "change.transaction", "change.several_tables",
}  # fmt: skip
# An engine that writes SQL may trip over one spelling of a construct, and take the others. Its deltas seldom care.
_SYNTAX_VARIANTS = {"branch_names", "join_names", "window_hidden", "compound_having"}
_ONE_OF_SEVERAL = re.compile(r"(un)?grouped|change\.(insert|update|delete)|(\w+\.)?where|outer\..*")
_TABLE_TRAITS = ("table.keyless", "table.deferrable", "table.partitions")


@dataclass(frozen=True)
class BugPattern:
    """A failure of this family, in a case with all these features, is probably this finding again."""

    finding: str
    family: str
    features: frozenset[str]
    seen: bool = True  # these are the features of a case that failed, not a generalisation of them

    def matches(self, family: str, features: frozenset[str]) -> bool:
        other_way = CONTRARY in features - self.features and not _TWO_WAYS.isdisjoint(self.features)
        return family == self.family and self.features <= features and not other_way

    @property
    def foreseeable(self) -> frozenset[str]:
        """The part that is known before a view has rows and changes."""
        later = ("table.", "data.", "change.", "set.", CONTRARY)
        return frozenset(f for f in self.features if f in _TABLE_TRAITS or not f.startswith(later))


def _ranked(groups: str, features: frozenset[str]) -> list[str]:
    present = [group for group in groups.split() if not features.isdisjoint(group.split("|"))]
    implied = {other for group in present for other in _IMPLIES.get(group, "").split()}
    return [group for group in present if group not in implied]


def rarer_features(features: frozenset[str], pattern: BugPattern) -> list[frozenset[str]]:
    """The features of a case that would give it another signature than the pattern's, if they were needed."""
    if REWRITES_ROW in pattern.features:
        return []
    own = signature(pattern.family, pattern.features)
    others = [group for group in signature(pattern.family, features - OBSERVED)[1:] if group not in own]
    return [frozenset(group.split("|")) & features for group in others]


def constructs_of(features: frozenset[str]) -> list[str]:
    return _ranked(_CONSTRUCTS, features)


def _decisive(features: frozenset[str]) -> list[str]:
    return sorted(feature for feature in features if feature.startswith("set.")) + _ranked(_DECISIVE, features)


def depends_on_constructs(family: str) -> bool:
    """False for an error whose message is distinctive enough by itself."""
    return not _is_error(family) or family.startswith(_COMMON_ERRORS)


def _is_error(family: str) -> bool:
    return family[:1].isdigit() or family[:1].isupper()  # it starts with a SQLSTATE


def signature(family: str, features: frozenset[str]) -> tuple[str, ...]:
    """An error's message does most of the telling apart, so it needs fewer features than wrong rows do."""
    if not depends_on_constructs(family):
        return (family,)
    if events := _ranked(_EVENTS, features):
        settings = [feature for feature in _decisive(features) if feature.startswith("set.")]
        return (family, *events[:2], *(settings + _ranked(_BESIDE_EVENTS, features))[:2])
    if decisive := _decisive(features)[:1]:
        cause = family.split()[0] if _is_error(family) else family
        return (cause, *decisive, *({"change.truncate"} & features))
    constructs = constructs_of(features)
    circumstances, fine = _ranked(_CIRCUMSTANCES, features), _ranked(_FINE_CIRCUMSTANCES, features)
    if family.startswith(_DUPLICATE_KEY) and "key_misplaced" in features:  # rows that nothing tells apart
        return (family, "key_misplaced")
    if family != WRONG:
        return (family, *(circumstances[:1] or constructs[:1] or fine[:1]))
    constructs = [name for name in constructs if name not in _ONLOOKERS] or constructs[:1]
    direction = {CONTRARY} & features if _THRESHOLDS & features else set()
    return (family, *constructs[:2], *((circumstances + fine)[:2] or direction))


def patterns_of(finding: str, family: str, forms: list[frozenset[str]]) -> list[BugPattern]:
    """What to look for in later failures, given the features of a finding's minimal forms."""
    incidental = _INCIDENTAL | _SYNTAX_VARIANTS if family == WRONG else _INCIDENTAL
    patterns = {_with_direction(form - incidental, form): True for form in forms}
    loose = frozenset(feature for feature in list(patterns)[-1] if not _ONE_OF_SEVERAL.fullmatch(feature))
    if loose or not family.startswith(_COMMON_ERRORS):
        patterns.setdefault(loose, False)
    for form in forms:  # whatever needs just these features would get this ID, or be shrunk to a form that does
        named = form & {feature for group in signature(family, form)[1:] for feature in group.split("|")}
        if named or not depends_on_constructs(family):  # or it would take in every failure of a common kind
            for features in (named | form & _SYNTAX_VARIANTS - incidental, named):
                patterns.setdefault(_with_direction(features, form), False)
    return [BugPattern(finding, family, features, seen) for features, seen in patterns.items()]


def _with_direction(features: frozenset[str], form: frozenset[str]) -> frozenset[str]:
    return features | {CONTRARY} & form if _TWO_WAYS & features else features


def finding_id(engine: str, signature: tuple[str, ...]) -> str:
    return hashlib.sha256("\n".join((engine, *signature)).encode()).hexdigest()[:10]
