"""The one exception that users are meant to see."""

from collections.abc import Iterable
from difflib import get_close_matches


class ToolError(Exception):
    """deltafuzz cannot do its job. The message names the cause and the fix; the exit status is 2."""


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to add to a message, if a known name is close."""
    return "".join(f" Did you mean '{near}'?" for near in get_close_matches(name, sorted(known), 1))
