import itertools
import weakref

from panda3d.core import TextNode
from PIL import Image

from cloverpit.devtools.capture import save_picture
from cloverpit.devtools.scripting import settle
from cloverpit.graphics.rect import Rect
from cloverpit.input.intents import DIRECTIONS
from cloverpit.ui.kit import Kit
from tests.input.virtual_pad import VirtualPad

SIZES = [(800, 600), (1280, 720), (3840, 2160), (2560, 1080), (720, 1280), (900, 900)]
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
    return [TextNode.get_wtext(path.node()) for path in nodes]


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
                if screen.focus != start:
                    break
            if screen.focus not in found + waiting:
                waiting.append(screen.focus)
    return set(found)


def assert_fits_any_window(game):
    """Also checks that the arrows reach every control of the screen that is up."""
    interface, kit = game.interface, game.interface.kit
    for size, text_size in itertools.product(SIZES, (100, 150)):
        interface.use_kit(Kit(*size, text_size, interface.kit.pictures))
        interface.show(game.screens.screen, None)
        page, window = interface.page, Rect(0, 0, interface.kit.width, interface.kit.height)
        drawn = [
            control for control in page.controls if control.canvas and not control.pointer_only
        ]
        for rect in page.panels + [control.rect for control in drawn if not control.scroll]:
            assert window.holds(*rect[:2]) and window.grown(1).holds(*rect[2:]), (size, text_size)
        assert not (page.scroll and page.scroll.overflow) or page.scroll.window.height > 120, (
            size,
            text_size,
        )
        assert {control.id for control in drawn} <= reachable_by_arrows(game), (size, text_size)
    interface.use_kit(kit)
    interface.show(game.screens.screen, None)
