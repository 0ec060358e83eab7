"""The sample engine's delta rules, for filters, inner joins, COUNT and SUM.

Each table in FROM has a shadow: its rows as the view last saw them. A write's delta is the table less its
shadow, as rows of weight +1 or -1, joined to the other shadows. The weighted rows add up in a state table,
and COUNT and SUM are sums over those weights. Shadows keep this right when one statement changes several
tables, whatever the order in which the triggers fire.
"""

from dataclasses import dataclass

from sqlglot import exp

from fuzzer.case.model import Case, View
from fuzzer.engines.sample.limits import changes_schema_or_settings
from fuzzer.sql.dialect import name_of, parse, show
from fuzzer.sql.lexer import quote_name
from fuzzer.sql.trees import aggregates, has_window, is_grouped, source_name, sources

_CLAUSES = {"expressions", "from_", "joins", "where", "group"}


@dataclass(frozen=True)
class DeltaPlan:
    name: str
    select: exp.Select

    @classmethod
    def of(cls, case: Case, view: View) -> DeltaPlan | None:
        """None if the view's text, or what the case does, rules out a delta. The server checks the rest."""
        select = parse(view.query)
        if not isinstance(select, exp.Select) or not _has_rules(select):
            return None
        named = [isinstance(s, exp.Table) and isinstance(s.this, exp.Identifier) for s in sources(select)]
        reads_view = case.view_names & set(map(name_of, sources(select)))
        if not named or not all(named) or reads_view or changes_schema_or_settings(case):
            return None
        return cls(view.name, select)

    @property
    def tables(self) -> list[str]:
        parts = ([source.args.get("db"), source.this] for source in sources(self.select))
        return [".".join(quote_name(name_of(part)) for part in both if part) for both in parts]

    def shadow(self, position: int) -> str:
        return f"{self.name}__shadow{position}"

    def inputs(self) -> list[str]:
        """What each output column needs from an input row."""
        outputs = [output.unalias() for output in self.select.expressions]
        needed = [output.this if aggregates(output) else output for output in outputs]
        return ["1" if isinstance(value, exp.Star) else show(value) for value in needed]

    def input_rows(self, changed: int | None = None, filtered: bool = True) -> str:
        """FROM and WHERE over the shadows, with `changes` in the place of one of them."""
        select = self.select.copy()
        for position, source in enumerate(sources(select)):
            alias = exp.to_identifier(source_name(source), quoted=True)
            source.set("alias", source.args.get("alias") or exp.TableAlias(this=alias))
            source.set("db", None)
            source.set("this", exp.to_identifier("changes__" if position == changed else self.shadow(position)))
        for column in select.find_all(exp.Column):
            column.set("db", None)
        select.set("expressions", [exp.Star()])
        select.set("group", None)
        if not filtered:
            select.set("where", None)
        return show(select).removeprefix("SELECT * ")

    def image(self) -> str:
        return f"CAST(ROW({', '.join(self.inputs())}) AS text)"

    def reload(self) -> str:
        """Fill the shadows and the state afresh."""
        tables = enumerate(self.tables)
        state = f"INSERT INTO {self.name}__state SELECT {self.image()}, 1, 1, false {self.input_rows()};"
        return " ".join([*(self._copy(*table) for table in tables), f"DELETE FROM {self.name}__state;", state])

    def _copy(self, position: int, table: str) -> str:
        return f"DELETE FROM {self.shadow(position)}; INSERT INTO {self.shadow(position)} SELECT * FROM {table};"

    def key_positions(self) -> list[int]:
        outputs = self.select.expressions if is_grouped(self.select) else []
        return [position for position, output in enumerate(outputs) if not aggregates(output)]

    def apply_changes(self, position: int, faults: frozenset[str]) -> str:
        """Add one table's delta to the state, and bring its shadow up to date."""
        table, shadow = self.tables[position], self.shadow(position)
        minus = "EXCEPT" if "duplicates_collapse" in faults else "EXCEPT ALL"
        statements = []
        for weight, left, right in ((1, table, shadow), (-1, shadow, table)):
            tally = -2 if weight < 0 and "hidden_count_drifts" in faults else weight
            filtered = weight < 0 or "filter_skips_inserts" not in faults
            statements.append(
                f"WITH changes__ AS MATERIALIZED (SELECT (CAST(image AS {shadow})).* FROM ("
                f"SELECT CAST(ROW(r__.*) AS text) FROM {left} r__ {minus} "
                f"SELECT CAST(ROW(r__.*) AS text) FROM {right} r__) d(image)) "
                f"INSERT INTO {self.name}__state SELECT {self.image()}, {weight}, {tally}, true "
                f"{self.input_rows(position, filtered)};"
            )
        if position == 0 and len(self.tables) > 1 and "join_side_stale" in faults:
            return "\n".join(statements)
        return "\n".join([*statements, self._copy(position, table)])

    def consolidate(self, faults: frozenset[str]) -> str:
        state = f"{self.name}__state"
        check = ""
        if "null_group_errors" in faults and (keys := self.key_positions()):
            check = (
                f"IF EXISTS (SELECT FROM {state} WHERE fresh AND "
                f"(CAST(image AS {self.name}__input)).i{keys[0]} IS NULL) THEN "
                "RAISE 'no state for the group' USING ERRCODE = 'XX000'; END IF;"
            )
        keep = "true" if "empty_group_stays" in faults else "sum(weight) <> 0 OR sum(tally) <> 0"
        return (
            f"{check} WITH old__ AS (DELETE FROM {state} RETURNING *) INSERT INTO {state} "
            f"SELECT image, sum(weight), sum(tally), false FROM old__ GROUP BY image HAVING {keep};"
        )

    def rows(self, faults: frozenset[str]) -> str:
        """The view's rows and hidden count, from the state."""
        state = f"{self.name}__state s, LATERAL (SELECT (CAST(s.image AS {self.name}__input)).*) r"
        outputs = [output.unalias() for output in self.select.expressions]
        if not is_grouped(self.select):
            return f"SELECT r.*, 1 FROM {state}, generate_series(1, CAST(s.weight AS int))"
        columns = [_weighted(output, f"r.i{position}", faults) for position, output in enumerate(outputs)]
        query = f"SELECT {', '.join(columns)}, coalesce(sum(s.tally), 0) FROM {state}"
        if keys := self.key_positions():
            query += " GROUP BY " + ", ".join(f"r.i{position}" for position in keys)
            query += "" if "empty_group_stays" in faults else " HAVING sum(s.weight) > 0"
        return query


