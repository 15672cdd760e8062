"""The shape of Descent's runs: how close the floors are, and what ends them."""

import statistics
from collections import Counter
from collections.abc import Sequence

from cloverpit.core.descent.rules import DescentRules
from cloverpit.games.descent.bots.study import Result


def shape_report(rules: DescentRules, results: Sequence[Result]) -> dict[str, bool]:
    won, lost = [one for one in results if one.won], [one for one in results if not one.won]
    covered = sum(result.opened_covered for result in results)
    targets = {f"no floor opens covered: {covered}": not covered}
    if won:
        spins = statistics.median(result.last_spins for result in won)
        late = sum(result.late_floors for result in won) / sum(result.floors for result in won)
        targets[f"the last floor of a won run takes 8 spins or more: {spins:g}"] = spins >= 8
        targets[f"a third of won runs' floors are covered late: {late:.1%}"] = late >= 1 / 3
    if lost:
        floor, losses = Counter(result.floors + 1 for result in lost).most_common(1)[0]
        share = losses / len(lost)
        targets[f"no floor has over 35% of the losses: {share:.1%} on floor {floor}"] = (
            share <= 0.35
        )
    used = {tool for result in results for tool in result.tools}
    idle = ", ".join(sorted(rules.tools.keys() - used))
    targets[f"the planner finds a use for every tool{idle and ': not '}{idle}"] = not idle
    return targets | _boss_report(rules, results)


def _boss_report(rules: DescentRules, results: Sequence[Result]) -> dict[str, bool]:
    """The finale's phases are one boss."""
    phases = {phase.boss for phase in rules.finale.phases} if rules.finale else set()

    def name(boss: str | None) -> str:
        return "the Collector" if boss in phases else str(boss)

    met = Counter(boss for result in results for boss in {*map(name, result.bosses)})
    ended = Counter(name(result.ended_by) for result in results if not result.won)
    shares = {boss: ended[boss] / runs for boss, runs in sorted(met.items())}
    print(f"\n{'Boss':26}{'met':>6}  runs that end there")
    for boss, share in shares.items():
        print(f"{boss:26}{met[boss]:6}  {share:6.1%}")
    odd = ", ".join(boss for boss, share in shares.items() if not 0.03 <= share <= 0.3)
    return {f"each boss ends 3 to 30% of its runs{odd and ': not '}{odd}": not odd}


def door_report(results: Sequence[Result]) -> dict[str, bool]:
    """A kind of door is best where the planner takes it first."""
    offered = Counter(kind for result in results for kind, _ in result.doors)
    taken = Counter(kind for result in results for kind, is_taken in result.doors if is_taken)
    print(f"\n{'Door':26}{'seen':>6}  taken first")
    for kind, times in sorted(offered.items()):
        print(f"{kind:26}{times:6}  {taken[kind] / times:6.1%}")
    is_mixed = all(0 < taken[kind] < times for kind, times in offered.items())
    return {"no door is always best, or never": is_mixed}
