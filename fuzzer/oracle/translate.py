"""Rewriting PostgreSQL's queries and tables so that DuckDB gives PostgreSQL's answers."""

from functools import lru_cache
from typing import NamedTuple

from sqlglot import exp
from sqlglot.dialects.duckdb import DuckDB
from sqlglot.errors import ErrorLevel, UnsupportedError

from fuzzer.oracle.agreed import OPAQUE, disagreement
from fuzzer.sql.dialect import name_of, parse
from fuzzer.sql.lexer import quote_name
from fuzzer.sql.scopes import OTHER, Field, Relations, Scopes, primary_key, table_fields
from fuzzer.sql.trees import function_name, whole_call

_DUCKDB = DuckDB().generator(unsupported_level=ErrorLevel.RAISE)
# DuckDB widens products and sums to 38 digits, and then drops decimals when it must match two such types;
# its quotients and averages are floats, which break ties. Casting them all to one wide decimal avoids both.
_WIDE_DECIMAL = "DECIMAL(28, 12)"
_WIDENING = (
    exp.Mul,
    exp.Div,
    exp.Sum,
    exp.Avg,
    exp.Stddev,
    exp.StddevPop,
    exp.StddevSamp,
    exp.Variance,
    exp.VariancePop,
)
_SAME_TYPES = (exp.DType.INT, exp.DType.BIGINT, exp.DType.DOUBLE, exp.DType.TEXT, exp.DType.DATE, exp.DType.BOOLEAN)
_TYPES = {name: exp.DataType.build(name, dialect="duckdb") for name in (_WIDE_DECIMAL, "BIGINT", "DOUBLE")}


class Untranslatable(Exception):
    """DuckDB cannot stand in for PostgreSQL here."""


class Table(NamedTuple):
    name: str
    fields: list[Field]
    columns: str
    key: str  # a PRIMARY KEY clause, or nothing


def query_for_duckdb(tree: exp.Expr, relations: Relations, ascii_only: bool) -> str:
    """Changes `tree`."""
    scopes = Scopes(relations)
    if reason := disagreement(tree, scopes, ascii_only):
        raise Untranslatable(reason)
    widening = [(node, scopes.kind(node)) for node in tree.find_all(*_WIDENING)]
    for node, kind in widening:
        if kind == "numeric":
            if isinstance(node, exp.Div):
                _cast(node.this, "DOUBLE")
            _cast(whole_call(node), _WIDE_DECIMAL)
        elif kind == "bigint" and isinstance(node, exp.Sum):
            _cast(whole_call(node), "BIGINT")
    for node in list(tree.find_all(exp.Corr, exp.RegrSlope, exp.PercentileCont, exp.JSONArrayAgg, exp.Anonymous)):
        _rewrite_aggregate(node)
    try:
        return _DUCKDB.generate(tree, copy=False)
    except UnsupportedError as error:
        raise Untranslatable(str(error)) from None


def _wrap(node: exp.Expr, wrapper: exp.Expr) -> None:
    node.replace(wrapper)
    wrapper.set("this", node)


def _cast(node: exp.Expr, to: str) -> None:
    _wrap(node, exp.Cast(to=_TYPES[to].copy()))


def _rewrite_aggregate(node: exp.Expr) -> None:
    if isinstance(node, exp.PercentileCont) and node.parent:
        _cast(node.parent.expression.expressions[0].this, "DOUBLE")
    elif isinstance(node, exp.Corr | exp.RegrSlope):
        _wrap(whole_call(node), exp.Nullif(expression=exp.cast(exp.Literal.string("NaN"), "DOUBLE")))
    elif function_name(node) in ("jsonarrayagg", "jsonb_agg"):
        # A JSON array is read back as a list, just as an array is.
        node.replace(exp.Anonymous(this="list", expressions=list(node.iter_expressions())))


@lru_cache(maxsize=1024)
def table_for_duckdb(sql: str) -> Table:
    """Constraints are left out: a case says which of its statements fail."""
    create = parse(sql)
    if not isinstance(create, exp.Create) or not isinstance(create.this, exp.Schema):
        raise Untranslatable("a table definition")
    if create.find(exp.GeneratedAsIdentityColumnConstraint, exp.ComputedColumnConstraint, exp.InheritsProperty):
        raise Untranslatable("a generated or inherited column")
    if any(
        "NO ACTION" not in str(o).upper() and str(o).upper().startswith("ON")
        for r in create.find_all(exp.Reference)
        for o in r.args.get("options") or ()
    ):
        raise Untranslatable("a cascading foreign key")
    definitions = list(create.this.find_all(exp.ColumnDef))
    fields, columns = [], []
    for field, definition in zip(table_fields(create), definitions, strict=True):
        if definition.find(exp.DefaultColumnConstraint):
            raise Untranslatable("a default")
        stored = _stored_type(field, definition)
        fields.append(field if stored else field._replace(kind=OPAQUE))
        columns.append(f"{quote_name(field.name)} {stored or 'TEXT'}")
    key = primary_key(create)
    clause = f", PRIMARY KEY ({', '.join(map(quote_name, key))})" if key else ""
    return Table(name_of(create.this), fields, ", ".join(columns), clause)


def _stored_type(field: Field, definition: exp.ColumnDef) -> str | None:
    """None for a type that DuckDB only stores, as text."""
    data_type = definition.kind
    if data_type is None or field.kind == OTHER:
        return None
    if data_type.this in _SAME_TYPES:
        return data_type.sql("duckdb")
    sizes = [int(size.name) for size in data_type.expressions]
    if data_type.this == exp.DType.DECIMAL and len(sizes) == 2 and sizes[0] <= 18 and sizes[1] <= 4:
        return f"DECIMAL(19, {sizes[1]})"  # from 19 digits on, products get 128 bits
    raise Untranslatable(f"the type {data_type.sql('postgres')}")
