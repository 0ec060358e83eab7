"""pg_trickle: stream tables, refreshed from captured changes or maintained inside each write."""

import re
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from sqlglot import exp

from fuzzer.case.model import Action, Case, Create, Drop, Manage, Statement, View
from fuzzer.case.tables import relations_of
from fuzzer.engines.base import FELL_BACK, Engine, Path, Scheduler, Upkeep, options_of
from fuzzer.engines.pg_trickle_grants import GRANTS
from fuzzer.resources import GRAMMARS
from fuzzer.sql.connection import Connection, SqlError
from fuzzer.sql.dialect import parse
from fuzzer.sql.lexer import do_block, quote_text, verb
from fuzzer.sql.scopes import Scopes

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
_LOGGED_SQL = re.compile(r"\[pg_trickle\] (?:DELTA SQL for|MERGE SQL TEMPLATE)[^\n]*\n(.*)", re.DOTALL)
_LSN_PLACEHOLDER = re.compile(r"__PGS_\w+?_LSN_\w+?__")
_RECOMPUTED = {
    "top-N query": re.compile(r"TopK MERGE"),
    "TRUNCATE": re.compile(r"TRUNCATE detected|Incremental TRUNCATE"),
    FELL_BACK: re.compile(r"using FULL refresh|aggregate saturation|[Ff]alling back to FULL"),
    "full refresh": re.compile(r"refreshed \(FULL|FULL fallback"),
}

# Settings that are not deprecated, going by `short_desc`. A current setting's long description may mention an old one.
_LIVE_SETTINGS = """SELECT name, CAST(min_val AS float), CAST(max_val AS float), array_to_string(enumvals, ' ')
FROM pg_settings
WHERE starts_with(name, 'pg_trickle.') AND short_desc !~* '^(deprecated|legacy)|compatibility setting'"""
_CALLS_AND_ARGUMENTS = """SELECT proname FROM pg_proc WHERE pronamespace = to_regnamespace('pgtrickle')
UNION SELECT unnest(proargnames) FROM pg_proc WHERE proname = 'create_stream_table'"""
_OPTIONS = frozenset(
    {"append_only", "write_and_refresh", "reinitialize_stream_table", "rebuild_cdc_triggers"}
    | {f"partition_by={method}:{position}" for method in ("RANGE", "LIST", "HASH") for position in range(1, 5)}
)

_KEY_KINDS = ("int", "numeric", "float", "text", "date", "bool")  # another type may have no order or hash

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


def _option_arguments(case: Case, view: View) -> Iterator[str]:
    for option in options_of(case):
        if option == "append_only":
            yield "append_only => true, "
        elif (key := re.fullmatch(r"partition_by=(?:RANGE:|(\w+:))(\d)", option)) and (tree := parse(view.query)):
            for column in Scopes(relations_of(case)).outputs(tree)[: int(key[2])][-1:]:
                if column.kind in _KEY_KINDS:
                    yield f"partition_by => {quote_text((key[1] or '') + column.name)}, "


def _can_refresh_at_any_write(case: Case) -> bool:
    """Whether it has one view, which is there throughout. A refresh would rebuild an IMMEDIATE one."""
    if len(case.all_views) > 1 or case.concurrent or case.mode_of(case.all_views[0]) == "IMMEDIATE":
        return False
    has_ddl = any(verb(statement.sql) in ("alter", "drop") for statement in case.statements())
    return not has_ddl and not any(isinstance(action, Create | Drop | Manage) for action in case.actions())


