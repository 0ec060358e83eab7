"""Breaking a query's ties both ways, to learn whether its result depends on the order of rows.

LIMIT, DISTINCT ON, row_number() and array_agg() may all pick any of several equal rows. If the result is the
same with ties broken upwards and downwards, it is taken to be the only right one.
"""

from sqlglot import exp

from fuzzer.sql.dialect import parse_fresh, show
from fuzzer.sql.lexer import quote_name
from fuzzer.sql.trees import (
    branches,
    distinct_on,
    extend_order,
    function_name,
    is_aggregate,
    is_grouped,
    source_name,
    sources,
    whole_call,
)

_POSITIONAL = (exp.RowNumber, exp.Lag, exp.Lead, exp.FirstValue, exp.LastValue, exp.NthValue, exp.Ntile)


def with_ties_broken(tree: exp.Expr, nodes: list[exp.Expr], downwards: list[exp.Expr]) -> str:
    """The query with a total order for each of these nodes: ascending, except for those in `downwards`."""
    copy, descending = tree.copy(), set(map(id, downwards))
    twins = dict(zip(map(id, tree.walk()), copy.walk(), strict=True))
    for original in reversed(nodes):  # the inner first, since an outer one may copy them
        node, down = twins[id(original)], id(original) in descending
        if isinstance(node, exp.Query):
            _sort_by(node, _query_keys(node), down)
        elif isinstance(node, exp.Window):
            _sort_by(node, _row_keys(node.parent_select), down)
        else:
            _order_aggregate(node, down)
    return show(copy, copy=False)


def collects(node: exp.Expr) -> bool:
    """Whether this is an aggregate whose result lists its inputs."""
    name = function_name(node)
    return is_aggregate(node) and name.startswith(("array", "groupconcat", "json", "xml", "any"))


def depends_on_order(node: exp.Expr) -> bool:
    if isinstance(node, exp.Query):
        limit = node.args.get("limit")
        options = limit and limit.args.get("limit_options")
        if options and options.args.get("with_ties"):
            return False
        return bool(limit or node.args.get("offset") or distinct_on(node))
    if isinstance(node, exp.Window):
        frame = node.args.get("spec")
        function = node.this.this if isinstance(node.this, exp.Filter) else node.this
        by_rows = frame and str(frame.args.get("kind")).upper() == "ROWS"
        return bool(by_rows or isinstance(function, _POSITIONAL) or collects(function))
    return collects(node) and not isinstance(whole_call(node), exp.Window)


def _as_text(key: exp.Expr) -> exp.Expr:
    return exp.Cast(this=key.copy(), to=exp.DataType.build("text"))


def _row_keys(select: exp.Select | None) -> list[exp.Expr]:
    """Expressions that together tell apart any two different rows of this query's input."""
    if select is None:
        return []
    if is_grouped(select):
        group = select.args.get("group")
        outputs = {str(i + 1): e.unalias() for i, e in enumerate(select.expressions)}
        keys = group.expressions if group else []
        return [outputs.get(key.name, key) if key.is_int else key for key in keys]
    names = filter(None, map(source_name, sources(select)))
    return [parse_fresh(f"CAST(ROW({quote_name(name)}.*) AS text)") for name in names]


def _query_keys(query: exp.Query) -> list[exp.Expr]:
    first = branches(query)[0]
    if first.is_star and isinstance(query, exp.Select):
        keys = _row_keys(query)
    else:
        keys = [exp.Literal.number(i + 1) for i in range(len(first.expressions))]
    return keys if query.args.get("order") else distinct_on(query) + keys


def _sort_by(holder: exp.Expr, keys: list[exp.Expr], descending: bool) -> None:
    extend_order(holder, [exp.Ordered(this=key.copy(), desc=descending, nulls_first=descending) for key in keys])


def _order_aggregate(call: exp.Expr, descending: bool) -> None:
    arguments = [a for a in call.iter_expressions() if a.arg_key != "separator"]
    order = next((a for a in arguments if isinstance(a, exp.Order)), None)
    if order is None:
        order = exp.Order(this=arguments[-1].copy())
        arguments[-1] = arguments[-1].replace(order)
    values = [a.this if a is order else a for a in arguments]
    keys = [key for v in values for key in (v.expressions if isinstance(v, exp.Distinct) else [_as_text(v)])]
    _sort_by(order, keys, descending)
