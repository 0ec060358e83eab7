"""Mutators that group, de-duplicate, number or cut a query's rows."""

from sqlglot import exp

from fuzzer.generate.queries.draft import Draft, add_condition, group_keys, is_free, usable
from fuzzer.generate.queries.expressions import Term, Unfit, Writer
from fuzzer.generate.values import family
from fuzzer.sql.dialect import parse_fresh, show
from fuzzer.sql.trees import (
    aggregates,
    as_operand,
    has_grouping_sets,
    has_window,
    is_grouped,
    output_values,
    whole_call,
)

_DIRECTIONS = ("", "", " DESC", " NULLS FIRST")


def is_simple(select: exp.Select) -> bool:
    """Whether the query neither groups, orders nor has windows."""
    return not (is_grouped(select) or has_window(select) or select.args.get("order"))


def set_keys(select: exp.Select, keys: list[str]) -> None:
    select.set("group", parse_fresh(f"SELECT 1 GROUP BY {', '.join(keys)}").args["group"] if keys else None)


def _perhaps_filtered(draft: Draft, call: Term, writer: Writer, chance: float) -> str:
    return f"{call.sql} FILTER (WHERE {writer.predicate()})" if draft.maybe(chance) else call.sql


def group_rows(draft: Draft, select: exp.Select, key_count: int, aggregate_count: int) -> None:
    """Replace the select list by keys and aggregates. Keys come from the old outputs where they can."""
    scopes, writer = draft.scopes, draft.row_writer(select)
    shown = [o.unalias() for o in select.expressions if o.find(exp.Column) and not o.find(exp.Select)]
    old = draft.as_terms(shown)
    # A table's first column is usually its key, and groups of one row seldom expose a bug.
    ids = {f"{source.name}.{source.fields[0].name}" for source in scopes.sources(select) if len(source.fields) > 3}
    pool = [t for t in usable(old if draft.maybe(0.6) else writer.columns) if t.sql not in ids or draft.maybe(0.15)]
    keys = list(dict.fromkeys(draft.writer(pool or writer.columns).column().sql for _ in range(key_count)))
    select.set("expressions", [])
    select.set("distinct", None)
    calls = [_perhaps_filtered(draft, writer.write("aggregate"), writer, 0.1) for _ in range(aggregate_count)]
    for sql in keys + calls:
        draft.add_output(select, sql)
    set_keys(select, keys)


def aggregate(draft: Draft) -> None:
    keys = draft.one_of([0, 1, 1, 1, 1, 2])
    group_rows(draft, draft.root(is_simple), keys, draft.one_of([1] * 12 + [2] * 3 + [0 if keys else 1]))


def add_aggregate(draft: Draft) -> None:
    select = draft.root(is_grouped)
    draft.add_output(select, draft.row_writer(select).write("aggregate").sql)


def change_aggregate(draft: Draft) -> None:
    select = draft.select(aggregates)
    call = whole_call(draft.one_of(aggregates(select)))
    anything = select is draft.tree and isinstance(call.parent, exp.Alias) and call.parent.parent is select
    kind = None if anything else family(draft.scopes.kind(call))
    call.replace(parse_fresh(draft.row_writer(select).write("aggregate", kind).sql))


def qualify_aggregate(draft: Draft) -> None:
    """sum(x) -> sum(DISTINCT x), or sum(x) FILTER (WHERE ...); a window's aggregate can have FILTER too."""
    select = draft.select(lambda s: is_grouped(s) or has_window(s))
    simple = (exp.Count, exp.Sum, exp.Avg, exp.Min, exp.Max, exp.LogicalAnd, exp.LogicalOr, exp.ArrayAgg)
    calls = [c for c in select.find_all(*simple) if c.parent_select is select and not isinstance(c.parent, exp.Filter)]
    call = draft.one_of(calls)
    windowed = isinstance(call.parent, exp.Window)
    if draft.maybe(0.3) and not windowed and not isinstance(call.this, exp.Star | exp.Distinct | exp.Order):
        call.set("this", exp.Distinct(expressions=[call.this]))
    elif windowed and is_grouped(select):
        raise Unfit
    else:
        condition = exp.Where(this=parse_fresh(draft.row_writer(select).predicate()))
        call.replace(exp.Filter(this=call.copy(), expression=condition))


def add_having(draft: Draft) -> None:
    select = draft.select(is_grouped)
    shown = usable(draft.as_terms(map(whole_call, aggregates(select))))
    writer = draft.writer(shown) if shown and draft.maybe(0.7) else draft.output_writer(select)
    add_condition(select, writer.predicate(), "having")


