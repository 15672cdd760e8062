from panda3d.core import TextNode
from PIL import Image

from cloverpit.app.workshop.capture import save_picture
from cloverpit.app.workshop.posing import settle


def press(game, *inputs):
    for given in inputs:
        game.devices.send(given)
        settle(game)


def texts(game):
    """All that the interface says, from the nodes that are drawn."""
    nodes = game.interface.root.find_all_matches("**/+TextNode")
    return [TextNode.get_wtext(path.node()) for path in nodes]


def picture(game, folder):
    save_picture(game, folder / "picture.png")
    return Image.open(folder / "picture.png").convert("RGB")
