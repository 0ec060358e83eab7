"""Mutators that put one query inside another: derived tables, CTEs, set operations and recursion."""

from sqlglot import exp

from fuzzer.generate.queries.draft import Draft, add_condition, is_free, terms
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.queries.grouping import add_window, aggregate, group_rows
from fuzzer.generate.queries.seeds import small_select
from fuzzer.sql.dialect import name_of, parse_fresh, show
from fuzzer.sql.lexer import quote_name
from fuzzer.sql.scopes import Field, cte_of, with_clauses
from fuzzer.sql.trees import aggregates, aliased, branches, column_of, has_window, identifier, sources


def add_cte(draft: Draft, body: exp.Expr, columns: list[str] | None = None, first: bool = False) -> str:
    """Define a CTE at the top of the query. It comes first if those already there may read it."""
    name = draft.fresh("w")
    alias = exp.TableAlias(this=identifier(name), columns=[identifier(c) for c in columns or ()])
    clause = draft.tree.args.get("with_") or exp.With(expressions=[])
    cte = exp.CTE(this=body, alias=alias)
    clause.set("expressions", [cte, *clause.expressions] if first else [*clause.expressions, cte])
    draft.tree.set("with_", clause)
    return name


def small_subquery(draft: Draft) -> exp.Select:
    select = small_select(draft)
    if draft.maybe(0.45):
        group_rows(draft, select, draft.one_of([1, 1, 1, 2, 0]), 1)
    elif draft.maybe(0.15):
        select.set("distinct", exp.Distinct())
    if draft.maybe(0.35):
        add_condition(select, draft.row_writer(select).predicate())
    return select


def new_source(draft: Draft, near: exp.Expr, derived: bool = False) -> str:
    """A FROM item for this query: a table, a derived table, an existing CTE or a new one."""
    ctes = [name_of(cte.args["alias"]) for cte in with_clauses(near.args["from_"]) if not _contains(cte, near)]
    if draft.offered:
        relation, draft.offered = f"({draft.offered})", ""
        if draft.maybe(0.3) and not draft.tree.find(exp.With):
            relation = add_cte(draft, parse_fresh(relation[1:-1]))
    elif ctes and draft.maybe(0.4):
        relation = draft.one_of(ctes)
    elif derived or draft.weights.chance(draft.rng, "derived_source"):
        body = small_subquery(draft)
        relation = add_cte(draft, body, first=True) if draft.maybe(0.5) else f"({show(body)})"
    else:
        relation = quote_name(_related_table(draft, near))
    return f"{relation} AS {draft.fresh('r')}"


def _contains(outer: exp.Expr, inner: exp.Expr) -> bool:
    return any(node is inner for node in outer.walk())


def _related_table(draft: Draft, near: exp.Expr) -> str:
    """A table to join: often one that a foreign key links to the query's tables, and at times one of those."""
    tables = draft.workload.tables
    used = [name for table in near.find_all(exp.Table) if (name := name_of(table)) in tables]
    if used and draft.maybe(0.2):
        return draft.one_of(used)
    linked = [key.parent for name in used for key in tables[name].foreign_keys if key.parent in tables]
    linked += [name for name, table in tables.items() if any(key.parent in used for key in table.foreign_keys)]
    others = [name for name in tables if name not in used] or list(tables)
    return draft.one_of(linked) if linked and draft.maybe(0.6) else draft.one_of_first(others)


def nest(draft: Draft) -> None:
    """q -> SELECT ... FROM (q) r, or the same through a CTE; often with a filter or an aggregate on top."""
    inner = draft.tree
    last = branches(inner)[0].expressions[-1]
    computed = has_window(last) or bool(aggregates(last))
    names = [field.name for field in draft.scopes.outputs(inner)]
    alias = draft.fresh("r")
    listed = [draft.fresh("c") for _ in names] if draft.maybe(0.12) else None
    outer = exp.select(*(column_of(alias, name) for name in listed or names))
    outer.set("with_", inner.args.get("with_"))
    inner.set("with_", None)
    draft.tree = outer
    if draft.maybe(0.5):
        outer.from_(exp.table_(add_cte(draft, inner, listed), alias=alias), copy=False)
    else:
        columns = [identifier(name) for name in listed or ()]
        outer.from_(exp.Subquery(this=inner, alias=exp.TableAlias(this=identifier(alias), columns=columns)), copy=False)
    visible = terms(draft.scopes.sources(outer))
    if draft.maybe(0.6 if computed else 0.3):  # nesting is how a query filters on what it has computed
        add_condition(outer, draft.writer(visible[-1:] if computed else visible).predicate())
    if draft.maybe(0.35):
        group_rows(draft, outer, draft.one_of([0, 1, 1]), 1)


def nest_window(draft: Draft) -> None:
    add_window(draft)
    nest(draft)


def nest_aggregate(draft: Draft) -> None:
    aggregate(draft)
    nest(draft)


