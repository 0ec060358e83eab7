"""PostgreSQL's syntax as SQLite spells it. SQL that SQLite can read already is left exactly as it is."""

import re
import zlib
from functools import lru_cache

from sqlglot import exp

from fuzzer.sql.dialect import parse, parse_fresh, show

_FOREIGN = re.compile(
    r"\b(date\s*'|interval\b|extract\s*\(|substring\s*\(|greatest\s*\(|least\s*\(|generate_series\s*\(|chr\s*\()"
    r"|\b(union|intersect|except)\b|::|\)\s*(AS\s+)?\w+\s*\(",
    re.IGNORECASE,
)
_UNNAMED_INDEX = re.compile(r"(CREATE\s+(?:UNIQUE\s+)?INDEX)\s+ON\b", re.IGNORECASE)
_DATE_PARTS = {"YEAR": "%Y", "MONTH": "%m", "DAY": "%d"}
_RENAMED: dict[type[exp.Expr], str] = {exp.Substring: "substr", exp.Greatest: "max", exp.Least: "min", exp.Chr: "char"}
MAX_SERIES = 20_000


@lru_cache(maxsize=2048)
def for_sqlite(sql: str) -> str:
    if unnamed := _UNNAMED_INDEX.match(sql):
        return f"{unnamed[1]} index_{zlib.crc32(sql.encode()):x}{sql[unnamed.end(1) :]}"
    shared = parse(sql) if _FOREIGN.search(sql) else None
    if shared is None:
        return sql
    tree, changed = shared.copy(), "::" in sql
    for node in reversed(list(tree.walk())):
        if (new := _respelt(node)) is not None:
            node.replace(new)
            changed = True
    return show(tree, copy=False) if changed else sql


def _call(name: str, *arguments: exp.Expr) -> exp.Expr:
    return exp.Anonymous(this=name, expressions=list(arguments))


def _respelt(node: exp.Expr) -> exp.Expr | None:
    if name := _RENAMED.get(type(node)):
        return _call(name, *node.iter_expressions())
    if isinstance(node, exp.Cast) and node.to.is_type("date"):  # a date is its ISO text
        return node.this if node.this.is_string else _call("date", node.this)
    if isinstance(node, exp.Add | exp.Sub) and isinstance(interval := node.expression, exp.Interval):
        if node.this.is_number:
            return None
        shift = f"{'-' if isinstance(node, exp.Sub) else '+'}{interval.name} {interval.text('unit').lower()}"
        return _call("date", node.this, exp.Literal.string(shift))
    if isinstance(node, exp.Extract) and (part := _DATE_PARTS.get(node.name.upper())):
        return exp.cast(_call("strftime", exp.Literal.string(part), node.expression), "int")
    if isinstance(node, exp.Subquery) and isinstance(node.parent, exp.SetOperation):  # a branch has no parentheses
        is_bare = isinstance(node.this, exp.Select) and not any(map(node.this.args.get, ("order", "limit", "with_")))
        is_first = (
            node.arg_key == "this" and isinstance(node.this, exp.SetOperation) and not node.this.args.get("order")
        )
        return node.this if is_bare or is_first else exp.select("*").from_(node.copy(), copy=False)
    alias = node.args.get("alias")
    return _without_column_list(node, alias) if isinstance(alias, exp.TableAlias) and alias.columns else None


def _without_column_list(node: exp.Expr, alias: exp.TableAlias) -> exp.Expr | None:
    """SQLite takes a list of columns after a common table expression's name, and after no other."""
    if isinstance(node, exp.Table) and isinstance(node.this, exp.GenerateSeries):
        bounds = [node.this.text(key) or "1" for key in ("start", "end", "step")]
        if not all(map(str.isdigit, bounds)):
            return None
        first, last, step = map(int, bounds)
        rows = f"VALUES {', '.join(f'({number})' for number in range(first, last + 1, step or 1)[:MAX_SERIES])}"
    elif isinstance(node, exp.Values):
        rows = f"VALUES {', '.join(map(show, node.expressions))}"
    elif isinstance(node, exp.Subquery) and isinstance(select := node.this, exp.Select) and not select.is_star:
        for output, name in zip(list(select.expressions), alias.columns, strict=False):
            output.replace(exp.Alias(this=output.unalias().copy(), alias=name.copy()))
        return exp.Subquery(this=select, alias=exp.TableAlias(this=alias.this), joins=node.args.get("joins"))
    else:
        return None
    columns = ", ".join(f"column{place} AS {show(name)}" for place, name in enumerate(alias.columns, 1))
    select = parse_fresh(f"SELECT {columns}")
    select.set("from_", exp.From(this=exp.Var(this=f"({rows})")))
    return exp.Subquery(this=select, alias=exp.TableAlias(this=alias.this), joins=node.args.get("joins"))
