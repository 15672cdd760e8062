"""The built hall and its decorations, against the floor plan that the game walks on."""

import json

import numpy as np
import pytest
from PIL import Image

from cloverpit.paths import asset_root
from cloverpit.scene.floor import Floor
from cloverpit.scene.layout import load_layout
from cloverpit.scene.models import load_model

LAYOUT = load_layout()
PLACES = {
    name: place
    for file in ("decor.json", "toys.json")
    for name, place in json.loads((asset_root() / "models" / file).read_bytes()).items()
}
DECOR = [f"decor/{name}" for name in PLACES]


def corners(name):
    found = []
    for node in load_model(name).find_all_matches("**/+GeomNode"):
        geom = node.node().get_geom(0)
        data = geom.get_vertex_data()
        rows = np.frombuffer(data.get_array_handle(0).get_data(), np.float32)
        order = list(geom.get_primitive(0).get_vertex_list())
        found.append(rows.reshape(data.get_num_rows(), -1)[order, :3])
    return np.concatenate(found)


@pytest.mark.parametrize(("name", "most"), [("hall", 40_000), ("hall-reduced", 12_000)])
def test_the_hall_is_within_its_budget_of_triangles(name, most):
    assert len(corners(name)) // 3 <= most


def test_its_pictures_are_within_budget_and_no_side_is_a_power_of_two():
    nodes = load_model("hall").find_all_matches("**/+GeomNode")
    sizes = []
    for picture in {node.get_tag(tag) for node in nodes for tag in ("picture", "detail")} - {""}:
        with Image.open(asset_root() / "textures" / picture) as image:
            sizes.append(image.size)
    assert sum(width * height for width, height in sizes) <= 5_000_000
    assert [size for size in sizes if 1 in map(int.bit_count, size)] == []


@pytest.mark.parametrize("name", ["hall", *DECOR])
def test_a_walker_keeps_clear_of_all_that_stands_between_ankle_and_head(name):
    floor, points = Floor(LAYOUT.bounds, LAYOUT.obstacles), corners(name)
    solid = points[(points[:, 2] > 0.1) & (points[:, 2] < 1.9), :2]
    spots = np.unique(solid.astype(float).round(2), axis=0).tolist()
    x0, y0, x1, y1 = LAYOUT.bounds
    grid = [(x, y) for x in np.arange(x0, x1, 0.1) for y in np.arange(y0, y1, 0.1)] if spots else []
    free = np.array([(x, y) for x, y in grid if floor.slide((x, y), 0.001, 0) == (x + 0.001, y)])
    assert [spot for spot in spots if np.linalg.norm(free - spot, axis=1).min() < 0.15] == []


@pytest.mark.parametrize("name", PLACES)
def test_a_decoration_is_where_its_close_up_looks(name):
    place = PLACES[name]
    offsets = corners(f"decor/{name}") - place["at"]
    seen = offsets[np.abs(offsets).max(axis=1) < place["size"] * 0.65]
    assert len(seen) > len(offsets) / 2
    assert np.abs(seen.mean(axis=0)).max() < 0.25
