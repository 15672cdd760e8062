"""The gallery: every part and every screen, one at a time."""

import time
from pathlib import Path

from panda3d.core import GraphicsWindow, WindowProperties

from cloverpit.app.game import Game
from cloverpit.app.window import TITLE
from cloverpit.core.catalogue import default_game
from cloverpit.devtools.capture import save_picture
from cloverpit.devtools.part_viewer import PartViewer, part_demos
from cloverpit.devtools.scenarios import scenarios_of
from cloverpit.errors import InputError


def exhibits(game_id: str) -> list[str]:
    return [*part_demos(), *scenarios_of(game_id)]


def check_exhibit(game_id: str, name: str) -> None:
    if name not in (names := exhibits(game_id)):
        raise InputError(f"there is no exhibit {name[:40]!r}; choose from {', '.join(names)}")


class Gallery:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._game_id = game.screens.game
        self._part_viewer: PartViewer | None = None
        self._name = ""

    def show(self, name: str) -> None:
        self._name = name
        if self._part_viewer:
            self._part_viewer.close()
        if name in part_demos():
            # Behind a part the game is paused, which keeps it still and quiet.
            scenarios_of(default_game().id)["paused"](self._game)
            self._part_viewer = PartViewer(self._game, name)
        else:
            scenarios_of(self._game_id)[name](self._game)
            self._part_viewer = None
        if isinstance(self._game.base.win, GraphicsWindow):
            title = f"{TITLE} gallery: {name}    [ and ] turn the page"
            self._game.base.win.request_properties(WindowProperties(title=title))

    def save(self, name: str, path: Path) -> None:
        self.pose(name)
        save_picture(self._game, path)

    def pose(self, name: str) -> None:
        """Show it as it should be in a picture."""
        self.show(name)
        for _ in range(27 if self._part_viewer else 0):
            self._animate(1 / 30)
        self._game.interface.toasts.clear()

    def browse(self, first: str) -> None:
        game = self._game
        game.base.accept("[", self._turn, [-1])
        game.base.accept("]", self._turn, [1])
        self.show(first)
        while game.screens.running:
            started = time.perf_counter()
            game.pacing.still_seconds = 0
            game.paced_step()
            self._animate(time.perf_counter() - started)

    def _animate(self, dt: float) -> None:
        if self._part_viewer:
            self._part_viewer.update(min(dt, 0.25))

    def _turn(self, step: int) -> None:
        names = exhibits(self._game_id)
        self.show(names[(names.index(self._name) + step) % len(names)])
