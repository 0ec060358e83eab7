"""A view's defining query, which gives the right rows when it is run on the tables that the engine sees."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from sqlglot import exp

from fuzzer.backends.session import Session
from fuzzer.case.model import Case, View
from fuzzer.case.tables import created, relations_of, table_definitions
from fuzzer.engines.base import NOTHING_HIDDEN
from fuzzer.features.shape import family
from fuzzer.sql.connection import ANY_TYPE, FLOAT4, FLOAT8, JSON_TYPES, NUMERIC, Connection, Described, SqlError
from fuzzer.sql.dialect import name_of, parse
from fuzzer.sql.difference import Column, Comparison, select_columns
from fuzzer.sql.lexer import identifiers, quote_name
from fuzzer.sql.lineage import inputs_of
from fuzzer.sql.multiplicity import counted_query
from fuzzer.sql.references import calls_in
from fuzzer.sql.scopes import OTHER, Scopes
from fuzzer.sql.trees import is_aggregate

# Relative. A real has 6 reliable digits; a double has 15, and PostgreSQL gives a quotient at least 16.
SINGLE_PRECISION, DOUBLE_PRECISION = 2e-5, 1e-11
_BIGINT = 20
# Their digits depend on the scale of a numeric operand, which equal values need not share.
_ROUNDING = (exp.Div, exp.Sqrt, exp.Exp, exp.Ln, exp.Log, exp.Pow)
# By a column's type, the kinds of sum that are inexact. SQLite adds all but integers as floats.
_INEXACT_SUMS = {NUMERIC: ("float",), ANY_TYPE: ("float", "numeric", "text", OTHER)}


class Definition:
    def __init__(self, session: Session, view: View, described: Described) -> None:
        """`described` is what the query returned when the view was made."""
        self.session, self.view, self._described = session, view, list(described)
        prefix, written = session.engine.hidden_prefix, identifiers(view.query)
        # A star over a maintained view takes in that view's hidden columns.
        self._kept = [i for i, (name, _) in enumerate(described) if not name.startswith(prefix) or name in written]
        self.described = [described[position] for position in self._kept]
        self.types = [oid for _, oid in self.described]
        self.takes_hidden_columns = len(self._kept) < len(described)

    @cached_property
    def tree(self) -> exp.Expr | None:
        return with_plain_views(self.session.case, self.view.query)

    @cached_property
    def _whole_tree(self) -> exp.Expr | None:
        case = self.session.case
        below = (f"CREATE VIEW {quote_name(v.name)} AS {v.query}" for v in case.all_views if v.name != self.view.name)
        return with_plain_views(replace(case, setup=(*case.setup, *below)), self.view.query)

    @cached_property
    def scopes(self) -> Scopes:
        return Scopes(relations_of(self.session.case))

    def inputs(self, position: int) -> list[exp.Expr]:
        return inputs_of(self.tree, self._kept[position], self.scopes) if self.tree else []

    @cached_property
    def tolerances(self) -> list[float]:
        return [self._tolerance(position, oid) for position, oid in enumerate(self.types)]

    def _tolerance(self, position: int, oid: int) -> float:
        if oid not in (FLOAT4, FLOAT8, NUMERIC, ANY_TYPE):
            return 0
        inputs, query = self.inputs(position), self.view.query
        if self.tree and self.session.reference is not self.session.main:  # which computes the views below afresh
            inputs = inputs_of(self._whole_tree or self.tree, self._kept[position], self.scopes)
        if self.tree:
            inexact = any(self.is_inexact(node, oid) for node in inputs)
        else:
            inexact = oid != NUMERIC or "/" in query or any(f[:3] in ("avg", "std", "var") for f in calls_in(query))
        if not inexact:
            return 0
        is_single = oid == FLOAT4 or (oid != ANY_TYPE and any(map(self._is_real, inputs)))
        return SINGLE_PRECISION if is_single else DOUBLE_PRECISION

    def is_inexact(self, node: exp.Expr, type_id: int) -> bool:
        """Whether two right engines may disagree on the last digits of a node that feeds a column of this type."""
        if isinstance(node, exp.Sum):
            return self.scopes.kind(node) in _INEXACT_SUMS.get(type_id, ("float", OTHER))
        if isinstance(node, _ROUNDING):
            return self.scopes.kind(node) not in ("int", "bigint")
        return isinstance(node, exp.PercentileCont) or (is_aggregate(node) and family(node) in ("avg", "stat"))

    def _is_real(self, node: exp.Expr) -> bool:
        found = self.scopes.resolve(node) if isinstance(node, exp.Column) else None
        origin = found and found[1].origin
        if origin and (table := parse(table_definitions(self.session.case).get(origin.table, ""))):
            node = next((c.kind for c in table.find_all(exp.ColumnDef) if name_of(c) == origin.column), None) or node
        return isinstance(node, exp.DataType) and node.is_type(exp.DType.FLOAT)

    def visible(self, query: str) -> str:
        """A query like the view's, less any hidden columns that it takes in."""
        return self.by_name(query) if self.takes_hidden_columns else query

    def by_name(self, query: str) -> str:
        """The view's columns, selected by name from this query."""
        return f"SELECT {', '.join(quote_name(name) for name, _ in self.described)} FROM ({query}) AS q"

    def comparison(self, count_column: str = "") -> Comparison:
        """The view against its query. `count_column` adds the engine's hidden count of the rows behind each row."""
        described, tolerances, query = self.described, self.tolerances, self.visible(self.view.query)
        if count_column:
            described, tolerances = [*described, (count_column, _BIGINT)], [*tolerances, 0]
            query = counted_query(self.view.query) or query
        columns = columns_of(self.session.main, described, tolerances)
        if self.session.engine.hidden_prefix == NOTHING_HIDDEN:  # it may name an expression otherwise
            return Comparison(query, f"SELECT * FROM {quote_name(self.view.name)}", columns)
        return Comparison(query, select_columns([name for name, _ in described], self.view.name), columns)

    def still_applies(self) -> bool:
        """Whether the query's text means what it did. DDL can rename its columns, or add to its star."""
        try:
            with self.session.main.attempt():
                return self.session.main.describe(self.view.query) == self._described
        except SqlError:
            return False


