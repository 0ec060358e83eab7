"""Finding an engine's adapter by name."""

from collections.abc import Callable
from importlib.metadata import EntryPoint, entry_points

from fuzzer.engines.base import Engine
from fuzzer.engines.pg_ivm import PgIvm
from fuzzer.engines.pg_trickle import PgTrickle
from fuzzer.engines.sample.engine import Sample
from fuzzer.engines.sample.faults import parse_faults
from fuzzer.engines.turso import SqliteViews, Turso
from fuzzer.errors import ToolError

ENTRY_POINTS = "deltafuzz.engines"
_REAL: dict[str, Callable[[], Engine]] = {
    "pg_trickle": PgTrickle,
    "pg_ivm": PgIvm,
    "turso": Turso,
    "sqlite": SqliteViews,
}


def load_engine(name: str, faults: str | None = None) -> Engine:
    if name == "sample":
        return Sample(parse_faults(faults or "all"))
    if faults is not None and (name in _REAL or name in _plugins()):
        raise ToolError(f"--faults plants faults in the sample engine only. Drop it to test {name}.")
    return _REAL[name]() if name in _REAL else _plugged_in(name)


def _plugins() -> dict[str, EntryPoint]:
    return {point.name.lower(): point for point in entry_points(group=ENTRY_POINTS)}


def _plugged_in(name: str) -> Engine:
    plugins = _plugins()
    if name not in plugins:
        raise ToolError(f"There is no engine '{name}'. Choose from: {', '.join(['sample', *_REAL, *plugins])}.")
    try:
        engine: Engine = plugins[name].load()()
        lacking = [key for key in ("name", "modes", "hidden_prefix", "count_column") if not getattr(engine, key, None)]
    except Exception as error:  # it is someone else's code
        raise ToolError(f"Cannot load the engine {name} from {plugins[name].value}: {error!r}.") from error
    if lacking or engine.name != name:
        raise ToolError(f"{plugins[name].value} must set {', '.join(lacking) or f'name to {name!r}'}.")
    return engine
