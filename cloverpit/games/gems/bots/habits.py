"""Fixed habits, to measure the planner against. Each is the planner in all but one choice."""

from collections.abc import Callable

from cloverpit.core.gems.actions import Shift
from cloverpit.core.gems.board import Arrow
from cloverpit.core.gems.events import Blasted, Matched
from cloverpit.core.gems.lamps import locked
from cloverpit.core.gems.outlook import Outcome
from cloverpit.games.gems.bots.appraisal import Appraisal
from cloverpit.games.gems.bots.planner import Planner


def _pull_at(pairs: int) -> Planner:
    return Planner(pulls=lambda seen, _: len(locked(seen.run.state.lamps)) >= pairs)


def _pull_after(rolls: int) -> Planner:
    def pulls(seen: Appraisal, _shift: Shift | None) -> bool:
        return len(seen.run.rules.arrows) - len(seen.run.state.arrows) >= rolls

    return Planner(pulls=pulls)


def _has_new_pair(seen: Appraisal, _shift: Shift | None) -> bool:
    return len(locked(seen.run.state.lamps)) > len(seen.run.state.out)


def _aim_for(merit: Callable[[Outcome], int], held: int = 1) -> Planner:
    """It spends a shift whenever it holds this many, and one has any merit."""

    def aims(seen: Appraisal) -> Shift | None:
        merits = {
            shift: worth for shift, outcome in seen.shifts.items() if (worth := merit(outcome)) > 0
        }
        spends = seen.run.state.exact_shifts >= held and not seen.run.big_win_is_ready
        return max(merits, key=merits.__getitem__) if merits and spends else None

    return Planner(aims=aims)


def _roll_for(merit: Callable[[Outcome], int]) -> Planner:
    def rolls(seen: Appraisal) -> Arrow:
        return max(seen.outcomes, key=lambda arrow: sum(map(merit, seen.outcomes[arrow])))

    return Planner(rolls=rolls)


def _pay(outcome: Outcome) -> int:
    return outcome.step.pay


def _pairs(outcome: Outcome) -> int:
    return outcome.pairs_gained


def _specials(outcome: Outcome) -> int:
    """Those set off or left, with the pay to break ties."""
    count = sum(
        isinstance(event, Blasted)
        or (isinstance(event, Matched) and bool(event.halo or event.left))
        for event in outcome.step.events
    )
    return 10**9 * count + outcome.step.pay


HABITS: dict[str, dict[str, Planner]] = {
    "when to pull": {
        "after all ten rolls": Planner(pulls=lambda *_: False),
        "after five rolls": _pull_after(5),
        "at any new pair": Planner(pulls=_has_new_pair),
        "at three pairs": _pull_at(3),
        "at four pairs": _pull_at(4),
    },
    "exact shifts": {
        "never": Planner(aims=lambda _: None),
        "at once, for the best score": _aim_for(_pay),
        "with three held, for the best score": _aim_for(_pay, held=3),
        "at once, for any new pair": _aim_for(_pairs),
        "with three held, for any new pair": _aim_for(_pairs, held=3),
    },
    "which line, and special gems": {
        "the likeliest match": _roll_for(lambda _: 1),
        "the best mean score": _roll_for(_pay),
        "always for special gems": _roll_for(_specials),
    },
}
