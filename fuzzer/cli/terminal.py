"""What every command does and says first."""

import contextlib
import sys
from collections.abc import Iterator
from typing import TextIO

from fuzzer.judge.canary import run_canary
from fuzzer.report.text import plain
from fuzzer.run.lab import Environment, Lab, open_lab
from fuzzer.run.target import Target


def banner(environment: Environment, target: Target) -> list[str]:
    engine = f"{environment.engine} {environment.engine_version}".strip()
    if environment.engine == "sample":
        engine += f" (its faults are planted: {target.faults or 'all'})"
    return [
        f"Testing {engine} on PostgreSQL {environment.postgres_version}",
        *(plain(f"Limit: {limit}") for limit in environment.limits),
    ]


@contextlib.contextmanager
def proven_lab(target: Target, given: str | None, stream: TextIO | None = None) -> Iterator[Lab]:
    """One that has passed the canary. `given` names the user's SQL that will run in it, if there is any."""
    with open_lab(target) as lab:
        run_canary(lab)
        print(*banner(lab.environment, target), sep="\n", file=stream or sys.stderr, flush=True)
        if given and not target.trust:
            lab.environment.require_sealed(given)
        yield lab
