"""Whether a stored minigame could have come from its rules."""

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames.judges import BED, BOTTLES, LINES
from cloverpit.core.fruit.minigames.minigame import Minigame
from cloverpit.core.fruit.minigames.names import BOOTHS
from cloverpit.core.fruit.minigames.rules import FASTEST, LONGEST, SHORTEST, MinigameRules
from cloverpit.core.fruit.minigames.state import MinigameState
from cloverpit.core.stored import expect


def check_minigame(rules: MinigameRules, state: MinigameState) -> None:
    """Raises ValueError, with the first error found."""
    duration, speed = state.duration, state.speed
    expect(state.game in rules.games, "the rules have no such minigame")
    expect(duration is None or SHORTEST <= duration <= LONGEST, "no minigame has that length")
    expect(speed is None or ONE // 2 <= speed <= FASTEST * ONE, "no minigame has that speed")
    minigame = Minigame(rules, state)
    expect(0 <= state.tick <= minigame.rules.duration, "the minigame's clock is outside the game")
    counts = state.played, state.score, state.gains, state.losses, state.streak, state.coins_won
    expect(min(counts) >= 0, "the minigame has a negative count")
    if state.game in BOOTHS:
        _check_booth(minigame)
        best = minigame.judge.most
    else:
        _check_fruit(minigame)
        best = max(rules.catcher.gain, rules.sorter.gain, rules.sorter.bonus, rules.clicker.gain)
    most = state.gains * best * max(phase.points for phase in rules.phases)
    expect(state.score <= most, "the minigame's score is more than its fruit could give")


def _check_fruit(minigame: Minigame) -> None:
    state, scored = minigame.state, set(minigame.state.settled)
    dropped = {drop.number for drop in minigame.schedule.drops if drop.tick <= state.tick}
    expect(
        scored <= dropped and len(scored) == len(state.settled) == state.gains + state.losses,
        "the minigame has scored fruit that it never dropped",
    )


def _check_booth(minigame: Minigame) -> None:
    state, judge = minigame.state, minigame.judge
    times, ringed = [0, *state.throws, state.tick], set(state.ringed)
    expect(
        times == sorted(times) and judge.stock(state.tick) >= 0,
        "the minigame has throws that its rack could not give",
    )
    expect(
        set(state.scored_throws) <= set(range(len(state.throws)))
        and set(state.settled) <= {lot.number for lot in judge.lots if lot.arrives <= state.tick}
        and state.coins_won <= BED + len(state.throws)
        and state.gains <= len(set(state.settled)) + state.coins_won + len(state.scored_throws),
        "the minigame has hit what was never there",
    )
    expect(
        ringed <= set(BOTTLES) and not any(map(ringed.issuperset, LINES)),
        "the minigame has rings where none can be",
    )
