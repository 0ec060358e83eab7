"""The rows of an INSERT ... VALUES, taken apart as text: a parser would be too slow for thousands of them."""

from dataclasses import dataclass, replace
from functools import lru_cache

from fuzzer.sql.lexer import tokens, verb

Cells = tuple[str, ...]


@dataclass(frozen=True)
class Insert:
    table: str
    columns: tuple[str, ...]  # empty if the statement lists none
    head: str  # up to the table's name
    rows: tuple[Cells, ...]
    tail: str  # such as ON CONFLICT

    def with_rows(self, rows: list[Cells]) -> str:
        return replace(self, rows=tuple(rows)).sql

    @property
    def sql(self) -> str:
        listed = f" ({', '.join(self.columns)})" if self.columns else ""
        return f"{self.head}{listed} VALUES {', '.join('(' + ', '.join(row) + ')' for row in self.rows)}{self.tail}"


@lru_cache(maxsize=512)
def parse_insert(sql: str) -> Insert | None:
    if verb(sql) != "insert":
        return None
    table = head = ""
    groups: list[Cells] = []
    cells: list[str] = []
    columns: Cells | None = None
    depth = start = end = 0
    for token in tokens(sql):
        if token.text in ("(", "["):
            depth += 1
            start = token.start + 1 if depth == 1 else start
        elif depth == 1 and token.text in (",", ")"):
            cells.append(sql[start : token.start].strip())
            start = token.start + 1
            if token.text == ")":
                groups.append(tuple(cells))
                cells, depth, end = [], 0, start
        elif depth:
            depth -= token.text in (")", "]")
        elif token.name == "values" and columns is None:
            columns, groups = groups[0] if groups else (), []
        elif token.name and columns is not None:
            break
        elif token.name in ("select", "default", "table", "with", "as", "overriding"):
            return None
        elif token.name:
            table, head = token.name, sql[: token.start + len(token.text)]
    return Insert(table, columns, head, tuple(groups), sql[end:]) if columns is not None and groups else None
