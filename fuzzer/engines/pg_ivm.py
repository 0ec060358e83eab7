"""pg_ivm: views that statement triggers maintain inside each write."""

from collections.abc import Sequence

from fuzzer.case.lexer import quote_name, quote_text
from fuzzer.case.model import Case, View
from fuzzer.engines.base import Path, Upkeep
from fuzzer.server.connection import Connection, SqlError

# Unsupported SQL, and an output type that has no ordering.
_REFUSED_AT_CREATE = ("0A000", "42704")
_SOURCE_IN_USE = "2BP01"


class PgIvm:
    name = "pg_ivm"
    extension: str | None = "pg_ivm"
    modes: tuple[str, ...] = ("IMMEDIATE",)
    hidden_prefix = "__ivm_"
    count_column = "__ivm_count__"
    repair_marker: str | None = None

    def __init__(self) -> None:
        self.database_settings: dict[str, str] = {}
        self._schema = "pgivm"

    def install_sql(self, role: str) -> list[str]:
        return []

    def probe(self, connection: Connection) -> list[str]:
        self._schema = connection.value(
            "SELECT pronamespace::regnamespace::text FROM pg_proc WHERE proname = 'create_immv'"
        )
        return []

    def offers(self, setting: str) -> bool:
        return False

    def pin_sql(self) -> list[str]:
        return []

    def create_sql(self, case: Case, view: View, mode: str) -> list[str]:
        return [f"SELECT {self._schema}.create_immv('{quote_name(view.name)}', {quote_text(view.query)})"]

    def refresh_sql(self, name: str, mode: str) -> str | None:
        return None

    def drop_sql(self, name: str) -> str:
        return f"DROP TABLE {quote_name(name)}"

    def refuses(self, error: SqlError, creating: bool) -> bool:
        return error.sqlstate in _REFUSED_AT_CREATE if creating else error.sqlstate == _SOURCE_IN_USE

    def upkeep_by_writes(self, connection: Connection, case: Case, view: View) -> Upkeep | None:
        return Upkeep(Path.INCREMENTAL)

    def upkeep_by_refresh(self, notices: Sequence[str]) -> Upkeep | None:
        return None
