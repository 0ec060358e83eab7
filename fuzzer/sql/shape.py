"""A query's shape: the names of the features that it uses.

Shapes are the vocabulary of coverage, of an engine's list of refusals, and of findings' signatures. A feature
of a nested query also appears with the prefix of its place: `inner.` in FROM or WITH, `sublink.` in an
expression, `branch.` under a set operation. One that sits above a derived table also appears as `outer.`.
"""

from collections import Counter
from collections.abc import Iterator, Mapping

from sqlglot import exp

from fuzzer.sql.dialect import FIELD_FORM, name_of
from fuzzer.sql.keys import misplaced_keys
from fuzzer.sql.scopes import Relations, Scopes, cte_of
from fuzzer.sql.trees import (
    COMPARISONS,
    aggregates,
    branches,
    conjuncts,
    function_name,
    has_window,
    is_aggregate,
    is_join_group,
    own_nodes,
    source_name,
    sources,
    unnamed_outputs,
    unwrapped,
    whole_call,
)

Shape = frozenset[str]

_FAMILIES = {
    "count": "count", "sum": "sum", "avg": "avg", "minmax": "min max",
    "bool": "logicaland logicalor every", "bit": "bitwiseandagg bitwiseoragg bitwisexoragg",
    "ordered": "percentilecont percentiledisc mode", "array": "arrayagg", "string": "groupconcat",
    "json": "jsonarrayagg jsonb_agg jsonobjectagg jsonbobjectagg jsonb_object_agg",
    "rank": "rownumber rank denserank ntile percentrank cumedist",
    "offset": "lag lead firstvalue lastvalue nthvalue",
}  # fmt: skip
_FAMILY = {name: family for family, names in _FAMILIES.items() for name in names.split()}
_SCALARS = {
    "case": "case", "cast": "cast", "or": "or", "coalesce": "coalesce greatest least nullif",
    "arithmetic": "add sub mul neg abs mod", "division": "div", "like": "like ilike", "between": "between",
    "distinct_from": "nullsafeeq nullsafeneq", "concat": "dpipe concat", "extract": "extract",
    "interval": "interval", "null": "null",
}  # fmt: skip
_SCALAR = {name: feature for feature, names in _SCALARS.items() for name in names.split()}
# The operators whose nesting matters.
OPERATORS = frozenset(
    {"aggregate", "distinct", "distinct_on", "window", "limit", "where", "having", "join", "outer_join", "lateral"}
    | {"set_operation", "exists", "not_exists", "in", "not_in", "any", "all", "scalar", "expression", "rename"}
)


def family(call: exp.Expr) -> str:
    return _FAMILY.get(function_name(call), "stat")


def shape_of(tree: exp.Expr, relations: Relations, named: Mapping[str, Shape] | None = None) -> Shape:
    """`named` gives the shapes that reading a view of that name brings in."""
    scopes, shape = Scopes(relations), set[str]()
    for query in tree.find_all(exp.Select, exp.SetOperation):
        own = set(_select(query, scopes) if isinstance(query, exp.Select) else _set_operation(query, scopes))
        for source in sources(query) if isinstance(query, exp.Select) else ():
            if named and isinstance(source, exp.Table) and name_of(source) in named:
                below = named[name_of(source)]
                shape |= below | {f"inner.{feature}" for feature in below & OPERATORS}
                own.add("view")
        places = _places(query) | ({"outer"} if own & {"derived", "cte", "view"} else set())
        shape |= own | {f"{place}.{feature}" for place in places for feature in own & OPERATORS}
    tables = [table for table in tree.find_all(exp.Table) if isinstance(table.this, exp.Identifier)]
    uses = Counter((name_of(table), cte_of(table) is not None) for table in tables)
    shape |= {"cte_reused" if is_cte else "table_reused" for (_, is_cte), count in uses.items() if count > 1}
    for clause in tree.find_all(exp.With):
        shape |= {"recursive"} if clause.args.get("recursive") else set()
        shape |= {"nested_with"} if clause.parent is not tree else set()
    shape |= {"column_list" for alias in tree.find_all(exp.TableAlias) if alias.columns}
    shape |= {"quoted" for name in tree.find_all(exp.Identifier) if name.quoted}
    return frozenset(shape - {"view"})


def _places(query: exp.Expr) -> set[str]:
    places = set()
    node = query
    while parent := node.parent:
        if isinstance(parent, exp.SetOperation) and node.arg_key != "with_":
            places.add("branch")
        elif isinstance(parent, exp.CTE | exp.From) or (isinstance(parent, exp.Join) and node.arg_key == "this"):
            places.add("inner")
        elif isinstance(parent, exp.Select) and node.arg_key not in ("from_", "joins", "with_"):
            places.add("sublink")
        node = parent
    return places


