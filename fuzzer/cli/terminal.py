"""What every command does and says first."""

import contextlib
import sys
from collections.abc import Iterator
from typing import TextIO

from fuzzer.backends.harness import Environment, Harness
from fuzzer.backends.target import Target, open_harness
from fuzzer.judge.canary import run_canary
from fuzzer.report.text import plain


def banner(environment: Environment, target: Target) -> list[str]:
    engine = f"{environment.engine} {environment.engine_version}".strip()
    if environment.engine == "sample":
        engine += f" (its faults are planted: {target.faults or 'all'})"
    reference = environment.reference
    where = f"against {reference}" if reference else f"on PostgreSQL {environment.postgres_version}"
    lines = [f"Testing {engine} {where}", *(f"Limit: {limit}" for limit in environment.limits)]
    lines += [f"Baseline: {environment.baseline}. Only what is worse than there counts"] * bool(environment.baseline)
    lines += [f"Regression: the canary's view is broken: {environment.broken_canary}"] * bool(environment.broken_canary)
    return list(map(plain, lines))


@contextlib.contextmanager
def proven_harness(target: Target, given: str | None, stream: TextIO | None = None) -> Iterator[Harness]:
    """A harness that has passed the canary. `given` names the user's SQL that will run in it, if there is any."""
    with open_harness(target) as harness:
        run_canary(harness)
        print(*banner(harness.environment, target), sep="\n", file=stream or sys.stderr, flush=True)
        if given and not target.trust:
            harness.environment.require_sealed(given)
        yield harness
