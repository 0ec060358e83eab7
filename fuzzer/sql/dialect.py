"""Parsing and printing PostgreSQL with sqlglot."""

import logging
from functools import lru_cache
from typing import ClassVar

from sqlglot import exp
from sqlglot.dialects.postgres import Postgres
from sqlglot.errors import ErrorLevel, SqlglotError
from sqlglot.generators.postgres import PostgresGenerator

# sqlglot warns about each statement that it keeps as text, which is no concern of a user's.
logging.getLogger("sqlglot").setLevel(logging.CRITICAL)

_POSTGRES = Postgres()


class _Printer(PostgresGenerator):
    """Prints the spellings that people write, since they end up in bug reports."""

    TYPE_MAPPING: ClassVar = {
        **PostgresGenerator.TYPE_MAPPING,
        exp.DType.DECIMAL: "NUMERIC",
        exp.DType.DOUBLE: "FLOAT8",
    }

    def datatype_sql(self, expression: exp.DataType) -> str:
        text = super().datatype_sql(expression)
        return text if '"' in text else text.lower()

    def not_sql(self, expression: exp.Not) -> str:
        operand = expression.this
        if isinstance(operand, exp.In):
            left = self.sql(operand, "this")
            return f"{left} NOT{self.sql(operand)[len(left) :]}"
        if isinstance(operand, exp.Is) and not operand.args.get("negate"):
            return f"{self.sql(operand, 'this')} IS NOT {self.sql(operand, 'expression')}"
        return super().not_sql(expression)

    def cast_sql(self, expression: exp.Cast, safe_prefix: str | None = None) -> str:
        if expression.this.is_string and expression.to.is_type(exp.DType.DATE):
            return f"DATE {self.sql(expression, 'this')}"
        return super().cast_sql(expression, safe_prefix)


_PRINTER = _Printer(dialect=_POSTGRES, normalize_functions="lower", unsupported_level=ErrorLevel.IGNORE)


def parse_fresh(sql: str) -> exp.Expr:
    """A tree that the caller owns, for SQL that is known to parse."""
    tree = _POSTGRES.parse(sql)[0]
    assert tree is not None
    return tree


@lru_cache(maxsize=2048)
def parse(sql: str) -> exp.Expr | None:
    """A shared tree, to be copied before any change. None if sqlglot does not understand the SQL."""
    try:
        trees = _POSTGRES.parse(sql)
    except (SqlglotError, RecursionError, ValueError, IndexError):
        return None
    return None if len(trees) != 1 or isinstance(trees[0], exp.Command) else trees[0]


def show(tree: exp.Expr, copy: bool = True) -> str:
    """sqlglot may change a tree as it prints it: `copy=False` is for one that is no longer needed."""
    return _PRINTER.generate(tree, copy=copy)


def name_of(node: exp.Expr | None) -> str:
    """The name of an identifier, column, table or alias, folded as the catalogue would store it."""
    if isinstance(node, exp.Alias):
        node = node.args.get("alias")
    while node is not None and not isinstance(node, exp.Identifier):
        node = node.this if isinstance(node.this, exp.Expr) else None
    if node is None:
        return ""
    return node.name if node.quoted else node.name.lower()
