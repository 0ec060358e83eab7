"""Making rows and changes for a given view. The plain database, which knows the constraints, tries each one first."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from random import Random

from sqlglot import exp

from fuzzer.backends.harness import Database
from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.case.model import Action, Case, Statement, Step, View
from fuzzer.check.catalogue import Catalogue, Definition
from fuzzer.check.values import constants_in, pool_for
from fuzzer.check.world import GivenWorld
from fuzzer.generate.grammar import Weights
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.changes import CHANGES, Change, insert_match, insert_row, some_table
from fuzzer.generate.streams.constraints import RowConstraints, constraints_of
from fuzzer.generate.streams.scenarios import BEGIN, COMMIT, ROLLBACK
from fuzzer.generate.streams.schema import Layout
from fuzzer.generate.workload import Table
from fuzzer.judge.compare import Unjudged
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.oracle.bags import Bag
from fuzzer.sql.connection import PARSE_ERROR, Connection, SqlError
from fuzzer.sql.dialect import parse
from fuzzer.sql.lexer import identifiers, quote_name, verb
from fuzzer.sql.scopes import OTHER, Scopes

FIRST_MATCHES = 4
ATTEMPTS = 12
STEPS = 16
_NO_PARENT = "23503"


class NotInSqlite(Unjudged):
    """SQLite itself has no SQL for the view or its tables."""


class DryRun:
    """All of it happens in one transaction, so that a change can be taken back."""

    def __init__(self, connection: Connection, case: Case, world: GivenWorld) -> None:
        self._connection, self._case, self.world = connection, case, world
        self._rejection = "no row could be made"
        connection.execute("BEGIN" + "; SET CONSTRAINTS ALL IMMEDIATE" * isinstance(connection, PgConnection))
        self._rows = self._view_rows()

    def start(self) -> Case:
        """The case with its first rows, and no steps."""
        made = [self.change(lambda: insert_match) for _ in range(FIRST_MATCHES)]
        made += [self.change(lambda: insert_row, visible=False) for _ in self.world.constraints[0].instances]
        if not any(made):
            raise Unjudged(f"its tables took no row: {self._rejection}. Add INSERTs of typical rows to the schema")
        return replace(self._case, setup=(*self._case.setup, *(s.sql for group in made for s in group)))

    def change(self, choose: Callable[[], Change], visible: bool = True) -> list[Statement]:
        """One that the constraints allow and, if `visible`, that changes the view where a few attempts can."""
        for attempt in range(ATTEMPTS):
            undo, before = self.checkpoint(), dict(self.world.rows)
            try:
                made = choose()(self.world, some_table(self.world))
                assert isinstance(made, list)  # only COPY is a Statement
                statements = self._in_working_order(self.world.repair_references(before) + made)
                rows = self._view_rows()
            except SqlError as error:
                self._rejection = error.message
            except Unfit:
                pass
            else:
                if statements and (not visible or attempt >= ATTEMPTS - 2 or not rows.same(self._rows)):
                    self._rows = rows
                    return list(map(Statement, statements))
            undo()
        return []

    def checkpoint(self) -> Callable[[], None]:
        """A function that takes back every change from now on."""
        restore, rows, name = self.world.snapshot(), self._rows, f"p{self.world.rng.getrandbits(48)}"
        self._connection.execute(f"SAVEPOINT {name}")

        def undo() -> None:
            self._connection.execute(f"ROLLBACK TO {name}; RELEASE {name}")
            self._rows = rows
            restore()

        return undo

    def _view_rows(self) -> Bag:
        return Bag(self._connection.cells(f"SELECT * FROM {quote_name(self._case.views[-1].name)}"))

    def _in_working_order(self, waiting: list[str]) -> list[str]:
        """Run the statements. One that a foreign key rejects waits for the others; a ring of inserts goes as one."""
        done: list[str] = []
        while waiting:
            if runs := next((sql for sql in waiting if self._runs(sql)), None):
                waiting.remove(runs)
            elif len(waiting) > 1 and all(verb(sql) == "insert" for sql in waiting):
                ctes = ", ".join(f"ring{number} AS ({sql})" for number, sql in enumerate(waiting[1:]))
                runs, waiting = f"WITH {ctes} {waiting[0]}", []
                self._connection.execute(runs)
            else:
                raise Unfit
            done.append(runs)
        return done

    def _runs(self, sql: str) -> bool:
        try:
            self._connection.execute(f"SAVEPOINT one; {sql}; RELEASE one")
        except SqlError as error:
            if error.sqlstate != _NO_PARENT:
                raise
            self._connection.execute("ROLLBACK TO one; RELEASE one")
            return False
        return True


@contextlib.contextmanager
def start_dry_run(plain: Database, catalogue: Catalogue, views: tuple[View, ...], rng: Random) -> Iterator[DryRun]:
    """For the last of the views, which may read the others."""
    views = tuple(replace(view, query=catalogue.flattened(view.query)) for view in views)
    queries = " ".join(view.query for view in views)
    case = Case(tuple(catalogue.setup_for(queries)), views)
    with plain.session(case, TIMEOUT_SECONDS) as session:
        try:
            session.set_up()
            for view in views:
                session.create(view)
            yield DryRun(session.main, case, _world(session.main, catalogue, case, queries, rng))
        except SqlError as error:
            if error.sqlstate == PARSE_ERROR:
                raise NotInSqlite(error.message) from None
            product = session.main.product
            raise Unjudged(f"plain {product} cannot run it apart from its schema: {error.message}") from None


@cache
def _null_chance() -> float:
    return float(Weights(None).tables["chances"]["null"])


def _world(connection: Connection, catalogue: Catalogue, case: Case, queries: str, rng: Random) -> GivenWorld:
    stored = {d.name: d.table for d in catalogue.needed_by(queries) if d.table}
    read = catalogue.needed_by(queries, through_keys=False)
    mentioned = identifiers(queries).union(*(identifiers(sql) for d in read if not d.table for sql in d.statements))
    layouts = {
        name: Layout(name, table.columns, [c for c in table.columns if c in mentioned], table.key, table.key)
        for name, table in stored.items()
    }
    world = GivenWorld(rng, layouts, [_wants(catalogue, read, case.views)], _null_chance(), frozenset(), stored=stored)
    shared = constants_in([queries, *(sql for sql in case.setup if "CREATE TABLE" not in sql)])
    for name, table in stored.items():
        table.conditions = [
            condition._replace(sql=catalogue.flattened(condition.sql)) for condition in table.conditions
        ]
        for column in table.columns.values():
            is_foreign = column.kind == OTHER and column.type.lower() not in ("bytea", "blob")
            if is_foreign and column.name in mentioned and not isinstance(connection, PgConnection):
                raise NotInSqlite(f"no such type: {column.type.lower()}")
            table.columns[column.name] = column = replace(column, type=catalogue.flattened(column.type))
            constants = constants_in(sql for sql, columns in table.conditions if column.name in columns) + shared
            hints = world.hints.get((name, column.name), [])
            world.pools[name, column.name] = pool = pool_for(connection, table, column, hints, constants)
            if not pool.accepted and not column.nullable:
                raise Unjudged(f"no value was found for {name}.{column.name}. Add an INSERT of one to the schema")
    return world


def _wants(catalogue: Catalogue, read: list[Definition], views: tuple[View, ...]) -> RowConstraints:
    """What the last view wants of the rows, with the views that it reads seen through."""
    tables = {d.name: Table(d.name, tuple(d.table.columns.values()), d.table.key) for d in read if d.table}
    below = [(d.name, catalogue.flattened(d.query)) for d in read if d.query] + [(v.name, v.query) for v in views]
    ctes = ", ".join(f"{quote_name(name)} AS ({query})" for name, query in below)
    tree = parse(f"WITH {ctes} SELECT 1")
    scopes = Scopes({name: table.fields for name, table in tables.items()})
    wants = constraints_of(tree, scopes) if isinstance(tree, exp.Select) else RowConstraints()
    if not wants.instances:  # sqlglot cannot read it, or only its functions read tables
        wants.instances = dict(enumerate(tables))
    if not wants.instances:
        raise Unjudged("it reads no table")
    return wants


def random_case(dry_run: DryRun, weights: Weights) -> Case:
    """Mostly single changes; some steps hold several, and some a transaction that is rolled back."""
    case, rng = dry_run.start(), dry_run.world.rng

    def changes(count: int) -> list[Action]:
        made = (dry_run.change(lambda: CHANGES[weights.choose(rng, "given_view_changes")]) for _ in range(count))
        return [statement for group in made for statement in group]

    groups: list[list[Action]] = []
    for _ in range(STEPS):
        form = rng.random()
        if form < 0.08:
            undo = dry_run.checkpoint()
            groups += [[BEGIN, *changes(1)], [ROLLBACK]]
            undo()
        else:
            groups.append([BEGIN, *changes(2), COMMIT] if form < 0.16 else changes(2 if form < 0.35 else 1))
    return replace(case, steps=tuple(Step(tuple(group)) for group in groups if group))
