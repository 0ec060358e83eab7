"""Splitting SQL text into statements and the comment lines between them."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from fuzzer.errors import ToolError
from fuzzer.sql.lexer import tokens
from fuzzer.sql.syntax import without_text

# Far above real use: generated cases stay under 100 kB and 30 levels.
MAX_FILE_BYTES = 8 * 1024 * 1024
MAX_NESTING = 200
_ODD_SPACE = re.compile(r"[^\S\x00-\x7f]")  # as text from a web page has; PostgreSQL takes it for a letter
_OPENING = re.compile(r"/\*|\$[^$]*\$|[eE]?.")


class Piece(NamedTuple):
    """A statement without its comments and semicolon, or the text of a comment that has a line to itself."""

    text: str
    line: int
    is_comment: bool = False
    is_aside: bool = False  # a block comment, or one that shares its line or stands inside a statement
    cuts: bool = False  # the comment ended a statement that had no semicolon


def read_sql_file(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ToolError(f"{path}: larger than the limit of {MAX_FILE_BYTES >> 20} MiB. Use fewer rows.")
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise ToolError(f"{path}: cannot be read: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise ToolError(f"{path}: not UTF-8 text (byte {error.start}). Save it as UTF-8.") from error
    if "\0" in text:
        raise ToolError(f"{path}: holds a NUL byte, so it is not UTF-8 text. Save it as UTF-8.")
    return text


def with_commands_replaced(text: str, new: Callable[[str, int], str], openers: str = "\\") -> str:
    """Replace each of psql's commands, up to its line's end. `new` gets the command and the line's number."""
    kept = ""
    while command := next((t for t in tokens(text) if t.kind == "symbol" and t.text in openers), None):
        line = text[command.start :].partition("\n")[0]
        kept += text[: command.start]
        kept += new(line, kept.count("\n") + 1)
        text = text[command.start + len(line) :]
    return kept + text


def split(
    text: str, source: str, ends_statement: Callable[[str], bool] = lambda _: False, asides: bool = False
) -> Iterator[Piece]:
    """Statements and whole-line comments. A comment for which `ends_statement` holds acts as a semicolon.

    `asides` asks for the other comments too. One inside a statement comes before that statement.
    """
    parts: list[str] = []
    line = first_line = 1
    depth = blocks = 0
    line_is_blank = True
    previous_word = ""

    def finish() -> Iterator[Piece]:
        nonlocal depth, blocks
        sql = "".join(parts).rstrip()
        parts.clear()
        depth = blocks = 0
        if sql:
            yield Piece(sql, first_line)

    for token in tokens(text):
        if token.kind == "unclosed":
            opening = next(_OPENING.finditer(token.text))[0]
            raise ToolError(f"{source}:{line}: {opening} opens here and never closes. Close it.")
        if token.text == "\\":
            raise ToolError(f"{source}:{line}: psql backslash commands are not allowed. Use plain SQL.")
        if token.kind == "comment":
            comment, has_line = token.text[2:].lstrip(), line_is_blank and token.text.startswith("--")
            if cuts := bool(has_line and parts and ends_statement(comment)):
                yield from finish()
            is_aside = bool(parts) or not has_line
            if asides or not is_aside:
                yield Piece(comment, line, True, is_aside, cuts)
            if parts:
                parts.append(" ")
        elif token.text == ";" and depth <= 0 and not blocks:
            yield from finish()
        elif parts or token.kind != "space":
            if not parts:
                first_line = line
            parts.append(token.text)
            depth += (token.text in ("(", "[")) - (token.text in (")", "]"))
            if depth > MAX_NESTING:
                raise ToolError(f"{source}:{line}: nested deeper than the limit of {MAX_NESTING} levels.")
            if token.kind == "word":
                # The body of BEGIN ATOMIC ... END has semicolons of its own.
                word = token.text.lower()
                if (previous_word, word) == ("begin", "atomic") or (blocks and word == "case"):
                    blocks += 1
                elif blocks and word == "end":
                    blocks -= 1
                previous_word = word
        line += token.text.count("\n")
        line_is_blank = token.kind == "space" and (line_is_blank or "\n" in token.text)
    yield from finish()


def statements(text: str, source: str) -> list[Piece]:
    pieces = [piece for piece in split(text, source) if not piece.is_comment]
    for piece in pieces:
        if space := not piece.text.isascii() and _ODD_SPACE.search(without_text(piece.text)):
            line = piece.line + piece.text.count("\n", 0, space.start())
            raise ToolError(f"{source}:{line}: U+{ord(space[0]):04X} only looks like a space. Type an ordinary one.")
    return pieces
