"""Gets the other games ready on a second core, while the hall is already up."""

import sys
from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial

from cloverpit.cabinet.spec import spec_of
from cloverpit.graphics.decoding import decode_ahead, in_background
from cloverpit.graphics.textures import Pictures
from cloverpit.mods.config import Config
from cloverpit.paths import asset_root
from cloverpit.storage.recording import prepare_formats

_HANDOVER_SECONDS = 0.0005  # with Python's default of 5 ms, a frame waits many times over


class Loader:
    def __init__(self, config: Config, pictures: Pictures) -> None:
        self._config = config
        self._pictures = pictures
        self._under_way: dict[str, Future[None]] = {}

    def start(self, games: Iterable[str]) -> None:
        sys.setswitchinterval(_HANDOVER_SECONDS)
        for game in games:
            if game not in self._under_way:
                decode_ahead(sorted((asset_root() / "textures" / game).glob("*.png")))
                self._under_way[game] = in_background(partial(self._prepare, game))

    def is_ready(self, game: str) -> bool:
        return game in self._under_way and self._under_way[game].done()

    def finish(self, game: str) -> None:
        """Wait for what has begun. The rest is left to whoever builds the controller."""
        if (work := self._under_way.get(game)) and not work.cancel():
            work.result()

    def close(self) -> None:
        for work in self._under_way.values():
            work.cancel()

    def _prepare(self, game: str) -> None:
        spec = spec_of(game)
        spec.make_bot("greedy", "")  # imports the attract mode's bot
        prepare_formats(spec)
        spec.load_controller().prepare(self._pictures, self._config.game(game).rules)
