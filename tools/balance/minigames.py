"""Plays the minigames on their real Bullet fields, with no window, and prints the scores."""

import argparse
import math
from dataclasses import replace
from statistics import mean, pstdev

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames import (
    BOOTHS,
    TITLES,
    MinigameKind,
    MinigameRules,
    MinigameState,
)
from cloverpit.games.fruit.view.minigames.field_bot import FieldBot, Seen
from cloverpit.games.fruit.view.minigames.field_round import FieldRound
from cloverpit.games.fruit.view.minigames.fields.sorter import HOMES, SorterField
from cloverpit.games.fruit.view.minigames.lock_on import lock_on_for
from cloverpit.games.fruit.view.minigames.rounds import bot_for, round_for
from cloverpit.games.fruit.view.minigames.skill import SKILLS
from cloverpit.mods.config import load_config
from cloverpit.terminal.options import positive_int, user_path

IDLE, KEYS = "idle", "keys"
# `aimless` has practised hands, and takes any target that gains.
_SKILLS = SKILLS | {"aimless": SKILLS["practised"]._replace(plans=False)}
PLAYERS = (IDLE, *_SKILLS, KEYS)


class KeyboardBot(FieldBot):
    """The practised bot with arrows and a button. It sees what each press did before the next."""

    def __init__(self, played: FieldRound, seed: str) -> None:
        super().__init__(played, SKILLS["practised"], seed)
        self._lock = lock_on_for(played)

    def __call__(self) -> None:
        super().__call__()
        self._lock.follow()
        if self._round.state.game is MinigameKind.CATCHER:
            to_go = self.pointer[0] - self._field.baskets[0].x
            self._field.steer(math.copysign(1, to_go) if abs(to_go) > 0.4 else 0)

    def _point(self) -> None:
        """It has no pointer, only a place where it wants the basket."""

    def _pick(self, fruit: list[Seen]) -> None:
        wanted = [seen for seen in fruit if self._is_wanted(seen)]
        locked = self._lock.fruit
        if locked and any(seen.number == locked.drop.number for seen in wanted):
            self._lock.act()
        elif wanted:
            seen = min(wanted, key=lambda seen: seen.z)
            dx, dz = seen.x - self._lock.at[0], seen.z - self._lock.at[1]
            across = abs(dx) > abs(dz)
            self._lock.nudge(_sign(dx) * across, _sign(dz) * (not across))
        self._wait()

    def _sort(self, fruit: list[Seen]) -> None:
        field, locked = self._field, self._lock.fruit
        known = locked and any(seen.number == locked.drop.number for seen in fruit)
        if isinstance(field, SorterField) and locked and known and not field.is_homing(locked):
            self._lock.nudge(_sign(HOMES[locked.drop.fruit] - locked.x), 0)
            self._wait()

    def _wait(self) -> None:
        self._next_move = self._field.tick + self._skill.reaction + self._random.randrange(200)


def _sign(value: float) -> int:
    return 1 if value > 0 else -1


def play(rules: MinigameRules, state: MinigameState, player: str) -> int:
    minigame, seed = round_for(rules, state, lambda _: None), state.seed
    if player == KEYS and isinstance(minigame, FieldRound):
        minigame.before_step = KeyboardBot(minigame, seed)
    elif player != IDLE:
        minigame.before_step = bot_for(minigame, _SKILLS[player], seed)
    minigame.advance(minigame.rules.duration / 1000 + 1)
    return minigame.state.score


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.balance.minigames", description=__doc__)
    parser.add_argument("--runs", type=positive_int, default=20)
    parser.add_argument("--speeds", type=float, nargs="+", default=[1])
    parser.add_argument("--seconds", type=positive_int, default=20, help="a round's length")
    parser.add_argument("--seeds", default="balance", help="the stem of the seeds")
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=PLAYERS)
    parser.add_argument(
        "--games",
        nargs="+",
        type=MinigameKind,
        choices=list(MinigameKind),
    )
    parser.add_argument("--config", type=user_path, action="append", default=[], help="a mod")
    args = parser.parse_args()
    rules = load_config(*args.config).game("fruit").rules.minigames
    print(f"{'':16} {'player':10}  speed  mean  deviation  least  most")
    for game in args.games or rules.games:
        for player in args.players:
            for speed in () if player == KEYS and game in BOOTHS else args.speeds:
                first = MinigameState(
                    game, "", 0, duration=1000 * args.seconds, speed=round(speed * ONE)
                )
                states = (replace(first, seed=f"{args.seeds}-{run}") for run in range(args.runs))
                scores = [play(rules, state, player) for state in states]
                print(
                    f"{TITLES[game].template:16} {player:10} {speed:6g} {mean(scores):5.0f}"
                    f" {pstdev(scores):10.0f} {min(scores):6} {max(scores):5}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
