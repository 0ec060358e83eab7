"""Rewriting a query with every name explicit, or with as few qualifiers and aliases as it needs."""

from collections import Counter
from itertools import count

from sqlglot import exp

from fuzzer.sql.dialect import name_of
from fuzzer.sql.scopes import Relations, Scopes
from fuzzer.sql.trees import aliased, column_of, source_name, sources


def spell_out(tree: exp.Expr, relations: Relations) -> None:
    """Give every source an alias of its own, every column a qualifier and every output a name; expand stars."""
    for select in reversed(list(tree.find_all(exp.Select))):
        scopes = Scopes(relations)
        if isinstance(select.parent, exp.Exists) and select.is_star:
            select.set("expressions", [exp.Literal.number(1)])
        select.set(
            "expressions", [column for output in select.expressions for column in _expanded(output, select, scopes)]
        )
        _spell_out_keys(select, scopes)
    scopes = Scopes(relations)
    owners = [(column, scopes.resolve(column)) for column in tree.find_all(exp.Column) if not _names_output(column)]
    taken: set[str] = set()
    used = {name_of(name) for name in tree.find_all(exp.Identifier)}
    for source in (source for select in tree.find_all(exp.Select) for source in sources(select)):
        alias = source.args.get("alias")
        if not alias or name_of(alias) in taken:
            name = next(name for number in count(1) if (name := f"r{number}") not in used)
            used.add(name)
            source.set("alias", exp.TableAlias(this=exp.to_identifier(name), columns=alias.columns if alias else None))
        taken.add(source_name(source))
    for column, owner in owners:
        if owner:
            column.set("db", None)
            column.set("table", owner[0].node.args["alias"].this.copy())
    for select in tree.find_all(exp.Select):
        _name_outputs(select)


def _expanded(output: exp.Expr, select: exp.Select, scopes: Scopes) -> list[exp.Expr]:
    columns = {
        field.name: column_of(source.name, field.name)
        for source in reversed(scopes.starred(output, select) or [])
        for field in reversed(source.fields)
    }
    return list(reversed(columns.values())) or [output]


def _names_output(column: exp.Column) -> bool:
    """Whether this is a bare name in ORDER BY that matches an output, which wins over an input column."""
    order = column.parent and column.parent.parent
    query = order.parent if isinstance(order, exp.Order) else None
    return isinstance(query, exp.Query) and not column.table and name_of(column) in map(name_of, query.selects)


def _spell_out_keys(select: exp.Select, scopes: Scopes) -> None:
    by_name = {name_of(output): output.unalias() for output in select.expressions}
    group = select.args.get("group")
    for key in list(group.expressions) if group else ():
        if key.is_int and int(key.name) <= len(select.expressions):
            key.replace(select.expressions[int(key.name) - 1].unalias().copy())
        elif isinstance(key, exp.Column) and not scopes.resolve(key) and name_of(key) in by_name:
            key.replace(by_name[name_of(key)].copy())


def _name_outputs(select: exp.Select) -> None:
    seen: set[str] = set()
    for position, output in enumerate([] if isinstance(select.parent, exp.Exists) else list(select.expressions), 1):
        if not isinstance(output, exp.Alias | exp.Column | exp.Star) or name_of(output) in seen:
            output = output.replace(aliased(output.unalias().copy(), f"o{position}"))
        seen.add(name_of(output))


def unqualify(tree: exp.Expr, scopes: Scopes) -> None:
    """Drop each qualifier without which the name still means the same column."""
    for column in [column for column in tree.find_all(exp.Column) if column.table]:
        name, select = name_of(column), column.parent_select
        if select is None or any(isinstance(o, exp.Alias) and name_of(o) == name for o in select.expressions):
            continue
        for nodes in scopes.reachable(column):
            owners = [source_name(n) for n in nodes if any(f.name == name for f in scopes.source(n).fields)]
            if owners:
                if owners == [name_of(column.args["table"])]:
                    column.set("table", None)
                break


def drop_aliases(tree: exp.Expr) -> None:
    """Call each table that the query reads once by its own name."""
    tables = [s for select in tree.find_all(exp.Select) for s in sources(select) if isinstance(s, exp.Table)]
    uses = Counter(map(name_of, tables))
    plain = {
        source_name(table): table
        for table in tables
        if uses[name_of(table)] == 1 and isinstance(table.this, exp.Identifier) and not table.alias_column_names
    }
    for column in tree.find_all(exp.Column):
        if owner := plain.get(name_of(column.args.get("table"))):
            column.set("table", owner.this.copy())
    for table in plain.values():
        table.set("alias", None)
