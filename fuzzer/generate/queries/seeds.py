"""Where queries start: a workload's query in draft form, or a SELECT from one table."""

from sqlglot import exp

from fuzzer.generate.queries.draft import Draft, terms, usable
from fuzzer.generate.values import family
from fuzzer.generate.workload import Workload
from fuzzer.sql.dialect import parse_fresh
from fuzzer.sql.lexer import quote_name
from fuzzer.sql.spelling import spell_out


def small_select(draft: Draft, kinds: list[str] | None = None) -> exp.Select:
    """A SELECT of a few columns from one table; of these kinds, if given."""
    table = draft.one_of_first([t for t in draft.workload.tables.values() if t.is_usable])
    select = parse_fresh(f"SELECT FROM {quote_name(table.name)} AS {draft.fresh('r')}")
    assert isinstance(select, exp.Select)
    columns = usable(terms(draft.scopes.sources(select)))
    if kinds is None:
        chosen = {draft.one_of_first(columns[1:] or columns) for _ in range(draft.rng.randint(1, 3))}
        for column in columns:
            if column in chosen or (column is columns[0] and draft.maybe(0.45)):
                draft.add_output(select, column.sql)
        return select
    writer, last = draft.writer(columns), ""
    for kind in map(family, kinds):
        has_column = any(column.kind == kind for column in columns)
        last = writer.column(kind, unlike=last).sql if has_column else writer.write("expression", kind).sql
        draft.add_output(select, last)
    return select


def as_draft(query: str, workload: Workload) -> exp.Expr:
    """A workload's query in draft form, without the ORDER BY and LIMIT that would make engines recompute it."""
    tree = parse_fresh(query)
    for clause in ("order", "limit", "offset"):
        tree.set(clause, None)
    spell_out(tree, workload.relations)
    return tree
