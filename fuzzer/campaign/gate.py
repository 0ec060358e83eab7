"""What a search asks the baseline, before anything else is done about a view."""

from collections import Counter
from dataclasses import dataclass, field

from fuzzer.backends.harness import Harness
from fuzzer.backends.session import mode_for
from fuzzer.campaign.messages import Report
from fuzzer.campaign.screen import Screened
from fuzzer.features.registry import MODE, Shape
from fuzzer.judge.baseline import Before, Change, before, change_in, mostly_recomputed
from fuzzer.judge.verdict import Failure, Status, ViewVerdict
from fuzzer.triage.old_bugs import OldBugs
from fuzzer.triage.signature import constructs_of
from fuzzer.triage.symptom import symptom_of, template


@dataclass
class Gate:
    baseline: Harness
    old_bugs: OldBugs
    _seen: Counter[tuple[str, ...]] = field(default_factory=Counter)

    def is_worse(self, screened: Screened, failure: Failure, timeout: float, report: Report) -> bool:
        answer = before(self.baseline, screened.case, failure, screened.trace, timeout)
        if answer is Before.UNTESTED:
            case = screened.case.only_views([failure.view]).until(failure.step)
            report.list_once(Change.ACCEPTED, symptom_of(failure).family, case)
        report.counters.old_failures += not answer.is_better
        return answer.is_better

    def note(
        self, screened: Screened, name: str, result: ViewVerdict, features: Shape, timeout: float, report: Report
    ) -> None:
        """Learn from a view that shows no regression, and list it if the baseline does more for it."""
        case = screened.case
        mode = mode_for(self.baseline.engine, case, next(view for view in case.all_views if view.name == name))
        if result.status is Status.FAILED and result.failure:
            self.old_bugs.note(features | {MODE + mode}, 1 - result.failure.step / (len(case.steps) + 1))
        elif result.status is Status.PASSED:
            self.old_bugs.note(features | {MODE + mode}, 0)
        is_refused = result.status is Status.REFUSED
        cause = template(result.reason.partition(": ")[2] or result.reason) if is_refused else mostly_recomputed(result)
        if not cause:
            return
        # Most are as they always were, so each kind is put to the baseline the 1st, 2nd, 4th time and so on.
        self._seen[kind := (mode, cause, *constructs_of(features)[:1])] += 1
        if self._seen[kind].bit_count() == 1 and (
            change := change_in(self.baseline, case, name, result, screened.trace, timeout)
        ):
            report.list_once(change, cause if is_refused else f"{cause}, in {mode} mode", case.only_views([name]))
