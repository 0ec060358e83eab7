"""The constraints that a query puts on rows: which columns must be equal, and which values pass its filters."""

import calendar
import contextlib
import datetime
import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from random import Random
from typing import Any

from sqlglot import exp

from fuzzer.generate.values import Value, either_side
from fuzzer.sql.dialect import name_of
from fuzzer.sql.scopes import Origin, Scopes
from fuzzer.sql.trees import branches, conjuncts

_COMPARE: dict[type[exp.Expr], Callable[[Any, Any], bool]] = {
    exp.EQ: operator.eq, exp.NEQ: operator.ne, exp.GT: operator.gt,
    exp.GTE: operator.ge, exp.LT: operator.lt, exp.LTE: operator.le,
}  # fmt: skip
_ARITHMETIC: dict[type[exp.Expr], Callable[[Any, Any], Any]] = {
    exp.Add: operator.add,
    exp.Sub: operator.sub,
    exp.Mul: operator.mul,
}
_MONTHS = {"MONTH": 1, "YEAR": 12}


@dataclass(frozen=True)
class Test:
    columns: tuple[Origin, ...]
    holds: Callable[..., bool]
    is_link: bool = False  # an equality of two columns

    def passes(self, values: list[Value]) -> bool:
        try:
            return bool(self.holds(*values))
        except TypeError:  # NULL, or a value with no order
            return False


Choice = list[list["Test | Choice"]]  # an OR of ANDs


@dataclass
class RowConstraints:
    """Only approximate: a function or an aggregate of a column is treated as the column itself."""

    instances: dict[int, str] = field(default_factory=dict)  # each use of a table
    negated: set[int] = field(default_factory=set)  # those under NOT EXISTS or NOT IN
    conditions: list[Test | Choice] = field(default_factory=list)
    hints: dict[tuple[str, str], list[Value]] = field(default_factory=dict)  # values at the filters' edges
    links: list[tuple[Origin, Origin]] = field(default_factory=list)
    extremes: set[tuple[str, str]] = field(default_factory=set)  # columns under MIN or MAX

    def one_way(self, rng: Random) -> list[Test]:
        """Tests that together satisfy the query, with one side of each OR."""

        def flatten(conditions: list[Test | Choice]) -> Iterator[Test]:
            for condition in conditions:
                yield from (condition,) if isinstance(condition, Test) else flatten(rng.choice(condition))

        return list(flatten(self.conditions))


def constraints_of(tree: exp.Expr, scopes: Scopes) -> RowConstraints:
    return ConstraintReader(scopes, RowConstraints()).read(tree)


