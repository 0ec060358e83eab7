"""The sample engine: plain triggers, with delta rules where it has them and recomputation elsewhere."""

import re
from collections.abc import Sequence

from fuzzer.case.model import Case, Manage, View
from fuzzer.case.transactions import dropped_relations
from fuzzer.engines.base import Engine, Path, Upkeep
from fuzzer.engines.sample.delta import DeltaPlan
from fuzzer.engines.sample.limits import has_delta_rules
from fuzzer.resources import GRAMMARS
from fuzzer.sql.connection import Connection
from fuzzer.sql.dialect import show
from fuzzer.sql.lexer import identifiers, quote_body, quote_name, quote_text, verb
from fuzzer.sql.syntax import code_tokens, spelling

_RECOMPUTED = "sample: recomputed"
_HELPERS = "query|copy|input|state|turn|seen|kept|refresh|capture|guard|shadow[0-9]+"
# A trigger may fire inside a function that has other settings, and these decide how its SQL and its rows are read.
_SETTINGS = ("search_path", "DateStyle", "IntervalStyle", "TimeZone", "extra_float_digits")


def _function(signature: str, returns: str, body: str, settings: Sequence[str] = ()) -> str:
    source = quote_body(f"#variable_conflict use_column\nBEGIN {body} END")
    kept = "".join(f" SET {name} FROM CURRENT" for name in settings)
    return f"CREATE FUNCTION {signature} RETURNS {returns} LANGUAGE plpgsql{kept} AS {source}"


def _block(body: str) -> str:
    return f"DO {quote_body(f'BEGIN {body} END')}"


def _refuse(reason: str) -> str:
    return f"RAISE 'sample: {reason}' USING ERRCODE = '0A000';"


def _mark_stale(name: str) -> str:
    """No delta is then applied until a refresh has recomputed the view."""
    return f"INSERT INTO {name}__state VALUES (NULL, 0, 0, false);"


def _drop_helpers(name: str) -> str:
    return (
        f"DROP FUNCTION IF EXISTS {name}__refresh, {name}__capture, {name}__guard CASCADE; "
        f"DROP VIEW IF EXISTS {name}__query; DROP SEQUENCE IF EXISTS {name}__seen; "
        f"DROP TABLE IF EXISTS {name}__input, {name}__state, {name}__turn, {name}__kept; "
    ) + _block(
        f"FOR n IN 0..99 LOOP EXIT WHEN to_regclass('{name}__shadow' || n) IS NULL; "
        f"EXECUTE 'DROP TABLE {name}__shadow' || n; END LOOP;"
    )


def _dropped_by_statement(case: Case, view: View) -> bool:
    """DROP TABLE removes the view, but none of its helpers."""
    return any(view.name in dropped_relations(statement) for statement in case.statements())


def _obstacle(case: Case, view: View) -> str | None:
    if "tablesample" in map(spelling, code_tokens(view.query)):
        return "TABLESAMPLE is not supported"
    helper = re.compile(f"{re.escape(view.name)}__({_HELPERS})")
    texts = [*case.all_sql(), *case.view_names]
    if any(helper.fullmatch(name) for sql in texts if "__" in sql for name in identifiers(sql)):
        return "the case uses a name that a helper of the view needs"
    ddl = [s for s in case.statements() if verb(s.sql) in ("alter", "drop") and not s.fails]
    if _dropped_by_statement(case, view) and any(view.name not in dropped_relations(s) for s in ddl):
        return "DROP TABLE leaves the query of a view behind, in the way of other DDL"
    return None


def _unguarded(sql: str) -> str:
    switch = "PERFORM set_config('sample.maintaining', '{}', true);"
    return f"{switch.format('on')} {sql} {switch.format('off')}"


def _retry_if(condition: str) -> str:
    return f"IF {condition} THEN RAISE serialization_failure; END IF;"


