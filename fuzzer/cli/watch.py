"""`deltafuzz status` and `deltafuzz report`: a run folder seen from outside. Neither disturbs a run in progress."""

import json
import shlex
import sys
import time
from dataclasses import asdict, dataclass
from pathlib import Path

from rich.console import Console

from fuzzer.campaign.counters import Counters
from fuzzer.campaign.line_coverage import read_lines
from fuzzer.campaign.state import require_known_format
from fuzzer.campaign.stored import DAMAGE, load_record, typed
from fuzzer.cli.display import Summary, status_line, status_panel
from fuzzer.cli.inputs import case_files, stored_record
from fuzzer.errors import ToolError
from fuzzer.report.folders import write_file
from fuzzer.report.page import Entry, render_page
from fuzzer.report.text import clock, plain
from fuzzer.triage.decisions import load_decisions

SILENT_SECONDS = 30  # a run rewrites its summary every second


@dataclass
class _Environment:
    engine: str


@dataclass
class _Shown:
    """What these commands read of summary.json, besides the counters."""

    seconds: float
    workers: int
    seed: int
    stop_reason: str | None
    findings: int
    unshrunk: int
    coverage: int
    kinds: dict[str, int]
    last_finding_seconds: float | None
    newest: list[str]
    environment: _Environment
    tallies: dict[str, int]


def _summary(folder: Path) -> Summary:
    path = folder / "summary.json"
    try:
        summary = dict(json.loads(path.read_text(encoding="utf-8-sig")))
        require_known_format(folder, summary.get("format"))
        typed(_Shown, summary)
        return summary | asdict(typed(Counters, summary))  # an older release had fewer counters
    except FileNotFoundError, NotADirectoryError:
        raise ToolError(f"{folder} has no summary.json. Name the folder of a run that has started.") from None
    except (OSError, *DAMAGE) as error:
        raise ToolError(f"{path}: {error}. Carry the run on with --resume, which writes it anew.") from error


def show_status(folder: Path) -> None:
    summary = _summary(folder)
    silent = time.time() - (folder / "summary.json").stat().st_mtime
    if sys.stdout.isatty():
        Console().print(status_panel(summary))
    else:
        print(status_line(summary), *(plain(f"Newest: {title}") for title in summary["newest"]), sep="\n")
    if reason := summary["stop_reason"]:
        print(plain(f"Stopped ({reason})."))
    elif silent > SILENT_SECONDS:
        print(f"No sign of life for {clock(silent)}; --resume carries it on.")
    else:
        print("Running.")


def write_report(folder: Path, out: Path | None) -> None:
    summary, decisions, entries = _summary(folder), load_decisions([folder]), []
    for file in case_files(folder / "findings") if (folder / "findings").is_dir() else ():
        if stored_record(file):
            record = load_record(file.with_name("finding.json"))
            try:
                case, repro = (path.read_text("utf-8-sig") for path in (file, file.with_name("repro.sql")))
            except (OSError, ValueError) as error:
                raise ToolError(f"{file.parent} is not a whole finding: {error}. Restore it, or remove it.") from error
            command = shlex.join(["deltafuzz", "replay", str(file.parent)])
            entries.append(Entry(record, case, repro, command, str(decisions.get(record.id, ""))))
    write_file(page := out or folder / "report.html", render_page(summary, entries, read_lines(folder)))
    print(plain(page))
