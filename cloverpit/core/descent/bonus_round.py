"""A bonus round on another cabinet, for a capped reward. Players call it a side go."""

from cloverpit.core import rng
from cloverpit.core.descent.events import BonusRoundEnded, BonusRoundOffered, Event
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase
from cloverpit.core.fixed import ONE


def offer(run: DescentRun) -> list[Event]:
    """With no landings to hold one, it is offered on some floors until their first pull."""
    state, rules = run.state, run.rules.side_go
    chance, which = rng.words(state.seed, "side go", state.floor, 2)
    state.side_go = None
    is_possible = state.floor > 1 and rules.games and not run.has("landings")
    if not is_possible or rng.below(ONE, chance) >= rules.chance:
        return []
    (state.side_go,) = rng.pick(sorted(rules.games), [which])
    return [BonusRoundOffered(state.side_go, run.bonus_round_reward)]


def finish(run: DescentRun, score: int) -> list[Event]:
    state = run.state
    assert state.side_go is not None
    game, par = state.side_go, run.rules.side_go.games[state.side_go].par
    reward = run.bonus_round_reward * min(max(0, score), par) // par
    state.earn(reward)
    if run.is_paid:
        state.back_to_landing()
    else:
        state.phase, state.side_go = Phase.READY, None
    return [BonusRoundEnded(game, score, reward, state.money)]
