"""`deltafuzz status` and `deltafuzz report`: a run folder seen from outside. Neither disturbs a run in progress."""

import json
import shlex
import sys
import time
from dataclasses import fields
from pathlib import Path

from rich.console import Console

from fuzzer.campaign.state import require_known_format
from fuzzer.cli.display import Summary, status_line, status_panel
from fuzzer.cli.inputs import case_files, stored_record
from fuzzer.errors import ToolError
from fuzzer.report.files import Record
from fuzzer.report.folders import write_file
from fuzzer.report.page import Entry, render_page
from fuzzer.report.text import clock, plain
from fuzzer.triage.decisions import load_decisions

SILENT_SECONDS = 30  # a run rewrites its summary every second


def _summary(folder: Path) -> Summary:
    path = folder / "summary.json"
    try:
        summary = dict(json.loads(path.read_text(encoding="utf-8-sig")))
    except (FileNotFoundError, NotADirectoryError):
        raise ToolError(f"{folder} has no summary.json. Name the folder of a run that has started.") from None
    except (OSError, ValueError, TypeError) as error:
        raise ToolError(f"{path}: {error}. Carry the run on with --resume, which writes it anew.") from error
    require_known_format(folder, summary.get("format"))
    return summary


def show_status(folder: Path) -> None:
    summary = _summary(folder)
    silent = time.time() - (folder / "summary.json").stat().st_mtime
    if sys.stdout.isatty():
        Console().print(status_panel(summary))
    else:
        print(status_line(summary), *(plain(f"Newest: {title}") for title in summary["newest"]), sep="\n")
    if reason := summary["stop_reason"]:
        print(plain(f"Stopped ({reason})."))
    else:
        print(
            f"No sign of life for {clock(silent)}; --resume carries it on." if silent > SILENT_SECONDS else "Running."
        )


def write_report(folder: Path, out: Path | None) -> None:
    summary, decisions, entries = _summary(folder), load_decisions([folder]), []
    for file in case_files(folder / "findings") if (folder / "findings").is_dir() else ():
        if stored := stored_record(file):
            try:
                record = Record(**{field.name: stored[field.name] for field in fields(Record) if field.name in stored})  # type: ignore[arg-type]
                case, repro = (path.read_text("utf-8-sig") for path in (file, file.with_name("repro.sql")))
            except (OSError, ValueError, TypeError) as error:
                raise ToolError(f"{file.parent} is not a whole finding: {error}. Restore it, or remove it.") from error
            command = shlex.join(["deltafuzz", "replay", str(file.parent)])
            entries.append(Entry(record, case, repro, command, str(decisions.get(record.id, ""))))
    write_file(page := out or folder / "report.html", render_page(summary, entries))
    print(plain(page))
