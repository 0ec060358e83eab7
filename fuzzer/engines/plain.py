"""Plain views, which cannot be wrong: the reference, behind the same interface as an engine."""

import re
from dataclasses import replace

from fuzzer.case.model import Action, Case, Manage, Statement, View
from fuzzer.case.tables import created
from fuzzer.case.transactions import dropped_relations
from fuzzer.engines.base import NOTHING_HIDDEN, Engine
from fuzzer.sql.lexer import quote_name, verb
from fuzzer.sql.references import used_among, write_target
from fuzzer.sql.syntax import Reader, spelling

NOTHING = "DO $$ BEGIN END $$"
REJECTED = "DO $$ BEGIN RAISE 'a maintained view cannot be written directly'; END $$"
# Calls to an engine that must not change what a view holds once it is up to date.
_NEUTRAL_CALL = re.compile(
    r"SELECT\s+(pgtrickle\.(refresh_stream_table|repair_stream_table|resume_stream_table|clear_caches"
    r"|rebuild_cdc_triggers|alter_stream_table)|(pgivm\.)?refresh_immv)\s*\(",
    re.IGNORECASE,
)
# Unless an argument after the view's name gives it a query, or asks for no rows.
_QUERY_OR_FALSE = re.compile(r"(query|'?false'?)$|('|\$\w*\$)[\s(]*(select|with)\b", re.IGNORECASE)


class PlainViews(Engine):
    name = "postgres"
    modes: tuple[str, ...] = ("PLAIN",)
    hidden_prefix = count_column = NOTHING_HIDDEN

    def create_sql(self, case: Case, view: View, mode: str) -> list[str]:
        return [f"CREATE VIEW {quote_name(view.name)} AS {view.query}"]

    def drop_sql(self, name: str) -> str:
        return f"DROP VIEW {quote_name(name)}"

    def manage_sql(self, action: Manage) -> str:
        return f"SELECT FROM {quote_name(action.name)} WHERE false"  # it need only exist


def _is_neutral_call(sql: str) -> bool:
    if not _NEUTRAL_CALL.match(sql):
        return False
    call = Reader(sql)
    call.take("select")
    call.name()
    arguments = [argument for argument in call.group().items()[1:] if not argument.at("name")]
    return not any(_QUERY_OR_FALSE.match(token.text) for argument in arguments for token in argument.rest)


def _cascades(sql: str) -> bool:
    """The keyword, which follows a name, or the argument of an engine's function."""
    words = [spelling(token) for token in Reader(sql).rest]
    if verb(sql) != "drop":
        return "cascade" in words
    return words[-1] == "cascade" and words[-2] not in ("table", "exists", ",", ".")


def for_plain_views(action: Action, views: set[str]) -> Action:
    """What a statement that is aimed at a maintained view means for a plain one."""
    if not isinstance(action, Statement):
        return action
    sql = action.sql
    if _is_neutral_call(sql):
        return replace(action, sql=NOTHING)
    if dropped := sorted(dropped_relations(action) & views):
        cascade = " CASCADE" if _cascades(sql) else ""
        return replace(action, sql=f"DROP VIEW {', '.join(map(quote_name, dropped))}{cascade}")
    if write_target(sql) in views:
        return replace(action, sql=REJECTED, copy_rows=())
    if (verb(sql) in ("analyze", "vacuum") or created(sql, "index")) and used_among(sql, views):
        return replace(action, sql=NOTHING)
    return action
