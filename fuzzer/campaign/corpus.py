"""Stored passing cases: what each covers, the fewest that cover as much, and their queries as parents."""

from collections.abc import Iterator, Mapping, Sequence

from sqlglot import exp

from fuzzer.backends.harness import Harness
from fuzzer.backends.session import mode_for
from fuzzer.campaign.coverage import TRANSITIONS, coverage_of, step_labels
from fuzzer.campaign.messages import Seed
from fuzzer.campaign.screen import Screened
from fuzzer.case.model import Case
from fuzzer.features.cases import query_shape
from fuzzer.generate.queries.seeds import as_draft
from fuzzer.generate.workload import Workload
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.judge.isolate import judge_in
from fuzzer.judge.verdict import Status
from fuzzer.oracle.reference import reference_trace
from fuzzer.sql.dialect import name_of, parse, show
from fuzzer.sql.scopes import Scopes, cte_of

TRANSITIONS_HEADER = "transitions"  # what each step does to the rows: only the generator knows that


def with_transitions(case: Case, labels: list[frozenset[str]]) -> Case:
    return case.with_header(
        TRANSITIONS_HEADER, " | ".join(" ".join(sorted(step & TRANSITIONS)) for step in labels).strip()
    )


def transitions_of(case: Case) -> list[frozenset[str]]:
    return [frozenset(step.split()) for step in (case.get(TRANSITIONS_HEADER) or "").split("|")]


def measured_coverage(harness: Harness, case: Case) -> set[str] | None:
    """None if the case does not pass."""
    trace = reference_trace(harness.plain, case, TIMEOUT_SECONDS, with_tables=False)
    verdict = judge_in(harness, case, trace, TIMEOUT_SECONDS)
    if verdict.outcome != "pass":
        return None
    screened = Screened(case, trace, transitions_of(case))
    covered = set()
    for view in (view for view in case.all_views if verdict.views[view.name].status is Status.PASSED):
        shape, checks = query_shape(case, view.name), verdict.views[view.name].checks
        labelled = list(step_labels(screened, view.name, shape, checks))
        covered |= coverage_of(shape, mode_for(harness.engine, case, view), labelled)
    return covered


def fewest_covering[Name](coverage: Mapping[Name, set[str]]) -> list[Name]:
    """Greedily, with ties going to the earlier; and then without any that later choices made needless."""
    uncovered, chosen = set[str]().union(*coverage.values()), []
    while uncovered:
        chosen.append(best := max(coverage, key=lambda name: len(coverage[name] & uncovered)))
        uncovered -= coverage[best]
    for name in list(chosen):
        if coverage[name] <= set[str]().union(*(coverage[other] for other in chosen if other != name)):
            chosen.remove(name)
    return chosen


def seeds_in(case: Case, workloads: Sequence[Workload]) -> Iterator[Seed]:
    """Its views that read nothing but one workload's tables and columns."""
    for query in (view.query for view in case.all_views):
        if not isinstance(tree := parse(query), exp.Query):
            continue
        tables = {name_of(t) for t in tree.find_all(exp.Table) if isinstance(t.this, exp.Identifier) and not cte_of(t)}
        for workload in (workload for workload in workloads if tables and tables <= workload.tables.keys()):
            draft, scopes = as_draft(query, workload), Scopes(workload.relations)
            if all(scopes.resolve(column) for column in draft.find_all(exp.Column)):
                yield Seed(workload.name, "grown", show(draft), "", ())
                break
