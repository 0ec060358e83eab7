"""How long the commands take, as whole processes, and how the suite grows with its data."""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from fuzzer.case.format import load_case
from tests.benchmarks.campaigns import campaign, print_table
from tests.benchmarks.findings import size_of
from tests.driving import ROOT

DELTAFUZZ = Path(sys.executable).with_name("deltafuzz")
SUITE = ("suite", "--engine", "pg_trickle")
# The command in this process, with Python's allocations traced. DuckDB's threads count towards its time.
TRACED = """
import atexit, resource, time, tracemalloc
from fuzzer.cli.main import main

def tell():
    print(time.process_time(), tracemalloc.get_traced_memory()[1], resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)

atexit.register(tell)
tracemalloc.start()
main()
"""


def timed(*command):
    started = time.perf_counter()
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if result.returncode not in (0, 1):
        raise SystemExit(result.stderr)
    return time.perf_counter() - started, result.stdout


def help_page(out, run):
    yield "--help", f"{median(timed(DELTAFUZZ, '--help')[0] for _ in range(9)):.2f} s"


def replay(out, run):
    findings = sorted(run.glob("findings/*"))[:100]
    yield f"replay of {len(findings)} findings", f"{timed(DELTAFUZZ, 'replay', *findings)[0]:.1f} s"


def commands(out, run):
    """Each on a small input and a large one: the first finding, and the one whose original case is the longest."""
    quick = [case.parent for case in sorted(run.glob("findings/*/case.sql")) if not load_case(case).concurrent]
    small, large = quick[0], max(quick, key=lambda folder: (folder / "original.sql").stat().st_size)
    corpus, on_engine = sorted(ROOT.glob("corpus/pg_trickle/*.sql")), ("--engine", "pg_trickle")
    for size, count in (("few", 5), ("many", 60)):
        (out / size).mkdir()
        for file in corpus[:count]:
            shutil.copy(file, out / size)
    arguments = {
        "features": ("features", *on_engine),
        "replay, one finding": ("replay", small),
        "export, as an issue": ("export", small, "--format", "issue"),
        "export, as sqllogictest": ("export", small, "--format", "slt"),
        "shrink, a small case": ("shrink", small / "case.sql", "--out", out / "small"),
        "shrink, the longest case": ("shrink", large / "original.sql", "--out", out / "large"),
        "status": ("status", run),
        "report": ("report", run),
        "group": ("group", run),
        "cmin, 5 cases": ("cmin", out / "few", "--out", out / "few-min"),
        "cmin, 60 cases": ("cmin", out / "many", "--out", out / "many-min"),
        "matrix on pg_ivm": ("matrix", "--engine", "pg_ivm", "--out", out / "matrix"),
    }
    for name, command in arguments.items():
        yield name, f"{timed(DELTAFUZZ, *command)[0]:.1f} s"


def workers(out, run):
    options = ("--engine", "pg_ivm", "--time", "45s", "--seed", 1, "--workers")
    one, two = (campaign(out / f"workers-{count}", *options, count)["checks"] for count in (1, 2))
    yield "checks of two workers, against one", f"{two / one:.2f} times ({two} and {one})"


def suite(out, run):
    seconds, text = timed(DELTAFUZZ, *SUITE, "--out", out / "suite")
    findings = [folder.name for folder in out.glob("suite/findings/*")]
    missed = [name for name in findings if not (run / "findings" / name).exists()]
    print(text, file=sys.stderr)
    yield (
        "the default suite",
        f"{seconds:.0f} s; {len(findings)} findings, of which the campaign lacks {missed}; "
        f"{text.rpartition('. Results')[0].splitlines()[-1]}",
    )


def shrink_from_scale(out, run):
    options = ("--scale", 0.1, "--only", "q01", "--modes", "DIFFERENTIAL", "--out", out / "shrunk")
    seconds, _ = timed(DELTAFUZZ, *SUITE, *options)
    (case,) = out.glob("shrunk/findings/*/case.sql")
    yield "a failure at scale 0.1, load included", f"{seconds:.0f} s, to {size_of(load_case(case))[1]} row"


def scales(out, run):
    for scale in (0.01, 0.1, 1):
        options = ("--scale", scale, "--only", "q03,q16", "--modes", "FULL", "--cycles", 1, "--out", out / str(scale))
        seconds, text = timed(sys.executable, "-c", TRACED, *SUITE, *options)
        own, heap, resident = map(float, text.split()[-3:])
        yield (
            f"scale {scale}",
            f"{seconds:.0f} s, own CPU {own:.1f} s, heap {heap / 1e6:.0f} MB, RSS {resident / 1e3:.0f} MB",
        )


PARTS = {part.__name__: part for part in (help_page, replay, commands, workers, suite, shrink_from_scale, scales)}


def main(
    run: Annotated[Path, typer.Argument(help="A campaign on pg_trickle, whose findings are replayed.")],
    part: Annotated[list[str] | None, typer.Option(help=f"Default: all of {', '.join(PARTS)}.")] = None,
):
    with tempfile.TemporaryDirectory() as out:
        print_table("Timings", ["What", "Measured"], [row for p in part or PARTS for row in PARTS[p](Path(out), run)])


if __name__ == "__main__":
    typer.run(main)
