"""The bot that plays the slot: how it bets, and how well it times a stop."""

from typing import NamedTuple

from cloverpit.core import rng
from cloverpit.core.fruit.actions import Action, Arm, Pull, SetBet, StopReel, TimeOut
from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.rules import NUMBERS, ReelTiming
from cloverpit.core.fruit.state import UNARMED, FruitState, Phase
from cloverpit.games.fruit.bots.minigames import MinigamePlayer, Skill

_BETWEEN_PRESSES_MS = 250


class Strategy(NamedTuple):
    stake_percent: int  # of the credits held; the bet is never under 1
    spread_ms: int  # its presses fall within this of the middle of the highest number
    skill: Skill
    is_random: bool = False  # picks its bet, up to the stake, and its multiplier at random


STRATEGIES = {
    "random": Strategy(100, 2000, "random", is_random=True),
    "greedy": Strategy(25, 160, "novice"),
    # The pictures return less than is staked, and a minigame pays the same at any bet.
    "planner": Strategy(0, 90, "practised"),
}


class FruitBot:
    def __init__(self, strategy: Strategy, seed: str) -> None:
        self._strategy = strategy
        self._seed = seed
        self._player = MinigamePlayer(strategy.skill, seed)

    def choose(self, machine: FruitMachine) -> Action:
        state = machine.state
        if state.minigame:
            return self._player.choose(machine.rules.minigames, state.minigame)
        if state.phase is Phase.STOPPING:
            return self._press(machine.rules.pins, state)
        bet, factor = self._wager(state)
        if state.bet != bet:
            return SetBet(bet)
        return Pull() if state.armed == factor else Arm(factor)

    def _wager(self, state: FruitState) -> tuple[int, int]:
        most, factors = max(1, state.money * self._strategy.stake_percent // 100), state.stock
        if not self._strategy.is_random:
            return most, max(factors, default=UNARMED)
        for_bet, for_factor = rng.words(self._seed, "wager", state.spins_played, 2)
        (factor,) = rng.pick([UNARMED, *factors], [for_factor])
        return 1 + rng.below(most, for_bet), factor

    def _press(self, timing: ReelTiming, state: FruitState) -> Action:
        cycle, spread = NUMBERS * timing.step_ms, self._strategy.spread_ms
        ready = state.tick + _BETWEEN_PRESSES_MS
        aim = ready + (cycle - timing.step_ms // 2 - ready) % cycle
        draws = rng.words(self._seed, f"pin {len(state.numbers)}", state.spins_played, 2)
        tick = aim + sum(rng.below(spread + 1, word) for word in draws) - spread
        return StopReel(max(tick, state.tick)) if tick < timing.time_limit_ms else TimeOut()
