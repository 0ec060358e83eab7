"""PostgreSQL's lexical rules: enough to split statements and find names in any SQL, parsed or not."""

import re
import string
from collections.abc import Callable, Container, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

# To PostgreSQL, every character beyond ASCII is a letter.
_LETTER = r"[^\x00-@\[-^`{-\x7f]"
_TAG = rf"(?:{_LETTER}(?:{_LETTER}|[0-9])*+)?"
_WORD = rf"{_LETTER}(?:{_LETTER}|[0-9$])*+"
_TOKEN = re.compile(
    rf"""(?P<space>\s+)
      | (?P<comment>--[^\n\r]*)
      | (?P<block>/\*)
      | (?P<string>[eE]'(?:[^'\\]|\\.|'')*+'|'(?:[^']|'')*+')
      | (?P<quoted>"(?:[^"]|"")*+")
      | (?P<dollar>\$(?P<tag>{_TAG})\$.*?\$(?P=tag)\$)
      | (?P<unclosed>(?:[eE]?'|"|\${_TAG}\$).*)
      | (?P<word>{_WORD})
      | (?P<number>\d+(?:\.\d*)?(?:[eE][+-]?\d+)?)
      | (?P<symbol>.)""",
    re.VERBOSE | re.DOTALL,
)
_COMMENT_EDGE = re.compile(r"/\*|\*/")
_PLAIN_NAME = re.compile(r"[a-z_][a-z0-9_]*")
# PostgreSQL's reserved words, which cannot be a column's name unless quoted.
_RESERVED_WORDS = """all analyse analyze and any array as asc asymmetric authorization binary both case cast
    check collate collation column concurrently constraint create cross current_catalog current_date
    current_role current_schema current_time current_timestamp current_user default deferrable desc distinct
    do else end except false fetch for foreign freeze from full grant group having ilike in initially inner
    intersect into is isnull join lateral leading left like limit localtime localtimestamp natural not
    notnull null offset on only or order outer overlaps placing primary references returning right select
    session_user similar some symmetric system_user table tablesample then to trailing true union unique
    user using variadic verbose when where window with"""
RESERVED = frozenset(_RESERVED_WORDS.split())
_ASCII_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def fold(word: str) -> str:
    """An unquoted name as the catalogue stores it. In UTF-8, PostgreSQL lowers only the ASCII letters."""
    return word.lower() if word.isascii() else word.translate(_ASCII_LOWER)


class Token(NamedTuple):
    kind: str
    text: str
    start: int

    @property
    def name(self) -> str | None:
        """The identifier that this token spells, as the catalogue would store it."""
        if self.kind == "word":
            return fold(self.text)
        return self.text[1:-1].replace('""', '"') if self.kind == "quoted" else None


def tokens(sql: str) -> Iterator[Token]:
    """Every character of `sql`, in tokens. A quote or comment that never ends takes the rest, as `unclosed`."""
    position = 0
    while match := _TOKEN.match(sql, position):
        kind, end = match.lastgroup or "", match.end()
        if kind == "block":
            kind, end = _block_comment(sql, position)
        yield Token(kind, sql[position:end], position)
        position = end


def _block_comment(sql: str, start: int) -> tuple[str, int]:
    depth = 0
    for edge in _COMMENT_EDGE.finditer(sql, start):
        depth += 1 if edge[0] == "/*" else -1
        if depth == 0:
            return "comment", edge.end()
    return "unclosed", len(sql)


def dollar_parts(token: Token) -> tuple[str, str]:
    """The delimiter and the contents of a dollar-quoted string."""
    delimiter = token.text[: token.text.index("$", 1) + 1]
    return delimiter, token.text[len(delimiter) : -len(delimiter)]


def map_body(token: Token, change: Callable[[str], str]) -> str:
    """A token's text, with `change` applied to its contents if it is a dollar-quoted string."""
    if token.kind != "dollar":
        return token.text
    delimiter, body = dollar_parts(token)
    return delimiter + change(body) + delimiter


@lru_cache(maxsize=4096)
def names_in_order(sql: str) -> tuple[str, ...]:
    """Keywords and identifiers as they occur, those in function bodies included."""
    found: list[str] = []
    for token in tokens(sql):
        if token.kind == "dollar":
            found += names_in_order(dollar_parts(token)[1])
        elif (name := token.name) is not None:
            found.append(name)
    return tuple(found)


def identifiers(sql: str) -> set[str]:
    return set(names_in_order(sql))


def verb(sql: str) -> str:
    """The statement's first word, in lower case."""
    match = re.match(r"[\s(]*(\w*)", sql)
    return match[1].lower() if match else ""


def rename(sql: str, names: Mapping[str, str]) -> str:
    """Replace identifiers, in function bodies too, and leave strings alone."""

    def renamed(token: Token) -> str:
        if (name := token.name) is not None and name in names:
            return quote_name(names[name])
        return map_body(token, lambda body: rename(body, names))

    return "".join(map(renamed, tokens(sql)))


def without_qualifiers(sql: str, schemas: Container[str | None], objects: Container[str | None]) -> str:
    """Drop the schema from the names of these objects, in function bodies too."""
    kept: list[Token] = []
    for token in tokens(sql):
        if token.kind == "dollar":
            token = token._replace(text=map_body(token, lambda body: without_qualifiers(body, schemas, objects)))
        elif token.name in objects and len(kept) > 1 and kept[-1].text == "." and kept[-2].name in schemas:
            del kept[-2:]
        kept.append(token)
    return "".join(token.text for token in kept)


def without_final_order(sql: str) -> str:
    """A query up to its own ORDER BY or LIMIT, otherwise unchanged. DISTINCT ON needs its order, and keeps it."""
    depth, previous = 0, None
    for token in tokens(sql):
        depth += (token.text == "(") - (token.text == ")")
        if token.kind == "word" and not depth:
            if (previous, token.name) == ("distinct", "on"):
                break
            if token.name in ("order", "limit", "offset", "fetch"):
                return sql[: token.start].rstrip()
            previous = token.name
    return sql


def quote_name(name: str) -> str:
    """`name` as an identifier, quoted only where it must be."""
    if _PLAIN_NAME.fullmatch(name) and name not in RESERVED:
        return name
    return '"' + name.replace('"', '""') + '"'


def quote_text(text: str) -> str:
    """An SQL expression for `text` that holds no backslash, so that psql can never see a command in it."""
    quoted = "'" + text.replace("'", "''") + "'"
    return "(" + quoted.replace("\\", "' || chr(92) || '") + ")" if "\\" in text else quoted


def quote_body(text: str) -> str:
    """`text` in dollar quotes that it cannot close."""
    delimiter = "$$"
    while delimiter in text + "$":
        delimiter = f"$q{delimiter[1:]}"
    return delimiter + text + delimiter


def do_block(statements: str) -> str:
    return f"DO {quote_body(f' BEGIN {statements}; END ')}"
