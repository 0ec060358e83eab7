"""repro.sql: a finding as a psql script that fails while the bug is there, and passes once it is fixed."""

from fuzzer.case.model import Case, Disturb, Reconnect, Statement
from fuzzer.engines.base import Engine
from fuzzer.expect.bags import COMPARABLE, EXACT_PLACES, FLOATS, NUMERIC, is_inexact
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.judge.large import standing_alone
from fuzzer.judge.verdict import Failure, Kind, Subject
from fuzzer.report.psql import ConcurrentScript, fail_if, for_psql
from fuzzer.run.walk import Acted, CatchUp, Created, StepBegins, Tick, walk_after_setup
from fuzzer.sql.lexer import quote_body, quote_name, quote_text
from fuzzer.sql.multiplicity import counted_query

_EXPECTED, _ACTUAL = "expected_rows", "actual_rows"


def repro_sql(engine: Engine, case: Case, failure: Failure, title: str, pins: bool) -> str:
    """`pins` says whether the failure needs the engine's fallbacks switched off."""
    settings = engine.pin_sql() if pins and case.pinned else []
    settings += (
        [f"SET statement_timeout = '{TIMEOUT_SECONDS:.0f}s'"]
        if failure.kind is Kind.HANG and not case.scheduled
        else []
    )
    script = _Script(engine, case, failure, settings)
    script.lines += [
        "-- " + title.replace("\\", " "),
        "-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql",
        "\\set ON_ERROR_STOP on",
        *script.concurrent.before_extension(),
    ]
    script.add(*([f"CREATE EXTENSION IF NOT EXISTS {engine.extension}"] if engine.extension else []), *settings)
    script.lines += script.concurrent.after_extension()
    script.write_case()
    return "\n".join(script.lines) + "\n"


