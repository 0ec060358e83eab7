"""Turning a draft into views: orders made total, divisions guarded, subqueries lifted and the syntax varied."""

import contextlib
from collections.abc import Callable
from typing import NamedTuple

from sqlglot import exp

from fuzzer.generate.queries.draft import Draft, add_condition
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.queries.subqueries import stands_alone
from fuzzer.sql.dialect import FIELD_FORM, INTERVAL_FIELDS, name_of, parse_fresh, show
from fuzzer.sql.keys import select_keys
from fuzzer.sql.orders import complete_orders
from fuzzer.sql.scopes import Field, Scopes
from fuzzer.sql.spelling import drop_aliases, unqualify
from fuzzer.sql.trees import (
    has_window,
    identifier,
    is_function_source,
    is_grouped,
    is_join_group,
    output_values,
    own_nodes,
    sources,
)


class Definition(NamedTuple):
    name: str
    tree: exp.Expr
    maintained: bool  # or else a plain view


def finish(draft: Draft, name_for: Callable[[bool], str], keep_keys: bool, stacked: bool) -> list[Definition]:
    """The views lifted out of the draft, then the draft's own. `name_for(maintained)` gives a new name."""
    chance = draft.weights.chance
    if chance(draft.rng, "show_join_columns"):
        _show_join_columns(draft)
    listed = any(alias.columns for alias in draft.tree.find_all(exp.TableAlias))
    if keep_keys and not listed and not draft.tree.find(exp.SetOperation):  # both go by the outputs' positions
        select_keys(draft.tree, draft.workload.relations)
    guard_divisions(draft.tree)
    with contextlib.suppress(Unfit):
        if chance(draft.rng, "partial_function"):
            _add_partial_function(draft)
    complete_orders(draft.tree, draft.scopes)
    definitions: list[Definition] = []
    relations = dict(draft.workload.relations)
    maintained = stacked or chance(draft.rng, "lift_to_maintained_view")
    # NATURAL would join two maintained views on their hidden columns too.
    maintained &= not any(join.method for join in draft.tree.find_all(exp.Join))
    if maintained or chance(draft.rng, "lift_to_plain_view"):
        while lifted := lift_one(draft.tree, name_for, maintained):
            relations[lifted.name] = Scopes(relations).outputs(lifted.tree)
            definitions.append(lifted)
    definitions.append(Definition(name_for(True), draft.tree, True))
    for definition in definitions:
        _vary_syntax(draft, definition.tree, relations, may_star=not maintained)
    return definitions


def _show_join_columns(draft: Draft) -> None:
    """Select the columns that outer joins and EXISTS compare, without which pg_ivm refuses the view."""
    select = draft.tree
    if not isinstance(select, exp.Select):
        return
    scopes = draft.scopes
    own = scopes.sources(select)
    joins = [node for node in own_nodes(select) if isinstance(node, exp.Join)]
    places: list[exp.Expr] = list(select.find_all(exp.Exists))
    places += [join.args["on"] for join in joins if join.args.get("on")] if any(join.side for join in joins) else []
    for column in [column for place in places for column in place.find_all(exp.Column)]:
        if any(source.name == name_of(column.args.get("table")) for source in own):
            draft.show_column(select, show(column))


def _add_partial_function(draft: Draft) -> None:
    """One that raises an error on the rows that WHERE leaves out. Only in the outermost query is that order certain."""
    select = draft.root(lambda s: not s.args.get("order") and not has_window(s))
    value, guard = map(show, parse_fresh(draft.row_writer(select).write("partial").sql).expressions)
    draft.add_output(select, f"count({value})" if is_grouped(select) else value)
    add_condition(select, guard)


def guard_divisions(tree: exp.Expr) -> None:
    for division in list(tree.find_all(exp.Div)):
        divisor = division.expression
        guarded = isinstance(divisor, exp.Nullif | exp.Literal) or (
            isinstance(divisor, exp.Column) and isinstance(division.parent, exp.If)
        )
        if not guarded:
            division.set("expression", exp.Nullif(this=divisor, expression=exp.Literal.number(0)))


