"""What a given view wants of the rows. The server says which values pass each of its filters."""

from dataclasses import dataclass, replace

from sqlglot import exp

from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.check.extract import Extract
from fuzzer.check.values import FEW, Pool, constants_in, passing, values_near
from fuzzer.generate.streams.constraints import Choice, ConstraintReader, RowConstraints, Test
from fuzzer.generate.workload import Table
from fuzzer.sql.connection import Connection
from fuzzer.sql.dialect import name_of, parse, show
from fuzzer.sql.scopes import Origin, Scopes, cte_of

Pools = dict[tuple[str, str], Pool]  # by table and column


def wants_of(connection: Connection, extract: Extract, pools: Pools) -> list[RowConstraints]:
    """Mostly all that it wants. At times only its joins, since its filters may contradict one another."""
    tables = {name: Table(name, tuple(t.columns.values()), t.key) for name, t in extract.tables.items()}
    scopes = Scopes({name: table.fields for name, table in tables.items()})
    wants = _Asking(scopes, RowConstraints(), connection, extract, pools).read(_whole_query(extract))
    # sqlglot may be unable to read a query, and sees nothing of what a function reads.
    unseen = [name for name in extract.read if name not in wants.instances.values()]
    wants.instances |= dict(enumerate(unseen))
    filters = [test for test in wants.conditions if isinstance(test, Test) and len(test.columns) == 1]
    for origin in dict.fromkeys(test.columns[0] for test in filters):  # few values may pass all of a column's filters
        own = [test for test in filters if test.columns == (origin,)]
        fitting = [value for value in pools[origin[1:]].accepted if all(test.passes([value]) for test in own)]
        wants.hints.setdefault(origin[1:], []).extend(fitting[:FEW] * FEW * (len(own) > 1))
    joins: list[Test | Choice] = [test for test in wants.conditions if isinstance(test, Test) and test.is_link]
    return [wants, wants, wants, replace(wants, conditions=joins)]


def _whole_query(extract: Extract) -> exp.Expr:
    """Each view as a CTE, and each relation under its key in the extract."""
    ctes = []
    for key, query in extract.queries.items():
        if not isinstance(shared := parse(query), exp.Query):
            continue
        tree = shared.copy()
        for table in [table for table in tree.find_all(exp.Table) if not cte_of(table)]:
            if own := extract.keys.get((name_of(table.args.get("db")), name_of(table))):
                table.set("alias", table.args.get("alias") or exp.TableAlias(this=table.this))
                table.set("this", exp.to_identifier(own, quoted=True))
                table.set("db", None)
        ctes.append(exp.CTE(this=tree, alias=exp.TableAlias(this=exp.to_identifier(key, quoted=True))))
    return exp.Select(expressions=[exp.Literal.number(1)], with_=exp.With(expressions=ctes))


@dataclass
class _Asking(ConstraintReader):
    connection: Connection
    extract: Extract
    pools: Pools

    def condition(self, node: exp.Expr) -> list[Test | Choice]:
        found = super().condition(node)
        is_filter = node.parent is not None and isinstance(node.parent.parent, exp.Filter)
        return [[found, []]] if is_filter else found

    def tests(self, term: exp.Expr) -> list[Test]:
        if test := isinstance(self.connection, PgConnection) and self._asked(term):
            return [test]
        return super().tests(term)

    def _only_column(self, term: exp.Expr) -> Origin | None:
        if term.find(exp.Select, exp.AggFunc, exp.Window):
            return None
        origins = {found and found[1].origin for found in map(self.scopes.resolve, term.find_all(exp.Column))}
        return origins.pop() if len(origins) == 1 else None

    def _asked(self, term: exp.Expr) -> Test | None:
        if not (origin := self._only_column(term)):
            return None
        column, pool = self.extract.tables[origin.table].columns[origin.column], self.pools[origin[1:]]
        name = exp.column(column.name, quoted=True)
        sql = show(term.transform(lambda node: name.copy() if isinstance(node, exp.Column) else node))
        if (kept := passing(self.connection, column, [*pool.accepted, None], sql)) is None:
            return None
        edges = [value for value in values_near(column, constants_in([sql])) if value in pool.accepted]
        self.hint(origin, *dict.fromkeys([*edges[: 2 * FEW], *kept[:FEW], *[None] * (kept[-1:] == [None])]))
        return Test((origin,), set(kept).__contains__) if kept else Test((origin,), lambda _: True)
