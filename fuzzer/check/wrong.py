"""Telling the owner of a wrong view what makes it wrong, in the owner's own names, and what would cure it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from fuzzer.case.model import Case, Statement, Step
from fuzzer.case.transactions import without_undone
from fuzzer.check.extract import Extract
from fuzzer.diagnose.cures import candidate_cures
from fuzzer.findings.resolver import Resolver
from fuzzer.judge.compare import Unjudged
from fuzzer.judge.verdict import Failure
from fuzzer.report.files import Written
from fuzzer.report.repro import repro_sql
from fuzzer.shrink import stream_passes
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.stream_passes import WRITES
from fuzzer.sql.lexer import verb

WORKAROUNDS_TRIED = 3


@dataclass(frozen=True)
class Explanation:
    finding: Written  # which other views may share
    symptom: str
    changes: list[str]  # the statements that bring it about; none, if the view is wrong from the start
    script: str  # for psql, with the owner's tables, triggers and query
    workaround: str = ""
    cured_query: str = ""  # if the workaround is another query


def explained(
    resolver: Resolver, extract: Extract, case: Case, failure: Failure, passes: Callable[[Callable[[Case], Case]], bool]
) -> Explanation:
    """`passes` says whether the view passes all its checks, once an edit is made to each case."""
    own = Problem(resolver.harness, case.until(failure.step), failure)
    own.apply_all((_last_step_alone, stream_passes.drop_steps, _last_actions_alone, stream_passes.drop_actions))
    bare = own.fork()  # triggers can bring in hundreds of objects, which would be shrunk away one slow probe at a time
    bare.apply(
        lambda _: iter([replace(own.case, setup=tuple(s for s in own.case.setup if s not in extract.surroundings))])
    )
    if not (finding := resolver.finding_for(bare.case, bare.failure)):
        raise Unjudged(f"it failed once, and not again: {failure.message}")
    script = repro_sql(resolver.harness.engine, own.case, own.failure, finding.record.title, pins=True)
    changes = [statement.sql for statement in own.case.statements()]
    explanation = Explanation(finding, own.failure.message, changes, script)
    for name, cured in islice(_cures(own, finding), WORKAROUNDS_TRIED):
        if passes(partial(replace, views=cured.views, header=cured.header)):
            query = cured.views[-1].query
            return replace(explanation, workaround=name, cured_query=query * (query != case.views[-1].query))
    return explanation


def _last_step_alone(problem: Problem) -> Iterator[Case]:
    """The earlier statements join the setup as they are, so that the constraints and triggers allow them."""
    case = problem.case
    if len(case.steps) > 1:
        earlier = without_undone(case.until(len(case.steps) - 1)).statements()
        writes = (statement.sql for statement in earlier if verb(statement.sql) in WRITES)
        yield replace(case, setup=(*case.setup, *writes), steps=case.steps[-1:])


def _last_actions_alone(problem: Problem) -> Iterator[Case]:
    """A step may begin with rows that are only the parents of the one that matters."""
    case = problem.case
    actions = case.steps[0].actions if len(case.steps) == 1 else ()
    writes = [action.sql for action in actions if isinstance(action, Statement) and verb(action.sql) in WRITES]
    for cut in (len(writes) - 1, len(writes) // 2) if len(writes) > 1 else ():
        yield replace(case, setup=(*case.setup, *writes[:cut]), steps=(Step(tuple(map(Statement, writes[cut:]))),))


def _cures(own: Problem, finding: Written) -> Iterator[tuple[str, Case]]:
    """Those of the finding's workarounds that cure this view too, and leave its tables and its readers alone."""
    diagnosis, case = finding.record.diagnosis, own.case
    names = {trial.edit for trial in diagnosis.workarounds} if diagnosis else set()
    for name, cured in (cure for cure in candidate_cures(own) if cure[0] in names):
        is_alike = cured.setup == case.setup and cured.view_names == case.view_names
        if is_alike and (verdict := own.verdict(cured)) and verdict.all_passed:
            yield name, cured
