"""Reading and writing case files. docs/cases.md describes the format."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NoReturn

from fuzzer.case.model import Action, Case, Create, Disturb, Drop, Manage, Reconnect, Refresh, Statement, Step, View
from fuzzer.case.script import Piece, read_sql_file, split
from fuzzer.errors import ToolError
from fuzzer.sql.lexer import names_in_order

FORMAT_VERSION = 1
MAX_CONNECTIONS = 8

_DIRECTIVE = re.compile(
    r"""(?P<bare>setup|fails|refresh|reconnect|cancel|kill\ +backend|crash\ +server):?\s*
      | (?P<section>view|step)(?:[\s:]\s*(?P<label>.*)|\d*)
      | (?P<keyed>create|drop|skip|copy|connection|(?:alter|suspend|resume|repair|switch)(?=:\s*\w+(?:\s+\w+)?\s*$))
        :\ ?(?P<value>.*)""",
    re.VERBOSE | re.IGNORECASE,
)
_HEADER = re.compile(r"([\w-]+):\s*(.*?)\s*")
_VIEW = re.compile(r"([a-z_][a-z0-9_]{0,39})(?:\s+(\w+))?\s*", re.IGNORECASE | re.ASCII)
_CHOICES = {"engine": str.lower, "mode": str.upper, "settings": str.lower, "upkeep": str.lower, "capture": str.lower}
_ALLOWED = {"upkeep": ("manual", "scheduler"), "capture": ("trigger", "wal")}
_DISTURBANCES = {"cancel": "cancel", "kill": "kill backend", "crash": "crash server"}


def load_case(path: Path) -> Case:
    return parse_case(read_sql_file(path), str(path))


def parse_case(text: str, source: str = "case") -> Case:
    reader = _Reader(source)
    for piece in split(text, source, lambda comment: bool(_DIRECTIVE.fullmatch(comment))):
        reader.line = piece.line
        if piece.is_comment:
            reader.comment(piece.text)
        else:
            reader.statement(piece)
    return reader.finish()


@dataclass
class _Reader:
    source: str
    line: int = 1
    section: str = "header"
    header: dict[str, str] = field(default_factory=dict)
    setup: list[str] = field(default_factory=list)
    views: list[View] = field(default_factory=list)
    steps: list[tuple[list[Action], list[str]]] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    awaiting_query: View | None = None
    next_fails: bool = False
    next_alters: bool = False
    connection: int = 1

    def refuse(self, problem: str) -> NoReturn:
        raise ToolError(f"{self.source}:{self.line}: {problem}")

    def comment(self, text: str) -> None:
        directive = _DIRECTIVE.fullmatch(text)
        if self.section == "header" and not (directive and not directive["keyed"]):
            if entry := _HEADER.fullmatch(text):
                key = entry[1].lower()
                self.header[key] = _CHOICES.get(key, str)(entry[2])
                if key == "format" and entry[2] != str(FORMAT_VERSION):
                    self.refuse(f"format {entry[2]} is not known to this release. Upgrade deltafuzz.")
                if key in _ALLOWED and self.header[key] not in _ALLOWED[key]:
                    self.refuse(f"'{key}' is either {' or '.join(_ALLOWED[key])}.")
        elif directive:
            self.require_nothing_pending()
            word = (directive["bare"] or directive["section"] or directive["keyed"]).lower().split()[0]
            if word in ("setup", "view", "step"):
                self.open_section(word, directive["label"] or "")
            elif self.section != "step":
                self.refuse(f"'-- {word}' belongs inside a step. Put '-- step' before it.")
            else:
                self.step_directive(word, directive["value"] or "")

    def require_nothing_pending(self) -> None:
        if self.awaiting_query:
            self.refuse(f"view {self.awaiting_query.name} has no query. Put a SELECT under its directive.")
        if self.next_fails:
            self.refuse("'-- fails' must come right before a statement.")

    def open_section(self, word: str, label: str) -> None:
        if word == "step":
            self.steps.append(([], []))
            self.connection = 1
        elif self.section == "step" or (word == "setup" and self.views):
            self.refuse(f"'-- {word}' comes too late. The order is setup, views, steps.")
        elif word == "view":
            self.begin_view(label)
            if self.awaiting_query and any(view.name == self.awaiting_query.name for view in self.views):
                self.refuse(f"view {self.awaiting_query.name} is defined twice. Rename one.")
        self.section = word

    def begin_view(self, label: str) -> None:
        match = _VIEW.fullmatch(label)
        if not match:
            self.refuse(
                "a view needs a name of up to 40 letters, digits and underscores, then at most a mode, "
                "as in '-- view v1 IMMEDIATE'. If this line is only a comment, reword it."
            )
        self.awaiting_query = View(match[1].lower(), "", match[2] and match[2].upper())
        self.names.add(self.awaiting_query.name)

    def known_view(self, name: str) -> str:
        if name.lower() not in self.names:
            self.refuse(f"there is no view named '{name}' before this line.")
        return name.lower()

    def step_directive(self, word: str, value: str) -> None:
        actions, skip = self.steps[-1]
        if word == "fails":
            self.next_fails = True
        elif word == "refresh":
            actions.append(Refresh(self.connection))
        elif word == "reconnect":
            actions.append(Reconnect(self.connection))
        elif word in _DISTURBANCES:
            actions.append(Disturb(word, self.connection))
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
        elif not (actions and isinstance(last := actions[-1], Statement) and reads_stdin(last.sql)):
            self.refuse("'-- copy:' lines must follow a COPY ... FROM STDIN statement.")
        elif "\\" in value:
            self.refuse("COPY rows cannot hold a backslash. Use INSERT for this row.")
        else:
            actions[-1] = replace(last, copy_rows=(*last.copy_rows, value))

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
        case Disturb(how):
            return [f"-- {_DISTURBANCES[how]}"]
        case Drop(name):
            return [f"-- drop: {name}"]
        case Refresh():
            return ["-- refresh"]
        case Reconnect():
            return ["-- reconnect"]
