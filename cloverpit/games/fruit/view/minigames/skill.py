"""How well a bot plays a minigame, and what every such bot has."""

from typing import NamedTuple

from cloverpit.scene.motion import approach


class Skill(NamedTuple):
    reaction: int  # ticks: it acts on the field as it was this long ago
    pace: int  # ticks from one aimed move to the next
    error: float  # the standard deviation of its aim at something still, in field units
    foresight: float  # how much of a fruit's movement it allows for
    notice: int  # ticks before it sees that the target has changed
    plans: bool  # whether it dodges wrong fruit, and measures its pushes
    aims: bool = True


SKILLS = {
    "random": Skill(250, 400, 0.3, 0.5, 0, plans=False, aims=False),
    "novice": Skill(350, 900, 0.32, 0.5, 1100, plans=False),
    "practised": Skill(220, 420, 0.14, 0.9, 250, plans=True),
}


class Bot:
    """Call it before each step of the round."""

    def __init__(self) -> None:
        self.pointer = self._shown = (0.0, 4.0)

    def __call__(self) -> None:
        raise NotImplementedError

    def shown_pointer(self, dt: float) -> tuple[float, float]:
        """The pointer for drawing, which glides to where the bot aims."""
        x, z = (
            approach(shown, at, 25, dt) for shown, at in zip(self._shown, self.pointer, strict=True)
        )
        self._shown = x, z
        return x, z
