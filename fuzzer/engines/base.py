"""What deltafuzz needs of an engine."""

import pathlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType
from typing import Protocol

from fuzzer.case.model import Action, Case, Manage, View
from fuzzer.sql.connection import Connection, SqlError

NOTHING_HIDDEN = "\0"  # a prefix that no column can have
FELL_BACK = "too many changes"  # the detail of a recomputation that an engine chose for its speed


class Path(StrEnum):
    """How a view was brought up to date."""

    INCREMENTAL = "incremental"
    RECONCILED = "reconciled"  # a delta ran, and the engine then checked it against the whole query
    RECOMPUTED = "recomputed"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Upkeep:
    path: Path
    detail: str = ""  # the engine's own name for its strategy, or its reason for recomputing
    repaired: bool = False  # the delta was wrong, and the engine repaired the view

    @property
    def applied_delta(self) -> bool:
        return self.path in (Path.INCREMENTAL, Path.RECONCILED)


def options_of(case: Case) -> list[str]:
    return (case.get("options") or "").replace(",", " ").split()


def with_options(case: Case, options: Sequence[str]) -> Case:
    return case.with_header("options", ", ".join(options) or None)


def option_features(case: Case) -> set[str]:
    """Options count as settings. What follows a colon is a column's position, which is incidental."""
    return {f"set.{option.partition(':')[0]}" for option in options_of(case)}


class Scheduler(Protocol):
    """An engine's own background refreshes."""

    wake_sql: str  # for a superuser, once the engine is installed
    mark_sql: str  # notes the moment that the views must catch up with
    backlog_sql: str  # a row for each view that has not: its `name`, and a `failure` if it never will

    def settings(self, case: Case) -> Mapping[str, str]:
        """Those of the case's database, which switch it on."""

    def upkeep(self, connection: Connection, name: str) -> Upkeep | None:
        """How it last brought a view up to date."""


class Engine(Protocol):
    """An adapter writes SQL and reads messages. It holds no connection, so its SQL also serves in repros.

    One that subclasses this gets the defaults, which suit an engine that maintains views inside each write.
    """

    name: str
    modes: tuple[str, ...]  # the first is the default
    hidden_prefix: str  # of the columns that a user's SELECT leaves out
    count_column: str  # holds the number of input rows behind an aggregated or DISTINCT row
    backend: str = "postgres"
    extension: str | None = None  # the PostgreSQL extension to preload and create
    database_settings: Mapping[str, str] = MappingProxyType({})  # set by a superuser, beyond a case's reach
    tracing_settings: Mapping[str, str] = MappingProxyType({})  # with them, it tells of its SQL before running it
    prints_info: bool = False  # whether it sends INFO messages, which no setting silences
    repair_marker: str | None = None  # a regular expression that only the SQL which repairs a wrong delta matches
    operations: frozenset[str] = frozenset()  # which it has of alter, switch, suspend (with resume) and repair
    options: frozenset[str] = frozenset()  # those that a case may ask this build for, as NAME or NAME=VALUE
    scheduler: Scheduler | None = None
    weights: pathlib.Path | None = None  # a TOML file that overrides the generator's default weights

    # What its documentation disclaims, by the feature that a case then has.
    documented_limits: Mapping[str, str] = MappingProxyType({})

    def create_sql(self, case: Case, view: View, mode: str) -> list[str]: ...

    def drop_sql(self, name: str) -> str: ...

    def alter_sql(self, case: Case, view: View) -> list[str]:
        """Give a view that exists this query."""
        return [self.drop_sql(view.name), *self.create_sql(case, view, self.modes[0])]

    def manage_sql(self, action: Manage) -> str:
        """Asked only for one of its `operations`."""
        raise ValueError(f"{self.name} cannot {action.operation} a view")

    def refuses(self, error: SqlError, creating: bool) -> bool:
        """Whether the error is a refusal that is known to be deliberate."""
        return creating and error.sqlstate == "0A000"

    def raised(self, error: SqlError) -> bool:
        """Whether the engine's own check raised it, rather than a panic, or PostgreSQL in SQL that the engine wrote."""
        return error.routine == "exec_stmt_raise" or (error.source_file.endswith(".rs") and error.routine is not None)

    def logged_sql(self, notice: str) -> str | None:
        """The statement in a message that its `tracing_settings` bring."""
        return None

    def rewritten_query_sql(self, query: str) -> str | None:
        """Returns the query after each of the engine's rewrites, the last one last. It needs no view."""
        return None

    def stored_query_sql(self, name: str) -> str | None:
        """Returns the view's query as the engine keeps it, after any rewriting."""
        return None

    def recover_sql(self, name: str) -> str | None:
        """Puts a view back to work if DDL on a source has made the engine suspend it. It returns a row only if so."""
        return None

    def install_sql(self, role: str) -> list[str]:
        """Run by a superuser in a new database, after CREATE EXTENSION, to let `role` use the engine."""
        return []

    def probe(self, connection: Connection) -> list[str]:
        """Learn what this build offers. Returns a sentence for each check that it cannot have."""
        return []

    def offers(self, setting: str, value: str) -> bool:
        """Whether this build has a setting that the engine's weights file lists, and accepts this value."""
        return True

    def option_sql(self, case: Case, action: Action) -> list[str]:
        """The statements that do this instead of the usual ones, if the case's options call for any."""
        return []

    def pin_sql(self) -> list[str]:
        """Switches off, for the session, the fallbacks to a full refresh."""
        return []

    def refresh_sql(self, name: str, mode: str) -> str | None:
        """None if writes keep the view up to date by themselves."""
        return None

    def upkeep_by_writes(self, connection: Connection, case: Case, view: View) -> Upkeep | None:
        """How writes maintain a view that was just created; None if only refreshes do."""
        return Upkeep(Path.INCREMENTAL)

    def upkeep_by_refresh(self, notices: Sequence[str]) -> Upkeep | None:
        """How a refresh that sent these notices went; None if it had nothing to do."""
        return None
