import pytest
from PIL import Image

from cloverpit.paths import asset_root

SPRITES = (
    "bricks",
    "charms",
    "decor",
    "fruit",
    "gems",
    "items",
    "marks",
    "prizes",
    "symbols",
    "tricks",
)


@pytest.mark.parametrize("folder", SPRITES)
def test_no_side_of_a_sprite_is_a_power_of_two(folder):
    """Mesa would compile a second shader for it, in the frame where it first shows."""
    sizes = {}
    for path in (asset_root() / "textures" / folder).glob("*.[pj][np]g"):
        with Image.open(path) as picture:
            sizes[path.name] = picture.size
    assert sizes
    assert [name for name, size in sizes.items() if 1 in map(int.bit_count, size)] == []
