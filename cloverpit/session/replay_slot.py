"""A recorded run, played again one action at a time for the player to watch."""

from collections.abc import Sequence
from typing import Any

from cloverpit.core.machine import MachineT, Refusal, SomeAction
from cloverpit.core.messages import msg
from cloverpit.mods.config import Config
from cloverpit.session.save_slot import SaveSlot
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.history import History
from cloverpit.storage.recording import Recording
from cloverpit.storage.settings import Settings


class ReplaySlot(SaveSlot[MachineT]):
    """It takes only the next recorded action, and has no folder to save anything in."""

    is_replay = True

    def __init__(self, recorded: Recording[MachineT], config: Config) -> None:
        nowhere = DataFolder(None)
        game = recorded.game
        super().__init__(game, config, nowhere, History(nowhere, game), Settings())
        self.recorded = recorded
        self.strayed = False  # a corrected rule took the run another way than it went then
        self._run: Recording[MachineT] = recorded.anew()
        self._check_course()

    @property
    def upcoming(self) -> Sequence[SomeAction]:
        return self.recorded.actions[len(self._run.actions) :]

    @property
    def next_action(self) -> SomeAction | None:
        played, actions = len(self._run.actions), self.recorded.actions
        return actions[played] if played < len(actions) else None

    @property
    def is_at_end(self) -> bool:
        return self._run is self.recorded

    @property
    def progress(self) -> float:
        return len(self._run.actions) / max(1, len(self.recorded.actions))

    def act(self, action: object) -> Sequence[Any] | Refusal:
        if action is None or action != self.next_action or self.strayed:
            return Refusal(msg("This is a replay."))
        events = self._run.apply(action)
        self._check_course()
        return events

    def jump_to_end(self) -> None:
        """To the state that was recorded, whatever today's rules would make of the actions."""
        self._run = self.recorded

    def _check_course(self) -> None:
        action, machine = self.next_action, self._run.machine
        if action is None:
            self.strayed = machine.state.score != self.recorded.machine.state.score
        else:
            self.strayed = machine.check(action) is not None
