"""The part of SQL on which DuckDB and PostgreSQL agree, after the rewrites in `translate`."""

import re
from collections.abc import Callable, Sequence

from sqlglot import exp

from fuzzer.sql.dialect import name_of
from fuzzer.sql.orders import missing_keys
from fuzzer.sql.scopes import NUMBERS, OTHER, UNKNOWN, Scopes, widest
from fuzzer.sql.trees import branches, conjuncts, function_name, is_grouped, unwrapped

_NODES = """select from join where group having order ordered limit offset with cte table tablealias alias
    column identifier star subquery lateral union intersect except distinct values tuple rollup cube
    groupingsets grouping literal null boolean paren var datatype datatypeparam interval and or not eq neq gt
    gte lt lte is nullsafeeq nullsafeneq between in exists any all like case if coalesce nullif greatest least
    cast add sub mul div mod neg abs round floor ceil dpipe concat upper lower length trim substring left right
    replace strposition chr extract count sum avg min max stddev stddevpop stddevsamp variance variancepop
    corr covarpop covarsamp regrslope regrcount logicaland logicalor bitwiseandagg bitwiseoragg bitwisexoragg
    arrayagg groupconcat jsonarrayagg jsonb_agg filter withingroup mode percentilecont percentiledisc window
    windowspec rownumber rank denserank percentrank cumedist ntile lag lead firstvalue lastvalue nthvalue
    generateseries explodinggenerateseries"""
AGREED_NODES = frozenset(_NODES.split())
# What may be cast to each kind. The two print floats and numerics, and round floats, differently.
_CASTS = {
    "text": {"int", "bigint", "text", "date"},
    "int": {"int", "bigint", "numeric", "bool"},
    "bigint": {"int", "bigint", "numeric"},
    "numeric": {"int", "bigint", "numeric"},
    "float": set(NUMBERS),
    "date": {"date", "text"},
}
_AGREED_TYPES = (exp.DType.INT, exp.DType.BIGINT, exp.DType.DECIMAL, exp.DType.DOUBLE, exp.DType.TEXT, exp.DType.DATE)
MAX_LITERAL_DIGITS = 9
OPAQUE = "opaque"  # the kind of a column that DuckDB only stores, as text


def disagreement(tree: exp.Expr, scopes: Scopes, ascii_only: bool) -> str | None:
    """Why DuckDB might answer this query otherwise than PostgreSQL; None if there is no known reason."""
    for node in tree.walk():
        name = function_name(node)
        if name not in AGREED_NODES:
            return name
        if isinstance(node, exp.Upper | exp.Lower) and not ascii_only:
            return "letter case beyond ASCII"
        if (check := _CHECKS.get(name)) and not check(node, scopes):
            return f"this use of {name}"
    if any(missing_keys(tree, scopes)):
        return "an order with ties"
    return OPAQUE if any(field.kind == OPAQUE for field in scopes.outputs(tree)) else None


def differs_in_sqlite(tree: exp.Expr) -> bool:
    """Its LIKE ignores case, its NULLs sort first, its decimals are floats, and its casts and functions are its own."""
    own = (exp.Like, exp.Ordered, exp.Div, exp.Mod, exp.Round, exp.Greatest, exp.Least, exp.Concat, exp.DPipe)
    return any(
        isinstance(node, own)
        or (isinstance(node, exp.Cast) and not node.to.is_type("date"))
        or (isinstance(node, exp.Literal) and node.is_number and not node.is_int)
        for node in tree.walk()
    )


def _column(node: exp.Expr, scopes: Scopes) -> bool:
    assert isinstance(node, exp.Column)
    found, select = scopes.resolve(node), node.parent_select
    if found is None or select is None:
        return True  # an output's name in ORDER BY, or a star
    if found[1].kind == OPAQUE:
        return False
    # Where an output is named like a column of an outer query, DuckDB takes the output.
    shadowed = not node.table and any(
        isinstance(e, exp.Alias) and name_of(e) == found[1].name for e in select.expressions
    )
    return not shadowed or any(source.node is found[0].node for source in scopes.sources(select))


def _literal(node: exp.Expr, scopes: Scopes) -> bool:
    digits = node.name.replace(".", "")
    return node.is_string or (digits.isdigit() and len(digits) <= MAX_LITERAL_DIGITS)


def _cast(node: exp.Expr, scopes: Scopes) -> bool:
    assert isinstance(node, exp.Cast)
    if node.to.this not in _AGREED_TYPES:
        return False
    if node.to.this == exp.DType.DECIMAL and not (node.to.expressions and int(node.to.expressions[0].name) <= 18):
        return False
    found = scopes.resolve(node.this) if isinstance(node.this, exp.Column) else None
    is_stored = found and found[1].origin and name_of(found[0].node) == found[1].origin.table
    if is_stored and scopes.kind(node.this) == "numeric":
        return True  # a table's own column has the same scale in both
    return scopes.kind(node.this) in {UNKNOWN, *_CASTS[scopes.kind(node)]}


def _comparison(node: exp.Expr, scopes: Scopes) -> bool:
    kinds = {scopes.kind(operand) for operand in node.iter_expressions()}
    return not ("text" in kinds and kinds & set(NUMBERS))


