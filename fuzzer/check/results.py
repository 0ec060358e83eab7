"""The verdicts of `check` and `matrix`: their files, and the forms in which they are shown."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from fuzzer.check.assess import Answer, Assessment
from fuzzer.report import markdown
from fuzzer.report.files import save_finding
from fuzzer.report.folders import require_writable, write_file
from fuzzer.report.junit import Outcome
from fuzzer.report.text import first_line, plain


@dataclass
class Results:
    title: str
    out: Path
    rows: list[list[Assessment]] = field(default_factory=list)  # one for each view
    _files: dict[int, tuple[Path, Path]] = field(default_factory=dict)  # a wrong view's own script, and its finding's

    def add(self, row: list[Assessment]) -> None:
        self.rows.append(row)
        for assessment in row:
            if explanation := assessment.explanation:
                repro = save_finding(self.out / "findings", explanation.finding) / "repro.sql"
                stem = re.sub(r"[^\w.]+", "_", f"{assessment.view[:80]}.{assessment.mode}").lstrip(".")
                paths = (self.out / "views" / f"{stem}{f'.{number}' * (number > 1)}.sql" for number in count(1))
                script = next(path for path in paths if not path.exists())
                require_writable(script.parent)
                write_file(script, explanation.script)
                self._files[id(assessment)] = script, repro

    def _particulars(self, assessment: Assessment) -> Iterator[str]:
        if not (explanation := assessment.explanation):
            return
        script, repro = self._files[id(assessment)]
        yield from (f"after: {sql}" for sql in explanation.changes or ["creating it"])
        yield from [f"workaround: {explanation.workaround}"] * bool(explanation.workaround)
        yield from (f"    {line}" for line in explanation.cured_query.splitlines())
        yield f"on your tables: {script}"
        yield f"to report: {repro} ({explanation.finding.record.title})"

    def as_text(self, row: list[Assessment]) -> Iterator[str]:
        yield plain(row[0].view)
        for assessment in row:
            yield plain(f"    {assessment.mode:<12} {_in_words(assessment)}")
            yield from (plain(f"    {'':<12} {line}") for line in self._particulars(assessment))

    def as_json(self, row: list[Assessment]) -> Iterator[str]:
        for assessment in row:
            facts: dict[str, object] = {"view": assessment.view, "mode": assessment.mode, "verdict": assessment.answer}
            facts |= {"detail": assessment.detail, "notes": assessment.notes, "useful_checks": assessment.useful_checks}
            if explanation := assessment.explanation:
                script, repro = map(str, self._files[id(assessment)])
                facts |= {"changes": explanation.changes, "script": script}
                facts |= {"workaround": explanation.workaround, "cured_query": explanation.cured_query}
                facts |= {"finding": explanation.finding.record.id, "repro": repro}
            yield json.dumps(facts)

    def as_markdown(self, heading: str) -> str:
        def cell(assessment: Assessment | None) -> str:
            if assessment and (explanation := assessment.explanation):
                link = f"[**wrong**](findings/{explanation.finding.record.id}/repro.sql)"
                workaround = f"; workaround: {explanation.workaround}" * bool(explanation.workaround)
                words = "; ".join([explanation.finding.record.title, *assessment.notes])
                return f"{link}: {markdown.text(words + workaround)}"
            return markdown.text(_in_words(assessment)) if assessment else ""

        modes = list(dict.fromkeys(assessment.mode for row in self.rows for assessment in row))
        lines = [[heading, *modes], ["---"] * (len(modes) + 1)]
        for row in self.rows:
            by_mode = {assessment.mode: assessment for assessment in row}
            lines.append([markdown.text(row[0].view), *map(cell, map(by_mode.get, modes))])
        return f"# Support as measured: {markdown.text(self.title)}\n\n{markdown.grid(lines)}\n"

    def outcomes(self) -> list[Outcome]:
        return [
            Outcome(
                f"{a.view} ({a.mode})",
                "failure"
                if a.explanation
                else "passed"
                if a.answer in (Answer.CORRECT, Answer.RECOMPUTED)
                else "skipped",
                _in_words(a),
                "\n".join(self._particulars(a)),
            )
            for row in self.rows
            for a in row
        ]


def _in_words(assessment: Assessment) -> str:
    opening = {Answer.CORRECT: "correct", Answer.RECOMPUTED: "recomputed in full:"}
    words = [first_line(assessment.detail), *assessment.notes]
    return f"{opening.get(assessment.answer, f'{assessment.answer}:')} {'; '.join(words)}"
