"""Every feature of a query or a case. Coverage, refusals, steering, signatures and titles all speak of these."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from fuzzer.errors import ToolError, did_you_mean
from fuzzer.features.spec import Role as R
from fuzzer.features.spec import Spec

Shape = frozenset[str]  # the features of a query
# An operator in a nested query also appears with its place: `inner.` in FROM or WITH, `sublink.` in an expression,
# `branch.` under a set operation. One that sits above a derived table also appears as `outer.`.
PLACES = ("inner", "sublink", "branch", "outer")
# These are followed by any name that an engine gives to a setting, an option or a mode.
SETTING, MODE = "set.", "mode."
# A statement that has no feature of its own is `change.` and its first word.
_OTHER_STATEMENTS = """select values table call do set reset analyze lock comment grant revoke reindex discard explain
    prepare execute deallocate declare fetch close notify listen show checkpoint"""


class Feature(StrEnum):
    """In the order in which a title names them."""

    spec: Spec

    def __new__(cls, spec: Spec) -> Self:
        member = str.__new__(cls, spec.name)
        member._value_, member.spec = spec.name, spec
        return member

    # Grouping and aggregates. A call with OVER has `window.` in place of `agg.`.
    DISTINCT = Spec("distinct", R.CONSTRUCT | R.OPERATOR, 91, title="DISTINCT")
    DISTINCT_ON = Spec("distinct_on", R.CONSTRUCT | R.THRESHOLD | R.OPERATOR, 42, title="DISTINCT ON")
    AGGREGATE = Spec("aggregate", R.CONSTRUCT | R.GENERIC | R.OPERATOR, 95)
    GROUPED = Spec("grouped", R.COMMONPLACE)
    UNGROUPED = Spec("ungrouped", R.COMMONPLACE | R.COVERED)
    AGG_COUNT = Spec("agg.count", R.INCIDENTAL, title="COUNT", nodes="count")
    AGG_SUM = Spec("agg.sum", R.CONSTRUCT, 94, title="SUM", nodes="sum")
    AGG_AVG = Spec("agg.avg", R.CONSTRUCT, 92, title="AVG", nodes="avg")
    AGG_MINMAX = Spec("agg.minmax", R.CONSTRUCT, 93, title="MIN/MAX", nodes="min max")
    AGG_STAT = Spec("agg.stat", R.CONSTRUCT, 79, title="a statistical aggregate")
    AGG_BOOL = Spec("agg.bool", R.CONSTRUCT, 81, title="BOOL_AND/BOOL_OR", nodes="logicaland logicalor every")
    AGG_BIT = Spec("agg.bit", R.CONSTRUCT, 80, title="BIT_AND/BIT_OR", nodes="bitwiseandagg bitwiseoragg bitwisexoragg")
    AGG_ORDERED = Spec(
        "agg.ordered", R.CONSTRUCT, 78, title="an ordered-set aggregate", nodes="percentilecont percentiledisc mode"
    )
    AGG_ARRAY = Spec("agg.array", R.CONSTRUCT, 77, title="ARRAY_AGG", nodes="arrayagg")
    AGG_STRING = Spec("agg.string", R.CONSTRUCT, 76, title="STRING_AGG", nodes="groupconcat")
    AGG_JSON = Spec(
        "agg.json",
        R.CONSTRUCT,
        75,
        title="a JSON aggregate",
        nodes="jsonarrayagg jsonb_agg jsonobjectagg jsonbobjectagg jsonb_object_agg",
    )
    AGG_RANK = Spec("agg.rank", nodes="rownumber rank denserank ntile percentrank cumedist")
    AGG_OFFSET = Spec("agg.offset", nodes="lag lead firstvalue lastvalue nthvalue")
    AGG_DISTINCT = Spec("agg_distinct", R.CONSTRUCT | R.COVERED, 70, title="DISTINCT in an aggregate")
    AGG_FILTER = Spec("agg_filter", R.CONSTRUCT | R.COVERED, 71, title="FILTER")
    AGG_ARGUMENT = Spec("agg_argument")
    AGG_EXPRESSION = Spec("agg_expression", R.CONSTRUCT, 72, title="an expression around an aggregate")
    NO_AGGREGATE = Spec("no_aggregate", R.INCIDENTAL, title="GROUP BY")
    GROUPING_SETS = Spec("grouping_sets", R.CONSTRUCT | R.DECISIVE | R.COVERED, 37, title="grouping sets")
    ORDINAL = Spec("ordinal", R.INCIDENTAL)
    HAVING = Spec(
        "having", R.CONSTRUCT | R.THRESHOLD | R.OPERATOR, 67, title="HAVING", implies="agg.avg agg.minmax agg.sum"
    )
    HAVING_HIDDEN = Spec("having_hidden", R.CONSTRUCT, 66, implies="having")
    COMPOUND_HAVING = Spec("compound_having", R.SYNTAX)

    # Windows, orders and set operations
    WINDOW = Spec("window", R.CONSTRUCT | R.OPERATOR, 48, title="a window function", implies="aggregate")
    WINDOW_FILTER = Spec("window_filter", R.CONSTRUCT | R.DECISIVE, 44, title="FILTER", implies="window")
    FRAME = Spec("frame", R.CONSTRUCT, 45, title="a frame", implies="window")
    WINDOW_PARTITION = Spec("window_partition")
    WINDOW_EXPRESSION = Spec("window_expression", R.CONSTRUCT, 46, implies="window")
    WINDOW_HIDDEN = Spec("window_hidden", R.SYNTAX)
    ORDER = Spec("order", R.INCIDENTAL)
    LIMIT = Spec("limit", R.CONSTRUCT | R.THRESHOLD | R.OPERATOR, 43, title="LIMIT")
    OFFSET = Spec("offset")
    SET_OPERATION = Spec("set_operation", R.OPERATOR)
    UNION = Spec("union", R.CONSTRUCT | R.COVERED, 53, title="UNION")
    UNION_ALL = Spec("union_all", R.CONSTRUCT | R.COVERED, 54, title="UNION ALL")
    INTERSECT = Spec("intersect", R.CONSTRUCT | R.COUNTED | R.COVERED, 51, title="INTERSECT")
    INTERSECT_ALL = Spec("intersect_all", R.CONSTRUCT | R.COUNTED | R.COVERED, 50, title="INTERSECT ALL")
    EXCEPT = Spec("except", R.CONSTRUCT | R.COUNTED | R.COVERED, 52, title="EXCEPT")
    EXCEPT_ALL = Spec("except_all", R.COUNTED | R.COVERED, title="EXCEPT ALL", same_as="intersect_all")
    THREE_BRANCHES = Spec("three_branches")
    BRANCH_NAMES = Spec("branch_names", R.SYNTAX)

    # Joins
    JOIN_INNER = Spec("join.inner", R.INCIDENTAL)
    JOIN_CROSS = Spec("join.cross", R.INCIDENTAL)
    OUTER_JOIN = Spec("outer_join", R.OPERATOR)
    JOIN_LEFT = Spec("join.left", R.CONSTRUCT, 84, title="LEFT JOIN", implies="join self_join", covers="join")
    JOIN_RIGHT = Spec("join.right", title="RIGHT JOIN", covers="join", same_as="join.left")
    JOIN_FULL = Spec("join.full", R.CONSTRUCT, 83, title="FULL JOIN", implies="join self_join", covers="join")
    USING = Spec(
        "using",
        R.CONSTRUCT | R.DECISIVE | R.COVERED,
        35,
        title="JOIN USING",
        implies="join self_join join.full join.left",
        covers="join",
    )
    NATURAL = Spec("natural", title="NATURAL JOIN", covers="join", same_as="using")
    LATERAL = Spec("lateral", R.CONSTRUCT | R.OPERATOR, 41, title="LATERAL", implies="join self_join", covers="join")
    SELF_JOIN = Spec("self_join", R.CONSTRUCT | R.COVERED, 89, title="a self join", implies="join", covers="join")
    JOIN = Spec("join", R.CONSTRUCT | R.OPERATOR, 90, title="a join")
    BUSHY = Spec("bushy", R.CONSTRUCT | R.COVERED, 85, implies="three_tables join self_join")
    COMPOUND_ON = Spec("compound_on")
    NONEQUI = Spec("nonequi")
    JOIN_NAMES = Spec("join_names", R.SYNTAX)

    # Subqueries and sources
    EXISTS = Spec("exists", R.CONSTRUCT | R.OPERATOR, 65, title="EXISTS")
    NOT_EXISTS = Spec("not_exists", R.CONSTRUCT | R.OPERATOR, 63, title="NOT EXISTS")
    IN = Spec("in", R.CONSTRUCT | R.OPERATOR, 62, title="IN")
    NOT_IN = Spec("not_in", R.CONSTRUCT | R.OPERATOR, 61, title="NOT IN")
    ANY = Spec("any", R.CONSTRUCT | R.OPERATOR, 60, title="ANY")
    ALL = Spec("all", R.CONSTRUCT | R.OPERATOR, 59, title="ALL")
    SCALAR = Spec("scalar", R.CONSTRUCT | R.OPERATOR, 64, title="a scalar subquery")
    CORRELATED = Spec("correlated", R.INCIDENTAL)
    NEGATED_QUANTIFIER = Spec("negated_quantifier")
    SUBLINK_IN_OUTPUT = Spec("sublink_in_output", R.CONSTRUCT, 57, implies="scalar")
    SUBLINK_IN_HAVING = Spec("sublink_in_having", R.CONSTRUCT, 58, implies="scalar having")
    RECURSIVE = Spec(
        "recursive",
        R.CONSTRUCT | R.COVERED,
        36,
        title="a recursive CTE",
        implies="cte union union_all join",
        covers="cte",
    )
    CTE = Spec("cte", R.CONSTRUCT | R.COVERED, 87, title="a CTE")
    NESTED_WITH = Spec("nested_with")
    CTE_REUSED = Spec("cte_reused")
    TABLE_REUSED = Spec("table_reused", R.INCIDENTAL)
    TABLE_ALIAS = Spec("table_alias", R.INCIDENTAL)
    DERIVED = Spec("derived", R.CONSTRUCT | R.COVERED, 88, title="a derived table")
    PLAIN_VIEW = Spec("plain_view", title="a plain view", same_as="derived")
    CHAIN = Spec("chain", R.CONSTRUCT | R.WITH_EVENT, 49, title="a maintained view as source")
    VALUES = Spec("values", R.CONSTRUCT | R.DECISIVE, 38, title="VALUES", implies="join column_list")
    FUNCTION_SOURCE = Spec(
        "function_source", R.CONSTRUCT | R.DECISIVE, 39, title="a function in FROM", implies="join column_list"
    )

    # Expressions
    WHERE = Spec("where", R.COMMONPLACE | R.OPERATOR)
    EXPRESSION = Spec("expression", R.CONSTRUCT | R.GENERIC | R.OPERATOR, 99)
    CONSTANT = Spec("constant")
    CASE = Spec("case", nodes="case")
    CAST = Spec("cast", R.CONSTRUCT | R.GENERIC, 98, implies="expression", nodes="cast")
    AS_TEXT = Spec("as_text")
    OR = Spec("or", nodes="or")
    COALESCE = Spec("coalesce", nodes="coalesce greatest least nullif")
    ARITHMETIC = Spec("arithmetic", nodes="add sub mul neg abs mod")
    DIVISION = Spec("division", nodes="div")
    LIKE = Spec("like", nodes="like ilike")
    BETWEEN = Spec("between", nodes="between")
    DISTINCT_FROM = Spec("distinct_from", nodes="nullsafeeq nullsafeneq")
    CONCAT = Spec("concat", nodes="dpipe concat")
    EXTRACT = Spec("extract", nodes="extract")
    INTERVAL = Spec("interval", nodes="interval")
    NULL = Spec("null", nodes="null")
    IS_NULL = Spec("is_null")
    IS_BOOLEAN = Spec("is_boolean")
    IN_LIST = Spec("in_list")
    ROW = Spec("row")
    FUNCTION = Spec("function")

    # Other properties of a query
    INNER_AGGREGATE = Spec("inner.aggregate", R.CONSTRUCT, 68, note="an aggregate below", implies="derived hidden_key")
    INNER_DISTINCT = Spec("inner.distinct", R.CONSTRUCT, 69, note="DISTINCT below", implies="derived distinct")
    INNER_WINDOW = Spec(
        "inner.window", R.CONSTRUCT | R.THRESHOLD, 47, note="a window below", implies="window derived cte"
    )
    THREE_TABLES = Spec("three_tables", R.CONSTRUCT | R.COVERED, 86, note="three tables", implies="join self_join")
    FIVE_TABLES = Spec("five_tables")
    KEY_MISPLACED = Spec("key_misplaced", R.DETAIL, 115, note="the key dropped or moved")
    HIDDEN_KEY = Spec("hidden_key", R.CONSTRUCT, 82, note="a group key not selected")
    KEY_OUTPUT_EXPRESSION = Spec(
        "key_output_expression", R.CONSTRUCT | R.DECISIVE, 74, note="an output that is no group key"
    )
    TWO_KEYS = Spec("two_keys", R.COVERED, note="two group keys")
    KEY_EXPRESSION = Spec("key_expression", R.CONSTRUCT, 73, note="an expression as group key")
    RENAME = Spec("rename", R.OPERATOR, note="a renamed column")
    REORDERED = Spec("reordered", R.INCIDENTAL)
    REPEATED_OUTPUT = Spec("repeated_output", note="a column selected twice")
    COLUMN_LIST = Spec("column_list", R.CONSTRUCT, 97, note="a column list")
    QUOTED = Spec("quoted", R.CONSTRUCT | R.DECISIVE, 33, note="a quoted name")
    UNNAMED_OUTPUT = Spec("unnamed_output", R.DECISIVE, 32, note="a column with no name")
    INTERVAL_FIELD = Spec("interval_field", R.DECISIVE, 31, note="an interval such as '3' MONTH")
    UNQUALIFIED = Spec("unqualified", note="an unqualified column")
    STAR = Spec("star", R.CONSTRUCT | R.GENERIC, 96, note="SELECT *")
    BRANCH_NAMES_CROSSED = Spec(
        "branch_names_crossed", R.CONSTRUCT | R.DECISIVE, 40, note="columns in another order", implies="union_all"
    )
    CORRELATED_UNEQUAL = Spec("correlated_unequal", note="an inequality correlation")
    SUBLINK_UNDER_OR = Spec("sublink_under_or", R.CONSTRUCT | R.DECISIVE, 55, note="OR")
    ROW_SUBQUERY = Spec("row_subquery", R.CONSTRUCT, 56, note="a row subquery")
    UNPARSED = Spec("unparsed")

    # Tables and their rows
    TABLE_KEYLESS = Spec("table.keyless", R.DETAIL, 114, note="a keyless table", trait="keyless")
    TABLE_COMPOSITE_KEY = Spec("table.composite_key", note="a composite key")
    TABLE_DEFERRABLE = Spec("table.deferrable", R.DECISIVE, 102, note="a deferrable key", trait="deferrable_key")
    TABLE_PARTITIONS = Spec("table.partitions", R.DECISIVE, 103, note="partitions", trait="partitions")
    TABLE_TRIGGER = Spec("table.trigger", R.DECISIVE, 104, note="a trigger")
    TABLE_FOREIGN_KEY = Spec("table.foreign_key", R.CIRCUMSTANCE, 20, note="a foreign key")
    TABLE_OTHER_TYPE = Spec("table.other_type", R.CIRCUMSTANCE, 22, note="a column of an unusual type")
    TABLE_BARE_NUMERIC = Spec("table.bare_numeric", R.CIRCUMSTANCE, 25, note="unconstrained numeric")
    TABLE_GENERATED = Spec("table.generated", R.DECISIVE, 105, note="a generated column", trait="generated_column")
    TABLE_ROW_SECURITY = Spec("table.row_security", R.DECISIVE, 106, note="row security", trait="row_security")
    TABLE_INHERITED = Spec("table.inherited", R.DECISIVE, 107, note="a child table", trait="inheritance")
    TABLE_SCHEMA = Spec("table.schema", R.DECISIVE, 108, note="a schema other than public", trait="other_schema")
    TABLE_FUNCTION = Spec("table.function", R.CIRCUMSTANCE, 21, note="a user-defined function")
    DECLARATIONS = Spec("declarations", R.DECISIVE, 1)
    OWN_NAMES = Spec("names", R.DECISIVE | R.OBSERVED, 34, note="these very names")
    TABLE_UNIQUE = Spec("table.unique")
    TABLE_CHECK = Spec("table.check")
    TABLE_INDEX = Spec("table.index")
    DATA_NULL = Spec("data.null", R.DETAIL, 116, note="a NULL")
    DATA_NAN = Spec("data.nan", R.DECISIVE, 110, note="NaN or infinity")
    DATA_HUGE = Spec("data.huge", R.CIRCUMSTANCE, 23, note="a very large integer")
    DATA_CONTROL = Spec("data.control", R.DECISIVE, 109, note="a control character")
    DATA_DUPLICATES = Spec("data.duplicates", R.OBSERVED)
    FLOAT_SUM = Spec("float_sum", R.INCIDENTAL)
    DATA_LONG = Spec("data.long", R.DECISIVE, 111, note="a value of several kB")
    DATA_MANY_ROWS = Spec("data.many_rows", R.CIRCUMSTANCE, 24, note="many rows")

    # The stream, and how it is run
    CHANGE_INSERT = Spec("change.insert", R.COMMONPLACE)
    CHANGE_UPDATE = Spec("change.update", R.COMMONPLACE)
    CHANGE_DELETE = Spec("change.delete", R.COMMONPLACE)
    CHANGE_TRUNCATE = Spec("change.truncate", R.CIRCUMSTANCE | R.WITH_EVENT, 27)
    CHANGE_COPY = Spec("change.copy", R.CIRCUMSTANCE, 29)
    CHANGE_MERGE = Spec("change.merge", R.DECISIVE, 113)
    CHANGE_UPSERT = Spec("change.upsert", same_as="change.merge")
    CHANGE_WRITABLE_CTE = Spec("change.writable_cte", same_as="change.merge")
    CHANGE_TRANSACTION = Spec("change.transaction", R.INCIDENTAL)
    CHANGE_SAVEPOINT = Spec("change.savepoint")
    CHANGE_UNDONE = Spec("change.undone", R.CIRCUMSTANCE, 28)
    CHANGE_REFRESH = Spec("change.refresh")
    CHANGE_SKIP = Spec("change.skip")
    CHANGE_RECONNECT = Spec("change.reconnect", R.CIRCUMSTANCE, 19)
    CHANGE_CREATE_VIEW = Spec("change.create_view", R.CIRCUMSTANCE | R.WITH_EVENT, 17)
    CHANGE_DROP_VIEW = Spec("change.drop_view", R.DECISIVE, 101)
    CHANGE_WRITE_TO_VIEW = Spec("change.write_to_view", R.DECISIVE, 100)
    CHANGE_DDL = Spec("change.ddl")
    CHANGE_SEVERAL_STATEMENTS = Spec("change.several_statements", R.DETAIL, 118)
    CHANGE_SEVERAL_TABLES = Spec("change.several_tables", R.INCIDENTAL)
    CHANGE_SEVERAL_STEPS = Spec("change.several_steps", R.DETAIL, 117, note="more than one refresh")
    SEVERAL_VIEWS = Spec("several_views", R.CIRCUMSTANCE, 30, note="a second view")
    MODE_UNPINNED = Spec("mode.unpinned", R.CIRCUMSTANCE, 26, note="default settings")
    MODE_IMMEDIATE = Spec("mode.IMMEDIATE", R.DETAIL | R.WITH_EVENT, 119)
    MODE_FULL = Spec("mode.FULL", R.DETAIL, 120)
    CONTRARY = Spec("contrary", R.INCIDENTAL | R.OBSERVED)
    CHANGE_REWRITES_ROW = Spec(
        "change.rewrites_row", R.DECISIVE | R.OBSERVED, 112, note="a row rewritten with the values that it had"
    )

    # Concurrency, injected faults and DDL
    CHANGE_CONNECTIONS = Spec("change.connections", R.EVENT, 7, note="a second connection")
    CHANGE_REFRESH_AMID = Spec("change.refresh_amid", note="a refresh while a transaction is open")
    CHANGE_SNAPSHOT = Spec("change.snapshot", R.WITH_EVENT, 18, note="REPEATABLE READ or above")
    CHANGE_SCHEDULER = Spec("change.scheduler", R.EVENT, 3, note="the scheduler")
    CHANGE_WAL = Spec("change.wal", R.EVENT, 2, note="WAL capture", implies="change.scheduler")
    CHANGE_CRASH = Spec("change.crash", R.EVENT, 4, note="a server crash")
    CHANGE_KILL = Spec("change.kill", R.EVENT, 5, note="a killed backend")
    CHANGE_CANCEL = Spec("change.cancel", R.EVENT, 6, note="a cancelled statement", implies="change.connections")
    CHANGE_ALTER_VIEW = Spec("change.alter_view", R.EVENT, 8, note="its query altered")
    CHANGE_SWITCH = Spec("change.switch", R.EVENT, 9, note="its mode switched")
    CHANGE_SUSPEND = Spec("change.suspend", R.EVENT, 10, note="suspended and resumed")
    CHANGE_REPAIR = Spec("change.repair", R.EVENT, 11, note="repaired on request")
    CHANGE_RENAME_TABLE = Spec("change.rename_table", R.EVENT, 12, note="a source renamed")
    CHANGE_RENAME_COLUMN = Spec("change.rename_column", R.EVENT, 13, note="a source's column renamed")
    CHANGE_ALTER_COLUMN = Spec("change.alter_column", R.EVENT, 14, note="a source's columns altered")
    CHANGE_ALTER_KEY = Spec("change.alter_key", R.EVENT, 15, note="a source's key altered")
    CHANGE_REWRITE_TABLE = Spec("change.rewrite_table", R.EVENT, 16, note="a source rewritten")


BY_NAME: dict[str, Feature] = {feature.spec.name: feature for feature in Feature}


def with_role(roles: R) -> frozenset[Feature]:
    """The features that have any of these roles."""
    return frozenset(feature for feature in Feature if feature.spec.roles & roles)


def over_window(aggregate: Feature) -> str:
    return aggregate.replace("agg.", "window.")


OPERATORS = with_role(R.OPERATOR)
NAMES = frozenset(
    {*BY_NAME, *map(over_window, Feature)}
    | {f"{place}.{operator}" for place in PLACES for operator in OPERATORS}
    | {f"change.{verb}" for verb in _OTHER_STATEMENTS.split()}
)


def require_registered(names: Iterable[str], source: str) -> None:
    for name in names:
        if name not in NAMES and not name.startswith((SETTING, MODE)):
            raise ToolError(f"{source}: there is no feature named '{name}'.{did_you_mean(name, NAMES)}")


for _spec in (feature.spec for feature in Feature):
    require_registered(f"{_spec.implies} {_spec.covers} {_spec.same_as}".split(), f"the feature {_spec.name}")