def _set_operation(query: exp.Expr, scopes: Scopes) -> Iterator[str]:
    yield "set_operation"
    yield query.key + ("" if query.args.get("distinct") else "_all")
    left, right = ([field.name for field in scopes.outputs(side)] for side in (query.this, query.expression))
    if left != right:
        yield "branch_names"
        if any(name in left and left[position : position + 1] != [name] for position, name in enumerate(right)):
            yield "branch_names_crossed"
    if len(branches(query)) > 2:
        yield "three_branches"
    if query.args.get("limit"):
        yield "limit"


def _select(select: exp.Select, scopes: Scopes) -> Iterator[str]:
    yield from (clause for clause in ("where", "having", "limit", "offset", "order") if select.args.get(clause))
    if distinct := select.args.get("distinct"):
        yield "distinct_on" if distinct.args.get("on") else "distinct"
    if (having := select.args.get("having")) and not _is_plain_comparison(having.this):
        yield "compound_having"
    yield from _sources(select, scopes)
    yield from _outputs(select)
    yield from ("reordered",) if _reorders(select, scopes) else ()
    yield from _grouping(select)
    yield from ("key_misplaced",) if misplaced_keys(select, scopes) else ()
    own = {id(source) for source in sources(select)}
    for node in own_nodes(select):
        if isinstance(node, exp.Column):
            if not node.table and len(own) > 1:
                yield "unqualified"
            if select.parent and (found := scopes.resolve(node)) and id(found[0].node) not in own:
                yield "correlated"
                yield from () if node.table else ("unqualified",)
                yield from () if isinstance(node.parent, exp.EQ) else ("correlated_unequal",)
        elif isinstance(node, exp.Join):
            yield from _join(node)
        elif isinstance(node, exp.Select | exp.SetOperation):
            yield from _sublink(node) if node is not select else ()
        elif is_aggregate(node):
            yield from _call(node)
        elif feature := _scalar(node):
            yield feature
            yield from ("interval_field",) if isinstance(node, exp.Interval) and node.meta.get(FIELD_FORM) else ()
            yield from ("as_text",) if isinstance(node, exp.Cast) and node.to.is_type("text") else ()


def _is_plain_comparison(condition: exp.Expr) -> bool:
    compares = isinstance(condition, COMPARISONS)
    operands = (side.unnest() for side in condition.iter_expressions())
    return compares and all(is_aggregate(o) or o.is_number or isinstance(o, exp.Column | exp.Literal) for o in operands)


def _scalar(node: exp.Expr) -> str | None:
    if isinstance(node, exp.Is):
        return "is_null" if isinstance(node.expression, exp.Null) else "is_boolean"
    if isinstance(node, exp.In):
        return None if node.args.get("query") else "in_list"
    if isinstance(node, exp.Tuple) or function_name(node) == "row":
        compared = isinstance(node.parent, exp.Predicate | exp.Cast) and not node.parent.args.get("query")
        return "row" if compared else None
    if isinstance(node, exp.Null) and isinstance(node.parent, exp.Is):
        return None
    if isinstance(node, exp.Cast) and node.this.is_string:
        return None  # a typed literal
    if isinstance(node, exp.Neg) and node.is_number:
        return None
    if node.key in _SCALAR:
        return _SCALAR[node.key]
    plain = isinstance(node, exp.If | exp.And | exp.Exists) or isinstance(node.parent, exp.Table)
    return "function" if isinstance(node, exp.Func) and not plain else None


def _sources(select: exp.Select, scopes: Scopes) -> Iterator[str]:
    nodes = sources(select)
    for node in nodes:
        if isinstance(node, exp.Lateral):
            yield "lateral"
        elif isinstance(node, exp.Values):
            yield "values"
        elif isinstance(node, exp.Subquery):
            yield "derived"
        elif not (isinstance(node, exp.Table) and isinstance(node.this, exp.Identifier)):
            yield "function_source"
        elif cte_of(node):
            yield "cte"
        elif source_name(node) != name_of(node):
            yield "table_alias"
    if len(nodes) > 1:
        yield from (name for name, least in (("three_tables", 3), ("five_tables", 5)) if len(nodes) >= least)
        tables = [name_of(node) for node in nodes if isinstance(node, exp.Table)]
        if len(set(tables)) < len(tables):
            yield "self_join"


def _join(join: exp.Join) -> Iterator[str]:
    yield "join"
    condition = join.args.get("on")
    if join.side:
        yield from ("outer_join", f"join.{join.side.lower()}")
    elif condition or join.args.get("using") or join.method:
        yield "join.inner"
    else:
        yield "join.cross"
    yield from ("using",) if join.args.get("using") else ("natural",) if join.method else ()
    if is_join_group(join.this):
        yield "bushy"
    if condition and not isinstance(condition, exp.Boolean):
        terms = conjuncts(condition)
        if len(terms) > 1:
            yield "compound_on"
        equated = [
            t for t in terms if isinstance(t, exp.EQ) and all(isinstance(s, exp.Column) for s in t.iter_expressions())
        ]
        if not equated:
            yield "nonequi"
        elif any(name_of(term.this) != name_of(term.expression) for term in equated):
            yield "join_names"


