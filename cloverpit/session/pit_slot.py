"""The seat at Classic, whose runs have one adaptation throughout and may carry a trained policy."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cloverpit.core.catalogue import GAMES
from cloverpit.core.difficulty import Adaptation
from cloverpit.core.machine import Refusal
from cloverpit.core.pit.actions import SetAdaptation
from cloverpit.core.pit.machine import PitMachine
from cloverpit.errors import InputError
from cloverpit.mods.config import Config
from cloverpit.session.save_slot import SaveSlot
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.history import History
from cloverpit.storage.pit_recording import PitRecording
from cloverpit.storage.recording import Header

if TYPE_CHECKING:
    from cloverpit.core.pit.agent import PolicyData


class PitSlot(SaveSlot[PitMachine]):
    _run: PitRecording | None

    def __init__(
        self, config: Config, folder: DataFolder, history: History, adaptation: Adaptation
    ) -> None:
        super().__init__(GAMES["pit"], config, folder, history)
        self._folder = folder
        self._mod_folder = config.folder
        self.adaptation = adaptation  # of the next run

    def adapt(self, adaptation: Adaptation) -> None:
        """A run that has had no spin yet takes it too."""
        if adaptation is not self.adaptation and self.can_continue:
            self.act(SetAdaptation(adaptation))
        self.adaptation = adaptation

    @property
    def keeps_other_adaptation(self) -> bool:
        """Whether the run in play began under another than the setting's."""
        state = self.machine.state if self.machine and self.can_continue else None
        return bool(state and state.spins_played and state.adaptation is not self.adaptation)

    def act(self, action: object) -> Sequence[Any] | Refusal:
        run = self._run
        if isinstance(action, SetAdaptation) and run and run.machine.state.spins_played:
            return Refusal("Adaptation is fixed from a run's first spin.")
        to_agent = SetAdaptation(Adaptation.AGENT)
        if run and action == to_agent and not (run.machine.agent or run.machine.check(to_agent)):
            if policy := self._policy():
                run.adopt(policy)
            else:
                action = SetAdaptation(Adaptation.RULES)
        return super().act(action)

    def _record(self, header: Header) -> PitRecording:
        wanted = self.adaptation
        policy = self._policy() if wanted is Adaptation.AGENT else None
        adaptation = Adaptation.RULES if wanted is Adaptation.AGENT and not policy else wanted
        header = header.model_copy(update={"setup": {"adaptation": adaptation.value}})
        run = PitRecording(self.game, header, self.config.rules)
        if policy:
            run.adopt(policy)
        return run

    def _policy(self) -> "PolicyData | None":
        from cloverpit.mods.policy import load_policy

        try:
            return load_policy(self._mod_folder)
        except InputError as error:
            self._folder.tell(f"The trained director cannot be used, so fixed steps are. {error}")
            return None
