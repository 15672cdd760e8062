"""The whole game in this process, drawn offscreen, with time under the test's control."""

from contextlib import ExitStack

import pytest

from cloverpit.app.game import Game
from cloverpit.app.options import Options, Surface
from cloverpit.app.window import close_window, open_window
from cloverpit.devtools.scripting import settle
from cloverpit.errors import RunError
from cloverpit.session import Session
from cloverpit.storage.trace import Trace


@pytest.fixture(scope="package")
def base():
    try:
        base = open_window(Options(mute=True), Surface.OFFSCREEN)
    except RunError as error:
        pytest.skip(f"these tests draw offscreen: {error}")
    yield base
    close_window(base)


@pytest.fixture
def open_game(base, config):
    """Each call closes the game before it."""
    with ExitStack() as stack:

        def start(config=config, data_dir=None, **options):
            stack.close()
            session = Session(config, data_dir)
            stack.callback(session.close)
            game = Game(base, session, Trace(None), Options(**{"quality": "low", **options}))
            stack.callback(game.close)
            settle(game)
            return game

        yield start


@pytest.fixture
def game(open_game):
    return open_game(game="pit", seed="a test")
