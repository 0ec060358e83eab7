"""`run --coverage`: a worker reads its servers' counters, and the coordinator adds them up as coverage.lcov."""

from array import array
from collections.abc import Iterable
from pathlib import Path

from fuzzer.backends.harness import Harness
from fuzzer.campaign.stored import DAMAGE
from fuzzer.coverage.lines import LineMap, Lines, added, as_lcov, line_map, parse_lcov
from fuzzer.coverage.llvm import Profile
from fuzzer.errors import ToolError
from fuzzer.report.folders import write_file

LCOV_FILE = "coverage.lcov"


def _summed(readings: Iterable[array[int]]) -> array[int]:
    first, *others = readings
    return array("Q", map(sum, zip(first, *others, strict=True))) if others else first


class CounterReader:
    def __init__(self, harness: Harness) -> None:
        self._harness, folders = harness, harness.server_folders()
        if not (library := next((file for folder in folders for file in folder.glob("lib/*")), None)):
            raise ToolError("--coverage needs an instrumented build of a PostgreSQL extension, named with --extension.")
        self._profiles = {folders[0]: Profile(folders[0])}
        self.regions = list(self._profiles[folders[0]].regions(library))

    def line_map(self) -> LineMap:
        return line_map(self.regions)

    def read(self) -> array[int]:
        """Since the harness was opened."""
        for folder in set(self._harness.server_folders()) - self._profiles.keys():
            self._profiles[folder] = Profile(folder)
        return _summed(profile.counters() for profile in self._profiles.values())


def read_lines(run: Path) -> Lines:
    """Nothing, for a run without --coverage."""
    try:
        return parse_lcov((run / LCOV_FILE).read_text("utf-8-sig")) if (run / LCOV_FILE).exists() else {}
    except (OSError, *DAMAGE) as error:
        raise ToolError(f"{run / LCOV_FILE} cannot be read: {error}. Restore it, or remove it.") from None


class LineCoverage:
    def __init__(self, run: Path) -> None:
        self._run, self._earlier = run, read_lines(run)
        self.map: LineMap | None = None
        self.readings: dict[int, array[int]] = {}  # the latest of each worker that has been started

    def write(self) -> None:
        if self.map and self.readings:
            lines = self.map.lines(_summed(self.readings.values()))
            write_file(self._run / LCOV_FILE, as_lcov(added(self._earlier, lines)))
