"""Waiting for an engine's own scheduler."""

import time

from fuzzer.backends.session import Session

_POLL_SECONDS = 0.02
# A view that seems to have caught up, but is wrong, gets this share of the timeout as extra time.
GRACE_SHARE = 0.15


def wait_for_scheduler(session: Session, names: list[str]) -> dict[str, str | None]:
    """The views that have not caught up by the timeout, each with the scheduler's error if it has given up."""
    scheduler, deadline = session.engine.scheduler, time.monotonic() + session.timeout
    assert scheduler
    session.main.execute(scheduler.mark_sql)
    while True:
        behind = {name: error for name, error in session.main.rows(scheduler.backlog_sql) if name in names}
        failed = {name for name, error in behind.items() if error}
        if all(failed & session.case.upstream([name]) for name in behind) or time.monotonic() > deadline:
            return behind
        time.sleep(_POLL_SECONDS)  # not in the server, where an open snapshot holds the scheduler back
