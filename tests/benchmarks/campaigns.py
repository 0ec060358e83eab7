"""Running the campaigns that the benchmarks measure, and printing tables."""

import json
import subprocess

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tests.driving import COMMAND, summary_of


def campaign(folder, *options):
    """The summary of a campaign in this folder. One that has already finished there is not run again."""
    if not (folder / "summary.json").exists():
        command = [*COMMAND, "run", "--out", folder, *map(str, options)]
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode not in (0, 1):
            raise SystemExit(result.stderr)
    return summary_of(folder)


def remembered(path, measure):
    if not path.exists():
        path.write_text(json.dumps(measure()))
    return json.loads(path.read_text())


def percent(part, whole):
    return f"{part / whole:.1%} ({part} of {whole})" if whole else "no data"


def print_table(title, headings, rows):
    table = Table(*headings, title=title, box=box.MARKDOWN)
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    Console(width=200).print(table)
