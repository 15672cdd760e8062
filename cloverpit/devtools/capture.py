"""Saving what the window shows."""

from pathlib import Path

from panda3d.core import PNMImage, StringStream

from cloverpit.app.game import Game
from cloverpit.errors import InputError
from cloverpit.graphics.decoding import wait_for_background

FORMATS = (".png", ".jpg", ".jpeg")


def turn_camera(game: Game, degrees: float) -> None:
    """The interface is then left out, as it belongs to the usual view."""
    if degrees % 360:
        game.stage.camera.glance = degrees % 360, 0
        game.interface.root.hide()


def save_picture(game: Game, path: Path) -> None:
    """Game time is frozen meanwhile, so slow drawing cannot change the picture."""
    image, encoded = PNMImage(), StringStream()
    game.pacing.still_seconds, game.frozen = 0, True
    game.step()
    wait_for_background()
    game.step()
    while game.sharpening:
        game.step()
    game.frozen = False
    game.base.win.get_screenshot(image)
    image.remove_alpha()
    image.write(encoded, path.name.lower())
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encoded.get_data())
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}") from error
