"""Which relations a statement uses, and which functions it calls. A column of the same name is neither."""

from collections.abc import Iterator, Set
from functools import lru_cache

from sqlglot import exp

from fuzzer.sql.dialect import name_of, parse
from fuzzer.sql.lexer import RESERVED, Token, identifiers, verb
from fuzzer.sql.scopes import cte_of
from fuzzer.sql.syntax import BEFORE_STATEMENT, in_context, spelling

_WRITES = ("insert", "update", "delete", "truncate", "merge", "copy")
# Where the grammar puts a relation's name, for the statements and function bodies that sqlglot has no tree for.
_LISTING_VERBS = {"truncate", "lock", "analyze", "vacuum"}
_VERBS = _LISTING_VERBS | {"update", "copy", "cluster"}
_BEFORE_VIEW = {"create", "replace", "drop", "alter", "materialized", "temp", "temporary", "recursive", "on"}
_BEFORE_RELATION = {
    ("partition", "of"), ("attach", "partition"), ("detach", "partition"), ("(", "like"), (",", "like"),
    ("rename", "to"),
}  # fmt: skip
_MODIFIERS = {"table", "only", "lateral", "full", "verbose", "freeze", "analyze", "not", "(", ")", ",", "."}
_ENDS_LIST = {";", "select", "where", "group", "order", "having", "window", "returning", "into", "for", "loop"}
_NO_PARENTHESES = ("current_", "localtime")
_CALLS_WITH_FROM = {"extract", "substring", "trim", "overlay"}


def used_among(sql: str, relations: Set[str]) -> set[str]:
    """Those of these relations that the statement uses. It is parsed only if it has one of their names."""
    return set(relations & relations_in(sql)) if relations & identifiers(sql) else set()


@lru_cache(maxsize=4096)
def relations_in(sql: str) -> frozenset[str]:
    """The tables and views that a statement reads, writes or defines."""
    tree = parse(sql)
    if not isinstance(tree, exp.Query | exp.DML) or verb(sql) in ("table", "copy"):
        return frozenset(token.name for token in relation_tokens(sql) if token.name)
    tables = (table for table in tree.find_all(exp.Table) if isinstance(table.this, exp.Identifier))
    return frozenset(name_of(table) for table in tables if not cte_of(table))


@lru_cache(maxsize=4096)
def write_target(sql: str) -> str | None:
    """The table that a statement writes to. Only its first words are read, since it may hold thousands of rows."""
    return next((token.name for token in relation_tokens(sql)), None) if verb(sql) in _WRITES else None


def relation_tokens(sql: str, with_aliases: bool = False) -> Iterator[Token]:
    """The names that stand where the grammar has a relation."""
    statement, opening, last = "", "", None
    calls, lists = [""], [False]  # for each level of parentheses: the word before it; whether a comma brings a relation
    expected = False
    for previous, token, following in in_context(sql):
        before, word, after = map(spelling, (previous, token, following))
        is_name = bool(token.name) and word not in RESERVED
        starts = before in BEFORE_STATEMENT
        statement = word if before == ";" or (starts and word in _WRITES) else statement
        if word == "(":
            calls.append(before)
            lists.append(before == "inherits" and previous is not last)
            expected = lists[-1] or (expected and before != "using")
        elif word == ")" and len(calls) > 1:
            del calls[-1], lists[-1]
        elif expected and (word in _MODIFIERS or after == "." or _is_if_exists(before, word, after)):
            continue
        elif expected and is_name:
            expected, last = False, token
            yield from () if after == "(" and opening in ("from", "join") else (token,)
        elif is_name and previous is last and (before == "as" or opening in ("from", "join")):
            yield from (token,) if with_aliases and word != "loop" else ()
        elif word == "as" and previous is last and statement != "create":
            last = token
        elif word == ",":
            expected = lists[-1]
        elif (
            word in ("join", "into", "table", "references")
            or (starts and word in _VERBS)
            or (word == "from" and before != "distinct" and calls[-1] not in _CALLS_WITH_FROM and statement != "copy")
            or (word == "using" and statement in ("delete", "merge"))
            or (word == "on" and statement in ("create", "drop", "grant", "revoke") and not opening)
            or (word == "view" and before in _BEFORE_VIEW and len(calls) == 1)
            or (word == "inherit" and statement == "alter" and (previous is last or before == "no"))
            or (before, word) in _BEFORE_RELATION
        ):
            expected, opening = True, word
            lists[-1] |= word in ("from", "using") or word in _LISTING_VERBS or before == "drop"
        else:
            expected, lists[-1] = False, lists[-1] and word not in _ENDS_LIST


def _is_if_exists(before: str, word: str, after: str) -> bool:
    return (word == "if" and after in ("not", "exists")) or (word == "exists" and before in ("if", "not"))


@lru_cache(maxsize=4096)
def calls_in(sql: str) -> frozenset[str]:
    """The names that stand before a parenthesis, in function bodies too. CURRENT_DATE and the like need none."""
    return frozenset(
        token.name
        for _, token, following in in_context(sql)
        if token.name and (following.text == "(" or (token.name in RESERVED and token.name.startswith(_NO_PARENTHESES)))
    )
