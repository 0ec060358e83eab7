"""A query while it is being mutated, and the services that every mutator needs.

In a draft every source has an alias, every column is qualified and every output has its own name, so that a
fragment of SQL means the same wherever it is grafted. `finish` undoes that at the end.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from sqlglot import exp

from fuzzer.generate.grammar import Weights
from fuzzer.generate.queries.expressions import Term, Unfit, Writer
from fuzzer.generate.values import family
from fuzzer.generate.workload import Workload, is_sortable
from fuzzer.sql.dialect import name_of, parse_fresh, show
from fuzzer.sql.lexer import quote_name
from fuzzer.sql.scopes import Scopes, Source
from fuzzer.sql.trees import (
    aliased,
    conjuncts,
    has_grouping_sets,
    is_grouped,
    is_join_group,
    output_values,
    with_parentheses,
)

# Earlier tables and columns are likelier, so that a case's views share them and their joins find matches.
_DECAY = 0.7


@dataclass
class Draft:
    tree: exp.Expr
    workload: Workload
    rng: Random
    weights: Weights
    _taken: set[str] = field(default_factory=set)
    offered: str = ""  # a query that the next new source is to be

    def beside(self, tree: exp.Expr) -> Draft:
        """A draft whose names differ from this one's, so that it can become a part of it."""
        self.fresh("r")
        return Draft(tree, self.workload, self.rng, self.weights, self._taken)

    @property
    def scopes(self) -> Scopes:
        return Scopes(self.workload.relations, self.workload.results)

    def one_of[T](self, choices: Sequence[T]) -> T:
        if not choices:
            raise Unfit
        return self.rng.choice(choices)

    def one_of_first[T](self, choices: Sequence[T]) -> T:
        return self.rng.choices(choices, [_DECAY**position for position in range(len(choices))])[0]

    def maybe(self, probability: float) -> bool:
        return self.rng.random() < probability

    def fresh(self, prefix: str) -> str:
        """A name that the query does not use yet."""
        if not self._taken:
            self._taken = {name.name for name in self.tree.find_all(exp.Identifier)} | {""}
        number = 1
        while f"{prefix}{number}" in self._taken:
            number += 1
        self._taken.add(f"{prefix}{number}")
        return f"{prefix}{number}"

    def select(self, fits: Callable[[exp.Select], object] = lambda _: True) -> exp.Select:
        """Any SELECT in the query, at any depth, that may be changed."""
        selects = [
            s for s in self.tree.find_all(exp.Select) if s.args.get("from_") and not _is_recursive(s) and fits(s)
        ]
        if selects and selects[0] is self.tree and self.maybe(0.4):
            return selects[0]
        return self.one_of(selects)

    def root(self, fits: Callable[[exp.Select], object] = lambda _: True) -> exp.Select:
        """The outermost SELECT, whose outputs nothing else depends on."""
        if not isinstance(self.tree, exp.Select) or not fits(self.tree):
            raise Unfit
        return self.tree

    def writer(self, columns: list[Term]) -> Writer:
        return Writer(self.rng, self.weights, self.workload, columns)

    def as_terms(self, values: Iterable[exp.Expr]) -> list[Term]:
        scopes = self.scopes
        return [Term(show(value), family(scopes.kind(value))) for value in values]

    def row_writer(self, select: exp.Select) -> Writer:
        """A writer over the input's columns, for WHERE and for the arguments of aggregates."""
        return self.writer(terms(self.scopes.sources(select)))

    def output_writer(self, select: exp.Select) -> Writer:
        """A writer for the select list and HAVING. In a grouped query it sees the keys and two new aggregates."""
        rows = self.row_writer(select)
        if not is_grouped(select):
            return rows
        keys = self.as_terms(key for key in group_keys(select) if isinstance(key, exp.Column))
        return self.writer([*keys, rows.write("aggregate"), rows.write("aggregate")])

    def add_output(self, select: exp.Select, sql: str) -> None:
        value = parse_fresh(sql)
        natural = isinstance(value, exp.Column) and name_of(value) not in map(name_of, select.expressions)
        select.append("expressions", value if natural else aliased(value, self.fresh("c")))

    def show_column(self, select: exp.Select, sql: str) -> None:
        """Select a source's column, if the query is the outermost, is not grouped and does not select it yet."""
        if select is self.tree and not is_grouped(select) and parse_fresh(sql) not in output_values(select):
            self.add_output(select, sql)


def _is_recursive(select: exp.Select) -> bool:
    """Whether the SELECT is in a recursive CTE, where PostgreSQL forbids most of what mutators would add."""
    cte = select.find_ancestor(exp.CTE)
    return bool(cte and any(name_of(table) == name_of(cte.args["alias"]) for table in cte.this.find_all(exp.Table)))


def terms(sources: Sequence[Source]) -> list[Term]:
    return [Term(f"{quote_name(s.name)}.{quote_name(f.name)}", family(f.kind)) for s in sources for f in s.fields]


def usable(columns: list[Term]) -> list[Term]:
    return [column for column in columns if is_sortable(column.kind)]


def group_keys(select: exp.Select) -> list[exp.Expr]:
    group = select.args.get("group")
    if group and has_grouping_sets(select):
        return list(dict.fromkeys(group.find_all(exp.Column)))
    return list(group.expressions) if group else []


def conditions(select: exp.Select, clause: str = "where") -> list[exp.Expr]:
    return conjuncts(select.args[clause].this) if select.args.get(clause) else []


def set_conditions(select: exp.Select, terms: list[exp.Expr], clause: str = "where") -> None:
    wrapper = exp.Where if clause == "where" else exp.Having
    select.set(clause, wrapper(this=exp.and_(*terms, copy=False)) if terms else None)


def add_condition(select: exp.Select, sql: str, clause: str = "where") -> None:
    set_conditions(select, [*conditions(select, clause), parse_fresh(sql)], clause)


def is_free(select: exp.Select) -> bool:
    """Whether nothing relies on the SELECT having one row, so that it may be grouped or unioned."""
    node = with_parentheses(select)
    relational = (exp.From, exp.Lateral, exp.CTE, exp.SetOperation, exp.Exists, exp.Any, exp.All)
    in_from = isinstance(node.parent, exp.Join) and node.arg_key == "this"
    return node.parent is None or isinstance(node.parent, relational) or in_from or node.arg_key == "query"


def is_comma(join: exp.Join) -> bool:
    return not any(join.args.get(part) for part in ("on", "using", "kind", "side", "method"))


def joinable_sources(select: exp.Select, scopes: Scopes) -> list[Source]:
    """The sources that the condition of one more JOIN may name: JOIN binds tighter than a comma."""
    visible = scopes.sources(select)
    commas = [join for join in select.args.get("joins") or () if is_comma(join)]
    if not commas:
        return visible
    first = commas[-1].this
    while is_join_group(first):
        first = first.this
    return visible[[id(source.node) for source in visible].index(id(first)) :]
