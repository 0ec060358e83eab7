"""Which relations a statement uses, and which functions it calls. A column of the same name is neither."""

from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import pairwise

from sqlglot import exp

from fuzzer.sql.dialect import name_of, parse
from fuzzer.sql.lexer import Token, dollar_parts, identifiers, tokens, verb
from fuzzer.sql.scopes import cte_of

_WRITES = ("insert", "update", "delete", "truncate", "merge", "copy")
# Where the grammar puts a relation's name, for the statements and function bodies that sqlglot has no tree for.
_BEFORE_RELATION = {
    "from", "join", "into", "update", "using", "table", "view", "only", "exists", "on", "references",
    "truncate", "lock", "copy", "analyze", "vacuum", "cluster", "full", "verbose", "freeze",
}  # fmt: skip
_ENDS_RELATIONS = {"select", "set", "where", "group", "order", "returning", "values", "loop", "add", "drop", "alter"}


def used_among(sql: str, relations: Set[str]) -> set[str]:
    """Those of these relations that the statement uses. Most statements spell none of them, and are not parsed."""
    return set(relations & relations_in(sql)) if relations & identifiers(sql) else set()


@lru_cache(maxsize=4096)
def relations_in(sql: str) -> frozenset[str]:
    """The tables and views that a statement reads, writes or defines."""
    tree = parse(sql)
    if not isinstance(tree, exp.Query | exp.DML) or verb(sql) == "table":
        return frozenset(_in_relation_positions(sql))
    tables = (table for table in tree.find_all(exp.Table) if isinstance(table.this, exp.Identifier))
    return frozenset(name_of(table) for table in tables if not cte_of(table))


@lru_cache(maxsize=4096)
def write_target(sql: str) -> str | None:
    """The table that a statement writes to. Only its first words are read, since it may hold thousands of rows."""
    return next(_in_relation_positions(sql), None) if verb(sql) in _WRITES else None


def _in_relation_positions(sql: str) -> Iterator[str]:
    expected, in_list = False, [False]  # for each level of parentheses, whether a comma brings another relation
    for token, following in pairwise(_significant(sql)):
        keyword = token.name if token.kind == "word" else None
        if token.kind == "dollar":
            yield from _in_relation_positions(dollar_parts(token)[1])
        elif token.text == "(":
            in_list.append(False)
        elif token.text == ")" and len(in_list) > 1:
            in_list.pop()
        elif token.text == ";" or keyword in _ENDS_RELATIONS:
            expected = in_list[-1] = False
        elif keyword in _BEFORE_RELATION:
            expected, in_list[-1] = True, in_list[-1] or keyword != "on"
        elif token.text == ",":
            expected = in_list[-1]
        elif expected and token.name and following.text != "." and keyword not in ("if", "not"):
            yield token.name
            expected = False


def _significant(sql: str) -> Iterator[Token]:
    yield from (token for token in tokens(sql) if token.kind not in ("space", "comment"))
    yield Token("symbol", ";", len(sql))


@lru_cache(maxsize=4096)
def calls_in(sql: str) -> frozenset[str]:
    """The names that stand before a parenthesis, in function bodies too. CURRENT_DATE and its kin need none."""
    found: set[str] = set()
    for token, following in pairwise(_significant(sql)):
        if token.kind == "dollar":
            found |= calls_in(dollar_parts(token)[1])
        elif token.name and (following.text == "(" or token.name.startswith(("current_", "localtime"))):
            found.add(token.name)
    return frozenset(found)
