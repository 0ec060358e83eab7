"""A run as one HTML page that needs nothing else."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from fuzzer.coverage.lines import Lines
from fuzzer.judge.verdict import Kind
from fuzzer.report.files import Record, templates
from fuzzer.report.groups import groups_of
from fuzzer.report.text import clock, pointed
from fuzzer.sql.lexer import RESERVED, tokens

MAX_SKIPS = 25
MAX_GAPS = 8
_VERBS = {
    "insert",
    "update",
    "delete",
    "set",
    "values",
    "by",
    "begin",
    "commit",
    "rollback",
    "truncate",
    "key",
    "exists",
}


@dataclass(frozen=True)
class Entry:
    record: Record
    case: str
    repro: str
    command: str
    decision: str


class Cell(NamedTuple):
    checks: int
    heat: float  # from 0 to 1


class SourceFile(NamedTuple):
    name: str
    lines: int
    run: int
    gaps: list[str]  # the longest stretches of lines that never ran


def render_page(summary: Mapping[str, Any], entries: Sequence[Entry], coverage: Lines) -> str:
    tallies: dict[str, int] = summary["tallies"]
    skips = Counter({name.removeprefix("skip "): n for name, n in tallies.items() if name.startswith("skip ")})
    met = {tuple(name.split()[1:]): n for name, n in tallies.items() if name.startswith("met ")}
    changes, operators = (_by_total(met, side) for side in (1, 0))
    hottest = math.log1p(max(met.values(), default=1))
    heat = {o: [Cell(n := met.get((o, c), 0), math.log1p(n) / hottest) for c in changes] for o in operators}
    by_record = {id(entry.record): entry for entry in entries}
    groups = groups_of([entry.record for entry in entries])
    times = sorted(entry.record.first_seen_seconds for entry in entries)
    return (
        templates()
        .get_template("report.html.j2")
        .render(
            summary=summary,
            entries=entries,
            groups=[[by_record[id(record)] for record in group.records] for group in groups],
            pointed=pointed,
            kinds=[(kind.value, n) for kind in Kind if (n := sum(e.record.kind == kind for e in entries))],
            curve=_curve(times, max(summary["seconds"], *times[-1:], 1)),
            changes=changes,
            heat=heat,
            files=sorted(_source_files(coverage), key=lambda file: (file.run - file.lines, file.name)),
            skips=skips.most_common(MAX_SKIPS),
            highlighted=_highlighted,
            marked=_marked,
            clock=clock,
        )
    )


def _source_files(coverage: Lines) -> Iterator[SourceFile]:
    for path, lines in coverage.items():
        gaps = [[n for n, _ in run] for ran, run in groupby(lines.items(), lambda line: line[1] > 0) if not ran]
        longest = sorted(sorted(gaps, key=len)[-MAX_GAPS:])
        stretches = [f"{gap[0]}-{gap[-1]}" if len(gap) > 1 else str(gap[0]) for gap in longest]
        yield SourceFile(path, len(lines), sum(map(bool, lines.values())), stretches)


def _by_total(met: Mapping[tuple[str, ...], int], side: int) -> list[str]:
    totals: Counter[str] = Counter()
    for pair, checks in met.items():
        totals[pair[side]] += checks
    return [name for name, _ in totals.most_common()]


def _curve(times: list[float], seconds: float) -> str:
    """An SVG path of steps, in a box of 100 by 100."""
    steps = (f"H{100 * time / seconds:.2f}V{100 - 100 * n / len(times):.2f}" for n, time in enumerate(times, 1))
    return f"M0 100{''.join(steps)}H100"


def _highlighted(sql: str) -> Iterator[tuple[str, str]]:
    """Pieces of the text, each with its CSS class or none."""
    for token in tokens(sql):
        is_keyword = token.kind == "word" and (token.name in RESERVED or token.name in _VERBS)
        yield "keyword" if is_keyword else token.kind * (token.kind in ("comment", "string", "number")), token.text


def _marked(rows: list[list[str]], others: list[list[str]]) -> Iterator[tuple[list[str], bool]]:
    """Each row, and whether the other side lacks it."""
    unused = Counter(map(tuple, others))
    for row in rows:
        unused[tuple(row)] -= 1
        yield row, unused[tuple(row)] < 0
