"""A case in the JSON of pg_trickle's own corpus of regressions, which its releases from 0.87.2 replay."""

import json
from dataclasses import replace
from importlib.metadata import version

from sqlglot import exp

from fuzzer.backends.harness import Database
from fuzzer.backends.session import Session
from fuzzer.case.model import Case, Statement, View
from fuzzer.case.tables import created, lasting_tables
from fuzzer.case.transactions import control
from fuzzer.engines.base import options_of
from fuzzer.engines.plain import NOTHING
from fuzzer.features.cases import features_of, query_shape
from fuzzer.features.registry import Feature as F
from fuzzer.judge.definition import Definition
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.judge.false_positives import same_rows
from fuzzer.judge.nondeterminism import relax
from fuzzer.judge.verdict import Kind
from fuzzer.oracle.bags import Bag
from fuzzer.oracle.reference import reference_trace
from fuzzer.report.regression import Inexpressible, Subject
from fuzzer.sql.connection import FLOAT4, FLOAT8, JSON_TYPES
from fuzzer.sql.dialect import parse
from fuzzer.sql.lexer import identifiers, map_body, quote_name, tokens, verb
from fuzzer.sql.references import used_among, write_target
from fuzzer.sql.trees import is_aggregate

_FORM = "pg_trickle"


def scenario_json(subject: Subject, plain: Database) -> dict[str, str]:
    case, schema = subject.case, f"deltafuzz_{subject.name}"
    if reason := _obstacle(subject):
        raise Inexpressible(_FORM, reason)
    (view,) = case.views
    sources, contents = used_among(view.query, set(lasting_tables(case))), {}

    def at_check(session: Session, step: int, view: View, _: Bag) -> None:
        contents[step] = [sorted(map(str, session.read(name).literals)) for name in sources]
        if reason := _incomparable(session, view):
            raise Inexpressible(_FORM, reason)

    original, qualified = reference_trace(plain, case, TIMEOUT_SECONDS, at_check=at_check), _qualified(case, schema)
    trace = reference_trace(
        plain, replace(qualified, setup=(f"CREATE SCHEMA {schema}", *qualified.setup)), TIMEOUT_SECONDS
    )
    if trace.rejection or trace.invalid or not same_rows(trace, original, view.name):
        raise Inexpressible(_FORM, "its tables cannot be moved to a schema of their own")
    cycles: list[list[dict[str, object]]] = [[]]  # the last holds what has changed no source yet
    for number, (step, point) in enumerate(zip(qualified.steps, trace.checkpoints[1:], strict=True), 1):
        done = [
            (a.sql, rows or 0) for a, rows in zip(step.actions, point.affected, strict=True) if isinstance(a, Statement)
        ]
        cycles[-1] += [{"sql": sql, "expected_affected_rows": rows} for sql, rows in done]
        inserts = any(rows and verb(sql) == "insert" and write_target(sql) in sources for sql, rows in done)
        if inserts or contents[number] != contents[number - 1]:
            cycles.append([])
    idle = cycles.pop()
    first_write = next((i for i, sql in enumerate(case.setup) if verb(sql) not in ("create", "alter")), len(case.setup))
    mode, features = case.mode_of(view) or "DIFFERENTIAL", features_of(case, view.name, "DIFFERENTIAL")
    if not cycles and mode == "FULL":
        raise Inexpressible(_FORM, "its runner fails a FULL refresh that has no change to apply")
    # With this flag the runner pins its settings and demands a delta of every cycle. A finding needs all its steps.
    pinned = bool(cycles) and mode != "FULL" and not _is_top_n(view)
    if subject.kind and 0 < len(cycles) < len(case.steps):
        raise Inexpressible(_FORM, "it needs a refresh with no change to apply, which the runner fails")
    scenario = {
        "format_version": 1,
        "generator_version": f"deltafuzz {version('deltafuzz')}",
        "scenario_id": schema,
        "seed": 0,
        "schema": {"name": schema, "setup_sql": qualified.setup[:first_write]},
        "initial_data": qualified.setup[first_write:] or [NOTHING],  # the runner takes no empty list
        "query": {
            "stream_table": f"{schema}.{view.name}",
            "defining_query": qualified.views[0].query,
            "columns": [column.name for column in next(iter(subject.comparisons.values())).columns],
        },
        "cycles": [
            {"name": f"step_{number}", "mutations": mutations}
            for number, mutations in enumerate(cycles or [idle or [{"sql": NOTHING, "expected_affected_rows": 0}]], 1)
        ],
        "execution": {"schedule": "24h", "requested_refresh_mode": mode, "require_differential_history": pinned},
        "expected_capability": {
            "differential": mode != "FULL",
            "expected_mode": "FULL" if mode == "FULL" else "DIFFERENTIAL",
        },
        "features": {
            "aggregates": sorted(f[4:] for f in features if f.startswith("agg.")),
            "joins": sorted(f[5:] for f in features if f.startswith("join.")),
            "simultaneous_source_changes": F.CHANGE_SEVERAL_TABLES in features,
            "nullable_groups": {F.GROUPED, F.DATA_NULL} <= features,
            "duplicate_rows": F.TABLE_KEYLESS in features,
        },
    }
    return {f"{schema}.json": json.dumps(scenario, indent=2) + "\n"}


