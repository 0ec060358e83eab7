"""Edits that remove a clause, an output, a key or part of an expression."""

from collections.abc import Iterator
from functools import partial

from sqlglot import exp

from fuzzer.shrink.edits import Edit
from fuzzer.shrink.stream_passes import without_runs
from fuzzer.sql.dialect import name_of
from fuzzer.sql.scopes import NUMBERS, Scopes
from fuzzer.sql.trees import (
    aggregates,
    aliased,
    as_operand,
    branches,
    conjuncts,
    identifier,
    is_aggregate,
    own_nodes,
    whole_call,
)

_OPTIONAL: dict[type[exp.Expr], tuple[str, ...]] = {
    exp.Select: ("having", "limit", "offset", "order", "distinct", "group"),
    exp.Window: ("spec", "order", "partition_by"),
    exp.Ordered: ("desc",),
    exp.Case: ("default",),
}
_SCALAR = (exp.Func, exp.Binary, exp.Unary, exp.Predicate, exp.Filter, exp.Window, exp.WithinGroup)
_NEED_NO_PARENS_WITHIN = (exp.Alias, exp.Where, exp.Having, exp.Select, exp.Join, exp.Func, exp.Group)


def drop_conditions(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    def keep(clause: exp.Expr, terms: list[exp.Expr]) -> None:
        condition = exp.and_(*terms, copy=False) if terms else None
        if isinstance(clause, exp.Join):
            clause.set("on", condition or (exp.true() if clause.side or isinstance(clause.this, exp.Lateral) else None))
            clause.set("kind", clause.args.get("kind") if clause.args.get("on") else "CROSS")
        elif condition:
            clause.set("this", condition)
        elif isinstance(clause.parent, exp.Filter):
            clause.parent.replace(clause.parent.this)
        else:
            clause.pop()

    for clause in tree.find_all(exp.Where, exp.Having, exp.Join):
        condition = clause.args.get("on") if isinstance(clause, exp.Join) else clause.this
        if condition and not isinstance(condition, exp.Boolean):
            yield from (partial(keep, clause, terms) for terms in without_runs(conjuncts(condition)))


def drop_clauses(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    def unset(node: exp.Expr, *clauses: str) -> None:
        for clause in clauses:
            node.set(clause, None)
        if isinstance(node, exp.Ordered):
            node.set("nulls_first", False)

    for node in tree.walk():
        if isinstance(node, exp.Query) and node.args.get("order"):
            yield partial(unset, node, "order", "limit", "offset", *["distinct"] * isinstance(node, exp.Select))
        yield from (partial(unset, node, clause) for clause in _OPTIONAL.get(type(node), ()) if node.args.get(clause))
        if isinstance(node, exp.Distinct) and len(node.expressions) == 1:
            yield partial(node.replace, node.expressions[0])
        elif isinstance(node, exp.Order) and node.this:
            yield partial(node.replace, node.this)
        elif isinstance(node, exp.Ordered) and node.args.get("nulls_first") and not node.args.get("desc"):
            yield partial(unset, node)
        if isinstance(node, exp.Order | exp.In | exp.GroupingSets) and len(node.expressions) > 1:
            yield from (item.pop for item in reversed(node.expressions))


def _column_list(query: exp.Expr) -> exp.Expr | None:
    holder = query.parent
    wrappers = (exp.Subquery, exp.Lateral)
    while isinstance(holder, exp.Subquery) and not holder.args.get("alias") and isinstance(holder.parent, wrappers):
        holder = holder.parent
    alias = holder.args.get("alias") if isinstance(holder, exp.Subquery | exp.CTE | exp.Lateral) else None
    return alias if isinstance(alias, exp.TableAlias) and alias.columns else None


def _whole_queries(tree: exp.Expr) -> list[exp.Expr]:
    """Those that are no branch of a set operation."""
    kinds = (exp.Select, exp.SetOperation)
    return [q for q in tree.find_all(*kinds) if not isinstance(q.find_ancestor(*kinds, exp.CTE), exp.SetOperation)]


def drop_outputs(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """From every branch at once, with the ordinals and the column list that go with them."""

    def keep(query: exp.Expr, positions: list[int]) -> None:
        for select in branches(query):
            for key in [key for clause in ("group", "order") for key in _keys(select, clause) if key.is_int]:
                key.replace(select.expressions[int(key.name) - 1].unalias().copy())
            select.set("expressions", [o for position, o in enumerate(select.expressions) if position in positions])
        if alias := _column_list(query):
            alias.set("columns", [name for position, name in enumerate(alias.args["columns"]) if position in positions])
        user = query.parent and query.parent.parent
        if isinstance(user, exp.In) and isinstance(user.this, exp.Tuple):
            tested = [user.this.expressions[position] for position in positions]
            user.set("this", exp.Tuple(expressions=tested) if len(tested) > 1 else as_operand(tested[0]))

    for query in _whole_queries(tree):
        outputs = branches(query)[0].expressions
        alias = _column_list(query)
        names = [name_of(name) for name in (alias.args["columns"] if alias else outputs)]
        inside = set(map(id, query.walk()))
        read = {name_of(column) for column in tree.find_all(exp.Column) if id(column) not in inside}
        is_source = query is not tree and not isinstance(query.parent and query.parent.parent, exp.In)
        needed = [position for position, name in enumerate(names) if is_source and name in read]
        spare = [position for position in range(len(outputs)) if position not in needed]
        # Two outputs may each need the other gone, so single survivors are tried before single removals.
        choices = [[position] for position in spare if len(spare) > 2 and not needed] + list(without_runs(spare))
        yield from (partial(keep, query, sorted(needed + kept)) for kept in choices if needed or kept)


def _keys(select: exp.Expr, clause: str) -> list[exp.Expr]:
    terms = select.args[clause].expressions if select.args.get(clause) else []
    return [term.this if isinstance(term, exp.Ordered) else term for term in terms]


def drop_grouping(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """A key goes, with its output; or the query stops aggregating."""

    def drop_key(select: exp.Select, key: exp.Expr) -> None:
        value = select.expressions[int(key.name) - 1].unalias() if key.is_int else key
        others = [output for output in select.expressions if output.unalias() != value]
        select.set("expressions", others or select.expressions)
        group = select.args["group"]
        key.pop()
        if not group.expressions:
            group.pop()

    def ungroup(select: exp.Select) -> None:
        select.set("group", None)
        select.set("having", None)
        for call in aggregates(select):
            column = whole_call(call).find(exp.Column)
            whole_call(call).replace(column.copy() if column else exp.Literal.number(1))

    def plain_keys(group: exp.Expr) -> None:
        group.replace(exp.Group(expressions=[column.copy() for column in dict.fromkeys(group.find_all(exp.Column))]))

    for select in tree.find_all(exp.Select):
        group = select.args.get("group")
        if group or aggregates(select):
            yield partial(ungroup, select)
        if group and group.find(exp.Rollup, exp.Cube, exp.GroupingSets):
            yield partial(plain_keys, group)
            for column in dict.fromkeys(group.find_all(exp.Column)):
                yield partial(_drop_set_column, select, column)
        elif group:
            yield from (partial(drop_key, select, key) for key in group.expressions)


def _drop_set_column(select: exp.Select, column: exp.Column) -> None:
    nodes = [*select.args["group"].find_all(exp.Column), *select.expressions]
    for node in [node for node in nodes if node.unalias() == column]:
        (node.parent if isinstance(node.parent, exp.Paren) else node).pop()


def _family(kind: str) -> str:
    return "number" if kind in NUMBERS else kind


def _substitute(node: exp.Expr, new: exp.Expr) -> None:
    """Everywhere in its SELECT, since GROUP BY and the select list must go on matching."""
    select, model = node.parent_select, node.copy()
    twins = [twin for twin in own_nodes(select) if type(twin) is type(node) and twin == model] if select else [node]
    for twin in twins:
        bare = twin.parent is None or isinstance(twin.parent, _NEED_NO_PARENS_WITHIN)
        twin.replace(new.copy() if bare and not isinstance(twin.parent, exp.Binary) else as_operand(new.copy()))


def hoist_operands(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """An expression gives way to a part of itself: one of its own kind, or for an output any."""
    for node in tree.walk():
        is_scalar = isinstance(node, _SCALAR) and not isinstance(node, exp.If | exp.And | exp.Any | exp.All)
        if not is_scalar or whole_call(node) is not node or isinstance(node.parent, exp.Table):
            continue
        if isinstance(node, exp.Paren):
            if as_operand(node.this.copy()) == node.this:
                yield partial(node.replace, node.this)
            continue
        kind = _family(scopes.kind(node))
        free = isinstance(node.parent, exp.Alias | exp.Count | exp.Select | exp.Is)
        parts = [part for part in own_nodes(node) if part is not node and _is_value(part)]
        if is_aggregate(node) or isinstance(node, exp.Filter | exp.WithinGroup):
            parts = []  # `drop_grouping` and `simpler_aggregates` deal with these
        fitting = [part for part in dict.fromkeys(parts) if free or _family(scopes.kind(part)) == kind]
        columns = [part for part in fitting if isinstance(part, exp.Column)]
        compound = [part for part in fitting if not isinstance(part, exp.Column) and part.find(exp.Column, exp.Star)]
        is_constant = kind == "number" and not node.is_number and not node.find(exp.Column, exp.Star)
        constant = [exp.Literal.number(1)] if is_constant else []
        yield from (partial(_substitute, node, part) for part in [*columns[:2], *compound[:3], *constant])


def _is_value(node: exp.Expr) -> bool:
    if isinstance(node, exp.Subquery):
        return not isinstance(node.parent, exp.In | exp.Any | exp.All)
    is_part = isinstance(node, exp.If | exp.Paren | exp.Any | exp.All) or whole_call(node) is not node
    return isinstance(node, (exp.Column, *_SCALAR)) and not is_part


def constant_subqueries(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """A scalar subquery becomes a number."""
    for node in tree.find_all(exp.Subquery):
        if isinstance(node.parent, exp.Binary | exp.Alias | exp.Func) and not isinstance(node.parent, exp.Exists):
            yield from (partial(node.replace, exp.Literal.number(number)) for number in (0, 1))


def plain_names(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """A renamed column takes its own name back, and a column list becomes aliases."""

    def unrename(output: exp.Alias) -> None:
        old, new, select = name_of(output), name_of(output.this), output.parent
        inside = set(map(id, select.walk())) if select else set()
        for column in tree.find_all(exp.Column):
            if name_of(column) == old and id(column) not in inside:
                column.set("this", identifier(new))
        output.replace(output.this)

    def unlist(query: exp.Expr, alias: exp.Expr) -> None:
        for output, name in zip(list(branches(query)[0].expressions), alias.args["columns"], strict=False):
            if not (isinstance(output, exp.Column) and name_of(output) == name_of(name)):
                output.replace(aliased(output.unalias().copy(), name_of(name)))
        alias.set("columns", None)

    def match_first_branch(query: exp.Expr) -> None:
        first, *others = branches(query)
        for select in others:
            for output, name in zip(list(select.expressions), map(name_of, first.expressions), strict=False):
                value = output.unalias().copy()
                has_name = isinstance(value, exp.Column) and name_of(value) == name
                output.replace(value if has_name else aliased(value, name))

    for query in _whole_queries(tree):
        if alias := _column_list(query):
            yield partial(unlist, query, alias)
        if isinstance(query, exp.SetOperation):
            yield partial(match_first_branch, query)
        for output in branches(query)[0].expressions:
            if isinstance(output, exp.Alias) and isinstance(output.this, exp.Column):
                yield partial(unrename, output)
