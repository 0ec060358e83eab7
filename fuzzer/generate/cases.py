"""Making a whole case: views from parents and mutations, then tables, rows and steps to suit them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random
from typing import NamedTuple

from fuzzer.case.lexer import identifiers, quote_name, rename
from fuzzer.case.model import Case, View
from fuzzer.engines.base import Engine
from fuzzer.generate.corpus import Corpus, Parent
from fuzzer.generate.grammar import Weights, catalogue
from fuzzer.generate.plan import Plan, Planner
from fuzzer.generate.queries.draft import Draft
from fuzzer.generate.queries.finish import Definition, finish
from fuzzer.generate.queries.mutate import grown_seed, mutate
from fuzzer.generate.queries.seeds import as_draft
from fuzzer.generate.streams import stream
from fuzzer.generate.streams.scenarios import Stage
from fuzzer.generate.streams.schema import Layout, lay_out
from fuzzer.generate.streams.wants import Wants, wants_of
from fuzzer.generate.streams.world import World
from fuzzer.generate.workload import Workload, load_workload
from fuzzer.sql.dialect import show
from fuzzer.sql.scopes import Scopes
from fuzzer.sql.shape import OPERATORS, Shape, shape_of

ATTEMPTS = 8
SPELLINGS = 3
GREED = 2  # a candidate that is wanted twice as much is chosen four times as often
# The share of grown queries that start on the chosen workload's tables, not on the small schema.
GROWN_ON_WORKLOAD = 0.15
_MERGES_ROWS = {
    "aggregate",
    "distinct",
    "distinct_on",
    "set_operation",
    "window",
    "limit",
    "using",
    "natural",
}
_MULTIPLIES_ROWS = {
    "table_reused",
    "cte_reused",
    "three_tables",
    "join.cross",
    "nonequi",
    "recursive",
    "agg.array",
    "agg.string",
    "agg.json",
}

# How much a view of this shape, in this mode, is wanted.
Preference = Callable[[Shape, str], float]


class Lineage(NamedTuple):
    """Where a view came from. `draft` is what its children would start from."""

    draft: Parent | None
    shape: Shape
    origin: str


@dataclass
class Generated:
    case: Case
    lineages: dict[str, Lineage]
    step_labels: list[frozenset[str]]
    traits: frozenset[str]


@dataclass
class _Pending:
    parent: Parent
    definitions: list[Definition]
    shapes: dict[str, Shape]
    wants: Wants
    mode: str


@dataclass
class Generator:
    engine: Engine
    workload: Workload
    corpus: Corpus = field(default_factory=Corpus)
    welcome: Preference = lambda shape, mode: 1.0  # less where known bugs lie
    appeal: Preference = lambda shape, mode: 1.0  # more where little has been tried
    weights: Weights = field(init=False)

    def __post_init__(self) -> None:
        self.weights = Weights(self.engine.name)
        self._planner = Planner(self.weights)
        self._small = load_workload("small")
        self._seeds: dict[str, Parent] = {}

    def workloads(self) -> dict[str, Workload]:
        return {workload.name: workload for workload in (self._small, self.workload)}

    def generate(self, rng: Random) -> Generated:
        while True:
            plan = self._planner.plan(rng)
            plan = replace(
                plan, traits=frozenset(t for t in sorted(plan.traits) if self.weights.allows(rng, t))
            )
            workload, parents = self._parents(plan, rng)
            modes = self._modes(plan, rng)
            name_for = _view_names()
            pending = [
                p
                for _ in range(plan.views)
                if (p := self._view(workload, parents, modes(), _foreseen(plan.traits), name_for, rng))
            ]
            if pending:
                return self._assemble(plan, workload, pending, rng)

    def _modes(self, plan: Plan, rng: Random) -> Callable[[], str]:
        if "production" in plan.traits:
            return lambda: "AUTO"
        return lambda: (
            self.weights.choose(rng, "modes") if len(self.engine.modes) > 1 else self.engine.modes[0]
        )

    def _parents(self, plan: Plan, rng: Random) -> tuple[Workload, Callable[[], Parent]]:
        """The case's workload, and a source of parents whose tables overlap."""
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
        workload = self.workload if rng.random() < GROWN_ON_WORKLOAD else self._small
        seed = Parent(workload.name, "grown", grown_seed(workload, rng, self.weights))
        if workload is not self._small:
            return workload, lambda: seed
        return workload, lambda: Parent(workload.name, "grown", grown_seed(workload, rng, self.weights))

    def _view(
        self,
        workload: Workload,
        parents: Callable[[], Parent],
        mode: str,
        tables: Shape,
        name_for: Callable[[bool], str],
        rng: Random,
    ) -> _Pending | None:
        """The most wanted of a few candidates, in the first spelling that is welcome."""
        lenient = self.weights.chance(rng, "send_refused")  # a newer release may take what this one refuses
        keep_keys = self.weights.chance(rng, "select_keys")
        hidden = {"key_misplaced"} if keep_keys or "table.keyless" in tables else set()
        candidates = [
            c
            for _ in range(self.weights.tables["candidates"])
            for c in self._descendants(parents(), workload, lenient, rng)
        ]
        if not lenient:
            candidates = [
                candidate for candidate in candidates if not self._refusals(candidate.shape(workload))
            ]
        shapes = [candidate.shape(workload) - hidden | tables for candidate in candidates]
        if not candidates:
            return None
        scores = [self.welcome(shape, mode) * self.appeal(shape, mode) for shape in shapes]
        chosen = rng.choices(range(len(candidates)), [score**GREED for score in scores])[0]
        child, expected = candidates[chosen], self.welcome(shapes[chosen], mode)
        wants = wants_of(child.tree, Scopes(workload.relations))
        for _ in range(SPELLINGS if wants.instances else 0):
            definitions = finish(Draft(child.tree.copy(), workload, rng, self.weights), name_for, keep_keys)
            spelt = {name: shape | tables for name, shape in shapes_of(definitions, workload).items()}
            final = spelt[definitions[-1].name]
            if (lenient or not self._refusals(final)) and rng.random() * expected < self.welcome(final, mode):
                return _Pending(child, definitions, spelt, wants, mode)
        return None

    def _descendants(self, parent: Parent, workload: Workload, lenient: bool, rng: Random) -> list[Parent]:
        """A child, its child and so on. A mutation that the engine would refuse is undone."""
        line, wanted = [parent], int(self.weights.choose(rng, "mutations"))
        for _ in range(ATTEMPTS):
            child = Parent(workload.name, parent.origin, mutate(line[-1].tree, workload, rng, self.weights))
            worse = self._refusals(child.shape(workload)) > self._refusals(line[-1].shape(workload))
            if child.tree is not line[-1].tree and (not worse or lenient):
                line.append(child)
            if len(line) > wanted:
                break
        return line[1:]

    def _refusals(self, shape: Shape) -> int:
        return sum(features <= shape for features in self.weights.refused)

    def _assemble(self, plan: Plan, workload: Workload, pending: list[_Pending], rng: Random) -> Generated:
        several_modes = len(self.engine.modes) > 1
        plain, views, lineages = [], [], {}
        for item in pending:
            for definition in item.definitions:
                query = show(definition.tree, copy=False)
                if not definition.maintained:
                    plain.append(f"CREATE VIEW {definition.name} AS {query}")
                    continue
                views.append(View(definition.name, query, item.mode if several_modes else None))
                draft = item.parent if definition is item.definitions[-1] else None
                lineages[definition.name] = Lineage(draft, item.shapes[definition.name], item.parent.origin)
        shapes = [lineage.shape for lineage in lineages.values()]
        present = plan.traits.union(*shapes)
        invited = {
            trait
            for feature, chances in self.weights.tables["invites"].items()
            for trait, chance in chances.items()
            if feature in present and rng.random() < chance and self.weights.allows(rng, trait)
        }
        traits = _safe_traits(plan.traits | invited, shapes)
        used = {table for item in pending for table in item.wants.instances.values()}
        mentioned = {name for sql in (*plain, *(view.query for view in views)) for name in identifiers(sql)}
        layouts = lay_out(
            [table for name, table in workload.tables.items() if name in used], mentioned, traits, rng
        )
        null_chance = 0 if "no_nulls" in traits else self.weights.tables["chances"]["null"]
        world = World(rng, layouts, [item.wants for item in pending], null_chance, traits)
        setup = self._settings(rng) if "production" not in traits else []
        setup += [sql for layout in layouts.values() for sql in layout.create_sql()]
        setup += [
            *stream.first_rows(world),
            *(sql for layout in layouts.values() for sql in layout.trigger_sql()),
            *plain,
        ]
        leaves = [view for view in views if lineages[view.name].draft]
        steps = stream.steps(Stage(world, self.weights, leaves), plan.steps)
        if all(item.mode == "IMMEDIATE" for item in pending):
            steps = stream.one_write_a_step(steps)
        header = [
            ("engine", self.engine.name),
            ("origin", ", ".join(dict.fromkeys(p.parent.origin for p in pending))),
        ]
        header += [("settings", "default")] if "production" in traits else []
        case = Case(tuple(setup), tuple(views), tuple(step for step, _ in steps), tuple(header))
        if "quoted_names" in traits:
            case = _with_quoted_names(case, layouts, rng)
        for view in case.all_views[len(views) :]:
            lineages[view.name] = lineages[view.name.rpartition("_")[0]]._replace(draft=None)
        return Generated(
            case, lineages, [labels for _, labels in steps], _traits_present(traits, layouts, setup)
        )

    def _settings(self, rng: Random) -> list[str]:
        settings: dict[str, list[str]] = self.weights.tables["settings"]
        if not settings or not self.weights.chance(rng, "vary_settings"):
            return []
        chosen = rng.sample(list(settings), rng.randint(1, min(5, len(settings))))
        chosen = [
            n for n in chosen if self.engine.offers(n) and self.weights.allows(rng, f"set.{n.split('.')[-1]}")
        ]
        return [f"SET {name} = '{rng.choice(settings[name])}'" for name in chosen]


