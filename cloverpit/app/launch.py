"""Opens the game, and closes it again whatever happens."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from cloverpit.app.options import Options
from cloverpit.app.splash import Splash
from cloverpit.app.window import Surface, open_window
from cloverpit.storage.config import Config
from cloverpit.storage.trace import Trace

if TYPE_CHECKING:
    from cloverpit.app.game import Game


@contextmanager
def launch(
    config: Config, data_dir: Path | None, options: Options, surface: Surface, synced: bool = True
) -> Iterator["Game"]:
    with ExitStack() as stack:
        trace = stack.enter_context(closing(Trace(options.trace)))
        base = open_window(options, surface, synced=synced)
        stack.callback(base.destroy)
        splash = Splash(base.win)

        # Imported behind the splash, which is then up in half the time.
        from cloverpit.app.game import Game
        from cloverpit.session import Session

        session = stack.enter_context(closing(Session(config, data_dir)))
        game = stack.enter_context(closing(Game(base, session, trace, options)))
        splash.remove()
        yield game
