"""Whether a query's rows carry the primary keys of the rows that they came from."""

from sqlglot import exp

from fuzzer.sql.dialect import name_of
from fuzzer.sql.scopes import Relations, Scopes
from fuzzer.sql.trees import aliased, branches, column_of, is_grouped


def _passes_rows_on(select: exp.Select) -> bool:
    """Whether the SELECT passes its input rows on unmerged, to the view itself or to a FROM clause."""
    if select.args.get("distinct") or select.is_star or is_grouped(select):
        return False
    node: exp.Expr = select
    while isinstance(node.parent, exp.Subquery | exp.SetOperation) and not node.args.get("alias"):
        node = node.parent
        if isinstance(node, exp.SetOperation) and (node.args.get("distinct") or not isinstance(node, exp.Union)):
            return False
    if isinstance(node.parent, exp.CTE):
        return not (node.parent.parent and node.parent.parent.args.get("recursive"))
    return node.parent is None or isinstance(node.parent, exp.Lateral) or bool(node.args.get("alias"))


def misplaced_keys(select: exp.Select, scopes: Scopes) -> list[tuple[str, str]]:
    """All the key columns of the query's sources, each with its source's name, if any is out of its place.

    A key is in its place if it is selected; where there is one source, at the position that it has there.
    """
    visible = scopes.sources(select)
    keys = {(s.name, field.name): position for s in visible for position, field in enumerate(s.fields) if field.in_key}
    if not keys or not _passes_rows_on(select):
        return []
    shown = [_source_column(output, scopes) for output in select.expressions]
    if len(visible) == 1:
        return [] if all(shown[position : position + 1] == [key] for key, position in keys.items()) else list(keys)
    return [] if all(key in shown for key in keys) else list(keys)


def _source_column(output: exp.Expr, scopes: Scopes) -> tuple[str, str] | None:
    value = output.unalias()
    found = scopes.resolve(value) if isinstance(value, exp.Column) else None
    return found and (found[0].name, found[1].name)


def misplaces_keys(tree: exp.Expr, scopes: Scopes) -> bool:
    return any(misplaced_keys(select, scopes) for select in tree.find_all(exp.Select))


def select_keys(tree: exp.Expr, relations: Relations) -> None:
    """Put the keys first in each select list that misplaces them, from the inside out."""
    ctes = [select for cte in tree.find_all(exp.CTE) for select in reversed(list(cte.find_all(exp.Select)))]
    for select in [*ctes, *reversed(list(tree.find_all(exp.Select)))]:
        scopes = Scopes(relations)
        others, first = list(select.expressions), list[exp.Expr]()
        for key in misplaced_keys(select, scopes):
            output = next((o for o in others if _source_column(o, scopes) == key), None)
            others = [other for other in others if other is not output]
            taken = key[1] in map(name_of, [*first, *others])
            first.append(output or (aliased(column_of(*key), "_".join(key)) if taken else column_of(*key)))
        select.set("expressions", [*first, *others])
    for operation in tree.find_all(exp.SetOperation):
        _pad_branches(branches(operation))


def _pad_branches(selects: list[exp.Expr]) -> None:
    """Pad the branches of a set operation to one width, since they may have gained different numbers of keys."""
    width = max(len(select.expressions) for select in selects)
    for select in selects:
        for position in range(len(select.expressions), width):
            select.append("expressions", aliased(exp.Literal.number(0), f"pad{position}"))
