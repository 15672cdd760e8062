"""One minigame in play: `check` and `apply`, as every machine has."""

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames.actions import (
    EndMinigame,
    MinigameAction,
    MinigameEnded,
    MinigameEvent,
    Scored,
    Settle,
)
from cloverpit.core.fruit.minigames.rules import FASTEST, LONGEST, SHORTEST, MinigameRules
from cloverpit.core.fruit.minigames.schedule import schedule_for
from cloverpit.core.fruit.minigames.scoring import SCORING, Outcome
from cloverpit.core.fruit.minigames.state import MinigameState
from cloverpit.core.machine import Refusal, RefusedError
from cloverpit.core.messages import msg


class Minigame:
    def __init__(self, rules: MinigameRules, state: MinigameState) -> None:
        self.rules = rules.lasting(state.duration)
        self.state = state
        self.speed = state.speed_under(rules)
        self.schedule = schedule_for(self.rules, state.game, state.seed, state.played, self.speed)

    def points(self, settle: Settle) -> int:
        """The points that `settle` would gain or lose. One worth 0 need not be reported."""
        rules, schedule, tick = self.rules, self.schedule, settle.tick
        fruit = schedule.drops[settle.fruit].fruit
        now, before = (schedule.is_target(fruit, at) for at in (tick, tick - rules.grace))
        worth = SCORING[self.state.game](rules, Outcome(fruit, settle.fate, now, before))
        return worth * rules.phase(tick).points

    def check(self, action: MinigameAction) -> Refusal | None:
        state, drops = self.state, self.schedule.drops
        if state.is_over:
            return Refusal(msg("This minigame is over."))
        if not state.tick <= action.tick <= self.rules.duration:
            return Refusal(msg("The minigame's clock cannot run backwards, or past its end."))
        if not isinstance(action, Settle):
            return None
        if not 0 <= action.fruit < len(drops) or drops[action.fruit].tick > action.tick:
            return Refusal(msg("That fruit is not on the field."))
        if action.fruit in state.settled:
            return Refusal(msg("That fruit has already scored."))
        if not self.points(action):
            return Refusal(msg("That scores nothing in this minigame."))
        return None

    def apply(self, action: MinigameAction) -> list[MinigameEvent]:
        if refusal := self.check(action):
            raise RefusedError(refusal.reason)
        state = self.state
        state.tick = action.tick
        if isinstance(action, Settle):
            return [self._score(action)]
        if isinstance(action, EndMinigame):
            state.is_over = True
            return [MinigameEnded(state.game, state.score)]
        return []

    def _score(self, settle: Settle) -> Scored:
        state, points = self.state, self.points(settle)
        state.settled.append(settle.fruit)
        state.score = max(0, state.score + points)
        state.gains += points > 0
        state.losses += points < 0
        state.streak = state.streak + 1 if points > 0 else 0
        state.best_streak = max(state.best_streak, state.streak)
        return Scored(settle.fruit, points, state.score, state.streak)


def check_minigame(rules: MinigameRules, state: MinigameState) -> None:
    """Raises ValueError if a stored minigame could not have come from these rules."""
    if state.duration is not None and not SHORTEST <= state.duration <= LONGEST:
        raise ValueError("the minigame's length is impossible")
    if state.speed is not None and not ONE // 2 <= state.speed <= FASTEST * ONE:
        raise ValueError("the minigame's speed is impossible")
    if not 0 <= state.tick <= rules.lasting(state.duration).duration:
        raise ValueError("the minigame's clock is outside the game")
    if min(state.played, state.score, state.gains, state.losses, state.streak) < 0:
        raise ValueError("the minigame has a negative count")
    dropped = {
        drop.number for drop in Minigame(rules, state).schedule.drops if drop.tick <= state.tick
    }
    scored = set(state.settled)
    if not (scored <= dropped and len(scored) == len(state.settled) == state.gains + state.losses):
        raise ValueError("the minigame has scored fruit that it never dropped")
    best = max(rules.catcher.gain, rules.sorter.gain, rules.sorter.bonus, rules.clicker.gain)
    if state.score > state.gains * best * max(phase.points for phase in rules.phases):
        raise ValueError("the minigame's score is more than its fruit could give")
