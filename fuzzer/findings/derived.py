"""A known finding's minimal forms, without shrinking it again: from its record, or from the last time that it was."""

import contextlib
import hashlib
import json
from importlib.metadata import version
from pathlib import Path

from fuzzer.backends.cache import cache_dir, locked_cache
from fuzzer.case.format import render_case
from fuzzer.case.model import Case
from fuzzer.errors import ToolError
from fuzzer.features.registry import NAMES
from fuzzer.report.files import Record
from fuzzer.report.folders import require_writable, write_file
from fuzzer.triage.signature import constructs_of, signature

Forms = list[frozenset[str]]


def recorded_forms(record: Record | None, family: str, features: frozenset[str]) -> Forms | None:
    """None unless the record still describes a failure of this family, in a case with these features."""
    if record is None or not (forms := [frozenset(form) for form in record.forms or [record.features]])[-1]:
        return None
    own = signature(family, forms[-1])
    is_current = list(own) == record.signature[: len(own)]
    return forms if is_current and (record.forms or constructs_of(forms[-1]) == constructs_of(features)) else None


def _file(case: Case, family: str) -> Path:
    key = "\n".join([version("deltafuzz"), *sorted(NAMES), family, render_case(case)])
    return cache_dir() / "derived" / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.json"


def cached_forms(case: Case, family: str) -> Forms | None:
    try:
        return [frozenset(map(str, form)) for form in json.loads(_file(case, family).read_text())] or None
    except (OSError, ValueError, TypeError):
        return None


def cache_forms(case: Case, family: str, forms: Forms) -> None:
    with contextlib.suppress(ToolError), locked_cache():  # it only saves time
        require_writable((file := _file(case, family)).parent)
        write_file(file, json.dumps([sorted(form) for form in forms]))
