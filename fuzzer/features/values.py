"""Detecting the unusual values that a statement writes. 'NaN' or a long number in a text column is not unusual."""

import re
from collections.abc import Iterator, Mapping

from fuzzer.case.inserts import parse_insert
from fuzzer.features.registry import Feature as F
from fuzzer.sql.ddl import Column
from fuzzer.sql.lexer import Token
from fuzzer.sql.references import write_target
from fuzzer.sql.syntax import END, in_context, spelling

_TEXT_TYPES = {"text", "varchar", "char", "character", "bpchar", "citext", "name"}
_NAN = re.compile(r"'?(NaN|[-+]?Inf(inity)?)'?", re.IGNORECASE)
_HUGE = re.compile(r"'?[-+]?(\d*\.)?\d{10,}(\.\d*)?'?")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f]")
_LONG = re.compile(r"string_agg\(md5|\brepeat\(|[^\s',]{2000}", re.IGNORECASE)
_WORTH_READING = re.compile(r"null|nan|inf|\d{10}|chr|[\x00-\x08\x0b-\x1f\\&]", re.IGNORECASE)


def unusual_values(sql: str, copy_rows: tuple[str, ...], tables: Mapping[str, tuple[Column, ...]]) -> Iterator[F]:
    if _LONG.search(sql):
        yield F.DATA_LONG
    if not any(map(_WORTH_READING.search, (sql, *copy_rows))):
        return
    columns = tables.get(write_target(sql) or "", ())
    texts = {column.name for column in columns if column.type in _TEXT_TYPES}
    if insert := parse_insert(sql):
        listed = [token.name for column in insert.columns for _, token, _ in in_context(column)]
        names = listed or [column.name for column in columns]
        cells = {(cell, i < len(names) and names[i] in texts) for row in insert.rows for i, cell in enumerate(row)}
        for cell, is_text in (*cells, (insert.tail, False)):
            yield from _in_code(cell, texts, is_text) if _WORTH_READING.search(cell) else ()
    else:
        yield from _in_code(sql, texts, False)
    for cell in {cell for rows in copy_rows for cell in re.split(r"[\t\n,]", rows)}:
        yield from _in_literal(cell, is_text=False, escapes=True)


def _in_code(sql: str, text_columns: set[str], is_text: bool) -> Iterator[F]:
    compared: Token = END  # the last token before an `=`
    for previous, token, following in in_context(sql):
        before, word, after = map(spelling, (previous, token, following))
        compared = token if after == "=" else compared
        if word == "null" and before not in ("is", "not"):
            yield F.DATA_NULL
        elif (word, after) == ("chr", "(") and before != "into":
            yield F.DATA_CONTROL
        elif token.kind == "number":
            yield from _in_literal(word, is_text=False, escapes=False)
        elif token.kind == "string":
            of_text = is_text or (before == "=" and compared.name in text_columns)
            yield from _in_literal(word, of_text, escapes=word[0] != "'" or before == "&")


def _in_literal(literal: str, is_text: bool, escapes: bool) -> Iterator[F]:
    if _CONTROL.search(literal) or ((escapes or not is_text) and re.search(r"\\(x|00[01])", literal)):
        yield F.DATA_CONTROL
    if not is_text:
        yield from (name for name, pattern in ((F.DATA_NAN, _NAN), (F.DATA_HUGE, _HUGE)) if pattern.fullmatch(literal))
