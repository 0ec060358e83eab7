"""What the engine does in the failing step: the SQL that it runs, its hidden columns, and how it dies."""

import contextlib
import json
import re
from dataclasses import replace
from difflib import SequenceMatcher

from fuzzer.backends.harness import Harness
from fuzzer.backends.session import Session
from fuzzer.case.model import Case
from fuzzer.case.tables import table_definitions
from fuzzer.diagnose.locate import located
from fuzzer.diagnose.model import Diagnosis
from fuzzer.diagnose.playback import Playback
from fuzzer.judge.compare import MAX_ROWS_KEPT, differing_rows
from fuzzer.judge.definition import Definition
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.judge.nondeterminism import relax
from fuzzer.judge.verdict import Failure, Kind
from fuzzer.sql.connection import SqlError
from fuzzer.sql.lexer import identifiers

MAX_STATEMENTS, MAX_STATEMENT_LENGTH = 8, 20_000
MAX_CHANGES, CONTEXT_WORDS = 12, 4
_EXPLAINED = re.compile(r"duration: [\d.]+ ms\s+plan:\n(\{.*\})\s*", re.DOTALL)
_RELATION = re.compile(r'"Relation Name": "(.*)"')


def error_fields(error: SqlError | None) -> dict[str, str]:
    if error is None or error.is_grave:
        return {}
    place = ":".join(filter(None, [error.source_file, error.source_line]))
    fields = {
        "detail": error.detail,
        "hint": error.hint,
        "statement": error.statement[:MAX_STATEMENT_LENGTH],
        "position": error.position if error.statement else "",
        "context": error.context[:MAX_STATEMENT_LENGTH],
        "location": ", ".join(filter(None, [error.routine, place])),
    }
    return {name: text for name, text in fields.items() if text}


def observe(harness: Harness, case: Case, failure: Failure, diagnosis: Diagnosis) -> None:
    """Fill in the diagnosis from one more run. A second, on any baseline, shows what has changed since."""
    if failure.kind is Kind.HANG:
        return
    _observe(harness, case, failure, diagnosis)
    if harness.baseline:
        _observe(harness.baseline, case, replace(failure, kind=Kind.ERROR), earlier := Diagnosis(""))
        own = [*diagnosis.ran, *filter(None, [diagnosis.error.get("statement")])]
        diagnosis.changed = changes_between(earlier.ran, own)


def _observe(harness: Harness, case: Case, failure: Failure, diagnosis: Diagnosis) -> None:
    database = harness.subject_for(case) if case.concurrent else harness.traced
    with database.session(case, TIMEOUT_SECONDS) as session, contextlib.suppress(SqlError):
        session.set_up()
        playback = Playback(session, database, failure)
        playback.run_until(playback.step_begins)
        diagnosis.before = _contents(session, failure.view, diagnosis)
        playback.notices.clear()
        if failure.kind is Kind.CRASH:
            playback.run_until(playback.failing)
            with harness.post_mortem(session, playback.connection_at(playback.failing)) as found:
                playback.run_until()
            diagnosis.crash = {"statement": ";\n".join(playback.sql_at(playback.failing))} | found
        playback.run_until()
        diagnosis.ran = _engines_statements(playback.notices, case, playback.sql_at(playback.failing))
        diagnosis.after = [] if playback.error else _contents(session, failure.view, diagnosis)
        if playback.error and not playback.error.is_grave and session.end_transactions():
            _find_statement(session, failure.view, playback.error, playback.notices, diagnosis)
        _test_stored_query(session, failure.view, diagnosis)


def _find_statement(session: Session, name: str, error: SqlError, notices: list[str], diagnosis: Diagnosis) -> None:
    logged = list(filter(None, map(session.engine.logged_sql, notices)))
    query = next(view.query for view in reversed(session.case.all_views) if view.name == name)
    with contextlib.suppress(SqlError):
        sql = session.engine.rewritten_query_sql(query)
        rewritten = [text for (text,) in session.main.rows(sql) if text][-1:] if sql else []
        diagnosis.stored_query = "".join(rewritten)
    if "statement" not in diagnosis.error and (candidates := [*filter(None, [diagnosis.stored_query]), *logged]):
        diagnosis.error |= located(session.main, error, candidates)
    diagnosis.ran += [sql[:MAX_STATEMENT_LENGTH] for sql in logged[-1:] if "statement" not in diagnosis.error]


def _contents(session: Session, view: str, diagnosis: Diagnosis) -> list[list[str]]:
    with contextlib.suppress(SqlError), session.main.attempt():
        result = session.read(view)
        diagnosis.columns = [name for name, _ in result.columns]
        return [list(row) for row in result.literals[:MAX_ROWS_KEPT]]
    return []


def _engines_statements(notices: list[str], case: Case, sent: list[str]) -> list[str]:
    """The longest of those that touch or name a view or a table of the case. The rest is bookkeeping."""
    own, sent, found = {*case.view_names, *table_definitions(case)}, [*sent, *case.all_sql()], []
    for explained in filter(None, map(_EXPLAINED.fullmatch, notices)):
        text = json.loads(explained[1]).get("Query Text", "").strip()
        is_about_case = own.intersection(_RELATION.findall(explained[1])) or (own & identifiers(text) and "(" in text)
        if is_about_case and not any(sql in text for sql in sent):
            found.append(text[:MAX_STATEMENT_LENGTH])
    found = list(dict.fromkeys(filter(None, found)))
    longest = sorted(found, key=len)[-MAX_STATEMENTS:]
    return [text for text in found if text in longest]


def _test_stored_query(session: Session, name: str, diagnosis: Diagnosis) -> None:
    view = next(view for view in reversed(session.case.all_views) if view.name == name)
    if (sql := session.engine.stored_query_sql(name)) and session.main.exists(name):
        diagnosis.stored_query = session.main.value(sql).strip().removesuffix(";")
    if not diagnosis.stored_query:
        return
    definition = Definition(session, view, session.main.describe(view.query))
    if comparison := relax(definition, definition.comparison())[0]:
        diagnosis.stored_query_is_right = False  # unless it runs
        stored = replace(comparison, actual=definition.visible(diagnosis.stored_query))
        diagnosis.stored_query_is_right = not differing_rows(session, stored)


def changes_between(old: list[str], new: list[str]) -> list[str]:
    """Each statement against the most similar old one, as `context [-old-]{+new+} context`."""

    def words(sql: str) -> list[str]:
        return re.findall(r"\w+|[^\w\s]+", re.sub(r"[0-9a-f]{16}|[0-9A-F]+/[0-9A-F]+|\d{2,}|(?<=[a-z_])\d+", "0", sql))

    earlier, changes = list(map(words, old)), []
    for now in (now for now in map(words, new) if earlier and now not in earlier):
        matcher = max((SequenceMatcher(None, was, now) for was in earlier), key=SequenceMatcher.quick_ratio)
        for kind, start, end, first, last in matcher.get_opcodes() if matcher.quick_ratio() > 0.9 else ():
            if kind != "equal":
                left, right = now[max(0, first - CONTEXT_WORDS) : first], now[last : last + CONTEXT_WORDS]
                gone, came = " ".join(matcher.a[start:end][:20]), " ".join(now[first:last][:20])  # type: ignore[attr-defined]
                changes.append(" ".join([*left, f"[-{gone}-]{{+{came}+}}", *right]))
    return list(dict.fromkeys(changes))[:MAX_CHANGES]
