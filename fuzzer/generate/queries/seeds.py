"""Where queries start: a workload's query in draft form, or a SELECT from one table."""

from sqlglot import exp

from fuzzer.case.lexer import quote_name
from fuzzer.generate.queries.draft import Draft, terms, usable
from fuzzer.generate.values import family
from fuzzer.generate.workload import Workload
from fuzzer.sql.dialect import name_of, parse_fresh
from fuzzer.sql.scopes import Scopes
from fuzzer.sql.trees import aliased, branches, source_name, sources


def small_select(draft: Draft, kinds: list[str] | None = None) -> exp.Select:
    """A SELECT of a few columns from one table; of these kinds, if given."""
    table = draft.one_of_first(list(draft.workload.tables.values()))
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
    scopes = Scopes(workload.relations)
    for select in reversed(list(tree.find_all(exp.Select))):
        if isinstance(select.parent, exp.Exists):
            select.set("expressions", [exp.Literal.number(1)])
        elif any(isinstance(output, exp.Star | exp.Column) and output.is_star for output in select.expressions):
            visible = [column.sql for column in terms(scopes.sources(select))]
            select.set("expressions", [e for o in select.expressions for e in _expanded(o, visible)])
        if group := select.args.get("group"):
            _spell_out_keys(select, group, scopes)
    scopes = Scopes(workload.relations)
    owners = [(column, scopes.resolve(column)) for column in tree.find_all(exp.Column)]
    taken: set[str] = set()
    for source in (s for select in tree.find_all(exp.Select) for s in sources(select)):
        alias = name_of(source.args.get("alias"))
        if not alias or alias in taken:
            alias = next(name for n in range(1, 999) if (name := f"{source_name(source)[:1] or 'r'}_{n}") not in taken)
            columns = source.args["alias"].columns if source.args.get("alias") else []
            source.set("alias", exp.TableAlias(this=exp.to_identifier(alias), columns=columns))
        taken.add(alias)
    for column, owner in owners:
        if owner:
            column.set("table", owner[0].node.args["alias"].this.copy())
    for select in tree.find_all(exp.Select):
        _name_outputs(select)
    return tree


def _expanded(output: exp.Expr, visible: list[str]) -> list[exp.Expr]:
    if not (isinstance(output, exp.Star | exp.Column) and output.is_star):
        return [output]
    qualifier = name_of(output.args.get("table"))
    return [parse_fresh(sql) for sql in visible if not qualifier or sql.startswith(f"{quote_name(qualifier)}.")]


def _spell_out_keys(select: exp.Select, group: exp.Expr, scopes: Scopes) -> None:
    by_name = {name_of(output): output.unalias() for output in select.expressions}
    for key in list(group.expressions):
        if key.is_int:
            key.replace(select.expressions[int(key.name) - 1].unalias().copy())
        elif isinstance(key, exp.Column) and not scopes.resolve(key) and name_of(key) in by_name:
            key.replace(by_name[name_of(key)].copy())


def _name_outputs(select: exp.Select) -> None:
    if isinstance(select.parent, exp.Exists) or branches(select)[0] is not select:
        return
    seen: set[str] = set()
    for position, output in enumerate(list(select.expressions), 1):
        if not isinstance(output, exp.Alias | exp.Column) or name_of(output) in seen:
            output = output.replace(aliased(output.unalias(), f"o{position}"))
        seen.add(name_of(output))