def columns_of(connection: Connection, described: Described, tolerances: Sequence[float] = ()) -> tuple[Column, ...]:
    """A type with no equality of its own is compared as jsonb if it is json, and otherwise as text."""

    def form(oid: int) -> str:
        return "{}" if connection.can_sort(oid) else "CAST({} AS jsonb)" if oid in JSON_TYPES else "CAST({} AS text)"

    tolerances = tolerances or [0] * len(described)
    return tuple(Column(name, form(oid), t) for (name, oid), t in zip(described, tolerances, strict=True))


def with_plain_views(case: Case, query: str) -> exp.Expr | None:
    """The query's own tree, with the plain views that it reads as common table expressions."""
    shared = parse(query)
    if not isinstance(shared, exp.Query):
        return None
    tree, ctes = shared.copy(), list[exp.Expr]()
    for sql in reversed(case.all_sql()):
        name = created(sql, "view")
        read = {name_of(table) for part in (tree, *ctes) for table in part.find_all(exp.Table)} if name else ()
        taken = {name_of(cte.args["alias"]) for cte in (*tree.ctes, *ctes)} if name else ()
        if name in read and name not in taken and (create := parse(sql)) and create.expression:
            table = create.this.find(exp.Table)
            alias = exp.TableAlias(this=table.this.copy(), columns=[c.copy() for c in create.this.expressions])
            ctes.insert(0, exp.CTE(this=create.expression.copy(), alias=alias))
    if ctes:
        clause = tree.args.get("with_") or exp.With()
        clause.set("expressions", [*ctes, *clause.expressions])
        tree.set("with_", clause)
    return tree