class Sample(Engine):
    name = "sample"
    modes = ("IMMEDIATE",)
    weights = GRAMMARS / "weights" / "sample.toml"
    hidden_prefix = "__sample_"
    count_column = "__sample_count"
    operations = frozenset({"alter", "suspend"})

    def __init__(self, faults: frozenset[str]) -> None:
        self.faults = faults

    def create_sql(self, case: Case, view: View, mode: str) -> list[str]:
        """The query is kept as a plain view, which follows its sources through renames and other DDL."""
        if obstacle := _obstacle(case, view):
            return [_block(_refuse(obstacle))]
        query, table = f"{view.name}__query", quote_name(view.name)
        rebuild = _unguarded(f"DELETE FROM {table}; INSERT INTO {table} SELECT * FROM {query};")
        refresh = _function(f"{view.name}__refresh()", "void", f"{rebuild} RAISE NOTICE '{_RECOMPUTED}';")
        # With data, the columns would take their modifiers from the plan, which may have more than the query.
        creation = (
            f"CREATE TABLE {table} AS SELECT * FROM {query} WITH NO DATA; "
            f"INSERT INTO {table} SELECT * FROM {query}; {refresh};"
        )
        if plan := DeltaPlan.of(case, view):
            attempt = quote_body(";\n".join(self._incremental(view, plan, case.interleaved)))
            creation = (
                f"IF {has_delta_rules(query)} THEN BEGIN EXECUTE {attempt}; RETURN;\n"
                "EXCEPTION WHEN syntax_error_or_access_rule_violation OR feature_not_supported THEN NULL; END;\n"
                f"END IF; {creation}"
            )
        statements = [_drop_helpers(view.name)] if _dropped_by_statement(case, view) else []
        statements += [
            f"CREATE VIEW {query} AS {view.query}",
            _block(
                f"{self._refuse_hidden_names(case, view)}\n{creation}\n"
                f"EXCEPTION WHEN duplicate_column THEN {_refuse('a column has the name of a system column')}"
            ),
        ]
        if "direct_write_allowed" not in self.faults:
            check = (
                "IF current_setting('sample.maintaining', true) IS DISTINCT FROM 'on' THEN "
                "RAISE 'sample: a maintained view cannot be written'; END IF; RETURN NULL;"
            )
            statements += [
                _function(f"{view.name}__guard()", "trigger", check),
                f"CREATE TRIGGER guard BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON {quote_name(view.name)} "
                f"EXECUTE FUNCTION {view.name}__guard()",
            ]
        return statements

    def _refuse_hidden_names(self, case: Case, view: View) -> str:
        """Such a column would not be seen. A star over another view may bring its count along, as on any engine."""
        inherits = len(case.upstream([view.name])) > 1 and self.count_column not in identifiers(view.query)
        return (
            f"IF EXISTS (SELECT FROM pg_attribute WHERE attrelid = CAST('{view.name}__query' AS regclass) "
            f"AND starts_with(attname, '{self.hidden_prefix}') AND attname <> '{self.count_column * inherits}') THEN "
            f"{_refuse(f'columns that begin with {self.hidden_prefix} are hidden')} END IF;"
        )

    def _incremental(self, view: View, plan: DeltaPlan, shared: bool) -> list[str]:
        """`shared` says that other connections write too, so that locks are needed."""
        name, table = view.name, quote_name(view.name)
        inputs = ", ".join(f"{value} AS i{position}" for position, value in enumerate(plan.inputs()))
        statements = [
            f"CREATE TABLE {plan.shadow(position)} AS SELECT * FROM {source}"
            for position, source in enumerate(plan.tables)
        ]
        statements += [
            f"CREATE TABLE {name}__input AS SELECT {inputs} {plan.input_rows()} WITH NO DATA",
            f"CREATE TABLE {name}__state AS SELECT {plan.image()} AS image, CAST(1 AS numeric) AS weight, "
            f"CAST(1 AS numeric) AS tally, false AS fresh {plan.input_rows()}",
            f"CREATE TABLE {table} AS SELECT *, CAST(0 AS bigint) AS {self.count_column} "
            f"FROM {name}__query WITH NO DATA",
            f"INSERT INTO {table} {plan.rows(frozenset())}",
        ]
        if (printed := show(plan.select)) != view.query:  # the rules are made of what sqlglot prints
            differs = f"pg_get_viewdef('{name}__copy') <> pg_get_viewdef('{name}__query')"
            check = _block(f"IF {differs} THEN RAISE feature_not_supported; END IF;")
            statements[:0] = [f"CREATE VIEW {name}__copy AS {printed}", check, f"DROP VIEW {name}__copy"]
        capture = [
            f"IF TG_RELID = CAST({quote_text(source)} AS regclass) THEN "
            f"{plan.apply_changes(position, self.faults)} END IF;"
            for position, source in enumerate(plan.tables)
        ]
        publish = _unguarded(f"DELETE FROM {table}; INSERT INTO {table} {plan.rows(self.faults)};")
        is_stale = f"EXISTS (SELECT FROM {name}__state WHERE image IS NULL)"
        capture += [plan.consolidate(self.faults), publish]
        if len(plan.tables) > 1:  # an expression may fail on a new row beside an old one, which the query never meets
            fallback = f"EXCEPTION WHEN data_exception THEN {_mark_stale(name)} END; END IF;"
            capture = [f"IF NOT {is_stale} THEN BEGIN", *capture, fallback]
        turn = ""
        if shared:
            old_snapshot = _retry_if("current_setting('transaction_isolation') NOT LIKE 'read%'")
            statements.insert(0, _block(f"{old_snapshot} LOCK {', '.join(plan.tables)} IN SHARE ROW EXCLUSIVE MODE;"))
        if shared and "writers_overlap" not in self.faults:
            # An UPDATE both waits for the last writer and, under an older snapshot, fails.
            statements.append(f"CREATE TABLE {name}__turn AS SELECT 0 AS taken")
            turn = f"UPDATE {name}__turn SET taken = taken + 1; {_retry_if('NOT FOUND')}"
        refresh = f"IF {is_stale} THEN {turn} {plan.reload()} {publish} RAISE NOTICE '{_RECOMPUTED}'; END IF;"
        if "rollback_leaks" in self.faults:
            # A sequence is the one kind of state that a rollback does not undo.
            statements += [f"CREATE SEQUENCE {name}__seen", f"CREATE TABLE {name}__kept AS SELECT 0 AS writes"]
            capture.append(f"PERFORM nextval('{name}__seen'); UPDATE {name}__kept SET writes = writes + 1;")
            leak = _unguarded(f"DELETE FROM {table} WHERE ctid = (SELECT min(ctid) FROM {table});")
            refresh += (
                f"IF (SELECT is_called AND last_value > writes FROM {name}__seen, {name}__kept) THEN {leak} END IF;"
            )
        events = "INSERT OR UPDATE OR DELETE" + ("" if "truncate_ignored" in self.faults else " OR TRUNCATE")
        return [
            *statements,
            _function(f"{name}__refresh()", "void", refresh),
            _function(f"{name}__capture()", "trigger", "\n".join([turn, *capture, "RETURN NULL;"]), _SETTINGS),
            *(
                f"CREATE OR REPLACE TRIGGER {name}__capture AFTER {events} ON {source} "
                f"EXECUTE FUNCTION {name}__capture()"
                for source in dict.fromkeys(plan.tables)
            ),
        ]

    def refresh_sql(self, name: str, mode: str) -> str | None:
        return f"SELECT {name}__refresh()"

    def drop_sql(self, name: str) -> str:
        return f"DROP TABLE {quote_name(name)}; {_drop_helpers(name)}"

    def manage_sql(self, action: Manage) -> str:
        """A view that is resumed catches up by recomputing."""
        name, switch = action.name, "ENABLE" if action.resumes else "DISABLE"
        catch_up = f"IF FOUND THEN {_mark_stale(name)} PERFORM {name}__refresh(); END IF;" if action.resumes else ""
        body = (
            f"DECLARE source regclass; BEGIN FOR source IN SELECT tgrelid FROM pg_trigger "
            f"WHERE tgname = '{name}__capture' LOOP EXECUTE format('ALTER TABLE %s {switch} TRIGGER "
            f"{name}__capture', source); END LOOP; {catch_up} END"
        )
        return f"DO {quote_body(body)}"

    def upkeep_by_writes(self, connection: Connection, case: Case, view: View) -> Upkeep | None:
        has_state = connection.value(f"SELECT to_regclass('{view.name}__state') IS NOT NULL")
        return Upkeep(Path.INCREMENTAL) if has_state else None

    def upkeep_by_refresh(self, notices: Sequence[str]) -> Upkeep | None:
        return Upkeep(Path.RECOMPUTED, "no delta rule") if _RECOMPUTED in notices else None
