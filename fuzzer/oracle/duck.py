"""DuckDB as ground truth: it keeps its own copy of the tables, and runs the changes itself."""

import csv
import re
import threading
from dataclasses import dataclass, field

import duckdb
from sqlglot import exp

from fuzzer.case.events import Act, Due, StepBegins, StepEnds, events_of
from fuzzer.case.model import Action, Case, Create, Refresh, Statement, View
from fuzzer.case.tables import created, is_partition, rows_written
from fuzzer.case.transactions import Ledger, control
from fuzzer.oracle.agreed import OPAQUE, is_agreed_change
from fuzzer.oracle.bags import Bag
from fuzzer.oracle.trace import Expected, Trace, tables_are_due
from fuzzer.oracle.translate import Untranslatable, query_for_duckdb, table_for_duckdb
from fuzzer.sql.ddl import alterations, table_of
from fuzzer.sql.dialect import name_of, parse
from fuzzer.sql.lexer import fold, names_in_order, quote_name, quote_text, verb
from fuzzer.sql.multiplicity import counted_tree
from fuzzer.sql.references import used_among
from fuzzer.sql.scopes import Field, Scopes
from fuzzer.sql.trees import sources

CONFIG: dict[str, str | bool | int | float | list[str]] = {
    "threads": 1,
    "memory_limit": "1GB",
    "temp_directory": "",
    "integer_division": True,
    "ieee_floating_point_ops": False,
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "allow_community_extensions": False,
    "python_enable_replacements": False,
}
LOCK = "SET enable_external_access = false; SET lock_configuration = true"
CASE_SECONDS = 10
CASES_PER_CONNECTION = 300  # an in-memory database never frees what its largest case needed
# Without the optimizer a prepared query is not planned again, and runs three times as fast on tiny tables.
# But a comma join is then a true cross product.
MAX_UNOPTIMISED_ROWS = 190
MAX_UNOPTIMISED_COMMAS = 1
_WRITES = ("insert", "update", "delete", "merge", "with")
_IRRELEVANT = ("set", "reset", "analyze", "vacuum")
_WRITTEN = re.compile(r'\b(?:INTO|UPDATE|DELETE FROM|COPY)\s+("[^"]*"|\w+)', re.IGNORECASE)


def locked_connection(optimise: bool) -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(config=CONFIG)
    if not optimise:
        connection.execute("PRAGMA disable_optimizer")
    connection.execute(LOCK)
    return connection


class DuckOracle:
    """Changes go to DuckDB as they are: the generator writes them in what the two dialects share."""

    def __init__(self) -> None:
        self._connections: dict[bool, duckdb.DuckDBPyConnection] = {}
        self._cases = 0

    def trace(self, case: Case) -> Trace:
        """Views that DuckDB cannot answer are `invalid`; a case that it cannot run has a `problem`."""
        optimise = _needs_optimiser(case)
        self._cases += 1
        if self._cases % CASES_PER_CONNECTION == 0:
            self._connections.clear()
        if optimise not in self._connections:
            self._connections[optimise] = locked_connection(optimise)
        connection = self._connections[optimise]
        timer = threading.Timer(CASE_SECONDS, connection.interrupt)
        timer.daemon = True
        timer.start()
        run = _Run(connection, case)
        try:
            return run.trace()
        except (Untranslatable, duckdb.Error) as error:
            return Trace(problem=str(error).splitlines()[0])
        finally:
            timer.cancel()
            try:
                run.clear()
            except duckdb.Error:  # an internal error closes the whole database
                del self._connections[optimise]


def _needs_optimiser(case: Case) -> bool:
    if rows_written(case) > MAX_UNOPTIMISED_ROWS:
        return True
    queries = [view.query for view in case.all_views] + [sql for sql in case.setup if created(sql, "view")]
    joins = (join for query in queries if (tree := parse(query)) for join in tree.find_all(exp.Join))
    commas = [id(j.parent) for j in joins if not (j.args.get("on") or j.args.get("using") or j.method)]
    return any(commas.count(parent) > MAX_UNOPTIMISED_COMMAS for parent in commas)


