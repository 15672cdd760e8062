"""Saving what the window shows."""

from pathlib import Path

from cloverpit.app.game import Game
from cloverpit.app.window import screenshot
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
    game.pacing.still_seconds, game.frozen = 0, True
    game.step()
    wait_for_background()
    game.step()
    while game.sharpening:
        game.step()
    game.frozen = False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(screenshot(game.base.win, path.name))
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}") from error
