"""Plays Brick Heroes in the offscreen game, through its input queue."""

from PIL import Image

from cloverpit.devtools.scripting import settle, tick_until
from cloverpit.input.intents import KeyPressed, PointerMoved, PointerPressed
from tests.app.support import press, tap

SPACE = KeyPressed("space")


def state(game):
    return game.controller.machine.state


def stop_on(game, *figures, given=SPACE):
    reels = game.controller.view.cabinet.reels
    for figure in figures:
        reel = reels.running[0]
        tick_until(game, lambda: game.settled and reels.facing()[reel] != figure)  # noqa: B023
        tick_until(game, lambda: game.settled and reels.facing()[reel] == figure)  # noqa: B023
        game.devices.send(given)
        game.tick(1 / 30)
    settle(game)


def frame(game):
    """Draws the game as it stands."""
    game.renderers.draw(0)
    game.interface.layer.draw()
    game.base.graphics_engine.render_frame()
    shot = game.base.win.get_screenshot()
    size, pixels = (shot.get_x_size(), shot.get_y_size()), bytes(shot.get_ram_image_as("RGB"))
    return Image.frombytes("RGB", size, pixels).transpose(Image.FLIP_TOP_BOTTOM)


def click(game, name):
    x, y = game.interface.hotspots()[name]
    press(game, PointerMoved(x, y), PointerPressed(x, y))


def gamepad(game, *buttons):
    for button in buttons:
        tap(game, button)
        settle(game)
