"""What CREATE and ALTER statements say. sqlglot has no tree for many of them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from fuzzer.sql.lexer import verb
from fuzzer.sql.syntax import Reader

_CONSTRAINTS = ("constraint", "primary", "unique", "check", "foreign", "like", "exclude using", "exclude (")
# The first match wins. The word COLUMN is optional, so any other ADD, DROP, ALTER or RENAME is of a column.
_ALTERATIONS = {
    "rename to": "rename_table",
    "rename constraint": "alter_key",
    "rename": "rename_column",
    **dict.fromkeys(("add constraint", "drop constraint", "alter constraint", "validate", "add primary"), "alter_key"),
    **{f"add {constraint}": "other" for constraint in _CONSTRAINTS if constraint not in ("constraint", "primary")},
    "drop": "drop_column",
    "add": "alter_column",
    "alter": "alter_column",
    "set logged": "rewrite_table",
    "set unlogged": "rewrite_table",
    "set schema": "set_schema",
}


class Column(NamedTuple):
    name: str
    type: str  # its first word
    sized: bool
    array: bool
    generated: bool


class Table(NamedTuple):
    columns: tuple[Column, ...]
    key_length: int
    constraints: frozenset[str]  # of references, unique, check and deferrable
    partitioned: bool
    parent: str | None  # the table that it is a partition of
    inherits: bool


def _creating(sql: str, kind: str) -> Reader | None:
    """A reader that stands at the new object's name. None if the statement creates no object of this kind."""
    reader = Reader(sql if verb(sql) == "create" else ())
    reader.take("create or replace", "create")
    reader.take("unlogged", "unique", "constraint")
    if not reader.take(kind):
        return None
    reader.take("if not exists")
    return reader


@lru_cache(maxsize=4096)
def created_name(sql: str, kind: str) -> str | None:
    reader = _creating(sql, kind)
    return reader.name() if reader else None


@lru_cache(maxsize=1024)
def table_of(definition: str) -> Table:
    reader = _creating(definition, "table") or Reader(())
    reader.name()
    parent = reader.name() if reader.take("partition of") else None
    columns, key_length, constraints = [], 0, set[str]()
    for part in reader.group().items():
        if not any(map(part.at, _CONSTRAINTS)) and not parent:
            name, type_name = part.name(), part.name()
            is_array = bool(part.after("[") or part.after("array"))
            columns.append(Column(name, type_name, part.at("("), is_array, bool(part.after("generated always as ("))))
        if key := part.after("primary key"):
            key_length = len(key.group().items()) or 1
        constraints.update(_constraints(part))
    partitioned = not reader.at("as") and reader.after("partition by") is not None
    return Table(tuple(columns), key_length, frozenset(constraints), partitioned, parent, reader.at("inherits"))


def _constraints(part: Reader) -> Iterator[str]:
    yield from (word for word in ("references", "unique", "check") if part.after(word))
    if part.after("initially deferred") or (part.after("deferrable") and not part.after("not deferrable")):
        yield "deferrable"


def alterations(sql: str) -> list[str]:
    """The kind of each action of an ALTER TABLE or ALTER VIEW."""
    reader = Reader(sql if verb(sql) == "alter" else ())
    if not reader.take("alter table", "alter view"):
        return []
    reader.take("if exists")
    reader.take("only")
    reader.name()
    return [_ALTERATIONS.get(action.take(*_ALTERATIONS) or "", "other") for action in reader.items()]
