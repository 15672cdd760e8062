"""The floor that stands round the cabinet, in place of the hall."""

from cloverpit.scene.stage import Stage


class Backdrop:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def preload(self, name: str | None) -> None:
        pass

    def show(self, name: str | None) -> None:
        pass
