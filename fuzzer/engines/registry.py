"""Finding an engine's adapter by name."""

from collections.abc import Callable

from fuzzer.engines.base import Engine
from fuzzer.engines.pg_ivm import PgIvm
from fuzzer.engines.pg_trickle import PgTrickle
from fuzzer.engines.sample.engine import Sample
from fuzzer.engines.sample.faults import parse_faults
from fuzzer.errors import ToolError

_REAL: dict[str, Callable[[], Engine]] = {"pg_trickle": PgTrickle, "pg_ivm": PgIvm}


def load_engine(name: str, faults: str | None = None) -> Engine:
    if name == "sample":
        return Sample(parse_faults(faults or "all"))
    if name not in _REAL:
        raise ToolError(f"There is no engine '{name}'. Choose from: sample, {', '.join(_REAL)}.")
    if faults is not None:
        raise ToolError(f"--faults plants faults in the sample engine only. Drop it to test {name}.")
    return _REAL[name]()
