"""Questions about query trees that several packages ask."""

import re
from collections.abc import Iterator

from sqlglot import exp

from fuzzer.sql.dialect import name_of
from fuzzer.sql.lexer import quote_name

# Aggregates that sqlglot parses as unknown functions.
_OTHER_AGGREGATES = re.compile(r"\w+_(array|object)?agg(_\w+)?|regr_\w+|xmlagg|every|any_value")
_NEEDS_NO_PARENS = (exp.Column, exp.Literal, exp.Null, exp.Boolean, exp.Paren, exp.Subquery, exp.Tuple)

COMPARISONS = (exp.EQ, exp.NEQ, exp.GT, exp.GTE, exp.LT, exp.LTE)


def function_name(node: exp.Expr) -> str:
    return node.name.lower() if isinstance(node, exp.Anonymous) else node.key


def is_aggregate(node: exp.Expr) -> bool:
    """Whether the node is an aggregate or window function, wherever it is used."""
    if isinstance(node, exp.Anonymous):
        return bool(_OTHER_AGGREGATES.fullmatch(node.name.lower()))
    return isinstance(node, exp.AggFunc | exp.RowNumber | exp.JSONObjectAgg) and not isinstance(node, exp.Grouping)


def whole_call(node: exp.Expr) -> exp.Expr:
    """A function call together with its WITHIN GROUP, FILTER and OVER clauses."""
    while isinstance(node.parent, exp.WithinGroup | exp.Filter | exp.Window) and node.arg_key == "this":
        node = node.parent
    return node


def own_nodes(root: exp.Expr) -> Iterator[exp.Expr]:
    """The nodes under `root`, down to its subqueries but not inside them."""
    return root.walk(bfs=False, prune=lambda n: n is not root and isinstance(n, exp.Select | exp.SetOperation))


def aggregates(root: exp.Expr) -> list[exp.Expr]:
    """The aggregate calls that belong to this query or expression, less those used as window functions."""
    return [n for n in own_nodes(root) if is_aggregate(n) and not isinstance(whole_call(n), exp.Window)]


def is_grouped(select: exp.Select) -> bool:
    return bool(select.args.get("group") or select.args.get("having") or aggregates(select))


def has_grouping_sets(select: exp.Expr) -> bool:
    group = select.args.get("group")
    return bool(group and group.find(exp.Rollup, exp.Cube, exp.GroupingSets))


def distinct_on(query: exp.Expr) -> list[exp.Expr]:
    distinct = query.args.get("distinct")  # of a set operation, only a flag
    on = distinct.args.get("on") if isinstance(distinct, exp.Expr) else None
    return list(on.expressions) if on else []


def order_of(holder: exp.Expr) -> exp.Expr | None:
    """The ORDER BY of a query or a window. In an aggregate's call, sqlglot makes the clause an argument."""
    return holder if isinstance(holder, exp.Order) else holder.args.get("order")


def sort_keys(holder: exp.Expr) -> list[exp.Expr]:
    return [term.this for term in order.expressions] if (order := order_of(holder)) else []


def extend_order(holder: exp.Expr, terms: list[exp.Expr]) -> None:
    if order := order_of(holder):
        order.set("expressions", [*order.expressions, *terms])
    elif terms:
        holder.set("order", exp.Order(expressions=terms))


def output_values(select: exp.Expr) -> list[exp.Expr]:
    return [output.unalias() for output in select.expressions]


def equates_columns(term: exp.Expr) -> bool:
    return isinstance(term, exp.EQ) and all(isinstance(side, exp.Column) for side in term.iter_expressions())


def has_window(root: exp.Expr) -> bool:
    return any(isinstance(node, exp.Window) for node in own_nodes(root))


def is_join_group(node: exp.Expr) -> bool:
    """Whether the node is a parenthesised join, which sqlglot represents as a subquery."""
    if not isinstance(node, exp.Subquery):
        return False
    inner = node.this
    return isinstance(inner, exp.Table) or bool(
        isinstance(inner, exp.Subquery) and (inner.args.get("joins") or inner.alias or is_join_group(inner))
    )


def sources(select: exp.Select) -> list[exp.Expr]:
    """The tables, subqueries and functions in the FROM clause, left to right."""
    found: list[exp.Expr] = []

    def visit(item: exp.Expr) -> None:
        if is_join_group(item):
            visit(item.this)
        else:
            found.append(item)
        for join in item.args.get("joins") or ():
            visit(join.this)

    if clause := select.args.get("from_"):
        visit(clause.this)
    for join in select.args.get("joins") or ():
        visit(join.this)
    return found


def is_function_source(source: exp.Expr) -> bool:
    if isinstance(source, exp.Table):
        return not isinstance(source.this, exp.Identifier)
    return isinstance(source.this if isinstance(source, exp.Lateral) else source, exp.Func)


def source_name(source: exp.Expr) -> str:
    """What the query calls a source: its alias, or else the table's name."""
    return name_of(source.args.get("alias")) or (name_of(source) if isinstance(source, exp.Table) else "")


def unwrapped(query: exp.Expr) -> exp.Expr:
    while isinstance(query, exp.Subquery | exp.Paren | exp.Lateral):
        query = query.this
    return query


def with_parentheses(query: exp.Expr) -> exp.Expr:
    """The outermost of the Subquery nodes around a query, whose parent is what uses the query."""
    while isinstance(query.parent, exp.Subquery):
        query = query.parent
    return query


def branches(query: exp.Expr) -> list[exp.Expr]:
    """The queries under any set operations, left to right."""
    query = unwrapped(query)
    if isinstance(query, exp.SetOperation):
        return branches(query.this) + branches(query.expression)
    return [query]


def unnamed_outputs(query: exp.Expr) -> list[exp.Expr]:
    """The outputs that have no alias and are not columns, so that PostgreSQL makes up their names."""
    return [o for o in branches(query)[0].expressions if not isinstance(o, exp.Alias | exp.Column | exp.Star)]


def conjuncts(condition: exp.Expr) -> list[exp.Expr]:
    condition = condition.unnest() if isinstance(condition, exp.Paren) else condition
    if isinstance(condition, exp.And):
        return conjuncts(condition.this) + conjuncts(condition.expression)
    return [condition]


def as_operand(node: exp.Expr) -> exp.Expr:
    """`node`, in parentheses if it could otherwise bind wrongly: sqlglot adds none when one is replaced."""
    is_call = isinstance(node, exp.Func | exp.Filter | exp.Window) and not isinstance(node, exp.Binary)
    return node if is_call or isinstance(node, _NEEDS_NO_PARENS) else exp.Paren(this=node)


def identifier(name: str) -> exp.Identifier:
    return exp.Identifier(this=name, quoted=quote_name(name) != name)


def aliased(value: exp.Expr, name: str) -> exp.Alias:
    return exp.Alias(this=value, alias=identifier(name))


def column_of(source: str, name: str) -> exp.Column:
    return exp.Column(this=identifier(name), table=identifier(source) if source else None)
