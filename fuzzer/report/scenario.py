"""A case in the JSON of pg_trickle's own corpus of regressions, which its releases from 0.87.2 replay."""

import json
from dataclasses import replace
from importlib.metadata import version

from fuzzer.case.model import Case, Statement
from fuzzer.case.tables import created
from fuzzer.case.transactions import control
from fuzzer.expect.postgres import postgres_trace
from fuzzer.judge.doubts import same_rows
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.judge.verdict import Kind
from fuzzer.report.regression import Inexpressible, Subject
from fuzzer.run.scratch import Scratch
from fuzzer.sql.lexer import Token, dollar_parts, tokens, verb
from fuzzer.triage.features import features_of

_FORM = "pg_trickle"
_NOTHING = "DO $$ BEGIN END $$"  # for the lists that may not be empty


def scenario_json(subject: Subject, plain: Scratch) -> dict[str, str]:
    case, schema = subject.case, f"deltafuzz_{subject.name}"
    if reason := _obstacle(subject):
        raise Inexpressible(_FORM, reason)
    (view,) = case.views
    qualified = _qualified(case, schema)
    trace = postgres_trace(
        plain, replace(qualified, setup=(f"CREATE SCHEMA {schema}", *qualified.setup)), TIMEOUT_SECONDS
    )
    if (
        trace.problem
        or trace.surprises
        or trace.invalid
        or not same_rows(trace, postgres_trace(plain, case, TIMEOUT_SECONDS), view.name)
    ):
        raise Inexpressible(_FORM, "its tables cannot be moved to a schema of their own")
    cycles = [
        [
            {"sql": action.sql, "expected_affected_rows": affected or 0}
            for action, affected in zip(step.actions, point.affected, strict=True)
            if isinstance(action, Statement)
        ]
        for step, point in zip(qualified.steps, trace.checkpoints[1:], strict=True)
    ]
    first_write = next((i for i, sql in enumerate(case.setup) if verb(sql) not in ("create", "alter")), len(case.setup))
    mode, features = case.mode_of(view) or "DIFFERENTIAL", features_of(case, view.name, "DIFFERENTIAL")
    scenario = {
        "format_version": 1,
        "generator_version": f"deltafuzz {version('deltafuzz')}",
        "scenario_id": schema,
        "seed": 0,
        "schema": {"name": schema, "setup_sql": qualified.setup[:first_write]},
        "initial_data": qualified.setup[first_write:] or [_NOTHING],
        "query": {
            "stream_table": f"{schema}.{view.name}",
            "defining_query": qualified.views[0].query,
            "columns": [column.name for column in next(iter(subject.comparisons.values())).columns],
        },
        "cycles": [
            {"name": f"step_{number}", "mutations": mutations or [{"sql": _NOTHING, "expected_affected_rows": 0}]}
            for number, mutations in enumerate(cycles or [[]], 1)
        ],
        "execution": {"schedule": "24h", "requested_refresh_mode": mode},
        "expected_capability": {
            "differential": mode != "FULL",
            "expected_mode": "FULL" if mode == "FULL" else "DIFFERENTIAL",
        },
        "features": {
            "aggregates": sorted(f[4:] for f in features if f.startswith("agg.")),
            "joins": sorted(f[5:] for f in features if f.startswith("join.")),
            "simultaneous_source_changes": "change.several_tables" in features,
            "nullable_groups": {"grouped", "data.null"} <= features,
            "duplicate_rows": "table.keyless" in features,
        },
    }
    return {f"{schema}.json": json.dumps(scenario, indent=2) + "\n"}


def _obstacle(subject: Subject) -> str | None:
    case = subject.case
    reasons = {
        f"it is a case for {subject.engine.name}": subject.engine.name != "pg_trickle",
        "a scenario has one view": len(case.views) != 1 or len(case.all_views) != 1,
        "a scenario's refreshes would rebuild an IMMEDIATE view": "IMMEDIATE" in map(case.mode_of, case.views),
        "a scenario has no settings": any(
            verb(sql) == "set" for sql in (*case.setup, *(s.sql for s in case.statements()))
        ),
        "a scenario compares visible rows alone": subject.kind == Kind.COUNT,
        "a scenario's changes are single statements that succeed, each on any connection": any(
            not isinstance(a, Statement) or a.fails or a.copy_rows or control(a) for a in case.actions()
        ),
        "a scenario refreshes after every step": any(step.skip for step in case.steps),
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _qualified(case: Case, schema: str) -> Case:
    """Its connections are pooled, so nothing may rest on the search path."""
    own = {name for sql in case.setup for kind in ("table", "view", "function") if (name := created(sql, kind))}

    def qualify(sql: str) -> str:
        parts = list(tokens(sql))
        beside = ["", *(token.text for token in parts), ""]
        return "".join(
            qualify_body(token) if token.kind == "dollar"
            else f"{schema}.{token.text}" if token.name in own and "." not in (beside[i], beside[i + 2])
            else token.text
            for i, token in enumerate(parts)
        )  # fmt: skip

    def qualify_body(token: Token) -> str:
        delimiter, body = dollar_parts(token)
        return delimiter + qualify(body) + delimiter

    return case.map_sql(qualify)
