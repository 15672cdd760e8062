"""The wanted board: which heroes carry a bounty, how large, and for how long."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from cloverpit.core import rng
from cloverpit.core.bricks.rules import Wanted


@dataclass(frozen=True, slots=True)
class Poster:
    hero: str
    bounty: int  # times the bet
    spins: int  # left to catch the hero in


def next_board(
    wanted: Wanted, seed: str, spin: int, board: Sequence[Poster], caught: Collection[str] = ()
) -> list[Poster]:
    """The board after this many spins. A new poster takes each empty place."""
    kept = {
        place: Poster(poster.hero, max(1, poster.bounty + wanted.rise), poster.spins - 1)
        for place, poster in enumerate(board)
        if poster.spins > 1 and poster.hero not in caught
    }
    for place in range(wanted.posters):
        if place not in kept:
            free = [hero for hero in wanted.heroes if not _shows(kept.values(), hero)]
            # A hero who has just left does not come straight back, if another can.
            heroes = [hero for hero in free if not _shows(board, hero)] or free
            who, bounty, spins = rng.words(seed, f"bricks poster {place}", spin, 3)
            kept[place] = Poster(
                heroes[rng.below(len(heroes), who)],
                wanted.bounties[rng.below(len(wanted.bounties), bounty)],
                wanted.spins[rng.below(len(wanted.spins), spins)],
            )
    return [kept[place] for place in range(wanted.posters)]


def _shows(posters: Collection[Poster], hero: str) -> bool:
    return any(poster.hero == hero for poster in posters)
