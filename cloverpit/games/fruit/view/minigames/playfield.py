"""What a field of falling fruit and a booth share: a clock of fixed steps, and the controls."""

STEP = 10  # ticks
STEP_SECONDS = STEP / 1000
CHECKPOINT = 1000  # ticks; the saved clock is never further behind than this


class Playfield:
    tick = 0

    def step(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Lets go of its Bullet world, whose 7 MB would else wait for a rare full collection."""
        raise NotImplementedError

    def point(self, x: float, z: float) -> None:
        """The pointer has moved."""

    def click(self, x: float, z: float) -> None:
        """The pointer was pressed."""

    def tap(self, across: int) -> None:
        """A press of a direction, which may be over before any frame sees it held."""

    def steer(self, across: float) -> None:
        """The held arrows or stick, from -1 to 1."""

    def move_player(self, seconds: float) -> None:
        """Moves what the player steers. It is called during the countdown too."""