def _plain_keys(select: exp.Select) -> list[str]:
    return [] if has_grouping_sets(select) else list(map(show, group_keys(select)))


def add_group_key(draft: Draft) -> None:
    select = draft.select(lambda s: is_free(s) and is_grouped(s) and (_plain_keys(s) or not s.args.get("group")))
    key = draft.row_writer(select).column().sql
    if key in _plain_keys(select):
        raise Unfit
    set_keys(select, [*_plain_keys(select), key])
    if select is draft.tree and draft.maybe(0.85):
        draft.add_output(select, key)


def use_grouping_sets(draft: Draft) -> None:
    select = draft.select(lambda s: _plain_keys(s) and all(isinstance(k, exp.Column) for k in group_keys(s)))
    keys = _plain_keys(select)
    if len(keys) > 3:
        raise Unfit
    listed = ", ".join(keys)
    sets = ", ".join([*(f"({key})" for key in keys), "()"])
    set_keys(select, [draft.one_of([f"ROLLUP ({listed})", f"CUBE ({listed})", f"GROUPING SETS ({sets})"])])
    if select is draft.tree and draft.maybe(0.3):
        draft.add_output(select, f"GROUPING({keys[0]})")


def toggle_distinct(draft: Draft) -> None:
    select = draft.select(lambda s: not s.args.get("order") and not isinstance(s.parent, exp.Exists))
    select.set("distinct", None if select.args.get("distinct") else exp.Distinct())


def _order_by(draft: Draft, select: exp.Select, keys: list[str]) -> None:
    terms = ", ".join(key + draft.one_of(_DIRECTIONS) for key in keys)
    select.set("order", parse_fresh(f"SELECT 1 ORDER BY {terms}").args["order"])


def _sortable_outputs(select: exp.Select) -> list[str]:
    return [show(v) for v in output_values(select) if v.find(exp.Column) and not v.find(exp.Select, exp.Window)]


def distinct_on(draft: Draft) -> None:
    select = draft.select(
        lambda s: is_simple(s) and len(s.expressions) > 1 and not isinstance(s.parent, exp.SetOperation)
    )
    key = draft.one_of(_sortable_outputs(select))
    select.set("distinct", exp.Distinct(on=exp.Tuple(expressions=[parse_fresh(key)])))
    _order_by(draft, select, [key, draft.row_writer(select).column(unlike=key).sql])


def top_n(draft: Draft) -> None:
    select = draft.select(lambda s: not s.args.get("order") and not isinstance(s.parent, exp.Exists | exp.SetOperation))
    top_n_of(draft, select)


def top_n_of(draft: Draft, select: exp.Select) -> None:
    _order_by(draft, select, [draft.one_of(_sortable_outputs(select))])
    if select is not draft.tree or draft.maybe(0.85):
        select.limit(draft.rng.randint(1, 3), copy=False)
        if draft.maybe(0.2):
            select.offset(1, copy=False)


def _window_aggregate(writer: Writer) -> Term:
    call = writer.write("aggregate")
    if "ORDER BY" in call.sql:
        raise Unfit  # PostgreSQL has no ordered aggregates as window functions
    return call


def add_window(draft: Draft) -> None:
    select = draft.root()
    writer = draft.row_writer(select)
    if is_grouped(select):
        scopes = draft.scopes
        inputs = [*group_keys(select), *map(whole_call, aggregates(select))]
        writer = draft.writer([Term(show(as_operand(node.copy())), family(scopes.kind(node))) for node in inputs])
    is_aggregate = draft.maybe(0.45)
    call = _window_aggregate(writer) if is_aggregate else writer.write("window")
    clauses = [f"PARTITION BY {writer.column().sql}"] if draft.maybe(0.7) else []
    if not is_aggregate or draft.maybe(0.5):
        clauses.append(f"ORDER BY {writer.column().sql}{draft.one_of(_DIRECTIONS)}")
        if (is_aggregate or "_value" in call.sql) and draft.maybe(0.5):
            clauses.append(writer.write("frame").sql)
    sql = _perhaps_filtered(draft, call, writer, 0.25) if is_aggregate and not is_grouped(select) else call.sql
    sql = f"{sql} OVER ({' '.join(clauses)})"
    for column in parse_fresh(sql).find_all(exp.Column) if draft.maybe(0.6) else ():
        draft.show_column(select, show(column))
    draft.add_output(select, sql)
