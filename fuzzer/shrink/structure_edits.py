"""Edits that take whole queries, sources and joins out of a query."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from sqlglot import exp

from fuzzer.case.model import Case
from fuzzer.case.tables import created
from fuzzer.shrink.edits import Edit, NewRoot
from fuzzer.shrink.problem import Problem
from fuzzer.sql.dialect import name_of, parse, show
from fuzzer.sql.references import used_among
from fuzzer.sql.scopes import Scopes, Source, cte_of
from fuzzer.sql.trees import (
    aliased,
    branches,
    column_of,
    conjuncts,
    identifier,
    is_join_group,
    source_name,
    sources,
    unwrapped,
)


def as_derived(table: exp.Table, body: exp.Expr, columns: list[exp.Expr]) -> None:
    own = table.args.get("alias")
    name = (own.this if own else table.this).copy()
    alias = exp.TableAlias(this=name, columns=(own and own.columns) or [column.copy() for column in columns])
    table.replace(exp.Subquery(this=body.copy(), alias=alias, joins=table.args.get("joins")))


def inline_views(problem: Problem) -> Iterator[Case]:
    """A view that another reads becomes a derived table of it."""
    case = problem.case
    bodies = {view.name: parse(view.query) for view in case.views if view.name != problem.failure.view}
    bodies |= {name: tree.expression for sql in case.setup if (name := created(sql, "view")) and (tree := parse(sql))}
    for name, body in bodies.items():

        def inlined(sql: str, name: str = name, body: exp.Expr | None = body) -> str:
            shared = parse(sql) if used_among(sql, {name}) else None
            if body is None or not isinstance(shared, exp.Query | exp.Create):
                return sql
            tree = shared.copy()
            tables = [s for select in tree.find_all(exp.Select) for s in sources(select) if isinstance(s, exp.Table)]
            for table in (table for table in tables if name_of(table) == name):
                as_derived(table, body, [])
            return show(tree) if tree != shared else sql

        new = case.map_sql(inlined)
        if new != case:
            setup = tuple(sql for sql in new.setup if created(sql, "view") != name)
            yield replace(new, setup=setup, views=tuple(view for view in new.views if view.name != name))


def inline_ctes(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    def inline(tables: list[exp.Table], cte: exp.CTE) -> None:
        for table in tables:
            as_derived(table, cte.this, cte.args["alias"].columns)

    for cte in tree.find_all(exp.CTE):
        readers = [table for table in tree.find_all(exp.Table) if cte_of(table) is cte]
        if not any(table.find_ancestor(exp.CTE) is cte for table in readers):
            yield partial(inline, readers, cte)


def take_part(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """A nested query becomes the whole query, or a branch the whole set operation."""

    def promote(part: exp.Expr) -> NewRoot:
        part = part.copy()
        if not part.args.get("with_"):
            part.set("with_", tree.args.get("with_"))
        return NewRoot(part)

    for part in tree.find_all(exp.Select, exp.SetOperation):
        if part is not tree and not _is_correlated(part, scopes):
            yield partial(promote, part)
        if isinstance(part, exp.SetOperation) and part is not tree:
            yield from (partial(part.replace, unwrapped(side)) for side in (part.this, part.expression))


def _is_correlated(query: exp.Expr, scopes: Scopes) -> bool:
    inside = set(map(id, query.walk()))
    return any((found := scopes.resolve(c)) and id(found[0].node) not in inside for c in query.find_all(exp.Column))


def _readers(select: exp.Select, node: exp.Expr, scopes: Scopes) -> list[exp.Column]:
    return [c for c in select.find_all(exp.Column) if (found := scopes.resolve(c)) and found[0].node is node]


def _redirect(column: exp.Column, source: str, name: str) -> None:
    """Point a column elsewhere. As an output it keeps its name."""
    new: exp.Expr = column_of(source, name)
    if column.arg_key == "expressions" and isinstance(column.parent, exp.Select) and name != name_of(column):
        names = map(name_of, column.parent.expressions)
        new = aliased(new, name_of(column)) if column.parent.parent or name in names else new
    column.replace(new)


def _remove_source(node: exp.Expr) -> None:
    """Take a FROM item out of its join, with that join's condition."""
    parent, own = node.parent, node.args.get("joins")
    if isinstance(parent, exp.Join):
        group = parent.parent
        parent.pop()
        if group and group.parent and is_join_group(group.parent) and not group.args.get("joins"):
            group.set("joins", group.parent.args.get("joins"))
            group.parent.replace(group)
    elif own and parent:  # the first in parentheses
        following = own[0].this
        following.set("joins", own[1:] or parent.args.get("joins"))
        (node if own[1:] else parent).replace(following)
    elif isinstance(parent, exp.From) and parent.parent:
        parent.set("this", parent.parent.args["joins"][0].pop().this)


