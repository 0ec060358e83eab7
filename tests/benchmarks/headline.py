"""Distinct real bugs per minute: how many known bugs a campaign finds again, how minimal, and at what cost."""

import contextlib
import json
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median
from typing import Annotated

import typer

from fuzzer.backends.target import Target, open_harness
from fuzzer.campaign.coordinator import GRACE_SECONDS
from fuzzer.case.format import load_case
from fuzzer.cli.options import parse_duration
from tests.benchmarks.campaigns import campaign, percent, print_table, remembered
from tests.benchmarks.findings import is_minimal, psql_confirms, refereed, size_of
from tests.benchmarks.identities import PAIRS, measure_identities
from tests.driving import records_in

SAMPLE = 40
BASELINE_SECONDS = 20
SETTLED_SECONDS = 120
SAME_CAUSE = tomllib.loads(Path(__file__).with_name("same_cause.toml").read_text())


def rediscovered(known, records):
    """The known bugs that a finding shares an ID with, and those that only same_cause.toml accounts for."""
    ids, signatures = {r["id"] for r in records}, {" ".join(r["signature"]) for r in records}
    by_id = [name for name, bug in known.items() if bug["id"] in ids]
    return by_id, [n for n in known if n not in by_id and signatures & set(SAME_CAUSE.get(n, {}).get("signatures", ()))]


def within(records, seconds):
    return [record for record in records if record["first_seen_seconds"] <= seconds + GRACE_SECONDS]


def late_repeats(summary):
    settled = [point for point in summary["history"] if point[0] >= SETTLED_SECONDS] or summary["history"][-1:]
    return settled[-1][2] - settled[0][2], settled[-1][1] - settled[0][1]


def baseline_rate(baseline, engine):
    target = Target(engine)
    with contextlib.closing(target.start_server(target.load_engine())) as server:
        command = [sys.executable, baseline / "naive.py", server.conninfo, engine, str(BASELINE_SECONDS)]
        return float(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()[-1])


def judge_findings(harness, run, baseline, seconds):
    folders = sorted((run / "findings").iterdir())
    records = records_in(run)
    unconfirmed = [f.name for f, record in zip(folders, records, strict=True) if not psql_confirms(harness, f, record)]
    early = [run / "findings" / record["id"] for record in within(records, seconds)]
    sampled = Random(1).sample(early, min(SAMPLE, len(early)))
    verdicts = refereed(harness, baseline, folders) if baseline else []
    return {
        "unconfirmed": unconfirmed,
        "referee": Counter(f"{r['kind']}: {v}" for r, v in zip(records, verdicts, strict=False)),
        "sampled": [folder.name for folder in sampled],
        "reducible": [folder.name for folder in sampled if not is_minimal(harness, folder)],
    }


