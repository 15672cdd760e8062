"""python -m tools.balance [STUDY]. With none, the balance table of every cabinet."""

import argparse

from cloverpit import games  # noqa: F401 (it registers them)
from cloverpit.core.catalogue import GAMES
from cloverpit.core.pit.agent import Agent
from cloverpit.games.pit.policy import load_policy
from cloverpit.mods.config import Config, load_config
from cloverpit.sim.workers import available_cores
from cloverpit.terminal.options import positive_int, user_path
from tools.balance import benchmarks, bricks, career, classic, fruit, gems, policies, stages


def _print_table(config: Config, runs: int | None, jobs: int) -> None:
    for game_id, module in {"pit": classic, "fruit": fruit, "bricks": bricks, "gems": gems}.items():
        game, rules = GAMES[game_id], config.game(game_id).rules
        module.study(rules, runs or module.RUNS)
        if game.has_stages:
            stages.study(game, rules, runs or stages.RUNS, jobs=jobs)
    career.study(config, runs or career.RUNS)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.balance", description=__doc__)
    parser.add_argument(
        "study", nargs="?", choices=["policies", "speed", "memory"], help="of Classic"
    )
    parser.add_argument("--runs", type=positive_int, help="fewer give a quick, rough answer")
    parser.add_argument("--jobs", type=positive_int, default=available_cores())
    parser.add_argument("--config", type=user_path, action="append", default=[], help="a mod")
    args = parser.parse_args()
    config = load_config(*args.config)
    rules = config.game("pit").rules
    if args.study is None:
        _print_table(config, args.runs and max(2, args.runs), args.jobs)
    elif args.study == "policies":
        policies.study(
            rules, Agent(load_policy(config.policy_folder)), args.runs or 2000, args.jobs
        )
    elif args.study == "speed":
        benchmarks.speed(rules, args.runs or 20_000)
    else:
        benchmarks.memory(args.runs or 1_000_000, args.jobs, args.config)


if __name__ == "__main__":
    main()
