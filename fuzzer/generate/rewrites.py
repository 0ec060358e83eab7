"""Traits that rewrite a finished case. Its rows were made for plain tables; an oracle marks what then fails."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from fuzzer.case.model import Action, Case, Create, Statement
from fuzzer.case.tables import created
from fuzzer.case.transactions import Ledgers
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.schema import Layout
from fuzzer.sql.lexer import identifiers, quote_name, rename, verb
from fuzzer.sql.references import write_target

MAX_STEPS = 12  # for a case with unusual tables or types, whose faults show early


@dataclass
class Tables:
    layouts: dict[str, Layout]
    engine_names: list[str]
    rng: Random

    def one_of[T](self, choices: list[T]) -> T:
        if not choices:
            raise Unfit
        return self.rng.choice(choices)

    def ordinary(self) -> list[Layout]:
        """All of them, unless one has something that a rewrite would have to follow."""
        layouts = list(self.layouts.values())
        return [] if any(t.partitioned or t.trigger or t.references for t in layouts) else layouts

    def read_column(self, *kinds: str) -> tuple[Layout, str]:
        return self.one_of([(t, name) for t in self.ordinary() for name in t.free_columns(*kinds) if name in t.read])

    def names(self) -> list[str]:
        names = [*self.layouts, *dict.fromkeys(name for layout in self.layouts.values() for name in layout.read)]
        return [name for name in names if quote_name(name) == name]


def _in_writes(case: Case, change: Callable[[str], str]) -> Case:
    return case.map_actions(lambda a: replace(a, sql=change(a.sql)) if isinstance(a, Statement) else a)


def _before_plain_views(case: Case, *statements: str) -> Case:
    place = next((place for place, sql in enumerate(case.setup) if created(sql, "view")), len(case.setup))
    return replace(case, setup=(*case.setup[:place], *statements, *case.setup[place:]))


def _some_writes_to(case: Case, table: Layout, other: str, rng: Random) -> Case:
    def redirected(sql: str) -> str:
        is_plain = verb(sql) in ("insert", "update", "delete") and "ON CONFLICT" not in sql
        is_due = is_plain and write_target(sql) == table.name and rng.random() < 0.5
        return rename(sql, {table.name: other}) if is_due else sql

    return _in_writes(case, redirected)


def generated_column(case: Case, tables: Tables) -> Case:
    """A column that views read is computed from another, which the changes write."""
    _, name = tables.read_column("int", "numeric", "text", "date")
    base, storage = f"{name}_base", tables.one_of([" STORED", " STORED", ""])

    def with_column(sql: str) -> str:
        layout = tables.layouts.get(created(sql) or "")
        if not (layout and name in layout.columns):
            return sql
        column = f"{quote_name(name)} {layout.columns[name].type} GENERATED ALWAYS AS ({quote_name(base)}){storage}"
        return f"{rename(sql, {name: base})[:-1]}, {column})"

    return _in_writes(replace(case, setup=tuple(map(with_column, case.setup))), lambda sql: rename(sql, {name: base}))


def row_security(case: Case, tables: Tables) -> Case:
    table, name = tables.read_column("int")
    return _before_plain_views(
        case,
        f"CREATE POLICY reading ON {table.sql_name} FOR SELECT USING ({quote_name(name)} IS DISTINCT FROM 2)",
        *(
            f"CREATE POLICY may_{word} ON {table.sql_name} FOR {word.upper()} USING (true)"
            for word in ("update", "delete")
        ),
        f"CREATE POLICY may_insert ON {table.sql_name} FOR INSERT WITH CHECK (true)",
        f"ALTER TABLE {table.sql_name} ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY",
    )


def inheritance(case: Case, tables: Tables) -> Case:
    table = tables.one_of(tables.ordinary())
    child = f"{table.name}_child"
    case = _before_plain_views(case, f"CREATE TABLE {quote_name(child)} () INHERITS ({table.sql_name})")
    return _some_writes_to(case, table, child, tables.rng)


def updatable_view(case: Case, tables: Tables) -> Case:
    table = tables.one_of(tables.ordinary())
    view = f"{table.name}_front"
    case = _before_plain_views(case, f"CREATE VIEW {quote_name(view)} AS SELECT * FROM {table.sql_name}")
    return _some_writes_to(case, table, view, tables.rng)


def other_schema(case: Case, tables: Tables) -> Case:
    """The tables are outside `public`, and are found through the search path."""
    if case.scheduled:
        raise Unfit
    case = replace(case, setup=("CREATE SCHEMA depot", "SET search_path = depot, public", *case.setup))
    return _before_plain_views(case, "SET search_path = public, depot")


def _from_some_step(case: Case, rng: Random, ddl: list[str], change: Callable[[str], str]) -> Case:
    """The stream ends before any later view is defined, whose query would be for the tables as they were."""
    ledgers, idle = Ledgers(), []
    for number, step in enumerate(case.steps[:6]):
        idle += [number] * ledgers.idle
        for action in step.actions:
            ledgers.record(action)
    if case.concurrent or not idle:
        raise Unfit
    start = rng.choice(idle)
    later = _in_writes(replace(case, steps=case.steps[start:]), change).steps
    end = next((n for n, step in enumerate(later) if any(isinstance(a, Create) for a in step.actions)), len(later))
    if not end:
        raise Unfit
    first: tuple[Action, ...] = (*map(Statement, ddl), *later[0].actions)
    return replace(case, steps=(*case.steps[:start], replace(later[0], actions=first), *later[1:end]))


def renamed_column(case: Case, tables: Tables) -> Case:
    _, name = tables.read_column()
    having = [table for table in tables.layouts.values() if name in table.columns]
    ddl = [f"ALTER TABLE {t.sql_name} RENAME COLUMN {quote_name(name)} TO {quote_name(f'{name}_new')}" for t in having]
    return _from_some_step(case, tables.rng, ddl, lambda sql: rename(sql, {name: f"{name}_new"}))


def added_column(case: Case, tables: Tables) -> Case:
    """Or another change to a column's definition that leaves every query's meaning as it was."""
    table, name = tables.read_column()
    changes = ["ADD COLUMN later text", "ADD COLUMN later int DEFAULT 1", f"ALTER {quote_name(name)} DROP NOT NULL"]
    if any("*" in view.query.replace("(*)", "") or "natural" in identifiers(view.query) for view in case.all_views):
        changes = changes[-1:]
    return _from_some_step(case, tables.rng, [f"ALTER TABLE {table.sql_name} {tables.rng.choice(changes)}"], str)


def engine_names(case: Case, tables: Tables) -> Case:
    taken = set[str]().union(*map(identifiers, (*case.all_sql(), *(view.query for view in case.all_views))))
    free = [name for name in tables.engine_names if name not in taken and quote_name(name) == name]
    columns = [name for name in tables.names() if name not in tables.layouts]
    renames = {tables.one_of(free): tables.one_of(columns) for _ in range(3)}
    return case.map_sql(lambda sql: rename(sql, {old: new for new, old in renames.items()}))


def quoted_names(case: Case, tables: Tables) -> Case:
    names, rng = tables.names(), tables.rng
    chosen = rng.sample(names, min(len(names), rng.randint(1, 3)))
    renames = {name: rng.choice([name.capitalize(), name.upper(), f"{name} x"]) for name in chosen}
    return case.map_sql(lambda sql: rename(sql, renames))


REWRITES = (
    generated_column, row_security, inheritance, updatable_view, other_schema, added_column, renamed_column,
    engine_names, quoted_names,
)  # fmt: skip


def rewritten(case: Case, traits: frozenset[str], tables: Tables) -> tuple[Case, set[str]]:
    """The case after the first rewrite that it calls for and that fits, and the traits that had no effect."""
    wanted = {rewrite.__name__: rewrite for rewrite in REWRITES if rewrite.__name__ in traits}
    for name, rewrite in wanted.items():
        with contextlib.suppress(Unfit):
            return rewrite(case, tables).until(MAX_STEPS), wanted.keys() - {name}
    return case, set(wanted)
