"""Two ways to choose that look no further than the next spin."""

from cloverpit.core import rng
from cloverpit.core.fruit.actions import Action, Arm, Collect, Hold, Nudge, Pull, SetBet, Stand
from cloverpit.core.fruit.nudges import hold_choices, pairing_nudges
from cloverpit.core.fruit.pays import opens_minigame
from cloverpit.core.fruit.rules import REELS, FruitRules
from cloverpit.core.fruit.state import UNARMED, FruitState, Phase

_GREEDY_SHARE = 5  # it bets one in this many of its credits
_GREEDY_SQUARE = 3


class Greedy:
    """Spends each multiplier, hold and nudge at once, and collects on the third square."""

    def choose(self, rules: FruitRules, state: FruitState, spins_left: int) -> Action:
        if state.phase is Phase.NUDGING:
            return Nudge(pairing_nudges(state.line, state.above)[0])
        if state.square >= _GREEDY_SQUARE or (state.square and not spins_left):
            return Collect()
        if state.holds and not state.held and state.line and opens_minigame(state.line):
            return Hold(hold_choices(state.line)[0])
        bet = max(1, rules.most_bet(state.money // _GREEDY_SHARE))
        return _spin(state, bet, max(state.stock, default=UNARMED))


class Random:
    def __init__(self, seed: str) -> None:
        self._seed = seed

    def choose(self, rules: FruitRules, state: FruitState, spins_left: int) -> Action:
        draws = rng.words(self._seed, "choices", state.spins_played, 5)
        for_bet, for_factor, for_nudge, for_trail, for_hold = draws
        if state.phase is Phase.NUDGING:
            nudges = map(Nudge, pairing_nudges(state.line, state.above))
            options: list[Action] = [Stand(), *nudges]
            return options[rng.below(len(options), for_nudge)]
        if state.square and (rng.below(2, for_trail) or not spins_left):
            return Collect()
        reel = rng.below(2 * REELS, for_hold)
        if state.holds and state.line and not state.held and reel < REELS:
            return Hold(reel)
        (factor,) = rng.pick([UNARMED, *state.stock], [for_factor])
        return _spin(state, 1 + rng.below(rules.most_bet(state.money), for_bet), factor)


def _spin(state: FruitState, bet: int, factor: int) -> Action:
    """The next step toward a spin at that bet and multiplier."""
    if state.square:
        return Pull()
    if state.bet != bet:
        return SetBet(bet)
    return Pull() if state.armed == factor else Arm(factor)
