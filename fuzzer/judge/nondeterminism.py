"""Where a query has more than one right answer, and what is left to compare there."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from sqlglot import exp

from fuzzer.case.model import Case
from fuzzer.case.tables import created
from fuzzer.judge.definition import Definition
from fuzzer.sql.connection import JSON_TYPES, NUMERIC, TEXT, Connection, SqlError
from fuzzer.sql.dialect import name_of, show
from fuzzer.sql.difference import Column, Comparison
from fuzzer.sql.lexer import identifiers, quote_name, quote_text, verb
from fuzzer.sql.references import calls_in
from fuzzer.sql.scopes import cte_of
from fuzzer.sql.ties import collects, depends_on_order, with_ties_broken
from fuzzer.sql.trees import distinct_on, function_name, is_aggregate, sort_keys, whole_call

_IGNORED = "CAST('?' AS text)"
_MERGING = (exp.Group, exp.Distinct, exp.SetOperation, exp.AggFunc, exp.Window)
_NO_TWINS = ("int", "bigint", "text", "date", "bool")
_MOVING_LITERALS = ("now", "today", "tomorrow", "yesterday")
_CLOCK_KEYWORDS = {
    "current_date",
    "current_time",
    "current_timestamp",
    "localtime",
    "localtimestamp",
    "current_catalog",
}


def varying_calls(connection: Connection, case: Case, texts: list[str]) -> set[str]:
    """The functions in these texts that can give other results in another run, the case's own included."""
    own = {name: calls_in(sql) - {name} for sql in case.setup if (name := created(sql, "function"))}
    called = {name for sql in texts for name in calls_in(sql)}
    every = called.union(*own.values())
    varying = every & _CLOCK_KEYWORDS | connection.varying(every)
    while more := {name for name, calls in own.items() if calls & varying} - varying:
        varying |= more
    return called & varying


def relax(definition: Definition, strict: Comparison, with_twins: bool = True) -> tuple[Comparison | None, str]:
    """A comparison that ignores what the query leaves open, and the reason. None if nothing is left to compare."""
    name, volatile = definition.view.name, _volatile_columns(definition)
    reason = "" if volatile == [] else f"view {name} gives other rows each time that the case runs"
    if volatile is None:
        return None, reason
    comparison = _relaxed(strict, dict.fromkeys(volatile, _IGNORED))
    ties = _Ties(definition, comparison)
    if with_twins and not ties.matter and _shows_which_twin(definition, comparison):
        return None, f"the rows of view {name} depend on which of two equal values stands for both"
    if not ties.matter:
        return comparison, reason
    reason = f"the rows of view {name} depend on how ties are broken; give it a total order"
    return next(filter(ties.are_hidden_by, ties.relaxations()), None), reason


def _shows_which_twin(definition: Definition, comparison: Comparison) -> bool:
    """A group may be shown by 1.0 or by 1.00, and a function can tell them apart. The order of rows then matters."""
    tree, session = definition.tree, definition.session
    if not (tree and session.reference is session.main and tree.find(*_MERGING)):
        return False
    read = {name_of(table) for table in tree.find_all(exp.Table) if not cte_of(table)}
    tables = {name: fields for name, fields in definition.scopes.relations.items() if name in read}
    # Text has twins too, under some collations and when it is padded.
    collates = any(identifiers(sql) & {"collate", "char", "character", "bpchar"} for sql in session.case.setup)
    doubtful = {f.name for fields in tables.values() for f in fields if f.kind not in _NO_TWINS or collates}
    for column, way in product(sorted(doubtful & identifiers(show(tree))), ("ASC", "DESC")):
        order = f'ORDER BY concat({quote_name(column)}) COLLATE "C" {way}'
        sorted_tables = ", ".join(
            f"{quote_name(name)} AS MATERIALIZED (SELECT * FROM {quote_name(name)} {order})"
            for name, fields in tables.items()
            if any(field.name == column for field in fields)
        )
        query = definition.visible(show(tree))
        other = f"WITH {sorted_tables} SELECT * FROM ({query}) AS q"
        both = Comparison(query, other, comparison.columns[: len(definition.described)])
        with contextlib.suppress(SqlError), session.reference.attempt():
            if session.reference.rows(f"SELECT 1 FROM ({both.difference()}) AS d LIMIT 1"):
                return True
    return False


def _relaxed(comparison: Comparison, forms: dict[int, str]) -> Comparison:
    columns = (Column(c.name, forms[i]) if i in forms else c for i, c in enumerate(comparison.columns))
    return replace(comparison, columns=tuple(columns))


