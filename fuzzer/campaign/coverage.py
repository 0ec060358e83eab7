"""Semantic coverage: which operators met which others, under which changes, on which of the engine's paths."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from fuzzer.campaign.screen import Screened
from fuzzer.case.model import Case
from fuzzer.case.tables import table_definitions
from fuzzer.engines.base import FELL_BACK
from fuzzer.judge.verdict import Check
from fuzzer.sql.references import relations_in
from fuzzer.sql.shape import OPERATORS, Shape

_FAMILIES = ("agg.", "window.", "join.", "inner.", "sublink.", "branch.", "union", "intersect", "except")
_OTHER_MAJOR = {
    "cte",
    "derived",
    "recursive",
    "using",
    "self_join",
    "three_tables",
    "grouping_sets",
    "agg_filter",
    "agg_distinct",
    "two_keys",
    "ungrouped",
    "bushy",
}
TRANSITIONS = {
    "first_match", "last_match", "extreme_removed", "to_null", "from_null", "key_changed", "several_tables",
    "group_born", "group_emptied", "having_entered", "having_left", "rollback", "truncate",
}  # fmt: skip
_WRITES = {"insert", "update", "delete", "upsert", "merge", "copy"}  # how the names of changes begin


def major(shape: Shape) -> list[str]:
    return sorted(f for f in shape if f in OPERATORS or f in _OTHER_MAJOR or f.startswith(_FAMILIES))


def step_labels(screened: Screened, view: str, shape: Shape, checks: list[Check]) -> Iterator[tuple[Check, set[str]]]:
    """Each check, with all that happened since the view's last one."""
    points, before = screened.trace.checkpoints, 0
    for check in checks:
        labels = {label for step in screened.labels[before : check.step] for label in step}
        if (
            "grouped" in shape
            and "inner.aggregate" not in shape
            and all(view in points[n].views for n in (before, check.step))
        ):
            growth = len(points[check.step].views[view].rows.rows) - len(points[before].views[view].rows.rows)
            names = ("having_entered", "having_left") if "having" in shape else ("group_born", "group_emptied")
            labels |= {names[growth < 0]} if growth else set()
        yield check, labels | (set() if check.changed else {"quiet_step"})
        before = check.step


def coverage_of(shape: Shape, mode: str, labelled: list[tuple[Check, set[str]]]) -> set[str]:
    operators = major(shape)
    useful = {
        (label, check.upkeep.detail) for check, labels in labelled if check.useful for label in labels & TRANSITIONS
    }
    if not any(check.useful for check, _ in labelled):
        return set()
    keys = {f"{mode} {one} {other}" for one, other in combinations(["", *operators], 2)}
    return keys | {f"{mode} {operator} {label} {path}" for operator in operators for label, path in useful}


def meetings(shape: Shape, labelled: list[tuple[Check, set[str]]]) -> dict[str, int]:
    """The useful checks in which each operator met each kind of change, as tallies."""
    changes = Counter(
        change
        for check, labels in labelled
        if check.useful
        for change in labels & TRANSITIONS | {label.partition("_")[0] for label in labels} & _WRITES
    )
    return {f"met {operator} {change}": n for operator in shape & OPERATORS for change, n in changes.items()}


def executed(case: Case, view: str, labelled: list[tuple[Check, set[str]]]) -> set[str]:
    """What a view went through that neither its shape nor its tables tell."""
    happened = {label for _, labels in labelled for label in labels}
    paths = "".join("d" if c.upkeep.applied_delta else "f" * (c.upkeep.detail == FELL_BACK) for c, _ in labelled)
    reads = {v.name: relations_in(v.query) for v in case.all_views}
    parents = reads[view] & reads.keys()
    relations = {*reads, *table_definitions(case)}
    below = [relations & {name for v in case.upstream([parent]) for name in (v, *reads[v])} for parent in parents]
    layouts = {
        "crossed_to_full_and_back": bool(re.search("df+d", paths)),
        "fan_in": len(parents) > 1,
        "diamond": any(one & other for one, other in combinations(below, 2)),
    }
    return happened | {name for name, holds in layouts.items() if holds}
