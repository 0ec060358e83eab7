"""From regions and counters to the times that each line ran, and those in LCOV's format."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fuzzer.coverage.llvm import Kind, Region, Terms, count

Lines = dict[str, dict[int, int]]  # by file and line


@dataclass
class LineMap:
    """A line ran as often as the busiest region that starts on it, or the innermost one that it starts in."""

    spans: list[Terms]
    files: dict[str, dict[int, list[int]]]  # for each line, positions in `spans`

    def lines(self, counters: Sequence[int]) -> Lines:
        counts = [count(terms, counters) for terms in self.spans]
        return {
            file: {line: max(map(counts.__getitem__, spans)) for line, spans in lines.items()}
            for file, lines in self.files.items()
        }


def line_map(regions: Iterable[Region]) -> LineMap:
    merged = defaultdict[Region, Terms](tuple)  # a generic function has the same regions for each of its instances
    for region in (region for region in regions if region.kind is not Kind.BRANCH):
        merged[region._replace(terms=())] += region.terms
    ordered = sorted(merged, key=lambda r: (r.file, r.start, -r.end[0], -r.end[1]))  # the outer first
    around, starting = dict[tuple[str, int], list[int]](), defaultdict[tuple[str, int], list[int]](list)
    for position, (file, (first, column), (last, _), kind, _) in enumerate(ordered):
        own = [] if kind is Kind.SKIPPED else [position]
        whole = kind is Kind.SKIPPED and column <= 1
        around |= {(file, line): own for line in range(first + (not whole), last + 1)}
        starting[file, first] += own * (kind is Kind.CODE)
    files: dict[str, dict[int, list[int]]] = {}
    for place in sorted(around.keys() | starting.keys()):
        if spans := around.get(place, []) + starting[place]:
            files.setdefault(place[0], {})[place[1]] = spans
    return LineMap([merged[region] for region in ordered], files)


def added(earlier: Lines, later: Lines) -> Lines:
    """The earlier counts of a file are dropped if its lines have changed."""
    same = {file for file, lines in later.items() if lines.keys() == earlier.get(file, {}).keys()}
    return later | {file: {line: n + earlier[file][line] for line, n in later[file].items()} for file in same}


def as_lcov(files: Lines) -> str:
    return "".join(
        f"SF:{file}\n"
        + "".join(f"DA:{line},{times}\n" for line, times in lines.items())
        + f"LF:{len(lines)}\nLH:{sum(map(bool, lines.values()))}\nend_of_record\n"
        for file, lines in files.items()
    )


def parse_lcov(text: str) -> Lines:
    files, lines = Lines(), dict[int, int]()
    for key, _, value in (line.partition(":") for line in text.splitlines()):
        if key == "SF":
            lines = files.setdefault(value, {})
        elif key == "DA":
            line, times = value.split(",")[:2]
            lines[int(line)] = int(times)
    return files
