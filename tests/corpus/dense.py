"""Cases for the queries in queries.sql. Their rows have few values and many NULLs, so that every state soon comes."""

from dataclasses import replace
from itertools import count, product
from pathlib import Path

from fuzzer.case.model import Case, Statement, Step, View
from fuzzer.generate.workload import load_workload
from fuzzer.sql.lexer import identifiers

STEPS, NULL_CHANCE = 24, 0.22
VALUES = {"text": ["'a'", "'b'", "'c'"], "bool": ["true", "false"]}
TYPES = {"numeric": "numeric(9, 2)", "float": "float8"}


def queries():
    return [line for line in Path(__file__).with_name("queries.sql").read_text().splitlines() if line[:2] != "--"]


def dense_cases(modes, rng):
    """Each query in each mode, with keys and without."""
    tables = load_workload("small").tables.values()
    for keyed, mode, query in product((True, False), modes, queries()):
        names = identifiers(query)
        read = {
            t.name: [c for c in t.columns if c in t.columns[:2] or c.name in names] for t in tables if t.name in names
        }
        yield _case(read, keyed, rng, View("v1", query, mode))


def _case(tables, keyed, rng, view):
    keys = {name: count(1) for name in tables}

    def value(column):
        return "NULL" if rng.random() < NULL_CHANCE else rng.choice(VALUES.get(column.kind, ["1", "2", "3"]))

    def insert(name, most):
        rows = [[value(column) for column in tables[name][1:]] for _ in range(rng.randint(most // 2 + 1, most))]
        rows += rows[:1] * (rng.random() < 0.3)
        listed = (", ".join([str(next(keys[name]) if keyed else rng.randint(1, 3)), *row]) for row in rows)
        return f"INSERT INTO {name} VALUES ({'), ('.join(listed)})"

    def change(name):
        key, column, other = tables[name][0], rng.choice(tables[name][1:]), rng.choice(tables[name][1:])
        equal = f"{other.name} = {value(other)}".replace("= NULL", "IS NULL")
        where = rng.choice([equal, equal, f"{key.name} % 3 = {rng.randint(0, 2)}"])
        update = f"UPDATE {name} SET {column.name} = {value(column)} WHERE {where}"
        return rng.choice([None, None, update, update, f"DELETE FROM {name} WHERE {where}"]) or insert(name, 2)

    setup = [
        f"CREATE TABLE {name} ({key.name} int{' PRIMARY KEY' * keyed}, "
        f"{', '.join(f'{c.name} {TYPES.get(c.kind, c.kind)}' for c in others)})"
        for name, (key, *others) in tables.items()
    ]
    setup += [insert(name, 5) for name in tables]
    sizes = rng.choices([1, 2, 4], [5, 3, 2], k=STEPS)
    steps = [Step(tuple(Statement(change(rng.choice(list(tables)))) for _ in range(size))) for size in sizes]
    return Case(tuple(setup), (view,), tuple(steps))


def without_step(case, number):
    return replace(case, steps=case.steps[: number - 1] + case.steps[number:])


def without_first_rows(case):
    return replace(case, setup=tuple(sql for sql in case.setup if not sql.startswith("INSERT")))
