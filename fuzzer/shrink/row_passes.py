"""Reductions of a case's rows and values."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal
from string import ascii_lowercase

from fuzzer.case.inserts import Insert, parse_insert
from fuzzer.case.model import Case, Statement
from fuzzer.case.tables import SERIES, rows_written
from fuzzer.features.cases import MANY_ROWS
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.stream_passes import with_actions, without_runs, without_setup
from fuzzer.sql.lexer import tokens, verb
from fuzzer.sql.names import without_names
from fuzzer.sql.syntax import substitute, without_text

_LARGE = 10**9  # still fits an int
_LONG_TEXT = 16
_NUMERIC_TYPE = re.compile(r"\b(numeric|decimal|float8|double precision|bigint)\b(\s*\([\d, ]+\))?", re.IGNORECASE)
_SETS_NULL = re.compile(r"=\s*NULL\b", re.IGNORECASE)
_NULL = re.compile(r"\b(IS\s+)?NULL\b", re.IGNORECASE)
_DATE_PREFIX = re.compile(r"\bDATE\s*(?=')", re.IGNORECASE)
_DECIMAL = re.compile(r"(?<![\w.'])\d+\.\d+")
_GLUED = re.compile(r"'(?:[^']|'')*'(?: \|\| chr\(\d+\) \|\| '(?:[^']|'')*')*")


def _replaced(pattern: re.Pattern[str], new: str, sql: str, count: int = 0) -> str:
    """Only where the pattern matches code, and no name or string."""
    return substitute(pattern, lambda _: new, sql, without_names(sql), count) if pattern.search(sql) else sql


def _statements(case: Case) -> Iterator[tuple[str, Callable[[str | None], Case]]]:
    """Each statement, with a function that gives the case with another in its place, or none."""
    for position, action in enumerate(case.actions()):
        if isinstance(action, Statement):

            def in_step(sql: str | None, at: int = position, old: Statement = action) -> Case:
                return with_actions(case, at, [replace(old, sql=sql)] if sql else [])

            yield action.sql, in_step
    for index, old_sql in enumerate(case.setup):

        def in_setup(sql: str | None, at: int = index) -> Case:
            return replace(case, setup=(*case.setup[:at], *([sql] if sql else []), *case.setup[at + 1 :]))

        yield old_sql, in_setup


def _inserts(case: Case) -> Iterator[tuple[Insert, Callable[[str | None], Case]]]:
    return ((insert, put) for sql, put in _statements(case) if (insert := parse_insert(sql)))


def drop_bulk_setup(problem: Problem) -> Iterator[Case]:
    """Rows that the setup computes may be very many, and folding a step would write out every one."""
    bulk = [sql for sql in problem.case.setup if verb(sql) in ("insert", "with", "do") and not parse_insert(sql)]
    return without_setup(problem.case, bulk)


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
                yield put(insert.with_rows([(*row[:index], str(_LARGE), *row[index + 1 :]) for row in insert.rows]))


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
        if isinstance(action, Statement) and verb(action.sql) == "update":
            for cell in ("0", "7", "'z'") if _SETS_NULL.search(without_text(action.sql)) else ():
                filled = _replaced(_SETS_NULL, f"= {cell}", action.sql, count=1)
                yield with_actions(case, position, [replace(action, sql=filled)])
    yield case.map_sql(lambda sql: _without_nulls(sql) if verb(sql) in ("insert", "update", "delete") else sql)


def _without_nulls(sql: str) -> str:
    return substitute(_NULL, lambda text: "7" if text.upper() == "NULL" else "= 7", sql, without_text(sql))


def _stand_ins(insert: Insert, index: int) -> list[str]:
    seen = [row[index] for row in insert.rows if row[index].upper() != "NULL"]
    return ["'z'"] if seen and seen[0].startswith("'") else ["0", "7"] if seen else ["0", "7", "'z'"]


def integer_columns(problem: Problem) -> Iterator[Case]:
    """Every column of one type becomes an integer, and its values their ranks, which keeps order and equality."""
    case = problem.case
    texts = [*case.setup, *(view.query for view in case.all_views), *(s.sql for s in case.statements())]
    texts = [sql for sql in texts if verb(sql) != "set"]
    everything, code = "\n".join(texts), "\n".join(map(without_names, texts))
    if _NUMERIC_TYPE.search(code):
        decimals = sorted({Decimal(text) for text in _DECIMAL.findall(code)} | {Decimal(0)})

        def whole(sql: str) -> str:
            sql = _replaced(_NUMERIC_TYPE, "int", sql)
            return substitute(_DECIMAL, lambda text: str(decimals.index(Decimal(text))), sql, without_text(sql))

        yield case.map_sql(lambda sql: whole(sql) if verb(sql) != "set" else sql)
    for type_name, is_value in (("date", _is_date), ("text", lambda text: not _is_date(text))):
        values = sorted({text for text in _GLUED.findall(everything) if is_value(text)})
        ranks = {text: str(rank) for rank, text in enumerate(values, 1)}
        spelt = re.compile(rf"\b{type_name}\b", re.IGNORECASE)

        def converted(sql: str, ranks: dict[str, str] = ranks, spelt: re.Pattern[str] = spelt) -> str:
            sql = _replaced(_DATE_PREFIX, "", sql) if spelt.match("date") else sql
            return _GLUED.sub(lambda m: ranks.get(m[0], m[0]), _replaced(spelt, "int", sql))

        if spelt.search(code):
            yield case.map_sql(converted)


def _is_date(text: str) -> bool:
    return bool(re.fullmatch(r"'\d{4}-\d\d-\d\d'", text))


def small_numbers(problem: Problem) -> Iterator[Case]:
    """Integers in rows become 1, 2, 3 and so on, in the same order."""
    case = problem.case
    writes = [sql for sql, _ in _statements(case) if verb(sql) in ("insert", "update", "delete")]
    found = {int(t.text) for sql in writes for t in tokens(sql) if t.kind == "number" and t.text.isdigit()}
    numbers = sorted(found - {0})
    ranks = {str(number): str(rank) for rank, number in enumerate(numbers, 1)}
    if numbers and numbers[-1] > max(9, len(numbers)):
        yield case.map_sql(
            lambda sql: "".join(ranks.get(t.text, t.text) for t in tokens(sql)) if sql in writes else sql
        )


def short_texts(problem: Problem) -> Iterator[Case]:
    """Long strings in rows become letters, in the same order."""
    cells = {cell for insert, _ in _inserts(problem.case) for row in insert.rows for cell in row}
    texts = sorted(cell for cell in cells if len(cell) > _LONG_TEXT and _GLUED.fullmatch(cell))
    letters = {text: f"'{letter}'" for text, letter in zip(texts, ascii_lowercase, strict=False)}
    yield problem.case.map_sql(lambda sql: _GLUED.sub(lambda m: letters.get(m[0], m[0]), sql))


def shorten_series(problem: Problem) -> Iterator[Case]:
    """A bulk INSERT makes every probe slow, so it goes, or loses most of its rows, before anything else."""
    for sql, put in _statements(problem.case):
        if verb(sql) != "create" and (series := SERIES.search(without_text(sql))):
            first, last = int(series[1]), int(series[2])
            for rows in (0, 2, (last - first) // 2, (last - first) * 7 // 8) if last - first > 2 else ():
                shorter = f"{sql[: series.start()]}generate_series({first}, {first + rows - 1}){sql[series.end() :]}"
                yield put(shorter if rows else None)
