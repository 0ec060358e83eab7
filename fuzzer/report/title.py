"""One line that tells a maintainer what is wrong."""

import re
import textwrap
from decimal import Decimal
from itertools import takewhile

from sqlglot import exp

from fuzzer.case.model import Case, Create, Drop, Statement
from fuzzer.case.transactions import control
from fuzzer.features.registry import MODE, SETTING, Feature
from fuzzer.judge.verdict import Failure, Kind, Subject
from fuzzer.report.text import shown
from fuzzer.sql.dialect import parse, show
from fuzzer.sql.lexer import verb
from fuzzer.sql.trees import branches, is_aggregate, own_nodes

MAX_MESSAGE = 90
MAX_VALUE = 20
LEAST_DIGITS = 6
_NUMBER = re.compile(r"-?\d+(\.\d+)?(e[-+]?\d+)?", re.IGNORECASE)


def constructs(features: frozenset[str]) -> list[str]:
    present = [feature.spec for feature in Feature if feature in features]
    covered = {spec.covers for spec in present}
    return list(dict.fromkeys(spec.title for spec in present if spec.title and spec.name not in covered))


def circumstances(features: frozenset[str]) -> list[str]:
    notes = {feature: feature.spec.note for feature in Feature if feature in features and feature.spec.note}
    settings = sorted(f"{f.removeprefix(SETTING)} set" for f in features if f.startswith(SETTING))
    modes = sorted(f"{f.removeprefix(MODE)} mode" for f in features if f.startswith(MODE) and f not in notes)
    return [*notes.values(), *settings, *modes]


def title_of(case: Case, failure: Failure, features: frozenset[str]) -> str:
    names = constructs(features)
    subject = _listed(names) or "A plain SELECT"
    after = _occasion(case, failure)
    if wrong := _wrong_value(case, failure):
        column, actual, expected = wrong
        others = _listed([name for name in names if column not in name.split("/")])
        text = f"{column} gives {actual}, not {expected}, {after}" + (f", with {others}" if others else "")
    else:
        text = f"{subject} {_predicate(failure)} {after}"
    if failure.query_is_wrong:
        text += ", and so does the plain query"
    if failure.kind is Kind.ERROR:
        text += f": {textwrap.shorten(failure.message, MAX_MESSAGE, placeholder=' ...', break_long_words=False)}"
    if details := circumstances(features):
        text += f" ({'; '.join(details)})"
    text = "".join(char if char.isprintable() else " " for char in text)
    return text[0].upper() + text[1:]


def _listed(names: list[str]) -> str:
    return " with ".join([*names[:1], " and ".join(names[1:])] if names[1:] else names)


def _predicate(failure: Failure) -> str:
    by_kind = {
        Kind.CRASH: "panics" if failure.message.startswith("panic") else "crashes the server",
        Kind.HANG: "hangs",
        Kind.ERROR: "fails",
        Kind.GUARD: "lets a forbidden write through",
        Kind.REPAIRED: "gets a wrong delta, mended by recomputing,",
    }
    by_subject = {
        Subject.COLUMNS: "has other columns than its query",
        Subject.DECLARATIONS: "loses a type's modifier or collation",
        Subject.COUNTS: "has a negative hidden count" if failure.table else "has a wrong hidden count",
        Subject.HIDDEN: "keeps hidden state that was rolled back",
        Subject.TABLE: "changes its source table",
        Subject.AFFECTED: "changes a statement's row count",
    }
    one_sided = "lacks a row" if failure.missing else "has a row too many"
    rows = "has wrong rows" if failure.missing and failure.extra else one_sided
    return by_kind.get(failure.kind) or by_subject.get(failure.subject) or rows


def _occasion(case: Case, failure: Failure) -> str:
    if failure.step == 0:
        return "at creation"
    words = []
    for action in case.steps[failure.step - 1].actions:
        if isinstance(action, Create | Drop) and not (isinstance(action, Create) and action.alters):
            words.append("its creation" if isinstance(action, Create) else "its drop")
        elif isinstance(action, Statement) and control(action) in (None, "rollback", "rollback_to"):
            word = {"with": "a writable CTE", "do": "a DO block"}.get(verb(action.sql), verb(action.sql).upper())
            words.append(f"a failed {word}" if action.fails and failure.kind is not Kind.GUARD else word)
    preposition = "on" if failure.phase == "write" else "after"
    return f"{preposition} {' and '.join(dict.fromkeys(words)) or 'a refresh'}"


def _wrong_value(case: Case, failure: Failure) -> tuple[str, str, str] | None:
    """The function, the value that it has and the right one, if a single aggregate's value is all that is wrong."""
    if failure.subject is not Subject.ROWS or len(failure.missing) != 1 or len(failure.extra) != 1:
        return None
    pairs = [
        (i, pair) for i, pair in enumerate(zip(failure.extra[0], failure.missing[0], strict=True)) if pair[0] != pair[1]
    ]
    tree = parse(next(view.query for view in reversed(case.all_views) if view.name == failure.view))
    outputs = branches(tree)[0].expressions if tree else []
    if len(pairs) != 1 or len(outputs) != len(failure.columns):
        return None
    position, (actual, expected) = pairs[0]
    call = next((node for node in own_nodes(outputs[position]) if is_aggregate(node)), None)
    if call is None or isinstance(outputs[position].unalias(), exp.Subquery):
        return None
    return show(call).partition("(")[0].upper(), *_told_apart(shown(actual), shown(expected))


def _told_apart(actual: str, expected: str) -> tuple[str, str]:
    """Two values, as briefly as still shows that they differ."""
    if _NUMBER.fullmatch(actual) and _NUMBER.fullmatch(expected):
        for digits in range(LEAST_DIGITS, max(len(actual), len(expected))):
            one, other = _rounded(actual, digits), _rounded(expected, digits)
            if Decimal(one) != Decimal(other):
                return one, other
        return actual, expected
    shared = len(list(takewhile(bool, map(str.__eq__, actual, expected, strict=False))))
    start = shared - MAX_VALUE // 2 if shared >= MAX_VALUE else 0
    rests = (_rounded(text, LEAST_DIGITS)[start:] for text in (actual, expected))
    one, other = ("..." * bool(start) + rest[:MAX_VALUE] + "..." * (len(rest) > MAX_VALUE) for rest in rests)
    return one, other


def _rounded(text: str, digits: int) -> str:
    if "." not in text or not _NUMBER.fullmatch(text):
        return text
    mantissa, mark, exponent = f"{Decimal(text):.{digits}g}".partition("e")
    return (mantissa.rstrip("0").rstrip(".") if "." in mantissa else mantissa) + mark + exponent
