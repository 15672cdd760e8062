"""The eight heroes. Each is built standing, or cheering with its arms up."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art.cabinets.bricks.figures import explorers, fighters


@dataclass(frozen=True)
class Figure:
    build: Callable[[bool], None]  # Its argument is true for a cheer.
    backdrop: str  # A tint of its own tells each part apart even in a blur.


FIGURES = {
    "astronaut": Figure(explorers.astronaut, "#ffd2a0"),
    "knight": Figure(fighters.knight, "#a8d0ff"),
    "pirate": Figure(explorers.pirate, "#ffb8b8"),
    "ninja": Figure(fighters.ninja, "#dcdee6"),
    "cowboy": Figure(explorers.cowboy, "#fff096"),
    "robot": Figure(explorers.robot, "#c4f5b0"),
    "wizard": Figure(fighters.wizard, "#e2c4ff"),
    "karate": Figure(fighters.karate, "#5cdcd2"),
}
