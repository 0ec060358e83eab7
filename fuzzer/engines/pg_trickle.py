"""pg_trickle: stream tables, refreshed from captured changes or maintained inside each write."""

import re
from collections.abc import Mapping, Sequence

from sqlglot import exp

from fuzzer.case.model import Case, Manage, View
from fuzzer.engines.base import FELL_BACK, Engine, Path, Scheduler, Upkeep
from fuzzer.engines.pg_trickle_grants import grants_sql
from fuzzer.server.connection import Connection, SqlError
from fuzzer.sql.dialect import parse
from fuzzer.sql.lexer import quote_text

# Each stops one silent fallback from a delta to a full refresh.
PINS = {
    "pg_trickle.refresh_strategy": "differential",
    "pg_trickle.differential_max_change_ratio": "0",
    "pg_trickle.max_buffer_rows": "0",
    "pg_trickle.max_delta_estimate_rows": "0",
    "pg_trickle.delta_work_mem_cap_mb": "0",
}

# The only positive proof that a delta ran. The closing "refreshed (DIFFERENTIAL" line follows fallbacks too.
_DELTA_RAN = re.compile(r"\[PGS_PROFILE\].* mode=(INCR|APPEND_ONLY)(?:.* strategy=(\w+))?")
_RECOMPUTED = {
    "top-N query": re.compile(r"TopK MERGE"),
    "TRUNCATE": re.compile(r"TRUNCATE detected|Incremental TRUNCATE"),
    FELL_BACK: re.compile(r"using FULL refresh|aggregate saturation|[Ff]alling back to FULL"),
    "full refresh": re.compile(r"refreshed \(FULL|FULL fallback"),
}

_MANAGE = {
    "suspend": "alter_stream_table('{name}', status => 'SUSPENDED')",
    "resume": "resume_stream_table('{name}')",
    "repair": "repair_stream_table('{name}')",
    "switch": "alter_stream_table('{name}', refresh_mode => '{mode}')",
}
# A view has caught up when its frontier has passed each row in the buffer of each source, and each slot that feeds
# those buffers has passed the mark. A top-N view's frontier stands still, so it needs a refresh after the mark.
_BACKLOG = """SELECT s.pgt_name AS name,
    CASE WHEN s.status IN ('ERROR', 'SUSPENDED') THEN coalesce(
        replace(substring(s.last_error_message FROM 'message: "(.*?)", hint'), chr(92), ''),
        s.last_error_message, s.status) END AS failure
FROM pgtrickle.pgt_stream_tables s
WHERE s.status <> 'ACTIVE' OR s.refresh_mode <> 'IMMEDIATE' AND (s.needs_reinit OR s.frontier IS NULL OR EXISTS (
    SELECT FROM pgtrickle.pgt_dependencies d
    LEFT JOIN pgtrickle.pgt_change_tracking t ON t.source_relid = d.source_relid
    LEFT JOIN pgtrickle.pgt_stream_tables up ON up.pgt_relid = d.source_relid
    LEFT JOIN pg_replication_slots slot ON slot.slot_name = d.slot_name,
    to_regclass('pgtrickle_changes.changes_' || coalesce('pgt_' || up.pgt_id, t.source_stable_name)) AS buffer
    WHERE d.pgt_id = s.pgt_id AND (d.cdc_mode = 'TRANSITIONING'
        OR slot.confirmed_flush_lsn < CAST(current_setting('deltafuzz.mark') AS pg_lsn)
        OR up.data_timestamp > s.last_refresh_at
        OR (s.topk_limit IS NULL OR s.last_refresh_at < CAST(current_setting('deltafuzz.time') AS timestamptz))
        AND xpath_exists('//lsn', query_to_xml('SELECT lsn FROM ' || buffer || format(' WHERE lsn > %L', coalesce(
            s.frontier -> 'sources' -> ('pgt_' || up.pgt_id) ->> 'lsn',
            s.frontier -> 'sources' -> CAST(d.source_relid AS text) ->> 'lsn', '0/0')), false, false, '')))))"""


