"""Loading a user's schema and views into a scratch database, and noting what that server cannot have."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count, pairwise
from typing import NamedTuple

from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.check.files import Given, GivenView, creates_maintained_view, label_of
from fuzzer.errors import ToolError
from fuzzer.sql.connection import UNDEFINED_TABLE, SqlError
from fuzzer.sql.lexer import names_in_order, quote_name, quote_text, verb
from fuzzer.sql.references import relation_tokens, relations_in
from fuzzer.sql.syntax import Reader, code_tokens, spelling

# What concerns roles, rights, replication, speed or upkeep: it needs what a scratch server lacks, and shapes no row.
_IRRELEVANT = re.compile(
    r"(grant|revoke|comment|security label|refresh|analyze|vacuum|cluster|begin|start|commit|end|reset|set)\b"
    r"|select (pg_catalog )?(set_config|setval)\b|alter default privileges|create index\b|alter .* owner to\b"
    r"|(create|alter|drop) (role|user|group|database|publication|subscription|tablespace|event trigger|statistics)\b"
)
_MAY_FAIL = re.compile(r"drop\b|alter index\b|alter table .* (cluster on|replica identity)\b")
_FOR_ROWS = ("insert", "update", "delete", "select", "with")  # which give only samples of values
_ALREADY_THERE = ("42P06", "42710")
_SYNTAX_ERROR, _NO_SCHEMA, _NO_RIGHT, _NO_OBJECT, _UNSUPPORTED = "42601", "3F000", "42501", "42704", "0A000"
_PATH = re.compile(
    r"(?:set|alter\s+(?:database|role|user)\b.*\bset)\s+(?:local\s+|session\s+)?search_path\s*(?:to|=)\s*(.+)"
    r"|select\s+(?:pg_catalog\.)?set_config\s*\(\s*'search_path'\s*,\s*'([^']+)'",
    re.IGNORECASE | re.DOTALL,
)
_AUTHORIZATION = re.compile(r"^(create\s+schema\s+\S+(?: not exists \S+)?)\s+authorization\s+\S+", re.IGNORECASE)
_NEXT_CLAUSE = {"not", "null", "constraint", "check", "unique", "primary", "references", "default", "collate"}
_SCHEMAS = "SELECT nspname FROM pg_namespace WHERE nspname !~ '^(pg_|information_schema$)' ORDER BY oid"
_VIEWS = """SELECT c.oid, nspname, relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
WHERE relkind IN ('v', 'm') AND c.oid >= 16384 AND c.oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
ORDER BY c.oid"""

Path = tuple[str, ...]  # of schemas
DEFAULT_PATH = ("public",)


class Declared(NamedTuple):
    """What the files say of a view, beyond what the catalogue does."""

    label: str
    query: str = ""
    path: Path = DEFAULT_PATH
    mode: str | None = None


@dataclass
class Loaded:
    declared: dict[int, Declared] = field(default_factory=dict)  # by OID
    wanted: list[int] = field(default_factory=list)  # the views to check
    lost_views: dict[str, str] = field(default_factory=dict)  # the reason, by label
    lost_triggers: dict[int, str] = field(default_factory=dict)  # the reason, by the table's OID


class _Waiting(NamedTuple):
    given: Given
    path: Path
    label: str = ""


class Loader:
    """Statement by statement, so that an error has a line. One that lacks a relation waits for the others."""

    def __init__(self, connection: PgConnection, tell: Callable[[str], None]) -> None:
        self._connection, self._tell = connection, tell
        self._loaded = Loaded()
        self._path: Path = DEFAULT_PATH
        self._path_in_force: Path = DEFAULT_PATH
        self._waiting: list[_Waiting] = []
        self._lacking = False  # whether this server lacks something that the user's has
        self._causes: dict[str, str] = {}  # why each object that could not be made was not
        self._told: set[str] = set()
        self._unused_names = (f"other_{number}__" for number in count(1))

    def load(self, schema: list[Given], views: list[Given], with_own: bool) -> Loaded:
        """`with_own` asks for the schema's own views too."""
        loaded = self._loaded
        self._connection.execute("SET check_function_bodies = off")
        self._run_all(schema, with_all_schemas=False)
        old = set()
        if not with_own:
            old, loaded.lost_views = {oid for oid, *_ in self._connection.rows(_VIEWS)}, {}
        self._run_all(views, with_all_schemas=True)
        for oid, schema_name, name in self._connection.rows(_VIEWS):
            declared = loaded.declared.setdefault(oid, Declared(label_of(schema_name, name)))
            loaded.wanted += [oid] * (oid not in old and declared.label not in loaded.lost_views)
        return loaded

    def _run_all(self, statements: list[Given], with_all_schemas: bool) -> None:
        for given in statements:
            if path := _PATH.match(given.sql):
                self._path = _schemas_in(path[1] or path[2])
                self._add_schemas(self._path)
            elif not given.sql:
                self._waiting.append(_Waiting(given, self._path))
            elif not _IRRELEVANT.match(_words(given.sql)) and (error := self._run(one := _Waiting(given, self._path))):
                if error.sqlstate == UNDEFINED_TABLE and verb(given.sql) != "drop":
                    self._waiting.append(one)
                else:
                    self._give_up(one, error)
        waiting = list(self._with_free_names(self._waiting))
        if with_all_schemas:  # a file of queries seldom says where its tables are
            others = [name for (name,) in self._connection.rows(_SCHEMAS)]
            waiting = [one._replace(path=tuple(dict.fromkeys([*one.path, *others]))) for one in waiting]
        while len(failed := [(one, error) for one in waiting if (error := self._run(one))]) < len(waiting):
            waiting = [one for one, _ in failed]
        self._waiting = []
        # What waits for another failure comes after it, so that the first error told is a cause.
        lost = {one.given.view.name for one in waiting if one.given.view}
        for one, error in sorted(failed, key=lambda pair: not lost.isdisjoint(_names_in(pair[1].message))):
            self._give_up(one, error)

    def _with_free_names(self, waiting: list[_Waiting]) -> Iterator[_Waiting]:
        """A view takes the place of the relation that has its name, which a dump holds if the view was ever built.

        It gives way instead if it reads that relation, or if only its file's name is a table's.
        """
        queries = [one.given.view.query for one in waiting if one.given.view]
        qualifiers = {name: schema for query in queries for schema, name in _qualified_relations(query)}
        taken: set[tuple[str, str]] = set()
        labels: set[str] = set()
        for one in waiting:
            if one.given.sql or not (view := one.given.view):
                yield one
                continue
            label = view.label if view.label not in labels else f"{view.label} ({one.given.place})"
            home = "" if view.is_named else qualifiers.get(view.name)
            view = replace(view, schema=view.schema or home or one.path[0])
            self._add_schemas((view.schema,))
            kinds = self._connection.rows(f"SELECT relkind FROM pg_class WHERE oid = {_oid_of(view.qualified)}")
            is_needed = view.name in relations_in(view.query) or (
                not view.is_named and kinds not in ([("v",)], [("m",)])
            )
            if (view.schema, view.name) in taken or (kinds and is_needed):
                view = replace(view, name=next(self._unused_names))
            elif kinds:
                self._connection.execute(f"ALTER TABLE {view.qualified} RENAME TO {next(self._unused_names)}")
            taken.add((view.schema, view.name))
            labels.add(label)
            yield _Waiting(one.given._replace(view=view), one.path, label)

    def _add_schemas(self, names: Path) -> None:
        for name in names:
            self._error_of(f"CREATE SCHEMA IF NOT EXISTS {quote_name(name)}")

    def _error_of(self, sql: str) -> SqlError | None:
        try:
            self._connection.execute(sql)
        except SqlError as error:
            if self._connection.closed:
                raise ToolError(f"The server was lost while it ran this statement: {sql[:200]}") from None
            return error
        return None

    def _run(self, one: _Waiting) -> SqlError | None:
        if one.path != self._path_in_force:
            self._connection.execute(f"SET search_path = {', '.join(map(quote_name, one.path))}")
            self._path_in_force = one.path
        view = one.given.view
        sql = _AUTHORIZATION.sub(r"\1", one.given.sql or (view.create_sql if view else ""))
        error = self._error_once_mended(sql)
        if error and self._lacking and self._runs_in_part(sql):
            self._note(one.given.place, "a default or a foreign key is left out", error.message)
            return None
        if view and not error:
            self._declare(view, one)
        return error

    def _error_once_mended(self, sql: str) -> SqlError | None:
        """Run a statement, and again if what stops it can be put right."""
        error = self._error_of(sql)
        if error and error.sqlstate == _NO_SCHEMA and (names := _names_in(error.message)) and verb(sql) != "drop":
            self._lacking = True  # a host's own schemas, such as auth or extensions, are in no dump
            if not self._error_of(f"CREATE SCHEMA {quote_name(names[0])}"):
                return self._error_once_mended(sql)
        altered = re.match(r"(?i)alter\s+table\s+(?:only\s+)?(\S+)", sql)
        if error and error.sqlstate.startswith("23") and altered:  # its rows' parents were in a COPY
            return self._error_of(f"TRUNCATE {altered[1]} CASCADE; {sql}")
        return error

    def _declare(self, view: GivenView, one: _Waiting) -> None:
        oid = self._connection.value(f"SELECT {_oid_of(view.qualified)}")
        home = self._connection.value(f"SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = {oid}")
        self._loaded.lost_views.pop(one.label or view.label, None)
        label = one.label or label_of(Reader(home).name(), view.name)
        self._loaded.declared[oid] = Declared(label, view.query, one.path, view.mode)

    def _runs_in_part(self, sql: str) -> bool:
        """Create a table without the defaults and foreign keys that need what is missing. No view needs those."""

        def without(spans: set[tuple[int, int]]) -> str:
            return "".join(sql[start:end] for (_, start), (end, _) in pairwise([(0, 0), *sorted(spans), (len(sql), 0)]))

        def runs(spans: set[tuple[int, int]]) -> bool:
            error = self._error_of(f"BEGIN; {without(spans)}")
            self._connection.execute("ROLLBACK")
            return not error

        gone = set(_optional_clauses(sql))
        if not gone or not runs(gone):
            return False
        for span in sorted(gone):
            gone -= {span} if runs(gone - {span}) else set()
        return not self._error_of(without(gone))

    def _give_up(self, one: _Waiting, error: SqlError) -> None:
        place, sql, view = one.given
        words = _words(sql)
        if _MAY_FAIL.match(words) or (error.sqlstate in _ALREADY_THERE and words.startswith("create")):
            return
        if not self._is_excused(words, error):
            raise ToolError(f"{place}: {error.message}. Fix this {'view, or the schema' if view else 'statement'}.")
        self._lacking = True
        cause = next(filter(None, map(self._causes.get, _names_in(error.message))), None)
        if not cause:
            self._note(place, "left out", error.message)
        cause = cause or f"{place}: {error.message}"
        if made := view.name if view else _created_name(sql):
            self._causes[made] = cause
        labels = [one.label or view.label] if view else _views_named(sql) or [place] * creates_maintained_view(sql)
        self._loaded.lost_views |= dict.fromkeys(labels, f"it cannot be created here, because of {cause}")
        if (table := _triggered_table(sql)) and (oid := self._connection.value(f"SELECT {_oid_of(table)}")):
            self._loaded.lost_triggers[oid] = f"a trigger or rule on {table} is left out, because of {cause}"

    def _is_excused(self, words: str, error: SqlError) -> bool:
        """Whether the fault may be this server's, rather than the file's."""
        defines = words.startswith(("create", "alter", "do"))
        if error.sqlstate in (_SYNTAX_ERROR, _NO_RIGHT):
            return error.sqlstate == _NO_RIGHT and defines
        is_hosts = error.sqlstate == _UNSUPPORTED or (error.sqlstate == _NO_OBJECT and "type" not in error.message)
        return self._lacking or (is_hosts and defines) or words.startswith(("create extension", *_FOR_ROWS))

    def _note(self, place: str, what: str, cause: str) -> None:
        if cause not in self._told:
            self._told.add(cause)
            self._tell(f"{place}: {what}, since {cause}.")


