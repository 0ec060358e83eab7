"""Reading a user's schema and views into a scratch database."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.case.script import Piece, read_sql_file, statements
from fuzzer.errors import ToolError
from fuzzer.sql.connection import SqlError
from fuzzer.sql.lexer import identifiers, names_in_order, quote_name, tokens, verb

_RESTRICT = re.compile(r"^\\(un)?restrict\b.*$", re.MULTILINE)  # pg_dump's guard, which is for psql alone
_DATA = re.compile(r"^COPY .* FROM stdin;$", re.MULTILINE | re.IGNORECASE)
# What concerns roles, rights, replication or upkeep: it needs objects that a scratch server lacks, and shapes no row.
_IRRELEVANT = re.compile(
    r"(grant|revoke|comment|security label|refresh|analyze|vacuum|begin|start|commit|end|reset)\b"
    r"|set (?!(local |session )?search_path)|select (pg_catalog )?(set_config|setval)\b|alter default privileges"
    r"|(create|alter|drop) (or replace )?(constraint |event )?"
    r"(role|user|group|database|policy|publication|subscription|tablespace|trigger|rule)\b"
    r"|alter .* (owner to|row level security|(enable|disable) (always |replica )?(trigger|rule))\b"
)
# Statements that keep company with views in a file.
_BESIDE_VIEWS = re.compile(r"(drop|alter) (materialized )?view|create (unique )?index|set\b")
_VIEW_HEAD = re.compile(r"create (or replace )?(materialized )?view (if not exists )?")
_VIEW_TAIL = re.compile(r"(?<=\s)WITH\s+((NO\s+)?DATA|(\w+\s+)?CHECK\s+OPTION)\Z", re.IGNORECASE)
_MISSING_OBJECT = ("42704", "42P01", "42883", "3F000")
_QUERY_VERBS = ("select", "with", "values", "table")


@dataclass(frozen=True)
class GivenView:
    label: str
    query: str
    place: str  # its file and line
    head: str | None = None  # its name and any list of columns, if it has a name


def pieces_in(path: Path) -> list[Piece]:
    text = _RESTRICT.sub("", read_sql_file(path))
    if data := _DATA.search(text):
        line = text.count("\n", 0, data.start()) + 1
        raise ToolError(f"{path}:{line}: the dump holds table data. Make it with pg_dump --schema-only.")
    return statements(text, str(path))


def _words(piece: Piece) -> str:
    return " ".join(names_in_order(piece.text))


def load_schema(connection: PgConnection, path: Path, tell: Callable[[str], None]) -> None:
    """Statement by statement, so that an error has a line."""
    connection.execute("SET check_function_bodies = off")
    lacking = False
    for piece in pieces_in(path):
        words = _words(piece)
        if _IRRELEVANT.match(words):
            if re.match(r"create (or replace )?(constraint )?(trigger|rule)\b", words):
                tell("The schema's triggers and rules are left out: changes go straight to the tables.")
            continue
        try:
            connection.execute(piece.text)
        except SqlError as error:
            is_extension = words.startswith("create extension")
            if is_extension or (lacking and error.sqlstate in _MISSING_OBJECT):
                lacking = True
                tell(f"{path}:{piece.line}: left out, since {error.message}.")
            elif not (verb(piece.text) == "drop" or words.startswith("create schema public")):
                raise ToolError(f"{path}:{piece.line}: {error.message}. Fix this statement.") from None


def views_in(path: Path, among_other_statements: bool) -> list[GivenView]:
    found: dict[str, GivenView] = {}  # a later definition replaces an earlier one, as in a dump of a view loop
    pieces = pieces_in(path)
    for number, piece in enumerate(pieces, 1):
        place, words = f"{path}:{piece.line}", _words(piece)
        if _VIEW_HEAD.match(words + " "):
            view = _created_view(piece.text, place)
        elif among_other_statements or _IRRELEVANT.match(words) or _BESIDE_VIEWS.match(words):
            continue
        elif verb(piece.text) in _QUERY_VERBS:
            view = GivenView(path.stem + (f"_{number}" if len(pieces) > 1 else ""), piece.text, place)
        else:
            raise ToolError(f"{place}: expected SELECT or CREATE [MATERIALIZED] VIEW. Tables belong in --schema.")
        found[view.label] = view
    if not found:
        raise ToolError(f"{path} holds no view. Name files of SELECT or CREATE VIEW statements after --schema FILE.")
    return list(found.values())


def _created_view(sql: str, place: str) -> GivenView:
    head: list[str] = []
    label, depth, state = "", 0, "keywords"
    for token in (token for token in tokens(sql) if token.kind != "space"):
        keyword = token.name if token.kind == "word" and not depth else None
        depth += (token.text == "(") - (token.text == ")")
        if keyword == "as" and label:
            query = _VIEW_TAIL.sub("", sql[token.start + 2 :].strip()).rstrip()
            return GivenView(label, query, place, "".join(head))
        if state == "keywords":
            state = "name" if keyword == "view" else state
        elif keyword in ("with", "using", "tablespace"):
            state = "options"
        elif state == "name" and (label or keyword not in ("if", "not", "exists")):
            head.append(token.text)
            label = label if depth or not token.name else token.name
    raise ToolError(f"{place}: this CREATE VIEW has no AS. Add the view's query.")


def load_views(connection: PgConnection, views: list[GivenView]) -> Iterator[GivenView]:
    """Each view, checked against the schema. One that has a name becomes a plain view, for later ones to read."""
    schemas = connection.value(
        "SELECT string_agg(quote_ident(nspname), ', ' ORDER BY nspname = ANY (current_schemas(false)) DESC, oid) "
        "FROM pg_namespace WHERE nspname !~ '^(pg_|information_schema$)'"
    )
    connection.execute(f"SET search_path = {schemas}")
    for view in views:
        try:
            columns = [name for name, _ in connection.describe(view.query)]
            if view.head:
                _create_if_new(connection, view)
            if len(set(columns)) < len(columns) and view.head and "(" in view.head:
                alias = quote_name("q" if "q" not in identifiers(view.query) else view.label)
                query = f"SELECT * FROM ({view.query}) AS {alias}{view.head[view.head.index('(') :]}"
                view = GivenView(view.label, query, view.place)
            connection.execute(f"CREATE TEMP VIEW given__ AS {view.query}; DROP VIEW given__")
        except SqlError as error:
            raise ToolError(f"{view.place}: {error.message}. Fix this view, or the schema.") from None
        yield view


def _create_if_new(connection: PgConnection, view: GivenView) -> None:
    try:
        connection.execute(f"CREATE VIEW {view.head} AS {view.query}")
    except SqlError as error:
        if error.sqlstate != "42P07":  # the schema has it too
            raise
