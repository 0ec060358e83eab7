"""`deltafuzz features`, and the names that `--focus` takes."""

from fuzzer.engines.base import Engine
from fuzzer.engines.registry import load_engine
from fuzzer.errors import ToolError, did_you_mean
from fuzzer.features.registry import MODE, OPERATORS, PLACES, SETTING, over_window
from fuzzer.features.registry import Feature as F
from fuzzer.features.spec import Role
from fuzzer.generate.grammar import Weights

_WHERE = {
    "inner": "in FROM or WITH",
    "sublink": "in a subquery",
    "branch": "under a set operation",
    "outer": "above a subquery",
}


def aimable_features(engine: Engine, weights: Weights) -> dict[str, str]:
    """Each name, with what it means where the name does not say. Some features show only as a case runs."""
    own = [f for f in F if f is not F.UNPARSED and not f.spec.roles & Role.OBSERVED and not f[len(MODE) :].isupper()]
    words = {str(feature): feature.spec.title or feature.spec.note for feature in own}
    words |= {over_window(f): f"{words[f] or f} with OVER" for f in own if f.startswith("agg.")}
    placed = {
        f"{place}.{name}": f"{words[name] or name} {_WHERE[place]}" for place in PLACES for name in sorted(OPERATORS)
    }
    settings = [name.rpartition(".")[2] for name in weights.tables["settings"]]
    settings += sorted({option.partition(":")[0] for option in engine.options})
    return words | placed | dict.fromkeys([*(MODE + m for m in engine.modes), *(SETTING + s for s in settings)], "")


def chosen_features(choice: str, known: dict[str, str]) -> tuple[str, ...]:
    by_case = {name.lower(): name for name in known}
    typed = [name.strip() for name in choice.split(",")]
    if unknown := [name for name in typed if name.lower() not in by_case]:
        advice = did_you_mean(unknown[0], known)
        raise ToolError(f"--focus: there is no feature '{unknown[0]}'.{advice} `deltafuzz features` lists them.")
    return tuple(dict.fromkeys(by_case[name.lower()] for name in typed))


def list_features(engine_name: str | None) -> None:
    engine = load_engine((engine_name or "sample").lower())
    features = aimable_features(engine, Weights(engine.weights))
    width = max(map(len, features))
    print(*(f"{name:<{width}}  {words}".rstrip() for name, words in features.items()), sep="\n")
