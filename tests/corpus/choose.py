"""Write an engine's shipped corpus from what `collect` gathered: python -m tests.corpus.choose ENGINE POOL --seconds N

Cases are taken greedily, by how much a second of each runs the least exercised code, and are numbered in that order.
"""

import contextlib
import heapq
import math
import pickle
from collections import defaultdict
from functools import cache
from itertools import count
from pathlib import Path

import typer

from fuzzer.campaign.corpus import transitions_of, with_transitions
from fuzzer.case.format import parse_case, render_case
from fuzzer.features.cases import features_of
from fuzzer.features.registry import Feature as F
from tests.corpus.collect import Candidate
from tests.driving import ROOT

SECONDS_PER_CASE = 0.06  # besides the engine's own time
# The chance that a fault in some code stays hidden falls by a factor of e with this many situations that it runs in.
SITUATIONS_PER_FOLD = 30
REPEAT_WORTH = 0.25  # of a situation that the code has met before, with other rows


def candidates_in(pool):
    with pool.open("rb") as file, contextlib.suppress(EOFError):
        while True:
            yield from (Candidate(**fields) for fields in pickle.load(file))


@cache
def context_of(text):
    """A view that merges rows by key forgives a superfluous delta row. One that sums them, or has no key, does not."""
    case = parse_case(text)
    unforgiving = {F.AGGREGATE, F.TABLE_KEYLESS}
    return frozenset().union(*(features_of(case, view.name, "") & unforgiving for view in case.views))


def in_blocks(sets):
    """Members that always come together become one, so that long functions count no more than short ones."""
    holders = defaultdict(list)
    for number, members in enumerate(sets):
        for member in members:
            holders[member].append(number)
    blocks = [[] for _ in sets]
    for block, numbers in enumerate(dict.fromkeys(map(tuple, holders.values()))):
        for number in numbers:
            blocks[number].append(block)
    return blocks


def situation_masks(candidates):
    bits = defaultdict(count(1).__next__)  # bit 0 is that the code ran at all
    return [1 + sum(1 << bits[situation, context_of(c.text)] for situation in sorted(c.situations)) for c in candidates]


def chosen(candidates, seconds):
    """The steps to keep of each chosen text, in order, and the share of the pool's code that they run."""
    blocks, masks = in_blocks([c.regions or c.points for c in candidates]), situation_masks(candidates)
    met, hidden, taken = defaultdict(int), defaultdict(lambda: 1.0), {}

    def cost(number):
        shorter = taken.get(candidates[number].text)
        extra = SECONDS_PER_CASE if shorter is None else -candidates[shorter].seconds
        return max(0.001, candidates[number].seconds + extra)

    def shown(number):
        """For each block, by how much this case lowers the chance that a fault in it stays hidden."""
        shorter = taken.get(candidates[number].text)
        added = masks[number] & ~(0 if shorter is None else masks[shorter])
        for block in blocks[number]:
            worth = (added & ~met[block]).bit_count() + REPEAT_WORTH * (added & met[block]).bit_count()
            yield hidden[block] * -math.expm1(-worth / SITUATIONS_PER_FOLD)

    heap = sorted((-sum(shown(number)) / cost(number), number) for number in range(len(candidates)))
    while heap and seconds > 0:
        _, number = heapq.heappop(heap)
        gains = list(shown(number))
        if (value := sum(gains) / cost(number)) and heap and -value > heap[0][0]:
            heapq.heappush(heap, (-value, number))
        elif value:
            seconds -= cost(number)
            taken[candidates[number].text] = number
            for block, gain in zip(blocks[number], gains, strict=True):
                hidden[block] -= gain
                met[block] |= masks[number]
    return {text: candidates[number].steps for text, number in taken.items()}, sum(map(bool, met.values())) / len(met)


def main(engine: str, pool: Path, seconds: float = 30):
    steps, share = chosen(list(candidates_in(pool)), seconds)
    folder = ROOT / "corpus" / engine
    folder.mkdir(exist_ok=True)
    for file in folder.glob("[0-9]*.sql"):
        file.unlink()
    for number, (text, length) in enumerate(steps.items(), 1):
        case = parse_case(text).until(length)
        (folder / f"{number:03}.sql").write_text(render_case(with_transitions(case, transitions_of(case)[:length])))
    print(f"{len(steps)} cases, which reach {share:.0%} of what the pool does")


if __name__ == "__main__":
    typer.run(main)