def _weighted(output: exp.Expr, column: str, faults: frozenset[str]) -> str:
    if isinstance(output, exp.Count):
        counted = "true" if "count_counts_nulls" in faults else f"{column} IS NOT NULL"
        return f"coalesce(sum(s.weight) FILTER (WHERE {counted}), 0)"
    if isinstance(output, exp.Sum):
        total = f"sum({column} * s.weight) FILTER (WHERE s.weight <> 0)"
        return f"coalesce({total}, 0)" if "sum_never_null" in faults else total
    return column


def _has_rules(select: exp.Select) -> bool:
    if any(value and clause not in _CLAUSES for clause, value in select.args.items()):
        return False
    if len(list(select.find_all(exp.Select))) > 1 or select.is_star or has_window(select):
        return False
    if select.find(exp.Explode, exp.GenerateSeries, exp.Anonymous, exp.Distinct, exp.Subquery):
        return False
    if any(join.side or join.method for join in select.find_all(exp.Join)):
        return False
    if any(column.args.get("db") for column in select.find_all(exp.Column)):
        return False
    if not is_grouped(select):
        return True
    outputs = [output.unalias() for output in select.expressions]
    keys = {show(output) for output in outputs if not aggregates(output)}
    group = select.args.get("group")
    return keys == set(map(show, group.expressions if group else ())) and all(
        isinstance(output, exp.Count | exp.Sum) for output in outputs if aggregates(output)
    )
