"""The tables that a case's setup creates."""

import re

from sqlglot import exp

from fuzzer.case.model import Case
from fuzzer.sql.dialect import name_of, parse
from fuzzer.sql.lexer import identifiers, names_in_order, verb
from fuzzer.sql.scopes import Field, Scopes, table_fields

SERIES = re.compile(r"generate_series\((\d+), *(\d+)\)")
_BEFORE_NAME = {"create", "or", "replace", "unlogged", "if", "not", "exists", "public"}


def created(sql: str, kind: str = "table") -> str | None:
    """The name that a CREATE statement for this kind of object gives it."""
    if verb(sql) != "create":
        return None
    words = [word for word in names_in_order(sql)[:8] if word not in _BEFORE_NAME]
    return words[1] if len(words) > 1 and words[0] == kind else None


def table_definitions(case: Case) -> dict[str, str]:
    return {name: sql for sql in case.setup if (name := created(sql))}


def is_partition(definition: str) -> bool:
    return names_in_order(definition)[3:5] == ("partition", "of")


def lasting_tables(case: Case) -> list[str]:
    """The tables whose contents can be read after any step."""
    ddl = [sql for sql in (*case.setup, *(s.sql for s in case.statements())) if verb(sql) in ("alter", "drop")]
    gone = {name for sql in ddl if identifiers(sql) & {"drop", "rename", "schema"} for name in identifiers(sql)}
    if any("search_path" in sql or created(sql, "schema") for sql in case.setup):
        return []
    return [name for name, sql in table_definitions(case).items() if name not in gone and not is_partition(sql)]


def rows_written(case: Case) -> int:
    """About how many rows the case inserts."""
    texts = [sql for sql in (*case.setup, *(s.sql for s in case.statements())) if verb(sql) == "insert"]
    series = sum(int(last) - int(first) for sql in texts for first, last in SERIES.findall(sql))
    return series + sum(1 + sql.count("), (") + sql.count("),(") for sql in texts)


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
