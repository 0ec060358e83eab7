"""Groups of builds whose causes are known: python -m tests.benchmarks.mutant_groups OUT ENGINE OLD NEW...

A NEW build has one fault, and its campaign should end with one group. One that is named A+B has the faults of the
builds named A and B, which come before it. Their findings are diagnosed on it, and should share no group.
"""

import json
import subprocess
from pathlib import Path
from statistics import mean

import typer

from tests.benchmarks.campaigns import percent, print_table
from tests.driving import COMMAND, records_in


def output(*arguments):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True).stdout


def groups(*arguments):
    """The group of each finding that still fails, by its path."""
    lines = map(json.loads, output("group", *arguments, "--json", "--trust").splitlines())
    return {Path(line["path"]): line["group"] for line in lines if not line["fixed"]}


def main(out: Path, engine: str, old: Path, new: list[Path], seconds: int = 60):
    counts, apart = [], []
    for seed, build in enumerate(new):
        builds, runs = ("--extension", build, "--baseline", old), [out / name for name in build.name.split("+")]
        if runs[1:]:
            found = groups(*(run / "findings" for run in runs), *builds)
            one, other = ({group for path, group in found.items() if path.is_relative_to(run)} for run in runs)
            apart += [one.isdisjoint(other)] if one and other else []
            print(build.name, one, other, flush=True)
            continue
        if not runs[0].exists():
            output("run", "--engine", engine, *builds, "--time", seconds, "--seed", seed, "--out", runs[0])
        if findings := len(records_in(runs[0])):
            counts.append((findings, len(set(groups(runs[0] / "findings").values()))))
            print(build.name, *counts[-1], flush=True)
    rows = [
        ("Builds with findings", len(counts)),
        ("Findings for each", f"{mean(findings for findings, _ in counts):.2f}"),
        ("Groups for each", f"{mean(number for _, number in counts):.2f}"),
        ("Two faults at once stay apart", percent(sum(apart), len(apart))),
    ]
    print_table(engine, ["Measure", "Result"], rows)


if __name__ == "__main__":
    typer.run(main)
