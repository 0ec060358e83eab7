"""Making rows and changes for a given view. The plain database, which knows the constraints, tries each one first."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from fuzzer.backends.harness import Database
from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.case.model import Action, Case, Statement, Step
from fuzzer.check.extract import Extract
from fuzzer.check.world import GivenWorld, NotInSqlite, Worlds
from fuzzer.generate.grammar import Weights
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.changes import CHANGES, Change, insert_match, insert_row, some_table
from fuzzer.generate.streams.scenarios import BEGIN, COMMIT, ROLLBACK
from fuzzer.judge.compare import Unjudged
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.oracle.bags import Bag
from fuzzer.sql.connection import PARSE_ERROR, Connection, SqlError
from fuzzer.sql.lexer import quote_name, verb

FIRST_MATCHES = 4
ATTEMPTS = 12
STEPS = 32
_NO_PARENT = "23503"


class DryRun:
    """All of it happens in one transaction, so that a change can be taken back."""

    def __init__(self, connection: Connection, case: Case, world: GivenWorld) -> None:
        self._connection, self._case, self.world = connection, case, world
        self._rejection = "none met their constraints. Add INSERTs of typical rows to the schema"
        connection.execute("BEGIN" + "; SET CONSTRAINTS ALL IMMEDIATE" * isinstance(connection, PgConnection))
        self._rows = self._view_rows()

    def start(self) -> Case:
        """The case with its first rows, and no steps."""
        made = [self.change(lambda: insert_match) for _ in range(FIRST_MATCHES)]
        made += [self.change(lambda: insert_row, visible=False) for _ in self.world.constraints[0].instances]
        if not any(made):
            raise Unjudged(f"its tables took no row: {self._rejection}")
        return replace(self._case, setup=(*self._case.setup, *(s.sql for group in made for s in group)))

    def change(self, choose: Callable[[], Change], visible: bool = True) -> list[Statement]:
        """One that the constraints allow and, if `visible`, that changes the view where a few attempts can."""
        for attempt in range(ATTEMPTS):
            undo, before = self.checkpoint(), dict(self.world.rows)
            try:
                made = choose()(self.world, some_table(self.world))
                assert isinstance(made, list)  # only COPY is a Statement
                if any(map(self._is_forbidden, made)):
                    raise Unfit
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

    def _is_forbidden(self, sql: str) -> bool:
        """The key that forbids it may be on a table that the case leaves out."""
        emptied = sql.removeprefix("TRUNCATE ").split(", ") if verb(sql) == "truncate" else []
        return any(table.is_referenced and table.sql_name in emptied for table in self.world.stored.values())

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


class DryRuns:
    def __init__(self, plain: Database, extract: Extract) -> None:
        self._plain, self._extract = plain, extract
        self._worlds: Worlds | None = None

    @contextlib.contextmanager
    def start(self, rng: Random) -> Iterator[DryRun]:
        if self._extract.problem:
            raise Unjudged(self._extract.problem)
        case = self._extract.case
        with self._plain.session(case, TIMEOUT_SECONDS) as session:
            try:
                session.set_up()
                for view in case.views:
                    session.create(view)
                self._worlds = self._worlds or Worlds(session.main, self._extract)
                yield DryRun(session.main, case, self._worlds.new(session.main, rng))
            except SqlError as error:
                if error.sqlstate == PARSE_ERROR:
                    raise NotInSqlite(error.message) from None
                product = session.main.product
                raise Unjudged(f"plain {product} cannot run it apart from its schema: {error.message}") from None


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
