"""The run in play, and its way into the history.

A finished run is written three times: as the save, as a replay, and into the history. The save is
replaced only after the history has the run, and the history takes each id once. So a kill between
any two writes neither loses a run nor counts it twice.
"""

from functools import partial
from typing import Any

from cloverpit.core.catalogue import Entry
from cloverpit.storage.config import GameConfig, same_rules
from cloverpit.storage.document import Document
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.history import History
from cloverpit.storage.recording import RUN, Recording
from cloverpit.storage.replays import recording_type


class Saves:
    def __init__(
        self, folder: DataFolder, game: Entry, config: GameConfig, history: History
    ) -> None:
        self.history = history
        self._folder = folder
        self._cabinet = cabinet = game.file_name
        self._parse = partial(recording_type(game).parse, game)
        self._config = config
        # Each mod has a save of its own, so trying one never costs the run under other rules.
        name = f"runs/{cabinet}-{config.mod_id}.json" if config.modded else f"runs/{cabinet}.json"
        self._title = game.title
        self._slot = Document(folder, name, f"Your saved run of {game.title}", RUN, self._parse)
        self._unsaved: Recording[Any] | None = None
        self._unsaved_replays: dict[str, bytes] = {}

    def resume(self) -> Recording[Any] | None:
        """The unfinished run, if there is one."""
        if self._folder.is_in_use_elsewhere:
            return None  # the other copy is playing it
        run = self._slot.read()
        if run and run.machine.state.is_over:
            self.retire(run)
        if run is None or run.header.id in self.history:
            self._mention_other_rules()
            return None
        if not same_rules(run.machine.rules, self._config.rules):
            self._folder.tell(
                f"Your run of {self._title} began under earlier rules, and keeps them to its end."
            )
        return run

    def save(self, run: Recording[Any]) -> None:
        self._unsaved = run
        self.catch_up()
        if run.machine.state.is_over:
            self.retire(run)

    def retire(self, run: Recording[Any]) -> None:
        """Keep its replay, and add it to the history."""
        if run.header.id in self.history:
            return
        if self._folder.can_write:
            self._unsaved_replays[f"replays/{run.header.id}.json"] = run.pack()
        self.history.add(run.summary())
        self.catch_up()

    def catch_up(self) -> None:
        """Write all that is waiting. What fails, as on a full disk, waits for the next call."""
        if not self._folder.can_write:
            return
        for name, content in list(self._unsaved_replays.items()):
            if not self._folder.write(name, content, backup=False):
                break
            del self._unsaved_replays[name]
        if self.history.save() and self._unsaved and self._slot.write(self._unsaved.pack()):
            self._unsaved = None

    def _mention_other_rules(self) -> None:
        """Explain the missing Continue, if the run played last is unfinished under other rules."""
        name = self._folder.newest(f"runs/{self._cabinet}*.json")
        if name is None or name == self._slot.name:
            return
        run = Document(self._folder, name, "", RUN, self._parse).peek()
        if run and not run.machine.state.is_over and run.header.id not in self.history:
            how = "with the same --config files" if run.header.modded else "without --config"
            self._folder.tell(
                f"A run of {self._title} saved under other rules is left as it is. "
                f"Start {how} to continue it."
            )
