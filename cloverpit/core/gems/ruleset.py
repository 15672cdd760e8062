"""Gem Roll's `Ruleset`: all that the session, the saves and the simulator need of its rules."""

from collections.abc import Iterator
from dataclasses import asdict

from cloverpit.core.gems.actions import Action
from cloverpit.core.gems.board import SIDE
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.rules import GemsRules
from cloverpit.core.gems.stages import STAGE_HOOKS
from cloverpit.core.gems.state import GemsState, check_state, new_run
from cloverpit.core.machine import Outline, Ruleset


def _outline(machine: GemsMachine) -> Outline:
    state, rules = machine.state, machine.rules
    counters = asdict(state.feats)
    if not (rules.specials or rules.exact_shifts or rules.cascades or rules.spare_roll):
        # The rules of 1.0.0. A page of its history that is rebuilt must come out as it was.
        for name in ("flares", "halos", "aimed", "moves"):
            del counters[name]
    return Outline(details={**counters, "targets_passed": state.targets_passed})


def _describe(rules: GemsRules) -> list[str]:
    credits, targets, scoring = rules.credits, rules.targets, rules.scoring
    pays = ", ".join(f"{scoring.pay(size):,} for {size}" for size in (3, 4, 5, 6, SIDE * SIDE))
    first_targets = ", ".join(f"{targets.after(passed):,}" for passed in range(4))
    return [
        f"Credits: {credits.start:,} to start, {credits.pull:,} a pull, "
        f"{credits.all_lamps:,} for all ten lamps, {credits.big_win:,} for the big win",
        f"Matches: {pays} gems; {scoring.big_win:,} for the big win",
        f"Targets: {first_targets} and so on, each paying {targets.credits:,} credits",
        f"Cascades: at most {scoring.longest_cascade:,} steps",
        *_describe_extras(rules),
        f"Shapes: {', '.join(f'{name} ({shape})' for shape, name in rules.shapes.items())}",
    ]


def _describe_extras(rules: GemsRules) -> Iterator[str]:
    if rules.spare_roll:
        yield f"Spare rolls: each adds {rules.spare_roll}% to the next turn"
    if cascades := rules.cascades:
        most = ", ".join(map(str, cascades.most))
        yield f"Multipliers: up to {most}, with none to three colours out"
    if shifts := rules.exact_shifts:
        yield (
            f"Exact shifts: {shifts.start} to start, one for a match of {shifts.size} or more, "
            f"at most {shifts.most} held"
        )
    if specials := rules.specials:
        for name, size in (("Flares", specials.flare), ("Halos", specials.halo)):
            yield f"{name}: left by a match of {size} or more" if size else f"{name}: none are left"


RULESET = Ruleset(
    rules=GemsRules,
    state=GemsState,
    action=Action,
    new_run=lambda rules, seed, _setup: new_run(rules, seed),
    machine=GemsMachine,
    check_state=check_state,
    outline=_outline,
    describe=_describe,
    stages=STAGE_HOOKS,
)
