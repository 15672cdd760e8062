"""What the planner thinks each result is worth, in points: its score, its coins and its power.

It reads only what the cabinet shows: the pays, the board, the purse, the powers and the toll.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from cloverpit.core.bricks import pays
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import FIGURES, PARTS, REELS, Effects
from cloverpit.core.fixed import ONE
from cloverpit.games.bricks.bots.aim import Floats

_NEVER = 1e18  # taken off what the rules would refuse


class Option(NamedTuple):
    """One way to set up a spin."""

    modifier: str | None
    power: str | None
    bet: int


class Prices(NamedTuple):
    """In points. They are for the shipped rules, and were found by trial."""

    coin: float = 2.5
    scarce_coin: float = 4.0  # more, for each coin short of the next toll and a reserve
    reserve: float = 20.0
    power: float = 25.0
    ripening: float = 0.6  # the share of a good poster's worth that is lost by taking it early
    # These count only for a stage's goal.
    win: float = 0.0
    clean_win: float = 0.0  # with no nudge
    double_win: float = 0.0
    caught: float = 0.0
    new_hero: float = 0.0
    kept_coin: float = 0.0
    power_used: float = 0.0


def collected(
    machine: BricksMachine, options: Sequence[Option], prices: Prices, spins_left: int | None
) -> list[Floats]:
    """A table for collecting after each count of nudges, from none. See `aim` for their shape."""
    rules = machine.rules
    effects = [rules.effects(option.modifier, option.power) for option in options]
    # What is kept for later is worth less as a limit on the spins draws near.
    later = 1.0 if spins_left is None else min(1.0, (spins_left - 1) / 8)
    coins, bounties, extras, heroes = np.stack(
        [
            _heroes(machine, option, effect, prices, later)
            @ _won(rules.reels, effect.pairs_win, effect.side_columns_win)
            for option, effect in zip(options, effects, strict=True)
        ],
        axis=-1,
    )
    purse = np.array([_purse_after_pull(machine, option) for option in options])
    tolls = np.array([machine.next_toll(effect) or (0, 0) for effect in effects])
    cost, share, most = np.array(
        [
            (
                pays.nudge_cost(rules, each),
                pays.nudge_share(rules, each),
                pays.most_nudges(rules, each),
            )
            for each in effects
        ]
    ).T
    due = np.where(tolls[:, 0] == 1, tolls[:, 1], 0)
    if spins_left is not None and tolls[0, 0] >= spins_left:
        tolls[:, 1] = 0
    needed = tolls[:, 1] + prices.reserve * (0.3 + 0.7 * later) * (spins_left != 1)
    spends = np.array([bool(option.power) for option in options])
    extras = extras + spends * (prices.power_used - later * prices.power)
    extras += prices.win * (heroes > 0) + prices.double_win * (heroes > 1)
    tables = []
    for nudges in range(rules.nudges.most + 1):
        kept, left = 1 - nudges * share / ONE, purse - nudges * cost
        pay = coins * kept
        held = np.minimum(left + pay, np.maximum(rules.bets.most_coins or np.inf, left)) - due
        worth = pay + bounties * kept + extras + prices.clean_win * (heroes > 0) * (not nudges)
        worth += (later * prices.coin + prices.kept_coin) * held
        worth += prices.scarce_coin * np.minimum(held, needed)
        tables.append(worth - _NEVER * ((nudges > most) | (left < 0)))
    return tables


def _purse_after_pull(machine: BricksMachine, option: Option) -> int:
    state = machine.state
    if state.spin:
        return state.money + state.nudges * machine.nudge_cost
    price = machine.rules.modifier(option.modifier).cost
    return state.money + machine.modifier.cost - price - option.bet


def _heroes(
    machine: BricksMachine, option: Option, effects: Effects, prices: Prices, later: float
) -> Floats:
    """The coins, bounty, other worth and count of each whole hero, and then of each pair."""
    rules, state = machine.rules, machine.state
    times = option.bet * (1 + effects.bonus / ONE)
    coins = [times * rules.figures[hero].value / ONE for hero in FIGURES]
    other = [prices.new_hero * (hero not in state.heroes) for hero in FIGURES]
    bounty, pair_share = [0.0] * PARTS, 0.0
    if wanted := rules.wanted:
        usual, pair_share = sum(wanted.bounties) / len(wanted.bounties), wanted.pair_share / ONE
        for poster in state.board:
            at = FIGURES.index(poster.hero)
            bounty[at] = times * poster.bounty * (1 + effects.bounty_bonus / ONE)
            other[at] += prices.caught
            if poster.spins > 1 and not effects.keeps_poster:
                spare = max(0, poster.bounty + wanted.rise - usual)
                other[at] -= later * prices.ripening * option.bet * spare
    lends = rules.hero_powers.keys() - state.powers
    whole = [
        worth + later * prices.power * (hero in lends)
        for hero, worth in zip(FIGURES, other, strict=True)
    ]
    pairs = [pair_share * each for each in bounty]
    return np.array([coins * 2, bounty + pairs, whole + other, [1] * 2 * PARTS])


@lru_cache(maxsize=16)
def _won(reels: tuple[tuple[str, ...], ...], pairs_win: bool, side_columns_win: bool) -> Floats:
    """For each whole hero and then each pair, whether each stop wins it."""
    won = np.zeros((2 * PARTS, PARTS**REELS))
    for row, stop in enumerate(product(range(PARTS), repeat=REELS)):
        for column in (-1, 0, 1) if side_columns_win else (0,):
            parts = [strip[(at + column) % PARTS] for strip, at in zip(reels, stop, strict=True)]
            hero = max(parts, key=parts.count)
            if parts.count(hero) >= REELS - pairs_win:
                won[FIGURES.index(hero) + PARTS * (parts.count(hero) < REELS), row] = 1
    return won
