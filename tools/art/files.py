"""Where assets go, and how they get there without a running game seeing half a file."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MODELS = ROOT / "models"
TEXTURES = ROOT / "textures"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path with the same suffix, which becomes `path` on success."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".partial-{path.name}")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def _rounded(value: object) -> object:
    if isinstance(value, Mapping):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_rounded(item) for item in value]
    return round(value, 4) if isinstance(value, float) else value


def write_json(measurements: Mapping[str, object], path: Path) -> None:
    with replacing(path) as scratch:
        scratch.write_text(json.dumps(_rounded(measurements), indent=1) + "\n", encoding="utf-8")