def _foreseen(traits: frozenset[str]) -> Shape:
    """The features that these traits will give a case's tables."""
    features = {
        "keyless": "table.keyless",
        "deferrable_key": "table.deferrable",
        "partitions": "table.partitions",
    }
    return frozenset(features[trait] for trait in traits & features.keys())


def _view_names() -> Callable[[bool], str]:
    maintained, plain = count(1), count(1)
    return lambda is_maintained: f"v{next(maintained)}" if is_maintained else f"pv{next(plain)}"


def shapes_of(definitions: list[Definition], workload: Workload) -> dict[str, Shape]:
    relations, named, shapes = dict(workload.relations), dict[str, Shape](), {}
    for name, tree, maintained in definitions:
        shapes[name] = shape_of(tree, relations, named)
        if len(definitions) > 1:
            named[name] = shapes[name] | {"chain" if maintained else "plain_view"}
            relations[name] = Scopes(relations).outputs(tree)
    return shapes


def _safe_traits(traits: frozenset[str], shapes: list[Shape]) -> frozenset[str]:
    """Leave out the kinds of data for which these views have no single right answer, or a huge one."""
    unsafe = set(list(trait for trait in catalogue().awkward if trait in traits)[1:])
    for shape in shapes:
        if shape & {"arithmetic", "division", "cast", "agg.stat", "window.stat", "recursive", "agg.ordered"}:
            unsafe.add("limits")
        if shape & {"cast", "function", "agg.stat", "window.stat", "agg.ordered"}:
            unsafe.add("nan")
        if "as_text" in shape and shape & _MERGES_ROWS:
            unsafe.add("scales")  # which of 1.0 and 1.00 stands for both is the engine's choice
        if shape & _MULTIPLIES_ROWS:
            unsafe |= {"hundreds_of_rows", "thousands_of_rows"}
        if shape & OPERATORS - {"aggregate", "distinct", "where", "having", "expression", "rename", "join"}:
            unsafe.add("thousands_of_rows")
    return traits - unsafe


