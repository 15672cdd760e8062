"""Opens the game, and closes it again whatever happens."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from cloverpit.app.engine_log import EngineLog
from cloverpit.app.options import Options, Surface
from cloverpit.graphics.decoding import decode_ahead, forget_ahead
from cloverpit.graphics.heap import without_collections
from cloverpit.paths import asset_root

if TYPE_CHECKING:
    from cloverpit.app.arcade import Arcade

# In the order that they are needed.
_FIRST_IMAGES = (
    *("baked/hall*", "detail/hall_*", "detail/clover_rug.*", "detail/*_poster.*"),
    *("baked/*-reduced.*", "matcaps/*", "symbols/*", "items/*"),
)


@contextmanager
def launch(
    mods: Sequence[Path],
    data_dir: Path | None,
    options: Options,
    surface: Surface,
    synced: bool = True,
) -> Iterator["Arcade"]:
    """Each import waits for its turn, so that decoding starts first and the splash is up early."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's others would spin on a needed core
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # else it reads every package
    textures = asset_root() / "textures"
    patterns = [*_FIRST_IMAGES, f"{options.game}/*.png"]
    images = [path for pattern in patterns for path in textures.glob(pattern)]
    with ExitStack() as stack:
        engine_log = stack.enter_context(closing(EngineLog()))
        decode_ahead(images)
        stack.callback(forget_ahead)
        with without_collections():
            from cloverpit.mods.config import load_config
            from cloverpit.storage.trace import Trace

            config = load_config(*mods)
            trace = stack.enter_context(closing(Trace(options.trace)))

            from cloverpit.app.placement import stored_placement
            from cloverpit.app.splash import Splash
            from cloverpit.app.window import close_window, log_driver, open_window

            with engine_log.capturing_stderr():
                base = open_window(
                    options, surface, synced=synced, left_at=stored_placement(data_dir)
                )
            stack.callback(engine_log.capturing_stderr()(close_window), base)
            engine_log.flush_each_frame(base.task_mgr)
            log_driver(base.win)
            splash = Splash(base.win)

            from cloverpit.app.arcade import Arcade
            from cloverpit.session import Session

            session = stack.enter_context(closing(Session(config, data_dir)))
            arcade = stack.enter_context(closing(Arcade(base, session, trace, options)))
        splash.remove()
        yield arcade
