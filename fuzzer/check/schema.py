"""A user's schema in a scratch database, from which each view's extract is taken."""

import contextlib
import re
import shutil
from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from fuzzer.backends.harness import Harness
from fuzzer.backends.postgres.binaries import POSTGRES_MAJOR, embedded_binaries
from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.backends.postgres.embedded import EmbeddedServer
from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.backends.postgres.scratch import Scratch
from fuzzer.backends.postgres.session import GRACE_SECONDS
from fuzzer.case.model import View
from fuzzer.check.catalogue import Catalogue, StoredView, reached
from fuzzer.check.dump import Entry, dump
from fuzzer.check.extract import Extract, Schema
from fuzzer.check.files import Given
from fuzzer.check.load import DEFAULT_PATH, Declared, Loaded, Loader
from fuzzer.check.parsed import ParsedSchema
from fuzzer.engines.plain import PlainViews
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.sql.connection import SqlError
from fuzzer.sql.lexer import identifiers, quote_name, quote_text, without_qualifiers

_CASE_NAME = re.compile(r"[a-z_][a-z0-9_]{0,39}")


@contextlib.contextmanager
def open_schema(
    harness: Harness, schema: list[Given], views: list[Given], tell: Callable[[str], None], with_own: bool = False
) -> Iterator[Schema]:
    """`with_own` has the schema's own views checked too."""
    if not isinstance(harness, PgHarness):
        yield ParsedSchema(schema, views, tell)
        return
    scratch = Scratch(harness.sandbox, PlainViews())
    with contextlib.closing(scratch.connect()) as connection:
        connection.deadline_seconds = TIMEOUT_SECONDS + GRACE_SECONDS
        connection.execute(f"SET statement_timeout = {TIMEOUT_SECONDS * 1000:.0f}")
        loaded = Loader(connection, tell).load(schema, views, with_own)
        connection.execute("SET search_path = ''")
        harness.sandbox.reset_user()
        yield _LoadedSchema(connection, loaded, dump(_pg_dump(harness), scratch.conninfo()))
    scratch.renew()


def _pg_dump(harness: PgHarness) -> Path:
    """It reads no server that is newer than itself."""
    if isinstance(server := harness.sandbox.server, EmbeddedServer):
        return server.bindir / "pg_dump"
    is_newer = int(harness.environment.postgres_version[:2]) > POSTGRES_MAJOR
    return Path(shutil.which("pg_dump") or "pg_dump") if is_newer else embedded_binaries().bindir / "pg_dump"


