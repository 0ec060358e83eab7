"""The files of a suite's result folder."""

import csv
import io
import os
import platform
from collections.abc import Mapping
from importlib.metadata import version

from fuzzer.backends.harness import Environment
from fuzzer.suite.lists import Expectations
from fuzzer.suite.trial import TIMED_CYCLES, Result

NOT_TPC = "These are not TPC results, and are not comparable to any."
_COLUMNS = (
    "query", "mode", "verdict", "path", "first_refresh_ms", "second_refresh_ms", "third_refresh_ms", "recompute_ms",
    "news", "checks", "useful_checks", "duckdb_checks", "dialect_gaps", "agrees_with", "differs_from", "finding",
    "detail",
)  # fmt: skip


def result_csv(results: list[Result], expectations: Expectations) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_COLUMNS)
    for r in results:
        seconds = [*[*r.refresh_seconds, *[None] * TIMED_CYCLES][:TIMED_CYCLES], r.recompute_seconds]
        writer.writerow(
            [
                _as_text(r.query), r.mode, r.verdict, " ".join(r.paths),
                *("" if value is None else f"{value * 1000:.1f}" for value in seconds),
                "yes" if expectations.is_news(r) else "no", r.checks, r.useful_checks, r.duckdb_checks, r.dialect_gaps,
                " ".join(r.agrees_with), " ".join(r.differs_from), r.finding and f"findings/{r.finding.record.id}",
                _as_text(r.detail),
            ]
        )  # fmt: skip
    return text.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet would take these for the start of a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def environment_txt(environment: Environment, settings: list[str], run: Mapping[str, object]) -> str:
    product, release = (environment.reference or f"PostgreSQL {environment.postgres_version}").split(" ", 1)
    facts = {
        "engine": f"{environment.engine} {environment.engine_version}".strip(),
        "settings": "; ".join(settings) or "the defaults",
        product: f"{release} on {environment.platform}",
        **{name: version(name) for name in ("deltafuzz", "duckdb", "tpcgen-cli")},
        "Python": platform.python_version(),
        "client": f"{platform.platform()}, {os.cpu_count()} cores",
        **run,
    }
    return "".join(f"{name}: {value}\n" for name, value in facts.items()) + f"\n{NOT_TPC}\n"
