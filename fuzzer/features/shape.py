"""Detecting a query's shape: the features that it uses."""

from collections import Counter
from collections.abc import Iterator, Mapping

from sqlglot import exp

from fuzzer.features.registry import BY_NAME, OPERATORS, Shape, over_window
from fuzzer.features.registry import Feature as F
from fuzzer.sql.dialect import FIELD_FORM, name_of
from fuzzer.sql.keys import misplaced_keys
from fuzzer.sql.scopes import Relations, Scopes, cte_of
from fuzzer.sql.trees import (
    COMPARISONS,
    aggregates,
    branches,
    conjuncts,
    equates_columns,
    function_name,
    has_grouping_sets,
    has_window,
    is_aggregate,
    is_function_source,
    is_join_group,
    output_values,
    own_nodes,
    source_name,
    sources,
    unnamed_outputs,
    unwrapped,
    whole_call,
    with_parentheses,
)

_AGGREGATES = {node: f for f in F if f.startswith("agg.") for node in f.spec.nodes.split()}
_SCALARS = {node: f for f in F if not f.startswith("agg.") for node in f.spec.nodes.split()}


def _aggregate(call: exp.Expr) -> F:
    return _AGGREGATES.get(function_name(call), F.AGG_STAT)


def family(call: exp.Expr) -> str:
    """The kind of an aggregate or window function, such as `minmax`."""
    return _aggregate(call).removeprefix("agg.")


def shape_of(tree: exp.Expr, relations: Relations, named: Mapping[str, Shape] | None = None) -> Shape:
    """`named` has the shapes of the views that the query may read. Their features count as the query's too."""
    scopes, shape = Scopes(relations), set[str]()
    for query in tree.find_all(exp.Select, exp.SetOperation):
        own = set(_select(query, scopes) if isinstance(query, exp.Select) else _set_operation(query, scopes))
        reads_query = not own.isdisjoint({F.DERIVED, F.CTE})
        for source in sources(query) if isinstance(query, exp.Select) else ():
            if named and isinstance(source, exp.Table) and name_of(source) in named:
                below = named[name_of(source)]
                shape |= below | {f"inner.{feature}" for feature in below & OPERATORS}
                reads_query = True
        places = _places(query) | ({"outer"} if reads_query else set())
        shape |= own | {f"{place}.{feature}" for place in places for feature in own & OPERATORS}
        if F.WINDOW in own:
            calls = (n for n in own_nodes(query) if is_aggregate(n) and isinstance(whole_call(n), exp.Window))
            shape.update(over_window(_aggregate(call)) for call in calls)
    tables = [table for table in tree.find_all(exp.Table) if isinstance(table.this, exp.Identifier)]
    uses = Counter((name_of(table), cte_of(table) is not None) for table in tables)
    shape |= {F.CTE_REUSED if is_cte else F.TABLE_REUSED for (_, is_cte), count in uses.items() if count > 1}
    for clause in tree.find_all(exp.With):
        shape |= {F.RECURSIVE} if clause.args.get("recursive") else set()
        shape |= {F.NESTED_WITH} if clause.parent is not tree else set()
    shape |= {F.COLUMN_LIST for alias in tree.find_all(exp.TableAlias) if alias.columns}
    shape |= {F.QUOTED for name in tree.find_all(exp.Identifier) if name.quoted}
    return frozenset(shape)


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


def _set_operation(query: exp.Expr, scopes: Scopes) -> Iterator[F]:
    yield F.SET_OPERATION
    yield BY_NAME[query.key + ("" if query.args.get("distinct") else "_all")]
    left, right = ([field.name for field in scopes.outputs(side)] for side in (query.this, query.expression))
    if left != right:
        yield F.BRANCH_NAMES
        if any(name in left and left[position : position + 1] != [name] for position, name in enumerate(right)):
            yield F.BRANCH_NAMES_CROSSED
    if len(branches(query)) > 2:
        yield F.THREE_BRANCHES
    if query.args.get("limit"):
        yield F.LIMIT


