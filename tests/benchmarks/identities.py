"""What the shrinker makes of the known bugs: their IDs, plain, disguised and in pairs."""

from itertools import islice
from random import Random

from fuzzer.case.format import load_case
from fuzzer.findings.triage_queue import findings_in
from fuzzer.judge.examine import examine
from tests.benchmarks.disguises import combined, padded
from tests.driving import KNOWN_BUGS

PAIRS = 10


def shrunk(harness, case, most=1):
    case = harness.prepare(case, "benchmark")
    return [written.record for written in islice(findings_in(harness, case, examine(harness, case).failures), most)]


def measure_identities(harness):
    cases = {path.stem: load_case(path) for path in sorted((KNOWN_BUGS / harness.engine.name).glob("*.sql"))}
    plain = {name: shrunk(harness, case)[0] for name, case in cases.items()}
    rng = Random(1)
    disguised = {name: [record.id for record in shrunk(harness, padded(case, rng))] for name, case in cases.items()}
    pairs = [rng.sample(list(cases), 2) for _ in range(PAIRS)]
    both = [
        {plain[name].id for name in pair} <= {r.id for r in shrunk(harness, combined(*map(cases.get, pair)), most=4)}
        for pair in pairs
    ]
    return {
        "known": {name: {"id": record.id, "signature": record.signature} for name, record in plain.items()},
        "changed_by_padding": [name for name in cases if disguised[name] != [plain[name].id]],
        "pairs_missed": [pair for pair, found in zip(pairs, both, strict=True) if not found],
    }
