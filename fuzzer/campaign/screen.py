"""Spending the engine's time on steps that change a view: the oracle says beforehand which those are."""

from dataclasses import dataclass, replace
from random import Random

from fuzzer.case.model import Action, Case, Step
from fuzzer.case.tables import rows_written
from fuzzer.case.transactions import Ledger
from fuzzer.oracle.bags import Bag
from fuzzer.oracle.trace import Checkpoint, Trace

MAX_VIEW_ROWS = 300


@dataclass
class Screened:
    case: Case
    trace: Trace
    labels: list[frozenset[str]]  # for each step


def oversized(case: Case, trace: Trace) -> set[str]:
    limit = MAX_VIEW_ROWS + 3 * rows_written(case)
    return {name for point in trace.checkpoints for name, view in point.views.items() if len(view.rows.rows) > limit}


def screen(case: Case, trace: Trace, labels: list[frozenset[str]], keep_quiet: float, rng: Random) -> Screened:
    """A view whose rows a step leaves alone mostly skips that check; a step that all skip joins the next.

    Every statement still runs, and a view that went wrong meanwhile is caught at its next check.
    """
    last: dict[str, Bag] = {name: view.rows for name, view in trace.checkpoints[0].views.items()}
    result = Screened(case, replace(trace, checkpoints=trace.checkpoints[:1]), [])
    steps, ledger = [], Ledger()
    actions: list[Action] = []
    affected: list[int | None] = []
    carried = frozenset[str]()
    for step, point, own in zip(case.steps, trace.checkpoints[1:], labels, strict=True):
        undid = sum(map(ledger.record, step.actions))  # a rollback should change nothing, which is the test
        due = {
            name for name, view in point.views.items()
            if name not in last or not last[name].same(view.rows) or undid or rng.random() < keep_quiet
        }  # fmt: skip
        due = case.upstream(due) & point.views.keys()
        actions, affected, carried = [*actions, *step.actions], [*affected, *point.affected], carried | own
        if due or point.tables:
            last |= {name: point.views[name].rows for name in due}
            steps.append(Step(tuple(actions), tuple(name for name in point.views if name not in due)))
            views = {name: view for name, view in point.views.items() if name in due}
            result.trace.checkpoints.append(Checkpoint(affected, views, point.tables))
            result.labels.append(carried | ({"refresh_skipped"} if steps[-1].skip else set()))
            actions, affected, carried = [], [], frozenset()
    result.case = replace(case, steps=tuple(steps))
    return result
