"""All that stands on a shelf or falls in a field has a model, within its budget."""

from pathlib import Path

import pytest
import yaml

from cloverpit.core.fruit.minigames import Fruit
from cloverpit.core.gems.board import GEMS
from cloverpit.scene.models import load_model

ROOT = Path(__file__).resolve().parents[2]


def _pictures(game):
    rules = yaml.safe_load((ROOT / "config" / f"{game}.yaml").read_text(encoding="utf-8"))
    wares = rules["store"]["items"] | rules.get("charms", {}) | rules.get("tools", {})
    return {ware.get("picture", name) for name, ware in wares.items()}


ON_SHELVES = _pictures("pit") | _pictures("descent") | {"mystery"}
MOST_TRIANGLES = {
    **dict.fromkeys(ON_SHELVES, 900),
    **{f"gems/{gem}": 120 for gem in GEMS},
    **{f"fruit/{fruit}": 300 for fruit in Fruit},
}


def test_every_model_for_a_shelf_belongs_to_an_item_or_a_charm():
    files = (ROOT / "models" / "props").glob("*.bam.pz")
    assert {path.name.removesuffix(".bam.pz") for path in files} == ON_SHELVES | {"collector"}


@pytest.mark.parametrize("name", sorted(MOST_TRIANGLES))
def test_a_prop_is_one_light_mesh_about_a_unit_across(name):
    model = load_model(f"props/{name}")
    (mesh,) = model.find_all_matches("**/+GeomNode")
    assert 40 <= mesh.node().get_geom(0).get_primitive(0).get_num_faces() <= MOST_TRIANGLES[name]
    low, high = model.get_tight_bounds()
    width, thickness, height = high - low
    assert 0.8 < max(width, height) < 1.35
    assert thickness > 0.04
    assert abs(low.x + high.x) / 2 < 0.1 and abs(low.z + high.z) / 2 < 0.1
