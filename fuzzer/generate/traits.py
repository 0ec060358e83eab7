"""A case's traits: those that its views make likelier or rule out, and those that took effect."""

from random import Random

from fuzzer.features.registry import OPERATORS, Shape, over_window
from fuzzer.features.registry import Feature as F
from fuzzer.generate.grammar import Weights, catalogue
from fuzzer.generate.streams import stream
from fuzzer.generate.streams.schema import Layout

_MERGES_ROWS = {F.AGGREGATE, F.DISTINCT, F.DISTINCT_ON, F.SET_OPERATION, F.WINDOW, F.LIMIT, F.USING, F.NATURAL}
_MULTIPLIES_ROWS = {F.TABLE_REUSED, F.CTE_REUSED, F.THREE_TABLES, F.JOIN_CROSS, F.NONEQUI, F.RECURSIVE}
_STATISTICS = {F.AGG_STAT, over_window(F.AGG_STAT), F.AGG_ORDERED}
MAX_EXHAUSTIVE_VIEWS = 6
_LISTS_ROWS = {F.AGG_ARRAY, F.AGG_STRING, F.AGG_JSON}


def foreseen(traits: frozenset[str]) -> Shape:
    """The features that these traits will give a case's tables."""
    return frozenset(feature for feature in F if feature.spec.trait in traits)


def traits_for(planned: frozenset[str], shapes: list[Shape], weights: Weights, rng: Random) -> frozenset[str]:
    present = planned | rng.choice(shapes)  # only one view invites, or most large cases would be unusual
    invited = {
        trait
        for feature, chances in weights.tables["invites"].items()
        for trait, chance in chances.items()
        if feature in present and rng.random() < chance and weights.allows(rng, trait)
    }
    return _safe_traits((planned | invited) - weights.lacks, shapes)


def _safe_traits(traits: frozenset[str], shapes: list[Shape]) -> frozenset[str]:
    """Leave out the kinds of data for which these views have no single right answer, or a huge one."""
    unsafe = set([trait for trait in catalogue().awkward if trait in traits][1:])  # one kind of awkward value
    for shape in shapes:
        if shape & {F.ARITHMETIC, F.DIVISION, F.CAST, F.RECURSIVE, *_STATISTICS}:
            unsafe.add("limits")
        if shape & {F.CAST, F.FUNCTION, *_STATISTICS}:
            unsafe.add("nan")
        if F.AS_TEXT in shape and shape & _MERGES_ROWS:
            unsafe.add("scales")  # which of 1.0 and 1.00 stands for both is the engine's choice
        if shape & (_MULTIPLIES_ROWS | _LISTS_ROWS):
            unsafe |= {"hundreds_of_rows", "thousands_of_rows"}
        if shape & OPERATORS - {F.AGGREGATE, F.DISTINCT, F.WHERE, F.HAVING, F.EXPRESSION, F.RENAME, F.JOIN}:
            unsafe.add("thousands_of_rows")
        if shape & _MULTIPLIES_ROWS or len(shapes) > MAX_EXHAUSTIVE_VIEWS:
            unsafe.add("exhaustive")
    if "long" in traits:  # the table's own index would reject it
        unsafe |= {"index", "separators"}
    return traits - unsafe


def traits_present(traits: frozenset[str], layouts: dict[str, Layout], setup: list[str]) -> frozenset[str]:
    """The traits that really took effect: some need a column that the tables may not have."""
    tables = layouts.values()
    actual = {
        "single_key": any(len(t.key) == 1 for t in tables),
        "composite_key": any(len(t.key) > 1 for t in tables),
        "deferrable_key": any(t.deferrable for t in tables),
        "unique_column": any(t.unique for t in tables),
        "index": any(t.indexed for t in tables),
        "check": any(t.checked for t in tables),
        "foreign_key": any(t.references for t in tables),
        "partitions": any(t.partitioned for t in tables),
        "trigger": any(t.trigger for t in tables),
        **dict.fromkeys(stream.BULK_ROWS, False),  # the step that inserts them has a label of its own
        "settings": any(sql.startswith("SET") for sql in setup),
    }
    kinds = {t.columns[name].kind for t in tables for name in t.read if name not in t.key}
    actual |= {trait: trait in traits and not kinds.isdisjoint(values) for trait, values in catalogue().awkward.items()}
    return frozenset(traits - actual.keys() | {trait for trait, present in actual.items() if present})
