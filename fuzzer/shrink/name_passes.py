"""Names: explicit while a case shrinks, so that edits cannot change what a name means, and brief at the end."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, product
from string import ascii_lowercase

from sqlglot import exp

from fuzzer.case.model import Action, Case, Drop, Manage, Step
from fuzzer.case.tables import created, table_definitions
from fuzzer.shrink.edits import Edit
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.stream_passes import without_runs
from fuzzer.shrink.table_passes import queries_of
from fuzzer.sql.ddl import table_of
from fuzzer.sql.dialect import FIELD_FORM, name_of, parse
from fuzzer.sql.lexer import RESERVED, identifiers, quote_name
from fuzzer.sql.names import Name, names_in, with_names
from fuzzer.sql.scopes import Scopes
from fuzzer.sql.spelling import drop_aliases, spell_out, unqualify


def explicit_names(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    yield lambda: spell_out(tree, scopes.relations)


def plain_intervals(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    marked = [interval for interval in tree.find_all(exp.Interval) if interval.meta.get(FIELD_FORM)]
    yield from [lambda: [interval.meta.pop(FIELD_FORM) for interval in marked]] if marked else []


def brief_names(tree: exp.Expr, scopes: Scopes) -> Iterator[Edit]:
    def shorten() -> None:
        if len(list(tree.find_all(exp.Table))) == 1:
            unqualify(tree, scopes)
        drop_aliases(tree)

    yield shorten


def _letters() -> Iterator[str]:
    names = ("".join(letters) for length in count(1) for letters in product(ascii_lowercase, repeat=length))
    return (name for name in names if name not in RESERVED)


def canonical_mapping(case: Case) -> dict[Name, str]:
    names: dict[Name, str] = {}

    def assign(old: list[str], new: Iterator[str], is_relation: bool = True) -> None:
        for name in (Name(is_relation, text) for text in old if text):
            if name not in names:
                names[name] = next(new)

    def numbered(prefix: str) -> Iterator[str]:
        return (f"{prefix}{number}" for number in count(1))

    tables = map(table_of, table_definitions(case).values())
    nodes = [node for query in queries_of(case) if (tree := parse(query)) for node in tree.walk(bfs=False)]
    assign([view.name for view in case.all_views], numbered("v"))
    assign([name for sql in case.setup if (name := created(sql, "view"))], numbered("pv"))
    assign(list(table_definitions(case)), numbered("t"))
    assign([column.name for table in tables for column in table.columns], _letters(), is_relation=False)
    assign([name_of(node.args["alias"]) for node in nodes if isinstance(node, exp.CTE)], numbered("w"))
    assign([name_of(node) for node in nodes if isinstance(node, exp.TableAlias)], numbered("r"))
    listed = [name_of(name) for node in nodes if isinstance(node, exp.TableAlias) for name in node.columns]
    assign([name_of(node) for node in nodes if isinstance(node, exp.Alias)] + listed, numbered("c"), is_relation=False)
    for table in (node for node in nodes if isinstance(node, exp.Table) and isinstance(node.this, exp.Func)):
        if column := names.get(Name(False, alias := name_of(table.args.get("alias")))):
            names[Name(True, alias)] = column  # a function's alias names its column too
    return names


def renamed(case: Case, names: dict[Name, str]) -> Case:
    def relation(name: str) -> str:
        return names.get(Name(True, name), name)

    def in_action(action: Action) -> Action:
        return replace(action, name=relation(action.name)) if isinstance(action, Drop | Manage) else action

    keys = {Name(False, f"{old.text}_pkey"): f"{new}_pkey" for old, new in names.items() if old.is_relation}
    case = case.map_sql(lambda sql: with_names(sql, keys | names)).map_actions(in_action)
    case = case.map_views(lambda view: replace(view, name=relation(view.name)))
    return replace(case, steps=tuple(Step(step.actions, tuple(map(relation, step.skip))) for step in case.steps))


def _quoted_names(case: Case) -> list[Name]:
    """Those that need quotes, and those that a query puts in quotes anyway."""
    spelt = {name for view in case.all_views for token, name in names_in(view.query) if token.kind == "quoted"}
    return [name for name in canonical_mapping(case) if name in spelt or quote_name(name.text) != name.text]


def unquoted_names(problem: Problem) -> Iterator[Case]:
    case = problem.case
    awkward = _quoted_names(case)
    taken = {name for sql in (*case.setup, *(view.query for view in case.all_views)) for name in identifiers(sql)}
    free = (name for number in count(1) if (name := f"n{number}") not in taken)
    plain = dict(zip(awkward, free, strict=False))
    for kept in without_runs(awkward):
        yield renamed(case, {name: plain[name] for name in awkward if name not in kept})


def with_canonical_names(case: Case) -> Case:
    """A name in quotes is still there because the bug needs it, and stays."""
    quoted = _quoted_names(case)
    return renamed(case, {old: new for old, new in canonical_mapping(case).items() if old not in quoted})


def are_canonical(case: Case) -> bool:
    return with_canonical_names(case) == case


def canonical_names(problem: Problem) -> Iterator[Case]:
    yield with_canonical_names(problem.case)
