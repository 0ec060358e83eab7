"""A case's first rows, and its whole stream of steps."""

import contextlib
from typing import NamedTuple

from fuzzer.case.model import Action, Statement, Step
from fuzzer.case.transactions import control
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.concurrency import CONCURRENT
from fuzzer.generate.streams.lifecycle import LIFE_CYCLE
from fuzzer.generate.streams.scenarios import SCENARIOS, Context, Steps
from fuzzer.generate.streams.schema import Layout
from fuzzer.generate.streams.table_model import Row, TableModel, insert_sql
from fuzzer.generate.streams.witness import insert_witness
from fuzzer.generate.values import literal

MAX_WITNESSES = 6
# Past pg_trickle's 150 buffered rows, and past its 10,000 changes.
BULK_ROWS = {"hundreds_of_rows": 200, "thousands_of_rows": 10_500}
_FIRST_BULK_KEY = 1000
# A query may not run until its table has its name again, and would print its rows in the writer's way.
_KEPT_WHOLE = {"alter_source", "other_settings"}
_SCENARIOS = SCENARIOS | LIFE_CYCLE | CONCURRENT


class LabelledStep(NamedTuple):
    step: Step
    labels: frozenset[str]


def first_rows(model: TableModel) -> list[str]:
    """Rows that make each view return something, a few that need not, and the INSERTs for them."""
    rng = model.rng
    for constraints in (model.constraints * rng.randint(2, 4))[: max(MAX_WITNESSES, len(model.constraints))]:
        with contextlib.suppress(Unfit):
            insert_witness(model, constraints)
    for table in () if "only_matches" in model.traits else model.tables.values():
        rows = model.new_rows(table, rng.randint(0, 2))
        if not table.key and not table.unique and model.rows[table.name] and rng.random() < 0.7:
            rows.append(rng.choice(model.rows[table.name]))
        model.commit(table, model.rows[table.name] + rows)
    if "empty_table" in model.traits:
        model.commit(rng.choice(list(model.tables.values())), [])
    for table in model.tables.values() if "starts_empty" in model.traits else ():
        model.commit(table, [])
    model.labels.clear()
    return [insert_sql(table, rows) for name, table in model.tables.items() if (rows := model.rows[name])]


def steps(context: Context, count: int, table: str) -> list[LabelledStep]:
    """`table` names the weights that the scenarios are chosen by."""
    model, made = context.model, []
    bulk = next((trait for trait in BULK_ROWS if trait in model.traits), None)
    for number in range(min(count, 5) if bulk else count):
        name = context.weights.choose(model.rng, table)
        restore = model.snapshot()
        try:
            if bulk and number == 1:
                name = bulk
                groups: Steps = [[_bulk_insert(model, BULK_ROWS[bulk])]]
            else:
                groups = _SCENARIOS[name](context)
        except Unfit:
            restore()
            groups = []
        labels = {label for label in model.labels if not label.startswith("table:")}
        labels |= {name} | ({"several_tables"} if len(model.labels - labels) > 1 else set())
        made += [LabelledStep(Step(tuple(actions)), frozenset(labels)) for actions in groups if actions]
        model.labels = set()
    return made


def _bulk_insert(model: TableModel, count: int) -> Statement:
    table = model.rng.choice(list(model.tables.values()))
    template = model.new_rows(table, 1)
    held = {*table.key, table.unique} - {None}
    if not template or table.references or any(table.columns[str(name)].kind != "int" for name in held):
        raise Unfit
    moduli = {name: _modulus(table, name) for name in table.columns}
    numbers = range(_FIRST_BULK_KEY, _FIRST_BULK_KEY + count)
    rows: list[Row] = [template[0] | {name: n % m for name, m in moduli.items() if m} for n in numbers]
    model.insert(table, rows)
    cells = [f"g % {m}" if m else literal(template[0][name]) for name, m in moduli.items()]
    return Statement(
        f"INSERT INTO {table.sql_name} SELECT {', '.join(cells)} "
        f"FROM generate_series({numbers[0]}, {numbers[-1]}) AS numbers(g)"
    )


def _modulus(table: Layout, name: str) -> int | None:
    """What a row's number is divided by to give this column's value; None for a constant."""
    if table.columns[name].kind != "int":
        return None
    return 10**6 if name in (*table.handle, table.unique) else 13 + 4 * list(table.columns).index(name)


def one_write_a_step(labelled: list[LabelledStep]) -> list[LabelledStep]:
    """Where writes maintain the views themselves, a check after each costs little and may see more."""
    result = []
    for step, labels in labelled:
        if labels & _KEPT_WHOLE:
            result.append(LabelledStep(step, labels))
            continue
        actions: list[Action] = []
        for number, action in enumerate(step.actions, 1):
            actions.append(action)
            is_write = isinstance(action, Statement) and not action.fails and not control(action)
            if is_write or number == len(step.actions):
                result.append(LabelledStep(Step(tuple(actions)), labels))
                actions = []
    return result
