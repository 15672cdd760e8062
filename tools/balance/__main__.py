"""python -m tools.balance STUDY"""

import argparse

from cloverpit import games  # noqa: F401 (it registers them)
from cloverpit.core.pit.agent import Agent
from cloverpit.games.pit.policy import load_policy
from cloverpit.mods.config import load_config
from cloverpit.sim.workers import available_cores
from cloverpit.terminal.options import positive_int, user_path
from tools.balance import benchmarks, policies


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.balance", description="Measure Classic.")
    parser.add_argument("study", choices=["policies", "speed", "memory"])
    parser.add_argument("--runs", type=positive_int, help="fewer give a quick, rough answer")
    parser.add_argument("--jobs", type=positive_int, default=available_cores())
    parser.add_argument("--config", type=user_path, help="a folder that overrides the rules")
    args = parser.parse_args()
    rules = load_config(args.config).game("pit").rules
    if args.study == "policies":
        policies.study(rules, Agent(load_policy(args.config)), args.runs or 2000, args.jobs)
    elif args.study == "speed":
        benchmarks.speed(rules, args.runs or 20_000)
    else:
        benchmarks.memory(args.runs or 1_000_000, args.jobs, args.config)


if __name__ == "__main__":
    main()
