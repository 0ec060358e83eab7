"""Turning edits of one query's tree into passes over a whole case."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice
from typing import NamedTuple

from sqlglot import exp
from sqlglot.errors import SqlglotError

from fuzzer.case.model import Case, View
from fuzzer.case.tables import created, relations_of
from fuzzer.shrink.problem import Pass, Problem
from fuzzer.sql.dialect import name_of, parse, show
from fuzzer.sql.keys import misplaces_keys, select_keys
from fuzzer.sql.scopes import Relations, Scopes
from fuzzer.sql.trees import aliased, unnamed_outputs

# Calling an edit changes the tree that it was found in. It returns the new root, if that changes too.
Edit = Callable[[], object]
Editor = Callable[[exp.Expr, Scopes], Iterator[Edit]]


class NewRoot(NamedTuple):
    tree: exp.Expr


def edited(tree: exp.Expr, editor: Editor, relations: Relations, keep_keys: bool) -> Iterator[str]:
    """The query after each edit that the editor offers, one at a time."""
    for number in count():
        copy = tree.copy()
        edit = next(islice(editor(copy, Scopes(relations)), number, None), None)
        if edit is None:
            return
        try:
            result = edit()
            new = _without_unread_ctes(result.tree if isinstance(result, NewRoot) else copy)
            for place, output in enumerate(() if unnamed_outputs(tree) else unnamed_outputs(new)):
                output.replace(aliased(output.copy(), f"named{place}"))  # engines have bugs of their own there
            if keep_keys:
                select_keys(new, relations)
            text = show(new, copy=False)
        except TypeError, IndexError, SqlglotError:
            continue  # a case may hold any SQL, and an edit can leave a tree that sqlglot will not print
        yield text


def _without_unread_ctes(tree: exp.Expr) -> exp.Expr:
    for cte in reversed(list(tree.find_all(exp.CTE))):
        name, clause = name_of(cte.args["alias"]), cte.parent
        readers = [table for table in tree.find_all(exp.Table) if name_of(table) == name]
        if clause and all(table.find_ancestor(exp.CTE) is cte for table in readers):
            cte.pop()
            if not clause.expressions:
                clause.pop()
    for clause in tree.find_all(exp.With):
        reads = ((cte, table) for cte in clause.expressions for table in cte.find_all(exp.Table))
        if not any(name_of(table) == name_of(cte.args["alias"]) for cte, table in reads):
            clause.set("recursive", None)
    return tree


def _with_query(case: Case, view: View, query: str) -> Case:
    return case.map_views(lambda other: replace(view, query=query) if other == view else other)


def over_queries(editor: Editor, may_drop_keys: bool = False) -> Pass:
    """A pass that tries the editor on each maintained view, the last first, and on each plain view.

    A query that selects its tables' keys goes on doing so. Without them it takes another path in an engine,
    and any case would slide into the bugs of that path.
    """

    def reduction(problem: Problem) -> Iterator[Case]:
        case = problem.case
        relations = relations_of(case)
        for view in reversed(case.all_views):
            if tree := parse(view.query):
                keep_keys = not may_drop_keys and not misplaces_keys(tree, Scopes(relations))
                yield from (_with_query(case, view, query) for query in edited(tree, editor, relations, keep_keys))
        for index, sql in enumerate(case.setup):
            if created(sql, "view") and (create := parse(sql)):
                for query in edited(create.expression, editor, relations, keep_keys=False):
                    text = f"CREATE VIEW {show(create.this)} AS {query}"
                    yield replace(case, setup=(*case.setup[:index], text, *case.setup[index + 1 :]))

    return reduction
