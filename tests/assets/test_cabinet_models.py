"""The cabinets' built models, measured with rays of the test's own."""

import json
from functools import cache

import numpy as np
import pytest
from PIL import Image

from cloverpit.paths import asset_root
from cloverpit.scene.layout import load_layout
from cloverpit.scene.models import load_model

LAYOUT = load_layout()
# Where each front picture was taken from, at y = -3.2 and z = 1.55.
EYES = {
    "pit": 0,
    "store": 1.15,
    "descent": 0,
    "fruit": -1.9,
    "gems": 2.5,
    "bricks": 4.25,
    "prizes": 6,
}
MODELS = [f"{name}{version}" for name in EYES for version in ("", "-reduced")]
WINDOWS = {"window", "windows"}
SPOTS = [(1, 0.1), (-11, 1), (11, -1), (-11, -1), (11, 1)]


@cache
def meshes(name):
    """Each mesh's picture, and its corners as x, y, z, a normal, u and v."""
    found = []
    for node in load_model(name).find_all_matches("**/+GeomNode"):
        geom = node.node().get_geom(0)
        data = geom.get_vertex_data()
        rows = np.frombuffer(data.get_array_handle(0).get_data(), np.float32)
        corners = np.array(geom.get_primitive(0).get_vertex_list()).reshape(-1, 3)
        found.append((node.get_tag("picture"), rows.reshape(data.get_num_rows(), -1)[corners, :8]))
    return found


def triangles(name):
    return np.concatenate([corners[..., :3] for _, corners in meshes(name)]).astype(float)


def size_of(picture):
    with Image.open(asset_root() / "textures" / picture) as image:
        return image.size


def reach(corners, eye, ways):
    """How far each ray goes before it meets the front of a triangle, and the back of one."""
    a, b, c = (corners - eye).transpose(1, 0, 2)
    edges = np.stack([np.cross(a, b), np.cross(b, c), np.cross(c, a)])
    sides, volumes = edges @ ways.T, np.sum(a * edges[1], axis=1)[:, None]
    with np.errstate(divide="ignore", invalid="ignore"):
        distances = volumes / sides.sum(0)
    met = (sides <= 0).all(0), (sides >= 0).all(0)
    return [np.where(hit & (distances > 0), distances, np.inf).min(0) for hit in met]


def panels(entry, key=""):
    """Each rect on which the game draws, with its depth and the key that it is listed under."""
    if isinstance(entry, dict) and {"rect", "y"} <= entry.keys():
        yield key, entry["rect"], entry["y"]
    elif isinstance(entry, dict):
        for name, inner in entry.items():
            yield from panels(inner, key if key == "captions" else name)
    elif isinstance(entry, list):
        for inner in entry:
            yield from panels(inner, key)


def measurements(name):
    models = asset_root() / "models"
    if name in ("pit", "store"):
        return json.loads((models / "layout.json").read_text())[name]
    return json.loads((models / "cabinets" / f"{name}.json").read_text())


@pytest.mark.parametrize("name", EYES)
def test_each_corner_of_a_front_lies_on_the_ray_through_its_texel(name):
    fronts = [corners for picture, corners in meshes(name) if picture == f"fronts/{name}.jpg"]
    corners = np.concatenate(fronts).reshape(-1, 8)
    rect, eye, (u, v) = LAYOUT.bodies[name].rect, np.array((EYES[name], -3.2, 1.55)), corners.T[6:]
    rays = np.stack([rect.x0 + u * rect.width, 0 * u, rect.y0 + v * rect.height], 1) - eye
    off = np.cross(rays / np.linalg.norm(rays, axis=1, keepdims=True), corners[:, :3] - eye)
    assert len(corners) > 10_000
    assert np.linalg.norm(off, axis=1).max() < 0.002  # a flank is set in by 1.2 mm


@pytest.mark.parametrize("name", EYES)
def test_a_reduced_model_is_cheap_and_as_large_as_the_full_one(name):
    full, reduced = triangles(name), triangles(f"{name}-reduced")
    assert len(reduced) <= (1500 if name in ("store", "descent") else 3600)
    assert len(meshes(f"{name}-reduced")) <= 3
    assert np.prod(size_of(f"baked/{name}-reduced.jpg")) <= 1_000_000
    for extreme in (np.min, np.max):
        assert extreme(reduced, (0, 1)) == pytest.approx(extreme(full, (0, 1)), abs=0.025)


@pytest.mark.parametrize("stand", LAYOUT.stands)
def test_a_stands_pictures_fit_in_nine_million_texels(stand):
    names = set(LAYOUT.stands[stand].models) & EYES.keys()
    assert sum(np.prod(size_of(it)) for it in {p for n in names for p, _ in meshes(n)}) <= 9e6


@pytest.mark.parametrize("model", MODELS)
def test_no_side_of_a_picture_is_a_power_of_two(model):
    assert all(side.bit_count() > 1 for picture, _ in meshes(model) for side in size_of(picture))


@pytest.mark.parametrize("model", MODELS)
def test_nothing_covers_a_meter_and_each_window_has_a_closed_bay(model):
    corners, listed = triangles(model), list(panels(measurements(model.partition("-")[0])))
    assert listed
    for key, (x0, z0, x1, z1), y in listed:
        if key in ("stage", "left", "right", "collect", "minus", "plus"):
            continue  # these are laid over parts that stand out
        eye = np.array(((x0 + x1) / 2, y - 3, (z0 + z1) / 2))
        spots = [(0.03 * (x1 - x0) * across, 3, 0.3 * (z1 - z0) * up) for across, up in SPOTS]
        depths = 3 * (reach(corners, eye, np.array(spots))[0] - 1)
        assert depths.min() > (0.5 if key in WINDOWS else -0.0005), key
        # A caption's plate stands in front of raised letters.
        assert depths.max() < (0.8 if key in WINDOWS else 0.03 if key == "captions" else 0.02), key


@pytest.mark.parametrize("model", MODELS)
def test_a_walker_sees_into_no_gap(model):
    """Behind a missing face, the first thing that a ray meets is the inside of the far wall."""
    corners, dice = triangles(model), np.random.default_rng(16)
    low, high = corners.min((0, 1)), corners.max((0, 1))
    gaps = rays = 0
    for turn in np.radians(np.linspace(-100, 100, 8)):
        distance = dice.uniform(1.2, 3)
        eye = np.array(
            ((low[0] + high[0]) / 2 + distance * np.sin(turn), -distance * np.cos(turn), 1.62)
        )
        front, back = reach(corners, eye, dice.uniform(low, high, (60, 3)) - eye)
        gaps += np.sum(back + 0.002 < front)
        rays += np.sum(np.isfinite(front))
    assert rays > 250
    assert gaps <= rays / 100