def _obstacle(subject: Subject) -> str | None:
    case = subject.case
    reasons: dict[str, object] = {
        f"it is a case for {subject.engine.name}": subject.engine.name != "pg_trickle",
        "a scenario has no options": options_of(case),
        "a scenario has one view": len(case.views) != 1 or len(case.all_views) != 1,
        "a scenario's refreshes would rebuild an IMMEDIATE view": "IMMEDIATE" in map(case.mode_of, case.views),
        "a scenario has no settings": any(verb(sql) == "set" for sql in case.all_sql()),
        "a scenario compares visible rows alone": subject.kind == Kind.COUNT,
        "a scenario's changes are single statements that succeed, each on any connection": any(
            not isinstance(a, Statement) or a.fails or a.copy_rows or control(a) for a in case.actions()
        ),
        "a scenario refreshes after every step": any(step.skip for step in case.steps),
    }
    return _first(reasons) or _unpassable(case, case.views[0])


def _first(reasons: dict[str, object]) -> str | None:
    return next((reason for reason, holds in reasons.items() if holds), None)


def _is_top_n(view: View) -> bool:
    tree = parse(view.query)
    return bool(tree and tree.args.get("limit") and tree.args.get("order"))


def _unpassable(case: Case, view: View) -> str | None:
    """Why the runner would fail it on a build that keeps the view right."""
    tree, shape, changes = parse(view.query), query_shape(case, view.name), [s.sql for s in case.statements()]
    choices = [c for node in (tree.walk() if tree else ()) if is_aggregate(node) for c in node.find_all(exp.Case)]
    reasons: dict[str, object] = {
        "its runner quotes the query with $dvm$": "$dvm$" in view.query,
        "DDL suspends or rebuilds a view, which its runner fails": any(
            verb(sql) in ("alter", "drop") or (verb(sql) == "create" and "replace" in identifiers(sql))
            for sql in changes
        ),
    }
    if case.mode_of(view) != "FULL" and not _is_top_n(view):
        fallback = "its runner fails any fallback to a full refresh, as for "
        reasons |= {
            fallback + "AUTO mode or the default settings": case.mode_of(view) == "AUTO" or not case.pinned,
            fallback + "TRUNCATE": "truncate" in map(verb, changes),
            fallback + "an aggregate of a CASE with IN or a subquery": any(c.find(exp.In, exp.Select) for c in choices),
            "its runner looks for changes in each source, and a plain view has none": F.PLAIN_VIEW in shape,
            "current releases refuse EXCEPT": shape & {F.EXCEPT, F.EXCEPT_ALL},
        }
    return _first(reasons)


def _incomparable(session: Session, view: View) -> str | None:
    """The runner compares by EXCEPT ALL, with the names unquoted and json as text."""
    columns = session.main.describe(f"TABLE {quote_name(view.name)}")
    definition = Definition(session, view, columns)
    _, ambiguity = relax(definition, definition.comparison())
    return _first(
        {
            "its runner does not quote a column's name": any(quote_name(name) != name for name, _ in columns),
            "its runner cannot compare a type that has no equality": any(
                oid not in JSON_TYPES and not session.main.can_sort(oid) for _, oid in columns
            ),
            "its runner allows nothing for rounding": any(
                tolerance and oid in (FLOAT4, FLOAT8)
                for (_, oid), tolerance in zip(columns, definition.tolerances, strict=True)
            ),
            "its runner allows only one right answer, and the query has several": ambiguity,
        }
    )


def _qualified(case: Case, schema: str) -> Case:
    """Its connections are pooled, so nothing may depend on the search path."""
    own = {name for sql in case.setup for kind in ("table", "view", "function") if (name := created(sql, kind))}

    def qualify(sql: str) -> str:
        parts = list(tokens(sql))
        beside = ["", *(token.text for token in parts), ""]
        bare = {i for i, token in enumerate(parts) if token.name in own and "." not in (beside[i], beside[i + 2])}
        return "".join(f"{schema}." * (i in bare) + map_body(token, qualify) for i, token in enumerate(parts))

    return case.map_sql(qualify)
