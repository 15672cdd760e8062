"""A model's front is textured with its plate, so the two must be built from the same view."""

import numpy as np
import pytest
from panda3d.core import GeomVertexReader

from cloverpit.scene.layout import load_layout
from cloverpit.scene.models import load_model

PLATES = {name: plate for name, plate in load_layout().plates.items() if not plate.depth}


@pytest.mark.parametrize("name", PLATES)
def test_each_corner_of_a_front_lies_on_the_ray_through_its_texel(name):
    plate, geom = PLATES[name], load_model(name).find("**/front").node().get_geom(0)
    places = GeomVertexReader(geom.get_vertex_data(), "vertex")
    texels = GeomVertexReader(geom.get_vertex_data(), "texcoord.0")
    rows = geom.get_primitive(0).get_vertex_list()[::97]
    assert len(rows) > 10
    for row in rows:
        places.set_row(row)
        texels.set_row(row)
        (u, v), rect = texels.get_data2(), plate.rect
        ray = np.subtract((rect.x0 + u * rect.width, 0, rect.y0 + v * rect.height), plate.eye)
        off = np.cross(ray / np.linalg.norm(ray), np.subtract(places.get_data3(), plate.eye))
        assert np.linalg.norm(off) < 0.001