class _Scheduler(Scheduler):
    wake_sql = "SELECT pgtrickle._signal_launcher_rescan(), pg_reload_conf()"
    mark_sql = (
        "SELECT set_config('deltafuzz.mark', CAST(pg_current_wal_flush_lsn() AS text), false), "
        "set_config('deltafuzz.time', CAST(now() AS text), false)"
    )
    backlog_sql = _BACKLOG

    def settings(self, case: Case) -> Mapping[str, str]:
        return (PINS if case.pinned else {}) | {
            "pg_trickle.enabled": "on",
            "pg_trickle.scheduler_interval_ms": "100",
            "pg_trickle.auto_backoff": "off",
            "pg_trickle.cdc_mode": "auto" if case.get("capture") == "wal" else "trigger",
        }

    def upkeep(self, connection: Connection, name: str) -> Upkeep | None:
        """Either record alone also says DIFFERENTIAL after some fallbacks."""
        last = connection.rows(
            "SELECT action = 'DIFFERENTIAL' AND effective_refresh_mode IN ('DIFFERENTIAL', 'APPEND_ONLY'), "
            "(SELECT 'scheduler, ' || max(cdc_mode) FROM pgtrickle.pgt_dependencies) "
            "FROM pgtrickle.pgt_refresh_history h JOIN pgtrickle.pgt_stream_tables USING (pgt_id) "
            f"WHERE pgt_name = '{name}' AND h.status = 'COMPLETED' AND action NOT IN ('NO_DATA', 'SKIP') "
            "ORDER BY refresh_id DESC LIMIT 1"
        )
        return Upkeep(Path.INCREMENTAL if last[0][0] else Path.RECOMPUTED, last[0][1]) if last else None


class PgTrickle(Engine):
    name = "pg_trickle"
    extension = "pg_trickle"
    modes = ("DIFFERENTIAL", "IMMEDIATE", "FULL", "AUTO")
    hidden_prefix = "__pgt_"
    count_column = "__pgt_count"
    prints_info = True
    repair_marker = "recon_counts"
    operations = frozenset({"alter", "switch", "suspend", "repair"})
    scheduler = _Scheduler()

    def __init__(self) -> None:
        self.database_settings = {"pg_trickle.enabled": "off", "pg_trickle.cdc_mode": "trigger"}
        self._settings: set[str] | None = None  # until a server has been probed, all are assumed

    def install_sql(self, role: str) -> list[str]:
        return [grants_sql(role)]

    def probe(self, connection: Connection) -> list[str]:
        self._settings = {name for (name,) in connection.rows("SELECT name FROM pg_settings")}
        missing = [name for name in PINS if not self.offers(name)]
        return [f"{name} is missing, so that fallback to a full refresh stays on" for name in missing]

    def offers(self, setting: str) -> bool:
        return self._settings is None or setting in self._settings

    def pin_sql(self) -> list[str]:
        return [f"SET {name} = '{value}'" for name, value in PINS.items() if self.offers(name)]

    def create_sql(self, case: Case, view: View, mode: str) -> list[str]:
        schedule = "calculated" if case.scheduled else "24h"
        return [
            f"SELECT pgtrickle.create_stream_table(name => '{view.name}', schedule => '{schedule}', "
            f"refresh_mode => '{mode}',\n    query => {quote_text(view.query)})"
        ]

    def alter_sql(self, case: Case, view: View) -> list[str]:
        return [f"SELECT pgtrickle.alter_stream_table('{view.name}',\n    query => {quote_text(view.query)})"]

    def manage_sql(self, action: Manage) -> str:
        return "SELECT pgtrickle." + _MANAGE[action.operation].format(name=action.name, mode=action.mode)

    def refresh_sql(self, name: str, mode: str) -> str | None:
        # Refreshing an IMMEDIATE table would rebuild it, and erase any bug.
        return None if mode == "IMMEDIATE" else f"SELECT pgtrickle.refresh_stream_table('{name}')"

    def drop_sql(self, name: str) -> str:
        return f"SELECT pgtrickle.drop_stream_table('{name}')"

    def refuses(self, error: SqlError, creating: bool) -> bool:
        is_limit = creating and error.sqlstate in ("0A000", "54000")
        return self.raised(error) and (is_limit or "block_source_ddl" in error.message)

    def recover_sql(self, name: str) -> str | None:
        return (
            "SELECT pgtrickle.resume_stream_table(pgt_name) FROM pgtrickle.pgt_stream_tables "
            f"WHERE pgt_name = '{name}' AND status = 'SUSPENDED'"
        )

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
