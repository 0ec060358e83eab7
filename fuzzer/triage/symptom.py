"""What a failure looks like, apart from the names and values of its case."""

import re
from dataclasses import dataclass

from fuzzer.judge.verdict import Failure, Kind, Subject
from fuzzer.sql.lexer import RESERVED

WRONG = "wrong rows"
WRONG_QUERY = "wrong query"  # with no view at all
TEMPLATE_LENGTH = 70  # what follows tends to describe the query, not the fault
_ENGINE_NAME = r"\b__[a-z]+_[a-z]+"
_UNKNOWN_NAME = re.compile(r"(column|relation) (.*) (does not exist|is ambiguous|must appear)")
# pg_trickle gives its own errors one code in a refresh, and another inside a write.
_SAME_STATE = {"22000": "XX000"}
_TYPES = r"(?<=for type )\w+|\b(integer|bigint|smallint|numeric|text|double precision|boolean|date|unknown)\b(\[\])?"
_NAME = r'"[^"]*"|\b\w+(?:\.(?:\w+|\*|"[^"]*"))+'


@dataclass(frozen=True)
class Symptom:
    kind: Kind
    family: str  # the same for all the ways in which one cause can show
    at_creation: bool
    missing: bool
    extra: bool
    over_nulls: bool  # a value is NULL where it should not be, or the other way round

    def matches(self, other: Symptom) -> bool:
        """Whether a smaller case may be taken to fail for the same reason."""
        if (self.family, self.at_creation) != (other.family, other.at_creation):
            return False
        if self.family == WRONG and self.kind in (Kind.COUNT, Kind.REPAIRED):
            return True  # wrong hidden state may turn into wrong rows as the case shrinks
        if self.missing and self.extra and other.missing and other.extra and self.over_nulls != other.over_nulls:
            return False
        same_way = (self.missing and other.missing) or (self.extra and other.extra)
        return self.kind is other.kind and (same_way or not (self.missing or self.extra))


def symptom_of(failure: Failure) -> Symptom:
    kind = Kind.MISMATCH if failure.kind is Kind.ROLLBACK and failure.subject is Subject.ROWS else failure.kind
    kind = Kind.COUNT if failure.subject is Subject.COUNTS else kind
    if kind is Kind.ERROR:
        family = f"{_SAME_STATE.get(failure.sqlstate, failure.sqlstate)} {template(failure.message)}"
    elif kind is Kind.CRASH and failure.message.startswith("panic"):
        family = re.sub(r"\d+", "_", failure.message)[:TEMPLATE_LENGTH]
    elif failure.query_is_wrong:
        family = WRONG_QUERY
    elif kind is not Kind.HANG and failure.subject in (Subject.ROWS, Subject.COUNTS, Subject.HIDDEN):
        family = WRONG  # a wrong count or a repaired delta is a mismatch that has not surfaced
    else:
        family = str(failure.subject if kind is Kind.MISMATCH else kind)
    missing, extra = (
        {tuple(value is None for value in row) for row in rows} for rows in (failure.missing, failure.extra)
    )
    return Symptom(kind, family, failure.step == 0, bool(missing), bool(extra), missing != extra)


def template(message: str) -> str:
    """column "qty" does not exist -> column _ does not exist. Keywords and the engine's own names stay."""

    def masked(name: re.Match[str]) -> str:
        text = name[0].rpartition(".")[2].strip('"') if "." in name[0].strip('".') else name[0].strip('"')
        if own := re.match(_ENGINE_NAME, text):
            return own[0]
        return text.upper() if text.lower() in RESERVED or not re.search(r"\w", text) else "_"

    text = message.partition("\n")[0]
    if missing := re.match(r"function ([\w.]+)\(|operator does not exist: [^-+*/<>=|~!%]*(\S+)", text):
        return f"no function or operator {missing[1] or missing[2]}"
    if unknown := _UNKNOWN_NAME.match(text):  # the name may be a whole expression, with quotes of its own
        own = re.search(_ENGINE_NAME, unknown[2])
        return f"{unknown[1]} {own[0] if own else '_'} {unknown[3]}"
    text = re.sub(_TYPES, "type", re.sub(_NAME, masked, text))
    return re.sub(r"'[^']*'|\d+( \d+)*", "_", text)[:TEMPLATE_LENGTH]
