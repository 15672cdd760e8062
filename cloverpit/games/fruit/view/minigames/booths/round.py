"""A round at a booth: its throws and hits go to the rules as they happen."""

from collections.abc import Callable

from cloverpit.core.fruit.minigames import (
    Hit,
    MinigameAction,
    MinigameRules,
    MinigameState,
    Scored,
    Throw,
)
from cloverpit.core.fruit.minigames.judges import COIN, PusherJudge, ShyJudge, TossJudge
from cloverpit.games.fruit.view.minigames.booths.eye import Vec
from cloverpit.games.fruit.view.minigames.booths.pusher import Pusher
from cloverpit.games.fruit.view.minigames.booths.shy import Shy
from cloverpit.games.fruit.view.minigames.booths.toss import Toss
from cloverpit.games.fruit.view.minigames.events import Paid
from cloverpit.games.fruit.view.minigames.round import Round


class BoothRound(Round):
    field: Shy | Pusher | Toss

    def __init__(
        self, rules: MinigameRules, state: MinigameState, report: Callable[[MinigameAction], object]
    ) -> None:
        super().__init__(rules, state, report)
        match self.minigame.judge:
            case ShyJudge() as shy:
                self.field = Shy(shy, self._offer)
            case PusherJudge() as pusher:
                self.field = Pusher(pusher, self._offer)
            case TossJudge() as toss:
                self.field = Toss(toss, self._offer)

    def _collect_events(self) -> None:
        self._events += self.field.events
        self.field.events.clear()

    def _offer(self, action: Throw | Hit, at: Vec) -> None:
        if self._allows(action):
            x, z, _ = self.field.EYE.project(at)
            self._events += [
                Paid(x, z, event, is_small=event.fruit == COIN)
                for event in self._act(action)
                if isinstance(event, Scored)
            ]
