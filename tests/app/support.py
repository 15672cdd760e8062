import re
import weakref

from panda3d.core import TextNode
from PIL import Image

from cloverpit.devtools.capture import save_picture
from cloverpit.devtools.scripting import settle
from cloverpit.input.intents import DIRECTIONS
from tests.input.virtual_pad import VirtualPad

_gamepads = weakref.WeakKeyDictionary()


def press(game, *inputs):
    for given in inputs:
        game.devices.send(given)
        settle(game)


def tap(game, button):
    """A gamepad's button goes down and up."""
    if game not in _gamepads:
        _gamepads[game] = VirtualPad(game.devices.gamepads)
    _gamepads[game].tap(button)


def texts(game):
    """All that the interface says, from the nodes that are drawn."""
    nodes = game.interface.root.find_all_matches("**/+TextNode")
    return [words_of(path.node()) for path in nodes]


def picture(game, folder):
    save_picture(game, folder / "picture.png")
    return Image.open(folder / "picture.png").convert("RGB")


def reachable_by_arrows(game):
    screen, found = game.screens.screen, []
    waiting = [screen.focus]
    while waiting:
        found.append(start := waiting.pop())
        for direction in DIRECTIONS:
            screen.focus = start
            if DIRECTIONS[direction][0] and game.interface.focused.adjust:
                continue
            for _ in range(30):  # a sheet scrolls to its end before the focus leaves it
                game.interface.navigate(direction)
                if screen.focus != start or not game.interface.page.scroll:
                    break
            if screen.focus not in found + waiting:
                waiting.append(screen.focus)
    return set(found)


def words_of(text_node):
    """Without the markup for fonts."""
    return re.sub("\1.*?\1|\2", "", TextNode.get_wtext(text_node))
