"""Reading and writing case files. docs/cases.md describes the format."""

import logging
import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NoReturn

from fuzzer.case.model import (
    Action,
    Case,
    Create,
    Drop,
    InjectedFault,
    Manage,
    Reconnect,
    Refresh,
    Statement,
    Step,
    View,
)
from fuzzer.case.near_miss import HEADER_VALUES, intended, spelling
from fuzzer.case.script import Piece, read_sql_file, split
from fuzzer.errors import ToolError
from fuzzer.sql.lexer import fold, names_in_order, verb

FORMAT_VERSION = 1
MAX_CONNECTIONS = 8
MAX_NAME_BYTES = 40  # engines add to a view's name, and PostgreSQL keeps 63

_DIRECTIVE = re.compile(
    r"""(?P<bare>setup|fails|refresh|reconnect|cancel|kill\ +backend|crash\ +server):?\s*
      | (?P<section>view|step)(?:[\s:]\s*(?P<label>.*)|\d*)
      | (?P<keyed>create|drop|skip|copy|connection|(?:alter|suspend|resume|repair|switch)(?=:\s*\w+(?:\s+\w+)?\s*$))
        :\ ?(?P<value>.*)""",
    re.VERBOSE | re.IGNORECASE,
)
_HEADER = re.compile(r"([\w-]+):(.*)")
_VIEW = re.compile(r"([^\W\d]\w*)(?:\s+(\w+))?\s*")
_CHOICES = {
    "engine": str.lower,
    "mode": str.upper,
    "settings": str.lower,
    "upkeep": str.lower,
    "capture": str.lower,
    "compare": str.lower,
}
_ALLOWED = {"upkeep": ("manual", "scheduler"), "capture": ("trigger", "wal")}
_FAULTS = {"cancel": "cancel", "kill": "kill backend", "crash": "crash server"}
_USUAL_MODES = ("IMMEDIATE", "DIFFERENTIAL", "FULL", "AUTO")
_QUERY_VERBS = ("select", "with", "values", "table")
_OTHER_VERBS = {
    "insert", "update", "delete", "merge", "truncate", "copy", "create", "alter", "drop", "comment", "grant", "revoke",
    "set", "reset", "begin", "start", "commit", "rollback", "savepoint", "release", "do", "call", "analyze", "vacuum",
}  # fmt: skip


def load_case(path: Path) -> Case:
    return parse_case(read_sql_file(path), str(path), logging.getLogger(__name__).warning)


def parse_case(text: str, source: str = "case", warn: Callable[[str], object] = lambda _: None) -> Case:
    """`warn` is told of each line that may not mean what its writer meant."""
    reader = _Reader(source, warn)
    pieces = list(split(text, source, lambda comment: bool(_DIRECTIVE.fullmatch(comment)), asides=True))
    next_verbs = [""]
    for piece in reversed(pieces[1:]):
        is_plain_comment = piece.is_aside or not _DIRECTIVE.fullmatch(piece.text)
        next_verbs.append(verb(piece.text) if not piece.is_comment else next_verbs[-1] if is_plain_comment else "")
    for piece in pieces:
        reader.line, reader.next_verb = piece.line, next_verbs.pop()
        if piece.is_comment:
            reader.comment(piece)
        else:
            reader.statement(piece)
    return reader.finish()


