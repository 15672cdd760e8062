"""What any round can give to be shown and heard."""

from typing import NamedTuple

from cloverpit.core.fruit.minigames import Scored
from cloverpit.core.messages import Message


class Paid(NamedTuple):
    """Points were gained or lost at this place on the field."""

    x: float
    z: float
    scored: Scored
    is_small: bool = False  # a coin, of which many fall


class Heard(NamedTuple):
    sound: str
    pitch: float = 1.0
    volume: float = 1.0


class Said(NamedTuple):
    words: Message
