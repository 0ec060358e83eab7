"""Gather passing cases for an engine's corpus, each with what it reaches: python -m tests.corpus.collect --help"""

import pickle
import time
from collections import Counter
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from random import Random

import typer

from fuzzer.backends.session import mode_for
from fuzzer.backends.target import Target, open_harness
from fuzzer.campaign.corpus import transitions_of, with_transitions
from fuzzer.campaign.coverage import TRANSITIONS, coverage_of, step_labels
from fuzzer.campaign.line_coverage import CounterReader
from fuzzer.campaign.screen import Screened, oversized, screen
from fuzzer.case.format import load_case, parse_case, render_case
from fuzzer.case.model import Statement
from fuzzer.coverage.llvm import Kind, count
from fuzzer.features.cases import query_shape
from fuzzer.generate.aim import Aim
from fuzzer.generate.cases import Generator
from fuzzer.generate.workload import load_workload
from fuzzer.judge.compare import Fetched
from fuzzer.judge.isolate import judge
from fuzzer.judge.verdict import Status
from fuzzer.oracle.both import expect
from fuzzer.oracle.duck import DuckOracle
from fuzzer.oracle.reference import reference_trace
from fuzzer.sql.lexer import names_in_order, verb
from fuzzer.sql.references import write_target
from tests.corpus.dense import dense_cases, without_first_rows, without_step

TIMEOUT = 0.5  # a case that is slower has no place in a quick corpus
DENSE_TRIES = 14
LENGTHS = (6, 12, 24)  # a case may be cut after this many steps
# Each case is quick and has one connection, and more have unusual tables and settings than in a campaign.
WEIGHTS = {"traits": {"concurrent": 0, "scheduler": 0, "keyless": 0.3}, "chances": {"use_option": 0.08}}


@dataclass
class Candidate:
    text: str
    steps: int  # of the text, that count
    seconds: float
    regions: frozenset  # of the engine's code, by number
    points: frozenset  # of semantic coverage
    situations: frozenset  # what its useful checks saw


def situations(case, view, before, after, labels, steps):
    """Which table was changed how, and what that did to the view's rows."""
    old, new = Counter(map(repr, before.rows)), Counter(map(repr, after.rows))
    effect = "+" * bool(new - old) + "-" * bool(old - new)
    changed = [row for row in (*before.rows, *after.rows) if old[repr(row)] != new[repr(row)]]
    seen = {*(labels & TRANSITIONS), *(f"null {min(i, 2)}" for row in changed for i, v in enumerate(row) if v is None)}
    seen |= {"duplicate" for row in map(repr, changed) if max(old[row], new[row]) > 1}
    seen |= {"partly" for row in map(repr, changed) if old[row] and new[row]}
    seen |= {"empty"} if not old or not new else {"others stay"} if old & new else set()
    order = list(dict.fromkeys(names_in_order(view.query)))
    writes = {(write_target(a.sql), verb(a.sql)) for step in steps for a in step.actions if isinstance(a, Statement)}
    writes = {(table, how) for table, how in writes if table in order}
    tables = sorted({write_target(s.sql) for s in case.statements()} & set(order), key=order.index)
    seen.add(" ".join(f"{min(tables.index(t), 2)} {how}" for t, how in writes) if len(writes) == 1 else "mixed")
    seen |= {"two tables"} if len({table for table, _ in writes}) > 1 else set()
    return {f"{effect} {label}" for label in seen}


