"""How soon a gate catches regressions: python -m tests.benchmarks.regressions OUT ENGINE OLD NEW... --help

Each NEW is a build with one fault. Results are kept in OUT, and what is there is not measured again.
"""

import contextlib
import json
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import typer

from fuzzer.backends.target import Target
from fuzzer.campaign.pool import cores
from tests.benchmarks.campaigns import percent, print_table, remembered
from tests.driving import COMMAND, ROOT, deltafuzz, records_in, summary_of


def verdict(finding, build, old):
    """Without a baseline, a build that breaks the canary's view would replay nothing."""
    lines = deltafuzz("replay", finding, "--json", "--extension", build, "--baseline", old).stdout.splitlines()
    return json.loads(lines[-1])["verdict"]


def gate(out, engine, old, new, seconds, seed):
    """The clock runs from the command's start to its exit."""
    options = ["--engine", engine, "--extension", new, "--baseline", old, "--max-findings", 1, "--seed", seed]
    started = time.monotonic()
    done = subprocess.run(
        [*COMMAND, "run", *map(str, options), "--time", str(seconds), "--out", out], capture_output=True
    )
    result = {"status": done.returncode, "seconds": time.monotonic() - started}
    for record in records_in(out)[:1]:
        holds = [verdict(out / "findings" / record["id"], build, old) for build in (old, new)] == ["pass", "fail"]
        result |= {"id": record["id"], "repro_holds": holds, "searched": summary_of(out)["cases"] > 0}
    return result


def yardstick(script, engine, old, new, seconds):
    """One copy for each core, with servers and a seed of its own. True if any catches the fault."""

    def catches(seed):
        with contextlib.ExitStack() as stack:
            targets = [Target(engine, extension=str(build)) for build in (old, new)]
            servers = [stack.enter_context(contextlib.closing(t.start_server(t.load_engine()))) for t in targets]
            command = [
                sys.executable,
                script,
                *(server.conninfo for server in servers),
                engine,
                str(seconds),
                str(seed),
            ]
            running.append(process := subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
            caught = "caught" in process.communicate()[0]
            for other in running if caught else ():
                other.terminate()
            return caught

    running = []
    with ThreadPoolExecutor(cores()) as pool:
        return any(list(pool.map(catches, range(0, cores() * 10**6, 10**6))))


def main(out: Path, engine: str, old: Path, new: list[Path], seconds: int = 60, against: Path | None = None):
    """AGAINST is another gate's script, which is not part of deltafuzz."""
    out.mkdir(parents=True, exist_ok=True)
    results, others = {}, {}
    for seed, build in enumerate(new):
        name = build.name
        results[name] = remembered(out / f"{name}.json", partial(gate, out / name, engine, old, build, seconds, seed))
        if against:
            others[name] = remembered(out / f"{name}.other", partial(yardstick, against, engine, old, build, seconds))
        print(name, results[name], others.get(name, ""), flush=True)
    caught = [r for r in results.values() if r["status"] == 1 and r["seconds"] <= seconds]
    found = [r for r in results.values() if "id" in r]
    published = {path.name for path in (ROOT / "findings").glob("*/*")}
    rows = [
        (f"Caught in {seconds} s", percent(len(caught), len(results))),
        ("Median seconds", f"{statistics.median(r['seconds'] for r in caught):.1f}" if caught else "-"),
        ("Caught before the search began", percent(sum(not r["searched"] for r in found), len(results))),
        (
            "Repros that pass on the old build, and fail on the new",
            percent(sum(r["repro_holds"] for r in found), len(found)),
        ),
        ("With the ID of a published finding", percent(sum(r["id"] in published for r in found), len(found))),
        ("Caught by the other gate", percent(sum(others.values()), len(others))),
    ]
    print_table(engine, ["Measure", "Result"], rows)


if __name__ == "__main__":
    typer.run(main)
