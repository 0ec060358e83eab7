"""A workload: a folder with `schema.sql` and, usually, `queries/*.sql`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from sqlglot import exp

from fuzzer.case.script import read_sql_file, statements
from fuzzer.errors import ToolError
from fuzzer.generate.grammar import KINDS, Template, catalogue
from fuzzer.resources import GRAMMARS
from fuzzer.sql.dialect import name_of, parse, show
from fuzzer.sql.scopes import OTHER, Call, Field, Origin, kind_of_type, primary_key

BUILT_IN = GRAMMARS / "workloads"
# A type from a server's catalogue has a kind of its own: one of these, and its name.
SORTABLE, UNSORTABLE = "sortable_", "unsortable_"


def is_sortable(kind: str) -> bool:
    """Whether values of this kind can be compared, and so be keys, groups and joins."""
    return kind in KINDS or kind == "bigint" or kind.startswith(SORTABLE)


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    kind: str
    nullable: bool = True

    @property
    def is_sortable(self) -> bool:
        return is_sortable(self.kind)


@dataclass(frozen=True)
class ForeignKey:
    columns: tuple[str, ...]
    parent: str
    parent_columns: tuple[str, ...]  # empty for the parent's primary key
    cascades: bool = False  # whether the server itself deals with the rows that a delete leaves behind


@dataclass(frozen=True)
class Table:
    name: str
    columns: tuple[Column, ...]
    key: tuple[str, ...] = ()
    foreign_keys: tuple[ForeignKey, ...] = ()

    @cached_property
    def by_name(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}

    @cached_property
    def is_usable(self) -> bool:
        """Whether expressions can be written over any of its columns."""
        return any(column.kind != OTHER for column in self.columns)

    @cached_property
    def fields(self) -> list[Field]:
        return [Field(c.name, c.kind, Origin(0, self.name, c.name), c.name in self.key) for c in self.columns]


@dataclass(frozen=True)
class Workload:
    name: str
    tables: dict[str, Table]
    queries: dict[str, str]
    folder: Path
    templates: Mapping[str, list[Template]] = field(default_factory=lambda: catalogue().templates)
    # The rest are for types from a server's catalogue.
    literals: Mapping[str, list[str]] = field(default_factory=dict)
    results: Mapping[Call, str] = field(default_factory=dict)
    values: Mapping[str, list[str]] = field(default_factory=dict)
    awkward: Mapping[str, list[str]] = field(default_factory=dict)

    @cached_property
    def relations(self) -> dict[str, list[Field]]:
        return {name: table.fields for name, table in self.tables.items()}


def workload_folder(choice: str) -> Path:
    folder = (
        BUILT_IN / choice.lower() if choice.isidentifier() and (BUILT_IN / choice.lower()).is_dir() else Path(choice)
    )
    if not (folder / "schema.sql").is_file():
        names = ", ".join(sorted(path.name for path in BUILT_IN.iterdir()))
        raise ToolError(f"--workload {choice} is neither one of {names} nor a folder with a schema.sql.")
    return folder


def users_sql(choice: str, queries: str | None) -> str | None:
    """What of this workload is not built in."""
    return "the workload" if workload_folder(choice).parent != BUILT_IN else "the queries" if queries else None


@cache
def load_workload(choice: str, queries: str | None = None) -> Workload:
    """`queries` names a folder whose queries replace the workload's own."""
    folder = workload_folder(choice)
    schema = folder / "schema.sql"
    tables = {}
    for piece in statements(read_sql_file(schema), str(schema)):
        create = parse(piece.text)
        if not (isinstance(create, exp.Create) and create.kind == "TABLE" and isinstance(create.this, exp.Schema)):
            raise ToolError(f"{schema}:{piece.line}: expected CREATE TABLE with a list of columns.")
        table = table_of(create)
        tables[table.name] = table
    if not any(table.is_usable for table in tables.values()):
        raise ToolError(f"{schema} has no table with a number, text, date or boolean column. Add one.")
    return Workload(folder.absolute().name, tables, load_queries(query_files(folder, queries)), folder)


def query_files(folder: Path, queries: str | None) -> list[Path]:
    place = Path(queries) if queries else folder / "queries"
    files = sorted(path for path in place.glob("*") if path.suffix.lower() == ".sql" and path.name[0] != ".")
    if queries and not files:
        raise ToolError(f"--queries {queries} is not a folder of .sql files. Check the path.")
    return files


def load_queries(files: list[Path]) -> dict[str, str]:
    queries = {}
    for path in files:
        pieces = statements(read_sql_file(path), str(path))
        for number, piece in enumerate(pieces, 1):
            if not isinstance(parse(piece.text), exp.Query):
                raise ToolError(f"{path}:{piece.line}: expected a SELECT. Fix or remove this statement.")
            queries[path.stem + (f"_{number}" if len(pieces) > 1 else "")] = piece.text
    return queries


def table_of(create: exp.Expr) -> Table:
    definitions = list(create.this.find_all(exp.ColumnDef))
    columns = tuple(
        Column(
            name_of(d),
            _plain_type(show(d.kind) if d.kind else "text"),
            kind_of_type(d.kind),
            not any(not c.args.get("allow_null") for c in d.find_all(exp.NotNullColumnConstraint)),
        )
        for d in definitions
    )
    foreign_keys = []
    for reference in create.find_all(exp.Reference):
        owner = reference.find_ancestor(exp.ColumnDef, exp.ForeignKey)
        own = owner.expressions if isinstance(owner, exp.ForeignKey) else [owner]
        parent_columns = tuple(map(name_of, reference.this.expressions))
        foreign_keys.append(ForeignKey(tuple(map(name_of, own)), name_of(reference.this), parent_columns))
    return Table(name_of(create.this), columns, primary_key(create), tuple(foreign_keys))


def _plain_type(name: str) -> str:
    """A case chooses its own keys, so it has no use for a sequence."""
    return {"serial": "int", "bigserial": "bigint", "smallserial": "smallint"}.get(name.lower(), name)