def _select(select: exp.Select, scopes: Scopes) -> Iterator[F]:
    yield from (clause for clause in (F.WHERE, F.HAVING, F.LIMIT, F.OFFSET, F.ORDER) if select.args.get(clause))
    if distinct := select.args.get("distinct"):
        yield F.DISTINCT_ON if distinct.args.get("on") else F.DISTINCT
    if (having := select.args.get("having")) and not _is_plain_comparison(having.this):
        yield F.COMPOUND_HAVING
    yield from _sources(select, scopes)
    yield from _outputs(select)
    yield from (F.REORDERED,) if _reorders(select, scopes) else ()
    yield from _grouping(select)
    yield from (F.KEY_MISPLACED,) if misplaced_keys(select, scopes) else ()
    own = {id(source) for source in sources(select)}
    for node in own_nodes(select):
        if isinstance(node, exp.Column):
            if not node.table and len(own) > 1:
                yield F.UNQUALIFIED
            if select.parent and (found := scopes.resolve(node)) and id(found[0].node) not in own:
                yield F.CORRELATED
                yield from () if node.table else (F.UNQUALIFIED,)
                yield from () if isinstance(node.parent, exp.EQ) else (F.CORRELATED_UNEQUAL,)
        elif isinstance(node, exp.Join):
            yield from _join(node)
        elif isinstance(node, exp.Select | exp.SetOperation):
            yield from _sublink(node) if node is not select else ()
        elif is_aggregate(node):
            yield from _call(node)
            yield from (F.FLOAT_SUM,) if isinstance(node, exp.Sum | exp.Avg) and scopes.kind(node) == "float" else ()
        elif feature := _scalar(node):
            yield feature
            yield from (F.INTERVAL_FIELD,) if isinstance(node, exp.Interval) and node.meta.get(FIELD_FORM) else ()
            yield from (F.AS_TEXT,) if isinstance(node, exp.Cast) and node.to.is_type("text") else ()


def _is_plain_comparison(condition: exp.Expr) -> bool:
    compares = isinstance(condition, COMPARISONS)
    operands = (side.unnest() for side in condition.iter_expressions())
    return compares and all(is_aggregate(o) or o.is_number or isinstance(o, exp.Column | exp.Literal) for o in operands)


def _scalar(node: exp.Expr) -> F | None:
    if isinstance(node, exp.Is):
        return F.IS_NULL if isinstance(node.expression, exp.Null) else F.IS_BOOLEAN
    if isinstance(node, exp.In):
        return None if node.args.get("query") else F.IN_LIST
    if isinstance(node, exp.Tuple) or function_name(node) == "row":
        compared = isinstance(node.parent, exp.Predicate | exp.Cast) and not node.parent.args.get("query")
        return F.ROW if compared else None
    if isinstance(node, exp.Null) and isinstance(node.parent, exp.Is):
        return None
    if isinstance(node, exp.Cast) and node.this.is_string:
        return None  # a typed literal
    if isinstance(node, exp.Neg) and node.is_number:
        return None
    if node.key in _SCALARS:
        return _SCALARS[node.key]
    plain = isinstance(node, exp.If | exp.And | exp.Exists) or isinstance(node.parent, exp.Table)
    return F.FUNCTION if isinstance(node, exp.Func) and not plain else None


def _sources(select: exp.Select, scopes: Scopes) -> Iterator[F]:
    nodes = sources(select)
    for node in nodes:
        if isinstance(node, exp.Lateral):
            yield F.FUNCTION_SOURCE if is_function_source(node) else F.LATERAL
        elif isinstance(node, exp.Values):
            yield F.VALUES
        elif isinstance(node, exp.Subquery):
            yield F.DERIVED
        elif not (isinstance(node, exp.Table) and isinstance(node.this, exp.Identifier)):
            yield F.FUNCTION_SOURCE
        elif cte_of(node):
            yield F.CTE
        elif source_name(node) != name_of(node):
            yield F.TABLE_ALIAS
    if len(nodes) > 1:
        yield from (name for name, least in ((F.THREE_TABLES, 3), (F.FIVE_TABLES, 5)) if len(nodes) >= least)
        tables = [name_of(node) for node in nodes if isinstance(node, exp.Table)]
        if len(set(tables)) < len(tables):
            yield F.SELF_JOIN


def _join(join: exp.Join) -> Iterator[F]:
    yield F.JOIN
    condition = join.args.get("on")
    if join.side:
        yield from (F.OUTER_JOIN, BY_NAME[f"join.{join.side.lower()}"])
    elif condition or join.args.get("using") or join.method:
        yield F.JOIN_INNER
    else:
        yield F.JOIN_CROSS
    yield from (F.USING,) if join.args.get("using") else (F.NATURAL,) if join.method else ()
    if is_join_group(join.this):
        yield F.BUSHY
    if condition and not isinstance(condition, exp.Boolean):
        terms = conjuncts(condition)
        if len(terms) > 1:
            yield F.COMPOUND_ON
        if not (equated := list(filter(equates_columns, terms))):
            yield F.NONEQUI
        elif any(name_of(term.this) != name_of(term.expression) for term in equated):
            yield F.JOIN_NAMES


def _reorders(select: exp.Select, scopes: Scopes) -> bool:
    visible = scopes.sources(select)
    names = [field.name for field in visible[0].fields] if len(visible) == 1 else []
    places = [names.index(name) for output in select.expressions if (name := name_of(output)) in names]
    return places != sorted(places)