def lift_one(tree: exp.Expr, name_for: Callable[[bool], str], maintained: bool) -> Definition | None:
    """Turn an innermost derived table or CTE into a view. Reused CTEs become diamonds, several become fan-in."""
    for holder in reversed(list(tree.find_all(exp.Subquery, exp.CTE))):
        alias = holder.args.get("alias")
        if not alias or alias.columns or is_join_group(holder) or not stands_alone(holder.this):
            continue
        name, body = name_for(maintained), holder.this
        if isinstance(holder, exp.CTE):
            for table in tree.find_all(exp.Table):
                if name_of(table) == name_of(alias):
                    table.set("this", identifier(name))
            clause = holder.parent
            holder.pop()
            if clause and not clause.expressions:
                clause.pop()
        else:
            holder.replace(exp.Table(this=identifier(name), alias=alias, joins=holder.args.get("joins")))
        return Definition(name, body.pop(), maintained)
    return None


def _vary_syntax(draft: Draft, tree: exp.Expr, relations: dict[str, list[Field]], may_star: bool) -> None:
    chance, rng = draft.weights.chance, draft.rng
    if isinstance(tree, exp.Select) and (group := tree.args.get("group")) and chance(rng, "ordinals"):
        values = output_values(tree)
        for key in [key for key in group.expressions if key in values]:
            key.replace(exp.Literal.number(values.index(key) + 1))
    if (window := tree.find(exp.Window)) and window.parent_select and chance(rng, "named_window"):
        _name_window(window, draft.fresh("w"))
    for interval in tree.find_all(exp.Interval):
        as_field = interval.text("unit") in INTERVAL_FIELDS and chance(rng, "interval_field")
        interval.meta[FIELD_FORM] = as_field and draft.weights.allows(rng, "interval_field")
    if may_star and chance(rng, "star"):
        _use_stars(tree, Scopes(relations))
    alone = len(list(tree.find_all(exp.Table))) == 1
    bare = chance(rng, "drop_aliases") or (alone and draft.maybe(0.7))
    if chance(rng, "unqualify") or (bare and alone):
        unqualify(tree, Scopes(relations))
    if bare:
        drop_aliases(tree)
    if chance(rng, "function_alias"):
        _name_columns_by_aliases(tree)


def _name_columns_by_aliases(tree: exp.Expr) -> None:
    """f(x) AS r(c) -> f(x) AS r, where r then stands for its one column."""
    for source in [source for select in tree.find_all(exp.Select) for source in sources(select)]:
        alias = source.args.get("alias")
        if is_function_source(source) and alias and len(alias.columns) == 1 and not tree.find(exp.Star):
            for column in [c for c in tree.find_all(exp.Column) if name_of(c) == name_of(alias.columns[0])]:
                column.set("table", None)
            alias.set("this", alias.columns[0].copy())
            alias.set("columns", None)


def _name_window(window: exp.Window, name: str) -> None:
    assert window.parent_select
    clauses = {key: window.args.pop(key) for key in ("partition_by", "order", "spec") if key in window.args}
    window.parent_select.append("windows", exp.Window(this=identifier(name), **clauses))
    window.set("alias", identifier(name))


def _use_stars(tree: exp.Expr, scopes: Scopes) -> None:
    """SELECT * where that lists the same columns, and for a lone table whatever columns it has."""
    for select in tree.find_all(exp.Select):
        own = scopes.sources(select)
        if isinstance(select.parent, exp.Exists) and not is_grouped(select):
            select.set("expressions", [exp.Star()])
        elif len(own) == 1 and all(isinstance(o, exp.Column) for o in select.expressions):
            same = [name_of(o) for o in select.expressions] == [field.name for field in own[0].fields]
            free = select is tree and not select.args.get("distinct")
            if (same or free) and not is_grouped(select) and not select.args.get("order"):
                select.set("expressions", [exp.Star()])
