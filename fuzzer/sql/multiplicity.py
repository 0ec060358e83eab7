"""The query that gives the true value of an engine's hidden row count.

SELECT zone, sum(qty) FROM bins GROUP BY zone  ->  SELECT zone, sum(qty), count(*) FROM bins GROUP BY zone
SELECT DISTINCT zone FROM bins                 ->  SELECT zone, count(*) FROM bins GROUP BY 1
"""

from functools import lru_cache

from sqlglot import exp

from fuzzer.sql.dialect import parse, parse_fresh, show
from fuzzer.sql.trees import has_grouping_sets, has_window, is_grouped

_COUNT = parse_fresh("SELECT count(*) AS multiplicity__").expressions[0]


def counted_tree(tree: exp.Expr | None) -> exp.Expr | None:
    """`tree` with one more column: how many input rows make each row. None where engines may count otherwise."""
    if tree is None or any(tree.args.get(clause) for clause in ("limit", "offset", "order")):
        return None
    if isinstance(tree, exp.Union) and tree.args.get("distinct"):
        sides = (tree.this, tree.expression)
        if not all(_is_plain(side) and not side.args.get("distinct") for side in sides):
            return None
        both = tree.copy()
        both.set("distinct", False)
        return _count_duplicates(exp.select("*").from_(both.subquery("d", copy=False)), tree.this)
    if not (isinstance(tree, exp.Select) and _is_plain(tree)):
        return None
    distinct = tree.args.get("distinct")
    if is_grouped(tree):
        return None if distinct or has_grouping_sets(tree) else tree.select(_COUNT.copy())
    if distinct and not distinct.args.get("on"):
        counted = tree.copy()
        counted.set("distinct", None)
        return _count_duplicates(counted, tree)
    return None


def _is_plain(select: exp.Expr) -> bool:
    if not isinstance(select, exp.Select) or select.is_star or has_window(select):
        return False
    # Engines rewrite these subqueries into unions and joins, and count the rows of the rewritten query.
    parts = [*select.expressions, *select.find_all(exp.Or, exp.Having)]
    return not any(part.find(exp.Select, exp.Explode, exp.GenerateSeries) for part in parts)


def _count_duplicates(select: exp.Select, model: exp.Select) -> exp.Select:
    positions = [exp.Literal.number(i + 1) for i in range(len(model.expressions))]
    select.set("group", exp.Group(expressions=positions))
    return select.select(_COUNT.copy(), copy=False)


@lru_cache(maxsize=512)
def counted_query(query: str) -> str | None:
    tree = counted_tree(parse(query))
    return show(tree) if tree else None
