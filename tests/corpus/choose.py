"""Write an engine's shipped corpus from what `collect` gathered: python -m tests.corpus.choose ENGINE POOL --seconds N

Cases are taken greedily, by the coverage that they add for each second, and are numbered in that order.
"""

import contextlib
import heapq
import pickle
from collections import defaultdict
from functools import cache
from pathlib import Path

import typer

from fuzzer.campaign.corpus import transitions_of, with_transitions
from fuzzer.case.format import parse_case, render_case
from fuzzer.features.cases import features_of
from fuzzer.features.registry import Feature as F
from tests.corpus.collect import Candidate
from tests.driving import ROOT

SECONDS_PER_CASE = 0.02  # besides the engine's own time
# What the whole of each kind of coverage is worth: code, code in each situation and each context, and semantic points.
WORTH = {"code": 1.0, "situation": 2.0, "context": 1.0, "point": 0.3}


def candidates_in(pool):
    with pool.open("rb") as file, contextlib.suppress(EOFError):
        while True:
            yield from (Candidate(**fields) for fields in pickle.load(file))


@cache
def contexts(text):
    """A view that merges rows by key forgives a superfluous delta row. One that sums them, or has no key, does not."""
    case = parse_case(text)
    unforgiving = {F.AGGREGATE, F.TABLE_KEYLESS}
    return {(view.mode, frozenset(features_of(case, view.name, "") & unforgiving)) for view in case.views}


def as_masks(sets):
    """Each set as an integer. Members that always come together share a bit, so long functions count no more."""
    holders = defaultdict(list)
    for number, members in enumerate(sets):
        for member in members:
            holders[member].append(number)
    masks = [0] * len(sets)
    for bit, numbers in enumerate({tuple(numbers): None for numbers in holders.values()}):
        for number in numbers:
            masks[number] |= 1 << bit
    return masks


def chosen(candidates, seconds):
    """The steps to keep of each chosen text, in order, and the share of each kind of coverage that they reach."""
    points = as_masks([candidate.points for candidate in candidates])
    code = as_masks([candidate.regions or candidate.points for candidate in candidates])
    reach = [
        {("code", ""): own, ("point", ""): semantic}
        | {("situation", name): own for name in candidate.situations}
        | {("context", name): own for name in contexts(candidate.text) if candidate.situations}
        for candidate, own, semantic in zip(candidates, code, points, strict=True)
    ]
    left, totals = defaultdict(int), defaultdict(int)
    for masks in reach:
        for key, mask in masks.items():
            left[key] |= mask
    for (kind, _), mask in left.items():
        totals[kind] += mask.bit_count()
    taken = {}

    def cost(number):
        candidate, shorter = candidates[number], taken.get(candidates[number].text)
        return max(0.001, candidate.seconds + (-shorter.seconds if shorter else SECONDS_PER_CASE))

    def value(number):
        gains = ((mask & left[key]).bit_count() * WORTH[key[0]] / totals[key[0]] for key, mask in reach[number].items())
        return sum(gains) / cost(number)

    heap = sorted((-value(number), number) for number in range(len(candidates)))
    while heap and seconds > 0:
        _, number = heapq.heappop(heap)
        if (now := value(number)) and heap and -now > heap[0][0]:
            heapq.heappush(heap, (-now, number))
        elif now:
            seconds -= cost(number)
            taken[candidates[number].text] = candidates[number]
            for key, mask in reach[number].items():
                left[key] &= ~mask
    missed = {kind: sum(mask.bit_count() for key, mask in left.items() if key[0] == kind) for kind in totals}
    return {text: c.steps for text, c in taken.items()}, {kind: 1 - missed[kind] / totals[kind] for kind in totals}


def main(engine: str, pool: Path, seconds: float = 30):
    steps, shares = chosen(list(candidates_in(pool)), seconds)
    folder = ROOT / "corpus" / engine
    folder.mkdir(exist_ok=True)
    for file in folder.glob("[0-9]*.sql"):
        file.unlink()
    for number, (text, length) in enumerate(steps.items(), 1):
        case = parse_case(text).until(length)
        (folder / f"{number:03}.sql").write_text(render_case(with_transitions(case, transitions_of(case)[:length])))
    print(f"{len(steps)} cases, with these shares of the pool's coverage:", {k: f"{v:.0%}" for k, v in shares.items()})


if __name__ == "__main__":
    typer.run(main)
