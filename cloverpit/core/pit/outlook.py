"""The chance of clearing the next round, found by playing it many times with the real machine.

It cannot be calculated as the odds of a spin are, since the dials turn with every result.
"""

from collections.abc import Iterator
from dataclasses import replace

from cloverpit.core.pit.actions import Continue, Pull
from cloverpit.core.pit.director import Policy
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.run import PitRun
from cloverpit.core.pit.state import Phase, PitState
from cloverpit.core.store import Inventory

_MIN_TRIALS = 200
_STANDARD_ERROR = 0.016  # an even chance reaches this after about 1,000 trials
_MAX_SPINS = 60_000  # in all the trials, as a mod's round may be very long


def clear_chances(run: PitRun, agent: Policy | None) -> Iterator[float | None]:
    """For a won round, with nothing more bought. Yields after each trial, and the last is best.

    It is None until there are enough. No trial uses the run's seed, so it gives nothing away.
    """
    if PitMachine(run.rules, run.state).check(Continue()):
        yield 0.0
        return
    pull, trials, cleared, spins = Pull(), 0, 0, 0
    while True:
        machine = PitMachine(run.rules, _copy(run.state, f"trial {trials}"), agent)
        machine.apply(Continue())
        while machine.state.phase is Phase.PLAYING:
            if (spins := spins + 1) > _MAX_SPINS:
                return
            machine.apply(pull)
        trials, cleared = trials + 1, cleared + (machine.state.phase is Phase.WIN)
        chance = cleared / trials
        yield chance if trials >= _MIN_TRIALS else None
        if trials >= _MIN_TRIALS and chance * (1 - chance) / trials <= _STANDARD_ERROR**2:
            return


def _copy(state: PitState, seed: str) -> PitState:
    """Much quicker than `deepcopy`, which would take as long as the trial."""
    return replace(
        state,
        seed=seed,
        offers=[*state.offers],
        inventory=Inventory({**state.inventory.owned}, {**state.inventory.running}),
        history=replace(state.history, recent_pays=[*state.history.recent_pays]),
    )
