"""What the registry can say about a feature."""

from dataclasses import dataclass
from enum import Flag, auto


class Role(Flag):
    # The tiers that a signature picks from, each in order of rank.
    EVENT = auto()  # a bug that needs it is in how the engine handles that event, and seldom in an operator's delta
    WITH_EVENT = auto()  # still worth naming beside an event
    DECISIVE = auto()  # so unusual that, where it is needed, nothing else about the case matters
    CONSTRUCT = auto()  # a part of the query
    CIRCUMSTANCE = auto()  # a property of the tables, rows or changes
    DETAIL = auto()  # tells apart two causes of wrong rows, but seldom two causes of one error

    GENERIC = auto()  # beside another construct it only exposes that one's bug, as an aggregate does a join's
    THRESHOLD = auto()  # rows cross it one way through one piece of an engine's code, and back through another
    COUNTED = auto()  # its row counts cross a threshold too, but one cause can show in both directions
    INCIDENTAL = auto()  # a minimal case has it by accident, so bug patterns leave it out
    SYNTAX = auto()  # a syntax variant: it can break the SQL that an engine writes, but seldom changes a delta
    COMMONPLACE = auto()  # nearly every case has this or an alternative, so a loose bug pattern leaves it out
    OBSERVED = auto()  # known only from running a case, so no edit is sure to remove it

    OPERATOR = auto()  # its nesting matters: it is also reported with its place, as in `inner.window`
    COVERED = auto()  # counts for coverage, as the operators do


@dataclass(frozen=True)
class Spec:
    """Lists are separated by spaces. The features that they name are checked when the registry loads."""

    name: str  # stored in findings and run folders, and hashed into IDs
    roles: Role = Role(0)  # noqa: RUF009 (a flag is immutable)
    rank: int = 0  # signatures prefer the lowest, which is the rarest
    title: str = ""  # its words in the subject of a finding's title
    note: str = ""  # its words in the parentheses that end the title
    implies: str = ""  # the features that it brings along, which a signature then leaves out
    covers: str = ""  # the feature whose words a title then leaves out
    same_as: str = ""  # engines handle both with the same code, so signatures rank and name them as one
    nodes: str = ""  # the sqlglot nodes or function names by which it is detected
    trait: str = ""  # the trait that plans it, for a table's feature that is known before any view is chosen