def _with_quoted_names(case: Case, layouts: dict[str, Layout], rng: Random) -> Case:
    names = [*layouts, *dict.fromkeys(name for layout in layouts.values() for name in layout.read)]
    names = [name for name in names if quote_name(name) == name]
    chosen = rng.sample(names, min(len(names), rng.randint(1, 3)))
    spellings = {name: rng.choice([name.capitalize(), name.upper(), f"{name} x"]) for name in chosen}
    return case.map_sql(lambda sql: rename(sql, spellings))


def _traits_present(traits: frozenset[str], layouts: dict[str, Layout], setup: list[str]) -> frozenset[str]:
    """The traits that really took effect: some need a column that the tables may not have."""
    tables = layouts.values()
    actual = {
        "single_key": any(len(t.key) == 1 for t in tables),
        "composite_key": any(len(t.key) > 1 for t in tables),
        "deferrable_key": any(t.deferrable for t in tables),
        "unique_column": any(t.unique for t in tables),
        "index": any(t.indexed for t in tables),
        "check": any(t.checked for t in tables),
        "foreign_key": any(t.references for t in tables),
        "partitions": any(t.partitioned for t in tables),
        "trigger": any(t.trigger for t in tables),
        **dict.fromkeys(stream.BULK_ROWS, False),  # the step that inserts them has a label of its own
        "settings": any(sql.startswith("SET") for sql in setup),
    }
    kinds = {t.columns[name].kind for t in tables for name in t.read if name not in t.key}
    actual |= {
        trait: trait in traits and not kinds.isdisjoint(values)
        for trait, values in catalogue().awkward.items()
    }
    return frozenset(traits - actual.keys() | {trait for trait, present in actual.items() if present})
