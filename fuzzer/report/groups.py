"""Grouping findings by their likely cause, and ordering the groups by harm.

A finding is described by what it was seen to do. A trait counts for more the fewer findings have it, so no list says
which matter. Groups then merge, the most alike first, for as long as their members are alike enough on average.
"""

import heapq
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from fuzzer.diagnose.model import Diagnosis, Effect
from fuzzer.judge.verdict import Kind
from fuzzer.report.files import Record
from fuzzer.triage.symptom import WRONG, template

ALIKE_ENOUGH = 0.56  # a cosine
UNSEEN_FINDINGS = 10  # assumed beside those given, so that a trait of two findings out of two still counts
TOP_FRAMES = 4
_SILENT = (Kind.MISMATCH, Kind.ROLLBACK, Kind.COUNT, Kind.GUARD)
_PART = re.compile(r"(\w+) AS (?:NOT )?(?:MATERIALIZED )?\(")
_FRAME = re.compile(r"^#\d+ +(?!__|raise |abort )(\S+)", re.MULTILINE)  # every abort has the runtime's own frames
_CHANGE = re.compile(r"(.*)(\[-.*\+\})(.*)")

type Change = tuple[str, set[str]]  # an edit, and the words beside it


@dataclass
class Group:
    records: list[Record]  # the most harmful first, and of those the plainest
    is_fixed: bool = False  # by the build that they were replayed on

    @property
    def first(self) -> Record:
        return self.records[0]

    @property
    def variants(self) -> list[Record]:
        return self.records[1:]

    @property
    def hits(self) -> int:
        return sum(record.hits for record in self.records)


def harm(record: Record) -> int:
    """The lowest is the worst: silent wrong rows, crashes, blocked writes, errors, mended deltas, documented limits."""
    diagnosis = record.diagnosis or Diagnosis("")
    ranks = (record.kind in _SILENT, record.kind == Kind.CRASH, diagnosis.blocks_writes, record.kind != Kind.REPAIRED)
    return len(ranks) + 1 if diagnosis.limit else (*ranks, True).index(True)


def _parts(sql: str) -> list[str]:
    """The names that an engine gives to the parts of a statement, which tell of the rules that wrote them."""
    return [re.sub(r"(_t)?_?\d+", "", name) for name in _PART.findall(sql)]


def _traits(record: Record) -> Iterator[str]:
    diagnosis, error = record.diagnosis or Diagnosis(""), record.diagnosis.error if record.diagnosis else {}
    yield from (f"needs {feature}" for feature in record.features)
    is_silent = record.kind in (*_SILENT, Kind.REPAIRED)
    yield WRONG if is_silent else template(record.message)
    if is_silent:
        expected, actual = (Counter(map(tuple, rows)) for rows in (record.expected, record.actual))
        yield f"missing {bool(expected - actual)}, extra {bool(actual - expected)}"
    yield from filter(None, [diagnosis.stage, error.get("location"), diagnosis.crash.get("sanitizer")])
    yield from _FRAME.findall(diagnosis.crash.get("backtrace", ""))[:TOP_FRAMES]
    if (position := error.get("position", "")).isdecimal():
        yield f"fails in {_parts(error.get('statement', '')[: int(position)])[-1:]}"
    yield from (f"{t.edit} {t.effect}" for t in diagnosis.trials if t.effect in (Effect.CURES, Effect.NONE))
    yield from (f"workaround: {trial.edit}" for trial in diagnosis.workarounds)  # so a cure counts twice
    yield from (f"ran {part}" for sql in (*diagnosis.ran, error.get("statement", "")) for part in _parts(sql))
    yield from (f"keeps {re.sub(r'_c?\d+', '', name)}" for name in diagnosis.columns if name.startswith("__"))


def _changes(record: Record) -> list[Change]:
    """From the baseline's SQL."""
    found = filter(None, map(_CHANGE.fullmatch, record.diagnosis.changed if record.diagnosis else ()))
    return [(change[2], set(re.findall(r"\w+", f"{change[1]} {change[3]}"))) for change in found]


def _is_among(change: Change, others: list[Change]) -> bool:
    """The words around one change differ from view to view, but not most of them."""
    edit, words = change
    return any(edit == other and 2 * len(words & near) >= min(len(words), len(near)) for other, near in others)


def _likeness(records: Sequence[Record]) -> Iterator[tuple[int, int, float]]:
    traits, changes = [set(_traits(record)) for record in records], list(map(_changes, records))
    having = Counter(trait for own in traits for trait in own)
    weights = {trait: math.log((len(records) + UNSEEN_FINDINGS) / number) ** 2 for trait, number in having.items()}
    lengths = [math.sqrt(math.fsum(map(weights.__getitem__, own))) for own in traits]
    for one, other in combinations(range(len(records)), 2):
        likeness = math.fsum(map(weights.__getitem__, traits[one] & traits[other])) / lengths[one] / lengths[other]
        if changes[one] and changes[other]:
            # What has changed in the engine outweighs how that shows, unless they share only some of the changes.
            shared = {_is_among(change, changes[b]) for a, b in ((one, other), (other, one)) for change in changes[a]}
            likeness = shared.pop() if len(shared) == 1 else likeness
        yield one, other, likeness * (records[one].engine == records[other].engine)


def _clusters(records: Sequence[Record]) -> Iterable[list[int]]:
    """By average linkage."""
    members = {number: [number] for number in range(len(records))}
    between, closest = [[0.0] * len(records) for _ in records], []
    for one, other, likeness in _likeness(records):
        between[one][other] = between[other][one] = likeness
        closest += [(-likeness, one, other)] * (likeness > ALIKE_ENOUGH)
    heapq.heapify(closest)
    while closest:
        negated, one, other = heapq.heappop(closest)
        if one not in members or other not in members or between[one][other] != -negated:
            continue
        share = len(members[one]) / (len(members[one]) + len(members[other]))
        members[one] += members.pop(other)
        for third in members.keys() - {one}:
            likeness = share * between[one][third] + (1 - share) * between[other][third]
            between[one][third] = between[third][one] = likeness
            if likeness > ALIKE_ENOUGH:
                heapq.heappush(closest, (-likeness, one, third))
    return members.values()


def groups_of(records: Sequence[Record], fixed: Sequence[Record] = ()) -> list[Group]:
    """The worst first. Those that one build has fixed are offered as one group, which comes last."""
    records = sorted(records, key=lambda record: record.id)
    groups = [Group([records[number] for number in cluster]) for cluster in _clusters(records)]
    groups += [Group(list(fixed), is_fixed=True)] if fixed else []
    for group in groups:
        group.records.sort(key=lambda r: (harm(r), not r.stable, len(r.features), -r.hits, r.id))
    return sorted(groups, key=lambda group: (group.is_fixed, harm(group.first), -group.hits, group.first.id))