def _outputs(select: exp.Select) -> Iterator[F]:
    values = output_values(select)
    if isinstance(select.parent, exp.Exists):
        return
    for value in values:
        if isinstance(value, exp.Star | exp.Column):
            # The second of two columns with one name has to be renamed, so that does not count.
            by_choice = name_of(value) not in map(name_of, select.expressions)
            yield from (F.STAR,) if value.is_star else (F.RENAME,) if by_choice else ()
        elif value.find(exp.Window):
            yield from () if isinstance(value, exp.Window) else (F.WINDOW_EXPRESSION,)
        elif calls := aggregates(value):
            yield from () if whole_call(calls[0]) is value else (F.AGG_EXPRESSION,)
        elif not isinstance(value, exp.Subquery):
            yield F.CONSTANT if value.is_number else F.EXPRESSION
    if select is branches(select.root())[0] and unnamed_outputs(select):
        yield F.UNNAMED_OUTPUT
    if len(set(values)) < len(values):
        yield F.REPEATED_OUTPUT


def _grouping(select: exp.Select) -> Iterator[F]:
    group, calls = select.args.get("group"), aggregates(select)
    if not group:
        yield from (F.AGGREGATE, F.UNGROUPED) if calls or select.args.get("having") else ()
        return
    yield from (F.AGGREGATE, F.GROUPED, *(() if calls else (F.NO_AGGREGATE,)))
    if has_grouping_sets(select):
        yield F.GROUPING_SETS
        return
    values = output_values(select)
    others = [value for value in values if not aggregates(value) and not has_window(value)]
    keys = [
        values[int(key.name) - 1] if key.is_int and int(key.name) <= len(values) else key for key in group.expressions
    ]
    if len(set(others)) < len(others) or not set(others) <= set(keys):
        yield F.KEY_OUTPUT_EXPRESSION
    if len(group.expressions) > 1:
        yield F.TWO_KEYS
    for key in group.expressions:
        if key.is_int:
            yield F.ORDINAL
        elif not isinstance(key, exp.Column):
            yield F.KEY_EXPRESSION
        if not key.is_int and key not in values:
            yield F.HIDDEN_KEY


def _call(call: exp.Expr) -> Iterator[F]:
    whole = whole_call(call)
    is_window = isinstance(whole, exp.Window)
    yield from () if is_window else (_aggregate(call),)
    if isinstance(call.parent, exp.Filter) or isinstance(call.parent and call.parent.parent, exp.Filter):
        yield F.WINDOW_FILTER if is_window else F.AGG_FILTER
    argument = call.args.get("this")
    argument = argument.this if isinstance(argument, exp.Order) else argument
    if isinstance(argument, exp.Distinct):
        yield F.AGG_DISTINCT
    elif isinstance(argument, exp.Expr) and not isinstance(argument, exp.Column | exp.Star | exp.Literal):
        yield F.AGG_ARGUMENT
    if is_window:
        yield F.WINDOW
        yield from (F.FRAME,) if whole.args.get("spec") else ()
        yield from (F.WINDOW_PARTITION,) if whole.args.get("partition_by") else ()
        outputs = call.parent_select.expressions if call.parent_select else []
        if any(column not in outputs for column in whole.find_all(exp.Column)):
            yield F.WINDOW_HIDDEN
    elif isinstance(call.find_ancestor(exp.Having, exp.Select), exp.Having) and call.parent_select:
        yield from () if whole in output_values(call.parent_select) else (F.HAVING_HIDDEN,)


def _sublink(query: exp.Expr) -> Iterator[F]:
    node = with_parentheses(query)
    user = node.parent
    if user is None or unwrapped(node) is not query or isinstance(user, exp.From | exp.Lateral | exp.CTE):
        return
    if isinstance(user, exp.Join) and node.arg_key == "this":
        return
    if isinstance(user, exp.Exists) or node.arg_key == "query":
        above = user.parent.parent if isinstance(user.parent, exp.Paren) else user.parent
        yield BY_NAME[("not_" if isinstance(above, exp.Not) else "") + user.key]
        yield from (F.ROW_SUBQUERY,) if isinstance(user.this, exp.Tuple) else ()
    else:
        yield BY_NAME[user.key] if isinstance(user, exp.Any | exp.All) else F.SCALAR
        negated = isinstance(user, exp.Any | exp.All) and isinstance(user.find_ancestor(exp.Not, exp.Select), exp.Not)
        yield from (F.NEGATED_QUANTIFIER,) if negated else ()
    place = user if isinstance(user, exp.Select) else user.find_ancestor(exp.Or, exp.Where, exp.Having, exp.Select)
    if isinstance(place, exp.Or):
        yield F.SUBLINK_UNDER_OR
    elif not isinstance(place, exp.Where):
        yield F.SUBLINK_IN_HAVING if isinstance(place, exp.Having) else F.SUBLINK_IN_OUTPUT
