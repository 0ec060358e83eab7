"""Mutators of a query's FROM clause."""

from sqlglot import exp

from fuzzer.generate.queries.draft import (
    Draft,
    add_condition,
    conditions,
    is_comma,
    joinable_sources,
    set_conditions,
    terms,
    usable,
)
from fuzzer.generate.queries.expressions import Unfit, appeal
from fuzzer.generate.queries.grouping import group_rows, top_n_of
from fuzzer.generate.queries.nesting import new_source
from fuzzer.sql.dialect import name_of, parse_fresh, show
from fuzzer.sql.scopes import Source
from fuzzer.sql.trees import conjuncts, identifier, is_grouped, own_nodes, source_name, sources

MAX_SOURCES = 5
_OUTER_OR_INNER = ("JOIN", "LEFT JOIN", "RIGHT JOIN", "FULL JOIN")


def matching_columns(draft: Draft, left: list[Source], right: list[Source]) -> tuple[str, str]:
    """A column from each side, both of one kind. Integers, and names that end alike, are likelier."""
    pairs, weights = [], []
    for one, a in ((s, f) for s in left for f in s.fields):
        for other, b in ((s, f) for s in right for f in s.fields):
            (x,), (y,) = (terms([source._replace(fields=[f])]) for source, f in ((one, a), (other, b)))
            if x.kind == y.kind and usable([x]):
                related = a.name.split("_")[-1] == b.name.split("_")[-1]
                pairs.append((x.sql, y.sql))
                weights.append((5 if related else 1) * appeal(x.kind))
    if not pairs:
        raise Unfit
    return draft.rng.choices(pairs, weights)[0]


def _attach(draft: Draft, select: exp.Select, clause: str) -> tuple[exp.Join, list[Source]]:
    """Append a join, and return it with the sources that it brought."""
    before = len(sources(select))
    join = parse_fresh(f"SELECT 1 FROM t {clause}").args["joins"][0]
    select.append("joins", join)
    return join, draft.scopes.sources(select)[before:]


def _has_room(select: exp.Select) -> bool:
    return len(sources(select)) < MAX_SOURCES or any(map(is_comma, select.args["joins"]))


def _join(draft: Draft, select: exp.Select, source: str) -> None:
    kind = draft.weights.choose(draft.rng, "joins")
    left = draft.scopes.sources(select) if kind == "," else joinable_sources(select, draft.scopes)
    join, right = _attach(draft, select, f"{kind} {source}{' ON TRUE' if kind in _OUTER_OR_INNER else ''}")
    join.set("on", None)
    if kind == ",":
        add_condition(select, " = ".join(matching_columns(draft, left, right)))
    elif kind != "CROSS JOIN":
        _set_condition(draft, join, left, right)
    if draft.maybe(0.7):
        draft.show_column(select, draft.writer(terms(right)).column().sql)


def _set_condition(draft: Draft, join: exp.Join, left: list[Source], right: list[Source]) -> None:
    form = draft.weights.choose(draft.rng, "join_conditions")
    if form in ("using", "natural"):
        on_left, on_right = ([(f.name, f.kind) for s in side for f in s.fields] for side in (left, right))
        names = [name for name, _ in on_left + on_right]
        shared = [name for name, kind in on_left if (name, kind) in on_right and names.count(name) == 2]
        if shared and form == "using":
            join.set("using", [identifier(draft.one_of(shared))])
            return
        if shared and len(shared) == len(names) - len(set(names)):
            join.set("method", "NATURAL")
            return
    a, b = matching_columns(draft, left, right)
    condition = f"{a} {draft.one_of(['<', '<=', '<>']) if form == 'unequal' and join.side != 'FULL' else '='} {b}"
    if form == "two_equal":
        condition += " AND " + " = ".join(matching_columns(draft, left, right))
    elif form == "equal_and_filter":
        condition += f" AND ({draft.writer(terms(draft.one_of([left, right, left + right]))).predicate()})"
    join.set("on", parse_fresh(condition))


def add_join(draft: Draft) -> None:
    select = draft.select(_has_room)
    _join(draft, select, new_source(draft, select))


def join_subqueries(draft: Draft) -> None:
    """Join two new subqueries to the outermost query, as a report over several summaries does."""
    select = draft.root(lambda s: len(sources(s)) + 1 < MAX_SOURCES)
    for _ in range(2):
        _join(draft, select, new_source(draft, select, derived=True))


def add_bushy_join(draft: Draft) -> None:
    select = draft.select(lambda s: len(sources(s)) + 1 < MAX_SOURCES)
    pair = f"({new_source(draft, select)} {draft.one_of(_OUTER_OR_INNER)} {new_source(draft, select)} ON TRUE)"
    trial, (first, second) = _attach(draft, select, f"CROSS JOIN {pair}")
    inner = trial.this.this.args["joins"][0]
    inner.set("on", parse_fresh(" = ".join(matching_columns(draft, [first], [second]))))
    _join(draft, select, show(trial.pop().this))


def change_join(draft: Draft) -> None:
    select = draft.select(lambda s: s.args.get("joins"))
    joins = (node for node in own_nodes(select) if isinstance(node, exp.Join))
    join = draft.one_of([join for join in joins if join.args.get("on") or join.args.get("using")])
    side = draft.one_of([side for side in ("", "LEFT", "RIGHT", "FULL") if side != join.side])
    condition = join.args.get("on")
    lacks_equality = condition and not isinstance(conjuncts(condition)[0], exp.EQ)
    if isinstance(join.this, exp.Lateral) or (side == "FULL" and lacks_equality):
        raise Unfit
    join.set("side", side or None)
    join.set("kind", None)


