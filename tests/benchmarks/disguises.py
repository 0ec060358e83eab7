"""Known bugs, made harder to recognise: renamed, padded, and two in one case."""

import re
from dataclasses import replace

from fuzzer.case.inserts import parse_insert
from fuzzer.case.model import Case, Statement, Step
from fuzzer.case.tables import created, is_partition, table_definitions
from fuzzer.shrink.name_passes import canonical_mapping, renamed


def with_other_names(case, tag):
    return renamed(case, {old: f"{tag}_{new}" for old, new in canonical_mapping(case).items()})


def padded(case, rng):
    """New names; another column and some far-off rows in each table; another table, with steps of its own."""
    case = with_other_names(case, rng.choice(["acct", "shop", "zoo"]))
    tables = {name for name, sql in table_definitions(case).items() if not is_partition(sql)}

    def widen(sql):
        if created(sql) in tables:
            return re.sub(r"\)( PARTITION BY .*)?$", rf", remark_{created(sql)} text)\1", sql, count=1)
        insert = parse_insert(sql)
        if not insert or insert.columns:
            return sql
        rows = list(insert.rows)
        if sql in case.setup and not any("PARTITION" in other for other in case.setup) and rows[0][0].isdigit():
            rows += [tuple(str(int(c) + shift) if c.isdigit() else c for c in rows[0]) for shift in (100, 200)]
        return insert.with_rows([(*row, f"'r{rng.randrange(9)}'") for row in rows])

    def noise():
        return Statement(f"INSERT INTO ledger VALUES ({rng.randrange(10**6)}, {rng.randrange(9)})")

    wide = case.map_sql(widen)
    steps = [Step((noise(),)) for _ in range(rng.randint(1, 4))]
    steps += [replace(step, actions=(noise(), *step.actions)) for step in wide.steps]
    setup = ("CREATE TABLE ledger (entry int PRIMARY KEY, amount int)", noise().sql, *wide.setup)
    return replace(wide, setup=setup, steps=(*steps, Step((Statement("DELETE FROM ledger"),))))


def combined(one, other):
    """Both cases in one, each on its own tables, with their steps taking turns."""
    one, other = (
        with_other_names(case.map_views(lambda view, case=case: replace(view, mode=case.mode_of(view))), tag)
        for case, tag in ((one, "one"), (other, "two"))
    )
    steps = sorted([*enumerate(one.steps), *enumerate(other.steps)], key=lambda numbered: numbered[0])
    return Case(one.setup + other.setup, one.views + other.views, tuple(step for _, step in steps), one.header)
