"""Mutators of a query's filters and select list."""

from sqlglot import exp

from fuzzer.generate.queries.draft import Draft, add_condition, conditions, set_conditions
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.sql.dialect import name_of, parse_fresh, show
from fuzzer.sql.trees import aggregates, aliased, equates_columns, has_window, is_grouped


def add_filter(draft: Draft) -> None:
    select = draft.select()
    add_condition(select, draft.row_writer(select).predicate())


def _remove_filter(draft: Draft) -> exp.Select:
    select = draft.select(conditions)
    terms = conditions(select)
    # Join conditions stay: without one, a few rows become thousands.
    doomed = draft.one_of([term for term in terms if not equates_columns(term)])
    set_conditions(select, [term for term in terms if term is not doomed])
    return select


def drop_filter(draft: Draft) -> None:
    _remove_filter(draft)


def replace_filter(draft: Draft) -> None:
    select = _remove_filter(draft)
    add_condition(select, draft.row_writer(select).predicate())


def add_output(draft: Draft) -> None:
    select = draft.root(lambda s: not is_grouped(s))
    draft.show_column(select, draft.row_writer(select).column().sql)


def add_expression(draft: Draft) -> None:
    select = draft.root()
    writer = draft.output_writer(select)
    if draft.maybe(0.1):
        draft.add_output(select, writer.literal("int"))
    else:
        draft.add_output(select, writer.write("expression", writer.column().kind if draft.maybe(0.7) else None).sql)


def wrap_output(draft: Draft) -> None:
    """x -> coalesce(x, 1) AS x. The output keeps its name and kind, so this works at any depth."""
    select = draft.select(lambda s: not isinstance(s.parent, exp.Exists) and not s.args.get("order"))
    output = draft.one_of(select.expressions)
    value = output.unalias()
    if value.find(exp.Select):
        raise Unfit
    (term,) = draft.as_terms([value])
    wrapped = draft.writer([term]).write("expression", term.kind)
    output.replace(aliased(parse_fresh(wrapped.sql), name_of(output) or draft.fresh("c")))


def print_output(draft: Draft) -> None:
    """Select a column as text, which tells 1.0 from 1.00. Not a float, which each database prints its own way."""
    select = draft.root(lambda s: not is_grouped(s))
    writer = draft.row_writer(select)
    kind = draft.one_of(sorted({column.kind for column in writer.columns} & {"int", "numeric", "date"}))
    draft.add_output(select, f"CAST({writer.column(kind).sql} AS text)")


def _unordered_root(draft: Draft) -> exp.Select:
    return draft.root(lambda s: not s.args.get("order"))


def drop_output(draft: Draft) -> None:
    select = _unordered_root(draft)
    was_grouped = is_grouped(select)
    if len(select.expressions) < 2:
        raise Unfit
    draft.one_of(select.expressions).pop()
    if was_grouped and not is_grouped(select):
        raise Unfit


def repeat_output(draft: Draft) -> None:
    select = draft.root()
    plain = [o.unalias() for o in select.expressions if not has_window(o) and not o.find(exp.Select)]
    draft.add_output(select, show(draft.one_of(plain)))


def reorder_outputs(draft: Draft) -> None:
    select = _unordered_root(draft)
    outputs = list(select.expressions)
    draft.rng.shuffle(outputs)
    select.set("expressions", outputs)


def rename_output(draft: Draft) -> None:
    """Give an output a new name, or that of another input column, which the output then shadows."""
    select = _unordered_root(draft)
    output = draft.one_of(select.expressions)
    names = [field.name for source in draft.scopes.sources(select) for field in source.fields]
    names = [name for name in names if name not in map(name_of, select.expressions)]
    name = draft.one_of(names) if draft.maybe(0.3) and not aggregates(output) else draft.fresh("c")
    output.replace(aliased(output.unalias(), name))
