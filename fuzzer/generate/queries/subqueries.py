"""Mutators that use a subquery in an expression."""

from sqlglot import exp

from fuzzer.generate.queries.draft import Draft, add_condition, conditions, set_conditions, terms
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.queries.grouping import is_simple, set_keys
from fuzzer.generate.queries.joins import correlate, matching_columns
from fuzzer.generate.queries.nesting import new_source
from fuzzer.sql.dialect import name_of, parse_fresh, show
from fuzzer.sql.scopes import cte_of
from fuzzer.sql.trees import is_grouped, output_values, own_nodes, with_parentheses

_COMPARISONS = ("=", "<", ">", ">=", "<>")


def _inner_select(draft: Draft, select: exp.Select) -> exp.Select:
    """An empty subquery, held in WHERE for now so that it can see the outer query's CTEs and columns."""
    add_condition(select, f"EXISTS (SELECT FROM {new_source(draft, select)})")
    inner: exp.Select = conditions(select)[-1].this
    if draft.maybe(0.25):
        add_condition(inner, draft.row_writer(inner).predicate())
    return inner


def _detach(select: exp.Select, inner: exp.Select) -> str:
    set_conditions(select, conditions(select)[:-1])
    return f"({show(inner)})"


def add_subquery_filter(draft: Draft) -> None:
    select = draft.select()
    outer = draft.scopes.sources(select)
    inner = _inner_select(draft, select)
    own = draft.scopes.sources(inner)
    form = draft.weights.choose(draft.rng, "subquery_filters")
    in_having = form == "scalar" and is_grouped(select) and draft.maybe(0.4)
    if form.endswith("EXISTS"):
        inner.set("expressions", [exp.Literal.number(1)])
        test, correlated = form, draft.maybe(0.92)
    elif form == "scalar":
        left = (draft.output_writer(select) if in_having else draft.writer(terms(outer))).column()
        draft.add_output(inner, draft.row_writer(inner).write("aggregate", left.kind).sql)
        test, correlated = f"{left.sql} {draft.one_of(_COMPARISONS)}", not in_having and draft.maybe(0.4)
    else:
        width = 2 if form.endswith("IN") and draft.maybe(0.2) else 1
        pairs = [matching_columns(draft, outer, own) for _ in range(width)]
        for _, column in pairs:
            draft.add_output(inner, column)
        tested = pairs[0][0] if len(pairs) == 1 else f"({pairs[0][0]}, {pairs[1][0]})"
        operator = form if form.endswith("IN") else f"{draft.one_of(_COMPARISONS)} {form}"
        test, correlated = f"{tested} {operator}", draft.maybe(0.15)
    if correlated:
        correlate(draft, inner, outer)
    condition = f"{test} {_detach(select, inner)}"
    if form in ("ANY", "ALL") and draft.maybe(0.25):
        condition = f"NOT ({condition})"
    if not in_having and draft.maybe(0.07):
        condition = f"{condition} OR {draft.writer(terms(outer)).predicate()}"
    elif not in_having and draft.maybe(0.04):
        condition = f"NOT ({condition} {draft.one_of(['AND', 'OR'])} ({draft.writer(terms(outer)).predicate()}))"
    add_condition(select, condition, "having" if in_having else "where")


def add_scalar_output(draft: Draft) -> None:
    select = draft.root()
    inner = _inner_select(draft, select)
    if not is_grouped(select) and draft.maybe(0.7):
        correlate(draft, inner, draft.scopes.sources(select))
    if draft.maybe(0.15):
        inner.set("expressions", [exp.Literal.number(1)])
        draft.add_output(select, f"EXISTS {_detach(select, inner)}")
    else:
        draft.add_output(inner, draft.row_writer(inner).write("aggregate").sql)
        draft.add_output(select, _detach(select, inner))


def subquery_for_operand(draft: Draft) -> None:
    """A number anywhere in an expression becomes a scalar subquery."""
    select = draft.select(lambda s: not s.args.get("order"))
    places = (exp.Binary, exp.Coalesce, exp.Nullif, exp.If, exp.Case, exp.In, exp.Between)
    numbers = [node for node in own_nodes(select) if node.is_int and isinstance(node.parent, places)]
    number = draft.one_of(
        [
            node
            for node in numbers
            if not (is_grouped(select) and not node.find_ancestor(exp.Where, exp.Having, exp.AggFunc))
        ]
    )
    inner = _inner_select(draft, select)
    if not is_grouped(select) and not number.find_ancestor(exp.Join) and draft.maybe(0.5):
        correlate(draft, inner, draft.scopes.sources(select))
    draft.add_output(inner, draft.row_writer(inner).write("aggregate", "int").sql)
    number.replace(parse_fresh(_detach(select, inner)))


def group_subquery(draft: Draft) -> None:
    """The query under EXISTS or IN gets GROUP BY, and often HAVING."""

    def is_tested(select: exp.Select) -> bool:
        holder = with_parentheses(select)
        return isinstance(holder.parent, exp.Exists | exp.Any | exp.All) or holder.arg_key == "query"

    select = draft.select(lambda s: is_tested(s) and is_simple(s))
    writer = draft.row_writer(select)
    keys = [show(value) for value in output_values(select) if value.find(exp.Column)] or [writer.column().sql]
    set_keys(select, keys)
    if draft.maybe(0.8):
        add_condition(select, draft.writer([writer.write("aggregate", "int")]).predicate(), "having")


def take_subquery(draft: Draft) -> None:
    """Make a subquery the whole query, if it stands alone."""
    select = draft.select(lambda s: s is not draft.tree and not isinstance(s.parent, exp.Exists))
    if not stands_alone(select):
        raise Unfit
    draft.tree = select.pop()


def stands_alone(query: exp.Expr) -> bool:
    """Whether the query names no column and no CTE from outside itself."""
    own = {name_of(alias) for alias in query.find_all(exp.TableAlias)}
    outer_columns = (name_of(c.args["table"]) not in own for c in query.find_all(exp.Column) if c.table)
    outer_ctes = (name_of(table) not in own for table in query.find_all(exp.Table) if cte_of(table))
    return not any(outer_columns) and not any(outer_ctes)
