"""A plate's colour is a JPEG, and its alpha a file beside it."""

import numpy as np
import pytest

from cloverpit.graphics import textures
from cloverpit.scene.layout import load_layout

FURNITURE = {name: plate for name, plate in load_layout().plates.items() if not plate.depth}


@pytest.mark.parametrize("name", FURNITURE)
def test_a_whole_plate_is_cut_out_like_its_half(name):
    whole, half = textures.read(FURNITURE[name].image), textures.read(f"plates/{name}-half.png")
    assert whole.get_num_components() == 4
    assert whole.get_x_size() == pytest.approx(2 * half.get_x_size(), abs=1)
    cover = [
        np.frombuffer(image.get_ram_image(), np.uint8)[3::4].mean() / 255 for image in (whole, half)
    ]
    assert 0.3 < cover[0] < 0.95
    assert cover[0] == pytest.approx(cover[1], abs=0.01)