def _arithmetic(node: exp.Expr, scopes: Scopes) -> bool:
    if isinstance(node, exp.Div | exp.Mod) and node.expression.is_number and not float(node.expression.name):
        return False
    return scopes.kind(node) != OTHER or (
        isinstance(node.expression, exp.Interval) and isinstance(node.parent, exp.Predicate)
    )


def _tuple(node: exp.Expr, scopes: Scopes) -> bool:
    """DuckDB takes two NULLs in rows for equal, except under IN with a subquery."""
    parent = node.parent
    if isinstance(parent, exp.In):
        return parent.args.get("query") is not None
    return isinstance(parent, exp.Values | exp.Distinct | exp.GroupingSets | exp.Rollup | exp.Cube)


def _subquery(node: exp.Expr, scopes: Scopes) -> bool:
    """A scalar subquery must have one row by its form: when two raise an error depends on the plan."""
    relational = (exp.From, exp.Join, exp.Lateral, exp.Subquery, exp.SetOperation, exp.Any, exp.All, exp.CTE)
    if node.parent is None or isinstance(node.parent, relational) or node.arg_key == "query":
        return True
    query = unwrapped(node)
    if not isinstance(query, exp.Select) or len(query.expressions) > 1:
        return False
    return (is_grouped(query) and not query.args.get("group")) or query.args.get("limit") is not None


def _join(node: exp.Expr, scopes: Scopes) -> bool:
    assert isinstance(node, exp.Join)
    condition = node.args.get("on")
    return node.side != "FULL" or not condition or any(isinstance(c, exp.EQ) for c in conjuncts(condition))


def _set_operation(node: exp.Expr, scopes: Scopes) -> bool:
    columns = zip(*([field.kind for field in scopes.outputs(b)] for b in branches(node)), strict=False)
    cte = node.parent
    if isinstance(cte, exp.CTE) and cte.parent and cte.parent.args.get("recursive"):
        # DuckDB forces the recursive term into the first term's types.
        return all(len(set(kinds)) == 1 and kinds[0] != "numeric" for kinds in columns)
    return all(widest(kinds) != OTHER or len(set(kinds)) == 1 for kinds in columns)


def _text_function(node: exp.Expr, scopes: Scopes) -> bool:
    return all(scopes.kind(operand) in ("text", "int", "bigint", UNKNOWN) for operand in node.iter_expressions())


def _positive_arguments(node: exp.Expr, scopes: Scopes) -> bool:
    return all(isinstance(a, exp.Literal) and a.is_int for a in node.iter_expressions() if a.arg_key != "this")


def _like(node: exp.Expr, scopes: Scopes) -> bool:
    return bool(node.expression.is_string) and "\\" not in node.expression.name


def _within_group(node: exp.Expr, scopes: Scopes) -> bool:
    function = node.this
    if isinstance(function, exp.PercentileDisc):
        return function.this.name in ("0.25", "0.5", "0.75")  # others round differently at a boundary
    return isinstance(function, exp.Mode | exp.PercentileCont)


_CHECKS: dict[str, Callable[[exp.Expr, Scopes], bool]] = {
    "column": _column,
    "literal": _literal,
    "cast": _cast,
    "tuple": _tuple,
    "subquery": _subquery,
    "join": _join,
    "like": _like,
    "withingroup": _within_group,
    "extract": lambda node, _: node.name.lower() in ("year", "month", "day", "quarter", "dow", "doy"),
    "group": lambda node, _: node.args.get("all") is None,
    "groupconcat": lambda node, _: node.args["separator"].is_string,
    **dict.fromkeys(("eq", "neq", "gt", "gte", "lt", "lte", "between"), _comparison),
    **dict.fromkeys(("add", "sub", "mul", "div", "mod"), _arithmetic),
    **dict.fromkeys(("union", "intersect", "except"), _set_operation),
    **dict.fromkeys(("dpipe", "concat"), _text_function),
    **dict.fromkeys(("substring", "left", "right"), _positive_arguments),
    **dict.fromkeys(("round", "floor", "ceil"), lambda node, scopes: scopes.kind(node.this) == "numeric"),
    **dict.fromkeys(("lag", "lead"), lambda node, _: node.args.get("default") is None),
}


# A quotient or a cast; or rows read from a table, which may match twice or see the statement's own writes.
_RISKY_CHANGE = re.compile(
    r"/|::|\bSELECT\b(?!.* FROM generate_series\()|\bUSING (?!\(VALUES)|(?<!DELETE) FROM (?!generate_series|STDIN)"
)


def is_agreed_change(sql: str, key: Sequence[str]) -> bool:
    """Whether both databases do the same with this statement. Only PostgreSQL checks a key row by row."""
    assignments = sql.partition(" SET ")[2].partition(" WHERE ")[0] if sql.startswith("UPDATE") else ""
    shifts_key = any(re.search(rf"=[^,']*\b{re.escape(name)}\b", assignments) for name in key)
    return not shifts_key and not _RISKY_CHANGE.search(sql)
