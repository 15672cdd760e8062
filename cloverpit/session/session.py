"""One player in the arcade: their settings, and a seat at each game."""

from functools import cached_property
from pathlib import Path
from typing import Any

from cloverpit.core.catalogue import ARCADE, ERRAND, GAMES
from cloverpit.session.pit_seat import PitSeat
from cloverpit.session.rewards import Rewards
from cloverpit.session.seat import Seat
from cloverpit.storage.config import Config
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.history import History
from cloverpit.storage.settings import Settings, settings_document


class Session:
    """With no `data_dir` it keeps nothing."""

    def __init__(self, config: Config, data_dir: Path | None) -> None:
        self.config = config
        self._folder = DataFolder(data_dir)
        self._settings_file = settings_document(self._folder)
        settings = self._settings_file.read() or Settings()
        self._settings_are_saved = True
        self.histories = {name: History(self._folder, its.file_name) for name, its in GAMES.items()}
        self.pit = PitSeat(config, self._folder, self.histories["pit"], settings.adaptation)
        self.settings = settings.changed(adaptation=self.pit.adaptation)
        self.seats: dict[str, Seat[Any]] = {"pit": self.pit}  # those that have been taken
        self._errand_seats: dict[str, Seat[Any]] = {}

    def seat(self, game: str) -> Seat[Any]:
        """Its rules and its saved run are read when it is first asked for."""
        if game not in self.seats:
            self.seats[game] = Seat(GAMES[game], self.config, self._folder, self.histories[game])
        return self.seats[game]

    def errand_seat(self, game: str) -> Seat[Any]:
        """For a short go on another game's behalf, which must not touch the player's own run."""
        if game not in self._errand_seats:
            entry = GAMES[game]._replace(mode=ERRAND)
            history = History(self._folder, entry.file_name)
            self._errand_seats[game] = Seat(entry, self.config, self._folder, history)
        return self._errand_seats[game]

    def standing(self, game: str) -> Seat[Any] | History:
        """Its `records` and `statistics`, without the cost of taking a seat."""
        return self.seats.get(game) or self.histories[game]

    @cached_property
    def rewards(self) -> Rewards:
        return Rewards(self.config.game(ARCADE), self._folder, self.histories, self.seats)

    def feats(self) -> frozenset[str]:
        """The achievements that have been earned."""
        return frozenset(self.rewards.profile.earned)

    def update_settings(self, **changes: object) -> None:
        """A value that is not allowed raises ValueError, and changes nothing."""
        before, self.settings = self.settings, self.settings.changed(**changes)
        self.pit.adapt(self.settings.adaptation)
        if self.settings != before:
            self._save_settings()

    def take_notices(self) -> list[str]:
        """What the player should be told. Each notice is given once."""
        return self._folder.take_notices()

    def close(self) -> None:
        """Tries once more whatever could not be saved, and frees the folder."""
        for seat in (*self.seats.values(), *self._errand_seats.values()):
            seat.catch_up()
        if "rewards" in vars(self):
            self.rewards.catch_up()
        if not self._settings_are_saved:
            self._save_settings()
        self._folder.close()

    def _save_settings(self) -> None:
        self._settings_are_saved = self._settings_file.write(self.settings.pack())
