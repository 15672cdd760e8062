"""The run in play, and its way into the history.

A finished run is written as the save, as a replay, and into the history. The save is replaced only
after the history has the run, and the history takes each id once. So a kill between any two writes
neither loses a run nor counts it twice.
"""

from functools import partial
from typing import Any

from cloverpit.core.catalogue import BONUS_ROUND, GameInfo
from cloverpit.core.game_config import GameConfig, is_identical, same_rules
from cloverpit.core.messages import Message, joined, msg
from cloverpit.storage.document import Codec, Document
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.formats import RUN
from cloverpit.storage.history import History
from cloverpit.storage.recording import Recording
from cloverpit.storage.replays import pack_replay, replay_name


class Saves:
    def __init__(
        self,
        folder: DataFolder,
        game: GameInfo,
        config: GameConfig,
        history: History,
        mod_source: str,
    ) -> None:
        self._mod_source = mod_source
        self.history = history
        self._folder = folder
        self._game = game
        self._config = config
        # Each mod has a save of its own, so trying one never costs the run under other rules.
        name = f"runs/{game.file_name}{f'-{config.mod_id}' * config.modded}.json"
        parse = partial(Recording[Any].parse, game)
        codec = Codec[Recording[Any]](RUN, parse, lambda run: run.pack(), self._covers)
        title = msg("Your saved run of {game}", game=game.name)
        self._file = Document(folder, name, title, codec, after=history.prefix)

    def resume(self) -> Recording[Any] | None:
        """The unfinished run, if there is one."""
        if self._folder.is_in_use_elsewhere:
            return None  # the other copy is playing it
        run = self._file.read()
        if run and run.machine.state.is_over:
            self.retire(run)
        run = self._with_side_files(run)
        if not (run and self._is_unlisted(run)):
            run = self._from_before_an_edit() or run
        if run is None or run.header.id in self.history:
            self._mention_other_rules()
            return None
        if is_identical(run.machine.rules, self._config.rules):
            return run
        if same_rules(run.machine.rules, self._config.rules):
            return run.reworded(self._config.rules)
        self._folder.tell(self._earlier_rules)
        return run

    @property
    def _earlier_rules(self) -> Message:
        return msg(
            "Your run of {game} began under earlier rules, and keeps them to its end.",
            game=self._game.name,
        )

    def begin(self, run: Recording[Any]) -> None:
        """What was to be said of the run before it is no longer true."""
        self._folder.withdraw(self._earlier_rules)
        self.save(run)

    def save(self, run: Recording[Any]) -> None:
        self._file.write(run)
        if run.machine.state.is_over:
            self.retire(run)

    def retire(self, run: Recording[Any]) -> None:
        """Keep its replay, and add it to the history."""
        if run.header.id not in self.history:
            summary = run.summary()
            self._folder.write(replay_name(summary.id), pack_replay(run, summary), backup=False)
            self.history.add(summary)

    def _is_unlisted(self, run: Recording[Any]) -> bool:
        """Whether losing this file would lose a run."""
        return bool(run.machine.state.spins_played) and run.header.id not in self.history

    def _covers(self, one: Recording[Any], other: Recording[Any]) -> bool:
        if one.header.id == other.header.id:
            return len(one.actions) >= len(other.actions)
        return not self._is_unlisted(other)

    def _with_side_files(self, run: Recording[Any] | None) -> Recording[Any] | None:
        """Takes in a run that an earlier release saved under another name, if none is in play."""
        side_files = self._file.side_files()
        former = f"runs/{self._game.file_name}-{self._config.former_id}.json"
        if self._config.former_id and former != self._file.name:
            side_files.append(self._file.sibling(former))
        for side_file in side_files:
            if not (run and self._is_unlisted(run)) and (waiting := side_file.peek_older()):
                self.save(run := waiting)
                side_file.retire(self._file.name)
        return run

    def _from_before_an_edit(self) -> Recording[Any] | None:
        """Takes in a run of these same mods, whose values, and so whose id, have changed since."""
        names = self._folder.names(f"runs/{self._game.file_name}-*.json")
        for name in names if self._mod_source else ():
            other = self._file.sibling(name)
            run = other.peek()
            is_ours = run and run.header.mod_source == self._mod_source
            if run and is_ours and self._is_unlisted(run) and name != self._file.name:
                self.save(run)
                other.retire(self._file.name)
                return run
        return None

    def _mention_other_rules(self) -> None:
        """Explain the missing Continue, if the run played last is unfinished under other rules."""
        name = self._folder.newest(f"runs/{self._game.file_name}*.json")
        if name is None or name == self._file.name or self._game.mode == BONUS_ROUND:
            return
        run = self._file.sibling(name).peek()
        if run and not run.machine.state.is_over and run.header.id not in self.history:
            if run.header.modded:
                how = msg("Switch the same mods on, or give the same --config, to continue it.")
            else:
                how = msg("Switch the mods off, and start without --config, to continue it.")
            left = msg(
                "A run of {game} saved under other rules is left as it is.", game=self._game.name
            )
            self._folder.tell(joined([left, how]))