class Collector:
    def __init__(self, harness, instrumented):
        self.harness = harness
        self.profile = CounterReader(harness) if instrumented else None

    def run_since(self, earlier):
        """The numbers of the regions that have run since `earlier` was read."""
        added = list(map(int.__sub__, self.profile.read(), earlier, strict=True))
        regions = enumerate(self.profile.regions)
        return {n for n, region in regions if region.kind in (Kind.CODE, Kind.BRANCH) and count(region.terms, added)}

    def candidates(self, case, tries=2):
        """The case as it would be stored, whole and cut short. What does not pass is left out, and it runs again."""
        if not case.views:
            return []
        case = parse_case(text := render_case(case))
        trace, marks = reference_trace(self.harness.plain, case, TIMEOUT), {}
        counters, started = self.profile and self.profile.read(), time.monotonic()

        def reader(definition, step, expected):
            nonlocal started
            if step in LENGTHS or step == len(case.steps):
                paused = time.monotonic()
                marks[step] = (paused - started, frozenset(self.run_since(counters) if counters else ()))
                started += time.monotonic() - paused
            return Fetched(definition, step, expected)

        verdict = judge(self.harness.subject, case, trace, TIMEOUT, reader=reader)
        if verdict.all_passed:
            return [self._candidate(text, case, trace, verdict, steps, *mark) for steps, mark in marks.items()]
        kept = [name for name, view in verdict.views.items() if view.status is Status.PASSED and not view.failure]
        if tries > 1 and kept:
            return self.candidates(case.only_views(kept), tries - 1)
        last = max(verdict.failures, key=lambda failure: failure.step, default=None)
        if tries > 2 and last and last.step:  # a stream that steps around an old bug still tests the code beside it
            return self.candidates(without_step(case, last.step), tries - 1)
        if tries > 2 and last and (empty := without_first_rows(case)) != case:
            return self.candidates(empty, tries - 1)
        if tries > 1 and last and last.step > 2:
            return self.candidates(case.only_views([last.view]).until(last.step - 1), tries - 1)
        return []

    def _candidate(self, text, case, trace, verdict, steps, seconds, regions):
        points, seen = set(), set()
        for view in case.views:
            shape, mode = query_shape(case, view.name), mode_for(self.harness.engine, case, view)
            checks = [check for check in verdict.views[view.name].checks if check.step <= steps]
            labelled = list(step_labels(Screened(case, trace, transitions_of(case)), view.name, shape, checks))
            points |= coverage_of(shape, mode, labelled)
            for first, (check, labels) in zip([0, *(check.step for check in checks)], labelled, strict=False):
                if check.changed:
                    before, after = (trace.checkpoints[n].views[view.name].rows for n in (first, check.step))
                    found = situations(case, view, before, after, labels, case.steps[first : check.step])
                    seen |= {f"{mode} {situation}" for situation in found}
        return Candidate(text, steps, seconds, regions, frozenset(points), frozenset(seen))

    def generated(self, seconds, seed):
        """A query that reaches something new becomes a parent."""
        harness, duck, reached = self.harness, DuckOracle(), set()
        generator = Generator(harness.engine, load_workload("tpch"), lacks=harness.lacks, aim=Aim(weights=WEIGHTS))
        rng, deadline = Random(seed), time.monotonic() + seconds
        while time.monotonic() < deadline:
            made = generator.generate(rng)
            case, trace = expect(duck, harness.plain, made.case, TIMEOUT)
            if trace.rejection or oversized(case, trace):
                continue
            screened = screen(case, trace, made.step_labels, 0.1, rng)
            found = self.candidates(with_transitions(screened.case, screened.labels))
            for name, lineage in made.lineages.items():
                kept = bool(found) and f"-- view {name}" in found[-1].text
                generator.views.refusals.note(lineage.shape, not kept)
                if kept and lineage.draft and not (found[-1].regions or found[-1].points) <= reached:
                    generator.views.corpus.add(lineage.draft)
            reached.update(*(candidate.regions or candidate.points for candidate in found))
            yield found


def main(
    engine: str,
    pool: Path,
    extension: str | None = None,
    instrumented: bool = False,
    seconds: float = 0,
    seed: int = 0,
    cases: Path | None = None,
    dense: bool = False,
):
    """Add to the file POOL: the cases in a folder, those for queries.sql, and then generated ones."""
    with open_harness(Target(engine, extension=extension)) as harness, pool.open("ab") as file:
        collector = Collector(harness, instrumented)
        given = (
            harness.prepare(load_case(path), str(path)) for path in (sorted(cases.rglob("*.sql")) if cases else ())
        )
        written = dense_cases(harness.engine.modes[:2], Random(seed)) if dense else ()
        for found in chain(
            map(collector.candidates, given),
            (
                collector.candidates(with_transitions(harness.prepare(case, "dense"), [frozenset()] * 2), DENSE_TRIES)
                for case in written
            ),
            collector.generated(seconds, seed),
        ):
            pickle.dump([vars(candidate) for candidate in found], file)
            file.flush()


if __name__ == "__main__":
    typer.run(main)
