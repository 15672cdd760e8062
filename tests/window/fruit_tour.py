"""A whole game of Fruit Fair in the real window: each minigame to its end, then Game Over.

Every input goes through xdotool. The game runs in this process only so that the bot can see the
fruit. It takes about five minutes:

    python -m tests.window.fruit_tour --pictures DIR

With `--stops 10` it checks ten spins' stops against the window's pixels instead.
"""

import argparse
import os
import random
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ImageGrab

from cloverpit.app.launch import launch
from cloverpit.app.options import Options, Surface
from cloverpit.core.fruit.minigames import BOOTHS
from cloverpit.games.fruit.view.minigames.fields.fixtures import HALF_WIDTH, HEIGHT
from cloverpit.games.fruit.view.minigames.rounds import bot_for
from cloverpit.games.fruit.view.minigames.skill import SKILLS
from tests.games.fruit.slot_support import FAIR
from tests.window.driver import Display
from tests.window.fruit_reader import WindowReader

SIZE = (1280, 720)
PATIENCE = 200  # seconds


class InheritedDisplay(Display):
    """The one that the parent process started."""

    def __init__(self):
        self.name, self.env = os.environ["DISPLAY"], dict(os.environ)


class FieldByMouse:
    """The field as the bot sees it, but moved only through the X server."""

    def __init__(self, tour, field):
        self._tour, self._field = tour, field

    def __getattr__(self, name):
        return getattr(self._field, name)

    def point(self, x, z, *then):
        spot = self._tour.minigame.controls.spot()
        across, up = (
            min(0.99, max(0.01, (x / HALF_WIDTH + 1) / 2)),
            min(0.99, max(0.01, z / HEIGHT)),
        )
        self._tour.point(spot.x0 + across * spot.width, spot.y1 - up * spot.height, *then)

    def click(self, x, z):
        self.point(x, z, "click", 1)


class Tour:
    def __init__(self, game, display, pictures):
        self.game, self.controller, self.minigame = (
            game,
            game.controller,
            game.controller.view.minigame,
        )
        self._display, self._pictures = display, pictures
        self._window = display.xdotool("search", "--name", "^Clover Pit$").split()[-1]
        display.xdotool("windowmove", self._window, 0, 0)
        self.point(1, 1)

    @property
    def state(self):
        return self.controller.machine.state

    def until(self, done, each_frame=lambda: None):
        deadline = time.monotonic() + PATIENCE
        self.game.paced_step()
        while not done():
            assert time.monotonic() < deadline, f"stuck at {self.game.screens.screen.name}"
            each_frame()
            self.game.paced_step()

    def settle(self):
        self.until(lambda: self.game.settled)

    def point(self, x, y, *then):
        self._display.xdotool("mousemove", "--window", self._window, round(x), round(y), *then)

    def click(self, hotspot):
        self.point(*self.game.interface.hotspots()[hotspot], "click", 1)

    def _picture(self):
        return ImageGrab.grab((0, 0, *SIZE), xdisplay=self._display.name)

    def photograph(self, name):
        if self._pictures:
            self._picture().save(self._pictures / f"{name}.png", compress_level=1)

    def spin(self):
        """It stops each reel in the first frame that shows a 3."""
        self.settle()
        self.click("lever")
        cabinet = self.controller.view.cabinet
        self.until(lambda: cabinet.number_clock.is_running)
        for index, reel in enumerate(cabinet.board.numbers):
            self.until(lambda reel=reel: reel.number == 3 or not cabinet.number_clock.is_running)
            self._display.xdotool("key", "space")
            self.until(lambda index=index: len(self.state.numbers) > index)
        self.settle()
        if self.state.above:
            self.photograph("nudging")
            self.click(f"reel_{self.controller.view.nudges[0]}_key")
            self.until(lambda: not self.state.above)
            self.settle()
        assert cabinet.board.line == self.state.line
        print(
            f"spin {self.state.numbers} {self.state.line}: {self.state.money} credits", flush=True
        )

    def check_stops(self, spins):
        """Presses at random moments. Whether each reel stopped on the number in the window."""
        chance, agreed = random.Random(0), []
        cabinet = self.controller.view.cabinet
        for _ in range(spins):
            self.game.screens.start_run()
            self.settle()
            reader = WindowReader(self.controller.view.windows())
            self.click("lever")
            self.until(lambda: cabinet.number_clock.is_running)
            for reel in range(3):
                moment = cabinet.number_clock.tick + chance.uniform(200, 600)
                self.until(lambda moment=moment: cabinet.number_clock.tick > moment)
                seen = reader.numbers(self._picture())[reel]
                self._display.xdotool("key", "space")
                self.until(lambda reel=reel: len(self.state.numbers) > reel)
                agreed.append(self.state.numbers[reel] == seen)
        return agreed

    def collect(self):
        self.photograph("trail")
        self.click("collect_key")
        self.until(lambda: self.state.minigame)
        self.settle()

    def play_minigame(self):
        state, played = self.state, self.state.minigame
        score, money, factor = (
            state.score,
            state.money,
            self.controller.machine.factor_at(state.square),
        )
        length = FAIR.round_at(state.square)
        self.photograph(f"{played.game}_announced")
        self.click("start")
        self.until(lambda: self.minigame.controls.live)
        real = self.minigame._round
        bot = bot_for(real, SKILLS["practised"], "tour")
        setattr(
            bot, "_booth" if played.game in BOOTHS else "_field", FieldByMouse(self, real.field)
        )
        self.until(lambda: played.tick > length * 2 / 3, bot)
        self.photograph(played.game)
        self.until(lambda: played.is_over, bot)
        self.until(
            lambda: self.controller.shown.state.money == state.money != money or self.game.settled
        )
        self.photograph(f"{played.game}_result")
        self.settle()
        assert played.tick == length
        assert state.score - score == played.score * factor
        assert state.money > money, f"{played.score} points won nothing"
        print(
            f"{played.game}: {played.score} x {factor}, +{state.money - money} credits", flush=True
        )

    def end_minigame(self):
        self._display.xdotool("key", "Return", "d")
        self.until(lambda: self.game.screens.screen.name == "question")
        self.click("confirm")
        self.until(lambda: self.state.minigame is None)
        self.settle()

    def bet_everything(self):
        most = FAIR.most_bet(self.state.money)
        self._display.xdotool("key", *["Right"] * most)
        self.until(lambda: self.state.bet == most)


