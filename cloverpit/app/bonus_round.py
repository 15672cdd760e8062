"""A bonus round: a few spins at another cabinet, which pay a run. It has a save of its own."""

from typing import Any

from cloverpit.cabinet.controller import BonusOffer, CabinetController
from cloverpit.session import Session

_LONGEST_HOME_ID = 60  # a stored id has at most 80 characters


class BonusRound:
    def __init__(
        self, session: Session, home: CabinetController[Any, Any], offer: BonusOffer
    ) -> None:
        self.home = home.save_slot.game.id
        self.offer = offer
        self.save_slot = session.bonus_slot(offer.game)
        self.ended = False
        # The id follows from the offer, so leaving and coming back resumes the same round.
        run_id = f"{home.save_slot.run_id:.{_LONGEST_HOME_ID}}-{offer.key}"
        self._earlier = next((run for run in self.save_slot.history(1) if run.id == run_id), None)
        if not self._earlier and self.save_slot.run_id != run_id:
            self.save_slot.start(f"{offer.key} {home.machine.state.seed}", run_id=run_id)

    @property
    def was_played(self) -> bool:
        """It came to its Game Over before the game was last closed."""
        return self._earlier is not None

    @property
    def score(self) -> int:
        if self._earlier:
            return self._earlier.score
        return int(self.save_slot.machine.state.score) if self.save_slot.machine else 0

    def is_done(self, controller: CabinetController[Any, Any]) -> bool:
        state = controller.shown.state
        played = state.spins_played >= self.offer.spins and controller.between_turns
        return self.ended or (
            not controller.busy and (state.is_over or played or controller.out_of_bonus_spins)
        )
