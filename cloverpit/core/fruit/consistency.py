"""Whether a stored state could have come from its rules."""

from cloverpit.core.fruit.minigames import check_minigame
from cloverpit.core.fruit.rules import NUMBERS, REELS, FruitRules
from cloverpit.core.fruit.state import UNARMED, FruitState, Phase
from cloverpit.core.stored import expect, expect_counts


def check_state(rules: FruitRules, state: FruitState) -> None:
    """Raises ValueError, with the first error found."""
    expect_counts(state)
    betting, stopping = state.phase is Phase.BETTING, state.phase is Phase.STOPPING
    all_stopped = [REELS if state.spins_played else 0]
    stops = range(REELS if state.spins_played else 0) if stopping else all_stopped
    can_arm = state.stock if betting else rules.factors
    errors = {
        "the bet cannot be made": state.bet < 1 or (betting and state.bet > state.money),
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
    if state.minigame:
        check_minigame(rules.minigames, state.minigame)