class _LoadedSchema(Schema):
    def __init__(self, connection: PgConnection, loaded: Loaded, entries: list[Entry]) -> None:
        self._connection, self._loaded, self._catalogue = connection, loaded, Catalogue(connection)
        by_name = {relation[:2]: oid for oid, relation in self._catalogue.relations.items()}
        self._entries = [(entry.oid or by_name.get(entry.relation), entry.statements) for entry in entries]
        self._schemas: dict[str, int] = dict(connection.rows("SELECT nspname, oid FROM pg_namespace"))

    def extracts(self) -> list[Extract]:
        lost = [Extract(label, problem=reason) for label, reason in self._loaded.lost_views.items()]
        return [*map(self._extract_of, self._loaded.wanted), *lost]

    def extract_for(self, views: tuple[View, ...]) -> Extract:
        path = tuple(dict.fromkeys([*DEFAULT_PATH, *(n for n, oid in self._schemas.items() if oid >= 16384)]))
        with self._undone(path):
            try:
                for view in views:
                    self._connection.execute(f"CREATE MATERIALIZED VIEW {view.name} AS {view.query} WITH NO DATA")
            except SqlError as error:
                return Extract(views[-1].name, problem=f"plain PostgreSQL rejects it: {error.message}")
            oids = [self._connection.value(f"SELECT CAST(CAST('{v.name}' AS regclass) AS oid)") for v in views]
            self._connection.execute("SET LOCAL search_path = ''")
            read = self._views_read(oids)
            return replace(self._gathered(views[-1].name, read, oids, path)[0], views=views)

    @contextlib.contextmanager
    def _undone(self, path: tuple[str, ...]) -> Iterator[None]:
        self._connection.execute(f"BEGIN; SET LOCAL search_path = {', '.join(map(quote_name, path))}")
        try:
            yield
        finally:
            self._connection.execute("ROLLBACK")

    def _views_read(self, oids: list[int]) -> dict[int, StoredView]:
        """These views and those that they read, each after all that it reads."""
        found: dict[int, StoredView] = {}
        seen: set[int] = set()

        def visit(oid: int) -> None:
            relation = self._catalogue.relations.get(oid)
            if oid not in seen and (oid in oids or (relation and relation.kind in "vm")):
                seen.add(oid)
                if view := self._catalogue.view(oid):
                    for used in view.uses:
                        visit(used)
                    found[oid] = view

        for oid in oids:
            visit(oid)
        return found

    def _extract_of(self, oid: int) -> Extract:
        declared, read = self._loaded.declared, self._views_read([oid])
        stack: list[int] = []
        for own, view in read.items():  # a case's plain views come before all that are maintained, and can read none
            stack += [own] * (own == oid or view.is_maintained or not set(stack).isdisjoint(view.uses))
        extract, path, taken = self._gathered(declared[oid].label, read, stack, declared[oid].path)
        try:
            with self._undone(path):
                names = [self._moved(read[own], path[0], taken) for own in stack]
                schemas = {read[own].schema for own in stack} - {path[0]}
                queries = [self._query(own, declared[own], schemas, names) for own in stack]
        except SqlError as error:
            return Extract(extract.label, problem=f"it cannot be read back: {error.message}")
        extract.views = tuple(map(View, names, queries, (declared[own].mode for own in stack), strict=True))
        extract.labels = {name: declared[own].label for name, own in zip(names, stack, strict=True)}
        return extract

    def _moved(self, view: StoredView, home: str, taken: set[str]) -> str:
        """Give a view the schema and the name that it will have in a case: its own name, where that can be."""
        old = f"{quote_name(view.schema)}.{quote_name(view.name)}"
        for name in chain([view.name], (f"v{number}" for number in count(1))):
            is_there = (view.schema, view.name) == (home, name)
            is_usable = _CASE_NAME.fullmatch(name) and quote_name(name) == name and name not in taken
            other = f"SELECT to_regclass({quote_text(f'{quote_name(home)}.{name}')})"
            if is_usable and (is_there or not self._connection.value(other)):
                break
        if not is_there:
            self._connection.execute(
                f"ALTER TABLE {old} RENAME TO moving__; "
                f"ALTER TABLE {quote_name(view.schema)}.moving__ SET SCHEMA {quote_name(home)}; "
                f"ALTER TABLE {quote_name(home)}.moving__ RENAME TO {name}"
            )
        taken.add(name)
        return name

    def _query(self, oid: int, declared: Declared, schemas: set[str], moved: list[str]) -> str:
        """The owner's own text, since an engine may read it itself; unless it has come to mean something else."""
        stored = self._connection.value(f"SELECT pg_get_viewdef({oid})")
        for text in dict.fromkeys(filter(None, (declared.query, without_qualifiers(declared.query, schemas, moved)))):
            with contextlib.suppress(SqlError), self._connection.attempt():
                self._connection.execute(f"CREATE TEMP VIEW typed__ AS {text}")
                typed = self._connection.value(f"SELECT pg_get_viewdef({quote_text('typed__')})")
                self._connection.execute("DROP VIEW typed__")
                if typed == stored:
                    return text
        return str(self._connection.value(f"SELECT btrim(pg_get_viewdef({oid}, true), ' ;')"))

    def _gathered(
        self, label: str, views: dict[int, StoredView], stack: list[int], path: tuple[str, ...]
    ) -> tuple[Extract, tuple[str, ...], set[str]]:
        """All but the extract's own views; the part of the search path that it needs; and its relations' names."""
        catalogue, extract = self._catalogue, Extract(label)
        written = self._written(self._note_reads(views, extract), extract)
        extract.tables = {catalogue.relations[oid].qualified: catalogue.table(oid, written[oid]) for oid in written}
        extract.triggers = [sql for oid in written for sql in catalogue.triggers_of(oid)]
        idle = {key for oid, named in written.items() for key in catalogue.idle_keys(oid, named)}
        roots = [oid for own in stack for oid in views[own].uses if oid not in stack] + [self._schemas[path[0]]]
        needed, bare = catalogue.closure(roots, idle), catalogue.closure([*roots, *written], catalogue.surroundings)
        extract.surroundings = frozenset(
            sql for oid, own in self._entries if oid in needed and oid not in bare for sql in own
        )
        extract.doubt = next((why for oid, why in self._loaded.lost_triggers.items() if oid in written), "")
        path = tuple(name for name in path if name == "public" or self._schemas.get(name) in needed)
        extract.setup = self._setup(needed, path)
        return extract, path, {relation.name for oid, relation in catalogue.relations.items() if oid in needed}

    def _note_reads(self, views: dict[int, StoredView], extract: Extract) -> list[int]:
        """Note the queries, functions and tables that these views read. Returns the tables, a partition as its root."""
        catalogue = self._catalogue
        used = [oid for view in views.values() for oid in view.uses if oid not in views]
        used = reached(used, lambda oid: catalogue.needs(oid) * (oid not in catalogue.relations))
        extract.functions = [catalogue.bodies[oid] for oid in used if oid in catalogue.bodies]
        extract.queries = {f"{view.schema}.{view.name} ": view.query for view in views.values()}
        extract.keys = {(v.schema, v.name): key for v, key in zip(views.values(), extract.queries, strict=True)}
        tables = [table for table in map(catalogue.relations.get, used) if table and table.kind in ("r", "p")]
        for table in tables:
            extract.keys[table[:2]] = key = catalogue.relations[table.root].qualified
            extract.read += [key] * (key not in extract.read)
        return [table.root for table in tables]

    def _setup(self, needed: Container[int | None], path: tuple[str, ...]) -> tuple[str, ...]:
        setup = [
            sql.removesuffix("WITH NO DATA").rstrip() for oid, own in self._entries if oid in needed for sql in own
        ]
        settings = ["SET check_function_bodies = off"] * any("LANGUAGE sql" in sql for sql in setup)
        settings += [f"SET search_path = {', '.join(map(quote_name, path))}"] * (path != DEFAULT_PATH)
        return (*settings, *setup)

    def _written(self, read: list[int], extract: Extract) -> dict[int, set[str]]:
        """The tables that get rows, each with the names of the columns that matter."""
        catalogue = self._catalogue
        in_view, named = set[str]().union(*map(identifiers, extract.texts)), defaultdict[int, set[str]](set)
        waiting = [(oid, in_view) for oid in read]
        if any(".*" in query for query in extract.queries.values()):  # a whole row
            described = (self._connection.describe(f"TABLE {catalogue.relations[oid].qualified}") for oid in read)
            in_view.update(name for columns in described for name, _ in columns)
        while waiting:
            oid, names = waiting.pop(0)
            if oid not in named or not names <= named[oid]:
                named[oid].update(names, *map(identifiers, catalogue.triggers_of(oid)))
                waiting += catalogue.parents(oid, named[oid]).items()
        return named