def _reorders(select: exp.Select, scopes: Scopes) -> bool:
    visible = scopes.sources(select)
    names = [field.name for field in visible[0].fields] if len(visible) == 1 else []
    places = [names.index(name) for output in select.expressions if (name := name_of(output)) in names]
    return places != sorted(places)


def _outputs(select: exp.Select) -> Iterator[str]:
    values = [output.unalias() for output in select.expressions]
    if isinstance(select.parent, exp.Exists):
        return
    for value in values:
        if isinstance(value, exp.Star | exp.Column):
            # A second column of one name has to be renamed, which says nothing about the query.
            by_choice = name_of(value) not in map(name_of, select.expressions)
            yield from ("star",) if value.is_star else ("rename",) if by_choice else ()
        elif value.find(exp.Window):
            yield from () if isinstance(value, exp.Window) else ("window_expression",)
        elif calls := aggregates(value):
            yield from () if whole_call(calls[0]) is value else ("agg_expression",)
        elif not isinstance(value, exp.Subquery):
            yield "constant" if value.is_number else "expression"
    if select is branches(select.root())[0] and unnamed_outputs(select):
        yield "unnamed_output"
    if len(set(values)) < len(values):
        yield "repeated_output"


def _grouping(select: exp.Select) -> Iterator[str]:
    group, calls = select.args.get("group"), aggregates(select)
    if not group:
        yield from ("aggregate", "ungrouped") if calls or select.args.get("having") else ()
        return
    yield from ("aggregate", "grouped", *(() if calls else ("no_aggregate",)))
    if group.find(exp.Rollup, exp.Cube, exp.GroupingSets):
        yield "grouping_sets"
        return
    values = [output.unalias() for output in select.expressions]
    others = [value for value in values if not aggregates(value) and not has_window(value)]
    keys = [
        values[int(key.name) - 1] if key.is_int and int(key.name) <= len(values) else key for key in group.expressions
    ]
    if len(set(others)) < len(others) or not set(others) <= set(keys):
        yield "key_output_expression"
    if len(group.expressions) > 1:
        yield "two_keys"
    for key in group.expressions:
        if key.is_int:
            yield "ordinal"
        elif not isinstance(key, exp.Column):
            yield "key_expression"
        if not key.is_int and key not in values:
            yield "hidden_key"


def _call(call: exp.Expr) -> Iterator[str]:
    whole = whole_call(call)
    prefix = "window" if isinstance(whole, exp.Window) else "agg"
    yield f"{prefix}.{family(call)}"
    if isinstance(call.parent, exp.Filter) or isinstance(call.parent and call.parent.parent, exp.Filter):
        yield f"{prefix}_filter"
    argument = call.args.get("this")
    argument = argument.this if isinstance(argument, exp.Order) else argument
    if isinstance(argument, exp.Distinct):
        yield "agg_distinct"
    elif isinstance(argument, exp.Expr) and not isinstance(argument, exp.Column | exp.Star | exp.Literal):
        yield "agg_argument"
    if isinstance(whole, exp.Window):
        yield "window"
        yield from ("frame",) if whole.args.get("spec") else ()
        yield from ("window_partition",) if whole.args.get("partition_by") else ()
        outputs = call.parent_select.expressions if call.parent_select else []
        if any(column not in outputs for column in whole.find_all(exp.Column)):
            yield "window_hidden"
    elif isinstance(call.find_ancestor(exp.Having, exp.Select), exp.Having) and call.parent_select:
        shown = [output.unalias() for output in call.parent_select.expressions]
        yield from () if whole in shown else ("having_hidden",)


def _sublink(query: exp.Expr) -> Iterator[str]:
    node = query
    while isinstance(node.parent, exp.Subquery):
        node = node.parent
    user = node.parent
    if user is None or unwrapped(node) is not query or isinstance(user, exp.From | exp.Lateral | exp.CTE):
        return
    if isinstance(user, exp.Join) and node.arg_key == "this":
        return
    if isinstance(user, exp.Exists) or node.arg_key == "query":
        above = user.parent.parent if isinstance(user.parent, exp.Paren) else user.parent
        yield ("not_" if isinstance(above, exp.Not) else "") + user.key
        yield from ("row_subquery",) if isinstance(user.this, exp.Tuple) else ()
    else:
        yield user.key if isinstance(user, exp.Any | exp.All) else "scalar"
        negated = isinstance(user, exp.Any | exp.All) and isinstance(user.find_ancestor(exp.Not, exp.Select), exp.Not)
        yield from ("negated_quantifier",) if negated else ()
    place = user if isinstance(user, exp.Select) else user.find_ancestor(exp.Or, exp.Where, exp.Having, exp.Select)
    if not isinstance(place, exp.Where):
        yield "sublink_" + {"or": "under_or", "having": "in_having"}.get(place.key if place else "", "in_output")