class PgTrickle(Engine):
    name = "pg_trickle"
    extension = "pg_trickle"
    modes = ("DIFFERENTIAL", "IMMEDIATE", "FULL", "AUTO")
    weights = GRAMMARS / "weights" / "pg_trickle.toml"
    hidden_prefix = "__pgt_"
    count_column = "__pgt_count"
    prints_info = True
    tracing_settings = MappingProxyType(
        {"pg_trickle.log_delta_sql": "on", "pg_trickle.log_merge_sql": "on", "client_min_messages": "debug1"}
    )
    repair_marker = "recon_counts"
    operations = frozenset({"alter", "switch", "suspend", "repair"})
    options = _OPTIONS
    scheduler = _Scheduler()
    documented_limits = MappingProxyType(
        {"data.duplicates": "Its FAQ disclaims exact duplicate rows in a table that has no primary key."}
    )

    def __init__(self) -> None:
        self.database_settings = {"pg_trickle.enabled": "off", "pg_trickle.cdc_mode": "trigger"}
        self._settings: dict[str, list[Any]] | None = None  # until a server has been probed, all are assumed

    def install_sql(self, role: str) -> list[str]:
        return [GRANTS.format(role=role)]

    def probe(self, connection: Connection) -> list[str]:
        self._settings = {name: limits for name, *limits in connection.rows(_LIVE_SETTINGS)}
        names = {name for (name,) in connection.rows(_CALLS_AND_ARGUMENTS)}
        self.options = frozenset(option for option in _OPTIONS if option.partition("=")[0] in names)
        self.operations = PgTrickle.operations - (set() if "repair_stream_table" in names else {"repair"})
        missing = [name for name, value in PINS.items() if not self.offers(name, value)]
        return [f"{name} is missing, so that fallback to a full refresh stays on" for name in missing]

    def offers(self, setting: str, value: str) -> bool:
        if self._settings is None or setting not in self._settings:
            return self._settings is None
        least, most, choices = self._settings[setting]
        return value in choices.split() if choices else least is None or least <= float(value) <= most

    def pin_sql(self) -> list[str]:
        return [f"SET {name} = '{value}'" for name, value in PINS.items() if self.offers(name, value)]

    def create_sql(self, case: Case, view: View, mode: str) -> list[str]:
        schedule = "calculated" if case.scheduled else "24h"
        return [
            f"SELECT pgtrickle.create_stream_table(name => '{view.name}', schedule => '{schedule}', "
            f"{''.join(_option_arguments(case, view))}refresh_mode => '{mode}',\n    query => {quote_text(view.query)})"
        ]

    def alter_sql(self, case: Case, view: View) -> list[str]:
        return [f"SELECT pgtrickle.alter_stream_table('{view.name}',\n    query => {quote_text(view.query)})"]

    def manage_sql(self, action: Manage) -> str:
        return "SELECT pgtrickle." + _MANAGE[action.operation].format(name=action.name, mode=action.mode)

    def option_sql(self, case: Case, action: Action) -> list[str]:
        options = options_of(case)
        match action:
            case Manage("repair", name) if "reinitialize_stream_table" in options:  # it leaves rebuilding to a refresh
                return [f"SELECT pgtrickle.{call}_stream_table('{name}')" for call in ("reinitialize", "refresh")]
            case Manage("repair", name) if "rebuild_cdc_triggers" in options:
                return ["SELECT pgtrickle.rebuild_cdc_triggers()", self.manage_sql(action)]
            case Statement(sql, False) if "write_and_refresh" in options:
                if verb(sql) in ("insert", "update", "delete", "merge") and _can_refresh_at_any_write(case):
                    call = f"pgtrickle.write_and_refresh({quote_text(sql)}, '{case.views[0].name}')"
                    return [do_block(f"PERFORM {call}")]  # a SELECT would report one row
        return []

    def refresh_sql(self, name: str, mode: str) -> str | None:
        # Refreshing an IMMEDIATE table would rebuild it, and erase any bug.
        return None if mode == "IMMEDIATE" else f"SELECT pgtrickle.refresh_stream_table('{name}')"

    def drop_sql(self, name: str) -> str:
        return f"SELECT pgtrickle.drop_stream_table('{name}')"

    def refuses(self, error: SqlError, creating: bool) -> bool:
        is_option = error.message.partition(" is not supported")[0].endswith(("append_only", "partition_by"))
        is_limit = creating and (error.sqlstate in ("0A000", "54000") or is_option)
        return self.raised(error) and (is_limit or "block_source_ddl" in error.message)

    def logged_sql(self, notice: str) -> str | None:
        logged = _LOGGED_SQL.fullmatch(notice)
        return _LSN_PLACEHOLDER.sub("0/0", logged[1]) if logged else None

    def rewritten_query_sql(self, query: str) -> str | None:
        return f"SELECT sql_after FROM pgtrickle.explain_query_rewrite({quote_text(query)}) WHERE changed"

    def stored_query_sql(self, name: str) -> str | None:
        return f"SELECT defining_query FROM pgtrickle.pgt_stream_tables WHERE pgt_name = '{name}'"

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