def engine_rows(engine, out, time, seeds, baseline):
    """A campaign that is already there may be longer than `time`. Its later findings are then counted apart."""
    runs, seconds = [out / f"{engine}-{seed}" for seed in range(1, seeds + 1)], parse_duration(time)
    summaries = [campaign(run, "--engine", engine, "--time", time, "--seed", seed) for seed, run in enumerate(runs, 1)]
    with open_harness(Target(engine, trust=True)) as harness:
        identities = remembered(out / f"{engine}-identities.json", lambda: measure_identities(harness))
        judged = remembered(out / f"{engine}-judged.json", lambda: judge_findings(harness, runs[0], baseline, seconds))
    known, records = identities["known"], [records_in(run) for run in runs]
    found = [rediscovered(known, within(own, seconds)) for own in records]
    total = Counter()
    for summary in summaries:
        total.update({name: value for name, value in summary.items() if isinstance(value, int | float)})
    worked = total["search_seconds"] + total["shrink_seconds"]
    rates = total["useful_checks"] / total["search_seconds"], total["useful_checks"] / worked
    naive = baseline and remembered(out / f"{engine}-baseline.json", lambda: baseline_rate(baseline, engine))
    sizes = [size_of(load_case(path)) for run in runs for path in run.glob("findings/*/case.sql")]
    yield "Findings, by seed", [len(within(own, seconds)) for own in records]
    for summary, own in zip(summaries, records, strict=True):
        if summary["seconds"] > 2 * seconds:
            by_id, by_cause = rediscovered(known, own)
            missed = [name for name in known if name not in by_id + by_cause]
            figures = f"{len(own)} findings; known bugs: {len(by_id)} by ID, {len(by_cause)} by cause; missed: {missed}"
            yield f"Seed {summary['seed']}, in {summary['seconds'] / 60:.0f} minutes", figures
    yield "Known bugs found, by ID", f"{[len(by_id) for by_id, _ in found]} of {len(known)}"
    yield "Known bugs found, by ID or cause", f"{[len(a) + len(b) for a, b in found]} of {len(known)}"
    yield ("Missed, with the number of seeds", dict(Counter(n for a, b in found for n in known if n not in a + b)))
    yield "Sampled for judging causes", " ".join(judged["sampled"])
    yield "Findings that psql does not confirm", f"{judged['unconfirmed']} of {len(records[0])}"
    yield "The referee's verdicts", judged["referee"]
    yield (
        "Views spent on repeats, after 2 minutes",
        [percent(*late_repeats(summary)) for summary in summaries],
    )
    yield "Supposed repeats that prove new", percent(total["audits_new"], total["audits"])
    yield "Pairs of known bugs that yield both IDs", percent(PAIRS - len(identities["pairs_missed"]), PAIRS)
    yield "Median tables, rows, steps, lines", [median(column) for column in zip(*sizes, strict=True)]
    yield (
        "Sampled findings from which nothing can go",
        percent(len(judged["sampled"]) - len(judged["reducible"]), len(judged["sampled"])),
    )
    yield "Median seconds to shrink", median(record["shrink_seconds"] for own in records for record in own)
    yield ("Padded bugs that keep their ID", percent(len(known) - len(identities["changed_by_padding"]), len(known)))
    yield ("Different IDs among the known bugs", percent(len({bug["id"] for bug in known.values()}), len(known)))
    for label, rate in zip(("while searching", "over all work"), rates, strict=True):
        yield (
            f"Useful checks a second per core, {label}",
            f"{rate:.0f}" + (f", {rate / naive:.2f} times the baseline's {naive:.0f}" if naive else ""),
        )
    yield "Share of time inside the engine", f"{total['engine_seconds'] / worked:.0%}"


def ablation_rows(engine, out, time, seed):
    """Each part switched off in turn, against the same span at the start of the last whole campaign."""
    known, seconds = json.loads((out / f"{engine}-identities.json").read_text())["known"], parse_duration(time)
    for without in ("nothing", "feedback", "steering"):
        run = out / (f"{engine}-{seed}" if without == "nothing" else f"{engine}-without-{without}")
        summary = campaign(run, "--engine", engine, "--time", time, "--seed", seed, "--without", without)
        records = within(records_in(run), seconds)
        _, views, repeats, _, _ = max(point for point in summary["history"] if point[0] <= seconds)
        wrong = sum(record["kind"] != "error" for record in records)
        found = sum(map(len, rediscovered(known, records)))
        yield without, len(records), wrong, f"{found} of {len(known)}", percent(repeats, views)


def main(
    out: Annotated[Path, typer.Argument(help="Where the campaigns go. What is already there is used as it is.")],
    engine: Annotated[list[str] | None, typer.Option(help="Default: pg_trickle and pg_ivm.")] = None,
    time: str = "10m",
    seeds: int = 3,
    baseline: Annotated[Path | None, typer.Option(help="A folder with naive.py and referee.py.")] = None,
    ablation: Annotated[
        str | None, typer.Option(metavar="TIME", help="Also run the ablation, this long a run.")
    ] = None,
):
    out.mkdir(parents=True, exist_ok=True)
    for name in engine or ["pg_trickle", "pg_ivm"]:
        print_table(name, ["What", "Measured"], list(engine_rows(name, out, time, seeds, baseline)))
        if ablation:
            headings = ["Without", "Findings", "Other than errors", "Known bugs", "Repeats"]
            print_table(f"{name}: ablation", headings, list(ablation_rows(name, out, ablation, seeds)))


if __name__ == "__main__":
    typer.run(main)
