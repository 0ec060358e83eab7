"""Turso: materialized views that each write maintains. SQLite's plain views are its reference, and its control."""

import re

from fuzzer.case.model import Case, View
from fuzzer.engines.plain import PlainViews
from fuzzer.resources import GRAMMARS
from fuzzer.sql.connection import PARSE_ERROR, SqlError
from fuzzer.sql.lexer import quote_name

_LIMIT = re.compile(r"support|not (yet )?implemented|syntax error|cannot convert|must have", re.IGNORECASE)


class SqliteViews(PlainViews):
    name = "sqlite"
    backend, driver = "turso", "sqlite3"
    modes = ("IMMEDIATE",)
    weights = GRAMMARS / "weights" / "turso.toml"

    def raised(self, error: SqlError) -> bool:
        return error.sqlstate == PARSE_ERROR

    def refuses(self, error: SqlError, creating: bool) -> bool:
        """Turso lacks some of SQLite's statements too."""
        return self.raised(error) and bool(_LIMIT.search(error.message))


class Turso(SqliteViews):
    name = driver = "turso"

    def create_sql(self, case: Case, view: View, mode: str) -> list[str]:
        return [f"CREATE MATERIALIZED VIEW {quote_name(view.name)} AS {view.query}"]