def _words(sql: str) -> str:
    return " ".join(names_in_order(sql[:2000]))


def _oid_of(relation: str) -> str:
    return f"CAST(to_regclass({quote_text(relation)}) AS oid)"


def _schemas_in(path: str) -> Path:
    names = (token.name or token.text.strip("'") for token in code_tokens(path) if token.text != ",")
    return tuple(name for name in names if not re.fullmatch(r"|\$user|default|pg_.*", name)) or DEFAULT_PATH


def _names_in(message: str) -> list[str]:
    """Those that an error's message quotes or calls, without their schemas."""
    return [(quoted or called).rpartition(".")[2] for quoted, called in re.findall(r'"([^"]+)"|(\w+)\(', message)]


def _qualified_relations(sql: str) -> Iterator[tuple[str, str]]:
    code, relations = list(code_tokens(sql)), {token.start for token in relation_tokens(sql)}
    for schema, dot, name in zip(code, code[1:], code[2:], strict=False):
        if name.start in relations and dot.text == "." and schema.name and name.name:
            yield schema.name, name.name


def _created_name(sql: str) -> str | None:
    reader = Reader(sql if verb(sql) == "create" else ())
    if body := next(filter(None, map(reader.after, ("table", "function", "type", "domain"))), None):
        body.take("if not exists")
    return body.name() if body else None


