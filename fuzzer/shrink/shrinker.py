"""The order in which the passes run, and what comes out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from fuzzer.case.model import Case
from fuzzer.case.tables import table_definitions
from fuzzer.features.registry import Feature as F
from fuzzer.judge.verdict import Kind
from fuzzer.shrink import (
    clause_edits,
    concurrency_passes,
    name_passes,
    row_passes,
    setup_passes,
    stream_passes,
    structure_edits,
    swap_edits,
    table_passes,
)
from fuzzer.shrink.edits import over_queries
from fuzzer.shrink.flat_input import flat_input
from fuzzer.shrink.problem import Pass, Problem
from fuzzer.triage.signature import constructs_of, signature


def _simpler_aggregates(problem: Problem) -> Iterator[Case]:
    """Each aggregate has its own rule for when it is NULL. Where that is what goes wrong, another has another bug."""
    symptom = problem.symptom
    if not (symptom.missing and symptom.extra and symptom.over_nulls):
        yield from over_queries(swap_edits.simpler_aggregates)(problem)


def _together(*reductions: Pass) -> Pass:
    """Tried once, before the same passes one by one."""
    return lambda problem: problem.at_once(reductions)


_UNREAD = (table_passes.drop_unread_relations, table_passes.drop_unread_columns)

# A few probes that leave one view and, usually, one statement: enough to tell a repeat from a new bug.
NARROW: tuple[Pass, ...] = (
    concurrency_passes.calmer,
    stream_passes.drop_options,
    stream_passes.drop_views,
    stream_passes.drop_ddl,
    row_passes.shorten_series,
    stream_passes.fold_steps,
    stream_passes.drop_transactions,
    stream_passes.single_statement,
    concurrency_passes.fewer_connections,
    concurrency_passes.plain_transactions,
    concurrency_passes.without_refreshes,
)
# Surroundings come first: a case that keeps an odd table or setting could slide into the bugs of those.
SURROUNDINGS: tuple[Pass, ...] = (
    setup_passes.one_schema,
    setup_passes.tables_as_read,
    table_passes.drop_unread_relations,
    stream_passes.default_settings,
    stream_passes.plain_statements,
    table_passes.drop_setup,
    table_passes.plain_tables,
    table_passes.ordinary_keys,
    table_passes.distinct_rows,
    name_passes.unquoted_names,
    over_queries(name_passes.plain_intervals),
    over_queries(name_passes.explicit_names),
    over_queries(swap_edits.with_keys),
)
CLAUSES: tuple[Pass, ...] = (
    over_queries(structure_edits.drop_sources),
    over_queries(clause_edits.drop_conditions),
    over_queries(structure_edits.flatten_sources),
    over_queries(clause_edits.drop_grouping),
)
QUERY: tuple[Pass, ...] = (
    over_queries(structure_edits.take_part),
    over_queries(clause_edits.drop_outputs),
    *CLAUSES,
    over_queries(clause_edits.drop_clauses),
    over_queries(clause_edits.hoist_operands),
    over_queries(clause_edits.constant_subqueries),
    over_queries(clause_edits.plain_names),
)
STREAM: tuple[Pass, ...] = (
    _together(*_UNREAD),
    table_passes.drop_unread_relations,
    stream_passes.drop_steps,
    stream_passes.drop_actions,
    table_passes.drop_columns,
    row_passes.exaggerate_changes,
    row_passes.drop_rows,
    stream_passes.drop_writes,
    stream_passes.trim_statements,
)
# These make nothing smaller. They try the plainest form of what is left.
QUERY_SWAPS: tuple[Pass, ...] = (
    structure_edits.inline_views,
    over_queries(structure_edits.inline_ctes),
    over_queries(structure_edits.tables_for_constants),
    over_queries(swap_edits.simpler_joins),
    over_queries(swap_edits.simpler_set_operations),
    over_queries(swap_edits.simpler_subqueries),
    _simpler_aggregates,
    over_queries(swap_edits.simpler_conditions),
)
SWAPS: tuple[Pass, ...] = (
    *QUERY_SWAPS,
    table_passes.text_columns,
    row_passes.integer_columns,
    stream_passes.split_updates,
    row_passes.fill_nulls,
    row_passes.small_numbers,
    flat_input,
)
# The rest come after the signature is taken, since they would blur it: few bugs need a table to have no key.
WITHOUT_KEYS: tuple[Pass, ...] = (
    table_passes.drop_keys,
    over_queries(clause_edits.drop_outputs, may_drop_keys=True),
    table_passes.drop_columns,
)
COSMETIC: tuple[Pass, ...] = (
    over_queries(name_passes.brief_names, may_drop_keys=True),
    name_passes.canonical_names,
    row_passes.short_texts,
)
_KEYS_MISSING = frozenset({F.TABLE_KEYLESS, F.KEY_MISPLACED})


@dataclass(frozen=True)
class Reduced:
    case: Case
    signature: tuple[str, ...]
    forms: list[frozenset[str]]  # its features when it first could not be made smaller, and at the end


def _simplest_timing(problem: Problem) -> None:
    """A bug that needs neither concurrency nor a late creation may show otherwise with them, so any failure will do."""
    for calming in (concurrency_passes.one_after_another, stream_passes.created_afresh):
        for candidate in calming(problem):
            problem.move_to(candidate, lambda _: True)


def narrow(problem: Problem) -> Problem:
    _simplest_timing(problem)
    likely = (stream_passes.last_step_alone, stream_passes.only_failing_view, stream_passes.drop_transactions, *_UNREAD)
    problem.apply_all((row_passes.drop_bulk_setup, _together(*likely), stream_passes.last_step_alone, *NARROW))
    return problem


def reduce(problem: Problem, is_known: Callable[[tuple[str, ...]], bool] = lambda _: False) -> Reduced:
    """Shrink a narrowed problem to its canonical form, unpolished; or until its signature is a known one."""
    likely = (stream_passes.default_settings, table_passes.plain_tables, over_queries(name_passes.explicit_names))
    has_any_names = problem.apply(_together(*likely, name_passes.canonical_names)) and name_passes.are_canonical(
        problem.case
    )
    problem.apply_all((*SURROUNDINGS, flat_input))
    problem.exhaust((*QUERY, *STREAM), hasty=True)
    _simplest_timing(problem)  # what needed the scheduler may have gone, such as a view that reads another
    forms = [problem.features]
    if has_any_names and is_known(early := signature(problem.symptom.family, forms[0])):
        return Reduced(problem.case, early, forms)
    while problem.apply_all((*SWAPS, *NARROW, *SURROUNDINGS), hasty=True):
        problem.exhaust((*QUERY, *STREAM), hasty=True)
    # An edit that failed on more rows may do now.
    while problem.apply_all((*STREAM, *CLAUSES, *QUERY_SWAPS)):
        problem.exhaust((*QUERY, *STREAM, *SWAPS, *NARROW, *SURROUNDINGS))
    forms.append(problem.features)
    # Dropping a WHERE clause makes a case smaller and rewrites rows, so this feature must prove that it is needed.
    if F.CHANGE_REWRITES_ROW not in forms[-1] or problem.failure_in(
        stream_passes.without_rewrites(problem), problem.symptom.matches
    ):
        forms = [form - {F.CHANGE_REWRITES_ROW} for form in forms]
    renamed = name_passes.with_canonical_names(problem.case)
    if not has_any_names and (verdict := problem.verdict(renamed)) and verdict.all_passed:
        forms = [form | {F.OWN_NAMES} for form in forms]
    if _KEYS_MISSING & forms[-1] and _is_repaired_with_keys(problem):
        forms.append(forms[-1] - _KEYS_MISSING)
    return Reduced(problem.case, signature(problem.symptom.family, forms[-1]), forms)


def for_each_table(problem: Problem, case: Case, reduction: Pass) -> Case:
    """The case after a pass's first edit, once for each table. Nothing is run."""
    for _ in table_definitions(case):
        case = next(reduction(Problem(problem.harness, case, problem.failure)), case)
    return case


def _is_repaired_with_keys(problem: Problem) -> bool:
    """Whether, with keys, the delta is still wrong but the engine repairs it. The bug then needs no missing key."""
    keyed = problem.case
    for reduction in (table_passes.ordinary_keys, over_queries(swap_edits.with_keys)):
        keyed = for_each_table(problem, keyed, reduction)
    return problem.failure_in(keyed, lambda symptom: symptom.kind is Kind.REPAIRED) is not None


def polish(problem: Problem) -> None:
    keyed, failure, features = problem.case, problem.failure, problem.features
    problem.allow_earlier_cases()
    if problem.apply_all((_together(*WITHOUT_KEYS, *COSMETIC), *WITHOUT_KEYS)):
        problem.exhaust((*QUERY, *STREAM, *WITHOUT_KEYS), hasty=True)
        # If a part of the query was needed with keys and is not without, this is now some other bug.
        if constructs_of(features) != constructs_of(problem.features):
            problem.adopt(keyed, failure)
    problem.apply_all((_together(*COSMETIC), *COSMETIC))
