"""What the shared stages need to know of Gem Roll."""

from cloverpit.core.gems.actions import Pull
from cloverpit.core.gems.rules import GemsRules
from cloverpit.core.gems.start import GemsStart
from cloverpit.core.gems.state import GemsState
from cloverpit.core.messages import msg
from cloverpit.core.stages.hooks import StageHooks


def _set_start(_rules: GemsRules, state: GemsState, start: GemsStart) -> None:
    state.money = start.credits or state.money


STAGE_HOOKS = StageHooks(
    set_start=_set_start,
    at_rest=lambda _: True,
    has_moves=lambda machine: bool(machine.state.arrows),
    pull=Pull,
    labels={
        "score": msg("Score"),
        "money": msg("Credits"),
        "spins": msg("Pulls"),
        "best_pay": msg("Best turn"),
        "big_wins": msg("Big wins"),
        "all_lamps": msg("All ten lamps"),
        "biggest_match": msg("Biggest match"),
        "longest_cascade": msg("Longest cascade"),
        "most_out": msg("Colours out at once"),
        "targets_passed": msg("Targets passed"),
    },
)
