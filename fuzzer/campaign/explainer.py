"""A finding for each failure of a fixed query, without shrinking one bug again for every query that meets it."""

from random import Random

from fuzzer.backends.harness import Harness
from fuzzer.campaign.casework import Casework, Suspect
from fuzzer.campaign.messages import Report
from fuzzer.case.model import Case
from fuzzer.judge.verdict import Failure, Kind
from fuzzer.report.files import Written
from fuzzer.shrink.neutralise import explain
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.shrinker import narrow
from fuzzer.triage.steering import Known


class Explainer:
    def __init__(self, harness: Harness) -> None:
        self._harness, self._casework = harness, Casework(harness, Known(), Random(0))
        self._written: dict[str, Written] = {}
        self._errors: dict[tuple[object, str], Written | None] = {}

    def finding_for(self, case: Case, failure: Failure) -> Written | None:
        """None if it does not fail again."""
        if failure.kind is not Kind.ERROR:
            return self._explained(case, failure)
        key = (case.views, failure.message)  # as in another mode
        if key not in self._errors:
            self._errors[key] = self._explained(case, failure)
        return self._errors[key]

    def _explained(self, case: Case, failure: Failure) -> Written | None:
        problem, report = Problem(self._harness, case, failure), Report()
        narrow(problem)
        # On a copy, since explaining may move on to another failure, and it is this one that was asked about.
        trigger = explain(Problem(self._harness, problem.case, problem.failure), self._casework.known)
        if trigger is None:
            self._casework.shrink(Suspect("", case, case, failure, frozenset(), counted=False), problem, report)
            self._casework.backlog.clear()
            self._written |= {written.record.id: written for written in report.findings}
            trigger = next(iter(report.news.triggers), None)
        return self._written.get(trigger.finding) if trigger else None
