"""python -m tools.balance.career: how fast each game pays. --write settles that, and par."""

import argparse
import re
from collections.abc import Mapping, Sequence
from itertools import accumulate, zip_longest
from statistics import fmean, geometric_mean, median
from typing import Any, NamedTuple, TypeAlias

from cloverpit import games  # noqa: F401 (it registers them)
from cloverpit.core.arcade.rules import ArcadeRules, Figures, TicketRate
from cloverpit.core.catalogue import GAMES, GameInfo
from cloverpit.core.pit.actions import Continue
from cloverpit.core.schema import Rule
from cloverpit.mods.config import Config, load_config
from cloverpit.paths import asset_root
from cloverpit.storage.recording import Header, Recording
from cloverpit.terminal.options import positive_int
from tools.balance import pace

RUNS = 24
ORDINARY, EXPERT = "greedy", "planner"
TICKETS_A_MINUTE = 3.0  # what --write aims at, between those two bots
MAX_FIRST_PRIZE_MINUTES = 15.0
MAX_RATIO = 2.0
_MAX_ACTIONS = 20_000
_SCALES = [1.05**step for step in range(-20, 31)]


class Played(NamedTuple):
    figures: Figures
    minutes: float
    scores: Sequence[int]  # in Classic, one for each round at which it could have cashed out


Samples: TypeAlias = Mapping[str, Sequence[Played]]  # by bot


def play(game: GameInfo, rules: Rule, bot_name: str, seed: str) -> Recording[Any]:
    """To its end, or until it is won."""
    header = Header(
        id="bot", machine=game.machine, mode=game.mode, release="", seed=seed, modded=False
    )
    run, bot = Recording[Any](game, header, rules), game.make_bot(bot_name, f"bot/{seed}")
    machine, outline = run.machine, game.ruleset.outline
    can_be_won = outline(machine).won is not None
    while not machine.state.is_over and len(run.actions) < _MAX_ACTIONS:
        if can_be_won and outline(machine).won:
            break
        run.apply(bot.choose(machine))
    return run


def tickets_a_minute(rate: TicketRate, runs: Sequence[Played]) -> float:
    return sum(rate.tickets_for(run.figures) for run in runs) / sum(run.minutes for run in runs)


def first_prize_minutes(rate: TicketRate, price: int, runs: Sequence[Played]) -> float:
    """The median over players who each begin at another of the runs. Achievements are left out."""
    waits = []
    for first in range(len(runs)):
        order = [*runs[first:], *runs[:first]]
        tickets = accumulate(rate.tickets_for(run.figures) for run in order)
        elapsed = accumulate(run.minutes for run in order)
        reached = (at for at, held in zip(elapsed, tickets, strict=True) if held >= price)
        waits.append(next(reached, float("inf")))
    return median(waits)


def fitted(rate: TicketRate, samples: Samples) -> TicketRate:
    """The same figures, each paying an equal share, scaled to `TICKETS_A_MINUTE`."""
    runs = [*samples[ORDINARY], *samples[EXPERT]]
    share = TICKETS_A_MINUTE * fmean(run.minutes for run in runs) / len(rate.per)
    means = {name: max(0.1, fmean(run.figures.get(name, 0) for run in runs)) for name in rate.per}
    most = _round(2 * TICKETS_A_MINUTE * max(run.minutes for run in runs))

    def scaled(scale: float) -> TicketRate:
        each = max(1, round(scale * share / min(means.values())))
        per = {name: _round(mean * each / (scale * share)) for name, mean in means.items()}
        return TicketRate(per=per, each=each, most=most)

    def error(trial: TicketRate) -> float:
        rates = [max(1e-9, tickets_a_minute(trial, samples[bot])) for bot in (ORDINARY, EXPERT)]
        return abs(geometric_mean(rates) - TICKETS_A_MINUTE)

    return min(map(scaled, _SCALES), key=error)


def par_marks(samples: Samples) -> dict[str, int]:
    """Each bot's median score. Classic's never cash out, so theirs is at the best fixed round.

    A bot that usually scores nothing, or no more than a simpler one, sets no mark.
    """
    marks: dict[str, int] = {}
    for bot, runs in samples.items():
        by_round = zip_longest(*(run.scores for run in runs), fillvalue=0)
        score = max((median(scores) for scores in by_round), default=0)
        if score and _round(score) > max(marks.values(), default=0):
            marks[bot] = _round(score)
    return marks


def _round(number: float) -> int:
    """To two figures, and at least 1."""
    whole = max(1, round(number))
    return round(whole, 2 - len(str(whole)))


