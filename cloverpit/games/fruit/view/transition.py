"""The transition from the reel board to a minigame and back, behind closed curtains."""

from collections.abc import Callable

from cloverpit.cabinet.parts import lamp
from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.minigames import TITLES, MinigameAction
from cloverpit.games.fruit.view.cabinet import FruitCabinet
from cloverpit.games.fruit.view.minigame_stage import CURTAIN_SECONDS
from cloverpit.games.fruit.view.minigames.view import MinigameView
from cloverpit.graphics.palette import MINT
from cloverpit.scene.motion import Animation
from cloverpit.scene.sound import SoundEffects
from cloverpit.text.messages import tr

_FANFARE_SECONDS = 1.1
_STEP_SECONDS = 0.06  # longer than a frame, so that each slow step has a frame to itself


class Transition:
    def __init__(
        self,
        cabinet: FruitCabinet,
        minigame: MinigameView,
        effects: SoundEffects,
        report: Callable[[MinigameAction], object],
    ) -> None:
        self.opens_minigames = True  # the attract mode only spins
        self._cabinet = cabinet
        self._minigame_stage = cabinet.minigame_stage
        self._minigame = minigame
        self._effects = effects
        self._report = report

    def reset(self, run: FruitMachine) -> None:
        self._close_field()
        for _ in self._open_field(run):
            pass
        self._minigame_stage.curtains.move(in_view=False)
        self._minigame_stage.card.move(in_view=False)
        self._minigame_stage.finish_moving()

    def enter_minigame(self, run: FruitMachine) -> Animation:
        if minigame := run.state.minigame:
            self._cabinet.message = tr("{minigame:upper}!", minigame=TITLES[minigame.game]), MINT
            if self.opens_minigames:
                self._minigame.prepare(minigame.game)
        self._cabinet.bulbs.pattern = lamp.CHASE
        self._effects.play("fruit/roll_up")
        yield _FANFARE_SECONDS
        if self.opens_minigames:
            yield from self._move_curtains(closed=True)
            yield from self._open_field(run)
            yield from self._move_curtains(closed=False)

    def leave_minigame(self, result: Animation) -> Animation:
        """The result is shown in front of the closed curtains."""
        yield from self._move_curtains(closed=True)
        self._close_field()
        yield from result
        self._minigame_stage.card.move(in_view=False)
        yield 0.15
        yield from self._move_curtains(closed=False)

    def _move_curtains(self, closed: bool) -> Animation:
        self._minigame_stage.curtains.move(in_view=closed)
        self._effects.play("fruit/curtain", pitch=1 if closed else 1.1)
        yield CURTAIN_SECONDS + 0.05

    def _open_field(self, run: FruitMachine) -> Animation:
        rules, state, view = run.rules, run.state, self._minigame
        if state.minigame and self.opens_minigames:
            view.rewards = rules.rewards_at(state.square)
            view.multiplier = run.factor_at(state.square)
            self._cabinet.show_board(False)
            for _ in view.opening(rules.minigames, state.minigame, self._report):
                yield _STEP_SECONDS
            yield _STEP_SECONDS

    def _close_field(self) -> None:
        self._minigame.close()
        self._cabinet.show_board(True)
