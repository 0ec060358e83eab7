"""repro.sql: a finding as a psql script that fails while the bug is there, and passes once it is fixed."""

from fuzzer.backends.session import sql_of
from fuzzer.case.events import Act, CatchUp, StepBegins, Tick, events_of
from fuzzer.case.format import render_case
from fuzzer.case.model import Case, Create, Drop, Reconnect, Statement
from fuzzer.engines.base import Engine, options_of
from fuzzer.engines.calls import engine_call
from fuzzer.judge.verdict import Failure, Kind, Subject
from fuzzer.report.pasted import QUOTED_CASE
from fuzzer.report.psql import AS_ROLE, ConcurrentScript, fail_if, for_psql, installation, session_settings
from fuzzer.sql.difference import Column, Comparison
from fuzzer.sql.lexer import quote_body, quote_name, quote_text

_EXPECTED, _ACTUAL = "expected_rows", "actual_rows"


def repro_sql(engine: Engine, case: Case, failure: Failure, title: str, pins: bool) -> str:
    """`pins` says whether the failure needs the engine's fallbacks switched off."""
    settings = session_settings(engine, case, pins, failure.kind is Kind.HANG)
    script = _Script(engine, case, failure, settings)
    script.lines += [
        "-- " + title.replace("\\", " "),
        "-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql",
        "\\set ON_ERROR_STOP on",
        *script.concurrent.before_extension(),
    ]
    script.add(*installation(engine, case))
    script.lines += script.concurrent.after_extension()
    script.add(*settings)
    script.write_case()
    creation = engine.create_sql(case, script.view, engine.modes[0])[0]
    if case.concurrent or options_of(case) or case.compares_declarations or not engine_call(creation):
        script.lines += ["", "-- The same, for `deltafuzz replay`:"]
        script.lines += [QUOTED_CASE + line for line in render_case(case).splitlines()]
    return "\n".join(script.lines) + "\n"


class _Script:
    def __init__(self, engine: Engine, case: Case, failure: Failure, settings: list[str]) -> None:
        self.engine, self.case, self.failure, self.settings = engine, case.until(failure.step), failure, settings
        self.view = next(view for view in reversed(self.case.all_views) if view.name == failure.view)
        self.concurrent = ConcurrentScript(engine, self.case, settings)
        self.lines: list[str] = []

    def add(self, *statements: str) -> None:
        self.lines += map(for_psql, statements)

    def write_case(self) -> None:
        failure = self.failure
        self.lines.append("")
        self.add(*self.case.setup)
        # Only a superuser can drive the other connections, which take the case's role themselves.
        lends_role = self.case.interleaved and AS_ROLE in self.settings
        self.add(*["RESET SESSION AUTHORIZATION"] * lends_role)
        for event in events_of(self.case):
            match event:
                case StepBegins(step, in_transaction) if step:
                    self.lines.append("")
                    if failure.subject is Subject.HIDDEN and failure.comparison and not in_transaction:
                        self.add(f"DROP TABLE IF EXISTS {_EXPECTED}")
                        self.add(f"CREATE TEMP TABLE {_EXPECTED} AS {failure.comparison.actual}")
                case StepBegins(step):
                    pass
                case Tick() | CatchUp():
                    self.lines += self.concurrent.lines_for(event)
                case Act() if self.case.interleaved:
                    self.lines += self.concurrent.lines_for(event)
                case Act(_, place):
                    comes_later = failure.action is not None and (place is None or place > failure.action)
                    if step == failure.step and comes_later:
                        break
                    self._act(event)
        self.add(*[AS_ROLE] * lends_role)
        if failure.action is None:
            self._check_state()
        else:
            self._check_action()

    def _act(self, act: Act) -> None:
        action = act.action
        fails, copy_rows = (action.fails, action.copy_rows) if isinstance(action, Statement) else (False, ())
        self.lines += ["\\set ON_ERROR_STOP off"] * fails
        self.add(*sql_of(self.engine, self.case, act))
        self.lines += [*copy_rows, "\\."] if copy_rows else []
        self.lines += ["\\set ON_ERROR_STOP on"] * fails
        if isinstance(action, Reconnect):
            self.lines.append("\\connect")
            self.add(*self.settings, *self.case.settings)
        elif isinstance(action, Create) and action.view == self.view and self.failure.kind is Kind.REPAIRED:
            self._repair_alarm()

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
            alarm = for_psql(fail_if("true", "the statement was not refused"))
            self.lines += ["\\if :ERROR", "\\else", alarm, "\\endif"]
        elif self.failure.subject is Subject.AFFECTED:
            expected = self.failure.expected[0][0]
            self.lines.append(f"SELECT :ROW_COUNT <> {expected} AS wrong \\gset")
            self.lines += ["\\if :wrong", for_psql(fail_if("true", f"expected {expected} affected rows")), "\\endif"]

    def _check_state(self) -> None:
        failure = self.failure
        if failure.phase == "drop":
            views = reversed(dict.fromkeys(view.name for view in self.case.all_views))
            self.add("ROLLBACK", *(sql for n in views for sql in sql_of(self.engine, self.case, Act(Drop(n), None))))
            return
        if failure.subject is Subject.STATEMENT or failure.kind is Kind.REPAIRED:
            self.add(f"TABLE {quote_name(failure.view)}")
            return
        self.lines += [*self.concurrent.before_comparing(), ""]
        comparison = failure.comparison or self._of_catalogue_or_counts()
        names = ", ".join(quote_name(column.name) for column in comparison.columns)
        if comparison.expected:  # hidden state was saved before the step
            listed = "" if comparison.expected == self.view.query else f" ({names})"
            self.add(f"CREATE TEMP TABLE {_EXPECTED}{listed} AS {comparison.expected}")
        self.add(f"CREATE TEMP TABLE {_ACTUAL} AS {comparison.actual}")
        self.lines += ["\\echo Expected:", f"TABLE {_EXPECTED};", "\\echo Actual:", f"TABLE {_ACTUAL};"]
        difference = comparison.between(f"TABLE {_EXPECTED}", f"TABLE {_ACTUAL}").difference()
        self.add(fail_if(f"EXISTS ({difference})", f"{failure.table or failure.view} has wrong {failure.subject}"))

    def _of_catalogue_or_counts(self) -> Comparison:
        failure, view = self.failure, quote_name(self.failure.view)
        if failure.subject is Subject.COUNTS:
            negative = f"SELECT {quote_name(failure.table)} FROM {view} WHERE {quote_name(failure.table)} < 0"
            return Comparison(f"{negative} LIMIT 0", negative, (Column(failure.table),))
        self.add(f"CREATE TEMP VIEW plain_view AS {self.view.query}")
        own = ", ".join(["''", *(quote_text(name) for name, _ in failure.expected)])
        declared = "CAST(atttypid AS regtype)"
        if failure.subject is Subject.DECLARATIONS:
            declared = "concat_ws(' ', format_type(atttypid, atttypmod), CAST(nullif(attcollation, 0) AS regcollation))"
        plain, stored = (
            f"SELECT row_number() OVER (ORDER BY attnum), attname, {declared} FROM pg_attribute "
            f"WHERE attrelid = CAST({quote_text(relation)} AS regclass) AND attnum > 0 AND NOT attisdropped "
            f"AND (attname IN ({own}) OR NOT starts_with(attname, '{self.engine.hidden_prefix}'))"
            for relation in ("plain_view", view)
        )
        altered = any(isinstance(action, Create) and action.alters for action in self.case.actions())
        return Comparison(plain, stored, (Column("place", "0" if altered else "{}"), Column("name"), Column("type")))
