"""Replacing all that feeds an aggregate or DISTINCT by one table, which goes through the same rows.

SELECT sum(nullif(t.a, 2)) FROM t LEFT JOIN u ON ...  ->  SELECT sum(flat.i0) FROM flat

If that still fails, the fault is in the top operator, and the joins and expressions only made its input. Without
this, each way of making a NULL would be a finding of its own.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from sqlglot import exp

from fuzzer.case.inserts import Cells
from fuzzer.case.model import Case, Statement, Step
from fuzzer.case.transactions import control
from fuzzer.shrink.effects import insert_rows
from fuzzer.shrink.problem import Problem
from fuzzer.sql.connection import SqlError
from fuzzer.sql.dialect import parse, show
from fuzzer.sql.trees import aggregates, column_of, has_window, is_aggregate, is_grouped, sources

MAX_ROWS = 40
_TABLE, _KEY = "flat", "flat_key"
_INPUT_CLAUSES = ("with_", "from_", "joins", "where")


def flat_input(problem: Problem) -> Iterator[Case]:
    case = problem.case
    tree = parse(case.views[0].query) if len(case.views) == len(case.all_views) == 1 else None
    if not isinstance(tree, exp.Select) or not (is_grouped(tree) or tree.args.get("distinct")) or has_window(tree):
        return
    if tree.is_star or not all(isinstance(a, Statement) and not a.fails and not control(a) for a in case.actions()):
        return
    top, below = tree.copy(), exp.Select()
    for clause in _INPUT_CLAUSES:
        below.set(clause, top.args.pop(clause, None))
    inputs = _lift_inputs(top)
    is_flat = [type(source) for source in sources(tree)] == [exp.Table] and not below.args.get("with_")
    if len(list(top.find_all(exp.Select))) > 1 or (
        is_flat and not below.args.get("where") and all(isinstance(value, exp.Column) for value in inputs)
    ):
        return
    below.set("expressions", inputs or [exp.Literal.number(1)])
    if observed := _observe(problem, show(below, copy=False)):
        top.set("from_", exp.From(this=exp.to_table(_TABLE)))
        yield _on_one_table(case, show(top, copy=False), *observed)


def _lift_inputs(top: exp.Select) -> list[exp.Expr]:
    """Replace each largest expression over the input by a column, and return those expressions."""
    keys = list(group.expressions) if (group := top.args.get("group")) else []

    def is_input(node: exp.Expr) -> bool:
        if not isinstance(node, exp.Condition) or isinstance(node, exp.If) or not node.find(exp.Column):
            return False
        if aggregates(node) or node.find(exp.Grouping):
            return False
        return isinstance(node, exp.Column) or _in_aggregate(node) or node in keys or not is_grouped(top)

    inputs: list[exp.Expr] = []
    for node in [node for node in top.walk(bfs=False, prune=is_input) if is_input(node)]:
        inputs += [node] * (node not in inputs)
        node.replace(column_of(_TABLE, f"i{inputs.index(node)}"))
    return inputs


def _in_aggregate(node: exp.Expr) -> bool:
    parent = node.parent
    return parent is not None and (is_aggregate(parent) or isinstance(parent, exp.Filter) or _in_aggregate(parent))


def _observe(problem: Problem, query: str) -> tuple[list[str], list[list[Cells]]] | None:
    """The input's types, and its rows at the start and after each step."""
    with problem.harness.plain.session(problem.case, problem.timeout) as session:
        try:
            session.set_up()
            states = []
            for step in (Step(()), *problem.case.steps):
                for action in step.actions:
                    session.perform(action)
                result = session.main.execute(f"{query} LIMIT {MAX_ROWS + 1}")
                states.append(result.literals)
            types = session.main.column_types(result)
        except SqlError:
            return None
    return (types, states) if max(map(len, states)) <= MAX_ROWS else None


def _on_one_table(case: Case, query: str, types: list[str], states: list[list[Cells]]) -> Case:
    held: dict[int, Cells] = {}
    keys, changes = count(1), []
    for rows in states:
        new, gone = list(rows), []
        for key, row in held.items():
            new.remove(row) if row in new else gone.append(key)
        added = {next(keys): row for row in new}
        held = {key: row for key, row in held.items() if key not in gone} | added
        inserts = [insert_rows(_TABLE, [(str(key), *row) for key, row in added.items()])] if added else []
        changes.append([*(f"DELETE FROM {_TABLE} WHERE {_KEY} = {key}" for key in gone), *inserts])
    columns = ", ".join(f"i{number} {name}" for number, name in enumerate(types))
    return replace(
        case,
        setup=(*case.settings, f"CREATE TABLE {_TABLE} ({_KEY} int PRIMARY KEY, {columns})", *changes[0]),
        views=(replace(case.views[0], query=query),),
        steps=tuple(Step(tuple(map(Statement, statements))) for statements in changes[1:] if statements),
    )
