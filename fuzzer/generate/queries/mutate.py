"""Applying mutators, and keeping only the results that have one right answer."""

import contextlib
from collections.abc import Callable
from random import Random

from sqlglot import exp

from fuzzer.features.shape import family
from fuzzer.generate.grammar import Weights
from fuzzer.generate.queries import grouping, joins, nesting, projections, subqueries
from fuzzer.generate.queries.draft import Draft
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.queries.seeds import small_select
from fuzzer.generate.workload import UNSORTABLE, Workload
from fuzzer.sql.dialect import name_of, show
from fuzzer.sql.scopes import Scopes
from fuzzer.sql.ties import depends_on_order
from fuzzer.sql.trees import has_window, is_aggregate, is_grouped, own_nodes, whole_call

Mutator = Callable[[Draft], None]
_HOSTS = (joins.add_join, joins.add_lateral, subqueries.add_subquery_filter, subqueries.add_scalar_output)


def graft(draft: Draft) -> None:
    """Any query that mutations can make becomes the source of a join or of a subquery."""
    part = draft.beside(exp.Select())
    part.tree = small_select(part)
    for _ in range(draft.rng.randint(1, 2)):
        _apply(part)
    draft.offered = show(part.tree)
    draft.rng.choices(_HOSTS, [draft.weights.tables["mutators"][host.__name__] + 0.01 for host in _HOSTS])[0](draft)


MUTATORS: dict[str, Mutator] = {
    mutator.__name__: mutator
    for mutator in (
        projections.add_filter, projections.drop_filter, projections.replace_filter, projections.add_output,
        projections.add_expression, projections.wrap_output, projections.print_output, projections.drop_output,
        projections.repeat_output, projections.reorder_outputs, projections.rename_output,
        joins.add_join, joins.change_join, joins.add_bushy_join, joins.add_lateral, joins.add_function_source,
        joins.join_subqueries, joins.spell_out_joins, joins.drop_source, joins.move_filter_to_join,
        subqueries.add_subquery_filter, subqueries.add_scalar_output, subqueries.take_subquery,
        subqueries.subquery_for_operand, subqueries.group_subquery,
        grouping.aggregate, grouping.add_aggregate, grouping.change_aggregate, grouping.qualify_aggregate,
        grouping.add_having, grouping.add_group_key, grouping.use_grouping_sets, grouping.toggle_distinct,
        grouping.distinct_on, grouping.add_window, grouping.top_n,
        nesting.nest, nesting.nest_window, nesting.nest_aggregate, nesting.wrap_source,
        nesting.add_set_operation, nesting.add_recursion, graft,
    )
}  # fmt: skip
# These mutators group the query first if need be, so that their constructs are one mutation away from any query.
_NEED_GROUPS = {"add_having", "qualify_aggregate", "add_group_key", "use_grouping_sets"}
ATTEMPTS = 8
MORE_CALLS = 5


def grown_seed(workload: Workload, rng: Random, weights: Weights) -> exp.Expr:
    return small_select(Draft(exp.Select(), workload, rng, weights))


def typed_seed(workload: Workload, rng: Random, weights: Weights) -> exp.Expr:
    """There are thousands of calls to try, and several in one view cost little more than one."""
    tree = mutate(grown_seed(workload, rng, weights), workload, rng, weights, "first_typed_mutators")
    for _ in range(rng.randint(0, MORE_CALLS)):
        draft = Draft(tree.copy(), workload, rng, weights)
        with contextlib.suppress(Unfit):
            (grouping.add_aggregate if is_grouped(draft.root()) else projections.add_expression)(draft)
            tree = draft.tree if _has_one_answer(draft.tree, draft.scopes) else tree
    return tree


def stacked_seed(workload: Workload, rng: Random, weights: Weights) -> exp.Expr:
    """A join of subqueries, each of which can be lifted into a view of its own."""
    while True:
        draft = Draft(grown_seed(workload, rng, weights), workload, rng, weights)
        with contextlib.suppress(Unfit):
            joins.join_subqueries(draft)
            if _has_one_answer(draft.tree, draft.scopes):
                return draft.tree


def _apply(draft: Draft, table: str = "mutators") -> None:
    name = draft.weights.choose(draft.rng, table)
    if name in _NEED_GROUPS and not any(map(is_grouped, draft.tree.find_all(exp.Select))):
        grouping.aggregate(draft)
    MUTATORS[name](draft)


def mutate(tree: exp.Expr, workload: Workload, rng: Random, weights: Weights, table: str = "mutators") -> exp.Expr:
    """A copy with one mutation; the tree itself if none would apply."""
    for _ in range(ATTEMPTS):
        draft = Draft(tree.copy(), workload, rng, weights)
        try:
            _apply(draft, table)
        except Unfit:
            continue
        if _has_one_answer(draft.tree, draft.scopes) and not (workload.values and _sorts_the_unsortable(draft)):
            _drop_unread_ctes(draft.tree)
            return draft.tree
    return tree


def _has_one_answer(tree: exp.Expr, scopes: Scopes) -> bool:
    """False if ties or rounding could change which rows the query returns."""
    for select in tree.find_all(exp.Select):
        nodes = list(own_nodes(select))
        # Two windows may each put equal rows in any order, and so pair their results in several ways.
        if sum(isinstance(node, exp.Window) and depends_on_order(node) for node in nodes) > 1:
            return False
        for call in filter(is_aggregate, nodes):
            inexact = family(call) == "stat" or (family(call) == "avg" and "float" in scopes.kind(call.this))
            output = whole_call(call).parent
            is_final = select is tree and isinstance(output, exp.Alias) and output.parent is select
            if inexact and (not is_final or select.args.get("distinct") or select.args.get("order")):
                return False
    return True


def _sorts_the_unsortable(draft: Draft) -> bool:
    """Orders are made total by sorting on all that a query selects, so any order counts."""
    scopes = draft.scopes
    for select in draft.tree.find_all(exp.Select):
        sorts = select.args.get("distinct") or select.args.get("order") or isinstance(select.parent, exp.SetOperation)
        compared: list[exp.Expr] = list(select.expressions) if sorts else []
        compared += [c for output in select.expressions for c in output.find_all(exp.Column) if has_window(select)]
        compared += [value for call in select.find_all(exp.Distinct) for value in call.expressions]
        if any(scopes.kind(value).startswith(UNSORTABLE) for value in compared):
            return True
    return False


def _drop_unread_ctes(tree: exp.Expr) -> None:
    read = {name_of(table) for table in tree.find_all(exp.Table)}
    for clause in list(tree.find_all(exp.With)):
        clause.set("expressions", [cte for cte in clause.expressions if name_of(cte.args["alias"]) in read])
        if not clause.expressions:
            clause.pop()
