"""Choosing a case's views: a few mutations of some parent, picked for what they may find."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import cast

from sqlglot import exp

from fuzzer.features.registry import Feature as F
from fuzzer.features.registry import Shape
from fuzzer.features.shape import shape_of
from fuzzer.generate.aim import Focus
from fuzzer.generate.corpus import Corpus, Parent
from fuzzer.generate.grammar import Weights
from fuzzer.generate.plan import Plan
from fuzzer.generate.queries.draft import Draft
from fuzzer.generate.queries.finish import Definition, finish
from fuzzer.generate.queries.mutate import grown_seed, mutate, stacked_seed, typed_seed
from fuzzer.generate.queries.seeds import as_draft
from fuzzer.generate.refusals import Refusals
from fuzzer.generate.steering import UNSTEERED, Steering
from fuzzer.generate.streams.constraints import RowConstraints, constraints_of
from fuzzer.generate.traits import foreseen
from fuzzer.generate.vocabulary import TYPED, Vocabulary, typed_workload
from fuzzer.generate.workload import Workload, load_workload
from fuzzer.sql.scopes import Scopes

ATTEMPTS = 8
SYNTAX_VARIANTS = 3
GREED = 2  # a candidate that is wanted twice as much is chosen four times as often
MILD = 0.5  # an exponent that softens a chance: a shape that repeats known bugs may still hide other bugs
# The share of grown queries that start on the chosen workload's tables, not on the small schema.
GROWN_ON_WORKLOAD = 0.15
FROM_FOCUSED = 0.5  # under a focus, the share of cases whose parents have the feature already
AS_IT_IS = 0.5  # the chance of one mutation fewer, for a parent that is worth running for itself
OWN_SQL = "own"  # the origin of queries that are grown on the small schema alone


@dataclass
class Chosen:
    """A view, after any that parts of it were lifted into."""

    parent: Parent  # itself, as the draft that its children would start from
    definitions: list[Definition]
    shapes: dict[str, Shape]
    constraints: RowConstraints
    mode: str


@dataclass
class ViewChooser:
    workload: Workload
    weights: Weights
    modes: tuple[str, ...]
    steering: Steering
    focus: Focus
    vocabulary: Vocabulary | None = None
    corpus: Corpus = field(default_factory=Corpus)
    refusals: Refusals = field(default_factory=Refusals)

    def __post_init__(self) -> None:
        self._small = load_workload("small")
        self._seeds: dict[str, Parent] = {}

    @property
    def workloads(self) -> tuple[Workload, Workload]:
        return self._small, self.workload

    def knows(self, workload: str) -> bool:
        return workload in (self._small.name, self.workload.name)

    def choose(self, plan: Plan, rng: Random) -> tuple[Workload, list[Chosen]]:
        """The views, of which there may be none, and the workload whose tables they read."""
        workload, parents = self._parents(plan, rng)
        name_for = _view_names()
        plain = [self._plain_view(parents(), plan, name_for(True), rng)] if plan.plain else []
        chosen = (self._view(workload, parents, plan, name_for, rng) for _ in range(plan.views - len(plain)))
        return workload, plain + [view for view in chosen if view]

    def _mode(self, plan: Plan, rng: Random) -> str:
        if "production" in plan.traits:
            return "AUTO"
        if "scheduler" in plan.traits:
            return self.modes[0]
        mode = self.weights.choose(rng, "modes")
        return mode if mode in self.modes else self.modes[0]

    def _parents(self, plan: Plan, rng: Random) -> tuple[Workload, Callable[[], Parent]]:
        """The case's workload, and a source of parents whose tables overlap."""
        if "view_stack" in plan.traits:
            return self._small, lambda: Parent(self._small.name, "grown", stacked_seed(self._small, rng, self.weights))
        if plan.origin == TYPED and self.vocabulary:
            typed = typed_workload(self.vocabulary, self.weights, rng)

            def using_its_types() -> Parent:
                return Parent(TYPED, "grown", typed_seed(typed, rng, self.weights))

            return typed, using_its_types
        focused = self.focus.parents
        if focused and plan.origin != OWN_SQL and rng.random() < FROM_FOCUSED:
            return self._small, lambda: cast(Parent, focused.pick(rng))
        if plan.origin == "workload" and self.workload.queries:
            name = rng.choice(list(self.workload.queries))
            if name not in self._seeds:
                tree = as_draft(self.workload.queries[name], self.workload)
                self._seeds[name] = Parent(self.workload.name, f"{self.workload.name}/{name}", tree)
            return self.workload, lambda: self._seeds[name]
        if plan.origin == "corpus" and (first := self.corpus.pick(rng)):
            if first.workload != self._small.name:
                return self.workload, lambda: first
            return (
                self._small,
                lambda: first if rng.random() < 0.5 else self.corpus.pick(rng, first.workload) or first,
            )
        workload = self.workload if plan.origin != OWN_SQL and rng.random() < GROWN_ON_WORKLOAD else self._small
        seed = Parent(workload.name, "grown", grown_seed(workload, rng, self.weights))
        if workload is not self._small:
            return workload, lambda: seed
        return workload, lambda: Parent(workload.name, "grown", grown_seed(workload, rng, self.weights))

    def _plain_view(self, seed: Parent, plan: Plan, name: str, rng: Random) -> Chosen:
        """It selects the table's key, whichever columns that turns out to be."""
        tree = seed.tree.copy()
        tree.set("expressions", [exp.Star()])
        shapes = {name: shape_of(tree, self._small.relations) | foreseen(plan.traits)}
        constraints = constraints_of(seed.tree, Scopes(self._small.relations))
        return Chosen(seed, [Definition(name, tree, True)], shapes, constraints, self._mode(plan, rng))

    def _view(
        self,
        workload: Workload,
        parents: Callable[[], Parent],
        plan: Plan,
        name_for: Callable[[bool], str],
        rng: Random,
    ) -> Chosen | None:
        """The most wanted of a few candidates, in the first syntax variant that steering lets through."""
        mode, tables, stacked = self._mode(plan, rng), foreseen(plan.traits), "view_stack" in plan.traits
        explores = self.weights.chance(rng, "explore")
        weight = (UNSTEERED if explores else self.steering).sampling_weight
        wanted = self.steering.exploration_bonus if explores else weight
        keep_keys = self.weights.chance(rng, "select_keys") or not self.weights.allows(rng, "misplace_keys", MILD)
        hidden = {F.KEY_MISPLACED} if keep_keys or F.TABLE_KEYLESS in tables else set()
        rules = [rule - tables - {f"mode.{mode}"} for rule in self.heeded_refusals(rng)]

        def refusals(draft: Parent) -> int:
            return sum(map((draft.shape(workload) - hidden).issuperset, rules))

        for _ in range(1 if self.focus.parents is None else ATTEMPTS):
            candidates = [
                c
                for _ in range(self.weights.tables["candidates"])
                for c in self._descendants(parents(), workload, refusals, rng)
                if not refusals(c)
            ]
            if focused := [c for c in candidates if self.focus.target in c.shape(workload)]:
                candidates = focused
                if self.focus.parents is not None and workload is self._small:
                    self.focus.parents.add(focused[0])
                break
        shapes = [candidate.shape(workload) - hidden | tables for candidate in candidates]
        if not candidates:
            return None
        chosen = rng.choices(range(len(candidates)), [wanted(shape, mode) ** GREED for shape in shapes])[0]
        child, expected = candidates[chosen], weight(shapes[chosen], mode)
        constraints = constraints_of(child.tree, Scopes(workload.relations))
        for _ in range(SYNTAX_VARIANTS if constraints.instances else 0):
            definitions = finish(Draft(child.tree.copy(), workload, rng, self.weights), name_for, keep_keys, stacked)
            finished = {name: shape | tables for name, shape in _shapes_of(definitions, workload).items()}
            final = finished[definitions[-1].name]
            if not any(map(final.issuperset, rules)) and rng.random() * expected < weight(final, mode):
                return Chosen(child, definitions, finished, constraints, mode)
        return None

    def _descendants(
        self, parent: Parent, workload: Workload, refusals: Callable[[Parent], int], rng: Random
    ) -> list[Parent]:
        """A child, its child and so on. A mutation that the engine would refuse is undone."""
        line, wanted = [parent], int(self.weights.choose(rng, "mutations"))
        if parent.origin != "grown" or parent.workload == TYPED:
            wanted -= rng.random() < AS_IT_IS
        if not wanted:
            return line
        for _ in range(ATTEMPTS):
            child = Parent(workload.name, parent.origin, mutate(line[-1].tree, workload, rng, self.weights))
            if child.tree is not line[-1].tree and refusals(child) <= refusals(line[-1]):
                line.append(child)
            if len(line) > wanted:
                break
        return line[1:]

    def heeded_refusals(self, rng: Random) -> list[Shape]:
        return self.refusals.heeded(rng, self.weights.tables["chances"]["send_refused"])


def _view_names() -> Callable[[bool], str]:
    maintained, plain = count(1), count(1)
    return lambda is_maintained: f"v{next(maintained)}" if is_maintained else f"pv{next(plain)}"


def _shapes_of(definitions: list[Definition], workload: Workload) -> dict[str, Shape]:
    relations, named, shapes = dict(workload.relations), dict[str, Shape](), {}
    for name, tree, maintained in definitions:
        shapes[name] = shape_of(tree, relations, named)
        if len(definitions) > 1:
            named[name] = shapes[name] | {F.CHAIN if maintained else F.PLAIN_VIEW}
            relations[name] = Scopes(relations).outputs(tree)
    return shapes
