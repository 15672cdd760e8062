"""What the shared stages need to know of Gem Roll."""

from cloverpit.core.gems.actions import Pull
from cloverpit.core.gems.board import GEMS
from cloverpit.core.gems.rules import GemsRules
from cloverpit.core.gems.start import GemsStart
from cloverpit.core.gems.state import GemsState
from cloverpit.core.messages import msg
from cloverpit.core.schema import RuleError
from cloverpit.core.stages.hooks import StageHooks


def _set_start(rules: GemsRules, state: GemsState, start: GemsStart) -> None:
    state.money = start.credits or state.money
    state.lamps = start.lit
    if start.exact_shifts is not None:
        if start.exact_shifts > rules.most_shifts:
            raise RuleError(("exact_shifts",), f"expected at most {rules.most_shifts}")
        state.exact_shifts = start.exact_shifts
    if start.board:
        state.board, state.specials, state.arrows = start.gems, start.specials, rules.arrows
        state.out = tuple(gem for gem in GEMS if gem in start.out)
    elif state.money < rules.credits.pull:
        raise RuleError(("credits",), f"expected at least {rules.credits.pull}, the cost of a pull")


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
        "flares": msg("Flares set off"),
        "halos": msg("Halos matched"),
        "aimed": msg("Exact shifts spent"),
        "moves": msg("Lines moved"),
    },
)