def _write(section: str, game: str, entry: Mapping[str, object]) -> None:
    """Replaces that game's line, so that the file keeps its comments."""
    path = asset_root() / "config" / "arcade.yaml"
    line = f"  {game + ':':<9}" + str(entry).replace("'", "")
    pattern = rf"(?m)^({section}:\n(?:  .*\n)*?)  {game}:.*"
    text, found = re.subn(pattern, rf"\g<1>{line}", path.read_text(encoding="utf-8"), count=1)
    if not found:
        raise SystemExit(f"Add a line for {game} under `{section}` in {path}.")
    path.write_text(text, encoding="utf-8")


def report(
    rules: ArcadeRules, rates: Mapping[str, TicketRate], every: Mapping[str, Samples]
) -> bool:
    price = min(prize.price for prize in rules.prizes.values())
    print(f"| Game | Minutes a run | First prize, minutes | Tickets a minute | By `{EXPERT}` |")
    print("|---|--:|--:|--:|--:|")
    waits = []
    for game, samples in every.items():
        rate, runs = rates[game], samples[ORDINARY]
        waits.append(first_prize_minutes(rate, price, runs))
        print(
            f"| {GAMES[game].title} | {fmean(run.minutes for run in runs):.1f} | {waits[-1]:.1f} "
            f"| {tickets_a_minute(rate, runs):.1f} "
            f"| {tickets_a_minute(rate, samples[EXPERT]):.1f} |"
        )
    rows = [("Minutes to a first prize, at the slowest game", max(waits), MAX_FIRST_PRIZE_MINUTES)]
    for bot in (ORDINARY, EXPERT):
        speeds = [tickets_a_minute(rates[game], samples[bot]) for game, samples in every.items()]
        ratio = max(speeds) / max(1e-9, min(speeds))
        rows.append((f"The fastest game's tickets over the slowest's, `{bot}`", ratio, MAX_RATIO))
    print("\n| Measure | Result | At most | Met |\n|---|--:|--:|---|")
    for name, value, most in rows:
        print(f"| {name} | {value:.2f} | {most} | {'yes' if value <= most else 'NO'} |")
    print()
    return all(value <= most for _, value, most in rows)


def study(config: Config, runs: int = RUNS, only: Sequence[str] = (), write: bool = False) -> bool:
    """Whether the targets are met, on seeds that `write` does not fit to."""
    rates, every = dict(config.arcade.tickets), {}
    print(f"Tickets: {runs} runs of each bot. Ordinary play is `{ORDINARY}`.\n")
    with pace.offscreen_game() as window:
        for game in map(GAMES.__getitem__, only or GAMES):
            rules = config.game(game.id).rules
            timed = (play(game, rules, ORDINARY, f"pace/{number}") for number in range(100))
            seconds = pace.seconds_by_kind(window, timed)
            if write:
                bots = ("random", ORDINARY, EXPERT)
                tuning = {bot: _sample(game, rules, bot, "tuning", runs, seconds) for bot in bots}
                rates[game.id] = fitted(rates[game.id], tuning)
                _write("tickets", game.id, rates[game.id].model_dump(exclude_defaults=True))
                _write("par", game.id, par_marks(tuning))
            every[game.id] = {
                bot: _sample(game, rules, bot, "reported", runs, seconds)
                for bot in (ORDINARY, EXPERT)
            }
    return report(config.arcade, rates, every)


def _sample(
    game: GameInfo, rules: Rule, bot: str, seed: str, runs: int, seconds: Mapping[str, float]
) -> list[Played]:
    played = (play(game, rules, bot, f"{seed}/{number}") for number in range(runs))
    return [
        Played(run.summary().figures(), pace.minutes(run, seconds), _scores(run)) for run in played
    ]


def _scores(run: Recording[Any]) -> list[int]:
    if not any(isinstance(action, Continue) for action in run.actions):
        return [run.machine.state.score]
    again, offers = run.anew(), []
    for action in run.actions:
        if isinstance(action, Continue):
            offers.append(again.machine.state.money)
        again.apply(action)
    return offers


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.balance.career")
    add = parser.add_argument
    add("games", nargs="*", metavar="GAME", help=f"{', '.join(GAMES)} (default: all)")
    add("--runs", type=positive_int, default=RUNS, help=f"for each bot (default: {RUNS})")
    add("--write", action="store_true", help="first set the rates and par in config/arcade.yaml")
    args = parser.parse_args()
    if unknown := {*args.games} - {*GAMES}:
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    study(load_config(), args.runs, args.games, args.write)


if __name__ == "__main__":
    main()
