"""Edits that put a simpler operator in the place of another, so that one bug tends to one form."""

from collections.abc import Iterator
from functools import partial

from sqlglot import exp

from fuzzer.features.shape import family
from fuzzer.shrink.edits import Edit, NewRoot
from fuzzer.sql.dialect import name_of, parse_fresh, show
from fuzzer.sql.keys import select_keys
from fuzzer.sql.scopes import Scopes
from fuzzer.sql.trees import COMPARISONS, column_of, is_aggregate, is_grouped, own_nodes, unwrapped, whole_call

# Each may become any before it.
_AGGREGATES = ("count(*)", "count({})", "sum({})", "min({})", "avg({})", "var_pop({})")
_RANK_OF_FAMILY = {"count": 1, "sum": 2, "minmax": 3, "avg": 4, "stat": 5}
_SET_OPERATIONS = ("UNION ALL", "UNION", "INTERSECT", "EXCEPT", "INTERSECT ALL", "EXCEPT ALL")


def _set(node: exp.Expr, **values: object) -> None:
    for name, value in values.items():
        node.set(name, value)


def simpler_joins(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    def spell_condition(join: exp.Join, select: exp.Select) -> None:
        visible, joined = scopes.sources(select), set(map(id, join.this.walk()))
        position = max(index for index, source in enumerate(visible) if id(source.node) in joined)
        right, left = visible[position], visible[:position]
        names = [name_of(name) for name in join.args.get("using") or ()] or [field.name for field in right.fields]
        pairs = [(s.name, name) for name in names for s in left if any(field.name == name for field in s.fields)]
        terms = [column_of(table, name).eq(column_of(right.name, name)) for table, name in pairs]
        _set(join, using=None, method=None, on=exp.and_(*terms) if terms else exp.true())

    def mirror(join: exp.Join, first: exp.Expr, side: str | None) -> None:
        second = join.this
        _set(second, joins=first.args.get("joins"))
        _set(first, joins=None)
        first.replace(second)
        _set(join, this=first, side=side)

    for select in tree.find_all(exp.Select):
        for join in [node for node in own_nodes(select) if isinstance(node, exp.Join)]:
            if join.args.get("using") or join.method:
                yield partial(spell_condition, join, select)
            if isinstance(join.this, exp.Lateral):
                derived = exp.Subquery(this=unwrapped(join.this).copy(), alias=join.this.args.get("alias"))
                yield partial(join.this.replace, derived)
            simpler = [None, "LEFT", "RIGHT"][: 3 if join.side == "FULL" else bool(join.side)]
            yield from (partial(_set, join, side=side, kind=None) for side in simpler)
            if join.side == "RIGHT" and join.index == 0 and join.parent:
                first = join.parent.args["from_"].this if join.parent is select else join.parent
                yield partial(mirror, join, first, "LEFT")


def simpler_aggregates(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    def swap(call: exp.Expr, sql: str) -> None:
        select, model = call.parent_select, call.copy()
        for twin in [node for node in own_nodes(select or tree) if type(node) is type(call) and node == model]:
            (twin.parent if isinstance(twin.parent, exp.WithinGroup) else twin).replace(parse_fresh(sql))

    for call in filter(is_aggregate, list(tree.walk())):
        whole = whole_call(call)
        column = (call.parent if isinstance(call.parent, exp.WithinGroup) else call).find(exp.Column)
        rank = _RANK_OF_FAMILY.get(family(call), len(_AGGREGATES) - 2) if column else 0
        choices = [sql.format(show(column)) for sql in _AGGREGATES[:rank]] if column else []
        if column and family(call) in ("minmax", "stat"):
            choices.append(_AGGREGATES[rank].format(show(column)))
        if isinstance(whole, exp.Window) and family(call) in ("rank", "offset"):
            choices = ["count(*)", "rank()"]
        yield from (partial(swap, call, sql) for sql in choices if sql != show(call))


def simpler_subqueries(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """IN, ANY and ALL become EXISTS or NOT EXISTS, which differ from them only over NULLs."""

    def as_exists(test: exp.Expr, query: exp.Select, comparison: type[exp.Expr], negated: bool) -> None:
        tested = test.this.expressions if isinstance(test.this, exp.Tuple) else [test.this]
        terms = [
            comparison(this=left.copy(), expression=right.unalias().copy())
            for left, right in zip(tested, query.expressions, strict=False)
        ]
        condition = exp.and_(*terms)
        query.where(exp.not_(condition) if negated else condition, copy=False)
        query.set("expressions", [exp.Literal.number(1)])
        test.replace(exp.Not(this=exp.Exists(this=query)) if negated else exp.Exists(this=query))

    for node in tree.find_all(exp.In, exp.Any, exp.All, exp.Exists):
        if isinstance(node, exp.Exists):
            if isinstance(node.this, exp.Select) and node.this.expressions != [exp.Literal.number(1)]:
                yield partial(_set, node.this, expressions=[exp.Literal.number(1)])
            continue
        query = unwrapped(node.args.get("query") or node.this)
        test = node if isinstance(node, exp.In) else node.parent
        if isinstance(query, exp.Select) and not is_grouped(query) and test:
            yield partial(as_exists, test, query, exp.EQ if test is node else type(test), isinstance(node, exp.All))


def simpler_set_operations(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    def swap(old: exp.Expr, operator: str) -> NewRoot | None:
        new = parse_fresh(f"SELECT 1 {operator} SELECT 1")
        _set(new, **{name: value for name, value in old.args.items() if name != "distinct"})
        old.replace(new)
        return NewRoot(new) if old is tree else None

    for node in tree.find_all(exp.SetOperation):
        current = node.key.upper() + ("" if node.args.get("distinct") else " ALL")
        yield from (partial(swap, node, operator) for operator in _SET_OPERATIONS[: _SET_OPERATIONS.index(current)])


def simpler_conditions(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """A test becomes a plain comparison of its first operand; between two tables, an equality."""
    for node in tree.walk():
        if isinstance(node, COMPARISONS[1:]) and all(isinstance(side, exp.Column) for side in node.iter_expressions()):
            yield partial(node.replace, exp.EQ(this=node.this.copy(), expression=node.expression.copy()))
        is_fancy = isinstance(node, exp.Predicate) and not isinstance(node, (*COMPARISONS, exp.Any, exp.All))
        is_fancy = is_fancy or (isinstance(node, COMPARISONS) and isinstance(node.this, exp.Tuple))
        if is_fancy and not node.find(exp.Select):
            operand = node.this.expressions[0] if isinstance(node.this, exp.Tuple) else node.this
            bound = {"text": "'a'", "date": "DATE '1995-03-01'"}.get(scopes.kind(operand), "1")
            for operator in ("=", "<>"):
                yield partial(node.replace, parse_fresh(f"{show(operand)} {operator} {bound}"))


def with_keys(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    """The query selects its tables' keys; a group key that it hides becomes an output."""
    yield lambda: select_keys(tree, scopes.relations)
    for select in tree.find_all(exp.Select):
        values, group = [output.unalias() for output in select.expressions], select.args.get("group")
        for key in group.expressions if group else ():
            if isinstance(key, exp.Column) and key not in values:
                yield partial(select.append, "expressions", key.copy())
