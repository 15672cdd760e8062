"""Checks that a stored state fits its rules, since one that does not would crash later."""

from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.run import PitRun
from cloverpit.core.pit.state import Phase, PitState
from cloverpit.core.stored import expect
from cloverpit.core.symbols import COLUMNS, ROWS

_MAX_ROUNDS = 50_000  # the debt is a power of the round, and must stay quick to work out
_MAX_COPIES = 100_000


def check_state(rules: PitRules, state: PitState) -> None:
    expect(all(count >= 0 for count in _counts(state)), "a count or an amount is negative")
    expect(state.round <= _MAX_ROUNDS, "the round is out of range")

    owned, running = state.inventory.owned, state.inventory.running
    named = {*owned, *running, *(offer.item for offer in state.offers), state.helped_with} - {None}
    expect(named <= rules.store.items.keys(), "it names an item that its rules lack")
    expect(len(state.offers) <= rules.store.offers, "it has too many offers")
    expect(sum(owned.values()) <= _MAX_COPIES, "it holds too many items")

    if (grid := state.grid) is not None:
        expect([len(row) for row in grid] == [COLUMNS] * ROWS, "the grid is the wrong size")
        shown = {symbol for row in grid for symbol in row}
        expect(shown <= rules.symbols.keys(), "it names a symbol that its rules lack")

    dials, ranges = state.dials, rules.adaptation
    expect(
        ranges.difficulty.clamp(dials.difficulty) == dials.difficulty
        and ranges.luck.clamp(dials.luck) == dials.luck
        and ranges.debt_tuning.clamp(dials.debt_tuning) == dials.debt_tuning
        and ranges.payout_tuning.clamp(dials.payout_tuning) == dials.payout_tuning,
        "a dial is outside its range",
    )

    if state.phase is Phase.PLAYING:
        can_pay = state.spins_left > 0 and state.money >= PitRun(rules, state).spin_cost
        expect(can_pay or state.free_spins > 0, "it is in play with no spin left to play")
    else:
        expect(state.ending is not None, "it does not say how the round ended")


def _counts(state: PitState) -> list[int]:
    return [
        *(state.money, state.goal, state.last_pay, state.best_pay),
        *(state.round, state.rounds_cleared, state.commands_used, state.rerolls, state.bonuses),
        *(state.spins_left, state.free_spins, state.spins_played),
        *(state.history.win_streak, state.history.loss_streak, *state.history.recent_pays),
        *state.inventory.owned.values(),
        *state.inventory.running.values(),
    ]
