"""Reading back stored JSON, which may have been damaged or edited since."""

import json
import math
from collections import Counter
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin

from fuzzer.errors import ToolError
from fuzzer.judge.verdict import Kind
from fuzzer.report.files import FINDING_FORMAT, Record

DAMAGE = (ValueError, TypeError, OverflowError, RecursionError)  # what reading damaged data raises


def typed[T](shape: type[T], value: Any, name: str = "the top level") -> T:
    """A JSON value as this dataclass or annotation, or else a ValueError. A dataclass ignores keys that it lacks."""
    origin, inner = get_origin(shape), get_args(shape)
    result: Any = value
    if origin is UnionType:  # always with None
        result = None if value is None else typed(inner[0], value, name)
    elif is_dataclass(shape) and isinstance(value, dict):
        given = {}
        for field in fields(shape):
            if field.name in value:
                given[field.name] = typed(field.type, value[field.name], f"'{field.name}'")  # type: ignore[arg-type]
            elif field.default is MISSING and field.default_factory is MISSING:
                raise ValueError(f"'{field.name}' is missing")
        result = shape(**given)
    elif origin is list and isinstance(value, list):
        result = [typed(inner[0], item, name) for item in value]
    elif origin in (dict, Counter) and isinstance(value, dict):
        result = origin({key: typed((*inner, int)[1], item, name) for key, item in value.items()})
    elif shape is Kind and isinstance(value, str):
        if value not in list(Kind):
            raise ValueError(f"{value[:40]!r} is no kind of failure")
        result = Kind(value)
    elif not (type(value) in (int, float) and math.isfinite(value) if shape is float else type(value) is shape):
        raise ValueError(f"{name} holds a value of the wrong type")
    return result  # type: ignore[no-any-return]


def parse_record(text: str, id_suffices: bool = False) -> Record:
    stored = json.loads(text)
    if isinstance(stored, dict) and stored.get("format", FINDING_FORMAT) != FINDING_FORMAT:
        raise ValueError(f"format {stored['format']!r} is not known to this release. Upgrade deltafuzz")
    record = typed(Record, {"kind": "", "title": ""} | stored if id_suffices and isinstance(stored, dict) else stored)
    if record.kind or not id_suffices:
        typed(Kind, record.kind)
    return record


def load_record(path: Path, id_suffices: bool = False) -> Record:
    try:
        return parse_record(path.read_text(encoding="utf-8-sig"), id_suffices)
    except (OSError, *DAMAGE) as error:
        raise ToolError(f"{path}: {error}. If the file is damaged, restore it or remove it.") from error
