"""One game's run in play. Every action is on disk before its events are handed back."""

import secrets
from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, Generic

from cloverpit import __version__
from cloverpit.core.catalogue import GameInfo
from cloverpit.core.lifetime import Lifetime
from cloverpit.core.machine import MachineT, Refusal, Setup
from cloverpit.core.messages import msg
from cloverpit.core.schema import Rule
from cloverpit.mods.config import Config
from cloverpit.session.daily import DAILY
from cloverpit.session.seeds import fresh_seed, storable
from cloverpit.storage.bests import Bests, Records
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.history import History
from cloverpit.storage.migrations import UNKNOWN_MOD
from cloverpit.storage.recording import Header, Recording
from cloverpit.storage.saves import Saves
from cloverpit.storage.settings import Settings
from cloverpit.storage.summary import FORMER_RULES, RunSummary
from cloverpit.storage.totals import Statistics


class SaveSlot(Generic[MachineT]):
    """A resumed run has its own rules, `machine.rules`. A new one gets `config.rules`."""

    is_replay = False

    def __init__(
        self,
        game: GameInfo,
        config: Config,
        folder: DataFolder,
        history: History,
        settings: Settings,
    ) -> None:
        self.game = game
        self.config = config.game(game.id)
        self._policy_folder = config.policy_folder
        self._mod_source = config.source if self.config.modded else ""
        self._folder = folder
        self._history = history
        self._from_settings = self._setup_from(settings)
        self._saves = Saves(folder, game, self.config, history, self._mod_source)
        self._run: Recording[MachineT] | None = self._saves.resume()
        self._note_standing()

    def _note_standing(self) -> None:
        """As it stood when the run in play began."""
        self._records_before = {"": self.bests.records, **self.bests.by_setting}
        self.lifetime_before = self.lifetime()

    @property
    def machine(self) -> MachineT | None:
        return self._run.machine if self._run else None

    @property
    def run_id(self) -> str | None:
        return self._run.header.id if self._run else None

    @property
    def setup(self) -> Setup:
        """That of the run in play, or of the one that has just ended."""
        return self._run.header.setup if self._run else {}

    @property
    def can_continue(self) -> bool:
        return self._run is not None and not self._run.machine.state.is_over

    def start(
        self,
        seed: str | None = None,
        setup: Setup | None = None,
        run_id: str | None = None,
        practice: bool = False,
        actions: Sequence[object] = (),
    ) -> MachineT:
        """An unfinished run with spins played goes to the history as abandoned.

        `actions` are played at once, up to the first that is refused or would end the run.
        """
        header = Header(
            id=run_id
            or f"{datetime.now():%Y-%m-%d-%H%M%S}-{self.game.file_name}-{secrets.token_hex(4)}",
            machine=self.game.machine,
            mode=self.game.mode,
            release=__version__,
            seed=fresh_seed() if seed is None else storable(seed),
            modded=self.config.modded,
            mod=self.config.mod,
            mod_source=self._mod_source,
            practice=practice,
            setup=dict(setup or {}),
        )
        # First, as a setup that is refused must lose nothing.
        run = self._record(header, self.config.rules)
        for action in actions and actions[: run.anew().play_on(actions)]:
            run.apply(action)
        if self._run and self._run.machine.state.spins_played:
            self._saves.retire(self._run)
        self._run = run
        self._note_standing()
        self._saves.begin(run)
        return run.machine

    @property
    def actions(self) -> Sequence[object]:
        return self._run.actions if self._run else ()

    def would_be_practice(self, seed: str | None, setup: Setup) -> bool:
        """True for any chosen seed, which the player may know, but the daily's first go."""
        if seed is None:
            return False
        is_today = setup.get(DAILY) == date.today().isoformat()
        in_play = self.unfinished()
        played = self._history.totals.has_played_daily(seed)
        return not is_today or played or (in_play is not None and in_play.seed == seed)

    @property
    def is_practice(self) -> bool:
        return self._run is not None and self._run.header.practice

    @property
    def is_modded(self) -> bool:
        return self._run.header.modded if self._run else self.config.modded

    def follow_settings(self, settings: Settings) -> None:
        """They go into the next run, and into the one in play if it has had no spin yet."""
        before, self._from_settings = self._from_settings, self._setup_from(settings)
        run = self._run
        if run and self._from_settings != before and not run.machine.state.spins_played:
            again = self._record(run.header, run.machine.rules)
            for action in run.actions:
                again.apply(action)
            self._run = again
            self._saves.save(again)

    @property
    def keeps_other_settings(self) -> bool:
        """Whether the run in play is fixed to settings that have changed since."""
        return (
            self.unfinished() is not None and not self._from_settings.items() <= self.setup.items()
        )

    def _setup_from(self, settings: Settings) -> Setup:
        return settings.model_dump(mode="json", include={*self.game.run_settings})

    def _record(self, header: Header, rules: Rule) -> Recording[MachineT]:
        start = self.game.prepare_run({**header.setup, **self._from_settings}, self._policy_folder)
        header = header.model_copy(update={"setup": dict(start.setup)})
        run: Recording[MachineT] = Recording(self.game, header, rules)
        run.extras.restore(start.extras, ())
        if start.notice:
            self._folder.tell(start.notice)
        return run

    def act(self, action: object) -> Sequence[Any] | Refusal:
        if self._run is None:
            return Refusal(msg("Start a run first."))
        if refusal := self._run.machine.check(action):
            return refusal
        events = self._run.apply(action)
        self._saves.save(self._run)
        return events

    @property
    def sets_records(self) -> bool:
        return self._run.summary().sets_records if self._run else not self.config.modded

    @property
    def bests(self) -> Bests:
        """Of the finished runs that the one in play is compared with."""
        is_former = self._run is not None and self._run.header.release == FORMER_RULES
        return self._history.totals.bests_under(is_former)

    @property
    def records(self) -> Records:
        """The records so far, with the run in play."""
        finished = self.bests.records
        return finished.after(self._run.summary()) if self._run else finished

    @property
    def records_before(self) -> Records:
        """The records for this run's setting, as they stood when it began."""
        return self._records_before.get(self._run.extras.setting if self._run else "", Records())

    @property
    def new_records(self) -> set[str]:
        """The names of the records that the current run has beaten."""
        before = self.records_before
        after = before.after(self._run.summary()) if self._run else before
        triples = zip(Records._fields, after, before, strict=True)
        return {name for name, now, then in triples if now > then}

    def lifetime(self) -> Lifetime:
        """Of the finished runs that count under these rules. Progress does not cross mods."""
        mods = {"", self.config.mod}
        if self.config.modded or self.config.former_id:
            mods.add(UNKNOWN_MOD)  # 1.0.0 opened what any modded run had unlocked, under every mod
        return Lifetime.joined(*map(self._history.totals.lifetime, mods))

    @property
    def statistics(self) -> Statistics:
        """The lifetime figures, with the run in play from its first spin."""
        unfinished = self.unfinished()
        totals = self._history.statistics
        return totals.after(unfinished) if unfinished else totals

    def unfinished(self) -> RunSummary | None:
        """The run in play, from its first spin until the history has it."""
        run = self._run
        if run and run.machine.state.spins_played and run.header.id not in self._history:
            return run.summary()
        return None

    def summary(self) -> RunSummary | None:
        """Of the run in play, or of the one that has just ended."""
        return self._run.summary() if self._run else None

    def history(self, count: int | None = None) -> list[RunSummary]:
        """The last `count` finished runs, or all of them, newest first."""
        return self._history.newest(count)
