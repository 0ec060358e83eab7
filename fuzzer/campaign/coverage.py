"""Semantic coverage: which operators met which others, under which changes, on which of the engine's paths."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from fuzzer.campaign.screen import Screened
from fuzzer.case.model import Case
from fuzzer.case.tables import table_definitions
from fuzzer.engines.base import FELL_BACK
from fuzzer.features.registry import OPERATORS, Shape, with_role
from fuzzer.features.registry import Feature as F
from fuzzer.features.spec import Role
from fuzzer.judge.verdict import Check
from fuzzer.sql.references import relations_in

Labelled = list[tuple[Check, set[str]]]  # each check of a view, with what happened before it
_MAJOR = with_role(Role.OPERATOR | Role.COVERED)
_MAJOR_PREFIXES = ("agg.", "window.", "join.", "inner.", "sublink.", "branch.")
TRANSITIONS = {
    "first_match", "last_match", "extreme_removed", "to_null", "from_null", "key_changed", "several_tables",
    "group_born", "group_emptied", "having_entered", "having_left", "rollback", "truncate",
}  # fmt: skip
_WRITES = {"insert", "update", "delete", "upsert", "merge", "copy"}  # how the names of changes begin


def step_labels(screened: Screened, view: str, shape: Shape, checks: list[Check]) -> Iterator[tuple[Check, set[str]]]:
    """Each check, with all that happened since the view's last one."""
    points, before = screened.trace.checkpoints, 0
    for check in checks:
        labels = {label for step in screened.labels[before : check.step] for label in step}
        counts_groups = F.GROUPED in shape and F.INNER_AGGREGATE not in shape
        if counts_groups and all(view in points[n].views for n in (before, check.step)):
            growth = len(points[check.step].views[view].rows.rows) - len(points[before].views[view].rows.rows)
            names = ("having_entered", "having_left") if F.HAVING in shape else ("group_born", "group_emptied")
            labels |= {names[growth < 0]} if growth else set()
        yield check, labels | (set() if check.changed else {"quiet_step"})
        before = check.step


def coverage_of(shape: Shape, mode: str, labelled: Labelled) -> set[str]:
    if not (checks := [(check, labels) for check, labels in labelled if check.useful]):
        return set()
    operators = sorted(f for f in shape if f in _MAJOR or f.startswith(_MAJOR_PREFIXES))
    useful = {(label, check.upkeep.detail) for check, labels in checks for label in labels & TRANSITIONS}
    keys = {f"{mode} {one} {other}" for one, other in combinations(["", *operators], 2)}
    return keys | {f"{mode} {operator} {label} {path}" for operator in operators for label, path in useful}


def meetings(shape: Shape, labelled: Labelled) -> dict[str, int]:
    """The useful checks in which each operator met each kind of change, as tallies."""
    changes = Counter(
        change
        for check, labels in labelled
        if check.useful
        for change in labels & TRANSITIONS | {label.partition("_")[0] for label in labels} & _WRITES
    )
    return {f"met {operator} {change}": n for operator in shape & OPERATORS for change, n in changes.items()}


def executed(case: Case, view: str, labelled: Labelled) -> set[str]:
    """Labels for what happened to a view: its changes, the engine's strategies, and its place among views."""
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
