"""What every pass over a case's stream keeps: a verdict for each view."""

from dataclasses import replace

from fuzzer.engines.base import Path, Upkeep
from fuzzer.judge.verdict import Failure, Kind, Status, Subject, ViewVerdict
from fuzzer.run.session import Session
from fuzzer.server.connection import CONNECTION_LOST, QUERY_CANCELED, SqlError

_NOTHING_RAN = Upkeep(Path.UNKNOWN)


class Interrupted(Exception):
    """The stream cannot go on. `blame` is the verdict for whichever view turns out to be the cause."""

    def __init__(self, blame: ViewVerdict | None = None) -> None:
        self.blame = blame


def error_verdict(
    session: Session, error: SqlError, view: str, step: int, phase: str, action: int | None
) -> ViewVerdict:
    if session.engine.refuses(error, creating=phase in ("create", "switch")):
        return ViewVerdict(Status.REFUSED, error.message)
    kind = {CONNECTION_LOST: Kind.CRASH, QUERY_CANCELED: Kind.HANG}.get(error.sqlstate, Kind.ERROR)
    failure = Failure(kind, view, step, phase, Subject.STATEMENT, error.message, error.sqlstate, action)
    return ViewVerdict(Status.FAILED, failure=failure)


class Pass:
    def __init__(self, session: Session, wanted: set[str]) -> None:
        self.verdicts = {view.name: ViewVerdict() for view in session.case.all_views if view.name in wanted}
        self._session, self._case = session, session.case
        self._step = 0

    def _set_up(self) -> None:
        try:
            self._session.set_up()
        except SqlError as error:
            raise Interrupted(ViewVerdict(Status.INVALID, f"the setup fails beside the engine: {error}")) from None

    def open_views(self) -> list[str]:
        """The views whose verdict may still change."""
        return [name for name, verdict in self.verdicts.items() if verdict.status is Status.PASSED]

    def _is_open(self, name: str) -> bool:
        return name in self.verdicts and self.verdicts[name].status is Status.PASSED

    def _close(self, name: str, verdict: ViewVerdict) -> None:
        self.verdicts[name] = closed(self.verdicts[name], verdict)
        for other in self.open_views():
            if name in self._case.upstream([other]):
                self._close(other, ViewVerdict(Status.UNREACHED))


def upkeep_of(since_check: list[Upkeep], by_writes: Upkeep | None) -> Upkeep:
    """One recomputation since the last check hides whatever the deltas did."""
    recomputed = [upkeep for upkeep in since_check if not upkeep.applied_delta]
    return (recomputed or since_check or [by_writes or _NOTHING_RAN])[-1]


def closed(so_far: ViewVerdict, ending: ViewVerdict) -> ViewVerdict:
    """A view's final verdict. A repair that was seen earlier stands, unless something worse ends the view."""
    return replace(ending, checks=so_far.checks, failure=ending.failure or so_far.failure)
