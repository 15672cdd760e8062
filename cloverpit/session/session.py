"""One player at one machine. Every action is on disk before its events are handed back."""

import secrets
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from cloverpit import __version__
from cloverpit.core.difficulty import Adaptation
from cloverpit.core.machine import Refusal
from cloverpit.core.pit.actions import Action, SetAdaptation
from cloverpit.core.pit.events import Event
from cloverpit.core.pit.machine import PitMachine
from cloverpit.errors import InputError
from cloverpit.session.seeds import fresh_seed, storable
from cloverpit.storage.config import Config
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.history import Records, RunSummary, Statistics
from cloverpit.storage.recording import Header, Recording
from cloverpit.storage.saves import Saves
from cloverpit.storage.settings import Settings, settings_document

if TYPE_CHECKING:
    from cloverpit.core.agent import PolicyData

CABINET = "pit-classic"  # the machine and the mode, as they appear in file names


class Session:
    """With no `data_dir` it keeps nothing. A resumed run has its own rules: `machine.rules`."""

    def __init__(self, config: Config, data_dir: Path | None) -> None:
        self.config = config
        self._folder = DataFolder(data_dir)
        self._settings_file = settings_document(self._folder)
        self.settings = self._settings_file.read() or Settings()
        self._settings_are_saved = True
        self._saves = Saves(self._folder, CABINET, config)
        self._run = self._saves.resume()
        self._records_before = self._saves.history.records
        if self._run:
            # The two are saved apart, and opening the game must never change the next spin.
            self.settings = self.settings.changed(adaptation=self._run.machine.state.adaptation)

    @property
    def machine(self) -> PitMachine | None:
        return self._run.machine if self._run else None

    @property
    def can_continue(self) -> bool:
        return self._run is not None and not self._run.machine.state.is_over

    def start(self, seed: str | None = None) -> PitMachine:
        """An unfinished run with spins played goes to the history as abandoned."""
        if self._run and self._run.machine.state.spins_played:
            self._saves.retire(self._run)
        self._records_before = self._saves.history.records
        wanted = self.settings.adaptation
        policy = self._policy() if wanted is Adaptation.AGENT else None
        header = Header(
            id=f"{datetime.now():%Y-%m-%d-%H%M%S}-{CABINET}-{secrets.token_hex(4)}",
            release=__version__,
            seed=fresh_seed() if seed is None else storable(seed),
            adaptation=Adaptation.RULES if wanted is Adaptation.AGENT and not policy else wanted,
            modded=self.config.modded,
        )
        self._run = Recording(header, self.config.pit)
        if policy:
            self._run.adopt(policy)
        self._saves.save(self._run)
        return self._run.machine

    def act(self, action: Action) -> list[Event] | Refusal:
        run = self._run
        if run is None:
            return Refusal("Start a run first.")
        if refusal := run.machine.check(action):
            return refusal
        if action == SetAdaptation(Adaptation.AGENT) and run.machine.agent is None:
            if policy := self._policy():
                run.adopt(policy)
            else:
                action = SetAdaptation(Adaptation.RULES)
        events = run.apply(action)
        self._saves.save(run)
        return events

    def update_settings(self, **changes: object) -> None:
        """A value that is not allowed raises ValueError, and changes nothing."""
        before, self.settings = self.settings, self.settings.changed(**changes)
        if self.settings.adaptation is not before.adaptation and self.can_continue:
            self.act(SetAdaptation(self.settings.adaptation))
        if self.settings != before:
            self._save_settings()

    def take_notices(self) -> list[str]:
        """What the player should be told. Each notice is given once."""
        return self._folder.take_notices()

    @property
    def sets_records(self) -> bool:
        return self._run.summary().sets_records if self._run else not self.config.modded

    @property
    def records(self) -> Records:
        """The records so far, with the run in play."""
        finished = self._saves.history.records
        return finished.after(self._run.summary()) if self._run else finished

    @property
    def new_records(self) -> set[str]:
        """The names of the records that the current run has beaten."""
        pairs = zip(Records._fields, self.records, self._records_before, strict=True)
        return {name for name, now, before in pairs if now > before}

    @property
    def statistics(self) -> Statistics:
        """The lifetime figures, with the run in play from its first spin."""
        history, run = self._saves.history, self._run
        if run and run.machine.state.spins_played and run.header.id not in history:
            return history.statistics.after(run.summary())
        return history.statistics

    def history(self, count: int) -> list[RunSummary]:
        """The last `count` finished runs, newest first."""
        return self._saves.history.newest(count)

    def close(self) -> None:
        """Tries once more whatever could not be saved, and frees the folder."""
        self._saves.catch_up()
        if not self._settings_are_saved:
            self._save_settings()
        self._folder.close()

    def _save_settings(self) -> None:
        self._settings_are_saved = self._settings_file.write(self.settings.pack())

    def _policy(self) -> "PolicyData | None":
        from cloverpit.storage.policy import load_policy

        try:
            return load_policy(self.config.folder)
        except InputError as error:
            self._folder.tell(f"The trained director cannot be used, so fixed steps are. {error}")
            return None
