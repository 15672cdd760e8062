"""One player in the arcade: their settings, and a seat at each game."""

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
        self.loads = 0  # counts up whenever all that it holds is replaced
        self.seats: dict[str, Seat[Any]] = {}  # those that have been taken
        self._folder = DataFolder(data_dir)
        self._load()

    def _load(self) -> None:
        folder, taken = self._folder, list(self.seats)
        self._settings_file = settings_document(folder)
        self.settings = self._settings_file.read() or Settings()
        self.histories = {name: History(folder, game) for name, game in GAMES.items()}
        if folder.has_unlisted_replays:
            folder.has_unlisted_replays = False
            for history in self.histories.values():
                history.recover_from_replays()
        self.pit = PitSeat(self.config, folder, self.histories["pit"], self.settings.adaptation)
        self.seats = {"pit": self.pit}
        self._errand_seats: dict[str, Seat[Any]] = {}
        self.rewards = Rewards(self.config.game(ARCADE), folder, self.histories, self.seats)
        for game in taken:
            self.seat(game)
        self.loads += 1

    def seat(self, game: str) -> Seat[Any]:
        """Its rules and its saved run are read when it is first asked for."""
        if game not in self.seats:
            self.seats[game] = Seat(GAMES[game], self.config, self._folder, self.histories[game])
        return self.seats[game]

    def errand_seat(self, game: str) -> Seat[Any]:
        """For a short go on another game's behalf, which must not touch the player's own run."""
        if game not in self._errand_seats:
            entry = GAMES[game]._replace(mode=ERRAND)
            history = History(self._folder, entry)
            self._errand_seats[game] = Seat(entry, self.config, self._folder, history)
        return self._errand_seats[game]

    def standing(self, game: str) -> Seat[Any] | History:
        """Its `records` and `statistics`, without the cost of taking a seat."""
        return self.seats.get(game) or self.histories[game]

    def feats(self) -> frozenset[str]:
        """The achievements that have been earned."""
        return frozenset(self.rewards.profile.earned)

    def update_settings(self, **changes: object) -> None:
        """A value that is not allowed raises ValueError, and changes nothing."""
        before, self.settings = self.settings, self.settings.changed(**changes)
        self.pit.adapt(self.settings.adaptation)
        if self.settings != before:
            self._settings_file.write(self.settings)

    def take_notices(self) -> list[str]:
        """What the player should be told. Each notice is given once."""
        return self._folder.take_notices()

    @property
    def is_waiting(self) -> bool:
        """Another copy of the game has the data folder, so this one must not be played."""
        return self._folder.is_in_use_elsewhere

    @property
    def unsaved(self) -> str:
        """Why some progress is not on disk. Empty if all of it is."""
        return self._folder.unsaved

    def catch_up(self) -> None:
        """Tries again whatever could not be saved, and takes over a folder that has come free."""
        if self._folder.catch_up():
            self._load()

    def check_history(self) -> bool:
        """Checks one page that the start did not read. False once there are none left."""
        return any(history.check_a_page() for history in self.histories.values())

    def start_afresh(self) -> None:
        """Sets all progress aside, and keeps the settings."""
        settings = self.settings
        if self._folder.start_afresh():
            self._load()
            self.update_settings(**settings.model_dump() | {"hints_seen": ()})

    def close(self) -> None:
        """Tries once more whatever could not be saved, and frees the folder."""
        self._folder.close()
