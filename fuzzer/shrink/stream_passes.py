"""Reductions of a case's views, settings, steps and statements."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlglot import exp

from fuzzer.case.inserts import Cells, parse_insert
from fuzzer.case.model import Action, Case, Create, Drop, Manage, Refresh, Statement, Step
from fuzzer.case.tables import created
from fuzzer.case.transactions import control, dropped_relations, without_undone
from fuzzer.engines.base import options_of, with_options
from fuzzer.shrink.effects import History, record_history
from fuzzer.shrink.problem import Problem
from fuzzer.sql.dialect import parse, show
from fuzzer.sql.lexer import quote_name, verb
from fuzzer.sql.references import relations_in
from fuzzer.sql.trees import conjuncts

WRITES = ("insert", "update", "delete", "merge", "with", "truncate")
_DDL_VERBS = ("alter", "vacuum", "cluster")
MAX_ROWS_RESTATED = 8


def without_runs[T](items: Sequence[T]) -> Iterator[list[T]]:
    """The sequence without all its items, then without each half, each quarter and so on down to each one."""
    size = len(items)
    while size:
        for start in range(0, len(items), size):
            yield [*items[:start], *items[start + size :]]
        size = (size + 1) // 2 if size > 1 else 0


def without_setup(case: Case, statements: list[str]) -> Iterator[Case]:
    """The case without each run of these statements of its setup."""
    for kept in without_runs(statements):
        yield replace(case, setup=tuple(sql for sql in case.setup if sql in kept or sql not in statements))


def _with_steps(case: Case, number: int, *new: Step, replacing: int = 1) -> Case:
    return replace(case, steps=(*case.steps[:number], *new, *case.steps[number + replacing :]))


def with_actions(case: Case, position: int, new: Sequence[Action]) -> Case:
    """The case with these actions in the place of the one at this position of the whole stream."""
    steps, start = [], 0
    for step in case.steps:
        index, start = position - start, start + len(step.actions)
        if 0 <= index < len(step.actions):
            step = replace(step, actions=(*step.actions[:index], *new, *step.actions[index + 1 :]))
        steps.append(step)
    return replace(case, steps=tuple(steps))


def last_step_alone(problem: Problem) -> Iterator[Case]:
    """Only the failing step, on the rows that it met. It usually works, and saves replaying the whole stream."""
    case = _merge_skipped(problem.case.only_views([problem.failure.view]).until(problem.failure.step))
    if len(case.steps) > 1 and case.views:
        history = record_history(problem.harness.plain, case, problem.timeout)
        yield from filter(None, [folded(case, history, sum(len(step.actions) for step in case.steps[:-1]))])


def only_failing_view(problem: Problem) -> Iterator[Case]:
    yield _merge_skipped(problem.case.only_views([problem.failure.view]).until(problem.failure.step))


def drop_views(problem: Problem) -> Iterator[Case]:
    case, failing = problem.case, problem.failure.view
    yield from only_failing_view(problem)
    names = [view.name for view in case.all_views]
    yield from (case.only_views([n for n in names if n != gone]) for gone in names if gone != failing)
    for position, action in enumerate(case.actions()):
        if isinstance(action, Create) and action.alters:
            query = {action.view.name: action.view.query}
            views = tuple(replace(view, query=query.get(view.name, view.query)) for view in case.views)
            yield replace(with_actions(case, position, []), views=views)
        elif isinstance(action, Create):
            yield replace(with_actions(case, position, []), views=(*case.views, action.view))
        elif isinstance(action, Manage) and action.mode:
            views = tuple(replace(view, mode=action.mode) if view.name == action.name else view for view in case.views)
            yield replace(with_actions(case, position, []), views=views)


def _merge_skipped(case: Case) -> Case:
    """A step after which nothing is refreshed or checked is just the start of the next."""
    steps, carried = [], tuple[Action, ...]()
    for step in case.steps:
        carried += step.actions
        if step is case.steps[-1] or not {view.name for view in case.views} <= set(step.skip) or not step.skip:
            steps.append(Step(carried, step.skip))
            carried = ()
    return replace(case, steps=tuple(steps))


def drop_options(problem: Problem) -> Iterator[Case]:
    """An option may refresh at each write, and a bug that needs only that shows with a step for each, too."""
    bases = (problem.case, *one_statement_a_step(problem))
    return (with_options(base, kept) for kept in without_runs(options_of(problem.case)) for base in bases)


def default_settings(problem: Problem) -> Iterator[Case]:
    """No SET, the engine's first mode, and its fallbacks pinned: whatever then remains is needed."""
    case, modes = problem.case, problem.harness.engine.modes
    plain = case.with_header("settings", None)
    if len(modes) > 1:
        used = {case.mode_of(view) or modes[0] for view in case.all_views}
        for mode in dict.fromkeys([modes[0], *sorted(used)]):
            for base in (plain, case):
                yield base.map_views(lambda view: replace(view, mode=None)).with_header("mode", mode)
            if used == {mode}:
                break
    yield from without_setup(case, case.settings)
    yield case.with_header("compare", None)


