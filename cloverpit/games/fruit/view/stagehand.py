"""Changes the scene behind the curtains: from the reel board to a minigame, and back."""

from collections.abc import Callable

from cloverpit.cabinet.parts import lamp
from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.minigames import TITLES, MinigameAction
from cloverpit.games.fruit.view.cabinet import FruitCabinet
from cloverpit.games.fruit.view.minigames.view import MinigameView
from cloverpit.games.fruit.view.theatre import CURTAIN_SECONDS
from cloverpit.graphics.palette import MINT
from cloverpit.scene.motion import Animation
from cloverpit.scene.sound import SoundEffects

_FANFARE_SECONDS = 1.1
_STEP_SECONDS = 0.06  # longer than a frame, so that no two steps of a change of scene share one


class Stagehand:
    def __init__(
        self,
        cabinet: FruitCabinet,
        minigame: MinigameView,
        effects: SoundEffects,
        report: Callable[[MinigameAction], object],
    ) -> None:
        self.opens_minigames = True  # the attract mode only spins
        self._cabinet = cabinet
        self._theatre = cabinet.theatre
        self._minigame = minigame
        self._effects = effects
        self._report = report

    def reset(self, run: FruitMachine) -> None:
        self._strike_set()
        for _ in self._set_stage(run):
            pass
        self._theatre.closed = self._theatre.card_down = False
        self._theatre.arrive()

    def bring_on(self, run: FruitMachine) -> Animation:
        if minigame := run.state.minigame:
            self._cabinet.message = f"{TITLES[minigame.game].upper()}!", MINT
            if self.opens_minigames:
                self._minigame.prepare(minigame.game)
        self._cabinet.bulbs.pattern = lamp.CHASE
        self._effects.play("fruit/roll_up")
        yield _FANFARE_SECONDS
        if self.opens_minigames:
            yield from self._draw_curtains(closed=True)
            yield from self._set_stage(run)
            yield from self._draw_curtains(closed=False)

    def take_off(self, result: Animation) -> Animation:
        """The result is shown in front of the closed curtains."""
        yield from self._draw_curtains(closed=True)
        self._strike_set()
        yield from result
        self._theatre.card_down = False
        yield 0.15
        yield from self._draw_curtains(closed=False)

    def _draw_curtains(self, closed: bool) -> Animation:
        self._theatre.closed = closed
        self._effects.play("fruit/curtain", pitch=1 if closed else 1.1)
        yield CURTAIN_SECONDS + 0.05

    def _set_stage(self, run: FruitMachine) -> Animation:
        rules, state, view = run.rules, run.state, self._minigame
        if state.minigame and self.opens_minigames:
            view.tiers = [(its.points, its.credits, its.multiplier) for its in rules.rewards]
            view.multiplier = state.armed
            self._cabinet.show_board(False)
            for _ in view.opening(rules.minigames, state.minigame, self._report):
                yield _STEP_SECONDS
            yield _STEP_SECONDS

    def _strike_set(self) -> None:
        self._minigame.close()
        self._cabinet.show_board(True)
