"""Put a campaign's confirmed findings into findings/, and write its index: python -m tests.publish [RUN...]"""

import json
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from fuzzer.backends.target import Target, open_harness
from fuzzer.backends.turso.install import release_folder
from fuzzer.case.format import load_case
from fuzzer.cli.group import grouped
from fuzzer.cli.inputs import case_files
from fuzzer.judge.examine import examine
from fuzzer.report import markdown
from tests.benchmarks.findings import psql_confirms
from tests.driving import ROOT, records_in, summary_of

FINDINGS = ROOT / "findings"
FILES = ("case.sql", "repro.sql", "repro.py", "finding.json")
UNSTABLE_TRIES = 5
INTRODUCTION = """\
# Findings

What deltafuzz found by itself, starting with no known findings. Each failed again in a new database, both as
`case.sql` under `deltafuzz replay` and with no deltafuzz code: as `repro.sql` under psql or, on Turso, as `repro.py`.
One marked unstable had five tries.
Each row is one [likely cause](../docs/diagnosis.md#groups) with its variants, the most harmful first.

**Later pg_trickle releases exist and were not run.** Replay a finding on a current build before you file it:

```sh
deltafuzz replay findings/pg_trickle-0.67.0/ID --extension DIR
deltafuzz export findings/pg_trickle-0.67.0/ID --format issue --extension DIR
```

One that uses the scheduler needs `--trust` too. `python -m tests.publish RUN` writes these folders and this page.
"""


def python_confirms(folder, record, release):
    """It must fail for the reason that the finding gives."""
    done = subprocess.run(
        [sys.executable, "-P", folder / "repro.py"],
        capture_output=True,
        text=True,
        env={"PYTHONPATH": str(release or "")},
    )
    sign = {"crash": "panicked", "error": record["message"][:40], "hang": ""}.get(record["kind"], "AssertionError")
    return done.returncode != 0 and sign in done.stderr


def is_confirmed(harness, folder, record, release):
    case = harness.prepare(load_case(folder / "case.sql"), folder.name)
    tries = range(1 if record["stable"] else UNSTABLE_TRIES)
    return any(examine(harness, case).failures for _ in tries) and any(
        python_confirms(folder, record, release)
        if record["engine"] == "turso"
        else psql_confirms(harness, folder, record)
        for _ in tries
    )


def publish(run):
    summary, records = summary_of(run), records_in(run / "findings")
    engine = records[0]["engine"]
    target = FINDINGS / f"{engine}-{records[0]['engine_version']}"
    shutil.rmtree(target, ignore_errors=True)
    version = records[0]["engine_version"] if engine == "turso" else None
    release = version and release_folder(version)
    with open_harness(Target(engine, extension=version, trust=True)) as harness:
        for record in records:
            folder = run / "findings" / record["id"]
            if not is_confirmed(harness, folder, record, release):
                print(f"Left out: {record['id']} (stable: {record['stable']}) {record['title']}")
                continue
            (target / folder.name).mkdir(parents=True)
            for name in FILES:
                if (folder / name).exists():
                    shutil.copyfile(folder / name, target / folder.name / name)
    facts = {name: summary[name] for name in ("seconds", "workers", "seed", "findings")}
    (target / "campaign.json").write_text(json.dumps(facts, indent=2) + "\n")


def regroup(folder):
    """Runs the findings, so the groups are stored for the index."""
    engine, version = folder.name.split("-")
    target = Target(engine, extension=version if engine == "turso" else None, trust=True)
    groups, _ = grouped(target, case_files(folder))
    lines = [" ".join(record.id for record in group.records) + "\n" for group in groups]
    (folder / "groups.txt").write_text("".join(lines))


def published():
    return sorted((path.parent for path in FINDINGS.glob("*/campaign.json")), reverse=True)


def index():
    parts = [INTRODUCTION]
    for folder in published():
        facts = json.loads((folder / "campaign.json").read_text())
        records = records_in(folder)
        kinds = ", ".join(f"{n} {kind}" for kind, n in Counter(record["kind"] for record in records).most_common())
        by_id = {record["id"]: record for record in records}
        groups = [[by_id[name] for name in line.split()] for line in (folder / "groups.txt").read_text().splitlines()]
        assert sum(map(len, groups)) == len(records)

        def link(record, folder=folder):
            return f"[{record['id']}]({folder.name}/{record['id']}/case.sql)"

        rows = [
            [
                link(first),
                first["kind"] + ", unstable" * (not first["stable"]),
                markdown.text(first["title"]),
                " ".join(map(link, variants)),
            ]
            for first, *variants in groups
        ]
        parts += [
            f"## {folder.name.replace('-', ' ')}\n",
            f"{len(records)} confirmed of {facts['findings']} found in {facts['seconds'] / 60:.0f} minutes, "
            f"with seed {facts['seed']} and `--workers {facts['workers']}`: {kinds}. They make {len(groups)} groups.\n",
            markdown.grid([["ID", "Kind", "What is wrong", "Variants"], ["---"] * 4, *rows]) + "\n",
        ]
    return "\n".join(parts)


def main(runs: Annotated[list[Path] | None, typer.Argument()] = None):
    for run in runs or ():
        publish(run)
    for folder in published():
        regroup(folder)
    (FINDINGS / "README.md").write_text(index())


if __name__ == "__main__":
    typer.run(main)
