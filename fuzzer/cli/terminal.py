"""What every command says first."""

from fuzzer.run.lab import Environment
from fuzzer.run.target import Target


def banner(environment: Environment, target: Target) -> list[str]:
    engine = f"{environment.engine} {environment.engine_version}".strip()
    if environment.engine == "sample":
        engine += f" (its faults are planted: {target.faults or 'all'})"
    return [
        f"Testing {engine} on PostgreSQL {environment.postgres_version}",
        *(f"Limit: {limit}" for limit in environment.limits),
    ]
