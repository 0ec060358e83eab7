"""The faults that can be planted in the sample engine."""

from fuzzer.errors import ToolError

FAULTS = {
    "sum_never_null": "SUM gives 0 where every input is NULL",
    "count_counts_nulls": "COUNT(column) counts NULLs too",
    "empty_group_stays": "a group outlives its last row",
    "filter_skips_inserts": "inserted rows bypass the WHERE clause",
    "join_side_stale": "a join goes on seeing its first table as it was at creation",
    "duplicates_collapse": "a second copy of a row is not noticed",
    "truncate_ignored": "TRUNCATE is not noticed",
    "hidden_count_drifts": "a delete takes two off the hidden count, which can go negative unseen",
    "rollback_leaks": "a write that was rolled back costs the view a row at the next refresh",
    "null_group_errors": "a change in the NULL group raises an error",
    "direct_write_allowed": "the view accepts direct writes",
    "writers_overlap": "two connections maintain a view at once, each blind to the other's rows",
}


def parse_faults(choice: str) -> frozenset[str]:
    """The faults that `--faults` names: none, all, or names with commas between."""
    names = {name.strip().lower() for name in choice.split(",")}
    if names in ({"none"}, {"all"}):
        return frozenset(FAULTS if names == {"all"} else ())
    if unknown := sorted(names - FAULTS.keys()):
        raise ToolError(f"There is no fault '{unknown[0]}'. Choose none, all, or from: {', '.join(FAULTS)}.")
    return frozenset(names)
