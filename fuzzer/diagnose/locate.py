"""Finding the statement that an error is in, where the engine raises the error anew without it."""

import contextlib
import re

from fuzzer.sql.connection import Connection, SqlError
from fuzzer.sql.lexer import identifiers, quote_name, quote_text

_CLOSED_TABLES = """SELECT nspname, relname,
    string_agg(format('%I %s', attname, format_type(atttypid, atttypmod)), ', ')
FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace JOIN pg_attribute ON attrelid = c.oid
WHERE NOT has_schema_privilege(n.oid, 'USAGE') AND relkind IN ('r', 'p') AND attnum > 0 AND NOT attisdropped
    AND relname IN ({}) GROUP BY 1, 2"""


def located(connection: Connection, error: SqlError, candidates: list[str]) -> dict[str, str]:
    """The candidate that the server's parser rejects with the same message, and where. None of them is run."""
    for statement in reversed(candidates):
        connection.execute("BEGIN")
        try:
            connection.describe(_with_stand_ins(connection, statement))
        except SqlError as again:
            if again.message == error.message:
                return {"statement": statement, "position": again.position}
        finally:
            with contextlib.suppress(SqlError):
                connection.execute("ROLLBACK")
    return {}


def _with_stand_ins(connection: Connection, statement: str) -> str:
    """A case's role may not see the engine's own tables, so empty copies take their place. Positions stay the same."""
    names = ", ".join(map(quote_text, sorted(identifiers(statement))))
    for schema, table, columns in connection.rows(_CLOSED_TABLES.format(names)):
        connection.execute(f"CREATE TEMP TABLE {quote_name(table)} ({columns})")
        qualifier = rf'"?{re.escape(schema)}"?\.(?="?{re.escape(table)}\b)'
        statement = re.sub(qualifier, lambda found: " " * len(found[0]), statement)
    return statement