def _views_named(sql: str) -> list[str]:
    """The views that a CREATE SCHEMA or a DO block creates."""
    if not re.match(r"create\s+schema|do\b", sql, re.IGNORECASE):
        return []
    code = list(code_tokens(sql))
    starts = (place for place, token in enumerate(code) if spelling(token) == "create")
    readers = (Reader(code[place + 1 : place + 12]) for place in starts)
    heads = ("view", "materialized view", "or replace view")
    return [reader.name() for reader in readers if reader.take(*(f"{h} if not exists" for h in heads), *heads)]


def _triggered_table(sql: str) -> str | None:
    reader = Reader(sql if verb(sql) == "create" else ())
    reader.take("create or replace", "create")
    word = {"rule": "to"}.get(kind := reader.take("trigger", "constraint trigger", "rule") or "", "on")
    if not kind or not (table := reader.after(word)):
        return None
    return "".join(token.text for token in table.rest[: 3 if table.rest[1].text == "." else 1])


def _optional_clauses(sql: str) -> Iterator[tuple[int, int]]:
    """Where each DEFAULT and each foreign key of a CREATE TABLE starts and ends."""
    reader = Reader(sql if verb(sql) == "create" else ())
    if not reader.take("create table if not exists", "create table"):
        return
    reader.name()
    for item in reader.group().items():
        end = item.rest[-1].start + len(item.rest[-1].text)
        if item.after("foreign key"):
            yield sql.rfind(",", 0, item.rest[0].start), end
            continue
        outer = [token for _, token in item.outer()]
        starts = [
            token
            for before, token in pairwise(outer)
            if spelling(token) in _NEXT_CLAUSE and spelling(before) not in ("set", "by", "default", "not")
        ]
        for token, following in zip(starts, [*(token.start for token in starts[1:]), end], strict=False):
            yield from [(token.start, following)] * (spelling(token) in ("default", "references"))
