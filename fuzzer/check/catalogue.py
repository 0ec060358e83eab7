"""What a schema holds, and the part of it that one query needs, as a case's setup."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from sqlglot import exp

from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.case.tables import created
from fuzzer.check.files import pieces_in
from fuzzer.generate.workload import Column, ForeignKey, table_of
from fuzzer.sql.dialect import parse, show
from fuzzer.sql.lexer import identifiers, quote_name, without_qualifiers

MAX_SAMPLES = 20
# By the OID of a column's base type. Any other type that has an equality is handled as text, by its literals.
_KINDS = {
    16: "bool", 20: "bigint", 21: "int", 23: "int", 700: "float", 701: "float", 1700: "numeric",
    **dict.fromkeys((1082, 1114, 1184), "date"), **dict.fromkeys((114, 142, 199, 600, 604), "other"),
}  # fmt: skip


class Condition(NamedTuple):
    sql: str
    columns: list[str]


@dataclass
class StoredTable:
    name: str
    columns: dict[str, Column] = field(default_factory=dict)
    generated: set[str] = field(default_factory=set)
    key: tuple[str, ...] = ()
    unique: list[tuple[str, ...]] = field(default_factory=list)
    foreign_keys: list[ForeignKey] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)  # CHECK constraints, and the partitions' bounds
    samples: dict[str, list[str]] = field(default_factory=dict)  # labels of enums, and values that the file inserts


@dataclass
class Definition:
    """An object with all that belongs to it, such as a table with its partitions."""

    name: str
    statements: list[str]
    afterwards: list[str] = field(default_factory=list)  # foreign keys, which may point at later tables
    table: StoredTable | None = None
    query: str | None = None  # of a view


@dataclass
class Catalogue:
    schemas: set[str]
    extensions: list[str]
    definitions: list[Definition]

    def flattened(self, sql: str) -> str:
        """A case keeps everything in one schema."""
        return without_qualifiers(sql, self.schemas, {definition.name for definition in self.definitions})

    def needed_by(self, query: str, through_keys: bool = True) -> list[Definition]:
        """By name, since the catalogue does not know what a function's body reads. In the order of creation."""
        names, count = identifiers(query), -1
        while len(needed := [d for d in self.definitions if d.name in names]) > count:
            count = len(needed)
            texts = (d.statements + d.afterwards if through_keys else [] if d.table else d.statements for d in needed)
            names |= {name for statements in texts for sql in statements for name in identifiers(sql)}
        return needed

    def setup_for(self, query: str) -> list[str]:
        needed = self.needed_by(query)
        statements = [sql for d in needed for sql in d.statements] + [sql for d in needed for sql in d.afterwards]
        forward = ["SET check_function_bodies = off"] * any("LANGUAGE sql" in sql for sql in statements)
        return [*forward, *self.extensions, *map(self.flattened, statements)]


def parse_catalogue(schema: Path, tell: Callable[[str], None]) -> Catalogue:
    """From the text alone, for a backend with no PostgreSQL. Of the constraints it knows only primary keys."""
    definitions = []
    for piece in pieces_in(schema):
        if not (name := created(piece.text) or created(piece.text, "view") or created(piece.text, "function")):
            tell(f"{schema}:{piece.line}: left out, since it creates no table, view or function.")
            continue
        definitions.append(definition := Definition(name, [piece.text]))
        if (create := parse(piece.text)) and created(piece.text, "view"):
            definition.query = show(create.expression)
        elif create and isinstance(create.this, exp.Schema):
            table = table_of(create)
            columns = {c.name: replace(c, nullable=c.nullable and c.name not in table.key) for c in table.columns}
            definition.table = StoredTable(name, columns, key=table.key, unique=[table.key] * bool(table.key))
    return Catalogue(set(), [], definitions)


def read_catalogue(connection: PgConnection) -> Catalogue:
    text = Path(__file__).with_suffix(".sql").read_text()
    queries = dict(re.findall(r"^-- (\w+):.*\n((?:.+\n)+)", text, re.MULTILINE))
    connection.execute(f"SET search_path = public; {queries['own']}")
    by_oid = {
        oid: Definition(name, [sql], query=query) for oid, name, sql, query in connection.rows(queries["objects"])
    }
    for oid, name, qualified, bounds, bound_columns in connection.rows(queries["tables"]):
        by_oid[oid].table = table = StoredTable(name)
        kinds = dict(connection.describe(f"SELECT * FROM {qualified}"))
        for column, type_name, nullable, generated, labels in connection.rows(queries["columns"].format(oid=oid)):
            kind = "other" if generated else _KINDS.get(kinds[column], "text")
            table.columns[column] = Column(column, type_name, kind, nullable)
            table.generated |= {column} if generated else set()
            given = (
                f"SELECT DISTINCT CAST({quote_name(column)} AS text) FROM {qualified} ORDER BY 1 LIMIT {MAX_SAMPLES}"
            )
            table.samples[column] = labels + [value for (value,) in connection.rows(given) if value is not None]
        table.conditions += [Condition(bounds, bound_columns)] if bounds else []
    for oid, root in connection.rows(queries["partitions"]):
        by_oid[root].statements += by_oid.pop(oid).statements
    for root, kind, sql, columns, condition, parent, parent_columns, cascades in connection.rows(
        queries["constraints"]
    ):
        if not (root in by_oid and (owner := by_oid[root].table)):
            continue
        (by_oid[root].afterwards if kind == "f" else by_oid[root].statements).extend([sql] if sql else [])
        if kind == "f" and (key := ForeignKey(tuple(columns), parent, tuple(parent_columns), cascades)):
            owner.foreign_keys += [key] * (key not in owner.foreign_keys)
        elif kind == "c":
            owner.conditions.append(Condition(condition, columns))
        elif columns and tuple(columns) not in owner.unique:
            owner.unique.append(tuple(columns))
            owner.key = tuple(columns) if kind == "p" else owner.key
    schemas = {name for (name,) in connection.rows(queries["schemas"])}
    extensions = [f"CREATE EXTENSION {quote_name(name)}" for (name,) in connection.rows(queries["extensions"])]
    return Catalogue(schemas, extensions, list(by_oid.values()))
