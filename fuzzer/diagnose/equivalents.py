"""Edits of a query that leave its rows as they were, whatever the tables hold."""

from collections.abc import Iterator
from functools import partial

from sqlglot import exp

from fuzzer.generate.queries.subqueries import stands_alone
from fuzzer.shrink.edits import Edit, NewRoot
from fuzzer.sql.dialect import name_of, parse_fresh, show
from fuzzer.sql.scopes import Scopes, cte_of
from fuzzer.sql.spelling import spell_out
from fuzzer.sql.trees import (
    aggregates,
    aliased,
    column_of,
    conjuncts,
    has_grouping_sets,
    has_window,
    identifier,
    is_grouped,
    is_join_group,
    output_values,
    own_nodes,
    source_name,
    unwrapped,
    whole_call,
)


def _over(inner: exp.Expr, outputs: list[exp.Expr]) -> exp.Select:
    outer = exp.select(*outputs, copy=False).from_(exp.Subquery(this=inner, alias=_alias("q")), copy=False)
    outer.set("with_", inner.args.pop("with_", None))
    return outer


def _alias(name: str) -> exp.TableAlias:
    return exp.TableAlias(this=identifier(name))


def in_subquery(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    if not tree.args.get("limit"):
        yield lambda: NewRoot(_over(tree, [column_of("q", field.name) for field in scopes.outputs(tree)]))


def subqueries_as_ctes(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    def extract(holders: list[exp.Subquery]) -> None:
        clause = tree.args.get("with_") or exp.With(expressions=[])
        for number, holder in enumerate(holders, 1):
            alias, joins = holder.args["alias"], holder.args.get("joins")
            holder.replace(exp.Table(this=identifier(f"part{number}"), alias=alias, joins=joins))
            clause.append("expressions", exp.CTE(this=holder.this, alias=_alias(f"part{number}")))
        tree.set("with_", clause)

    derived = [s for s in tree.find_all(exp.Subquery) if s.args.get("alias") and not s.find_ancestor(exp.CTE)]
    if holders := [s for s in reversed(derived) if not is_join_group(s) and stands_alone(s.this)]:
        yield partial(extract, holders)


def tables_through_subqueries(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """Each column gets a name that no other has."""

    def wrap() -> None:
        spell_out(tree, scopes.relations)
        for table in list(tree.find_all(exp.Table)):
            name, fields = source_name(table), scopes.relations.get(name_of(table))
            if not fields or cte_of(table) or table.alias_column_names:
                continue
            for column in [c for c in tree.find_all(exp.Column) if name_of(c.args.get("table")) == name]:
                new = column_of(name, f"{name}_{name_of(column)}")
                is_output = isinstance(column.parent, exp.Select) and column.arg_key == "expressions"
                column.replace(aliased(new, name_of(column)) if is_output else new)
            outputs = [aliased(exp.Column(this=identifier(f.name)), f"{name}_{f.name}") for f in fields]
            body = exp.select(*outputs).from_(exp.Table(this=table.this.copy(), db=table.args.get("db")))
            table.replace(exp.Subquery(this=body, alias=_alias(name), joins=table.args.get("joins")))

    if not any(join.method or join.args.get("using") for join in tree.find_all(exp.Join)):
        yield wrap


def aggregates_below(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """A subquery selects just the keys and the aggregates. Expressions over them, and HAVING, move outside it."""

    def split(select: exp.Select) -> NewRoot:
        spell_out(select, scopes.relations)
        group, having = select.args.get("group"), select.args.get("having")
        calls = [whole_call(call) for part in (*select.expressions, having) if part for call in aggregates(part)]
        below = [node.copy() for node in dict.fromkeys([*(group.expressions if group else ()), *calls])]

        def outside(node: exp.Expr) -> exp.Expr:
            return node.transform(lambda part: column_of("q", f"n{below.index(part)}") if part in below else part)

        outputs = [aliased(outside(output.unalias()), name_of(output)) for output in select.expressions]
        select.set("expressions", [aliased(node, f"n{number}") for number, node in enumerate(below)])
        select.set("having", None)
        outer = _over(select, list(outputs))
        return NewRoot(outer.where(outside(having.this), copy=False) if having else outer)

    is_plain = not any(map(tree.args.get, ("distinct", "order", "limit"))) and not has_grouping_sets(tree)
    if isinstance(tree, exp.Select) and is_plain and is_grouped(tree) and not has_window(tree):
        keys = tree.args["group"].expressions if tree.args.get("group") else []
        bare = [value for value in output_values(tree) if value in keys or value in map(whole_call, aggregates(value))]
        if tree.args.get("having") or len(bare) < len(tree.expressions) or any(key not in bare for key in keys):
            yield partial(split, tree)


def operands_in_calls(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """coalesce(x) is x, and needs no parentheses wherever it is printed."""

    def wrap(nodes: list[exp.Paren]) -> None:
        for node in reversed(nodes):
            node.replace(exp.Coalesce(this=node.this))

    operators = exp.Binary | exp.Unary | exp.Predicate
    nested = [p for p in tree.find_all(exp.Paren) if isinstance(p.this, operators) and isinstance(p.parent, operators)]
    yield from [partial(wrap, nested)] if nested else []


def joins_with_on(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    def rewrite(join: exp.Join, select: exp.Select) -> None:
        left, right = scopes.sources(select)
        shared = [f.name for f in left.fields if f.name in [other.name for other in right.fields]]
        names = [name_of(name) for name in join.args.get("using") or ()] or shared
        terms = [column_of(left.name, name).eq(column_of(right.name, name)) for name in names]
        for key, value in {"using": None, "method": None, "on": exp.and_(*terms) if terms else exp.true()}.items():
            join.set(key, value)

    for join in tree.find_all(exp.Join):
        select = join.parent
        is_implicit = join.method or join.args.get("using")
        if is_implicit and isinstance(select, exp.Select) and not select.is_star and len(scopes.sources(select)) == 2:
            yield partial(rewrite, join, select)


def sides_swapped(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    def mirror(join: exp.Join, clause: exp.From) -> None:
        first, second = clause.this, join.this
        clause.set("this", second)
        join.set("this", first)
        join.set("side", {"LEFT": "RIGHT", "RIGHT": "LEFT"}.get(join.side, join.side or None))

    for select in tree.find_all(exp.Select):
        if not select.is_star and (joins := select.args.get("joins")):
            yield partial(mirror, joins[0], select.args["from_"])


def exists_for_in(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """Only as a whole condition of WHERE, where false and NULL are alike."""

    def rewrite(test: exp.In, query: exp.Expr) -> None:
        tested = test.this.expressions if isinstance(test.this, exp.Tuple) else [test.this]
        names = [f"n{number}" for number in range(len(tested))]
        equal = " AND ".join(f"listed.{name} = ({show(value)})" for name, value in zip(names, tested, strict=True))
        test.replace(parse_fresh(f"EXISTS (SELECT 1 FROM ({show(query)}) AS listed({', '.join(names)}) WHERE {equal})"))

    for where in tree.find_all(exp.Where):
        for test in conjuncts(where.this):
            if isinstance(test, exp.In) and (query := test.args.get("query")):
                yield partial(rewrite, test, unwrapped(query))


def case_for_filter(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """For the aggregates that pass over a NULL."""

    def rewrite(clauses: list[exp.Filter]) -> None:
        for clause in clauses:
            call = clause.this
            value = exp.Literal.number(1) if isinstance(call.this, exp.Star) else call.this
            call.set("this", exp.Case(ifs=[exp.If(this=clause.expression.this, true=value)]))
            clause.replace(call)

    ignoring_nulls = exp.Count | exp.Sum | exp.Avg | exp.Min | exp.Max | exp.LogicalAnd | exp.LogicalOr
    clauses = [f for f in tree.find_all(exp.Filter) if isinstance(f.this, ignoring_nulls)]
    clauses = [clause for clause in clauses if not isinstance(clause.this.this, exp.Distinct | exp.Order)]
    yield from [partial(rewrite, clauses)] if clauses else []


def group_by_for_distinct(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    def rewrite(select: exp.Select) -> None:
        select.set("distinct", None)
        select.set("group", exp.Group(expressions=[value.copy() for value in dict.fromkeys(output_values(select))]))

    for select in tree.find_all(exp.Select):
        distinct = select.args.get("distinct")
        is_plain = not (
            select.is_star or is_grouped(select) or any(isinstance(n, exp.Window) for n in own_nodes(select))
        )
        if distinct and not distinct.args.get("on") and is_plain and not any(v.is_int for v in output_values(select)):
            yield partial(rewrite, select)
