"""What a third party's engine adapter may import. docs/plugins.md shows how."""

from fuzzer.case.model import Case, Manage, View
from fuzzer.case.tables import table_definitions
from fuzzer.engines.base import Engine, Path, Upkeep
from fuzzer.sql.connection import Connection, SqlError
from fuzzer.sql.lexer import identifiers, quote_body, quote_name, quote_text

__all__ = [
    "Case", "Connection", "Engine", "Manage", "Path", "SqlError", "Upkeep", "View",
    "identifiers", "quote_body", "quote_name", "quote_text", "table_definitions",
]  # fmt: skip
