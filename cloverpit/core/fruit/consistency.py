"""Whether a stored state could have come from its rules."""

from cloverpit.core.fruit.minigames import check_minigame
from cloverpit.core.fruit.nudges import held_with, pairing_nudges
from cloverpit.core.fruit.pays import opens_minigame
from cloverpit.core.fruit.rules import NUMBERS, REELS, FruitRules
from cloverpit.core.fruit.state import UNARMED, FruitState, Phase
from cloverpit.core.stored import expect, expect_counts


def check_state(rules: FruitRules, state: FruitState) -> None:
    """Raises ValueError, with the first error found."""
    expect_counts(state)
    betting, stopping = state.phase is Phase.BETTING, state.phase is Phase.STOPPING
    all_stopped = [REELS if state.spins_played else 0]
    stops = range(REELS if state.spins_played else 0) if stopping else all_stopped
    can_arm = state.stock if betting and not state.square else rules.factors
    errors = {
        "the bet cannot be made": state.bet < 1
        or (betting and state.bet > rules.most_bet(state.money)),
        "a multiplier is unknown": not set(state.stock) <= set(rules.factors),
        "the armed multiplier is not held": state.armed not in (UNARMED, *can_arm),
        "the number pins do not fit the phase": len(state.numbers) not in stops,
        "a number pin shows no number": not set(state.numbers) <= set(range(NUMBERS)),
        "the spin's clock is outside the spin": not 0 <= state.tick < rules.pins.time_limit_ms,
        "the bags are not all there": len(state.drawn) != NUMBERS,
        "the line is not three pictures": len(state.line) not in (0, REELS),
        "a picture is unknown": not set(state.line) <= set(rules.symbols),
        "the minigame does not fit the phase": (
            (state.phase is Phase.MINIGAME) != bool(state.minigame and not state.minigame.is_over)
        ),
        "the ending does not fit the phase": state.is_over != (state.ending is not None),
    }
    for error, found in errors.items():
        expect(not found, error)
    _check_features(rules, state)
    if state.minigame:
        check_minigame(rules.minigames, state.minigame)


def _check_features(rules: FruitRules, state: FruitState) -> None:
    line, above, phase = state.line, state.above, state.phase
    can_hold = phase is Phase.STOPPING or (phase is Phase.BETTING and state.holds)
    holds = [held_with(line, reel) for reel in range(len(line)) if can_hold]
    can_nudge = state.nudges and len(above) == len(line) and not opens_minigame(line)
    squares = range(rules.trail.top) if rules.trail else range(1)
    if rules.trail and phase is Phase.MINIGAME:
        squares = range(1, rules.trail.top + 1)
    errors = {
        "the bag is unknown": state.bag not in (None, *range(NUMBERS)),
        "it has too many holds": state.holds > (rules.holds.most if rules.holds else 0),
        "it has too many nudges": state.nudges > (rules.nudges.most if rules.nudges else 0),
        "those reels cannot be held": state.held not in ([], *holds),
        "the nudge does not fit the phase": (phase is Phase.NUDGING) != bool(above),
        "no nudge can be made": above and not (can_nudge and pairing_nudges(line, above)),
        "a picture above a reel is unknown": not set(above) <= set(rules.symbols),
        "the token is off the trail": state.square not in squares,
    }
    for error, found in errors.items():
        expect(not found, error)
