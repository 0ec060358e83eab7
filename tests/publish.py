"""Put one confirmed finding of each group into findings/, with an index: python -m tests.publish [RUN...]"""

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
Each row is one [likely cause](../docs/diagnosis.md#groups), the most harmful first. Its other findings are only
counted, so a campaign with `--known` may report them again.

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
    summary, records = summary_of(run), {record["id"]: record for record in records_in(run / "findings")}
    engine, version = next((record["engine"], record["engine_version"]) for record in records.values())
    target = FINDINGS / f"{engine}-{version}"
    shutil.rmtree(target, ignore_errors=True)
    release = release_folder(version) if engine == "turso" else None
    groups, _ = grouped(Target(engine), case_files(run))
    sizes = {}
    with open_harness(Target(engine, extension=version if release else None, trust=True)) as harness:
        for group in groups:
            folders = (run / "findings" / record.id for record in group.records)
            if not (folder := next((f for f in folders if is_confirmed(harness, f, records[f.name], release)), None)):
                print(f"Left out: {group.records[0].id} (stable: {group.records[0].stable}) {group.records[0].title}")
                continue
            (target / folder.name).mkdir(parents=True)
            sizes[folder.name] = len(group.records)
            for name in filter(lambda name: (folder / name).exists(), FILES):
                shutil.copyfile(folder / name, target / folder.name / name)
    facts = {name: summary[name] for name in ("seconds", "workers", "seed", "findings")}
    facts |= {"groups": len(groups), "published": sizes}
    (target / "campaign.json").write_text(json.dumps(facts, indent=2) + "\n")


def published():
    return sorted((path.parent for path in FINDINGS.glob("*/campaign.json")), reverse=True)


def index():
    parts = [INTRODUCTION]
    for folder in published():
        facts = json.loads((folder / "campaign.json").read_text())
        records = {record["id"]: record for record in records_in(folder)}
        assert records.keys() == facts["published"].keys()
        kinds = Counter(record["kind"] for record in records.values()).most_common()
        rows = [
            [
                f"[{name}]({folder.name}/{name}/case.sql)",
                records[name]["kind"] + ", unstable" * (not records[name]["stable"]),
                markdown.text(records[name]["title"]),
                str(size),
            ]
            for name, size in facts["published"].items()
        ]
        parts += [
            f"## {folder.name.replace('-', ' ')}\n",
            f"{facts['seconds'] / 60:.0f} minutes with seed {facts['seed']} and `--workers {facts['workers']}` gave "
            f"{facts['findings']} findings in {facts['groups']} groups. Of those, {len(rows)} were confirmed: "
            f"{', '.join(f'{number} {kind}' for kind, number in kinds)}.\n",
            markdown.grid([["ID", "Kind", "What is wrong", "Findings"], ["---"] * 4, *rows]) + "\n",
        ]
    return "\n".join(parts)


def main(runs: Annotated[list[Path] | None, typer.Argument()] = None):
    for run in runs or ():
        publish(run)
    (FINDINGS / "README.md").write_text(index())


if __name__ == "__main__":
    typer.run(main)