def _volatile_columns(definition: Definition) -> list[int] | None:
    """The columns that come from random() or the clock. None if the choice of rows may too."""
    tree, session = definition.tree, definition.session
    varying = varying_calls(session.reference, session.case, [show(tree) if tree else definition.view.query])
    if tree is None:
        return None if varying else []

    def varies(node: exp.Expr) -> bool:
        if isinstance(node, exp.Cast):
            return node.this.is_string and node.this.name.lower() in _MOVING_LITERALS and not node.to.is_type("text")
        return isinstance(node, exp.TableSample) or bool(
            varying and isinstance(node, exp.Func) and verb(show(node)) in varying
        )

    if not (sources := {id(node) for node in tree.walk() if varies(node)}):
        return []
    if not isinstance(tree, exp.Select) or any(tree.args.get(key) for key in ("distinct", "group", "order")):
        return None
    if sources - {id(node) for output in tree.expressions for node in output.walk()}:
        return None
    return [i for i in range(len(definition.described)) if not sources.isdisjoint(map(id, definition.inputs(i)))]


class _Ties:
    """Finds the orders that matter on the present rows, by breaking each one's ties both ways."""

    def __init__(self, definition: Definition, comparison: Comparison) -> None:
        self._definition, self._comparison = definition, comparison
        self._own = {created(sql, "aggregate") for sql in definition.session.case.setup}
        self._nodes = [node for node in definition.tree.walk() if self._sees_order(node)] if definition.tree else []
        self.matter = [node for node in self._nodes if self._differs(comparison, [node])]
        if not self.matter and len(self._nodes) > 1 and self._differs(comparison, self._nodes):
            self.matter = self._nodes

    def _sees_order(self, node: exp.Expr) -> bool:
        """Whether the order of rows can matter to it. It can to a sum of floats, and to a user-defined aggregate."""
        call = node.this if isinstance(node, exp.Window) else node
        if isinstance(call, exp.Anonymous) and function_name(call) in self._own:
            return call is not node or not isinstance(whole_call(node), exp.Window)
        definition = self._definition
        if is_aggregate(node) and definition.is_inexact(node, NUMERIC) and definition.scopes.kind(node) == "float":
            return not isinstance(whole_call(node), exp.Window) and not isinstance(node.parent, exp.WithinGroup)
        return depends_on_order(node)

    def _differs(self, comparison: Comparison, reversed_nodes: list[exp.Expr]) -> bool:
        definition, tree = self._definition, self._definition.tree
        assert tree
        one, other = (definition.visible(with_ties_broken(tree, self._nodes, down)) for down in ([], reversed_nodes))
        visible = Comparison(one, other, comparison.columns[: len(definition.described)])
        try:
            with definition.session.reference.attempt():
                return bool(definition.session.reference.rows(f"SELECT 1 FROM ({visible.difference()}) AS d LIMIT 1"))
        except SqlError:
            return True  # its order cannot be made total, so nothing shows that it is

    def are_hidden_by(self, relaxed: Comparison) -> bool:
        return not any(self._differs(relaxed, nodes) for nodes in [self.matter, *([node] for node in self.matter)])

    def relaxations(self) -> Iterator[Comparison]:
        """The strictest first: ignore the order within lists, and then each column that the ties affect."""
        tree, reached = self._definition.tree, dict[int, list[exp.Expr]]()
        for position in range(len(self._definition.described)):
            inputs = set(map(id, self._definition.inputs(position)))
            if nodes := [n for n in self.matter if id(n) in inputs or (n is tree and not _is_key(n, position))]:
                reached[position] = nodes
        yield _relaxed(self._comparison, {i: self._in_any_order(i, nodes) for i, nodes in reached.items()})
        yield _relaxed(self._comparison, dict.fromkeys(reached, _IGNORED))

    def _in_any_order(self, position: int, nodes: list[exp.Expr]) -> str:
        oid = self._definition.described[position][1]
        separator = nodes[0].args.get("separator")
        if not all(map(collects, nodes)):
            return _IGNORED
        if oid in JSON_TYPES or self._definition.session.reference.is_array(oid):
            items = "jsonb_path_query(to_jsonb({}), '$[*]')"
        elif oid == TEXT:
            at = quote_text(separator.name) if separator and separator.is_string and separator.name else "NULL"
            items = f"unnest(string_to_array({{}}, {at}))"
        else:
            return _IGNORED
        return f"CASE WHEN {{}} IS NOT NULL THEN to_jsonb(ARRAY(SELECT {items} ORDER BY 1)) END"


def _is_key(query: exp.Expr, position: int) -> bool:
    """Whether the query orders by this output, which is then the same whichever of the tied rows it picks."""
    if not isinstance(query, exp.Select) or query.is_star:
        return False
    keys = sort_keys(query) + distinct_on(query)
    output = query.expressions[position]
    names = {name_of(key) for key in keys if isinstance(key, exp.Column) and not key.table}
    by_name = isinstance(output, exp.Alias | exp.Column) and name_of(output) in names
    return by_name or output.unalias() in keys or exp.Literal.number(position + 1) in keys
