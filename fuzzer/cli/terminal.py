"""Printing text that came from a case or a server, without letting it drive the terminal."""

from fuzzer.run.lab import Environment
from fuzzer.run.target import Target


def plain(text: object) -> str:
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in str(text))


def banner(environment: Environment, target: Target) -> list[str]:
    engine = f"{environment.engine} {environment.engine_version}".strip()
    if environment.engine == "sample":
        engine += f" (its faults are planted: {target.faults or 'all'})"
    return [
        f"Testing {engine} on PostgreSQL {environment.postgres_version}",
        *(f"Limit: {limit}" for limit in environment.limits),
    ]
