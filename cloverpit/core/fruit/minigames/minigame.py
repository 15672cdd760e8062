"""One minigame in play: `check` and `apply`, as every machine has."""

from functools import cached_property

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames.actions import (
    EndMinigame,
    Hit,
    MinigameAction,
    MinigameEnded,
    MinigameEvent,
    Scored,
    Settle,
    Throw,
)
from cloverpit.core.fruit.minigames.booth_rules import PusherRules, ShyRules
from cloverpit.core.fruit.minigames.judges import Judge, PusherJudge, ShyJudge, TossJudge
from cloverpit.core.fruit.minigames.names import BOOTHS
from cloverpit.core.fruit.minigames.rules import MinigameRules
from cloverpit.core.fruit.minigames.schedule import Schedule, schedule_for
from cloverpit.core.fruit.minigames.scoring import SCORING, Outcome
from cloverpit.core.fruit.minigames.state import MinigameState
from cloverpit.core.machine import Refusal, RefusedError
from cloverpit.core.messages import msg

_SCORES_NOTHING = Refusal(msg("That scores nothing in this minigame."))


class Minigame:
    def __init__(self, rules: MinigameRules, state: MinigameState) -> None:
        self.rules = rules.lasting(state.duration)
        self.state = state
        self.speed = state.speed_under(rules)

    @cached_property
    def schedule(self) -> Schedule:
        """Only in a game of falling fruit."""
        state = self.state
        return schedule_for(self.rules, state.game, state.seed, state.played, self.speed)

    @cached_property
    def judge(self) -> Judge:
        """Only at a booth."""
        booth = self.rules.booth(self.state.game)
        if isinstance(booth, ShyRules):
            return ShyJudge(booth, self.state, self.speed, self.rules.duration)
        if isinstance(booth, PusherRules):
            return PusherJudge(booth, self.state, self.speed, self.rules.duration)
        return TossJudge(booth, self.state, self.speed)

    def points(self, action: Settle | Hit) -> int:
        """The points that it would gain or lose. One worth 0 need not be reported."""
        worth = self.judge.worth(action) if isinstance(action, Hit) else self._worth(action)
        return worth * self.rules.phase(action.tick).points

    def check(self, action: MinigameAction) -> Refusal | None:
        state = self.state
        if state.is_over:
            return Refusal(msg("This minigame is over."))
        if not state.tick <= action.tick <= self.rules.duration:
            return Refusal(msg("The minigame's clock cannot run backwards, or past its end."))
        if isinstance(action, Settle):
            return _SCORES_NOTHING if state.game in BOOTHS else self._check_fruit(action)
        if isinstance(action, Throw | Hit):
            return self._check_booth(action) if state.game in BOOTHS else _SCORES_NOTHING
        return None

    def apply(self, action: MinigameAction) -> list[MinigameEvent]:
        if refusal := self.check(action):
            raise RefusedError(refusal.reason)
        state = self.state
        state.tick = action.tick
        match action:
            case Settle():
                return [self._settle(action)]
            case Hit():
                return [self._hit(action)]
            case Throw(tick):
                # It is paid for now, so that quitting while it flies saves nothing.
                cost = self.judge.booth.cost * self.rules.phase(tick).points
                state.score, state.streak = max(0, state.score - cost), 0
                state.throws.append(tick)
            case EndMinigame():
                state.is_over = True
                return [MinigameEnded(state.game, state.score)]
        return []

    def _worth(self, settle: Settle) -> int:
        rules, schedule, tick = self.rules, self.schedule, settle.tick
        fruit = schedule.drops[settle.fruit].fruit
        now, before = (schedule.is_target(fruit, at) for at in (tick, tick - rules.grace))
        return SCORING[self.state.game](rules, Outcome(fruit, settle.fate, now, before))

    def _check_fruit(self, settle: Settle) -> Refusal | None:
        drops = self.schedule.drops
        if not 0 <= settle.fruit < len(drops) or drops[settle.fruit].tick > settle.tick:
            return Refusal(msg("That fruit is not on the field."))
        if settle.fruit in self.state.settled:
            return Refusal(msg("That fruit has already scored."))
        return None if self.points(settle) else _SCORES_NOTHING

    def _check_booth(self, action: Throw | Hit) -> Refusal | None:
        if isinstance(action, Throw):
            is_empty = self.judge.stock(action.tick) < ONE
            return Refusal(msg("The rack is empty.")) if is_empty else None
        if not 0 <= action.throw < len(self.state.throws):
            return Refusal(msg("That throw has not been made."))
        if action.target not in self.judge.targets(action.tick):
            return Refusal(msg("That is not there to be hit."))
        return None if self.points(action) else _SCORES_NOTHING

    def _settle(self, settle: Settle) -> Scored:
        state, scored = self.state, self._score(settle.fruit, self.points(settle))
        state.settled.append(settle.fruit)
        state.best_streak = max(state.best_streak, state.streak)
        return scored

    def _hit(self, hit: Hit) -> Scored:
        state, scored = self.state, self._score(hit.target, self.points(hit))
        self.judge.record(hit)
        if scored.points > 0 and hit.throw not in state.scored_throws:
            state.scored_throws.append(hit.throw)
        return scored

    def _score(self, number: int, points: int) -> Scored:
        state = self.state
        state.score = max(0, state.score + points)
        state.gains += points > 0
        state.losses += points < 0
        state.streak = state.streak + 1 if points > 0 else 0
        return Scored(number, points, state.score, state.streak)