def folded(case: Case, history: History, position: int) -> Case | None:
    """The case from this action on, with the tables starting as they were just before it."""
    if position >= len(history.states) or not history.idle[position]:
        return None
    setup = [sql for sql in case.setup if verb(sql) not in WRITES]
    after_tables = max((index + 1 for index, sql in enumerate(setup) if created(sql)), default=0)
    setup[after_tables:after_tables] = [history.insert(t, rows) for t, rows in history.states[position].items() if rows]
    steps, start = [], 0
    for step in case.steps:
        if actions := step.actions[max(0, position - start) :]:
            steps.append(replace(step, actions=actions))
        start += len(step.actions)
    return replace(case, setup=tuple(setup), steps=tuple(steps))


def created_afresh(problem: Problem) -> Iterator[Case]:
    """A view that is created or rebuilt along the way is created at the start, over the rows that it met."""
    case, name = problem.case, problem.failure.view
    view = next(view for view in reversed(case.all_views) if view.name == name)
    below = tuple(other for other in case.views if other.name != name)
    for position, action in reversed(list(enumerate(case.actions()))):
        if (isinstance(action, Create) and action.view == view) or (isinstance(action, Manage) and action.name == name):
            history = replace(problem.history, idle=[True] * len(problem.history.idle))
            if start := folded(case, history, position):
                yield replace(start, views=(*below, view), steps=()).only_views([name])
            return


def drop_ddl(problem: Problem) -> Iterator[Case]:
    """Views are not suspended or repaired, and their sources see no DDL."""
    case = problem.case
    yield case.map_actions(lambda a: None if isinstance(a, Manage) and not a.mode else a)
    yield case.map_actions(lambda a: None if isinstance(a, Statement) and verb(a.sql) in _DDL_VERBS else a)


