"""One player in the arcade: their settings, and a save slot for each game."""

import os
from pathlib import Path
from typing import Any

from cloverpit.core.catalogue import ARCADE, GAMES, GameInfo
from cloverpit.core.messages import Message, msg
from cloverpit.mods.config import Config
from cloverpit.mods.library import FOLDER, folders, installed, with_installed
from cloverpit.session.rewards import Rewards
from cloverpit.session.save_slot import SaveSlot
from cloverpit.session.stars import Stars
from cloverpit.storage.bests import Records
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.history import History
from cloverpit.storage.recording import Recording
from cloverpit.storage.replays import stored_replay
from cloverpit.storage.settings import Settings, settings_document


class Session:
    """With no `data_dir` it keeps nothing."""

    def __init__(self, config: Config, data_dir: Path | None) -> None:
        """The mods that the settings switch on go under those of `config`."""
        self.config = self.given_config = config
        self.mods_in_force: tuple[str, ...] = ()
        self.loads = 0  # counts up whenever all that it holds is replaced
        self.save_slots: dict[str, SaveSlot[Any]] = {}  # those that have been opened
        self._folder = DataFolder(data_dir)
        self._load()

    def _load(self) -> None:
        folder, opened = self._folder, list(self.save_slots)
        self._settings_file = settings_document(folder)
        self.settings = self._settings_file.read() or Settings()
        if self.settings.mods != self.mods_in_force:
            self._follow_mods()
        self.histories = {name: History(folder, game) for name, game in GAMES.items()}
        self.stage_histories = {
            name: History(folder, game.stages) for name, game in GAMES.items() if game.has_stages
        }
        if folder.has_unlisted_replays:
            folder.has_unlisted_replays = False
            for history in self._all_histories():
                history.recover_from_replays()
        self.save_slots = {}
        self._stage_slots: dict[str, SaveSlot[Any]] = {}
        self.stars = Stars(self.config, self.stage_histories)
        self._bonus_slots: dict[str, SaveSlot[Any]] = {}
        self.rewards = Rewards(
            self.config.game(ARCADE), folder, self.histories, self.save_slots, self.stars
        )
        for game in opened:
            self.save_slot(game)
        self.loads += 1

    def _follow_mods(self) -> None:
        """A broken mod is switched off, with the reason."""
        names = self.settings.mods
        self.config, errors = with_installed(self.given_config, names, self.installed_mods())
        for name, error in errors.items():
            why = self.short_paths(error).partition("\n")[0]
            self._folder.tell(msg("The mod {name} is switched off. {why}", name=name, why=why))
        self.mods_in_force = tuple(name for name in names if name not in errors)
        if errors:
            self.settings = self.settings.changed(mods=self.mods_in_force)
            self._settings_file.write(self.settings)

    def use_mods(self, given: Config | None = None) -> None:
        """Reads again the mods that the settings list, and all that depends on the rules."""
        self.given_config = given or self.given_config
        self._follow_mods()
        self.save_slots = {}
        self._load()

    @property
    def mods_folder(self) -> Path | None:
        return self._folder.root and self._folder.root / FOLDER

    def installed_mods(self) -> dict[str, Path]:
        return installed(self._folder.root)

    def short_paths(self, message: str) -> str:
        for folder in folders(self._folder.root):
            message = message.replace(f"{folder}{os.sep}", "")
        return message

    def save_slot(self, game: str) -> SaveSlot[Any]:
        """Its rules and its saved run are read when it is first asked for."""
        if game not in self.save_slots:
            self.save_slots[game] = self._open_slot(GAMES[game], self.histories[game])
        return self.save_slots[game]

    def stage_slot(self, game: str) -> SaveSlot[Any]:
        """For a cabinet's stages, which leave its endless game waiting."""
        if game not in self._stage_slots:
            history = self.stage_histories[game]
            self._stage_slots[game] = self._open_slot(GAMES[game].stages, history)
        return self._stage_slots[game]

    def bonus_slot(self, game: str) -> SaveSlot[Any]:
        """For a bonus round, which must not touch the player's own run."""
        if game not in self._bonus_slots:
            info = GAMES[game].bonus_round
            self._bonus_slots[game] = self._open_slot(info, History(self._folder, info))
        return self._bonus_slots[game]

    def _open_slot(self, game: GameInfo, history: History) -> SaveSlot[Any]:
        return SaveSlot(game, self.config, self._folder, history, self.settings)

    def keeps_other_settings(self) -> bool:
        """Whether a run in play is fixed to settings that have changed since."""
        return any(slot.keeps_other_settings for slot in self.save_slots.values())

    def standing(self, game: str) -> SaveSlot[Any] | History:
        """Its `statistics`, without the cost of opening its save."""
        return self.save_slots.get(game) or self.histories[game]

    def records(self, game: str, former_rules: bool = False) -> Records:
        """With the run in play, if it is under the same rules."""
        bests, slot = (
            self.histories[game].totals.bests_under(former_rules),
            self.save_slots.get(game),
        )
        return slot.records if slot and slot.bests is bests else bests.records

    def replay(self, run_id: str) -> Recording[Any] | None:
        return stored_replay(self._folder, run_id)

    def achievements(self) -> frozenset[str]:
        """The achievements that have been earned."""
        return frozenset(self.rewards.profile.earned)

    def update_settings(self, **changes: object) -> None:
        """A value that is not allowed raises ValueError, and changes nothing."""
        before, self.settings = self.settings, self.settings.changed(**changes)
        for slot in self.save_slots.values():
            slot.follow_settings(self.settings)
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
        return any(history.check_a_page() for history in self._all_histories())

    def _all_histories(self) -> list[History]:
        return [*self.histories.values(), *self.stage_histories.values()]

    def keep_picture(self, name: str, png: bytes) -> Message:
        """Returns where it went, or why it could not."""
        folder, path = self._folder, f"pictures/{name}.png"
        folder.write(path, png, backup=False)
        if folder.root is None or not folder.has(path):
            return msg("The picture could not be saved.")
        return msg("Saved as {path}", path=str(folder.root / path))

    def start_afresh(self) -> None:
        """Sets all progress aside, and keeps the settings."""
        settings = self.settings
        if self._folder.start_afresh():
            self._load()
            self.update_settings(**settings.model_dump() | {"hints_seen": ()})

    def close(self) -> None:
        """Tries once more whatever could not be saved, and frees the folder."""
        self._folder.close()