@dataclass
class _Reader:
    source: str
    warn: Callable[[str], object]
    line: int = 1
    next_verb: str = ""  # of the statement that comes next, unless a directive comes first
    section: str = "header"
    header: dict[str, str] = field(default_factory=dict)
    setup: list[str] = field(default_factory=list)
    views: list[View] = field(default_factory=list)
    steps: list[tuple[list[Action], list[str]]] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    copy_rows: defaultdict[tuple[int, int], list[str]] = field(default_factory=lambda: defaultdict(list))
    early_step: Piece | None = None  # a '-- step' with a label, before any view
    awaiting_query: View | None = None
    next_fails: bool = False
    next_alters: bool = False
    connection: int = 1

    def refuse(self, problem: str) -> NoReturn:
        raise ToolError(f"{self.source}:{self.line}: {problem}")

    def remark(self, comment: Piece, problem: str) -> None:
        self.warn(f"{self.source}:{comment.line}: the comment {comment.text.strip()[:60]!r} {problem}")

    def comment(self, piece: Piece) -> None:
        directive = None if piece.is_aside else _DIRECTIVE.fullmatch(piece.text)
        if directive and not (directive["keyed"] and self.section == "header"):
            word = (directive["bare"] or directive["section"] or directive["keyed"]).lower().split()[0]
            self.directive(piece, word, directive["label"] or directive["value"] or "")
            return
        if self.section == "header" and not piece.is_aside and (entry := _HEADER.fullmatch(piece.text)):
            self.header_entry(piece, entry[1].lower(), entry[2].strip())
            if entry[1].lower() in HEADER_VALUES:
                return
        if keyword := intended(piece.text, self.names, self.next_verb in _QUERY_VERBS, self.after_copy()):
            self.remark(piece, f"has no effect. If it is meant to, write {spelling(keyword)}.")

    def header_entry(self, piece: Piece, key: str, value: str) -> None:
        if key == "format" and value != str(FORMAT_VERSION):
            self.refuse(f"format {value} is not known to this release. Upgrade deltafuzz.")
        value = _CHOICES.get(key, str)(value)
        if key in _ALLOWED and value not in _ALLOWED[key]:
            self.refuse(f"'{key}' is either {' or '.join(_ALLOWED[key])}.")
        if key in HEADER_VALUES and self.header.get(key, value) != value:
            self.remark(piece, f"overrides an earlier '-- {key}:'. Remove or reword one of them.")
        elif key in ("settings", "mode") and not re.fullmatch(HEADER_VALUES[key], value.lower()):
            self.remark(piece, f"is read as the header '{key}', which has no such value. Correct it, or reword it.")
        self.header[key] = value

    def directive(self, piece: Piece, word: str, value: str) -> None:
        if word in ("view", "create") and self.next_verb in _OTHER_VERBS:
            self.remark(piece, f"is not read as a directive, since {self.next_verb.upper()} follows and not a query.")
            return
        self.require_nothing_pending()
        if word == "step" and value.strip():
            if piece.cuts:
                self.remark(piece, "ends the statement before it, and begins a step. If it should not, reword it.")
            if not self.names:
                self.early_step = self.early_step or piece
        if word in ("setup", "view", "step"):
            self.open_section(word, value)
        elif self.section != "step":
            self.refuse(f"'-- {word}' belongs inside a step. Put '-- step' before it.")
        else:
            self.step_directive(word, value)
        view = self.awaiting_query
        if view and view.mode and view.mode not in _USUAL_MODES and view.mode not in value:
            self.remark(piece, f"is read as a view named {view.name}, in mode {view.mode}. If it is none, reword it.")

    def after_copy(self) -> bool:
        last = self.steps[-1][0][-1:] if self.steps else []
        return any(isinstance(action, Statement) and reads_stdin(action.sql) for action in last)

    def require_nothing_pending(self) -> None:
        if self.awaiting_query:
            self.refuse(f"view {self.awaiting_query.name} has no query. Put a SELECT under its directive.")
        if self.next_fails:
            self.refuse("'-- fails' must come right before a statement.")

    def open_section(self, word: str, label: str) -> None:
        if word == "step":
            self.steps.append(([], []))
            self.connection = 1
        elif self.early_step:
            late, self.line = self.line, self.early_step.line
            self.refuse(f"this begins a step, but '-- {word}' follows on line {late}. If it is a comment, reword it.")
        elif self.section == "step" or (word == "setup" and self.views):
            self.refuse(f"'-- {word}' comes too late. The order is setup, views, steps.")
        elif word == "view":
            self.begin_view(label)
            if self.awaiting_query and len(self.names) == len(self.views):
                self.refuse(f"view {self.awaiting_query.name} is defined twice. Rename one.")
        self.section = word

    def begin_view(self, label: str) -> None:
        match = _VIEW.fullmatch(label)
        if not match or len(match[1].encode()) > MAX_NAME_BYTES:
            self.refuse(
                "a view needs a name of up to 40 letters, digits and underscores, then at most a mode, "
                "as in '-- view v1 IMMEDIATE'. If this line is only a comment, reword it."
            )
        self.awaiting_query = View(fold(match[1]), "", match[2] and match[2].upper())
        self.names.add(self.awaiting_query.name)

    def known_view(self, name: str) -> str:
        if fold(name) not in self.names:
            self.refuse(f"there is no view named '{name}' before this line.")
        return fold(name)

    def step_directive(self, word: str, value: str) -> None:
        actions, skip = self.steps[-1]
        if word == "fails":
            self.next_fails = True
        elif word == "refresh":
            actions.append(Refresh(self.connection))
        elif word == "reconnect":
            actions.append(Reconnect(self.connection))
        elif word in _FAULTS:
            actions.append(InjectedFault(word, self.connection))
        elif word in ("create", "alter"):
            self.next_alters = word == "alter"
            self.begin_view(self.known_view(value.strip()) if self.next_alters else value.strip())
        elif word in ("suspend", "resume", "repair"):
            actions.append(Manage(word, self.known_view(value.strip()), None, self.connection))
        elif word == "switch":
            if len(words := value.split()) != 2:
                self.refuse("name a view and its new mode, as in '-- switch: v1 IMMEDIATE'.")
            actions.append(Manage(word, self.known_view(words[0]), words[1].upper(), self.connection))
        elif word == "drop":
            actions.append(Drop(self.known_view(value.strip()), self.connection))
        elif word == "skip":
            skip += map(self.known_view, value.replace(",", " ").split())
        elif word == "connection":
            if value.strip() not in map(str, range(1, MAX_CONNECTIONS + 1)):
                self.refuse(f"a connection is a number from 1 to {MAX_CONNECTIONS}.")
            self.connection = int(value)
        elif not self.after_copy():
            self.refuse("'-- copy:' lines must follow a COPY ... FROM STDIN statement.")
        elif "\\" in value:
            self.refuse("COPY rows cannot hold a backslash. Use INSERT for this row.")
        else:
            self.copy_rows[len(self.steps) - 1, len(actions) - 1].append(value)

    def statement(self, piece: Piece) -> None:
        if view := self.awaiting_query:
            view, self.awaiting_query = replace(view, query=piece.text), None
            if self.section == "view":
                self.views.append(view)
            else:
                self.steps[-1][0].append(Create(view, self.connection, self.next_alters))
        elif self.section == "view":
            self.refuse(f"view {self.views[-1].name} already has its query. Put '-- step' before changes.")
        elif self.section == "step":
            self.steps[-1][0].append(Statement(piece.text, self.next_fails, connection=self.connection))
            self.next_fails = False
        elif reads_stdin(piece.text):
            self.refuse("COPY ... FROM STDIN works only in a step. Use INSERT in the setup.")
        else:
            self.section = "setup"
            self.setup.append(piece.text)

    def finish(self) -> Case:
        self.require_nothing_pending()
        if not self.names:
            self.refuse("this is not a case: it has no view. Add '-- view v1' and a SELECT under it.")
        for (step, place), rows in self.copy_rows.items():
            copy = self.steps[step][0][place]
            assert isinstance(copy, Statement)
            self.steps[step][0][place] = replace(copy, copy_rows=tuple(rows))
        steps = tuple(Step(tuple(actions), tuple(skip)) for actions, skip in self.steps)
        return Case(tuple(self.setup), tuple(self.views), steps, tuple(self.header.items()))


