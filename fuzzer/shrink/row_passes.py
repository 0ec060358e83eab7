"""Reductions of a case's rows and values."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal

from fuzzer.case.inserts import Insert, parse_insert
from fuzzer.case.model import Case, Statement
from fuzzer.case.tables import SERIES, rows_written
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.stream_passes import with_actions, without_runs
from fuzzer.sql.lexer import tokens, verb
from fuzzer.triage.features import MANY_ROWS

_LARGE = 10**9  # and yet an integer
_NUMERIC_TYPE = re.compile(r"\b(numeric|decimal|float8|double precision|bigint)\b(\s*\([\d, ]+\))?", re.IGNORECASE)
_DECIMAL = re.compile(r"(?<![\w.'])\d+\.\d+")
_GLUED = re.compile(r"'(?:[^']|'')*'(?: \|\| chr\(\d+\) \|\| '(?:[^']|'')*')*")


def _inserts(case: Case) -> Iterator[tuple[Insert, Callable[[str | None], Case]]]:
    """Each INSERT ... VALUES, with a function that gives the case with another statement in its place, or none."""
    for position, action in enumerate(case.actions()):
        if isinstance(action, Statement) and (insert := parse_insert(action.sql)):

            def in_step(sql: str | None, at: int = position, old: Statement = action) -> Case:
                return with_actions(case, at, [replace(old, sql=sql)] if sql else [])

            yield insert, in_step
    for index, old_sql in enumerate(case.setup):
        if insert := parse_insert(old_sql):

            def in_setup(sql: str | None, at: int = index) -> Case:
                return replace(case, setup=(*case.setup[:at], *([sql] if sql else []), *case.setup[at + 1 :]))

            yield insert, in_setup


def drop_rows(problem: Problem) -> Iterator[Case]:
    for insert, put in _inserts(problem.case):
        for kept in without_runs(insert.rows):
            candidate = put(insert.with_rows(kept) if kept else None)
            if all(step.actions for step in candidate.steps[-1:]):
                yield candidate


def exaggerate_changes(problem: Problem) -> Iterator[Case]:
    """Many rows may be there only to bring a total near a threshold. A far larger change crosses it without them."""
    case = problem.case
    for insert, put in _inserts(case) if rows_written(case) > MANY_ROWS else ():
        for index in range(len(insert.rows[0])) if insert.sql not in case.setup else ():
            if all(re.fullmatch(r"[1-9]\d{0,6}(\.\d+)?", row[index]) for row in insert.rows):
                scale = _LARGE // max(int(Decimal(row[index])) for row in insert.rows)
                rows = [(*row[:index], str(Decimal(row[index]) * scale), *row[index + 1 :]) for row in insert.rows]
                yield put(insert.with_rows(rows))


def fill_nulls(problem: Problem) -> Iterator[Case]:
    """A NULL that stays is one that the bug needs."""
    case = problem.case
    for insert, put in _inserts(case):
        for number, row in enumerate(insert.rows):
            for index in (index for index, cell in enumerate(row) if cell.upper() == "NULL"):
                for cell in _stand_ins(insert, index):
                    rows = list(insert.rows)
                    rows[number] = (*row[:index], cell, *row[index + 1 :])
                    yield put(insert.with_rows(rows))
    for position, action in enumerate(case.actions()):
        if isinstance(action, Statement) and verb(action.sql) == "update" and "= NULL" in action.sql:
            for cell in ("0", "7", "'z'"):
                yield with_actions(case, position, [replace(action, sql=action.sql.replace("= NULL", f"= {cell}", 1))])
    yield case.map_sql(
        lambda sql: (
            sql
            if verb(sql) not in ("insert", "update", "delete")
            else re.sub(r"\bNULL\b", "7", sql.replace("IS NULL", "= NULL"))
        )
    )


def _stand_ins(insert: Insert, index: int) -> list[str]:
    seen = [row[index] for row in insert.rows if row[index].upper() != "NULL"]
    return ["'z'"] if seen and seen[0].startswith("'") else ["0", "7"] if seen else ["0", "7", "'z'"]


def integer_columns(problem: Problem) -> Iterator[Case]:
    """Every column of one type becomes an integer, and its values their ranks, which keeps order and equality."""
    case = problem.case
    texts = [*case.setup, *(view.query for view in case.all_views), *(s.sql for s in case.statements())]
    everything = "\n".join(sql for sql in texts if verb(sql) != "set")
    if _NUMERIC_TYPE.search(everything):
        decimals = sorted({Decimal(text) for text in _DECIMAL.findall(everything)} | {Decimal(0)})
        yield case.map_sql(
            lambda sql: _DECIMAL.sub(lambda m: str(decimals.index(Decimal(m[0]))), _NUMERIC_TYPE.sub("int", sql))
        )
    for type_name, is_value in (("date", _is_date), ("text", lambda text: not _is_date(text))):
        values = sorted({text for text in _GLUED.findall(everything) if is_value(text)})
        ranks = {text: str(rank) for rank, text in enumerate(values, 1)}

        def converted(sql: str, ranks: dict[str, str] = ranks, name: str = type_name) -> str:
            sql = _GLUED.sub(lambda m: ranks.get(m[0], m[0]), sql.replace("DATE '", "'") if name == "date" else sql)
            return re.sub(rf"\b{name}\b", "int", sql)

        if re.search(rf"\b{type_name}\b", everything):
            yield case.map_sql(converted)


def _is_date(text: str) -> bool:
    return bool(re.fullmatch(r"'\d{4}-\d\d-\d\d'", text))


def small_numbers(problem: Problem) -> Iterator[Case]:
    """Integers of several digits close ranks, in the same order."""
    case = problem.case
    writes = [
        sql for sql in (*case.setup, *(s.sql for s in case.statements())) if verb(sql) in ("insert", "update", "delete")
    ]
    numbers = sorted(
        {int(t.text) for sql in writes for t in tokens(sql) if t.kind == "number" and t.text.isdigit()} - {0}
    )
    ranks = {str(number): str(rank) for rank, number in enumerate(numbers, 1)}
    if numbers and numbers[-1] > max(9, len(numbers)):
        yield case.map_sql(
            lambda sql: "".join(ranks.get(t.text, t.text) for t in tokens(sql)) if sql in writes else sql
        )


def shorten_series(problem: Problem) -> Iterator[Case]:
    """A bulk INSERT makes every probe slow, so it goes, or loses most of its rows, before anything else."""
    for position, action in enumerate(problem.case.actions()):
        if isinstance(action, Statement) and (series := SERIES.search(action.sql)):
            first, last = int(series[1]), int(series[2])
            for rows in (0, 2, (last - first) // 2, (last - first) * 7 // 8) if last - first > 2 else ():
                shorter = SERIES.sub(f"generate_series({first}, {first + rows - 1})", action.sql, count=1)
                yield with_actions(problem.case, position, [replace(action, sql=shorter)] if rows else [])
