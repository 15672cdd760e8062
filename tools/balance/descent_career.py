"""The parts of Descent's balance report that lie between runs: stakes, challenges and unlocks."""

import statistics
from collections.abc import Mapping, Sequence
from contextlib import closing
from itertools import pairwise

from cloverpit.games.descent.bots.study import Result, Study
from cloverpit.sim.workers import map_unordered

CAREER_RUNS, EARLY_RUNS = 50, 30
CHALLENGE_TRIES = 40


def stake_report(by_stake: Sequence[Sequence[Result]]) -> dict[str, bool]:
    """Floors paid tell stakes apart in far fewer runs than wins do."""
    runs = min(map(len, by_stake))
    floors = [statistics.mean(result.floors for result in results[:runs]) for results in by_stake]
    figures = ", ".join(f"{mean:.2f}" for mean in floors)
    is_ordered = all(easier > harder for easier, harder in pairwise(floors))
    return {f"fewer floors are paid at each stake, on {runs} seeds: {figures}": is_ordered}


def challenge_report(study: Study, challenges: Mapping[str, object], jobs: int) -> dict[str, bool]:
    tasks = ((name, CHALLENGE_TRIES) for name in challenges)
    with closing(map_unordered(study.first_win, tasks, jobs)) as finished:
        tries = dict(filter(None, finished))
    print(f"\n{'Challenge':26}first won on try")
    for name in challenges:
        print(f"{name:26}{tries[name] or 'never':>16}")
    never = ", ".join(name for name in challenges if not tries[name])
    return {f"the planner wins every challenge{never and ': not '}{never}": not never}


def career_report(study: Study, careers: int, jobs: int) -> dict[str, bool]:
    tasks = ((bot, at, CAREER_RUNS) for at in range(careers) for bot in ("greedy", "planner"))
    shares, lively = [], []
    print(
        f"\n{'Career':12}{'first win':>10}{'opened':>8}{'of':>5}"
        f"{'early runs with news':>22}{'left locked':>13}"
    )
    with closing(map_unordered(study.career, tasks, jobs)) as finished:
        for bot, runs in filter(None, finished):
            lively.append(sum(run.opened > 0 for run in runs[:EARLY_RUNS]))
            first = f"{'none':>10}{'':13}"
            for at, run in enumerate(runs, 1):
                if run.won:
                    shares.append(run.opened / run.locked)
                    first = f"{at:10}{run.opened:8}{run.locked:5}"
                    break
            print(f"{bot:12}{first}{lively[-1]:22}{runs[-1].locked - runs[-1].opened:13}")
    most = max(shares, default=0)
    return {
        f"a first win opens a tenth of what is locked at most: {most:.1%}": most <= 0.1,
        f"most of the first {EARLY_RUNS} runs open something: {min(lively)} at least": (
            min(lively) > EARLY_RUNS / 2
        ),
    }
