"""JSON documents that have the keys which a query looks for."""

import json
import re
from random import Random
from typing import Any

DOCUMENTS = 8
# As PostgreSQL prints a query, with a cast on each literal.
_STEP = r"(?:->>?|#>>?|\?)\s*('[^']*'|\d+)(?:::text(?:\[\])?)?"
_BETWEEN = r"\)*(?:::jsonb?\)*)?\s*"
_LOOKUP = re.compile(
    rf"(?P<expanded>array_(?:elements(?:_text)?|length)\([\w.\"(\s]*)?(?P<steps>(?:{_BETWEEN}{_STEP})+)"
    r"(?:\)*::(?P<type>\w+))?(?=\)*\s*(?:[=<>~!]+\s*(?P<compared>(?:ANY \(ARRAY\[[^]]*)|\(*'[^']*'|\(*[\d.]+))?)"
)
_WORDS: list[Any] = ["a", "b"]
_LEAVES: dict[str, list[Any]] = {
    r"(small|big)?int|numeric|real|double": [1, 2, 3],
    "bool": [True, False],
    "date|timestamp": ["1995-01-31", "1995-03-01"],
    "uuid": [f"00000000-0000-0000-0000-0000000000{number}" for number in (10, 11)],
}


def documents_for(queries: str, column: str) -> list[str]:
    """Each has most of the keys that any of the queries' lookups name, whichever column those are on."""
    rng, lookups = Random(0), list(_LOOKUP.finditer(queries))

    def document(with_lists: bool = True) -> dict[str, Any]:
        root: dict[str, Any] = {}
        for lookup in (lookup for lookup in lookups if rng.random() < 0.9):
            keys = [key for step in re.findall(_STEP, lookup["steps"]) for key in step.strip("'{}").split(",")]
            if not lookup["expanded"]:
                _put(root, keys, _leaf(rng, lookup["type"] or "", lookup["compared"] or ""))
            elif with_lists:
                _put(root, keys, items())
        return _with_arrays(root) or {}

    def items() -> list[Any]:
        return [document(with_lists=False) or rng.choice(_WORDS) for _ in range(rng.randint(0, 3))]

    is_list = re.search(rf"array_(elements|length)\w*\(+([\w\"]+\.)?\"?{re.escape(column)}\"?\)", queries)
    return [json.dumps(items() if is_list else document()) for _ in range(DOCUMENTS * bool(lookups or is_list))]


def _leaf(rng: Random, cast: str, compared: str) -> Any:
    plain = next((leaves for pattern, leaves in _LEAVES.items() if re.match(pattern, cast)), _WORDS)
    wanted: list[Any] = [text.replace("%", "") for text in re.findall("'([^']*)'", compared)]
    if number := re.fullmatch(r"\(*(\d+)[\d.]*", compared):
        wanted = [int(number[1]) + offset for offset in (-1, 0, 1)]
    return rng.choice(wanted if wanted and rng.random() < 0.7 else plain)


def _put(node: dict[str, Any], keys: list[str], leaf: Any) -> None:
    """A longer path wins over one that ends at its beginning."""
    for key in keys[:-1]:
        if not isinstance(node.get(key), dict):
            node[key] = {}
        node = node[key]
    node.setdefault(keys[-1], leaf)


def _with_arrays(node: Any) -> Any:
    if not isinstance(node, dict) or not node:
        return node
    if all(key.isdigit() and int(key) < DOCUMENTS for key in node):
        return [_with_arrays(node.get(str(place))) for place in range(max(map(int, node)) + 1)]
    return {key: _with_arrays(value) for key, value in node.items()}
