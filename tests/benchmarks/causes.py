"""B-cubed scores of `group` against labelled causes: python -m tests.benchmarks.causes LABELS FINDINGS

LABELS is JSON that maps a finding's ID to an object with its `cause`. Findings with no label are grouped, not scored.
"""

import json
import subprocess
import time
from collections import Counter
from pathlib import Path
from statistics import harmonic_mean, mean

import typer

from tests.driving import COMMAND


def b_cubed(causes, groups):
    """Precision, recall and F. Both map each finding to a label."""
    both = Counter((causes[name], groups[name]) for name in causes)
    precision, recall = (
        mean(both[causes[name], groups[name]] / sizes[side[name]] for name in causes)
        for side in (groups, causes)
        for sizes in [Counter(side[name] for name in causes)]
    )
    return precision, recall, harmonic_mean([precision, recall])


def main(labels: Path, findings: Path):
    started = time.monotonic()
    printed = subprocess.run([*COMMAND, "group", findings, "--json", "--trust"], stdout=subprocess.PIPE, check=True)
    groups = {Path(line["path"]).parent.name: line["group"] for line in map(json.loads, printed.stdout.splitlines())}
    causes = {name: label["cause"] for name, label in json.loads(labels.read_text()).items()}
    scores = "precision {:.2f}, recall {:.2f}, F {:.2f}".format(*b_cubed(causes, groups))
    print(f"{len(groups)} findings, {len(set(groups.values()))} groups, {time.monotonic() - started:.0f} s: {scores}")


if __name__ == "__main__":
    typer.run(main)
