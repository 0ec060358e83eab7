"""What each output column of a query is computed from, through its subqueries and common table expressions."""

from collections.abc import Iterator

from sqlglot import exp

from fuzzer.sql.scopes import Scopes, Source, cte_of
from fuzzer.sql.trees import branches


def inputs_of(query: exp.Expr, position: int, scopes: Scopes) -> list[exp.Expr]:
    """Every node whose value can flow into this output. For a name that cannot be traced, all candidates count."""
    seen: dict[int, exp.Expr] = {}
    waiting = list(_output(query, position, scopes))
    while waiting:
        node = waiting.pop()
        if id(node) not in seen:
            seen[id(node)] = node
            waiting += _column_inputs(node, scopes) if isinstance(node, exp.Column) else node.iter_expressions()
    return list(seen.values())


def _output(query: exp.Expr, position: int, scopes: Scopes, depth: int = 0) -> Iterator[exp.Expr]:
    for select in branches(query):
        if not isinstance(select, exp.Select) or depth > 20:  # a star may lead back to a recursive query
            yield select
            continue
        outputs: list[exp.Expr | tuple[Source, int]] = []
        for output in select.expressions:
            if (starred := scopes.starred(output, select)) is not None:
                outputs += [(source, place) for source in starred for place in range(len(source.fields))]
            else:
                outputs.append(output)
        merges_columns = select.is_star and any(j.method or j.args.get("using") for j in select.find_all(exp.Join))
        for item in outputs if merges_columns or position >= len(outputs) else [outputs[position]]:
            yield from _field(*item, scopes, depth + 1) if isinstance(item, tuple) else [item]


def _field(source: Source, position: int, scopes: Scopes, depth: int = 0) -> Iterator[exp.Expr]:
    node = source.node
    if not isinstance(node, exp.Table) or not isinstance(node.this, exp.Identifier):
        yield from _output(node, position, scopes, depth)
    elif cte := cte_of(node):
        yield from _output(cte.this, position, scopes, depth)


def _column_inputs(column: exp.Column, scopes: Scopes) -> list[exp.Expr]:
    if found := scopes.resolve(column):
        return list(_field(found[0], found[0].fields.index(found[1]), scopes))
    nodes = [node for level in scopes.reachable(column) for node in level]
    return [cte if isinstance(node, exp.Table) and (cte := cte_of(node)) else node for node in nodes]
