"""A maintainer's decisions about findings, from a `triage.toml` beside them."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from fuzzer.errors import ToolError

FILE_NAME = "triage.toml"
_FIELDS = {"same_as": str, "wont_fix": bool, "issue": str, "note": str}


@dataclass(frozen=True)
class Decision:
    same_as: str | None = None
    wont_fix: bool = False
    issue: str | None = None
    note: str | None = None

    @property
    def settled(self) -> bool:
        """Whether a maintainer has dealt with the finding, so that it does not count as new."""
        return bool(self.same_as or self.wont_fix)

    def __str__(self) -> str:
        parts = [self.same_as and f"same as {self.same_as}", self.wont_fix and "won't fix", self.issue]
        return ", ".join(part for part in parts if isinstance(part, str))


def load_decisions(folders: list[Path]) -> dict[str, Decision]:
    """Later folders win."""
    decisions = {}
    for path in (path for folder in folders for path in sorted(folder.rglob(FILE_NAME))):
        try:
            entries = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except (OSError, ValueError) as error:
            raise ToolError(f"{path}: {error}. It must be TOML, with one [ID] table for each finding.") from error
        for identity, entry in entries.items():
            for key, value in entry.items() if isinstance(entry, dict) else [("", None)]:
                if not isinstance(value, _FIELDS.get(key, ())):
                    keys = ", ".join(
                        f"{name} ({'true or false' if kind is bool else 'text'})" for name, kind in _FIELDS.items()
                    )
                    raise ToolError(f"{path}: '{key or identity}' is not understood. A table [ID] may hold: {keys}.")
            decisions[identity] = Decision(**entry)
    return decisions
