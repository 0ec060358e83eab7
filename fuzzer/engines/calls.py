"""Recognising the calls by which people create, refresh and drop maintained views."""

import re
from typing import NamedTuple

from fuzzer.sql.lexer import Token, dollar_parts, quote_name
from fuzzer.sql.syntax import Reader

# Each function's engine, what it does, and the parameters that may be given by position.
_CREATES = ("pg_trickle", "create", ("name", "query", "schedule", "refresh_mode"))
_FUNCTIONS = {
    "create_stream_table": _CREATES,
    "create_stream_table_if_not_exists": _CREATES,
    "create_or_replace_stream_table": _CREATES,
    "alter_stream_table": ("pg_trickle", "alter", ("name", "query", "schedule", "refresh_mode", "status")),
    **{f"{verb}_stream_table": ("pg_trickle", verb, ("name",)) for verb in ("refresh", "drop", "resume", "repair")},
    "create_immv": ("pg_ivm", "create", ("name", "query")),
    "refresh_immv": ("pg_ivm", "repair", ("name", "with_data")),
}
_DEFAULT_MODES = {"pg_trickle": "AUTO", "pg_ivm": None}
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)


class Call(NamedTuple):
    engine: str
    does: str  # create, alter, refresh, drop, resume or repair
    arguments: dict[str, str]  # by name, and without their quotes

    @property
    def name(self) -> str:
        """The view's, without its schema."""
        return Reader(self.arguments.get("name", "")).name()

    @property
    def query(self) -> str:
        """With the view's own list of columns, if it has one."""
        query, name = self.arguments.get("query", "").strip().rstrip("; \n\t"), Reader(self.arguments.get("name", ""))
        name.name()
        columns = ", ".join(quote_name(column.name()) for column in name.group().items())
        return f"SELECT * FROM ({query}) AS q({columns})" if columns else query

    @property
    def mode(self) -> str | None:
        default = _DEFAULT_MODES[self.engine] if self.does == "create" else None
        return self.arguments.get("refresh_mode", "").upper() or default


def text_of(tokens: list[Token]) -> str:
    """The value of literals, which may be joined by || to one another and to chr()."""
    parts = []
    for place, token in enumerate(tokens):
        if token.kind == "dollar":
            parts.append(dollar_parts(token)[1])
        elif token.kind == "string":
            text = token.text[token.text.index("'") + 1 : -1].replace("''", "'")
            is_escaped = token.text[0] in "eE"
            parts.append(_ESCAPE.sub(lambda m: {"n": "\n", "t": "\t"}.get(m[1], m[1]), text) if is_escaped else text)
        elif token.kind == "number" and place > 1 and tokens[place - 2].name == "chr":
            parts.append(chr(int(token.text)))
    return "".join(parts) if parts else "".join(token.text for token in tokens)


def engine_call(sql: str) -> Call | None:
    reader = Reader(sql)
    if not reader.take("select * from", "select", "perform") or (function := reader.name()) not in _FUNCTIONS:
        return None
    engine, does, positions = _FUNCTIONS[function]
    arguments = {}
    for place, argument in enumerate(reader.group().items()):
        signs = "".join(token.text for token in argument.rest[1:3])
        if signs.startswith(("=>", ":=")):
            arguments[argument.rest[0].name or ""] = text_of(argument.rest[2 + (len(argument.rest[1].text) == 1) :])
        elif place < len(positions):
            arguments[positions[place]] = text_of(argument.rest)
    is_per_row = reader.at("from")  # its arguments are columns, whose values are not known here
    return Call(engine, does, arguments) if "name" in arguments and not is_per_row else None
