"""What a campaign says when it ends: on the terminal, as JUnit XML, and as Markdown for a comment."""

import shlex
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from fuzzer.backends.target import Target
from fuzzer.campaign.messages import UNFAMILIAR, SavedFailure
from fuzzer.campaign.state import Progress, example_file
from fuzzer.cli.display import share, status_line
from fuzzer.features.registry import Feature as F
from fuzzer.judge.baseline import Change
from fuzzer.judge.verdict import Kind
from fuzzer.report.files import Record, templates
from fuzzer.report.groups import Group, groups_of
from fuzzer.report.junit import Outcome
from fuzzer.report.text import clock, counted, plain
from fuzzer.triage.decisions import Decision
from fuzzer.triage.signature import REGRESSION

MAX_IN_COMMENT = 10  # of each list. GitHub takes 65,536 characters
MAX_CASE_IN_COMMENT = 3000
_HEADINGS = {
    UNFAMILIAR: "These read as deliberate refusals, and are no findings. Judge each by its case:",
    Change.REFUSED: "Newly refused, and maintained by the baseline:",
    Change.RECOMPUTED: "Newly recomputed, where the baseline applies deltas:",
    Change.ACCEPTED: "These fail, but do not count, since the baseline cannot run them:",
}


@dataclass
class Policy:
    """Which findings make a run exit 1."""

    fail_on: set[str]
    decisions: dict[str, Decision]
    known: list[SavedFailure]

    @cached_property
    def _kinds(self) -> dict[str | None, Kind]:
        return {saved.known_as: saved.kind for saved in self.known if saved.kind}

    def milder_before(self, record: Record) -> Kind | None:
        was = self._kinds.get(record.id)
        return was if was and Kind(record.kind).severity < was.severity else None

    def decision(self, record: Record) -> Decision:
        """It was made about the finding as it was then, so it does not cover one that has become worse."""
        return Decision() if self.milder_before(record) else self.decisions.get(record.id, Decision())

    def counts(self, record: Record) -> bool:
        return record.kind in self.fail_on and not self.decision(record).settled


@dataclass
class Conclusion:
    out: Path
    target: Target  # as a replay would name it
    policy: Policy
    progress: Progress
    summary: dict[str, Any]
    records: list[Record]  # the most severe first

    @cached_property
    def groups(self) -> list[Group]:
        return groups_of(self.records)

    @cached_property
    def outcomes(self) -> list[Outcome]:
        found = [
            Outcome(r.id, "failure" if self.policy.counts(r) else "skipped", f"[{r.kind}] {r.title}", self.command(r))
            for r in self.records
        ]
        hit = [Outcome(identity, "skipped", line) for identity, line in self.known_hits.items()]
        return [
            Outcome(f"campaign of {self.progress.counters.checks} checks", "passed"),
            *found,
            *hit,
            *self.unexplained,
        ]

    @property
    def failed(self) -> bool:
        return any(outcome.verdict == "failure" for outcome in self.outcomes)

    @cached_property
    def unexplained(self) -> list[Outcome]:
        """A failure for each thing that went wrong, but that no new finding shows."""
        shown = {record.kind for record in self.records if self.policy.counts(record)}
        kinds = {*self.progress.waiting.values(), *self.progress.dropped} & self.policy.fail_on - shown
        unshrunk = "A failure that no finding explains was seen, but not shrunk"
        found = [Outcome(f"unshrunk {kind}", "failure", f"[{kind}] {unshrunk}") for kind in Kind if kind in kinds]
        if (broken := self.summary["environment"].get("broken_canary")) and not self.records and self.policy.fail_on:
            found.append(
                Outcome(
                    "canary", "failure", f"The baseline maintains the canary's view, and this build does not: {broken}"
                )
            )
        return found

    @cached_property
    def known_hits(self) -> dict[str, str]:
        titles = {saved.known_as: f" {saved.record.title}".rstrip() for saved in self.policy.known if saved.record}
        return {
            identity: f"Known finding {identity} took {counted(hits, 'hit')}:{titles.get(identity, '')}".rstrip(":")
            for identity, hits in self.progress.known_hits.most_common()
        }

    @cached_property
    def lists(self) -> dict[str, list[tuple[Path, str]]]:
        """Under each heading, a case and a line for each cause."""
        found: dict[str, list[tuple[Path, str]]] = {heading: [] for heading in _HEADINGS.values()}
        for tally, views in sorted(self.progress.tallies.items()):
            label, _, cause = tally.partition(": ")
            if label in _HEADINGS:
                found[_HEADINGS[label]].append((example_file(self.out, tally), f"{cause} ({counted(views, 'view')})"))
        return {heading: entries for heading, entries in found.items() if entries}

    def command(self, record: Record) -> str:
        trust = ["--trust"] * (self.target.trust or F.CHANGE_SCHEDULER in record.features)
        folder = self.out / "findings" / record.id
        return shlex.join(["deltafuzz", "replay", str(folder), *self.target.replay_arguments(), *trust])

    def print(self, focus: tuple[str, ...]) -> None:
        for first, record in ((group.first, each) for group in self.groups for each in group.records):
            notes = [counted(record.hits, "hit"), "" if record.stable else "unstable"]
            notes += [f"from {record.origin}" if "/" in record.origin else "", str(self.policy.decision(record))]
            notes += [f"worse than the known {was}"] if (was := self.policy.milder_before(record)) else []
            notes += ["a regression"] * (REGRESSION in record.signature)
            line = f"{record.id} [{record.kind}] {record.title} ({', '.join(filter(None, notes))})"
            lines = [line, f"    {self.command(record)}"] if record is first else [f"    Variant: {line}"]
            print(*map(plain, lines), sep="\n")
        if len(self.groups) < len(self.records):
            print(f"{len(self.records)} findings, of {counted(len(self.groups), 'likely cause')}")
        for line in (*self.known_hits.values(), *(outcome.message for outcome in self.unexplained)):
            print(plain(line))
        for heading, entries in self.lists.items():
            print(heading, *(plain(f"    {file}: {line}") for file, line in entries), sep="\n")
        for feature in focus:
            having = self.progress.tallies[f"focus {feature}"]
            print(f"Focus: {share(having, self.progress.counters.cases)} of the cases had {feature}")
        if left := self.summary["controls_left"]:
            print(f"The run ended before {left} of the cases that passed before were replayed.")
        print(status_line(self.summary))

    def markdown(self) -> str:
        def case_of(record: Record) -> str:
            file = self.out / "findings" / record.id / "case.sql"
            text = file.read_text("utf-8", "replace") if file.exists() else ""
            return text if len(text) <= MAX_CASE_IN_COMMENT else ""

        counting = groups_of([record for record in self.records if self.policy.counts(record)])
        return (
            templates()
            .get_template("summary.md.j2")
            .render(
                run=self, summary=self.summary, counting=counting, case_of=case_of, most=MAX_IN_COMMENT, clock=clock
            )
        )
