"""Everything that Descent names has a picture of its own, so none falls back on the stand-in."""

from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).resolve().parents[2]
RULES = yaml.safe_load((ROOT / "config" / "descent.yaml").read_text(encoding="utf-8"))


def _pictures(kind: str) -> dict[str, bytes]:
    return {path.stem: path.read_bytes() for path in (ROOT / "textures" / kind).glob("*.png")}


@pytest.mark.parametrize("kind", ["charms", "marks", "symbols"])
def test_each_id_has_a_picture_that_no_other_shares(kind: str) -> None:
    pictures = _pictures(kind)
    assert set(RULES[kind]) - set(pictures) == set()
    assert len({pictures[name] for name in RULES[kind]}) == len(RULES[kind])


def test_every_charm_picture_belongs_to_a_charm_or_a_tool() -> None:
    assert set(_pictures("charms")) == {*RULES["charms"], *RULES["tools"]}
