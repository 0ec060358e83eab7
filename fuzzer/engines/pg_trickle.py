"""pg_trickle: stream tables, refreshed from captured changes or maintained inside each write."""

import re
from collections.abc import Sequence

from sqlglot import exp

from fuzzer.case.lexer import quote_text
from fuzzer.case.model import Case, View
from fuzzer.engines.base import FELL_BACK, Engine, Path, Upkeep
from fuzzer.server.connection import Connection, SqlError
from fuzzer.sql.dialect import parse

# Each stops one silent fallback from a delta to a full refresh.
PINS = {
    "pg_trickle.refresh_strategy": "differential",
    "pg_trickle.differential_max_change_ratio": "0",
    "pg_trickle.max_buffer_rows": "0",
    "pg_trickle.max_delta_estimate_rows": "0",
    "pg_trickle.delta_work_mem_cap_mb": "0",
}

# The scheduler runs a view's SQL as a superuser, so a case may never switch it on.
_GRANT_SETTINGS = """
DO $$ DECLARE setting text; BEGIN
    FOR setting IN SELECT name FROM pg_settings
        WHERE context = 'superuser' AND name <> 'pg_trickle.enabled'
          AND (starts_with(name, 'pg_trickle.') OR name = 'temp_file_limit')
    LOOP EXECUTE format('GRANT SET ON PARAMETER %s TO {role}', setting); END LOOP;
END $$"""

_REFUSAL = re.compile(
    r"unsupported operator|query too complex|differential query|DDL is not allowed"
    r"|is not safe for incremental|not (yet )?supported|must have a FROM clause|references no tables|no columns"
    r"|exceeds the limit|exceeded maximum|NATURAL JOIN has no common columns"
)
_OWN_ERROR = re.compile(
    r"unsupported operator|query (parse error|too complex)|differential query|pg_trickle:|invalid argument"
)
# The only positive proof that a delta ran. The closing "refreshed (DIFFERENTIAL" line follows fallbacks too.
_DELTA_RAN = re.compile(r"\[PGS_PROFILE\].* mode=(INCR|APPEND_ONLY)(?:.* strategy=(\w+))?")
_RECOMPUTED = {
    "top-N query": re.compile(r"TopK MERGE"),
    "TRUNCATE": re.compile(r"TRUNCATE detected|Incremental TRUNCATE"),
    FELL_BACK: re.compile(r"using FULL refresh|aggregate saturation|[Ff]alling back to FULL"),
    "full refresh": re.compile(r"refreshed \(FULL|FULL fallback"),
}


class PgTrickle(Engine):
    name = "pg_trickle"
    extension = "pg_trickle"
    modes = ("DIFFERENTIAL", "IMMEDIATE", "FULL", "AUTO")
    hidden_prefix = "__pgt_"
    count_column = "__pgt_count"
    prints_info = True
    repair_marker = "recon_counts"

    def __init__(self) -> None:
        self.database_settings = {"pg_trickle.enabled": "off", "pg_trickle.cdc_mode": "trigger"}
        self._settings: set[str] | None = None  # until a server has been probed, all are assumed

    def install_sql(self, role: str) -> list[str]:
        schemas = "pgtrickle, pgtrickle_changes"
        return [
            f"GRANT ALL ON SCHEMA {schemas} TO {role}",
            # Not TRIGGER: a trigger on the catalogue would run as whoever writes to it.
            f"GRANT SELECT, INSERT, UPDATE, DELETE, TRUNCATE ON ALL TABLES IN SCHEMA {schemas} TO {role}",
            f"GRANT ALL ON ALL SEQUENCES IN SCHEMA {schemas} TO {role}",
            f"GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA {schemas} TO {role}",
            _GRANT_SETTINGS.format(role=role),
        ]

    def probe(self, connection: Connection) -> list[str]:
        self._settings = {name for (name,) in connection.rows("SELECT name FROM pg_settings")}
        missing = [name for name in PINS if not self.offers(name)]
        return [f"{name} is missing, so that fallback to a full refresh stays on" for name in missing]

    def offers(self, setting: str) -> bool:
        return self._settings is None or setting in self._settings

    def pin_sql(self) -> list[str]:
        return [f"SET {name} = '{value}'" for name, value in PINS.items() if self.offers(name)]

    def create_sql(self, case: Case, view: View, mode: str) -> list[str]:
        return [
            f"SELECT pgtrickle.create_stream_table(name => '{view.name}', schedule => '24h', "
            f"refresh_mode => '{mode}',\n    query => {quote_text(view.query)})"
        ]

    def refresh_sql(self, name: str, mode: str) -> str | None:
        # Refreshing an IMMEDIATE table would rebuild it, and erase any bug.
        return None if mode == "IMMEDIATE" else f"SELECT pgtrickle.refresh_stream_table('{name}')"

    def drop_sql(self, name: str) -> str:
        return f"SELECT pgtrickle.drop_stream_table('{name}')"

    def refuses(self, error: SqlError, creating: bool) -> bool:
        if creating and error.sqlstate in ("0A000", "54000"):
            return True
        return bool(_OWN_ERROR.match(error.message) and _REFUSAL.search(error.message))

    def upkeep_by_writes(self, connection: Connection, case: Case, view: View) -> Upkeep | None:
        if case.mode_of(view) != "IMMEDIATE":
            return None
        if connection.value(
            f"SELECT topk_limit IS NOT NULL FROM pgtrickle.pgt_stream_tables WHERE pgt_name = '{view.name}'"
        ):
            return Upkeep(Path.RECOMPUTED, "top-N query")
        tree = parse(view.query)
        return Upkeep(Path.RECONCILED if tree and tree.find(exp.Join, exp.Exists) else Path.INCREMENTAL)

    def upkeep_by_refresh(self, notices: Sequence[str]) -> Upkeep | None:
        text = "\n".join(notices)
        if delta := _DELTA_RAN.search(text):
            repaired = bool(re.search("phantom_cleanup=[1-9]", text))
            path = Path.RECONCILED if repaired else Path.INCREMENTAL
            return Upkeep(path, delta[2] or delta[1].lower(), repaired)
        for reason, pattern in _RECOMPUTED.items():
            if pattern.search(text):
                return Upkeep(Path.RECOMPUTED, reason)
        return None