def wrap_source(draft: Draft) -> None:
    """FROM t r -> FROM (SELECT ... FROM t) r, with the columns that the query uses."""
    select = draft.select()
    tables = [s for s in sources(select) if isinstance(s, exp.Table) and name_of(s) in draft.workload.tables]
    table = draft.one_of([table for table in tables if not cte_of(table)])
    if any(join.method for join in select.find_all(exp.Join)):
        raise Unfit
    used = {name.name for name in draft.tree.find_all(exp.Identifier)}
    alias = draft.fresh("r")
    fields = draft.workload.relations[name_of(table)]
    columns = [column_of(alias, f.name) for f in fields if f.name in used] or [column_of(alias, fields[0].name)]
    body = exp.select(*columns).from_(exp.table_(table.this.copy(), alias=alias), copy=False)
    if draft.maybe(0.6):
        add_condition(body, draft.row_writer(body).predicate())
    if draft.maybe(0.5):
        table.set("this", identifier(add_cte(draft, body, first=True)))
    else:
        table.replace(exp.Subquery(this=body, alias=table.args["alias"], joins=table.args.get("joins")))


def _like(draft: Draft, fields: list[Field]) -> exp.Select | None:
    """A SELECT of these columns from some table that has them all, at times with two of them swapped."""
    wanted = [(field.name, field.kind) for field in fields]
    tables = [name for name, own in draft.workload.relations.items() if set(wanted) <= {(f.name, f.kind) for f in own}]
    if not tables:
        return None
    one, other = (draft.rng.randrange(len(wanted)) for _ in range(2))
    if draft.maybe(0.5) and wanted[one][1] == wanted[other][1]:
        wanted[one], wanted[other] = wanted[other], wanted[one]
    alias = draft.fresh("r")
    source = exp.table_(identifier(draft.one_of(tables)), alias=alias)
    return exp.select(*(column_of(alias, name) for name, _ in wanted)).from_(source, copy=False)


def add_set_operation(draft: Draft) -> None:
    whole = isinstance(draft.tree, exp.SetOperation) and draft.maybe(0.5)
    left = draft.tree if whole else draft.select(lambda s: is_free(s) and not s.args.get("order"))
    fields = draft.scopes.outputs(left)
    right = (draft.maybe(0.6) and _like(draft, fields)) or small_select(draft, [field.kind for field in fields])
    if draft.maybe(0.3):
        add_condition(right, draft.row_writer(right).predicate())
    if draft.maybe(0.4) and not isinstance(left.parent, exp.Exists):
        outputs = zip(right.expressions, fields, strict=True)
        right.set("expressions", [o if name_of(o) == f.name else aliased(o.unalias(), f.name) for o, f in outputs])
    operation = parse_fresh(f"SELECT 1 {draft.weights.choose(draft.rng, 'set_operations')} SELECT 1")
    operation.set("with_", left.args.get("with_"))
    left.set("with_", None)
    if left is draft.tree:
        draft.tree = operation
    else:
        left.replace(exp.Subquery(this=operation) if isinstance(left.parent, exp.SetOperation) else operation)
    operation.set("this", exp.Subquery(this=left) if whole else left)
    operation.set("expression", right)


def add_recursion(draft: Draft) -> None:
    """Replace the query by reachability over two integer columns. UNION or a limit on hops makes it end."""
    edges = small_select(draft, ["int", "int"])
    table = name_of(sources(edges)[0])
    columns = [name_of(output.unalias()) for output in edges.expressions if isinstance(output.unalias(), exp.Column)]
    if len(set(columns)) < 2:
        raise Unfit
    start, end = map(quote_name, columns)
    first, step, walked, final, name = (draft.fresh(prefix) for prefix in "rrrrw")
    anchor = f"SELECT {first}.{start} AS head, {first}.{end} AS tail"
    extend = f"SELECT {walked}.head, {step}.{end} AS tail"
    source = f"FROM {quote_name(table)} AS {first}"
    joined = f"FROM {name} AS {walked} JOIN {quote_name(table)} AS {step} ON {step}.{start} = {walked}.tail"
    if draft.maybe(0.3):
        stepping = f"{quote_name(table)} AS {step}"
        joined = f"FROM {stepping} JOIN {name} AS {walked} ON {walked}.tail = {step}.{start}"
    if draft.maybe(0.5):
        body = f"{anchor} {source} UNION {extend} {joined}"
    else:
        hops = f"{walked}.hops"
        body = f"{anchor}, 1 AS hops {source} UNION ALL {extend}, {hops} + 1 AS hops {joined} WHERE {hops} < 3"
    draft.tree = parse_fresh(f"WITH RECURSIVE {name} AS ({body}) SELECT FROM {name} AS {final}")
    assert isinstance(draft.tree, exp.Select)
    for column in terms(draft.scopes.sources(draft.tree))[draft.maybe(0.2) :]:
        draft.add_output(draft.tree, column.sql)
    for branch in branches(draft.tree.ctes[0].this):
        assert isinstance(branch, exp.Select)
        if draft.maybe(0.25):
            other = f"{quote_name(_related_table(draft, branch))} AS {draft.fresh('r')}"
            clause = f"{draft.one_of(['JOIN', 'JOIN', 'LEFT JOIN'])} {other} ON TRUE"
            branch.append("joins", join := parse_fresh(f"SELECT 1 FROM t {clause}").args["joins"][0])
            *left, right = draft.scopes.sources(branch)
            columns = [draft.writer(terms(side)).column("int").sql for side in (left, [right])]
            join.set("on", parse_fresh(" = ".join(columns)))
        if draft.maybe(0.3):
            add_condition(branch, draft.row_writer(branch).predicate())
