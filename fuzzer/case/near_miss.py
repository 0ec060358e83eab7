"""Recognising a comment that was probably meant as a directive or a header line."""

import re
from collections.abc import Collection, Container
from difflib import get_close_matches

from fuzzer.sql.lexer import fold

# Each header key that changes how a case runs, and what its value looks like.
HEADER_VALUES = {
    "format": r"\d+",
    "engine": r"\w+",
    "mode": r"[a-z_]+",
    "settings": "default|pinned",
    "upkeep": "manual|scheduler",
    "capture": "trigger|wal",
    "compare": "declarations",
}
_BARE = ("setup", "step", "fails", "refresh", "reconnect", "cancel", "kill backend", "crash server")
_OF_VIEWS = ("drop", "skip", "suspend", "resume", "repair", "switch", "alter")
_KEYWORDS = (*HEADER_VALUES, *_BARE, *_OF_VIEWS, "view", "create", "copy", "connection")
_PARTS = re.compile(r"([a-z]{3,20})\s*+([:=]?)\s*+(.*)", re.DOTALL)
_DECORATION = "-=#*/ \t\r\n"
_SIMILARITY = 0.75  # one typo in a word of four letters
_SHORTEST_ABBREVIATION = 4


def intended(comment: str, views: Container[str], before_query: bool, after_copy: bool) -> str | None:
    """The keyword that a comment comes close to. Prose may begin with one too, so the rest must suit it as well."""
    text = fold(comment).strip(_DECORATION).rstrip(".;!")
    if not (parts := _PARTS.fullmatch(text)):
        return next(iter(_similar(text, _BARE)), None)
    word, colon, rest = parts.groups()
    words = rest.replace(",", " ").split()
    names_view = any(name in views for name in words[:2]) and sum(name not in views for name in words) <= 1

    def suits(keyword: str) -> bool:
        if keyword == "copy":
            return after_copy or bool(colon and word == keyword)
        if colon and word == keyword:
            return True
        if keyword in HEADER_VALUES:
            return bool(re.fullmatch(HEADER_VALUES[keyword], rest))
        if keyword in ("view", "create"):
            return before_query and len(words) in (1, 2)
        if keyword == "step":
            return bool(colon or re.match(r"[-_#.]?\d", rest))
        if keyword == "connection":
            return rest.lstrip("-_#").isdigit()
        return names_view or (keyword in _BARE and rest.isdigit())

    return next(filter(suits, _similar(word, _KEYWORDS)), None) or next(iter(_similar(text, _BARE)), None)


def _similar(text: str, keywords: Collection[str]) -> list[str]:
    if len(text) > 2 * max(map(len, _KEYWORDS)):
        return []
    abbreviated = [keyword for keyword in keywords if len(text) >= _SHORTEST_ABBREVIATION and keyword.startswith(text)]
    return abbreviated + get_close_matches(text, keywords, cutoff=_SIMILARITY)


def spelling(keyword: str) -> str:
    """For a warning: how to write this directive or header line, and where to put it."""
    if keyword in HEADER_VALUES:
        return f"'-- {keyword}: VALUE' at the top, before any section or statement"
    argument = {"view": " NAME", "connection": ": N", "copy": ": ROW", "switch": ": NAME MODE"}.get(keyword, ": NAME")
    place = "" if keyword in ("setup", "view", "step") else ", inside a step"
    return f"'-- {keyword}{'' if keyword in _BARE else argument}' on a line of its own{place}"
