"""Which words of a statement name a relation or a column, rather than a keyword, a function or a type."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from sqlglot import exp

from fuzzer.sql.dialect import parse
from fuzzer.sql.lexer import RESERVED, Token, quote_name, verb
from fuzzer.sql.references import relation_tokens
from fuzzer.sql.syntax import code_tokens, in_context, spelling, without_text

LONGEST_PARSED = 5000  # characters; a longer statement is nearly always an INSERT of many rows
_BEFORE_COLUMN = {
    "select", "distinct", "where", "having", "on", "by", "set", "returning", "using", "and", "or", "not", "between",
    "like", "case", "when", "then", "else", "from", "as", "if", "elsif", "return", "column", "add", "drop", "alter",
    "constraint", "rename", "to", "of", "exists",
}  # fmt: skip
# Keywords that stand where a column could.
_PHRASES = {
    "partition by", "conflict do", "conflict on", "on delete", "on update", "or update", "or delete", "or insert",
    "or truncate", "or replace", "if exists", "if not", "not exists", "return new", "return old", "by default",
}  # fmt: skip


class Name(NamedTuple):
    """A column and a relation (a table, a view or an alias of one) may have the same name, and are distinct."""

    is_relation: bool
    text: str


@lru_cache(maxsize=1024)
def names_in(sql: str) -> tuple[tuple[Token, Name], ...]:
    tree = parse(sql) if len(sql) <= LONGEST_PARSED and verb(sql) != "table" else None
    is_query = isinstance(tree, exp.Query | exp.DML) or (isinstance(tree, exp.Create) and tree.kind == "VIEW")
    places = (_in_tree(tree) if tree and is_query and not isinstance(tree, exp.Copy) else None) or dict(_by_syntax(sql))
    named = (token for token in code_tokens(sql) if token.start in places)
    return tuple((token, Name(places[token.start], token.name)) for token in named if token.name)


def _in_tree(tree: exp.Expr) -> dict[int, bool] | None:
    """Where each name starts, and whether it is a relation's. None if sqlglot did not note every place."""
    places = {}
    for name in tree.find_all(exp.Identifier):
        if name.arg_key in ("db", "catalog") or isinstance(name.parent, exp.DataType | exp.Anonymous):
            continue
        if "start" not in name.meta:
            return None
        owned = isinstance(name.parent, exp.Table | exp.TableAlias) and name.arg_key == "this"
        places[name.meta["start"]] = owned or name.arg_key == "table"
    return places


def _by_syntax(sql: str) -> Iterator[tuple[int, bool]]:
    """As `_in_tree`, from the neighbouring tokens alone."""
    relations = {token.start for token in relation_tokens(sql, with_aliases=True)}
    expected, calls = False, [""]
    for previous, token, following in in_context(sql):
        before, word, after = map(spelling, (previous, token, following))
        is_keyword = word in RESERVED or not _PHRASES.isdisjoint((f"{before} {word}", f"{word} {after}"))
        is_type = following.kind == "string" or (before, calls[-1]) in (("as", "cast"), ("(", "extract"))
        is_column = (
            bool(token.name) and (before == "." or (expected and not is_keyword)) and not is_type and after != "("
        )
        if token.start in relations or (is_column and after == "."):
            yield token.start, True
        elif is_column and not (word in ("add", "drop", "alter", "set") and before in ("then", "else")):
            yield token.start, False
        if word == "(":
            calls.append(before)
        elif word == ")" and len(calls) > 1:
            calls.pop()
        opens = word not in (")", "]", ":", ";") if token.kind == "symbol" else word in _BEFORE_COLUMN
        expected = opens and not is_column and token.start not in relations


def columns_in(sql: str) -> set[str]:
    return {name.text for _, name in names_in(sql) if not name.is_relation}


def with_names(sql: str, names: Mapping[Name, str]) -> str:
    """Rename relations and columns. A relation's name may stand where a column's would, for its whole row."""
    parts, end = [], 0
    for token, name in names_in(sql):
        if new := names.get(name) or names.get(name._replace(is_relation=True)):
            parts += [sql[end : token.start], quote_name(new)]
            end = token.start + len(token.text)
    return "".join(parts) + sql[end:]


def without_names(sql: str) -> str:
    """As `without_text`, with the names of relations and columns blanked too."""
    masked = list(without_text(sql))
    for token, _ in names_in(sql):
        masked[token.start : token.start + len(token.text)] = "_" * len(token.text)
    return "".join(masked)
