"""python -m tools.balance.stages [GAME ...]: each stage, played by `planner` and by `random`."""

import argparse
from collections.abc import Sequence

from cloverpit import games  # noqa: F401 (it registers them)
from cloverpit.core.catalogue import GAMES, GameInfo
from cloverpit.core.machine import SomeRules
from cloverpit.mods.config import load_config
from cloverpit.sim.plan import StandardPlan
from cloverpit.sim.simulator import simulate
from cloverpit.terminal.options import positive_int, user_path

SEED = "reported"  # tune with --seed, so that no stage is fitted to the seeds that report it
RUNS = 40
MIN_ALL_STARS = 0.1  # of the planner's tries
MAX_RANDOM_CLEARS = 0.1
TEACHING_STAGES = 5  # which anyone may clear


def study(
    game: GameInfo,
    rules: SomeRules,
    runs: int = RUNS,
    seed: str = SEED,
    jobs: int = 1,
    only: Sequence[str] = (),
) -> bool:
    """Prints a row for each stage, and returns whether all of them meet their targets."""
    print(
        f"{game.title}: {runs} tries each. Targets: `planner` earns every star in at least "
        f"{MIN_ALL_STARS:.0%}; after stage {TEACHING_STAGES}, `random` clears under "
        f"{MAX_RANDOM_CLEARS:.0%}.\n"
    )
    print("| Stage | `planner` clears | Two stars | Every star | Spins | `random` clears | Met |")
    print("|---|---|---|---|---|---|---|")
    all_met = True
    for number, (stage_id, stage) in enumerate(rules.stages.items(), 1):
        if only and not {stage_id, str(number)} & {*only}:
            continue
        plans = [StandardPlan((bot,), {"stage": stage_id}) for bot in ("planner", "random")]
        planner, random = simulate(game.stages, rules, plans, f"{seed}/{stage_id}", runs, jobs)
        one, two, every = (planner.share_clearing(n).mean for n in (1, 2, len(stage.goals)))
        lucky = random.share_clearing(1).mean
        is_met = every >= MIN_ALL_STARS and (number <= TEACHING_STAGES or lucky < MAX_RANDOM_CLEARS)
        all_met &= is_met
        print(
            f"| {number}. {stage.name} | {one:.0%} | {two:.0%} | {every:.0%} "
            f"| {planner.mean_spins.mean:.1f} | {lucky:.0%} | {'yes' if is_met else 'NO'} |",
            flush=True,
        )
    print()
    return all_met


def main() -> None:
    staged = [game.id for game in GAMES.values() if game.has_stages]
    parser = argparse.ArgumentParser("python -m tools.balance.stages")
    add = parser.add_argument
    add("games", nargs="*", metavar="GAME", help=f"{', '.join(staged)} (default: all)")
    add("--only", nargs="+", default=(), metavar="STAGE", help="ids or numbers")
    add("--runs", type=positive_int, default=RUNS, help=f"tries for each bot (default: {RUNS})")
    add("--seed", default=SEED, help="use any other while tuning")
    add("--jobs", type=positive_int, default=1)
    add("--config", type=user_path, action="append", default=[], help="a mod")
    args = parser.parse_args()
    if unknown := {*args.games} - {*staged}:
        parser.error(f"no stages at {', '.join(sorted(unknown))}")
    config = load_config(*args.config)
    for game in args.games or staged:
        study(GAMES[game], config.game(game).rules, args.runs, args.seed, args.jobs, args.only)


if __name__ == "__main__":
    main()