def reads_stdin(sql: str) -> bool:
    return sql[:4].lower() == "copy" and "stdin" in names_in_order(sql)


def render_case(case: Case) -> str:
    lines = [f"-- {key}: {value}" for key, value in case.header]
    lines += ["-- setup", *(f"{sql};" for sql in case.setup)]
    for view in case.views:
        lines += _view_lines("view", view)
    for step in case.steps:
        lines.append("-- step")
        if step.skip:
            lines.append(f"-- skip: {', '.join(step.skip)}")
        connection = 1
        for action in step.actions:
            if action.connection != connection:
                connection = action.connection
                lines.append(f"-- connection: {connection}")
            lines += _action_lines(action)
    return "\n".join(lines) + "\n"


def _view_lines(directive: str, view: View) -> list[str]:
    return [f"-- {directive} {view.name} {view.mode or ''}".rstrip(), f"{view.query};"]


def _action_lines(action: Action) -> list[str]:
    match action:
        case Statement(sql, fails, copy_rows):
            return [*["-- fails"] * fails, f"{sql};", *(f"-- copy: {row}" for row in copy_rows)]
        case Create(view):
            return _view_lines("alter:" if action.alters else "create:", view)
        case Manage(operation, name, mode):
            return [f"-- {operation}: {name} {mode or ''}".rstrip()]
        case InjectedFault(how):
            return [f"-- {_FAULTS[how]}"]
        case Drop(name):
            return [f"-- drop: {name}"]
        case Refresh():
            return ["-- refresh"]
        case Reconnect():
            return ["-- reconnect"]
