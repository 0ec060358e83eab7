"""Reading a case from what people paste into a bug report: a script, a psql transcript, or a repro.sql."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from fuzzer.case.format import parse_case, reads_stdin, render_case
from fuzzer.case.model import Action, Case, Create, Drop, Manage, Reconnect, Refresh, Statement, Step, View
from fuzzer.case.script import read_sql_file, statements, with_commands_replaced
from fuzzer.case.transactions import control
from fuzzer.engines.calls import Call, engine_call, text_of
from fuzzer.engines.pg_trickle import PINS
from fuzzer.errors import ToolError
from fuzzer.report.psql import ROLE
from fuzzer.sql.lexer import identifiers, verb
from fuzzer.sql.syntax import Reader, code_tokens

QUOTED_CASE = "--| "  # begins the lines of a repro that hold its case, where the script does not tell it
_DIRECTIVE = re.compile(r"^[ \t]*--\s*(view\s+\w+(\s+\w+)?|create:.*)\s*$", re.MULTILINE | re.IGNORECASE)
_FENCED = re.compile(r"^```.*\n((?:.*\n)*?)```", re.MULTILINE)
_PROMPT = re.compile(r"""^[\w@.:\[\]/-]+[=\-(*'"$][*!?]?[#>](?: (.*))?$""", re.MULTILINE)
_COPY = re.compile(r"^(COPY\b.*\bFROM STDIN\b.*;)\n((?:.*\n)*?)\\\.$", re.MULTILINE | re.IGNORECASE)
# A repro's scaffolding.
_OWN_NAMES = {ROLE, "expected_rows", "actual_rows", "plain_view", "repair_alarm", "statement_timeout"}
_OWN_EXTENSION = re.compile(r'CREATE\s+EXTENSION\s+(IF\s+NOT\s+EXISTS\s+)?"?pg_(trickle|ivm)\b', re.IGNORECASE)
_READS = ("select", "table", "values", "show", "explain")
# What stands for a psql command or for COPY's rows, so that the lexer can split the rest.
_MARK = "deltafuzz_psql"
_MEANINGFUL = {r"\\(c|connect)\s*": "reconnect", r"\\set ON_ERROR_STOP off\s*": "may_fail"}


def load_any_case(path: Path) -> Case:
    """psql's commands are never run."""
    text, source = read_sql_file(path), str(path)
    if quoted := [line.removeprefix(QUOTED_CASE) for line in text.splitlines() if line.startswith(QUOTED_CASE)]:
        return parse_case("\n".join(quoted), source)
    if _DIRECTIVE.search(text) or not re.search(r"_stream_table|create_immv", text, re.IGNORECASE):
        return parse_case(text, source, logging.getLogger(__name__).warning)
    text = "".join(_FENCED.findall(text)) or text
    script = _Script(source)
    for piece in statements(_without_psql("\n".join(_PROMPT.findall(text)) or text), source):
        script.take(piece.text)
    return parse_case(render_case(script.case()), f"{source}, as a case")


def _without_psql(text: str) -> str:
    def rows(copy: re.Match[str]) -> str:
        return f"{copy[1]} {_MARK} rows '{copy[2].replace("'", "''")}';" + "\n" * copy[0].count("\n")

    def marked(line: str, _: int) -> str:
        meant = next((word for pattern, word in _MEANINGFUL.items() if re.fullmatch(pattern, line)), None)
        ending = f"; {_MARK} generated;" if line.strip() == r"\gexec" else ";" * line.startswith(r"\g")
        return f"{_MARK} {meant};" if meant else ending

    return with_commands_replaced(_COPY.sub(rows, text), marked)


@dataclass
class _Script:
    source: str
    actions: list[Action] = field(default_factory=list)
    engine: str = ""
    pinned: bool = False
    options: list[str] = field(default_factory=list)
    may_fail: bool = False
    last_read: str = ""

    def take(self, sql: str) -> None:
        names = identifiers(sql)
        if verb(sql) == _MARK:
            self._command(sql.split()[1], text_of(list(code_tokens(sql))[2:]))
        elif {"script", "queue"} <= names or "pg_trickle.enabled" in sql:
            raise ToolError(f"{self.source} drives several connections or a scheduler. Give the finding's case.sql.")
        elif call := engine_call(sql) or engine_call(_performed(sql)):
            self.engine = call.engine
            self.actions += _actions_for(call)
            self.options += ["append_only"] * (call.arguments.get("append_only", "").lower() == "true")
        elif verb(sql) == "set" and any(name in sql for name in PINS):
            self.pinned = True
        elif _OWN_EXTENSION.match(sql):
            pass
        elif verb(sql) in _READS and "into" not in names:
            self.last_read = sql
        elif not (_OWN_NAMES & names or ROLE in sql or {"session", "authorization"} <= names or _is_alarm(sql)):
            self.actions.append(Statement(sql, self.may_fail))
            self.may_fail = False

    def _command(self, word: str, text: str) -> None:
        last = self.actions[-1] if self.actions else None
        if word == "may_fail":
            self.may_fail = True
        elif word == "reconnect" and self.engine:
            self.actions.append(Reconnect())
        elif word == "rows" and isinstance(last, Statement):
            self.actions[-1] = replace(last, copy_rows=tuple(text.splitlines()))
        elif word == "generated":  # a repro sends any statement that psql would misread as a literal
            rest = list(code_tokens(self.last_read))[1:]
            if all(token.kind != "word" or token.name == "chr" for token in rest):
                self.take(text_of(rest))

    def case(self) -> Case:
        if (start := next((n for n, a in enumerate(self.actions) if isinstance(a, Create)), None)) is None:
            raise ToolError(f"{self.source} creates no view. It needs a call of create_stream_table or create_immv.")
        setup, rest = [a for a in self.actions[:start] if isinstance(a, Statement)], self.actions[start:]
        if any(reads_stdin(statement.sql) for statement in setup):
            raise ToolError(f"{self.source} has COPY ... FROM STDIN before its first view. Use INSERT there.")
        opened = next((n for n, a in enumerate(setup) if control(a) and control(setup[-1]) != "commit"), len(setup))
        setup, rest, views = setup[:opened], [*setup[opened:], *rest], []
        while rest and isinstance(first := rest[0], Create) and not first.alters:
            views.append(first.view)
            del rest[0]
        is_immediate = all(a.view.mode in (None, "IMMEDIATE") for a in self.actions if isinstance(a, Create))
        header = [
            ("engine", self.engine),
            *[("settings", "default")] * (self.engine == "pg_trickle" and not self.pinned),
        ]
        header += [("options", self.options[0])] if self.options else []
        return Case(tuple(s.sql for s in setup), tuple(views), tuple(_steps(rest, is_immediate)), tuple(header))


def _performed(sql: str) -> str:
    body = Reader(text_of(list(code_tokens(sql))[1:])) if verb(sql) == "do" else Reader(())
    return " ".join(token.text for token in body.rest[1:]) if body.at("begin perform") else ""


def _is_alarm(sql: str) -> bool:
    return verb(sql) == "do" and bool(re.search(r"BEGIN IF .* THEN RAISE '[^']*'; END IF; END", sql, re.DOTALL))


def _actions_for(call: Call) -> Iterator[Action]:
    given = {name: text for name, text in call.arguments.items() if text.lower() != "null"}
    if call.does == "create" or "query" in given:
        yield Create(
            View(call.name, call.query, call.mode if call.does == "create" else None), alters=call.does == "alter"
        )
    if call.does == "alter" and "refresh_mode" in given:
        yield Manage("switch", call.name, call.mode)
    if call.does == "alter" and "status" in given:
        yield Manage("resume" if given["status"].upper() == "ACTIVE" else "suspend", call.name)
    if call.does in ("resume", "repair"):
        yield Manage("suspend" if given.get("with_data", "").lower() == "false" else call.does, call.name)
    yield from {"refresh": [Refresh()], "drop": [Drop(call.name)]}.get(call.does, [])  # type: ignore[misc]


def _steps(actions: list[Action], is_immediate: bool) -> Iterator[Step]:
    """A refresh ends a step; and so does each write, where writes maintain the views."""
    held: list[Action] = []
    for place, action in enumerate(actions, 1):
        held += [] if isinstance(action, Refresh) else [action]
        is_write = isinstance(action, Statement) and verb(action.sql) in ("insert", "update", "delete", "merge", "with")
        if held and (isinstance(action, Refresh) or (is_immediate and is_write) or place == len(actions)):
            yield Step(tuple(held))
            held = []
    if actions and all(isinstance(action, Refresh) for action in actions):
        yield Step(())
