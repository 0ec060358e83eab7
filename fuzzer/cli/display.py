"""A campaign's progress: a live panel on a terminal, and plain lines elsewhere."""

from typing import Any

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from fuzzer.report.text import clock, plain

Summary = dict[str, Any]

SETTLED_SECONDS = 60  # before this, rates say little
LEAST_USEFUL_SHARE = 0.3
MOST_SKIPPED_SHARE = 0.5
QUIET_SECONDS = 1800


def share(part: float, whole: float) -> str:
    return f"{part / whole:.0%}" if whole else "-"


def warnings(summary: Summary) -> list[str]:
    """Signs that the campaign has lost something, or is not worth its time."""
    found = []
    if lost := summary["cases_lost"]:
        found.append(f"{lost} cases were lost with their workers; see errors/.")
    if dropped := summary["dropped"]:
        found.append(f"{dropped} failures were dropped, since too many waited to be shrunk.")
    if passed := summary["passed_on_resume"]:
        found.append(f"{passed} saved failures passed when they were taken up again; see unconfirmed/.")
    if summary["seconds"] < SETTLED_SECONDS:
        return found
    recomputes_by_design = summary["environment"]["engine"] == "sample"
    if summary["useful_checks"] < LEAST_USEFUL_SHARE * summary["checks"] and not recomputes_by_design:
        found.append("Few checks are useful: the engine mostly recomputes, or the changes miss the views.")
    if summary["views_refused"] + summary["views_invalid"] > MOST_SKIPPED_SHARE * summary["views"]:
        found.append("Most views are refused or invalid; the skips in summary.json say why.")
    quiet = summary["seconds"] - (summary["last_finding_seconds"] or 0)
    if quiet > max(QUIET_SECONDS, summary["seconds"] / 2):
        found.append(f"Nothing new for {clock(quiet)}. Another workload or build may yield more.")
    return found


def status_line(summary: Summary) -> str:
    rate = summary["useful_checks"] / max(summary["seconds"], 1)
    line = (
        f"[{clock(summary['seconds'])}] {summary['views']} views, {summary['checks']} checks "
        f"({share(summary['useful_checks'], summary['checks'])} useful, {rate:.0f}/s), "
        f"{summary['findings']} findings, {summary['repeats']} repeats, {summary['unshrunk']} to shrink"
    )
    line += f", {summary['old_failures']} old failures" if summary["environment"].get("baseline") else ""
    return " ".join([line, *warnings(summary)])


def status_panel(summary: Summary) -> RenderableType:
    seconds, views, last = max(summary["seconds"], 1), summary["views"], summary["last_finding_seconds"]
    cells = {
        "run time": clock(summary["seconds"]),
        "findings": str(summary["findings"]),
        "last finding": "none yet" if last is None else f"{clock(summary['seconds'] - last)} ago",
        "by kind": ", ".join(f"{count} {kind}" for kind, count in summary["kinds"].items()) or "-",
        "views": f"{views} ({views / seconds:.1f}/s)",
        "repeats": f"{summary['repeats']} ({share(summary['repeats'], views)} of views)",
        "checks": f"{summary['checks']} ({summary['checks'] / seconds:.0f}/s)",
        "to shrink": str(summary["unshrunk"]),
        "useful": f"{share(summary['useful_checks'], summary['checks'])} ({summary['useful_checks'] / seconds:.0f}/s)",
        "skipped": ", ".join(f"{share(summary[f'views_{why}'], views)} {why}" for why in ("refused", "invalid")),
        "coverage": str(summary["coverage"]),
        "workers": str(summary["workers"]),
    }
    grid = Table.grid(padding=(0, 2))
    for _ in range(2):
        grid.add_column(style="dim", justify="right")
        grid.add_column()
    flat = [Text(part) for cell in cells.items() for part in cell]
    for start in range(0, len(flat), 4):
        grid.add_row(*flat[start : start + 4])
    newest = [Text(plain(title), no_wrap=True, overflow="ellipsis") for title in summary["newest"]]
    notes = [Text(warning, style="yellow") for warning in warnings(summary)]
    environment = summary["environment"]
    title = f"deltafuzz: {environment['engine']} {environment.get('engine_version') or '(planted faults)'}"
    return Panel(
        Group(grid, *([Text("\nnewest", style="dim"), *newest] if newest else []), *notes), title=Text(plain(title))
    )