def fold_steps(problem: Problem) -> Iterator[Case]:
    """Start as late as possible: right before the failing step, or a step or two earlier."""
    case = problem.case
    starts = [sum(len(step.actions) for step in case.steps[:number]) for number in range(1, len(case.steps))]
    for position in [*starts[:-4:-1], *starts[len(starts) // 2 :][:1], *starts[:1]]:
        if candidate := folded(case, problem.history, position):
            yield candidate
    if any(verb(sql) in WRITES and not _is_plain_insert(sql) for sql in case.setup):
        yield folded(case, problem.history, 0) or case


def drop_transactions(problem: Problem) -> Iterator[Case]:
    case = problem.case
    if case.concurrent:
        return
    for candidate in (without_undone(case), case):
        bare = candidate.map_actions(lambda a: None if control(a) or isinstance(a, Refresh) else a)
        yield replace(bare, steps=tuple(step for step in bare.steps if step.actions) or bare.steps)
    yield case.map_actions(lambda a: None if control(a) in ("savepoint", "release") else a)
    yield replace(case, steps=tuple(Step(step.actions) for step in case.steps))
    for number, step in enumerate(case.steps):
        for index, action in enumerate(step.actions):
            if isinstance(action, Refresh):  # a step's end is a refresh too, and a plainer one
                yield _with_steps(case, number, Step(step.actions[:index]), Step(step.actions[index + 1 :]))


def single_statement(problem: Problem) -> Iterator[Case]:
    """One statement of a lone step, with those before it folded into the setup."""
    case = problem.case
    if len(case.steps) == 1 and len(case.steps[0].actions) > 1:
        for position, action in enumerate(case.steps[0].actions):
            is_write = isinstance(action, Statement) and not control(action)
            if is_write and (start := folded(case, problem.history, position)):
                yield replace(start, steps=(Step((action,)),))


def drop_steps(problem: Problem) -> Iterator[Case]:
    case = problem.case
    yield from (replace(case, steps=(*kept, *case.steps[-1:])) for kept in without_runs(case.steps[:-1]))
    for number in range(len(case.steps) - 1):
        joined = Step(case.steps[number].actions + case.steps[number + 1].actions, case.steps[number + 1].skip)
        yield _with_steps(case, number, joined, replacing=2)


def drop_actions(problem: Problem) -> Iterator[Case]:
    case = problem.case
    for number, step in enumerate(case.steps):
        for kept in (kept for kept in without_runs(step.actions) if kept or len(case.steps) > 1):
            yield _with_steps(case, number, replace(step, actions=tuple(kept)))
    if sum(len(step.actions) for step in case.steps) > 1:
        yield folded(case, problem.history, 1) or case


def _is_plain_insert(sql: str) -> bool:
    insert = parse_insert(sql)
    return insert is not None and not insert.tail and not insert.columns


def _is_plain(statement: Statement) -> bool:
    """Whether this is an INSERT, UPDATE or DELETE of literal values."""
    tree = parse(statement.sql) if verb(statement.sql) in ("update", "delete") else None
    if tree is None or tree.find(exp.Select, exp.From) or tree.args.get("using"):
        return _is_plain_insert(statement.sql)
    return not any(assignment.expression.find(exp.Column) for assignment in tree.expressions)


def restated(history: History, position: int, action: Action, as_updates: bool = True) -> list[Statement]:
    """Statements of literal values with the same effect as the action. None at all if it changes too many rows."""
    statements = []
    for table, (removed, added) in history.effect(position).items():
        name, columns = quote_name(table), history.columns[table]
        if len(removed) > MAX_ROWS_RESTATED and (added or history.where(position, table, removed) is None):
            return []
        whole = history.where(position, table, removed) if removed and not added else None
        if whole is not None:
            statements.append(f"DELETE FROM {name}{whole}")
        for old in dict.fromkeys(removed if whole is None else ()):
            where = history.where(position, table, [old])
            new = _successor(old, added) if as_updates else None
            if new:
                added = [row for row in added if row != new]
                changes = [
                    f"{quote_name(column)} = {new[i]}"
                    for i, column in enumerate(columns)
                    if old[i] != new[i] and column not in history.generated[table]
                ]
                statements.append(f"UPDATE {name} SET {', '.join(changes)}{where}")
            else:
                statements.append(f"DELETE FROM {name}{where}")
        statements += [history.insert(table, added)] if added else []
    return [Statement(sql, connection=action.connection) for sql in statements]


def _successor(old: Cells, added: list[Cells]) -> Cells | None:
    """The new row most like an old one, with ties going to the one that keeps its first column."""
    return max(added, key=lambda new: (new[0] == old[0], sum(map(str.__eq__, old, new, strict=False))), default=None)


def plain_statements(problem: Problem) -> Iterator[Case]:
    """MERGE, COPY, TRUNCATE and the like become the INSERTs, UPDATEs and DELETEs that do the same."""
    case = problem.case
    views = {view.name for view in case.all_views}
    for position, action in enumerate(case.actions()):
        if not isinstance(action, Statement) or control(action) or action.fails or _is_plain(action):
            continue
        if dropped := dropped_relations(action) & views:
            yield with_actions(case, position, [Drop(min(dropped), action.connection)])
        elif verb(action.sql) == "truncate" and len(tables := sorted(relations_in(action.sql))) > 1:
            for table in tables:
                yield with_actions(case, position, [replace(action, sql=f"TRUNCATE {quote_name(table)}")])
        if statements := restated(problem.history, position, action):
            yield with_actions(case, position, statements)


def split_updates(problem: Problem) -> Iterator[Case]:
    """An UPDATE becomes just its delete half, or just its insert half."""
    case = problem.case
    for position, action in enumerate(case.actions()):
        if isinstance(action, Statement) and verb(action.sql) == "update":
            halves = restated(problem.history, position, action, as_updates=False)
            if len(halves) > 1:
                yield with_actions(case, position, halves[:-1])
                for table, (removed, added) in problem.history.effect(position).items():
                    insert = replace(action, sql=problem.history.insert(table, added))
                    yield with_actions(_without_rows(case, table, removed), position, [insert])


def _without_rows(case: Case, table: str, rows: list[Cells]) -> Case:
    setup = []
    for sql in case.setup:
        insert = parse_insert(sql)
        if insert and insert.table == table:
            kept = [row for row in insert.rows if row not in rows]
            setup += [insert.with_rows(kept)] if kept else []
        else:
            setup.append(sql)
    return replace(case, setup=tuple(setup))


def _parsed_statements(case: Case, *verbs: str) -> Iterator[tuple[int, Statement, exp.Expr]]:
    """Those with one of these verbs that sqlglot understands, each with its position in the whole stream."""
    for position, action in enumerate(case.actions()):
        if isinstance(action, Statement) and verb(action.sql) in verbs and (tree := parse(action.sql)) is not None:
            yield position, action, tree


def trim_statements(problem: Problem) -> Iterator[Case]:
    """An UPDATE or DELETE loses its WHERE, a term of it, or an assignment."""
    case = problem.case
    for position, action, tree in _parsed_statements(case, "update", "delete"):
        where = tree.args.get("where")
        terms = without_runs(conjuncts(where.this) if where else [])
        variants = [_shown_with(tree, "where", exp.Where(this=exp.and_(*kept)) if kept else None) for kept in terms]
        for kept in filter(None, without_runs(tree.expressions)):
            variants.append(_shown_with(tree, "expressions", [assignment.copy() for assignment in kept]))
        yield from (with_actions(case, position, [replace(action, sql=sql)]) for sql in variants)
        if where and not isinstance(where.this, exp.EQ | exp.Is):
            for table, (removed, _) in problem.history.effect(position).items():
                if removed and (simple := problem.history.where(position, table, removed)) and " AND " not in simple:
                    yield with_actions(case, position, [replace(action, sql=_shown_with(tree, "where", None) + simple)])


def drop_writes(problem: Problem) -> Iterator[Case]:
    """A statement of several writes loses some of its WITH, or the last of those takes the main write's place."""
    case = problem.case
    for position, action, tree in _parsed_statements(case, "with"):
        if not isinstance(tree, exp.DML):
            continue
        ctes = tree.args["with_"].expressions
        for main, kept in [*((tree, kept) for kept in without_runs(ctes)), (ctes[-1].this, ctes[:-1])]:
            clause = exp.With(expressions=[cte.copy() for cte in kept]) if kept else None
            if isinstance(main, exp.DML):
                yield with_actions(case, position, [replace(action, sql=_shown_with(main, "with_", clause))])


def _shown_with(tree: exp.Expr, clause: str, value: object) -> str:
    changed = tree.copy()
    changed.set(clause, value)
    return show(changed, copy=False)


def one_statement_a_step(problem: Problem) -> Iterator[Case]:
    """No smaller, but it removes any failure that needs two changes in one refresh."""
    yield replace(problem.case, steps=tuple(Step((action,)) for action in problem.case.actions()))


def without_rewrites(problem: Problem) -> Case:
    """The case with each statement touching only the rows whose values it changes."""
    case, history = problem.case, problem.history
    for position, action in reversed(list(enumerate(case.actions()))):
        if history.rewrites_a_row(position):
            case = with_actions(case, position, restated(history, position, action))
    return case