@dataclass
class ConstraintReader:
    scopes: Scopes
    constraints: RowConstraints

    def read(self, tree: exp.Expr) -> RowConstraints:
        constraints = self.constraints
        for node in tree.walk():
            if isinstance(node, exp.Select):
                self.note_sources(node)
            elif isinstance(node, exp.Where | exp.Having):
                constraints.conditions += self.condition(node.this)
            elif isinstance(node, exp.Join) and node.args.get("on"):
                constraints.conditions += self.condition(node.args["on"])
            elif isinstance(node, exp.SetOperation) and (node.args.get("distinct") or not isinstance(node, exp.Union)):
                sides = (self.scopes.outputs(node.this), self.scopes.outputs(node.expression))
                equal: list[Test | Choice] = [
                    self.link(a.origin, b.origin) for a, b in zip(*sides, strict=False) if a.origin and b.origin
                ]
                constraints.conditions.append([equal] if isinstance(node, exp.Intersect) else [equal, []])
            elif isinstance(node, exp.If):
                constraints.conditions.append([self.condition(node.this), []])
            elif isinstance(node, exp.Min | exp.Max) and (column := self.column(node.this)):
                constraints.extremes.add(column[1:])
        return constraints

    def note_sources(self, select: exp.Select) -> None:
        sources = self.scopes.sources(select)
        for source in sources:
            origin = source.fields[0].origin if source.fields else None
            if origin and isinstance(source.node, exp.Table) and name_of(source.node) == origin.table:
                self.constraints.instances[origin.instance] = origin.table
                if select.find_ancestor(exp.Not):
                    self.constraints.negated.add(origin.instance)
            join = source.node.parent
            if isinstance(join, exp.Join) and (join.method or join.args.get("using")):
                shared = [name_of(name) for name in join.args.get("using") or ()]
                others = {f.name: f.origin for other in sources if other is not source for f in other.fields}
                for own in source.fields:
                    if own.origin and (other := others.get(own.name)) and (join.method or own.name in shared):
                        self.constraints.conditions.append(self.link(own.origin, other))

    def column(self, node: exp.Expr) -> Origin | None:
        """The one table column that an expression is made from."""
        node = node.this if isinstance(node, exp.Any | exp.All) else node
        if isinstance(node, exp.Query):
            node = next(iter(branches(node)[0].expressions), node)
        columns = [node] if isinstance(node, exp.Column) else list(node.find_all(exp.Column))
        found = self.scopes.resolve(columns[0]) if len(columns) == 1 else None
        return found[1].origin if found else None

    def link(self, left: Origin, right: Origin) -> Test:
        self.constraints.links.append((left, right))
        return Test((left, right), operator.eq, is_link=True)

    def hint(self, column: Origin, *values: Value) -> None:
        self.constraints.hints.setdefault(column[1:], []).extend(values)

    def condition(self, node: exp.Expr) -> list[Test | Choice]:
        found: list[Test | Choice] = []
        for term in conjuncts(node):
            if isinstance(term, exp.Or):
                found.append([self.condition(term.this), self.condition(term.expression)])
            else:
                found += self.tests(term)
        return found

    def tests(self, term: exp.Expr) -> list[Test]:
        if isinstance(term, exp.Not):
            inner = self.tests(term.this.unnest())
            return inner if term.find(exp.Select) else [_negation(test) for test in inner[:1]]
        if isinstance(term, exp.In) and (query := term.args.get("query")):
            tested = term.this.expressions if isinstance(term.this, exp.Tuple) else [term.this]
            pairs = zip(map(self.column, tested), map(self.column, branches(query)[0].expressions), strict=False)
            return [self.link(left, right) for left, right in pairs if left and right]
        if not isinstance(term, exp.Predicate) or isinstance(term, exp.Exists):
            return []
        tests = self.column_tests(term, column) if (column := self.column(term.this)) else []
        return [_negation(test) for test in tests] if term.args.get("negate") else tests

    def column_tests(self, term: exp.Expr, column: Origin) -> list[Test]:
        if compare := _COMPARE.get(type(term)):
            if (bound := constant(term.expression)) is not None:
                return [self.bounded(column, compare, bound)]
            other = self.column(term.expression)
            if other and other != column:
                return [self.link(column, other) if isinstance(term, exp.EQ) else Test((column, other), compare)]
        elif isinstance(term, exp.Between):
            bounds = ((operator.ge, constant(term.args["low"])), (operator.le, constant(term.args["high"])))
            return [self.bounded(column, compare, bound) for compare, bound in bounds if bound is not None]
        elif isinstance(term, exp.In):
            listed = [constant(item) for item in term.expressions]
            self.hint(column, *listed[:3])
            return [Test((column,), listed.__contains__)]
        elif isinstance(term, exp.Like) and term.expression.is_string:
            pattern = term.expression.name
            self.hint(column, pattern.replace("%", ""))
            regex = re.escape(pattern).replace("%", ".*").replace("_", ".")
            return [Test((column,), lambda value: bool(re.fullmatch(regex, value)))]
        elif isinstance(term, exp.Is) and isinstance(term.expression, exp.Null):
            self.hint(column, None)
            return [Test((column,), lambda value: value is None)]
        return []

    def bounded(self, column: Origin, compare: Callable[[Any, Any], bool], bound: Any) -> Test:
        kinds = {field.name: field.kind for field in self.scopes.relations.get(column.table, ())}
        if isinstance(bound, str) and kinds.get(column.column) == "date":
            with contextlib.suppress(ValueError):
                bound = datetime.date.fromisoformat(bound[:10])
        self.hint(column, bound, *([] if compare is operator.eq else either_side(bound)))
        return Test((column,), lambda value: value is not None and compare(value, bound))


def _negation(test: Test) -> Test:
    return Test(test.columns, lambda *values: not test.holds(*values))


def constant(node: exp.Expr) -> Any:
    """The value of an expression that has no column; None if it is not one that we can work out."""
    if isinstance(node, exp.Paren):
        return constant(node.this)
    if isinstance(node, exp.Boolean):
        return node.this
    if isinstance(node, exp.Literal):
        return node.name if node.is_string else int(node.name) if node.name.isdigit() else Decimal(node.name)
    try:
        if isinstance(node, exp.Neg):
            return -constant(node.this)
        if isinstance(node, exp.Cast):
            inner = constant(node.this)
            return datetime.date.fromisoformat(inner) if node.to.is_type("date") else inner
        if isinstance(node, exp.Add | exp.Sub) and isinstance(interval := node.expression, exp.Interval):
            amount = int(interval.name) * (1 if isinstance(node, exp.Add) else -1)
            return _shifted(constant(node.this), amount, interval.text("unit").upper().rstrip("S"))
        if combine := _ARITHMETIC.get(type(node)):
            return combine(constant(node.this), constant(node.expression))
    except TypeError, ValueError, AttributeError:
        return None
    return None


def _shifted(day: datetime.date, amount: int, unit: str) -> datetime.date:
    if unit not in _MONTHS:
        return day + datetime.timedelta(days=amount)
    year, month = divmod(day.year * 12 + day.month - 1 + amount * _MONTHS[unit], 12)
    return datetime.date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))
