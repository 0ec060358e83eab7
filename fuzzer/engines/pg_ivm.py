"""pg_ivm: views that statement triggers maintain inside each write."""

from types import MappingProxyType

from fuzzer.case.model import Case, Manage, View
from fuzzer.engines.base import Engine
from fuzzer.resources import GRAMMARS
from fuzzer.sql.connection import Connection, SqlError
from fuzzer.sql.lexer import quote_name, quote_text

# Unsupported SQL, and an output type that has no ordering.
_REFUSED_AT_CREATE = ("0A000", "42704")
_SOURCE_IN_USE = "2BP01"


class PgIvm(Engine):
    name = "pg_ivm"
    extension = "pg_ivm"
    modes = ("IMMEDIATE",)
    weights = GRAMMARS / "weights" / "pg_ivm.toml"
    hidden_prefix = "__ivm_"
    count_column = "__ivm_count__"
    operations = frozenset({"suspend", "repair"})
    documented_limits = MappingProxyType(
        {"float_sum": "Its README calls SUM and AVG of real or double precision values unsafe."}
    )

    def __init__(self) -> None:
        self._schema = "pgivm"

    def probe(self, connection: Connection) -> list[str]:
        self._schema = connection.value(
            "SELECT pronamespace::regnamespace::text FROM pg_proc WHERE proname = 'create_immv'"
        )
        return []

    def create_sql(self, case: Case, view: View, mode: str) -> list[str]:
        return [f"SELECT {self._schema}.create_immv('{quote_name(view.name)}', {quote_text(view.query)})"]

    def drop_sql(self, name: str) -> str:
        return f"DROP TABLE {quote_name(name)}"

    def manage_sql(self, action: Manage) -> str:
        with_data = "false" if action.operation == "suspend" else "true"
        return f"SELECT {self._schema}.refresh_immv('{quote_name(action.name)}', {with_data})"

    def stored_query_sql(self, name: str) -> str | None:
        return f"SELECT {self._schema}.get_immv_def({quote_text(quote_name(name))})"

    def refuses(self, error: SqlError, creating: bool) -> bool:
        if error.context:  # PostgreSQL raised it, in SQL that pg_ivm wrote
            return False
        return error.sqlstate in _REFUSED_AT_CREATE if creating else error.sqlstate == _SOURCE_IN_USE
