"""A view, with the part of its owner's database that it needs."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Protocol

from fuzzer.case.model import Case, View
from fuzzer.generate.workload import Column, ForeignKey
from fuzzer.sql.references import calls_in

_CLOCKS = re.compile(r"now|timeofday|current_(date|time|timestamp)|localtime(stamp)?|\w+_timestamp(?<!to_timestamp)")


class Condition(NamedTuple):
    sql: str
    columns: list[str]


@dataclass
class StoredTable:
    """A table as it is written to. `columns` are those that get values: the rest are NULL, or take their defaults."""

    sql_name: str
    columns: dict[str, Column] = field(default_factory=dict)
    key: tuple[str, ...] = ()
    unique: list[tuple[str, ...]] = field(default_factory=list)
    foreign_keys: list[ForeignKey] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)  # CHECK constraints, and the partitions' bounds
    samples: dict[str, list[str]] = field(default_factory=dict)  # from its type, or that the schema's file inserts
    read: list[str] = field(default_factory=list)  # the columns that the view or a trigger names
    listed: str = ""  # what an INSERT needs between the table's name and VALUES
    is_referenced: bool = False  # by any foreign key, which forbids TRUNCATE


@dataclass
class Extract:
    label: str
    views: tuple[View, ...] = ()  # the maintained views that it reads, and then itself
    labels: dict[str, str] = field(default_factory=dict)  # what their owner calls them
    setup: tuple[str, ...] = ()
    surroundings: frozenset[str] = frozenset()  # of the setup: triggers, policies, foreign keys and what only they need
    tables: dict[str, StoredTable] = field(default_factory=dict)  # those that it reads, and their parents
    read: list[str] = field(default_factory=list)  # the tables that it reads
    queries: dict[str, str] = field(default_factory=dict)  # of the views that it reads in any way, and then its own
    keys: dict[tuple[str, str], str] = field(default_factory=dict)  # of tables and queries, by schema and name
    functions: list[str] = field(default_factory=list)  # those that the queries call
    triggers: list[str] = field(default_factory=list)  # those of its tables, and their functions
    doubt: str = ""  # what its tables lack here, and have where their owner keeps them
    problem: str = ""  # why it cannot be tested

    @property
    def case(self) -> Case:
        return Case(self.setup, self.views)

    @property
    def texts(self) -> list[str]:
        """All the SQL that makes the view's rows."""
        return [*self.queries.values(), *self.functions]

    @cached_property
    def clocks(self) -> list[str]:
        """The calls by which the view's rows depend on the time."""
        return sorted({n for sql in self.texts for n in calls_in(sql) if _CLOCKS.fullmatch(n)} - {"make_timestamp"})


class Schema(Protocol):
    def extracts(self) -> list[Extract]:
        """One for each view that is to be checked."""

    def extract_for(self, views: tuple[View, ...]) -> Extract:
        """For the last of these views, which may read the others."""
