"""Reasons why a difference between the engine and the oracle may not be the engine's fault."""

import re
from dataclasses import replace

from sqlglot import exp

from fuzzer.case.model import Case, Create, Statement, Step, View
from fuzzer.case.tables import created, lasting_tables
from fuzzer.expect.postgres import postgres_trace
from fuzzer.expect.trace import Trace
from fuzzer.judge.verdict import Failure, Kind, Subject
from fuzzer.run.lab import Lab
from fuzzer.sql.dialect import name_of, parse
from fuzzer.sql.lexer import identifiers, quote_name, verb
from fuzzer.sql.ties import with_ties_broken
from fuzzer.sql.trees import sources

# A timeout is a hang only if the plain query is at least this many times as quick.
HANG_RATIO = 20
_DEPENDS_ON_DATA = ("21", "22")  # SQLSTATE classes
_ENGINE_ERROR = "22000"  # what a Rust extension's own errors carry
_OUT_OF_RESOURCES = ("53", "58")


def doubt(lab: Lab, case: Case, failure: Failure, timeout: float) -> str | None:
    """Why this failure proves nothing, if there is a reason."""
    name = failure.view
    case = case.only_views([name]).until(failure.step)
    if failure.kind is not Kind.CRASH and _sees_hidden_columns(case):
        return f"view {name} reads a maintained view through * or NATURAL, which take in its hidden columns"
    if failure.kind is Kind.HANG:
        if not _runs(postgres_trace(lab.plain, case, timeout / HANG_RATIO), name):
            return f"view {name} is slow in plain PostgreSQL too"
    elif failure.kind is Kind.ERROR:
        if failure.sqlstate[:2] in _OUT_OF_RESOURCES:
            return f"the server ran out of resources: {failure.message}"
        if failure.sqlstate[:2] in _DEPENDS_ON_DATA and failure.sqlstate != _ENGINE_ERROR:
            if case.concurrent:
                return f"view {name} meets a data error, in rows that depend on timing"
            one_by_one = tuple(Step((action,)) for action in case.actions())
            if not _runs(postgres_trace(lab.plain, replace(case, steps=one_by_one), timeout, False), name):
                return f"view {name} fails in plain PostgreSQL too, between two statements"
    elif failure.subject in (Subject.ROWS, Subject.COUNTS) and (
        _has_ties(lab, case, name, timeout) or _own_aggregate_sees_order(lab, case, name, timeout)
    ):
        return f"the rows of view {name} depend on how ties are broken; give it a total order"
    return None


def _sees_hidden_columns(case: Case) -> bool:
    names = {view.name for view in case.all_views}
    for view in case.all_views:
        tree = parse(view.query) if names & identifiers(view.query) else None
        for select in tree.find_all(exp.Select) if tree else ():
            implicit = select.is_star or any(join.method for join in select.find_all(exp.Join))
            if implicit and not isinstance(select.parent, exp.Exists) and names & set(map(name_of, sources(select))):
                return True
    return False


def _runs(trace: Trace, name: str) -> bool:
    return not (trace.problem or trace.surprises or name in trace.invalid)


def same_rows(left: Trace, right: Trace, name: str) -> bool:
    """Whether two traces agree on a view, as far as both go."""
    return all(
        name not in one.views or name not in other.views or one.views[name].rows.same(other.views[name].rows)
        for one, other in zip(left.checkpoints, right.checkpoints, strict=False)
    )


def _has_ties(lab: Lab, case: Case, name: str, timeout: float) -> bool:
    def broken(descending: bool) -> Case:
        def rewrite(sql: str) -> str:
            may_be_query = verb(sql) in ("select", "with", "create", "table")
            return (may_be_query and with_ties_broken(sql, descending)) or sql

        return case.map_sql(rewrite)

    upwards = broken(False)
    if upwards == case:
        return False
    one, other = (postgres_trace(lab.plain, c, timeout, False) for c in (upwards, broken(True)))
    return _runs(one, name) and _runs(other, name) and not same_rows(one, other, name)


def _own_aggregate_sees_order(lab: Lab, case: Case, name: str, timeout: float) -> bool:
    """No parser knows what a case's own aggregate does. So the query is run again, on tables turned upside down."""
    if not any(created(sql, "aggregate") for sql in case.setup):
        return False
    shadows = [
        f"CREATE TEMP TABLE {table} AS SELECT * FROM {table} ORDER BY tableoid DESC, ctid DESC"
        for table in map(quote_name, lasting_tables(case))
    ]
    shadows += [re.sub("(?i)VIEW", "TEMP VIEW", sql, count=1) for sql in case.setup if created(sql, "view")]
    again = Create(View("upside_down", next(view.query for view in case.all_views if view.name == name)))
    extended = replace(case, steps=(*case.steps, Step((*map(Statement, shadows), again))))
    trace = postgres_trace(lab.plain, extended, timeout, with_tables=False)
    views = trace.checkpoints[-1].views if trace.checkpoints else {}
    return {name, again.view.name} <= views.keys() and not views[name].rows.same(views[again.view.name].rows)


def forget_unrepeatable(trace: Trace, again: Trace) -> bool:
    """Drop from `trace` what came out differently a second time, as random() and now() do. True if any did."""
    differing = [name for name in {n for p in trace.checkpoints for n in p.views} if not same_rows(trace, again, name)]
    for name in differing:
        trace.invalid[name] = f"view {name} gives other rows each time that the case runs"
    forgot = bool(differing)
    for point, other in zip(trace.checkpoints, again.checkpoints, strict=False):
        tables = {name: rows for name, rows in point.tables.items() if rows.same(other.tables.get(name, rows))}
        if len(tables) < len(point.tables) or point.affected != other.affected:
            point.tables, point.affected, forgot = tables, [None] * len(point.affected), True
    return forgot
