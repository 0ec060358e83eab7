"""Reading SQL by its tokens, where sqlglot has no tree for a statement or would take too long over one."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from fuzzer.sql.lexer import Token, dollar_parts, tokens, verb

END = Token("symbol", ";", -1)
# A statement starts after one of these, in a function's body too.
BEFORE_STATEMENT = (";", "begin", "then", "else", "loop")
_TEXT = re.compile(
    r"""(?<!\w)[eE]'(?:[^'\\]|\\.|'')*+'|'[^']*+'|"[^"]*+"|--[^\n\r]*+|(?<![\w$])(\$\w*\$).*?\1""", re.DOTALL
)


def spelling(token: Token) -> str:
    """The token's text, for comparing with keywords and symbols. Quotes stay, so a quoted name matches none."""
    return token.text.lower() if token.kind == "word" else token.text


def code_tokens(sql: str, offset: int = 0) -> Iterator[Token]:
    """All but spaces and comments. The body of a function or DO block comes as tokens too, between semicolons."""
    previous, has_body = END, verb(sql) in ("do", "create")
    for token in tokens(sql):
        if token.kind == "dollar" and has_body and (verb(sql) == "do" or spelling(previous) == "as"):
            delimiter, body = dollar_parts(token)
            yield from (END, *code_tokens(body, offset + token.start + len(delimiter)), END)
        elif token.kind not in ("space", "comment"):
            previous = token
            yield token._replace(start=token.start + offset) if offset else token


def in_context(sql: str) -> Iterator[tuple[Token, Token, Token]]:
    """Each token between the one before and the one after it."""
    stream = code_tokens(sql)
    previous, current = END, next(stream, None)
    while current:
        following = next(stream, None)
        yield previous, current, following or END
        previous, current = current, following


def without_text(sql: str) -> str:
    """With its strings, quoted names and comments blanked, so that a pattern can match only code. Positions stay."""
    return _TEXT.sub(lambda match: "'" * len(match[0]), sql)


def substitute(pattern: re.Pattern[str], new: Callable[[str], str], sql: str, masked: str, count: int = 0) -> str:
    """Replace in `sql` what the pattern finds in a copy of it with some parts blanked."""
    parts, end = [], 0
    for match in islice(pattern.finditer(masked), count or None):
        parts += [sql[end : match.start()], new(match[0])]
        end = match.end()
    return "".join(parts) + sql[end:]


class Reader:
    """Consumes the tokens of a statement, or of a part of one, from left to right."""

    def __init__(self, source: str | Sequence[Token]) -> None:
        self.rest = list(code_tokens(source) if isinstance(source, str) else source)

    def at(self, phrase: str) -> bool:
        words = phrase.split()
        return words == [spelling(token) for token in self.rest[: len(words)]]

    def take(self, *phrases: str) -> str | None:
        """Consume and return the first of these phrases that comes next, if any does."""
        phrase = next(filter(self.at, phrases), None)
        del self.rest[: len(phrase.split()) if phrase else 0]
        return phrase

    def qualifier(self) -> str:
        """The schema of the name that comes next, if it has one. Nothing is consumed."""
        return self.rest[0].name or "" if len(self.rest) > 2 and self.rest[1].text == "." else ""

    def name(self) -> str:
        """The name that comes next, without its schema."""
        name = self.rest.pop(0).name if self.rest else None
        return self.name() if self.take(".") else name or ""

    def outer(self) -> Iterator[tuple[int, Token]]:
        depth = 0
        for position, token in enumerate(self.rest):
            depth -= token.text in (")", "]")
            if depth == 0:
                yield position, token
            depth += token.text in ("(", "[")

    def group(self) -> Reader:
        """What is in the parentheses that come next."""
        if not self.at("("):
            return Reader(())
        end = next((position for position, token in self.outer() if token.text == ")"), len(self.rest))
        inside, self.rest = self.rest[1:end], self.rest[end + 1 :]
        return Reader(inside)

    def items(self) -> list[Reader]:
        """The rest, split at its commas."""
        cuts = [position for position, token in self.outer() if token.text == ","]
        spans = zip([-1, *cuts], [*cuts, len(self.rest)], strict=True)
        return [Reader(self.rest[after + 1 : end]) for after, end in spans if after + 1 < end]

    def after(self, phrase: str) -> Reader | None:
        """What follows this phrase, if it comes anywhere outside parentheses."""
        first = phrase.split()[0]
        tails = (Reader(self.rest[position:]) for position, token in self.outer() if spelling(token) == first)
        return next((tail for tail in tails if tail.take(phrase)), None)
