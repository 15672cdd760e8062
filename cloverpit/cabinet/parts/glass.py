"""The sheen on the glass before a cabinet's reels."""

from cloverpit.graphics import shaders, textures
from cloverpit.graphics.mesh import Node, Quads, upright
from cloverpit.scene.layout import Panel
from cloverpit.scene.masks import STILL, show_only_to


def glaze(decals: Node, *windows: Panel) -> None:
    """It moves with the eye. `low` draws only the decals that are live, so it leaves this out."""
    quads = [upright(window.rect, y=window.y) for window in windows]
    pane = Quads(decals, quads, textures.solid()).node
    pane.set_shader(shaders.pane())
    show_only_to(pane, STILL)
