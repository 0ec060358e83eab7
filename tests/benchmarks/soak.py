"""A long campaign, watched from outside: do memory and disk level off, and does its server stay as fast?"""

import contextlib
import json
import subprocess
import time
from pathlib import Path
from statistics import median
from typing import Annotated

import typer
from psycopg.conninfo import make_conninfo

from fuzzer.backends.target import Target, open_harness
from fuzzer.cli.options import parse_duration
from fuzzer.judge.isolate import judge
from fuzzer.oracle.reference import reference_trace
from tests.benchmarks.campaigns import print_table
from tests.driving import COMMAND, SUM_BUG, case_of, descendants, servers_of, summary_of

SAMPLES = 12
PROBES = 15


def megabytes_of_memory(pids):
    """Proportional set size, so that what the server's processes share is counted once."""
    total = 0
    for pid in pids:
        with contextlib.suppress(OSError):
            total += int(Path(f"/proc/{pid}/smaps_rollup").read_text().partition("\nPss:")[2].split()[0])
    return total >> 10


def megabytes_on_disk(folders):
    sizes = subprocess.run(["du", "-scm", *folders], capture_output=True, text=True).stdout
    return int(sizes.splitlines()[-1].split()[0])


def probe_milliseconds(server, engine):
    """A fixed case on one of the campaign's own servers, beside its worker."""
    password = (server / "password").read_text()
    dsn = make_conninfo(host=str(server), user="postgres", dbname="postgres", password=password)
    with open_harness(Target(engine, dsn=dsn, disposable=True)) as harness:
        case, times = harness.prepare(case_of(SUM_BUG), "probe"), []
        trace = reference_trace(harness.plain, case, 10)
        for _ in range(PROBES):
            started = time.perf_counter()
            judge(harness.subject, case, trace, 10)
            times.append(time.perf_counter() - started)
    return round(1000 * median(times))


def sample(campaign, out, engine):
    processes, servers, summary = descendants(campaign.pid), servers_of(campaign.pid), summary_of(out)
    postgres = [pid for pid, command in processes.items() if "postgres" in command]
    return {
        "minutes": round(summary["seconds"] / 60),
        "findings": summary["findings"],
        "Python and DuckDB, MB": megabytes_of_memory({campaign.pid, *processes} - set(postgres)),
        "PostgreSQL, MB": megabytes_of_memory(postgres),
        "servers' disk, MB": megabytes_on_disk(servers),
        "run folder, MB": megabytes_on_disk([out]),
        "probe, ms": probe_milliseconds(servers[0], engine),
    }


def main(
    out: Annotated[Path, typer.Argument(help="The campaign's folder.")],
    engine: str = "pg_trickle",
    duration: Annotated[str, typer.Option("--time")] = "1h",
    seed: int = 1,
):
    seconds, samples = parse_duration(duration), []
    command = [*COMMAND, "run", "--engine", engine, "--time", duration, "--seed", str(seed), "--out", out]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as campaign:
        started = time.monotonic()
        for due in (20, *(seconds * number / SAMPLES - 10 for number in range(1, SAMPLES + 1))):
            time.sleep(max(0, started + due - time.monotonic()))
            try:
                samples.append(sample(campaign, out, engine))
            except Exception as error:  # the campaign may crash a server under the probe
                print(f"No sample at {due:.0f} s: {error!r}")
            (out / "soak.json").write_text(json.dumps(samples))
    print_table(f"{engine}: soak", list(samples[0]), [one.values() for one in samples])


if __name__ == "__main__":
    typer.run(main)
