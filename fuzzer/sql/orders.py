"""Finding the orders in a query that may leave ties, and adding the sort keys that make them total."""

from collections.abc import Iterator

from sqlglot import exp

from fuzzer.sql.dialect import name_of
from fuzzer.sql.scopes import Scopes
from fuzzer.sql.ties import depends_on_order
from fuzzer.sql.trees import branches, extend_order, is_grouped, sort_keys


def missing_keys(tree: exp.Expr, scopes: Scopes) -> Iterator[tuple[exp.Expr, list[exp.Expr]]]:
    """Each node whose order may leave ties between different rows, with the keys that would settle them."""
    for node in [node for node in tree.walk() if depends_on_order(node)]:
        holder: exp.Expr
        if isinstance(node, exp.Query):
            holder, needed = node, _unordered_outputs(node)
        elif isinstance(node, exp.Window):
            holder, needed = node, _window_inputs(node, scopes)
        else:
            holder = next((a for a in node.iter_expressions() if isinstance(a, exp.Order)), node)
            values = [a.this if a is holder else a for a in node.iter_expressions() if a.arg_key != "separator"]
            needed = [v.expressions[0] if isinstance(v, exp.Distinct) else v for v in values]
        present = [*sort_keys(holder), *(holder.args.get("partition_by") or ())]
        if missing := [key for key in dict.fromkeys(needed) if key not in present]:
            yield holder, missing


def _unordered_outputs(query: exp.Query) -> list[exp.Expr]:
    keys = sort_keys(query)
    names = {name_of(key) for key in keys if isinstance(key, exp.Column) and not key.table}
    return [
        exp.Literal.number(position)
        for position, output in enumerate(branches(query)[0].expressions, 1)
        if output.unalias() not in keys and not (isinstance(output, exp.Alias) and name_of(output) in names)
    ]


def _window_inputs(window: exp.Window, scopes: Scopes) -> list[exp.Expr]:
    """The keys that make a window's order total enough: rows equal in all that is selected may swap freely."""
    select = window.parent_select
    if select is None:
        return []
    if is_grouped(select):
        group = select.args.get("group")
        return list(group.find_all(exp.Column)) if group else []
    own = [id(source.node) for source in scopes.sources(select)]
    columns = [column for output in select.expressions for column in output.find_all(exp.Column)]
    return [column for column in columns if (found := scopes.resolve(column)) and id(found[0].node) in own]


def complete_orders(tree: exp.Expr, scopes: Scopes) -> None:
    for holder, keys in list(missing_keys(tree, scopes)):
        extend_order(holder, [exp.Ordered(this=key.copy(), nulls_first=False) for key in keys])
