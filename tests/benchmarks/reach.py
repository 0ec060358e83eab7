"""How much of what the generator makes is valid, useful and really executed; and whether it raises false alarms."""

import os
import subprocess
import tomllib
from pathlib import Path
from typing import Annotated

import typer

from tests.benchmarks.campaigns import campaign, percent, print_table
from tests.driving import COMMAND

SAMPLE_CHECKS = 100_000


def shares(engine, summary):
    views, checks = summary["views"], summary["checks"]
    return [
        engine,
        percent(views - summary["views_invalid"], views),
        percent(summary["useful_checks"], checks),
        percent(summary["duckdb_checks"], checks),
        percent(summary["tallies"].get("mode IMMEDIATE", 0), views),
        percent(summary["dialect_gaps"], views),
        summary["findings"],
    ]


def without_faults(folder):
    summary = campaign(folder, "--faults", "none", "--cases", 1000, "--seed", 1)
    while summary["checks"] < SAMPLE_CHECKS:
        subprocess.run(
            [*COMMAND, "run", "--faults", "none", "--cases", "500", "--resume", "--out", folder], capture_output=True
        )
        summary = campaign(folder)
    return summary


def coverage_rows(summaries):
    for group, names in tomllib.loads(Path(__file__).with_name("reach.toml").read_text()).items():
        counts = {name: sum(s["tallies"].get(f"ran {name}", 0) for s in summaries) for name in names.split()}
        yield (
            group,
            ", ".join(f"{name} {count}" for name, count in counts.items()),
            " ".join(n for n in counts if not counts[n]),
        )


def same_cases(out, engine):
    runs = []
    for hash_seed in ("1", "2"):
        folder = out / f"hash-seed-{hash_seed}"
        os.environ["PYTHONHASHSEED"] = hash_seed
        campaign(folder, "--engine", engine, "--cases", 60, "--workers", 1, "--seed", 7)
        runs.append({path.relative_to(folder): path.read_text() for path in folder.rglob("*.sql")})
    different = sorted(str(path) for path in runs[0] | runs[1] if runs[0].get(path) != runs[1].get(path))
    return f"of {len(runs[0])} SQL files, these differ under two hash seeds: {', '.join(different) or 'none'}"


def main(
    out: Annotated[Path, typer.Argument(help="Where the campaigns go. Those already there are used as they are.")],
    time: str = "10m",
):
    real = {e: campaign(out / f"{e}-1", "--engine", e, "--time", time, "--seed", 1) for e in ("pg_trickle", "pg_ivm")}
    summaries = real | {"sample, no faults": without_faults(out / "sample")}
    headings = [
        "Engine",
        "Valid views",
        "Useful checks",
        "Judged by DuckDB",
        "IMMEDIATE views",
        "Dialect gaps",
        "Findings",
    ]
    print_table("Shares", headings, [shares(engine, summary) for engine, summary in summaries.items()])
    print_table("Views maintained by a real engine", ["Group", "Views", "Never"], coverage_rows(list(real.values())))
    print("Repeatability on pg_ivm:", same_cases(out, "pg_ivm"))


if __name__ == "__main__":
    typer.run(main)
