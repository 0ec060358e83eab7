"""What is expected of one engine version on one workload: the queries that it skips, and those that it fails."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path

import tomli_w

from fuzzer.backends.harness import Environment
from fuzzer.errors import ToolError
from fuzzer.report.folders import require_writable, write_file
from fuzzer.suite.trial import INVALID, SKIPPED, Result

_HEADING = "# Written by `deltafuzz suite --record`. In each mode, the verdict of each query that does not pass.\n\n"


@dataclass
class Expectations:
    path: Path
    verdicts: dict[str, dict[str, str]] = field(default_factory=dict)  # by mode, then by query

    @classmethod
    def load(cls, folder: Path, environment: Environment, workload: str) -> Expectations:
        path = folder / ("-".join(filter(None, (environment.engine, environment.engine_version, workload))) + ".toml")
        try:
            verdicts = tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.exists() else {}
        except (OSError, ValueError) as error:
            raise ToolError(f"{path}: {error}. Mend it, or delete it and use --record.") from error
        for mode, entries in verdicts.items():
            if not isinstance(entries, dict) or not all(isinstance(verdict, str) for verdict in entries.values()):
                raise ToolError(f'{path}: {mode} is not a table such as [FULL] with lines such as q01 = "skipped".')
        return cls(path, verdicts)

    def listed(self, result: Result) -> str | None:
        return self.verdicts.get(result.mode, {}).get(result.query)

    def is_news(self, result: Result) -> bool:
        return _needs_entry(result) and self.listed(result) != result.verdict

    def is_stale(self, result: Result) -> bool:
        return self.listed(result) is not None and not _needs_entry(result)

    def unknown_queries(self, queries: list[str]) -> list[str]:
        return sorted({name for entries in self.verdicts.values() for name in entries} - set(queries))

    def record(self, results: list[Result], queries: list[str]) -> None:
        """Entries for the modes and queries that were not run stay."""
        for result in results:
            entries = self.verdicts.setdefault(result.mode, {})
            entries.pop(result.query, None)
            entries |= {result.query: str(result.verdict)} if _needs_entry(result) else {}
        self.verdicts = {mode: {q: own[q] for q in queries if q in own} for mode, own in self.verdicts.items()}
        require_writable(self.path.parent)
        write_file(self.path, _HEADING + tomli_w.dumps(self.verdicts))


class AgainstBaseline(Expectations):
    """The old build stands in for a list."""

    def listed(self, result: Result) -> str | None:
        return result.verdict if result.failed and not result.is_regression else None

    def is_news(self, result: Result) -> bool:
        return result.failed and result.is_regression

    def is_stale(self, result: Result) -> bool:
        return False


def _needs_entry(result: Result) -> bool:
    return result.failed or result.verdict in (SKIPPED, INVALID)
