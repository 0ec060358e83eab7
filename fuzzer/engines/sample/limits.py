"""Where the delta rules hold. The case shows what will happen to the tables, and the catalogue their definitions."""

from collections.abc import Iterator

from fuzzer.case.model import Case
from fuzzer.case.tables import created
from fuzzer.sql.lexer import quote_text, tokens, verb
from fuzzer.sql.references import calls_in, relations_in
from fuzzer.sql.syntax import BEFORE_STATEMENT, in_context, spelling

_DDL_AND_SET = {"create", "alter", "drop", "grant", "revoke", "set", "reset", "discard", "execute"}
_FIRST_USER_OID = 16384
# Whole rows, system columns, the clock and the like, as a stored query tree spells them.
_OTHER_NODES = ":varattno (0|-)|[{](SQLVALUEFUNCTION|ROWEXPR|GROUPINGSET|SUBLINK|XMLEXPR|JSON)"


def changes_schema_or_settings(case: Case) -> bool:
    """Whether a step, or a function that it may call, runs DDL or changes a setting. A shadow cannot follow that."""
    views = case.view_names
    steps = [s.sql for s in case.statements() if not (verb(s.sql) == "alter" and relations_in(s.sql) <= views)]
    functions = [sql for sql in case.setup if created(sql, "function") or created(sql, "procedure")]
    return (
        any(_DDL_AND_SET.intersection(_verbs(sql)) for sql in steps if verb(sql) not in ("insert", "update", "delete"))
        or any(_DDL_AND_SET.intersection(list(_verbs(sql))[1:]) or not _has_readable_body(sql) for sql in functions)
        or any("set_config" in sql.lower() and "set_config" in calls_in(sql) for sql in (*case.setup, *steps))
    )


def _verbs(sql: str) -> Iterator[str]:
    for previous, token, following in in_context(sql):
        if spelling(previous) in BEFORE_STATEMENT and spelling(following) not in ("constraints", "transaction"):
            yield spelling(token)


def _has_readable_body(function: str) -> bool:
    return any(token.kind == "dollar" for token in tokens(function))


def has_delta_rules(view: str) -> str:
    """SQL for whether this plain view depends on nothing but the rows of ordinary tables, and sums only exactly.

    Rows are kept as text, so they must also come back from it unchanged.
    """
    return f"""(SELECT CAST(r.ev_action AS text) !~ '{_OTHER_NODES}'
AND current_setting('DateStyle') LIKE 'ISO%' AND CAST(current_setting('extra_float_digits') AS int) > 0
AND current_setting('session_replication_role') <> 'replica'
AND NOT EXISTS (SELECT FROM regexp_matches(CAST(r.ev_action AS text), ':(funcid|opfuncid|aggfnoid) ([0-9]+)', 'g') m
  WHERE (SELECT provolatile <> 'i' OR proretset OR prokind = 'a' AND
    (proname NOT IN ('count', 'sum') OR prorettype NOT IN (CAST('int8' AS regtype), CAST('numeric' AS regtype)))
    FROM pg_proc WHERE oid = CAST(m[2] AS oid)))
AND NOT EXISTS (SELECT FROM pg_depend d WHERE d.classid = r.tableoid AND d.objid = r.oid AND d.refobjid <> r.ev_class
  AND (d.refclassid <> CAST('pg_class' AS regclass)
  OR (SELECT relkind <> 'r' OR relpersistence <> 'p' OR relrowsecurity OR relhassubclass
    FROM pg_class WHERE oid = d.refobjid)
  OR (SELECT count(*) FROM pg_inherits WHERE inhrelid = d.refobjid) > 0
  OR (SELECT max(atttypid) FROM pg_attribute WHERE attrelid = d.refobjid) >= {_FIRST_USER_OID}))
FROM pg_rewrite r WHERE r.ev_class = CAST({quote_text(view)} AS regclass))"""
