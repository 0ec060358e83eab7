"""Whether a query's rows carry the primary keys of the rows that they came from."""

from sqlglot import exp

from fuzzer.sql.dialect import name_of
from fuzzer.sql.scopes import Relations, Scopes
from fuzzer.sql.trees import aliased, branches, column_of, is_grouped


def _passes_rows_on(select: exp.Select) -> bool:
    """Whether each input row is an output row of the view, or of a query in FROM."""
    if select.args.get("distinct") or select.is_star or is_grouped(select):
        return False
    node: exp.Expr = select
    while isinstance(node.parent, exp.Subquery | exp.SetOperation) and not node.args.get("alias"):
        node = node.parent
        if isinstance(node, exp.SetOperation) and (
            node.args.get("distinct") or not isinstance(node, exp.Union)
        ):
            return False
    if isinstance(node.parent, exp.CTE):
        return not (node.parent.parent and node.parent.parent.args.get("recursive"))
    return node.parent is None or isinstance(node.parent, exp.Lateral) or bool(node.args.get("alias"))


def dropped_keys(select: exp.Select, scopes: Scopes) -> list[tuple[str, str]]:
    """The key columns of the query's sources that it does not select, each with its source's name."""
    keys = [
        (source.name, field.name)
        for source in scopes.sources(select)
        for field in source.fields
        if field.in_key
    ]
    if not keys or not _passes_rows_on(select):
        return []
    columns = [value for output in select.expressions if isinstance(value := output.unalias(), exp.Column)]
    shown = [(found[0].name, found[1].name) for column in columns if (found := scopes.resolve(column))]
    return [key for key in keys if key not in shown]


def drops_keys(tree: exp.Expr, scopes: Scopes) -> bool:
    return any(dropped_keys(select, scopes) for select in tree.find_all(exp.Select))


def select_keys(tree: exp.Expr, relations: Relations) -> None:
    """Add the dropped keys to each select list, from the inside out."""
    ctes = [select for cte in tree.find_all(exp.CTE) for select in reversed(list(cte.find_all(exp.Select)))]
    for select in [*ctes, *reversed(list(tree.find_all(exp.Select)))]:
        for source, name in dropped_keys(select, Scopes(relations)):
            taken = set(map(name_of, select.expressions))
            column = column_of(source, name)
            select.append("expressions", aliased(column, f"{source}_{name}") if name in taken else column)
        if isinstance(select.parent, exp.SetOperation) and select.arg_key == "this":
            _even_out(branches(select.parent))
    for operation in tree.find_all(exp.SetOperation):
        _even_out(branches(operation))


def _even_out(selects: list[exp.Expr]) -> None:
    """Give the branches of a set operation as many outputs each, once all have their keys."""
    width = max(len(select.expressions) for select in selects)
    for select in selects:
        for position in range(len(select.expressions), width):
            select.append("expressions", aliased(exp.Literal.number(0), f"pad{position}"))
