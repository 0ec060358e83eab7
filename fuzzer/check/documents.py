"""JSON documents that have the keys which a query looks for."""

import json
import re
from random import Random
from typing import Any

DOCUMENTS = 12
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
    """Every other one has all that the queries' lookups ask for, whichever column those are on. The rest have some."""
    rng, lookups = Random(0), list(_LOOKUP.finditer(queries))

    def document(number: int, with_lists: bool = True) -> dict[str, Any]:
        root: dict[str, Any] = {}
        for lookup in (lookup for lookup in lookups if number % 2 or rng.random() < 0.8):
            keys = [key for step in re.findall(_STEP, lookup["steps"]) for key in step.strip("'{}").split(",")]
            if not lookup["expanded"]:
                wanted = _compared_with(lookup["compared"] or "", number // 2 % 3 - 1)
                plain = next((own for cast, own in _LEAVES.items() if re.match(cast, lookup["type"] or "")), _WORDS)
                _put(root, keys, rng.choice(wanted if wanted and number % 2 else wanted + plain))
            elif with_lists:
                _put(root, keys, items(number))
        return _with_arrays(root) or {}

    def items(number: int) -> list[Any]:
        return [document(number + n, False) or rng.choice(_WORDS) for n in range(number % 4)]

    is_list = re.search(rf"array_(elements|length)\w*\(+([\w\"]+\.)?\"?{re.escape(column)}\"?\)", queries)
    return [json.dumps(items(n) if is_list else document(n)) for n in range(DOCUMENTS * bool(lookups or is_list))]


def _compared_with(operand: str, offset: int) -> list[Any]:
    if number := re.fullmatch(r"\(*(\d+)[\d.]*", operand):
        return [int(number[1]) + offset]
    return [text.replace("%", "") for text in re.findall("'([^']*)'", operand)]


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