def correlate(draft: Draft, inner: exp.Select, outer: list[Source]) -> None:
    """Tie a subquery to the outer row: by an equality, an inequality, or both."""
    own = draft.scopes.sources(inner)
    for operator in draft.one_of([["="]] * 7 + [["<"], ["=", ">"], ["=", "<>"], ["=", "="]]):
        add_condition(inner, f" {operator} ".join(matching_columns(draft, own, outer)))


def add_lateral(draft: Draft) -> None:
    select = draft.select(_has_room)
    outer = joinable_sources(select, draft.scopes)
    item = f"LATERAL (SELECT FROM {new_source(draft, select)}) AS {draft.fresh('r')}"
    clause = draft.one_of([f", {item}", f"CROSS JOIN {item}", f"JOIN {item} ON TRUE", f"LEFT JOIN {item} ON TRUE"])
    join, _ = _attach(draft, select, clause)
    inner = join.this.this.this
    correlate(draft, inner, outer)
    if draft.maybe(0.45):
        group_rows(draft, inner, 0, 1)
    else:
        draft.add_output(inner, draft.row_writer(inner).column().sql)
        if draft.maybe(0.3):
            top_n_of(draft, inner)
    draft.show_column(select, terms(draft.scopes.sources(select))[-1].sql)


def add_function_source(draft: Draft) -> None:
    """A function in FROM, which may read the sources before it; or a list of VALUES."""
    select = draft.select(_has_room)
    writer = draft.writer(terms(joinable_sources(select, draft.scopes)))
    rows, alias = writer.write("source"), draft.fresh("r")
    is_function = not rows.sql.startswith("(")
    ordinality = is_function and not rows.sql.startswith(("unnest", "json_table")) and draft.maybe(0.15)
    columns = [draft.fresh("c") for _ in range(len(rows.kind.split()) + ordinality)]
    lateral = "LATERAL " * (is_function and not rows.sql.startswith("ROWS") and draft.maybe(0.4))
    item = f"{lateral}{rows.sql}{' WITH ORDINALITY' * ordinality} AS {alias}({', '.join(columns)})"
    clauses = [f", {item}", f"CROSS JOIN {item}", f"LEFT JOIN {item} ON TRUE"]
    if rows.kind == "int":
        clauses.append(f"JOIN {item} ON {writer.column('int').sql} = {alias}.{columns[0]}")
    _attach(draft, select, draft.one_of(clauses))
    draft.show_column(select, f"{alias}.{draft.one_of(columns)}")


def move_filter_to_join(draft: Draft) -> None:
    """Any condition, one with a subquery too, may stand in ON."""
    select = draft.select(lambda s: conditions(s) and s.args.get("joins") and not any(map(is_comma, s.args["joins"])))
    join, filters = select.args["joins"][-1], conditions(select)
    if not join.args.get("on") or join.side == "FULL":
        raise Unfit
    join.set("on", exp.and_(join.args["on"], filters.pop(draft.rng.randrange(len(filters)))))
    set_conditions(select, filters)


def _names_in(node: exp.Expr) -> set[str]:
    return {name_of(column.args.get("table")) for column in node.find_all(exp.Column)}


def spell_out_joins(draft: Draft) -> None:
    """FROM a, b WHERE a.k = b.k -> FROM a JOIN b ON a.k = b.k, so that the join's kind can then change."""
    select = draft.select(lambda s: s.args.get("joins") and all(map(is_comma, s.args["joins"])))
    pending, placed = list(select.args["joins"]), {source_name(select.args["from_"].this)}
    filters, joins = conditions(select), []

    def links(join: exp.Join) -> list[exp.Expr]:
        own = source_name(join.this)
        equalities = [(t, _names_in(t)) for t in filters if isinstance(t, exp.EQ) and not t.find(exp.Select)]
        return [term for term, names in equalities if own in names and names & placed and names <= placed | {own}]

    while pending:
        join = draft.one_of([j for j in pending if links(j) and not isinstance(j.this, exp.Lateral)][:1])
        used = links(join)
        filters = [term for term in filters if term not in used]
        joins.append(exp.Join(this=join.this, on=exp.and_(*used)))
        placed.add(source_name(join.this))
        pending = [other for other in pending if other is not join]
    select.set("joins", joins)
    set_conditions(select, filters)


def drop_source(draft: Draft) -> None:
    """Take a table out of a join, with the filters on it, unless the rest of the query needs it."""
    select = draft.select(lambda s: s.args.get("joins"))
    join = draft.one_of(select.args["joins"])
    name = source_name(join.this)
    join.pop()
    set_conditions(select, [term for term in conditions(select) if name not in _names_in(term)])
    if select is draft.tree and not is_grouped(select) and not select.args.get("order"):
        select.set("expressions", [output for output in select.expressions if name not in _names_in(output)])
    is_needed = name in _names_in(select) or any(j.args.get("using") for j in select.args["joins"])
    if not name or not select.expressions or is_needed:
        raise Unfit
    # A comma join that has lost its last condition would be a cross product.
    commas = {source_name(j.this) for j in select.args["joins"] if is_comma(j)}
    linked = {n for term in conditions(select) if len(names := _names_in(term)) > 1 for n in names}
    if not commas <= linked:
        raise Unfit
