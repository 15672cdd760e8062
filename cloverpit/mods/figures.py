"""Whether the arcade's rules count figures that runs have. A misspelt one would stay 0 for ever."""

from collections.abc import Callable, Iterator
from typing import Any, get_args

from cloverpit.core.arcade.rules import ArcadeRules
from cloverpit.core.catalogue import GAMES, GameInfo
from cloverpit.core.schema import Rule, RuleError
from cloverpit.storage.recording import Header, Recording
from cloverpit.storage.summary import Outcome
from cloverpit.text.plain import did_you_mean


def unknown_figures(arcade: ArcadeRules, rules_of: Callable[[str], Rule]) -> Iterator[RuleError]:
    known = {game_id: _figures(game, rules_of(game_id)) for game_id, game in GAMES.items()}

    def unknown(path: tuple[str, ...], figure: str, game_id: str | None) -> Iterator[RuleError]:
        figures = known[game_id] if game_id else set().union(*known.values())
        if figure not in figures:
            whose = f"a run of {GAMES[game_id].title} has no" if game_id else "no run has a"
            yield RuleError(path, f"{whose} {figure}; {did_you_mean(figure, sorted(figures))}")

    for game_id, rate in arcade.tickets.items():
        for figure in rate.per:
            yield from unknown(("tickets", game_id, "per", figure), figure, game_id)
    for name, achievement in arcade.achievements.items():
        yield from unknown(("achievements", name, "figure"), achievement.figure, achievement.game)


def _figures(game: GameInfo, rules: Rule) -> set[str]:
    """A run has all of its counters from the start."""
    header = Header(
        id="any", machine=game.machine, mode=game.mode, release="", seed="", modded=False
    )
    return {*Recording[Any](game, header, rules).summary().figures(), *get_args(Outcome)}