def play_a_game(tour):
    """Once it has played each minigame, it stakes all that it may until it has nothing."""
    minigames = len(FAIR.minigames.games)
    while not tour.state.is_over:
        toured = tour.state.minigames_played >= minigames
        tour.settle()
        if toured:
            tour.bet_everything()
        elif tour.state.stock:
            tour.click(f"multiplier_{FAIR.factors.index(tour.state.stock[-1])}_button")
            tour.until(lambda: tour.state.armed > 1)
        tour.spin()
        if tour.state.square and not tour.state.minigame:
            tour.collect()
        if tour.state.minigame:
            (tour.end_minigame if toured else tour.play_minigame)()
    tour.photograph("game_over")
    assert tour.state.minigames_played >= minigames
    assert tour.game.screens.screen.name == "game_over"
    print(f"Game Over, with a score of {tour.state.score}")


def check_stops(tour, spins):
    for frame_cap in (15, 144):
        tour.game.screens.change_settings(frame_cap=frame_cap)
        agreed = tour.check_stops(spins)
        print(f"capped at {frame_cap}: {sum(agreed)} of {len(agreed)} stops were the number seen")
        assert all(agreed)


def main():
    parser = argparse.ArgumentParser(description="Play a whole game of Fruit Fair.")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    parser.add_argument("--stops", type=int, metavar="SPINS", help="only check skill stops")
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not options.inside:  # Panda3D keeps the DISPLAY that its process started with
        with closing(Display()) as own:
            again = [sys.executable, "-m", __spec__.name, *sys.argv[1:], "--inside"]
            sys.exit(subprocess.run(again, env=own.env).returncode)
    display = InheritedDisplay()
    with TemporaryDirectory() as folder:
        flags = Options(game="fruit", seed="tour", quality="low", size=SIZE)
        with launch(None, Path(folder), flags, Surface.WINDOW) as game:
            tour = Tour(game, display, options.pictures)
            check_stops(tour, options.stops) if options.stops else play_a_game(tour)


if __name__ == "__main__":
    main()