def _remove_user(column: exp.Column, select: exp.Select) -> None:
    """Drop the output, key or condition that holds this column."""
    node: exp.Expr = column
    while (parent := node.parent) and parent is not select:
        if isinstance(parent, exp.And):
            parent.replace(parent.expression if node.arg_key == "this" else parent.this)
            return
        if isinstance(parent, exp.Join) and node.arg_key == "on":
            node.replace(exp.true())
            return
        is_list = isinstance(parent, exp.Group | exp.Order) and isinstance(parent.parent, exp.Query)
        is_filter = isinstance(parent, exp.Where) and isinstance(parent.parent, exp.Select)
        if is_filter or (is_list and len(parent.expressions) == 1):
            parent.pop()
            return
        if is_list:
            break
        node = parent
    node.pop()


def drop_sources(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """A table leaves its join. What named it goes too, or else names another table's column."""

    def drop(select: exp.Select, gone: Source, others: list[Source], redirect: bool) -> None:
        partners = _partners(select, gone, scopes)
        readers = [(column, scopes.kind(column)) for column in _readers(select, gone.node, scopes)]
        _remove_source(gone.node)
        for column, kind in readers:
            if column.root() is not tree:
                continue
            alike = [(s.name, f.name) for s in others for f in s.fields if f.kind == kind]
            target = partners.get(name_of(column)) or (alike[-1] if alike else None)
            if redirect and target:
                _redirect(column, *target)
            else:
                _remove_user(column, select)
        if not select.expressions:
            select.append("expressions", aliased(exp.Literal.number(1), "one"))

    for select in tree.find_all(exp.Select):
        visible = scopes.sources(select)
        for gone in reversed(visible) if len(visible) > 1 else ():
            others = [source for source in visible if source is not gone]
            yield from (partial(drop, select, gone, others, redirect) for redirect in (False, True))


def _partners(select: exp.Select, source: Source, scopes: Scopes) -> dict[str, tuple[str, str]]:
    """For each column of the source that the query equates with another source's, that other column."""
    found = {}
    for column in _readers(select, source.node, scopes):
        if isinstance(equality := column.parent, exp.EQ):
            other = equality.expression if column is equality.this else equality.this
            owner = scopes.resolve(other) if isinstance(other, exp.Column) else None
            if owner and owner[0].node is not source.node:
                found[name_of(column)] = (owner[0].name, owner[1].name)
    return found


def flatten_sources(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """A derived table or CTE gives way to one of its own sources, and its outputs to that source's columns."""

    def flatten(select: exp.Select, outer: Source, body: exp.Select, inner: Source, keep_filter: bool) -> None:
        usable = {field.name for field in inner.fields}
        for column in _readers(select, outer.node, scopes):
            position = [field.name for field in outer.fields].index(name_of(column))
            within = body.expressions[position].find_all(exp.Column) if not body.is_star else [column]
            names = [name_of(c) for c in within if name_of(c) in usable]
            alike = [field.name for field in inner.fields if field.kind == outer.fields[position].kind]
            _redirect(column, outer.name, (names or alike[::-1] or [inner.fields[0].name])[0])
        new = inner.node.copy()
        columns = new.args["alias"].columns if new.args.get("alias") else []
        new.set("alias", exp.TableAlias(this=identifier(outer.name), columns=columns))
        new.set("joins", outer.node.args.get("joins"))
        if keep_filter:
            condition = body.args["where"].this.copy()
            own = [(c, name_of(c.args.get("table"))) for c in condition.find_all(exp.Column)]
            for column in (c for c, table in own if table == inner.name):
                column.set("table", identifier(outer.name))
            select.where(*conjuncts(condition), copy=False)
        outer.node.replace(new)

    for select in tree.find_all(exp.Select):
        for outer in scopes.sources(select):
            cte = cte_of(outer.node) if isinstance(outer.node, exp.Table) else None
            body = branches(cte.this if cte else outer.node)[0]
            if not isinstance(body, exp.Select) or not source_name(outer.node):
                continue
            if body.is_star or len(body.expressions) == len(outer.fields):
                inners = [inner for inner in scopes.sources(body) if inner.fields]
                yield from (partial(flatten, select, outer, body, inner, False) for inner in inners)
                if len(inners) == 1 and body.args.get("where"):
                    yield partial(flatten, select, outer, body, inners[0], True)


def tables_for_constants(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """VALUES or a function in FROM gives way to a table that the query reads anyway."""

    def swap(select: exp.Select, source: Source, table: Source) -> None:
        for column in _readers(select, source.node, scopes):
            _redirect(column, source.name, table.fields[0].name)
        source.node.replace(exp.table_(table.node.this.copy(), alias=source.name))

    for select in tree.find_all(exp.Select):
        visible = scopes.sources(select)
        named = [s for s in visible if isinstance(s.node, exp.Table) and isinstance(s.node.this, exp.Identifier)]
        tables = [source for source in named if source.fields]
        for source in visible if tables else ():
            if isinstance(source.node, exp.Values) or isinstance(source.node.this, exp.Func):
                yield partial(swap, select, source, tables[0])
