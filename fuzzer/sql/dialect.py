"""Parsing and printing PostgreSQL with sqlglot."""

import logging
import re
from functools import lru_cache
from itertools import pairwise

from sqlglot import TokenType, exp
from sqlglot.dialects.postgres import Postgres
from sqlglot.errors import ErrorLevel

from fuzzer.sql.lexer import fold, quote_name

# sqlglot warns about each statement that it keeps as text, which is no concern of a user's.
logging.getLogger("sqlglot").setLevel(logging.CRITICAL)

_POSTGRES = Postgres()


_PRINTER = _POSTGRES.generator(normalize_functions="lower", unsupported_level=ErrorLevel.IGNORE)
_PLAIN_TYPES = {"decimal": "numeric", "double precision": "float8"} | {
    name: name for name in ("int", "bigint", "text", "date", "boolean")
}
# sqlglot reads INTERVAL '3' MONTH and INTERVAL '3 month' into one tree, but engines do not. A mark tells them apart.
FIELD_FORM = "field_form"
INTERVAL_FIELDS = ("YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND")
_FIELD_FORM = re.compile(rf"INTERVAL\s*'([^']*)'\s*({'|'.join(INTERVAL_FIELDS)})\b", re.IGNORECASE)
# Keywords of other dialects. In PostgreSQL's queries they are ordinary names.
_NAMES = {"glob", "lock", "qualify", "regexp", "rlike", "uncache", "xor"}


def _trees(sql: str) -> list[exp.Expr | None]:
    tokens = _POSTGRES.tokenize(sql)
    for token in tokens:
        if token.text.lower() in _NAMES and sql[token.start : token.end + 1] == token.text:
            token.token_type = TokenType.VAR
    if tokens and tokens[0].token_type is TokenType.CREATE:  # sqlglot lacks VIRTUAL, which is the default anyway
        tokens = [t for last, t in pairwise([tokens[0], *tokens]) if (last.text, t.text.upper()) != (")", "VIRTUAL")]
    return _POSTGRES.parser().parse(tokens, sql)


def parse_fresh(sql: str) -> exp.Expr:
    """A tree that the caller owns, for SQL that is known to parse."""
    tree = _trees(sql)[0]
    assert tree is not None
    return tree


@lru_cache(maxsize=2048)
def parse(sql: str) -> exp.Expr | None:
    """A shared tree, to be copied before any change. None if sqlglot does not understand the SQL."""
    try:
        trees = _trees(sql)
    except Exception:  # on SQL that it does not know, it can fail in any way
        return None
    if len(trees) != 1 or trees[0] is None or isinstance(trees[0], exp.Command):
        return None
    if written := {(amount, unit.upper()) for amount, unit in _FIELD_FORM.findall(sql)}:
        for interval in trees[0].find_all(exp.Interval):
            interval.meta[FIELD_FORM] = (interval.name, interval.text("unit")) in written
    return trees[0]


def show(tree: exp.Expr, copy: bool = True) -> str:
    """sqlglot may change a tree as it prints it: `copy=False` is for one that is no longer needed."""
    holder = exp.Paren(this=tree.copy() if copy else tree)
    for node in reversed(list(holder.find_all(exp.DataType, exp.Cast, exp.Not, exp.Interval, exp.Anonymous))):
        if text := _usual_syntax(node):
            is_type = isinstance(node, exp.DataType)
            node.replace(exp.DataType(this=exp.DType.USERDEFINED, kind=text) if is_type else exp.Var(this=text))
    return _PRINTER.generate(holder.this, copy=False)


def _usual_syntax(node: exp.Expr) -> str | None:
    """The usual syntax for a node that sqlglot prints oddly, since people read these queries in bug reports."""
    operand = node.this
    if isinstance(node, exp.DataType):
        name, bracket, sizes = _PRINTER.sql(node).lower().partition("(")
        is_plain = name in _PLAIN_TYPES and not isinstance(node.parent, exp.DataType)
        return _PLAIN_TYPES[name] + bracket + sizes if is_plain else None
    if isinstance(node, exp.Interval):
        return f"INTERVAL {_PRINTER.sql(operand)} {node.text('unit')}" if node.meta.get(FIELD_FORM) else None
    if isinstance(node, exp.Anonymous):  # sqlglot would lower every letter of the name, and so call another function
        is_quoted = isinstance(operand, exp.Identifier) and operand.quoted
        name = node.name if is_quoted else fold(node.name)
        return None if name == name.lower() else f"{quote_name(name)}({_PRINTER.expressions(node, flat=True)})"
    if isinstance(node, exp.Cast):
        is_date = operand.is_string and node.to.args.get("kind") == "date"
        return f"DATE {_PRINTER.sql(operand)}" if is_date else None
    if isinstance(operand, exp.In | exp.Is | exp.Between) and not operand.args.get("negate"):
        left = _PRINTER.sql(operand, "this")
        operand.set("this", exp.Var(this=left))  # a second printing may give other text
        rest = _PRINTER.sql(operand)[len(left) :]
        return left + rest.replace("IS", "IS NOT", 1) if isinstance(operand, exp.Is) else f"{left} NOT{rest}"
    return None


def name_of(node: exp.Expr | None) -> str:
    """The name of an identifier, column, table or alias, folded as the catalogue would store it."""
    if isinstance(node, exp.Alias):
        node = node.args.get("alias")
    while node is not None and not isinstance(node, exp.Identifier):
        node = node.this if isinstance(node.this, exp.Expr) else None
    if node is None:
        return ""
    return node.name if node.quoted else fold(node.name)