class _Script:
    def __init__(self, engine: Engine, case: Case, failure: Failure, settings: list[str]) -> None:
        self.engine, self.case, self.failure, self.settings = (engine, case.until(failure.step), failure, settings)
        self.view = next(view for view in reversed(self.case.all_views) if view.name == failure.view)
        self.concurrent = ConcurrentScript(engine, self.case, settings)
        self.lines: list[str] = []

    def add(self, *statements: str) -> None:
        self.lines += map(for_psql, statements)

    def write_case(self) -> None:
        failure = self.failure
        self.lines.append("")
        self.add(*self.case.setup)
        for event in walk_after_setup(self.engine, self.case):
            match event:
                case Statement() | Reconnect() | Disturb() if self.case.interleaved:
                    self.lines += self.concurrent.lines_for(event)
                case Tick() | CatchUp():
                    self.lines += self.concurrent.lines_for(event)
                case Statement(sql, fails, copy_rows):
                    self.lines += ["\\set ON_ERROR_STOP off"] * fails
                    self.add(sql)
                    self.lines += [*copy_rows, "\\."] if copy_rows else []
                    self.lines += ["\\set ON_ERROR_STOP on"] * fails
                case Reconnect():
                    self.lines.append("\\connect")
                    self.add(*self.settings, *self.case.settings)
                case Created(view) if failure.kind is Kind.REPAIRED and view == self.view:
                    self._repair_alarm()
                case StepBegins(_, in_transaction):
                    self.lines.append("")
                    if failure.subject is Subject.HIDDEN and not in_transaction:
                        columns = ", ".join(map(quote_name, failure.columns))
                        self.add(f"DROP TABLE IF EXISTS {_EXPECTED}")
                        self.add(f"CREATE TEMP TABLE {_EXPECTED} AS SELECT {columns} FROM {quote_name(failure.view)}")
                case Acted(failure.step, failure.action):
                    self._check_action()
                    return
        self._check_state()

    def _repair_alarm(self) -> None:
        self.lines.append("-- The engine mends the view unasked. This alarm rings when its mending changes a row.")
        body = (
            " DECLARE caller text; BEGIN GET DIAGNOSTICS caller = PG_CONTEXT; "
            f"IF caller ~ '{self.engine.repair_marker}' AND EXISTS (TABLE mended) THEN "
            "RAISE 'the delta was wrong: % of % was needed to mend the view', TG_OP, "
            "(SELECT jsonb_agg(mended) FROM mended); END IF; RETURN NULL; END "
        )
        self.add(f"CREATE FUNCTION repair_alarm() RETURNS trigger LANGUAGE plpgsql AS {quote_body(body)}")
        # Named as the engine's own, since any other trigger would change how it applies a delta.
        for event, rows in (("INSERT", "NEW"), ("DELETE", "OLD")):
            self.add(
                f"CREATE TRIGGER {self.engine.hidden_prefix.lstrip('_')}alarm_{event.lower()} AFTER {event} ON "
                f"{quote_name(self.view.name)} REFERENCING {rows} TABLE AS mended EXECUTE FUNCTION repair_alarm()"
            )

    def _check_action(self) -> None:
        """An error, a crash or a timeout ends the script by itself."""
        if self.failure.kind is Kind.GUARD:
            self.lines += [
                "\\if :ERROR",
                "\\else",
                for_psql(fail_if("true", "the statement was not refused")),
                "\\endif",
            ]
        elif self.failure.subject is Subject.AFFECTED:
            expected = self.failure.expected[0][0]
            self.lines.append(f"SELECT :ROW_COUNT <> {expected} AS wrong \\gset")
            self.lines += ["\\if :wrong", for_psql(fail_if("true", f"expected {expected} affected rows")), "\\endif"]

    def _check_state(self) -> None:
        failure = self.failure
        if failure.subject is Subject.STATEMENT or failure.kind is Kind.REPAIRED:
            self.add(f"TABLE {quote_name(failure.view)}")
            return
        self.lines += self.concurrent.before_comparing()
        expected, actual = self._sides()
        self.lines.append("")
        self.add(*([f"CREATE TEMP TABLE {_EXPECTED} AS {expected}"] if expected else []))
        self.add(f"CREATE TEMP TABLE {_ACTUAL} AS {actual}")
        self.lines += ["\\echo Expected:", f"TABLE {_EXPECTED};", "\\echo Actual:", f"TABLE {_ACTUAL};"]
        pairs = ((_EXPECTED, _ACTUAL), (_ACTUAL, _EXPECTED))
        differ = "\n    OR ".join(f"EXISTS (TABLE {one} EXCEPT ALL TABLE {other})" for one, other in pairs)
        self.add(fail_if(differ, f"{failure.table or failure.view} has wrong {failure.subject}"))

    def _sides(self) -> tuple[str | None, str]:
        """Queries for what should be there, and for what is."""
        failure, view = self.failure, quote_name(self.failure.view)
        names = ", ".join(map(quote_name, failure.columns))
        if failure.subject is Subject.HIDDEN:
            return None, f"SELECT {names} FROM {view}"
        if failure.subject is Subject.COLUMNS:
            self.add(f"CREATE TEMP VIEW plain_view AS {self.view.query}")
            listing = (
                "SELECT attname, CAST(atttypid AS regtype) FROM pg_attribute WHERE attrelid = CAST('{}' AS regclass) "
                f"AND attnum > 0 AND NOT starts_with(attname, '{self.engine.hidden_prefix}')"
            )
            return listing.format("plain_view"), listing.format(view)
        if failure.subject is Subject.TABLE:
            table = quote_name(failure.table)
            rows = [", ".join("NULL" if v is None else quote_text(str(v)) for v in row) for row in failure.expected]
            self.add(
                f"CREATE TEMP TABLE {_EXPECTED} (LIKE {table})",
                *(f"INSERT INTO {_EXPECTED} VALUES ({row})" for row in rows),
            )
            return None, f"TABLE {table}"
        if failure.subject is Subject.COUNTS and failure.table:
            negative = f"SELECT {quote_name(failure.table)} FROM {view} WHERE {quote_name(failure.table)} < 0"
            return f"{negative} LIMIT 0", negative
        compared = ", ".join(self._comparable(position) for position in range(len(failure.columns)))
        if failure.subject is Subject.COUNTS:
            return (
                f"SELECT {compared} FROM ({counted_query(self.view.query)}) AS q({names})",
                f"SELECT {compared} FROM {view}",
            )
        query = standing_alone(self.case, self.view) if self.case.concurrent else self.view.query
        query = query if compared == names else f"SELECT {compared} FROM ({query}) AS q"
        return query, f"SELECT {compared} FROM {view}"

    def _comparable(self, position: int) -> str:
        failure = self.failure
        name = quote_name(failure.columns[position])
        oid = failure.types[position] if position < len(failure.types) else NUMERIC
        if oid in FLOATS or (oid == NUMERIC and any(is_inexact(row[position]) for row in failure.expected)):
            return f"round(CAST({name} AS numeric), {EXACT_PLACES}) AS {name}"
        return name if oid in COMPARABLE else f"to_jsonb({name}) AS {name}"
