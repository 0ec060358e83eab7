"""The tables that a case's setup creates."""

import re

from sqlglot import exp

from fuzzer.case.model import Case
from fuzzer.sql.ddl import alterations, created_name, table_of
from fuzzer.sql.dialect import name_of, parse
from fuzzer.sql.lexer import identifiers, verb
from fuzzer.sql.references import calls_in, relations_in
from fuzzer.sql.scopes import Field, Scopes, table_fields
from fuzzer.sql.syntax import Reader, without_text

SERIES = re.compile(r"\bgenerate_series\s*\(\s*(\d+)\s*,\s*(\d+)\s*\)", re.IGNORECASE)
_NEXT_ROW = re.compile(r"\)\s*,\s*\(")
_HIDES_ROWS = {"rename_table", "rename_column", "drop_column", "set_schema"}


def created(sql: str, kind: str = "table") -> str | None:
    """The name that a CREATE statement for this kind of object gives it."""
    return created_name(sql, kind) if verb(sql) == "create" else None


def table_definitions(case: Case) -> dict[str, str]:
    return {name: sql for sql in case.setup if (name := created(sql))}


def is_partition(definition: str) -> bool:
    return table_of(definition).parent is not None


def lasting_tables(case: Case) -> list[str]:
    """The tables whose contents can be read after any step."""
    ddl = [sql for sql in case.all_sql() if verb(sql) == "drop" or _HIDES_ROWS.intersection(alterations(sql))]
    gone = {name for sql in ddl for name in relations_in(sql)}
    paths = {frozenset(identifiers(sql)) for sql in case.setup if _sets_search_path(sql)}
    definitions = table_definitions(case)
    schemas = {name for sql in case.setup if (name := created(sql, "schema"))}
    if len(paths) > 1 or any(schemas & identifiers(sql) or (paths and "." in sql) for sql in definitions.values()):
        return []  # a name alone may not find its table
    return [
        n for n, sql in definitions.items() if n not in gone and not is_partition(sql) and not table_of(sql).inherits
    ]


def _sets_search_path(sql: str) -> bool:
    if verb(sql) == "set":
        return Reader(sql).after("search_path") is not None
    return "'search_path'" in sql and "set_config" in calls_in(sql)


def rows_written(case: Case) -> int:
    """About how many rows the case inserts."""
    texts = [without_text(sql) for sql in case.all_sql() if verb(sql) == "insert"]
    series = sum(int(last) - int(first) for sql in texts for first, last in SERIES.findall(sql))
    return series + sum(1 + len(_NEXT_ROW.findall(sql)) for sql in texts)


def relations_of(case: Case) -> dict[str, list[Field]]:
    """The columns of every table and view in a case that sqlglot can read."""
    relations: dict[str, list[Field]] = {}
    for sql in case.setup:
        tree = parse(sql) if verb(sql) == "create" else None
        if isinstance(tree, exp.Create) and tree.kind in ("TABLE", "VIEW"):
            query = tree.expression
            relations[name_of(tree.this)] = Scopes(relations).outputs(query) if query else table_fields(tree)
    for view in case.all_views:
        if tree := parse(view.query):
            relations[view.name] = Scopes(relations).outputs(tree)
    return relations
