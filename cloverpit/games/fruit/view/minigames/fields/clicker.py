"""Click the Fruit: fruit pops up anywhere, and tumbles down ramps toward a floor of spikes."""

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames import Fate
from cloverpit.core.fruit.minigames.schedule import Drop
from cloverpit.games.fruit.view.minigames.fields.field import Field, Missed
from cloverpit.games.fruit.view.minigames.fields.fixtures import FRUIT_RADIUS, Panel

_LOWEST, _HIGHEST = 3.2, 5.9


class ClickerField(Field):
    GRAVITY, DRAG = 2.1, 0.8
    PANELS = (
        Panel(-3.3, 2.7, 1.9, 28),
        Panel(0.0, 2.6, 1.8, 0, 95),
        Panel(3.3, 2.7, 1.9, -28),
    )
    FLOOR, FLOOR_FATE = 0.95, Fate.SPIKED
    SPIKES = tuple((1.1 * place - 4.95, -0.02) for place in range(10))
    REACH = 0.72

    def place(self, drop: Drop) -> tuple[float, float, float, float]:
        x, z = (drop.across / ONE - 0.5) * 9.4, _LOWEST + (_HIGHEST - _LOWEST) * drop.up / ONE
        while any(panel.clearance(x, z) < 2 * FRUIT_RADIUS for panel in self.PANELS):
            z += 0.1
        return x, z, (drop.twist / ONE - 0.5) * 2.4, 1.0

    def click(self, x: float, z: float) -> None:
        if fruit := self.within_reach(x, z):
            self.end(fruit, Fate.CLICKED)
        else:
            self.events.append(Missed(x, z))
