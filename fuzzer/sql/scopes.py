"""Which columns a place in a query can see, and what kind of value each expression has.

sqlglot's own qualifier and type annotator take several times as long as one engine call, and rewrite the
syntax that we want to keep.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from sqlglot import exp

from fuzzer.sql.dialect import name_of
from fuzzer.sql.trees import branches, function_name, is_function_source, source_name, sources, unwrapped

NUMBERS = ("int", "bigint", "numeric", "float")  # each converts implicitly to those after it
OTHER = "other"
UNKNOWN = "unknown"  # NULL, which takes the kind of whatever it meets

_T = exp.DType
_KIND_OF_TYPE = {
    _T.SMALLINT: "int", _T.INT: "int", _T.SERIAL: "int", _T.BIGINT: "bigint", _T.BIGSERIAL: "bigint",
    _T.DECIMAL: "numeric", _T.DOUBLE: "float", _T.FLOAT: "float", _T.TEXT: "text", _T.VARCHAR: "text",
    _T.CHAR: "text", _T.DATE: "date", _T.BOOLEAN: "bool",
}  # fmt: skip
_RESULTS = {
    "bigint": "count rownumber rank denserank regrcount",
    "int": "length strposition ntile grouping ascii",
    "float": "corr covarpop covarsamp regrslope regrintercept regravgx regravgy percentrank cumedist",
    "numeric": "extract",
    "text": "upper lower trim substring left right replace concat dpipe groupconcat chr",
    "bool": "boolean and or not logicaland logicalor",
}
_KIND_OF_FUNCTION = {name: kind for kind, names in _RESULTS.items() for name in names.split()}
_STATISTICS = (exp.Avg, exp.Stddev, exp.StddevPop, exp.StddevSamp, exp.Variance, exp.VariancePop)
_LIKE_ITS_OPERAND = (
    exp.Alias, exp.Paren, exp.Neg, exp.Abs, exp.Min, exp.Max, exp.Filter, exp.Window, exp.Ordered, exp.Lag,
    exp.Lead, exp.FirstValue, exp.LastValue, exp.NthValue, exp.BitwiseAndAgg, exp.BitwiseOrAgg,
    exp.BitwiseXorAgg, exp.Any, exp.All, exp.Nullif,
)  # fmt: skip
_CALLS = (exp.Func, exp.Binary, exp.Bracket, exp.AtTimeZone, exp.Neg, exp.BitwiseNot)


class Origin(NamedTuple):
    """The table column that a value is copied from. `instance` tells apart two uses of one table."""

    instance: int
    table: str
    column: str


class Field(NamedTuple):
    name: str
    kind: str
    origin: Origin | None = None
    in_key: bool = False  # part of its table's primary key


class Source(NamedTuple):
    node: exp.Expr
    name: str
    fields: list[Field]


Relations = Mapping[str, list[Field]]
Call = tuple[str, ...]  # a function or an operator, and the kinds of its operands
_NO_CALLS: Mapping[Call, str] = {}


def call_of(node: exp.Expr, scopes: Scopes) -> Call:
    if isinstance(node, exp.Cast):
        return "cast", node.to.sql()
    operands = (operand.this if isinstance(operand, exp.Order) else operand for operand in node.iter_expressions())
    kinds = map(scopes.kind, filter(None, operands))
    return function_name(node), *("int" if kind == "bigint" else kind for kind in kinds)


def kind_of_type(data_type: exp.Expr | None) -> str:
    return _KIND_OF_TYPE.get(data_type.this, OTHER) if isinstance(data_type, exp.DataType) else OTHER


def widest(kinds: Iterable[str]) -> str:
    known = {kind for kind in kinds if kind != UNKNOWN}
    if known and known <= set(NUMBERS):
        return max(known, key=NUMBERS.index)
    return known.pop() if len(known) == 1 else OTHER if known else UNKNOWN


def primary_key(create: exp.Expr) -> tuple[str, ...]:
    inline = [column for column in create.find_all(exp.ColumnDef) if column.find(exp.PrimaryKeyColumnConstraint)]
    return tuple(map(name_of, inline or [part for key in create.find_all(exp.PrimaryKey) for part in key.expressions]))


def table_fields(create: exp.Expr) -> list[Field]:
    table, key = name_of(create.this), primary_key(create)
    columns = {name_of(c): c.kind for c in create.this.expressions if isinstance(c, exp.ColumnDef)}
    return [Field(name, kind_of_type(t), Origin(0, table, name), name in key) for name, t in columns.items()]


def with_clauses(node: exp.Expr) -> Iterator[exp.CTE]:
    """The CTEs that a node can refer to, the nearest first."""
    child: exp.Expr = node
    inside = None
    while parent := child.parent:
        if isinstance(parent, exp.CTE):
            inside = parent
        if clause := parent.args.get("with_"):
            for cte in clause.expressions:
                if cte is inside and not clause.args.get("recursive"):
                    break
                yield cte
        child = parent


def cte_of(table: exp.Table) -> exp.CTE | None:
    name = name_of(table)
    if table.args.get("db"):
        return None
    return next((cte for cte in with_clauses(table) if name_of(cte.args["alias"]) == name), None)


class Scopes:
    """Caches its answers about a tree, so make a new one after any change to a FROM clause or a select list."""

    def __init__(self, relations: Relations, results: Mapping[Call, str] = _NO_CALLS) -> None:
        """`results` has the kinds of calls that are known from a server's catalogue."""
        self.relations, self._results = relations, results
        self._fields: dict[int, list[Field]] = {}
        self._sources: dict[int, list[exp.Expr]] = {}

    def _source_nodes(self, select: exp.Select) -> list[exp.Expr]:
        if id(select) not in self._sources:
            self._sources[id(select)] = sources(select)
        return self._sources[id(select)]

    def source(self, node: exp.Expr) -> Source:
        if id(node) not in self._fields:
            self._fields[id(node)] = []  # ends the recursion of a query that reads itself
            self._fields[id(node)] = _renamed(self._read(node), node.args.get("alias"))
        return Source(node, source_name(node), self._fields[id(node)])

    def sources(self, select: exp.Select) -> list[Source]:
        return [self.source(node) for node in self._source_nodes(select)]

    def starred(self, output: exp.Expr, select: exp.Select) -> list[Source] | None:
        """The sources that `*` or `name.*` stands for. None for any other output."""
        if not (isinstance(output, exp.Star | exp.Column) and output.is_star):
            return None
        return [source for source in self.sources(select) if name_of(output.args.get("table")) in ("", source.name)]

    def _read(self, node: exp.Expr) -> list[Field]:
        if isinstance(node, exp.Values):
            return [Field(f"column{i}", self.kind(v)) for i, v in enumerate(node.expressions[0].expressions, 1)]
        if is_function_source(node):
            alias, function = node.args.get("alias"), node if isinstance(node, exp.Unnest) else node.this
            kinds = (self._results.get(call_of(function, self), "") if self._results and function else "").split()
            kinds += ["int"] * isinstance(function, exp.GenerateSeries) + [OTHER] * len(alias.columns if alias else ())
            width = max(1, len(alias.columns if alias else ()))
            return [Field(source_name(node), kind) for kind in (*kinds, OTHER)[:width]]
        if not isinstance(node, exp.Table):
            return self.outputs(node)
        if cte := cte_of(node):
            return _renamed(self.outputs(cte.this), cte.args["alias"])
        return [
            Field(name, kind, origin and origin._replace(instance=hash((id(node), origin.instance))), in_key)
            for name, kind, origin, in_key in self.relations.get(name_of(node), [])
        ]

    def outputs(self, query: exp.Expr) -> list[Field]:
        select = branches(query)[0]
        if isinstance(select, exp.Values):
            return self._read(select)
        if not isinstance(select, exp.Select):
            return []
        fields: list[Field] = []
        for output in select.expressions:
            value = output.unalias()
            if (starred := self.starred(output, select)) is not None:
                fields += [field for source in starred for field in source.fields]
            elif isinstance(value, exp.Column) and (found := self.resolve(value)):
                fields.append(found[1]._replace(name=name_of(output)))
            else:
                name = name_of(output) if isinstance(output, exp.Alias | exp.Column) else function_name(value)
                fields.append(Field(name, self.kind(value)))
        return fields

    def reachable(self, node: exp.Expr) -> Iterator[list[exp.Expr]]:
        """The FROM items that a node can refer to, one list for each query around it, the nearest first."""
        passed: list[exp.Expr] = [node]
        while parent := passed[-1].parent:
            if isinstance(parent, exp.Select) and passed[-1].arg_key != "with_":
                nodes = self._source_nodes(parent)
                # Inside a FROM item only the items to its left can be seen, and only if it is LATERAL.
                around = {id(p.parent) for p in passed if p.arg_key in ("this", "expressions", "rows_from")}
                own = next((i for i, item in enumerate(nodes) if id(item) in around), None)
                if own is None:
                    yield nodes
                elif isinstance(nodes[own], exp.Lateral | exp.Table | exp.Unnest):
                    yield nodes[:own]
            passed.append(parent)

    def resolve(self, column: exp.Column) -> tuple[Source, Field] | None:
        name, qualifier = name_of(column), name_of(column.args.get("table"))
        for nodes in self.reachable(column):
            for node in nodes:
                if not qualifier or source_name(node) == qualifier:
                    source = self.source(node)
                    for field in source.fields:
                        if field.name == name:
                            return source, field
        return None

    def kind(self, node: exp.Expr) -> str:
        if isinstance(node, exp.Column):
            found = self.resolve(node)
            return found[1].kind if found else OTHER
        if isinstance(node, exp.Literal):
            return "text" if node.is_string else "int" if node.name.isdigit() else "numeric"
        if isinstance(node, exp.Null):
            return UNKNOWN
        if self._results and isinstance(node, _CALLS) and (known := self._results.get(call_of(node, self))):
            return known
        if isinstance(node, _LIKE_ITS_OPERAND):
            return self.kind(node.this)
        if isinstance(node, exp.Cast):
            return kind_of_type(node.to)
        if isinstance(node, exp.Predicate):
            return "bool"
        if isinstance(node, exp.Subquery | exp.Select | exp.SetOperation):
            fields = self.outputs(unwrapped(node))
            return fields[0].kind if fields else OTHER
        return _KIND_OF_FUNCTION.get(node.key) or self._derived_kind(node)

    def _derived_kind(self, node: exp.Expr) -> str:
        if isinstance(node, exp.Distinct):
            return self.kind(node.expressions[0])
        if isinstance(node, exp.WithinGroup):
            ordered = self.kind(node.expression.expressions[0])
            if isinstance(node.this, exp.PercentileCont):
                return "float" if ordered in NUMBERS else OTHER
            return "bigint" if isinstance(node.this, exp.Rank) else ordered
        if isinstance(node, exp.Case):
            results = [branch.args["true"] for branch in node.args["ifs"]] + [node.args.get("default")]
            return widest(self.kind(result) for result in results if result)
        if isinstance(node, exp.Coalesce | exp.Greatest | exp.Least):
            return widest(map(self.kind, node.iter_expressions()))
        if isinstance(node, exp.Add | exp.Sub | exp.Mul | exp.Div | exp.Mod):
            kinds = (self.kind(node.this), self.kind(node.expression))
            return {("date", "int"): "date", ("date", "date"): "int"}.get(kinds) or widest(kinds)
        if isinstance(node, exp.Sum):
            summed = self.kind(node.this)
            return {"int": "bigint", "bigint": "numeric"}.get(summed, summed)
        if isinstance(node, (*_STATISTICS, exp.Round, exp.Floor, exp.Ceil)):
            return widest([self.kind(node.this), "numeric"])
        return OTHER


def _renamed(fields: list[Field], alias: exp.Expr | None) -> list[Field]:
    names = [name_of(column) for column in alias.columns] if isinstance(alias, exp.TableAlias) else []
    return [field._replace(name=name) for field, name in zip(fields, names, strict=False)] + fields[len(names) :]
