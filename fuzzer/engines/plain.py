"""Plain views, which cannot be wrong: PostgreSQL as an oracle, behind the same interface as an engine."""

import re
from dataclasses import replace

from fuzzer.case.model import Action, Case, Manage, Statement, View
from fuzzer.case.transactions import dropped_relations
from fuzzer.engines.base import Engine
from fuzzer.sql.lexer import identifiers, names_in_order, quote_name
from fuzzer.sql.references import write_target

NOTHING = "DO $$ BEGIN END $$"
REJECTED = "DO $$ BEGIN RAISE 'a maintained view cannot be written directly'; END $$"
# Calls to an engine that must not change what a view holds once it is up to date.
_NEUTRAL_CALL = re.compile(
    r"SELECT\s+(pgtrickle\.(refresh_stream_table|repair_stream_table|resume_stream_table|clear_caches"
    r"|rebuild_cdc_triggers|alter_stream_table(?!.*\b(query|select)\b))|(pgivm\.)?refresh_immv(?!.*\bfalse\b))\s*\(",
    re.IGNORECASE | re.DOTALL,
)


class PlainViews(Engine):
    name = "postgres"
    modes = ("PLAIN",)
    hidden_prefix = count_column = "\0"  # no column can be named so

    def create_sql(self, case: Case, view: View, mode: str) -> list[str]:
        return [f"CREATE VIEW {quote_name(view.name)} AS {view.query}"]

    def drop_sql(self, name: str) -> str:
        return f"DROP VIEW {quote_name(name)}"

    def manage_sql(self, action: Manage) -> str:
        return f"SELECT FROM {quote_name(action.name)} WHERE false"  # it need only exist


def for_plain_views(action: Action, views: set[str]) -> Action:
    """What a statement that is aimed at a maintained view means for a plain one."""
    if not isinstance(action, Statement):
        return action
    sql = action.sql
    if _NEUTRAL_CALL.match(sql):
        return replace(action, sql=NOTHING)
    if not any(name in sql.lower() for name in views):
        return action
    if dropped := sorted(dropped_relations(action) & views):
        cascade = " CASCADE" if "cascade" in identifiers(sql) else ""
        return replace(action, sql=f"DROP VIEW {', '.join(map(quote_name, dropped))}{cascade}")
    if write_target(sql) in views:
        return replace(action, sql=REJECTED, copy_rows=())
    words = names_in_order(sql)
    if (words[0] in ("analyze", "vacuum") or (words[0] == "create" and "index" in words[1:3])) and views & {*words}:
        return replace(action, sql=NOTHING)
    return action