@dataclass
class _Query:
    execute: duckdb.Statement
    counted: bool
    reads: set[str]
    last: Expected | None = None


@dataclass
class _Run:
    connection: duckdb.DuckDBPyConnection
    case: Case
    relations: dict[str, list[Field]] = field(default_factory=dict)
    reads: dict[str, set[str]] = field(default_factory=dict)  # the tables under each relation
    queries: dict[str, _Query] = field(default_factory=dict)
    comparable_tables: list[str] = field(default_factory=list)
    invalid: dict[str, str] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=Ledger)
    in_transaction: bool = False

    def trace(self) -> Trace:
        case = self.case
        self.connection.execute("CREATE SCHEMA scratch; USE scratch")
        self._set_up()
        trace = Trace(invalid=self.invalid)
        for event in events_of(case):
            match event:
                case StepBegins(step):
                    point = trace.begin_step(case, step)
                case Act(action, int(place)) if not isinstance(action, Refresh):
                    point.affected[place] = self._perform(action)
                case Due(view) if view.name not in self.invalid and (rows := self._expected(view)):
                    point.views[view.name] = rows
                case StepEnds(_, True) if tables_are_due(case, step):
                    point.tables = {
                        name: Bag(self.connection.execute(f"FROM {quote_name(name)}").fetchall())
                        for name in self.comparable_tables
                    }
        trace.by_duckdb = case.view_names - self.invalid.keys()
        return trace

    def clear(self) -> None:
        if self.in_transaction:
            self.connection.execute("ROLLBACK")
        self.connection.execute("USE memory.main; DROP SCHEMA IF EXISTS scratch CASCADE")

    def _set_up(self) -> None:
        case = self.case
        upserts = [s.sql for s in case.statements() if "ON CONFLICT" in s.sql]
        copied = [row for statement in case.statements() for row in statement.copy_rows]
        ascii_only = all(map(str.isascii, [*case.all_sql(), *copied, *(view.query for view in case.all_views)]))
        for sql in case.setup:
            if verb(sql) != "create":
                self._write(Statement(sql))
            elif created(sql) and (table_of(sql).inherits or any(c.generated for c in table_of(sql).columns)):
                raise Untranslatable("a child table or a generated column")
            elif created(sql) and not is_partition(sql):
                table = table_for_duckdb(sql)
                key = table.key if any(table.name in _written(upsert) for upsert in upserts) else ""
                self.connection.execute(f"CREATE TABLE {quote_name(table.name)} ({table.columns}{key})")
                self.relations[table.name], self.reads[table.name] = table.fields, {table.name}
                if all(field.kind != OPAQUE for field in table.fields):
                    self.comparable_tables.append(table.name)
            elif created(sql, "view") and (tree := parse(sql)):
                self._define(name_of(tree.this), tree.expression, ascii_only, as_view=True)
            elif not created(sql) and not created(sql, "schema") and "index" not in names_in_order(sql)[1:3]:
                raise Untranslatable("a function or a trigger")
        for position, view in enumerate(case.all_views):
            try:
                self._prepare(position, view, ascii_only)
            except (Untranslatable, duckdb.Error) as error:
                self.invalid[view.name] = str(error).splitlines()[0]

    def _define(self, name: str, tree: exp.Expr, ascii_only: bool, as_view: bool) -> None:
        if as_view:
            query = query_for_duckdb(tree.copy(), self.relations, ascii_only)
            self.connection.execute(f"CREATE VIEW {quote_name(name)} AS {query}")
            self.relations[name] = Scopes(self.relations).outputs(tree)
        named = (
            name_of(source)
            for select in tree.find_all(exp.Select)
            for source in sources(select)
            if isinstance(source, exp.Table)
        )
        self.reads[name] = {table for relation in named for table in self.reads.get(relation, ())}

    def _prepare(self, position: int, view: View, ascii_only: bool) -> None:
        tree = parse(view.query)
        if tree is None:
            raise Untranslatable("sqlglot cannot read the query")
        is_read = any(used_among(other.query, {view.name}) for other in self.case.all_views[position + 1 :])
        self._define(view.name, tree, ascii_only, as_view=is_read)
        counted = counted_tree(tree)
        self.connection.execute(
            f"PREPARE q{position} AS {query_for_duckdb(counted or tree.copy(), self.relations, ascii_only)}"
        )
        execute = self.connection.extract_statements(f"EXECUTE q{position}")[0]
        self.queries[view.query] = _Query(execute, counted is not None, self.reads[view.name])

    def _expected(self, view: View) -> Expected | None:
        query = self.queries[view.query]
        if query.last is None:
            try:
                rows = self.connection.execute(query.execute).fetchall()
            except duckdb.Error as error:
                if self.in_transaction or isinstance(error, duckdb.InterruptException | duckdb.FatalException):
                    raise
                self.invalid[view.name] = str(error).splitlines()[0]
                return None
            query.last = Expected(Bag([row[:-1] for row in rows]), Bag(rows)) if query.counted else Expected(Bag(rows))
        return query.last

    def _perform(self, action: Action) -> int | None:
        undid = self.ledger.record(action)
        kind = control(action)
        if kind:
            self._follow_ledger(ends=undid or kind in ("commit", "rollback"), undid=undid)
        elif isinstance(action, Statement) and not action.fails:
            return self._write(action)
        elif isinstance(action, Create) and self.ledger.aborted:
            raise Untranslatable("a view created in an aborted transaction")
        return None

    def _follow_ledger(self, ends: bool, undid: bool) -> None:
        """DuckDB has no savepoints and no AND CHAIN, so its transaction ends, and a new one repeats what survives."""
        if ends and self.in_transaction:
            self._transact("ROLLBACK" if undid else "COMMIT")
        for query in self.queries.values() if undid else ():
            query.last = None
        if self.ledger.begun_at is not None and not self.in_transaction:
            self._transact("BEGIN")
            for survivor in self.ledger.uncommitted:
                if isinstance(survivor, Statement):
                    self._write(survivor)

    def _transact(self, command: str) -> None:
        self.connection.execute(command)
        self.in_transaction = command == "BEGIN"

    def _write(self, statement: Statement) -> int | None:
        sql, kind = statement.sql, verb(statement.sql)
        if kind in _IRRELEVANT or alterations(sql) in (["rewrite_table"], ["alter_key"]):
            return None
        written = _written(sql)
        if kind == "truncate":
            written = set(names_in_order(sql)[1:]) - {"table"}
            sql = ";".join(f"DELETE FROM {quote_name(name)}" for name in sorted(written))
        elif kind == "copy":
            sql = f"INSERT INTO {quote_name(min(written))} VALUES {', '.join(map(_csv_as_values, statement.copy_rows))}"
        elif kind not in _WRITES:
            raise Untranslatable(f"{kind.upper()} among the changes")
        elif not is_agreed_change(sql, [f.name for name in written for f in self.relations.get(name, ()) if f.in_key]):
            raise Untranslatable("a change on which the two may disagree")
        for query in self.queries.values():
            if not written.isdisjoint(query.reads):
                query.last = None
        affected: int = self.connection.execute(sql).fetchall()[0][0]
        return None if kind == "truncate" else affected


def _written(sql: str) -> set[str]:
    return {name[1:-1] if name.startswith('"') else fold(name) for name in _WRITTEN.findall(sql)}


def _csv_as_values(line: str) -> str:
    cells = next(csv.reader([line])) or [""]
    return "(" + ", ".join(quote_text(cell) if cell else "NULL" for cell in cells) + ")"
