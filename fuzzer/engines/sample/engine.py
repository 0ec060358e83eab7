"""The sample engine: plain triggers, with delta rules where it has them and recomputation elsewhere."""

from collections.abc import Sequence

from fuzzer.case.model import Case, Manage, View
from fuzzer.engines.base import Engine, Path, Upkeep
from fuzzer.engines.sample.delta import DeltaPlan
from fuzzer.server.connection import Connection
from fuzzer.sql.lexer import identifiers, quote_body, quote_name, quote_text

_RECOMPUTED = "sample: recomputed"
_FUNCTIONS = ("refresh", "capture", "guard")


def _function(signature: str, returns: str, body: str) -> str:
    source = quote_body(f"#variable_conflict use_column\nBEGIN {body} END")
    return f"CREATE FUNCTION {signature} RETURNS {returns} LANGUAGE plpgsql AS {source}"


def _past_guard(sql: str) -> str:
    switch = "PERFORM set_config('sample.maintaining', '{}', true);"
    return f"{switch.format('on')} {sql} {switch.format('off')}"


def _retry_if(condition: str) -> str:
    return f"IF {condition} THEN RAISE serialization_failure; END IF;"


class Sample(Engine):
    name = "sample"
    modes = ("IMMEDIATE",)
    hidden_prefix = "__sample_"
    count_column = "__sample_count"
    operations = frozenset({"alter", "suspend"})

    def __init__(self, faults: frozenset[str]) -> None:
        self.faults = faults

    def create_sql(self, case: Case, view: View, mode: str) -> list[str]:
        if "tablesample" in identifiers(view.query):
            refusal = "BEGIN RAISE 'sample: TABLESAMPLE is not supported' USING ERRCODE = '0A000'; END"
            return [f"DO {quote_body(refusal)}"]
        plan = DeltaPlan.of(case, view)
        statements = self._incremental(view, plan, case.interleaved) if plan else self._recomputed(view)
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

    def _recomputed(self, view: View) -> list[str]:
        table = quote_name(view.name)
        rebuild = f"DELETE FROM {table}; INSERT INTO {table} SELECT * FROM ({view.query}) q;"
        return [
            f"CREATE TABLE {table} AS {view.query}",
            _function(f"{view.name}__refresh()", "void", f"{_past_guard(rebuild)} RAISE NOTICE '{_RECOMPUTED}';"),
        ]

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
            f"FROM ({view.query}) q WITH NO DATA",
            f"INSERT INTO {table} {plan.rows(frozenset())}",
        ]
        capture = [
            f"IF TG_RELID = CAST({quote_text(source)} AS regclass) THEN "
            f"{plan.apply_changes(position, self.faults)} END IF;"
            for position, source in enumerate(plan.tables)
        ]
        capture += [
            plan.consolidate(self.faults),
            _past_guard(f"DELETE FROM {table}; INSERT INTO {table} {plan.rows(self.faults)};"),
        ]
        if shared:
            stale = _retry_if("current_setting('transaction_isolation') NOT LIKE 'read%'")
            lock = f"LOCK {', '.join(plan.tables)} IN SHARE ROW EXCLUSIVE MODE;"
            statements.insert(0, f"DO {quote_body(f'BEGIN {stale} {lock} END')}")
        if shared and "writers_overlap" not in self.faults:
            # An UPDATE both waits for the last writer and, under an older snapshot, fails.
            statements.append(f"CREATE TABLE {name}__turn AS SELECT 0 AS taken")
            capture.insert(0, f"UPDATE {name}__turn SET taken = taken + 1; {_retry_if('NOT FOUND')}")
        refresh = ""
        if "rollback_leaks" in self.faults:
            # A sequence is the one kind of state that a rollback does not undo.
            statements += [f"CREATE SEQUENCE {name}__seen", f"CREATE TABLE {name}__kept AS SELECT 0 AS writes"]
            capture.append(f"PERFORM nextval('{name}__seen'); UPDATE {name}__kept SET writes = writes + 1;")
            leak = _past_guard(f"DELETE FROM {table} WHERE ctid = (SELECT min(ctid) FROM {table});")
            refresh = (
                f"IF (SELECT is_called AND last_value > writes FROM {name}__seen, {name}__kept) THEN {leak} END IF;"
            )
        events = "INSERT OR UPDATE OR DELETE" + ("" if "truncate_ignored" in self.faults else " OR TRUNCATE")
        return [
            *statements,
            _function(f"{name}__refresh()", "void", refresh),
            _function(f"{name}__capture()", "trigger", "\n".join([*capture, "RETURN NULL;"])),
            *(
                f"CREATE TRIGGER {name}__capture AFTER {events} ON {source} EXECUTE FUNCTION {name}__capture()"
                for source in dict.fromkeys(plan.tables)
            ),
        ]

    def refresh_sql(self, name: str, mode: str) -> str | None:
        return f"SELECT {name}__refresh()"

    def drop_sql(self, name: str) -> str:
        functions = ", ".join(f"{name}__{function}" for function in _FUNCTIONS)
        drop_state = (
            "DECLARE helper text; BEGIN FOR helper IN SELECT tablename FROM pg_tables "
            f"WHERE starts_with(tablename, '{name}__') LOOP EXECUTE 'DROP TABLE ' || helper; END LOOP; END"
        )
        return (
            f"DROP TABLE {quote_name(name)}; DROP FUNCTION IF EXISTS {functions} CASCADE; "
            f"DROP SEQUENCE IF EXISTS {name}__seen; DO {quote_body(drop_state)}"
        )

    def manage_sql(self, action: Manage) -> str:
        """The shadows keep their rows meanwhile, so any write makes the view catch up."""
        switch = "DISABLE" if action.operation == "suspend" else "ENABLE"
        body = (
            f"DECLARE source regclass; BEGIN FOR source IN SELECT tgrelid FROM pg_trigger "
            f"WHERE tgname = '{action.name}__capture' LOOP EXECUTE format('ALTER TABLE %s {switch} TRIGGER "
            f"{action.name}__capture; DELETE FROM %1$s WHERE false', source); END LOOP; END"
        )
        return f"DO {quote_body(body)}"

    def upkeep_by_writes(self, connection: Connection, case: Case, view: View) -> Upkeep | None:
        return Upkeep(Path.INCREMENTAL) if DeltaPlan.of(case, view) else None

    def upkeep_by_refresh(self, notices: Sequence[str]) -> Upkeep | None:
        return Upkeep(Path.RECOMPUTED, "no delta rule") if _RECOMPUTED in notices else None
