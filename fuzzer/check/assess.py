"""One verdict for a given view in each mode."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import count
from pathlib import Path as FilePath
from random import Random

from fuzzer.backends.harness import Harness
from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.case.model import Case, View
from fuzzer.check.catalogue import Catalogue, parse_catalogue, read_catalogue
from fuzzer.check.dry_run import NotInSqlite, random_case, start_dry_run
from fuzzer.check.files import GivenView, load_schema, load_views
from fuzzer.engines.base import Path
from fuzzer.findings.resolver import Resolver
from fuzzer.generate.grammar import Weights
from fuzzer.judge.compare import Unjudged
from fuzzer.judge.examine import TIMEOUT_SECONDS, examine
from fuzzer.judge.isolate import judge
from fuzzer.judge.verdict import Check, Status
from fuzzer.oracle.reference import reference_trace
from fuzzer.oracle.trace import Trace
from fuzzer.report.files import Written

# The search for checks ends with the case that brings this many steps for each check that is wanted.
STEPS_PER_CHECK = 5
_FALLBACK = re.compile(r"fall(ing|s)? ?back", re.IGNORECASE)


class Answer(StrEnum):
    CORRECT = "correct"
    RECOMPUTED = "recomputed"
    REFUSED = "refused"
    WRONG = "wrong"
    UNTESTED = "untested"
    NOT_IN_SQLITE = "not in SQLite"


@dataclass(frozen=True)
class Assessment:
    view: str
    mode: str
    answer: Answer
    detail: str
    useful_checks: int = 0
    finding: Written | None = None


def read_given(
    harness: Harness, schema: FilePath, views: list[GivenView], tell: Callable[[str], None]
) -> tuple[Catalogue, list[GivenView]]:
    if not isinstance(harness, PgHarness):
        return parse_catalogue(schema, tell), views
    with harness.plain.session(Case((), ()), TIMEOUT_SECONDS, clean=True) as session:
        session.set_up()
        load_schema(session.main, schema, tell)
        views = list(load_views(session.main, views))
        catalogue = read_catalogue(session.main)
    harness.plain.renew()
    return catalogue, views


def _free_name(catalogue: Catalogue) -> str:
    taken = {definition.name for definition in catalogue.definitions}
    return next(name for number in count(1) if (name := f"v{number}") not in taken)


class Assessor:
    def __init__(self, harness: Harness, catalogue: Catalogue, checks: int, seed: int, truncates: bool = True) -> None:
        self._harness, self._catalogue, self._checks, self._seed = harness, catalogue, checks, seed
        self._resolver, self._weights = Resolver(harness), Weights(harness.engine.weights, lacks=harness.lacks)
        self._weights.tables["given_view_changes"]["truncate"] *= truncates

    def assess(self, given: GivenView, modes: list[str]) -> Iterator[Assessment]:
        """Every mode gets the same cases, until the view has changed at enough steps."""
        view, plain = View(_free_name(self._catalogue), given.query), self._harness.plain

        @cache
        def made(number: int) -> tuple[Case, Trace]:
            with start_dry_run(plain, self._catalogue, (view,), Random(f"{self._seed}/{number}")) as dry_run:
                case = random_case(dry_run, self._weights)
            return case, reference_trace(plain, case, TIMEOUT_SECONDS, with_tables=False)

        for mode in modes:
            try:
                yield self._in_mode(given.label, mode, map(made, count()))
            except Unjudged as reason:
                answer = Answer.NOT_IN_SQLITE if isinstance(reason, NotInSqlite) else Answer.UNTESTED
                yield Assessment(given.label, mode, answer, str(reason))

    def _in_mode(self, label: str, mode: str, cases: Iterator[tuple[Case, Trace]]) -> Assessment:
        harness, wanted = self._harness, self._checks
        changed: list[Check] = []
        steps = 0
        while len(changed) < wanted and steps < wanted * STEPS_PER_CHECK:
            case, trace = next(cases)
            case = harness.prepare(case, label).with_header("mode", mode if len(harness.engine.modes) > 1 else None)
            verdict = judge(harness.subject, case, trace, TIMEOUT_SECONDS)
            verdict = examine(harness, case) if verdict.failures else verdict
            (result,) = verdict.views.values()
            if result.failure:
                finding = self._resolver.finding_for(case, result.failure)
                if finding is None:
                    raise Unjudged(f"it failed once, and not again: {result.failure.message}")
                return Assessment(label, mode, Answer.WRONG, finding.record.title, finding=finding)
            if result.status is Status.REFUSED:
                return Assessment(label, mode, Answer.REFUSED, result.reason)
            if result.status is not Status.PASSED:
                raise Unjudged(result.reason)
            changed += [check for check in result.checks if check.changed]
            steps += max(1, len(case.steps))
        return _passed(label, mode, changed, list(filter(_FALLBACK.search, result.notices)))


def _passed(label: str, mode: str, changed: list[Check], warnings: list[str]) -> Assessment:
    if not changed:
        raise Unjudged("no change that was tried altered its rows")
    useful = [check for check in changed if check.useful]
    reasons = Counter(check.upkeep.detail for check in changed if check.upkeep.path is Path.RECOMPUTED)
    if not useful and not reasons:
        raise Unjudged("its rows were right, but the engine did not say how it kept them so")
    if not useful:
        return Assessment(label, mode, Answer.RECOMPUTED, (warnings or [reasons.most_common(1)[0][0]])[0])
    notes = [f"over {len(useful)} useful checks"]
    if all(check.upkeep.path is Path.RECONCILED for check in useful):
        notes.append("the engine runs the whole query after each delta, to mend it")
    notes += [f"{number} more recomputed: {reason}" for reason, number in reasons.items()]
    return Assessment(label, mode, Answer.CORRECT, "; ".join(notes), len(useful))
