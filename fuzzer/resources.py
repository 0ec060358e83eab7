"""Where the data that ships with deltafuzz lives."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds the data inside the package; a checkout holds it beside the package.
_ROOT = _PACKAGE if (_PACKAGE / "grammars").is_dir() else _PACKAGE.parent

GRAMMARS = _ROOT / "grammars"
CORPUS = _ROOT / "corpus"
