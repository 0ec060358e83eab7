"""Making a whole case: views, then tables, rows and steps to suit them."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby
from random import Random
from typing import NamedTuple

from fuzzer.backends.session import mode_for, sql_of
from fuzzer.case.events import Act, events_of
from fuzzer.case.model import Case, View
from fuzzer.engines.base import Engine, option_features, options_of, with_options
from fuzzer.features.cases import features_of
from fuzzer.features.registry import MODE, Shape
from fuzzer.features.registry import Feature as F
from fuzzer.generate.aim import Aim, Focus, keep_to_modes
from fuzzer.generate.corpus import Parent
from fuzzer.generate.grammar import Weights
from fuzzer.generate.plan import Plan, Planner
from fuzzer.generate.rewrites import MAX_STEPS, Tables, rewritten
from fuzzer.generate.steering import UNSTEERED, Steering
from fuzzer.generate.streams import stream
from fuzzer.generate.streams.exhaustive import every_change
from fuzzer.generate.streams.scenarios import Context
from fuzzer.generate.streams.schema import lay_out
from fuzzer.generate.streams.table_model import TableModel
from fuzzer.generate.traits import traits_for, traits_present
from fuzzer.generate.views import MILD, OWN_SQL, Chosen, ViewChooser
from fuzzer.generate.vocabulary import TYPED, Vocabulary, definitions_for
from fuzzer.generate.workload import Workload
from fuzzer.sql.dialect import show
from fuzzer.sql.lexer import identifiers

FOCUS_ATTEMPTS = 20
CONCURRENT_STEPS = 6  # each has many statements, or takes a tick or two of the scheduler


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
    traits: frozenset[str]  # those that took effect
    planned: frozenset[str]


class Generator:
    def __init__(
        self,
        engine: Engine,
        workload: Workload,
        owns_server: bool = True,
        steering: Steering = UNSTEERED,
        lacks: frozenset[str] = frozenset(),
        aim: Aim | None = None,
        vocabulary: Vocabulary | None = None,
    ) -> None:
        self._aim = aim = aim or Aim()
        self.engine, self._owns_server, self._steering = engine, owns_server, steering
        self.weights = Weights(engine.weights, steering, lacks, aim.weights)
        if aim.modes:
            keep_to_modes(self.weights, aim.modes, engine.modes[0])
        self.focus = Focus(aim.focus, self.weights)
        self.views = ViewChooser(workload, self.weights, engine.modes, steering, self.focus, vocabulary)
        self.planner = Planner(self.weights)
        self._rare_traits = Counter[str]()

    def generate(self, rng: Random) -> Generated:
        """Under a focus, the first of several cases that has the feature; or else the last, so that work goes on."""
        if not self.focus.features:
            return self._generate(rng)
        self.focus.target = rng.choice(self.focus.features)
        for _ in range(FOCUS_ATTEMPTS):
            self.focus.begin_attempt(rng)
            generated = self._generate(rng)
            if self.focus.target in self.in_focus(generated.case):
                self.focus.note_hit(generated.traits | generated.planned)
                break
        return generated

    def is_aimed_at(self, case: Case) -> bool:
        modes = {mode_for(self.engine, case, view) for view in case.views}
        in_mode = modes <= set(self._aim.modes or self.engine.modes)
        return in_mode and (not self._aim.focus or bool(self.in_focus(case)))

    def in_focus(self, case: Case) -> set[str]:
        """The features of the focus that the case has."""
        if not self._aim.focus:
            return set()
        modes = {MODE + mode_for(self.engine, case, view) for view in case.views}
        found = modes.union(*(features_of(case, name, self.engine.modes[0]) for name in case.view_names))
        return found.intersection(self._aim.focus)

    def _generate(self, rng: Random) -> Generated:
        while True:
            plan = self.planner.plan(rng)
            plan = replace(plan, traits=frozenset(t for t in sorted(plan.traits) if self.weights.allows(rng, t)))
            plan = self._fitted(self._plain_at_times(plan), rng)
            workload, chosen = self.views.choose(plan, rng)
            if chosen:
                return self._assemble(plan, workload, chosen, rng)

    def _plain_at_times(self, plan: Plan) -> Plan:
        """A rare kind of table meets `SELECT *` the 1st, 2nd, 4th time and so on: an operator may hide its bugs."""
        rare = plan.traits & self.weights.tables["brings"].keys() if "view_stack" not in plan.traits else set()
        self._rare_traits.update(rare)
        is_due = any(self._rare_traits[trait].bit_count() == 1 for trait in rare)
        return replace(plan, origin=OWN_SQL, plain=True) if is_due else plan

    def _fitted(self, plan: Plan, rng: Random) -> Plan:
        if "scheduler" not in plan.traits or not (self._owns_server and self.engine.scheduler):
            steps = CONCURRENT_STEPS if "concurrent" in plan.traits else plan.steps
            return replace(plan, steps=steps, traits=plan.traits - {"scheduler"})
        traits = {name for name, chance in self.weights.tables["scheduler_traits"].items() if rng.random() < chance}
        # Its SQL runs as a superuser, so none may come from a user's workload or corpus.
        return Plan(OWN_SQL, min(plan.views, 2), CONCURRENT_STEPS, plan.traits - set(stream.BULK_ROWS) | traits)

    def _assemble(self, plan: Plan, workload: Workload, chosen: list[Chosen], rng: Random) -> Generated:
        several_modes = len(self.engine.modes) > 1
        plain, views, lineages = [], [], {}
        for item in chosen:
            for definition in item.definitions:
                query = show(definition.tree, copy=False)
                if not definition.maintained:
                    plain.append(f"CREATE VIEW {definition.name} AS {query}")
                    continue
                views.append(View(definition.name, query, item.mode if several_modes else None))
                draft = item.parent if definition is item.definitions[-1] else None
                lineages[definition.name] = Lineage(draft, item.shapes[definition.name], item.parent.origin)
        traits = traits_for(plan.traits, [lineage.shape for lineage in lineages.values()], self.weights, rng)
        nulls = (self._steering.damping_within(F.DATA_NULL, s, c.mode) for c in chosen for s in c.shapes.values())
        if any(rng.random() > damping**MILD for damping in nulls):
            traits |= {"no_nulls"}  # the way past a known bug that needs one, to any behind it
        used = {table for item in chosen for table in item.constraints.instances.values()}
        mentioned = {name for sql in (*plain, *(view.query for view in views)) for name in identifiers(sql)}
        layouts = lay_out([table for name, table in workload.tables.items() if name in used], mentioned, traits, rng)
        null_chance = 0 if "no_nulls" in traits else self.weights.tables["chances"]["null"]
        model = TableModel(
            rng,
            layouts,
            [item.constraints for item in chosen],
            null_chance,
            traits,
            typed=workload.values,
            awkward=workload.awkward,
        )
        scheduled = "scheduler" in traits
        setup = [] if "production" in traits or scheduled else self._settings(rng)
        tables = [sql for layout in layouts.values() for sql in layout.create_sql()]
        setup += definitions_for([*tables, *plain, *(view.query for view in views)]) if workload.name == TYPED else []
        setup += tables
        if scheduled and "wal" in traits:  # pg_trickle reads a table's changes from the WAL only then
            setup += [f"ALTER TABLE {layout.sql_name} REPLICA IDENTITY FULL" for layout in layouts.values()]
        setup += [
            *stream.first_rows(model),
            *(sql for layout in layouts.values() for sql in layout.trigger_sql()),
            *plain,
        ]
        leaves = [view for view in views if lineages[view.name].draft]
        has_stars = any(shape & {F.STAR, F.NATURAL} for item in chosen for shape in item.shapes.values())
        prints = any(
            shape & {F.AS_TEXT, F.CONCAT, F.FUNCTION, F.AGG_JSON} for item in chosen for shape in item.shapes.values()
        )
        context = Context(model, self.weights, leaves, self.engine, set(lineages), has_stars, prints, self._owns_server)
        kind = "scheduled_" if scheduled else "concurrent_" if "concurrent" in traits else ""
        steps = every_change(model) if "exhaustive" in traits and not kind else []
        if not steps:
            traits -= {"exhaustive"}
            is_unusual = workload.name == TYPED or any(
                t.partitioned or t.trigger or t.references for t in layouts.values()
            )
            steps = stream.steps(context, min(plan.steps, MAX_STEPS) if is_unusual else plan.steps, f"{kind}scenarios")
        if not kind and all(item.mode == "IMMEDIATE" for item in chosen):
            steps = stream.one_write_a_step(steps)
        header = [("engine", self.engine.name), ("origin", ", ".join(dict.fromkeys(p.parent.origin for p in chosen)))]
        header += [("settings", "default")] if "production" in traits else []
        header += [("upkeep", "scheduler")] * scheduled + [("capture", "wal")] * (scheduled and "wal" in traits)
        header += [("compare", "declarations")] * ("declarations" in traits)
        case = Case(tuple(setup), tuple(views), tuple(step for step, _ in steps), tuple(header))
        names = self.views.vocabulary.engine_names if self.views.vocabulary and "engine_names" in traits else []
        case, idle = rewritten(case, traits, Tables(layouts, names, rng))
        case = self._with_needed_settings(case, traits := traits - idle, rng)
        for view in case.all_views[len(views) :]:
            lineages[view.name] = lineages[view.name.partition("_")[0]]._replace(draft=None)
        case = self._with_options(case, lineages, rng)
        present = traits_present(traits, layouts, setup)
        return Generated(case, lineages, [labels for _, labels in steps[: len(case.steps)]], present, plan.traits)

    def _with_needed_settings(self, case: Case, traits: frozenset[str], rng: Random) -> Case:
        """Those without which the engine refuses what a trait does."""
        needed = [own.items() for trait, own in self.weights.tables["needs"].items() if trait in traits]
        settings = [
            f"SET {name} = '{value}'" for own in needed for name, value in own if self.engine.offers(name, value)
        ]
        return replace(case, setup=(*settings, *case.setup)) if settings and rng.random() < 0.7 else case

    def _with_options(self, case: Case, lineages: dict[str, Lineage], rng: Random) -> Case:
        """Some of the engine's options: those that change what is sent, and that it is not known to refuse."""

        def script(case: Case) -> list[list[str]]:
            return [sql_of(self.engine, case, act) for act in events_of(case) if isinstance(act, Act)]

        for name, variants in groupby(sorted(self.engine.options), lambda option: option.partition("=")[0]):
            if rng.random() >= self.weights.tables["options"].get(name, self.weights.tables["chances"]["use_option"]):
                continue
            other = with_options(case, [*options_of(case), rng.choice(list(variants))])
            added = option_features(other) - option_features(case)
            rules = [rule for rule in self.views.heeded_refusals(rng) if rule & added]
            asked = [self.features(other, view, lineages[view.name].shape) for view in other.views]
            is_refused = any(rule <= features for rule in rules for features in asked)
            if not is_refused and all(self.weights.allows(rng, f) for f in added) and script(other) != script(case):
                case = other
        return case

    def features(self, case: Case, view: View, shape: Shape) -> Shape:
        """All that the engine may refuse to create a view for."""
        return shape | option_features(case) | {f"mode.{mode_for(self.engine, case, view)}"}

    def _settings(self, rng: Random) -> list[str]:
        if not self.weights.chance(rng, "vary_settings"):
            return []
        listed: dict[str, list[str]] = self.weights.tables["settings"]
        settings = {n: live for n in listed if (live := [value for value in listed[n] if self.engine.offers(n, value)])}
        chosen = rng.sample(list(settings), min(rng.choice([1, 2, 3, 4, 5, 12, 12]), len(settings)))
        chosen = [n for n in chosen if self.weights.allows(rng, f"set.{n.split('.')[-1]}")]
        return [f"SET {name} = '{rng.choice(settings[name])}'" for name in chosen]
