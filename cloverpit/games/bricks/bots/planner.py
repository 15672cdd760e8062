"""The bot that knows its own timing error, and weighs every choice by the situation."""

import math

import numpy as np

from cloverpit.core.bricks.actions import STEPS, Action, Nudge
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import MODIFIERS, PARTS, REEL_NAMES, REELS, reel_numbers
from cloverpit.core.bricks.state import Phase
from cloverpit.core.fixed import scale
from cloverpit.core.stages.machine import StageMachine
from cloverpit.core.stages.rules import shortfall
from cloverpit.games.bricks.bots.aim import CUBE, Floats, by_aim, landings, with_best_nudges
from cloverpit.games.bricks.bots.bots import HUMAN_ERROR_MS, GreedyBot
from cloverpit.games.bricks.bots.worth import Option, Prices, collected

# For a figure that a stage's goal may name: the price that stands for it, and its size.
_GOALS = {
    "wins": ("win", 100),
    "best_streak": ("clean_win", 200),
    "double_wins": ("double_win", 150),
    "bounties": ("caught", 100),
    "different_heroes": ("new_hero", 150),
    "money": ("kept_coin", 10),
    "tolls_paid": ("kept_coin", 10),
    "powers_used": ("power_used", 60),
}
_PLACES = 6  # worths are rounded, so that every machine breaks ties alike


class PlannerBot(GreedyBot):
    """A subclass can fix a choice, by overriding `modifiers`, `powers` or `hero`."""

    def __init__(self, seed: str, error_ms: float = HUMAN_ERROR_MS) -> None:
        super().__init__(seed, error_ms)
        self.prices = Prices()
        self._spins_left: int | None = None
        self._planned: tuple[object, Option] | None = None
        self._tabled: tuple[object, list[Floats]] | None = None

    def choose_in_stage(self, run: StageMachine) -> Action:
        """What the next star needs is worth much, and what the later ones need a little."""
        if run.cabinet.state.phase is Phase.READY:
            figures, prices = run.figures, {}
            for star in reversed(stars := run.open_stars(figures)):
                for figure in shortfall(run.stage.goals[star], figures).keys() & _GOALS:
                    field, price = _GOALS[figure]
                    prices[field] = price if star == stars[0] else price / 3
            self.prices, self._spins_left = Prices()._replace(**prices), run.spins_left
        return self.choose(run.cabinet)

    def modifiers(self, machine: BricksMachine) -> list[str | None]:
        return [None, *MODIFIERS]

    def powers(self, machine: BricksMachine) -> list[str | None]:
        return [None, *machine.state.powers]

    def hero(self, machine: BricksMachine) -> str | None:
        """The one to aim at whatever lands. None leaves each aim free."""
        return None

    def worths(self, machine: BricksMachine) -> dict[Option, float]:
        """The mean worth of each way to play the next spin, at the highest bet that it leaves."""
        rules, purse = machine.rules, machine.state.money + machine.modifier.cost
        on_sale = [name for name in self.modifiers(machine) if name not in rules.sold_out]
        options = [
            Option(name, power, min(rules.bets.top_bet, purse - rules.modifier(name).cost))
            for name in [name for name in on_sale if rules.modifier(name).cost < purse] or [None]
            for power in self.powers(machine)
        ]
        # A power that lifts the twist also restores the order, which matters too little to model.
        order, hero = reel_numbers(machine.level_twist.order), self.hero(machine)
        table = with_best_nudges(self._collected(machine, options))
        worth = table.reshape(*CUBE, -1).transpose(REELS, *order)
        aims = [rules.reels[reel].index(hero) for reel in order] if hero else None
        each = by_aim(worth, [self._chances(machine, options, reel) for reel in order], aims)
        best = each[:, aims[0]] if aims else each.max(axis=1)
        return dict(zip(options, best.round(_PLACES).tolist(), strict=True))

    def _collected(self, machine: BricksMachine, options: list[Option]) -> list[Floats]:
        return collected(machine, options, self.prices, self._spins_left)

    def _chances(self, machine: BricksMachine, options: list[Option], reel: int) -> Floats:
        rules, twist, name = machine.rules, machine.level_twist, REEL_NAMES[reel]
        speed = rules.speed.at(machine.state.score)
        twisted = self._error(name in twist.shutter, name in twist.reverse)
        effects = [rules.effects(option.modifier, option.power) for option in options]
        draws = math.lcm(*(len(each.speeds) for each in effects))
        return np.array(
            [
                [
                    landings(self._error_ms if each.no_twist else twisted, scale(speed, factor))
                    for factor in each.speeds
                ]
                * (draws // len(each.speeds))
                for each in effects
            ]
        )

    def _option(self, machine: BricksMachine) -> Option:
        """It takes a few actions to set up, so it is kept until the pull."""
        spin = machine.state.seed, machine.state.spins_played, machine.state.score
        if not self._planned or self._planned[0] != spin:
            worths = self.worths(machine)
            self._planned = spin, max(worths, key=worths.__getitem__)
        return self._planned[1]

    def _tables(self, machine: BricksMachine) -> list[Floats]:
        """`collected` for the spin in play."""
        state = machine.state
        if not self._tabled or self._tabled[0] is not state.spin:
            option = Option(state.modifier, state.power, state.bet)
            self._tabled = state.spin, self._collected(machine, [option])
        return self._tabled[1]

    def _target(self, machine: BricksMachine, reel: int) -> int:
        if hero := self.hero(machine):
            return machine.rules.reels[reel].index(hero)
        spin, positions = machine.spin, machine.state.positions
        worth = with_best_nudges(self._tables(machine)).reshape(CUBE).transpose(spin.order)
        worth = worth[tuple(positions[at] for at in spin.stopped)]
        chances = [
            landings(self._error(at in spin.shuttered, at in spin.reversed), spin.speeds[at])
            for at in spin.running
        ]
        each = by_aim(worth[None], [chance[None, None] for chance in chances])
        return int(each.round(_PLACES).argmax())

    def _nudge(self, machine: BricksMachine) -> Nudge | None:
        now, *later = self._tables(machine)[machine.state.nudges :]
        if not later:
            return None
        positions, after = machine.state.positions, with_best_nudges(later).reshape(CUBE)
        worths: dict[Nudge | None, float] = {None: now.reshape(CUBE)[tuple(positions)]}
        for reel in range(REELS):
            for direction, step in STEPS.items():
                moved = list(positions)
                moved[reel] = (moved[reel] + step) % PARTS
                worths[Nudge(reel, direction)] = after[tuple(moved)]
        return max(worths, key=lambda nudge: round(worths[nudge], _PLACES))
