"""`cloverpit replay FILE`."""

import argparse
import json
import sys

from cloverpit.errors import RunError
from cloverpit.terminal.options import user_path
from cloverpit.terminal.output import say

HELP = "play a recorded run again with no window, and fail if it ends differently"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", type=user_path, metavar="FILE", help="a replay, or a saved run"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file")


def run(args: argparse.Namespace) -> int:
    from cloverpit.mods.config import load_config
    from cloverpit.storage.replays import corrections_met, differences, read_replay

    if args.config and any(game.modded for game in load_config(*args.config).games.values()):
        print("A replay carries its own rules, so --config changes nothing.", file=sys.stderr)
    failures = []
    for path in args.files:
        recording = read_replay(path)
        header, state = recording.header, recording.machine.state
        found = differences(recording)
        reasons = corrections_met(recording) if found else []
        phase = getattr(state, "phase", "game_over" if state.is_over else "playing")
        cleared = recording.summary().rounds_cleared
        if args.json:
            result = {
                **{"matches": not found, "machine": header.machine, "mode": header.mode},
                **{"seed": header.seed, "modded": header.modded, "phase": phase},
                **{"actions": len(recording.actions), "spins": state.spins_played},
                **{"rounds_cleared": cleared, "money": state.money},
                **{"score": state.score, "corrections": reasons},
            }
            print(json.dumps(result))
        elif reasons or not found:
            say(
                f"{'Recorded' if found else 'Same'} ending: seed {header.seed}, "
                f"{len(recording.actions)} actions, "
                f"{state.spins_played} spins, rounds cleared {cleared}, "
                f"money {state.money}, {phase.replace('_', ' ')}{', modded' * header.modded}"
            )
        if found:
            why = [f"since release {header.release}, {reason}" for reason in reasons]
            failures.append("\n  ".join((f"{path}: the run ends differently", *why, *found)))
    if failures:
        raise RunError("\n".join(failures))
    return 0
